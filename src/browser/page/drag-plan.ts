import { closest, elementAt, isWithin, offsetOf } from './dom.ts';
import { labelsOf } from './gestures.ts';
import type { HitTargetGuard } from './hit-target-guard.ts';
import type { Point } from './protocol.ts';

/** How far a thing with no place to go is moved. */
const NUDGE = 60;

/** One drag: where it ends, and what lies there. */
export class DragPlan {
  private constructor(
    readonly to: Point,
    private readonly load: Element,
    /** What the names rule has passed already. */
    private readonly judged: Element[],
    private readonly isControl: (element: Element) => boolean,
  ) {}

  static plan(load: Element, from: Point, end: Element | undefined, hitTarget: HitTargetGuard): DragPlan | undefined {
    const nudged = { x: from.x + (from.x + NUDGE < innerWidth ? NUDGE : -NUDGE), y: from.y };
    const to = end ? hitTarget.hitTest.pointOn(end, 'loosely') : nudged;
    return to && new DragPlan(to, load, end ? [load, end] : [load], (element) => hitTarget.pressable.has(element));
  }

  /** The words under the pointer just before the drop. A bin often appears only once a drag has begun. */
  labelsAtEnd(): string[] {
    const { to, load, judged } = this;
    const offset = offsetOf(load.ownerDocument);
    const stack = [elementAt(to.x, to.y), ...load.ownerDocument.elementsFromPoint(to.x - offset.x, to.y - offset.y)];
    const isAround = (element: Element): boolean => judged.some((each) => isWithin(each, element));
    const others = new Set<Element>();
    for (const hit of stack) closest(hit, (element) => isAround(element) || !others.add(element));
    return [...others].flatMap((element) => labelsOf(element, this.isControl));
  }
}
