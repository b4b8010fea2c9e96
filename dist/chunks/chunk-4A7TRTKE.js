import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  owns
} from "./chunk-ATKOELDK.js";
import {
  Journal,
  MIN_TO_SHARE,
  exploreTask,
  labelOf,
  mishapOf,
  pageLabel,
  unitId,
  unitsOf,
  wayOf
} from "./chunk-IUTMXQE7.js";
import {
  coversSites,
  matchCauses,
  patternOf,
  throwSiteOf
} from "./chunk-CRX7UBJJ.js";
import {
  isGesture,
  routeTo
} from "./chunk-4OR7JPNG.js";
import {
  refuseName
} from "./chunk-LQDY3WXE.js";
import {
  REDACTED
} from "./chunk-KW66MRYA.js";
import {
  isUrl
} from "./chunk-YVGOYWXR.js";
import {
  stableHash
} from "./chunk-K6FXB4PK.js";
import {
  ComberError,
  toFailure
} from "./chunk-JJJPUKCH.js";

// src/engine/worker.ts
import { setMaxListeners } from "node:events";

// src/engine/confirm.ts
var MAX_SHORTENINGS = 14;
var SHORT_ENOUGH = 10;
async function confirm(task, context, walker, journal) {
  const { id, signature, description } = task;
  let messagePattern;
  function isSought(raw) {
    if (journal.signatureOf(raw) === signature) return true;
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
    const signals = [seen, ...walker.incidental.map((each) => each.seen)].flatMap((each) => each.signals);
    const sought = signals.filter(isSought);
    const sites = new Set(sought.flatMap(({ stack }) => throwSiteOf(stack) ?? []));
    return sought.length > 0 && coversSites([...sites], task.throwSites ?? []) || mayBeReworded && signals.some(isReworded);
  };
  let taken = routeTo("");
  async function replay2([start, ...actions]) {
    let seen = await walker.open(start, { realClock: true });
    walker.incidental.length = 0;
    let setback = setbackOnOpening(seen);
    taken = walker.trail;
    for (const action of actions) {
      if (shows(seen)) return "early";
      seen = await walker.perform(action);
      if (seen.status !== "done") setback ??= seen.status === "missing" ? "missing" : "incomplete";
    }
    const isCutShort = actions.length > 0 && seen.gap?.reason === "unfinished";
    for (const look of walker.aftermath(seen, task.audit)) {
      if (shows(seen, true) || walker.lost) break;
      seen = await look() ?? seen;
    }
    if (shows(seen, true)) return "reproduced";
    return setback ?? (seen.status === "done" && !seen.refusal && !isCutShort ? "clean" : "incomplete");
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
    journal.outcome.rechecks.push({
      task: id,
      signature,
      reproducedBy: steps,
      isEarly: result === "early",
      messagePattern
    });
    return;
  }
  if (result !== "incomplete")
    journal.outcome.rechecks.push({ task: id, signature, lacksControl: result === "missing" });
}
function isShown(result) {
  return result === "reproduced" || result === "early";
}
function setbackOnOpening({ status, refusal, absent, unfit, signals }) {
  if (refusal?.reason === "not-found" || absent && signals.some(({ kind }) => kind === "broken-link"))
    return "missing";
  const isUnfit = absent || unfit?.code === "blocked-start";
  return status !== "done" || refusal || isUnfit ? "incomplete" : void 0;
}

// src/model/control.ts
function refOf({ key, role, name }) {
  return { key, role, name };
}
function stepFor(control) {
  const type = control.action === "follow" ? "click" : control.action;
  return { type, control: refOf(control), ...control.value !== void 0 && { value: control.value } };
}

// src/engine/agenda.ts
var LATENESS = { filters: 2, switches: 3, advances: 4, closes: 5 };
function lateness({ href, manner }) {
  return manner ? LATENESS[manner] : href ? 0 : 1;
}
function mayGoFirst({ manner, form }) {
  return !manner && !form;
}
var Agenda = class {
  constructor(walker, first) {
    this.walker = walker;
    this.first = first;
  }
  walker;
  first;
  stack = [];
  get size() {
    return this.stack.length;
  }
  add(units) {
    const ordered = units.toSorted((a, b) => lateness(a.control) - lateness(b.control));
    for (const unit of ordered.reverse()) this.stack.push(unit);
  }
  /** A control has been replaced by its like from another opener, so the one that waits is no longer the one in view. */
  displace(key) {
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
    return this.stack.splice(0, count).map(({ needsReload: _reload, throttled: _throttled, hiddenBy: _hiddenBy, ...unit }) => unit);
  }
  isCovered(unit) {
    if (unit.needsReload) return false;
    return [unit.control, ...unit.path.map((step) => step.control)].some(({ key }) => this.walker.find(key)?.covered);
  }
  wayFromUnder(unit) {
    if (this.walker.find(unit.control.key)) return [];
    return unit.path.slice(unit.path.findLastIndex((step) => this.walker.find(step.control.key)));
  }
  /** It is on the page, though something may have to be dismissed first. */
  isPresent({ control, repeat }) {
    const found = this.walker.find(control.key);
    return !!found && !found.disabled && (!repeat?.witness || !!this.walker.find(repeat.witness));
  }
  isInView(unit) {
    return this.walker.isUsable(unit.control.key) && this.isPresent(unit);
  }
  /** Notes which units a step has just hidden. */
  blame(step, before) {
    for (const unit of this.stack) {
      if (before.has(unit.control.key) && !this.walker.find(unit.control.key)) unit.hiddenBy = step;
    }
  }
  /** A step that did not bring one unit back will not bring back the others. */
  acquit(step) {
    for (const unit of this.stack) if (unit.hiddenBy === step) unit.hiddenBy = void 0;
  }
  /** Only among the deepest unit's siblings in view, so that advice costs no way back. */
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
    if (this.walker.find(unit.control.key)?.covered) return void 0;
    const nearest = unit.path.findLastIndex((step) => this.walker.isUsable(step.control.key));
    if (nearest >= 0) return unit.path.slice(nearest);
    if (unit.hiddenBy && this.walker.isUsable(unit.hiddenBy.control.key)) return [unit.hiddenBy];
    return void 0;
  }
};

