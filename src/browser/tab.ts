import type { Protocol } from 'devtools-protocol';
import { PHONE } from '../model/step.ts';
import type { RequestPolicy } from '../safety/requests.ts';
import type { StorageState } from '../settings/storage-state.ts';
import { ProtocolError, type Session } from './cdp.ts';
import { ChildTargets } from './child-targets.ts';
import { dismissDialog, setDialogHandler } from './dialogs.ts';
import { frozenAfterMs, watch } from './freeze-watchdog.ts';
import type { ContextOwner, GuardedBrowser } from './guarded-browser.ts';
import { parkMouse } from './input.ts';
import { MainFrame } from './main-frame.ts';
import {
  AGENT,
  type Agent,
  KNOWN_ENDLESS_TIMEOUT_MS,
  type Note,
  type PageReading,
  REQUEST_TIMEOUT_MS,
  type SettleOptions,
} from './page/protocol.ts';
import { PendingLoads } from './pending-loads.ts';
import { RedirectLoop } from './redirect-loop.ts';
import type { Refused } from './request-guard.ts';
import { settleTab } from './settle-tab.ts';
import { SocketHold } from './socket-hold.ts';
import { applyState } from './storage-state.ts';
import { type TabEvents, TabRecorder } from './tab-recorder.ts';
import { emulatePhone, openWindow, resetDevice, setUpPage, type TabSetup } from './tab-setup.ts';

export { DOWNLOAD } from './main-frame.ts';
export type { TabEvents };

const SETTLE_DEADLINE_MS = 25_000;
const MAX_SHEETS = 100;
const MAX_QUESTION_LENGTH = 200;

export interface TabOptions extends TabSetup {
  credentials: StorageState;
  /** Takes the place of the run's policy. */
  policy?: RequestPolicy;
  /** Whether the tab may navigate to a URL. */
  admits(url: string): boolean;
  /** Paths of requests that are known not to end. */
  endless?: ReadonlySet<string>;
  /** While it says so, refused requests get an empty success. */
  stubsRefusals?(): boolean;
  /** Called for each cookie that a server or a script sets. */
  onCookie?(name: string, value: string): void;
}

export type CloseReason = 'crashed' | 'frozen' | 'looping' | 'closed';

/** One page in a browser context of its own, so that no other task shares its cookies or storage. */
export class Tab implements ContextOwner {
  private readonly mainFrame: MainFrame;
  private readonly recorder: TabRecorder;
  private readonly childTargets: ChildTargets;
  private readonly pendingLoads: PendingLoads;
  private readonly socketHold: SocketHold;
  private readonly redirectLoop = new RedirectLoop(() => this.dispose('looping'));
  private closedBy?: CloseReason;
  private elementCount = 0;
  private holdsBack?: (url: string) => boolean;
  /** The last document that was sent the cached style sheet rules. */
  private sheetsSentTo = 0;
  private targetListener?: ContextOwner['adopt'];
  private wasScripted = false;
  private isPhone = false;

  /** The page is paused until `setUpPage`, so no event is missed. */
  private constructor(
    private readonly browser: GuardedBrowser,
    private readonly root: Session,
    readonly session: Session,
    private readonly target: Protocol.Target.TargetInfo,
    private readonly options: TabOptions,
    readonly browserVersion?: string,
  ) {
    const { targetId } = target;
    this.recorder = new TabRecorder(session, targetId, {
      onNote: (note) => void this.onNote(note),
      onCookie: options.onCookie,
    });
    browser.requests.watch(session);
    this.pendingLoads = new PendingLoads(session, targetId, this.recorder.requestLog, browser.pacer);
    this.childTargets = new ChildTargets(options.socketPatterns, () => this.recorder.events);
    this.socketHold = new SocketHold(session);
    this.mainFrame = new MainFrame(session, targetId, {
      onTimeout: () => this.close(),
      onNavigated: (url, isNewDocument) => {
        if (!this.targetListener) this.redirectLoop.onNavigated(url, isNewDocument);
      },
      onDocument: (loaderId, isLoad) => {
        this.elementCount = 0;
        if (isLoad) this.childTargets.releaseSockets();
        this.recorder.beginDocument(loaderId, isLoad);
      },
    });
    this.listen(session);
    setUpPage(session, options);
  }

  static async open(browser: GuardedBrowser, given: TabOptions): Promise<Tab> {
    const { root, isShell, version } = await browser.process();
    // A full browser stops drawing when its toolbar leaves the page no room.
    const options = { ...given, isWatched: given.isWatched || !isShell, hasStubs: !!given.stubsRefusals };
    return browser.newContext(
      root,
      (browserContextId) => openWindow(root, browserContextId, options),
      (session, target) => new Tab(browser, root, session, target, options, version),
    );
  }

