import { join } from 'node:path';
import { expect, test } from 'vitest';
import { renderHtml } from '../../src/report/html.ts';
import { apiResult, mixedResult, operation, visit } from './api-results.ts';
import { button, expectTexts, folder, open, overflows, violationsIn } from './browser.ts';
import {
  busyResult,
  change,
  changedResult,
  comparedResult,
  control,
  finding,
  page,
  result,
  resultSaying,
} from './results.ts';

test('leads with the verdict, and shows the worst fail with its evidence', async () => {
  const screenshots = [{ unit: '/cart Apply coupon', file: 'state #1.png' }];
  await (await open(result())).screenshot({ path: join(folder, screenshots[0].file) });
  const tab = await open(busyResult({ screenshots }), { permissions: ['clipboard-read', 'clipboard-write'] });

  await expectTexts(tab, 'h1').toEqual(['Found 1 fail, 1 warning']);
  await expectTexts(tab, '.steps li').toEqual(['Open http://shop.test/cart', 'Click button "Apply coupon"']);
  const text = await tab.locator('main').innerText();
  for (const part of [
    'nothing caught it',
    'Confirmed',
    'cart.js:41',
    'Coupon could not',
    'POST /api/search',
    'Gifts',
  ]) {
    expect(text).toContain(part);
  }
  await expect.poll(() => tab.locator('.evidence img').evaluate((image) => image.naturalWidth)).toBe(1280);

  await button(tab, 'Copy replay command').click();
  await button(tab, 'Copied').waitFor();
  expect(await tab.evaluate(() => navigator.clipboard.readText())).toBe(finding().replay);
});

test('names the baseline, and keeps what is not new apart', async () => {
  const tab = await open(comparedResult(), { hash: '#finding=ignored-fail' });
  await expectTexts(tab, 'h1').toEqual(['Found 1 new fail, 1 new warning']);
  await expectTexts(tab, '#findings .message').toEqual(['new-fail', 'new-warning', 'new-note']);
  await expectTexts(tab, '#fixed .message').toEqual(['fixed-fail']);
  await expectTexts(tab, '#known .message').toEqual(['known-fail']);
  const text = await tab.locator('main').innerText();
  for (const part of ['Baseline: a run of 2026-03-03 at def5678', 'src/cart.js:41', 'Ignored: Vendor bug']) {
    expect(text).toContain(part);
  }
});

test('shows what changed, with before and after side by side, by page and by keyboard', async () => {
  const unit = '/cart Apply coupon';
  const screenshots = [
    { unit, file: 'now.png', signature: 'c1' },
    { unit, file: 'base.png', signature: 'c1', isBase: true },
  ];
  const blank = await open(result());
  for (const { file } of screenshots) await blank.screenshot({ path: join(folder, file) });
  const tab = await open(changedResult({ screenshots }));
  await expectTexts(tab, 'h2').toEqual([
    'New findings and notes',
    'Accepted (1)',
    'What changed (2)',
    'Ignored changes (1)',
    'Explored app',
    'Ledger',
  ]);
  await expectTexts(tab, '#findings .sides li').toEqual([
    'sent POST /api/cart',
    'showed "Added to your cart"',
    'does nothing',
  ]);
  await expectTexts(tab, '#accepted .meta').toEqual([expect.stringContaining('Accepted by @ann')]);

  await button(tab, /^\/cart.*1 change/).click();
  await expectTexts(tab, '#changes .sides :is(dt, li)').toEqual(['Before', 'Total: $32.40', 'Now', 'Total: $36.00']);
  await button(tab, /Total: \$36/).press('Enter');
  await tab.waitForURL(/change=c1/);
  await tab.reload();
  await expectTexts(tab, '#changes .steps li').toEqual(['Open http://shop.test/cart', 'Click button "Apply coupon"']);
  const images = await tab
    .locator('#changes img')
    .evaluateAll((all) => all.map((image) => [image.getAttribute('src'), image.y]));
  expect(images).toEqual([
    ['./base.png', images[0][1]],
    ['./now.png', images[0][1]],
  ]);
});

