import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  renderMarkdown
} from "./chunk-UG2D234H.js";
import "./chunk-F44APYOD.js";
import "./chunk-TJ3VNWUZ.js";
import "./chunk-YQ3XCUQ5.js";
import "./chunk-CANWVNUO.js";
import "./chunk-727ELTMG.js";
import "./chunk-P27VJFQS.js";
import "./chunk-N2JQXTX4.js";
import "./chunk-2L4F6CPM.js";
import "./chunk-OLYSUYUN.js";
import "./chunk-A7YF72F5.js";
import "./chunk-6BA4LOAY.js";
import "./chunk-K4T3QRX4.js";
import "./chunk-BN7CZKZ3.js";
import "./chunk-3ZZ7Z6LU.js";
import "./chunk-2UBZXEGZ.js";
import "./chunk-M2UMXTTF.js";
import "./chunk-H344RJXK.js";
import "./chunk-K6FXB4PK.js";
import "./chunk-6DG7BXTN.js";
export {
  renderMarkdown
};
