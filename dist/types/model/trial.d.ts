import type { Description } from './match-findings.ts';
import type { Route } from './step.ts';
/** A request to replay some steps and report whether they show a finding. */
export interface Trial {
    signature: string;
    description?: Description;
    /** The folders of the two deploys, where they differ. */
    folders?: string[];
    /** It counts as shown only if these places in the code, or their like on another deploy, all throw it. */
    throwSites?: string[];
    steps: Route;
    /** The finding comes from the once-a-page checks. */
    needsPageChecks: boolean;
}
/**
 * `early`: it showed before the last step, so that step is not its cause.
 * `missing`: the page or a control is not there. `incomplete`: the replay proves nothing.
 */
export type TrialResult = 'reproduced' | 'early' | 'clean' | 'missing' | 'incomplete';
export declare function isShown(result: TrialResult | undefined): boolean;
/** Answers trials in their order, on clean pages under the real clock. */
export type Replayer = (trials: readonly Trial[]) => Promise<TrialResult[]>;
