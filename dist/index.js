import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  check,
  merge,
  replay
} from "./chunks/chunk-SDJKXOLR.js";
import "./chunks/chunk-NY3CKCFX.js";
import "./chunks/chunk-EE323BJA.js";
import "./chunks/chunk-4DOBBVRQ.js";
import "./chunks/chunk-4KYE36KX.js";
import "./chunks/chunk-KTDQHXOY.js";
import "./chunks/chunk-YIOOXTZH.js";
import "./chunks/chunk-Q6THAI5N.js";
import "./chunks/chunk-BXXV2E4Q.js";
import "./chunks/chunk-W53Z4UMJ.js";
import "./chunks/chunk-7Q4NY4UW.js";
import "./chunks/chunk-D6MCZ7EG.js";
import "./chunks/chunk-Z4PABGVB.js";
import "./chunks/chunk-C32DCNKB.js";
import "./chunks/chunk-ENJS6BYG.js";
import "./chunks/chunk-X32EPYYT.js";
import "./chunks/chunk-UPUA62K7.js";
import "./chunks/chunk-KMUXZGIV.js";
import "./chunks/chunk-5M4RBFIQ.js";
import "./chunks/chunk-5N4JS4S7.js";
import "./chunks/chunk-UBWRP4BQ.js";
import "./chunks/chunk-BTAUUJL3.js";
import "./chunks/chunk-44XEOO73.js";
import "./chunks/chunk-WSFIWZ6Z.js";
import "./chunks/chunk-4FLTOCGD.js";
import "./chunks/chunk-N2JQXTX4.js";
import "./chunks/chunk-2L4F6CPM.js";
import "./chunks/chunk-CZAZVC7K.js";
import "./chunks/chunk-NNWGISYU.js";
import "./chunks/chunk-7HLWDSS2.js";
import "./chunks/chunk-VYU3WULJ.js";
import "./chunks/chunk-HSVFVIYY.js";
import "./chunks/chunk-ATKOELDK.js";
import "./chunks/chunk-DRYJD3HE.js";
import "./chunks/chunk-UJBOU6AM.js";
import "./chunks/chunk-TQF7HKUD.js";
import "./chunks/chunk-6KU5HCQ2.js";
import "./chunks/chunk-4PX4BUQ5.js";
import "./chunks/chunk-JEGA6B64.js";
import "./chunks/chunk-SNQQQJXY.js";
import "./chunks/chunk-HBGLNNVU.js";
import "./chunks/chunk-OLYSUYUN.js";
import "./chunks/chunk-A7YF72F5.js";
import "./chunks/chunk-CCYC4GI3.js";
import "./chunks/chunk-K4T3QRX4.js";
import "./chunks/chunk-BN7CZKZ3.js";
import "./chunks/chunk-BQQINZXH.js";
import "./chunks/chunk-TI2K5UOE.js";
import "./chunks/chunk-DDKVUGHR.js";
import "./chunks/chunk-YE4MUAQC.js";
import "./chunks/chunk-KLAQ2YGF.js";
import "./chunks/chunk-64ODXGAK.js";
import "./chunks/chunk-PZQ54OMC.js";
import "./chunks/chunk-DS6WREYV.js";
import "./chunks/chunk-7RJFGLGA.js";
import "./chunks/chunk-LF4CYIE7.js";
import "./chunks/chunk-E54VG77V.js";
import "./chunks/chunk-7MDW625G.js";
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
