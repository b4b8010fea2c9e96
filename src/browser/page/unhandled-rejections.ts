const listen = EventTarget.prototype.addEventListener;
const reject = Promise.reject.bind(Promise);
const { setTimeout: realTimeout, clearTimeout: clearRealTimeout } = window;
const MARKER = Symbol();
const TIMEOUT_MS = 250;

let onMarker: (() => void) | undefined;

function hideMarker(event: Event): void {
  if ((event as PromiseRejectionEvent).reason !== MARKER) return;
  event.preventDefault();
  event.stopImmediatePropagation();
  onMarker?.();
}

/** Listens ahead of the app, which must never hear of the marker. */
export function watchRejections(): void {
  listen.call(window, 'unhandledrejection', hideMarker, true);
}

/** The browser reports unhandled rejections in order, but when it pleases. Once it has come to one of ours, none is left. */
export function rejectionsReported(): Promise<void> {
  return new Promise((resolve) => {
    const timeout = realTimeout(resolve, TIMEOUT_MS);
    onMarker = () => {
      clearRealTimeout(timeout);
      resolve();
    };
    watchRejections();
    void reject(MARKER);
  });
}
