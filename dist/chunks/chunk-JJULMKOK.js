import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  applyIgnores,
  assignStatuses,
  decide,
  foldersOf,
  planOf,
  rebase,
  worstFirst
} from "./chunk-G76BBH6J.js";
import {
  SEVERITIES
} from "./chunk-SYYWRBQ5.js";
import {
  loadCredentials
} from "./chunk-EASJHRL2.js";
import {
  withLoginApart
} from "./chunk-3L5MUZFN.js";
import {
  indexOfInvalidStep,
  isTargetUrl,
  readRunFile
} from "./chunk-2N4ZVBPB.js";
import {
  profileOf
} from "./chunk-Q5YHLMR7.js";
import {
  PASSWORD_VARIABLE,
  PREFIX,
  loginFlags
} from "./chunk-4FLTOCGD.js";
import {
  URL_LOGIN
} from "./chunk-NMWSRIGH.js";
import {
  openDeploy,
  workersOn
} from "./chunk-TLJGBPCP.js";
import {
  Pacer
} from "./chunk-HBGLNNVU.js";
import {
  REASONS,
  coverageOf,
  isCovered,
  ledgerEntry,
  wasTried
} from "./chunk-SBDF4DZJ.js";
import {
  shellQuote
} from "./chunk-BN7CZKZ3.js";
import {
  withSeverities
} from "./chunk-BQQINZXH.js";
import {
  deadlineIn
} from "./chunk-DS6WREYV.js";
import {
  pLimit
} from "./chunk-7RJFGLGA.js";
import {
  routeTemplate
} from "./chunk-H344RJXK.js";
import {
  isRecord
} from "./chunk-C6NQXAS7.js";
import {
  refuse
} from "./chunk-JJJPUKCH.js";

// src/fleet/create-pool.ts
async function createPool(settings, env, redactor, warn, signal) {
  const credentials = await loadCredentials(settings, env);
  if ((settings.target ?? "web") === "web" && env[PASSWORD_VARIABLE] && !credentials.login && !settings.storageState)
    warn(`${PASSWORD_VARIABLE} is set, but this crawl does not log in. Name the login's page with --login.`);
  const peers = settings.shard?.count ?? 1;
  const pacer = new Pacer({ rate: settings.maxRate && settings.maxRate / peers, peers });
  const access = { settings, credentials, env, redactor, pacer, signal };
  const deploy = await openDeploy(access);
  if (deploy.login && PREFIX in env)
    deploy.login.onFailure = (why) => warn(`Nothing is replayed on the base deploy: ${why}`);
  const workers = workersOn(deploy, settings.concurrency ?? deploy.concurrency.most, settings, redactor);
  const minWorkers = settings.concurrency ?? deploy.concurrency.least;
  const load = {
    isDistributed: false,
    wasOverloaded: () => pacer.wasOverloaded,
    // A task spends part of its time in the page. Many more would only wait, until the app's own timeouts ran out.
    maxTasks: () => pacer.limit + 2
  };
  const local = { ...deploy, workers, minWorkers, atOnce: minWorkers, load };
  return settings.lambda ? (await import("./worker-pool-RVPTEH3S.js")).onLambda(settings.lambda, local, access, warn) : local;
}

