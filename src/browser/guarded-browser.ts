import type { Protocol } from 'devtools-protocol';
import { BrowserHost, type BrowserUser } from './browser-process-host.ts';
import { ProtocolError, type Session } from './cdp.ts';
import type { BrowserProcess } from './launch.ts';
import { BrowserRequests } from './load/browser-requests.ts';
import type { Pacer } from './load/pacer.ts';
import type { Reveal } from './page/protocol.ts';
import type { RequestOwner } from './request-guard.ts';

/** Owns one browser context and all that opens in it. */
export interface ContextOwner extends RequestOwner {
  hasFrame(frameId: string): boolean;
  /** Sets up a new page or worker, which is paused until the owner resumes it. */
  adopt(session: Session, target: Protocol.Target.TargetInfo): void;
  close(): void;
}

export type BrowserOptions = Omit<BrowserUser, 'adopt' | 'ownerOfFrame' | 'requests'> & { pacer: Pacer };

/** A browser under the rules of one run, with the tabs that the run has open. */
export class GuardedBrowser {
  readonly pacer: Pacer;
  readonly requests: BrowserRequests;
  readonly sheets = new Map<string, Reveal[]>();
  private readonly contextOwners = new Map<string, ContextOwner>();
  /** For each context whose first page has yet to attach, what makes its owner. */
  private readonly opening = new Map<string, { root: Session; onAttach: ContextOwner['adopt'] }>();
  private readonly user: BrowserUser;
  private readonly host: BrowserHost;

  /** A `borrowed` browser is left running at the end. */
  constructor(
    options: BrowserOptions,
    private readonly borrowed?: BrowserHost,
  ) {
    this.pacer = options.pacer;
    this.requests = new BrowserRequests(options.pacer);
    this.host = borrowed ?? new BrowserHost();
    this.user = {
      ...options,
      requests: this.requests,
      ownerOfFrame: (frameId) => [...this.contextOwners.values()].find((owner) => owner.hasFrame(frameId)),
      adopt: (session, target) => {
        // A full browser also has targets for parts of its own window.
        if (!/^page$|worker$/.test(target.type)) return false;
        const { browserContextId = '' } = target;
        const owner = this.contextOwners.get(browserContextId);
        if (owner) owner.adopt(session, target);
        else this.opening.get(browserContextId)?.onAttach(session, target);
        return this.contextOwners.has(browserContextId);
      },
    };
  }

  process(): Promise<BrowserProcess> {
    return this.host.process(this.user);
  }

  /** Makes a context, opens its first page, and makes the context's owner as that page attaches. */
  async newContext<Owner extends ContextOwner>(
    root: Session,
    openPage: (browserContextId: string) => Promise<void>,
    createOwner: (page: Session, target: Protocol.Target.TargetInfo) => Owner,
  ): Promise<Owner> {
    const { browserContextId } = await root.send('Target.createBrowserContext', {});
    let owner: Owner | undefined;
    this.opening.set(browserContextId, {
      root,
      onAttach: (page, target) => {
        owner = createOwner(page, target);
        this.contextOwners.set(browserContextId, owner);
      },
    });
    await openPage(browserContextId).finally(() => this.opening.delete(browserContextId));
    if (!owner) throw new ProtocolError('The new page did not attach');
    return owner;
  }

  disposeContext(root: Session, browserContextId: string): void {
    this.contextOwners.delete(browserContextId);
    root.post('Target.disposeBrowserContext', { browserContextId });
  }

  hasRefused(url: string): boolean {
    return this.host.hasRefused(url);
  }

  explain(url: string, error: string | undefined): string | undefined {
    return error && this.host.explain(url, error);
  }

  close(): Promise<void> {
    this.requests.close();
    if (!this.borrowed) return this.host.close();
    for (const owner of this.contextOwners.values()) owner.close();
    for (const [browserContextId, { root }] of this.opening) this.disposeContext(root, browserContextId);
    return this.borrowed.release();
  }
}
