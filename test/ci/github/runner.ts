// Starts a copy of the built action, with nothing beside it, as a runner does.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { text } from 'node:stream/consumers';
import { strFromU8, unzipSync } from 'fflate';
import { findBrowser } from '../../../src/browser/find-browser.ts';
import { CLI, tempFolder } from '../../support/app.ts';
import { HEAD, MAIN, pullRequest, REPOSITORY, TOKEN } from '../../support/github.mjs';

export function copyAction(folder) {
  cpSync(dirname(CLI), join(folder, 'dist'), { recursive: true });
  for (const file of ['action.yml', 'package.json']) cpSync(file, join(folder, file));
  return join(folder, /main: (.*)/.exec(readFileSync('action.yml', 'utf8'))[1]);
}

export function folderWith(files) {
  const folder = tempFolder();
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
  return folder;
}

export const events = {
  push: () => ['push', {}],
  pull: (pull = pullRequest()) => ['pull_request', { pull_request: pull }],
  deployment: (url, { sha = HEAD, state = 'success', environment = 'Preview' } = {}) => [
    'deployment_status',
    { deployment: { sha, environment }, deployment_status: { state, environment_url: url } },
  ],
  edited: ({ id, body }) => [
    'issue_comment',
    { action: 'edited', issue: { number: 7, pull_request: {} }, comment: { id, body } },
  ],
  vercel: (url, sha = HEAD) => [
    'repository_dispatch',
    { action: 'vercel.deployment.success', client_payload: { url, git: { sha }, project: { name: 'shop' } } },
  ],
};

export const BROKEN = '<button onclick="null.total">Total</button><button>Fine</button>';
export const SOUND = '<button>Total</button><button>Fine</button>';

export function filesOf({ zip }) {
  return Object.fromEntries(Object.entries(unzipSync(zip)).map(([name, bytes]) => [name, strFromU8(bytes)]));
}

let entry = '';
let runs = 0;

export async function runAction(
  github,
  [name, payload],
  inputs = {},
  { env = {}, cwd = tempFolder(), onStart, action } = {},
) {
  entry ||= copyAction(tempFolder());
  const temp = folderWith({ event: JSON.stringify({ repository: REPOSITORY, ...payload }), output: '', summary: '' });
  github.run = { id: Number(env.GITHUB_RUN_ID ?? ++runs), head_sha: payload.pull_request?.head.sha ?? MAIN };
  const given = Object.entries({ 'github-token': TOKEN, ...inputs });
  const child = spawn(process.execPath, [action ?? entry], {
    cwd,
    env: {
      PATH: process.env.PATH,
      HOME: process.env.HOME,
      COMBER_SEVERITY: process.env.COMBER_SEVERITY,
      CHROME_PATH: await findBrowser(),
      ...github.env,
      ...Object.fromEntries(given.map(([input, value]) => [`INPUT_${input.toUpperCase()}`, value])),
      GITHUB_EVENT_NAME: name,
      GITHUB_EVENT_PATH: join(temp, 'event'),
      GITHUB_OUTPUT: join(temp, 'output'),
      GITHUB_STEP_SUMMARY: join(temp, 'summary'),
      GITHUB_SHA: MAIN,
      GITHUB_REF: 'refs/heads/main',
      GITHUB_JOB: 'comber',
      GITHUB_RUN_ID: String(github.run.id),
      RUNNER_TEMP: temp,
      ...env,
    },
  });
  onStart?.(child);
  const [stdout, stderr, [exitCode]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, 'exit')]);
  const read = (file) => readFileSync(join(temp, file), 'utf8');
  const outputs = Object.fromEntries([...read('output').matchAll(/^(.+)<<.+\n(.*)/gm)].map((match) => match.slice(1)));
  const log = stdout + stderr;
  const commands = (command) => log.split('\n').filter((line) => line.startsWith(`::${command}`));
  return { exitCode, log, commands, outputs, summary: read('summary') };
}
