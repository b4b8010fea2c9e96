import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  shareOfCaps,
  shareOfStarts
} from "./chunk-ZZDWBAWN.js";
import {
  foldersOf,
  moveRoute,
  rebase
} from "./chunk-AUWZ6QAQ.js";
import {
  SEVERITIES,
  ledBy
} from "./chunk-3DKEPA4G.js";
import {
  CAPABILITIES
} from "./chunk-5N4JS4S7.js";
import {
  RECORDS_VERSION,
  pageOf
} from "./chunk-UPJUQGOQ.js";
import {
  auditLabel,
  emptyOutcome,
  unitsOf
} from "./chunk-CQWHOF7M.js";
import {
  groupBy
} from "./chunk-NNWGISYU.js";
import {
  pLimit
} from "./chunk-7RJFGLGA.js";
import {
  REASONS,
  ledgerEntry,
  wasTried
} from "./chunk-RVSMPR7A.js";
import {
  controlOf
} from "./chunk-SQVC36AA.js";
import {
  REDACTED
} from "./chunk-QA2XFWSL.js";
import {
  stableHash
} from "./chunk-K6FXB4PK.js";
import {
  ComberError,
  toFailure
} from "./chunk-JJJPUKCH.js";

// src/engine/change-impact.ts
var UNAFFECTED = { reason: "unaffected" };
function isAffected({ files }, changedFiles) {
  return !files || files.some((file) => changedFiles.has(file));
}
var ChangeImpact = class {
  constructor(options) {
    this.options = options;
    const { visits, ledger, changedFiles, urlScope, move } = options;
    const locate = (address) => urlScope.locate(move(address));
    const placed = ledger.filter(({ address }) => URL.canParse(address));
    const ids = new Map(placed.map(({ id, role, address }) => [id, role === "page" ? locate(address).id : id]));
    const idOf = (id) => ids.get(id) ?? id;
    this.entries = placed.map((entry) => ({
      ...entry,
      id: idOf(entry.id),
      parent: entry.parent && idOf(entry.parent),
      address: move(entry.address)
    }));
    for (const visit of visits) {
      const pages = [locate(pageOf(visit)).id, locate(visit.address).id];
      let unit = "";
      for (const [index, step] of visit.steps.entries()) {
        unit = step.unit ?? unit;
        this.recorded.set(unit, idOf(unit));
        if (!isAffected(step, changedFiles)) continue;
        for (const id of [...pages, idOf(unit)]) this.wanted.add(id);
        if (!index || pages.includes(idOf(unit))) for (const id of pages) this.wholePages.add(id);
      }
      for (const id of pages) this.recorded.set(id, id);
    }
    const parents = new Map(this.entries.map(({ id, parent }) => [id, parent]));
    for (const id of this.wanted) this.wanted.add(parents.get(id) ?? id);
    for (const visit of visits) {
      const { id, template } = locate(pageOf(visit));
      this.templates.set(template, !!this.templates.get(template) || this.wanted.has(id));
    }
  }
  options;
  /** The pages whose opening is affected, and so are all their controls. */
  wholePages = /* @__PURE__ */ new Set();
  /** The affected units, and those on the way to them. */
  wanted = /* @__PURE__ */ new Set();
  /** The units that the baseline has steps for, by their ids there and here. */
  recorded = /* @__PURE__ */ new Map();
  /** For each of the baseline's templates, whether it has a wanted page. */
  templates = /* @__PURE__ */ new Map();
  entries;
  /** The pages that were opened with a part of their script. */
  partlyTested = /* @__PURE__ */ new Map();
  /** A page that the baseline did not open goes by the others of its template. One of a new template is wanted. */
  wants({ address }) {
    const { id, template } = this.options.urlScope.locate(address);
    return this.recorded.has(id) ? this.wanted.has(id) : this.templates.get(template) ?? true;
  }
  refuse(task) {
    return this.options.leavesOut && !this.wants(task) ? UNAFFECTED : void 0;
  }
  /** Ends each visit of a page's script with its last wanted step. The steps before that make the state that it was recorded in. */
  narrow(task) {
    const { script, address } = task;
    const { id } = this.options.urlScope.locate(address);
    if (!this.options.leavesOut || !script || !this.recorded.has(id) || this.wholePages.has(id)) return task;
    const opening = script.visits.find(({ branch }) => !branch);
    const visits = script.visits.flatMap((visit) => {
      const length = visit.steps.findLastIndex(({ unit = "" }) => this.wanted.has(unit) && unit !== id) + 1;
      return length || visit === opening ? [{ ...visit, steps: visit.steps.slice(0, length) }] : [];
    });
    this.partlyTested.set(id, address);
    return { ...task, script: { ...script, visits, isPartial: true }, isOpeningUnaffected: true };
  }
  /** Of the controls that a narrowed script left, those that need no test. New controls do. */
  unaffectedOf({ todo = [], isDeferred, isOpeningUnaffected }) {
    if (!isDeferred || !isOpeningUnaffected) return [];
    return todo.filter(({ id }) => this.recorded.has(id) && !this.wanted.has(id));
  }
  /** The entries of the page checks that were left out, and of all that the baseline found behind a unit that was. */
  entriesBeyond(ledger) {
    const children = groupBy(this.entries, ({ parent }) => parent ? [parent] : []);
    const entered = new Set(ledger.map(({ id }) => id));
    const left = new Set(ledger.filter(({ reason }) => reason === "unaffected").map(({ id }) => id));
    const added = [...this.partlyTested].map(
      ([unit, address]) => ledgerEntry(auditLabel({ unit, address }), UNAFFECTED)
    );
    for (const id of left) {
      for (const entry of children.get(id)?.filter((child) => !entered.has(child.id)) ?? []) {
        left.add(entry.id);
        added.push(wasTried(entry) ? ledgerEntry(entry, UNAFFECTED) : entry);
      }
    }
    return added;
  }
  /** What was left out on purpose is not missing from the comparison. */
  withoutLeftOut(behaviour) {
    const compared = new Set(behaviour.compared);
    const isOwed = (unit) => compared.has(unit) || this.wanted.has(this.recorded.get(unit) ?? unit);
    return this.options.leavesOut ? { ...behaviour, recorded: behaviour.recorded.filter(isOwed) } : behaviour;
  }
};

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
    const isAffected2 = task.kind === "explore" && !!this.impact?.wants(task);
    this.unfinished.push({ task, template: this.templateOf(task), isAffected: isAffected2 });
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

