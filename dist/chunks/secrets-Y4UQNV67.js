import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  secretsOf
} from "./chunk-WWF3RDKG.js";
import "./chunk-NJFLZ6GW.js";
import "./chunk-7YZWBUVN.js";
import "./chunk-2OG7U54C.js";
import "./chunk-LF4CYIE7.js";
import "./chunk-E54VG77V.js";
import "./chunk-7MDW625G.js";
import "./chunk-M2UMXTTF.js";
import "./chunk-H344RJXK.js";
import "./chunk-C6NQXAS7.js";
import "./chunk-K6FXB4PK.js";
import "./chunk-JJJPUKCH.js";
import "./chunk-6DG7BXTN.js";
export {
  secretsOf
};
