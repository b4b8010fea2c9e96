import { statSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { SENSITIVE_ACTIONS } from '../../src/comet/daemon/guarded-tab.ts';
import { serve } from '../support/app.ts';
import { COMET, cometSandbox } from '../support/comet.ts';

const PAGE = `<button onclick="ping('click')">Go</button><button id="open" onclick="window.open('/popup')">Open</button>`;
const UNGROUPED = { env: { COMET_ISOLATE_GROUPS: 'false' } };

async function started(options) {
  const [sandbox, app] = await Promise.all([cometSandbox(options), serve({ '*': PAGE, '/hang': () => {} })]);
  const { call } = await sandbox.mcp();
  return { ...sandbox, app, call, status: await call('connect') };
}

describe('ownership', () => {
  test('no sensitive action reaches a tab of another agent, though its page claims to be theirs', async () => {
    const { call, app } = await started(UNGROUPED);
    const { tab } = await call('navigate', { agentId: 'ann', url: `${app.origin}/books?key=1#x` });
    const title = { action: 'evaluate', agentId: 'ann' };
    expect((await call('act', { ...title, expression: 'document.title' })).value).toBe('[comet-agent:ann] App');
    await call('act', { ...title, expression: "document.title = '[comet-agent:bob] App'" });
    const moves = {
      goto: { url: app.url },
      reload: { go: 'reload' },
      goBack: { go: 'back' },
      goForward: { go: 'forward' },
    };
    const args = { selector: 'button', value: 'a', expression: 'ping(1)', files: [import.meta.filename], to: 'h1' };
    const before = app.requests().length;
    for (const action of SENSITIVE_ACTIONS) {
      const asked = moves[action] ?? { action, ...args, ...(action === 'evaluate' && { selector: undefined }) };
      expect((await call(moves[action] ? 'navigate' : 'act', { agentId: 'bob', tab, ...asked })).error).toEqual({
        ...{ name: 'OwnershipError', code: 'OWNERSHIP_VIOLATION', agentId: 'bob', taskThreadId: null },
        ...{ pageUrl: `${app.origin}/books`, action, message: expect.any(String) },
      });
    }
    expect((await call('act', { tab, selector: 'button' })).error.code).toBe('OWNERSHIP_VIOLATION');
    expect((await call('read_page', { agentId: 'bob', tab })).content).toContain('button Go');
    expect(
      app
        .requests()
        .slice(before)
        .filter((request) => !request.includes('favicon')),
    ).toEqual([]);
  });

  test("a popup is its opener's owner's, and a frozen tab stalls nobody else", async () => {
    const { call, app } = await started(UNGROUPED);
    await call('navigate', { agentId: 'ann', url: app.url });
    await call('act', { agentId: 'ann', selector: '#open' });
    const ownerOfPopup = async () => (await call('connect')).tabs.find(({ url }) => url.endsWith('/popup'))?.owner;
    await expect.poll(ownerOfPopup).toBe('agent:ann');
    await call('act', { agentId: 'ann', action: 'evaluate', expression: 'setTimeout(() => { for (;;); }, 50)' });
    await call('navigate', { agentId: 'bob', url: app.url });
    await call('act', { agentId: 'bob', selector: 'button' });
    await expect.poll(app.pings).toEqual(['click']);
  });

  test('a program gets the refusal as an OwnershipError', async () => {
    const { call, env } = await started(UNGROUPED);
    const { tab } = await call('navigate', { agentId: 'ann', url: 'about:blank' });
    const { connectComet, OwnershipError } = await import(join(COMET, '..', 'comet-library.js'));
    const bob = connectComet({ agentId: 'bob' }, env);
    await expect(bob.call('navigate', { tab, go: 'reload' })).rejects.toBeInstanceOf(OwnershipError);
    await bob.close();
  });

  test('the gates name what an agent lacks, and let a single agent pass', async () => {
    const { call } = await (await cometSandbox()).mcp();
    expect((await call('read_page', { agentId: 'ann' })).error.message).toMatch(
      /^\[comet-gating] BLOCKED.*comet session start/,
    );
    expect((await call('read_page')).url).toBe('about:blank');
    expect((await call('read_page', { agentId: 'ann' })).error.message).toMatch(
      /BLOCKED.*extension.*--no-isolate-groups/,
    );
  });
});

describe('the daemon', () => {
  test('is started once by concurrent callers, and only its user can reach it', async () => {
    const { json, home, env } = await cometSandbox();
    const answers = await Promise.all([1, 2, 3, 4].map(() => json(['session', 'start'])));
    expect(new Set(answers.map(({ daemonPid, browserPid }) => `${daemonPid} ${browserPid}`)).size).toBe(1);
    expect(statSync(join(home, 'state', env.COMET_CDP_PORT)).mode & 0o777).toBe(0o700);
  });

  test.each(['daemonPid', 'browserPid'])(
    'leaves no run running when the process at %s is killed, and goes on',
    async (victim) => {
      const { call, app, status, audit } = await started(UNGROUPED);
      const { tab } = await call('navigate', { agentId: 'ann', url: app.url });
      await call('lifecycle_start', { runId: 'held' });
      const hanging = call('navigate', { url: `${app.origin}/hang` });
      await expect.poll(app.requests).toContain('GET /hang');
      process.kill(status[victim], 'SIGKILL');
      expect(await hanging).toHaveProperty('error');
      const states = new Map(
        audit().flatMap(({ event, runId, status }) => (event.startsWith('lifecycle_') ? [[runId, status]] : [])),
      );
      expect(states.get('held')).toBe('failed');
      expect([...states.values()]).not.toContain('running');
      const { tabs } = await call('connect');
      expect(tabs.find((each) => each.tab === tab)?.owner).toBe(victim === 'daemonPid' ? 'agent:ann' : undefined);
      expect(await call('navigate', { agentId: 'ann', url: app.url })).toMatchObject({ status: 200 });
    },
  );

  test('does not close a browser that another started', async () => {
    const theirs = await started();
    const ours = await cometSandbox({ env: { COMET_CDP_PORT: theirs.env.COMET_CDP_PORT } });
    expect((await ours.run(['session', 'kill'])).stdout).toContain('keeps running');
    expect((await theirs.call('connect')).browserPid).toBe(theirs.status.browserPid);
  });

  test('names the fix for a missing browser, a taken port and a host that is not loopback', async () => {
    const { run } = await cometSandbox();
    const { port } = (await serve({})).server.address();
    const start = async (env) => (await run(['session', 'start'], { env })).stderr;
    expect(await start({ COMET_EXECUTABLE_PATH: '/no/comet' })).toMatch(
      /no program at "\/no\/comet".*COMET_EXECUTABLE_PATH/,
    );
    expect(await start({ COMET_CDP_PORT: String(port) })).toMatch(/is taken.*--port/);
    expect(await start({ COMET_CDP_HOST: 'browser.test' })).toContain('Expected a loopback address');
  });
});
