import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  owns
} from "./chunk-ATKOELDK.js";
import {
  isShown
} from "./chunk-TQF7HKUD.js";
import {
  nameOfStep,
  testsIn
} from "./chunk-FXLUZYEI.js";
import {
  isWrite
} from "./chunk-UPJUQGOQ.js";
import {
  MIN_TO_SHARE,
  exploreTask,
  labelOf,
  pageLabel,
  unitsOf
} from "./chunk-5XTLET73.js";
import {
  OutcomeBuilder,
  failureReason,
  leadsElsewhere,
  unitId,
  wayOf
} from "./chunk-QM77WBDL.js";
import {
  refOf,
  replayActions,
  stepFor
} from "./chunk-4PX4BUQ5.js";
import {
  coversSites,
  matchCauses,
  patternOf,
  throwSiteOf
} from "./chunk-NJ6MFGT7.js";
import {
  BEHIND_WALL
} from "./chunk-FP4I26RI.js";
import {
  foldRandomIds
} from "./chunk-3FTO5YMG.js";
import {
  Vocabulary,
  isSameName,
  readingsOf,
  refuseName
} from "./chunk-K4T3QRX4.js";
import {
  controlOf,
  isGesture,
  routeTo
} from "./chunk-SQVC36AA.js";
import {
  isUrl
} from "./chunk-U7SASCS3.js";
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

// src/engine/driver-worker.ts
import { setMaxListeners } from "node:events";

// src/engine/confirm-finding.ts
var MAX_SHORTENINGS = 14;
var SHORT_ENOUGH = 10;
async function confirm(task, context, executor, outcomeBuilder) {
  const { id, signature, description } = task;
  let messagePattern;
  function isSought(raw) {
    if (outcomeBuilder.signatureOf(raw) === signature) return true;
    return !!description && !!matchCauses(
      { ...description, messagePattern: description.messagePattern ?? messagePattern },
      context.redactor.deep(raw),
      task.folders
    );
  }
  function isReworded({ kind, stack, message }) {
    const site = throwSiteOf(stack && context.redactor.text(stack));
    if (task.isTrial || !site || kind !== description?.kind || site !== throwSiteOf(description.stack)) return false;
    messagePattern ??= patternOf(description.message, context.redactor.text(message));
    return true;
  }
  const shows = (seen, mayBeReworded = false) => {
    const signals = [seen, ...executor.betweenSteps.map((each) => each.seen)].flatMap((each) => each.signals);
    const sought = signals.filter(isSought);
    const sites = new Set(sought.flatMap(({ stack }) => throwSiteOf(stack) ?? []));
    return sought.length > 0 && coversSites([...sites], task.throwSites ?? []) || mayBeReworded && signals.some(isReworded);
  };
  let taken = routeTo("");
  async function replay2(route) {
    executor.betweenSteps.length = 0;
    const { opened, last, failure, isEarly } = await executor.replay(route, {
      realClock: true,
      onFailure: "skip",
      until: shows
    });
    taken = executor.trail;
    if (isEarly) return "early";
    const obstacle = obstacleOnOpening(opened) ?? (failure && (failure === "missing" ? "missing" : "incomplete"));
    let seen = last;
    const isCutShort = route.length > 1 && seen.gap?.reason === "unfinished";
    for (const followUp of executor.followUps(seen, task.needsPageChecks)) {
      if (shows(seen, true) || executor.lost) break;
      seen = await followUp() ?? seen;
    }
    if (shows(seen, true)) return "reproduced";
    return obstacle ?? (seen.status === "done" && !seen.refusal && !isCutShort ? "clean" : "incomplete");
  }
  async function shorten(route) {
    let [start, ...actions] = route;
    let replays = 0;
    for (let last = 2; last < actions.length >> 1 && replays++ < MAX_SHORTENINGS; last *= 2) {
      if (isShown(await replay2([start, ...actions.slice(-last)]))) [start, ...actions] = taken;
    }
    for (let size = actions.length >> 1; size > 0; size = Math.min(size, actions.length) >> 1) {
      for (let at = 0; at + size < actions.length && replays++ < MAX_SHORTENINGS; ) {
        if (isShown(await replay2([start, ...actions.toSpliced(at, size)]))) [start, ...actions] = taken;
        else at += size;
      }
    }
    return [start, ...actions];
  }
  let result = "incomplete";
  for (const route of task.routes) {
    result = await replay2(route);
    if (!isShown(result)) continue;
    const steps = context.redactor.deep(
      task.isTrial || route === task.routes[0] && taken.length <= SHORT_ENOUGH ? taken : await shorten(taken)
    );
    outcomeBuilder.outcome.rechecks.push({
      task: id,
      signature,
      reproducedBy: steps,
      isEarly: result === "early",
      messagePattern
    });
    return;
  }
  if (result !== "incomplete")
    outcomeBuilder.outcome.rechecks.push({ task: id, signature, lacksControl: result === "missing" });
}
function obstacleOnOpening({ status, refusal, absent, startPageError, signals }) {
  if (refusal?.reason === "not-found" || absent && signals.some(({ kind }) => kind === "broken-link"))
    return "missing";
  const isUnusable = absent || startPageError?.code === "blocked-start";
  return status !== "done" || refusal || isUnusable ? "incomplete" : void 0;
}

// src/engine/control-discovery.ts
var MAX_COPIES = 12;
var MAX_PANEL_CONTROLS = 10;
var MAX_DEPTH = 25;
var ControlDiscovery = class {
  constructor(page, { covered, preferred, script }, executor, settings) {
    this.page = page;
    this.executor = executor;
    this.settings = settings;
    this.covered = new Set(covered);
    this.preferred = new Set(preferred);
    this.scripted = new Set(testsIn(script?.visits ?? []).map(({ action }) => nameOfStep(action)));
  }
  page;
  executor;
  settings;
  /** For each key, the openers that have shown it. Empty for a control that the page starts with. */
  openers = /* @__PURE__ */ new Map();
  covered;
  preferred;
  scripted;
  /** The keys of controls that other tasks cover. */
  taken = /* @__PURE__ */ new Set();
  disabled = /* @__PURE__ */ new Set();
  samplesTaken = /* @__PURE__ */ new Map();
  states = [];
  /** The ids of all units met, for a task that takes over part of this one. */
  met = [];
  ids = /* @__PURE__ */ new Map();
  findNew(opening, except) {
    const newControls = [];
    for (const control of this.executor.snapshot.controls) {
      if (except?.has(control.key)) continue;
      const isCopy = this.openers.has(control.key);
      const unit = this.admit(control, opening);
      if (unit) newControls.push({ unit, isCopy, refusal: this.refusalOf(unit) });
    }
    const usable = () => newControls.filter(({ refusal }) => !refusal);
    if (newControls.length && this.isNearDuplicate()) for (const twin of usable()) twin.refusal = { reason: "twin" };
    this.sample(usable());
    const actions = usable().filter(({ unit }) => unit.control.action !== "follow");
    for (const extra of actions.slice(this.settings.maxPerState)) {
      extra.refusal = { reason: "capped", detail: "maxPerState" };
    }
    return newControls;
  }
  idOf(key) {
    return this.ids.get(key);
  }
  refusalOf({ control, path }) {
    if (control.disabled) return { reason: "disabled" };
    const refusal = this.executor.refusalOf(control);
    if (refusal) return refusal;
    if ((this.openers.get(control.key)?.length ?? 0) > MAX_COPIES) return { reason: "sampled" };
    const clicks = new Set(
      path.filter(({ type }) => type === "click" || isGesture(type)).map((step) => step.control.key)
    );
    return clicks.size > MAX_DEPTH ? { reason: "capped", detail: `more than ${MAX_DEPTH} clicks deep` } : void 0;
  }
  admit(control, opening) {
    const { key } = control;
    const earlier = this.openers.get(key);
    if (earlier && !(opening && this.isAnotherCopy(control, earlier, opening))) return void 0;
    if (control.disabled && this.disabled.has(key)) return void 0;
    if (control.disabled) this.disabled.add(key);
    else this.openers.set(key, opening ? [...earlier ?? [], opening.opener] : []);
    const opener = opening?.opener.control.action === "resize" ? void 0 : opening?.opener;
    const owner = opener?.owner ?? control.region ?? this.page.scope;
    const parent = opening?.opener.id ?? this.page.id;
    const id = unitId(earlier ? parent : owner, key);
    this.ids.set(key, id);
    if (this.covered.has(id) || !opener && this.covered.has(owner)) {
      this.openers.set(key, []);
      this.taken.add(key);
      return void 0;
    }
    if (!control.disabled) this.met.push(id);
    return { id, control, path: opening?.path ?? [], parent, owner };
  }
  /** Sibling openers often fill one menu or panel in turn. What each puts there acts on something else. */
  isAnotherCopy(control, earlier, opening) {
    const { opener, before } = opening;
    if (control.disabled || control.href || control.group || control.purpose === "closes") return false;
    if (opener.control.action !== "click" || earlier.some(({ id }) => id === opener.id)) return false;
    if ((control.depth ?? 0) < (opener.control.depth ?? 0)) return false;
    const [first] = earlier;
    const previous = before.get(control.key);
    if (first && (first.parent !== opener.parent || first.control.action !== "click")) return false;
    if (!previous) return !!first;
    if (previous.instance === control.instance || this.taken.has(control.key)) return false;
    opening.redrawn ??= this.executor.snapshot.controls.filter(
      ({ key, instance }) => before.has(key) && before.get(key)?.instance !== instance
    );
    return opening.redrawn.length <= MAX_PANEL_CONTROLS && !opening.redrawn.some(({ key }) => key === opener.control.key);
  }
  /** Keys are hashes that survive deploys, so their order picks the same sample on every run. */
  sample(newControls) {
    const repeats = newControls.filter(({ unit }) => unit.control.group);
    const rank = ({ unit: { id, control } }) => [!this.preferred.has(id), !this.scripted.has(nameOfStep(stepFor(control)))].map(Number).join("") + control.key;
    const ranked = repeats.map((newControl) => ({ newControl, rank: rank(newControl) }));
    for (const { newControl } of ranked.sort((a, b) => a.rank < b.rank ? -1 : 1)) {
      const group = newControl.unit.control.group;
      const taken = this.samplesTaken.get(group) ?? 0;
      if (taken >= this.settings.samples) newControl.refusal = { reason: "sampled" };
      else this.samplesTaken.set(group, taken + 1);
    }
  }
  isNearDuplicate() {
    if (this.settings.nearDup >= 1) return false;
    const keys = this.executor.snapshot.controls.filter(({ covered }) => !covered).map(({ key }) => key);
    const alike = this.states.some((state) => {
      const shared = keys.filter((key) => state.has(key)).length;
      return shared / (keys.length + state.size - shared) >= this.settings.nearDup;
    });
    if (!alike) this.states.push(new Set(keys));
    return alike;
  }
};

