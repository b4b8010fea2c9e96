import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  meaningOf,
  profileOf,
  vocabularyAt,
  vocabularyFor
} from "./chunk-W3IGPRKS.js";
import {
  REASONS,
  isCovered
} from "./chunk-FP4I26RI.js";
import {
  whyItMatters
} from "./chunk-UFQS5BZ2.js";
import {
  clip
} from "./chunk-SYRTUALC.js";
import {
  groupBy
} from "./chunk-NNWGISYU.js";
import {
  describeAddress,
  describeControl,
  describeStep
} from "./chunk-SQVC36AA.js";
import {
  operationAt
} from "./chunk-7MDW625G.js";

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
    { label: "Now", lines: after.filter((line) => line !== message) }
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
  const byReason = groupBy(
    ledger,
    (entry) => isCovered(entry) ? [] : [`${entry.reason} ${vocabularyAt(entry.address).subject}`]
  );
  const groups = [...byReason.values()].map((entries) => {
    const [example] = entries;
    return { reason: example.reason, meaning: meaningOf(example), entries, total: entries.length, example };
  });
  const rank = ({ example }) => unitGroupOf(example) === "gap" ? 0 : 1;
  return groups.sort((a, b) => rank(a) - rank(b) || b.total - a.total);
}
function groupByAddress(items) {
  return groupBy(items, ({ places }) => new Set(places.map(({ address }) => address)));
}

// src/report/wording.ts
var MAX_OPERATIONS = 5;
var LONGEST_OPERATION = 160;
var SEVERITY_NOUNS = { fail: "fail", warn: "warning", info: "note" };
var GROUP_TITLES = {
  accepted: "Accepted",
  fixed: "Fixed",
  known: "Known",
  "newly-reached": "Newly reached",
  ignored: "Ignored",
  gone: "Gone",
  "not-rechecked": "Not rechecked"
};
var OLD_GROUPS = Object.keys(GROUP_TITLES);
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
  const { vocabulary, counts } = profileOf(kind);
  const nouns = { pages: vocabulary.page, states: "state", actions: "action" };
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
  return control ? `${describeControl(control)} on ${address}` : describeAddress(address);
}
function stepsOf({ steps }) {
  return operationAt(steps[0].url) ? [] : steps;
}
function operationsBeyondMessage({ message, places }) {
  const names = new Set(places.flatMap(({ address }) => operationAt(address) ? describeAddress(address) : []));
  const [method] = [...names][0]?.split(" ") ?? [];
  return names.size === 1 && message.includes(`${method} `) ? [] : [...names];
}
function describeOperations(item, quote = (text) => text) {
  const names = operationsBeyondMessage(item);
  const shown = names.slice(0, MAX_OPERATIONS).map((name) => quote(clip(name, LONGEST_OPERATION)));
  const rest = names.length - shown.length;
  return names.length ? [`At ${shown.join(", ")}${rest ? ` and ${count(rest, "other operation")}` : ""}`] : [];
}
function describeConfirmation(finding) {
  return finding.confirmation && vocabularyFor(finding).confirmations[finding.confirmation];
}
function explain(finding) {
  return vocabularyFor(finding).kinds.get(finding.kind) ?? whyItMatters(finding.kind);
}
function describeSpecs({ target, targets = [] }, quote = (text) => text) {
  const rows = targets.length > 1 ? targets : [{ name: void 0, target }];
  return rows.flatMap(
    ({ name, target: { spec } }) => spec ? `${quote(clip(spec))}${name ? ` for ${quote(clip(name))}` : ""}` : []
  );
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
  return status === "new" ? void 0 : `${GROUP_TITLES[status]}. ${vocabularyFor(finding).statuses[status]}`;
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
function describeIgnoredChanges(result) {
  const { length } = ignoredChangesOf(result);
  return length ? [`${count(length, "change")} ${length === 1 ? "is" : "are"} ignored.`] : [];
}
function describeSides(finding) {
  return sidesBeyondMessage(finding).map(({ label, lines }) => `${label}: ${clip(lines.join("; "))}`);
}
function findingDetails(finding) {
  const { message, target, source, replay } = finding;
  return [
    clip(message),
    ...describeSides(finding),
    ...target ? [`Target: ${target}`] : [],
    ...source ? [`In ${describeSource(source)}`] : [],
    ...describeOperations(finding),
    ...stepsOf(finding).map((step, index) => `${index + 1}. ${clip(describeStep(step))}`),
    ...replay ? [`Replay: ${replay}`] : []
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
  groupByAddress,
  GROUP_TITLES,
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
  stepsOf,
  describeOperations,
  describeConfirmation,
  explain,
  describeSpecs,
  describeSource,
  describeIgnore,
  describeGroup,
  shortCommit,
  describeBaseline,
  describeIgnoredChanges,
  describeSides,
  findingDetails
};
