import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { isDashboard } from '../../../src/ci/dashboards.ts';
import { ofCommitStatus, ofDeployment, productionOf } from '../../../src/ci/github/announcements.ts';
import { CLI, crawl, serve, tempFolder } from '../../support/app.ts';
import { FIRST, HEAD, pullRequest } from '../../support/github.mjs';
import { checkedGitHub } from '../../support/github-checked.ts';
import { deployment, netlify, railway, status } from './host-events.ts';
import { BROKEN, events, filesOf, folderWith, runAction, SOUND } from './runner.ts';

test.each([
  ['https://railway.com/project/5f0c?environmentId=c3d1', true],
  ['https://vercel.com/acme/shop/7t5QgUzi', true],
  ['https://app.netlify.com/projects/shop/deploys/6afb', true],
  ['https://dashboard.render.com/web/srv-d1a2', true],
  ['https://git.example.com/acme/shop/actions/runs/12/job/3', true],
  ['https://git.example.com/acme/web/shop/-/jobs/12', true],
  ['https://shop-pr-7.up.railway.app/project/5', false],
  ['https://shop-git-fix.vercel.app/', false],
  ['https://shop.fly.dev/', false],
])('%s is a dashboard or a log: %s', (url, expected) => expect(isDashboard(url)).toBe(expected));

test.each([
  ['render[bot]', 'main - shop', 'fix/cart - shop PR #7', 'shop'],
  ['railway-app[bot]', 'acme / production', 'acme / shop-pr-7', 'acme'],
  ['vercel[bot]', 'Production – docs', 'Preview – docs', 'docs'],
  ['heroku', 'shop - production', 'shop-pr-7', 'shop'],
])("%s's environments %j and %j are one project", (login, production, preview, project) => {
  for (const environment of [production, preview])
    expect(ofDeployment({ environment, creator: { login } }).project).toBe(project);
});

test('a status that is no deploy of an app has no URL', () => {
  expect(ofCommitStatus({ ...railway(HEAD, 'http://a.test'), description: 'Success' })).toBeUndefined();
  expect(ofCommitStatus({ context: 'ci/lint', state: 'success', target_url: 'https://a.test' })).toBeUndefined();
  expect(ofCommitStatus(railway(HEAD, 'http://cancel.test'))).toMatchObject({ state: 'ready', url: 'cancel.test' });
  expect(productionOf(ofCommitStatus(netlify(HEAD, 'https://deploy-preview-7.shop.test')))).toBe(
    'https://shop.netlify.app',
  );
});

test("a deployment's dashboard and log get no request, and Railway's app is found by its status", async () => {
  const [app, dashboard] = await Promise.all([serve({ '/': SOUND }), serve({ '*': SOUND })]);
  const github = await checkedGitHub({ pulls: [pullRequest()], statuses: [railway(HEAD, app.url)] });
  const links = { environment_url: dashboard.url, target_url: dashboard.url };
  const env = { COMBER_HEADERS: 'X-Key: the-preview-key' };
  const found = await runAction(github, deployment(HEAD, 'acme / shop-pr-7', 'railway-app[bot]', links), {}, { env });
  expect(found.exitCode, found.log).toBe(0);
  expect(app.received[0].headers['x-key']).toBe('the-preview-key');

  const logOnly = deployment(FIRST, 'Preview', 'someone', { target_url: dashboard.url });
  expect((await runAction(github, logOnly, { 'wait-seconds': '0' }, { env })).log).toContain(
    'There is no URL to crawl',
  );
  const url = `${dashboard.url}project/5f0c?environmentId=c3d1`;
  expect((await runAction(github, logOnly, { url }, { env })).log).toContain("a host's dashboard or log");
  expect(dashboard.received).toEqual([]);
});

test("a skipped build is judged by the pull request's last deploy, and with none gets a neutral check", async () => {
  const app = await serve({ '/': BROKEN });
  const github = await checkedGitHub({ pulls: [pullRequest()], statuses: [netlify(HEAD)] });
  const inputs = { host: 'netlify', strict: 'true' };
  await runAction(github, status(netlify(HEAD)), inputs);
  expect(github.checks).toMatchObject([{ name: 'Comber', head_sha: HEAD, conclusion: 'neutral' }]);
  github.statuses.push(netlify(FIRST, app.url));
  await runAction(github, status(netlify(HEAD)), inputs);
  expect(github.checks).toMatchObject([{ name: 'Comber', head_sha: HEAD, conclusion: 'failure' }]);
});

