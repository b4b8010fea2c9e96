import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  writeWhole
} from "./chunk-NXP6BJRQ.js";
import {
  refuse,
  toFailure
} from "./chunk-JJJPUKCH.js";

// src/settings/storage-state-writer.ts
import { accessSync, constants, mkdirSync, statSync } from "node:fs";
import { dirname } from "node:path";
function attempt(path, work) {
  try {
    work();
  } catch (error) {
    const message = `The session cannot be saved to ${JSON.stringify(path)}: ${toFailure(error).message}. Name another file.`;
    refuse(message);
  }
}
function checkWritable(path) {
  attempt(path, () => {
    if (statSync(path, { throwIfNoEntry: false })?.isFile() === false) throw new Error("it is not a plain file");
    mkdirSync(dirname(path), { recursive: true });
    accessSync(dirname(path), constants.W_OK);
  });
}
function writeStorageState(path, { cookies, origins }) {
  attempt(path, () => writeWhole(path, `${JSON.stringify({ cookies, origins }, null, 2)}
`, { mode: 384 }));
}

export {
  checkWritable,
  writeStorageState
};
