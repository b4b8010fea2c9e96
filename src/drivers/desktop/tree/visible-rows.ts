// Finds the rows of a long list that are in view, without asking about all the others.
import type { Bounds } from '../../device/device.ts';
import { overlap } from '../bounds.ts';
import type { Children, TreeItem } from './walk.ts';

export const ROWS_AT_ONCE = 64;
const MAX_ROWS = 10_000;

/** Looks from the top, until rows have filled the view and a whole batch after them lies outside it. */
export async function rowsInView(
  count: number,
  view: Bounds | undefined,
  shownAmong: (indexes: number[]) => Promise<TreeItem[]>,
): Promise<Children> {
  const isInView = ({ properties: { bounds } }: TreeItem): boolean => !view || !bounds || overlap(bounds, view);
  // Another row's middle would not be in view.
  const endsView = ({ properties: { bounds } }: TreeItem): boolean =>
    !!view && !!bounds && bounds.y + 1.5 * bounds.height >= view.y + view.height;
  const shown: TreeItem[] = [];
  let isFilled = false;
  for (let first = 0; first < count; first += ROWS_AT_ONCE) {
    if (first >= MAX_ROWS) return { shown, isCut: true };
    const length = Math.min(ROWS_AT_ONCE, count - first);
    const batch = await shownAmong(Array.from({ length }, (_, index) => first + index));
    const inView = batch.filter(isInView);
    // The first are all kept, as it is by their number that a list is known to hold records.
    shown.push(...(first ? inView : batch));
    if (isFilled && !inView.length) break;
    isFilled ||= inView.some(endsView);
  }
  return { shown };
}
