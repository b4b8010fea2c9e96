import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  ComberError,
  toFailure
} from "./chunk-JJJPUKCH.js";

// src/report/files.ts
import { mkdir, writeFile } from "node:fs/promises";
import { dirname } from "node:path";
var FORMATS = {
  prComment: async () => (await import("./markdown-IKA7RSWZ.js")).renderMarkdown,
  junit: async () => (await import("./junit-K6XEH7SZ.js")).renderJunit,
  codeQuality: async () => (await import("./code-quality-VZGSO7BJ.js")).renderCodeQuality,
  sarif: async () => (await import("./sarif-AZWPSZUQ.js")).renderSarif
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
      const message = `The ${format} report ${JSON.stringify(path)} cannot be written (${toFailure(cause).message}). Name another file.`;
      error ??= new ComberError("bad-input", message, { cause });
    }
  }
  if (error) throw error;
}

export {
  writeReports
};
