import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  ComberError,
  toFailure
} from "./chunk-JJJPUKCH.js";

// src/browser/embedded-browser.ts
import { existsSync, lstatSync, mkdirSync, mkdtempSync, readFileSync, renameSync, rmSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { homedir, tmpdir } from "node:os";
import { dirname, join } from "node:path";
var BROWSER_PACKAGE = "@sparticuz/chromium";
var LAMBDA_LAUNCHER = "browser/start";
var cached = /* @__PURE__ */ new Set();
var download;
function homeCache() {
  return join(process.env.XDG_CACHE_HOME || join(homedir(), ".cache"), "comber");
}
function temporaryCache() {
  const folder = join(tmpdir(), `comber-cache-${process.getuid?.()}`);
  mkdirSync(folder, { recursive: true, mode: 448 });
  const stats = lstatSync(folder);
  if (!stats.isDirectory() || stats.uid !== process.getuid?.() || stats.mode & 18)
    throw new Error(`others can write to ${folder}`);
  return folder;
}
function lambdaLauncher() {
  const root = process.env.LAMBDA_TASK_ROOT;
  return root && existsSync(join(root, LAMBDA_LAUNCHER)) ? join(root, LAMBDA_LAUNCHER) : void 0;
}
function browserPackage() {
  try {
    return join(dirname(createRequire(import.meta.url).resolve(BROWSER_PACKAGE)), "..");
  } catch {
    return void 0;
  }
}
function archivesIn(source) {
  return (name) => readFile(join(source, "bin", name));
}
function setBrowserDownload(start) {
  download = start;
}
async function embeddedBrowser() {
  if (process.platform !== "linux" || process.arch !== "x64") return void 0;
  const launcher = lambdaLauncher();
  if (launcher) return launcher;
  const source = browserPackage();
  if (!source) return download?.();
  const { version } = JSON.parse(readFileSync(join(source, "package.json"), "utf8"));
  return cachedBrowser(version, async () => archivesIn(source));
}
async function cachedBrowser(version, open, firstRoot) {
  let opened;
  const openOnce = () => opened ??= open();
  const problems = [];
  for (const cacheFolder of [...firstRoot ? [() => join(firstRoot, "comber")] : [], homeCache, temporaryCache]) {
    try {
      const folder = join(cacheFolder(), `chromium-${version}`);
      if (!existsSync(folder)) await unpackToCache(openOnce, folder);
      cached.add(folder);
      return join(folder, "chromium");
    } catch (error) {
      problems.push(toFailure(error).message);
    }
  }
  await opened;
  throw new ComberError(
    "no-browser",
    `The embedded browser cannot be unpacked (${problems.join("; ")}). Set XDG_CACHE_HOME to a writable folder, or name a browser with --browser.`
  );
}
async function unpackForLambda(source, folder) {
  await (await import("./unpack-browser-RMTN7DZF.js")).unpackBrowser(archivesIn(source), folder, "always");
}
async function unpackToCache(open, folder) {
  mkdirSync(dirname(folder), { recursive: true });
  const staging = mkdtempSync(`${folder}-`);
  const removeStaging = () => rmSync(staging, { recursive: true, force: true, maxRetries: 3 });
  process.on("exit", removeStaging);
  try {
    const [read, { unpackBrowser }] = await Promise.all([open(), import("./unpack-browser-RMTN7DZF.js")]);
    await unpackBrowser(read, staging, "if-needed");
    renameSync(staging, folder);
  } catch (error) {
    if (!existsSync(folder)) throw error;
  } finally {
    process.off("exit", removeStaging);
    removeStaging();
  }
}
function embeddedEnvironment(executable) {
  const folder = dirname(executable);
  if (!cached.has(folder) && !/[\\/]comber[\\/]chromium-[\d.]+$/.test(folder)) return {};
  const libraries = join(folder, "al2023", "lib");
  return { FONTCONFIG_PATH: join(folder, "fonts"), ...existsSync(libraries) && { LD_LIBRARY_PATH: libraries } };
}

export {
  BROWSER_PACKAGE,
  LAMBDA_LAUNCHER,
  browserPackage,
  setBrowserDownload,
  embeddedBrowser,
  cachedBrowser,
  unpackForLambda,
  embeddedEnvironment
};
