// Keeps what a scan read in the rows of long lists, and works out which rows the next scan must read again.
import { closest } from './dom.ts';
import type { DomChanges } from './dom-changes.ts';
import { type StyleDependencies, styleDependencies } from './style-dependencies.ts';

/** A shorter list is read faster than it is checked. */
const MIN_ROWS = 100;

/** Something that a row's reading depends on and that no mutation announces, such as an element's size. */
export interface Probe {
  read: () => unknown;
  value: unknown;
}

interface KeptList<Reading> {
  styles: StyleDependencies;
  surroundings: unknown[];
  /** The elements in each state of `styles.states`, and then the hover triggers. */
  inState: Set<Element>[];
  animated: Element[];
  /** For each row, the selectors of `styles.siblings` that it matches. */
  siblingMatches: Map<Element, string>;
  rows: Map<Element, Reading>;
}

export class RowCache<Reading extends { probes: readonly Probe[] }> {
  private lists = new Map<Element, KeptList<Reading>>();
  private earlier = new Map<Element, KeptList<Reading>>();
  private scan?: { changes: DomChanges; hoverTriggers: ReadonlySet<Element> };
  private styles?: StyleDependencies | null;

  /** The page has container queries, so the size of a container decides styles. */
  get hasContainerQueries(): boolean {
    return !!this.styles?.hasContainerQueries;
  }

  /** A list that a scan does not ask for is dropped, as it has missed these changes. */
  beginScan(changes: DomChanges, hoverTriggers: ReadonlySet<Element>): void {
    this.earlier = changes.isEverywhere ? new Map() : this.lists;
    this.lists = new Map();
    this.scan = { changes, hoverTriggers };
    this.styles = undefined;
  }

  /**
   * The readings that still hold, by row, to which the caller adds the others. Nothing if this list's are not kept.
   * `context` is whatever else the caller's reading of every row depends on.
   */
  rowsOf(list: Element, context: () => unknown[]): Map<Element, Reading> | undefined {
    if (!this.scan || list.childElementCount < MIN_ROWS || !isStyledByDocument(list)) return undefined;
    if (this.styles === undefined) this.styles = styleDependencies() ?? null;
    const { styles } = this;
    if (!styles) return undefined;
    const { changes, hoverTriggers } = this.scan;
    const now: KeptList<Reading> = {
      styles,
      surroundings: [...context(), ...surroundingsOf(list, styles)],
      inState: [...styles.states.map((state) => new Set(list.querySelectorAll(state))), new Set(hoverTriggers)],
      animated: list.getAnimations({ subtree: true }).flatMap(({ effect }) => (effect as KeyframeEffect).target ?? []),
      siblingMatches: new Map(),
      rows: new Map(),
    };
    const before = this.earlier.get(list);
    if (before && isSameList(list, before, now, changes) && dropStaleRows(list, before, now, changes))
      Object.assign(now, { rows: before.rows, siblingMatches: before.siblingMatches });
    else for (const row of list.children) now.siblingMatches.set(row, siblingMatchesOf(row, styles));
    this.lists.set(list, now);
    return now.rows;
  }
}

/** Frames and components have style sheets of their own. */
function isStyledByDocument(list: Element): boolean {
  return list.getRootNode() === document && !closest(list, (element) => !!element.shadowRoot);
}

/** All that the styles in a list can take from outside it. */
function surroundingsOf(list: Element, { ancestors, hasContainerQueries }: StyleDependencies): unknown[] {
  const containers: string[] = [];
  for (let box: Element | null = list; box && hasContainerQueries; box = box.parentElement)
    containers.push(containerSizeOf(box, getComputedStyle(box)));
  return [
    `${innerWidth} ${innerHeight} ${navigator.maxTouchPoints} ${containers}`,
    // This has the custom properties too, and unlike `getComputedStyle` no sizes from layout.
    [...list.computedStyleMap()].join(),
    ancestors.passing((selector) => list.closest(selector)),
    ancestors.passing((selector) => list.matches(selector)),
    list.closest('fieldset:disabled'),
    (list as HTMLElement).isContentEditable,
  ];
}

export function containerSizeOf(box: Element, { containerType }: CSSStyleDeclaration): string {
  if (containerType === 'normal') return '';
  return containerType === 'inline-size' ? `${box.clientWidth}` : `${box.clientWidth} ${box.clientHeight}`;
}

function siblingMatchesOf(row: Element, { siblings }: StyleDependencies): string {
  return siblings.passing((selector) => row.matches(selector));
}

function isSameList(list: Element, before: KeptList<unknown>, now: KeptList<unknown>, changes: DomChanges): boolean {
  return (
    before.styles === now.styles &&
    before.surroundings.every((value, index) => value === now.surroundings[index]) &&
    !changes.changed.has(list) &&
    // Changes to a list go unseen while it is out of the document.
    !closest(list, (element) => changes.added.has(element))
  );
}

/** False if a change in one row may have restyled any other. */
function dropStaleRows(
  list: Element,
  before: KeptList<{ probes: readonly Probe[] }>,
  now: KeptList<unknown>,
  changes: DomChanges,
): boolean {
  const touched: Node[] = [...changes.changed, ...before.animated, ...now.animated];
  for (const [index, elements] of now.inState.entries()) {
    const earlier = before.inState[index] as Set<Element>;
    for (const element of elements) if (!earlier.delete(element)) touched.push(element);
    for (const element of earlier) touched.push(element);
  }
  const changedRows = new Set(touched.flatMap((node) => rowAround(node, list) ?? []));
  for (const row of changedRows) {
    if (now.styles.readsAllSiblings || siblingMatchesOf(row, now.styles) !== before.siblingMatches.get(row))
      return false;
    // Whether a row counts as repeated depends on its neighbours.
    for (const each of [row.previousElementSibling, row, row.nextElementSibling]) if (each) before.rows.delete(each);
  }
  for (const [row, { probes }] of before.rows)
    if (probes.some(({ read, value }) => read() !== value)) before.rows.delete(row);
  return true;
}

function rowAround(start: Node, list: Element): Element | undefined {
  let node: Node | null = start;
  while (node && node.parentNode !== list) node = node.parentNode;
  return node?.nodeType === Node.ELEMENT_NODE ? (node as Element) : undefined;
}
