import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  fieldsOf,
  isPrivate,
  isPrivateName,
  logCall,
  probeCallers,
  shownValue
} from "./chunk-J6NURA7E.js";
import {
  usualSecrets
} from "./chunk-K6TBPVMK.js";
import {
  checkReply,
  gap,
  isJson,
  isSuccess,
  jsonOf,
  parseExactly,
  parseJson,
  signalFor
} from "./chunk-NVVBFDIY.js";
import "./chunk-CZAZVC7K.js";
import {
  holdsOnlyQueries
} from "./chunk-NEH6Z2W2.js";
import {
  readJsonFile
} from "./chunk-73YYFIZ7.js";
import {
  thirdPartyKind
} from "./chunk-LLITI4LD.js";
import "./chunk-OLYSUYUN.js";
import "./chunk-K4T3QRX4.js";
import "./chunk-BN7CZKZ3.js";
import "./chunk-APCODM2H.js";
import "./chunk-Y237J5EF.js";
import {
  REDACTED,
  isSecretName
} from "./chunk-QA2XFWSL.js";
import {
  foldSegment,
  percentDecode,
  routeTemplate
} from "./chunk-H344RJXK.js";
import {
  isRecord
} from "./chunk-C6NQXAS7.js";
import {
  stableHash
} from "./chunk-K6FXB4PK.js";
import {
  refuse
} from "./chunk-JJJPUKCH.js";
import "./chunk-6DG7BXTN.js";

