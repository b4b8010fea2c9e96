// Validates a body by walking its schema. Compiling whole schemas is slower, as most validate only one body.
import { isRecord } from '../../../settings/parse-value.ts';
import type { Validators } from './ajv-validators.ts';
import { NEVER, namedChoice, type ParsedSchema, type ParsedSchemas, propertyOf } from './parsed-schemas.ts';
import type { Documents } from './ref-loader.ts';
import { broken, joined, NONE, under, type Violations } from './violations.ts';

/** Cache results that took this many steps, or nested alternatives would take exponential time. */
const MIN_STEPS_TO_CACHE = 100;

export interface Spec {
  documents: Documents;
  parsedSchemas: ParsedSchemas;
  validators: Validators;
  /** Swagger 2.0 cannot express null, so an optional field may be null unless the spec uses `x-nullable`. */
  cannotSayNull: boolean;
}

/** A schema, and the enclosing schemas that apply to the same value. */
interface SchemaChain {
  parsed: ParsedSchema;
  outer?: SchemaChain;
}

function anyOn(chain: SchemaChain | undefined, test: (parsed: ParsedSchema) => unknown): boolean {
  return !!chain && (!!test(chain.parsed) || anyOn(chain.outer, test));
}

function withSortedKeys(_key: string, value: unknown): unknown {
  return isRecord(value) ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1))) : value;
}

export class BodyValidator {
  private readonly cache = new Map<unknown, Map<ParsedSchema, Violations>>();
  private steps = 0;

  constructor(private readonly spec: Spec) {}

  violations(parsed: ParsedSchema, value: unknown): Violations {
    if (typeof value !== 'object') return this.check(parsed, value);
    const known = this.cache.get(value);
    const before = this.steps;
    const found = known?.get(parsed) ?? this.check(parsed, value);
    if (this.steps - before > MIN_STEPS_TO_CACHE) this.cache.set(value, (known ?? new Map()).set(parsed, found));
    return found;
  }

  /** `seen` gathers the fields that some schema describes, for `unevaluatedProperties`. */
  private check(parsed: ParsedSchema, value: unknown, outer?: SchemaChain, seen?: Set<string>): Violations {
    this.steps++;
    if (value === null && parsed.isNullable) return NONE;
    // A parent that lists its children, each of which extends it, leads back to itself.
    if (outer && anyOn(outer, (each) => each === parsed)) return NONE;
    const { name, unevaluated } = parsed;
    const chain = { parsed, outer };
    const own = unevaluated ? new Set<string>() : seen;
    let found = this.combined(chain, value, own);

    parsed.validate ??= this.spec.validators(parsed.rules);
    if (!parsed.validate(value)) {
      for (const { message = '', keyword } of parsed.validate.errors ?? [])
        found = joined(
          found,
          broken(message, name, { isType: keyword === 'type', isBlank: value === null || value === '' }),
        );
    }
    if (typeof value !== 'object' || value === null) return found;
    if (Array.isArray(value)) return joined(found, this.items(parsed, value));
    const record = value as Record<string, unknown>;
    found = joined(found, this.fields(chain, record, own));
    if (!unevaluated) return found;
    for (const key of Object.keys(record)) {
      if (!own?.has(key)) found = joined(found, this.extra(parsed, unevaluated, key, record[key]));
      seen?.add(key);
    }
    return found;
  }

  /** The other schemas that hold for the same value. */
  private combined(chain: SchemaChain, value: unknown, seen?: Set<string>): Violations {
    const { parsed } = chain;
    const { not, condition } = parsed;
    let found = parsed.isReference ? this.check(this.spec.parsedSchemas.referredBy(parsed), value, chain, seen) : NONE;
    for (const part of parsed.allOf) found = joined(found, this.check(part, value, chain, seen));
    for (const choices of parsed.choices) found = joined(found, this.choose(chain, choices, value, seen));
    for (const [key, part] of parsed.dependents)
      if (isRecord(value) && Object.hasOwn(value, key)) found = joined(found, this.check(part, value, chain, seen));
    if (not && !this.check(not, value, chain).length) found = joined(found, broken('must NOT be valid', parsed.name));
    const next =
      condition && (this.attempt(condition.test, value, chain, seen).length ? condition.unmet : condition.met);
    return next ? joined(found, this.check(next, value, chain, seen)) : found;
  }

