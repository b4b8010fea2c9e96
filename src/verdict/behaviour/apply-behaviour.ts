// Brings the comparison of records into a run's findings and changes.
import type { Change } from '../../model/change.ts';
import type { Behaviour, Difference } from '../../model/difference.ts';
import type { Finding } from '../../model/finding.ts';
import type { BehaviourInfo } from '../../model/result.ts';
import type { SeverityConfig } from '../../model/severity.ts';
import { isShown, type Replayer } from '../../model/trial.ts';
import { trialOf } from '../baseline.ts';

/** Leaves out the raised warnings that a replay under the real clock does not show. */
export async function confirmRaised(
  behaviour: Behaviour,
  findings: readonly Finding[],
  replay: Replayer,
): Promise<Behaviour> {
  const raised = new Set(behaviour.differences.map(({ raises }) => raises));
  const warnings = findings.filter(({ signature }) => raised.has(signature));
  const proofs = new Map<string | undefined, Difference['steps']>();
  let { unconfirmed } = behaviour;
  await Promise.all(
    warnings.map(async (finding) => {
      const difference = behaviour.differences.find(({ raises }) => raises === finding.signature) as Difference;
      const routes = new Map([finding.steps, difference.steps].map((steps) => [JSON.stringify(steps), steps]));
      let isClean = false;
      for (const steps of routes.values()) {
        const [result] = await replay([trialOf(finding, steps)]);
        if (isShown(result)) return void proofs.set(finding.signature, steps);
        isClean ||= result === 'clean';
      }
      if (!isClean) unconfirmed++;
    }),
  );
  const differences = behaviour.differences
    .filter(({ raises }) => !raises || proofs.has(raises))
    .map((each) => ({ ...each, steps: proofs.get(each.raises) ?? each.steps }));
  return { ...behaviour, differences, unconfirmed };
}

export function withRaised(findings: readonly Finding[], differences: readonly Difference[]): Finding[] {
  return findings.map((finding) => {
    const difference = differences.find(({ raises }) => raises === finding.signature);
    if (!difference) return finding;
    const { steps, before, after } = difference;
    return {
      ...finding,
      severity: 'fail',
      confirmation: 'confirmed',
      steps,
      before,
      after: after.length ? after : [finding.message],
    };
  });
}

/** The config makes a change a fail or a warning, which are findings, or turns it off. */
export function sortChanges(
  changes: readonly Change[],
  config: SeverityConfig = {},
): { changes: Change[]; findings: Finding[] } {
  const findings = changes.flatMap((change): Finding | [] => {
    const severity = config[change.kind];
    if (!severity || severity === 'off') return [];
    const confirmation = severity === 'fail' ? 'confirmed' : undefined;
    return { ...change, severity, confirmation, status: 'new', source: change.source ?? null, replay: '' };
  });
  return { changes: changes.filter(({ kind }) => !config[kind]), findings };
}

/** The comparisons of a target's shards as one. */
export function joinBehaviours(parts: readonly Behaviour[]): Behaviour {
  const union = (list: 'recorded' | 'compared'): string[] => [...new Set(parts.flatMap((part) => part[list]))];
  return {
    differences: parts.flatMap(({ differences }) => differences),
    recorded: union('recorded'),
    compared: union('compared'),
    unconfirmed: parts.reduce((sum, { unconfirmed }) => sum + unconfirmed, 0),
    note: [...new Set(parts.flatMap(({ note }) => note ?? []))].join(' ') || undefined,
  };
}

export function infoOf({ compared, recorded, unconfirmed, note }: Behaviour): BehaviourInfo {
  return { compared: compared.length, recorded: recorded.length, unconfirmed: unconfirmed || undefined, note };
}

export function notCompared(why: string): Behaviour {
  return { differences: [], recorded: [], compared: [], unconfirmed: 0, note: `Behaviour was not compared: ${why}` };
}
