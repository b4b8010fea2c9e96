import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  LONGEST_LINE,
  hasCode,
  mayRunInBrowser,
  mergeBaseOf,
  parseDiff,
  readDiff
} from "./chunk-YG4BSWEN.js";
import "./chunk-XRGK7A2H.js";
import "./chunk-XSPDZGOU.js";
import "./chunk-73YYFIZ7.js";
import "./chunk-H344RJXK.js";
import "./chunk-JJJPUKCH.js";
import "./chunk-6DG7BXTN.js";
export {
  LONGEST_LINE,
  hasCode,
  mayRunInBrowser,
  mergeBaseOf,
  parseDiff,
  readDiff
};
