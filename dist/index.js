import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  check,
  merge,
  replay
} from "./chunks/chunk-SQNF3GCI.js";
import "./chunks/chunk-7ACDBOY3.js";
import "./chunks/chunk-FTTNOORD.js";
import "./chunks/chunk-EOUHDL6Z.js";
import "./chunks/chunk-KTDQHXOY.js";
import "./chunks/chunk-LSQNAZZM.js";
import "./chunks/chunk-4E7C5XX3.js";
import "./chunks/chunk-SNUWEA2D.js";
import "./chunks/chunk-L2RYPJBH.js";
import "./chunks/chunk-F6B7VSUI.js";
import "./chunks/chunk-L5IS25Q5.js";
import "./chunks/chunk-S57WZR2S.js";
import "./chunks/chunk-W4S4MLE4.js";
import "./chunks/chunk-KUZ3V2JE.js";
import "./chunks/chunk-D6MCZ7EG.js";
import "./chunks/chunk-KDESXR5Z.js";
import "./chunks/chunk-RWOQHLF4.js";
import "./chunks/chunk-DHOTR463.js";
import "./chunks/chunk-6ZP53HMM.js";
import "./chunks/chunk-2NOSRKWH.js";
import "./chunks/chunk-4COWJN6X.js";
import "./chunks/chunk-4OU353AT.js";
import "./chunks/chunk-WIQZ2Q5Y.js";
import "./chunks/chunk-GI2QAPKE.js";
import "./chunks/chunk-TJYVPJGD.js";
import "./chunks/chunk-3DKEPA4G.js";
import "./chunks/chunk-ENJS6BYG.js";
import "./chunks/chunk-6TCGJS4W.js";
import "./chunks/chunk-FZVK3PYL.js";
import "./chunks/chunk-2QHPVQYN.js";
import "./chunks/chunk-5N4JS4S7.js";
import "./chunks/chunk-ELSRP7PD.js";
import "./chunks/chunk-4FLTOCGD.js";
import "./chunks/chunk-N2JQXTX4.js";
import "./chunks/chunk-2L4F6CPM.js";
import "./chunks/chunk-CZAZVC7K.js";
import "./chunks/chunk-MSXPJQLW.js";
import "./chunks/chunk-Y5E7ZUFP.js";
import "./chunks/chunk-I5QT44QD.js";
import "./chunks/chunk-ATKOELDK.js";
import "./chunks/chunk-TQF7HKUD.js";
import "./chunks/chunk-FXLUZYEI.js";
import "./chunks/chunk-UPJUQGOQ.js";
import "./chunks/chunk-SOFXIX2Q.js";
import "./chunks/chunk-7EE3DNMY.js";
import "./chunks/chunk-4PX4BUQ5.js";
import "./chunks/chunk-NJ6MFGT7.js";
import "./chunks/chunk-HBGLNNVU.js";
import "./chunks/chunk-RVSMPR7A.js";
import "./chunks/chunk-LDWR2DEI.js";
import "./chunks/chunk-TI2K5UOE.js";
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
