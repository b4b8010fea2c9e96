import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);

// src/deliver/whole-fetch.ts
async function fetchWhole(url, init, silenceMs) {
  const silent = new AbortController();
  const timer = setTimeout(
    () => silent.abort(new DOMException(`nothing came for ${silenceMs / 1e3} s`, "TimeoutError")),
    silenceMs
  );
  try {
    const signal = AbortSignal.any([silent.signal, ...init.signal ? [init.signal] : []]);
    const response = await fetch(url, { ...init, signal });
    const chunks = [];
    for await (const chunk of response.body ?? []) {
      chunks.push(chunk);
      timer.refresh();
    }
    const whole = new Response(response.body && Buffer.concat(chunks), response);
    return Object.defineProperty(whole, "url", { value: response.url });
  } finally {
    clearTimeout(timer);
  }
}

export {
  fetchWhole
};
