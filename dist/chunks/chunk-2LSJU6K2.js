import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  ComberError,
  toFailure
} from "./chunk-JJJPUKCH.js";

// src/browser/embedded-browser.ts
import { spawnSync } from "node:child_process";
import { existsSync, lstatSync, mkdirSync, mkdtempSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { homedir, tmpdir } from "node:os";
import { dirname, join } from "node:path";
var LAMBDA_LAUNCHER = "browser/start";
var ESSENTIALS = ["chromium.br", "fonts.tar.br", "swiftshader.tar.br"];
var LIBRARIES = "al2023.tar.br";
var cached = /* @__PURE__ */ new Set();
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
    return join(dirname(createRequire(import.meta.url).resolve("@sparticuz/chromium")), "..");
  } catch {
    return void 0;
  }
}
async function embeddedBrowser() {
  if (process.platform !== "linux" || process.arch !== "x64") return void 0;
  const launcher = lambdaLauncher();
  if (launcher) return launcher;
  const source = browserPackage();
  if (!source) return void 0;
  const problems = [];
  for (const cacheFolder of [homeCache, temporaryCache]) {
    try {
      const folder = join(cacheFolder(), `chromium-${statSync(join(source, "bin", "chromium.br")).size}`);
      if (!existsSync(folder)) await unpackToCache(source, folder);
      cached.add(folder);
      return join(folder, "chromium");
    } catch (error) {
      problems.push(toFailure(error).message);
    }
  }
  throw new ComberError(
    "no-browser",
    `The embedded browser cannot be unpacked (${problems.join("; ")}). Set XDG_CACHE_HOME to a writable folder, or name a browser with --browser.`
  );
}
async function inflateInto(folder, source, archives) {
  const { inflate } = await import("@sparticuz/chromium");
  const variable = process.platform === "win32" ? "TEMP" : "TMPDIR";
  const before = process.env[variable];
  process.env[variable] = folder;
  const inflating = archives.map((name) => inflate(join(source, "bin", name)));
  if (before === void 0) delete process.env[variable];
  else process.env[variable] = before;
  await Promise.all(inflating);
}
function pointAtFonts(folder) {
  writeFileSync(
    join(folder, "fonts", "fonts.conf"),
    `<fontconfig><include ignore_missing="yes">/etc/fonts/fonts.conf</include><dir prefix="relative">.</dir><cachedir prefix="xdg">fontconfig</cachedir></fontconfig>`
  );
}
async function unpackForLambda(source, folder) {
  await inflateInto(folder, source, [...ESSENTIALS, LIBRARIES]);
  pointAtFonts(folder);
}
async function unpackToCache(source, folder) {
  mkdirSync(dirname(folder), { recursive: true });
  const staging = mkdtempSync(`${folder}-`);
  try {
    await inflateInto(staging, source, ESSENTIALS);
    const lacksLibraries = spawnSync(join(staging, "chromium"), ["--version"]).status !== 0;
    if (lacksLibraries) await inflateInto(staging, source, [LIBRARIES]);
    pointAtFonts(staging);
    renameSync(staging, folder);
  } catch (error) {
    if (!existsSync(folder)) throw error;
  } finally {
    rmSync(staging, { recursive: true, force: true });
  }
}
function embeddedEnvironment(executable) {
  const folder = dirname(executable);
  if (!cached.has(folder) && !/[\\/]comber[\\/]chromium-\d+$/.test(folder)) return {};
  const libraries = join(folder, "al2023", "lib");
  return { FONTCONFIG_PATH: join(folder, "fonts"), ...existsSync(libraries) && { LD_LIBRARY_PATH: libraries } };
}

export {
  LAMBDA_LAUNCHER,
  browserPackage,
  embeddedBrowser,
  unpackForLambda,
  embeddedEnvironment
};
