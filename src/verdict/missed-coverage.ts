import { foldersOf, rebase } from '../engine/plan.ts';
import { isCovered, type LedgerEntry, wasTried } from '../model/ledger.ts';
import { operationAt } from '../model/operation-address.ts';
import type { BaselineInfo, Result } from '../model/result.ts';
import { routeTemplate } from '../model/route-template.ts';

/**
 * Adds how much of what the baseline tested this run did not: pages that it never opened, and controls that a cap cut
 * off. Pages count by route, as two deploys may hold different records.
 */
export function withMissed(
  { baseline, target, exhaustivenessLedger: ledger }: Pick<Result, 'baseline' | 'target' | 'exhaustivenessLedger'>,
  stored: Result | undefined,
): BaselineInfo | undefined {
  if (!stored || baseline?.kind !== 'result') return baseline;
  const isInFolder = foldersOf(stored.target.address, target.address).length > 0;
  const isPage = ({ role }: LedgerEntry): boolean => role === 'page';
  const settled = ledger.filter(
    (entry) => isPage(entry) && (wasTried(entry) || ['out-of-scope', 'twin', 'unaffected'].includes(entry.reason)),
  );
  const reached = new Set(settled.flatMap(({ id, address }) => [id, routeTemplate(address)]));
  const capped = new Set(ledger.filter(({ reason }) => reason === 'capped').map(({ id }) => id));
  const offered = new Set(ledger.map(({ id }) => id));
  const missed = stored.exhaustivenessLedger.filter(isCovered).flatMap((entry) => {
    // The comparison of the specs tells of an operation that is gone.
    if (operationAt(entry.address)) return offered.has(entry.id) && !reached.has(entry.id) ? entry.id : [];
    if (!isPage(entry)) return capped.has(entry.id) ? entry.id : [];
    const route = routeTemplate(rebase(entry.address, stored.target.address, target.address, isInFolder));
    return reached.has(entry.id) || reached.has(route) ? [] : route;
  });
  return missed.length ? { ...baseline, missed: new Set(missed).size } : baseline;
}
