import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  destroying,
  readingsOf,
  refuseName
} from "./chunk-SUSKA4G2.js";
import {
  shellQuote
} from "./chunk-BN7CZKZ3.js";
import {
  foldSegment,
  isFreeParameter,
  percentDecode
} from "./chunk-TZKVZQFJ.js";

// src/safety/addresses.ts
var STATIC_ASSET = /\.(?:[cm]?[jt]sx?|vue|svelte|astro|s?css|less|map|wasm|svg|png|jpe?g|gif|webp|avif|ico|bmp|woff2?|[ot]tf|eot|mp[34]|webm|ogg|wav|pdf|mdx?)$/i;
var JOINED = /^(?:(?:delete|remove|destroy|cancel)(?:all|me|user|account|item|post|file|data|project|comment|order|subscription)s?|(?:do|user|sso|force|auto)(?:logout|signout|delete))$/;
var FINAL_VERB = /^(?:del|pay|buy|buy now|pay now|place order|refund|withdraw|ban|kill|suspend|disconnect|unlink|truncate|shutdown|reboot)$/;
var PROSE_WORD = /^(?:a|an|the|to|in|on|of|for|with|and|or|your|you|is|we|i)$/;
var ACTION_PARAMETER = /^\W?_?(?:action|act|do|op|operation|cmd|command|task|method|intent)$/i;
var PREFERENCE_PARAMETER = /^(?:set[-_]?)?(?:theme|skin|style|whitespace|density|time[-_]?zone|(?:colou?r|dark|view|display)[-_]?(?:mode|scheme|style))$/i;
var VIEW_PARAMETER = /(?:filters?|sort|tab|icons?|icon_names|status|name|title|tags?|labels?|category|fields|permissions?|scope)\W?$/i;
function isProse(words) {
  if (words.length >= 7 || /^(?:how|why|what|when)$/.test(words[0] ?? "")) return true;
  return words.length >= 4 && words.some((word) => PROSE_WORD.test(word));
}
function harmIn(text) {
  const readings = readingsOf(text);
  if (isProse(readings[0]?.filter((word) => !/\d/.test(word)) ?? [])) return void 0;
  for (const words of readings) {
    const harm = destroying.find(words) ?? words.find((word) => JOINED.test(word));
    if (harm) return harm;
  }
  return void 0;
}
function harmInPath(path) {
  const decoded = percentDecode(percentDecode(path));
  if (STATIC_ASSET.test(decoded) && !decoded.includes(";")) return void 0;
  const segments = decoded.split(/[/\\;]/).filter(Boolean);
  for (const segment of segments) {
    const harm = harmIn(segment);
    if (harm) return harm;
  }
  const last = segments.findLast((segment) => !/^[\d*]+$/.test(segment)) ?? "";
  const verb = last.replace(/\.\w+$/, "").replace(/[-_]/g, " ").toLowerCase();
  return FINAL_VERB.test(verb) ? verb : /\/((?:log|sign)\/(?:out|off))\/?$/i.exec(decoded)?.[1];
}
function harmInParameter(name, value) {
  if (ACTION_PARAMETER.test(name)) return refuseName([value], "writes-blocked")?.detail ?? harmIn(value);
  if (/^(?:r|route)$/i.test(name)) return harmInPath(value);
  if (isFreeParameter(name, value)) return /ur[il]$/i.test(name) ? void 0 : harmIn(name);
  if (value === "false") return void 0;
  return harmIn(name) ?? (VIEW_PARAMETER.test(name) ? void 0 : harmIn(value));
}
function harmInRoute(route) {
  const [path = "", ...query] = route.split("?");
  for (const [name, value] of new URLSearchParams(query.join("?"))) {
    const harm = harmInParameter(name, value);
    if (harm) return harm;
  }
  return harmInPath(path);
}
function preferenceIn({ searchParams }, start) {
  const chosen = [...searchParams].find(
    ([name, value]) => PREFERENCE_PARAMETER.test(name) && /^\D+$/.test(value) && start.searchParams.get(name) !== value
  );
  return chosen && `sets the preference ${chosen[0]}`;
}
function destructiveWord(address) {
  const [page = "", hash = ""] = address.split("#");
  return harmInRoute(page) ?? (/^!?\//.test(hash) ? harmInRoute(hash) : void 0);
}

// src/safety/patterns.ts
function matchesGlob(glob, text) {
  const [first = "", ...parts] = glob.split("*");
  const last = parts.pop();
  if (last === void 0) return text === glob;
  if (!text.startsWith(first)) return false;
  let position = first.length;
  for (const part of parts) {
    const found = text.indexOf(part, position);
    if (found < 0) return false;
    position = found + part.length;
  }
  return text.length - last.length >= position && text.endsWith(last);
}
function coversPage(glob, { pathname, search, hash }) {
  const forms = [pathname, `${pathname}/`, pathname + search, pathname + search + hash].map(percentDecode);
  const plain = percentDecode(glob);
  return forms.some(
    (form) => matchesGlob(plain, form) || plain !== "/" && matchesGlob(`${plain.replace(/\/$/, "")}/*`, form)
  );
}
function escapeRegExp(text) {
  return text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
}
var RequestPattern = class {
  method;
  /** Absent where the pattern is for the target and the allowed hosts. */
  origin;
  /** A wildcard never stands for "delete": the pattern has to spell it out. */
  namesHarm;
  glob;
  constructor(pattern) {
    const [method = "", address = ""] = pattern.trim().split(/\s+/);
    const [, origin, glob] = /^(\w+:\/\/[^/?#]+)?(.*)$/.exec(address) ?? [];
    this.method = method.toUpperCase();
    this.origin = origin && new URL(origin.replace(/^ws/i, "http")).origin;
    this.glob = glob || "/";
    this.namesHarm = destructiveWord(this.glob) !== void 0;
  }
  matches(method, url, isTrustedHost) {
    if (method !== this.method && method !== "OPTIONS") return false;
    if (this.origin ? this.origin !== url.origin : !isTrustedHost) return false;
    const address = url.pathname + (this.glob.includes("?") ? url.search : "") + (this.glob.includes("#") ? url.hash : "");
    return matchesGlob(percentDecode(this.glob), percentDecode(address));
  }
  /** A RegExp source for the full addresses of the sockets that it allows. */
  socketSource(trustedHosts) {
    const hosts = this.origin ? [escapeRegExp(this.origin.replace(/^http/, "ws"))] : trustedHosts.map(socketHostSource);
    const path = this.glob.split(/\*+/).map(escapeRegExp).join(this.glob.includes("?") ? ".*" : "[^?]*");
    return `^(?:${hosts.join("|")})${path}(?:\\?.*)?$`;
  }
};
function socketHostSource(host) {
  const [, name = host, port] = /^(.*):(\d+)$/.exec(host) ?? [];
  const hostname = escapeRegExp(name);
  if (!port) return `wss?://${hostname}(?::\\d+)?`;
  const implied = { 80: `|ws://${hostname}`, 443: `|wss://${hostname}` }[Number(port)] ?? "";
  return `wss?://${hostname}:${port}${implied}`;
}
function allowRequestFlag(method, url, isTrustedHost) {
  const path = url.pathname.split("/").map((segment) => segment.includes("%") ? segment : foldSegment(segment));
  const harmful = [...url.searchParams].find(([name, value]) => harmInParameter(name, value));
  const query = harmful ? `?*${harmful.filter(Boolean).map((part) => encodeURIComponent(foldSegment(part).replaceAll(" ", "*"))).join("=")}*` : "";
  return `--allow-request ${shellQuote(`${method} ${isTrustedHost ? "" : url.origin}${path.join("/")}${query}`)}`;
}

export {
  preferenceIn,
  destructiveWord,
  coversPage,
  escapeRegExp,
  RequestPattern,
  allowRequestFlag
};
