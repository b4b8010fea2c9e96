// The second and third tiers of ownership: an operation reaches a tab only through this, and each action is checked as
// it begins.

import type { Browser } from '../browser/browser.ts';
import type { AttachedTab, DaemonTab } from '../browser/tab.ts';
import { TabWatch } from '../browser/tab-watch.ts';
import { BridgeError, OwnershipError, tabClosed } from '../errors.ts';
import type { Caller } from '../protocol.ts';
import type { OpenRun } from './audited-runs.ts';

const DEADLINE_MS = 35_000;

export const SENSITIVE_ACTIONS = [
  ...['goto', 'click', 'dblclick', 'fill', 'type', 'press', 'selectOption', 'setInputFiles', 'check', 'uncheck'],
  ...['hover', 'dragAndDrop', 'evaluate', 'setContent', 'reload', 'goBack', 'goForward'],
] as const;

/** Whatever else changes a tab is guarded as well. */
export type Action =
  (typeof SENSITIVE_ACTIONS)[number] | 'scroll' | 'close' | 'emulate' | 'intercept' | 'group' | 'select' | 'crawl';

export interface Limits {
  /** Infinity for work that has deadlines of its own. */
  deadlineMs?: number;
  /** Runs without waiting for the tab's other actions, for example to stop one. */
  skipsQueue?: boolean;
}

type Work<Value> = (target: AttachedTab, signal: AbortSignal) => Promise<Value>;

/** The part of a `Call` that the ownership checks need. */
interface TabCall {
  owner: string;
  callerKey: string;
  caller: Caller;
  run: OpenRun;
  channel: { signal: AbortSignal };
  browser(): Promise<Browser>;
}

export class GuardedTab {
  constructor(
    private readonly tab: DaemonTab,
    private readonly call: TabCall,
  ) {}

  get id(): string {
    return this.tab.id;
  }

  /** Its URL, and its title without the owner's mark. The browser answers this even while the page is busy. */
  readInfo(): Promise<DaemonTab['summary']> {
    return this.tab.refreshInfo();
  }

  get memory(): DaemonTab['memory'] {
    return this.tab.memory;
  }

  /** The dialogs that were dismissed since this was last asked. */
  takeDialogs(): DaemonTab['dialogs'] {
    return this.tab.dialogs.splice(0);
  }

  takePopups(): DaemonTab[] {
    return this.tab.newPopups.splice(0);
  }

  /** Throws unless the caller may change this tab. A person's own tabs are open only to a caller with no identity. */
  check(action: Action): void {
    const { owner, caller, run } = this.call;
    const isOwn = (this.tab.owner ?? '') === owner;
    if (owner || !isOwn) run.recordTelemetry('ownership', { outcome: isOwn ? 'pass' : 'violation', action });
    if (isOwn) return;
    const { agentId = null, taskThreadId = null } = caller.identity;
    throw new OwnershipError({ agentId, taskThreadId, pageUrl: this.tab.summary.url, action });
  }

  /** Any caller may read any tab. The work must change nothing in it. */
  read<Value>(work: Work<Value>, { deadlineMs = DEADLINE_MS }: Limits = {}): Promise<Value> {
    const limit = new AbortController();
    const { signal } = this.call.channel;
    const cancel = (): void => limit.abort(new BridgeError('ABORTED', 'The call was cancelled.'));
    const timeoutMessage = `The tab ${this.id} did not answer in ${deadlineMs / 1000} s. It may be busy, asleep or showing a dialog.`;
    const timer = Number.isFinite(deadlineMs)
      ? setTimeout(() => limit.abort(new BridgeError('TIMEOUT', timeoutMessage)), deadlineMs)
      : undefined;
    signal.addEventListener('abort', cancel);
    return new Promise<Value>((resolve, reject) => {
      limit.signal.addEventListener('abort', () => reject(limit.signal.reason));
      if (signal.aborted) return cancel();
      this.tab
        .attach()
        .catch(() => Promise.reject(tabClosed()))
        .then((target) => (limit.signal.aborted ? undefined : work(target, limit.signal).then(resolve)))
        .catch(reject);
    }).finally(() => {
      clearTimeout(timer);
      signal.removeEventListener('abort', cancel);
    });
  }

  /** A tab takes one action at a time. */
  async act<Value>(action: Action, work: Work<Value>, limits: Limits = {}): Promise<Value> {
    this.check(action);
    const begin = (): Promise<Value> => this.read(work, limits);
    return limits.skipsQueue ? begin() : this.tab.enqueue(begin);
  }

  /** As `act`, for input whose effects will be waited for. */
  use<Value>(action: Action, work: Work<Value>, limits?: Limits): Promise<Value> {
    const begin: Work<Value> = (target, signal) => {
      target.watch ??= new TabWatch(target.page, this.id);
      target.watch.begin();
      return work(target, signal);
    };
    return this.act(action, begin, limits);
  }

  /** Makes it the caller's current tab. */
  async select(): Promise<void> {
    this.check('select');
    (await this.call.browser()).tabs.select(this.call.callerKey, this.tab);
  }

  checkClosable(): void {
    this.check('close');
    if (this.tab.owner === undefined)
      throw new BridgeError('BLOCKED', `The tab ${this.id} was not opened by comet, so comet does not close it.`);
  }

  async close(): Promise<void> {
    this.checkClosable();
    await this.tab.close();
  }
}
