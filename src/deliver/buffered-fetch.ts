const LONGEST_MINUTES = 10;

export class ResponseTooSlowError extends Error {}

/**
 * Returns a response only once its whole body has arrived, so that a truncated body is an error.
 * The idle timeout throws a TimeoutError. The overall limit throws a ResponseTooSlowError, which is not worth a retry.
 */
export async function bufferedFetch(
  url: string | URL,
  init: RequestInit,
  idleTimeoutMs: number,
  send = fetch,
): Promise<Response> {
  const timeout = new AbortController();
  const idleTimer = setTimeout(
    () => timeout.abort(new DOMException(`no data arrived for ${idleTimeoutMs / 1000} s`, 'TimeoutError')),
    idleTimeoutMs,
  );
  const limit = setTimeout(
    () => timeout.abort(new ResponseTooSlowError(`the response had not ended after ${LONGEST_MINUTES} minutes`)),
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
