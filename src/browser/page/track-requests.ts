import type { EffectLog } from './effect-log.ts';
import { isOwnAbort } from './own-aborts.ts';
import type { Cause, PendingWork } from './pending-work.ts';
import { MAX_LATE_TIMER_MS, REQUEST_TIMEOUT_MS } from './protocol.ts';
import { sendNote } from './send-note.ts';
import type { SocketGuardState } from './socket-guard.ts';
import { wrap, wrapAccessor } from './wrap-native.ts';

/** For an answer that may never come: a message, a chunk of a stream, a long poll. */
const SHORT_TIMEOUT_MS = 300;
/** For what the browser does itself, as to read a file or a store, and for a socket to open. */
const LOCAL_TIMEOUT_MS = 2000;
const SOCKET_FALLBACK = /transport=polling|long-?poll/i;
/** During the load, these URLs are subscriptions that never end. After an action, they are as often ordinary requests. */
const SUBSCRIPTION = /\/(poll|stream|subscribe|sse)\/?(\?|$)/i;
const STREAM_READS = ['getReader', 'pipeThrough', 'pipeTo', 'tee', 'values', Symbol.asyncIterator];
/** A stream that has given this many chunks will go on for ever. */
const MAX_CHUNKS = 12;
const listen = EventTarget.prototype.addEventListener;
const getPosition = Geolocation.prototype.getCurrentPosition;

