import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);

// src/drivers/desktop/native-addon.ts
import { execFile } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { homedir } from "node:os";
import { dirname, join } from "node:path";
import { promisify } from "node:util";
var ADDON = { name: "@crowecawcaw/xa11y", version: "0.15.4" };
var PROBE_MS = 2e4;
function addonFolder(env = process.env) {
  return env.COMBER_DESKTOP_ADDON || join(homedir(), ".comber", "desktop");
}
function addonFix(env = process.env) {
  return `Run this system's set-up script in runners/, or: npm install --prefix "${addonFolder(env)}" ${ADDON.name}@${ADDON.version}`;
}
function isPinned(folder) {
  const manifest = join(folder, "package.json");
  return existsSync(manifest) && readFileSync(manifest, "utf8").match(/"version":\s*"(.*?)"/)?.[1] === ADDON.version;
}
function findAddon(env = process.env) {
  const own = env.COMBER_DESKTOP_ADDON ? [] : createRequire(import.meta.url).resolve.paths(ADDON.name) ?? [];
  return [...own, join(addonFolder(env), "node_modules")].map((folder) => join(folder, ADDON.name)).find(isPinned);
}
async function probeAddon(env = process.env) {
  const folder = findAddon(env);
  if (!folder) return missingAddonMessage(env);
  const script = `(async () => require(process.argv[1]).App.list())().catch((error) => console.log(error.name + ': ' + error.message))`;
  const options = { env, cwd: dirname(folder), timeout: PROBE_MS, killSignal: "SIGKILL" };
  const problem = await promisify(execFile)(process.execPath, ["-e", script, folder], options).then(
    ({ stdout }) => stdout.trim(),
    () => "It gave no answer."
  );
  return problem ? accessErrorMessage(problem, process.platform, env) : void 0;
}
function missingAddonMessage(env) {
  return `Desktop apps need ${ADDON.name} ${ADDON.version}, which is not installed. ${addonFix(env)}`;
}
function accessErrorMessage(problem, system, env) {
  const output = problem.split("\n")[0]?.replace(/\.?$/, ".");
  if (/native binding|cannot find module|shared object/i.test(problem))
    return `${ADDON.name} does not load: ${output} On Linux it needs libxkbcommon0. ${addonFix(env)}`;
  const fix = {
    darwin: `In System Settings, Privacy & Security, grant Accessibility and Screen Recording to the runner or terminal, and to ${process.execPath}.`,
    win32: "Run Comber in a logged-in, unlocked desktop session, not as a service, and elevated if the app is."
  }[system] ?? "Install at-spi2-core, and run Comber with a display and a session bus, as in: xvfb-run -a dbus-run-session -- comber desktop \u2026";
  return `The system does not let Comber see apps: ${output} ${fix}`;
}

export {
  ADDON,
  findAddon,
  probeAddon,
  missingAddonMessage,
  accessErrorMessage
};
