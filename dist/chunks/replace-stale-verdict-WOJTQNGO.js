import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  withdrawVerdict
} from "./chunk-VHA2MHC6.js";
import "./chunk-TYMTEV63.js";
import "./chunk-BXTUMNTJ.js";
import "./chunk-KTDQHXOY.js";
import "./chunk-FMPARDLP.js";
import "./chunk-F6B7VSUI.js";
import "./chunk-L5IS25Q5.js";
import "./chunk-5VG6IV6X.js";
import "./chunk-2YKRTUNQ.js";
import "./chunk-ZZKCYOAG.js";
import "./chunk-YGBVKQYN.js";
import "./chunk-OQS3YM3T.js";
import "./chunk-QTZW3WUG.js";
import "./chunk-4B3H3F52.js";
import "./chunk-UGZOOBVR.js";
import "./chunk-W3IGPRKS.js";
import "./chunk-3DKEPA4G.js";
import "./chunk-SMYNR2ZR.js";
import "./chunk-N2JQXTX4.js";
import "./chunk-2L4F6CPM.js";
import "./chunk-CZAZVC7K.js";
import "./chunk-Q6XQCARB.js";
import "./chunk-AWMUL2GH.js";
import "./chunk-UPJUQGOQ.js";
import "./chunk-FP4I26RI.js";
import "./chunk-LDWR2DEI.js";
import "./chunk-UFQS5BZ2.js";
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
