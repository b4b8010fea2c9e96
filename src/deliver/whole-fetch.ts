/**
 * Gives a response once all of it has come, so that a body which breaks off is an error.
 * Only silence ends it, with a TimeoutError: a large file on a slow link takes as long as it needs.
 */
export async function fetchWhole(url: string | URL, init: RequestInit, silenceMs: number): Promise<Response> {
  const silent = new AbortController();
  const timer = setTimeout(
    () => silent.abort(new DOMException(`nothing came for ${silenceMs / 1000} s`, 'TimeoutError')),
    silenceMs,
  );
  try {
    const signal = AbortSignal.any([silent.signal, ...(init.signal ? [init.signal] : [])]);
    const response = await fetch(url, { ...init, signal });
    const chunks: Uint8Array[] = [];
    for await (const chunk of response.body ?? []) {
      chunks.push(chunk);
      timer.refresh();
    }
    const whole = new Response(response.body && Buffer.concat(chunks), response);
    return Object.defineProperty(whole, 'url', { value: response.url });
  } finally {
    clearTimeout(timer);
  }
}
