import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { VERDICT_OUTPUTS } from '../../../src/ci/github/manifest.ts';
import { serve } from '../../support/app.ts';
import { FORBIDDEN, HEAD, MAIN, pullRequest, TOKEN } from '../../support/github.mjs';
import { checkedGitHub } from '../../support/github-checked.ts';
import { BROKEN, events, filesOf, folderWith, runAction, SOUND } from './runner.ts';

test('a pull request gets a check on its head, a comment, a summary, a report and outputs; a rerun adds none', async () => {
  const [github, app] = await Promise.all([checkedGitHub(), serve({ '/': BROKEN })]);
  const inputs = { url: app.url, strict: 'true' };
  const run = await runAction(github, events.pull(), inputs, { env: { GITHUB_RUN_ID: '500' } });
  expect(run.commands('warning')).toEqual([]);
  expect(run.exitCode).toBe(1);
  expect(run.outputs).toMatchObject({ 'exit-code': '1', fails: '1', 'new-fails': '1', fixed: '0' });
  expect(Object.keys(run.outputs)).toEqual(Object.keys(VERDICT_OUTPUTS));
  expect(existsSync(run.outputs['report-path'])).toBe(true);
  expect(run.summary).toContain('http://github.localhost/acme/shop/actions/runs/500/artifacts/1');
  const tops = new Set(Object.keys(filesOf(github.artifacts[0])).map((file) => file.split('/')[0]));
  expect([...tops].sort()).toEqual(['audit', 'plan.json', 'report.html', 'result.json']);

  await runAction(github, events.pull(), inputs, { env: { GITHUB_RUN_ID: '500', GITHUB_RUN_ATTEMPT: '2' } });
  expect(github.checks).toMatchObject([{ name: 'Comber', head_sha: HEAD, conclusion: 'failure' }]);
  expect(github.comments).toMatchObject([{ body: expect.stringMatching(/no baseline.*total/s) }]);
  expect(github.artifacts).toMatchObject([{ name: 'comber-report', id: 2 }]);
});

test('120 faults are annotated at their lines', async () => {
  const word = (index) => [...String(index + 100)].map((digit) => 'klmnopqrst'[digit]).join('');
  const script = Array.from(
    { length: 120 },
    (_, index) => `setTimeout(() => { throw new Error('no ${word(index)}') })`,
  ).join('\n');
  const app = await serve({
    '/': `${SOUND}<script src="/app.js"></script>`,
    '/app.js': { headers: { 'content-type': 'text/javascript' }, body: script },
  });
  const github = await checkedGitHub();
  await runAction(github, events.pull(), { url: app.url }, { cwd: folderWith({ 'public/app.js': script }) });
  const { annotations, conclusion } = github.checks[0];
  expect(conclusion).toBe('neutral');
  expect(annotations).toHaveLength(120);
  for (const { path, start_line, message } of annotations) {
    expect([path, message]).toEqual(['public/app.js', expect.stringContaining(word(start_line - 1))]);
  }
  expect(github.comments[0].body).toContain(`/acme/shop/blob/${HEAD}/public/app.js#L`);
}, 180_000);

test("the default branch stores a baseline, and a pull request takes its base's newest and never a fork's", async () => {
  const [github, broken, sound] = await Promise.all([checkedGitHub(), serve({ '/': BROKEN }), serve({ '/': SOUND })]);
  const stored = () => github.artifacts.filter(({ name }) => name === 'comber-baseline-v1');
  await runAction(github, events.push(), { url: sound.url });
  await runAction(github, events.deployment(broken.url, { sha: MAIN, environment: 'Production' }));
  const [clean, newest] = stored();
  expect(JSON.parse(filesOf(newest)['result.json']).commit).toBe(MAIN);
  const later = { ...clean, created_at: '2999-01-01T00:00:00Z' };
  github.artifacts.push(
    { ...later, id: 91, workflow_run: { ...clean.workflow_run, head_branch: 'main', head_repository_id: 2 } },
    { ...later, id: 92, workflow_run: { ...clean.workflow_run, head_branch: 'main', head_sha: HEAD } },
    { ...later, id: 93, expired: true },
  );

  const same = await runAction(github, events.pull(), { url: broken.url, strict: 'true' });
  expect(same.outputs).toMatchObject({ 'exit-code': '0', fails: '1', 'new-fails': '0' });
  const mended = await runAction(github, events.pull(), { url: sound.url });
  expect(mended.outputs.fixed).toBe('1');
  expect(github.comments).toMatchObject([{ body: expect.stringContaining('fixed 1 finding') }]);
  expect(stored()).toHaveLength(5);
});

test('a run that tested nothing is red and stores no baseline', async () => {
  const [github, app] = await Promise.all([checkedGitHub(), serve({ '/': { status: 401, body: 'Log in' } })]);
  const run = await runAction(github, events.push(), { url: app.url });
  expect(run.exitCode).toBe(2);
  expect(github.checks).toMatchObject([{ head_sha: MAIN, conclusion: 'failure' }]);
  expect(github.artifacts.map(({ name }) => name)).toEqual(['comber-report']);
});

