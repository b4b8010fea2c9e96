// Parses the schemas of every OpenAPI dialect into one form.

import type { ValidateFunction } from 'ajv/dist/2020.js';
import { nameIn } from './merged-schema.ts';
import { type Documents, isNode, type Node } from './ref-loader.ts';

export interface ParsedSchema {
  written: Node;
  /** The keywords that apply. Before OpenAPI 3.1, those beside a `$ref` do not. */
  rules: Node;
  /** The named schema that it is, or is a part of. */
  name: string;
  isReference: boolean;
  isNullable: boolean;
  /** Its rules for the value itself, once a value has needed them. */
  validate?: ValidateFunction;
  allOf: ParsedSchema[];
  choices: ParsedSchema[][];
  dependents: [string, ParsedSchema][];
  not?: ParsedSchema;
  condition?: { test: ParsedSchema; met?: ParsedSchema; unmet?: ParsedSchema };
  required: string[];
  properties: [string, ParsedSchema][];
  patterns: [RegExp, ParsedSchema][];
  additional?: ParsedSchema;
  unevaluated?: ParsedSchema;
  propertyNames?: ParsedSchema;
  tuple: ParsedSchema[];
  items?: ParsedSchema;
  contains?: ParsedSchema;
  isUnique: boolean;
}

const MAX_ALL_OF_DEPTH = 5;
/** The schema `false`. */
export const NEVER: Node = { not: {} };
const ANY: Node = {};

/** Specs hold both patterns that need the `u` flag and patterns that it forbids, and some in another dialect. */
export function lenientRegExp(pattern: string): RegExp {
  for (const flags of ['u', '']) {
    try {
      return new RegExp(pattern, flags);
    } catch {}
  }
  return /(?:)/;
}

/** Parses a named schema only when a body reaches it, as in a large spec each one refers to all the others. */
export class ParsedSchemas {
  private readonly known = new Map<Node, ParsedSchema>();
  private readonly referred = new Map<ParsedSchema, ParsedSchema>();
  /** From OpenAPI 3.1 on, keywords beside a `$ref` apply. */
  private readonly isModern: boolean;

  constructor(private readonly documents: Documents) {
    this.isModern = Number.parseFloat(documents.main.root.openapi) >= 3.1;
  }

  of(schema: unknown, name = ''): ParsedSchema {
    const written = isNode(schema) ? schema : schema === false ? NEVER : ANY;
    const parsed = this.known.get(written) ?? this.read(written, name);
    this.known.set(written, parsed);
    return parsed;
  }

  /** The target of a schema's `$ref`. Throws if the reference is broken. */
  referredBy(parsed: ParsedSchema): ParsedSchema {
    let target = this.referred.get(parsed);
    if (target) return target;
    const { written } = parsed;
    this.documents.resolve(written);
    target = this.of(this.documents.target(written), nameIn(written.$ref));
    this.referred.set(parsed, target);
    return target;
  }

  private read(written: Node, name: string): ParsedSchema {
    const isReference = typeof written.$ref === 'string';
    const rules = isReference && !this.isModern ? ANY : written;
    const one = (each: unknown): ParsedSchema | undefined => (each === undefined ? undefined : this.of(each, name));
    const list = (all: unknown): ParsedSchema[] => (Array.isArray(all) ? all.map((each) => this.of(each, name)) : []);
    const map = (all: unknown): [string, ParsedSchema][] =>
      isNode(all) ? Object.entries(all).map(([key, each]) => [key, this.of(each, name)]) : [];
    const test = one(rules.if);
    return {
      written,
      rules,
      name,
      isReference,
      isNullable: written.nullable === true || written['x-nullable'] === true,
      validate: undefined,
      allOf: list(rules.allOf),
      choices: [list(rules.anyOf), list(rules.oneOf)].filter(({ length }) => length),
      dependents: map(rules.dependentSchemas),
      not: one(rules.not),
      condition: test && { test, met: one(rules.then), unmet: one(rules.else) },
      required: Array.isArray(rules.required) ? rules.required.map(String) : [],
      properties: map(rules.properties),
      patterns: map(rules.patternProperties).map(([pattern, parsed]) => [lenientRegExp(pattern), parsed]),
      additional: one(rules.additionalProperties),
      unevaluated: one(rules.unevaluatedProperties),
      propertyNames: one(rules.propertyNames),
      tuple: list(Array.isArray(rules.items) ? rules.items : rules.prefixItems),
      items: Array.isArray(rules.items) ? undefined : one(rules.items),
      contains: one(rules.contains),
      isUnique: rules.uniqueItems === true,
    };
  }
}

/** The alternative that a value says it is, where the schema has a discriminator. */
export function namedChoice(
  { rules }: ParsedSchema,
  choices: ParsedSchema[],
  value: unknown,
): ParsedSchema | undefined {
  const { propertyName, mapping } = rules.discriminator ?? {};
  const said = isNode(value) && typeof propertyName === 'string' ? value[propertyName] : undefined;
  if (typeof said !== 'string') return undefined;
  const wanted = typeof mapping?.[said] === 'string' ? mapping[said] : said;
  const [named, duplicate] = choices.filter(
    ({ isReference, written }) => isReference && nameIn(written.$ref) === nameIn(wanted),
  );
  return duplicate ? undefined : named;
}

/** The schema of an object's field, which may stand in any part of an `allOf`. */
export function propertyOf(documents: Documents, written: Node | undefined, name: string, depth = 0): Node | undefined {
  const schema = documents.resolve(written);
  const own = schema?.properties?.[name];
  if (own) return { ...documents.resolve(own), ...own };
  if (depth === MAX_ALL_OF_DEPTH || !Array.isArray(schema?.allOf)) return undefined;
  return schema.allOf.map((part) => propertyOf(documents, part, name, depth + 1)).find(Boolean);
}
