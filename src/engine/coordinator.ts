import { once } from 'node:events';
import type { UrlScope } from '../model/driver.ts';
import { ComberError, type Failure, toFailure } from '../model/errors.ts';
import type { RunListener } from '../model/events.ts';
import { ledgerEntry, type Refusal } from '../model/ledger.ts';
import { emptyOutcome, type Occurrence, type Outcome, type Recheck } from '../model/outcome.ts';
import type { Picker } from '../model/picker.ts';
import type { StopCause } from '../model/result.ts';
import type { Budget, ExploreTask, ReadTask, ReplayTask, Task } from '../model/task.ts';
import type { Worker } from '../model/worker.ts';
import type { Redactor } from '../safety/redact.ts';
import type { Settings } from '../settings/schema.ts';
import { AdaptiveConcurrency } from './adaptive-concurrency.ts';
import type { BaselineSamples } from './baseline-samples.ts';
import type { BaselineScripts } from './baseline-scripts.ts';
import { type ChangeImpact, UNAFFECTED } from './change-impact.ts';
import { ConfirmationQueue, type TargetLoad } from './confirmation-queue.ts';
import { CrawlState } from './crawl-state.ts';
import { Frontier } from './frontier.ts';
import { ShardPageOrder } from './shard-page-order.ts';
import { unitsOf } from './tasks.ts';
import { TimeShares } from './time-shares.ts';

/** The smallest share of a cap that is worth a page load. */
const MIN_SHARE = 25;
const MAX_CONFIRMATION_RESERVE_MS = 15_000;

export interface CoordinatorOptions {
  tasks: (ExploreTask | ReplayTask)[];
  workers: Worker[];
  /** So many always work. The others join while the processor has room. By default, all work. */
  minWorkers?: number;
  /** The least of each cap that a task holds while it runs. */
  minShare?: number;
  load?: TargetLoad;
  urlScope: UrlScope;
  redactor: Redactor;
  settings: Pick<Settings, 'samples' | 'maxMs' | 'maxActions' | 'maxStates'>;
  /** The units that are known at the start and belong to other shards. */
  leftOut?: ExploreTask[];
  /** What earlier replays have shown. */
  rechecks?: Recheck[];
  earlier?: BaselineSamples;
  scripts?: BaselineScripts;
  impact?: ChangeImpact;
  /** As in an `ExploreTask`. */
  isOnBase?: boolean;
  picker?: Picker;
  /** There is no more work, unless the picker's last answers bring some. */
  onIdle?(crawlState: CrawlState): void;
  signal?: AbortSignal;
  listen?: RunListener;
  /** Called once for each fail that a replay has shown again. */
  onConfirmed?(occurrence: Occurrence): void;
  onEntries?(entries: Outcome['ledger']): void;
  onScreenshot?(screenshot: Outcome['screenshots'][number]): void;
}

export interface CrawlResult {
  crawlState: CrawlState;
  stoppedBy?: StopCause;
  failure?: Failure;
}

type CrawlTask = Exclude<Task, ReadTask>;

/** Hands tasks to workers within the caps, and merges what comes back. */
export class Coordinator {
  private readonly crawlState = new CrawlState();
  private readonly frontier: Frontier;
  private readonly shares: TimeShares;
  private readonly pageOrder?: ShardPageOrder;
  private readonly confirmations: ConfirmationQueue;
  private readonly idle: Worker[];
  private readonly concurrency: AdaptiveConcurrency;
  /** What each running task may still spend. */
  private readonly running = new Map<string, Budget>();
  private readonly retried = new Set<string>();
  private readonly scopes = new Map<string, { pages: number; units: Set<string> }>();
  private readonly scopeOfTask = new Map<string, Set<string>>();
  /** What a cap kept the baseline from. It waits, so that the same cap does not keep this run from the baseline's steps. */
  private deferred?: ExploreTask[] = [];
  private readonly findings = { fail: 0, warn: 0, info: 0 };
  private readonly exploring = new AbortController();
  private readonly confirming = new AbortController();
  private endsAt = { exploring: 0, confirming: 0 };
  private stoppedBy?: StopCause;
  private failure?: Failure;
  private isOver = false;
  private done = (): void => {};

