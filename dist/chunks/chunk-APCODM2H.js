import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  valueForField
} from "./chunk-Y237J5EF.js";
import {
  REDACTED,
  isSecretName,
  isWordsOrTicket
} from "./chunk-QA2XFWSL.js";
import {
  foldOpaqueIds,
  percentDecode
} from "./chunk-H344RJXK.js";

// src/safety/personal-data.ts
var LETTER = "A-Za-z\\u00c0-\\u024f";
var EMAIL = new RegExp(
  `(?:(?<![${LETTER}\\d_.+%-])|(?<=%(?:20|22|2C|2F|3A|3C|3D)))((?:[${LETTER}\\d_.+-]|%2B|(?<=[a-z])'(?=[a-z])){1,64})(?:@|%40|%2540)((?:[${LETTER}\\d-]{1,63}\\.){1,8}[A-Za-z]{2,24})(?![A-Za-z])`,
  "gi"
);
var FILE_OR_VERSION = /^v?\d+\.\d|\.(?:png|jpe?g|gif|svg|webp|avif|ico|[cm]?[jt]sx?|s?css|map|json|html?|vue|svelte|wasm|woff2?|t?gz|patch|ya?ml|mp4)$/i;
var MADE_UP_USER = /^(?:a*comber[a-z\d]{0,12}|o?m?b?e?r|(.)\1*|git)$/;
var START = "(?:(?<![\\w.%+-])|(?<=%(?:20|22|3A|3D))|(?<=[a-z]\\+))";
var END = "(?!\\w|[-.]\\d|-[\\da-f]{4})";
var GAP = "(?:[ \\u00a0+-]|%20)";
var number = (source) => new RegExp(`${START}(?:${source})${END}`, "g");
var GROUPED_CARD = number(`[2-6]\\d{3}(?:(?:${GAP}\\d{4}){3}|${GAP}\\d{6}${GAP}\\d{4,5})`);
var PLAIN_CARD = number("(?:4\\d|5[1-5]|2[2-7]|35|6[0245])\\d{14}|3[47]\\d{13}");
var IBAN = number("[A-Z]{2}\\d\\d(?: ?[A-Z\\d]{4}){2,7}(?: ?[A-Z\\d]{1,3})?");
var IDENTITY = number(
  "\\d{3}-\\d\\d-\\d{4}|\\d{3} \\d\\d \\d{4}|\\d{3}\\.\\d{3}\\.\\d{3}-\\d\\d|[A-Z]{2} ?\\d\\d ?\\d\\d ?\\d\\d ?[A-D]"
);
var PHONE = number(
  [
    "(?:\\+|%2B)[1-9](?:(?:[ \\u00a0.()+-]|%20){0,2}\\d){8,14}",
    "(?:1[ -])?(?:\\(\\d{3}\\) ?\\d{3}[ .-]|[2-9]\\d\\d-\\d{3}-|[2-9]\\d\\d\\.\\d{3}\\.|[2-9]\\d\\d \\d{3}[ -])\\d{4}",
    "0[1-9]\\d{1,3} \\d{3,4} ?\\d{3,4}|0[1-9](?: \\d\\d){4}"
  ].join("|")
);
var PERSONAL_NUMBER_NAME = "(?:ssn|social[-_ ]?security|national[-_ ]?id|tax[-_ ]?id|passport|iban|(?:credit[-_ ]?)?card[-_ ]?(?:number|no)|credit[-_ ]?card|(?:account|routing)[-_ ]?number|(?:tele)?phone|mobile|tel|msisdn|dob|date[-_ ]?of[-_ ]?birth|birth[-_ ]?da(?:te|y))(?:[-_ ]?(?:number|no))?";
var NAMED_NUMBER = new RegExp(
  `((?<![a-z])${PERSONAL_NUMBER_NAME}\\\\?["']?(?: ?[:=] ?|%3D)\\\\?["']?)((?:[a-z]{1,2}|\\+|%2B)?\\d[\\d/-]{4,30}\\d)(?!\\w)`,
  "gi"
);
var digitsOf = (text) => percentDecode(text).replace(/\D/g, "");
var OWN_PHONE = valueForField("tel", "");
var OWN_NUMBERS = [OWN_PHONE, valueForField("date", ""), "12345678"].map(digitsOf);
function isMadeUp(text) {
  const digits = digitsOf(text);
  const repeats = /^(\d)\1*$/.test(digits) || digits.length < 15 && /^\d{0,2}(\d)\1{7,}$/.test(digits);
  return repeats || digits.endsWith(OWN_PHONE) || OWN_NUMBERS.some((own) => own.endsWith(digits));
}
function passesLuhn(digits) {
  const values = [...digits].reverse().map((digit, index) => Number(digit) * (index % 2 ? 2 : 1));
  return values.reduce((sum, value) => sum + (value > 9 ? value - 9 : value), 0) % 10 === 0;
}
function isIban(text) {
  const plain = text.replaceAll(" ", "");
  const digits = [...plain.slice(4) + plain.slice(0, 4)].map((character) => Number.parseInt(character, 36));
  return plain.length >= 15 && BigInt(digits.join("")) % 97n === 1n;
}
var hide = (found) => isMadeUp(found) ? found : REDACTED;
function hidePlainCard(found, index, text) {
  const before = text.slice(Math.max(0, index - 12), index);
  const isId = /(?:\/|id["']?[=:] ?["']?)$/i.test(before) && !/card/i.test(before);
  return !isId && passesLuhn(found) ? hide(found) : found;
}
function redactNumbers(text) {
  return text.replace(IBAN, (found) => isIban(found) ? REDACTED : found).replace(GROUPED_CARD, (found) => found.startsWith("20") ? found : hide(found)).replace(PLAIN_CARD, hidePlainCard).replace(PHONE, hide).replace(IDENTITY, hide).replace(NAMED_NUMBER, (_, name, value) => name + hide(value));
}
function hideEmail(found, user, domain) {
  const isMadeUpUser = MADE_UP_USER.test(user) && (user.length > 2 || /^(?:example\.com|b\.(?:co|test)|(.)\1*\..*)$/.test(domain));
  return isMadeUpUser || FILE_OR_VERSION.test(domain) ? found : REDACTED;
}
function redactPersonalData(text) {
  const rest = /@|%(?:25)?40/.test(text) ? text.replace(EMAIL, hideEmail) : text;
  return /\d{6}|\d\d[^a-z\d]\d\d|\d%20\d/.test(rest) ? redactNumbers(rest) : rest;
}

// src/safety/tokens.ts
var UUID = /^[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}$/i;
var SHORTEST_TOKEN = 12;
var SHORTEST_UNNAMED_TOKEN = 16;
var LONGER_THAN_IDS = 32;
var TOKEN_ROUTE = /^(?:(?:[a-z]+[-_]?)?(?:reset|invite|invitation|verify|verification|confirm|confirmation|token|magic)(?:[-_]?(?:password|email|link|account))?|shared?|activate|activation|unsubscribe|recover|recovery|join|otp)$/i;
var AMBIGUOUS_ROUTE = /^(?:s|t|auth|login|signin|sessions?|password|downloads?|feeds?|ical|calendar|(?:web)?hooks?|invites|invitations|shares|tokens|keys?|links?|signed|secret|private|access)$/i;
var SHARE_PARAMETER = /(?:^|[-_.])(?:share|invite|invitation|bypass|magic|reset|access|preview|pw|rlkey|resourcekey)(?:[-_]?(?:key|code|link|hash))?$/i;
var URL_START = /^(?:https?:|!?\/[a-z\d_.-]*(?:[/?#]|$))/;
var ID_NAME = /(?:^|[-_.])(?:ids?|uuid|sha|commit|ref|rev|version|build)$|[a-z]I[dD]s?$|^utm_|clid$/;
function isOpaque(value) {
  if (/\s/.test(value) || /^[\d.:TZ+-]+$/.test(value)) return false;
  return isRandom(value) || isUnpronounceable(value) || foldOpaqueIds(value, "").length <= value.length / 2;
}
function isUnpronounceable(value) {
  if (!/^(?:[a-z\d]{12,}|[A-Z\d]{12,})$/.test(value)) return false;
  const vowels = value.match(/[aeiouy]/gi)?.length ?? 0;
  return /[^aeiouy\d]{5}|\d[a-z]+\d/i.test(value) || vowels < value.length * 0.25;
}
function isRandom(value) {
  if (!/[a-z]/.test(value) || !/[A-Z]/.test(value)) return false;
  return (value.match(/[A-Z]?[a-z]+|[A-Z]+|\d+/g)?.length ?? 0) > value.replace(/[\W_]/g, "").length * 0.3;
}
function isTokenAfter(segment, parents) {
  if (segment.length < SHORTEST_TOKEN || /\.[a-z\d]{2,5}$/.test(segment.replace(/\.(?:ics|rss|atom)$/, "")))
    return false;
  const [grandparent = "", parent = ""] = parents;
  const route = /^(?:\d+|[A-Z][\w-]{1,5})$/.test(parent) ? grandparent : parent;
  if (TOKEN_ROUTE.test(route)) return isOpaque(segment);
  if (AMBIGUOUS_ROUTE.test(parent))
    return segment.length >= SHORTEST_UNNAMED_TOKEN && isRandom(segment) || /^[\da-z]{32,}$/.test(segment);
  return segment.length >= LONGER_THAN_IDS && /\d/.test(segment) && !/(?:[-_][A-Za-z]+){3}/.test(segment) && isRandom(segment);
}
var PATH = /(?:(?:\/|%2F)(?:[\w.~=-]|%3D){1,2048}){1,64}/g;
var LONG_SEGMENT = /(?:\/|%2F)[\w.~=-]{12}/;
var PARAMETER = /([?&#][\w.-]{2,40}=)([\w.~%+/=-]{8,2048})/g;
function redactPath(path) {
  const parts = path.split(/(\/|%2F)/);
  const isToken = (part, index) => isTokenAfter(part, [parts[index - 4] ?? "", parts[index - 2] ?? ""]);
  return parts.map((part, index) => isToken(part, index) ? REDACTED : part).join("");
}
function redactLinkTokens(text) {
  const inPaths = LONG_SEGMENT.test(text) ? text.replace(PATH, redactPath) : text;
  if (!text.includes("=")) return inPaths;
  return inPaths.replace(
    PARAMETER,
    (whole, head, value) => SHARE_PARAMETER.test(head.slice(1, -1)) && isOpaque(value) ? head + REDACTED : whole
  );
}
function isTokenParameter(name, value) {
  if (isSecretName(name) || SHARE_PARAMETER.test(name) || /^(?:key|code|auth|k|t)$/i.test(name))
    return value.length >= 8 && (!isWordsOrTicket(value) || value.length >= SHORTEST_UNNAMED_TOKEN && isRandom(value)) && !/^\d{10}(?:\d{3})?$/.test(value);
  if (ID_NAME.test(name) || UUID.test(value) || value.length < SHORTEST_TOKEN) return false;
  return isOpaque(value);
}
function tokensInUrl(address) {
  const [path = "", ...pairs] = address.replace(/^\w+:\/\/[^/?#]*/, "").split(/[?&#;]/);
  const segments = path.split("/");
  const inPath = segments.filter(
    (segment, index) => isTokenAfter(segment, [segments[index - 2] ?? "", segments[index - 1] ?? ""]) || // After a plural, it is the id of a record.
    /^[\w=-]{16,}$/.test(segment) && isRandom(segment) && !/^[a-z]{3,}s$/.test(segments[index - 1] ?? "")
  );
  const inPairs = pairs.flatMap((pair) => {
    const [, name = "", written = ""] = /^(?:([^=/]*)=)?(.*)$/s.exec(pair) ?? [];
    const value = percentDecode(written);
    if (isTokenParameter(name, value) && !URL_START.test(value)) return [written, value];
    return URL_START.test(value) && value.length < address.length ? tokensInUrl(value) : [];
  });
  return [...inPath, ...inPairs];
}
var SESSION_COOKIE = /sess|token|secret|auth(?!or(?!iz))|jwt|login|remember|[cx]srf|(?:^|[^a-z])(?:sid|key)$/i;
var SETTING = /^[a-z]{1,14}$|^[a-z]{2,3}(?:[-_][A-Za-z]{2,4}){1,2}$/;
var RECORD_COOKIE = /last|recent|current|selected|active|org|project|team|workspace|tenant|store|shop|product|item|order|doc|board|version|build|deploy/i;
function tokensInCookie(name, value) {
  const decoded = percentDecode(value).replace(/^"(.*)"$/, "$1");
  const isSession = SESSION_COOKIE.test(name);
  if (SETTING.test(decoded) || URL_START.test(decoded) || !isSession && RECORD_COOKIE.test(name)) return [];
  const isToken = (part, isWhole2) => {
    if (isSession && isWhole2)
      return part.length >= 8 && !/^[\d.:TZ+-]{0,14}$|^\d{4}-\d\d-\d\d|\s/.test(part) && (isOpaque(part) || !isWordsOrTicket(part));
    if (UUID.test(part) || /^[\da-f]{24}$/.test(part)) return false;
    return part.length >= (isWhole2 ? 10 : SHORTEST_UNNAMED_TOKEN) && (isOpaque(part) || /^[a-z]{20,}$/.test(part));
  };
  const parts = decoded.split(/[.:|&=,"]/).filter((part) => isToken(part, false));
  const isWhole = parts.length > 0 || !/^[[{]/.test(decoded) && isToken(decoded, true);
  return isWhole ? [.../* @__PURE__ */ new Set([value, decoded, ...parts.slice(0, 4)])] : [];
}

export {
  PERSONAL_NUMBER_NAME,
  redactPersonalData,
  UUID,
  isOpaque,
  redactLinkTokens,
  tokensInUrl,
  tokensInCookie
};
