import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  ResponseSamples
} from "./chunk-RSSB6MUM.js";
import {
  connectionFix
} from "./chunk-TETWYUGJ.js";
import {
  agentFor
} from "./chunk-UJLCMHMR.js";
import {
  Pacer
} from "./chunk-HBGLNNVU.js";
import {
  pLimit
} from "./chunk-7RJFGLGA.js";
import {
  ComberError
} from "./chunk-JJJPUKCH.js";

// src/drivers/api/client.ts
import { setMaxListeners } from "node:events";

// src/drivers/api/http-transport.ts
import http from "node:http";
import { performance } from "node:perf_hooks";
import { brotliDecompressSync, unzipSync } from "node:zlib";
var SHORTEST_WAIT_MS = 50;
var ANSWER_DEADLINE_MS = 15e3;
var BODY_DEADLINE_MS = 5e3;
var LARGEST_BODY = 16 * 1024 * 1024;
var LARGEST_HEADERS = 256 * 1024;
var STREAM = /event-stream|x-mixed-replace/i;
var ABANDONED = "abandoned";
var TIMED_OUT = "no answer";
function withSecrets(call) {
  const url = new URL(call.url);
  const headers = { "user-agent": "comber", ...call.headers };
  for (const { in: place, name, value } of call.secrets) {
    if (place === "header") headers[name] = name === "cookie" && headers.cookie ? `${headers.cookie}; ${value}` : value;
    else if (url.searchParams.has(name)) url.searchParams.set(name, value);
    else url.search += `${url.search && "&"}${new URLSearchParams({ [name]: value })}`;
  }
  return { url, headers };
}
function unpacked(bytes, encoding, maxOutputLength) {
  try {
    if (!encoding) return bytes;
    return (encoding === "br" ? brotliDecompressSync : unzipSync)(bytes, { maxOutputLength });
  } catch (error) {
    return error.code === "ERR_BUFFER_TOO_LARGE" ? void 0 : bytes;
  }
}
var HttpTransport = class {
  agent;
  open = /* @__PURE__ */ new Set();
  constructor(origin) {
    this.agent = agentFor({ url: new URL(origin) }, { keepAlive: true, noDelay: true });
  }
  abandon() {
    for (const request of this.open) request.destroy(new Error(ABANDONED));
  }
  async close() {
    this.agent.destroy();
  }
  async exchange(call, limits, isRetry = false) {
    const { url, headers } = withSecrets(call);
    const { deadlineMs, largestBody = LARGEST_BODY } = limits;
    const [answerMs, bodyMs] = [deadlineMs ?? ANSWER_DEADLINE_MS, deadlineMs ?? BODY_DEADLINE_MS];
    const tooLarge = `is larger than the limit of ${largestBody / 1024 / 1024} MB`;
    return new Promise((resolve) => {
      const sent = http.request(url, {
        method: call.method,
        headers,
        agent: isRetry ? agentFor({ url }) : this.agent,
        maxHeaderSize: LARGEST_HEADERS
      });
      const began = performance.nodeTiming.idleTime;
      let cancel = setIdleTimeout(answerMs, () => sent.destroy(new Error(`${TIMED_OUT} in ${answerMs / 1e3} s`)));
      const settle = (result) => {
        cancel();
        this.open.delete(sent);
        resolve(result);
      };
      this.open.add(sent);
      sent.on("error", ({ code, message }) => {
        const isStale = sent.reusedSocket && (code === "ECONNRESET" || code === "EPIPE") && this.open.has(sent);
        const mayRepeat = !/^(?:POST|PATCH)$/.test(call.method) || call.isRead;
        settle(isStale && mayRepeat ? this.exchange(call, limits, true) : { error: code ?? message });
      });
      sent.on("upgrade", (_response, socket) => {
        socket.destroy();
        settle({ answer: { status: 101, type: "", text: "", cut: "is a stream" } });
      });
      sent.on("response", (response) => {
        const { "content-type": type = "", "content-encoding": encoding, location } = response.headers;
        const serverMs = performance.nodeTiming.idleTime - began;
        const finish = (text, cut) => {
          const answer = {
            status: response.statusCode ?? 0,
            type,
            location,
            headers: response.headers,
            ms: serverMs,
            text,
            cut
          };
          settle({ answer, retryAfter: response.headers["retry-after"], serverMs });
          if (cut) sent.destroy();
        };
        const chunks = [];
        let size = 0;
        cancel();
        if (STREAM.test(type)) return finish("", "is a stream");
        cancel = setIdleTimeout(bodyMs, () => finish("", `did not end in ${bodyMs / 1e3} s`));
        response.on("data", (chunk) => {
          size += chunk.length;
          if (size > largestBody) finish("", tooLarge);
          else chunks.push(chunk);
        });
        response.on("end", () => {
          const body = unpacked(Buffer.concat(chunks.splice(0)), encoding, largestBody);
          finish(new TextDecoder().decode(body), body ? void 0 : tooLarge);
        });
        response.on("error", () => settle({ error: "the connection closed in the middle of the body" }));
      });
      sent.end(call.body);
    });
  }
};
function setIdleTimeout(ms, callback) {
  const ends = performance.nodeTiming.idleTime + ms;
  const look = () => {
    const left = ends - performance.nodeTiming.idleTime;
    if (left > 0) timer = setTimeout(look, Math.max(left, SHORTEST_WAIT_MS));
    else callback();
  };
  let timer = setTimeout(look, ms);
  return () => clearTimeout(timer);
}

