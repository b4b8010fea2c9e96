import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  textSetting
} from "./chunk-TMHZVKU2.js";
import {
  describeOld,
  verdictOf
} from "./chunk-JXFH77JH.js";
import {
  clip,
  describeBaseline,
  describePlace,
  describeSource,
  formatNumber,
  shelve,
  shortCommit
} from "./chunk-2CFN6SPE.js";
import {
  plainText
} from "./chunk-3ZZ7Z6LU.js";
import {
  refuse
} from "./chunk-JJJPUKCH.js";

// src/deliver/connectors/chat.ts
var MOST_FINDINGS = 8;
var MOST_TARGETS = 6;
var LONGEST_PART = 140;
var LONGEST_MENTION = 500;
function code(text, longest = LONGEST_PART) {
  return `\`${clip(plainText(text), longest).replaceAll("`", "'").trim() || "(empty)"}\``;
}
function describeTargets({ target, targets = [] }) {
  if (targets.length < 2) return `Target ${code(target.address)}`;
  const names = targets.slice(0, MOST_TARGETS).map(({ name }) => code(name, 30));
  return `Targets ${names.join(", ")}${targets.length > names.length ? ` and ${targets.length - names.length} more` : ""}`;
}
function paragraphsOf(result, fits) {
  const { detail, caveats, untested } = verdictOf(result);
  const baseline = describeBaseline(result);
  const old = describeOld(result);
  const news = shelve(result).new;
  const findings = news.slice(0, MOST_FINDINGS).map(({ severity, kind, message, source, target, places: [place] }) => {
    const where = source ? ` in ${code(describeSource(source))}` : place ? ` at ${code(describePlace(place))}` : "";
    return `${severity === "fail" ? "Fail" : "Warning"} ${code(kind, 40)}${target ? ` of ${code(target, 60)}` : ""}${where}
${code(message)}`;
  });
  const facts = [
    `${describeTargets(result)}${result.commit ? ` at ${code(shortCommit(result.commit), 40)}` : ""}`,
    baseline && `Baseline ${code(baseline)}`,
    old && `Not new: ${old}`
  ];
  const opening = [
    facts.filter(Boolean).join("\n"),
    result.exitCode === 2 ? code(detail, 400) : "",
    // Those of a merge begin with their targets' names.
    caveats.length && (result.targets?.length ?? 0) > 1 ? code(caveats.join(" "), 500) : clip(caveats.join(" "), 500),
    untested
  ];
  for (; ; findings.pop()) {
    const more = news.length - findings.length;
    const paragraphs = [...opening, ...findings, more ? `\u2026 and ${formatNumber(more)} more in the report` : ""].filter(
      Boolean
    );
    if (!findings.length || fits(paragraphs)) return paragraphs;
  }
}
function mentioner(settings) {
  const mention = textSetting(settings, "mentionOnFail");
  if (mention && mention.length > LONGEST_MENTION)
    refuse(`"mentionOnFail" is over ${LONGEST_MENTION} characters. Mention a group.`);
  return ({ summary, exitCode }) => summary.fails || exitCode === 2 ? mention : void 0;
}

export {
  paragraphsOf,
  mentioner
};
