import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  GeographyWithSteps,
  WebDriver,
  isCall,
  isLoginAddress
} from "./chunk-MIS6XCOR.js";
import {
  BrowserHost
} from "./chunk-EZ4OTR7H.js";
import {
  pinnedLookup
} from "./chunk-Y35TUZ6O.js";
import {
  RequestPolicy
} from "./chunk-LV2UR2AQ.js";
import {
  getDomainWithoutSuffix,
  isOwnHost,
  resolvePublic
} from "./chunk-EYXBGL4U.js";
import {
  isPublicService
} from "./chunk-5EJNQBRJ.js";
import {
  AFTER_STEPS
} from "./chunk-4OR7JPNG.js";
import {
  findBrowser
} from "./chunk-ETWKZQTA.js";
import {
  itemsIn
} from "./chunk-4VUPHDEW.js";
import {
  deadlineIn
} from "./chunk-DS6WREYV.js";
import {
  routeTemplate
} from "./chunk-TZKVZQFJ.js";
import {
  ComberError
} from "./chunk-JJJPUKCH.js";

// src/drivers/web/target.ts
import { availableParallelism } from "node:os";

// src/browser/load/browser-requests.ts
import { setMaxListeners } from "node:events";

// src/browser/load/resend.ts
import { isIP } from "node:net";
import { performance } from "node:perf_hooks";
var DEADLINE_MS = 15e3;
async function resend({ method, url, headers, body, isTrusted }, signal) {
  const { protocol, hostname } = new URL(url);
  const addresses = isTrusted || isIP(hostname.replace(/[[\]]/g, "")) ? void 0 : await resolvePublic(hostname);
  if (addresses?.length === 0) return {};
  const { request } = await (protocol === "https:" ? import("node:https") : import("node:http"));
  const lookup = addresses && pinnedLookup(addresses);
  return new Promise((resolve) => {
    let connected = 0;
    request(url, { method, headers, lookup, agent: false, signal: deadlineIn(DEADLINE_MS, signal) }).on(
      "socket",
      (socket) => socket.once(protocol === "https:" ? "secureConnect" : "connect", () => {
        connected = performance.nodeTiming.idleTime;
      })
    ).on("response", (response) => {
      resolve({ status: response.statusCode, serverMs: performance.nodeTiming.idleTime - connected });
      response.destroy();
    }).on("error", () => resolve({})).end(body);
  });
}

// src/browser/load/browser-requests.ts
var DROPPED = /ERR_(?:CONNECTION_|EMPTY_RESPONSE|TIMED_OUT|HTTP2_SERVER_REFUSED|SOCKS_CONNECTION_FAILED)/;
var BrowserRequests = class {
  constructor(pacer) {
    this.pacer = pacer;
    setMaxListeners(0, this.closing.signal);
  }
  pacer;
  /** Which addresses are the target's, beside those that the policy trusts. */
  isOwn = () => false;
  open = /* @__PURE__ */ new Map();
  verdicts = /* @__PURE__ */ new Map();
  closing = new AbortController();
  /** Waits until a request that the guard allows may be sent. `added` are the headers that the guard gives it. */
  async admit(paused, policy, added, body) {
    const { method, url, headers, hasPostData } = paused.request;
    const { networkId: id = paused.requestId } = paused;
    if (!policy.isTarget(url) && !this.isOwn(url)) return this.pacer.slowed ? this.pacer.turn() : void 0;
    const isRead = method === "GET" || policy.exposure === "writes-blocked" && (!hasPostData || body !== void 0);
    const copy = { method, url, body, headers: { ...headers, ...Object.fromEntries(added) } };
    void this.open.get(id)?.turn?.end();
    const entry = this.entryOf(id);
    const { closing } = this;
    entry.turn = this.pacer.begin({
      ...copy,
      // The tab may tell of the request only after the guard has.
      get signal() {
        return entry.signal ?? closing.signal;
      },
      resend: isRead ? (signal) => resend({ ...copy, isTrusted: policy.trusts(url) }, signal) : void 0
    });
    await entry.turn.ready.catch(() => {
    });
  }
  /** Follows the requests of a tab to their ends. */
  watch(session) {
    const closed = new AbortController();
    const documents = /* @__PURE__ */ new Map();
    const end = (id, result) => {
      const verdict = this.open.get(id)?.turn?.end(result);
      if (verdict && result && (result.status ?? 500) >= 500) this.verdicts.set(id, verdict);
      this.open.delete(id);
      documents.delete(id);
    };
    setMaxListeners(0, closed.signal);
    session.on("Network.requestWillBeSent", ({ requestId, loaderId }) => {
      documents.set(requestId, loaderId);
      this.entryOf(requestId).signal = closed.signal;
    });
    session.on(
      "Network.responseReceived",
      ({ requestId, response: { status, headers, timing, fromDiskCache } }) => end(requestId, {
        status,
        retryAfter: headers["retry-after"] ?? headers["Retry-After"],
        serverMs: timing && !fromDiskCache ? timing.receiveHeadersEnd - timing.sendEnd : void 0
      })
    );
    session.on("Network.loadingFinished", ({ requestId }) => end(requestId));
    session.on(
      "Network.loadingFailed",
      ({ requestId, errorText }) => end(requestId, DROPPED.test(errorText) ? {} : void 0)
    );
    session.on("Page.frameNavigated", ({ frame }) => {
      for (const [id, loaderId] of documents) if (!frame.parentId && loaderId !== frame.loaderId) end(id);
    });
    session.on("detached", () => {
      closed.abort();
      for (const id of documents.keys()) end(id);
    });
  }
  /** Whether our own load made this request fail. */
  async wasOverload(id) {
    const verdict = this.verdicts.get(id);
    this.verdicts.delete(id);
    return await verdict ?? false;
  }
  close() {
    this.closing.abort();
  }
  entryOf(id) {
    const entry = this.open.get(id) ?? {};
    this.open.set(id, entry);
    return entry;
  }
};