  /** Rises with each new document. */
  get documents(): number {
    return this.mainFrame.documents;
  }

  /** About how many elements the page has, once it is large. */
  get elements(): number {
    return this.elementCount;
  }

  get closeReason(): CloseReason | undefined {
    return this.closedBy;
  }

  /** The addresses of the loop for which the tab was closed. */
  get loop(): string[] | undefined {
    return this.redirectLoop.addresses;
  }

  get policy(): RequestPolicy | undefined {
    return this.options.policy;
  }

  get stubsRefusals(): boolean {
    return !!this.options.stubsRefusals?.();
  }

  /** Keeps the present document from navigating to the URLs that pass the test. They are reported as `destination`. */
  holdBack(test: ((url: string) => boolean) | undefined): void {
    const { documents } = this;
    this.holdsBack = test && ((url) => this.documents === documents && test(url));
  }

  /** Set while a step file or a login drives the tab. Popups then stay open, and the listener is given each new target. */
  setTargetListener(targetListener: ContextOwner['adopt'] | undefined): void {
    this.targetListener = targetListener;
    this.wasScripted = true;
    if (targetListener) return;
    const unlimited = { offline: false, latency: 0, downloadThroughput: -1, uploadThroughput: -1 };
    this.session.post('Network.emulateNetworkConditions', unlimited);
  }

  hasFrame(frameId: string): boolean {
    return this.mainFrame.contains(frameId) || this.childTargets.ids.has(frameId);
  }

  sessionOfFrame(frameId: string): Session | undefined {
    return this.childTargets.frames.get(frameId);
  }

  adopt(session: Session, target: Protocol.Target.TargetInfo): void {
    this.childTargets.adopt(session, target);
    this.targetListener?.(session, target);
  }

  admitsPage(frameId: string, url: string): boolean {
    const isPopup = this.childTargets.popups.has(frameId);
    if (!isPopup && frameId !== this.mainFrame.id) return true;
    if (isPopup) this.pendingLoads.onPopupRequest();
    if ((!isPopup || this.targetListener) && this.options.admits(url)) {
      if (!this.holdsBack?.(url)) return true;
      this.recorder.events.destination = url;
      return false;
    }
    this.recorder.events.leads.push(url);
    return false;
  }

  onRefused(refused: Refused): void {
    this.recorder.onRefused(refused);
    if (refused.type === 'Document') this.pendingLoads.onPopupRequest();
  }

  onEmptied(request: Pick<Refused, 'id' | 'method' | 'url' | 'type'>): void {
    this.recorder.requestLog.entry(request).isEmptied = true;
  }

  /** Loads a URL with only the given storage state. Returns the browser's error if no page came. */
  async load(url: string, state = this.options.credentials): Promise<{ error?: string; isHtml: boolean }> {
    const { session, mainFrame } = this;
    const { pacer } = this.browser;
    if (this.wasScripted || this.isPhone) resetDevice(session, this.options);
    this.isPhone = false;
    if (this.documents) parkMouse(session);
    // A URL that differs only in its fragment would not load a new document.
    if (url.includes('#') && this.documents) await mainFrame.navigate('about:blank', pacer.isHolding);
    this.socketHold.release();
    const finish = await this.withWatchdog(applyState(session, state, this.documents ? url : undefined));
    this.take();
    const error = await mainFrame.navigate(url, pacer.isHolding);
    // The answer also shows that the storage script has run. A page that has left again by then was HTML.
    const type = error ? '' : await this.evaluate<string>('document.contentType').catch(() => 'html');
    finish();
    // Going back must not leave the app, for the blank page or for the last task's.
    session.post('Page.resetNavigationHistory');
    return { error, isHtml: type.includes('html') };
  }

  /** The window is wider than a phone's. */
  get mayNarrow(): boolean {
    return !this.isPhone && this.options.viewport.width > 1.25 * PHONE.width;
  }

  /** Lasts until the next `load`. */
  async narrow(): Promise<void> {
    this.isPhone = true;
    parkMouse(this.session);
    await this.call('beginResize');
    await this.withWatchdog(emulatePhone(this.session, this.options));
    await this.call('endResize');
  }

  /** Calls the page script. */
  async call<Name extends keyof Agent>(
    name: Name,
    ...args: Parameters<Agent[Name]>
  ): Promise<Awaited<ReturnType<Agent[Name]>>> {
    return this.evaluate<Awaited<ReturnType<Agent[Name]>>>(`${AGENT}.${name}(...${JSON.stringify(args)})`);
  }

