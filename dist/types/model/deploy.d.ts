import type { Contract, ContractPart } from './contract.ts';
import type { Driver, Learning, UrlScope } from './driver.ts';
import type { Failure } from './errors.ts';
import type { Fetcher } from './fetcher.ts';
import type { Finding, SourceLocation } from './finding.ts';
import type { LedgerEntry } from './ledger.ts';
import type { LeftRecord } from './operation-records.ts';
import type { Conditions } from './records.ts';
import type { Target } from './result.ts';
/** Whether the guard would stop what a control sends. `unguarded`: there is no guard, and nobody has allowed writes. */
export type WriteRisk = 'writes-blocked' | 'writes-possible' | 'unguarded';
/** What the comparison of an API needs besides its records. */
export interface ApiAccess extends Pick<Conditions, 'isSignedIn' | 'role'> {
    contract(): Contract | undefined;
    /** The lines of the spec, where it is in the repository. */
    locate(parts: readonly ContractPart[]): Promise<(SourceLocation | undefined)[]>;
}
/** A running target of any kind, ready to be tested. */
export interface Deploy {
    target: Target;
    /** The URLs that are known before any is opened. */
    starts: string[];
    /** How many drivers it suits to run at once. */
    concurrency: {
        least: number;
        most: number;
    };
    urlScope: UrlScope;
    writeRisk: WriteRisk;
    newDriver(): Driver;
    /** Does now what would otherwise delay the first task. */
    prepare?(): Promise<unknown>;
    /** Source lines by signature, where the target knows them itself. Otherwise stacks are mapped through `fetchText`. */
    locate?(findings: readonly Finding[]): Promise<Map<string, SourceLocation>>;
    fetchText?: Fetcher;
    /** Why the run as a whole cannot be trusted, though no single request showed it. */
    validateRun?(learning: Learning): Failure | undefined;
    /** What keeps the run as a whole from being exhaustive. */
    gaps?(): LedgerEntry[];
    /** What the result's `extra` gets once the run is over. */
    extra?(): Record<string, unknown>;
    /** Saves its evidence in the run's folder. `save` redacts the data, writes it as JSON and gives the path. */
    keep?(save: (name: string, data: unknown) => string): void;
    /** Present for an API. */
    api?: ApiAccess;
    /** Deletes the records that the run has created, and gives those that are left. */
    cleanUp?(): Promise<LeftRecord[]>;
    /** The local files that it was read from, which a remote worker needs too. */
    files?: string[];
    close(): Promise<void>;
}
