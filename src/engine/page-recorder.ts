import { refOf, stepFor } from '../model/control.ts';
import type { Observation, UrlScope } from '../model/driver.ts';
import { BEHIND_WALL, type Refusal } from '../model/ledger.ts';
import type { Shard } from '../model/shard.ts';
import type { Action, ControlStep, Route } from '../model/step.ts';
import type { ExploreTask, Unit } from '../model/task.ts';
import type { NewControl, Opening } from './control-discovery.ts';
import type { OutcomeBuilder } from './outcome-builder.ts';
import { failureReason, unitId } from './outcome-builder.ts';
import { ownsUnit, shardOfState, sharedEntryAmong } from './shard-split.ts';
import type { StepExecutor } from './step-executor.ts';
import { exploreTask, labelOf } from './tasks.ts';

/** Writes what is found on one page into the outcome: its units, what using them showed, and the pages they lead to. */
export class PageRecorder {
  constructor(
    /** With the URL and route by which the page was reached. */
    private readonly task: ExploreTask,
    private readonly urlScope: UrlScope,
    private readonly executor: StepExecutor,
    private readonly outcomeBuilder: OutcomeBuilder,
  ) {}

  enter(unit: Unit, refusal: Refusal, children?: number): void {
    if (refusal.reason === 'obscured' && unit.control.behindWall && !unit.path.length)
      refusal = { ...refusal, detail: BEHIND_WALL };
    this.outcomeBuilder.enter(labelOf(unit, this.task.address), refusal, children);
  }

  /** Enters in the ledger the new controls that this task will not use, and returns the rest. */
  enterUnused(newControls: NewControl[], opening?: Opening): Unit[] {
    const usable: Unit[] = [];
    const shard = shardOfState(this.task, opening);
    const sharedEntry = shard && sharedEntryAmong(newControls, this.task, this.urlScope);
    const keys: string[] = [];
    for (const { unit, refusal } of newControls) {
      const { action, href, method, key, loadsFragment } = unit.control;
      if (refusal) this.enter(unit, refusal);
      else if (action === 'follow') this.enter(unit, { reason: 'led' });
      else if (unit === sharedEntry) usable.push({ ...unit, isSharedEntry: true });
      else if (ownsUnit(shard, unit, this.executor.snapshot)) usable.push(unit);
      else {
        this.enter(unit, { reason: 'other-shard' });
        keys.push(key);
      }
      // One shard clicks a link that the app intercepts, but all must know its page.
      if (refusal || !href || (action !== 'follow' && (!shard || method || loadsFragment))) continue;
      const route = this.routeBy([...unit.path, stepFor(unit.control)]);
      this.lead(href, unit, route, action === 'follow' ? 'link' : 'routed', shard);
    }
    if (keys.length) this.outcomeBuilder.outcome.left.push({ keys, route: this.routeBy(opening?.path ?? []) });
    return usable;
  }

  /** `path` ends with the unit's own step. */
  noteUse(unit: Unit, path: readonly ControlStep[], seen: Observation): void {
    this.outcomeBuilder.actions++;
    const route = this.routeBy(path);
    const place = { unit: unit.id, address: this.task.address, control: refOf(unit.control) };
    this.outcomeBuilder.addSignals(seen.signals, place, route, this.executor.trail);
    for (const address of seen.leads) this.lead(address, unit, route, 'link');
    if (seen.destination) this.lead(seen.destination, unit, route, unit.control.href ? 'link' : 'action');
    if (seen.moved) this.lead(seen.snapshot.address, unit, route, unit.control.href ? 'routed' : 'action');
  }

  /** A step can fail the second time only, as when a closed panel is opened again. */
  noteRepeatedStep(seen: Observation, unit: string, step?: ControlStep, steps: Route = [...this.executor.trail]): void {
    const signals = seen.signals.filter((signal) => !this.outcomeBuilder.hasOccurred(signal));
    const place = { unit, address: this.task.address, control: step?.control };
    if (signals.length) this.outcomeBuilder.addSignals(signals, place, steps);
  }

  /** Takes what showed between steps. It is put down to the control that was used last, whose id `idOf` gives. */
  noteBetweenSteps(idOf: (key?: string) => string): void {
    const { address } = this.task;
    for (const { seen, steps } of this.executor.betweenSteps.splice(0)) {
      const step = steps.findLast((each) => 'control' in each);
      const unit = idOf(step?.control.key);
      this.noteRepeatedStep(seen, unit, step, steps);
      if (seen.destination)
        this.outcomeBuilder.lead(exploreTask(this.urlScope, seen.destination, { unit, route: steps, by: 'link' }));
      const gap = seen.status === 'done' ? failureReason(seen) : seen.gap;
      if (gap)
        this.outcomeBuilder.enter(
          { id: unitId(unit, 'later'), address, role: 'check', name: 'later effects', parent: unit },
          gap,
        );
    }
  }

  private lead(address: string, unit: Unit, route: Route, by: 'link' | 'routed' | 'action', shard?: Shard): void {
    const task = exploreTask(this.urlScope, address, { unit: unit.id, route, by });
    this.outcomeBuilder.lead({ ...task, shard: unit.isSharedEntry ? this.task.shard : shard });
  }

  private routeBy(actions: readonly Action[]): Route {
    return [...this.task.route, ...actions.map((action) => this.executor.detailed(action))];
  }
}
