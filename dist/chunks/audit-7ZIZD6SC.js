import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  RunFolder
} from "./chunk-BXTUMNTJ.js";
import {
  applyIgnores,
  assignStatuses,
  decide,
  precomputeReplays,
  rulesInForce,
  termsOf
} from "./chunk-XPGKIFWU.js";
import {
  readResult
} from "./chunk-FMPARDLP.js";
import "./chunk-L5IS25Q5.js";
import "./chunk-5VG6IV6X.js";
import {
  resolveSettings
} from "./chunk-OOT6YYDB.js";
import "./chunk-D6MCZ7EG.js";
import "./chunk-2YKRTUNQ.js";
import "./chunk-ZZKCYOAG.js";
import "./chunk-OQS3YM3T.js";
import "./chunk-QTZW3WUG.js";
import "./chunk-4B3H3F52.js";
import "./chunk-UGZOOBVR.js";
import {
  resultsByTarget
} from "./chunk-W3IGPRKS.js";
import "./chunk-QZYMN5MG.js";
import "./chunk-3DKEPA4G.js";
import {
  planOf,
  rebase
} from "./chunk-NV2B3654.js";
import {
  FORMAT_VERSION
} from "./chunk-SMYNR2ZR.js";
import "./chunk-5N4JS4S7.js";
import "./chunk-N2JQXTX4.js";
import "./chunk-2L4F6CPM.js";
import "./chunk-CZAZVC7K.js";
import "./chunk-Q6XQCARB.js";
import "./chunk-AWMUL2GH.js";
import "./chunk-ATKOELDK.js";
import "./chunk-TQF7HKUD.js";
import "./chunk-UPJUQGOQ.js";
import "./chunk-5XTLET73.js";
import "./chunk-QM77WBDL.js";
import "./chunk-NJ6MFGT7.js";
import {
  coverageOf,
  ledgerEntry
} from "./chunk-FP4I26RI.js";
import "./chunk-LDWR2DEI.js";
import "./chunk-UFQS5BZ2.js";
import {
  argsOf,
  callDaemon,
  note,
  print
} from "./chunk-7HBURKHK.js";
import "./chunk-3VQAMBGP.js";
import "./chunk-3ZZ7Z6LU.js";
import {
  newRunId
} from "./chunk-YE4MUAQC.js";
import "./chunk-SYRTUALC.js";
import "./chunk-PZQ54OMC.js";
import "./chunk-NNWGISYU.js";
import "./chunk-73YYFIZ7.js";
import "./chunk-3FTO5YMG.js";
import "./chunk-SNQQQJXY.js";
import "./chunk-OLYSUYUN.js";
import "./chunk-K4T3QRX4.js";
import {
  shellQuote
} from "./chunk-BN7CZKZ3.js";
import {
  routeTo
} from "./chunk-SQVC36AA.js";
import "./chunk-7MDW625G.js";
import "./chunk-U7SASCS3.js";
import "./chunk-M2UMXTTF.js";
import "./chunk-QA2XFWSL.js";
import "./chunk-H344RJXK.js";
import "./chunk-C6NQXAS7.js";
import "./chunk-FELF2OBV.js";
import "./chunk-6MZZPJC2.js";
import {
  stableHash
} from "./chunk-K6FXB4PK.js";
import {
  VERSION
} from "./chunk-NZUSZYSE.js";
import {
  ComberError
} from "./chunk-JJJPUKCH.js";
import "./chunk-6DG7BXTN.js";

// src/comet/cli/perf/audit.ts
import { existsSync } from "node:fs";
import { join, resolve } from "node:path";

// src/comet/cli/perf/metrics.ts
var milliseconds = (value) => `${Math.round(value)} ms`;
var METRICS = {
  ttfb: { label: "TTFB", floor: 200, isTime: true, show: milliseconds },
  fcp: { label: "FCP", floor: 400, isTime: true, show: milliseconds },
  lcp: { label: "LCP", floor: 400, isTime: true, show: milliseconds },
  cls: { label: "CLS", floor: 0.1, show: (value) => value.toFixed(2) },
  bytes: { label: "Bytes", floor: 2e4, show: (value) => `${(value / 1e3).toFixed(1)} kB` },
  requests: { label: "Requests", floor: 5, show: (value) => String(value) }
};
var METRIC_NAMES = Object.keys(METRICS);
var FAILING_DELAY_MS = 1e3;
function sorted(loads, metric) {
  return loads.flatMap((load) => load[metric] ?? []).sort((a, b) => a - b);
}
function mediansOf(loads) {
  const medians = METRIC_NAMES.flatMap((metric) => {
    const values = sorted(loads, metric);
    const [low, high] = [values[values.length - 1 >> 1], values[values.length >> 1]];
    return low === void 0 || high === void 0 ? [] : [[metric, Number(((low + high) / 2).toFixed(metric === "cls" ? 3 : 0))]];
  });
  return Object.fromEntries(medians);
}
function regressionOf(loads, metric, from, thresholds) {
  const { floor, isTime } = METRICS[metric];
  const rise = (sorted(loads, metric)[0] ?? 0) - from;
  if (!(rise >= Math.max(floor, from * thresholds[isTime ? "time" : "size"] / 100))) return [];
  return [{ metric, from, severity: isTime && rise < Math.max(from, FAILING_DELAY_MS) ? "warn" : "fail" }];
}