// src/settings/base-deploy.ts
var BASE = "COMBER_BASELINE_";
function forBaseDeploy(settings, url, env) {
  const storageState = env.COMBER_BASELINE_STORAGE_STATE?.trim() || void 0;
  return [
    withLoginApart({
      ...settings,
      ...settings.target === "api" && apiAt(settings, new URL(url)),
      url,
      [URL_LOGIN]: void 0,
      storageState,
      login: storageState ? void 0 : settings.login && asPath(settings.login, settings.url),
      loginSteps: storageState ? void 0 : settings.loginSteps,
      allowWrites: false,
      allowRequests: [],
      screenshots: false
    }),
    {
      ...Object.fromEntries(
        Object.entries(env).flatMap(
          ([name, value]) => name.startsWith(BASE) ? [[name.slice(BASE.length), value]] : []
        )
      ),
      [PREFIX]: BASE,
      COMBER_API_TOKEN: env.COMBER_BASELINE_API_TOKEN,
      COMBER_HEADERS: env.COMBER_BASELINE_HEADERS,
      COMBER_BASIC_AUTH: env.COMBER_BASELINE_BASIC_AUTH
    }
  ];
}
function asPath(login, preview) {
  const { origin, pathname, search, hash } = new URL(login, preview);
  return origin === new URL(preview).origin ? pathname + search + hash : login;
}
function apiAt({ url, openapi, graphql }, base) {
  const { origin, pathname } = new URL(url);
  const moved = (source) => source?.startsWith(`${origin}/`) ? base.origin + source.slice(origin.length) : source;
  const apiBase = base.origin + (base.pathname === "/" && url !== openapi ? pathname : base.pathname);
  return {
    apiBase,
    openapi: moved(openapi),
    graphql: moved(graphql),
    apiAuthProfiles: {},
    ownerScoped: [],
    roleSeed: void 0
  };
}

// src/report/replay-command.ts
import { sep } from "node:path";
function appFlags({
  target,
  app,
  appPath,
  transport,
  flows = [],
  appArgs = [],
  bundleId,
  processName,
  processId,
  windowTitle
}) {
  if (!profileOf(target).needsAppFlags) return [];
  const flags = Object.entries({
    "--app": app,
    "--transport": transport,
    "--app-path": appPath?.startsWith(process.cwd() + sep) ? `.${appPath.slice(process.cwd().length)}` : appPath,
    "--bundle-id": bundleId,
    "--process-name": processName,
    "--process-id": processId,
    "--window-title": windowTitle
  }).flatMap(([flag, value]) => value ? [flag, String(value)] : []);
  return [...flags, ...flows.flatMap((flow) => ["--flow", flow]), ...appArgs.flatMap((arg) => ["--app-arg", arg])];
}
function replayCommand(planPath, settings, signature, url) {
  const size = `${settings.viewport.width}x${settings.viewport.height}`;
  const words = [
    ...["comber", "replay", planPath, "--finding", signature],
    ...url ? ["--url", url] : [],
    ...appFlags(settings),
    ...settings.allowHosts.flatMap((host) => ["--allow-host", host]),
    ...settings.allowRequests.flatMap((pattern) => ["--allow-request", pattern]),
    ...settings.allowWrites ? ["--allow-writes"] : [],
    ...settings.crossOrigin ? ["--cross-origin"] : [],
    ...settings.externalLinks ? ["--external-links"] : [],
    // A plan has it too, but an exported test has only this command.
    ...size === "1280x800" ? [] : ["--viewport", size],
    ...loginFlags(settings)
  ];
  const login = settings.storageState ? `COMBER_STORAGE_STATE=${shellQuote(settings.storageState)} ` : "";
  return login + words.map(shellQuote).join(" ");
}
function withPlanAt(planPath, command) {
  return command.replace(
    /(?<=^(?:COMBER_STORAGE_STATE=.+? )?comber replay ).+?(?= --finding )/,
    () => shellQuote(planPath)
  );
}

// src/verdict/missed-coverage.ts
function withMissed({ baseline, target, exhaustivenessLedger: ledger }, stored) {
  if (!stored || baseline?.kind !== "result") return baseline;
  const isInFolder = foldersOf(stored.target.address, target.address).length > 0;
  const isPage = ({ role }) => role === "page";
  const settled = ledger.filter(
    (entry) => isPage(entry) && (wasTried(entry) || ["out-of-scope", "twin"].includes(entry.reason))
  );
  const reached = new Set(settled.flatMap(({ id, address }) => [id, routeTemplate(address)]));
  const capped = new Set(ledger.filter(({ reason }) => reason === "capped").map(({ id }) => id));
  const missed = stored.exhaustivenessLedger.filter(isCovered).flatMap((entry) => {
    if (!isPage(entry)) return capped.has(entry.id) ? entry.id : [];
    const route = routeTemplate(rebase(entry.address, stored.target.address, target.address, isInFolder));
    return reached.has(entry.id) || reached.has(route) ? [] : route;
  });
  return missed.length ? { ...baseline, missed: new Set(missed).size } : baseline;
}

