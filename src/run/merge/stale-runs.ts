// Finds runs that tested another deploy than the rest. A job that was retried on the same deploy is not one of them.

import { findRedeploy } from '../../fleet/deploy-fingerprint.ts';
import type { Failure } from '../../model/errors.ts';
import { badMerge, type Group } from './group-by-target.ts';
import type { RunFiles } from './read-runs.ts';

const HOUR_MS = 3_600_000;
/** Parts that name no commit belong together only if no longer pause lies between them. */
const LONGEST_PAUSE_HOURS = 6;

const quoted = ({ dir }: { dir: string }): string => JSON.stringify(dir);

/** Either may be abbreviated. */
function isSameCommit(a: string, b: string): boolean {
  return a === b || ([a, b].every((each) => /^[\da-f]{7,}$/.test(each)) && (a.startsWith(b) || b.startsWith(a)));
}

function otherCommit(runs: RunFiles[], wanted?: string): string | undefined {
  const stale = wanted && runs.find(({ result: { commit } }) => commit && !isSameCommit(commit, wanted));
  return stale ? `${quoted(stale)} tested commit ${stale.result.commit}, and this merge is for ${wanted}.` : undefined;
}

function otherPipeline(parts: RunFiles[]): string | undefined {
  const [first, ...others] = parts.filter(({ result }) => result.part?.ciCommit);
  const other = others.find(({ result }) => result.part?.ciCommit !== first?.result.part?.ciCommit);
  return first && other && `${quoted(first)} and ${quoted(other)} come from the CI jobs of different commits.`;
}

function longPause(parts: RunFiles[]): string | undefined {
  const startOf = ({ result }: RunFiles): number => Date.parse(result.startedAt);
  let end = 0;
  const inOrder = parts.toSorted((a, b) => startOf(a) - startOf(b));
  for (const [index, run] of inOrder.entries()) {
    const hours = Math.floor((startOf(run) - end) / HOUR_MS);
    if (index && hours >= LONGEST_PAUSE_HOURS)
      return `${quoted(inOrder[index - 1] as RunFiles)} ended ${hours} hours before ${quoted(run)} began, and no --commit shows that they tested one deploy.`;
    end = Math.max(end, startOf(run) + run.result.durationMs);
  }
  return undefined;
}

function redeployed({ name, runs }: Group): string | undefined {
  const samples = runs.flatMap(({ dir, result }) => result.part?.deploy?.map((each) => ({ ...each, dir })) ?? []);
  const [before, after] = findRedeploy(samples) ?? [];
  if (!before || !after) return undefined;
  return `${JSON.stringify(name)} was deployed again between its shards: ${quoted(before)} got other code at ${before.at} than ${quoted(after)} at ${after.at}.`;
}

/** `commit` is the one that the merge was told. */
export function staleAmong(groups: readonly Group[], commit?: string): Failure[] {
  const runs = groups.flatMap((group) => group.runs);
  const parts = runs.filter(({ result }) => result.part);
  const hasCommits = parts.every(({ result }) => result.commit);
  const problems = [
    otherCommit(runs, commit),
    !hasCommits && (otherPipeline(parts) ?? longPause(parts)),
    ...groups.map(redeployed),
  ];
  return problems.flatMap((problem) => (problem ? badMerge(`${problem} Run all the jobs again.`) : []));
}