  constructor(private readonly options: CoordinatorOptions) {
    const { urlScope, settings, workers, rechecks = [] } = options;
    this.shares = new TimeShares(settings.maxMs);
    this.frontier = new Frontier(
      urlScope,
      settings.samples,
      (task, refusal) => this.leaveOut(task, refusal),
      options.earlier,
      this.shares,
      options.impact,
    );
    if (options.tasks.some((task) => task.kind === 'explore' && task.shard))
      this.pageOrder = new ShardPageOrder(this.frontier);
    this.confirmations = new ConfirmationQueue(this.crawlState, options.load);
    this.crawlState.merge({ ...emptyOutcome('earlier'), rechecks });
    this.idle = workers.toReversed();
    this.concurrency = new AdaptiveConcurrency(options.minWorkers ?? workers.length, workers.length);
  }

  async run(): Promise<CrawlResult> {
    const { tasks, signal, settings } = this.options;
    for (const task of tasks) this.frontier.add(task);
    for (const task of this.options.leftOut ?? []) this.leaveOut(task, { reason: 'other-shard' });
    const reserve = Math.min(settings.maxMs * 0.15, MAX_CONFIRMATION_RESERVE_MS);
    this.endsAt = { exploring: Date.now() + settings.maxMs - reserve, confirming: Date.now() + settings.maxMs };
    const timers = [
      setTimeout(() => this.exploring.abort('max-ms'), settings.maxMs - reserve),
      setTimeout(() => this.stop('max-ms'), settings.maxMs),
    ];
    const interrupt = (): void => {
      this.stoppedBy = 'signal';
      this.stop('signal');
    };
    signal?.addEventListener('abort', interrupt);
    if (signal?.aborted) interrupt();
    await this.work();
    await this.workOnLastAnswers();
    signal?.removeEventListener('abort', interrupt);
    for (const timer of timers) clearTimeout(timer);

    for (const signature of this.confirmations.causedByLoad)
      this.crawlState.withdraw(signature, { reason: 'rate-limited' });
    const failure = this.failure ?? this.crawlState.failure;
    this.pageOrder?.releaseAll();
    this.releaseDeferred();
    const left = this.frontier.drain();
    if (left.length && !failure) this.stoppedBy ??= this.exploring.signal.reason ?? this.spentCap();
    for (const task of left) this.leaveOut(task, { reason: 'capped', detail: this.stoppedBy });
    return { crawlState: this.crawlState, stoppedBy: this.stoppedBy, failure };
  }

  private work(): Promise<void> {
    return new Promise((resolve) => {
      this.done = resolve;
      this.dispatch();
    });
  }

  /** Starts the LLM review first, so that it overlaps the wait for the pending form answers. */
  private async workOnLastAnswers(): Promise<void> {
    const { picker, onIdle } = this.options;
    const { signal } = this.exploring;
    const answers = signal.aborted || this.frontier.size ? undefined : picker?.finishQuestions();
    if (answers) {
      onIdle?.(this.crawlState);
      await Promise.race([answers, once(signal, 'abort')]);
      await this.work();
    }
    this.isOver = true;
  }

  private stop(cause?: StopCause): void {
    this.exploring.abort(cause);
    this.confirming.abort(cause);
  }

