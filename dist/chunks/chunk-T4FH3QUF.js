import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  code,
  codeBlock,
  link,
  prose
} from "./chunk-N35VAIWC.js";
import {
  describeLinesRun,
  labelOfNote
} from "./chunk-4AAPP457.js";
import {
  count,
  describeConfirmation,
  describeIgnore,
  describeOperations,
  describePlace,
  describeSource,
  formatNumber,
  sidesBeyondMessage,
  stepsOf
} from "./chunk-UGZOOBVR.js";
import {
  clip
} from "./chunk-SYRTUALC.js";
import {
  describeStep
} from "./chunk-SQVC36AA.js";

// src/report/markdown-finding.ts
var LONGEST_BRIEF = 160;
var LONGEST_COMMAND = 2e3;
var MAX_STEPS = 12;
var MAX_SIDE_LINES = 4;
function inSource({ source }, sourceUrl) {
  return source ? ` in ${link(code(clip(describeSource(source))), sourceUrl?.(source))}` : "";
}
function title(finding, sourceUrl) {
  const { severity, kind, target } = finding;
  return `**${severity === "fail" ? "Fail" : "Warning"}** ${code(kind)}${target ? ` of ${code(clip(target, LONGEST_BRIEF))}` : ""}${inSource(finding, sourceUrl)}`;
}
function sideItems(difference) {
  const sides = [
    ...sidesBeyondMessage(difference),
    { label: "Changed lines that it ran", lines: describeLinesRun(difference) }
  ];
  return sides.filter(({ lines }) => lines.length).map(({ label, lines }) => {
    const shown = lines.slice(0, MAX_SIDE_LINES).map((line) => code(clip(line, LONGEST_BRIEF)));
    const rest = lines.length - shown.length;
    return `- ${label}: ${shown.join(", ")}${rest ? ` and ${formatNumber(rest)} more` : ""}`;
  });
}
function fullFinding(finding, sourceUrl) {
  const { message, places, replay } = finding;
  const steps = stepsOf(finding);
  const route = steps.slice(0, MAX_STEPS).map((step, index) => {
    const text = clip(describeStep(step));
    const verb = text.slice(0, text.indexOf(" "));
    return `${index + 1}. ${"control" in step || "url" in step ? `${verb} ${code(text.slice(verb.length))}` : text}`;
  });
  if (steps.length > MAX_STEPS) route.push(`${MAX_STEPS + 1}. \u2026 and ${count(steps.length - MAX_STEPS, "more step")}`);
  const sides = sideItems(finding);
  const facts = [
    ...describeOperations(finding, code).map((line) => `${line}.`),
    describeConfirmation(finding),
    steps.length > 0 && places.length > 1 && `Seen at ${count(places.length, "place")}.`,
    replay && "To replay it:"
  ];
  return [
    title(finding, sourceUrl),
    `> ${code(clip(message))}`,
    sides.join("\n"),
    ...finding.note ? [`*${labelOfNote(finding.note)}:* ${prose(clip(finding.note.text))}`] : [],
    route.join("\n"),
    facts.filter(Boolean).join(" "),
    replay && codeBlock(clip(replay, LONGEST_COMMAND))
  ].filter(Boolean).join("\n\n");
}
function briefFinding(finding, sourceUrl) {
  const { message, places, source, ignored } = finding;
  const isPlaceKnown = source || !stepsOf(finding).length && !describeOperations(finding).length;
  const place = !isPlaceKnown && places[0] ? ` at ${code(clip(describePlace(places[0]), LONGEST_BRIEF))}` : "";
  const reason = ignored ? ` Reason: ${prose(clip(describeIgnore(ignored), LONGEST_BRIEF))}` : "";
  return `- ${title(finding, sourceUrl)}${place}: ${code(clip(message, LONGEST_BRIEF))}${reason}`;
}

export {
  LONGEST_BRIEF,
  inSource,
  sideItems,
  fullFinding,
  briefFinding
};
