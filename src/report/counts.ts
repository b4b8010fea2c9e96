import type { Finding, Severity, Status } from '../model/finding.ts';
import { groupBy } from '../model/group-by.ts';
import { isCovered, type LedgerEntry, REASONS, type Reason } from '../model/ledger.ts';
import type { Result } from '../model/result.ts';
import { meaningOf, vocabularyAt } from './vocabulary.ts';

/** What a ledger entry means for the crawl's reach. */
export type UnitGroup = 'covered' | 'represented' | 'gap' | 'aside';

export function unitGroupOf(entry: LedgerEntry): UnitGroup {
  if (isCovered(entry)) return 'covered';
  const { represented, gap } = REASONS[entry.reason];
  if (represented) return 'represented';
  return gap ? 'gap' : 'aside';
}

export function countUnitGroups(ledger: readonly LedgerEntry[]): Record<UnitGroup, number> {
  const totals = { covered: 0, represented: 0, gap: 0, aside: 0 };
  for (const entry of ledger) totals[unitGroupOf(entry)]++;
  return totals;
}

export function countSeverities(findings: readonly Finding[]): Record<Severity, number> {
  const totals = { fail: 0, warn: 0, info: 0 };
  for (const { severity } of findings) totals[severity]++;
  return totals;
}

/** The one definition of what counts, in verdicts, gates and outputs. */
export function isNewProblem({ severity, status, ignored }: Finding): boolean {
  return severity !== 'info' && status === 'new' && !ignored;
}

export type FindingGroup = Status | 'accepted' | 'ignored';
type Findings = Pick<Result, 'findings' | 'baselineOnly'>;

/** How the reason begins when a finding was accepted on its pull request, and not ignored by the config. */
const ACCEPTED = 'Accepted by ';

export function groupOf({ status, ignored }: Finding): FindingGroup {
  if (!ignored) return status;
  return ignored.reason.startsWith(ACCEPTED) ? 'accepted' : 'ignored';
}

/** Fails and warnings by status, worst first. An ignored finding that is no longer seen is in no group. */
export function groupFindings({ findings, baselineOnly }: Findings): Record<FindingGroup, Finding[]> {
  const groups: Record<FindingGroup, Finding[]> = {
    new: [],
    accepted: [],
    fixed: [],
    known: [],
    'newly-reached': [],
    ignored: [],
    gone: [],
    'not-rechecked': [],
  };
  for (const finding of [...findings, ...baselineOnly.filter(({ ignored }) => !ignored)]) {
    if (finding.severity !== 'info') groups[groupOf(finding)].push(finding);
  }
  return groups;
}

export interface News {
  /** New and not ignored, as are `warnings`. */
  fails: number;
  warnings: number;
  fixed: number;
  /** Seen, but not this change's doing: known or newly reached. */
  known: number;
}

export function countProblems(result: Findings): News {
  const groups = groupFindings(result);
  const { fail, warn } = countSeverities(groups.new);
  const known = groups.known.length + groups['newly-reached'].length;
  return { fails: fail, warnings: warn, fixed: groups.fixed.length, known };
}

/** Newly reached fails: the baseline did not test their places, so they may be new or old. */
export function countNewlyReachedFails({ findings }: Pick<Result, 'findings'>): number {
  return findings.filter((finding) => finding.severity === 'fail' && groupOf(finding) === 'newly-reached').length;
}

interface UncoveredGroup {
  reason: Reason;
  meaning: string;
  entries: LedgerEntry[];
  total: number;
  example: LedgerEntry;
}

/** What was not covered, by reason, with operations apart from pages: gaps first, then the largest. */
export function groupUncovered(ledger: readonly LedgerEntry[]): UncoveredGroup[] {
  const byReason = groupBy(ledger, (entry) =>
    isCovered(entry) ? [] : [`${entry.reason} ${vocabularyAt(entry.address).subject}`],
  );
  const groups = [...byReason.values()].map((entries) => {
    const [example] = entries as [LedgerEntry];
    return { reason: example.reason, meaning: meaningOf(example), entries, total: entries.length, example };
  });
  const rank = ({ example }: UncoveredGroup): number => (unitGroupOf(example) === 'gap' ? 0 : 1);
  return groups.sort((a, b) => rank(a) - rank(b) || b.total - a.total);
}

/** Findings or changes by each address where they occurred. */
export function groupByAddress<Item extends Pick<Finding, 'places'>>(items: readonly Item[]): Map<string, Item[]> {
  return groupBy(items, ({ places }) => new Set(places.map(({ address }) => address)));
}
