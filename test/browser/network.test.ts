import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import http from 'node:http';
import https from 'node:https';
import { connect } from 'node:net';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { afterEach, expect, onTestFinished, test, vi } from 'vitest';
import { WebSocketServer } from 'ws';
import { agentFor, connectTo } from '../../src/browser/network/connect.ts';
import { proxyFor } from '../../src/browser/network/proxy-settings.ts';
import { page, runWithResult, serve, tempFolder } from '../support/app.ts';

afterEach(() => vi.unstubAllEnvs());

async function listen(server) {
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  return server.address().port;
}

/** A proxy that takes every host for this machine. It answers a plain request itself. */
async function startProxy() {
  const asked = [];
  const server = http.createServer(({ method, url, headers }, response) =>
    response.end(`${method} ${url} ${headers['proxy-authorization']}`),
  );
  server.on('connect', ({ url, headers }, client) => {
    asked.push(url);
    if (headers['proxy-authorization'] !== `Basic ${btoa('me:p@ss')}`) return client.end('HTTP/1.1 407 No\r\n\r\n');
    const target = connect(Number(url.split(':').at(-1)), '127.0.0.1', () => client.write('HTTP/1.1 200 OK\r\n\r\n'));
    for (const [from, to] of [
      [client, target],
      [target, client],
    ])
      from.on('error', () => to.destroy()).pipe(to);
  });
  const host = `127.0.0.1:${await listen(server)}`;
  return { asked, host, url: `http://me:p%40ss@${host}` };
}

/** An authority, and a certificate of its for app.test and ws.test. A server sends only the latter. */
function certificates() {
  const cwd = tempFolder();
  const make = (name, ...more) => {
    const key = ['-newkey', 'ec', '-pkeyopt', 'ec_paramgen_curve:P-256', '-nodes', '-keyout', `${name}.key`];
    execFileSync('openssl', ['req', '-x509', ...key, '-out', name, '-subj', `/CN=${name}`, ...more], {
      cwd,
      stdio: 'pipe',
    });
  };
  make('ca');
  make('app', '-CA', 'ca', '-CAkey', 'ca.key', '-addext', 'subjectAltName=DNS:app.test,DNS:ws.test');
  return { ca: join(cwd, 'ca'), key: readFileSync(join(cwd, 'app.key')), cert: readFileSync(join(cwd, 'app')) };
}

/** The secret header of each handshake, by path. */
function handshakesOf(...servers) {
  const seen = {};
  for (const server of servers) {
    new WebSocketServer({ server }).on('connection', (socket, { url, headers }) => {
      seen[url] = headers['x-preview'] ?? 'none';
      socket.on('error', () => {}).on('message', (frame) => socket.send(String(frame)));
    });
  }
  return seen;
}

test.each([
  ['https://app.test', '', 'secure:1'],
  ['http://app.test', '', 'plain:2'],
  ['http://localhost:3000', '', undefined],
  ['https://a.app.test', 'other.test, .app.test', undefined],
  ['https://myapp.test', 'app.test', 'secure:1'],
  ['https://app.test', 'app.test:443', undefined],
  ['https://app.test', 'app.test:8443', 'secure:1'],
  ['https://10.1.2.3', '::1/128,10.0.0.0/8', undefined],
  ['https://app.test', '*', undefined],
])('%s with NO_PROXY=%s goes through %s', (url, NO_PROXY, proxy) => {
  expect(proxyFor(new URL(url), { HTTPS_PROXY: 'http://secure:1', http_proxy: 'plain:2', NO_PROXY })?.host).toBe(proxy);
});

test('a proxy that cannot be used is refused without its password', () => {
  const use = () => proxyFor(new URL('https://app.test'), { HTTPS_PROXY: 'socks5://me:secret@proxy' });
  expect(use).toThrow(/^HTTPS_PROXY cannot be used(?!.*secret)/);
});

test('a proxy gets plain requests whole, and only the checked address of a host that was not named', async () => {
  const proxy = await startProxy();
  vi.stubEnv('http_proxy', proxy.url).stubEnv('https_proxy', proxy.host).stubEnv('no_proxy', 'other.test');
  const url = new URL('http://app.test/a?b');
  const [response] = await once(http.get(url, { agent: agentFor({ url }) }), 'response');
  expect(await text(response)).toBe(`GET http://app.test/a?b Basic ${btoa('me:p@ss')}`);
  const refused = connectTo({ url: new URL('https://cdn.test'), addresses: ['127.0.0.1'] });
  await expect(refused).rejects.toThrow(`the proxy ${proxy.host} failed: HTTP 407`);
  expect(proxy.asked).toEqual(['127.0.0.1:443']);
});

