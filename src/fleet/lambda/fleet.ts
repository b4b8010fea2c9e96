import type { Worker } from '../../model/worker.ts';
import { CostMeter, type Usage } from './cost.ts';
import type { InvocationBatch, InvocationResponse, InvocationResult, Invoke } from './protocol.ts';
import { type QueuedTask, splitFor, TaskQueue } from './task-queue.ts';
import { Throttle } from './throttle.ts';

/** How many tasks the fleet holds for each lane. Half of them wait, to even out the last batches. */
const TASKS_PER_LANE = 8;
const SLICE_MS_PER_TASK = 4000;
/** A page may take this long to load and settle, past the end of a slice. */
const OVERRUN_MS = 60_000;
/** A reply that is this late is no longer waited for, though it is still taken. */
const LATE_REPLY_MS = 10_000;
/** Allowance for a cold start and the network round trip. */
const OVERHEAD_MS = 15_000;
/** Workers stop this long before the time cap, so that their replies are in time. */
const REPLY_MARGIN_MS = 1000;
/** The coordinator retries a task once after this many, so random crashes almost never cause a gap. */
const MAX_CRASHES = 4;

export interface FleetOptions {
  invoke: Invoke;
  workers: number;
  /** How many tasks a worker runs at once. */
  lanes: number;
  /** The fewest tasks that are worth a worker of their own, where more are waiting. */
  minBatch: number;
  /** All workers start their browsers while the first page is being opened. */
  warmsUp: boolean;
  maxCost: number;
  maxRate?: number;
  /** Running a task twice at once would double its writes, or pass the rate. */
  mustNotOverlap: boolean;
  /** They take over when Lambda cannot go on. */
  locals: Worker[];
  warn(message: string): void;
}

/** Batches the coordinator's tasks into Lambda invocations, and sees that each is reported on exactly once. */
export class Fleet {
  /** Each slot in the task queue is one worker to the coordinator. */
  readonly workers: Worker[];
  private readonly taskQueue = new TaskQueue();
  private readonly costMeter: CostMeter;
  private readonly throttle: Throttle;
  private readonly calls = new Set<AbortController>();
  private readonly idleLocals: Worker[];
  /** Invocations that are still waited for. */
  private inFlight = 0;
  /** Some invocation has done its work. */
  private hasReported = false;
  private isWarm = false;
  private isClosed = false;
  private timer?: NodeJS.Timeout;
  /** Why the crawl fell back to local workers. */
  private note?: string;

  constructor(private readonly options: FleetOptions) {
    this.costMeter = new CostMeter(options.maxCost);
    this.throttle = new Throttle(options.workers, options.maxRate);
    this.idleLocals = [...options.locals];
    const worker: Worker = {
      run: (assignment, supervisor) => {
        this.scheduleDispatch();
        return this.taskQueue.add(assignment, supervisor);
      },
      close: async () => {},
    };
    this.workers = Array(this.throttle.most * Math.max(options.lanes * TASKS_PER_LANE, options.minBatch)).fill(worker);
  }

  get atOnce(): number {
    return this.throttle.most * this.options.lanes;
  }

  get wasOverloaded(): boolean {
    return this.throttle.wasOverloaded;
  }

  get usage(): Usage & { note?: string } {
    return { ...this.costMeter.usage, note: this.note };
  }

  close(): void {
    this.isClosed = true;
    clearTimeout(this.timer);
    for (const call of this.calls) call.abort();
  }

  /** Defers to the next event-loop turn, so that all the tasks from one reply are batched together. */
  private scheduleDispatch(afterMs = 0): void {
    if (this.isClosed) return;
    clearTimeout(this.timer);
    this.timer = setTimeout(() => (this.note ? this.workLocally() : this.dispatch()), afterMs);
  }

  private dispatch(): void {
    const { taskQueue, throttle } = this;
    const pause = throttle.pausedUntil - Date.now();
    if (pause > 0) this.scheduleDispatch(pause);
    while (pause <= 0 && taskQueue.first && this.inFlight < throttle.window) {
      const timeLeft = (taskQueue.first.supervisor.endsAt ?? Infinity) - Date.now() - REPLY_MARGIN_MS;
      if (timeLeft < REPLY_MARGIN_MS) {
        // Too late to start. The time cap returns it to the coordinator; confirmations have longer and must not wait
        // behind it.
        taskQueue.take(1);
        continue;
      }
      const size = this.batchSize();
      const sliceMs = Math.ceil(size / this.options.lanes) * SLICE_MS_PER_TASK;
      const limitMs = Math.min(sliceMs + OVERRUN_MS, timeLeft);
      if (!this.costMeter.affords(limitMs + OVERHEAD_MS)) {
        if (!this.inFlight)
          this.fallBackToLocal(`the spending cap of $${this.options.maxCost} (--max-cost) leaves no room for more`);
        return;
      }
      const isScouting = taskQueue.size < throttle.window;
      void this.runInvocation(taskQueue.take(size), { sliceMs, limitMs, isScouting });
    }
    if (this.options.warmsUp && !this.isWarm) this.warmUp();
  }

  /** Starts all workers now, or each depth of links would wait for its own cold starts. */
  private warmUp(): void {
    this.isWarm = true;
    while (this.inFlight && this.inFlight < this.throttle.window && this.costMeter.affords(OVERHEAD_MS))
      void this.runInvocation([], { sliceMs: 0, limitMs: 0, isScouting: false });
  }

