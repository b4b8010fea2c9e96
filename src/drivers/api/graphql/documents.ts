// Writes a small valid request for a field of the schema.
import {
  type GraphQLField,
  type GraphQLInputType,
  type GraphQLOutputType,
  getNamedType,
  getNullableType,
  isEnumType,
  isInputObjectType,
  isLeafType,
  isListType,
  isRequiredArgument,
  isRequiredInputField,
  isUnionType,
} from 'graphql/type/definition.js';
import { isIdentifying, uniqueLike } from '../unique-values.ts';

export type Field = GraphQLField<unknown, unknown>;

const MAX_FIELDS = 30;
const MAX_INPUT_DEPTH = 6;
/** Fields that only wrap the records, and so cost no depth. */
const WRAPPER = /^(?:edges|node|nodes|items|data|results)$/;
const SCALARS: [RegExp, unknown][] = [
  [/^(?:Int|Float|Long|BigInt|Decimal)$/, 1],
  [/^Boolean$/, false],
  [/^ID$/, '1'],
  [/DateTime|Timestamp/i, '2030-01-15T10:30:00Z'],
  [/Date/, '2030-01-15'],
  [/UUID/i, '00000000-0000-4000-8000-000000000000'],
  [/Email/i, 'comber@example.com'],
  [/UR[IL]/i, 'https://example.com/'],
  [/JSON/i, {}],
];

/** With a `word`, as for a mutation, free text and identifying fields get unique values. */
export function sampleOf(type: GraphQLInputType, name: string, word?: string, depth = 0): unknown {
  const bare = getNullableType(type);
  if (isListType(bare)) return depth > MAX_INPUT_DEPTH ? [] : [sampleOf(bare.ofType, name, word, depth + 1)];
  if (isEnumType(bare)) return bare.getValues()[0]?.name;
  if (!isInputObjectType(bare)) {
    const sample = SCALARS.find(([pattern]) => pattern.test(String(bare)))?.[1] ?? word ?? 'comber';
    const isKey = word && isIdentifying(name) && (typeof sample === 'string' || typeof sample === 'number');
    return isKey ? uniqueLike(sample, word) : sample;
  }
  const required = depth > MAX_INPUT_DEPTH ? [] : Object.values(bare.getFields()).filter(isRequiredInputField);
  return Object.fromEntries(required.map((field) => [field.name, sampleOf(field.type, field.name, word, depth + 1)]));
}

/** A type's own scalars, and the ids of what it refers to, so that every resolver near the top runs once. */
function selectionOf(type: GraphQLOutputType, depth = 0, wrappers = 0): string {
  const named = getNamedType(type);
  if (isLeafType(named)) return '';
  const fields = isUnionType(named)
    ? []
    : Object.values(named.getFields()).filter(
        ({ args, deprecationReason }) => !args.some(isRequiredArgument) && !deprecationReason,
      );
  const selected = fields.flatMap((field) => {
    if (isLeafType(getNamedType(field.type))) return !depth || field.name === 'id' ? field.name : [];
    if (WRAPPER.test(field.name) && !depth && wrappers < 2)
      return `${field.name}${selectionOf(field.type, 0, wrappers + 1)}`;
    if (field.name === 'pageInfo' && !depth) return `pageInfo${selectionOf(field.type)}`;
    return depth || field.args.length ? [] : `${field.name}${selectionOf(field.type, 1)}`;
  });
  return ` { ${selected.slice(0, MAX_FIELDS).join(' ') || '__typename'} }`;
}

/** Values are sent as variables, so text from a response never becomes part of a GraphQL document. */
export function documentFor(kind: string, field: Field, variables: Record<string, unknown>): string {
  const given = field.args.filter(({ name }) => name in variables);
  const declared = given.map(({ name, type }) => `$${name}: ${type}`).join(', ');
  const passed = given.map(({ name }) => `${name}: $${name}`).join(', ');
  return `${kind}${declared && ` (${declared})`} { ${field.name}${passed && `(${passed})`}${selectionOf(field.type)} }`;
}
