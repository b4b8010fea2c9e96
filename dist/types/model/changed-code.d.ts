import type { SourceLocation } from './finding.ts';
/** What one step ran of a script: the starts and ends of its ranges, each as the distance from the last. */
export type ScriptRanges = [url: string, distances: number[]];
/** A line that more units than this ran says nothing about any one of them. */
export declare const MAX_UNITS = 20;
export interface ChangedLine {
    line: number;
    text: string;
    /** The ledger ids of the pages and controls that ran it, up to `MAX_UNITS`. */
    units?: string[];
}
export interface ChangedFile {
    /** Relative to the repository's root. */
    path: string;
    /** Lines with no code are in neither. */
    run: number[];
    notRun: number[];
    /** All its added and changed lines. */
    lines: ChangedLine[];
}
export interface ChangedCode {
    files: ChangedFile[];
    /** Changed files that no loaded script holds, such as the server's, or holds in another version. */
    notMeasured: string[];
    /** Why nothing was measured, and what would help. */
    note?: string;
    /** Why `--only-changed` left nothing out. */
    whyAll?: string;
}
/** A line ran if any shard or target ran it. */
export declare function joinChangedCode(all: readonly (ChangedCode | undefined)[]): ChangedCode | undefined;
/** The changed lines that some units ran. Those that the fewest others ran come first, and of these the last, where a handler ended. */
export declare function linesRunBy({ files }: ChangedCode, units: readonly string[]): SourceLocation[];
