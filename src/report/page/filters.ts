import { useEffect, useState } from 'preact/hooks';
import type { Place } from '../../model/finding.ts';

/** Filters and selection. They live in the URL's hash, so that a link can share them. */
export type ReportFilters = Partial<
  Record<
    | 'finding'
    | 'change'
    | 'severity'
    | 'page'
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

export interface FilterProps {
  filters: ReportFilters;
  /** Changes the given keys; an empty value clears one. */
  update(change: ReportFilters): void;
}

// Safari throws after 100 changes of the URL in 10 seconds, which typing can reach.
const WRITE_DELAY_MS = 120;

function readFilters(): ReportFilters {
  return Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
}

export function hashOf(filters: ReportFilters): string {
  return `#${new URLSearchParams(Object.entries(filters).filter(([, value]) => value))}`;
}

export function onPage<Item extends { places: Place[] }>(items: Item[], { page }: ReportFilters): Item[] {
  return items.filter(({ places }) => !page || places.some(({ address }) => address === page));
}

export function useFilters(): FilterProps {
  const [filters, setFilters] = useState(readFilters);

  useEffect(() => {
    const follow = (): void => setFilters(readFilters());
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
