import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  knownCoverage,
  testedNothing,
  vocabularyOf,
  workOf
} from "./chunk-4B3H3F52.js";
import {
  GROUP_TITLES,
  OLD_GROUPS,
  changesOf,
  count,
  countNewlyReachedFails,
  countProblems,
  countSeverities,
  describeProblems,
  describeWork,
  formatDuration,
  formatNumber,
  groupFindings,
  groupUncovered,
  isNewProblem,
  unitGroupOf
} from "./chunk-UGZOOBVR.js";
import {
  nameOfTarget,
  profileOf,
  resultsByTarget,
  vocabularyAt
} from "./chunk-W3IGPRKS.js";
import {
  BEHIND_WALL,
  leftOutTest,
  wasTried
} from "./chunk-FP4I26RI.js";
import {
  describeAddress,
  describeControl
} from "./chunk-SQVC36AA.js";
import {
  operationAt
} from "./chunk-7MDW625G.js";

// src/report/untested.ts
var MAX_PARTS = 3;
function labelOf(entry) {
  const { address, role, name } = entry;
  if (role === "page") return describeAddress(address);
  return operationAt(address) ? `${describeAddress(address)} (${name})` : describeControl(entry);
}
function nounOf(entries, { page, place, control }) {
  if (entries.every(({ role }) => role === "page")) return page;
  return entries.some(({ role, outcome }) => role === "page" || outcome === "blind-spot") ? place : control;
}
function untestedOf({ exhaustivenessLedger, part }) {
  const gaps = exhaustivenessLedger.filter(
    (entry) => unitGroupOf(entry) === "gap" && !(part && entry.reason === "other-shard")
  );
  const groups = groupUncovered(gaps).slice(0, MAX_PARTS);
  const parts = groups.map(({ reason, meaning, entries, total, example }) => {
    const noun = nounOf(entries, vocabularyAt(example.address));
    const why = meaning.replace(/^(?!Comber)./, (letter) => letter.toLowerCase());
    return { reason, text: `${count(total, noun)} (${why})`, example: labelOf(example) };
  });
  return { parts, rest: groups.reduce((left, { total }) => left - total, gaps.length) };
}
var UNTESTED = "Not tested, or only in part:";
function describeUntested({ parts, rest }) {
  const items = [...parts.map(({ text }) => text), ...rest ? [`${formatNumber(rest)} more`] : []];
  return items.length ? `${UNTESTED} ${items.join(", ")}.` : "";
}

// src/report/behaviour.ts
var MOST_UNCOMPARED = 0.1;
var NO_RECORDS = "The baseline has no records, so behaviour was not compared.";
function comparedOf(targets) {
  const total = { compared: 0, recorded: 0 };
  for (const { baseline } of targets) {
    total.compared += baseline?.behaviour?.compared ?? 0;
    total.recorded += baseline?.behaviour?.recorded ?? 0;
  }
  return total.recorded ? total : void 0;
}
function describeShare({ compared, recorded }) {
  return `${formatNumber(compared)} of ${formatNumber(recorded)}`;
}
function describeCompared(result) {
  const shares = (result.exitCode === 2 ? [] : workOf(result)).flatMap(({ kind, rows }) => {
    const total = comparedOf(rows);
    return total ? `${describeShare(total)} ${profileOf(kind).vocabulary.compared}` : [];
  });
  return shares.length ? `Compared ${shares.join(", and ")}${shares.length > 1 ? "," : ""} with the baseline.` : "";
}
function behaviourCaveats({ baseline, part, target }) {
  if (!baseline?.behaviour) return [];
  const { compared, recorded, unconfirmed = 0, note = NO_RECORDS } = baseline.behaviour;
  const left = recorded - compared;
  return [
    recorded === 0 && note,
    // A shard repeats only its share of the baseline.
    !part?.shard && left > recorded * MOST_UNCOMPARED && `This run did not compare ${formatNumber(left)} of the baseline's ${profileOf(target.kind).vocabulary.compared}.`,
    unconfirmed > 0 && `${count(unconfirmed, "difference")} from the baseline could not be checked again in time, and may hide a regression.`
  ].filter((caveat) => typeof caveat === "string");
}
function behaviourNotes({ baseline }) {
  const { recorded, note } = baseline?.behaviour ?? {};
  return recorded && note ? [note] : [];
}

