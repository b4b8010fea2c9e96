import type { Reason } from './ledger.ts';
import type { Result } from './result.ts';
export interface RunSummary {
    /** `error` is exit 2: the run cannot be trusted. */
    tone: 'pass' | 'warn' | 'fail' | 'error';
    headline: string;
    /** New and not ignored, as are `warnings`. */
    fails: number;
    warnings: number;
    fixed: number;
    /** Known or newly reached. */
    known: number;
}
/** The pages or operations that a run found on one target. Those that are sampled or out of scope are left out. */
export interface PageList {
    /** The name of the target, in a merge of several. */
    target?: string;
    /** Decoded paths: under `opened`, or under the ledger's reason for not opening them. */
    paths: Partial<Record<Reason, string[]>>;
}
/** What sinks and connectors receive: the result without its ledger, records and source lines, frozen. It is redacted, but is still the crawled app's text. */
export interface RunRecord extends Omit<Result, 'exhaustivenessLedger' | 'records' | 'changedCode'> {
    summary: RunSummary;
    /** Absent in the records of version 0.1. */
    pages?: PageList[];
}
export interface ConnectorContext {
    /** The connector's entry in the config. */
    settings: Readonly<Record<string, unknown>>;
    /** Where its secrets come from. The target's credentials are not in it. */
    env: Readonly<Record<string, string | undefined>>;
    /** Aborted when its time is up. */
    signal: AbortSignal;
}
/** The default export of a connector's module. What `deliver` throws becomes a warning. */
export interface Connector {
    deliver(record: RunRecord, context: ConnectorContext): void | Promise<void>;
}
