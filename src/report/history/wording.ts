import { count, describeProblems, formatNumber, shortCommit } from '../wording.ts';
import type { FindingHistory, FlakyReason } from './finding-history.ts';
import type { CommitPoint, History, TargetHistory } from './history.ts';

export const FLAKY_REASONS: Record<FlakyReason, string> = {
  'same-commit': 'Runs of one commit disagree about it.',
  returns: 'It keeps coming back.',
  'not-reproduced': 'A run met it, and could not make it happen again.',
};

export function isOpen({ spans }: FindingHistory): boolean {
  return spans.at(-1)?.went === undefined;
}

export function titleOf({ branch }: History): string {
  return branch ? `History of ${branch}` : 'History';
}

export function nameOfCommit({ commit }: Pick<CommitPoint, 'commit'>): string {
  return commit ? shortCommit(commit) : 'a run';
}

export function describeTarget({ commits, findings }: TargetHistory): string {
  const open = findings.filter((finding) => isOpen(finding) && !finding.isIgnored);
  const fail = open.filter(({ severity }) => severity === 'fail').length;
  const problems = describeProblems({ fail, warn: open.length - fail }, 'open') || 'nothing open';
  return `${count(commits.length, 'commit')}, ${commits.some(({ figures }) => figures) ? problems : 'no verdict'}`;
}

/** Which runs the history is made of, and which it leaves out. */
export function describeRuns({ runs, branch }: History): string {
  const leftOut = [
    runs.ofPullRequests && `${count(runs.ofPullRequests, 'run')} of pull requests`,
    runs.ofOtherBranches && `${count(runs.ofOtherBranches, 'run')} of other branches`,
    runs.partial && `${count(runs.partial, 'partial run')} (shards, parts and replays)`,
  ].filter(Boolean);
  const unnamed = `${formatNumber(runs.unnamed)} of them ${runs.unnamed === 1 ? 'names' : 'name'} no branch, and may be of pull requests.`;
  return [
    `Made from ${count(runs.shown, 'run')}${branch && !runs.unnamed ? ' of this branch' : ''}.`,
    runs.unnamed && unnamed,
    leftOut.length && `Left out: ${leftOut.join(', ')}.`,
  ]
    .filter(Boolean)
    .join(' ');
}
