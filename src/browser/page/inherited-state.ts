// What an element takes over from those around it, and whether that leaves it in reach.

export interface InheritedState {
  layer?: Element;
  inert: boolean;
  hasListener: boolean;
  pointer: boolean;
  /** Inside a button or a link, where a click is the outer control's. */
  inControl: boolean;
  parentPresses?: boolean;
  /** What is outside these bounds is cut off, and cannot be scrolled to. */
  clip?: { left: number; right: number; isClosed: boolean; holdsAbsolute: boolean };
}

export function inheritState(
  element: Element,
  style: CSSStyleDeclaration,
  outer: InheritedState,
  listens: boolean,
): InheritedState {
  const { position } = style;
  const isModal = element.localName === 'dialog' && element.matches(':modal');
  const escapesClip = position === 'fixed' || (position === 'absolute' && !outer.clip?.holdsAbsolute);
  const clip = escapesClip
    ? undefined
    : outer.clip && { ...outer.clip, holdsAbsolute: outer.clip.holdsAbsolute || position !== 'static' };
  return {
    layer: isModal ? element : (outer.layer ?? (position === 'fixed' ? element : undefined)),
    inert: !isModal && (outer.inert || element.hasAttribute('inert')),
    hasListener: outer.hasListener || listens,
    pointer: style.cursor === 'pointer',
    inControl: outer.inControl,
    clip,
  };
}

/** The values that decide whether two states are the same. */
export function valuesOf({ clip, ...others }: InheritedState): unknown[] {
  return [...Object.values(others), JSON.stringify(clip)];
}

export function clipOf(element: Element, style: CSSStyleDeclaration): InheritedState['clip'] {
  if (style.display === 'contents' || style.display === 'inline') return undefined;
  const { left, right, width, height } = element.getBoundingClientRect();
  const isClosed = width <= 1 || height <= 1;
  if (!isClosed && /auto|scroll/.test(style.overflowX))
    return { left: -Infinity, right: Infinity, isClosed, holdsAbsolute: true };
  return { left, right, isClosed, holdsAbsolute: style.position !== 'static' };
}

/** It has a size, and is neither clipped nor positioned off screen, as a closed drawer is. */
export function isInReach(
  element: Element,
  style: Pick<CSSStyleDeclaration, 'overflowX' | 'pointerEvents'>,
  { clip, layer }: InheritedState,
): boolean {
  const { left, right, top, bottom, width, height } = element.getBoundingClientRect();
  if (width <= 1 || height <= 1) {
    // A link around floated or positioned content has no box of its own.
    return (
      !!element.firstElementChild &&
      style.overflowX === 'visible' &&
      element.firstElementChild.getBoundingClientRect().height > 1
    );
  }
  // A dialog may set `pointer-events: none` on the whole body while it is open. Any other element with it is not a
  // control.
  if (
    style.pointerEvents === 'none' &&
    !element.matches(':disabled') &&
    getComputedStyle(document.body).pointerEvents !== 'none'
  )
    return false;
  if (clip) return right > clip.left && left < clip.right;
  if (!layer && right > 0) return true;
  const view = element.ownerDocument.defaultView as Window;
  if (!layer) return right + view.scrollX > 0 || view.document.dir === 'rtl';
  return right > 0 && left < view.innerWidth && bottom > 0 && top < view.innerHeight;
}