// src/run/finalize.ts
function comparisonSignals({ crawlState, failure }, ms, signal) {
  const timeUp = deadlineIn(ms, signal);
  return { timeUp, replays: failure || !crawlState.pages.size ? AbortSignal.abort() : timeUp };
}
function currentRunOf({ crawlState, findings, replay }) {
  return { findings, ledger: crawlState.ledger, stepsTo: crawlState.stepsTo.bind(crawlState), replay };
}
async function finalize(crawl, { baselines, strict, ignore, severity, annotate, plan, redactor, signal, warn }) {
  const { target, crawlState, failure, isShard } = crawl;
  const current = currentRunOf({ ...crawl, findings: withSeverities(crawl.findings, severity).sort(worstFirst) });
  const stored = baselines.stored && {
    ...baselines.stored,
    findings: withSeverities(baselines.stored.findings, severity)
  };
  const ledger = [...current.ledger];
  const comparison = redactor.deep(await assignStatuses(current, target.address, { ...baselines, stored }));
  const today = (/* @__PURE__ */ new Date()).toISOString().slice(0, 10);
  const findings = redactor.deep(
    await Promise.all(applyIgnores(comparison.findings, ignore, today, warn).map(annotate))
  );
  plan?.folder.addPlan(planOf({ target, findings }, crawlState.visits, plan.viewport), plan.name);
  const stoppedBy = signal?.aborted ? "signal" : crawl.stoppedBy;
  const pages = crawlState.pages.size;
  const { baseline, baselineOnly } = comparison;
  return {
    verdict: {
      target,
      baseline: crawl.isReplay ? baseline : withMissed({ baseline, target, exhaustivenessLedger: ledger }, baselines.stored),
      ...redactor.deep(decide({ kind: target.kind, findings, ledger, pages, strict, stoppedBy, failure, isShard })),
      stoppedBy,
      coverage: coverageOf(isShard ? ledger.filter(({ reason }) => reason !== "other-shard") : ledger),
      counts: { pages, states: crawlState.states.size, actions: crawlState.actions }
    },
    details: {
      strict,
      findings,
      baselineOnly,
      suggestedFlags: redactor.deep(crawlState.suggestedFlags),
      missing: crawlState.missing,
      exhaustivenessLedger: ledger
    }
  };
}

// src/settings/plan-file.ts
async function readPlan(path) {
  const plan = await readRunFile(path, "plan", "plan.json", ["visits", "findings"]);
  const damaged = (where) => refuse(`The plan ${JSON.stringify(path)} is damaged at ${where}. Use it as Comber wrote it, or crawl again.`);
  if (!isRecord(plan.target) || !isTargetUrl(plan.target.address)) damaged("target.address");
  const { viewport } = plan;
  if (!isRecord(viewport) || ![viewport.width, viewport.height].every((size) => Number.isInteger(size) && Number(size) > 0))
    damaged("viewport");
  const unnamed = plan.findings.findIndex((finding) => typeof finding?.signature !== "string");
  if (unnamed >= 0) damaged(`findings[${unnamed}].signature`);
  plan.findings.forEach(({ note }, index) => {
    const isValid = note === void 0 || typeof note?.text === "string" && typeof note.likelyNoise === "boolean";
    if (!isValid) damaged(`findings[${index}].note`);
  });
  for (const list of ["visits", "findings"]) {
    plan[list].forEach((entry, index) => {
      const step = indexOfInvalidStep(isRecord(entry) && entry.steps);
      if (step >= 0) damaged(`${list}[${index}].steps[${step}]`);
    });
  }
  return plan;
}

