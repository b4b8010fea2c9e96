import { ComberError, toFailure } from '../../model/errors.ts';
import { emptyOutcome, type Outcome } from '../../model/outcome.ts';
import type { Supervisor, Worker } from '../../model/worker.ts';
import { type InvocationBatch, type InvocationResponse, LARGEST_PAYLOAD, type TaskReport } from './protocol.ts';

/** Once one lane is idle, the others get only this long, since idle time is billed too. */
const DRAIN_MS = 2500;
/** Stop at this size, to leave room in the payload for the outcomes of tasks that are still running. */
const FULL_BYTES = LARGEST_PAYLOAD / 3;

function append(whole: Outcome, part: Outcome): void {
  for (const [name, value] of Object.entries(part)) {
    const held = whole[name as keyof Outcome];
    Object.assign(whole, { [name]: Array.isArray(held) ? held.concat(value) : (value ?? held) });
  }
}

/** Runs the tasks of one invocation, until they are done or its time or payload is nearly spent. */
export async function runBatch(
  invocation: InvocationBatch,
  workers: readonly Worker[],
): Promise<Pick<InvocationResponse, 'reports' | 'failure'>> {
  const reports: TaskReport[] = [];
  const queue = invocation.assignments.values();
  const cutOff = new AbortController();
  const limit = setTimeout(() => cutOff.abort(), invocation.limitMs);
  let failure: InvocationResponse['failure'];
  let endsAt = Date.now() + invocation.sliceMs;
  let bytes = 0;

  function supervise({ outcome }: TaskReport, isNewPage: boolean): Supervisor {
    return {
      signal: cutOff.signal,
      hasIdleWorker: () => false,
      // A task must take one action first, or it would be handed back unchanged for ever.
      isDue: (actions) =>
        (isNewPage && invocation.isScouting) || bytes > FULL_BYTES || (actions > 0 && Date.now() > endsAt),
      report(part) {
        bytes += Buffer.byteLength(JSON.stringify({ ...part, learning: undefined }));
        append(outcome, part);
        failure ??= part.failure;
      },
    };
  }

  async function workLane(worker: Worker): Promise<void> {
    for (const { task, budget } of queue) {
      const report: TaskReport = { outcome: emptyOutcome(task.id) };
      reports.push(report);
      try {
        await worker.run(
          { task, budget, learning: invocation.learning },
          supervise(report, task.kind === 'explore' && !task.todo),
        );
      } catch (error) {
        if (error instanceof ComberError) failure ??= toFailure(error);
        report.error = toFailure(error).message;
      }
      if (failure) cutOff.abort();
      if (cutOff.signal.aborted || bytes > FULL_BYTES || Date.now() > endsAt) return;
    }
    endsAt = Math.min(endsAt, Date.now() + DRAIN_MS);
  }

  await Promise.all(workers.slice(0, invocation.assignments.length).map(workLane));
  clearTimeout(limit);
  return failure ? { reports: [], failure } : { reports };
}
