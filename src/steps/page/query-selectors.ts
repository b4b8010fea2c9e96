// Finds elements in a page by every kind of selector but `aria/`, which the browser answers itself.

import { collapseSpaces } from '../../browser/page/dom.ts';
import { elementRefs } from './element-refs.ts';

/** A node and all the open shadow roots under it. */
function rootsUnder(node: ParentNode): ParentNode[] {
  const hosts = [node as Element, ...node.querySelectorAll('*')].filter(({ shadowRoot }) => shadowRoot);
  return [node, ...hosts.flatMap(({ shadowRoot }) => rootsUnder(shadowRoot as ShadowRoot))];
}

function textIn(element: Element): string {
  if (element.matches('script,style,head,template,noscript,input[type=password]')) return '';
  const value = element.matches('input,textarea') ? (element as HTMLInputElement).value : element.textContent;
  return collapseSpaces(value);
}

/** The innermost elements that hold the text, those with no other text first. */
function byText(text: string, node: ParentNode): Element[] {
  const holders = rootsUnder(node)
    .flatMap((root) => [...root.querySelectorAll(':not(head *)')])
    .filter((element) => textIn(element).includes(text));
  const innermost = holders.filter((holder) => ![...holder.children].some((child) => textIn(child).includes(text)));
  return innermost.sort((a, b) => Number(textIn(b) === text) - Number(textIn(a) === text));
}

function byXpath(path: string, node: Node): Element[] {
  const found = document.evaluate(path, node, null, XPathResult.ORDERED_NODE_SNAPSHOT_TYPE);
  const nodes = Array.from({ length: found.snapshotLength }, (_, index) => found.snapshotItem(index));
  return nodes.flatMap((each) => (each instanceof Element ? each : (each?.parentElement ?? [])));
}

/** A control that an outline has numbered. */
function byRef(number: number): Element[] {
  const element = elementRefs().elements.get(number)?.deref();
  return element?.isConnected ? [element] : [];
}

function searchIn(selector: string, node: ParentNode): Element[] {
  const [, kind, rest = selector] = /^(text|xpath|pierce|ref)\/(.*)/s.exec(selector) ?? [];
  if (kind === 'text') return byText(collapseSpaces(rest), node);
  if (kind === 'ref') return byRef(Number(rest));
  if (kind === 'xpath') return byXpath(rest, (node as Element).shadowRoot?.firstElementChild ?? node);
  const roots = kind ? rootsUnder(node) : [(node as Element).shadowRoot, node];
  return roots.flatMap((root) => [...(root?.querySelectorAll(rest) ?? [])]);
}

export function search(selector: string, within: ParentNode | ParentNode[] = document): Element[] {
  return [...new Set([within].flat().flatMap((node) => searchIn(selector, node)))];
}

/** A step's `frame` counts in this list. */
export function framesInPage(): Element[] {
  return search('pierce/iframe,frame');
}
