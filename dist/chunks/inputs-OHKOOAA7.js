import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  endpoint,
  endpointIn,
  requiredVariable,
  textSetting,
  variable
} from "./chunk-TMHZVKU2.js";
import "./chunk-LLYS7PEO.js";
import "./chunk-JJJPUKCH.js";
import "./chunk-6DG7BXTN.js";
export {
  endpoint,
  endpointIn,
  requiredVariable,
  textSetting,
  variable
};
