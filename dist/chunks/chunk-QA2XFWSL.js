import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);

// src/safety/secret-patterns.ts
var REDACTED = "[redacted]";
function unbounded(pattern) {
  return new RegExp(new RegExp(pattern).source.replace(/(\[[^\]]+\]|\\w)\{(\d+),\}/g, "$1{$2}$1*"), "g");
}
var TOKEN_SHAPES = [
  "gh[pousr]_[A-Za-z\\d]{20,}",
  "github_pat_\\w{20,}",
  "gl(?:pat|dt|rt|cbt|ptt)-[\\w-]{16,}",
  "sk-(?=[\\w-]{0,40}[A-Z\\d])[\\w-]{20,}",
  "(?:[sr]k_(?:live|test)|whsec)_[A-Za-z\\d]{10,}",
  "(?:AKIA|ASIA)[A-Z\\d]{16}",
  "AIza[\\w-]{35}",
  "ya29\\.[\\w-]{20,}",
  "xox[abeprs]-[\\w-]{10,}",
  "(?:npm|hf|shpat)_[A-Za-z\\d]{30,}",
  "SG\\.[\\w-]{20,30}\\.[\\w-]{20,}"
];
var TOKEN = unbounded(`(?:(?<![A-Za-z\\d])|(?<=%[\\dA-F]{2}))(?:${TOKEN_SHAPES.join("|")})`);
var PRIVATE_KEY = /-----BEGIN [A-Z ]{0,20}PRIVATE KEY[\s\S]*?(?:-----END [A-Z ]{0,40}-----|$)/g;
var JWT = unbounded(/eyJ[\w-]{8,}((?:\.[\w-]+){1,4})?/);
var SCHEME_AND_TOKEN = unbounded(
  /\b([Bb]earer(?: |%20)|Basic (?=[A-Za-z\d+/]{0,80}(?:=|[a-z][A-Z][a-z]?[A-Z\d])))([\w.~+/-]{8,}=*)/
);
var USERINFO = /(:\/\/)[^\s/?#"'<>]{1,512}@/g;
var WEBHOOK = /(hooks\.slack\.com\/services\/|discord(?:app)?\.com\/api\/webhooks\/)[\w/-]+/g;
var PROSE = /^(?:required|missing|invalid|expired|incorrect|wrong|empty|unknown|undefined|null|none|true|false|string|failed|denied|include|omit|same-origin|should|cannot|please|minimum|authentication|authorization|tokens?)[.!:]?$|^(?:is|must|should|cannot|can't) [a-z]+(?: |$)/i;
function redactShapes(text) {
  return text.replace(PRIVATE_KEY, REDACTED).replace(JWT, (whole, rest) => rest ? REDACTED : whole).replace(TOKEN, REDACTED).replace(SCHEME_AND_TOKEN, (whole, scheme, token) => PROSE.test(token) ? whole : scheme + REDACTED).replace(WEBHOOK, `$1${REDACTED}`).replace(USERINFO, `$1${REDACTED}@`);
}
var SECRET_NAME = /(?:token|secret|passw(?:or)?d|pwd|passphrase|passcode|(?:api|access|secret|private|auth|license|subscription|session)[-_.]?key(?:[-_]?id)?|credentials?|authorization|cookie|sess(?:ion)?[-_]?id|jwt|signature|protection-bypass|[cx]srf|assertion|saml(?:response|request)|code[-_]?verifier|^(?:sig|otp|pass|cvv|cvc))\]?$/i;
var AMBIGUOUS_NAME = /^(?:3F|26)?(?:code|key|state|auth|session|sid|ticket|nonce|hmac)$/i;
function isSecretName(name) {
  return SECRET_NAME.test(name);
}
var FIELD = /(?<![\w.-])([\w.-]{2,80})(?:\]|%5D)?(\\?["'])?( ?[:=] ?|%3D)(\\?["'])?/g;
var PARAMETER_VALUE = /(?!%26)[^\s&#;,"'<>)}\\]+?(?=%26|[\s&#;,"'<>)}\\]|$)/y;
var BARE_VALUE = /(?:(?:Basic|Bearer|Token|Digest|ApiKey) )?[^\s;,"'<>)}\\]+/iy;
var SHELL_VARIABLE = /^(?:Bearer )?\$[A-Z][A-Z\d_]*"(?: |$)/;
var COOKIE_LIST = /[\w.-]{1,80}=[^\r\n]*/y;
var QUOTED_VALUE = {
  '"': /(?:[^"\\\n]|\\.){1,8192}/y,
  "'": /(?:[^'\\\n]|\\.){1,8192}/y,
  '\\"': /(?:(?!\\").){1,8192}/y,
  "\\'": /(?:(?!\\').){1,8192}/y
};
function read(pattern, text, start) {
  pattern.lastIndex = start;
  return pattern.exec(text)?.[0] ?? "";
}
function isWords(value) {
  return /^[a-z]{1,11}(?:[_-][a-z]{1,11})*$/i.test(value);
}
function isWordsOrTicket(value) {
  return /^[a-z]{1,11}(?:[_.-][a-z]{1,11})*(?:[_-]\d{1,6})?$|^\d{4}-\d\d-\d\d$/i.test(value);
}
function ambiguousSecret(name, text, start, isPlain) {
  const value = read(PARAMETER_VALUE, text, start);
  const isOAuthCode = name === "code" && value.length > 3 && /[?&#]state=/.test(text.slice(Math.max(0, start - 500), start + 500));
  return isOAuthCode || value.length >= 6 && !isPlain(value) ? value : "";
}
function secretAfter(field, text, isPlain) {
  const [whole, name = "", nameQuote, separator = "", valueQuote] = field;
  const start = field.index + whole.length;
  const isParameter = !valueQuote && (separator === "=" || separator === "%3D");
  if (!isSecretName(name)) {
    const inUrl = isParameter && /[?&#%]/.test(text[field.index - 1] ?? "");
    return inUrl && AMBIGUOUS_NAME.test(name) ? ambiguousSecret(name, text, start, isPlain) : "";
  }
  if (isParameter) return read(PARAMETER_VALUE, text, start);
  if (/expected $/i.test(text.slice(Math.max(0, field.index - 12), field.index))) return "";
  if (!valueQuote && /^(?:\{|\[(?!redacted))/.test(text.slice(start, start + REDACTED.length))) return "";
  const cookies = !valueQuote && /cookie$/i.test(name);
  const value = read(QUOTED_VALUE[valueQuote ?? ""] ?? (cookies ? COOKIE_LIST : BARE_VALUE), text, start);
  if (PROSE.test(value)) return "";
  return valueQuote || nameQuote || value.length >= 6 ? value : "";
}
function redactFields(text, isPlain) {
  let result = "";
  let copied = 0;
  FIELD.lastIndex = 0;
  for (let field = FIELD.exec(text); field; field = FIELD.exec(text)) {
    const secret = secretAfter(field, text, isPlain);
    if (!secret || !field[4] && SHELL_VARIABLE.test(text.slice(FIELD.lastIndex, FIELD.lastIndex + 100))) continue;
    result += text.slice(copied, FIELD.lastIndex) + REDACTED;
    copied = FIELD.lastIndex += secret.length;
  }
  return result + text.slice(copied);
}

export {
  REDACTED,
  redactShapes,
  isSecretName,
  isWords,
  isWordsOrTicket,
  redactFields
};
