import type { ScriptRanges } from './changed-code.ts';
import type { Contract } from './contract.ts';
import type { OperationRecord } from './operation-records.ts';
import type { Shard } from './shard.ts';
import type { Action, Route } from './step.ts';
/** A line of text or a control in view. */
export interface Item {
    /** Absent for text. */
    role?: string;
    text: string;
    /** For a part of a list's row: the list's heading, which may be empty. */
    list?: string;
    /** Where a link leads. */
    path?: string;
    /** Such as `expanded` or `checked disabled`. */
    state?: string;
}
export interface RequestRecord {
    method: string;
    path: string;
    /** Absent if the guard held it back. 0 if it failed, and -1 if it was never answered. */
    status?: number;
    /** The answer held a list with something in it. */
    hasRecords?: true;
    /** The answer to a write had a status of success, and a body that says that it failed. */
    isRefused?: true;
    /** What its body holds, such as `price (number)`. Absent for a GET. */
    fields?: string[];
    /** It has a body, and was let through by a run that allows no writes. */
    isRead?: true;
}
export declare function isWrite({ fields, isRead, method }: RequestRecord): boolean;
/** What is measured of a page once it has loaded. */
export interface PageMeasures {
    /** The body does not look as the browser draws it by default. */
    isStyled: boolean;
    /** The number of rules in each linked style sheet, by path. The page's own are under the empty path. */
    rules: Record<string, number>;
    /** The kilobytes of each script, by path. */
    scripts: Record<string, number>;
    serverMs: number;
    /** By how many pixels the page is wider than the window. */
    overflow: number;
    /** Two texts that are drawn over each other. */
    overlap?: [string, string];
}
/** What a driver saw of a step, besides what is in view. */
export interface Effects {
    /** The error messages and alerts of a page that has just been opened, or that a router has drawn. */
    alerts?: string[];
    requests?: RequestRecord[];
    /** `document`: the step changed something in it, which need not be text or a control. */
    others?: OtherEffect[];
    /** The step did not touch the page, so whatever changed in view came from a timer or a server's push. */
    isPassive?: true;
    /** The control got the press and no click, as it moved or was covered before the release. */
    isHalfClicked?: true;
    page?: PageMeasures;
    /** The code that has run since the last step that has this. It holds unredacted URLs, and is never stored. */
    ran?: ScriptRanges[];
    /** Present for an API's operation. */
    operation?: OperationRecord;
}
export declare const OTHER_EFFECTS: readonly ['document', 'reload', 'dialog', 'download', 'clipboard', 'storage', 'scroll'];
export type OtherEffect = (typeof OTHER_EFFECTS)[number];
/** What opening a page, an action, or a wait for late effects did. Paths are route templates. */
export interface StepRecord extends Effects {
    /** Absent for the opening and for a wait. */
    action?: Action;
    /** Absent if the step was taken and seen to its end. */
    problem?: 'missing' | 'covered' | 'lost' | 'unfinished';
    /** The ledger entry that the step tests. Absent if it is only a way back to another control. */
    unit?: string;
    /** The control's `group`, by which it is found among other rows. */
    group?: string;
    /** The control sends a form. */
    inForm?: true;
    /** The indexes of the earlier steps that the control needs to come into view. */
    way?: number[];
    /** The index of the baseline's step that it repeats. */
    follows?: number;
    /** How many hand-overs its task had made by then. Present on the first step after one. */
    handOvers?: number;
    destination?: string;
    added?: Item[];
    removed?: Item[];
    /** The source files that ran in it or in the steps next to it, without the common code. Absent if that is not known. */
    files?: string[];
    /** The fails and warnings that it raised. `isCodeError`: it quotes an error of the JavaScript engine. */
    signals?: {
        kind: string;
        signature: string;
        isFail?: true;
        isCodeError?: true;
    }[];
}
export declare function wasTaken({ problem }: StepRecord): boolean;
/** All that was done from one clean load of a page to the next. The first step is the opening. */
export interface VisitRecord {
    id: string;
    route: Route;
    /** Where the route ended. */
    address: string;
    /** The hand-overs by which its task came from the page's first, such as `2.1.`. */
    branch: string;
    shard?: Shard;
    /** The id of the baseline's visit that it repeats. */
    follows?: string;
    steps: StepRecord[];
}
/** A visit's id is its task's and a number. */
export declare function taskOf({ id }: VisitRecord): string;
/** The page that was asked for, which a redirect may have left. */
export declare function pageOf({ route, address }: VisitRecord): string;
/** What makes one app behave differently in two runs. */
export interface Conditions {
    /** The browser's major version. */
    browser?: string;
    viewport?: string;
    isSignedIn: boolean;
    /** The role whose token an API's plain requests have. */
    role?: string;
    allowsWrites: boolean;
    /** A hash of the requests that the settings let through. */
    allowedRequests?: string;
}
/** The app's files, by their names in the source maps. */
export interface SourceFiles {
    named: string[];
    /** Those with common code: code that ran at the opening of every page, such as a bundle's top level. */
    common: string[];
}
export interface Records {
    sourceFiles?: SourceFiles;
    conditions: Conditions;
    visits: VisitRecord[];
    /** Present for an API that has a spec or a schema. */
    contract?: Contract;
}
export declare const RECORDS_VERSION = 1;
/** The records of one target as a file holds them. Items and lists of them repeat, so they are named by index. */
export interface StoredRecords {
    version: typeof RECORDS_VERSION;
    /** The name of the target, in a merge of several. */
    target?: string;
    conditions: Conditions;
    contract?: Contract;
    sourceFiles?: SourceFiles;
    /** Of indexes into `sourceFiles.named`. */
    fileLists?: number[][];
    items: Item[];
    lists: number[][];
    visits: (Omit<VisitRecord, 'steps'> & {
        steps: (Omit<StepRecord, 'added' | 'removed' | 'files'> & {
            added?: number;
            removed?: number;
            files?: number;
        })[];
    })[];
}
