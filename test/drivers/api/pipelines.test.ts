import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { events, runAction } from '../../ci/github/runner.ts';
import { api, checkSpec, folderOf, get, integer, json, reads, record, spec } from '../../support/api.ts';
import { comber, serve } from '../../support/app.ts';
import { pullRequest } from '../../support/github.mjs';
import { checkedGitHub } from '../../support/github-checked.ts';
import { gitlab } from '../../support/gitlab.ts';

const DOWN = json({}, 500);
const SMALL = 'openapi: 3.0.0\npaths:\n  /apes:\n    get:\n      responses: {200: {}}\n';
const SECRETS = { COMBER_API_KEY: 'secret-key-1', COMBER_API_AUTH_PROFILES: '{"ann":"secret-role-1"}' };
const statuses = (findings) => findings.map(({ message, status }) => `${message.split(' ')[1]} ${status}`).sort();
const preview = () => serve({ '/': 'Up', '/spec': json(SMALL), '/apes': DOWN });

describe.concurrent('a baseline', () => {
  const document = spec({
    ...reads('/apes/{id}', '/bats', '/owls'),
    '/apes': get({ items: record({ id: integer, age: integer }) }),
  });
  const before = { '/apes': json([{ id: 1 }]), '/apes/1': DOWN, '/bats': DOWN, '/owls': json({}) };
  const after = { '/apes': json([{ id: 2, age: 1 }, { id: 3 }]), '/apes/2': DOWN, '/bats': json({}), '/owls': DOWN };
  const expected = ['/apes known', '/apes/{id} known', '/owls new'];

  test('from a file tells new from known and fixed, on another host with other ids', async () => {
    const { out } = await checkSpec(document, before);
    const run = await checkSpec(document, after, { flags: ['--strict', '--baseline', join(out, 'result.json')] });
    expect([run.exitCode, statuses(run.problems), statuses(run.result.baselineOnly)]).toEqual([
      1,
      expected,
      ['/bats fixed'],
    ]);
  });

  test('from a deploy does too, under the same path and with its own token', async () => {
    const deploy = (routes) =>
      serve({ '/v1/spec': json(document), '*': ({ url }) => routes[url.pathname.slice(3)] ?? json({}, 404) });
    const [base, app] = await Promise.all([deploy(before), deploy(after)]);
    const env = { COMBER_API_TOKEN: 'preview-token', COMBER_BASELINE_API_TOKEN: 'base-token' };
    const run = await api(
      ['--openapi', `${app.url}v1/spec`, '--api-base', `${app.url}v1`, '--baseline-url', base.url],
      { env },
    );
    expect(statuses(run.problems)).toEqual(expected);
    expect([...new Set(base.received.map(({ headers }) => headers.authorization))]).toEqual([
      'Bearer base-token',
      undefined,
    ]);
  });
});

describe.concurrent('the action', () => {
  test("checks a deploy's API, and annotates the spec", async () => {
    const [app, github] = await Promise.all([preview(), checkedGitHub({ pulls: [pullRequest()] })]);
    const inputs = { openapi: 'openapi.yaml', 'api-token': 'secret-token-1', strict: 'true' };
    const run = await runAction(github, events.deployment(app.url), inputs, {
      cwd: folderOf({ 'openapi.yaml': SMALL }),
    });
    expect(run.exitCode).toBe(1);
    expect(github.checks[0].annotations).toMatchObject([{ path: 'openapi.yaml', start_line: 4 }]);
    expect(app.received.at(-1).headers.authorization).toBe('Bearer secret-token-1');
    expect(github.comments[0].body).toMatch(/answered 500.*curl.*\$COMBER_API_TOKEN/s);
  });

  test("gives a fork's API no credentials, and does not read the fork's spec file", async () => {
    const [app, github] = await Promise.all([preview(), checkedGitHub({ pulls: [pullRequest({ repo: { id: 2 } })] })]);
    const run = (openapi) =>
      runAction(
        github,
        events.deployment(app.url),
        { openapi, 'api-token': 'secret-token-1' },
        { cwd: folderOf({ 'openapi.yaml': SMALL }), env: SECRETS },
      );
    expect((await run('openapi.yaml')).log).toContain('may come from a fork');
    expect((await run(`${app.url}spec`)).exitCode).toBe(0);
    expect(app.requests()).toContain('GET /apes');
    expect(JSON.stringify(app.received)).not.toContain('secret-');
  });
});

describe.concurrent('the GitLab job', () => {
  async function job(app, openapi, variables = {}) {
    const cwd = folderOf({ 'openapi.yaml': SMALL });
    const inputs = {
      COMBER_INPUT_OPENAPI: openapi,
      COMBER_INPUT_API_BASE: app.url,
      COMBER_INPUT_API_TOKEN: 'secret-token-1',
    };
    const env = {
      ...(await gitlab()).onMergeRequest,
      CI_JOB_NAME: 'comber',
      CI_PROJECT_DIR: cwd,
      CI_COMMIT_SHA: 'c'.repeat(40),
      ...inputs,
      ...variables,
    };
    return { cwd, ...(await comber(['gitlab'], { cwd, env })) };
  }

  test('checks an API, and points Code Quality at the spec', async () => {
    const app = await preview();
    const run = await job(app, 'openapi.yaml', { COMBER_INPUT_STRICT: 'true' });
    expect(run.exitCode).toBe(1);
    expect(app.received.at(-1).headers.authorization).toBe('Bearer secret-token-1');
    expect(JSON.parse(readFileSync(join(run.cwd, 'comber-report/code-quality.json'), 'utf8'))).toMatchObject([
      { location: { path: 'openapi.yaml', lines: { begin: 4 } } },
    ]);
  });

  test("gives a fork's API no credentials, and does not read the fork's spec file", async () => {
    const app = await preview();
    const fork = { ...SECRETS, CI_MERGE_REQUEST_SOURCE_PROJECT_ID: '2' };
    expect(await job(app, 'openapi.yaml', fork)).toMatchObject({
      exitCode: 2,
      stderr: expect.stringContaining('may come from a fork'),
    });
    expect((await job(app, `${app.url}spec`, fork)).exitCode).toBe(0);
    expect(app.requests()).toContain('GET /apes');
    expect(JSON.stringify(app.received)).not.toContain('secret-');
  });
});