// src/drivers/api/har/routes.ts
var ASSET = /^(?:image|font|audio|video)\/|css|javascript|wasm/i;
function isCall({ request: { url, method }, response }) {
  if (!/^https?:/i.test(url) || !URL.canParse(url) || !/^[A-Za-z]+$/.test(method)) return false;
  const { status = 0, content } = response ?? {};
  return status >= 200 && !ASSET.test(content?.mimeType ?? "") && !thirdPartyKind(url);
}
function deployUrlOf(recorded, base) {
  for (const name of [...recorded.searchParams.keys()])
    if (isSecretName(name) || /^(?:key|sig|code)$/i.test(name)) recorded.searchParams.delete(name);
  const folder = base?.pathname.replace(/\/*$/, "") ?? "";
  const prefix = `${recorded.pathname}/`.startsWith(`${folder}/`) ? "" : folder;
  return (base ?? recorded).origin + prefix + recorded.pathname + recorded.search;
}
function bodyTextOf({ response }) {
  const { text, encoding } = response.content ?? {};
  return encoding === "base64" ? Buffer.from(text ?? "", "base64").toString() : String(text ?? "");
}
function variantOf(text = "") {
  const body = /^\s*\{/.test(text) && parseJson(text);
  if (!isRecord(body) || typeof body.query !== "string") return void 0;
  return /^\s*\w+\s+(\w+)/.exec(body.query)?.[1] ?? stableHash(body.query);
}
var Routes = class {
  constructor(base) {
    this.base = base;
  }
  base;
  origins = /* @__PURE__ */ new Map();
  /** Those of the origin that most of the capture's JSON came from. */
  get main() {
    const [heaviest] = [...this.origins.values()].sort((a, b) => b.weight - a.weight);
    return [...heaviest?.routes.values() ?? []];
  }
  /** Keeps a route's first entry, or its first with a body to compare. */
  add(entry) {
    if (!isCall(entry)) return;
    const { request, response } = entry;
    response.status = Number(response.status);
    const recorded = new URL(request.url);
    const held = this.origins.get(recorded.origin) ?? { weight: 0, routes: /* @__PURE__ */ new Map() };
    this.origins.set(recorded.origin, held);
    held.weight += isJson(response.content?.mimeType ?? "") ? 1e3 : 1;
    const url = deployUrlOf(recorded, this.base);
    const [method, path, variant] = [
      request.method.toUpperCase(),
      routeTemplate(url),
      variantOf(request.postData?.text)
    ];
    const name = [method, path, variant].filter(Boolean).join(" ");
    const hasBody = response.status < 300 && !!response.content?.text;
    const existing = held.routes.get(name);
    if (!existing || hasBody && !existing.hasBody)
      held.routes.set(name, { name, method, path, variant, url, entry, hasBody });
  }
};

// src/drivers/api/har/drift.ts
var MAX_DRIFTS = 5;
var MAX_DEPTH = 20;
var MAX_ITEMS = 100;
function checkAgainstCapture({ name, entry }, call, reply) {
  const { request, response } = entry;
  if ("answer" in reply && reply.answer.status === response.status && response.status >= 400 && response.status < 500)
    return { signals: [] };
  const answer = checkReply(name, call, reply);
  if (!("status" in answer)) return answer;
  const drift = (problem) => ({ signals: [signalFor(name, call, "contract-drift", "warn", problem)] });
  const expected = response.status === 304 ? 200 : response.status;
  if (answer.status !== expected) {
    const hasIds = routeTemplate(request.url).includes("*") || new URL(call.url).search !== new URL(request.url).search;
    if (hasIds && answer.status >= 400) return gap("guessed", `answered ${answer.status} to the recorded ids`);
    return expected >= 400 && answer.status < 400 ? { signals: [] } : drift(`answered ${answer.status}, where the capture has ${expected}`);
  }
  const before = isJson(response.content?.mimeType ?? "") ? parseJson(bodyTextOf(entry)) : void 0;
  if (before === void 0) return { signals: [] };
  if (answer.cut) return gap("opaque", `its body ${answer.cut}`);
  const now = jsonOf(answer);
  const changes = now === void 0 ? ["it is no longer JSON"] : driftBetween([before], [now]);
  return changes.length ? drift(`differs from the capture: ${changes.slice(0, MAX_DRIFTS).join("; ")}`) : { signals: [] };
}
function typeOf(value) {
  return Array.isArray(value) ? "array" : typeof value;
}
function driftBetween(recorded, present, path = "", depth = 0) {
  const [before, now] = [recorded, present].map(
    (values) => values.filter((value) => value !== null && value !== void 0)
  );
  if (!before.length || !now.length || depth > MAX_DEPTH) return [];
  const types = new Set(before.map(typeOf));
  const changed = now.find((value) => !types.has(typeOf(value)));
  if (changed !== void 0) return [`${path || "/"} was ${[...types].join(" or ")} and is ${typeOf(changed)}`];
  const itemsOf = (values) => values.filter(Array.isArray).flat().slice(0, MAX_ITEMS);
  const [oldRecords, newRecords] = [before.filter(isRecord), now.filter(isRecord)];
  const names = newRecords.length ? [...new Set(oldRecords.flatMap(Object.keys))].filter((name) => !/\d{2}|^\d|@/.test(name)).sort() : [];
  return [
    ...driftBetween(itemsOf(before), itemsOf(now), `${path}/*`, depth + 1),
    ...names.flatMap((name) => {
      const isGone = oldRecords.every((record) => name in record) && !newRecords.some((record) => name in record);
      const valuesIn = (records) => records.map((record) => record[name]);
      return isGone ? `${path}/${name} is gone` : driftBetween(valuesIn(oldRecords), valuesIn(newRecords), `${path}/${name}`, depth + 1);
    })
  ];
}

// src/drivers/api/har/redact-request.ts
var LARGEST_SEARCHED = 1e5;
function privateValuesIn(value, depth = 0) {
  if (typeof value !== "object" || value === null || depth > 2) return [];
  return Object.entries(value).flatMap(
    ([name, member]) => typeof member === "string" && isPrivateName(name) ? [member] : privateValuesIn(member, depth + 1)
  );
}
function segmentsOf({ url, entry }) {
  const text = bodyTextOf(entry);
  const known = new Set(text.length <= LARGEST_SEARCHED ? privateValuesIn(parseJson(text)) : []);
  return new URL(url).pathname.split("/").map((written, index, all) => {
    const value = percentDecode(written);
    const isWord = /^[a-z][\w.-]*$/i.test(value) && foldSegment(value) === value;
    const parent = percentDecode(all[index - 1] ?? "");
    const name = isPrivateName(parent) && !/s$/.test(parent) ? parent : "id";
    return { written, value, parent, isHidden: known.has(value) || !isWord && isPrivate(name, value, parent) };
  });
}
function shownPairs(query) {
  const shown = query.split("&").map((pair) => {
    const [[name, value] = ["", ""]] = new URLSearchParams(pair);
    const json = /^[[{]/.test(value) ? parseExactly(value) : void 0;
    const head = pair.split("=")[0];
    if (json) return `${head}=${encodeURIComponent(JSON.stringify(shownValue(name, json)))}`;
    if (name === "query" && /^\s*(?:query\b.*)?\{/s.test(value))
      return `${head}=${encodeURIComponent(shownDocument(value))}`;
    return isPrivate(name, value) ? `${head}=${REDACTED}` : pair;
  });
  return shown.join("&");
}
function shownDocument(document) {
  return document.replace(
    /(?:(\w{1,80})(\s{0,9}:\s{0,9}))?"([^"\\]*(?:\\.[^"\\]*)*)"/g,
    (whole, name = "", colon = "", value) => isPrivate(name, value) ? `${name}${colon}"${REDACTED}"` : whole
  );
}
function shownJson(body) {
  if (Array.isArray(body)) return body.map(shownJson);
  const shown = shownValue("", body);
  const isGraphql = isRecord(body) && typeof body.query === "string" && body.query.includes("{");
  return isGraphql ? { ...shown, query: shownDocument(body.query) } : shown;
}
function shownBody(text, type) {
  const json = parseExactly(text);
  if (json !== void 0) return JSON.stringify(shownJson(json));
  if (type.includes("graphql")) return shownDocument(text);
  return type.includes("x-www-form") ? shownPairs(text) : REDACTED;
}
function shownRequest(route) {
  const { origin, search } = new URL(route.url);
  const { text, mimeType = "" } = route.entry.request.postData ?? {};
  const path = segmentsOf(route).map(({ written, isHidden }) => isHidden ? REDACTED : written);
  return {
    url: origin + path.join("/") + (search && `?${shownPairs(search.slice(1))}`),
    body: text && shownBody(text, mimeType)
  };
}
function learnPrivateValues(route, redactor) {
  const learn = (prefix, value) => {
    const folded = foldSegment(value);
    if (folded !== "*") redactor.learnPrivate(prefix, folded);
  };
  for (const { value, parent, isHidden } of segmentsOf(route)) if (isHidden) learn(`${foldSegment(parent)}/`, value);
  for (const [name, value] of new URL(route.url).searchParams)
    if (isPrivate(name, value)) learn(`${foldSegment(name)}=`, value);
}

// src/drivers/api/har/api.ts
var KEPT_HEADER = /^(?:accept|content-type|x-requested-with|[\w-]*version)$/i;
var LARGEST_CAPTURE = 256 * 1024 * 1024;
function callOf(route, logins) {
  const {
    method,
    url,
    entry: { request, response }
  } = route;
  const { postData } = request;
  const recorded = [{ name: "content-type", value: postData?.mimeType }, ...[request.headers ?? []].flat()];
  const kept = recorded.filter((header) => KEPT_HEADER.test(header?.name) && /^[ -~]+$/.test(header.value ?? ""));
  const headers = Object.fromEntries(kept.map(({ name, value }) => [name.toLowerCase(), String(value)]));
  return {
    method,
    url,
    headers,
    body: postData?.text,
    secrets: usualSecrets(logins),
    access: response.status === 401 || response.status === 403 ? "denied" : void 0,
    printed: () => shownRequest(route)
  };
}
async function attempt(recorded, { client, created }, logins, allowWrites) {
  const { url, entry } = recorded;
  const refusal = client.outOfScope(url);
  if (refusal) return { signals: [], refusal };
  const call = callOf(recorded, logins);
  const isCreation = call.method === "POST" && (entry.response.status === 201 || !allowWrites);
  const isRead = /^(?:GET|HEAD|OPTIONS)$/.test(call.method) || await holdsOnlyQueries(call.body, call.headers["content-type"]);
  if (!(isRead || isCreation) || /passw|secret|token"/i.test(call.body?.slice(0, 1e4) ?? ""))
    return gap("write", call.method);
  const reply = await client.send({ ...call, isRead });
  const isWrite = !isRead && allowWrites;
  if (isWrite && isSuccess(reply)) created.keep(recorded.name, "a capture does not say how to delete it");
  const hasIds = recorded.path.includes("*") || !!new URL(url).search;
  const sent = { call: { ...call, isRead }, reply, isGuess: false };
  const plain = logCall("", sent, hasIds ? { doubt: "record" } : {});
  return {
    ...checkAgainstCapture(recorded, call, reply),
    fields: fieldsOf(reply),
    calls: [...plain, ...isWrite ? [] : await probeCallers(client, sent, logins, hasIds)]
  };
}
async function readRoutes(path, base) {
  const content = await readJsonFile(path, "HAR file", LARGEST_CAPTURE);
  const entries = isRecord(content) && isRecord(content.log) ? content.log.entries : void 0;
  const routes = new Routes(base);
  for (const [index, entry] of Array.isArray(entries) ? entries.entries() : []) {
    if (typeof entry?.request?.url !== "string" || typeof entry.request.method !== "string")
      refuse(
        `${JSON.stringify(path)} is damaged: log.entries[${index}] has no request with a method and a url. Remove it, or save the capture again.`
      );
    routes.add(entry);
  }
  const { main } = routes;
  if (main.length) return main;
  const problem = Array.isArray(entries) ? "holds no answered API request" : "is not a HAR capture: it has no log.entries";
  return refuse(`${JSON.stringify(path)} ${problem}. Save one from the browser's Network panel.`);
}
async function loadHar(path, { apiBase, allowWrites }, logins, redactor) {
  const main = await readRoutes(path, apiBase ? new URL(apiBase) : void 0);
  for (const route of main) learnPrivateValues(route, redactor);
  const operations = async (runtime) => main.map((each) => ({
    method: each.method,
    path: each.path,
    variant: each.variant,
    isCaptured: true,
    attempt: () => attempt(each, runtime, logins, allowWrites)
  }));
  return { base: new URL(main[0].url).origin, operations };
}
export {
  loadHar
};
