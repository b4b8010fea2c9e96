import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  withdrawVerdict
} from "./chunk-XHQ53FSJ.js";
import "./chunk-2BHVDNBV.js";
import "./chunk-KTKQEFMV.js";
import "./chunk-KTDQHXOY.js";
import "./chunk-SYYWRBQ5.js";
import "./chunk-2N4ZVBPB.js";
import "./chunk-D3ERQWSD.js";
import "./chunk-F72IDYNG.js";
import "./chunk-SIMCG7RF.js";
import "./chunk-Q5YHLMR7.js";
import "./chunk-2L4F6CPM.js";
import "./chunk-KQLXQI6M.js";
import "./chunk-NMWSRIGH.js";
import "./chunk-V7WC55O6.js";
import "./chunk-A7YF72F5.js";
import "./chunk-SBDF4DZJ.js";
import "./chunk-X2PQ72R7.js";
import "./chunk-MW7Z5GO6.js";
import "./chunk-BN7CZKZ3.js";
import "./chunk-BQQINZXH.js";
import "./chunk-HGKV22XK.js";
import "./chunk-M2UMXTTF.js";
import "./chunk-YE4MUAQC.js";
import "./chunk-PZQ54OMC.js";
import "./chunk-DS6WREYV.js";
import "./chunk-LF4CYIE7.js";
import "./chunk-DYQVXJVT.js";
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
