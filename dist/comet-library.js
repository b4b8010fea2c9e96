import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  Client,
  readConfig
} from "./chunks/chunk-ZG2FF5IB.js";
import {
  BridgeError,
  OwnershipError
} from "./chunks/chunk-3RJ4QZ72.js";
import {
  identityIn
} from "./chunks/chunk-MUFWESZC.js";
import "./chunks/chunk-K6FXB4PK.js";
import "./chunks/chunk-NZUSZYSE.js";
import "./chunks/chunk-JJJPUKCH.js";
import "./chunks/chunk-6DG7BXTN.js";

// src/comet.ts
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
