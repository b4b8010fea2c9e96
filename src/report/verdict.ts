import { BEHIND_WALL, leftOutTest, wasTried } from '../model/ledger.ts';
import { nameOfTarget, resultsByTarget } from '../model/merged-targets.ts';
import type { Result, StopCause, TargetSummary } from '../model/result.ts';
import { behaviourCaveats, behaviourNotes, comparedOf, describeCompared, describeShare } from './behaviour.ts';
import { changesOf } from './changes.ts';
import { countNewlyReachedFails, countProblems, countSeverities, groupFindings, isNewProblem } from './counts.ts';
import { describeUntested, untestedOf } from './untested.ts';
import {
  count,
  describeProblems,
  describeWork,
  formatDuration,
  formatNumber,
  GROUP_TITLES,
  OLD_GROUPS,
} from './wording.ts';
import { knownCoverage, testedNothing, vocabularyOf } from './work.ts';

export type Tone = 'pass' | 'warn' | 'fail' | 'error';

export interface Verdict {
  tone: Tone;
  headline: string;
  /** A little more, with how much was compared. For a run that cannot be trusted, its error. */
  detail: string;
  /** Why the run may have missed something. */
  caveats: string[];
  /** What limited the comparison with the baseline, without lowering the verdict. */
  remarks: string[];
  /** The largest gaps, in a sentence; empty when there are none. Even a run that passed may have some. */
  untested: string;
}

const SHALLOW_PERCENT = 50;
const UNCOMPARED = 'The baseline does not have this target, so all its findings count as new.';

const STOPS: Record<StopCause, string> = {
  'max-ms': 'The run stopped at its time cap. Raise --max-ms to reach the rest.',
  'max-states': 'The run stopped at its cap on states. Raise --max-states to reach the rest.',
  'max-actions': 'The run stopped at its cap on actions. Raise --max-actions to reach the rest.',
  signal: 'The run was interrupted before it was done.',
};

/** The words in which every report gives a run's outcome. */
export function verdictOf(result: Result): Verdict {
  const caveats = caveatsOf(result);
  const untested = result.exitCode === 2 ? '' : describeUntested(untestedOf(result));
  const { fails, warnings, fixed } = countProblems(result);
  const fixes = fixed && result.exitCode !== 2 ? ` This change fixed ${count(fixed, 'finding')}.` : '';
  const verdict = (tone: Tone, headline: string, detail: string): Verdict => ({
    tone,
    headline,
    detail: [detail + fixes, describeCompared(result)].filter(Boolean).join(' '),
    caveats,
    remarks: remarksOf(result),
    untested,
  });
  const adjective = wasCompared(result) ? 'new' : '';
  const problems = describeProblems({ fail: fails, warn: warnings }, adjective);
  const { accepted, ignored } = groupFindings(result);
  const changes = changesOf(result).length;
  const all = [problems, describeProblems(countSeverities(accepted), 'accepted'), changes && count(changes, 'change')]
    .filter(Boolean)
    .join(', ');

  if (result.exitCode === 2) return verdict('error', 'No verdict', result.error?.message ?? 'The run did not finish.');
  if (result.part) {
    const { shard } = result.part;
    const found = `${shard ? `Shard ${shard.index}/${shard.count}` : 'This part'} is done${all && `, with ${all}`}`;
    return verdict(fails || warnings ? 'warn' : 'pass', found, 'The verdict comes from "comber merge".');
  }
  if (result.exitCode === 1) return verdict('fail', `Failed with ${all}`, 'The --strict gate exits with 1.');
  if (fails) return verdict('fail', `Found ${all}`, 'The exit code is 0 only because --strict is off.');
  const unplaced = countNewlyReachedFails(result);
  if (unplaced) {
    const found = `${all && `${all} and `}${count(unplaced, 'fail')} that may be new`;
    return verdict('warn', `Inconclusive, with ${found}`, 'Only a fail that is shown to be new fails the gate.');
  }
  if (caveats.length) {
    const found = `${all && `${all} and `}no ${accepted.length ? 'other ' : adjective && 'new '}fails`;
    return verdict(
      'warn',
      `Incomplete, with ${found} so far`,
      `Part of the ${vocabularyOf(result).subject} may be untested${wasCompared(result) ? ' or not compared' : ''}.`,
    );
  }
  if (warnings) return verdict('warn', `Passed with ${all}`, 'Warnings never fail the gate.');
  const passed = all ? `Passed with ${all}` : 'Passed';
  if (accepted.length)
    return verdict('pass', passed, 'Apart from what was accepted, nothing new broke in what was tested.');
  if (ignored.some(({ status, before }) => status === 'new' && before))
    return verdict('pass', passed, 'Apart from what the config ignores, nothing new broke in what was tested.');
  if (result.command === 'replay')
    return verdict('pass', passed, `The replayed steps showed no ${adjective && 'new '}fail.`);
  if (changes) return verdict('pass', passed, 'No new fail was found. Check that each change is intended.');
  const hasOld = result.findings.some(({ severity }) => severity !== 'info');
  return verdict('pass', 'Passed', `Nothing ${hasOld ? 'new ' : ''}broke in what was tested.`);
}

export interface TargetRow {
  /** Its part name, where it has one. */
  name?: string;
  address: string;
  tone: Tone;
  status: string;
  covered: string;
}

/** One row for each target of a result. */
export function targetRows(whole: Result): TargetRow[] {
  return resultsByTarget(whole).map(({ name, result }, index) => {
    const { target } = result;
    const { tone, headline } = verdictOf(result);
    return {
      name: name === nameOfTarget(target) ? undefined : name,
      address: target.address,
      tone,
      status: [headline, describeOld(result)].filter(Boolean).join('; '),
      covered: describeCovered(result, whole.targets?.[index]),
    };
  });
}

