import { isOver } from '../../audit/lifecycle.ts';
import type { Ending, OpenRun } from '../daemon/audited-runs.ts';
import { Call } from '../daemon/call.ts';
import type { GuardedTab } from '../daemon/guarded-tab.ts';
import { toWire } from '../errors.ts';
import { keepResult, type RunReport, type TaskResult, withResult } from './run-report.ts';

const CLEAN_UP_MS = 5000;

export interface TaskRequest {
  /** For the run's envelope. */
  metadata: Record<string, unknown>;
  timeoutMs: number;
  /** One of the caller's, which stays open. Else the task opens its own. */
  tab?: string;
  work(call: Call, tab: GuardedTab): Promise<TaskResult>;
  /** What there is so far. */
  peek?(call: Call, tab: GuardedTab): Promise<TaskResult | undefined>;
  /** Ends what the page would go on with. */
  halt?(call: Call, tab: GuardedTab): Promise<unknown>;
}

const tasks = new WeakMap<OpenRun, Task>();

/** Work in a tab and a run of its own, which outlives the call that asked for it. */
export class Task {
  readonly run: OpenRun;
  /** Never rejects. */
  readonly done: Promise<RunReport>;
  private readonly stopping = new AbortController();
  private tabId?: string;

  constructor(
    private readonly parent: Call,
    private readonly job: TaskRequest,
  ) {
    const { bridge, caller, run } = parent;
    const metadata = { ...job.metadata, parentRunId: run.audit.envelope.runId };
    this.run = bridge.runs.hold(caller, { ...caller.identity, runId: undefined, metadata });
    this.run.audit.move('start');
    tasks.set(this.run, this);
    this.done = this.executeRun();
  }

  static of(run?: OpenRun): Task | undefined {
    return run && tasks.get(run);
  }

  stop(reason: string): Promise<RunReport> {
    this.stopping.abort(reason);
    return this.done;
  }

  async peek(): Promise<RunReport> {
    const result = await this.aside(this.job.peek);
    return isOver(this.run.audit.envelope) ? this.done : withResult(this.run.audit.masked, result);
  }

  private callUntil(signal: AbortSignal): Call {
    const { bridge, caller } = this.parent;
    return new Call(bridge, caller, this.run, { signal, left: signal, progress() {} });
  }

  /** Work beside the task or after it, whose failure changes nothing. It never starts a browser. */
  private async aside<Value>(work?: (call: Call, tab: GuardedTab) => Promise<Value>): Promise<Value | undefined> {
    const call = this.callUntil(AbortSignal.timeout(CLEAN_UP_MS));
    try {
      if (!work || !this.tabId || !(await call.bridge.link.find(call.caller.config))) return undefined;
      return await work(call, await call.tab(this.tabId));
    } catch {
      return undefined;
    }
  }

  private async executeRun(): Promise<RunReport> {
    const { job, run, stopping } = this;
    const call = this.callUntil(AbortSignal.any([stopping.signal, run.ended]));
    const timer = setTimeout(() => stopping.abort(`It was not done in ${job.timeoutMs} ms.`), job.timeoutMs);
    let ending: [Ending, string?] = ['complete'];
    let result: TaskResult | undefined;
    try {
      const tab = await (job.tab ? call.tab(job.tab) : call.newTab({ isCurrent: false }));
      this.tabId = tab.id;
      result = await job.work(call, tab);
    } catch (error) {
      ending = stopping.signal.aborted ? ['abort', stopping.signal.reason] : ['fail', toWire(error).message];
      if (call.line.signal.aborted) {
        await this.aside(job.halt);
        result = await this.aside(job.peek);
      } else run.audit.record('error', { ...toWire(error) });
    }
    clearTimeout(timer);
    if (!job.tab) await this.aside(closeWithPopups);
    try {
      if (result) keepResult(call, result);
    } catch (error) {
      ending = ['fail', `Its result could not be kept: ${toWire(error).message}`];
    }
    if (!isOver(run.audit.envelope)) run.end(...ending);
    return withResult(run.audit.masked, result);
  }
}

async function closeWithPopups(call: Call, tab: GuardedTab): Promise<void> {
  const popups = (await call.browser()).tabs.all.filter(({ info }) => info.openerId === tab.id);
  await Promise.all([tab, ...popups].map((each) => each.close()));
}
