import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  STUB_BODY
} from "./chunk-A7YF72F5.js";

// src/browser/request-guard.ts
async function guardRequests(root, rules) {
  async function decide(paused, options) {
    const { policy, requests, headers, serverActions, ownerOfFrame } = options;
    const { requestId, request, resourceType: type, frameId, networkId } = paused;
    const { method, url } = request;
    const id = networkId ?? requestId;
    const owner = ownerOfFrame(frameId);
    if (type === "Script") serverActions.noteScript(url);
    const actionId = method === "POST" ? headerOf(request.headers, "next-action") : void 0;
    const decision = await (owner?.policy ?? policy).decide({
      method,
      url,
      resourceType: type === "Fetch" ? typeOfRequest(type, request.headers) : type,
      body: bodyOf(request),
      contentType: headerOf(request.headers, "content-type"),
      serverAction: actionId ? { name: await serverActions.nameOf(actionId) } : void 0
    });
    if (decision.verdict === "refuse") {
      if (owner?.stubsRefusals && type !== "Document")
        return root.post("Fetch.fulfillRequest", emptyResponse(paused, STUB_BODY));
      const { why, flag } = decision;
      owner?.onRefused({ id, method, url, type: typeOfRequest(type, request.headers), why, flag });
      if (type === "Document") return root.post("Fetch.fulfillRequest", { requestId, responseCode: 204 });
      return root.post("Fetch.failRequest", { requestId, errorReason: "BlockedByClient" });
    }
    if (type === "Document" && owner && !owner.admitsPage(frameId, url + (request.urlFragment ?? ""))) {
      return root.post("Fetch.fulfillRequest", { requestId, responseCode: 204 });
    }
    if (decision.verdict === "empty") {
      owner?.onEmptied({ id, method, url, type });
      return root.post("Fetch.fulfillRequest", emptyResponse(paused, "{}"));
    }
    const added = policy.isTarget(url) ? Object.entries(headers).filter(([name]) => !headerOf(request.headers, name)) : [];
    await requests.admit(paused, owner?.policy ?? policy, added, bodyOf(request));
    if (!added.length) return root.post("Fetch.continueRequest", { requestId });
    const all = [...Object.entries(request.headers), ...added].map(([name, value]) => ({ name, value }));
    root.post("Fetch.continueRequest", { requestId, headers: all });
  }
  root.on("Fetch.requestPaused", (paused) => {
    const refuse = () => root.post("Fetch.failRequest", { requestId: paused.requestId, errorReason: "BlockedByClient" });
    const current = rules();
    if (current) decide(paused, current).catch(refuse);
    else refuse();
  });
  await root.send("Fetch.enable", {});
}
function headerOf(headers, name) {
  const wanted = name.toLowerCase();
  return Object.entries(headers).find(([key]) => key.toLowerCase() === wanted)?.[1];
}
function typeOfRequest(type, headers) {
  return type !== "Document" && isPrefetch(headers) ? "Prefetch" : type;
}
function isPrefetch(headers) {
  return Object.entries(headers).some(
    ([name, value]) => /prefetch$/i.test(name) || /purpose$/i.test(name) && value.startsWith("prefetch")
  );
}
function bodyOf({ postDataEntries: parts }) {
  if (!parts?.every(({ bytes }) => bytes !== void 0)) return void 0;
  return Buffer.concat(parts.map(({ bytes }) => Buffer.from(bytes, "base64"))).toString();
}
function emptyResponse({ requestId, request, resourceType }, json) {
  const isScript = resourceType === "Script";
  const headers = {
    "content-type": isScript ? "text/javascript" : "application/json",
    "access-control-allow-origin": headerOf(request.headers, "origin") ?? "*",
    "access-control-allow-credentials": "true",
    "access-control-allow-methods": headerOf(request.headers, "access-control-request-method") ?? "*",
    "access-control-allow-headers": headerOf(request.headers, "access-control-request-headers") ?? "*"
  };
  const responseHeaders = Object.entries(headers).map(([name, value]) => ({ name, value }));
  return { requestId, responseCode: 200, responseHeaders, body: isScript ? "" : btoa(json) };
}

export {
  guardRequests,
  headerOf,
  typeOfRequest
};
