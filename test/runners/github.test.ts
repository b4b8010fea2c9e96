// The example workflows under actionlint and act.
import { execFileSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { BROKEN, copyAction, events, folderWith, SOUND } from '../ci/github/runner.ts';
import { HEAD, MAIN, pullRequest, REPOSITORY } from '../support/github.mjs';
import { APP, act, example, PATH, REUSABLE, repositoryWith } from './act.ts';
import { TWO_TARGETS } from './two-targets.ts';

test.each(readdirSync('examples/github'))('%s passes actionlint, with its inputs and outputs checked', (name) => {
  const cwd = repositoryWith({
    ...REUSABLE,
    '.github/workflows/published.yml': example(name),
    '.github/workflows/local.yml': example(name).replace(/YOUR_ORG\/comber\/?(.*)@v1/, './$1'),
  });
  for (const folder of [cwd, join(cwd, 'comber')]) copyAction(folder);
  expect(execFileSync('actionlint', { cwd, env: { PATH }, encoding: 'utf8' })).toBe('');
});

test('pull-request.yml: a push stores the baseline, a change that breaks the app fails, and a tick accepts it', async () => {
  const push = ['push', { ref: 'refs/heads/main', after: MAIN, deleted: false }];
  const seen = await act(example('pull-request.yml'), { pulls: [pullRequest()], permissions: { alice: 'write' } }, [
    [push, SOUND],
    [events.pull(), BROKEN],
    [events.edited({}), BROKEN],
  ]);
  expect(seen.passed, seen.log).toEqual([true, false, true]);
  expect(seen.log).toContain('New fails - 1');
  expect(seen.checks).toMatchObject([
    { head_sha: MAIN, conclusion: 'success' },
    { name: 'Comber', head_sha: HEAD, conclusion: 'success' },
  ]);
  expect(seen.comments).toMatchObject([{ body: expect.stringContaining('accepted by `alice`') }]);
  expect(seen.artifacts.filter((name) => name === 'comber-report')).toHaveLength(2);
}, 180_000);

test('deployment.yml: a deploy gets its check, comment and report', async () => {
  const seen = await act(example('deployment.yml'), { pulls: [pullRequest()] }, [[events.deployment(APP), SOUND]]);
  expect(seen.passed, seen.log).toEqual([true]);
  expect(seen).toMatchObject({ checks: [{ head_sha: HEAD }], comments: [{}], artifacts: ['comber-report'] });
}, 180_000);

test.each([
  ['a branch', REPOSITORY, 'the-bypass-secret'],
  ['a fork', { id: 2 }, undefined],
])(
  'vercel.yml: the preview of %s gets the secret only if it is our own',
  async (_, repo, secret) => {
    const seen = await act(example('vercel.yml'), { pulls: [pullRequest({ repo })] }, [[events.vercel(APP), SOUND]]);
    expect(seen.passed, seen.log).toEqual([true]);
    expect(new Set(seen.appHeaders.map((headers) => headers['x-vercel-protection-bypass']))).toEqual(new Set([secret]));
    expect(seen.comments).toHaveLength(1);
  },
  180_000,
);

test('matrix.yml: two shards and an API give one comment, which a dead shard turns into no verdict', async () => {
  const deployed = [events.deployment(APP), BROKEN];
  const whole = await act(example('matrix.yml'), { pulls: [pullRequest()] }, [deployed], { files: TWO_TARGETS });
  expect(whole.passed, whole.log).toEqual([false]);
  expect(whole.checks, whole.log).toMatchObject([{ name: 'Comber', head_sha: HEAD, conclusion: 'failure' }]);
  expect(whole.comments).toMatchObject([{ body: expect.stringContaining('2 fails') }]);
  expect(whole.artifacts.map((name) => name.replace(/-part-.*/, '-part')).sort()).toEqual([
    ...Array(3).fill('comber-part'),
    'comber-report',
  ]);

  const dying = folderWith({ 'die.cjs': "if (process.env.INPUT_JOB === '1') process.kill(process.pid, 'SIGKILL')" });
  const lamed = await act(
    example('matrix.yml'),
    { pulls: [pullRequest()] },
    [[events.deployment(APP), SOUND, ['--env', `NODE_OPTIONS=--require=${dying}/die.cjs`]]],
    { files: TWO_TARGETS },
  );
  expect(lamed.checks, lamed.log).toMatchObject([{ conclusion: 'failure' }]);
  expect(lamed.comments).toMatchObject([{ body: expect.stringMatching(/Shard `?2\/2`? of .*web.* is missing/) }]);
}, 180_000);
