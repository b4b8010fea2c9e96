import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  check,
  merge,
  replay
} from "./chunks/chunk-PSNQHH73.js";
import "./chunks/chunk-VHA2MHC6.js";
import "./chunks/chunk-TYMTEV63.js";
import "./chunks/chunk-BXTUMNTJ.js";
import "./chunks/chunk-KTDQHXOY.js";
import "./chunks/chunk-MAUZI6OQ.js";
import "./chunks/chunk-XPGKIFWU.js";
import "./chunks/chunk-COKUPFVB.js";
import "./chunks/chunk-FMPARDLP.js";
import "./chunks/chunk-F6B7VSUI.js";
import "./chunks/chunk-L5IS25Q5.js";
import "./chunks/chunk-5VG6IV6X.js";
import "./chunks/chunk-GL4SRG6V.js";
import "./chunks/chunk-OOT6YYDB.js";
import "./chunks/chunk-D6MCZ7EG.js";
import "./chunks/chunk-2YKRTUNQ.js";
import "./chunks/chunk-ZZKCYOAG.js";
import "./chunks/chunk-YGBVKQYN.js";
import "./chunks/chunk-OQS3YM3T.js";
import "./chunks/chunk-QTZW3WUG.js";
import "./chunks/chunk-4B3H3F52.js";
import "./chunks/chunk-UGZOOBVR.js";
import "./chunks/chunk-W3IGPRKS.js";
import "./chunks/chunk-SIMW6IMG.js";
import "./chunks/chunk-QZYMN5MG.js";
import "./chunks/chunk-3DKEPA4G.js";
import "./chunks/chunk-ENJS6BYG.js";
import "./chunks/chunk-WVGUWXOJ.js";
import "./chunks/chunk-NV2B3654.js";
import "./chunks/chunk-SMYNR2ZR.js";
import "./chunks/chunk-5N4JS4S7.js";
import "./chunks/chunk-ELSRP7PD.js";
import "./chunks/chunk-4FLTOCGD.js";
import "./chunks/chunk-N2JQXTX4.js";
import "./chunks/chunk-2L4F6CPM.js";
import "./chunks/chunk-CZAZVC7K.js";
import "./chunks/chunk-Q6XQCARB.js";
import "./chunks/chunk-AWMUL2GH.js";
import "./chunks/chunk-PS4GRAHD.js";
import "./chunks/chunk-ATKOELDK.js";
import "./chunks/chunk-TQF7HKUD.js";
import "./chunks/chunk-FXLUZYEI.js";
import "./chunks/chunk-UPJUQGOQ.js";
import "./chunks/chunk-5XTLET73.js";
import "./chunks/chunk-QM77WBDL.js";
import "./chunks/chunk-4PX4BUQ5.js";
import "./chunks/chunk-NJ6MFGT7.js";
import "./chunks/chunk-HBGLNNVU.js";
import "./chunks/chunk-FP4I26RI.js";
import "./chunks/chunk-LDWR2DEI.js";
import "./chunks/chunk-UFQS5BZ2.js";
import "./chunks/chunk-DDKVUGHR.js";
import "./chunks/chunk-YE4MUAQC.js";
import "./chunks/chunk-SYRTUALC.js";
import "./chunks/chunk-IDCK757J.js";
import "./chunks/chunk-5XWJW7SX.js";
import "./chunks/chunk-PZQ54OMC.js";
import "./chunks/chunk-DS6WREYV.js";
import "./chunks/chunk-NNWGISYU.js";
import "./chunks/chunk-7RJFGLGA.js";
import "./chunks/chunk-73YYFIZ7.js";
import "./chunks/chunk-3FTO5YMG.js";
import "./chunks/chunk-SNQQQJXY.js";
import "./chunks/chunk-OLYSUYUN.js";
import "./chunks/chunk-K4T3QRX4.js";
import "./chunks/chunk-BN7CZKZ3.js";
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
