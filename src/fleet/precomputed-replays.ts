import { stableHash } from '../model/hash.ts';
import type { Replayer, Trial, TrialResult } from '../model/replayer.ts';
import type { Result } from '../model/result.ts';
import { owns, type Shard } from '../model/shard.ts';
import { type CurrentRun, compareWithBaseline } from '../verdict/baseline.ts';

function idOf({ signature, steps }: Trial): string {
  return `${signature} ${stableHash(JSON.stringify(steps))}`;
}

/** Makes the replays that the merge will need, since it has no device: of this shard's findings, and of its share of the old ones. */
export async function precomputeReplays(
  present: CurrentRun,
  baseline: Result | undefined,
  address: string,
  shard: Shard | undefined,
): Promise<Record<string, TrialResult> | undefined> {
  if (!baseline || baseline.exitCode === 2) return undefined;
  const answers: Record<string, TrialResult> = {};
  const met = new Set(present.findings.map(({ signature }) => signature));
  const replay: Replayer = async (trials) => {
    const own = trials.filter(({ signature }) => !shard || met.has(signature) || owns(shard, signature));
    const results = await present.replay(own);
    for (const [index, trial] of own.entries()) answers[idOf(trial)] = results[index] ?? 'incomplete';
    return trials.map((trial) => answers[idOf(trial)] ?? 'incomplete');
  };
  await compareWithBaseline({ ...present, replay }, baseline, address);
  return answers;
}

/** Answers from the precomputed replays. One that no job made is incomplete, and a reproduction outranks a clean run. */
export function replayerFrom(results: readonly Result[]): Replayer {
  const weightiestFirst: TrialResult[] = ['reproduced', 'early', 'clean', 'missing'];
  return async (trials) =>
    trials.map((trial) => {
      const given = results.map(({ part }) => part?.answers?.[idOf(trial)]);
      return weightiestFirst.find((answer) => given.includes(answer)) ?? 'incomplete';
    });
}
