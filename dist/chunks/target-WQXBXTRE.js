import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  SWIPE_MS,
  between,
  clip,
  flatten,
  inputsFor,
  layoutHashOf,
  readUiautomator
} from "./chunk-ZQQZ6XXR.js";
import {
  locateTool,
  runTool,
  toolEnvironment,
  usableDevices
} from "./chunk-22UETWIW.js";
import {
  cancels,
  closes,
  deployOn,
  stableName
} from "./chunk-32R76SXU.js";
import "./chunk-B4O726KV.js";
import "./chunk-FP4I26RI.js";
import "./chunk-UFQS5BZ2.js";
import {
  isRunning
} from "./chunk-W4Q5CNGB.js";
import "./chunk-NNWGISYU.js";
import "./chunk-73YYFIZ7.js";
import {
  refuseName
} from "./chunk-K4T3QRX4.js";
import {
  shellQuote
} from "./chunk-BN7CZKZ3.js";
import "./chunk-SQVC36AA.js";
import "./chunk-7MDW625G.js";
import "./chunk-M2UMXTTF.js";
import "./chunk-Y237J5EF.js";
import "./chunk-H344RJXK.js";
import "./chunk-C6NQXAS7.js";
import {
  stableHash
} from "./chunk-K6FXB4PK.js";
import {
  ComberError,
  refuse
} from "./chunk-JJJPUKCH.js";
import "./chunk-6DG7BXTN.js";

// src/drivers/mobile/target.ts
import { existsSync } from "node:fs";
import { resolve as resolve2 } from "node:path";

// src/drivers/mobile/android/adb.ts
import { spawn } from "node:child_process";
var DIVIDER = "--comber-part--";
var KEY = { back: 4, erase: 67, end: 123 };
function command(...words) {
  return words.map((word) => shellQuote(String(word))).join(" ");
}
function commandFor(input) {
  if (input.type === "back") return command("input", "keyevent", KEY.back);
  if (input.type === "tap") return command("input", "tap", ...input.at);
  if (input.type === "swipe") return command("input", "swipe", ...input.from, ...input.to, SWIPE_MS);
  if (input.type === "erase") return command("input", "keyevent", KEY.end, ...Array(input.count).fill(KEY.erase));
  return command(
    "input",
    "text",
    input.text.normalize("NFD").replace(/[^ -~]/g, "").replaceAll(" ", "%s")
  );
}
var Adb = class {
  constructor(id, env) {
    this.id = id;
    this.env = env;
  }
  id;
  env;
  run(args, deadlineMs, signal) {
    return runTool("adb", ["-s", this.id, ...args], this.env, deadlineMs, signal);
  }
  /** Runs commands in one round trip, and gives what each printed. An aborted call gives nothing. */
  async shell(commands, signal, deadlineMs = signal && 0) {
    const line = commands.map((each) => `{ ${each || ":"}; } 2>&1; echo; echo ${DIVIDER}`).join("; ");
    const { text, errorText } = await this.run(["shell", line], deadlineMs, signal);
    const parts = text.split(`
${DIVIDER}
`);
    if (parts.length > commands.length) return parts;
    if (signal?.aborted) return [];
    throw new ComberError(
      "no-device",
      `The device ${this.id} stopped answering (${errorText}). Check its cable and "adb devices".`
    );
  }
  follow(args) {
    const program = locateTool("adb", this.env) ?? "adb";
    return spawn(program, ["-s", this.id, ...args], {
      env: toolEnvironment(this.env),
      stdio: ["ignore", "pipe", "ignore"]
    });
  }
};

// src/drivers/mobile/android/app.ts
var INSTALL_MS = 3e5;
var OLDEST_API = 28;
async function install(adb, file) {
  const list = "pm list packages -f --user 0";
  const listing = async () => (await adb.shell([list]))[0]?.split("\n") ?? [];
  const before = new Set(await listing());
  const { text, errorText } = await adb.run(["install", "-r", "-t", file], INSTALL_MS);
  if (!/^Success/m.test(text))
    throw new ComberError(
      "bad-input",
      `${file} could not be installed: ${errorText}. Give --app an .apk that "adb install -r" accepts.`
    );
  const changed = (await listing()).filter((line) => !before.has(line)).map((line) => line.replace(/.*=/, ""));
  if (changed.length === 1) return changed[0];
  throw new ComberError(
    "bad-input",
    `${file} is installed, but the device does not tell which app it is. Give --app its id.`
  );
}
async function describeApp(adb, app) {
  const [properties = "", clock = "", path = "", activity = "", version = ""] = await adb.shell([
    "getprop",
    "date +%s",
    command("pm", "path", app),
    command("cmd", "package", "resolve-activity", "--brief", "-c", "android.intent.category.LAUNCHER", app),
    `${command("dumpsys", "package", app)} | grep versionName=`
  ]);
  const all = new Map([...properties.matchAll(/^\[ro\.(.+?)\]: \[(.+)\]$/gm)].map(([, name, value]) => [name, value]));
  if (Number(all.get("build.version.sdk")) < OLDEST_API)
    throw new ComberError(
      "no-device",
      `${adb.id} runs Android ${all.get("build.version.release")}. Use a device with Android 9 or later.`
    );
  if (!path.includes("package:"))
    throw new ComberError(
      "bad-input",
      `${app} is not installed on ${adb.id}. Give --app its .apk, or an id from "adb shell pm list packages".`
    );
  const own = (text) => text.split(/\s+/).find((word) => word.startsWith(`${app}/`));
  const query = [
    "query-activities",
    "--brief",
    "-a",
    "android.intent.action.MAIN",
    "-c",
    "android.intent.category.LAUNCHER",
    app
  ];
  const component = own(activity) ?? own((await adb.shell([command("cmd", "package", ...query)]))[0] ?? "");
  if (!component)
    throw new ComberError("bad-input", `${app} has no launcher activity. Give --app an app that has an icon to open.`);
  const oneUi = Number(all.get("build.version.oneui"));
  return {
    component,
    since: clock.trim(),
    observed: {
      app,
      deviceId: adb.id,
      deviceModel: all.get("product.model"),
      manufacturer: all.get("product.manufacturer"),
      isVirtual: adb.id.startsWith("emulator-") || [all.get("kernel.qemu"), all.get("boot.qemu")].includes("1"),
      osVersion: all.get("build.version.release"),
      appVersion: /versionName=(.+)/.exec(version)?.[1],
      oneUi: oneUi ? `${Math.floor(oneUi / 1e4)}.${Math.floor(oneUi / 100) % 100}` : void 0,
      buildFingerprint: all.get("build.fingerprint")
    }
  };
}

