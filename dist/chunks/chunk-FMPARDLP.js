import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  damageInRecords,
  isChangedCode,
  isEntry
} from "./chunk-5VG6IV6X.js";
import {
  indexOfInvalidStep,
  isTargetUrl,
  readRunFile
} from "./chunk-ZZKCYOAG.js";
import {
  SEVERITIES
} from "./chunk-3DKEPA4G.js";
import {
  RECORDS_VERSION
} from "./chunk-UPJUQGOQ.js";
import {
  isRecord
} from "./chunk-C6NQXAS7.js";
import {
  refuse
} from "./chunk-JJJPUKCH.js";

// src/settings/baseline-file.ts
import { existsSync } from "node:fs";
function isFinding(finding) {
  if (!isRecord(finding) || !SEVERITIES.some((severity) => severity === finding.severity)) return false;
  const { places, steps } = finding;
  const hasTexts = ["signature", "kind", "message"].every((name) => typeof finding[name] === "string");
  const hasPlaces = Array.isArray(places) && places.every((place) => typeof place?.unit === "string" && typeof place.address === "string");
  return hasTexts && hasPlaces && indexOfInvalidStep(steps) < 0;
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
  const { records = [], changes = [] } = result;
  if (!Array.isArray(changes)) damaged("changes");
  if (!isChangedCode(result.changedCode)) damaged("changedCode");
  for (const [index, each] of Array.isArray(records) ? records.entries() : damaged("records")) {
    if (each?.version > RECORDS_VERSION) {
      refuse(
        `The ${what} ${JSON.stringify(path)} has records of version ${Number(each.version)}, which is newer than this Comber's ${RECORDS_VERSION}. Upgrade Comber.`
      );
    }
    const damage = each?.version === RECORDS_VERSION ? damageInRecords(each) : ".version";
    if (damage !== void 0) damaged(`records[${index}]${damage}`);
  }
  return { ...result, changes };
}

export {
  readBaseline,
  readResult
};
