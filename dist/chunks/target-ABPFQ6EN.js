import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  accessErrorMessage,
  findAddon,
  missingAddonMessage
} from "./chunk-3SARDCWL.js";
import {
  BACKENDS,
  closes,
  deployOn,
  screenControlsOf
} from "./chunk-32R76SXU.js";
import {
  TAPPED,
  nodesOf
} from "./chunk-B4O726KV.js";
import {
  centreOf,
  contains,
  covers,
  hasArea,
  hasScreenCoordinates,
  scrolls
} from "./chunk-IN7OU5NP.js";
import "./chunk-FP4I26RI.js";
import "./chunk-UFQS5BZ2.js";
import {
  isRunning,
  statusOf
} from "./chunk-W4Q5CNGB.js";
import "./chunk-NNWGISYU.js";
import "./chunk-73YYFIZ7.js";
import {
  Vocabulary,
  readingsOf
} from "./chunk-K4T3QRX4.js";
import {
  shellQuote
} from "./chunk-BN7CZKZ3.js";
import "./chunk-SQVC36AA.js";
import "./chunk-7MDW625G.js";
import "./chunk-M2UMXTTF.js";
import "./chunk-Y237J5EF.js";
import {
  isSecretName
} from "./chunk-QA2XFWSL.js";
import "./chunk-H344RJXK.js";
import {
  quote
} from "./chunk-C6NQXAS7.js";
import {
  stableHash
} from "./chunk-K6FXB4PK.js";
import {
  ComberError,
  refuse,
  toFailure
} from "./chunk-JJJPUKCH.js";
import "./chunk-6DG7BXTN.js";

// src/drivers/desktop/child-client.ts
import { fork } from "node:child_process";
import { existsSync } from "node:fs";
import { fileURLToPath } from "node:url";
var RESPONSE_TIMEOUT_MS = 5e3;
var CHILD = ["../desktop-child.js", "./desktop-child.js"].map(
  (path) => fileURLToPath(new URL(path, import.meta.url))
);
var ChildTimeoutError = class extends Error {
};
var ChildClient = class {
  constructor(addon, env, timeoutMs = RESPONSE_TIMEOUT_MS) {
    this.addon = addon;
    this.env = env;
    this.timeoutMs = timeoutMs;
  }
  addon;
  env;
  timeoutMs;
  child;
  serial = 0;
  call(call, ...args) {
    const isNew = !this.child;
    const child = this.child ?? this.start();
    const id = ++this.serial;
    return new Promise((resolve2, reject) => {
      let timer;
      const finish = (error, answer) => {
        clearTimeout(timer);
        child.off("message", onMessage).off("exit", died);
        if (error) reject(error);
        else resolve2(answer);
      };
      const wait = (ms) => {
        clearTimeout(timer);
        timer = setTimeout(() => {
          finish(new ChildTimeoutError("There was no answer."));
          this.end();
        }, ms);
      };
      const onMessage = (reply) => {
        if (reply.id === id) finish(reply.error ? new Error(reply.error) : void 0, reply.answer);
        else wait(this.timeoutMs);
      };
      const died = () => finish(new Error("The accessibility library has ended."));
      child.on("message", onMessage).on("exit", died).send({ id, call, args }, (error) => error && finish(error));
      wait(this.timeoutMs + (isNew ? RESPONSE_TIMEOUT_MS : 0));
    });
  }
  /** The next call starts a new child. */
  end() {
    this.child?.kill("SIGKILL");
    this.child = void 0;
  }
  start() {
    const child = fork(CHILD.find(existsSync), [this.addon], {
      env: this.env,
      execArgv: [],
      stdio: ["ignore", "ignore", "ignore", "ipc"]
    });
    const forget = () => {
      if (this.child === child) this.child = void 0;
    };
    this.child = child.on("exit", forget).on("error", forget);
    return child;
  }
};

// src/drivers/desktop/desktop.ts
import { setTimeout as sleep2 } from "node:timers/promises";

// src/drivers/desktop/input.ts
import { setTimeout as sleep } from "node:timers/promises";

// src/drivers/desktop/roles.ts
var COMMON_ROLES = {
  button: "button",
  link: "link",
  tab: "tab",
  menu_item: "menuitem",
  list_item: "item",
  tree_item: "item",
  table_row: "item",
  table_cell: "item",
  check_box: "checkbox",
  radio_button: "radio",
  switch: "switch",
  combo_box: "select",
  text_field: "textbox",
  text_area: "textbox",
  slider: "slider",
  spin_button: "slider",
  static_text: "text",
  heading: "text",
  image: "image",
  list: "list",
  table: "list",
  scroll_bar: "hidden",
  scroll_thumb: "hidden",
  progress_bar: "hidden",
  separator: "hidden",
  tooltip: "hidden"
};
var SYSTEMS = {
  linux: {
    host: "linux",
    nativeRole: /^[a-z]/,
    roles: {
      "table column header": "button",
      "column header": "button",
      "check menu item": "checkbox",
      tree: "list",
      // Typing there would run commands.
      terminal: "opaque"
    },
    canvases: ["drawing area", "canvas", "document web"],
    passwords: ["password text"],
    systemDialogParts: [
      "file chooser",
      "GtkFileChooserWidget",
      "GtkPrintUnixDialog",
      "File Chooser Widget",
      "Parent Directory"
    ],
    // No `ownId`: the library gives a D-Bus path, which changes with each launch.
    listsFrontFirst: false,
    pressBlocks: true,
    hasMenuBarApart: false
  },
  windows: {
    host: "win32",
    nativeRole: /^\d+$/,
    // TitleBar, with the window's own buttons and menu, and HeaderItem.
    roles: { 50037: "hidden", 50035: "button", TermControl: "opaque" },
    // Custom, Document and Pane.
    canvases: ["50025", "50030", "50033"],
    passwords: ["PasswordBox"],
    systemDialogParts: ["DUIViewWndClassName", "FileNameControlHost", "SHELLDLL_DefView"],
    // Windows Forms gives a control that has no name its window handle.
    ownId: /\D/,
    listsFrontFirst: true,
    pressBlocks: true,
    hasMenuBarApart: false
  },
  macos: {
    host: "darwin",
    nativeRole: /^AX/,
    roles: {
      AXCloseButton: "hidden",
      AXMinimizeButton: "hidden",
      AXZoomButton: "hidden",
      AXFullScreenButton: "hidden",
      AXTabButton: "tab",
      AXMenuButton: "button",
      AXCell: "group"
    },
    canvases: ["AXUnknown", "AXGroup", "AXWebArea", "AXLayoutArea"],
    passwords: ["AXSecureTextField"],
    systemDialogParts: ["open-panel", "save-panel"],
    // AppKit numbers the views that have no identifier, anew in each build.
    ownId: /^(?!_NS:)/,
    listsFrontFirst: true,
    pressBlocks: false,
    hasMenuBarApart: true
  }
};

