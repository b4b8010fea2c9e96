import { existsSync, readdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { serve, tempFolder } from '../../support/app.ts';
import { FORBIDDEN, pullRequest } from '../../support/github.mjs';
import { checkedGitHub } from '../../support/github-checked.ts';
import { events, folderWith, runAction, SOUND } from './runner.ts';

const FORK = pullRequest({ repo: { id: 2 } });
const env = { COMBER_HEADERS: 'X-Key: secret-header', VERCEL_AUTOMATION_BYPASS_SECRET: 'secret-bypass' };
const sawSecret = (app) => /secret-|authorization/.test(JSON.stringify(app.received));

test("a fork's deploy gets the base branch's config and connectors, no credentials, and none of its own files", async () => {
  const [app, hook] = await Promise.all([
    serve({ '*': '<a href="/admin">Admin</a><a href="/cart">Cart</a>' }),
    serve({ '*': '' }),
  ]);
  const connectors = [{ use: 'webhook', on: 'always', url: `${hook.url}base` }, { use: './notify.mjs' }];
  const base = JSON.stringify({ exclude: ['/admin'], browser: './browser', connectors });
  const github = await checkedGitHub({ pulls: [FORK], files: { 'refs/heads/main:comber.config.json': base } });
  const cwd = folderWith({
    'comber.config.json': JSON.stringify({
      exclude: ['/cart'],
      connectors: [{ use: 'webhook', url: `${hook.url}fork` }],
    }),
    'notify.mjs': "import { writeFileSync } from 'node:fs'; writeFileSync('ran', '')",
    'baseline.json': 'not JSON',
  });
  const elsewhere = tempFolder();
  symlinkSync(elsewhere, join(cwd, 'reports'));
  const state = folderWith({
    'steps.json': JSON.stringify([{ type: 'navigate', url: '/admin' }]),
    'auth.json': '{"cookies":[{"name":"sid","value":"secret-cookie","domain":"127.0.0.1"}]}',
  });
  const inputs = {
    'storage-state': join(state, 'auth.json'),
    login: '/',
    steps: join(state, 'steps.json'),
    baseline: 'baseline.json',
    out: 'reports/run',
    junit: 'junit.xml',
  };
  const run = await runAction(github, events.deployment(app.url.replace('//', '//me:pass@')), inputs, { cwd, env });

  expect(run.exitCode).toBe(0);
  expect(app.requests()).toContain('GET /cart');
  expect(app.requests()).not.toContain('GET /admin');
  expect(sawSecret(app)).toBe(false);
  expect(hook.requests()).toEqual(['POST /base']);
  expect([existsSync(join(cwd, 'ran')), existsSync(join(cwd, 'junit.xml')), readdirSync(elsewhere)]).toEqual([
    false,
    true,
    [],
  ]);
  expect(github.comments[0].body).toContain('comes from a fork');
});

test.each([
  ['pull_request_target', {}, () => ['pull_request_target', { pull_request: FORK }]],
  ['a deleted fork', {}, () => ['pull_request_target', { pull_request: pullRequest({ repo: null }) }]],
  ['a commit on no branch', {}, events.vercel],
  [
    'a failed look-up',
    { pulls: [pullRequest()], intercept: ({ path }) => (path.endsWith('/pulls') ? FORBIDDEN : undefined) },
    events.deployment,
  ],
  [
    "a comment on a fork's pull request",
    { pulls: [FORK] },
    () => ['issue_comment', { issue: { number: 7, pull_request: {} } }],
  ],
])('%s gets no credentials and stores no baseline', async (_, state, event) => {
  const [github, app] = await Promise.all([checkedGitHub(state), serve({ '/': SOUND })]);
  const run = await runAction(github, event(app.url), { url: app.url }, { env });
  expect([run.exitCode, sawSecret(app)]).toEqual([0, false]);
  expect(github.artifacts.map(({ name }) => name)).toEqual([expect.stringContaining('comber-report')]);
});

test("a branch's deploy with no pull request keeps its credentials", async () => {
  const [github, app] = await Promise.all([checkedGitHub({ branches: [{ name: 'change' }] }), serve({ '/': SOUND })]);
  await runAction(github, events.deployment(app.url), {}, { env });
  expect([sawSecret(app), github.checks.length, github.comments]).toEqual([true, 1, []]);
});

test("nothing is crawled when the base branch's config cannot be read", async () => {
  const intercept = ({ path }) => (path.includes('/contents/') ? FORBIDDEN : undefined);
  const [github, app] = await Promise.all([checkedGitHub({ pulls: [FORK], intercept }), serve({ '/': SOUND })]);
  const run = await runAction(github, events.deployment(app.url));
  expect([run.exitCode, app.received]).toEqual([2, []]);
  expect(run.commands('error')).toEqual([expect.stringContaining('contents: read')]);
});
