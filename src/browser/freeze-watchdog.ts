import type { Session } from './cdp.ts';

const CHECK_EVERY_MS = 500;
const FROZEN_AFTER_MS = 5000;
/** Layout, our scan and axe all take time in proportion to a page's size. */
const MS_PER_ELEMENT = 1;
const MAX_FROZEN_AFTER_MS = 120_000;
const DEADLINE_MS = 55_000;

/** How long a page of this size may keep its main thread to itself. */
export function frozenAfterMs(elements: number): number {
  return Math.min(FROZEN_AFTER_MS + elements * MS_PER_ELEMENT, MAX_FROZEN_AFTER_MS);
}

interface Watched {
  isNavigating(): boolean;
  frozenAfterMs(): number;
  giveUp(closeReason: 'frozen' | 'closed'): void;
}

/**
 * Enforces a deadline from outside the page. Waiting for a slow server is not freezing, so the page is asked
 * whether it still responds. During a navigation the browser delays that command, so silence then does not count.
 */
export function watch<Value>(work: Promise<Value>, session: Session, page: Watched): Promise<Value> {
  let waited = 0;
  let silentFor: number | undefined;
  // Counting checks, not the clock, keeps a stall of our own from being blamed on the page.
  const timer = setInterval(() => {
    waited += CHECK_EVERY_MS;
    if (waited > DEADLINE_MS + page.frozenAfterMs()) return page.giveUp('closed');
    if (silentFor !== undefined) {
      if (!page.isNavigating()) silentFor += CHECK_EVERY_MS;
      if (silentFor >= page.frozenAfterMs()) page.giveUp('frozen');
      return;
    }
    silentFor = 0;
    const answered = (): void => {
      silentFor = undefined;
    };
    session.send('Runtime.evaluate', { expression: '0' }).then(answered, answered);
  }, CHECK_EVERY_MS);
  return work.finally(() => clearInterval(timer));
}
