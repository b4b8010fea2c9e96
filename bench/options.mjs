import { fileURLToPath } from 'node:url';
import { Command } from 'commander';
import { between } from './between.mjs';

export const options = new Command('npm run bench --')
  .description('Times Comber and a plain Playwright crawler on a generated site.')
  .option('--pages <count>', 'pages of the site', between(1, 200), 12)
  .option('--latency <ms>', 'how long the server takes over each answer', between(0, 5000), 20)
  .option('--seed <number>', 'which site to generate', between(0, 2 ** 32 - 1), 1)
  .option('--no-peer', 'skip the plain crawler, which takes most of the time')
  .option('--no-large', 'skip the crawls of ten times the pages and of the long table')
  .option('--cli <path>', 'the build to measure', fileURLToPath(new URL('../dist/cli.js', import.meta.url)))
  .parse()
  .opts();
