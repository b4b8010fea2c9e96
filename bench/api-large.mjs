// `node bench/api-large.mjs [CLI]`. Times the commands beside the web crawl on inputs far past the usual size.
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { word } from './api-site.mjs';
import { measure } from './measure.mjs';
import { importSource } from './source.mjs';

const cli = process.argv[2] ?? fileURLToPath(new URL('../dist/cli.js', import.meta.url));
const cwd = mkdtempSync(join(tmpdir(), 'comber-bench-'));
process.on('exit', () => rmSync(cwd, { recursive: true }));
const times = (length, make) => Array.from({ length }, (_, index) => make(index));
const entries = (length, make) => Object.fromEntries(times(length, make));

function write(name, data) {
  mkdirSync(dirname(join(cwd, name)), { recursive: true });
  writeFileSync(join(cwd, name), JSON.stringify(data));
  return name;
}

async function row(title, args, covered) {
  const { seconds, megabytes } = await measure([cli, ...args, '--out', 'out'], { cwd });
  const { coverage } = JSON.parse(readFileSync(join(cwd, 'out/result.json'), 'utf8'));
  if (coverage.covered !== covered) throw new Error(`${title}: ${coverage.covered} of ${covered} were covered`);
  console.log(`| ${title} | ${seconds.toFixed(1)} | ${megabytes.toFixed(0)} |`);
}

async function apiRow(title, source, body, covered) {
  const bytes = Buffer.from(JSON.stringify(body));
  const server = createServer((_, response) => response.setHeader('content-type', 'application/json').end(bytes));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  await row(title, ['api', ...source, '--api-base', `http://127.0.0.1:${server.address().port}`], covered);
  server.close();
}

function spec(count, schemaOf, schemas) {
  const get = (schema) => ({ responses: { 200: { content: { 'application/json': { schema } } } } });
  const paths = entries(count, (index) => [`/${word(index)}`, { get: get(schemaOf(index)) }]);
  return ['--openapi', write('spec.json', { openapi: '3.0.3', paths, components: { schemas } })];
}

function capture(count, body) {
  const response = { status: 200, content: { mimeType: 'application/json', text: JSON.stringify(body) } };
  const request = (index) => ({ method: 'GET', url: `https://shop.test/${word(index % 100)}/${index}` });
  const log = { entries: times(count, (index) => ({ request: request(index), response })) };
  return ['--har', write('capture.har', { log })];
}

console.log('| Input | Seconds | Peak MB |\n|---|---|---|');
const string = { type: 'string' };
const ref = (index) => ({ $ref: `#/components/schemas/S${index % 1500}` });
const links = (index) => entries(5, (link) => [word(link), { anyOf: [string, ref(index * 7 + link * 131 + 1)] }]);
const linked = entries(1500, (index) => [`S${index}`, { type: 'object', properties: { id: string, ...links(index) } }]);
const record = { id: 'a', [word(1)]: { id: 'b' } };
await apiRow('500 operations on 1,500 schemas that all lead to each other', spec(500, ref, linked), record, 500);

const people = (count) => times(count, (id) => ({ id, name: `Zoë ${id}`, born: '2030-01-15T10:30:00Z', tags: ['a'] }));
const properties = { id: { type: 'integer' }, born: { format: 'date-time' }, tags: { items: string } };
const list = () => ({ items: { properties } });
await apiRow('30 answers of 10 MB', spec(30, list), people(135_000), 30);
await apiRow('A HAR of 240 MB in 2,000 entries', capture(2000, people(1500)), people(1), 100);
await apiRow('A HAR of 300,000 entries', capture(300_000, people(5)), people(1), 100);

const { result, finding, control } = await importSource('results', 'test/report/results.ts');
for (let shard = 0; shard < 20; shard++) {
  const pathOf = (index) => `/${word(shard * 100 + (index % 100))}`;
  const made = result({
    runId: `run-${shard}`,
    part: { shard: { index: shard + 1, count: 20 }, terms: {}, pages: [`${shard}`], states: [], routes: {} },
    exhaustivenessLedger: times(2500, (index) => control(pathOf(index), word(index))),
    findings: times(250, (index) => finding({ signature: `${shard}-${index}` }, pathOf(index), word(index))).map(
      (each) => ({ ...each, confirmation: 'confirmed' }),
    ),
  });
  write(`shards/${shard}/result.json`, made);
  write(`shards/${shard}/plan.json`, { ...made, viewport: { width: 1280, height: 800 }, visits: [] });
}
await row('A merge of 20 shards: 50,000 ledger entries, 5,000 findings', ['merge', 'shards'], 50_000);
write('baseline.json', JSON.parse(readFileSync(join(cwd, 'out/result.json'), 'utf8')));
const reports = ['pr-comment', 'junit', 'sarif', 'code-quality'].flatMap((format) => [`--${format}`, format]);
await row(
  'The same, with a baseline and every report',
  ['merge', 'shards', '--baseline', 'baseline.json', ...reports],
  50_000,
);