/** Tracks this window's requests, worker messages and storage calls, so that an action can wait for them. */
export function trackRequests(pendingWork: PendingWork, socketGuard: SocketGuardState, effectLog: EffectLog): void {
  const isSubscription = (href: string): boolean =>
    SOCKET_FALLBACK.test(href) || (!pendingWork.hasActed && SUBSCRIPTION.test(href));

  /** The returned function takes the answer's status: 0 for a failure with no answer, none for an abort. */
  function begin(method: string, rawUrl: string, body: unknown): (status?: number) => void {
    const url = URL.parse(rawUrl, document.baseURI);
    if (url) url.hash = '';
    const href = url?.href ?? rawUrl;
    // GraphQL and RPC clients send different requests to one URL.
    const requestKey = typeof body === 'string' ? `${href} ${body}` : href;
    const cause = pendingWork.cause();
    if (pendingWork.isPolling(requestKey)) {
      cause.action = undefined;
      pendingWork.forgetLoops();
    }
    if (pendingWork.isCurrent(cause) && !isSubscription(href)) effectLog.noteRequest(href);
    const end = isSubscription(href)
      ? pendingWork.waitFor(window, SHORT_TIMEOUT_MS, cause)
      : pendingWork.waitFor(window, REQUEST_TIMEOUT_MS, cause, url?.pathname);
    return (status) => {
      const hasFailed = status !== undefined && (status === 0 || status >= 400);
      pendingWork.countRepeat(requestKey);
      if (hasFailed) pendingWork.onFailure?.();
      pendingWork.enter({
        ...cause,
        failed: hasFailed ? { method: method.toUpperCase(), url: href, status } : cause.failed,
      });
      end();
    };
  }

  const causes = new WeakMap<Response, Cause>();
  wrap(window as Window, 'fetch', (fetch, [input, options]) => {
    const request = input instanceof Request ? input : { method: 'GET', url: String(input), signal: undefined };
    const finish = begin(String(options?.method ?? request.method), request.url, options?.body);
    return (fetch() as Promise<Response>).then(
      (response) => {
        // An opaque answer has the status 0.
        finish(response.status || 200);
        causes.set(response, pendingWork.cause());
        return response;
      },
      (error) => {
        finish(isOwnAbort(error, options?.signal ?? request.signal) ? undefined : 0);
        throw error;
      },
    );
  });

  wrap(Response.prototype, 'clone', (clone, _args, response) => {
    const copy = clone();
    const cause = causes.get(response);
    if (cause) causes.set(copy, cause);
    return copy;
  });

  const bodies = new WeakMap<object, Response>();
  wrapAccessor(Response.prototype, 'body', 'get', (get, _args, response) => {
    const body = get();
    if (body) bodies.set(body, response);
    return body;
  });
  for (const method of STREAM_READS) {
    wrap(ReadableStream.prototype, method as 'getReader', (read, _args, stream) => {
      const response = bodies.get(stream);
      const cause = response && causes.get(response);
      if (cause && pendingWork.isCurrent(cause) && !isSubscription(response.url)) {
        const isEvents = response.headers.get('content-type')?.includes('event-stream');
        if (pendingWork.hasActed || !isEvents) sendNote({ type: 'streaming', url: response.url });
      }
      return read();
    });
  }

  for (const method of ['json', 'text', 'blob', 'arrayBuffer', 'formData', 'bytes'] as const) {
    wrap(Response.prototype, method, (read, _args, response) => {
      const cause = causes.get(response) ?? pendingWork.cause();
      const end = pendingWork.waitFor(window, REQUEST_TIMEOUT_MS, cause, URL.parse(response.url)?.pathname);
      const noted = (body: unknown): unknown => {
        if (method === 'json' || method === 'text') effectLog.noteAnswer(response.url, body);
        return body;
      };
      return (read() as Promise<unknown>).then(noted).finally(() => {
        pendingWork.enter(cause);
        end();
      });
    });
  }
  const readers = new WeakMap<object, { cause: Cause; chunks: number }>();
  wrap(ReadableStreamDefaultReader.prototype, 'read', (read, _args, reader) => {
    const state = readers.get(reader) ?? { cause: pendingWork.cause(), chunks: 0 };
    readers.set(reader, state);
    return ++state.chunks > MAX_CHUNKS
      ? read()
      : read().finally(pendingWork.waitFor(window, SHORT_TIMEOUT_MS, state.cause));
  });

  const opened = new WeakMap<XMLHttpRequest, { method: string; rawUrl: string; finish?: (status?: number) => void }>();
  function onStateChange(this: XMLHttpRequest): void {
    if (this.readyState !== this.DONE) return;
    if (/^(?:|text|json)$/.test(this.responseType)) effectLog.noteAnswer(this.responseURL, this.response);
    opened.get(this)?.finish?.(this.status);
  }
  // Listening from the start puts us ahead of the page's own handlers.
  window.XMLHttpRequest = new Proxy(XMLHttpRequest, {
    construct(native, args, subclass) {
      const request = Reflect.construct(native, args, subclass);
      listen.call(request, 'readystatechange', onStateChange);
      return request;
    },
  });
  wrap(XMLHttpRequest.prototype, 'open', (open, [method, url], request) => {
    opened.get(request)?.finish?.();
    opened.set(request, { method: String(method), rawUrl: String(url) });
    return open();
  });
  wrap(XMLHttpRequest.prototype, 'send', (send, [body], request) => {
    const state = opened.get(request);
    if (state) state.finish = begin(state.method, state.rawUrl, body);
    return send();
  });

  function waitForEvent(target: EventTarget, timeoutMs: number, ...types: string[]): void {
    const end = pendingWork.waitFor(window, timeoutMs);
    for (const type of types) listen.call(target, type, end, { once: true });
  }
  window.WebSocket = new Proxy(WebSocket, {
    construct(native, args, subclass) {
      const socket = Reflect.construct(native, args, subclass);
      waitForEvent(socket, LOCAL_TIMEOUT_MS, 'open', 'close');
      return socket;
    },
  });
  window.EventSource = new Proxy(EventSource, {
    construct(native, args, subclass) {
      const source: EventSource = Reflect.construct(native, args, subclass);
      if (!pendingWork.hasActed || !pendingWork.isCurrent(pendingWork.cause())) return source;
      listen.call(source, 'open', () => sendNote({ type: 'streaming', url: source.url }), { once: true });
      waitForEvent(source, LOCAL_TIMEOUT_MS, 'open', 'error');
      return source;
    },
  });
  socketGuard.onSent = (socket) => waitForEvent(socket, SHORT_TIMEOUT_MS, 'message', 'close');
  const started = new WeakSet<Worker>();
  wrap(Worker.prototype, 'postMessage', (post, _args, worker) => {
    // Messages to a worker during the load often get no reply. The first one also waits for the worker to start.
    const end = pendingWork.hasActed
      ? pendingWork.waitFor(window, MAX_LATE_TIMER_MS, pendingWork.cause(), 'a worker')
      : pendingWork.waitFor(window, started.has(worker) ? SHORT_TIMEOUT_MS : 1500);
    for (const type of ['message', 'error']) listen.call(worker, type, end, { once: true });
    started.add(worker);
    return post();
  });
  // A chosen file is read and decoded off the main thread.
  const awaited = (start: () => Promise<unknown>): Promise<unknown> =>
    start().finally(pendingWork.waitFor(window, LOCAL_TIMEOUT_MS));
  for (const method of ['text', 'arrayBuffer', 'bytes'] as const) wrap(Blob.prototype, method, awaited);
  wrap(window as Window, 'createImageBitmap', awaited);
  // The fake devices answer from another process.
  wrap(window.MediaDevices?.prototype, 'getUserMedia', awaited);
  for (const method of ['getCurrentPosition', 'watchPosition'] as const) {
    wrap(Geolocation.prototype, method, (ask, args, geolocation) => {
      const result = ask();
      void awaited(() => new Promise((done) => getPosition.call(geolocation, done, done, args[2])));
      return result;
    });
  }
  for (const method of ['readAsText', 'readAsDataURL', 'readAsArrayBuffer', 'readAsBinaryString'] as const) {
    wrap(FileReader.prototype, method, (read, _args, reader) => {
      read();
      waitForEvent(reader, LOCAL_TIMEOUT_MS, 'loadend');
    });
  }
  wrap(DataTransferItem.prototype, 'webkitGetAsEntry', (get) => {
    const entry = get() as FileSystemFileEntry | null;
    wrap(entry ?? undefined, 'file', (open) => {
      open();
      // Callbacks run in order, so ours follows the page's.
      void awaited(() => new Promise((done) => open(done, done)));
    });
    return entry;
  });
  wrap(IDBFactory.prototype, 'open', (open) => {
    const request = open();
    waitForEvent(request, LOCAL_TIMEOUT_MS, 'success', 'error', 'blocked');
    return request;
  });
  wrap(IDBDatabase.prototype, 'transaction', (start) => {
    const transaction = start();
    waitForEvent(transaction, LOCAL_TIMEOUT_MS, 'complete', 'abort');
    return transaction;
  });
  // Frameworks render in slices, and schedule each with a message.
  wrap(MessagePort.prototype, 'postMessage', (post) => {
    if (pendingWork.isCurrent(pendingWork.cause())) pendingWork.changeCount++;
    return post();
  });
}
