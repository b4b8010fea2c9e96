// Takes a body through its schema. Compiling whole schemas would cost more than it saves, as most meet one body.
import { isRecord } from '../../../settings/parse-value.ts';
import { NEVER, namedChoice, type Shape, type Shapes } from './merged-schemas.ts';
import { propertyOf } from './properties.ts';
import type { Documents } from './ref-loader.ts';
import type { Validators } from './validator.ts';
import { broken, joined, NONE, under, type Violations } from './violations.ts';

/** A part that took this many steps is remembered, or nested alternatives would each walk it again. */
const WORTH_REMEMBERING = 100;

export interface Spec {
  documents: Documents;
  shapes: Shapes;
  validators: Validators;
  /** Swagger 2.0 has no word for null, so an optional field that is null breaks no promise, unless the spec uses `x-nullable`. */
  cannotSayNull: boolean;
}

/** A shape, and those through which the same value came to it. */
interface Way {
  shape: Shape;
  outer?: Way;
}

function anyOn(way: Way | undefined, test: (shape: Shape) => unknown): boolean {
  return !!way && (!!test(way.shape) || anyOn(way.outer, test));
}

function withSortedKeys(_key: string, value: unknown): unknown {
  return isRecord(value) ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1))) : value;
}

export class Walk {
  private readonly remembered = new Map<unknown, Map<Shape, Violations>>();
  private steps = 0;

  constructor(private readonly spec: Spec) {}

  violations(shape: Shape, value: unknown): Violations {
    if (typeof value !== 'object') return this.check(shape, value);
    const known = this.remembered.get(value);
    const before = this.steps;
    const found = known?.get(shape) ?? this.check(shape, value);
    if (this.steps - before > WORTH_REMEMBERING) this.remembered.set(value, (known ?? new Map()).set(shape, found));
    return found;
  }

  /** `seen` gathers the fields that some schema describes, for `unevaluatedProperties`. */
  private check(shape: Shape, value: unknown, outer?: Way, seen?: Set<string>): Violations {
    this.steps++;
    if (value === null && shape.isNullable) return NONE;
    // A parent that lists its children, each of which extends it, leads back to itself.
    if (outer && anyOn(outer, (each) => each === shape)) return NONE;
    const { name, unevaluated } = shape;
    const way = { shape, outer };
    const own = unevaluated ? new Set<string>() : seen;
    let found = this.combined(way, value, own);

    shape.validate ??= this.spec.validators(shape.rules);
    if (!shape.validate(value)) {
      for (const { message = '', keyword } of shape.validate.errors ?? [])
        found = joined(found, broken(message, name, { isType: keyword === 'type' }));
    }
    if (typeof value !== 'object' || value === null) return found;
    if (Array.isArray(value)) return joined(found, this.items(shape, value));
    const record = value as Record<string, unknown>;
    found = joined(found, this.fields(way, record, own));
    if (!unevaluated) return found;
    for (const key of Object.keys(record)) {
      if (!own?.has(key)) found = joined(found, this.extra(shape, unevaluated, key, record[key]));
      seen?.add(key);
    }
    return found;
  }

  /** The other schemas that hold for the same value. */
  private combined(way: Way, value: unknown, seen?: Set<string>): Violations {
    const { shape } = way;
    const { not, condition } = shape;
    let found = shape.isReference ? this.check(this.spec.shapes.referredBy(shape), value, way, seen) : NONE;
    for (const part of shape.allOf) found = joined(found, this.check(part, value, way, seen));
    for (const choices of shape.choices) found = joined(found, this.choose(way, choices, value, seen));
    for (const [key, part] of shape.dependents)
      if (isRecord(value) && Object.hasOwn(value, key)) found = joined(found, this.check(part, value, way, seen));
    if (not && !this.check(not, value, way).length) found = joined(found, broken('must NOT be valid', shape.name));
    const next = condition && (this.attempt(condition.test, value, way, seen).length ? condition.unmet : condition.met);
    return next ? joined(found, this.check(next, value, way, seen)) : found;
  }

  /** A schema that the value may fail. If it does, that schema describes none of its fields. */
  private attempt(shape: Shape, value: unknown, way: Way, seen?: Set<string>): Violations {
    const own = seen && new Set<string>();
    const found = this.check(shape, value, way, own);
    if (own && !found.length) for (const key of own) seen.add(key);
    return found;
  }

  /** Authors write oneOf for alternatives that overlap, so a body that matches two is no fault of the server's. */
  private choose(way: Way, choices: Shape[], value: unknown, seen?: Set<string>): Violations {
    const named = namedChoice(way.shape, choices, value);
    if (named) return this.check(named, value, way, seen);
    const failed: Violations[] = [];
    for (const choice of choices) {
      const found = this.attempt(choice, value, way, seen);
      if (found.length) failed.push(found);
      else if (!seen) return NONE;
    }
    if (failed.length < choices.length) return NONE;
    // An alternative of another type was not the one meant.
    const near = failed.filter((found) => !found.some(({ isType }) => isType));
    const notNull = failed.filter((found) => found[0]?.rule !== 'must be null');
    return (near.length ? near : notNull.length ? notNull : failed).reduce(joined);
  }

  private fields(way: Way, record: Record<string, unknown>, seen?: Set<string>): Violations {
    const { documents, cannotSayNull } = this.spec;
    const { name, rules, required, properties, patterns, additional, propertyNames } = way.shape;
    let found = NONE;
    for (const key of required) {
      if (Object.hasOwn(record, key) || anyOn(way, ({ written }) => propertyOf(documents, written, key)?.writeOnly))
        continue;
      found = joined(found, broken(`must have required property '${key}'`, name, { field: '' }));
    }
    for (const [key, shape] of properties) {
      if (!Object.hasOwn(record, key)) continue;
      seen?.add(key);
      const value = record[key];
      if (value === null && cannotSayNull && !anyOn(way, (each) => each.required.includes(key))) continue;
      found = joined(found, under(key, this.violations(shape, value)));
    }
    if (!patterns.length && !additional && !propertyNames) return found;
    for (const [key, value] of Object.entries(record)) {
      if (propertyNames && this.check(propertyNames, key).length)
        found = joined(found, broken('property name must be valid', name));
      const shapes = patterns.filter(([pattern]) => pattern.test(key)).map(([, shape]) => shape);
      if (additional && !shapes.length && !Object.hasOwn(rules.properties ?? {}, key)) shapes.push(additional);
      for (const shape of shapes) found = joined(found, this.extra(way.shape, shape, key, value));
      if (shapes.length) seen?.add(key);
    }
    return found;
  }

  /** A field that the schema does not name. The keys of a map are data, and stay out of the path. */
  private extra({ name }: Shape, shape: Shape, key: string, value: unknown): Violations {
    if (shape.written === NEVER) return broken(`must not have '${key}'`, name, { field: '' });
    return under('*', this.violations(shape, value));
  }

  private items({ name, tuple, items, contains, isUnique }: Shape, list: unknown[]): Violations {
    let found = NONE;
    for (let index = 0; index < list.length; index++) {
      const shape = index < tuple.length ? tuple[index] : items;
      if (shape) found = joined(found, under(index, this.violations(shape, list[index])));
    }
    if (contains && list.every((item) => this.violations(contains, item).length))
      found = joined(found, broken('must contain at least 1 valid item(s)', name));
    // ajv would compare each record with every other.
    if (isUnique && new Set(list.map((item) => JSON.stringify(item, withSortedKeys))).size < list.length)
      found = joined(found, broken('must NOT have duplicate items', name));
    return found;
  }
}
