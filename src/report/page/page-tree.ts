import type { Finding } from '../../model/finding.ts';
import { groupBy } from '../../model/group-by.ts';
import type { LedgerEntry } from '../../model/ledger.ts';
import { operationAt } from '../../model/operation-address.ts';
import type { Result } from '../../model/result.ts';
import { changesOf } from '../changes.ts';
import { countSeverities, countUnitGroups, groupByAddress, isNewProblem, type UnitGroup } from '../counts.ts';

export interface PageNode {
  address: string;
  unitCounts: Record<UnitGroup, number>;
  /** Not those that are ignored. */
  findings: Finding[];
  changes: number;
  parent?: PageNode;
  /** Sorted by new fails, then new warnings, changes, gaps and size. */
  children: PageNode[];
  /** Sums over this page and all pages under it. Only what is new counts as a fail or a warning. */
  branch: Record<'pages' | 'fail' | 'warn' | 'change' | 'gap', number>;
}

/** Every page by its URL, the start first. Nothing here recurses: a chain of pages can be of any length. */
export function buildPageTree(result: Result): Map<string, PageNode> {
  const ledger = result.exhaustivenessLedger.filter(
    ({ address, role, reason }) => !operationAt(address) && (role !== 'page' || reason !== 'out-of-scope'),
  );
  const entriesAt = groupBy(ledger, ({ address }) => [address]);
  const counted = result.findings.filter(({ ignored }) => !ignored);
  const findingsAt = groupByAddress(counted);
  const changesAt = groupByAddress(changesOf(result));
  const addressOf = new Map(ledger.map(({ id, address }) => [id, address]));

  const openers = new Map([...entriesAt].map(([address, entries]) => [address, openerOf(entries, addressOf)]));
  const addresses = [...entriesAt.keys()];
  const openedFrom = groupBy(addresses, (address) => [openers.get(address)]);
  const unopened = openedFrom.get(undefined) ?? [];

  const pages = new Map<string, PageNode>();
  const add = (address: string, parent?: PageNode): PageNode => {
    const changes = changesAt.get(address)?.length ?? 0;
    const page = pageNode(address, entriesAt.get(address) ?? [], findingsAt.get(address) ?? [], changes, parent);
    parent?.children.push(page);
    pages.set(address, page);
    return page;
  };
  // After the start come pages whose opener is unknown, then those in cycles. Both hang from the start.
  for (const address of [result.target.address, ...unopened, ...addresses]) {
    if (pages.has(address) || !entriesAt.has(address)) continue;
    const queue = [add(address, pages.values().next().value)];
    for (const page of queue) {
      for (const next of openedFrom.get(page.address) ?? []) if (!pages.has(next)) queue.push(add(next, page));
    }
  }

  for (const page of [...pages.values()].reverse()) {
    page.children.sort(bySeverity);
    for (const key of ['pages', 'fail', 'warn', 'change', 'gap'] as const) {
      if (page.parent) page.parent.branch[key] += page.branch[key];
    }
  }
  return pages;
}

function pageNode(
  address: string,
  entries: LedgerEntry[],
  findings: Finding[],
  changes: number,
  parent?: PageNode,
): PageNode {
  const unitCounts = countUnitGroups(entries);
  const { fail, warn } = countSeverities(findings.filter(isNewProblem));
  const branch = { pages: 1, fail, warn, change: changes, gap: unitCounts.gap };
  return { address, unitCounts, findings, changes, parent, children: [], branch };
}

/** The URL that led here. A client-side route may have controls but no page entry of its own. */
function openerOf(entries: LedgerEntry[], addressOf: Map<string, string>): string | undefined {
  const page = entries.find(({ role }) => role === 'page');
  for (const { address, parent } of page ? [page] : entries) {
    const opener = parent && addressOf.get(parent);
    if (opener && opener !== address) return opener;
  }
  return undefined;
}

function bySeverity({ branch: a }: PageNode, { branch: b }: PageNode): number {
  return b.fail - a.fail || b.warn - a.warn || b.change - a.change || b.gap - a.gap || b.pages - a.pages;
}