function describeCovered(result: Result, { shards, missingShards }: Partial<TargetSummary> = {}): string {
  if (testedNothing(result)) return 'Nothing was tested';
  const coverage = knownCoverage(result);
  const compared = comparedOf([result]);
  return [
    coverage && `${coverage.percent}%: `,
    `${describeWork(result.counts, result.target.kind)} in ${formatDuration(result.durationMs)}`,
    shards && ` on ${missingShards ? `${shards - missingShards} of ` : ''}${count(shards, 'shard')}`,
    compared && `; ${describeShare(compared)} compared`,
  ]
    .filter(Boolean)
    .join('');
}

/** Only then can a report say that a finding came with the change. */
export function wasCompared({ baseline }: Result): boolean {
  return !!baseline && baseline.kind !== 'missing';
}

/** Such as "1 fixed, 3 known"; empty when all is new. What was accepted is in the headline. */
export function describeOld(result: Result): string {
  const groups = groupFindings(result);
  return OLD_GROUPS.filter((group) => group !== 'accepted' && groups[group].length)
    .map((group) => `${formatNumber(groups[group].length)} ${GROUP_TITLES[group].toLowerCase()}`)
    .join(', ');
}

function caveatsOf(result: Result): string[] {
  const { stoppedBy, missing, part, targets = [] } = result;
  // A large target must not hide that a small one was hardly tested.
  if (targets.length > 1) {
    return resultsByTarget({ ...result, missing: [] }).flatMap(({ name, result: own }) => {
      const isUncompared = wasCompared(result) && !wasCompared(own) && own.findings.some(isNewProblem);
      const caveats = [...caveatsOf(own), ...(isUncompared ? [UNCOMPARED] : [])];
      return caveats.map((caveat) => `${name}: ${caveat}`);
    });
  }
  return [
    stoppedBy && STOPS[stoppedBy],
    !part?.shard && result.exitCode !== 2 && walledOff(result),
    !part?.shard && shallowness(result),
    missing.length > 0 && `${count(missing.length, 'recorded control')} could not be found.`,
    !part && result.exitCode !== 2 && unclaimed(result),
    ...(result.exitCode === 2 ? [] : againstBaseline(result)),
  ].filter((caveat) => typeof caveat === 'string');
}

function remarksOf(result: Result): string[] {
  if (result.exitCode === 2) return [];
  const targets = resultsByTarget(result);
  return targets.flatMap(({ name, result: own }) =>
    behaviourNotes(own).map((note) => (targets.length > 1 ? `${name}: ${note}` : note)),
  );
}

/** The wall's own buttons and the links behind it count as covered, so the coverage alone can look good. */
function walledOff({ exhaustivenessLedger: ledger }: Result): string | false {
  const walled = ledger.filter(({ detail }) => detail === BEHIND_WALL);
  const starts = ledger.filter(({ role, parent }) => role === 'page' && !parent).map(({ id }) => id);
  const used = ledger.filter((entry) => entry.role !== 'page' && entry.reason !== 'led' && wasTried(entry));
  return (
    (walled.length > used.length || walled.some(({ parent = '' }) => starts.includes(parent))) &&
    `${count(walled.length, 'control')} stayed behind a dialog that could not be closed. If it is a frame of another host, add --allow-host; otherwise pass it with --steps.`
  );
}

function unclaimed(result: Result): string | false {
  const total = result.exhaustivenessLedger.filter(({ reason }) => reason === 'other-shard').length;
  const { noun, whyLeft } = vocabularyOf(result).sharded;
  return total > 0 && `No shard tested ${count(total, noun)}, as ${whyLeft}.`;
}

function againstBaseline(result: Result): (string | false)[] {
  const unplaced = countNewlyReachedFails(result);
  const missed = result.baseline?.missed ?? 0;
  const wasLeftOut = leftOutTest(result.exhaustivenessLedger);
  // One that never reproduced, or that the change does not affect, is not replayed on purpose.
  const unchecked = groupFindings(result)['not-rechecked'].filter(
    (finding) => finding.confirmation !== 'not-reproduced' && !wasLeftOut(finding),
  ).length;
  return [
    unplaced > 0 &&
      `The baseline did not get as far as ${count(unplaced, 'fail')}, which this change may have brought.`,
    missed > 0 && `This run did not reach ${count(missed, vocabularyOf(result).place)} that the baseline tested.`,
    unchecked > 0 && `${count(unchecked, 'finding')} of the baseline could not be checked again.`,
    ...behaviourCaveats(result),
  ];
}

function shallowness(result: Result): string | undefined {
  const { command, exitCode, counts, coverage, exhaustivenessLedger } = result;
  // A replay covers only its plan, and a run with no verdict already reports its error.
  if (command === 'replay' || exitCode === 2) return undefined;
  // An affected page may have no control.
  const unaffected = exhaustivenessLedger.filter(({ reason }) => reason === 'unaffected').length;
  if (counts.actions === 0 && !unaffected)
    return `This run was shallow: ${vocabularyOf(result).noAction(counts.pages > 1 ? count(counts.pages, 'page') : 'one page')}.`;
  // Half of a usual API is writes, which are left out on purpose.
  const writes = exhaustivenessLedger.filter(({ reason }) => reason === 'write').length;
  const percent = Math.floor((100 * coverage.covered) / Math.max(coverage.units - writes - unaffected, 1));
  if (percent >= SHALLOW_PERCENT) return undefined;
  return `This run was shallow: it covered only ${percent}% of what it found.`;
}
