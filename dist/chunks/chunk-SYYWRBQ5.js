import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  indexOfInvalidStep,
  isTargetUrl,
  readRunFile
} from "./chunk-2N4ZVBPB.js";
import {
  REASONS
} from "./chunk-SBDF4DZJ.js";
import {
  isRecord
} from "./chunk-C6NQXAS7.js";
import {
  refuse
} from "./chunk-JJJPUKCH.js";

// src/settings/baseline-file.ts
import { existsSync } from "node:fs";

// src/model/finding.ts
var SEVERITIES = ["fail", "warn", "info"];

// src/settings/baseline-file.ts
function isFinding(finding) {
  if (!isRecord(finding) || !SEVERITIES.some((severity) => severity === finding.severity)) return false;
  const { places, steps } = finding;
  const hasTexts = ["signature", "kind", "message"].every((name) => typeof finding[name] === "string");
  const hasPlaces = Array.isArray(places) && places.every((place) => typeof place?.unit === "string" && typeof place.address === "string");
  return hasTexts && hasPlaces && indexOfInvalidStep(steps) < 0;
}
function isEntry(entry) {
  return isRecord(entry) && typeof entry.id === "string" && typeof entry.address === "string" && Object.hasOwn(REASONS, String(entry.reason));
}
async function readBaseline(path) {
  if (!existsSync(path)) return void 0;
  const result = await readResult(path, "baseline", "Delete it, or store a new one.");
  if (!result.part) return result;
  return refuse(
    `The baseline ${JSON.stringify(path)} is only a ${result.part.shard ? "shard" : "part"} of a run. Name the result.json that "comber merge" wrote.`
  );
}
async function readResult(path, what, fix) {
  const result = await readRunFile(path, what, "result.json", ["findings", "exhaustivenessLedger"]);
  const damaged = (where) => refuse(`The ${what} ${JSON.stringify(path)} is damaged at ${where}. ${fix}`);
  const { target, targets, exitCode } = result;
  if (!isRecord(target) || !(isTargetUrl(target.address) || targets && exitCode === 2)) damaged("target.address");
  if (targets && !(Array.isArray(targets) && targets.every((row) => typeof row?.name === "string" && row.target)))
    damaged("targets");
  for (const [list, isValid] of Object.entries({ findings: isFinding, exhaustivenessLedger: isEntry })) {
    const index = result[list].findIndex((item) => !isValid(item));
    if (index >= 0) damaged(`${list}[${index}]`);
  }
  return result;
}

export {
  SEVERITIES,
  readBaseline,
  readResult
};
