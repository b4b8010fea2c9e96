import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  carriesMutation,
  holdsOnlyQueries
} from "./chunk-WE7LCEED.js";
import {
  isTelemetryPath,
  thirdPartyKind
} from "./chunk-SE2WVWAC.js";
import {
  hostAndPort,
  isListedHost,
  isPrivateLiteral
} from "./chunk-R54ICRKF.js";
import {
  RequestPattern,
  allowRequestFlag,
  committingLinkName,
  committingWord,
  coversPage,
  destructiveWord,
  preferenceIn
} from "./chunk-V7WC55O6.js";
import {
  shellQuote
} from "./chunk-BN7CZKZ3.js";
import {
  percentDecode
} from "./chunk-H344RJXK.js";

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
    const isTelemetry = trusted ? isTelemetryPath(url.pathname) : thirdPartyKind(url.href) === "telemetry";
    if (isTelemetry && !patterns.length) return { verdict: "empty" };
    if (this.harmIn(method, url, patterns, request.resourceType)) {
      return { verdict: "refuse", why: "destructive-address", flag: allowRequestFlag(method, url, trusted) };
    }
    if (this.mayWrite(url, patterns) || await isRead(method, url, request)) return ALLOW;
    return { verdict: "refuse", why: "write", flag: allowRequestFlag(method, url, trusted) };
  }
  /** Why the crawl must not navigate there. `labels` are the names of the link. */
  refuseLink(address, linkMethod = "GET", labels = []) {
    const url = /^http/i.test(address) ? webUrl(address) : void 0;
    if (!url) return { reason: "out-of-scope", detail: "not a web address" };
    const method = linkMethod.toUpperCase() || "GET";
    if (!this.isTrusted(url) && isPrivateLiteral(url.hostname)) {
      return { reason: "unsafe-address", detail: `private host ${url.host}` };
    }
    const patterns = this.patternsFor(method, url);
    const writes = !READ_METHOD.test(method) || overridesMethod(url);
    const harm = this.harmIn(method, url, patterns) ?? (writes && !this.mayWrite(url, patterns) ? method : void 0);
    if (harm) return { reason: "unsafe-address", detail: harm };
    const commit = !writes && !patterns.length && !this.isStart(url) && committingLinkName(labels, url);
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
async function isRead(method, url, { body, contentType }) {
  if (url.search && (overridesMethod(url) || await carriesMutation(url))) return false;
  return READ_METHOD.test(method) || method === "POST" && holdsOnlyQueries(body, contentType);
}

export {
  RequestPolicy
};
