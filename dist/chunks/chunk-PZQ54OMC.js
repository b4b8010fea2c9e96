import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);

// src/settings/atomic-write.ts
import { renameSync, rmSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
function writeAtomically(path, content, options = {}) {
  const tempFile = join(dirname(path), `.${basename(path).slice(0, 50)}.${crypto.randomUUID().slice(0, 8)}`);
  try {
    writeFileSync(tempFile, content, { ...options, flag: "wx" });
    renameSync(tempFile, path);
  } catch (error) {
    rmSync(tempFile, { force: true });
    throw error;
  }
}

export {
  writeAtomically
};