test('a bad config is reported in the check and the comment, and a bad input by its name', async () => {
  const github = await checkedGitHub();
  const run = await runAction(
    github,
    events.pull(),
    {},
    { cwd: folderWith({ 'comber.config.json': '{"strikt":true}' }) },
  );
  expect([run.exitCode, run.outputs['exit-code'], github.checks[0].conclusion]).toEqual([2, '2', 'failure']);
  expect(github.comments[0].body).toContain('strikt');
  const bad = await runAction(github, events.pull(), { 'max-states': 'many' });
  expect([bad.exitCode, bad.commands('error')]).toEqual([
    2,
    [expect.stringContaining('"max-states" cannot be "many"')],
  ]);
});

test("Vercel's event gives the URL and the pull request, and a starting preview is waited for", async () => {
  const statuses = [404, 503];
  const app = await serve({ '/': () => (statuses.length ? { status: statuses.shift() } : SOUND) });
  const github = await checkedGitHub({ pulls: [pullRequest()] });
  const env = { VERCEL_AUTOMATION_BYPASS_SECRET: 'the-bypass-secret' };
  const run = await runAction(github, events.vercel(app.url), {}, { env });
  expect(run.exitCode).toBe(0);
  expect(app.received[0].headers['x-vercel-protection-bypass']).toBe('the-bypass-secret');
  expect(run.commands('add-mask')).toEqual(
    expect.arrayContaining([`::add-mask::${TOKEN}`, '::add-mask::the-bypass-secret']),
  );
  expect(github.checks).toMatchObject([{ name: 'Comber (shop)', head_sha: HEAD, conclusion: 'success' }]);
  expect(github.comments).toHaveLength(1);
  expect(github.artifacts).toHaveLength(1);
});

test("a pull request with no URL takes its commit's deployment, and two targets keep two comments", async () => {
  const app = await serve({ '/': SOUND });
  const statuses = [{ state: 'success', environment_url: app.url }];
  const github = await checkedGitHub({ deployments: [{ id: 1, environment: 'Preview', statuses }] });
  await runAction(github, events.pull());
  await runAction(github, events.pull(), { name: 'Admin' });
  expect(github.checks.map(({ name, conclusion }) => `${name}: ${conclusion}`)).toEqual([
    'Comber: success',
    'Comber (Admin): success',
  ]);
  expect(github.comments).toHaveLength(2);
});

test('a deployment that has not succeeded gets no check', async () => {
  const github = await checkedGitHub();
  const run = await runAction(github, events.deployment('', { state: 'pending' }));
  expect([run.exitCode, run.outputs, github.requests]).toEqual([0, {}, []]);
});

test('a read-only token gives annotations, a summary, the reason and the same verdict; page text is no command', async () => {
  const app = await serve({
    '/': `<button onclick="throw Error('a\\n::set-output name=x::y ##[add-path]z')">Go</button>`,
  });
  const github = await checkedGitHub({ intercept: ({ method }) => (method === 'GET' ? undefined : FORBIDDEN) });
  const run = await runAction(github, events.pull(pullRequest({ repo: { id: 2 } })), { url: app.url, strict: 'true' });
  expect(run.exitCode).toBe(1);
  expect(run.commands('error title=')).toHaveLength(1);
  for (const words of ['checks: write', 'pull-requests: write', 'read-only token', 'report was not uploaded']) {
    expect(run.summary.replace(/[\\`\u200b\u2060]/g, '')).toContain(words);
  }
  expect(run.log).not.toMatch(/^\s*::set-output|##\[/m);
});

test('on GitHub Enterprise Server it posts, and says that artifacts are missing', async () => {
  const [github, app] = await Promise.all([checkedGitHub(), serve({ '/': SOUND })]);
  const env = { GITHUB_SERVER_URL: 'https://git.corp.test' };
  const run = await runAction(github, events.pull(), { url: app.url, 'pr-comment': 'false' }, { env });
  expect([run.exitCode, github.comments]).toEqual([0, []]);
  expect(github.checks[0].details_url).toContain('https://git.corp.test/acme/shop/actions/runs/');
  expect(run.commands('warning')).toEqual([expect.stringContaining('Enterprise Server')]);
});

test('a cancelled job ends with 2 and a summary, and posts nothing', async () => {
  let child = null;
  const app = await serve({ '/': '<a href="/slow">Slow</a>', '/slow': () => void child.kill('SIGINT') });
  const github = await checkedGitHub();
  const run = await runAction(github, events.push(), { url: app.url }, { onStart: (started) => (child = started) });
  expect([run.exitCode, run.outputs['exit-code']]).toEqual([2, '2']);
  expect(run.summary).toContain('no verdict');
  expect(github.requests.filter(({ method }) => method !== 'GET')).toEqual([]);
});

test('a wrong input replaces the green check, the comment and the files', async () => {
  const [github, app] = await Promise.all([checkedGitHub(), serve({ '/': SOUND })]);
  const cwd = folderWith({});
  const inputs = { url: app.url, out: 'out', junit: 'junit.xml' };
  expect((await runAction(github, events.pull(), inputs, { cwd })).exitCode).toBe(0);
  const run = await runAction(github, events.pull(), { ...inputs, 'max-ms': 'soon' }, { cwd });
  expect(run.exitCode).toBe(2);
  expect(github.checks).toMatchObject([{ conclusion: 'failure' }]);
  expect(github.comments).toMatchObject([{ body: expect.stringMatching(/no verdict.*soon/s) }]);
  expect(readFileSync(join(cwd, 'junit.xml'), 'utf8')).toContain('errors="1"');
  expect(JSON.parse(readFileSync(run.outputs['result-path'], 'utf8')).exitCode).toBe(2);
});
