import { once } from 'node:events';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import pLimit from 'p-limit';
import { isRunning } from '../../safety/processes.ts';
import type { Config } from '../config.ts';
import { readState, writeState } from '../daemon/state-file.ts';
import { Browser } from './browser.ts';
import { findEndpoint } from './endpoint.ts';
import { startBrowser } from './launch.ts';

const EXIT_DEADLINE_MS = 5000;

interface Launch {
  socket: string;
  pid: number;
}

async function exitOf(pid: number): Promise<void> {
  const deadline = Date.now() + EXIT_DEADLINE_MS;
  while (isRunning(pid) && Date.now() < deadline) await sleep(20);
}

/** The daemon's connection to its browser. It reconnects when a call finds it closed. */
export class BrowserConnection {
  private browser?: Browser;
  /** One attempt at a time, so that concurrent calls start only one browser. */
  private readonly connectQueue = pLimit(1);
  private readonly launchFile: string;

  constructor(
    private readonly folder: string,
    private readonly onLost: () => void,
  ) {
    this.launchFile = join(folder, 'browser.json');
  }

  /** The browser, if one runs. */
  find(config: Config): Promise<Browser | undefined> {
    return this.findOrConnect(config, false);
  }

  ensure(config: Config): Promise<Browser> {
    return this.findOrConnect(config, true) as Promise<Browser>;
  }

  /** The browser's process id, if the daemon launched it. */
  pidOf({ endpoint }: Pick<Browser, 'endpoint'>): number | undefined {
    const started = readState<Launch>(this.launchFile);
    return started?.socket === endpoint.socket ? started.pid : undefined;
  }

  /** Closes a browser that the daemon launched, gracefully so that it saves its cookies. Returns false for any other. */
  async stop(browser: Browser): Promise<boolean> {
    const pid = this.pidOf(browser);
    if (!pid) return false;
    // Close the daemon's tabs, or session restore would reopen them with no owner.
    await Promise.allSettled(browser.tabs.all.map((tab) => tab.owner !== undefined && tab.close()));
    browser.root.post('Browser.close');
    if (!browser.root.detached)
      await once(browser.root, 'detached', { signal: AbortSignal.timeout(EXIT_DEADLINE_MS) }).catch(() =>
        process.kill(pid, 'SIGKILL'),
      );
    await exitOf(pid);
    rmSync(this.launchFile, { force: true });
    return true;
  }

  /** The browser, if it has no port and so ends with the daemon. */
  get dependent(): Browser | undefined {
    return this.live?.endpoint.pipe && this.live;
  }

  /** The browser of a daemon that was killed holds the profile until it has noticed. */
  private async earlierBrowserExit(): Promise<void> {
    const earlier = readState<Launch>(this.launchFile);
    if (earlier?.socket.startsWith('pipe:')) await exitOf(earlier.pid);
  }

  private get live(): Browser | undefined {
    return this.browser?.root.detached ? undefined : this.browser;
  }

  private async findOrConnect(config: Config, mayStart: boolean): Promise<Browser | undefined> {
    if (this.live) return this.live;
    return this.connectQueue(() => this.live ?? this.connect(config, mayStart));
  }

  private async connect(config: Config, mayStart: boolean): Promise<Browser | undefined> {
    let endpoint = await findEndpoint(config);
    if (!endpoint && !mayStart) return undefined;
    if (!endpoint) {
      await this.earlierBrowserExit();
      const started = await startBrowser(config, join(this.folder, 'browser.log'));
      writeState(this.launchFile, { socket: started.socket, pid: started.pid });
      endpoint = started;
    }
    const downloadFolder = this.pidOf({ endpoint }) ? join(config.outputBase, 'downloads') : undefined;
    this.browser = await Browser.connect(endpoint, config.home, this.folder, downloadFolder);
    this.browser.root.once('detached', this.onLost);
    return this.browser;
  }
}
