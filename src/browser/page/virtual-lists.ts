// A virtual list or grid draws only the rows in view, so each screenful of it becomes a scroll step of its own.
import type { Control } from '../../model/control.ts';
import { stableHash } from '../../model/hash.ts';
import { childrenOf, isElement } from './dom.ts';

const MAX_SCREENFULS = 60;
/** A list that leaves less of its scroll area undrawn has shown all its rows at its two ends. */
const MIN_UNDRAWN_SHARE = 0.3;
/** A scroll area hides nothing worth a step within this many pixels. */
export const MIN_SCROLL_PIXELS = 50;

const AXES = [
  { start: 'top', end: 'bottom', offset: 'scrollTop', total: 'scrollHeight', visible: 'clientHeight' },
  { start: 'left', end: 'right', offset: 'scrollLeft', total: 'scrollWidth', visible: 'clientWidth' },
] as const;

type Content = Text | HTMLImageElement;

/** The scroll areas that are known to be virtual, with how many screenfuls each had after its last pass. */
const sizes = new WeakMap<Element, { rows: number; columns: number }>();
/** The scroll area of the latest pass, and what it held before. */
let pass: { box: Element; before: string[] } | undefined;

/** Call before a scroll area is scrolled to its end. */
export function beginScrollPass(box: Element): void {
  pass = { box, before: contentOf(box).map(textOf) };
}

/** Call once the page has settled, as a timer or a response may draw the rows. True for a virtual list. */
export function finishScrollPass(): boolean {
  if (!pass) return false;
  const { box, before } = pass;
  pass = undefined;
  const content = contentOf(box);
  const after = new Set(content.map(textOf));
  const hasDroppedRows = before.some((text) => !after.has(text));
  if (sizes.has(box) || (hasDroppedRows && isLargelyUndrawn(box, content))) sizes.set(box, screenfulsOf(box));
  return sizes.has(box);
}

/** A control for each screenful of a virtual list. Each goes to a fixed offset, so it needs no earlier scroll step. */
export function screenfulControls(box: Element, scroller: Control): Control[] {
  const size = sizes.get(box);
  if (!size) return [];
  const sideways = sidewaysPartOf(box);
  const total = size.rows * size.columns;
  const part = (name: string, rest: Partial<Control>): Control => ({
    ...scroller,
    key: stableHash(`${scroller.key} ${name}`),
    name: `${scroller.name} (${name})`.trim(),
    purpose: 'switches',
    ...rest,
  });
  const controls = Array.from({ length: Math.min(total, MAX_SCREENFULS) }, (_, index) => {
    const left = directionOf(box) * (index % size.columns) * sideways.clientWidth;
    const top = Math.floor(index / size.columns) * box.clientHeight;
    return part(`part ${index + 1}`, { value: `${left}, ${top}` });
  });
  const refusal = { reason: 'sampled', detail: `a virtual list of more than ${MAX_SCREENFULS} screenfuls` } as const;
  return total > MAX_SCREENFULS ? [...controls, part('other parts', { refusal })] : controls;
}

export function screenfulsOf(box: Element): { rows: number; columns: number } {
  const sideways = sidewaysPartOf(box);
  return {
    rows: countOf(box.scrollHeight, box.clientHeight),
    columns: countOf(sideways.scrollWidth, sideways.clientWidth),
  };
}

function countOf(total: number, visible: number): number {
  return total > visible + MIN_SCROLL_PIXELS ? Math.ceil(total / Math.max(visible, 1)) : 1;
}

/** Grids such as AG Grid scroll down in one element, and sideways in one inside it that is as tall as all rows. */
export function sidewaysPartOf(box: Element): Element {
  const search = (outer: Element): Element[] =>
    countOf(outer.scrollWidth, outer.clientWidth) > 1 && /auto|scroll/.test(getComputedStyle(outer).overflowX)
      ? [outer]
      : [...outer.children].filter((child) => child.clientHeight > box.scrollHeight * 0.9).flatMap(search);
  return search(box)[0] ?? box;
}

export function directionOf(box: Element): number {
  return getComputedStyle(box).direction === 'rtl' ? -1 : 1;
}

function contentOf(element: Element, content: Content[] = []): Content[] {
  for (const child of childrenOf(element)) {
    if (!isElement(child)) {
      if (child.nodeType === Node.TEXT_NODE && child.nodeValue?.trim()) content.push(child as Text);
    } else if (child.localName === 'img') content.push(child as HTMLImageElement);
    else contentOf(child, content);
  }
  return content;
}

function textOf(content: Content): string {
  return 'src' in content ? content.src : content.data;
}

/** Tells a virtual list from a page whose text merely changed, by a long stretch that holds nothing. */
function isLargelyUndrawn(box: Element, content: readonly Content[]): boolean {
  const range = box.ownerDocument.createRange();
  const rects = content
    .map((each) => {
      range.selectNode(each);
      return range.getBoundingClientRect();
    })
    .filter(({ width }) => width);
  const corner = box === box.ownerDocument.scrollingElement ? new DOMRect() : box.getBoundingClientRect();
  return AXES.some(({ start, end, offset, total, visible }) => {
    const hiddenBefore = box[offset] < 0 ? box[total] - box[visible] + box[offset] : box[offset];
    const origin = corner[start] - hiddenBefore;
    let reached = origin;
    let longest = 0;
    for (const rect of rects.toSorted((a, b) => a[start] - b[start])) {
      longest = Math.max(longest, rect[start] - reached);
      reached = Math.max(reached, rect[end]);
    }
    longest = Math.max(longest, origin + box[total] - reached);
    return longest > Math.max(box[visible], box[total] * MIN_UNDRAWN_SHARE);
  });
}
