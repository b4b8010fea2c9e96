import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  fetchText,
  guardedGet
} from "./chunk-TUIIPMOD.js";
import "./chunk-BUY3NFQ3.js";
import "./chunk-Y35TUZ6O.js";
import "./chunk-R54ICRKF.js";
import "./chunk-ULGSF627.js";
import "./chunk-DS6WREYV.js";
import "./chunk-H344RJXK.js";
import "./chunk-6DG7BXTN.js";
export {
  fetchText,
  guardedGet
};
