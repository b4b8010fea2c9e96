// How the schemas of any dialect fit together: which one holds for each part of a value.
import type { ValidateFunction } from 'ajv/dist/2020.js';
import { type Documents, isNode, type Node } from './ref-loader.ts';

export interface Shape {
  written: Node;
  /** What counts of it. */
  rules: Node;
  /** The named schema that it is, or is a part of. */
  name: string;
  isReference: boolean;
  isNullable: boolean;
  /** Its rules for the value itself, once a value has needed them. */
  validate?: ValidateFunction;
  allOf: Shape[];
  choices: Shape[][];
  dependents: [string, Shape][];
  not?: Shape;
  condition?: { test: Shape; met?: Shape; unmet?: Shape };
  required: string[];
  properties: [string, Shape][];
  patterns: [RegExp, Shape][];
  additional?: Shape;
  unevaluated?: Shape;
  propertyNames?: Shape;
  tuple: Shape[];
  items?: Shape;
  contains?: Shape;
  isUnique: boolean;
}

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

/** Reads a named schema only when a body reaches it. In a large spec, each one leads to all the others. */
export class Shapes {
  private readonly known = new Map<Node, Shape>();
  private readonly referred = new Map<Shape, Shape>();
  /** From 3.1 on, what stands beside a `$ref` counts. */
  private readonly isModern: boolean;

  constructor(private readonly documents: Documents) {
    this.isModern = Number.parseFloat(documents.main.root.openapi) >= 3.1;
  }

  of(schema: unknown, name = ''): Shape {
    const written = isNode(schema) ? schema : schema === false ? NEVER : ANY;
    const shape = this.known.get(written) ?? this.read(written, name);
    this.known.set(written, shape);
    return shape;
  }

  /** What a shape's `$ref` points at. Throws if that is broken. */
  referredBy(shape: Shape): Shape {
    let target = this.referred.get(shape);
    if (target) return target;
    const { written } = shape;
    this.documents.resolve(written);
    target = this.of(this.documents.target(written), nameIn(written.$ref));
    this.referred.set(shape, target);
    return target;
  }

  private read(written: Node, name: string): Shape {
    const isReference = typeof written.$ref === 'string';
    const rules = isReference && !this.isModern ? ANY : written;
    const one = (each: unknown): Shape | undefined => (each === undefined ? undefined : this.of(each, name));
    const list = (all: unknown): Shape[] => (Array.isArray(all) ? all.map((each) => this.of(each, name)) : []);
    const map = (all: unknown): [string, Shape][] =>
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
      patterns: map(rules.patternProperties).map(([pattern, shape]) => [lenientRegExp(pattern), shape]),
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

function nameIn(reference: string): string {
  return reference.slice(reference.lastIndexOf('/') + 1);
}

/** The alternative that a value says it is, where the schema has a discriminator. */
export function namedChoice({ rules }: Shape, choices: Shape[], value: unknown): Shape | undefined {
  const { propertyName, mapping } = rules.discriminator ?? {};
  const said = isNode(value) && typeof propertyName === 'string' ? value[propertyName] : undefined;
  if (typeof said !== 'string') return undefined;
  const wanted = typeof mapping?.[said] === 'string' ? mapping[said] : said;
  const [named, rival] = choices.filter(
    ({ isReference, written }) => isReference && nameIn(written.$ref) === nameIn(wanted),
  );
  return rival ? undefined : named;
}