// src/drivers/desktop/unsafe-names.ts
var quitting = new Vocabulary(`
  quit, exit, relaunch, beenden, verlassen, quitter, salir, sair, encerrar, esci, uscita, afsluiten, avsluta, afslut,
  avslutt, lopeta, zako\u0144cz, wyjd\u017A, ukon\u010Dit, konec, kil\xE9p\xE9s, ie\u0219ire, \xE7\u0131k, \xE7\u0131k\u0131\u015F, keluar, tho\xE1t, \u0432\u044B\u0445\u043E\u0434, \u0432\u044B\u0439\u0442\u0438, \u0437\u0430\u0432\u0435\u0440\u0448\u0438\u0442\u044C,
  \u0432\u0438\u0445\u0456\u0434, \u0432\u0438\u0439\u0442\u0438, \u03AD\u03BE\u03BF\u03B4\u03BF\u03C2, \u062E\u0631\u0648\u062C, \u0625\u0646\u0647\u0627\u0621, \u05D9\u05E6\u05D9\u05D0\u05D4, \u092C\u093E\u0939\u0930 \u0928\u093F\u0915\u0932\u0947\u0902, \u7D42\u4E86, \u9000\u51FA, \u7D50\u675F, \uC885\uB8CC, \uB05D\uB0B4\uAE30, \u0E2D\u0E2D\u0E01`);
var closing = new Vocabulary(`
  close window, close the window, close this window, close all, close tab, close app, close application, close program,
  fenster schlie\xDFen, fermer la fen\xEAtre, cerrar ventana, cerrar la ventana, fechar janela, fechar a janela,
  chiudi finestra, chiudi la finestra, venster sluiten, zamknij okno, \u0437\u0430\u043A\u0440\u044B\u0442\u044C \u043E\u043A\u043D\u043E, \u30A6\u30A4\u30F3\u30C9\u30A6\u3092\u9589\u3058\u308B, \u30A6\u30A3\u30F3\u30C9\u30A6\u3092\u9589\u3058\u308B, \u5173\u95ED\u7A97\u53E3, \uCC3D \uB2EB\uAE30`);
var arranging = new Vocabulary(`
  minimize, minimise, maximize, maximise, full screen, fullscreen, hide others, new window, minimieren, maximieren,
  vollbild, neues fenster, r\xE9duire, agrandir, plein \xE9cran, nouvelle fen\xEAtre, minimizar, maximizar, pantalla completa,
  nueva ventana, \u0441\u0432\u0435\u0440\u043D\u0443\u0442\u044C, \u0440\u0430\u0437\u0432\u0435\u0440\u043D\u0443\u0442\u044C, \u6700\u5C0F\u5316, \u6700\u5927\u5316, \uCD5C\uC18C\uD654, \uCD5C\uB300\uD654`);
var launching = new Vocabulary(`
  website, web site, homepage, home page, online, documentation, user guide, user manual, report a bug, report bug,
  report an issue, report a problem, feedback, check for updates, open with, in browser, in terminal, open terminal,
  in finder, in explorer, in folder, file manager, containing folder, system settings, inspector, developer tools`);
var LAUNCHING_ALONE = /^(?:help|contents|services|print|hilfe|aide|ayuda|ajuda|aiuto|справка|ヘルプ|帮助|도움말|.+ help)$/i;
var PRINTING = new Vocabulary(
  "print, page setup, drucken, imprimer, impression, imprimir, stampa, afdrukken, drukuj, \u043F\u0435\u0447\u0430\u0442\u044C, \u5370\u5237, \u30D7\u30EA\u30F3\u30C8, \u6253\u5370, \uC778\uC1C4"
);
function findIn(vocabulary, labels) {
  return labels.flatMap(readingsOf).map((words) => vocabulary.find(words)).find(Boolean);
}
function isAboutPrinting(title = "") {
  return !!findIn(PRINTING, [title]);
}
function refuseOnDesktop({ role }, labels, layer, isInMenuBar) {
  if (role === "textbox" || role === "slider") return void 0;
  const endsApp = layer !== "dialog" && layer !== "foreign" && (labels.some(closes) || findIn(closing, labels));
  if (endsApp || findIn(quitting, labels)) return { reason: "unsafe-name", detail: "it may quit the app" };
  if (findIn(arranging, labels)) return { reason: "out-of-scope", detail: "it arranges windows" };
  const isCommand = !isInMenuBar && (role === "button" || role === "menuitem");
  const launches = isCommand && (findIn(launching, labels) || LAUNCHING_ALONE.test(labels[0] ?? ""));
  if (role === "link" || launches || labels.some((label) => /\b(?:https?:\/\/|mailto:|www\.)/.test(label)))
    return { reason: "unsafe-name", detail: "it may start another program" };
  return void 0;
}

