import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  code,
  codeBlock,
  link,
  prose
} from "./chunk-TJ3VNWUZ.js";
import {
  labelOfNote
} from "./chunk-YQ3XCUQ5.js";
import {
  CONFIRMATIONS,
  clip,
  count,
  describeIgnore,
  describePlace,
  describeSource,
  formatNumber,
  sidesBeyondMessage
} from "./chunk-727ELTMG.js";
import {
  describeStep
} from "./chunk-2UBZXEGZ.js";

// src/report/markdown-finding.ts
var LONGEST_BRIEF = 160;
var LONGEST_COMMAND = 2e3;
var MAX_STEPS = 12;
var MAX_SIDE_LINES = 4;
function title({ severity, kind, source, target }, sourceUrl) {
  const where = source ? ` in ${link(code(clip(describeSource(source))), sourceUrl?.(source))}` : "";
  return `**${severity === "fail" ? "Fail" : "Warning"}** ${code(kind)}${target ? ` of ${code(clip(target, LONGEST_BRIEF))}` : ""}${where}`;
}
function sideItems(difference) {
  return sidesBeyondMessage(difference).map(({ label, lines }) => {
    const shown = lines.slice(0, MAX_SIDE_LINES).map((line) => code(clip(line, LONGEST_BRIEF)));
    const rest = lines.length - shown.length;
    return `- ${label}: ${shown.join(", ")}${rest ? ` and ${formatNumber(rest)} more` : ""}`;
  });
}
function fullFinding(finding, sourceUrl) {
  const { message, steps, places, confirmation, replay } = finding;
  const route = steps.slice(0, MAX_STEPS).map((step, index) => {
    const text = clip(describeStep(step));
    const verb = text.slice(0, text.indexOf(" "));
    return `${index + 1}. ${"control" in step || "url" in step ? `${verb} ${code(text.slice(verb.length))}` : text}`;
  });
  if (steps.length > MAX_STEPS) route.push(`${MAX_STEPS + 1}. \u2026 and ${count(steps.length - MAX_STEPS, "more step")}`);
  const sides = sideItems(finding);
  const facts = [
    confirmation && CONFIRMATIONS[confirmation],
    places.length > 1 && `Seen at ${count(places.length, "place")}.`
  ];
  return [
    title(finding, sourceUrl),
    `> ${code(clip(message))}`,
    ...sides.length ? [sides.join("\n")] : [],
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
  LONGEST_BRIEF,
  sideItems,
  fullFinding,
  briefFinding
};