// src/comet/cli/perf/findings.ts
function pathOf(url) {
  return url.replace(/^\w+:\/\/[^/]*/, "");
}
var isValid = ({ status = 0, medians }) => status < 400 && medians?.requests !== void 0;
function perfReportOf({ address, routes }, earlier, thresholds) {
  const measuredRoutes = routes.map(({ loads, error, ...measured }) => {
    const old = earlier?.routes.find(({ url }) => rebase(url, earlier.address, address) === measured.url);
    const id = old?.id ?? stableHash(`perf ${rebase(measured.url, address, "http://target/")}`);
    const route = {
      id,
      ...measured,
      error: loads.length ? void 0 : error,
      medians: mediansOf(loads),
      regressions: []
    };
    if (!old || !isValid(old) || !isValid(route)) return route;
    const regressions = METRIC_NAMES.flatMap((metric) => {
      const earlierLevels = old.regressions.flatMap((each) => each.metric === metric ? each.from : []);
      const levels = [...new Set([...earlierLevels, old.medians[metric] ?? []].flat())];
      return levels.flatMap((from) => regressionOf(loads, metric, from, thresholds));
    });
    return { ...route, regressions };
  });
  return { address, routes: measuredRoutes };
}
function entryOf({ id, url, error }) {
  const unit = { id, address: url, role: "page", name: pathOf(url) };
  return ledgerEntry(unit, error ? { reason: "unanswered", detail: error } : { reason: "opened" });
}
function findingsOf(route, replay) {
  const { id, url, status = 0, error, medians, regressions } = route;
  const finding = (kind, cause, severity, message) => ({
    signature: stableHash(`${kind} ${id} ${cause}`),
    kind,
    severity,
    message,
    status: "new",
    steps: routeTo(url),
    places: [{ unit: id, address: url }],
    source: null,
    replay
  });
  if (error) return [finding("request-failed", "", "fail", error)];
  if (status >= 400)
    return [finding(status < 500 ? "broken-link" : "http-5xx", status, "fail", `${pathOf(url)} answered ${status}`)];
  return regressions.map(({ metric, from, severity }) => {
    const { label, show } = METRICS[metric];
    const message = `${label} of ${pathOf(url)} rose from ${show(from)} to ${show(medians[metric] ?? 0)}`;
    return finding(`perf-${metric}`, from, severity, message);
  });
}
function tableOf({ routes }) {
  const rows = [
    ["Route", "Status", ...METRIC_NAMES.map((metric) => METRICS[metric].label)],
    ...routes.map(({ url, landed = url, status, medians }) => [
      pathOf(url) + (landed === url ? "" : ` > ${pathOf(landed)}`),
      String(status ?? "-"),
      ...METRIC_NAMES.map((metric) => medians[metric] === void 0 ? "-" : METRICS[metric].show(medians[metric]))
    ])
  ];
  const widthAt = (column) => Math.max(...rows.map((row) => row[column]?.length ?? 0));
  return rows.map((row) => row.map((cell, at) => cell[at ? "padStart" : "padEnd"](widthAt(at))).join("  ")).join("\n");
}

