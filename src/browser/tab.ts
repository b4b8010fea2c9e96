import type { Protocol } from 'devtools-protocol';
import type { RequestPolicy } from '../safety/requests.ts';
import type { StorageState } from '../settings/storage-state.ts';
import { ProtocolError, type Session } from './cdp.ts';
import { ChildTargets } from './child-targets.ts';
import { dismissDialog, setDialogHandler } from './dialogs.ts';
import { frozenAfterMs, watch } from './freeze-watchdog.ts';
import type { ContextOwner, GuardedBrowser } from './guarded-browser.ts';
import { parkMouse } from './input.ts';
import {
  AGENT,
  type Agent,
  HOLD_SOCKETS,
  KNOWN_ENDLESS_PATIENCE_MS,
  type Note,
  type PageReading,
  REQUEST_PATIENCE_MS,
  type SettleOptions,
} from './page/protocol.ts';
import type { ScriptReport } from './page-events.ts';
import { emptyPageEvents, type PageEvents, recordScripts } from './page-events.ts';
import { PendingLoads } from './pending-loads.ts';
import type { Refused } from './request-guard.ts';
import { headerOf } from './request-guard.ts';
import { isCall, type LoggedRequest, RequestLog } from './request-log.ts';
import { imposeState } from './storage-state.ts';
import { openWindow, resetDevice, setUpPage, type TabSetup } from './tab-setup.ts';

const LOAD_DEADLINE_MS = 30_000;
const SETTLE_DEADLINE_MS = 25_000;
const MAX_SHEETS = 100;
const MAX_QUESTION_LENGTH = 200;
/** What `load` gives in place of an error when the address is a file to save. */
export const DOWNLOAD = 'a download';

export interface TabOptions extends TabSetup {
  credentials: StorageState;
  /** Takes the place of the run's policy. */
  policy?: RequestPolicy;
  /** Whether the tab may go to an address. */
  admits(url: string): boolean;
  /** Paths of requests that are known not to end. */
  endless?: ReadonlySet<string>;
  /** While it says so, refused requests get an empty success. */
  stubsRefusals?(): boolean;
  /** Hears of each cookie that a server or a script sets. */
  onCookie?(name: string, value: string): void;
}

export interface TabEvents extends Omit<PageEvents, 'reports'> {
  /** `request` is the id of the logged request that `after` means. */
  reports: (ScriptReport & { request?: string })[];
  exchanges: LoggedRequest[];
  /** The request log, which goes back to the last load. */
  requests: LoggedRequest[];
}

/** One page in a browser context of its own, so that no other task shares its cookies or storage. */
export class Tab implements ContextOwner {
  session!: Session;
  /** Rises with each new document. */
  documents = 0;
  /** Why the tab is of no more use. */
  closeReason?: 'crashed' | 'frozen' | 'closed';
  /** Keeps the present page in place of one that it may go to. */
  holdsBack?: (url: string) => boolean;
  /** About how many elements the page has, once it is large. */
  elements = 0;
  /** Ends the holding of socket frames in new documents. */
  private releaseSockets?: () => void;
  private id = '';
  private requestLog!: RequestLog;
  private evidence = emptyPageEvents();
  private readonly frameIds = new Set<string>();
  private readonly childTargets: ChildTargets;
  private pendingLoads!: PendingLoads;
  private loading = false;
  /** The last document that was told what style sheets hold. */
  private briefed = 0;
  private targetListener?: ContextOwner['adopt'];
  private wasScripted = false;

  private constructor(
    private readonly browser: GuardedBrowser,
    private readonly root: Session,
    private readonly context: string,
    private readonly options: TabOptions,
  ) {
    this.childTargets = new ChildTargets(options.socketPatterns, () => this.evidence);
  }

  static async open(browser: GuardedBrowser, options: TabOptions): Promise<Tab> {
    const { root, isShell } = await browser.process();
    // A full browser stops drawing when its toolbar leaves the page no room.
    const isWatched = options.isWatched || !isShell;
    const { browserContextId } = await root.send('Target.createBrowserContext', {});
    const tab = new Tab(browser, root, browserContextId, { ...options, isWatched, hasStubs: !!options.stubsRefusals });
    browser.contextOwners.set(browserContextId, tab);
    await openWindow(root, browserContextId, tab.options);
    return tab;
  }

  get policy(): RequestPolicy | undefined {
    return this.options.policy;
  }

  get stubsRefusals(): boolean {
    return !!this.options.stubsRefusals?.();
  }

