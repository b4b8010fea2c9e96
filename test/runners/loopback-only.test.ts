import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { CLI, page, tempFolder } from '../support/app.ts';
import { ISOLATED } from './namespace.ts';

const PAGE = page(`<script>ping(navigator.onLine + location.pathname)</script><a href="/next">Next</a>`);

/** The server must be in the namespace too. It prints what it is pinged with. */
const SERVE_AND_CRAWL = `
  const [html, ...command] = process.argv.slice(1);
  require('node:http')
    .createServer(({ url }, response) => {
      if (url.startsWith('/ping/')) console.log(url);
      response.setHeader('content-type', 'text/html').end(html);
    })
    .listen(8000, '127.0.0.1', () =>
      require('node:child_process').spawn(process.execPath, command, { stdio: 'ignore' }).on('exit', process.exit),
    );`;

test.each([[[]], [['--browser', '/usr/bin/chromium']]])(
  'on a machine with loopback only, pages are online (%s)',
  async (flags) => {
    const crawl = [CLI, 'check', 'http://127.0.0.1:8000/', ...flags];
    const args = [...ISOLATED, process.execPath, '--eval', SERVE_AND_CRAWL, PAGE, ...crawl];
    const { stdout } = await promisify(execFile)('unshare', args, { cwd: tempFolder() });
    expect(new Set(stdout.trim().split('\n'))).toEqual(new Set(['/ping/true/', '/ping/true/next']));
  },
);
