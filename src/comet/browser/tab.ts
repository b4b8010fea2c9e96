import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Protocol } from 'devtools-protocol';
import pLimit from 'p-limit';
import type { Session } from '../../browser/cdp.ts';
import { dismissDialog, setDialogHandler } from '../../browser/dialogs.ts';
import { unlessAborted } from '../../model/deadline.ts';
import { withoutOwnerMark } from '../../steps/page/owner-mark.ts';
import { AttachedStepTarget } from '../../steps/step-target.ts';
import { NetworkActivity } from './network-activity.ts';
import { TabLogs } from './tab-logs.ts';
import { TabWatch } from './tab-watch.ts';

const MAX_DIALOGS = 20;
const SET_UP_MS = 3000;
const CLOSING_MS = 3000;

export type AttachedTab = AttachedStepTarget & {
  activity: NetworkActivity;
  logs: TabLogs;
  /** Absent until the tab is first used, as it puts a script into the page. */
  watch?: TabWatch;
};

/** Runs in an isolated world. The mark only shows the owner: a page that forges it gains nothing. */
function markTitle(mark: string): void {
  const apply = (): void => {
    if (document.head && !document.title.startsWith(mark))
      document.title = `${mark} ${document.title.replace(mark, '')}`;
  };
  const watch = (): void => {
    apply();
    if (document.head)
      new MutationObserver(() => setTimeout(apply)).observe(document.head, {
        childList: true,
        subtree: true,
        characterData: true,
      });
  };
  if (window !== top) return;
  if (document.readyState === 'loading') document.addEventListener('DOMContentLoaded', watch);
  else watch();
}

/** A page of the browser. No session is attached until a call needs one, so a frozen tab delays no other call. */
export class DaemonTab {
  readonly dialogs: { type: string; message: string }[] = [];
  /** Those that it has opened, and no call has told of. */
  readonly newPopups: DaemonTab[] = [];
  /** Kept between reads. */
  readonly memory: {
    nextRef: number;
    /** The last output that was truncated, until the tab is used. */
    cut?: { key: string; whole: string };
    /** The last outline, from which an action's changes are told. */
    shown?: { document: number; lines: string[] };
  } = { nextRef: 1 };
  /** Aborted once the browser no longer has it. */
  readonly gone = new AbortController();
  private attachment?: Promise<AttachedTab>;
  private readonly queue = pLimit(1);

  /** `owner` is undefined for a tab that comet did not open, and empty for a single agent's. */
  constructor(
    private readonly root: Session,
    public info: Protocol.Target.TargetInfo,
    public owner: string | undefined,
  ) {}

  get id(): string {
    return this.info.targetId;
  }

  get summary(): { tab: string; url: string; title: string } {
    return { tab: this.id, url: this.info.url, title: withoutOwnerMark(this.info.title) };
  }

  async refreshInfo(): Promise<DaemonTab['summary']> {
    // A tab that has closed itself keeps its last known URL and title.
    const answer = await this.root.send('Target.getTargetInfo', { targetId: this.id }).catch(() => undefined);
    this.info = answer?.targetInfo ?? this.info;
    return this.summary;
  }

  attach(): Promise<AttachedTab> {
    this.attachment ??= this.setUpSession().catch((error) => {
      this.attachment = undefined;
      throw error;
    });
    return this.attachment;
  }

  async adoptPopup(popup: DaemonTab): Promise<void> {
    if (this.newPopups.push(popup) > MAX_DIALOGS) this.newPopups.shift();
    const [{ page }, own] = await Promise.all([popup.attach(), this.attachment]);
    own?.add(page, popup.info);
    // A popup has no URL until its first page has arrived.
    if (/^(?:about:blank)?$/.test(popup.info.url))
      await once(page, 'Page.frameNavigated', { signal: popup.gone.signal }).catch(() => {});
    own?.watch?.notePopup();
  }

  enqueue<Value>(work: () => Promise<Value>): Promise<Value> {
    return this.queue(() => work().finally(() => delete this.memory.cut));
  }

  /** Waits until the tab is gone. The browser replies earlier, and the next call could pick it as the current tab. */
  async close(): Promise<void> {
    await this.root.send('Target.closeTarget', { targetId: this.id });
    await sleep(CLOSING_MS, undefined, { signal: this.gone.signal }).catch(() => {});
  }

  private async setUpSession(): Promise<AttachedTab> {
    const { sessionId } = await this.root.send('Target.attachToTarget', { targetId: this.id, flatten: true });
    const page = this.root.child(sessionId);
    const attachment: AttachedTab = Object.assign(new AttachedStepTarget(page), {
      activity: new NetworkActivity(page, this.id),
      logs: new TabLogs(page),
    });
    page.once('detached', () => {
      this.attachment = undefined;
    });
    page.on('Target.attachedToTarget', (attached) =>
      attachment.add(page.child(attached.sessionId), attached.targetInfo),
    );
    page.post('Page.enable');
    page.post('Runtime.enable');
    if (this.owner !== undefined) attachment.watch = new TabWatch(page, this.id);
    // A tab in the background draws no frames, so a click or a screenshot would wait for ever.
    page.post('Emulation.setFocusEmulationEnabled', { enabled: true });
    page.post('Target.setAutoAttach', {
      autoAttach: true,
      waitForDebuggerOnStart: false,
      flatten: true,
      filter: [{ type: 'iframe' }],
    });
    if (this.owner !== undefined) this.setUpOwnTab(page, this.owner);
    // Wait for these commands, as a navigation would discard them. A page with an open dialog never replies, hence the
    // timeout.
    await unlessAborted(page.send('Page.getFrameTree'), AbortSignal.timeout(SET_UP_MS)).catch(() => {});
    return attachment;
  }

  /** Applies only to the tabs that comet opened. */
  private setUpOwnTab(page: Session, owner: string): void {
    page.post('Page.setWebLifecycleState', { state: 'active' });
    setDialogHandler(page, dismissDialog);
    page.on('Page.javascriptDialogOpening', ({ type, message }) => {
      if (this.dialogs.push({ type, message }) > MAX_DIALOGS) this.dialogs.shift();
    });
    if (!owner) return;
    const mark = `[comet-agent:${owner.replace(/^\w+:/, '').replace(/[\s\]]+/g, '_')}]`;
    page.post('Page.addScriptToEvaluateOnNewDocument', {
      source: `(${markTitle})(${JSON.stringify(mark)})`,
      worldName: 'comet-mark',
      runImmediately: true,
    });
  }
}
