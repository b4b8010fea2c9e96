import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  REDACTED,
  isSecretName,
  redactFields,
  redactShapes
} from "./chunk-IYLGFIV2.js";
import {
  escapeRegExp
} from "./chunk-KUCLCSGH.js";
import {
  percentDecode
} from "./chunk-TZKVZQFJ.js";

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

// src/safety/redact.ts
var SHORTEST_SECRET = 6;
var SHORTEST_STUMP = 8;
var PLAIN = /^(?:[a-z]{1,7}|\d{1,7}|[a-z]{2}[-_][a-z]{2,4}|undefined|disabled|accepted|rejected|declined|dismissed|expanded|collapsed|necessary|essential|production|development|password|application\/json|no-cache)$/i;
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
function isSecret(name, member) {
  return typeof member === "string" && member !== "" && name !== "signature" && isSecretName(name);
}
function isWorthHiding(value) {
  return value.length >= SHORTEST_SECRET && !PLAIN.test(value) && !REDACTED.includes(value);
}
function lengthShown(spelling, text, index) {
  let length = SHORTEST_SECRET;
  while (length < spelling.length && spelling[length] === text[index + length]) length++;
  const isCut = length >= SHORTEST_STUMP && /^"?$/.test(text.slice(index + length, index + length + 2));
  return length === spelling.length || isCut ? length : 0;
}
var Redactor = class {
  /** Known spellings by how they start, so that one pass over a text finds them all. */
  known = /* @__PURE__ */ new Map();
  starts;
  constructor(secrets) {
    for (const secret of secrets) this.learn(secret);
  }
  learn(secret) {
    if (!isWorthHiding(secret)) return;
    for (const spelling of spellingsOf(secret).filter(isWorthHiding)) {
      const start = spelling.slice(0, SHORTEST_SECRET);
      if (!this.known.has(start)) this.starts = void 0;
      this.known.set(start, (this.known.get(start) ?? /* @__PURE__ */ new Set()).add(spelling));
    }
  }
  text(text) {
    if (text.length < SHORTEST_SECRET) return text;
    return redactFields(redactShapes(this.redactKnown(text)));
  }
  /** A copy of JSON-like data with every string redacted. */
  deep(value) {
    if (typeof value === "string") return this.text(value);
    if (Array.isArray(value)) return value.map((item) => this.deep(item));
    if (typeof value !== "object" || value === null) return value;
    const members = Object.entries(value).map(([name, member]) => [
      name,
      isSecret(name, member) ? REDACTED : this.deep(member)
    ]);
    return Object.fromEntries(members);
  }
  /** As `deep`, with the further masks of an audit trail. */
  forAudit(value) {
    if (typeof value === "string") return maskText(this.text(value.replaceAll(MASKED, REDACTED)));
    if (Array.isArray(value)) return maskFlags(value).map((item) => this.forAudit(item));
    if (typeof value !== "object" || value === null) return value;
    const members = Object.entries(value).map(([name, member]) => [
      this.redactKnown(name),
      maskField(name, member) ?? (isSecret(name, member) ? MASKED : this.forAudit(member))
    ]);
    return Object.fromEntries(members);
  }
  redactKnown(text) {
    if (!this.known.size) return text;
    this.starts ??= new RegExp([...this.known.keys()].map(escapeRegExp).join("|"), "g");
    let result = "";
    let copied = 0;
    for (let match = this.starts.exec(text); match; match = this.starts.exec(text)) {
      const { index } = match;
      this.starts.lastIndex = index + 1;
      let length = 0;
      for (const spelling of this.known.get(match[0]) ?? [])
        length = Math.max(length, lengthShown(spelling, text, index));
      if (!length) continue;
      if (index >= copied) result += text.slice(copied, index) + REDACTED;
      copied = Math.max(copied, index + length);
    }
    return result + text.slice(copied);
  }
};

export {
  maskField,
  Redactor
};
