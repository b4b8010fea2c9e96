import type { Change } from './change.ts';
import type { ChangedCode } from './changed-code.ts';
import type { Behaviour } from './difference.ts';
import type { Learning } from './driver.ts';
import type { Failure } from './errors.ts';
import type { Finding } from './finding.ts';
import { type Coverage, type LedgerEntry } from './ledger.ts';
import type { StoredRecords } from './records.ts';
import type { Picture, Screenshot } from './screenshots.ts';
import type { Shard } from './shard.ts';
import type { Action, Route } from './step.ts';
import type { TargetKind } from './target-kinds.ts';
import type { TrialResult } from './trial.ts';
export declare const FORMAT_VERSION = 1;
export type StopCause = 'max-ms' | 'max-states' | 'max-actions' | 'signal';
export interface Target {
    kind: TargetKind;
    address: string;
    /** For an API: the file or URL of its spec, schema or capture, after its title where it has one. */
    spec?: string;
}
/** What a run was compared with. */
export interface BaselineInfo {
    /** `result`: a stored run. `deploy`: the base deploy, live. `missing`: one was asked for and none could be used. */
    kind: 'result' | 'deploy' | 'missing';
    address?: string;
    commit?: string;
    startedAt?: string;
    /** Why it is missing. */
    note?: string;
    /** How many pages and controls the baseline tested and this run did not. */
    missed?: number;
    /** Absent where there is no baseline. */
    behaviour?: BehaviourInfo;
}
/** How much of the baseline's behaviour was compared. */
export interface BehaviourInfo {
    /** The baseline's page openings and control uses that this run repeated and compared. */
    compared: number;
    /** All that the baseline recorded. 0 if it has no records, and then `note` says so. */
    recorded: number;
    /** Differences that could not be read again in time. They are in neither `findings` nor `changes`. */
    unconfirmed?: number;
    /** Whole sentences on why behaviour was not compared, or only in part. */
    note?: string;
}
/** Hashes of the code that a deploy served at one time. */
export interface DeploySample {
    at: string;
    /** A hash of the page's path after redirects, since a login page has other code. */
    page: string;
    marks: Record<string, string>;
}
/** Marks a run that has no verdict of its own, and holds what a merge needs of it. */
export interface Part {
    name?: string;
    shard?: Shard;
    /** A hash of each thing that decides what is found and how it is split. */
    terms: Record<string, string>;
    /** The ids behind `counts`, as shards overlap. */
    pages: string[];
    states: string[];
    /** The steps to each place of each finding, by signature and unit. */
    routes: Record<string, Record<string, Route>>;
    /** The results of the replays that a device's job made, since the merge has no device. */
    answers?: Record<string, TrialResult>;
    /** Its comparison with the baseline's records. */
    behaviour?: Behaviour;
    /** The command that replays a finding, with `SIGNATURE` for its signature. Only the merge knows those of regressions. */
    replay?: string;
    /** The responses that a shard of an API got. The merge validates those of all shards together. */
    learning?: Learning;
    /** What a shard of a web app was served at its start and at its end. */
    deploy?: DeploySample[];
    /** The commit that the CI job ran for. */
    ciCommit?: string;
    /** The names of the credential variables that the run had. A merge sends its target no others. */
    credentials?: string[];
}
/** One target of a merge. */
export interface TargetSummary extends Pick<Result, 'target' | 'baseline' | 'durationMs' | 'exitCode' | 'error' | 'stoppedBy' | 'exhaustive' | 'coverage' | 'counts'> {
    /** Its part name, else its kind and address. */
    name: string;
    shards?: number;
    /** How many of them the merge was not given. */
    missingShards?: number;
    /** Absent in the results of version 0.1. */
    strict?: boolean;
}
/** What `extra.fleet` says of the Lambda workers. */
export interface FleetUse {
    function: string;
    invocations: number;
    gbSeconds: number;
    costUsd: number;
    /** Why the crawl, or some of it, ran locally. */
    note?: string;
}
/** The content of `result.json`. All text in it is redacted, but it is still the crawled app's text. */
export interface Result {
    formatVersion: typeof FORMAT_VERSION;
    comberVersion: string;
    runId: string;
    command: 'check' | 'replay';
    /** In a merge, the first of `targets`. */
    target: Target;
    targets?: TargetSummary[];
    part?: Part;
    /** The commit that was deployed, where the run was told. */
    commit?: string;
    /** The branch that the run was for. For a pull request, the branch that it proposes. */
    branch?: string;
    /** The number of the pull or merge request that the run was for. */
    pullRequest?: number;
    /** Absent when no comparison was asked for. Then, as when it is `missing`, every finding is new. */
    baseline?: BaselineInfo;
    startedAt: string;
    durationMs: number;
    /** 0: passed, or has fails without `strict`. 1: the gate failed. 2: the run cannot be trusted; see `error`. */
    exitCode: 0 | 1 | 2;
    strict: boolean;
    error?: Failure;
    /** The run ended before it had results of its own, so this holds only `error`. */
    unfinished?: true;
    stoppedBy?: StopCause;
    exhaustive: boolean;
    coverage: Coverage;
    counts: {
        pages: number;
        states: number;
        actions: number;
    };
    /** Worst first. */
    findings: Finding[];
    baselineOnly: Finding[];
    /** Most telling first. */
    changes: Change[];
    /** Present where the run was given a diff. */
    changedCode?: ChangedCode;
    exhaustivenessLedger: LedgerEntry[];
    /** Command-line options that would let through the requests that were blocked while pages loaded. */
    suggestedFlags: string[];
    /** For a replay, the recorded steps whose control was not found. */
    missing: {
        address: string;
        step: Action;
    }[];
    screenshots: Screenshot[];
    /** Screenshots that differ from the baseline's, or on which Claude has commented. */
    pictures?: Picture[];
    extra: Record<string, unknown>;
    /** What each page and control did, for a later run to compare with. Only `result.json` holds it. */
    records?: StoredRecords[];
}
/** The result of a run that ended with only an error. Without a target, its `targets` is empty, as in a merge of nothing. */
export declare function unfinishedResult(error: Failure, { target, ...run }: Pick<Result, 'runId' | 'startedAt' | 'commit' | 'branch' | 'pullRequest'> & {
    target?: Target;
}): Result;
