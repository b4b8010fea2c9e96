import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  renderMarkdown
} from "./chunk-FKJW2WGU.js";
import "./chunk-WORXAIXM.js";
import "./chunk-KA3BVEFI.js";
import "./chunk-YTPVNGTL.js";
import "./chunk-6GYS7LPF.js";
import "./chunk-EFZ2RMD7.js";
import "./chunk-4JKU3LBQ.js";
import "./chunk-KJKPM2TQ.js";
import "./chunk-N4DJ7G4A.js";
import "./chunk-4FQG2XOJ.js";
import "./chunk-CZAZVC7K.js";
import "./chunk-3ZZ7Z6LU.js";
import "./chunk-FQFFVTXZ.js";
import "./chunk-XNU5U7B2.js";
import "./chunk-N2JQXTX4.js";
import "./chunk-2L4F6CPM.js";
import "./chunk-NNWGISYU.js";
import "./chunk-OLYSUYUN.js";
import "./chunk-RVSMPR7A.js";
import "./chunk-K4T3QRX4.js";
import "./chunk-BN7CZKZ3.js";
import "./chunk-SQVC36AA.js";
import "./chunk-7MDW625G.js";
import "./chunk-TI2K5UOE.js";
import "./chunk-M2UMXTTF.js";
import "./chunk-H344RJXK.js";
import "./chunk-K6FXB4PK.js";
import "./chunk-6DG7BXTN.js";
export {
  renderMarkdown
};
