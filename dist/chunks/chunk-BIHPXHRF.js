import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  itemsIn
} from "./chunk-5XWJW7SX.js";
import {
  refuse,
  toFailure
} from "./chunk-JJJPUKCH.js";

// bundle:src/browser/page/storage-reader.ts
var storage_reader_default = '"use strict";(()=>{function i(e){return new Promise((t,n)=>{e.onsuccess=()=>t(e.result),e.onerror=n,AbortSignal.timeout(2e3).onabort=n})}function s({keyPath:e}){return Array.isArray(e)?{keyPathArray:e}:{keyPath:e??void 0}}async function l(e){let t=[...e.indexNames].map(r=>e.index(r)),[n,a]=await Promise.all([i(e.getAllKeys(void 0,1001)),i(e.getAll(void 0,1001))]);return{name:e.name,autoIncrement:e.autoIncrement,...s(e),indexes:t.map(r=>({name:r.name,...s(r),unique:r.unique,multiEntry:r.multiEntry})),records:a.map((r,o)=>({key:e.keyPath===null?n[o]:void 0,value:r}))}}function c(e){return typeof e!="object"||!e?!0:(Array.isArray(e)||Object.getPrototypeOf(e)===Object.prototype)&&Object.values(e).every(c)}async function u({name:e=""}){let t=indexedDB.open(e);t.onupgradeneeded=()=>t.transaction?.abort(),t.addEventListener("success",()=>t.result.addEventListener("versionchange",()=>t.result.close()));let n=await i(t),a=await Promise.all([...n.objectStoreNames].map(o=>l(n.transaction(o).objectStore(o))));return a.every(({records:o})=>o.length<=1e3)&&JSON.stringify(a).length<=1e6&&c(a)?[{name:e,version:n.version,stores:a}]:[]}function d(e){return Array.from({length:e.length},(n,a)=>e.key(a)).map(n=>({name:n,value:e.getItem(n)}))}async function g(){let e=(await indexedDB.databases()).map(n=>u(n).catch(()=>[])),t=(await Promise.all(e)).flat();return{origin:location.origin,localStorage:d(localStorage),...sessionStorage.length>0&&{sessionStorage:d(sessionStorage)},...t.length>0&&{indexedDB:t}}}g().then(give,()=>give());})();\n';

// bundle:src/browser/page/storage-writer.ts
var storage_writer_default = '"use strict";(()=>{function y({name:n,version:e,stores:r}){indexedDB.deleteDatabase(n);let t=indexedDB.open(n,e);t.onsuccess=()=>t.result.close(),t.onupgradeneeded=()=>{for(let{name:a,autoIncrement:i,keyPath:d,keyPathArray:c,indexes:f,records:g}of r){let s=t.result.createObjectStore(a,{autoIncrement:i,keyPath:c??d});for(let o of f)s.createIndex(o.name,o.keyPathArray??o.keyPath??"",o);for(let{key:o,value:l}of g)s.put(l,o)}}}if(window===top)try{let n=origins.find(({origin:e})=>e===location.origin);for(let e of["localStorage","sessionStorage"]){window[e].clear();for(let{name:r,value:t}of n?.[e]??[])window[e].setItem(r,t)}n?.indexedDB?.forEach(y)}catch{}})();\n';

