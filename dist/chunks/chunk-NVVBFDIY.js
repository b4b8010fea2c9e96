import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  shellQuote
} from "./chunk-BN7CZKZ3.js";
import {
  REDACTED
} from "./chunk-QA2XFWSL.js";
import {
  isRecord
} from "./chunk-C6NQXAS7.js";

// src/drivers/api/call.ts
function joinAttempts(plain, ...others) {
  const all = [plain, ...others];
  return {
    refusal: plain.refusal,
    fields: all.find(({ fields }) => fields)?.fields,
    signals: all.flatMap(({ signals = [] }) => signals),
    calls: all.flatMap(({ calls = [] }) => calls),
    untested: all.flatMap(({ untested = [] }) => untested)
  };
}
function statusOf(reply) {
  return "answer" in reply ? reply.answer.status : 0;
}
function isSuccess(reply) {
  return "answer" in reply && reply.answer.status >= 200 && reply.answer.status < 300;
}
function gap(reason, detail) {
  return { signals: [], refusal: { reason, detail } };
}

// src/drivers/api/curl.ts
function curlFor(call) {
  const { method, url, headers, body, secrets } = { ...call, ...call.printed?.() };
  const words = [
    "curl",
    "-i",
    "-g",
    ...method === "GET" ? [] : method === "HEAD" ? ["-I"] : ["-X", shellQuote(method)],
    shellQuote(new URL(url).href.replaceAll(encodeURIComponent(REDACTED), REDACTED))
  ];
  const { cookie, ...plain } = headers;
  let cookies = cookie ? shellQuote(cookie) : "";
  for (const [name, value] of Object.entries(plain))
    if (!secrets.some((secret) => secret.name === name)) words.push("-H", shellQuote(`${name}: ${value}`));
  for (const { in: place, name, shown } of secrets) {
    const plainName = name.replace(/[^\w.-]/g, "");
    if (shown.startsWith("-")) words.push(shown);
    else if (place === "query") words.push("--url-query", `"${plainName}=${shown}"`);
    else if (name === "cookie") cookies += `"${cookies && "; "}${shown}"`;
    else words.push("-H", `"${plainName}: ${shown}"`);
  }
  if (cookies) words.push("-b", cookies);
  if (body !== void 0) words.push("--data-raw", shellQuote(body));
  return words.join(" ");
}

// src/drivers/api/replies.ts
var UNSAFE_INTEGER = /(?:^|[\s:,[])-?(?:\d{17}|9\d{15})/;
function signalFor(name, call, kind, severity, problem) {
  return { kind, severity, message: `${name} ${problem}`, command: curlFor(call) };
}
function warningFor(name, call, kind, problem) {
  return { ...signalFor(name, call, kind, "warn", problem), faults: [{ call: "", rule: problem }] };
}
function checkReply(name, call, reply) {
  if ("refusal" in reply) return { signals: [], refusal: reply.refusal };
  if ("error" in reply) return { signals: [signalFor(name, call, "request-failed", "fail", `failed: ${reply.error}`)] };
  const { status } = reply.answer;
  if (status >= 500) return { signals: [signalFor(name, call, "http-5xx", "fail", `answered ${status}`)] };
  const denial = denialIn(reply.answer);
  return denial ? deniedGap(call, denial, `answered ${status}`) : reply.answer;
}
function deniedGap({ secrets }, denial, detail) {
  return gap(denial === "forbidden" && secrets.length ? "forbidden" : "login-required", detail);
}
function denialIn({ status, location = "" }) {
  const isSentToLogin = status >= 300 && status < 400 && /log[-_]?in|sign[-_]?in|\bsso\b/i.test(location);
  return status === 401 || isSentToLogin ? "refused" : status === 403 ? "forbidden" : void 0;
}
var UNKNOWN_CALLER = /unauthenticated|not authenticated|authentication (?:is )?(?:required|failed)|(?:must be|not) (?:logged|signed) in|(?:invalid|expired|bad)[ _-](?:\w+ )?(?:token|jwt|credentials|api.key)|(?:token|jwt|session|signature)[ _](?:is |has )?(?:expired|invalid|malformed)/i;
var NOT_ALLOWED = /unauthori[sz]ed|not authori[sz]ed|forbidden|access[ _-]denied/i;
function denialInErrors(errors) {
  const texts = errors.map((error) => `${error?.extensions?.code} ${error?.message}`);
  if (!texts.length || !texts.every((text) => UNKNOWN_CALLER.test(text) || NOT_ALLOWED.test(text))) return void 0;
  return texts.some((text) => UNKNOWN_CALLER.test(text)) ? "refused" : "forbidden";
}
function errorsIn(answer) {
  const body = answer.text.includes('"errors"') ? jsonOf(answer) : void 0;
  return isRecord(body) && Array.isArray(body.errors) ? body.errors : [];
}
function denialOf(call, answer) {
  return denialIn(answer) ?? denialInErrors(errorsIn(answer)) ?? (isUnexpectedHtml(call, answer) ? "forbidden" : void 0);
}
function isUnexpectedHtml({ headers }, { status, type }) {
  return status === 200 && type.includes("html") && !!headers.accept?.includes("json");
}
function isJson(type) {
  return /[/+]json\s*(?:;|$)/i.test(type);
}
function parseJson(text) {
  try {
    return JSON.parse(text);
  } catch {
    return void 0;
  }
}
var bodies = /* @__PURE__ */ new WeakMap();
function jsonOf(answer) {
  if (!bodies.has(answer)) bodies.set(answer, parseJson(answer.text));
  return bodies.get(answer);
}
var exactBodies = /* @__PURE__ */ new WeakMap();
function valuesOf(reply) {
  if (!isSuccess(reply)) return void 0;
  const { answer } = reply;
  if (!exactBodies.has(answer))
    exactBodies.set(answer, UNSAFE_INTEGER.test(answer.text) ? parseExactly(answer.text) : jsonOf(answer));
  return exactBodies.get(answer);
}
function parseExactly(text) {
  if (!UNSAFE_INTEGER.test(text)) return parseJson(text);
  return parseJson(
    text.replace(
      /"[^"\\]*(?:\\.[^"\\]*)*"|-?\d[\d.eE+-]*/g,
      (token) => /^-?\d{16,}$/.test(token) ? `"${token}"` : token
    )
  );
}
function isDown(reply) {
  return "error" in reply || "answer" in reply && reply.answer.status >= 500;
}

export {
  joinAttempts,
  statusOf,
  isSuccess,
  gap,
  curlFor,
  signalFor,
  warningFor,
  checkReply,
  deniedGap,
  denialInErrors,
  errorsIn,
  denialOf,
  isUnexpectedHtml,
  isJson,
  parseJson,
  jsonOf,
  valuesOf,
  parseExactly,
  isDown
};
