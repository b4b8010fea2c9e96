import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);

// src/deliver/buffered-fetch.ts
var LONGEST_MINUTES = 10;
var ResponseTooSlowError = class extends Error {
};
async function bufferedFetch(url, init, idleTimeoutMs, send = fetch) {
  const timeout = new AbortController();
  const idleTimer = setTimeout(
    () => timeout.abort(new DOMException(`no data arrived for ${idleTimeoutMs / 1e3} s`, "TimeoutError")),
    idleTimeoutMs
  );
  const limit = setTimeout(
    () => timeout.abort(new ResponseTooSlowError(`the response had not ended after ${LONGEST_MINUTES} minutes`)),
    LONGEST_MINUTES * 6e4
  );
  try {
    const signal = AbortSignal.any([timeout.signal, ...init.signal ? [init.signal] : []]);
    const response = await send(url, { ...init, signal });
    const chunks = [];
    for await (const chunk of response.body ?? []) {
      chunks.push(chunk);
      idleTimer.refresh();
    }
    const buffered = new Response(response.body && Buffer.concat(chunks), response);
    return Object.defineProperty(buffered, "url", { value: response.url });
  } finally {
    clearTimeout(idleTimer);
    clearTimeout(limit);
  }
}

export {
  ResponseTooSlowError,
  bufferedFetch
};
