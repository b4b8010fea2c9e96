import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  verdictOf,
  wasCompared
} from "./chunk-QTZW3WUG.js";
import "./chunk-4B3H3F52.js";
import {
  explain,
  findingDetails,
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
import "./chunk-SYRTUALC.js";
import "./chunk-NNWGISYU.js";
import "./chunk-OLYSUYUN.js";
import "./chunk-K4T3QRX4.js";
import "./chunk-BN7CZKZ3.js";
import "./chunk-SQVC36AA.js";
import "./chunk-7MDW625G.js";
import "./chunk-M2UMXTTF.js";
import {
  percentDecode
} from "./chunk-H344RJXK.js";
import "./chunk-K6FXB4PK.js";
import "./chunk-6DG7BXTN.js";

// src/report/sarif.ts
function renderSarif(result) {
  const findings = result.findings.filter(({ severity, ignored }) => severity !== "info" && !ignored);
  const reasons = new Map(findings.map((finding) => [finding.kind, explain(finding)]));
  const rules = [...reasons.keys()].sort().map((id) => {
    const text = reasons.get(id) ?? id;
    return { id, shortDescription: { text: id }, fullDescription: { text }, help: { text } };
  });
  const failed = result.exitCode === 2;
  const notifications = failed ? [{ level: "error", message: messageOf([verdictOf(result).detail]) }] : [];
  const run = {
    tool: { driver: { name: "Comber", version: result.comberVersion, rules } },
    invocations: [
      {
        executionSuccessful: !failed,
        exitCode: result.exitCode,
        startTimeUtc: result.startedAt,
        toolExecutionNotifications: notifications
      }
    ],
    originalUriBaseIds: {
      SRCROOT: { description: { text: "The root of the repository" } },
      DEPLOY: { description: { text: "The origin of the deploy that was tested" } }
    },
    results: findings.map((finding) => resultOf(finding, wasCompared(result)))
  };
  const log = { $schema: "https://json.schemastore.org/sarif-2.1.0.json", version: "2.1.0", runs: [run] };
  return `${JSON.stringify(log, null, 1)}
`;
}
function resultOf(finding, compared) {
  const { kind, severity, status } = finding;
  const newLevel = severity === "fail" ? "error" : "warning";
  return {
    ruleId: kind,
    level: isNewProblem(finding) ? newLevel : "note",
    message: messageOf(findingDetails(finding)),
    locations: [{ physicalLocation: locationOf(finding) }],
    // GitHub tells alerts apart by the second alone.
    partialFingerprints: {
      "comberSignature/v1": fingerprintOf(finding),
      primaryLocationLineHash: `${fingerprintOf(finding)}:1`
    },
    ...compared && { baselineState: status === "known" ? "unchanged" : "new" },
    properties: { severity, status }
  };
}
function locationOf({ source, places, steps }) {
  const uriOf = (segments2) => segments2.map((segment) => encodeURIComponent(plainText(segment))).join("/");
  if (source) {
    return {
      artifactLocation: { uri: uriOf(source.path.split("/")), uriBaseId: "SRCROOT" },
      region: { startLine: source.line }
    };
  }
  const address = places[0]?.address ?? steps[0].url;
  const segments = URL.canParse(address) ? new URL(address).pathname.split("/").filter(Boolean) : [];
  return {
    artifactLocation: { uri: uriOf(segments.map(percentDecode)) || "./", uriBaseId: "DEPLOY" },
    region: { startLine: 1 }
  };
}
function messageOf(lines) {
  const escaped = lines.map(
    (line) => plainText(line).replace(/[{}]/g, "$&$&").replace(/[\\[\]]/g, "\\$&")
  );
  return { text: escaped.join("\n") };
}
export {
  renderSarif
};
