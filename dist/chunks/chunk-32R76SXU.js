import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  TAPPED,
  nodesOf
} from "./chunk-B4O726KV.js";
import {
  ledgerEntry
} from "./chunk-FP4I26RI.js";
import {
  groupBy
} from "./chunk-NNWGISYU.js";
import {
  readJsonFile
} from "./chunk-73YYFIZ7.js";
import {
  entriesOf,
  readingsOf,
  refuseName
} from "./chunk-K4T3QRX4.js";
import {
  describeControl
} from "./chunk-SQVC36AA.js";
import {
  appAddress
} from "./chunk-M2UMXTTF.js";
import {
  valueForField
} from "./chunk-Y237J5EF.js";
import {
  foldOpaqueIds,
  percentDecode
} from "./chunk-H344RJXK.js";
import {
  isRecord
} from "./chunk-C6NQXAS7.js";
import {
  stableHash
} from "./chunk-K6FXB4PK.js";
import {
  ComberError,
  toFailure
} from "./chunk-JJJPUKCH.js";

// src/drivers/device/evidence.ts
var ARTIFACT_KINDS = ["screenshot", "video", "log", "crash-log", "automation-tree", "accessibility-tree"];
var BACKENDS = { windows: "uia", macos: "accessibility", linux: "atspi" };
function sharedEvidence(settings, observed, egressProxy) {
  const { platform, provider, providerRunId, verificationCommand } = settings;
  const listed = (kind, paths = []) => paths.map((path) => ({ kind, path }));
  const artifacts = [
    ...listed("screenshot", settings.evidenceScreenshots),
    ...listed("video", settings.evidenceVideos),
    ...listed("log", settings.evidenceLogs),
    ...listed("crash-log", settings.evidenceCrashLogs),
    ...settings.evidenceArtifacts ?? [],
    ...observed.artifacts ?? []
  ];
  const validationErrors = artifacts.flatMap(({ kind, path }) => {
    if (!ARTIFACT_KINDS.includes(kind))
      return `The artifact kind ${JSON.stringify(kind)} is not one of ${ARTIFACT_KINDS.join(", ")}.`;
    return path.trim() ? [] : `A ${kind} artifact has a blank path.`;
  });
  if (providerRunId && !provider) validationErrors.push("A provider run id needs a provider.");
  if (egressProxy.problem) validationErrors.push(egressProxy.problem);
  return {
    platform,
    provider,
    providerRunId,
    verificationCommand: verificationCommand?.trim() || void 0,
    osVersion: settings.osVersion ?? observed.osVersion,
    appVersion: settings.appVersion ?? observed.appVersion,
    artifacts,
    egressProxy,
    validationErrors
  };
}
function deviceEvidence(settings, observed, egressProxy) {
  const shared = sharedEvidence(settings, observed, egressProxy);
  const { platform, deviceClass: claimed = "unknown", samsung = false } = settings;
  const { app, manufacturer, isVirtual } = observed;
  const virtual = platform === "ios" ? "simulator" : "emulator";
  if (isVirtual && ![virtual, "unknown"].includes(claimed))
    shared.validationErrors.push(`The device class is given as ${claimed}, but the device is the ${virtual}.`);
  if (samsung && (platform !== "android" || manufacturer && !/samsung/i.test(manufacturer)))
    shared.validationErrors.push(`Samsung is claimed, but the device is made by ${manufacturer ?? "Apple"}.`);
  return {
    ...shared,
    app,
    deviceId: observed.deviceId ?? settings.device,
    deviceClass: isVirtual ? virtual : claimed,
    deviceModel: settings.deviceModel ?? observed.deviceModel,
    manufacturer,
    androidVersion: platform === "android" ? settings.androidVersion ?? shared.osVersion : void 0,
    samsung,
    oneUiVersion: settings.oneUi ?? observed.oneUi,
    buildFingerprint: settings.buildFingerprint ?? observed.buildFingerprint
  };
}
function desktopEvidence(settings, observed, egressProxy) {
  return {
    ...sharedEvidence(settings, observed, egressProxy),
    appIdentity: observed.app,
    automationBackend: settings.automationBackend ?? BACKENDS[settings.platform],
    launchCommand: observed.launchCommand,
    accessibilityPermissionVerified: observed.hasReadTree ?? !!settings.accessibilityPermissionVerified,
    dryRun: !!settings.dryRun
  };
}

