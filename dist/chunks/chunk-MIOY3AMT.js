import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);

// src/deliver/whole-fetch.ts
var LONGEST_MINUTES = 10;
var EndlessAnswer = class extends Error {
};
async function fetchWhole(url, init, silenceMs) {
  const late = new AbortController();
  const silence = setTimeout(
    () => late.abort(new DOMException(`nothing came for ${silenceMs / 1e3} s`, "TimeoutError")),
    silenceMs
  );
  const limit = setTimeout(
    () => late.abort(new EndlessAnswer(`the answer had not ended after ${LONGEST_MINUTES} minutes`)),
    LONGEST_MINUTES * 6e4
  );
  try {
    const signal = AbortSignal.any([late.signal, ...init.signal ? [init.signal] : []]);
    const response = await fetch(url, { ...init, signal });
    const chunks = [];
    for await (const chunk of response.body ?? []) {
      chunks.push(chunk);
      silence.refresh();
    }
    const whole = new Response(response.body && Buffer.concat(chunks), response);
    return Object.defineProperty(whole, "url", { value: response.url });
  } finally {
    clearTimeout(silence);
    clearTimeout(limit);
  }
}

export {
  EndlessAnswer,
  fetchWhole
};
