// A loopback proxy that serves an app with at most one fault, and notes its style sheets and JSON answers.
import { once } from 'node:events';
import { createServer, request as send } from 'node:http';
import { pipeline } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { pageWith, policyAllowing, scriptFor } from './inject-script.mjs';
import { withoutField } from './json-fields.mjs';

const EDITABLE = /^text\/(?:html|css)\b|^application\/(?:[\w.-]+\+)?json\b/;
/** Without these the app sends each body whole and uncompressed. */
const DROPPED_HEADERS = ['accept-encoding', 'if-none-match', 'if-modified-since'];

/** The answers of one endpoint, whatever the record or the query. */
const endpointOf = (method, path) => `${method} ${path.replace(/(?<=\/)(?:\d+|[\da-f-]{16,})(?=\/|$)/gi, '*')}`;

/** Set `fault` between runs. `answers` and `sheets` hold what was served without one. */
export async function startProxy(appUrl) {
  const app = new URL(appUrl);
  const proxy = { url: '', fault: undefined, answers: new Map(), sheets: new Map() };
  // An app that is configured with its own URL would lead the crawl past the proxy.
  const relocate = (text) => text.replaceAll(app.origin, new URL(proxy.url).origin);

  function edit(request, headers, body) {
    const { fault, answers, sheets } = proxy;
    const [path] = request.url.split('?');
    if (headers['content-type'].startsWith('text/html')) {
      const script = scriptFor(fault?.locator);
      const policy = headers['content-security-policy'];
      if (policy) headers['content-security-policy'] = policyAllowing(script, policy);
      return pageWith(script, body);
    }
    if (headers['content-type'].startsWith('text/css')) {
      if (!fault) sheets.set(path, body);
      return fault?.sheet === path ? '' : body;
    }
    const endpoint = endpointOf(request.method, path);
    if (!fault) answers.set(endpoint, (answers.get(endpoint) ?? new Set()).add(body));
    return fault?.endpoint === endpoint ? withoutField(body, fault.field) : body;
  }

  function forward(request) {
    const headers = Object.fromEntries(
      Object.entries(request.headers).filter(([name]) => !DROPPED_HEADERS.includes(name)),
    );
    return send(app.origin, { method: request.method, path: request.url, headers, agent: false });
  }

  async function relay(request, response) {
    const outgoing = forward(request);
    response.on('close', () => outgoing.destroy());
    request.pipe(outgoing.on('error', () => response.destroy()));
    const [answer] = await once(outgoing, 'response');
    const { connection: _, ...headers } = answer.headers;
    if (headers.location) headers.location = relocate(headers.location);
    if (!EDITABLE.test(headers['content-type']) || headers['content-encoding'])
      return pipeline(answer, response.writeHead(answer.statusCode, headers), () => {});
    // Latin-1 keeps every byte of a page or a sheet, whatever its encoding.
    const encoding = headers['content-type'].startsWith('text/') ? 'latin1' : 'utf8';
    const body = edit(request, headers, relocate((await buffer(answer)).toString(encoding)));
    delete headers['content-length'];
    response.writeHead(answer.statusCode, headers).end(body, encoding);
  }

  function tunnel(request, socket) {
    const close = () => socket.destroy();
    socket.on('error', close);
    const outgoing = forward(request).on('error', close).on('response', close);
    outgoing.end().on('upgrade', ({ headers }, upstream, head) => {
      const lines = Object.entries(headers).map(([name, value]) => `${name}: ${value}\r\n`);
      socket.write(`HTTP/1.1 101 Switching Protocols\r\n${lines.join('')}\r\n`);
      socket.write(head);
      pipeline(socket, upstream, socket, close);
    });
  }

  const server = createServer((request, response) => relay(request, response).catch(() => response.destroy()));
  await once(server.on('upgrade', tunnel).listen(0, '127.0.0.1').unref(), 'listening');
  proxy.url = `http://127.0.0.1:${server.address().port}${app.pathname}${app.search}${app.hash}`;
  return proxy;
}
