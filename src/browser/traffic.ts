import type { Session } from './cdp.ts';
import { headerOf, typeOfRequest } from './guard.ts';

/** How long a load may take before an action stops waiting for it. The page itself tracks `fetch` and XHR. */
const PATIENCE_MS: Record<string, number | undefined> = {
  Document: 10_000,
  Script: 10_000,
  Stylesheet: 10_000,
  Image: 2000,
  // A beacon is a write, and its refusal belongs to the action that sent it.
  Ping: 300,
};

/** Enough for a frame's request to show, which the browser tells of later than of its setting out. */
const FRAME_PATIENCE_MS = 500;

export interface Exchange {
  id: string;
  method: string;
  /** Where it ended, after redirects. */
  url: string;
  /** What the page asked for. */
  firstUrl: string;
  type: string;
  /** The tab's own document, not a frame's. */
  isPage: boolean;
  /** The page's own markup asked for it. */
  fromMarkup: boolean;
  status?: number;
  mimeType?: string;
  retryAfter?: string;
  /** From sending the request to the answer's headers. Absent for an answer from the cache or the guard. */
  serverMs?: number;
  error?: string;
}

/** A tab's requests: which are under way, and which have been answered or have failed. */
export class Traffic {
  onChange?: () => void;
  private readonly open = new Map<string, Exchange>();
  /** When to stop waiting, by the id of a request or a frame. */
  private readonly awaited = new Map<string, number>();
  private ended = new Set<Exchange>();
  /** Requests of the page before this one, such as its parting beacon. */
  private stale = new Set<string>();

  constructor(session: Session, mainFrame: string) {
    session.on(
      'Network.requestWillBeSent',
      ({ requestId: id, request: { url, method, headers }, type: asked = 'Other', frameId, loaderId, initiator }) => {
        if (!url.startsWith('http')) return;
        const type = typeOfRequest(asked, headers);
        const isPage = type === 'Document' && frameId === mainFrame;
        const firstUrl = this.open.get(id)?.firstUrl ?? url;
        this.open.set(id, { id, method, url, firstUrl, type, isPage, fromMarkup: initiator.type === 'parser' });
        const patience = loaderId ? PATIENCE_MS[type] : 300;
        // A worker's script belongs to no document's loader, and its end is not always reported.
        if (patience && PATIENCE_MS[type]) this.awaited.set(id, performance.now() + patience);
      },
    );
    session.on(
      'Network.responseReceived',
      ({ requestId, response: { status, mimeType, headers, timing, fromDiskCache } }) => {
        const exchange = this.open.get(requestId);
        if (!exchange) return;
        this.ended.add(
          Object.assign(exchange, {
            status,
            mimeType,
            serverMs: timing && !fromDiskCache ? timing.receiveHeadersEnd - timing.sendEnd : undefined,
            retryAfter: status === 429 ? headerOf(headers, 'retry-after') : undefined,
          }),
        );
        // A foreign frame's document may finish in a session of their own.
        if (exchange.type === 'Document' && !exchange.isPage) this.awaited.set(requestId, performance.now() + 300);
      },
    );
    session.on('Page.frameStoppedLoading', ({ frameId }) => this.end(frameId));
    session.on('Page.frameDetached', ({ frameId }) => this.end(frameId));
    session.on('Network.loadingFinished', ({ requestId }) => this.end(requestId));
    session.on('Network.loadingFailed', ({ requestId, errorText, canceled, blockedReason, corsErrorStatus }) => {
      const exchange = this.open.get(requestId);
      const cause = corsErrorStatus ? `CORS: ${corsErrorStatus.corsError}` : errorText || `blocked by ${blockedReason}`;
      if (exchange && !canceled && errorText !== 'net::ERR_ABORTED')
        this.ended.add(Object.assign(exchange, { error: cause }));
      this.end(requestId);
    });
  }

  expectFrame(id: string): void {
    this.awaited.set(id, performance.now() + FRAME_PATIENCE_MS);
  }

  /** How long the loads under way may still take; 0 when there are none. */
  patience(): number {
    const now = performance.now();
    for (const [id, until] of this.awaited) if (until <= now) this.awaited.delete(id);
    return this.awaited.size ? Math.min(...this.awaited.values()) - now : 0;
  }

  get hasOpenCalls(): boolean {
    return [...this.open.values()].some(({ status }) => status === undefined);
  }

  firstUrlOf(id: string | undefined): string | undefined {
    return (this.open.get(id ?? '') ?? [...this.ended].find((exchange) => exchange.id === id))?.firstUrl;
  }

  isStale(id: string | undefined): boolean {
    return this.stale.has(id ?? '');
  }

  /** A new document has begun. What the last one left open will never end. */
  turnPage(documentId: string, forgetEnded: boolean): void {
    const others = [...this.open.values(), ...(forgetEnded ? this.ended : [])].filter(({ id }) => id !== documentId);
    this.stale = new Set(others.map(({ id }) => id));
    for (const exchange of others) {
      this.end(exchange.id);
      if (forgetEnded) this.ended.delete(exchange);
    }
  }

  take(): Exchange[] {
    const { ended } = this;
    this.ended = new Set();
    return [...ended];
  }

  private end(id: string): void {
    this.open.delete(id);
    if (this.awaited.delete(id) && !this.awaited.size) this.onChange?.();
  }
}
