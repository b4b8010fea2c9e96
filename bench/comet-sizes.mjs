// `node bench/comet-sizes.mjs [DIST] [PATTERN]` times comet's features at two sizes. It needs a full Chromium.
import { appendFileSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { openComet } from './comet-client.mjs';
import { serveSizes, times } from './comet-sizes-site.mjs';

const [dist = 'dist', pattern = ''] = process.argv.slice(2);
const home = mkdtempSync(join(tmpdir(), 'comet-sizes-'));
const site = await serveSizes();
const { env, cli, mcp, close } = await openComet(dist, home);
const comet = (await import(pathToFileURL(resolve(dist, 'comet-library.js')))).connectComet({}, env);
const library = async (operation, args) => (await comet.call(operation, args)).result;
const at = (page, size) => `${site.origin}/${page}/${size}`;
const open = (page) => (size) => library('navigate', { url: at(page, size) });
/** One job as a command, as a tool (if there is one) and as an operation. */
const ways = (words, tool, operation, args = () => ({})) => [
  (size) => cli(...[words(size)].flat()),
  tool && ((size) => mcp(tool, args(size))),
  (size) => library(operation, args(size)),
];
async function readAll(read) {
  for (let offset = 0; offset !== undefined; ) offset = (await read({ offset })).nextOffset;
}
const reading = [
  () => cli('browse', '--tree'),
  () => readAll((args) => mcp('read_page', args)),
  () => readAll((args) => library('readPage', args)),
];
const clicking = (selectorOf) =>
  ways(
    (size) => ['interact', '--click', selectorOf(size)],
    'act',
    'act',
    (size) => ({ selector: selectorOf(size) }),
  );
const STEPS = [
  (index) => ({ type: 'click', selectors: [`#Control-${(index * 5) % 200}`] }),
  (index) => ({ type: 'change', selectors: ['input'], value: `Text ${index}` }),
  () => ({ type: 'assertText', text: 'Control-1' }),
  () => ({ type: 'extract', selectors: ['a'] }),
];
const stepsOf = (size) => [{ type: 'navigate', url: at('controls', 200) }, ...times(size - 1, (n) => STEPS[n % 4](n))];

function writeArchives(size) {
  mkdirSync(join(home, 'archives'), { recursive: true });
  const tabs = times(20, (index) => ({ url: at('article', index), title: 'Sizes' }));
  for (const name of times(size, String))
    writeFileSync(join(home, 'archives', `${name}.json`), JSON.stringify({ formatVersion: 1, owner: '', tabs }));
}
async function lengthenAudit(size) {
  await mcp('lifecycle_start', { runId: `long-${size}` });
  const line = { event: 'action', type: 'route', route: 'mcp', timestamp: new Date().toISOString(), url: at('a', 1) };
  for (const name of [`long-${size}`, 'telemetry-events'])
    appendFileSync(join(home, 'audit', `${name}.jsonl`), `${JSON.stringify(line)}\n`.repeat(size));
  await mcp('lifecycle_complete', { runId: `long-${size}` });
}
async function openGroup(size) {
  await library('session.start', { clean: true });
  const tabIds = [];
  while (tabIds.length < size) tabIds.push((await library('navigate', { url: at('article', 1), newTab: true })).tab);
  const { group } = await library('tabGroups', { action: 'create', tabIds });
  await library('tabGroups', { action: 'save_group', groupId: group.id, taskThreadId: 'tabs' });
}
const grouping = (args) => [undefined, () => mcp('tab_groups', args), () => library('tabGroups', args)];

/** Name, sizes, what comes before each timing, and the three ways. */
const JOBS = [
  [
    'Navigate, controls',
    [200, 5000],
    open('article').bind(null, 1),
    ways(
      (size) => ['browse', at('controls', size)],
      'navigate',
      'navigate',
      (size) => ({ url: at('controls', size) }),
    ),
  ],
  ['Read all, controls', [200, 5000], open('controls'), reading],
  ['Read all, table rows', [100, 10_000], open('table'), reading],
  ['Click by CSS, controls', [200, 5000], open('controls'), clicking(() => 'button')],
  ['Click by text, controls', [200, 5000], open('controls'), clicking((size) => `text/Control-${size - 5}`)],
  ['Click by name, controls', [200, 5000], open('controls'), clicking((size) => `aria/Control-${size - 5}`)],
  [
    'Scrape a table, rows',
    [100, 10_000],
    open('table'),
    ways(
      () => ['scrape', '--table'],
      undefined,
      'scrape',
      () => ({ table: true }),
    ),
  ],
  [
    'Scrape each cell, rows',
    [100, 10_000],
    open('table'),
    ways(
      () => ['scrape', '-s', 'td'],
      undefined,
      'scrape',
      () => ({ selector: 'td' }),
    ),
  ],
  [
    'Monitor once, rows',
    [100, 10_000],
    open('table'),
    ways(
      () => ['monitor', '--count', '1'],
      undefined,
      'monitor',
      () => ({ count: 1 }),
    ),
  ],
  [
    'Whole screenshot, sections',
    [10, 1000],
    open('article'),
    ways(
      () => ['screenshot', '--full'],
      'screenshot',
      'screenshot',
      () => ({ full: true }),
    ),
  ],
  ['PDF, sections', [10, 1000], open('article'), ways(() => 'pdf', undefined, 'pdf')],
  [
    'HAR with bodies, requests',
    [50, 5000],
    () => {},
    ways(
      (size) => ['network', at('requests', size), '--bodies'],
      undefined,
      'network',
      (size) => ({ url: at('requests', size), bodies: true }),
    ),
  ],
  [
    'Step file, steps',
    [20, 1000],
    (size) => writeFileSync(join(home, 'steps.json'), JSON.stringify(stepsOf(size))),
    [
      () => cli('auto', '--steps', 'steps.json'),
      () => mcp('delegate', { description: 'Steps', steps: 'steps.json', timeout_ms: 600_000 }),
      (size) => library('steps', { steps: stepsOf(size) }),
    ],
  ],
  ['List archives, groups', [5, 500], writeArchives, grouping({ action: 'list_archived' })],
  [
    'Readiness or status, audit lines',
    [100, 100_000],
    lengthenAudit,
    ways(
      () => 'readiness',
      'task_status',
      'task.status',
      (size) => ({ runId: `long-${size}` }),
    ),
  ],
  ['List, tabs', [5, 50], openGroup, ways(() => ['session', 'status'], 'connect', 'session.status')],
  [
    'Restore a group, tabs',
    [5, 50],
    async (size) => {
      await openGroup(size);
      await library('session.start', { clean: true });
    },
    grouping({ action: 'restore_group', taskThreadId: 'tabs' }),
  ],
];

console.log('| Job | Sizes | Command, ms | MCP, ms | Library, ms |\n|---|---|---|---|---|');
try {
  await cli('session', 'start');
  for (const [name, sizes, prepare, all] of JOBS.filter(([name]) => new RegExp(pattern, 'i').test(name))) {
    const cells = all.map(() => []);
    for (const size of sizes)
      for (const [column, way] of all.entries()) {
        if (!way) continue;
        await prepare(size);
        const began = performance.now();
        const outcome = await way(size).then(
          () => Math.round(performance.now() - began),
          ({ message }) => message,
        );
        cells[column].push(outcome);
      }
    console.log(`| ${[name, ...[sizes, ...cells].map((cell) => cell.join(' / '))].join(' | ')} |`);
  }
} finally {
  await comet.close();
  await close();
  site.close();
  rmSync(home, { recursive: true, force: true, maxRetries: 5 });
}
