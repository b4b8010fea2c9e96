import { type Control, stepFor } from '../model/control.ts';
import type { Observation, Position } from '../model/driver.ts';
import { ComberError, toFailure } from '../model/errors.ts';
import { stableHash } from '../model/hash.ts';
import type { Refusal } from '../model/ledger.ts';
import { owns } from '../model/shard.ts';
import type { ControlStep, Route } from '../model/step.ts';
import type { Assignment, Budget, ExploreTask, Supervisor } from '../model/task.ts';
import { Census, type Opening } from './control-discovery.ts';
import { takeByGoingBack } from './go-back.ts';
import { Asker } from './llm-questions.ts';
import { arrive } from './open-page.ts';
import { type Journal, mishapOf } from './outcome-builder.ts';
import { Chart } from './page-recorder.ts';
import { Agenda, type Pending } from './pending-controls.ts';
import type { Walker } from './step-executor.ts';
import { MIN_TO_SHARE } from './tasks.ts';
import type { WorkContext } from './worker-context.ts';

/** How often a control such as Next or Load more is used in a row. */
const MAX_REPEATS = 20;
const MAX_SCROLLS = 4;
const MAX_THROTTLED = 4;

interface Use extends Observation {
  step: ControlStep;
  path: ControlStep[];
  before: ReadonlyMap<string, Control>;
  changed: boolean;
}

/** Opens a task's page, and explores it if it is there. */
export async function explore(
  { task, budget }: Assignment<ExploreTask>,
  context: WorkContext,
  walker: Walker,
  journal: Journal,
  supervisor: Supervisor,
): Promise<void> {
  const began = performance.now();
  const arrival = await arrive(task, context, walker, journal, supervisor.signal);
  const loadTime = performance.now() - began;
  if (arrival) await new Explorer({ ...task, ...arrival }, budget, context, walker, journal, supervisor).run(loadTime);
}

/** Uses every control of one page, staying on it for as long as it can. */
class Explorer {
  private readonly page: Position;
  /** The page's own state and its once-a-page checks are this run's to see to. */
  private readonly ownsPage: boolean;
  private readonly agenda: Agenda;
  private readonly census: Census;
  private readonly chart: Chart;
  private readonly asker?: Asker;
  /** By state, which is named for the unit that revealed it. */
  private readonly reloads = new Map<string, number>();
  /** Why the app could not be opened again. */
  private unopened?: Refusal;
  /** The walker's trail as the last reload left it. */
  private reloaded?: Route;
  private shares = 0;
  /** A carousel would bring up new controls for ever. */
  private hasLingered = false;
  /** The app shows another page, or this one has been left in disarray. */
  private away = false;

  constructor(
    /** With the address and route by which the page was reached. */
    private readonly task: ExploreTask,
    private readonly budget: Budget,
    private readonly context: WorkContext,
    private readonly walker: Walker,
    private readonly journal: Journal,
    private readonly supervisor: Supervisor,
  ) {
    this.page = context.geography.locate(task.address);
    this.ownsPage = owns(task.shard, this.page.id);
    this.agenda = new Agenda(walker, supervisor.first ?? (task.advice && new Set(task.advice.first)));
    this.census = new Census(this.page, task, walker, context.settings);
    this.chart = new Chart(task, context.geography, walker, journal);
    if (task.advice) this.asker = new Asker(task, context, walker, journal, this.census);
  }

  async run(loadTime: number): Promise<void> {
    this.agenda.add(this.task.todo ?? []);
    await this.journal.noteState(this.walker, this.page.id, this.ownsPage);
    this.takeCensus();
    this.journal.outcome.regions.push(...new Set(this.walker.surface.controls.flatMap(({ region }) => region ?? [])));

    // The links that were just found keep other workers busy while the slower checks run.
    this.journal.flush();
    if (!this.task.todo && this.ownsPage)
      this.journal.enterAudit(
        await this.walker.audit(),
        { unit: this.page.id, address: this.task.address },
        this.task.route,
      );

    await this.asker?.picture();
    // Sharing costs the other worker a page load, so it waits until as much time has been spent here.
    let sharedAt = performance.now();
    while ((this.agenda.size || (await this.findLateControls())) && this.mayGoOn()) {
      if (
        this.agenda.size >= MIN_TO_SHARE &&
        performance.now() - sharedAt > loadTime &&
        this.supervisor.hasIdleWorker()
      ) {
        this.handOver(this.agenda.size >> 1);
        sharedAt = performance.now();
      }
      this.journal.flush();
      await this.next();
      this.noteIncidental();
      await this.asker?.picture();
    }
    await this.walker.finishLateEffects();
    this.noteIncidental();
    this.handOver(this.agenda.size);
  }

