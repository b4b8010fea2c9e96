import type { PageList } from '../model/connector.ts';
import { groupBy } from '../model/group-by.ts';
import { type LedgerEntry, REASONS, type Reason, wasTried } from '../model/ledger.ts';
import { targetOfUnit } from '../model/merged-targets.ts';
import type { Result } from '../model/result.ts';
import { shortUrl } from './page/urls.ts';

/** Nothing for a page that is left out by design. A client-side route may have controls but no entry of its own. */
function reasonOfPage(entries: LedgerEntry[]): Reason[] {
  if (entries.some(wasTried)) return ['opened'];
  const reason = entries.find(({ role }) => role === 'page')?.reason;
  return reason && REASONS[reason].gap && !REASONS[reason].represented ? [reason] : [];
}

/** What a run record keeps of the ledger: for each target, which pages were opened, and why the others were not. */
export function pageListsOf(result: Result): PageList[] {
  const targetOf = targetOfUnit(result);
  return [...groupBy(result.exhaustivenessLedger, ({ id }) => [targetOf(id)])].map(([target, ledger]) => {
    const pages = groupBy([...groupBy(ledger, ({ address }) => [address])], ([, entries]) => reasonOfPage(entries));
    const paths = [...pages].map(([reason, all]) => [
      reason,
      all.map(([address]) => shortUrl(address, result, target)),
    ]);
    return { target, paths: Object.fromEntries(paths) };
  });
}
