import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  deviceKindOf,
  deviceTarget
} from "./chunk-D6MCZ7EG.js";
import {
  readConfig
} from "./chunk-2YKRTUNQ.js";
import {
  fileOfRun,
  isFolder
} from "./chunk-ZZKCYOAG.js";
import {
  flagOf
} from "./chunk-Q6XQCARB.js";
import {
  SELECTORS,
  SETTINGS,
  URL_LOGIN
} from "./chunk-AWMUL2GH.js";
import {
  isUrl,
  withoutLogin
} from "./chunk-U7SASCS3.js";
import {
  percentDecode
} from "./chunk-H344RJXK.js";
import {
  didYouMean,
  parseValue,
  quote
} from "./chunk-C6NQXAS7.js";
import {
  ComberError,
  refuse
} from "./chunk-JJJPUKCH.js";

// src/settings/resolve.ts
var MissingUrlError = class extends ComberError {
  constructor(message) {
    super("bad-input", message);
  }
};
var UNTIL_THE_CAPTURE_IS_READ = "http://capture.invalid/";
var API_SOURCES = ["openapi", "graphql", "har"];
var INPUTS = new Map(Object.entries({ ...SETTINGS, ...SELECTORS }));
function readInput(input) {
  const values = {};
  for (const [key, value] of Object.entries(input)) {
    if (value === void 0) continue;
    const setting = INPUTS.get(key);
    if (!setting) refuse(`Unknown setting ${quote(key)}. ${didYouMean(key, [...INPUTS.keys()])}`);
    values[key] = parseValue(setting.kind, value, flagOf(key, setting) ?? `The ${key}`);
  }
  return values;
}
function readVariable({ env: variable, kind }, env) {
  return variable && env[variable]?.trim() ? parseValue(kind, env[variable], variable) : void 0;
}
function withLoginApart(settings) {
  const url = new URL(settings.url);
  if (!url.username && !url.password) return settings;
  const login = percentDecode(`${url.username}:${url.password}`);
  return { ...settings, url: withoutLogin(settings.url), [URL_LOGIN]: login };
}
function apiAddresses({ url, apiBase = url, openapi, graphql, har }) {
  if (!openapi && !graphql && !har) refuse("An API needs a source. Give --openapi, --graphql or --har.");
  const endpoint = graphql && URL.parse(graphql, apiBase)?.href;
  if (graphql && !endpoint) refuse(`--graphql ${quote(graphql)} is only a path. Give a whole URL, or --api-base too.`);
  const spec = isUrl(openapi) ? openapi : void 0;
  if (openapi && !spec && !apiBase) refuse("There is no URL to call. Name the API with --api-base.");
  const address = endpoint || apiBase || spec || UNTIL_THE_CAPTURE_IS_READ;
  return {
    target: "api",
    url: address,
    apiBase: apiBase && withoutLogin(apiBase),
    graphql: endpoint && withoutLogin(endpoint)
  };
}
async function readSettings(input, env) {
  const given = readInput(input);
  const configured = await readConfig(given.config, given.profile);
  if (API_SOURCES.some((key) => given[key])) for (const key of API_SOURCES) delete configured[key];
  const values = {};
  for (const [key, setting] of Object.entries(SETTINGS)) {
    const value = given[key] ?? readVariable(setting, env) ?? configured[key] ?? structuredClone(setting.default);
    if (value !== void 0) values[key] = value;
  }
  if (values.baseline) values.baseline = fileOfRun(values.baseline, "result.json");
  return values;
}
async function resolveSettings(input, env = process.env) {
  const values = await readSettings(input, env);
  const device = deviceKindOf(values);
  if (device) Object.assign(values, deviceTarget(device, values));
  else if ((values.target ?? (API_SOURCES.some((key) => values[key]) ? "api" : "web")) === "api")
    Object.assign(values, apiAddresses(values));
  if (!values.url) {
    throw new MissingUrlError(
      'There is no URL to crawl. Name one, as in "comber check https://example.com", or set "url" in the config file or in the profile that --profile chooses.'
    );
  }
  const { sourceMaps } = values;
  if (sourceMaps && !isFolder(sourceMaps)) {
    refuse(
      `The source map folder ${quote(sourceMaps)} does not exist, or is no folder. Build the app first, or leave out --source-maps.`
    );
  }
  return withLoginApart(values);
}

export {
  MissingUrlError,
  withLoginApart,
  readSettings,
  resolveSettings
};
