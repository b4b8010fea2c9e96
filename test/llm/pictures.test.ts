import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PNG } from 'pngjs';
import { expect, test } from 'vitest';
import { events, runAction } from '../ci/github/runner.ts';
import { comber, crawl, runWithResult, serve, tempFolder } from '../support/app.ts';
import { pullRequest } from '../support/github.mjs';
import { checkedGitHub } from '../support/github-checked.ts';
import { gitlab } from '../support/gitlab.ts';
import { claudeWith } from './support.ts';

const box = (colour) => `<div style="width: 320px; height: 320px; background: ${colour}"></div>`;

const VISUAL = `
<label>Photo <input type="file" accept="image/*"></label>
<p draggable="true" ondragstart="event.dataTransfer.setData('text', 'card')">Card</p>
<p ondragover="event.preventDefault()" ondrop="this.textContent = 'Landed'">Done</p>
<div style="height: 2000px"></div>
<canvas id="chart"></canvas>
<script>Object.assign(chart.getContext('2d'), { fillStyle: '#00ff00' }).fillRect(0, 0, 300, 150)</script>`;

test('Claude sees a canvas, a chosen file and a drag, but only with --screenshots', async () => {
  const claude = await claudeWith();
  await crawl(VISUAL, ['--llm'], { env: claude.env });
  expect(claude.calls.flatMap(({ images }) => images)).toEqual([]);

  const { result, exitCode, stdout } = await crawl(VISUAL, ['--llm', '--screenshots', '--strict'], { env: claude.env });
  expect(result.pictures.map(({ shows }) => shows).sort()).toEqual(['canvas', 'drag', 'upload']);
  expect([exitCode, claude.about('comments').length]).toEqual([0, 1]);
  const [{ lines, images }] = claude.about('comments');
  const canvas = PNG.sync.read(images[lines.findIndex((line) => line.includes('canvas:'))]);
  expect(canvas.data.includes(Buffer.from([0, 255, 0, 255, 0, 255, 0, 255]))).toBe(true);
  expect(stdout).toMatch(/A canvas: .*Claude's note: The handler/);
});

test('changed pixels are shown without Claude, explained with it, kept by a merge, and never gate', async () => {
  const claude = await claudeWith({ comments: () => [{ picture: 0, text: 'The box turned blue.' }] });
  const site = (colour) => ({ '/': `<a href="/same">Same</a>${box(colour)}`, '/same': box('green') });
  const base = await crawl(site('red'), ['--screenshots']);
  const flags = ['--screenshots', '--strict', '--baseline', join(base.out, 'result.json')];

  const part = await crawl(site('blue'), [...flags, '--llm', '--part', 'web'], { env: claude.env });
  expect(claude.about('comments').map(({ images }) => images.length)).toEqual([2]);
  const merged = await runWithResult(['merge', part.out, '--strict']);
  expect(merged.exitCode).toBe(0);
  expect(merged.result.pictures).toMatchObject([{ note: 'The box turned blue.', change: { percent: 10 } }]);
  expect(PNG.sync.read(readFileSync(join(merged.out, merged.result.pictures[0].change.diff))).width).toBe(1280);

  // The run writes over the very screenshots that it is compared with.
  const app = await serve(site('blue'));
  const { exitCode, stdout } = await comber(['check', app.url, ...flags, '--out', base.out]);
  expect(exitCode).toBe(0);
  expect(stdout.match(/\S+ of pixels differ.*/g)).toEqual([`10% of pixels differ from the baseline: ${app.url}`]);
});

test('a state that was reached by other steps is not compared', async () => {
  const panel = (colour) =>
    `<button onclick="more.hidden = false">Open</button><div id="more" hidden><button>Inner</button>${box(colour)}</div>`;
  const base = await crawl(panel('red'), ['--screenshots']);
  // With records, the run would take the baseline's steps.
  writeFileSync(join(base.out, 'result.json'), JSON.stringify({ ...base.result, records: undefined }));
  const flags = ['--screenshots', '--baseline', join(base.out, 'result.json')];
  const changed = async (page) =>
    (await crawl(page, flags)).result.pictures.map(({ control }) => control?.name ?? 'page');
  expect(await changed(panel('blue'))).toEqual(['Open']);
  expect(await changed(`<button>First</button>${panel('blue')}`)).toEqual(['page']);
});

test("the action's baseline carries its screenshots", async () => {
  const [github, main, change] = await Promise.all([
    checkedGitHub({ pulls: [pullRequest()] }),
    serve({ '/': box('red') }),
    serve({ '/': box('blue') }),
  ]);
  await runAction(github, events.push(), { url: main.url, screenshots: 'true' });
  await runAction(github, events.pull(), { url: change.url, screenshots: 'true' });
  expect(github.comments[0].body).toContain('10% of pixels differ');
});

test("GitLab's job fetches the baseline's screenshots", async () => {
  const [server, base, change] = await Promise.all([
    gitlab(),
    crawl(box('red'), ['--screenshots']),
    serve({ '/': box('blue') }),
  ]);
  const files = ['result.json', 'state-1.png'].map((file) => [
    `comber-report/${file}`,
    readFileSync(join(base.out, file)),
  ]);
  server.pipelines.push({ files: Object.fromEntries(files) });
  const cwd = tempFolder();
  const job = { CI_JOB_NAME: 'comber', CI_PROJECT_DIR: cwd, CI_COMMIT_SHA: 'c'.repeat(40), ...server.onMergeRequest };
  const env = { ...job, COMBER_INPUT_URL: change.url, COMBER_INPUT_SCREENSHOTS: 'true' };
  expect((await comber(['gitlab'], { cwd, env })).stdout).toContain('10% of pixels differ');
});
