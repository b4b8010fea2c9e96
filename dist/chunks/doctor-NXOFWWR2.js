import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  toolVersion,
  usableDevices
} from "./chunk-22UETWIW.js";
import {
  ADDON,
  findAddon,
  missingAddonMessage,
  probeAddon
} from "./chunk-3SARDCWL.js";
import {
  launch
} from "./chunk-EDFZWUBE.js";
import {
  plainText
} from "./chunk-3ZZ7Z6LU.js";
import {
  findBrowser
} from "./chunk-GQ55ON2C.js";
import "./chunk-AU4NZI4N.js";
import "./chunk-64ZYSH2D.js";
import "./chunk-HNZH75F2.js";
import "./chunk-KFCGDVGF.js";
import {
  toFailure
} from "./chunk-JJJPUKCH.js";
import "./chunk-6DG7BXTN.js";

// src/cli/doctor-checks.ts
import { execFile } from "node:child_process";
import { existsSync } from "node:fs";
import { userInfo } from "node:os";
import { promisify } from "node:util";
var THIS_DESKTOP = process.platform === "win32" ? "windows" : process.platform === "darwin" ? "macos" : "linux";
var IN_A_SESSION = "Start the runner, or this command, through runners/linux/session.sh.";
function fail(message) {
  throw new Error(message);
}
function outputOf(program, args) {
  return promisify(execFile)(program, args, { timeout: 2e4 }).then(
    ({ stdout }) => stdout.trim(),
    () => ""
  );
}
async function browser() {
  const executable = await findBrowser();
  const { root, kill } = await launch({
    executable,
    headed: false,
    switches: ["--host-resolver-rules=MAP * ~NOTFOUND"]
  });
  const { product } = await root.send("Browser.getVersion").finally(kill);
  return `${product} started from ${executable}`;
}
function system(wanted) {
  const probe = () => wanted === THIS_DESKTOP ? wanted : fail(`This needs ${wanted}, and this machine runs ${THIS_DESKTOP}. Use another.`);
  return { name: "system", probe };
}
async function display(platform, { DISPLAY = "", WAYLAND_DISPLAY }) {
  if (platform === "macos") {
    const consoleUser = await outputOf("stat", ["-f", "%Su", "/dev/console"]);
    if (consoleUser === userInfo().username) return `${consoleUser} is logged in`;
    fail("This user is not logged in at the screen. Log in, and turn on automatic login.");
  }
  if (platform === "windows") {
    const session = await outputOf("powershell", ["-NoProfile", "-Command", "(Get-Process -Id $PID).SessionId"]);
    if (Number(session) > 0) return `session ${session}`;
    fail(
      "There is no desktop in this session. Start the runner at logon, as runners/windows/setup.ps1 does, not as a service."
    );
  }
  const local = /^:(\d+)/.exec(DISPLAY)?.[1];
  if (local && !existsSync(`/tmp/.X11-unix/X${local}`)) fail(`No X server runs at ${DISPLAY}. ${IN_A_SESSION}`);
  return DISPLAY || WAYLAND_DISPLAY || fail(`DISPLAY is not set. ${IN_A_SESSION}`);
}
function desktop(platform, env) {
  const permission = async () => {
    const problem = await probeAddon(env);
    return problem ? fail(problem) : "apps can be read";
  };
  const addon = () => `${ADDON.version} in ${findAddon(env) ?? fail(missingAddonMessage(env))}`;
  return [
    system(platform),
    { name: "addon", needs: ["system"], probe: addon },
    { name: "display", needs: ["system"], probe: () => display(platform, env) },
    { name: "accessibility", needs: ["addon", "display"], probe: permission }
  ];
}
function devices(platform, tool, env) {
  const probe = async () => (await usableDevices(platform, env)).map(({ id, name }) => `${id} (${name})`).join(", ");
  return { name: "device", needs: [tool], probe };
}
function checksOf(platform, env) {
  if (platform === "web") return [{ name: "browser", probe: browser }];
  if (platform === "android")
    return [{ name: "adb", probe: () => toolVersion("adb", env) }, devices(platform, "adb", env)];
  if (platform !== "ios") return desktop(platform, env);
  return [
    { name: "xcrun", probe: () => toolVersion("xcrun", env) },
    { name: "maestro", probe: () => toolVersion("maestro", env) },
    devices(platform, "xcrun", env)
  ];
}

// src/cli/doctor.ts
async function runChecks(platform) {
  const rows = [];
  for (const { name, needs = [], probe } of checksOf(platform, process.env)) {
    if (!needs.every((need) => rows.some(({ check, ok }) => check === need && ok))) continue;
    try {
      rows.push({ platform, check: name, ok: true, detail: await probe() });
    } catch (error) {
      rows.push({ platform, check: name, ok: false, detail: toFailure(error).message });
    }
  }
  return rows;
}
function render(rows) {
  const lines = rows.map(
    ({ platform, check, ok, detail }) => `${ok ? "ok   " : "LACKS"}  ${`${platform} ${check}`.padEnd(21)}  ${plainText(detail)}`
  );
  const unready = [...new Set(rows.flatMap(({ platform, ok }) => ok ? [] : platform))];
  return [...lines, "", unready.length ? `Not ready for: ${unready.join(", ")}.` : "Ready."].join("\n");
}
async function doctor({ platform, json }) {
  const platforms = new Set(platform ?? ["web", THIS_DESKTOP]);
  const checks = (await Promise.all([...platforms].map(runChecks))).flat();
  const ok = checks.every((row) => row.ok);
  process.stdout.write(`${json ? JSON.stringify({ ok, checks }, null, 2) : render(checks)}
`);
  process.exitCode = ok ? 0 : 1;
}
export {
  doctor
};
