import { refOf, stepFor } from '../model/control.ts';
import type { Geography, Observation } from '../model/driver.ts';
import type { Refusal } from '../model/ledger.ts';
import type { Shard } from '../model/shard.ts';
import type { Action, ControlStep, Route } from '../model/step.ts';
import type { ExploreTask, Unit } from '../model/task.ts';
import type { Newcomer, Opening } from './control-discovery.ts';
import type { Journal } from './outcome-builder.ts';
import { mishapOf, unitId } from './outcome-builder.ts';
import { doorwayAmong, ownsUnit, shardOfState } from './shard-split.ts';
import type { Walker } from './step-executor.ts';
import { exploreTask, labelOf } from './tasks.ts';

/** Writes what is found on one page into the journal: its units, what using them showed, and the pages they lead to. */
export class Chart {
  constructor(
    /** With the address and route by which the page was reached. */
    private readonly task: ExploreTask,
    private readonly geography: Geography,
    private readonly walker: Walker,
    private readonly journal: Journal,
  ) {}

  enter(unit: Unit, refusal: Refusal, children?: number): void {
    this.journal.enter(labelOf(unit, this.task.address), refusal, children);
  }

  /** Enters the newcomers that this task will not use, and gives the rest. */
  sift(newcomers: Newcomer[], opening?: Opening): Unit[] {
    const usable: Unit[] = [];
    const shard = shardOfState(this.task, opening);
    const doorway = shard && doorwayAmong(newcomers, this.task, this.geography);
    const keys: string[] = [];
    for (const { unit, refusal } of newcomers) {
      const { action, href, method, key } = unit.control;
      if (refusal) this.enter(unit, refusal);
      else if (action === 'follow') this.enter(unit, { reason: 'led' });
      else if (unit === doorway) usable.push({ ...unit, isDoorway: true });
      else if (ownsUnit(shard, unit, this.walker.surface)) usable.push(unit);
      else {
        this.enter(unit, { reason: 'other-shard' });
        keys.push(key);
      }
      // One shard clicks a link that the app intercepts, but all must know its page.
      if (refusal || !href || (action !== 'follow' && (!shard || method))) continue;
      const route = this.routeBy([...unit.path, stepFor(unit.control)]);
      this.lead(href, unit, route, action === 'follow' ? 'link' : 'routed', shard);
    }
    if (keys.length) this.journal.outcome.left.push({ keys, route: this.routeBy(opening?.path ?? []) });
    return usable;
  }

  /** `path` ends with the unit's own step. */
  noteUse(unit: Unit, path: readonly ControlStep[], seen: Observation): void {
    this.journal.actions++;
    const route = this.routeBy(path);
    const place = { unit: unit.id, address: this.task.address, control: refOf(unit.control) };
    this.journal.sight(seen.signals, place, route, this.walker.trail);
    for (const address of seen.leads) this.lead(address, unit, route, 'link');
    if (seen.destination) this.lead(seen.destination, unit, route, unit.control.href ? 'link' : 'action');
    if (seen.moved) this.lead(seen.surface.address, unit, route, unit.control.href ? 'routed' : 'action');
  }

  /** A step can fail the second time only, as when a closed panel is opened again. */
  noteOnTheWay(seen: Observation, unit: string, step?: ControlStep, steps: Route = [...this.walker.trail]): void {
    const signals = seen.signals.filter((signal) => !this.journal.hasSighted(signal));
    const place = { unit, address: this.task.address, control: step?.control };
    if (signals.length) this.journal.sight(signals, place, steps);
  }

  /** Takes what showed between steps. It is put down to the control that was used last, whose id `idOf` gives. */
  noteIncidental(idOf: (key?: string) => string): void {
    const { address } = this.task;
    for (const { seen, steps } of this.walker.incidental.splice(0)) {
      const step = steps.findLast((each) => 'control' in each);
      const unit = idOf(step?.control.key);
      this.noteOnTheWay(seen, unit, step, steps);
      if (seen.destination)
        this.journal.lead(exploreTask(this.geography, seen.destination, { unit, route: steps, by: 'link' }));
      const gap = seen.status === 'done' ? mishapOf(seen) : seen.gap;
      if (gap)
        this.journal.enter(
          { id: unitId(unit, 'later'), address, role: 'check', name: 'later effects', parent: unit },
          gap,
        );
    }
  }

  private lead(address: string, unit: Unit, route: Route, by: 'link' | 'routed' | 'action', shard?: Shard): void {
    const task = exploreTask(this.geography, address, { unit: unit.id, route, by });
    this.journal.lead({ ...task, shard: unit.isDoorway ? this.task.shard : shard });
  }

  private routeBy(actions: readonly Action[]): Route {
    return [...this.task.route, ...actions.map((action) => this.walker.detailed(action))];
  }
}
