import type { Protocol } from 'devtools-protocol';
import type { RequestPolicy } from '../safety/requests.ts';
import type { StorageState } from '../settings/storage-state.ts';
import { Arrivals } from './arrivals.ts';
import { ProtocolError, type Session } from './cdp.ts';
import { Dependants } from './dependants.ts';
import { declineDialogs } from './dialogs.ts';
import { type Evidence, emptyEvidence, recordScripts } from './evidence.ts';
import type { Refused } from './guard.ts';
import type { GuardedBrowser, Tenant } from './guarded-browser.ts';
import { parkMouse } from './input.ts';
import { AGENT, type Agent, HOLD_SOCKETS, type SettleOptions, type View } from './page/protocol.ts';
import { imposeState } from './stored-state.ts';
import { equip, openWindow, resetDevice, type TabSetup } from './tab-setup.ts';
import { type Exchange, Traffic } from './traffic.ts';
import { watch } from './watchdog.ts';

const LOAD_DEADLINE_MS = 30_000;
const SETTLE_DEADLINE_MS = 25_000;
const MAX_SHEETS = 100;
/** What `load` gives in place of an error when the address is a file to save. */
export const DOWNLOAD = 'a download';

export interface TabOptions extends TabSetup {
  credentials: StorageState;
  /** Takes the place of the run's policy. */
  policy?: RequestPolicy;
  /** Whether the tab may go to an address. */
  admits(url: string): boolean;
}

export interface Takings extends Evidence {
  exchanges: Exchange[];
}

/** One page in a browser context of its own, so that no other task shares its cookies or storage. */
export class Tab implements Tenant {
  session!: Session;
  /** Rises with each new document. */
  documents = 0;
  /** Why the tab is of no more use. */
  fate?: 'crashed' | 'frozen' | 'closed';
  /** Keeps the present page in place of one that it may go to. */
  holdsBack?: (url: string) => boolean;
  /** Addresses that failed because we refused or emptied them, since the last `load`. */
  readonly withheld = new Map<string, string>();
  private id = '';
  private traffic!: Traffic;
  private evidence = emptyEvidence();
  private readonly frameIds = new Set<string>();
  private readonly dependants: Dependants;
  private arrivals!: Arrivals;
  private loading = false;
  /** The last document that was told what style sheets hold. */
  private briefed = 0;
  private pilot?: Tenant['adopt'];
  private wasSteered = false;

  private constructor(
    private readonly browser: GuardedBrowser,
    private readonly root: Session,
    private readonly context: string,
    private readonly options: TabOptions,
  ) {
    this.dependants = new Dependants(options.socketPatterns, () => this.evidence);
  }

  static async open(browser: GuardedBrowser, options: TabOptions): Promise<Tab> {
    const { root, isShell } = await browser.process();
    // A full browser stops drawing when its toolbar leaves the page no room.
    const isWatched = options.isWatched || !isShell;
    const { browserContextId } = await root.send('Target.createBrowserContext', {});
    const tab = new Tab(browser, root, browserContextId, { ...options, isWatched });
    browser.tenants.set(browserContextId, tab);
    await openWindow(root, browserContextId, tab.options);
    return tab;
  }

  get policy(): RequestPolicy | undefined {
    return this.options.policy;
  }

  /** While a step file or a login steers, popups stay open and `pilot` hears of them. */
  steer(pilot: Tenant['adopt'] | undefined): void {
    this.pilot = pilot;
    this.wasSteered = true;
    if (pilot) return;
    const unlimited = { offline: false, latency: 0, downloadThroughput: -1, uploadThroughput: -1 };
    this.session.post('Network.emulateNetworkConditions', unlimited);
  }

  hasFrame(frameId: string): boolean {
    return frameId === this.id || this.frameIds.has(frameId) || this.dependants.ids.has(frameId);
  }

  adopt(session: Session, target: Protocol.Target.TargetInfo): void {
    if (!this.id) this.takeCharge(session, target.targetId);
    else {
      this.dependants.adopt(session, target);
      this.pilot?.(session, target);
    }
  }

  private takeCharge(session: Session, id: string): void {
    this.id = id;
    this.session = session;
    this.traffic = new Traffic(session, this.id);
    this.arrivals = new Arrivals(session, id, this.traffic, this.browser.pacer);
    recordScripts(
      session,
      () => this.evidence,
      async (note) => {
        if (note.type === 'sheet' && Array.isArray(note.reveals) && this.browser.sheets.size < MAX_SHEETS)
          this.browser.sheets.set(note.url, note.reveals);
        if (note.type !== 'may-hurry') return;
        await this.arrivals.all(performance.now() + SETTLE_DEADLINE_MS);
        session.post('Runtime.evaluate', { expression: `${AGENT}.resume()` });
      },
    );
    this.listen(session);
    equip(session, this.options);
  }

  admitsPage(frameId: string, url: string): boolean {
    const isPopup = this.dependants.popups.has(frameId);
    if (!isPopup && frameId !== this.id) return true;
    if (isPopup) this.arrivals.onPopupAddress();
    if ((!isPopup || this.pilot) && this.options.admits(url)) {
      if (!this.holdsBack?.(url)) return true;
      this.evidence.destination = url;
      return false;
    }
    this.evidence.leads.push(url);
    return false;
  }

  onRefused(refused: Refused): void {
    this.evidence.refused.push(refused);
    if (refused.type === 'Document') this.arrivals.onPopupAddress();
  }

  onEmptied(url: string, type: string): void {
    this.withheld.set(url, `empty ${type}`);
  }

