import { type Scalar, valueIn } from '../find-records.ts';
import type { Endpoint, Parameter } from './endpoints.ts';
import type { Group } from './paths.ts';
import type { Documents } from './ref-loader.ts';
import { sampleOf } from './samples.ts';

/** Values for a path's parameters, in their order, that belong together. */
export interface Binding {
  values: unknown[];
  /** `created` by this run, `listed` by the collection itself, `related` by a list of the same name, or `guessed`. */
  origin: 'seeded' | 'created' | 'listed' | 'related' | 'guessed';
  /** The record that gave the last values. */
  record?: unknown;
}

export function bindingOf(
  documents: Documents,
  endpoint: Endpoint,
  { names }: Group,
  parent: Binding,
  record: unknown,
  origin: Binding['origin'],
): Binding | undefined {
  const values = names.map((name, index) =>
    valueIn(record, name, { isOwn: index === names.length - 1, isNumeric: isNumeric(pathParameter(endpoint, name)) }),
  );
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

function pathParameter({ parameters }: Endpoint, name: string): Parameter {
  return parameters.find((parameter) => parameter.in === 'path' && parameter.name === name) as Parameter;
}

export function isNumeric({ schema }: Parameter): boolean {
  return [schema.type].flat().some((type) => type === 'integer' || type === 'number');
}
