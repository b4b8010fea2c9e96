// `npm run bench`. It prints a Markdown table, and exits with 1 if Comber missed anything or wrote anything.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { availableParallelism, cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { timeDiff } from './diff.mjs';
import { serveTable, TABLE_ACTIONS } from './long-table.mjs';
import { measure, medianSeconds } from './measure.mjs';
import { options } from './options.mjs';
import { planSite } from './plan-site.mjs';
import { serveSite } from './site.mjs';
import { browserEnvironment } from './source.mjs';
import { printTable } from './table.mjs';

const HEADINGS = ['Run', 'Seconds', 'Controls', 'Faults', 'Writes', 'ms a control', 'Node MB', 'Ratio'];

const local = (path) => new URL(path, import.meta.url);
const folder = mkdtempSync(join(tmpdir(), 'comber-bench-'));
process.on('exit', () => rmSync(folder, { recursive: true }));

/** Runs one crawler against a server of its own, on a new port. */
async function crawl(label, plan, argsFor, findingsOf) {
  console.error(`Running ${label}`);
  const { url, seen, close } = await serveSite(plan, options.latency);
  const run = await measure(argsFor(url)).finally(close);
  const findings = findingsOf(run).join('\n');
  const controls = plan.controls.filter((name) => seen.controls.has(name)).length;
  const faults = plan.faults.filter((name) => findings.includes(name)).length;
  return { ...run, label, plan, controls, faults, writes: seen.writes, msEach: (1000 * run.seconds) / controls };
}

async function comber(label, plan, outName, argsFor) {
  const out = join(folder, outName);
  const fails = () =>
    JSON.parse(readFileSync(join(out, 'result.json'), 'utf8'))
      .findings.filter(({ severity }) => severity === 'fail')
      .map(({ message, related }) => `${message} ${related}`);
  const run = await crawl(label, plan, (url) => argsFor(url, out), fails);
  if (run.controls < plan.controls.length || run.faults < plan.faults.length || run.writes) process.exitCode = 1;
  return run;
}

function crawlRow({ label, seconds, plan, controls, faults, writes, msEach, megabytes }, comparison) {
  const reach = [`${controls}/${plan.controls.length}`, `${faults}/${plan.faults.length}`];
  return [label, seconds.toFixed(2), ...reach, writes, msEach.toFixed(1), megabytes.toFixed(0), comparison];
}

const ratio = (value, base, what) => `${(value / base).toFixed(2)}× ${what}`;

Object.assign(process.env, await browserEnvironment());
const site = planSite(options);
const checkArgs = (url, out) => [options.cli, 'check', url, '--out', out];

const check = await comber('comber check', site, 'check', checkArgs);
const rows = [crawlRow(check)];

if (options.peer) {
  const peerArgs = (url) => [fileURLToPath(local('peer.mjs')), url];
  const peer = await crawl('plain Playwright', site, peerArgs, ({ stdout }) => JSON.parse(stdout));
  rows.push(crawlRow(peer, ratio(peer.seconds, check.seconds, "check's time")));
}

const replayArgs = (url, out) => [
  options.cli,
  'replay',
  join(folder, 'check', 'plan.json'),
  '--url',
  url,
  '--out',
  out,
];
const replay = await comber('comber replay', site, 'replay', replayArgs);
rows.push(crawlRow(replay, ratio(replay.seconds, check.seconds, "check's time")));

if (options.large) {
  const pages = options.pages * 10;
  const large = await comber(`comber check, ${pages} pages`, planSite({ ...options, pages }), 'large', checkArgs);
  rows.push(crawlRow(large, ratio(large.msEach, check.msEach, "check's ms a control")));
}

/** The same actions on a table of this many rows. */
async function crawlTable(size) {
  const label = `comber check, ${size} rows`;
  console.error(`Running ${label}`);
  const { url, used, close } = await serveTable(size, options.latency);
  const run = await measure(checkArgs(url, join(folder, `rows-${size}`))).finally(close);
  if (used.size < TABLE_ACTIONS) process.exitCode = 1;
  const cells = [`${used.size}/${TABLE_ACTIONS}`, '', '', ((1000 * run.seconds) / used.size).toFixed(1)];
  return { ...run, row: [label, run.seconds.toFixed(2), ...cells, run.megabytes.toFixed(0)] };
}

if (options.large) {
  const short = await crawlTable(50);
  const long = await crawlTable(5000);
  rows.push(short.row, [...long.row, ratio(long.seconds, short.seconds, "50 rows' time")]);
}

const DIFFED = 10_000;
const diffSeconds = await timeDiff(join(folder, 'check', 'result.json'), DIFFED, folder);
rows.push([`baseline diff, ${DIFFED} findings`, diffSeconds.toFixed(3)]);

const [help, empty] = medianSeconds([options.cli, '--help'], ['-e', '']);
rows.push(['comber --help', help.toFixed(3), '', '', '', '', '', ratio(help, empty, 'empty Node')]);
rows.push(['empty Node', empty.toFixed(3)]);

const browser = execFileSync(process.env.CHROME_PATH, ['--version'], { encoding: 'utf8' }).trim();
console.log(`\n${options.pages} pages, seed ${options.seed}, ${options.latency} ms latency`);
console.log(`${availableParallelism()} cores of ${cpus()[0]?.model}, Node ${process.versions.node}, ${browser}\n`);
printTable(HEADINGS, rows);
