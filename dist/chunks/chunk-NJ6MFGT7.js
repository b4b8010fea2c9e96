import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  foldBuildIds,
  foldBundleHashes,
  foldRandomIds,
  wordLikeness
} from "./chunk-3FTO5YMG.js";
import {
  framesOf,
  throwerOf
} from "./chunk-SNQQQJXY.js";
import {
  foldOpaqueIds,
  foldVolatile,
  routeTemplate
} from "./chunk-H344RJXK.js";
import {
  stableHash
} from "./chunk-K6FXB4PK.js";

// src/model/signature.ts
var LONGEST_TEXT = 4e3;
var ADDRESS = /\b(?:blob:)?(?:https?|wss?|file|webpack):\/\/[^\s"'`<>)]+|(?<![\w/.<*-])\/[^\s"'`<>)]+/g;
var HOST = /(?<![\w.-])(?:(?:[\w-]+\.)+[\w-]+|localhost):\d{2,5}\b/g;
var EMAIL = /(?<![\w.+-])[\w.+-]+@[a-z][\w-]*\.[\w.-]+/gi;
var BUNDLE_QUERY = /(\.(?:[cm]?js|css|wasm))\?[^\s"'`<>)]*/g;
var BUNDLE_HASH = /(?<=[-./])(?:[\w-]{8}|[\da-f]{6,})(?=(?:\.(?:chunk|bundle|min))?\.(?:[cm]?js|css|wasm|woff2?|svg|png|jpe?g|webp)\b)/g;
var POSITION = /(?<=[a-z>]):\d+:\d+|(?<=\.(?:[cm]?[jt]sx?|css|html|vue|svelte)):\d+/g;
var SHORT_NAME = "(?:[A-Za-z_$][\\w$]?|[\\w$]{1,2}\\$\\d?)";
var MINIFIED = new RegExp(
  [
    `(?<![\\w$./-])${SHORT_NAME}(?=\\??\\.[A-Za-z_$]|[[(]| is (?:not (?:a |an |iterable)|undefined|null))`,
    "(?<![\\w$.])[A-Za-z](?= is not defined)",
    `(?<=(?:Cannot access|' of|' from) ')${SHORT_NAME}(?=')`,
    // Bundlers shorten the names of exports too: (0 , r.Z) is not a function.
    `(?<=\\(0 ?, ?[\\w$]{1,3}\\.)${SHORT_NAME}(?=\\))`
  ].join("|"),
  "g"
);
var TELLING_NUMBER = new RegExp(
  [
    `(?<=\\b(?:[Aa]nswered|[Ss]tatus(?: ?[Cc]ode| of)?|HTTP(?:/[\\d.]{1,3})?|[Ee]rror|returned|responded|failed|with|got)["']?[ :=(]{1,3})[1-5]\\d\\d\\b(?![.,]\\d| [a-z]{1,20}s\\b)`,
    "\\b[45]\\d\\d(?= \\(?(?:Bad|Unauth|Forbidden|Not [A-Z]|Conflict|Gone|Unproc|Too Many|Internal|Service|Gateway))",
    `(?<=(?:[Ee]rror #|\\b(?:[Cc]ode|errno)["']?[ :=]{1,3}))\\d{1,5}\\b`,
    "\\b(?:NG|TS|E)\\d{3,5}\\b",
    "\\b[A-Za-z]+\\d[A-Za-z]*\\b"
  ].join("|"),
  "g"
);
function foldBundleHash(candidate) {
  const isWords = /^(?:[a-z_-]+|[A-Z]?[a-z]{3,}(?:[A-Z][a-z]{3,})?)$/.test(candidate);
  return isWords ? candidate : "*";
}
function normalise(text) {
  const general = text.slice(0, LONGEST_TEXT).replace(POSITION, "").replace(BUNDLE_QUERY, "$1").replace(BUNDLE_HASH, foldBundleHash).replace(ADDRESS, routeTemplate).replace(HOST, "").replace(EMAIL, "#").replace(MINIFIED, "_");
  const withoutIds = foldOpaqueIds(general, "#").replaceAll("*", "#");
  const telling = withoutIds.match(TELLING_NUMBER) ?? [];
  return [foldVolatile(withoutIds.replaceAll("#", "0").trim()), ...telling].join("\n");
}
function signatureOf({ kind, identity, message }) {
  return stableHash(`${kind}
${normalise(foldRandomIds((identity ?? message).slice(0, LONGEST_TEXT)))}`);
}
function formerSignatureOf({ kind, formerIdentity, identity, message }) {
  return stableHash(`${kind}
${normalise(formerIdentity ?? identity ?? message)}`);
}

// src/model/match-findings.ts
var LONGEST_TEXT2 = 2e3;
var TOKEN = /([\w$-]+)/;
var ENGINE_ERROR = /\b(?:Type|Reference)Error: /;
var NUMBER_OR_CODE = /^(?:[A-Z]{1,4}-?)?\d+$/;
function describe({ kind, message, stack, messagePattern }) {
  return { kind, message, stack, messagePattern };
}
function relativeText(text, folders) {
  let relative = text.slice(0, LONGEST_TEXT2).replace(/\bhttps?:\/\/[^/\s]+|(?<=\/[^\s?]{0,200})\?\S+/g, "");
  for (const folder of folders)
    relative = `${relative} `.replaceAll(folder, "/").replaceAll(`${folder.slice(0, -1)} `, "/ ");
  return foldBuildIds(relative.trim());
}
function matchTokens(first, second, before, whole) {
  if (ENGINE_ERROR.test(whole) && !before.includes("/")) {
    const isVariable = !/(?:\.|(?:reading|setting|property) ')$/.test(before) && !whole.includes("is not defined");
    return isVariable && first.length <= 3 && second.length <= 3 ? "likely" : void 0;
  }
  const prefix = /^[A-Za-z]+[-_]/.exec(first)?.[0] ?? "";
  const tokens = [first, second].map((token) => second.startsWith(prefix) ? token.slice(prefix.length) : token);
  const [a = "", b = ""] = tokens;
  if (Math.min(a.length, b.length) < 4 || Math.abs(a.length - b.length) > 1) return void 0;
  if (tokens.every((token) => NUMBER_OR_CODE.test(token)) || a.replace(/\d/g, "") === b.replace(/\d/g, ""))
    return void 0;
  const likeness = tokens.map(wordLikeness);
  if (Math.max(...likeness) < 0.35 && a.length >= 6) return "certain";
  return Math.min(...likeness) < 0.8 ? "likely" : void 0;
}
function matchTexts(first, second) {
  const hasHash = /[-.]\*\./.test(first + second);
  const [a = [], b = []] = [first, second].map((text) => (hasHash ? foldBundleHashes(text) : text).split(TOKEN));
  let match = "certain";
  for (let index = 1; a.length === b.length && index < a.length; index += 2) {
    if (a[index] === b[index]) continue;
    const tokens = matchTokens(a[index], b[index], a.slice(0, index).join(""), first);
    if (!tokens) continue;
    if (tokens === "likely") match = tokens;
    a[index] = b[index] = "id";
  }
  return normalise(foldRandomIds(a.join(""))) === normalise(foldRandomIds(b.join(""))) ? match : void 0;
}
function matchCauses(a, b, folders = []) {
  if (a.kind !== b.kind) return void 0;
  if (a.kind !== "console-error" && throwerOf(a.stack) !== throwerOf(b.stack)) return void 0;
  const text = relativeText(a.message, folders);
  const match = matchTexts(text, relativeText(b.message, folders));
  if (match) return text.includes("/") ? match : "likely";
  return fits(a.message, b.messagePattern) || fits(b.message, a.messagePattern) ? "likely" : void 0;
}
function fits(message, pattern) {
  return !!pattern && message.startsWith(pattern.start) && message.endsWith(pattern.end);
}
function patternOf(first, second) {
  const [a, b] = [first.split(TOKEN), second.split(TOKEN)];
  const shorter = Math.min(a.length, b.length);
  let start = 0;
  while (start < shorter && a[start] === b[start]) start++;
  let end = 0;
  while (start + end < shorter && a.at(-1 - end) === b.at(-1 - end)) end++;
  return { start: a.slice(0, start).join(""), end: a.slice(a.length - end).join("") };
}

// src/model/throw-sites.ts
var SCRIPT_FILE = /\.(?:[cm]?[jt]sx?|vue|svelte)$/;
function throwSiteOf(stack = "") {
  const [frame] = framesOf(stack);
  return frame && `${frame.script}:${frame.line}:${frame.column}`;
}
function parse(site) {
  const [, url = "", line = "", column = ""] = /^(.*):(\d+):(\d+)$/.exec(site) ?? [];
  const script = url.replace(/\?.*/, "");
  return { script, isInline: !SCRIPT_FILE.test(script), line, column };
}
function isSameSite(first, second) {
  const [a, b] = [parse(first), parse(second)];
  if (a.isInline && b.isInline && a.script !== b.script)
    return a.column === b.column || routeTemplate(a.script) === routeTemplate(b.script);
  return a.script === b.script && a.line === b.line && a.column === b.column;
}
function fileNameOf(site) {
  const { script, isInline } = parse(site);
  return isInline ? "inline" : routeTemplate(foldBuildIds(script)).replace(/.*\/|\.\w+$/g, "");
}
function mayBeSameFile(first, second) {
  const [a, b] = [first, second].map((site) => fileNameOf(site).replace(/[^a-z]/gi, ""));
  return a === b || !a || !b;
}
function isOtherFile(first, second) {
  return ![first, second].some((site) => /^inline$|\*/.test(fileNameOf(site))) && !mayBeSameFile(first, second);
}
function coversSites(shown, wanted) {
  return shown.length >= wanted.length && wanted.every((site) => shown.some((each) => !isOtherFile(site, each)));
}

export {
  signatureOf,
  formerSignatureOf,
  describe,
  relativeText,
  matchTexts,
  matchCauses,
  patternOf,
  throwSiteOf,
  isSameSite,
  mayBeSameFile,
  coversSites
};
