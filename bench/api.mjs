// `npm run bench:api [CLI]`. Times `comber api` beside a bare loop, and the comparison of two versions of GitHub's spec.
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

const stored = join(folder, 'baseline');
const check = (spec, base, ...flags) => measure([cli, 'api', '--openapi', spec, '--api-base', base, ...flags]);
const compare = (spec, base, ...flags) => check(spec, base, '--out', out, '--baseline', stored, ...flags);
const resultOf = () => JSON.parse(readFileSync(join(out, 'result.json'), 'utf8'));

console.log(
  '| Operations | Answer, ms | comber api with a baseline, s | Bare loop, s | Ratio |\n|---|---|---|---|---|',
);
for (const [count, latency] of [0, 20].flatMap((ms) => [300, 3000].map((size) => [size, ms]))) {
  const api = await serveApi(latency);
  const spec = writeSpec(join(folder, 'spec.json'), count);
  await check(spec, api.url, '--out', stored);
  const [ours, theirs] = [[], []];
  for (let run = 0; run < RUNS; run++) {
    ours.push((await compare(spec, api.url)).seconds);
    const peer = await measure([local('api-peer.mjs'), spec, api.url]);
    theirs.push(peer.seconds);
    const { baseline, findings } = resultOf();
    if (baseline.behaviour.compared !== count || findings.length !== 1 || Number(peer.stdout) !== 1)
      throw new Error('A run missed an operation or the fault');
  }
  api.close();
  console.log(
    `| ${count} | ${latency} | ${median(ours).toFixed(2)} | ${median(theirs).toFixed(2)} | ${(median(ours) / median(theirs)).toFixed(2)} |`,
  );
}

const api = await serveApi(0);
const github = (name) => local(`../node_modules/@octokit/openapi/generated/${name}.json`);
for (const [what, flags] of [
  ['the specs alone', ['--include', '/meta']],
  ['the specs and every read', []],
]) {
  await check(github('ghes-3.17'), api.url, '--out', stored, ...flags);
  api.seen.requests = 0;
  const { seconds, megabytes } = await compare(github('api.github.com'), api.url, ...flags);
  const { findings, changes } = resultOf();
  const told = `${findings.filter(({ expected }) => expected).length} regressions, ${changes.length} changes`;
  console.log(
    `\nTwo GitHub specs, ${what}: ${seconds.toFixed(2)} s, ${megabytes.toFixed(0)} MB, ${api.seen.requests} requests, ${told}`,
  );
}
api.close();
rmSync(folder, { recursive: true });
