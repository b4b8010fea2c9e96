import { relative } from 'node:path';
import type { Pacer } from '../../browser/load/pacer.ts';
import type { Deploy } from '../../model/deploy.ts';
import type { Driver, Observation, UrlScope } from '../../model/driver.ts';
import { ComberError } from '../../model/errors.ts';
import type { Finding, SourceLocation } from '../../model/finding.ts';
import { addressOfOperation, keyOfOperation, unitOfOperation } from '../../model/operation-address.ts';
import type { Redactor } from '../../safety/redact.ts';
import { RequestPolicy } from '../../safety/requests.ts';
import type { Settings } from '../../settings/schema.ts';
import { isUrl } from '../../settings/urls.ts';
import type { Credentials } from '../credentials.ts';
import { gap } from './call.ts';
import { CONCURRENCY } from './client.ts';
import { CreatedRecords } from './created-records.ts';
import { HarvestedIds } from './harvested-ids.ts';
import { LoginCheckingClient } from './login-check.ts';
import { type Logins, readLogins, secretTexts } from './logins.ts';
import type { Api, Operation } from './operation.ts';
import { recordOf } from './operation-record.ts';
import { validateRun } from './validate-run.ts';

async function load(settings: Settings, logins: Logins, redactor: Redactor): Promise<Api> {
  const { openapi, graphql, har } = settings;
  if ([openapi, graphql, har].filter(Boolean).length === 1) {
    if (openapi) return (await import('./openapi/api.ts')).loadOpenApi(openapi, settings, logins, redactor);
    if (graphql) return (await import('./graphql/api.ts')).loadGraphql(graphql, settings, logins);
    if (har) return (await import('./har/api.ts')).loadHar(har, settings, logins, redactor);
  }
  throw new ComberError('bad-input', 'An API needs exactly one of --openapi, --graphql and --har.');
}

/** To the engine, an operation is a page with no controls. */
export async function openApiTarget(
  settings: Settings,
  credentials: Credentials,
  env: NodeJS.ProcessEnv,
  redactor: Redactor,
  pacer: Pacer,
  isDistributed = false,
): Promise<Deploy> {
  const logins = readLogins(settings, credentials, env);
  for (const secret of secretTexts(logins)) redactor.learn(secret);
  const api = await load(settings, logins, redactor);
  const { base } = api;
  const client = new LoginCheckingClient(
    new RequestPolicy({ ...settings, address: `${base}/` }),
    new URL(base).origin,
    pacer,
    settings.concurrency,
  );
  // A shard cannot see the other shards' denials, so it always checks its credentials.
  client.useLogins(logins, { isEager: !!settings.shard });
  const created = new CreatedRecords();
  const harvested = isDistributed ? new HarvestedIds() : undefined;
  const listed = await api.operations({ client, created, harvested });
  const operations = new Map(listed.map((each) => [addressOfOperation(base, each), each]));

  const urlScope: UrlScope = {
    locate(address) {
      const id = unitOfOperation(base, address);
      return { id, scope: id, template: id, family: id, options: [] };
    },
    refuse: () => undefined,
  };
  const driver: Driver = {
    async open(address, { realClock = false }): Promise<Observation> {
      const operation = operations.get(address);
      const attempt = (await operation?.attempt(realClock)) ?? gap('not-found');
      const { signals, refusal, untested, calls: [plain] = [] } = attempt;
      await client.checkLogins();
      return {
        status: 'done',
        snapshot: { address, controls: [], content: '' },
        signals: signals.map(({ faults: _, ...signal }) => signal),
        refusal,
        untested,
        // A server that fails shows nothing of what the baseline found in its answer.
        absent: !!plain && (!plain.status || plain.status >= 500),
        effects: operation && { operation: recordOf(operation, attempt, redactor, realClock) },
        blocked: [],
        leads: [],
        actions: refusal ? 0 : 1,
      };
    },
    perform: () => Promise.reject(new Error('An operation has no controls')),
    shareLearning({ answers = [], ids }) {
      client.evidence.merge(answers);
      return {
        answers: [...client.answers.list, ...client.evidence.list],
        ...(harvested && { ids: harvested.share(ids ?? []) }),
      };
    },
    close: async () => client.abandon(),
  };

  async function locate(findings: readonly Finding[]): Promise<Map<string, SourceLocation>> {
    const located = findings.filter(({ steps }) => operations.has(steps[0].url));
    const lines = located.length
      ? await api.locate?.(
          located.map(({ steps }) => ({ operation: keyOfOperation(operations.get(steps[0].url) as Operation) })),
        )
      : [];
    return new Map(located.flatMap(({ signature }, index) => (lines?.[index] ? [[signature, lines[index]]] : [])));
  }

  const given = (settings.openapi ?? settings.graphql ?? settings.har) as string;
  const source = isUrl(given) ? given : relative('.', given);
  return {
    target: { kind: 'api', address: `${base}/`, spec: api.title ? `${api.title.slice(0, 100)} (${source})` : source },
    starts: [...operations.keys()],
    concurrency: { least: CONCURRENCY, most: CONCURRENCY },
    urlScope,
    writeRisk: 'writes-blocked',
    newDriver: () => driver,
    locate,
    api: {
      isSignedIn: !!(logins.main ?? logins.key),
      role: logins.roles.find(({ token }) => token === logins.main?.token)?.role,
      contract: () => api.contract?.(),
      locate: async (parts) => (parts.length && (await api.locate?.(parts))) || [],
    },
    cleanUp: () => created.cleanUp(),
    files: api.files,
    validateRun: ({ answers = [] }) => validateRun(base, answers),
    close: () => created.cleanUp().then(() => client.close()),
  };
}
