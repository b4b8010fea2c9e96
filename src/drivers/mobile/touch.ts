// Turns a gesture into coordinates. Taps are by position, so the app's text is never part of a command.
import { type Bounds, type Gesture, nodesOf, type UiNode } from '../device/device.ts';

export type Point = [x: number, y: number];
export type Input =
  | { type: 'tap'; at: Point }
  | { type: 'swipe'; from: Point; to: Point }
  | { type: 'erase'; count: number }
  | { type: 'text'; text: string }
  | { type: 'back' };

/** Slow enough not to fling a list past rows that were never seen. */
export const SWIPE_MS = 800;
const TAP_OFFSETS = [0.5, 0.25, 0.75, 0.1, 0.9];
const PASSIVE = ['text', 'image', 'list', 'group'];

function pointIn({ x, y, width, height }: Bounds, across: number, down: number): Point {
  return [Math.floor(x + width * across), Math.floor(y + height * down)];
}

function holds(box: Bounds | undefined, [x, y]: Point): boolean {
  return !!box && x >= box.x && x < box.x + box.width && y >= box.y && y < box.y + box.height;
}

/** The part of a box that is in an area, if there is any. */
export function clip(box: Bounds | undefined, area: Bounds): Bounds | undefined {
  if (!box) return undefined;
  const [x, y] = [Math.max(box.x, area.x), Math.max(box.y, area.y)];
  const width = Math.min(box.x + box.width, area.x + area.width) - x;
  const height = Math.min(box.y + box.height, area.y + area.height) - y;
  return width > 0 && height > 0 ? { x, y, width, height } : undefined;
}

/** What is left of a screen between the system's bars and its keyboard. */
export function between(screen: Bounds, bars: (Bounds | undefined)[]): Bounds {
  let [top, bottom] = [screen.y, screen.y + screen.height];
  for (const bar of bars) {
    if (!bar || bar.width < screen.width / 2 || bar.height > screen.height * 0.7) continue;
    if (bar.y <= screen.y) top = Math.max(top, bar.y + bar.height);
    else bottom = Math.min(bottom, bar.y);
  }
  return { ...screen, y: top, height: bottom - top };
}

function controlsIn(root: UiNode): UiNode[] {
  return nodesOf(root).filter(({ role }) => !PASSIVE.includes(role));
}

/** The middle of a row may be its Delete button, so find a point that no other control covers. */
function freePointOn(node: UiNode, box: Bounds, root: UiNode, offsets = TAP_OFFSETS): Point | undefined {
  const controls = controlsIn(root);
  const liesUnder = (other: UiNode): boolean =>
    controls.indexOf(other) < controls.indexOf(node) &&
    holds(other.bounds, pointIn(box, 0, 0)) &&
    holds(other.bounds, pointIn(box, 0.99, 0.99));
  const overlapping = controls.filter((other) => other !== node && !liesUnder(other));
  return TAP_OFFSETS.flatMap((down) => offsets.map((across) => pointIn(box, across, down))).find(
    (point) => !overlapping.some(({ bounds }) => holds(bounds, point)),
  );
}

/** Undefined where the gesture could land on something else. */
export function inputsFor(gesture: Gesture, root: UiNode | undefined): Input[] | undefined {
  if (gesture.type === 'back') return [gesture];
  const { node } = gesture;
  if (!node.bounds || !root) return undefined;
  if (gesture.type === 'scroll') {
    const [from, to] = [pointIn(node.bounds, 0.5, 0.8), pointIn(node.bounds, 0.5, 0.15)];
    // A swipe that starts and ends on one control may count as a tap on it.
    const isOnOne = controlsIn(node).some(({ bounds }) => holds(bounds, from) && holds(bounds, to));
    return isOnOne ? undefined : [{ type: 'swipe', from, to }];
  }
  const at = freePointOn(node, node.bounds, root, gesture.type === 'adjust' ? [0.7] : TAP_OFFSETS);
  if (!at) return undefined;
  if (gesture.type !== 'type') return [{ type: 'tap', at }];
  const erasure: Input[] = node.value ? [{ type: 'erase', count: node.value.length }] : [];
  // A line break would submit the form.
  return [{ type: 'tap', at }, ...erasure, { type: 'text', text: gesture.text.replace(/[\p{C}\p{Zl}\p{Zp}]/gu, ' ') }];
}
