import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  check,
  merge,
  replay
} from "./chunks/chunk-7R3XQHYZ.js";
import "./chunks/chunk-TM4IGVHS.js";
import "./chunks/chunk-XV5WPKKT.js";
import "./chunks/chunk-M4VC2D2L.js";
import "./chunks/chunk-NATL4CBK.js";
import "./chunks/chunk-7BXBY5GN.js";
import "./chunks/chunk-KTAIK5ZT.js";
import "./chunks/chunk-QCSD2KGO.js";
import "./chunks/chunk-NLRWZAWQ.js";
import "./chunks/chunk-A4ZPQ62I.js";
import "./chunks/chunk-AJNRCVUT.js";
import "./chunks/chunk-TRCSRIPX.js";
import "./chunks/chunk-CXM6L34M.js";
import "./chunks/chunk-JXFH77JH.js";
import "./chunks/chunk-2CFN6SPE.js";
import "./chunks/chunk-C7RBX6RI.js";
import "./chunks/chunk-6OTARW3F.js";
import "./chunks/chunk-NNWGISYU.js";
import "./chunks/chunk-ROTYDDMX.js";
import "./chunks/chunk-NFSDCD72.js";
import "./chunks/chunk-4A7TRTKE.js";
import "./chunks/chunk-ATKOELDK.js";
import "./chunks/chunk-IUTMXQE7.js";
import "./chunks/chunk-CRX7UBJJ.js";
import "./chunks/chunk-SNQQQJXY.js";
import "./chunks/chunk-YJXASNBM.js";
import "./chunks/chunk-4OR7JPNG.js";
import "./chunks/chunk-H4SKLJHQ.js";
import "./chunks/chunk-Q4L5DKMS.js";
import "./chunks/chunk-LQDY3WXE.js";
import "./chunks/chunk-BN7CZKZ3.js";
import "./chunks/chunk-5WESFMMJ.js";
import "./chunks/chunk-XYCYY6KU.js";
import "./chunks/chunk-YE4MUAQC.js";
import "./chunks/chunk-NXP6BJRQ.js";
import "./chunks/chunk-XFG3ABHV.js";
import "./chunks/chunk-4VUPHDEW.js";
import "./chunks/chunk-DS6WREYV.js";
import "./chunks/chunk-LF4CYIE7.js";
import "./chunks/chunk-45SGBLLQ.js";
import "./chunks/chunk-JZMH7WI7.js";
import "./chunks/chunk-Y237J5EF.js";
import "./chunks/chunk-KW66MRYA.js";
import "./chunks/chunk-YVGOYWXR.js";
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
