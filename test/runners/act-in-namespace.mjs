// Runs act beside an app and the GitHub stand-in, and prints what happened as JSON. Usage: node THIS PLAN_JSON
import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { networkInterfaces } from 'node:os';
import { unzipSync } from 'fflate';
import { editComment, MAIN, serveGitHub } from '../support/github.mjs';

// act dials a public address to learn its own.
if (Object.keys(networkInterfaces()).join() !== 'lo') throw new Error('act needs a loopback-only network namespace.');

const { state, runs } = JSON.parse(process.argv[2]);
const github = await serveGitHub(state);
const appHeaders = [];
let html = '';
const app = createServer((request, response) => {
  appHeaders.push(request.headers);
  if (request.url === '/pets') response.writeHead(500, { 'content-type': 'application/json' }).end('{}');
  else
    response
      .writeHead(200, { 'content-type': 'text/html' })
      .end(request.headers.host.startsWith('shop.') ? state.production : html);
});
await once(app.listen(3000, '127.0.0.1'), 'listening');

/** Ticks the first box as alice, and puts that comment into the event. */
function tick(eventFile) {
  const [comment] = github.comments;
  editComment(comment, comment.body.replace('- [ ]', '- [x]'), { login: 'alice' });
  writeFileSync(eventFile, JSON.stringify({ ...JSON.parse(readFileSync(eventFile, 'utf8')), comment }));
}

const results = [];
for (const [index, run] of runs.entries()) {
  html = run.html;
  if (run.args[0] === 'issue_comment') tick(run.args[2]);
  github.run = { id: 100 + index, head_sha: MAIN };
  const variables = Object.entries({ ...github.env, GITHUB_RUN_ID: github.run.id }).flatMap(([name, value]) => [
    '--env',
    `${name}=${value}`,
  ]);
  const { promise, resolve } = Promise.withResolvers();
  execFile('act', [...run.args, ...variables], (error, stdout, stderr) =>
    resolve({ passed: !error, log: stdout + stderr }),
  );
  results.push(await promise);
}

github.close();
app.close().closeAllConnections();
const { checks, comments } = github;
const requests = github.requests.map(({ bytes, ...request }) => request);
const artifacts = github.artifacts.map(({ name }) => name);
const report = github.artifacts.findLast(({ name }) => name === 'comber-report');
const reported = report ? Object.keys(unzipSync(report.zip)) : [];
console.log(JSON.stringify({ results, checks, comments, artifacts, reported, requests, appHeaders }));
