import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  bodyHoldsMutation,
  carriesMutation,
  holdsOnlyQueries
} from "./chunk-NEH6Z2W2.js";
import {
  hostAndPort,
  isListedHost,
  isPrivateLiteral
} from "./chunk-Q5K6HAXC.js";
import {
  isTelemetryPath,
  thirdPartyKind
} from "./chunk-LLITI4LD.js";
import {
  RequestPattern,
  allowRequestFlag,
  committingLinkName,
  committingName,
  committingWord,
  coversPage,
  destructiveWord,
  patternFor,
  preferenceIn
} from "./chunk-OLYSUYUN.js";
import {
  readingsOf
} from "./chunk-K4T3QRX4.js";
import {
  shellQuote
} from "./chunk-BN7CZKZ3.js";
import {
  percentDecode
} from "./chunk-H344RJXK.js";

// src/safety/allowed-reads.ts
var ACTION = "ACTION ";
var METHOD_FIELD = /(?:^|&)_method=(?!get|post)|name="_method"\s+(?!get|post)\w|"_method"\s*:\s*"(?!get|post)/i;
var WRITING_VERB = /^(?:create|update|save|add|set|insert|upsert|edit|upload|submit|new|login|register|signup)$/;
var AllowedReads = class {
  actions;
  patterns;
  constructor(patterns) {
    this.actions = patterns.filter((each) => each.startsWith(ACTION)).map((each) => each.slice(ACTION.length));
    this.patterns = patterns.filter((each) => !each.startsWith(ACTION)).map((each) => new RequestPattern(each));
  }
  /** A wildcard never stands for "approve": the pattern has to spell it out. */
  patternsFor(method, url, isTrusted) {
    const matching = this.patterns.filter((pattern) => pattern.matches(method, url, isTrusted));
    const commits = matching.length > 0 && committingWord(url.pathname + url.search);
    return commits ? matching.filter(({ namesCommit }) => namesCommit) : matching;
  }
  /** A pattern does not cover a request that shows itself to be a write. */
  async covers({ method, url, isTrusted, body = "", contentType, serverAction }) {
    const action = serverAction?.name;
    if (action && isTrusted && method === "POST" && this.actions.includes(action)) return true;
    if (!this.patternsFor(method, url, isTrusted).length || action && namesWrite(action)) return false;
    return !METHOD_FIELD.test(body) && !await bodyHoldsMutation(body, contentType);
  }
};
function namesWrite(name) {
  const [verb = ""] = readingsOf(name).at(-1) ?? [];
  return WRITING_VERB.test(verb) || !!(destructiveWord(`/${name}`) ?? committingName(name));
}
async function allowReadFlag(request) {
  const { method, url, isTrusted, serverAction } = request;
  if (!/^(?:POST|QUERY)$/.test(method)) return void 0;
  if (serverAction && !(serverAction.name && isTrusted)) return void 0;
  const name = serverAction?.name ?? url.pathname.split(/[/.]/).findLast(Boolean) ?? "";
  if (namesWrite(name) || !serverAction && committingWord(url.pathname + url.search)) return void 0;
  const pattern = serverAction ? ACTION + name : patternFor(method, url, isTrusted);
  return await new AllowedReads([pattern]).covers(request) ? `--allow-read ${shellQuote(pattern)}` : void 0;
}

