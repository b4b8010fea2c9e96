import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  Redactor
} from "./chunk-45SGBLLQ.js";
import "./chunk-JZMH7WI7.js";
import "./chunk-Y237J5EF.js";
import "./chunk-KW66MRYA.js";
import "./chunk-TZKVZQFJ.js";
import "./chunk-6DG7BXTN.js";
export {
  Redactor
};
