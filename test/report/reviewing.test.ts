// What a reviewer does with a report: by mouse, by keyboard, and on the reports of real runs.
import { join } from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { markedAs } from '../../src/model/merged-targets.ts';
import { comber, crawl, runWithResult, serve } from '../support/app.ts';
import { repository } from '../support/repository.ts';
import { mixedResult } from './api-results.ts';
import { button, expectTexts, open, openFile } from './browser.ts';
import { baselineWith, busyResult, control, finding, ORIGIN, page, result } from './results.ts';

const PATHS = Array.from({ length: 60 }, (_, index) => `/p${index}`);
const LARGE = result({
  exhaustivenessLedger: [
    page('/'),
    ...PATHS.flatMap((path, index) => [page(path, index < 40 ? '/' : '/p0'), control(path, `Zoom ${index}`)]),
  ],
  findings: PATHS.slice(0, 30).map((path) => finding({ signature: path, message: `Fault of ${path}` }, path)),
});

/** The text of the focused element, if all of it is in the window. */
const expectFocus = (tab) =>
  expect.poll(() =>
    tab.evaluate(() => {
      const { top, bottom } = document.activeElement.getBoundingClientRect();
      return top >= 0 && bottom <= innerHeight ? document.activeElement.textContent : 'off screen';
    }),
  );

test('choosing a page in the map leaves it where it is, though the findings above it go', async () => {
  const tab = await open(LARGE);
  await tab.locator('#map').evaluate((map) => scrollBy(0, map.getBoundingClientRect().top - 250));
  const card = button(tab, /^\/p2 /);
  const topOf = async () => (await card.boundingBox()).y;
  // Playwright may scroll to reach it.
  await card.hover();
  const top = await topOf();
  for (const shown of [1, 25]) {
    await card.click();
    await expectTexts(tab, '#findings .message').toHaveLength(shown);
    await expect.poll(async () => Math.abs((await topOf()) - top)).toBeLessThan(2);
  }
});

test('a button that shows more puts the focus on the first new item, and the ledger is a few keys away', async () => {
  const tab = await open(LARGE);
  for (const _ of ['Findings', 'Explored app', 'Ledger']) await tab.keyboard.press('Tab');
  for (const key of ['Enter', 'Tab', 'Tab']) await tab.keyboard.press(key);
  expect(await tab.locator(':focus').getAttribute('aria-label')).toBe('Search the ledger');

  await button(tab, 'Show more (5 left)').press('Enter');
  await expectFocus(tab).toContain('Fault of /p25');
  await button(tab, 'Show more (25 left)').press('Enter');
  await expectFocus(tab).toMatch(/^\/p15/);
  await button(tab, '+14 pages').press('Enter');
  await expectFocus(tab).toMatch(/^\/p46/);
  await button(tab, 'Back to the start').press('Enter');
  await expectFocus(tab).toMatch(/^\/1 covered/);
  await button(tab, 'Next').press('Enter');
  await expectFocus(tab).toMatch(/^Zoom 24/);
});

test('a long source path leaves the message most of its row', async () => {
  const source = { path: `${'packages/storefront/'.repeat(3)}ApplyCoupon.tsx`, line: 41 };
  const tab = await open(result({ findings: [finding({ source })] }));
  for (const width of [768, 900, 1024]) {
    await tab.setViewportSize({ width, height: 800 });
    expect((await tab.locator('.message').boundingBox()).width).toBeGreaterThan(width / 3);
  }
});

test('a merge has a tree for each app, and its ledger names the target of each row', async () => {
  const merged = mixedResult();
  const admin = JSON.parse(JSON.stringify(busyResult({ changes: [] })).replaceAll(ORIGIN, 'http://admin.test'));
  const tab = await open({
    ...merged,
    targets: [...merged.targets, { ...merged.targets[1], name: 'admin', target: admin.target }],
    exhaustivenessLedger: [...merged.exhaustivenessLedger, ...markedAs('admin', admin).exhaustivenessLedger],
  });
  const paths = ['/', '/cart', '/account', '/orders'];
  await expectTexts(tab, '.tree h3, .page code').toEqual([
    'web',
    ...paths,
    'admin',
    ...paths.with(1, '/account').with(2, '/orders').with(3, '/cart'),
  ]);
  await tab.getByLabel('Search the ledger').fill('Pay now');
  await expectTexts(tab, 'td:nth-child(2) > *').toEqual(['/cart', 'web', '/cart', 'admin']);
  await button(tab, /^\/cart/)
    .last()
    .click();
  await expectTexts(tab, 'td .target').toEqual(['admin']);
});

test('the ledger finds a row by what it shows, or by its place as a finding names it', async () => {
  const scroller = { ...control('/', ''), role: 'page' };
  const tab = await open(result({ exhaustivenessLedger: [...result().exhaustivenessLedger, scroller] }));
  expect(await tab.locator('#ledger').innerText()).not.toContain('unnamed page');
  for (const [query, names] of Object.entries({
    'Its name suggests harm': ['Pay now', 'Delete account'],
    'button "Delete account"': ['Delete account'],
    'button “Save” on /account': ['Save'],
  })) {
    await tab.getByLabel('Search the ledger').fill(query);
    await expectTexts(tab, 'td bdi').toEqual(names);
  }
});

