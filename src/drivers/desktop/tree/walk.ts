// Reads what an app shows, afresh each time.
import type { Bounds } from '../../device/device.ts';
import { hasArea, hasScreenPlaces, overlap, scrolls } from '../bounds.ts';
import type { Element, Facts, Verb } from '../protocol.ts';

export const LONGEST_TEXT = 2000;
export const LISTS = ['list', 'table'];
const MAX_ELEMENTS = 4000;
const MAX_DEPTH = 80;
const POP_UPS = ['menu', 'window', 'dialog'];
/** Each question to an app costs time, and nothing below these matters. */
const LEAVES = ['scroll_bar', 'separator', 'progress_bar', 'image', 'slider'];

export interface Children {
  shown: TreeItem[];
  /** There were too many to look through. */
  isCut?: boolean;
}

/** An element that is shown, with the means to ask more of it. */
export interface TreeItem {
  facts: Facts;
  /** A long list may leave out rows that lie beyond `frame`. */
  children(frame?: Bounds): Promise<Children>;
  use(verb: Verb, value: string): Promise<void>;
}

interface Surroundings {
  depth: number;
  parent?: Facts;
  /** The view of the nearest element above that scrolls. */
  frame?: Bounds;
}

/** Nothing in view lies below it. */
function isDeadEnd(facts: Facts, { parent, frame }: Surroundings): boolean {
  if (LEAVES.includes(facts.role)) return true;
  // GTK 4 calls the pages that it has never shown visible. One box with no size may yet hold a pop-up.
  if (!hasScreenPlaces(facts)) return !!parent && !parent.bounds && !facts.bounds;
  const isRow = !!parent && LISTS.includes(parent.role);
  return isRow && !!frame && hasArea(facts) && !overlap(frame, facts.bounds as Bounds);
}

/** An element's handle is its place in `parts`. */
export async function walk(
  windows: TreeItem[],
  onProgress: () => void,
): Promise<{ tops: Element[]; parts: TreeItem[] }> {
  const parts: TreeItem[] = [];

  async function describe(part: TreeItem, around: Surroundings): Promise<Element> {
    const { facts } = part;
    const element: Element = { ...facts, handle: parts.push(part) - 1, children: [] };
    if (isDeadEnd(facts, around)) return element;
    // A pop-up is told as a part of what opened it, but may lie anywhere.
    const outer = facts.modal || POP_UPS.includes(facts.role) ? undefined : around.frame;
    // An element can go while it is read.
    const { shown, isCut } = await part.children(outer).catch((): Children => ({ shown: [] }));
    onProgress();
    const room = around.depth < MAX_DEPTH ? Math.max(MAX_ELEMENTS - parts.length, 0) : 0;
    if (isCut || shown.length > room) element.isCut = true;
    const content = shown.map((child) => child.facts);
    const below = { depth: around.depth + 1, parent: facts, frame: scrolls(facts, content) ? facts.bounds : outer };
    element.children = await Promise.all(shown.slice(0, room).map((child) => describe(child, below)));
    return element;
  }

  return { tops: await Promise.all(windows.map((window) => describe(window, { depth: 0 }))), parts };
}
