import type { LeftRecord } from '../model/operation-records.ts';
import type { Result } from '../model/result.ts';

export const LEFT_BEHIND = 'Records that this run created and could not delete';

/** The app's text. `extra` has no fixed form, and a stored result may be a fork's. */
export function leftBehindOf({ extra: { leftBehind } }: Pick<Result, 'extra'>): LeftRecord[] {
  if (!Array.isArray(leftBehind)) return [];
  return leftBehind.filter((each) => typeof each?.record === 'string' && typeof each.why === 'string');
}
