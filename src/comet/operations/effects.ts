// What a navigation or an action did, in brief.
import type { LoggedRequest } from '../../browser/request-log.ts';
import type { TabEvents } from '../../browser/tab-recorder.ts';
import { failureOf } from '../../drivers/web/checks/requests.ts';
import { deadlineIn, unlessAborted } from '../../model/deadline.ts';
import { excerpt } from '../../safety/excerpt.ts';
import type { Redactor } from '../../safety/redact.ts';
import type { AttachedTab, DaemonTab } from '../browser/tab.ts';
import type { Call } from '../daemon/call.ts';
import type { GuardedTab } from '../daemon/guarded-tab.ts';
import { readOutline } from './read-page.ts';
import { sourceLinesIn } from './source-lines.ts';
import { describeNewPage, describeViewChange } from './view-change.ts';

const MAX_LISTED = 5;
const DOWNLOAD_MS = 10_000;
const OUTLINE_MS = 5000;

/** Empty lists are left out. */
export interface Effects {
  /** Uncaught and logged, each with its source line. */
  errors?: string[];
  failedRequests?: string[];
  /** What the wait was given up for. */
  stillWaitingFor?: string[];
  /** The files, or why there is none. */
  downloads?: string[];
  /** The tabs that it opened. */
  opened?: DaemonTab['summary'][];
  /** The lines of the outline that appeared and left, or those of a new page. */
  content?: string;
}

const unlessEmpty = <Item>(list: Item[]): Item[] | undefined => (list.length ? list : undefined);

async function listOf<Item>(items: Item[], describe: (item: Item) => Promise<string>): Promise<string[] | undefined> {
  const lines = await Promise.all(items.slice(0, MAX_LISTED).map(describe));
  return unlessEmpty(
    items.length > MAX_LISTED ? [...lines, `(${items.length - MAX_LISTED} more: see the logs)`] : lines,
  );
}

/** A URL of the page's own origin is given by its path. */
export function shortUrl(url: string, pageUrl: string): string {
  const origin = URL.parse(pageUrl)?.origin;
  return url.startsWith(`${origin}/`) ? url.slice(origin?.length) : url;
}

async function problemsOf(
  { reports, exchanges }: TabEvents,
  { page, logs }: AttachedTab,
  { id, url: pageUrl, redactor }: { id: string; url: string; redactor: Redactor },
): Promise<Pick<Effects, 'errors' | 'failedRequests'>> {
  const sourceLineOf = sourceLinesIn(page, id);
  async function describeRequest(request: LoggedRequest): Promise<string> {
    const isText = request.status && request.mimeType !== 'text/html';
    const reading = isText ? logs.bodyOf(request.id) : Promise.resolve(undefined);
    const body = await unlessAborted(reading, AbortSignal.timeout(500)).catch(() => undefined);
    const line = `${request.method} ${excerpt(redactor, shortUrl(request.url, pageUrl))} ${failureOf(request)}`;
    return body ? `${line}: ${excerpt(redactor, body)}` : line;
  }
  const [errors, failedRequests] = await Promise.all([
    listOf(reports, async ({ source, text, frames, thrownAt }) => {
      const place = await sourceLineOf(thrownAt?.length ? thrownAt : frames);
      const label = source === 'console' ? 'console.error:' : 'Uncaught';
      return `${label} ${excerpt(redactor, text)}${place && ` at ${excerpt(redactor, place)}`}`;
    }),
    listOf(exchanges.filter(failureOf), describeRequest),
  ]);
  return { errors, failedRequests };
}

async function downloadsOf(call: Call, { activity }: AttachedTab, popups: string[], signal: AbortSignal) {
  const { downloads } = await call.browser();
  const own = downloads.of((frameId) => activity.frames.has(frameId) || popups.includes(frameId));
  await unlessAborted(Promise.all(own.map(({ ended }) => ended)), deadlineIn(DOWNLOAD_MS, signal)).catch(() => {});
  downloads.forget(own);
  return own.map(({ name, state, file }) =>
    state === 'completed' ? (file ?? name) : `${name} (${state === 'canceled' ? 'failed' : 'under way'})`,
  );
}

/** Reads the outline, and gives how it differs from the one that was last read of this document. */
async function viewChangeOf(tab: GuardedTab, { activity }: AttachedTab): Promise<string | undefined> {
  const { shown } = tab.memory;
  const outline = await unlessAborted(readOutline(tab), AbortSignal.timeout(OUTLINE_MS)).catch(() => undefined);
  if (outline === undefined) return undefined;
  const isSamePage = shown?.document === activity.documents;
  return (
    (isSamePage ? describeViewChange(shown.lines, tab.memory.shown?.lines ?? []) : describeNewPage(outline)) ||
    undefined
  );
}

/** Waits for what the last action caused, and tells all that has happened since this was last asked. The tab may have closed. */
export async function effectsOf(call: Call, tab: GuardedTab, { withView = true } = {}): Promise<Effects> {
  const collect = async (target: AttachedTab, signal: AbortSignal): Promise<Effects> => {
    const { watch } = target;
    if (!watch) return {};
    const hasEnded = await watch.settle(signal);
    const events = watch.take();
    const { redactor } = call.daemon;
    const popups = tab.takePopups();
    const [{ url }, content] = await Promise.all([tab.readInfo(), withView ? viewChangeOf(tab, target) : undefined]);
    const [problems, downloads, opened] = await Promise.all([
      problemsOf(events, target, { id: tab.id, url, redactor }),
      downloadsOf(
        call,
        target,
        popups.map(({ id }) => id),
        signal,
      ),
      Promise.all(popups.filter(({ gone }) => !gone.signal.aborted).map((popup) => popup.refreshInfo())),
    ]);
    const open = hasEnded ? [] : [...target.activity.requests.values()].map((each) => shortUrl(each, url));
    const waits = [...new Set([...events.endless, ...events.givenUp, ...open])].slice(0, MAX_LISTED);
    return {
      ...problems,
      stillWaitingFor: unlessEmpty(waits.map((each) => excerpt(redactor, each))),
      downloads: unlessEmpty(downloads),
      opened: unlessEmpty(opened),
      content,
    };
  };
  return tab.read(collect).catch((error) => (error.code === 'NO_TAB' ? {} : Promise.reject(error)));
}

/** Adds to a failed call's message what went wrong in the page, which is often the reason. */
export async function withProblems(error: unknown, call: Call, tab: GuardedTab): Promise<never> {
  if (!(error instanceof Error) || (error as { code?: string }).code !== 'FAILED') throw error;
  const { errors = [], failedRequests = [] } = await effectsOf(call, tab, { withView: false }).catch(
    (): Effects => ({}),
  );
  throw Object.assign(error, { message: [error.message, ...errors, ...failedRequests].join('\n') });
}
