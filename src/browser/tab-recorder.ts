import type { Session } from './cdp.ts';
import type { Note } from './page/protocol.ts';
import { emptyPageEvents, type PageEvents, recordScripts, type ScriptReport } from './page-events.ts';
import { headerOf, type Refused } from './request-guard.ts';
import { isCall, type LoggedRequest, RequestLog } from './request-log.ts';

export interface TabEvents extends Omit<PageEvents, 'reports'> {
  /** `request` is the id of the logged request that `after` means. */
  reports: (ScriptReport & { request?: string })[];
  exchanges: LoggedRequest[];
  /** The request log, which goes back to the last load. */
  requests: LoggedRequest[];
}

interface Listeners {
  onNote(note: Note): void;
  onCookie?(name: string, value: string): void;
}

/** Collects a tab's script errors, requests and cookies until they are taken. */
export class TabRecorder {
  readonly requestLog: RequestLog;
  private pending = emptyPageEvents();

  constructor(session: Session, mainFrame: string, { onNote, onCookie }: Listeners) {
    this.requestLog = new RequestLog(session, mainFrame);
    const reportCookie = (line: string): void => {
      const [, name, value] = /^([^=;]*)=([^;]+)/.exec(line) ?? [];
      if (value) onCookie?.(name?.trim() ?? '', value.trim());
    };
    recordScripts(
      session,
      () => this.pending,
      (note) => (note.type === 'cookie' ? reportCookie(String(note.cookie)) : onNote(note)),
    );
    session.on('Network.responseReceivedExtraInfo', ({ headers }) => {
      for (const line of headerOf(headers, 'set-cookie')?.split('\n') ?? []) reportCookie(line);
    });
  }

  /** The events that `take` has yet to return. */
  get events(): PageEvents {
    return this.pending;
  }

  onRefused(refused: Refused): void {
    this.pending.refused.push(refused);
    this.requestLog.entry(refused).blocked = refused.why;
  }

  /** `isLoad`: the tab was reset for this document, so the events before it belong to another task. */
  beginDocument(loaderId: string, isLoad: boolean): void {
    this.requestLog.beginDocument(loaderId, isLoad);
    if (isLoad) this.pending = emptyPageEvents();
  }

  take(): TabEvents {
    const { pending: events, requestLog } = this;
    this.pending = emptyPageEvents();
    const { exchanges, givenUp } = requestLog.take();
    for (const request of givenUp) {
      const { pathname } = new URL(request.url);
      if (isCall(request) || request.type === 'EventSource') events.endless.push(pathname);
      else events.givenUp.push(`${pathname} never arrived`);
    }
    const refused = events.refused.filter(({ id }) => !requestLog.isStale(id));
    for (const frame of refused) if (frame.type === 'WebSocket') requestLog.entry(frame).blocked = frame.why;
    const reports = events.reports.map((report) => ({
      ...report,
      request: report.after && requestLog.find(report.after)?.id,
    }));
    return { ...events, reports, refused, exchanges, requests: requestLog.requests };
  }
}
