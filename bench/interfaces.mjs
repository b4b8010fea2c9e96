// `npm run bench:interfaces`. The same two jobs, small and ten times as large, through every way of calling Comber.
import { mkdtempSync, rmSync } from 'node:fs';
import { availableParallelism, tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { startLambda } from '../test/support/lambda.mjs';
import { serveApi, writeSpec } from './api-site.mjs';
import { runAction, runGitLabJob } from './ci-jobs.mjs';
import { openComet } from './comet-client.mjs';
import { measure } from './measure.mjs';
import { options } from './options.mjs';
import { planSite } from './plan-site.mjs';
import { serveSite } from './site.mjs';
import { browserEnvironment } from './source.mjs';

const dist = dirname(options.cli);
const root = mkdtempSync(join(tmpdir(), 'comber-bench-'));
process.on('exit', () => rmSync(root, { recursive: true }));
const environment = await browserEnvironment();
Object.assign(process.env, environment);

async function web(pages) {
  const plan = planSite({ ...options, pages });
  const { url, seen, close } = await serveSite(plan, options.latency);
  return { inputs: { url }, close, isWhole: () => plan.controls.every((name) => seen.controls.has(name)) };
}

async function api(count) {
  const { url, seen, close } = await serveApi(options.latency);
  const inputs = { openapi: writeSpec(join(root, 'spec.json'), count), 'api-base': url };
  return { inputs, close, isWhole: () => seen.operations.size === count };
}

function command({ url, ...inputs }, cwd, env) {
  const flags = Object.entries(inputs).flatMap(([name, value]) => [`--${name}`, value]);
  return measure([options.cli, ...(url ? ['check', url] : ['api']), ...flags], {
    cwd,
    env: { ...process.env, ...env },
  });
}

const INTERFACES = {
  Command: command,
  Library({ url, openapi, 'api-base': apiBase }, cwd) {
    const library = JSON.stringify(pathToFileURL(join(dist, 'index.js')));
    const settings = JSON.stringify({ url, openapi, apiBase });
    return measure(['-e', `import(${library}).then(({ check }) => check(${settings}))`], { cwd });
  },
  'GitHub Action': (inputs, cwd) => runAction(inputs, cwd, dist),
  'GitLab job': (inputs, cwd) => runGitLabJob(inputs, cwd, dist),
  async Lambda(inputs, cwd) {
    const lambda = await startLambda({ folder: dist, environment });
    // All the workers share this machine, so more of them would only queue.
    const fleet = { lambda: lambda.name, workers: String(availableParallelism()) };
    const run = await command({ ...inputs, ...fleet }, cwd, lambda.env).finally(lambda.close);
    if (run.stdout.includes('locally')) throw new Error(`The crawl left Lambda:\n${run.stdout}`);
    return run;
  },
  /** An agent crawls from a tab that it has open, and has no tool for APIs. */
  async MCP({ url }, cwd) {
    if (!url) return undefined;
    const { mcp, close } = await openComet(dist, cwd, {
      COMET_EXECUTABLE_PATH: environment.CHROME_PATH,
      COMET_HEADLESS: 'true',
    });
    try {
      await mcp('navigate', { url });
      const began = performance.now();
      await mcp('crawl', { maxMs: 300_000 });
      return { seconds: (performance.now() - began) / 1000 };
    } finally {
      await close();
    }
  },
};

const JOBS = [options.pages, options.pages * 10].map((pages) => [`Web, ${pages} pages`, () => web(pages)]);
for (const count of [300, 3000]) JOBS.push([`API, ${count} operations`, () => api(count)]);

const names = Object.keys(INTERFACES);
console.log(`| Seconds | ${names.join(' | ')} |\n|${'---|'.repeat(names.length + 1)}`);
for (const [title, start] of JOBS) {
  const cells = [];
  for (const name of names) {
    const job = await start();
    const run = await INTERFACES[name](job.inputs, mkdtempSync(join(root, 'run-')));
    job.close();
    if (run && !job.isWhole()) throw new Error(`${name} left out part of "${title}"`);
    cells.push(run?.seconds.toFixed(1) ?? '');
  }
  console.log(`| ${title} | ${cells.join(' | ')} |`);
}
