// Chooses from a list that a page draws itself: opens it, searches it if need be, and clicks the option.
import { setTimeout as sleep } from 'node:timers/promises';
import type { Selectors } from '../model/step-file.ts';
import type { Frame, Handle } from './frame.ts';
import { aimAt } from './input.ts';
import { RetryableStepError } from './retry.ts';
import { locate } from './selectors.ts';
import type { StepContext } from './step-context.ts';

/** How long an opened list has to show the option, before it is searched. */
const OPENING_MS = 150;
const MAX_LISTED = 10;

async function open(frame: Frame, control: Handle, context: StepContext): Promise<void> {
  const isOpen = await frame.ask('isOpenList', control);
  await frame.ask('noteOtherOptions', isOpen);
  if (isOpen) return;
  await context.checkName(frame, control);
  // A combobox's own field often lies under the text of the present choice.
  const point = await aimAt(frame, control).catch(async (error) => {
    if (!(await frame.ask('takesText', control))) throw error;
  });
  if (point) return context.run.input.click(frame.page, point);
  await frame.ask('focus', control);
  await context.run.input.press(frame.page, 'ArrowDown');
}

export async function chooseOption(selectors: Selectors, context: StepContext): Promise<void> {
  const { value, run } = context;
  const { frame, control } = await context.until(async (frame) => {
    const control = await locate(frame, selectors, 'handles');
    await open(frame, control, context);
    return { frame, control };
  });
  const findOption = async (): Promise<Handle | undefined> => (await frame.find('optionNamed', control, value))[0];
  for (const began = performance.now(); performance.now() - began < OPENING_MS && !(await findOption()); )
    await sleep(10);
  const offered = await frame.ask('optionLabels', control);
  const [focused] = (await findOption()) ? [] : await frame.find('focused');
  const searchField = focused && (await frame.ask('takesText', focused)) ? focused : undefined;
  if (searchField) {
    await context.checkSecretOrigin(frame, searchField);
    await run.input.fill(frame, searchField, value);
  }
  try {
    const point = await context.until(async () => {
      const option = await findOption();
      if (!option) throw noSuchOption([...(await frame.ask('optionLabels', control)), ...offered]);
      await context.checkName(frame, option);
      return aimAt(frame, option);
    });
    await run.input.click(frame.page, point);
  } catch (error) {
    // The search text would pass for a choice.
    if (searchField) await run.input.fill(frame, searchField, '').catch(() => {});
    throw error;
  }
}

function noSuchOption(offered: string[]): RetryableStepError {
  const labels = [...new Set(offered)].slice(0, MAX_LISTED).map((label) => JSON.stringify(label.slice(0, 60)));
  return new RetryableStepError(`found no such option${labels.length ? ` among ${labels.join(', ')}` : ''}`);
}
