import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  TOTP_FORMS,
  freshCode,
  parseTotp
} from "./chunk-NJFLZ6GW.js";
import "./chunk-6DG7BXTN.js";
export {
  TOTP_FORMS,
  freshCode,
  parseTotp
};
