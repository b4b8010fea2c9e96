import { once } from 'node:events';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';
import { pinnedLookup } from './pinned-lookup.ts';

// SOCKS 5, RFC 1928. Chromium always sends the host as a name, and leaves resolving it to us.
const NO_AUTHENTICATION = Buffer.from([5, 0]);
const reply = (code: number): Buffer => Buffer.from([5, code, 0, 1, 0, 0, 0, 0, 0, 0]);
const SUCCEEDED = reply(0);
const UNREACHABLE = reply(4);

export interface EgressProxy {
  port: number;
  /** The names that resolved to a private address. */
  refused: Set<string>;
  close(): void;
}

/**
 * Carries every connection to a host that the user did not name, sockets and prefetches included.
 * It connects to the IP address that it checked, which prevents DNS rebinding.
 */
export async function startEgressProxy(resolve: (hostname: string) => Promise<string[]>): Promise<EgressProxy> {
  const refused = new Set<string>();
  const clients = new Set<Socket>();

  async function serve(client: Socket): Promise<void> {
    await once(client, 'data');
    client.write(NO_AUTHENTICATION);
    const [request] = (await once(client, 'data')) as [Buffer];
    const end = 5 + request.readUInt8(4);
    const host = request.toString('latin1', 5, end);
    const addresses = await resolve(host);
    if (!addresses.length) refused.add(host);
    if (!addresses.length || client.destroyed) return void client.end(UNREACHABLE);
    const server = connect({ host, port: request.readUInt16BE(end), lookup: pinnedLookup(addresses), noDelay: true });
    client.on('close', () => server.destroy());
    await once(server, 'connect');
    server.on('error', () => client.destroy());
    client.write(SUCCEEDED);
    client.pipe(server).pipe(client);
  }

  const proxy = createServer({ noDelay: true }, (client) => {
    clients.add(client);
    client.on('error', () => client.destroy()).on('close', () => clients.delete(client));
    serve(client).catch(() => client.end(UNREACHABLE));
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  return {
    port: (proxy.address() as AddressInfo).port,
    refused,
    close() {
      proxy.close();
      for (const client of clients) client.destroy();
    },
  };
}