  /** Sees out the page's last timers, and says whether they brought up controls to use. */
  private async findLateControls(): Promise<boolean> {
    const before = this.walker.controls;
    const { address } = this.walker.surface;
    if (this.hasLingered || !(await this.walker.finishLateEffects())) return false;
    this.hasLingered = true;
    if (!this.away && !this.walker.lost && this.walker.surface.address === address) this.takeCensus(undefined, before);
    return this.agenda.size > 0;
  }

  private noteIncidental(): void {
    this.chart.noteIncidental((key) => this.census.idOf(key ?? '') ?? this.page.id);
  }

  private mayGoOn(): boolean {
    const { actions, states } = this.budget;
    // The state that a resumed task, or another shard's page, starts in is counted elsewhere.
    const statesUsed = this.journal.states.size - (this.task.todo || !this.ownsPage ? 1 : 0);
    if (this.supervisor.signal.aborted || this.supervisor.isDue?.(this.journal.actions)) return false;
    return this.journal.actions < actions && statesUsed < states;
  }

  private handOver(count: number): void {
    const todo = this.agenda.takeShallowest(count).reverse();
    if (!todo.length) return;
    const id = stableHash(`${this.task.id} ${++this.shares}`);
    const covered = [...this.task.covered, ...this.census.met];
    this.journal.outcome.tasks.push({ ...this.task, id, todo, covered, handedBack: true });
  }

  /** Gets to the next unit the cheapest way, and uses it. */
  private async next(): Promise<void> {
    if (this.away && !this.walker.lost) await this.goBack();
    const astray = this.away || this.walker.lost;
    const reachable = astray ? undefined : await this.takeNearest();
    const unit = reachable?.unit ?? (this.agenda.takeAny() as Pending);
    const way = reachable?.way ?? (!astray && this.agenda.isCovered(unit) ? this.agenda.wayFromUnder(unit) : undefined);
    try {
      await this.reachAndUse(unit, way);
    } catch (error) {
      if (error instanceof ComberError) throw error;
      this.walker.lost = true;
      this.chart.enter(unit, { reason: 'fault', detail: toFailure(error).message });
    }
  }

  private async takeNearest(): ReturnType<typeof takeByGoingBack> {
    if (!this.context.driver.goesBack) return this.agenda.takeReachable();
    return takeByGoingBack(this.agenda, this.walker, (seen) => this.chart.noteOnTheWay(seen, this.page.id));
  }

  /** Without a way from here, the page is opened again. */
  private async reachAndUse(unit: Pending, way: ControlStep[] | undefined): Promise<void> {
    if (way) {
      if (unit.hiddenBy && way[0] === unit.hiddenBy) this.agenda.acquit(unit.hiddenBy);
      const seen = (await this.follow(way)) && this.agenda.isPresent(unit) ? await this.use(unit) : undefined;
      if (!seen || !this.conclude(unit, seen)) this.agenda.add([{ ...unit, needsReload: true }]);
      return;
    }
    const reloads = (this.reloads.get(unit.parent) ?? 0) + 1;
    this.reloads.set(unit.parent, reloads);
    if (reloads > this.context.settings.maxRegotos && !this.unopened)
      return this.chart.enter(unit, { reason: 'capped', detail: 'maxRegotos' });
    const seen = (await this.reload()) && (await this.follow(unit.path)) ? await this.use(unit) : undefined;
    if (seen && this.conclude(unit, seen)) return;
    if (this.supervisor.signal.aborted) return this.agenda.add([unit]);
    this.chart.enter(
      unit,
      (seen && mishapOf(seen)) ?? this.unopened ?? { reason: this.walker.lost ? 'fault' : 'not-found' },
    );
  }

  private async goBack(): Promise<void> {
    const seen = await this.walker.perform({ type: 'back' });
    this.away = seen.status !== 'done' || this.context.geography.locate(seen.surface.address).scope !== this.page.scope;
    if (this.away) this.walker.lost = true;
    this.chart.noteOnTheWay(seen, this.page.id);
  }

