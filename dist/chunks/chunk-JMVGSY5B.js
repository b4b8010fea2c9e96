import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  writeReports
} from "./chunk-ABKKBWDI.js";
import {
  hasDeliveries
} from "./chunk-M4VC2D2L.js";
import {
  Tally,
  forBaseDeploy,
  hire,
  readPlan,
  replayCommand,
  replayerOn
} from "./chunk-JOQHHEJI.js";
import {
  RunFolder,
  answerAhead,
  applyIgnores,
  decide,
  isPart,
  judge,
  partOf,
  pastRechecks,
  planOf,
  rebase,
  replayTasks,
  shareOfCaps,
  shareOfStarts
} from "./chunk-3UZSDKN5.js";
import {
  readBaseline
} from "./chunk-COGX724U.js";
import {
  resolveSettings
} from "./chunk-TU5LAG5X.js";
import {
  FORMAT_VERSION,
  fileOfRun,
  isFolder
} from "./chunk-RDY7FPTB.js";
import {
  baselineOf
} from "./chunk-C7RBX6RI.js";
import {
  flagOf
} from "./chunk-ROTYDDMX.js";
import {
  SETTINGS
} from "./chunk-NFSDCD72.js";
import {
  emptyOutcome
} from "./chunk-O7NCTILJ.js";
import {
  unitsOf
} from "./chunk-PLYQRBME.js";
import {
  coverageOf,
  isCovered,
  ledgerEntry
} from "./chunk-EWSPTUYC.js";
import {
  appAt,
  isDevice
} from "./chunk-5WESFMMJ.js";
import {
  RunAudit
} from "./chunk-XYCYY6KU.js";
import {
  newRunId
} from "./chunk-YE4MUAQC.js";
import {
  deadlineIn,
  unlessAborted
} from "./chunk-DS6WREYV.js";
import {
  isUrl
} from "./chunk-YVGOYWXR.js";
import {
  Redactor
} from "./chunk-EQEIPNUB.js";
import {
  createEnvelope,
  identityIn
} from "./chunk-MUFWESZC.js";
import {
  VERSION
} from "./chunk-NZUSZYSE.js";
import {
  ComberError,
  refuse,
  toFailure
} from "./chunk-JJJPUKCH.js";
import {
  __export
} from "./chunk-6DG7BXTN.js";

// src/run.ts
var run_exports = {};
__export(run_exports, {
  check: () => check,
  merge: () => merge,
  replay: () => replay
});
import { basename, dirname as dirname2, join as join4 } from "node:path";

// src/audit/crawl-audit.ts
import { join } from "node:path";
var FLUSH_MS = 200;
async function withAudit({ out, identity, target, redactor, env }, crawl) {
  const runs = join(out, "audit");
  const place = {
    runs,
    sessions: join(runs, "browser-sessions"),
    redactor,
    noticeUrl: env.COMET_CC_LIFECYCLE_URL?.trim()
  };
  const audit = RunAudit.begin(
    createEnvelope({ ...identityIn(env), ...identity, metadata: { ...identity.metadata, target } }),
    place
  );
  const waiting = [];
  function flush() {
    const taken = waiting.splice(0).filter((entry) => isCovered(entry) || entry.outcome === "blocked");
    const described = taken.map(({ id, address, role, name, outcome, reason, detail }) => ({
      unit: id,
      address,
      role,
      name,
      outcome,
      reason,
      detail
    }));
    audit.recordAll(
      "step",
      described.filter(({ role }) => role === "page")
    );
    audit.recordAll(
      "action",
      described.filter(({ role }) => role !== "page")
    );
  }
  let failure;
  const timer = setInterval(() => {
    try {
      flush();
    } catch (error) {
      failure = error;
    }
  }, FLUSH_MS).unref();
  audit.move("start");
  try {
    const run2 = await crawl((entries) => {
      for (const entry of entries) waiting.push(entry);
    }).finally(flush);
    if (failure) throw failure;
    conclude(audit, run2.result);
    return run2;
  } catch (error) {
    audit.record("error", { ...toFailure(error) });
    audit.move("fail", { failureReason: toFailure(error).message });
    throw error;
  } finally {
    clearInterval(timer);
    await audit.noticed;
  }
}
function conclude(audit, { exitCode, error, stoppedBy, counts, findings, screenshots }) {
  const files = ["result.json", "report.html", ...screenshots.map(({ file }) => file)];
  for (const file of files) audit.record("artifact", { file });
  if (error) audit.record("error", { ...error });
  const event = stoppedBy === "signal" ? "abort" : error ? "fail" : "complete";
  audit.move(event, {
    failureReason: error?.message,
    metadata: { exitCode, stoppedBy, ...counts, findings: findings.length }
  });
}