// src/drivers/desktop/layers.ts
var SMALLEST_CANVAS = 64;
var LONGEST_MENU = 20;
var CLASS_NAME = /^(?:Gtk|Adw)[A-Z]\w+$/;
var NOT_CLICKABLE = {
  reason: "desktop-opaque-subtree",
  detail: "it has no action, and no place on the screen"
};
var UNREAD = {
  role: "opaque",
  refusal: { reason: "desktop-opaque-subtree", detail: "it holds more elements than are read" },
  children: []
};
var isTapped = (role) => TAPPED.some((each) => each === role);
function nameOf({ name = "" }) {
  return CLASS_NAME.test(name) ? void 0 : name.trim().replace(/^(.+) \1$/, "$1") || void 0;
}
function mappedRoleOf(element, system) {
  const { role, nativeRole = "", subrole = "", children, bounds, actions } = element;
  const mapped = system.roles[subrole] ?? system.roles[nativeRole] ?? COMMON_ROLES[role] ?? "group";
  const isLarge = !!bounds && Math.min(bounds.width, bounds.height) >= SMALLEST_CANVAS;
  if (!children.length && isLarge && mapped === "group" && system.canvases.includes(nativeRole)) return "opaque";
  if (mapped === "hidden" || mapped === "list") return mapped;
  if (!hasArea(element)) return "group";
  if (mapped === "textbox" && !element.editable) return element.enabled ? "text" : mapped;
  const isWrapper = (mapped === "button" || mapped === "select") && !actions.length && nodesOf(element).some((each) => each.actions.includes("press"));
  return isWrapper ? "group" : mapped;
}
function kindWithin(element) {
  const isBox = element.nativeRole === "frame" && !element.name && !element.modal;
  if (isBox || !hasArea(element)) return void 0;
  if (element.role === "window" || element.role === "dialog" && element.nativeRole !== "file chooser")
    return "dialog";
  const isPopover = element.modal || element.nativeRole === "AXPopover" || element.children[0]?.name === "GtkPopoverContent";
  return (element.role === "menu" || isPopover) && element.children.some(hasArea) ? "menu" : void 0;
}
function browsesFiles(root) {
  const elements = nodesOf(root);
  const showsPath = elements.some(({ role, name }) => role === "combo_box" && name?.startsWith("/"));
  return showsPath && elements.some(({ nativeRole }) => nativeRole?.startsWith("split"));
}
function isSystemDialog(root, { systemDialogParts }) {
  const marks = nodesOf(root).flatMap(({ nativeRole, subrole, stableId, name }) => [
    nativeRole,
    subrole,
    stableId,
    name
  ]);
  return isAboutPrinting(root.name) || browsesFiles(root) || systemDialogParts.some((part) => marks.includes(part));
}
function layersFrom(root, given, window, system, title = nameOf(root)) {
  const kind = given === "dialog" && isSystemDialog(root, system) ? "foreign" : given;
  const above = [];
  function childrenOf(parent, frames2) {
    if (parent !== root && parent.role === "menu_item" && parent.children.some(({ role }) => role === "menu_item")) {
      above.push(...layersFrom({ ...parent, role: "menu", bounds: void 0 }, "menu", window, system));
      return [];
    }
    const nodes = parent.children.flatMap((child) => {
      const within = kind === "foreign" ? void 0 : kindWithin(child);
      if (!within) return child.role === "menu" ? [] : nodeOf(child, child.role === "menu_bar" ? [] : frames2, parent);
      above.push(
        ...layersFrom(child, within, window, system, nameOf(child) ?? (within === "menu" ? nameOf(parent) : ""))
      );
      return [];
    });
    return parent.isCut ? [...nodes, { ...UNREAD }] : nodes;
  }
  function nodeOf(element, frames2, parent) {
    const { handle, bounds, value, stableId, description, checked, selected, subrole = "", nativeRole = "" } = element;
    const role = mappedRoleOf(element, system);
    if (role === "hidden" || parent.role === "menu_bar" && element.name === "Apple") return [];
    const isFrame = scrolls(element, element.children);
    const children2 = childrenOf(element, isFrame ? [...frames2, bounds] : frames2);
    const isClipped = !!bounds && role !== "list" && !frames2.every((frame) => contains(frame, centreOf(bounds)));
    const node = {
      ...{ handle, bounds, checked, selected, children: children2 },
      role: isClipped ? "group" : role,
      name: isClipped ? void 0 : role === "text" ? value ?? nameOf(element) : nameOf(element),
      hints: description ? [description] : void 0,
      id: stableId && system.ownId?.test(stableId) ? stableId : void 0,
      disabled: !element.enabled,
      scrollable: isFrame && !isClipped
    };
    if (node.role === "textbox") {
      node.password = system.passwords.includes(subrole) || system.passwords.includes(nativeRole);
      node.value = node.password && value ? "\u2022" : value;
      if (node.name === value?.trim()) node.name = void 0;
    }
    if (node.role === "opaque") node.refusal = { reason: "desktop-opaque-subtree" };
    if (isTapped(node.role)) {
      const texts = children2.filter((child) => !isTapped(child.role)).flatMap(nodesOf).filter((each) => each.role === "text");
      const labels = [node.name, ...texts.map(({ name }) => name), description, node.id].flatMap(
        (label) => label ?? []
      );
      node.refusal = refuseOnDesktop(node, labels, kind, parent.role === "menu_bar");
      if (nodesOf(element).some(({ isCut }) => isCut)) node.refusal ??= UNREAD.refusal;
      if (node.role === "item" && !element.actions.length && !hasScreenCoordinates(window))
        node.refusal ??= NOT_CLICKABLE;
    }
    return [node];
  }
  const frames = root.bounds && kind !== "menu" && hasScreenCoordinates(window) ? [root.bounds] : [];
  const children = childrenOf(root, frames);
  const isBlank = !children.flatMap(nodesOf).some(({ role }) => role !== "group");
  if (isBlank && kind !== "screen" && (above.length || !title)) return above;
  const blind = { role: "opaque", refusal: { reason: "desktop-opaque-subtree" } };
  const isChoice = kind === "menu" && children.length > LONGEST_MENU && !root.children.some(({ role }) => role === "separator");
  const top = {
    role: isChoice ? "list" : "group",
    handle: root.handle,
    bounds: root.bounds,
    children,
    ...isBlank && blind
  };
  return [{ kind, name: kind === "screen" ? void 0 : title, root: top, window, isModal: root.modal }, ...above];
}
var heightOf = ({ kind, isModal }) => kind === "menu" ? 3 : isModal ? 2 : kind === "screen" ? 0 : 1;
function layersOf(roots, system) {
  const bars = roots.filter(({ role }) => role === "menu_bar");
  const shown = roots.filter((top) => hasArea(top) && !bars.includes(top) && top.role !== "tooltip");
  const windows = system.listsFrontFirst ? shown.toReversed() : shown;
  const main = windows.find(({ role, modal }) => role === "window" && !modal) ?? windows[0];
  return windows.flatMap((window) => {
    if (window !== main) return layersFrom(window, window.role === "menu" ? "menu" : "dialog", window, system);
    return layersFrom({ ...window, children: [...window.children, ...bars] }, "screen", window, system);
  }).sort((a, b) => heightOf(a) - heightOf(b));
}

