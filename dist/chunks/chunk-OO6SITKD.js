import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  Outputs,
  REPORT_KEYS,
  isResult,
  publishFailure,
  publishFailureOf
} from "./chunk-XHQ53FSJ.js";
import {
  readLastVerdict
} from "./chunk-2BHVDNBV.js";
import {
  CrawlState,
  comparisonSignals,
  createPool,
  currentRunOf,
  finalize,
  forBaseDeploy,
  readPlan,
  replayCommand,
  replayerOn
} from "./chunk-JJULMKOK.js";
import {
  foldersOf,
  isPart,
  partOf,
  pastRechecks,
  precomputeReplays,
  rebase,
  replayTasks,
  shareOfCaps,
  shareOfStarts,
  watchDeploy
} from "./chunk-G76BBH6J.js";
import {
  resolveSettings
} from "./chunk-3L5MUZFN.js";
import {
  FORMAT_VERSION,
  fileOfRun
} from "./chunk-2N4ZVBPB.js";
import {
  baselineOf
} from "./chunk-Q5YHLMR7.js";
import {
  CAPABILITIES
} from "./chunk-5N4JS4S7.js";
import {
  learnUrls
} from "./chunk-TLJGBPCP.js";
import {
  emptyOutcome,
  unitsOf
} from "./chunk-NWOTP3ML.js";
import {
  isCovered,
  ledgerEntry,
  wasTried
} from "./chunk-SBDF4DZJ.js";
import {
  appAt
} from "./chunk-M2UMXTTF.js";
import {
  RunAudit
} from "./chunk-DDKVUGHR.js";
import {
  unlessAborted
} from "./chunk-DS6WREYV.js";
import {
  isUrl
} from "./chunk-DYQVXJVT.js";
import {
  REDACTED
} from "./chunk-QA2XFWSL.js";
import {
  createEnvelope,
  identityIn
} from "./chunk-6MZZPJC2.js";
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

// src/run/commands.ts
var commands_exports = {};
__export(commands_exports, {
  check: () => check,
  merge: () => merge,
  replay: () => replay
});
import { basename, dirname as dirname2 } from "node:path";

// src/audit/crawl-audit.ts
import { join } from "node:path";
var FLUSH_MS = 200;
async function withAudit({ out, identity, target, redactor, env, warn }, crawl) {
  const runs = join(out, "audit");
  const output = {
    runs,
    sessions: join(runs, "browser-sessions"),
    redactor,
    noticeUrl: env.COMET_CC_LIFECYCLE_URL?.trim()
  };
  const envelope = createEnvelope({ ...identityIn(env), ...identity, metadata: { ...identity.metadata, target } });
  let failure;
  function attempt(write) {
    try {
      return write();
    } catch (error) {
      failure ??= error;
      return void 0;
    }
  }
  const audit = attempt(() => RunAudit.begin(envelope, output)) ?? new RunAudit(envelope, output);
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
  const timer = setInterval(() => attempt(flush), FLUSH_MS).unref();
  attempt(() => audit.transition("start"));
  try {
    const run2 = await crawl((entries) => {
      for (const entry of entries) waiting.push(entry);
    }).finally(() => attempt(flush));
    attempt(() => recordResult(audit, run2.result));
    return run2;
  } catch (error) {
    attempt(() => audit.record("error", { ...toFailure(error) }));
    attempt(() => audit.transition("fail", { failureReason: toFailure(error).message }));
    throw error;
  } finally {
    clearInterval(timer);
    if (failure) warn(`The audit is incomplete: ${toFailure(failure).message}`);
    await audit.posted;
  }
}
function recordResult(audit, { exitCode, error, stoppedBy, counts, findings, screenshots }) {
  const files = ["result.json", "report.html", ...screenshots.map(({ file }) => file)];
  for (const file of files) audit.record("artifact", { file });
  if (error) audit.record("error", { ...error });
  const event = stoppedBy === "signal" ? "abort" : error ? "fail" : "complete";
  audit.transition(event, {
    failureReason: error?.message,
    metadata: { exitCode, stoppedBy, ...counts, findings: findings.length }
  });
}

// src/run/execute-run.ts
import { realpathSync } from "node:fs";
import { join as join2 } from "node:path";

