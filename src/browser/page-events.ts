import { isDeepStrictEqual } from 'node:util';
import type { Protocol } from 'devtools-protocol';
import { framesOf as parseStack } from '../model/stack.ts';
import type { Session } from './cdp.ts';
import type { FailedRequest } from './page/protocol.ts';
import { BINDING, type Note, SCRIPT_URL } from './page/protocol.ts';
import type { Refused } from './request-guard.ts';

const MAX_TEXT = 2000;
const MAX_FRAMES = 12;
/** A page that logs in a loop must not fill our memory. */
const MAX_REPORTS = 200;

export interface CallFrame {
  url: string;
  functionName: string;
  line: number;
  column: number;
}

export interface ScriptReport {
  source: 'exception' | 'rejection' | 'console';
  text: string;
  frames: CallFrame[];
  /** The request whose failure it follows from. */
  after?: FailedRequest;
  exceptionId?: number;
  /** A framework logged it in place of letting it go uncaught. */
  isUnhandled?: boolean;
  /** It is the reason that the app gave for aborting a request. */
  isAbortReason?: boolean;
  /** For a logged Error: where it was thrown. `frames` are those of the logging call. */
  thrownAt?: CallFrame[];
}

/** What happened in a tab since its events were last taken. The checks turn it into findings. */
export interface PageEvents {
  reports: ScriptReport[];
  refused: Refused[];
  badImages: string[];
  /** The kinds of inline code that the page's own Content Security Policy blocked. */
  cspViolations?: ('script' | 'handler')[];
  /** The paths of requests that were still open at their timeout. */
  endless: string[];
  /** The other waits that were given up, in words. */
  givenUp: string[];
  /** The questions that a dialog asked and that we refused. */
  dismissed: string[];
  /** The page looked for data in an answer that was only a stub. */
  readsStub?: boolean;
  /** URLs that the page tried to open and that were not loaded. */
  leads: string[];
  /** The page that the tab was held back from. */
  destination?: string;
}

export function emptyPageEvents(): PageEvents {
  return { reports: [], refused: [], badImages: [], endless: [], givenUp: [], dismissed: [], leads: [] };
}

/** Records what the scripts of a page or a worker throw, log and tell us. */
export function recordScripts(session: Session, current: () => PageEvents, onNote?: (note: Note) => void): void {
  let after: FailedRequest | undefined;
  let isUnhandled = false;
  let abortReasons: string[] = [];
  const record = (report: ScriptReport): void => {
    const { reports } = current();
    const isRepeat = reports.some(
      ({ text, source, frames }) =>
        text === report.text && source === report.source && isDeepStrictEqual(frames[0], report.frames[0]),
    );
    const hasRoom = reports.filter(({ source }) => source === report.source).length < MAX_REPORTS;
    const isAbortReason = abortReasons.some((reason) => report.text === reason || report.text.endsWith(`: ${reason}`));
    if (!isRepeat && hasRoom) reports.push({ ...report, after, isAbortReason });
  };
  session.on('Runtime.executionContextsCleared', () => {
    after = undefined;
    isUnhandled = false;
    abortReasons = [];
  });
  session.on('Runtime.bindingCalled', ({ name, payload }) => {
    const note = name === BINDING ? parseNote(payload) : undefined;

    if (note) onNote?.(note);
    if (note?.type === 'after') after = note.request;
    if (note?.type === 'unhandled') isUnhandled = note.isOn;
    if (note?.type === 'aborted') abortReasons = [...abortReasons.slice(-MAX_REPORTS), String(note.reason)];
    if (note?.type === 'bad-image') current().badImages.push(String(note.url));
    if (note?.type === 'endless') current().endless.push(String(note.path));
    if (note?.type === 'given-up') current().givenUp[0] ??= String(note.what);
    if (note?.type === 'csp-violation')
      current().cspViolations = [
        ...new Set([...(current().cspViolations ?? []), note.what === 'script' ? note.what : ('handler' as const)]),
      ];
    if (note?.type === 'stub-read') current().readsStub = true;
    if (note?.type === 'held-message' && current().refused.length < MAX_REPORTS) {
      const url = String(note.url);
      current().refused.push({ id: url, method: 'WS', url, type: 'WebSocket', why: 'write' });
    }
  });
  session.on('Runtime.exceptionThrown', ({ exceptionDetails }) => record(reportOfException(exceptionDetails)));
  session.on('Runtime.exceptionRevoked', ({ exceptionId }) => {
    current().reports = current().reports.filter((report) => report.exceptionId !== exceptionId);
  });
  session.on('Runtime.consoleAPICalled', ({ type, args, stackTrace }) => {
    if (type !== 'error') return;
    const frames = framesOf(stackTrace);
    const isAngulars = args[0]?.value === 'ERROR' && !!frames[0]?.functionName.endsWith('handleError');
    const isError = args.at(-1)?.subtype === 'error';
    record({
      source: 'console',
      text: formatLog(args).slice(0, MAX_TEXT),
      frames,
      thrownAt: args
        .filter(({ subtype }) => subtype === 'error')
        .map(({ description = '' }) => framesInText(description))[0],
      isUnhandled: isError && (isAngulars || (isUnhandled && args.length === 1)),
    });
  });
}

export function reportOfException(details: Protocol.Runtime.ExceptionDetails): ScriptReport {
  const { exception, text, stackTrace, url, lineNumber, columnNumber, exceptionId } = details;
  const frames = framesOf(stackTrace);
  if (!frames.length && url && url !== SCRIPT_URL)
    frames.push({ url, functionName: '', line: lineNumber + 1, column: columnNumber + 1 });
  return {
    source: text.includes('(in promise)') ? 'rejection' : 'exception',
    text: (exception ? textOf(exception) : text.replace(/^Uncaught (\(in promise\) )?/, '')).slice(0, MAX_TEXT),
    frames,
    exceptionId,
  };
}

/** A page can call the binding too. */
function parseNote(payload: string): Note | undefined {
  try {
    return JSON.parse(payload);
  } catch {
    return undefined;
  }
}

export function framesOf(stack?: Protocol.Runtime.StackTrace): CallFrame[] {
  return (stack?.callFrames ?? [])
    .filter(({ url }) => url !== SCRIPT_URL)
    .slice(0, MAX_FRAMES)
    .map(({ url, functionName, lineNumber, columnNumber }) => ({
      url,
      functionName,
      line: lineNumber + 1,
      column: columnNumber + 1,
    }));
}

function framesInText(stack: string): CallFrame[] {
  return stack
    .split('\n')
    .filter((line) => /^\s+at /.test(line))
    .flatMap((text) => {
      const functionName = /^\s+at (.+?) \(/.exec(text)?.[1] ?? '';
      return parseStack(text).map(({ script: url, line, column }) => ({ url, functionName, line, column }));
    })
    .slice(0, MAX_FRAMES);
}

function textOf({ type, subtype, value, description, preview }: Protocol.Runtime.RemoteObject): string {
  if (subtype === 'error') return (description ?? '').split(/\n\s+at /)[0] as string;
  if (type !== 'object' || !preview) return String(value ?? description);
  const fields = preview.properties.map((field) => `${field.name}: ${field.value ?? field.type}`);
  return `${description === 'Object' ? '' : `${description} `}{${fields.join(', ')}}`;
}

export function formatLog(args: Protocol.Runtime.RemoteObject[]): string {
  const [first = '', ...rest] = args.map(textOf);
  const filled = first.replace(/%[sdifoOc]/g, (specifier) => {
    const value = rest.shift() ?? specifier;
    return specifier === '%c' ? '' : value;
  });
  return [filled, ...rest].join(' ').trim();
}
