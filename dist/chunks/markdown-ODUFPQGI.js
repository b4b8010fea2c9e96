import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  renderMarkdown
} from "./chunk-UMQW7T46.js";
import "./chunk-D3TLUTSD.js";
import "./chunk-XUGUCJPD.js";
import "./chunk-KD3YCM5X.js";
import "./chunk-3AGWAFVL.js";
import "./chunk-C7KZZ4RR.js";
import "./chunk-6ZP53HMM.js";
import "./chunk-2NOSRKWH.js";
import "./chunk-4COWJN6X.js";
import "./chunk-4OU353AT.js";
import "./chunk-WIQZ2Q5Y.js";
import "./chunk-N2JQXTX4.js";
import "./chunk-2L4F6CPM.js";
import "./chunk-CZAZVC7K.js";
import "./chunk-RVSMPR7A.js";
import "./chunk-TI2K5UOE.js";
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
