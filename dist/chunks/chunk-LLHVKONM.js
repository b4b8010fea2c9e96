import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  itemsIn
} from "./chunk-5XWJW7SX.js";
import {
  headerOf,
  typeOfRequest
} from "./chunk-Q6GIX3JY.js";
import {
  isOwnHost
} from "./chunk-Q5K6HAXC.js";
import {
  isPublicService,
  thirdPartyKind
} from "./chunk-LLITI4LD.js";
import {
  BINDING,
  SCRIPT_URL
} from "./chunk-A7YF72F5.js";
import {
  getDomainWithoutSuffix
} from "./chunk-ULGSF627.js";
import {
  foldRandomIds
} from "./chunk-3FTO5YMG.js";
import {
  framesOf
} from "./chunk-SNQQQJXY.js";
import {
  percentDecode,
  routeTemplate
} from "./chunk-H344RJXK.js";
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

// src/drivers/web/own-hosts.ts
var BUILT_BUNDLE = /\/_(next|nuxt|app|astro)\/|\/static\/(js|css)\/|\/(assets|build|packs|dist)\/.*[.-](?=[a-z]*[A-Z\d])[\w-]{8,}\.(m?js|css)$/;
var ENTRY_BUNDLE = /\/(app|application|main|index|bundle|runtime|client|site)([.-][\w-]{8,}|\.bundle)?(\.min)?\.m?js$/;
function isOwnUrl(url, { target, allowHosts, bundleHosts }) {
  return bundleHosts.includes(new URL(url).host) || isOwnHost(url, target, allowHosts);
}
function isOwnCall({ url, callers = [] }, hosts) {
  const caller = callers.find((script) => !isPublicService(script));
  return !!caller && isOwnUrl(caller, hosts) && !isPublicService(url);
}
var OwnHosts = class {
  constructor(target, allowHosts) {
    this.target = target;
    this.allowHosts = allowHosts;
  }
  target;
  allowHosts;
  bundleHosts = /* @__PURE__ */ new Set();
  apiHosts = /* @__PURE__ */ new Set();
  /** Every request asks, and finding a registrable domain is slow. */
  ownOrigins = /* @__PURE__ */ new Set();
  /** The scripts of other hosts that pages have in their markup. */
  declaredScripts = /* @__PURE__ */ new Set();
  get current() {
    return { target: this.target, allowHosts: this.allowHosts, bundleHosts: [...this.bundleHosts] };
  }
  isOwn(url) {
    const { origin } = new URL(url);
    if (!this.ownOrigins.has(origin) && isOwnUrl(url, this.current)) this.ownOrigins.add(origin);
    return this.ownOrigins.has(origin);
  }
  /** An own host, or one that the app's code has called. Our load on it counts. */
  servesApp = (url) => this.isOwn(url) || this.apiHosts.has(new URL(url).host);
  learn(exchanges) {
    for (const { url, type, fromMarkup } of exchanges) {
      if (type !== "Script" || !fromMarkup || this.isOwn(url) || isPublicService(url)) continue;
      this.declaredScripts.add(url);
      const { host, pathname } = new URL(url);
      if (BUILT_BUNDLE.test(pathname) || ENTRY_BUNDLE.test(pathname) || this.sharesName(host))
        this.bundleHosts.add(host);
    }
    for (const exchange of exchanges)
      if (!this.isOwn(exchange.url) && isOwnCall(exchange, this.current)) this.apiHosts.add(new URL(exchange.url).host);
    for (const { url, callers = [] } of exchanges) {
      const isOnlyCaller = callers.length === 1 && this.declaredScripts.has(callers[0]);
      if (isOnlyCaller && this.isOwn(url)) this.bundleHosts.add(new URL(callers[0]).host);
    }
  }
  /** Hosts name a preview after its project or team: `acme-git-fix.vercel.app` goes with `cdn.acme.com`. */
  sharesName(host) {
    const name = getDomainWithoutSuffix(host);
    return !!name && `-${new URL(this.target).hostname.replaceAll(".", "-")}`.includes(`-${name}-`);
  }
};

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
  listen(session, { endsWithDocument = false } = {}) {
    const { handlers: handlers2, states } = this;
    if (endsWithDocument)
      session.on("Page.frameNavigated", ({ frame }) => frame.parentId || this.dropAll(frame.loaderId));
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

// src/browser/pending-loads.ts
var POPUP_TIMEOUT_MS = 1200;
var POLL_MS = 50;
var PendingLoads = class {
  constructor(session, mainFrame, requestLog, pacer) {
    this.requestLog = requestLog;
    this.pacer = pacer;
    const onNavigationEnd = (frameId) => {
      if (frameId !== mainFrame) return;
      this.navigating = false;
      this.wake();
    };
    requestLog.onChange = () => this.wake();
    session.on("Page.frameRequestedNavigation", ({ frameId, url, disposition }) => {
      if (disposition !== "currentTab" || !url.startsWith("http")) return;
      if (frameId === mainFrame) this.navigating = true;
      else requestLog.expectFrame(frameId);
    });
    session.on("Page.frameNavigated", ({ frame }) => onNavigationEnd(frame.id));
    session.on("Page.frameStoppedLoading", ({ frameId }) => onNavigationEnd(frameId));
    session.on("Page.navigatedWithinDocument", ({ frameId }) => onNavigationEnd(frameId));
    session.on("Network.loadingFailed", ({ type }) => type === "Document" && onNavigationEnd(mainFrame));
    session.on("Page.windowOpen", () => {
      this.popupDeadline = performance.now() + POPUP_TIMEOUT_MS;
    });
    session.on("detached", () => {
      this.closed = true;
      this.wake();
    });
  }
  requestLog;
  pacer;
  navigating = false;
  popupDeadline = 0;
  closed = false;
  waiters = /* @__PURE__ */ new Set();
  /** The guard has allowed or refused a popup's first request. */
  onPopupRequest() {
    this.popupDeadline = 0;
    this.wake();
  }
  /** How long to wait before looking again; 0 when nothing is on its way. */
  pending() {
    if (this.closed) return 0;
    const isPaced = this.pacer.isHolding && this.requestLog.hasOpenCalls;
    return this.navigating || isPaced || performance.now() < this.popupDeadline ? POLL_MS : this.requestLog.remainingWaitMs();
  }
  async all(deadline) {
    for (let left = this.pending(); left && performance.now() < deadline; left = this.pending()) {
      await new Promise((resolve) => {
        const resume = () => {
          clearTimeout(timer);
          this.waiters.delete(resume);
          resolve();
        };
        const timer = setTimeout(resume, left);
        this.waiters.add(resume);
      });
    }
  }
  wake() {
    for (const resume of this.waiters) resume();
  }
};

// src/browser/settle-tab.ts
async function settleTab(tab, { requestLog, pendingLoads }, settlePage, deadline) {
  for (; ; ) {
    const { documents } = tab;
    const { endedScripts } = requestLog;
    const isLate = performance.now() > deadline;
    try {
      await settlePage();
      if (!pendingLoads.pending() && requestLog.endedScripts === endedScripts) return true;
      if (isLate) return false;
    } catch (error) {
      const hasLeft = pendingLoads.navigating || tab.documents > documents || /navigated|context/i.test(String(error));
      if (tab.closeReason || isLate || !hasLeft) throw error;
    }
    await pendingLoads.all(deadline);
  }
}

// src/browser/request-log.ts
var TIMEOUT_MS = {
  Document: 1e4,
  Script: 1e4,
  Stylesheet: 1e4,
  Image: 2e3
};
var BRIEF_TIMEOUT_MS = 300;
var FRAME_TIMEOUT_MS = 500;
var MAX_LOGGED = 2e3;
var MAX_BODY = 64e3;
var MAX_FRAMES = 10;
function isCall({ type }) {
  return type === "Fetch" || type === "XHR";
}
var RequestLog = class {
  constructor(session, mainFrame) {
    this.mainFrame = mainFrame;
    this.tracker.listen(session);
    session.on("Page.frameStoppedLoading", ({ frameId }) => this.stopWaiting(frameId));
    session.on("Page.frameDetached", ({ frameId }) => this.stopWaiting(frameId));
  }
  mainFrame;
  onChange;
  /** Rises whenever a script has loaded or failed. */
  endedScripts = 0;
  /** The requests since the last load, by id. Of those that succeeded, only scripts are kept. */
  log = /* @__PURE__ */ new Map();
  tracker = new RequestTracker({
    onRequest: (event, previous) => event.request.url.startsWith("http") ? this.onRequest(event) : previous,
    onResponse: (logged, { response }) => this.onResponse(logged, response),
    onFailed: (logged, event) => this.onFailed(logged, event),
    onEnd: (logged) => this.onEnd(logged)
  });
  open = this.tracker.open;
  /** When to stop waiting, by the id of a request or a frame. */
  awaited = /* @__PURE__ */ new Map();
  ended = /* @__PURE__ */ new Set();
  givenUp = [];
  /** Requests of the previous document, such as a beacon sent on unload. */
  stale = /* @__PURE__ */ new Set();
  get requests() {
    return [...this.log.values()];
  }
  /** The guard may see a request before the page reports it, and the page never reports a worker's. */
  entry({ id, method, url, type }) {
    const logged = this.open.get(id) ?? this.log.get(id) ?? { id, method, url, firstUrl: url, type };
    this.log.set(id, logged);
    if (this.log.size > MAX_LOGGED) this.log.delete(this.log.keys().next().value);
    return logged;
  }
  /** The latest request that matches a failure that the page script reported. */
  find({ method, url, status }) {
    return this.requests.findLast(
      (each) => each.method === method && each.firstUrl === url && (status ? each.status === status : !!(each.error ?? each.blocked))
    );
  }
  expectFrame(id) {
    this.await(id, FRAME_TIMEOUT_MS);
  }
  /** Waits for the end of a body that the page is reading. */
  expectBody(url, timeoutMs) {
    for (const logged of this.open.values()) {
      if (logged.url === url && !this.awaited.has(logged.id)) this.await(logged.id, timeoutMs, logged);
    }
  }
  /** How long the loads under way may still take; 0 when there are none. */
  remainingWaitMs() {
    const now = performance.now();
    let left = 0;
    for (const [id, { until, logged }] of this.awaited) {
      if (until > now) left = Math.min(left || until, until - now);
      else if (this.awaited.delete(id) && logged) this.givenUp.push(logged);
    }
    return left;
  }
  get hasOpenCalls() {
    return [...this.open.values()].some(({ status }) => status === void 0);
  }
  isStale(id) {
    return this.stale.has(id);
  }
  /** A new document has begun. What the last one left open will never end. `isLoad`: we opened it from a clean state. */
  beginDocument(documentId, isLoad) {
    const others = [...this.open.values(), ...isLoad ? this.ended : []].filter(({ id }) => id !== documentId);
    this.stale = new Set(others.map(({ id }) => id));
    for (const logged of others) {
      this.tracker.drop(logged.id);
      if (isLoad) this.ended.delete(logged);
    }
    if (!isLoad) return;
    this.log.clear();
    this.givenUp = [];
  }
  /** The requests that were answered or failed since the last call, and those that are no longer waited for. */
  take() {
    const exchanges = [...this.ended];
    this.ended = /* @__PURE__ */ new Set();
    for (const logged of exchanges) logged.blocked ??= this.indirectBlockOf(logged);
    return { exchanges, givenUp: this.givenUp.splice(0).filter(({ id }) => this.open.has(id)) };
  }
  /** A preflight, and a service worker's request on the page's behalf, have ids of their own. */
  indirectBlockOf({ method, url, error, status = 0, fromServiceWorker }) {
    if (error?.includes("ERR_BLOCKED_BY_CLIENT")) return "write";
    if (!error && !(fromServiceWorker && status >= 400)) return void 0;
    return this.requests.findLast(
      (each) => each.blocked && each.url === url && (each.method === method || each.method === "OPTIONS")
    )?.blocked;
  }
  await(id, timeoutMs, logged) {
    this.awaited.set(id, { until: performance.now() + timeoutMs, logged });
  }
  stopWaiting(id) {
    if (this.awaited.delete(id) && !this.awaited.size) this.onChange?.();
  }
  onRequest({
    requestId: id,
    request,
    type: asked,
    frameId,
    loaderId,
    initiator
  }) {
    const { url, method, headers } = request;
    const type = typeOfRequest(asked ?? "Other", headers);
    const logged = Object.assign(this.entry({ id, method, url, type }), {
      method,
      url,
      type,
      isPage: type === "Document" && frameId === this.mainFrame,
      // A redirect may have turned a write into a GET.
      ...method !== "GET" && { sentAs: { method, url, body: request.postData?.slice(0, MAX_BODY) } },
      fromMarkup: initiator.type === "parser",
      callers: isCall({ type }) ? scriptsOn(initiator.stack) : void 0,
      callStack: isCall({ type }) ? textOf(initiator.stack) : void 0
    });
    const timeoutMs = TIMEOUT_MS[type];
    if (timeoutMs && loaderId) this.await(id, timeoutMs, logged);
    else if (timeoutMs || type === "Ping") this.await(id, BRIEF_TIMEOUT_MS);
    return logged;
  }
  onResponse(logged, { status, mimeType, headers, fromServiceWorker }) {
    const retryAfter = status === 429 ? headerOf(headers, "retry-after") : void 0;
    this.noteEnded(Object.assign(logged, { status, mimeType, fromServiceWorker, retryAfter }));
    if (logged.type === "Document" && !logged.isPage) this.await(logged.id, BRIEF_TIMEOUT_MS);
  }
  onFailed(logged, { errorText, canceled, blockedReason, corsErrorStatus }) {
    if (canceled || errorText === "net::ERR_ABORTED") return;
    const error = corsErrorStatus ? `CORS: ${corsErrorStatus.corsError}` : errorText || `blocked by ${blockedReason}`;
    this.noteEnded(Object.assign(logged, { error }));
  }
  /** Nobody may ask for hours, as in a tab that polls. Failures have room after the others have none. */
  noteEnded(logged) {
    const hasFailed = !!logged.error || (logged.status ?? 0) >= 400;
    if (this.ended.size < MAX_LOGGED * (hasFailed ? 2 : 1)) this.ended.add(logged);
  }
  onEnd({ id, type, status = 0, error, blocked, isEmptied }) {
    if (type !== "Script" && status < 400 && !(error || blocked || isEmptied)) this.log.delete(id);
    if (type === "Script") this.endedScripts++;
    this.stopWaiting(id);
  }
};
function scriptsOn(stack) {
  return [...new Set(stack?.callFrames.map(({ url }) => url).filter((url) => url.startsWith("http")))];
}
function textOf(stack) {
  const frames = stack?.callFrames.filter(({ url }) => url.startsWith("http")).slice(0, MAX_FRAMES) ?? [];
  const lines = frames.map(
    ({ functionName, url, lineNumber, columnNumber }) => `at ${functionName || "<anonymous>"} (${url}:${lineNumber + 1}:${columnNumber + 1})`
  );
  return lines.join("\n") || void 0;
}

// src/browser/page-events.ts
import { isDeepStrictEqual } from "node:util";
var MAX_TEXT = 2e3;
var MAX_FRAMES2 = 12;
var MAX_REPORTS = 200;
function emptyPageEvents() {
  return { reports: [], refused: [], badImages: [], endless: [], givenUp: [], dismissed: [], leads: [] };
}
function recordScripts(session, current, onNote) {
  let after;
  let isUnhandled = false;
  let abortReasons = [];
  const record = (report) => {
    const { reports } = current();
    const isRepeat = reports.some(
      ({ text, source, frames }) => text === report.text && source === report.source && isDeepStrictEqual(frames[0], report.frames[0])
    );
    const hasRoom = reports.filter(({ source }) => source === report.source).length < MAX_REPORTS;
    const isAbortReason = abortReasons.some((reason) => report.text === reason || report.text.endsWith(`: ${reason}`));
    if (!isRepeat && hasRoom) reports.push({ ...report, after, isAbortReason });
  };
  session.on("Runtime.executionContextsCleared", () => {
    after = void 0;
    isUnhandled = false;
    abortReasons = [];
  });
  session.on("Runtime.bindingCalled", ({ name, payload }) => {
    const note = name === BINDING ? parseNote(payload) : void 0;
    if (note) onNote?.(note);
    if (note?.type === "after") after = note.request;
    if (note?.type === "unhandled") isUnhandled = note.isOn;
    if (note?.type === "aborted") abortReasons = [...abortReasons.slice(-MAX_REPORTS), String(note.reason)];
    if (note?.type === "bad-image") current().badImages.push(String(note.url));
    if (note?.type === "endless") current().endless.push(String(note.path));
    if (note?.type === "given-up") current().givenUp[0] ??= String(note.what);
    if (note?.type === "csp-violation")
      current().cspViolations = [
        .../* @__PURE__ */ new Set([...current().cspViolations ?? [], note.what === "script" ? note.what : "handler"])
      ];
    if (note?.type === "stub-read") current().readsStub = true;
    if (note?.type === "held-message" && current().refused.length < MAX_REPORTS) {
      const url = String(note.url);
      current().refused.push({ id: url, method: "WS", url, type: "WebSocket", why: "write" });
    }
  });
  session.on("Runtime.exceptionThrown", ({ exceptionDetails }) => record(reportOfException(exceptionDetails)));
  session.on("Runtime.exceptionRevoked", ({ exceptionId }) => {
    current().reports = current().reports.filter((report) => report.exceptionId !== exceptionId);
  });
  session.on("Runtime.consoleAPICalled", ({ type, args, stackTrace }) => {
    if (type !== "error") return;
    const frames = framesOf2(stackTrace);
    const isAngulars = args[0]?.value === "ERROR" && !!frames[0]?.functionName.endsWith("handleError");
    const isError = args.at(-1)?.subtype === "error";
    record({
      source: "console",
      text: formatLog(args).slice(0, MAX_TEXT),
      frames,
      thrownAt: args.filter(({ subtype }) => subtype === "error").map(({ description = "" }) => framesInText(description))[0],
      isUnhandled: isError && (isAngulars || isUnhandled && args.length === 1)
    });
  });
}
function reportOfException(details) {
  const { exception, text, stackTrace, url, lineNumber, columnNumber, exceptionId } = details;
  const frames = framesOf2(stackTrace);
  if (!frames.length && url && url !== SCRIPT_URL)
    frames.push({ url, functionName: "", line: lineNumber + 1, column: columnNumber + 1 });
  return {
    source: text.includes("(in promise)") ? "rejection" : "exception",
    text: (exception ? textOf2(exception) : text.replace(/^Uncaught (\(in promise\) )?/, "")).slice(0, MAX_TEXT),
    frames,
    exceptionId
  };
}
function parseNote(payload) {
  try {
    return JSON.parse(payload);
  } catch {
    return void 0;
  }
}
function framesOf2(stack) {
  return (stack?.callFrames ?? []).filter(({ url }) => url !== SCRIPT_URL).slice(0, MAX_FRAMES2).map(({ url, functionName, lineNumber, columnNumber }) => ({
    url,
    functionName,
    line: lineNumber + 1,
    column: columnNumber + 1
  }));
}
function framesInText(stack) {
  return stack.split("\n").filter((line) => /^\s+at /.test(line)).flatMap((text) => {
    const functionName = /^\s+at (.+?) \(/.exec(text)?.[1] ?? "";
    return framesOf(text).map(({ script: url, line, column }) => ({ url, functionName, line, column }));
  }).slice(0, MAX_FRAMES2);
}
function textOf2({ type, subtype, value, description, preview }) {
  if (subtype === "error") return (description ?? "").split(/\n\s+at /)[0];
  if (type !== "object" || !preview) return String(value ?? description);
  const fields = preview.properties.map((field) => `${field.name}: ${field.value ?? field.type}`);
  return `${description === "Object" ? "" : `${description} `}{${fields.join(", ")}}`;
}
function formatLog(args) {
  const [first = "", ...rest] = args.map(textOf2);
  const filled = first.replace(/%[sdifoOc]/g, (specifier) => {
    const value = rest.shift() ?? specifier;
    return specifier === "%c" ? "" : value;
  });
  return [filled, ...rest].join(" ").trim();
}

// src/browser/tab-recorder.ts
var TabRecorder = class {
  requestLog;
  pending = emptyPageEvents();
  constructor(session, mainFrame, { onNote, onCookie }) {
    this.requestLog = new RequestLog(session, mainFrame);
    const reportCookie = (line) => {
      const [, name, value] = /^([^=;]*)=([^;]+)/.exec(line) ?? [];
      if (value) onCookie?.(name?.trim() ?? "", value.trim());
    };
    recordScripts(
      session,
      () => this.pending,
      (note) => note.type === "cookie" ? reportCookie(String(note.cookie)) : onNote(note)
    );
    session.on("Network.responseReceivedExtraInfo", ({ headers }) => {
      for (const line of headerOf(headers, "set-cookie")?.split("\n") ?? []) reportCookie(line);
    });
  }
  /** The events that `take` has yet to return. */
  get events() {
    return this.pending;
  }
  onRefused(refused) {
    this.pending.refused.push(refused);
    this.requestLog.entry(refused).blocked = refused.why;
  }
  /** `isLoad`: the tab was reset for this document, so the events before it belong to another task. */
  beginDocument(loaderId, isLoad) {
    this.requestLog.beginDocument(loaderId, isLoad);
    if (isLoad) this.pending = emptyPageEvents();
  }
  take() {
    const { pending: events, requestLog } = this;
    this.pending = emptyPageEvents();
    const { exchanges, givenUp } = requestLog.take();
    for (const request of givenUp) {
      const { pathname } = new URL(request.url);
      if (isCall(request) || request.type === "EventSource") events.endless.push(pathname);
      else events.givenUp.push(`${pathname} never arrived`);
    }
    const refused = events.refused.filter(({ id }) => !requestLog.isStale(id));
    for (const frame of refused) if (frame.type === "WebSocket") requestLog.entry(frame).blocked = frame.why;
    const reports = events.reports.map((report) => ({
      ...report,
      request: report.after && requestLog.find(report.after)?.id
    }));
    return { ...events, reports, refused, exchanges, requests: requestLog.requests };
  }
};

// src/drivers/web/checks/action-evidence.ts
function displayUrl(url, { hosts }) {
  const { origin } = new URL(hosts.target);
  const http = url.replace(/^ws/, "http");
  return http.startsWith(`${origin}/`) ? http.slice(origin.length) : url;
}

// src/drivers/web/checks/requests.ts
var AUTOMATIC_REQUESTS = /\/favicon\.ico$|\/apple-touch-icon[^/]*$|\.map$/;
function checkRequests(evidence) {
  const { exchanges, badImages } = evidence;
  const failed = exchanges.flatMap((exchange) => {
    const problem = failureOf(exchange);
    if (!problem) return [];
    return refusesOurGuess(exchange, evidence) ? [] : [symptomOf(exchange, problem, evidence)];
  });
  const undecoded = exchanges.filter(
    (exchange) => exchange.type === "Image" && exchange.status === 200 && !problemOf(exchange) && badImages.includes(exchange.firstUrl)
  );
  const unreadable = undecoded.filter(({ url, isEmptied }) => !isEmptied && !/\.ico$/.test(new URL(url).pathname));
  return [...failed, ...unreadable.map((exchange) => symptomOf(exchange, "is no image", evidence))];
}
function failureOf(exchange) {
  const { blocked, isEmptied, type, url } = exchange;
  const problem = problemOf(exchange);
  if (!problem || blocked || isEmptied || type === "Preflight" || type === "Prefetch") return void 0;
  return AUTOMATIC_REQUESTS.test(new URL(url).pathname) ? void 0 : problem;
}
function refusesOurGuess({ url, status = 0 }, { typed }) {
  if (status < 400 || status >= 500) return false;
  const { pathname, searchParams } = new URL(url);
  const parts = [...pathname.split("/").map(percentDecode), ...searchParams.values()];
  return typed.some(
    (value) => parts.some((part) => value.length > 4 ? part.includes(value) : part.split(".")[0] === value)
  );
}
function problemOf({ status = 0, error, type, mimeType }) {
  if (status >= 400) return `answered ${status}`;
  if (mimeType === "text/html" && status === 200 && (type === "Script" || type === "Stylesheet"))
    return "answered with an HTML page";
  return error && `failed: ${error}`;
}
function symptomOf(exchange, problem, evidence) {
  const { id, method, url, callStack } = exchange;
  const [kind, severity] = classify(exchange, evidence);
  const where = isOwnRequest(exchange, evidence) ? "" : new URL(url).host;
  const identityOf = (address) => `${method} ${where}${routeTemplate(address).replace(/\?.*/, "")} ${problem}`;
  return {
    kind,
    severity,
    message: `${method} ${displayUrl(url, evidence)} ${problem}`,
    identity: identityOf(foldRandomIds(url)),
    formerIdentity: identityOf(url),
    request: id,
    ...callStack && severity !== "info" && { callStack }
  };
}
function isOwnRequest(exchange, { hosts, reports, view }) {
  if (isOwnUrl(exchange.url, hosts)) return true;
  const hasEffect = reports.some(({ request, source }) => request === exchange.id && source !== "console");
  return isOwnCall(exchange, hosts) && ((exchange.status ?? 0) >= 500 || hasEffect || !!view?.errorTexts.length);
}
function isRouted({ url, status }, { view, destination }) {
  const page = destination ?? view?.url;
  return status === 404 && !!page && url.split("?")[0] === page.split(/[?#]/)[0];
}
function classify(exchange, evidence) {
  const { url, type, status = 0, isPage } = exchange;
  const service = thirdPartyKind(url);
  if (service) return [service === "telemetry" ? "third-party-telemetry" : "bot-challenge", "info"];
  if (exchange.error === "blocked by csp" && !isOwnRequest(exchange, evidence)) return ["csp-violation", "warn"];
  if (!isOwnRequest(exchange, evidence)) return ["third-party-failure", "info"];
  if (status >= 500) return ["http-5xx", "fail"];
  if (type === "Script" || type === "Stylesheet") return ["failed-asset", "fail"];
  if (type === "Image") return ["broken-image", "warn"];
  if ((status === 401 || status === 403) && type !== "Document") return ["auth-refused", "info"];
  if (isPage || isRouted(exchange, evidence))
    return [status === 401 || status === 403 ? "http-4xx" : "broken-link", "warn"];
  return [status >= 400 ? "http-4xx" : "request-failed", "warn"];
}

export {
  RequestTracker,
  dismissDialog,
  setDialogHandler,
  recordScripts,
  reportOfException,
  framesOf2 as framesOf,
  formatLog,
  PendingLoads,
  settleTab,
  readOrigin,
  readState,
  applyState,
  isCall,
  TabRecorder,
  displayUrl,
  isOwnUrl,
  isOwnCall,
  OwnHosts,
  checkRequests,
  failureOf,
  refusesOurGuess
};
