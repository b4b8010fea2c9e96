import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  redactLinkTokens,
  redactPersonalData,
  tokensInCookie,
  tokensInUrl
} from "./chunk-APCODM2H.js";
import {
  REDACTED,
  isSecretName,
  isWords,
  isWordsOrTicket,
  redactFields,
  redactShapes
} from "./chunk-QA2XFWSL.js";
import {
  percentDecode
} from "./chunk-H344RJXK.js";

// src/safety/audit-masks.ts
var MASKED = "[REDACTED]";
var SENSITIVE_FIELD = /passw(?:or)?d|secret|(?:^| )(?:token|api ?key|credit card|card number|cvv|ssn|social security|authorization|bearer|(?:set|session) cookie|jwt|(?:private|signing) key|t?otp|mfa code)\d*(?: |$)/;
var PARTLY_SHOWN_FIELD = /(?:account|routing) ?number$/;
var DEBUGGER_FIELD = /(?:cdp|debugger|web ?socket) ?url$|ws ?endpoint$/;
var SECRET_FLAG = /^(--(?:password|token|secret|key|credential|auth|api-key|private-key))(=.*)?$/is;
var ID_FIELD = /^(?:runId|auditSessionId)$/;
var DEBUGGER_PATH = /(wss?:\/\/[^\s/]+)\/devtools\/[^\s"']*/g;
var SHORTEST_SHAPE = "ws://a/devtools/a".length;
var HEX = /[\da-f]{40,}/gi;
var BLOB = /[\w+/-]{40,}={0,2}/g;
function looksRandom(text) {
  const runs = text.match(/[a-z]+|[A-Z]+|\d+/g)?.length ?? 0;
  return /[a-z]/.test(text) && /[A-Z]/.test(text) && runs > text.length * 0.42;
}
function maskText(text) {
  if (text.length < SHORTEST_SHAPE) return text.replaceAll(REDACTED, MASKED);
  if (/^[A-Za-z\d+][A-Za-z\d+/]{39,}={0,2}$/.test(text)) return MASKED;
  return text.replace(DEBUGGER_PATH, `$1/${MASKED}`).replace(HEX, MASKED).replace(BLOB, (blob) => looksRandom(blob) ? MASKED : blob).replaceAll(REDACTED, MASKED);
}
function maskField(name, value) {
  if (ID_FIELD.test(name)) return value;
  if (value === null || value === "" || typeof value === "boolean" || value === void 0) return void 0;
  const words = /^[a-z]*$/.test(name) ? name : name.replace(/([a-z\d])([A-Z])/g, "$1 $2").replace(/[\W_]+/g, " ").toLowerCase();
  if (SENSITIVE_FIELD.test(words)) return MASKED;
  if (PARTLY_SHOWN_FIELD.test(words)) {
    const text = String(value);
    return typeof value === "object" || text.length <= 4 ? MASKED : text.slice(-4).padStart(text.length, "*");
  }
  if (!DEBUGGER_FIELD.test(words)) return void 0;
  const url = URL.parse(String(value));
  return url ? `${url.protocol}//${url.host}/${MASKED}` : MASKED;
}
function maskFlags(list) {
  const flagOf = (item) => typeof item === "string" ? SECRET_FLAG.exec(item) : null;
  return list.map((item, index) => {
    const [before, own] = [flagOf(list[index - 1]), flagOf(item)];
    if (before && !before[2]) return MASKED;
    return own?.[2] ? `${own[1]}=${MASKED}` : item;
  });
}

// src/safety/known-values.ts
var SHORTEST_SECRET = 6;
var PLAIN = /^(?:[a-z]{1,7}|\d{1,7}|[a-z]{2}[-_][a-z]{2,4}|undefined|disabled|accepted|rejected|declined|dismissed|expanded|collapsed|necessary|essential|production|development|password|application\/json|no-cache)$/i;
var FILTER_BITS = 18;
function spellingsOf(secret) {
  const bytes = Buffer.from(secret);
  const wellFormed = bytes.toString();
  const json = JSON.stringify(secret).slice(1, -1);
  const base64 = bytes.toString("base64");
  return [
    secret,
    percentDecode(secret),
    encodeURI(wellFormed),
    encodeURIComponent(wellFormed),
    new URLSearchParams({ _: secret }).toString().slice(2),
    json,
    json.replaceAll("/", "\\/"),
    base64,
    base64.replaceAll("=", ""),
    encodeURIComponent(base64),
    bytes.toString("base64url")
  ];
}
function isWorthHiding(value) {
  return value.length >= SHORTEST_SECRET && !PLAIN.test(value) && !REDACTED.includes(value);
}
function shift(hash, code) {
  return (hash << FILTER_BITS / SHORTEST_SECRET ^ code) & (1 << FILTER_BITS) - 1;
}
function hashOf(start) {
  return start.split("").reduce((hash, character) => shift(hash, character.charCodeAt(0)), 0);
}
var KnownValues = class {
  /** Long texts are truncated before they get here. A value that keeps `shortestTruncated` characters still matches. */
  constructor(shortestTruncated) {
    this.shortestTruncated = shortestTruncated;
  }
  shortestTruncated;
  /** By how they start: each spelling, and how many of its characters stay visible. */
  byStart = /* @__PURE__ */ new Map();
  /** How many starts have each hash. */
  filter;
  /** With a `prefix`, such as `name=`, the value is hidden only after it, and may be short. */
  add(value, prefix = "") {
    for (const spelling of this.spellings(value, prefix)) {
      const start = spelling.slice(0, SHORTEST_SECRET);
      if (!this.byStart.has(start)) this.count(start, 1);
      this.byStart.set(start, (this.byStart.get(start) ?? /* @__PURE__ */ new Map()).set(spelling, prefix.length));
    }
  }
  remove(value) {
    for (const spelling of this.spellings(value, "")) {
      const start = spelling.slice(0, SHORTEST_SECRET);
      const alike = this.byStart.get(start);
      if (!alike?.delete(spelling) || alike.size) continue;
      this.byStart.delete(start);
      this.count(start, -1);
    }
  }
  redact(text) {
    const { filter } = this;
    if (!filter) return text;
    let result = "";
    let copied = 0;
    let hash = 0;
    for (let last = 0; last < text.length; last++) {
      hash = shift(hash, text.charCodeAt(last));
      const index = last + 1 - SHORTEST_SECRET;
      if (!filter[hash] || index < 0) continue;
      let [from, to] = [index, index];
      for (const [spelling, kept] of this.byStart.get(text.slice(index, last + 1)) ?? []) {
        const length = this.lengthShown(spelling, kept, text, index);
        if (index + length > to) [from, to] = [index + kept, index + length];
      }
      if (to === index) continue;
      if (from >= copied) result += text.slice(copied, from) + REDACTED;
      copied = Math.max(copied, to);
    }
    return result + text.slice(copied);
  }
  spellings(value, prefix) {
    if (!value || !isWorthHiding(prefix + value)) return [];
    return [...new Set(spellingsOf(value))].map((spelling) => prefix + spelling).filter(isWorthHiding);
  }
  count(start, change) {
    this.filter ??= new Uint16Array(1 << FILTER_BITS);
    const hash = hashOf(start);
    this.filter[hash] = (this.filter[hash] ?? 0) + change;
  }
  lengthShown(spelling, kept, text, index) {
    let length = SHORTEST_SECRET;
    while (length < spelling.length && spelling[length] === text[index + length]) length++;
    const isCut = length >= kept + this.shortestTruncated && /^"?$/.test(text.slice(index + length, index + length + 2));
    return length === spelling.length || isCut ? length : 0;
  }
};

// src/safety/recent-cookies.ts
var CAPACITY = 1e6;
var MIN_WEIGHT = 250;
var SHORTEST_TRUNCATED = 14;
var weightOf = (token) => Math.max(token.length, MIN_WEIGHT);
var RecentCookies = class {
  values = new KnownValues(SHORTEST_TRUNCATED);
  /** The first token of each name is kept apart, so that a cookie that keeps changing cannot push out a steady one. */
  first = { tokens: /* @__PURE__ */ new Set(), weight: 0 };
  later = { tokens: /* @__PURE__ */ new Set(), weight: 0 };
  names = /* @__PURE__ */ new Set();
  add(name, value) {
    const tokens = tokensInCookie(name, value);
    if (!tokens.length) return;
    const isFirst = !this.names.has(name) && this.first.weight < CAPACITY / 4;
    if (isFirst) this.names.add(name);
    const store = isFirst ? this.first : this.later;
    for (const token of tokens) {
      if (this.first.tokens.has(token)) continue;
      if (!store.tokens.delete(token)) store.weight += weightOf(token);
      store.tokens.add(token);
      this.values.add(token);
    }
    for (const oldest of this.later.tokens) {
      if (this.later.weight <= CAPACITY) break;
      this.later.tokens.delete(oldest);
      this.later.weight -= weightOf(oldest);
      this.values.remove(oldest);
    }
  }
};

// src/safety/redact.ts
var SHORTEST_TRUNCATED2 = 8;
function isSecret(name, member) {
  return typeof member === "string" && member !== "" && name !== "signature" && isSecretName(name);
}
function isTyping({ type, control }) {
  return type === "change" && /^(?:textbox|searchbox|spinbutton)$/.test(String(control?.role));
}
var Redactor = class {
  /** `secretsOnly` is for a caller who asked for a page's content, and needs its links and URLs. */
  constructor(secrets, options = {}) {
    this.options = options;
    for (const secret of secrets) this.learn(secret);
  }
  options;
  secrets = new KnownValues(SHORTEST_TRUNCATED2);
  /** Hidden too, but not before a signature is made. */
  others = new KnownValues(SHORTEST_TRUNCATED2);
  cookies = new RecentCookies();
  /** A secret that the run was given. */
  learn(secret) {
    this.secrets.add(secret);
  }
  /** A cookie that the app has set during the crawl. */
  learnCookie(name, value) {
    this.cookies.add(name, value);
  }
  /** A URL that the user gave, which may hold a share token. */
  learnUrl(address) {
    for (const token of tokensInUrl(address)) this.others.add(token);
  }
  /** Someone's data, to be hidden where it follows `prefix`, such as `name=`. */
  learnPrivate(prefix, value) {
    this.others.add(value, prefix);
  }
  /** The text that a signature is made from. Ignore rules name signatures, so what this masks must never change. */
  forSignature(text) {
    if (text.length < SHORTEST_SECRET) return text;
    return redactFields(redactShapes(this.secrets.redact(text)), isWords);
  }
  text(text) {
    return this.redactPrivate(this.withoutSecrets(text));
  }
  /** As `text`, but leaves personal data and the tokens of links. */
  withoutSecrets(text) {
    if (text.length < SHORTEST_SECRET) return text;
    return redactFields(this.redactLearnt(redactShapes(this.secrets.redact(text))), isWordsOrTicket);
  }
  /** A copy of JSON-like data with every string redacted. */
  deep(value) {
    if (typeof value === "string") return this.text(value);
    if (Array.isArray(value)) return value.map((item) => this.deep(item));
    if (typeof value !== "object" || value === null) return value;
    const members = Object.entries(value).map(([name, member]) => {
      if (name === "value" && typeof member === "string" && isTyping(value)) return [name, this.withoutSecrets(member)];
      return [name, isSecret(name, member) ? REDACTED : this.deep(member)];
    });
    return Object.fromEntries(members);
  }
  /** As `deep`, with the further masks of an audit trail. */
  forAudit(value) {
    if (typeof value === "string") {
      const masked = maskText(this.withoutSecrets(value.replaceAll(MASKED, REDACTED)));
      return this.redactPrivate(masked).replaceAll(REDACTED, MASKED);
    }
    if (Array.isArray(value)) return maskFlags(value).map((item) => this.forAudit(item));
    if (typeof value !== "object" || value === null) return value;
    const members = Object.entries(value).map(([name, member]) => [
      this.redactLearnt(this.secrets.redact(name)),
      maskField(name, member) ?? (isSecret(name, member) ? MASKED : this.forAudit(member))
    ]);
    return Object.fromEntries(members);
  }
  redactPrivate(text) {
    return this.options.secretsOnly || text.length < SHORTEST_SECRET ? text : redactPersonalData(redactLinkTokens(text));
  }
  redactLearnt(text) {
    return this.cookies.values.redact(this.others.redact(text));
  }
};

export {
  maskField,
  Redactor
};
