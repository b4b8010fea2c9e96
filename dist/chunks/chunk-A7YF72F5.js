import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);

// src/browser/page/protocol.ts
var AGENT = "__comberAgent";
var BINDING = "__comberTell";
var HOLD_SOCKETS = "__comberHold";
var SCRIPT_URL = "comber://page";
var STUB_BODY = "{ 	 }";
var LIKE_ROWS_SCANNED = 200;
var REQUEST_TIMEOUT_MS = 8e3;
var KNOWN_ENDLESS_TIMEOUT_MS = 300;

export {
  AGENT,
  BINDING,
  HOLD_SOCKETS,
  SCRIPT_URL,
  STUB_BODY,
  LIKE_ROWS_SCANNED,
  REQUEST_TIMEOUT_MS,
  KNOWN_ENDLESS_TIMEOUT_MS
};
