// How much of the baseline's behaviour a run compared, in words.
import type { BehaviourInfo, Result } from '../model/result.ts';
import { profileOf } from './target-kinds.ts';
import { count, formatNumber } from './wording.ts';
import { workOf } from './work.ts';

const MOST_UNCOMPARED = 0.1;
const NO_RECORDS = 'The baseline has no records, so behaviour was not compared.';

/** Summed over some targets. Undefined where no baseline has records. */
export function comparedOf(targets: readonly Pick<Result, 'baseline'>[]): BehaviourInfo | undefined {
  const total = { compared: 0, recorded: 0 };
  for (const { baseline } of targets) {
    total.compared += baseline?.behaviour?.compared ?? 0;
    total.recorded += baseline?.behaviour?.recorded ?? 0;
  }
  return total.recorded ? total : undefined;
}

export function describeShare({ compared, recorded }: BehaviourInfo): string {
  return `${formatNumber(compared)} of ${formatNumber(recorded)}`;
}

/** One sentence, with none of the app's text; empty where nothing was recorded. */
export function describeCompared(result: Result): string {
  const shares = (result.exitCode === 2 ? [] : workOf(result)).flatMap(({ kind, rows }) => {
    const total = comparedOf(rows);
    return total ? `${describeShare(total)} ${profileOf(kind).vocabulary.compared}` : [];
  });
  return shares.length ? `Compared ${shares.join(', and ')}${shares.length > 1 ? ',' : ''} with the baseline.` : '';
}

/** Why the comparison of one target gives no all-clear. */
export function behaviourCaveats({ baseline, part, target }: Result): string[] {
  if (!baseline?.behaviour) return [];
  const { compared, recorded, unconfirmed = 0, note = NO_RECORDS } = baseline.behaviour;
  const left = recorded - compared;
  return [
    recorded === 0 && note,
    // A shard repeats only its share of the baseline.
    !part?.shard &&
      left > recorded * MOST_UNCOMPARED &&
      `This run did not compare ${formatNumber(left)} of the baseline's ${profileOf(target.kind).vocabulary.compared}.`,
    unconfirmed > 0 &&
      `${count(unconfirmed, 'difference')} from the baseline could not be checked again in time, and may hide a regression.`,
  ].filter((caveat) => typeof caveat === 'string');
}

/** The comparison's own note on one target, unless it is among the caveats. */
export function behaviourNotes({ baseline }: Result): string[] {
  const { recorded, note } = baseline?.behaviour ?? {};
  return recorded && note ? [note] : [];
}
