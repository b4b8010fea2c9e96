import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  check,
  merge,
  replay
} from "./chunks/chunk-EGMBDNDO.js";
import "./chunks/chunk-5J5SOX5D.js";
import "./chunks/chunk-GFVYEEII.js";
import "./chunks/chunk-IFLZARVA.js";
import "./chunks/chunk-KTDQHXOY.js";
import "./chunks/chunk-ZMAAX2U7.js";
import "./chunks/chunk-BWBKJ7NP.js";
import "./chunks/chunk-CPSNNMFU.js";
import "./chunks/chunk-53O5RWPQ.js";
import "./chunks/chunk-F6B7VSUI.js";
import "./chunks/chunk-L5IS25Q5.js";
import "./chunks/chunk-DYC733DM.js";
import "./chunks/chunk-SNH46NYA.js";
import "./chunks/chunk-NHKTMZJ6.js";
import "./chunks/chunk-D6MCZ7EG.js";
import "./chunks/chunk-4BU5A6C7.js";
import "./chunks/chunk-EQX5TO7Z.js";
import "./chunks/chunk-YAXLUICK.js";
import "./chunks/chunk-FKYEH5FG.js";
import "./chunks/chunk-KB4OGMNK.js";
import "./chunks/chunk-BO7PDVCT.js";
import "./chunks/chunk-MAOYUAF5.js";
import "./chunks/chunk-Z2XGTUNU.js";
import "./chunks/chunk-KHB7H5UJ.js";
import "./chunks/chunk-M64KOUDT.js";
import "./chunks/chunk-3DKEPA4G.js";
import "./chunks/chunk-ENJS6BYG.js";
import "./chunks/chunk-MYOCQBIZ.js";
import "./chunks/chunk-JXDIJYWU.js";
import "./chunks/chunk-HFW4QSDY.js";
import "./chunks/chunk-5N4JS4S7.js";
import "./chunks/chunk-ELSRP7PD.js";
import "./chunks/chunk-4FLTOCGD.js";
import "./chunks/chunk-N2JQXTX4.js";
import "./chunks/chunk-2L4F6CPM.js";
import "./chunks/chunk-CZAZVC7K.js";
import "./chunks/chunk-PAA5DTK3.js";
import "./chunks/chunk-AYFMCKNP.js";
import "./chunks/chunk-5EOAINIE.js";
import "./chunks/chunk-ATKOELDK.js";
import "./chunks/chunk-TQF7HKUD.js";
import "./chunks/chunk-FXLUZYEI.js";
import "./chunks/chunk-UPJUQGOQ.js";
import "./chunks/chunk-6R43TIFC.js";
import "./chunks/chunk-VZGFRTIJ.js";
import "./chunks/chunk-4PX4BUQ5.js";
import "./chunks/chunk-NJ6MFGT7.js";
import "./chunks/chunk-HBGLNNVU.js";
import "./chunks/chunk-7MMQIEJR.js";
import "./chunks/chunk-LDWR2DEI.js";
import "./chunks/chunk-6S2TMWWZ.js";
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
