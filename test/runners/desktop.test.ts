// Real GTK apps on a virtual screen, with no network.
import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { describe, expect, test } from 'vitest';
import { expectThePlantedFindings } from '../drivers/desktop/support.ts';
import { CLI, tempFolder } from '../support/app.ts';

const FIXTURE = resolve('test/fixtures/desktop/app.py');
const SESSION = resolve('runners/linux/session.sh');

/** `before` is a line of shell that runs on the same desktop. */
async function onDesktop(command, home, before = ':') {
  const inSession = ['bash', SESSION, 'sh', '-c', `${before}\nexec "$@"`, 'sh', ...command];
  // Each run has its own /tmp/.X11-unix, so that two can take the same display number.
  const isolated = ['--user', '--map-root-user', '--net', '--mount', 'sh', '-c'];
  const setUp = 'ip link set lo up && mkdir -p /tmp/.X11-unix && mount -t tmpfs x /tmp/.X11-unix && exec "$@"';
  const env = { ...process.env, HOME: home, GSETTINGS_BACKEND: 'memory', LC_ALL: 'C.UTF-8' };
  return promisify(execFile)('unshare', [...isolated, setUp, 'sh', ...inSession], { env, cwd: home });
}

async function crawl(flags, before) {
  const home = tempFolder();
  await onDesktop([process.execPath, CLI, 'desktop', '--out', home, ...flags], home, before);
  const result = JSON.parse(readFileSync(join(home, 'result.json'), 'utf8'));
  return { home, result, entry: (name) => result.exhaustivenessLedger.find((entry) => entry.name === name) };
}

describe.concurrent('live Linux apps', { timeout: 180_000 }, () => {
  test.for(['gtk3-widget-factory', 'gnome-calculator'])('%s has no finding', async (program) => {
    const { result } = await crawl(['--app-path', program, '--max-actions', '30', '--strict']);
    expect(result.findings).toEqual([]);
    expect(result.counts.actions).toBe(30);
    expect(result.counts.states).toBeGreaterThan(3);
    expect(result.exhaustivenessLedger.filter(({ detail }) => detail === 'it may quit the app')).not.toEqual([]);
  });

  test.for([
    ['gtk3-widget-factory', ['gtk3-widget-factory']],
    ['long lists', [resolve('test/fixtures/desktop/long-lists.py'), '200']],
  ])('reading %s directly gives the controls that the library gives', async ([, command]) => {
    const script = resolve('test/runners/both-readers.mjs');
    const { stdout } = await onDesktop([process.execPath, script, ...command], tempFolder());
    const { library, direct } = JSON.parse(stdout.slice(stdout.indexOf('{')));
    expect(library.length).toBeGreaterThan(50);
    expect(direct).toEqual(library);
  });

  test("an app's signals tell a reading that holds from one that does not", async () => {
    const script = resolve('test/runners/signals.mjs');
    const { stdout } = await onDesktop([process.execPath, script, FIXTURE, 'Counted'], tempFolder());
    expect(JSON.parse(stdout.slice(stdout.indexOf('{')))).toEqual({ atRest: true, afterPress: false });
  });

  test('the fixture gives exactly what is planted', async () => {
    const run = await crawl(['--app-path', FIXTURE, '--app-arg', 'log', '--screenshots']);
    expectThePlantedFindings(run, join(run.home, 'log'));
    expect(run.result.screenshots).toHaveLength(run.result.counts.states);
  });

  test('a control that has gone dead is a regression', async () => {
    const flags = ['--app-path', FIXTURE, '--app-arg', '--mended'];
    const base = await crawl(flags);
    const { result } = await crawl([...flags, '--app-arg', '--regressed', '--baseline', base.home]);
    expect(result.findings.map(({ kind, status, message }) => [kind, status, message])).toEqual([
      ['dead-control', 'new', expect.stringMatching(/^button "Counted 0 times" on .*now does nothing$/)],
    ]);
    expect(result.changes).toEqual([]);
    expect(result.baseline.behaviour.compared).toBe(result.baseline.behaviour.recorded);
  });

  test("another app's window over the same place gets no click and no key", async () => {
    // With no window manager, all windows open in one corner. This one keeps coming to the front.
    const other = `${FIXTURE} other --in-front & until [ -s other ]; do sleep 0.1; done; sleep 1`;
    const { home, entry } = await crawl(['--app-path', FIXTURE, '--app-arg', 'log', '--max-actions', '3'], other);
    expect(readFileSync(join(home, 'other'), 'utf8')).toBe('launch\n');
    expect(entry('Pinned').reason).toBe('used');
  });
});
