import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  SELECTORS,
  SETTINGS
} from "./chunk-AWMUL2GH.js";

// src/settings/flags.ts
function kebab(key) {
  return key.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
}
function flagOf(key, { flag }) {
  return flag === false ? void 0 : `--${flag ?? kebab(key)}`;
}
function shownDefault({ kind, default: value }) {
  if (value === void 0 || value === false || kind.repeatable) return void 0;
  return kind.show?.(value) ?? String(value);
}
var FLAGS = Object.entries({ ...SETTINGS, ...SELECTORS }).flatMap(([key, setting]) => {
  const flag = flagOf(key, setting);
  if (!flag) return [];
  const { placeholder, repeatable = false } = setting.kind;
  const fallback = shownDefault(setting);
  const note = [fallback && `default: ${fallback}`, setting.env && `env: ${setting.env}`, repeatable && "repeatable"].filter(Boolean).join("; ");
  const description = note ? `${setting.description} (${note})` : setting.description;
  return { key, flags: placeholder ? `${flag} <${placeholder}>` : flag, description, repeatable, only: setting.only };
});

export {
  kebab,
  flagOf,
  shownDefault,
  FLAGS
};
