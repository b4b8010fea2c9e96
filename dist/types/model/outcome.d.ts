import type { Learning } from './driver.ts';
import type { Failure } from './errors.ts';
import type { Finding, MessagePattern, Place, Signal } from './finding.ts';
import type { LedgerEntry } from './ledger.ts';
import type { Question } from './picker.ts';
import type { VisitRecord } from './records.ts';
import type { Screenshot } from './screenshots.ts';
import type { Action, Route } from './step.ts';
import type { ConfirmTask, ExploreTask } from './task.ts';
export interface Occurrence {
    signature: string;
    signal: Omit<Signal, 'identity' | 'formerIdentity'> & Pick<Finding, 'aliases' | 'messagePattern'>;
    place: Place;
    steps: Route;
}
export interface Recheck {
    task: string;
    signature: string;
    /** The steps that showed it again; absent when it did not show. */
    reproducedBy?: Route;
    /** The same code threw again, with other words. */
    messagePattern?: MessagePattern;
    /** It showed before the last step. */
    isEarly?: boolean;
    /** The page or a control was not there, so the replay was no clean run. */
    lacksControl?: boolean;
}
export interface Visit {
    id: string;
    route: Route;
    auditAfter?: number;
}
/** All or part of what a task gave. Merging outcomes is idempotent and independent of order. */
export interface Outcome {
    task: string;
    /** Controls used so far by this task. */
    actions: number;
    states: string[];
    ledger: LedgerEntry[];
    occurrences: Occurrence[];
    rechecks: Recheck[];
    tasks: (ExploreTask | ConfirmTask)[];
    /** Ids of the pages that loaded. */
    pages: string[];
    /** Ids of the shared regions that this task covers. */
    regions: string[];
    /** The keys of the controls that were left to other shards, and the way to them. */
    left: {
        route: Route;
        keys: string[];
    }[];
    visits: Visit[];
    records: VisitRecord[];
    missing: {
        address: string;
        step: Action;
    }[];
    suggestedFlags: string[];
    screenshots: (Omit<Screenshot, 'file'> & {
        png: string;
    })[];
    /** For the picker, from a task that has `advice`. */
    questions: Question[];
    learning: Learning;
    failure?: Failure;
}
export declare function emptyOutcome(task: string): Outcome;
