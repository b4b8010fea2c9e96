import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  chromiumSwitches
} from "./chunk-JCDKBNDK.js";
import {
  embeddedEnvironment
} from "./chunk-LMOO7DDQ.js";
import {
  Connection
} from "./chunk-BQN6G2N6.js";
import {
  ComberError
} from "./chunk-JJJPUKCH.js";

// src/browser/launch.ts
import { spawn } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
var LAUNCH_DEADLINE_MS = 3e4;
async function launch(options) {
  const unsandboxed = { ...options, switches: [...options.switches, "--no-sandbox"] };
  if (process.getuid?.() === 0) return start(unsandboxed);
  return start(options).catch(
    (error) => /sandbox|namespace/i.test(error.cause) ? start(unsandboxed) : Promise.reject(error)
  );
}
async function start({ executable, headed, switches }) {
  const profile = mkdtempSync(join(tmpdir(), "comber-"));
  const child = spawn(executable, [...chromiumSwitches(headed), ...switches, `--user-data-dir=${profile}`], {
    stdio: ["ignore", "ignore", "pipe", "pipe", "pipe"],
    detached: process.platform !== "win32",
    env: {
      ...process.env,
      ...embeddedEnvironment(executable),
      ...process.platform === "linux" && { TMPDIR: profile }
    }
  });
  let said = "";
  child.stderr?.on("data", (chunk) => {
    said = (said + chunk).slice(-4e3);
  });
  const exited = new Promise((resolve) => {
    child.on("exit", () => resolve());
    child.on("error", (error) => {
      said = error.message;
      resolve();
    });
  });
  const removeProfile = () => rmSync(profile, { recursive: true, force: true, maxRetries: 5 });
  const killNow = () => {
    killTree(child);
    removeProfile();
  };
  process.on("exit", killNow);
  const kill = async () => {
    process.off("exit", killNow);
    killTree(child);
    await exited;
    removeProfile();
  };
  const deadline = setTimeout(() => killTree(child), LAUNCH_DEADLINE_MS);
  try {
    const { root } = new Connection(child.stdio[3], child.stdio[4]);
    const { product } = await root.send("Browser.getVersion");
    return { root, kill, isShell: product.startsWith("Headless") };
  } catch {
    await kill();
    const lastWords = /Missing X server.*/.exec(said)?.[0] || said.trim().split("\n").at(-1) || "it gave no reason";
    const fix = headed ? "With --headed it needs a display and a full browser." : "Name another with --browser, or run `comber install-browsers`.";
    throw new ComberError("no-browser", `The browser at ${executable} did not start: ${lastWords}. ${fix}`, {
      cause: said
    });
  } finally {
    clearTimeout(deadline);
  }
}
function killTree(child) {
  try {
    if (process.platform === "win32") child.kill();
    else if (child.pid) process.kill(-child.pid, "SIGKILL");
  } catch {
  }
}

export {
  launch
};
