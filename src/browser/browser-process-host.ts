import type { Protocol } from 'devtools-protocol';
import { resolvePublic } from '../safety/hosts.ts';
import type { Session } from './cdp.ts';
import { type EgressProxy, startEgressProxy } from './egress-proxy.ts';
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
  private proxy?: EgressProxy;
  private running?: Promise<BrowserProcess>;
  /** The hosts that the running browser reaches without the proxy. */
  private direct = '';

  async process(user: BrowserUser): Promise<BrowserProcess> {
    this.user = user;
    // `<-loopback>` stops Chromium from bypassing the proxy for loopback and link-local addresses.
    const direct = ['<-loopback>', ...user.policy.trustedHosts].join(';');
    this.running ??= this.start(user, direct);
    const { running } = this;
    const browser = await running;
    if (this.running !== running) return this.running;
    if (browser.root.detached || this.direct !== direct)
      this.running = browser.kill().then(() => this.start(user, direct));
    return this.running;
  }

  /** Whether a host's name turned out to mean a private address. */
  hasRefused(url: string): boolean {
    return this.proxy?.refused.has(URL.parse(url)?.hostname ?? '') ?? false;
  }

  /** Leaves the browser running for the next run. */
  async release(): Promise<void> {
    this.user = undefined;
    this.proxy?.refused.clear();
    const browser = await this.running?.catch(() => undefined);
    if (!browser) this.running = undefined;
    // Lambda freezes the browser with the function, so the contexts that were just closed must be gone by then.
    await browser?.root.send('Browser.getVersion').catch(() => {});
  }

  async close(): Promise<void> {
    await (await this.running?.catch(() => undefined))?.kill();
    this.proxy?.close();
  }

  private async start({ findExecutable, headed }: BrowserUser, direct: string): Promise<BrowserProcess> {
    this.direct = direct;
    this.proxy ??= await startEgressProxy(resolvePublic);
    const switches = [`--proxy-server=socks5://127.0.0.1:${this.proxy.port}`, `--proxy-bypass-list=${direct}`];
    const browser = await launch({ executable: await findExecutable(), headed, switches });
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
