// What an agent learns from comet about a page that is broken.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { buildSync } from 'esbuild';
import { beforeAll, expect, test } from 'vitest';
import { serve } from '../support/app.ts';
import { cometSandbox } from '../support/comet.ts';

const TOKEN = 'tok-9Xk27Lq4Zr81Bv55';
const json = (body, status = 200) => ({
  status,
  headers: { 'content-type': 'application/json' },
  body: JSON.stringify(body),
});
const script = (body) => ({ headers: { 'content-type': 'text/javascript' }, body });
const [bundle] = buildSync({
  stdin: {
    sourcefile: 'src/orders.js',
    contents: `const answer = await fetch('/api/orders');
      if (!answer.ok) console.error('Orders failed:', answer.status);
      document.title = (await answer.json()).orders.length;`,
  },
  minify: true,
  sourcemap: 'inline',
  write: false,
}).outputFiles;

const it = {};
beforeAll(async () => {
  it.app = await serve({
    '/stuck': '<p>Loading…</p><script type="module" src="/orders.js"></script>',
    '/orders.js': script(bundle.text),
    '/api/orders': json({ error: 'The database is down' }, 500),
    '/form': `<button onclick="fetch('/slow', { method: 'POST' }).then(() => location.assign('/done'))">Submit</button>
      <button onclick="setTimeout(() => { this.remove(); document.body.append(Object.assign(document.createElement('button'), { textContent: 'Undo' })) }, 150)">Archive</button>
      <button onclick="ping(prompt('Name?'))">Rename</button> <a href="/report.csv">Export</a>
      <button onclick="window.open('/done')">Preview</button>
      <button onclick="fetch('/api/session', { method: 'POST', headers: { authorization: 'Bearer ${TOKEN}' }, body: JSON.stringify({ name: 'ada', password: 'pw-81Kd03Lx' }) })">Sign</button>
      <button onclick="for (let i = 1; i <= 2000; i++) console.log('line', i)">Flood</button>`,
    '/slow': () => sleep(300).then(() => json({})),
    '/done': '<p>Filed</p>',
    '/api/session': json({ accessToken: TOKEN, plan: 'team' }),
    '/report.csv': { headers: { 'content-disposition': 'attachment; filename="report.csv"' }, body: 'a,b' },
    '/worker': `<script>new Worker('/worker.js')</script>`,
    '/worker.js': script(''),
    '/endless': `<button onclick="fetch('/poll')">Listen</button>`,
    '/poll': () => undefined,
    '/favicon.ico': { status: 204 },
  });
  it.sandbox = await cometSandbox();
  Object.assign(it, await it.sandbox.mcp());
});

const open = (path) => it.call('navigate', { url: it.app.origin + path });
const click = (name, more) => it.call('act', { selector: `aria/${name}`, ...more });

test('a navigation tells its errors with their source lines, and its failed requests, once', async () => {
  expect(await open('/stuck')).toMatchObject({
    errors: [
      expect.stringMatching(/^console.error: Orders failed: 500 at src\/orders.js:2: if \(!answer.ok\)/),
      expect.stringMatching(/^Uncaught TypeError: .*'length'.* at src\/orders.js:3/),
    ],
    failedRequests: [expect.stringMatching(/^GET \/api\/orders .*500.*The database is down/)],
    content: '# App\n> Loading…',
  });
  expect((await it.call('act', { action: 'press', key: 'Tab' })).errors).toBeUndefined();
  const { stderr } = await it.sandbox.run(['browse', `${it.app.origin}/stuck`]);
  expect(stderr).toMatch(/TypeError.*orders.js:3[\s\S]*GET \/api\/orders/);
});

test('a click that fetches and then navigates gives the new page', async () => {
  await open('/form');
  expect(await click('Submit')).toMatchObject({ url: `${it.app.origin}/done`, content: '# App\n> Filed' });
  expect(it.app.requests().filter((line) => line === 'POST /slow')).toHaveLength(1);
});

test('an action tells what appeared and left, and a reference that left is called stale', async () => {
  const [, ref] = /(e\d+) button Archive/.exec((await open('/form')).content);
  const { content } = await it.call('act', { ref });
  expect(content).toMatch(new RegExp(`^\\+ e\\d+ button Undo\n- ${ref} button Archive$`));
  expect((await it.call('act', { ref })).error.message).toContain('stale');
  expect((await it.call('act', { ref: content.split(' ')[1] })).error).toBeUndefined();
});

test('a prompt gets its text, and a download and a popup are told', async () => {
  await open('/form');
  expect((await click('Rename', { dialog: 'accept', value: 'first' })).dialogs).toMatchObject([{ type: 'prompt' }]);
  await click('Rename', { promptText: 'second' });
  expect(it.app.pings()).toEqual(['first', 'second']);
  const [file] = (await click('Export')).downloads;
  expect(file).toContain(join(it.sandbox.output, 'downloads'));
  expect(readFileSync(file, 'utf8')).toBe('a,b');
  expect((await click('Preview')).opened).toMatchObject([{ url: `${it.app.origin}/done` }]);
});

test('the logs are filtered, give one body, mask secrets and keep only the latest', async () => {
  await open('/stuck');
  expect((await it.call('logs', { problems: true })).content).toMatch(
    /uncaught: TypeError[\s\S]*GET \/api\/orders 500/,
  );
  await open('/form');
  await click('Sign');
  const { content: list } = await it.call('logs', { kind: 'requests', filter: 'SESSION' });
  const [, number] = /^\[requests: 1 of 1\]\n#(\d+) POST \/api\/session 200/.exec(list);
  const { content } = await it.call('logs', { request: Number(number) });
  expect(content).toMatch(/"name":"ada"[\s\S]*"plan":"team"/);
  expect(content).not.toMatch(new RegExp(`${TOKEN}|pw-81Kd03Lx`));
  await click('Flood');
  expect((await it.call('logs', { kind: 'console', limit: 1 })).content).toBe('[console: 1 of 500]\nlog: line 2000');
  expect((await it.sandbox.run(['logs', '--filter', 'line 1999'])).stdout).toContain('log: line 1999');
});

test('a page with a worker goes idle', async () => {
  await open('/worker');
  expect(await it.call('wait_for_idle', { idleTime: 50, timeout: 5000 })).toMatchObject({ idle: true, pending: [] });
});

test('a request that never ends is named', async () => {
  await open('/endless');
  expect((await click('Listen')).stillWaitingFor).toEqual(['/poll']);
});

test.each([
  ['() => 1 + 1', 2],
  ['async function () { return { a: [1] } }', { a: [1] }],
  ['await Promise.resolve(3)', 3],
  ['const four = await 4; four', 4],
  ['Promise.resolve([5])', [5]],
  ['(() => 6)()', 6],
  ['null', null],
])('evaluate gives the value of %s', async (expression, value) => {
  await open('/done');
  expect((await it.call('act', { action: 'evaluate', expression })).value).toEqual(value);
});

test("the tools' schemas fit in 13,500 characters", async () => {
  expect(JSON.stringify((await it.client.listTools()).tools).length).toBeLessThanOrEqual(13_500);
});