// src/report/verdict.ts
var SHALLOW_PERCENT = 50;
var UNCOMPARED = "The baseline does not have this target, so all its findings count as new.";
var STOPS = {
  "max-ms": "The run stopped at its time cap. Raise --max-ms to reach the rest.",
  "max-states": "The run stopped at its cap on states. Raise --max-states to reach the rest.",
  "max-actions": "The run stopped at its cap on actions. Raise --max-actions to reach the rest.",
  signal: "The run was interrupted before it was done."
};
function verdictOf(result) {
  const caveats = caveatsOf(result);
  const untested = result.exitCode === 2 ? "" : describeUntested(untestedOf(result));
  const { fails, warnings, fixed } = countProblems(result);
  const fixes = fixed && result.exitCode !== 2 ? ` This change fixed ${count(fixed, "finding")}.` : "";
  const verdict = (tone, headline, detail) => ({
    tone,
    headline,
    detail: [detail + fixes, describeCompared(result)].filter(Boolean).join(" "),
    caveats,
    remarks: remarksOf(result),
    untested
  });
  const adjective = wasCompared(result) ? "new" : "";
  const problems = describeProblems({ fail: fails, warn: warnings }, adjective);
  const { accepted, ignored } = groupFindings(result);
  const changes = changesOf(result).length;
  const all = [problems, describeProblems(countSeverities(accepted), "accepted"), changes && count(changes, "change")].filter(Boolean).join(", ");
  if (result.exitCode === 2) return verdict("error", "No verdict", result.error?.message ?? "The run did not finish.");
  if (result.part) {
    const { shard } = result.part;
    const found = `${shard ? `Shard ${shard.index}/${shard.count}` : "This part"} is done${all && `, with ${all}`}`;
    return verdict(fails || warnings ? "warn" : "pass", found, 'The verdict comes from "comber merge".');
  }
  if (result.exitCode === 1) return verdict("fail", `Failed with ${all}`, "The --strict gate exits with 1.");
  if (fails) return verdict("fail", `Found ${all}`, "The exit code is 0 only because --strict is off.");
  const unplaced = countNewlyReachedFails(result);
  if (unplaced) {
    const found = `${all && `${all} and `}${count(unplaced, "fail")} that may be new`;
    return verdict("warn", `Inconclusive, with ${found}`, "Only a fail that is shown to be new fails the gate.");
  }
  if (caveats.length) {
    const found = `${all && `${all} and `}no ${accepted.length ? "other " : adjective && "new "}fails`;
    return verdict(
      "warn",
      `Incomplete, with ${found} so far`,
      `Part of the ${vocabularyOf(result).subject} may be untested${wasCompared(result) ? " or not compared" : ""}.`
    );
  }
  if (warnings) return verdict("warn", `Passed with ${all}`, "Warnings never fail the gate.");
  const passed = all ? `Passed with ${all}` : "Passed";
  if (accepted.length)
    return verdict("pass", passed, "Apart from what was accepted, nothing new broke in what was tested.");
  if (ignored.some(({ status, before }) => status === "new" && before))
    return verdict("pass", passed, "Apart from what the config ignores, nothing new broke in what was tested.");
  if (result.command === "replay")
    return verdict("pass", passed, `The replayed steps showed no ${adjective && "new "}fail.`);
  if (changes) return verdict("pass", passed, "No new fail was found. Check that each change is intended.");
  const hasOld = result.findings.some(({ severity }) => severity !== "info");
  return verdict("pass", "Passed", `Nothing ${hasOld ? "new " : ""}broke in what was tested.`);
}
function targetRows(whole) {
  return resultsByTarget(whole).map(({ name, result }, index) => {
    const { target } = result;
    const { tone, headline } = verdictOf(result);
    return {
      name: name === nameOfTarget(target) ? void 0 : name,
      address: target.address,
      tone,
      status: [headline, describeOld(result)].filter(Boolean).join("; "),
      covered: describeCovered(result, whole.targets?.[index])
    };
  });
}
function describeCovered(result, { shards, missingShards } = {}) {
  if (testedNothing(result)) return "Nothing was tested";
  const coverage = knownCoverage(result);
  const compared = comparedOf([result]);
  return [
    coverage && `${coverage.percent}%: `,
    `${describeWork(result.counts, result.target.kind)} in ${formatDuration(result.durationMs)}`,
    shards && ` on ${missingShards ? `${shards - missingShards} of ` : ""}${count(shards, "shard")}`,
    compared && `; ${describeShare(compared)} compared`
  ].filter(Boolean).join("");
}
function wasCompared({ baseline }) {
  return !!baseline && baseline.kind !== "missing";
}
function describeOld(result) {
  const groups = groupFindings(result);
  return OLD_GROUPS.filter((group) => group !== "accepted" && groups[group].length).map((group) => `${formatNumber(groups[group].length)} ${GROUP_TITLES[group].toLowerCase()}`).join(", ");
}
function caveatsOf(result) {
  const { stoppedBy, missing, part, targets = [] } = result;
  if (targets.length > 1) {
    return resultsByTarget({ ...result, missing: [] }).flatMap(({ name, result: own }) => {
      const isUncompared = wasCompared(result) && !wasCompared(own) && own.findings.some(isNewProblem);
      const caveats = [...caveatsOf(own), ...isUncompared ? [UNCOMPARED] : []];
      return caveats.map((caveat) => `${name}: ${caveat}`);
    });
  }
  return [
    stoppedBy && STOPS[stoppedBy],
    !part?.shard && result.exitCode !== 2 && walledOff(result),
    !part?.shard && shallowness(result),
    missing.length > 0 && `${count(missing.length, "recorded control")} could not be found.`,
    !part && result.exitCode !== 2 && unclaimed(result),
    ...result.exitCode === 2 ? [] : againstBaseline(result)
  ].filter((caveat) => typeof caveat === "string");
}
function remarksOf(result) {
  if (result.exitCode === 2) return [];
  const targets = resultsByTarget(result);
  return targets.flatMap(
    ({ name, result: own }) => behaviourNotes(own).map((note) => targets.length > 1 ? `${name}: ${note}` : note)
  );
}
function walledOff({ exhaustivenessLedger: ledger }) {
  const walled = ledger.filter(({ detail }) => detail === BEHIND_WALL);
  const starts = ledger.filter(({ role, parent }) => role === "page" && !parent).map(({ id }) => id);
  const used = ledger.filter((entry) => entry.role !== "page" && entry.reason !== "led" && wasTried(entry));
  return (walled.length > used.length || walled.some(({ parent = "" }) => starts.includes(parent))) && `${count(walled.length, "control")} stayed behind a dialog that could not be closed. If it is a frame of another host, add --allow-host; otherwise pass it with --steps.`;
}
function unclaimed(result) {
  const total = result.exhaustivenessLedger.filter(({ reason }) => reason === "other-shard").length;
  const { noun, whyLeft } = vocabularyOf(result).sharded;
  return total > 0 && `No shard tested ${count(total, noun)}, as ${whyLeft}.`;
}
function againstBaseline(result) {
  const unplaced = countNewlyReachedFails(result);
  const missed = result.baseline?.missed ?? 0;
  const wasLeftOut = leftOutTest(result.exhaustivenessLedger);
  const unchecked = groupFindings(result)["not-rechecked"].filter(
    (finding) => finding.confirmation !== "not-reproduced" && !wasLeftOut(finding)
  ).length;
  return [
    unplaced > 0 && `The baseline did not get as far as ${count(unplaced, "fail")}, which this change may have brought.`,
    missed > 0 && `This run did not reach ${count(missed, vocabularyOf(result).place)} that the baseline tested.`,
    unchecked > 0 && `${count(unchecked, "finding")} of the baseline could not be checked again.`,
    ...behaviourCaveats(result)
  ];
}
function shallowness(result) {
  const { command, exitCode, counts, coverage, exhaustivenessLedger } = result;
  if (command === "replay" || exitCode === 2) return void 0;
  const unaffected = exhaustivenessLedger.filter(({ reason }) => reason === "unaffected").length;
  if (counts.actions === 0 && !unaffected)
    return `This run was shallow: ${vocabularyOf(result).noAction(counts.pages > 1 ? count(counts.pages, "page") : "one page")}.`;
  const writes = exhaustivenessLedger.filter(({ reason }) => reason === "write").length;
  const percent = Math.floor(100 * coverage.covered / Math.max(coverage.units - writes - unaffected, 1));
  if (percent >= SHALLOW_PERCENT) return void 0;
  return `This run was shallow: it covered only ${percent}% of what it found.`;
}

export {
  labelOf,
  untestedOf,
  UNTESTED,
  describeCompared,
  verdictOf,
  targetRows,
  wasCompared,
  describeOld
};
