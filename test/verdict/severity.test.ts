import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { comber, crawl, runWithResult, serve, tempFolder, withConfiguredSeverities } from '../support/app.ts';

withConfiguredSeverities();

const PAGE = `<button onclick="console.error('stale')">Log</button><button onclick="null.sum">Throw</button><img src="data:,">`;

function configWith(severity) {
  const path = join(tempFolder(), 'comber.config.json');
  writeFileSync(path, JSON.stringify({ severity }));
  return ['--config', path];
}
const listed = ({ result }) =>
  [...result.findings, ...result.baselineOnly]
    .map(({ kind, severity, status }) => `${kind} ${severity} ${status}`)
    .sort();

describe.concurrent('the severity setting', () => {
  test('lowers a kind and turns a family off, in any letter case', async () => {
    const run = await crawl(PAGE, [
      '--strict',
      ...configWith({ 'Uncaught-Exception': 'WARN', 'a11y-*': 'off', 'broken-image': 'off' }),
    ]);
    expect([run.exitCode, listed(run)]).toEqual([0, ['console-error warn new', 'uncaught-exception warn new']]);
  });

  test('comes from the environment before the config', async () => {
    const env = { COMBER_SEVERITY: 'A11Y-* = off, broken-image=off,uncaught-exception=warn' };
    const run = await crawl(PAGE, ['--strict', ...configWith({ 'console-error': 'fail' })], { env });
    expect([run.exitCode, listed(run)]).toEqual([0, ['console-error warn new', 'uncaught-exception warn new']]);
    const refused = await comber(['check', 'localhost:1'], { env: { COMBER_SEVERITY: 'frozen=off,console-error' } });
    expect(refused).toMatchObject({ exitCode: 2, stderr: expect.stringMatching(/COMBER_SEVERITY.*"console-error"/) });
  });

  test('raises kinds, which are confirmed and gate', async () => {
    const config = configWith({
      'console-error': 'fail',
      'a11y-*': 'off',
      'a11y-image-alt': 'fail',
      'uncaught-exception': 'off',
    });
    const { exitCode, result } = await crawl(PAGE, ['--strict', ...config]);
    const fails = result.findings.filter(({ severity }) => severity === 'fail');
    expect([exitCode, fails.map(({ kind, confirmation }) => `${kind} ${confirmation}`)]).toEqual([
      1,
      ['a11y-image-alt confirmed', 'console-error confirmed'],
    ]);
  });

  test('makes nothing new or fixed against a baseline from before it', async () => {
    const { out } = await crawl(PAGE);
    const config = configWith({
      'console-error': 'fail',
      'uncaught-exception': 'warn',
      'a11y-*': 'off',
      'broken-image': 'off',
    });
    const run = await crawl(PAGE, ['--strict', '--baseline', out, ...config]);
    expect([run.exitCode, listed(run)]).toEqual([0, ['console-error fail known', 'uncaught-exception warn known']]);
  });

  test('holds through shards and their merge', async () => {
    const app = await serve({ '/': PAGE });
    const config = configWith({
      'console-error': 'fail',
      'uncaught-exception': 'off',
      'a11y-*': 'off',
      'broken-image': 'off',
    });
    const shards = await Promise.all(
      ['1/2', '2/2'].map((shard) => runWithResult(['check', app.url, '--shard', shard, ...config])),
    );
    const run = await runWithResult(['merge', ...shards.map(({ out }) => out), '--strict', ...config]);
    expect([run.exitCode, listed(run)]).toEqual([1, ['console-error fail new']]);
  });

  test.each([
    [{ 'console-errors': 'off' }, '"console-errors" is no kind of finding. Did you mean "console-error"'],
    [{ frozen: 'error' }, '"frozen" is set to "error"'],
    [{ frozen: 'off', Frozen: 'fail' }, '"frozen" is set twice'],
    [['frozen'], 'is no object'],
  ])('refuses %j', async (severity, message) => {
    const run = await comber(['check', 'http://127.0.0.1:9/', '--out', tempFolder(), ...configWith(severity)]);
    expect([run.exitCode, run.output]).toEqual([2, expect.stringContaining(message)]);
  });
});
