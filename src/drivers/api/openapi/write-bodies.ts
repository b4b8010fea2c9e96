// The bodies that a write is tried with, besides the smallest valid one.
import { refuseName } from '../../../safety/names.ts';
import { isRecord } from '../../../settings/parse-value.ts';
import { snakeCase } from '../private-values.ts';
import { isProse } from '../unique-values.ts';
import { type MergedSchema, mergeSchema, typesOf, valuesIn } from './merged-schema.ts';
import type { Documents, Node } from './ref-loader.ts';
import { sampleOf } from './samples.ts';

const MAX_FORBIDDEN = 8;
const LONGEST_TEXT = 10_000;
/** They point at other records or hosts, or the server sets them. */
const LEFT_OUT =
  /(?:^|_)(?:ids?|uuid|ur[il]s?|addr|host|parent|owner|etag|version)$|^(?:created|updated|modified|deleted)(?:_|$)/;
/** Turning one of these on may reach beyond the record. */
const RISKY = /admin|super|root|notif|send|mail|public|publish|archiv|lock|mirror|active/i;

export type BodyMaker = (smallest: unknown, word: string) => unknown;

/** The object that has the fields, which is the body itself unless that is an envelope such as `{ "article": … }`. */
function fieldsOf(
  documents: Documents,
  schema: Node,
): { merged: MergedSchema; edit(body: unknown, change: (fields: Node) => Node): unknown } {
  const outer = mergeSchema(documents, schema);
  const [[name, field] = []] = outer.fields;
  const inner = outer.fields.size === 1 ? mergeSchema(documents, field?.schema) : undefined;
  const edit = (body: unknown, change: (fields: Node) => Node): unknown => (isRecord(body) ? change(body) : body);
  if (!name || !inner?.fields.size) return { merged: outer, edit };
  return {
    merged: inner,
    edit: (body, change) => edit(body, (fields) => ({ [name]: edit(fields[name] ?? {}, change) })),
  };
}

/** A valid value that differs from the default, so that a write which ignores it shows. */
function otherValue(documents: Documents, name: string, schema: Node, word: string): unknown {
  const merged = mergeSchema(documents, schema);
  const { rules } = merged;
  const [type] = typesOf(merged);
  const isSafe = (text: string): boolean => !RISKY.test(text) && !refuseName([text], 'writes-possible');
  const values = valuesIn(rules);
  if (values) return values.findLast((value) => value !== rules.default && isSafe(`${value}`)) ?? rules.default;
  if (type === 'boolean') return isSafe(name) ? !rules.default : (rules.default ?? false);
  if (type === 'array' || type === 'object')
    return rules.example ?? (type === 'array' && !rules.minItems ? [] : sampleOf(documents, schema, word));
  if (/^ur[il]/.test(rules.format ?? '')) return undefined;
  const isFree = !rules.pattern && !rules.format && (isProse(name) || rules.example === undefined);
  if (type === 'string')
    return sampleOf(
      documents,
      isFree ? { type, minLength: rules.minLength, maxLength: rules.maxLength } : schema,
      word,
    );
  const sample = sampleOf(documents, schema, word);
  if (typeof sample !== 'number') return sample;
  const next = sample + (rules.multipleOf ?? 1);
  return next <
    Math.min(rules.maximum ?? Infinity, Number(rules.exclusiveMaximum) > 1 ? rules.exclusiveMaximum : Infinity)
    ? next
    : sample;
}

/** A body with every optional field, and one with only those of free text, for a server that refuses the first. */
export function fullBodies(documents: Documents, schema: Node): [label: string, BodyMaker][] {
  const { merged, edit } = fieldsOf(documents, schema);
  const optional = [...merged.fields].filter(([name, field]) => {
    const { rules } = mergeSchema(documents, field.schema);
    return !merged.required.has(name) && !rules.readOnly && !rules.deprecated && !LEFT_OUT.test(snakeCase(name));
  });
  const prose = optional.filter(([name]) => isProse(name));
  const adding =
    (fields: typeof optional): BodyMaker =>
    (smallest, word) =>
      edit(smallest, (own) => ({
        ...Object.fromEntries(fields.map(([name, field]) => [name, otherValue(documents, name, field.schema, word)])),
        ...own,
      }));
  const bodies: [string, BodyMaker][] = [];
  if (optional.length) bodies.push(['with every field', adding(optional)]);
  if (prose.length && prose.length < optional.length) bodies.push(['with every text', adding(prose)]);
  return bodies;
}

/** Ways to break one field's rules. An object stands for the wrong type, as servers turn scalars into each other. */
function forbiddenValues(merged: MergedSchema): [string, unknown][] {
  const { maxLength, minLength, minimum, maximum, enum: values } = merged.rules;
  const types = typesOf(merged);
  const all: [string, unknown][] = [
    ['outside its enum', types.includes('string') && Array.isArray(values) ? 'comber-unlisted' : undefined],
    ['too long', maxLength < LONGEST_TEXT ? 'x'.repeat(maxLength + 1) : undefined],
    ['too short', minLength > 0 ? '' : undefined],
    ['too small', Number.isSafeInteger(minimum - 1) ? minimum - 1 : undefined],
    ['too large', Number.isSafeInteger(maximum + 1) ? maximum + 1 : undefined],
    ['of another type', types.length && !types.includes('object') ? { comber: [1] } : undefined],
  ];
  return all.filter(([, value]) => value !== undefined);
}

/** Bodies that break one rule each. Every kind of rule gets a turn before any gets a second. */
export function forbiddenBodies(documents: Documents, schema: Node): [label: string, BodyMaker][] {
  const { merged, edit } = fieldsOf(documents, schema);
  const turns = new Map<string, number>();
  const all = [...merged.fields]
    .sort(([a], [b]) => Number(merged.required.has(b)) - Number(merged.required.has(a)) || (a < b ? -1 : 1))
    .flatMap(([name, field]) => {
      const own = mergeSchema(documents, field.schema);
      if (own.rules.readOnly || LEFT_OUT.test(snakeCase(name))) return [];
      const isNeeded = merged.required.has(name) && own.rules.default === undefined;
      return [...(isNeeded ? [['missing', undefined] as const] : []), ...forbiddenValues(own)].map(([rule, value]) => {
        turns.set(rule, (turns.get(rule) ?? 0) + 1);
        return { label: `with "${name}" ${rule}`, turn: turns.get(rule) as number, name, value };
      });
    });
  return all
    .sort((a, b) => a.turn - b.turn)
    .slice(0, MAX_FORBIDDEN)
    .map(({ label, name, value }) => [label, (smallest) => edit(smallest, (fields) => ({ ...fields, [name]: value }))]);
}
