// Shared by the long-running operations. None blocks the tab's action queue while it waits.
import { setTimeout as sleep } from 'node:timers/promises';
import type { Call } from '../daemon/call.ts';
import type { GuardedTab } from '../daemon/guarded-tab.ts';
import { BridgeError, tabClosed } from '../errors.ts';
import { goTo, requireUrl } from './loading.ts';
import type { PageArgs } from './page-access.ts';

export const amount = (description: string, maximum: number): object => ({
  type: 'number',
  exclusiveMinimum: 0,
  maximum,
  description,
});

export const SCHEDULE = {
  interval: { type: 'number', minimum: 0.1, maximum: 86_400, description: 'Seconds from one check to the next' },
  duration: amount('Minutes to go on for', 43_200),
};

/** Cancellation is the usual end of a long-running operation, so it is not an error. */
export async function untilCancelled(call: Call, work: Promise<unknown>): Promise<void> {
  await work.catch((error) => {
    if (!call.channel.signal.aborted) throw error;
  });
}

/** Opens a temporary tab with the cache disabled, so that each visit reaches the server. */
export async function inOwnTab<Value>(call: Call, work: (tab: GuardedTab) => Promise<Value>): Promise<Value> {
  const tab = await call.newTab({ isCurrent: false });
  try {
    await tab.act('emulate', ({ page }) => page.send('Network.setCacheDisabled', { cacheDisabled: true }));
    return await work(tab);
  } finally {
    await tab.close().catch(() => {});
  }
}

/** Loads a page anew, even one whose URL has a fragment. Returns the HTTP status. */
export function visit(tab: GuardedTab, url: string): Promise<number | undefined> {
  return tab.act('goto', async (target, signal) => {
    if (url.includes('#')) await goTo(target, 'about:blank', signal);
    return goTo(target, url, signal);
  });
}

/** The URL that was given, else that of the named or current tab. */
export async function urlFor(call: Call, { url, tab }: PageArgs): Promise<string> {
  const pageUrl = url ? requireUrl(url) : (await (await call.tab(tab)).readInfo()).url;
  if (!pageUrl.startsWith('http')) throw new BridgeError('BAD_INPUT', 'The tab shows no web page. Give a URL.');
  return pageUrl;
}

/** Rethrows unless the next check could succeed: it cannot after a cancellation, bad input or a closed tab. */
export async function rethrowIfFinal(call: Call, tab: GuardedTab, error: unknown): Promise<void> {
  if (call.channel.signal.aborted || (error instanceof BridgeError && error.code === 'BAD_INPUT')) throw error;
  const isGone = await tab.read(async ({ page }) => page.detached).catch(() => true);
  if (isGone) throw tabClosed();
}

/** Checks at once and then at each interval, until the time is up, `check` gives true or the call is cancelled. */
export function repeat(
  call: Call,
  { interval, duration = Infinity }: { interval: number; duration?: number },
  check: () => Promise<boolean>,
): Promise<void> {
  const end = Date.now() + duration * 60_000;
  async function loop(): Promise<void> {
    for (let due = Date.now(); !(await check()); ) {
      due = Math.max(due + interval * 1000, Date.now());
      if (due > end) return;
      await sleep(Math.max(0, due - Date.now()), undefined, { signal: call.channel.signal });
    }
  }
  return untilCancelled(call, loop());
}
