import type { Control, ControlPurpose } from '../model/control.ts';
import type { Observation } from '../model/driver.ts';
import type { ControlStep } from '../model/step.ts';
import type { Unit } from '../model/task.ts';
import type { StepExecutor } from './step-executor.ts';

export interface PendingUnit extends Unit {
  /** Cheap ways to it have failed, so it waits for a reload. */
  needsReload?: boolean;
  /** Tries that the server throttled. */
  throttled?: number;
  /** The step after which it was gone. Taking that step again may bring it back. */
  hiddenBy?: ControlStep;
}

const PURPOSE_ORDER: Record<ControlPurpose, number> = { filters: 2, switches: 3, advances: 4, closes: 5, narrows: 6 };

/** Links go first, as they give other workers pages. What hides its neighbours goes last. */
function orderOf({ href, purpose }: Control): number {
  return purpose ? PURPOSE_ORDER[purpose] : href ? 0 : 1;
}

/** The picker may move only what neither hides its neighbours nor belongs to the order of a form. */
export function mayGoFirst({ purpose, form }: Control): boolean {
  return !purpose && !form;
}

function asUnit({ needsReload: _reload, throttled: _throttled, hiddenBy: _hiddenBy, ...unit }: PendingUnit): Unit {
  return unit;
}

/** The controls that a task has yet to use, deepest on top, and the cheapest way to each. */
export class PendingControls {
  private readonly stack: PendingUnit[] = [];

  constructor(
    private readonly executor: StepExecutor,
    /** The keys of the controls that the picker wants used first. */
    private readonly first?: ReadonlySet<string>,
  ) {}

  get size(): number {
    return this.stack.length;
  }

  add(units: readonly PendingUnit[]): void {
    const ordered = units.toSorted((a, b) => orderOf(a.control) - orderOf(b.control));
    for (const unit of ordered.reverse()) this.stack.push(unit);
  }

  /** A control has been replaced by its like from another opener, so the one that waits is no longer the one in view. */
  markReplaced(key: string): void {
    for (const unit of this.stack) if (unit.control.key === key) unit.needsReload = true;
  }

  /** Takes the deepest unit that can be reached without a reload. */
  takeReachable(): { unit: PendingUnit; way: ControlStep[] } | undefined {
    this.promote();
    for (let index = this.stack.length - 1; index >= 0; index--) {
      const unit = this.stack[index] as PendingUnit;
      const way = this.wayTo(unit);
      if (!way) continue;
      this.stack.splice(index, 1);
      return { unit, way };
    }
    return undefined;
  }

  /** Some unit may yet be reached without a reload. */
  hasWaysLeft(): boolean {
    return this.stack.some(({ needsReload }) => !needsReload);
  }

  /** Takes the deepest unit that is there but covered, else the deepest. */
  takeAny(): PendingUnit | undefined {
    const index = this.stack.findLastIndex((unit) => this.isCovered(unit));
    return this.stack.splice(index, 1)[0];
  }

  /** Takes the shallowest units, which have the most below them. */
  takeShallowest(count: number): Unit[] {
    return this.stack.splice(0, count).map(asUnit);
  }

  takeAll(isWanted: (unit: Unit) => boolean): Unit[] {
    const all = this.stack.splice(0);
    this.stack.push(...all.filter((unit) => !isWanted(unit)));
    return all.filter(isWanted).map(asUnit);
  }

  has(key: string): boolean {
    return this.stack.some(({ control }) => control.key === key);
  }

  /** Takes a control's unit. Several openers may each have shown a copy of it: `id` is the wanted one, and `others` are not. */
  takeByKey(key: string, id: string, others: ReadonlySet<unknown>): PendingUnit | undefined {
    const copies = this.stack.filter(({ control }) => control.key === key);
    const unit = copies.find((each) => each.id === id) ?? copies.findLast((each) => !others.has(each.id));
    if (unit) this.stack.splice(this.stack.indexOf(unit), 1);
    return unit;
  }

  isCovered(unit: PendingUnit): boolean {
    if (unit.needsReload) return false;
    return [unit.control, ...unit.path.map((step) => step.control)].some(({ key }) => this.executor.find(key)?.covered);
  }

  pathToCovered(unit: PendingUnit): ControlStep[] {
    if (this.executor.find(unit.control.key)) return [];
    return unit.path.slice(unit.path.findLastIndex((step) => this.executor.find(step.control.key)));
  }

  /** It is on the page, though something may have to be dismissed first. */
  isPresent({ control, repeat }: PendingUnit): boolean {
    const found = this.executor.find(control.key);
    return !!found && !found.disabled && (!repeat?.marker || !!this.executor.find(repeat.marker));
  }

  private isInView(unit: PendingUnit): boolean {
    return this.executor.isUsable(unit.control.key) && this.isPresent(unit);
  }

  /** Notes which units a step has just hidden. */
  markHiddenBy(step: ControlStep, before: ReadonlyMap<string, Control>): void {
    for (const unit of this.stack) {
      if (before.has(unit.control.key) && !this.executor.find(unit.control.key)) unit.hiddenBy = step;
    }
  }

  /** A step that did not bring one unit back will not bring back the others. */
  clearHiddenBy(step: ControlStep): void {
    for (const unit of this.stack) if (unit.hiddenBy === step) unit.hiddenBy = undefined;
  }

  /** Moves a control that the picker wants to the top. Only visible siblings qualify, so that advice never costs a reload. */
  private promote(): void {
    if (!this.first?.size) return;
    const parent = this.stack.at(-1)?.parent;
    const index = this.stack.findLastIndex(
      (unit) =>
        unit.parent === parent && this.first?.has(unit.control.key) && mayGoFirst(unit.control) && this.isInView(unit),
    );
    if (index >= 0) this.stack.push(...this.stack.splice(index, 1));
  }

  private wayTo(unit: PendingUnit): ControlStep[] | undefined {
    if (unit.needsReload) return undefined;
    if (this.isInView(unit)) return [];
    if (this.executor.find(unit.control.key)?.covered) return undefined;
    const nearest = unit.path.findLastIndex((step) => this.executor.isUsable(step.control.key));
    if (nearest >= 0) return unit.path.slice(nearest);
    if (unit.hiddenBy && this.executor.isUsable(unit.hiddenBy.control.key)) return [unit.hiddenBy];
    return undefined;
  }
}

/** How many screens and dialogs of an app are left in a row, before it is launched again. */
const MAX_LEVELS = 12;

/** Leaves an app's layers and screens one by one, until a unit is in view or the way to one is. */
export async function takeByGoingBack(
  pendingControls: PendingControls,
  executor: StepExecutor,
  onSeen: (seen: Observation) => void,
): Promise<ReturnType<PendingControls['takeReachable']>> {
  for (let level = 0; level < MAX_LEVELS && pendingControls.hasWaysLeft(); level++) {
    const reachable = pendingControls.takeReachable();
    if (reachable) return reachable;
    const seen = await executor.perform({ type: 'back' });
    onSeen(seen);
    if (seen.status !== 'done') break;
  }
  return undefined;
}
