// What each type of step does. Finding is tried again and again; input is given once.

import { once } from 'node:events';
import { drag, dropFiles, hover, setFiles } from '../browser/input.ts';
import type { StepOf, StepType } from '../model/step-file.ts';
import { chooseOption } from './choose-option.ts';
import { aimAt } from './input.ts';
import { withoutQuery } from './navigation.ts';
import { READ_HANDLERS } from './read-actions.ts';
import { RetryableStepError, StepError } from './retry.ts';
import { locate } from './selectors.ts';
import type { Handlers, StepContext } from './step-context.ts';

async function click(step: StepOf<'click' | 'doubleClick'>, context: StepContext): Promise<void> {
  const { page, point } = await context.until(async (frame) => ({
    page: frame.page,
    ...(await context.aim(frame, step.selectors, step)),
  }));
  await context.run.input.click(page, point, { ...step, times: step.type === 'click' ? 1 : 2 });
}

/** Clicks a control that opens a file chooser, and answers that. */
async function chooseFiles({ selectors, files }: StepOf<'upload'>, context: StepContext): Promise<void> {
  const { session } = await context.until(async (frame) => frame);
  const opened = once(session, 'Page.fileChooserOpened', { signal: context.deadline }).catch(() => []);
  await session.send('Page.setInterceptFileChooserDialog', { enabled: true });
  try {
    await click({ type: 'click', selectors }, context);
    const [chooser] = await opened;
    if (!chooser?.backendNodeId)
      throw new StepError('found an element that is not a file input, and clicking it opened no file chooser');
    await setFiles(session, { backendNodeId: chooser.backendNodeId }, files);
  } finally {
    if (!context.run.rules.interceptsChoosers) session.post('Page.setInterceptFileChooserDialog', { enabled: false });
  }
}

function change({ selectors }: StepOf<'change' | 'select'>, context: StepContext): Promise<void> {
  return context.until(async (frame) => {
    const field = await locate(frame, selectors, 'handles');
    await context.checkSecretOrigin(frame, field);
    await context.run.input.fill(frame, field, context.value);
  });
}

/** These keys use whatever has the focus, as a click would. */
async function checkFocusedName(key: string, context: StepContext): Promise<void> {
  if (!context.run.rules.refuse || !/Enter|Space|^ $/.test(key)) return;
  await context.until(async (frame) => {
    for (const element of await frame.find('focused')) await context.checkName(frame, element);
  });
}

const ACTIONS: Handlers<Exclude<StepType, keyof typeof READ_HANDLERS>> = {
  click,
  doubleClick: click,
  change,
  customStep: async () => {},

  async select(step, context) {
    const isDrawn = await context.until(async (frame) =>
      frame.ask('hasDrawnList', await locate(frame, step.selectors, 'handles')),
    );
    await (isDrawn ? chooseOption(step.selectors, context) : change(step, context));
  },

  async navigate(step, context) {
    const url = await context.resolveUrl(step.url);
    const { errorText } = await (await context.page()).send('Page.navigate', { url });
    if (errorText) throw new StepError(`could not open ${withoutQuery(url)} (${errorText})`);
    await context.until(async (frame) => {
      if ((await frame.ask('pageInfo')).state === 'loading')
        throw new RetryableStepError('opened a page that did not finish loading');
    });
  },

  async back(_, context) {
    const page = await context.page();
    const { entries, currentIndex } = await page.send('Page.getNavigationHistory');
    const entry = entries[currentIndex - 1];
    if (!entry) throw new StepError('found no page to go back to');
    await page.send('Page.navigateToHistoryEntry', { entryId: entry.id });
  },

  async hover(step, context) {
    await context.until(async (frame) =>
      hover(frame.page, await aimAt(frame, await locate(frame, step.selectors, 'visible'), step)),
    );
  },

  async check({ selectors, checked = true }, context) {
    if (
      await context.until(async (frame) => (await frame.ask('isChecked', await locate(frame, selectors))) === checked)
    )
      return;
    await click({ type: 'click', selectors }, context);
    await context.until(async (frame) => {
      if ((await frame.ask('isChecked', await locate(frame, selectors))) !== checked)
        throw new RetryableStepError(`clicked, and it is still ${checked ? 'not ' : ''}checked`);
    });
  },

  async keyDown({ key }, context) {
    await checkFocusedName(key, context);
    await context.run.input.key(await context.page(), 'keyDown', key);
  },

  keyUp: async ({ key }, context) => context.run.input.key(await context.page(), 'keyUp', key),

  async press({ key, selectors }, context) {
    if (selectors) await context.until(async (frame) => frame.ask('focus', await locate(frame, selectors, 'visible')));
    await checkFocusedName(key, context);
    await context.run.input.press(await context.page(), key);
  },

  scroll: ({ selectors, x = 0, y = 0 }, context) =>
    context.until(async (frame) => frame.ask('scroll', x, y, selectors && (await locate(frame, selectors)))),

  async upload({ selectors, files }, context) {
    const isSet = await context.until(async (frame) => {
      const { objectId } = await locate(frame, selectors);
      return setFiles(frame.session, { objectId }, files).then(
        () => true,
        () => false,
      );
    });
    if (!isSet) await chooseFiles({ type: 'upload', selectors, files }, context);
  },

  async drag({ selectors, to }, context) {
    const { page, from, end } = await context.until(async (frame) => {
      const { element: end } = await context.aim(frame, to);
      const { point: from } = await context.aim(frame, selectors);
      return { page: frame.page, from, end: await frame.onPage(await frame.ask('centre', end)) };
    });
    await drag(page, from, end);
  },

  async dropFile({ selectors, files }, context) {
    if (!files) throw new StepError('names no "files" to drop');
    const { point } = await context.until((frame) => context.aim(frame, selectors));
    await dropFiles(await context.page(), point, files);
  },

  async dialog({ accept, value }, context) {
    context.run.answers.push({ accept, promptText: value && context.value, isSecret: typeof value === 'object' });
  },

  /** The tab itself is its owner's to close. */
  async close(_, context) {
    const page = await context.page();
    if (page !== context.run.stepTarget.page) await page.send('Page.close').catch(() => {});
  },

  async setViewport({ width, height, deviceScaleFactor = 1, isMobile = false, hasTouch = false }, context) {
    const page = await context.page();
    await page.send('Emulation.setDeviceMetricsOverride', { width, height, deviceScaleFactor, mobile: isMobile });
    await page.send('Emulation.setTouchEmulationEnabled', { enabled: hasTouch });
  },

  async emulateNetworkConditions({ download, upload, latency }, context) {
    const conditions = { offline: false, latency, downloadThroughput: download, uploadThroughput: upload };
    await (await context.page()).send('Network.emulateNetworkConditions', conditions);
  },
};

export const HANDLERS: Handlers<StepType> = { ...ACTIONS, ...READ_HANDLERS };