// src/drivers/desktop/input.ts
var FOCUS = { looks: 6, pauseMs: 25 };
var TAPPING = ["press", "toggle", "select", "expand"];
var DesktopInput = class {
  constructor(childClient, system, pid, windowsOfOthers, isStillThere2) {
    this.childClient = childClient;
    this.system = system;
    this.pid = pid;
    this.windowsOfOthers = windowsOfOthers;
    this.isStillThere = isStillThere2;
  }
  childClient;
  system;
  pid;
  windowsOfOthers;
  isStillThere;
  async make(gesture, layer, roots) {
    try {
      if (gesture.type === "back") return await this.escape(layer);
      const { node } = gesture;
      const element = roots.flatMap(nodesOf).find(({ handle }) => handle === node.handle);
      if (!element) return "missed";
      if (gesture.type === "tap") return await this.tap(node, element, layer);
      if (gesture.type === "scroll") return await this.point("scroll", node, layer);
      await this.confirm(node);
      if (gesture.type === "type") await this.childClient.call("use", element.handle, "setValue", gesture.text);
      else await this.childClient.call("use", element.handle, "increment");
      return "made";
    } catch (error) {
      if (error instanceof ChildTimeoutError) throw error;
      return "missed";
    }
  }
  async tap(node, { handle, actions }, layer) {
    const actionName = TAPPING.find((each) => actions.includes(each));
    const blocks = this.system.pressBlocks && hasScreenCoordinates(layer.window);
    if ((blocks || !actionName) && !isOverlaid(node, layer) && await this.point("click", node, layer) === "made")
      return "made";
    await this.confirm(node);
    try {
      await this.childClient.call(
        "use",
        handle,
        actionName ?? (node.role === "item" || node.role === "tab" ? "select" : "press")
      );
    } catch (error) {
      if (!blocks || !(error instanceof ChildTimeoutError)) throw error;
    }
    return blocks ? "blocking" : "pressed";
  }
  async point(move, node, layer) {
    const { bounds } = node;
    if (!bounds || !hasScreenCoordinates(layer.window)) return "missed";
    const [x, y] = centreOf(bounds);
    const point = [move === "scroll" ? bounds.x + bounds.width - 3 : x, y];
    if (point.some((place) => place < 0) && this.system.host === "linux") return "missed";
    if (await this.mayBeCovered(point, layer)) return "missed";
    const isMoved = await this.childClient.call("pointer", "moveTo", point).then(
      () => true,
      () => false
    );
    if (!isMoved || !await this.bringToFront(layer)) return "missed";
    await this.confirm(node);
    await this.childClient.call("pointer", move, point);
    return "made";
  }
  async confirm(node) {
    if (!await this.isStillThere(node)) throw new Error("The control has changed.");
  }
  async escape(layer) {
    const { bounds } = layer.window;
    if (layer.kind !== "menu" && bounds) await this.childClient.call("pointer", "moveTo", centreOf(bounds));
    if (!await this.bringToFront(layer)) return "missed";
    await this.childClient.call("escape");
    return "made";
  }
  /** No system exposes the z-order. A window that fully encloses the active one is assumed to be behind it. */
  async mayBeCovered(point, { window }) {
    const others = await this.windowsOfOthers();
    return others.some(({ bounds }) => contains(bounds, point) && !(window.bounds && covers(bounds, window.bounds)));
  }
  async bringToFront({ window, kind, isModal }) {
    if (kind === "menu" && this.system.host === "linux" && hasScreenCoordinates(window) && !isModal) return true;
    for (let look = 0; look < FOCUS.looks; look++) {
      const active = (await this.childClient.call("windows", this.pid)).filter((each) => each.active);
      if (active.some(({ title }) => kind === "menu" || isModal || title === (window.name ?? ""))) return true;
      if (look === 1) await this.childClient.call("use", window.handle, "activate").catch(() => {
      });
      await sleep(FOCUS.pauseMs);
    }
    return false;
  }
};
function isOverlaid(node, { root }) {
  const { bounds } = node;
  if (!bounds) return true;
  const overlapping = nodesOf(root).filter((each) => isTapped(each.role) && contains(each.bounds, centreOf(bounds)));
  return overlapping.some((other) => !nodesOf(other).includes(node));
}

