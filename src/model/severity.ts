import type { Finding, Signal } from './finding.ts';

export const SEVERITY_CHOICES = ['fail', 'warn', 'off'] as const;

/** The config's severity for some kinds of finding. */
export type SeverityConfig = Record<string, (typeof SEVERITY_CHOICES)[number] | undefined>;

/** Then the check that finds `prefix-*` need not run. */
export function areAllOff(prefix: string, config: SeverityConfig = {}): boolean {
  const isOn = ([kind, choice]: [string, unknown]): boolean => kind.startsWith(`${prefix}-`) && choice !== 'off';
  return config[`${prefix}-*`] === 'off' && !Object.entries(config).some(isOn);
}

/** Gives signals or findings their configured severity, and drops those that are off. A kind outranks its `prefix-*`. */
export function withSeverities<Item extends Signal & Pick<Finding, 'confirmation'>>(
  items: readonly Item[],
  config: SeverityConfig = {},
): Item[] {
  return items.flatMap((item) => {
    const severity = config[item.kind] ?? config[item.kind.replace(/-.*/, '-*')];
    if (severity === 'off') return [];
    // A fail that did not reproduce stays a warning.
    return severity && item.confirmation !== 'not-reproduced' ? { ...item, severity } : item;
  });
}
