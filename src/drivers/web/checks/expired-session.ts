// An app with public HTML shows no login form when its session has expired. Only its own calls and words say so.

import { isCall } from '../../../browser/request-log.ts';
import { routeTemplate } from '../../../model/route-template.ts';
import { isOwnCall, isOwnUrl } from '../own-hosts.ts';
import type { ActionEvidence } from './action-evidence.ts';
import { isLoginUrl } from './start-page.ts';

const NOT_SIGNED_IN = [401, 419, 440];

/** The routes of the page's own calls that were refused. A 403 more often means too few rights. */
export function refusedCalls(
  { exchanges, hosts, view }: ActionEvidence,
  with403 = !!view?.saysSessionExpired,
): string[] {
  return exchanges.flatMap((exchange) => {
    const { url, firstUrl, status = 0 } = exchange;
    if (!isCall(exchange) || exchange.blocked || !(isOwnUrl(firstUrl, hosts) || isOwnCall(exchange, hosts))) return [];
    const isSentToLogin = url !== firstUrl && isLoginUrl(url) && !isLoginUrl(firstUrl);
    const isRefused = NOT_SIGNED_IN.includes(status) || (with403 && status === 403);
    return isRefused || isSentToLogin ? routeTemplate(firstUrl) : [];
  });
}

/** What suggests that the session no longer works, or nothing. One sign is enough on the start page; others need two. */
export function expirySign(evidence: ActionEvidence, needsBoth: boolean): string | undefined {
  const [call] = refusedCalls(evidence);
  const says = evidence.view?.saysSessionExpired;
  if (needsBoth && !(call && says)) return undefined;
  if (call) return `its request for ${call} is refused`;
  return says ? 'it says that the session has expired' : undefined;
}
