import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  profileOf
} from "./chunk-P27VJFQS.js";
import {
  REASONS,
  isCovered
} from "./chunk-6BA4LOAY.js";
import {
  describeControl,
  describeStep
} from "./chunk-2UBZXEGZ.js";

// src/report/changes.ts
var WHAT_CHANGED = "What changed";
function changesOf({ changes = [] }) {
  return changes.filter(({ ignored }) => !ignored);
}
function ignoredChangesOf({ changes = [] }) {
  return changes.filter(({ ignored }) => ignored);
}
function sidesBeyondMessage({ message, before = [], after = [] }) {
  if ([...before, ...after].every((line) => message.includes(line))) return [];
  const sides = [
    { label: "Before", lines: before },
    { label: "Now", lines: after }
  ];
  return sides.filter(({ lines }) => lines.length);
}

// src/report/counts.ts
function unitGroupOf(entry) {
  if (isCovered(entry)) return "covered";
  const { represented, gap } = REASONS[entry.reason];
  if (represented) return "represented";
  return gap ? "gap" : "aside";
}
function countSeverities(findings) {
  const totals = { fail: 0, warn: 0, info: 0 };
  for (const { severity } of findings) totals[severity]++;
  return totals;
}
function isNewProblem({ severity, status, ignored }) {
  return severity !== "info" && status === "new" && !ignored;
}
var ACCEPTED = "Accepted by ";
function groupOf({ status, ignored }) {
  if (!ignored) return status;
  return ignored.reason.startsWith(ACCEPTED) ? "accepted" : "ignored";
}
function groupFindings({ findings, baselineOnly }) {
  const groups = {
    new: [],
    accepted: [],
    fixed: [],
    known: [],
    "newly-reached": [],
    ignored: [],
    gone: [],
    "not-rechecked": []
  };
  for (const finding of [...findings, ...baselineOnly.filter(({ ignored }) => !ignored)]) {
    if (finding.severity !== "info") groups[groupOf(finding)].push(finding);
  }
  return groups;
}
function countProblems(result) {
  const groups = groupFindings(result);
  const { fail, warn } = countSeverities(groups.new);
  const known = groups.known.length + groups["newly-reached"].length;
  return { fails: fail, warnings: warn, fixed: groups.fixed.length, known };
}
function countNewlyReachedFails({ findings }) {
  return findings.filter((finding) => finding.severity === "fail" && groupOf(finding) === "newly-reached").length;
}
function groupUncovered(ledger) {
  const groups = /* @__PURE__ */ new Map();
  for (const entry of ledger) {
    if (isCovered(entry)) continue;
    const group = groups.get(entry.reason) ?? { reason: entry.reason, total: 0, example: entry };
    group.total++;
    groups.set(entry.reason, group);
  }
  const rank = ({ example }) => unitGroupOf(example) === "gap" ? 0 : 1;
  return [...groups.values()].sort((a, b) => rank(a) - rank(b) || b.total - a.total);
}

