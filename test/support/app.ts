// A loopback app that logs what it receives, and the built CLI to point at it.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { text } from 'node:stream/consumers';
import { afterAll, vi } from 'vitest';

export const CLI = resolve(process.env.COMBER_TEST_DIST ?? 'dist', 'cli.js');

const cleanups = [];
afterAll(async () => {
  for (const cleanup of cleanups.splice(0)) await cleanup();
});

/** The file's runs take their severities from the config alone, as a user's do. */
export function withConfiguredSeverities() {
  vi.stubEnv('COMBER_SEVERITY', '');
}

export function tempFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'comber-test-'));
  cleanups.push(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export function filesIn(folder) {
  const entries = readdirSync(folder, { recursive: true, withFileTypes: true });
  return entries.filter((entry) => entry.isFile()).map((entry) => join(entry.parentPath, entry.name));
}

/** A page whose scripts can call `ping(name)` to show the server that they ran. */
export function page(body) {
  const head = `<title>App</title><script>function ping(name) { return fetch('/ping/' + name) }</script>`;
  return `<!doctype html><html lang="en"><head><meta charset="utf-8">${head}</head><body><h1>App</h1>${body}</body></html>`;
}

/**
 * Serves routes by path, `*` for any other. A route is a page's body, `{ status, headers, body }`,
 * or a function of `{ request, response, url, body }` that gives either or answers by itself.
 */
export async function serve(routes) {
  const received = [];
  const server = createServer(async (request, response) => {
    const url = new URL(request.url, 'http://app');
    const body = await text(request).catch(() => '');
    received.push({ method: request.method, url: request.url, headers: request.headers, body });
    if (url.pathname.startsWith('/ping/')) return response.end('{}');
    const route = routes[url.pathname] ?? routes['*'] ?? { status: 404, body: 'Not found' };
    const answer = typeof route === 'function' ? await route({ request, response, url, body }) : route;
    if (answer === undefined || response.headersSent) return;
    const reply = typeof answer === 'string' ? { body: page(answer) } : answer;
    response
      .writeHead(reply.status ?? 200, { 'content-type': 'text/html; charset=utf-8', ...reply.headers })
      .end(reply.body);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  cleanups.push(() => server.close().closeAllConnections());
  const origin = `http://127.0.0.1:${server.address().port}`;
  return {
    server,
    origin,
    url: `${origin}/`,
    received,
    /** Each request as `METHOD /path?query`. */
    requests: () => received.map(({ method, url }) => `${method} ${url}`),
    pings: () => [...new Set(received.flatMap(({ url }) => url.match(/^\/ping\/(.*)/)?.[1] ?? []))].sort(),
  };
}

/** Runs the built CLI in an empty folder. `onStart` gets the child process. */
export async function comber(args, { env = {}, cwd = tempFolder(), onStart = () => {} } = {}) {
  const child = spawn(process.execPath, [CLI, ...args], {
    cwd,
    env: { ...process.env, ...env },
    stdio: ['ignore', 'pipe', 'pipe'],
  });
  onStart(child);
  const [stdout, stderr, [exitCode]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, 'exit')]);
  return { exitCode, stdout, stderr, output: stdout + stderr };
}

/** Runs a command that writes a run's folder, and reads it back. */
export async function runWithResult(args, options = {}) {
  const out = join(tempFolder(), 'out');
  const run = await comber([...args, '--out', out], options);
  const result = existsSync(join(out, 'result.json'))
    ? JSON.parse(readFileSync(join(out, 'result.json'), 'utf8'))
    : undefined;
  return {
    ...run,
    out,
    result,
    /** Fails and warnings, without accessibility results. */
    problems: result?.findings.filter(({ severity, kind }) => severity !== 'info' && !kind.startsWith('a11y-')),
    entry: (name) => result.exhaustivenessLedger.find((entry) => entry.name === name),
    /** Everything that the run printed or wrote. */
    everything: () => [run.output, ...filesIn(out).map((file) => readFileSync(file, 'utf8'))].join('\n'),
  };
}

export async function crawl(routes, flags = [], options = {}) {
  const app = await serve(typeof routes === 'string' ? { '/': routes } : routes);
  return { app, ...(await runWithResult(['check', app.url, ...flags], options)) };
}
