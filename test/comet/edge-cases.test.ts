// Large pages, calls that overlap, and things that go away midway. The caller is the built library.
import { EventEmitter } from 'node:events';
import { mkdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { Recording } from '../../src/comet/operations/network/recording.ts';
import { CLI, serve, tempFolder } from '../support/app.ts';
import { cometSandbox } from '../support/comet.ts';

const { connectComet } = await import(join(dirname(CLI), 'comet-library.js'));
const it = {};
const lines = [];
function caller(identity, env) {
  const comet = connectComet(identity, { ...it.sandbox.env, COMET_ISOLATE_GROUPS: 'false', ...env });
  lines.push(comet);
  return async (...call) => (await comet.call(...call)).result;
}
const open = (path) => it.call('navigate', { url: it.app.origin + path });
const evaluate = async (expression) => (await it.call('act', { action: 'evaluate', expression })).value;

beforeAll(async () => {
  it.app = await serve({
    '/': `<input type="file" onchange="ping(files[0].name)"><button onclick="ping(confirm('Sure?'))">Ask</button>
      <a href="#" onclick="window.open('/popup')">Open</a>`,
    '/popup': '<button onclick="window.close()">Done</button>',
    '/feed': `<script>
      let count = 0;
      const add = () => document.body.insertAdjacentHTML('afterbegin', '<button>Item ' + ++count + '</button>');
      while (count < 50) add();
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => { add(); if (count < 400) port2.postMessage(0); };
      setInterval(add, 4);
    </script>`,
    '/many': `<div hidden>${'<i id="x"></i>'.repeat(130_000)}</div>`,
    '/tall': '<div style="height: 20000px"></div>',
  });
  it.sandbox = await cometSandbox();
  it.call = caller();
});
afterAll(() => Promise.all(lines.map((comet) => comet.close())));

test('the parts of a reading come from one snapshot, until the tab is used', async () => {
  await open('/feed');
  const first = await it.call('readPage', { maxCharacters: 100 });
  await expect
    .poll(async () => (await caller({ agentId: 'bo' })('scrape', { tab: first.tab, selector: 'button' })).matches[0])
    .not.toBe(first.content.match(/Item \d+/)[0]);
  const rest = await it.call('readPage', { offset: first.nextOffset });
  const items = (first.content + rest.content).match(/(?<=Item )\d+/g).map(Number);
  expect(items).toEqual(items.map((_, index) => items.length - index));

  const { nextOffset: offset } = await it.call('readPage', { maxCharacters: 100 });
  await evaluate(`document.body.append('The end')`);
  expect((await it.call('readPage', { offset })).content).toContain('The end');
});

test('concurrent readings give no two controls the same reference', async () => {
  await open('/feed');
  await evaluate('port2.postMessage(0)');
  await Promise.all([1, 2, 3, 4].map(() => it.call('readPage')));
  const refs = (await it.call('readPage')).content.match(/^e\d+/gm);
  expect(new Set(refs).size).toBe(refs.length);
});

test('a selector may find more elements than a call has room for arguments, and a replaced file is private', async () => {
  const output = join(it.sandbox.home, 'many.json');
  writeFileSync(output, '', { mode: 0o644 });
  await open('/many');
  await it.call('scrape', { selector: 'i', attribute: 'id', output });
  expect([JSON.parse(readFileSync(output, 'utf8')).matches.length, statSync(output).mode & 0o777]).toEqual([
    130_000, 0o600,
  ]);
});

test("a step's screenshot of a very long page is cut as the command's is", async () => {
  const steps = [
    { type: 'setViewport', width: 100, height: 100 },
    { type: 'screenshot', fullPage: true },
  ];
  const taken = await it.call('steps', { url: `${it.app.origin}/tall`, steps });
  expect(readFileSync(taken.steps[1].value).readUInt32BE(20)).toBe(16_384);
});

test("an upload's path starts from the caller's folder, and what a script gives is masked", async () => {
  await open('/');
  await it.call('act', { action: 'setInputFiles', selector: 'input', files: ['package.json'] });
  await expect.poll(it.app.pings).toContain('package.json');
  expect(JSON.stringify(await evaluate(`({ password: 'hunter2' })`))).not.toContain('hunter2');
});

test("steps that only look leave the owner's dialog to the owner, and end when the tab does", async () => {
  const { tab } = await open('/');
  const otherAgent = caller({ agentId: 'bo' });
  const steps = [
    { type: 'assertText', text: 'App' },
    { type: 'waitForElement', selectors: ['#never'], timeout: 60_000 },
  ];
  const waits = [otherAgent('browse', { tab, waitFor: '#never', timeout: 60_000 })];
  await new Promise((onProgress) => waits.push(otherAgent('steps', { tab, steps }, { onProgress })));
  const failures = Promise.all(waits.map((wait) => wait.catch(({ message }) => message)));
  await it.call('act', { selector: 'button', dialog: 'accept' });
  await expect.poll(it.app.pings).toContain('true');
  await it.call('navigate', { close: true });
  expect((await it.call('session.status')).tabs.map((each) => each.tab)).not.toContain(tab);
  expect(await failures).toEqual([expect.stringContaining('closed'), expect.stringContaining('closed')]);
});

test('a click that closes its own tab is done', async () => {
  await open('/');
  await it.call('act', { selector: 'a' });
  const popup = async () => (await it.call('session.status')).tabs.find(({ url }) => url.endsWith('/popup'));
  await expect.poll(popup).toBeTruthy();
  const { tab } = await popup();
  const steps = [{ type: 'click', selectors: ['button'] }];
  expect(await it.call('steps', { tab, steps })).toMatchObject({ steps: [{ status: 'done' }] });
  await expect.poll(popup).toBeUndefined();
});

test("one caller's audit that cannot be written keeps no daemon from starting", async () => {
  const output = tempFolder();
  const sessions = join(output, 'audit', 'browser-sessions');
  mkdirSync(sessions, { recursive: true });
  await caller({}, { COMET_OUTPUT_BASE: output })('lifecycle.start', { runId: 'held' });
  rmSync(sessions, { recursive: true });
  writeFileSync(sessions, '');
  process.kill((await it.call('session.status')).daemonPid, 'SIGKILL');
  expect(await it.sandbox.json(['session', 'status'])).toMatchObject({ running: true });
});

test.each([
  [20_000, false],
  [20_001, true],
])('a recording of %i requests keeps the headers of the first 20,000', (count, isCut) => {
  const session = Object.assign(new EventEmitter(), { send() {} });
  const recording = new Recording();
  recording.listen(session);
  for (const name of ['Network.requestWillBeSent', 'Network.responseReceivedExtraInfo'])
    for (let id = 0; id < count; id++)
      session.emit(name, { requestId: `${id}`, request: { url: 'http://app/' }, headers: {} });
  expect([recording.isCut, recording.exchanges.filter(({ wire }) => wire.response).length]).toEqual([isCut, 20_000]);
});
