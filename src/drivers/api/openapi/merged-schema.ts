// A schema with its references followed and its `allOf` merged.
import { LOWER_BOUNDS, UPPER_BOUNDS } from '../../../model/contract.ts';
import { type Documents, isNode, type Node, orUndefined } from './ref-loader.ts';

export interface MergedField {
  schema: Node;
  /** The named schema that declares it. */
  owner?: string;
}

export interface MergedSchema {
  name?: string;
  /** The keywords of all its parts. Of two bounds the tighter counts, and else the outer part's keyword. */
  rules: Node;
  isNullable: boolean;
  fields: Map<string, MergedField>;
  required: Set<string>;
  /** Its alternatives, if it has several besides null. */
  choices: Node[];
}

const TIGHTER = new Map<string, (a: number, b: number) => number>([
  ...LOWER_BOUNDS.map((bound) => [bound, Math.max] as const),
  ...UPPER_BOUNDS.map((bound) => [bound, Math.min] as const),
]);

export function nameIn(reference: string): string {
  return reference.slice(reference.lastIndexOf('/') + 1);
}

function isNull({ type, enum: values }: Node): boolean {
  return type === 'null' || (values?.length === 1 && values[0] === null);
}

/** A part that a broken reference hides is left out. */
export function mergeSchema(documents: Documents, written: unknown): MergedSchema {
  const merged: MergedSchema = { rules: {}, isNullable: false, fields: new Map(), required: new Set(), choices: [] };
  const { rules, fields } = merged;
  /** Each part, with the name of the schema that it belongs to. `isWhole`: nothing was added on the way to it. */
  const parts = new Map<Node, { owner?: string; isWhole: boolean }>(
    isNode(written) ? [[written, { isWhole: true }]] : [],
  );
  for (const [part, { owner, isWhole }] of parts) {
    const add = (other: unknown, name = owner, isAlone = true): void => {
      if (isNode(other) && !parts.has(other))
        parts.set(other, { owner: name, isWhole: isWhole && isAlone && !part.properties });
    };
    if (typeof part.$ref === 'string') {
      add(
        orUndefined(() => documents.target(part)),
        nameIn(part.$ref),
      );
      if (isWhole) merged.name ??= nameIn(part.$ref);
    }
    if (Array.isArray(part.allOf)) for (const each of part.allOf) add(each, owner, part.allOf.length === 1);
    const listed = [part.oneOf, part.anyOf].find(Array.isArray)?.filter(isNode) ?? [];
    const choices = listed.filter((choice) => !isNull(choice));
    if (choices.length === 1) add(choices[0]);
    else if (!merged.choices.length) merged.choices = choices;
    merged.isNullable ||=
      choices.length < listed.length ||
      part.nullable === true ||
      part['x-nullable'] === true ||
      (Array.isArray(part.type) && part.type.includes('null'));
    if (Array.isArray(part.required)) for (const name of part.required) merged.required.add(String(name));
    for (const [name, schema] of Object.entries(isNode(part.properties) ? part.properties : {}))
      if (isNode(schema) && !(fields.has(name) && (says(fields.get(name)?.schema) || !says(schema))))
        fields.set(name, { schema, owner });
    for (const key in part) {
      const tighter = typeof rules[key] === 'number' && typeof part[key] === 'number' && TIGHTER.get(key);
      if (tighter) rules[key] = tighter(rules[key], part[key]);
      else if (key !== '__proto__') rules[key] ??= part[key];
    }
  }
  return merged;
}

/** A part that extends another may name a field only to describe it. */
function says(schema: Node | undefined): boolean {
  return ['type', '$ref', 'allOf', 'oneOf', 'anyOf', 'enum', 'const'].some((key) => schema?.[key] !== undefined);
}

/** Without null. Empty if any will do. */
export function typesOf({ rules, fields }: MergedSchema): string[] {
  const stated = [rules.type ?? []].flat().filter((type) => typeof type === 'string' && type !== 'null');
  if (stated.length) return stated;
  const values = valuesIn(rules) ?? [];
  if (values.length) return [...new Set(values.map((value) => (Number.isInteger(value) ? 'integer' : typeof value)))];
  return fields.size ? ['object'] : rules.items ? ['array'] : [];
}

/** The values that a schema allows besides null, if it lists them. */
export function valuesIn(rules: Node): unknown[] | undefined {
  const values = rules.const === undefined ? (rules.enum ?? rules['x-extensible-enum']) : [rules.const];
  return Array.isArray(values) ? values.filter((value) => value !== null) : undefined;
}
