import { EventEmitter } from 'node:events';
import type { Session } from '../../browser/cdp.ts';
import { RequestTracker } from '../../browser/request-tracker.ts';

/** The browser keeps the latest bodies, for a tab's log. */
const KEPT_BODIES = { maxTotalBufferSize: 10_000_000, maxResourceBufferSize: 2_000_000, maxPostDataSize: 64_000 };

/** What a tab is loading, since the daemon attached to it. */
export class NetworkActivity extends EventEmitter<{ loaded: [] }> {
  private readonly tracker: RequestTracker<string> = new RequestTracker({
    onRequest: ({ request, type, loaderId }, previous) => {
      // A worker's script belongs to no document's loader, and its end is told only to the worker.
      if (!loaderId || type === 'EventSource' || type === 'Media' || !request.url.startsWith('http')) return previous;
      this.changedAt = Date.now();
      return request.url;
    },
    onResponse: (_url, { requestId, response }) => {
      if (response.mimeType === 'text/event-stream') this.tracker.drop(requestId);
    },
    onEnd: () => {
      this.changedAt = Date.now();
    },
  });
  /** The URLs of the open requests, by id. Streams never end, so they are left out. */
  readonly requests = this.tracker.open;
  /** When a request last began or ended. */
  changedAt = Date.now();
  /** Rises with each navigation that the page starts. */
  navigations = 0;
  /** Rises with each document of the main frame. */
  documents = 0;
  /** The ids of the present document's frames. */
  frames: Set<string>;
  isLoading = false;
  /** The HTTP status of the present document. */
  status?: number;

  constructor(page: Session, mainFrame: string) {
    super();
    this.frames = new Set([mainFrame]);
    const onLoadEnd = ({ frameId }: { frameId: string }): void => {
      if (frameId !== mainFrame) return;
      this.isLoading = false;
      this.emit('loaded');
    };
    const onLoadStart = ({ frameId }: { frameId: string }): void => {
      if (frameId !== mainFrame) return;
      this.navigations++;
      this.isLoading = true;
    };
    this.tracker.listen(page, { endsWithDocument: true });
    // The document's request may have started before we attached, so the tracker may not know it.
    page.on('Network.responseReceived', ({ type, frameId, response }) => {
      if (type === 'Document' && frameId === mainFrame) this.status = response.status;
    });
    page.on('Page.frameStartedLoading', onLoadStart);
    page.on(
      'Page.frameRequestedNavigation',
      (event) => event.disposition === 'currentTab' && event.url.startsWith('http') && onLoadStart(event),
    );
    page.on('Page.frameStoppedLoading', onLoadEnd).on('Page.navigatedWithinDocument', onLoadEnd);
    page.once('detached', () => onLoadEnd({ frameId: mainFrame }));
    page.on('Page.frameAttached', ({ frameId }) => this.frames.add(frameId));
    page.on('Page.frameNavigated', ({ frame }) => {
      if (frame.id !== mainFrame) return;
      this.documents++;
      this.frames = new Set([mainFrame]);
    });
    page.post('Network.enable', KEPT_BODIES);
  }
}
