import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  renderMarkdown
} from "./chunk-ANLPWDH3.js";
import "./chunk-ZB24LREM.js";
import "./chunk-URJZMOKI.js";
import "./chunk-VOWJ2CFU.js";
import "./chunk-WEKVQCVY.js";
import "./chunk-Y54PZDQG.js";
import "./chunk-F4KAAJCX.js";
import "./chunk-GCZZPDCX.js";
import "./chunk-A63C4AL4.js";
import "./chunk-Q5KSQGLW.js";
import "./chunk-NDUPQZT2.js";
import "./chunk-N2JQXTX4.js";
import "./chunk-2L4F6CPM.js";
import "./chunk-CZAZVC7K.js";
import "./chunk-NNWGISYU.js";
import "./chunk-OLYSUYUN.js";
import "./chunk-RVSMPR7A.js";
import "./chunk-K4T3QRX4.js";
import "./chunk-BN7CZKZ3.js";
import "./chunk-TI2K5UOE.js";
import "./chunk-3ZZ7Z6LU.js";
import "./chunk-SQVC36AA.js";
import "./chunk-7MDW625G.js";
import "./chunk-M2UMXTTF.js";
import "./chunk-H344RJXK.js";
import "./chunk-K6FXB4PK.js";
import "./chunk-6DG7BXTN.js";
export {
  renderMarkdown
};
