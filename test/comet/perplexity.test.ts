import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { afterEach, beforeAll, expect, test } from 'vitest';
import { cometSandbox } from '../support/comet.ts';
import { servePerplexity } from '../support/perplexity.ts';

const it = {};
beforeAll(async () => {
  it.site = await servePerplexity();
  const env = { COMET_PERPLEXITY_URL: it.site.origin, COMET_ISOLATE_GROUPS: 'false' };
  it.sandbox = await cometSandbox({ browser: process.env.CHROME_PATH, env });
  it.call = (await it.sandbox.mcp()).call;
  await it.call('connect');
});
afterEach(() => {
  it.site.options = {};
  expect(it.site.pings()).not.toContain('decoy');
});

const as = (agentId) => (tool, args) => it.call(tool, { agentId, ...args });
const latest = () => `No${it.site.asked.length}`;

test('the research workflow gives the whole answer with its citations, and the mode outlasts navigations', async () => {
  const call = as('researcher');
  const panel = await call('navigate', { url: `${it.site.origin}/sidecar` });
  expect(await call('mode', { mode: 'research' })).toMatchObject({ mode: 'research' });
  const answer = await call('ask', { prompt: 'a **rich** one, password=hunter2hunter2', newChat: true });
  expect(answer).toMatchObject({ status: 'completed', partial: false, mode: 'research' });
  expect(answer.tab).not.toBe(panel.tab);
  expect(it.site.asked.at(-1).mode).toBe('Deep Research');
  expect(answer.content.split('\n\n')).toEqual([
    '## Tides',
    'The **moon** pulls.[1]',
    '1. Rise[2]\n   - slowly\n2. Fall[1]',
    '```py\nif up:\n    ebb()\n```',
    '| a | b |\n| --- | --- |\n| 1 | `x` |',
  ]);
  expect(answer.citations).toEqual([
    { number: 1, title: 'moon', url: 'https://moon.example/a' },
    { number: 2, title: 'sea', url: 'https://sea.example/b' },
  ]);
  expect((await call('read_page', { mode: 'text' })).content).toContain('The moon pulls');
  expect(dirname(answer.log)).toBe(join(it.sandbox.output, 'research'));
  expect(readFileSync(answer.log, 'utf8')).toMatch(/password=\[REDACTED\].*moon/s);
  expect((await call('mode', { mode: 'labs' })).error.message).toBe(
    "The mode labs is gone from Perplexity's menu, which offers Search, Deep Research.",
  );
  expect((await call('mode')).mode).toBe('research');
});

test('a repeated question gets its own one-word answer, even with the thread scrolled away', async () => {
  const call = as('repeater');
  const prompt = `"); ping('decoy') // \${1} <b>\n\nsecond line 🌊`;
  for (let round = 0; round < 3; round++) {
    expect((await call('ask', { prompt })).content).toBe(latest());
    expect(it.site.asked.at(-1).prompt.replace(/\n+/g, '\n')).toBe(prompt.replace(/\n+/g, '\n'));
    await call('act', { action: 'scroll', selector: '#thread', y: 0 });
  }
  expect((await call('poll')).content).toBe(latest());
  await call('navigate', { url: it.site.url });
  expect((await call('poll')).status).toBe('idle');
});

test('a partial answer is marked, and a poll gets the rest', async () => {
  const call = as('patient');
  expect((await call('poll')).status).toBe('idle');
  await call('ask', { prompt: 'slow', timeout: 1 });
  await expect.poll(() => call('poll')).toMatchObject({ status: 'working', partial: true, content: 'First half.' });
  expect((await call('ask', { prompt: 'next' })).error.message).toContain('still answering');
  expect(await as('other')('stop')).toMatchObject({ stopped: false });
  it.site.finish();
  expect(await call('poll', { timeout: 10_000 })).toMatchObject({
    partial: false,
    content: 'First half.\n\nSecond half.',
  });
});

test('in another language, stop ends a waiting question and presses no other button with that icon', async () => {
  it.site.options = { german: true, deafToEnter: true };
  const call = as('german');
  const asking = call('ask', { prompt: 'slow', mode: 'search' });
  await expect.poll(() => call('poll'), { timeout: 15_000 }).toMatchObject({ content: 'First half.' });
  expect((await call('stop')).stopped).toBe(true);
  expect(await asking).toMatchObject({ status: 'stopped', partial: true, content: 'First half.' });
  expect((await call('stop')).stopped).toBe(false);
  await expect.poll(it.site.pings).toContain('stopped');
});

test('a shortcut is picked by its whole name, and a prompt is never taken for one', async () => {
  const call = as('brief');
  expect((await call('shortcut', { shortcut: '/summarise', context: 'the news' })).content).toBe(latest());
  await call('ask', { prompt: 'what is /sum' });
  expect(it.site.asked.slice(-2).map(({ prompt }) => prompt)).toEqual(['(summarise) the news', 'what is /sum']);
  expect((await call('shortcut', { shortcut: 'sum' })).error.message).toContain('offers no shortcut "sum"');
});

test.each([
  [{ page: '<input type="email">' }, 'sign-in wall'],
  [{ signedOut: true }, 'sign-in wall'],
  [{ renamed: true }, 'page has changed'],
])('%j is called a %s', async (options, words) => {
  it.site.options = options;
  const call = as('walled');
  expect((await call('ask', { prompt: 'hello', newChat: true })).error.message).toContain(words);
});

test('comet search prints text, JSON or Markdown, each agent from its own tab', async () => {
  const search = (format, ...args) => it.sandbox.run(['search', ...args, '--format', format, '--agent-id', format]);
  const [text, json, markdown] = await Promise.all([
    search('text', 'rich'),
    search('json', 'long'),
    search('markdown', 'rich', '--mode', 'research'),
  ]);
  expect(text.stdout).toMatch(/^## Tides.*\n\[2\] sea https:\/\/sea.example\/b\n$/s);
  const { answer, lifecycle, log } = JSON.parse(json.stdout);
  expect([answer.split('\n\n').length, lifecycle.status]).toEqual([1500, 'completed']);
  expect(dirname(log)).toBe(join(it.sandbox.output, 'assistant'));
  expect(markdown.stdout).toMatch(/^# rich\n.*## Sources\n\n1\. \[moon\]\(<https:\/\/moon.example\/a>\)/s);
  const partial = await search('text', 'slow', '--timeout', '1');
  expect(partial).toMatchObject({ exitCode: 1, stderr: expect.stringContaining('partial') });
});
