// An exported regression is red on the preview, for its own reason, and green on the base.
import { cpSync, readdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import fc from 'fast-check';
import { beforeAll, expect, test } from 'vitest';
import {
  destinationPattern,
  namePattern,
  pathPattern,
  textPattern,
} from '../../src/report/export/expectation-patterns.ts';
import { testFileFor } from '../../src/report/export/test-file.ts';
import { folderOf, json } from '../support/api.ts';
import { comber, serve } from '../support/app.ts';
import { hostileText, SEEDED } from './hostile.ts';
import { errorOf, runPlaywright } from './playwright.ts';
import { finding, regression, result } from './results.ts';

const go = (onclick, rest = '') => `<button onclick="${onclick}">Go</button><p id="out"></p>${rest}`;
const link = (href) => `<a href="${href}">Go</a>`;
const CLOCK = '<script>setInterval(() => { out.textContent = Date.now() }, 20)</script>';
const DRAWER = '<nav id="drawer" style="position: fixed; right: 0; top: 0"><a href="/">Close (2)</a></nav>';

/**
 * Each is a page with what `on(base, preview)` picks. Its steps open it and click a button "Go", or `role`; with
 * `role: null` they only open it. `red` is a part of the error on the preview.
 */
const CASES = {
  text: {
    expected: { type: 'text', text: 'Total: $32.40 (see )', isShown: true },
    page: (on) => go(`out.innerHTML = 'Total: <b>$${on('32.40', '36.00')}</b> (see <a href=/>terms</a>)'`),
    red: '$36.00',
  },
  'translation-key': {
    kind: 'placeholder-text',
    expected: { type: 'text', text: 'cart.empty.title', isShown: false },
    page: (on) => `<h2>${on('Empty', 'cart.empty.title')}</h2><p hidden>cart.empty.title</p>`,
    role: null,
    red: 'The text in view',
  },
  control: {
    expected: { type: 'control', role: 'link', name: 'Close (2)', isShown: false },
    page: (on) => go(on("drawer.style.translate = '100%'", ''), DRAWER),
    red: 'each link "Close (2)"',
  },
  state: {
    expected: { type: 'state', role: 'button', name: 'More', state: 'expanded', isOn: true },
    page: (on) => go(on('more.open = true', ''), '<details id="more"><summary>More</summary>Text</details>'),
    red: 'each button "More"',
  },
  // The page's own request as it loads does not count.
  request: {
    expected: { type: 'request', method: 'POST', path: '/api/carts/*' },
    page: (on) =>
      go(on('save()', ''), "<script>const save = () => fetch('/api/carts/7', { method: 'POST' }); save()</script>"),
    red: 'The requests of the last step',
  },
  answer: {
    expected: { type: 'request', method: 'GET', path: '/api/stock', isAnswered: true },
    page: () => go("fetch('/api/stock?id=1')"),
    red: '/api/stock',
  },
  destination: {
    expected: { type: 'destination', path: '/orders/*?tab=items' },
    page: (on) => go(`history.pushState(0, '', '/orders/17?tab=${on('items', 'notes')}')`),
    red: 'tab=notes',
  },
  'any-effect': {
    expected: { type: 'any-effect' },
    page: (on) => go(on("document.body.className = 'dark'", ''), CLOCK),
    red: 'does nothing',
  },
  usable: {
    expected: { type: 'usable' },
    page: (on) => go('', on('', '<div style="position: fixed; inset: 0"></div>')),
    red: 'intercepts pointer events',
  },
  styles: {
    expected: { type: 'styles', rules: 2 },
    page: (on) => `<style>${on('body { margin: 0 } h1 { color: red }', '')}</style>`,
    role: null,
    red: 'style rules',
  },
  controls: {
    expected: { type: 'controls', count: 3 },
    page: (on) => on(`${go('')}${link('/')}<b style="cursor: pointer">Open</b>`, link('/')),
    role: null,
    red: 'number of controls',
  },
  'http-4xx': { message: 'GET /api/stock answered 404', page: () => go("fetch('/api/stock')"), red: '404' },
  'request-failed': {
    message: 'GET /api/cut failed: net::ERR_EMPTY_RESPONSE',
    page: () => go("fetch('/api/cut')"),
    red: '/api/cut',
  },
  'broken-link': {
    message: 'GET /abuot answered 404',
    page: (on) => link(on('/', '/abuot')),
    role: 'link',
    red: '/abuot',
  },
  'not-found-view': {
    message: 'The page at /not-found-view says "404"',
    page: (on) => `<h2>${on('Orders', '404')}</h2>`,
    role: null,
    red: 'was not found',
  },
  'endless-loading': {
    message: 'The page at /endless-loading keeps showing a spinner',
    page: (on) =>
      go(`out.role = 'progressbar'; out.style.height = '9px'; ${on('setTimeout(() => out.remove(), 50)', '')}`),
    red: 'keeps loading',
  },
  'placeholder-text': {
    message: 'The page shows "Total: $NaN"',
    page: (on) => go(`out.textContent = 'Total: $${on('5', 'NaN')}'`),
    red: 'Total: $NaN',
  },
  'redirect-loop': {
    message: 'The page redirects without end: /a, /b',
    page: (on) =>
      go(`let hops = ${on('2', 'Infinity')};
        (function hop(to) { history.pushState(null, '', to); if (hops--) setTimeout(hop, 20, to === '/a' ? '/b' : '/a') })('/a')`),
    red: 'keeps redirecting',
  },
  frozen: {
    message: 'The page was frozen for 5 s after button "Go" was used',
    page: (on) => go(on('', 'for (;;);')),
    red: 'Timeout',
  },
};

function deploy(on) {
  const pages = Object.entries(CASES).map(([name, { page }]) => [`/${name}`, page(on)]);
  return serve({
    ...Object.fromEntries(pages),
    '/': 'Home',
    '/api/stock': json({}, on(200, 404)),
    '/api/cut': on(json({}), ({ response }) => void response.destroy()),
  });
}

function findingOf(name, origin) {
  const { expected, kind = expected ? 'dead-control' : name, message = name, role = 'button' } = CASES[name];
  const address = `${origin}/${name}`;
  const steps = [{ type: 'navigate', url: address }];
  if (role) steps.push({ type: 'click', control: { key: 'go', role, name: 'Go' } });
  return finding({ kind, signature: name, message, expected, steps, places: [{ unit: name, address }] });
}

const errors = {};
const run = {};

beforeAll(async () => {
  const base = await deploy((value) => value);
  run.base = base;
  const preview = await deploy((_, value) => value);
  const findings = Object.keys(CASES).map((name) => findingOf(name, preview.origin));
  const folder = folderOf({ 'result.json': result({ target: { kind: 'web', address: preview.url }, findings }) });
  const exported = await comber(['export', folder, '--out', join(folder, 'preview')]);
  expect(exported.exitCode, exported.output).toBe(0);
  cpSync(join(folder, 'preview'), join(folder, 'base'), { recursive: true });
  symlinkSync(resolve('node_modules'), join(folder, 'node_modules'));

  // One file loads them all, and expects the failures: Playwright starts a new browser after any other failure.
  const files = readdirSync(join(folder, 'preview'));
  const suites = Object.keys(CASES).flatMap((name) => {
    const file = files.find((each) => each === `${findingOf(name, '').kind}-${name}.spec.ts`);
    return Object.entries({ base, preview }).map(
      ([side, { origin }]) => `test.describe('${name} on ${side}', () => {
        test.fail(${side === 'preview'});
        process.env.COMBER_BASE_URL = '${origin}';
        require('./${side}/${file}');
      });`,
    );
  });
  writeFileSync(join(folder, 'all.spec.ts'), `import { test } from '@playwright/test';\n${suites.join('\n')}`);
  const [all] = await runPlaywright(folder, { filter: ['all.spec.ts'] });
  for (const suite of all.suites) errors[suite.title] = errorOf(suite);
}, 180_000);

test.each(Object.keys(CASES))('%s is red on the preview and green on the base', (name) => {
  expect(errors[`${name} on base`]).toBe('');
  expect(errors[`${name} on preview`]).toContain(CASES[name].red);
});

test('an expected write is seen, and still not sent', () => {
  expect(run.base.requests().filter((request) => !request.startsWith('GET'))).toEqual([]);
});

const evaluate = (code) => new Function(`return ${code}`)();

test.each([
  ['/orders/*', '/pr-12/orders/17/?utm_source=a', '/orders/17/items'],
  ['/', '/pr-12/', '/cart'],
  ['/find?a=b c&q=*', '/find?q=tulips&a=b+c', '/find?q=tulips&a=b'],
  ['/#/users/*', '/#!/users/4', '/#/users'],
])('the destination %s is %s and not %s', (template, same, other) => {
  const pattern = evaluate(destinationPattern(template, 'http://shop.test/pr-12/'));
  expect([pattern.test(same), pattern.test(other)]).toEqual([true, false]);
});

test("an expectation's text stays one literal", () => {
  fc.assert(
    fc.property(hostileText, (text) => {
      const paths = [pathPattern, destinationPattern].map((patternOf) => patternOf(text, 'http://shop.test/'));
      for (const pattern of [textPattern(text), namePattern(text), ...paths])
        expect(evaluate(pattern)).toBeInstanceOf(RegExp);
      expect(text.trim()).toMatch(evaluate(textPattern(text)));
    }),
    SEEDED,
  );
});

test('an expectation from a later version has no test', () => {
  expect(testFileFor(result(), regression({ expected: { type: 'smell' } })).problem).toContain('No test is written');
});
