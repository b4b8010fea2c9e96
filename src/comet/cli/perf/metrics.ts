// What counts as a route having become slower or heavier.
import type { Load } from '../../operations/measure.ts';

export type Metric = keyof Load;
export type Figures = Partial<Record<Metric, number>>;

export interface Thresholds {
  /** Both in percent. */
  size: number;
  time: number;
}

/** `from` is what the metric was before it rose. */
export interface Regression {
  metric: Metric;
  from: number;
  severity: 'fail' | 'warn';
}

const milliseconds = (value: number): string => `${Math.round(value)} ms`;

/** `floor` is the smallest absolute rise that counts, whatever the percentage. */
export const METRICS: Record<Metric, { label: string; floor: number; isTime?: true; show(value: number): string }> = {
  ttfb: { label: 'TTFB', floor: 200, isTime: true, show: milliseconds },
  fcp: { label: 'FCP', floor: 400, isTime: true, show: milliseconds },
  lcp: { label: 'LCP', floor: 400, isTime: true, show: milliseconds },
  cls: { label: 'CLS', floor: 0.1, show: (value) => value.toFixed(2) },
  bytes: { label: 'Bytes', floor: 20_000, show: (value) => `${(value / 1000).toFixed(1)} kB` },
  requests: { label: 'Requests', floor: 5, show: (value) => String(value) },
};
export const METRIC_NAMES = Object.keys(METRICS) as Metric[];

/** A busy machine can add half to every load, so a timing only warns until it has doubled and gained this much. */
const FAILING_DELAY_MS = 1000;

function sorted(loads: readonly Load[], metric: Metric): number[] {
  return loads.flatMap((load) => load[metric] ?? []).sort((a, b) => a - b);
}

export function mediansOf(loads: readonly Load[]): Figures {
  const medians = METRIC_NAMES.flatMap((metric) => {
    const values = sorted(loads, metric);
    const [low, high] = [values[(values.length - 1) >> 1], values[values.length >> 1]];
    return low === undefined || high === undefined
      ? []
      : [[metric, Number(((low + high) / 2).toFixed(metric === 'cls' ? 3 : 0))]];
  });
  return Object.fromEntries(medians);
}

/** Noise only makes a load slower, so even the best load must exceed the threshold. */
export function regressionOf(
  loads: readonly Load[],
  metric: Metric,
  from: number,
  thresholds: Thresholds,
): Regression[] {
  const { floor, isTime } = METRICS[metric];
  const rise = (sorted(loads, metric)[0] ?? 0) - from;
  if (!(rise >= Math.max(floor, (from * thresholds[isTime ? 'time' : 'size']) / 100))) return [];
  return [{ metric, from, severity: isTime && rise < Math.max(from, FAILING_DELAY_MS) ? 'warn' : 'fail' }];
}
