import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  RIGHTS
} from "./chunk-XPGKIFWU.js";
import {
  openConfig
} from "./chunk-2YKRTUNQ.js";
import {
  LOGIN_SETTINGS
} from "./chunk-4FLTOCGD.js";

// src/ci/matrix/fork-merge-config.ts
import { writeFileSync } from "node:fs";
import { join } from "node:path";
var KEPT = ["strict", "ignore", "severity", "maxMs", ...RIGHTS.filter((right) => !LOGIN_SETTINGS.includes(right))];
function kept(section) {
  return Object.fromEntries(Object.entries(section).filter(([key]) => KEPT.includes(key)));
}
async function configForMerge(baseConfig, { targets }, tempFolder) {
  const config = await openConfig(baseConfig);
  const profiles = targets.flatMap(({ profile }) => profile ? [[profile, kept(config.profile(profile))]] : []);
  const path = join(tempFolder, "merge.config.json");
  writeFileSync(path, JSON.stringify({ ...kept(config.shared), profiles: Object.fromEntries(profiles) }));
  return path;
}

export {
  configForMerge
};
