// The shape of an answer: its fields and their types, without values.
import type { ContractSchema, SchemaIndex } from '../../model/contract.ts';
import { stableHash } from '../../model/hash.ts';
import type { FieldRecord } from '../../model/operation-records.ts';
import { isRecord } from '../../settings/parse-value.ts';
import { isSuccess, type Reply } from './call.ts';
import { isPrivateName } from './private-values.ts';
import { jsonOf } from './replies.ts';

const MAX_FIELDS = 500;
const MAX_DEPTH = 8;
const MAX_ITEMS = 50;
/** An object with more fields than this, none of them in the spec, is a map. */
const MAX_NAMES = 100;
/** Other keys are data, such as ids, dates, paths and addresses. */
const NAME = /^(?!.*\d{3})[@$_]?[a-z][\w:-]{0,59}$/i;

/** The schema of a body, among all those of its spec. */
export interface BodySchema {
  schemas: readonly ContractSchema[];
  index: SchemaIndex;
}

function typeOf(value: unknown): string {
  return Array.isArray(value) ? 'array' : typeof value;
}

function digestOf(values: readonly unknown[]): number | undefined {
  const scalars = values.filter((value) => typeof value !== 'object');
  // The order of a list does not count.
  return scalars.length ? Number.parseInt(stableHash(scalars.map(String).sort().join()).slice(-2), 16) : undefined;
}

export function fieldsOf(reply: Reply, { schemas, index }: Partial<BodySchema> = {}): FieldRecord[] | undefined {
  const body = isSuccess(reply) ? jsonOf(reply.answer) : undefined;
  if (body === undefined) return undefined;
  const fields: FieldRecord[] = [];

  function withChoices(indexes: readonly (SchemaIndex | undefined)[]): ContractSchema[] {
    const all = new Set(indexes.flatMap((each) => schemas?.[each ?? -1] ?? []));
    for (const { choices = [] } of all) for (const choice of choices) all.add(schemas?.[choice] as ContractSchema);
    return [...all];
  }

  // Breadth first, so that the limit cuts off what lies deepest.
  const queue = [
    {
      values: [body] as unknown[],
      rules: withChoices([index]),
      depth: 0,
      field: { path: '' } as Omit<FieldRecord, 'types'>,
    },
  ];
  for (const { values, rules, depth, field } of queue) {
    const { path } = field;
    const name = path.slice(path.lastIndexOf('/') + 1);
    fields.push({
      ...field,
      types: [...new Set(values.filter((value) => value !== null).map(typeOf))].sort().join('|'),
      isTyped: rules.some(({ types }) => types) || undefined,
      digest: isPrivateName(name) ? undefined : digestOf(values),
    });
    const objects = values.filter(isRecord);
    const items = values.filter(Array.isArray).flatMap((list) => list.slice(0, MAX_ITEMS));
    const names = new Set(objects.flatMap(Object.keys));
    const isMap = names.size > MAX_NAMES || rules.some(({ items }) => items !== undefined);
    const children: typeof queue = [];
    for (const key of names) {
      const declared = rules.flatMap(({ fields = [] }) => fields.find((each) => each.name === key) ?? []);
      const held = objects.filter((object) => Object.hasOwn(object, key)).map((object) => object[key]);
      if (!declared.length && (isMap || !NAME.test(key))) {
        items.push(...held);
        continue;
      }
      const promise = declared.length
        ? rules.length === 1 && declared[0]?.isRequired
          ? 'required'
          : 'optional'
        : undefined;
      children.push({
        values: held,
        rules: withChoices(declared.map(({ schema }) => schema)),
        depth: depth + 1,
        field: {
          path: `${path}/${key.replaceAll('/', '~1')}`,
          always: held.length === objects.length ? held.length : undefined,
          promise,
        },
      });
    }
    if (items.length) {
      const itemRules = withChoices(rules.map((each) => each.items));
      children.push({
        values: items.slice(0, MAX_ITEMS),
        rules: itemRules,
        depth: depth + 1,
        field: { path: `${path}/*` },
      });
    }
    // All of an object's fields or none, as a missing one would pass for gone.
    if (depth < MAX_DEPTH && queue.length + children.length <= MAX_FIELDS) queue.push(...children);
    else if (children.length) (fields.at(-1) as FieldRecord).isCut = true;
  }
  return fields;
}
