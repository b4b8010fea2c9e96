import { closest, elementAt, isWithin, offsetOf } from './dom.ts';
import { dropLabelsOf } from './gestures.ts';
import type { HitTargetGuard } from './hit-target-guard.ts';
import type { Point } from './protocol.ts';

/** How far an element is dragged when there is no drop zone. */
const DEFAULT_DISTANCE = 60;

/** One drag: where it ends, and what lies there. */
export class DragPlan {
  private constructor(
    readonly to: Point,
    private readonly dragged: Element,
    /** The elements that the names rule has already allowed. */
    private readonly checked: Element[],
    private readonly isControl: (element: Element) => boolean,
  ) {}

  static plan(
    dragged: Element,
    from: Point,
    end: Element | undefined,
    hitTarget: HitTargetGuard,
  ): DragPlan | undefined {
    const sideways = {
      x: from.x + (from.x + DEFAULT_DISTANCE < innerWidth ? DEFAULT_DISTANCE : -DEFAULT_DISTANCE),
      y: from.y,
    };
    const to = end ? hitTarget.hitTest.pointOn(end, 'loosely') : sideways;
    return (
      to && new DragPlan(to, dragged, end ? [dragged, end] : [dragged], (element) => hitTarget.pressable.has(element))
    );
  }

  /** The labels under the pointer just before the drop. A trash zone often appears only once a drag has begun. */
  labelsAtEnd(): string[] {
    const { to, dragged, checked } = this;
    const offset = offsetOf(dragged.ownerDocument);
    const stack = [elementAt(to.x, to.y), ...dragged.ownerDocument.elementsFromPoint(to.x - offset.x, to.y - offset.y)];
    const isAround = (element: Element): boolean => checked.some((each) => isWithin(each, element));
    const others = new Set<Element>();
    for (const hit of stack) closest(hit, (element) => isAround(element) || !others.add(element));
    return [...others].flatMap((element) => dropLabelsOf(element, this.isControl));
  }
}
