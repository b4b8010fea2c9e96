import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  packSteps
} from "./chunk-E5EVBW2V.js";
import "./chunk-I2WIYQMR.js";
import "./chunk-NJFLZ6GW.js";
import "./chunk-SI47H7DQ.js";
import "./chunk-2OG7U54C.js";
import "./chunk-LF4CYIE7.js";
import "./chunk-C6NQXAS7.js";
import "./chunk-JJJPUKCH.js";
import "./chunk-6DG7BXTN.js";
export {
  packSteps
};
