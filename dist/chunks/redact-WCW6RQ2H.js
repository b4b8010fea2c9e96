import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  Redactor
} from "./chunk-EQEIPNUB.js";
import "./chunk-IYLGFIV2.js";
import "./chunk-KUCLCSGH.js";
import "./chunk-SUSKA4G2.js";
import "./chunk-BN7CZKZ3.js";
import "./chunk-TZKVZQFJ.js";
import "./chunk-6DG7BXTN.js";
export {
  Redactor
};
