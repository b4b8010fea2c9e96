import type { Learning } from './driver.ts';
import type { Outcome } from './outcome.ts';
import type { Budget, Task } from './task.ts';
export interface Assignment<Work extends Task = Task> {
    task: Work;
    budget: Budget;
    learning: Learning;
}
/** What a running task can ask of the coordinator. */
export interface Supervisor {
    report(outcome: Outcome): void;
    /** Aborted when the task must hand back its unfinished work. */
    signal: AbortSignal;
    /** True while another worker has nothing to do. */
    hasIdleWorker(): boolean;
    /** True when a task with so many actions behind it should hand back the rest before its next one. */
    isDue?(actions: number): boolean;
    /** When the time cap will abort `signal`, by `Date.now()`. The signal does not reach a remote worker. */
    endsAt?: number;
    /** The picker's `first` as it grows. A remote worker has only the copy in its task. */
    first?: ReadonlySet<string>;
    /** Returns the task as if it had never been assigned. */
    giveBack?(): void;
}
/** Runs one task at a time, wherever that is. */
export interface Worker {
    run(assignment: Assignment, supervisor: Supervisor): Promise<void>;
    close(): Promise<void>;
}
