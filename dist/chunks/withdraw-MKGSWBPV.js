import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  withdrawVerdict
} from "./chunk-TM4IGVHS.js";
import "./chunk-XV5WPKKT.js";
import "./chunk-M4VC2D2L.js";
import "./chunk-KTAIK5ZT.js";
import "./chunk-AJNRCVUT.js";
import "./chunk-TRCSRIPX.js";
import "./chunk-CXM6L34M.js";
import "./chunk-JXFH77JH.js";
import "./chunk-2CFN6SPE.js";
import "./chunk-C7RBX6RI.js";
import "./chunk-ROTYDDMX.js";
import "./chunk-NFSDCD72.js";
import "./chunk-YJXASNBM.js";
import "./chunk-4OR7JPNG.js";
import "./chunk-5WESFMMJ.js";
import "./chunk-YE4MUAQC.js";
import "./chunk-NXP6BJRQ.js";
import "./chunk-DS6WREYV.js";
import "./chunk-LF4CYIE7.js";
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

// src/cli/withdraw.ts
var RUN_COMMANDS = ["check", "api", "native", "desktop", "replay", "merge"];
async function withdrawAfter(error) {
  const { command } = error;
  const isMisspelt = command.name() === "check" && /^(?!localhost$)[a-z][a-z-]*$/i.test(command.args[0] ?? "");
  if (!RUN_COMMANDS.includes(command.name()) || isMisspelt) return;
  await withdrawVerdict(error, command.opts(), command.name() === "merge" ? command.args : void 0);
}
export {
  withdrawAfter
};
