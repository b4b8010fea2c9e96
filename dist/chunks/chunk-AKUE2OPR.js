import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  PERSONAL_NUMBER_NAME,
  UUID,
  isOpaque,
  redactPersonalData
} from "./chunk-APCODM2H.js";
import {
  REDACTED,
  isSecretName
} from "./chunk-QA2XFWSL.js";
import {
  isRecord
} from "./chunk-C6NQXAS7.js";

// src/drivers/api/private-values.ts
var PEOPLE = "user|customer|member|people|person|patient|employee|contact|author|owner|profile|student|recipient|assignee|collaborator";
var ABOUT_PEOPLE = new RegExp(`(?:${PEOPLE})s?$`, "i");
var ABOUT_SECRETS = /(?:session|token|key|secret|invite|invitation|share|reset|voucher|coupon|license)s?$/i;
var PERSONAL_NAME = new RegExp(
  `(?:^|_)(?:${PERSONAL_NUMBER_NAME}|e_?mail|(?:first|last|full|given|family|middle|sur|nick|user|display)_?name|login|address\\d?|street|city|zip|post(?:al)?_?code|lat|latitude|lng|lon|longitude|ip|card|pin|salary|diagnosis)(?:e?s)?$`
);
var FREE_NAME = new RegExp(
  `(?:^|_)(?:name|q|query|search|term|keywords?|text|message|comment|notes?|handle|${PEOPLE})$`
);
var OPTION_NAME = /(?:^|_)(?:sort|order|by|dir|direction|fields|select|include|expand|embed|format|lang|locale|currency|status|type|kind|view|version|operation_name|tz|timezone)$/;
var ID_NAME = /(?:^|_)(?:ids?|uuid|sha|ref|slug|sku|cursor)$/;
var NUMBER_OR_DATE = /^-?\d{1,8}(?:\.\d{1,2})?$|^1\d{9}(?:\d{3})?$|^\d{4}-\d\d-\d\d(?:T[\d:.+Z-]+)?$/;
var WORD_OR_CONSTANT = /^-?[a-z][a-z\d_,./-]{0,39}$|^[A-Z][A-Z\d_-]{0,19}$|^$/;
var DEEPEST = 20;
function snakeCase(name) {
  return name.replace(/([a-z\d])([A-Z])/g, "$1_$2").replace(/\W+/g, "_").replace(/_$/, "").toLowerCase();
}
function isPrivateName(name) {
  return isSecretName(name) || PERSONAL_NAME.test(snakeCase(name));
}
function isPrivate(name, value, owner = "") {
  if (/^(?:true|false|null|)$/.test(value)) return false;
  if (isPrivateName(name) || redactPersonalData(value) !== value) return true;
  const words = snakeCase(name);
  if (NUMBER_OR_DATE.test(value)) return false;
  if (ABOUT_SECRETS.test(owner) || /^(?:key|code)$/.test(words)) {
    if (value.length >= 8 && isOpaque(value)) return true;
  }
  if (UUID.test(value) || /^[\da-f]{24}$/.test(value)) return false;
  if (OPTION_NAME.test(words)) return false;
  if (ID_NAME.test(words)) return /\s/.test(value) || ABOUT_PEOPLE.test(owner) && !/\d/.test(value);
  if (ABOUT_PEOPLE.test(owner) || FREE_NAME.test(words) && !(owner && words === "name")) return true;
  if (owner && /^[A-Z][a-z]+$/.test(value)) return false;
  return !WORD_OR_CONSTANT.test(value) || value.length >= 16 && isOpaque(value);
}
function shownValue(name, value, owner = "", depth = 0) {
  if (depth > DEEPEST) return REDACTED;
  if (Array.isArray(value)) return value.map((item) => shownValue(name, item, owner, depth + 1));
  if (!isRecord(value)) return isPrivate(name, String(value), owner) ? REDACTED : value;
  const inner = (key) => isPrivateName(name) || /^[_$]?(?:eq|in|i?like|contains|equals)$/.test(key) ? name : key;
  return Object.fromEntries(
    Object.entries(value).map(([key, each]) => [key, shownValue(inner(key), each, "", depth + 1)])
  );
}

export {
  isPrivateName,
  isPrivate,
  shownValue
};
