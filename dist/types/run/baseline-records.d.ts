import type { BareFinding, CrawlState } from '../engine/crawl-state.ts';
import type { WorkerPool } from '../fleet/worker-pool.ts';
import type { Deploy } from '../model/deploy.ts';
import type { LedgerEntry } from '../model/ledger.ts';
import type { Records, StoredRecords } from '../model/records.ts';
import type { Result } from '../model/result.ts';
import type { Redactor } from '../safety/redact.ts';
import type { Settings } from '../settings/schema.ts';
export interface BaselineRecords {
    /** Where its crawl began. */
    address: string;
    records: Records;
    ledger: readonly LedgerEntry[];
    /** Present for a live base: what its crawl found. */
    findings?: BareFinding[];
    /** Why only a part of it can be compared. */
    note?: string;
}
export interface BasePool {
    pool: WorkerPool;
    settings: Settings;
}
/** A crawl's records as they are stored. They are redacted again, as a cookie may have been learnt after it was shown. */
export declare function recordsOf({ records, learning }: CrawlState, settings: Settings, { api }: Deploy, redactor: Redactor, { visits: taken, sourceFiles }?: Pick<Records, 'visits' | 'sourceFiles'>): StoredRecords;
export declare function storedRecordsOf(stored: Result | undefined): BaselineRecords | undefined;
/** Gives the reason if the base cannot be crawled. `preview` is the URL of the deploy under test. */
export declare function crawlBase({ pool, settings }: BasePool, preview: string, redactor: Redactor, signal?: AbortSignal): Promise<BaselineRecords | string>;
