import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  check,
  merge,
  replay
} from "./chunks/chunk-N63RMQDK.js";
import "./chunks/chunk-4NJ236O7.js";
import "./chunks/chunk-FNUCMYNO.js";
import "./chunks/chunk-DAF2L24D.js";
import "./chunks/chunk-5JCISJ2B.js";
import "./chunks/chunk-KTDQHXOY.js";
import "./chunks/chunk-LV3CDXZ5.js";
import "./chunks/chunk-7IPXJ25M.js";
import "./chunks/chunk-GABXI3XU.js";
import "./chunks/chunk-QNEZBWYN.js";
import "./chunks/chunk-WHLPIKEY.js";
import "./chunks/chunk-D6MCZ7EG.js";
import "./chunks/chunk-EXKYL6AH.js";
import "./chunks/chunk-I4WJK63G.js";
import "./chunks/chunk-CANWVNUO.js";
import "./chunks/chunk-727ELTMG.js";
import "./chunks/chunk-P27VJFQS.js";
import "./chunks/chunk-5N4JS4S7.js";
import "./chunks/chunk-ENJS6BYG.js";
import "./chunks/chunk-4FLTOCGD.js";
import "./chunks/chunk-N2JQXTX4.js";
import "./chunks/chunk-2L4F6CPM.js";
import "./chunks/chunk-NNWGISYU.js";
import "./chunks/chunk-NZE3OIJY.js";
import "./chunks/chunk-ZIMNF2R6.js";
import "./chunks/chunk-H2PK5AAW.js";
import "./chunks/chunk-ABFXYTTK.js";
import "./chunks/chunk-6KU5HCQ2.js";
import "./chunks/chunk-GBYRKZLU.js";
import "./chunks/chunk-4PX4BUQ5.js";
import "./chunks/chunk-JEGA6B64.js";
import "./chunks/chunk-SNQQQJXY.js";
import "./chunks/chunk-HBGLNNVU.js";
import "./chunks/chunk-OLYSUYUN.js";
import "./chunks/chunk-A7YF72F5.js";
import "./chunks/chunk-6BA4LOAY.js";
import "./chunks/chunk-K4T3QRX4.js";
import "./chunks/chunk-BN7CZKZ3.js";
import "./chunks/chunk-BQQINZXH.js";
import "./chunks/chunk-LE5ALUXO.js";
import "./chunks/chunk-DDKVUGHR.js";
import "./chunks/chunk-YE4MUAQC.js";
import "./chunks/chunk-KLAQ2YGF.js";
import "./chunks/chunk-64ODXGAK.js";
import "./chunks/chunk-PZQ54OMC.js";
import "./chunks/chunk-DS6WREYV.js";
import "./chunks/chunk-7RJFGLGA.js";
import "./chunks/chunk-LF4CYIE7.js";
import "./chunks/chunk-2UBZXEGZ.js";
import "./chunks/chunk-U7SASCS3.js";
import "./chunks/chunk-M2UMXTTF.js";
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
