import pLimit, { type LimitFunction } from 'p-limit';
import type { Session } from '../../browser/cdp.ts';
import { unlessAborted } from '../../model/deadline.ts';
import { applyLastingViewport } from './viewport.ts';

const SCREENSHOT_TIMEOUT_MS = 30_000;
const SLOW_MS = 30;

const screencastUsers = new WeakMap<Session, number>();
const queues = new WeakMap<Session, LimitFunction>();

/**
 * A screenshot overrides the viewport and then restores it, so screenshots and viewport resets of a page run one at a
 * time.
 */
function afterScreenshots<Value>(page: Session, work: () => Promise<Value>): Promise<Value> {
  const queue = queues.get(page) ?? pLimit(1);
  queues.set(page, queue);
  // A screenshot that hangs releases the queue at this deadline, while its caller goes on waiting.
  const deadline = AbortSignal.timeout(SCREENSHOT_TIMEOUT_MS);
  return new Promise((resolve, reject) => {
    queue(() => unlessAborted(work().then(resolve, reject), deadline)).catch(() => {});
  });
}

/**
 * A full browser renders a background tab once a second. A screencast forces frames, until the returned function is
 * called.
 */
export function keepRendering(page: Session): () => void {
  const count = (change: number): number =>
    screencastUsers.set(page, (screencastUsers.get(page) ?? 0) + change).get(page) as number;
  if (count(1) === 1) page.post('Page.startScreencast', { format: 'jpeg', maxWidth: 16, maxHeight: 16 });
  return () => void (count(-1) || page.post('Page.stopScreencast'));
}

export function whileRendering<Value>(page: Session, takeScreenshot: () => Promise<Value>): Promise<Value> {
  return afterScreenshots(page, async () => {
    const stop = keepRendering(page);
    return takeScreenshot().finally(stop);
  });
}

/**
 * Hovers, drags, lookups by accessible name and animations wait for frames. The screencast starts only if the work is
 * slow.
 */
export function renderIfSlow<Value>(page: Session, work: Promise<Value>): Promise<Value> {
  let stop: (() => void) | undefined;
  const timer = setTimeout(() => {
    stop = keepRendering(page);
  }, SLOW_MS);
  return work.finally(() => {
    clearTimeout(timer);
    stop?.();
  });
}

export function restoreViewport(page: Session): Promise<void> {
  return afterScreenshots(page, async () => {
    page.post('Emulation.setScrollbarsHidden', { hidden: false });
    applyLastingViewport(page);
  });
}
