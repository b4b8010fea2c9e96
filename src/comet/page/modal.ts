// Which part of a page an open modal covers.
import { closest, elementAt, isShown, isWithin } from '../../browser/page/dom.ts';
import { pointsIn } from '../../browser/page/hit-test.ts';
import { wallsOf } from '../../browser/page/overlays.ts';

/** A page's background may be fixed and as large as a backdrop, but has no text under it. */
function coversText(wall: Element): boolean {
  return [...pointsIn([wall.getBoundingClientRect()], document)].some(({ x, y }) => {
    const stack = document.elementsFromPoint(x, y);
    const under = stack.slice(stack.indexOf(wall) + 1 || stack.length);
    return under.some((element) => !isWithin(wall, element) && !!element.textContent?.trim());
  });
}

/** The modal dialog or the backdrop that lies over the page, if one does. */
export function findWall(): Element | undefined {
  return wallsOf().find(
    (wall) =>
      wall.matches('dialog:modal') ||
      // A hit test does not find a page that takes no pointer.
      getComputedStyle(document.body).pointerEvents === 'none' ||
      [...document.querySelectorAll('[aria-modal=true]')].some(isShown) ||
      coversText(wall),
  );
}

/** Whether a box lies over the wall, as a dialog beside its backdrop does, and a dialog's menu or a toast. */
export function isOverWall(element: Element, wall: Element, position: string): boolean {
  if (element === wall) return true;
  if (position === 'static' || isWithin(wall, element)) return false;
  return [...pointsIn([element.getBoundingClientRect()], document, [0.5, 0.1])].some(({ x, y }) =>
    closest(elementAt(x, y), (hit) => hit === element),
  );
}
