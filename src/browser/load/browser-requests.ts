import { setMaxListeners } from 'node:events';
import type { Protocol } from 'devtools-protocol';
import type { RequestPolicy } from '../../safety/requests.ts';
import type { Session } from '../cdp.ts';
import { RequestTracker } from '../request-tracker.ts';
import type { RequestResult } from './paced-request.ts';
import type { Pacer, QueuedRequest } from './pacer.ts';
import { resend } from './resend.ts';

/** What an overloaded server does to a connection. */
const DROPPED = /ERR_(?:CONNECTION_|EMPTY_RESPONSE|TIMED_OUT|HTTP2_SERVER_REFUSED|SOCKS_CONNECTION_FAILED)/;

interface Open {
  /** Ends when its tab closes. */
  signal?: AbortSignal;
  turn?: QueuedRequest;
}

/** Passes a browser's requests through the pacer. The guard sees them start, and each tab sees its own end. */
export class BrowserRequests {
  /** Which URLs are the target's, besides those that the policy trusts. */
  isOwn: (url: string) => boolean = () => false;
  private readonly open = new Map<string, Open>();
  private readonly overloadChecks = new Map<string, Promise<boolean>>();
  private readonly closing = new AbortController();

  constructor(private readonly pacer: Pacer) {
    setMaxListeners(0, this.closing.signal);
  }

  /** Waits until a request that the guard allows may be sent. `added` are the headers that the guard gives it. */
  async admit(paused: Protocol.Fetch.RequestPausedEvent, policy: RequestPolicy, added: string[][], body?: string) {
    const { method, url, headers, hasPostData } = paused.request;
    const { networkId: id = paused.requestId } = paused;
    if (!policy.isTarget(url) && !this.isOwn(url)) return this.pacer.slowed ? this.pacer.turn() : undefined;
    const isRead = method === 'GET' || (policy.writeRisk === 'writes-blocked' && (!hasPostData || body !== undefined));
    const copy = { method, url, body, headers: { ...headers, ...Object.fromEntries(added) } };
    // A redirect keeps its id.
    void this.open.get(id)?.turn?.end();
    const entry = this.entryOf(id);
    const { closing } = this;
    entry.turn = this.pacer.begin({
      ...copy,
      // The tab may report the request only after the guard has seen it.
      get signal() {
        return entry.signal ?? closing.signal;
      },
      resend: isRead ? (signal) => resend({ ...copy, isTrusted: policy.trusts(url) }, signal) : undefined,
    });
    await entry.turn.ready.catch(() => {});
  }

  /** Follows the requests of a tab to their ends. */
  watch(session: Session): void {
    const closed = new AbortController();
    setMaxListeners(0, closed.signal);
    const tracker = new RequestTracker<string>({
      onRequest: ({ requestId }) => {
        this.entryOf(requestId).signal = closed.signal;
        return requestId;
      },
      onResponse: (id, { response: { status, headers, timing, fromDiskCache } }) =>
        this.end(id, {
          status,
          retryAfter: headers['retry-after'] ?? headers['Retry-After'],
          serverMs: timing && !fromDiskCache ? timing.receiveHeadersEnd - timing.sendEnd : undefined,
        }),
      onFailed: (id, { errorText }) => this.end(id, DROPPED.test(errorText) ? {} : undefined),
      onEnd: (id) => this.end(id),
    }).listen(session);
    session.on('Page.frameNavigated', ({ frame }) => frame.parentId || tracker.dropAll(frame.loaderId));
    session.on('detached', () => {
      closed.abort();
      tracker.dropAll();
    });
  }

  /** Whether our own load made this request fail. */
  async wasOverload(id: string): Promise<boolean> {
    const overloadCheck = this.overloadChecks.get(id);
    this.overloadChecks.delete(id);
    return (await overloadCheck) ?? false;
  }

  close(): void {
    this.closing.abort();
  }

  private end(id: string, result?: RequestResult): void {
    const overloadCheck = this.open.get(id)?.turn?.end(result);
    if (overloadCheck && result && (result.status ?? 500) >= 500) this.overloadChecks.set(id, overloadCheck);
    this.open.delete(id);
  }

  private entryOf(id: string): Open {
    const entry = this.open.get(id) ?? {};
    this.open.set(id, entry);
    return entry;
  }
}
