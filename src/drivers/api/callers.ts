// Repeats a read as other callers, to record who is let in.
import { type DescribedCall, isSuccess, type LoggedCall, type Secret, type Sent, statusOf } from './call.ts';
import type { Client } from './client.ts';
import { logCall } from './log-call.ts';
import { bearer, type Logins, withPreviewSecrets } from './logins.ts';

export const WITHOUT_CREDENTIALS = 'without credentials';

export async function sendAs(client: Client, { call, isGuess }: Sent, secrets: Secret[]): Promise<Sent> {
  const other: DescribedCall = { ...call, secrets };
  return { call: other, isGuess, reply: await client.send(other) };
}

/** `secretsOf` gives a role's credentials for this operation. */
export async function probeRoles(
  client: Client,
  sent: Sent,
  { main, roles }: Logins,
  secretsOf: (role: Logins['roles'][number]) => Secret[],
): Promise<LoggedCall[]> {
  if (!isSuccess(sent.reply) && statusOf(sent.reply) !== 403) return [];
  const probes = roles
    .filter(({ token }) => token !== main?.token)
    .map(async (login) =>
      logCall(`as the role "${login.role}"`, await sendAs(client, sent, secretsOf(login)), { caller: 'role' }),
    );
  return (await Promise.all(probes)).flat();
}

/** For a source that does not say how it authenticates. A role may differ only where the request names no record. */
export async function probeCallers(
  client: Client,
  sent: Sent,
  logins: Logins,
  namesRecord: boolean,
): Promise<LoggedCall[]> {
  const [anonymous, roles] = await Promise.all([
    logins.main && isSuccess(sent.reply) ? sendAs(client, sent, logins.previewSecrets) : undefined,
    namesRecord ? [] : probeRoles(client, sent, logins, (login) => withPreviewSecrets(logins, [bearer(login)])),
  ]);
  return [...(anonymous ? logCall(WITHOUT_CREDENTIALS, anonymous, { caller: 'anonymous' }) : []), ...roles];
}
