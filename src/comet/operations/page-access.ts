// What the operations that read a page have in common.

import { type Found, Frame } from '../../steps/frame.ts';
import { RetryableStepError, retry, StepError } from '../../steps/retry.ts';
import { locateAll, whyNotFound } from '../../steps/selectors.ts';
import { renderIfSlow } from '../browser/keep-rendering.ts';
import type { AttachedTab } from '../browser/tab.ts';
import type { Call } from '../daemon/call.ts';
import type { GuardedTab } from '../daemon/guarded-tab.ts';
import { BridgeError, tabClosed } from '../errors.ts';
import extractScript from '../page/extract.ts?bundle';
import { idle, requireUrl, tabAt } from './loading.ts';
import { integer, TAB, text } from './operation.ts';
import { selectorsOf } from './references.ts';

const DEFAULT_TIMEOUT_MS = 10_000;
/** Apps render from requests sent after the load event, and some never stop sending them. */
const [QUIET_MS, SETTLE_MS] = [150, 3000];

const PAINTED = `new Promise((done) => {
  setTimeout(done, 2000);
  document.fonts.ready.then(() => requestAnimationFrame(() => requestAnimationFrame(done)));
})`;

export interface PageArgs {
  url?: string;
  tab?: string;
  waitFor?: string;
  timeout?: number;
}

export const PAGE = {
  url: text('A URL to open first'),
  waitFor: text('A selector to wait for'),
  timeout: integer(`How long to wait for a selector, in ms (default: ${DEFAULT_TIMEOUT_MS})`, 1, 300_000),
  ...TAB,
};

export function checkUrl({ url }: PageArgs): void {
  if (url !== undefined) requireUrl(url);
}

/** Reads the top document, and retries if a navigation interrupts. Releases its handles afterwards. */
export function readTop<Value>(
  { page }: AttachedTab,
  signal: AbortSignal,
  read: (frame: Frame) => Promise<Value>,
): Promise<Value> {
  const objectGroup = crypto.randomUUID();
  return retry(async () => {
    if (page.detached) throw tabClosed();
    return read(await Frame.top(page, objectGroup));
  }, signal).finally(() => page.post('Runtime.releaseObjectGroup', { objectGroup }));
}

/** Reads the top document, with `comberExtract` loaded, until that works. The timeout is for what is not there yet. */
export function inPage<Value>(
  tab: GuardedTab,
  read: (frame: Frame) => Promise<Value>,
  timeoutMs = DEFAULT_TIMEOUT_MS,
): Promise<Value> {
  const deadline = Date.now() + timeoutMs;
  const refuse = (error: unknown): never => {
    if (!(error instanceof StepError) || (error instanceof RetryableStepError && Date.now() < deadline)) throw error;
    throw new BridgeError(
      error instanceof RetryableStepError ? 'FAILED' : 'BAD_INPUT',
      `Reading the page ${error.message}.`,
    );
  };
  return tab.read(
    (target, signal) =>
      renderIfSlow(
        target.page,
        readTop(target, signal, (frame) => read(frame.with(extractScript)).catch(refuse)),
      ),
    { deadlineMs: timeoutMs + 25_000 },
  );
}

/** At least one element, by a selector or a reference. */
export async function elementsAt(frame: Frame, selector: string, filter?: 'visible'): Promise<Found> {
  const { selectors = [], frame: inner } = selectorsOf(selector);
  if (inner) throw new StepError(`cannot reach ${selector}, which lies in a frame`);
  const found = await locateAll(frame, [selectors], filter);
  if (!found.count) throw await whyNotFound(frame, [selectors], filter);
  return found;
}

export function settle(tab: GuardedTab, quietMs = QUIET_MS, timeoutMs = SETTLE_MS): Promise<boolean> {
  return tab.read((target, signal) => idle(target, quietMs, timeoutMs, signal));
}

/** Waits until the page has its fonts, and has drawn itself as it is now. */
export function painted(tab: GuardedTab): Promise<unknown> {
  return inPage(tab, (frame) => frame.evaluate(PAINTED));
}

export function statusOf(tab: GuardedTab): Promise<number | undefined> {
  return tab.read(async ({ activity }) => activity.status);
}

/** The named or current tab, once it shows what was asked for. */
export async function readyTab(call: Call, args: PageArgs, isRead = true): Promise<GuardedTab> {
  const { url, waitFor, timeout } = args;
  const tab = await tabAt(call, args);
  if (url && isRead) await settle(tab);
  if (waitFor) await inPage(tab, (frame) => elementsAt(frame, waitFor, 'visible'), timeout);
  if (!url && (await tab.readInfo()).url === 'about:blank') call.warnings.push('The tab is blank. Give a URL.');
  return tab;
}
