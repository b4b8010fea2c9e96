import type { Learning } from '../model/driver.ts';
import type { Failure } from '../model/errors.ts';
import { type Confirmation, type Finding, type Signal } from '../model/finding.ts';
import { type LedgerEntry, type Refusal } from '../model/ledger.ts';
import type { Occurrence, Outcome, Visit } from '../model/outcome.ts';
import type { VisitRecord } from '../model/records.ts';
import { type Route } from '../model/step.ts';
export type BareFinding = Omit<Finding, 'status' | 'source' | 'replay'> & Pick<Signal, 'command'>;
/** The merge of all outcomes so far. It is idempotent and independent of order. */
export declare class CrawlState {
    readonly states: Set<string>;
    readonly pages: Set<string>;
    readonly regions: Set<string>;
    readonly learning: Learning;
    actions: number;
    private readonly actionsByTask;
    private readonly entries;
    private readonly occurrences;
    private readonly places;
    /** By signature and unit. */
    private readonly throwSites;
    private readonly rechecks;
    private readonly visitsById;
    private readonly recordsById;
    private readonly missingSteps;
    private readonly flags;
    private readonly failures;
    merge(outcome: Outcome): void;
    enter(entry: LedgerEntry): void;
    /** Takes back a finding that was not the app's fault. What lies behind each of its places is untested. */
    withdraw(signature: string, refusal: Refusal): void;
    actionsOf(task: string): number;
    occurrenceOf(signature: string): Occurrence | undefined;
    stepsTo(signature: string, unit: string): Route;
    confirmationOf(signature: string): Confirmation;
    get failure(): Failure | undefined;
    get ledger(): LedgerEntry[];
    get visits(): Visit[];
    get records(): VisitRecord[];
    get missing(): Outcome['missing'];
    get suggestedFlags(): string[];
    /** Worst first. */
    get findings(): BareFinding[];
    /** Its message, its stack, its steps and its first place are all of one occurrence: the confirmed one, else the best. */
    private findingOf;
}
