import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { rangesThatRan } from '../../src/browser/code-coverage.ts';
import { joinChangedCode } from '../../src/model/changed-code.ts';
import { parseDiff } from '../../src/sources/diff.ts';
import { events, runAction } from '../ci/github/runner.ts';
import { comber, page, runWithResult, serve, tempFolder } from '../support/app.ts';
import { checkedGitHub } from '../support/github-checked.ts';
import { gitlab, TOKEN } from '../support/gitlab.ts';
import { repository } from '../support/repository.ts';
import { CART, cart, shop } from '../support/shop.ts';

test('an offset ran if the innermost range around it did', () => {
  const range = fc.record({ start: fc.nat(20), length: fc.nat(20), count: fc.nat(1) });
  const property = fc.property(fc.array(range), (drawn) => {
    const ranges = [];
    for (const { start, length, count } of drawn) {
      const end = start + length + 1;
      const crosses = ({ startOffset: a, endOffset: b }) =>
        (a < start && start < b && b < end) || (start < a && a < end && end < b) || (a === start && b === end);
      if (!ranges.some(crosses)) ranges.push({ startOffset: start, endOffset: end, count });
    }
    let sum = 0;
    const edges = rangesThatRan([{ ranges }]).map((distance) => {
      sum += distance;
      return sum;
    });
    for (let offset = 0; offset < 45; offset++) {
      const [innermost] = ranges
        .filter(({ startOffset, endOffset }) => startOffset <= offset && offset < endOffset)
        .sort((a, b) => a.endOffset - a.startOffset - (b.endOffset - b.startOffset));
      expect(edges.filter((edge) => edge <= offset).length % 2).toBe(innermost?.count ?? 0);
    }
  });
  fc.assert(property, { seed: 19, numRuns: 200 });
});

test.each([
  ['--- a/a.js\n+++ b/a.js\n@@ -1,2 +1,2 @@\n same\n-old\n+new\n\\ No newline at end of file\n', 'a.js'],
  ['--- a/a.js\r\n+++ b/a.js\r\n@@ -1,0 +2 @@\r\n+new\r\n', 'a.js'],
  [
    'diff --git a/x b/y\nsimilarity index 100%\nrename from x\nrename to y\ndiff --git a/a b.js b/a b.js\n--- a/a b.js\t\n+++ b/a b.js\t\n@@ -2 +2 @@\n-old\n+new\n',
    'a b.js',
  ],
])('reads the diff %j', (text, path) => {
  expect(parseDiff(text).lines).toEqual(new Map([[path, new Map([[2, 'new']])]]));
});

test('a line ran if any shard ran it, and a file is measured if any loaded it', () => {
  const file = (run, notRun) => ({ path: 'a.js', run, notRun, lines: [] });
  const parts = [
    { files: [file([1], [2, 3])], notMeasured: ['b.js'] },
    { files: [file([2], [1, 3])], notMeasured: ['b.js'] },
    { files: [], notMeasured: ['a.js', 'b.js'], note: 'no maps' },
  ];
  expect(joinChangedCode(parts)).toEqual({ files: [file([1, 2], [3])], notMeasured: ['b.js'] });
});

test('Vite and React: the comment says which changed lines ran, and a dead button gets its line', async () => {
  const { app, folder, commit, vite } = await shop();
  await vite();
  const baseline = await runWithResult([app.url], { cwd: folder });
  const guard = `  // Nobody buys this much.\n  if (lines.length > 99) {\n    document.title = 'Too many';\n  }\n  if (lines.length) return 0;\n  let total`;
  commit({ [CART]: cart().replace('  let total', guard), 'server/cart.py': 'RATE = 2\n' });
  await vite();
  const [comment, lcov] = ['comment.md', 'lcov.info'].map((name) => join(tempFolder(), name));
  const flags = ['--changed-since', 'HEAD~1', '--baseline', baseline.out, '--pr-comment', comment, '--lcov', lcov];
  const { result, problems } = await runWithResult([app.url, ...flags], { cwd: join(folder, 'apps/shop') });
  expect(result.changedCode).toMatchObject({
    files: [{ path: CART, run: [7, 10], notRun: [8] }],
    notMeasured: ['server/cart.py'],
  });
  expect(problems).toMatchObject([{ kind: 'dead-control', source: { path: CART, line: 10 } }]);
  expect(readFileSync(comment, 'utf8')).toMatch(/ran 2 of 3 changed lines.*Cart\.jsx:8`.*Not measured.*cart\.py/s);
  expect(readFileSync(lcov, 'utf8')).toBe(`TN:\nSF:${CART}\nDA:7,1\nDA:8,0\nDA:10,1\nLF:3\nLH:2\nend_of_record\n`);
  expect(JSON.stringify(result.records)).not.toContain('"ran"');
});

describe('a script that is served as it is', () => {
  const LINES = [
    "document.querySelector('button').onclick = () => {",
    "  document.title = 'Fed';",
    '};',
    'function unused() {',
    '  alert(1);',
    '}',
  ];
  const patch = `@@ -0,0 +1,6 @@\n${LINES.map((line) => `+${line}`).join('\n')}`;
  const preview = (lines = LINES) =>
    serve({
      '/': page('<button>Feed</button><script src="/app.js"></script>'),
      '/app.js': { headers: { 'content-type': 'text/javascript' }, body: lines.join('\n') },
    });

  test("gets its diff from GitHub's API where the checkout has no history", async () => {
    const [github, app] = await Promise.all([
      checkedGitHub({ pullFiles: [{ filename: 'public/app.js', patch }, { filename: 'logo.png' }] }),
      preview(),
    ]);
    await runAction(github, events.pull(), { url: app.url });
    expect(github.comments[0].body).toMatch(/ran 2 of 4 changed lines.*public\/app\.js:4-5/s);
  });

  test("gets its diff from GitLab's API", async () => {
    const [server, app, cwd] = [await gitlab(), await preview(), tempFolder()];
    server.diffs = [{ new_path: 'public/app.js', diff: `${patch}\n` }];
    const env = {
      CI_JOB_NAME: 'comber',
      CI_PROJECT_DIR: cwd,
      CI_COMMIT_SHA: 'c'.repeat(40),
      COMBER_GITLAB_TOKEN: TOKEN,
      COMBER_INPUT_URL: app.url,
    };
    await comber(['gitlab'], { cwd, env: { ...server.onMergeRequest, ...env } });
    expect(server.notes[0].body).toContain('ran 2 of 4 changed lines');
  });

  test('is not measured where the deploy has another version, and the run says how to give maps', async () => {
    const { folder, commit } = repository();
    commit({ 'app.js': LINES.join('\n') });
    const app = await preview(['// Built long ago.', ...LINES]);
    const { exitCode, result } = await runWithResult([app.url, '--changed-since', 'HEAD~1'], { cwd: folder });
    expect([exitCode, result.changedCode]).toEqual([
      0,
      { files: [], notMeasured: ['app.js'], note: expect.stringContaining('--source-maps') },
    ]);
  });
});
