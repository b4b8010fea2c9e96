import { foldVolatile, percentDecode, routeTemplate } from '../../../model/route-template.ts';
import { type ActionEvidence, displayUrl, type Symptom } from './action-evidence.ts';

/** A page that is about errors may look like one. */
const ERROR_PAGE_PATH = /404|not.?found|error/i;

/** Lines such as `Total: $NaN`, as the page loads or after an action. */
export function checkPlaceholders({ view, before, moved, typed, destination }: ActionEvidence): Symptom[] {
  if (!view || destination) return [];
  const earlier = before && !moved ? before.placeholders : [];
  // A text that we typed where a number or a date belongs is no fault of the app's.
  const isOurDoing = (line: string): boolean =>
    typed.some((value) => Number.isNaN(+value)) && /NaN|Invalid Date/.test(line);
  return view.placeholders
    .filter((line) => !earlier.includes(line) && !isOurDoing(line) && !view.errorTexts.includes(line))
    .map((line) => ({ kind: 'placeholder-text', severity: 'warn', message: `The page shows "${line}"` }));
}

/** A router may draw its not-found view although the server answered 200. */
export function checkNotFoundView(evidence: ActionEvidence): Symptom[] {
  const { view, before, moved, typed, exchanges } = evidence;
  if (!view?.notFoundHeading || (before && !moved)) return [];
  const path = displayUrl(view.url, evidence);
  // A value that we made up finds nothing. After a save, the app chose the page.
  const hasSaved = exchanges.some(({ sentAs, blocked, isEmptied }) => sentAs && !blocked && !isEmptied);
  if (typed.some((value) => !hasSaved || (value.length > 4 && percentDecode(path).includes(value)))) return [];
  if (ERROR_PAGE_PATH.test(path) || exchanges.some(({ status = 0 }) => status >= 400)) return [];
  const message = `The page at ${path} says "${view.notFoundHeading}"`;
  return [{ kind: 'not-found-view', severity: 'warn', message, identity: routeTemplate(view.url) }];
}

/** A spinner that an action brought up, or that is all that a page shows, while the page waits for nothing. */
export function checkEndlessLoading(evidence: ActionEvidence): Symptom[] {
  const { view, before, moved, destination, endless, givenUp, refused } = evidence;
  if (!view || view.lateTimers || destination || endless.length || givenUp.length || refused.length) return [];
  const earlier = before && !moved ? before.loadingIndicators.map(foldVolatile) : undefined;
  const text = view.loadingIndicators.find((each) => (earlier ? !earlier.includes(foldVolatile(each)) : view.loading));
  if (text === undefined) return [];
  const message = `The page at ${displayUrl(view.url, evidence)} keeps showing ${text ? `"${text}"` : 'a spinner'}`;
  return [{ kind: 'endless-loading', severity: 'warn', message, identity: `${routeTemplate(view.url)} ${text}` }];
}

/** Inline code that the page's own Content Security Policy blocks leaves its controls dead. */
export function checkCspViolations({ cspViolations = [] }: ActionEvidence): Symptom[] {
  return cspViolations.map((what) => ({
    kind: 'csp-violation',
    severity: 'warn',
    message: `The page's Content Security Policy blocked an inline ${what === 'script' ? 'script' : 'event handler'}`,
  }));
}
