import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  embeddedBrowser
} from "./chunk-64ZYSH2D.js";
import {
  ComberError
} from "./chunk-JJJPUKCH.js";

// src/browser/find-browser.ts
import { existsSync } from "node:fs";
import { delimiter, join, resolve } from "node:path";
var COMMANDS = ["google-chrome", "google-chrome-stable", "microsoft-edge", "chromium", "chromium-browser"];
var MAC_APPS = ["Google Chrome", "Microsoft Edge", "Chromium"];
var WINDOWS_PATHS = ["Google/Chrome/Application/chrome.exe", "Microsoft/Edge/Application/msedge.exe"];
async function findBrowser({ browser = process.env.CHROME_PATH, headed = false } = {}) {
  if (browser) {
    const named = [resolve(browser), ...onPath(browser)].find(existsSync);
    if (named) return named;
    throw new ComberError(
      "no-browser",
      `There is no browser at "${browser}". Give --browser or CHROME_PATH the path of Chrome, Edge or Chromium.`
    );
  }
  const other = async () => installedBrowser() ?? await playwrightBrowser();
  const embedded = headed ? void 0 : embeddedBrowser().catch(async (error) => await other() ?? Promise.reject(error));
  const found = await embedded ?? await other();
  if (found) return found;
  throw new ComberError(
    "no-browser",
    "No Chrome, Edge or Chromium was found. Run `comber install-browsers`, or name one with --browser."
  );
}
function onPath(command) {
  return (process.env.PATH ?? "").split(delimiter).filter(Boolean).map((folder) => join(folder, command));
}
function installedBrowser() {
  const { PROGRAMFILES, "PROGRAMFILES(X86)": programFiles32, LOCALAPPDATA } = process.env;
  return [
    ...COMMANDS.flatMap(onPath),
    ...MAC_APPS.map((app) => `/Applications/${app}.app/Contents/MacOS/${app}`),
    ...WINDOWS_PATHS.flatMap(
      (path) => [PROGRAMFILES, programFiles32, LOCALAPPDATA].flatMap((root) => root ? join(root, path) : [])
    )
  ].find(existsSync);
}
async function playwrightBrowser() {
  const playwright = await import("playwright-core").catch(() => void 0);
  const path = playwright?.chromium.executablePath();
  return path && existsSync(path) ? path : void 0;
}

export {
  findBrowser
};
