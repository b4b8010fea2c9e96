// Compares the shapes of two answers, in what no spec settles.
import { groupBy } from '../../model/group-by.ts';
import type { FieldRecord } from '../../model/operation-records.ts';
import { listed } from '../behaviour/describe.ts';
import type { AnswerDifference, AnswerPair } from './answer-pair.ts';
import { type Delta, inPlural, MAX_NAMES } from './api-difference.ts';
import { type Likeness, likenessOf } from './same-data.ts';

const parentOf = (path: string): string => path.slice(0, path.lastIndexOf('/'));
const nameOf = (path: string): string => path.slice(path.lastIndexOf('/') + 1);

/** Its object was there and was read whole. Where that has become a map, its keys are not listed. */
function isAbsent(
  { path, always }: FieldRecord,
  own: ReadonlyMap<string, FieldRecord>,
  other: ReadonlyMap<string, FieldRecord>,
): boolean {
  const parent = other.get(parentOf(path));
  const map = `${parentOf(path)}/*`;
  return (
    !!always && !other.has(path) && parent?.types === 'object' && !parent.isCut && (own.has(map) || !other.has(map))
  );
}

/** The spec lets an optional field be absent, so only the same records, without it, show that it was dropped. */
function isDropped({ promise, always = 0 }: FieldRecord, { data, equal }: Likeness): boolean {
  return promise ? data === 'same' && equal >= (always > 1 ? 3 : 5) : data !== 'other';
}

export function checkFields({ base, now, told, source, hasWritten }: AnswerPair): AnswerDifference[] {
  if (!base.fields || !now.fields) return [];
  const [olds, nows] = [base.fields, now.fields].map(
    (fields) => new Map(fields.map((field) => [field.path, field])),
  ) as [Map<string, FieldRecord>, Map<string, FieldRecord>];
  const likeness = likenessOf(base.fields, now.fields);
  const found: (Delta & { path: string })[] = [];
  function tell(kind: Delta['kind'], { path }: FieldRecord, what: string): void {
    const isOfData = kind === 'changed-data' || kind === 'changed-response';
    if (!(isOfData && hasWritten) && !told.some(({ fields }) => fields?.includes(nameOf(path))))
      found.push({ kind, path, what });
  }
  const doubtful = likeness.data === 'other' ? 'changed-data' : 'changed-response';
  // A GraphQL answer has the fields that were asked for, which the schema decides.
  const hasOwnFields = source !== 'graphql';

  for (const old of base.fields) {
    const field = nows.get(old.path);
    // A required field that is absent, or a typed one of another type, breaks the spec.
    if (hasOwnFields && old.promise !== 'required' && isAbsent(old, olds, nows))
      tell(isDropped(old, likeness) ? 'field-removed' : doubtful, old, 'is gone');
    if (!field || !old.types) continue;
    if (!field.types && likeness.data === 'same') tell('changed-response', old, 'is now null');
    if (!field.types || field.isTyped || field.types.split('|').some((type) => old.types.split('|').includes(type)))
      continue;
    // A field that the spec leaves free may hold another type in each record.
    const isSure = source === 'har' || likeness.data !== 'other' || Math.min(old.always ?? 0, field.always ?? 0) > 1;
    tell(isSure ? 'type-changed' : doubtful, old, `was ${old.types} and is now ${field.types}`);
  }
  for (const field of hasOwnFields && likeness.data === 'same' ? now.fields : [])
    if (!field.promise && isAbsent(field, nows, olds)) tell('changed-response', field, 'is new');
  // The fields that one object has lost together are one cause.
  return [...groupBy(found, ({ kind, path, what }) => [`${kind} ${parentOf(path)} ${what}`]).values()].map((group) => {
    const { kind, path, what } = group[0] as (typeof found)[number];
    const paths = group.map((each) => each.path).sort();
    const subject = `${path ? `${listed(paths, MAX_NAMES)} in ` : ''}the answer`;
    return {
      kind,
      cause: `${paths.map(nameOf)} ${what}`,
      call: '',
      what: `${subject} ${paths.length > 1 ? inPlural(what) : what}`,
    };
  });
}
