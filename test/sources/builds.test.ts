import { readFileSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { events, runAction } from '../ci/github/runner.ts';
import { page, runWithResult, tempFolder } from '../support/app.ts';
import { checkedGitHub } from '../support/github-checked.ts';
import { writeFiles } from '../support/repository.ts';
import { BUG_LINE, BUGGY_CART, CART, cart, shop } from '../support/shop.ts';

const AT_THE_BUG = [{ kind: 'uncaught-exception', status: 'new', source: { path: CART, line: BUG_LINE } }];

test('Vite and React: the bug of a commit lands on its line, and the comment says when it is fixed', async () => {
  const { app, folder, commit, vite } = await shop();
  const comment = join(tempFolder(), 'comment.md');
  async function deploy(source, baseline = undefined) {
    commit({ [CART]: source });
    await vite();
    const flags = baseline ? ['--baseline', join(baseline.out, 'result.json')] : [];
    return runWithResult([app.url, '--strict', '--pr-comment', comment, ...flags], { cwd: folder });
  }
  const sound = await deploy(cart());
  expect(sound.problems).toEqual([]);

  const broken = await deploy(BUGGY_CART, sound);
  expect(broken).toMatchObject({ exitCode: 1, problems: AT_THE_BUG });
  expect(readFileSync(comment, 'utf8')).toContain(`${CART}:${BUG_LINE}`);

  const fixed = await deploy(cart('item.offer?.price ?? item.price'), broken);
  expect(fixed).toMatchObject({ exitCode: 0, problems: [], result: { baselineOnly: [{ status: 'fixed' }] } });
  expect(readFileSync(comment, 'utf8')).toMatch(/fixed 1 finding.*Fixed \(1\)/s);
});

test('maps that the deploy does not serve come from a folder, and without them the finding has no line', async () => {
  const { app, folder, dist, commit, vite } = await shop();
  commit({ [CART]: BUGGY_CART });
  await vite('hidden');
  const map = `${/assets\/.*?\.js/.exec(readFileSync(join(dist, 'index.html'), 'utf8'))[0]}.map`;
  const maps = writeFiles(tempFolder(), { [map]: '' });
  renameSync(join(dist, map), join(maps, map));
  const cwd = join(folder, 'apps/shop');
  expect((await runWithResult([app.url], { cwd })).problems).toMatchObject([{ source: null }]);
  expect((await runWithResult([app.url, '--source-maps', maps], { cwd })).problems).toMatchObject(AT_THE_BUG);
});

test('webpack: an error that a library throws lands on the line that called it', async () => {
  const { app, folder, dist, commit, node } = await shop();
  const path = 'apps/shop/src/index.js';
  commit({
    [path]: `import { Children } from 'react';\n\ndocument.querySelector('button').onclick = () => {\n  document.title = Children.only([]);\n};\n`,
  });
  await node(
    '-e',
    `require('webpack')({ mode: 'production', devtool: 'source-map' }, (error) => { if (error) throw error })`,
    '--input-type=commonjs',
  );
  writeFiles(dist, { 'index.html': page('<button>Show</button><script src="/main.js"></script>') });
  const { problems, result } = await runWithResult([app.url, '--changed-since', 'HEAD~1'], { cwd: folder });
  expect(problems).toMatchObject([{ source: { path, line: 4 } }]);
  expect(result.changedCode.files).toMatchObject([{ path, run: [3, 4], notRun: [] }]);
});

test("the GitHub Action's annotation lands on the line of the bug, and its comment then says fixed", async () => {
  const [github, { app, folder, commit, vite }] = await Promise.all([checkedGitHub(), shop()]);
  const act = (event) => runAction(github, event, { url: app.url }, { cwd: folder });
  commit({ [CART]: BUGGY_CART });
  await vite();
  await act(events.pull());
  expect(github.checks[0].annotations).toMatchObject([{ path: CART, start_line: BUG_LINE, end_line: BUG_LINE }]);

  await act(events.push());
  commit({ [CART]: cart() });
  await vite();
  await act(events.pull());
  expect(github.comments).toMatchObject([{ body: expect.stringContaining('fixed 1 finding') }]);
});
