// Measured routes as Comber's findings.

import { rebase } from '../../../engine/plan.ts';
import type { Finding } from '../../../model/finding.ts';
import { stableHash } from '../../../model/hash.ts';
import { type LedgerEntry, ledgerEntry } from '../../../model/ledger.ts';
import { routeTo } from '../../../model/step.ts';
import type { Measured, Measurement } from '../../operations/measure.ts';
import {
  type Figures,
  METRIC_NAMES,
  METRICS,
  mediansOf,
  type Regression,
  regressionOf,
  type Thresholds,
} from './metrics.ts';

export interface MeasuredRoute extends Omit<Measured, 'loads'> {
  /** The same on every deploy. */
  id: string;
  medians: Figures;
  regressions: Regression[];
}

/** What a result holds under `extra`, as `perf:PART`. */
export interface PerfReport {
  address: string;
  routes: MeasuredRoute[];
}

export function pathOf(url: string): string {
  return url.replace(/^\w+:\/\/[^/]*/, '');
}

const isValid = ({ status = 0, medians }: MeasuredRoute): boolean => status < 400 && medians?.requests !== undefined;

/** A regression in the baseline is still measured from its original level, so it stays known until it is fixed. */
export function perfReportOf(
  { address, routes }: Measurement,
  earlier: PerfReport | undefined,
  thresholds: Thresholds,
): PerfReport {
  const measuredRoutes = routes.map(({ loads, error, ...measured }): MeasuredRoute => {
    const old = earlier?.routes.find(({ url }) => rebase(url, earlier.address, address) === measured.url);
    const id = old?.id ?? stableHash(`perf ${rebase(measured.url, address, 'http://target/')}`);
    const route = {
      id,
      ...measured,
      error: loads.length ? undefined : error,
      medians: mediansOf(loads),
      regressions: [],
    };
    if (!old || !isValid(old) || !isValid(route)) return route;
    const regressions = METRIC_NAMES.flatMap((metric) => {
      const earlierLevels = old.regressions.flatMap((each) => (each.metric === metric ? each.from : []));
      const levels = [...new Set([...earlierLevels, old.medians[metric] ?? []].flat())];
      return levels.flatMap((from) => regressionOf(loads, metric, from, thresholds));
    });
    return { ...route, regressions };
  });
  return { address, routes: measuredRoutes };
}

export function entryOf({ id, url, error }: MeasuredRoute): LedgerEntry {
  const unit = { id, address: url, role: 'page', name: pathOf(url) };
  return ledgerEntry(unit, error ? { reason: 'unanswered', detail: error } : { reason: 'opened' });
}

export function findingsOf(route: MeasuredRoute, replay: string): Finding[] {
  const { id, url, status = 0, error, medians, regressions } = route;
  const finding = (kind: string, cause: unknown, severity: Finding['severity'], message: string): Finding => ({
    signature: stableHash(`${kind} ${id} ${cause}`),
    kind,
    severity,
    message,
    status: 'new',
    steps: routeTo(url),
    places: [{ unit: id, address: url }],
    source: null,
    replay,
  });
  if (error) return [finding('request-failed', '', 'fail', error)];
  if (status >= 400)
    return [finding(status < 500 ? 'broken-link' : 'http-5xx', status, 'fail', `${pathOf(url)} answered ${status}`)];
  return regressions.map(({ metric, from, severity }) => {
    const { label, show } = METRICS[metric];
    const message = `${label} of ${pathOf(url)} rose from ${show(from)} to ${show(medians[metric] ?? 0)}`;
    return finding(`perf-${metric}`, from, severity, message);
  });
}

export function tableOf({ routes }: PerfReport): string {
  const rows = [
    ['Route', 'Status', ...METRIC_NAMES.map((metric) => METRICS[metric].label)],
    ...routes.map(({ url, landed = url, status, medians }) => [
      pathOf(url) + (landed === url ? '' : ` > ${pathOf(landed)}`),
      String(status ?? '-'),
      ...METRIC_NAMES.map((metric) => (medians[metric] === undefined ? '-' : METRICS[metric].show(medians[metric]))),
    ]),
  ];
  const widthAt = (column: number): number => Math.max(...rows.map((row) => row[column]?.length ?? 0));
  return rows.map((row) => row.map((cell, at) => cell[at ? 'padStart' : 'padEnd'](widthAt(at))).join('  ')).join('\n');
}
