// The built CLI, on Windows and macOS trees behind a stand-in for the accessibility library.
import { execFileSync, spawn } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { ADDON } from '../../../src/drivers/desktop/native-addon.ts';
import { comber, runWithResult, tempFolder } from '../../support/app.ts';
import { expectThePlantedFindings, linesOf } from './support.ts';

const FIXTURE = resolve('test/fixtures/desktop/stand-in');

function desk(platform, ...appFlags) {
  const folder = tempFolder();
  const library = join(folder, 'node_modules', ADDON.name);
  mkdirSync(library, { recursive: true });
  writeFileSync(join(library, 'package.json'), JSON.stringify({ ...ADDON, main: 'library.cjs' }));
  cpSync(join(FIXTURE, 'library.cjs'), join(library, 'library.cjs'));
  const log = join(folder, 'log');
  const env = { COMBER_DESKTOP_ADDON: folder, STAND_IN_DESK: folder };
  const args = [join(FIXTURE, 'app.cjs'), platform, log, ...appFlags];
  const pids = () => readdirSync(folder).flatMap((file) => (file.endsWith('.app') ? Number.parseInt(file, 10) : []));
  const run = (flags, more = {}) =>
    runWithResult(['desktop', '--platform', platform, ...flags], { env: { ...env, ...more } });
  return {
    ...{ folder, log, env, pids, run },
    launch: (flags = [], more = {}) =>
      run(['--app-path', process.execPath, ...args.flatMap((arg) => ['--app-arg', arg]), ...flags], more),
    async start(onTestFinished) {
      const app = spawn(process.execPath, args, { env, stdio: 'ignore' });
      onTestFinished(() => app.kill('SIGKILL'));
      await vi.waitUntil(() => pids().includes(app.pid), 20_000);
      return app;
    },
  };
}

function isAlive(pid) {
  try {
    return process.kill(pid, 0);
  } catch {
    return false;
  }
}

/** The command that the crash prints works as printed, and the plan alone starts nothing. */
async function expectItToReplay(run, env) {
  const [crash] = run.result.findings;
  const words = execFileSync('sh', ['-c', `printf '%s\\n' ${crash.replay}`], { encoding: 'utf8' })
    .trim()
    .split('\n');
  const again = await runWithResult(words.slice(1), { env });
  expect(again.result.findings.map(({ signature }) => signature)).toEqual([crash.signature]);
  const planAlone = await comber(['replay', words[2]], { env });
  expect([planAlone.exitCode, planAlone.stderr]).toEqual([2, expect.stringContaining('--app-path')]);
}

async function expectItToBeFixed(run, platform) {
  const mended = await desk(platform, '--mended').launch(['--baseline', join(run.out, 'result.json')]);
  expect(mended.result.baselineOnly.map(({ status }) => status)).toEqual(['fixed', 'fixed']);
}

