import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  CoverageSwitch,
  LeadInUrlScope,
  WebDriver,
  hasAnchor,
  isLoginUrl
} from "./chunk-FKTVKCC5.js";
import {
  ServerActions
} from "./chunk-N2JQXTX4.js";
import {
  BrowserHost
} from "./chunk-2B5CXCC4.js";
import {
  RequestPolicy
} from "./chunk-5MS6ISPB.js";
import {
  agentFor
} from "./chunk-UJLCMHMR.js";
import {
  findBrowser
} from "./chunk-GQ55ON2C.js";
import {
  OwnHosts,
  RequestTracker,
  isCall,
  isOwnCall,
  isOwnUrl
} from "./chunk-LLHVKONM.js";
import {
  itemsIn
} from "./chunk-5XWJW7SX.js";
import {
  deadlineIn
} from "./chunk-DS6WREYV.js";
import {
  resolvePublic
} from "./chunk-Q5K6HAXC.js";
import {
  ProtocolError
} from "./chunk-KFCGDVGF.js";
import {
  AFTER_STEPS
} from "./chunk-SQVC36AA.js";
import {
  routeTemplate
} from "./chunk-H344RJXK.js";
import {
  ComberError
} from "./chunk-JJJPUKCH.js";

// src/drivers/web/target.ts
import { availableParallelism } from "node:os";

// src/browser/load/browser-requests.ts
import { setMaxListeners } from "node:events";

