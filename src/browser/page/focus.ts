// What is done through the focus, where the mouse cannot reach.
import { announce } from './dom.ts';

/** A "Skip to content" link is there only while it has the focus. */
export function showByFocus(link: HTMLElement): void {
  link.focus();
  for (const animation of link.getAnimations()) if (animation instanceof CSSTransition) animation.finish();
}

export function setValue(field: HTMLInputElement | HTMLSelectElement, value: string): boolean {
  field.focus({ preventScroll: true });
  if (field.localName === 'select') {
    const option = [...(field as HTMLSelectElement).options].find(({ label }) => label === value);
    if (!option) return false;
    option.selected = true;
  } else {
    // React puts a setter of its own on the element, and ignores an event for a value that it has seen set.
    Reflect.set(Object.getPrototypeOf(field), 'value', value, field);
  }
  announce(field);
  return true;
}
