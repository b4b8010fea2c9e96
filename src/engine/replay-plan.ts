import { refOf } from '../model/control.ts';
import type { Route } from '../model/step.ts';
import type { ReplayTask } from '../model/task.ts';
import { type Journal, mishapOf, unitId } from './outcome-builder.ts';
import type { Walker } from './step-executor.ts';
import { pageLabel } from './tasks.ts';
import type { WorkContext } from './worker-context.ts';

/** Repeats recorded steps. A step whose control is gone is listed, and the rest go on. */
export async function replay(
  task: ReplayTask,
  { geography, redactor }: WorkContext,
  walker: Walker,
  journal: Journal,
  mayGoOn: () => boolean,
): Promise<void> {
  const [start, ...actions] = task.route;
  const { realClock } = task;
  const page = pageLabel(geography, start.url);
  const opened = await walker.open(start, { realClock });
  if (opened.unfit && (task.start || (realClock && !opened.absent))) journal.outcome.failure = opened.unfit;
  journal.sight(opened.signals, { unit: page.id, address: start.url }, [start]);
  journal.enterPage(page, opened);
  if (journal.outcome.failure) return;
  await journal.noteState(walker, page.id);

  const used = new Set<string>();
  let last = opened;
  const audit = async (stepsTaken: number): Promise<void> => {
    if (stepsTaken !== task.auditAfter || walker.lost) return;
    journal.enterAudit(await walker.audit(), { unit: page.id, address: walker.surface.address }, [...walker.trail]);
  };
  for (const [index, action] of actions.entries()) {
    await audit(index + 1);
    const address = walker.surface.address || start.url;
    if (walker.lost && mayGoOn()) await walker.open(start, { realClock });
    if (!('control' in action)) {
      if (!mayGoOn()) continue;
      const seen = await walker.perform(action);
      journal.sight(seen.signals, { unit: page.id, address }, [...walker.trail]);
      continue;
    }
    const control = walker.resolve(action.control, action.type);
    const ref = refOf(control ?? action.control);
    const unit = {
      ...ref,
      id: unitId(control?.region ?? geography.locate(address).scope, ref.key),
      address,
      parent: page.id,
    };
    const refusal = mayGoOn() ? control && walker.refusalOf(control) : { reason: 'capped' as const };
    if (refusal) {
      journal.enter(unit, refusal);
      continue;
    }
    const seen = await walker.perform({ ...action, control: ref });
    last = seen;
    if (seen.signals.length) journal.sight(seen.signals, { unit: unit.id, address, control: ref }, [...walker.trail]);
    journal.enter(
      unit,
      mishapOf(seen) ?? { reason: seen.moved || seen.destination || seen.leads.length ? 'led' : 'used' },
    );
    if (seen.status === 'missing') journal.outcome.missing.push(redactor.deep({ address, step: action }));
    if (seen.status !== 'done') continue;
    journal.actions = used.add(unit.id).size;
    await journal.noteState(walker, unit.id);
    journal.flush();
  }
  await audit(task.route.length);
  if (!realClock) await walker.finishLateEffects();
  for (const { seen, steps } of walker.incidental)
    journal.sight(seen.signals, { unit: page.id, address: start.url }, steps);
  if (!realClock) return;
  const steps: Route = [...walker.trail];
  for (const look of walker.aftermath(last)) {
    const late = walker.lost ? undefined : await look();
    if (late) journal.sight(late.signals, { unit: page.id, address: start.url }, steps);
  }
}
