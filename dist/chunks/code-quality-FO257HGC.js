import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  verdictOf
} from "./chunk-QTZW3WUG.js";
import {
  vocabularyOf
} from "./chunk-4B3H3F52.js";
import {
  groupFindings,
  isNewProblem,
  ofTarget
} from "./chunk-UGZOOBVR.js";
import {
  fingerprintOf,
  vocabularyFor
} from "./chunk-W3IGPRKS.js";
import "./chunk-N2JQXTX4.js";
import "./chunk-2L4F6CPM.js";
import "./chunk-FP4I26RI.js";
import "./chunk-UFQS5BZ2.js";
import {
  plainText
} from "./chunk-3ZZ7Z6LU.js";
import {
  clip
} from "./chunk-SYRTUALC.js";
import "./chunk-NNWGISYU.js";
import "./chunk-OLYSUYUN.js";
import "./chunk-K4T3QRX4.js";
import "./chunk-BN7CZKZ3.js";
import {
  describeAddress
} from "./chunk-SQVC36AA.js";
import {
  operationAt
} from "./chunk-7MDW625G.js";
import "./chunk-M2UMXTTF.js";
import {
  routeTemplate
} from "./chunk-H344RJXK.js";
import "./chunk-K6FXB4PK.js";
import "./chunk-6DG7BXTN.js";

// src/report/code-quality.ts
function renderCodeQuality(result) {
  const groups = groupFindings(result);
  const findings = [...groups.new, ...groups.known, ...groups["newly-reached"], ...groups["not-rechecked"]];
  return `${JSON.stringify([...result.exitCode === 2 ? [runIssue(result)] : [], ...findings.map(findingIssue)], null, 1)}
`;
}
function runIssue(result) {
  const name = `comber/${result.error?.code ?? "internal"}`;
  const { subject, page } = vocabularyOf(result);
  const description = plainText(clip(`Comber could not test the ${subject}. ${verdictOf(result).detail}`));
  return {
    description,
    check_name: name,
    fingerprint: name,
    severity: "blocker",
    location: pageLocation(page, result.target.address)
  };
}
function findingIssue(finding) {
  const { kind, message, severity, source, places, steps } = finding;
  const newSeverity = severity === "fail" ? "critical" : "minor";
  return {
    description: plainText(clip(`${kind}${ofTarget(finding)}: ${message}`)),
    check_name: `comber/${kind}`,
    fingerprint: fingerprintOf(finding),
    severity: isNewProblem(finding) ? newSeverity : "info",
    location: source ? { path: source.path, lines: { begin: source.line } } : pageLocation(vocabularyFor(finding).page, places[0]?.address ?? steps[0].url)
  };
}
function pageLocation(noun, address) {
  const name = operationAt(address) ? describeAddress(address) : routeTemplate(address);
  return { path: plainText(clip(`(${noun}) ${name}`)), lines: { begin: 0 } };
}
export {
  renderCodeQuality
};
