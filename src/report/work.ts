// A merge may hold both apps and APIs, whose counts are of different things and must not be added up.
import { groupBy } from '../model/group-by.ts';
import type { Coverage } from '../model/ledger.ts';
import type { Result, Target, TargetSummary } from '../model/result.ts';
import { type CountName, profileOf } from './target-kinds.ts';
import { APP_VOCABULARY, type Vocabulary } from './vocabulary.ts';

type Row = Pick<TargetSummary, 'target' | 'baseline' | 'counts'>;

export interface Work {
  /** The kind of the first of its targets. */
  kind: Target['kind'];
  rows: Row[];
  counts: Record<CountName, number>;
}

/** A start page that could not be used still counts as a page and as covered, which is no figure to show. */
export function testedNothing({ exitCode, counts }: Pick<Result, 'exitCode' | 'counts'>): boolean {
  return exitCode === 2 && counts.actions === 0;
}

/** A run with no verdict does not know how much it has missed. */
export function knownCoverage({ exitCode, coverage }: Pick<Result, 'exitCode' | 'coverage'>): Coverage | undefined {
  return exitCode === 2 ? undefined : coverage;
}

/** What was done on a result's apps, and on its APIs. */
export function workOf(result: Result): Work[] {
  const { targets = [] } = result;
  const groups = groupBy<Row, Vocabulary>(targets.length > 1 ? targets : [result], ({ target }) => [
    profileOf(target.kind).vocabulary,
  ]);
  return [...groups.values()].map((rows) => {
    const total = (name: CountName): number => rows.reduce((sum, { counts }) => sum + counts[name], 0);
    const counts = { pages: total('pages'), states: total('states'), actions: total('actions') };
    return { kind: (rows[0] as Row).target.kind, rows, counts };
  });
}

/** For a sentence about all targets. An API and an app together are an app. */
export function vocabularyOf(result: Result): Vocabulary {
  const [first, ...others] = workOf(result);
  return others.length ? APP_VOCABULARY : profileOf(first?.kind).vocabulary;
}