test("a merge queue's commit gets its check from its deploy, or a neutral one where the host makes none", async () => {
  const github = await checkedGitHub({ statuses: [{ sha: HEAD, context: 'Vercel', state: 'pending' }] });
  const env = { GITHUB_SHA: HEAD, GITHUB_REF: 'refs/heads/gh-readonly-queue/main/pr-7-b' };
  expect((await runAction(github, ['merge_group', {}], { host: 'vercel' }, { env })).exitCode).toBe(0);
  expect(github.checks).toEqual([]);
  await runAction(github, ['merge_group', {}], { host: 'render' }, { env });
  expect(github.checks).toMatchObject([{ name: 'Comber', head_sha: HEAD, conclusion: 'neutral' }]);
});

test('of two projects neither passes for the other, until one is chosen', async () => {
  const statuses = [netlify(HEAD, 'http://localhost:1/', 'docs'), netlify(HEAD, 'http://localhost:2/')];
  const github = await checkedGitHub({ pulls: [pullRequest()], statuses });
  const both = await runAction(github, status(statuses[0]), { host: 'netlify' });
  expect([both.exitCode, both.log]).toEqual([2, expect.stringContaining('Set the input "project"')]);
  const other = await runAction(github, status(statuses[0]), { host: 'netlify', project: 'Shop' });
  expect([other.exitCode, other.log]).toEqual([0, expect.stringContaining('another host or project')]);
});

test("hosts' toolbars are not loaded, used or in the way", async () => {
  const cover = 'style="position:fixed;inset:0;display:block"';
  const { app, problems, entry } = await crawl(
    {
      '/': `<button onclick="ping('app')">Total</button>
        <div data-netlify-deploy-id="6afb" ${cover}><button>Drawer</button><script async src="/.netlify/scripts/cdp"></script></div>
        <script>fetch('/.well-known/vercel/jwe').then(() => document.body.insertAdjacentHTML('beforeend', '<vercel-live-feedback ${cover}><button>Comment</button></vercel-live-feedback>'))</script>`,
    },
    [],
    { env: { VERCEL_AUTOMATION_BYPASS_SECRET: 'the-bypass-secret' } },
  );
  expect(new Set(app.requests())).toEqual(new Set(['GET /', 'GET /ping/app']));
  expect(app.received[0].headers['x-vercel-skip-toolbar']).toBe('1');
  expect([problems, entry('Drawer'), entry('Comment')]).toEqual([[], undefined, undefined]);
});

test("Vercel's protection is named, with its fix", async () => {
  const { exitCode, output } = await crawl({
    '/': { status: 302, headers: { location: 'https://vercel.com/sso-api?url=x' } },
  });
  expect([exitCode, output]).toEqual([2, expect.stringContaining('VERCEL_AUTOMATION_BYPASS_SECRET')]);
});

test("the comment's command fetches the run's plan and shows the fail, on a machine with none of the job's files", async () => {
  const [app, github] = await Promise.all([serve({ '/': BROKEN }), checkedGitHub({ pulls: [pullRequest()] })]);
  await runAction(github, events.pull(), { url: app.url });
  const command = /test -s .*/.exec(github.comments[0].body)[0];
  const artifact = folderWith(filesOf(github.artifacts[0]));
  const download = `run download ${github.run.id} -R github.localhost/acme/shop -n comber-report -D $9`;
  const tools = `gh() { [ "$*" = "${download}" ] && cp -r ${artifact} "$9"; }; comber() { node ${CLI} "$@"; }`;
  const { stdout } = await promisify(execFile)('bash', ['-c', `${tools}; ${command}`], { cwd: tempFolder() });
  expect(stdout).toMatch(/FAIL.*reading 'total'/s);
});

test("a deploy's result names the pull request and its branch, though the workflow ran on the default branch", async () => {
  const app = await serve({ '/': SOUND });
  const github = await checkedGitHub({ pulls: [pullRequest()], statuses: [netlify(HEAD, app.url)] });
  await runAction(github, status(netlify(HEAD, app.url)), { host: 'netlify' }, { env: { GITHUB_REF_NAME: 'main' } });
  const result = JSON.parse(filesOf(github.artifacts[0])['result.json']);
  expect(result).toMatchObject({ branch: 'change', pullRequest: 7 });
});
