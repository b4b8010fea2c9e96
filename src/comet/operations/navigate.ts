import { withoutQuery } from '../../steps/navigation.ts';
import type { AttachedTab } from '../browser/tab.ts';
import { lastingViewportOf, VIEWPORT_FORMS } from '../browser/viewport.ts';
import { BridgeError } from '../errors.ts';
import { effectsOf } from './effects.ts';
import { goTo, idle, keepViewport, loaded, requireUrl } from './loading.ts';
import { integer, type Operation, TAB, text, toggle } from './operation.ts';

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
  viewport?: string;
  tab?: string;
}> = {
  description:
    'Open a URL, or go back, forward or reload. Gives the start of the page, with its errors and failed requests. With only `tab`, switch to it.',
  args: {
    url: text('An http or https URL'),
    go: { enum: Object.keys(MOVES) },
    newTab: toggle('Open it in a new tab'),
    close: toggle('Close the tab'),
    viewport: text(`Applies first, and lasts: ${VIEWPORT_FORMS}, or window`),
    ...TAB,
  },
  check({ url, go, close, tab, newTab, viewport }) {
    if (viewport !== undefined) lastingViewportOf(viewport);
    if (url !== undefined) requireUrl(url);
    const given = [url, go, close].filter(Boolean).length;
    if (given > 1 || !(given || tab || newTab || viewport))
      throw new BridgeError('BAD_INPUT', 'Give one of url, go and close.');
  },
  async run({ url, go, newTab, close, viewport, tab: id }, call) {
    const tab = await (newTab ? call.newTab() : call.tab(id));
    if (close) return tab.close().then(() => ({ tab: tab.id, closed: true }));
    if (viewport) await keepViewport(tab, viewport);
    const status = url
      ? await tab.act('goto', (target, signal) => goTo(target, requireUrl(url), signal, true))
      : undefined;
    if (go) await tab.act(MOVES[go][0], (target, signal) => goInHistory(target, MOVES[go][1], signal));
    if (id) await tab.select();
    const effects = url || go || viewport ? await effectsOf(call, tab) : {};
    return { ...(await tab.readInfo()), status, dialogs: tab.takeDialogs(), ...effects };
  },
};

export const waitForIdle: Operation<{ idleTime?: number; timeout?: number; tab?: string }> = {
  description: "Wait until the tab's requests have ended. Streams are not waited for.",
  args: {
    idleTime: integer('The ms of quiet that are enough (default: 500)', 0, 60_000),
    timeout: integer('The longest wait in ms (default: 15000)', 1, 600_000),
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
