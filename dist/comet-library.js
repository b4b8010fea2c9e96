import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  BridgeError,
  Client,
  OwnershipError,
  readConfig
} from "./chunks/chunk-FELF2OBV.js";
import {
  identityIn
} from "./chunks/chunk-6MZZPJC2.js";
import "./chunks/chunk-K6FXB4PK.js";
import "./chunks/chunk-NZUSZYSE.js";
import "./chunks/chunk-JJJPUKCH.js";
import "./chunks/chunk-6DG7BXTN.js";

// src/comet/index.ts
function connectComet(given = {}, env = process.env) {
  const client = new Client(readConfig(env));
  const identity = { ...identityIn(env), ...given };
  return {
    call: (operation, args, options) => client.call(operation, args, { ...options, identity }),
    close: () => client.close()
  };
}
export {
  BridgeError,
  OwnershipError,
  connectComet
};
