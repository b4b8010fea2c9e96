import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  mayRunInBrowser,
  mergeBaseOf,
  parseDiff,
  readDiff
} from "./chunk-J3RJXXVW.js";
import "./chunk-UPEWGKUN.js";
import "./chunk-XRGK7A2H.js";
import "./chunk-LF4CYIE7.js";
import "./chunk-H344RJXK.js";
import "./chunk-JJJPUKCH.js";
import "./chunk-6DG7BXTN.js";
export {
  mayRunInBrowser,
  mergeBaseOf,
  parseDiff,
  readDiff
};
