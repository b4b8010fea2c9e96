import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  describeLlm,
  describePicture,
  labelOfNote
} from "./chunk-YQ3XCUQ5.js";
import {
  describeOld,
  kindOf,
  labelOf,
  targetRows,
  verdictOf
} from "./chunk-CANWVNUO.js";
import {
  CONFIRMATIONS,
  FINDING_GROUPS,
  OLD_GROUPS,
  SUGGESTED_FLAGS,
  WHAT_CHANGED,
  changesOf,
  clip,
  count,
  describeBaseline,
  describeFleet,
  describeIgnore,
  describeIgnoredChanges,
  describePlace,
  describeSides,
  describeSource,
  describeWork,
  formatDuration,
  formatNumber,
  groupFindings,
  groupUncovered,
  ofTarget
} from "./chunk-727ELTMG.js";
import {
  REASONS
} from "./chunk-6BA4LOAY.js";
import {
  plainText
} from "./chunk-3ZZ7Z6LU.js";
import {
  describeStep
} from "./chunk-2UBZXEGZ.js";

// src/report/terminal.ts
import { join } from "node:path";
var STYLES = { heading: "1", faint: "2", pass: "1;32", warn: "1;33", fail: "1;31", error: "1;31", command: "36" };
var LONGEST_EXAMPLE = 60;
var LONGEST_LIST = 10;
var MAX_IN_FULL = 100;
function renderTerminal(result, options) {
  const groups = groupFindings(result);
  const sections = [
    ...groups.new.slice(0, MAX_IN_FULL).map(findingLines),
    section("Also new", shortList(groups.new.slice(MAX_IN_FULL).map(briefLine))),
    changeLines(result),
    ...OLD_GROUPS.map((group) => section(FINDING_GROUPS[group].title, shortList(groups[group].map(briefLine)))),
    noteLines(result),
    pictureLines(result),
    uncoveredLines(result),
    flagLines(result),
    missingLines(result),
    targetLines(result),
    summaryLines(result, options.outDir),
    verdictLines(result)
  ];
  const print = (line) => {
    if (typeof line === "string") return plainText(line);
    return options.colour ? `\x1B[${STYLES[line.style]}m${plainText(line.text)}\x1B[0m` : plainText(line.text);
  };
  const blocks = sections.filter((lines) => lines.length).map((lines) => lines.map(print).join("\n"));
  return `${blocks.join("\n\n")}
`;
}
function findingLines(finding) {
  const { severity, kind, message, related = [], confirmation, places, source, steps, replay } = finding;
  const [first, ...others] = places;
  const elsewhere = others.length ? ` and ${count(others.length, "other place")}` : "";
  const facts = [
    ...describeSides(finding),
    ...shortList(related.map((text) => `Also: ${clip(text)}`)),
    first && `At ${describePlace(first)}${elsewhere}`,
    source && `In ${describeSource(source)}`,
    confirmation && CONFIRMATIONS[confirmation],
    finding.note && `${labelOfNote(finding.note)}: ${clip(finding.note.text)}`
  ].filter((fact) => typeof fact === "string");
  return [
    { text: `${severity.toUpperCase()} ${kind}${ofTarget(finding)}`, style: severity === "fail" ? "fail" : "warn" },
    `  ${clip(message)}`,
    ...facts.map((fact) => ({ text: `  ${fact}`, style: "faint" })),
    ...steps.map((step, index) => `    ${index + 1}. ${describeStep(step)}`),
    { text: `  ${replay}`, style: "command" }
  ];
}
function briefLine(finding) {
  const { severity, kind, message, source, ignored } = finding;
  const where = source ? ` in ${describeSource(source)}` : "";
  return `${severity} ${kind}${ofTarget(finding)}${where}: ${clip(message)}${ignored ? `; ${describeIgnore(ignored)}` : ""}`;
}
function changeLines(result) {
  const rows = changesOf(result).map((change) => `${change.kind}${ofTarget(change)}: ${clip(change.message)}`);
  return section(WHAT_CHANGED, [...shortList(rows), ...describeIgnoredChanges(result)]);
}
function noteLines({ findings }) {
  const notes = findings.filter(({ severity, ignored }) => severity === "info" && !ignored);
  return section("Notes", shortList(notes.map((note) => `${note.kind}${ofTarget(note)}: ${clip(note.message)}`)));
}
function pictureLines({ pictures = [] }) {
  const rows = pictures.map(
    (each) => `${describePicture(each)}${each.note ? `. ${labelOfNote()}: ${clip(each.note)}` : ""}`
  );
  return section("Pictures", shortList(rows));
}
function uncoveredLines({ exhaustivenessLedger, part }) {
  const groups = groupUncovered(exhaustivenessLedger).filter(({ reason }) => !part || reason !== "other-shard");
  const totalWidth = Math.max(...groups.map(({ total }) => formatNumber(total).length));
  const reasonWidth = Math.max(...groups.map(({ reason }) => reason.length));
  const rows = groups.map(({ reason, total, example }) => {
    const label = clip(labelOf(example), LONGEST_EXAMPLE);
    const columns = `${formatNumber(total).padStart(totalWidth)} ${reason.padEnd(reasonWidth)}`;
    return `${columns}  ${REASONS[reason].meaning}: ${label}${total > 1 ? ", \u2026" : ""}`;
  });
  return section("Gaps and skips", rows);
}
function flagLines({ suggestedFlags }) {
  return section(SUGGESTED_FLAGS, suggestedFlags);
}
function missingLines({ missing }) {
  const rows = missing.map(({ address, step }) => `${describeStep(step)} on ${address}`);
  return section("Controls no longer found", shortList(rows));
}
function targetLines(result) {
  const rows = result.targets?.length ? targetRows(result) : [];
  const labels = rows.map(({ name, address }) => name ? `${name} (${address})` : address);
  const width = Math.max(...labels.map(({ length }) => length));
  return section(
    "Targets",
    rows.map(({ status, covered }, index) => `${labels[index]?.padEnd(width)}  ${status}. ${covered}`)
  );
}
function summaryLines(result, outDir) {
  const { target, counts, coverage, exhaustive } = result;
  const baseline = describeBaseline(result);
  const old = describeOld(result);
  const fleet = describeFleet(result);
  const llm = describeLlm(result);
  const share = `${formatNumber(coverage.covered)} of ${formatNumber(coverage.units)}`;
  return section("Summary", [
    ...result.targets ? [] : [`Target    ${target.address}`],
    ...baseline ? [`Baseline  ${baseline}`] : [],
    ...old ? [`Not new   ${old}`] : [],
    `Explored  ${describeWork(counts, kindOf(result))}`,
    `Coverage  ${coverage.percent}% (${share}), ${exhaustive ? "exhaustive" : "not exhaustive"}`,
    ...fleet ? [`Lambda    ${fleet}`] : [],
    ...llm ? [`Claude    ${llm}`] : [],
    `Report    ${join(outDir, "report.html")}`
  ]);
}
function verdictLines(result) {
  const { tone, headline, detail, caveats, remarks, untested } = verdictOf(result);
  return [
    ...untested ? [untested] : [],
    ...remarks,
    ...caveats.map((text) => ({ text, style: "warn" })),
    { text: `${headline} (${formatDuration(result.durationMs)}). ${detail}`, style: tone }
  ];
}
function section(heading, rows) {
  return rows.length ? [{ text: heading, style: "heading" }, ...rows.map((row) => `  ${row}`)] : [];
}
function shortList(rows) {
  const rest = rows.length - LONGEST_LIST;
  return rest > 0 ? [...rows.slice(0, LONGEST_LIST), `\u2026 and ${formatNumber(rest)} more in the report`] : rows;
}

export {
  renderTerminal
};