// src/browser/guarded-browser.ts
var GuardedBrowser = class {
  /** A `borrowed` browser is left running at the end. */
  constructor(options, borrowed) {
    this.borrowed = borrowed;
    this.pacer = options.pacer;
    this.requests = new BrowserRequests(options.pacer);
    this.host = borrowed ?? new BrowserHost();
    this.guest = {
      ...options,
      requests: this.requests,
      watcherOf: (frameId) => [...this.tenants.values()].find((tenant) => tenant.hasFrame(frameId)),
      adopt: (session, target) => {
        const tenant = /^page$|worker$/.test(target.type) && this.tenants.get(target.browserContextId ?? "");
        if (tenant) tenant.adopt(session, target);
        return !!tenant;
      }
    };
  }
  borrowed;
  pacer;
  requests;
  sheets = /* @__PURE__ */ new Map();
  tenants = /* @__PURE__ */ new Map();
  guest;
  host;
  process() {
    return this.host.process(this.guest);
  }
  hasRefused(url) {
    return this.host.hasRefused(url);
  }
  close() {
    this.requests.close();
    if (!this.borrowed) return this.host.close();
    for (const tenant of this.tenants.values()) tenant.close();
    return this.borrowed.vacate();
  }
};

// src/drivers/web/lookout.ts
var Lookout = class {
  /** `openAside` opens an address in a tab of its own. */
  constructor(openAside, watchesLogin) {
    this.openAside = openAside;
    this.watchesLogin = watchesLogin;
  }
  openAside;
  watchesLogin;
  first;
  latest;
  checking;
  /** A page that another worker has opened. */
  hearOf(address) {
    this.first ??= address;
  }
  noteOpened(address) {
    this.first ??= address;
    this.latest = address;
  }
  /** Ends the run if the login or the server has gone. */
  check() {
    this.checking ??= this.reopen().finally(() => {
      this.checking = void 0;
    });
    return this.checking;
  }
  async reopen() {
    for (const address of /* @__PURE__ */ new Set([this.first, this.latest])) {
      if (!address) continue;
      const { unfit, refusal } = await this.openAside(address);
      if (unfit?.code === "login-wall" && this.watchesLogin) {
        const message = `The login was lost during the crawl: ${address} now asks for one. Save a new session that lasts for the whole run, or log in with --login.`;
        throw new ComberError("login-lost", message);
      }
      if (unfit && refusal?.reason === "unanswered" && address === this.first) {
        throw new ComberError("unreachable", `The target went down during the crawl. ${unfit.message}`);
      }
    }
  }
};

