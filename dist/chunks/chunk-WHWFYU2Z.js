import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  ComberError,
  toFailure
} from "./chunk-JJJPUKCH.js";

// src/comet/errors.ts
var BridgeError = class extends Error {
  constructor(code, message) {
    super(message);
    this.code = code;
  }
  code;
  name = "BridgeError";
};
function refuse(message) {
  throw new BridgeError("BAD_INPUT", message);
}
function tabClosed() {
  return new BridgeError("NO_TAB", "The tab or the browser was closed.");
}
var OwnershipError = class extends Error {
  name = "OwnershipError";
  code = "OWNERSHIP_VIOLATION";
  constructor({ agentId, taskThreadId, pageUrl, action }) {
    const bare = URL.canParse(pageUrl) ? pageUrl.replace(/[?#].*/s, "").replace(/(?<=\/\/)[^/]*@/, "") : pageUrl;
    const who = agentId ?? taskThreadId ?? "A caller with no identity";
    super(`${who} does not own the tab at ${bare}, so ${action} is refused. Use a tab of your own.`);
    Object.assign(this, { agentId, taskThreadId, pageUrl: bare, action });
  }
};
function toWire(error) {
  const { message } = toFailure(error);
  if (error instanceof BridgeError || error instanceof OwnershipError) return { ...error, message };
  const known = {
    "bad-input": "BAD_INPUT",
    "no-browser": "NO_BROWSER",
    interrupted: "ABORTED"
  };
  return { name: "BridgeError", code: error instanceof ComberError && known[error.code] || "FAILED", message };
}
function fromWire(error) {
  if (error.code === "OWNERSHIP_VIOLATION") return new OwnershipError(error);
  return new BridgeError(error.code, error.message);
}

export {
  BridgeError,
  refuse,
  tabClosed,
  OwnershipError,
  toWire,
  fromWire
};