// src/engine/pending-controls.ts
var PURPOSE_ORDER = { filters: 2, switches: 3, advances: 4, closes: 5, narrows: 6 };
function orderOf({ href, purpose }) {
  return purpose ? PURPOSE_ORDER[purpose] : href ? 0 : 1;
}
function mayGoFirst({ purpose, form }) {
  return !purpose && !form;
}
function asUnit({ needsReload: _reload, throttled: _throttled, hiddenBy: _hiddenBy, ...unit }) {
  return unit;
}
var PendingControls = class {
  constructor(executor, first) {
    this.executor = executor;
    this.first = first;
  }
  executor;
  first;
  stack = [];
  get size() {
    return this.stack.length;
  }
  add(units) {
    const ordered = units.toSorted((a, b) => orderOf(a.control) - orderOf(b.control));
    for (const unit of ordered.reverse()) this.stack.push(unit);
  }
  /** A control has been replaced by its like from another opener, so the one that waits is no longer the one in view. */
  markReplaced(key) {
    for (const unit of this.stack) if (unit.control.key === key) unit.needsReload = true;
  }
  /** Takes the deepest unit that can be reached without a reload. */
  takeReachable() {
    this.promote();
    for (let index = this.stack.length - 1; index >= 0; index--) {
      const unit = this.stack[index];
      const way = this.wayTo(unit);
      if (!way) continue;
      this.stack.splice(index, 1);
      return { unit, way };
    }
    return void 0;
  }
  /** Some unit may yet be reached without a reload. */
  hasWaysLeft() {
    return this.stack.some(({ needsReload }) => !needsReload);
  }
  /** Takes the deepest unit that is there but covered, else the deepest. */
  takeAny() {
    const index = this.stack.findLastIndex((unit) => this.isCovered(unit));
    return this.stack.splice(index, 1)[0];
  }
  /** Takes the shallowest units, which have the most below them. */
  takeShallowest(count) {
    return this.stack.splice(0, count).map(asUnit);
  }
  takeAll(isWanted) {
    const all = this.stack.splice(0);
    this.stack.push(...all.filter((unit) => !isWanted(unit)));
    return all.filter(isWanted).map(asUnit);
  }
  has(key) {
    return this.stack.some(({ control }) => control.key === key);
  }
  /** Takes a control's unit. Several openers may each have shown a copy of it: `id` is the wanted one, and `others` are not. */
  takeByKey(key, id, others) {
    const copies = this.stack.filter(({ control }) => control.key === key);
    const unit = copies.find((each) => each.id === id) ?? copies.findLast((each) => !others.has(each.id));
    if (unit) this.stack.splice(this.stack.indexOf(unit), 1);
    return unit;
  }
  isCovered(unit) {
    if (unit.needsReload) return false;
    return [unit.control, ...unit.path.map((step) => step.control)].some(({ key }) => this.executor.find(key)?.covered);
  }
  pathToCovered(unit) {
    if (this.executor.find(unit.control.key)) return [];
    return unit.path.slice(unit.path.findLastIndex((step) => this.executor.find(step.control.key)));
  }
  /** It is on the page, though something may have to be dismissed first. */
  isPresent({ control, repeat }) {
    const found = this.executor.find(control.key);
    return !!found && !found.disabled && (!repeat?.marker || !!this.executor.find(repeat.marker));
  }
  isInView(unit) {
    return this.executor.isUsable(unit.control.key) && this.isPresent(unit);
  }
  /** Notes which units a step has just hidden. */
  markHiddenBy(step, before) {
    for (const unit of this.stack) {
      if (before.has(unit.control.key) && !this.executor.find(unit.control.key)) unit.hiddenBy = step;
    }
  }
  /** A step that did not bring one unit back will not bring back the others. */
  clearHiddenBy(step) {
    for (const unit of this.stack) if (unit.hiddenBy === step) unit.hiddenBy = void 0;
  }
  /** Moves a control that the picker wants to the top. Only visible siblings qualify, so that advice never costs a reload. */
  promote() {
    if (!this.first?.size) return;
    const parent = this.stack.at(-1)?.parent;
    const index = this.stack.findLastIndex(
      (unit) => unit.parent === parent && this.first?.has(unit.control.key) && mayGoFirst(unit.control) && this.isInView(unit)
    );
    if (index >= 0) this.stack.push(...this.stack.splice(index, 1));
  }
  wayTo(unit) {
    if (unit.needsReload) return void 0;
    if (this.isInView(unit)) return [];
    if (this.executor.find(unit.control.key)?.covered) return void 0;
    const nearest = unit.path.findLastIndex((step) => this.executor.isUsable(step.control.key));
    if (nearest >= 0) return unit.path.slice(nearest);
    if (unit.hiddenBy && this.executor.isUsable(unit.hiddenBy.control.key)) return [unit.hiddenBy];
    return void 0;
  }
};
var MAX_LEVELS = 12;
async function takeByGoingBack(pendingControls, executor, onSeen) {
  for (let level = 0; level < MAX_LEVELS && pendingControls.hasWaysLeft(); level++) {
    const reachable = pendingControls.takeReachable();
    if (reachable) return reachable;
    const seen = await executor.perform({ type: "back" });
    onSeen(seen);
    if (seen.status !== "done") break;
  }
  return void 0;
}

// src/engine/llm-questions.ts
var SUBJECTS_PER_TASK = 4;
var UNFILLED = /required|fill (?:in|out)|(?:blank|empty)\b/i;
var LlmQuestions = class {
  constructor(task, context, executor, outcomeBuilder, discovery) {
    this.task = task;
    this.context = context;
    this.executor = executor;
    this.outcomeBuilder = outcomeBuilder;
    this.discovery = discovery;
  }
  task;
  context;
  executor;
  outcomeBuilder;
  discovery;
  /** The validation messages of each form so far, including those shown before any input. */
  messages = /* @__PURE__ */ new Map();
  asked = /* @__PURE__ */ new Set();
  subjects = [];
  pictured = 0;
  noteNewControls(newControls) {
    const controls = newControls.flatMap(
      ({ unit: { control }, refusal }) => !refusal && control.name && mayGoFirst(control) ? [refOf(control)] : []
    );
    if (controls.length)
      this.outcomeBuilder.outcome.questions.push({ kind: "order", controls: this.context.redactor.deep(controls) });
    for (const { id, control } of newControls.map(({ unit }) => unit)) {
      if (control.role === "canvas") this.subjects.push({ unit: id, subject: "canvas", key: control.key });
    }
  }
  async beforeUse({ control }) {
    const id = idOf(this.textFields(control));
    if (!id || this.messages.has(id)) return;
    this.messages.set(id, new Set((await this.context.driver.readForm?.(control.key))?.complaints));
  }
  async afterUse(unit, seen) {
    if (seen.status !== "done" || seen.moved || seen.destination || this.executor.lost) return;
    const { action } = unit.control;
    if (action === "dropFile" || seen.stepDetails?.file) this.subjects.push({ unit: unit.id, subject: "upload" });
    else if (action === "drag") this.subjects.push({ unit: unit.id, subject: "drag" });
    await this.askAboutForm(unit, seen.blocked.length > 0);
  }
  /** Takes screenshots of new canvases, uploads and drags, which the DOM does not describe. */
  async picture() {
    for (const { unit, subject, key } of this.subjects.splice(0)) {
      if (!this.context.settings.screenshots || this.executor.lost || this.pictured++ >= SUBJECTS_PER_TASK) return;
      const png = await this.context.driver.screenshot?.(key);
      if (!png) continue;
      this.outcomeBuilder.outcome.screenshots.push({ unit, png, way: wayOf(this.executor.trail) });
      this.outcomeBuilder.outcome.questions.push({ kind: "picture", unit, subject });
    }
  }
  async askAboutForm(unit, wasBlocked) {
    const { driver, redactor } = this.context;
    const control = this.executor.find(unit.control.key);
    const typed = control ? this.textFields(control) : [];
    const id = idOf(typed);
    const messages = this.messages.get(id);
    const reading = control && messages && !this.asked.has(id) && await driver.readForm?.(control.key);
    if (!reading) return;
    const complaints = reading.complaints.filter(
      (text) => !messages.has(text) && !(control.field && UNFILLED.test(text))
    );
    if (wasBlocked) for (const text of complaints) messages.add(text);
    const fields = typed.flatMap((field) => {
      const rules = reading.rules[field.key];
      return rules === void 0 ? [] : [{ ...refOf(field), rules, tried: field.value ?? "" }];
    });
    if (wasBlocked || !complaints.length || !fields.length) return;
    this.asked.add(id);
    const retry = this.retryOf(unit, control, id);
    this.outcomeBuilder.outcome.questions.push({ kind: "form", id, ...redactor.deep({ complaints, fields }), retry });
  }
  /** Goes through the form once more, fields first, and on to whatever that brings up. */
  retryOf({ path, parent, owner }, control, id) {
    const formControls = this.controlsOfForm(control);
    const way = path.filter(
      (step) => step.type !== "change" || !formControls.some(({ key }) => key === step.control.key)
    );
    const buttons = formControls.filter(
      ({ action, role, purpose }) => action === "click" ? role === "button" && purpose !== "closes" : action === "submit"
    );
    const todo = [...this.textFields(control), ...buttons].flatMap((formControl) => {
      const unit = this.discovery.idOf(formControl.key);
      return unit ? [{ id: unit, control: formControl, path: way, parent, owner }] : [];
    });
    const covered = [...this.task.covered, ...this.discovery.met];
    return { ...this.task, id: `form ${id}`, todo, covered, handedBack: true, advice: void 0, script: void 0 };
  }
  controlsOfForm({ form }) {
    if (!form) return [];
    return this.executor.snapshot.controls.filter(
      (formControl) => formControl.form === form && !formControl.disabled && !this.executor.refusalOf(formControl)
    );
  }
  textFields(control) {
    return this.controlsOfForm(control).filter(({ action, role }) => action === "change" && role !== "option");
  }
};
function idOf(fields) {
  return fields.length ? stableHash(fields.map(({ key }) => key).join()) : "";
}