// src/drivers/web/ownership.ts
var BUILT_BUNDLE = /\/_(next|nuxt|app|astro)\/|\/static\/(js|css)\/|\/(assets|build|packs|dist)\/.*[.-](?=[a-z]*[A-Z\d])[\w-]{8,}\.(m?js|css)$/;
var ENTRY_BUNDLE = /\/(app|application|main|index|bundle|runtime|client|site)([.-][\w-]{8,}|\.bundle)?(\.min)?\.m?js$/;
var Ownership = class {
  constructor(target, allowHosts) {
    this.target = target;
    this.allowHosts = allowHosts;
  }
  target;
  allowHosts;
  /** Hosts that serve the app's own bundles. */
  bundleHosts = /* @__PURE__ */ new Set();
  apiHosts = /* @__PURE__ */ new Set();
  ownOrigins = /* @__PURE__ */ new Map();
  /** The scripts of other hosts that pages have in their markup. */
  declaredScripts = /* @__PURE__ */ new Set();
  isOwn = (url) => {
    const { origin, host } = new URL(url);
    if (!this.ownOrigins.has(origin)) this.ownOrigins.set(origin, isOwnHost(url, this.target, this.allowHosts));
    return this.ownOrigins.get(origin) || this.bundleHosts.has(host);
  };
  /** A call to another domain that the app's code alone has made. Wrappers of `fetch` from public services do not count. */
  isOwnCall = ({ url, callers = [] }) => {
    const caller = callers.find((script) => !isPublicService(script));
    return !!caller && this.isOwn(caller) && !isPublicService(url);
  };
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
      if (!this.isOwn(exchange.url) && this.isOwnCall(exchange)) this.apiHosts.add(new URL(exchange.url).host);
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

// src/drivers/web/checks/session.ts
var NOT_SIGNED_IN = [401, 419, 440];
function refusedCalls({ exchanges, isOwn, isOwnCall, view }, with403 = !!view?.saysSessionExpired) {
  return exchanges.flatMap((exchange) => {
    const { url, firstUrl, status = 0 } = exchange;
    if (!isCall(exchange) || exchange.blocked || !(isOwn(firstUrl) || isOwnCall(exchange))) return [];
    const isSentToLogin = url !== firstUrl && isLoginAddress(url) && !isLoginAddress(firstUrl);
    const isRefused = NOT_SIGNED_IN.includes(status) || with403 && status === 403;
    return isRefused || isSentToLogin ? routeTemplate(firstUrl) : [];
  });
}
function expirySign(scene, needsBoth) {
  const [call] = refusedCalls(scene);
  const says = scene.view?.saysSessionExpired;
  if (needsBoth && !(call && says)) return void 0;
  if (call) return `its request for ${call} is refused`;
  return says ? "it says that the session has expired" : void 0;
}

// src/drivers/web/session-check.ts
var SESSION_NAME = /sid|sess|auth|token|jwt|login|user/i;
var NOTICE_CONTROL = /(?:log|sign) ?in|^(?:ok|close|reload|refresh)$/i;
var SessionCheck = class {
  constructor(start, state) {
    this.start = start;
    this.state = state;
  }
  start;
  state;
  /** For each sign of expiry, whether it is true. */
  answers = /* @__PURE__ */ new Map();
  refusedRoutes = /* @__PURE__ */ new Set();
  /** A page that shows signs of expiry is opened again with no session. If that gets as much, the session is worthless. */
  async check(address, seen, scene, runAside) {
    const isStart = address === this.start;
    const sign = expirySign(scene, !isStart || !this.looksLikeSession);
    if (!sign) return void 0;
    const key = `${routeTemplate(address)} ${sign}`;
    if (!this.answers.has(key)) this.answers.set(key, strangerGetsAsMuch(address, seen, scene, runAside));
    if (!await this.answers.get(key)) return void 0;
    const message = `The session does not work at ${address}: ${sign}, just as without one. Save a new session, or log in with --login.`;
    if (!isStart) throw new ComberError("login-lost", message);
    return { code: "login-wall", message };
  }
  /** Each refused route is worth one look at whether the session still works. */
  isNewRefusal(scene) {
    const { size } = this.refusedRoutes;
    for (const route of refusedCalls(scene)) this.refusedRoutes.add(route);
    return this.refusedRoutes.size > size;
  }
  /** A storage state may hold no more than a consent or a setting. */
  get looksLikeSession() {
    const { cookies, origins } = this.state;
    const items = [...cookies, ...origins.flatMap(itemsIn)];
    return cookies.some(({ httpOnly }) => httpOnly) || items.some(({ name }) => SESSION_NAME.test(name));
  }
};
function strangerGetsAsMuch(address, ours, scene, runAside) {
  return runAside({}, async (driver) => {
    const theirs = await driver.enter(address, {}, { state: { cookies: [], origins: [] } });
    if (theirs.status !== "done" || theirs.unfit || !driver.scene) return false;
    const refused = refusedCalls(scene, true);
    const keys = new Set(theirs.surface.controls.map(({ key }) => key));
    return refusedCalls(driver.scene, true).every((route) => refused.includes(route)) && ours.surface.controls.every(({ key, name }) => keys.has(key) || NOTICE_CONTROL.test(name));
  });
}

// src/drivers/web/throttling.ts
var MAX_REFUSALS = 3;
var Throttling = class {
  constructor(pacer, isOwn, requests) {
    this.pacer = pacer;
    this.isOwn = isOwn;
    this.requests = requests;
    requests.isOwn = isOwn;
  }
  pacer;
  isOwn;
  requests;
  /** How many pauses in a row have not helped an address. */
  refusals = /* @__PURE__ */ new Map();
  /** Takes in the answers to one step, and says whether the step must be done again. */
  async observe(exchanges) {
    const isLimited = this.isRateLimited(exchanges);
    const needed = exchanges.filter(({ type }) => type !== "Prefetch");
    const overloads = await Promise.all(needed.map(({ id }) => this.requests.wasOverload(id)));
    return isLimited || overloads.includes(true);
  }
  isRateLimited(exchanges) {
    let throttled = false;
    for (const { url, status, retryAfter, isPage } of exchanges) {
      if (status !== 429) this.refusals.delete(url);
      if (status !== 429 || !this.isOwn(url)) continue;
      const refusals = this.refusals.get(url) ?? 0;
      if (refusals >= MAX_REFUSALS && !isPage) continue;
      if (this.pacer.slowDown(retryAfter)) this.refusals.set(url, refusals + 1);
      throttled = true;
    }
    return throttled;
  }
};

// src/drivers/web/site.ts
var Site = class {
  constructor(settings, credentials, policy, geography, browser, redactor) {
    this.settings = settings;
    this.credentials = credentials;
    this.policy = policy;
    this.geography = geography;
    this.browser = browser;
    this.redactor = redactor;
    this.origin = new URL(settings.url).origin;
    this.ownership = new Ownership(settings.url, settings.allowHosts);
    this.sessions = new SessionCheck(settings.url, credentials);
    this.throttling = new Throttling(browser.pacer, this.ownership.servesApp, browser.requests);
  }
  settings;
  credentials;
  policy;
  geography;
  browser;
  redactor;
  ownership;
  /** Paths of requests that never end, such as long polls. */
  endless = /* @__PURE__ */ new Set();
  /** For each error that followed a blocked request, whether the app throws it even when the request succeeds. */
  ownErrors = /* @__PURE__ */ new Map();
  sessions;
  throttling;
  origin;
  /** Comber has logged in by itself, so a LoginKeeper watches over the login. */
  get keepsLogin() {
    return !!(this.credentials.login ?? this.credentials.witness);
  }
  /** It was given a login, which cannot be renewed. */
  get hasLogin() {
    const { cookies, origins, headers } = this.credentials;
    return !this.keepsLogin && cookies.length + origins.length + Object.keys(headers).length > 0;
  }
  isOwn = (url) => this.ownership.isOwn(url);
  show = (url) => {
    const bare = url.replace(/^ws/, "http");
    return bare.startsWith(`${this.origin}/`) ? bare.slice(this.origin.length) : url;
  };
};

// src/drivers/web/target.ts
async function openWebTarget(settings, credentials, pacer, redactor, host) {
  const isSignedIn = !!(settings.login ?? settings.loginSteps ?? settings.storageState);
  const policy = new RequestPolicy({ ...settings, address: settings.url, isSignedIn });
  const geography = new GeographyWithSteps(policy, settings);
  const executable = settings.lambda ? void 0 : await findBrowser(settings);
  const findExecutable = async () => executable ?? findBrowser(settings);
  const browser = new GuardedBrowser(
    { findExecutable, headed: settings.headed, policy, pacer, headers: credentials.headers },
    host
  );
  const site = new Site(settings, credentials, policy, geography, browser, redactor);
  const escort = site.keepsLogin || credentials.leadIn ? (await import("./escort-WB7TYU32.js")).escortFor(site) : void 0;
  const newDriver = escort?.newDriver ?? ((lookout2) => new WebDriver(site, lookout2));
  const lookout = new Lookout((address) => {
    const aside = newDriver();
    return aside.open(address, {}).finally(() => aside.close());
  }, !site.keepsLogin);
  return {
    target: { kind: "web", address: settings.url },
    starts: credentials.leadIn ? [settings.url, settings.url + AFTER_STEPS] : [settings.url],
    // A tab mostly waits for its server, so a core serves several.
    concurrency: {
      least: Math.min(availableParallelism() * 2 + 1, 12),
      most: Math.min(availableParallelism() * 6, 16)
    },
    geography,
    exposure: policy.exposure,
    newDriver: () => newDriver(lookout),
    login: escort?.login,
    prepare: () => browser.process(),
    fetchText: async (address, signal) => (await import("./fetcher-VJLGGSKG.js")).fetchText(address, site, signal),
    close() {
      escort?.login?.close();
      return browser.close();
    }
  };
}

export {
  openWebTarget
};
