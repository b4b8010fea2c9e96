// The three stages of the reusable workflow, each started as a runner would. The targets are APIs, for speed.
import { strToU8, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { folderOf, json, reads, spec } from '../../support/api.ts';
import { serve } from '../../support/app.ts';
import { HEAD, pullRequest } from '../../support/github.mjs';
import { checkedGitHub } from '../../support/github-checked.ts';
import { events, filesOf, runAction } from './runner.ts';
import { stagesIn } from './stages.ts';

const FORK = pullRequest({ repo: { id: 2 } });
const SPEC = spec(reads('/pets', '/owners', '/vets', '/visits', '/bills', '/rooms'));
const serveApi = (routes = {}) => serve({ '/openapi.json': json(SPEC), '*': json({}), ...routes });

const workflow = (github, event, config, options) =>
  stagesIn(folderOf({ 'comber.config.json': config, 'openapi.json': SPEC }), github, event, options);

test('the URL is found once, only the merge posts, and a re-run takes the place of the failed shard', async () => {
  const app = await serveApi();
  const deployments = [{ id: 1, environment: 'Preview', statuses: [{ state: 'success', environment_url: app.url }] }];
  const github = await checkedGitHub({ deployments });
  const run = workflow(github, events.pull(), { openapi: 'openapi.json', shards: 2 });
  expect((await run.plan()).jobs).toEqual(['app 1/2 on ubuntu-latest', 'app 2/2 on ubuntu-latest']);
  github.deployments.length = 0;

  expect((await run.crawl(0)).exitCode).toBe(0);
  app.server.close().closeAllConnections();
  expect((await run.crawl(1, { 'wait-seconds': '0' })).exitCode).toBe(2);
  expect([...github.comments, ...github.checks]).toEqual([]);
  expect((await run.merge('failure')).exitCode).toBe(2);
  expect(github.checks).toMatchObject([{ name: 'Comber', head_sha: HEAD, conclusion: 'failure' }]);

  app.server.listen(Number(new URL(app.url).port), '127.0.0.1');
  await run.crawl(1, {}, 2);
  const merged = await run.merge('success', 2);
  expect(merged.exitCode, merged.log).toBe(0);
  expect(github.checks).toMatchObject([{ conclusion: 'success' }]);
  expect(github.comments).toHaveLength(1);

  // A job that died leaves its earlier attempt behind, and so does a run that starts again from the plan.
  expect((await run.merge('failure', 3)).exitCode).toBe(2);
  await run.plan({ url: app.url }, 4);
  expect((await run.merge('success', 4)).exitCode).toBe(2);
});

test("the merge stores the baseline, and a later run's jobs all use the one that its plan saw", async () => {
  const app = await serveApi({ '/pets': json({}, 500) });
  const github = await checkedGitHub();
  const config = { strict: true, profiles: { api: { openapi: `${app.url}openapi.json` } } };
  const main = workflow(github, events.push(), config, { run: '1' });
  await main.plan();
  await main.crawl(0);
  const baselines = () => github.artifacts.filter(({ name }) => name.includes('baseline'));
  expect(baselines()).toEqual([]);
  expect((await main.merge()).exitCode).toBe(1);
  expect(baselines()).toMatchObject([{ name: 'comber-baseline-v1' }]);

  // As version 0.1 stored it.
  const { changes, records, ...old } = JSON.parse(filesOf(baselines()[0])['result.json']);
  baselines()[0].zip = zipSync({ 'result.json': strToU8(JSON.stringify(old)) });
  const change = workflow(github, events.pull(), config);
  await change.plan();
  github.artifacts.push({ ...baselines()[0], id: 99, zip: Buffer.from('newer'), created_at: '2999-01-01T00:00:00Z' });
  await change.crawl(0);
  const downloads = github.requests
    .filter(({ path }) => path.endsWith('/zip'))
    .map(({ path }) => path.split('/').at(-2));
  expect(downloads).toEqual([`${baselines()[0].id}`]);
  expect((await change.merge()).outputs).toMatchObject({
    'exit-code': '0',
    fails: '1',
    'new-fails': '0',
    changes: '0',
  });
});

test("a fork's config picks no runner, and the comment names the targets left out", async () => {
  const app = await serveApi({ '/pets': json({}, 500) });
  const api = { openapi: `${app.url}openapi.json`, strict: true, lambda: 'comber-worker' };
  const base = { profiles: { api, pool: { ...api, runsOn: 'android' }, mac: { ...api, runsOn: ['macos-15', 'ios'] } } };
  const github = await checkedGitHub({ files: { 'refs/heads/main:comber.config.json': JSON.stringify(base) } });
  const theirs = { profiles: { api: { ...api, strict: false, runsOn: 'self-hosted', shards: 9 } } };
  const run = workflow(github, ['pull_request_target', { pull_request: FORK }], theirs, {
    env: { COMBER_API_TOKEN: 'the-api-token', AWS_EC2_METADATA_DISABLED: 'true' },
  });
  expect((await run.plan({ 'self-hosted-forks': 'true' })).jobs).toContain('pool on android');
  expect((await run.plan()).jobs).toEqual(['api on ubuntu-latest']);
  expect((await run.crawl(0)).log).toContain("a fork's commit never gets Lambda");
  expect((await run.merge()).exitCode).toBe(1);
  expect(github.comments).toMatchObject([{ body: expect.stringContaining('off self-hosted runners: pool, mac') }]);
  expect(JSON.stringify(app.received)).not.toContain('the-api-token');

  const bare = workflow(github, events.pull(FORK), theirs, { run: '901' });
  expect((await bare.plan({ 'runs-on': 'self-hosted' })).jobs).toEqual([]);
  expect((await bare.merge('skipped')).log).toContain('Every target was left out');
});

test("the merge job reports the plan job's failure", async () => {
  const github = await checkedGitHub();
  const run = workflow(github, events.pull(), { targets: ['wbe'], profiles: { web: {} } });
  expect(await run.plan()).toMatchObject({ exitCode: 2, jobs: [] });
  expect((await run.merge('skipped')).exitCode).toBe(2);
  expect(github.comments).toMatchObject([{ body: expect.stringMatching(/has no profile.*Did you mean/) }]);
});

test("the AWS role is assumed with the job's OIDC token, and without the permission the crawl runs here", async () => {
  const [app, aws, github] = [await serveApi(), await serve({ '*': { status: 403 } }), await checkedGitHub()];
  const role = 'arn:aws:iam::123456789012:role/comber';
  const inputs = { openapi: `${app.url}openapi.json`, lambda: 'comber', 'aws-role': role, 'aws-region': 'eu-west-1' };
  const env = { AWS_ENDPOINT_URL: aws.origin, AWS_EC2_METADATA_DISABLED: 'true', HOME: folderOf({}) };
  const oidc = {
    ACTIONS_ID_TOKEN_REQUEST_URL: `${github.env.ACTIONS_RESULTS_URL}/oidc?version=2`,
    ACTIONS_ID_TOKEN_REQUEST_TOKEN: 'the-request-token',
  };
  const without = await runAction(github, events.pull(), inputs, { env });
  expect(without).toMatchObject({ exitCode: 0, summary: expect.stringContaining('id-token: write') });
  await runAction(github, events.pull(FORK), inputs, { env: { ...env, ...oidc } });
  expect(aws.received).toEqual([]);

  await runAction(github, events.pull(), inputs, { env: { ...env, ...oidc } });
  expect(Object.fromEntries(new URLSearchParams(aws.received[0].body))).toMatchObject({
    Action: 'AssumeRoleWithWebIdentity',
    RoleArn: role,
    WebIdentityToken: 'an-oidc-token-for-sts.amazonaws.com',
  });
});
