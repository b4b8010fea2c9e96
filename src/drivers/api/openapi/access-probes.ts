import { type Attempt, gap, isSuccess, joinAttempts, type Sent } from '../call.ts';
import { probeRoles, sendAs, WITHOUT_CREDENTIALS } from '../callers.ts';
import { hasSucceeded, logCall } from '../log-call.ts';
import { checkBrokenAuth, checkObjectAuthorization } from './access-checks.ts';
import type { Endpoint } from './endpoints.ts';
import type { IdFinder } from './id-finder.ts';
import type { OperationContext } from './operation-context.ts';
import { type Binding, isWithin } from './parameter-values.ts';
import { groupsOf } from './paths.ts';
import { MAX_RECORDS, type Service } from './session.ts';

/** How many of an owner's records another role asks for. */
const RECORDS_TRIED = 3;

export async function probeAccess(endpoint: Endpoint, sent: Sent, context: OperationContext): Promise<Attempt> {
  const { service, logins, ownerScoped } = context;
  const namesRecord = ownerScoped.has(endpoint) || groupsOf(endpoint.path).length > 0;
  const [anonymous, strangers, roles] = await Promise.all([
    probeWithoutLogin(endpoint, sent, service),
    namesRecord ? probeStrangers(endpoint, context) : { signals: [] },
    namesRecord
      ? []
      : probeRoles(service.client, sent, logins, (login) => service.security.secretsFor(endpoint, login)),
  ]);
  return joinAttempts(strangers, anonymous, { calls: roles });
}

async function probeWithoutLogin(
  endpoint: Endpoint,
  sent: Sent,
  { security, client }: Service,
): Promise<Partial<Attempt>> {
  if (!isSuccess(sent.reply)) return {};
  const secrets = security.withoutLogin(endpoint);
  const anonymous = secrets.length === sent.call.secrets.length ? sent : await sendAs(client, sent, secrets);
  const demand = security.demandOf(endpoint);
  const replies = { call: anonymous.call, authenticated: sent.reply, anonymous: anonymous.reply };
  return {
    signals: demand ? checkBrokenAuth(endpoint.name, demand, replies) : [],
    calls: anonymous === sent ? [] : logCall(WITHOUT_CREDENTIALS, anonymous, { caller: 'anonymous' }),
  };
}

/** The owner's records that the other role's own lists do not have. One that both can list is shared on purpose. */
async function recordsOnlyOf(owner: IdFinder, other: IdFinder, endpoint: Endpoint): Promise<Binding[]> {
  const [own, theirs] = await Promise.all([owner.bindingsFor(endpoint), other.bindingsFor(endpoint)]);
  const idOf = ({ session }: IdFinder, { values }: Binding): string =>
    JSON.stringify([values.map(String), session.seeds.get(endpoint)?.query]);
  const shared = new Set(theirs.filter(({ origin }) => origin !== 'guessed').map((each) => idOf(other, each)));
  const isSeeded = own[0]?.origin === 'seeded';
  // A list that was not read to its end may hold the record further on.
  if (!isSeeded && shared.size >= MAX_RECORDS) return [];
  const unread = isSeeded ? [] : await other.unreadParentsFor(endpoint);
  return own.filter(
    (each) =>
      each.origin !== 'guessed' && !shared.has(idOf(owner, each)) && !unread.some((parent) => isWithin(each, parent)),
  );
}

/** Asks for each role's own records with every other role's token. Only `ownerScoped` makes a success a finding by itself. */
async function probeStrangers(
  endpoint: Endpoint,
  { service: { security, client }, roles, ownerScoped }: OperationContext,
): Promise<Attempt> {
  async function probe(owner: IdFinder, other: IdFinder): Promise<Partial<Attempt>> {
    const secrets = security.secretsFor(endpoint, other.session.login);
    const bindings = (await recordsOnlyOf(owner, other, endpoint)).slice(0, RECORDS_TRIED);
    const owned = await Promise.all(bindings.map((binding) => owner.session.send(endpoint, binding)));
    const asked = await Promise.all(
      owned.filter(({ reply }) => isSuccess(reply)).map((own) => sendAs(client, own, secrets)),
    );
    const admitted = asked.filter(hasSucceeded);
    const sent = admitted[0] ?? asked[0];
    if (!sent) return {};
    const names = { owner: owner.session.login?.role, caller: other.session.login?.role };
    const isMixed = (admitted.length > 0 && admitted.length < asked.length) || undefined;
    return {
      calls: logCall(`for a record of the role "${names.owner}" to the role "${names.caller}"`, sent, {
        caller: 'stranger',
        isMixed,
      }),
      signals: ownerScoped.has(endpoint) ? checkObjectAuthorization(endpoint.name, names, sent.call, sent.reply) : [],
    };
  }
  const probes = roles.flatMap((owner) => roles.filter((other) => other !== owner).map((other) => probe(owner, other)));
  const { signals, calls } = joinAttempts({ signals: [] }, ...(await Promise.all(probes)));
  return calls?.length
    ? { signals: signals.slice(0, 1), calls }
    : gap('guessed', 'no record of one role alone was found; give a roleSeed');
}