// src/drivers/desktop/settle.ts
var PAUSE_MS = 40;
var QUIET_MS = 120;
var FADE_MS = 320;
var LONGEST_MS = 1500;
function outlineOf(layers) {
  const nodes = layers.slice(-1).flatMap(({ root }) => nodesOf(root)).filter(({ role }) => role !== "text" && role !== "group");
  return stableHash(JSON.stringify(nodes.map(({ role, name, bounds, disabled }) => [role, name, bounds, disabled])));
}
function idOf({ gesture, before }) {
  const node = "node" in gesture ? gesture.node : void 0;
  return stableHash(JSON.stringify([outlineOf(before), gesture.type, node?.role, node?.name, node?.bounds]));
}
var SettleDetector = class {
  /** Only for gestures that open or close a menu or dialog, which a crawl repeats often. */
  knownResults = /* @__PURE__ */ new Map();
  move;
  last;
  changes = 0;
  begin(move) {
    this.move = move;
    this.last = move && outlineOf(move.before);
    this.changes = 0;
  }
  /** How long to wait for the next reading, or undefined if this one holds. Times count from the first's start. */
  waitAfter(layers, began, ended) {
    const { last, move } = this;
    const outline = outlineOf(layers);
    this.last = outline;
    const transition = move && move.before.length !== layers.length ? idOf(move) : void 0;
    if (transition && this.knownResults.get(transition) === outline) return void 0;
    const mayBeFading = !transition && [move?.before, layers].every((each) => each?.at(-1)?.kind === "menu");
    const left = mayBeFading && began < FADE_MS ? Math.max(FADE_MS - ended, 1) : QUIET_MS - ended;
    if (outline !== last) return ++this.changes > 1 && ended >= LONGEST_MS ? void 0 : Math.max(left, PAUSE_MS);
    if (left > 0) return Math.max(left, PAUSE_MS);
    if (transition) this.knownResults.set(transition, outline);
    return void 0;
  }
};
function isStillThere(node, then, now) {
  const [before, after] = [then, now].map((layers) => {
    const { snapshot, nodes } = screenControlsOf("", layers);
    return snapshot.controls.map(({ key, labels, refusal, disabled }) => ({
      node: nodes.get(key),
      description: JSON.stringify([key, labels, refusal, disabled, nodes.get(key)?.bounds])
    }));
  });
  const wanted = before?.find((each) => each.node === node)?.description;
  return !!after?.some(({ description }) => description === wanted);
}

// src/drivers/desktop/desktop.ts
var FRESH_MS = 200;
var PRESS_MS = 280;
var GRACE = { reads: 15, pauseMs: 200 };
var ACTIONS_PER_CHILD = 200;
var MAY_BE_BLOCKED = {
  kind: "frozen",
  severity: "info",
  message: "The app stopped answering, or opened a dialog that blocks accessibility,"
};
var Desktop = class {
  constructor(launcher, childClient, otherApps, system) {
    this.launcher = launcher;
    this.childClient = childClient;
    this.otherApps = otherApps;
    this.system = system;
    this.isAttached = launcher.isAttached;
  }
  launcher;
  childClient;
  otherApps;
  system;
  backLeaves = ["dialog", "menu", "foreign"];
  deadlines = { launchMs: 9e4, actMs: 45e3 };
  isAttached;
  settleDetector = new SettleDetector();
  roots = [];
  layers = [];
  readAt = 0;
  actions = 0;
  hasHung = false;
  async launch(_link, signal) {
    if (this.isAttached && this.hasHung) return { state: "frozen", layers: [] };
    await this.launcher.launch(signal);
    return this.look(signal);
  }
  async act(gesture, signal) {
    const { pid } = this.launcher;
    const layer = this.layers.at(-1);
    if (!layer) return this.look(signal);
    const input = new DesktopInput(
      this.childClient,
      this.system,
      pid,
      () => this.otherApps.windowsExcept(pid),
      (node) => this.isStillThere(node)
    );
    const made = await input.make(gesture, layer, this.roots).catch(() => void 0);
    if (!made) return this.lost();
    if (++this.actions % ACTIONS_PER_CHILD === 0) this.childClient.end();
    const isPressed = made !== "made" && gesture.type === "tap" && gesture.node.role !== "menuitem";
    await sleep2(isPressed && this.system.host === "linux" ? PRESS_MS : PAUSE_MS);
    const reading = await this.look(signal, { gesture, before: this.layers });
    if (reading.state === "frozen" && made === "blocking") return { ...reading, signals: [MAY_BE_BLOCKED] };
    return reading.state === "shown" && made === "missed" ? { ...reading, state: "missed" } : reading;
  }
  /** Reads until the app has settled. */
  async look(signal, move) {
    const start = Date.now();
    this.settleDetector.begin(move);
    let isRereading = false;
    for (let blanks = 0; !signal.aborted && this.launcher.isRunning(); ) {
      const began = Date.now() - start;
      const failure = await this.read(isRereading);
      isRereading = !failure && this.layers.length > 0;
      if (failure instanceof ChildTimeoutError) break;
      if (!isRereading) {
        if (++blanks > GRACE.reads) return failure ? this.lost() : { state: "left", layers: [] };
        await sleep2(GRACE.pauseMs);
        continue;
      }
      const wait = this.settleDetector.waitAfter(this.layers, began, Date.now() - start);
      if (wait) await sleep2(wait);
      else if (this.launcher.isRunning()) return { state: "shown", layers: this.layers };
    }
    return this.lost();
  }
  /**
   * Captures the app's window. Skipped if its position is unknown and other windows exist, as it could show another
   * app.
   */
  async screenshot() {
    const layer = this.layers.findLast(({ kind }) => kind !== "menu");
    if (!layer?.window.bounds) return void 0;
    if (!hasScreenCoordinates(layer.window) && (await this.otherApps.windowsExcept(this.launcher.pid)).length)
      return void 0;
    return this.childClient.call("picture", layer.window.bounds).catch(() => void 0);
  }
  async stop() {
    this.childClient.end();
    this.otherApps.end();
    await this.launcher.stop();
  }
  /** Returns the failure, if any. A repeated reading is skipped if the app's signals show that it would be the same. */
  async read(isRereading) {
    const { launcher, system } = this;
    let roots;
    try {
      if (isRereading && await this.childClient.call("isUnchanged")) return void 0;
      roots = await this.childClient.call("read", launcher.pid, system.hasMenuBarApart);
    } catch (error) {
      return error;
    }
    if (roots[0]?.nativeRole && !system.nativeRole.test(roots[0].nativeRole))
      refuse("The app is not one of the system that --platform names. Leave that option out.");
    this.roots = this.ownAmong(roots);
    this.layers = layersOf(this.roots, system);
    this.readAt = Date.now();
    return void 0;
  }
  ownAmong(roots) {
    return roots.filter(({ name = "" }) => !this.launcher.otherTitles.includes(name));
  }
  async isStillThere(node) {
    if (Date.now() - this.readAt <= FRESH_MS) return true;
    const roots = await this.childClient.call("peek", this.launcher.pid, this.system.hasMenuBarApart);
    return isStillThere(node, this.layers, layersOf(this.ownAmong(roots), this.system));
  }
  async lost() {
    this.layers = [];
    if (!this.launcher.isRunning()) return { state: "gone", layers: [], signals: await this.launcher.exitSignals() };
    this.hasHung = true;
    return { state: "frozen", layers: [] };
  }
};

