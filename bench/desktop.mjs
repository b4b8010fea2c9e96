// Compares a crawl with relaunching and replaying before each action, on the same live app and the same driver.
// Usage: runners/linux/session.sh node bench/desktop.mjs [ACTIONS [PROGRAM...]]
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { measure } from './measure.mjs';
import { importSource } from './source.mjs';

const CLI = resolve(process.env.COMBER_TEST_DIST ?? 'dist', 'cli.js');
const [actions = '20', ...named] = process.argv.slice(2);
const { unitId } = await importSource('outcome-builder', 'src/engine/outcome-builder.ts');
const folder = mkdtempSync(join(tmpdir(), 'comber-bench-'));
const read = (...path) => JSON.parse(readFileSync(join(folder, ...path), 'utf8'));

/** A plan with one visit for each control that the crawl used: launch, its openers, itself. */
function oneLaunchEach(plan, ledger) {
  const taken = plan.visits.flatMap(({ steps }) => steps).filter((step) => step.control);
  const entries = new Map(ledger.map((entry) => [entry.id, entry]));
  function wayTo(entry) {
    if (entry.role === 'page') return [plan.visits[0].steps[0]];
    const step = taken.find(({ control }) =>
      ['/', entry.parent].some((owner) => unitId(owner, control.key) === entry.id),
    );
    return [...wayTo(entries.get(entry.parent)), step];
  }
  const used = ledger.filter(({ reason }) => reason === 'used' || reason === 'revealed');
  return { ...plan, findings: [], visits: used.map((entry) => ({ steps: wayTo(entry) })) };
}

async function compare(program) {
  const env = { ...process.env, HOME: folder, GSETTINGS_BACKEND: 'memory' };
  const run = (out, ...args) => measure([CLI, ...args, '--app-path', program, '--out', join(folder, out)], { env });
  const crawl = await run('crawl', 'desktop', '--max-actions', actions);
  const plan = oneLaunchEach(read('crawl', 'plan.json'), read('crawl', 'result.json').exhaustivenessLedger);
  writeFileSync(join(folder, 'plan.json'), JSON.stringify(plan));
  const relaunching = await run('replay', 'replay', join(folder, 'plan.json'));
  const rate = ({ seconds }) => (plan.visits.length / seconds).toFixed(2);
  const ratio = (relaunching.seconds / crawl.seconds).toFixed(1);
  const missing = read('replay', 'result.json').missing.length;
  console.log(`| ${program} | ${plan.visits.length} | ${rate(crawl)} | ${rate(relaunching)} | ${ratio} | ${missing} |`);
}

console.log('| App | Actions | Comber, a second | Relaunching, a second | Ratio | Steps not replayed |');
try {
  for (const program of named.length ? named : ['gnome-calculator', 'gtk3-widget-factory']) await compare(program);
} finally {
  rmSync(folder, { recursive: true, force: true });
}
