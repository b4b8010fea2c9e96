import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  renderMarkdown
} from "./chunk-T6WFLJL3.js";
import "./chunk-VHA3FZEG.js";
import "./chunk-LCZDJZ6M.js";
import "./chunk-RDGAZYGP.js";
import "./chunk-I3AGQXYG.js";
import "./chunk-YCZVFB3T.js";
import "./chunk-X32EPYYT.js";
import "./chunk-UPUA62K7.js";
import "./chunk-KMUXZGIV.js";
import "./chunk-5M4RBFIQ.js";
import "./chunk-N2JQXTX4.js";
import "./chunk-2L4F6CPM.js";
import "./chunk-CZAZVC7K.js";
import "./chunk-NNWGISYU.js";
import "./chunk-OLYSUYUN.js";
import "./chunk-A7YF72F5.js";
import "./chunk-CCYC4GI3.js";
import "./chunk-K4T3QRX4.js";
import "./chunk-BN7CZKZ3.js";
import "./chunk-TI2K5UOE.js";
import "./chunk-3ZZ7Z6LU.js";
import "./chunk-E54VG77V.js";
import "./chunk-7MDW625G.js";
import "./chunk-M2UMXTTF.js";
import "./chunk-H344RJXK.js";
import "./chunk-K6FXB4PK.js";
import "./chunk-6DG7BXTN.js";
export {
  renderMarkdown
};
