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

/** Where a document's origin lies in the top window. */
export function offsetOf(document: Document): { x: number; y: number } {
  const frame = document.defaultView?.frameElement;
  if (!frame) return { x: 0, y: 0 };
  const outer = offsetOf(frame.ownerDocument);
  const { left, top } = frame.getBoundingClientRect();
  const { paddingLeft, paddingTop } = getComputedStyle(frame);
  return {
    x: outer.x + left + frame.clientLeft + Number.parseFloat(paddingLeft),
    y: outer.y + top + frame.clientTop + Number.parseFloat(paddingTop),
  };
}

/** The element that a click at a point of the top window would reach. */
export function elementAt(x: number, y: number): Element | null {
  let hit = document.elementFromPoint(x, y);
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

export function isShown(element: Element): boolean {
  const { width, height } = element.getBoundingClientRect();
  return width > 1 && height > 1 && element.checkVisibility({ visibilityProperty: true });
}

/** Shown, and neither parked beside the page nor deaf to the mouse. */
export function isReachable(element: Element): boolean {
  if (!isShown(element) || getComputedStyle(element).pointerEvents === 'none') return false;
  const { right, bottom } = element.getBoundingClientRect();
  return right + scrollX > 0 && bottom + scrollY > -1000;
}

/** An icon font's glyphs say as little as spaces do. */
const BLANKS = /[\s\u200b\p{Co}]+/gu;

export function tidy(text: string | null | undefined, limit = 120): string {
  return (text ?? '').slice(0, 4000).replace(BLANKS, ' ').trim().slice(0, limit);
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

/** Tells the page of a value that was set with no input. */
export function announce(field: Element): void {
  for (const type of ['input', 'change']) field.dispatchEvent(new Event(type, { bubbles: true, composed: true }));
}
