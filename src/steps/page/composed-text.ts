// The text that a page shows. `innerText` alone leaves out what custom elements draw in their shadow roots.
import { childrenOf, collapseSpaces, isElement, renderedText } from '../../browser/page/dom.ts';

function isComposed(element: Element): boolean {
  const walker = document.createTreeWalker(element, NodeFilter.SHOW_ELEMENT);
  for (let node: Element | null = element; node; node = walker.nextNode() as Element | null)
    if (node.shadowRoot || node.localName === 'slot') return true;
  return false;
}

function partOf(node: Node): string {
  if (!isElement(node)) return node.nodeType === Node.TEXT_NODE ? (node.nodeValue ?? '').replace(/\s+/g, ' ') : '';
  const { display, visibility } = getComputedStyle(node);
  if (display === 'none' || visibility !== 'visible') return '';
  if (node.localName === 'br') return '\n';
  // biome-ignore lint/performance/useDomNodeTextContent: only rendered text counts, with the spaces at its ends
  const text = isComposed(node) ? partsIn(node) : (node.innerText ?? '');
  if (display === 'table-cell') return `${text}\t`;
  return /^(?:inline|contents)/.test(display) ? text : `\n${text}\n`;
}

function partsIn(element: Element): string {
  const isFolded = element.matches('details:not([open])');
  return childrenOf(element)
    .map((child) => (isFolded && child.nodeName !== 'SUMMARY' ? '' : partOf(child)))
    .join('');
}

export function composedText(element: Element): string {
  if (!isComposed(element)) return renderedText(element);
  return partsIn(element)
    .replace(/[ \t]*\n\s*/g, '\n')
    .trim();
}

export function composedLine(element: Element): string {
  return collapseSpaces(composedText(element));
}
