import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  formatNumber
} from "./chunk-UGZOOBVR.js";
import {
  plainText
} from "./chunk-3ZZ7Z6LU.js";

// src/report/markdown-text.ts
var LONG_TICKS = /`{16}(?=`)/g;
var ORDINARY_WORD = /^\(?(?![a-f]{7,}\b)(?:[a-z]+(?:['-][a-z]+){0,3}|\d{1,6}|\d{1,3}(?:,\d{3})+)\)?[.,;:]?$/i;
function inert(text) {
  return plainText(text).replace(LONG_TICKS, "$& ").trim();
}
function fenceFor(text, shortest) {
  const runs = text.match(/`+/g) ?? [];
  return "`".repeat(runs.reduce((longest, run) => Math.max(longest, run.length + 1), shortest));
}
function code(text) {
  const content = inert(text) || "(empty)";
  const fence = fenceFor(content, 1);
  const padding = fence.length > 1 ? " " : "";
  return fence + padding + content + padding + fence;
}
function codeBlock(text) {
  const content = inert(text);
  const fence = fenceFor(content, 3);
  return ` ${fence}text
 ${content}
 ${fence}`;
}
function codeInSentence(text) {
  const [, quoted = "", punctuation] = /^(.+?)(\)?[.,;:]?)$/.exec(text) ?? [];
  return code(quoted) + punctuation;
}
function prose(text) {
  const runs = [];
  for (const word of inert(text).split(" ").filter(Boolean)) {
    const ordinary = ORDINARY_WORD.test(word);
    const last = runs.at(-1);
    if (last?.ordinary === ordinary) last.words.push(word);
    else runs.push({ ordinary, words: [word] });
  }
  return runs.map(({ ordinary, words }) => ordinary ? words.join(" ") : codeInSentence(words.join(" "))).join(" ");
}
function folded(title, content) {
  return [`<details><summary>${title}</summary>`, content, "</details>"];
}
function link(label, address) {
  if (!address || !/^https?:\/\//i.test(address) || !URL.canParse(address)) return label;
  const percent = (character) => `%${character.charCodeAt(0).toString(16).toUpperCase()}`;
  const { origin, pathname, search, hash } = new URL(address);
  return `[${label}](${origin.replace(/[`()]/g, percent)}${(pathname + search + hash).replace(/[[\]()|`\\]/g, percent)})`;
}
function listOf(items, rest, reportUrl) {
  return [...items, ...rest ? [`- \u2026 and ${formatNumber(rest)} more in ${link("the report", reportUrl)}`] : []].join(
    "\n"
  );
}

export {
  code,
  codeBlock,
  prose,
  folded,
  link,
  listOf
};
