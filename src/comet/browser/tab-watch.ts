// Follows what a tab does after an action, with the crawl's own recorder and waiting.
import type { Session } from '../../browser/cdp.ts';
import { BINDING, REQUEST_TIMEOUT_MS, SCRIPT_URL } from '../../browser/page/protocol.ts';
import { PendingLoads } from '../../browser/pending-loads.ts';
import { settleTab } from '../../browser/settle-tab.ts';
import { type TabEvents, TabRecorder } from '../../browser/tab-recorder.ts';
import { deadlineIn, unlessAborted } from '../../model/deadline.ts';
import watchScript from '../page/watch.ts?bundle';
import { keepRendering } from './keep-rendering.ts';

const SETTLE_MS = REQUEST_TIMEOUT_MS + 500;
const MAX_ENDLESS = 100;

export class TabWatch {
  /** Rises with each document of the main frame. */
  documents = 0;
  private readonly recorder: TabRecorder;
  private readonly pendingLoads: PendingLoads;
  /** The paths of requests that have outlasted a wait, such as long polls. Later waits are short for them. */
  private endless: string[] = [];

  constructor(
    private readonly page: Session,
    mainFrame: string,
  ) {
    this.recorder = new TabRecorder(page, mainFrame, {
      onNote: (note) => note.type === 'streaming' && requestLog.expectBody(String(note.url), SETTLE_MS),
    });
    const { requestLog } = this.recorder;
    this.pendingLoads = new PendingLoads(page, mainFrame, requestLog, { isHolding: false });
    page.on('Page.frameNavigated', ({ frame }) => {
      if (frame.id !== mainFrame) return;
      this.documents++;
      this.recorder.beginDocument(frame.loaderId, false);
    });
    page.post('Runtime.addBinding', { name: BINDING });
    const source = `(() => {${watchScript}})()\n//# sourceURL=${SCRIPT_URL}`;
    page.post('Page.addScriptToEvaluateOnNewDocument', { source, runImmediately: true });
  }

  /** What the page does from now on follows from an action. */
  begin(): void {
    this.page.post('Runtime.evaluate', { expression: 'globalThis.__cometWatch?.begin()' });
  }

  notePopup(): void {
    this.pendingLoads.onPopupRequest();
  }

  /** Waits for all that the action caused, and says whether it all ended. */
  settle(signal: AbortSignal): Promise<boolean> {
    const { page, recorder, pendingLoads } = this;
    const expression = `globalThis.__cometWatch?.settle(${JSON.stringify(this.endless)})`;
    const settling = settleTab(
      this,
      { requestLog: recorder.requestLog, pendingLoads },
      () => page.send('Runtime.evaluate', { expression, awaitPromise: true }),
      performance.now() + SETTLE_MS,
    );
    // Once a background tab has missed a frame, the next takes a fifth of a second.
    const stopRendering = keepRendering(page);
    return unlessAborted(settling, deadlineIn(SETTLE_MS, signal))
      .finally(stopRendering)
      .catch(() => {
        signal.throwIfAborted();
        return page.detached;
      });
  }

  /** What has happened since the last call. */
  take(): TabEvents {
    const events = this.recorder.take();
    this.endless = [...new Set([...this.endless, ...events.endless])].slice(-MAX_ENDLESS);
    return events;
  }
}
