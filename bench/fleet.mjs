// `npm run bench:fleet`. Real workers behind a stand-in for Lambda, then a simulation with the costs measured on them.
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { startLambda } from '../test/support/lambda.mjs';
import { measure } from './measure.mjs';
import { options } from './options.mjs';
import { planSite } from './plan-site.mjs';
import { serveSite } from './site.mjs';
import { browserEnvironment, importSource } from './source.mjs';

/** No stand-in can show how long AWS takes to fetch the zip and start a machine, or how far away it is. */
const ASSUMED = { provisioningMs: 2000, travelMs: 40 };

const out = mkdtempSync(join(tmpdir(), 'comber-bench-'));
process.on('exit', () => rmSync(out, { recursive: true }));
const environment = await browserEnvironment();
const sum = (items, of) => items.reduce((total, item) => total + of(item), 0);

async function crawl(pages, flags) {
  console.error(`Crawling ${pages} pages with ${flags.join(' ')}`);
  const plan = planSite({ ...options, pages });
  const site = await serveSite(plan, options.latency);
  const lambda = await startLambda({ folder: dirname(options.cli), environment });
  const args = [options.cli, 'check', site.url, '--out', out, '--max-ms', '900000', '--lambda', lambda.name, ...flags];
  const { seconds } = await measure(args, { env: { ...process.env, ...lambda.env } }).finally(() => {
    site.close();
    return lambda.close();
  });
  const { fleet } = JSON.parse(readFileSync(join(out, 'result.json'), 'utf8')).extra;
  const reached = plan.controls.filter((name) => site.seen.controls.has(name)).length;
  if (fleet.note || reached < plan.controls.length)
    throw new Error(fleet.note ?? `Only ${reached} controls were used.`);
  return { seconds, fleet, invocations: lambda.invocations, controls: reached };
}

/** Fits the time of an invocation to its page loads and actions, by least squares. */
function costsOf(invocations) {
  const rows = invocations
    .filter(({ cold, payload }) => !cold && payload.assignments[0]?.task.kind === 'explore')
    .map(({ ms, reply: { reports } }) => ({
      ms,
      loads: sum(reports, ({ outcome }) => outcome.visits.length),
      actions: sum(reports, ({ outcome }) => outcome.actions),
    }));
  const dot = (a, b) => sum(rows, (row) => row[a] * row[b]);
  const determinant = dot('loads', 'loads') * dot('actions', 'actions') - dot('loads', 'actions') ** 2;
  const solve = (a, b) => Math.round((dot(a, 'ms') * dot(b, b) - dot(b, 'ms') * dot(a, b)) / determinant);
  return { loadMs: solve('loads', 'actions'), actionMs: solve('actions', 'loads'), auditMs: 0 };
}

const alone = await crawl(24, ['--workers', '1', '--concurrency', '1']);
const runs = [await crawl(options.pages, ['--workers', '1']), await crawl(options.pages, ['--workers', '4'])];
const startMs = runs[1].invocations.find(({ payload }) => !payload.assignments.length).ms;
const costs = { ...costsOf(alone.invocations), coldMs: startMs + ASSUMED.provisioningMs, travelMs: ASSUMED.travelMs };

const { plannedApp, simulate } = await importSource('simulation', 'test/support/simulation.ts');
const large = await simulate({ app: plannedApp({ pages: 2000, controls: 36 }), workers: 100, costs });

const row = (label, seconds, { invocations, gbSeconds, costUsd }) =>
  `| ${label} | ${seconds.toFixed(1)} | ${invocations} | ${Math.round(gbSeconds)} | $${costUsd.toFixed(3)} |`;
console.log(`| Run | Seconds | Invocations | GB-seconds | Cost |
|---|---|---|---|---|
${row(`1 worker, ${options.pages} pages`, runs[0].seconds, runs[0].fleet)}
${row(`4 workers, ${options.pages} pages`, runs[1].seconds, runs[1].fleet)}
${row('Simulated: 100 workers, 2,000 pages', large.ms / 1000, large.usage)}

Four workers finish ${(runs[0].seconds / runs[1].seconds).toFixed(1)} times sooner than one, on ${runs[0].controls} controls.
The simulated workers take ${large.crawlState.actions} actions and are busy ${Math.floor(large.busyMs / large.ms)}% of the time, with ${JSON.stringify(costs)}.`);
