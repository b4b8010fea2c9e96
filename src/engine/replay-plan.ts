import { refOf } from '../model/control.ts';
import type { Route } from '../model/step.ts';
import type { ReplayTask } from '../model/task.ts';
import { failureReason, type OutcomeBuilder, unitId } from './outcome-builder.ts';
import type { StepExecutor } from './step-executor.ts';
import { pageLabel } from './tasks.ts';
import type { WorkerContext } from './worker-context.ts';

/** Repeats recorded steps. A step whose control is gone is listed, and the rest go on. */
export async function replay(
  task: ReplayTask,
  { urlScope, redactor }: WorkerContext,
  executor: StepExecutor,
  outcomeBuilder: OutcomeBuilder,
  mayGoOn: () => boolean,
): Promise<void> {
  const [start, ...actions] = task.route;
  const { realClock } = task;
  const page = pageLabel(urlScope, start.url);
  const opened = await executor.open(start, { realClock });
  if (opened.startPageError && (task.start || (realClock && !opened.absent)))
    outcomeBuilder.outcome.failure = opened.startPageError;
  outcomeBuilder.addSignals(opened.signals, { unit: page.id, address: start.url }, [start]);
  outcomeBuilder.enterPage(page, opened);
  if (outcomeBuilder.outcome.failure) return;
  await outcomeBuilder.noteState(executor, page.id);

  const used = new Set<string>();
  let last = opened;
  const audit = async (stepsTaken: number): Promise<void> => {
    if (stepsTaken !== task.auditAfter || executor.lost) return;
    outcomeBuilder.enterPageChecks(
      await executor.runPageChecks(),
      { unit: page.id, address: executor.snapshot.address },
      [...executor.trail],
    );
  };
  for (const [index, action] of actions.entries()) {
    await audit(index + 1);
    const address = executor.snapshot.address || start.url;
    if (executor.lost && mayGoOn()) await executor.open(start, { realClock });
    if (!('control' in action)) {
      if (!mayGoOn()) continue;
      const seen = await executor.perform(action);
      outcomeBuilder.addSignals(seen.signals, { unit: page.id, address }, [...executor.trail]);
      continue;
    }
    const control = executor.resolve(action.control, action.type);
    const ref = refOf(control ?? action.control);
    const unit = {
      ...ref,
      id: unitId(control?.region ?? urlScope.locate(address).scope, ref.key),
      address,
      parent: page.id,
    };
    const refusal = mayGoOn() ? control && executor.refusalOf(control) : { reason: 'capped' as const };
    if (refusal) {
      outcomeBuilder.enter(unit, refusal);
      continue;
    }
    const seen = await executor.perform({ ...action, control: ref });
    last = seen;
    if (seen.signals.length)
      outcomeBuilder.addSignals(seen.signals, { unit: unit.id, address, control: ref }, [...executor.trail]);
    outcomeBuilder.enter(
      unit,
      failureReason(seen) ?? { reason: seen.moved || seen.destination || seen.leads.length ? 'led' : 'used' },
    );
    if (seen.status === 'missing') outcomeBuilder.outcome.missing.push(redactor.deep({ address, step: action }));
    if (seen.status !== 'done') continue;
    outcomeBuilder.actions = used.add(unit.id).size;
    await outcomeBuilder.noteState(executor, unit.id);
    outcomeBuilder.flush();
  }
  await audit(task.route.length);
  if (!realClock) await executor.finishLateEffects();
  for (const { seen, steps } of executor.incidental)
    outcomeBuilder.addSignals(seen.signals, { unit: page.id, address: start.url }, steps);
  if (!realClock) return;
  const steps: Route = [...executor.trail];
  for (const look of executor.followUps(last)) {
    const late = executor.lost ? undefined : await look();
    if (late) outcomeBuilder.addSignals(late.signals, { unit: page.id, address: start.url }, steps);
  }
}
