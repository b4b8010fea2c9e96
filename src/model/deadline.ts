/**
 * Aborts after some time, or with another signal. It keeps no process alive.
 * Node 20 collects an `AbortSignal.timeout` that only `AbortSignal.any` refers to, which then never fires.
 */
export function deadlineIn(ms: number, other?: AbortSignal): AbortSignal {
  const late = new AbortController();
  const signal = other ? AbortSignal.any([late.signal, other]) : late.signal;
  const reason = new DOMException('The operation was aborted due to timeout', 'TimeoutError');
  setTimeout(() => signal.aborted || late.abort(reason), ms).unref();
  return signal;
}

/** Ends with the signal, even if the work never answers, as on a frozen page. */
export function unlessAborted<Value>(work: Promise<Value>, signal?: AbortSignal): Promise<Value> {
  if (!signal) return work;
  return new Promise((resolve, reject) => {
    const abort = (): void => reject(signal.reason);
    signal.addEventListener('abort', abort);
    work.then(resolve, reject).finally(() => signal.removeEventListener('abort', abort));
    if (signal.aborted) abort();
  });
}
