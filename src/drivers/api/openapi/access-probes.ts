// Sends the extra requests whose replies access-checks.ts needs.

import type { Signal } from '../../../model/finding.ts';
import { type Attempt, isSuccess, type Sent } from '../call.ts';
import { checkBrokenAuth, checkObjectAuthorization } from './access-checks.ts';
import type { Endpoint } from './endpoints.ts';
import { type Binding, isWithin } from './parameter-values.ts';
import { MAX_RECORDS, type Service, type Session } from './session.ts';

/** Repeats a successful read without the credentials that the spec requires for it. */
export async function probeWithoutLogin(
  endpoint: Endpoint,
  { call, reply }: Sent,
  { security, client }: Service,
): Promise<Signal[]> {
  const demand = security.demandOf(endpoint);
  if (!demand || !isSuccess(reply)) return [];
  const bare = { ...call, secrets: security.withoutLogin(endpoint) };
  const anonymous = bare.secrets.length === call.secrets.length ? reply : await client.send(bare);
  return checkBrokenAuth(endpoint.name, demand, { call: bare, authenticated: reply, anonymous });
}

/** Asks for each role's own record with every other role's token. */
export async function probeOtherRoles(
  endpoint: Endpoint,
  sessions: readonly Session[],
  { security, client }: Service,
): Promise<Attempt> {
  const bindingsByRole = await Promise.all(sessions.map((session) => session.bindingsFor(endpoint)));
  const idOf = (session: Session, { values }: Binding): string =>
    JSON.stringify([values.map(String), session.seeds.get(endpoint)?.query]);
  let isChecked = false;
  for (const [index, owner] of sessions.entries()) {
    for (const [other, otherRole] of sessions.entries()) {
      // A record that both roles can list is shared on purpose.
      const shared = new Set(bindingsByRole[other]?.map((each) => idOf(otherRole, each)));
      const isSeeded = bindingsByRole[index]?.[0]?.origin === 'seeded';
      // A list that was not read to its end may hold the record further on.
      if (!isSeeded && shared.size >= MAX_RECORDS) continue;
      const unread = isSeeded ? [] : await otherRole.unreadParentsFor(endpoint);
      const binding = bindingsByRole[index]?.find(
        (each) =>
          each.origin !== 'guessed' &&
          !shared.has(idOf(owner, each)) &&
          !unread.some((parent) => isWithin(each, parent)),
      );
      const own = binding && (await owner.send(endpoint, binding));
      if (!own || !isSuccess(own.reply)) continue;
      isChecked = true;
      const call = { ...own.call, secrets: security.secretsFor(endpoint, otherRole.login) };
      const roles = { owner: owner.login?.role, caller: otherRole.login?.role };
      const signals = checkObjectAuthorization(endpoint.name, roles, call, await client.send(call));
      if (signals.length) return { signals };
    }
  }
  return {
    signals: [],
    refusal: isChecked
      ? undefined
      : { reason: 'guessed', detail: 'no record of one role alone was found; give a roleSeed' },
  };
}