// src/comet/cli/perf/audit.ts
var keyOf = (part) => `perf:${part}`;
async function readPerfBaseline(path, part) {
  if (!path || !existsSync(path)) return { isAsked: !!path };
  const fix = "Delete it, or store a new one.";
  const baselineFile = await readResult(path, "baseline", fix);
  const audit2 = baselineFile.extra?.[keyOf(part)];
  if (!audit2) return { isAsked: true, lacksTarget: true };
  const isValid2 = (route) => URL.canParse(route?.url) && !!route.medians && Array.isArray(route.regressions);
  if (!URL.canParse(audit2.address) || !Array.isArray(audit2.routes) || !audit2.routes.every(isValid2))
    throw new ComberError(
      "bad-input",
      `The baseline ${JSON.stringify(path)} is damaged at extra.${keyOf(part)}. ${fix}`
    );
  const stored = resultsByTarget(baselineFile).find(({ name = part }) => name === part)?.result;
  return { isAsked: true, stored, perfReport: baselineFile.exitCode === 2 ? void 0 : audit2 };
}
function recheckIn({ routes }) {
  const measured = new Set(routes.flatMap(({ url, error, status = 0 }) => error || status >= 400 ? [] : url));
  return async (trials) => trials.map(({ steps }) => measured.has(steps[0].url) ? "clean" : "incomplete");
}
function describe({ findings, baselineOnly, baseline, error }, audit2, out) {
  const lines = [...findings, ...baselineOnly].map(
    ({ severity, status, ignored, message }) => `${severity.toUpperCase()} (${ignored ? "ignored" : status}) ${message}`
  );
  const compared = baseline?.kind === "result" && !findings.length ? "No route is worse than in the baseline." : baseline?.note;
  const summary = [...lines, compared, error?.message, `Report: ${join(out, "report.html")}`];
  return `${tableOf(audit2)}

${summary.filter(Boolean).join("\n")}`;
}
async function audit(command) {
  const { part, commit, baseline, strict, out: named, threshold = 20, timeThreshold = 50 } = command.opts();
  const given = {
    target: "web",
    url: "http://perf.invalid/",
    sourceMaps: ".",
    part,
    commit,
    baseline,
    strict
  };
  const settings = await resolveSettings(given, process.env);
  const baselineSources = await readPerfBaseline(settings.baseline, part);
  const startedAt = (/* @__PURE__ */ new Date()).toISOString();
  const runId = newRunId(startedAt);
  const namedFolder = named ? new RunFolder(named) : void 0;
  const answer = await callDaemon(
    command,
    "measure",
    argsOf(command, "routes", "loads"),
    ({ round, loads }) => note(round ? `Load ${round} of ${loads}` : "Warming up")
  );
  const folder = namedFolder ?? new RunFolder(join("runs", runId));
  const current = perfReportOf(answer.result, baselineSources.perfReport, { size: threshold, time: timeThreshold });
  const { address, routes } = current;
  const replayOf = (url) => [
    "comet",
    "perf-audit",
    address,
    "--routes",
    url,
    ...settings.baseline ? ["--baseline", settings.baseline, "--part", part] : []
  ].map(shellQuote).join(" ");
  const ledger = routes.map(entryOf);
  const found = routes.flatMap((route) => findingsOf(route, replayOf(route.url)));
  const seen = { findings: found, ledger, stepsTo: () => routeTo(address), replay: recheckIn(current) };
  const withStatuses = await assignStatuses(seen, address, baselineSources);
  const answers = await precomputeReplays(seen, baselineSources.stored, address, void 0) ?? {};
  const findings = applyIgnores(withStatuses.findings, rulesInForce(settings.ignore, startedAt.slice(0, 10), note));
  const pages = routes.flatMap(({ id, error: error2 }) => error2 ? [] : id);
  const result = {
    formatVersion: FORMAT_VERSION,
    comberVersion: VERSION,
    runId,
    command: "check",
    target: { kind: "web", address },
    part: { name: part, terms: termsOf(settings), pages, states: pages, routes: {}, answers },
    commit: settings.commit,
    startedAt,
    durationMs: Date.now() - Date.parse(startedAt),
    strict: settings.strict,
    ...decide({ kind: "web", findings, ledger, pages: pages.length, strict: settings.strict }),
    coverage: coverageOf(ledger),
    counts: { pages: pages.length, states: pages.length, actions: 0 },
    ...withStatuses,
    findings,
    exhaustivenessLedger: ledger,
    suggestedFlags: [],
    missing: [],
    changes: [],
    screenshots: [],
    extra: { [keyOf(part)]: current }
  };
  folder.addPlan(planOf(result, [], answer.result.viewport));
  folder.finish(result);
  const { exitCode, baselineOnly, error } = result;
  const summary = {
    ...current,
    findings,
    baselineOnly,
    baseline: result.baseline,
    error,
    exitCode,
    out: resolve(folder.path)
  };
  print(command, { ...answer, result: summary }, () => describe(result, current, folder.path));
  process.exitCode = exitCode;
}
export {
  audit
};
