// Finds records in responses, and in a record the value that a parameter wants.
import { isRecord } from '../../settings/parse-value.ts';

const WRAPPERS = [
  'data',
  'items',
  'results',
  'records',
  'content',
  'value',
  'values',
  'nodes',
  'edges',
  'rows',
  'list',
];
/** The fields that commonly name a record in a URL, best first. */
const KEY_FIELDS = ['slug', 'name', 'login', 'username', 'key', 'code', 'handle', 'sha', 'uuid'];
const SYNONYMS: Record<string, string[] | undefined> = {
  index: ['number'],
  number: ['index', 'iid'],
  username: ['login'],
  ref: ['sha', 'name'],
};

export type Scalar = string | number | boolean;

export function simplify(name: string): string {
  return name.toLowerCase().replace(/[^a-z\d]/g, '');
}

/** The part that a noun's singular and plural share. */
export function stem(noun: string): string {
  return simplify(noun).replace(/(?<=..)(?:ies|y|e?s|e)$/, '');
}

/** The list in a response, bare or in an envelope. `noun` is the stem of what it lists. */
export function recordsIn(body: unknown, noun = '', depth = 0): unknown[] {
  if (Array.isArray(body)) return body.map((item) => (isRecord(item) && isRecord(item.node) ? item.node : item));
  if (!isRecord(body) || depth > 2) return [];
  const names = Object.keys(body).filter((name) => !/^(?:errors?|_?links|meta|included|warnings)$/.test(name));
  const named = names.filter((name) => stem(name) === noun);
  for (const name of [...named, ...WRAPPERS.filter((each) => each in body), ...names]) {
    const records = recordsIn(body[name], noun, depth + 1);
    if (records.length || Array.isArray(body[name])) return records;
  }
  return [];
}

/** Whether an answer that is a list holds anything. Undefined for a single record, which may have lists of its own. */
export function hasRecords(body: unknown): boolean | undefined {
  if (Array.isArray(body)) return body.length > 0;
  if (!isRecord(body) || ['id', ...KEY_FIELDS].some((name) => isScalar(body[name]) && name !== 'code'))
    return undefined;
  if (recordsIn(body).length) return true;
  const holdsList = (value: unknown): boolean => isRecord(value) && Object.values(value).some(Array.isArray);
  return holdsList(body) || Object.values(body).some(holdsList) ? false : undefined;
}

/** The values by which a URL may name a record. */
export function keysOf(record: unknown): Scalar[] {
  return isRecord(record) ? ['id', 'number', ...KEY_FIELDS].map((name) => record[name]).filter(isScalar) : [];
}

/** The scalars of a body by their names, whatever envelope holds them. The outermost of a name counts. */
export function scalarsOf(body: unknown, depth = 2): Map<string, unknown> {
  const entries = isRecord(body) ? Object.entries(body) : [];
  const inner = depth ? entries.flatMap(([, value]) => [...scalarsOf(value, depth - 1)]).reverse() : [];
  return new Map([...inner, ...entries.filter(([, value]) => value === null || typeof value !== 'object')]);
}

function isScalar(value: unknown): value is Scalar {
  return (typeof value === 'string' && value !== '') || typeof value === 'number';
}

/** `isOwn`: the parameter identifies this record, so its `id` or `name` fits. Otherwise the field's name must match. */
export function valueIn(
  record: unknown,
  parameter: string,
  { isOwn, isNumeric }: { isOwn: boolean; isNumeric: boolean },
): Scalar | undefined {
  const fits = (value: unknown): value is Scalar => isScalar(value) && (!isNumeric || /^-?\d+$/.test(String(value)));
  if (!isRecord(record)) return isOwn && fits(record) ? record : undefined;
  const fields = new Map(Object.entries(record).map(([name, value]) => [simplify(name), value]));
  const wanted = simplify(parameter);
  const lastWord = simplify(parameter.match(/[A-Z]?[a-z]+$|[A-Z]+$/)?.[0] ?? '');
  const keyFields = isNumeric || /id$/.test(wanted) ? ['id', 'uuid', 'number', ...KEY_FIELDS] : [...KEY_FIELDS, 'id'];
  const own = isOwn ? [`${wanted}name`, lastWord, ...(SYNONYMS[lastWord] ?? []), ...keyFields] : [];
  for (const name of [wanted, ...own]) {
    const value = fields.get(name);
    if (fits(value)) return value;
  }
  // As `owner: { login }` serves {owner}, and `owner: { id }` serves {ownerId}.
  const nested = fields.get(wanted) ?? fields.get(wanted.replace(/id$/, ''));
  return isRecord(nested) ? valueIn(nested, parameter, { isOwn: true, isNumeric }) : undefined;
}