// src/engine/open-page.ts
async function openPage(task, { urlScope, driver }, executor, outcomeBuilder, signal) {
  const { referrer, todo, shard } = task;
  if (task.detour) {
    const page2 = pageLabel(urlScope, task.address, referrer?.unit);
    const end = urlScope.refuse(task.address) ? void 0 : await executor.openRoute(task.detour);
    const reached = end?.status === "done" ? [end.snapshot.address, ...end.leads] : [];
    if (reached.some((address2) => urlScope.locate(address2).id === page2.id))
      outcomeBuilder.enter(page2, { reason: "other-shard" });
    else outcomeBuilder.lead(exploreTask(urlScope, task.address, referrer));
    return void 0;
  }
  const earlier = task.script?.visits.find(({ branch }) => branch === task.script?.branch);
  let route = earlier && earlier.route.length > 1 && !todo ? earlier.route : task.route;
  let seen = await executor.openRoute(route);
  const isThere = seen.status === "done" && urlScope.locate(seen.snapshot.address).id === urlScope.locate(task.address).id;
  if (route !== task.route && !isThere) {
    route = task.route;
    seen = await executor.openRoute(route);
  }
  if (seen.absent && referrer?.by === "routed" && !seen.signals.some(({ kind }) => kind === "http-5xx")) {
    route = referrer.route;
    seen = await executor.openRoute(route);
  }
  executor.recorder?.follow(earlier?.follows);
  executor.recorder?.addCoverage(await driver.takeCoverage?.());
  if (signal.aborted) {
    outcomeBuilder.outcome.tasks.push({ ...task, id: `${task.id} again`, handedBack: true });
    return void 0;
  }
  if (seen.startPageError && !referrer && !todo) outcomeBuilder.outcome.failure = seen.startPageError;
  const loaded = seen.status === "done" && !seen.refusal;
  if (todo) {
    if (!loaded)
      for (const unit of unitsOf(task, urlScope)) outcomeBuilder.enter(unit, seen.refusal ?? { reason: "fault" });
    return loaded ? task : void 0;
  }
  const page = pageLabel(urlScope, task.address, referrer?.unit);
  const isOwn = owns(shard, page.id);
  for (const each of seen.signals) {
    const steps = each.kind === "broken-link" && referrer?.by === "link" ? referrer.route : route;
    outcomeBuilder.addSignals([each], { unit: page.id, address: task.address }, steps, isOwn && steps);
  }
  outcomeBuilder.enterPage(page, seen, isOwn);
  if (!loaded || seen.absent || outcomeBuilder.outcome.failure) return void 0;
  const { address } = seen.snapshot;
  if (urlScope.locate(address).scope === urlScope.locate(task.address).scope) return { route, address: task.address };
  if (referrer && referrer.by !== "redirect") {
    outcomeBuilder.lead({ ...exploreTask(urlScope, address, { unit: page.id, route, by: "redirect" }), shard });
    return void 0;
  }
  const landing = pageLabel(urlScope, address, page.id);
  outcomeBuilder.enterPage(landing, seen, owns(shard, landing.id));
  return { route, address };
}

// src/engine/shard-split.ts
var MAX_SHARED_ENTRIES = 3;
function shardOfState({ shard }, opening) {
  return !opening || opening.opener.isSharedEntry ? shard : void 0;
}
function ownsUnit(shard, { control }, { controls }) {
  const first = shard && control.form ? controls.find(({ form }) => form === control.form) : void 0;
  return owns(shard, (first ?? control).key);
}
function sharedEntryAmong(newControls, task, urlScope) {
  const here = urlScope.locate(task.address).id;
  const [only, ...others] = newControls.filter(
    ({ refusal, unit: { control } }) => !refusal && !(control.action === "follow" && urlScope.locate(control.href).id === here)
  );
  const isAtStart = !task.referrer && !!only && only.unit.path.length < MAX_SHARED_ENTRIES;
  return isAtStart && !others.length && !only.unit.control.href ? only.unit : void 0;
}

// src/engine/page-recorder.ts
var PageRecorder = class {
  constructor(task, urlScope, executor, outcomeBuilder) {
    this.task = task;
    this.urlScope = urlScope;
    this.executor = executor;
    this.outcomeBuilder = outcomeBuilder;
  }
  task;
  urlScope;
  executor;
  outcomeBuilder;
  enter(unit, refusal, children) {
    if (refusal.reason === "obscured" && unit.control.behindWall && !unit.path.length)
      refusal = { ...refusal, detail: BEHIND_WALL };
    this.outcomeBuilder.enter(labelOf(unit, this.task.address), refusal, children);
  }
  /** Enters in the ledger the new controls that this task will not use, and returns the rest. */
  enterUnused(newControls, opening) {
    const usable = [];
    const shard = shardOfState(this.task, opening);
    const sharedEntry = shard && sharedEntryAmong(newControls, this.task, this.urlScope);
    const keys = [];
    for (const { unit, refusal } of newControls) {
      const { action, href, method, key, loadsFragment } = unit.control;
      if (refusal) this.enter(unit, refusal);
      else if (action === "follow") this.enter(unit, { reason: "led" });
      else if (unit === sharedEntry) usable.push({ ...unit, isSharedEntry: true });
      else if (ownsUnit(shard, unit, this.executor.snapshot)) usable.push(unit);
      else {
        this.enter(unit, { reason: "other-shard" });
        keys.push(key);
      }
      if (refusal || !href || action !== "follow" && (!shard || method || loadsFragment)) continue;
      const route = this.routeBy([...unit.path, stepFor(unit.control)]);
      this.lead(href, unit, route, action === "follow" ? "link" : "routed", shard);
    }
    if (keys.length) this.outcomeBuilder.outcome.left.push({ keys, route: this.routeBy(opening?.path ?? []) });
    return usable;
  }
  /** `path` ends with the unit's own step. */
  noteUse(unit, path, seen) {
    this.outcomeBuilder.actions++;
    const route = this.routeBy(path);
    const place = { unit: unit.id, address: this.task.address, control: refOf(unit.control) };
    this.outcomeBuilder.addSignals(seen.signals, place, route, this.executor.trail);
    for (const address of seen.leads) this.lead(address, unit, route, "link");
    if (seen.destination) this.lead(seen.destination, unit, route, unit.control.href ? "link" : "action");
    if (seen.moved) this.lead(seen.snapshot.address, unit, route, unit.control.href ? "routed" : "action");
  }
  /** A step can fail the second time only, as when a closed panel is opened again. */
  noteRepeatedStep(seen, unit, step, steps = [...this.executor.trail]) {
    const signals = seen.signals.filter((signal) => !this.outcomeBuilder.hasOccurred(signal));
    const place = { unit, address: this.task.address, control: step?.control };
    if (signals.length) this.outcomeBuilder.addSignals(signals, place, steps);
  }
  /** Takes what showed between steps. It is put down to the control that was used last, whose id `idOf` gives. */
  noteBetweenSteps(idOf2) {
    const { address } = this.task;
    for (const { seen, steps } of this.executor.betweenSteps.splice(0)) {
      const step = steps.findLast((each) => "control" in each);
      const unit = idOf2(step?.control.key);
      this.noteRepeatedStep(seen, unit, step, steps);
      if (seen.destination)
        this.outcomeBuilder.lead(exploreTask(this.urlScope, seen.destination, { unit, route: steps, by: "link" }));
      const gap = seen.status === "done" ? failureReason(seen) : seen.gap;
      if (gap)
        this.outcomeBuilder.enter(
          { id: unitId(unit, "later"), address, role: "check", name: "later effects", parent: unit },
          gap
        );
    }
  }
  lead(address, unit, route, by, shard) {
    const task = exploreTask(this.urlScope, address, { unit: unit.id, route, by });
    this.outcomeBuilder.lead({ ...task, shard: unit.isSharedEntry ? this.task.shard : shard });
  }
  routeBy(actions) {
    return [...this.task.route, ...actions.map((action) => this.executor.detailed(action))];
  }
};

