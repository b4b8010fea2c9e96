import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  openWebTarget
} from "./chunk-2PK7VS3E.js";
import "./chunk-MIS6XCOR.js";
import "./chunk-2L4F6CPM.js";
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
import "./chunk-4OR7JPNG.js";
import "./chunk-Q4L5DKMS.js";
import "./chunk-LQDY3WXE.js";
import "./chunk-BN7CZKZ3.js";
import "./chunk-5WESFMMJ.js";
import "./chunk-WTDL763W.js";
import "./chunk-ETWKZQTA.js";
import "./chunk-YQ4BLG7Y.js";
import "./chunk-YBWPKGCD.js";
import "./chunk-4VUPHDEW.js";
import "./chunk-DS6WREYV.js";
import "./chunk-LF4CYIE7.js";
import "./chunk-JCDKBNDK.js";
import "./chunk-SHSJRVLX.js";
import "./chunk-BQN6G2N6.js";
import "./chunk-TZKVZQFJ.js";
import "./chunk-LLYS7PEO.js";
import "./chunk-K6FXB4PK.js";
import "./chunk-JJJPUKCH.js";
import "./chunk-6DG7BXTN.js";
export {
  openWebTarget
};
