import { createReadStream, existsSync } from 'node:fs';
import { createInterface } from 'node:readline';

export const CHECK_NAMES = ['comet-app', 'cdp', 'comet-mcp', 'extension-bridge', 'config', 'output-dirs'] as const;
const DAY_MS = 86_400_000;

export interface Check {
  name: (typeof CHECK_NAMES)[number];
  /** `warn`: a single agent can do without it. */
  status: 'pass' | 'warn' | 'fail';
  detail: string;
}

export interface Telemetry {
  days: number;
  routes: Record<string, number>;
  fallback: { count: number; rate: number };
  ownership: { passes: number; violations: number };
  completion: { completed: number; aborted: number; failed: number; averageDurationMs: number };
}

export function assess(checks: readonly Check[]): { tier: 'Broad' | 'Pilot' | 'Not ready'; exitCode: 0 | 1 | 2 } {
  if (checks.some(({ status }) => status === 'fail')) return { tier: 'Not ready', exitCode: 1 };
  return checks.some(({ status }) => status === 'warn')
    ? { tier: 'Pilot', exitCode: 2 }
    : { tier: 'Broad', exitCode: 0 };
}

/** Sums the events of the last days. A line truncated by a kill is skipped. */
export async function summariseTelemetry(file: string, days: number): Promise<Telemetry> {
  const since = new Date(Math.max(0, Date.now() - days * DAY_MS)).toISOString();
  const counts = new Map<string, number>();
  let totalMs = 0;
  for await (const line of existsSync(file) ? createInterface({ input: createReadStream(file) }) : []) {
    try {
      const { type, timestamp, route, outcome, status, durationMs = 0 } = JSON.parse(line);
      if (timestamp < since) continue;
      for (const key of [type, `${type} ${route ?? outcome ?? status}`]) counts.set(key, (counts.get(key) ?? 0) + 1);
      totalMs += durationMs;
    } catch {}
  }
  const of = (key: string): number => counts.get(key) ?? 0;
  return {
    days,
    routes: Object.fromEntries(['mcp', 'cli', 'http'].map((route) => [route, of(`route ${route}`)])),
    fallback: { count: of('fallback'), rate: Number((of('fallback') / (of('route') || 1)).toFixed(3)) },
    ownership: { passes: of('ownership pass'), violations: of('ownership violation') },
    completion: {
      completed: of('completion completed'),
      aborted: of('completion aborted'),
      failed: of('completion failed'),
      averageDurationMs: Math.round(totalMs / (of('completion') || 1)),
    },
  };
}