// src/engine/baseline-samples.ts
var BaselineSamples = class {
  pages = /* @__PURE__ */ new Set();
  controls = /* @__PURE__ */ new Map();
  /** `move` rebases one of the baseline's URLs onto this deploy. */
  constructor(ledger, urlScope, move) {
    const sampledAt = new Set(ledger.filter(({ reason }) => reason === "sampled").map(({ address }) => address));
    for (const entry of ledger) {
      const { id, role, address } = entry;
      if (!wasTried(entry)) continue;
      if (role === "page")
        this.pages.add(id).add(address.startsWith("http") && URL.canParse(address) ? urlScope.locate(move(address)).id : id);
      else if (sampledAt.has(address) && URL.canParse(address)) {
        const { scope } = urlScope.locate(move(address));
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
  finish(task) {
    const { signature } = task;
    this.running.delete(signature);
    if (this.load?.wasOverloaded() && this.crawlState.confirmationOf(signature) === "not-replayed")
      this.add({ ...task, id: `${task.id} again` });
    if (this.crawlState.confirmationOf(signature) !== "confirmed") return;
    this.waiting = this.waiting.filter((other) => other.signature !== signature);
  }
};

// src/engine/frontier.ts
function isWanted({ waiting: [waiting] }, first) {
  const step = waiting?.[1].referrer?.route.at(-1);
  return !!step && "control" in step && first.has(step.control.key);
}
var Frontier = class {
  constructor(urlScope, samples, leaveOut, earlier) {
    this.urlScope = urlScope;
    this.samples = samples;
    this.leaveOut = leaveOut;
    this.earlier = earlier;
  }
  urlScope;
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
      const refusal = task.referrer && this.urlScope.refuse(task.address) || this.enqueue(task);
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
    const pool = this.pools.get(name) ?? { started: 0, waiting: /* @__PURE__ */ new Map() };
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

// src/engine/coordinator.ts
var MIN_SHARE = 25;
var MAX_CONFIRMATION_RESERVE_MS = 15e3;
var Coordinator = class {
  constructor(options) {
    this.options = options;
    const { urlScope, settings, workers, rechecks = [] } = options;
    this.frontier = new Frontier(
      urlScope,
      settings.samples,
      (task, refusal) => this.leaveOut(task, refusal),
      options.earlier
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
  pageOrder;
  confirmations;
  idle;
  concurrency;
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
    return {
      ...task,
      covered: [...this.crawlState.regions, ...units],
      preferred: this.options.earlier?.controlsIn(name)
    };
  }
  async assign(worker, task, budget) {
    const phase = task.kind === "confirm" ? "confirming" : "exploring";
    const { signal } = this[phase];
    const first = this.options.picker?.first;
    if (first && task.kind === "explore") task = { ...task, advice: { first: [...first] } };
    this.running.set(task.id, { ...budget });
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
          hasIdleWorker: () => !this.frontier.size && this.hasRoom()
        }
      );
    } catch (error) {
      this.recover(task, error);
    }
    if (task.kind === "confirm") this.confirmations.finish(task);
    this.running.delete(task.id);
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
      outcome.occurrences.filter(({ signature }) => !this.crawlState.hasOccurred(signature)).map(({ signature, signal }) => [signature, signal])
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
      else if (!this.pageOrder || task.handedBack) this.frontier.add(task);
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
  leaveOut(task, refusal) {
    for (const unit of unitsOf(task, this.options.urlScope)) {
      this.crawlState.enter(this.options.redactor.deep(ledgerEntry(unit, refusal)));
    }
  }
};

// src/run/review.ts
import { dirname } from "node:path";
var MAX_CHANGES = 20;
var MAX_SUBJECTS = 6;
async function openAdvisers(settings, env, surroundings) {
  return settings.llm ? (await import("./open-claude-6L24BWIJ.js")).openClaude(settings, env, surroundings) : void 0;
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
  reviewed;
  static async open(job, folder) {
    const { settings, advisers, stored, warn } = job;
    if (!settings.screenshots || !settings.baseline || !stored?.screenshots?.length || stored.exitCode === 2)
      return new _Review(folder, warn, advisers, stored);
    const pixels = await import("./screenshot-diff-GDTGGR2C.js");
    const images = pixels.readScreenshots(stored, dirname(settings.baseline));
    if (!images.size) warn("No screenshot is compared, as the baseline's do not lie beside its result.");
    return new _Review(folder, warn, advisers, stored, { images, pixels });
  }
  /** Starts the review of what has been found so far. Later calls do nothing, so a run waits for one review only. */
  begin(crawlState) {
    this.reviewed ??= this.review(crawlState).catch((error) => {
      this.warn(`The run has no notes or pictures: ${toFailure(error).message}`);
      return { notes: /* @__PURE__ */ new Map() };
    });
  }
  async finish(crawlState) {
    this.begin(crawlState);
    return { ...await this.reviewed, llm: this.advisers?.close() };
  }
  async review(crawlState) {
    const { advisers, earlier, stored } = this;
    if (!advisers && !earlier) return { notes: /* @__PURE__ */ new Map() };
    advisers?.picker.close();
    const known = new Set(stored?.findings.map(({ signature }) => signature));
    const isKnown = ({ signature }) => Number(known.has(signature));
    const findings = crawlState.findings.filter(({ severity }) => severity !== "info");
    const notes = advisers?.reviewer.explain(findings.sort((a, b) => isKnown(a) - isKnown(b)));
    const entries = new Map(crawlState.ledger.map((entry) => [entry.id, entry]));
    const candidates = [...this.subjects(entries), ...await this.changes(entries)];
    const comments = await advisers?.reviewer.look(candidates);
    const pictures = candidates.map(({ picture }) => ({ ...picture, note: comments?.get(picture) })).filter(({ note, change }) => note || change);
    return { notes: await notes ?? /* @__PURE__ */ new Map(), pictures: pictures.length ? pictures : void 0 };
  }
  /** Picks from each kind of subject in turn, so that many canvases do not displace the one upload. */
  subjects(entries) {
    const met = { canvas: 0, upload: 0, drag: 0 };
    const subjects = [...this.advisers?.picker.subjects ?? []].flatMap(([unit, shows]) => {
      const file = this.folder.screenshots.findLast((each) => each.unit === unit && !each.signature)?.file;
      const entry = entries.get(unit);
      return file && entry ? [{ turn: met[shows]++, picture: { shows, ...placeOf(entry), file } }] : [];
    });
    return subjects.sort((a, b) => a.turn - b.turn).slice(0, MAX_SUBJECTS).map(({ picture }) => ({ picture, images: [this.folder.read(picture.file)] }));
  }
  /** The largest first. */
  async changes(entries) {
    if (!this.earlier) return [];
    const { folder } = this;
    const { images, pixels } = this.earlier;
    const found = [];
    for (const [unit, before] of images) {
      const { way } = this.stored?.screenshots.find((each) => each?.unit === unit && !each.signature) ?? {};
      const file = folder.screenshots.find((each) => each.unit === unit && each.way === way && !each.signature)?.file;
      const entry = entries.get(unit);
      if (!file || !entry || found.length === MAX_CHANGES) continue;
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

// src/run/execute-run.ts
var MIN_COMPARISON_MS = 3e4;
async function executeRun(context, options) {
  const { advisers, settings, workerPool, base, baselineFile, targetBaseline, redactor, replaying } = context;
  const { startedAt, runId, folder, warn } = context;
  const { signal } = options;
  const target = redactor.deep(workerPool.target);
  const { hasUrl, unitsAreStarts } = CAPABILITIES[target.kind];
  const endsAt = Date.now() + settings.maxMs;
  const review = await Review.open({ settings, advisers, stored: targetBaseline, warn }, folder);
  options.listen?.({ type: "start", target, concurrency: workerPool.atOnce });
  const crawled = await crawlTarget(context, options, review);
  const { crawlState } = crawled;
  const reviewed = review.finish(crawlState);
  const findings = await findingsWithSources(crawlState, workerPool, settings, signal);
  const comparisonMs = Math.max(endsAt - Date.now(), settings.maxMs / 2, MIN_COMPARISON_MS);
  const { timeUp, replays } = comparisonSignals(crawled, comparisonMs, signal);
  const replay2 = replayerAt(workerPool, redactor, replays);
  const crawl = { ...crawled, target, findings, replay: replay2, isShard: !!settings.shard, isReplay: !!replaying };
  const answers = isPart(settings) && !hasUrl ? await precomputeReplays(currentRunOf(crawl), targetBaseline, target.address, settings.shard) : void 0;
  const deploy = base && {
    address: redactor.text(base.target.address),
    replay: replayerAt(base, redactor, replays),
    timeUp
  };
  const planPath = join2(folder.path, "plan.json");
  const keepsPlan = !!replaying && realpathSync(replaying.path) === join2(realpathSync(folder.path), "plan.json");
  const { verdict, details } = await finalize(crawl, {
    // The merge compares and gates a part.
    baselines: isPart(settings) ? { isAsked: false } : { isAsked: !!settings.baseline, stored: targetBaseline, lacksTarget: !!baselineFile, deploy },
    strict: settings.strict && !isPart(settings),
    ignore: settings.ignore,
    severity: settings.severity,
    annotate: async (finding) => ({
      ...finding,
      note: (replaying ?? await reviewed).notes.get(finding.signature),
      // An API's finding has its own curl command.
      replay: unitsAreStarts && finding.replay || replayCommand(planPath, settings, finding.signature, keepsPlan && hasUrl ? settings.url : void 0)
    }),
    plan: keepsPlan ? void 0 : { folder, viewport: settings.viewport },
    redactor,
    signal,
    warn
  });
  const { pictures, llm } = await reviewed;
  const { exhaustivenessLedger, ...lists } = details;
  return {
    formatVersion: FORMAT_VERSION,
    comberVersion: VERSION,
    runId,
    command: replaying ? "replay" : "check",
    part: isPart(settings) ? { ...partOf(settings, workerPool, crawlState, targetBaseline), answers } : void 0,
    commit: settings.commit,
    startedAt,
    durationMs: Date.now() - Date.parse(startedAt),
    ...verdict,
    ...lists,
    screenshots: folder.screenshots,
    pictures,
    extra: redactor.deep({ ...workerPool.extra?.(), ...llm && { llm } }),
    exhaustivenessLedger
  };
}
async function crawlTarget({ advisers, settings, workerPool, targetBaseline, redactor, replaying, folder, onEntries }, { signal, listen }, review) {
  const { target, urlScope, workers, minWorkers, load } = workerPool;
  const from = targetBaseline?.target.address ?? target.address;
  const toThisDeploy = (url) => rebase(url, from, target.address, foldersOf(from, target.address).length > 0);
  const { crawlState, stoppedBy, failure } = await new Coordinator({
    ...replaying ? { tasks: replaying.tasks } : shareOfStarts(workerPool, settings),
    workers,
    minWorkers,
    load,
    minShare: CAPABILITIES[target.kind].unitsAreStarts ? 1 : void 0,
    urlScope,
    redactor,
    settings: shareOfCaps(settings),
    rechecks: redactor.deep(replaying?.rechecks),
    earlier: targetBaseline && new BaselineSamples(targetBaseline.exhaustivenessLedger, urlScope, toThisDeploy),
    signal,
    listen,
    onEntries,
    picker: advisers?.picker,
    onIdle: (state) => review.begin(state),
    onScreenshot: (screenshot) => folder.addScreenshot(screenshot.png, screenshot)
  }).run();
  const runFailure = signal?.aborted ? void 0 : failure ?? (settings.shard ? void 0 : workerPool.validateRun?.(crawlState.learning));
  workerPool.keep?.((name, data) => folder.addJson(name, redactor.deep(data)));
  for (const gap of workerPool.gaps?.() ?? []) crawlState.enter(redactor.deep(gap));
  return { crawlState, stoppedBy, failure: runFailure };
}
function replayerAt({ starts, workers, minWorkers }, redactor, signal) {
  const replay2 = replayerOn(workers.slice(0, minWorkers), signal);
  const restore = ([start, ...actions]) => {
    const url = start.url.includes(REDACTED) && starts.find((each) => redactor.text(each) === start.url);
    return [url ? { ...start, url } : { ...start, via: start.via && restore(start.via) }, ...actions];
  };
  return (trials) => replay2(trials.map((trial) => ({ ...trial, steps: restore(trial.steps) })));
}
async function findingsWithSources(crawlState, { locate, fetchText }, settings, signal) {
  const findings = crawlState.findings.map(
    ({ command = "", ...finding }) => ({ ...finding, status: "new", source: null, replay: command })
  );
  const options = { folder: settings.sourceMaps, root: process.cwd(), signal };
  const sources = fetchText && findings.some(({ stack }) => stack) ? await (await import("./locate-IMD35AEK.js")).locateSources(findings, { fetchText, ...options }) : await locate?.(findings);
  return findings.map((finding) => ({ ...finding, source: sources?.get(finding.signature) ?? null }));
}

// src/run/prepare-replay.ts
async function prepareReplay(from, { finding, ...input }, env) {
  const path = fileOfRun(from, "plan.json");
  const plan = await readPlan(path);
  const { address, kind } = plan.target;
  if (CAPABILITIES[kind].unitsAreStarts) {
    refuse('An API has no discovery to save. Run "comber api" again, or the curl command that a finding prints.');
  }
  if (!input.url && address.includes(REDACTED))
    refuse(`The plan's start URL, ${address}, was stored without its secret. Give the whole URL with --url.`);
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

// src/run/commands.ts
async function check(input, options = {}) {
  const settings = await resolveSettings(input, options.env).catch(publishAndThrow(input, options));
  return run(settings, options, input.profile);
}
async function merge(dirs, input = {}, options = {}) {
  const { mergeRuns, settingsOfMerge } = await import("./merge-SXKNXGSP.js");
  const { env = process.env, signal } = options;
  const { expect = [], ...given } = input;
  const folders = dirs.map((dir) => basename(dir) === "result.json" ? dirname2(dir) : dir);
  const settings = await settingsOfMerge(given, env).catch(publishAndThrow(given, options, folders));
  const outputs = new Outputs(settings, options, folders);
  return published(settings, outputs, async (baselineFile) => {
    if (!folders.length) throw new ComberError("bad-input", "There is nothing to merge. Name the folders of the runs.");
    const { redactor, warn, runId } = outputs;
    const output = { folder: await outputs.openFolder(), runId, baselineFile };
    return outputs.write(
      await mergeRuns(folders, [expect].flat(), output, { given, settings, env, signal, redactor, warn })
    );
  });
}
async function replay(path, input = {}, options = {}) {
  const [settings, replaying] = await prepareReplay(path, input, options.env).catch(publishAndThrow(input, options));
  const unnamed = input.finding === void 0 ? [] : ["out", ...REPORT_KEYS].filter((key) => !input[key]);
  for (const key of unnamed) settings[key] = void 0;
  return run(settings, options, input.profile, replaying);
}
function publishAndThrow(input, options, folders) {
  return async (thrown) => {
    await publishFailureOf(thrown, input, options, folders);
    throw thrown;
  };
}
async function published(settings, outputs, work) {
  learnUrls(settings, outputs.redactor);
  let finished;
  try {
    const baseline = settings.baseline ? await readLastVerdict(settings.baseline) : void 0;
    await outputs.open();
    finished = await work(baseline);
  } catch (thrown) {
    const { result, out } = await publishFailure(thrown, outputs);
    if (out && isResult(thrown)) return { result, out };
    throw thrown;
  }
  outputs.close(finished.result);
  await outputs.deliver(finished);
  return finished;
}
function whenPoolReady(creating, { target, openapi, graphql }, signal) {
  if (target !== "api" || !(graphql || isUrl(openapi))) return creating;
  return unlessAborted(creating, signal).catch((error) => {
    if (!signal?.aborted) throw error;
    creating.then((workerPool) => workerPool.close()).catch(() => {
    });
    throw new ComberError("interrupted", "The run was interrupted while it waited for the API's description.");
  });
}
function run(settings, options, profile, replaying) {
  const { env = process.env, signal } = options;
  const outputs = new Outputs(settings, options);
  const { redactor, warn, runId } = outputs;
  return published(settings, outputs, async (baselineFile) => {
    const advisers = replaying ? void 0 : await openAdvisers(settings, env, { redactor, warn, signal });
    const workerPool = await whenPoolReady(createPool(settings, env, redactor, warn, signal), settings, signal);
    let base;
    try {
      if (!CAPABILITIES[workerPool.target.kind].isGuarded && !settings.dryRun)
        warn(
          "Comber cannot hold back this app's requests, so it tells safe controls by name alone. Use a test account."
        );
      if (settings.baselineUrl && !isPart(settings))
        base = await createPool(...forBaseDeploy(settings, settings.baselineUrl, env), redactor, warn);
      const targetBaseline = baselineFile && baselineOf(baselineFile, redactor.deep(workerPool.target), settings.part ?? profile);
      const folder = await outputs.openFolder();
      const startedAt = (/* @__PURE__ */ new Date()).toISOString();
      const context = {
        advisers,
        settings,
        workerPool,
        base,
        baselineFile,
        targetBaseline,
        redactor,
        replaying,
        warn,
        startedAt,
        runId,
        folder
      };
      const identity = { ...options.identity, runId };
      const deploy = watchDeploy(workerPool, settings, env, signal);
      return await withAudit(
        { out: folder.path, identity, target: workerPool.target, redactor, env, warn },
        async (audit) => {
          const onEntries = (entries) => {
            if (entries.length) deploy.begin();
            audit(entries);
          };
          const result = await executeRun({ ...context, onEntries }, options);
          return outputs.write({ ...result, part: result.part && { ...result.part, ...await deploy.end() } });
        }
      );
    } finally {
      advisers?.close();
      const leave = (error) => warn(`Cleaning up failed: ${toFailure(error).message}`);
      await Promise.all([workerPool.close().catch(leave), base?.close().catch(leave)]);
    }
  });
}

export {
  check,
  merge,
  replay,
  commands_exports
};
