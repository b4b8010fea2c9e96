import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { page, serve } from '../support/app.ts';
import { cometSandbox } from '../support/comet.ts';

const SESSION = 'f3Kq9zzTop77';
const it = { prices: [], visitsLeft: 0 };
beforeAll(async () => {
  it.other = await serve({ '/frame': `<script>fetch('/ads/framed'); ping('frame')</script>` });
  const elsewhere = it.other.origin.replace('127.0.0.1', 'localhost');
  it.app = await serve({
    '/start': { status: 302, headers: { location: '/shop', 'set-cookie': `who=${SESSION}; HttpOnly` } },
    '/shop': `<img src="/ads/banner.png"><iframe src="${elsewhere}/frame"></iframe><script>
      fetch('${elsewhere}/api/user', { headers: { 'x-app': '1' } }).then((answer) => answer.json()).then(({ name }) => ping(name));
      fetch('/save?token=Zx81aaQ', { method: 'POST', headers: { authorization: 'Custom pLq77-secret' },
        body: JSON.stringify({ password: 'abc', cardNumber: Number('4' + '1'.repeat(15)), note: 'plain' }) })</script>`,
    '/save': { headers: { 'content-type': 'application/x-own' }, body: JSON.stringify({ echo: SESSION }) },
    '/price': () => {
      const price = it.prices.shift();
      return price
        ? { headers: { 'cache-control': 'max-age=600' }, body: page(`<p>Price ${price}<p>Updated ${Math.random()}`) }
        : { status: 503, body: 'Down' };
    },
    '/hook': { body: 'ok' },
    '/books': () => (it.visitsLeft-- > 0 ? 'Books' : { status: 302, headers: { location: '/signin' } }),
    '*': 'Page',
  });
  it.box = await cometSandbox();
  await it.box.run(['browse', it.app.url]);
});
const tabs = async () =>
  (await it.box.json(['session', 'status'])).tabs.map(({ url }) => url).filter((url) => url.startsWith('http'));

/** Runs `meanwhile` once a command has printed `words`, and then presses Ctrl-C. */
function interrupted(args, words, meanwhile = async () => {}) {
  const onStart = (child) =>
    child.stderr.on('data', (text) => words.test(text) && meanwhile().finally(() => child.kill('SIGINT')));
  return it.box.json(args, { onStart });
}

test('network blocks, mocks and adds headers, in frames too, and its HAR holds no secret', async () => {
  const rules = ['--block', '/ads/*', '--mock', '/api/user={"name":"mocked"}', '--header', 'X-Trial: on'];
  await it.box.run(['network', `${it.app.origin}/start`, '--har', '--output', 'traffic.har', '--bodies', ...rules]);
  expect([it.app.pings(), it.other.pings()]).toEqual([['mocked'], ['frame']]);
  expect([...it.app.requests(), ...it.other.requests()].join()).not.toMatch(/ads|api/);
  const trialAt = ({ received }, path) => received.find(({ url }) => url === path).headers['x-trial'];
  expect([trialAt(it.app, '/shop'), trialAt(it.other, '/frame')]).toEqual(['on', undefined]);

  const text = readFileSync(join(it.box.home, 'traffic.har'), 'utf8');
  const { version, entries } = JSON.parse(text).log;
  const at = (part) => entries.find(({ request }) => request.url.includes(part));
  const cookies = [{ name: 'who', value: '[redacted]' }];
  expect([version, at('/start').response]).toMatchObject(['1.2', { status: 302, redirectURL: '/shop', cookies }]);
  expect(at('/save').request).toMatchObject({ cookies, postData: { text: expect.stringContaining('"note":"plain"') } });
  expect(at('/save').response.content.text).toBe('{"echo":"[redacted]"}');
  expect(at('/ads/framed').comment).toContain('BLOCKED_BY_CLIENT');
  expect(text).not.toMatch(new RegExp(`${SESSION}|Zx81aaQ|pLq77|abc\\\\"|41111111`));
});

test('network on the current tab lets other calls in, and Ctrl-C keeps its record and lifts its rules', async () => {
  const send = (name) => it.box.run(['interact', '--evaluate', `ping('${name}').then(() => 1, () => 0)`]);
  const args = ['network', '--har', '--block', '/ping/', '--duration', '600'];
  const { file, requests, lifecycle } = await interrupted(args, /Listening/, () => send('during'));
  expect([requests, lifecycle.status]).toMatchObject([[{ verdict: 'blocked' }], 'aborted']);
  expect(JSON.parse(readFileSync(file, 'utf8')).log.entries).toHaveLength(1);
  await send('after');
  expect(it.app.pings()).toEqual(['after', 'mocked']);
});

test('monitor skips an outage and ignored lines, and posts a diff of the change', async () => {
  it.prices = [10, 10, undefined, 12];
  const flags = ['--interval', '0.1', '--until-change', '--ignore', 'Updated', '--webhook', `${it.app.origin}/hook`];
  const { checks, failures, changes } = await it.box.json(['monitor', `${it.app.origin}/price#top`, ...flags]);
  const diff = '@@ -1,2 +1,2 @@\n App\n-Price 10\n+Price 12';
  expect({ checks, failures, changes }).toMatchObject({
    checks: 4,
    failures: 1,
    changes: [{ added: 1, removed: 1, diff }],
  });
  const posted = it.app.received.filter(({ url }) => url === '/hook').map(({ body }) => JSON.parse(body));
  expect(posted).toMatchObject([{ event: 'change', diff }]);
});

test('keepalive counts its interval in seconds and its duration in minutes, and fails once the login is lost', async () => {
  const args = ['keepalive', '--url', `${it.app.origin}/books`];
  it.visitsLeft = 3;
  expect(await it.box.json([...args, '--interval', '61', '--duration', '1'])).toMatchObject({ refreshes: 1 });
  const kept = await interrupted([...args, '--interval', '300', '--duration', '60'], /signed in/);
  expect(kept).toMatchObject({ refreshes: 1, lifecycle: { status: 'aborted' } });
  const { exitCode, stderr } = await it.box.run([...args, '--interval', '0.1']);
  expect([exitCode, stderr]).toEqual([1, expect.stringMatching(/Refresh 1: signed in\n.*has been lost: .*\/signin/)]);
});

test("all of them have closed their own tabs, and left the caller's where it was", async () => {
  expect(await tabs()).toEqual([it.app.url]);
});
