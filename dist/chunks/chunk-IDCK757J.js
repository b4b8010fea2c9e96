import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  itemsIn
} from "./chunk-5XWJW7SX.js";
import {
  percentDecode
} from "./chunk-H344RJXK.js";

// src/settings/stored-secrets.ts
var LOGIN_NAME = /token|secret|passw|auth(?!or(?!iz))|session|jwt|credential|bearer|[cx]srf|api.?key|(?:^|[^a-z])(?:sid|key|access|refresh)$/i;
var PREFERENCE_NAME = /theme|colou?r|lang|locale|time.?zone|^tz$|currency|country|consent|sidebar|layout|density|font|sort|view|mode$|tab$|page$|path$|route$|version/i;
var PUBLIC_VALUE = /^(?:\/|https?:|\d{4}-\d\d-\d\d|[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}$)|\s/i;
var RETURN_PATH = /^(?:https?:\/\/[\w.:-]+)?\/[a-z/_-]*$/;
var DEEPEST_NESTING = 20;
function parseJson(text) {
  try {
    return /^[[{"]/.test(text) ? JSON.parse(text) : void 0;
  } catch {
    return void 0;
  }
}
function looksLikeToken(value, depth) {
  if (PUBLIC_VALUE.test(value) || /^[a-z]+(?:[-_][a-z]+)+$/.test(value)) return false;
  return depth ? value.length >= 20 && /\d/.test(value) : value.length >= 12;
}
function secretsIn(name, value, depth = 0) {
  if (depth > DEEPEST_NESTING || value === null) return [];
  if (Array.isArray(value)) return value.flatMap((item) => secretsIn(name, item, depth + 1));
  if (typeof value === "object") return Object.entries(value).flatMap(([key, item]) => secretsIn(key, item, depth + 1));
  if (typeof value !== "string") return [];
  const inner = parseJson(value);
  if (inner !== void 0) return secretsIn(name, inner, typeof inner === "string" ? depth : depth + 1);
  if (/type$|scope$/i.test(name)) return [];
  if (LOGIN_NAME.test(name)) return /^(?:https?:|\/[a-z/-]*$)/.test(value) ? [] : [value];
  return !PREFERENCE_NAME.test(name) && looksLikeToken(value, depth) ? [value] : [];
}
function storedSecrets({ cookies, origins }) {
  const fromCookies = cookies.filter(({ name, httpOnly }) => httpOnly || LOGIN_NAME.test(name) || !PREFERENCE_NAME.test(name)).filter(({ value }) => !RETURN_PATH.test(percentDecode(value))).flatMap(({ name, value }) => [value, ...secretsIn(name, percentDecode(value))]);
  const items = origins.flatMap(itemsIn);
  return [...fromCookies, ...items.flatMap(({ name, value }) => secretsIn(name, value))];
}

export {
  storedSecrets
};
