import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  Redactor
} from "./chunk-YJNOBZCD.js";
import "./chunk-APCODM2H.js";
import "./chunk-Y237J5EF.js";
import "./chunk-QA2XFWSL.js";
import "./chunk-H344RJXK.js";
import "./chunk-6DG7BXTN.js";
export {
  Redactor
};
