// Tells which runs are of one target. Each deploy may have a URL of its own, so the URL alone does not say.
import { isDevice } from '../../model/app-url.ts';
import { groupBy } from '../../model/group-by.ts';
import { nameOfTarget } from '../../model/merged-targets.ts';
import type { TargetRun } from './stored-run.ts';

/** The addresses that were in use side by side: each was tested both before and after another that recurs, or in one run with it. */
function concurrentAddresses(runs: readonly TargetRun[]): Set<string> {
  const concurrent = new Set<string>();
  const spans = [...groupBy(runs, ({ target }) => [target.address])].map(([address, all]) => {
    const [from, to] = [all[0], all.at(-1)].map((run) => Date.parse(run?.startedAt ?? '')) as [number, number];
    return { address, from, to };
  });
  let longest: (typeof spans)[number] | undefined;
  for (const span of spans.filter(({ from, to }) => from < to)) {
    if (longest && span.from < longest.to) concurrent.add(longest.address).add(span.address);
    if (!longest || span.to > longest.to) longest = span;
  }
  for (const together of groupBy(runs, ({ startedAt }) => [startedAt]).values()) {
    if (together.length > 1) for (const { target } of together) concurrent.add(target.address);
  }
  return concurrent;
}

/** Runs by the name of their target: its part name, else its kind, with its address where that tells it from another. */
export function groupByTarget(runs: readonly TargetRun[]): Map<string, TargetRun[]> {
  const unnamed = groupBy(runs, ({ name, target }) => (name === undefined ? [target.kind] : []));
  const concurrent = new Map([...unnamed].map(([kind, all]) => [kind, concurrentAddresses(all)]));
  return groupBy(runs, ({ name, target }) => {
    const isApart = isDevice(target.kind) || concurrent.get(target.kind)?.has(target.address);
    return [name ?? (isApart ? nameOfTarget(target) : target.kind)];
  });
}