describe.concurrent('comber desktop', () => {
  test.for(['windows', 'macos'])('finds what is planted on %s', async (platform) => {
    const { launch, log, env, pids } = desk(platform);
    const secrets = {
      ANTHROPIC_API_KEY: 'key-of-claude',
      GITHUB_TOKEN: 'token-of-ci',
      MY_PASSWORD: 'hunter2hunter2',
    };
    const run = await launch(['--strict'], { ...secrets, THEME: 'dark' });
    expectThePlantedFindings(run, log);
    expect(run.exitCode).toBe(1);
    expect(pids().filter(isAlive)).toEqual([]);
    const given = JSON.parse(readFileSync(`${log}.env`, 'utf8'));
    expect(Object.keys(secrets).filter((name) => name in given)).toEqual([]);
    expect(given.THEME).toBe('dark');
    const [{ kind, path }] = run.result.extra.desktopEvidence.artifacts;
    expect(kind).toBe(platform === 'windows' ? 'automation-tree' : 'accessibility-tree');
    expect(readFileSync(join(run.out, path), 'utf8')).toContain('"name": "Settings"');

    if (platform === 'windows') await expectItToReplay(run, env);
    else await expectItToBeFixed(run, platform);
  });

  test('leaves two levels of dialogs with no relaunch, and clicks nowhere that another window covers', async () => {
    const { launch, log, folder } = desk('windows', '--mended');
    writeFileSync(join(folder, 'cover.json'), JSON.stringify({ x: 0, y: 0, width: 600, height: 220 }));
    const run = await launch();
    expect(run.result.findings).toEqual([]);
    expect(linesOf(log).filter((line) => line === 'launch')).toHaveLength(1);
    expect(linesOf(log)).toContain('pinned');
    expect(Math.min(...linesOf(join(folder, 'clicks')).map((line) => JSON.parse(line)[1]))).toBeGreaterThanOrEqual(220);
  });

  test('splits the controls among shards', async () => {
    const runs = await Promise.all(['1/2', '2/2'].map((shard) => desk('macos', '--mended').launch(['--shard', shard])));
    const [first, second] = runs.map(({ result }) =>
      result.exhaustivenessLedger.filter(({ reason }) => reason === 'used').map(({ name }) => name),
    );
    expect(first.filter((name) => second.includes(name))).toEqual([]);
    expect([...first, ...second]).toEqual(expect.arrayContaining(['Pinned', 'Sync', 'Verbose log', 'Import']));
  });

  test('attaches to one app only, and leaves it running', async ({ onTestFinished }) => {
    const { start, run, log } = desk('macos', '--mended');
    const apps = await Promise.all([start(onTestFinished), start(onTestFinished)]);
    const [ambiguous, missing, dry] = await Promise.all([
      run(['--process-name', 'FieldNotes']),
      run(['--window-title', 'Ledger']),
      run(['--process-id', String(apps[0].pid), '--window-title', 'field', '--dry-run']),
    ]);
    expect([ambiguous.exitCode, ambiguous.stderr]).toEqual([2, expect.stringContaining(`process ${apps[1].pid}`)]);
    expect([missing.exitCode, missing.stderr]).toEqual([2, expect.stringContaining('No app with a window')]);
    expect([dry.exitCode, dry.entry('Sync').reason, dry.entry('Delete').reason]).toEqual([0, 'dry-run', 'unsafe-name']);
    expect(dry.entry('clean start').reason).toBe('not-relaunched');
    expect(linesOf(log)).toEqual(['launch', 'launch']);
    expect(apps.map(({ pid }) => isAlive(pid))).toEqual([true, true]);
  });

  test('does not relaunch an attached app that crashes', async ({ onTestFinished }) => {
    const { start, run, log } = desk('macos');
    const crawl = await run(['--process-id', String((await start(onTestFinished)).pid)]);
    expect(crawl.result.findings.map(({ kind, confirmation }) => [kind, confirmation])).toEqual([
      ['crash', 'not-replayed'],
    ]);
    expect(crawl.entry('Sync').reason).toBe('not-relaunched');
    expect(linesOf(log).filter((line) => line === 'launch')).toHaveLength(1);
  });

  test('says what is missing, and how to fix it', async () => {
    const { run, launch, log } = desk('macos');
    const denied = desk('macos');
    writeFileSync(join(denied.folder, 'denied'), '');
    const cases = [
      [run(['--app-path', 'no-such-program']), 'There is no program'],
      [run(['--app-path', process.execPath, '--app-arg', '--no-such-option']), 'bad option'],
      [launch(['--automation-backend', 'xctest']), 'not xctest'],
      [launch([], { COMBER_DESKTOP_ADDON: tempFolder() }), `${ADDON.name}@${ADDON.version}`],
      [denied.launch(), 'grant Accessibility'],
    ];
    for (const [running, text] of cases) {
      const { exitCode, output } = await running;
      expect([exitCode, output]).toEqual([2, expect.stringContaining(text)]);
    }
    expect(existsSync(log)).toBe(false);
  });
});