// src/engine/arrival.ts
async function arrive(task, { geography }, walker, journal, signal) {
  const { referrer, todo, shard } = task;
  if (task.detour) {
    const page2 = pageLabel(geography, task.address, referrer?.unit);
    const end = geography.refuse(task.address) ? void 0 : await walker.walk(task.detour);
    const reached = end?.status === "done" ? [end.surface.address, ...end.leads] : [];
    if (reached.some((address2) => geography.locate(address2).id === page2.id))
      journal.enter(page2, { reason: "other-shard" });
    else journal.lead(exploreTask(geography, task.address, referrer));
    return void 0;
  }
  let route = task.route;
  let seen = await walker.walk(route);
  if (seen.absent && referrer?.by === "routed") {
    route = referrer.route;
    seen = await walker.walk(route);
  }
  if (signal.aborted) {
    journal.outcome.tasks.push({ ...task, id: `${task.id} again`, handedBack: true });
    return void 0;
  }
  if (seen.unfit && !referrer && !todo) journal.outcome.failure = seen.unfit;
  const loaded = seen.status === "done" && !seen.refusal;
  if (todo) {
    if (!loaded) for (const unit of unitsOf(task, geography)) journal.enter(unit, seen.refusal ?? { reason: "fault" });
    return loaded ? task : void 0;
  }
  const page = pageLabel(geography, task.address, referrer?.unit);
  const isOwn = owns(shard, page.id);
  for (const each of seen.signals) {
    const steps = each.kind === "broken-link" && referrer?.by === "link" ? referrer.route : route;
    journal.sight([each], { unit: page.id, address: task.address }, steps, isOwn && steps);
  }
  journal.enterPage(page, seen, isOwn);
  if (!loaded || seen.absent || journal.outcome.failure) return void 0;
  const { address } = seen.surface;
  if (geography.locate(address).scope === geography.locate(task.address).scope) return { route, address: task.address };
  if (referrer && referrer.by !== "redirect") {
    journal.lead({ ...exploreTask(geography, address, { unit: page.id, route, by: "redirect" }), shard });
    return void 0;
  }
  const landing = pageLabel(geography, address, page.id);
  journal.enterPage(landing, seen, owns(shard, landing.id));
  return { route, address };
}

// src/engine/asker.ts
var SIGHTS_PER_TASK = 4;
var UNFILLED = /required|fill (?:in|out)|(?:blank|empty)\b/i;
var Asker = class {
  constructor(task, context, walker, journal, census) {
    this.task = task;
    this.context = context;
    this.walker = walker;
    this.journal = journal;
    this.census = census;
  }
  task;
  context;
  walker;
  journal;
  census;
  /** What each form has said so far, starting with what it says before it is touched. */
  said = /* @__PURE__ */ new Map();
  asked = /* @__PURE__ */ new Set();
  sights = [];
  pictured = 0;
  meet(newcomers) {
    const controls = newcomers.flatMap(
      ({ unit: { control }, refusal }) => !refusal && control.name && mayGoFirst(control) ? [refOf(control)] : []
    );
    if (controls.length)
      this.journal.outcome.questions.push({ kind: "order", controls: this.context.redactor.deep(controls) });
    for (const { id, control } of newcomers.map(({ unit }) => unit)) {
      if (control.role === "canvas") this.sights.push({ unit: id, sight: "canvas", key: control.key });
    }
  }
  async beforeUse({ control }) {
    const id = idOf(this.textFields(control));
    if (!id || this.said.has(id)) return;
    this.said.set(id, new Set((await this.context.driver.readForm?.(control.key))?.complaints));
  }
  async afterUse(unit, seen) {
    if (seen.status !== "done" || seen.moved || seen.destination || this.walker.lost) return;
    const { action } = unit.control;
    if (action === "dropFile" || seen.particulars?.file) this.sights.push({ unit: unit.id, sight: "upload" });
    else if (action === "drag") this.sights.push({ unit: unit.id, sight: "drag" });
    await this.askAboutForm(unit, seen.blocked.length > 0);
  }
  /** Pictures what has come into view that the DOM says little about. */
  async picture() {
    for (const { unit, sight, key } of this.sights.splice(0)) {
      if (!this.context.settings.screenshots || this.walker.lost || this.pictured++ >= SIGHTS_PER_TASK) return;
      const png = await this.context.driver.screenshot?.(key);
      if (!png) continue;
      this.journal.outcome.screenshots.push({ unit, png, way: wayOf(this.walker.trail) });
      this.journal.outcome.questions.push({ kind: "sight", unit, sight });
    }
  }
  async askAboutForm(unit, wasBlocked) {
    const { driver, redactor } = this.context;
    const control = this.walker.find(unit.control.key);
    const typed = control ? this.textFields(control) : [];
    const id = idOf(typed);
    const said = this.said.get(id);
    const reading = control && said && !this.asked.has(id) && await driver.readForm?.(control.key);
    if (!reading) return;
    const complaints = reading.complaints.filter((text) => !said.has(text) && !(control.field && UNFILLED.test(text)));
    if (wasBlocked) for (const text of complaints) said.add(text);
    const fields = typed.flatMap((field) => {
      const rules = reading.rules[field.key];
      return rules === void 0 ? [] : [{ ...refOf(field), rules, tried: field.value ?? "" }];
    });
    if (wasBlocked || !complaints.length || !fields.length) return;
    this.asked.add(id);
    const retry = this.retryOf(unit, control, id);
    this.journal.outcome.questions.push({ kind: "form", id, ...redactor.deep({ complaints, fields }), retry });
  }
  /** Goes through the form once more, fields first, and on to whatever that brings up. */
  retryOf({ path, parent, owner }, control, id) {
    const mates = this.matesOf(control);
    const way = path.filter((step) => step.type !== "change" || !mates.some(({ key }) => key === step.control.key));
    const buttons = mates.filter(
      ({ action, role, manner }) => action === "click" ? role === "button" && manner !== "closes" : action === "submit"
    );
    const todo = [...this.textFields(control), ...buttons].flatMap((mate) => {
      const unit = this.census.idOf(mate.key);
      return unit ? [{ id: unit, control: mate, path: way, parent, owner }] : [];
    });
    const covered = [...this.task.covered, ...this.census.met];
    return { ...this.task, id: `form ${id}`, todo, covered, handedBack: true, advice: void 0 };
  }
  matesOf({ form }) {
    if (!form) return [];
    return this.walker.surface.controls.filter(
      (mate) => mate.form === form && !mate.disabled && !this.walker.refusalOf(mate)
    );
  }
  textFields(control) {
    return this.matesOf(control).filter(({ action, role }) => action === "change" && role !== "option");
  }
};
function idOf(fields) {
  return fields.length ? stableHash(fields.map(({ key }) => key).join()) : "";
}

