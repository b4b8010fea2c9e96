import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  fetchText,
  guardedGet
} from "./chunk-NKHU4XHL.js";
import "./chunk-RXNJ7TS6.js";
import "./chunk-UJLCMHMR.js";
import "./chunk-BUY3NFQ3.js";
import "./chunk-DS6WREYV.js";
import "./chunk-Q5K6HAXC.js";
import "./chunk-ULGSF627.js";
import "./chunk-H344RJXK.js";
import "./chunk-JJJPUKCH.js";
import "./chunk-6DG7BXTN.js";
export {
  fetchText,
  guardedGet
};
