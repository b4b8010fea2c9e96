import { stableHash } from '../model/hash.ts';
import type { Replayer, Trial, TrialResult } from '../model/replayer.ts';
import type { Result } from '../model/result.ts';
import { owns, type Shard } from '../model/shard.ts';
import { type CurrentRun, compareWithBaseline } from '../verdict/baseline.ts';

function idOf({ signature, steps }: Trial): string {
  return `${signature} ${stableHash(JSON.stringify(steps))}`;
}

/** A shard answers for the findings that it met, and for its share of the others. */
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

/** What no job replayed proves nothing, and a reproduction on one device outweighs a clean run on another. */
export function replayerFrom(results: readonly Result[]): Replayer {
  const weightiestFirst: TrialResult[] = ['reproduced', 'early', 'clean', 'missing'];
  return async (trials) =>
    trials.map((trial) => {
      const given = results.map(({ part }) => part?.answers?.[idOf(trial)]);
      return weightiestFirst.find((answer) => given.includes(answer)) ?? 'incomplete';
    });
}
