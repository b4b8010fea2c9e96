import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  writeAtomically
} from "./chunk-PZQ54OMC.js";
import {
  stateFolder
} from "./chunk-FELF2OBV.js";
import {
  stableHash
} from "./chunk-K6FXB4PK.js";

// src/comet/operations/crawl-baselines.ts
import { copyFileSync, mkdirSync as mkdirSync2 } from "node:fs";
import { join } from "node:path";

// src/comet/daemon/state-file.ts
import { mkdirSync, readFileSync } from "node:fs";
import { dirname } from "node:path";
function writeState(path, value, { isDurable = false } = {}) {
  mkdirSync(dirname(path), { recursive: true, mode: 448 });
  writeAtomically(path, JSON.stringify(value), { mode: 384, flush: isDurable });
}
function readState(path) {
  try {
    return JSON.parse(readFileSync(path, "utf8"));
  } catch {
    return void 0;
  }
}

// src/comet/operations/crawl-baselines.ts
function siteName(url, { owner, caller }) {
  return stableHash(JSON.stringify([owner, caller.cwd, new URL(url).origin]));
}
function pageOf(url) {
  return URL.parse(url)?.pathname ?? url;
}
var folderOf = (url, call) => join(stateFolder(call.caller.config), "baselines", siteName(url, call));
var baselinesIn = (folder) => readState(join(folder, "index.json")) ?? [];
function findBaseline(url, call) {
  return baselinesIn(folderOf(url, call)).findLast(({ pages }) => pages.includes(pageOf(url)));
}
function keepBaseline(url, pages, resultFile, call) {
  const folder = folderOf(url, call);
  const file = join(folder, `${stableHash(url)}.json`);
  mkdirSync2(folder, { recursive: true, mode: 448 });
  copyFileSync(resultFile, file);
  const baseline = { url, pages: [pageOf(url), ...pages], file, keptAt: (/* @__PURE__ */ new Date()).toISOString() };
  writeState(join(folder, "index.json"), [...baselinesIn(folder).filter((each) => each.url !== url), baseline]);
}

export {
  writeState,
  readState,
  siteName,
  pageOf,
  findBaseline,
  keepBaseline
};
