import type { Finding, Note } from './finding.ts';
import type { FORMAT_VERSION, Target } from './result.ts';
import type { Route } from './step.ts';
/** The content of `plan.json`: a crawl, as steps that need no discovery. */
export interface Plan {
    formatVersion: typeof FORMAT_VERSION;
    target: Target;
    /** Controls depend on the layout, so a replay uses the same size. */
    viewport: {
        width: number;
        height: number;
    };
    /** Each starts from a clean page. The once-a-page checks run after `auditAfter` of its steps. */
    visits: {
        steps: Route;
        auditAfter?: number;
    }[];
    findings: {
        signature: string;
        steps: Route;
        confirmed: boolean;
        note?: Note;
        /** What only the baseline could tell of it. */
        regression?: Pick<Finding, 'kind' | 'message' | 'places' | 'before' | 'after' | 'expected'>;
    }[];
}