// src/engine/census.ts
var MAX_COPIES = 12;
var MAX_PANEL_CONTROLS = 10;
var MAX_DEPTH = 25;
var Census = class {
  constructor(page, { covered, preferred }, walker, settings) {
    this.page = page;
    this.walker = walker;
    this.settings = settings;
    this.covered = new Set(covered);
    this.preferred = new Set(preferred);
  }
  page;
  walker;
  settings;
  /** For each key, the openers that have shown it. Empty for a control that the page starts with. */
  openers = /* @__PURE__ */ new Map();
  covered;
  preferred;
  /** The keys of controls that other tasks see to. */
  taken = /* @__PURE__ */ new Set();
  disabled = /* @__PURE__ */ new Set();
  samplesTaken = /* @__PURE__ */ new Map();
  states = [];
  /** The ids of all units met, for a task that takes over part of this one. */
  met = [];
  ids = /* @__PURE__ */ new Map();
  count(opening, except) {
    const newcomers = [];
    for (const control of this.walker.surface.controls) {
      if (except?.has(control.key)) continue;
      const isCopy = this.openers.has(control.key);
      const unit = this.admit(control, opening);
      if (unit) newcomers.push({ unit, isCopy, refusal: this.refusalOf(unit) });
    }
    const usable = () => newcomers.filter(({ refusal }) => !refusal);
    if (newcomers.length && this.isNearDuplicate()) for (const twin of usable()) twin.refusal = { reason: "twin" };
    this.sample(usable());
    const actions = usable().filter(({ unit }) => unit.control.action !== "follow");
    for (const extra of actions.slice(this.settings.maxPerState)) {
      extra.refusal = { reason: "capped", detail: "maxPerState" };
    }
    return newcomers;
  }
  idOf(key) {
    return this.ids.get(key);
  }
  refusalOf({ control, path }) {
    if (control.disabled) return { reason: "disabled" };
    const refusal = this.walker.refusalOf(control);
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
    const owner = opening?.opener.owner ?? control.region ?? this.page.scope;
    const parent = opening?.opener.id ?? this.page.id;
    const id = unitId(earlier ? parent : owner, key);
    this.ids.set(key, id);
    if (this.covered.has(id) || !opening && this.covered.has(owner)) {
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
    if (control.disabled || control.href || control.group || control.manner === "closes") return false;
    if (opener.control.action !== "click" || earlier.some(({ id }) => id === opener.id)) return false;
    if ((control.depth ?? 0) < (opener.control.depth ?? 0)) return false;
    const [first] = earlier;
    const previous = before.get(control.key);
    if (first && (first.parent !== opener.parent || first.control.action !== "click")) return false;
    if (!previous) return !!first;
    if (previous.instance === control.instance || this.taken.has(control.key)) return false;
    opening.redrawn ??= this.walker.surface.controls.filter(
      ({ key, instance }) => before.has(key) && before.get(key)?.instance !== instance
    );
    return opening.redrawn.length <= MAX_PANEL_CONTROLS && !opening.redrawn.some(({ key }) => key === opener.control.key);
  }
  /** Keys are hashes that survive deploys, so their order picks the same sample on every run. */
  sample(newcomers) {
    const repeats = newcomers.filter(({ unit }) => unit.control.group);
    const rank = ({ unit }) => `${Number(!this.preferred.has(unit.id))}${unit.control.key}`;
    for (const newcomer of repeats.sort((a, b) => rank(a) < rank(b) ? -1 : 1)) {
      const group = newcomer.unit.control.group;
      const taken = this.samplesTaken.get(group) ?? 0;
      if (taken >= this.settings.samples) newcomer.refusal = { reason: "sampled" };
      else this.samplesTaken.set(group, taken + 1);
    }
  }
  isNearDuplicate() {
    if (this.settings.nearDup >= 1) return false;
    const keys = this.walker.surface.controls.filter(({ covered }) => !covered).map(({ key }) => key);
    const alike = this.states.some((state) => {
      const shared = keys.filter((key) => state.has(key)).length;
      return shared / (keys.length + state.size - shared) >= this.settings.nearDup;
    });
    if (!alike) this.states.push(new Set(keys));
    return alike;
  }
};

// src/engine/split.ts
var MAX_DOORWAYS = 3;
function shardOfState({ shard }, opening) {
  return !opening || opening.opener.isDoorway ? shard : void 0;
}
function ownsUnit(shard, { control }, { controls }) {
  const first = shard && control.form ? controls.find(({ form }) => form === control.form) : void 0;
  return owns(shard, (first ?? control).key);
}
function doorwayAmong(newcomers, task, geography) {
  const here = geography.locate(task.address).id;
  const [only, ...others] = newcomers.filter(
    ({ refusal, unit: { control } }) => !refusal && !(control.action === "follow" && geography.locate(control.href).id === here)
  );
  const isAtStart = !task.referrer && !!only && only.unit.path.length < MAX_DOORWAYS;
  return isAtStart && !others.length && !only.unit.control.href ? only.unit : void 0;
}

// src/engine/chart.ts
var Chart = class {
  constructor(task, geography, walker, journal) {
    this.task = task;
    this.geography = geography;
    this.walker = walker;
    this.journal = journal;
  }
  task;
  geography;
  walker;
  journal;
  enter(unit, refusal, children) {
    this.journal.enter(labelOf(unit, this.task.address), refusal, children);
  }
  /** Enters the newcomers that this task will not use, and gives the rest. */
  sift(newcomers, opening) {
    const usable = [];
    const shard = shardOfState(this.task, opening);
    const doorway = shard && doorwayAmong(newcomers, this.task, this.geography);
    const keys = [];
    for (const { unit, refusal } of newcomers) {
      const { action, href, method, key } = unit.control;
      if (refusal) this.enter(unit, refusal);
      else if (action === "follow") this.enter(unit, { reason: "led" });
      else if (unit === doorway) usable.push({ ...unit, isDoorway: true });
      else if (ownsUnit(shard, unit, this.walker.surface)) usable.push(unit);
      else {
        this.enter(unit, { reason: "other-shard" });
        keys.push(key);
      }
      if (refusal || !href || action !== "follow" && (!shard || method)) continue;
      const route = this.routeBy([...unit.path, stepFor(unit.control)]);
      this.lead(href, unit, route, action === "follow" ? "link" : "routed", shard);
    }
    if (keys.length) this.journal.outcome.left.push({ keys, route: this.routeBy(opening?.path ?? []) });
    return usable;
  }
  /** `path` ends with the unit's own step. */
  noteUse(unit, path, seen) {
    this.journal.actions++;
    const route = this.routeBy(path);
    const place = { unit: unit.id, address: this.task.address, control: refOf(unit.control) };
    this.journal.sight(seen.signals, place, route, this.walker.trail);
    for (const address of seen.leads) this.lead(address, unit, route, "link");
    if (seen.destination) this.lead(seen.destination, unit, route, unit.control.href ? "link" : "action");
    if (seen.moved) this.lead(seen.surface.address, unit, route, unit.control.href ? "routed" : "action");
  }
  /** A step can fail the second time only, as when a closed panel is opened again. */
  noteOnTheWay(seen, unit, step, steps = [...this.walker.trail]) {
    const signals = seen.signals.filter((signal) => !this.journal.hasSighted(signal));
    const place = { unit, address: this.task.address, control: step?.control };
    if (signals.length) this.journal.sight(signals, place, steps);
  }
  /** Takes what showed between steps. It is put down to the control that was used last, whose id `idOf` gives. */
  noteIncidental(idOf2) {
    const { address } = this.task;
    for (const { seen, steps } of this.walker.incidental.splice(0)) {
      const step = steps.findLast((each) => "control" in each);
      const unit = idOf2(step?.control.key);
      this.noteOnTheWay(seen, unit, step, steps);
      if (seen.destination)
        this.journal.lead(exploreTask(this.geography, seen.destination, { unit, route: steps, by: "link" }));
      const gap = seen.status === "done" ? mishapOf(seen) : seen.gap;
      if (gap)
        this.journal.enter(
          { id: unitId(unit, "later"), address, role: "check", name: "later effects", parent: unit },
          gap
        );
    }
  }
  lead(address, unit, route, by, shard) {
    const task = exploreTask(this.geography, address, { unit: unit.id, route, by });
    this.journal.lead({ ...task, shard: unit.isDoorway ? this.task.shard : shard });
  }
  routeBy(actions) {
    return [...this.task.route, ...actions.map((action) => this.walker.detailed(action))];
  }
};

// src/engine/way-back.ts
var MAX_LEVELS = 12;
async function takeByGoingBack(agenda, walker, onSeen) {
  for (let level = 0; level < MAX_LEVELS && agenda.hasWaysLeft(); level++) {
    const reachable = agenda.takeReachable();
    if (reachable) return reachable;
    const seen = await walker.perform({ type: "back" });
    onSeen(seen);
    if (seen.status !== "done") break;
  }
  return void 0;
}

// src/engine/explorer.ts
var MAX_REPEATS = 20;
var MAX_SCROLLS = 4;
var MAX_THROTTLED = 4;
async function explore({ task, budget }, context, walker, journal, supervisor) {
  const began = performance.now();
  const arrival = await arrive(task, context, walker, journal, supervisor.signal);
  const loadTime = performance.now() - began;
  if (arrival) await new Explorer({ ...task, ...arrival }, budget, context, walker, journal, supervisor).run(loadTime);
}
var Explorer = class {
  constructor(task, budget, context, walker, journal, supervisor) {
    this.task = task;
    this.budget = budget;
    this.context = context;
    this.walker = walker;
    this.journal = journal;
    this.supervisor = supervisor;
    this.page = context.geography.locate(task.address);
    this.ownsPage = owns(task.shard, this.page.id);
    this.agenda = new Agenda(walker, supervisor.first ?? (task.advice && new Set(task.advice.first)));
    this.census = new Census(this.page, task, walker, context.settings);
    this.chart = new Chart(task, context.geography, walker, journal);
    if (task.advice) this.asker = new Asker(task, context, walker, journal, this.census);
  }
  task;
  budget;
  context;
  walker;
  journal;
  supervisor;
  page;
  /** The page's own state and its once-a-page checks are this run's to see to. */
  ownsPage;
  agenda;
  census;
  chart;
  asker;
  /** By state, which is named for the unit that revealed it. */
  reloads = /* @__PURE__ */ new Map();
  /** Why the app could not be opened again. */
  unopened;
  /** The walker's trail as the last reload left it. */
  reloaded;
  shares = 0;
  /** A carousel would bring up new controls for ever. */
  hasLingered = false;
  /** The app shows another page, or this one has been left in disarray. */
  away = false;
  async run(loadTime) {
    this.agenda.add(this.task.todo ?? []);
    await this.journal.noteState(this.walker, this.page.id, this.ownsPage);
    this.takeCensus();
    this.journal.outcome.regions.push(...new Set(this.walker.surface.controls.flatMap(({ region }) => region ?? [])));
    this.journal.flush();
    if (!this.task.todo && this.ownsPage)
      this.journal.enterAudit(
        await this.walker.audit(),
        { unit: this.page.id, address: this.task.address },
        this.task.route
      );
    await this.asker?.picture();
    let sharedAt = performance.now();
    while ((this.agenda.size || await this.findLateControls()) && this.mayGoOn()) {
      if (this.agenda.size >= MIN_TO_SHARE && performance.now() - sharedAt > loadTime && this.supervisor.hasIdleWorker()) {
        this.handOver(this.agenda.size >> 1);
        sharedAt = performance.now();
      }
      this.journal.flush();
      await this.next();
      this.noteIncidental();
      await this.asker?.picture();
    }
    await this.walker.finishLateEffects();
    this.noteIncidental();
    this.handOver(this.agenda.size);
  }
  /** Sees out the page's last timers, and says whether they brought up controls to use. */
  async findLateControls() {
    const before = this.walker.controls;
    const { address } = this.walker.surface;
    if (this.hasLingered || !await this.walker.finishLateEffects()) return false;
    this.hasLingered = true;
    if (!this.away && !this.walker.lost && this.walker.surface.address === address) this.takeCensus(void 0, before);
    return this.agenda.size > 0;
  }
  noteIncidental() {
    this.chart.noteIncidental((key) => this.census.idOf(key ?? "") ?? this.page.id);
  }
  mayGoOn() {
    const { actions, states } = this.budget;
    const statesUsed = this.journal.states.size - (this.task.todo || !this.ownsPage ? 1 : 0);
    if (this.supervisor.signal.aborted || this.supervisor.isDue?.(this.journal.actions)) return false;
    return this.journal.actions < actions && statesUsed < states;
  }
  handOver(count) {
    const todo = this.agenda.takeShallowest(count).reverse();
    if (!todo.length) return;
    const id = stableHash(`${this.task.id} ${++this.shares}`);
    const covered = [...this.task.covered, ...this.census.met];
    this.journal.outcome.tasks.push({ ...this.task, id, todo, covered, handedBack: true });
  }
  /** Gets to the next unit the cheapest way, and uses it. */
  async next() {
    if (this.away && !this.walker.lost) await this.goBack();
    const astray = this.away || this.walker.lost;
    const reachable = astray ? void 0 : await this.takeNearest();
    const unit = reachable?.unit ?? this.agenda.takeAny();
    const way = reachable?.way ?? (!astray && this.agenda.isCovered(unit) ? this.agenda.wayFromUnder(unit) : void 0);
    try {
      await this.reachAndUse(unit, way);
    } catch (error) {
      if (error instanceof ComberError) throw error;
      this.walker.lost = true;
      this.chart.enter(unit, { reason: "fault", detail: toFailure(error).message });
    }
  }
  async takeNearest() {
    if (!this.context.driver.goesBack) return this.agenda.takeReachable();
    return takeByGoingBack(this.agenda, this.walker, (seen) => this.chart.noteOnTheWay(seen, this.page.id));
  }
  /** Without a way from here, the page is opened again. */
  async reachAndUse(unit, way) {
    if (way) {
      if (unit.hiddenBy && way[0] === unit.hiddenBy) this.agenda.acquit(unit.hiddenBy);
      const seen2 = await this.follow(way) && this.agenda.isPresent(unit) ? await this.use(unit) : void 0;
      if (!seen2 || !this.conclude(unit, seen2)) this.agenda.add([{ ...unit, needsReload: true }]);
      return;
    }
    const reloads = (this.reloads.get(unit.parent) ?? 0) + 1;
    this.reloads.set(unit.parent, reloads);
    if (reloads > this.context.settings.maxRegotos && !this.unopened)
      return this.chart.enter(unit, { reason: "capped", detail: "maxRegotos" });
    const seen = await this.reload() && await this.follow(unit.path) ? await this.use(unit) : void 0;
    if (seen && this.conclude(unit, seen)) return;
    if (this.supervisor.signal.aborted) return this.agenda.add([unit]);
    this.chart.enter(
      unit,
      (seen && mishapOf(seen)) ?? this.unopened ?? { reason: this.walker.lost ? "fault" : "not-found" }
    );
  }
  async goBack() {
    const seen = await this.walker.perform({ type: "back" });
    this.away = seen.status !== "done" || this.context.geography.locate(seen.surface.address).scope !== this.page.scope;
    if (this.away) this.walker.lost = true;
    this.chart.noteOnTheWay(seen, this.page.id);
  }
  async reload() {
    const { trail, lost } = this.walker;
    if (trail === this.reloaded && trail.length === this.task.route.length && !lost && !this.away) return true;
    await this.walker.finishLateEffects();
    const seen = await this.walker.walk(this.task.route);
    if (this.context.driver.goesBack) this.unopened = seen.refusal;
    this.away = false;
    this.reloaded = this.walker.trail;
    if (seen.status !== "done") this.walker.lost = true;
    return !this.walker.lost;
  }
  /** Takes steps that were taken before, to bring a unit back into view. */
  async follow(way) {
    for (const step of way) {
      const seen = await this.walker.perform(step);
      this.away ||= !!seen.moved;
      this.chart.noteOnTheWay(seen, this.census.idOf(step.control.key) ?? this.page.id, step);
      if (seen.status !== "done" || this.away) return false;
    }
    return true;
  }
  /** Uses a control, after filling what its form needs. */
  async use(unit) {
    await this.asker?.beforeUse(unit);
    const fields = this.walker.fieldsBefore(unit.control);
    for (const field of fields) {
      if (this.walker.find(field.key)?.field === "empty") await this.follow([stepFor(field)]);
    }
    const step = stepFor(this.walker.valued(unit.control));
    const fills = fields.map(stepFor).filter(({ control }) => !unit.path.some((earlier) => earlier.control.key === control.key));
    const before = this.walker.controls;
    const { content, language } = this.walker.surface;
    const seen = await this.walker.perform({ ...step, stay: true });
    this.away ||= !!seen.moved;
    if (seen.surface.language !== language) this.walker.lost = true;
    if (seen.status === "done" && !seen.moved) await this.journal.noteState(this.walker, unit.id);
    await this.asker?.afterUse(unit, seen);
    return { ...seen, step, path: [...unit.path, ...fills, step], before, changed: content !== seen.surface.content };
  }
  /** Records what a use gave. False when the control has yet to be used. */
  conclude(unit, use) {
    if (use.status === "throttled" && (unit.throttled ?? 0) < MAX_THROTTLED) {
      this.agenda.add([{ ...unit, throttled: (unit.throttled ?? 0) + 1 }]);
      return true;
    }
    if (use.status === "covered" && use.refusal) {
      this.chart.enter(unit, use.refusal);
      return true;
    }
    if (use.status !== "done" && !use.signals.length) return false;
    this.chart.noteUse(unit, use.path, use);
    let children = 0;
    if (!this.walker.lost && !use.moved && !use.destination) {
      if (use.step.type === "click") this.agenda.blame(use.step, use.before);
      this.planRepeat(unit, use);
      children = this.takeCensus({ opener: unit, path: use.path, before: use.before });
    }
    const reason = children ? "revealed" : use.moved || use.destination || use.leads.length ? "led" : "used";
    this.chart.enter({ ...unit, repeat: void 0 }, mishapOf(use) ?? { reason }, children || void 0);
    return true;
  }
  planRepeat(unit, { surface, path, before, changed }) {
    const contents = unit.repeat?.contents ?? [];
    if (unit.control.manner !== "advances" || !changed || !this.walker.find(unit.control.key)) return;
    if (contents.includes(surface.content)) return;
    if (contents.length >= (unit.control.action === "scroll" ? MAX_SCROLLS : MAX_REPEATS)) {
      this.chart.enter(
        { ...unit, repeat: { contents } },
        { reason: "sampled", detail: `used ${contents.length + 1} times in a row` }
      );
      return;
    }
    const witness = surface.controls.findLast(({ key }) => !before.has(key))?.key;
    this.agenda.add([
      { ...unit, path, needsReload: false, repeat: { contents: [...contents, surface.content], witness } }
    ]);
  }
  /** Enters or plans the controls that are new, and says how many there were. */
  takeCensus(opening, except) {
    const newcomers = this.census.count(opening, except);
    this.asker?.meet(newcomers);
    for (const { unit, isCopy } of newcomers) if (isCopy) this.agenda.displace(unit.control.key);
    this.agenda.add(this.chart.sift(newcomers, opening));
    return newcomers.length;
  }
};

// src/engine/replayer.ts
async function replay(task, { geography, redactor }, walker, journal, mayGoOn) {
  const [start, ...actions] = task.route;
  const { realClock } = task;
  const page = pageLabel(geography, start.url);
  const opened = await walker.open(start, { realClock });
  if (opened.unfit && (task.start || realClock && !opened.absent)) journal.outcome.failure = opened.unfit;
  journal.sight(opened.signals, { unit: page.id, address: start.url }, [start]);
  journal.enterPage(page, opened);
  if (journal.outcome.failure) return;
  await journal.noteState(walker, page.id);
  const used = /* @__PURE__ */ new Set();
  let last = opened;
  const audit = async (stepsTaken) => {
    if (stepsTaken !== task.auditAfter || walker.lost) return;
    journal.enterAudit(await walker.audit(), { unit: page.id, address: walker.surface.address }, [...walker.trail]);
  };
  for (const [index, action] of actions.entries()) {
    await audit(index + 1);
    const address = walker.surface.address || start.url;
    if (walker.lost && mayGoOn()) await walker.open(start, { realClock });
    if (!("control" in action)) {
      if (!mayGoOn()) continue;
      const seen2 = await walker.perform(action);
      journal.sight(seen2.signals, { unit: page.id, address }, [...walker.trail]);
      continue;
    }
    const control = walker.resolve(action.control, action.type);
    const ref = refOf(control ?? action.control);
    const unit = {
      ...ref,
      id: unitId(control?.region ?? geography.locate(address).scope, ref.key),
      address,
      parent: page.id
    };
    const refusal = mayGoOn() ? control && walker.refusalOf(control) : { reason: "capped" };
    if (refusal) {
      journal.enter(unit, refusal);
      continue;
    }
    const seen = await walker.perform({ ...action, control: ref });
    last = seen;
    if (seen.signals.length) journal.sight(seen.signals, { unit: unit.id, address, control: ref }, [...walker.trail]);
    journal.enter(
      unit,
      mishapOf(seen) ?? { reason: seen.moved || seen.destination || seen.leads.length ? "led" : "used" }
    );
    if (seen.status === "missing") journal.outcome.missing.push(redactor.deep({ address, step: action }));
    if (seen.status !== "done") continue;
    journal.actions = used.add(unit.id).size;
    await journal.noteState(walker, unit.id);
    journal.flush();
  }
  await audit(task.route.length);
  if (!realClock) await walker.finishLateEffects();
  for (const { seen, steps: steps2 } of walker.incidental)
    journal.sight(seen.signals, { unit: page.id, address: start.url }, steps2);
  if (!realClock) return;
  const steps = [...walker.trail];
  for (const look of walker.aftermath(last)) {
    const late = walker.lost ? void 0 : await look();
    if (late) journal.sight(late.signals, { unit: page.id, address: start.url }, steps);
  }
}

// src/engine/walker.ts
var OPEN_ATTEMPTS = 5;
var WAYS_OUT = 3;
var Walker = class {
  constructor(context, signal, values) {
    this.context = context;
    this.signal = signal;
    this.values = values;
  }
  context;
  signal;
  values;
  surface = { address: "", controls: [], content: "" };
  /** Every step taken since the last `open`. */
  trail = routeTo("");
  /** The app must be opened before the next step. */
  lost = true;
  visits = [];
  controls = /* @__PURE__ */ new Map();
  /** What showed between the steps that were asked for: as something was dismissed, or late. The caller empties it. */
  incidental = [];
  hasLateEffects = false;
  /** What the latest use of each control showed, by key. */
  particulars = /* @__PURE__ */ new Map();
  async open(start, options = {}) {
    const address = start.url.includes(REDACTED) ? await this.findAddress(start, options) : start.url;
    let seen = this.untaken("lost");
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
  async walk([start, ...actions], options) {
    let seen = await this.open(start, options);
    for (const action of actions) if (seen.status === "done") seen = await this.perform(action);
    return seen;
  }
  /** A redacted URL is never sent. The app gives a working one again by the steps that first led to it. */
  async findAddress({ via }, options) {
    const seen = via && await this.walk(via, options);
    if (seen?.status !== "done") return void 0;
    const address = seen.leads[0] ?? seen.destination ?? seen.surface.address;
    const hasLed = via?.length === 1 || seen.moved || address !== seen.surface.address;
    return hasLed && !this.context.geography.refuse(address) ? address : void 0;
  }
  /** Sees out what earlier steps have left pending, and says whether there was anything. Call it before leaving a page. */
  async finishLateEffects() {
    if (!this.hasLateEffects || this.lost || this.signal.aborted) return false;
    const seen = await this.context.driver.linger?.();
    if (seen) this.incidental.push({ seen: this.take(seen), steps: [...this.trail] });
    return !!seen;
  }
  /** Runs the checks that a page needs only once. */
  async audit() {
    const seen = await this.context.driver.audit?.();
    this.visits.at(-1).auditAfter = this.trail.length;
    return seen && this.take(seen);
  }
  /** The ways in which a route's last step can still show a finding: where it leads, the page's audit, late effects. */
  aftermath({ leads: [lead] }, audit = false) {
    const { driver, geography } = this.context;
    const follows = lead && this.trail.length > 1 && !geography.refuse(lead);
    return [
      async () => follows ? this.open({ type: "navigate", url: lead }, { realClock: true }) : void 0,
      async () => audit ? this.audit() : void 0,
      async () => driver.linger?.()
    ];
  }
  /** Takes a step, first moving aside whatever covers its control. */
  async perform(action) {
    let seen = await this.attempt(action);
    if (seen.status === "missing" && "control" in action && await this.finishLateEffects())
      seen = await this.attempt(action);
    if (seen.status === "missed") seen = await this.attempt(action);
    const tried = /* @__PURE__ */ new Set();
    for (let round = 0; seen.status === "covered" && !seen.refusal && round <= WAYS_OUT; round++) {
      const wayOut = round ? this.wayOut(tried, seen.coveredBy) : { type: "dismiss" };
      if (!wayOut) break;
      const cleared = await this.attempt(wayOut);
      this.incidental.push({ seen: cleared, steps: [...this.trail] });
      if (this.lost || cleared.moved) return { ...this.untaken("covered"), moved: cleared.moved };
      seen = await this.attempt(action);
    }
    return seen;
  }
  /** The control in view that a reference means: by its key or, on a changed page, by a role and name that only it has. */
  resolve(ref, type = "click") {
    const exact = this.controls.get(ref.key);
    if (exact || !ref.name) return exact;
    const alike = this.surface.controls.filter(({ role, name }) => role === ref.role && name === ref.name);
    const plain = alike.filter(({ action }) => isGesture(type) ? action === type : !isGesture(action));
    return plain.length === 1 ? plain[0] : void 0;
  }
  /** A step with all that is known of it from when it was taken. */
  detailed(action) {
    return "control" in action ? { ...action, ...this.particulars.get(action.control.key) } : action;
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
    if (control.action === "hover" || control.action === "scroll") return void 0;
    const exposure = control.action === "follow" ? "writes-blocked" : this.context.exposure;
    const byName = refuseName(control.labels, exposure);
    return byName ?? (control.href ? this.context.geography.refuse(control.href, control.method, control.labels) : void 0);
  }
  /** The fields of a control's form that are to be filled before it is used. */
  fieldsBefore(control) {
    if (!control.form || control.href || control.manner === "closes") return [];
    const mates = this.surface.controls.filter(({ form }) => form === control.form);
    const end = control.field ? mates.findIndex(({ key }) => key === control.key) : mates.length;
    const hides = (mate) => control.role === "option" && mate.manner === "filters";
    return mates.slice(0, Math.max(end, 0)).filter((mate) => mate.field && !mate.disabled && !hides(mate) && !this.refusalOf(mate));
  }
  async attempt(action) {
    if (this.lost || this.signal.aborted) return this.untaken("lost");
    if ("control" in action) {
      const control = this.resolve(action.control, action.type);
      if (!control || control.disabled || this.refusalOf(control)) return this.untaken("missing");
      if (control.covered) return this.untaken("covered");
      if (action.type !== stepFor(control).type) return this.untaken("missing");
      const takesOwnValue = isGesture(action.type) || action.value?.includes(REDACTED);
      action = { ...action, control: refOf(control), ...takesOwnValue && { value: control.value } };
    }
    const seen = await this.context.driver.perform(action);
    if (seen.particulars && "control" in action) this.particulars.set(action.control.key, seen.particulars);
    action = this.detailed(action);
    if (!["missing", "covered", "missed"].includes(seen.status))
      this.trail.push(seen.destination || !("stay" in action) ? action : { ...action, stay: void 0 });
    return this.take(seen);
  }
  wayOut(tried, coveredBy) {
    const candidates = this.surface.controls.filter(
      (control) => control.action === "click" && !control.href && (coveredBy?.includes(control.key) ?? true) && !tried.has(control.key) && this.isUsable(control.key) && !this.refusalOf(control)
    );
    const choice = candidates.findLast(({ manner }) => manner === "closes") ?? candidates.at(-1);
    if (!choice) return void 0;
    tried.add(choice.key);
    return stepFor(choice);
  }
  untaken(status) {
    return { status, surface: this.surface, signals: [], blocked: [], leads: [] };
  }
  /** The control, with the value that this task has for it. */
  valued(control) {
    const value = control.action === "change" ? this.values?.[control.key] : void 0;
    return value === void 0 ? control : { ...control, value };
  }
  take(seen) {
    if (this.values)
      seen = {
        ...seen,
        surface: { ...seen.surface, controls: seen.surface.controls.map((each) => this.valued(each)) }
      };
    this.hasLateEffects = !!seen.hasLateEffects;
    this.lost = seen.status === "lost" || seen.status === "throttled";
    if (seen.surface.controls !== this.surface.controls) {
      this.controls = new Map(seen.surface.controls.map((control) => [control.key, control]));
    }
    this.surface = seen.surface;
    return seen;
  }
};

// src/engine/worker.ts
var DriverWorker = class {
  constructor(context) {
    this.context = context;
  }
  context;
  async run(assignment, supervisor) {
    const { context } = this;
    const { task, budget } = assignment;
    const { signal } = supervisor;
    const walker = new Walker(context, signal, task.kind === "explore" ? task.values : void 0);
    const journal = new Journal(task.id, context, supervisor);
    const abandon = () => void context.driver.close();
    setMaxListeners(0, signal);
    signal.addEventListener("abort", abandon);
    context.driver.exchange?.(assignment.learning);
    try {
      if (task.kind === "confirm") return await confirm(task, context, walker, journal);
      if (task.kind === "explore") await explore({ ...assignment, task }, context, walker, journal, supervisor);
      else await replay(task, context, walker, journal, () => !signal.aborted && journal.actions < budget.actions);
      const visits = walker.visits.filter(({ route, auditAfter }, index) => !index || auditAfter || route.length > 1);
      journal.outcome.visits = visits.map((visit, index) => ({
        id: `${task.id} ${index}`,
        ...context.redactor.deep(visit)
      }));
    } finally {
      signal.removeEventListener("abort", abandon);
      journal.flush();
    }
  }
  close() {
    return this.context.driver.close();
  }
};

// src/fleet/local.ts
function learnAddresses({ url, baselineUrl, login, apiBase, openapi, graphql }, redactor) {
  for (const address of [url, baselineUrl, apiBase, openapi, graphql])
    if (isUrl(address)) redactor.learnAddress(address);
  if (login) redactor.learnAddress(login);
}
async function openDeploy(access) {
  const { settings, credentials, redactor } = access;
  for (const secret of credentials.secrets) redactor.learn(secret);
  learnAddresses(settings, redactor);
  try {
    return await openTarget(access);
  } catch (error) {
    if (error instanceof ComberError) error.message = redactor.text(error.message);
    throw error;
  }
}
async function openTarget({ settings, credentials, env, redactor, pacer, host, signal }) {
  if (settings.target === "native")
    return (await import("./target-HODSUIAS.js")).openMobileTarget(settings, env, signal);
  if (settings.target === "desktop")
    return (await import("./target-LD23TRYT.js")).openDesktopTarget(settings, env, redactor);
  if (settings.target === "api")
    return (await import("./target-TD346MN4.js")).openApiTarget(settings, credentials, env, redactor, pacer);
  return (await import("./target-JBY77TCW.js")).openWebTarget(settings, credentials, pacer, redactor, host);
}
function workersOn(deploy, length, settings, redactor) {
  const { geography, exposure } = deploy;
  return Array.from(
    { length },
    () => new DriverWorker({ driver: deploy.newDriver(), geography, redactor, exposure, settings })
  );
}

export {
  learnAddresses,
  openDeploy,
  workersOn
};
