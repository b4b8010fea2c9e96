import type { Refusal } from '../../model/ledger.ts';
import { closest, elementAt, isWithin, offsetOf, parentOf, shareOfViewport } from './dom.ts';
import type { HitTest } from './hit-test.ts';
import type { Found } from './scan.ts';

/** How many controls of a layer are tested before it counts as covered. */
const PROBES = 12;
const HAS_OWN_OVERLAY = 'label,input[readonly],[role=combobox]:not(input)';

/** The layers that a dialog or a backdrop covers. `undefined` is the page itself. */
export function coveredLayers(found: readonly Found[], hasDialog: boolean): Set<Element | undefined> {
  const layers = new Map<Element | undefined, { probes: number; isCovered: boolean; open: boolean }>();
  // A hit test takes time for each row of a long list.
  const centre = hasDialog ? elementAt(innerWidth / 2, innerHeight / 2) : null;
  const modal = closest(centre, (element) => element.matches('dialog:modal'));
  for (const { element, layer, kind, inert } of found) {
    const state = layers.get(layer) ?? { probes: 0, isCovered: false, open: false };
    layers.set(layer, state);
    if (modal?.ownerDocument === document) state.isCovered = !isWithin(layer ?? null, modal);
    if (modal || state.open || state.probes >= PROBES || inert || (kind !== 'declared' && kind !== 'scripted'))
      continue;
    const hit = hitAtCentre(element);
    if (!hit) continue;
    state.probes++;
    if (isWithin(hit, element)) state.open = true;
    else state.isCovered ||= !!closest(hit, (over) => isBackdrop(over) && !isWithin(element, over));
  }
  return new Set([...layers].filter(([, { isCovered, open }]) => isCovered && !open).map(([layer]) => layer));
}

/** The modal dialogs and backdrops on top. A backdrop is often the sibling of its dialog, so a corner is probed too. */
export function wallsOf(): Element[] {
  return [elementAt(innerWidth / 2, innerHeight / 2), elementAt(1, 1)].flatMap(
    (hit) => closest(hit, (over) => over.matches('dialog:modal') || isBackdrop(over)) ?? [],
  );
}

/** A test of whether an element lies behind a modal dialog or a backdrop. */
export function wallTest(): (element: Element) => boolean {
  let walls: Element[] | undefined;
  return (element) => {
    walls ??= wallsOf();
    return walls.some((wall) => !isWithin(element, wall));
  };
}

/** The outermost positioned box that lies over the middle of an element. */
export function coverOf(element: Element): Element | undefined {
  let cover: Element | undefined;
  for (let over = hitAtCentre(element); over && !isWithin(element, over); over = parentOf(over)) {
    if (getComputedStyle(over).position !== 'static') cover = over;
  }
  return cover;
}

/** Refuses a control that another part of its own widget covers, as no dismissal or reload would uncover it. */
export function hiddenByOwnWidget(element: Element, hitTest: HitTest): Refusal | undefined {
  const hit = hitAtCentre(element);
  const owner = hitTest.ownerOf(hit);
  // Its label holds a link, or the box of its select takes the click.
  const [inner, outer] = element.localName === 'label' ? [owner, element] : [element, owner];
  if (inner && outer && isWithin(parentOf(inner), outer) && element.matches(HAS_OWN_OVERLAY)) return { reason: 'twin' };
  // Some selects have an empty sibling that enlarges their touch area.
  const isTouchArea = owner?.parentElement === element.parentElement && !owner.textContent && !closest(hit, isBackdrop);
  if (isTouchArea && element.matches('[role=combobox]') && owner.matches('div:not([role]),span:not([role])'))
    return { reason: 'twin' };
  if (element.localName !== 'input') return undefined;
  const isUnderSibling = !!element.parentElement && isWithin(hit, element.parentElement);
  return isUnderSibling && getComputedStyle(element).opacity === '0' && !closest(hit, isBackdrop)
    ? { reason: 'obscured' }
    : undefined;
}

export function hitAtCentre(element: Element): Element | null {
  const box = element.getBoundingClientRect();
  const offset = offsetOf(element.ownerDocument);
  return elementAt(offset.x + box.left + box.width / 2, offset.y + box.top + box.height / 2);
}

function isBackdrop(element: Element): boolean {
  return getComputedStyle(element).position === 'fixed' && shareOfViewport(element) > 0.9;
}
