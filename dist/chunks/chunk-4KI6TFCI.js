import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  textSetting
} from "./chunk-NSMY7MWY.js";
import {
  describeCompared,
  describeOld,
  verdictOf
} from "./chunk-QTZW3WUG.js";
import {
  WHAT_CHANGED,
  changesOf,
  describeBaseline,
  describePlace,
  describeSource,
  describeSpecs,
  formatNumber,
  groupFindings,
  shortCommit
} from "./chunk-UGZOOBVR.js";
import {
  plainText
} from "./chunk-3ZZ7Z6LU.js";
import {
  clip
} from "./chunk-SYRTUALC.js";
import {
  refuse
} from "./chunk-JJJPUKCH.js";

// src/deliver/connectors/chat-message.ts
var MAX_FINDINGS = 8;
var MAX_CHANGES = 3;
var MAX_TARGETS = 6;
var MAX_SPECS = 2;
var LONGEST_SPEC = 100;
var LONGEST_PART = 140;
var LONGEST_MENTION = 500;
function code(text, longest = LONGEST_PART) {
  return `\`${clip(plainText(text), longest).replaceAll("`", "'").trim() || "(empty)"}\``;
}
function describeTargets({ target, targets = [] }) {
  if (targets.length < 2) return `Target ${code(target.address)}`;
  const names = targets.slice(0, MAX_TARGETS).map(({ name }) => code(name, 30));
  return `Targets ${names.join(", ")}${targets.length > names.length ? ` and ${targets.length - names.length} more` : ""}`;
}
function describeChanges(result) {
  const changes = changesOf(result);
  if (!changes.length) return "";
  const lines = changes.slice(0, MAX_CHANGES).map(({ message }) => code(message));
  const rest = changes.length - lines.length;
  return [`${WHAT_CHANGED}:`, ...lines, ...rest ? [`\u2026 and ${formatNumber(rest)} more in the report`] : []].join("\n");
}
function paragraphsOf(result, fits) {
  const { detail, caveats, remarks, untested } = verdictOf(result);
  const baseline = describeBaseline(result);
  const old = describeOld(result);
  const news = groupFindings(result).new;
  const findings = news.slice(0, MAX_FINDINGS).map(({ severity, kind, message, source, target, places: [place] }) => {
    const where = source ? ` in ${code(describeSource(source))}` : place ? ` at ${code(describePlace(place))}` : "";
    return `${severity === "fail" ? "Fail" : "Warning"} ${code(kind, 40)}${target ? ` of ${code(target, 60)}` : ""}${where}
${code(message)}`;
  });
  const facts = [
    `${describeTargets(result)}${result.commit ? ` at ${code(shortCommit(result.commit), 40)}` : ""}`,
    baseline && `Baseline ${code(baseline)}`,
    describeCompared(result),
    old && `Not new: ${old}`
  ];
  const specs = describeSpecs(result, (text) => code(text, LONGEST_SPEC)).slice(0, MAX_SPECS);
  const notes = [...caveats, ...remarks].join(" ");
  const hasForeignText = (result.targets?.length ?? 0) > 1 || result.baseline?.behaviour?.note;
  const opening = [
    facts.filter(Boolean).join("\n"),
    specs.length ? `Spec ${specs.join(", ")}` : "",
    result.exitCode === 2 ? code(detail, 400) : "",
    notes && hasForeignText ? code(notes, 500) : clip(notes, 500),
    untested
  ];
  for (; ; findings.pop()) {
    const more = news.length - findings.length;
    const paragraphs = [
      ...opening,
      ...findings,
      more ? `\u2026 and ${formatNumber(more)} more in the report` : "",
      describeChanges(result)
    ].filter(Boolean);
    if (!findings.length || fits(paragraphs)) return paragraphs;
  }
}
function readMentionOnFail(settings) {
  const mention = textSetting(settings, "mentionOnFail");
  if (mention && mention.length > LONGEST_MENTION)
    refuse(`"mentionOnFail" is over ${LONGEST_MENTION} characters. Mention a group.`);
  return ({ summary, exitCode }) => summary.fails || exitCode === 2 ? mention : void 0;
}

export {
  paragraphsOf,
  readMentionOnFail
};
