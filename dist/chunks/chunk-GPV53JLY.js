import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  VERSION
} from "./chunk-NZUSZYSE.js";
import {
  toFailure
} from "./chunk-JJJPUKCH.js";

// src/deliver/connectors/post-json.ts
import { setTimeout as sleep } from "node:timers/promises";
var TRIES = 3;
var DEFAULT_PAUSE_MS = 1e3;
var LONGEST_PAUSE_MS = 6e4;
var HttpError = class extends Error {
  constructor(statusLine, body) {
    super(`${statusLine}${body && `: ${body}`}`);
    this.body = body;
  }
  body;
};
function pauseAskedBy({ status, headers }) {
  const after = headers.get("retry-after");
  if (status !== 429 && !(status === 503 && after)) return void 0;
  if (!after) return DEFAULT_PAUSE_MS;
  const ms = /^[\d.]+$/.test(after) ? Number(after) * 1e3 : Date.parse(after) - Date.now();
  return Number.isNaN(ms) ? DEFAULT_PAUSE_MS : Math.max(ms, 0);
}
async function postJson(url, data, signal, { authorization, userAgent = `comber/${VERSION}`, pauseOf } = {}) {
  const headers = {
    "content-type": "application/json",
    "user-agent": userAgent,
    ...authorization && { authorization }
  };
  const body = JSON.stringify(data);
  for (let tries = 1; ; tries++) {
    const response = await fetch(url, { method: "POST", headers, body, signal, redirect: "manual" }).catch((error) => {
      const reason = error.cause?.code ?? toFailure(error.cause ?? error).message;
      throw new Error(`The request to ${url.host} failed (${reason}).`);
    });
    const text = await response.text();
    if (response.ok) return text;
    const statusLine = `${url.host} answered ${response.status}`;
    if (response.status < 400) throw new Error(`${statusLine}, a redirect, which is not followed. Give the final URL.`);
    const pause = pauseOf?.(response.headers, text) ?? pauseAskedBy(response);
    if (pause === void 0 || tries === TRIES) throw new HttpError(statusLine, text);
    if (pause > LONGEST_PAUSE_MS)
      throw new Error(`${statusLine} and asked for a wait of ${Math.ceil(pause / 1e3)} s.`);
    await sleep(pause, void 0, { signal });
  }
}

export {
  DEFAULT_PAUSE_MS,
  HttpError,
  postJson
};
