// Groups runs by target, and lists why a group cannot be merged: missing, doubled or mismatched runs.
import type { Failure } from '../../model/errors.ts';
import { nameOfTarget } from '../../model/merged-targets.ts';
import type { Result } from '../../model/result.ts';
import type { RunFiles } from './read-runs.ts';

/** The runs of one target. */
export interface Group {
  name: string;
  /** The name that `--part` gave it. */
  part?: string;
  /** By shard, and each run once. */
  runs: [RunFiles, ...RunFiles[]];
  failures: Failure[];
}

const LONGEST_LIST = 12;

export function badMerge(message: string): Failure {
  return { code: 'bad-merge', message };
}

/** The result does not depend on the order of the runs. */
export function groupByTarget(runs: readonly RunFiles[]): Group[] {
  const nameOf = ({ result }: RunFiles): string => result.part?.name ?? nameOfTarget(result.target);
  const rank = ({ result, dir }: RunFiles): string =>
    `${String(indexOf(result)).padStart(3, '0')} ${result.runId} ${dir}`;
  const sorted = runs.toSorted((a, b) => (rank(a) < rank(b) ? -1 : 1));
  return [...new Set(runs.map(nameOf))].sort().map((name) => {
    const all = sorted.filter((run) => nameOf(run) === name);
    const once = all.filter(({ result }, index) => result.runId !== all[index - 1]?.result.runId) as Group['runs'];
    return { name, part: once[0].result.part?.name, runs: once, failures: failuresOf(name, all) };
  });
}

/** What all targets must agree on. */
export function clashesBetween(groups: readonly Group[]): Failure[] {
  const differing = (what: string, read: (result: Result) => string | undefined): Failure[] => {
    const told = groups.flatMap(({ name, runs: [{ result }] }) =>
      read(result) ? [{ name, value: read(result) }] : [],
    );
    if (new Set(told.map(({ value }) => value)).size < 2) return [];
    const each = told.map(({ name, value }) => `${JSON.stringify(name)} has ${value}`);
    return [badMerge(`The targets differ in ${what}: ${listed(each)}. Merge the runs of one pipeline.`)];
  };
  return [...differing('commit', ({ commit }) => commit), ...differing('Comber version', (each) => each.comberVersion)];
}

function indexOf({ part }: Result): number {
  return part?.shard?.index ?? 0;
}

function listed(items: readonly string[]): string {
  const rest = items.length - LONGEST_LIST;
  return items.slice(0, LONGEST_LIST).join(', ') + (rest > 0 ? ` and ${rest} more` : '');
}

function failuresOf(name: string, runs: RunFiles[]): Failure[] {
  const target = JSON.stringify(name);
  const labelOf = ({ part }: Result): string =>
    part?.shard ? `Shard ${part.shard.index}/${part.shard.count} of ${target}` : `The run of ${target}`;
  const results = runs.map(({ result }) => result);
  const failed = results.filter(({ exitCode }) => exitCode === 2);
  const own = failed.slice(0, 1).map((result): Failure => {
    const { code, message } = result.error ?? { code: 'internal', message: 'It did not finish.' };
    const others = failed.length > 1 ? ` (and ${failed.length - 1} more)` : '';
    return { code, message: `${labelOf(result)}${others} has no verdict: ${message}` };
  });
  const mismatch = mismatchOf(runs);
  if (mismatch) return [badMerge(`The runs of ${target} ${mismatch}. Run them all alike.`), ...own];

  const count = results[0]?.part?.shard?.count ?? 0;
  const indexes = results.map(indexOf);
  const absent = Array.from({ length: count }, (_, index) => index + 1).filter((index) => !indexes.includes(index));
  const doubled = runs.filter(
    (_, at) => indexes.indexOf(indexes[at] as number) !== indexes.lastIndexOf(indexes[at] as number),
  );
  const problems: string[] = [];
  if (absent.length) {
    const shards = listed(absent.map((index) => `${index}/${count}`));
    const subject = absent.length > 1 ? `Shards ${shards} of ${target} are` : `Shard ${shards} of ${target} is`;
    problems.push(`${subject} missing. Check that each job ran and kept its folder.`);
  }
  if (doubled[0]) {
    const dirs = listed(doubled.map(({ dir }) => JSON.stringify(dir)));
    problems.push(`${labelOf(doubled[0].result)} is there more than once: see ${dirs}. Keep one of each.`);
  }
  return [...problems.map(badMerge), ...own];
}

function mismatchOf([first, ...others]: RunFiles[]): string | undefined {
  const factsOf = ({ result: { part, commit, comberVersion, target } }: RunFiles): Record<string, string> => ({
    'the number of shards': String(part?.shard?.count ?? 'none'),
    commit: commit ?? 'none',
    'Comber version': comberVersion,
    target: nameOfTarget(target),
  });
  if (!first) return undefined;
  const [here, wanted] = [JSON.stringify(first.dir), factsOf(first)];
  for (const other of others) {
    const there = JSON.stringify(other.dir);
    const fact = Object.entries(factsOf(other)).find(([what, value]) => value !== wanted[what]);
    if (fact) return `differ in ${fact[0]}: ${here} has ${wanted[fact[0]]}, and ${there} has ${fact[1]}`;
    const [ours, theirs] = [first.result.part?.terms, other.result.part?.terms];
    const terms = Object.keys({ ...ours, ...theirs }).filter((term) => ours && theirs && ours[term] !== theirs[term]);
    if (terms.length) return `differ in ${listed(terms)}: compare ${here} with ${there}`;
  }
  return undefined;
}
