import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  limitFunction,
  pLimit
} from "./chunk-7RJFGLGA.js";
import "./chunk-6DG7BXTN.js";
export {
  pLimit as default,
  limitFunction
};
