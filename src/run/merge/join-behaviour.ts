import { foldersOf, moverOf } from '../../engine/plan.ts';
import type { Behaviour } from '../../model/difference.ts';
import { pageOf, type Records, type SourceFiles } from '../../model/records.ts';
import type { Result } from '../../model/result.ts';
import { scriptOf } from '../../model/script.ts';
import { unpackRecords } from '../../model/stored-records.ts';
import { joinBehaviours, notCompared } from '../../verdict/behaviour/apply-behaviour.ts';
import { Normaliser } from '../../verdict/behaviour/normaliser.ts';
import type { BaselineRecords } from '../baseline-records.ts';
import { compareBehaviour } from '../compare-behaviour.ts';
import type { PoolAccess } from '../pool-access.ts';
import type { Preview } from '../preview.ts';

export function joinRecords(results: readonly Result[]): Records | undefined {
  const [first, ...others] = results.flatMap(({ records = [] }) => records.map(unpackRecords));
  if (!first) return undefined;
  const all = [first, ...others];
  const union = (list: keyof SourceFiles): string[] => [
    ...new Set(all.flatMap(({ sourceFiles }) => sourceFiles?.[list] ?? [])),
  ];
  const named = union('named');
  return {
    ...first,
    sourceFiles: named.length ? { named, common: union('common') } : undefined,
    visits: all.flatMap(({ visits }) => visits),
  };
}

export interface MergedPreview extends Omit<Preview, 'records'> {
  records?: Records;
}

/** The parts' own comparisons. Where they had no baseline and the merge has, it repeats the baseline's steps itself. */
export async function joinBehaviour(
  results: readonly Result[],
  preview: MergedPreview,
  base: { records(): Promise<BaselineRecords | string | undefined> } & Pick<PoolAccess, 'read'>,
): Promise<Behaviour | undefined> {
  const parts = results.flatMap(({ part }) => part?.behaviour ?? []);
  if (parts.length) return joinBehaviours(parts);
  const { address, records, read } = preview;
  if (!records || results.some(({ baseline }) => baseline?.behaviour)) return undefined;
  const baseline = await base.records();
  if (typeof baseline !== 'object') return baseline ? notCompared(baseline) : undefined;
  if (preview.api) return compareBehaviour(baseline, { ...preview, records }, base.read);
  const normaliser = new Normaliser([address, baseline.address], foldersOf(address, baseline.address));
  const opened = new Set(records.visits.map((visit) => normaliser.page(pageOf(visit))));
  const move = moverOf(baseline.address, address);
  const requests = baseline.records.visits
    .filter((visit) => opened.has(normaliser.page(pageOf(visit))))
    .map((visit) => ({ visit: { ...scriptOf(visit, visit.steps.length), route: move(visit.route) } }));
  const repeated = (await read(requests)).flatMap(({ visit }) => visit ?? []);
  const visits = [...records.visits, ...repeated];
  return compareBehaviour(baseline, { ...preview, records: { ...records, visits } }, base.read);
}