  private dispatch(): void {
    while (this.hasRoom()) {
      this.pageOrder?.advance();
      if (this.deferred?.length && !this.frontier.size && this.running.size === this.confirmations.runningSize)
        this.releaseDeferred();
      const budget = this.nextBudget();
      const mayExplore = !this.exploring.signal.aborted && budget.actions > 0 && budget.states > 0;
      const isExploring = this.running.size > this.confirmations.runningSize || (mayExplore && this.frontier.size > 0);
      const confirmation = this.confirming.signal.aborted ? undefined : this.confirmations.take(isExploring);
      const task = confirmation ?? (mayExplore ? this.frontier.take(this.options.picker?.first) : undefined);
      if (!task) break;
      void this.assign(
        this.idle.pop() as Worker,
        this.withCovered(task),
        confirmation ? { actions: 0, states: 0 } : budget,
      );
    }
    if (!this.running.size) this.done();
  }

  private releaseDeferred(): void {
    for (const task of this.deferred ?? []) this.frontier.add(task);
    this.deferred = undefined;
  }

  private hasRoom(): boolean {
    const { size } = this.running;
    return size < (this.options.load?.maxTasks() ?? Infinity) && this.concurrency.allowsMoreThan(size);
  }

  /** Running tasks hold shares of the caps, so that together they cannot pass them. */
  private nextBudget(): Budget {
    const { settings, workers, minShare = MIN_SHARE } = this.options;
    let actions = settings.maxActions - this.crawlState.actions;
    let states = settings.maxStates - this.crawlState.states.size;
    for (const held of this.running.values()) {
      actions -= held.actions;
      states -= held.states;
    }
    const share = (left: number): number => Math.max(Math.min(left, minShare), Math.floor(left / workers.length));
    return { actions: share(actions), states: share(states) };
  }

  private spentCap(): StopCause {
    return this.crawlState.actions >= this.options.settings.maxActions ? 'max-actions' : 'max-states';
  }

  /** Marks shared regions as covered in a new page's task, and its scope's units too once enough variants were explored whole. */
  private withCovered(task: CrawlTask): CrawlTask {
    if (task.kind !== 'explore' || task.todo || task.detour) return task;
    const name = this.options.urlScope.locate(task.address).scope;
    const scope = this.scopes.get(name) ?? { pages: 0, units: new Set<string>() };
    this.scopes.set(name, scope);
    this.scopeOfTask.set(task.id, scope.units);
    const units = scope.pages++ < this.options.settings.samples ? [] : scope.units;
    const page = {
      ...task,
      covered: [...this.crawlState.regions, ...units],
      preferred: this.options.earlier?.controlsIn(name),
      script: this.options.scripts?.scriptFor(task),
      isOnBase: this.options.isOnBase,
    };
    return this.options.impact?.narrow(page) ?? page;
  }

  private async assign(worker: Worker, task: CrawlTask, budget: Budget): Promise<void> {
    const phase = task.kind === 'confirm' ? 'confirming' : 'exploring';
    const { signal } = this[phase];
    const first = this.options.picker?.first;
    if (first && task.kind === 'explore') task = { ...task, advice: { first: [...first] } };
    this.running.set(task.id, { ...budget });
    const template = task.kind === 'explore' ? this.frontier.templateOf(task) : undefined;
    if (template !== undefined) this.shares.begin(task.id, template);
    if (task.kind === 'explore') this.pageOrder?.begin(task);
    try {
      await worker.run(
        { task, budget, learning: this.crawlState.learning },
        {
          signal,
          first,
          endsAt: this.endsAt[phase],
          giveBack: () => task.kind !== 'confirm' && this.frontier.resume(task),
          report: (outcome) => this.mergeOutcome(outcome),
          isDue: (actions) => actions >= MIN_SHARE && template !== undefined && this.frontier.isAhead(template),
          hasIdleWorker: () => !this.frontier.size && this.hasRoom(),
        },
      );
    } catch (error) {
      this.recover(task, error);
    }
    const confirmed = task.kind === 'confirm' && this.confirmations.finish(task);
    if (confirmed) this.options.onConfirmed?.(confirmed);
    this.running.delete(task.id);
    this.shares.end(task.id);
    this.pageOrder?.end(task.id);
    this.scopeOfTask.delete(task.id);
    this.idle.push(worker);
    this.dispatch();
  }

