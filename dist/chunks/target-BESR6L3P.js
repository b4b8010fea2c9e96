import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  openWebTarget
} from "./chunk-S5EFGDHQ.js";
import "./chunk-PHUPENRX.js";
import "./chunk-TETWYUGJ.js";
import "./chunk-N2JQXTX4.js";
import "./chunk-2L4F6CPM.js";
import "./chunk-FL3RRNZO.js";
import "./chunk-GJEK3OSM.js";
import "./chunk-Q6GIX3JY.js";
import "./chunk-VFLPNEZX.js";
import "./chunk-NEH6Z2W2.js";
import "./chunk-RK7N4KT5.js";
import "./chunk-B2LKLRM5.js";
import "./chunk-Q5K6HAXC.js";
import "./chunk-ULGSF627.js";
import "./chunk-4PX4BUQ5.js";
import "./chunk-JEGA6B64.js";
import "./chunk-SNQQQJXY.js";
import "./chunk-OLYSUYUN.js";
import "./chunk-A7YF72F5.js";
import "./chunk-K4T3QRX4.js";
import "./chunk-BN7CZKZ3.js";
import "./chunk-SSSAASS4.js";
import "./chunk-C4XQOFYH.js";
import "./chunk-3JR27CXZ.js";
import "./chunk-2OG7U54C.js";
import "./chunk-64ODXGAK.js";
import "./chunk-PZQ54OMC.js";
import "./chunk-DS6WREYV.js";
import "./chunk-LF4CYIE7.js";
import "./chunk-BQR7KXMX.js";
import "./chunk-2LSJU6K2.js";
import "./chunk-Q3LNR6DZ.js";
import "./chunk-KFCGDVGF.js";
import "./chunk-E54VG77V.js";
import "./chunk-7MDW625G.js";
import "./chunk-M2UMXTTF.js";
import "./chunk-H344RJXK.js";
import "./chunk-C6NQXAS7.js";
import "./chunk-K6FXB4PK.js";
import "./chunk-JJJPUKCH.js";
import "./chunk-6DG7BXTN.js";
export {
  openWebTarget
};
