import { refOf } from '../model/control.ts';
import type { Observation } from '../model/driver.ts';
import { replayActions } from '../model/replay-actions.ts';
import type { Action, ControlStep, RetreatStep, Route } from '../model/step.ts';
import type { ReplayTask } from '../model/task.ts';
import { failureReason, leadsElsewhere, type OutcomeBuilder, unitId } from './outcome-builder.ts';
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
  const pagePlace = { unit: page.id, address: start.url };
  const used = new Set<string>();
  let opened: Observation | undefined;

  async function open(): Promise<Observation> {
    if (opened) return mayGoOn() ? executor.open(start, { realClock }) : opened;
    opened = await executor.open(start, { realClock });
    if (opened.startPageError && (task.start || (realClock && !opened.absent)))
      outcomeBuilder.outcome.failure = opened.startPageError;
    outcomeBuilder.addSignals(opened.signals, pagePlace, [start]);
    outcomeBuilder.enterPage(page, opened);
    if (outcomeBuilder.outcome.failure) return opened;
    await outcomeBuilder.noteState(executor, page.id);
    return checkPageAfter(1, opened);
  }

  /** Gives the latest observation, which is that of the checks if they lost the page. */
  async function checkPageAfter<Seen>(stepsTaken: number, seen: Seen): Promise<Seen | Observation> {
    if (stepsTaken !== task.auditAfter || executor.lost) return seen;
    const checked = await executor.runPageChecks();
    outcomeBuilder.enterPageChecks(checked, { unit: page.id, address: executor.snapshot.address }, [...executor.trail]);
    return (executor.lost && checked) || seen;
  }

  async function retreat(action: RetreatStep, address: string): Promise<Observation | undefined> {
    const seen = mayGoOn() ? await executor.perform(action) : undefined;
    outcomeBuilder.addSignals(seen?.signals ?? [], { unit: page.id, address }, [...executor.trail]);
    return seen;
  }

  async function use(action: ControlStep, address: string): Promise<Observation | undefined> {
    const control = executor.resolve(action.control, action.type);
    const ref = refOf(control ?? action.control);
    const unit = {
      ...ref,
      id: unitId(control?.region ?? urlScope.locate(address).scope, ref.key),
      address,
      parent: page.id,
    };
    const refusal = mayGoOn() ? control && executor.refusalOf(control) : { reason: 'capped' as const };
    if (refusal) return void outcomeBuilder.enter(unit, refusal);
    const seen = await executor.perform({ ...action, control: ref });
    if (seen.signals.length)
      outcomeBuilder.addSignals(seen.signals, { unit: unit.id, address, control: ref }, [...executor.trail]);
    outcomeBuilder.enter(unit, failureReason(seen) ?? { reason: leadsElsewhere(seen) ? 'led' : 'used' });
    if (seen.status === 'missing') outcomeBuilder.outcome.missing.push(redactor.deep({ address, step: action }));
    if (seen.status !== 'done') return seen;
    outcomeBuilder.actions = used.add(unit.id).size;
    await outcomeBuilder.noteState(executor, unit.id);
    outcomeBuilder.flush();
    return seen;
  }

  async function perform(action: Action, index: number): Promise<Observation | undefined> {
    const address = executor.snapshot.address || start.url;
    const seen = await ('control' in action ? use(action, address) : retreat(action, address));
    return checkPageAfter(index + 2, seen);
  }

  const hasFailed = (): boolean => !!outcomeBuilder.outcome.failure;
  const { last } = await replayActions({ open, perform }, actions, { onFailure: 'reopen', until: hasFailed });
  if (hasFailed()) return;
  if (!realClock) await executor.finishLateEffects();
  for (const { seen, steps } of executor.betweenSteps) outcomeBuilder.addSignals(seen.signals, pagePlace, steps);
  if (!realClock) return;
  const steps: Route = [...executor.trail];
  for (const followUp of executor.followUps(last)) {
    const late = executor.lost ? undefined : await followUp();
    if (late) outcomeBuilder.addSignals(late.signals, pagePlace, steps);
  }
}
