import pLimit from 'p-limit';
import type { Replayer, Trial, TrialResult } from '../model/trial.ts';
import type { Worker } from '../model/worker.ts';

/** A replayer on a set of workers. What the signal cuts short is `incomplete`. */
export function replayerOn(workers: readonly Worker[], signal: AbortSignal): Replayer {
  async function tryOne(worker: Worker, { steps, ...trial }: Trial): Promise<TrialResult> {
    let result: TrialResult = 'incomplete';
    const task = { kind: 'confirm' as const, id: 'trial', ...trial, routes: [steps], isTrial: true };
    await worker.run(
      { task, budget: { actions: 0, states: 0 }, learning: {} },
      {
        signal,
        hasIdleWorker: () => false,
        report({ rechecks: [recheck] }) {
          if (recheck?.reproducedBy) result = recheck.isEarly ? 'early' : 'reproduced';
          else if (recheck) result = recheck.lacksControl ? 'missing' : 'clean';
        },
      },
    );
    return result;
  }

  const idle = [...workers];
  const limit = pLimit(Math.max(workers.length, 1));
  return (trials) =>
    limit.map(trials, async (trial) => {
      const worker = signal.aborted ? undefined : idle.shift();
      if (!worker) return 'incomplete';
      const result = await tryOne(worker, trial).catch((): TrialResult => 'incomplete');
      idle.unshift(worker);
      return result;
    });
}
