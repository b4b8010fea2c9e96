import { join } from 'node:path';
import type { Handle } from '../../steps/frame.ts';
import { RetryableStepError } from '../../steps/retry.ts';
import type { Call } from '../daemon/call.ts';
import { readState, writeState } from '../daemon/state-file.ts';
import { BridgeError } from '../errors.ts';
import type { Page } from './page.ts';
import { MODE_LABELS, MODES, type Mode } from './selectors.ts';

const fileOf = ({ daemon }: Call): string => join(daemon.folder, 'modes.json');
const modeNamed = (labels: string[]): Mode | undefined =>
  MODES.find((mode) => labels.some((label) => MODE_LABELS[mode].test(label)));

/** Each navigation resets the page's mode, so the caller's choice is stored and applied again before a question. */
export function chosenMode(call: Call): Mode | undefined {
  return readState<Record<string, Mode>>(fileOf(call))?.[call.callerKey];
}

export function saveMode(call: Call, mode: Mode): void {
  writeState(fileOf(call), { ...readState<object>(fileOf(call)), [call.callerKey]: mode });
}

/** Undefined where its name is not known, as in another language. */
export async function shownMode(page: Page): Promise<Mode | undefined> {
  return modeNamed(await page.callTool('modeLabels'));
}

/** Picks the mode if the menu has it, and gives the menu's labels. */
async function pick(page: Page, mode: Mode): Promise<string[]> {
  await page.until(async (frame) => {
    if (!(await page.find('modeItems')).length) await page.click(frame, await page.first('modeButton', 'mode button'));
  });
  return page.until(async (frame) => {
    const items = await page.find('modeItems');
    if (!items.length) throw new RetryableStepError('found no menu of modes');
    const labels = await page.callTool('labels', ...items);
    const checked = (await frame.ask('read', 'aria-checked', await frame.list('gather', ...items))).indexOf('true');
    // Escape would also stop an answer, so the menu is closed by the mode that is on.
    const item: Handle | undefined =
      items[labels.findIndex((label) => MODE_LABELS[mode].test(label))] ?? items[checked];
    await (item ? page.click(frame, item) : page.press('Escape'));
    return labels;
  });
}

export async function switchMode(page: Page, mode: Mode): Promise<void> {
  if ((await shownMode(page)) === mode) return;
  const offered = await pick(page, mode);
  if (!offered.some((label) => MODE_LABELS[mode].test(label))) {
    const cause = modeNamed(offered) ? 'is gone from' : 'has no English name in';
    throw new BridgeError('FAILED', `The mode ${mode} ${cause} Perplexity's menu, which offers ${offered.join(', ')}.`);
  }
  await page.until(async () => {
    if ((await shownMode(page)) !== mode)
      throw new RetryableStepError(`chose the mode ${mode}, and the page did not take it`);
  });
}
