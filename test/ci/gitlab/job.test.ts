import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { comber, page, serve, tempFolder } from '../../support/app.ts';
import { BOT, gitlab, NEW_BUG, OLD_BUG, TOKEN } from '../../support/gitlab.ts';
import { writeFiles } from '../../support/repository.ts';

const RESULT = 'comber-report/result.json';
const STRICT = { COMBER_INPUT_STRICT: 'true' };
const WITH_TOKEN = { COMBER_GITLAB_TOKEN: TOKEN };

async function job(app, variables, files = {}) {
  const cwd = writeFiles(tempFolder(), files);
  const env = { CI_JOB_NAME: 'comber', CI_PROJECT_DIR: cwd, CI_COMMIT_SHA: 'c'.repeat(40), ...variables };
  const run = await comber(['gitlab'], { cwd, env: { COMBER_INPUT_URL: app?.url, ...env } });
  const read = (path) => readFileSync(join(cwd, path), 'utf8');
  return { ...run, cwd, read, result: existsSync(join(cwd, RESULT)) ? JSON.parse(read(RESULT)) : undefined };
}

let old = null;
let broken = null;
let main = null;
/** A pipeline that left the default branch's result, as if of another commit. */
const stored = (commit, pipeline = {}, changes = {}) => ({
  files: { [RESULT]: JSON.stringify({ ...main.result, commit, ...changes }) },
  ...pipeline,
});
beforeAll(async () => {
  old = await serve({ '/': OLD_BUG });
  broken = await serve({ '/': OLD_BUG + NEW_BUG });
  main = await job(old, { ...(await gitlab()).onMain, ...STRICT });
});

test('the templates are fresh; if not, run scripts/generate-gitlab-template.mjs', () => {
  const folder = tempFolder();
  execFileSync(process.execPath, ['scripts/generate-gitlab-template.mjs', folder]);
  for (const file of ['gitlab-ci-template.yml', 'gitlab-ci-matrix.yml']) {
    const template = readFileSync(file, 'utf8');
    expect(template).toBe(readFileSync(join(folder, file), 'utf8'));
    expect(template.slice(template.indexOf('  script:'), template.indexOf('  artifacts:'))).not.toContain('$[[');
  }
});

test('outside GitLab, and for a bad input, it names the cause', async () => {
  const outside = await comber(['gitlab'], { env: { CI_API_V4_URL: '' } });
  expect(outside).toMatchObject({ exitCode: 2, stderr: expect.stringContaining('CI_API_V4_URL is not set') });
  const bad = await job(old, { ...(await gitlab()).onMain, COMBER_INPUT_MAX_MS: 'soon' });
  expect(bad).toMatchObject({ exitCode: 2, stderr: expect.stringMatching(/"max-ms".*"soon"/) });
});

test('a strict failure on the default branch has the exit code that the template allows', () => {
  expect([main.exitCode, main.result.exitCode]).toEqual([3, 1]);
  expect(main.stderr).toContain('no baseline on main yet');
});

test('it waits for the environment, and a preview that never answers fails even the default branch', async () => {
  const server = await gitlab();
  let asked = 0;
  const late = await serve({ '/': () => (asked++ < 2 ? { status: 503 } : 'Ready') });
  const waited = await job(undefined, { ...server.onMain, CI_ENVIRONMENT_URL: late.url });
  expect(waited).toMatchObject({ exitCode: 0, stderr: expect.stringContaining('Waiting for the preview (HTTP 503)') });
  late.server.close().closeAllConnections();
  expect((await job(late, { ...server.onMain, COMBER_INPUT_WAIT_SECONDS: '0' })).exitCode).toBe(2);
});

