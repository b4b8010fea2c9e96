import { performance } from 'node:perf_hooks';

const SHORTEST_WAIT_MS = 50;

/**
 * Calls back when the process has waited so long. Time that it spends working, as on other large answers, is not the
 * server's, and must not make a healthy one look silent. Gives the function that cancels it.
 */
export function setIdleTimeout(ms: number, callback: () => void): () => void {
  const ends = performance.nodeTiming.idleTime + ms;
  const look = (): void => {
    const left = ends - performance.nodeTiming.idleTime;
    if (left > 0) timer = setTimeout(look, Math.max(left, SHORTEST_WAIT_MS));
    else callback();
  };
  let timer = setTimeout(look, ms);
  return () => clearTimeout(timer);
}
