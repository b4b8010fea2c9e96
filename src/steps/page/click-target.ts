// Where a step's click goes, and which control gets it.

import { elementAt, isShown } from '../../browser/page/dom.ts';
import { HitTest, pointsIn } from '../../browser/page/hit-test.ts';
import { coverOf, hitAtCentre } from '../../browser/page/overlays.ts';
import type { Point } from '../../browser/page/protocol.ts';
import { composedLine } from './composed-text.ts';

/** An isolated world cannot see the page's listeners, so only markup tells what is clickable. */
export const hitTest = new HitTest((element) => element.matches('a,label,[onclick]'));

/** An `aria/` selector finds elements in closed shadow roots too. */
const rootOf = (element: Element): DocumentOrShadowRoot => element.getRootNode() as Document;

export function pointOn(element: Element, offsetX?: number, offsetY?: number): Point | undefined {
  const box = element.getBoundingClientRect();
  const recorded = { x: box.left + (offsetX ?? box.width / 2), y: box.top + (offsetY ?? box.height / 2) };
  // Fonts differ between machines, so a recorded offset may miss its element.
  const centres = pointsIn(element.getClientRects(), document, [0.5]);
  return hitTest.pointOn(element, 'anywhere', [recorded, ...centres], rootOf(element));
}

/** The control or icon that a click on the element would land on, which may be one inside it. */
export function clickTargets(element: Element, offsetX?: number, offsetY?: number): Element[] {
  const point = pointOn(element, offsetX, offsetY);
  const hit = point ? elementAt(point.x, point.y, rootOf(element)) : null;
  const target = hitTest.ownerOf(hit) ?? hit?.closest('img,svg,i');
  return target ? [target] : [];
}

/** Such as `div#cookies "We use cookies"`. A backdrop has no words, so its dialog is named in its place. */
export function describeCover(element: Element): string {
  const over = coverOf(element) ?? hitAtCentre(element);
  if (!over) return 'something else';
  const dialog = [...document.querySelectorAll('dialog[open],[role$=dialog]')].findLast(isShown);
  const cover = composedLine(over) || !dialog || dialog.contains(element) ? over : dialog;
  const mark = cover.id ? `#${cover.id}` : cover.classList[0] ? `.${cover.classList[0]}` : '';
  const words = (cover.ariaLabel ?? composedLine(cover)).slice(0, 60);
  return `${cover === dialog ? 'dialog' : cover.localName}${mark.slice(0, 40)}${words && ` ${JSON.stringify(words)}`}`;
}
