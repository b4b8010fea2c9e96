import { get } from 'node:http';
import { text } from 'node:stream/consumers';
import type { Session } from '../../browser/cdp.ts';
import type { Config } from '../config.ts';
import { BridgeError } from '../errors.ts';

const ANSWER_MS = 3000;

export interface Endpoint {
  /** Such as `Chrome/156.0.1.2`. */
  product: string;
  /** Differs for each launch. */
  socket: string;
  /** The connection to a browser that has no port. The browser exits when it closes. */
  pipe?: Session;
}

/** Undefined if nothing listens on the port. Throws if something else than a browser does. */
export async function findEndpoint({ host, port }: Pick<Config, 'host' | 'port'>): Promise<Endpoint | undefined> {
  try {
    const body = await new Promise<string>((resolve, reject) => {
      const options = { agent: false, signal: AbortSignal.timeout(ANSWER_MS) };
      get(`http://${host}:${port}/json/version`, options, (response) => resolve(text(response))).on('error', reject);
    });
    const { Browser: product, webSocketDebuggerUrl } = JSON.parse(body);
    // Only the path is used, so that the response cannot point the connection at another host.
    return { product, socket: `ws://${host}:${port}${new URL(webSocketDebuggerUrl).pathname}` };
  } catch (error) {
    // A browser that is exiting resets the connections that it has accepted.
    if (/^ECONN(?:REFUSED|RESET)$/.test((error as NodeJS.ErrnoException).code ?? '')) return undefined;
    throw new BridgeError(
      'NO_BROWSER',
      `Port ${port} is taken by something that is not a browser's debugging port. Choose another with --port or COMET_CDP_PORT.`,
    );
  }
}
