import type { Protocol } from 'devtools-protocol';
import type { Session } from './cdp.ts';
import type { FailedRequest } from './page/protocol.ts';
import { headerOf, type Refused, typeOfRequest } from './request-guard.ts';
import { RequestTracker } from './request-tracker.ts';

/** How long a load may take before an action stops waiting for it. The page itself tracks `fetch` and XHR. */
const TIMEOUT_MS: Record<string, number | undefined> = {
  Document: 10_000,
  Script: 10_000,
  Stylesheet: 10_000,
  Image: 2000,
};
/** For a request whose end is not always reported, or does not matter. Giving it up is no gap. */
const BRIEF_TIMEOUT_MS = 300;
/** The browser reports a frame's request after its navigation starts. This covers the delay. */
const FRAME_TIMEOUT_MS = 500;
/** A page that retries in a loop must not fill our memory. */
const MAX_LOGGED = 2000;
const MAX_BODY = 64_000;
const MAX_FRAMES = 10;

export interface LoggedRequest {
  id: string;
  method: string;
  /** Where it ended, after redirects. */
  url: string;
  /** What the page asked for. */
  firstUrl: string;
  type: string;
  /** The tab's own document, not a frame's. */
  isPage?: boolean;
  /** The page's own markup asked for it. */
  fromMarkup?: boolean;
  /** The scripts on the stack of a `fetch` or XHR. */
  callers?: string[];
  /** That stack, written as an error's is. */
  callStack?: string;
  /** Present unless it is a GET. */
  sentAs?: { method: string; url: string; body?: string };
  status?: number;
  mimeType?: string;
  retryAfter?: string;
  fromServiceWorker?: boolean;
  error?: string;
  /** Why Comber kept it from its server. */
  blocked?: string;
  /** Comber answered it with nothing, as it does analytics. */
  isEmptied?: boolean;
}

export function isCall({ type }: Pick<LoggedRequest, 'type'>): boolean {
  return type === 'Fetch' || type === 'XHR';
}

/** A tab's request log: which requests are under way, and what came of the others. */
export class RequestLog {
  onChange?: () => void;
  /** Rises whenever a script has loaded or failed. */
  endedScripts = 0;
  /** The requests since the last load, by id. Of those that succeeded, only scripts are kept. */
  private readonly log = new Map<string, LoggedRequest>();
  private readonly tracker = new RequestTracker<LoggedRequest>({
    onRequest: (event, previous) => (event.request.url.startsWith('http') ? this.onRequest(event) : previous),
    onResponse: (logged, { response }) => this.onResponse(logged, response),
    onFailed: (logged, event) => this.onFailed(logged, event),
    onEnd: (logged) => this.onEnd(logged),
  });
  private readonly open = this.tracker.open;
  /** When to stop waiting, by the id of a request or a frame. */
  private readonly awaited = new Map<string, { until: number; logged?: LoggedRequest }>();
  private ended = new Set<LoggedRequest>();
  private givenUp: LoggedRequest[] = [];
  /** Requests of the previous document, such as a beacon sent on unload. */
  private stale = new Set<string>();

  constructor(
    session: Session,
    private readonly mainFrame: string,
  ) {
    this.tracker.listen(session);
    session.on('Page.frameStoppedLoading', ({ frameId }) => this.stopWaiting(frameId));
    session.on('Page.frameDetached', ({ frameId }) => this.stopWaiting(frameId));
  }

  get requests(): LoggedRequest[] {
    return [...this.log.values()];
  }

  /** The guard may see a request before the page reports it, and the page never reports a worker's. */
  entry({ id, method, url, type }: Pick<Refused, 'id' | 'method' | 'url' | 'type'>): LoggedRequest {
    const logged = this.open.get(id) ?? this.log.get(id) ?? { id, method, url, firstUrl: url, type };
    this.log.set(id, logged);
    if (this.log.size > MAX_LOGGED) this.log.delete(this.log.keys().next().value as string);
    return logged;
  }

  /** The latest request that matches a failure that the page script reported. */
  find({ method, url, status }: FailedRequest): LoggedRequest | undefined {
    return this.requests.findLast(
      (each) =>
        each.method === method &&
        each.firstUrl === url &&
        (status ? each.status === status : !!(each.error ?? each.blocked)),
    );
  }

  expectFrame(id: string): void {
    this.await(id, FRAME_TIMEOUT_MS);
  }

  /** Waits for the end of a body that the page is reading. */
  expectBody(url: string, timeoutMs: number): void {
    for (const logged of this.open.values()) {
      if (logged.url === url && !this.awaited.has(logged.id)) this.await(logged.id, timeoutMs, logged);
    }
  }

  /** How long the loads under way may still take; 0 when there are none. */
  remainingWaitMs(): number {
    const now = performance.now();
    let left = 0;
    for (const [id, { until, logged }] of this.awaited) {
      if (until > now) left = Math.min(left || until, until - now);
      else if (this.awaited.delete(id) && logged) this.givenUp.push(logged);
    }
    return left;
  }

  get hasOpenCalls(): boolean {
    return [...this.open.values()].some(({ status }) => status === undefined);
  }

  isStale(id: string): boolean {
    return this.stale.has(id);
  }