  /** While a step file or a login steers, popups stay open and `pilot` hears of them. */
  setTargetListener(targetListener: ContextOwner['adopt'] | undefined): void {
    this.targetListener = targetListener;
    this.wasScripted = true;
    if (targetListener) return;
    const unlimited = { offline: false, latency: 0, downloadThroughput: -1, uploadThroughput: -1 };
    this.session.post('Network.emulateNetworkConditions', unlimited);
  }

  hasFrame(frameId: string): boolean {
    return frameId === this.id || this.frameIds.has(frameId) || this.childTargets.ids.has(frameId);
  }

  adopt(session: Session, target: Protocol.Target.TargetInfo): void {
    if (!this.id) this.takeCharge(session, target.targetId);
    else {
      this.childTargets.adopt(session, target);
      this.targetListener?.(session, target);
    }
  }

  private takeCharge(session: Session, id: string): void {
    this.id = id;
    this.session = session;
    this.requestLog = new RequestLog(session, this.id);
    this.browser.requests.watch(session);
    this.pendingLoads = new PendingLoads(session, id, this.requestLog, this.browser.pacer);
    recordScripts(
      session,
      () => this.evidence,
      (note) => void this.hear(note),
    );
    this.listen(session);
    setUpPage(session, this.options);
  }

  private async hear(note: Note): Promise<void> {
    const { sheets } = this.browser;
    if (note.type === 'sheet' && Array.isArray(note.reveals) && sheets.size < MAX_SHEETS)
      sheets.set(note.url, note.reveals);
    if (note.type === 'size') this.elements = Number(note.elements) || 0;
    if (note.type === 'cookie') this.reportCookie(String(note.cookie));
    if (note.type === 'streaming') {
      const isEndless = this.options.endless?.has(URL.parse(note.url)?.pathname ?? '');
      this.requestLog.expectBody(note.url, isEndless ? KNOWN_ENDLESS_PATIENCE_MS : REQUEST_PATIENCE_MS);
    }
    if (note.type !== 'may-hurry') return;
    await this.pendingLoads.all(performance.now() + SETTLE_DEADLINE_MS);
    this.session.post('Runtime.evaluate', { expression: `${AGENT}.resume()` });
  }

  private reportCookie(line: string): void {
    const [, name, value] = /^([^=;]*)=([^;]+)/.exec(line) ?? [];
    if (value) this.options.onCookie?.(name?.trim() ?? '', value.trim());
  }

  admitsPage(frameId: string, url: string): boolean {
    const isPopup = this.childTargets.popups.has(frameId);
    if (!isPopup && frameId !== this.id) return true;
    if (isPopup) this.pendingLoads.onPopupAddress();
    if ((!isPopup || this.targetListener) && this.options.admits(url)) {
      if (!this.holdsBack?.(url)) return true;
      this.evidence.destination = url;
      return false;
    }
    this.evidence.leads.push(url);
    return false;
  }

  onRefused(refused: Refused): void {
    this.evidence.refused.push(refused);
    this.requestLog.entry(refused).blocked = refused.why;
    if (refused.type === 'Document') this.pendingLoads.onPopupAddress();
  }

  onEmptied(request: Pick<Refused, 'id' | 'method' | 'url' | 'type'>): void {
    this.requestLog.entry(request).isEmptied = true;
  }

  /** Opens an address as a first-time visitor with the saved login would. Gives the browser's error if no page came. */
  async load(url: string, state = this.options.credentials): Promise<{ error?: string; isHtml: boolean }> {
    const { session } = this;
    if (this.wasScripted) resetDevice(session, this.options);
    if (this.documents) parkMouse(session);
    // An address that differs only after its # would not load a new document.
    if (url.includes('#') && this.documents) await this.navigate('about:blank');
    this.releaseSockets?.();
    this.releaseSockets = undefined;
    const finish = await this.watched(imposeState(session, state, this.documents ? url : undefined));
    this.take();
    const error = await this.navigate(url);
    // The answer also shows that the storage script has run. A page that has left again by then was HTML.
    const type = error ? '' : await this.evaluate<string>('document.contentType').catch(() => 'html');
    finish();
    // Going back must not leave the app, for the blank page or for the last task's.
    session.post('Page.resetNavigationHistory');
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
    return watch(work, this.session, {
      isNavigating: () => this.pendingLoads.navigating,
      frozenAfterMs: () => frozenAfterMs(this.elements),
      giveUp: (closeReason) => this.abandon(closeReason),
    });
  }

