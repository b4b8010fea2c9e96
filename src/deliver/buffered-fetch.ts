const LONGEST_MINUTES = 10;

export class EndlessAnswer extends Error {}

/**
 * Gives a response once all of it has come, so that a body which breaks off is an error.
 * Silence ends it with a TimeoutError. A large file on a slow link has minutes, after which asking again is of no use.
 */
export async function bufferedFetch(
  url: string | URL,
  init: RequestInit,
  silenceMs: number,
  send = fetch,
): Promise<Response> {
  const late = new AbortController();
  const silence = setTimeout(
    () => late.abort(new DOMException(`nothing came for ${silenceMs / 1000} s`, 'TimeoutError')),
    silenceMs,
  );
  const limit = setTimeout(
    () => late.abort(new EndlessAnswer(`the answer had not ended after ${LONGEST_MINUTES} minutes`)),
    LONGEST_MINUTES * 60_000,
  );
  try {
    const signal = AbortSignal.any([late.signal, ...(init.signal ? [init.signal] : [])]);
    const response = await send(url, { ...init, signal });
    const chunks: Uint8Array[] = [];
    for await (const chunk of response.body ?? []) {
      chunks.push(chunk);
      silence.refresh();
    }
    const whole = new Response(response.body && Buffer.concat(chunks), response);
    return Object.defineProperty(whole, 'url', { value: response.url });
  } finally {
    clearTimeout(silence);
    clearTimeout(limit);
  }
}