  private recover(task: CrawlTask, error: unknown): void {
    const failure = this.options.redactor.deep(toFailure(error));
    if (error instanceof ComberError) {
      this.failure ??= failure;
      this.stop();
      return;
    }
    this.options.listen?.({ type: 'warning', message: `A worker failed: ${failure.message}` });
    if (task.kind === 'confirm') return;
    if (this.retried.has(task.id)) {
      // The units that it did finish keep their entries, so the gap needs one of its own.
      for (const unit of unitsOf(task, this.options.urlScope)) {
        this.crawlState.enter(
          this.options.redactor.deep(
            ledgerEntry({ ...unit, id: `${unit.id}!` }, { reason: 'fault', detail: failure.message }),
          ),
        );
      }
      return;
    }
    const id = `${task.id} retried`;
    this.retried.add(id);
    this.frontier.resume({ ...task, id });
  }

  private mergeOutcome(outcome: Outcome): void {
    const { listen, onScreenshot } = this.options;
    const held = this.running.get(outcome.task);
    const { actions, states } = { actions: this.crawlState.actions, states: this.crawlState.states.size };
    const fresh = new Map(
      outcome.occurrences
        .filter(({ signature }) => !this.crawlState.occurrenceOf(signature))
        .map(({ signature, signal }) => [signature, signal]),
    );
    this.crawlState.merge(outcome);
    for (const occurrence of outcome.occurrences) this.confirmations.note(occurrence);
    if (held) {
      held.actions = Math.max(0, held.actions - (this.crawlState.actions - actions));
      held.states = Math.max(0, held.states - (this.crawlState.states.size - states));
    }
    for (const { id, reason } of outcome.ledger) if (reason !== 'disabled') this.scopeOfTask.get(outcome.task)?.add(id);
    for (const page of outcome.pages) this.frontier.exclude(page);
    for (const task of outcome.tasks) {
      if (task.kind === 'confirm') this.confirmations.add(task);
      else this.admit(task);
    }
    this.pageOrder?.mergeOutcome(outcome);
    this.options.picker?.ask(outcome.questions, (task) => {
      if (this.isOver) return;
      this.frontier.add(task);
      this.dispatch();
    });
    this.options.onEntries?.(outcome.ledger);
    for (const screenshot of outcome.screenshots) onScreenshot?.(screenshot);
    for (const { severity, kind, message } of fresh.values()) {
      this.findings[severity]++;
      listen?.({ type: 'finding', severity, kind, message });
    }
    const { crawlState, findings } = this;
    const pending = this.frontier.size + this.running.size;
    listen?.({
      type: 'progress',
      progress: {
        pages: crawlState.pages.size,
        states: crawlState.states.size,
        actions: crawlState.actions,
        pending,
        findings,
      },
    });
    if (outcome.failure) this.stop();
    this.dispatch();
  }

  private admit(found: ExploreTask): void {
    if (this.pageOrder && !found.handedBack) return;
    const unaffected = new Set(this.options.impact?.unaffectedOf(found));
    if (unaffected.size) this.leaveOut({ ...found, todo: [...unaffected] }, UNAFFECTED);
    const task = unaffected.size ? { ...found, todo: found.todo?.filter((unit) => !unaffected.has(unit)) } : found;
    if (unaffected.size && !task.todo?.length) return;
    const { now, later } = (this.deferred && this.options.scripts?.split(task)) ?? { now: task };
    if (now) this.frontier.add(now);
    if (later) this.deferred?.push(later);
  }

  private leaveOut(task: CrawlTask, refusal: Refusal): void {
    for (const unit of unitsOf(task, this.options.urlScope)) {
      this.crawlState.enter(this.options.redactor.deep(ledgerEntry(unit, refusal)));
    }
  }
}
