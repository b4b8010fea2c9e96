import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  chromiumSwitches
} from "./chunk-AU4NZI4N.js";
import {
  embeddedEnvironment
} from "./chunk-64ZYSH2D.js";
import {
  Connection
} from "./chunk-KFCGDVGF.js";
import {
  ComberError,
  toFailure
} from "./chunk-JJJPUKCH.js";

// src/browser/launch.ts
import { spawn } from "node:child_process";
import { accessSync, constants, mkdtempSync, rmSync } from "node:fs";
import { homedir, tmpdir } from "node:os";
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
  const profile = makeProfile();
  const child = spawn(executable, [...chromiumSwitches(headed), ...switches, `--user-data-dir=${profile}`], {
    stdio: ["ignore", "ignore", "pipe", "pipe", "pipe"],
    detached: process.platform !== "win32",
    env: {
      ...process.env,
      ...embeddedEnvironment(executable),
      ...process.platform === "linux" && { TMPDIR: profile, ...!hasWritableHome() && { HOME: profile } }
    }
  });
  let stderr = "";
  child.stderr?.on("data", (chunk) => {
    stderr = (stderr + chunk).slice(-4e3);
  });
  const exited = new Promise((resolve) => {
    child.on("exit", () => resolve());
    child.on("error", (error) => {
      stderr = error.message;
      resolve();
    });
  });
  const killNow = () => {
    killTree(child);
    removeProfile(profile);
  };
  process.on("exit", killNow);
  const kill = async () => {
    process.off("exit", killNow);
    killTree(child);
    await exited;
    removeProfile(profile);
  };
  const deadline = setTimeout(() => killTree(child), LAUNCH_DEADLINE_MS);
  try {
    const { root } = new Connection(child.stdio[3], child.stdio[4]);
    const { product } = await root.send("Browser.getVersion");
    return { root, kill, isShell: product.startsWith("Headless"), version: /\d+/.exec(product)?.[0] };
  } catch {
    await kill();
    const lastLine = /Missing X server.*/.exec(stderr)?.[0] || stderr.trim().split("\n").at(-1) || "it gave no reason";
    const fix = headed ? "With --headed it needs a display and a full browser." : "Name another with --browser, or run `comber install-browsers`.";
    throw new ComberError("no-browser", `The browser at ${executable} did not start: ${lastLine}. ${fix}`, {
      cause: stderr
    });
  } finally {
    clearTimeout(deadline);
  }
}
function makeProfile() {
  try {
    return mkdtempSync(join(tmpdir(), "comber-"));
  } catch (cause) {
    const message = `The browser's profile cannot be made (${toFailure(cause).message}). Set TMPDIR to a writable folder.`;
    throw new ComberError("no-browser", message, { cause });
  }
}
function removeProfile(profile) {
  try {
    rmSync(profile, { recursive: true, force: true, maxRetries: 5 });
  } catch (error) {
    process.emitWarning(
      `The browser's profile ${JSON.stringify(profile)} could not be removed (${toFailure(error).message}). Delete it, as it may hold the login.`
    );
  }
}
function hasWritableHome() {
  try {
    accessSync(homedir(), constants.W_OK);
    return true;
  } catch {
    return false;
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
