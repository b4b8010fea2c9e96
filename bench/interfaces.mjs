// `npm run bench:interfaces`. The same two jobs, small and ten times as large, through every way of calling Comber.
import { cpSync, existsSync, mkdtempSync, rmSync } from 'node:fs';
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
import { serveBrowserPackage } from './registry.mjs';
import { serveSite } from './site.mjs';
import { browserEnvironment } from './source.mjs';

const dist = dirname(options.cli);
const root = mkdtempSync(join(tmpdir(), 'comber-bench-'));
process.on('exit', () => rmSync(root, { recursive: true }));
const environment = await browserEnvironment();
Object.assign(process.env, environment);

// A runner has the action with no node_modules, and names no browser.
const actionDist = join(root, 'action', 'dist');
cpSync(dist, actionDist, { recursive: true });
const registry = await serveBrowserPackage(root);
const withoutBrowser = Object.fromEntries(Object.keys(environment).map((name) => [name, undefined]));
const fullBrowser = ['/usr/bin/google-chrome', '/usr/bin/chromium'].find(existsSync);

function action(inputs, cwd, env) {
  return runAction(inputs, cwd, actionDist, { ...withoutBrowser, npm_config_registry: registry.url, ...env });
}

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
  'Action, cold'(inputs, cwd) {
    rmSync(join(root, 'tools'), { recursive: true, force: true });
    return action(inputs, cwd, { RUNNER_TOOL_CACHE: join(root, 'tools') });
  },
  'Action, cached': (inputs, cwd) => action(inputs, cwd, { RUNNER_TOOL_CACHE: join(root, 'tools') }),
  'Action, full browser': (inputs, cwd) =>
    inputs.url && fullBrowser && action(inputs, cwd, { CHROME_PATH: fullBrowser }),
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

const scales = options.large ? [1, 10] : [1];
const JOBS = scales.map((scale) => options.pages * scale).map((pages) => [`Web, ${pages} pages`, () => web(pages)]);
for (const count of scales.map((scale) => 300 * scale)) JOBS.push([`API, ${count} operations`, () => api(count)]);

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
registry.close();
