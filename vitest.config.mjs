import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';
import { bundleForBrowser } from './scripts/inline-assets.mjs';

const bundles = {
  name: 'browser-bundles',
  enforce: 'pre',
  async load(id) {
    if (!id.endsWith('?bundle')) return;
    return `export default ${JSON.stringify(await bundleForBrowser(id.replace(/\?bundle$/, '')))}`;
  },
};

/** These would take CI past 15 minutes on two cores, so it leaves them to `.ci/run --all`, which a release runs. */
const SLOW_TESTS = [
  'ci/github/{accept,browser,workflow}',
  'ci/gitlab/matrix',
  'ci/matrix/pools',
  'comet/perplexity',
  'drivers/api/{load,sources}',
  'drivers/desktop/stand-in',
  'drivers/mobile/faults',
  'drivers/web/{caps-and-crashes,load,sampling}',
  'fleet/lambda/{load,package}',
  'llm/pictures',
  'release/release',
  'report/export',
  'run/merge/runs',
  'runners/{comet-crowd,lambda,pools}',
  'sources/builds',
].map((name) => `test/${name}.test.ts`);

// test/runners needs more than Node, so only `npm run test:runners` runs it.
export default defineConfig(({ mode }) => ({
  plugins: [bundles],
  test: {
    include: [mode === 'runners' ? 'test/runners/*.test.ts' : 'test/!(runners)/**/*.test.ts'],
    exclude: process.env.COMBER_SKIP_SLOW_TESTS ? SLOW_TESTS : [],
    testTimeout: 60_000,
    hookTimeout: 60_000,
    maxConcurrency: 2,
    // On two cores the default is one file at a time, though a test spends much of its time waiting.
    maxWorkers: mode === 'runners' ? undefined : Math.max(3, availableParallelism() - 1),
    css: true,
    // Extra certificates slow the start of each Node that a test runs, and only test/runners uses a registry.
    // axe takes a quarter of a small crawl's time, so it runs only where a file calls `withConfiguredSeverities`.
    env: mode === 'runners' ? {} : { NODE_EXTRA_CA_CERTS: '', COMBER_SEVERITY: 'a11y-*=off' },
  },
}));
