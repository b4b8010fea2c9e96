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

/** Listens before the app does, so that the app never sees the marker rejection. */
export function watchRejections(): void {
  listen.call(window, 'unhandledrejection', hideMarker, true);
}

/**
 * Resolves once all pending unhandled rejections are reported. The browser reports them late but in order, so this
 * rejects a marker and waits for it.
 */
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
