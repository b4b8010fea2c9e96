import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  ComberError
} from "./chunk-JJJPUKCH.js";

// src/drivers/mobile/external-tools.ts
import { execFile } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
var INSTALL = {
  adb: "Install Android's platform tools, and put adb on PATH or set ANDROID_HOME.",
  maestro: "Install Maestro 2.6 or later and Java 17 (https://docs.maestro.dev), and put maestro on PATH.",
  xcrun: 'iOS apps need a Mac with Xcode. Install it, then run "xcodebuild -runFirstLaunch".'
};
var NEEDED_VARIABLE = /^(?:PATH|PATHEXT|HOME|USER|LOGNAME|LANG|LC_\w+|TZ|TMPDIR|TEMP|TMP|SYSTEMROOT|COMSPEC|USERPROFILE|(?:LOCAL)?APPDATA|XDG_\w+_(?:HOME|DIR)|JAVA_HOME|DEVELOPER_DIR|ANDROID_(?:HOME|SDK_ROOT|USER_HOME|ADB_SERVER_\w+)|ADB_(?:SERVER_SOCKET|VENDOR_KEYS)|MAESTRO_DRIVER_STARTUP_TIMEOUT)$/i;
var LARGEST_OUTPUT = 64 * 1024 * 1024;
function toolEnvironment(env) {
  return {
    ...Object.fromEntries(Object.entries(env).filter(([name, value]) => value && NEEDED_VARIABLE.test(name))),
    MAESTRO_CLI_NO_ANALYTICS: "1",
    MAESTRO_DISABLE_UPDATE_CHECK: "true",
    MAESTRO_CLI_ANALYSIS_NOTIFICATION_DISABLED: "true"
  };
}
function locateTool(tool, env) {
  const sdk = env.ANDROID_HOME ?? env.ANDROID_SDK_ROOT;
  const usual = {
    adb: sdk && join(sdk, "platform-tools"),
    maestro: env.HOME && join(env.HOME, ".maestro", "bin"),
    xcrun: "/usr/bin",
    plutil: "/usr/bin"
  };
  const file = process.platform === "win32" ? `${tool}.exe` : tool;
  return [...(env.PATH ?? "").split(delimiter), usual[tool]].flatMap((folder) => folder ? join(folder, file) : []).find(existsSync);
}
function runTool(tool, args, env, deadlineMs = 3e4, signal) {
  const options = { env: toolEnvironment(env), timeout: Math.ceil(deadlineMs), maxBuffer: LARGEST_OUTPUT, signal };
  return new Promise((resolve) => {
    const child = execFile(
      locateTool(tool, env) ?? tool,
      args,
      { ...options, encoding: "buffer", killSignal: "SIGKILL" },
      (error, bytes, stderr) => {
        const text = bytes.toString().replaceAll("\r\n", "\n");
        const reason = error?.killed ? `no answer in ${Math.ceil(deadlineMs / 1e3)} s` : stderr.toString().trim() || text.trim() || error?.message;
        resolve({ ok: !error, bytes, text, errorText: (reason ?? "").replace(/\s+/g, " ").slice(0, 400) });
      }
    );
    child.stdin?.end();
  });
}

// src/drivers/mobile/list-devices.ts
var START_A_DEVICE = {
  android: 'Start an emulator, or plug in a device with USB debugging on, until "adb devices" lists it.',
  ios: 'Boot a simulator with "xcrun simctl boot NAME". Physical iPhones are not supported.'
};
var ADB_DEVICE = /^(.+?)[ \t]+(device|offline|unauthorized|authorizing|connecting|no(?= permissions)|bootloader|recovery|rescue|sideload|host|detached|unknown)(?!\S)(.*)$/gm;
var ADB_STATES = {
  unauthorized: 'is unauthorized. Unlock it and accept "Allow USB debugging".',
  no: "may not be opened by this user. Add a udev rule for it, and the user to the plugdev group."
};
async function toolOutput(tool, args, env) {
  if (!locateTool(tool, env)) throw new ComberError("no-device", `${tool} was not found. ${INSTALL[tool]}`);
  const { ok, text, errorText } = await runTool(tool, args, env, 6e4);
  if (!ok) throw new ComberError("no-device", `"${tool} ${args.join(" ")}" failed: ${errorText}. ${INSTALL[tool]}`);
  return text;
}
async function toolVersion(tool, env) {
  const text = await toolOutput(tool, [tool === "adb" ? "version" : "--version"], env);
  if (tool !== "maestro") return /version (\d+(?:\.\d+)*)/.exec(text)?.[1] ?? "unknown";
  const [version = "of an unknown version", major = 0, minor = 0] = /^(\d+)\.(\d+)\.\d+/m.exec(text) ?? [];
  if (+major > 2 || +major === 2 && +minor >= 6) return version;
  throw new ComberError("no-device", `Maestro ${version} is too old. ${INSTALL.maestro}`);
}
async function androidDevices(env) {
  const lines = (await toolOutput("adb", ["devices", "-l"], env)).split("List of devices attached")[1] ?? "";
  return [...lines.matchAll(ADB_DEVICE)].map(([, id = "", state = "", details = ""]) => ({
    id,
    name: /\bmodel:(\S+)/.exec(details)?.[1]?.replaceAll("_", " ") ?? id,
    problem: state === "device" ? void 0 : `${id} ${ADB_STATES[state] ?? `is ${state}. Let it finish starting, or run "adb reconnect".`}`
  }));
}
async function simulators(env) {
  const listing = JSON.parse(
    await toolOutput("xcrun", ["simctl", "list", "devices", "-j"], env)
  );
  return Object.entries(listing.devices).flatMap(([runtime, devices]) => {
    const osVersion = /\.iOS-([\d-]+)$/.exec(runtime)?.[1]?.replaceAll("-", ".");
    const booted = devices.filter(({ state }) => osVersion && state === "Booted");
    return booted.map(({ udid, name }) => ({ id: udid, name, osVersion }));
  });
}
function listDevices(platform, env) {
  return platform === "android" ? androidDevices(env) : simulators(env);
}
async function usableDevices(platform, env, wanted) {
  const plain = (name) => name.toLowerCase().replaceAll("_", " ");
  const all = await listDevices(platform, env);
  const named = all.filter(({ id, name }) => !wanted || [id, name].map(plain).includes(plain(wanted)));
  const usable = named.filter(({ problem }) => !problem);
  if (usable.length) return usable;
  if (named.length) throw new ComberError("no-device", `The device ${named[0]?.problem}`);
  const others = all.map(({ id, name }) => `${id} (${name})`).join(", ");
  const lack = `No ${platform === "ios" ? "iOS" : "Android"} device ${wanted ? `called ${JSON.stringify(wanted)} ` : ""}is running.`;
  throw new ComberError(
    "no-device",
    `${lack} ${others ? `Give --device one of: ${others}.` : START_A_DEVICE[platform]}`
  );
}

export {
  INSTALL,
  toolEnvironment,
  locateTool,
  runTool,
  toolVersion,
  usableDevices
};