  /** Spreads the waiting tasks over the free workers. Batches shrink with the queue, so that all finish together. */
  private batchSize(): number {
    const { lanes, minBatch } = this.options;
    const { window, most } = this.throttle;
    const spread = Math.ceil(this.taskQueue.waitingSize / (window - this.inFlight));
    return Math.max(minBatch, Math.min(spread, Math.max(lanes, Math.floor(this.taskQueue.size / (2 * most)))));
  }

  private async runInvocation(
    batch: QueuedTask[],
    times: Pick<InvocationBatch, 'sliceMs' | 'limitMs' | 'isScouting'>,
  ): Promise<void> {
    const { invoke, lanes, mustNotOverlap } = this.options;
    const { assignment, crashes = 0 } = batch[0] ?? {};
    const assignments = batch.map(({ assignment: { task, budget } }) => ({ task, budget }));
    const longest = times.limitMs + OVERHEAD_MS;
    const endCharge = this.costMeter.begin(longest);
    const call = new AbortController();
    this.calls.add(call);
    this.inFlight++;

    let isAwaited = true;
    const onResult = (answer: InvocationResult): void => {
      const wasAwaited = isAwaited;
      isAwaited = false;
      if (wasAwaited) this.inFlight--;
      if ('reply' in answer) this.accept(answer.reply, batch);
      else if (wasAwaited) this.recover(answer, batch);
      if (wasAwaited) for (const queued of batch) this.taskQueue.putBack(queued);
      this.scheduleDispatch();
    };
    const waitMs = mustNotOverlap ? longest : Math.min(times.sliceMs + LATE_REPLY_MS * 2 ** crashes, longest);
    const timers = [
      setTimeout(() => onResult({ died: `no reply in ${Math.round(waitMs / 1000)} s` }), waitMs),
      setTimeout(() => call.abort(), longest),
    ];
    try {
      const pace = this.throttle.paceAmong(this.inFlight, this.taskQueue.size > batch.length);
      const invocation = { ...times, assignments, lanes, learning: assignment?.learning ?? {}, pace };
      const answer = await invoke(invocation, call.signal);
      endCharge(!('throttled' in answer || 'unusable' in answer));
      onResult(answer);
    } catch (error) {
      endCharge(false);
      for (const queued of batch) queued.claim()?.(error);
      onResult({ dropped: 'refused' });
    } finally {
      timers.forEach(clearTimeout);
      this.calls.delete(call);
    }
  }

  private accept(reply: InvocationResponse, batch: QueuedTask[]): void {
    const { reports, failure, memoryMb } = reply;
    this.hasReported ||= reports.length > 0;
    this.costMeter.memoryMb = memoryMb || this.costMeter.memoryMb;
    this.throttle.noteReply(reply);
    // This machine may reach what Lambda cannot. If it cannot either, it ends the run with the same error.
    if (failure) this.fallBackToLocal(`the workers cannot test the target (${failure.message.replace(/\.$/, '')})`);
    const idle = this.throttle.window - this.taskQueue.size + reports.length;
    for (const { outcome, error } of reports) {
      const queued = batch.find(({ assignment }) => assignment.task.id === outcome.task);
      const settle = queued?.claim();
      if (!queued || !settle) continue;
      queued.supervisor.report({ ...outcome, tasks: splitFor(idle, outcome.tasks) });
      settle(error && new Error(error));
    }
  }

  private recover(answer: Exclude<InvocationResult, { reply: InvocationResponse }>, batch: QueuedTask[]): void {
    if ('unusable' in answer) this.fallBackToLocal(answer.unusable);
    else if ('died' in answer) this.recordCrash(batch, answer.died);
    else if ('throttled' in answer) this.throttle.noteThrottled(this.inFlight);
    else this.throttle.noteRefusal(this.inFlight);
    if (this.throttle.isAlwaysRefused) this.fallBackToLocal(`Lambda keeps refusing calls (${Object.values(answer)})`);
  }

  private recordCrash(batch: QueuedTask[], cause: string): void {
    for (const queued of batch) {
      queued.runsAlone = true;
      if (batch.length > 1 || ++queued.crashes < MAX_CRASHES) continue;
      if (this.hasReported)
        queued.claim()?.(new Error(`${MAX_CRASHES} Lambda invocations died on one task (${cause})`));
      else this.fallBackToLocal(`the function has never replied (${cause})`);
    }
  }

  private fallBackToLocal(reason: string): void {
    if (this.note) return;
    this.note = `${this.hasReported ? 'The rest of the' : 'The'} crawl ran locally, because ${reason}.`;
    this.options.warn(this.note.replace('ran', 'runs'));
    this.scheduleDispatch();
  }

  private workLocally(): void {
    const { taskQueue, idleLocals } = this;
    while (taskQueue.first && idleLocals.length) {
      const { assignment, supervisor, claim } = taskQueue.first;
      const settle = claim() as (error?: unknown) => void;
      const worker = idleLocals.pop() as Worker;
      const hasIdleWorker = (): boolean => idleLocals.length > 0 && !taskQueue.size && supervisor.hasIdleWorker();
      void worker
        .run(assignment, { ...supervisor, hasIdleWorker })
        .then(() => settle(), settle)
        .finally(() => {
          idleLocals.push(worker);
          this.scheduleDispatch();
        });
    }
  }
}
