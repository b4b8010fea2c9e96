import { setMaxListeners } from 'node:events';
import type { Assignment, Supervisor, Worker } from '../model/worker.ts';
import { confirm } from './confirm-finding.ts';
import { OutcomeBuilder } from './outcome-builder.ts';
import { explore } from './page-explorer.ts';
import { readVisit } from './read-visit.ts';
import { replay } from './replay-plan.ts';
import { StepExecutor } from './step-executor.ts';
import { VisitRecorder } from './visit-recorder.ts';
import type { WorkerContext } from './worker-context.ts';

/** Runs any task through one driver. */
export class DriverWorker implements Worker {
  constructor(private readonly context: WorkerContext) {}

  async run(assignment: Assignment, supervisor: Supervisor): Promise<void> {
    const { task, budget } = assignment;
    const { signal } = supervisor;
    const exploring = task.kind === 'explore' ? task : undefined;
    const context = exploring?.isOnBase
      ? { ...this.context, settings: { ...this.context.settings, screenshots: false } }
      : this.context;
    const outcomeBuilder = new OutcomeBuilder(task.id, context, supervisor);
    if (exploring || task.kind === 'read')
      outcomeBuilder.recorder = new VisitRecorder(task, context, (each) => outcomeBuilder.signatureOf(each));
    const executor = new StepExecutor(context, signal, exploring?.values, outcomeBuilder.recorder);
    const abandon = (): void => void context.driver.close();
    // Every worker listens to the one signal.
    setMaxListeners(0, signal);
    signal.addEventListener('abort', abandon);
    context.driver.shareLearning?.(assignment.learning);
    try {
      if (task.kind === 'confirm') return await confirm(task, context, executor, outcomeBuilder);
      if (task.kind === 'read') return await readVisit(task, context, executor, outcomeBuilder);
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
      if (exploring) outcomeBuilder.recorder?.addCoverage(await context.driver.takeCoverage?.());
      const visits = executor.visits.filter(({ route, auditAfter }, index) => !index || auditAfter || route.length > 1);
      outcomeBuilder.outcome.visits = visits.map((visit, index) => ({
        id: `${task.id} ${index}`,
        ...context.redactor.deep(visit),
      }));
    } finally {
      signal.removeEventListener('abort', abandon);
      outcomeBuilder.recorder?.end();
      outcomeBuilder.flush();
    }
  }

  close(): Promise<void> {
    return this.context.driver.close();
  }
}
