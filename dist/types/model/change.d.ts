import type { Finding, SourceLocation } from './finding.ts';
/** Most telling first, which is the order of `changes[]`. */
export declare const CHANGE_KINDS: readonly ['changed-effect', 'changed-request', 'changed-link', 'changed-response', 'changed-spec', 'control-removed', 'control-disabled', 'empty-list', 'changed-layout', 'changed-text', 'slower-page', 'slower-operation', 'heavier-page', 'control-renamed', 'control-added', 'spec-addition', 'changed-data'];
export type ChangeKind = (typeof CHANGE_KINDS)[number];
/** A confirmed difference from the baseline that may well be intended. It gates only if the config makes it a finding. */
export interface Change extends Pick<Finding, 'signature' | 'message' | 'steps' | 'places' | 'target' | 'ignored' | 'expected' | 'changedLines'> {
    kind: ChangeKind;
    /** The line of an API's spec, or the first of `changedLines`. */
    source?: SourceLocation;
    /** What the baseline did or showed, one short line each. */
    before: string[];
    after: string[];
}
