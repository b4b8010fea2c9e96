import pLimit from 'p-limit';
import type { Outcome } from '../model/outcome.ts';
import type { Reader, Reading, ReadRequest } from '../model/script.ts';
import type { Task } from '../model/task.ts';
import type { Replayer, Trial, TrialResult } from '../model/trial.ts';
import type { Worker } from '../model/worker.ts';

/** Runs tasks on whichever worker is idle, and gives what each reported. One that fails or is cut short gives nothing. */
function runnerOn(workers: readonly Worker[], signal: AbortSignal): (task: Task) => Promise<Outcome[]> {
  const idle = [...workers];
  const limit = pLimit(Math.max(workers.length, 1));
  return (task) =>
    limit(async () => {
      const worker = signal.aborted ? undefined : idle.shift();
      if (!worker) return [];
      const outcomes: Outcome[] = [];
      const supervisor = { signal, hasIdleWorker: () => false, report: (part: Outcome) => void outcomes.push(part) };
      await worker.run({ task, budget: { actions: 0, states: 0 }, learning: {} }, supervisor).catch(() => {
        outcomes.length = 0;
      });
      idle.unshift(worker);
      return outcomes;
    });
}

/** What the signal cuts short is `incomplete`. */
export function replayerOn(workers: readonly Worker[], signal: AbortSignal): Replayer {
  const run = runnerOn(workers, signal);
  async function tryOne({ steps, ...trial }: Trial): Promise<TrialResult> {
    const outcomes = await run({ kind: 'confirm', id: 'trial', ...trial, routes: [steps], isTrial: true });
    const [recheck] = outcomes.flatMap(({ rechecks }) => rechecks);
    if (!recheck) return 'incomplete';
    if (recheck.reproducedBy) return recheck.isEarly ? 'early' : 'reproduced';
    return recheck.lacksControl ? 'missing' : 'clean';
  }
  return (trials) => Promise.all(trials.map(tryOne));
}

export function readerOn(workers: readonly Worker[], signal: AbortSignal): Reader {
  const run = runnerOn(workers, signal);
  async function readOne(request: ReadRequest, index: number): Promise<Reading> {
    const outcomes = await run({ kind: 'read', id: `read ${index}`, ...request });
    if (signal.aborted) return {};
    const [visit] = outcomes.flatMap(({ records }) => records);
    return { visit, png: outcomes.flatMap(({ screenshots }) => screenshots)[0]?.png };
  }
  return (requests) => Promise.all(requests.map(readOne));
}
