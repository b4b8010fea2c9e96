import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  GeographyWithSteps,
  WebDriver
} from "./chunk-APAQF5YX.js";
import {
  BrowserHost
} from "./chunk-XJZRQHGL.js";
import {
  RequestPolicy
} from "./chunk-LVT23VRT.js";
import {
  isOwnHost
} from "./chunk-LQWXQXPY.js";
import {
  AFTER_STEPS
} from "./chunk-4OR7JPNG.js";
import {
  findBrowser
} from "./chunk-2TOATDW7.js";
import {
  ComberError
} from "./chunk-JJJPUKCH.js";

// src/drivers/web/target.ts
import { availableParallelism } from "node:os";

// src/browser/guarded-browser.ts
var GuardedBrowser = class {
  /** A `borrowed` browser is left running at the end. */
  constructor(options, borrowed) {
    this.borrowed = borrowed;
    this.pacer = options.pacer;
    this.host = borrowed ?? new BrowserHost();
    this.guest = {
      ...options,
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

// src/drivers/web/site.ts
var APP_BUNDLE = /\/_(next|nuxt|app|astro)\/|\/static\/(js|css)\/|\/(assets|build|packs|dist)\/.*[.-](?=[a-z]*[A-Z\d])[\w-]{8,}\.(m?js|css)$|\/(app|main|index|bundle|runtime)[.-][\w-]{8,}\.m?js$/;
var MAX_REFUSALS = 3;
var Site = class {
  constructor(settings, credentials, policy, geography, browser, learn) {
    this.settings = settings;
    this.credentials = credentials;
    this.policy = policy;
    this.geography = geography;
    this.browser = browser;
    this.learn = learn;
    this.origin = new URL(settings.url).origin;
  }
  settings;
  credentials;
  policy;
  geography;
  browser;
  learn;
  /** Hosts that serve the app's own bundles. */
  bundleHosts = /* @__PURE__ */ new Set();
  /** Paths of requests that never end, such as long polls. */
  endless = /* @__PURE__ */ new Set();
  ownOrigins = /* @__PURE__ */ new Map();
  /** How many pauses in a row have not helped an address. */
  refusals = /* @__PURE__ */ new Map();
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
  isOwn = (url) => {
    const { origin, host } = new URL(url);
    if (!this.ownOrigins.has(origin))
      this.ownOrigins.set(origin, isOwnHost(url, this.settings.url, this.settings.allowHosts));
    return this.ownOrigins.get(origin) || this.bundleHosts.has(host);
  };
  show = (url) => {
    const bare = url.replace(/^ws/, "http");
    return bare.startsWith(`${this.origin}/`) ? bare.slice(this.origin.length) : url;
  };
  /** Slows the crawl if the server asks for that, and says whether what was just done must be done again. */
  throttles(exchanges) {
    let throttled = false;
    for (const { url, status, retryAfter, isPage } of exchanges) {
      if (status !== 429) this.refusals.delete(url);
      if (status !== 429 || !this.isOwn(url)) continue;
      const refusals = this.refusals.get(url) ?? 0;
      if (refusals >= MAX_REFUSALS && !isPage) continue;
      if (this.browser.pacer.slowDown(retryAfter)) this.refusals.set(url, refusals + 1);
      throttled = true;
    }
    return throttled;
  }
  learnBundleHosts(exchanges) {
    for (const { url, type, fromMarkup } of exchanges) {
      if (type !== "Script" || !fromMarkup || this.isOwn(url)) continue;
      const { host, pathname } = new URL(url);
      if (APP_BUNDLE.test(pathname)) this.bundleHosts.add(host);
    }
  }
};

// src/drivers/web/target.ts
async function openWebTarget(settings, credentials, pacer, learn, host) {
  const isSignedIn = !!(settings.login ?? settings.loginSteps ?? settings.storageState);
  const policy = new RequestPolicy({ ...settings, address: settings.url, isSignedIn });
  const geography = new GeographyWithSteps(policy, settings);
  const executable = settings.lambda ? void 0 : await findBrowser(settings);
  const findExecutable = async () => executable ?? findBrowser(settings);
  const browser = new GuardedBrowser(
    { findExecutable, headed: settings.headed, policy, pacer, headers: credentials.headers },
    host
  );
  const site = new Site(settings, credentials, policy, geography, browser, learn);
  const escort = site.keepsLogin || credentials.leadIn ? (await import("./escort-RA4C4K4V.js")).escortFor(site) : void 0;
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
    fetchText: async (address, signal) => (await import("./fetcher-PZRPXJQG.js")).fetchText(address, site, signal),
    close() {
      escort?.login?.close();
      return browser.close();
    }
  };
}

export {
  openWebTarget
};
