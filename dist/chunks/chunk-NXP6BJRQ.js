import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);

// src/settings/whole-file.ts
import { renameSync, rmSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
function writeWhole(path, content, options = {}) {
  const draft = join(dirname(path), `.${basename(path).slice(0, 50)}.${crypto.randomUUID().slice(0, 8)}`);
  try {
    writeFileSync(draft, content, { ...options, flag: "wx" });
    renameSync(draft, path);
  } catch (error) {
    rmSync(draft, { force: true });
    throw error;
  }
}

export {
  writeWhole
};
