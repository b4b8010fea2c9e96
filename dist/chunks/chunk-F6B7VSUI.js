import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);

// src/settings/foreign-file.ts
import { createReadStream } from "node:fs";
import { lstat } from "node:fs/promises";
var HEAD_BYTES = 64 * 1024;
async function isForeign(path, mark) {
  const stats = await lstat(path).catch(() => void 0);
  if (!stats?.isFile() || !stats.size) return !!stats?.isDirectory();
  const head = await createReadStream(path, { end: HEAD_BYTES }).toArray().catch(() => []);
  return !Buffer.concat(head).includes(mark);
}

export {
  isForeign
};
