// The action's download of the headless shell, from a loopback registry.
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { createGzip } from 'node:zlib';
import { packTar } from 'modern-tar/fs';
import { beforeAll, describe, expect, test } from 'vitest';
import { findBrowser } from '../../../src/browser/find-browser.ts';
import { serve, tempFolder } from '../../support/app.ts';
import { checkedGitHub } from '../../support/github-checked.ts';
import { redirect } from '../../support/wire.ts';
import { copyAction, events, folderWith, runAction } from './runner.ts';

const PACKAGE = 'node_modules/@sparticuz/chromium';
const { version, integrity } = JSON.parse(readFileSync('package-lock.json', 'utf8')).packages[PACKAGE];
const TARBALL = `/@sparticuz/chromium/-/chromium-${version}.tgz`;

describe.runIf(process.platform === 'linux' && process.arch === 'x64')("the action's browser", () => {
  let tarball = null;
  let trusting = '';

  // The published tarball is not at hand, so the installed package is packed again, and a copy of the action pins that.
  beforeAll(async () => {
    const sources = [{ type: 'directory', source: PACKAGE, target: 'package' }];
    tarball = await buffer(packTar(sources).pipe(createGzip({ level: 0, chunkSize: 2 ** 20 })));
    const repacked = `sha512-${createHash('sha512').update(tarball).digest('base64')}`;
    trusting = copyAction(tempFolder());
    const chunks = join(dirname(trusting), 'chunks');
    for (const file of readdirSync(chunks).map((name) => join(chunks, name))) {
      const code = readFileSync(file, 'utf8');
      if (code.includes(integrity)) writeFileSync(file, code.replace(integrity, repacked));
    }
  });

  /** A machine with a Chrome of its own, which notes that it was started. */
  async function runnerWith(npmrc) {
    const HOME = folderWith({ '.npmrc': npmrc });
    const [chrome, started] = [join(HOME, 'google-chrome'), join(HOME, 'started')];
    writeFileSync(chrome, `#!/bin/sh\ntouch '${started}'\nexec '${await findBrowser()}' "$@"\n`, { mode: 0o755 });
    const tools = tempFolder();
    const machine = { HOME, CHROME_PATH: '', RUNNER_TOOL_CACHE: tools, PATH: HOME + delimiter + process.env.PATH };
    async function run({ inputs, env, ...options } = {}) {
      const app = await serve({ '/': `<button onclick="fetch('/ping/used')">Use</button>` });
      const given = { url: app.url, ...inputs };
      const job = await runAction(await checkedGitHub(), events.pull(), given, {
        ...options,
        env: { ...machine, ...env },
      });
      expect([job.exitCode, app.pings()], job.log).toEqual([0, ['used']]);
      return { ...job, warnings: job.commands('warning'), usedOwnChrome: existsSync(started) };
    }
    const cached = () => (existsSync(join(tools, 'comber')) ? readdirSync(join(tools, 'comber')) : []);
    return { run, chrome, cached };
  }

  test("comes once from the user's registry, whose token no other host gets", async () => {
    const storage = await serve({ '/file': { body: tarball } });
    const registry = await serve({ [`/npm${TARBALL}`]: redirect(`${storage.url}file`) });
    const { run, cached } = await runnerWith(
      `registry=${registry.url}npm\n${registry.url.slice('http:'.length)}:_authToken=\${NODE_AUTH_TOKEN}`,
    );
    const options = {
      action: trusting,
      env: { NODE_AUTH_TOKEN: 'the-token' },
      cwd: folderWith({ '.npmrc': `registry=${storage.url}of-the-checkout` }),
    };
    expect(await run(options)).toMatchObject({ warnings: [], usedOwnChrome: false });
    expect(await run(options)).toMatchObject({ warnings: [], usedOwnChrome: false });
    expect(cached()).toEqual([`chromium-${version}`]);
    expect(registry.received.map(({ headers }) => headers.authorization)).toEqual(['Bearer the-token']);
    expect(storage.received.map(({ url, headers }) => [url, headers.authorization])).toEqual([['/file', undefined]]);
  });

  test('is neither run nor kept if its checksum is wrong', async () => {
    const registry = await serve({ [TARBALL]: { body: tarball } });
    const { run, cached } = await runnerWith(`registry=${registry.url}`);
    expect(await run()).toMatchObject({ warnings: [expect.stringContaining('wrong checksum')], usedOwnChrome: true });
    expect([cached(), registry.requests()]).toEqual([[], [`GET ${TARBALL}`]]);
  });

  test("is asked for through the proxy, and the runner's own is used if that fails", async () => {
    const proxy = await serve({ '*': { status: 503 } });
    const { run } = await runnerWith('registry=http://user:the-password@registry.example');
    const job = await run({ env: { HTTP_PROXY: proxy.origin, NO_PROXY: '127.0.0.1' } });
    expect(proxy.requests()).toEqual([`GET http://registry.example${TARBALL}`]);
    expect(job).toMatchObject({
      warnings: [expect.stringContaining('registry.example: HTTP 503')],
      usedOwnChrome: true,
    });
    expect(job.log).not.toContain('the-password');
  });

  test('is not fetched if one is named, or for an API', async () => {
    const registry = await serve({});
    const { run, chrome } = await runnerWith(`registry=${registry.url}`);
    expect(await run({ inputs: { browser: chrome } })).toMatchObject({ warnings: [], usedOwnChrome: true });
    await run({ env: { CHROME_PATH: chrome } });
    const api = await serve({ '/': { headers: { 'content-type': 'application/json' }, body: '{}' } });
    const paths = { '/ping/a': { get: { responses: { 200: { description: 'Fine' } } } } };
    const cwd = folderWith({ 'spec.json': JSON.stringify({ openapi: '3.0.3', info: {}, paths }) });
    const env = { CHROME_PATH: '', HOME: dirname(chrome) };
    await runAction(await checkedGitHub(), events.pull(), { url: api.url, openapi: 'spec.json' }, { cwd, env });
    expect([api.pings(), registry.requests()]).toEqual([['a'], []]);
  });
});
