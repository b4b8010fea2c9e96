// Whether two deploys hold the same data. A baseline is often production, and a preview a seeded copy.
import type { FieldRecord } from '../../model/operation-records.ts';

/** Some fields hold clocks and counters. */
const MIN_EQUAL_FIELDS = 0.8;
const MIN_EQUAL_OPERATIONS = 0.9;

export interface Likeness {
  data: 'same' | 'other' | 'unknown';
  /** How many fields have the same values. */
  equal: number;
}

export function likenessOf(before: readonly FieldRecord[] = [], after: readonly FieldRecord[] = []): Likeness {
  const old = new Map(before.map((field) => [field.path, field]));
  const compared = after.filter(
    ({ path, digest, types }) =>
      digest !== undefined && old.get(path)?.digest !== undefined && old.get(path)?.types === types,
  );
  const equal = compared.filter(({ path, digest }) => old.get(path)?.digest === digest).length;
  return { data: !compared.length ? 'unknown' : equal >= compared.length * MIN_EQUAL_FIELDS ? 'same' : 'other', equal };
}

/** For the API as a whole. One operation among several may always differ, as a health check with a clock does. */
export function dataOfAll(operations: readonly Likeness[]): Likeness['data'] {
  const [same = 0, other = 0] = ['same', 'other'].map((data) => operations.filter((each) => each.data === data).length);
  if (!same && !other) return 'unknown';
  return same >= (same + other) * MIN_EQUAL_OPERATIONS || (other === 1 && same > 2) ? 'same' : 'other';
}
