// Elements of a frame belong to another realm, so nothing here uses instanceof.

export function isElement(node: Node): node is HTMLElement {
  return node.nodeType === Node.ELEMENT_NODE;
}

/** The parent in the tree as it is drawn: through slots, shadow roots and frames. */
export function parentOf(node: Element): Element | null {
  const parent = node.assignedSlot ?? node.parentNode;
  if (!parent || isElement(parent)) return parent;
  return (parent as ShadowRoot).host ?? (parent as Document).defaultView?.frameElement ?? null;
}

export function childrenOf(element: Element): Node[] {
  const children = element.localName === 'slot' ? (element as HTMLSlotElement).assignedNodes() : [];
  if (children.length) return children;
  // Iterating `childNodes` takes four times as long.
  for (let child = (element.shadowRoot ?? element).firstChild; child; child = child.nextSibling) children.push(child);
  return children;
}

export function closest(start: Element | null, test: (element: Element) => boolean): Element | undefined {
  for (let element = start; element; element = parentOf(element)) if (test(element)) return element;
  return undefined;
}

export function isWithin(element: Element | null, ancestor: Element): boolean {
  return !!closest(element, (candidate) => candidate === ancestor);
}

/** Where a document's origin lies in the window that this script runs in. */
export function offsetOf(inner: Document): { x: number; y: number } {
  const frame = inner !== document && inner.defaultView?.frameElement;
  if (!frame) return { x: 0, y: 0 };
  const outer = offsetOf(frame.ownerDocument);
  const { x, y } = contentCornerOf(frame);
  return { x: outer.x + x, y: outer.y + y };
}

/** Where a frame's document begins, in the window that holds the frame. */
export function contentCornerOf(frame: Element): { x: number; y: number } {
  const { left, top } = frame.getBoundingClientRect();
  const { paddingLeft, paddingTop } = getComputedStyle(frame);
  return {
    x: left + frame.clientLeft + Number.parseFloat(paddingLeft),
    y: top + frame.clientTop + Number.parseFloat(paddingTop),
  };
}

/** The element that a click at a point of this window would reach. Pass a closed shadow root to look inside it. */
export function elementAt(x: number, y: number, root: DocumentOrShadowRoot = document): Element | null {
  let hit = root.elementFromPoint(x, y);
  while (hit) {
    const framed = (hit as HTMLIFrameElement).contentDocument;
    const offset = offsetOf(framed ?? hit.ownerDocument);
    const inner = (framed ?? hit.shadowRoot)?.elementFromPoint(x - offset.x, y - offset.y);
    if (!inner || inner === hit) break;
    hit = inner;
  }
  return hit;
}

export function shareOfViewport(element: Element): number {
  const { width, height } = element.getBoundingClientRect();
  return (Math.min(width, innerWidth) * Math.min(height, innerHeight)) / (innerWidth * innerHeight);
}

/** It is drawn, and both its sides are longer than `pixels`. */
export function isLargerThan(element: Element, pixels: number): boolean {
  const { width, height } = element.getBoundingClientRect();
  return width > pixels && height > pixels && element.checkVisibility({ visibilityProperty: true });
}

/** Visible as Playwright defines it. */
export function isVisible(element: Element): boolean {
  return isLargerThan(element, 0);
}

/** Visible, and not the one-pixel box that hides text for screen readers. */
export function isShown(element: Element): boolean {
  return isLargerThan(element, 1);
}

/** Shown, not positioned off the page, and not `pointer-events: none`. */
export function isReachable(element: Element): boolean {
  if (!isShown(element) || getComputedStyle(element).pointerEvents === 'none') return false;
  const { right, bottom } = element.getBoundingClientRect();
  return right + scrollX > 0 && bottom + scrollY > -1000;
}

/** Private-use characters are an icon font's glyphs, and count as white space. */
const BLANKS = /[\s\u200b\p{Co}]+/gu;

export function tidy(text: string | null | undefined, limit = 120): string {
  return (text ?? '').slice(0, 4000).replace(BLANKS, ' ').trim().slice(0, limit);
}

/** Unlike `tidy`, it keeps every other character, so that texts can be compared. */
export function collapseSpaces(text: string | null | undefined): string {
  return (text ?? '').replace(/\s+/g, ' ').trim();
}

/** SVG elements have no `innerText`. */
export function renderedText(element: Element | null): string {
  // biome-ignore lint/performance/useDomNodeTextContent: only rendered text counts
  return ((element as HTMLElement | null)?.innerText ?? element?.textContent ?? '').trim();
}

export function renderedLine(element: Element | null): string {
  return collapseSpaces(renderedText(element));
}

/** The first words in an element. */
export function firstText(element: Element): string {
  const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const text = tidy(walker.currentNode.nodeValue, 60);
    if (text) return text;
  }
  return '';
}

/** Fires the events that typing would, after a value was set by script. */
export function dispatchInputEvents(field: Element): void {
  for (const type of ['input', 'change']) field.dispatchEvent(new Event(type, { bubbles: true, composed: true }));
}