  /** Opens an address as a first-time visitor with the saved login would. Gives the browser's error if no page came. */
  async load(url: string, state = this.options.credentials): Promise<{ error?: string; isHtml: boolean }> {
    const { session } = this;
    if (this.wasSteered) resetDevice(session, this.options);
    if (this.documents) parkMouse(session);
    // An address that differs only after its # would not load a new document.
    if (url.includes('#') && this.documents) await this.navigate('about:blank');
    this.withheld.clear();
    const finish = await this.watched(imposeState(session, state, this.documents ? url : undefined));
    this.take();
    const error = await this.navigate(url);
    // The answer also shows that the storage script has run. A page that has left again by then was HTML.
    const type = error ? '' : await this.evaluate<string>('document.contentType').catch(() => 'html');
    finish();
    return { error, isHtml: type.includes('html') };
  }

  /** Calls the page script. */
  async call<Name extends keyof Agent>(
    name: Name,
    ...args: Parameters<Agent[Name]>
  ): Promise<Awaited<ReturnType<Agent[Name]>>> {
    return this.evaluate<Awaited<ReturnType<Agent[Name]>>>(`${AGENT}.${name}(...${JSON.stringify(args)})`);
  }

  async evaluate<Value>(expression: string): Promise<Value> {
    const { result, exceptionDetails } = await this.watched(
      this.session.send('Runtime.evaluate', { expression, awaitPromise: true, returnByValue: true }),
    );
    if (exceptionDetails) throw new ProtocolError(exceptionDetails.exception?.description ?? exceptionDetails.text);
    return result.value;
  }

  /** Gives up on the tab if its page stops answering while some work is under way. */
  watched<Value>(work: Promise<Value>): Promise<Value> {
    return watch(
      work,
      this.session,
      () => this.arrivals.navigating,
      (fate) => this.abandon(fate),
    );
  }

  holdSockets(): Promise<void> {
    return this.dependants.holdSockets();
  }

  /** As `holdSockets`, for input that the page script is not told of. */
  holdAllSockets(): Promise<void> {
    this.session.post('Runtime.evaluate', { expression: `${HOLD_SOCKETS}()` });
    return this.holdSockets();
  }

  /** Waits until the page and its loads are both quiet. `onView` gets every view, as each builds on the last. */
  async settle(options: SettleOptions, onView: (view: View) => void): Promise<void> {
    const deadline = performance.now() + SETTLE_DEADLINE_MS;
    for (;;) {
      const { documents } = this;
      const isLate = performance.now() > deadline;
      try {
        const sheets = this.briefed === documents ? undefined : Object.fromEntries(this.browser.sheets);
        this.briefed = documents;
        onView(await this.call('settle', { ...options, sheets }));
        if (isLate || !this.arrivals.pending()) break;
      } catch (error) {
        // A navigation ends the call, and the next document takes over.
        if (
          this.fate ||
          isLate ||
          !(this.arrivals.navigating || this.documents > documents || /navigated|context/i.test(String(error)))
        )
          throw error;
      }
      await this.arrivals.all(deadline);
    }
    if (this.pilot) return;
    for (const targetId of this.dependants.popups) this.root.post('Target.closeTarget', { targetId });
    this.dependants.popups.clear();
  }

  take(): Takings {
    const { evidence, traffic } = this;
    this.evidence = emptyEvidence();
    const refused = evidence.refused.filter(({ requestId }) => !traffic.isStale(requestId));
    for (const { url, type, requestId } of refused)
      this.withheld.set(url, type).set(traffic.firstUrlOf(requestId) ?? url, type);
    return { ...evidence, refused, exchanges: traffic.take() };
  }

  close(): void {
    this.abandon('closed');
  }

  private abandon(fate: NonNullable<Tab['fate']>): void {
    if (this.fate) return;
    this.fate = fate;
    this.browser.tenants.delete(this.context);
    this.root.post('Target.disposeBrowserContext', { browserContextId: this.context });
    this.session.detach();
  }

  private async navigate(url: string): Promise<string | undefined> {
    this.loading = true;
    let isLate = false;
    const deadline = setTimeout(
      () => {
        isLate = true;
        this.close();
      },
      LOAD_DEADLINE_MS * (this.browser.pacer.isHolding ? 3 : 1),
    );
    try {
      const { errorText, isDownload } = await this.session.send('Page.navigate', { url });
      return isDownload ? DOWNLOAD : errorText || undefined;
    } catch (error) {
      if (isLate) return `no answer in ${LOAD_DEADLINE_MS / 1000} s`;
      throw error;
    } finally {
      clearTimeout(deadline);
    }
  }

  private listen(session: Session): void {
    session.on('detached', () => this.close());
    session.on('Inspector.targetCrashed', () => this.abandon('crashed'));
    declineDialogs(session);
    session.on('Page.windowOpen', ({ url }) => {
      if (url.startsWith('http') && !this.pilot) this.evidence.leads.push(url);
    });
    session.on('Page.frameAttached', ({ frameId }) => this.frameIds.add(frameId));
    session.on('Target.attachedToTarget', ({ sessionId, targetInfo }) =>
      this.adopt(session.child(sessionId), targetInfo),
    );
    session.on('Page.frameNavigated', ({ frame }) => {
      if (frame.id !== this.id) return;
      this.documents++;
      this.frameIds.clear();
      this.dependants.turnPage();
      this.traffic.turnPage(frame.loaderId, this.loading);
      if (this.loading) this.evidence = emptyEvidence();
      this.loading = false;
    });
  }
}
