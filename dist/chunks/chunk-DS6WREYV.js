import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);

// src/model/deadline.ts
function deadlineIn(ms, other) {
  const late = new AbortController();
  const signal = other ? AbortSignal.any([late.signal, other]) : late.signal;
  const reason = new DOMException("The operation was aborted due to timeout", "TimeoutError");
  setTimeout(() => signal.aborted || late.abort(reason), ms).unref();
  return signal;
}
function unlessAborted(work, signal) {
  if (!signal) return work;
  return new Promise((resolve, reject) => {
    const abort = () => reject(signal.reason);
    signal.addEventListener("abort", abort);
    work.then(resolve, reject).finally(() => signal.removeEventListener("abort", abort));
    if (signal.aborted) abort();
  });
}

export {
  deadlineIn,
  unlessAborted
};
