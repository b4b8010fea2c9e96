import type { Finding } from '../../model/finding.ts';
import { isPageFault } from '../../model/finding-kinds.ts';
import type { Action, Route } from '../../model/step.ts';
import { escapeRegExp } from '../../safety/url-patterns.ts';
import { textOf, valuesOf, type Word, wordsOf } from './parse-command.ts';
import { quote, SECRET, type TestExporter } from './test-source.ts';
import { type Checks, checksFor, LATE } from './web-checks.ts';
import { checksOfExpectation } from './web-expectations.ts';
import { STEP_HELPERS, WATCH } from './web-helpers.ts';
import { linesFor } from './web-steps.ts';

const HARMFUL =
  '/^(delete|remove|erase|destroy|purge|wipe|revoke|terminate|deactivate|uninstall|unpublish|unsubscribe|cancel|(log|sign)[-_]?(out|off))(\\.php)?$/i';
const UNCONFIRMED_NOTE =
  '// No replay has shown that these steps alone bring it about. See that the test is red first.';
const MS_PER_STEP = 15_000;

/** A redacted URL cannot be opened, so the test takes the links that led to it. */
function withoutRedactedStart([start, ...actions]: Route): Route {
  return start.via ? [...withoutRedactedStart(start.via), ...actions] : [start, ...actions];
}

/** A regression is tested for what the baseline did, and any other finding for its symptom. */
function checksOf(finding: Finding, last: Action | undefined, crawled: string): Checks | undefined {
  const expected = finding.expected && checksOfExpectation(finding.expected, { last, crawled });
  if (expected) return expected;
  const atEnd = checksFor(finding);
  return atEnd && { atEnd };
}

/** Repeats a finding's steps in a browser, allowing the same writes as the crawl did. */
export function webTest(finding: Finding, crawled: string): ReturnType<TestExporter> {
  const [start, ...actions] = withoutRedactedStart(finding.steps);
  const checks = checksOf(finding, actions.at(-1), crawled);
  const steps = actions.map(linesFor);
  if (!checks || steps.includes(undefined)) {
    const lacksLocator = finding.steps.some((step) => 'control' in step && !step.locator && !step.control.name);
    return lacksLocator ? { problem: 'One of its controls has neither a name nor a locator.' } : undefined;
  }

  const { origin } = new URL(crawled);
  const url = new URL(start.url);
  const address = url.origin === origin ? `ORIGIN + ${quote(url.pathname + url.search + url.hash)}` : quote(url.href);
  // A redirect is a fix for a page that does not open.
  const mayMove = isPageFault(finding.kind) || (finding.expected?.type === 'destination' && !actions.length);
  const staysThere =
    !mayMove && finding.places.some((place) => place.address.split(/[?#]/)[0] === url.origin + url.pathname);
  const opening = [
    `await page.goto(${address});`,
    'await app.settle();',
    ...(staysThere ? [`expect(new URL(page.url()).pathname, 'The page has moved').toBe(${quote(url.pathname)});`] : []),
  ];
  const route = [opening, ...steps.map((lines = []) => [...lines, 'await app.settle();'])];
  const body = [
    `test.setTimeout(${(actions.length + 3) * MS_PER_STEP});`,
    'const app = await watch(page);',
    ...route.toSpliced(-1, 0, checks.beforeLast ?? []).flat(),
    '',
    ...checks.atEnd,
    "expect(app.missingPages, 'A page on the way did not open').toEqual([]);",
  ];

  const words = wordsOf(finding.replay);
  const hasLogin =
    textOf(words[0]).startsWith('COMBER_STORAGE_STATE=') || words.some((word) => /^--login/.test(textOf(word)));
  const [, width = 1280, height = 800] = /^(\d+)x(\d+)$/.exec(textOf(valuesOf(words, '--viewport')[0])) ?? [];
  const used = Object.keys(STEP_HELPERS).filter((name) => body.some((line) => line.startsWith(`await ${name}(`)));
  const helpers = [
    ...used.map((name) => STEP_HELPERS[name] as string),
    ...(checks.helpers ?? []),
    ...(hasLogin ? [SECRET] : []),
    WATCH,
  ];
  const types = ['Frame', 'Locator', 'Page', 'Request'].filter((type) =>
    new RegExp(`(:|=>) ${type}\\b`).test(helpers.join()),
  );
  return {
    origin,
    notes: finding.confirmation === 'confirmed' ? [] : [UNCONFIRMED_NOTE],
    imports: types.map((type) => `type ${type}`),
    constants: [
      '/** The writes that may leave the browser, as "METHOD /path". All others are held back. */',
      `const ALLOWED: RegExp[] = [${allowedBy(words).join(', ')}];`,
      '/** A part of a URL that makes even a GET a write. */',
      `const HARMFUL = ${HARMFUL};`,
      ...(body.includes(LATE) ? ['/** The longest timer whose effect is waited for. */', 'const LATE_MS = 5000;'] : []),
    ],
    options: [
      `storageState: ${hasLogin ? "secret('COMBER_STORAGE_STATE')" : 'process.env.COMBER_STORAGE_STATE'},`,
      `viewport: { width: ${Number(width)}, height: ${Number(height)} },`,
      'actionTimeout: 5000,',
      "serviceWorkers: 'block',",
    ],
    fixtures: 'page',
    body,
    helpers,
  };
}

function allowedBy(words: Word[]): string[] {
  const hosts = valuesOf(words, '--allow-host').map((host) => `https?://${escapeRegExp(textOf(host))}(:\\d+)?`);
  const trusted = hosts.length ? `(${hosts.join('|')})?` : '';
  const sources = ['--allow-request', '--allow-read']
    .flatMap((flag) => valuesOf(words, flag))
    .map((pattern) => {
      const [method = '', address = ''] = textOf(pattern).trim().split(/\s+/);
      const glob = address.replace(/^ws/, 'http').split('*').map(escapeRegExp).join('.*');
      return `^${escapeRegExp(method.toUpperCase())} ${address.startsWith('/') ? trusted : ''}${glob}$`;
    });
  if (words.some((word) => textOf(word) === '--allow-writes')) sources.push(`^\\w+ ${trusted}/`);
  return sources.map((source) => `new RegExp(${quote(source)})`);
}
