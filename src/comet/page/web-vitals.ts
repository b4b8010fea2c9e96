// The timings of a page that has loaded, from what the browser has kept of them.

export interface Vitals {
  ttfb?: number;
  fcp?: number;
  lcp?: number;
  cls: number;
}

type Shift = PerformanceEntry & { value: number };

function bufferedEntries(type: string): PerformanceEntry[] {
  const observer = new PerformanceObserver(() => {});
  observer.observe({ type, buffered: true });
  const entries = observer.takeRecords();
  observer.disconnect();
  return entries;
}

/** The worst burst of shifts that are under 1 s apart and last under 5 s: https://web.dev/articles/cls */
function worstBurst(shifts: Shift[]): number {
  let [worst, sum, first, last] = [0, 0, -Infinity, -Infinity];
  for (const { startTime, value } of shifts) {
    if (startTime - last >= 1000 || startTime - first >= 5000) [sum, first] = [0, startTime];
    sum += value;
    last = startTime;
    worst = Math.max(worst, sum);
  }
  return worst;
}

function vitals(): Vitals {
  const [navigation] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  return {
    ttfb: navigation?.responseStart,
    fcp: performance.getEntriesByName('first-contentful-paint')[0]?.startTime,
    lcp: bufferedEntries('largest-contentful-paint').at(-1)?.startTime,
    // Nobody gives input here, but the browser counts a change of viewport as one.
    cls: worstBurst(bufferedEntries('layout-shift') as Shift[]),
  };
}

Object.assign(globalThis, { comberVitals: vitals });
