import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  quote
} from "./chunk-C6NQXAS7.js";
import {
  refuse
} from "./chunk-JJJPUKCH.js";

// src/deliver/connectors/context.ts
function variable(env, name) {
  return env[name]?.trim() || void 0;
}
function requiredVariable(env, name) {
  return variable(env, name) ?? refuse(`${name} is not set. Set it in the environment, never in the config.`);
}
function textSetting(settings, key) {
  const value = settings[key];
  if (value === void 0 || typeof value === "string") return value?.trim() || void 0;
  return refuse(`"${key}" cannot be ${quote(value)}. Expected text.`);
}
function endpoint(written, where) {
  const url = /^https?:\/\//i.test(written) && URL.canParse(written) ? new URL(written) : void 0;
  if (!url) refuse(`${where} is not a URL. Expected one that starts with https:// or http://.`);
  if (url.username || url.password) refuse(`${where} holds a login. Take it out, and use a token.`);
  return url;
}
function endpointIn(env, name) {
  return endpoint(requiredVariable(env, name), name);
}

export {
  variable,
  requiredVariable,
  textSetting,
  endpoint,
  endpointIn
};
