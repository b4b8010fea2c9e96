import type { Signal } from '../../../model/finding.ts';

export interface AxeViolation {
  /** The rule's. */
  id: string;
  help: string;
  /** Selectors of the first elements that break it. */
  targets: string[];
}

/** One broken rule is one finding, on however many elements and pages. */
export function checkAccessibility(violations: readonly AxeViolation[]): Signal[] {
  return violations.map(({ id, help, targets }) => ({
    kind: `a11y-${id}`,
    severity: 'warn',
    message: help,
    identity: id,
    related: targets,
  }));
}