// src/engine/crawl-state.ts
var REASON_ORDER = Object.keys(REASONS);
function keepBest(map, key, value, rank = () => 0) {
  const held = map.get(key);
  const order = held === void 0 ? -1 : rank(value) - rank(held) || compare(JSON.stringify(value), JSON.stringify(held));
  if (order < 0) map.set(key, value);
}
function compare(a, b) {
  return a < b ? -1 : a > b ? 1 : 0;
}
function inKeyOrder(map) {
  return [...map].sort(([a], [b]) => compare(a, b)).map(([, value]) => value);
}
function bucket(map, key) {
  return map.get(key) ?? map.set(key, /* @__PURE__ */ new Map()).get(key);
}
var CrawlState = class {
  states = /* @__PURE__ */ new Set();
  pages = /* @__PURE__ */ new Set();
  regions = /* @__PURE__ */ new Set();
  learning = {};
  actions = 0;
  actionsByTask = /* @__PURE__ */ new Map();
  entries = /* @__PURE__ */ new Map();
  occurrences = /* @__PURE__ */ new Map();
  places = /* @__PURE__ */ new Map();
  /** By signature and unit. */
  throwSites = /* @__PURE__ */ new Map();
  rechecks = /* @__PURE__ */ new Map();
  visitsById = /* @__PURE__ */ new Map();
  missingSteps = /* @__PURE__ */ new Map();
  flags = /* @__PURE__ */ new Map();
  failures = /* @__PURE__ */ new Map();
  merge(outcome) {
    const counted = this.actionsOf(outcome.task);
    this.actionsByTask.set(outcome.task, Math.max(counted, outcome.actions));
    this.actions += Math.max(0, outcome.actions - counted);
    for (const state of outcome.states) this.states.add(state);
    for (const page of outcome.pages) this.pages.add(page);
    for (const region of outcome.regions) this.regions.add(region);
    for (const flag of outcome.suggestedFlags) this.flags.set(flag, flag);
    for (const entry of outcome.ledger) this.enter(entry);
    for (const visit of outcome.visits) keepBest(this.visitsById, visit.id, visit, ({ route }) => -route.length);
    for (const missing of outcome.missing) this.missingSteps.set(JSON.stringify(missing), missing);
    for (const occurrence of outcome.occurrences) {
      const rank = ({ signal, steps: steps2 }) => SEVERITIES.indexOf(signal.severity) * 1e6 + steps2.length;
      keepBest(this.occurrences, occurrence.signature, occurrence, rank);
      const { signature, steps } = occurrence;
      const { throwSites = [], ...place } = occurrence.place;
      const key = `${signature} ${place.unit}`;
      for (const site of throwSites) this.throwSites.set(key, (this.throwSites.get(key) ?? /* @__PURE__ */ new Set()).add(site));
      keepBest(bucket(this.places, signature), place.unit, { place, steps }, (held) => held.steps.length);
    }
    for (const recheck of outcome.rechecks) {
      if (recheck.lacksControl) continue;
      keepBest(bucket(this.rechecks, recheck.signature), recheck.task, recheck, (held) => held.reproducedBy ? 0 : 1);
    }
    for (const [name, values] of Object.entries(outcome.learning)) {
      this.learning[name] = [.../* @__PURE__ */ new Set([...this.learning[name] ?? [], ...values])].sort();
    }
    if (outcome.failure) keepBest(this.failures, "first", outcome.failure);
  }
  enter(entry) {
    keepBest(this.entries, entry.id, entry, ({ reason }) => REASON_ORDER.indexOf(reason));
  }
  /** Takes back a finding that was not the app's fault. What lies behind each of its places is untested. */
  withdraw(signature, refusal) {
    for (const unit of bucket(this.places, signature).keys()) {
      const entry = this.entries.get(unit);
      if (entry) this.entries.set(unit, ledgerEntry(entry, refusal));
    }
    this.occurrences.delete(signature);
  }
  actionsOf(task) {
    return this.actionsByTask.get(task) ?? 0;
  }
  hasOccurred(signature) {
    return this.occurrences.has(signature);
  }
  stepsTo(signature, unit) {
    return bucket(this.places, signature).get(unit).steps;
  }
  confirmationOf(signature) {
    const rechecks = [...this.rechecks.get(signature)?.values() ?? []];
    if (!rechecks.length) return "not-replayed";
    return rechecks.some(({ reproducedBy }) => reproducedBy) ? "confirmed" : "not-reproduced";
  }
  get failure() {
    return this.failures.get("first");
  }
  get ledger() {
    const isControl = ({ role }) => Number(role !== "page");
    return [...this.entries.values()].sort(
      (a, b) => compare(a.address, b.address) || isControl(a) - isControl(b) || compare(a.name, b.name) || compare(a.id, b.id)
    );
  }
  get visits() {
    return inKeyOrder(this.visitsById);
  }
  get missing() {
    return inKeyOrder(this.missingSteps);
  }
  get suggestedFlags() {
    return inKeyOrder(this.flags);
  }
  /** Worst first. */
  get findings() {
    const findings = inKeyOrder(this.occurrences).map(({ signature, signal, steps }) => {
      const finding = {
        ...signal,
        signature,
        steps,
        places: inKeyOrder(bucket(this.places, signature)).map(({ place }) => {
          const sites = this.throwSites.get(`${signature} ${place.unit}`);
          return sites ? { ...place, throwSites: [...sites].sort() } : place;
        })
      };
      if (signal.severity !== "fail") return finding;
      const confirmation = this.confirmationOf(signature);
      const rechecks = inKeyOrder(bucket(this.rechecks, signature));
      const proofs = rechecks.flatMap(({ reproducedBy }) => reproducedBy ? [reproducedBy] : []);
      const messagePattern = rechecks.find((recheck) => recheck.messagePattern)?.messagePattern;
      return {
        ...finding,
        ...messagePattern && { messagePattern },
        confirmation,
        severity: confirmation === "not-reproduced" ? "warn" : "fail",
        steps: proofs.sort((a, b) => a.length - b.length)[0] ?? steps
      };
    });
    return findings.sort(
      (a, b) => SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity) || compare(a.kind, b.kind) || compare(a.message, b.message)
    );
  }
};

// src/engine/trial-runner.ts
function replayerOn(workers, signal) {
  async function tryOne(worker, { steps, ...trial }) {
    let result = "incomplete";
    const task = { kind: "confirm", id: "trial", ...trial, routes: [steps], isTrial: true };
    await worker.run(
      { task, budget: { actions: 0, states: 0 }, learning: {} },
      {
        signal,
        hasIdleWorker: () => false,
        report({ rechecks: [recheck] }) {
          if (recheck?.reproducedBy) result = recheck.isEarly ? "early" : "reproduced";
          else if (recheck) result = recheck.lacksControl ? "missing" : "clean";
        }
      }
    );
    return result;
  }
  const idle = [...workers];
  const limit = pLimit(Math.max(workers.length, 1));
  return (trials) => limit.map(trials, async (trial) => {
    const worker = signal.aborted ? void 0 : idle.shift();
    if (!worker) return "incomplete";
    const result = await tryOne(worker, trial).catch(() => "incomplete");
    idle.unshift(worker);
    return result;
  });
}

export {
  createPool,
  forBaseDeploy,
  CrawlState,
  replayerOn,
  replayCommand,
  withPlanAt,
  comparisonSignals,
  currentRunOf,
  finalize,
  readPlan
};
