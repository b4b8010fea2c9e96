import { setMaxListeners } from 'node:events';
import { MIN_TO_SHARE } from '../../engine/tasks.ts';
import type { Outcome } from '../../model/outcome.ts';
import type { Assignment, Supervisor } from '../../model/worker.ts';

/** Each part costs an invocation as well as a page load. */
const MIN_PART = 2 * MIN_TO_SHARE;
/** Workers stop by themselves at the time cap, and their replies are on the way. */
const LAST_REPLIES_MS = 2000;

/** A task that the coordinator has assigned to the fleet. */
export interface QueuedTask {
  assignment: Assignment;
  supervisor: Supervisor;
  /** It was in an invocation that crashed, so it is retried alone to find the task at fault. */
  runsAlone: boolean;
  /** How many invocations have died on it alone. */
  crashes: number;
  /** Returns its settle function the first time only, so that a late or duplicate reply is ignored. */
  claim(): ((error?: unknown) => void) | undefined;
}

/** The tasks that the fleet holds: those that wait for an invocation, and those that are in one. */
export class TaskQueue {
  private readonly unclaimed = new Set<QueuedTask>();
  private readonly waiting = new Set<QueuedTask>();

  get size(): number {
    return this.unclaimed.size;
  }

  get waitingSize(): number {
    return this.waiting.size;
  }

  get first(): QueuedTask | undefined {
    return this.waiting.values().next().value;
  }

  /** Settles when the task has been reported on, or given back. */
  add(assignment: Assignment, supervisor: Supervisor): Promise<void> {
    const { signal } = supervisor;
    return new Promise((resolve, reject) => {
      let grace: NodeJS.Timeout | undefined;
      const giveBack = (): void => {
        const settle = queued.claim();
        if (settle) supervisor.giveBack?.();
        settle?.();
      };
      const onAbort = (): void => {
        if (this.waiting.has(queued) || signal.reason !== 'max-ms') giveBack();
        else grace = setTimeout(giveBack, LAST_REPLIES_MS);
      };
      const claim: QueuedTask['claim'] = () => {
        if (!this.unclaimed.delete(queued)) return undefined;
        this.waiting.delete(queued);
        clearTimeout(grace);
        signal.removeEventListener('abort', onAbort);
        return (error) => (error ? reject(error) : resolve());
      };
      const queued: QueuedTask = { assignment, supervisor, runsAlone: false, crashes: 0, claim };
      this.unclaimed.add(queued);
      this.waiting.add(queued);
      setMaxListeners(0, signal);
      if (signal.aborted) giveBack();
      else signal.addEventListener('abort', onAbort);
    });
  }

  putBack(queued: QueuedTask): void {
    if (this.unclaimed.has(queued) && !queued.supervisor.signal.aborted) this.waiting.add(queued);
  }

  /** Takes the first task that waits, with others of its kind. */
  take(count: number): QueuedTask[] {
    const { first } = this;
    const batch: QueuedTask[] = [];
    for (const queued of this.waiting) {
      if (queued === first || (!queued.runsAlone && queued.assignment.task.kind === first?.assignment.task.kind))
        batch.push(queued);
      if (batch.length >= count || first?.runsAlone) break;
    }
    for (const queued of batch) this.waiting.delete(queued);
    return batch;
  }
}

/** Splits the controls that a task handed back over the workers that its new pages leave idle. */
export function splitFor(idle: number, tasks: Outcome['tasks']): Outcome['tasks'] {
  return tasks.flatMap((task): Outcome['tasks'] => {
    // A script is split as the baseline's work was.
    if (task.kind !== 'explore' || !task.todo || task.script) return [task];
    const { todo, id } = task;
    const length = Math.min(idle, Math.floor(todo.length / MIN_PART));
    if (length < 2) return [task];
    const edge = (index: number): number => Math.round((index * todo.length) / length);
    return Array.from({ length }, (_, index) => ({
      ...task,
      id: `${id}/${index}`,
      branch: `${task.branch}${index}.`,
      todo: todo.slice(edge(index), edge(index + 1)),
    }));
  });
}
