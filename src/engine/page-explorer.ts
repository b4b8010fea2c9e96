import { type Control, stepFor } from '../model/control.ts';
import type { Observation, UrlIdentity } from '../model/driver.ts';
import { ComberError, toFailure } from '../model/errors.ts';
import { stableHash } from '../model/hash.ts';
import type { Refusal } from '../model/ledger.ts';
import type { Script } from '../model/script.ts';
import { owns } from '../model/shard.ts';
import type { ControlStep, RetreatStep, Route } from '../model/step.ts';
import type { Budget, ExploreTask, Unit } from '../model/task.ts';
import type { Assignment, Supervisor } from '../model/worker.ts';
import { ControlDiscovery, type Opening } from './control-discovery.ts';
import { LlmQuestions } from './llm-questions.ts';
import { openPage } from './open-page.ts';
import { failureReason, leadsElsewhere, type OutcomeBuilder } from './outcome-builder.ts';
import { PageRecorder } from './page-recorder.ts';
import { PendingControls, type PendingUnit, takeByGoingBack } from './pending-controls.ts';
import { type PageMoves, ScriptFollower } from './script-follower.ts';
import type { StepExecutor } from './step-executor.ts';
import { MIN_TO_SHARE } from './tasks.ts';
import type { WorkerContext } from './worker-context.ts';

/** How often a control such as Next or Load more is used in a row. */
const MAX_REPEATS = 20;
const MAX_SCROLLS = 4;
const MAX_THROTTLED = 4;
const LOADS_BEFORE_SHARING = 4;

interface Use extends Observation {
  step: ControlStep;
  path: ControlStep[];
  before: ReadonlyMap<string, Control>;
  changed: boolean;
}

/** Opens a task's page, and explores it if it is there. */
export async function explore(
  { task, budget }: Assignment<ExploreTask>,
  context: WorkerContext,
  executor: StepExecutor,
  outcomeBuilder: OutcomeBuilder,
  supervisor: Supervisor,
): Promise<void> {
  const began = performance.now();
  const opened = await openPage(task, context, executor, outcomeBuilder, supervisor.signal);
  const loadTime = performance.now() - began;
  if (opened)
    await new Explorer({ ...task, ...opened }, budget, context, executor, outcomeBuilder, supervisor).run(loadTime);
}

/** Uses every control of one page, staying on it for as long as it can. */
class Explorer implements PageMoves {
  private readonly page: UrlIdentity;
  /** This shard counts the page's first state and runs its once-a-page checks. */
  private readonly ownsPage: boolean;
  private readonly pendingControls: PendingControls;
  private readonly discovery: ControlDiscovery;
  private readonly recorder: PageRecorder;
  private readonly llmQuestions?: LlmQuestions;
  readonly goesBack: boolean;
  /** By state, which is named for the unit that revealed it. */
  private readonly reloads = new Map<string, number>();
  /** Why the app could not be opened again. */
  private unopened?: Refusal;
  /** The executor's trail as the last reload left it. */
  private reloaded?: Route;
  private handOvers = 0;
  /** A carousel would bring up new controls for ever. */
  private hasLingered = false;
  /** The app shows another page, or this one could not be restored. */
  isAway = false;

  constructor(
    /** With the URL and route by which the page was reached. */
    private readonly task: ExploreTask,
    private readonly budget: Budget,
    private readonly context: WorkerContext,
    private readonly executor: StepExecutor,
    private readonly outcomeBuilder: OutcomeBuilder,
    private readonly supervisor: Supervisor,
  ) {
    this.page = context.urlScope.locate(task.address);
    this.goesBack = !!context.driver.goesBack;
    this.ownsPage = owns(task.shard, this.page.id);
    this.pendingControls = new PendingControls(
      executor,
      supervisor.first ?? (task.advice && new Set(task.advice.first)),
    );
    this.discovery = new ControlDiscovery(this.page, task, executor, context.settings);
    this.recorder = new PageRecorder(task, context.urlScope, executor, outcomeBuilder);
    if (task.advice) this.llmQuestions = new LlmQuestions(task, context, executor, outcomeBuilder, this.discovery);
  }