// src/safety/assets.ts
var CODE_FILE = /\.(?:[cm]?[jt]sx?|vue|svelte|astro|s?css|less|map|wasm)$/i;
var MEDIA_FILE = /\.(?:svg|png|jpe?g|gif|webp|avif|ico|bmp|woff2?|[ot]tf|eot|mp[34]|webm|ogg|wav)$/i;
var IMPORTED_FILE = /\.(?:mdx?|json)$/i;
var ASSET_TYPE = /^(?:Image|Stylesheet|Font|Script|Media)$/;
var PREFETCH_TYPE = /^(?:Prefetch|Other)$/;
var BUILD_FOLDER = /\/(?:_next\/static|_nuxt|_astro|_app\/immutable|node_modules)\//;
var ASSET_FOLDER = /\/(?:assets|static|chunks|dist|icons|svg|js|css|fonts)\/[^/]+$/;
var CHUNK = /\/(?:[A-Z][\w.-]*|[\w.-]{1,100}[.-][\w-]{8,40})\.(?:m?js|css|wasm)$/;
function isStaticAsset(pathname, resourceType = "") {
  if (!pathname.includes(".")) return false;
  const path = percentDecode(percentDecode(pathname));
  if (/;|\.\.[/\\]/.test(path)) return false;
  const isCode = CODE_FILE.test(path);
  if (!isCode && !MEDIA_FILE.test(path))
    return resourceType === "Script" && IMPORTED_FILE.test(path) && !/\/\d+\//.test(path);
  if (ASSET_TYPE.test(resourceType) || isCode && PREFETCH_TYPE.test(resourceType)) return true;
  return BUILD_FOLDER.test(path) || (ASSET_FOLDER.test(path) || CHUNK.test(path)) && !destructiveWord(path.replace(/[^/]+$/, ""));
}

// src/safety/read-protocols.ts
var LARGEST_BODY = 1e6;
function isObject(value) {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}
function isListOf(value, accepts) {
  return Array.isArray(value) && value.every((item) => isObject(item) && accepts(item));
}
var hasOnly = (body, ...names) => Object.keys(body).every((name) => names.includes(name));
var converses = (names) => [...names].some((name) => name.startsWith("conversation"));
var anyBody = () => true;
var PROTOCOLS = {
  "Algolia, several indexes": {
    address: /\/1\/indexes\/(?:\*|%2a)\/(?:queries|objects|recommendations)$/i,
    accepts: ({ requests }) => isListOf(requests, ({ indexName, action }) => indexName && !action)
  },
  "Algolia, one index": { address: /\/1\/indexes\/[^/]+\/(?:query|browse|facets\/[^/]+\/query)$/, accepts: anyBody },
  "Meilisearch, several indexes": {
    address: /\/multi-search$/,
    accepts: (body) => hasOnly(body, "queries", "federation") && isListOf(body.queries, ({ indexUid }) => indexUid)
  },
  "Meilisearch, one index": { address: /\/indexes\/[\w-]+\/(?:search|facet-search)$/, accepts: anyBody },
  Typesense: {
    address: /\/multi_search$/,
    accepts: (body, { searchParams }) => hasOnly(body, "searches", "union") && !converses(searchParams.keys()) && isListOf(body.searches, (search) => !converses(Object.keys(search)))
  },
  // Directly under `_doc`, the last segment is the id of a document to write.
  "Elasticsearch and OpenSearch": {
    address: /(?<!\/_(?:doc|create|update|scripts))\/_(?:search|msearch|count)$/,
    accepts: anyBody
  },
  Convex: { address: /^[^/]+\.convex\.cloud\/api\/query$/, accepts: ({ path }) => typeof path === "string" },
  // A transaction locks what it reads.
  Firestore: {
    address: /\/v1\/projects\/[^/]+\/databases\/[^/]+\/documents[^:]*:(?:runQuery|runAggregationQuery|batchGet)$/,
    accepts: (body) => !body.transaction && !body.newTransaction
  },
  // A command sends `payload`, and a form sends no JSON.
  "SvelteKit's query.batch": {
    address: /\/_app\/remote\/[^/]+\/[^/]+$/,
    accepts: (body) => hasOnly(body, "payloads") && Array.isArray(body.payloads)
  }
};
var FIRESTORE_LISTEN = "/google.firestore.v1.Firestore/Listen/channel";
function documentsIn(body, isLines) {
  try {
    return (isLines ? body.split("\n").filter((line) => line.trim()) : [body]).map((text) => JSON.parse(text));
  } catch {
    return [];
  }
}
function isKnownRead(url, body) {
  if (url.pathname === FIRESTORE_LISTEN) return true;
  const protocol = Object.values(PROTOCOLS).find(({ address }) => address.test(url.hostname + url.pathname));
  if (!protocol || !body || body.length > LARGEST_BODY) return false;
  const documents = documentsIn(body, url.pathname.endsWith("/_msearch"));
  return documents.length > 0 && isListOf(documents, (document) => protocol.accepts(document, url));
}

