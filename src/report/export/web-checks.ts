import { ERROR_OVERLAYS } from '../../browser/page/error-texts.ts';
import type { Finding } from '../../model/finding.ts';
import { patternFor, quote } from './test-source.ts';

const THROWN = new Set(['uncaught-exception', 'unhandled-rejection']);
const REQUESTS = new Set(['http-5xx', 'failed-asset', 'broken-link', 'broken-image', 'http-4xx', 'request-failed']);
export const LATE = 'await app.settle(LATE_MS);';
const SHOWS_SOMETHING = [
  "const content = page.locator('body').getByText(/\\S/).or(page.locator('img, svg, canvas, video, iframe, input, button'));",
  "await expect(content.filter({ visible: true }), 'The page is blank').not.toHaveCount(0);",
];
const SHOWS_NO_SPINNER = [
  "const spinners = page.locator('[role=progressbar]:not([aria-valuenow]), [aria-busy=true]').filter({ visible: true });",
  "await expect(spinners, 'The page keeps loading').toHaveCount(0);",
];
const NEVER_FROZE = [
  '// A page that stays frozen has timed out by now. This catches one that came back.',
  "const pauses = await page.evaluate(() => performance.getEntriesByType('long-animation-frame').map(({ duration }) => duration));",
  "expect(Math.max(0, ...pauses), 'The longest freeze, in ms').toBeLessThan(5000);",
];
const STAYS_PUT = [
  'let navigations = 0;',
  "page.on('framenavigated', (frame) => { navigations += Number(frame === page.mainFrame()); });",
  'await page.waitForTimeout(3000);',
  "expect(navigations, 'The page keeps redirecting or reloading').toBeLessThan(3);",
];

/** The lines of a test that are not its steps. */
export interface Checks {
  beforeLast?: string[];
  atEnd: string[];
  helpers?: string[];
}

/** The lines that fail for as long as a finding's cause is there, and for no other finding on the same page. */
export function checksFor({ kind, message: full }: Finding): string[] | undefined {
  // The browser's message lacks our explanation of React's number.
  const message = full.replace(/^.*(?=Minified React error)/s, '');
  if (THROWN.has(kind)) return [LATE, noneOf('errors', thrownPattern(message))];
  if (kind === 'console-error') return [LATE, noneOf('logged', patternFor(message.replace(/ ?\{.*/s, '')))];
  if (REQUESTS.has(kind)) return requestChecks(kind, message);
  if (kind === 'blank-screen') return [LATE, ...SHOWS_SOMETHING];
  if (kind === 'page-crash') return [LATE, "expect(app.crashes, 'The page crashed').toEqual([]);"];
  if (kind === 'frozen') return [LATE, ...NEVER_FROZE];
  if (kind === 'redirect-loop') return STAYS_PUT;
  if (kind === 'error-screen') {
    const overlay = `await expect(page.locator(${quote(ERROR_OVERLAYS)})).toHaveCount(0);`;
    return [LATE, notShown(message), overlay, ...SHOWS_SOMETHING];
  }
  const [, quoted] = /"(.+)"$/s.exec(message) ?? [];
  if (kind === 'endless-loading') return [LATE, ...(quoted ? [wholeTextLeaves(quoted)] : SHOWS_NO_SPINNER)];
  if (kind === 'not-found-view' && quoted) {
    const heading = `page.getByRole('heading', { name: ${quote(quoted)} })`;
    return [LATE, `await expect(${heading}, 'The page was not found').toHaveCount(0);`];
  }
  // It may be in a toast that leaves by itself, or come late.
  if (kind === 'placeholder-text' && quoted) return [notShown(quoted), LATE, notShown(quoted)];
  if (kind !== 'error-text') return undefined;
  return [
    '// It may be a toast that leaves by itself, so this does not retry.',
    notShown(message.replace(/^The page says "|"$/g, '')),
  ];
}

function noneOf(list: string, pattern: string): string {
  return `expect(app.${list}.filter((text) => ${pattern}.test(text))).toEqual([]);`;
}

function notShown(text: string): string {
  return `expect(await page.getByText(${patternFor(text)}).filter({ visible: true }).allInnerTexts()).toEqual([]);`;
}

function wholeTextLeaves(text: string): string {
  const matches = `page.getByText(${quote(text)}, { exact: true }).filter({ visible: true })`;
  return `await expect(${matches}, 'The page keeps loading').toHaveCount(0);`;
}

/** Playwright formats a thrown non-Error differently from us, so any error matches it. */
function thrownPattern(message: string): string {
  const isValue = /^(?:\w+(?:\(\d+\))? )?\{|^\(no message\)$|^(?:undefined|null)$/.test(message);
  return patternFor(isValue ? '' : message.replace(/^[\w$]+: /, ''));
}

function requestChecks(kind: string, message: string): string[] | undefined {
  // The message of a link to another site has no method.
  const [, method = 'GET', address] = /^(?:([A-Z]+) |(?=https?:))(\S+) /.exec(message) ?? [];
  const url = address && URL.canParse(address, 'http://app') && new URL(address, 'http://app');
  if (!url) return undefined;
  const isIt = `method === ${quote(method)} && ${patternFor(url.pathname, true)}.test(path)`;
  const failures = `app.failures.filter(({ method, path }) => ${isIt})`;
  if (kind !== 'http-5xx') return [LATE, `expect(${failures}).toEqual([]);`];
  return [
    LATE,
    `const failures = ${failures};`,
    '// The server may refuse a made-up value. A URL that is missing or forbidden is no fix.',
    'expect(failures.filter(({ status }) => ![400, 409, 422].includes(status))).toEqual([]);',
  ];
}
