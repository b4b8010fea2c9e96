import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  verdictOf
} from "./chunk-JXFH77JH.js";
import {
  clip,
  isNews,
  ofTarget,
  shelve
} from "./chunk-2CFN6SPE.js";
import {
  fingerprintOf
} from "./chunk-C7RBX6RI.js";
import "./chunk-YJXASNBM.js";
import "./chunk-4OR7JPNG.js";
import "./chunk-5WESFMMJ.js";
import {
  plainText
} from "./chunk-3ZZ7Z6LU.js";
import {
  routeTemplate
} from "./chunk-TZKVZQFJ.js";
import "./chunk-K6FXB4PK.js";
import "./chunk-6DG7BXTN.js";

// src/report/code-quality.ts
function renderCodeQuality(result) {
  const shelves = shelve(result);
  const findings = [...shelves.new, ...shelves.known, ...shelves["newly-reached"], ...shelves["not-rechecked"]];
  return `${JSON.stringify([...result.exitCode === 2 ? [runIssue(result)] : [], ...findings.map(findingIssue)], null, 1)}
`;
}
function runIssue(result) {
  const name = `comber/${result.error?.code ?? "internal"}`;
  const description = plainText(clip(`Comber could not test the app. ${verdictOf(result).detail}`));
  return {
    description,
    check_name: name,
    fingerprint: name,
    severity: "blocker",
    location: pageLocation(result.target.address)
  };
}
function findingIssue(finding) {
  const { kind, message, severity, source, places, steps } = finding;
  const newSeverity = severity === "fail" ? "critical" : "minor";
  return {
    description: plainText(clip(`${kind}${ofTarget(finding)}: ${message}`)),
    check_name: `comber/${kind}`,
    fingerprint: fingerprintOf(finding),
    severity: isNews(finding) ? newSeverity : "info",
    location: source ? { path: source.path, lines: { begin: source.line } } : pageLocation(places[0]?.address ?? steps[0].url)
  };
}
function pageLocation(address) {
  return { path: plainText(clip(`(page) ${routeTemplate(address)}`)), lines: { begin: 0 } };
}
export {
  renderCodeQuality
};
