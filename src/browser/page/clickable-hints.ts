// What speaks for or against taking an element with no role for a control.
import { parentOf, shareOfViewport } from './dom.ts';

/** A router listens on the app's root, which may have no box of its own, or be as short as the page. */
export function isCardSized(element: Element, { display }: CSSStyleDeclaration): boolean {
  return display !== 'contents' && shareOfViewport(element) < 0.25 && !element.querySelector('main');
}

/** Its markup says that it is a control, though its listener is somewhere far above. */
export function isMeantToBeUsed(element: Element): boolean {
  if (element.localName === 'a') return !element.hasAttribute('name');
  return element.getAttribute('tabindex') === '0' && !element.hasAttribute('role') && element.localName !== 'pre';
}

/** The first row of a menu item, a tree item or a select is where the widget itself is clicked. */
export function isWidgetHeader(element: Element): boolean {
  const widget = element.parentElement;
  if (element.previousElementSibling || !widget?.matches('[role^=menuitem],[role=treeitem],[role=combobox]'))
    return false;
  return element.getBoundingClientRect().width >= 0.9 * widget.getBoundingClientRect().width;
}

/** A label only passes its click on to a field that is a control already. */
export function isFieldLabel(element: Element): boolean {
  const label = element.localName === 'label' ? element : parentOf(element);
  return label?.localName === 'label' && !!(label as HTMLLabelElement).control;
}
