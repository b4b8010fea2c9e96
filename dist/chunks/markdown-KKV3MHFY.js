import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  renderMarkdown
} from "./chunk-CBOORLL2.js";
import "./chunk-X322AUEV.js";
import "./chunk-4ASOMQIH.js";
import "./chunk-F72IDYNG.js";
import "./chunk-SIMCG7RF.js";
import "./chunk-Q5YHLMR7.js";
import "./chunk-2L4F6CPM.js";
import "./chunk-V7WC55O6.js";
import "./chunk-A7YF72F5.js";
import "./chunk-SBDF4DZJ.js";
import "./chunk-X2PQ72R7.js";
import "./chunk-MW7Z5GO6.js";
import "./chunk-BN7CZKZ3.js";
import "./chunk-M2UMXTTF.js";
import "./chunk-3ZZ7Z6LU.js";
import "./chunk-H344RJXK.js";
import "./chunk-K6FXB4PK.js";
import "./chunk-6DG7BXTN.js";
export {
  renderMarkdown
};