  async run(loadTime: number): Promise<void> {
    this.pendingControls.add(this.task.todo ?? []);
    await this.outcomeBuilder.noteState(this.executor, this.page.id, this.ownsPage);
    this.discoverControls();
    this.outcomeBuilder.outcome.regions.push(
      ...new Set(this.executor.snapshot.controls.flatMap(({ region }) => region ?? [])),
    );

    // The links that were just found keep other workers busy while the slower checks run.
    this.outcomeBuilder.flush();
    if (!this.task.todo && this.ownsPage && !this.task.isOnBase && !this.task.isOpeningUnaffected)
      this.outcomeBuilder.enterPageChecks(
        await this.executor.runPageChecks(),
        { unit: this.page.id, address: this.task.address },
        this.task.route,
      );

    await this.llmQuestions?.picture();
    const rest = this.task.script && (await this.followScript(this.task.script));
    let shared = { at: performance.now(), actions: this.outcomeBuilder.actions };
    while (!rest && (this.pendingControls.size || (await this.findLateControls())) && this.mayGoOn()) {
      if (this.isWorthSharing(shared, loadTime) && this.supervisor.hasIdleWorker()) {
        this.handOver(this.pendingControls.takeShallowest(this.pendingControls.size >> 1));
        shared = { at: performance.now(), actions: this.outcomeBuilder.actions };
      }
      this.outcomeBuilder.flush();
      await this.next();
      this.noteBetweenSteps();
      await this.llmQuestions?.picture();
    }
    await this.executor.finishLateEffects();
    this.noteBetweenSteps();
    this.handOver(
      this.pendingControls.takeAll(() => true),
      rest,
    );
  }

  /**
   * Sharing costs the other worker a page load. So it waits until as much time has been spent here, and at the pace
   * so far the other's half must take as long. A few controls may hide many, so a task that goes on shares anyway.
   */
  private isWorthSharing(since: { at: number; actions: number }, loadTime: number): boolean {
    const { size } = this.pendingControls;
    const spent = performance.now() - since.at;
    if (size < MIN_TO_SHARE || spent <= loadTime) return false;
    const pace = spent / Math.max(this.outcomeBuilder.actions - since.actions, 1);
    return (size >> 1) * pace > loadTime || spent > LOADS_BEFORE_SHARING * loadTime;
  }

  /** Gives what is left of the script if the task had to stop. */
  private async followScript(script: Script): Promise<Script | undefined> {
    const follower = new ScriptFollower(script, this.executor, this.pendingControls, this);
    while (!follower.cursor.isDone) {
      if (!this.mayGoOn()) return follower.cursor.takeRest();
      this.outcomeBuilder.flush();
      await follower.next();
      this.noteBetweenSteps();
      await this.llmQuestions?.picture();
    }
    follower.handOverBranches();
    if (script.isPartial)
      this.handOver(
        this.pendingControls.takeAll(() => true),
        undefined,
        true,
      );
    return undefined;
  }

  /** Waits for the page's last timers, and says whether they brought up controls to use. */
  async findLateControls(): Promise<boolean> {
    const before = this.executor.controls;
    const { address } = this.executor.snapshot;
    if (this.hasLingered || !(await this.executor.finishLateEffects())) return false;
    this.hasLingered = true;
    const isHere = !this.isAway && !this.executor.lost && this.executor.snapshot.address === address;
    if (isHere && this.discoverControls(undefined, before)) this.executor.recorder?.mark({ unit: this.page.id });
    return this.pendingControls.size > 0;
  }

  private noteBetweenSteps(): void {
    this.recorder.noteBetweenSteps((key) => this.discovery.idOf(key ?? '') ?? this.page.id);
  }

  private mayGoOn(): boolean {
    const { actions, states } = this.budget;
    // The state that a resumed task, or another shard's page, starts in is counted elsewhere.
    const statesUsed = this.outcomeBuilder.states.size - (this.task.todo || !this.ownsPage ? 1 : 0);
    if (this.supervisor.signal.aborted || this.supervisor.isDue?.(this.outcomeBuilder.actions)) return false;
    return this.outcomeBuilder.actions < actions && statesUsed < states;
  }

  handOver(todo: Unit[], script?: Script, isDeferred?: boolean): void {
    if (!todo.length && !script) return;
    const { task, executor } = this;
    const count = ++this.handOvers;
    if (executor.recorder) executor.recorder.handOvers = count;
    this.outcomeBuilder.outcome.tasks.push({
      ...task,
      id: stableHash(`${task.id} ${count}`),
      branch: `${task.branch ?? ''}${count}.`,
      todo: todo.reverse(),
      covered: [...task.covered, ...this.discovery.met],
      handedBack: true,
      script,
      isDeferred,
    });
  }

