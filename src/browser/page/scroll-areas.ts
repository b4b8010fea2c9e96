// Whether scrolling a box may bring up more than it shows.
import type { ListenerRegistry } from './listener-registry.ts';
import { MIN_SCROLL_PIXELS } from './virtual-lists.ts';

export function isScroller(
  registry: ListenerRegistry,
  box: Element,
  style: CSSStyleDeclaration,
  hearsWheel: boolean,
): boolean {
  if ((hearsWheel || /auto|scroll/.test(style.overflowY)) && loadsOnScroll(registry, box, box)) return true;
  return (
    /auto|scroll/.test(style.overflowX) &&
    registry.listens(box, 'scroll') &&
    box.scrollWidth > box.clientWidth + MIN_SCROLL_PIXELS
  );
}

export function loadsOnScroll(registry: ListenerRegistry, box: Element, listener: EventTarget): boolean {
  if (box.scrollHeight <= box.clientHeight + MIN_SCROLL_PIXELS) return false;
  return registry.watchesViewport || registry.listens(listener, 'scroll') || !!box.querySelector('[loading=lazy]');
}
