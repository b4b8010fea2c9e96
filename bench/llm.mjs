// `npm run bench:llm`. The same crawl with and without --llm, against a stand-in for the API.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { startAnthropic } from '../test/support/anthropic.mjs';
import { measure } from './measure.mjs';
import { options } from './options.mjs';
import { planSite } from './plan-site.mjs';
import { serveSite } from './site.mjs';

const REPLY_SECONDS = 2;
const RUNS = 3;

const out = mkdtempSync(join(tmpdir(), 'comber-bench-'));
process.on('exit', () => rmSync(out, { recursive: true }));
const plan = planSite(options);

async function crawl(flags) {
  const site = await serveSite(plan, options.latency);
  const claude = await startAnthropic({ delayMs: REPLY_SECONDS * 1000 });
  const args = [options.cli, 'check', site.url, '--out', out, ...flags];
  const { seconds } = await measure(args, { env: { ...process.env, ...claude.env } }).finally(() => {
    site.close();
    claude.close();
  });
  const reached = plan.controls.filter((name) => site.seen.controls.has(name)).length;
  console.error(`${flags[0] ?? 'plain'}: ${seconds.toFixed(1)} s`);
  return { seconds, reached, calls: claude.calls.length, tokens: claude.tokens() };
}

// They take turns, so that other load on the machine slows both alike.
const runs = { plain: [], advised: [] };
for (let run = 0; run < RUNS; run++) {
  runs.plain.push(await crawl([]));
  runs.advised.push(await crawl(['--llm']));
}
const [plain, advised] = Object.values(runs).map((each) => each.sort((a, b) => a.seconds - b.seconds)[RUNS >> 1]);
const row = (label, { seconds, reached, calls, tokens }) =>
  `| ${label} | ${seconds.toFixed(1)} | ${reached} of ${plan.controls.length} | ${calls} | ${tokens} |`;
const added = (advised.seconds - REPLY_SECONDS) / plain.seconds - 1;
console.log(`| Run | Seconds | Controls | Calls | Tokens |
|---|---|---|---|---|
${row('`comber check`', plain)}
${row('With `--llm`', advised)}

Besides the reviewer's wait of ${REPLY_SECONDS} s, --llm adds ${Math.round(added * 100)}%.`);
