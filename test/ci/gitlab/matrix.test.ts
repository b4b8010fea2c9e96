// The jobs of gitlab-ci-matrix.yml, each started with the variables that the plan gave it. The targets are APIs, for speed.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folderOf, json, reads, spec } from '../../support/api.ts';
import { comber, serve } from '../../support/app.ts';
import { gitlab, TOKEN } from '../../support/gitlab.ts';

const RESULT = 'comber-report/result.json';
const ROLE = { COMBER_INPUT_AWS_ROLE: 'arn:aws:iam::123456789012:role/comber', COMBER_INPUT_AWS_REGION: 'eu-west-1' };
const serveApi = () => serve({ '/openapi.json': json(spec(reads('/pets'))), '/pets': json({}, 500) });

async function planned(config, variables) {
  const cwd = folderOf({ 'comber.config.json': config });
  const common = { CI_PROJECT_DIR: cwd, COMBER_INPUT_NAME: 'comber', COMBER_GITLAB_TOKEN: TOKEN, ...variables };
  const start = (name, env) => comber(['gitlab'], { cwd, env: { CI_JOB_NAME: name, ...common, ...env } });
  const read = (path) => readFileSync(join(cwd, path), 'utf8');
  const plan = await start('comber-plan', { COMBER_STEP: 'plan' });
  const child = plan.exitCode ? {} : JSON.parse(read('comber-pipeline.yml'));
  return { plan, child, read, run: (name) => start(name, { ...child.variables, ...child[name].variables }) };
}

test("the baseline comes from an earlier child pipeline's merge job, and is the one that the plan saw", async () => {
  const [server, app] = [await gitlab(), await serveApi()];
  const config = { profiles: { api: { openapi: `${app.url}openapi.json`, strict: true } } };
  const main = await planned(config, server.onMain);
  expect((await main.run('comber-api')).exitCode).toBe(0);
  expect((await main.run('comber')).exitCode).toBe(3);
  server.pipelines.push({ job: 'comber-plan' }, { parent: 1, files: { [RESULT]: main.read(RESULT) } });

  const change = await planned(config, server.onMergeRequest);
  server.pipelines.push({ files: { [RESULT]: 'newer' } });
  await change.run('comber-api');
  expect(server.notes).toEqual([]);
  expect((await change.run('comber')).exitCode).toBe(0);
  expect(JSON.parse(change.read(RESULT)).findings).toMatchObject([{ status: 'known' }]);
  expect(server.notes).toHaveLength(1);
});

test('a target gets its tags, its shards and the AWS role, unless the commit is a fork’s', async () => {
  const [server, app, aws] = [await gitlab(), await serveApi(), await serve({ '*': { status: 403 } })];
  const api = { openapi: `${app.url}openapi.json`, lambda: 'comber', strict: true };
  const config = { profiles: { api, pool: { ...api, runsOn: 'android', shards: 3 } } };
  const variables = {
    ...server.onMergeRequest,
    ...ROLE,
    COMBER_AWS_TOKEN: 'the-id-token',
    AWS_ENDPOINT_URL: aws.origin,
    AWS_EC2_METADATA_DISABLED: 'true',
  };

  server.files['main:comber.config.json'] = JSON.stringify(config);
  const theirs = { profiles: { api: { ...api, strict: false, runsOn: 'android' } } };
  const fork = await planned(theirs, { ...variables, CI_MERGE_REQUEST_SOURCE_PROJECT_ID: '2' });
  expect(JSON.stringify(fork.child)).not.toMatch(/android|id_tokens|comber-pool/);
  await fork.run('comber-api');
  expect((await fork.run('comber')).exitCode).toBe(1);
  expect(server.notes).toMatchObject([{ body: expect.stringContaining('off self-hosted runners: pool') }]);
  expect(aws.received).toEqual([]);

  const own = await planned(config, variables);
  expect(own.child['comber-pool']).toMatchObject({ tags: ['android'], parallel: 3, id_tokens: {} });
  await own.run('comber-api');
  expect(aws.received[0].body).toContain('WebIdentityToken=the-id-token');
});

test('a device target goes to its pool with its build and no browser, and never for a fork in a job with secrets', async () => {
  const server = await gitlab();
  const config = {
    profiles: { phone: { app: 'shop.apk', shards: 2 }, pc: { appPath: 'Shop.exe', artifact: 'msbuild' } },
  };
  const variables = { ...server.onMergeRequest, CI_PIPELINE_ID: '77', COMBER_INPUT_ARTIFACT: 'gradle' };
  const { child } = await planned(config, variables);
  expect(child).toMatchObject({
    'comber-phone': { tags: ['comber-android'], parallel: 2, needs: [{ pipeline: '77', job: 'gradle' }] },
    'comber-pc': { tags: ['comber-windows'], needs: [{ job: 'msbuild' }], script: [expect.stringContaining('$env:')] },
  });
  expect(child['comber-phone'].script[0]).not.toContain('npm ci');

  server.files['main:comber.config.json'] = JSON.stringify(config);
  const ofFork = { ...variables, CI_MERGE_REQUEST_SOURCE_PROJECT_ID: '2', COMBER_INPUT_SELF_HOSTED_FORKS: 'true' };
  expect(JSON.stringify((await planned(config, ofFork)).child)).not.toMatch(/comber-(?:android|windows)/);
  const alone = await comber(['gitlab'], {
    env: {
      ...ofFork,
      CI_JOB_NAME: 'comber',
      CI_PROJECT_DIR: '.',
      COMBER_GITLAB_TOKEN: TOKEN,
      COMBER_INPUT_APP_PATH: 'theirs',
    },
  });
  expect(alone).toMatchObject({ exitCode: 2, stderr: expect.stringContaining('starts no mobile or desktop app') });
});

test.each([
  [{ profiles: { 'my $app': {} } }, {}, 'cannot be a target'],
  [{ runsOn: '$RUNNER' }, {}, 'a runner label'],
  [{ shards: 200, profiles: { a: {}, b: {} } }, {}, '400 shards'],
  [{}, { COMBER_INPUT_URL: 'http://user:the-password@127.0.0.1:1/' }, 'holds a secret'],
])('the plan refuses %j %j', async (config, variables, cause) => {
  const { plan } = await planned(config, { ...(await gitlab()).onMain, ...variables });
  expect(plan).toMatchObject({ exitCode: 2, stderr: expect.stringContaining(cause) });
});
