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

/** The daemon's connection to the browser at its port. It reconnects when a call finds it closed. */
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
  pidOf({ endpoint }: Browser): number | undefined {
    const started = readState<{ socket: string; pid: number }>(this.launchFile);
    return started?.socket === endpoint.socket ? started.pid : undefined;
  }

  /** Closes a browser that the daemon launched, gracefully so that it saves its cookies. Returns false for any other. */
  async stop(browser: Browser): Promise<boolean> {
    const pid = this.pidOf(browser);
    if (!pid) return false;
    const deadline = Date.now() + EXIT_DEADLINE_MS;
    // Close the daemon's tabs, or session restore would reopen them with no owner.
    await Promise.allSettled(browser.tabs.all.map((tab) => tab.owner !== undefined && tab.close()));
    browser.root.post('Browser.close');
    if (!browser.root.detached)
      await once(browser.root, 'detached', { signal: AbortSignal.timeout(EXIT_DEADLINE_MS) }).catch(() =>
        process.kill(pid, 'SIGKILL'),
      );
    while (isRunning(pid) && Date.now() < deadline) await sleep(20);
    rmSync(this.launchFile, { force: true });
    return true;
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
      endpoint = await startBrowser(config, join(this.folder, 'browser.log'));
      writeState(this.launchFile, endpoint);
    }
    this.browser = await Browser.connect(endpoint, config.home, this.folder);
    this.browser.root.once('detached', this.onLost);
    return this.browser;
  }
}
