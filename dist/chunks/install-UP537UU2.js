import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  ComberError
} from "./chunk-JJJPUKCH.js";
import "./chunk-6DG7BXTN.js";

// src/browser/install.ts
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
async function installBrowser({ withDeps = false } = {}) {
  const args = [playwrightCommand(), "install", "--no-shell", ...withDeps ? ["--with-deps"] : [], "chromium"];
  const [code] = await once(spawn(process.execPath, args, { stdio: "inherit" }), "exit");
  if (code === 0) return;
  throw new ComberError(
    "no-browser",
    "Chromium could not be downloaded. Check the network, or install Chrome, Edge or Chromium yourself."
  );
}
function playwrightCommand() {
  try {
    return join(dirname(createRequire(import.meta.url).resolve("playwright-core/package.json")), "cli.js");
  } catch (cause) {
    const message = "Downloading a browser needs playwright-core. Run `npm ci --omit=dev` in Comber's folder, or install Chrome, Edge or Chromium yourself.";
    throw new ComberError("no-browser", message, { cause });
  }
}
export {
  installBrowser
};