test("lists an API's operations by tag, with their requests, findings and gaps", async () => {
  const tab = await open(apiResult(), { viewport: { width: 360, height: 800 } });
  await expectTexts(tab, '.tag summary bdi').toEqual(['Pets', 'health', 'Staff']);
  await expectTexts(tab, '.tag:first-child .name').toEqual([
    'GET /pets',
    'GET /pets/{id}',
    'DELETE /pets/{id}',
    'GET /pets/{id}/photos',
  ]);
  await button(tab, /^GET \/pets 2 fails.*200 ×2.*500/).click();
  await expectTexts(tab, '.requests li').toEqual(['200 the plain request', '500 with page=2', '200 with sort=name']);
  await tab.getByRole('link', { name: 'no longer has' }).click();
  await expectTexts(tab, '#findings h4').toEqual(['Operations', 'In the spec']);
  const text = await tab.locator('body').innerText();
  for (const part of ['Spec: Pet shop', 'It needs credentials', 'DELETE answered 409', 'openapi.yaml:44'])
    expect(text).toContain(part);
  expect(text).not.toMatch(/\bpages?\b(?!=)|#GET|Explored/i);
  expect(await tab.content()).not.toContain('text-of-the-contract');
  expect(await overflows(tab)).toBe(false);
});

test('a merge has a map of its pages and a list of its operations, and is accessible', async () => {
  const tab = await open(mixedResult());
  await expectTexts(tab, '.page code').toEqual(['/', '/cart', '/account', '/orders']);
  await expectTexts(tab, '.figures dt').toEqual(['Coverage', 'Operations', 'Pages', 'States', 'Actions', 'Time']);
  await button(tab, /^GET \/pets\/\{id\} 1 fail/).click();
  await tab.getByRole('link', { name: 'now has' }).click();
  await expectTexts(tab, '#changes pre').toEqual(['openapi.yaml:44']);
  expect(await violationsIn(tab, '#operations, #map, #ledger')).toEqual([]);
});

test('draws only a little of 5,000 operations, and finds any of them', async () => {
  const names = Array.from({ length: 5000 }, (_, index) => `GET /things/${index}`);
  const visits = names.map((name, index) => visit(name, `</script>${index % 100}`, { '': index === 4321 ? 418 : 200 }));
  const exhaustivenessLedger = names.map((name) => operation(name));
  const tab = await open(apiResult({ exhaustivenessLedger, records: [{ visits }] }));
  await expectTexts(tab, '.api [role=status]').toEqual(['5,000 operations']);
  expect(await tab.locator('*').count()).toBeLessThan(2000);
  await tab.getByLabel('Find an operation').fill('418 script>21');
  await expectTexts(tab, '.operation .name').toEqual(['GET /things/4321']);
});

test('leaves out the records', () => {
  expect(renderHtml(result({ records: [{ version: 1, items: [{ text: 'recorded-line' }] }] }))).not.toContain(
    'recorded-line',
  );
});

test('a run that reached nothing shows its error', async () => {
  const error = { code: 'unreachable', message: 'Nothing answers at http://shop.test/.' };
  const tab = await open(result({ exitCode: 2, error, exhaustivenessLedger: [] }));
  await expectTexts(tab, '[data-tone=error] :is(h1, p)').toEqual(['No verdict', error.message]);
});

test('a page of the map filters the findings and the ledger, and the URL keeps the choice', async () => {
  const tab = await open(busyResult());
  await button(tab, /^\/account/).click();
  await button(tab, /^Gap/).click();
  await button(tab, /answered 404/).click();
  await tab.waitForURL(/finding=d4e5f6/);
  await tab.reload();
  await expectTexts(tab, '.message').toEqual(['GET /api/orders answered 404']);
  await expectTexts(tab, '.evidence .command code').toEqual(['comber replay out/plan.json --finding d4e5f6']);
  await expectTexts(tab, 'td bdi').toEqual(['Delete account', 'Save']);

  await button(tab, 'Show all pages').click();
  await tab.getByLabel('Why not covered').selectOption('unsafe-name');
  await expectTexts(tab, 'td bdi').toEqual(['Pay now', 'Delete account']);
  await button(tab, '1 note').click();
  await expectTexts(tab, '.message').toEqual(['GET /me answered 401']);
});

test('a link opens a finding far down the list, whatever else the hash holds', async () => {
  const findings = Array.from({ length: 300 }, (_, index) => finding({ signature: `s${index}` }));
  const tab = await open(result({ findings }), { hash: '#finding=s250&sheet=x&root=%&reason=constructor' });
  await expectTexts(tab, '.permalink').toEqual(['Link to finding s250']);
  const inView = (link) => link.getBoundingClientRect().bottom <= innerHeight;
  await expect.poll(() => tab.locator('.permalink').evaluate(inView)).toBe(true);
});

test("the app's text stays text, with and without scripts", async () => {
  const text = `</title></script><!--<script><img src=x onerror="document.title=1">$&\u2028${'w'.repeat(300)}`;
  const viewport = { width: 360, height: 800 };
  const saying = { ...resultSaying(text), changes: [change({ message: text, before: [text], after: [text] })] };
  const tab = await open(saying, { viewport });
  await expectTexts(tab, '.message, .evidence pre, .command code, .sides li').toEqual(Array(7).fill(text));
  expect(await tab.locator('img').count()).toBe(0);
  expect(await overflows(tab)).toBe(false);

  const still = await open(saying, { javaScriptEnabled: false });
  await expectTexts(still, 'li').toEqual([`fail uncaught-exception: ${text}`, `change changed-text: ${text}`]);
});

test.each([
  ['light', 1280],
  ['dark', 1280],
  ['light', 360],
  ['dark', 360],
])('is accessible in %s at %i pixels', async (colorScheme, width) => {
  const hash = '#page=http://shop.test/cart&change=c1';
  const tab = await open(busyResult({ changes: [change()] }), { colorScheme, viewport: { width, height: 900 }, hash });
  expect(await violationsIn(tab)).toEqual([]);
  expect(await overflows(tab)).toBe(false);
});

test('draws only a little of 50,000 rows on 10,000 pages, and finds any of them', async () => {
  const exhaustivenessLedger = Array.from({ length: 10_000 }, (_, index) => [
    page(`/p${index}`, `/p${index < 5000 ? 0 : index - 1}`),
    ...['Sort', 'Zoom', 'Share', 'Print'].map((name) => control(`/p${index}`, `${name} ${index}`)),
  ]).flat();
  const tab = await open(result({ exhaustivenessLedger }));
  await expectTexts(tab, '.pager span').toEqual(['1–50 of 50,000 rows']);
  expect(await tab.locator('*').count()).toBeLessThan(2000);

  await button(tab, 'Next').click();
  await expectTexts(tab, '.pager span').toEqual(['51–100 of 50,000 rows']);
  await tab.getByLabel('Search the ledger').fill('9876 ZOOM');
  await expectTexts(tab, 'td bdi').toEqual(['Zoom 9876']);

  await button(tab, '+4,998 pages').click();
  await expectTexts(tab, '.page code').toEqual(['/p5001', '/p5002', '/p5003', '/p5004']);
  await tab.getByLabel('Find a page').fill('p9999');
  await expectTexts(tab, '.page code').toEqual(['/p9999']);
});
