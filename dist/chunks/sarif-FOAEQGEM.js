import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  verdictOf,
  wasCompared
} from "./chunk-F72IDYNG.js";
import {
  describeIgnore,
  findingDetails,
  isNewProblem
} from "./chunk-SIMCG7RF.js";
import {
  fingerprintOf
} from "./chunk-Q5YHLMR7.js";
import "./chunk-2L4F6CPM.js";
import "./chunk-V7WC55O6.js";
import "./chunk-A7YF72F5.js";
import "./chunk-SBDF4DZJ.js";
import "./chunk-X2PQ72R7.js";
import "./chunk-MW7Z5GO6.js";
import "./chunk-BN7CZKZ3.js";
import "./chunk-M2UMXTTF.js";
import {
  plainText
} from "./chunk-3ZZ7Z6LU.js";
import {
  percentDecode
} from "./chunk-H344RJXK.js";
import "./chunk-K6FXB4PK.js";
import "./chunk-6DG7BXTN.js";

// src/report/finding-kinds.ts
var WHY = new Map(
  Object.entries({
    "uncaught-exception": "A script threw and nothing caught it, so whatever it was doing for the user stopped halfway.",
    "unhandled-rejection": "Background work failed and nothing handled it. The user gets no result and no message.",
    "http-5xx": "The site's own server failed on a request that ordinary use makes.",
    "failed-asset": "A script, stylesheet or chunk did not load, so part of the app is dead or unstyled.",
    "error-screen": "The user sees a framework's error screen in place of the app.",
    "blank-screen": "The page shows nothing, so the user has no way forward.",
    "page-crash": "The browser's tab died, and the user's unsaved work would go with it.",
    "broken-link": "A link leads to a page that does not exist or does not answer.",
    "broken-image": "An image did not load, so the user sees a hole in its place.",
    "http-4xx": "The server refused a request that the app itself made. The two may disagree about a URL.",
    "request-failed": "A request got no response, so whatever waits for it is missing or stuck.",
    "console-error": "The app logged an error. It may have recovered, but something did not go as planned.",
    "error-text": "An ordinary action brought an error message onto the screen.",
    "placeholder-text": "The user sees a raw value, key or template where a text belongs.",
    "not-found-view": "The app has no such page, although its server answers 200.",
    "missing-anchor": "The link opens the top of a page, and not the part that it names.",
    "endless-loading": "The page says that it is loading, but it waits for no request.",
    "csp-violation": "The page's own security policy blocked something that the page asks for.",
    frozen: "The app stopped answering, and a user could neither click nor type.",
    crash: "The app died, and the user's unsaved work would go with it.",
    anr: "Android found the app not responding, and offers the user to close it.",
    "assertion-fail": "Something that a flow expects to see was not there.",
    "broken-auth": "The spec demands credentials, but the API answers without them.",
    "broken-object-authorization": "One role can read another's record by its id.",
    "undocumented-status": "Clients that are built from the spec do not expect this status.",
    "content-type-mismatch": "Clients that are built from the spec will read this response in the wrong format.",
    "response-schema-violation": "The response is not what the spec promises, so clients may fail on it.",
    "response-shape-mismatch": "The response is not the JSON that the spec promises.",
    "graphql-error": "A valid request gave errors in place of some of its data.",
    "graphql-http-status": "A valid GraphQL request was refused.",
    "contract-drift": "The response has changed since the capture in a way that can break its client.",
    "crawler-suppressed": "This followed from a request that Comber held back. A real user would not meet it.",
    "third-party-telemetry": "An analytics or monitoring service was involved. The app's users are not affected.",
    "bot-challenge": "A bot check appeared. Whatever lies behind it was not tested.",
    "third-party-failure": "Another party's service failed. It matters only if the app depends on it.",
    "auth-refused": "The server answered 401 or 403 to the page's own request, which is usual without a login."
  })
);
function whyItMatters(kind) {
  if (kind.startsWith("a11y-")) {
    return "axe rates this as critical: it shuts out people who use a screen reader, a keyboard or zoom.";
  }
  if (kind.startsWith("perf-")) return "The page loads more, or more slowly, than it did in the baseline.";
  return WHY.get(kind);
}

// src/report/sarif.ts
function renderSarif(result) {
  const findings = result.findings.filter(({ severity }) => severity !== "info");
  const rules = [...new Set(findings.map(({ kind }) => kind))].sort().map((id) => {
    const text = whyItMatters(id) ?? id;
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
  const { kind, severity, status, ignored } = finding;
  const newLevel = severity === "fail" ? "error" : "warning";
  return {
    ruleId: kind,
    level: isNewProblem(finding) ? newLevel : "note",
    message: messageOf(findingDetails(finding)),
    locations: [{ physicalLocation: locationOf(finding) }],
    partialFingerprints: { "comberSignature/v1": fingerprintOf(finding) },
    ...compared && { baselineState: status === "known" ? "unchanged" : "new" },
    suppressions: ignored ? [{ kind: "external", justification: plainText(describeIgnore(ignored)) }] : [],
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
  return { artifactLocation: { uri: uriOf(segments.map(percentDecode)) || "./", uriBaseId: "DEPLOY" } };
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
