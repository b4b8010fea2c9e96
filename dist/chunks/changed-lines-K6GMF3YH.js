import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  changedLinesIn,
  summariseLines
} from "./chunk-SZVH7FTO.js";
import "./chunk-YG4BSWEN.js";
import "./chunk-XRGK7A2H.js";
import "./chunk-ELSRP7PD.js";
import "./chunk-XSPDZGOU.js";
import "./chunk-NNWGISYU.js";
import "./chunk-73YYFIZ7.js";
import "./chunk-H344RJXK.js";
import "./chunk-JJJPUKCH.js";
import "./chunk-6DG7BXTN.js";
export {
  changedLinesIn,
  summariseLines
};