  async evaluate<Value>(expression: string): Promise<Value> {
    const { result, exceptionDetails } = await this.withWatchdog(
      this.session.send('Runtime.evaluate', { expression, awaitPromise: true, returnByValue: true }),
    );
    if (exceptionDetails) throw new ProtocolError(exceptionDetails.exception?.description ?? exceptionDetails.text);
    return result.value;
  }

  /** Gives up on the tab if its page stops answering while some work is under way. */
  withWatchdog<Value>(work: Promise<Value>): Promise<Value> {
    return watch(work, this.session, {
      isNavigating: () => this.pendingLoads.navigating,
      frozenAfterMs: () => frozenAfterMs(this.elements),
      giveUp: (closeReason) => this.dispose(closeReason),
    });
  }

  /** Call before an action. The page script holds the present document's frames itself, when it is asked to aim. */
  holdSockets(): Promise<void> {
    this.socketHold.holdInNewDocuments();
    return this.childTargets.holdSockets();
  }

  /** As `holdSockets`, for input that the page script is not told of. */
  holdAllSockets(): Promise<void> {
    this.socketHold.holdInThisDocument();
    return this.holdSockets();
  }

  /**
   * Waits until the page and its loads are both idle. `onReading` gets every reading, as each holds only the changed
   * controls.
   */
  async settle(options: SettleOptions, onReading: (reading: PageReading) => void): Promise<void> {
    const { recorder, pendingLoads, redirectLoop } = this;
    const read = async (): Promise<void> => {
      const sheets = this.sheetsSentTo === this.documents ? undefined : Object.fromEntries(this.browser.sheets);
      this.sheetsSentTo = this.documents;
      onReading(await this.call('settle', { ...options, sheets }));
    };
    const loads = { requestLog: recorder.requestLog, pendingLoads };
    const deadline = performance.now() + SETTLE_DEADLINE_MS;
    let isSettled = await settleTab(this, loads, read, deadline);
    // The page script takes the requests of a router's loop for a poll, and does not wait for them.
    if (isSettled && redirectLoop.isSuspected) {
      await redirectLoop.decided(deadline);
      isSettled = await settleTab(this, loads, read, deadline);
    }
    if (!isSettled) recorder.events.givenUp.push('the page never finished loading');
    if (this.targetListener) return;
    for (const targetId of this.childTargets.popups) this.root.post('Target.closeTarget', { targetId });
    this.childTargets.popups.clear();
  }

  /** A script has reported something that `take` has yet to give. */
  get hasReports(): boolean {
    return this.recorder.events.reports.length > 0;
  }

  take(): TabEvents {
    this.redirectLoop.reset();
    return this.recorder.take();
  }

  close(): void {
    this.dispose('closed');
  }

  private dispose(reason: CloseReason): void {
    if (this.closedBy) return;
    this.closedBy = reason;
    this.browser.disposeContext(this.root, this.target.browserContextId as string);
    this.session.detach();
  }

  private async onNote(note: Note): Promise<void> {
    const { sheets } = this.browser;
    if (note.type === 'sheet' && Array.isArray(note.reveals) && sheets.size < MAX_SHEETS)
      sheets.set(note.url, note.reveals);
    if (note.type === 'size') this.elementCount = Number(note.elements) || 0;
    if (note.type === 'streaming') {
      const isEndless = this.options.endless?.has(URL.parse(note.url)?.pathname ?? '');
      this.recorder.requestLog.expectBody(note.url, isEndless ? KNOWN_ENDLESS_TIMEOUT_MS : REQUEST_TIMEOUT_MS);
    }
    if (note.type !== 'before-early-timer') return;
    // A page that refreshes on a timer is in no loop, however fast our clock makes it.
    this.redirectLoop.reset();
    await this.pendingLoads.all(performance.now() + SETTLE_DEADLINE_MS);
    this.session.post('Runtime.evaluate', { expression: `${AGENT}.resume()` });
  }

  private listen(session: Session): void {
    session.on('detached', () => this.close());
    session.on('Inspector.targetCrashed', () => this.dispose('crashed'));
    setDialogHandler(session, dismissDialog);
    session.on('Page.javascriptDialogOpening', ({ type, message }) => {
      if ((type === 'confirm' || type === 'prompt') && !this.targetListener)
        this.recorder.events.dismissed[0] ??= `${type}: ${message.slice(0, MAX_QUESTION_LENGTH)}`;
    });
    session.on('Page.windowOpen', ({ url }) => {
      if (url.startsWith('http') && !this.targetListener) this.recorder.events.leads.push(url);
    });
    session.on('Target.attachedToTarget', ({ sessionId, targetInfo }) =>
      this.adopt(session.child(sessionId), targetInfo),
    );
  }
}