// src/run/carry-out.ts
import { join as join2, resolve } from "node:path";

// src/engine/coordinator.ts
import { once } from "node:events";

// src/engine/confirmations.ts
var PLACES_TRIED = 3;
var Confirmations = class {
  constructor(tally) {
    this.tally = tally;
  }
  tally;
  admitted = /* @__PURE__ */ new Map();
  waiting = [];
  running = /* @__PURE__ */ new Set();
  add(task) {
    const ids = this.admitted.get(task.signature) ?? /* @__PURE__ */ new Set();
    if (ids.has(task.id) || ids.size >= PLACES_TRIED || this.tally.confirmationOf(task.signature) === "confirmed")
      return;
    this.admitted.set(task.signature, ids.add(task.id));
    this.waiting.push(task);
  }
  take() {
    const index = this.waiting.findIndex(({ signature }) => !this.running.has(signature));
    const [task] = index < 0 ? [] : this.waiting.splice(index, 1);
    if (task) this.running.add(task.signature);
    return task;
  }
  finish({ signature }) {
    this.running.delete(signature);
    if (this.tally.confirmationOf(signature) !== "confirmed") return;
    this.waiting = this.waiting.filter((task) => task.signature !== signature);
  }
};

// src/engine/frontier.ts
function isWanted({ waiting: [waiting] }, first) {
  const step = waiting?.[1].referrer?.route.at(-1);
  return !!step && "control" in step && first.has(step.control.key);
}
var Frontier = class {
  constructor(geography, samples, leaveOut, earlier) {
    this.geography = geography;
    this.samples = samples;
    this.leaveOut = leaveOut;
    this.earlier = earlier;
  }
  geography;
  samples;
  leaveOut;
  earlier;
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
    return this.unseen.size + this.seen.size > 0 || this.unfinished.some((task) => "covered" in task && !task.todo);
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
      const refusal = task.referrer && this.geography.refuse(task.address) || this.enqueue(task);
      if (refusal) this.leaveOut(task, refusal);
    }
  }
  /** Queues work that has been admitted before. */
  resume(task) {
    this.unfinished.push(task);
  }
  /** `first` has the keys of the controls whose pages go before others. It has no say in which are samples. */
  take(first) {
    const pools = this.unseen.size || this.unfinished.length ? this.unseen : this.seen;
    const [next] = pools;
    const pool = first?.size && [...pools].find((each) => isWanted(each, first)) || next;
    if (!pool) return this.unfinished.shift();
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
    return [...this.unfinished.splice(0), ...pools.flatMap((pool) => [...pool.waiting.values()])];
  }
  enqueue(task) {
    const pool = this.poolFor(this.geography.locate(task.address));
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
  /** Filters and sort orders multiply, so addresses that only recombine known options share one pool. */
  poolFor({ template, family, options }) {
    const named = options.map((option) => `${family} ${option}`);
    const recombines = !this.pools.has(template) && named.length > 1 && named.every((option) => this.optionsSeen.has(option));
    for (const option of named) this.optionsSeen.add(option);
    const name = recombines ? `${family} *` : template;
    const pool = this.pools.get(name) ?? { started: 0, waiting: /* @__PURE__ */ new Map() };
    this.pools.set(name, pool);
    return pool;
  }
};

// src/engine/headroom.ts
import { cpus } from "node:os";
var SAMPLE_MS = 150;
var ROOMY = 0.12;
var VERY_ROOMY = 0.5;
var CROWDED = 0.02;
function processorTimes() {
  const sum = (values) => values.reduce((a, b) => a + b, 0);
  const all = cpus().map(({ times }) => times);
  return { idle: sum(all.map(({ idle }) => idle)), total: sum(all.flatMap(Object.values)) };
}
var Headroom = class {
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
      const change = idle < CROWDED ? -1 : running < this.limit ? 0 : idle > VERY_ROOMY ? 2 : Number(idle > ROOMY);
      this.limit = Math.min(Math.max(this.limit + change, this.least), this.most);
      this.last = times;
      this.sampledAt = now;
    }
    return running < this.limit;
  }
};

