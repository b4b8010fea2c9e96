import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  check,
  merge,
  replay
} from "./chunks/chunk-JMVGSY5B.js";
import "./chunks/chunk-ABKKBWDI.js";
import "./chunks/chunk-M4VC2D2L.js";
import "./chunks/chunk-JOQHHEJI.js";
import "./chunks/chunk-3UZSDKN5.js";
import "./chunks/chunk-COGX724U.js";
import "./chunks/chunk-T5PWSJT7.js";
import "./chunks/chunk-TU5LAG5X.js";
import "./chunks/chunk-A4ZPQ62I.js";
import "./chunks/chunk-AJNRCVUT.js";
import "./chunks/chunk-RDY7FPTB.js";
import "./chunks/chunk-4UK2SXUG.js";
import "./chunks/chunk-NJEZPFZC.js";
import "./chunks/chunk-C7RBX6RI.js";
import "./chunks/chunk-6OTARW3F.js";
import "./chunks/chunk-ROTYDDMX.js";
import "./chunks/chunk-NFSDCD72.js";
import "./chunks/chunk-O7NCTILJ.js";
import "./chunks/chunk-ATKOELDK.js";
import "./chunks/chunk-PLYQRBME.js";
import "./chunks/chunk-EWSPTUYC.js";
import "./chunks/chunk-4OR7JPNG.js";
import "./chunks/chunk-ES2HAVB3.js";
import "./chunks/chunk-5WESFMMJ.js";
import "./chunks/chunk-XYCYY6KU.js";
import "./chunks/chunk-YE4MUAQC.js";
import "./chunks/chunk-NXP6BJRQ.js";
import "./chunks/chunk-ZOZVKIRU.js";
import "./chunks/chunk-DS6WREYV.js";
import "./chunks/chunk-5VXCX5YC.js";
import "./chunks/chunk-LF4CYIE7.js";
import "./chunks/chunk-YVGOYWXR.js";
import "./chunks/chunk-EQEIPNUB.js";
import "./chunks/chunk-IYLGFIV2.js";
import "./chunks/chunk-KUCLCSGH.js";
import "./chunks/chunk-SUSKA4G2.js";
import "./chunks/chunk-BN7CZKZ3.js";
import "./chunks/chunk-TZKVZQFJ.js";
import "./chunks/chunk-LLYS7PEO.js";
import "./chunks/chunk-MUFWESZC.js";
import "./chunks/chunk-K6FXB4PK.js";
import "./chunks/chunk-NZUSZYSE.js";
import {
  ComberError
} from "./chunks/chunk-JJJPUKCH.js";
import "./chunks/chunk-6DG7BXTN.js";
export {
  ComberError,
  check,
  merge,
  replay
};