test('behind a proxy and a private authority, the app is crawled under the same guard', async () => {
  const [proxy, { ca, ...keys }, inside] = [await startProxy(), certificates(), await serve({})];
  const received = [];
  const server = https.createServer(keys, ({ method, url, headers }, response) => {
    received.push(`${method} ${headers.host.split(':')[0]}${url}`);
    response.setHeader('content-type', 'text/html').end(
      page(`<img alt="" src="https://wrong-name.test:${port}/a.png"><script>
        new WebSocket('wss://' + location.host + '/own').onopen = () => ping('socket');
        new WebSocket('wss://ws.test:${port}/other');
        new WebSocket('${inside.origin.replace('http', 'ws')}');
        fetch('/write', { method: 'POST' }).catch(() => {});
      </script>`),
    );
  });
  const port = await listen(server);
  const handshakes = handshakesOf(server);
  const env = { https_proxy: proxy.url, http_proxy: proxy.url, no_proxy: 'other.test', NODE_EXTRA_CA_CERTS: ca };
  const check = (host, ...flags) =>
    runWithResult(['check', `https://${host}:${port}`, ...flags], {
      env: { ...env, COMBER_HEADERS: 'x-preview: open-sesame' },
    });
  const [run, misnamed] = await Promise.all([
    check('app.test', '--allow-host', 'ws.test', '--allow-host', 'wrong-name.test'),
    check('127.0.0.1'),
  ]);
  expect(run.exitCode, run.output).toBe(0);
  expect(handshakes).toEqual({ '/own': 'open-sesame', '/other': 'none' });
  expect(received).toContain('GET app.test/ping/socket');
  expect(received.filter((line) => !line.startsWith('GET app.test/'))).toEqual([]);
  expect(new Set(proxy.asked)).toEqual(new Set(['app', 'ws', 'wrong-name'].map((name) => `${name}.test:${port}`)));
  expect(inside.received).toEqual([]);
  expect([misnamed.exitCode, misnamed.output]).toEqual([2, expect.stringContaining('Set NODE_EXTRA_CA_CERTS')]);
});

test("devices, the app's own aborts, plain sockets and declared reads", async () => {
  const [report, order] = ['a'.repeat(42), 'b'.repeat(42)];
  const other = await serve({});
  const app = await serve({
    '/_next/static/a.js': {
      headers: { 'content-type': 'text/javascript' },
      body: `const e = {}, reference = (id) => () => fetch('/', { method: 'POST', headers: { 'next-action': id }, body: '[]' });
        const report = reference("${report}",e.callServer,void 0,e.findSourceMapURL,"salesReport");
        const order = reference("${order}",e.callServer,void 0,e.findSourceMapURL,"placeOrder");`,
    },
    '/': `<script src="/_next/static/a.js"></script>
      <button onclick="navigator.mediaDevices.getUserMedia({ video: true, audio: true }).then(() => ping('camera'))">Scan</button>
      <button onclick="navigator.geolocation.getCurrentPosition(() => ping('position'))">Near me</button>
      <button onclick="abort(); abort(new Error('superseded')); abort('stale')">Sort</button>
      <button onclick="Promise.reject(new DOMException('The transaction was aborted', 'AbortError'))">Store</button>
      <button onclick="report(); order().catch(() => {})">Send</button>
      <button onclick="own.send(JSON.stringify({ id: 1, method: 'query', params: { path: 'a' } }))">Ask</button>
      <script>
        const own = new WebSocket('ws://' + location.host + '/own');
        own.onmessage = () => ping('answer');
        new WebSocket('${other.origin.replace('http', 'ws')}/other');
        function abort(reason) {
          const controller = new AbortController();
          fetch('/items', { signal: controller.signal });
          controller.abort(reason);
        }
      </script>`,
  });
  const handshakes = handshakesOf(app.server, other.server);
  const flags = ['--allow-host', new URL(other.url).host, '--allow-read', 'ACTION salesReport'];
  const { problems } = await runWithResult(['check', app.url, ...flags], {
    env: { COMBER_HEADERS: 'x-preview: open-sesame' },
  });
  expect(app.pings()).toEqual(['answer', 'camera', 'position']);
  expect(handshakes).toEqual({ '/own': 'open-sesame', '/other': 'none' });
  expect(new Set(app.received.flatMap(({ headers }) => headers['next-action'] ?? []))).toEqual(new Set([report]));
  expect(problems.map(({ severity, message }) => `${severity} ${message}`).sort()).toEqual([
    'fail AbortError: The transaction was aborted',
    'warn AbortError: signal is aborted without reason',
    'warn Error: superseded',
    'warn stale',
  ]);
});
