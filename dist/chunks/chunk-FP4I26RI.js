import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  needsPageChecks
} from "./chunk-UFQS5BZ2.js";

// src/model/ledger.ts
var reasons = {
  "request-blocked": {
    outcome: "blocked",
    gap: true,
    tried: true,
    meaning: "It sent a request that the guard held back"
  },
  "dialog-dismissed": {
    outcome: "blocked",
    gap: true,
    tried: true,
    meaning: "It asked a question, and Comber declined"
  },
  unfinished: { outcome: "blind-spot", gap: true, tried: true, meaning: "What it started never finished" },
  revealed: { outcome: "branched", meaning: "Using it brought up more controls" },
  led: { outcome: "followed", meaning: "It leads to another URL" },
  used: { outcome: "exercised", meaning: "It was used" },
  opened: { outcome: "exercised", meaning: "It was opened" },
  "login-required": { outcome: "blocked", gap: true, meaning: "It needs a login" },
  forbidden: { outcome: "blocked", gap: true, meaning: "The credentials do not have the right to it" },
  "rate-limited": { outcome: "blocked", gap: true, meaning: "The server kept answering 429, or failed under our load" },
  unanswered: { outcome: "blocked", gap: true, meaning: "The server gave no answer" },
  "unsafe-name": { outcome: "skipped", gap: true, meaning: "Its name suggests harm" },
  "unsafe-address": { outcome: "skipped", gap: true, meaning: "Its URL or method suggests harm" },
  write: { outcome: "skipped", gap: true, meaning: "It would change data" },
  "out-of-scope": { outcome: "skipped", meaning: "It lies outside the crawl" },
  sampled: { outcome: "skipped", gap: true, represented: true, meaning: "A sample stands for it" },
  twin: { outcome: "skipped", represented: true, meaning: "An equal one stands for it" },
  opaque: { outcome: "blind-spot", gap: true, meaning: "Comber cannot see into it" },
  "desktop-opaque-subtree": {
    outcome: "blind-spot",
    gap: true,
    meaning: "The app draws it itself, and tells accessibility nothing of it"
  },
  "desktop-accessibility-unavailable": {
    outcome: "blind-spot",
    gap: true,
    meaning: "The system does not let Comber see the app"
  },
  "native-egress-unenforced": {
    outcome: "blind-spot",
    gap: true,
    meaning: "Nothing is known to hold back the app's requests"
  },
  "desktop-egress-unenforced": {
    outcome: "blind-spot",
    gap: true,
    meaning: "Nothing is known to hold back the program's requests"
  },
  "native-evidence-invalid": { outcome: "blind-spot", gap: true, meaning: "The evidence for the device is not valid" },
  "desktop-evidence-invalid": {
    outcome: "blind-spot",
    gap: true,
    meaning: "The evidence for the desktop is not valid"
  },
  "not-relaunched": {
    outcome: "blind-spot",
    gap: true,
    meaning: "Comber did not start the app, so it never restarts it"
  },
  guessed: { outcome: "blind-spot", gap: true, meaning: "It refused a value that Comber had to make up" },
  unreadable: { outcome: "blind-spot", gap: true, meaning: "Its part of the spec is broken" },
  redacted: { outcome: "blind-spot", gap: true, meaning: "Its URL was stored without a secret that it needs" },
  "not-found": { outcome: "blind-spot", gap: true, meaning: "It could not be found again" },
  obscured: { outcome: "blind-spot", gap: true, meaning: "Something else always lay over it" },
  fault: { outcome: "blind-spot", gap: true, meaning: "The browser or worker failed on it" },
  "dry-run": { outcome: "skipped", gap: true, meaning: "A dry run uses nothing" },
  capped: { outcome: "skipped", gap: true, meaning: "The run stopped before it" },
  disabled: { outcome: "skipped", meaning: "It never became enabled" },
  unaffected: { outcome: "skipped", gap: true, meaning: "It ran no changed file in the baseline" },
  "other-shard": { outcome: "skipped", gap: true, meaning: "It was left to another shard" }
};
var BEHIND_WALL = "behind a wall";
var REASONS = reasons;
function ledgerEntry(unit, { reason, detail }, children) {
  const { id, address, role, name, parent } = unit;
  return { id, address, role, name, outcome: REASONS[reason].outcome, reason, detail, parent, children };
}
function isCovered({ outcome }) {
  return outcome === "exercised" || outcome === "followed" || outcome === "branched";
}
function wasTried(entry) {
  return isCovered(entry) || !!REASONS[entry.reason].tried;
}
function coverageOf(ledger) {
  const units = ledger.filter((entry) => !REASONS[entry.reason].represented).length;
  const covered = ledger.filter(isCovered).length;
  return { covered, units, percent: units ? Math.floor(100 * covered / units) : 0 };
}
function leftOutTest(ledger) {
  const left = ledger.filter(({ reason }) => reason === "unaffected");
  const units = new Set(left.map(({ id }) => id));
  const unaudited = new Set(left.filter(({ role }) => role === "check").map(({ parent }) => parent));
  return ({ kind, places }) => left.length > 0 && places.every(({ unit }) => units.has(unit) || needsPageChecks(kind) && unaudited.has(unit));
}

export {
  BEHIND_WALL,
  REASONS,
  ledgerEntry,
  isCovered,
  wasTried,
  coverageOf,
  leftOutTest
};