describe('the note', () => {
  test('is one, on any page, beside copies of it and the notes of other targets', async () => {
    const server = await gitlab();
    server.pipelines.push(stored('aaaaaaa'));
    for (let id = 1; id <= 120; id++) server.notes.push({ id, author: { id: 1 }, body: 'Looks good' });
    const variables = { ...server.onMergeRequest, ...WITH_TOKEN, ...STRICT };
    const first = await job(broken, variables, { 'index.html': page(OLD_BUG + NEW_BUG) });
    const note = server.notes[120];
    expect(first.exitCode).toBe(1);
    expect(note.body).toMatch(
      /1 new fail.*aaaaaaa.*jobs\/900\/artifacts\/file\/comber-report\/report\.html.*new fault/s,
    );
    expect(note.body).not.toMatch(/^\s*\/merge/m);
    expect(first.read('comber-report/junit.xml')).toContain('new fault');
    expect(JSON.parse(first.read('comber-report/code-quality.json'))).toContainEqual(
      expect.objectContaining({ location: { path: 'index.html', lines: { begin: 1 } } }),
    );
    expect(note.body).toContain(`/gitlab/team/shop/-/blob/${'c'.repeat(40)}/index.html#L1`);

    const copy = note.body;
    server.notes[0].body = copy;
    await job(broken, { ...variables, CI_JOB_NAME: 'comber-admin' });
    expect((await job(old, variables)).exitCode).toBe(0);
    expect(
      server.notes.filter(({ author }) => author.id === BOT).map(({ body }) => body.includes('new fault')),
    ).toEqual([false, true]);
    expect(server.notes[0].body).toBe(copy);

    const late = await job(broken, { ...variables, CI_PIPELINE_ID: '99' });
    expect(late.stderr).toContain('a newer pipeline wrote it');
    expect(note.body).toContain('Nothing new broke in what was tested');
  });

  test.each([
    ['a wrong input', { COMBER_INPUT_MAX_MS: 'soon' }, {}],
    ['a wrong config', {}, { 'comber.config.json': '{' }],
    ['no browser', { COMBER_INPUT_BROWSER: 'nowhere' }, {}],
    ['a plan that failed', { COMBER_STEP: 'plan' }, { 'comber.config.json': '{' }],
  ])('says that there is no verdict after %s, as the artifacts do', async (_, variables, files) => {
    const server = await gitlab();
    const run = await job(old, { ...server.onMergeRequest, ...WITH_TOKEN, ...variables }, files);
    expect([run.exitCode, run.result.exitCode]).toEqual([2, 2]);
    expect(server.notes).toMatchObject([{ body: expect.stringContaining('no verdict') }]);
    expect(run.read('comber-report/junit.xml')).toContain('errors="1"');
  });

  test('waits as long as a rate limit asks', async () => {
    const server = await gitlab();
    let opensAt = 0;
    server.intercept = (asked) => {
      if (!asked.startsWith('POST')) return undefined;
      opensAt ||= Date.now() + 900;
      return Date.now() < opensAt ? { status: 429, headers: { 'retry-after': '1' } } : undefined;
    };
    await job(old, { ...server.onMergeRequest, ...WITH_TOKEN });
    expect(server.notes).toHaveLength(1);
    expect(server.api.requests().filter((request) => request.startsWith('POST'))).toHaveLength(2);
  });

  test.each([
    [{ status: 403 }, /answered 403\. Set COMBER_GITLAB_TOKEN/],
    [{ status: 502 }, /answered 502/],
    [{ status: 429, headers: { 'retry-after': '3600' } }, /answered 429/],
  ])('is tried once and leaves the verdict alone after %j', async (answer, warning) => {
    const server = await gitlab();
    server.intercept = (asked) => (asked.startsWith('POST') ? answer : undefined);
    const run = await job(old, { ...server.onMergeRequest, ...WITH_TOKEN });
    expect(run).toMatchObject({ exitCode: 0, stderr: expect.stringMatching(warning) });
    expect(run.output).not.toContain(TOKEN);
    expect(server.api.requests().filter((request) => request.startsWith('POST'))).toHaveLength(1);
  });
});

