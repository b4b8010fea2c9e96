// Turns runs into what the history's page draws.
import { refuse } from '../../model/errors.ts';
import { groupBy } from '../../model/group-by.ts';
import type { Reason } from '../../model/ledger.ts';
import type { Target } from '../../model/result.ts';
import { type FindingHistory, findingHistories } from './finding-history.ts';
import { groupByTarget } from './group-targets.ts';
import type { StoredRun, TargetRun } from './stored-run.ts';

const DEFAULT_BRANCHES = ['main', 'master'];

export interface CommitPoint {
  commit?: string;
  /** When it was first tested. */
  at: string;
  /** Those of its last run with a verdict. `fails` counts the known ones too, but not the ignored. */
  figures?: { fails: number; coverage: number; durationMs: number };
  /** Why it has no figures. */
  error?: string;
}

export interface UnreachedPage {
  path: string;
  /** That of the last run that found it. */
  reason: Reason;
  runs: number;
  lastFound: string;
}

export interface TargetHistory {
  name: string;
  /** As the latest run had it. */
  target: Target;
  commits: CommitPoint[];
  findings: FindingHistory[];
  /** Absent if no run lists its pages. */
  unreached?: UnreachedPage[];
}

export interface History {
  branch?: string;
  targets: TargetHistory[];
  /** The last run of each, the latest first. */
  pullRequests: Omit<StoredRun, 'targets'>[];
  /** How many runs are in `targets`, how many of those name no branch, and how many are left out. */
  runs: Record<'shown' | 'unnamed' | 'ofPullRequests' | 'ofOtherBranches' | 'partial', number>;
}

/** `runs` are oldest first. Only those of one branch make its history: a pull request may never be merged. */
export function historyOf(runs: readonly StoredRun[], wanted?: string): History {
  const whole = runs.filter(({ isPartial }) => !isPartial);
  const pushes = whole.filter(({ pullRequest }) => !pullRequest);
  const branch = chooseBranch(pushes, wanted);
  const shown = pushes.filter((run) => !run.branch || run.branch === branch);
  const pullRequests = new Map(
    whole.flatMap(({ targets: _, ...run }) => (run.pullRequest ? [[run.pullRequest, run]] : [])),
  );
  return {
    branch,
    targets: [...groupByTarget(shown.flatMap(({ targets }) => targets))].map(([name, own]) =>
      targetHistoryOf(name, own),
    ),
    pullRequests: [...pullRequests.values()].sort((a, b) => Date.parse(b.startedAt) - Date.parse(a.startedAt)),
    runs: {
      shown: shown.length,
      unnamed: shown.filter((run) => !run.branch).length,
      ofPullRequests: whole.length - pushes.length,
      ofOtherBranches: pushes.length - shown.length,
      partial: runs.length - whole.length,
    },
  };
}

function chooseBranch(runs: readonly StoredRun[], wanted?: string): string | undefined {
  const names = [...groupBy(runs, ({ branch }) => (branch ? [branch] : []))]
    .sort(([, a], [, b]) => b.length - a.length)
    .map(([name]) => name);
  if (wanted === undefined) return names.find((name) => DEFAULT_BRANCHES.includes(name)) ?? names[0];
  if (names.includes(wanted) || runs.some(({ branch }) => !branch)) return wanted;
  const others = names.slice(0, 10).map((name) => JSON.stringify(name));
  return refuse(
    `No run is of the branch ${JSON.stringify(wanted)}. ${others.length ? `Give --branch one of ${others.join(', ')}.` : 'All are of pull requests, or partial.'}`,
  );
}

function targetHistoryOf(name: string, runs: TargetRun[]): TargetHistory {
  // A commit keeps the place of its first run, so running an old one again brings no finding back.
  const commits = [...groupBy<TargetRun, unknown>(runs, (run) => [run.commit || run]).values()];
  const hasVerdict = ({ coverage }: TargetRun): boolean => coverage !== undefined;
  return {
    name,
    target: (runs.at(-1) as TargetRun).target,
    commits: commits.map(pointOf),
    findings: findingHistories(commits.map((own) => own.filter(hasVerdict))),
    unreached: unreachedPages(runs.filter(hasVerdict)),
  };
}

function pointOf(runs: TargetRun[]): CommitPoint {
  const { commit, startedAt: at } = runs[0] as TargetRun;
  const last = runs.findLast(({ coverage }) => coverage !== undefined);
  if (last?.coverage === undefined) return { commit, at, error: runs.at(-1)?.error };
  const fails = last.findings.filter(({ severity, isIgnored }) => severity === 'fail' && !isIgnored).length;
  return { commit, at, figures: { fails, coverage: last.coverage, durationMs: last.durationMs } };
}

/** The pages that some run found and none opened, those found last first. */
function unreachedPages(runs: readonly TargetRun[]): UnreachedPage[] | undefined {
  if (!runs.some(({ paths }) => paths)) return undefined;
  const opened = new Set<string>();
  const closed = new Map<string, UnreachedPage>();
  for (const { paths = {}, startedAt } of runs.toReversed()) {
    for (const [reason, list] of Object.entries(paths) as [Reason, string[]][]) {
      for (const path of list) {
        const page = closed.get(path);
        if (reason === 'opened') opened.add(path);
        else if (page) page.runs++;
        else closed.set(path, { path, reason, runs: 1, lastFound: startedAt });
      }
    }
  }
  return [...closed.values()].filter(({ path }) => !opened.has(path));
}
