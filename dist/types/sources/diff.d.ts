import type { Settings } from '../settings/schema.ts';
/** The text of each line by its number, by the file's path. */
export type Diff = Map<string, Map<number, string>>;
export declare function mayRunInBrowser(path: string): boolean;
/** Undefined where there is no git, or its history does not reach that far. */
export declare function mergeBaseOf(ref: string, commit?: string): Promise<string | undefined>;
export declare function parseDiff(text: string): Diff;
/** A text says why git gave no diff. The deployed commit is compared if git has it, and else the working tree. */
export declare function readDiff({ diff, changedSince, commit, }: Pick<Settings, 'diff' | 'changedSince' | 'commit'>): Promise<Diff | string>;
