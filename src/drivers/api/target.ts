import type { Pacer } from '../../browser/load/pacer.ts';
import type { Deploy } from '../../model/deploy.ts';
import type { Driver, Observation, UrlScope } from '../../model/driver.ts';
import { ComberError } from '../../model/errors.ts';
import type { Finding, SourceLocation } from '../../model/finding.ts';
import { stableHash } from '../../model/hash.ts';
import type { Redactor } from '../../safety/redact.ts';
import { RequestPolicy } from '../../safety/requests.ts';
import type { Settings } from '../../settings/schema.ts';
import type { Credentials } from '../credentials.ts';
import { gap } from './call.ts';
import { LoginCheckingClient } from './login-check.ts';
import { type Logins, readLogins, secretTexts } from './logins.ts';
import type { Api, Operation } from './operation.ts';
import { validateRun } from './validate-run.ts';

const CONCURRENCY = 16;

async function load(settings: Settings, logins: Logins, redactor: Redactor): Promise<Api> {
  const { openapi, graphql, har } = settings;
  if ([openapi, graphql, har].filter(Boolean).length === 1) {
    if (openapi) return (await import('./openapi/api.ts')).loadOpenApi(openapi, settings, logins);
    if (graphql) return (await import('./graphql/api.ts')).loadGraphql(graphql, settings, logins);
    if (har) return (await import('./har/api.ts')).loadHar(har, settings, logins, redactor);
  }
  throw new ComberError('bad-input', 'An API needs exactly one of --openapi, --graphql and --har.');
}

/** To the engine, an operation is a page with no controls, at a URL such as https://api.test/orders/{id}#GET. */
export async function openApiTarget(
  settings: Settings,
  credentials: Credentials,
  env: NodeJS.ProcessEnv,
  redactor: Redactor,
  pacer: Pacer,
): Promise<Deploy> {
  const logins = readLogins(settings, credentials, env);
  for (const secret of secretTexts(logins)) redactor.learn(secret);
  const api = await load(settings, logins, redactor);
  const { base } = api;
  const client = new LoginCheckingClient(
    new RequestPolicy({ ...settings, address: `${base}/` }),
    new URL(base).origin,
    pacer,
  );
  // A shard cannot see the other shards' denials, so it always checks its credentials.
  client.useLogins(logins, { isEager: !!settings.shard });
  const listed = await api.operations(client);
  const operations = new Map(
    listed.map((each) => [`${base}${each.path}#${each.method}${each.variant ? `:${each.variant}` : ''}`, each]),
  );

  const urlScope: UrlScope = {
    locate(address) {
      const id = stableHash(`operation ${address.slice(base.length)}`);
      return { id, scope: id, template: id, family: id, options: [] };
    },
    refuse: () => undefined,
  };
  const driver: Driver = {
    async open(address, { realClock = false }): Promise<Observation> {
      const { signals, refusal } = (await operations.get(address)?.attempt(realClock)) ?? gap('not-found');
      await client.checkLogins();
      return {
        status: 'done',
        snapshot: { address, controls: [], content: '' },
        signals,
        refusal,
        blocked: [],
        leads: [],
        actions: refusal ? 0 : 1,
      };
    },
    perform: () => Promise.reject(new Error('An operation has no controls')),
    shareLearning({ answers = [] }) {
      client.evidence.merge(answers);
      return { answers: [...client.answers.list, ...client.evidence.list] };
    },
    close: async () => client.abandon(),
  };

  async function locate(findings: readonly Finding[]): Promise<Map<string, SourceLocation>> {
    const located = findings.filter(({ steps }) => operations.has(steps[0].url));
    const lines = located.length
      ? await api.locate?.(located.map(({ steps }) => operations.get(steps[0].url) as Operation))
      : [];
    return new Map(located.flatMap(({ signature }, index) => (lines?.[index] ? [[signature, lines[index]]] : [])));
  }

  return {
    target: { kind: 'api', address: `${base}/` },
    starts: [...operations.keys()],
    concurrency: { least: CONCURRENCY, most: CONCURRENCY },
    urlScope,
    writeRisk: 'writes-blocked',
    newDriver: () => driver,
    locate,
    files: api.files,
    validateRun: ({ answers = [] }) => validateRun(base, answers),
    close: () => client.close(),
  };
}
