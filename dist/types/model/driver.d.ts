import type { ScriptRanges } from './changed-code.ts';
import type { Snapshot } from './control.ts';
import type { Failure } from './errors.ts';
import type { Signal } from './finding.ts';
import type { Refusal } from './ledger.ts';
import type { FormReading } from './picker.ts';
import type { Effects } from './records.ts';
import type { Action, StepDetails } from './step.ts';
export interface BlockedRequest {
    /** Such as `POST /api/like`. */
    summary: string;
    /** The command-line option that would let it through. */
    flag?: string;
}
/** The result of opening a URL or taking a step, once all that it caused has settled. */
export interface Observation {
    /**
     * `missing`, `covered` and `missed` (the control moved or changed at the last moment): the step was not taken.
     * `lost`: the app froze or crashed, and must be opened again.
     * `throttled`: the server asked for a slower pace, so nothing seen can be trusted.
     */
    status: 'done' | 'missing' | 'covered' | 'missed' | 'lost' | 'throttled';
    snapshot: Snapshot;
    signals: Signal[];
    blocked: BlockedRequest[];
    /** URLs that the step asked for but that were not opened, as with a popup. */
    leads: string[];
    /** The keys of the controls on whatever covers the step's control, where the driver can tell. */
    coveredBy?: string[];
    stepDetails?: StepDetails;
    effects?: Effects;
    /** The page that a step with `stay` set out for. */
    destination?: string;
    /** The step took the app to another page. */
    moved?: boolean;
    /** Why an opened URL cannot be explored, or why a `covered` control will stay so. */
    refusal?: Refusal;
    /** The step was taken, but a wait or a dialog was given up, so not all that it does was seen. */
    gap?: Refusal;
    /** The parts of an opened operation that were left untested. */
    untested?: {
        name: string;
        refusal: Refusal;
    }[];
    /** Something is still to come that `linger` would show. */
    hasLateEffects?: boolean;
    /** How many actions the opening itself counts for, as when it is a request to an API. */
    actions?: number;
    /** The server had no page at an opened URL, or no answer for an operation. */
    absent?: boolean;
    /** Why the run cannot be trusted, if this is the start URL. */
    startPageError?: Failure;
}
/** Facts that a driver gathers and that every worker should know, as named sets. */
export type Learning = Record<string, string[]>;
export interface OpenOptions {
    /** Wait for the app's timers rather than run them early. */
    realClock?: boolean;
    /** Say what code each step ran. That is slow, so a crawl takes its coverage only now and then. */
    tracesSteps?: boolean;
}
/** One instance of a target, used by one task at a time. */
export interface Driver {
    /** Opening is slow, so `back` is tried first, level by level. It is `missing` where there is no way further back. */
    readonly goesBack?: boolean;
    /** Opens a URL from a clean state. */
    open(address: string, options: OpenOptions): Promise<Observation>;
    perform(action: Action): Promise<Observation>;
    /** Runs the checks that a page needs only once. */
    runPageChecks?(): Promise<Observation>;
    /** Waits for the effects that come too late for `perform`, such as long timers. */
    linger?(): Promise<Observation | undefined>;
    /** A base64 PNG of what is in view. The control with this key is scrolled to, or outlined. */
    screenshot?(key?: string, how?: 'scroll' | 'outline'): Promise<string | undefined>;
    /** Reads the form of the control with this key. */
    readForm?(key: string): Promise<FormReading | undefined>;
    /** The code that has run since an observation last had `ran`, where the run takes coverage. */
    takeCoverage?(onlyIfDue?: boolean): Promise<ScriptRanges[] | undefined>;
    /** Takes in what other workers have learnt, and returns all that it knows. */
    shareLearning?(learning: Learning): Learning;
    /** Abandons whatever is under way. A later `open` starts afresh. */
    close(): Promise<void>;
}
/** How a URL is grouped with the target's other URLs. Nothing in it depends on the deploy. */
export interface UrlIdentity {
    /** The same for URLs that are one page. */
    id: string;
    /** The same for pages that differ only in options, as in a query. Their like controls are one unit. */
    scope: string;
    /** The same for pages that differ only in record ids. */
    template: string;
    /** The template without its options. */
    family: string;
    options: string[];
}
/** What the engine must know of a target's URLs. */
export interface UrlScope {
    locate(address: string): UrlIdentity;
    /** `labels` are the names of the link that leads there. */
    refuse(address: string, method?: string, labels?: readonly string[]): Refusal | undefined;
}
