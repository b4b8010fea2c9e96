import { DOWNLOAD } from '../../../browser/tab.ts';
import type { Observation } from '../../../model/driver.ts';
import { type ActionEvidence, displayUrl } from './action-evidence.ts';
import { isLoginWall, serverPageAtStart, startPageError } from './start-page.ts';

/** Adds to the observation of a page load whether the page is there and can be explored. `loadError` is the browser's. */
export function checkPageLoad(
  url: string,
  loadError: string | undefined,
  evidence: ActionEvidence,
  seen: Observation,
): Observation {
  const status = evidence.exchanges.findLast((exchange) => exchange.isPage)?.status ?? 0;
  const flags = seen.blocked.flatMap(({ flag }) => flag ?? []);
  const loaded: Observation = {
    ...seen,
    absent: status >= 400,
    startPageError:
      startPageError(url, evidence, loadError, seen.signals, flags) ??
      (url === evidence.hosts.target ? serverPageAtStart(url, evidence) : undefined),
  };
  if (loadError && evidence.leads.length)
    return { ...loaded, refusal: { reason: 'out-of-scope', detail: `redirects to ${evidence.leads[0]}` } };
  if (isLoginWall(url, evidence.view)) return { ...loaded, refusal: { reason: 'login-required' } };
  if (seen.status !== 'done' || !loadError || loadError === DOWNLOAD || status || seen.blocked.length) return loaded;
  const message = `GET ${displayUrl(url, evidence)} failed: ${loadError}`;
  return {
    ...loaded,
    refusal: { reason: 'unanswered', detail: loadError },
    signals: seen.signals.length ? seen.signals : [{ kind: 'broken-link', severity: 'warn', message }],
  };
}
