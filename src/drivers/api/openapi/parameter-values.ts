import { isRecord } from '../../../settings/parse-value.ts';
import { keysOf, type Scalar, simplify, valueIn } from '../find-records.ts';
import type { Endpoint, Parameter } from './endpoints.ts';
import { type Group, groupsOf } from './paths.ts';
import type { Documents } from './ref-loader.ts';
import { sampleOf } from './samples.ts';

/** Values for a path's parameters, in their order, that belong together. */
export interface Binding {
  values: unknown[];
  /** `created` by this run, `listed` by the collection itself, `linked` by the spec, `related` by any other record, or `guessed`. */
  origin: 'seeded' | 'created' | 'listed' | 'linked' | 'related' | 'guessed';
  /** The record that gave the last values. */
  record?: unknown;
  /** The list that holds the record, and the values that it was asked with. */
  list?: [Endpoint, Binding];
  /** What a link gives for parameters outside the path. */
  others?: Record<string, unknown>;
  /** A slash in a value is sent as it is. */
  keepsSlashes?: boolean;
}

export const NO_VALUES: Binding = { values: [], origin: 'seeded' };

/** For /shelves/{shelf}, the resource name `shelves/7` gives `7`. */
function withoutCollection(value: Scalar | undefined, collection: string): Scalar | undefined {
  const start = `${collection.slice(collection.lastIndexOf('/'))}/`;
  const path = `/${value}`.replace(/\/$/, '');
  const at = typeof value === 'string' && start.length > 2 ? path.lastIndexOf(start) : -1;
  return at < 0 ? value : path.slice(at + start.length);
}

export function bindingOf(
  documents: Documents,
  endpoint: Endpoint,
  { names, collection }: Group,
  parent: Binding,
  record: unknown,
  origin: Binding['origin'],
): Binding | undefined {
  const values = names.map((name, index) => {
    const parameter = pathParameter(endpoint, name);
    const value = valueIn(record, name, { isOwn: index === names.length - 1, isNumeric: isNumeric(parameter) });
    return parameter.spansSegments ? value : withoutCollection(value, collection);
  });
  // In /pulls/{index}.{format}, the record gives the first and the spec the second.
  if (names.length > 1 && pathParameter(endpoint, names.at(-1) as string).schema.enum) {
    values.splice(
      -2,
      2,
      valueIn(record, names.at(-2) as string, { isOwn: true, isNumeric: false }),
      madeUp(documents, pathParameter(endpoint, names.at(-1) as string)) as Scalar,
    );
  }
  if (values.some((value) => value === undefined || value === '.' || value === '..')) return undefined;
  return { values: [...parent.values, ...values], origin: parent.origin === 'guessed' ? 'guessed' : origin, record };
}

/** The parent's record may hold what no list does, as a repository does its default branch. */
export function guess(documents: Documents, endpoint: Endpoint, { names }: Group, parent: Binding): Binding {
  const values = names.map((name) => {
    const parameter = pathParameter(endpoint, name);
    const lookUp = (field: string): unknown =>
      valueIn(parent.record, field, { isOwn: false, isNumeric: isNumeric(parameter) });
    const fromParent =
      name === 'id'
        ? undefined
        : (lookUp(name) ?? (/^(?:ref|sha|branch)$/.test(name) ? lookUp('default_branch') : undefined));
    return fromParent ?? madeUp(documents, parameter);
  });
  return { values: [...parent.values, ...values], origin: 'guessed' };
}

export function madeUp(documents: Documents, { example, schema }: Parameter): unknown {
  return example ?? sampleOf(documents, schema);
}

export function isWithin({ values }: Binding, parent: Binding): boolean {
  return parent.values.every((value, index) => values[index] === value);
}

/** The other ways in which a URL may name the record of a binding. */
export function alternativesTo(binding: Binding, endpoint: Endpoint): Binding[] {
  const { values, record } = binding;
  const last = String(values.at(-1));
  const parameter = pathParameter(endpoint, groupsOf(endpoint.path).at(-1)?.names.at(-1) as string);
  const keys = keysOf(record).filter(
    (key) => String(key) !== last && (!isNumeric(parameter) || /^\d+$/.test(String(key))),
  );
  return [
    ...(values.some((value) => String(value).includes('/')) ? [{ ...binding, keepsSlashes: true }] : []),
    ...keys
      .filter((key) => !/^\.{1,2}$/.test(String(key)))
      .map((key) => ({ ...binding, values: values.with(-1, key) })),
  ];
}

/** The parameter's name says which field of the record it takes, so a 404 is not our mistake. */
export function isCertain({ values, record }: Binding, endpoint: Endpoint): boolean {
  const name = simplify(groupsOf(endpoint.path).at(-1)?.names.at(-1) ?? '');
  if (values.some((value) => String(value).includes('/'))) return false;
  const fields = Object.entries(isRecord(record) ? record : {}).filter(([, value]) => value === values.at(-1));
  return fields.some(([field]) => simplify(field) === name || (simplify(field) === 'id' && name.endsWith('id')));
}

export function pathParameter({ parameters }: Endpoint, name: string): Parameter {
  return parameters.find((parameter) => parameter.in === 'path' && parameter.name === name) as Parameter;
}

export function isNumeric({ schema }: Parameter): boolean {
  return [schema.type].flat().some((type) => type === 'integer' || type === 'number');
}
