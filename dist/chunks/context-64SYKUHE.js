import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  endpoint,
  endpointIn,
  requiredVariable,
  textSetting,
  variable
} from "./chunk-NSMY7MWY.js";
import "./chunk-C6NQXAS7.js";
import "./chunk-JJJPUKCH.js";
import "./chunk-6DG7BXTN.js";
export {
  endpoint,
  endpointIn,
  requiredVariable,
  textSetting,
  variable
};
