import { setTimeout as sleep } from 'node:timers/promises';
import type { Protocol } from 'devtools-protocol';
import type { Session } from './cdp.ts';
import { type Key, keyNamed, MODIFIERS } from './keys.ts';
import type { Point } from './page/protocol.ts';

const BUTTON_BITS = { left: 1, right: 2, middle: 4, back: 8, forward: 16 };

/** Libraries start a drag only after a few moves, and the browser needs as many to report one of its own. */
const DRAG_MOVES = 5;
const COPY_LINK_OR_MOVE = 1 | 2 | 16;

interface Press {
  button?: keyof typeof BUTTON_BITS;
  /** 2 for the second of a double click. */
  clickCount?: number;
  modifiers?: number;
  heldMs?: number;
}

export function isKey(name: string): boolean {
  return name.length > 1 && !!keyNamed(name);
}

export async function hover(page: Session, point: Point): Promise<void> {
  await page.send('Input.dispatchMouseEvent', { type: 'mouseMoved', ...point });
}

/** The browser remembers where the mouse is, and would hover over whatever the next page has there. */
export function parkMouse(page: Session): void {
  page.post('Input.dispatchMouseEvent', { type: 'mouseMoved', x: -1, y: -1 });
}

/** The events go together: a move that is awaited alone waits for a frame. A press alone also brings the mouse over. */
export async function click(page: Session, point: Point, withMove = false, how: Press = {}): Promise<void> {
  const { button = 'left', clickCount = 1, modifiers, heldMs = 0 } = how;
  const event = { ...point, button, clickCount, modifiers };
  if (withMove) page.post('Input.dispatchMouseEvent', { type: 'mouseMoved', ...point });
  page.post('Input.dispatchMouseEvent', { type: 'mousePressed', buttons: BUTTON_BITS[button], force: 0.5, ...event });
  if (heldMs > 0) await sleep(heldMs);
  await page.send('Input.dispatchMouseEvent', { type: 'mouseReleased', ...event });
}

export async function doubleClick(page: Session, point: Point, how: Press = {}): Promise<void> {
  await click(page, point, true, how);
  await click(page, point, false, { ...how, clickCount: 2 });
}

export function rightClick(page: Session, point: Point): Promise<void> {
  return click(page, point, true, { button: 'right' });
}

/**
 * Drags with the mouse, whether the page follows the pointer or uses the browser's own drag and drop.
 * `mayDrop` is called at the far end. If it returns false, the element is dragged back.
 */
export async function drag(page: Session, from: Point, to: Point, mayDrop?: () => Promise<boolean>): Promise<void> {
  let data: Protocol.Input.DragData | undefined;
  let hasEntered = false;
  const onDrag = (event: Protocol.Input.DragInterceptedEvent): void => {
    data = event.data;
  };
  const held = { button: 'left', buttons: 1, force: 0.5 } as const;
  const carry = async (point: Point): Promise<void> => {
    if (!data) await page.send('Input.dispatchMouseEvent', { type: 'mouseMoved', ...point, ...held });
    if (!data) return;
    await page.send('Input.dispatchDragEvent', { type: hasEntered ? 'dragOver' : 'dragEnter', ...point, data });
    hasEntered = true;
  };
  page.on('Input.dragIntercepted', onDrag);
  try {
    await page.send('Input.setInterceptDrags', { enabled: true });
    page.post('Input.dispatchMouseEvent', { type: 'mouseMoved', ...from });
    await page.send('Input.dispatchMouseEvent', { type: 'mousePressed', ...from, ...held, clickCount: 1 });
    for (let move = 1; move <= DRAG_MOVES; move++) {
      const share = move / DRAG_MOVES;
      await carry({ x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share });
    }
    await carry(to);
    const end = ((await mayDrop?.()) ?? true) ? to : from;
    await carry(end);
    if (data) await page.send('Input.dispatchDragEvent', { type: end === to ? 'drop' : 'dragCancel', ...end, data });
    else await page.send('Input.dispatchMouseEvent', { type: 'mouseReleased', ...end, button: 'left', clickCount: 1 });
  } finally {
    page.off('Input.dragIntercepted', onDrag);
    page.post('Input.setInterceptDrags', { enabled: false });
  }
}

/** Drops files of this machine on a page, as from a file manager. */
export async function dropFiles(page: Session, point: Point, files: string[]): Promise<void> {
  const data = { items: [], files, dragOperationsMask: COPY_LINK_OR_MOVE };
  for (const type of ['dragEnter', 'dragOver', 'drop'] as const)
    await page.send('Input.dispatchDragEvent', { type, ...point, data });
}

/** Gives files of this machine to a file input, such as the one that `Page.fileChooserOpened` names. */
export async function setFiles(
  page: Session,
  input: { objectId: string } | { backendNodeId: number },
  files: string[],
): Promise<void> {
  await page.send('DOM.setFileInputFiles', { ...input, files });
}

/** Only a key that goes down types its text. */
export async function moveKey(page: Session, type: 'keyDown' | 'keyUp', key: Key, modifiers = 0): Promise<void> {
  const text = type === 'keyDown' && !(modifiers & ~(MODIFIERS.Shift as number)) ? key.text : undefined;
  await page.send('Input.dispatchKeyEvent', { type, ...key, text, modifiers });
}

export async function press(page: Session, name: string): Promise<void> {
  const key = keyNamed(name) as Key;
  await Promise.all([moveKey(page, 'keyDown', key), moveKey(page, 'keyUp', key)]);
}

/** The last character is a real keystroke, for fields that listen to keys and not to input. */
export async function type(page: Session, text: string): Promise<void> {
  const characters = [...text];
  const last = characters.pop();
  if (characters.length) await page.send('Input.insertText', { text: characters.join('') });
  if (last) await press(page, last);
}
