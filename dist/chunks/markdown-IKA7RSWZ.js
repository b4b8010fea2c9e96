import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  renderMarkdown
} from "./chunk-DWIJIGMW.js";
import "./chunk-UMOBOXTA.js";
import "./chunk-U2W3ANIW.js";
import "./chunk-4UK2SXUG.js";
import "./chunk-NJEZPFZC.js";
import "./chunk-C7RBX6RI.js";
import "./chunk-EWSPTUYC.js";
import "./chunk-4OR7JPNG.js";
import "./chunk-5WESFMMJ.js";
import "./chunk-3ZZ7Z6LU.js";
import "./chunk-TZKVZQFJ.js";
import "./chunk-K6FXB4PK.js";
import "./chunk-6DG7BXTN.js";
export {
  renderMarkdown
};
