import type { Session } from './cdp.ts';

const NAVIGATION_TIMEOUT_MS = 30_000;
/** What a navigation returns in place of an error when the URL is a file to save. */
export const DOWNLOAD = 'a download';

interface Listeners {
  /** `isLoad`: `navigate` asked for it, and not the page. */
  onDocument(loaderId: string, isLoad: boolean): void;
  onNavigated(url: string, isNewDocument: boolean): void;
  /** Must close the tab, which fails the pending navigation. */
  onTimeout(): void;
}

/** Navigates a tab's main frame, and follows its documents and child frames. */
export class MainFrame {
  private documentCount = 0;
  private isLoading = false;
  private readonly childIds = new Set<string>();

  constructor(
    private readonly session: Session,
    readonly id: string,
    private readonly listeners: Listeners,
  ) {
    session.on('Page.frameAttached', ({ frameId }) => this.childIds.add(frameId));
    session.on('Page.frameNavigated', ({ frame }) => {
      if (frame.id !== id) return;
      this.documentCount++;
      this.childIds.clear();
      listeners.onDocument(frame.loaderId, this.isLoading);
      listeners.onNavigated(frame.url + (frame.urlFragment ?? ''), true);
      this.isLoading = false;
    });
    session.on('Page.navigatedWithinDocument', ({ frameId, url }) => {
      if (frameId === id && !this.isLoading) listeners.onNavigated(url, false);
    });
  }

  get documents(): number {
    return this.documentCount;
  }

  contains(frameId: string): boolean {
    return frameId === this.id || this.childIds.has(frameId);
  }

  /** Returns the browser's error if no page came. A request that the pacer holds back gets three times as long. */
  async navigate(url: string, isPaced: boolean): Promise<string | undefined> {
    this.isLoading = true;
    let isLate = false;
    const deadline = setTimeout(
      () => {
        isLate = true;
        this.listeners.onTimeout();
      },
      NAVIGATION_TIMEOUT_MS * (isPaced ? 3 : 1),
    );
    try {
      const { errorText, isDownload } = await this.session.send('Page.navigate', { url });
      return isDownload ? DOWNLOAD : errorText || undefined;
    } catch (error) {
      if (isLate) return `no answer in ${NAVIGATION_TIMEOUT_MS / 1000} s`;
      throw error;
    } finally {
      clearTimeout(deadline);
    }
  }
}
