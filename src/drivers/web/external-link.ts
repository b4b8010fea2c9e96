import type { Signal } from '../../model/finding.ts';
import type { Refusal } from '../../model/ledger.ts';
import type { RequestPolicy } from '../../safety/requests.ts';
import { guardedGet } from './guarded-fetch.ts';

/** Other refusals usually mean that the site does not talk to robots. */
const BROKEN = new Set([404, 410, 500, 502]);

/** Checks that a link to another site answers. No hop carries credentials. */
export async function probeLink(
  address: string,
  policy: RequestPolicy,
  signal: AbortSignal,
): Promise<{ signals: Signal[]; refusal?: Refusal }> {
  const broken = (why: string) => ({
    signals: [{ kind: 'broken-link', severity: 'warn' as const, message: `${address} ${why}` }],
  });
  try {
    const ending = await guardedGet(address, {
      policy,
      signal,
      headersFor: () => ({ 'user-agent': 'comber link check', accept: '*/*' }),
      read: ({ statusCode }) => statusCode,
    });
    if (ending.end === 'refused') return { signals: [], refusal: { reason: 'unsafe-address', detail: ending.why } };
    if (ending.end === 'loop') return broken('redirects in a loop');
    return BROKEN.has(ending.value) ? broken(`answered ${ending.value}`) : { signals: [] };
  } catch (error) {
    const { name, code } = error as NodeJS.ErrnoException;
    return broken(`failed: ${name === 'TimeoutError' ? 'no answer' : (code ?? name)}`);
  }
}
