// Exported tests run under the real @playwright/test, against an app with its bugs, without them, and without its controls.
import { readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import fc from 'fast-check';
import { chromium } from 'playwright-core';
import { beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { embeddedEnvironment } from '../../src/browser/embedded-browser.ts';
import { findBrowser } from '../../src/browser/find-browser.ts';
import { testFileFor } from '../../src/report/export/test-file.ts';
import { patternFor, quote } from '../../src/report/export/test-source.ts';
import { BEARER, folderOf, get, integer, json, LOCKED, record, spec } from '../support/api.ts';
import { comber, runWithResult, serve, tempFolder } from '../support/app.ts';
import { script } from '../support/cases.ts';
import { errorOf, runPlaywright } from './playwright.ts';

const TOKENS = { ann: 'token-of-ann-123', bob: 'token-of-bob-456' };
const HOSTILE = "Go */ '); process.exit(1); ` \\";

/** `state` is `broken`, `fixed` or `gone`. */
function routes(state) {
  const bug = (broken, fixed = '') => (state === 'broken' ? broken : fixed);
  const roleOf = ({ headers }) =>
    Object.keys(TOKENS).find((role) => headers.authorization === `Bearer ${TOKENS[role]}`);
  const pages = {
    '/throws': `<script>const save = () => { fetch('/save', { method: 'POST' }).catch(() => {}); ${bug('setTimeout(() => null.total, 200)')} }</script>
      <section><h2>Left</h2><button>${HOSTILE}</button></section><section><h2>Right</h2><button onclick="save()">${HOSTILE}</button></section>`,
    '/rejects': `<label>Photo<input hidden type="file" accept=".png" onchange="${bug("Promise.reject(new Error('No room for ' + this.files[0].name))")}"></label>`,
    '/server': `<input aria-label="Search" data-testid="search" onkeyup="fetch('/find?q=' + this.value)">`,
    '/asset': `<script src="/main-${bug('4f9a11c2', '77be01d3')}.js"></script>`,
    '/screen': `<p ondblclick="${bug("this.textContent = 'Unexpected Application Error!'")}">Title</p>`,
    '/blank': `<div draggable="true">Tulips</div><div style="padding: 20px" ondragover="return false" ondrop="${bug('document.body.replaceChildren()')}">Done</div>`,
  };
  const api = {
    '/api/boom': json({}, bug(500, 200)),
    '/api/cut': ({ response }) => (state === 'broken' ? void response.destroy() : json({})),
    '/api/open': ({ request }) => json({}, roleOf(request) ? 200 : bug(200, 401)),
    '/api/notes': ({ request }) =>
      roleOf(request) ? json([{ id: roleOf(request) === 'ann' ? 1 : 2 }]) : json({}, 401),
  };
  for (const [id, owner] of ['ann', 'bob'].entries())
    api[`/api/notes/${id + 1}`] = ({ request }) =>
      json({ id: id + 1 }, roleOf(request) === owner ? 200 : roleOf(request) ? bug(200, 403) : 401);
  if (state === 'gone') return { '/throws': '<p>Nothing here</p>' };
  return {
    '/': Object.keys(pages)
      .map((path) => `<a href="${path}">${path}</a> `)
      .join(''),
    '/find': json([], bug(500, 200)),
    '/main-77be01d3.js': script(''),
    ...pages,
    ...api,
  };
}

const SPEC = spec(
  {
    '/api/boom': get(),
    '/api/cut': get(),
    '/api/open': get({}, LOCKED),
    '/api/notes': get({ type: 'array', items: record({ id: integer }) }, LOCKED),
    '/api/notes/{id}': get(
      {},
      { ...LOCKED, parameters: [{ name: 'id', in: 'path', required: true, schema: integer }] },
    ),
  },
  BEARER,
);

/** Runs a folder of tests, and gives each one's error by its file, or '' if it passed. */
async function playwright(folder, origin, { secrets, ...options } = {}) {
  const env = { ...secrets, COMBER_BASE_URL: origin, TOKEN_OF_ANN: TOKENS.ann, TOKEN_OF_BOB: TOKENS.bob };
  const suites = await runPlaywright(folder, { ...options, env });
  return Object.fromEntries(suites.map((suite) => [suite.file, errorOf(suite)]));
}

describe('the fails of a merged web and API run', () => {
  const folder = tempFolder();
  const run = {};
  beforeAll(async () => {
    run.app = await serve(routes('broken'));
    const cwd = folderOf({ 'openapi.json': SPEC, 'comber.config.json': { ownerScoped: ['GET /api/notes/{id}'] } });
    const env = { COMBER_API_AUTH_PROFILES: JSON.stringify(TOKENS) };
    const parts = await Promise.all([
      runWithResult(['check', run.app.url, '--part', 'web']),
      runWithResult(['api', '--openapi', 'openapi.json', '--api-base', run.app.url, '--part', 'api'], { cwd, env }),
    ]);
    Object.assign(run, await runWithResult(['merge', ...parts.map(({ out }) => out)]));
    const exported = await comber(['export', run.out, '--out', folder]);
    expect(exported.exitCode, exported.output).toBe(0);
    run.files = readdirSync(folder);
    run.sources = run.files.map((file) => readFileSync(join(folder, file), 'utf8')).join('\n');
    symlinkSync(resolve('node_modules'), join(folder, 'node_modules'));
  });

  test('each becomes a file, with readable locators and no token', () => {
    expect(run.files.map((file) => file.replace(/-\w+-\w+\.spec\.ts$/, ''))).toEqual(
      'blank-screen broken-auth broken-object-authorization error-screen failed-asset http-5xx http-5xx request-failed uncaught-exception unhandled-rejection'.split(
        ' ',
      ),
    );
    expect(run.sources).toContain(`page.getByRole('button', { name: ${quote(HOSTILE)}, exact: true }).nth(1).click()`);
    expect(run.sources).toContain("page.getByTestId('search')");
    expect(run.sources).not.toMatch(/token-of-|waitForTimeout/);
  });

  test('are red with the bugs, for their own reasons, and send no write', async () => {
    const errors = await playwright(folder, run.app.origin);
    const reasons = [
      'is blank',
      '200',
      '200',
      'Application Error',
      'main-4f9a11c2',
      '500',
      '500',
      'hang up',
      'total',
      'No room for comber.png',
    ];
    expect(run.files.map((file) => errors[file])).toEqual(reasons.map((reason) => expect.stringContaining(reason)));
    expect(JSON.stringify(errors)).not.toContain('token-of-');
    expect(run.app.requests().filter((request) => !request.startsWith('GET'))).toEqual([]);
  }, 120_000);

  test('are green on another deploy without them', async () => {
    const fixed = await serve(routes('fixed'));
    expect(await playwright(folder, fixed.origin)).toEqual(Object.fromEntries(run.files.map((file) => [file, ''])));
    expect(fixed.requests()).not.toContain('POST /save');
  }, 120_000);

  test('stay red when the control, the page or the operation is missing', async () => {
    const gone = await serve(routes('gone'));
    const errors = await playwright(folder, gone.origin, {
      filter: ['uncaught', 'failed-asset', 'broken-', 'request-failed'],
    });
    expect(Object.values(errors).map(Boolean)).toEqual([true, true, true, true, true]);
  }, 120_000);

  test('the report offers the same file', async () => {
    const executablePath = await findBrowser();
    const browser = await chromium.launch({
      executablePath,
      env: { ...process.env, ...embeddedEnvironment(executablePath) },
    });
    onTestFinished(() => browser.close());
    const tab = await browser.newPage();
    await tab.goto(pathToFileURL(join(run.out, 'report.html')).href);
    const card = tab.locator('.finding', { hasText: 'uncaught-exception' });
    if (!(await card.locator('.evidence').count())) await card.getByRole('button').first().click();
    const [download] = await Promise.all([tab.waitForEvent('download'), card.getByText('Download the test').click()]);
    const source = readFileSync(join(folder, download.suggestedFilename()), 'utf8');
    expect(readFileSync(await download.path(), 'utf8')).toBe(source);
    await card.getByText('Show the test').click();
    expect(await card.locator('.exported code').textContent()).toBe(source);
  });

  test('bad input is refused, and an edited test is kept', async () => {
    const { signature } = run.result.findings[0];
    const out = join(tempFolder(), 'one.spec.ts');
    writeFileSync(out, 'mine');
    const refusals = {
      'has no finding': ['--finding', 'nothing'],
      'names one file': ['--out', out],
      'exists and differs': ['--finding', signature, '--out', out],
    };
    for (const [words, flags] of Object.entries(refusals))
      expect(await comber(['export', run.out, ...flags])).toMatchObject({
        exitCode: 2,
        stderr: expect.stringContaining(words),
      });
    expect(readFileSync(out, 'utf8')).toBe('mine');
    const mobile = { target: { kind: 'mobile', address: 'app' } };
    expect(testFileFor(mobile, run.result.findings[0]).problem).toContain('Only web and API');
  });
});

test('a crash is red, and an allowed write is sent', async () => {
  let isBroken = true;
  const app = await serve({
    '/': () =>
      `<button onclick="fetch('/log', { method: 'POST' }).then(() => { ${isBroken ? 'for (const all = []; ; ) all.push(new Array(1e6).fill(0.5))' : ''} })">Grow</button>`,
    '/log': json({}),
  });
  const folder = tempFolder();
  const browser = join(folder, 'small-heap');
  writeFileSync(browser, `#!/bin/sh\nexec '${await findBrowser()}' "$@" --js-flags=--max-old-space-size=64\n`, {
    mode: 0o755,
  });
  const { out, problems } = await runWithResult([
    'check',
    app.url,
    '--browser',
    browser,
    '--allow-request',
    'POST /log',
  ]);
  expect(problems).toMatchObject([{ kind: 'page-crash', severity: 'fail' }]);
  await comber(['export', join(out, 'result.json'), '--out', join(folder, 'crash.spec.ts')]);
  symlinkSync(resolve('node_modules'), join(folder, 'node_modules'));
  expect((await playwright(folder, app.origin, { browser }))['crash.spec.ts']).toMatch(/crash/i);
  isBroken = false;
  expect(await playwright(folder, app.origin, { browser })).toEqual({ 'crash.spec.ts': '' });
}, 120_000);

test('a warning at the end of every kind of step, behind a login and a protected preview', async () => {
  const stages = [
    '<select aria-label="Size" onchange="next(0)"><option value="">None<option>Large</select>',
    '<div style="cursor: pointer" onclick="next(1)"><i>Open</i> it</div>',
    '<p oncontextmenu="next(2)">Report</p>',
    '<p role="slider" aria-label="Volume" tabindex="0" onkeydown="next(3)">Low</p>',
    '<p ondragover="return false" ondrop="event.dataTransfer.files.length && next(4)">Drop files here</p>',
    `<iframe srcdoc="<button onclick='parent.next(5)'>Framed</button>"></iframe>`,
    '<x-box></x-box>',
  ];
  let isBroken = true;
  const body = () => `<script>
    const stages = ${JSON.stringify(stages)};
    let reached = -1;
    function next(stage) { if (stage === reached + 1 || stage < 0) document.body.insertAdjacentHTML('beforeend', stages[(reached = stage) + 1]) }
    customElements.define('x-box', class extends HTMLElement { connectedCallback() {
      this.attachShadow({ mode: 'open' }).innerHTML = '<b style="cursor: pointer">Last</b>';
      this.shadowRoot.firstChild.onclick = () => ${isBroken} && console.error('Lost the basket');
    } });
    if (innerWidth === 600) next(-1)</script>`;
  const app = await serve({
    '/': ({ request: { headers } }) =>
      headers.cookie === 'id=cookie-4711' && headers['x-gate'] === 'gate-0815' ? body() : { status: 403 },
  });
  const cookie = {
    name: 'id',
    value: 'cookie-4711',
    domain: '127.0.0.1',
    path: '/',
    expires: -1,
    httpOnly: true,
    secure: false,
    sameSite: 'Lax',
  };
  const folder = folderOf({ 'state.json': { cookies: [cookie], origins: [] } });
  const secrets = { COMBER_STORAGE_STATE: join(folder, 'state.json'), COMBER_HEADERS: 'X-Gate: gate-0815' };
  const { out, problems } = await runWithResult(['check', app.url, '--viewport', '600x900'], { env: secrets });
  expect(problems).toMatchObject([{ kind: 'console-error' }]);
  const file = join(folder, 'warning.spec.ts');
  await comber(['export', out, '--finding', problems[0].signature, '--out', file]);
  expect(readFileSync(file, 'utf8')).not.toMatch(/4711|0815|state\.json/);
  symlinkSync(resolve('node_modules'), join(folder, 'node_modules'));
  expect((await playwright(folder, app.origin, { secrets }))['warning.spec.ts']).toContain('"Lost the basket"');
  isBroken = false;
  expect(await playwright(folder, app.origin, { secrets })).toEqual({ 'warning.spec.ts': '' });
}, 120_000);

test('any text stays one literal', () => {
  const texts = fc.string({
    unit: fc.oneof(fc.constantFrom(..."'\\/*`$[{}]\n\r\u2028 a1"), fc.string({ unit: 'binary', maxLength: 1 })),
  });
  const evaluate = (code) => new Function(`return ${code}`)();
  fc.assert(
    fc.property(texts, (text) => {
      expect(evaluate(quote(text))).toBe(text);
      expect(evaluate(patternFor(text))).toBeInstanceOf(RegExp);
      expect(quote(text) + patternFor(text)).not.toMatch(/[\n\r\u2028\u2029]/);
    }),
    { seed: 1, numRuns: 500 },
  );
});

test('a message is known again on another build', () => {
  const pattern = new Function(
    `return ${patternFor('t.map is not a function (order 1041, /assets/main-Bx7kQp2a.js)')}`,
  )();
  expect('Xe.map is not a function (order 7, /assets/main-c_ZZaabb.js)').toMatch(pattern);
  expect('t.filter is not a function (order 1041, /assets/main-Bx7kQp2a.js)').not.toMatch(pattern);
});
