import { isRecord } from '../../../settings/parse-value.ts';

const MAX_DEPTH = 20;
const MAX_ITEMS = 100;

function typeOf(value: unknown): string {
  return Array.isArray(value) ? 'array' : typeof value;
}

/**
 * Where bodies have lost a field or changed a type. Each side is all the values met at one path, as the items of a
 * list are. New fields, nulls and empty lists break no client, and the keys of a map are data.
 */
export function driftBetween(
  recorded: readonly unknown[],
  present: readonly unknown[],
  path = '',
  depth = 0,
): string[] {
  const [before, now] = [recorded, present].map((values) =>
    values.filter((value) => value !== null && value !== undefined),
  ) as [unknown[], unknown[]];
  if (!before.length || !now.length || depth > MAX_DEPTH) return [];
  const types = new Set(before.map(typeOf));
  const changed = now.find((value) => !types.has(typeOf(value)));
  if (changed !== undefined) return [`${path || '/'} was ${[...types].join(' or ')} and is ${typeOf(changed)}`];

  const itemsOf = (values: unknown[]): unknown[] => values.filter(Array.isArray).flat().slice(0, MAX_ITEMS);
  const [oldRecords, newRecords] = [before.filter(isRecord), now.filter(isRecord)];
  const names = newRecords.length
    ? [...new Set(oldRecords.flatMap(Object.keys))].filter((name) => !/\d{2}|^\d|@/.test(name)).sort()
    : [];
  return [
    ...driftBetween(itemsOf(before), itemsOf(now), `${path}/*`, depth + 1),
    ...names.flatMap((name) => {
      const isGone = oldRecords.every((record) => name in record) && !newRecords.some((record) => name in record);
      const valuesIn = (records: Record<string, unknown>[]): unknown[] => records.map((record) => record[name]);
      return isGone
        ? `${path}/${name} is gone`
        : driftBetween(valuesIn(oldRecords), valuesIn(newRecords), `${path}/${name}`, depth + 1);
    }),
  ];
}