// src/engine/control-matcher.ts
var ControlMatcher = class {
  constructor(executor, pendingControls, known) {
    this.executor = executor;
    this.pendingControls = pendingControls;
    this.known = known;
  }
  executor;
  pendingControls;
  known;
  /** Keys on this deploy, by the baseline's. */
  substitutes = /* @__PURE__ */ new Map();
  /** The step with that control, or as it was if there is none. Only the test of a control looks for a substitute. */
  match(step, test) {
    const { executor, substitutes } = this;
    const same = executor.resolve(step.control, step.type);
    if (same) return { ...step, control: refOf(same) };
    const other = executor.find(substitutes.get(step.control.key) ?? "") ?? (test && this.substitute(step, test.group));
    if (!other) return step;
    substitutes.set(step.control.key, other.key);
    return { ...stepFor(other), stay: step.stay };
  }
  /** One of the same name, another row of its list, or else the only new control of its kind, which is probably it renamed. */
  substitute({ type, control: { role, name } }, group) {
    const unknown = this.executor.snapshot.controls.filter(
      (control) => control.role === role && control.action === type && !control.covered && !this.known.has(control.key) && this.pendingControls.has(control.key)
    );
    const alike = unknown.filter((control) => control.group === group);
    return unknown.find((control) => control.name === name) ?? (group || alike.length === 1 ? alike[0] : void 0);
  }
};

// src/engine/script-cursor.ts
function keyOf({ action }) {
  return controlOf(action)?.key;
}
var ScriptCursor = class {
  constructor(script) {
    this.script = script;
    this.own = script.visits.filter(({ branch }) => branch === script.branch);
    this.others = script.visits.filter(({ branch }) => branch !== script.branch);
    this.units = new Set(testsIn(script.visits).map(({ unit }) => unit));
    this.keys = new Set(script.visits.flatMap(({ steps }) => steps.map(keyOf)));
  }
  script;
  /** The keys of all controls that the script uses. */
  keys;
  /** The ids of all units that it tests. */
  units;
  own;
  others;
  /** Of the next step in the first of `own`. -1 is its opening. */
  index = -1;
  get isDone() {
    return !this.own.length;
  }
  /** Without a step, the visit is to be opened. */
  next() {
    const visit = this.own[0];
    const step = visit.steps[this.index++];
    if (this.index >= visit.steps.length) this.leave(visit);
    return { visit, step };
  }
  /** Leaves out the rest of a visit. */
  leave(visit) {
    if (this.own[0] !== visit) return;
    this.own.shift();
    this.index = -1;
  }
  /** The scripts of the tasks that the baseline had made after so many hand-overs, each with a test for its units. */
  takeBranches(handOvers = Infinity) {
    const isDue = ({ branch }) => Number.parseInt(branch.slice(this.script.branch.length), 10) <= handOvers;
    const due = this.others.filter(isDue);
    this.others = this.others.filter((visit) => !isDue(visit));
    const branches = [...new Set(due.map(({ branch }) => branch))];
    const tops = branches.filter((branch) => !branches.some((other) => other !== branch && branch.startsWith(other)));
    const namesOf = (tests) => new Set(tests.map(({ action }) => nameOfStep(action)));
    const ownNames = namesOf(tops.length ? testsIn(this.own) : []);
    return tops.map((branch) => {
      const visits = due.filter((visit) => visit.branch.startsWith(branch));
      const tests = testsIn(visits);
      const [ids, names2] = [new Set(tests.map(({ unit }) => unit)), namesOf(tests)];
      const owns2 = ({ id, control }) => {
        const name = nameOfStep(stepFor(control));
        return ids.has(id) || !this.units.has(id) && names2.has(name) && !ownNames.has(name);
      };
      return { script: { ...this.script, branch, visits }, owns: owns2 };
    });
  }
  /** All that is left. A visit that has been begun is begun again, as its later steps may need the earlier ones. */
  takeRest() {
    const visits = [...this.own.splice(0), ...this.others.splice(0)];
    return visits.length ? { ...this.script, visits } : void 0;
  }
};

// src/engine/script-follower.ts
var ScriptFollower = class {
  constructor(script, executor, pendingControls, moves) {
    this.executor = executor;
    this.pendingControls = pendingControls;
    this.moves = moves;
    this.cursor = new ScriptCursor(script);
    this.matcher = new ControlMatcher(executor, pendingControls, this.cursor.keys);
  }
  executor;
  pendingControls;
  moves;
  cursor;
  matcher;
  isFirstVisit = true;
  /** The baseline's last step led away too. It may have gone on from there, as when a search field changes the URL. */
  hasLed = false;
  async next() {
    const { cursor, executor, moves } = this;
    const { visit, step } = cursor.next();
    if (step) await this.take(step);
    else if (this.isFirstVisit) this.isFirstVisit = false;
    else {
      this.hasLed = false;
      await moves.reopen();
      executor.recorder?.follow(visit.follows);
    }
    if (executor.lost) cursor.leave(visit);
  }
  /** Work is handed over where the baseline did so, which gives each task the same controls as it had there. */
  handOverBranches(handOvers) {
    for (const { script, owns: owns2 } of this.cursor.takeBranches(handOvers))
      this.moves.handOver(this.pendingControls.takeAll(owns2), script);
  }
  async take({ action, unit, group, follows, handOvers, destination }) {
    const { executor, moves } = this;
    if (handOvers) this.handOverBranches(handOvers);
    if (!action) return void await (unit ? moves.findLateControls() : executor.finishLateEffects());
    const goesOn = this.hasLed && action.type !== "back";
    this.hasLed = action.type !== "back" && (!!destination || goesOn && moves.isAway);
    if (moves.isAway && !goesOn) {
      await moves.goBack();
      if (action.type === "back") executor.recorder?.mark({ follows });
      if (action.type === "back" || executor.lost) return;
    }
    if ("control" in action) {
      const step = this.matcher.match(action, unit ? { group } : void 0);
      const pending = unit && executor.find(step.control.key) && this.pendingControls.takeByKey(step.control.key, unit, this.cursor.units);
      if (pending) await moves.test(pending, step, this.cursor.keys);
      else await moves.repeat([step]);
      executor.recorder?.mark({ follows, ...!pending && { unit } });
    } else if (action.type === "dismiss" || moves.goesBack) {
      await moves.retreat(action.type);
      executor.recorder?.mark({ follows });
    }
  }
};

