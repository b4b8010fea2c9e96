import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  renderMarkdown
} from "./chunk-X7QFNI3U.js";
import "./chunk-6WNFTHQ2.js";
import "./chunk-WZPQ3AA3.js";
import "./chunk-OC2CR6XP.js";
import "./chunk-JYMGOZMD.js";
import "./chunk-Q7UUPVLP.js";
import "./chunk-FKYEH5FG.js";
import "./chunk-KB4OGMNK.js";
import "./chunk-BO7PDVCT.js";
import "./chunk-MAOYUAF5.js";
import "./chunk-Z2XGTUNU.js";
import "./chunk-N2JQXTX4.js";
import "./chunk-2L4F6CPM.js";
import "./chunk-CZAZVC7K.js";
import "./chunk-7MMQIEJR.js";
import "./chunk-6S2TMWWZ.js";
import "./chunk-3ZZ7Z6LU.js";
import "./chunk-SYRTUALC.js";
import "./chunk-NNWGISYU.js";
import "./chunk-OLYSUYUN.js";
import "./chunk-K4T3QRX4.js";
import "./chunk-BN7CZKZ3.js";
import "./chunk-SQVC36AA.js";
import "./chunk-7MDW625G.js";
import "./chunk-M2UMXTTF.js";
import "./chunk-H344RJXK.js";
import "./chunk-K6FXB4PK.js";
import "./chunk-6DG7BXTN.js";
export {
  renderMarkdown
};
