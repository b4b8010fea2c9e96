import { existsSync, mkdirSync, realpathSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { newRunId } from '../../model/run-id.ts';
import { writeAtomically } from '../../settings/atomic-write.ts';
import type { Browser } from '../browser/browser.ts';
import type { DaemonTab } from '../browser/tab.ts';
import { BridgeError } from '../errors.ts';
import type { Caller } from '../protocol.ts';
import type { OpenRun } from './audited-runs.ts';
import { GuardedTab } from './guarded-tab.ts';
import type { DaemonState } from './state.ts';

export const OUTPUT_FOLDERS = [
  'screenshots',
  'pdfs',
  'scraped',
  'har',
  'audit',
  'assistant',
  'research',
  'labs',
] as const;
export type OutputFolder = (typeof OUTPUT_FOLDERS)[number];

/** A call's connection to its client. */
export interface ClientChannel {
  /** Aborted when the call is cancelled, or its client has left. */
  signal: AbortSignal;
  /** Aborted when the client has left, however long after the call. */
  disconnected: AbortSignal;
  progress(progress: Record<string, unknown>): void;
}

/** One call of an operation, and all that the operation may reach. */
export class Call {
  readonly warnings: string[] = [];
  /** The owner whose tabs it may change. Empty in single-agent mode. */
  readonly owner: string;
  /** The last tab that it used, for the audit. */
  tabId?: string;

  constructor(
    readonly daemon: DaemonState,
    readonly caller: Caller,
    readonly run: OpenRun,
    readonly channel: ClientChannel,
  ) {
    const { agentId, taskThreadId } = caller.identity;
    this.owner = agentId ? `agent:${agentId}` : taskThreadId ? `task:${taskThreadId}` : '';
  }

  /** Starts the browser if none runs. */
  browser(): Promise<Browser> {
    return this.daemon.connection.ensure(this.caller.config);
  }

  /** The tab with this id, else the caller's current one, which is opened if there is none. */
  async tab(id?: string): Promise<GuardedTab> {
    const { tabs } = await this.browser();
    return this.toGuardedTab(id ? tabs.byId(id) : await tabs.currentOf(this.callerKey, () => this.openTab()));
  }

  /** With `isCurrent`, later calls that name no tab get this one. */
  async newTab({ isCurrent = true } = {}): Promise<GuardedTab> {
    const tab = await this.openTab();
    if (isCurrent) (await this.browser()).tabs.select(this.callerKey, tab);
    return this.toGuardedTab(tab);
  }

  /**
   * Writes a file that only the user can read: at `path` if the caller gave one, else in a standard folder. Returns
   * its whole path.
   */
  save(content: string | Buffer, folder: OutputFolder, extension: string, path?: string): string {
    const name = `${newRunId()}.${extension}`;
    const file = path ? resolve(this.caller.cwd, path) : join(this.caller.config.outputBase, folder, name);
    try {
      mkdirSync(dirname(file), { recursive: true });
      // A link is followed, and a device such as /dev/null is not replaced.
      if (statSync(file, { throwIfNoEntry: false })?.isCharacterDevice()) writeFileSync(file, content);
      else writeAtomically(existsSync(file) ? realpathSync(file) : file, content, { mode: 0o600 });
    } catch (error) {
      if (!path) throw error;
      const problem = `${JSON.stringify(path)} cannot be written (${(error as NodeJS.ErrnoException).code})`;
      throw new BridgeError('BAD_INPUT', `${problem}, so the content is in ${this.save(content, folder, extension)}.`);
    }
    this.run.audit.record('artifact', { file });
    return file;
  }

  /** The key of the caller's current tab. An agent has one for each of its task threads. */
  get callerKey(): string {
    return JSON.stringify([this.owner, this.caller.identity.taskThreadId]);
  }

  private async openTab(): Promise<DaemonTab> {
    const browser = await this.browser();
    const tab = await browser.tabs.open(this.owner);
    const { identity, config } = this.caller;
    const extension = this.owner && config.isolateGroups ? await browser.extension() : undefined;
    if (!extension) return tab;
    const title = [identity.agentId, identity.taskThreadId].filter(Boolean).join(' / ');
    const groupId = await extension.addToGroup(this.callerKey, title, tab.id);
    if (this.run.audit.envelope.status === 'running')
      this.run.audit.transition('update', { tabGroupId: String(groupId) });
    return tab;
  }

  private toGuardedTab(tab: DaemonTab): GuardedTab {
    this.tabId = tab.id;
    return new GuardedTab(tab, this);
  }
}
