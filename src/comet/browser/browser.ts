import { once } from 'node:events';
import { join } from 'node:path';
import { PassThrough, Writable } from 'node:stream';
import WebSocket from 'ws';
import { Connection, type Session } from '../../browser/cdp.ts';
import { Downloads } from './downloads.ts';
import type { Endpoint } from './endpoint.ts';
import { Extension } from './extension.ts';
import { Tabs } from './tabs.ts';

const LARGEST_MESSAGE = 512 * 1024 * 1024;

/** Adapts a WebSocket to the NUL-delimited messages that `Connection` reads and writes. */
async function connect(url: string): Promise<Session> {
  const socket = new WebSocket(url, {
    perMessageDeflate: false,
    maxPayload: LARGEST_MESSAGE,
    handshakeTimeout: 5000,
  });
  const input = new PassThrough();
  const output = new Writable({
    decodeStrings: false,
    write(message: string, _encoding, done) {
      socket.send(message.slice(0, -1));
      done();
    },
  });
  socket.on('message', (message) => input.write(`${message}\0`));
  for (const event of ['close', 'error']) socket.on(event, () => input.destroy());
  await once(socket, 'open');
  return new Connection(output, input).root;
}

/** One connection to a running browser. A browser that restarts gets a new one. */
export class Browser {
  readonly tabs: Tabs;
  readonly downloads: Downloads;
  private loading?: Promise<Extension | undefined>;

  private constructor(
    readonly root: Session,
    readonly endpoint: Endpoint,
    private readonly home: string,
    folder: string,
    downloadFolder?: string,
  ) {
    this.downloads = new Downloads(root, downloadFolder);
    this.tabs = new Tabs(root, join(folder, 'tabs.json'));
  }

  static async connect(endpoint: Endpoint, home: string, folder: string, downloadFolder?: string): Promise<Browser> {
    const browser = new Browser(
      endpoint.pipe ?? (await connect(endpoint.socket)),
      endpoint,
      home,
      folder,
      downloadFolder,
    );
    await browser.root.send('Target.setDiscoverTargets', { discover: true });
    return browser;
  }

  /** Undefined if the extension is not loaded and cannot be. That is not cached, as a person may load it at any time. */
  async extension(): Promise<Extension | undefined> {
    if (this.endpoint.product.startsWith('Headless')) return undefined;
    this.loading ??= Extension.find(this.root, this.home);
    const { loading } = this;
    const extension = await loading;
    if (extension?.isAlive) return extension;
    if (this.loading === loading) this.loading = undefined;
    return extension && !this.root.detached ? this.extension() : undefined;
  }
}
