import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  FORMAT_VERSION
} from "./chunk-SMYNR2ZR.js";
import {
  readJsonFile
} from "./chunk-73YYFIZ7.js";
import {
  CONTROL_ACTIONS
} from "./chunk-SQVC36AA.js";
import {
  appAt
} from "./chunk-M2UMXTTF.js";
import {
  isRecord
} from "./chunk-C6NQXAS7.js";
import {
  ComberError
} from "./chunk-JJJPUKCH.js";

// src/settings/run-file.ts
import { existsSync, statSync } from "node:fs";
import { join } from "node:path";
var MAX_VIA_DEPTH = 500;
var MAX_BYTES = 200 * 1024 * 1024;
var isTargetUrl = (value) => typeof value === "string" && (/^https?:\/\/[^/]/i.test(value) || !!appAt(value)) && URL.canParse(value);
function isFolder(path) {
  return existsSync(path) && statSync(path).isDirectory();
}
function fileOfRun(path, name) {
  return isFolder(path) ? join(path, name) : path;
}
function isAction(step) {
  if (!isRecord(step)) return false;
  if (step.type === "back" || step.type === "dismiss") return true;
  const { type, control, value = "" } = step;
  const isControl = isRecord(control) && ["key", "role", "name"].every((field) => typeof control[field] === "string");
  return CONTROL_ACTIONS.some((action) => action === type) && isControl && typeof value === "string";
}
function indexOfInvalidStep(steps, depth = 0) {
  if (!Array.isArray(steps) || steps[0]?.type !== "navigate" || !isTargetUrl(steps[0].url)) return 0;
  if (steps[0].via !== void 0 && (depth > MAX_VIA_DEPTH || indexOfInvalidStep(steps[0].via, depth + 1) >= 0))
    return 0;
  return steps.findIndex((step, index) => index > 0 && !isAction(step));
}
async function readRunFile(path, what, fileName, lists) {
  const content = await readJsonFile(path, what, MAX_BYTES);
  const refuse = (problem) => {
    throw new ComberError("bad-input", `The ${what} ${JSON.stringify(path)} ${problem}`);
  };
  if (isRecord(content) && Number(content.formatVersion) > FORMAT_VERSION) {
    refuse(
      `has format ${Number(content.formatVersion)}, which is newer than this Comber's ${FORMAT_VERSION}. Upgrade Comber.`
    );
  }
  if (isRecord(content) && content.formatVersion === FORMAT_VERSION && lists.every((list) => Array.isArray(content[list])))
    return content;
  return refuse(`is not a ${fileName.replace(".json", "")}. Name the ${fileName} that a run wrote.`);
}

export {
  isTargetUrl,
  isFolder,
  fileOfRun,
  isAction,
  indexOfInvalidStep,
  readRunFile
};
