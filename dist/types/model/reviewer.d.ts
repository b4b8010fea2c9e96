import type { Finding, Note } from './finding.ts';
import type { Picture } from './screenshots.ts';
/** What `extra.llm` says. */
export interface LlmUse {
    model: string;
    calls: number;
    /** Calls that failed or were given up. The API gives no count of their tokens. */
    unanswered: number;
    inputTokens: number;
    outputTokens: number;
    /** Why some or all of the run went without Claude. */
    note?: string;
}
export type ReviewedFinding = Pick<Finding, 'signature' | 'kind' | 'severity' | 'message' | 'stack' | 'steps' | 'places'>;
export interface ReviewedPicture {
    picture: Picture;
    /** PNG files: for a change, the baseline's and then this run's. */
    images: Buffer[];
}
/** Takes what matters most first, and may leave out the rest. None of its methods throws. */
export interface Reviewer {
    /** By signature. */
    explain(findings: readonly ReviewedFinding[]): Promise<Map<string, Note>>;
    look(candidates: readonly ReviewedPicture[]): Promise<Map<Picture, string>>;
}
