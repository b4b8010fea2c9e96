import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  check,
  merge,
  replay
} from "./chunks/chunk-AFP7LEP3.js";
import "./chunks/chunk-LLGE2S3A.js";
import "./chunks/chunk-TCKQLGFB.js";
import "./chunks/chunk-MOLUBG46.js";
import "./chunks/chunk-KTDQHXOY.js";
import "./chunks/chunk-JIMGXU3P.js";
import "./chunks/chunk-WUJIWUTB.js";
import "./chunks/chunk-PSHRTOIB.js";
import "./chunks/chunk-L2RYPJBH.js";
import "./chunks/chunk-F6B7VSUI.js";
import "./chunks/chunk-L5IS25Q5.js";
import "./chunks/chunk-S57WZR2S.js";
import "./chunks/chunk-IH34LHQ6.js";
import "./chunks/chunk-3Q2VS4CD.js";
import "./chunks/chunk-D6MCZ7EG.js";
import "./chunks/chunk-JV25S6J4.js";
import "./chunks/chunk-RWOQHLF4.js";
import "./chunks/chunk-G3K6IDCX.js";
import "./chunks/chunk-F4KAAJCX.js";
import "./chunks/chunk-GCZZPDCX.js";
import "./chunks/chunk-A63C4AL4.js";
import "./chunks/chunk-Q5KSQGLW.js";
import "./chunks/chunk-NDUPQZT2.js";
import "./chunks/chunk-7A25NEOT.js";
import "./chunks/chunk-URIHLAY6.js";
import "./chunks/chunk-ENJS6BYG.js";
import "./chunks/chunk-RI2YXVXW.js";
import "./chunks/chunk-X67KFQXV.js";
import "./chunks/chunk-AUWZ6QAQ.js";
import "./chunks/chunk-3DKEPA4G.js";
import "./chunks/chunk-2QHPVQYN.js";
import "./chunks/chunk-5N4JS4S7.js";
import "./chunks/chunk-ELSRP7PD.js";
import "./chunks/chunk-4FLTOCGD.js";
import "./chunks/chunk-N2JQXTX4.js";
import "./chunks/chunk-2L4F6CPM.js";
import "./chunks/chunk-CZAZVC7K.js";
import "./chunks/chunk-NNWGISYU.js";
import "./chunks/chunk-X7KKIZQS.js";
import "./chunks/chunk-FB5SVSC4.js";
import "./chunks/chunk-OGVHXZ2T.js";
import "./chunks/chunk-TQF7HKUD.js";
import "./chunks/chunk-ATKOELDK.js";
import "./chunks/chunk-FXLUZYEI.js";
import "./chunks/chunk-UPJUQGOQ.js";
import "./chunks/chunk-O2PTBYD4.js";
import "./chunks/chunk-4PX4BUQ5.js";
import "./chunks/chunk-JEGA6B64.js";
import "./chunks/chunk-SNQQQJXY.js";
import "./chunks/chunk-HBGLNNVU.js";
import "./chunks/chunk-OLYSUYUN.js";
import "./chunks/chunk-RVSMPR7A.js";
import "./chunks/chunk-K4T3QRX4.js";
import "./chunks/chunk-BN7CZKZ3.js";
import "./chunks/chunk-BQQINZXH.js";
import "./chunks/chunk-TI2K5UOE.js";
import "./chunks/chunk-DDKVUGHR.js";
import "./chunks/chunk-YE4MUAQC.js";
import "./chunks/chunk-IDCK757J.js";
import "./chunks/chunk-5XWJW7SX.js";
import "./chunks/chunk-PZQ54OMC.js";
import "./chunks/chunk-DS6WREYV.js";
import "./chunks/chunk-7RJFGLGA.js";
import "./chunks/chunk-73YYFIZ7.js";
import "./chunks/chunk-SQVC36AA.js";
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
