// What `comet` reads out of a page as data. It runs in the world of the step tools.

import { composedLine, composedText } from '../../steps/page/composed-text.ts';
import { search } from '../../steps/page/query-selectors.ts';

const MAX_COLUMNS = 1000;

export interface Table {
  caption?: string;
  /** One for each column, or none. Those of several header rows are joined by " / ". */
  headers: string[];
  rows: string[][];
}

export interface Link {
  text: string;
  href: string;
}

/** A cell that spans several rows or columns is repeated in each. */
function gridOf(rows: HTMLTableRowElement[]): HTMLTableCellElement[][] {
  const grid = rows.map((): HTMLTableCellElement[] => []);
  rows.forEach((row, top) => {
    let left = 0;
    for (const cell of row.cells) {
      while (grid[top]?.[left]) left++;
      // A span ends with its section, and 0 means all of it.
      for (let y = top; y < top + (cell.rowSpan || Infinity) && rows[y]?.parentNode === row.parentNode; y++)
        for (let x = left; x < Math.min(left + cell.colSpan, MAX_COLUMNS); x++) (grid[y] as Element[])[x] = cell;
      left += cell.colSpan;
    }
  });
  return grid;
}

function tableOf(table: HTMLTableElement): Table {
  const rows = [...table.rows].filter(({ cells }) => cells.length);
  const grid = gridOf(rows);
  const width = grid.reduce((most, { length }) => Math.max(most, length), 0);
  const columns = Array.from({ length: width }, (_, x) => x);
  const isHeader = (row: HTMLTableRowElement): boolean =>
    table.tHead
      ? row.parentNode === table.tHead
      : [...row.cells].every((cell) => cell.localName === 'th' || !composedLine(cell));
  const firstOfBody = rows.findIndex((row) => !isHeader(row));
  const head = firstOfBody < 0 ? grid : grid.slice(0, firstOfBody);
  const textOf = (cell?: Element): string => (cell ? composedLine(cell) : '');
  const nameOf = (x: number): string => [...new Set(head.map((row) => row[x]))].map(textOf).filter(Boolean).join(' / ');
  return {
    caption: table.caption ? composedLine(table.caption) : undefined,
    headers: head.length ? columns.map(nameOf) : [],
    rows: grid.slice(head.length).map((row) => columns.map((x) => textOf(row[x]))),
  };
}

function within<Found extends Element>(selector: string, scopes: Element[]): Found[] {
  const found = (scopes.length ? scopes : [document.documentElement]).flatMap((scope) => [
    ...(scope.matches(selector) ? [scope] : []),
    ...search(`pierce/${selector}`, scope),
  ]);
  return [...new Set(found)] as Found[];
}

const extract = {
  tables: (scopes: Element[]): Table[] => within<HTMLTableElement>('table', scopes).map(tableOf),
  links: (): Link[] =>
    within<HTMLAnchorElement>('a[href],area[href]', [])
      .filter(({ href }) => typeof href === 'string' && !href.startsWith('javascript:'))
      .map((link) => ({
        text: composedLine(link) || link.ariaLabel || link.querySelector('img')?.alt || link.title,
        href: link.href,
      })),
  jsonLd: (): string[] =>
    within('script[type="application/ld+json" i]', []).map(({ textContent }) => textContent ?? ''),
  meta: (): Record<string, string> =>
    Object.fromEntries(
      within<HTMLMetaElement>('meta[content]:is([name],[property])', []).map((tag) => [
        tag.getAttribute('property') ?? tag.name,
        tag.content,
      ]),
    ),
  texts: (elements: Element[]): string[] => elements.map(composedText),
  markup: (elements: Element[]): string[] => elements.map(({ outerHTML }) => outerHTML),
  /** Measured from the corner of the document. */
  box(element: Element): { x: number; y: number; width: number; height: number } {
    const { x, y, width, height } = element.getBoundingClientRect();
    return { x: x + scrollX, y: y + scrollY, width, height };
  },
};

Object.assign(globalThis, { comberExtract: extract });
