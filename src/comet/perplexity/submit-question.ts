// Puts a question into Perplexity's input and sends it.
import { setTimeout as sleep } from 'node:timers/promises';
import { type } from '../../browser/input.ts';
import { RetryableStepError, StepError } from '../../steps/retry.ts';
import { BridgeError } from '../errors.ts';
import type { Page } from './page.ts';
import type { TurnQuery } from './page-tools.ts';

const RENDER_MS = 120;
const ENTER_MS = 1500;
const SUGGESTION_MS = 3000;

/** An editor makes paragraphs of line breaks. */
const collapseSpaces = (text: string): string => text.replace(/[\s\u200b]+/g, ' ').trim();

/** The number of the thread's last turn, which is rendered only once it is near the view. */
export async function lastTurn(page: Page): Promise<number> {
  let [before, now] = [-1, await page.callTool('toEnd')];
  while (now > before) {
    await sleep(RENDER_MS);
    [before, now] = [now, await page.callTool('toEnd')];
  }
  return before;
}

/** The editor may accept input events and drop the text, so the text is read back. */
export function enter(page: Page, text: string): Promise<void> {
  return page.until(async (frame) => {
    await page.input.fill(frame, await page.first('input', 'field for the question'), text);
    const isThere = async (): Promise<boolean> => collapseSpaces(await page.callTool('typed')) === collapseSpaces(text);
    if (!(await isThere()) && !(await sleep(RENDER_MS).then(isThere)))
      throw new RetryableStepError('typed the question, and the field did not keep it');
  });
}

/** Picks one of the user's shortcuts from the list that a slash brings up. */
export async function enterShortcut(page: Page, name: string, context?: string): Promise<void> {
  const bare = (label: string): string => label.replace(/^\//, '').toLowerCase();
  await enter(page, `/${bare(name)}`);
  const outcome = await page.attempt(async (frame) => {
    const options = await page.find('suggestions');
    const option = options[(await page.callTool('labels', ...options)).map(bare).indexOf(bare(name))];
    if (!option) throw new RetryableStepError('found no shortcut');
    await page.click(frame, option);
  }, SUGGESTION_MS);
  if (outcome instanceof StepError) {
    await enter(page, '');
    throw new BridgeError(
      'FAILED',
      `Perplexity offers no shortcut ${JSON.stringify(name)}, so nothing was asked. Create it there first.`,
    );
  }
  await page.until(async (frame) => frame.ask('focus', await page.first('input', 'field for the question')));
  if (!context) return;
  await page.press('End');
  await type(page.target.page, ` ${context}`);
}

export async function send(page: Page, turnQuery: TurnQuery): Promise<void> {
  const isSent = async (): Promise<boolean> =>
    (await page.callTool('look', turnQuery)).turn !== undefined || !collapseSpaces(await page.callTool('typed'));
  const expectSent = async (): Promise<void> => {
    await page.throwIfBlocked();
    if (!(await isSent())) throw new RetryableStepError('sent the question, and the page did not take it');
  };
  // With a list of suggestions open, Enter would pick one of them.
  if (!(await page.until(() => page.find('suggestions'))).length) {
    await page.press('Enter');
    if (!((await page.attempt(expectSent, ENTER_MS)) instanceof StepError)) return;
  }
  await page.until(async (frame) => {
    if (!(await isSent())) await page.click(frame, await page.first('submitButton', 'way to send the question'));
  });
  await page.until(expectSent);
}
