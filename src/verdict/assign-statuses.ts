import { type Finding, SEVERITIES } from '../model/finding.ts';
import type { BaselineInfo, Result } from '../model/result.ts';
import { type BaseDeploy, compareWithDeploy } from './base-deploy.ts';
import { type Comparison, type CurrentRun, compareWithBaseline } from './baseline.ts';

/** What a run can be compared with. A stored result is preferred, as it also tells what was fixed. */
export interface BaselineSources {
  /** A baseline file was named, whether or not it exists. */
  isAsked: boolean;
  stored?: Result;
  /** The file exists, so if nothing is `stored` it holds other targets only. */
  lacksTarget?: boolean;
  deploy?: BaseDeploy;
}

/** Gives each finding its status. `address` is where this run started, redacted as its findings' steps are. */
export async function assignStatuses(
  current: CurrentRun,
  address: string,
  baselines: BaselineSources,
): Promise<Comparison & { baseline?: BaselineInfo }> {
  const { stored, deploy } = baselines;
  const allNew = (note?: string) => ({
    findings: [...current.findings],
    baselineOnly: [],
    baseline: note ? { kind: 'missing' as const, note } : undefined,
  });
  if (stored && stored.exitCode !== 2) {
    const { target, commit, startedAt } = stored;
    const { findings, baselineOnly } = await compareWithBaseline(current, stored, address);
    return {
      findings: findings.sort(worstFirst),
      baselineOnly,
      baseline: { kind: 'result', address: target.address, commit, startedAt },
    };
  }
  if (deploy) {
    const findings = await compareWithDeploy(current, address, deploy);
    if (findings) return { findings, baselineOnly: [], baseline: { kind: 'deploy', address: deploy.address } };
    return allNew(`No finding could be replayed on ${deploy.address}. Check the URL and its credentials.`);
  }
  if (stored) return allNew('The stored run had no verdict.');
  if (baselines.lacksTarget) return allNew('The stored run does not have this target.');
  return allNew(baselines.isAsked ? 'No baseline has been stored yet.' : undefined);
}

export function worstFirst(a: Finding, b: Finding): number {
  return SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity);
}
