import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  summariseOperations
} from "./chunk-3WK4PKMW.js";
import {
  LEFT_BEHIND,
  leftBehindRows
} from "./chunk-LNOX3NKX.js";
import {
  describeChangedCode,
  describeLines,
  describeLinesRun,
  describeLlm,
  describePicture,
  labelOfNote
} from "./chunk-4AAPP457.js";
import {
  describeOld,
  labelOf,
  targetRows,
  verdictOf
} from "./chunk-QTZW3WUG.js";
import {
  knownCoverage,
  testedNothing,
  vocabularyOf,
  workOf
} from "./chunk-4B3H3F52.js";
import {
  GROUP_TITLES,
  OLD_GROUPS,
  SUGGESTED_FLAGS,
  WHAT_CHANGED,
  changesOf,
  count,
  describeBaseline,
  describeConfirmation,
  describeFleet,
  describeIgnore,
  describeIgnoredChanges,
  describeOperations,
  describePlace,
  describeSides,
  describeSource,
  describeSpecs,
  describeWork,
  formatDuration,
  formatNumber,
  groupFindings,
  groupUncovered,
  ofTarget,
  stepsOf
} from "./chunk-UGZOOBVR.js";
import {
  plainText
} from "./chunk-3ZZ7Z6LU.js";
import {
  clip
} from "./chunk-SYRTUALC.js";
import {
  describeStep
} from "./chunk-SQVC36AA.js";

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
    ...OLD_GROUPS.map((group) => section(GROUP_TITLES[group], shortList(groups[group].map(briefLine)))),
    changedCodeLines(result),
    noteLines(result),
    pictureLines(result),
    operationLines(result),
    uncoveredLines(result),
    leftBehindLines(result),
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
  const { severity, kind, message, related = [], places, source, replay } = finding;
  const steps = stepsOf(finding);
  const [first, ...others] = places;
  const elsewhere = others.length ? ` and ${count(others.length, "other place")}` : "";
  const facts = [
    ...describeSides(finding),
    ...describeLinesRun(finding).map((lines) => `Ran the changed ${lines}`),
    ...shortList(related.map((text) => `Also: ${clip(text)}`)),
    ...steps.length ? [first && `At ${describePlace(first)}${elsewhere}`] : describeOperations(finding),
    source && `In ${describeSource(source)}`,
    describeConfirmation(finding),
    finding.note && `${labelOfNote(finding.note)}: ${clip(finding.note.text)}`
  ].filter((fact) => typeof fact === "string");
  return [
    { text: `${severity.toUpperCase()} ${kind}${ofTarget(finding)}`, style: severity === "fail" ? "fail" : "warn" },
    `  ${clip(message)}`,
    ...facts.map((fact) => ({ text: `  ${fact}`, style: "faint" })),
    ...steps.map((step, index) => `    ${index + 1}. ${describeStep(step)}`),
    ...replay ? [{ text: `  ${replay}`, style: "command" }] : []
  ];
}
function headline(item) {
  const { kind, source, message } = item;
  return `${kind}${ofTarget(item)}${source ? ` in ${describeSource(source)}` : ""}: ${clip(message)}`;
}
function briefLine(finding) {
  const { severity, ignored } = finding;
  return `${severity} ${headline(finding)}${ignored ? `; ${describeIgnore(ignored)}` : ""}`;
}
function changeLines(result) {
  return section(WHAT_CHANGED, [...shortList(changesOf(result).map(headline)), ...describeIgnoredChanges(result)]);
}
function changedCodeLines({ changedCode, exitCode }) {
  if (!changedCode || exitCode === 2) return [];
  const { files, notMeasured, note } = changedCode;
  const rows = [
    ...files.flatMap(({ path, notRun }) => notRun.length ? `Not run: ${path}:${describeLines(notRun)}` : []),
    ...note ? [] : notMeasured.map((path) => `Not measured: ${path}`)
  ];
  return section("Changed code", [describeChangedCode(changedCode), ...shortList(rows.map((row) => clip(row)))]);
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
function operationLines(result) {
  const groups = summariseOperations(result).map(({ name, text }) => ({ name: clip(name, LONGEST_EXAMPLE), text }));
  const width = Math.max(...groups.slice(0, LONGEST_LIST).map(({ name }) => name.length));
  return section("Operations", shortList(groups.map(({ name, text }) => `${name.padEnd(width)}  ${text}`)));
}
function leftBehindLines(result) {
  return section(LEFT_BEHIND, shortList(leftBehindRows(result).map(({ record, why }) => clip(`${record}: ${why}`))));
}
function uncoveredLines({ exhaustivenessLedger, part }) {
  const groups = groupUncovered(exhaustivenessLedger).filter(({ reason }) => !part || reason !== "other-shard");
  const totalWidth = Math.max(...groups.map(({ total }) => formatNumber(total).length));
  const reasonWidth = Math.max(...groups.map(({ reason }) => reason.length));
  const rows = groups.map(({ reason, meaning, total, example }) => {
    const label = clip(labelOf(example), LONGEST_EXAMPLE);
    const columns = `${formatNumber(total).padStart(totalWidth)} ${reason.padEnd(reasonWidth)}`;
    return `${columns}  ${meaning}: ${label}${total > 1 ? ", \u2026" : ""}`;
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
  const { target } = result;
  const coverage = knownCoverage(result);
  const work = workOf(result).map(({ counts, kind }) => describeWork(counts, kind));
  const baseline = describeBaseline(result);
  const old = describeOld(result);
  const fleet = describeFleet(result);
  const llm = describeLlm(result);
  const share = coverage && `${formatNumber(coverage.covered)} of ${formatNumber(coverage.units)}`;
  return section("Summary", [
    ...result.targets ? [] : [`Target    ${target.address}`],
    ...describeSpecs(result).map((spec) => `Spec      ${spec}`),
    ...baseline ? [`Baseline  ${baseline}`] : [],
    ...old ? [`Not new   ${old}`] : [],
    `${vocabularyOf(result).explored.padEnd(9)} ${testedNothing(result) ? "nothing" : work.join("; ")}`,
    ...coverage ? [`Coverage  ${coverage.percent}% (${share}), ${result.exhaustive ? "exhaustive" : "not exhaustive"}`] : [],
    ...fleet ? [`Lambda    ${fleet}`] : [],
    ...llm ? [`Claude    ${llm}`] : [],
    `Report    ${join(outDir, "report.html")}`
  ]);
}
function verdictLines(result) {
  const { tone, headline: headline2, detail, caveats, remarks, untested } = verdictOf(result);
  return [
    ...untested ? [untested] : [],
    ...remarks,
    ...caveats.map((text) => ({ text, style: "warn" })),
    { text: `${headline2} (${formatDuration(result.durationMs)}). ${detail}`, style: tone }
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
