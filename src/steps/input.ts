// What steps add to real input: aiming, held modifiers and fields.
import { setTimeout as sleep } from 'node:timers/promises';
import { ProtocolError, type Session } from '../browser/cdp.ts';
import { click, doubleClick, moveKey, type } from '../browser/input.ts';
import { chordsIn, type Key, keyNamed, MODIFIERS } from '../browser/keys.ts';
import type { Point } from '../browser/page/protocol.ts';
import type { Aimed, MouseButton } from '../model/step-file.ts';
import type { Frame, Handle } from './frame.ts';
import { RetryableStepError } from './retry.ts';

const BUTTONS = { primary: 'left', auxiliary: 'middle', secondary: 'right', back: 'back', forward: 'forward' } as const;
/** Long enough for an animating element to have moved. */
const STILL_MS = 20;
const LONGEST_PRESS_MS = 5000;

/** A point of the page at which the mouse is on an element that stands still. */
export async function aimAt(frame: Frame, element: Handle, { offsetX, offsetY }: Partial<Aimed> = {}): Promise<Point> {
  const measure = async (): Promise<Point> => {
    const point = await frame.ask('aim', element, offsetX, offsetY);
    if (typeof point === 'string') throw new RetryableStepError(`found an element that ${point}`);
    return frame.onPage(point);
  };
  const [before, hasRested] = await Promise.all([measure(), frame.ask('hasRested', element)]);
  if (hasRested) return before;
  await sleep(STILL_MS);
  const now = await measure();
  if (Math.hypot(now.x - before.x, now.y - before.y) > 2)
    throw new RetryableStepError('found an element that keeps moving');
  return now;
}

/** A popup may close itself before it has answered the input that told it to. */
async function ignoreClosedPopup(page: Session, input: Promise<unknown>): Promise<void> {
  await input.catch((error) => {
    if (!(error instanceof ProtocolError && page.detached)) throw error;
  });
}

/** A mouse and a keyboard, which remembers the modifiers that are down. */
export class StepInput {
  private modifiers = 0;

  async click(
    page: Session,
    point: Point,
    { button = 'primary', duration = 0, times = 1 }: { button?: MouseButton; duration?: number; times?: 1 | 2 } = {},
  ): Promise<void> {
    const how = { button: BUTTONS[button], modifiers: this.modifiers, heldMs: Math.min(duration, LONGEST_PRESS_MS) };
    await ignoreClosedPopup(page, times === 2 ? doubleClick(page, point, how) : click(page, point, true, how));
  }

  async key(page: Session, type: 'keyDown' | 'keyUp', name: string): Promise<void> {
    const key = keyNamed(name) as Key;
    const bit = MODIFIERS[key.key] ?? 0;
    this.modifiers = type === 'keyDown' ? this.modifiers | bit : this.modifiers & ~bit;
    await ignoreClosedPopup(page, moveKey(page, type, key, this.modifiers));
  }

  async press(page: Session, keys: string): Promise<void> {
    for (const names of chordsIn(keys)) {
      for (const name of names) await this.key(page, 'keyDown', name);
      for (const name of names.toReversed()) await this.key(page, 'keyUp', name);
    }
  }

  /** Puts a value in the place of what a field holds. */
  async fill(frame: Frame, field: Handle, value: string): Promise<void> {
    const way = await frame.ask('beginChange', field, value);
    if (way === 'set') return;
    if (way === 'paste') {
      await this.press(frame.page, process.platform === 'darwin' ? 'Meta+a' : 'Control+a');
      return value ? frame.ask('paste', field, value) : this.press(frame.page, 'Delete');
    }
    if (way !== 'type') throw new RetryableStepError(`found an element that ${way}`);
    // Keys go to whatever has the focus.
    if (!(await frame.ask('hasFocus', field)))
      throw new RetryableStepError('found a field that does not take the focus');
    await (value ? type(frame.page, value) : this.press(frame.page, 'Delete'));
  }
}
