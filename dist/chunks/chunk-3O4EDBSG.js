import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  RIGHTS
} from "./chunk-7BXBY5GN.js";
import {
  openConfig
} from "./chunk-AJNRCVUT.js";
import {
  WAYS_IN
} from "./chunk-6OTARW3F.js";

// src/fleet/matrix/fork.ts
import { writeFileSync } from "node:fs";
import { join } from "node:path";
var KEPT = ["strict", "ignore", "maxMs", ...RIGHTS.filter((right) => !WAYS_IN.includes(right))];
function kept(section) {
  return Object.fromEntries(Object.entries(section).filter(([key]) => KEPT.includes(key)));
}
async function configForMerge(baseConfig, { targets }, scratch) {
  const config = await openConfig(baseConfig);
  const profiles = targets.flatMap(({ profile }) => profile ? [[profile, kept(config.profile(profile))]] : []);
  const path = join(scratch, "merge.config.json");
  writeFileSync(path, JSON.stringify({ ...kept(config.shared), profiles: Object.fromEntries(profiles) }));
  return path;
}

export {
  configForMerge
};
