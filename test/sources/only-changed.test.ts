import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { buildSync } from 'esbuild';
import fc from 'fast-check';
import { beforeAll, describe, expect, test } from 'vitest';
import { parseDiff } from '../../src/sources/diff.ts';
import { combineRanges } from '../../src/sources/files-run.ts';
import { runWithResult, serve } from '../support/app.ts';
import { repository, writeFiles } from '../support/repository.ts';

test('combined ranges hold the offsets that the rule keeps', () => {
  const edges = fc.uniqueArray(fc.nat(20)).map((all) => all.sort((a, b) => a - b).slice(all.length % 2));
  const holds = (list, offset) => list.filter((edge) => edge <= offset).length % 2 === 1;
  const rules = [(a, b) => a || b, (a, b) => a && b, (a, b) => a && !b];
  const property = fc.property(edges, edges, fc.constantFrom(...rules), (a, b, rule) => {
    for (let at = 0; at < 22; at++) expect(holds(combineRanges(a, b, rule), at)).toBe(rule(holds(a, at), holds(b, at)));
  });
  fc.assert(property, { seed: 3, numRuns: 200 });
});

test('a change has the files that it deletes, renames or only shortens', () => {
  const { paths, shortened } = parseDiff(
    [
      'diff --git a/logo.png b/logo.png\nBinary files a/logo.png and b/logo.png differ',
      'diff --git a/old.js b/new.js\nsimilarity index 100%\nrename from old.js\nrename to new.js',
      'diff --git a/gone.js b/gone.js\n--- a/gone.js\n+++ /dev/null\n@@ -1 +0,0 @@\n-run();',
      'diff --git a/off.js b/off.js\n--- a/off.js\n+++ b/off.js\n@@ -1 +1 @@\n-run();\n+// run();',
      'diff --git a/a.js b/a.js\n--- a/a.js\n+++ b/a.js\n@@ -1,3 +1,2 @@\n-// Runs.\n go();\n-run();\n+walk();\n',
    ].join('\n'),
  );
  expect(paths).toEqual(['logo.png', 'new.js', 'old.js', 'gone.js', 'off.js', 'a.js']);
  expect(shortened).toEqual(paths.slice(0, -1));
});

