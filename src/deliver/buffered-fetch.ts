const LONGEST_MINUTES = 10;

export class ResponseTooSlowError extends Error {}

/**
 * Gives a response once all of it has come, so that a body which breaks off is an error.
 * Silence ends it with a TimeoutError. A large file on a slow link has minutes, after which asking again is of no use.
 */
export async function bufferedFetch(
  url: string | URL,
  init: RequestInit,
  idleTimeoutMs: number,
  send = fetch,
): Promise<Response> {
  const timeout = new AbortController();
  const idleTimer = setTimeout(
    () => timeout.abort(new DOMException(`nothing came for ${idleTimeoutMs / 1000} s`, 'TimeoutError')),
    idleTimeoutMs,
  );
  const limit = setTimeout(
    () => timeout.abort(new ResponseTooSlowError(`the answer had not ended after ${LONGEST_MINUTES} minutes`)),
    LONGEST_MINUTES * 60_000,
  );
  try {
    const signal = AbortSignal.any([timeout.signal, ...(init.signal ? [init.signal] : [])]);
    const response = await send(url, { ...init, signal });
    const chunks: Uint8Array[] = [];
    for await (const chunk of response.body ?? []) {
      chunks.push(chunk);
      idleTimer.refresh();
    }
    const buffered = new Response(response.body && Buffer.concat(chunks), response);
    return Object.defineProperty(buffered, 'url', { value: response.url });
  } finally {
    clearTimeout(idleTimer);
    clearTimeout(limit);
  }
}
