import { setMaxListeners } from 'node:events';
import type { Assignment, Supervisor, Worker } from '../model/task.ts';
import { confirm } from './confirm.ts';
import { Journal } from './outcome-builder.ts';
import { explore } from './page-explorer.ts';
import { replay } from './replay-plan.ts';
import { Walker } from './step-executor.ts';
import type { WorkContext } from './worker-context.ts';

/** Runs any task through one driver. */
export class DriverWorker implements Worker {
  constructor(private readonly context: WorkContext) {}

  async run(assignment: Assignment, supervisor: Supervisor): Promise<void> {
    const { context } = this;
    const { task, budget } = assignment;
    const { signal } = supervisor;
    const walker = new Walker(context, signal, task.kind === 'explore' ? task.values : undefined);
    const journal = new Journal(task.id, context, supervisor);
    const abandon = (): void => void context.driver.close();
    // Every worker listens to the one signal.
    setMaxListeners(0, signal);
    signal.addEventListener('abort', abandon);
    context.driver.exchange?.(assignment.learning);
    try {
      if (task.kind === 'confirm') return await confirm(task, context, walker, journal);
      if (task.kind === 'explore') await explore({ ...assignment, task }, context, walker, journal, supervisor);
      else await replay(task, context, walker, journal, () => !signal.aborted && journal.actions < budget.actions);
      const visits = walker.visits.filter(({ route, auditAfter }, index) => !index || auditAfter || route.length > 1);
      journal.outcome.visits = visits.map((visit, index) => ({
        id: `${task.id} ${index}`,
        ...context.redactor.deep(visit),
      }));
    } finally {
      signal.removeEventListener('abort', abandon);
      journal.flush();
    }
  }

  close(): Promise<void> {
    return this.context.driver.close();
  }
}
