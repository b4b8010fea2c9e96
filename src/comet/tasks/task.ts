import { isOver } from '../../audit/lifecycle.ts';
import type { EndEvent, OpenRun } from '../daemon/audited-runs.ts';
import { Call } from '../daemon/call.ts';
import type { GuardedTab } from '../daemon/guarded-tab.ts';
import { toWire } from '../errors.ts';
import { type RunReport, saveResult, type TaskResult, withResult } from './run-report.ts';

const CLEAN_UP_MS = 5000;

export interface TaskRequest {
  /** For the run's envelope. */
  metadata: Record<string, unknown>;
  timeoutMs: number;
  /** One of the caller's, which stays open. Else the task opens its own. */
  tab?: string;
  work(call: Call, tab: GuardedTab): Promise<TaskResult>;
  /** The partial result. */
  peek?(call: Call, tab: GuardedTab): Promise<TaskResult | undefined>;
  /** Stops what the page would continue after a cancellation. */
  stopPage?(call: Call, tab: GuardedTab): Promise<unknown>;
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
    private readonly request: TaskRequest,
  ) {
    const { daemon, caller, run } = parent;
    const metadata = { ...request.metadata, parentRunId: run.audit.envelope.runId };
    this.run = daemon.runs.openNamed(caller, { ...caller.identity, runId: undefined, metadata });
    this.run.audit.transition('start');
    tasks.set(this.run, this);
    this.done = this.execute();
  }

  static of(run?: OpenRun): Task | undefined {
    return run && tasks.get(run);
  }

  stop(reason: string): Promise<RunReport> {
    this.stopping.abort(reason);
    return this.done;
  }

  async peek(): Promise<RunReport> {
    const result = await this.tryInTab(this.request.peek);
    return isOver(this.run.audit.envelope) ? this.done : withResult(this.run.audit.masked, result);
  }

  private callUntil(signal: AbortSignal): Call {
    const { daemon, caller } = this.parent;
    return new Call(daemon, caller, this.run, { signal, disconnected: signal, progress() {} });
  }

  /** Runs work in the task's tab, during or after the task, and ignores its failure. It never starts a browser. */
  private async tryInTab<Value>(work?: (call: Call, tab: GuardedTab) => Promise<Value>): Promise<Value | undefined> {
    const call = this.callUntil(AbortSignal.timeout(CLEAN_UP_MS));
    try {
      if (!work || !this.tabId || !(await call.daemon.connection.find(call.caller.config))) return undefined;
      return await work(call, await call.tab(this.tabId));
    } catch {
      return undefined;
    }
  }

  private async execute(): Promise<RunReport> {
    const { request, run, stopping } = this;
    const call = this.callUntil(AbortSignal.any([stopping.signal, run.ended]));
    const timer = setTimeout(() => stopping.abort(`It was not done in ${request.timeoutMs} ms.`), request.timeoutMs);
    let ending: [EndEvent, string?] = ['complete'];
    let result: TaskResult | undefined;
    try {
      const tab = await (request.tab ? call.tab(request.tab) : call.newTab({ isCurrent: false }));
      this.tabId = tab.id;
      result = await request.work(call, tab);
    } catch (error) {
      ending = stopping.signal.aborted ? ['abort', stopping.signal.reason] : ['fail', toWire(error).message];
      if (call.channel.signal.aborted) {
        await this.tryInTab(request.stopPage);
        result = await this.tryInTab(request.peek);
      } else run.audit.record('error', { ...toWire(error) });
    }
    clearTimeout(timer);
    if (!request.tab) await this.tryInTab(closeWithPopups);
    try {
      if (result) saveResult(call, result);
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
