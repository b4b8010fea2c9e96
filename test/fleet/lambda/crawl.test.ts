// The built CLI and handler, with the real SDK and a real browser, around a stand-in for the service.
import { writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { afterEach, expect, test } from 'vitest';
import { embeddedBrowser } from '../../../src/browser/embedded-browser.ts';
import { api, BEARER, folderOf, get, integer, json, LOCKED, record, spec } from '../../support/api.ts';
import { CLI, runWithResult, serve, tempFolder } from '../../support/app.ts';
import { startLambda } from '../../support/lambda.mjs';

const started = [];
afterEach(() => Promise.all(started.splice(0).map((lambda) => lambda.close())));

async function lambdaWith(options) {
  const environment = { CHROME_PATH: process.env.CHROME_PATH ?? (await embeddedBrowser()) };
  started.push(await startLambda({ folder: dirname(CLI), environment, ...options }));
  return started.at(-1);
}

const check = (app, lambda, flags = [], env = {}) =>
  runWithResult(['check', app.url, '--lambda', lambda.name, '--workers', '2', ...flags], {
    env: { ...lambda.env, ...env },
  });
const verdict = ({ result }) => ({
  findings: result.findings.map(({ signature, severity, confirmation }) => [signature, severity, confirmation]),
  coverage: result.coverage,
  actions: result.counts.actions,
});
const buttons = (page) =>
  ['one', 'two', 'six'].map((name) => `<button onclick="ping('${page}-${name}')">${name}</button>`).join('');
const PAGES = ['cats', 'dogs', 'owls', 'eels', 'bees'];
const ZOO = {
  '/': PAGES.map((name) => `<a href="/${name}">${name}</a>`).join(' '),
  ...Object.fromEntries(PAGES.map((name) => [`/${name}`, buttons(name)])),
  '/owls': `${buttons('owls')}<button onclick="hoot()">Hoot</button><button onclick="fetch('/save', { method: 'POST' })">Keep</button>`,
};

test('with every third invocation failing, Lambda finds what a local crawl finds, and no write gets out', async () => {
  const faults = ['crash', 'throttle', 'doubled', 'reset', 'timeout', 'late', 'error500'];
  const lambda = await lambdaWith({
    lateMs: 300,
    fault: (number) => (number % 3 ? undefined : faults[(number / 3 - 1) % 7]),
  });
  const app = await serve(ZOO);
  const remote = await check(app, lambda, ['--samples', 'all']);
  expect(remote.problems).toMatchObject([{ severity: 'fail', confirmation: 'confirmed' }]);
  expect(verdict(remote)).toEqual(verdict(await runWithResult(['check', app.url])));
  expect(app.requests()).not.toContain('POST /save');
  const ran = lambda.invocations.filter(({ fault }) => fault !== 'throttle');
  expect(remote.result.extra.fleet).toEqual({
    function: 'comber',
    invocations: ran.length,
    gbSeconds: expect.any(Number),
    costUsd: expect.any(Number),
  });
  expect(lambda.mostAtOnce).toBe(2);
});

test("a warm worker has none of the last run's cookies, storage, cache, headers or hosts", async () => {
  const lambda = await lambdaWith();
  const other = await serve({});
  const app = await serve({
    '/': `<script src="/app.js"></script><img alt="" src="${other.origin}/ping/image">`,
    '/app.js': {
      headers: { 'content-type': 'text/javascript', 'cache-control': 'max-age=999', 'set-cookie': 'visit=1' },
      body: "ping('stored-' + localStorage.seen); localStorage.seen = 1",
    },
  });
  const secret = { COMBER_HEADERS: 'X-Key: open-sesame-1234' };
  await check(app, lambda, ['--workers', '1'], secret);
  expect(app.received[0].headers['x-key']).toBe('open-sesame-1234');
  app.received.length = 0;
  await check(app, lambda, ['--workers', '1', '--allow-host', new URL(other.origin).host]);
  expect(app.received[0].headers).not.toHaveProperty('x-key');
  expect(app.received[0].headers).not.toHaveProperty('cookie');
  expect(other.pings()).toEqual(['image']);
  other.received.length = 0;
  app.received.length = 0;
  await check(app, lambda, ['--workers', '1']);
  await check(app, lambda, ['--workers', '1']);
  expect(app.requests().filter((request) => request === 'GET /app.js')).toHaveLength(2);
  expect(app.pings()).toEqual(['stored-undefined']);
  expect(other.received).toEqual([]);
  expect(lambda.invocations.filter(({ cold }) => cold)).toHaveLength(1);
  expect(lambda.logs()).not.toContain('open-sesame');
});

test('a login that is lost between invocations ends the run', async () => {
  let isSignedIn = true;
  const wall = { status: 302, headers: { location: '/login' } };
  const app = await serve({
    '/': () => (isSignedIn ? '<a href="/cats">Cats</a>' : wall),
    '/cats': () => {
      isSignedIn = false;
      return wall;
    },
    '/login': '<form><input aria-label="Password" type="password"><button>Sign in</button></form>',
  });
  const run = await check(app, await lambdaWith(), [], { COMBER_HEADERS: 'X-Key: open-sesame-1234' });
  expect([run.exitCode, run.result.error.code]).toEqual([2, 'login-lost']);
});

test('a spec in several files is sent to the workers, and all of them together keep to the rate', async () => {
  const names = Array.from({ length: 40 }, (_, index) => `/${'abcdefgh'[index % 8]}${'vwxyz'[index % 5]}`);
  const cwd = folderOf({
    'api/openapi.json': spec(
      Object.fromEntries(names.map((name) => [name, get({ $ref: '../parts/cat.json' }, LOCKED)])),
      BEARER,
    ),
    'parts/cat.json': record({ id: integer }),
  });
  const times = [];
  const app = await serve({
    '*': ({ request, url }) => {
      times.push(Date.now());
      if (request.headers.authorization !== 'Bearer token-for-the-zoo') return json({}, 401);
      return json({ id: url.pathname === '/av' ? 'one' : 1 });
    },
  });
  const lambda = await lambdaWith();
  const flags = ['--openapi', 'api/openapi.json', '--api-base', app.url];
  const options = { cwd, env: { ...lambda.env, COMBER_API_TOKEN: 'token-for-the-zoo' } };
  const began = Date.now();
  const remote = await api([...flags, '--lambda', 'comber', '--workers', '3', '--max-rate', '60'], options);
  // Load on the machine can only delay a request, so this is no timing.
  expect(times.length).toBeLessThanOrEqual(3 + (60 * (times.at(-1) - began)) / 1000);
  expect(lambda.invocations.map(({ payload }) => payload.pace.rate)).toEqual([20, 20, 20]);
  expect(remote.found).toEqual([expect.stringContaining('response-schema-violation')]);
  expect(verdict(remote)).toEqual(verdict(await api(flags, options)));

  const refused = await api([...flags, '--lambda', 'comber'], { cwd, env: lambda.env });
  expect(refused.exitCode).toBe(2);
});

test('each worker gets its part of an API in one invocation', async () => {
  const names = Array.from(
    { length: 500 },
    (_, index) => `/${index.toString(5).replace(/\d/g, (digit) => 'bcdfg'[digit])}`,
  );
  const cwd = folderOf({ 'openapi.json': spec(Object.fromEntries(names.map((name) => [name, get(record({}))]))) });
  const [app, lambda] = await Promise.all([serve({ '*': json({}) }), lambdaWith()]);
  const flags = ['--openapi', 'openapi.json', '--api-base', app.url, '--lambda', 'comber', '--workers', '2'];
  const { result } = await api(flags, { cwd, env: lambda.env });
  expect([result.coverage.covered, app.received.length]).toEqual([500, 500]);
  expect(lambda.invocations.map(({ payload }) => payload.assignments.length)).toEqual([250, 250]);
});

test('two shards on Lambda use every control once between them, and merge into one verdict', async () => {
  const [app, lambda] = await Promise.all([serve(ZOO), lambdaWith()]);
  const shards = [];
  for (const shard of ['1/2', '2/2']) shards.push(await check(app, lambda, ['--shard', shard]));
  expect(shards.map(({ result }) => result.extra.fleet.note)).toEqual([undefined, undefined]);
  expect(app.requests().filter((request) => request.includes('/ping/'))).toHaveLength(3 * PAGES.length);
  expect(app.pings()).toHaveLength(3 * PAGES.length);
  const merged = await runWithResult(['merge', ...shards.map(({ out }) => out)]);
  expect(merged.problems).toMatchObject([{ severity: 'fail', confirmation: 'confirmed' }]);
});

test('where only this machine is let in, the crawl runs here and says so', async () => {
  let isLambda = true;
  const lambda = await lambdaWith();
  const app = await serve({
    '/': () => {
      isLambda &&= !lambda.invocations[0].reply;
      return isLambda ? { status: 403, body: 'Forbidden' } : buttons('home');
    },
  });
  const run = await check(app, lambda, ['--workers', '1']);
  expect(run.exitCode).toBe(0);
  expect(run.result.extra.fleet.note).toMatch(/^The crawl ran locally, because the workers cannot test the target/);
  expect(app.pings()).toHaveLength(3);
});

test('credentials that expire in mid-run leave the rest to this machine, and nothing is lost', async () => {
  const lambda = await lambdaWith({ fault: (number) => (number > 2 ? 'expired' : undefined) });
  const app = await serve({ '/': `<a href="/owls">owls</a>${buttons('home')}`, '/owls': ZOO['/owls'] });
  const run = await check(app, lambda, ['--workers', '1']);
  expect(run.result.extra.fleet.note).toMatch(/^The rest of the crawl ran locally.*token .* is expired/);
  expect(run.problems).toMatchObject([{ severity: 'fail', confirmation: 'confirmed' }]);
  expect([run.exitCode, run.result.counts.pages, new Set(app.pings()).size]).toEqual([0, 2, 6]);
});

test('with no credentials, the crawl runs here and says so', async () => {
  const lambda = await lambdaWith();
  const app = await serve({ '/': buttons('home') });
  const none = join(tempFolder(), 'none');
  const env = {
    AWS_ACCESS_KEY_ID: '',
    AWS_SECRET_ACCESS_KEY: '',
    AWS_SHARED_CREDENTIALS_FILE: none,
    AWS_CONFIG_FILE: none,
  };
  const run = await check(app, lambda, [], env);
  expect(run.stderr).toContain('there are no AWS credentials');
  expect(run.result.extra.fleet).toMatchObject({ invocations: 0, costUsd: 0 });
  expect(app.pings()).toHaveLength(3);
});

test('another version, another function and other credentials are each refused by name', async () => {
  const folder = tempFolder();
  writeFileSync(join(folder, 'lambda.js'), "exports.handler = async () => ({ comberVersion: '0.0.1' });");
  const lambda = await lambdaWith({ folder });
  const app = await serve({ '/': buttons('home') });
  const runs = await Promise.all([
    check(app, lambda),
    check(app, { ...lambda, name: 'combre' }),
    check(app, lambda, [], { AWS_ACCESS_KEY_ID: 'another' }),
  ]);
  expect(runs.map(({ exitCode, result }) => [exitCode, result.error.message])).toEqual([
    [2, expect.stringMatching(/comber runs Comber 0\.0\.1, and this is Comber \d/)],
    [2, expect.stringMatching(/combre cannot be invoked \(ResourceNotFoundException/)],
    [2, expect.stringContaining('lambda:InvokeFunction')],
  ]);
  expect(app.received).toEqual([]);
});

test('workers with no checkout take the coverage of changed lines', async () => {
  const lines = ["document.querySelector('button').onclick = () => {", "  document.title = 'Fed';", '};'];
  const script = { headers: { 'content-type': 'text/javascript' }, body: lines.join('\n') };
  const [app, lambda] = await Promise.all([
    serve({ '/': '<button>Feed</button><script src="/a.js"></script>', '/a.js': script }),
    lambdaWith(),
  ]);
  const diff = join(
    folderOf({ 'a.diff': `\uFEFF--- a/a.js\r\n+++ b/a.js\r\n@@ -1,0 +2 @@\r\n+${lines[1]}\r\n` }),
    'a.diff',
  );
  const { result } = await check(app, lambda, ['--diff', diff]);
  expect([result.extra.fleet.note, result.changedCode.files]).toMatchObject([
    undefined,
    [{ run: [2], lines: [{ units: { length: 1 } }] }],
  ]);
});

test('API workers pass on the ids that they harvest, and their answers are compared', async () => {
  const parts = Array.from(
    { length: 60 },
    (_, index) => `/apes/{id}/${index.toString(5).replace(/\d/g, (digit) => 'bcdfg'[digit])}`,
  );
  const cwd = folderOf({ 'openapi.json': spec(Object.fromEntries(['/apes', ...parts].map((path) => [path, get()]))) });
  const zoo = () =>
    serve({ '/apes': json([{ id: 7 }]), '*': ({ url }) => json({}, url.pathname.includes('/7/') ? 200 : 404) });
  const [base, app, lambda] = await Promise.all([zoo(), zoo(), lambdaWith()]);
  const flags = ['--openapi', 'openapi.json', '--api-base'];
  const { out } = await api([...flags, base.url], { cwd });
  const remote = ['--baseline', out, '--lambda', 'comber', '--workers', '1', '--concurrency', '1'];
  const { result } = await api([...flags, app.url, ...remote], { cwd, env: lambda.env });
  expect([result.baseline.behaviour.compared, lambda.invocations.length > 2]).toEqual([61, true]);
  expect(app.requests().filter((line) => line === 'GET /apes')).toHaveLength(1);
});