// src/report/wording.ts
var SEVERITY_NOUNS = { fail: "fail", warn: "warning", info: "note" };
var CONFIRMATIONS = {
  confirmed: "Confirmed: it happened again on a clean page.",
  "not-reproduced": "It did not happen again on a clean page, so it is only a warning.",
  "not-replayed": "It was not replayed, so it still counts as a fail."
};
var FINDING_GROUPS = {
  accepted: { title: "Accepted", meaning: "It came with this change, and was accepted as intended." },
  fixed: { title: "Fixed", meaning: "The baseline had it, and its steps now run clean." },
  known: { title: "Known", meaning: "The baseline has it too." },
  "newly-reached": { title: "Newly reached", meaning: "The baseline did not get this far, so it may be old." },
  ignored: { title: "Ignored", meaning: "A rule in the config keeps it out of the verdict." },
  gone: { title: "Gone", meaning: "The baseline had it, and its control no longer exists." },
  "not-rechecked": { title: "Not rechecked", meaning: "The baseline had it, and its steps could not be repeated." }
};
var OLD_GROUPS = Object.keys(FINDING_GROUPS);
var SUGGESTED_FLAGS = "Comber held back requests while pages loaded. If they only read, these options let them through:";
function formatNumber(value) {
  return String(value).replace(/\B(?=(\d{3})+$)/g, ",");
}
function count(amount, noun) {
  return `${formatNumber(amount)} ${noun}${amount === 1 ? "" : "s"}`;
}
function formatDuration(ms) {
  if (ms < 59950) return `${(ms / 1e3).toFixed(1)} s`;
  const seconds = Math.round(ms / 1e3);
  return `${Math.floor(seconds / 60)} min ${seconds % 60} s`;
}
function describeProblems(totals, adjective = "") {
  return ["fail", "warn"].filter((severity) => totals[severity]).map((severity) => count(totals[severity], `${adjective} ${SEVERITY_NOUNS[severity]}`.trim())).join(", ");
}
function describeWork(totals, kind) {
  const { pageNoun, counts } = profileOf(kind);
  const nouns = { pages: pageNoun, states: "state", actions: "action" };
  return counts.map((name) => count(totals[name], nouns[name])).join(", ");
}
function describeFleet({ extra }, quote = (text) => text) {
  if (!extra.fleet) return void 0;
  const { function: name, invocations, gbSeconds, costUsd, note } = extra.fleet;
  const cost = costUsd < 0.01 ? "under $0.01" : `about $${costUsd.toFixed(2)}`;
  const use = `${count(invocations, "invocation")}, ${formatNumber(Math.round(gbSeconds))} GB-seconds, ${cost}`;
  return `${quote(clip(name))}: ${invocations ? use : "not used"}${note ? `. ${quote(clip(note))}` : ""}`;
}
function ofTarget({ target }) {
  return target === void 0 ? "" : ` [${target}]`;
}
function describePlace({ address, control }) {
  return control ? `${describeControl(control)} on ${address}` : address;
}
function describeSource({ path, line }) {
  return `${path}:${line}`;
}
function describeIgnore({ reason, expires }) {
  return expires ? `${reason} (until ${expires})` : reason;
}
function describeGroup(finding) {
  const { status, ignored } = finding;
  if (ignored) return `${groupOf(finding) === "accepted" ? "" : "Ignored: "}${describeIgnore(ignored)}`;
  return status === "new" ? void 0 : `${FINDING_GROUPS[status].title}. ${FINDING_GROUPS[status].meaning}`;
}
function shortCommit(commit) {
  return /^[\da-f]{40,}$/i.test(commit) ? commit.slice(0, 7) : commit;
}
function describeBaseline({ baseline }) {
  if (!baseline) return void 0;
  const { kind, commit, address, startedAt, note } = baseline;
  if (kind === "missing") return `none, so every finding counts as new${note ? `. ${note}` : ""}`;
  const what = kind === "deploy" ? "the base deploy" : `a run${startedAt ? ` of ${startedAt.slice(0, 10)}` : ""}`;
  return `${what}${address ? ` on ${address}` : ""}${commit ? ` at ${shortCommit(commit)}` : ""}`;
}
var LONGEST_MESSAGE = 400;
function clip(text, longest = LONGEST_MESSAGE) {
  return text.length > longest ? `${text.slice(0, longest - 1).replace(new RegExp("\\p{Cs}$", "u"), "")}\u2026` : text;
}
function describeIgnoredChanges(result) {
  const { length } = ignoredChangesOf(result);
  return length ? [`${count(length, "change")} ${length === 1 ? "is" : "are"} ignored.`] : [];
}
function describeSides(finding) {
  return sidesBeyondMessage(finding).map(({ label, lines }) => `${label}: ${clip(lines.join("; "))}`);
}
function findingDetails(finding) {
  const { message, target, source, steps, replay } = finding;
  return [
    clip(message),
    ...describeSides(finding),
    ...target ? [`Target: ${target}`] : [],
    ...source ? [`In ${describeSource(source)}`] : [],
    ...steps.map((step, index) => `${index + 1}. ${clip(describeStep(step))}`),
    `Replay: ${replay}`
  ];
}

export {
  WHAT_CHANGED,
  changesOf,
  sidesBeyondMessage,
  unitGroupOf,
  countSeverities,
  isNewProblem,
  groupOf,
  groupFindings,
  countProblems,
  countNewlyReachedFails,
  groupUncovered,
  CONFIRMATIONS,
  FINDING_GROUPS,
  OLD_GROUPS,
  SUGGESTED_FLAGS,
  formatNumber,
  count,
  formatDuration,
  describeProblems,
  describeWork,
  describeFleet,
  ofTarget,
  describePlace,
  describeSource,
  describeIgnore,
  describeGroup,
  shortCommit,
  describeBaseline,
  clip,
  describeIgnoredChanges,
  describeSides,
  findingDetails
};
