import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  openWebTarget
} from "./chunk-XXZF7NS5.js";
import "./chunk-JVNTOHSB.js";
import "./chunk-2L4F6CPM.js";
import "./chunk-E5QXDNE5.js";
import "./chunk-XZ46KRJV.js";
import "./chunk-7N3OFQ5M.js";
import "./chunk-2R7NFU3F.js";
import "./chunk-WE7LCEED.js";
import "./chunk-SE2WVWAC.js";
import "./chunk-Y35TUZ6O.js";
import "./chunk-R54ICRKF.js";
import "./chunk-ULGSF627.js";
import "./chunk-TWTTWNMN.js";
import "./chunk-JEGA6B64.js";
import "./chunk-SNQQQJXY.js";
import "./chunk-V7WC55O6.js";
import "./chunk-A7YF72F5.js";
import "./chunk-X2PQ72R7.js";
import "./chunk-MW7Z5GO6.js";
import "./chunk-BN7CZKZ3.js";
import "./chunk-M2UMXTTF.js";
import "./chunk-SSSAASS4.js";
import "./chunk-RWGRROPH.js";
import "./chunk-2OG7U54C.js";
import "./chunk-64ODXGAK.js";
import "./chunk-PZQ54OMC.js";
import "./chunk-DS6WREYV.js";
import "./chunk-LF4CYIE7.js";
import "./chunk-OCUTITKV.js";
import "./chunk-2LSJU6K2.js";
import "./chunk-KFCGDVGF.js";
import "./chunk-H344RJXK.js";
import "./chunk-C6NQXAS7.js";
import "./chunk-K6FXB4PK.js";
import "./chunk-JJJPUKCH.js";
import "./chunk-6DG7BXTN.js";
export {
  openWebTarget
};
