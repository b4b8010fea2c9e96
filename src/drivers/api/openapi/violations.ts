import { type Fault, MAX_FAULTS } from '../../../model/operation-records.ts';

/** A rule that a value, or some part of it, breaks. */
export interface Violation {
  /** From the value to the first place where it is broken. */
  path: string;
  /** The same path with `*` for each index. */
  pattern: string;
  rule: string;
  /** The named schema that has the rule. */
  schema: string;
  /** The field whose value breaks it. It is empty where an object has too few fields or too many. */
  field?: string;
  isType?: boolean;
  /** The value is null or an empty text. */
  isBlank?: boolean;
}

export type Violations = readonly Violation[];

export const NONE: Violations = [];

export function broken(
  rule: string,
  schema: string,
  more?: Pick<Violation, 'field' | 'isType' | 'isBlank'>,
): Violations {
  return [{ path: '', pattern: '', rule, schema, ...more }];
}

/** The violations of a field or an item, as those of what holds it. */
export function under(key: string | number, violations: Violations): Violations {
  if (!violations.length) return NONE;
  const step = String(key).replaceAll('~', '~0').replaceAll('/', '~1');
  const general = /^\d+$/.test(step) ? '*' : step;
  return violations.map(({ path, pattern, rule, schema, isBlank, field = general }) => ({
    isBlank,
    path: `/${step}${path}`,
    pattern: `/${general}${pattern}`,
    rule,
    schema,
    field,
  }));
}

/** Each broken rule once, and only the first few in a fixed order, so that a long list of bad records takes no room. */
export function joined(held: Violations, more: Violations): Violations {
  if (!more.length) return held;
  const fresh = more.filter((one) => !held.some(({ pattern, rule }) => pattern === one.pattern && rule === one.rule));
  if (!fresh.length) return held;
  return [...held, ...fresh]
    .sort((a, b) => (`${a.pattern} ${a.rule}` < `${b.pattern} ${b.rule}` ? -1 : 1))
    .slice(0, MAX_FAULTS);
}

/** Paths and rules, never values. */
export function describeViolations(violations: Violations): string {
  return violations.map(({ path, rule }) => `${path || '/'} ${rule}`).join('; ');
}

/** A fault in a named schema is one cause, however many operations return it. */
export function sharedCauseOf(violations: Violations): string | undefined {
  if (violations.some(({ schema }) => !schema)) return undefined;
  return [...new Set(violations.map(({ schema, field = '', rule }) => `${schema} ${field} ${rule}`))].sort().join('; ');
}

export function faultsOf(violations: Violations): Fault[] {
  return violations.map(({ pattern, rule, field, isBlank }) => ({
    isBlank: isBlank || undefined,
    call: '',
    rule: `${pattern || '/'} ${rule}`,
    path: field ? pattern.slice(0, pattern.lastIndexOf('/')) : pattern,
  }));
}