// src/drivers/device/driver.ts
import { setTimeout as sleep } from "node:timers/promises";

// src/drivers/device/control-keys.ts
var DATE_OR_TIME = /\b(?:(?:mon|tues?|wed(?:nes)?|thu(?:rs)?|fri|sat(?:ur)?|sun)(?:day)?(?=,? (?:\d|\w+ \d))|(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*(?=\.? \d)|(?<=\d )(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*|(?<=\d ?)[ap]m|just now|\d+ \w+ ago)\b/gi;
var NUMBER = new RegExp("(?<!\\b(?:page|step|level|tab|screen|section|chapter|dialog|window|part) |\\d)\\d+(?:[.,:/-]\\d+)*(?: (\\p{L}+?)s?\\b)?", "giu");
function stableName(name = "") {
  return foldOpaqueIds(name, "0").replace(DATE_OR_TIME, "0").replace(NUMBER, "#$1").replace(/[\s(,[]*#[\s#,)\]]*/g, " ").trim();
}
function keysOf(controls) {
  const holders = /* @__PURE__ */ new Map();
  for (const { node, place } of controls) holders.set(place + node.id, (holders.get(place + node.id) ?? 0) + 1);
  const met = /* @__PURE__ */ new Map();
  return controls.map(({ node, name, place, isInList }) => {
    const hasOwnId = node.id && !isInList && holders.get(place + node.id) === 1;
    const identity = [place, node.role, node.id, hasOwnId || node.role === "select" ? "" : stableName(name)].join("\n");
    const order = met.get(identity) ?? 0;
    met.set(identity, order + 1);
    return stableHash(`${identity}
${order}`);
  });
}

// src/model/control-words.ts
var CANCELLING = `
  cancel, not now, no thanks, later, deny, don't allow, abbrechen, annuler, cancelar, annulla, annuleren, avbryt, peruuta,
  anuluj, zru\u0161it, iptal, batal, \u043E\u0442\u043C\u0435\u043D\u0430, \u043E\u0442\u043C\u0435\u043D\u0438\u0442\u044C, \u0441\u043A\u0430\u0441\u0443\u0432\u0430\u0442\u0438, \u03B1\u03BA\u03CD\u03C1\u03C9\u03C3\u03B7, \u0625\u0644\u063A\u0627\u0621, \u05D1\u05D9\u05D8\u05D5\u05DC, \u30AD\u30E3\u30F3\u30BB\u30EB, \u53D6\u6D88, \uCDE8\uC18C`;
var CLOSING = `
  close, dismiss, schlie\xDFen, schliessen, fermer, cerrar, fechar, chiudi, sluiten, st\xE4ng, luk, lukk, sulje, zamknij,
  zav\u0159\xEDt, kapat, tutup, \u0111\xF3ng, \u0437\u0430\u043A\u0440\u044B\u0442\u044C, \u0437\u0430\u043A\u0440\u0438\u0442\u0438, \u03BA\u03BB\u03B5\u03AF\u03C3\u03B9\u03BC\u03BF, \u0625\u063A\u0644\u0627\u0642, \u05E1\u05D2\u05D5\u05E8, \u9589\u3058\u308B, \u5173\u95ED, \u95DC\u9589, \uB2EB\uAE30`;
var RETURNING = `
  back, go back, navigate up, zur\xFCck, retour, atr\xE1s, volver, voltar, indietro, terug, tillbaka, wstecz, zp\u011Bt, geri,
  kembali, \u043D\u0430\u0437\u0430\u0434, \u0631\u062C\u0648\u0639, \u05D7\u05D6\u05E8\u05D4, \u623B\u308B, \u8FD4\u56DE, \uB4A4\uB85C`;
var ADVANCING = `
  next, continue, proceed, load more, show more, see more, view more, more results, older, weiter, suivant, continuer,
  siguiente, continuar, pr\xF3ximo, avanti, volgende, n\xE4sta, dalej, \u0434\u0430\u043B\u0435\u0435, \u6B21\u3078, \u4E0B\u4E00\u6B65, \uB2E4\uC74C`;
var ADVANCING_ALONE = "more";

// src/drivers/device/control-names.ts
var CANCELLING2 = entriesOf(CANCELLING);
var CLOSING2 = entriesOf(CLOSING);
var RETURNING2 = entriesOf(RETURNING);
var ADVANCING2 = entriesOf(`${ADVANCING}, ${ADVANCING_ALONE}`);
function isAmong(list, name = "") {
  return list.has(readingsOf(name.replace(/\([&_]?\w\)/, ""))[0]?.join(" ") ?? "");
}
var cancels = (name) => isAmong(CANCELLING2, name);
var closes = (name) => isAmong(CLOSING2, name);
var returns = (name) => isAmong(RETURNING2, name);
function purposeOfName(name) {
  if (cancels(name) || closes(name) || returns(name)) return "closes";
  return isAmong(ADVANCING2, name) ? "advances" : void 0;
}

// src/drivers/device/dismiss-controls.ts
function nameOf(node) {
  return nodesOf(node).find(({ name }) => name)?.name;
}
function dismissGestures({ kind, root }, { backLeaves }) {
  const buttons = nodesOf(root).filter(
    (node) => (node.role === "button" || node.goesBack) && !node.disabled && !node.refusal
  );
  const tests = kind === "screen" ? [returns] : [cancels, closes, returns];
  const own = [
    buttons.find(({ goesBack }) => goesBack),
    ...tests.map((test) => buttons.find((node) => test(nameOf(node))))
  ].find(Boolean);
  return [
    ...backLeaves.includes(kind) ? [{ type: "back" }] : [],
    ...own ? [{ type: "tap", node: own }] : []
  ];
}

// src/drivers/device/error-texts.ts
var ERROR_TEXT = /something went wrong|\b(?:unexpected|unknown|internal|fatal|server) error\b|\ban error (?:has )?occurred|^error\s*[:!]|\b(?:unhandled|uncaught) exception|\bfailed to (?:load|fetch|connect)\b|traceback \(most recent|\[object Object\]/i;
var EXCEPTION = /\b[A-Z]\w+(?:Exception\b|Error:)/;
var LONGEST_MESSAGE = 300;
function textsOf(layers) {
  const nodes = layers.flatMap(({ kind, root }) => kind === "foreign" ? [] : nodesOf(root));
  return nodes.flatMap(({ role, name }) => role === "text" && name ? name.trim().slice(0, LONGEST_MESSAGE) : []);
}
function errorTexts(before, after) {
  const old = new Set(textsOf(before));
  return [...new Set(textsOf(after))].filter((text) => !old.has(text) && (ERROR_TEXT.test(text) || EXCEPTION.test(text))).map((text) => ({ kind: "error-text", severity: "warn", message: text }));
}
var FROZEN = { kind: "frozen", severity: "warn", message: "The app stopped answering" };
function withCause(signal, { words, identity }) {
  if (signal.identity) return signal;
  return { ...signal, message: `${signal.message} ${words}`, identity: `${signal.message} ${identity}` };
}

// src/drivers/device/screen-controls.ts
var USED = /* @__PURE__ */ new Set([...TAPPED, "textbox", "slider", "opaque"]);
var LABELLED_FROM_OUTSIDE = /* @__PURE__ */ new Set(["textbox", "slider", "switch", "checkbox", "select"]);
var LONGEST_NAME = 120;
var LONGEST_MENU = 12;
var LARGEST_FORM = 12;
var tidy = (text = "") => text.replace(/\s+/g, " ").trim().slice(0, LONGEST_NAME);
function textsIn({ children }) {
  return children.flatMap((child) => USED.has(child.role) ? [] : [tidy(child.name), ...textsIn(child)]);
}
function linesIn(node, list) {
  if (USED.has(node.role)) return [];
  const text = node.role === "text" ? tidy(node.name) : "";
  const inner = node.children.flatMap((child) => linesIn(child, node.role === "list" ? tidy(node.name) : list));
  return text ? [list === void 0 ? text : `${text}	${list}`, ...inner] : inner;
}
function find({ kind, name, root }) {
  const found = [];
  let textBefore = "";
  function visit(node, place, ancestors) {
    const isInList = ancestors.some(({ role }) => role === "list");
    if (USED.has(node.role)) {
      const own = [tidy(node.name), ...textsIn(node), ...(node.hints ?? []).map(tidy)].filter(Boolean);
      const beside = LABELLED_FROM_OUTSIDE.has(node.role) && (!own.length || node.role === "switch") && textBefore;
      const names = beside ? [...own, beside] : own;
      const labels = node.id && /[\p{L}\p{N}]/u.test(names.join("")) ? [...names, node.id.replace(/.*\//, "")] : names;
      found.push({ node, name: names[0] ?? "", labels, place, isInList, ancestors });
      textBefore = "";
    } else if (node.role === "text" && node.name) textBefore = tidy(node.name);
    if (node.scrollable)
      found.push({
        node,
        name: tidy(node.name),
        labels: [],
        place: `${place} scroll`,
        isInList,
        ancestors,
        scrolls: true
      });
    const mark = node.id ?? (node.role === "tab" || node.role === "item" ? stableName(node.name) : "");
    for (const child of node.children) visit(child, mark ? `${place}/${mark}` : place, [...ancestors, node]);
  }
  visit(root, `${kind} ${stableName(name)}`, []);
  return found;
}
function groupOf({ node, name, labels, ancestors }) {
  const list = ancestors.findLast(({ role }) => role === "list");
  if (!list) return void 0;
  const row = ancestors[ancestors.indexOf(list) + 1] ?? node;
  const hasNumbers = nodesOf(row).some((part) => /\d/.test(part.name ?? ""));
  if (list.children.length <= LONGEST_MENU && !hasNumbers) return void 0;
  const column = row === node || node.role === "item" || !labels.length ? "" : node.id ?? stableName(name);
  return [ancestors.indexOf(list), list.id, stableName(list.name), node.role, column].join(" ");
}
function formsAmong(found) {
  const forms = /* @__PURE__ */ new Map();
  const parts = found.filter(({ node, scrolls }) => !scrolls && (node.role === "textbox" || node.role === "button"));
  const contents = groupBy(parts, ({ ancestors }) => ancestors);
  const withButton = new Set(parts.flatMap(({ node, ancestors }) => node.role === "button" ? ancestors : []));
  for (const [index, field] of parts.entries()) {
    if (field.node.role !== "textbox" || forms.has(field)) continue;
    const box = field.ancestors.findLast((each) => withButton.has(each));
    const members = (box && contents.get(box)) ?? [];
    if (members.length <= LARGEST_FORM) {
      for (const member of members) if (!forms.has(member)) forms.set(member, index);
    }
  }
  return forms;
}
function purposeOf({ node, name }) {
  if (node.goesBack) return "closes";
  if (node.role === "tab" || node.role === "radio") return "switches";
  return node.role === "textbox" ? "filters" : purposeOfName(name);
}
function refusalOf({ role, refusal, value = "" }) {
  if (refusal || role === "opaque") return refusal ?? { reason: "opaque" };
  const isDocument = role === "textbox" && (value.length > LONGEST_NAME || value.trim().includes("\n"));
  return isDocument ? { reason: "write", detail: "typing would replace its text" } : void 0;
}
function controlOf(found, key) {
  const { node, name, labels, place, scrolls } = found;
  if (scrolls) return { key, role: "list", name, labels, action: "scroll", purpose: "advances" };
  const group = groupOf(found);
  const control = {
    key,
    role: node.role,
    name,
    labels,
    action: "click",
    purpose: purposeOf(found),
    group: group && stableHash(place.split("/")[0] + group),
    refusal: refusalOf(node),
    // Not every reader gives the tick of a table's cell.
    state: node.checked && node.role !== "item" ? "checked" : node.selected ? "selected" : void 0,
    inRow: found.isInList || void 0,
    disabled: node.disabled
  };
  if (node.role === "slider") return { ...control, action: "change", value: "its next value" };
  if (node.role !== "textbox") return control;
  const value = valueForField(node.password ? "password" : "", labels.join(" ").replaceAll("_", " "));
  return { ...control, action: "change", value, field: node.value ? "filled" : "empty" };
}
function screenControlsOf(address, layers) {
  const top = layers.at(-1);
  const found = top ? find(top) : [];
  const keys = keysOf(found);
  const forms = formsAmong(found);
  const controls = found.map((each, index) => ({
    ...controlOf(each, keys[index]),
    depth: layers.length - 1,
    ...forms.has(each) && { form: `form ${forms.get(each)}` }
  }));
  const shown = top ? nodesOf(top.root).map(({ role, name }) => `${role} ${name}`) : [];
  return {
    snapshot: { address, controls, content: stableHash(shown.join("\n")), text: top && linesIn(top.root).join("\n") },
    nodes: new Map(found.map(({ node }, index) => [keys[index], node])),
    top
  };
}

// src/drivers/device/url-scope.ts
var pathOf = (address) => address.replace(/^[^/]*\/\/[^/]*/, "");
function addressOfLink(address, link) {
  return `${address}#${encodeURI(link)}`;
}
function linkAt(address) {
  return address.includes("#") ? percentDecode(address.slice(address.indexOf("#") + 1)) : void 0;
}
var deviceUrlScope = {
  locate(address) {
    const scope = pathOf(address);
    return { id: stableHash(`page ${scope}`), scope, template: scope, family: scope, options: [] };
  },
  refuse: () => void 0
};

// src/drivers/device/driver.ts
var MAX_LEVELS = 8;
var EMPTY_SCREEN_RETRIES = { onLaunch: 20, onAction: 2, pauseMs: 250 };
var LINGER_MS = 1e3;
var AT_START = { words: "as it started", identity: "start" };
var ON_BACK = { words: "on going back", identity: "back" };
var NOT_RELAUNCHED = { reason: "not-relaunched", detail: "the app has ended or hangs" };
var DISMISS_START_DIALOG = {
  key: stableHash("way in"),
  role: "button",
  name: "Dismiss",
  labels: ["Dismiss"],
  action: "click",
  purpose: "closes"
};
var DeviceDriver = class {
  constructor(device, options = {}) {
    this.device = device;
    this.options = options;
  }
  device;
  options;
  goesBack = true;
  address = "";
  reading = { state: "gone", layers: [] };
  screen = screenControlsOf("", []);
  /** What the app started with. Going back from there would leave it. */
  home;
  /** The first screen of a launch with no deep link. */
  start;
  signals = [];
  cause = AT_START;
  ended = new AbortController();
  stopping;
  async open(address) {
    const { device } = this;
    await this.stopping;
    if (this.ended.signal.aborted) this.ended = new AbortController();
    this.address = address;
    this.cause = AT_START;
    const wasLost = device.isAttached && this.home && this.isLost;
    await this.callDevice((signal) => device.launch(linkAt(address), signal), device.deadlines.launchMs);
    await this.settle(EMPTY_SCREEN_RETRIES.onLaunch);
    if (device.isAttached && this.home) {
      for (let level = 0; level < MAX_LEVELS && await this.goBack(); level++) ;
      if (wasLost) this.signals = [];
      return { ...this.observe(), refusal: this.isLost ? NOT_RELAUNCHED : void 0 };
    }
    this.home = this.screen;
    if (!linkAt(address)) this.start = this.screen;
    if (!this.isLost && !this.screen.top && !linkAt(address) && !this.ended.signal.aborted)
      throw new ComberError(
        "unreachable",
        "The app started, but shows nothing. Check that it opens when started by hand."
      );
    return this.observe();
  }
  async perform(action) {
    if (!("control" in action) || action.control.key === DISMISS_START_DIALOG.key) {
      this.cause = ON_BACK;
      return this.observe(await this.goBack("control" in action) ? "done" : "missing");
    }
    const node = this.screen.nodes.get(action.control.key);
    if (!node) return this.observe("missing");
    const before = this.reading.layers;
    const { control } = action;
    this.cause = { words: `after ${describeControl(control)}`, identity: node.id ?? stableName(control.name) };
    await this.act(gestureFor(action, node));
    if (this.reading.state === "missed") return this.observe("missed");
    await this.settle(EMPTY_SCREEN_RETRIES.onAction);
    this.signals.push(...errorTexts(before, this.reading.layers));
    return this.observe();
  }
  async runPageChecks() {
    for (const check of linkAt(this.address) ? [] : this.options.checks ?? []) {
      const failures = await check(this.ended.signal);
      if (this.ended.signal.aborted) break;
      const { signals } = await this.open(this.address);
      this.signals.push(...failures, ...signals);
    }
    return this.observe();
  }
  async linger() {
    const before = this.reading.layers;
    await this.lookAfter(LINGER_MS);
    this.signals.push(...errorTexts(before, this.reading.layers));
    return this.observe();
  }
  async screenshot() {
    const { device, ended, screen } = this;
    if (!screen.top) return void 0;
    return withDeadline(device.deadlines.actMs, ended.signal, async (signal) => device.screenshot?.(signal));
  }
  close() {
    this.ended.abort();
    this.stopping = this.device.stop();
    return this.stopping;
  }
  get isLost() {
    return this.reading.state === "gone" || this.reading.state === "frozen";
  }
  /** Leaves the top layer or the screen. Returns whether anything changed. */
  async goBack(evenFromHome = false) {
    const before = this.screen;
    if (!before.top || !evenFromHome && before.top.kind !== "foreign" && this.isHome()) return false;
    for (const index of dismissGestures(before.top, this.device).keys()) {
      const gesture = this.screen.top && dismissGestures(this.screen.top, this.device)[index];
      if (gesture) await this.act(gesture);
      if (this.isLost || !this.screen.top || keysIn(this.screen) !== keysIn(before)) return true;
    }
    return this.screen.snapshot.content !== before.snapshot.content;
  }
  /** Going back from a deep link reaches the app's start screen, whose controls are tested only once. */
  asTwin({ key, role }) {
    const isKnown = linkAt(this.address) && this.start?.nodes.has(key) && (role === "tab" || this.isHome(this.start));
    return isKnown ? { reason: "twin" } : void 0;
  }
  isHome(home = this.home) {
    const { screen } = this;
    if (!home || home.top?.kind !== screen.top?.kind || home.top?.name !== screen.top?.name) return false;
    return [...home.nodes.keys()].filter((key) => screen.nodes.has(key)).length >= home.nodes.size * 0.8;
  }
  /** Gets out of the system's dialogs and other apps, and waits for a screen that is still loading. */
  async settle(retries) {
    for (let level = 0; level < MAX_LEVELS && this.screen.top?.kind === "foreign" && await this.goBack(); level++) ;
    if (this.reading.state === "left" && this.device.backLeaves.includes("screen")) await this.act({ type: "back" });
    for (let looks = 0; looks < retries && this.reading.state === "shown" && !this.screen.nodes.size; looks++)
      await this.lookAfter(EMPTY_SCREEN_RETRIES.pauseMs);
  }
  async lookAfter(ms) {
    await sleep(ms);
    await this.callDevice((signal) => this.device.look(signal));
  }
  act(gesture) {
    return this.callDevice((signal) => this.device.act(gesture, signal));
  }
  async callDevice(call, ms = this.device.deadlines.actMs) {
    const { device } = this;
    const ended = this.ended.signal;
    const reading = await withDeadline(ms, ended, call) ?? {
      state: ended.aborted ? "gone" : "frozen",
      layers: []
    };
    let signals = reading.signals ?? [];
    if (reading.state === "frozen" && !signals.length) {
      const diagnosed = await withDeadline(device.deadlines.actMs, ended, async (signal) => device.diagnose?.(signal));
      signals = diagnosed?.length ? diagnosed : [FROZEN];
    }
    this.signals.push(...signals.map((signal) => withCause(signal, this.cause)));
    this.reading = reading;
    this.screen = screenControlsOf(
      this.address,
      reading.state === "shown" || reading.state === "missed" ? reading.layers : []
    );
    this.options.onReading?.(reading);
  }
  /** A clean exit is no finding. The snapshot then has no controls, so the engine relaunches the app. */
  observe(status = "done") {
    const signals = this.signals.splice(0);
    const { snapshot, top } = this.screen;
    const hasStartDialog = top && top.kind !== "screen" && this.isHome();
    const controls = [
      ...top?.kind === "foreign" ? [] : snapshot.controls,
      ...hasStartDialog ? [DISMISS_START_DIALOG] : []
    ].map((control) => ({
      ...control,
      refusal: control.refusal ?? this.options.refuse?.(control) ?? this.asTwin(control)
    }));
    const isLost = this.isLost && (signals.length > 0 || this.cause === AT_START || this.ended.signal.aborted);
    return { status: isLost ? "lost" : status, snapshot: { ...snapshot, controls }, signals, blocked: [], leads: [] };
  }
};
function keysIn({ nodes, top }) {
  return [top?.kind, top?.name, ...nodes.keys()].join();
}
function gestureFor({ type, value = "" }, node) {
  if (type === "scroll") return { type, node };
  if (type !== "change") return { type: "tap", node };
  return node.role === "slider" ? { type: "adjust", node } : { type: "type", node, text: value };
}
async function withDeadline(ms, ended, work) {
  if (ended.aborted) return void 0;
  const limit = new AbortController();
  const abort = () => limit.abort();
  const timer = setTimeout(abort, ms);
  ended.addEventListener("abort", abort);
  const late = new Promise((resolve) => limit.signal.addEventListener("abort", () => resolve(void 0)));
  try {
    return await Promise.race([late, work(limit.signal)]);
  } finally {
    clearTimeout(timer);
    ended.removeEventListener("abort", abort);
  }
}

// src/drivers/device/egress.ts
var textOf = (value) => typeof value === "string" && value.trim() || void 0;
function validateClaim(claim) {
  const lacks = Object.entries({
    provider: claim.provider,
    command: claim.command,
    artifact: claim.artifactPath
  }).flatMap(([name, value]) => value ? [] : name);
  if (!lacks.length) return { ...claim, verified: true };
  return { ...claim, verified: false, problem: `The verified proxy evidence has no ${lacks.join(" and no ")}.` };
}
async function fromProof(artifactPath, platform) {
  const unproven = (problem) => ({ verified: false, artifactPath, problem });
  try {
    const proof = await readJsonFile(artifactPath, "proxy proof");
    if (!isRecord(proof) || typeof proof.verified !== "boolean")
      return unproven("The proxy proof is not one that `comber proxy-proof` wrote.");
    if (!proof.verified) return unproven(`The proxy proof failed: ${textOf(proof.problem) ?? "it gives no reason."}`);
    if (proof.platform !== platform) return unproven(`The proxy proof is for ${proof.platform}, not ${platform}.`);
    return validateClaim({
      provider: textOf(proof.provider),
      command: textOf(proof.command),
      device: textOf(proof.device),
      artifactPath
    });
  } catch (error) {
    return unproven(toFailure(error).message);
  }
}
async function readEgressProxy(settings) {
  if (settings.egressProxyProof) return fromProof(settings.egressProxyProof, settings.platform);
  const claim = {
    provider: settings.egressProxyProvider,
    command: textOf(settings.egressProxyCommand),
    artifactPath: textOf(settings.egressProxyArtifact)
  };
  return settings.egressProxyVerified ? validateClaim(claim) : { ...claim, verified: false };
}
function onDevice(proxy, ...names) {
  const { device, verified } = proxy;
  if (!verified || !device || names.some((name) => name?.toLowerCase() === device.toLowerCase())) return proxy;
  return { ...proxy, verified: false, problem: `The proxy proof is for another device, ${device}.` };
}

// src/drivers/device/readiness.ts
var SAMSUNG_CLASSES = ["phone", "tablet", "foldable"];
function readinessOf(facts) {
  const checks = Object.fromEntries(Object.entries(facts).map(([name, fact]) => [name, !!fact]));
  const missing = Object.keys(checks).filter((name) => !checks[name]);
  return { ready: !missing.length, checks, missing };
}
function hasArtifact({ artifacts }, ...kinds) {
  return artifacts.some(({ kind, path }) => kinds.includes(kind) && path.trim());
}
function samsungReadiness(evidence) {
  const { platform, manufacturer = "samsung", deviceModel = "", deviceClass } = evidence;
  const readiness = readinessOf({
    samsungDevice: platform === "android" && /samsung/i.test(manufacturer) && SAMSUNG_CLASSES.includes(deviceClass),
    galaxyModel: /galaxy \S|\bSM-\w/i.test(deviceModel),
    androidVersion: evidence.androidVersion,
    oneUiVersion: evidence.oneUiVersion,
    source: evidence.provider ?? evidence.deviceId,
    verificationCommand: evidence.verificationCommand,
    screenshotOrVideo: hasArtifact(evidence, "screenshot", "video"),
    crashLog: hasArtifact(evidence, "crash-log")
  });
  return {
    ...readiness,
    unavailableDeviceClasses: SAMSUNG_CLASSES.filter((each) => !readiness.ready || each !== deviceClass)
  };
}
function nativeReadiness(evidence) {
  const samsung = evidence.samsung ? samsungReadiness(evidence) : void 0;
  const readiness = readinessOf({
    deviceId: evidence.deviceId,
    provider: evidence.provider,
    verificationCommand: evidence.verificationCommand,
    artifacts: hasArtifact(evidence, "screenshot", "video", "log", "crash-log"),
    validEvidence: !evidence.validationErrors.length,
    ...samsung && { samsungClaim: samsung.ready }
  });
  return { ...readiness, samsung };
}
function desktopReadiness(evidence) {
  const { platform } = evidence;
  return readinessOf({
    appIdentity: evidence.appIdentity,
    automationBackend: evidence.automationBackend === BACKENDS[platform],
    provider: evidence.provider,
    launchCommand: evidence.launchCommand,
    verificationCommand: evidence.verificationCommand,
    ...platform === "macos" && { accessibilityPermission: evidence.accessibilityPermissionVerified },
    tree: hasArtifact(evidence, platform === "windows" ? "automation-tree" : "accessibility-tree"),
    validEvidence: !evidence.validationErrors.length
  });
}

// src/drivers/device/evidence-summary.ts
async function evidenceSummaryOf(settings, address, observe) {
  const { target } = settings;
  const claimed = await readEgressProxy(settings);
  function assess() {
    const observed = observe();
    if (target === "desktop") {
      const evidence2 = desktopEvidence(settings, observed, claimed);
      return { evidence: evidence2, extra: { desktopEvidence: evidence2, desktopReadiness: desktopReadiness(evidence2) } };
    }
    const evidence = deviceEvidence(settings, observed, onDevice(claimed, observed.deviceId, settings.device));
    const nativeAudit = { egressEnforced: false };
    return { evidence, extra: { deviceEvidence: evidence, nativeReadiness: nativeReadiness(evidence), nativeAudit } };
  }
  function gap(name, reason, detail) {
    return ledgerEntry({ id: stableHash(reason), address, role: "check", name }, { reason, detail });
  }
  return {
    writeRisk: settings.allowWrites ? "writes-possible" : "unguarded",
    extra: () => assess().extra,
    gaps() {
      const { egressProxy, validationErrors } = assess().evidence;
      return [
        ...egressProxy.verified ? [] : [gap("network", `${target}-egress-unenforced`, egressProxy.problem)],
        ...validationErrors.length ? [gap("evidence", `${target}-evidence-invalid`, validationErrors.join(" "))] : []
      ];
    }
  };
}

// src/drivers/device/deploy.ts
async function deployOn(device, settings, observe, { onReading, checks } = {}) {
  const address = appAddress(settings.platform, observe().app);
  const { writeRisk, extra, gaps } = await evidenceSummaryOf(settings, address, observe);
  const driver = new DeviceDriver(device, {
    onReading,
    checks,
    refuse: ({ labels }) => settings.dryRun ? refuseName(labels, writeRisk) ?? { reason: "dry-run" } : void 0
  });
  const attachment = ledgerEntry(
    { id: stableHash("attached"), address, role: "check", name: "clean start" },
    { reason: "not-relaunched", detail: "every step and replay began from the state that the app was in" }
  );
  return {
    target: { kind: settings.target, address },
    starts: [address, ...(settings.deeplinks ?? []).map((link) => addressOfLink(address, link))],
    concurrency: { least: 1, most: 1 },
    urlScope: deviceUrlScope,
    writeRisk,
    extra,
    gaps: () => [...gaps(), ...device.isAttached ? [attachment] : []],
    newDriver: () => driver,
    close: () => driver.close()
  };
}

export {
  stableName,
  cancels,
  closes,
  screenControlsOf,
  BACKENDS,
  deployOn
};
