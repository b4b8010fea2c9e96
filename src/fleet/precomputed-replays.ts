import { stableHash } from '../model/hash.ts';
import type { Result } from '../model/result.ts';
import { owns, type Shard } from '../model/shard.ts';
import type { Replayer, Trial, TrialResult } from '../model/trial.ts';
import { type CurrentRun, compareWithBaseline } from '../verdict/baseline.ts';

function idOf({ signature, steps }: Trial): string {
  return `${signature} ${stableHash(JSON.stringify(steps))}`;
}

/** Makes the replays that the merge will need, since it has no device: of this shard's findings, and of its share of the old ones. */
export async function precomputeReplays(
  current: CurrentRun,
  baseline: Result | undefined,
  address: string,
  shard: Shard | undefined,
): Promise<Record<string, TrialResult> | undefined> {
  if (!baseline || baseline.exitCode === 2) return undefined;
  const answers: Record<string, TrialResult> = {};
  const met = new Set(current.findings.map(({ signature }) => signature));
  const replay: Replayer = async (trials) => {
    const own = trials.filter(({ signature }) => !shard || met.has(signature) || owns(shard, signature));
    const results = await current.replay(own);
    for (const [index, trial] of own.entries()) answers[idOf(trial)] = results[index] ?? 'incomplete';
    return trials.map((trial) => answers[idOf(trial)] ?? 'incomplete');
  };
  await compareWithBaseline({ ...current, replay }, baseline, address);
  return answers;
}

/** Answers from the precomputed replays. One that no job made is incomplete, and a reproduction outranks a clean run. */
export function replayerFrom(results: readonly Result[]): Replayer {
  const byPrecedence: TrialResult[] = ['reproduced', 'early', 'clean', 'missing'];
  return async (trials) =>
    trials.map((trial) => {
      const given = results.map(({ part }) => part?.answers?.[idOf(trial)]);
      return byPrecedence.find((answer) => given.includes(answer)) ?? 'incomplete';
    });
}
