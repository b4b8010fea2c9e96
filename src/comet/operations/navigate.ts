import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { deadlineIn } from '../../model/deadline.ts';
import { parseHttpUrl } from '../../settings/urls.ts';
import { withoutQuery } from '../../steps/navigation.ts';
import { renderIfSlow } from '../browser/keep-rendering.ts';
import type { AttachedTab } from '../browser/tab.ts';
import type { Call } from '../daemon/call.ts';
import type { GuardedTab } from '../daemon/guarded-tab.ts';
import { BridgeError } from '../errors.ts';
import { integer, type Operation, TAB, text, toggle } from './operation.ts';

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
export async function goTo(target: AttachedTab, url: string, signal: AbortSignal): Promise<number | undefined> {
  const { errorText, isDownload } = await target.page.send('Page.navigate', { url });
  // An error status with an empty body is still a response.
  if (errorText && errorText !== 'net::ERR_HTTP_RESPONSE_CODE_FAILURE')
    throw new BridgeError(
      'FAILED',
      `${withoutQuery(url)} did not open (${isDownload ? 'it is a download' : errorText}).`,
    );
  await loaded(target, signal);
  return url.startsWith('http') ? target.activity.status : undefined;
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

const MOVES = { back: ['goBack', -1], forward: ['goForward', 1], reload: ['reload', 0] } as const;

async function goInHistory(target: AttachedTab, by: number, signal: AbortSignal): Promise<undefined> {
  const { page, activity } = target;
  const { entries, currentIndex } = await page.send('Page.getNavigationHistory');
  const entry = entries[currentIndex + by];
  if (!entry) throw new BridgeError('FAILED', `There is no page to go ${by < 0 ? 'back' : 'forward'} to.`);
  activity.isLoading = true;
  await (by ? page.send('Page.navigateToHistoryEntry', { entryId: entry.id }) : page.send('Page.reload', {}));
  await loaded(target, signal);
}

export const navigate: Operation<{
  url?: string;
  go?: keyof typeof MOVES;
  newTab?: boolean;
  close?: boolean;
  tab?: string;
}> = {
  description:
    "Open a URL, or go back, forward or reload. The tab becomes the caller's current one. With only `tab`, switch to it.",
  args: {
    url: text('An http or https URL'),
    go: { enum: Object.keys(MOVES) },
    newTab: toggle('Open it in a new tab'),
    close: toggle('Close the tab'),
    ...TAB,
  },
  check({ url, go, close, tab, newTab }) {
    if (url !== undefined) requireUrl(url);
    const given = [url, go, close].filter(Boolean).length;
    if (given > 1 || !(given || tab || newTab)) throw new BridgeError('BAD_INPUT', 'Give one of url, go and close.');
  },
  async run({ url, go, newTab, close, tab: id }, call) {
    const tab = await (newTab ? call.newTab() : call.tab(id));
    if (close) return tab.close().then(() => ({ tab: tab.id, closed: true }));
    const status = url ? await tab.act('goto', (target, signal) => goTo(target, requireUrl(url), signal)) : undefined;
    if (go) await tab.act(MOVES[go][0], (target, signal) => goInHistory(target, MOVES[go][1], signal));
    if (id) await tab.select();
    return { ...(await tab.readInfo()), status, dialogs: tab.takeDialogs() };
  },
};

export const waitForIdle: Operation<{ idleTime?: number; timeout?: number; tab?: string }> = {
  description: "Wait until the tab's requests have ended. Streams are not waited for.",
  args: {
    idleTime: integer('How many milliseconds of quiet are enough (default: 500)', 0, 60_000),
    timeout: integer('The longest wait in milliseconds (default: 15000)', 1, 600_000),
    ...TAB,
  },
  async run({ idleTime = 500, timeout = 15_000, tab: id }, call) {
    const tab = await call.tab(id);
    return tab.read(
      async (target, signal) => ({
        idle: await idle(target, idleTime, timeout, signal),
        pending: [...target.activity.requests.values()].slice(0, 10).map(withoutQuery),
      }),
      { deadlineMs: timeout + 10_000 },
    );
  },
};