// src/engine/page-explorer.ts
var MAX_REPEATS = 20;
var MAX_SCROLLS = 4;
var MAX_THROTTLED = 4;
var LOADS_BEFORE_SHARING = 4;
async function explore({ task, budget }, context, executor, outcomeBuilder, supervisor) {
  const began = performance.now();
  const opened = await openPage(task, context, executor, outcomeBuilder, supervisor.signal);
  const loadTime = performance.now() - began;
  if (opened)
    await new Explorer({ ...task, ...opened }, budget, context, executor, outcomeBuilder, supervisor).run(loadTime);
}
var Explorer = class {
  constructor(task, budget, context, executor, outcomeBuilder, supervisor) {
    this.task = task;
    this.budget = budget;
    this.context = context;
    this.executor = executor;
    this.outcomeBuilder = outcomeBuilder;
    this.supervisor = supervisor;
    this.page = context.urlScope.locate(task.address);
    this.goesBack = !!context.driver.goesBack;
    this.ownsPage = owns(task.shard, this.page.id);
    this.pendingControls = new PendingControls(
      executor,
      supervisor.first ?? (task.advice && new Set(task.advice.first))
    );
    this.discovery = new ControlDiscovery(this.page, task, executor, context.settings);
    this.recorder = new PageRecorder(task, context.urlScope, executor, outcomeBuilder);
    if (task.advice) this.llmQuestions = new LlmQuestions(task, context, executor, outcomeBuilder, this.discovery);
  }
  task;
  budget;
  context;
  executor;
  outcomeBuilder;
  supervisor;
  page;
  /** This shard counts the page's first state and runs its once-a-page checks. */
  ownsPage;
  pendingControls;
  discovery;
  recorder;
  llmQuestions;
  goesBack;
  /** By state, which is named for the unit that revealed it. */
  reloads = /* @__PURE__ */ new Map();
  /** Why the app could not be opened again. */
  unopened;
  /** The executor's trail as the last reload left it. */
  reloaded;
  handOvers = 0;
  /** A carousel would bring up new controls for ever. */
  hasLingered = false;
  /** The app shows another page, or this one could not be restored. */
  isAway = false;
  async run(loadTime) {
    this.pendingControls.add(this.task.todo ?? []);
    await this.outcomeBuilder.noteState(this.executor, this.page.id, this.ownsPage);
    this.discoverControls();
    this.outcomeBuilder.outcome.regions.push(
      ...new Set(this.executor.snapshot.controls.flatMap(({ region }) => region ?? []))
    );
    this.outcomeBuilder.flush();
    if (!this.task.todo && this.ownsPage && !this.task.isOnBase && !this.task.isOpeningUnaffected)
      this.outcomeBuilder.enterPageChecks(
        await this.executor.runPageChecks(),
        { unit: this.page.id, address: this.task.address },
        this.task.route
      );
    await this.llmQuestions?.picture();
    const rest = this.task.script && await this.followScript(this.task.script);
    let shared = { at: performance.now(), actions: this.outcomeBuilder.actions };
    while (!rest && (this.pendingControls.size || await this.findLateControls()) && this.mayGoOn()) {
      if (this.isWorthSharing(shared, loadTime) && this.supervisor.hasIdleWorker()) {
        this.handOver(this.pendingControls.takeShallowest(this.pendingControls.size >> 1));
        shared = { at: performance.now(), actions: this.outcomeBuilder.actions };
      }
      this.outcomeBuilder.flush();
      await this.next();
      this.noteBetweenSteps();
      await this.llmQuestions?.picture();
    }
    await this.executor.finishLateEffects();
    this.noteBetweenSteps();
    this.handOver(
      this.pendingControls.takeAll(() => true),
      rest
    );
  }
  /**
   * Sharing costs the other worker a page load. So it waits until as much time has been spent here, and at the pace
   * so far the other's half must take as long. A few controls may hide many, so a task that goes on shares anyway.
   */
  isWorthSharing(since, loadTime) {
    const { size } = this.pendingControls;
    const spent = performance.now() - since.at;
    if (size < MIN_TO_SHARE || spent <= loadTime) return false;
    const pace = spent / Math.max(this.outcomeBuilder.actions - since.actions, 1);
    return (size >> 1) * pace > loadTime || spent > LOADS_BEFORE_SHARING * loadTime;
  }
  /** Gives what is left of the script if the task had to stop. */
  async followScript(script) {
    const follower = new ScriptFollower(script, this.executor, this.pendingControls, this);
    while (!follower.cursor.isDone) {
      if (!this.mayGoOn()) return follower.cursor.takeRest();
      this.outcomeBuilder.flush();
      await follower.next();
      this.noteBetweenSteps();
      await this.llmQuestions?.picture();
    }
    follower.handOverBranches();
    if (script.isPartial)
      this.handOver(
        this.pendingControls.takeAll(() => true),
        void 0,
        true
      );
    return void 0;
  }
  /** Waits for the page's last timers, and says whether they brought up controls to use. */
  async findLateControls() {
    const before = this.executor.controls;
    const { address } = this.executor.snapshot;
    if (this.hasLingered || !await this.executor.finishLateEffects()) return false;
    this.hasLingered = true;
    const isHere = !this.isAway && !this.executor.lost && this.executor.snapshot.address === address;
    if (isHere && this.discoverControls(void 0, before)) this.executor.recorder?.mark({ unit: this.page.id });
    return this.pendingControls.size > 0;
  }
  noteBetweenSteps() {
    this.recorder.noteBetweenSteps((key) => this.discovery.idOf(key ?? "") ?? this.page.id);
  }
  mayGoOn() {
    const { actions, states } = this.budget;
    const statesUsed = this.outcomeBuilder.states.size - (this.task.todo || !this.ownsPage ? 1 : 0);
    if (this.supervisor.signal.aborted || this.supervisor.isDue?.(this.outcomeBuilder.actions)) return false;
    return this.outcomeBuilder.actions < actions && statesUsed < states;
  }
  handOver(todo, script, isDeferred) {
    if (!todo.length && !script) return;
    const { task, executor } = this;
    const count = ++this.handOvers;
    if (executor.recorder) executor.recorder.handOvers = count;
    this.outcomeBuilder.outcome.tasks.push({
      ...task,
      id: stableHash(`${task.id} ${count}`),
      branch: `${task.branch ?? ""}${count}.`,
      todo: todo.reverse(),
      covered: [...task.covered, ...this.discovery.met],
      handedBack: true,
      script,
      isDeferred
    });
  }
  /** Gets to the next unit the cheapest way, and uses it. */
  async next() {
    if (this.isAway && !this.executor.lost) await this.goBack();
    const needsReopening = this.isAway || this.executor.lost;
    const reachable = needsReopening ? void 0 : await this.takeNearest();
    const unit = reachable?.unit ?? this.pendingControls.takeAny();
    const way = reachable?.way ?? (!needsReopening && this.pendingControls.isCovered(unit) ? this.pendingControls.pathToCovered(unit) : void 0);
    await this.guarded(unit, () => this.reachAndUse(unit, way));
  }
  async test(unit, step, filled) {
    await this.guarded(unit, async () => {
      if (!this.recordUse(unit, await this.use(unit, step, filled))) this.pendingControls.add([unit]);
    });
  }
  async guarded(unit, work) {
    try {
      await work();
    } catch (error) {
      if (error instanceof ComberError) throw error;
      this.executor.lost = true;
      this.recorder.enter(unit, { reason: "fault", detail: toFailure(error).message });
    }
  }
  async takeNearest() {
    if (!this.goesBack) return this.pendingControls.takeReachable();
    return takeByGoingBack(
      this.pendingControls,
      this.executor,
      (seen) => this.recorder.noteRepeatedStep(seen, this.page.id)
    );
  }
  /** Without a way from here, the page is opened again. */
  async reachAndUse(unit, way) {
    if (way) {
      if (unit.hiddenBy && way[0] === unit.hiddenBy) this.pendingControls.clearHiddenBy(unit.hiddenBy);
      const seen2 = await this.repeat(way) && this.pendingControls.isPresent(unit) ? await this.use(unit) : void 0;
      if (!seen2 || !this.recordUse(unit, seen2)) this.pendingControls.add([{ ...unit, needsReload: true }]);
      return;
    }
    const reloads = (this.reloads.get(unit.parent) ?? 0) + 1;
    this.reloads.set(unit.parent, reloads);
    if (reloads > this.context.settings.maxRegotos && !this.unopened)
      return this.recorder.enter(unit, { reason: "capped", detail: "maxRegotos" });
    const seen = await this.reload() && await this.repeat(unit.path) ? await this.use(unit) : void 0;
    if (seen && this.recordUse(unit, seen)) return;
    if (this.supervisor.signal.aborted) return this.pendingControls.add([unit]);
    this.recorder.enter(
      unit,
      (seen && failureReason(seen)) ?? this.unopened ?? { reason: this.executor.lost ? "fault" : "not-found" }
    );
  }
  async goBack() {
    const seen = await this.executor.perform({ type: "back" });
    this.isAway = seen.status !== "done" || this.context.urlScope.locate(seen.snapshot.address).scope !== this.page.scope;
    if (this.isAway) this.executor.lost = true;
    this.recorder.noteRepeatedStep(seen, this.page.id);
  }
  async retreat(type) {
    const seen = await this.executor.perform({ type });
    this.isAway ||= !!seen.moved;
    this.recorder.noteRepeatedStep(seen, this.page.id);
  }
  async reload() {
    const { trail, lost } = this.executor;
    if (trail === this.reloaded && trail.length === this.task.route.length && !lost && !this.isAway) return true;
    return this.reopen();
  }
  async reopen() {
    await this.executor.finishLateEffects();
    const seen = await this.executor.openRoute(this.task.route);
    if (this.goesBack) this.unopened = seen.refusal;
    this.isAway = false;
    this.reloaded = this.executor.trail;
    if (seen.status !== "done") this.executor.lost = true;
    return !this.executor.lost;
  }
  /** Takes steps that were taken before, to bring a unit back into view. */
  async repeat(way) {
    for (const step of way) {
      const seen = await this.executor.perform(step);
      this.isAway ||= !!seen.moved;
      this.recorder.noteRepeatedStep(seen, this.discovery.idOf(step.control.key) ?? this.page.id, step);
      if (seen.status !== "done" || this.isAway) return false;
    }
    return true;
  }
  /** Uses a control, after filling what its form needs. A script gives the step, and fills some fields itself. */
  async use(unit, given, filled) {
    await this.llmQuestions?.beforeUse(unit);
    const fields = this.executor.fieldsBefore(unit.control);
    for (const field of fields) {
      if (this.executor.find(field.key)?.field === "empty" && !filled?.has(field.key))
        await this.repeat([stepFor(field)]);
    }
    const own = stepFor(this.executor.withValue(unit.control));
    const step = given?.value === void 0 ? own : { ...own, value: given.value };
    const fills = fields.map(stepFor).filter(({ control }) => !unit.path.some((earlier) => earlier.control.key === control.key));
    const before = this.executor.controls;
    const { content, language } = this.executor.snapshot;
    const seen = await this.executor.perform({ ...step, stay: true });
    this.executor.recorder?.mark({ unit: unit.id }, [...unit.path, ...fills]);
    this.executor.recorder?.addCoverage(await this.context.driver.takeCoverage?.(true));
    this.isAway ||= !!seen.moved;
    if (seen.snapshot.language !== language) this.executor.lost = true;
    if (seen.status === "done" && !seen.moved) await this.outcomeBuilder.noteState(this.executor, unit.id);
    if (seen.status === "done") await this.outcomeBuilder.pictureFails(seen.signals, unit.id, unit.control.key);
    await this.llmQuestions?.afterUse(unit, seen);
    return { ...seen, step, path: [...unit.path, ...fills, step], before, changed: content !== seen.snapshot.content };
  }
  /** Records what a use gave. False when the control has yet to be used. */
  recordUse(unit, use) {
    if (use.status === "throttled" && (unit.throttled ?? 0) < MAX_THROTTLED) {
      this.pendingControls.add([{ ...unit, throttled: (unit.throttled ?? 0) + 1 }]);
      return true;
    }
    if (use.status === "covered" && use.refusal) {
      this.recorder.enter(unit, use.refusal);
      return true;
    }
    if (use.status !== "done" && !use.signals.length) return false;
    this.recorder.noteUse(unit, use.path, use);
    let children = 0;
    if (!this.executor.lost && !use.moved && !use.destination) {
      if (use.step.type === "click") this.pendingControls.markHiddenBy(use.step, use.before);
      this.planRepeat(unit, use);
      children = this.discoverControls({ opener: unit, path: use.path, before: use.before });
    }
    const reason = children ? "revealed" : leadsElsewhere(use) ? "led" : "used";
    this.recorder.enter({ ...unit, repeat: void 0 }, failureReason(use) ?? { reason }, children || void 0);
    return true;
  }
  planRepeat(unit, { snapshot, path, before, changed }) {
    const contents = unit.repeat?.contents ?? [];
    if (unit.control.purpose !== "advances" || !changed || !this.executor.find(unit.control.key)) return;
    if (contents.includes(snapshot.content)) return;
    if (contents.length >= (unit.control.action === "scroll" ? MAX_SCROLLS : MAX_REPEATS)) {
      this.recorder.enter(
        { ...unit, repeat: { contents } },
        { reason: "sampled", detail: `used ${contents.length + 1} times in a row` }
      );
      return;
    }
    const marker = snapshot.controls.findLast(({ key }) => !before.has(key))?.key;
    this.pendingControls.add([
      { ...unit, path, needsReload: false, repeat: { contents: [...contents, snapshot.content], marker } }
    ]);
  }
  /** Enters or plans the controls that are new, and says how many there were. */
  discoverControls(opening, except) {
    const newControls = this.discovery.findNew(opening, except);
    this.llmQuestions?.noteNewControls(newControls);
    for (const { unit, isCopy } of newControls) if (isCopy) this.pendingControls.markReplaced(unit.control.key);
    this.pendingControls.add(this.recorder.enterUnused(newControls, opening));
    return newControls.length;
  }
};

