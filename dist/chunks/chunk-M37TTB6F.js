import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);

// src/ci/unpack-run.ts
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
var LARGEST_FILE_BYTES = 200 * 1024 * 1024;
var RUN_FILE = /^(?:audit\/(?:\w[\w.-]*\/)*)?\w[\w.-]*$/;
async function unpackRun(zip, folder, prefix = "") {
  const files = (await import("./esm-QXGOX46U.js")).unzipSync(zip, {
    filter: ({ name, originalSize }) => name.startsWith(prefix) && RUN_FILE.test(name.slice(prefix.length)) && originalSize <= LARGEST_FILE_BYTES
  });
  for (const [name, bytes] of Object.entries(files)) {
    const path = join(folder, name.slice(prefix.length));
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, bytes);
  }
}

export {
  LARGEST_FILE_BYTES,
  unpackRun
};
