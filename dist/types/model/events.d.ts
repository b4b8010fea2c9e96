import type { Severity } from './finding.ts';
import type { Target } from './result.ts';
export interface Progress {
    pages: number;
    states: number;
    actions: number;
    /** Tasks that wait or run. */
    pending: number;
    findings: Record<Severity, number>;
}
/** What a run tells its listener. Text is redacted, but is still the crawled app's text. */
export type RunEvent = {
    type: 'start';
    target: Target;
    concurrency: number;
}
/** Sent often: a listener sets its own pace. */
 | {
    type: 'progress';
    progress: Progress;
}
/** A signature's first occurrence, before confirmation. */
 | {
    type: 'finding';
    severity: Severity;
    kind: string;
    message: string;
}
/** A fail that a replay has shown again, and that the baseline lacks. The verdict may still find it known, or ignore it. */
 | {
    type: 'confirmed';
    kind: string;
    signature: string;
    message: string;
} | {
    type: 'warning';
    message: string;
};
export type RunListener = (event: RunEvent) => void;
