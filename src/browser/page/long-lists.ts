// Scanning a row costs far more than reading its markup, and of thousands of like rows only a few are sampled.
import { LIKE_ROWS_SCANNED } from './protocol.ts';

const LONG_LIST = 1000;
const CONTROLS = 'a,button,input,select,textarea,summary,[role],[tabindex],[onclick]';

const shapes = new WeakMap<Element, string>();

/** The same for rows whose controls differ only in numbers. */
function shapeOf(row: Element): string {
  const known = shapes.get(row);
  if (known) return known;
  const controls = [...row.querySelectorAll(CONTROLS), ...(row.matches(CONTROLS) ? [row] : [])];
  const parts = controls.map((each) =>
    [each.localName, each.className, each.getAttribute('href'), each.ariaLabel, each.textContent].join(),
  );
  const shape = [row.localName, row.className, row.querySelectorAll('*').length, ...parts].join().replace(/\d+/g, '');
  shapes.set(row, shape);
  return shape;
}

/** For a long list, a test of each row in turn: whether enough of its like have been scanned. */
export function surplusRowsOf(list: Element): ((row: Element) => boolean) | undefined {
  if (list.childElementCount <= LONG_LIST) return undefined;
  const counts = new Map<string, number>();
  return (row) => {
    // A filter may have hidden the first rows, and a component keeps its controls out of its markup.
    if (row.shadowRoot || !row.checkVisibility()) return false;
    const shape = shapeOf(row);
    const count = (counts.get(shape) ?? 0) + 1;
    counts.set(shape, count);
    return count > LIKE_ROWS_SCANNED;
  };
}
