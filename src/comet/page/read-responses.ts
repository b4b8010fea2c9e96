import type { PendingWork } from '../../browser/page/pending-work.ts';
import { wrap } from '../../browser/page/wrap-native.ts';

const LARGEST_BODY = 2_000_000;
const WAIT_MS = 100;
const { clone } = Response.prototype;

/** The browser gives a tab's log only the bodies that were read, and a page often reads just a failure's status. */
export function readResponses(pendingWork: PendingWork): void {
  function readCopy(response: Response): Response {
    if (response.ok && !/[/+]json(?:;|$)/.test(response.headers.get('content-type') ?? '')) return response;
    let size = 0;
    const write = ({ length }: Uint8Array): void => {
      size += length;
      if (size > LARGEST_BODY) throw new RangeError();
    };
    const end = pendingWork.waitFor(window, WAIT_MS);
    Promise.resolve(clone.call(response).body?.pipeTo(new WritableStream({ write }))).then(end, end);
    return response;
  }
  wrap(window as Window, 'fetch', (fetch) => fetch().then(readCopy));
}
