import type { RunIdentity } from '../audit/lifecycle.ts';
import type { WorkerPool } from '../fleet/worker-pool.ts';
import type { Advisers } from '../llm/open-claude.ts';
import type { RunListener } from '../model/events.ts';
import type { Note } from '../model/finding.ts';
import type { LedgerEntry } from '../model/ledger.ts';
import type { Recheck } from '../model/outcome.ts';
import type { Plan } from '../model/plan.ts';
import type { Result } from '../model/result.ts';
import type { ReplayTask } from '../model/task.ts';
import type { RunFolder } from '../report/run-folder.ts';
import type { Redactor } from '../safety/redact.ts';
import type { Settings } from '../settings/schema.ts';
import type { ChangeSet } from '../sources/diff.ts';
import type { BasePool } from './baseline-records.ts';
export interface RunOptions {
    /** Ends the run early, with whole files and exit code 2. */
    signal?: AbortSignal;
    listen?: RunListener;
    env?: NodeJS.ProcessEnv;
    /** Who asked for the run, for its audit. */
    identity?: Omit<RunIdentity, 'runId'>;
    /** The branch that the run is for. With neither this nor `pullRequest`, both come from the CI's variables. */
    branch?: string;
    /** The number of the pull or merge request that the run is for. */
    pullRequest?: number;
    /** Changes a finished result before it is written and delivered. CI applies the accepted fails here. */
    amend?(result: Result): Promise<Result>;
}
export interface Run {
    result: Result;
    /** The folder that holds its files. */
    out: string;
}
export interface Replay {
    path: string;
    tasks: ReplayTask[];
    rechecks: Recheck[];
    /** Those that are to be repeated, with their steps on this deploy. */
    findings: Plan['findings'];
    notes: Map<string, Note | undefined>;
}
/** One run of one target, with all that it has been given. */
export interface RunContext {
    settings: Settings;
    workerPool: WorkerPool;
    base?: BasePool;
    /** The baseline file, which may hold other targets too. */
    baselineFile?: Result;
    targetBaseline?: Result;
    redactor: Redactor;
    advisers?: Advisers;
    replaying?: Replay;
    /** The change under test, or why it could not be read. */
    change?: ChangeSet | string;
    startedAt: string;
    runId: string;
    folder: RunFolder;
    onEntries(entries: LedgerEntry[]): void;
    warn(message: string): void;
}
