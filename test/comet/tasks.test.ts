import { exec } from 'node:child_process';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { beforeAll, expect, test } from 'vitest';
import { filesIn, serve, tempFolder } from '../support/app.ts';
import { cometSandbox } from '../support/comet.ts';
import { servePerplexity } from '../support/perplexity.ts';

const [PASSWORD, COOKIE, STORED] = ['pw-7Hq2xVb9', 'c00kie-5Zt81Lm', 'st0red-4Kp63Wd'];
const it = {};
beforeAll(async () => {
  it.site = await servePerplexity();
  it.app = await serve({
    '/form': `<input type="password"><button onclick="ping(document.querySelector('input').value)">Go</button>`,
    '/enter': {
      headers: { 'set-cookie': `sid=${COOKIE}; HttpOnly` },
      body: `<script>localStorage.token = '${STORED}'</script>`,
    },
    '/': `<button onclick="fetch('/ping/seen', { headers: { stored: localStorage.token } }); null.go()">Broken</button>
      <button onclick="fetch('/save', { method: 'POST' })">Apply</button>`,
    '/hangs': ({ request }) => (it.isHanging && request.method === 'GET' ? undefined : '<p>Here</p>'),
  });
  it.temp = tempFolder();
  const env = { COMET_PERPLEXITY_URL: it.site.origin, COMET_ISOLATE_GROUPS: 'false', TMPDIR: it.temp };
  it.sandbox = await cometSandbox({ browser: process.env.CHROME_PATH, env });
  await it.sandbox.run(['session', 'start']);
  Object.assign(it, await it.sandbox.mcp({ APP_PASSWORD: PASSWORD, COMET_AGENT_ID: 'ada', COMET_TASK_GROUP: 'taxes' }));
});

const PATIENT = { timeout: 15_000 };
const ownTabs = async () => (await it.call('connect')).tabs.filter(({ owner }) => owner);
const everythingKept = () =>
  filesIn(it.sandbox.output)
    .map((file) => readFileSync(file, 'utf8'))
    .join();
const open = () => ({ type: 'navigate', url: `${it.app.origin}/form` });
const endless = (more) =>
  it.call('delegate', {
    description: 'Wait',
    steps: [open(), { type: 'waitForElement', selectors: ['#never'], timeout: 30_000 }],
    async: true,
    ...more,
  });

test("a step file runs in a tab of its own with the server's secret, and its result is kept", async () => {
  const steps = [
    open(),
    { type: 'change', selectors: ['input'], value: { env: 'APP_PASSWORD' } },
    { type: 'extract', name: 'heading', selectors: ['h1'] },
    { type: 'click', selectors: ['button'] },
  ];
  writeFileSync(join(it.sandbox.home, 'flow.json'), JSON.stringify({ steps }));
  const { task_id, status, result } = await it.call('delegate', { description: 'Sign in', steps: 'flow.json' });
  expect([status, result.steps[2].value, it.app.pings()]).toEqual(['completed', 'App', [PASSWORD]]);
  expect(await it.call('task_status', { task_id })).toMatchObject({ status, agentId: 'ada', result });
  expect(await it.call('task_status')).toMatchObject({ taskThreadId: 'taxes', status, runs: [{ task_id }] });
  expect(await ownTabs()).toEqual([]);
  expect(everythingKept()).not.toContain(PASSWORD);
});

test('a bad file is refused before any step', async () => {
  const before = it.app.received.length;
  const { error } = await it.call('delegate', { description: 'Bad', steps: [open(), { type: 'clik' }] });
  expect(error).toMatchObject({ code: 'BAD_INPUT', message: expect.stringContaining('Step 2') });
  expect(it.app.received.length).toBe(before);
  expect((await it.call('task_status', { task_id: '../none' })).error.message).toContain('has no run');
});

test('an abort or its timeout stops a task and closes its tab', async () => {
  const { task_id, status } = await endless();
  expect([status, (await it.call('poll', { task_id })).status]).toEqual(['running', 'running']);
  await it.call('lifecycle_abort', { runId: task_id, reason: 'Enough' });
  await expect.poll(ownTabs, PATIENT).toEqual([]);
  expect(await it.call('task_status', { runId: task_id })).toMatchObject({
    status: 'aborted',
    failureReason: 'Enough',
  });
  expect(await endless({ async: false, timeout_ms: 200 })).toMatchObject({
    status: 'aborted',
    failureReason: 'It was not done in 200 ms.',
  });
});

