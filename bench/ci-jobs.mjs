// Runs the action and the GitLab job for a pull request, against stand-ins, and checks that each has told it.
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { pullRequest, REPOSITORY, serveGitHub, TOKEN } from '../test/support/github.mjs';
import { measure } from './measure.mjs';

function variablesOf(inputs, nameOf) {
  return Object.fromEntries(Object.entries(inputs).map(([name, value]) => [nameOf(name.toUpperCase()), value]));
}

export async function runAction(inputs, cwd, dist, more = {}) {
  const file = (name, text = '') => {
    writeFileSync(join(cwd, name), text);
    return join(cwd, name);
  };
  const github = await serveGitHub({ run: { id: 1 } });
  const env = {
    ...process.env,
    ...github.env,
    ...variablesOf({ ...inputs, 'github-token': TOKEN }, (name) => `INPUT_${name}`),
    GITHUB_EVENT_NAME: 'pull_request',
    GITHUB_EVENT_PATH: file('event', JSON.stringify({ repository: REPOSITORY, pull_request: pullRequest() })),
    GITHUB_OUTPUT: file('output'),
    GITHUB_STEP_SUMMARY: file('summary'),
    GITHUB_RUN_ID: '1',
    RUNNER_TEMP: cwd,
    ...more,
  };
  const run = await measure([join(dist, 'action.js')], { cwd, env }).finally(github.close);
  if ([github.checks, github.comments, github.artifacts].some(({ length }) => length !== 1))
    throw new Error(`The action did not post its check, comment and report:\n${run.stdout}`);
  if (run.stdout.includes('::warning')) throw new Error(`The action warned:\n${run.stdout}`);
  return run;
}

/** The project has no earlier pipelines and no notes. */
export async function runGitLabJob(inputs, cwd, dist) {
  let notes = 0;
  const gitlab = createServer(({ method, url }, response) => {
    const isList = method === 'GET' && /\/(?:notes|pipelines)(?:\?|$)/.test(url);
    if (method === 'POST') notes++;
    response.writeHead(url.includes('/raw') ? 404 : 200, { 'content-type': 'application/json' });
    response.end(isList ? '[]' : '{"id":1}');
  });
  await once(gitlab.listen(0, '127.0.0.1'), 'listening');
  const env = {
    ...process.env,
    ...variablesOf(inputs, (name) => `COMBER_INPUT_${name.replaceAll('-', '_')}`),
    CI_API_V4_URL: `http://127.0.0.1:${gitlab.address().port}/api/v4`,
    CI_PROJECT_URL: 'https://gitlab.example/team/shop',
    CI_JOB_URL: 'https://gitlab.example/team/shop/-/jobs/1',
    CI_JOB_TOKEN: TOKEN,
    CI_PIPELINE_ID: '1',
    CI_PROJECT_ID: '1',
    CI_PROJECT_DIR: cwd,
    CI_JOB_NAME: 'comber',
    CI_COMMIT_SHA: 'c'.repeat(40),
    CI_DEFAULT_BRANCH: 'main',
    CI_MERGE_REQUEST_IID: '1',
    CI_MERGE_REQUEST_PROJECT_ID: '1',
    CI_MERGE_REQUEST_SOURCE_PROJECT_ID: '1',
    CI_MERGE_REQUEST_TARGET_BRANCH_NAME: 'main',
    COMBER_GITLAB_TOKEN: TOKEN,
  };
  const run = await measure([join(dist, 'cli.js'), 'gitlab'], { cwd, env }).finally(() => gitlab.close());
  if (notes !== 1) throw new Error(`The job did not post its note:\n${run.stdout}`);
  return run;
}