  /** Call before an action. The documents that follow hold their frames too, as the action may have queued one for them. */
  holdSockets(): Promise<void> {
    if (!this.releaseSockets) {
      const { session } = this;
      const adding = session.send('Page.addScriptToEvaluateOnNewDocument', { source: `${HOLD_SOCKETS}()` });
      adding.catch(() => {});
      this.releaseSockets = () =>
        void adding.then(
          ({ identifier }) => session.post('Page.removeScriptToEvaluateOnNewDocument', { identifier }),
          () => {},
        );
    }
    return this.childTargets.holdSockets();
  }

  /** As `holdSockets`, for input that the page script is not told of. */
  holdAllSockets(): Promise<void> {
    this.session.post('Runtime.evaluate', { expression: `${HOLD_SOCKETS}()` });
    return this.holdSockets();
  }

  /** Waits until the page and its loads are both quiet. `onView` gets every view, as each builds on the last. */
  async settle(options: SettleOptions, onView: (view: PageReading) => void): Promise<void> {
    const deadline = performance.now() + SETTLE_DEADLINE_MS;
    for (;;) {
      const { documents } = this;
      const isLate = performance.now() > deadline;
      try {
        const sheets = this.briefed === documents ? undefined : Object.fromEntries(this.browser.sheets);
        this.briefed = documents;
        onView(await this.call('settle', { ...options, sheets }));
        if (!this.pendingLoads.pending()) break;
        if (isLate) {
          this.evidence.givenUp.push('the page never finished loading');
          break;
        }
      } catch (error) {
        // A navigation ends the call, and the next document takes over.
        if (
          this.closeReason ||
          isLate ||
          !(this.pendingLoads.navigating || this.documents > documents || /navigated|context/i.test(String(error)))
        )
          throw error;
      }
      await this.pendingLoads.all(deadline);
    }
    if (this.targetListener) return;
    for (const targetId of this.childTargets.popups) this.root.post('Target.closeTarget', { targetId });
    this.childTargets.popups.clear();
  }

  /** A script has reported something that `take` has yet to give. */
  get hasReports(): boolean {
    return this.evidence.reports.length > 0;
  }

  take(): TabEvents {
    const { evidence, requestLog } = this;
    this.evidence = emptyPageEvents();
    const { exchanges, givenUp } = requestLog.take();
    for (const exchange of givenUp) {
      const { pathname } = new URL(exchange.url);
      if (isCall(exchange) || exchange.type === 'EventSource') evidence.endless.push(pathname);
      else evidence.givenUp.push(`${pathname} never arrived`);
    }
    const refused = evidence.refused.filter(({ id }) => !requestLog.isStale(id));
    for (const frame of refused) if (frame.type === 'WebSocket') requestLog.entry(frame).blocked = frame.why;
    const reports = evidence.reports.map((report) => ({
      ...report,
      request: report.after && requestLog.find(report.after)?.id,
    }));
    return { ...evidence, reports, refused, exchanges, requests: requestLog.requests };
  }

  close(): void {
    this.abandon('closed');
  }

  private abandon(closeReason: NonNullable<Tab['closeReason']>): void {
    if (this.closeReason) return;
    this.closeReason = closeReason;
    this.browser.contextOwners.delete(this.context);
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
    setDialogHandler(session, dismissDialog);
    session.on('Page.javascriptDialogOpening', ({ type, message }) => {
      const isQuestion = type === 'confirm' || type === 'prompt';
      if (isQuestion && !this.targetListener)
        this.evidence.dismissed[0] ??= `${type}: ${message.slice(0, MAX_QUESTION_LENGTH)}`;
    });
    session.on('Network.responseReceivedExtraInfo', ({ headers }) => {
      for (const line of headerOf(headers, 'set-cookie')?.split('\n') ?? []) this.reportCookie(line);
    });
    session.on('Page.windowOpen', ({ url }) => {
      if (url.startsWith('http') && !this.targetListener) this.evidence.leads.push(url);
    });
    session.on('Page.frameAttached', ({ frameId }) => this.frameIds.add(frameId));
    session.on('Target.attachedToTarget', ({ sessionId, targetInfo }) =>
      this.adopt(session.child(sessionId), targetInfo),
    );
    session.on('Page.frameNavigated', ({ frame }) => {
      if (frame.id !== this.id) return;
      this.documents++;
      this.frameIds.clear();
      this.elements = 0;
      if (this.loading) this.childTargets.releaseSockets();
      this.requestLog.beginDocument(frame.loaderId, this.loading);
      if (this.loading) this.evidence = emptyPageEvents();
      this.loading = false;
    });
  }
}