  private async reload(): Promise<boolean> {
    const { trail, lost } = this.walker;
    // The last way ended at its first step, so the page is still as it was opened.
    if (trail === this.reloaded && trail.length === this.task.route.length && !lost && !this.away) return true;
    await this.walker.finishLateEffects();
    const seen = await this.walker.walk(this.task.route);
    if (this.context.driver.goesBack) this.unopened = seen.refusal;
    this.away = false;
    this.reloaded = this.walker.trail;
    if (seen.status !== 'done') this.walker.lost = true;
    return !this.walker.lost;
  }

  /** Takes steps that were taken before, to bring a unit back into view. */
  private async follow(way: readonly ControlStep[]): Promise<boolean> {
    for (const step of way) {
      const seen = await this.walker.perform(step);
      this.away ||= !!seen.moved;
      this.chart.noteOnTheWay(seen, this.census.idOf(step.control.key) ?? this.page.id, step);
      if (seen.status !== 'done' || this.away) return false;
    }
    return true;
  }

  /** Uses a control, after filling what its form needs. */
  private async use(unit: Pending): Promise<Use> {
    await this.asker?.beforeUse(unit);
    const fields = this.walker.fieldsBefore(unit.control);
    for (const field of fields) {
      if (this.walker.find(field.key)?.field === 'empty') await this.follow([stepFor(field)]);
    }
    const step = stepFor(this.walker.valued(unit.control));
    const fills = fields
      .map(stepFor)
      .filter(({ control }) => !unit.path.some((earlier) => earlier.control.key === control.key));
    const before = this.walker.controls;
    const { content, language } = this.walker.surface;
    const seen = await this.walker.perform({ ...step, stay: true });
    this.away ||= !!seen.moved;
    // A translated page has the same controls under other names, so only a reload gets back to the ones that we know.
    if (seen.surface.language !== language) this.walker.lost = true;
    if (seen.status === 'done' && !seen.moved) await this.journal.noteState(this.walker, unit.id);
    await this.asker?.afterUse(unit, seen);
    return { ...seen, step, path: [...unit.path, ...fills, step], before, changed: content !== seen.surface.content };
  }

  /** Records what a use gave. False when the control has yet to be used. */
  private conclude(unit: Pending, use: Use): boolean {
    if (use.status === 'throttled' && (unit.throttled ?? 0) < MAX_THROTTLED) {
      this.agenda.add([{ ...unit, throttled: (unit.throttled ?? 0) + 1 }]);
      return true;
    }
    if (use.status === 'covered' && use.refusal) {
      this.chart.enter(unit, use.refusal);
      return true;
    }
    if (use.status !== 'done' && !use.signals.length) return false;

    this.chart.noteUse(unit, use.path, use);
    let children = 0;
    if (!this.walker.lost && !use.moved && !use.destination) {
      if (use.step.type === 'click') this.agenda.blame(use.step, use.before);
      this.planRepeat(unit, use);
      children = this.takeCensus({ opener: unit, path: use.path, before: use.before });
    }
    const reason = children ? 'revealed' : use.moved || use.destination || use.leads.length ? 'led' : 'used';
    this.chart.enter({ ...unit, repeat: undefined }, mishapOf(use) ?? { reason }, children || undefined);
    return true;
  }

  private planRepeat(unit: Pending, { surface, path, before, changed }: Use): void {
    const contents = unit.repeat?.contents ?? [];
    if (unit.control.manner !== 'advances' || !changed || !this.walker.find(unit.control.key)) return;
    if (contents.includes(surface.content)) return;
    if (contents.length >= (unit.control.action === 'scroll' ? MAX_SCROLLS : MAX_REPEATS)) {
      this.chart.enter(
        { ...unit, repeat: { contents } },
        { reason: 'sampled', detail: `used ${contents.length + 1} times in a row` },
      );
      return;
    }
    const witness = surface.controls.findLast(({ key }) => !before.has(key))?.key;
    this.agenda.add([
      { ...unit, path, needsReload: false, repeat: { contents: [...contents, surface.content], witness } },
    ]);
  }

  /** Enters or plans the controls that are new, and says how many there were. */
  private takeCensus(opening?: Opening, except?: ReadonlyMap<string, Control>): number {
    const newcomers = this.census.count(opening, except);
    this.asker?.meet(newcomers);
    for (const { unit, isCopy } of newcomers) if (isCopy) this.agenda.displace(unit.control.key);
    this.agenda.add(this.chart.sift(newcomers, opening));
    return newcomers.length;
  }
}
