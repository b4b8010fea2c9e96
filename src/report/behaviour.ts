// How much of the baseline's behaviour a run compared, in words.
import type { BehaviourInfo, Result } from '../model/result.ts';
import { count, formatNumber } from './wording.ts';

const MOST_UNCOMPARED = 0.1;
const NO_RECORDS = 'The baseline has no records, so behaviour was not compared.';

/** Summed over the targets of a merge. Undefined where no baseline has records. */
export function comparedOf({ baseline, targets = [] }: Result): BehaviourInfo | undefined {
  const total = { compared: 0, recorded: 0 };
  for (const each of targets.length > 1 ? targets.map((row) => row.baseline) : [baseline]) {
    total.compared += each?.behaviour?.compared ?? 0;
    total.recorded += each?.behaviour?.recorded ?? 0;
  }
  return total.recorded ? total : undefined;
}

export function describeShare({ compared, recorded }: BehaviourInfo): string {
  return `${formatNumber(compared)} of ${formatNumber(recorded)}`;
}

/** One sentence, with none of the app's text; empty where nothing was recorded. */
export function describeCompared(result: Result): string {
  const total = result.exitCode === 2 ? undefined : comparedOf(result);
  return total ? `Compared ${describeShare(total)} page openings and control uses with the baseline.` : '';
}

/** Why the comparison of one target gives no all-clear. */
export function behaviourCaveats({ baseline, part }: Result): string[] {
  if (!baseline?.behaviour) return [];
  const { compared, recorded, unconfirmed = 0, note = NO_RECORDS } = baseline.behaviour;
  const left = recorded - compared;
  return [
    recorded === 0 && note,
    // A shard repeats only its share of the baseline.
    !part?.shard &&
      left > recorded * MOST_UNCOMPARED &&
      `This run did not compare ${formatNumber(left)} of the baseline's page openings and control uses.`,
    unconfirmed > 0 &&
      `${count(unconfirmed, 'difference')} from the baseline could not be checked again in time, and may hide a regression.`,
  ].filter((caveat) => typeof caveat === 'string');
}

/** The comparison's own note on one target, unless it is among the caveats. */
export function behaviourNotes({ baseline }: Result): string[] {
  const { recorded, note } = baseline?.behaviour ?? {};
  return recorded && note ? [note] : [];
}
