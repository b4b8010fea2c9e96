import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  coverageOf
} from "./chunk-FP4I26RI.js";
import {
  VERSION
} from "./chunk-NZUSZYSE.js";

// src/model/result.ts
var FORMAT_VERSION = 1;
function unfinishedResult(error, { target, ...run }) {
  return {
    formatVersion: FORMAT_VERSION,
    comberVersion: VERSION,
    ...run,
    command: "check",
    target: target ?? { kind: "web", address: "" },
    targets: target ? void 0 : [],
    durationMs: Date.now() - Date.parse(run.startedAt),
    exitCode: 2,
    strict: false,
    error,
    unfinished: true,
    exhaustive: false,
    coverage: coverageOf([]),
    counts: { pages: 0, states: 0, actions: 0 },
    findings: [],
    baselineOnly: [],
    changes: [],
    exhaustivenessLedger: [],
    suggestedFlags: [],
    missing: [],
    screenshots: [],
    extra: {}
  };
}

export {
  FORMAT_VERSION,
  unfinishedResult
};
