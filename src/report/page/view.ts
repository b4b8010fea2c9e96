import { useEffect, useState } from 'preact/hooks';

/** Filters and selection. They live in the URL's hash, so that a link can share them. */
export type ReportFilters = Partial<
  Record<'finding' | 'severity' | 'page' | 'root' | 'find' | 'q' | 'standing' | 'reason' | 'sheet', string>
>;

export interface FilterProps {
  view: ReportFilters;
  /** Changes the given keys; an empty value clears one. */
  update(change: ReportFilters): void;
}

// Safari throws after 100 changes of the URL in 10 seconds, which typing can reach.
const WRITE_DELAY_MS = 120;

function readView(): ReportFilters {
  return Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
}

export function hashOf(view: ReportFilters): string {
  return `#${new URLSearchParams(Object.entries(view).filter(([, value]) => value))}`;
}

export function useFilters(): FilterProps {
  const [view, setView] = useState(readView);

  useEffect(() => {
    const follow = (): void => setView(readView());
    addEventListener('hashchange', follow);
    return () => removeEventListener('hashchange', follow);
  }, []);

  useEffect(() => {
    const hash = hashOf(view);
    if (hash === (location.hash || '#')) return;
    const timer = setTimeout(() => history.replaceState(null, '', hash), WRITE_DELAY_MS);
    return () => clearTimeout(timer);
  }, [view]);

  return {
    view,
    // Any other change makes the ledger's position meaningless.
    update: (change) => setView((current) => ({ ...current, sheet: '', ...change })),
  };
}
