// Finds what a page shows when it is broken and throws nothing: placeholders, a not-found view, loading indicators.
import { closest, isShown, renderedLine, tidy } from './dom.ts';
import type { PageReading } from './protocol.ts';

/** A longer line is prose, which may talk about such things. */
const MAX_LINE = 80;
const MAX_RESULTS = 5;
const CODE = 'code,pre,kbd,samp,var,q,blockquote,textarea,script,style,[contenteditable],[class*=editor i]';

const VALUE =
  /\[object [A-Z]\w+\]|\bInvalid Date\b|(?:^|[$€£¥#] ?|: )-?NaN\b(?! (?:is|and|or|values?)\b)|\bNaN ?[%$€/]|(?:^|[$€£¥#]|[:,] |^(?:Hello|Hi|Welcome|Welcome back|By) )undefined(?:[!.]?$| undefined)/;
const TEMPLATE = /\{\{ ?[\w.]+ ?\}\}|[$%]\{[\w.]+\}/;
const EXPLAINS_TEMPLATE = /\b(?:use|e\.g|example|such as|variables?|placeholders?|syntax|insert)\b/i;
/** Host, file and event names have dots too, so a key has to end in a word for a piece of text. */
const TRANSLATION_KEY =
  /^(?:[a-z][\w-]*[.:]){2,}(?:title|subtitle|heading|label|description|placeholder|tooltip|cta)$|^translation missing: /i;
/** Tested on the whole text first, so that most pages are spared the search. */
const MAY_HAVE_PLACEHOLDER =
  /NaN|undefined|\[object |Invalid Date|\{\{|[$%]\{|\.(?:title|subtitle|heading|label|description|placeholder|tooltip|cta) |ranslation missing/;

const NOT_FOUND =
  /^(?:(?:oops|sorry|error)\W{0,3})?(?:404\W{0,3})?(?:404|not found|(?:this |the )?page (?:was )?(?:not found|(?:could not|couldn.t|cannot|can.t) be found|does(?: not|n.t) exist))[.!]?$/i;

const LOADING_TEXT = /^(?:loading|please wait)(?: [\w ]{1,25})?(?:…|\.{3})$/i;
/** A progress bar with a value is a gauge, or waits for its user. */
const INDICATORS = '[role=progressbar]:not([aria-valuenow]),[aria-busy=true]';

type Roots = readonly (Document | ShadowRoot)[];

/** The visible elements outside code that hold a short text which passes the test. */
function* holdersOf(roots: Roots, test: RegExp): Generator<Element> {
  for (const root of roots) {
    const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
    while (walker.nextNode()) {
      const { data, parentElement: holder } = walker.currentNode as Text;
      if (!holder || data.length > 10 * MAX_LINE || !test.test(`${data.trim()} `)) continue;
      if (isShown(holder) && !closest(holder, (element) => element.matches(CODE))) yield holder;
    }
  }
}

function findPlaceholders(roots: Roots): string[] {
  const lines = new Set<string>();
  for (const holder of holdersOf(roots, MAY_HAVE_PLACEHOLDER)) {
    const line = renderedLine(holder);
    const isPlaceholder =
      VALUE.test(line) || TRANSLATION_KEY.test(line) || (TEMPLATE.test(line) && !EXPLAINS_TEMPLATE.test(line));
    // A text or table that quotes code is documentation.
    if (isPlaceholder && line.length <= MAX_LINE && !holder.closest('table,dl,article')?.querySelector('code,pre'))
      lines.add(line);
    if (lines.size === MAX_RESULTS) break;
  }
  return [...lines];
}

/** Only the first heading speaks for the page. */
function findNotFoundHeading(): string | undefined {
  const headings = [...document.querySelectorAll('h1,h2')].filter(isShown);
  const own = headings.filter((heading) => !heading.closest('header,nav,aside'));
  const [first, second] = own.map(renderedLine);
  if (first && NOT_FOUND.test(first)) return first;
  const isTitledSo = document.title.split(/ [|·–—-] /).some((part) => NOT_FOUND.test(part));
  return isTitledSo && second && NOT_FOUND.test(second) ? second : undefined;
}

/** One outside the viewport may wait to be scrolled to. */
function isInViewport(element: Element): boolean {
  const { top, bottom } = element.getBoundingClientRect();
  return bottom > 0 && top < innerHeight;
}

function findLoadingIndicators(roots: Roots, textInView: string): string[] {
  const marked = roots.flatMap((root) => [...root.querySelectorAll(INDICATORS)]).filter(isShown);
  const worded = /loading|please wait/i.test(textInView)
    ? [...holdersOf(roots, /^(?:loading|please wait)/i)].filter((holder) => LOADING_TEXT.test(renderedLine(holder)))
    : [];
  const names = [...worded, ...marked]
    .filter(isInViewport)
    .slice(0, MAX_RESULTS)
    .map((element) => tidy(element.textContent, MAX_LINE));
  return [...new Set(names)];
}

export function findBrokenContent(
  roots: Roots,
  textInView: string,
): Pick<PageReading, 'placeholders' | 'notFoundHeading' | 'loadingIndicators'> {
  return {
    placeholders: MAY_HAVE_PLACEHOLDER.test(textInView) ? findPlaceholders(roots) : [],
    notFoundHeading: /404|found|exist/i.test(textInView) ? findNotFoundHeading() : undefined,
    loadingIndicators: findLoadingIndicators(roots, textInView),
  };
}
