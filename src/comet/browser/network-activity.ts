import { EventEmitter } from 'node:events';
import type { Session } from '../../browser/cdp.ts';

/** What a tab is loading, since the bridge attached to it. */
export class NetworkActivity extends EventEmitter<{ loaded: [] }> {
  /** By request id. Streams never end, so they are left out. */
  readonly requests = new Map<string, string>();
  /** When a request last began or ended. */
  changedAt = Date.now();
  /** Rises with each navigation that the page sets out on. */
  navigations = 0;
  isLoading = false;
  /** The HTTP status of the present document. */
  status?: number;

  constructor(page: Session, mainFrame: string) {
    super();
    const arrive = ({ frameId }: { frameId: string }): void => {
      if (frameId !== mainFrame) return;
      this.isLoading = false;
      this.emit('loaded');
    };
    const end = ({ requestId }: { requestId: string }): void => {
      if (this.requests.delete(requestId)) this.changedAt = Date.now();
    };
    const setOut = ({ frameId }: { frameId: string }): void => {
      if (frameId !== mainFrame) return;
      this.navigations++;
      this.isLoading = true;
    };
    page.on('Network.requestWillBeSent', ({ requestId, request, type }) => {
      if (type === 'EventSource' || type === 'Media' || !request.url.startsWith('http')) return;
      this.requests.set(requestId, request.url);
      this.changedAt = Date.now();
    });
    page.on('Network.responseReceived', (event) => {
      if (event.type === 'Document' && event.frameId === mainFrame) this.status = event.response.status;
      if (event.response.mimeType === 'text/event-stream') end(event);
    });
    page.on('Network.loadingFinished', end).on('Network.loadingFailed', end);
    page.on('Page.frameStartedLoading', setOut);
    page.on(
      'Page.frameRequestedNavigation',
      (event) => event.disposition === 'currentTab' && event.url.startsWith('http') && setOut(event),
    );
    page.on('Page.frameStoppedLoading', arrive).on('Page.navigatedWithinDocument', arrive);
    page.once('detached', () => arrive({ frameId: mainFrame }));
    page.on('Page.frameNavigated', ({ frame }) => {
      if (frame.id !== mainFrame) return;
      // The old document's requests are never reported as ended.
      for (const id of this.requests.keys()) if (id !== frame.loaderId) this.requests.delete(id);
    });
    page.post('Network.enable', { maxTotalBufferSize: 0, maxResourceBufferSize: 0 });
  }
}