describe('an app in one bundle', () => {
  const view = (name, { html = '', top = '', click = `ping('${name}');` } = {}) => `export const title = document.title;
${top}
export const draw = (main) => {
  main.innerHTML = '<button>Use ${name}</button>${html}';
  main.querySelector('button').onclick = () => {
    ${click}
  };
};
`;
  const menu = '<details><summary>More</summary><a href="/pears">Pears</a></details>';
  const FILES = {
    '.gitignore': 'dist',
    'src/main.js': `${['home', 'apples', 'fruit', 'pears', 'nuts'].map((name) => `import * as ${name} from './${name}.js';`).join('\n')}
({ '': home, apples, fruit, pears, nuts })[location.pathname.slice(1)].draw(document.querySelector('main'));`,
    'src/home.js': view('home', {
      html: '<a href="/apples">Apples</a> <a href="/nuts">Nuts</a> <a href="/fruit">Fruit</a>',
    }),
    'src/apples.js': view('apples', { click: "throw new Error('An old fault');" }),
    'src/nuts.js': view('nuts'),
    'src/fruit.js': view('fruit', { html: menu }),
    'src/pears.js': view('pears'),
    'server/src/nuts.js': 'export const price = 1;\n',
  };
  const repo = repository(FILES);
  let baseline = { out: '' };

  function deploy(changes) {
    repo.git('reset', '--hard', '--quiet');
    rmSync(join(repo.folder, 'src/helper.js'), { force: true });
    writeFiles(repo.folder, changes);
    repo.git('add', '--all');
    const build = { bundle: true, minify: true, sourcemap: true, write: false, outdir: 'dist' };
    const [map, script] = buildSync({ ...build, entryPoints: ['src/main.js'], absWorkingDir: repo.folder }).outputFiles;
    return serve({
      '/main.js': { headers: { 'content-type': 'text/javascript' }, body: script.text },
      '/main.js.map': { body: map.text },
      '*': '<main></main><script src="/main.js"></script>',
    });
  }

  async function crawlWith(changes, ...flags) {
    const app = await deploy(changes);
    return { app, ...(await runWithResult([app.url, '--strict', ...flags], { cwd: repo.folder })) };
  }
  const changed = (changes, ...flags) =>
    crawlWith(changes, '--baseline', baseline.out, '--changed-since', 'HEAD', ...flags);

  beforeAll(async () => {
    baseline = await crawlWith({});
  });

  test('only the changed page and the way to it are tested, and the rest is in the ledger', async () => {
    const helper = "export function peel() {\n  throw new Error('No peeler');\n}\n";
    const pears = `import { peel } from './helper.js';\n${view('pears', { click: 'peel();' })}`;
    const { app, result, entry, exitCode, stderr } = await changed(
      { 'src/pears.js': pears, 'src/helper.js': helper },
      '--only-changed',
    );
    expect(result.changedCode.whyAll).toBeUndefined();
    expect(exitCode).toBe(1);
    expect(stderr).toMatch(/Confirmed fail \(.*No peeler/);
    expect(app.requests()).not.toContain('GET /apples');
    expect(app.pings()).not.toContain('home');
    expect(['Use home', 'Use apples', 'Use nuts'].map((name) => entry(name).reason)).toEqual(
      Array(3).fill('unaffected'),
    );
    expect(result.exhaustive).toBe(false);
    expect(result.baselineOnly).toMatchObject([{ status: 'not-rechecked' }]);
  });

  test('a harmless change passes, with no claim about the rest', async () => {
    const nuts = view('nuts', { click: "ping('nuts'); // Counted." });
    const { app, stdout, result } = await changed({ 'src/nuts.js': nuts }, '--only-changed');
    expect(app.pings()).toEqual(['nuts']);
    expect(result.changes).toEqual([]);
    expect(stdout).toMatch(/^Passed/m);
    expect(stdout).toMatch(/unaffected/);
  });

  test.each([
    ['a file that no map names', { 'README.md': 'Fruit\n' }, 'no source map names README.md'],
    [
      "a server's file with the name of a page's",
      { 'server/src/nuts.js': 'export const price = 2;\n' },
      'holds server/src/nuts.js',
    ],
    ['top-level code', { 'src/nuts.js': view('nuts', { top: 'window.mode = 2;' }) }, 'line 2 of src/nuts.js runs'],
  ])('every page is tested after a change to %s', async (_, changes, why) => {
    const { app, result } = await changed(changes, '--only-changed');
    expect(result.changedCode.whyAll).toContain(why);
    expect(app.pings()).toEqual(['fruit', 'home', 'nuts', 'pears']);
  });

  test('shards leave out the same pages, and their merge joins the lines', async () => {
    const app = await deploy({ 'src/pears.js': view('pears', { click: "ping('pears') ;" }) });
    const flags = ['--baseline', baseline.out, '--changed-since', 'HEAD', '--only-changed'];
    const shards = await Promise.all(
      ['1/2', '2/2'].map((shard) => runWithResult([app.url, ...flags, '--shard', shard], { cwd: repo.folder })),
    );
    const { result, stdout } = await runWithResult([
      'merge',
      ...shards.map(({ out }) => out),
      '--baseline',
      baseline.out,
    ]);
    expect(result.changedCode.files).toMatchObject([{ path: 'src/pears.js', run: [6], notRun: [] }]);
    expect(result.records[0].sourceFiles.named).toContain('src/pears.js');
    expect(app.requests()).not.toContain('GET /nuts');
    expect(stdout).toMatch(/^Passed/m);
  });

  test('a whole run takes the affected page first, and does not announce an old fail', async () => {
    const { app, stderr } = await changed(
      { 'src/pears.js': view('pears', { click: "ping('pears') ;" }) },
      '--concurrency',
      '1',
    );
    const pages = app.requests().filter((request) => /^GET \/(?:apples|nuts|fruit|pears)$/.test(request));
    expect([...new Set(pages)]).toEqual(['GET /fruit', 'GET /pears', 'GET /apples', 'GET /nuts']);
    expect(stderr).not.toContain('Confirmed');
  });
});
