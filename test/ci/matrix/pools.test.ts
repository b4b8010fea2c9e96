// Device targets in the stages of the reusable workflow, and in the plain action. The device is a simulated phone.
import { execFileSync } from 'node:child_process';
import { existsSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { tempFolder } from '../../support/app.ts';
import { pullRequest } from '../../support/github.mjs';
import { checkedGitHub } from '../../support/github-checked.ts';
import { deviceBench } from '../../support/phone/bench.mjs';
import { APP } from '../../support/phone/shop.mjs';
import { events, filesOf, folderWith, runAction } from '../github/runner.ts';
import { stagesIn } from '../github/stages.ts';

const FORK = pullRequest({ repo: { id: 2 } });
const project = (config, files = {}) => folderWith({ 'comber.config.json': JSON.stringify(config), ...files });
const phone = deviceBench(tempFolder());
afterAll(() => phone.close());

/** Leaves the app with a few buttons, of which those that are named crash it. */
function plant(...crashing) {
  const names = ['Basket', 'Offers', 'Stores', 'Wishes', 'Ideas', 'Gifts'];
  phone.shop.buttons = () =>
    phone.shop.stack.at(-1) === 'Home'
      ? names.map((name) => [name, () => crashing.includes(name) && phone.shop.crash()])
      : [];
}

test('a device target needs no deploy, and goes to the pool of its platform unless it names runners', async () => {
  const profiles = {
    android: { app: APP, shards: 2 },
    ios: { app: APP, platform: 'ios', artifact: 'xcode' },
    mac: { appPath: 'out/Shop.app' },
    pc: { appPath: 'out/Shop.exe' },
    linux: { appPath: 'out/shop' },
    lab: { app: APP, runsOn: 'lab' },
  };
  const { jobs, rows } = await stagesIn(project({ profiles }), await checkedGitHub(), events.pull()).plan({
    artifact: 'built',
  });
  expect(jobs).toEqual([
    'android 1/2 on comber-android',
    'android 2/2 on comber-android',
    'ios on comber-ios',
    'mac on comber-macos',
    'pc on comber-windows',
    'linux on comber-linux',
    'lab on lab',
  ]);
  expect(rows.slice(1, 3)).toMatchObject([{ artifact: 'built' }, { artifact: 'xcode' }]);
});

test('shards split an app, and the merge, which has no device, learns from them that a crash is fixed', async () => {
  const github = await checkedGitHub();
  const cwd = project({ strict: true, profiles: { android: { app: APP, shards: 2 } } });
  async function pipeline(event, run) {
    const stages = stagesIn(cwd, github, event, { run, env: phone.env });
    await stages.plan();
    const taps = [];
    for (const job of [0, 1]) {
      phone.shop.taps.length = 0;
      const crawled = await stages.crawl(job);
      expect(crawled.exitCode, crawled.log).toBe(0);
      taps.push(phone.shop.taps.filter((name) => name === 'Stores').length);
    }
    const trips = phone.trips.length;
    const merged = await stages.merge();
    expect(phone.trips).toHaveLength(trips);
    expect(taps.sort()).toEqual([0, 1]);
    return merged;
  }
  plant('Basket');
  expect((await pipeline(events.push(), '1')).outputs).toMatchObject({ 'exit-code': '1', 'new-fails': '1' });
  plant();
  expect((await pipeline(events.pull(), '2')).outputs).toMatchObject({ 'exit-code': '0', fails: '0', fixed: '1' });

  const report = filesOf(github.artifacts.findLast(({ name }) => name === 'comber-report'));
  const { deviceRuns, deviceEvidence } = JSON.parse(report['result.json']).extra;
  expect([deviceRuns.map(({ shard }) => shard.index), deviceEvidence]).toEqual([[1, 2], undefined]);
  for (const { runId } of deviceRuns) expect(Object.keys(report).join()).toContain(`audit/${runId}.jsonl`);
});

test("a fork's app reaches no pool by default, and no job that has secrets at all", async () => {
  const config = { profiles: { android: { app: APP }, mac: { appPath: 'shop', runsOn: 'macos-15' } } };
  const github = await checkedGitHub({ files: { 'refs/heads/main:comber.config.json': JSON.stringify(config) } });
  const [cwd, guarded] = [project(config), ['pull_request_target', { pull_request: FORK }]];
  const opted = { 'self-hosted-forks': 'true' };
  const trips = phone.trips.length;
  const options = { cwd, env: phone.env };
  const [usual, withSecrets, plain, plainWithSecrets] = await Promise.all([
    stagesIn(cwd, github, events.pull(FORK)).plan(),
    stagesIn(cwd, github, guarded).plan(opted),
    runAction(github, events.pull(FORK), { profile: 'android' }, options),
    runAction(github, guarded, { app: APP, ...opted }, options),
  ]);
  expect(usual.jobs).toEqual(['mac on macos-15']);
  expect(withSecrets).toMatchObject({ jobs: [], log: expect.stringContaining('has secrets: android, mac') });
  expect(plain).toMatchObject({ exitCode: 2, log: expect.stringContaining('not started on a self-hosted runner') });
  expect(plainWithSecrets).toMatchObject({ exitCode: 2, log: expect.stringContaining('starts no mobile or desktop') });
  expect(phone.trips).toHaveLength(trips);

  plant();
  const own = await runAction(github, events.pull(), { profile: 'android', 'max-actions': '1' }, options);
  expect(own.exitCode, own.log).toBe(0);
  expect(phone.trips.length).toBeGreaterThan(trips);
});

test('a tar file in the artifact is unpacked with its modes, and a missing artifact is named', async () => {
  const cwd = project({ app: APP, artifact: 'built', maxActions: 1 }, { '.comber-artifact/notes/a.txt': 'a' });
  const built = folderWith({ 'bin/helper': '' });
  execFileSync('sh', ['-c', 'chmod 755 bin/helper && tar -czf "$0" bin', join(cwd, '.comber-artifact/app.tgz')], {
    cwd: built,
  });
  const stages = stagesIn(cwd, await checkedGitHub(), events.pull(), { env: phone.env });
  await stages.plan();
  await stages.crawl(0);
  expect([statSync(join(cwd, 'bin/helper')).mode & 0o100, existsSync(join(cwd, 'notes/a.txt'))]).toEqual([0o100, true]);
  expect(await stages.crawl(0)).toMatchObject({ exitCode: 2, log: expect.stringContaining('"built" was not fetched') });
});
