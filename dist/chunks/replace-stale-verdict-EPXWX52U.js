import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  withdrawVerdict
} from "./chunk-ANKH2UXL.js";
import "./chunk-2O3DMR63.js";
import "./chunk-BEYS53GS.js";
import "./chunk-KTDQHXOY.js";
import "./chunk-WYRHW5QZ.js";
import "./chunk-34EYBK6D.js";
import "./chunk-GIIWZGBL.js";
import "./chunk-VG5T3XRK.js";
import "./chunk-3PJN56C7.js";
import "./chunk-CLIZPO4M.js";
import "./chunk-WI2XZBE5.js";
import "./chunk-UKZRPVZU.js";
import "./chunk-WSFIWZ6Z.js";
import "./chunk-N2JQXTX4.js";
import "./chunk-2L4F6CPM.js";
import "./chunk-CZAZVC7K.js";
import "./chunk-NNWGISYU.js";
import "./chunk-DTBRUO42.js";
import "./chunk-EOIHXPZQ.js";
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
import "./chunk-KVPUH7SC.js";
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
