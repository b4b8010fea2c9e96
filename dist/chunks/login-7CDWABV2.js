import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  logIn,
  sayWhereSaved,
  settingsOfLogin
} from "./chunk-6HYMMZOD.js";
import "./chunk-2PK7VS3E.js";
import "./chunk-MIS6XCOR.js";
import "./chunk-2L4F6CPM.js";
import "./chunk-MKMUZWY3.js";
import "./chunk-QCSD2KGO.js";
import "./chunk-NLRWZAWQ.js";
import "./chunk-A4ZPQ62I.js";
import "./chunk-AJNRCVUT.js";
import "./chunk-TRCSRIPX.js";
import "./chunk-6OTARW3F.js";
import "./chunk-ROTYDDMX.js";
import "./chunk-NFSDCD72.js";
import "./chunk-EZ4OTR7H.js";
import "./chunk-OAMVVZO7.js";
import "./chunk-Y35TUZ6O.js";
import "./chunk-UVUCMG6A.js";
import "./chunk-KUSRBENG.js";
import "./chunk-LV2UR2AQ.js";
import "./chunk-WE7LCEED.js";
import "./chunk-EYXBGL4U.js";
import "./chunk-5EJNQBRJ.js";
import "./chunk-CRX7UBJJ.js";
import "./chunk-SNQQQJXY.js";
import "./chunk-YJXASNBM.js";
import "./chunk-4OR7JPNG.js";
import "./chunk-H4SKLJHQ.js";
import "./chunk-Q4L5DKMS.js";
import "./chunk-LQDY3WXE.js";
import "./chunk-BN7CZKZ3.js";
import "./chunk-5WESFMMJ.js";
import "./chunk-3ZZ7Z6LU.js";
import "./chunk-WTDL763W.js";
import "./chunk-ETWKZQTA.js";
import "./chunk-YQ4BLG7Y.js";
import "./chunk-YBWPKGCD.js";
import "./chunk-NXP6BJRQ.js";
import "./chunk-XFG3ABHV.js";
import "./chunk-4VUPHDEW.js";
import "./chunk-DS6WREYV.js";
import "./chunk-LF4CYIE7.js";
import "./chunk-JCDKBNDK.js";
import "./chunk-SHSJRVLX.js";
import "./chunk-BQN6G2N6.js";
import "./chunk-45SGBLLQ.js";
import "./chunk-JZMH7WI7.js";
import "./chunk-Y237J5EF.js";
import "./chunk-KW66MRYA.js";
import "./chunk-YVGOYWXR.js";
import "./chunk-TZKVZQFJ.js";
import "./chunk-LLYS7PEO.js";
import "./chunk-K6FXB4PK.js";
import "./chunk-NZUSZYSE.js";
import "./chunk-JJJPUKCH.js";
import "./chunk-6DG7BXTN.js";
export {
  logIn,
  sayWhereSaved,
  settingsOfLogin
};