// src/engine/read-visit.ts
async function readVisit({ visit, realClock, tracesSteps, picture }, { driver }, executor, outcomeBuilder) {
  await executor.openRoute(visit.route, { realClock, tracesSteps });
  executor.recorder?.follow(visit.follows);
  for (const { action, unit, follows } of visit.steps) {
    if (executor.lost) return;
    if (!action) await executor.finishLateEffects();
    else {
      await executor.perform(action);
      executor.recorder?.mark({ unit, follows });
    }
  }
  if (realClock) await executor.linger();
  const png = picture !== void 0 && !executor.lost && await driver.screenshot?.(picture, "outline");
  if (png) outcomeBuilder.outcome.screenshots.push({ unit: "", png });
}

// src/engine/replay-plan.ts
async function replay(task, { urlScope, redactor }, executor, outcomeBuilder, mayGoOn) {
  const [start, ...actions] = task.route;
  const { realClock } = task;
  const page = pageLabel(urlScope, start.url);
  const pagePlace = { unit: page.id, address: start.url };
  const used = /* @__PURE__ */ new Set();
  let opened;
  async function open() {
    if (opened) return mayGoOn() ? executor.open(start, { realClock }) : opened;
    opened = await executor.open(start, { realClock });
    if (opened.startPageError && (task.start || realClock && !opened.absent))
      outcomeBuilder.outcome.failure = opened.startPageError;
    outcomeBuilder.addSignals(opened.signals, pagePlace, [start]);
    outcomeBuilder.enterPage(page, opened);
    if (outcomeBuilder.outcome.failure) return opened;
    await outcomeBuilder.noteState(executor, page.id);
    return checkPageAfter(1, opened);
  }
  async function checkPageAfter(stepsTaken, seen) {
    if (stepsTaken !== task.auditAfter || executor.lost) return seen;
    const checked = await executor.runPageChecks();
    outcomeBuilder.enterPageChecks(checked, { unit: page.id, address: executor.snapshot.address }, [...executor.trail]);
    return executor.lost && checked || seen;
  }
  async function retreat(action, address) {
    const seen = mayGoOn() ? await executor.perform(action) : void 0;
    outcomeBuilder.addSignals(seen?.signals ?? [], { unit: page.id, address }, [...executor.trail]);
    return seen;
  }
  async function use(action, address) {
    const control = executor.resolve(action.control, action.type);
    const ref = refOf(control ?? action.control);
    const unit = {
      ...ref,
      id: unitId(control?.region ?? urlScope.locate(address).scope, ref.key),
      address,
      parent: page.id
    };
    const refusal = mayGoOn() ? control && executor.refusalOf(control) : { reason: "capped" };
    if (refusal) return void outcomeBuilder.enter(unit, refusal);
    const seen = await executor.perform({ ...action, control: ref });
    if (seen.signals.length)
      outcomeBuilder.addSignals(seen.signals, { unit: unit.id, address, control: ref }, [...executor.trail]);
    outcomeBuilder.enter(unit, failureReason(seen) ?? { reason: leadsElsewhere(seen) ? "led" : "used" });
    if (seen.status === "missing") outcomeBuilder.outcome.missing.push(redactor.deep({ address, step: action }));
    if (seen.status !== "done") return seen;
    outcomeBuilder.actions = used.add(unit.id).size;
    await outcomeBuilder.noteState(executor, unit.id);
    outcomeBuilder.flush();
    return seen;
  }
  async function perform(action, index) {
    const address = executor.snapshot.address || start.url;
    const seen = await ("control" in action ? use(action, address) : retreat(action, address));
    return checkPageAfter(index + 2, seen);
  }
  const hasFailed = () => !!outcomeBuilder.outcome.failure;
  const { last } = await replayActions({ open, perform }, actions, { onFailure: "reopen", until: hasFailed });
  if (hasFailed()) return;
  if (!realClock) await executor.finishLateEffects();
  for (const { seen, steps: steps2 } of executor.betweenSteps) outcomeBuilder.addSignals(seen.signals, pagePlace, steps2);
  if (!realClock) return;
  const steps = [...executor.trail];
  for (const followUp of executor.followUps(last)) {
    const late = executor.lost ? void 0 : await followUp();
    if (late) outcomeBuilder.addSignals(late.signals, pagePlace, steps);
  }
}

// src/safety/checkout-links.ts
var PAGE = /\/(?:check-?out|billing|plans|pricing|cart|basket|kasse|caisse|commande|afrekenen|kassa|cassa)(?:\/(?:shipping|address|information|details|delivery))?(?:\.\w+)?\/?$/i;
var NAMES = `
  checkout, check out, upgrade plan, upgrade now, upgrade subscription, upgrade to pro, upgrade to premium,
  zur kasse, passer commande, passer la commande, finalizar compra, finalizar pedido, afrekenen, \u043E\u0444\u043E\u0440\u043C\u0438\u0442\u044C \u0437\u0430\u043A\u0430\u0437, \u7ED3\u7B97, \u7ED3\u8D26, \u7D50\u5E33`;
