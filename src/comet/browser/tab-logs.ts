// A tab's latest console messages and requests. Nothing here is redacted yet.
import type { Protocol } from 'devtools-protocol';
import type { Session } from '../../browser/cdp.ts';
import { type CallFrame, formatLog, framesOf, reportOfException } from '../../browser/page-events.ts';
import { RequestTracker } from '../../browser/request-tracker.ts';

const MAX_ENTRIES = 500;
const LONGEST_TEXT = 2000;
const LONGEST_SENT_BODY = 8000;
const MAX_HEADERS = 50;

export interface ConsoleEntry {
  level: string;
  text: string;
  frames: CallFrame[];
  exceptionId?: number;
}

export interface RequestEntry {
  /** Counts a tab's requests from 1. */
  number: number;
  id: string;
  method: string;
  url: string;
  type: string;
  headers: Record<string, string>;
  sentBody?: string;
  /** On the browser's clock, in seconds. */
  beganAt: number;
  status?: number;
  responseHeaders?: Record<string, string>;
  error?: string;
  ms?: number;
}

function append<Entry>(entries: Entry[], entry: Entry): Entry {
  if (entries.push(entry) > MAX_ENTRIES) entries.shift();
  return entry;
}

/** A slice would keep the whole text in memory. */
const start = (text: string, length = LONGEST_TEXT): string =>
  text.length > length ? Buffer.from(text.slice(0, length)).toString() : text;

function startsOf(headers: Protocol.Network.Headers): Record<string, string> {
  const first = Object.entries(headers).slice(0, MAX_HEADERS);
  return Object.fromEntries(first.map(([name, value]) => [name.toLowerCase(), start(value, 500)]));
}

export class TabLogs {
  readonly console: ConsoleEntry[] = [];
  readonly requests: RequestEntry[] = [];
  private requestCount = 0;
  private messageCount = 0;

  constructor(private readonly page: Session) {
    page.on('Runtime.consoleAPICalled', ({ type, args, stackTrace }) => {
      append(this.console, { level: type, text: start(formatLog(args)), frames: framesOf(stackTrace) });
      // The page would keep every logged object for as long as we are attached.
      if (++this.messageCount % MAX_ENTRIES === 0) page.post('Runtime.releaseObjectGroup', { objectGroup: 'console' });
    });
    page.on('Runtime.exceptionThrown', ({ exceptionDetails }) => {
      const { text, frames, exceptionId } = reportOfException(exceptionDetails);
      append(this.console, { level: 'uncaught', text: start(text), frames, exceptionId });
    });
    page.on('Runtime.exceptionRevoked', ({ exceptionId }) => {
      const index = this.console.findLastIndex((entry) => entry.exceptionId === exceptionId);
      if (index >= 0) this.console.splice(index, 1);
    });
    const end = (entry: RequestEntry, { timestamp }: { timestamp: number }): void => {
      entry.ms = Math.round((timestamp - entry.beganAt) * 1000);
    };
    new RequestTracker<RequestEntry>({
      onRequest: (event, hop) => {
        if (hop) end(Object.assign(hop, { status: event.redirectResponse?.status }), event);
        return event.request.url.startsWith('http') ? append(this.requests, this.entryOf(event)) : undefined;
      },
      onResponse: (entry, { response }) => {
        Object.assign(entry, { status: response.status, responseHeaders: startsOf(response.headers) });
      },
      onFinished: end,
      onFailed: (entry, event) => end(Object.assign(entry, { error: event.errorText || event.blockedReason }), event),
    }).listen(page, { endsWithDocument: true });
  }

  /** Undefined once the browser has let it go: it holds only the latest, and none of an earlier page. */
  async bodyOf(id: string): Promise<string | undefined> {
    const answer = await this.page.send('Network.getResponseBody', { requestId: id }).catch(() => undefined);
    return answer?.base64Encoded ? `(${Buffer.byteLength(answer.body, 'base64')} bytes, not text)` : answer?.body;
  }

  private entryOf({ requestId, request, type, timestamp }: Protocol.Network.RequestWillBeSentEvent): RequestEntry {
    return {
      number: ++this.requestCount,
      id: requestId,
      method: request.method,
      url: start(request.url),
      type: type ?? 'Other',
      headers: startsOf(request.headers),
      sentBody: request.postData && start(request.postData, LONGEST_SENT_BODY),
      beganAt: timestamp,
    };
  }
}
