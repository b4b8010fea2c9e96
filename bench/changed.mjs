// `npm run bench:changed`: what coverage costs, and how much sooner `--only-changed` gives its verdict.
import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Command } from 'commander';
import { buildSync } from 'esbuild';
import { between } from './between.mjs';
import { measure } from './measure.mjs';
import { planSite } from './plan-site.mjs';
import { serveSite } from './site.mjs';
import { printTable } from './table.mjs';

const options = new Command('npm run bench:changed --')
  .option('--pages <count>', 'pages of the site', between(2, 500), 120)
  .option('--seed <number>', 'which site to generate, and which page to break', between(0, 2 ** 32 - 1), 1)
  .option('--cli <path>', 'the build to measure', fileURLToPath(new URL('../dist/cli.js', import.meta.url)))
  .parse()
  .opts();

const LATENCY_MS = 20;
const folder = mkdtempSync(join(tmpdir(), 'comber-bench-'));
process.on('exit', () => rmSync(folder, { recursive: true }));
const git = (...args) => execFileSync('git', args, { cwd: folder });
const plan = planSite(options);

function writePage({ name }, body = '') {
  const source = `export function open() {\n  document.title = '${name}';\n${body}}\n`;
  writeFileSync(join(folder, 'src', `${name}.js`), source);
}

/** One minified bundle holds the file of every page. */
function build() {
  const options = { bundle: true, minify: true, sourcemap: true, format: 'esm', write: false };
  const { outputFiles } = buildSync({
    ...options,
    entryPoints: ['src/client.js'],
    absWorkingDir: folder,
    outdir: 'dist',
  });
  return Object.fromEntries(outputFiles.map(({ path, text }) => [path.slice(path.lastIndexOf('client.js')), text]));
}

async function crawl(name, ...flags) {
  console.error(`Running ${name}`);
  const { url, seen, close } = await serveSite(plan, LATENCY_MS, build());
  const out = join(folder, 'runs', name);
  const { seconds } = await measure([options.cli, 'check', url, '--out', out, ...flags], { cwd: folder }).finally(
    close,
  );
  const { findings } = JSON.parse(readFileSync(join(out, 'result.json'), 'utf8'));
  const isCaught = findings.some(({ status, message }) => status === 'new' && message.includes('is broken'));
  return { name, out, seconds, controls: seen.controls.size, isCaught };
}

mkdirSync(join(folder, 'src'));
for (const page of plan.pages) writePage(page);
const names = plan.pages.map(({ name }) => name);
const entry = [
  ...names.map((name) => `import { open as ${name} } from './${name}.js';`),
  readFileSync(new URL('client.js', import.meta.url), 'utf8'),
  `({ ${names} })[page.name]();`,
];
writeFileSync(join(folder, 'src/client.js'), entry.join('\n'));
git('init', '--quiet');
git('add', 'src');
git('-c', 'user.name=Bench', '-c', 'user.email=bench@example.com', 'commit', '--quiet', '--message', 'Base');

const plain = await crawl('without coverage', '--code-coverage', 'off');
const baseline = await crawl('baseline');
writePage(plan.pages[1 + ((options.seed * 47) % (options.pages - 1))], "  reportError(new Error('It is broken'));\n");
const flags = ['--baseline', baseline.out, '--changed-since', 'HEAD'];
const whole = await crawl('whole', ...flags);
const only = await crawl('only changed', ...flags, '--only-changed');
if (!whole.isCaught || !only.isCaught) process.exitCode = 1;

const rowOf = ({ name, seconds, controls, isCaught }, other) => [
  name,
  seconds.toFixed(2),
  controls,
  isCaught ? 'yes' : '',
  other && `${(seconds / other.seconds).toFixed(2)}× ${other.name}`,
];
printTable(
  ['Run', 'Seconds', 'Controls', 'Caught', 'Ratio'],
  [rowOf(plain), rowOf(baseline, plain), rowOf(whole, only), rowOf(only)],
);
