import type { Expectation } from './expectation.ts';
import type { Place, SourceLocation } from './finding.ts';
import type { Route } from './step.ts';
/** One way in which a step differs from the baseline's. */
export interface StepDifference {
    /** A kind of change, or of finding. */
    kind: string;
    /** The same wherever and whenever the same difference shows. */
    cause: string;
    /** What differs, to follow the control's name and page in a message. */
    summary: string;
    /** It is about what the step's control does, and not about what the page holds. */
    isOfControl?: boolean;
    /** A change in which the control no longer does its work, for what may be a good reason. */
    hasStopped?: boolean;
    /** Only numbers differ. */
    isNumeric?: boolean;
    before: string[];
    after: string[];
    /** Present on a regression that no check finds without the baseline. */
    expected?: Expectation;
    /** The signature of the warning that is a regression, as the baseline got through this step without it. */
    raises?: string;
}
export interface Difference extends StepDifference {
    /** The route template, or the name of an operation. */
    page: string;
    place: Place;
    steps: Route;
    /** For an API: the line of its spec, and the request that shows it. One that only the spec shows has no request. */
    source?: SourceLocation;
    command?: string;
}
/** The comparison of one run or shard with the baseline's records. */
export interface Behaviour {
    /** Confirmed, and not yet folded. */
    differences: Difference[];
    /** The baseline's ids of the pages and controls that it recorded, and of those that were compared. */
    recorded: string[];
    compared: string[];
    unconfirmed: number;
    note?: string;
}
export declare function isRegression({ expected, raises }: StepDifference): boolean;
