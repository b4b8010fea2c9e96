import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);

// src/model/route-template.ts
var UUID = /[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}/gi;
var RUNS = /[A-Z]?[a-z]+|[A-Z]+|\d+/g;
function isOpaque(token) {
  if (token.length < 6 || !/\d/.test(token)) return false;
  if (/^(?:0x)?[\da-f]+$/i.test(token)) return true;
  const runs = token.match(RUNS)?.length ?? 0;
  if (token.length >= 16) return runs >= 4 && token.length / runs <= 5;
  return runs >= (token.length >= 8 && /[a-z][A-Z]/.test(token) ? 3 : 4) && !/[a-z]{5}/.test(token);
}
function isDashedId(token) {
  if (token.length < 11 || !/\d/.test(token) || !/[a-z\d][A-Z]/.test(token) || /^[a-z]{3,}[-_]/.test(token))
    return false;
  return token.length / (token.match(RUNS)?.length ?? 1) <= 2.5;
}
function foldOpaqueIds(text, mark) {
  return text.replace(UUID, mark).replace(
    /[\w-]{6,}/g,
    (token) => isDashedId(token) ? mark : token.replace(/[a-z\d]+/gi, (part) => isOpaque(part) ? mark : part)
  );
}
function foldSegment(segment) {
  if (!/\d/.test(segment)) return segment;
  return foldOpaqueIds(segment, "*").replace(/\d{4}-\d\d-\d\dT[\d:.]+Z?/g, "*").replace(/(?<![\p{L}\d])\d+(?![\p{L}\d])|(?<!\d)\d{2,}(?![\p{L}\d])|\d{3,}/gu, "*").replace(/\*(?:[-_.,:+ ]?-?\*)+/g, "*").replace(/^-\*$/, "*");
}
function percentDecode(text) {
  return text.replace(/(?:%[\da-f]{2})+/gi, (escapes) => {
    try {
      return decodeURIComponent(escapes);
    } catch {
      return escapes.replace(/%[0-7][\da-f]/gi, decodeURIComponent);
    }
  });
}
var TRACKING = /^(?:utm_.*|mc_[ce]id|_ga|_gl|_hs(?:enc|mi)|(?:fb|g|d|ms|tt|tw|y)cl[k]?id|[gw]braid|igshid|mkt_tok)$/i;
var RETURN_ADDRESS = /^(?:(?:redirect|return|callback|continue|back)[-_]?(?:to|ur[il]|path)?|next|goto|referr?er)$/i;
var SEARCH = /^(?:q|s|query|search|(?:search[-_]?)?(?:term|text|query)|keywords?)$/i;
function isFreeParameter(name, value) {
  return SEARCH.test(name) || RETURN_ADDRESS.test(name) || /^(?:\/|%2f|https?(?::|%3a))/i.test(value);
}
var LONGEST_CYCLE = 8;
var QUERY_OR_SENTENCE = /\w=[^=]|(?: [^ ]+){3}/;
function foldPath(path) {
  const kept = [];
  for (const segment of path.split("/")) {
    if (!segment) continue;
    kept.push(foldSegment(percentDecode(segment.replace(/;jsessionid=.*/i, ""))));
    for (let size = 1; size <= LONGEST_CYCLE && 2 * size <= kept.length; size++) {
      const start = kept.length - size;
      if (kept.slice(start).every((part, index) => part === kept[start - size + index])) kept.length = start;
    }
  }
  return `/${kept.join("/")}`;
}
function foldPathAndQuery(address) {
  const [path = "", ...query] = address.split("?");
  const pairs = /* @__PURE__ */ new Set();
  new URLSearchParams(query.join("?")).forEach((value, name) => {
    if (TRACKING.test(name)) return;
    const isFree = isFreeParameter(name, value) || QUERY_OR_SENTENCE.test(value);
    pairs.add(`${foldSegment(name)}=${isFree ? "*" : foldSegment(value)}`);
  });
  return foldPath(path) + (pairs.size ? `?${[...pairs].sort().join("&")}` : "");
}
function routeTemplate(address) {
  const [page = "", hash = ""] = address.replace(/^(?:[a-z][a-z\d+.-]*:)+\/\/[^/?#]*/i, "").split("#");
  const route = /^!?\//.test(hash) ? foldPathAndQuery(hash.replace(/^!/, "")) : "/";
  return foldPathAndQuery(page) + (route === "/" ? "" : `#${route}`);
}
var UNIT = "(?:(?:sec(?:ond)?|min(?:ute)?|hour|hr|day|week|month|year|moment|yr|mo)s?|ms|[smhdwy])";
var AMOUNT = `(?:(?:about|over|almost|less than) )?(?:# ?|(?:an?|one|a few|a couple of|several) )${UNIT}`;
var NAMED_DAY = "(?:yesterday|today|tomorrow|now|(?:last|next|this) (?:week|month|year))";
var MONTH = "(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)";
var WEEKDAY = "(?:mon|tues?|wed(?:nes)?|thu(?:rs?)?|fri|sat(?:ur)?|sun)(?:day)?";
var CALENDAR_WORD = `(?:${MONTH}|${WEEKDAY})`;
var MAY_BE_RELATIVE = /ago|now|day|morrow|in (?:#|a|one|over|less|several)|(?:last|next|this) [wmy]/i;
var RELATIVE_TIME = new RegExp(
  `(?<![a-z])(?:(?:${AMOUNT}|seconds|moments) (?:ago|from now)|in ${AMOUNT}|just now|${NAMED_DAY}(?=,? (?:at )?#)|(?<=(?:ed|due|sent|seen):? )${NAMED_DAY})\\b`,
  "gi"
);
var WORDS_BEFORE_NUMBER = new RegExp(`\\b(?:${CALENDAR_WORD}\\.?,?[ -]){1,2}#`, "gi");
var WORDS_AFTER_NUMBER = new RegExp(
  `#(?:(?:st|nd|rd|th|[kb])\\b|\\+)?(?:\\.?[ -]?(?:of )?(?:${MONTH}|[ap]\\.?m|[kmgt]i?b|bytes?|utc|gmt|z|${UNIT})\\b){0,2}`,
  "gi"
);
function stem(word) {
  return word.replace(/^people$/i, "person").replace(/(?<=^child)ren$/i, "").replace(/(?<=..)(?:ies|ie|y|[es]{1,4})$/i, "");
}
function foldVolatile(text) {
  const hasDigits = new RegExp("\\p{Nd}", "u").test(text);
  let folded = hasDigits ? foldOpaqueIds(text, "#").replace(new RegExp("\\p{Nd}+", "gu"), "#").replace(/\s+/g, " ") : text;
  if (MAY_BE_RELATIVE.test(folded)) folded = folded.replace(RELATIVE_TIME, "#");
  if (folded === text) return text;
  return folded.replace(WORDS_BEFORE_NUMBER, "#").replace(WORDS_AFTER_NUMBER, "#").replace(/#(?:(?:[-.,:/+ ]{0,3}|T|,? at )#)+/g, "#").replace(/#(?: [a-z]+){1,3}/gi, (counted) => counted.replace(/[a-z]+/gi, stem));
}

export {
  foldOpaqueIds,
  foldSegment,
  percentDecode,
  isFreeParameter,
  routeTemplate,
  foldVolatile
};
