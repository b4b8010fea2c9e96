import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  Redactor
} from "./chunk-ZHSENQHL.js";
import "./chunk-IYLGFIV2.js";
import "./chunk-AO4GJVAE.js";
import "./chunk-BN7CZKZ3.js";
import "./chunk-SUSKA4G2.js";
import "./chunk-TZKVZQFJ.js";
import "./chunk-6DG7BXTN.js";
export {
  Redactor
};
