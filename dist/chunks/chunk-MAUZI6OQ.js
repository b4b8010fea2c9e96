import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  applyIgnores,
  assignStatuses,
  decide,
  rulesInForce,
  shareOfCaps,
  shareOfStarts,
  worstFirst
} from "./chunk-XPGKIFWU.js";
import {
  isPlannedRegression
} from "./chunk-5VG6IV6X.js";
import {
  loadCredentials
} from "./chunk-GL4SRG6V.js";
import {
  withLoginApart
} from "./chunk-OOT6YYDB.js";
import {
  indexOfInvalidStep,
  isTargetUrl,
  readRunFile
} from "./chunk-ZZKCYOAG.js";
import {
  ERROR_BOUNDARY,
  STATUS_HEADING
} from "./chunk-W3IGPRKS.js";
import {
  checkPage,
  confirmRaised,
  describeEffects,
  describeItem,
  describeRequest,
  firstLines,
  infoOf,
  listed,
  noteOnConditions,
  otherConditionsOf,
  shorten,
  sortChanges,
  withRaised
} from "./chunk-SIMW6IMG.js";
import {
  SEVERITIES,
  ledBy
} from "./chunk-3DKEPA4G.js";
import {
  UNAFFECTED
} from "./chunk-WVGUWXOJ.js";
import {
  foldersOf,
  moverOf,
  planOf,
  rebase
} from "./chunk-NV2B3654.js";
import {
  CAPABILITIES
} from "./chunk-5N4JS4S7.js";
import {
  linesRunBy
} from "./chunk-ELSRP7PD.js";
import {
  PASSWORD_VARIABLE,
  PREFIX
} from "./chunk-4FLTOCGD.js";
import {
  URL_LOGIN
} from "./chunk-AWMUL2GH.js";
import {
  openDeploy,
  workersOn
} from "./chunk-PS4GRAHD.js";
import {
  scriptOf
} from "./chunk-FXLUZYEI.js";
import {
  RECORDS_VERSION,
  isWrite,
  pageOf,
  wasTaken
} from "./chunk-UPJUQGOQ.js";
import {
  unitsOf
} from "./chunk-5XTLET73.js";
import {
  emptyOutcome
} from "./chunk-QM77WBDL.js";
import {
  Pacer
} from "./chunk-HBGLNNVU.js";
import {
  REASONS,
  coverageOf,
  isCovered,
  ledgerEntry,
  wasTried
} from "./chunk-FP4I26RI.js";
import {
  withSeverities
} from "./chunk-LDWR2DEI.js";
import {
  CHANGE_KINDS,
  isPageFault
} from "./chunk-UFQS5BZ2.js";
import {
  deadlineIn
} from "./chunk-DS6WREYV.js";
import {
  groupBy
} from "./chunk-NNWGISYU.js";
import {
  controlOf,
  describeControl
} from "./chunk-SQVC36AA.js";
import {
  operationAt
} from "./chunk-7MDW625G.js";
import {
  foldOpaqueIds,
  foldVolatile,
  routeTemplate
} from "./chunk-H344RJXK.js";
import {
  isRecord
} from "./chunk-C6NQXAS7.js";
import {
  stableHash
} from "./chunk-K6FXB4PK.js";
import {
  ComberError,
  refuse,
  toFailure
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
  return settings.lambda ? (await import("./worker-pool-B2YUW77C.js")).onLambda(settings.lambda, local, access, warn) : local;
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
      codeCoverage: "off",
      allowWrites: false,
      allowControls: [],
      allowRequests: []
    }),
    {
      ...Object.fromEntries(
        Object.entries(env).flatMap(
          ([name, value]) => name.startsWith(BASE) ? [[name.slice(BASE.length), value]] : []
        )
      ),
      [PREFIX]: BASE,
      COMBER_API_TOKEN: env.COMBER_BASELINE_API_TOKEN,
      COMBER_API_KEY: env.COMBER_BASELINE_API_KEY,
      COMBER_API_AUTH_PROFILES: env.COMBER_BASELINE_API_AUTH_PROFILES,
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

// src/model/stored-records.ts
function indexer(values) {
  const indexes = /* @__PURE__ */ new Map();
  return (value) => {
    const key = JSON.stringify(value);
    if (!indexes.has(key)) indexes.set(key, values.push(value) - 1);
    return indexes.get(key);
  };
}
function packRecords({ conditions, contract, sourceFiles, visits }) {
  const items = [];
  const lists = [];
  const [indexOfItem, indexOfList] = [indexer(items), indexer(lists)];
  const pack = (list) => list && indexOfList(list.map(indexOfItem));
  const fileLists = [];
  const [indexOfFile, indexOfFiles] = [new Map(sourceFiles?.named.map((file, at) => [file, at])), indexer(fileLists)];
  const packFiles = (files) => sourceFiles && files && indexOfFiles(files.map((file) => indexOfFile.get(file)));
  const packed = visits.map((visit) => ({
    ...visit,
    steps: visit.steps.map((step) => ({
      ...step,
      added: pack(step.added),
      removed: pack(step.removed),
      files: packFiles(step.files)
    }))
  }));
  return {
    version: RECORDS_VERSION,
    conditions,
    contract,
    ...sourceFiles && { sourceFiles, fileLists },
    items,
    lists,
    visits: packed
  };
}
function unpackRecords(stored) {
  const { conditions, contract, sourceFiles, fileLists = [], items, lists, visits } = stored;
  const files = fileLists.map((list) => list.map((index) => sourceFiles?.named[index]));
  const unpacked = lists.map((list) => list.map((index) => items[index]));
  const unpack = (index) => index === void 0 ? void 0 : unpacked[index];
  return {
    conditions,
    contract,
    sourceFiles,
    visits: visits.map((visit) => ({
      ...visit,
      steps: visit.steps.map((step) => ({
        ...step,
        added: unpack(step.added),
        removed: unpack(step.removed),
        files: files[step.files ?? -1]
      }))
    }))
  };
}

// src/engine/coordinator.ts
import { once } from "node:events";

// src/engine/adaptive-concurrency.ts
import { cpus } from "node:os";
var SAMPLE_MS = 150;
var SOME_IDLE = 0.12;
var MOSTLY_IDLE = 0.5;
var NO_IDLE = 0.02;
function processorTimes() {
  const sum = (values) => values.reduce((a, b) => a + b, 0);
  const all = cpus().map(({ times }) => times);
  return { idle: sum(all.map(({ idle }) => idle)), total: sum(all.flatMap(Object.values)) };
}
var AdaptiveConcurrency = class {
  constructor(least, most, measure = processorTimes) {
    this.least = least;
    this.most = most;
    this.measure = measure;
    this.limit = least;
    this.last = measure();
  }
  least;
  most;
  measure;
  limit;
  sampledAt = performance.now();
  last;
  allowsMoreThan(running, now = performance.now()) {
    if (now - this.sampledAt >= SAMPLE_MS && this.least < this.most) {
      const times = this.measure();
      const idle = (times.idle - this.last.idle) / (times.total - this.last.total);
      const change = idle < NO_IDLE ? -1 : running < this.limit ? 0 : idle > MOSTLY_IDLE ? 2 : Number(idle > SOME_IDLE);
      this.limit = Math.min(Math.max(this.limit + change, this.least), this.most);
      this.last = times;
      this.sampledAt = now;
    }
    return running < this.limit;
  }
};

// src/engine/confirmation-queue.ts
var PLACES_TRIED = 3;
var SERVER_FAILURES = /* @__PURE__ */ new Set(["http-5xx", "request-failed", "failed-asset"]);
var ConfirmationQueue = class {
  constructor(crawlState, load) {
    this.crawlState = crawlState;
    this.load = load;
  }
  crawlState;
  load;
  admitted = /* @__PURE__ */ new Map();
  waiting = [];
  running = /* @__PURE__ */ new Set();
  serverFailures = /* @__PURE__ */ new Set();
  /** The server failures that did not come back once the load on an overloaded target had ended. */
  get causedByLoad() {
    if (!this.load?.wasOverloaded()) return [];
    return [...this.serverFailures].filter(
      (signature) => this.crawlState.confirmationOf(signature) === "not-reproduced"
    );
  }
  note({ signature, signal }) {
    if (SERVER_FAILURES.has(signal.kind)) this.serverFailures.add(signature);
  }
  get runningSize() {
    return this.running.size;
  }
  add(task) {
    const ids = this.admitted.get(task.signature) ?? /* @__PURE__ */ new Set();
    if (ids.has(task.id) || ids.size >= PLACES_TRIED || this.crawlState.confirmationOf(task.signature) === "confirmed")
      return;
    this.admitted.set(task.signature, ids.add(task.id));
    this.waiting.push(task);
  }
  /** Under the load that caused it, an overload would reproduce. So such a replay waits until nothing `isExploring`. */
  take(isExploring = false) {
    const wasOverloaded = this.load?.wasOverloaded();
    const mustWait = wasOverloaded ? isExploring || this.running.size > 0 : isExploring && this.load?.isDistributed;
    const index = this.waiting.findIndex(
      ({ signature }) => !this.running.has(signature) && !(mustWait && this.serverFailures.has(signature))
    );
    const [task] = index < 0 ? [] : this.waiting.splice(index, 1);
    if (task) this.running.add(task.signature);
    return task;
  }
  /** Gives the fail if this replay confirmed it. */
  finish(task) {
    const { signature } = task;
    this.running.delete(signature);
    if (this.load?.wasOverloaded() && this.crawlState.confirmationOf(signature) === "not-replayed")
      this.add({ ...task, id: `${task.id} again` });
    if (this.crawlState.confirmationOf(signature) !== "confirmed") return void 0;
    this.waiting = this.waiting.filter((other) => other.signature !== signature);
    return this.crawlState.occurrenceOf(signature);
  }
};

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
function rankOf({ signal, steps }) {
  return SEVERITIES.indexOf(signal.severity) * 1e6 + steps.length;
}
function likeness(a, b) {
  return 2 * Number(a[0].url === b[0].url) + Number(controlOf(a.at(-1))?.key === controlOf(b.at(-1))?.key);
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
  recordsById = /* @__PURE__ */ new Map();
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
    for (const visit of outcome.records) keepBest(this.recordsById, visit.id, visit, ({ steps }) => -steps.length);
    for (const missing of outcome.missing) this.missingSteps.set(JSON.stringify(missing), missing);
    for (const occurrence of outcome.occurrences) {
      const { signature, steps, signal } = occurrence;
      keepBest(this.occurrences, signature, occurrence, rankOf);
      const { throwSites = [], ...place } = occurrence.place;
      const key = `${signature} ${place.unit}`;
      for (const site of throwSites) this.throwSites.set(key, (this.throwSites.get(key) ?? /* @__PURE__ */ new Set()).add(site));
      keepBest(bucket(this.places, signature), place.unit, { place, steps, signal }, rankOf);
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
  occurrenceOf(signature) {
    return this.occurrences.get(signature);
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
  get records() {
    return inKeyOrder(this.recordsById);
  }
  get missing() {
    return inKeyOrder(this.missingSteps);
  }
  get suggestedFlags() {
    return inKeyOrder(this.flags);
  }
  /** Worst first. */
  get findings() {
    const findings = inKeyOrder(this.occurrences).map((best) => this.findingOf(best));
    return findings.sort(
      (a, b) => SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity) || compare(a.kind, b.kind) || compare(a.message, b.message)
    );
  }
  /** Its message, its stack, its steps and its first place are all of one occurrence: the confirmed one, else the best. */
  findingOf(best) {
    const { signature } = best;
    const isFail = best.signal.severity === "fail";
    const occurrences = inKeyOrder(bucket(this.places, signature));
    const rechecks = isFail ? inKeyOrder(bucket(this.rechecks, signature)) : [];
    const proofs = rechecks.flatMap(({ reproducedBy }) => reproducedBy ? [reproducedBy] : []);
    const steps = proofs.sort((a, b) => a.length - b.length)[0] ?? best.steps;
    const { signal, place: lead } = occurrences.filter((each) => each.signal.severity === best.signal.severity).reduce((held, each) => likeness(each.steps, steps) > likeness(held.steps, steps) ? each : held, best);
    const places = occurrences.map(({ place, signal: { message } }) => {
      const sites = this.throwSites.get(`${signature} ${place.unit}`);
      return {
        ...place,
        ...sites && { throwSites: [...sites].sort() },
        ...place.unit !== lead.unit && { message }
      };
    });
    const first = places.find(({ unit }) => unit === lead.unit);
    const finding = ledBy(first, { ...signal, signature, steps, places });
    if (!isFail) return finding;
    const confirmation = this.confirmationOf(signature);
    const messagePattern = rechecks.find((recheck) => recheck.messagePattern)?.messagePattern;
    return {
      ...finding,
      ...messagePattern && { messagePattern },
      confirmation,
      severity: confirmation === "not-reproduced" ? "warn" : "fail"
    };
  }
};

// src/engine/frontier.ts
function isWanted({ waiting: [waiting] }, first) {
  const step = waiting?.[1].referrer?.route.at(-1);
  return !!step && "control" in step && first.has(step.control.key);
}
var Frontier = class {
  constructor(urlScope, samples, leaveOut, earlier, shares, impact) {
    this.urlScope = urlScope;
    this.samples = samples;
    this.leaveOut = leaveOut;
    this.earlier = earlier;
    this.shares = shares;
    this.impact = impact;
  }
  urlScope;
  samples;
  leaveOut;
  earlier;
  shares;
  impact;
  known = /* @__PURE__ */ new Set();
  unfinished = [];
  pools = /* @__PURE__ */ new Map();
  unseen = /* @__PURE__ */ new Set();
  seen = /* @__PURE__ */ new Set();
  optionsSeen = /* @__PURE__ */ new Set();
  /** About how many tasks wait. */
  get size() {
    return this.unfinished.length + this.unseen.size + this.seen.size;
  }
  /** Some page waits that has not been chosen or refused as a sample yet, or has not been opened. */
  get hasNewPages() {
    return this.unseen.size + this.seen.size > 0 || this.unfinished.some(({ task }) => "covered" in task && !task.todo);
  }
  knows(id) {
    return this.known.has(id);
  }
  /** Keeps out a page that was reached by other means. */
  exclude(id) {
    this.known.add(id);
  }
  add(task) {
    if (this.known.has(task.id)) return;
    this.known.add(task.id);
    if (task.kind === "replay" || task.handedBack) this.resume(task);
    else {
      const refusal = task.referrer && (this.urlScope.refuse(task.address) ?? this.impact?.refuse(task)) || this.enqueue(task);
      if (refusal) this.leaveOut(task, refusal);
    }
  }
  /** Queues work that has been admitted before. */
  resume(task) {
    const isAffected = task.kind === "explore" && !!this.impact?.wants(task);
    this.unfinished.push({ task, template: this.templateOf(task), isAffected });
  }
  templateOf(task) {
    return task.kind === "explore" ? this.urlScope.locate(task.address).template : "";
  }
  /** It has had much more time than a template that waits. */
  isAhead(template) {
    const { unseen, seen, unfinished } = this;
    return !!this.shares?.isAhead(template, function* () {
      for (const queue of [unseen, seen, unfinished]) for (const each of queue) yield each.template;
    });
  }
  /** `first` has the keys of the controls whose pages go before others. It has no say in which are samples. */
  take(first) {
    const ahead = /* @__PURE__ */ new Map();
    const isDue = ({ template }) => {
      if (!ahead.has(template)) ahead.set(template, this.isAhead(template));
      return !ahead.get(template);
    };
    const affected = this.unfinished.findIndex((each) => each.isAffected && isDue(each));
    const resumed = affected >= 0 || this.unseen.size ? affected : this.unfinished.findIndex(isDue);
    if (resumed >= 0) return this.unfinished.splice(resumed, 1)[0]?.task;
    const pools = this.unseen.size ? this.unseen : this.seen;
    const [next] = pools === this.seen && this.unfinished.length ? [...pools].filter(isDue) : pools;
    const pool = first?.size && [...pools].find((each) => isWanted(each, first)) || next;
    if (!pool) return this.unfinished.shift()?.task;
    const task = this.takeSample(pool);
    this.start(pool);
    return task;
  }
  start(pool) {
    this.unseen.delete(pool);
    this.seen.delete(pool);
    if (++pool.started >= this.samples) {
      for (const other of pool.waiting.values()) this.leaveOut(other, { reason: "sampled" });
      pool.waiting.clear();
    }
    if (pool.waiting.size) this.seen.add(pool);
  }
  drain() {
    const pools = [...this.unseen, ...this.seen];
    this.unseen.clear();
    this.seen.clear();
    return [
      ...this.unfinished.splice(0).map(({ task }) => task),
      ...pools.flatMap((pool) => [...pool.waiting.values()])
    ];
  }
  enqueue(task) {
    const pool = this.poolFor(this.urlScope.locate(task.address));
    if (this.earlier?.hasPage(task.id)) {
      this.start(pool);
      this.resume(task);
      return void 0;
    }
    if (pool.started >= this.samples) return { reason: "sampled" };
    pool.waiting.set(task.id, task);
    (pool.started ? this.seen : this.unseen).add(pool);
    return void 0;
  }
  /** Ids are hashes that survive deploys, so their order picks the same sample on every run. */
  takeSample({ waiting }) {
    let [lowest] = waiting.keys();
    if (Number.isFinite(this.samples)) {
      for (const id of waiting.keys()) if (id < lowest) lowest = id;
    }
    const task = waiting.get(lowest);
    waiting.delete(lowest);
    return task;
  }
  /** Filters and sort orders multiply, so URLs that only recombine known options share one pool. */
  poolFor({ template, family, options }) {
    const named = options.map((option) => `${family} ${option}`);
    const recombines = !this.pools.has(template) && named.length > 1 && named.every((option) => this.optionsSeen.has(option));
    for (const option of named) this.optionsSeen.add(option);
    const name = recombines ? `${family} *` : template;
    const pool = this.pools.get(name) ?? { template, started: 0, waiting: /* @__PURE__ */ new Map() };
    this.pools.set(name, pool);
    return pool;
  }
};

// src/engine/shard-page-order.ts
var ShardPageOrder = class {
  constructor(frontier) {
    this.frontier = frontier;
  }
  frontier;
  common = [];
  own = [];
  /** The common pages that are being opened. */
  opening = /* @__PURE__ */ new Set();
  /** What these tasks lead to is never left to others, or two shards could leave a page to each other. */
  owningTasks = /* @__PURE__ */ new Set();
  /** For each control of a common page that another shard uses, the way to it. */
  left = /* @__PURE__ */ new Map();
  detoured = /* @__PURE__ */ new Set();
  begin(task) {
    if (task.shard && !task.todo) this.opening.add(task.id);
    if (task.shard || task.detour) this.owningTasks.add(task.id);
  }
  end(task) {
    this.opening.delete(task);
  }
  /** A task's first report holds the links of its page. */
  mergeOutcome({ task: reporter, tasks, left }) {
    this.end(reporter);
    for (const { route, keys } of left) for (const key of keys) if (!this.left.has(key)) this.left.set(key, route);
    for (const task of tasks) {
      if (task.kind !== "explore" || task.handedBack) continue;
      if (task.shard) this.common.push(task);
      else if (this.owningTasks.has(reporter)) this.own.push(task);
      else if (!this.detoured.has(task.id) && !this.frontier.knows(task.id)) this.own.push(this.withDetour(task));
    }
  }
  advance() {
    while (this.isHolding && !this.opening.size && !this.frontier.hasNewPages) this.release();
  }
  /** For a run that has stopped: all that waits gets its entry through the frontier. */
  releaseAll() {
    while (this.isHolding) this.release();
  }
  get isHolding() {
    return this.common.length + this.own.length > 0;
  }
  release() {
    const wave = (this.common.length ? this.common : this.own).splice(0);
    for (const task of wave.sort((a, b) => a.id < b.id ? -1 : Number(a.id > b.id))) this.frontier.add(task);
  }
  /** A menu on every page would lead each shard to all pages, so first check whether the owning shard's route reaches the page. */
  withDetour(task) {
    const [, ...actions] = task.referrer?.route ?? task.route;
    for (const [index, action] of [...actions.entries()].reverse()) {
      const way = "control" in action && this.left.get(action.control.key);
      if (!way) continue;
      this.detoured.add(task.id);
      return { ...task, id: `${task.id} detour`, handedBack: true, detour: [...way, ...actions.slice(index)] };
    }
    return task;
  }
};

// src/engine/time-shares.ts
var LEAD = 0.05;
var TimeShares = class {
  spent = /* @__PURE__ */ new Map();
  running = /* @__PURE__ */ new Map();
  leadMs;
  constructor(maxMs) {
    this.leadMs = maxMs * LEAD;
  }
  begin(task, template) {
    this.running.set(task, { template, since: Date.now() });
  }
  end(task) {
    const run = this.running.get(task);
    if (run) this.spent.set(run.template, (this.spent.get(run.template) ?? 0) + Date.now() - run.since);
    this.running.delete(task);
  }
  /** `waiting` gives the templates that have work in the queue. Most crawls never need it. */
  isAhead(template, waiting) {
    const limit = this.of(template) - this.leadMs;
    if (limit > 0) {
      for (const other of waiting()) if (this.of(other) < limit) return true;
    }
    return false;
  }
  of(template) {
    let ms = this.spent.get(template) ?? 0;
    for (const run of this.running.values()) if (run.template === template) ms += Date.now() - run.since;
    return ms;
  }
};

// src/engine/coordinator.ts
var MIN_SHARE = 25;
var MAX_CONFIRMATION_RESERVE_MS = 15e3;
var Coordinator = class {
  constructor(options) {
    this.options = options;
    const { urlScope, settings, workers, rechecks = [] } = options;
    this.shares = new TimeShares(settings.maxMs);
    this.frontier = new Frontier(
      urlScope,
      settings.samples,
      (task, refusal) => this.leaveOut(task, refusal),
      options.earlier,
      this.shares,
      options.impact
    );
    if (options.tasks.some((task) => task.kind === "explore" && task.shard))
      this.pageOrder = new ShardPageOrder(this.frontier);
    this.confirmations = new ConfirmationQueue(this.crawlState, options.load);
    this.crawlState.merge({ ...emptyOutcome("earlier"), rechecks });
    this.idle = workers.toReversed();
    this.concurrency = new AdaptiveConcurrency(options.minWorkers ?? workers.length, workers.length);
  }
  options;
  crawlState = new CrawlState();
  frontier;
  shares;
  pageOrder;
  confirmations;
  idle;
  concurrency;
  /** What each running task may still spend. */
  running = /* @__PURE__ */ new Map();
  retried = /* @__PURE__ */ new Set();
  scopes = /* @__PURE__ */ new Map();
  scopeOfTask = /* @__PURE__ */ new Map();
  /** What a cap kept the baseline from. It waits, so that the same cap does not keep this run from the baseline's steps. */
  deferred = [];
  findings = { fail: 0, warn: 0, info: 0 };
  exploring = new AbortController();
  confirming = new AbortController();
  endsAt = { exploring: 0, confirming: 0 };
  stoppedBy;
  failure;
  isOver = false;
  done = () => {
  };
  async run() {
    const { tasks, signal, settings } = this.options;
    for (const task of tasks) this.frontier.add(task);
    for (const task of this.options.leftOut ?? []) this.leaveOut(task, { reason: "other-shard" });
    const reserve = Math.min(settings.maxMs * 0.15, MAX_CONFIRMATION_RESERVE_MS);
    this.endsAt = { exploring: Date.now() + settings.maxMs - reserve, confirming: Date.now() + settings.maxMs };
    const timers = [
      setTimeout(() => this.exploring.abort("max-ms"), settings.maxMs - reserve),
      setTimeout(() => this.stop("max-ms"), settings.maxMs)
    ];
    const interrupt = () => {
      this.stoppedBy = "signal";
      this.stop("signal");
    };
    signal?.addEventListener("abort", interrupt);
    if (signal?.aborted) interrupt();
    await this.work();
    await this.workOnLastAnswers();
    signal?.removeEventListener("abort", interrupt);
    for (const timer of timers) clearTimeout(timer);
    for (const signature of this.confirmations.causedByLoad)
      this.crawlState.withdraw(signature, { reason: "rate-limited" });
    const failure = this.failure ?? this.crawlState.failure;
    this.pageOrder?.releaseAll();
    this.releaseDeferred();
    const left = this.frontier.drain();
    if (left.length && !failure) this.stoppedBy ??= this.exploring.signal.reason ?? this.spentCap();
    for (const task of left) this.leaveOut(task, { reason: "capped", detail: this.stoppedBy });
    return { crawlState: this.crawlState, stoppedBy: this.stoppedBy, failure };
  }
  work() {
    return new Promise((resolve) => {
      this.done = resolve;
      this.dispatch();
    });
  }
  /** Starts the LLM review first, so that it overlaps the wait for the pending form answers. */
  async workOnLastAnswers() {
    const { picker, onIdle } = this.options;
    const { signal } = this.exploring;
    const answers = signal.aborted || this.frontier.size ? void 0 : picker?.finishQuestions();
    if (answers) {
      onIdle?.(this.crawlState);
      await Promise.race([answers, once(signal, "abort")]);
      await this.work();
    }
    this.isOver = true;
  }
  stop(cause) {
    this.exploring.abort(cause);
    this.confirming.abort(cause);
  }
  dispatch() {
    while (this.hasRoom()) {
      this.pageOrder?.advance();
      if (this.deferred?.length && !this.frontier.size && this.running.size === this.confirmations.runningSize)
        this.releaseDeferred();
      const budget = this.nextBudget();
      const mayExplore = !this.exploring.signal.aborted && budget.actions > 0 && budget.states > 0;
      const isExploring = this.running.size > this.confirmations.runningSize || mayExplore && this.frontier.size > 0;
      const confirmation = this.confirming.signal.aborted ? void 0 : this.confirmations.take(isExploring);
      const task = confirmation ?? (mayExplore ? this.frontier.take(this.options.picker?.first) : void 0);
      if (!task) break;
      void this.assign(
        this.idle.pop(),
        this.withCovered(task),
        confirmation ? { actions: 0, states: 0 } : budget
      );
    }
    if (!this.running.size) this.done();
  }
  releaseDeferred() {
    for (const task of this.deferred ?? []) this.frontier.add(task);
    this.deferred = void 0;
  }
  hasRoom() {
    const { size } = this.running;
    return size < (this.options.load?.maxTasks() ?? Infinity) && this.concurrency.allowsMoreThan(size);
  }
  /** Running tasks hold shares of the caps, so that together they cannot pass them. */
  nextBudget() {
    const { settings, workers, minShare = MIN_SHARE } = this.options;
    let actions = settings.maxActions - this.crawlState.actions;
    let states = settings.maxStates - this.crawlState.states.size;
    for (const held of this.running.values()) {
      actions -= held.actions;
      states -= held.states;
    }
    const share = (left) => Math.max(Math.min(left, minShare), Math.floor(left / workers.length));
    return { actions: share(actions), states: share(states) };
  }
  spentCap() {
    return this.crawlState.actions >= this.options.settings.maxActions ? "max-actions" : "max-states";
  }
  /** Marks shared regions as covered in a new page's task, and its scope's units too once enough variants were explored whole. */
  withCovered(task) {
    if (task.kind !== "explore" || task.todo || task.detour) return task;
    const name = this.options.urlScope.locate(task.address).scope;
    const scope = this.scopes.get(name) ?? { pages: 0, units: /* @__PURE__ */ new Set() };
    this.scopes.set(name, scope);
    this.scopeOfTask.set(task.id, scope.units);
    const units = scope.pages++ < this.options.settings.samples ? [] : scope.units;
    const page = {
      ...task,
      covered: [...this.crawlState.regions, ...units],
      preferred: this.options.earlier?.controlsIn(name),
      script: this.options.scripts?.scriptFor(task),
      isOnBase: this.options.isOnBase
    };
    return this.options.impact?.narrow(page) ?? page;
  }
  async assign(worker, task, budget) {
    const phase = task.kind === "confirm" ? "confirming" : "exploring";
    const { signal } = this[phase];
    const first = this.options.picker?.first;
    if (first && task.kind === "explore") task = { ...task, advice: { first: [...first] } };
    this.running.set(task.id, { ...budget });
    const template = task.kind === "explore" ? this.frontier.templateOf(task) : void 0;
    if (template !== void 0) this.shares.begin(task.id, template);
    if (task.kind === "explore") this.pageOrder?.begin(task);
    try {
      await worker.run(
        { task, budget, learning: this.crawlState.learning },
        {
          signal,
          first,
          endsAt: this.endsAt[phase],
          giveBack: () => task.kind !== "confirm" && this.frontier.resume(task),
          report: (outcome) => this.mergeOutcome(outcome),
          isDue: (actions) => actions >= MIN_SHARE && template !== void 0 && this.frontier.isAhead(template),
          hasIdleWorker: () => !this.frontier.size && this.hasRoom()
        }
      );
    } catch (error) {
      this.recover(task, error);
    }
    const confirmed = task.kind === "confirm" && this.confirmations.finish(task);
    if (confirmed) this.options.onConfirmed?.(confirmed);
    this.running.delete(task.id);
    this.shares.end(task.id);
    this.pageOrder?.end(task.id);
    this.scopeOfTask.delete(task.id);
    this.idle.push(worker);
    this.dispatch();
  }
  recover(task, error) {
    const failure = this.options.redactor.deep(toFailure(error));
    if (error instanceof ComberError) {
      this.failure ??= failure;
      this.stop();
      return;
    }
    this.options.listen?.({ type: "warning", message: `A worker failed: ${failure.message}` });
    if (task.kind === "confirm") return;
    if (this.retried.has(task.id)) {
      for (const unit of unitsOf(task, this.options.urlScope)) {
        this.crawlState.enter(
          this.options.redactor.deep(
            ledgerEntry({ ...unit, id: `${unit.id}!` }, { reason: "fault", detail: failure.message })
          )
        );
      }
      return;
    }
    const id = `${task.id} retried`;
    this.retried.add(id);
    this.frontier.resume({ ...task, id });
  }
  mergeOutcome(outcome) {
    const { listen, onScreenshot } = this.options;
    const held = this.running.get(outcome.task);
    const { actions, states } = { actions: this.crawlState.actions, states: this.crawlState.states.size };
    const fresh = new Map(
      outcome.occurrences.filter(({ signature }) => !this.crawlState.occurrenceOf(signature)).map(({ signature, signal }) => [signature, signal])
    );
    this.crawlState.merge(outcome);
    for (const occurrence of outcome.occurrences) this.confirmations.note(occurrence);
    if (held) {
      held.actions = Math.max(0, held.actions - (this.crawlState.actions - actions));
      held.states = Math.max(0, held.states - (this.crawlState.states.size - states));
    }
    for (const { id, reason } of outcome.ledger) if (reason !== "disabled") this.scopeOfTask.get(outcome.task)?.add(id);
    for (const page of outcome.pages) this.frontier.exclude(page);
    for (const task of outcome.tasks) {
      if (task.kind === "confirm") this.confirmations.add(task);
      else this.admit(task);
    }
    this.pageOrder?.mergeOutcome(outcome);
    this.options.picker?.ask(outcome.questions, (task) => {
      if (this.isOver) return;
      this.frontier.add(task);
      this.dispatch();
    });
    this.options.onEntries?.(outcome.ledger);
    for (const screenshot of outcome.screenshots) onScreenshot?.(screenshot);
    for (const { severity, kind, message } of fresh.values()) {
      this.findings[severity]++;
      listen?.({ type: "finding", severity, kind, message });
    }
    const { crawlState, findings } = this;
    const pending = this.frontier.size + this.running.size;
    listen?.({
      type: "progress",
      progress: {
        pages: crawlState.pages.size,
        states: crawlState.states.size,
        actions: crawlState.actions,
        pending,
        findings
      }
    });
    if (outcome.failure) this.stop();
    this.dispatch();
  }
  admit(found) {
    if (this.pageOrder && !found.handedBack) return;
    const unaffected = new Set(this.options.impact?.unaffectedOf(found));
    if (unaffected.size) this.leaveOut({ ...found, todo: [...unaffected] }, UNAFFECTED);
    const task = unaffected.size ? { ...found, todo: found.todo?.filter((unit) => !unaffected.has(unit)) } : found;
    if (unaffected.size && !task.todo?.length) return;
    const { now, later } = (this.deferred && this.options.scripts?.split(task)) ?? { now: task };
    if (now) this.frontier.add(now);
    if (later) this.deferred?.push(later);
  }
  leaveOut(task, refusal) {
    for (const unit of unitsOf(task, this.options.urlScope)) {
      this.crawlState.enter(this.options.redactor.deep(ledgerEntry(unit, refusal)));
    }
  }
};

// src/run/baseline-records.ts
var PREVIEW_FOLDER = /^\/[^/]*(?:\d|preview|review|branch)/i;
var ONE_SPEC = "Both deploys were read with one spec, so changes to it were not compared. Name it by its URL on the preview, or use a stored baseline.";
function recordsOf({ records, learning }, settings, { api }, redactor, { visits: taken, sourceFiles } = { visits: records }) {
  const { shard, viewport, allowWrites, allowRequests, allowReads, target = "web" } = settings;
  const conditions = {
    browser: learning.browser?.[0],
    viewport: CAPABILITIES[target].hasUrl && !api ? `${viewport.width}x${viewport.height}` : void 0,
    role: api?.role,
    isSignedIn: api?.isSignedIn ?? !!(settings.login ?? settings.loginSteps ?? settings.storageState),
    allowsWrites: allowWrites,
    allowedRequests: stableHash(allowWrites ? "" : [...allowRequests, ...allowReads].toSorted().join())
  };
  const visits = taken.map((visit) => ({
    ...visit,
    ...shard && { id: `${shard.index} ${visit.id}`, shard },
    steps: visit.steps.map(({ ran: _, ...step }) => step)
  }));
  const packed = packRecords({ conditions, visits, sourceFiles, contract: api?.contract() });
  return { ...packed, ...redactor.deep({ items: packed.items, sourceFiles }) };
}
function storedRecordsOf(stored) {
  const records = stored?.exitCode === 2 ? void 0 : stored?.records?.[0];
  if (!stored || !records) return void 0;
  return { address: stored.target.address, records: unpackRecords(records), ledger: stored.exhaustivenessLedger };
}
function startsToTry(preview, base) {
  const [here, there] = [new URL(preview), new URL(base)];
  if (there.pathname !== "/" || there.hash || here.origin === there.origin) return [base];
  const samePath = rebase(here.origin + here.pathname + here.hash, `${here.origin}/`, base);
  return [...new Set(PREVIEW_FOLDER.test(here.pathname) ? [base, samePath] : [samePath, base])];
}
function hasOneSpec({ openapi, url }) {
  return !!openapi && !openapi.startsWith(`${new URL(url).origin}/`);
}
async function crawlBase({ pool, settings }, preview, redactor, signal) {
  const { target, urlScope, workers, minWorkers, load } = pool;
  let reason;
  for (const address of pool.api ? [target.address] : startsToTry(preview, target.address)) {
    const starts = pool.starts.map((start) => start.replace(target.address, () => address));
    const { crawlState, ...crawled } = await new Coordinator({
      ...shareOfStarts({ ...pool, starts }, settings),
      ...{ workers, minWorkers, load, urlScope, redactor, signal },
      settings: { ...shareOfCaps(settings), maxMs: settings.maxMs / 2 },
      minShare: pool.api ? 1 : void 0,
      isOnBase: true
    }).run();
    const failure = crawled.failure ?? (settings.shard ? void 0 : pool.validateRun?.(crawlState.learning));
    if (!settings.lambda) await Promise.all(workers.map((worker) => worker.close()));
    const isCrawled = !failure && crawlState.pages.size > 0;
    reason ??= failure?.message;
    if (!isCrawled && (!pool.api?.contract() || hasOneSpec(settings))) continue;
    const records = unpackRecords(recordsOf(crawlState, settings, pool, redactor));
    const found = {
      address: redactor.text(address),
      records,
      ledger: crawlState.ledger,
      findings: crawlState.findings
    };
    if (isCrawled) return { ...found, note: hasOneSpec(settings) ? ONE_SPEC : void 0 };
    const note = `Only the specs were compared, as the base deploy could not be tested. ${reason ?? ""}`.trim();
    return { ...found, records: { ...records, visits: [] }, note };
  }
  return `the base deploy could not be crawled. ${reason ?? "No page loaded."}`;
}

// src/model/difference.ts
function isRegression({ expected, raises }) {
  return !!(expected ?? raises);
}

// src/verdict/behaviour/normaliser.ts
var MONTH = "(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\\.?";
var MOMENT = new RegExp(
  [
    "\\d:\\d\\d",
    "\\b20\\d\\d\\b",
    "\\d[/.]\\d\\d?[/.]\\d\\d",
    `\\b${MONTH} \\d`,
    `\\d(?:st|nd|rd|th)? ${MONTH}\\b`,
    "\\d ?(?:[m\xB5n]?s|[mhd]|[ap]m|(?:sec|(?:milli|micro)?second|min|minute|hour|day|week|month|year)s?)\\b",
    "\\b(?:ago|now|yesterday|today|tomorrow|last (?:week|month|year))\\b"
  ].join("|"),
  "i"
);
var NAMED_MOMENT = /^(?:now|yesterday|last (?:week|month|year))$|\bgood (?:morning|afternoon|evening|night)\b/i;
var ID_AFTER_LABEL = /(?<=\b(?:id|request|trace|session|token|ref|build|commit)[:#]? )[a-z\d]{8,}\b/gi;
function isVolatile(text) {
  return MOMENT.test(text) || text.includes("(time)") || foldOpaqueIds(text, "") !== text;
}
var Normaliser = class {
  /** `folders` are those in which the two addresses differ. */
  constructor(addresses, rawFolders) {
    this.rawFolders = rawFolders;
    this.hosts = addresses.map((address) => new URL(address).host).sort((a, b) => b.length - a.length);
    this.folders = rawFolders.map((folder) => routeTemplate(folder));
  }
  rawFolders;
  hosts;
  folders;
  keys = /* @__PURE__ */ new WeakMap();
  /** A route template, relative to the deploy's root. A link to the other deploy counts as one to this. */
  path(template) {
    const [origin = "", host = ""] = /^https?:\/\/([^/]+)/.exec(template) ?? [];
    const path = this.hosts.includes(host) ? template.slice(origin.length) : template;
    const folder = this.folders.find((each) => path.startsWith(each) && /^(?:[/?#]|$)/.test(path.slice(each.length)));
    return folder ? path.slice(folder.length).replace(/^\/?/, "/") : path;
  }
  /** What one page has on both deploys. */
  page(address) {
    const page = `${address.replace(/^[^/]*\/\/[^/]*/, "").replace(/\/?(?=[?#]|$)/, "/")}`;
    const folder = this.rawFolders.find((each) => page.startsWith(each));
    return folder ? page.slice(folder.length - 1) : page;
  }
  /** What the pages of one kind share, whatever their records and options. */
  family(address) {
    return this.path(routeTemplate(address)).replace(/\?[^#]*/g, "");
  }
  /** What an item is, whatever its state. */
  identityOf(item) {
    return this.keysOf(item).identity;
  }
  keyOf(item) {
    return this.keysOf(item).key;
  }
  /** A text without the deploy's own URL. */
  relative(text) {
    let relative = text;
    for (const host of this.hosts)
      for (const scheme of ["https://", "http://", ""]) relative = relative.replaceAll(scheme + host, "");
    for (const folder of this.rawFolders) relative = relative.replaceAll(folder, "/");
    return relative;
  }
  text(text) {
    const relative = this.relative(text).replace(NAMED_MOMENT, "#").replace(ID_AFTER_LABEL, (id) => /\d/.test(id) ? "#" : id);
    return isVolatile(relative) ? foldVolatile(relative) : relative;
  }
  keysOf(item) {
    let keys = this.keys.get(item);
    if (!keys) {
      const identity = [item.role, this.text(item.text), item.path && this.path(item.path)].join("\n");
      keys = { identity, key: `${identity}
${item.state ?? ""}` };
      this.keys.set(item, keys);
    }
    return keys;
  }
};

// src/verdict/behaviour/check-control.ts
var PLAIN_EFFECTS = ["reload", "dialog", "download", "clipboard"];
var isFindable = ({ text }) => !!text && text.length < 200 && !isVolatile(text) && !/\[redacted/i.test(text);
function plainEffectsOf({ others = [] }) {
  return others.filter((effect) => PLAIN_EFFECTS.includes(effect));
}
function isAlive({
  action,
  destination,
  requests,
  others,
  isPassive,
  added = [],
  removed = []
}) {
  const control = controlOf(action);
  const isTick = ({ role, text }) => role === control?.role && (role === "radio" || role === "checkbox" && text === control?.name);
  const isTelling = (items) => {
    const telling = items.filter((item) => item.role !== "clickable" && !isTick(item));
    return telling.length > 1 || telling.some(({ role }) => role);
  };
  return !!(destination || requests || others?.some((effect) => effect !== "document") || !isPassive && (isTelling(added) || isTelling(removed)));
}
function doesNothing({ now, family, seen, divergence }) {
  const [added, removed] = [now.added, now.removed].map(
    (items) => items?.filter((item) => !seen.now.isUnprompted(family, item))
  );
  return !isAlive({ ...now, added, removed }) && (!!now.isPassive || !divergence.extra.length);
}
function lostEffectOf({ base, now, divergence, normaliser, view }) {
  if (base.destination) return { type: "destination", path: normaliser.path(base.destination) };
  const requests = (base.requests ?? []).filter(({ method }) => method !== "WS");
  const request = (write) => {
    const { method = "", path } = requests.find((each) => isWrite(each) === write) ?? {};
    return path === void 0 ? void 0 : { type: "request", method, path: normaliser.path(path) };
  };
  const { missing = [], kept = [] } = base.isPassive ? {} : divergence;
  const identities = [missing, kept].map((items) => new Set(items.map((item) => normaliser.identityOf(item))));
  const isToggled = (item) => identities.every((set) => set.has(normaliser.identityOf(item)));
  const inView = (items, isShown) => {
    const others = items.filter((item) => isFindable(item) && !view.shows(isShown ? "now" : "base", item));
    const { role, text } = others.find((item) => item.role && item.role !== "option") ?? others.find((item) => !item.role) ?? {};
    if (text === void 0) return void 0;
    return role ? { type: "control", role, name: text, isShown } : { type: "text", text, isShown };
  };
  const toggled = now.others ? void 0 : [...missing, ...kept].find((item) => item.state && item.state !== "disabled" && isToggled(item));
  const state = toggled && {
    type: "state",
    role: toggled.role,
    name: toggled.text,
    state: toggled.state?.split(" ")[0],
    isOn: missing.includes(toggled)
  };
  const hasOther = plainEffectsOf(base).length > 0 || isAlive({ added: missing.filter((item) => !isToggled(item)), removed: kept.filter((item) => !isToggled(item)) }) || missing.some((item) => !item.role) && !now.others;
  return request(true) ?? inView(missing, true) ?? inView(kept, false) ?? state ?? request(false) ?? (hasOther ? { type: "any-effect" } : void 0);
}
function isMeantToWork({ base: { action, signals } }) {
  const isChoice = action?.type === "change" && action.control.role === "option";
  const hadFault = signals?.some(({ isFail, kind }) => isFail || kind === "error-text");
  return !hadFault && (isChoice || action?.type === "click" || action?.type === "submit");
}
function mayBeIdle(pair, expected) {
  const { base, hasOtherData, lacksEarlierStep } = pair;
  const touchesRows = [...base.added ?? [], ...base.removed ?? []].some(({ list }) => list !== void 0);
  if (hasOtherData && (touchesRows || expected.type === "request" && expected.method === "GET")) return true;
  return lacksEarlierStep && !pair.isLive && expected.type !== "control" && expected.type !== "state";
}
function comparing(pair, base, now, otherwise) {
  const before = describeEffects(base, "past", pair.normaliser);
  const after = describeEffects(now, "present", pair.normaliser);
  const summary = before[0] ? `${before[0]}, now ${after[0] ?? otherwise}` : `now also ${after[0]}`;
  return { summary, before, after: after.length ? after : [otherwise], isOfControl: true };
}
function checkCovered({ now, view, label, family, lacksEarlierStep }) {
  if (now.problem !== "covered") return void 0;
  const texts = { before: [`${label} could be used`], after: [`${label} is covered`], isOfControl: true };
  const summary = "is now covered, and cannot be used";
  return view.hasExtraControls || lacksEarlierStep ? { kind: "changed-layout", cause: `covered ${family}`, summary, ...texts } : { kind: "covered-control", cause: family, summary, ...texts, expected: { type: "usable" } };
}
function isLoud(expected) {
  return expected.type === "destination" || expected.type === "control" && expected.isShown && expected.role !== "clickable";
}
function checkDead(pair) {
  const { base, now, controlId, hasOtherData, hasNewField } = pair;
  if (!doesNothing(pair)) return void 0;
  const expected = lostEffectOf(pair);
  const showsLine = !now.isPassive && [...now.added ?? [], ...now.removed ?? []].some(({ role }) => !role);
  if (showsLine && (!expected || !(isLoud(expected) || plainEffectsOf(base).length))) return void 0;
  const texts = comparing(pair, base.isPassive ? { ...base, added: [], removed: [] } : base, {}, "does nothing");
  const change = { kind: "changed-effect", cause: `dead ${controlId}`, hasStopped: true, ...texts };
  if (!expected) {
    const isDeclared = base.action?.type === "click" && base.action.control.role !== "clickable";
    const wasQuiet = isDeclared && base.others && !now.others;
    return (wasQuiet || base.requests) && !hasOtherData ? change : void 0;
  }
  const told = "isShown" in expected && !expected.isShown && (expected.type === "text" || expected.role === "clickable") ? void 0 : change;
  if (mayBeIdle(pair, expected)) return hasOtherData ? void 0 : told;
  const mayWait = pair.view.hasExtraControls && /^(?:checkbox|radio|option) /.test(pair.label);
  if (!isMeantToWork(pair) || mayWait || base.inForm && hasNewField) return told;
  const isForm = base.inForm && expected.type === "request" && expected.method !== "GET";
  return { ...texts, kind: isForm ? "form-not-sent" : "dead-control", cause: controlId, expected };
}
function checkForm(pair) {
  const { base, now, divergence, controlId, normaliser, hasNewField, lacksEarlierStep } = pair;
  const write = base.requests?.find((request) => request.fields && isWrite(request));
  if (!write || now.requests?.some(isWrite)) return void 0;
  const texts = comparing(pair, { requests: [write] }, { ...now, removed: [] }, "sends nothing");
  const summary = `sent ${describeRequest(write, normaliser)}, now does not and ${texts.after[0]}`;
  const goesOn = now.destination || now.others?.some((effect) => effect !== "document" && effect !== "scroll");
  if (!base.inForm || goesOn || hasNewField || lacksEarlierStep || divergence.extra.some(({ role, state }) => role && !state))
    return { kind: "changed-effect", cause: `unsent ${controlId}`, hasStopped: true, ...texts };
  const expected = { type: "request", method: write.method, path: normaliser.path(write.path) };
  return { kind: "form-not-sent", cause: controlId, ...texts, summary, expected };
}
function checkDestination(pair) {
  const { base, now, normaliser, label, family, hasOtherData } = pair;
  const [before, after] = [base, now].map(({ destination }) => destination && normaliser.path(destination));
  if (before === after || hasOtherData) return void 0;
  if (label)
    return {
      kind: "changed-link",
      cause: `${label} ${before} ${after}`,
      ...comparing(pair, base, now, "stays on the page"),
      ...!before && { summary: `now leads to ${after}` }
    };
  const summary = `ended at ${before}, now ends at ${after}`;
  return { kind: "changed-link", cause: `${family} ${summary}`, summary, before: [before ?? ""], after: [after ?? ""] };
}
function checkEffect(pair, isRewritten) {
  const { base, now, divergence, family, seen, controlId, normaliser } = pair;
  const { missing, extra, kept, dropped } = divergence;
  const isActive = !base.isPassive || !now.isPassive;
  const moved = [
    ...missing.filter((item) => seen.now.has(family, item) && item.state !== "disabled"),
    ...extra.filter((item) => seen.base.has(family, item) && item.state !== "disabled"),
    // Text often goes on a timer, and so at no certain step.
    ...[...kept, ...dropped].filter(({ role }) => role && role !== "clickable")
  ].filter((item) => !extra.some((each) => each.state === "disabled" && each.text === item.text));
  const shared = (base.added?.length ?? 0) + (base.removed?.length ?? 0) - missing.length - kept.length;
  const isMoved = moved.length * 2 > shared;
  const [before, after] = [plainEffectsOf(base), plainEffectsOf(now)];
  if (before.join() === after.join() && !(isActive && (moved.length && isMoved || isRewritten))) return void 0;
  const only = (own, other) => own.filter((each) => !other.includes(each));
  const texts = comparing(
    pair,
    { added: missing, removed: kept, others: only(before, after) },
    { added: extra, removed: dropped, others: only(after, before) },
    "does not"
  );
  const keys = [...moved, ...isRewritten ? extra : []].map((item) => normaliser.keyOf(item)).sort();
  return { kind: "changed-effect", cause: [controlId, before, after, ...keys].join(), ...texts };
}

// src/verdict/behaviour/seen.ts
function shapeOf(request, normaliser) {
  return `${describeRequest(request, normaliser)} ${request.fields}`;
}
var Seen = class {
  constructor(visits, normaliser) {
    this.normaliser = normaliser;
    const listed2 = /* @__PURE__ */ new Map();
    for (const { address, steps } of visits) {
      const family = normaliser.family(address);
      for (const [
        index,
        { action, destination, isPassive, alerts = [], added = [], removed = [], signals = [], requests = [] }
      ] of steps.entries()) {
        if (destination) this.paths.add(normaliser.path(destination));
        for (const alert of alerts) this.alerts.set(normaliser.text(alert), !index || this.hasAlertOnLoad(alert));
        for (const { signature } of signals) this.signatures.add(signature);
        for (const request of requests)
          this.requests.add(describeRequest(request, normaliser)).add(shapeOf(request, normaliser));
        if (index && (!action || isPassive && action.type !== "resize"))
          for (const item of [...added, ...removed]) this.unprompted.add(this.keyOf(family, item));
        if (listed2.get(added) === family) continue;
        listed2.set(added, family);
        for (const item of added) {
          this.items.add(this.keyOf(family, item));
          if (item.role && item.role !== "clickable") this.names.add(item.text);
          if (item.path) this.paths.add(normaliser.path(item.path));
          if (item.role && item.list === void 0) this.controls.add(normaliser.identityOf(item));
        }
      }
    }
  }
  normaliser;
  signatures = /* @__PURE__ */ new Set();
  /** As `METHOD /path`, and again with their fields after it. */
  requests = /* @__PURE__ */ new Set();
  /** Where its links and steps led. */
  paths = /* @__PURE__ */ new Set();
  /** The identities of all controls outside rows. */
  controls = /* @__PURE__ */ new Set();
  /** The names of all controls. */
  names = /* @__PURE__ */ new Set();
  items = /* @__PURE__ */ new Set();
  /** For each alert, whether a page has shown it on loading. */
  alerts = /* @__PURE__ */ new Map();
  unprompted = /* @__PURE__ */ new Set();
  has(family, item) {
    return this.items.has(this.keyOf(family, item));
  }
  hasAlert(text) {
    return this.alerts.has(this.normaliser.text(text));
  }
  hasAlertOnLoad(text) {
    return !!this.alerts.get(this.normaliser.text(text));
  }
  /** It has come or gone with no action as its cause, as a toast or a slide does. */
  isUnprompted(family, item) {
    return this.unprompted.has(this.keyOf(family, item));
  }
  keyOf(family, item) {
    return `${family}
${this.normaliser.identityOf(item)}`;
  }
};

// src/verdict/behaviour/check-requests.ts
function isAnswered({ status = 0, isRefused }) {
  return status > 0 && status < 400 && !isRefused;
}
function counterpartOf(request, { now, normaliser }) {
  return now.requests?.find((each) => describeRequest(each, normaliser) === describeRequest(request, normaliser));
}
function checkUnanswered(pair) {
  const { base, label, normaliser } = pair;
  const request = base.requests?.find((each) => isAnswered(each) && counterpartOf(each, pair)?.status === -1);
  if (!request) return void 0;
  const name = describeRequest(request, normaliser);
  return {
    kind: "request-unanswered",
    cause: name,
    summary: `${name} was answered, now is not`,
    isOfControl: !!label,
    before: [`${name} answered ${request.status}`],
    after: [`${name} gets no answer`],
    expected: { type: "request", method: request.method, path: normaliser.path(request.path), isAnswered: true }
  };
}
function checkRefused(pair) {
  const { base, now, label, normaliser, divergence, hasNewField, lacksEarlierStep } = pair;
  const request = base.requests?.find(
    (each) => isWrite(each) && isAnswered(each) && counterpartOf(each, pair)?.isRefused
  );
  if (!request || hasNewField || lacksEarlierStep) return void 0;
  const name = describeRequest(request, normaliser);
  const message = divergence.extra.find(({ role }) => !role);
  return {
    kind: "request-failed",
    cause: name,
    summary: `${name} was accepted, now its answer says that it failed`,
    isOfControl: !!label,
    before: describeEffects(base, "past", normaliser),
    after: describeEffects(now, "present", normaliser),
    // An exported test can see the message, and would take the status for a success.
    expected: message && isFindable(message) ? { type: "text", text: message.text, isShown: false } : { type: "request", method: request.method, path: normaliser.path(request.path), isAnswered: true }
  };
}
function changedFields(pair) {
  const { base, now, seen, normaliser } = pair;
  const unshared = (step, other) => step.requests?.filter((request) => !other.requests.has(shapeOf(request, normaliser))) ?? [];
  const requests = unshared(now, seen.base);
  return unshared(base, seen.now).flatMap((request) => {
    const [before, after] = [request.fields, counterpartOf(request, { ...pair, now: { requests } })?.fields];
    if (!before || !after) return [];
    const name = describeRequest(request, pair.normaliser);
    const gone = listed(
      before.filter((field) => !after.includes(field)),
      3
    );
    const come = listed(
      after.filter((field) => !before.includes(field)),
      3
    );
    const how = !come ? `no longer has ${gone}` : gone ? `had ${gone}, now has ${come}` : `now also has ${come}`;
    const summary = `${name} ${how}`;
    return {
      kind: "changed-request",
      cause: summary,
      summary,
      isOfControl: !!pair.label,
      before: [name, ...before],
      after: [name, ...after]
    };
  });
}
function checkRequests(pair) {
  const { base, now, seen, normaliser, label, hasOtherData } = pair;
  const only = (own = [], other = [], ever) => {
    const names = new Set(other.map((request) => describeRequest(request, normaliser)));
    return own.flatMap((request) => {
      const name = describeRequest(request, normaliser);
      return (isWrite(request) && label ? names.has(name) : hasOtherData || ever.has(name)) ? [] : name;
    });
  };
  const before = only(base.requests, now.requests, seen.now.requests).sort();
  const after = only(now.requests, base.requests, seen.base.requests).sort();
  if (!before.length && !after.length) return changedFields(pair);
  const summary = !after.length ? `no longer sends ${listed(before)}` : before.length ? `sent ${listed(before)}, now sends ${listed(after)}` : `now also sends ${listed(after)}`;
  const difference = {
    kind: "changed-request",
    cause: `${before} ${after}`,
    summary,
    isOfControl: !!label,
    before,
    after
  };
  return [difference, ...changedFields(pair)];
}
function checkWrites(pair) {
  const [base, now] = [pair.base, pair.now].map(({ requests }) => ({
    requests: requests?.filter(isWrite).slice(0, 1)
  }));
  return checkRequests({ ...pair, base: base ?? {}, now: now ?? {} });
}

// src/verdict/behaviour/check-alerts.ts
function checkAlerts(pair) {
  const { base, now, label, seen, divergence, normaliser, hasOtherData } = pair;
  const [before, after] = [base, now].map(({ destination }) => destination && normaliser.path(destination));
  if (before !== after || base.signals?.some(({ isFail }) => isFail)) return void 0;
  const fresh = (now.alerts ?? []).filter((text2) => !seen.base.hasAlert(text2));
  const error = fresh.find((text2) => (ERROR_BOUNDARY.test(text2) || STATUS_HEADING.test(text2)) && isFindable({ text: text2 }));
  if (!label) {
    const [lost] = divergence.missing;
    if (!error || !lost || !divergence.extra.some(({ text: text2 }) => text2 === error)) return void 0;
    return {
      kind: "error-text",
      cause: normaliser.text(error),
      summary: `showed ${describeItem(lost)}, now shows ${describeItem({ text: error })}`,
      before: firstLines(divergence.missing.map(describeItem)),
      after: firstLines(divergence.extra.map(describeItem)),
      expected: { type: "text", text: error, isShown: false }
    };
  }
  const text = error ?? fresh[0];
  if (!text || seen.now.hasAlertOnLoad(text) || !error && hasOtherData) return void 0;
  const isOfControl = !!controlOf(now.action);
  return {
    kind: error ? "error-text" : "changed-effect",
    cause: `${after} ${normaliser.text(text)}`,
    summary: `${isOfControl ? "" : `${label} `}leads to ${after}, which now shows ${describeItem({ text })}`,
    isOfControl,
    before: [`led to ${before}`],
    after: [`shows ${describeItem({ text })}`],
    expected: error ? { type: "text", text, isShown: false } : void 0
  };
}

// src/verdict/behaviour/pair-items.ts
var MAX_PAIRED = 60;
function wordsOf(text) {
  return new Set(text.toLowerCase().match(new RegExp("\\p{L}+|\\d+", "gu")));
}
function likeness2(first, second) {
  const [a, b] = [wordsOf(first), wordsOf(second)];
  return [...a].filter((word) => b.has(word)).length / Math.max(a.size, b.size, 1);
}
function isPartOf(whole, part) {
  const words = wordsOf(whole);
  return [...wordsOf(part)].every((word) => words.has(word));
}
function scoreOf(before, after) {
  if (before.text === after.text && !!before.role === !!after.role) return 3;
  if (before.role !== after.role) return 0;
  return likeness2(before.text, after.text) + (before.path && before.path === after.path ? 1 : 0);
}
function pairItems(gone, come) {
  const [before, after] = [new Set(gone), new Set(come)];
  const edits = [];
  const pair = (first, second) => {
    if (before.has(first) && after.delete(second) && before.delete(first)) edits.push({ before: first, after: second });
  };
  const scored = [...before].slice(0, MAX_PAIRED).flatMap(
    (first) => [...after].slice(0, MAX_PAIRED).map((second) => ({ first, second, score: scoreOf(first, second) }))
  );
  for (const { first, second } of scored.filter(({ score }) => score >= 0.3).sort((a, b) => b.score - a.score))
    pair(first, second);
  for (const role of new Set([...before].map((item) => item.role))) {
    const [firsts = [], seconds = []] = [before, after].map((items) => [...items].filter((item) => item.role === role));
    const mayPair = !role || firsts.length === seconds.length && !firsts.some(({ path }) => path);
    for (const [index, second] of mayPair ? seconds.slice(0, firsts.length).entries() : [])
      pair(firsts[index], second);
  }
  return [...edits, ...[...before].map((item) => ({ before: item })), ...[...after].map((item) => ({ after: item }))];
}

// src/verdict/behaviour/check-content.ts
var RAW_VALUE = /\b(?:NaN|undefined)\b|\[object \w+\]|Invalid Date|\{\{ ?[\w.]+ ?\}\}|[$%]\{[\w.]+\}/;
var STACK_TRACE = /\bat [\w.<>$ ]{1,80} \(\S+:\d+:\d+\)|Traceback \(most recent call last\)/;
var DOTTED_NAME = /^[a-z][\w-]*(?:[.:][a-z][\w-]*){2,}$|^[a-z]{3,}[.:][a-z]+(?:[A-Z_][a-z]+)+$/i;
var HOST_OR_FILE = /^www\.|\.(?:[a-z]{2}|com|org|net|dev|app|gov|edu|info|test|json|html|css|pdf|txt|png|jpe?g|ya?ml|zip|csv|xml)$/i;
function isPlaceholder(before, after) {
  if (STACK_TRACE.test(after)) return !STACK_TRACE.test(before);
  if (RAW_VALUE.test(after)) {
    const rest = after.split(RAW_VALUE).join(" ");
    return !RAW_VALUE.test(before) && new RegExp("\\p{L}", "u").test(rest) && isPartOf(before, rest) && likeness2(before, rest) > 0.3;
  }
  return DOTTED_NAME.test(after) && !HOST_OR_FILE.test(after) && !/\w[.:]\w/.test(before);
}
function checkPlaceholders(edits) {
  const { before, after } = edits.find((edit) => edit.before && edit.after && isPlaceholder(edit.before.text, edit.after.text)) ?? {};
  if (!before || !after) return void 0;
  return {
    kind: "placeholder-text",
    // The keys of one catalogue are one fault.
    cause: DOTTED_NAME.test(after.text) ? after.text.replace(/[.:].*/, "") : foldVolatile(after.text),
    summary: `showed ${describeItem(before)}, now shows ${describeItem(after)}`,
    before: [describeItem(before)],
    after: [describeItem(after)],
    expected: after.role ? { type: "control", role: after.role, name: after.text, isShown: false } : { type: "text", text: after.text, isShown: false }
  };
}
function reworded(before, after) {
  let from = 0;
  while (from < before.length && before[from] === after[from]) from++;
  return `"${shorten(before, from)}" now reads "${shorten(after, from)}"`;
}
function kindAndSummary({ before, after }, { normaliser }) {
  const pathOf = ({ path }) => path ? normaliser.path(path) : "";
  const withPath = (item) => describeItem(item) + (item.path ? ` to ${pathOf(item)}` : "");
  if (!after) return [before?.role ? "control-removed" : "changed-text", `${withPath(before)} is gone`];
  if (!before) return [after.role ? "control-added" : "changed-text", `${withPath(after)} is new`];
  if (!before.role)
    return ["changed-text", reworded(normaliser.relative(before.text), normaliser.relative(after.text))];
  if (before.role !== after.role) return ["control-renamed", `${describeItem(before)} is now ${withPath(after)}`];
  if (pathOf(before) !== pathOf(after))
    return [
      "changed-link",
      `${describeItem(after)} led to ${pathOf(before) || "no page"}, now leads to ${pathOf(after) || "none"}`
    ];
  if (before.text !== after.text) return ["control-renamed", `${before.role} ${reworded(before.text, after.text)}`];
  const isDisabled = after.state?.includes("disabled");
  return [
    isDisabled ? "control-disabled" : "changed-text",
    `${describeItem(after)} is now ${after.state ?? `not ${before.state}`}`
  ];
}
function changeOf(edit, pair) {
  const [kind, summary] = kindAndSummary(edit, pair);
  const lines = (item) => item ? [
    [item.role ? describeItem(item) : item.text, item.path && `to ${pair.normaliser.path(item.path)}`, item.state].filter(Boolean).join(" ")
  ] : [];
  const cause = [edit.before, edit.after].map((item) => item && pair.normaliser.keyOf(item)).join();
  const [first = "#", second = "#"] = [edit.before, edit.after].map((item) => item && foldVolatile(item.text));
  return {
    kind,
    cause,
    summary,
    isNumeric: kind === "changed-text" && first === second && first.includes("#"),
    before: lines(edit.before),
    after: lines(edit.after)
  };
}
function unsharedItems({ divergence, family, seen, normaliser }) {
  const gone = divergence.missing.filter((item) => !seen.now.has(family, item));
  const come = divergence.extra.filter((item) => !seen.base.has(family, item));
  const distinct = (items) => {
    const names = new Set(items.filter(({ role }) => role).map(({ text }) => text));
    return items.filter(({ role, text }) => role || !names.has(text));
  };
  const [before, after] = [gone, come].map(
    (items) => new Set(items.filter(({ role }) => role).map(({ text }) => normaliser.text(text)))
  );
  return {
    gone: distinct(gone).filter(({ role, text }) => role || !after?.has(normaliser.text(text))),
    come: distinct(come).filter(({ role, text }) => role || !before?.has(normaliser.text(text)))
  };
}
function stateEdits({ divergence, normaliser }, onlyDisabled) {
  const { missing, extra, dropped } = divergence;
  const before = new Map([...missing, ...dropped].map((item) => [normaliser.identityOf(item), item]));
  return extra.flatMap((after) => {
    const former = before.get(normaliser.identityOf(after));
    return former && (!onlyDisabled || after.state?.includes("disabled")) ? pairItems([former], [after]) : [];
  });
}

// src/verdict/behaviour/view-diff.ts
function listOf({ role, path, list }) {
  return role && list !== void 0 ? `${role}
${path?.replace(/[^/]*$/, "") ?? ""}` : list;
}
var nameOf = ({ role, text }) => `${role} ${text}`;
var ViewDiff = class {
  constructor(normaliser) {
    this.normaliser = normaliser;
  }
  normaliser;
  /** How many more the base has, by key. */
  surplus = /* @__PURE__ */ new Map();
  /** How many items of each role and text are in view. */
  names = { base: /* @__PURE__ */ new Map(), now: /* @__PURE__ */ new Map() };
  /** How many parts of rows the preview shows, by list. */
  rows = /* @__PURE__ */ new Map();
  /** A step that only one side took is given alone. */
  apply(base, now) {
    const touched = /* @__PURE__ */ new Map();
    const count = (items = [], side, sign) => {
      for (const item of items) {
        const key = this.normaliser.keyOf(item);
        const entry = touched.get(key) ?? { item, base: 0, now: 0 };
        entry[side] += sign;
        touched.set(key, entry);
        this.names[side].set(nameOf(item), (this.names[side].get(nameOf(item)) ?? 0) + sign);
        const list = side === "now" ? listOf(item) : void 0;
        if (list !== void 0) this.rows.set(list, (this.rows.get(list) ?? 0) + sign);
      }
    };
    count(base?.added, "base", 1);
    count(base?.removed, "base", -1);
    count(now?.added, "now", 1);
    count(now?.removed, "now", -1);
    const divergence = { missing: [], extra: [], kept: [], dropped: [] };
    for (const [key, change] of touched) {
      const before = this.surplus.get(key)?.count ?? 0;
      const after = before + change.base - change.now;
      if (after) this.surplus.set(key, { count: after, item: change.item });
      else this.surplus.delete(key);
      const growth = after > 0 ? after - Math.max(before, 0) : Math.min(before, 0) - after;
      const name = after > 0 ? change.base > 0 ? "missing" : "dropped" : change.now > 0 ? "extra" : "kept";
      for (let copy = 0; copy < growth; copy++) divergence[name].push(change.item);
    }
    return divergence;
  }
  differsIn(item) {
    return this.surplus.has(this.normaliser.keyOf(item));
  }
  /** Whether one side shows the item, or another of its role and text. */
  shows(side, item) {
    return !!this.names[side].get(nameOf(item));
  }
  hasRowsIn(list) {
    return !!this.rows.get(list);
  }
  /** The preview shows some control outside rows that the base does not. */
  get hasExtraControls() {
    return [...this.surplus.values()].some(({ count, item }) => count < 0 && item.role && item.list === void 0);
  }
};

// src/verdict/behaviour/check-lists.ts
var MAX_ROW_EDITS = 3;
var isInRow = ({ list }) => list !== void 0;
function checkEmptyList(pair) {
  const { base, divergence, view, family, label, normaliser, hasOtherData } = pair;
  const lists = groupBy(divergence.missing.filter(isInRow), (item) => [listOf(item)]);
  const rows = [...lists].flatMap(([list, items]) => items.length > 1 && !view.hasRowsIn(list) ? items : []);
  if (!rows.length || divergence.extra.length > Math.max(1, rows.length / 2)) return void 0;
  const isWhole = rows.some(({ role }) => !role) || !base.added?.some((item) => isInRow(item) && !view.differsIn(item));
  if (!isWhole) return void 0;
  const heading = rows.find(({ list }) => list)?.list;
  const name = heading ? `the list under "${heading}"` : "a list";
  const texts = {
    before: firstLines(rows.map(describeItem)),
    after: divergence.extra.map(describeItem),
    isOfControl: !!label
  };
  const answers = base.requests?.filter(({ hasRecords }) => hasRecords) ?? [];
  const first = rows.find(({ role, text }) => !role && text.length < 200 && !isVolatile(text)) ?? rows.find(({ role }) => role);
  if (!answers[0] || !first || hasOtherData || !answers.every((each) => counterpartOf(each, pair)?.hasRecords))
    return { kind: "empty-list", cause: `${family} ${heading}`, summary: `${name} is now empty`, ...texts };
  return {
    kind: "data-not-shown",
    cause: `${family} ${heading}`,
    summary: `${name} is now empty, although ${describeRequest(answers[0], normaliser)} still gives records`,
    ...texts,
    expected: first.role ? { type: "control", role: first.role, name: first.text, isShown: true } : { type: "text", text: first.text, isShown: true }
  };
}
function isRewording({ before, after }) {
  if (!before || !after) return false;
  if (before.text === after.text) return true;
  return foldVolatile(before.text) !== foldVolatile(after.text) && likeness2(before.text, after.text) >= 0.5;
}
function isColumnLost(edits, shown) {
  if (edits.length < 2) return false;
  if (edits.every(({ before, after }) => before && after && isPartOf(before.text, after.text))) return true;
  const lost = new Set(edits.map(({ before, after }) => !after && before));
  const places = shown.flatMap((item, index) => lost.has(item) ? index : []);
  const [gap = 0, ...gaps] = places.slice(1).map((place, index) => place - places[index]);
  return !lost.has(false) && gap > 1 && gaps.length > 0 && gaps.every((each) => each === gap);
}
function sortRowEdits(gone, come, { base }) {
  const repeated = (items) => [...groupBy(items, (item) => item.role ? [`${item.role} ${item.text}`] : []).values()].filter((copies) => copies.length > 1).flat();
  const [lost, won] = [new Set(repeated(gone)), new Set(repeated(come))];
  const rest = pairItems(
    gone.filter((item) => !lost.has(item)),
    come.filter((item) => !won.has(item))
  );
  const edits = pairItems([...lost], [...won]);
  const isSame = rest.length <= MAX_ROW_EDITS && rest.every(isRewording) || isColumnLost(rest, base.added ?? []);
  return isSame ? { edits: [...edits, ...rest], data: [] } : { edits: [], data: [...edits, ...rest] };
}
function changedData(edits, { normaliser }) {
  const [before = [], after = []] = ["before", "after"].map(
    (side) => edits.flatMap((edit) => edit[side] ?? [])
  );
  const [first, second] = [before[0], after[0]].map((item) => item && `"${shorten(item.text)}"`);
  const example = first && second ? `such as ${second} in place of ${first}` : first ? `without ${first}` : `with ${second}`;
  return {
    kind: "changed-data",
    cause: [...before, ...after].map((item) => normaliser.keyOf(item)).sort().join(),
    summary: `the data differs, ${example}`,
    before: firstLines(before.map(describeItem)),
    after: firstLines(after.map(describeItem))
  };
}

// src/verdict/behaviour/check-warnings.ts
function hasLostAnswer(pair) {
  const { base, now, label } = pair;
  if (!label && !now.page) return true;
  return !!base.requests?.some((request) => {
    const counterpart = counterpartOf(request, pair);
    return isAnswered(request) && !(counterpart && isAnswered(counterpart));
  });
}
function hasLostContent(pair) {
  const { gone, come } = unsharedItems(pair);
  const [lost = 0, won = 0] = [gone, come].map((items) => items.filter((item) => !isInRow(item)).length);
  return lost > 1 && lost > won;
}
function becomesFail({ kind, isCodeError }, pair) {
  if (kind === "console-error") return !!isCodeError && hasLostContent(pair);
  if (kind === "http-4xx" || kind === "request-failed") return hasLostAnswer(pair);
  if (kind === "error-text") return pair.divergence.extra.some(({ text }) => ERROR_BOUNDARY.test(text));
  return isPageFault(kind) || ["placeholder-text", "endless-loading", "frozen"].includes(kind);
}
function checkWarnings(pair) {
  const { base, now, seen, label, divergence, normaliser } = pair;
  const hadFault = (kind) => !!base.signals?.some((signal) => signal.kind === kind || isPageFault(signal.kind));
  return (now.signals ?? []).filter(({ kind, signature, isFail }) => !isFail && !seen.base.signatures.has(signature) && !hadFault(kind)).filter((signal) => becomesFail(signal, pair)).map(({ kind, signature }) => {
    const isOfText = kind === "placeholder-text" || kind === "endless-loading";
    const before = isOfText ? divergence.missing.slice(0, 3).map((item) => `showed ${describeItem(item)}`) : label ? describeEffects(base, "past", normaliser) : ["loaded without this fault"];
    const after = divergence.extra.slice(0, 3).map((item) => `shows ${describeItem(item)}`);
    return { kind, cause: signature, summary: "", before, after, raises: signature };
  });
}

// src/verdict/behaviour/compare-step.ts
var MAX_EDITS = 6;
function onlyCounts({ before, after }) {
  return !!before && !!after && foldVolatile(before.text) === foldVolatile(after.text) && before.path === after.path;
}
function isIdleOnBaseOnly({ base, now, divergence, family, seen, normaliser }) {
  if (base.destination || base.added?.some(({ role }) => role !== "clickable")) return false;
  if (now.destination) return seen.base.paths.has(normaliser.path(now.destination)) && !base.requests?.some(isWrite);
  return !isAlive(base) && divergence.extra.length > 0 && divergence.extra.every((item) => seen.base.has(family, item));
}
function compareContent(given) {
  const { gone, come } = unsharedItems(given);
  const rows = sortRowEdits(gone.filter(isInRow), come.filter(isInRow), given);
  const pair = { ...given, hasOtherData: given.hasOtherData || rows.data.length > 0 };
  const { hasOtherData, label } = pair;
  const rewritten = new Set(come.length ? pair.divergence.dropped.filter((item) => !item.role && !isInRow(item)) : []);
  const others = pairItems(
    [...gone.filter((item) => !isInRow(item)), ...rewritten],
    come.filter((item) => !isInRow(item))
  ).filter(({ before, after }) => after || !rewritten.has(before));
  const placeholder = checkPlaceholders([...others, ...rows.edits, ...given.hasOtherData ? [] : rows.data]);
  if (placeholder) return { differences: [placeholder], diverges: true };
  const effect = label && pair.now.action?.type !== "resize" && !hasOtherData ? checkEffect(pair, others.length > MAX_EDITS) : void 0;
  if (effect) return { differences: [effect], diverges: true };
  const isData = (edit) => hasOtherData && (onlyCounts(edit) || !!label && !edit.before?.role && !edit.after?.role);
  const edits = [...others, ...rows.edits, ...hasOtherData ? [] : stateEdits(pair, !!label)];
  const isToast = ({ before, after }) => !(before && after) && pair.toasts.has(before ?? after);
  const data = [...rows.data, ...edits.filter(isData)];
  const changes = edits.filter((edit) => !isData(edit) && !isToast(edit)).map((edit) => changeOf(edit, pair));
  return { differences: data.length ? [...changes, changedData(data, pair)] : changes, hasOtherData };
}
function compareStep(pair) {
  const { now, seen, label } = pair;
  if (now.signals?.some(({ isFail, signature }) => isFail && !seen.base.signatures.has(signature)))
    return { differences: [], diverges: true };
  const raised = checkWarnings(pair);
  if (raised.length) return { differences: raised, diverges: true };
  const stopped = checkCovered(pair) ?? checkUnanswered(pair) ?? checkRefused(pair);
  if (stopped || now.problem) return { differences: stopped ? [stopped] : [], diverges: true };
  if (label && isIdleOnBaseOnly(pair)) return { differences: [], diverges: true };
  const broken = (label && now.action?.type !== "resize" ? checkDead(pair) ?? checkForm(pair) : void 0) ?? checkDestination(pair) ?? checkAlerts(pair);
  if (broken) return { differences: [broken], diverges: true };
  const page = checkPage(pair);
  if (page.some(isRegression)) return { differences: page, diverges: true };
  const empty = checkEmptyList(pair);
  if (empty) return { differences: [empty, ...page], diverges: true, hasOtherData: !empty.expected };
  const content = compareContent(pair);
  const withData = { ...pair, hasOtherData: pair.hasOtherData || !!content.hasOtherData };
  return { ...content, differences: [...checkRequests(withData), ...checkPage(withData), ...content.differences] };
}

// src/verdict/behaviour/noise.ts
var WORDED = /[\p{L}\p{N}]/u;
function withoutNoise({ missing, extra, kept, dropped }, { base, now }, family, isOnLoad) {
  function steady(items) {
    const hasText = items.some(({ role }) => !role);
    return items.filter((item) => {
      const { role, text } = item;
      if (base.isUnprompted(family, item) || now.isUnprompted(family, item)) return false;
      if (role) return role !== "clickable" || isOnLoad || hasText && WORDED.test(text);
      if (text === "(time)") return false;
      return WORDED.test(text) && (isOnLoad || !base.names.has(text) || !now.names.has(text));
    });
  }
  return { missing: steady(missing), extra: steady(extra), kept: steady(kept), dropped: steady(dropped) };
}
function toastAt({ steps }, index) {
  const { added: [only, ...rest] = [], others = [], requests = [] } = steps[index] ?? {};
  const announces = requests.some(isWrite) || others.some((effect) => ["clipboard", "download", "storage"].includes(effect));
  const isGone = steps[index + 1]?.removed?.some(({ text }) => text === only?.text);
  return announces && isGone && !only?.role && !rest.length ? only : void 0;
}

// src/verdict/behaviour/compare-visit.ts
function isLostClick(step) {
  return !!step.isHalfClicked && !isAlive(step);
}
function isOtherLink(base, now) {
  const [before, after] = [controlOf(base.action), controlOf(now.action)];
  return after?.role === "link" && before?.key !== after.key;
}
function labelOf({ action }) {
  const control = controlOf(action);
  if (!control) return action ? action.type === "back" ? "going back" : "dismissing" : "";
  return describeControl(control);
}
function isSamePage(base, now, { normaliser }) {
  const wayOf = (visit) => [normaliser.page(pageOf(visit)), ...visit.route.map((step) => "control" in step ? step.control.role : "")].join();
  return wayOf(base) === wayOf(now);
}
function isComparable({ kind, raises }, { otherConditions }) {
  if (otherConditions.has("isSignedIn")) return kind === "styles-lost";
  if (otherConditions.has("viewport"))
    return !!raises || ["styles-lost", "request-unanswered", "slower-page"].includes(kind);
  return !(otherConditions.has("browser") && kind === "covered-control");
}
function wasBlockedOnce({ base, now, otherConditions }) {
  if (!otherConditions.has("allowsWrites") && !otherConditions.has("allowedRequests")) return false;
  const differs = ({ requests = [] }, other) => requests.some(
    ({ method, status }) => status === void 0 && other.requests?.some((each) => each.method === method && each.status !== void 0)
  );
  return differs(base, now) || differs(now, base);
}
function compareVisit(base, now, deploys, hasWritten = false) {
  const { normaliser, seen } = deploys;
  const family = normaliser.family(now.address);
  const view = new ViewDiff(normaliser);
  const isOtherPage = hasWritten || !isSamePage(base, now, deploys);
  const state = { hasOtherData: isOtherPage, lacksEarlierStep: false, hasNewField: false };
  const compared = [];
  let diverged = [];
  let hasFault = false;
  let next = 0;
  for (const [index, step] of now.steps.entries()) {
    const baseIndex = index ? step.follows : 0;
    const earlier = base.steps[baseIndex ?? -1];
    if (baseIndex === void 0 || !earlier) {
      view.apply(void 0, step);
      state.hasNewField ||= step.action?.type === "change";
      continue;
    }
    while (next < baseIndex) view.apply(base.steps[next++], void 0);
    next++;
    diverged = diverged.filter((item) => view.differsIn(item));
    const isDiverged = diverged.length > 0;
    const divergence = withoutNoise(view.apply(earlier, step), seen, family, !index);
    const label = labelOf(step);
    const controlId = `${step.action?.type} ${foldVolatile(label)}`;
    const isSubstitute = foldVolatile(label) !== foldVolatile(labelOf(earlier));
    state.hasOtherData ||= isSubstitute && !!step.group;
    const toasts = /* @__PURE__ */ new Set([toastAt(base, baseIndex), toastAt(now, index)]);
    const pair = { toasts, ...deploys, ...state, base: earlier, now: step, label, controlId, family, divergence, view };
    const isMissed = step.problem === "missing" || earlier.isHalfClicked !== step.isHalfClicked && [earlier, step].some(isLostClick);
    const isLeftOut = isMissed || !!earlier.problem;
    const result = isLeftOut ? { differences: [], diverges: true } : compareStep(pair);
    const differences = result.differences.filter((difference) => {
      if (!isComparable(difference, deploys)) return false;
      if (isSubstitute && !step.group) return !!difference.raises;
      if (difference.kind === "covered-control" || difference.cause.startsWith("covered ")) return !isDiverged;
      if (isRegression(difference)) return !(isDiverged && difference.kind === "data-not-shown");
      if (step.action?.type === "back" || difference.kind === "changed-link" && isOtherLink(earlier, step))
        return false;
      if (isOtherPage) return difference.kind === "changed-request";
      if (difference.kind === "changed-layout") return true;
      if (hasFault && difference.kind === "changed-effect") return !!difference.hasStopped;
      return !isDiverged;
    });
    compared.push({
      index,
      baseIndex,
      samples: [controlId, step.group ?? controlId].map((each) => `${family} ${each}`),
      isUncertain: state.hasOtherData || state.lacksEarlierStep || isDiverged,
      differences
    });
    state.hasOtherData ||= !!result.hasOtherData;
    state.lacksEarlierStep ||= isMissed || isSubstitute && !!result.diverges;
    hasFault ||= result.differences.some(isRegression);
    if (result.diverges) diverged.push(...Object.values(divergence).flat());
    if (wasBlockedOnce(pair)) {
      const last = compared.at(-1);
      last.differences = checkWrites(pair).filter((each) => isComparable(each, deploys));
      break;
    }
  }
  return compared;
}

// src/verdict/behaviour/compare-records.ts
var MIN_SHARE_OF_CONTROLS = 0.4;
var MIN_LOST_CONTROLS = 5;
var idOf = ({ kind, cause }) => `${kind} ${cause}`;
function routeOf({ route }, steps) {
  return [...route, ...steps.flatMap((step) => step?.action ?? [])];
}
function writes({ requests }) {
  return !!requests?.some((request) => isWrite(request) && request.status);
}
function unitsOf2(steps) {
  return [...new Set(steps.flatMap((step) => step?.unit && !step.problem ? step.unit : []))];
}
var RecordComparison = class {
  constructor(base, preview, normaliser, isLive) {
    this.preview = preview;
    this.normaliser = normaliser;
    const seen = { base: new Seen(base.visits, normaliser), now: new Seen(preview.visits, normaliser) };
    this.deploys = {
      seen,
      normaliser,
      isLive,
      otherConditions: otherConditionsOf(base.conditions, preview.conditions)
    };
    this.hasWritten = [base, preview].some(({ visits }) => visits.some(({ steps }) => steps.some(writes)));
    const byId = new Map(base.visits.map((visit) => [visit.id, visit]));
    const pairs = preview.visits.flatMap((visit) => {
      const earlier = byId.get(visit.follows ?? "");
      return earlier ? { base: earlier, visit, steps: this.compare(earlier, visit) } : [];
    });
    this.recorded = unitsOf2(base.visits.flatMap(({ steps }) => steps));
    this.compared = unitsOf2(
      pairs.flatMap(
        (pair) => pair.steps.filter(
          ({ index, differences }) => differences.length || !/lost|unfinished/.test(pair.visit.steps[index]?.problem ?? "")
        ).map(({ baseIndex }) => pair.base.steps[baseIndex])
      )
    );
    const lost = this.lostApp(pairs);
    const found = this.steadyDifferences(pairs);
    this.candidates = lost ? [lost, ...found.filter(({ raises }) => raises)] : [...this.brokenLinks(found), ...found];
  }
  preview;
  normaliser;
  recorded;
  compared;
  candidates;
  deploys;
  hasWritten;
  compare(base, visit) {
    return compareVisit(base, visit, this.deploys, this.hasWritten);
  }
  candidateOf(difference, { base, visit }, index) {
    const step = visit.steps[index];
    const { action, way, unit = visit.steps[0]?.unit ?? "" } = step;
    const earlier = visit.steps.slice(0, index).filter(wasTaken);
    const steps = routeOf(visit, [...way?.map((each) => visit.steps[each]) ?? earlier, step]);
    const others = earlier.slice(1).filter((each) => !way?.includes(visit.steps.indexOf(each)));
    return {
      ...difference,
      page: this.normaliser.family(pageOf(visit)),
      place: { unit, address: pageOf(visit), control: controlOf(action) },
      steps,
      trail: routeOf(visit, [...earlier, step]),
      isTrailIdle: !!way && this.leaveNoTrace(others),
      base,
      visit,
      index
    };
  }
  /** Together they left the view as it was, and stored nothing. */
  leaveNoTrace(steps) {
    const keys = (side) => steps.flatMap((step) => step[side]?.map((item) => this.normaliser.keyOf(item)) ?? []).sort().join();
    const stores = (step) => step.action?.type === "change" || !!step.others?.includes("storage") || writes(step);
    return !steps.some(stores) && keys("added") === keys("removed");
  }
  /** Leaves out what the records themselves show to be chance, or to come from one record's data. */
  steadyDifferences(pairs) {
    const openings = groupBy(pairs, ({ visit }) => [pageOf(visit)]);
    const steps = pairs.flatMap((pair) => pair.steps.map((step) => ({ pair, ...step })));
    const working = new Set(
      steps.flatMap(
        ({ pair, index, differences, samples }) => pair.visit.steps[index]?.problem || differences.some(isRegression) ? [] : samples
      )
    );
    const counts = /* @__PURE__ */ new Map();
    const onLoad = (visit, difference) => `${pageOf(visit)} ${idOf(difference)}`;
    for (const {
      visit,
      steps: [opening]
    } of pairs)
      for (const key of new Set(opening?.differences.map((each) => onLoad(visit, each))))
        counts.set(key, (counts.get(key) ?? 0) + 1);
    return steps.flatMap(({ pair, index, differences, samples, isUncertain }) => {
      const loads = openings.get(pageOf(pair.visit)) ?? [];
      return differences.filter((each) => !(isUncertain && isRegression(each) && samples.some((sample) => working.has(sample)))).filter(
        (each) => index || each.raises || loads[0] === pair && counts.get(onLoad(pair.visit, each)) === loads.length
      ).map((each) => this.candidateOf(each, pair, index));
    });
  }
  /** A link that worked now leads to a page that is not there. That page is new, so it has no pair. */
  brokenLinks(found) {
    const retargeted = found.filter(({ kind }) => kind === "changed-link");
    return this.preview.visits.flatMap(({ steps: [opening], address }) => {
      const fault = opening?.signals?.find(
        ({ kind, signature }) => isPageFault(kind) && !this.deploys.seen.base.signatures.has(signature)
      );
      const link = fault && retargeted.find(({ summary }) => summary.endsWith(` to ${this.normaliser.family(address)}`));
      return link ? { ...link, kind: fault.kind, cause: fault.signature, raises: fault.signature } : [];
    });
  }
  lostApp(pairs) {
    const { otherConditions, seen } = this.deploys;
    if ([...otherConditions].some((name) => name !== "browser" && name !== "allowsWrites")) return void 0;
    const controlsOf = ({ steps }) => steps[0]?.added?.filter(({ role }) => role) ?? [];
    const loaded = pairs.filter(
      ({ visit: { steps } }) => !steps[0]?.problem && !steps[0]?.signals?.some(({ isFail, kind }) => isFail || isPageFault(kind))
    );
    const controls = loaded.flatMap(({ base }) => controlsOf(base).filter(({ list }) => list === void 0));
    const before = new Set(controls.map((item) => this.normaliser.identityOf(item))).size;
    const after = seen.now.controls.size;
    if (after >= before * MIN_SHARE_OF_CONTROLS || before - after < MIN_LOST_CONTROLS) return void 0;
    const lossOf = ({ base, visit }) => controlsOf(base).length - controlsOf(visit).length;
    const worst = loaded.reduce((a, b) => lossOf(b) > lossOf(a) ? b : a);
    const difference = {
      kind: "app-lost",
      cause: "",
      summary: `the baseline had ${before} controls on the pages that were compared, and this deploy has ${after}`,
      before: [`${before} controls`],
      after: [`${after} controls`],
      expected: { type: "controls", count: controlsOf(worst.visit).length + Math.ceil(lossOf(worst) / 2) }
    };
    return this.candidateOf(difference, worst, 0);
  }
};

// src/verdict/behaviour/expectations.ts
function viewAfter(steps) {
  const counts = /* @__PURE__ */ new Map();
  const count = (item, sign) => {
    const key = JSON.stringify(item);
    counts.set(key, { item, count: (counts.get(key)?.count ?? 0) + sign });
  };
  for (const { added = [], removed = [] } of steps) {
    for (const item of added) count(item, 1);
    for (const item of removed) count(item, -1);
  }
  return [...counts.values()].flatMap(({ item, count: count2 }) => Array(Math.max(count2, 0)).fill(item));
}
function isAt(path, expected) {
  return !!path && (path.endsWith(expected) || expected === "/");
}
function showsText({ action, added = [], isPassive }) {
  const name = controlOf(action)?.name ?? "";
  return !isPassive && added.some(({ role, text }) => !role && text.toLowerCase() !== name.toLowerCase());
}
function holds(expected, steps) {
  const step = steps.at(-1);
  const { destination, requests, problem } = step;
  const named = (role, text) => viewAfter(steps).filter((item) => item.role === role && item.text === text);
  switch (expected.type) {
    case "text":
      return named(void 0, expected.text).length > 0 === expected.isShown;
    case "control":
      return named(expected.role, expected.name).length > 0 === expected.isShown;
    case "state":
      return named(expected.role, expected.name).some(({ state }) => !!state?.includes(expected.state)) === expected.isOn;
    case "request":
      return !!requests?.some(
        (each) => each.method === expected.method && isAt(each.path, expected.path) && (!expected.isAnswered || isAnswered(each))
      );
    case "destination":
      return isAt(destination, expected.path);
    case "any-effect":
      return isAlive(step) || showsText(step);
    case "usable":
      return !problem;
    case "styles":
      return Object.values(steps[0]?.page?.rules ?? {}).reduce((sum, rules) => sum + rules, 0) >= expected.rules;
    case "controls":
      return viewAfter(steps).filter(({ role }) => role).length >= expected.count;
    case "operation":
      return true;
  }
}
function visitOf([start, ...actions]) {
  return { route: [start], branch: "", steps: actions.map((action) => ({ action })) };
}
function isMet(expected, visit) {
  const { steps = [] } = visit ?? {};
  const last = Math.max(
    steps.findLastIndex(({ action }) => action),
    0
  );
  const { problem = steps.length ? void 0 : "lost" } = steps[last] ?? {};
  if (expected.type === "usable" && problem === "covered") return false;
  const isAwaited = problem === "unfinished" && expected.type === "request" && expected.isAnswered;
  if (problem && !isAwaited || steps.some((step) => step.problem === "lost")) return void 0;
  return steps.some((_, index) => index >= last && holds(expected, steps.slice(0, index + 1)));
}

// src/verdict/behaviour/confirm-differences.ts
var MAX_REGRESSIONS = 50;
var MAX_CHANGES = 500;
var MAX_DATA_CHANGES = 5;
var READINGS = 2;
var READINGS_ON_LOAD = 4;
var LONG_TRAIL = 10;
function firstOfEach(candidates) {
  const firsts = [...groupBy(candidates, (each) => [idOf(each)]).values()].map(
    (places) => places.reduce((a, b) => b.index < a.index ? b : a)
  );
  const rank = ({ kind }) => CHANGE_KINDS.indexOf(kind);
  const regressions = firsts.filter(isRegression);
  const data = firsts.filter(({ kind }) => kind === "changed-data").sort((a, b) => a.index - b.index);
  const changes = firsts.filter((each) => !isRegression(each) && each.kind !== "changed-data").sort((a, b) => rank(a) - rank(b));
  return {
    tried: [
      ...regressions.slice(0, MAX_REGRESSIONS),
      ...changes.slice(0, MAX_CHANGES),
      ...data.slice(0, MAX_DATA_CHANGES)
    ],
    surplus: Math.max(regressions.length - MAX_REGRESSIONS, 0) + Math.max(changes.length - MAX_CHANGES, 0)
  };
}
function following(visit, indexOf) {
  const steps = visit.steps.map((step) => ({
    ...step,
    follows: step.follows === void 0 ? void 0 : indexOf(step.follows)
  }));
  return { ...visit, steps };
}
var Confirmation = class {
  constructor(comparison, readers) {
    this.comparison = comparison;
    this.readers = readers;
  }
  comparison;
  readers;
  outcomes = /* @__PURE__ */ new Map();
  open(candidates) {
    return candidates.filter((each) => !this.outcomes.has(each));
  }
  /** Reads each visit once more on one side, as far as its last candidate, and compares it with the other side's. */
  async reread(candidates, side) {
    const groups = [...groupBy(this.open(candidates), ({ visit }) => [visit]).values()];
    const baseIndexOf = ({ visit, index }) => (index && visit.steps[index]?.follows) ?? 0;
    const requests = groups.map((group) => {
      const { base, visit } = group[0];
      if (side === "base") return { visit: scriptOf(base, Math.max(...group.map(baseIndexOf))) };
      return { visit: scriptOf(visit, Math.max(...group.map(({ index }) => index)), true) };
    });
    const readings = await (side === "base" ? this.readers.base?.read : this.readers.preview)?.(requests);
    for (const [position, group] of groups.entries()) {
      const { base, visit } = group[0];
      const reading = readings?.[position]?.visit;
      const pair = reading && (side === "base" ? [reading, following(visit, (follows) => reading.steps.findIndex((step) => step.follows === follows))] : [base, following(reading, (follows) => visit.steps[follows]?.follows)]);
      const steps = pair ? this.comparison.compare(...pair) : [];
      const shown = new Set(steps.flatMap(({ differences }) => differences.map(idOf)));
      for (const candidate of group.filter((each) => !shown.has(idOf(each)))) {
        const index = side === "base" ? baseIndexOf(candidate) : candidate.index;
        const step = index ? reading?.steps.find(({ follows }) => follows === index) : reading?.steps[0];
        this.outcomes.set(candidate, step && step.problem !== "lost" ? "noise" : "unconfirmed");
      }
    }
  }
  /** Beside numbers that change on each reading, one that has held still for a few is a slower counter. */
  dropCounters(candidates) {
    const numeric = candidates.filter(({ isNumeric }) => isNumeric);
    for (const group of groupBy(numeric, ({ visit, index }) => [`${visit.id} ${index}`]).values())
      if (group.some((each) => this.outcomes.get(each) === "noise"))
        for (const each of group) this.outcomes.set(each, "noise");
  }
  /** The crawl runs timers early, so a regression must show under the real clock too. Gives the steps that show it. */
  async underRealClock(candidate) {
    const { steps, trail, isTrailIdle, kind, visit, index } = candidate;
    const expected = candidate.expected;
    const { preview, base } = this.readers;
    const check = async (read, route) => {
      const [reading] = await read([{ visit: visitOf(route), realClock: true }]);
      return isMet(expected, reading?.visit);
    };
    const needsTrail = trail.length <= LONG_TRAIL || visit.steps[index]?.inForm || expected.type === "text" || expected.type === "any-effect";
    const routes = steps.length < trail.length && (base || isTrailIdle || !needsTrail) ? [steps, trail] : [trail];
    let outcome = "unconfirmed";
    for (const route of routes) {
      const [here, there] = await Promise.all([check(preview, route), base && check(base.read, base.move(route))]);
      const isShown = here === false && (there ?? (!base || route === trail));
      if (isShown && !(kind === "dead-control" && await this.worksOnEitherTry(route))) return route;
      outcome = here === void 0 ? "unconfirmed" : "noise";
    }
    return outcome;
  }
  /** An element that is drawn anew as the mouse arrives can lose the first click. */
  async worksOnEitherTry(route) {
    const [reading] = await this.readers.preview([{ visit: visitOf([...route, route.at(-1)]) }]);
    return !!reading?.visit?.steps.filter(({ action }) => action).slice(-2).some(isAlive);
  }
};
async function confirmDifferences(comparison, readers) {
  const { tried, surplus } = firstOfEach(comparison.candidates);
  const confirmation = new Confirmation(comparison, readers);
  const ofSteps = tried.filter(({ raises, kind }) => !raises && kind !== "app-lost");
  const changes = ofSteps.filter((each) => !isRegression(each));
  const proofs = /* @__PURE__ */ new Map();
  await confirmation.reread(ofSteps, "preview");
  await Promise.all([
    ...confirmation.open(tried.filter(({ expected }) => expected)).map(async (candidate) => {
      const result = await confirmation.underRealClock(candidate);
      if (typeof result === "string") confirmation.outcomes.set(candidate, result);
      else proofs.set(candidate, result);
    }),
    (async () => {
      for (let reading = 1; reading < READINGS_ON_LOAD; reading++)
        await confirmation.reread(reading < READINGS ? changes : changes.filter(({ index }) => !index), "preview");
      if (readers.base) await confirmation.reread(changes, "base");
    })()
  ]);
  confirmation.dropCounters(changes);
  const places = groupBy(comparison.candidates, (each) => [idOf(each)]);
  const differences = confirmation.open(tried).flatMap(
    (first) => [first, ...(places.get(idOf(first)) ?? []).filter((each) => each !== first)].map((candidate) => {
      const { base: _base, visit: _visit, index: _index, trail, isTrailIdle, ...difference } = candidate;
      return {
        ...difference,
        steps: proofs.get(candidate) ?? (!isTrailIdle && trail.length <= LONG_TRAIL / 2 ? trail : difference.steps)
      };
    })
  );
  return {
    differences,
    unconfirmed: surplus + [...confirmation.outcomes.values()].filter((each) => each === "unconfirmed").length
  };
}

// src/run/compare-behaviour.ts
var NO_RECORDS = "the baseline has no records. It will have once it is stored again.";
async function compareBehaviour(baseline, preview, readBase) {
  if (preview.api) return (await import("./compare-api-WULJ4ZJ7.js")).compareApi(baseline, preview, readBase);
  const addresses = [preview.address, baseline.address];
  const comparison = new RecordComparison(
    baseline.records,
    preview.records,
    new Normaliser(addresses, foldersOf(...addresses)),
    !!baseline.findings
  );
  const base = baseline.findings && readBase ? { read: readBase, move: moverOf(...addresses) } : void 0;
  const confirmed = await confirmDifferences(comparison, { preview: preview.read, base });
  const { recorded, compared } = comparison;
  const note = noteOnConditions(baseline.records.conditions, preview.records.conditions);
  return confirmRaised({ ...confirmed, recorded, compared, note }, preview.findings, preview.replay);
}
async function withPlannedRegressions(findings, planned, read) {
  const regressions = planned.flatMap(
    ({ signature, steps, regression }) => regression ? { signature, steps, ...regression } : []
  );
  const raised = findings.map((finding) => {
    const { before, after } = regressions.find(({ signature }) => signature === finding.signature) ?? {};
    return before ? { ...finding, before, after, severity: "fail", confirmation: "confirmed" } : finding;
  });
  const checked = regressions.filter(({ expected }) => expected);
  const readings = await read(checked.map(({ steps }) => ({ visit: visitOf(steps), realClock: true })));
  const shown = checked.filter(({ expected }, index) => expected && isMet(expected, readings[index]?.visit) === false);
  const confirmed = { severity: "fail", status: "new", confirmation: "confirmed", source: null, replay: "" };
  return [...shown.map((regression) => ({ ...regression, ...confirmed })), ...raised];
}

// src/verdict/behaviour/fold-differences.ts
var MAX_SUMMARIES = 3;
function groupsBy(differences, keyOf) {
  return [...groupBy(differences, (each) => [keyOf(each)]).values()];
}
function subjectsOf(group) {
  return group.flatMap(({ isOfControl, place }) => {
    if (!isOfControl) return [];
    return place.control ? describeControl(place.control) : "Escape";
  });
}
function entryOf(group, signature) {
  const [first] = group;
  const causes = groupsBy(group, idOf).map(([each]) => each);
  const isOne = first.kind === "changed-data" || isRegression(first);
  const summaries = [...new Set((isOne ? [first] : causes).map(({ summary }) => summary))];
  const rest = summaries.length - MAX_SUMMARIES;
  const what = summaries.slice(0, MAX_SUMMARIES).join("; ") + (rest > 0 ? `; and ${rest} more` : "");
  const pages = [...new Set(group.map(({ page }) => page))];
  const noun = operationAt(first.place.address) ? "operations" : "pages";
  const where = pages.length > 2 ? `${first.page} and ${pages.length - 1} more ${noun}` : pages.join(" and ");
  const subject = listed(first.isOfControl ? subjectsOf(group) : [], first.kind === "covered-control" ? 4 : 2);
  const { control } = first.place;
  const after = subject || !control || control.role === "window" ? "" : `, after ${describeControl(control)}`;
  const width = first.kind !== "changed-layout" && first.steps.some(({ type }) => type === "resize") ? " at phone width" : "";
  const told = first.kind === "covered-control" ? group : isOne ? [first] : causes;
  return {
    signature,
    message: `${subject ? `${subject} on` : "On"} ${where}${width}${pages.length > 1 ? "" : after}: ${what}`,
    steps: first.steps,
    ...first.source && { source: first.source },
    places: [...new Map(group.map(({ place }) => [place.unit, place])).values()],
    before: firstLines(told.flatMap(({ before }) => before)),
    after: firstLines(told.flatMap((each) => each.kind === "spec-addition" ? each.summary : each.after))
  };
}
function regressionsOf(differences) {
  const causes = groupsBy(
    differences.filter(({ expected }) => expected),
    idOf
  );
  const isUnnamed = ([{ place }]) => Number(!place.control?.name);
  const ordered = causes.sort((a, b) => isUnnamed(a) - isUnnamed(b) || (idOf(a[0]) < idOf(b[0]) ? -1 : 1));
  const joined = groupBy(ordered, ([{ kind, page, summary, cause, expected }]) => [
    JSON.stringify([kind, page, summary, expected?.type === "any-effect" && cause])
  ]);
  return [...joined.values()].map((groups) => groups.flat()).map((group) => ({
    ...entryOf(group, stableHash(idOf(group[0]))),
    kind: group[0].kind,
    expected: group[0].expected,
    severity: "fail",
    status: "new",
    // A spec is not replayed.
    confirmation: group[0].expected?.type === "operation" && !group[0].command ? void 0 : "confirmed",
    source: group[0].source ?? null,
    replay: group[0].command ?? ""
  }));
}
function changesOf(differences) {
  const causes = groupsBy(
    differences.filter((each) => !isRegression(each)),
    idOf
  );
  const groups = groupBy(causes, (group) => {
    const { kind } = group[0];
    return [
      kind === "changed-data" || kind === "spec-addition" ? kind : `${kind} ${[...new Set(group.map(({ place }) => place.unit))].sort()}`
    ];
  });
  const changes = [...groups.values()].map((joined) => {
    const kind = joined[0]?.[0].kind;
    const ids = kind === "changed-data" ? [kind] : joined.map(([first]) => idOf(first)).sort();
    return { kind, ...entryOf(joined.flat(), stableHash(ids.join())) };
  });
  const rankOf2 = ({ kind }) => CHANGE_KINDS.indexOf(kind);
  return changes.sort(
    (a, b) => rankOf2(a) - rankOf2(b) || b.places.length - a.places.length || (a.message < b.message ? -1 : 1)
  );
}

// src/verdict/changed-lines.ts
var MAX_LINES = 10;
function newIfOnChangedLine(finding, code) {
  const { severity, source, callStack } = finding;
  const isChanged = source && code?.files.some(({ path, lines }) => path === source.path && lines.some(({ line }) => line === source.line));
  return severity === "fail" && isChanged && !callStack ? { ...finding, status: "new" } : finding;
}
function withChangedLines(item, code) {
  const lines = code && item.before ? linesRunBy(
    code,
    item.places.map(({ unit }) => unit)
  ) : [];
  return lines.length ? { ...item, source: item.source ?? lines[0], changedLines: lines.slice(0, MAX_LINES) } : item;
}

// src/verdict/missed-coverage.ts
function withMissed({ baseline, target, exhaustivenessLedger: ledger }, stored) {
  if (!stored || baseline?.kind !== "result") return baseline;
  const isInFolder = foldersOf(stored.target.address, target.address).length > 0;
  const isPage = ({ role }) => role === "page";
  const settled = ledger.filter(
    (entry) => isPage(entry) && (wasTried(entry) || ["out-of-scope", "twin", "unaffected"].includes(entry.reason))
  );
  const reached = new Set(settled.flatMap(({ id, address }) => [id, routeTemplate(address)]));
  const capped = new Set(ledger.filter(({ reason }) => reason === "capped").map(({ id }) => id));
  const offered = new Set(ledger.map(({ id }) => id));
  const missed = stored.exhaustivenessLedger.filter(isCovered).flatMap((entry) => {
    if (operationAt(entry.address)) return offered.has(entry.id) && !reached.has(entry.id) ? entry.id : [];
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
function isOwnFinding({ expected, kind }) {
  return !expected && !CHANGE_KINDS.some((each) => each === kind);
}
async function finalize(crawl, {
  baselines,
  behaviour,
  changedCode,
  strict,
  ignore,
  severity,
  annotate,
  plan,
  redactor,
  signal,
  warn
}) {
  const { target, crawlState, failure, isShard } = crawl;
  const { differences = [] } = behaviour ?? {};
  const found = withSeverities(withRaised(crawl.findings, differences), severity);
  const current = currentRunOf({ ...crawl, findings: found.sort(worstFirst) });
  const stored = baselines.stored && {
    ...baselines.stored,
    findings: withSeverities(baselines.stored.findings.filter(isOwnFinding), severity)
  };
  const ledger = [...current.ledger];
  const comparison = redactor.deep(await assignStatuses(current, target.address, { ...baselines, stored }));
  const { changes, findings: gatedChanges } = sortChanges(changesOf(differences), severity);
  const all = [...withSeverities(regressionsOf(differences), severity), ...comparison.findings, ...gatedChanges].map(
    (finding) => withChangedLines(newIfOnChangedLine(finding, changedCode), changedCode)
  );
  const rules = rulesInForce(ignore, (/* @__PURE__ */ new Date()).toISOString().slice(0, 10), warn);
  const findings = redactor.deep(await Promise.all(applyIgnores(all.sort(worstFirst), rules).map(annotate)));
  const baselineOnly = redactor.deep(await Promise.all(comparison.baselineOnly.map(annotate)));
  const unseen = baselineOnly.map((finding) => ({ ...finding, confirmation: void 0, before: void 0 }));
  plan?.folder.addPlan(
    planOf({ target, findings: [...findings, ...unseen] }, crawlState.visits, plan.viewport),
    plan.name
  );
  const stoppedBy = signal?.aborted ? "signal" : crawl.stoppedBy;
  const pages = crawlState.pages.size;
  const { baseline: info } = comparison;
  const baseline = info && behaviour && info.kind !== "missing" ? { ...info, behaviour: redactor.deep(infoOf(behaviour)) } : info;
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
      changes: redactor.deep(
        applyIgnores(
          changes.map((change) => withChangedLines(change, changedCode)),
          rules
        )
      ),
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
  plan.findings.forEach(({ note, regression }, index) => {
    const isValid = note === void 0 || typeof note?.text === "string" && typeof note.likelyNoise === "boolean";
    if (!isValid) damaged(`findings[${index}].note`);
    if (!isPlannedRegression(regression)) damaged(`findings[${index}].regression`);
  });
  for (const list of ["visits", "findings"]) {
    plan[list].forEach((entry, index) => {
      const step = indexOfInvalidStep(isRecord(entry) && entry.steps);
      if (step >= 0) damaged(`${list}[${index}].steps[${step}]`);
    });
  }
  return plan;
}

export {
  createPool,
  forBaseDeploy,
  CrawlState,
  Coordinator,
  packRecords,
  unpackRecords,
  Normaliser,
  idOf,
  recordsOf,
  storedRecordsOf,
  crawlBase,
  visitOf,
  NO_RECORDS,
  compareBehaviour,
  withPlannedRegressions,
  regressionsOf,
  changesOf,
  comparisonSignals,
  currentRunOf,
  finalize,
  readPlan
};
