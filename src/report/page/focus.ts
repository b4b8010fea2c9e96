// Keeps the reader's place when a click changes what is drawn. Preact has drawn by the next frame.

const CONTROLS = 'a[href], button, summary';

/** Focuses an element, or the first control of a list item, and brings it into view. */
export function focusOn(element: HTMLElement | null | undefined, block: ScrollLogicalPosition = 'nearest'): void {
  const target = element?.querySelector<HTMLElement>(CONTROLS) ?? element;
  if (!target) return;
  if (!target.matches(CONTROLS)) target.tabIndex = -1;
  target.focus({ preventScroll: true });
  target.scrollIntoView({ block, inline: 'nearest' });
}

/** Once the next change is drawn, focuses the first element that it has added to a container. */
export function focusFirstAdded(container: Element | null | undefined): void {
  const all = (): HTMLElement[] => [...(container?.querySelectorAll<HTMLElement>('*') ?? [])];
  const before = new Set(all());
  requestAnimationFrame(() => focusOn(all().find((element) => !before.has(element))));
}

/** Once the next change is drawn, scrolls an element back to where it is now. The browser's own anchor may be gone by then. */
export function keepInPlace(element: Element): void {
  const { top } = element.getBoundingClientRect();
  requestAnimationFrame(() => {
    if (element.isConnected) scrollBy(0, element.getBoundingClientRect().top - top);
  });
}
