import type { Settings } from '../settings/schema.ts';
export declare const LONGEST_LINE = 200;
/** The text of each added or altered line by its number, by the file's path. */
export type Diff = Map<string, Map<number, string>>;
export interface ChangeSet {
    lines: Diff;
    /** All the files that it touches, with those that it deletes or renames, and binary ones. */
    paths: string[];
    /** Those with a change that no new line shows: code was only removed there, or the diff has no text. */
    shortened: string[];
}
export declare function hasCode(line: string): boolean;
export declare function mayRunInBrowser(path: string): boolean;
/** Undefined where there is no git, or its history does not reach that far. */
export declare function mergeBaseOf(ref: string, commit?: string): Promise<string | undefined>;
export declare function parseDiff(text: string): ChangeSet;
/** A text says why git gave no diff. The deployed commit is compared if git has it, and else the working tree. */
export declare function readDiff({ diff, changedSince, commit, }: Pick<Settings, 'diff' | 'changedSince' | 'commit'>): Promise<ChangeSet | string>;
