import type { Replayer, Trial, TrialResult } from '../model/replayer.ts';
import type { Worker } from '../model/task.ts';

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

  return async (trials) => {
    const results = trials.map((): TrialResult => 'incomplete');
    const queue = trials.entries();
    await Promise.all(
      workers.map(async (worker) => {
        for (const [index, trial] of queue) {
          if (!signal.aborted) results[index] = await tryOne(worker, trial).catch(() => 'incomplete');
        }
      }),
    );
    return results;
  };
}
