import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  openWebTarget
} from "./chunk-S4LUYLMB.js";
import "./chunk-APAQF5YX.js";
import "./chunk-2L4F6CPM.js";
import "./chunk-FAWEETGH.js";
import "./chunk-XJZRQHGL.js";
import "./chunk-SH2GYPAF.js";
import "./chunk-Y35TUZ6O.js";
import "./chunk-SYILU4U3.js";
import "./chunk-LVT23VRT.js";
import "./chunk-WE7LCEED.js";
import "./chunk-LQWXQXPY.js";
import "./chunk-XYAHWY6L.js";
import "./chunk-4OR7JPNG.js";
import "./chunk-5WESFMMJ.js";
import "./chunk-WTDL763W.js";
import "./chunk-2TOATDW7.js";
import "./chunk-SUUAOFPK.js";
import "./chunk-YBWPKGCD.js";
import "./chunk-5VXCX5YC.js";
import "./chunk-LF4CYIE7.js";
import "./chunk-JCDKBNDK.js";
import "./chunk-LMOO7DDQ.js";
import "./chunk-BQN6G2N6.js";
import "./chunk-KUCLCSGH.js";
import "./chunk-SUSKA4G2.js";
import "./chunk-BN7CZKZ3.js";
import "./chunk-TZKVZQFJ.js";
import "./chunk-LLYS7PEO.js";
import "./chunk-K6FXB4PK.js";
import "./chunk-JJJPUKCH.js";
import "./chunk-6DG7BXTN.js";
export {
  openWebTarget
};
