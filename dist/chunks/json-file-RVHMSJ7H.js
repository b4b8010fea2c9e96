import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  DEEPEST_NESTING,
  NOT_TEXT,
  encodingOf,
  parseLeniently,
  readJsonFile,
  readTextFile
} from "./chunk-73YYFIZ7.js";
import "./chunk-JJJPUKCH.js";
import "./chunk-6DG7BXTN.js";
export {
  DEEPEST_NESTING,
  NOT_TEXT,
  encodingOf,
  parseLeniently,
  readJsonFile,
  readTextFile
};
