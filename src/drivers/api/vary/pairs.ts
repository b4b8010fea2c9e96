// Covers each pair of values of two parameters with few requests.
import { stableHash } from '../../../model/hash.ts';

/** A parameter's name, and the labels of its values. */
export type Factor = readonly [name: string, labels: readonly string[]];

/**
 * Rows of one value for each factor, by index, built greedily. Ties go by a hash of the labels, so every run and
 * deploy gets the same rows. `left` counts the pairs that `most` rows did not reach.
 */
export function coverPairs(factors: readonly Factor[], most: number): { rows: number[][]; left: number } {
  const firsts = factors.map((_, factor) => factors.slice(0, factor).reduce((sum, [, { length }]) => sum + length, 0));
  const values = factors.flatMap(([name, labels], factor) =>
    labels.map((label, index) => ({
      factor,
      index,
      id: (firsts[factor] as number) + index,
      rank: stableHash(`${name}=${label}`),
    })),
  );
  type Value = (typeof values)[number];
  const partners = values.map(
    ({ factor }) => new Set(values.filter((each) => each.factor !== factor).map(({ id }) => id)),
  );
  const openFor = ({ id }: Value): Set<number> => partners[id] as Set<number>;
  const ranked = values.toSorted((a, b) => (a.rank < b.rank ? -1 : 1));
  const byFactor = factors.map((_, factor) => ranked.filter((each) => each.factor === factor));
  const best = (among: readonly Value[], score: (value: Value) => number): Value =>
    among.reduce((a, b) => (score(b) > score(a) ? b : a));

  const rows: number[][] = [];
  while (rows.length < most && partners.some(({ size }) => size)) {
    const first = best(ranked, (value) => openFor(value).size);
    const row = [first];
    for (const among of byFactor.filter((_, factor) => factor !== first.factor)) {
      const gain = (value: Value): number => row.filter(({ id }) => openFor(value).has(id)).length;
      row.push(best(among, (value) => gain(value) * values.length + openFor(value).size));
    }
    for (const value of row) for (const other of row) openFor(value).delete(other.id);
    rows.push(row.sort((a, b) => a.factor - b.factor).map(({ index }) => index));
  }
  return { rows, left: partners.reduce((sum, { size }) => sum + size, 0) / 2 };
}
