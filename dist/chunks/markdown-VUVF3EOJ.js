import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  renderMarkdown
} from "./chunk-YKV7JN4N.js";
import "./chunk-YAV5EREH.js";
import "./chunk-3YW465NX.js";
import "./chunk-5CQ5AVMC.js";
import "./chunk-TJ3VNWUZ.js";
import "./chunk-PLI3FBWW.js";
import "./chunk-3PJN56C7.js";
import "./chunk-CLIZPO4M.js";
import "./chunk-WI2XZBE5.js";
import "./chunk-UKZRPVZU.js";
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
import "./chunk-KVPUH7SC.js";
import "./chunk-7MDW625G.js";
import "./chunk-M2UMXTTF.js";
import "./chunk-H344RJXK.js";
import "./chunk-K6FXB4PK.js";
import "./chunk-6DG7BXTN.js";
export {
  renderMarkdown
};
