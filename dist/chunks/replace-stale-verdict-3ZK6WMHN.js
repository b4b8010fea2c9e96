import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  withdrawVerdict
} from "./chunk-5J5SOX5D.js";
import "./chunk-GFVYEEII.js";
import "./chunk-IFLZARVA.js";
import "./chunk-KTDQHXOY.js";
import "./chunk-53O5RWPQ.js";
import "./chunk-F6B7VSUI.js";
import "./chunk-L5IS25Q5.js";
import "./chunk-DYC733DM.js";
import "./chunk-4BU5A6C7.js";
import "./chunk-EQX5TO7Z.js";
import "./chunk-YAXLUICK.js";
import "./chunk-FKYEH5FG.js";
import "./chunk-KB4OGMNK.js";
import "./chunk-BO7PDVCT.js";
import "./chunk-MAOYUAF5.js";
import "./chunk-Z2XGTUNU.js";
import "./chunk-3DKEPA4G.js";
import "./chunk-HFW4QSDY.js";
import "./chunk-N2JQXTX4.js";
import "./chunk-2L4F6CPM.js";
import "./chunk-CZAZVC7K.js";
import "./chunk-PAA5DTK3.js";
import "./chunk-AYFMCKNP.js";
import "./chunk-UPJUQGOQ.js";
import "./chunk-7MMQIEJR.js";
import "./chunk-LDWR2DEI.js";
import "./chunk-6S2TMWWZ.js";
import "./chunk-YE4MUAQC.js";
import "./chunk-SYRTUALC.js";
import "./chunk-PZQ54OMC.js";
import "./chunk-DS6WREYV.js";
import "./chunk-NNWGISYU.js";
import "./chunk-73YYFIZ7.js";
import "./chunk-OLYSUYUN.js";
import "./chunk-K4T3QRX4.js";
import "./chunk-BN7CZKZ3.js";
import "./chunk-SQVC36AA.js";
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
