// Times `comber history` on generated runs, as one sink file and as run folders, and then its page in Chromium.
import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { appendFileSync, mkdirSync, mkdtempSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import sparticuz from '@sparticuz/chromium';
import { Command } from 'commander';
import { chromium } from 'playwright-core';
import { between } from './between.mjs';
import { printTable } from './table.mjs';

const CLI = fileURLToPath(new URL('../dist/cli.js', import.meta.url));
const PAGES = Array.from({ length: 40 }, (_, index) => `/section-${index}`);
const { runs, keep } = new Command('npm run bench:history --')
  .option('--runs <count>', 'how many runs to generate', between(1, 50_000), 5000)
  .option('--keep <dir>', 'write the site there, and keep it')
  .parse()
  .opts();

const hash = (text) => createHash('sha1').update(String(text)).digest('hex');

function finding(id, origin) {
  const address = origin + PAGES[id % PAGES.length];
  const control = { key: hash(id).slice(0, 12), role: 'button', name: `Action ${id}` };
  return {
    signature: hash(`finding ${id}`).slice(0, 12),
    kind: id % 3 ? 'http-4xx' : 'http-5xx',
    severity: id % 3 ? 'warn' : 'fail',
    message: `GET /api/resource-${id} answered ${id % 3 ? 404 : 500}`,
    status: 'known',
    steps: [
      { type: 'navigate', url: address },
      { type: 'click', control },
    ],
    places: [{ unit: control.key, address, control }],
    source: { path: `src/section-${id % PAGES.length}.js`, line: 1 + (id % 90) },
    replay: `comber replay runs/plan.json --finding ${id}`,
  };
}

/** A finding comes every 5 runs and stays for up to 100. One more comes and goes, and some runs have no verdict. */
function record(index) {
  const origin = `https://deploy-${index}.example.com`;
  const recent = Array.from({ length: 20 }, (_, age) => Math.floor(index / 5) - age + 20);
  const ids = recent.filter((id, age) => age <= Number.parseInt(hash(id).slice(0, 2), 16) % 20);
  const isDown = index % 97 === 50;
  return {
    formatVersion: 1,
    runId: `run-${index}`,
    command: 'check',
    target: { kind: 'web', address: `${origin}/` },
    commit: hash(`commit ${index}`),
    branch: 'main',
    startedAt: new Date(Date.UTC(2025, 0, 1) + index * 3 * 3_600_000).toISOString(),
    durationMs: 40_000 + 4 * index + (index % 7) * 900,
    exitCode: isDown ? 2 : 0,
    error: isDown ? { code: 'unreachable', message: 'The start page answered 503.' } : undefined,
    coverage: { percent: 80 + Math.round(8 * Math.sin(index / 60)) },
    findings: [...ids, ...(hash(index) < '3' ? [0] : [])].map((id) => finding(id, origin)),
    baselineOnly: [],
    pages: [{ paths: { opened: PAGES, 'login-required': ['/admin'] } }],
  };
}

/** With 40 pages and 200 controls in its ledger. */
function result({ pages: _, ...run }) {
  const exhaustivenessLedger = Array.from({ length: 240 }, (_, index) => ({
    id: `unit-${index}`,
    address: run.target.address + PAGES[index % PAGES.length].slice(1),
    role: index < PAGES.length ? 'page' : 'button',
    name: `Control ${index}`,
    outcome: 'exercised',
    reason: index < PAGES.length ? 'opened' : 'used',
  }));
  return { ...run, exhaustivenessLedger };
}

async function timed(work) {
  const start = performance.now();
  await work();
  return `${Math.round(performance.now() - start)} ms`;
}

const folder = mkdtempSync(join(tmpdir(), 'comber-bench-'));
const out = keep ?? join(folder, 'site');
const history = (input) =>
  timed(() => execFileSync(process.execPath, [CLI, 'history', join(folder, input), '--out', out]));
const megabytes = (file) => `${(statSync(file).size / 1e6).toFixed(1)} MB`;
let browser;
try {
  for (let index = 0; index < runs; index++) {
    const run = record(index);
    appendFileSync(join(folder, 'runs.jsonl'), `${JSON.stringify(run)}\n`);
    mkdirSync(join(folder, 'runs', run.runId), { recursive: true });
    writeFileSync(join(folder, 'runs', run.runId, 'result.json'), JSON.stringify(result(run), null, 1));
  }
  const rows = [
    [`Run folders of ${megabytes(join(folder, 'runs/run-0/result.json'))} each`, await history('runs')],
    [`A sink file of ${megabytes(join(folder, 'runs.jsonl'))}`, await history('runs.jsonl')],
  ];
  browser = await chromium.launch({ executablePath: process.env.CHROME_PATH ?? (await sparticuz.executablePath()) });
  const tab = await browser.newPage();
  const file = join(out, 'index.html');
  const drawn = (work) =>
    timed(async () => {
      await work();
      await tab.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))));
    });
  rows.push(
    [
      `Opening the page of ${megabytes(file)}, with all commits plotted`,
      await drawn(() => tab.goto(`${pathToFileURL(file)}#last=all`)),
    ],
    ['Pointing at a commit', await drawn(() => tab.mouse.move(600, 400))],
    ['Searching the findings', await drawn(() => tab.locator('[type=search]').fill('resource-3'))],
  );
  printTable([`${runs} runs`, 'Time'], rows);
} finally {
  await browser?.close();
  rmSync(folder, { recursive: true });
}