// src/drivers/desktop/environment.ts
var OURS = /^(?:COMBER|COMET|SYNTH|ANTHROPIC|AWS|ACTIONS|INPUT|GITHUB|GH|GITLAB|CI|SSH|NPM)_|WEBHOOK|_(?:KEY|PAT|PW|DSN)$/i;
var SESSION = /^(?:XAUTHORITY|DBUS_\w+|AT_SPI_\w+|XDG_\w+|\w*SESSION(?:NAME|_MANAGER)?|(?:OLD)?PWD|PATH|HOME)$/i;
var ON_LINUX = {
  NO_AT_BRIDGE: void 0,
  GTK_A11Y: void 0,
  GTK_USE_PORTAL: "0",
  QT_LINUX_ACCESSIBILITY_ALWAYS_ON: "1",
  ACCESSIBILITY_ENABLED: "1"
};
function withoutSecrets(env, redactor) {
  const kept = Object.entries(env).filter(
    ([name, value = ""]) => SESSION.test(name) || !(OURS.test(name) || isSecretName(name) || redactor.withoutSecrets(value) !== value)
  );
  return { ...Object.fromEntries(kept), ...process.platform === "linux" && ON_LINUX };
}

// src/drivers/desktop/find-app.ts
import { execFile } from "node:child_process";
import { existsSync as existsSync2, readlinkSync, statSync } from "node:fs";
import { delimiter, join, resolve, win32 } from "node:path";
import { promisify } from "node:util";
var TOOL_MS = 1e4;
function shortName(path) {
  return win32.basename(path).replace(/\.(?:exe|app)$/i, "");
}
async function linesOf(program, args, env) {
  const { stdout } = await promisify(execFile)(program, args, { env, timeout: TOOL_MS }).catch(() => ({ stdout: "" }));
  return stdout.split(/\r?\n/).filter(Boolean);
}
async function bundleWithId(id, env) {
  if (!/^[\w.-]+$/.test(id)) refuse(`${quote(id)} is not a bundle id. One looks like com.example.App.`);
  const [bundle, ...others] = await linesOf("mdfind", [`kMDItemCFBundleIdentifier == '${id}'`], env);
  if (others.length)
    refuse(`Several apps have the bundle id ${id}: ${[bundle, ...others].join(", ")}. Name one with --app-path.`);
  return bundle ?? refuse(`Spotlight knows no app with the bundle id ${id}. Install it, or name its .app with --app-path.`);
}
async function programIn(bundle, env) {
  const plist = join(bundle, "Contents", "Info.plist");
  const [name] = await linesOf("plutil", ["-extract", "CFBundleExecutable", "raw", "-o", "-", plist], env);
  return join(bundle, "Contents", "MacOS", name ?? shortName(bundle));
}
async function commandOf(settings, env) {
  const { appPath, bundleId, processId, platform, appArgs: args = [] } = settings;
  if (bundleId && platform !== "macos") refuse("--bundle-id is for macOS. Name the program with --app-path.");
  const given = appPath ?? (bundleId && await bundleWithId(bundleId, env));
  if (!given) return void 0;
  if (processId)
    refuse("--process-id attaches to an app that runs already, so it cannot go with one to launch. Give one of them.");
  const folders = /[\\/]/.test(given) ? [] : (env.PATH ?? env.Path ?? "").split(delimiter).filter(Boolean);
  const places = /\.app\/?$/i.test(given) ? [await programIn(resolve(given), env)] : [".", ...folders].flatMap((folder) => [resolve(folder, given), resolve(folder, `${given}.exe`)]);
  const path = places.find((place) => existsSync2(place) && statSync(place).isFile());
  return path ? { path, args } : refuse(`There is no program ${quote(given)}. Build or install it first, or correct --app-path.`);
}
async function programOf(pid, env) {
  if (process.platform === "win32") {
    const [row = ""] = await linesOf("tasklist", ["/FI", `PID eq ${pid}`, "/FO", "CSV", "/NH"], env);
    return /^"(.*?)"/.exec(row)?.[1] ?? "";
  }
  if (process.platform !== "linux") return (await linesOf("ps", ["-o", "comm=", "-p", String(pid)], env))[0] ?? "";
  try {
    return readlinkSync(`/proc/${pid}/exe`);
  } catch {
    return "";
  }
}
async function isCalled({ pid, name }, wanted, env) {
  const matches = (actual) => shortName(actual).toLowerCase() === shortName(wanted).toLowerCase();
  return matches(name) || matches(await programOf(pid, env));
}
async function attachmentOf({ processId, processName, windowTitle }, apps, childClient, env) {
  const fitting = [];
  for (const app of new Map(apps.map((each) => [each.pid, each])).values()) {
    if (processId && app.pid !== processId || processName && !await isCalled(app, processName, env)) continue;
    const titles = (await childClient.call("windows", app.pid).catch(() => [])).map(({ title }) => title);
    if (!windowTitle) fitting.push(...titles.length ? [{ ...app, otherTitles: [] }] : []);
    for (const title of titles.filter((each) => windowTitle && each.toLowerCase().includes(windowTitle.toLowerCase())))
      fitting.push({ ...app, title, otherTitles: titles.filter((each) => each !== title) });
  }
  const exact = fitting.filter(({ title }) => title === windowTitle);
  const [only, ...others] = exact.length ? exact : fitting;
  const asked = Object.entries({ "process id": processId, "process name": processName, "window title": windowTitle }).flatMap(([what, value]) => value ? `the ${what} ${JSON.stringify(value)}` : []).join(" and ");
  if (!only)
    refuse(`No app with a window has ${asked}. Start it in this desktop session, or launch it with --app-path.`);
  if (!others.length) return only;
  const listed = [only, ...others].map(({ pid, name, title }) => `${quote(title ?? name)} (process ${pid})`).join(", ");
  return refuse(`More than one window has ${asked}: ${listed}. Choose one with --process-id and --window-title.`);
}

