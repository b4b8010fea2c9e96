import type { WorkerPool } from '../../fleet/worker-pool.ts';
import { toFailure } from '../../model/errors.ts';
import type { Redactor } from '../../safety/redact.ts';
import { accessTo, type PoolAccess } from '../pool-access.ts';

export interface LazyPool extends PoolAccess {
  open(): Promise<WorkerPool | undefined>;
  close(): Promise<void>;
}

/** Creates its worker pool when it is first needed. The merge may run where the target cannot be reached, which is no error. */
export function poolOnDemand(
  createPool: () => Promise<WorkerPool>,
  redactor: Redactor,
  signal: AbortSignal,
  warn: (why: string) => void,
): LazyPool {
  let created: Promise<WorkerPool | undefined> | undefined;
  let access: PoolAccess | undefined;
  async function open(): Promise<WorkerPool | undefined> {
    if (signal.aborted) return undefined;
    created ??= createPool().catch((error) => void warn(toFailure(error).message));
    const workerPool = await created;
    if (workerPool?.login) workerPool.login.onFailure = warn;
    access ??= workerPool && accessTo(workerPool, redactor, signal);
    return workerPool;
  }
  return {
    open,
    replay: async (trials) =>
      (trials.length && (await open()) && access?.replay(trials)) || trials.map(() => 'incomplete'),
    read: async (requests) => (requests.length && (await open()) && access?.read(requests)) || requests.map(() => ({})),
    close: async () => (await created)?.close(),
  };
}
