import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  packSteps
} from "./chunk-UC5T6OCE.js";
import "./chunk-772R64WB.js";
import "./chunk-FSFPFJFL.js";
import "./chunk-7ULF7UWV.js";
import "./chunk-YBWPKGCD.js";
import "./chunk-LF4CYIE7.js";
import "./chunk-LLYS7PEO.js";
import "./chunk-JJJPUKCH.js";
import "./chunk-6DG7BXTN.js";
export {
  packSteps
};
