import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  postJson
} from "./chunk-GPV53JLY.js";
import {
  endpoint,
  endpointIn,
  textSetting,
  variable
} from "./chunk-NSMY7MWY.js";
import "./chunk-C6NQXAS7.js";
import "./chunk-NZUSZYSE.js";
import "./chunk-JJJPUKCH.js";
import "./chunk-6DG7BXTN.js";

// src/deliver/connectors/webhook.ts
var prepare = ({ settings, env, signal }) => {
  const configured = textSetting(settings, "url");
  const url = configured ? endpoint(configured, '"url"') : endpointIn(env, "COMBER_WEBHOOK_URL");
  const isOtherOrigin = configured && variable(env, "COMBER_WEBHOOK_URL") && endpointIn(env, "COMBER_WEBHOOK_URL").origin !== url.origin;
  const token = isOtherOrigin ? void 0 : variable(env, "COMBER_WEBHOOK_TOKEN");
  return async (record) => {
    await postJson(url, record, signal, { authorization: token && `Bearer ${token}` });
  };
};
export {
  prepare
};
