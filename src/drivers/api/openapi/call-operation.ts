import type { Refusal } from '../../../model/ledger.ts';
import { committingName } from '../../../safety/committing-urls.ts';
import { refuseName } from '../../../safety/names.ts';
import { type Attempt, gap, isSuccess, type Sent } from '../call.ts';
import { probeOtherRoles, probeWithoutLogin } from './access-probes.ts';
import { checkContract, isRefusal } from './contract.ts';
import type { Endpoint } from './endpoints.ts';
import type { Binding } from './parameter-values.ts';
import { groupsOf, pathTemplate } from './paths.ts';
import type { Schemas } from './schemas.ts';
import type { Service, Session } from './session.ts';

/** How many ids to try. A real id may still be wrong for an operation, as an issue's is for a pull request. */
const IDS_TRIED = 4;
const READING = /^\W*(?:get|list|find|search|read|fetch|check|show|retrieve|return)/i;

/** The names rule, for an operation that is not a plain DELETE of this run's own record. */
export function refuseOperation({ node, method, path }: Endpoint, isRead: boolean): Refusal | undefined {
  const id = typeof node.operationId === 'string' ? node.operationId : '';
  if (isRead) {
    const summary = String(node.summary ?? '');
    if (READING.test(id) || READING.test(summary)) return undefined;
    // A summary may be a noun ("Publish date"), or about the response ("Sends back the user").
    const action = /^\W*(\w+?)s? (?!back\b)(?:(?:the|an?|all) )?(\w+)/.exec(summary)?.slice(1).join(' ') ?? summary;
    const detail = committingName(id.replace(/^\w+Controller_/, '')) ?? committingName(action);
    return detail
      ? { reason: 'unsafe-name', detail }
      : refuseName([id.match(/^[A-Z]?[a-z]+/)?.[0] ?? ''], 'writes-blocked');
  }
  if (method === 'DELETE') return undefined;
  return refuseName(
    [id, String(node.summary ?? ''), pathTemplate(path).split('/').at(-1) ?? '', 'operation'],
    'writes-possible',
  );
}

export interface OperationContext {
  service: Service;
  schemas: Schemas;
  session: Session;
  roles: Session[];
  ownerScoped: ReadonlySet<Endpoint>;
}

export async function read(
  endpoint: Endpoint,
  fresh: boolean,
  { service, schemas, session, roles, ownerScoped }: OperationContext,
): Promise<Attempt> {
  const bindings = await session.bindingsFor(endpoint);
  const tried: Sent[] = [];
  for (const binding of spread(bindings)) {
    const sent = await session.send(endpoint, binding, fresh);
    // A listed record may lack this sub-resource, so a 4xx is no contract violation.
    tried.push({
      ...sent,
      isGuess:
        sent.isGuess || (binding.origin === 'listed' && !endpoint.path.replace(/(?:\.json|\/)$/, '').endsWith('}')),
    });
    if (!isRefusal(sent)) break;
  }
  const sent = tried.find((each) => !isRefusal(each)) ?? (tried[0] as Sent);
  const attempt = await checkContract(endpoint, sent, service.documents, schemas);
  attempt.signals.push(...(await probeWithoutLogin(endpoint, sent, service)));
  if (!ownerScoped.has(endpoint)) return attempt;
  const ownership = await probeOtherRoles(endpoint, roles, service);
  return {
    signals: [...attempt.signals, ...ownership.signals],
    refusal: ownership.refusal ?? (isSuccess(sent.reply) ? attempt.refusal : undefined),
  };
}

/** A write creates a record, or touches one that this run has created, and nothing else. */
export async function write(
  endpoint: Endpoint,
  fresh: boolean,
  { service, schemas, session }: OperationContext,
): Promise<Attempt> {
  const isCreation = service.creates(endpoint);
  if (!isCreation && !groupsOf(endpoint.path).length) return gap('write', 'it acts on no record of this run');
  const binding =
    endpoint.method === 'DELETE' ? await session.freshBindingFor(endpoint) : (await session.bindingsFor(endpoint))[0];
  const isOurs = binding?.origin === 'created' || (isCreation && binding?.origin !== 'guessed');
  if (!binding || !isOurs) return gap('write', 'this run could not create a record for it');
  return checkContract(endpoint, await session.send(endpoint, binding, fresh), service.documents, schemas);
}

/** Records far apart in a list are more likely to differ. */
function spread(bindings: Binding[]): Binding[] {
  return [...new Set([...bindings.slice(0, IDS_TRIED - 1), ...bindings.slice(-1)])];
}
