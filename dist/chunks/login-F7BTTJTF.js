import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  logIn,
  sayWhereSaved,
  settingsOfLogin
} from "./chunk-F7QMONBC.js";
import "./chunk-S4LUYLMB.js";
import "./chunk-APAQF5YX.js";
import "./chunk-2L4F6CPM.js";
import "./chunk-FAWEETGH.js";
import "./chunk-MKMUZWY3.js";
import "./chunk-T5PWSJT7.js";
import "./chunk-TU5LAG5X.js";
import "./chunk-A4ZPQ62I.js";
import "./chunk-AJNRCVUT.js";
import "./chunk-RDY7FPTB.js";
import "./chunk-6OTARW3F.js";
import "./chunk-ROTYDDMX.js";
import "./chunk-NFSDCD72.js";
import "./chunk-XJZRQHGL.js";
import "./chunk-SH2GYPAF.js";
import "./chunk-Y35TUZ6O.js";
import "./chunk-SYILU4U3.js";
import "./chunk-LVT23VRT.js";
import "./chunk-WE7LCEED.js";
import "./chunk-LQWXQXPY.js";
import "./chunk-XYAHWY6L.js";
import "./chunk-4OR7JPNG.js";
import "./chunk-ES2HAVB3.js";
import "./chunk-5WESFMMJ.js";
import "./chunk-3ZZ7Z6LU.js";
import "./chunk-WTDL763W.js";
import "./chunk-2TOATDW7.js";
import "./chunk-SUUAOFPK.js";
import "./chunk-YBWPKGCD.js";
import "./chunk-NXP6BJRQ.js";
import "./chunk-ZOZVKIRU.js";
import "./chunk-5VXCX5YC.js";
import "./chunk-LF4CYIE7.js";
import "./chunk-YVGOYWXR.js";
import "./chunk-JCDKBNDK.js";
import "./chunk-LMOO7DDQ.js";
import "./chunk-BQN6G2N6.js";
import "./chunk-EQEIPNUB.js";
import "./chunk-IYLGFIV2.js";
import "./chunk-KUCLCSGH.js";
import "./chunk-SUSKA4G2.js";
import "./chunk-BN7CZKZ3.js";
import "./chunk-TZKVZQFJ.js";
import "./chunk-LLYS7PEO.js";
import "./chunk-K6FXB4PK.js";
import "./chunk-JJJPUKCH.js";
import "./chunk-6DG7BXTN.js";
export {
  logIn,
  sayWhereSaved,
  settingsOfLogin
};