// src/drivers/api/client.ts
var CONCURRENCY = 16;
var MAX_PAUSES = 4;
var MAX_REDIRECTS = 5;
var DROPPED = /ECONNRESET|ECONNREFUSED|EPIPE|ETIMEDOUT/;
var Client = class {
  constructor(policy, origin, pacer = new Pacer(), concurrency = CONCURRENCY) {
    this.policy = policy;
    this.origin = origin;
    this.pacer = pacer;
    this.limit = pLimit(concurrency);
    this.transport = new HttpTransport(origin);
  }
  policy;
  origin;
  pacer;
  answers = new ResponseSamples();
  transport;
  /** An operation sends several requests at once, so the number of workers does not limit them. */
  limit;
  waiting = new AbortController();
  async refusalOf({ method, url, body, headers }) {
    if (!this.policy.isTarget(url)) return { reason: "out-of-scope" };
    const decision = await this.policy.decide({ method, url, body, contentType: headers["content-type"] });
    if (decision.verdict !== "refuse") return void 0;
    return decision.why === "write" ? { reason: "write", detail: method } : { reason: "unsafe-address" };
  }
  /** What `include` and `exclude` say of a URL. */
  outOfScope(url) {
    const refusal = this.policy.refuseLink(url);
    return refusal?.reason === "out-of-scope" ? refusal : void 0;
  }
  async send(call, limits = {}, redirects = 0) {
    const refusal = await this.refusalOf(call);
    if (refusal) return { refusal };
    const { signal } = this.waiting;
    for (let pauses = 0; ; pauses++) {
      const { exchanged, wasOverload } = await this.limit(() => this.exchange(call, limits, signal));
      if (wasOverload && isRepeatable(call) && pauses < MAX_PAUSES) continue;
      if (wasOverload) return { refusal: { reason: "rate-limited" } };
      if ("error" in exchanged) return this.failed(call, exchanged.error);
      const { answer, retryAfter } = exchanged;
      this.answers.note(call, answer);
      if (answer.status === 429 || answer.status === 503 && retryAfter && !pauses && !isRepeatable(call)) {
        if (pauses === MAX_PAUSES) return { refusal: { reason: "rate-limited" } };
        this.pacer.slowDown(retryAfter);
        continue;
      }
      const next = answer.location && limits.follows?.(answer.status) && URL.parse(answer.location, call.url)?.href;
      if (!next || redirects === MAX_REDIRECTS || !this.policy.isTarget(next)) return { answer };
      return this.send({ ...call, url: next }, limits, redirects + 1);
    }
  }
  /** Aborts the requests in flight, and those that wait for the pacer. */
  abandon() {
    this.waiting.abort();
    this.waiting = new AbortController();
    this.transport.abandon();
  }
  close() {
    return this.transport.close();
  }
  failed(call, error) {
    if (error === ABANDONED) return { refusal: { reason: "capped" } };
    if (!/ECONNREFUSED|ENOTFOUND|EAI_AGAIN|E(?:HOST|NET)UNREACH|CERT|UNABLE_TO_VERIFY|EPROTO|^the proxy /.test(error)) {
      this.answers.note(call, void 0);
      return { error };
    }
    const when = this.answers.list.length ? "went down during the run" : "could not be reached";
    throw new ComberError("unreachable", `${this.origin} ${when} (${error}). ${connectionFix(error)}`);
  }
  async exchange(call, limits, signal) {
    if (signal.aborted) return { exchanged: { error: ABANDONED } };
    setMaxListeners(0, signal);
    const resend = async () => resultOf(await this.transport.exchange(call, limits)) ?? {};
    const turn = this.pacer.begin({ ...call, signal, resend: isRepeatable(call) ? resend : void 0 });
    let exchanged = { error: ABANDONED };
    let verdict;
    try {
      await turn.ready;
      exchanged = await this.transport.exchange(call, limits);
    } catch (error) {
      if (!signal.aborted) throw error;
    } finally {
      verdict = turn.end(resultOf(exchanged));
    }
    const wasOverload = await verdict;
    return signal.aborted ? { exchanged: { error: ABANDONED } } : { exchanged, wasOverload };
  }
};
function isRepeatable({ method, isRead }) {
  return isRead || /^(?:GET|HEAD|OPTIONS)$/.test(method);
}
function resultOf(exchanged) {
  if ("error" in exchanged && exchanged.error.startsWith(TIMED_OUT)) return { isTimeout: true };
  if ("error" in exchanged) return DROPPED.test(exchanged.error) ? {} : void 0;
  return { status: exchanged.answer.status, retryAfter: exchanged.retryAfter, serverMs: exchanged.serverMs };
}

export {
  CONCURRENCY,
  Client
};
