// What the action gets from @actions/github: proxy support and the event.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { connect } from 'node:net';
import { join } from 'node:path';
import { pipeline } from 'node:stream';
import { TLSSocket } from 'node:tls';
import { expect, test } from 'vitest';
import { serve, tempFolder } from '../../support/app.ts';
import { HEAD } from '../../support/github.mjs';
import { checkedGitHub } from '../../support/github-checked.ts';
import { events, folderWith, runAction } from './runner.ts';

/** The toolkit never proxies `localhost` or 127.0.0.1, but it does proxy this loopback name. */
const HOST = 'api.github.localhost';

/** A loopback proxy that terminates TLS, and sends every tunnel to one loopback port. */
async function serveProxy(port) {
  const folder = tempFolder();
  const request = `req -x509 -newkey rsa:2048 -nodes -keyout key -out cert -subj /CN=${HOST} -addext subjectAltName=DNS:${HOST}`;
  execFileSync('openssl', request.split(' '), { cwd: folder, stdio: 'ignore' });
  const [key, cert] = ['key', 'cert'].map((name) => readFileSync(join(folder, name)));
  const { server, origin } = await serve({});
  const tunnels = new Set();
  server.on('connect', ({ url }, socket) => {
    tunnels.add(url);
    socket.write('HTTP/1.1 200 OK\r\n\r\n');
    const secure = new TLSSocket(socket, { isServer: true, key, cert });
    pipeline(secure, connect(port, '127.0.0.1'), secure, () => {});
  });
  return { tunnels, env: { HTTPS_PROXY: origin, NODE_EXTRA_CA_CERTS: join(folder, 'cert') } };
}

test('the check and the comment are posted through HTTPS_PROXY', async () => {
  const github = await checkedGitHub();
  // The stand-in speaks plain HTTP, so a request that went round the proxy would fail.
  const { port } = new URL(github.env.GITHUB_API_URL);
  const proxy = await serveProxy(Number(port));
  const env = { ...proxy.env, GITHUB_API_URL: `https://${HOST}:${port}/api/v3` };
  // A bad input is published with no crawl.
  await runAction(github, events.pull(), { 'max-ms': 'soon' }, { env });
  expect([...proxy.tunnels]).toEqual([`${HOST}:${port}`]);
  expect(github.checks).toMatchObject([{ head_sha: HEAD }]);
  expect(github.comments).toHaveLength(1);
});

test.each(['missing', 'damaged'])('a %s event file is exit 2, and nothing is posted', async (file) => {
  const github = await checkedGitHub();
  const env = { GITHUB_EVENT_PATH: join(folderWith({ damaged: '{' }), file) };
  const run = await runAction(github, events.pull(), {}, { env });
  expect(run).toMatchObject({ exitCode: 2, outputs: { 'exit-code': '2' } });
  expect(github.requests).toEqual([]);
});
