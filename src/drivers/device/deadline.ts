/** What `work` gives, or undefined once the time is up or `ended` aborts, whether or not the work heeds its signal. */
export async function withDeadline<Answer>(
  ms: number,
  ended: AbortSignal,
  work: (signal: AbortSignal) => Promise<Answer>,
): Promise<Answer | undefined> {
  if (ended.aborted) return undefined;
  const limit = new AbortController();
  const abort = (): void => limit.abort();
  const timer = setTimeout(abort, ms);
  ended.addEventListener('abort', abort);
  const late = new Promise<undefined>((resolve) => limit.signal.addEventListener('abort', () => resolve(undefined)));
  try {
    return await Promise.race([late, work(limit.signal)]);
  } finally {
    clearTimeout(timer);
    ended.removeEventListener('abort', abort);
  }
}
