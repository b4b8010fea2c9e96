// What `comber init` writes for each host, under actionlint and act, from the default branch's run to a comment.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { cloudflare, netlify, railway, render, status } from '../ci/github/host-events.ts';
import { BROKEN, copyAction, events } from '../ci/github/runner.ts';
import { comber, page } from '../support/app.ts';
import { HEAD, MAIN, pullRequest, REPOSITORY } from '../support/github.mjs';
import { APP, act, PATH, repositoryWith } from './act.ts';

const WORKFLOW = '.github/workflows/comber.yml';
const NEW_BUG = '<button onclick="window.cart.empty()">Empty</button>';
const inJob = (sha) =>
  sha === MAIN ? ['push', { ref: 'refs/heads/main', after: MAIN, deleted: false }] : events.pull();
const scripts = (all) => ({ 'package.json': JSON.stringify({ scripts: all }) });

test.concurrent.each([
  ['vercel', { 'vercel.json': '{}' }, (sha) => events.vercel(APP, sha)],
  [
    'netlify',
    { 'netlify.toml': '' },
    (sha) => sha === HEAD && status(netlify(sha, 'http://deploy-preview-7--shop.localhost:3000')),
  ],
  ['cloudflare-pages', { 'wrangler.toml': 'pages_build_output_dir = "dist"' }, (sha) => cloudflare(sha, APP)],
  ['render', { 'render.yaml': '' }, (sha) => render(sha, APP)],
  ['railway', { 'railway.json': '{}' }, (sha) => status(railway(sha, APP))],
  ['github-pages', { CNAME: 'shop.example.com' }, inJob],
  [
    'deploy-step',
    {
      '.github/workflows/deploy.yaml': 'run: npx netlify deploy',
      ...scripts({ 'deploy:preview': `echo Live at ${APP}` }),
    },
    inJob,
  ],
  ['job', scripts({ start: 'true' }), inJob],
])('%s', { timeout: 180_000 }, async (host, files, eventOf) => {
  const cwd = repositoryWith(files);
  const { stdout } = await comber(['init', '--ci', 'github'], { cwd });
  expect(stdout).toContain(`--host ${host},`);
  const workflow = readFileSync(join(cwd, WORKFLOW), 'utf8');
  const linted = repositoryWith({ [WORKFLOW]: workflow.replaceAll('YOUR_ORG/comber@v1', './') });
  copyAction(linted);
  expect(execFileSync('actionlint', { cwd: linted, env: { PATH }, encoding: 'utf8' })).toBe('');

  const runs = [
    [eventOf(MAIN), BROKEN],
    [eventOf(HEAD), BROKEN + NEW_BUG],
  ].filter(([event]) => event);
  // There is no registry to fetch the static server from, and the app is served already.
  const offline = workflow.replace(/npx --yes http-server\S*/, 'true');
  const seen = await act(offline, { pulls: [pullRequest()], production: page(BROKEN) }, runs, { files });
  expect(
    seen.checks.map(({ name }) => name),
    seen.log,
  ).toEqual(runs.map(() => 'Comber'));
  expect(seen.log).not.toContain('Waiting up to');
  expect(seen.checks.at(-1)).toMatchObject({ head_sha: HEAD, conclusion: 'failure' });
  expect(seen.comments, seen.log).toMatchObject([{ body: expect.stringMatching(/1 new fail.*1 known/s) }]);
});

test("in a fork's run the job itself has the check's name", { timeout: 180_000 }, async () => {
  const files = scripts({ start: 'true' });
  const cwd = repositoryWith(files);
  await comber(['init', '--ci', 'github'], { cwd });
  const pull = pullRequest({ repo: { id: REPOSITORY.id + 1, fork: true } });
  const seen = await act(readFileSync(join(cwd, WORKFLOW), 'utf8'), {}, [[events.pull(pull), BROKEN]], { files });
  expect([seen.passed, seen.log]).toEqual([[false], expect.stringMatching(/\[Comber\/Comber\s*\]/)]);
});