// src/drivers/desktop/launcher.ts
import { setTimeout as sleep3 } from "node:timers/promises";

// src/drivers/desktop/app-process.ts
import { execFileSync, spawn } from "node:child_process";
import { stripVTControlCharacters } from "node:util";
var KEPT_OF_STDERR = { characters: 4e3, lines: 20 };
var STDERR_FLUSH_MS = 100;
var GTK_WARNINGS = /^\n?.*(?:Screen coordinates not supported|impl_get_\w+: assertion 'ATK_IS_).*\n/gm;
var isWindows = process.platform === "win32";
function checkExit({ code, signal }, stderr) {
  if (!code && !signal) return void 0;
  const how = signal ?? `exit code ${Number(code) > 65535 ? `0x${code?.toString(16).toUpperCase()}` : code}`;
  return { kind: "crash", severity: "fail", message: `The app crashed (${how})`, stack: stderr || void 0 };
}
function killTree(pid, isGroup) {
  try {
    if (isWindows) execFileSync("taskkill", ["/PID", String(pid), "/T", "/F"], { stdio: "ignore" });
    else process.kill(isGroup ? -pid : pid, "SIGKILL");
  } catch {
  }
}
var AppProcess = class {
  /** Set once it has ended. `error`: it could not be started. */
  end;
  ended;
  /** The process that it handed its window to. */
  delegatePid;
  child;
  stderr = "";
  constructor({ path, args }, env) {
    this.child = spawn(path, args, { env, detached: !isWindows, stdio: ["ignore", "ignore", "pipe"] });
    this.child.stderr?.setEncoding("utf8").on("data", (text) => {
      const all = (this.stderr + text).replace(GTK_WARNINGS, "");
      this.stderr = all.length > KEPT_OF_STDERR.characters ? all.slice(-KEPT_OF_STDERR.characters).replace(/^.*/, "") : all;
    });
    this.ended = new Promise((resolve2) => {
      this.child.on("error", (error) => {
        this.end = { error };
        resolve2();
      });
      this.child.on("close", () => resolve2());
      this.child.on("exit", (code, signal) => {
        this.end = { code, signal };
        setTimeout(resolve2, STDERR_FLUSH_MS);
      });
    });
    process.on("exit", this.kill);
  }
  get pid() {
    return this.child.pid;
  }
  get stderrTail() {
    return stripVTControlCharacters(this.stderr).trim().split(/\r?\n/).slice(-KEPT_OF_STDERR.lines).join("\n");
  }
  /** It is this program, or one that a launcher script started. */
  includes(pid) {
    try {
      return pid === this.pid || process.platform === "linux" && statusOf(pid)[3] === String(this.pid);
    } catch {
      return false;
    }
  }
  /** Undefined while it runs, and after a clean exit. */
  crash() {
    return this.end && checkExit(this.end, this.stderrTail);
  }
  async stop() {
    this.kill();
    process.off("exit", this.kill);
    await this.ended;
    this.child.stderr?.destroy();
  }
  kill = () => {
    if (this.delegatePid && isRunning(this.delegatePid)) killTree(this.delegatePid, false);
    if (this.pid && !(isWindows && this.end)) killTree(this.pid, true);
  };
};

// src/drivers/desktop/launcher.ts
var WINDOW_WAIT_MS = 3e4;
var HAND_OVER_MS = 3e3;
var POLL_MS = 50;
var UNEXPECTED_EXIT = { kind: "crash", severity: "fail", message: "The app ended unasked" };
function attachedTo({ pid, otherTitles }) {
  return {
    isAttached: true,
    pid,
    otherTitles,
    launch: async () => {
    },
    isRunning: () => isRunning(pid),
    exitSignals: async () => [UNEXPECTED_EXIT],
    stop: async () => {
    }
  };
}
var SpawningLauncher = class {
  constructor(command, childClient, env, processName) {
    this.command = command;
    this.childClient = childClient;
    this.env = env;
    this.processName = processName;
  }
  command;
  childClient;
  env;
  processName;
  isAttached = false;
  otherTitles = [];
  pid = 0;
  program;
  async launch(signal) {
    await this.stop();
    const earlier = this.processName ? (await this.childClient.call("apps")).map(({ pid }) => pid) : [];
    if (signal.aborted) return;
    const program = new AppProcess(this.command, this.env);
    this.program = program;
    let deadline = Date.now() + WINDOW_WAIT_MS;
    while (Date.now() < deadline && !signal.aborted) {
      const pid = await this.ownerOfWindow(program, earlier).catch(() => void 0);
      if (pid) {
        this.pid = pid;
        program.delegatePid = pid === program.pid ? void 0 : pid;
        return;
      }
      if (program.end?.error || program.crash()) break;
      if (program.end) deadline = Math.min(deadline, Date.now() + HAND_OVER_MS);
      await sleep3(POLL_MS);
    }
    const hasCrashed = program.crash() && (this.pid || program.end?.signal || Number(program.end?.code) > 65535);
    if (!signal.aborted && !hasCrashed) throw await this.failureOf(program);
  }
  isRunning() {
    const { program } = this;
    return !!program && (program.delegatePid ? isRunning(program.delegatePid) : !program.end && isRunning(program.pid));
  }
  async exitSignals() {
    const { program } = this;
    if (!program) return [];
    await Promise.race([program.ended, sleep3(HAND_OVER_MS, void 0, { ref: false })]);
    const crash = program.crash() ?? (program.delegatePid && !program.includes(program.delegatePid) && UNEXPECTED_EXIT);
    return crash ? [crash] : [];
  }
  async stop() {
    const { program } = this;
    this.program = void 0;
    await program?.stop();
  }
  async ownerOfWindow(program, earlier) {
    const { processName, childClient, env } = this;
    const hasWindow = async (pid) => (await childClient.call("windows", pid)).length > 0;
    for (const app of await childClient.call("apps")) {
      const isDelegate = processName && !earlier.includes(app.pid) && await isCalled(app, processName, env);
      if ((program.includes(app.pid) || isDelegate) && await hasWindow(app.pid)) return app.pid;
    }
    return void 0;
  }
  async failureOf(program) {
    const { end } = program;
    await this.stop();
    const name = quote(this.command.path);
    const output = program.stderrTail && ` It said: ${program.stderrTail.split("\n").slice(-3).join(" ")}`;
    if (end?.error)
      return new ComberError(
        "bad-input",
        `${name} cannot be started (${end.error.message}). Check that it is a program, and may be run.`
      );
    if (end) {
      const fix = end.code ? "Check that it starts by hand, with the same arguments." : "If it runs already, close it or attach to it. If it hands over to another process, name that with --process-name.";
      return new ComberError(
        "unreachable",
        `${name} ended with exit code ${end.code} and showed no window. ${fix}${output}`
      );
    }
    return new ComberError(
      "desktop-accessibility-unavailable",
      `${name} showed no window to accessibility in ${WINDOW_WAIT_MS / 1e3} s. An Electron app needs --app-arg=--force-renderer-accessibility.${output}`
    );
  }
};

// src/drivers/desktop/other-app-windows.ts
var OtherAppWindows = class {
  constructor(childClient) {
    this.childClient = childClient;
  }
  childClient;
  last = [];
  /** An app that hangs is not waited for again. */
  hung = /* @__PURE__ */ new Set();
  known = /* @__PURE__ */ new Map();
  isStuck = false;
  async windowsExcept(pid) {
    if (this.isStuck) return this.last;
    try {
      const windows = [];
      for (const app of await this.childClient.call("apps"))
        if (app.pid !== pid) windows.push(...await this.windowsOf(app.pid));
      this.last = windows;
    } catch (error) {
      this.isStuck = error instanceof ChildTimeoutError;
    }
    return this.last;
  }
  end() {
    this.childClient.end();
  }
  /** An error from one app must not hide the other apps' windows. */
  async windowsOf(pid) {
    try {
      if (!this.hung.has(pid)) this.known.set(pid, await this.childClient.call("windows", pid));
    } catch (error) {
      if (error instanceof ChildTimeoutError) this.hung.add(pid);
    }
    return this.known.get(pid) ?? [];
  }
};

// src/drivers/desktop/target.ts
function unavailable(message) {
  throw new ComberError("desktop-accessibility-unavailable", `${message} (desktop-accessibility-unavailable)`);
}
function systemOf({ platform, automationBackend }, env) {
  const system = SYSTEMS[platform];
  if (automationBackend && automationBackend !== BACKENDS[platform])
    refuse(
      `Comber drives ${platform} apps through ${BACKENDS[platform]}, not ${automationBackend}. Leave out --automation-backend.`
    );
  if (system.host !== process.platform && !env.COMBER_DESKTOP_ADDON)
    throw new ComberError(
      "no-device",
      `A ${platform} app can be crawled only on ${platform}. Run this there, or leave out --platform.`
    );
  return system;
}
async function openDesktopTarget(settings, given, redactor) {
  const system = systemOf(settings, given);
  const env = withoutSecrets(given, redactor);
  const command = await commandOf(settings, env);
  const addon = findAddon(given) ?? unavailable(missingAddonMessage(given));
  if (system.host === "linux" && !env.DISPLAY && !env.WAYLAND_DISPLAY)
    unavailable(accessErrorMessage("There is no display.", system.host, given));
  const childClient = new ChildClient(addon, env);
  const attachment = await childClient.call("apps").catch((error) => unavailable(accessErrorMessage(toFailure(error).message, system.host, given))).then((apps) => command ? void 0 : attachmentOf(settings, apps, childClient, env)).catch((error) => {
    childClient.end();
    throw error;
  });
  const launcher = command ? new SpawningLauncher(command, childClient, env, settings.processName) : attachedTo(attachment);
  const observed = {
    app: settings.bundleId ?? shortName(settings.appPath ?? settings.processName ?? attachment?.name ?? ""),
    launchCommand: command ? [command.path, ...command.args].map(shellQuote).join(" ") : `attach to process ${launcher.pid}`,
    hasReadTree: false
  };
  let firstLayers;
  const desktop = new Desktop(launcher, childClient, new OtherAppWindows(new ChildClient(addon, env)), system);
  const deploy = await deployOn(desktop, settings, () => observed, {
    onReading({ layers }) {
      if (layers.length) firstLayers ??= layers.map(({ kind, name, root }) => ({ kind, name, root }));
      observed.hasReadTree = !!firstLayers;
    }
  });
  return {
    ...deploy,
    keep(save) {
      const kind = settings.platform === "windows" ? "automation-tree" : "accessibility-tree";
      const tree = JSON.parse(
        JSON.stringify(firstLayers ?? [], (key, value) => key === "value" || key === "handle" ? void 0 : value)
      );
      if (firstLayers) observed.artifacts = [{ kind, path: save(`${kind}.json`, tree) }];
    }
  };
}
export {
  openDesktopTarget
};
