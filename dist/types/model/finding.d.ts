import type { Expectation } from './expectation.ts';
import type { ControlRef, Route } from './step.ts';
export type Severity = 'fail' | 'warn' | 'info';
export declare const SEVERITIES: readonly Severity[];
/** Something that a driver saw go wrong. */
export interface Signal {
    kind: string;
    severity: Severity;
    message: string;
    /** What the signature is made from, where the message holds more than the cause. */
    identity?: string;
    /** What `formerSignatureOf` takes in place of `identity`. */
    formerIdentity?: string;
    stack?: string;
    /** For a failed `fetch` or XHR: the stack of the call. It gives `source`, but the fault is not that code's. */
    callStack?: string;
    /** A shell command that repeats it without Comber. It becomes the finding's `replay`. */
    command?: string;
    /** Only a request or check that version 0.1 lacked shows it, so a baseline of that version cannot call it new. */
    needsRecords?: true;
    /** What followed from the same cause. */
    related?: string[];
}
export interface Place {
    /** The ledger entry of the page or control. */
    unit: string;
    address: string;
    control?: ControlRef;
    /** Each `URL:line:column` that threw it here. */
    throwSites?: string[];
    /** The finding's message here, where it differs, as by the id in a request. */
    message?: string;
}
/** What stays the same around the part of a message that differs between two readings of one deploy. */
export interface MessagePattern {
    start: string;
    end: string;
}
export declare const STATUSES: readonly ['new', 'known', 'newly-reached', 'fixed', 'gone', 'not-rechecked'];
export type Status = (typeof STATUSES)[number];
/** What replaying a fail on a clean page showed. Only `not-reproduced` lowers it to a warn. */
export type Confirmation = 'confirmed' | 'not-reproduced' | 'not-replayed';
export interface SourceLocation {
    /** Relative to the repository's root. */
    path: string;
    line: number;
    column?: number;
}
/** What Claude says of a finding. It has read the app's text, so this is no more to be trusted than that. */
export interface Note {
    text: string;
    likelyNoise: boolean;
}
/** One cause, with every place where it occurred. */
export interface Finding extends Omit<Signal, 'identity' | 'formerIdentity' | 'command'> {
    signature: string;
    /** Other signatures by which an ignore rule may name it: the baseline's, or an earlier version's. */
    aliases?: string[];
    messagePattern?: MessagePattern;
    /** The name of its target, in a merge of several. */
    target?: string;
    status: Status;
    /** The shortest known way to it. */
    steps: Route;
    /** The first is the one that `message` and `steps` are of. */
    places: Place[];
    /** Present when it was raised as a fail. */
    confirmation?: Confirmation;
    source: SourceLocation | null;
    /** For a regression: what the baseline did or showed, and what this deploy does. One short line each. */
    before?: string[];
    after?: string[];
    /** For a regression that shows only beside the baseline: what its last step should do. */
    expected?: Expectation;
    /** The changed lines that its page or control ran. */
    changedLines?: SourceLocation[];
    /** The config's rule that keeps it out of the gate and the counts. */
    ignored?: {
        reason: string;
        expires?: string;
    };
    /** Claude's, with `--llm`. */
    note?: Note;
    /** A shell command that repeats it. Empty for what only an API's spec shows. */
    replay: string;
}
/** Puts one of a finding's places first, and makes that place's message the finding's. */
export declare function ledBy<Item extends Pick<Finding, 'message' | 'places'>>(lead: Place, finding: Item): Item;
