import { coverageOf, ledgerEntry } from '../../src/model/ledger.ts';
import { routeTo } from '../../src/model/step.ts';

export const ORIGIN = 'http://shop.test';

export function page(path, parent?, reason = 'opened') {
  return ledgerEntry({ id: path, address: ORIGIN + path, role: 'page', name: path, parent }, { reason });
}

export function control(path, name, reason = 'used', detail?) {
  const unit = { id: `${path} ${name}`, address: ORIGIN + path, role: 'button', name, parent: path };
  return ledgerEntry(unit, { reason, detail });
}

export function finding(overrides = {}, path = '/cart', name = 'Apply coupon') {
  const ref = { key: 'k1', role: 'button', name };
  const signature = overrides.signature ?? 'a1b2c3';
  return {
    kind: 'uncaught-exception',
    severity: 'fail',
    message: "TypeError: Cannot read properties of undefined (reading 'rate')",
    signature,
    status: 'new',
    steps: routeTo(ORIGIN + path, [{ type: 'click', control: ref }]),
    places: [{ unit: `${path} ${name}`, address: ORIGIN + path, control: ref }],
    source: null,
    replay: `comber replay out/plan.json --finding ${signature}`,
    ...overrides,
  };
}

const SHOP = [
  page('/'),
  control('/', 'Cart', 'led'),
  control('/', 'Account', 'led'),
  page('/cart', '/ Cart'),
  control('/cart', 'Apply coupon'),
  control('/cart', 'Pay now', 'unsafe-name', 'pay'),
  page('/account', '/ Account'),
  control('/account', 'Orders', 'led'),
  control('/account', 'Delete account', 'unsafe-name', 'delete'),
  control('/account', 'Save', 'request-blocked', 'POST /api/profile'),
  page('/orders', '/account Orders'),
  control('/orders', 'Next', 'disabled'),
  control('/orders', 'Order 4', 'sampled'),
];

export function result(overrides = {}) {
  const ledger = overrides.exhaustivenessLedger ?? SHOP;
  return {
    formatVersion: 1,
    comberVersion: '1.2.3',
    runId: 'run-1',
    command: 'check',
    target: { kind: 'web', address: `${ORIGIN}/` },
    startedAt: '2026-03-04T10:20:30.000Z',
    durationMs: 4200,
    exitCode: 0,
    strict: false,
    exhaustive: false,
    coverage: coverageOf(ledger),
    counts: { pages: 4, states: 6, actions: 4 },
    findings: [],
    baselineOnly: [],
    exhaustivenessLedger: ledger,
    suggestedFlags: [],
    missing: [],
    screenshots: [],
    extra: {},
    ...overrides,
  };
}

/** A result with something in every part. */
export function busyResult(overrides = {}) {
  return result({
    findings: [
      finding({
        confirmation: 'confirmed',
        stack: 'at applyCoupon (cart.js:41:18)',
        related: ['Coupon could not be applied'],
      }),
      finding(
        { signature: 'd4e5f6', severity: 'warn', kind: 'http-4xx', message: 'GET /api/orders answered 404' },
        '/account',
        'Orders',
      ),
      finding({ signature: '070809', severity: 'info', kind: 'auth-refused', message: 'GET /me answered 401' }, '/'),
    ],
    suggestedFlags: ["--allow-request 'POST /api/search'"],
    missing: [
      { address: `${ORIGIN}/cart`, step: { type: 'click', control: { key: 'k', role: 'tab', name: 'Gifts' } } },
    ],
    ...overrides,
  });
}

/** A result with the same text in every place that a crawled app can write to. */
export function resultSaying(text) {
  const path = `/${text}`;
  return result({
    target: { kind: 'web', address: ORIGIN + path },
    exitCode: 2,
    error: { code: 'login-lost', message: text },
    exhaustivenessLedger: [page(path), control(path, text, 'unsafe-name', text)],
    findings: [finding({ message: text, stack: text, related: [text], replay: text || 'a' }, path, text)],
    suggestedFlags: [text],
    missing: [{ address: text, step: { type: 'change', control: { key: 'k', role: text, name: text }, value: text } }],
  });
}

export const HEAD = 'abc1234'.padEnd(40, '0');

/** A result with a finding in every status. Each one's message is its signature. */
export function comparedResult(overrides = {}) {
  const named = (signature, more = {}) => finding({ signature, message: signature, ...more });
  return result({
    commit: HEAD,
    baseline: { kind: 'result', commit: 'def5678'.padEnd(40, '0'), startedAt: '2026-03-03T10:00:00.000Z' },
    findings: [
      named('new-fail', { source: { path: 'src/cart.js', line: 41 }, confirmation: 'confirmed' }),
      named('known-fail', { status: 'known' }),
      named('reached-fail', { status: 'newly-reached' }),
      named('ignored-fail', { ignored: { reason: 'Vendor bug', expires: '2027-01-01' } }),
      named('new-warning', { severity: 'warn', kind: 'http-4xx' }),
      named('new-note', { severity: 'info', kind: 'auth-refused' }),
    ],
    baselineOnly: [
      named('fixed-fail', { status: 'fixed' }),
      named('gone-fail', { status: 'gone' }),
      named('unchecked-fail', { status: 'not-rechecked' }),
    ],
    ...overrides,
  });
}

export function change(overrides = {}, path = '/cart', name = 'Apply coupon') {
  const { steps, places } = finding({}, path, name);
  return {
    kind: 'changed-text',
    signature: 'c1',
    message: `button "${name}" on ${path}: shows "Total: $36.00", not "Total: $32.40"`,
    before: ['Total: $32.40'],
    after: ['Total: $36.00'],
    steps,
    places,
    ...overrides,
  };
}

export function regression(overrides = {}) {
  const dead = {
    kind: 'dead-control',
    signature: 'r1',
    message: 'button "Add to cart" on /products/*: sent POST /api/cart, now does nothing',
    before: ['sent POST /api/cart', 'showed "Added to your cart"'],
    after: ['does nothing'],
    expected: { type: 'request', method: 'POST', path: '/api/cart' },
    confirmation: 'confirmed',
  };
  return finding({ ...dead, ...overrides }, '/products/7', 'Add to cart');
}

export function baselineWith(behaviour = {}) {
  return { kind: 'result', commit: 'def5678', behaviour: { compared: 1196, recorded: 1204, ...behaviour } };
}

/** A result with a regression, an accepted one, two changes and an ignored change. */
export function changedResult(overrides = {}) {
  const message = 'heading on /cart: now shows "cart.empty.title"';
  return result({
    baseline: baselineWith(),
    findings: [
      regression(),
      regression({ kind: 'placeholder-text', signature: 'r2', message, ignored: { reason: 'Accepted by @ann' } }),
    ],
    changes: [
      change(),
      change(
        {
          kind: 'heavier-page',
          signature: 'c2',
          message: '/account: now loads charts.js',
          before: ['80 kB'],
          after: ['900 kB'],
        },
        '/account',
        'Orders',
      ),
      change({ signature: 'c3', message: 'the tip of the day', ignored: { reason: 'It rotates' } }),
    ],
    ...overrides,
  });
}
