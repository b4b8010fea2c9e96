// `npm run bench:api [CLI]`. Times `comber api` beside a bare loop, and the planning of GitHub's spec.
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { serveApi, writeSpec } from './api-site.mjs';
import { measure } from './measure.mjs';

const RUNS = 5;
const local = (path) => fileURLToPath(new URL(path, import.meta.url));
const cli = process.argv[2] ?? local('../dist/cli.js');
const folder = mkdtempSync(join(tmpdir(), 'comber-bench-'));
const out = join(folder, 'out');
const median = (values) => values.sort((a, b) => a - b)[values.length >> 1];

const check = (spec, base) => measure([cli, 'api', '--openapi', spec, '--api-base', base, '--out', out]);

console.log('| Operations | Answer, ms | comber api, s | Bare loop, s | Ratio |\n|---|---|---|---|---|');
for (const [count, latency] of [0, 20].flatMap((ms) => [300, 3000].map((size) => [size, ms]))) {
  const api = await serveApi(latency);
  const spec = writeSpec(join(folder, 'spec.json'), count);
  const [ours, theirs] = [[], []];
  for (let run = 0; run < RUNS; run++) {
    ours.push((await check(spec, api.url)).seconds);
    const peer = await measure([local('api-peer.mjs'), spec, api.url]);
    theirs.push(peer.seconds);
    const { counts, findings } = JSON.parse(readFileSync(join(out, 'result.json'), 'utf8'));
    if (counts.pages !== count || findings.length !== 1 || Number(peer.stdout) !== 1)
      throw new Error('A run missed an operation or the fault');
  }
  api.close();
  console.log(
    `| ${count} | ${latency} | ${median(ours).toFixed(2)} | ${median(theirs).toFixed(2)} | ${(median(ours) / median(theirs)).toFixed(2)} |`,
  );
}

const api = await serveApi(20);
const began = performance.now();
const github = await check(local('../node_modules/@octokit/openapi/generated/api.github.com.json'), api.url);
const planned = ((api.seen.firstAt - began) / 1000).toFixed(2);
console.log(
  `\nGitHub's spec: first request after ${planned} s; whole run ${github.seconds.toFixed(2)} s and ${github.megabytes.toFixed(0)} MB`,
);
api.close();
rmSync(folder, { recursive: true });
