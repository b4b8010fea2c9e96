import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  logIn,
  printSavedPath,
  settingsOfLogin
} from "./chunk-POALI2M6.js";
import "./chunk-MC6IWXTV.js";
import "./chunk-7PFZQP4R.js";
import "./chunk-TETWYUGJ.js";
import "./chunk-QNEZBWYN.js";
import "./chunk-WHLPIKEY.js";
import "./chunk-D6MCZ7EG.js";
import "./chunk-EXKYL6AH.js";
import "./chunk-I4WJK63G.js";
import "./chunk-4FLTOCGD.js";
import "./chunk-N2JQXTX4.js";
import "./chunk-2L4F6CPM.js";
import "./chunk-NZE3OIJY.js";
import "./chunk-ZIMNF2R6.js";
import "./chunk-FL3RRNZO.js";
import "./chunk-GJEK3OSM.js";
import "./chunk-Q6GIX3JY.js";
import "./chunk-RBVF227V.js";
import "./chunk-4GU45ZTI.js";
import "./chunk-RK7N4KT5.js";
import "./chunk-B2LKLRM5.js";
import "./chunk-Q5K6HAXC.js";
import "./chunk-ULGSF627.js";
import "./chunk-4PX4BUQ5.js";
import "./chunk-JEGA6B64.js";
import "./chunk-SNQQQJXY.js";
import "./chunk-HBGLNNVU.js";
import "./chunk-OLYSUYUN.js";
import "./chunk-A7YF72F5.js";
import "./chunk-6BA4LOAY.js";
import "./chunk-K4T3QRX4.js";
import "./chunk-BN7CZKZ3.js";
import "./chunk-BQQINZXH.js";
import "./chunk-LE5ALUXO.js";
import "./chunk-3ZZ7Z6LU.js";
import "./chunk-SSSAASS4.js";
import "./chunk-C4XQOFYH.js";
import "./chunk-3JR27CXZ.js";
import "./chunk-2OG7U54C.js";
import "./chunk-KLAQ2YGF.js";
import "./chunk-64ODXGAK.js";
import "./chunk-PZQ54OMC.js";
import "./chunk-DS6WREYV.js";
import "./chunk-LF4CYIE7.js";
import "./chunk-BQR7KXMX.js";
import "./chunk-2LSJU6K2.js";
import "./chunk-Q3LNR6DZ.js";
import "./chunk-KFCGDVGF.js";
import "./chunk-2UBZXEGZ.js";
import "./chunk-U7SASCS3.js";
import "./chunk-M2UMXTTF.js";
import "./chunk-YJNOBZCD.js";
import "./chunk-APCODM2H.js";
import "./chunk-Y237J5EF.js";
import "./chunk-QA2XFWSL.js";
import "./chunk-H344RJXK.js";
import "./chunk-C6NQXAS7.js";
import "./chunk-K6FXB4PK.js";
import "./chunk-NZUSZYSE.js";
import "./chunk-JJJPUKCH.js";
import "./chunk-6DG7BXTN.js";
export {
  logIn,
  printSavedPath,
  settingsOfLogin
};
