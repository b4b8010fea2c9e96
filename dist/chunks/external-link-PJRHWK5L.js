import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  guardedGet
} from "./chunk-NKHU4XHL.js";
import "./chunk-RXNJ7TS6.js";
import "./chunk-UJLCMHMR.js";
import "./chunk-BUY3NFQ3.js";
import "./chunk-DS6WREYV.js";
import "./chunk-Q5K6HAXC.js";
import "./chunk-ULGSF627.js";
import "./chunk-H344RJXK.js";
import "./chunk-JJJPUKCH.js";
import "./chunk-6DG7BXTN.js";

// src/drivers/web/external-link.ts
var BROKEN = /* @__PURE__ */ new Set([404, 410, 500, 502]);
async function probeLink(address, policy, signal) {
  const broken = (why) => ({
    signals: [{ kind: "broken-link", severity: "warn", message: `${address} ${why}` }]
  });
  try {
    const ending = await guardedGet(address, {
      policy,
      signal,
      headersFor: () => ({ "user-agent": "comber link check", accept: "*/*" }),
      read: ({ statusCode }) => statusCode
    });
    if (ending.end === "refused") return { signals: [], refusal: { reason: "unsafe-address", detail: ending.why } };
    if (ending.end === "loop") return broken("redirects in a loop");
    return BROKEN.has(ending.value) ? broken(`answered ${ending.value}`) : { signals: [] };
  } catch (error) {
    const { name, code } = error;
    return broken(`failed: ${name === "TimeoutError" ? "no answer" : code ?? name}`);
  }
}
export {
  probeLink
};
