import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  SETTINGS,
  name
} from "./chunk-AWMUL2GH.js";
import {
  readJsonFile
} from "./chunk-73YYFIZ7.js";
import {
  isUrl
} from "./chunk-U7SASCS3.js";
import {
  didYouMean,
  isRecord,
  parseValue,
  quote
} from "./chunk-C6NQXAS7.js";
import {
  refuse
} from "./chunk-JJJPUKCH.js";

// src/settings/config-file.ts
import { existsSync, readdirSync } from "node:fs";
import { dirname, resolve } from "node:path";
var CONFIG_FILE = "comber.config.json";
var NEAR_NAME = /^comber\.config\.(?:jsonc?|json\.(?:txt|json)|ya?ml)$/i;
var LARGEST_FILE = 1024 * 1024;
var BY_NAME = new Map(
  Object.entries(SETTINGS).flatMap(
    ([key, setting]) => [key, ...setting.aliases ?? []].map((name2) => [name2, { key, kind: setting.kind }])
  )
);
function asRecord(value, what) {
  return isRecord(value) ? value : refuse(`${what} must be a JSON object, not ${quote(value)}.`);
}
function readSection(section, where, file, otherNames = []) {
  const values = {};
  const givenAs = /* @__PURE__ */ new Map();
  for (const [name2, value] of Object.entries(section)) {
    const { key, kind } = BY_NAME.get(name2) ?? refuse(`Unknown key ${quote(name2)} in ${where}. ${didYouMean(name2, [...BY_NAME.keys(), ...otherNames])}`);
    if (givenAs.has(key)) refuse(`"${givenAs.get(key)}" and "${name2}" in ${where} are the same setting. Keep one.`);
    givenAs.set(key, name2);
    const parsed = parseValue(kind, value, `"${name2}" in ${where}`);
    values[key] = kind.isPath && !isUrl(String(parsed)) ? resolve(dirname(file), String(parsed)) : parsed;
  }
  return values;
}
function defaultConfigFile() {
  if (existsSync(CONFIG_FILE)) return CONFIG_FILE;
  let near;
  try {
    near = readdirSync(".").find((name2) => name2 !== CONFIG_FILE && NEAR_NAME.test(name2));
  } catch {
  }
  return near && refuse(`${near} is not read under that name. Save it as JSON in ${CONFIG_FILE}.`);
}
async function openConfig(path) {
  const file = path || defaultConfigFile() || "";
  if (!file) {
    const profile2 = (name2) => refuse(`The profile ${quote(name2)} needs a config file, and there is no ${CONFIG_FILE} here. Pass --config.`);
    return { shared: {}, profiles: [], profile: profile2 };
  }
  const content = asRecord(await readJsonFile(file, "config file", LARGEST_FILE), `The config file ${file}`);
  const { $schema: _schema, profiles = {}, defaultProfile, ...topLevel } = content;
  const shared = readSection(topLevel, file, file, ["profiles", "defaultProfile", "$schema"]);
  const sections = asRecord(profiles, `"profiles" in ${file}`);
  const names = Object.keys(sections);
  function profile(chosen) {
    const name2 = parseValue(name, chosen, `"defaultProfile" in ${file}`);
    if (!names.includes(name2)) {
      refuse(
        `${file} has no profile ${quote(name2)}. ${names.length ? didYouMean(name2, names) : 'Add it under "profiles".'}`
      );
    }
    const section = asRecord(sections[name2], `The profile ${quote(name2)} of ${file}`);
    return readSection(section, `the profile ${quote(name2)} of ${file}`, file);
  }
  return { shared, profiles: names, defaultProfile, profile };
}
async function readConfig(path, profile) {
  const config = await openConfig(path);
  const chosen = profile ?? config.defaultProfile;
  return chosen === void 0 ? config.shared : { ...config.shared, ...config.profile(chosen) };
}

export {
  CONFIG_FILE,
  defaultConfigFile,
  openConfig,
  readConfig
};
