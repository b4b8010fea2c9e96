// Made-up values, for what no seed or list can give.
import { matchesOf } from '../../../model/pattern-sample.ts';
import { type Documents, isNode, type Node } from './ref-loader.ts';

const MAX_DEPTH = 6;
const MAX_VALUES = 2000;
const BY_FORMAT: Record<string, string | undefined> = {
  date: '2030-01-15',
  'date-time': '2030-01-15T10:30:00Z',
  time: '10:30:00Z',
  email: 'comber@example.com',
  uri: 'https://example.com/',
  url: 'https://example.com/',
  hostname: 'example.com',
  ipv4: '192.0.2.1',
  uuid: '00000000-0000-4000-8000-000000000000',
};

/** The smallest value that a schema accepts. `word` is used for free text. */
export function sampleOf(
  documents: Documents,
  written: unknown,
  word = 'comber',
  depth = 0,
  budget = { left: MAX_VALUES },
): unknown {
  const schema = documents.resolve(written);
  if (!isNode(schema) || depth > MAX_DEPTH || budget.left-- <= 0) return word;
  const sample = (each: unknown): unknown => sampleOf(documents, each, word, depth + 1, budget);
  const stated = schema.const ?? schema.example ?? schema.examples?.[0] ?? schema.default ?? schema.enum?.[0];
  if (stated !== undefined && stated !== null) return stated;
  const choice = (schema.oneOf ?? schema.anyOf)?.find?.((each: Node) => each?.type !== 'null');
  const parts = [...(Array.isArray(schema.allOf) ? schema.allOf : []), ...(choice ? [choice] : [])].map(sample);
  const type = [schema.type].flat().find((each) => each !== 'null');
  if (parts.length && !isNode(parts[0]) && !schema.properties) return parts[0];

  if (type === 'array')
    return Array.from({ length: Math.min(Math.max(schema.minItems ?? 1, 1), 10) }, () => sample(schema.items));
  if (type === 'object' || schema.properties || parts.length) {
    const required: string[] = Array.isArray(schema.required) ? schema.required : [];
    const names = required.filter((name) => !documents.resolve(schema.properties?.[name])?.readOnly);
    return Object.assign(
      {},
      ...parts.filter(isNode),
      Object.fromEntries(names.map((name) => [name, sample(schema.properties?.[name])])),
    );
  }
  if (type === 'boolean') return false;
  return type === 'integer' || type === 'number' ? numberFor(schema) : textFor(schema, word);
}

function numberFor({ minimum, maximum, exclusiveMinimum, multipleOf }: Node): number {
  const least =
    typeof exclusiveMinimum === 'number' ? exclusiveMinimum + 1 : (minimum ?? 1) + Number(exclusiveMinimum === true);
  const value = Math.min(Math.max(least, 1), maximum ?? Infinity);
  return multipleOf ? Math.ceil(value / multipleOf) * multipleOf : value;
}

function textFor({ format, pattern, minLength = 0, maxLength }: Node, word: string): string {
  const formatted = BY_FORMAT[format]?.replace('comber', word);
  return (
    formatted ??
    (pattern ? matchesOf(pattern)[0] : undefined) ??
    word.padEnd(Math.min(minLength, 1000), 'x').slice(-(maxLength ?? Infinity))
  );
}
