import type { Protocol } from 'devtools-protocol';
import { hostAndPort, resolvePublic } from '../safety/hosts.ts';
import type { Session } from './cdp.ts';
import { EgressProxy } from './egress-proxy.ts';
import { type BrowserProcess, launch } from './launch.ts';
import { type GuardOptions, guardRequests } from './request-guard.ts';

/** The run that is using the browser. */
export interface BrowserUser extends GuardOptions {
  findExecutable(): Promise<string>;
  headed: boolean;
  /** Hands a new page or worker to its tab. Returns false if no tab owns it. */
  adopt(session: Session, target: Protocol.Target.TargetInfo): boolean;
}

/**
 * A browser process whose every request passes the guard. It starts when first needed, and again if it dies.
 * It serves one run at a time. Between runs it holds no secret and blocks every request.
 */
export class BrowserHost {
  user?: BrowserUser;
  private readonly proxy = new EgressProxy(resolvePublic, () => this.user);
  private listening?: Promise<unknown>;
  private running?: Promise<BrowserProcess>;
  /** Those of the running browser. They say which hosts it reaches without the proxy. */
  private switches: string[] = [];

  async process(user: BrowserUser): Promise<BrowserProcess> {
    this.user = user;
    this.running ??= this.start(user);
    const { running } = this;
    const browser = await running;
    if (this.running !== running) return this.running;
    if (browser.root.detached || this.switches.join() !== this.proxy.switchesFor(user).join())
      this.running = browser.kill().then(() => this.start(user));
    return this.running;
  }

  /** Whether a host's name turned out to mean a private address. */
  hasRefused(url: string): boolean {
    return this.proxy.refused.has(URL.parse(url)?.hostname ?? '');
  }

  /** The cause behind the browser's error, where the egress proxy could not connect. */
  explain(url: string, error: string): string {
    return (error.includes('ERR_SOCKS_') && this.proxy.failures.get(hostAndPort(new URL(url)))) || error;
  }

  /** Leaves the browser running for the next run. */
  async release(): Promise<void> {
    this.user = undefined;
    this.proxy.refused.clear();
    this.proxy.failures.clear();
    const browser = await this.running?.catch(() => undefined);
    if (!browser) this.running = undefined;
    // Lambda freezes the browser with the function, so the contexts that were just closed must be gone by then.
    await browser?.root.send('Browser.getVersion').catch(() => {});
  }

  async close(): Promise<void> {
    await (await this.running?.catch(() => undefined))?.kill();
    this.proxy.close();
  }

  private async start(user: BrowserUser): Promise<BrowserProcess> {
    this.listening ??= this.proxy.start();
    await this.listening;
    const switches = this.proxy.switchesFor(user);
    this.switches = switches;
    const browser = await launch({ executable: await user.findExecutable(), headed: user.headed, switches });
    const { root } = browser;
    root.on('Target.attachedToTarget', ({ sessionId, targetInfo }) => {
      const session = root.child(sessionId);
      if (!this.user?.adopt(session, targetInfo)) session.post('Runtime.runIfWaitingForDebugger');
    });
    // A browser that dies here is started again on its next use.
    await Promise.all([
      guardRequests(root, () => this.user),
      root.send('Target.setAutoAttach', { autoAttach: true, waitForDebuggerOnStart: true, flatten: true }),
    ]).catch(() => root.detach());
    return browser;
  }
}
