// Runs a workflow under act. COMBER_TOOLS is a prefix with act and Node 24; see .ci/run.
import { execFile, execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { delimiter, join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { expect } from 'vitest';
import { findBrowser } from '../../src/browser/find-browser.ts';
import { copyAction, folderWith } from '../ci/github/runner.ts';
import { page, tempFolder } from '../support/app.ts';
import { REPOSITORY, TOKEN } from '../support/github.mjs';
import { violationsOf } from '../support/github-checked.ts';

if (!process.env.COMBER_TOOLS) throw new Error('Set COMBER_TOOLS to a prefix with act, actionlint and Node 24.');
export const PATH = join(process.env.COMBER_TOOLS, 'bin') + delimiter + process.env.PATH;
export const APP = 'http://localhost:3000/';
export const example = (name) => readFileSync(join('examples/github', name), 'utf8');

export function repositoryWith(files) {
  const folder = folderWith(files);
  const git = (...args) =>
    execFileSync('git', ['-c', 'user.name=test', '-c', 'user.email=test@example.com', ...args], { cwd: folder });
  git('init', '--quiet', '--initial-branch=main');
  git('add', '.');
  git('commit', '--quiet', '--message=Start');
  return folder;
}

const WORKFLOW = '.github/workflows/comber.yml';
export const REUSABLE = { [WORKFLOW]: readFileSync(WORKFLOW, 'utf8') };

/** It gives Comber or the project by the path asked for. */
const checkoutOf = (action, project) => `
inputs: { path: { default: . }, repository: {}, ref: {}, token: {}, persist-credentials: {} }
runs:
  using: composite
  steps:
    - shell: bash
      env: { INTO: '\${{ inputs.path }}' }
      run: |
        if [ "$INTO" = comber ]; then cp -r ${action} comber; else cp -r ${project}/. "$INTO"; fi
`;

/** It gives what a folder of this name holds, with no file modes, as an artifact has none. */
const downloadFrom = (artifacts) => `
inputs: { name: {}, path: {} }
runs:
  using: composite
  steps:
    - shell: bash
      env: { NAME: '\${{ inputs.name }}', INTO: '\${{ inputs.path }}' }
      run: cp -r --no-preserve=mode "${artifacts}/$NAME" "$INTO"
`;

/** `under` is a command that act runs under, as a runner would. */
export async function act(workflow, state, runs, { files = {}, artifacts = {}, under = [], HOME = tempFolder() } = {}) {
  const action = folderWith(REUSABLE);
  copyAction(action);
  const project = folderWith({
    'package.json': '{ "scripts": { "build": "true", "start": "true" } }',
    'package-lock.json': '{ "lockfileVersion": 3, "packages": { "": {} } }',
    ...files,
  });
  // act's own checkout cannot take a ref.
  const checkout = folderWith({ 'action.yml': checkoutOf(action, project) });
  const download = folderWith({ 'action.yml': downloadFrom(folderWith(artifacts)) });
  const common = [
    ...'-P ubuntu-latest=-self-hosted --action-offline-mode --container-daemon-socket - --no-cache-server'.split(' '),
    ...['-P', 'self-hosted=-self-hosted', '-s', 'COMBER_API_TOKEN=the-api-token'],
    ...['--local-repository', `YOUR_ORG/comber@v1=${action}`, '--local-repository', `actions/checkout@v5=${checkout}`],
    ...['--local-repository', `actions/download-artifact@v6=${download}`, '-P', 'comber-linux=-self-hosted'],
    ...['-s', `GITHUB_TOKEN=${TOKEN}`, '-s', 'VERCEL_AUTOMATION_BYPASS_SECRET=the-bypass-secret'],
    ...[
      '--env',
      `CHROME_PATH=${await findBrowser()}`,
      '--artifact-server-addr',
      '127.0.0.1',
      '--cache-server-addr',
      '127.0.0.1',
    ],
  ];
  const plan = runs.map(([[name, payload], body, flags = []]) => {
    const event = join(folderWith({ event: JSON.stringify({ repository: REPOSITORY, ...payload }) }), 'event');
    return { args: [name, '-e', event, ...common, ...flags], html: page(body) };
  });
  const inside = ['node', resolve('test/runners/act-in-namespace.mjs'), JSON.stringify({ state, runs: plan })];
  const { stdout } = await promisify(execFile)(
    'unshare',
    ['--map-root-user', '--net', 'sh', '-c', 'ip link set lo up && exec "$@"', 'sh', ...under, ...inside],
    {
      cwd: repositoryWith({ '.github/workflows/comber.yml': workflow }),
      env: { PATH: `${PATH}:/usr/sbin:/sbin`, HOME, ACT_DISABLE_VERSION_CHECK: '1' },
      maxBuffer: 2 ** 26,
    },
  );
  const seen = JSON.parse(stdout.split('\n').find((line) => line.startsWith('{')));
  expect(seen.requests.filter(({ path }) => path.startsWith('/api/v3/')).flatMap(violationsOf)).toEqual([]);
  return {
    ...seen,
    passed: seen.results.map(({ passed }) => passed),
    log: seen.results.map(({ log }) => log).join('\n'),
  };
}
