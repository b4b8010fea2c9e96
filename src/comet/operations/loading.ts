// Opening a page in a tab, and waiting for it.
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { deadlineIn } from '../../model/deadline.ts';
import { parseHttpUrl } from '../../settings/urls.ts';
import { withoutQuery } from '../../steps/navigation.ts';
import { renderIfSlow } from '../browser/keep-rendering.ts';
import type { AttachedTab } from '../browser/tab.ts';
import { lastingViewportOf, setLastingViewport } from '../browser/viewport.ts';
import type { Call } from '../daemon/call.ts';
import type { GuardedTab } from '../daemon/guarded-tab.ts';
import { BridgeError } from '../errors.ts';

/** A page whose images or trackers hang is usable long before it has loaded. */
const LOAD_TIMEOUT_MS = 8000;

export function requireUrl(written: string): string {
  const pageUrl = written.trim() === 'about:blank' ? 'about:blank' : parseHttpUrl(written.trim());
  if (pageUrl) return pageUrl;
  throw new BridgeError('BAD_INPUT', `${JSON.stringify(written.slice(0, 200))} is not an http or https URL.`);
}

/** Waits for a navigation that is under way. */
export async function loaded({ activity, page }: AttachedTab, signal: AbortSignal): Promise<void> {
  if (!activity.isLoading || page.detached) return;
  await once(activity, 'loaded', { signal: deadlineIn(LOAD_TIMEOUT_MS, signal) }).catch(() => signal.throwIfAborted());
}

/** Call it within `tab.act`. Returns the HTTP status. */
export async function goTo(
  target: AttachedTab,
  url: string,
  signal: AbortSignal,
  allowsDownload = false,
): Promise<number | undefined> {
  const { errorText, isDownload } = await target.page.send('Page.navigate', { url });
  if (isDownload && allowsDownload) return undefined;
  // An error status with an empty body is still a response.
  if (errorText && errorText !== 'net::ERR_HTTP_RESPONSE_CODE_FAILURE')
    throw new BridgeError(
      'FAILED',
      `${withoutQuery(url)} did not open (${isDownload ? 'it is a download' : errorText}).`,
    );
  await loaded(target, signal);
  return url.startsWith('http') ? target.activity.status : undefined;
}

export function keepViewport(tab: GuardedTab, viewport: string): Promise<void> {
  return tab.act('emulate', ({ page }) => setLastingViewport(page, lastingViewportOf(viewport)));
}

/** The named or current tab, taken to `url` if there is one. */
export async function tabAt(call: Call, { tab: id, url }: { tab?: string; url?: string }): Promise<GuardedTab> {
  const pageUrl = url && requireUrl(url);
  const tab = await call.tab(id);
  if (pageUrl) await tab.act('goto', (target, signal) => goTo(target, pageUrl, signal));
  return tab;
}

/** Returns whether no request was under way for `quietMs`, before the time was up. */
export async function idle(
  { activity, page }: AttachedTab,
  quietMs: number,
  timeoutMs: number,
  signal: AbortSignal,
): Promise<boolean> {
  const began = Date.now();
  const isQuiet = (): boolean => !activity.requests.size && Date.now() - Math.max(activity.changedAt, began) >= quietMs;
  const wait = async (): Promise<void> => {
    while (!isQuiet() && Date.now() - began < timeoutMs) await sleep(10, undefined, { signal });
  };
  // Force frames, so that requests which rendering triggers are counted too.
  await renderIfSlow(page, wait());
  return isQuiet();
}
