import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  DEFAULT_PAUSE_MS,
  HttpError,
  postJson
} from "./chunk-GPV53JLY.js";
import "./chunk-NZUSZYSE.js";
import "./chunk-JJJPUKCH.js";
import "./chunk-6DG7BXTN.js";
export {
  DEFAULT_PAUSE_MS,
  HttpError,
  postJson
};
