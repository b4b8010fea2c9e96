import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  dispatcherFor,
  require_undici
} from "./chunk-RXNJ7TS6.js";
import {
  LARGEST_FETCH
} from "./chunk-BUY3NFQ3.js";
import {
  deadlineIn
} from "./chunk-DS6WREYV.js";
import {
  isListedHost,
  resolvePublic
} from "./chunk-Q5K6HAXC.js";
import {
  percentDecode
} from "./chunk-H344RJXK.js";
import {
  __toESM
} from "./chunk-6DG7BXTN.js";

// src/drivers/web/guarded-fetch.ts
var import_undici = __toESM(require_undici(), 1);
import { isIP } from "node:net";
var DEADLINE_MS = 1e4;
var MAX_REDIRECTS = 10;
async function guardedGet(address, { policy, signal, resourceType, headersFor, read }) {
  let url = new URL(address);
  for (let hop = 0; hop <= MAX_REDIRECTS; hop++) {
    const decision = await policy.decide({ method: "GET", url: url.href, resourceType });
    if (decision.verdict === "refuse") return { end: "refused", why: decision.why };
    const isChecked = isIP(url.hostname.replace(/[[\]]/g, "")) || isListedHost(url, policy.trustedHosts);
    const addresses = isChecked ? void 0 : await resolvePublic(url.hostname);
    if (addresses?.length === 0) return { end: "refused", why: "private-host" };
    const dispatcher = dispatcherFor({ url, addresses });
    try {
      const response = await (0, import_undici.request)(url, {
        dispatcher,
        headers: await headersFor(url),
        signal: deadlineIn(DEADLINE_MS, signal)
      });
      const { statusCode, headers, body } = response;
      body.on("error", () => {
      });
      if (statusCode < 300 || statusCode > 399 || typeof headers.location !== "string")
        return { end: "answer", value: await read(response, url) };
      url = new URL(headers.location, url);
    } finally {
      await dispatcher.destroy();
    }
  }
  return { end: "loop" };
}
async function cookieHeaderFor(url, cookies) {
  if (!cookies.length) return "";
  const { Cookie, CookieJar, canonicalDomain } = await import("./dist-P6QXCADQ.js");
  const jar = new CookieJar();
  for (const { name, value, domain, path, expires, secure } of cookies) {
    const cookie = new Cookie({
      key: name,
      value,
      domain: canonicalDomain(domain),
      hostOnly: !domain.startsWith("."),
      // The jar compares it with the URL's decoded path.
      path: percentDecode(path) || "/",
      expires: expires === -1 ? "Infinity" : new Date(expires * 1e3),
      secure
    });
    await jar.store.putCookie(cookie);
  }
  return jar.getCookieString(url.href);
}
async function loginFor(url, { headers, cookies }) {
  const stored = await cookieHeaderFor(url, cookies);
  return { ...headers, ...stored && { cookie: [stored].concat(headers.cookie ?? []).join("; ") } };
}
async function readText({ statusCode, headers, body }, url) {
  if (statusCode !== 200) return void 0;
  const chunks = [];
  let size = 0;
  for await (const chunk of body) {
    size += chunk.length;
    if (size > LARGEST_FETCH) return void 0;
    chunks.push(chunk);
  }
  return { address: url.href, headers, text: new TextDecoder().decode(Buffer.concat(chunks)) };
}
async function fetchText(address, { policy, credentials }, signal) {
  const result = await guardedGet(address, {
    policy,
    signal,
    // It fetches only scripts that a page has run, and their source maps.
    resourceType: "Script",
    headersFor: async (url) => ({
      "user-agent": "comber",
      ...policy.isTarget(url.href) && await loginFor(url, credentials)
    }),
    read: readText
  }).catch(() => void 0);
  return result?.end === "answer" ? result.value : void 0;
}

export {
  guardedGet,
  fetchText
};
