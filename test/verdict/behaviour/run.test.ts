// One pull request that throws nothing, through each way of running.
import { readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { embeddedBrowser } from '../../../src/browser/embedded-browser.ts';
import { CLI, runWithResult, serve, tempFolder, withConfiguredSeverities } from '../../support/app.ts';
import { startLambda } from '../../support/lambda.mjs';

withConfiguredSeverities();

const HOSTILE = '<img src=x onerror=alert(1)> @everyone';

function routesOf(isPreview, folder = '') {
  const pick = (before, after) => (isPreview ? after : before);
  const order = pick(11, 72);
  const routes = {
    '/': () => `<a href="cart">Cart</a> <a href="orders/${order}">Last order</a><p>Ticket ${crypto.randomUUID()}</p>
      <p>Tip ${['one', 'two', 'three', 'four', 'five'][turn++ % 5]}</p>
      <button onclick="${pick('more.hidden = false', '')}">Filters</button>
      <p id="more" hidden><button onclick="ping('red')">Red</button></p>
      <button onclick="out.textContent = '12 plants'">${pick('Totals', 'Show totals')}</button><p id="out"></p>`,
    '/cart': `<button onclick="out.textContent = 'Sum: $' + ${pick('24', 'NaN')}">Add up</button><p id="out"></p>
      <p>${pick('Free delivery', `Free delivery ${HOSTILE.replaceAll('<', '&lt;')}`)}</p>`,
    [`/orders/${order}`]: `<p>Order ${order}</p><button onclick="${pick("this.after('Sent')", '')}">Track</button>`,
  };
  return Object.fromEntries(Object.entries(routes).map(([path, route]) => [folder + path, route]));
}
let turn = 0;

const FAILS = [
  'The page shows "Sum: $NaN"',
  'button "Filters" on /: showed button "Red", now does nothing',
  'button "Track" on /orders/*: showed "Sent", now does nothing',
];
const CHANGES = [
  `On /cart: "Free delivery" now reads "Free delivery ${HOSTILE}"`,
  'On /: button "Totals" now reads "Show totals"',
];

function expectTheVerdict({ problems, result, exitCode, output }) {
  expect(problems.map(({ message, severity, status }) => `${severity} ${status} ${message}`).sort()).toEqual(
    FAILS.map((message) => `fail new ${message}`),
  );
  expect(result.changes.map(({ message }) => message)).toEqual(CHANGES);
  expect(result.baseline.behaviour).toEqual({ compared: 8, recorded: 8 });
  expect(exitCode, output).toBe(1);
}

let base = null;
let preview = null;
let stored = null;
const check = (...flags) => runWithResult(['check', preview.url, '--strict', ...flags]);

function fileWith(name, content) {
  const path = join(tempFolder(), name);
  writeFileSync(path, JSON.stringify(content));
  return path;
}

beforeAll(async () => {
  [base, preview] = await Promise.all([serve(routesOf(false)), serve(routesOf(true))]);
  stored = await runWithResult(['check', base.url, '--screenshots']);
});

describe('with a stored baseline', () => {
  let run = null;
  beforeAll(async () => {
    run = await check('--baseline', stored.out, '--screenshots');
  });

  test('regressions gate and changes are told', () => expectTheVerdict(run));

  test('each has a picture, and the baseline lends its own', () => {
    const pictured = (isBase) =>
      run.result.screenshots.filter((each) => each.isBase === isBase).map(({ signature }) => signature);
    for (const { signature } of [...run.problems, ...run.result.changes])
      expect(pictured(undefined)).toContain(signature);
    expect(pictured(true)).toContain(run.problems.find(({ message }) => message === FAILS[1]).signature);
  });

  test('a replay fails on the preview and passes on the base', async () => {
    const replay = (message, ...flags) => {
      const { signature } = run.problems.find((each) => each.message === message);
      return runWithResult(['replay', run.out, '--finding', signature, '--strict', ...flags]);
    };
    const runs = await Promise.all([replay(FAILS[0]), replay(FAILS[1]), replay(FAILS[1], '--url', base.url)]);
    expect(runs.map(({ exitCode, problems }) => [exitCode, problems[0]?.message])).toEqual([
      [1, FAILS[0]],
      [1, FAILS[1]],
      [0, undefined],
    ]);
  });

  test('once merged, the regressions are the baseline, and the steps do not grow', async () => {
    const { result, exitCode } = await check('--baseline', run.out);
    expect([exitCode, result.changes, result.baselineOnly]).toEqual([0, [], []]);
    const steps = ({ records }) => records[0].visits.flatMap((visit) => visit.steps).length;
    expect(steps(result)).toBeLessThanOrEqual(steps(run.result));
  });
});

test('a live base in another folder gives the same, and is only read', async () => {
  const live = await serve(routesOf(false, '/main'));
  expectTheVerdict(await check('--baseline-url', `${live.url}main/`));
  expect(new Set(live.received.map(({ method }) => method))).toEqual(new Set(['GET']));
});

test('shards give the same, whether they or only their merge have the baseline', async () => {
  const baseline = ['--baseline', stored.out];
  for (const flags of [baseline, []]) {
    const shards = await Promise.all(['1/2', '2/2'].map((shard) => check('--shard', shard, ...flags)));
    const merged = await runWithResult(['merge', ...shards.map(({ out }) => out), '--strict', ...baseline]);
    expect(merged.problems.map(({ message }) => message).sort()).toEqual(flags.length ? FAILS : FAILS.slice(0, 2));
    expect(merged.result.changes.map(({ message }) => message)).toEqual(CHANGES);
    for (const { replay, signature } of merged.problems)
      expect(replay).toContain(`${merged.out}/plan.json --finding ${signature}`);
    expect(merged.result.records[0].visits.length).toBeGreaterThan(2);
  }
});

test('Lambda gives the same', async () => {
  const environment = { CHROME_PATH: process.env.CHROME_PATH ?? (await embeddedBrowser()) };
  const lambda = await startLambda({ folder: dirname(CLI), environment });
  onTestFinished(() => lambda.close());
  const flags = ['--baseline', stored.out, '--lambda', lambda.name, '--workers', '1'];
  expectTheVerdict(await runWithResult(['check', preview.url, '--strict', ...flags], { env: lambda.env }));
  expect(lambda.invocations.some(({ payload }) => payload.assignments.some(({ task }) => task.kind === 'read'))).toBe(
    true,
  );
});

describe.for(['stored', 'live'])('against a %s baseline', (kind) => {
  async function compare(routesFor) {
    const [before, after] = await Promise.all([serve(routesFor((old) => old)), serve(routesFor((_, now) => now))]);
    const baseline =
      kind === 'live'
        ? ['--baseline-url', before.url]
        : ['--baseline', (await runWithResult(['check', before.url])).out];
    return { before, ...(await runWithResult(['check', after.url, '--strict', ...baseline])) };
  }

  test.for([
    ['covered-control', "document.body.style.pointerEvents = 'none'"],
    ['covered-control', `document.body.insertAdjacentHTML('beforeend', '<div style=position:fixed;inset:0></div>')`],
    ['dead-control', 'sort.onclick = null'],
  ])('a dialog that closes and leaves a %s is a regression: %s', async ([expected, leftover]) => {
    const { problems, exitCode } = await compare((pick) => ({
      '/': `<button onclick="help.showModal()">Help</button>
        <dialog id="help"><button onclick="help.close(); ${pick('', leftover)}">Close</button></dialog>
        <button id="sort" onclick="more.hidden = false">Sort</button><button id="more" hidden>By date</button>`,
    }));
    expect(problems).toMatchObject([{ kind: expected, severity: 'fail' }]);
    expect(problems[0].steps.flatMap(({ control }) => control?.name ?? [])).toEqual(['Help', 'Close', 'Sort']);
    expect(exitCode).toBe(1);
  });

  test('the steps of a form that is no longer sent do send it on the base', async () => {
    const options = ['Oak', 'Ash', 'Elm', 'Yew', 'Fir'].map((name) => `<div role="option">${name}</div>`).join('');
    const { before, problems, out } = await compare((pick) => ({
      '/': `<form onsubmit="event.preventDefault();
          if (window.wood && ${pick('true', 'false')}) fetch('/orders', { method: 'POST', body: '{}' }).catch(() => {});
          else out.textContent = 'Check your entries'">
        <input aria-label="Name" name="name">
        <button type="button" role="combobox" aria-label="Wood" onclick="woods.hidden = false">Choose</button>
        <div role="listbox" id="woods" hidden onclick="window.wood = event.target.textContent; this.hidden = true; this.previousElementSibling.textContent = wood">${options}</div>
        <button>Send</button></form><p id="out"></p>`,
    }));
    expect(problems).toMatchObject([{ kind: 'form-not-sent' }]);
    const replay = [
      'replay',
      join(out, 'plan.json'),
      '--finding',
      problems[0].signature,
      '--strict',
      '--url',
      before.url,
    ];
    const { exitCode, output } = await runWithResult(replay);
    expect(exitCode, output).toBe(0);
  });

  test('a page that now redirects to another site is told as that', async () => {
    const { result } = await compare((pick) => ({
      '/': '<a href="/orders">Orders</a>',
      '/orders': pick('<h1>Orders</h1>', { status: 302, headers: { location: 'https://staging.invalid/orders' } }),
    }));
    expect(result.changes.map(({ message }) => message)).toEqual([
      'On /orders: ended at /orders, now ends at https://staging.invalid/orders',
    ]);
  });
});

test('the config turns kinds up and down, and its rules cover changes', async () => {
  const config = fileWith('config.json', {
    severity: { 'dead-control': 'warn', 'placeholder-text': 'off', 'control-renamed': 'fail' },
    ignore: [{ kind: 'changed-text', reason: 'New copy' }],
  });
  const { problems, result, exitCode } = await check('--baseline', stored.out, '--config', config);
  expect(problems.map(({ severity, kind }) => `${severity} ${kind}`)).toEqual([
    'fail control-renamed',
    'warn dead-control',
    'warn dead-control',
  ]);
  expect(result.changes).toMatchObject([{ kind: 'changed-text', ignored: { reason: 'New copy' } }]);
  expect(exitCode).toBe(1);
});

test.for([
  [(records) => Object.assign(records, { version: 99 }), /records of version 99, which is newer .* Upgrade Comber/],
  [(records) => records.lists.splice(0), /damaged at records\[0\]\.visits\[0\]/],
  [(records) => records.items.unshift(null), /damaged at records\[0\]\.items\[0\]/],
])('damaged or newer records are refused before the crawl: %#', async ([damage, message]) => {
  const result = JSON.parse(readFileSync(join(stored.out, 'result.json'), 'utf8'));
  damage(result.records[0]);
  const { length } = preview.received;
  const { exitCode, stderr } = await check('--baseline', fileWith('result.json', result));
  expect([exitCode, preview.received.length]).toEqual([2, length]);
  expect(stderr).toMatch(message);
});
