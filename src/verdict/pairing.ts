// Pairs this run's findings and units with the baseline's, where their signatures and ids do not.
import type { Finding, Place } from '../model/finding.ts';
import { groupBy } from '../model/group-by.ts';
import type { LedgerEntry } from '../model/ledger.ts';
import { matchCauses, matchTexts, relativeText } from '../model/match-findings.ts';

/** Keeps the time in proportion to the findings, when thousands are alike. */
const MAX_CANDIDATES = 20;
const MAX_PLACES = 10;

function isAlike(a: Place, b: Place, folders: readonly string[]): boolean {
  if (a.control?.role !== b.control?.role) return false;
  const textOf = ({ address, control }: Place): string => `${relativeText(address, folders)} ${control?.name}`;
  return !!matchTexts(textOf(a), textOf(b));
}

/** Gives for a finding the baseline's with the same cause. `isInBothRuns` is true of a unit whose id has not changed. */
export function findingPairer(
  earlier: readonly Finding[],
  folders: readonly string[],
  isInBothRuns: (unit: string) => boolean,
): (finding: Finding) => Finding | undefined {
  const bySignature = new Map(earlier.map((finding) => [finding.signature, finding]));
  const shapeOf = ({ kind, message }: Finding): string =>
    kind + relativeText(message, folders).replace(/[\w$*-]+/g, '');
  const keysOf = (finding: Finding): string[] => [
    ...finding.places.slice(0, MAX_PLACES).map(({ unit }) => `${finding.kind} ${unit}`),
    ...[finding.signature, ...(finding.aliases ?? [])],
    finding.kind + relativeText(finding.message, folders),
    shapeOf(finding),
  ];
  let index: Map<string, Finding[]> | undefined;

  /** A unit that both runs have is no other unit under a new id, however alike their names are. */
  function isSamePlace(a: Place, b: Place): boolean {
    return a.unit === b.unit || (!isInBothRuns(a.unit) && !isInBothRuns(b.unit) && isAlike(a, b, folders));
  }

  function isSameCause(finding: Finding, other: Finding): boolean {
    const match = matchCauses(finding, other, folders);
    if (match !== 'likely') return !!match;
    const others = other.places.slice(0, MAX_PLACES);
    return finding.places.some((place) => others.some((each) => isSamePlace(place, each)));
  }

  return (finding) => {
    if (bySignature.has(finding.signature)) return bySignature.get(finding.signature);
    index ??= groupBy(earlier, keysOf);
    const candidates = keysOf(finding).flatMap((key) => index?.get(key)?.slice(0, MAX_CANDIDATES) ?? []);
    return [...new Set(candidates)].find((other) => isSameCause(finding, other));
  };
}

/** Gives for the id of one of this run's units the baseline's entry. Ids hash the path, so deploys in different folders are paired by URL, role and name. */
export function unitPairer(
  earlier: readonly LedgerEntry[],
  now: ReadonlyMap<string, LedgerEntry>,
  folders: readonly string[],
): (id: string) => LedgerEntry | undefined {
  const byId = new Map(earlier.map((entry) => [entry.id, entry]));
  const labelOf = ({ address, role, name }: LedgerEntry): string => `${relativeText(address, folders)} ${role} ${name}`;
  const byLabel = new Map(folders.length ? earlier.map((entry) => [labelOf(entry), entry]) : []);
  return (id) => {
    const entry = byLabel.size ? now.get(id) : undefined;
    return byId.get(id) ?? (entry && byLabel.get(labelOf(entry)));
  };
}
