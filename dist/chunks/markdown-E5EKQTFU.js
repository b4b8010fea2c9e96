import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  renderMarkdown
} from "./chunk-M2GMRF6T.js";
import "./chunk-CSVFTQV4.js";
import "./chunk-TDI4BJ4N.js";
import "./chunk-JXFH77JH.js";
import "./chunk-2CFN6SPE.js";
import "./chunk-C7RBX6RI.js";
import "./chunk-YJXASNBM.js";
import "./chunk-4OR7JPNG.js";
import "./chunk-5WESFMMJ.js";
import "./chunk-3ZZ7Z6LU.js";
import "./chunk-TZKVZQFJ.js";
import "./chunk-K6FXB4PK.js";
import "./chunk-6DG7BXTN.js";
export {
  renderMarkdown
};