// src/run/baseline-records.ts
var PREVIEW_FOLDER = /^\/[^/]*(?:\d|preview|review|branch)/i;
var ONE_SPEC = "Both deploys were read with one spec, so changes to it were not compared. Name it by its URL on the preview, or use a stored baseline.";
function moverOf(from, to) {
  const isInFolder = foldersOf(from, to).length > 0;
  return (route) => moveRoute(route, from, to, isInFolder);
}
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

// src/engine/trial-runner.ts
function runnerOn(workers, signal) {
  const idle = [...workers];
  const limit = pLimit(Math.max(workers.length, 1));
  return (task) => limit(async () => {
    const worker = signal.aborted ? void 0 : idle.shift();
    if (!worker) return [];
    const outcomes = [];
    const supervisor = { signal, hasIdleWorker: () => false, report: (part) => void outcomes.push(part) };
    await worker.run({ task, budget: { actions: 0, states: 0 }, learning: {} }, supervisor).catch(() => {
      outcomes.length = 0;
    });
    idle.unshift(worker);
    return outcomes;
  });
}
function replayerOn(workers, signal) {
  const run = runnerOn(workers, signal);
  async function tryOne({ steps, ...trial }) {
    const outcomes = await run({ kind: "confirm", id: "trial", ...trial, routes: [steps], isTrial: true });
    const [recheck] = outcomes.flatMap(({ rechecks }) => rechecks);
    if (!recheck) return "incomplete";
    if (recheck.reproducedBy) return recheck.isEarly ? "early" : "reproduced";
    return recheck.lacksControl ? "missing" : "clean";
  }
  return (trials) => Promise.all(trials.map(tryOne));
}
function readerOn(workers, signal) {
  const run = runnerOn(workers, signal);
  async function readOne(request, index) {
    const outcomes = await run({ kind: "read", id: `read ${index}`, ...request });
    if (signal.aborted) return {};
    const [visit] = outcomes.flatMap(({ records }) => records);
    return { visit, png: outcomes.flatMap(({ screenshots }) => screenshots)[0]?.png };
  }
  return (requests) => Promise.all(requests.map(readOne));
}

// src/run/pool-access.ts
function accessTo({ starts, workers, minWorkers }, redactor, signal) {
  const [replay, read] = [
    replayerOn(workers.slice(0, minWorkers), signal),
    readerOn(workers.slice(0, minWorkers), signal)
  ];
  const restore = ([start, ...actions]) => {
    const url = start.url.includes(REDACTED) && starts.find((each) => redactor.text(each) === start.url);
    return [url ? { ...start, url } : { ...start, via: start.via && restore(start.via) }, ...actions];
  };
  return {
    replay: (trials) => replay(trials.map((trial) => ({ ...trial, steps: restore(trial.steps) }))),
    read: (requests) => read(requests.map((each) => ({ ...each, visit: { ...each.visit, route: restore(each.visit.route) } })))
  };
}

export {
  isAffected,
  ChangeImpact,
  CrawlState,
  Coordinator,
  packRecords,
  unpackRecords,
  moverOf,
  recordsOf,
  storedRecordsOf,
  crawlBase,
  accessTo
};
