// Finds the point at which the mouse is on an element, for the crawl and for step files.
import { closest, elementAt, isWithin, offsetOf } from './dom.ts';
import type { Point } from './protocol.ts';
import { declaredRole, inputOf } from './roles.ts';

/** Fractions of a box's width and height, the centre first. */
const FRACTIONS = [0.5, 0.2, 0.8, 0.05, 0.95];
const MAX_BOXES = 4;

/** Where on an element the mouse may be: on it as a control, on no other control in it, or anywhere in it or its label. */
export type Reach = 'exactly' | 'loosely' | 'anywhere';

export class HitTest {
  /** `isClickable` tells the controls that have no role, such as a `div` with a listener. */
  constructor(private readonly isClickable: (element: Element) => boolean) {}

  /** The control that a click on an element would use. */
  ownerOf(hit: Element | null): Element | undefined {
    return closest(
      hit,
      (element) => this.isClickable(element) || !!declaredRole(element) || inputOf(element) !== element,
    );
  }

  reaches(hit: Element | null, target: Element, reach: Reach): boolean {
    if (reach === 'anywhere') return !!closest(hit, (element) => element === target || inputOf(element) === target);
    const owner = this.ownerOf(hit);
    if (reach === 'loosely') return isWithin(hit, target) && (!owner || isWithin(target, owner));
    return !!owner && inputOf(owner) === inputOf(target);
  }

  /** The first of the points at which the mouse would reach the element. `root` is as for `elementAt`. */
  pointOn(
    element: Element,
    reach: Reach,
    points: Iterable<Point> = pointsIn(boxesOf(element), element.ownerDocument),
    root?: DocumentOrShadowRoot,
  ): Point | undefined {
    for (const point of points) if (this.reaches(elementAt(point.x, point.y, root), element, reach)) return point;
    return undefined;
  }
}

function boxesOf(element: Element): DOMRect[] {
  const boxes = [...element.getClientRects(), ...(element.firstElementChild?.getClientRects() ?? [])].slice(
    0,
    MAX_BOXES,
  );
  // A styled checkbox is often drawn by its label, and the input itself lies unseen under something else.
  if (element.matches('[type=checkbox],[type=radio]'))
    for (const label of (element as HTMLInputElement).labels ?? []) boxes.push(label.getBoundingClientRect());
  return boxes;
}

/** A grid of points on the part of each box that is in the viewport. */
export function* pointsIn(boxes: Iterable<DOMRect>, owner: Document, fractions = FRACTIONS): Generator<Point> {
  const offset = offsetOf(owner);
  for (const box of boxes) {
    const left = Math.max(box.left + offset.x, 0);
    const top = Math.max(box.top + offset.y, 0);
    const width = Math.min(box.right + offset.x, innerWidth) - left;
    const height = Math.min(box.bottom + offset.y, innerHeight) - top;
    if (width < 1 || height < 1) continue;
    for (const down of fractions)
      for (const across of fractions) yield { x: left + width * across, y: top + height * down };
  }
}