  /** Gets to the next unit the cheapest way, and uses it. */
  private async next(): Promise<void> {
    if (this.isAway && !this.executor.lost) await this.goBack();
    const needsReopening = this.isAway || this.executor.lost;
    const reachable = needsReopening ? undefined : await this.takeNearest();
    const unit = reachable?.unit ?? (this.pendingControls.takeAny() as PendingUnit);
    const way =
      reachable?.way ??
      (!needsReopening && this.pendingControls.isCovered(unit) ? this.pendingControls.pathToCovered(unit) : undefined);
    await this.guarded(unit, () => this.reachAndUse(unit, way));
  }

  async test(unit: PendingUnit, step: ControlStep, filled: ReadonlySet<unknown>): Promise<void> {
    await this.guarded(unit, async () => {
      if (!this.recordUse(unit, await this.use(unit, step, filled))) this.pendingControls.add([unit]);
    });
  }

  private async guarded(unit: PendingUnit, work: () => Promise<void>): Promise<void> {
    try {
      await work();
    } catch (error) {
      if (error instanceof ComberError) throw error;
      this.executor.lost = true;
      this.recorder.enter(unit, { reason: 'fault', detail: toFailure(error).message });
    }
  }

  private async takeNearest(): ReturnType<typeof takeByGoingBack> {
    if (!this.goesBack) return this.pendingControls.takeReachable();
    return takeByGoingBack(this.pendingControls, this.executor, (seen) =>
      this.recorder.noteRepeatedStep(seen, this.page.id),
    );
  }

  /** Without a way from here, the page is opened again. */
  private async reachAndUse(unit: PendingUnit, way: ControlStep[] | undefined): Promise<void> {
    if (way) {
      if (unit.hiddenBy && way[0] === unit.hiddenBy) this.pendingControls.clearHiddenBy(unit.hiddenBy);
      const seen = (await this.repeat(way)) && this.pendingControls.isPresent(unit) ? await this.use(unit) : undefined;
      if (!seen || !this.recordUse(unit, seen)) this.pendingControls.add([{ ...unit, needsReload: true }]);
      return;
    }
    const reloads = (this.reloads.get(unit.parent) ?? 0) + 1;
    this.reloads.set(unit.parent, reloads);
    if (reloads > this.context.settings.maxRegotos && !this.unopened)
      return this.recorder.enter(unit, { reason: 'capped', detail: 'maxRegotos' });
    const seen = (await this.reload()) && (await this.repeat(unit.path)) ? await this.use(unit) : undefined;
    if (seen && this.recordUse(unit, seen)) return;
    if (this.supervisor.signal.aborted) return this.pendingControls.add([unit]);
    this.recorder.enter(
      unit,
      (seen && failureReason(seen)) ?? this.unopened ?? { reason: this.executor.lost ? 'fault' : 'not-found' },
    );
  }

  async goBack(): Promise<void> {
    const seen = await this.executor.perform({ type: 'back' });
    this.isAway =
      seen.status !== 'done' || this.context.urlScope.locate(seen.snapshot.address).scope !== this.page.scope;
    if (this.isAway) this.executor.lost = true;
    this.recorder.noteRepeatedStep(seen, this.page.id);
  }

  async retreat(type: RetreatStep['type']): Promise<void> {
    const seen = await this.executor.perform({ type });
    this.isAway ||= !!seen.moved;
    this.recorder.noteRepeatedStep(seen, this.page.id);
  }

  private async reload(): Promise<boolean> {
    const { trail, lost } = this.executor;
    // The last way ended at its first step, so the page is still as it was opened.
    if (trail === this.reloaded && trail.length === this.task.route.length && !lost && !this.isAway) return true;
    return this.reopen();
  }

  async reopen(): Promise<boolean> {
    await this.executor.finishLateEffects();
    const seen = await this.executor.openRoute(this.task.route);
    if (this.goesBack) this.unopened = seen.refusal;
    this.isAway = false;
    this.reloaded = this.executor.trail;
    if (seen.status !== 'done') this.executor.lost = true;
    return !this.executor.lost;
  }

  /** Takes steps that were taken before, to bring a unit back into view. */
  async repeat(way: readonly ControlStep[]): Promise<boolean> {
    for (const step of way) {
      const seen = await this.executor.perform(step);
      this.isAway ||= !!seen.moved;
      this.recorder.noteRepeatedStep(seen, this.discovery.idOf(step.control.key) ?? this.page.id, step);
      if (seen.status !== 'done' || this.isAway) return false;
    }
    return true;
  }

