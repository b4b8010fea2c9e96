import pLimit, { type LimitFunction } from 'p-limit';
import type { Session } from '../../browser/cdp.ts';
import { unlessAborted } from '../../model/deadline.ts';

const LONGEST_SHOT_MS = 30_000;
const SLOW_MS = 30;

const viewers = new WeakMap<Session, number>();
const queues = new WeakMap<Session, LimitFunction>();

/** A screenshot changes the viewport and then puts back what it found, so others wait for it, as does an undoing. */
function afterShots<Value>(page: Session, work: () => Promise<Value>): Promise<Value> {
  const queue = queues.get(page) ?? pLimit(1);
  queues.set(page, queue);
  // A screenshot that hangs releases the queue at this deadline, while its caller goes on waiting.
  const deadline = AbortSignal.timeout(LONGEST_SHOT_MS);
  return new Promise((resolve, reject) => {
    queue(() => unlessAborted(work().then(resolve, reject), deadline)).catch(() => {});
  });
}

/** A full browser draws a tab in the background once a second. A screencast makes it draw, until the function is called. */
export function keepDrawn(page: Session): () => void {
  const count = (change: number): number => viewers.set(page, (viewers.get(page) ?? 0) + change).get(page) as number;
  if (count(1) === 1) page.post('Page.startScreencast', { format: 'jpeg', maxWidth: 16, maxHeight: 16 });
  return () => void (count(-1) || page.post('Page.stopScreencast'));
}

export function whileDrawn<Value>(page: Session, shoot: () => Promise<Value>): Promise<Value> {
  return afterShots(page, async () => {
    const stop = keepDrawn(page);
    return shoot().finally(stop);
  });
}

/** A hover, a drag, a search by name and a page's own animation all wait for frames. Quick work is spared their cost. */
export function drawnIfSlow<Value>(page: Session, work: Promise<Value>): Promise<Value> {
  let stop: (() => void) | undefined;
  const timer = setTimeout(() => {
    stop = keepDrawn(page);
  }, SLOW_MS);
  return work.finally(() => {
    clearTimeout(timer);
    stop?.();
  });
}

export function restoreViewport(page: Session): Promise<void> {
  return afterShots(page, async () => {
    page.post('Emulation.setScrollbarsHidden', { hidden: false });
    page.post('Emulation.clearDeviceMetricsOverride');
  });
}