// src/browser/load/resend.ts
import { request } from "node:http";
import { isIP } from "node:net";
import { performance } from "node:perf_hooks";
var DEADLINE_MS = 15e3;
async function resend({ method, url, headers, body, isTrusted }, signal) {
  const { protocol, hostname } = new URL(url);
  const addresses = isTrusted || isIP(hostname.replace(/[[\]]/g, "")) ? void 0 : await resolvePublic(hostname);
  if (addresses?.length === 0) return {};
  const agent = agentFor({ url: new URL(url), addresses });
  return new Promise((resolve) => {
    let connected = 0;
    request(url, { method, headers, agent, signal: deadlineIn(DEADLINE_MS, signal) }).on("socket", (socket) => {
      connected = performance.nodeTiming.idleTime;
      socket.once(protocol === "https:" ? "secureConnect" : "connect", () => {
        connected = performance.nodeTiming.idleTime;
      });
    }).on("response", (response) => {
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
  /** Which URLs are the target's, besides those that the policy trusts. */
  isOwn = () => false;
  open = /* @__PURE__ */ new Map();
  overloadChecks = /* @__PURE__ */ new Map();
  closing = new AbortController();
  /** Waits until a request that the guard allows may be sent. `added` are the headers that the guard gives it. */
  async admit(paused, policy, added, body) {
    const { method, url, headers, hasPostData } = paused.request;
    const { networkId: id = paused.requestId } = paused;
    if (!policy.isTarget(url) && !this.isOwn(url)) return this.pacer.slowed ? this.pacer.turn() : void 0;
    const isRead = method === "GET" || policy.writeRisk === "writes-blocked" && (!hasPostData || body !== void 0);
    const copy = { method, url, body, headers: { ...headers, ...Object.fromEntries(added) } };
    void this.open.get(id)?.turn?.end();
    const entry = this.entryOf(id);
    const { closing } = this;
    entry.turn = this.pacer.begin({
      ...copy,
      // The tab may report the request only after the guard has seen it.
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
    setMaxListeners(0, closed.signal);
    const tracker = new RequestTracker({
      onRequest: ({ requestId }) => {
        this.entryOf(requestId).signal = closed.signal;
        return requestId;
      },
      onResponse: (id, { response: { status, headers, timing, fromDiskCache } }) => this.end(id, {
        status,
        retryAfter: headers["retry-after"] ?? headers["Retry-After"],
        serverMs: timing && !fromDiskCache ? timing.receiveHeadersEnd - timing.sendEnd : void 0
      }),
      onFailed: (id, { errorText }) => this.end(id, DROPPED.test(errorText) ? {} : void 0),
      onEnd: (id) => this.end(id)
    }).listen(session);
    session.on("Page.frameNavigated", ({ frame }) => frame.parentId || tracker.dropAll(frame.loaderId));
    session.on("detached", () => {
      closed.abort();
      tracker.dropAll();
    });
  }
  /** Whether our own load made this request fail. */
  async wasOverload(id) {
    const overloadCheck = this.overloadChecks.get(id);
    this.overloadChecks.delete(id);
    return await overloadCheck ?? false;
  }
  close() {
    this.closing.abort();
  }
  end(id, result) {
    const overloadCheck = this.open.get(id)?.turn?.end(result);
    if (overloadCheck && result && (result.status ?? 500) >= 500) this.overloadChecks.set(id, overloadCheck);
    this.open.delete(id);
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
    this.user = {
      ...options,
      requests: this.requests,
      ownerOfFrame: (frameId) => [...this.contextOwners.values()].find((owner) => owner.hasFrame(frameId)),
      adopt: (session, target) => {
        if (!/^page$|worker$/.test(target.type)) return false;
        const { browserContextId = "" } = target;
        const owner = this.contextOwners.get(browserContextId);
        if (owner) owner.adopt(session, target);
        else this.opening.get(browserContextId)?.onAttach(session, target);
        return this.contextOwners.has(browserContextId);
      }
    };
  }
  borrowed;
  pacer;
  requests;
  sheets = /* @__PURE__ */ new Map();
  contextOwners = /* @__PURE__ */ new Map();
  /** For each context whose first page has yet to attach, what makes its owner. */
  opening = /* @__PURE__ */ new Map();
  user;
  host;
  process() {
    return this.host.process(this.user);
  }
  /** Makes a context, opens its first page, and makes the context's owner as that page attaches. */
  async newContext(root, openPage, createOwner) {
    const { browserContextId } = await root.send("Target.createBrowserContext", {});
    let owner;
    this.opening.set(browserContextId, {
      root,
      onAttach: (page, target) => {
        owner = createOwner(page, target);
        this.contextOwners.set(browserContextId, owner);
      }
    });
    await openPage(browserContextId).finally(() => this.opening.delete(browserContextId));
    if (!owner) throw new ProtocolError("The new page did not attach");
    return owner;
  }
  disposeContext(root, browserContextId) {
    this.contextOwners.delete(browserContextId);
    root.post("Target.disposeBrowserContext", { browserContextId });
  }
  hasRefused(url) {
    return this.host.hasRefused(url);
  }
  explain(url, error) {
    return error && this.host.explain(url, error);
  }
  close() {
    this.requests.close();
    if (!this.borrowed) return this.host.close();
    for (const owner of this.contextOwners.values()) owner.close();
    for (const [browserContextId, { root }] of this.opening) this.disposeContext(root, browserContextId);
    return this.borrowed.release();
  }
};

// src/drivers/web/find-missing-anchors.ts
var MAX_SUSPECTS_PER_PAGE = 20;
var MissingAnchorFinder = class {
  /** `samples` is how many pages of one template are loaded. */
  constructor(urlScope, samples) {
    this.urlScope = urlScope;
    this.samples = samples;
  }
  urlScope;
  samples;
  pages = /* @__PURE__ */ new Map();
  loadsByTemplate = /* @__PURE__ */ new Map();
  async find(tab, inSecondTab) {
    const links = new Map((await tab.call("fragmentLinks")).map((link) => [link.url, link]));
    if (!links.size) return { missing: [] };
    const ownIds = new Set(await tab.call("anchorIds"));
    const missing = [];
    let suspects = 0;
    let gap;
    for (const link of links.values()) {
      const { url, name, isSamePage } = link;
      if (isSamePage && hasAnchor(ownIds, url) || this.urlScope.refuse(url, void 0, [name])) continue;
      const pageUrl = url.split("#")[0];
      if (!this.mayLoad(pageUrl)) {
        gap = { reason: "sampled", detail: "links to anchors" };
        continue;
      }
      const page = await this.read(pageUrl, inSecondTab);
      if (!page || hasAnchor(page.ids, url)) continue;
      if (++suspects > MAX_SUSPECTS_PER_PAGE)
        return { missing, gap: { reason: "capped", detail: `more than ${MAX_SUSPECTS_PER_PAGE} missing anchors` } };
      const withFragment = await this.read(url, inSecondTab);
      if (withFragment?.content === page.content && !hasAnchor(withFragment.ids, url)) missing.push(link);
    }
    return { missing, gap };
  }
  mayLoad(url) {
    if (this.pages.has(url)) return true;
    const { template } = this.urlScope.locate(url);
    const loads = (this.loadsByTemplate.get(template) ?? 0) + 1;
    this.loadsByTemplate.set(template, loads);
    return loads <= this.samples;
  }
  /** Gives nothing for a page that did not load whole, or that redirects. */
  read(url, inSecondTab) {
    const reading = this.pages.get(url) ?? inSecondTab({}, async (driver) => {
      const { status, absent, refusal, gap, blocked, snapshot } = await driver.enter(url, {}, {});
      const isThere = this.urlScope.locate(snapshot.address || url).id === this.urlScope.locate(url).id;
      if (status !== "done" || absent || refusal || gap || blocked.length || !isThere) return void 0;
      const ids = await driver.anchorIds();
      return ids && { ids: new Set(ids), content: snapshot.content };
    });
    this.pages.set(url, reading);
    return reading;
  }
};

// src/drivers/web/checks/expired-session.ts
var NOT_SIGNED_IN = [401, 419, 440];
function refusedCalls({ exchanges, hosts, view }, with403 = !!view?.saysSessionExpired) {
  return exchanges.flatMap((exchange) => {
    const { url, firstUrl, status = 0 } = exchange;
    if (!isCall(exchange) || exchange.blocked || !(isOwnUrl(firstUrl, hosts) || isOwnCall(exchange, hosts))) return [];
    const isSentToLogin = url !== firstUrl && isLoginUrl(url) && !isLoginUrl(firstUrl);
    const isRefused = NOT_SIGNED_IN.includes(status) || with403 && status === 403;
    return isRefused || isSentToLogin ? routeTemplate(firstUrl) : [];
  });
}
function expirySign(evidence, needsBoth) {
  const [call] = refusedCalls(evidence);
  const says = evidence.view?.saysSessionExpired;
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
  /** A page that shows signs of expiry is opened again with no session. If that shows as much, the session has expired. */
  async check(address, seen, evidence, inSecondTab) {
    const isStart = address === this.start;
    const sign = expirySign(evidence, !isStart || !this.looksLikeSession);
    if (!sign) return void 0;
    const key = `${routeTemplate(address)} ${sign}`;
    if (!this.answers.has(key)) this.answers.set(key, showsAsMuchWithoutSession(address, seen, evidence, inSecondTab));
    if (!await this.answers.get(key)) return void 0;
    const message = `The session does not work at ${address}: ${sign}, just as without one. Save a new session, or log in with --login.`;
    if (!isStart) throw new ComberError("login-lost", message);
    return { code: "login-wall", message };
  }
  /** True once for each refused route, so that each triggers one check of the session. */
  isNewRefusal(evidence) {
    const { size } = this.refusedRoutes;
    for (const route of refusedCalls(evidence)) this.refusedRoutes.add(route);
    return this.refusedRoutes.size > size;
  }
  /** A storage state may hold no more than a consent or a setting. */
  get looksLikeSession() {
    const { cookies, origins } = this.state;
    const items = [...cookies, ...origins.flatMap(itemsIn)];
    return cookies.some(({ httpOnly }) => httpOnly) || items.some(({ name }) => SESSION_NAME.test(name));
  }
};
function showsAsMuchWithoutSession(address, ours, evidence, inSecondTab) {
  return inSecondTab({}, async (driver) => {
    const theirs = await driver.enter(address, {}, { state: { cookies: [], origins: [] } });
    if (theirs.status !== "done" || theirs.startPageError || !driver.evidence) return false;
    const refused = refusedCalls(evidence, true);
    const keys = new Set(theirs.snapshot.controls.map(({ key }) => key));
    return refusedCalls(driver.evidence, true).every((route) => refused.includes(route)) && ours.snapshot.controls.every(({ key, name }) => keys.has(key) || NOTICE_CONTROL.test(name));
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
  /** How many pauses in a row have not helped a URL. */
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
  constructor(settings, credentials, policy, urlScope, browser, redactor) {
    this.settings = settings;
    this.credentials = credentials;
    this.policy = policy;
    this.urlScope = urlScope;
    this.browser = browser;
    this.redactor = redactor;
    this.ownHosts = new OwnHosts(settings.url, settings.allowHosts);
    this.coverage = new CoverageSwitch(settings.codeCoverage);
    this.anchors = new MissingAnchorFinder(urlScope, settings.samples);
    this.sessions = new SessionCheck(settings.url, credentials);
    this.throttling = new Throttling(browser.pacer, this.ownHosts.servesApp, browser.requests);
  }
  settings;
  credentials;
  policy;
  urlScope;
  browser;
  redactor;
  ownHosts;
  /** Paths of requests that never end, such as long polls. */
  endless = /* @__PURE__ */ new Set();
  /** For each error that followed a blocked request, whether the app throws it even when the request succeeds. */
  ownErrors = /* @__PURE__ */ new Map();
  coverage;
  sessions;
  throttling;
  anchors;
  /** Comber has logged in by itself, and renews the login when it is lost. */
  get keepsLogin() {
    return !!(this.credentials.login ?? this.credentials.loginCheckUrl);
  }
  /** It was given a login, which cannot be renewed. */
  get hasLogin() {
    const { cookies, origins, headers } = this.credentials;
    return !this.keepsLogin && cookies.length + origins.length + Object.keys(headers).length > 0;
  }
};

// src/drivers/web/target-health-check.ts
var TargetHealthCheck = class {
  constructor(openInSecondTab, watchesLogin) {
    this.openInSecondTab = openInSecondTab;
    this.watchesLogin = watchesLogin;
  }
  openInSecondTab;
  watchesLogin;
  first;
  latest;
  checking;
  noteOpenedElsewhere(address) {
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
      const { startPageError, refusal } = await this.openInSecondTab(address);
      if (startPageError?.code === "login-wall" && this.watchesLogin) {
        const message = `The login was lost during the crawl: ${address} now asks for one. Save a new session that lasts for the whole run, or log in with --login.`;
        throw new ComberError("login-lost", message);
      }
      if (startPageError && refusal?.reason === "unanswered" && address === this.first) {
        throw new ComberError("unreachable", `The target went down during the crawl. ${startPageError.message}`);
      }
    }
  }
};

// src/drivers/web/target.ts
async function openWebTarget(settings, credentials, pacer, redactor, host) {
  const isSignedIn = !!(settings.login ?? settings.loginSteps ?? settings.storageState);
  const policy = new RequestPolicy({ ...settings, address: settings.url, isSignedIn });
  const urlScope = new LeadInUrlScope(policy, settings);
  const executable = settings.lambda ? void 0 : await findBrowser(settings);
  const findExecutable = async () => executable ?? findBrowser(settings);
  const fetchText = async (address, signal) => (await import("./guarded-fetch-WDU5BFA7.js")).fetchText(address, { policy, credentials }, signal);
  const serverActions = new ServerActions(async (url) => (await fetchText(url))?.text);
  const browser = new GuardedBrowser(
    { findExecutable, headed: settings.headed, policy, pacer, headers: credentials.headers, serverActions },
    host
  );
  const site = new Site(settings, credentials, policy, urlScope, browser, redactor);
  const loginDrivers = site.keepsLogin || credentials.leadIn ? (await import("./create-drivers-7SXV6SZW.js")).createLoginDrivers(site) : void 0;
  const newDriver = loginDrivers?.newDriver ?? ((healthCheck2) => new WebDriver(site, healthCheck2));
  const healthCheck = new TargetHealthCheck((address) => {
    const secondTab = newDriver();
    return secondTab.open(address, {}).finally(() => secondTab.close());
  }, !site.keepsLogin);
  return {
    target: { kind: "web", address: settings.url },
    starts: credentials.leadIn ? [settings.url, settings.url + AFTER_STEPS] : [settings.url],
    // A tab mostly waits for its server, so a core serves several.
    concurrency: {
      least: Math.min(availableParallelism() * 2 + 1, 12),
      most: Math.min(availableParallelism() * 6, 16)
    },
    urlScope,
    writeRisk: policy.writeRisk,
    newDriver: () => newDriver(healthCheck),
    login: loginDrivers?.login,
    prepare: () => browser.process(),
    fetchText,
    close() {
      loginDrivers?.login?.close();
      return browser.close();
    }
  };
}

export {
  openWebTarget
};
