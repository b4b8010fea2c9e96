import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  ComberError,
  toFailure
} from "./chunk-JJJPUKCH.js";

// src/settings/json-file.ts
import { createReadStream } from "node:fs";
import { readFile, stat } from "node:fs/promises";
var MEGABYTE = 1024 * 1024;
var DEEPEST_NESTING = 100;
var UTF_16_MARKS = { fffe: "utf-16le", feff: "utf-16be" };
var NOT_TEXT = "is not UTF-8 text. Save it as UTF-8";
var READ_PROBLEMS = {
  ENOENT: "does not exist. Check the path",
  EISDIR: "is a folder. Name the file in it",
  EACCES: "may not be read. Check its permissions",
  ERR_ENCODING_INVALID_ENCODED_DATA: NOT_TEXT
};
function encodingOf(bytes) {
  return UTF_16_MARKS[bytes.toString("hex", 0, 2)] ?? "utf-8";
}
function decode(bytes) {
  return new TextDecoder(encodingOf(bytes), { fatal: true }).decode(bytes);
}
async function readBytes(path, maxBytes) {
  const stats = await stat(path);
  if (stats.isFile()) return stats.size <= maxBytes ? readFile(path) : void 0;
  const bytes = Buffer.concat(await createReadStream(path, { end: maxBytes }).toArray());
  return bytes.length <= maxBytes ? bytes : void 0;
}
async function readText(path, maxBytes, refuse) {
  let text;
  try {
    const bytes = await readBytes(path, maxBytes);
    text = bytes && decode(bytes);
  } catch (error) {
    refuse(READ_PROBLEMS[error.code ?? ""] ?? `cannot be read: ${toFailure(error).message}`);
  }
  if (text !== void 0) return text.includes("\0") ? refuse(NOT_TEXT) : text;
  return refuse(
    `is larger than the limit of ${maxBytes < MEGABYTE ? `${maxBytes} bytes` : `${Math.round(maxBytes / MEGABYTE)} MB`}`
  );
}
async function parseLeniently(text, refuse, deepest = DEEPEST_NESTING) {
  const { parse, printParseErrorCode, visit } = await import("./main-4YQHLEF2.js");
  const options = { allowTrailingComma: true };
  let depth = 0;
  const enter = () => {
    if (++depth > deepest) refuse(`is nested more than ${deepest} levels deep`);
  };
  const leave = () => void depth--;
  visit(
    text,
    {
      onObjectBegin: enter,
      onArrayBegin: enter,
      onObjectEnd: leave,
      onArrayEnd: leave,
      onError(code, offset, _length, line, column) {
        const problem = printParseErrorCode(code).replace(/\B[A-Z]/g, " $&").toLowerCase();
        const hint = /['‘’“”]/.test(text[offset] ?? "") ? ". JSON needs straight double quotes" : "";
        refuse(`is not valid JSON: ${problem} at line ${line + 1}, column ${column + 1}${hint}`);
      }
    },
    options
  );
  return parse(text, [], options);
}
function refuser(path, what) {
  return (problem) => {
    throw new ComberError("bad-input", `The ${what} ${JSON.stringify(path)} ${problem}.`);
  };
}
function readTextFile(path, what, maxBytes) {
  return readText(path, maxBytes, refuser(path, what));
}
async function readJsonFile(path, what, maxBytes = 10 * MEGABYTE) {
  const refuse = refuser(path, what);
  const text = await readText(path, maxBytes, refuse);
  if (!text.trim()) refuse("is empty. Expected JSON");
  try {
    return JSON.parse(text);
  } catch {
    return parseLeniently(text, refuse);
  }
}

export {
  DEEPEST_NESTING,
  NOT_TEXT,
  encodingOf,
  parseLeniently,
  readTextFile,
  readJsonFile
};
