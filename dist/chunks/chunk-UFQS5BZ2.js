import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);

// src/model/change.ts
var CHANGE_KINDS = [
  "changed-effect",
  "changed-request",
  "changed-link",
  "changed-response",
  "changed-spec",
  "control-removed",
  "control-disabled",
  "empty-list",
  "changed-layout",
  "changed-text",
  "slower-page",
  "slower-operation",
  "heavier-page",
  "control-renamed",
  "control-added",
  "spec-addition",
  "changed-data"
];

// src/model/finding-kinds.ts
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
    "redirect-loop": "The page keeps reloading or redirecting, so a user never gets to use it.",
    "missing-anchor": "The link opens the top of a page, and not the part that it names.",
    "endless-loading": "The page says that it is loading, but it waits for no request.",
    "csp-violation": "The page's own security policy blocked something that the page asks for.",
    "dead-control": "The control did something in the baseline. Now a user who tries it gets nothing.",
    "covered-control": "The control could be used in the baseline. Now something lies over it that cannot be dismissed.",
    "form-not-sent": "The baseline sent this form with the same values. Now a user cannot save it.",
    "request-unanswered": "The baseline got an answer to this request. Now the page waits for it in vain.",
    "data-not-shown": "The records arrive as they did in the baseline, but the page no longer lists them.",
    "styles-lost": "The page was styled in the baseline, and now is not.",
    "app-lost": "Most of the controls that the baseline had are gone, so the deploy may not be the app at all.",
    frozen: "The app stopped answering, and a user could neither click nor type.",
    crash: "The app died, and the user's unsaved work would go with it.",
    anr: "Android found the app not responding, and offers the user to close it.",
    "assertion-fail": "Something that a flow expects to see was not there.",
    "operation-removed": "The baseline offered this operation, and a client that calls it will fail.",
    "field-removed": "The baseline gave this, and a client that reads it will get nothing.",
    "type-changed": "A client that was written for the baseline will misread this value, or send it in the wrong form.",
    "newly-required": "A client that was written for the baseline does not send this, and will be refused.",
    "request-refused": "The baseline accepted this request, and a client that sends it will be refused.",
    "record-not-found": "The API has just listed or created this record, and now says that there is none.",
    "write-not-applied": "The API reported success, but the record does not show it, so a user loses the change.",
    "missing-validation": "The API does not refuse a body that its spec forbids, so it may store bad data.",
    "missing-header": "The spec promises this header, and clients may depend on it.",
    "broken-auth": "The API answers a caller whom its spec or the baseline refuses.",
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
var KIND_NAMES = [...WHY.keys(), ...CHANGE_KINDS, "a11y-*", "perf-*"];
function needsPageChecks(kind) {
  return kind.startsWith("a11y-") || kind === "missing-anchor";
}
function whyItMatters(kind) {
  if (kind.startsWith("a11y-")) {
    return "axe rates this as critical: it shuts out people who use a screen reader, a keyboard or zoom.";
  }
  if (kind.startsWith("perf-")) return "The page loads more, or more slowly, than it did in the baseline.";
  if (CHANGE_KINDS.some((each) => each === kind))
    return "It differs from the baseline, and the config asks to be told.";
  return WHY.get(kind);
}
var PAGE_FAULTS = /* @__PURE__ */ new Set(["broken-link", "not-found-view", "redirect-loop"]);
function isPageFault(kind) {
  return PAGE_FAULTS.has(kind);
}

export {
  CHANGE_KINDS,
  KIND_NAMES,
  needsPageChecks,
  whyItMatters,
  isPageFault
};
