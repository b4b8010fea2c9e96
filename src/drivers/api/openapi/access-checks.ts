// Whether an operation refuses callers that have no credentials, or another role's.
import type { Signal } from '../../../model/finding.ts';
import { type Call, isSuccess, type Reply } from '../call.ts';
import { signalFor } from '../replies.ts';

/** `demand` says where the spec requires credentials. `call` is the request without them. */
export function checkBrokenAuth(
  name: string,
  demand: 'own' | 'inherited',
  { call, authenticated, anonymous }: { call: Call; authenticated: Reply; anonymous: Reply },
): Signal[] {
  if (!isSuccess(authenticated) || !isSuccess(anonymous)) return [];
  // A host may answer an anonymous request with its login page, and status 200.
  if (anonymous.answer.type.includes('html') && !authenticated.answer.type.includes('html')) return [];
  if (demand === 'own')
    return [signalFor(name, call, 'broken-auth', 'fail', 'answers without the credentials that it declares')];
  // A spec often requires a login globally and forgets to exempt its public operations. That is one finding.
  const problem = 'demands credentials of all operations, but some answer without';
  return [signalFor('The spec', call, 'broken-auth', 'warn', problem)];
}

/** `call` requests a record of the role `owner` with the token of the role `caller`. */
export function checkObjectAuthorization(
  name: string,
  { owner, caller }: { owner?: string; caller?: string },
  call: Call,
  reply: Reply,
): Signal[] {
  if (!isSuccess(reply)) return [];
  const problem = `gives a record of the role "${owner}" to the role "${caller}"`;
  return [{ ...signalFor(name, call, 'broken-object-authorization', 'fail', problem), identity: name }];
}
