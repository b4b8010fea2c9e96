import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  postJson
} from "./chunk-4TXVYPPG.js";
import {
  endpoint,
  endpointIn,
  textSetting,
  variable
} from "./chunk-TMHZVKU2.js";
import "./chunk-LLYS7PEO.js";
import "./chunk-NZUSZYSE.js";
import "./chunk-JJJPUKCH.js";
import "./chunk-6DG7BXTN.js";

// src/deliver/connectors/webhook.ts
var prepare = ({ settings, env, signal }) => {
  const address = textSetting(settings, "url");
  const url = address ? endpoint(address, '"url"') : endpointIn(env, "COMBER_WEBHOOK_URL");
  const isElsewhere = address && variable(env, "COMBER_WEBHOOK_URL") && endpointIn(env, "COMBER_WEBHOOK_URL").origin !== url.origin;
  const token = isElsewhere ? void 0 : variable(env, "COMBER_WEBHOOK_TOKEN");
  return async (record) => {
    await postJson(url, record, signal, { authorization: token && `Bearer ${token}` });
  };
};
export {
  prepare
};