// src/drivers/mobile/android/crash-log.ts
var LINE = /^\s*(\d+\.\d+|\d\d-\d\d [\d:.]+)\s+(\d+)\s+(\d+) [EF] (\w+)\s*: ?(.*)$/gm;
var OPENING = /^(?:FATAL EXCEPTION: |\*\*\* \*\*\* |ANR in )/;
var PLATFORM_FRAME = /^(?:javax?|jdk|sun|kotlinx?|androidx?|dalvik|libcore|com\.android|com\.google\.android\.material)\./;
var PLATFORM_LIBRARY = /^lib(?:c|c\+\+(?:_shared)?|art|base|log)\.so/;
var SHORTENED = /(?<![\w.$])(?:\w+\.)*[a-zA-Z]\w?(?:\$\w+)?\.[a-zA-Z]\w?(?![\w.])/g;
function logcatArguments(since) {
  const filters = ["AndroidRuntime:E", "DEBUG:F", "ActivityManager:E", "*:S"];
  return [
    "-b",
    "crash",
    "-b",
    "system",
    "-b",
    "main",
    "-v",
    "threadtime",
    "-v",
    "epoch",
    "-T",
    `${since}.000`,
    ...filters
  ];
}
function reportsIn(log) {
  const reports = [];
  const open = /* @__PURE__ */ new Map();
  for (const [, time, pid, thread, tag, message = ""] of log.matchAll(LINE)) {
    const writer = `${pid} ${thread} ${tag}`;
    if (OPENING.test(message)) {
      const report = { id: `${time} ${writer}`, lines: [] };
      reports.push(report);
      open.set(writer, report);
    }
    open.get(writer)?.lines.push(message);
  }
  return reports;
}
function withoutAddresses(text) {
  return text.replace(/(?<=@)[\da-f]+\b|0x[\da-f]+|(?<=\{)[\da-f]{5,8}\b/g, "");
}
function jvmCrash(lines) {
  const trace = lines.slice(2);
  const root = trace.slice(
    Math.max(
      trace.findLastIndex((line) => line.startsWith("Caused by: ")),
      0
    )
  );
  const message = root[0]?.replace("Caused by: ", "") ?? "The app crashed";
  const frames = root.flatMap((line) => /^\s+at ([^(]+)/.exec(line)?.[1] ?? []);
  const site = frames.find((frame) => !PLATFORM_FRAME.test(frame)) ?? frames[0] ?? "";
  const identity = `${withoutAddresses(message)} in ${site.replace(/\$\$.*|\$r8\$.*|[$-]\d+/g, "")}`.replace(
    SHORTENED,
    "_"
  );
  return { kind: "crash", severity: "fail", message, identity, stack: trace.join("\n") };
}
function nativeCrash(lines) {
  const text = lines.join("\n");
  const signal = /^signal \d+ \((\w+)\)/m.exec(text)?.[1] ?? "a signal";
  const reason = /^(?:Abort message|Cause): (.*)/m.exec(text)?.[1];
  const stack = lines.filter((line) => /^\s*#\d+ pc /.test(line));
  const frames = stack.map((line) => {
    const [, library = "", rest = ""] = /pc \w+\s+(?:\S*[/!])?(\S+)(.*)/.exec(line) ?? [];
    return `${library} ${/\((?!offset |BuildId)(.+?)\+\d+\)/.exec(rest)?.[1] ?? ""}`.trim();
  });
  const site = frames.find((frame) => !PLATFORM_LIBRARY.test(frame)) ?? frames[0];
  const message = `Native crash: ${signal}${site ? ` in ${site}` : ""}${reason ? `: ${reason}` : ""}`;
  return {
    kind: "crash",
    severity: "fail",
    message,
    identity: withoutAddresses(message),
    stack: stack.join("\n") || void 0
  };
}
function anrIn(process2, reason) {
  const identity = `ANR in ${process2}`;
  return { kind: "anr", severity: "warn", message: reason ? `${identity}: ${reason}` : identity, identity };
}
function anr(lines) {
  const reason = /^Reason: ([^({]*)/m.exec(lines.join("\n"))?.[1]?.split("\n")[0]?.trim();
  return anrIn(lines[0]?.split(" ")[2] ?? "", reason);
}
var KINDS = [
  { process: /^FATAL EXCEPTION: .*\nProcess: ([^\s,]+)/, whole: /\n\s+at /, read: jvmCrash },
  { process: /^pid: \d+.* >>> (\S+) <<</m, whole: /#\d+ pc /, read: nativeCrash },
  { process: /^ANR in (\S+)/, whole: /\nReason: /, read: anr }
];
var CrashLog = class {
  constructor(app) {
    this.app = app;
  }
  app;
  reported = /* @__PURE__ */ new Set();
  begun = /* @__PURE__ */ new Set();
  /** The crashes and ANRs of this app and its processes, such as `app:sync`, that were not returned before. */
  newSignals(log) {
    return reportsIn(log).flatMap(({ id, lines }) => {
      const text = lines.join("\n");
      const kind = KINDS.find(({ process: process2 }) => process2.exec(text)?.[1]?.split(":")[0] === this.app);
      if (!kind || this.reported.has(id)) return [];
      const isDue = kind.whole.test(text) || this.begun.has(id);
      (isDue ? this.reported : this.begun).add(id);
      return isDue ? kind.read(lines) : [];
    });
  }
};

// src/drivers/mobile/android/phone.ts
import { setTimeout as pause } from "node:timers/promises";

// src/drivers/mobile/screen-layers.ts
function screenOf(root, title) {
  const tabs = [];
  function withoutTabs(node) {
    tabs.push(...node.children.filter(({ role }) => role === "tab"));
    return { ...node, children: node.children.filter(({ role }) => role !== "tab").map(withoutTabs) };
  }
  const content = { role: "group", id: stableName(title) || void 0, children: [withoutTabs(root)] };
  return { kind: "screen", root: { role: "group", children: [content, ...tabs] } };
}
function unreadable(name, detail) {
  const root = { role: "opaque", name, refusal: { reason: "opaque", detail }, children: [] };
  return { state: "shown", layers: [{ kind: "screen", root }] };
}
function systemDialog(name, bounds) {
  const children = bounds ? [{ role: "button", name, bounds, goesBack: true, children: [] }] : [];
  return { kind: "foreign", root: { role: "group", children } };
}

// src/drivers/mobile/android/layer.ts
var LIST = /(?:Recycler|List|Grid)View$/;
var SIDEWAYS = /Horizontal|ViewPager|Spinner|Picker/;
var ROLES = [
  [/Switch|Toggle/, "switch"],
  [/CheckBox|CheckedTextView/, "checkbox"],
  [/RadioButton/, "radio"],
  [/Spinner/, "select"]
];
var DIALOG_PART = /:id\/(?:parentPanel|design_bottom_sheet)$/;
var SYSTEM_BAR = /^android:id\/(?:status|navigation)BarBackground$/;
var HARMLESS_BUTTONS = [/:id\/permission_deny\w*_button$/, /^android:id\/aerr_wait$/, /^android:id\/aerr_close$/];
function roleOf(widget, parent) {
  const { type = "", clickable, checkable, selected, text } = widget;
  if (/EditText|AutoCompleteTextView/.test(type)) return "textbox";
  if (/SeekBar/.test(type)) return "slider";
  if (LIST.test(type)) return "list";
  if (LIST.test(parent?.type ?? "") && (clickable || !/Recycler/.test(parent?.type ?? ""))) return "item";
  const siblings = parent?.children ?? [];
  const isTab = siblings.some((each) => each.selected) && siblings.some((each) => each.clickable && !each.selected);
  if (isTab && (clickable || selected)) return "tab";
  if (clickable) return ROLES.find(([pattern]) => pattern.test(type))?.[1] ?? (checkable ? "checkbox" : "button");
  if (text) return "text";
  return /Image/.test(type) ? "image" : "group";
}
function nodeOf(widget, area, parent) {
  const bounds = clip(widget.box, area);
  if (!bounds) return [];
  const { text, description, hint, disabled, checked: checked2, selected, password, type = "" } = widget;
  const role = roleOf(widget, parent);
  const id = widget.id?.startsWith("android:") ? void 0 : widget.id?.replace(/^[\w.]+:id\//, "");
  const isField2 = role === "textbox";
  const [name, ...hints] = (isField2 ? [hint, description, id?.replaceAll("_", " ")] : [text, description, hint]).filter(
    (each) => each !== void 0
  );
  const children = widget.children.flatMap((child) => nodeOf(child, area, widget));
  const scrollable = widget.scrollable && !SIDEWAYS.test(type) && bounds.height > area.height / 4;
  const value = isField2 && text !== hint ? text : void 0;
  return [{ role, name, hints, id, value, bounds, disabled, checked: checked2, selected, password, scrollable, children }];
}
function headingOf(node) {
  if (node.role === "text") return node;
  return node.role === "group" && !node.scrollable ? node.children.map(headingOf).find(Boolean) : void 0;
}
function layerOf(window, others = []) {
  const { box } = window;
  const parts = flatten([window]);
  const isDialog = !!box && (box.x > 0 || box.y > box.height / 8 || parts.some(({ id = "" }) => DIALOG_PART.test(id)));
  const bars = isDialog ? [] : [...others, ...parts.filter(({ id = "" }) => SYSTEM_BAR.test(id))];
  const [root] = box ? nodeOf(
    window,
    between(
      box,
      bars.map((bar) => bar.box)
    )
  ) : [];
  if (!root || !box) return void 0;
  const heading = headingOf(root);
  if (isDialog) return { kind: "dialog", name: heading?.name, root };
  return screenOf(root, heading?.bounds && heading.bounds.y < box.height / 8 ? heading.name : void 0);
}
function systemDialogAmong(windows) {
  const parts = flatten(windows);
  const button = HARMLESS_BUTTONS.map((pattern) => parts.find(({ id = "" }) => pattern.test(id))).find(Boolean);
  return button && systemDialog(button.text, button.box);
}

// src/drivers/mobile/android/phone.ts
var FRESH_TASK = "0x10008000";
var STOP_MS = 5e3;
var LOG_POLL_MS = 500;
var USE_MAESTRO = "never stops moving, so adb cannot read it. Turn animations off, or use --transport maestro";
var AndroidPhone = class {
  constructor(adb, screenReader, appInfo, actMs) {
    this.adb = adb;
    this.screenReader = screenReader;
    this.appInfo = appInfo;
    this.actMs = actMs;
    this.app = appInfo.observed.app;
    this.log = new CrashLog(this.app);
  }
  adb;
  screenReader;
  appInfo;
  actMs;
  backLeaves = ["screen", "dialog", "menu", "foreign"];
  app;
  log;
  hasShown = false;
  showsAnr = false;
  /** The crashes and ANRs that have not been reported yet. */
  async readLog(signal) {
    const read = command("logcat", "-d", ...logcatArguments(this.appInfo.since));
    return this.log.newSignals((await this.adb.shell([read], signal, signal && this.actMs / 3))[0] ?? "");
  }
  async start(link, signal) {
    const intent = link ? ["-a", "android.intent.action.VIEW", "-d", link, "-p", this.app] : ["-a", "android.intent.action.MAIN", "-c", "android.intent.category.LAUNCHER", "-n", this.appInfo.component];
    const preamble = `${command("am", "force-stop", this.app)}; ${command("am", "start", "-W", "-f", FRESH_TASK, ...intent)}`;
    this.showsAnr = false;
    const dump = await this.screenReader.sendAndRead(preamble, [], signal);
    const refusal = /^(?:Error|java\.lang\.SecurityException): .*/m.exec(dump.preambleOutput)?.[0];
    if (!refusal) return this.readingOf(dump, signal);
    const fix = link ? "Give --deeplink a link that its intent filters take." : "Check that it opens from its icon.";
    throw new ComberError("bad-input", `${this.app} did not open${link ? ` ${link}` : ""} (${refusal}). ${fix}`);
  }
  async sendAndRead(inputs, signal) {
    return this.readingOf(await this.screenReader.sendAndRead("", inputs, signal), signal);
  }
  /** Android logs an ANR only once it has collected every stack, seconds after its dialog. */
  async diagnose(signal) {
    const deadline = Date.now() + this.actMs / 2;
    do {
      const signals = await this.readLog(signal);
      if (signals.length) return signals;
      await pause(LOG_POLL_MS);
    } while (Date.now() < deadline && !signal.aborted);
    return this.showsAnr ? [anrIn(this.app)] : [];
  }
  async screenshot(signal) {
    const { ok, bytes } = await this.adb.run(["exec-out", "screencap", "-p"], 0, signal);
    return ok && bytes.toString("latin1", 1, 4) === "PNG" ? bytes.toString("base64") : void 0;
  }
  async stop() {
    await this.adb.run(["shell", command("am", "force-stop", this.app)], Math.min(STOP_MS, this.actMs));
  }
  async readingOf(dump, signal, mayHideKeyboard = true) {
    const { window, others = [], front, frontTitle } = dump;
    const signals = this.log.newSignals(dump.log);
    this.showsAnr ||= frontTitle?.split(/: ?/, 2).join() === `Application Not Responding,${this.app}`;
    if (signals.some(({ kind }) => kind === "crash")) return { state: "gone", layers: [], signals };
    const isOurs = front === this.app;
    if (this.showsAnr || signals.length && !(isOurs && window)) return { state: "frozen", layers: [], signals };
    if (isOurs && dump.isAnimating) return this.animatingScreen();
    if (!isOurs) {
      const dialog = systemDialogAmong(window ? [window, ...others] : []);
      if (dialog) return { state: "shown", layers: [dialog] };
      return front && (window || dump.isAnimating) ? { state: "left", layers: [] } : void 0;
    }
    if (dump.hasKeyboard && mayHideKeyboard && !signals.length)
      return this.readingOf(await this.screenReader.sendAndRead("", [{ type: "back" }], signal), signal, false);
    const layer = window && layerOf(window, others);
    this.hasShown ||= !!layer;
    return layer && { state: "shown", layers: [layer], signals };
  }
  animatingScreen() {
    if (!this.hasShown) throw new ComberError("unreachable", `The app's first screen ${USE_MAESTRO}.`);
    return unreadable("Moving screen", `it ${USE_MAESTRO}`);
  }
};

// src/drivers/mobile/android/windows.ts
var LIST_WINDOWS = "dumpsys window windows | grep -E 'Window #|package=|mAttrs=| fl=|isVisible='";
var NOT_A_SCREEN = /^(?:STATUS_BAR|NAVIGATION_BAR|WALLPAPER|TOAST|INPUT_METHOD|APPLICATION_STARTING|(?:3|2000|2005|201[1-479]|2024)$)/;
var KEYBOARD = /^(?:INPUT_METHOD|2011)$/;
var NOT_FOCUSABLE = /\bfl=(?:.*NOT_FOCUSABLE|[\da-f]*[89a-f]\b)/;
function readWindows(dump) {
  const shown = dump.split(/^\s*Window #\d+ /m).slice(1).filter((text) => /^\s*isVisible=true/m.test(text)).map((text) => ({
    title: /^Window\{\w+ u\d+ (.*)\}/.exec(text)?.[1],
    owner: /\bpackage=(\S+)/.exec(text)?.[1],
    type: /\bty=(\w+)/.exec(text)?.[1] ?? "",
    takesInput: !NOT_FOCUSABLE.test(text)
  }));
  const front = shown.find(({ type, takesInput }) => takesInput && !NOT_A_SCREEN.test(type));
  return {
    front: front?.owner,
    frontTitle: front?.title,
    hasKeyboard: shown.some(({ type }) => KEYBOARD.test(type))
  };
}

// src/drivers/mobile/android/screen-reader.ts
var MAX_KILLS = 3;
var DUMP_FILE = "/data/local/tmp/comber-window.xml";
var DUMP = `rm -f ${DUMP_FILE}; uiautomator dump ${DUMP_FILE}; echo exit $?; cat ${DUMP_FILE}; rm -f ${DUMP_FILE}`;
function adbScreenReader(adb, logcat) {
  let kills = 0;
  return {
    async sendAndRead(preamble, inputs, signal) {
      const parts = [
        preamble,
        inputs.map(commandFor).join("; "),
        DUMP,
        LIST_WINDOWS,
        command("logcat", "-d", ...logcat)
      ];
      const [preambleOutput = "", touched = "", dump = "", listing = "", log = ""] = await adb.shell(parts, signal);
      if (touched.includes("INJECT_EVENTS"))
        throw new ComberError(
          "no-device",
          `${adb.id} takes no taps from adb. Turn on "USB debugging (Security settings)" in its developer options, and restart it.`
        );
      const [window] = readUiautomator(dump) ?? [];
      kills = !window && /^exit 137$/m.test(dump) ? kills + 1 : 0;
      if (kills === MAX_KILLS)
        throw new ComberError(
          "no-device",
          `Another tool is driving ${adb.id}, so its screen cannot be read. Stop Maestro or Appium there.`
        );
      const windows = readWindows(listing);
      const isAnimating = !window && dump.includes("could not get idle state");
      return { ...windows, front: window?.owner ?? windows.front, preambleOutput, log, window, isAnimating };
    }
  };
}
var MaestroScreenReader = class {
  constructor(maestro, adb, logcat, app) {
    this.maestro = maestro;
    this.adb = adb;
    this.logcat = logcat;
    this.app = app;
    this.stream = adb.follow(["logcat", ...logcat]).on("error", () => {
    });
    this.stream.stdout?.setEncoding("utf8").on("data", (chunk) => {
      this.streamed += chunk;
    });
  }
  maestro;
  adb;
  logcat;
  app;
  stream;
  streamed = "";
  /** The layout hashes of screens that adb has confirmed as the app's. */
  own = /* @__PURE__ */ new Set();
  async sendAndRead(preamble, inputs, signal) {
    const [preambleOutput = ""] = preamble ? await this.adb.shell([preamble], signal) : [];
    await this.maestro.send(inputs, signal);
    const all = await this.maestro.windows(signal, withoutBars) ?? [];
    const windows = withoutBars(all);
    const layoutHash = layoutHashOf(windows);
    const isPlain = windows.length === 1 && (this.own.has(layoutHash) || ownersOf(windows).join() === this.app);
    const found = (window) => ({
      window,
      others: all.filter((other) => other !== window && other.children.length)
    });
    if (isPlain && this.stream.exitCode === null) {
      const log2 = this.streamed.slice(0, this.streamed.lastIndexOf("\n") + 1);
      return { preambleOutput, log: log2, front: this.app, hasKeyboard: false, ...found(windows[0]) };
    }
    const [listing = "", log = ""] = await this.adb.shell(
      [LIST_WINDOWS, command("logcat", "-d", ...this.logcat)],
      signal
    );
    const state = readWindows(listing);
    const isOurs = state.front === this.app;
    if (isOurs && windows.length === 1) this.own.add(layoutHash);
    const candidates = windows.filter(
      (window) => !isOurs || !ownersOf([window]).length || ownersOf([window]).includes(this.app)
    );
    const size = ({ box }) => box ? box.width * box.height : 0;
    return { ...state, preambleOutput, log, ...found(candidates.sort((one, other) => size(one) - size(other))[0]) };
  }
  close() {
    this.stream.kill("SIGKILL");
  }
};
function ownersOf(windows) {
  const owners = flatten(windows).flatMap(({ id = "" }) => /^([\w.]+):id\//.exec(id)?.[1] ?? []);
  return [...new Set(owners)].filter((owner) => owner !== "android");
}
function withoutBars(windows) {
  const isBar = (window) => /systemui/.test(ownersOf([window]).join()) && !!window.box && window.box.height < window.box.width / 3;
  return windows.filter((window) => window.children.length && !isBar(window));
}

// src/drivers/mobile/device-lease.ts
import { randomUUID } from "node:crypto";
import { chmodSync, mkdirSync, readdirSync, rmSync, statSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as pause2 } from "node:timers/promises";
var RENEW_MS = 1e4;
var LAPSE_MS = 12e4;
var RETRY_MS = 1e3;
function claimsFolder(env) {
  const folder = env.COMBER_DEVICE_LOCKS || join(process.platform === "win32" ? env.ProgramData ?? "" : "/tmp", "comber-devices");
  if (mkdirSync(folder, { recursive: true })) chmodSync(folder, 1023);
  return folder;
}
function holds(folder, claim2) {
  const renewed = statSync(join(folder, claim2), { throwIfNoEntry: false })?.mtimeMs ?? 0;
  if (isRunning(Number(claim2.split(".")[1])) && Date.now() - renewed < LAPSE_MS) return true;
  ignoringErrors(() => rmSync(join(folder, claim2)));
  return false;
}
function ignoringErrors(change) {
  try {
    change();
  } catch {
  }
}
function claim(folder, resource) {
  const prefix = `${stableHash(resource)}.`;
  const mine = `${prefix}${process.pid}.${randomUUID()}`;
  const path = join(folder, mine);
  writeFileSync(path, "", { flag: "wx" });
  const renewal = setInterval(() => ignoringErrors(() => utimesSync(path, /* @__PURE__ */ new Date(), /* @__PURE__ */ new Date())), RENEW_MS).unref();
  const release = () => {
    clearInterval(renewal);
    rmSync(path, { force: true });
  };
  if (!readdirSync(folder).some((other) => other !== mine && other.startsWith(prefix) && holds(folder, other)))
    return release;
  release();
  return void 0;
}
async function leaseDevice(platform, env, wanted, waitMs, signal) {
  const deadline = Date.now() + waitMs;
  for (; ; ) {
    if (signal?.aborted) throw new ComberError("interrupted", "The run was stopped while it waited for a device.");
    const devices = await usableDevices(platform, env, wanted);
    for (const device of devices) {
      const release = claim(claimsFolder(env), platform === "ios" ? platform : device.id);
      if (release) return { device, release };
    }
    if (Date.now() >= deadline) {
      throw new ComberError(
        "no-device",
        `Another Comber run still has ${devices.map(({ id }) => id).join(", ")} after ${waitMs / 1e3} s. Add a device, or raise --device-wait-ms.`
      );
    }
    await pause2(Math.min(RETRY_MS * (0.5 + Math.random()), deadline - Date.now()));
  }
}

// src/drivers/mobile/flows.ts
import { basename, resolve } from "node:path";
var BROKEN_FLOW = /^(?:Invalid|Unknown Property|Incorrect|Parsing Failed|Failed to parse|(?:Config|Commands) (?:Section|Field|Parse)|Missing Command Options|Media File Not Found|Environment variable has no value)/i;
var LOST_DEVICE = /^Device (?:server died|(?:.+ )?(?:is|became) (?:unreachable|unauthorized))/;
async function runFlow(maestro, file, signal) {
  const output = await maestro.call("run", { files: [resolve(file)] }, signal);
  return signal.aborted ? [] : checkFlowOutput(file, output);
}
function checkFlowOutput(file, { ok, text }) {
  if (ok) return [];
  const error = text.startsWith("{") ? JSON.parse(text).results?.[0]?.error : void 0;
  if (error && LOST_DEVICE.test(error))
    throw new ComberError("no-device", `Maestro lost the device in the flow ${file}: ${error}. Check its connection.`);
  if (!error || BROKEN_FLOW.test(error.replace(/^\W+/, "")))
    throw new ComberError(
      "bad-input",
      `The flow ${file} could not be run: ${error ?? text}. Try it with "maestro test".`
    );
  const message = `${basename(file)}: ${error.split("\n")[0]}`;
  return [{ kind: "assertion-fail", severity: "warn", message, identity: message }];
}

// src/drivers/mobile/ios/app.ts
import { readdir } from "node:fs/promises";
import { join as join2 } from "node:path";
var INSTALL_MS2 = 3e5;
async function plistValue(file, key, env) {
  const { ok, text } = await runTool("plutil", ["-extract", key, "raw", "-o", "-", file], env);
  return ok && text.trim() || void 0;
}
async function install2({ id }, bundle, env) {
  const app = await plistValue(join2(bundle, "Info.plist"), "CFBundleIdentifier", env);
  const { ok, errorText } = app ? await runTool("xcrun", ["simctl", "install", id, bundle], env, INSTALL_MS2) : { ok: false, errorText: "it has no Info.plist with an id" };
  if (ok && app) return app;
  throw new ComberError(
    "bad-input",
    `${bundle} could not be installed: ${errorText}. Give --app an .app that is built for the simulator.`
  );
}
async function describeApp2({ id, name, osVersion }, app, env) {
  const { ok, text } = await runTool("xcrun", ["simctl", "get_app_container", id, app], env);
  if (!ok)
    throw new ComberError(
      "bad-input",
      `${app} is not installed on ${name}. Give --app its .app, or an id from "xcrun simctl listapps ${id}".`
    );
  const bundle = text.trim();
  const info = join2(bundle, "Info.plist");
  const languages = (await readdir(bundle)).filter((entry) => entry.endsWith(".lproj"));
  const files = [info, ...languages.map((language) => join2(bundle, language, "InfoPlist.strings"))];
  const names = await Promise.all(
    files.flatMap((file) => ["CFBundleDisplayName", "CFBundleName"].map((key) => plistValue(file, key, env)))
  );
  const appVersion = await plistValue(info, "CFBundleShortVersionString", env);
  return {
    names: names.filter((each) => each !== void 0),
    observed: { app, appVersion, deviceId: id, deviceModel: name, manufacturer: "Apple", isVirtual: true, osVersion }
  };
}

// src/drivers/mobile/ios/phone.ts
import { mkdtemp, readFile as readFile2, rm } from "node:fs/promises";
import { homedir, tmpdir } from "node:os";
import { join as join4 } from "node:path";
import { setTimeout as pause4 } from "node:timers/promises";

// src/drivers/mobile/phone.ts
import { setTimeout as pause3 } from "node:timers/promises";
var POLL_MS = 100;
var LONGEST_POLL_MS = 2e3;
var FOREGROUND_RETRIES = 4;
var MAX_TIMEOUTS = 3;
function deviceOf(phone, actMs, maestro) {
  let latest = { state: "gone", layers: [] };
  let timeouts = 0;
  let hasAnswered = false;
  async function readable(first, signal, retries = 0) {
    let reading = await first;
    const signals = [...reading?.signals ?? []];
    for (let ms = POLL_MS; !signal.aborted && (!reading || reading.state === "left" && retries-- > 0); ms *= 2) {
      await pause3(Math.min(ms, LONGEST_POLL_MS), void 0, { signal }).catch(() => {
      });
      if (signal.aborted) break;
      reading = await phone.sendAndRead([], signal);
      signals.push(...reading?.signals ?? []);
    }
    if (!reading || signal.aborted) return { state: "frozen", layers: [], signals };
    if (reading.state === "shown") timeouts = 0;
    hasAnswered = true;
    latest = reading;
    return { ...reading, signals };
  }
  return {
    backLeaves: phone.backLeaves,
    deadlines: { actMs, launchMs: actMs * 2 },
    launch: (link, signal) => readable(phone.start(link, signal), signal, FOREGROUND_RETRIES),
    look: (signal) => readable(phone.sendAndRead([], signal), signal),
    async act(gesture, signal) {
      const inputs = inputsFor(gesture, latest.layers.at(-1)?.root);
      if (!inputs) return { state: "missed", layers: latest.layers };
      const reading = await readable(phone.sendAndRead(inputs, signal), signal);
      return reading.state === "shown" && maestro?.hasMissed ? { ...reading, state: "missed" } : reading;
    },
    async diagnose(signal) {
      const signals = await phone.diagnose(signal);
      if (hasAnswered && ++timeouts < MAX_TIMEOUTS) return signals;
      throw new ComberError(
        "unreachable",
        "The app does not answer after it is started. Check that it opens by hand, restart the device, or raise --device-timeout-ms."
      );
    },
    screenshot: async (signal) => phone.screenshot?.(signal),
    stop: () => phone.stop()
  };
}

// src/drivers/mobile/ios/crash-report.ts
import { readdir as readdir2, readFile, stat } from "node:fs/promises";
import { join as join3 } from "node:path";
var NO_SITE = /^(?:main|__debug_main_executable_dylib_entry_point)$|\$main\b|^Swift runtime failure/;
function readCrashReport(text, pid) {
  let report;
  try {
    report = JSON.parse(text.slice(text.indexOf("\n")));
  } catch {
    return void 0;
  }
  if (report.pid !== pid || !report.exception) return void 0;
  const { exception, procName = "", usedImages = [] } = report;
  const frames = report.lastExceptionBacktrace ?? report.threads?.[report.faultingThread ?? 0]?.frames ?? [];
  const imageOf = ({ imageIndex }) => usedImages[imageIndex]?.name ?? "???";
  const own = frames.find(
    (frame) => frame.symbol && !NO_SITE.test(frame.symbol) && imageOf(frame).startsWith(procName)
  );
  const site = own ?? frames.find(({ symbol }) => symbol);
  const stack = frames.map((frame) => {
    const source = frame.sourceFile ? ` (${frame.sourceFile}:${frame.sourceLine})` : "";
    return `${imageOf(frame)} ${frame.symbol ?? `+${frame.imageOffset}`}${source}`;
  });
  const message = `${exception.type} (${exception.signal})${site ? ` in ${site.symbol}` : ""}`;
  return { kind: "crash", severity: "fail", message, identity: own && message, stack: stack.join("\n") || void 0 };
}
async function findCrashReport(home, pid, sinceMs) {
  for (const folder of [home, "/"].map((root) => join3(root, "Library", "Logs", "DiagnosticReports"))) {
    const names = (await readdir2(folder).catch(() => [])).filter((name) => /^(?!ExcUserFault).*\.ips$/.test(name));
    for (const path of names.map((name) => join3(folder, name))) {
      const { mtimeMs = 0 } = await stat(path).catch(() => void 0) ?? {};
      const crash = mtimeMs >= sinceMs && readCrashReport(await readFile(path, "utf8").catch(() => ""), pid);
      if (crash) return crash;
    }
  }
  return void 0;
}

// src/drivers/mobile/ios/layer.ts
var TALLEST_CONTROL = 150;
var SCROLL_BAR = 30;
var PROSE = /[^.][.!?:。]$|^.{90}/s;
var KEYBOARD2 = /^(?:inputView|SystemInputAssistantView|UIKeyboardLayoutStar)/;
var SYSTEM_VIEW = /^(?:ActivityListView|TopBrowserBar)/;
var labelOf = ({ description, text }) => description ?? text;
var labelsIn = (widget) => flatten(widget.children).flatMap((each) => labelOf(each) ?? []);
var isField = ({ hint }) => !!hint;
var isSwitch = ({ text }) => text === "0" || text === "1";
function isScrollBar({ description = "", text = "", box }) {
  return /scroll bar/i.test(description) || /^\d+\s?%$/.test(text) && /\d/.test(description) && (box?.width === SCROLL_BAR || box?.height === SCROLL_BAR);
}
function isNavigationBar(widget) {
  const { id, box } = widget;
  return !!id && !!box && box.x === 0 && box.y < TALLEST_CONTROL && box.height < TALLEST_CONTROL && labelsIn(widget).includes(id);
}
function isAlert(widget) {
  const labels = labelsIn(widget);
  return !!widget.box?.x && labels.length > 1 && labels[0] === widget.description;
}
function roleOf2(widget, parent, isInControl) {
  const label = labelOf(widget);
  const inner = labelsIn(widget);
  const isSmall = (widget.box?.height ?? 0) <= TALLEST_CONTROL;
  if (isField(widget)) return "textbox";
  if (isSwitch(widget)) return "switch";
  if (widget.children.some(isScrollBar)) return "list";
  if (isInControl) return label ? "text" : "group";
  if (isSmall && (label || inner.length) && parent.children.some(isScrollBar)) return "item";
  if (!label || inner.filter((each) => !label.includes(each)).length > 1 || !isSmall && inner.length) return "group";
  if (parent.children.some(({ selected }) => selected)) return "tab";
  return PROSE.test(label) ? "text" : "button";
}
var IosReader = class {
  /** `names` are the app's, in each of its languages: a tree does not tell the bundle id. */
  constructor(names) {
    this.names = names;
  }
  names;
  /** A back button is named after the screen before. */
  titles = /* @__PURE__ */ new Set();
  /** Undefined when another app is in front. */
  layerOf([app, ...others]) {
    if (!app?.box) return void 0;
    const parts = flatten([app]).filter((part) => !isScrollBar(part));
    const { description: name = "SpringBoard" } = app;
    if (!this.names.includes(name)) return name === "SpringBoard" ? this.promptAmong(parts) : void 0;
    const covers = others.filter(({ box }) => box && box.height > app.box.height / 2);
    if (covers.length || parts.some(({ id = "" }) => SYSTEM_VIEW.test(id))) {
      const dismissButton = (covers.length ? flatten(covers) : parts).find(
        ({ description, id }) => closes(description) || description === "Done" || id === "Done"
      );
      return systemDialog(dismissButton?.description, dismissButton?.box);
    }
    const keys = parts.filter(({ id = "" }) => KEYBOARD2.test(id));
    const windows = app.children.filter(
      (window, index) => !index || !flatten([window]).some((part) => keys.includes(part))
    );
    const area = between(
      app.box,
      [...others, ...keys].map(({ box }) => box)
    );
    const bar = parts.findLast(isNavigationBar);
    if (bar?.id) this.titles.add(bar.id);
    const root = { role: "group", children: windows.flatMap((window) => this.nodeOf(window, app, area, bar)) };
    const alert = parts.find(isAlert);
    const isDialog = alert || parts.some(({ id }) => id === "PopoverDismissRegion");
    return isDialog ? { kind: "dialog", name: alert?.description, root } : screenOf(root, bar?.id);
  }
  /** SpringBoard asks for permissions, and whether a link may open the app. */
  promptAmong(parts) {
    const asksToOpen = parts.some(({ description }) => this.names.some((name) => description === `Open in \u201C${name}\u201D?`));
    const dismissButton = parts.find(
      ({ description = "" }) => asksToOpen ? description === "Open" : cancels(description) || /^(?:Don.t Allow|Ask App Not to Track)$/.test(description)
    );
    return dismissButton && systemDialog(dismissButton.description, dismissButton.box);
  }
  nodeOf(widget, parent, area, bar, isInControl = false) {
    if (isScrollBar(widget)) return [];
    const { id, hint, text, description, disabled, checked: checked2, selected } = widget;
    const bounds = clip(widget.box, area);
    const isInBar = !!bar && flatten(bar.children).includes(widget);
    const role = isInBar && description === bar.id && id !== "BackButton" ? "text" : roleOf2(widget, parent, isInControl);
    const isPlain = role === "group" || role === "list";
    const inside = role === "list" ? bounds ?? area : area;
    const children = widget.children.flatMap(
      (child) => this.nodeOf(child, widget, inside, bar, isInControl || !isPlain)
    );
    if (!bounds) return isPlain ? children : [];
    const name = role === "textbox" ? description ?? hint : role === "switch" ? description : labelOf(widget);
    const isBack = id === "BackButton" || isInBar && bounds.x < 40 && this.titles.has(name ?? "") && !refuseName([name ?? ""], "unguarded");
    if (role === "button" && !children.length) children.push({ role: "text", name, children: [] });
    const pages = widget.children.find((child) => isScrollBar(child) && child.box?.width === SCROLL_BAR)?.description;
    return [
      {
        role,
        name,
        hints: hint ? [hint] : [],
        id: widget === bar ? void 0 : id,
        value: role === "textbox" && text !== hint ? text : void 0,
        scrollable: Number(pages?.match(/\d+/)?.[0]) > 1,
        goesBack: role === "button" && (isBack || id === "PopoverDismissRegion"),
        ...{ bounds, disabled, checked: checked2, selected, children }
      }
    ];
  }
};

// src/drivers/mobile/ios/phone.ts
var STOP_MS2 = 5e3;
var ENDED = { kind: "crash", severity: "fail", message: "The app ended with no crash report" };
var IosPhone = class {
  constructor(maestro, { observed, names }, env, actMs) {
    this.maestro = maestro;
    this.env = env;
    this.actMs = actMs;
    this.app = observed.app;
    this.id = observed.deviceId;
    this.reader = new IosReader(names);
  }
  maestro;
  env;
  actMs;
  backLeaves = [];
  app;
  id;
  reader;
  pid = 0;
  startedAt = 0;
  /** The latest tree had no app name, as for SpringBoard and for a screen too deep for one snapshot. */
  isNameless = false;
  async start(link, signal) {
    this.startedAt = Date.now();
    const launched = await this.simctl(["launch", "--terminate-running-process", this.id, this.app], signal);
    this.pid = Number(/: (\d+)$/m.exec(launched.text)?.[1]);
    const opened = this.pid && link ? await this.simctl(["openurl", this.id, link], signal) : launched;
    if (signal.aborted) return void 0;
    if (this.pid && opened.ok) return this.sendAndRead([], signal);
    await this.diagnose();
    const fix = this.pid ? `Give --deeplink a link that it takes, not ${link}.` : "Check that it opens from its icon.";
    throw new ComberError("bad-input", `${this.app} did not open (${opened.errorText}). ${fix}`);
  }
  async sendAndRead(inputs, signal) {
    await this.maestro.send(inputs, signal);
    const reading = await this.read(signal);
    if (reading?.state !== "left") return reading;
    const ledToNameless = inputs.length > 0 && this.isNameless;
    const { text } = await this.simctl(["launch", this.id, this.app], signal);
    if (!text.trim().endsWith(` ${this.pid}`)) return this.crashed(signal);
    const again = await this.read(signal);
    return again?.state === "left" && ledToNameless && this.isNameless ? unreadable("Nameless screen", "Maestro does not tell whether it is the app's or the system's") : again;
  }
  async diagnose() {
    await usableDevices("ios", this.env, this.id);
    return [];
  }
  async screenshot(signal) {
    const folder = await mkdtemp(join4(tmpdir(), "comber-"));
    const file = join4(folder, "screen.png");
    await this.simctl(["io", this.id, "screenshot", file], signal);
    const png = await readFile2(file, "base64").catch(() => void 0);
    await rm(folder, { recursive: true });
    return png;
  }
  async stop() {
    await runTool("xcrun", ["simctl", "terminate", this.id, this.app], this.env, STOP_MS2);
  }
  async read(signal) {
    const windows = await this.maestro.windows(signal, (all) => all.slice(0, 1));
    if (!isRunning(this.pid)) return this.crashed(signal);
    this.isNameless = !windows?.[0]?.description;
    const layer = windows && this.reader.layerOf(windows);
    return windows && (layer ? { state: "shown", layers: [layer] } : { state: "left", layers: [] });
  }
  async crashed(signal) {
    const deadline = Date.now() + this.actMs / 2;
    do {
      const crash = await findCrashReport(this.env.HOME ?? homedir(), this.pid, this.startedAt);
      if (crash) return { state: "gone", layers: [], signals: [crash] };
      await pause4(POLL_MS);
    } while (Date.now() < deadline && !signal.aborted);
    await this.diagnose();
    return { state: "gone", layers: [], signals: [ENDED] };
  }
  simctl(args, signal) {
    return runTool("xcrun", ["simctl", ...args], this.env, 0, signal);
  }
};

// src/drivers/mobile/target.ts
var APP_ID = /^[A-Za-z][\w-]*(?:\.[\w-]+)+$/;
var APP_FILE = /\.(?:apks?|aab|ipa|zip)$|[/\\]/i;
var LINK = new RegExp("^[a-z][a-z\\d+.-]*:\\P{C}+$", "iu");
var TIMEOUT_MS = 3e4;
var WAIT_MS = 6e5;
function checked({ app = "", platform, transport, flows = [], deeplinks = [] }) {
  if (transport === "adb" && (platform === "ios" || flows.length))
    refuse("iOS apps and --flow need Maestro. Leave out --transport adb.");
  for (const flow of flows)
    if (!existsSync(flow)) refuse(`There is no flow at ${flow}. Give --flow a Maestro flow file.`);
  for (const link of deeplinks)
    if (!LINK.test(link)) refuse(`--deeplink ${JSON.stringify(link)} is not a link such as myapp://settings.`);
  const extension = platform === "ios" ? ".app" : ".apk";
  if (resolve2(app).toLowerCase().endsWith(extension) && existsSync(app)) return resolve2(app);
  if (APP_ID.test(app) && !APP_FILE.test(app)) return void 0;
  return refuse(
    `--app ${JSON.stringify(app)} is neither an id such as com.example.shop nor an ${extension} that exists.`
  );
}
async function startMaestro({ device, env, onClose }, app) {
  const maestro = new (await import("./maestro-P22I63CB.js")).Maestro(device.id, app);
  onClose(() => maestro.close());
  await maestro.start(env);
  return maestro;
}
async function openAndroid(context) {
  const { settings, device, env, file } = context;
  const adb = new Adb(device.id, env);
  const app = file ? await install(adb, file) : settings.app;
  const appInfo = await describeApp(adb, app);
  const maestro = settings.transport === "maestro" || settings.flows?.length ? await startMaestro(context, app) : void 0;
  const logcat = logcatArguments(appInfo.since);
  const screenReader = maestro ? new MaestroScreenReader(maestro, adb, logcat, app) : adbScreenReader(adb, logcat);
  context.onClose(() => screenReader.close?.());
  const phone = new AndroidPhone(adb, screenReader, appInfo, context.actMs);
  await phone.readLog();
  return { phone, maestro, observed: appInfo.observed };
}
async function openIos(context) {
  const { settings, device, env, file } = context;
  const app = file ? await install2(device, file, env) : settings.app;
  const appInfo = await describeApp2(device, app, env);
  const maestro = await startMaestro(context, app);
  return { phone: new IosPhone(maestro, appInfo, env, context.actMs), maestro, observed: appInfo.observed };
}
async function openMobileTarget(settings, env, signal) {
  const { deviceTimeoutMs: actMs = TIMEOUT_MS, deviceWaitMs = WAIT_MS, flows = [] } = settings;
  const platform = settings.platform === "ios" ? "ios" : "android";
  const file = checked(settings);
  const { device, release } = await leaseDevice(platform, env, settings.device, deviceWaitMs, signal);
  const cleanups = [release];
  const onClose = (cleanup) => void cleanups.unshift(cleanup);
  const close = async () => {
    for (const cleanup of cleanups.splice(0)) await cleanup();
  };
  try {
    const { phone, observed, maestro } = await (platform === "ios" ? openIos : openAndroid)({
      settings,
      env,
      device,
      file,
      actMs,
      onClose
    });
    const checks = maestro && flows.map(
      (flow) => (signal2) => runFlow(maestro, flow, signal2)
    );
    const deploy = await deployOn(deviceOf(phone, actMs, maestro), settings, () => observed, { checks });
    onClose(deploy.close);
    return { ...deploy, close };
  } catch (error) {
    await close();
    throw error;
  }
}
export {
  openMobileTarget
};
