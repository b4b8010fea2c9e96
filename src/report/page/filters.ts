import { useEffect, useState } from 'preact/hooks';
import type { Finding } from '../../model/finding.ts';

/** Filters and selection. They live in the URL's hash, so that a link can share them. */
export type ReportFilters = Partial<
  Record<
    | 'finding'
    | 'change'
    | 'severity'
    | 'page'
    | 'target'
    | 'root'
    | 'find'
    | 'operation'
    | 'match'
    | 'q'
    | 'standing'
    | 'reason'
    | 'sheet',
    string
  >
>;

export interface FilterProps<Filters = ReportFilters> {
  filters: Filters;
  /** Changes the given keys; an empty value clears one. */
  update(change: Filters): void;
}

// Safari throws after 100 changes of the URL in 10 seconds, which typing can reach.
const WRITE_DELAY_MS = 120;

type AnyFilters = Partial<Record<string, string>>;

function readFilters<Filters extends AnyFilters>(): Filters {
  return Object.fromEntries(new URLSearchParams(location.hash.slice(1))) as Filters;
}

export function hashOf(filters: AnyFilters): string {
  return `#${new URLSearchParams(Object.entries(filters).flatMap(([key, value]) => (value ? [[key, value]] : [])))}`;
}

/** Whether a page passes the filter. Two targets of a merge may have one URL. */
export function isOnPage(address: string, target: string | undefined, filters: ReportFilters): boolean {
  return !filters.page || (address === filters.page && (!filters.target || target === filters.target));
}

export function onPage<Item extends Pick<Finding, 'places' | 'target'>>(items: Item[], filters: ReportFilters): Item[] {
  return items.filter(
    ({ places, target }) => !filters.page || places.some(({ address }) => isOnPage(address, target, filters)),
  );
}

export function useFilters<Filters extends AnyFilters = ReportFilters>(): FilterProps<Filters> {
  const [filters, setFilters] = useState(readFilters<Filters>);

  useEffect(() => {
    const follow = (): void => setFilters(readFilters<Filters>());
    addEventListener('hashchange', follow);
    return () => removeEventListener('hashchange', follow);
  }, []);

  useEffect(() => {
    const hash = hashOf(filters);
    if (hash === (location.hash || '#')) return;
    const timer = setTimeout(() => history.replaceState(null, '', hash), WRITE_DELAY_MS);
    return () => clearTimeout(timer);
  }, [filters]);

  return {
    filters,
    // Any other change makes the ledger's position meaningless.
    update: (change) => setFilters((current) => ({ ...current, sheet: '', ...change })),
  };
}
