import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  pageOf
} from "./chunk-UPJUQGOQ.js";
import {
  auditLabel
} from "./chunk-QM77WBDL.js";
import {
  ledgerEntry,
  wasTried
} from "./chunk-FP4I26RI.js";
import {
  groupBy
} from "./chunk-NNWGISYU.js";
import {
  pLimit
} from "./chunk-7RJFGLGA.js";
import {
  REDACTED
} from "./chunk-QA2XFWSL.js";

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
  UNAFFECTED,
  isAffected,
  ChangeImpact,
  accessTo
};
