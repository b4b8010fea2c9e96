import { setTimeout as sleep } from 'node:timers/promises';
import type { Protocol } from 'devtools-protocol';
import pLimit from 'p-limit';
import type { Session } from '../../browser/cdp.ts';
import { dismissDialog, setDialogHandler } from '../../browser/dialogs.ts';
import { unlessAborted } from '../../model/deadline.ts';
import { withoutOwnerMark } from '../../steps/page/owner-mark.ts';
import { AttachedStepTarget } from '../../steps/step-target.ts';
import { NetworkActivity } from './network-activity.ts';

const MAX_DIALOGS = 20;
const SET_UP_MS = 3000;
const CLOSING_MS = 3000;

export type AttachedTab = AttachedStepTarget & { activity: NetworkActivity };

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
  /** Kept between reads: the next unused ref number, and the last output that was truncated, until the tab is used. */
  readonly memory: { nextRef: number; cut?: { key: string; whole: string } } = { nextRef: 1 };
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
    const { page } = await popup.attach();
    (await this.attachment)?.add(page, popup.info);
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
    const attachment = Object.assign(new AttachedStepTarget(page), { activity: new NetworkActivity(page, this.id) });
    page.once('detached', () => {
      this.attachment = undefined;
    });
    page.on('Target.attachedToTarget', (attached) =>
      attachment.add(page.child(attached.sessionId), attached.targetInfo),
    );
    page.post('Page.enable');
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
