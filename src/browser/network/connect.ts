// Opens a connection to a server, directly or through the machine's proxy.
import { once } from 'node:events';
import http from 'node:http';
import https from 'node:https';
import { type AddressInfo, connect, isIP, type LookupFunction, type Socket } from 'node:net';
import { pipeline } from 'node:stream';
import tls from 'node:tls';
import { percentDecode } from '../../model/route-template.ts';
import { isLocalhost, portOf, withoutBrackets } from '../../safety/hosts.ts';
import { pinnedLookup } from './pinned-lookup.ts';
import { proxyFor } from './proxy-settings.ts';

const TUNNEL_DEADLINE_MS = 30_000;
/** Chromium's limit. */
const maxHeaderSize = 256 * 1024;

export interface Destination {
  /** With the scheme http or https, for a WebSocket too. */
  url: URL;
  /** The checked addresses of a host that the user did not name. No other is connected to, by the proxy either. */
  addresses?: readonly string[];
  isWebSocket?: boolean;
}

function askProxy(proxy: URL, options: http.RequestOptions & { headers: http.OutgoingHttpHeaders }) {
  const login = proxy.username && Buffer.from(percentDecode(`${proxy.username}:${proxy.password}`)).toString('base64');
  const headers = { ...options.headers, ...(login && { 'proxy-authorization': `Basic ${login}` }) };
  // Without `servername`, the proxy's certificate would be checked against the Host header.
  const servername = serverNameOf(proxy) ?? '';
  const { request } = proxy.protocol === 'https:' ? https : http;
  return request(proxy.origin, { ...options, headers, servername, maxHeaderSize, agent: false });
}

function serverNameOf({ hostname }: URL): string | undefined {
  return isIP(withoutBrackets(hostname)) ? undefined : hostname;
}

async function tunnel(proxy: URL, host: string, port: number): Promise<Socket> {
  const path = `${isIP(host) === 6 ? `[${host}]` : host}:${port}`;
  const request = askProxy(proxy, { method: 'CONNECT', path, headers: { host: path } }).end();
  const deadline = setTimeout(() => request.destroy(new Error('no answer')), TUNNEL_DEADLINE_MS).unref();
  try {
    const [{ statusCode }, socket] = (await once(request, 'connect')) as [http.IncomingMessage, Socket];
    if (statusCode === 200) return socket;
    socket.destroy();
    throw new Error(`HTTP ${statusCode}`);
  } catch (cause) {
    const { code, message } = cause as NodeJS.ErrnoException;
    throw new Error(`the proxy ${proxy.host} failed: ${code ?? message}`, { cause });
  } finally {
    clearTimeout(deadline);
  }
}

/** Most proxies tunnel only to port 443. The requests written to this socket go to the proxy with their full URL. */
async function forwardingSocket(proxy: URL, { origin }: URL): Promise<Socket> {
  const relay = http.createServer({ maxHeaderSize, keepAliveTimeout: 0 }, (request, response) => {
    const { method, headers, url } = request;
    const sent = askProxy(proxy, { method, headers, path: origin + url });
    response.on('close', () => sent.destroy());
    sent.on('error', () => response.destroy());
    sent.on('response', (answer) => {
      response.writeHead(answer.statusCode ?? 502, answer.rawHeaders).flushHeaders();
      pipeline(answer, response, () => {});
    });
    request.pipe(sent);
  });
  await once(relay.listen(0, '127.0.0.1'), 'listening');
  const socket = connect({ host: '127.0.0.1', port: (relay.address() as AddressInfo).port, noDelay: true });
  socket.once('close', () => relay.close());
  relay.maxConnections = 1;
  await once(socket, 'connect');
  return socket;
}

/** A browser resolves `app.localhost` by itself, and not every system does. */
export function lookupFor({ url, addresses }: Destination): LookupFunction | undefined {
  const pinned = addresses ?? (isLocalhost(url.hostname) ? ['127.0.0.1', '::1'] : undefined);
  return pinned && pinnedLookup(pinned);
}

export async function connectTo(destination: Destination): Promise<Socket> {
  const { url, addresses, isWebSocket } = destination;
  const [host, port, proxy] = [withoutBrackets(url.hostname), portOf(url), proxyFor(url)];
  if (proxy && url.protocol === 'http:' && !addresses && !isWebSocket) return forwardingSocket(proxy, url);
  if (proxy) return tunnel(proxy, addresses?.find((address) => isIP(address) === 4) ?? addresses?.[0] ?? host, port);
  const socket = connect({ host, port, lookup: lookupFor(destination), noDelay: true });
  await once(socket, 'connect');
  return socket;
}

/** Rejects unless the server's certificate is trusted, in date, and for this host. */
export async function startTls(socket: Socket, url: URL, options?: tls.ConnectionOptions): Promise<tls.TLSSocket> {
  const host = withoutBrackets(url.hostname);
  const secure = tls.connect({ ...options, socket, host, servername: serverNameOf(url), rejectUnauthorized: true });
  await once(secure, 'secureConnect');
  return secure;
}

type OnConnected = (...result: [null, Socket] | [Error, null]) => void;

/** How an HTTP client connects where a proxy applies. Elsewhere it connects by itself. */
export function proxyConnector(destination: Destination): ((options: unknown, done: OnConnected) => void) | undefined {
  const { url } = destination;
  if (!proxyFor(url)) return undefined;
  return (_options, done) => {
    connectTo(destination)
      .then(async (socket): Promise<Socket> => (url.protocol === 'https:' ? startTls(socket, url) : socket))
      .then(
        (socket) => done(null, socket),
        (error) => done(error, null),
      );
  };
}

/** An agent of `node:http` or `node:https` for one origin. */
export function agentFor(destination: Destination, options?: http.AgentOptions): http.Agent {
  const { url } = destination;
  const { Agent } = url.protocol === 'https:' ? https : http;
  const agent = new Agent({ ...options, lookup: lookupFor(destination) });
  const createConnection = proxyConnector(destination);
  return Object.assign(agent, createConnection && { createConnection });
}
