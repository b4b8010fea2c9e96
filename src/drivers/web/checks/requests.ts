import type { LoggedRequest } from '../../../browser/request-log.ts';
import type { Severity } from '../../../model/finding.ts';
import { foldRandomIds } from '../../../model/random-ids.ts';
import { percentDecode, routeTemplate } from '../../../model/route-template.ts';
import { thirdPartyKind } from '../../../safety/third-parties.ts';
import { isOwnCall, isOwnUrl } from '../own-hosts.ts';
import type { ActionEvidence, Symptom } from './action-evidence.ts';
import { displayUrl } from './action-evidence.ts';

/** Browsers and frameworks ask for these on their own, and no one misses them. */
const AUTOMATIC_REQUESTS = /\/favicon\.ico$|\/apple-touch-icon[^/]*$|\.map$/;

/** Requests that were refused by their server, or got no usable answer. */
export function checkRequests(evidence: ActionEvidence): Symptom[] {
  const { exchanges, badImages } = evidence;
  const failed = exchanges.flatMap((exchange) => {
    const problem = failureOf(exchange);
    if (!problem) return [];
    return refusesOurGuess(exchange, evidence) ? [] : [symptomOf(exchange, problem, evidence)];
  });
  const undecoded = exchanges.filter(
    (exchange) =>
      exchange.type === 'Image' &&
      exchange.status === 200 &&
      !problemOf(exchange) &&
      badImages.includes(exchange.firstUrl),
  );
  const unreadable = undecoded.filter(({ url, isEmptied }) => !isEmptied && !/\.ico$/.test(new URL(url).pathname));
  return [...failed, ...unreadable.map((exchange) => symptomOf(exchange, 'is no image', evidence))];
}

/** Such as `answered 500`. Nothing for a request that nobody misses, or that Comber held back. */
export function failureOf(exchange: LoggedRequest): string | undefined {
  const { blocked, isEmptied, type, url } = exchange;
  const problem = problemOf(exchange);
  if (!problem || blocked || isEmptied || type === 'Preflight' || type === 'Prefetch') return undefined;
  return AUTOMATIC_REQUESTS.test(new URL(url).pathname) ? undefined : problem;
}

/** A server is right to refuse a value that we made up, though not to crash on it. */
export function refusesOurGuess({ url, status = 0 }: LoggedRequest, { typed }: ActionEvidence): boolean {
  if (status < 400 || status >= 500) return false;
  const { pathname, searchParams } = new URL(url);
  const parts = [...pathname.split('/').map(percentDecode), ...searchParams.values()];
  return typed.some((value) =>
    parts.some((part) => (value.length > 4 ? part.includes(value) : part.split('.')[0] === value)),
  );
}

function problemOf({ status = 0, error, type, mimeType }: LoggedRequest): string | undefined {
  if (status >= 400) return `answered ${status}`;
  // A host that answers every URL with the app's page hides a missing file behind a 200.
  if (mimeType === 'text/html' && status === 200 && (type === 'Script' || type === 'Stylesheet'))
    return 'answered with an HTML page';
  return error && `failed: ${error}`;
}

function symptomOf(exchange: LoggedRequest, problem: string, evidence: ActionEvidence): Symptom {
  const { id, method, url, callStack } = exchange;
  const [kind, severity] = classify(exchange, evidence);
  const where = isOwnRequest(exchange, evidence) ? '' : new URL(url).host;
  // A query holds arguments; the path says what is broken.
  const identityOf = (address: string): string =>
    `${method} ${where}${routeTemplate(address).replace(/\?.*/, '')} ${problem}`;
  return {
    kind,
    severity,
    message: `${method} ${displayUrl(url, evidence)} ${problem}`,
    identity: identityOf(foldRandomIds(url)),
    formerIdentity: identityOf(url),
    request: id,
    ...(callStack && severity !== 'info' && { callStack }),
  };
}

/** An API on another domain is the app's own if its code calls it. Below a 5xx, the failure must also cause an exception or an error text. */
function isOwnRequest(exchange: LoggedRequest, { hosts, reports, view }: ActionEvidence): boolean {
  if (isOwnUrl(exchange.url, hosts)) return true;
  const hasEffect = reports.some(({ request, source }) => request === exchange.id && source !== 'console');
  return isOwnCall(exchange, hosts) && ((exchange.status ?? 0) >= 500 || hasEffect || !!view?.errorTexts.length);
}

/** A router asks for a page by script, and its absence is the same dead link as when the browser asks. */
function isRouted({ url, status }: LoggedRequest, { view, destination }: ActionEvidence): boolean {
  const page = destination ?? view?.url;
  return status === 404 && !!page && url.split('?')[0] === page.split(/[?#]/)[0];
}

function classify(exchange: LoggedRequest, evidence: ActionEvidence): [string, Severity] {
  const { url, type, status = 0, isPage } = exchange;
  const service = thirdPartyKind(url);
  if (service) return [service === 'telemetry' ? 'third-party-telemetry' : 'bot-challenge', 'info'];
  if (exchange.error === 'blocked by csp' && !isOwnRequest(exchange, evidence)) return ['csp-violation', 'warn'];
  if (!isOwnRequest(exchange, evidence)) return ['third-party-failure', 'info'];
  if (status >= 500) return ['http-5xx', 'fail'];
  if (type === 'Script' || type === 'Stylesheet') return ['failed-asset', 'fail'];
  if (type === 'Image') return ['broken-image', 'warn'];
  if ((status === 401 || status === 403) && type !== 'Document') return ['auth-refused', 'info'];
  if (isPage || isRouted(exchange, evidence))
    return [status === 401 || status === 403 ? 'http-4xx' : 'broken-link', 'warn'];
  return [status >= 400 ? 'http-4xx' : 'request-failed', 'warn'];
}
