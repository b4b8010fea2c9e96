import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  verdictOf
} from "./chunk-QTZW3WUG.js";
import {
  vocabularyOf
} from "./chunk-4B3H3F52.js";
import {
  describeGroup,
  findingDetails,
  groupFindings,
  isNewProblem
} from "./chunk-UGZOOBVR.js";
import {
  fingerprintOf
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
import "./chunk-SQVC36AA.js";
import "./chunk-7MDW625G.js";
import "./chunk-M2UMXTTF.js";
import "./chunk-H344RJXK.js";
import "./chunk-K6FXB4PK.js";
import "./chunk-6DG7BXTN.js";

// src/report/junit.ts
var LONGEST_NAME = 120;
function renderJunit(result) {
  const findings = Object.values(groupFindings(result)).flat();
  const cases = [runCase(result), ...findings.map(findingCase)];
  const total = (tag) => cases.filter(({ outcome }) => outcome?.tag === tag).length;
  const time = (result.durationMs / 1e3).toFixed(3);
  const totals = { name: "comber", tests: cases.length, failures: total("failure"), errors: total("error"), time };
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    `<testsuites${attributesOf(totals)}>`,
    `  <testsuite${attributesOf({ ...totals, skipped: total("skipped"), timestamp: result.startedAt.slice(0, 19) })}>`,
    ...cases.map(renderCase),
    "  </testsuite>",
    "</testsuites>\n"
  ].join("\n");
}
function runCase(result) {
  const named = { classname: "comber", name: `The ${vocabularyOf(result).subject} could be tested` };
  if (result.exitCode !== 2) return named;
  const { detail } = verdictOf(result);
  const attributes = { type: result.error?.code ?? "internal", message: clip(detail) };
  return { ...named, outcome: { tag: "error", attributes, lines: [detail] } };
}
function findingCase(finding) {
  const { kind, message, severity, status } = finding;
  const named = { classname: `comber.${kind}`, name: `${clip(message, LONGEST_NAME)} (${fingerprintOf(finding)})` };
  if (status === "fixed") return named;
  const lines = findingDetails(finding);
  if (isNewProblem(finding) && severity === "fail") {
    return { ...named, outcome: { tag: "failure", attributes: { type: kind, message: clip(message) }, lines } };
  }
  const why = describeGroup(finding) ?? "A new warning. Warnings never fail the gate.";
  return { ...named, outcome: { tag: "skipped", attributes: {}, lines: [why, ...lines] } };
}
function renderCase({ outcome, ...named }) {
  const start = `    <testcase${attributesOf({ ...named, time: 0 })}`;
  if (!outcome) return `${start}/>`;
  const { tag, attributes, lines } = outcome;
  return `${start}>
      <${tag}${attributesOf(attributes)}>${lines.map(escapeXml).join("\n")}</${tag}>
    </testcase>`;
}
function attributesOf(attributes) {
  return Object.entries(attributes).map(([name, value]) => ` ${name}="${escapeXml(String(value))}"`).join("");
}
function escapeXml(text) {
  return plainText(text).replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;").replaceAll('"', "&quot;");
}
export {
  renderJunit
};
