import type { ReadTask } from '../model/task.ts';
import type { OutcomeBuilder } from './outcome-builder.ts';
import type { StepExecutor } from './step-executor.ts';
import type { WorkerContext } from './worker-context.ts';

/** Repeats a visit on a clean page. The executor's recorder takes down what it shows. */
export async function readVisit(
  { visit, realClock, tracesSteps, picture }: ReadTask,
  { driver }: WorkerContext,
  executor: StepExecutor,
  outcomeBuilder: OutcomeBuilder,
): Promise<void> {
  await executor.openRoute(visit.route, { realClock, tracesSteps });
  executor.recorder?.follow(visit.follows);
  for (const { action, unit, follows } of visit.steps) {
    if (executor.lost) return;
    if (!action) await executor.finishLateEffects();
    else {
      await executor.perform(action);
      executor.recorder?.mark({ unit, follows });
    }
  }
  if (realClock) await executor.linger();
  const png = picture !== undefined && !executor.lost && (await driver.screenshot?.(picture, 'outline'));
  if (png) outcomeBuilder.outcome.screenshots.push({ unit: '', png });
}