test('a Perplexity task is answered, or polled and stopped by its id', async () => {
  expect(await it.call('delegate', { description: 'hello', template: 'research' })).toMatchObject({
    status: 'completed',
    content: 'No1',
    result: { mode: 'research' },
  });
  const { task_id } = await it.call('delegate', { description: 'slow', async: true });
  await expect.poll(() => it.call('poll', { task_id }), PATIENT).toMatchObject({ content: 'First half.' });
  const otherAgent = await it.sandbox.mcp({ COMET_AGENT_ID: 'bob' });
  it.otherAgent = otherAgent.call;
  expect((await it.otherAgent('stop', { task_id })).error.code).toBe('BLOCKED');
  expect(await it.call('stop', { task_id })).toMatchObject({
    stopped: true,
    content: 'First half.',
    result: { partial: true },
  });
  expect([it.site.pings(), await ownTabs()]).toEqual([['stopped'], []]);
});

test("the owner's site is crawled with its login, safely, and the login is in no report", async () => {
  await it.call('navigate', { url: `${it.app.origin}/enter` });
  const { tab } = await it.call('navigate', { url: it.app.url });
  expect((await it.otherAgent('crawl', { tab })).error.code).toBe('OWNERSHIP_VIOLATION');
  const crawl = await it.call('crawl');
  expect(crawl).toMatchObject({ verdict: expect.stringContaining('1 fail'), fails: 1, withLogin: true });
  expect(crawl.content).toMatch(/^fail .*null.*button "Broken"/);
  expect(it.app.received.find(({ url }) => url === '/ping/seen').headers).toMatchObject({
    cookie: `sid=${COOKIE}`,
    stored: STORED,
  });
  expect(it.app.requests()).not.toContain('POST /save');
  expect(existsSync(crawl.report)).toBe(true);
  const before = it.app.received.length;
  const replay = await promisify(exec)(crawl.replay, { cwd: tempFolder() }).catch((error) => error);
  expect(replay.stdout).toContain("reading 'go'");
  expect(it.app.received.slice(before).find(({ url }) => url === '/ping/seen').headers.cookie).toBe(`sid=${COOKIE}`);
  const [stream] = filesIn(join(crawl.report, '../audit')).filter((file) => file.endsWith('metadata.json'));
  expect(JSON.parse(readFileSync(stream, 'utf8'))).toMatchObject({
    agentId: 'ada',
    taskThreadId: 'taxes',
    route: 'mcp',
  });
  expect(everythingKept()).not.toMatch(new RegExp(`${COOKIE}|${STORED}`));
});

test('a later crawl tells what an edit broke, from any page of the site, until the baseline is renewed', async () => {
  const site = {
    '/': `<a href="/help">Help</a> <button onclick="document.querySelector('p').hidden = false">Details</button><p hidden>Ships on Monday</p>`,
    '/help': '<a href="/">Home</a> <button onclick="null.old()">Old</button>',
  };
  const { url } = await serve(site);
  await it.call('navigate', { url });
  expect(await it.call('crawl')).toMatchObject({ baseline: 'kept', fails: 1 });
  site['/'] = site['/'].replace('.hidden = false', '');
  await it.call('navigate', { url: `${url}help` });
  for (const _ of [1, 2]) {
    const edited = await it.call('crawl');
    expect(edited).toMatchObject({ baseline: expect.stringContaining('compared'), fails: 1, known: 1 });
    expect(edited.content).toMatch(/^fail .*button "Details"/);
    expect(edited.content).not.toContain('old');
  }
  await it.call('crawl', { newBaseline: true });
  expect(await it.call('crawl')).toMatchObject({ fails: 0 });
});

test('a crawl that is cancelled ends', async () => {
  await it.call('navigate', { url: `${it.app.origin}/hangs` });
  it.isHanging = true;
  const cancel = new AbortController();
  const crawling = it.client.callTool({ name: 'comet_crawl' }, undefined, { signal: cancel.signal }).catch(() => {});
  await expect.poll(() => it.app.requests().filter((line) => line === 'GET /hangs').length, PATIENT).toBeGreaterThan(1);
  cancel.abort();
  await crawling;
  const ends = () => it.sandbox.audit().filter(({ event }) => event === 'lifecycle_abort');
  await expect
    .poll(
      () =>
        ends()
          .map(({ failureReason }) => failureReason)
          .join(),
      PATIENT,
    )
    .toContain('The crawl was cancelled');
});

test.each([
  ['daemonPid', /daemon was killed/],
  ['browserPid', /browser has exited/],
])('killing the %s leaves no task running', async (process_, reason) => {
  const { task_id } = await endless();
  process.kill((await it.call('connect'))[process_], 'SIGKILL');
  await expect
    .poll(() => it.call('task_status', { task_id }), PATIENT)
    .toMatchObject({ status: 'failed', failureReason: expect.stringMatching(reason) });
  const { runs } = await it.call('task_status', { task_id: 'taxes' });
  expect(runs[0].result.steps).toHaveLength(4);
});