// src/engine/waves.ts
var Waves = class {
  constructor(frontier) {
    this.frontier = frontier;
  }
  frontier;
  common = [];
  own = [];
  /** The common pages that are being opened. */
  opening = /* @__PURE__ */ new Set();
  /** What these tasks lead to is never left to others, or two shards could leave a page to each other. */
  claimants = /* @__PURE__ */ new Set();
  /** For each control of a common page that another shard uses, the way to it. */
  left = /* @__PURE__ */ new Map();
  detoured = /* @__PURE__ */ new Set();
  begin(task) {
    if (task.shard && !task.todo) this.opening.add(task.id);
    if (task.shard || task.detour) this.claimants.add(task.id);
  }
  end(task) {
    this.opening.delete(task);
  }
  /** A task's first report holds the links of its page. */
  absorb({ task: reporter, tasks, left }) {
    this.end(reporter);
    for (const { route, keys } of left) for (const key of keys) if (!this.left.has(key)) this.left.set(key, route);
    for (const task of tasks) {
      if (task.kind !== "explore" || task.handedBack) continue;
      if (task.shard) this.common.push(task);
      else if (this.claimants.has(reporter)) this.own.push(task);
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
  /** A navigation that every page repeats would lead each shard to all pages. Its owner has probably been there. */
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

// src/engine/coordinator.ts
var MIN_SHARE = 25;
var MAX_CONFIRMATION_RESERVE_MS = 15e3;
var Coordinator = class {
  constructor(commission) {
    this.commission = commission;
    const { geography, settings, workers, rechecks = [] } = commission;
    this.frontier = new Frontier(
      geography,
      settings.samples,
      (task, refusal) => this.leaveOut(task, refusal),
      commission.earlier
    );
    if (commission.tasks.some((task) => task.kind === "explore" && task.shard)) this.waves = new Waves(this.frontier);
    this.confirmations = new Confirmations(this.tally);
    this.tally.merge({ ...emptyOutcome("earlier"), rechecks });
    this.idle = workers.toReversed();
    this.headroom = new Headroom(commission.leastWorkers ?? workers.length, workers.length);
  }
  commission;
  tally = new Tally();
  frontier;
  waves;
  confirmations;
  idle;
  headroom;
  /** What each running task may still spend. */
  running = /* @__PURE__ */ new Map();
  retried = /* @__PURE__ */ new Set();
  scopes = /* @__PURE__ */ new Map();
  scopeOfTask = /* @__PURE__ */ new Map();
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
    const { tasks, signal, settings } = this.commission;
    for (const task of tasks) this.frontier.add(task);
    for (const task of this.commission.leftOut ?? []) this.leaveOut(task, { reason: "other-shard" });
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
    const failure = this.failure ?? this.tally.failure;
    this.waves?.releaseAll();
    const left = this.frontier.drain();
    if (left.length && !failure) this.stoppedBy ??= this.exploring.signal.reason ?? this.spentCap();
    for (const task of left) this.leaveOut(task, { reason: "capped", detail: this.stoppedBy });
    return { tally: this.tally, stoppedBy: this.stoppedBy, failure };
  }
  work() {
    return new Promise((resolve2) => {
      this.done = resolve2;
      this.dispatch();
    });
  }
  /** The judge begins at the lull, so this wait is spent within the wait for the judge. */
  async workOnLastAnswers() {
    const { picker, onLull } = this.commission;
    const { signal } = this.exploring;
    const answers = signal.aborted || this.frontier.size ? void 0 : picker?.lastCall();
    if (answers) {
      onLull?.(this.tally);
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
    while (this.headroom.allowsMoreThan(this.running.size)) {
      this.waves?.advance();
      const budget = this.nextBudget();
      const mayExplore = !this.exploring.signal.aborted && budget.actions > 0 && budget.states > 0;
      const confirmation = this.confirming.signal.aborted ? void 0 : this.confirmations.take();
      const task = confirmation ?? (mayExplore ? this.frontier.take(this.commission.picker?.first) : void 0);
      if (!task) break;
      void this.assign(this.idle.pop(), this.brief(task), confirmation ? { actions: 0, states: 0 } : budget);
    }
    if (!this.running.size) this.done();
  }
  /** Running tasks hold shares of the caps, so that together they cannot pass them. */
  nextBudget() {
    const { settings, workers, leastShare = MIN_SHARE } = this.commission;
    let actions = settings.maxActions - this.tally.actions;
    let states = settings.maxStates - this.tally.states.size;
    for (const held of this.running.values()) {
      actions -= held.actions;
      states -= held.states;
    }
    const share = (left) => Math.max(Math.min(left, leastShare), Math.floor(left / workers.length));
    return { actions: share(actions), states: share(states) };
  }
  spentCap() {
    return this.tally.actions >= this.commission.settings.maxActions ? "max-actions" : "max-states";
  }
  /** Tells a new page what is covered: shared regions always, and its scope's units once enough variants were explored whole. */
  brief(task) {
    if (task.kind !== "explore" || task.todo || task.detour) return task;
    const name = this.commission.geography.locate(task.address).scope;
    const scope = this.scopes.get(name) ?? { pages: 0, units: /* @__PURE__ */ new Set() };
    this.scopes.set(name, scope);
    this.scopeOfTask.set(task.id, scope.units);
    const units = scope.pages++ < this.commission.settings.samples ? [] : scope.units;
    return {
      ...task,
      covered: [...this.tally.regions, ...units],
      preferred: this.commission.earlier?.controlsIn(name)
    };
  }
  async assign(worker, task, budget) {
    const phase = task.kind === "confirm" ? "confirming" : "exploring";
    const { signal } = this[phase];
    const first = this.commission.picker?.first;
    if (first && task.kind === "explore") task = { ...task, advice: { first: [...first] } };
    this.running.set(task.id, { ...budget });
    if (task.kind === "explore") this.waves?.begin(task);
    try {
      await worker.run(
        { task, budget, learning: this.tally.learning },
        {
          signal,
          first,
          endsAt: this.endsAt[phase],
          giveBack: () => task.kind !== "confirm" && this.frontier.resume(task),
          report: (outcome) => this.absorb(outcome),
          hasIdleWorker: () => !this.frontier.size && this.headroom.allowsMoreThan(this.running.size)
        }
      );
    } catch (error) {
      this.recover(task, error);
    }
    if (task.kind === "confirm") this.confirmations.finish(task);
    this.running.delete(task.id);
    this.waves?.end(task.id);
    this.scopeOfTask.delete(task.id);
    this.idle.push(worker);
    this.dispatch();
  }
  recover(task, error) {
    const failure = this.commission.redactor.deep(toFailure(error));
    if (error instanceof ComberError) {
      this.failure ??= failure;
      this.stop();
      return;
    }
    this.commission.listen?.({ type: "warning", message: `A worker failed: ${failure.message}` });
    if (task.kind === "confirm") return;
    if (this.retried.has(task.id)) {
      for (const unit of unitsOf(task, this.commission.geography)) {
        this.tally.enter(
          this.commission.redactor.deep(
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
  absorb(outcome) {
    const { listen, onScreenshot } = this.commission;
    const held = this.running.get(outcome.task);
    const { actions, states } = { actions: this.tally.actions, states: this.tally.states.size };
    const fresh = new Map(
      outcome.sightings.filter(({ signature }) => !this.tally.hasSighted(signature)).map(({ signature, signal }) => [signature, signal])
    );
    this.tally.merge(outcome);
    if (held) {
      held.actions = Math.max(0, held.actions - (this.tally.actions - actions));
      held.states = Math.max(0, held.states - (this.tally.states.size - states));
    }
    for (const { id, reason } of outcome.ledger) if (reason !== "disabled") this.scopeOfTask.get(outcome.task)?.add(id);
    for (const page of outcome.pages) this.frontier.exclude(page);
    for (const task of outcome.tasks) {
      if (task.kind === "confirm") this.confirmations.add(task);
      else if (!this.waves || task.handedBack) this.frontier.add(task);
    }
    this.waves?.absorb(outcome);
    this.commission.picker?.hear(outcome.questions, (task) => {
      if (this.isOver) return;
      this.frontier.add(task);
      this.dispatch();
    });
    this.commission.onEntries?.(outcome.ledger);
    for (const { unit, png, way } of outcome.screenshots) onScreenshot?.(unit, png, way);
    for (const { severity, kind, message } of fresh.values()) {
      this.findings[severity]++;
      listen?.({ type: "finding", severity, kind, message });
    }
    const { tally, findings } = this;
    const pending = this.frontier.size + this.running.size;
    listen?.({
      type: "progress",
      progress: { pages: tally.pages.size, states: tally.states.size, actions: tally.actions, pending, findings }
    });
    if (outcome.failure) this.stop();
    this.dispatch();
  }
  leaveOut(task, refusal) {
    for (const unit of unitsOf(task, this.commission.geography)) {
      this.tally.enter(this.commission.redactor.deep(ledgerEntry(unit, refusal)));
    }
  }
};

// src/engine/samples.ts
var EarlierSamples = class {
  pages = /* @__PURE__ */ new Set();
  controls = /* @__PURE__ */ new Map();
  /** `move` takes one of the baseline's addresses to this deploy. */
  constructor(ledger, geography, move) {
    const sampledAt = new Set(ledger.filter(({ reason }) => reason === "sampled").map(({ address }) => address));
    for (const entry of ledger) {
      const { id, role, address } = entry;
      if (!isCovered(entry) && entry.reason !== "request-blocked") continue;
      if (role === "page") this.pages.add(id);
      else if (sampledAt.has(address) && URL.canParse(address)) {
        const { scope } = geography.locate(move(address));
        const ids = this.controls.get(scope) ?? [];
        this.controls.set(scope, ids);
        ids.push(id);
      }
    }
  }
  hasPage(id) {
    return this.pages.has(id);
  }
  controlsIn(scope) {
    return this.controls.get(scope);
  }
};

// src/run/review.ts
import { dirname } from "node:path";
var MOST_CHANGES = 20;
var MOST_SIGHTS = 6;
async function adviseOn(settings, env, surroundings) {
  return settings.llm ? (await import("./open-5LN6SMO4.js")).openClaude(settings, env, surroundings) : void 0;
}
var Review = class _Review {
  constructor(folder, warn, advisers, stored, earlier) {
    this.folder = folder;
    this.warn = warn;
    this.advisers = advisers;
    this.stored = stored;
    this.earlier = earlier;
  }
  folder;
  warn;
  advisers;
  stored;
  earlier;
  remarks;
  static async open(job, folder) {
    const { settings, advisers, stored, warn } = job;
    if (!settings.screenshots || !settings.baseline || !stored?.screenshots?.length || stored.exitCode === 2)
      return new _Review(folder, warn, advisers, stored);
    const pixels = await import("./pixels-BO747DBV.js");
    const images = pixels.readScreenshots(stored, dirname(settings.baseline));
    if (!images.size) warn("No screenshot is compared, as the baseline's do not lie beside its result.");
    return new _Review(folder, warn, advisers, stored, { images, pixels });
  }
  /** Sets the judge to work on what has been found so far. Only the first call counts, so a run waits for it once. */
  begin(tally) {
    this.remarks ??= this.remarkOn(tally).catch((error) => {
      this.warn(`The run has no notes or pictures: ${toFailure(error).message}`);
      return { notes: /* @__PURE__ */ new Map() };
    });
  }
  async finish(tally) {
    this.begin(tally);
    return { ...await this.remarks, llm: this.advisers?.close() };
  }
  async remarkOn(tally) {
    const { advisers, earlier, stored } = this;
    if (!advisers && !earlier) return { notes: /* @__PURE__ */ new Map() };
    advisers?.picker.close();
    const known = new Set(stored?.findings.map(({ signature }) => signature));
    const isKnown = ({ signature }) => Number(known.has(signature));
    const findings = tally.findings.filter(({ severity }) => severity !== "info");
    const notes = advisers?.judge.explain(findings.sort((a, b) => isKnown(a) - isKnown(b)));
    const entries = new Map(tally.ledger.map((entry) => [entry.id, entry]));
    const exhibits = [...this.sights(entries), ...await this.changes(entries)];
    const comments = await advisers?.judge.look(exhibits);
    const pictures = exhibits.map(({ picture }) => ({ ...picture, note: comments?.get(picture) })).filter(({ note, change }) => note || change);
    return { notes: await notes ?? /* @__PURE__ */ new Map(), pictures: pictures.length ? pictures : void 0 };
  }
  /** The kinds take turns, so that a site of charts does not crowd out its one upload. */
  sights(entries) {
    const met = { canvas: 0, upload: 0, drag: 0 };
    const sights = [...this.advisers?.picker.sights ?? []].flatMap(([unit, shows]) => {
      const file = this.folder.screenshots.findLast((each) => each.unit === unit)?.file;
      const entry = entries.get(unit);
      return file && entry ? [{ turn: met[shows]++, picture: { shows, ...placeOf(entry), file } }] : [];
    });
    return sights.sort((a, b) => a.turn - b.turn).slice(0, MOST_SIGHTS).map(({ picture }) => ({ picture, images: [this.folder.read(picture.file)] }));
  }
  /** The largest first. */
  async changes(entries) {
    if (!this.earlier) return [];
    const { folder } = this;
    const { images, pixels } = this.earlier;
    const found = [];
    for (const [unit, before] of images) {
      const { way } = this.stored?.screenshots.find((each) => each?.unit === unit) ?? {};
      const file = folder.screenshots.find((each) => each.unit === unit && each.way === way)?.file;
      const entry = entries.get(unit);
      if (!file || !entry || found.length === MOST_CHANGES) continue;
      const after = folder.read(file);
      const difference = pixels.compare(before, after);
      if (difference) found.push({ ...difference, entry, file, before, after });
      await new Promise(setImmediate);
    }
    return found.sort((a, b) => b.percent - a.percent).map(({ entry, file, before, after, diff, percent }) => {
      const change = { before: folder.addPicture(before), diff: folder.addPicture(diff), percent };
      return { picture: { shows: "change", ...placeOf(entry), file, change }, images: [before, after] };
    });
  }
};
function placeOf({ address, role, name }) {
  return { address, control: role === "page" ? void 0 : { role, name } };
}

// src/run/carry-out.ts
async function carryOut(job, { signal, listen }) {
  const { advisers, settings, crew, base, whole, stored, redactor, replaying } = job;
  const { startedAt, runId, folder, onEntries, warn } = job;
  const { geography, workers, leastWorkers } = crew;
  const { address } = crew.target;
  const target = redactor.deep(crew.target);
  const timeUp = deadlineIn(settings.maxMs, signal);
  const review = await Review.open({ settings, advisers, stored, warn }, folder);
  listen?.({ type: "start", target, concurrency: crew.atOnce });
  const crawl = await new Coordinator({
    ...replaying ? { tasks: replaying.tasks } : shareOfStarts(crew, settings),
    workers,
    leastWorkers,
    // An operation is one state and one action.
    leastShare: target.kind === "api" ? 1 : void 0,
    geography,
    redactor,
    settings: shareOfCaps(settings),
    rechecks: redactor.deep(replaying?.rechecks),
    earlier: stored && new EarlierSamples(stored.exhaustivenessLedger, geography, (old) => rebase(old, stored.target.address, address)),
    signal,
    listen,
    onEntries,
    picker: advisers?.picker,
    onLull: (tally2) => review.begin(tally2),
    onScreenshot: (unit, png, way) => folder.addScreenshot(unit, png, way)
  }).run();
  const { tally } = crawl;
  review.begin(tally);
  const failure = signal?.aborted ? void 0 : crawl.failure ?? (settings.shard ? void 0 : crew.distrust?.(tally.learning));
  crew.keep?.((name, data) => folder.addJson(name, redactor.deep(data)));
  for (const gap of crew.gaps?.() ?? []) tally.enter(redactor.deep(gap));
  const { ledger } = tally;
  const trials = failure || !tally.pages.size ? AbortSignal.abort() : timeUp;
  const found = tally.findings.map(
    ({ command = "", ...finding }) => ({ ...finding, status: "new", source: null, replay: command })
  );
  const replay2 = replayerOn(workers.slice(0, leastWorkers), trials);
  const present = { findings: found, ledger, stepsTo: tally.stepsTo.bind(tally), replay: replay2 };
  const answers = isPart(settings) && isDevice(target.kind) ? await answerAhead(present, stored, address, settings.shard) : void 0;
  const judged = await judge(
    present,
    address,
    isPart(settings) ? { isAsked: false } : {
      isAsked: !!settings.baseline,
      stored,
      lacksTarget: !!whole,
      deploy: base && {
        address: base.target.address,
        replay: replayerOn(base.workers.slice(0, base.leastWorkers), trials)
      }
    }
  );
  const sources = await sourcesOf(judged.findings, crew, settings, signal);
  const { notes, pictures, llm } = await review.finish(tally);
  const planPath = join2(folder.path, "plan.json");
  const keepsPlan = !!replaying && resolve(replaying.path) === resolve(planPath);
  const findings = applyIgnores(judged.findings, settings.ignore, startedAt.slice(0, 10), warn).map((finding) => ({
    ...finding,
    source: sources?.get(finding.signature) ?? null,
    note: (replaying?.notes ?? notes).get(finding.signature),
    replay: target.kind === "api" && finding.replay || replayCommand(
      planPath,
      settings,
      finding.signature,
      keepsPlan && target.kind === "web" ? settings.url : void 0
    )
  }));
  const { commit, shard } = settings;
  const strict = settings.strict && !isPart(settings);
  const stoppedBy = signal?.aborted ? "signal" : crawl.stoppedBy;
  const result = {
    formatVersion: FORMAT_VERSION,
    comberVersion: VERSION,
    runId,
    command: replaying ? "replay" : "check",
    target,
    part: isPart(settings) ? { ...partOf(settings, crew, tally, stored), answers } : void 0,
    commit,
    startedAt,
    durationMs: Date.now() - Date.parse(startedAt),
    strict,
    stoppedBy,
    coverage: coverageOf(ledger.filter(({ reason }) => reason !== "other-shard")),
    counts: { pages: tally.pages.size, states: tally.states.size, actions: tally.actions },
    ...redactor.deep({
      ...decide({
        kind: target.kind,
        findings,
        ledger,
        pages: tally.pages.size,
        strict,
        stoppedBy,
        failure,
        isShard: !!shard
      }),
      ...judged,
      findings,
      suggestedFlags: tally.suggestedFlags
    }),
    missing: tally.missing,
    screenshots: folder.screenshots,
    pictures,
    extra: redactor.deep({ ...crew.extra?.(), ...llm && { llm } }),
    exhaustivenessLedger: ledger
  };
  if (!keepsPlan) folder.addPlan(planOf(result, tally.visits, settings.viewport));
  if (whole && settings.baseline) folder.rescueBaseline(settings.baseline, whole, result, warn);
  folder.finish(result);
  return { result, out: folder.path };
}
async function sourcesOf(findings, { locate, fetchText }, settings, signal) {
  if (!fetchText || !findings.some(({ stack }) => stack)) return locate?.(findings);
  const { locateSources } = await import("./locate-RACNJN23.js");
  return locateSources(findings, { fetchText, folder: settings.sourceMaps, root: process.cwd(), signal });
}

// src/run/outputs.ts
import { createReadStream } from "node:fs";
import { lstat } from "node:fs/promises";
import { join as join3 } from "node:path";
var MARKS = { "result.json": '"formatVersion"', "plan.json": '"formatVersion"', "report.html": "\xB7 Comber</title>" };
var HEAD_BYTES = 64 * 1024;
var REPORTS = ["prComment", "junit", "codeQuality", "sarif"];
async function isForeign(path, mark) {
  const stats = await lstat(path).catch(() => void 0);
  if (!stats?.isFile() || !stats.size) return !!stats?.isDirectory();
  const head = await createReadStream(path, { end: HEAD_BYTES }).toArray().catch(() => []);
  return !Buffer.concat(head).includes(mark);
}
async function checkOutputs(settings) {
  for (const key of REPORTS) {
    const path = settings[key];
    if (path && (/[\\/]$/.test(path) || isFolder(path)))
      refuse(`${flagOf(key, SETTINGS[key])} ${JSON.stringify(path)} is a folder. Name a file in it.`);
  }
  if (!settings.out) return;
  for (const [name, mark] of Object.entries(MARKS)) {
    const path = join3(settings.out, name);
    if (await isForeign(path, mark))
      refuse(`${JSON.stringify(path)} is not Comber's, and would be replaced. Move it, or name another --out.`);
  }
}

// src/run/replay.ts
async function prepareReplay(from, { finding, ...input }, env) {
  const path = fileOfRun(from, "plan.json");
  const plan = await readPlan(path);
  const { address, kind } = plan.target;
  if (kind === "api") {
    refuse('An API has no discovery to save. Run "comber api" again, or the curl command that a finding prints.');
  }
  const app = appAt(address);
  if (app && input.url) refuse("An app has no --url. Name another build with --app or --app-path.");
  const where = app ? { target: app.kind, platform: app.platform, app: input.app ?? installedId(app) } : { target: "web", url: input.url ?? address };
  const resolved = await resolveSettings({ ...input, ...where, viewport: input.viewport ?? plan.viewport }, env);
  const given = app ? { ...resolved, url: address } : resolved;
  if (given.shard) refuse('A replay cannot be sharded. Leave out --shard, or use "comber check".');
  const notes = new Map(plan.findings.map(({ signature, note }) => [signature, note]));
  const replaying = {
    path,
    notes,
    tasks: replayTasks(plan, given.url, finding),
    rechecks: pastRechecks(plan, given.url)
  };
  const alone = finding === void 0 ? {} : { baseline: void 0, baselineUrl: void 0, connectors: [], part: void 0 };
  return [{ ...given, ...alone, url: rebase(address, address, given.url) }, replaying];
}
function installedId({ kind, app }) {
  return kind === "native" && /^[\w.-]+$/.test(app) && !/\.(?:apk|ipa)$/i.test(app) ? app : void 0;
}

// src/run.ts
async function check(input, options = {}) {
  return run(await resolveSettings(input, options.env), options, input.profile);
}
async function merge(dirs, input = {}, options = {}) {
  const { mergeRuns, settingsOfMerge } = await import("./merge-J3T6ONOM.js");
  const { env = process.env, signal } = options;
  const { expect = [], ...given } = input;
  const settings = await settingsOfMerge(given, env);
  const folders = dirs.map((dir) => basename(dir) === "result.json" ? dirname2(dir) : dir);
  return published(
    settings,
    options,
    (redactor, warn) => mergeRuns(folders, [expect].flat(), { given, settings, env, signal, redactor, warn })
  );
}
async function replay(path, input = {}, options = {}) {
  const [settings, replaying] = await prepareReplay(path, input, options.env);
  return run(settings, options, input.profile, replaying);
}
async function published(settings, { listen, signal, env = process.env }, work) {
  await checkOutputs(settings);
  const redactor = new Redactor([]);
  const warn = (message) => listen?.({ type: "warning", message: redactor.text(message) });
  const deliver = !isPart(settings) && hasDeliveries(settings, env) ? await (await import("./deliver-LDLT4YUZ.js")).prepareDeliveries(settings, env) : void 0;
  const finished = await work(redactor, warn);
  const { result, out } = finished;
  const late = signal?.aborted ? void 0 : signal;
  const leave = (error) => {
    if (!late?.aborted) throw error;
    warn("A signal came during the deliveries, so some may not have arrived.");
  };
  await writeReports(result, settings).finally(
    () => deliver && unlessAborted(deliver(result, out, warn), late).catch(leave)
  );
  return finished;
}
function whenHired(hiring, { target, openapi, graphql }, signal) {
  if (target !== "api" || !(graphql || isUrl(openapi))) return hiring;
  return unlessAborted(hiring, signal).catch((error) => {
    if (!signal?.aborted) throw error;
    hiring.then((crew) => crew.close()).catch(() => {
    });
    throw new ComberError("interrupted", "The run was interrupted while it waited for the API's description.");
  });
}
function run(settings, options, profile, replaying) {
  const { env = process.env } = options;
  return published(settings, options, async (redactor, warn) => {
    const advisers = replaying ? void 0 : await adviseOn(settings, env, { redactor, warn, signal: options.signal });
    const whole = settings.baseline ? await readBaseline(settings.baseline) : void 0;
    const crew = await whenHired(hire(settings, env, redactor, warn, options.signal), settings, options.signal);
    if (isDevice(settings.target) && !settings.dryRun)
      warn("Comber cannot hold back this app's requests, so it judges controls by name alone. Use a test account.");
    const base = settings.baselineUrl && !isPart(settings) ? await hire(...forBaseDeploy(settings, settings.baselineUrl, env), redactor, warn) : void 0;
    const stored = whole && baselineOf(whole, redactor.deep(crew.target), settings.part ?? profile);
    try {
      const startedAt = (/* @__PURE__ */ new Date()).toISOString();
      const runId = newRunId(startedAt);
      const folder = new RunFolder(settings.out ?? join4("runs", runId));
      const job = {
        advisers,
        settings,
        crew,
        base,
        whole,
        stored,
        redactor,
        replaying,
        warn,
        startedAt,
        runId,
        folder
      };
      const audited = {
        out: folder.path,
        identity: { ...options.identity, runId },
        target: crew.target,
        redactor,
        env
      };
      return await withAudit(audited, (onEntries) => carryOut({ ...job, onEntries }, options));
    } finally {
      advisers?.close();
      await Promise.all([crew.close(), base?.close()]);
    }
  });
}

export {
  check,
  merge,
  replay,
  run_exports
};