test('the map shows long and non-ASCII paths whole and decoded, and tells new fails from known', async () => {
  const long = ['billing', 'members'].map((name) => `/dashboard/organizations/${name}/settings/general`);
  const ledger = [page('/'), ...[...long, encodeURI('/製品/café')].map((path) => page(path, '/'))];
  const findings = [finding({ status: 'known' }, long[0]), finding({ signature: 'b' }, long[1])];
  const tab = await open(result({ exhaustivenessLedger: ledger, findings, baseline: baselineWith() }));
  await expectTexts(tab, '.page code').toEqual(['/', long[1], long[0], '/製品/café']);
  const isCut = (labels) => labels.some((label) => label.scrollWidth > label.clientWidth);
  expect(await tab.locator('.page code').evaluateAll(isCut)).toBe(false);
  await expectTexts(tab, '.page[data-worst] b').toEqual(['1 new fail']);
  await expectTexts(tab, '.page:not([data-worst]) small span').toEqual(['1 known fail']);
  for (const field of ['Find a page', 'Search the ledger']) await tab.getByLabel(field).fill('製品/CAFÉ');
  await expectTexts(tab, '.page code, td code').toEqual(['/製品/café', '/製品/café']);
});

test('a merge that lacks a shard says so, and gives no coverage', async () => {
  const failed = result({ exitCode: 2, error: { code: 'bad-merge', message: 'Shard 2/2 is missing.' } });
  const tab = await open({ ...failed, targets: [{ ...failed, name: 'web', shards: 2, missingShards: 1 }] });
  await expectTexts(tab, '#targets li > :last-child').toEqual([
    '4 pages, 6 states, 4 actions in 4.2 s on 1 of 2 shards',
  ]);
  await expectTexts(tab, '.figures dt').toEqual(['Pages', 'States', 'Actions', 'Time']);
});

test('a site that answers 503 gets no figures', async () => {
  const { out, stdout, exitCode } = await crawl({ '*': { status: 503, body: 'Service Unavailable' } });
  const tab = await openFile(join(out, 'report.html'));
  expect(exitCode).toBe(2);
  expect(`${stdout}${await tab.locator('main').innerText()}`).not.toMatch(/%|covered|\d page/i);
});

describe('a 500 on several pages, which the next deploy fixes', () => {
  const SCRIPT = `document.querySelector('button').onclick = function loadReviews() {
  fetch('/api' + location.pathname + '/reviews');
};
`;
  const shop = (status) =>
    serve({
      '/': [2, 5, 9].map((id) => `<a href="/products/${id}">Product ${id}</a>`).join(' '),
      '/app.js': { headers: { 'content-type': 'text/javascript' }, body: SCRIPT },
      '*': ({ url }) =>
        url.pathname.startsWith('/api/')
          ? { status, body: '[]' }
          : '<button>Reviews</button><script src="/app.js"></script>',
    });
  let broken: Awaited<ReturnType<typeof runWithResult>>;
  beforeAll(async () => {
    const cwd = repository({ 'public/app.js': SCRIPT }).folder;
    broken = await runWithResult(['check', (await shop(500)).url], { cwd });
  });

  test('has the request, the steps and the first place of one page, and the line of the call', async () => {
    const tab = await openFile(join(broken.out, 'report.html'));
    const [path] = /\/products\/\d/.exec(await tab.locator('.steps').innerText());
    await expectTexts(tab, '.message').toEqual([`GET /api${path}/reviews answered 500`]);
    expect(await tab.locator('.columns ul li').first().innerText()).toBe(`button "Reviews" on ${path}`);
    expect(broken.stdout).toContain(`At button "Reviews" on ${new URL(path, broken.result.target.address)} and`);
    await expectTexts(tab, '.evidence pre').toEqual(['public/app.js:2', expect.stringContaining('at loadReviews')]);
  });

  test('is listed as fixed on the pages of this deploy, where its command and its test run', async () => {
    const app = await shop(200);
    const { out } = await runWithResult(['check', app.url, '--baseline', join(broken.out, 'result.json')]);
    const tab = await openFile(join(out, 'report.html'));
    await button(tab, /^\/ /).click();
    await expectTexts(tab, '#fixed').toEqual([]);
    await button(tab, /^\/products\/5/).click();
    await expectTexts(tab, '#fixed h2').toEqual(['Fixed (1)']);
    await button(tab, /answered 500/).click();
    const source = decodeURIComponent(await tab.getByRole('link', { name: 'Download' }).getAttribute('href'));
    expect(source).toContain("page.goto(ORIGIN + '/products/");
    expect(source).toContain(app.origin);

    app.received.length = 0;
    const [, ...args] = (await tab.locator('.command code').innerText()).split(' ');
    expect((await comber([...args, '--strict'])).exitCode).toBe(0);
    expect(app.requests()).toContainEqual(expect.stringMatching(/reviews$/));
  });
});
