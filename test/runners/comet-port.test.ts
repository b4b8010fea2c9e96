// With no port asked for, comet looks at the default one, so this runs in a network namespace of its own.
import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { isRunning } from '../../src/safety/processes.ts';
import { COMET, cometSandbox } from '../support/comet.ts';
import { ISOLATED } from './namespace.ts';

function listeningSockets(pid) {
  const rows = ['tcp', 'tcp6'].flatMap((table) => readFileSync(`/proc/${pid}/net/${table}`, 'utf8').split('\n'));
  return rows.filter((row) => row.trim().split(/\s+/)[3] === '0A');
}

test.each([undefined, '/usr/bin/chromium'])('a browser that comet starts opens no port (%s)', async (browser) => {
  const { env, home } = await cometSandbox({ browser });
  const options = { env: { ...env, COMET_CDP_PORT: '' }, cwd: home };
  const comet = (...args) =>
    promisify(execFile)('unshare', [...ISOLATED, process.execPath, COMET, ...args, '--json'], options)
      .catch((error) => error)
      .then(({ stdout }) => JSON.parse(stdout));
  try {
    const first = await comet('session', 'start');
    expect(first).toMatchObject({ running: true, browserPid: expect.any(Number) });
    expect(first.port).toBeUndefined();
    expect(listeningSockets(first.browserPid)).toEqual([]);
    expect((await comet('interact', '--evaluate', '6 * 7')).steps).toMatchObject([{ value: 42 }]);
    expect((await comet('session', 'start', '--port', '9222')).error.message).toContain('runs with no port');

    process.kill(first.daemonPid, 'SIGKILL');
    const second = await comet('session', 'start');
    expect([isRunning(first.browserPid), isRunning(second.browserPid)]).toEqual([false, true]);
    expect(await comet('session', 'kill')).toMatchObject({ stopped: true });
    expect(isRunning(second.browserPid)).toBe(false);
  } finally {
    await comet('session', 'kill');
  }
});
