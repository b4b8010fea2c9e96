import { type StepRecord, type VisitRecord } from './records.ts';
import { type Action } from './step.ts';
/** A step without an action is a wait for late effects. */
export type ScriptStep = Pick<StepRecord, 'action' | 'unit' | 'group' | 'follows' | 'handOvers' | 'destination'>;
export interface VisitScript extends Pick<VisitRecord, 'route' | 'branch' | 'follows'> {
    /** Those after the opening. */
    steps: ScriptStep[];
}
/** What the baseline did on one page, in one task and in those that it handed work to. */
export interface Script {
    /** That of the task's own visits. */
    branch: string;
    visits: VisitScript[];
    /** A cap or `--only-changed` cut it short, so the page's other controls are handed back and not used at once. */
    isPartial: boolean;
}
/**
 * The steps of a visit up to one index, each marked as following the recorded one. Those that could not be taken are
 * left out, unless `triesAll`.
 */
export declare function scriptOf({ id, route, branch, steps }: VisitRecord, last: number, triesAll?: boolean): VisitScript;
/** What a step and a control have in common after a heading above it has been renamed, which changes its key. */
export declare function nameOfStep(action: Action | undefined): string | undefined;
/** The steps that test a control. */
export declare function testsIn(visits: readonly VisitScript[]): ScriptStep[];
export interface ReadRequest {
    visit: VisitScript;
    /** The late effects of the last step are waited for too. */
    realClock?: boolean;
    /** As in `OpenOptions`. */
    tracesSteps?: boolean;
    /** Picture the end, with this control outlined. The empty key outlines nothing. */
    picture?: string;
}
/** `visit` is absent where there was no time, or the worker failed. */
export interface Reading {
    visit?: VisitRecord;
    /** In base64. */
    png?: string;
}
/** Repeats visits on clean pages, and answers in their order. */
export type Reader = (requests: readonly ReadRequest[]) => Promise<Reading[]>;
