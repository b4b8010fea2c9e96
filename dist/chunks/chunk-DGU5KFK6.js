import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  context
} from "./chunk-LUXDXAL2.js";
import {
  SETTINGS
} from "./chunk-AWMUL2GH.js";
import {
  getInput
} from "./chunk-HXJ7WAZI.js";
import {
  stableHash
} from "./chunk-K6FXB4PK.js";
import {
  ComberError,
  refuse
} from "./chunk-JJJPUKCH.js";

// src/ci/github/workflow/job-artifacts.ts
import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
function attemptOfRun() {
  return context.runAttempt || 1;
}
function enterCheckout() {
  const folder = getInput("checkout") || ".";
  if (!existsSync(folder)) refuse("The app was not checked out. See this job's log.");
  process.chdir(folder);
}
function saveLogin(tempFolder) {
  const text = getInput("storage-state-json");
  if (!text) return;
  const path = join(tempFolder, "storage-state.json");
  writeFileSync(path, text, { mode: 384 });
  process.env[SETTINGS.storageState.env] = path;
  delete process.env["INPUT_STORAGE-STATE-JSON"];
}
function readPlan() {
  if (getInput("plan")) return JSON.parse(getInput("plan"));
  throw new ComberError("internal", "The plan job gave no plan, so nothing was tested. See its log.");
}
function artifactOf({ names }, number, attempt) {
  return `comber-part-${stableHash(names.label).slice(0, 6)}-${number + 1}-attempt-${attempt}`;
}

export {
  attemptOfRun,
  enterCheckout,
  saveLogin,
  readPlan,
  artifactOf
};
