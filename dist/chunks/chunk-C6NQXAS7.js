import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  refuse
} from "./chunk-JJJPUKCH.js";

// src/settings/parse-value.ts
import { inspect } from "node:util";
function isRecord(value) {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}
function quote(value) {
  if (isRecord(value)) return "an object";
  if (typeof value !== "string") return Array.isArray(value) ? "a list" : inspect(value);
  if (/^\s*\{/.test(value)) return "JSON text";
  const shown = value.replace(/^(\w+:\/\/)?.*@/s, "$1\u2026@");
  return JSON.stringify(shown.length > 100 ? `${shown.slice(0, 100)}\u2026` : shown);
}
function parseValue(kind, value, where) {
  const parsed = kind.parse(value);
  if (parsed !== void 0) return parsed;
  const bad = kind.repeatable && Array.isArray(value) ? value.find((item) => !kind.parse([item])) : value;
  const explanation = kind.explain?.(value);
  const problem = explanation ? `In ${where}, ${explanation}` : `${where} cannot be ${quote(bad)}`;
  refuse(`${problem}. Expected ${kind.expected}.`);
}
function editDistance(from, to) {
  let row = Array.from({ length: to.length + 1 }, (_, index) => index);
  for (const letter of from) {
    const above = row;
    row = [(above[0] ?? 0) + 1];
    for (let index = 0; index < to.length; index++) {
      const replace = (above[index] ?? 0) + (letter === to[index] ? 0 : 1);
      row.push(Math.min(replace, (above[index + 1] ?? 0) + 1, (row[index] ?? 0) + 1));
    }
  }
  return row.at(-1) ?? 0;
}
function didYouMean(word, names) {
  const plain = (text) => text.slice(0, 50).toLowerCase().replace(/[-_ ]/g, "");
  const [nearest] = names.map((name) => ({ name, distance: editDistance(plain(word), plain(name)) })).sort((a, b) => a.distance - b.distance);
  if (nearest && nearest.distance <= 2) return `Did you mean ${quote(nearest.name)}?`;
  return `Choose from: ${names.slice(0, 50).map(quote).join(", ")}${names.length > 50 ? " and more" : ""}.`;
}

export {
  isRecord,
  quote,
  parseValue,
  didYouMean
};
