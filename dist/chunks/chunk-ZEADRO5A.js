import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  ResponseTooSlowError,
  bufferedFetch
} from "./chunk-2D6C563W.js";
import {
  quote
} from "./chunk-C6NQXAS7.js";
import {
  VERSION
} from "./chunk-NZUSZYSE.js";
import {
  ComberError,
  toFailure
} from "./chunk-JJJPUKCH.js";

// src/deliver/github/client.ts
import { setTimeout as sleep } from "node:timers/promises";
var LARGEST_BODY_BYTES = 6e4;
var IDLE_TIMEOUT_MS = 3e4;
var TRIES = 3;
var RETRY_PAUSE_MS = 500;
var RATE_LIMIT_SECONDS = 60;
function statusOf(error) {
  return error?.status;
}
function rateLimitOf(error) {
  const { status, response } = Object(error);
  if (!response || status !== 403 && status !== 429) return void 0;
  const { "retry-after": after, "x-ratelimit-remaining": remaining, "x-ratelimit-reset": reset } = response.headers;
  if (after) return Number(after);
  if (remaining === "0") return Math.max(Number(reset) - Date.now() / 1e3, 0) + 1;
  return status === 429 || /rate limit/i.test(response.data?.message ?? "") ? RATE_LIMIT_SECONDS : void 0;
}
function connectGitHub({ token, repository, apiUrl, signal }, library) {
  const [, owner, repo] = /^([\w.-]+)\/([\w.-]+)$/.exec(repository) ?? [];
  if (!owner || !repo) throw new ComberError("bad-input", `The repository ${quote(repository)} is not owner/name.`);
  const silent = () => {
  };
  const api = new library.Octokit({
    auth: token,
    baseUrl: apiUrl?.replace(/\/$/, "") || void 0,
    userAgent: `comber/${VERSION}`,
    log: { debug: silent, info: silent, warn: silent, error: silent },
    // Octokit treats a truncated body as empty, and so would end a paginated list early.
    request: {
      fetch: (url, init) => bufferedFetch(url, { ...init, signal }, IDLE_TIMEOUT_MS, library.fetch)
    }
  });
  api.hook.wrap("request", async (request, options) => {
    for (let tries = 1; ; tries++) {
      try {
        return await request(options);
      } catch (error) {
        const seconds = rateLimitOf(error) ?? Infinity;
        if (tries === TRIES || !(seconds <= RATE_LIMIT_SECONDS)) throw error;
        await sleep(seconds * 1e3, void 0, { signal });
      }
    }
  });
  return { api, repo: { owner, repo }, signal };
}
async function withRetries({ signal }, work) {
  for (let tries = 1; ; tries++) {
    try {
      return await work();
    } catch (error) {
      if (tries === TRIES || (statusOf(error) ?? 0) < 500 || error.cause instanceof ResponseTooSlowError)
        throw error;
      await sleep(RETRY_PAUSE_MS * tries, void 0, { signal });
    }
  }
}
function explainFailure(error, permission) {
  if (rateLimitOf(error) !== void 0) return "GitHub's rate limit is used up";
  if (statusOf(error) === 401) return "GitHub did not accept the token";
  const { message } = toFailure(error);
  if (statusOf(error) === 403 && !/\b(?:locked|archived|GitHub App)\b/.test(message))
    return `the token lacks the permission "${permission}"`;
  return message.slice(0, 300);
}

export {
  LARGEST_BODY_BYTES,
  statusOf,
  connectGitHub,
  withRetries,
  explainFailure
};
