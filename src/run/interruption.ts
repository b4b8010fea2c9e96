/** Gives what `work` gives, or else what `instead` does once the signal comes. The work itself goes on. */
export function unlessInterrupted<T>(work: Promise<T>, signal: AbortSignal | undefined, instead: () => T): Promise<T> {
  return new Promise((resolve, reject) => {
    const stop = (): void => resolve(Promise.resolve().then(instead));
    work.then(resolve, reject).finally(() => signal?.removeEventListener('abort', stop));
    if (signal?.aborted) stop();
    else signal?.addEventListener('abort', stop);
  });
}