var names = new Vocabulary(NAMES);
function labelsOfLink(labels, href) {
  const { pathname = "", search, hash = "" } = URL.parse(href) ?? {};
  if (search || !PAGE.test(/^#!?\//.test(hash) ? hash : pathname)) return labels;
  return labels.flatMap(readingsOf).map((words) => {
    const [name = []] = readingsOf(names.find(words) ?? "");
    return name.length ? words.join(" ").replaceAll(name.join(" "), "page") : words.join(" ");
  });
}

// src/engine/step-executor.ts
var OPEN_ATTEMPTS = 5;
var MAX_DISMISS_CONTROLS = 3;
var StepExecutor = class {
  constructor(context, signal, values, recorder) {
    this.context = context;
    this.signal = signal;
    this.values = values;
    this.recorder = recorder;
  }
  context;
  signal;
  values;
  recorder;
  snapshot = { address: "", controls: [], content: "" };
  /** Every step taken since the last `open`. */
  trail = routeTo("");
  /** The app must be opened before the next step. */
  lost = true;
  visits = [];
  controls = /* @__PURE__ */ new Map();
  /** What showed between the steps that were asked for: as something was dismissed, or late. The caller empties it. */
  betweenSteps = [];
  hasLateEffects = false;
  lastTaken;
  /** What the latest use of each control showed, by key. */
  stepDetails = /* @__PURE__ */ new Map();
  async open(start, options = {}) {
    const address = start.url.includes(REDACTED) ? await this.findAddress(start, options) : start.url;
    let seen = this.notTaken("lost");
    if (!address) seen.refusal = { reason: "redacted" };
    for (let attempt = 1; address && attempt <= OPEN_ATTEMPTS && !this.signal.aborted; attempt++) {
      seen = await this.context.driver.open(address, options);
      const browserDied = seen.status === "lost" && !seen.signals.length && attempt === 1;
      if (seen.status !== "throttled" && !browserDied) break;
    }
    this.trail = [start];
    this.visits.push({ route: this.trail });
    return this.take(seen);
  }
  /** Opens a page and takes steps on it, for as long as they can be taken. */
  async openRoute(route, options) {
    this.recorder?.end();
    const { last } = await this.replay(route, { ...options, onFailure: "stop" });
    this.recorder?.begin(route, last);
    return last;
  }
  replay([start, ...actions], { realClock, tracesSteps, ...options }) {
    const target = {
      open: () => this.open(start, { realClock, tracesSteps }),
      perform: (action) => this.perform(action)
    };
    return replayActions(target, actions, options);
  }
  /** A redacted URL is never sent. The app gives a working one again by the steps that first led to it. */
  async findAddress({ via }, options) {
    const { length } = this.betweenSteps;
    const seen = via && (await this.replay(via, { ...options, onFailure: "stop" })).last;
    this.betweenSteps.length = length;
    if (seen?.status !== "done") return void 0;
    const address = seen.leads[0] ?? seen.destination ?? seen.snapshot.address;
    const hasLed = via?.length === 1 || seen.moved || address !== seen.snapshot.address;
    return hasLed && !this.context.urlScope.refuse(address) ? address : void 0;
  }
  /** Waits for what earlier steps have left pending, and says whether there was anything. Call it before leaving a page. */
  async finishLateEffects() {
    return this.hasLateEffects && this.linger();
  }
  async linger() {
    const seen = this.lost || this.signal.aborted ? void 0 : await this.context.driver.linger?.();
    if (!seen) return false;
    this.recorder?.add(void 0, seen);
    this.betweenSteps.push({ seen: this.take(seen), steps: [...this.trail] });
    return true;
  }
  /** Runs the checks that a page needs only once. */
  async runPageChecks() {
    const seen = await this.context.driver.runPageChecks?.();
    this.visits.at(-1).auditAfter = this.trail.length;
    return seen && this.take(seen);
  }
  /** What can still show a finding after a route's last step: the page that it links to, the page checks, late effects. */
  followUps({ leads: [lead] }, audit = false) {
    const { driver, urlScope } = this.context;
    const follows = lead && this.trail.length > 1 && !urlScope.refuse(lead);
    return [
      async () => follows ? this.open({ type: "navigate", url: lead }, { realClock: true }) : void 0,
      async () => audit ? this.runPageChecks() : void 0,
      async () => driver.linger?.()
    ];
  }
  /** Takes a step, first moving aside whatever covers its control. The last record is then that of the step. */
  async perform(action) {
    const seen = await this.uncoverAndAttempt(action);
    if (seen !== this.lastTaken) this.recorder?.add(action, seen);
    return seen;
  }
  async uncoverAndAttempt(action) {
    let seen = await this.attempt(action);
    if (seen.status === "missing" && "control" in action && await this.finishLateEffects())
      seen = await this.attempt(action);
    if (seen.status === "missed") seen = await this.attempt(action);
    const tried = /* @__PURE__ */ new Set();
    for (let round = 0; seen.status === "covered" && !seen.refusal && round <= MAX_DISMISS_CONTROLS; round++) {
      const dismissAction = round ? this.dismissAction(tried, seen.coveredBy) : { type: "dismiss" };
      if (!dismissAction) break;
      const cleared = await this.attempt(dismissAction);
      this.betweenSteps.push({ seen: cleared, steps: [...this.trail] });
      if (this.lost || cleared.moved) return { ...this.notTaken("covered"), moved: cleared.moved };
      seen = await this.attempt(action);
    }
    return seen;
  }
  /** The control in view that a reference means: by its key or, on a changed page, by a role and name that only it has. */
  resolve(ref, type = "click") {
    const exact = this.controls.get(ref.key);
    if (exact || !ref.name) return exact;
    const alike = this.snapshot.controls.filter(({ role, name }) => role === ref.role && name === ref.name);
    const [only, ...others] = alike.filter((control) => stepFor(control).type === type);
    return others.length ? void 0 : only;
  }
  /** A step with all that is known of it from when it was taken. */
  detailed(action) {
    return "control" in action ? { ...action, ...this.stepDetails.get(action.control.key) } : action;
  }
  find(key) {
    return this.controls.get(key);
  }
  isUsable(key) {
    const control = this.controls.get(key);
    return !!control && !control.covered && !control.disabled;
  }
  refusalOf(control) {
    if (control.refusal) return control.refusal;
    if (["hover", "scroll", "resize"].includes(control.action)) return void 0;
    const { urlScope, settings } = this.context;
    const { action, href, method, name } = control;
    if (settings.allowControls.some((allowed) => isSameName(allowed, name)))
      return href ? urlScope.refuse(href, method) : void 0;
    const writeRisk = action === "follow" ? "writes-blocked" : this.context.writeRisk;
    const labels = href && !method && writeRisk === "writes-blocked" ? labelsOfLink(control.labels, href) : control.labels;
    return refuseName(labels, writeRisk) ?? (href ? urlScope.refuse(href, method, labels) : void 0);
  }
  /** The fields of a control's form that are to be filled before it is used. */
  fieldsBefore(control) {
    if (!control.form || control.href || control.purpose === "closes") return [];
    const formControls = this.snapshot.controls.filter(({ form }) => form === control.form);
    const end = control.field ? formControls.findIndex(({ key }) => key === control.key) : formControls.length;
    const hides = (formControl) => control.role === "option" && formControl.purpose === "filters";
    return formControls.slice(0, Math.max(end, 0)).filter(
      (formControl) => formControl.field && !formControl.disabled && !hides(formControl) && !this.refusalOf(formControl)
    );
  }
  async attempt(action) {
    if (this.lost || this.signal.aborted) return this.notTaken("lost");
    if ("control" in action) {
      const control = this.resolve(action.control, action.type);
      if (!control || control.disabled || this.refusalOf(control)) return this.notTaken("missing");
      if (control.covered) return this.notTaken("covered");
      if (action.type !== stepFor(control).type) return this.notTaken("missing");
      const takesOwnValue = isGesture(action.type) || action.value?.includes(REDACTED);
      action = { ...action, control: refOf(control), ...takesOwnValue && { value: control.value } };
    }
    const seen = await this.context.driver.perform(action);
    if (seen.stepDetails && "control" in action) this.stepDetails.set(action.control.key, seen.stepDetails);
    const isTaken = !["missing", "covered", "missed"].includes(seen.status);
    if (!isTaken) return this.take(seen);
    action = this.detailed(action);
    this.trail.push(seen.destination || !("stay" in action) ? action : { ...action, stay: void 0 });
    this.recorder?.add(action, seen, "control" in action ? this.find(action.control.key) : void 0);
    this.lastTaken = this.take(seen);
    return this.lastTaken;
  }
  dismissAction(tried, coveredBy) {
    const candidates = this.snapshot.controls.filter(
      (control) => control.action === "click" && !control.href && (coveredBy?.includes(control.key) ?? true) && !tried.has(control.key) && this.isUsable(control.key) && !this.refusalOf(control)
    );
    const choice = candidates.findLast(({ purpose }) => purpose === "closes") ?? candidates.at(-1);
    if (!choice) return void 0;
    tried.add(choice.key);
    return stepFor(choice);
  }
  notTaken(status) {
    return { status, snapshot: this.snapshot, signals: [], blocked: [], leads: [] };
  }
  /** The control, with the value that this task has for it. */
  withValue(control) {
    const value = control.action === "change" ? this.values?.[control.key] : void 0;
    return value === void 0 ? control : { ...control, value };
  }
  take(seen) {
    if (this.values)
      seen = {
        ...seen,
        snapshot: { ...seen.snapshot, controls: seen.snapshot.controls.map((each) => this.withValue(each)) }
      };
    this.hasLateEffects = !!seen.hasLateEffects;
    this.lost = seen.status === "lost" || seen.status === "throttled";
    if (seen.snapshot.controls !== this.snapshot.controls) {
      this.controls = new Map(seen.snapshot.controls.map((control) => [control.key, control]));
    }
    this.snapshot = seen.snapshot;
    return seen;
  }
};

// src/engine/visit-recorder.ts
var LISTED_ACTIONS = /* @__PURE__ */ new Set(["click", "follow", "change"]);
var CODE_ERROR = /\b(?:Type|Reference|Range)Error: (?!Failed to fetch)|Minified React error/;
var PROBLEMS = {
  done: void 0,
  missing: "missing",
  covered: "covered",
  missed: "lost",
  lost: "lost",
  throttled: "lost"
};
function subtract(after, before) {
  if (after === before) return [];
  const left = /* @__PURE__ */ new Map();
  for (const item of before) left.set(item, (left.get(item) ?? 0) + 1);
  return after.filter((item) => {
    const count = left.get(item);
    if (count) left.set(item, count - 1);
    return !count;
  });
}
function unlessEmpty(list) {
  return list?.length ? list : void 0;
}
var VisitRecorder = class {
  constructor(task, context, signatureOf) {
    this.task = task;
    this.context = context;
    this.signatureOf = signatureOf;
  }
  task;
  context;
  signatureOf;
  /** Goes into the next step's record. */
  handOvers;
  visit;
  finished = [];
  count = 0;
  scope = "";
  shown = { lines: [], controls: [] };
  /** By their unredacted text, so that each is redacted once and equal items are one object. */
  items = /* @__PURE__ */ new Map();
  itemsOfControls = /* @__PURE__ */ new WeakMap();
  begin(route, seen) {
    const { redactor, urlScope } = this.context;
    const address = seen.snapshot.address || route[0].url;
    const { id, scope } = urlScope.locate(address);
    this.end();
    if (route.length > 1 && seen.status !== "done") return;
    this.scope = scope;
    this.shown = { lines: [], controls: [] };
    this.visit = {
      // The order of the ids is that of the visits.
      id: `${this.task.id} ${String(this.count++).padStart(4, "0")}`,
      ...redactor.deep({ route, address }),
      branch: this.task.branch ?? "",
      steps: []
    };
    this.add(void 0, seen);
    const offSite = seen.refusal?.reason === "out-of-scope" ? seen.leads[0] : void 0;
    this.mark({ unit: id, destination: this.pathOf(offSite ?? address) });
  }
  /** Says which of the baseline's visits the present one repeats. */
  follow(id) {
    if (this.visit) this.visit.follows = id;
  }
  /** `control` is the action's, as it was before. */
  add(action, seen, control) {
    const { visit, context, handOvers } = this;
    if (!visit) return;
    const { status, snapshot, gap, moved, leads, effects = {} } = seen;
    const destination = seen.destination ?? (moved ? snapshot.address : leads[0]);
    const isHere = status === "done" && this.isHere(snapshot);
    const all = effects.requests?.map(
      (each) => each.fields && each.status !== void 0 && !context.settings.allowWrites ? { ...each, isRead: true } : each
    );
    const requests = isHere ? all : all?.filter(isWrite);
    const signals = seen.signals.filter(({ severity }) => severity !== "info");
    this.handOvers = void 0;
    visit.steps.push({
      ...effects,
      ...context.redactor.deep({ action, requests: unlessEmpty(requests), page: effects.page }),
      problem: PROBLEMS[status] ?? (gap?.reason === "unfinished" ? "unfinished" : void 0),
      group: control?.group,
      inForm: !!control?.form && !control.field && action?.type !== "change" || void 0,
      handOvers,
      destination: destination && this.pathOf(destination),
      ...isHere && this.changeTo(snapshot),
      signals: unlessEmpty(
        signals.map((signal) => ({
          kind: signal.kind,
          signature: this.signatureOf(signal),
          isFail: signal.severity === "fail" || void 0,
          isCodeError: CODE_ERROR.test(signal.message) || void 0
        }))
      )
    });
  }
  /** Adds to the last step's record. */
  mark(marks, way) {
    const { steps = [] } = this.visit ?? {};
    const indexes = way?.map(
      ({ control: { key } }) => steps.findLastIndex(
        ({ action, problem }, index) => index < steps.length - 1 && !problem && controlOf(action)?.key === key
      )
    );
    Object.assign(steps.at(-1) ?? {}, marks, indexes && !indexes.includes(-1) && { way: indexes });
  }
  addCoverage(ran) {
    const step = this.visit?.steps.at(-1);
    if (step && ran) step.ran = [...step.ran ?? [], ...ran];
  }
  end() {
    if (this.visit) this.finished.push(this.visit);
    this.visit = void 0;
  }
  takeFinished() {
    return this.finished.splice(0);
  }
  /** Another page has its own visits. A reading under the real clock is of wherever its steps lead. */
  isHere({ address }) {
    if (this.task.realClock) return true;
    return address === this.shown.snapshot?.address || this.context.urlScope.locate(address).scope === this.scope;
  }
  changeTo(snapshot) {
    const before = this.shown;
    const lines = snapshot.text === before.snapshot?.text ? before.lines : this.linesOf(snapshot.text);
    const controls = snapshot.controls === before.snapshot?.controls ? before.controls : snapshot.controls.filter(({ action }) => LISTED_ACTIONS.has(action)).map((each) => this.itemOf(each));
    this.shown = { snapshot, lines, controls };
    return {
      added: unlessEmpty([...subtract(lines, before.lines), ...subtract(controls, before.controls)]),
      removed: unlessEmpty([...subtract(before.lines, lines), ...subtract(before.controls, controls)])
    };
  }
  linesOf(text = "") {
    return (text ? text.split("\n") : []).map(
      (line) => this.intern(line, () => {
        const [text2 = "", list] = line.split("	");
        return { text: text2, list };
      })
    );
  }
  itemOf(control) {
    let item = this.itemsOfControls.get(control);
    if (!item) {
      const { role, name: text, href, inRow, group, disabled } = control;
      const state = [control.state, disabled && "disabled"].filter(Boolean).join(" ") || void 0;
      const list = inRow || group ? "" : void 0;
      const make = () => ({ role, text, list, path: href && this.pathOf(href), state });
      item = this.intern([role, text, href, state, list === ""].join("\n"), make);
      this.itemsOfControls.set(control, item);
    }
    return item;
  }
  intern(key, make) {
    if (!this.items.has(key)) this.items.set(key, this.context.redactor.deep(make()));
    return this.items.get(key);
  }
  /** Redaction comes first, as it would not know a secret whose digits have been folded. */
  pathOf(address) {
    const { redactor, urlScope } = this.context;
    const url = redactor.text(address);
    return URL.canParse(url) ? foldRandomIds(urlScope.locate(url).template) : url;
  }
};

// src/engine/driver-worker.ts
var DriverWorker = class {
  constructor(context) {
    this.context = context;
  }
  context;
  async run(assignment, supervisor) {
    const { task, budget } = assignment;
    const { signal } = supervisor;
    const exploring = task.kind === "explore" ? task : void 0;
    const context = exploring?.isOnBase ? { ...this.context, settings: { ...this.context.settings, screenshots: false } } : this.context;
    const outcomeBuilder = new OutcomeBuilder(task.id, context, supervisor);
    if (exploring || task.kind === "read")
      outcomeBuilder.recorder = new VisitRecorder(task, context, (each) => outcomeBuilder.signatureOf(each));
    const executor = new StepExecutor(context, signal, exploring?.values, outcomeBuilder.recorder);
    const abandon = () => void context.driver.close();
    setMaxListeners(0, signal);
    signal.addEventListener("abort", abandon);
    context.driver.shareLearning?.(assignment.learning);
    try {
      if (task.kind === "confirm") return await confirm(task, context, executor, outcomeBuilder);
      if (task.kind === "read") return await readVisit(task, context, executor, outcomeBuilder);
      if (task.kind === "explore")
        await explore({ ...assignment, task }, context, executor, outcomeBuilder, supervisor);
      else
        await replay(
          task,
          context,
          executor,
          outcomeBuilder,
          () => !signal.aborted && outcomeBuilder.actions < budget.actions
        );
      if (exploring) outcomeBuilder.recorder?.addCoverage(await context.driver.takeCoverage?.());
      const visits = executor.visits.filter(({ route, auditAfter }, index) => !index || auditAfter || route.length > 1);
      outcomeBuilder.outcome.visits = visits.map((visit, index) => ({
        id: `${task.id} ${index}`,
        ...context.redactor.deep(visit)
      }));
    } finally {
      signal.removeEventListener("abort", abandon);
      outcomeBuilder.recorder?.end();
      outcomeBuilder.flush();
    }
  }
  close() {
    return this.context.driver.close();
  }
};

// src/fleet/open-deploy.ts
function learnUrls({ url, baselineUrl, login, apiBase, openapi, graphql }, redactor) {
  for (const address of [url, baselineUrl, apiBase, openapi, graphql])
    if (isUrl(address)) redactor.learnUrl(address);
  if (login) redactor.learnUrl(login);
}
async function openDeploy(access) {
  const { settings, credentials, redactor } = access;
  for (const secret of credentials.secrets) redactor.learn(secret);
  learnUrls(settings, redactor);
  try {
    return await openTarget(access);
  } catch (error) {
    if (error instanceof ComberError) error.message = redactor.text(error.message);
    throw error;
  }
}
async function openTarget({ settings, credentials, env, redactor, pacer, host, signal }) {
  if (settings.target === "native")
    return (await import("./target-WQXBXTRE.js")).openMobileTarget(settings, env, signal);
  if (settings.target === "desktop")
    return (await import("./target-ABPFQ6EN.js")).openDesktopTarget(settings, env, redactor);
  if (settings.target === "api")
    return (await import("./target-D6K7VONM.js")).openApiTarget(
      settings,
      credentials,
      env,
      redactor,
      pacer,
      !!host
    );
  return (await import("./target-Z6WEYKVR.js")).openWebTarget(settings, credentials, pacer, redactor, host);
}
function workersOn(deploy, length, settings, redactor) {
  const { urlScope, writeRisk } = deploy;
  return Array.from(
    { length },
    () => new DriverWorker({ driver: deploy.newDriver(), urlScope, redactor, writeRisk, settings })
  );
}

export {
  learnUrls,
  openDeploy,
  workersOn
};
