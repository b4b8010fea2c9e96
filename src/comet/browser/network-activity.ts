import { EventEmitter } from 'node:events';
import type { Session } from '../../browser/cdp.ts';
import { RequestTracker } from '../../browser/request-tracker.ts';

/** What a tab is loading, since the daemon attached to it. */
export class NetworkActivity extends EventEmitter<{ loaded: [] }> {
  private readonly tracker: RequestTracker<string> = new RequestTracker({
    onRequest: ({ request, type }, previous) => {
      if (type === 'EventSource' || type === 'Media' || !request.url.startsWith('http')) return previous;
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
  isLoading = false;
  /** The HTTP status of the present document. */
  status?: number;

  constructor(page: Session, mainFrame: string) {
    super();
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
    this.tracker.listen(page);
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
    page.on('Page.frameNavigated', ({ frame }) => frame.id === mainFrame && this.tracker.dropAll(frame.loaderId));
    page.post('Network.enable', { maxTotalBufferSize: 0, maxResourceBufferSize: 0 });
  }
}
