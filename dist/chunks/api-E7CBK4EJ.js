import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  usualSecrets
} from "./chunk-UO5GXJ3P.js";
import {
  gap,
  isJson,
  parseJson,
  screen,
  signalFor
} from "./chunk-G2XWSQO6.js";
import {
  holdsOnlyQueries
} from "./chunk-WE7LCEED.js";
import {
  thirdPartyKind
} from "./chunk-XYAHWY6L.js";
import {
  readJsonFile
} from "./chunk-LF4CYIE7.js";
import {
  isSecretName
} from "./chunk-IYLGFIV2.js";
import "./chunk-KUCLCSGH.js";
import "./chunk-SUSKA4G2.js";
import "./chunk-BN7CZKZ3.js";
import {
  routeTemplate
} from "./chunk-TZKVZQFJ.js";
import {
  isRecord
} from "./chunk-LLYS7PEO.js";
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
function addressOf(recorded, base) {
  for (const name of [...recorded.searchParams.keys()])
    if (isSecretName(name) || /^(?:key|sig|code)$/i.test(name)) recorded.searchParams.delete(name);
  const folder = base?.pathname.replace(/\/*$/, "") ?? "";
  const prefix = `${recorded.pathname}/`.startsWith(`${folder}/`) ? "" : folder;
  return (base ?? recorded).origin + prefix + recorded.pathname + recorded.search;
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
    const url = addressOf(recorded, this.base);
    const [method, path, variant] = [
      request.method.toUpperCase(),
      routeTemplate(url),
      variantOf(request.postData?.text)
    ];
    const name = [method, path, variant].filter(Boolean).join(" ");
    const hasBody = response.status < 300 && !!response.content?.text;
    const rival = held.routes.get(name);
    if (!rival || hasBody && !rival.hasBody)
      held.routes.set(name, { name, method, path, variant, url, entry, hasBody });
  }
};

// src/drivers/api/har/shape.ts
var MAX_DEPTH = 20;
var MAX_ITEMS = 100;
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

// src/drivers/api/har/api.ts
var KEPT_HEADER = /^(?:accept|content-type|x-requested-with|[\w-]*version)$/i;
var MAX_DRIFTS = 5;
var LARGEST_CAPTURE = 256 * 1024 * 1024;
function callOf({ method, url, entry: { request } }, logins) {
  const { postData } = request;
  const recorded = [{ name: "content-type", value: postData?.mimeType }, ...[request.headers ?? []].flat()];
  const kept = recorded.filter((header) => KEPT_HEADER.test(header?.name) && /^[ -~]+$/.test(header.value ?? ""));
  const headers = Object.fromEntries(kept.map(({ name, value }) => [name.toLowerCase(), String(value)]));
  return { method, url, headers, body: postData?.text, secrets: usualSecrets(logins) };
}
async function attempt(recorded, client, logins, allowWrites) {
  const { name, url, entry } = recorded;
  const { request, response } = entry;
  const refusal = client.outOfScope(url);
  if (refusal) return { signals: [], refusal };
  const call = callOf(recorded, logins);
  const isCreation = call.method === "POST" && (response.status === 201 || !allowWrites);
  const isRead = /^(?:GET|HEAD|OPTIONS)$/.test(call.method) || await holdsOnlyQueries(call.body, call.headers["content-type"]);
  if (!(isRead || isCreation) || /passw|secret|token"/i.test(call.body?.slice(0, 1e4) ?? ""))
    return gap("write", call.method);
  const reply = await client.send({ ...call, isRead });
  if ("answer" in reply && reply.answer.status === response.status && response.status >= 400 && response.status < 500)
    return { signals: [] };
  const answer = screen(name, call, reply);
  if (!("status" in answer)) return answer;
  const drift = (problem) => ({ signals: [signalFor(name, call, "contract-drift", "warn", problem)] });
  const expected = response.status === 304 ? 200 : response.status;
  if (answer.status !== expected) {
    const hasIds = routeTemplate(request.url).includes("*") || new URL(call.url).search !== new URL(request.url).search;
    if (hasIds && answer.status >= 400) return gap("guessed", `answered ${answer.status} to the recorded ids`);
    return expected >= 400 && answer.status < 400 ? { signals: [] } : drift(`answered ${answer.status}, where the capture has ${expected}`);
  }
  const { text, encoding, mimeType = "" } = response.content ?? {};
  const before = isJson(mimeType) ? parseJson(Buffer.from(text ?? "", encoding === "base64" ? "base64" : "utf8").toString()) : void 0;
  if (before === void 0) return { signals: [] };
  if (answer.cut) return gap("opaque", `its body ${answer.cut}`);
  const now = parseJson(answer.text);
  const changes = now === void 0 ? ["it is no longer JSON"] : driftBetween([before], [now]);
  return changes.length ? drift(`differs from the capture: ${changes.slice(0, MAX_DRIFTS).join("; ")}`) : { signals: [] };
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
async function loadHar(path, { apiBase, allowWrites }, logins) {
  const main = await readRoutes(path, apiBase ? new URL(apiBase) : void 0);
  const operations = async (client) => main.map((each) => ({
    method: each.method,
    path: each.path,
    variant: each.variant,
    attempt: () => attempt(each, client, logins, allowWrites)
  }));
  return { base: new URL(main[0].url).origin, operations };
}
export {
  loadHar
};
