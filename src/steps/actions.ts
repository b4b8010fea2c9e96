// What each type of step does. Finding is tried again and again; input is given once.

import { drag, dropFiles, hover, setFiles } from '../browser/input.ts';
import type { StepOf, StepType } from '../model/step-file.ts';
import { aimAt } from './input.ts';
import { withoutQuery } from './navigation.ts';
import { READINGS } from './read-actions.ts';
import { RetryableStepError, StepError } from './retry.ts';
import { locate } from './selectors.ts';
import type { Handlers, StepContext } from './step-context.ts';

async function click(step: StepOf<'click' | 'doubleClick'>, turn: StepContext): Promise<void> {
  const { page, point } = await turn.until(async (frame) => ({
    page: frame.page,
    ...(await turn.aim(frame, step.selectors, step)),
  }));
  await turn.run.input.click(page, point, { ...step, times: step.type === 'click' ? 1 : 2 });
}

function change({ selectors }: StepOf<'change' | 'select'>, turn: StepContext): Promise<void> {
  return turn.until(async (frame) => {
    const field = await locate(frame, selectors, 'handles');
    await turn.clearValue(frame, field);
    await turn.run.input.fill(frame, field, turn.value);
  });
}

/** These keys use whatever has the focus, as a click would. */
async function clearKey(key: string, turn: StepContext): Promise<void> {
  if (!turn.run.rules.refuse || !/Enter|Space|^ $/.test(key)) return;
  await turn.until(async (frame) => {
    for (const element of await frame.find('focused')) await turn.clear(frame, element);
  });
}

const ACTIONS: Handlers<Exclude<StepType, keyof typeof READINGS>> = {
  click,
  doubleClick: click,
  change,
  select: change,
  customStep: async () => {},

  async navigate(step, turn) {
    const url = await turn.address(step.url);
    const { errorText } = await (await turn.page()).send('Page.navigate', { url });
    if (errorText) throw new StepError(`could not open ${withoutQuery(url)} (${errorText})`);
    await turn.until(async (frame) => {
      if ((await frame.ask('place')).state === 'loading')
        throw new RetryableStepError('opened a page that did not finish loading');
    });
  },

  async back(_, turn) {
    const page = await turn.page();
    const { entries, currentIndex } = await page.send('Page.getNavigationHistory');
    const entry = entries[currentIndex - 1];
    if (!entry) throw new StepError('found no page to go back to');
    await page.send('Page.navigateToHistoryEntry', { entryId: entry.id });
  },

  async hover(step, turn) {
    await turn.until(async (frame) =>
      hover(frame.page, await aimAt(frame, await locate(frame, step.selectors, 'visible'), step)),
    );
  },

  async check({ selectors, checked = true }, turn) {
    if (await turn.until(async (frame) => (await frame.ask('isChecked', await locate(frame, selectors))) === checked))
      return;
    await click({ type: 'click', selectors }, turn);
    await turn.until(async (frame) => {
      if ((await frame.ask('isChecked', await locate(frame, selectors))) !== checked)
        throw new RetryableStepError(`clicked, and it is still ${checked ? 'not ' : ''}checked`);
    });
  },

  async keyDown({ key }, turn) {
    await clearKey(key, turn);
    await turn.run.input.key(await turn.page(), 'keyDown', key);
  },

  keyUp: async ({ key }, turn) => turn.run.input.key(await turn.page(), 'keyUp', key),

  async press({ key, selectors }, turn) {
    if (selectors) await turn.until(async (frame) => frame.ask('focus', await locate(frame, selectors, 'visible')));
    await clearKey(key, turn);
    await turn.run.input.press(await turn.page(), key);
  },

  scroll: ({ selectors, x = 0, y = 0 }, turn) =>
    turn.until(async (frame) => frame.ask('scroll', x, y, selectors && (await locate(frame, selectors)))),

  upload: ({ selectors, files }, turn) =>
    turn.until(async (frame) => {
      const { objectId } = await locate(frame, selectors);
      await setFiles(frame.session, { objectId }, files).catch(() => {
        throw new RetryableStepError('found an element that is not a file input');
      });
    }),

  async drag({ selectors, to }, turn) {
    const { page, from, end } = await turn.until(async (frame) => {
      const { element: end } = await turn.aim(frame, to);
      const { point: from } = await turn.aim(frame, selectors);
      return { page: frame.page, from, end: await frame.onPage(await frame.ask('centre', end)) };
    });
    await drag(page, from, end);
  },

  async dropFile({ selectors, files }, turn) {
    if (!files) throw new StepError('names no "files" to drop');
    const { point } = await turn.until((frame) => turn.aim(frame, selectors));
    await dropFiles(await turn.page(), point, files);
  },

  async dialog({ accept, value }, turn) {
    turn.run.answers.push({ accept, promptText: value && turn.value, isSecret: typeof value === 'object' });
  },

  /** The tab itself is its owner's to close. */
  async close(_, turn) {
    const page = await turn.page();
    if (page !== turn.run.stage.page) await page.send('Page.close').catch(() => {});
  },

  async setViewport({ width, height, deviceScaleFactor = 1, isMobile = false, hasTouch = false }, turn) {
    const page = await turn.page();
    await page.send('Emulation.setDeviceMetricsOverride', { width, height, deviceScaleFactor, mobile: isMobile });
    await page.send('Emulation.setTouchEmulationEnabled', { enabled: hasTouch });
  },

  async emulateNetworkConditions({ download, upload, latency }, turn) {
    const conditions = { offline: false, latency, downloadThroughput: download, uploadThroughput: upload };
    await (await turn.page()).send('Network.emulateNetworkConditions', conditions);
  },
};

export const HANDLERS: Handlers<StepType> = { ...ACTIONS, ...READINGS };
