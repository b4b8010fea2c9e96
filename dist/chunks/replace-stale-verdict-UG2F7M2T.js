import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  withdrawVerdict
} from "./chunk-NY3CKCFX.js";
import "./chunk-EE323BJA.js";
import "./chunk-4DOBBVRQ.js";
import "./chunk-4KYE36KX.js";
import "./chunk-KTDQHXOY.js";
import "./chunk-BXXV2E4Q.js";
import "./chunk-Z4PABGVB.js";
import "./chunk-C32DCNKB.js";
import "./chunk-X32EPYYT.js";
import "./chunk-UPUA62K7.js";
import "./chunk-KMUXZGIV.js";
import "./chunk-5M4RBFIQ.js";
import "./chunk-WSFIWZ6Z.js";
import "./chunk-N2JQXTX4.js";
import "./chunk-2L4F6CPM.js";
import "./chunk-CZAZVC7K.js";
import "./chunk-NNWGISYU.js";
import "./chunk-7HLWDSS2.js";
import "./chunk-VYU3WULJ.js";
import "./chunk-6KU5HCQ2.js";
import "./chunk-OLYSUYUN.js";
import "./chunk-A7YF72F5.js";
import "./chunk-CCYC4GI3.js";
import "./chunk-K4T3QRX4.js";
import "./chunk-BN7CZKZ3.js";
import "./chunk-BQQINZXH.js";
import "./chunk-TI2K5UOE.js";
import "./chunk-YE4MUAQC.js";
import "./chunk-PZQ54OMC.js";
import "./chunk-DS6WREYV.js";
import "./chunk-LF4CYIE7.js";
import "./chunk-E54VG77V.js";
import "./chunk-7MDW625G.js";
import "./chunk-U7SASCS3.js";
import "./chunk-M2UMXTTF.js";
import "./chunk-YJNOBZCD.js";
import "./chunk-APCODM2H.js";
import "./chunk-Y237J5EF.js";
import "./chunk-QA2XFWSL.js";
import "./chunk-H344RJXK.js";
import "./chunk-C6NQXAS7.js";
import "./chunk-K6FXB4PK.js";
import "./chunk-NZUSZYSE.js";
import "./chunk-JJJPUKCH.js";
import "./chunk-6DG7BXTN.js";

// src/cli/replace-stale-verdict.ts
var RUN_COMMANDS = ["check", "api", "native", "desktop", "replay", "merge"];
async function replaceStaleVerdict(error) {
  const { command } = error;
  const isMisspelt = command.name() === "check" && /^(?!localhost$)[a-z][a-z-]*$/i.test(command.args[0] ?? "");
  if (!RUN_COMMANDS.includes(command.name()) || isMisspelt) return;
  await withdrawVerdict(error, command.opts(), command.name() === "merge" ? command.args : void 0);
}
export {
  replaceStaleVerdict
};
