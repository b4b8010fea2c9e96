import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  packSteps
} from "./chunk-MX52TIDX.js";
import "./chunk-RXKFAF5M.js";
import "./chunk-NJFLZ6GW.js";
import "./chunk-UXBKKXIO.js";
import "./chunk-2OG7U54C.js";
import "./chunk-73YYFIZ7.js";
import "./chunk-SQVC36AA.js";
import "./chunk-7MDW625G.js";
import "./chunk-M2UMXTTF.js";
import "./chunk-H344RJXK.js";
import "./chunk-C6NQXAS7.js";
import "./chunk-K6FXB4PK.js";
import "./chunk-JJJPUKCH.js";
import "./chunk-6DG7BXTN.js";
export {
  packSteps
};
