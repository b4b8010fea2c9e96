// `npm run bench:faults`. It exits with 1 after a false alarm, or if fewer than 19 faults in 20 were reported.
import { execFile } from 'node:child_process';
import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Command, InvalidArgumentError } from 'commander';
import { between } from './between.mjs';
import { clicksOf, hadEffect, isFieldUnused, possibleFaults, shuffleFaults } from './faults/choose.mjs';
import { startProxy } from './faults/proxy.mjs';
import { serveSite } from './faults/site.mjs';
import { printTable } from './table.mjs';

const OUTCOMES = ['gated', 'told', 'missed'];

function loopbackUrl(value) {
  const { protocol, hostname } = URL.canParse(value) ? new URL(value) : {};
  if (protocol === 'http:' && /^(?:localhost|127(?:\.\d+){3}|\[::1\])$/.test(hostname)) return value;
  throw new InvalidArgumentError('Give an http URL on loopback, such as http://127.0.0.1:3000/.');
}

const command = new Command('npm run bench:faults --')
  .description('Injects one fault at a time into an app, and counts how many the comparison reports.')
  .argument('[flags...]', 'after a second --, more flags for every `comber check`')
  .option('--url <url>', "an app on loopback, in place of the benchmark's own site", loopbackUrl)
  .option('--faults <count>', 'how many faults to draw', between(0, 1000), 60)
  .option('--unchanged <count>', 'how many runs without a fault', between(0, 100), 5)
  .option('--seed <number>', 'which faults to draw', between(0, 2 ** 32 - 1), 1)
  .option('--out <folder>', 'keep the runs in this new folder')
  .option('--cli <path>', 'the build to measure', fileURLToPath(new URL('../dist/cli.js', import.meta.url)))
  .parse();
const options = command.opts();

// A run that fails early would otherwise be judged by an older result.
if (options.out && existsSync(options.out)) command.error(`${options.out} exists. Give --out a new folder.`);
const folder = options.out ?? mkdtempSync(join(tmpdir(), 'comber-faults-'));
if (!options.out) process.on('exit', () => rmSync(folder, { recursive: true }));
const proxy = await startProxy(options.url ?? (await serveSite()));

async function check(name, ...flags) {
  const args = [options.cli, 'check', proxy.url, ...command.args, ...flags, '--out', join(folder, name)];
  const stderr = await new Promise((resolve) => execFile(process.execPath, args, (_, __, text) => resolve(text)));
  const path = join(folder, name, 'result.json');
  return existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')) : { exitCode: 2, error: { message: stderr } };
}

/** What a run says against the baseline: its outcome, and the first thing that a reviewer would read. */
function judge({ exitCode, error, findings, changes }) {
  if (exitCode === 2) return { outcome: 'missed', said: `no verdict: ${error?.message}` };
  const news = findings.filter(({ status, severity }) => status === 'new' && severity !== 'info');
  const [first] = [...news, ...changes].filter(({ ignored }) => !ignored);
  if (!first) return { outcome: 'missed' };
  return { outcome: exitCode === 1 ? 'gated' : 'told', said: `${first.kind}: ${first.message}` };
}

async function trial(name, fault) {
  proxy.fault = fault;
  const result = await check(name, '--strict', '--baseline', join(folder, 'base'));
  const { outcome: judged, said } = judge(result);
  const [records] = result.records ?? [];
  const isUnused = !said && fault?.field && isFieldUnused(fault, base.records[0], records);
  const outcome = isUnused ? 'unused' : judged;
  const clicks = records ? clicksOf(records) : [];
  const isAlive = clicks.some((step) => step.action.control.key === fault?.key && hadEffect(step));
  const line = `${name}: ${fault?.label ?? 'no fault'}: ${said ?? 'nothing reported'}`;
  const note = outcome === 'missed' && isAlive ? ', and the control still had an effect' : '';
  console.error(`${(fault ? outcome : '').padEnd(7)}${line}${note}`);
  return { kind: fault?.kind, outcome, said, line: line + note };
}

const base = await check('base');
if (base.exitCode === 2 || !base.records)
  command.error(`There is no baseline: ${base.error?.message ?? 'the run has no records'}`, { exitCode: 2 });
const possible = possibleFaults(base.records[0], proxy);

const [unchanged, trials, unused] = [[], [], []];
for (let run = 1; run <= options.unchanged; run++) unchanged.push(await trial(`unchanged-${run}`));
for (const [index, fault] of shuffleFaults(possible, options.seed).entries()) {
  if (trials.length === options.faults) break;
  const run = await trial(`fault-${index + 1}`, fault);
  (run.outcome === 'unused' ? unused : trials).push(run);
}

function row(label, available, runs) {
  const counts = OUTCOMES.map((each) => runs.filter(({ outcome }) => outcome === each).length);
  return [label, available.length, runs.length, ...counts];
}

const missed = trials.filter(({ outcome }) => outcome === 'missed');
const alarms = unchanged.filter(({ said }) => said);
const ofKind = (kind) => trials.filter((each) => each.kind === kind);

console.log(`\n${options.url ?? "The benchmark's site"}, seed ${options.seed}, ${base.counts.actions} actions\n`);
printTable(
  ['Fault', 'Possible', 'Drawn', 'Gated', 'Told', 'Missed'],
  [
    ...Object.entries(possible).map(([kind, available]) => row(kind, available, ofKind(kind))),
    row('All', Object.values(possible).flat(), trials),
  ],
);
console.log(`\nFalse alarms: ${alarms.length} of ${unchanged.length} unchanged runs`);
if (unused.length) console.log(`Dropped fields that the app does not show, not counted: ${unused.length}`);
for (const { line } of alarms) console.log(`False alarm in ${line}`);
for (const { line } of missed) console.log(`Missed ${line}`);
process.exitCode = alarms.length || missed.length * 20 > trials.length ? 1 : 0;