describe('the baseline', () => {
  test('comes by the job token alone, which the CDN never sees', async () => {
    const server = await gitlab();
    server.pipelines.push(stored('aaaaaaa', { ref: 'release/1' }), stored('bbbbbbb'));
    const run = await job(old, {
      ...server.onMergeRequest,
      ...STRICT,
      CI_MERGE_REQUEST_TARGET_BRANCH_NAME: 'release/1',
    });
    expect(run).toMatchObject({ exitCode: 0, result: { baseline: { commit: 'aaaaaaa' } } });
    expect(run.stderr).toContain('a job token cannot write notes');
    expect(server.cdn.received.map(({ headers }) => headers['job-token'])).toEqual([undefined]);
  });

  test("is the newest that tested the app, of a failed pipeline too, and never a tag's or another job's", async () => {
    const server = await gitlab();
    server.pipelines.push(
      stored('aaaaaaa'),
      stored('bbbbbbb', { status: 'failed' }),
      stored('ccccccc', { status: 'failed' }, { exitCode: 2 }),
      stored('ddddddd', { tag: true }),
      stored('eeeeeee', { job: 'comber-admin' }),
      { files: {} },
    );
    const run = await job(old, { ...server.onMergeRequest, ...WITH_TOKEN });
    expect(run.result.baseline.commit).toBe('bbbbbbb');
    expect(server.cdn.received.map(({ headers }) => headers['private-token'])).toEqual([undefined, undefined]);
  });

  test("is the parent's for a pipeline in a fork, by the job token when the access token has lapsed", async () => {
    const server = await gitlab();
    server.pipelines.push(stored('aaaaaaa'), stored('bbbbbbb', { project: 2 }));
    const fork = { CI_PROJECT_ID: '2', CI_MERGE_REQUEST_SOURCE_PROJECT_ID: '2', COMBER_GITLAB_TOKEN: 'lapsed' };
    expect((await job(old, { ...server.onMergeRequest, ...fork })).result.baseline.commit).toBe('aaaaaaa');
  });

  test('when damaged, is exit 2 for a merge request, and is replaced by the default branch', async () => {
    const server = await gitlab();
    server.pipelines.push({ files: { [RESULT]: '{"formatVersion":' } });
    expect(await job(old, server.onMergeRequest)).toMatchObject({
      exitCode: 2,
      stderr: expect.stringContaining('baseline'),
    });
    expect(await job(old, server.onMain)).toMatchObject({ exitCode: 0, result: { baseline: { kind: 'missing' } } });
  });

  test('is left to the config where that names one', async () => {
    const server = await gitlab();
    const config = JSON.stringify({ url: old.url, baseline: RESULT.replace('comber-report/', '') });
    const files = { 'comber.config.json': config, 'result.json': stored('fffffff').files[RESULT] };
    expect((await job(undefined, server.onMergeRequest, files)).result.baseline.commit).toBe('fffffff');
    expect(server.api.requests()).toEqual([]);
  });
});

test("a fork's merge request in the parent project gets the target branch's config, and no credentials", async () => {
  const server = await gitlab();
  const sink = await serve({ '*': { body: '{}' } });
  const app = await serve({ '/': '<a href="/a">A</a><a href="/b">B</a>', '*': 'Page' });
  server.files['main:comber.config.json'] = JSON.stringify({
    exclude: ['/a'],
    storageState: 'auth.json',
    login: '/a',
    loginSteps: 'login.json',
    steps: 'steps.json',
  });
  const cookies = [{ name: 'session', value: 'secret-cookie', domain: '127.0.0.1' }];
  const run = await job(
    { url: app.url.replace('//', '//user:secret-login@') },
    {
      ...server.onMergeRequest,
      ...WITH_TOKEN,
      CI_MERGE_REQUEST_SOURCE_PROJECT_ID: '2',
      COMBER_HEADERS: 'X-Key: secret-header',
      VERCEL_AUTOMATION_BYPASS_SECRET: 'secret-bypass',
      COMBER_STORAGE_STATE: 'auth.json',
      COMBER_INPUT_SINK_URL: sink.url,
    },
    { 'comber.config.json': JSON.stringify({ exclude: ['/b'] }), 'auth.json': JSON.stringify({ cookies }) },
  );
  expect(run.exitCode).toBe(0);
  expect(app.requests()).toContain('GET /b');
  expect(app.requests()).not.toContain('GET /a');
  expect(JSON.stringify(app.received)).not.toMatch(/secret-|authorization/);
  expect(sink.requests()).toEqual([]);
  expect(server.notes[0].body).toContain('comes from a fork');
  expect(readdirSync(run.cwd).sort()).toEqual(['auth.json', 'comber-report', 'comber.config.json']);
});

test('a blank URL gets advice for the GitLab template', async () => {
  expect(await job({ url: '' }, (await gitlab()).onMain)).toMatchObject({
    exitCode: 2,
    stderr: expect.stringContaining('the input "url"'),
  });
});
