import { once } from 'node:events';
import { type AddressInfo, createServer, isIPv6, type Server, type Socket } from 'node:net';
import { hostAndPort, isListedHost } from '../safety/hosts.ts';
import { connectTo, type Destination } from './network/connect.ts';
import { hasProxy } from './network/proxy-settings.ts';
import { handshakeWith, startsWithTls } from './network/socket-handshake.ts';
import { TlsBridge } from './network/tls-bridge.ts';
import type { GuardOptions } from './request-guard.ts';

// SOCKS 5, RFC 1928. Chromium always sends the host as a name, and leaves resolving it to us.
const NO_AUTHENTICATION = Buffer.from([5, 0]);
const reply = (code: number): Buffer => Buffer.from([5, code, 0, 1, 0, 0, 0, 0, 0, 0]);
const SUCCEEDED = reply(0);
const UNREACHABLE = reply(4);

/** SOCKS does not name the scheme, so each has a port. In Chromium's proxy rules, `socks` is what WebSockets use. */
const CHANNELS = ['http', 'https', 'socks'] as const;
type Channel = (typeof CHANNELS)[number];
type Rules = Pick<GuardOptions, 'policy' | 'headers'>;

/**
 * Carries every connection to a host that the user did not name, sockets and prefetches included.
 * It connects to the IP address that it checked, which prevents DNS rebinding.
 * It carries those to named hosts only for what the browser lacks: the machine's proxy and certificates, and headers
 * on a WebSocket's handshake.
 */
export class EgressProxy {
  readonly ports = { http: 0, https: 0, socks: 0 };
  /** The names that resolved to a private address. */
  readonly refused = new Set<string>();
  /** Why a named `host:port` could not be connected to. The browser learns only that it failed. */
  readonly failures = new Map<string, string>();
  private readonly listeners: Server[] = [];
  private readonly clients = new Set<Socket>();
  private readonly tls = new TlsBridge();

  constructor(
    private readonly resolve: (hostname: string) => Promise<string[]>,
    private readonly rules: () => Rules | undefined = () => undefined,
  ) {}

  async start(): Promise<this> {
    for (const channel of CHANNELS) {
      const listener = createServer({ noDelay: true }, (client) => {
        this.clients.add(client);
        client.on('error', () => client.destroy()).on('close', () => this.clients.delete(client));
        this.serve(client, channel).catch(() => client.end(UNREACHABLE));
      });
      this.listeners.push(listener);
      await once(listener.listen(0, '127.0.0.1'), 'listening');
      this.ports[channel] = (listener.address() as AddressInfo).port;
    }
    return this;
  }

  /** The browser's switches for a run. */
  switchesFor({ policy, headers }: Rules): string[] {
    const isBridged = this.tls.hasAuthorities || Object.keys(headers).length > 0;
    const schemes = ['http', ...(this.tls.hasAuthorities ? [] : ['https']), ...(isBridged ? [] : ['ws', 'wss'])];
    const direct = hasProxy() ? [] : policy.trustedHosts.flatMap((host) => schemes.map((each) => `${each}://${host}`));
    return [
      `--proxy-server=${CHANNELS.map((channel) => `${channel}=socks5://127.0.0.1:${this.ports[channel]}`).join(';')}`,
      // `<-loopback>` stops Chromium from bypassing the proxy for loopback and link-local addresses.
      `--proxy-bypass-list=${['<-loopback>', ...direct].join(';')}`,
      ...(isBridged ? [`--ignore-certificate-errors-spki-list=${this.tls.certificate.keyHash}`] : []),
    ];
  }

  close(): void {
    for (const listener of this.listeners) listener.close();
    for (const client of this.clients) client.destroy();
  }

  private async serve(client: Socket, channel: Channel): Promise<void> {
    await once(client, 'data');
    client.write(NO_AUTHENTICATION);
    const [request] = (await once(client, 'data')) as [Buffer];
    client.pause();
    const end = 5 + request.readUInt8(4);
    const host = request.toString('latin1', 5, end);
    const authority = `${isIPv6(host) ? `[${host}]` : host}:${request.readUInt16BE(end)}`;
    const isNamed = isListedHost(new URL(`http://${authority}`), this.rules()?.policy.trustedHosts ?? []);
    const addresses = isNamed ? undefined : await this.resolve(host);
    if (addresses?.length === 0) this.refused.add(host);
    if (addresses?.length === 0 || client.destroyed) return void client.end(UNREACHABLE);

    // A WebSocket shows its scheme only by its first bytes.
    const isWebSocket = channel === 'socks';
    if (isWebSocket) client.write(SUCCEEDED);
    const isSecure = isWebSocket ? await startsWithTls(client) : channel === 'https';
    const destination = { url: new URL(`${isSecure ? 'https' : 'http'}://${authority}`), addresses, isWebSocket };
    const server = await this.connect(client, destination);
    if (!isWebSocket) client.write(SUCCEEDED);
    await this.carry(client, server, destination).catch(() => client.destroy());
  }

  private async connect(client: Socket, destination: Destination): Promise<Socket> {
    const server = await connectTo(destination).catch((error) => {
      if (!destination.addresses)
        this.failures.set(hostAndPort(destination.url), error.syscall ? error.code : error.message || error.code);
      throw error;
    });
    if (client.destroyed) server.destroy();
    client.on('close', () => server.destroy());
    return server;
  }

  private async carry(client: Socket, server: Socket, destination: Destination): Promise<void> {
    const { url, isWebSocket } = destination;
    const rules = this.rules();
    const headers = isWebSocket && rules?.policy.isTarget(url.href) ? Object.entries(rules.headers) : [];
    const mustRead = headers.length > 0;
    if (url.protocol === 'http:') return join(client, server, headers);
    if (!this.tls.applies(url, mustRead)) return join(client, server);
    server.on('error', () => {});
    const plain = await this.tls.open(client, server, url, { isWebSocket, mustRead });
    return plain ? join(plain.client, plain.server, headers) : join(client, await this.connect(client, destination));
  }
}

async function join(client: Socket, server: Socket, headers: [string, string][] = []): Promise<void> {
  server.on('error', () => client.destroy());
  client.on('error', () => client.destroy()).on('close', () => server.destroy());
  if (headers.length) server.write(await handshakeWith(client, headers));
  client.pipe(server).pipe(client);
}
