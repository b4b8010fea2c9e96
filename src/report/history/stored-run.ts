// What the history keeps of a run record or a result. The rest is dropped at once, as there may be thousands.

import { clip } from '../../model/clip.ts';
import type { PageList, RunRecord } from '../../model/connector.ts';
import type { Finding } from '../../model/finding.ts';
import { nameOfTarget } from '../../model/merged-targets.ts';
import type { Result, Target, TargetSummary } from '../../model/result.ts';
import { countProblems, type News } from '../counts.ts';
import { shortUrl } from '../page/urls.ts';
import { pageListsOf } from '../page-lists.ts';
import { describeSource } from '../wording.ts';
import { knownCoverage } from '../work.ts';

export interface Sighting extends Pick<Finding, 'signature' | 'aliases' | 'kind' | 'severity' | 'message'> {
  paths: string[];
  source?: string;
  isIgnored: boolean;
  didNotReproduce: boolean;
}

/** One target of one run. */
export interface TargetRun extends Pick<Result, 'commit' | 'startedAt' | 'durationMs'> {
  /** The name that `--part` gave it. */
  name?: string;
  target: Target;
  /** Absent if the run had no verdict. */
  coverage?: number;
  error?: string;
  wasStopped: boolean;
  /** Fails and warnings. */
  findings: Sighting[];
  /** By signature, whether a finding of the baseline was shown to be gone. */
  rechecks: Map<string, boolean>;
  /** Absent in the records of version 0.1. */
  paths?: PageList['paths'];
}

export interface StoredRun
  extends Pick<Result, 'runId' | 'commit' | 'branch' | 'pullRequest' | 'startedAt' | 'exitCode'> {
  news: News;
  /** A shard, a part or a replay, which says nothing of what it did not test. */
  isPartial: boolean;
  targets: TargetRun[];
}

export function storedRunOf(run: RunRecord | Result): StoredRun {
  const { runId, commit, branch, pullRequest, startedAt, exitCode, targets = [] } = run;
  const pages = 'exhaustivenessLedger' in run ? pageListsOf(run) : run.pages;
  const rows: (Omit<TargetSummary, 'name'> & { name?: string })[] = run.targets ?? [run];
  const targetRunOf = (row: (typeof rows)[number]): TargetRun => {
    const mark = targets.length > 1 ? row.name : undefined;
    const own = (all: Finding[]): Finding[] =>
      all.filter(({ target, severity }) => target === mark && severity !== 'info');
    return {
      name: row.name === nameOfTarget(row.target) ? undefined : row.name,
      target: row.target,
      commit,
      startedAt,
      durationMs: row.durationMs,
      coverage: knownCoverage(row)?.percent,
      error: row.error && clip(row.error.message),
      wasStopped: !!row.stoppedBy,
      findings: own(run.findings).map((finding) => sightingOf(finding, row.target)),
      rechecks: new Map(own(run.baselineOnly).map(({ signature, status }) => [signature, status !== 'not-rechecked'])),
      paths: pages?.find(({ target }) => target === mark)?.paths,
    };
  };
  return {
    ...{ runId, commit, branch, pullRequest, startedAt, exitCode },
    news: countProblems(run),
    isPartial: !!run.part || run.command === 'replay',
    targets: rows.map(targetRunOf),
  };
}

function sightingOf(finding: Finding, target: Target): Sighting {
  const { signature, aliases, kind, severity, message, places, source } = finding;
  return {
    ...{ signature, aliases, kind, severity },
    message: clip(message),
    paths: [...new Set(places.map(({ address }) => address))].map((address) => shortUrl(address, { target })),
    source: source ? describeSource(source) : undefined,
    isIgnored: !!finding.ignored,
    didNotReproduce: finding.confirmation === 'not-reproduced',
  };
}
