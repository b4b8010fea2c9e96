import type { Session } from './cdp.ts';
import type { Pacer } from './load/pacer.ts';
import type { RequestLog } from './request-log.ts';

const POPUP_TIMEOUT_MS = 1200;
const POLL_MS = 50;

/** What a tab waits for and its page cannot see: a navigation, a frame, a script or image, a popup's first request. */
export class PendingLoads {
  navigating = false;
  private popupDeadline = 0;
  private closed = false;
  private readonly waiters = new Set<() => void>();

  constructor(
    session: Session,
    mainFrame: string,
    private readonly requestLog: RequestLog,
    private readonly pacer: Pick<Pacer, 'isHolding'>,
  ) {
    const onNavigationEnd = (frameId: string): void => {
      if (frameId !== mainFrame) return;
      this.navigating = false;
      this.wake();
    };
    requestLog.onChange = () => this.wake();
    session.on('Page.frameRequestedNavigation', ({ frameId, url, disposition }) => {
      if (disposition !== 'currentTab' || !url.startsWith('http')) return;
      if (frameId === mainFrame) this.navigating = true;
      else requestLog.expectFrame(frameId);
    });
    session.on('Page.frameNavigated', ({ frame }) => onNavigationEnd(frame.id));
    session.on('Page.frameStoppedLoading', ({ frameId }) => onNavigationEnd(frameId));
    session.on('Page.navigatedWithinDocument', ({ frameId }) => onNavigationEnd(frameId));
    session.on('Network.loadingFailed', ({ type }) => type === 'Document' && onNavigationEnd(mainFrame));
    // A blank popup navigates later, and only the request guard can tell whether a popup's request is a write.
    session.on('Page.windowOpen', () => {
      this.popupDeadline = performance.now() + POPUP_TIMEOUT_MS;
    });
    session.on('detached', () => {
      this.closed = true;
      this.wake();
    });
  }

  /** The guard has allowed or refused a popup's first request. */
  onPopupRequest(): void {
    this.popupDeadline = 0;
    this.wake();
  }

  /** How long to wait before looking again; 0 when nothing is on its way. */
  pending(): number {
    if (this.closed) return 0;
    const isPaced = this.pacer.isHolding && this.requestLog.hasOpenCalls;
    return this.navigating || isPaced || performance.now() < this.popupDeadline
      ? POLL_MS
      : this.requestLog.remainingWaitMs();
  }

  async all(deadline: number): Promise<void> {
    for (let left = this.pending(); left && performance.now() < deadline; left = this.pending()) {
      await new Promise<void>((resolve) => {
        const resume = (): void => {
          clearTimeout(timer);
          this.waiters.delete(resume);
          resolve();
        };
        const timer = setTimeout(resume, left);
        this.waiters.add(resume);
      });
    }
  }

  private wake(): void {
    for (const resume of this.waiters) resume();
  }
}
