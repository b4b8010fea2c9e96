// A merged result holds several targets. Their ids and signatures may be equal, so each is marked with its target.
import type { Finding } from './finding.ts';
import { stableHash } from './hash.ts';
import type { Result, Target } from './result.ts';

type Contents = Pick<
  Result,
  'findings' | 'baselineOnly' | 'changes' | 'exhaustivenessLedger' | 'screenshots' | 'records'
>;

/** What a merge calls a target that has no part name. */
export function nameOfTarget({ kind, address }: Target): string {
  return `${kind} ${address}`;
}

/** Tells a finding from all others of its result. */
export function fingerprintOf({ signature, target }: Pick<Finding, 'signature' | 'target'>): string {
  return target === undefined ? signature : `${signature}-${stableHash(target).slice(0, 6)}`;
}

function prefixOf(name: string): string {
  return `${stableHash(name).slice(0, 6)}:`;
}

function renamed(contents: Contents, target: string | undefined, rename: (id: string) => string): Contents {
  const move = <Entry extends Pick<Finding, 'places'>>(entry: Entry): Entry => ({
    ...entry,
    target,
    places: entry.places.map((place) => ({ ...place, unit: rename(place.unit) })),
  });
  return {
    findings: contents.findings.map(move),
    baselineOnly: contents.baselineOnly.map(move),
    changes: contents.changes.map(move),
    records: contents.records?.map((each) => ({ ...each, target })),
    exhaustivenessLedger: contents.exhaustivenessLedger.map((entry) => ({
      ...entry,
      id: rename(entry.id),
      parent: entry.parent && rename(entry.parent),
    })),
    screenshots: contents.screenshots.map((each) => ({ ...each, unit: rename(each.unit) })),
  };
}

export function markedAs(name: string, contents: Contents): Contents {
  const prefix = prefixOf(name);
  return renamed(contents, name, (id) => prefix + id);
}

/** Tells the name of the target that a ledger entry's id belongs to. Nothing unless the result has several. */
export function targetOfUnit({ targets = [] }: Result): (id: string) => string | undefined {
  const names = new Map(targets.length > 1 ? targets.map(({ name }) => [prefixOf(name), name]) : []);
  return (id) => names.get(id.slice(0, id.indexOf(':') + 1));
}

/** Each target of a result, as the result that it would be alone. */
export function resultsByTarget(result: Result): { name?: string; result: Result }[] {
  const { targets = [] } = result;
  if (targets.length < 2) return [{ name: targets[0]?.name, result }];
  return targets.map(({ name, shards: _shards, missingShards: _missing, error, stoppedBy, baseline, ...row }) => {
    const prefix = prefixOf(name);
    const own = {
      findings: result.findings.filter(({ target }) => target === name),
      baselineOnly: result.baselineOnly.filter(({ target }) => target === name),
      // A result from a version that compared no behaviour has no list.
      changes: result.changes?.filter(({ target }) => target === name) ?? [],
      records: result.records?.filter(({ target }) => target === name),
      exhaustivenessLedger: result.exhaustivenessLedger.filter(({ id }) => id.startsWith(prefix)),
      screenshots: result.screenshots.filter(({ unit }) => unit.startsWith(prefix)),
    };
    const contents = renamed(own, undefined, (id) => id.slice(prefix.length));
    return {
      name,
      result: { ...result, ...row, error, stoppedBy, baseline, ...contents, targets: undefined },
    };
  });
}

/**
 * What a baseline holds of one target. Previews move, so without a name in common the only target of a kind will do,
 * unless it may be one of `otherNames`: this run's other targets of that kind.
 */
export function baselineOf(
  stored: Result,
  target: Target,
  name?: string,
  otherNames: (string | undefined)[] = [],
): Result | undefined {
  // No part of a run without a verdict is a baseline, and the caller says so.
  if (stored.exitCode === 2) return stored;
  const all = resultsByTarget(stored);
  const named = name === undefined ? undefined : all.find((each) => each.name === name);
  if (named) return named.result;
  const alike = all.filter(
    (each) =>
      each.result.target.kind === target.kind &&
      (each.name === undefined || !otherNames.includes(each.name)) &&
      (name === undefined || each.name === undefined || each.name === nameOfTarget(each.result.target)),
  );
  const hasOthers = name === undefined ? otherNames.includes(undefined) : otherNames.length > 0;
  const same = alike.find(({ result }) => result.target.address === target.address);
  return (same ?? (alike.length === 1 && !hasOthers ? alike[0] : undefined))?.result;
}
