import { beforeAll, expect, test } from 'vitest';
import { serve } from '../support/app.ts';
import { cometSandbox } from '../support/comet.ts';

const it = {};
beforeAll(async () => {
  it.other = await serve({ '/': `<button onclick="ping('framed')">Framed</button>` });
  it.app = await serve({
    '/': `<p>Some <b>bold</b> words</p><label>Name <input oninput="ping(this.value)"></label>
      <input type="password" aria-label="Password" value="hunter2"><select aria-label="Size"><option>S<option>M</select>
      <button onclick="ping(confirm('Sure?'))">Ask</button><a href="/next">Next</a><button hidden>Hidden</button>
      <div style="cursor: pointer" id="card">Card</div><iframe title="Other" src="${it.other.url}"></iframe>`,
    '/next': `<button onclick="ping('next')">Other</button>`,
  });
  it.sandbox = await cometSandbox();
  it.call = (await it.sandbox.mcp()).call;
});

async function open() {
  expect(await it.call('navigate', { url: it.app.url })).toMatchObject({ title: 'App', status: 200 });
  const { content } = await it.call('read_page');
  return { content, ref: (name) => content.match(new RegExp(`^(\\w+) \\w+ ${name}`, 'm'))[1] };
}

test('a reading has each control in view, the text between them, and no password', async () => {
  expect((await open()).content.replace(/e\d+ /g, 'e ').split('\n')).toEqual([
    '# App',
    '> Some bold words',
    'e textbox Name',
    'e textbox Password = (filled)',
    'e combobox Size = "S" [S|M]',
    'e button Ask',
    'e link Next',
    'e clickable Card',
    '[frame]',
    '# App',
    'f0e button Framed',
  ]);
});

test('controls are used by their references, in frames too, and a dialog stalls nothing', async () => {
  const { ref } = await open();
  await it.call('act', { action: 'fill', ref: ref('Name'), value: 'Ada' });
  await it.call('act', { ref: ref('Framed') });
  expect((await it.call('act', { ref: ref('Ask') })).dialogs).toEqual([{ type: 'confirm', message: 'Sure?' }]);
  await it.call('act', { ref: ref('Ask'), dialog: 'accept' });
  expect(await it.call('wait_for_idle', { idleTime: 50 })).toMatchObject({ idle: true });
  await expect.poll(() => [it.app.pings(), it.other.pings()]).toEqual([['Ad', 'Ada', 'false', 'true'], ['framed']]);
});

test("a click waits for its navigation, after which the old page's references are stale", async () => {
  const { ref } = await open();
  expect((await it.call('act', { ref: ref('Next') })).url).toBe(`${it.app.origin}/next`);
  await it.call('read_page');
  expect((await it.call('act', { ref: ref('Name'), timeout: 2000 })).error.message).toContain('stale');
  expect(it.app.pings()).not.toContain('next');
  expect((await it.call('navigate', { go: 'back' })).url).toBe(it.app.url);
});

test('a URL is never run as script', async () => {
  expect((await it.call('navigate', { url: 'javascript:ping(1)' })).error).toMatchObject({ code: 'BAD_INPUT' });
});

test('calls are recorded in a run that an agent has opened, which ends once', async () => {
  expect(await it.call('lifecycle_start', { runId: 'one', taskThreadId: 'taxes' })).toMatchObject({
    status: 'running',
    route: 'mcp',
  });
  await it.call('navigate', { url: it.app.url, runId: 'one' });
  await it.call('lifecycle_update', { runId: 'one', workflowId: 'filing', metadata: { password: 'hunter2' } });
  expect(await it.call('lifecycle_complete', { runId: 'one' })).toMatchObject({
    status: 'completed',
    workflowId: 'filing',
  });
  expect((await it.call('lifecycle_abort', { runId: 'one' })).error.message).toContain('is not open');
  const audit = it.sandbox.audit();
  expect(audit.filter(({ runId }) => runId === 'one').map(({ event }) => event)).toEqual(
    'run_start lifecycle_start action lifecycle_update lifecycle_complete run_end'.split(' '),
  );
  expect(JSON.stringify(audit)).not.toMatch(/hunter2|Ada/);
});
