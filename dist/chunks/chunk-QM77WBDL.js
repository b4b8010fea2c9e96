import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  describe,
  formerSignatureOf,
  signatureOf,
  throwSiteOf
} from "./chunk-NJ6MFGT7.js";
import {
  ledgerEntry
} from "./chunk-FP4I26RI.js";
import {
  withSeverities
} from "./chunk-LDWR2DEI.js";
import {
  needsPageChecks
} from "./chunk-UFQS5BZ2.js";
import {
  stableHash
} from "./chunk-K6FXB4PK.js";

// src/model/outcome.ts
function emptyOutcome(task) {
  return {
    task,
    actions: 0,
    states: [],
    ledger: [],
    occurrences: [],
    rechecks: [],
    tasks: [],
    pages: [],
    regions: [],
    left: [],
    visits: [],
    records: [],
    missing: [],
    suggestedFlags: [],
    screenshots: [],
    questions: [],
    learning: {}
  };
}

// src/engine/outcome-builder.ts
var OutcomeBuilder = class {
  constructor(task, context, supervisor) {
    this.task = task;
    this.context = context;
    this.supervisor = supervisor;
    this.outcome = emptyOutcome(task);
  }
  task;
  context;
  supervisor;
  outcome;
  actions = 0;
  states = /* @__PURE__ */ new Set();
  /** Present if the task keeps records. */
  recorder;
  occurred = /* @__PURE__ */ new Set();
  enter(unit, refusal, children) {
    this.outcome.ledger.push(this.context.redactor.deep(ledgerEntry(unit, refusal, children)));
  }
  /** Records a page that was asked for, whether or not it loaded. */
  enterPage(page, seen, isOwn = true) {
    if (seen.status === "done" && !seen.refusal) this.outcome.pages.push(page.id);
    this.actions += seen.actions ?? 0;
    this.outcome.suggestedFlags.push(...seen.blocked.flatMap(({ flag }) => flag ?? []));
    this.enter(page, seen.refusal ?? failureReason(seen) ?? { reason: isOwn ? "opened" : "other-shard" });
    for (const { name, refusal } of seen.untested ?? [])
      this.enter({ id: unitId(page.id, name), address: page.address, role: "check", name, parent: page.id }, refusal);
  }
  enterPageChecks(seen, place, route) {
    if (!seen) return;
    this.addSignals(seen.signals, place, route);
    const wasCut = seen.status === "lost" && this.supervisor.signal.aborted;
    const failure = wasCut ? { reason: "capped" } : seen.refusal ?? failureReason(seen);
    if (failure) this.enter(auditLabel(place), failure);
  }
  /** Adds the task of a page that has been found. */
  lead(task) {
    const [start, ...actions] = task.route;
    const isSecret = !actions.length && this.context.redactor.text(start.url) !== start.url;
    this.outcome.tasks.push(isSecret ? { ...task, route: [{ ...start, via: task.referrer?.route }] } : task);
  }
  signatureOf(signal) {
    return signatureOf(this.masked(signal));
  }
  masked(signal) {
    const { redactor } = this.context;
    const { message, identity, formerIdentity } = signal;
    return {
      ...signal,
      message: redactor.forSignature(message),
      identity: identity && redactor.forSignature(identity),
      formerIdentity: formerIdentity && redactor.forSignature(formerIdentity)
    };
  }
  hasOccurred(signal) {
    return this.occurred.has(`${this.signatureOf(signal)} ${throwSiteOf(signal.stack)}`);
  }
  /**
   * `trail` is all that was done since the page loaded: a fail may depend on more than its shortest steps.
   * It is false where another shard confirms the fail.
   */
  addSignals(signals, place, steps, trail = steps) {
    for (const raw of withSeverities(signals, this.context.settings.severity)) {
      const signature = this.signatureOf(raw);
      const id = `${signature} ${place.unit}`;
      const site = throwSiteOf(raw.stack);
      if (this.occurred.has(`${id} ${site}`)) continue;
      this.occurred.add(`${id} ${site}`).add(`${signature} ${site}`);
      const { identity: _, formerIdentity: _former, ...shown } = raw;
      const former = formerSignatureOf(this.masked(raw));
      const occurrence = this.context.redactor.deep({
        signal: { ...shown, ...former !== signature && { aliases: [former] } },
        place: site ? { ...place, throwSites: [site] } : place,
        steps
      });
      const { signal } = occurrence;
      this.outcome.occurrences.push({ signature, ...occurrence });
      if (signal.severity !== "fail" || !trail) continue;
      const routes = trail.length > steps.length ? [steps, [...trail]] : [steps];
      this.outcome.tasks.push({
        kind: "confirm",
        id: `confirm ${id}`,
        signature,
        description: describe(signal),
        needsPageChecks: needsPageChecks(signal.kind),
        routes
      });
    }
  }
  /** Counts the current state, and takes a screenshot if it is new. One that is another shard's is only remembered. */
  async noteState({ snapshot, trail }, unit, isOwn = true) {
    const keys = snapshot.controls.filter((control) => !control.covered).map((control) => control.key);
    const state = stableHash(this.context.urlScope.locate(snapshot.address).scope + keys.join());
    if (this.states.has(state)) return;
    this.states.add(state);
    if (!isOwn) return;
    this.outcome.states.push(state);
    const png = this.context.settings.screenshots && await this.context.driver.screenshot?.();
    if (png) this.outcome.screenshots.push({ unit, png, way: wayOf(trail) });
  }
  /** With `--screenshots`, pictures the fails that a control has just caused, unless this task has met them before. */
  async pictureFails(signals, unit, key) {
    const { settings, driver } = this.context;
    if (!settings.screenshots) return;
    const fails = withSeverities(signals, settings.severity).filter(
      (signal) => signal.severity === "fail" && !this.hasOccurred(signal)
    );
    const png = fails.length > 0 && await driver.screenshot?.(key, "outline");
    if (png) for (const fail of fails) this.outcome.screenshots.push({ unit, png, signature: this.signatureOf(fail) });
  }
  flush() {
    const learning = this.context.driver.shareLearning?.({}) ?? {};
    const outcome = { ...this.outcome, actions: this.actions, learning, records: this.recorder?.takeFinished() ?? [] };
    this.outcome = emptyOutcome(this.task);
    this.supervisor.report(outcome);
  }
};
function failureReason({ status, blocked, signals, gap }) {
  if (status === "missing") return { reason: "not-found" };
  if (status === "covered" || status === "missed") return { reason: "obscured" };
  if (status === "throttled") return { reason: "rate-limited" };
  if (status === "lost" && !signals.length) return { reason: "fault" };
  if (blocked.length) return { reason: "request-blocked", detail: blocked[0]?.summary };
  return gap;
}
function leadsElsewhere({ moved, destination, leads }) {
  return !!(moved || destination || leads.length);
}
function wayOf([, ...actions]) {
  const taken = actions.map((action) => "control" in action ? `${action.control.key} ${action.value}` : action.type);
  return taken.length ? stableHash(taken.join()) : void 0;
}
function unitId(owner, key) {
  return stableHash(`${owner} ${key}`);
}
function auditLabel({ unit, address }) {
  return { id: unitId(unit, "audit"), address, role: "check", name: "audit", parent: unit };
}

export {
  emptyOutcome,
  OutcomeBuilder,
  failureReason,
  leadsElsewhere,
  wayOf,
  unitId,
  auditLabel
};
