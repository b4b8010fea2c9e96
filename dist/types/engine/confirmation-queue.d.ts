import type { Occurrence } from '../model/outcome.ts';
import type { ConfirmTask } from '../model/task.ts';
import type { CrawlState } from './crawl-state.ts';
/** What is known of the load that the workers put on the target. */
export interface TargetLoad {
    /** The workers are on several machines, so none of them can stop the load to check a failure. */
    isDistributed: boolean;
    /** Our load has made the target fail. */
    wasOverloaded(): boolean;
    /** How many tasks the target has room for now. */
    maxTasks(): number;
}
/** The fails that wait to be replayed: one place at a time for each signature, until one reproduces. */
export declare class ConfirmationQueue {
    private readonly crawlState;
    private readonly load?;
    private readonly admitted;
    private waiting;
    private readonly running;
    private readonly serverFailures;
    constructor(crawlState: CrawlState, load?: TargetLoad | undefined);
    /** The server failures that did not come back once the load on an overloaded target had ended. */
    get causedByLoad(): string[];
    note({ signature, signal }: Occurrence): void;
    get runningSize(): number;
    add(task: ConfirmTask): void;
    /** Under the load that caused it, an overload would reproduce. So such a replay waits until nothing `isExploring`. */
    take(isExploring?: boolean): ConfirmTask | undefined;
    /** Gives the fail if this replay confirmed it. */
    finish(task: ConfirmTask): Occurrence | undefined;
}
