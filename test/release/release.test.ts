import { execFileSync, spawnSync } from 'node:child_process';
import { chmodSync, cpSync, readFileSync, rmSync, symlinkSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { tempFolder } from '../support/app.ts';
import { repository, writeFiles } from '../support/repository.ts';

const manifest = JSON.parse(readFileSync('package.json', 'utf8'));
const tag = `v${manifest.version}`;
const checks = (exitCode) => ({ '.ci/run': `#!/bin/sh\nexit ${exitCode}\n` });

let copy = null;
const release = () => spawnSync('npm', ['run', 'release'], { cwd: copy.folder, encoding: 'utf8' });
function expectRefusal(message) {
  expect(release()).toMatchObject({ status: 1, stderr: expect.stringContaining(message) });
  expect(copy.git('tag')).toBe('v1');
}

// The real checks would run this test again, so the copy has a script in their place.
beforeAll(() => {
  copy = repository();
  for (const path of [
    'src',
    'lambda',
    'LICENSE',
    'scripts',
    'package.json',
    'package-lock.json',
    'tsconfig.json',
    '.gitignore',
    ...manifest.files,
  ])
    cpSync(path, join(copy.folder, path), { recursive: true });
  symlinkSync(resolve('node_modules'), join(copy.folder, 'node_modules'));
  writeFiles(copy.folder, { '.git/info/exclude': 'node_modules', ...checks(0) });
  chmodSync(join(copy.folder, '.ci/run'), 0o755);
  copy.git('tag', 'v1');
  copy.commit();
});

test('it refuses a changed tree, a missing changelog entry, failed checks and a stale build', () => {
  writeFiles(copy.folder, { 'notes.txt': '' });
  expectRefusal('notes.txt');
  rmSync(join(copy.folder, 'notes.txt'));
  copy.commit({ 'CHANGELOG.md': `## ${manifest.version}1\n` });
  expectRefusal(`CHANGELOG.md has no "## ${manifest.version}"`);
  copy.commit({ 'CHANGELOG.md': readFileSync('CHANGELOG.md', 'utf8'), ...checks(1) });
  expectRefusal('".ci/run --all" failed');
  copy.commit({ 'dist/cli.js': '', ...checks(0) });
  expectRefusal('dist/cli.js');
  copy.commit();
});

test('it packs, tags and moves v1, pushes nothing, and never tags a version twice', () => {
  const origin = tempFolder();
  copy.git('init', '--quiet', '--bare', origin);
  copy.git('remote', 'add', 'origin', origin);
  expect(release().status).toBe(0);
  expect(copy.git('tag', '--points-at', 'HEAD').split('\n').sort()).toEqual([tag, 'v1'].sort());
  expect(copy.git('ls-remote', 'origin')).toBe('');
  const archive = join(copy.folder, `${manifest.name}-${manifest.version}.tgz`);
  expect(execFileSync('tar', ['-tzf', archive], { encoding: 'utf8' }).split('\n')).toEqual(
    expect.arrayContaining(['package/action.yml', 'package/gitlab-ci-template.yml', 'package/dist/cli.js']),
  );
  expect(release().stderr).toContain(`The tag ${tag} exists`);
});
