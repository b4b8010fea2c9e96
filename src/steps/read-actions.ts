// The steps that wait for, assert or read something.
import { isUrlLike } from './navigation.ts';
import { RetryableStepError } from './retry.ts';
import { clipOf } from './screenshot-clip.ts';
import { describeSelectors, locate, locateAll, nothingFor } from './selectors.ts';
import type { Handlers } from './step-context.ts';

type ReadStepType =
  'waitForElement' | 'waitForExpression' | 'assertText' | 'assertUrl' | 'evaluate' | 'extract' | 'screenshot';

export const READ_HANDLERS: Handlers<ReadStepType> = {
  /** As in Recorder, `visible: false` waits until the rest of the condition no longer holds. */
  waitForElement: (
    { selectors, operator = '>=', count = 1, visible = true, attributes = {}, properties = {} },
    context,
  ) =>
    context.until(async (frame) => {
      const found = await locateAll(frame, selectors, 'visible');
      const { count: length } = found;
      const isEnough = { '>=': length >= count, '==': length === count, '<=': length <= count }[operator];
      if ((isEnough && (await frame.ask('alike', attributes, properties, found))) === visible) return;
      const lack = !visible
        ? 'expected them to go'
        : isEnough
          ? 'their attributes or properties differ'
          : `expected ${operator} ${count}`;
      throw new RetryableStepError(`found ${length} in view for ${describeSelectors(selectors)}, and ${lack}`);
    }),

  waitForExpression: ({ expression }, context) =>
    context.until(async (frame) => {
      if (!(await frame.evaluate(expression)))
        throw new RetryableStepError('waited for an expression that stayed false');
    }),

  assertText: ({ text, selectors, absent = false }, context) =>
    context.until(async (frame) => {
      const texts = selectors
        ? await frame.ask('texts', await locateAll(frame, selectors, 'visible'))
        : [await frame.ask('pageText')];
      if (texts.some((each) => each.includes(text.replace(/\s+/g, ' ').trim())) !== absent) return;
      throw new RetryableStepError(`${absent ? 'still found' : 'did not find'} the text ${JSON.stringify(text)}`);
    }),

  async assertUrl({ url }, context) {
    const wanted = await context.resolveUrl(url);
    await context.until(async (frame) => {
      if (!isUrlLike((await frame.ask('pageInfo')).url, wanted))
        throw new RetryableStepError(`expected the URL ${wanted}`);
    });
  },

  evaluate: async ({ expression }, context) => (await context.until(async (frame) => frame)).evaluate(expression),

  extract: ({ selectors, attribute, all }, context) =>
    context.until(async (frame) => {
      const found = await (all ? locateAll(frame, selectors) : frame.list('gather', await locate(frame, selectors)));
      if (!found.count) throw nothingFor(selectors);
      const values = await frame.ask('read', attribute, found);
      return all ? values : values[0];
    }),

  /** Gives a base64 PNG. */
  async screenshot({ fullPage }, context) {
    const page = await context.page();
    const clip = fullPage ? clipOf((await page.send('Page.getLayoutMetrics')).cssContentSize) : undefined;
    return (await page.send('Page.captureScreenshot', { clip, captureBeyondViewport: fullPage })).data;
  },
};
