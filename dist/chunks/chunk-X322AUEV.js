import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  labelOfNote
} from "./chunk-4ASOMQIH.js";
import {
  CONFIRMATIONS,
  clip,
  count,
  describeIgnore,
  describePlace,
  describeSource
} from "./chunk-SIMCG7RF.js";
import {
  describeStep
} from "./chunk-X2PQ72R7.js";
import {
  plainText
} from "./chunk-3ZZ7Z6LU.js";

// src/report/markdown-text.ts
var LONG_TICKS = /`{16}(?=`)/g;
var ORDINARY_WORD = /^\(?(?![a-f]{7,}\b)(?:[a-z]+(?:['-][a-z]+){0,3}|\d{1,6})\)?[.,;:]?$/i;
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
function link(label, address) {
  if (!address || !/^https?:\/\//i.test(address) || !URL.canParse(address)) return label;
  const percent = (character) => `%${character.charCodeAt(0).toString(16).toUpperCase()}`;
  const { origin, pathname, search, hash } = new URL(address);
  return `[${label}](${origin.replace(/[`()]/g, percent)}${(pathname + search + hash).replace(/[[\]()|`\\]/g, percent)})`;
}

// src/report/markdown-finding.ts
var LONGEST_BRIEF = 160;
var LONGEST_COMMAND = 2e3;
var MAX_STEPS = 12;
function title({ severity, kind, source, target }, sourceUrl) {
  const where = source ? ` in ${link(code(clip(describeSource(source))), sourceUrl?.(source))}` : "";
  return `**${severity === "fail" ? "Fail" : "Warning"}** ${code(kind)}${target ? ` of ${code(clip(target, LONGEST_BRIEF))}` : ""}${where}`;
}
function fullFinding(finding, sourceUrl) {
  const { message, steps, places, confirmation, replay } = finding;
  const route = steps.slice(0, MAX_STEPS).map((step, index) => {
    const text = clip(describeStep(step));
    const verb = text.slice(0, text.indexOf(" "));
    return `${index + 1}. ${"control" in step || "url" in step ? `${verb} ${code(text.slice(verb.length))}` : text}`;
  });
  if (steps.length > MAX_STEPS) route.push(`${MAX_STEPS + 1}. \u2026 and ${count(steps.length - MAX_STEPS, "more step")}`);
  const facts = [
    confirmation && CONFIRMATIONS[confirmation],
    places.length > 1 && `Seen at ${count(places.length, "place")}.`
  ];
  return [
    title(finding, sourceUrl),
    `> ${code(clip(message))}`,
    ...finding.note ? [`*${labelOfNote(finding.note)}:* ${prose(clip(finding.note.text))}`] : [],
    route.join("\n"),
    [...facts, "To replay it:"].filter(Boolean).join(" "),
    codeBlock(clip(replay, LONGEST_COMMAND))
  ].join("\n\n");
}
function briefFinding(finding, sourceUrl) {
  const { message, places, source, ignored } = finding;
  const place = !source && places[0] ? ` at ${code(clip(describePlace(places[0]), LONGEST_BRIEF))}` : "";
  const reason = ignored ? ` Reason: ${prose(clip(describeIgnore(ignored), LONGEST_BRIEF))}` : "";
  return `- ${title(finding, sourceUrl)}${place}: ${code(clip(message, LONGEST_BRIEF))}${reason}`;
}

export {
  code,
  codeBlock,
  prose,
  link,
  fullFinding,
  briefFinding
};
