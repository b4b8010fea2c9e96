// `npm run bench:api [CLI]`. Times `comber api` beside a bare loop, and the planning of GitHub's spec.
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { measure } from './measure.mjs';

const RUNS = 5;
const local = (path) => fileURLToPath(new URL(path, import.meta.url));
const cli = process.argv[2] ?? local('../dist/cli.js');
const folder = mkdtempSync(join(tmpdir(), 'comber-bench-'));
const out = join(folder, 'out');
const median = (values) => values.sort((a, b) => a - b)[values.length >> 1];
const word = (index) => `list${index.toString(26).replace(/\d/g, (digit) => 'qrstuvwxyz'[digit])}`;

let firstRequestAt;
let latencyMs;
const server = createServer(({ url }, response) => {
  firstRequestAt ??= performance.now();
  const name = url.slice(1);
  const items = [1, 2, 3].map((id) => ({ id: name === word(7) ? 'wrong' : id, [name]: 'text', tags: ['a'] }));
  const answer = () => response.writeHead(200, { 'content-type': 'application/json' }).end(JSON.stringify({ items }));
  if (latencyMs) setTimeout(answer, latencyMs);
  else answer();
});
await once(server.listen(0, '127.0.0.1'), 'listening');
const base = `http://127.0.0.1:${server.address().port}`;

/** Every operation has a schema of its own, so nothing is saved by compiling one twice. */
function writeSpec(count) {
  const paths = Array.from({ length: count }, (_, index) => {
    const name = word(index);
    const properties = {
      id: { type: 'integer' },
      [name]: { type: 'string' },
      tags: { type: 'array', items: { type: 'string' } },
    };
    const item = { type: 'object', required: ['id', name], properties };
    const schema = { type: 'object', properties: { items: { type: 'array', items: item } } };
    return [
      `/${name}`,
      { get: { responses: { 200: { description: '', content: { 'application/json': { schema } } } } } },
    ];
  });
  const path = join(folder, `${count}.json`);
  writeFileSync(
    path,
    JSON.stringify({ openapi: '3.0.3', info: { title: 'Bench', version: '1' }, paths: Object.fromEntries(paths) }),
  );
  return path;
}

const check = (spec) => measure([cli, 'api', '--openapi', spec, '--api-base', base, '--out', out]);

console.log('| Operations | Answer, ms | comber api, s | Bare loop, s | Ratio |\n|---|---|---|---|---|');
for (const [count, latency] of [0, 20].flatMap((ms) => [300, 3000].map((size) => [size, ms]))) {
  latencyMs = latency;
  const spec = writeSpec(count);
  const [ours, theirs] = [[], []];
  for (let run = 0; run < RUNS; run++) {
    ours.push((await check(spec)).seconds);
    const peer = await measure([local('api-peer.mjs'), spec, base]);
    theirs.push(peer.seconds);
    const { counts, findings } = JSON.parse(readFileSync(join(out, 'result.json'), 'utf8'));
    if (counts.pages !== count || findings.length !== 1 || Number(peer.stdout) !== 1)
      throw new Error('A run missed an operation or the fault');
  }
  console.log(
    `| ${count} | ${latency} | ${median(ours).toFixed(2)} | ${median(theirs).toFixed(2)} | ${(median(ours) / median(theirs)).toFixed(2)} |`,
  );
}

firstRequestAt = undefined;
const began = performance.now();
const github = await check(local('../node_modules/@octokit/openapi/generated/api.github.com.json'));
const planned = ((firstRequestAt - began) / 1000).toFixed(2);
console.log(
  `\nGitHub's spec: first request after ${planned} s; whole run ${github.seconds.toFixed(2)} s and ${github.megabytes.toFixed(0)} MB`,
);
server.close().closeAllConnections();
rmSync(folder, { recursive: true });
