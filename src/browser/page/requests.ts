import type { Activity, Cause } from './activity.ts';
import type { SocketGate } from './sockets.ts';
import { wrap } from './wrap.ts';

const REQUEST_PATIENCE_MS = 8000;
/** For an answer that may never come: a message, a chunk of a stream, a long poll. */
const SHORT_PATIENCE_MS = 300;
/** For what the browser does itself, as to read a file or a store, and for a socket to open. */
const LOCAL_PATIENCE_MS = 2000;
const LONG_POLL = /transport=polling|long-?poll|\/(poll|stream|subscribe|sse)\/?(\?|$)/i;
/** A stream that has given this many chunks will go on for ever. */
const MAX_CHUNKS = 12;
const listen = EventTarget.prototype.addEventListener;

/** Tracks what this window asks of servers, workers and storage, so that an action can wait for the answers. */
export function trackRequests(activity: Activity, gate: SocketGate): void {
  /** The returned function says that the answer has come, and whether it is a failure. */
  function begin(address: string): (failed: boolean) => void {
    const url = URL.parse(address, document.baseURI);
    if (url) url.hash = '';
    const href = url?.href ?? address;
    const cause = activity.cause();
    if (activity.isPolling(href)) cause.action = undefined;
    const mayNeverEnd = LONG_POLL.test(href);
    const end = activity.waitFor(
      window,
      mayNeverEnd ? SHORT_PATIENCE_MS : REQUEST_PATIENCE_MS,
      cause,
      mayNeverEnd ? undefined : url?.pathname,
    );
    return (failed) => {
      activity.countRepeat(href);
      if (failed) activity.onFailure?.();
      activity.enter({ ...cause, failed: failed ? href : cause.failed });
      end();
    };
  }

  const causes = new WeakMap<Response, Cause>();
  wrap(window as Window, 'fetch', (fetch, [input]) => {
    const finish = begin(input instanceof Request ? input.url : String(input));
    return (fetch() as Promise<Response>).then(
      (response) => {
        finish(response.status >= 400);
        causes.set(response, activity.cause());
        return response;
      },
      (error) => {
        finish(error?.name !== 'AbortError');
        throw error;
      },
    );
  });
  for (const method of ['json', 'text', 'blob', 'arrayBuffer', 'formData', 'bytes'] as const) {
    wrap(Response.prototype, method, (read, _args, response) => {
      const cause = causes.get(response) ?? activity.cause();
      const end = activity.waitFor(window, REQUEST_PATIENCE_MS, cause, URL.parse(response.url)?.pathname);
      return (read() as Promise<unknown>).finally(() => {
        activity.enter(cause);
        end();
      });
    });
  }
  const readers = new WeakMap<object, { cause: Cause; chunks: number }>();
  wrap(ReadableStreamDefaultReader.prototype, 'read', (read, _args, reader) => {
    const state = readers.get(reader) ?? { cause: activity.cause(), chunks: 0 };
    readers.set(reader, state);
    return ++state.chunks > MAX_CHUNKS
      ? read()
      : read().finally(activity.waitFor(window, SHORT_PATIENCE_MS, state.cause));
  });

  const opened = new WeakMap<XMLHttpRequest, { address: string; finish?: (failed: boolean) => void }>();
  function onStateChange(this: XMLHttpRequest): void {
    if (this.readyState === XMLHttpRequest.DONE) opened.get(this)?.finish?.(this.status === 0 || this.status >= 400);
  }
  // Listening from the start puts us ahead of the page's own handlers.
  window.XMLHttpRequest = new Proxy(XMLHttpRequest, {
    construct(native, args, subclass) {
      const request = Reflect.construct(native, args, subclass);
      listen.call(request, 'readystatechange', onStateChange);
      return request;
    },
  });
  wrap(XMLHttpRequest.prototype, 'open', (open, [, url], request) => {
    opened.get(request)?.finish?.(false);
    opened.set(request, { address: String(url) });
    return open();
  });
  wrap(XMLHttpRequest.prototype, 'send', (send, _args, request) => {
    const state = opened.get(request);
    if (state) state.finish = begin(state.address);
    return send();
  });

  function waitForEvent(target: EventTarget, patience: number, ...types: string[]): void {
    const end = activity.waitFor(window, patience);
    for (const type of types) listen.call(target, type, end, { once: true });
  }
  window.WebSocket = new Proxy(WebSocket, {
    construct(native, args, subclass) {
      const socket = Reflect.construct(native, args, subclass);
      waitForEvent(socket, LOCAL_PATIENCE_MS, 'open', 'close');
      return socket;
    },
  });
  gate.onSent = (socket) => waitForEvent(socket, SHORT_PATIENCE_MS, 'message', 'close');
  const started = new WeakSet<Worker>();
  wrap(Worker.prototype, 'postMessage', (post, _args, worker) => {
    // The first message also waits for the worker to start.
    waitForEvent(worker, started.has(worker) ? SHORT_PATIENCE_MS : 1500, 'message');
    started.add(worker);
    return post();
  });
  // A chosen file is read and decoded off the main thread.
  const awaited = (start: () => Promise<unknown>): Promise<unknown> =>
    start().finally(activity.waitFor(window, LOCAL_PATIENCE_MS));
  for (const method of ['text', 'arrayBuffer', 'bytes'] as const) wrap(Blob.prototype, method, awaited);
  wrap(window as Window, 'createImageBitmap', awaited);
  for (const method of ['readAsText', 'readAsDataURL', 'readAsArrayBuffer', 'readAsBinaryString'] as const) {
    wrap(FileReader.prototype, method, (read, _args, reader) => {
      read();
      waitForEvent(reader, LOCAL_PATIENCE_MS, 'loadend');
    });
  }
  wrap(DataTransferItem.prototype, 'webkitGetAsEntry', (get) => {
    const entry = get() as FileSystemFileEntry | null;
    wrap(entry ?? undefined, 'file', (open) => {
      open();
      // Answers come in order, so ours follows the page's.
      void awaited(() => new Promise((done) => open(done, done)));
    });
    return entry;
  });
  wrap(IDBFactory.prototype, 'open', (open) => {
    const request = open();
    waitForEvent(request, LOCAL_PATIENCE_MS, 'success', 'error', 'blocked');
    return request;
  });
  wrap(IDBDatabase.prototype, 'transaction', (start) => {
    const transaction = start();
    waitForEvent(transaction, LOCAL_PATIENCE_MS, 'complete', 'abort');
    return transaction;
  });
  // Frameworks render in slices, and schedule each with a message.
  wrap(MessagePort.prototype, 'postMessage', (post) => {
    if (activity.isCurrent(activity.cause())) activity.pulse++;
    return post();
  });
}
