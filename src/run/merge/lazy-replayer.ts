import { replayerOn } from '../../engine/trial-runner.ts';
import type { WorkerPool } from '../../fleet/worker-pool.ts';
import { toFailure } from '../../model/errors.ts';
import type { Replayer } from '../../model/trial.ts';

/** Creates its worker pool at the first trial. The merge may run where the target cannot be reached, which is no error. */
export function replayerOnDemand(
  createPool: () => Promise<WorkerPool>,
  signal: AbortSignal,
  warn: (why: string) => void,
): { replay: Replayer; close(): Promise<void> } {
  let created: Promise<WorkerPool | undefined> | undefined;
  return {
    async replay(trials) {
      if (!trials.length || signal.aborted) return trials.map(() => 'incomplete');
      created ??= createPool().catch((error) => void warn(toFailure(error).message));
      const workerPool = await created;
      if (workerPool?.login) workerPool.login.onFailure = warn;
      return replayerOn(workerPool?.workers.slice(0, workerPool.minWorkers) ?? [], signal)(trials);
    },
    close: async () => (await created)?.close(),
  };
}
