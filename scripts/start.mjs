// `npm start [-- FLAGS]` compares the demo's pull request with its base; `npm start -- URL [FLAGS]` crawls that address.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import { startDemo } from '../demo/server.mjs';

const args = process.argv.slice(2);
const namesTarget = (arg, index) => /^(https?:\/\/|--config|--profile)/i.test(arg) || (index === 0 && arg[0] !== '-');
const demo = args.some(namesTarget) ? undefined : await startDemo();

if (demo) {
  const hasBaseline = args.some((arg) => arg.startsWith('--baseline'));
  args.unshift(demo.pullRequest, '--screenshots', ...(hasBaseline ? [] : ['--baseline-url', demo.base]));
  console.error('Checking a pull request to the demo app: demo/pull-request.mjs. To crawl your own: npm start -- URL');
  console.error("To replay a finding afterwards, run `npm run demo` and add the pull request's URL as --url.\n");
}

const cli = fileURLToPath(new URL('../dist/cli.js', import.meta.url));
// npm runs scripts in the package's root, but paths in flags are meant from where it was called.
const comber = spawn(process.execPath, [cli, 'check', ...args], { stdio: 'inherit', cwd: process.env.INIT_CWD });

// Outlive a signal, so that the crawl can write its files. A terminal sends Ctrl-C to the crawl by itself.
process.on('SIGINT', () => process.stdin.isTTY || comber.kill('SIGINT'));
process.on('SIGTERM', () => comber.kill('SIGTERM'));

const [exitCode] = await once(comber, 'exit');
process.exit(exitCode ?? 2);