// src/safety/requests.ts
var ALLOW = { verdict: "allow" };
var READ_METHOD = /^(?:GET|HEAD|OPTIONS)$/i;
function webUrl(address) {
  const http = address.replace(/^ws(?=s?:)/i, "http");
  return /^https?:/i.test(http) && URL.canParse(http) ? new URL(http) : void 0;
}
function overridesMethod(url) {
  return url.searchParams.getAll("_method").some((method) => !READ_METHOD.test(method));
}
var RequestPolicy = class _RequestPolicy {
  constructor(rules) {
    this.rules = rules;
    this.target = new URL(rules.address);
    this.allowHosts = rules.allowHosts.map((host) => host.toLowerCase());
    this.trustedHosts = [hostAndPort(this.target), ...this.allowHosts];
    this.patterns = rules.allowRequests.map((pattern) => new RequestPattern(pattern));
    this.reads = new AllowedReads(rules.allowReads ?? []);
    this.writeRisk = rules.allowWrites || this.patterns.length ? "writes-possible" : "writes-blocked";
    const sockets = rules.allowWrites ? [new RequestPattern("WS /*"), ...this.patterns] : this.patterns;
    this.socketPatterns = sockets.filter(({ method }) => method === "WS").map((pattern) => pattern.socketSource(this.trustedHosts));
  }
  rules;
  writeRisk;
  /** RegExp sources for the full URLs of sockets whose frames may all pass. */
  socketPatterns;
  /** Reachable even when private: `host:port`, or a bare `host` for all of its ports. */
  trustedHosts;
  target;
  allowHosts;
  patterns;
  reads;
  async decide(request) {
    const url = webUrl(request.url);
    if (!url) return /^(?:data|blob|about):/i.test(request.url) ? ALLOW : { verdict: "refuse", why: "private-host" };
    url.hash = "";
    const method = request.method.toUpperCase();
    const trusted = this.isTrusted(url);
    if (!trusted && isPrivateLiteral(url.hostname)) {
      return { verdict: "refuse", why: "private-host", flag: `--allow-host ${shellQuote(hostAndPort(url))}` };
    }
    if (!trusted && this.carriesSecret(request)) return { verdict: "refuse", why: "secret" };
    const patterns = this.patternsFor(method, url);
    const named = [...patterns, ...this.reads.patternsFor(method, url, trusted)];
    const isTelemetry = trusted ? isTelemetryPath(url.pathname) : thirdPartyKind(url.href) === "telemetry";
    if (isTelemetry && !named.length) return { verdict: "empty" };
    if (this.harmIn(method, url, named, request.resourceType)) {
      return { verdict: "refuse", why: "destructive-address", flag: allowRequestFlag(method, url, trusted) };
    }
    if (this.mayWrite(url, patterns)) return ALLOW;
    const candidate = { ...request, method, url, isTrusted: trusted };
    const urlWrites = !!url.search && (overridesMethod(url) || await carriesMutation(url));
    if (!urlWrites && (await isRead(candidate) || await this.reads.covers(candidate))) return ALLOW;
    const readFlag = urlWrites ? void 0 : await allowReadFlag(candidate);
    return { verdict: "refuse", why: "write", flag: readFlag ?? allowRequestFlag(method, url, trusted) };
  }
  /** Why the crawl must not navigate there. `labels` are the names of the link. */
  refuseLink(address, linkMethod = "GET", labels = []) {
    const url = /^http/i.test(address) ? webUrl(address) : void 0;
    if (!url) return { reason: "out-of-scope", detail: "not a web address" };
    const method = linkMethod.toUpperCase() || "GET";
    if (!this.isTrusted(url) && isPrivateLiteral(url.hostname)) {
      return { reason: "unsafe-address", detail: `private host ${url.host}` };
    }
    const reads = this.reads.patternsFor(method, url, this.isTrusted(url));
    const patterns = this.patternsFor(method, url);
    const named = [...patterns, ...reads];
    const writes = !(READ_METHOD.test(method) || reads.length) || overridesMethod(url);
    const harm = this.harmIn(method, url, named) ?? (writes && !this.mayWrite(url, patterns) ? method : void 0);
    if (harm) return { reason: "unsafe-address", detail: harm };
    const commit = !writes && !named.length && !this.isStart(url) && committingLinkName(labels, url);
    if (commit) return { reason: "unsafe-name", detail: commit };
    const preference = this.rules.isSignedIn && !this.mayWrite(url, patterns) && preferenceIn(url, this.target);
    if (preference) return { reason: "unsafe-address", detail: preference };
    const outside = this.rules.crossOrigin || this.isSameSite(url) ? this.filteredBy(url) : "another origin";
    return outside ? { reason: "out-of-scope", detail: outside } : void 0;
  }
  isExternal(address) {
    const url = /^http/i.test(address) ? webUrl(address) : void 0;
    return url !== void 0 && !this.isSameSite(url);
  }
  /** Exactly the origin that the user named: the only one that secrets may go to. */
  isTarget(address) {
    return webUrl(address)?.origin === this.target.origin;
  }
  /** The target's origin or an allowed host. */
  trusts(address) {
    const url = webUrl(address);
    return !!url && this.isTrusted(url);
  }
  /** The rules of the tab that logs in. It may write to the trusted hosts, and to no others. */
  forLogin(secrets) {
    return new _RequestPolicy({ ...this.rules, allowWrites: true, allowRequests: [], secrets });
  }
  carriesSecret({ url, body = "" }) {
    if (!this.rules.secrets) return false;
    const sent = `${url.replace(/^\w+:\/\/[^/]*/, "")} ${body}`;
    const readings = [sent, percentDecode(sent), percentDecode(sent.replaceAll("+", " "))];
    return [...this.rules.secrets].some((secret) => secret && readings.some((reading) => reading.includes(secret)));
  }
  isTrusted(url) {
    return url.origin === this.target.origin || isListedHost(url, this.allowHosts);
  }
  /** The target, its https upgrade, or the same host with or without `www.`. */
  isSameSite({ protocol, hostname, port }) {
    const { target } = this;
    const isWwwVariant = hostname.replace(/^www\./, "") === target.hostname.replace(/^www\./, "");
    return isWwwVariant && port === target.port && (protocol === target.protocol || protocol === "https:");
  }
  isStart(url) {
    const { pathname, search, hash } = this.target;
    return this.isSameSite(url) && url.pathname === pathname && url.search === search && (!url.hash || url.hash === hash);
  }
  patternsFor(method, url) {
    return this.patterns.filter((pattern) => pattern.matches(method, url, this.isTrusted(url)));
  }
  harmIn(method, url, patterns, resourceType) {
    if (method === "GET" && this.isStart(url) || patterns.some(({ namesHarm }) => namesHarm)) return void 0;
    const isRead2 = READ_METHOD.test(method);
    if (isRead2 && isStaticAsset(url.pathname, resourceType)) return destructiveWord(url.search);
    const address = url.pathname + url.search + url.hash;
    const mayCommit = !isRead2 || method === "OPTIONS" || patterns.length > 0 || !!this.rules.secrets;
    return destructiveWord(address) ?? (mayCommit ? void 0 : committingWord(address));
  }
  mayWrite(url, patterns) {
    return patterns.length > 0 || this.rules.allowWrites && this.isTrusted(url);
  }
  filteredBy(url) {
    if (this.isStart(url)) return void 0;
    const { include, exclude } = this.rules;
    const excluded = exclude.find((glob) => coversPage(glob, url));
    if (excluded) return `excluded by ${excluded}`;
    return include.length && !include.some((glob) => coversPage(glob, url)) ? "not included" : void 0;
  }
};
async function isRead({ method, url, body, contentType, serverAction }) {
  if (method !== "POST") return READ_METHOD.test(method);
  return !serverAction && (isKnownRead(url, body) || holdsOnlyQueries(body, contentType));
}

export {
  RequestPolicy
};
