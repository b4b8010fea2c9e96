// Accepting a fail by ticking its box. The targets are APIs, for speed.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folderOf, json, reads, spec } from '../../support/api.ts';
import { serve } from '../../support/app.ts';
import { editComment, FIRST, FORBIDDEN, HEAD, pullRequest } from '../../support/github.mjs';
import { checkedGitHub } from '../../support/github-checked.ts';
import { events, runAction } from './runner.ts';
import { stagesIn } from './stages.ts';

const permissions = { alice: 'write', bob: 'admin', forker: 'write' };
const serveApi = () =>
  serve({ '/openapi.json': json(spec(reads('/pets', '/vets'))), '/pets': json({}, 500), '/vets': json({}, 500) });
const tick = (comment, login) => editComment(comment, comment.body.replace('- [ ]', '- [x]'), { login });
const untick = (comment, login) => editComment(comment, comment.body.replace('- [x]', '- [ ]'), { login });

async function failedRun(pull = pullRequest()) {
  const [github, app] = [await checkedGitHub({ pulls: [pull], permissions }), await serveApi()];
  const cwd = folderOf({});
  const inputs = { openapi: `${app.url}openapi.json`, strict: 'true', name: 'Pets', junit: 'junit.xml' };
  const crawl = (run, attempt = 1) =>
    runAction(github, events.pull(github.pulls[0]), inputs, {
      cwd,
      env: { GITHUB_RUN_ID: `${run}`, GITHUB_RUN_ATTEMPT: `${attempt}` },
    });
  expect((await crawl(500)).exitCode).toBe(1);
  const [comment] = github.comments;
  const accept = (edited = comment) => runAction(github, events.edited(edited), {}, { env: { GITHUB_JOB: 'accept' } });
  return { github, app, cwd, comment, crawl, accept, check: () => github.checks.at(-1) };
}

test('ticks turn the check and the re-run job green with no crawl, hold for a later push, and can be revoked', async () => {
  const { github, app, cwd, comment, crawl, accept, check } = await failedRun(pullRequest({ sha: FIRST }));
  const requests = app.received.length;
  tick(comment, 'alice');
  tick(comment, 'bob');
  const accepted = await accept();
  expect([accepted.exitCode, accepted.commands('warning'), github.reruns]).toEqual([0, [], [500]]);
  expect(github.checks).toMatchObject([{ name: 'Comber (Pets)', head_sha: FIRST, conclusion: 'success' }]);
  expect(comment.body).toMatch(/accepted by `alice`.*\n.*accepted by `bob`/);

  const rerun = await crawl(500, 2);
  expect(rerun.outputs).toMatchObject({ 'exit-code': '0', 'new-fails': '0' });
  expect(app.received).toHaveLength(requests);
  const { findings } = JSON.parse(readFileSync(rerun.outputs['result-path'], 'utf8'));
  expect(findings.map(({ ignored }) => ignored?.reason)).toEqual(['Accepted by alice', 'Accepted by bob']);
  expect(readFileSync(join(cwd, 'junit.xml'), 'utf8')).not.toContain('<failure');

  github.pulls[0] = pullRequest();
  expect((await crawl(501)).exitCode).toBe(0);
  expect(check()).toMatchObject({ head_sha: HEAD, conclusion: 'success' });

  untick(comment, 'bob');
  await accept();
  expect([check().conclusion, github.reruns]).toEqual(['failure', [500]]);
  expect(comment.body.match(/^- \[.\]/gm)).toEqual(['- [ ]', '- [x]']);
});

test("a reader, a fork's author and a copy of the comment accept nothing, even when a writer edits last", async () => {
  const pull = { ...pullRequest({ repo: { id: 2 } }), user: { login: 'forker' } };
  const { github, app, comment, crawl, accept, check } = await failedRun(pull);
  const copy = { id: 1, node_id: 'IC_1', user: { login: 'alice' }, body: comment.body.replaceAll('- [ ]', '- [x]') };
  github.comments.unshift(copy);
  expect((await accept(copy)).commands('notice')).toEqual([expect.stringContaining('nothing to accept')]);

  editComment(comment, comment.body.replace(/- \[ \] (`\w+`)/, '- [x] $1 accepted by `alice`'), { login: 'reader' });
  tick(comment, 'forker');
  editComment(comment, `${comment.body}\nLooks fine`, { login: 'alice' });
  await accept();
  expect([check().conclusion, github.reruns]).toEqual(['failure', []]);
  expect(comment.body).toMatch(/`reader` cannot accept.*`forker` cannot accept/s);
  expect(comment.body).not.toContain('[x]');

  const requests = app.received.length;
  expect((await crawl(500, 2)).exitCode).toBe(1);
  expect(app.received.length).toBeGreaterThan(requests);
});

test('ticks that cannot be verified or applied stay in the comment, and a re-run applies them', async () => {
  const { github, comment, crawl, accept } = await failedRun();
  const { body } = tick(tick(comment, 'alice'), 'alice');
  github.artifacts[0].expired = true;
  expect(await accept()).toMatchObject({ exitCode: 2, log: expect.stringContaining('no longer has the result') });

  github.intercept = ({ path }) => (path.endsWith('/permission') ? FORBIDDEN : undefined);
  expect(await crawl(500, 2)).toMatchObject({ exitCode: 1, summary: expect.stringContaining('no fail is accepted') });
  expect(comment.body).toBe(body);
  github.intercept = undefined;
  expect((await crawl(500, 3)).exitCode).toBe(0);
});

test("in a matrix, a tick accepts one target's fail, and only strict targets gate", async () => {
  const [github, app] = [await checkedGitHub({ pulls: [pullRequest()], permissions }), await serveApi()];
  const api = { openapi: 'openapi.json', apiBase: app.url };
  const config = { profiles: { gated: { ...api, strict: true }, told: api } };
  const cwd = folderOf({ 'comber.config.json': config, 'openapi.json': spec(reads('/pets')) });
  const run = stagesIn(cwd, github, events.pull());
  await run.plan();
  await Promise.all([run.crawl(0), run.crawl(1)]);
  expect((await run.merge()).exitCode).toBe(1);
  const [comment] = github.comments;
  editComment(comment, comment.body.replace(/- \[ \](.*`gated: )/, '- [x]$1'), { login: 'alice' });
  await runAction(github, events.edited(comment));
  expect([github.checks.at(-1).conclusion, github.reruns]).toEqual(['neutral', [900]]);
  expect((await run.merge('success', 2)).outputs).toMatchObject({ 'exit-code': '0', 'new-fails': '1' });
});
