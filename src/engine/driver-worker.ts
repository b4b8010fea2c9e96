import { setMaxListeners } from 'node:events';
import type { Assignment, Supervisor, Worker } from '../model/worker.ts';
import { confirm } from './confirm-finding.ts';
import { OutcomeBuilder } from './outcome-builder.ts';
import { explore } from './page-explorer.ts';
import { replay } from './replay-plan.ts';
import { StepExecutor } from './step-executor.ts';
import type { WorkerContext } from './worker-context.ts';

/** Runs any task through one driver. */
export class DriverWorker implements Worker {
  constructor(private readonly context: WorkerContext) {}

  async run(assignment: Assignment, supervisor: Supervisor): Promise<void> {
    const { context } = this;
    const { task, budget } = assignment;
    const { signal } = supervisor;
    const executor = new StepExecutor(context, signal, task.kind === 'explore' ? task.values : undefined);
    const outcomeBuilder = new OutcomeBuilder(task.id, context, supervisor);
    const abandon = (): void => void context.driver.close();
    // Every worker listens to the one signal.
    setMaxListeners(0, signal);
    signal.addEventListener('abort', abandon);
    context.driver.shareLearning?.(assignment.learning);
    try {
      if (task.kind === 'confirm') return await confirm(task, context, executor, outcomeBuilder);
      if (task.kind === 'explore')
        await explore({ ...assignment, task }, context, executor, outcomeBuilder, supervisor);
      else
        await replay(
          task,
          context,
          executor,
          outcomeBuilder,
          () => !signal.aborted && outcomeBuilder.actions < budget.actions,
        );
      const visits = executor.visits.filter(({ route, auditAfter }, index) => !index || auditAfter || route.length > 1);
      outcomeBuilder.outcome.visits = visits.map((visit, index) => ({
        id: `${task.id} ${index}`,
        ...context.redactor.deep(visit),
      }));
    } finally {
      signal.removeEventListener('abort', abandon);
      outcomeBuilder.flush();
    }
  }

  close(): Promise<void> {
    return this.context.driver.close();
  }
}