  /** A new document has begun. What the last one left open will never end. `isLoad`: we opened it from a clean state. */
  beginDocument(documentId: string, isLoad: boolean): void {
    const others = [...this.open.values(), ...(isLoad ? this.ended : [])].filter(({ id }) => id !== documentId);
    this.stale = new Set(others.map(({ id }) => id));
    for (const logged of others) {
      this.tracker.drop(logged.id);
      if (isLoad) this.ended.delete(logged);
    }
    if (!isLoad) return;
    this.log.clear();
    this.givenUp = [];
  }

  /** The requests that were answered or failed since the last call, and those that are no longer waited for. */
  take(): { exchanges: LoggedRequest[]; givenUp: LoggedRequest[] } {
    const exchanges = [...this.ended];
    this.ended = new Set();
    for (const logged of exchanges) logged.blocked ??= this.indirectBlockOf(logged);
    return { exchanges, givenUp: this.givenUp.splice(0).filter(({ id }) => this.open.has(id)) };
  }

  /** A preflight, and a service worker's request on the page's behalf, have ids of their own. */
  private indirectBlockOf({ method, url, error, status = 0, fromServiceWorker }: LoggedRequest): string | undefined {
    if (error?.includes('ERR_BLOCKED_BY_CLIENT')) return 'write';
    if (!error && !(fromServiceWorker && status >= 400)) return undefined;
    return this.requests.findLast(
      (each) => each.blocked && each.url === url && (each.method === method || each.method === 'OPTIONS'),
    )?.blocked;
  }

  private await(id: string, timeoutMs: number, logged?: LoggedRequest): void {
    this.awaited.set(id, { until: performance.now() + timeoutMs, logged });
  }

  private stopWaiting(id: string): void {
    if (this.awaited.delete(id) && !this.awaited.size) this.onChange?.();
  }

  private onRequest({
    requestId: id,
    request,
    type: asked,
    frameId,
    loaderId,
    initiator,
  }: Protocol.Network.RequestWillBeSentEvent): LoggedRequest {
    const { url, method, headers } = request;
    const type = typeOfRequest(asked ?? 'Other', headers);
    const logged = Object.assign(this.entry({ id, method, url, type }), {
      method,
      url,
      type,
      isPage: type === 'Document' && frameId === this.mainFrame,
      // A redirect may have turned a write into a GET.
      ...(method !== 'GET' && { sentAs: { method, url, body: request.postData?.slice(0, MAX_BODY) } }),
      fromMarkup: initiator.type === 'parser',
      callers: isCall({ type }) ? scriptsOn(initiator.stack) : undefined,
      callStack: isCall({ type }) ? textOf(initiator.stack) : undefined,
    });
    const timeoutMs = TIMEOUT_MS[type];
    // A worker's script belongs to no document's loader, and its end is not always reported.
    if (timeoutMs && loaderId) this.await(id, timeoutMs, logged);
    // A beacon is a write, and its refusal belongs to the action that sent it.
    else if (timeoutMs || type === 'Ping') this.await(id, BRIEF_TIMEOUT_MS);
    return logged;
  }

  private onResponse(
    logged: LoggedRequest,
    { status, mimeType, headers, fromServiceWorker }: Protocol.Network.Response,
  ): void {
    const retryAfter = status === 429 ? headerOf(headers, 'retry-after') : undefined;
    this.noteEnded(Object.assign(logged, { status, mimeType, fromServiceWorker, retryAfter }));
    // A cross-site frame's document may finish in the frame's own session.
    if (logged.type === 'Document' && !logged.isPage) this.await(logged.id, BRIEF_TIMEOUT_MS);
  }

  private onFailed(
    logged: LoggedRequest,
    { errorText, canceled, blockedReason, corsErrorStatus }: Protocol.Network.LoadingFailedEvent,
  ): void {
    if (canceled || errorText === 'net::ERR_ABORTED') return;
    const error = corsErrorStatus ? `CORS: ${corsErrorStatus.corsError}` : errorText || `blocked by ${blockedReason}`;
    this.noteEnded(Object.assign(logged, { error }));
  }

  /** Nobody may ask for hours, as in a tab that polls. Failures have room after the others have none. */
  private noteEnded(logged: LoggedRequest): void {
    const hasFailed = !!logged.error || (logged.status ?? 0) >= 400;
    if (this.ended.size < MAX_LOGGED * (hasFailed ? 2 : 1)) this.ended.add(logged);
  }

  private onEnd({ id, type, status = 0, error, blocked, isEmptied }: LoggedRequest): void {
    if (type !== 'Script' && status < 400 && !(error || blocked || isEmptied)) this.log.delete(id);
    if (type === 'Script') this.endedScripts++;
    this.stopWaiting(id);
  }
}

function scriptsOn(stack: Protocol.Runtime.StackTrace | undefined): string[] {
  return [...new Set(stack?.callFrames.map(({ url }) => url).filter((url) => url.startsWith('http')))];
}

function textOf(stack: Protocol.Runtime.StackTrace | undefined): string | undefined {
  const frames = stack?.callFrames.filter(({ url }) => url.startsWith('http')).slice(0, MAX_FRAMES) ?? [];
  const lines = frames.map(
    ({ functionName, url, lineNumber, columnNumber }) =>
      `at ${functionName || '<anonymous>'} (${url}:${lineNumber + 1}:${columnNumber + 1})`,
  );
  return lines.join('\n') || undefined;
}
