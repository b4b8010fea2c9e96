import { foldersOf, moverOf } from '../engine/plan.ts';
import type { Behaviour } from '../model/difference.ts';
import type { Finding } from '../model/finding.ts';
import type { Plan } from '../model/plan.ts';
import type { Reader } from '../model/script.ts';
import { confirmRaised } from '../verdict/behaviour/apply-behaviour.ts';
import { RecordComparison } from '../verdict/behaviour/compare-records.ts';
import { noteOnConditions } from '../verdict/behaviour/conditions.ts';
import { confirmDifferences } from '../verdict/behaviour/confirm-differences.ts';
import { isMet, visitOf } from '../verdict/behaviour/expectations.ts';
import { Normaliser } from '../verdict/behaviour/normaliser.ts';
import type { BaselineRecords } from './baseline-records.ts';
import type { Preview } from './preview.ts';

export const NO_RECORDS = 'the baseline has no records. It will have once it is stored again.';

/** Compares, and confirms what differs. `readBase` is used only if the records are those of a live base. */
export async function compareBehaviour(
  baseline: BaselineRecords,
  preview: Preview,
  readBase?: Reader,
): Promise<Behaviour> {
  if (preview.api) return (await import('./compare-api.ts')).compareApi(baseline, preview, readBase);
  const addresses: [string, string] = [preview.address, baseline.address];
  const comparison = new RecordComparison(
    baseline.records,
    preview.records,
    new Normaliser(addresses, foldersOf(...addresses)),
    !!baseline.findings,
  );
  const base = baseline.findings && readBase ? { read: readBase, move: moverOf(...addresses) } : undefined;
  const confirmed = await confirmDifferences(comparison, { preview: preview.read, base });
  const { recorded, compared } = comparison;
  const note = noteOnConditions(baseline.records.conditions, preview.records.conditions);
  return confirmRaised({ ...confirmed, recorded, compared, note }, preview.findings, preview.replay);
}

/** A replay has no baseline to compare with, so it takes from its plan what is a regression. */
export async function withPlannedRegressions(
  findings: readonly Finding[],
  planned: Plan['findings'],
  read: Reader,
): Promise<Finding[]> {
  const regressions = planned.flatMap(({ signature, steps, regression }) =>
    regression ? { signature, steps, ...regression } : [],
  );
  const raised = findings.map((finding): Finding => {
    const { before, after } = regressions.find(({ signature }) => signature === finding.signature) ?? {};
    return before ? { ...finding, before, after, severity: 'fail', confirmation: 'confirmed' } : finding;
  });
  const checked = regressions.filter(({ expected }) => expected);
  const readings = await read(checked.map(({ steps }) => ({ visit: visitOf(steps), realClock: true })));
  const shown = checked.filter(({ expected }, index) => expected && isMet(expected, readings[index]?.visit) === false);
  const confirmed = { severity: 'fail', status: 'new', confirmation: 'confirmed', source: null, replay: '' } as const;
  return [...shown.map((regression) => ({ ...regression, ...confirmed })), ...raised];
}
