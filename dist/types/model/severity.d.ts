import type { Finding, Signal } from './finding.ts';
export declare const SEVERITY_CHOICES: readonly ['fail', 'warn', 'off'];
/** The config's severity for some kinds of finding. */
export type SeverityConfig = Record<string, (typeof SEVERITY_CHOICES)[number] | undefined>;
/** Then the check that finds `prefix-*` need not run. */
export declare function areAllOff(prefix: string, config?: SeverityConfig): boolean;
/** Gives signals or findings their configured severity, and drops those that are off. A kind outranks its `prefix-*`. */
export declare function withSeverities<Item extends Signal & Pick<Finding, 'confirmation'>>(items: readonly Item[], config?: SeverityConfig): Item[];
