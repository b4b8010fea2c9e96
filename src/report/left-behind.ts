import { groupBy } from '../model/group-by.ts';
import type { LeftRecord } from '../model/operation-records.ts';
import type { Result } from '../model/result.ts';
import { count } from './wording.ts';

export const LEFT_BEHIND = 'Records that this run created and could not delete';

/** The app's text. `extra` has no fixed form, and a stored result may be a fork's. */
export function leftBehindOf({ extra: { leftBehind } }: Pick<Result, 'extra'>): LeftRecord[] {
  if (!Array.isArray(leftBehind)) return [];
  return leftBehind.filter((each) => typeof each?.record === 'string' && typeof each.why === 'string');
}

/** Records whose URL is unknown have the name of the operation that made them, so equal ones share a row. */
export function leftBehindRows(result: Pick<Result, 'extra'>): LeftRecord[] {
  const groups = groupBy(leftBehindOf(result), ({ record, why }) => [`${record}\n${why}`]);
  return [...groups.values()].map((group) => {
    const { record, why } = group[0] as LeftRecord;
    return { record: group.length > 1 ? `${record} (${count(group.length, 'record')})` : record, why };
  });
}