  /** Uses a control, after filling what its form needs. A script gives the step, and fills some fields itself. */
  private async use(unit: PendingUnit, given?: ControlStep, filled?: ReadonlySet<unknown>): Promise<Use> {
    await this.llmQuestions?.beforeUse(unit);
    const fields = this.executor.fieldsBefore(unit.control);
    for (const field of fields) {
      if (this.executor.find(field.key)?.field === 'empty' && !filled?.has(field.key))
        await this.repeat([stepFor(field)]);
    }
    const own = stepFor(this.executor.withValue(unit.control));
    const step = given?.value === undefined ? own : { ...own, value: given.value };
    const fills = fields
      .map(stepFor)
      .filter(({ control }) => !unit.path.some((earlier) => earlier.control.key === control.key));
    const before = this.executor.controls;
    const { content, language } = this.executor.snapshot;
    const seen = await this.executor.perform({ ...step, stay: true });
    this.executor.recorder?.mark({ unit: unit.id }, [...unit.path, ...fills]);
    this.executor.recorder?.addCoverage(await this.context.driver.takeCoverage?.(true));
    this.isAway ||= !!seen.moved;
    // A translated page has the same controls under other names, so only a reload gets back to the ones that we know.
    if (seen.snapshot.language !== language) this.executor.lost = true;
    if (seen.status === 'done' && !seen.moved) await this.outcomeBuilder.noteState(this.executor, unit.id);
    if (seen.status === 'done') await this.outcomeBuilder.pictureFails(seen.signals, unit.id, unit.control.key);
    await this.llmQuestions?.afterUse(unit, seen);
    return { ...seen, step, path: [...unit.path, ...fills, step], before, changed: content !== seen.snapshot.content };
  }

  /** Records what a use gave. False when the control has yet to be used. */
  private recordUse(unit: PendingUnit, use: Use): boolean {
    if (use.status === 'throttled' && (unit.throttled ?? 0) < MAX_THROTTLED) {
      this.pendingControls.add([{ ...unit, throttled: (unit.throttled ?? 0) + 1 }]);
      return true;
    }
    if (use.status === 'covered' && use.refusal) {
      this.recorder.enter(unit, use.refusal);
      return true;
    }
    if (use.status !== 'done' && !use.signals.length) return false;

    this.recorder.noteUse(unit, use.path, use);
    let children = 0;
    if (!this.executor.lost && !use.moved && !use.destination) {
      if (use.step.type === 'click') this.pendingControls.markHiddenBy(use.step, use.before);
      this.planRepeat(unit, use);
      children = this.discoverControls({ opener: unit, path: use.path, before: use.before });
    }
    const reason = children ? 'revealed' : leadsElsewhere(use) ? 'led' : 'used';
    this.recorder.enter({ ...unit, repeat: undefined }, failureReason(use) ?? { reason }, children || undefined);
    return true;
  }

  private planRepeat(unit: PendingUnit, { snapshot, path, before, changed }: Use): void {
    const contents = unit.repeat?.contents ?? [];
    if (unit.control.purpose !== 'advances' || !changed || !this.executor.find(unit.control.key)) return;
    if (contents.includes(snapshot.content)) return;
    if (contents.length >= (unit.control.action === 'scroll' ? MAX_SCROLLS : MAX_REPEATS)) {
      this.recorder.enter(
        { ...unit, repeat: { contents } },
        { reason: 'sampled', detail: `used ${contents.length + 1} times in a row` },
      );
      return;
    }
    const marker = snapshot.controls.findLast(({ key }) => !before.has(key))?.key;
    this.pendingControls.add([
      { ...unit, path, needsReload: false, repeat: { contents: [...contents, snapshot.content], marker } },
    ]);
  }

  /** Enters or plans the controls that are new, and says how many there were. */
  private discoverControls(opening?: Opening, except?: ReadonlyMap<string, Control>): number {
    const newControls = this.discovery.findNew(opening, except);
    this.llmQuestions?.noteNewControls(newControls);
    for (const { unit, isCopy } of newControls) if (isCopy) this.pendingControls.markReplaced(unit.control.key);
    this.pendingControls.add(this.recorder.enterUnused(newControls, opening));
    return newControls.length;
  }
}
