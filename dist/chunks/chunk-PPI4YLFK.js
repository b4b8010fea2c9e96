import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);

// src/report/extra-files.ts
import { lstatSync, readdirSync } from "node:fs";
import { join } from "node:path";
var TREE_FILE = /^(?:accessibility|automation)-tree(?:-[\w-]+)?\.json$/;
function extraFilesIn(folder) {
  const below = (path) => {
    const entry = lstatSync(join(folder, path));
    if (!entry.isDirectory()) return entry.isFile() ? [path] : [];
    return readdirSync(join(folder, path)).flatMap((name) => below(`${path}/${name}`));
  };
  return readdirSync(folder).filter((name) => name === "audit" || TREE_FILE.test(name)).flatMap(below);
}

export {
  TREE_FILE,
  extraFilesIn
};