  /** A schema that the value may fail. If it does, that schema describes none of its fields. */
  private attempt(parsed: ParsedSchema, value: unknown, chain: SchemaChain, seen?: Set<string>): Violations {
    const own = seen && new Set<string>();
    const found = this.check(parsed, value, chain, own);
    if (own && !found.length) for (const key of own) seen.add(key);
    return found;
  }

  /** Authors write oneOf for alternatives that overlap, so a body that matches two is no fault of the server's. */
  private choose(chain: SchemaChain, choices: ParsedSchema[], value: unknown, seen?: Set<string>): Violations {
    const named = namedChoice(chain.parsed, choices, value);
    if (named) return this.check(named, value, chain, seen);
    const failed: Violations[] = [];
    for (const choice of choices) {
      const found = this.attempt(choice, value, chain, seen);
      if (found.length) failed.push(found);
      else if (!seen) return NONE;
    }
    if (failed.length < choices.length) return NONE;
    // An alternative of another type was not the one meant.
    const near = failed.filter((found) => !found.some(({ isType }) => isType));
    const notNull = failed.filter((found) => found[0]?.rule !== 'must be null');
    return (near.length ? near : notNull.length ? notNull : failed).reduce(joined);
  }

  private fields(chain: SchemaChain, record: Record<string, unknown>, seen?: Set<string>): Violations {
    const { documents, cannotSayNull } = this.spec;
    const { name, rules, required, properties, patterns, additional, propertyNames } = chain.parsed;
    let found = NONE;
    for (const key of required) {
      if (Object.hasOwn(record, key) || anyOn(chain, ({ written }) => propertyOf(documents, written, key)?.writeOnly))
        continue;
      found = joined(found, broken(`must have required property '${key}'`, name, { field: '' }));
    }
    for (const [key, parsed] of properties) {
      if (!Object.hasOwn(record, key)) continue;
      seen?.add(key);
      const value = record[key];
      if (value === null && cannotSayNull && !anyOn(chain, (each) => each.required.includes(key))) continue;
      found = joined(found, under(key, this.violations(parsed, value)));
    }
    if (!patterns.length && !additional && !propertyNames) return found;
    for (const [key, value] of Object.entries(record)) {
      if (propertyNames && this.check(propertyNames, key).length)
        found = joined(found, broken('property name must be valid', name));
      const parsedSchemas = patterns.filter(([pattern]) => pattern.test(key)).map(([, parsed]) => parsed);
      if (additional && !parsedSchemas.length && !Object.hasOwn(rules.properties ?? {}, key))
        parsedSchemas.push(additional);
      for (const parsed of parsedSchemas) found = joined(found, this.extra(chain.parsed, parsed, key, value));
      if (parsedSchemas.length) seen?.add(key);
    }
    return found;
  }

  /** A field that the schema does not name. The keys of a map are data, and stay out of the path. */
  private extra({ name }: ParsedSchema, parsed: ParsedSchema, key: string, value: unknown): Violations {
    if (parsed.written === NEVER) return broken(`must not have '${key}'`, name, { field: '' });
    return under('*', this.violations(parsed, value));
  }

  private items({ name, tuple, items, contains, isUnique }: ParsedSchema, list: unknown[]): Violations {
    let found = NONE;
    for (let index = 0; index < list.length; index++) {
      const parsed = index < tuple.length ? tuple[index] : items;
      if (parsed) found = joined(found, under(index, this.violations(parsed, list[index])));
    }
    if (contains && list.every((item) => this.violations(contains, item).length))
      found = joined(found, broken('must contain at least 1 valid item(s)', name));
    // ajv would compare each record with every other.
    if (isUnique && new Set(list.map((item) => JSON.stringify(item, withSortedKeys))).size < list.length)
      found = joined(found, broken('must NOT have duplicate items', name));
    return found;
  }
}
