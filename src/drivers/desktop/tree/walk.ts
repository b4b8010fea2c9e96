// Reads an app's visible accessibility tree, with no caching.
import type { Bounds } from '../../device/device.ts';
import { hasArea, hasScreenCoordinates, overlap, scrolls } from '../bounds.ts';
import type { ActionName, Element, ElementProperties } from '../protocol.ts';

export const LONGEST_TEXT = 2000;
export const LISTS = ['list', 'table'];
const MAX_ELEMENTS = 4000;
const MAX_DEPTH = 80;
const POP_UPS = ['menu', 'window', 'dialog'];
/** Their children do not matter, so skip the calls to read them. */
const LEAVES = ['scroll_bar', 'separator', 'progress_bar', 'image', 'slider'];

export interface Children {
  shown: TreeItem[];
  /** There were too many to look through. */
  isCut?: boolean;
}

/** A visible element, whose children are read on demand. */
export interface TreeItem {
  properties: ElementProperties;
  /** A long list may leave out rows that lie beyond `frame`. */
  children(frame?: Bounds): Promise<Children>;
  use(actionName: ActionName, value: string): Promise<void>;
}

interface WalkContext {
  depth: number;
  parent?: ElementProperties;
  /** The view of the nearest element above that scrolls. */
  frame?: Bounds;
}

/** Nothing in view lies below it. */
function hasNothingInView(properties: ElementProperties, { parent, frame }: WalkContext): boolean {
  if (LEAVES.includes(properties.role)) return true;
  // GTK 4 reports pages that it has never shown as visible, with no size. One unsized box may still hold a pop-up.
  if (!hasScreenCoordinates(properties)) return !!parent && !parent.bounds && !properties.bounds;
  const isRow = !!parent && LISTS.includes(parent.role);
  return isRow && !!frame && hasArea(properties) && !overlap(frame, properties.bounds as Bounds);
}

/** An element's handle is its index in `items`. */
export async function walk(
  windows: TreeItem[],
  onProgress: () => void,
): Promise<{ roots: Element[]; items: TreeItem[] }> {
  const items: TreeItem[] = [];

  async function describe(item: TreeItem, around: WalkContext): Promise<Element> {
    const { properties } = item;
    const element: Element = { ...properties, handle: items.push(item) - 1, children: [] };
    if (hasNothingInView(properties, around)) return element;
    // A pop-up is reported as a child of its opener, but may be anywhere on the screen.
    const outer = properties.modal || POP_UPS.includes(properties.role) ? undefined : around.frame;
    // An element can go while it is read.
    const { shown, isCut } = await item.children(outer).catch((): Children => ({ shown: [] }));
    onProgress();
    const room = around.depth < MAX_DEPTH ? Math.max(MAX_ELEMENTS - items.length, 0) : 0;
    if (isCut || shown.length > room) element.isCut = true;
    const content = shown.map((child) => child.properties);
    const below = {
      depth: around.depth + 1,
      parent: properties,
      frame: scrolls(properties, content) ? properties.bounds : outer,
    };
    element.children = await Promise.all(shown.slice(0, room).map((child) => describe(child, below)));
    return element;
  }

  return { roots: await Promise.all(windows.map((window) => describe(window, { depth: 0 }))), items };
}