// src/browser/storage-state.ts
var OTHER_STORAGE = "indexeddb,cache_storage,service_workers,file_systems";
function toStored(cookie) {
  const { name, value, domain, path, expires, httpOnly, secure, sameSite = "Lax" } = cookie;
  return { name, value, domain, path, expires, httpOnly, secure, sameSite };
}
async function readOrigin(page) {
  const expression = `new Promise(give => {${storage_reader_default}})`;
  const { result } = await page.send("Runtime.evaluate", { expression, awaitPromise: true, returnByValue: true });
  const stored = result.value;
  return stored?.localStorage && itemsIn(stored).length ? [stored] : [];
}
async function readState(page, known = []) {
  const origins = await readOrigin(page).catch(() => readOrigin(page));
  const { cookies } = await page.send("Network.getAllCookies");
  const byOrigin = new Map([...known, ...origins].map((stored) => [stored.origin, stored]));
  return { cookies: cookies.map(toStored), origins: [...byOrigin.values()] };
}
async function setCookies(page, cookies) {
  try {
    await page.send("Network.setCookies", { cookies });
  } catch (error) {
    if (!/invalid (?:cookie|param)/i.test(toFailure(error).message)) throw error;
    const { length } = cookies;
    if (length > 1) for (const cookie of cookies) await setCookies(page, [cookie]);
    const which = length > 1 ? "cookies" : `cookie ${JSON.stringify(cookies[0]?.name.slice(0, 40))}`;
    refuse(`The browser refuses the storage state's ${which} as invalid. Log in and save the state again.`);
  }
}
async function applyState(page, state, usedAt) {
  const cookies = state.cookies.map(({ expires, ...cookie }) => expires > 0 ? { ...cookie, expires } : cookie);
  const resetCookies = async () => {
    if (usedAt) await page.send("Network.clearBrowserCookies");
    if (cookies.length) await setCookies(page, cookies);
  };
  const source = `(origins => {${storage_writer_default}})(JSON.parse(${JSON.stringify(JSON.stringify(state.origins))}))`;
  const [{ identifier }] = await Promise.all([
    page.send("Page.addScriptToEvaluateOnNewDocument", { source }),
    usedAt && page.send("Storage.clearDataForOrigin", { origin: new URL(usedAt).origin, storageTypes: OTHER_STORAGE }),
    resetCookies()
  ]);
  return () => page.post("Page.removeScriptToEvaluateOnNewDocument", { identifier });
}

// src/browser/request-tracker.ts
var RequestTracker = class {
  constructor(handlers2) {
    this.handlers = handlers2;
  }
  handlers;
  states = /* @__PURE__ */ new Map();
  loaderIds = /* @__PURE__ */ new Map();
  /** The requests that have not ended, by id. */
  get open() {
    return this.states;
  }
  /** Takes several sessions, as the request for a cross-site frame starts in one and finishes in another. */
  listen(session) {
    const { handlers: handlers2, states } = this;
    const ifOpen = (handle) => (event) => {
      const state = states.get(event.requestId);
      if (state !== void 0) handle(state, event);
    };
    session.on("Network.requestWillBeSent", (event) => {
      const { requestId, loaderId } = event;
      const state = handlers2.onRequest(event, states.get(requestId));
      if (state === void 0) return this.drop(requestId);
      states.set(requestId, state);
      this.loaderIds.set(requestId, loaderId);
    });
    if (handlers2.onResponse) session.on("Network.responseReceived", ifOpen(handlers2.onResponse));
    if (handlers2.onData) session.on("Network.dataReceived", ifOpen(handlers2.onData));
    session.on(
      "Network.loadingFinished",
      ifOpen((state, event) => {
        handlers2.onFinished?.(state, event, session);
        this.drop(event.requestId);
      })
    );
    session.on(
      "Network.loadingFailed",
      ifOpen((state, event) => {
        handlers2.onFailed?.(state, event);
        this.drop(event.requestId);
      })
    );
    return this;
  }
  /** Stops following a request. */
  drop(id) {
    const state = this.states.get(id);
    if (state === void 0) return;
    this.states.delete(id);
    this.loaderIds.delete(id);
    this.handlers.onEnd?.(state, id);
  }
  /** Drops all requests but those of one document. The browser never reports the end of an unloaded document's requests. */
  dropAll(exceptLoaderId) {
    for (const [id, loaderId] of this.loaderIds) if (loaderId !== exceptLoaderId) this.drop(id);
  }
};

// src/browser/dialogs.ts
var handlers = /* @__PURE__ */ new WeakMap();
var dismissDialog = ({ type }) => ({ accept: type === "beforeunload" });
function setDialogHandler(page, handler) {
  const stack = handlers.get(page) ?? listen(page);
  stack.push(handler);
  return () => {
    if (stack.includes(handler)) stack.splice(stack.lastIndexOf(handler), 1);
  };
}
function listen(page) {
  const stack = [];
  handlers.set(page, stack);
  page.on("Page.javascriptDialogOpening", (dialog) => {
    const answer = stack.at(-1)?.(dialog);
    if (answer) page.post("Page.handleJavaScriptDialog", answer);
  });
  return stack;
}

export {
  RequestTracker,
  dismissDialog,
  setDialogHandler,
  readOrigin,
  readState,
  applyState
};
