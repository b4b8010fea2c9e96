import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  check,
  merge,
  replay
} from "./chunks/chunk-OO6SITKD.js";
import "./chunks/chunk-XHQ53FSJ.js";
import "./chunks/chunk-2BHVDNBV.js";
import "./chunks/chunk-KTKQEFMV.js";
import "./chunks/chunk-KTDQHXOY.js";
import "./chunks/chunk-JJULMKOK.js";
import "./chunks/chunk-G76BBH6J.js";
import "./chunks/chunk-SYYWRBQ5.js";
import "./chunks/chunk-EASJHRL2.js";
import "./chunks/chunk-3L5MUZFN.js";
import "./chunks/chunk-D6MCZ7EG.js";
import "./chunks/chunk-2N4ZVBPB.js";
import "./chunks/chunk-D3ERQWSD.js";
import "./chunks/chunk-F72IDYNG.js";
import "./chunks/chunk-SIMCG7RF.js";
import "./chunks/chunk-Q5YHLMR7.js";
import "./chunks/chunk-5N4JS4S7.js";
import "./chunks/chunk-4FLTOCGD.js";
import "./chunks/chunk-2L4F6CPM.js";
import "./chunks/chunk-NNWGISYU.js";
import "./chunks/chunk-KQLXQI6M.js";
import "./chunks/chunk-NMWSRIGH.js";
import "./chunks/chunk-TLJGBPCP.js";
import "./chunks/chunk-ABFXYTTK.js";
import "./chunks/chunk-NWOTP3ML.js";
import "./chunks/chunk-TWTTWNMN.js";
import "./chunks/chunk-JEGA6B64.js";
import "./chunks/chunk-SNQQQJXY.js";
import "./chunks/chunk-HBGLNNVU.js";
import "./chunks/chunk-V7WC55O6.js";
import "./chunks/chunk-A7YF72F5.js";
import "./chunks/chunk-SBDF4DZJ.js";
import "./chunks/chunk-X2PQ72R7.js";
import "./chunks/chunk-MW7Z5GO6.js";
import "./chunks/chunk-BN7CZKZ3.js";
import "./chunks/chunk-BQQINZXH.js";
import "./chunks/chunk-HGKV22XK.js";
import "./chunks/chunk-M2UMXTTF.js";
import "./chunks/chunk-DDKVUGHR.js";
import "./chunks/chunk-YE4MUAQC.js";
import "./chunks/chunk-KLAQ2YGF.js";
import "./chunks/chunk-64ODXGAK.js";
import "./chunks/chunk-PZQ54OMC.js";
import "./chunks/chunk-DS6WREYV.js";
import "./chunks/chunk-7RJFGLGA.js";
import "./chunks/chunk-LF4CYIE7.js";
import "./chunks/chunk-DYQVXJVT.js";
import "./chunks/chunk-YJNOBZCD.js";
import "./chunks/chunk-APCODM2H.js";
import "./chunks/chunk-Y237J5EF.js";
import "./chunks/chunk-QA2XFWSL.js";
import "./chunks/chunk-H344RJXK.js";
import "./chunks/chunk-C6NQXAS7.js";
import "./chunks/chunk-6MZZPJC2.js";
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
