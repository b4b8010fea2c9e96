import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  ComberError,
  toFailure
} from "./chunk-JJJPUKCH.js";

// src/report/write-reports.ts
import { lstat, mkdir, rm, writeFile } from "node:fs/promises";
import { dirname } from "node:path";
var FORMATS = {
  prComment: async () => (await import("./markdown-DQRHYKEQ.js")).renderMarkdown,
  junit: async () => (await import("./junit-SYROTNFJ.js")).renderJunit,
  codeQuality: async () => (await import("./code-quality-FO257HGC.js")).renderCodeQuality,
  sarif: async () => (await import("./sarif-K2LBZPA2.js")).renderSarif,
  lcov: async () => (await import("./lcov-S4ONHPD2.js")).renderLcov
};
async function writeReports(result, paths) {
  let error;
  for (const format of Object.keys(FORMATS)) {
    const path = paths[format];
    if (!path) continue;
    const text = (await FORMATS[format]())(result);
    try {
      await mkdir(dirname(path), { recursive: true });
      await writeFile(path, text);
    } catch (cause) {
      await lstat(path).then((stats) => stats.isFile() ? rm(path) : void 0).catch(() => {
      });
      const message = `The ${format} report ${JSON.stringify(path)} cannot be written (${toFailure(cause).message}). Name another file.`;
      error ??= new ComberError("bad-input", message, { cause });
    }
  }
  if (error) throw error;
}

export {
  writeReports
};
