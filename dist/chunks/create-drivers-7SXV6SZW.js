import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  SAYS_REFUSED,
  Tab,
  WebDriver,
  emptyObservation,
  isAfterSteps,
  isLoginUrl,
  isSignInName,
  takeAction
} from "./chunk-FKTVKCC5.js";
import "./chunk-TETWYUGJ.js";
import {
  TOTP_VARIABLE,
  USER_VARIABLE,
  secretsIn
} from "./chunk-4FLTOCGD.js";
import "./chunk-2L4F6CPM.js";
import {
  replayActions
} from "./chunk-4PX4BUQ5.js";
import "./chunk-NJ6MFGT7.js";
import "./chunk-LDWR2DEI.js";
import {
  AttachedStepTarget
} from "./chunk-CEXJIRAS.js";
import {
  runSteps,
  withoutQuery
} from "./chunk-YPBN75ZM.js";
import {
  displayUrl,
  readOrigin,
  readState
} from "./chunk-LLHVKONM.js";
import "./chunk-XSPDZGOU.js";
import {
  Frame,
  RetryableStepError,
  StepError,
  StepInput,
  aimAt,
  retry
} from "./chunk-NEYBK6KI.js";
import "./chunk-3JR27CXZ.js";
import "./chunk-RXKFAF5M.js";
import {
  freshCode
} from "./chunk-NJFLZ6GW.js";
import "./chunk-UXBKKXIO.js";
import "./chunk-2OG7U54C.js";
import {
  storedSecrets
} from "./chunk-IDCK757J.js";
import {
  itemsIn
} from "./chunk-5XWJW7SX.js";
import "./chunk-PZQ54OMC.js";
import {
  deadlineIn,
  unlessAborted
} from "./chunk-DS6WREYV.js";
import "./chunk-73YYFIZ7.js";
import "./chunk-Q6GIX3JY.js";
import "./chunk-HNZH75F2.js";
import "./chunk-Q5K6HAXC.js";
import "./chunk-LLITI4LD.js";
import {
  ProtocolError
} from "./chunk-KFCGDVGF.js";
import "./chunk-A7YF72F5.js";
import "./chunk-ULGSF627.js";
import "./chunk-3FTO5YMG.js";
import "./chunk-SNQQQJXY.js";
import "./chunk-OLYSUYUN.js";
import {
  refuseName
} from "./chunk-K4T3QRX4.js";
import "./chunk-BN7CZKZ3.js";
import {
  AFTER_STEPS
} from "./chunk-SQVC36AA.js";
import "./chunk-7MDW625G.js";
import "./chunk-M2UMXTTF.js";
import {
  REDACTED
} from "./chunk-QA2XFWSL.js";
import "./chunk-H344RJXK.js";
import "./chunk-C6NQXAS7.js";
import "./chunk-K6FXB4PK.js";
import {
  ComberError,
  toFailure
} from "./chunk-JJJPUKCH.js";
import "./chunk-6DG7BXTN.js";

// src/drivers/web/login/run-step-file.ts
var SKIPPED_TYPES = ["screenshot"];
function urlResolverFor({ steps }, { settings, policy }) {
  const [first] = steps.flatMap((step) => step.type === "navigate" && /^https?:/i.test(step.url) ? step.url : []);
  const home = first && !policy.trusts(first) ? new URL(first).origin : void 0;
  return (written) => {
    const url = new URL(written, settings.url);
    return url.origin === home ? new URL(settings.url).origin + url.pathname + url.search + url.hash : url.href;
  };
}
function firstUrlOf(file, site) {
  const step = file.steps.find(({ type }) => type !== "setViewport" && type !== "emulateNetworkConditions");
  return step?.type === "navigate" && step.url !== "about:blank" ? urlResolverFor(file, site)(step.url) : void 0;
}
async function runStepFile({ file, secrets }, { site, tab, stepTarget, settle, ...rules }) {
  const results = await runSteps(file, stepTarget, {
    ...rules,
    secrets,
    interceptsChoosers: true,
    addressOf: urlResolverFor(file, site),
    trusts: (origin) => site.policy.trusts(origin),
    onSecret(value, variable) {
      if (variable === USER_VARIABLE) return;
      site.redactor.learn(value);
      rules.onSecret?.(value);
    },
    async around(step, take) {
      if (SKIPPED_TYPES.includes(step.type)) return void 0;
      const isInput = !/^(?:navigate|setViewport|emulate|wait|assert)/.test(step.type);
      if (isInput) await tab.holdAllSockets();
      const { documents } = tab;
      const result = await take();
      if (!result.error && tab.documents !== documents) await settle();
      return result;
    }
  });
  return results.at(-1)?.error;
}

// src/drivers/web/login/lead-in.ts
function refuse(labels) {
  const word = refuseName(labels, "writes-blocked")?.detail;
  return word && `would use a control named for "${word}" on every reload. If that is harmless, give the step "allowUnsafeName": true`;
}
async function leadIn(script, site, collector, signal) {
  const { tab } = collector;
  const stepTarget = new AttachedStepTarget(tab.session);
  const settle = () => collector.settle({ realClock: true });
  async function takeRecorded(action, { allowUnsafeName }) {
    await settle();
    if ("control" in action) {
      const control = collector.currentObservation("done").snapshot.controls.find(({ key }) => key === action.control.key);
      if (!control) return false;
      const why = !allowUnsafeName && refuse(control.labels);
      if (why) throw new StepError(why);
    }
    const outcome = await takeAction(tab, action, site.policy);
    await settle();
    return outcome === "done";
  }
  tab.setTargetListener((session, target) => stepTarget.add(session, target));
  try {
    const failure = await runStepFile(script, { site, tab, stepTarget, signal, settle, refuse, takeRecorded });
    if (!failure) return void 0;
    const { refused, leads } = tab.take();
    const flags = [...new Set(refused.flatMap(({ flag }) => flag ?? []))].slice(0, 5);
    const blocked = flags.length ? ` Comber blocked requests. If they change nothing, allow them: ${flags.join(" ")}` : "";
    return failure + (leads[0] ? ` ${withoutQuery(leads[0])} is outside the crawl.` : "") + blocked;
  } finally {
    tab.setTargetListener(void 0);
  }
}

// src/drivers/web/login/lead-in-driver.ts
var storedAfterSteps = /* @__PURE__ */ new WeakMap();
var LeadInDriver = class _LeadInDriver extends WebDriver {
  async open(address, options) {
    const { site } = this;
    const script = site.credentials.leadIn;
    if (!script || address === site.settings.url) return super.open(address, options);
    const { signal } = this.closing;
    if (!isAfterSteps(address)) {
      const state = await unlessAborted(_LeadInDriver.stateAfterSteps(site), signal).catch((error) => {
        if (signal.aborted) return void 0;
        throw error;
      });
      return signal.aborted ? emptyObservation(address, "lost") : this.enter(address, options, { state });
    }
    const openRoute = {
      url: firstUrlOf(script.file, site) ?? address.slice(0, -AFTER_STEPS.length),
      lead: async (collector) => {
        const failure = await leadIn(script, site, collector, signal);
        if (failure) throw new ComberError("step-failed", failure);
      }
    };
    const seen = await this.enter(address, options, openRoute).catch((error) => {
      if (signal.aborted) return emptyObservation(address, "lost");
      throw error;
    });
    return { ...seen, snapshot: { ...seen.snapshot, address } };
  }
  static stateAfterSteps(site) {
    const { cookies, origins } = site.credentials;
    const find = async () => {
      const secondTab = new _LeadInDriver(site);
      try {
        const { status } = await secondTab.open(site.settings.url + AFTER_STEPS, {});
        const tab = secondTab.collector?.tab;
        const state = tab && status === "done" ? await tab.withWatchdog(readState(tab.session, origins)) : void 0;
        for (const secret of state ? storedSecrets(state) : []) site.redactor.learn(secret);
        return state;
      } finally {
        await secondTab.close();
      }
    };
    if (!storedAfterSteps.has(cookies)) storedAfterSteps.set(cookies, find());
    return storedAfterSteps.get(cookies);
  }
};

// src/drivers/web/login/login-status.ts
import { setTimeout as sleep } from "node:timers/promises";

// bundle:src/drivers/web/login/survey-page.ts
var survey_page_default = '"use strict";(()=>{function le(e){return e.nodeType===Node.ELEMENT_NODE}function A(e){let n=e.assignedSlot??e.parentNode;return!n||le(n)?n:n.host??n.defaultView?.frameElement??null}function ue(e,n){for(let t=e;t;t=A(t))if(n(t))return t}function S(e,n){return!!ue(e,t=>t===n)}function G(e,n){let{width:t,height:i}=e.getBoundingClientRect();return t>n&&i>n&&e.checkVisibility({visibilityProperty:!0})}function w(e){return(e??"").replace(/\\s+/g," ").trim()}function f(e){return(e?.innerText??e?.textContent??"").trim()}function Y(e){return w(f(e))}var $="log[ -]?(?:in|on)|sign[ -]?(?:in|on)|anmelden|einloggen|anmeldung|se connecter|connexion|me connecter|s.identifier|iniciar sesi[o\\xF3]n|inicia sesi[o\\xF3]n|acceder|ingresar|entrar|iniciar sess[a\\xE3]o|fazer login|acessar|accedi|inloggen|aanmelden|logga in|logg inn|log ind|kirjaudu(?: sis\\xE4\\xE4n)?|zaloguj(?: si\\u0119)?|p\\u0159ihl\\xE1sit(?: se)?|bejelentkez\\xE9s|autentificare|giri[s\\u015F](?: yap)?|masuk|\\u0111\\u0103ng nh\\u1EADp|\\u0432\\u043E\\u0439\\u0442\\u0438|\\u0432\\u0445\\u043E\\u0434|\\u0443\\u0432\\u0456\\u0439\\u0442\\u0438|\\u03C3\\u03CD\\u03BD\\u03B4\\u03B5\\u03C3\\u03B7|\\u062A\\u0633\\u062C\\u064A\\u0644 \\u0627\\u0644\\u062F\\u062E\\u0648\\u0644|\\u0648\\u0631\\u0648\\u062F|\\u05D4\\u05EA\\u05D7\\u05D1\\u05E8(?:\\u05D5\\u05EA)?|\\u05DB\\u05E0\\u05D9\\u05E1\\u05D4|\\u0932\\u0949\\u0917 ?\\u0907\\u0928(?: \\u0915\\u0930\\u0947\\u0902)?|\\u0938\\u093E\\u0907\\u0928 \\u0907\\u0928(?: \\u0915\\u0930\\u0947\\u0902)?|\\u30ED\\u30B0\\u30A4\\u30F3|\\u30B5\\u30A4\\u30F3\\u30A4\\u30F3|\\u767B ?\\u5F55|\\u767B ?\\u5165|\\u767B\\u9304|\\uB85C\\uADF8\\uC778|\\u0E40\\u0E02\\u0E49\\u0E32\\u0E2A\\u0E39\\u0E48\\u0E23\\u0E30\\u0E1A\\u0E1A",g=new RegExp(`(?<![a-z])(?:${$})(?![a-z])`,"iu");var j;function z(e){return j??=new RegExp(`^[^\\\\p{L}]*(?:(?:member|customer|user|admin|staff) |[^/|]{2,20}(?: ?[/|] ?| or ))?(?:${$})(?: now| here| to .{2,30}|(?: ?[/|] ?| or ).{2,20})?[^\\\\p{L}]*$`,"iu"),j.test(e)}var V=/(?:with|use|using|mit|avec|con|com) .{0,12}(?:e-?mail|password|passwort|username|mot de passe)/i,q=/sign[ -]?up|regist|create .{0,12}account|join\\b|get started|subscribe|newsletter|konto erstellen|inscri|cr\xE9er un compte|crear .{0,4}cuenta|cadastr|criar conta|iscriviti|zarejestruj|\u0440\u0435\u0433\u0438\u0441\u0442\u0440|kay\u0131t|\u767B\u9332|\u6CE8\u518C|\u8A3B\u518A|\uAC00\uC785/i,x=/continu|next|submit|verify|confirm|weiter|best\xE4tigen|suivant|valider|siguiente|avanti|pr\xF3xim|volgende|dalej|\u0434\u0430\u043B\u0435\u0435|\u043F\u0440\u043E\u0434\u043E\u043B\u0436|\u6B21\u3078|\u7D9A\u884C|\u4E0B\u4E00\u6B65|\u7EE7\u7EED|\uB2E4\uC74C|\uACC4\uC18D/i,X=/forgot|reset|show|hide|reveal|visib|cancel|close|\\bback\\b|resend|passkey|magic|\\bsso\\b|google|github|gitlab|microsoft|apple|facebook|vergessen|oubli|olvid/i;var y=/(?:^|[/#])(?:log[-_]?[io]n|sign[-_]?in|sessions?\\/new)(?:\\.\\w+)?\\/?$/i,K=/user|e-?mail|login|account|identifi|benutzer|usuario|utilisateur/i,M=/one.?time|(?<![a-z])t?otp|2fa|mfa|two.?factor|passcode|authenticator|(?:verification|authentication).?code/i,Q=/invalid|incorrect|wrong|failed|not (?:match|valid|found|recogni)|denied|locked|too many|unable to|try again|falsch|ung\xFCltig|fehlgeschlagen|erron|inv\xE1lid|errat|onjuist|ongeldig|nieprawid|\u043D\u0435\u0432\u0435\u0440\u043D|\u043D\u0435\u043F\u0440\u0430\u0432\u0438\u043B\u044C\u043D|\u6B63\u3057\u304F\u3042\u308A\u307E\u305B\u3093|\u9593\u9055|\u9519\u8BEF|\u932F\u8AA4|\uC62C\uBC14\uB974\uC9C0|\uC798\uBABB/i;var me=\'input:is(:not([type]),[type=""],[type=text],[type=email],[type=tel],[type=number])\',I="input[type=password]",P="button,input:is([type=submit],[type=button],[type=image]),[role=button]";function te(e){let n=e.getRootNode(),t=(e.getAttribute("aria-labelledby")??"").split(/\\s+/).map(r=>n.getElementById(r));return[...[e,...e.querySelectorAll("img,svg,i")].slice(0,5).flatMap(r=>["aria-label","title","alt"].map(o=>r.getAttribute(o))),...[...t,...e.labels??[]].map(r=>r?.textContent),e.matches("input:is([type=submit],[type=button])")?e.value:""].filter(r=>!!r)}function N(e){return[Y(e),...te(e)].filter(Boolean)}function O(e){return[...["name","id","placeholder","autocomplete","type"].map(t=>e.getAttribute(t)),...te(e)].join(" ")}var T=e=>M.test(O(e)),v=e=>K.test(O(e)),Z=e=>q.test(e)&&!g.test(e);function ne({all:e,shown:n}){let t=n(me).filter(s=>!s.disabled&&!s.closest("[role=search],search")&&!/search|captcha/i.test(O(s))),i=n(I),r=n(P),o=y.test(location.pathname);function c(s){let a=s.form??s,l=ee(a,s,r);for(;!s.form&&!l&&a!==s.ownerDocument.documentElement;)a=A(a),l=ee(a,s,r);return{box:a,submit:l?[l]:[],names:l?N(l).join(" "):""}}function m(s){let{box:a,submit:l,names:u}=c(s),h=s.autocomplete.includes("new-password")&&!o;if(i.filter(d=>S(d,a)).length>1)return[];if(h&&!g.test(u))return[];if(Z(u))return[{asks:"sign-up",password:[s]}];let E=t.filter(d=>S(d,a)),b=E.filter(d=>!T(d)),p=b.find(d=>/username|email/.test(`${d.autocomplete} ${d.type}`))??b.find(v)??b[0];return[{asks:"password",password:[s],user:p&&[p],code:E.filter(T),submit:l}]}function ae(){let s=t.filter(({maxLength:p})=>p===1);if(s.length>=6)return s;let a=e("input[autocomplete=one-time-code]").filter(p=>p.checkVisibility()),l=[...t,...i].filter(T),[u]=t;if(a.length+l.length||!u||t.length>1)return a.length?a:l.slice(0,1);let h=f(document.body),E=u.maxLength>=6&&u.maxLength<=8&&/numeric|tel|number/.test(u.inputMode+u.type),b=M.test(h+location.pathname)&&/code|token|pin/i.test(O(u));return h.length<1e3&&(E||b)?[u]:[]}function ce(s){let{box:a,submit:l,names:u}=c(s);if(Z(u)||t.filter(L=>S(L,a)).length>1)return[];let h=s.closest("dialog,[role=dialog]")??a,E=o||g.test(`${document.title} ${f(document.querySelector("h1"))}`),b=h!==document.body&&g.test(f(h))||E&&x.test(u),p=s.autocomplete.includes("username")||e(I).some(L=>S(L,a))||v(s)&&b,d=t.length===1&&(v(s)||o);return p||d?[{asks:p?"name":"maybe-name",user:[s],submit:l}]:[]}let D=i.filter(s=>!T(s)),H=D.flatMap(m),U=H.find(({asks:s})=>s==="password");if(U)return U;let W=ae(),B=W.at(-1);return B?{asks:"code",code:W,submit:c(B).submit}:D.length?H[0]:t.flatMap(ce)[0]}function ee(e,n,t){let i=o=>{let c=N(o).join(" ");if(X.test(c))return 0;let m=!!n.form&&o.form===n.form&&/submit|image/.test(o.type);return(g.test(c)?3:x.test(c)?2:0)+(m?2:0)+(c?.5:0)},r=o=>!(n.compareDocumentPosition(o)&Node.DOCUMENT_POSITION_PRECEDING)||o.getRootNode()!==n.getRootNode();return t.filter(o=>n.form&&o.form===n.form||S(o,e)&&r(o)).map(o=>({button:o,points:i(o)})).filter(({points:o})=>o).sort((o,c)=>c.points-o.points)[0]?.button}function oe(){let e=globalThis;return e.comberRefs??={numbers:new WeakMap,elements:new Map,positions:new WeakMap,next:0},e.comberRefs}function k(e){let n=[e,...e.querySelectorAll("*")].filter(({shadowRoot:t})=>t);return[e,...n.flatMap(({shadowRoot:t})=>k(t))]}function _(e){if(e.matches("script,style,head,template,noscript,input[type=password]"))return"";let n=e.matches("input,textarea")?e.value:e.textContent;return w(n)}function de(e,n){return k(n).flatMap(r=>[...r.querySelectorAll(":not(head *)")]).filter(r=>_(r).includes(e)).filter(r=>![...r.children].some(o=>_(o).includes(e))).sort((r,o)=>+(_(o)===e)-+(_(r)===e))}function pe(e,n){let t=document.evaluate(e,n,null,XPathResult.ORDERED_NODE_SNAPSHOT_TYPE);return Array.from({length:t.snapshotLength},(r,o)=>t.snapshotItem(o)).flatMap(r=>r instanceof Element?r:r?.parentElement??[])}function fe(e){let n=oe().elements.get(e)?.deref();return n?.isConnected?[n]:[]}function ge(e,n){let[,t,i=e]=/^(text|xpath|pierce|ref)\\/(.*)/s.exec(e)??[];return t==="text"?de(w(i),n):t==="ref"?fe(Number(i)):t==="xpath"?pe(i,n.shadowRoot?.firstElementChild??n):(t?k(n):[n.shadowRoot,n]).flatMap(o=>[...o?.querySelectorAll(i)??[]])}function re(e,n=document){return[...new Set([n].flat().flatMap(t=>ge(e,t)))]}var he=`a,${P},[role=link],[role=menuitem],[role=tab],[onclick]`,be=\'iframe:is([src*=captcha i],[title*=captcha i],[src*="challenges.cloudflare"]):not([src*="size=invisible"]),.g-recaptcha,.h-captcha,.cf-turnstile,:is(input,img,div,canvas):is([name*=captcha i],[id*=captcha i],[class*=captcha i],[src*=captcha i]):not([class*=badge],[class*=badge] *)\',Ee="[role=alert],[aria-live=assertive],[class*=error i],[class*=danger i],[class*=invalid i],[id*=error i]",R=e=>re(`pierce/${e}`,document);function F(e){let{right:n,bottom:t}=e.getBoundingClientRect();return G(e,2)&&n+scrollX>0&&t+scrollY>0&&e.checkVisibility({opacityProperty:!0})&&!e.closest("[inert],[aria-hidden=true]")}var C=e=>R(e).filter(F);function se(){let e=ne({all:R,shown:C});return e?.asks==="sign-up"?void 0:e}function ie(){let e=t=>{let i=N(t).filter(m=>m.length<60),r=t instanceof HTMLAnchorElement&&t.href.startsWith("http")?t:void 0,o=!!r&&y.test(r.pathname+r.hash),c=i.some(m=>z(m)||V.test(m)&&(g.test(m)||x.test(m)));return F(t)?(c?3:0)+(o?2:0):r&&(o||c)?1:0};return R(he).map(t=>({loginLink:t,points:e(t)})).filter(({points:t})=>t).sort((t,i)=>i.points-t.points).map(({loginLink:t})=>t)}function Se(){let e=C(Ee).map(f),n=f(document.body).split(`\n`).filter(t=>Q.test(t));return[...new Set([...e,...n].map(w))].filter(t=>t&&t.length<300)}Object.assign(globalThis,{comberLogin:{part:e=>e==="loginLinks"?ie():se()?.[e]??[],survey:()=>({url:location.href,origin:globalThis.origin,title:document.title,asks:se()?.asks,showsPassword:C(I).length>0,loginLinks:ie().map(e=>({name:N(e)[0]??"",href:e instanceof HTMLAnchorElement?e.href:void 0,isShown:F(e)})),captcha:R(be).some(e=>F(e)||e.matches(".g-recaptcha,.h-captcha,.cf-turnstile")),notices:Se()})}});})();\n';

// src/drivers/web/login/login-tab.ts
var SIGNED_OUT = { cookies: [], origins: [] };
var MAX_FRAMES = 8;
var LoginTab = class _LoginTab {
  constructor(tab, site) {
    this.tab = tab;
    this.site = site;
    const stepTarget = new AttachedStepTarget(tab.session);
    tab.setTargetListener((session, target) => stepTarget.add(session, target));
    this.stepTarget = stepTarget;
  }
  tab;
  site;
  stepTarget;
  /** All that the tab has recorded. */
  log = { exchanges: [], refused: [], leads: [] };
  origins = [];
  /** A `policy` takes the place of the crawl's, for this tab alone. */
  static async open(site, state, policy) {
    const tab = await Tab.open(site.browser, {
      viewport: site.settings.viewport,
      isWatched: true,
      socketPatterns: (policy ?? site.policy).socketPatterns,
      credentials: state,
      policy,
      admits: (url) => site.policy.trusts(url) || !site.policy.isExternal(url)
    });
    return new _LoginTab(tab, site);
  }
  /** Gives the browser's error if no page came. */
  async load(address) {
    const { error } = await this.tab.load(address);
    await this.settle();
    return error;
  }
  async settle() {
    await this.tab.settle({ realClock: true, endless: [...this.site.endless] }, () => {
    }).catch(unlessLost(this.tab));
    const { exchanges, refused, leads, endless } = this.tab.take();
    for (const path of endless) this.site.endless.add(path);
    this.log.exchanges.push(...exchanges);
    this.log.refused.push(...refused);
    this.log.leads.push(...leads);
    this.origins.push(
      ...await this.tab.withWatchdog(readOrigin(this.tab.session)).catch(unlessLost(this.tab)) ?? []
    );
  }
  /** What the popups, the page and their frames show, in that order. It is empty while the page changes. */
  async surveyFrames() {
    const survey = async (frame) => {
      await frame.load(survey_page_default);
      return { ...await frame.valueFrom("comberLogin.survey"), frame };
    };
    const pages = [...this.stepTarget.popups(), this.stepTarget.page].map(async (page) => {
      const top = await Frame.top(page);
      const elements = (await top.find("visible", ...await top.find("frames"))).slice(0, MAX_FRAMES);
      const inner = elements.map(
        (element) => top.inside(element, this.stepTarget).then(survey).catch(() => [])
      );
      return [await survey(top), ...(await Promise.all(inner)).flat()];
    });
    return (await this.tab.withWatchdog(Promise.all(pages.map((surveys) => surveys.catch(() => []))))).flat();
  }
  state() {
    return this.tab.withWatchdog(readState(this.tab.session, this.origins));
  }
  hasWrittenAfter(count) {
    return this.log.exchanges.slice(count).some(({ method, isPage }) => method !== "GET" || isPage);
  }
  /** The last POST after the first `count` requests, if the server refused it. */
  refusalAfter(count) {
    const last = this.log.exchanges.slice(count).findLast(({ method, url }) => method === "POST" && this.site.policy.trusts(url));
    return last?.status && last.status >= 400 ? `POST ${withoutQuery(displayUrl(last.url, { hosts: this.site.ownHosts.current }))} answered ${last.status}.` : void 0;
  }
  /** The requests that the guard blocked, with the flags that would allow them. */
  describeBlocks() {
    const { policy } = this.site;
    const addresses = [
      ...this.log.leads,
      ...this.log.refused.filter(({ why }) => why !== "destructive-address").map(({ url }) => url)
    ];
    const foreign = addresses.filter((url) => url.startsWith("http") && !policy.trusts(url)).slice(-3);
    return [...new Set(foreign.map(withoutQuery))].map(
      (url) => `Comber blocked ${url}; if it is part of the login, give --allow-host ${new URL(url).host}.`
    );
  }
};
function unlessLost(tab) {
  return (error) => {
    if (tab.closeReason || !(error instanceof ProtocolError)) throw error;
  };
}

// src/drivers/web/login/login-status.ts
var REFUSALS = [401, 403, 404];
var BLANK_GRACE_MS = [100, 400, 1e3];
async function loginStatusAt(site, address, state) {
  const loginTab = await LoginTab.open(site, state);
  try {
    const error = await loginTab.load(address);
    for (const grace of error ? [] : BLANK_GRACE_MS) {
      if (await loginTab.tab.evaluate("!!document.body?.innerText.trim()")) break;
      await sleep(grace);
      await loginTab.settle();
    }
    const { exchanges, leads } = loginTab.log;
    const { status = 0 } = exchanges.findLast(({ isPage }) => isPage) ?? {};
    if (REFUSALS.includes(status) || leads.length) return "out";
    const surveys = await loginTab.surveyFrames();
    if (error || status >= 400 || !surveys.length) return "unknown";
    const isAsked = surveys.some(
      ({ asks, loginLinks, showsPassword, origin }) => site.policy.trusts(origin) && (showsPassword || asks === "code" || asks === "name" || loginLinks.some(({ isShown }) => isShown))
    );
    const isSentToForm = surveys.some(
      ({ asks, url }) => asks && new URL(url).pathname !== new URL(address).pathname && isLoginUrl(url)
    );
    return isAsked || isSentToForm ? "out" : "in";
  } catch (error) {
    if (error instanceof ProtocolError) return "unknown";
    throw error;
  } finally {
    loginTab.tab.close();
  }
}
async function findLoginCheckUrl(site, addresses, state) {
  const closed = [];
  for (const address of new Set(addresses.filter((each) => site.policy.trusts(each)))) {
    const [signedIn, signedOut] = await Promise.all([
      loginStatusAt(site, address, state),
      loginStatusAt(site, address, SIGNED_OUT)
    ]);
    if (signedIn === "in" && signedOut === "out") return { loginCheckUrl: address, closed };
    if (signedIn !== "in") closed.push(address);
  }
  return { closed };
}
function hasNewItems(before, after) {
  const itemsOf = ({ cookies, origins }) => [...cookies, ...origins.flatMap(itemsIn)].map(({ name, value }) => `${name}=${value}`);
  const known = new Set(itemsOf(before));
  return itemsOf(after).some((item) => !known.has(item));
}

// src/drivers/web/login/sign-in.ts
import { setTimeout as sleep3 } from "node:timers/promises";

// src/drivers/web/login/fill-form.ts
import { setTimeout as sleep2 } from "node:timers/promises";
var TIMEOUT_MS = 8e3;
var POLL_MS = 150;
var BUTTON_MS = 1500;
var MAX_LOGIN_LINKS = 4;
function isSamePage(href, url) {
  return !href.endsWith("#") && withoutQuery(href) === withoutQuery(url) && isLoginUrl(url);
}
var FormLogin = class {
  constructor(loginTab, site, account, signal) {
    this.loginTab = loginTab;
    this.site = site;
    this.account = account;
    this.signal = signal;
  }
  loginTab;
  site;
  account;
  signal;
  /** The storage, error messages and request count before the last submit. */
  before = { state: SIGNED_OUT, notices: [], exchanges: 0 };
  input = new StepInput();
  linksTried = /* @__PURE__ */ new Set();
  /** Pages that had both a login link and a lone field. That field may be a newsletter's, so it is not filled. */
  unrelatedFieldPages = /* @__PURE__ */ new Set();
  given = /* @__PURE__ */ new Set();
  /** Goes on until the password has been given, and the page has answered or stays as it is. */
  async run() {
    for (let since = Date.now(); !this.signal.aborted; await sleep2(POLL_MS)) {
      const surveys = await this.loginTab.surveyFrames();
      if (await this.advance(surveys)) since = Date.now();
      else {
        const isAnswered = this.given.has("password") && surveys.length && !this.askedIn(surveys, "password", "code");
        const timeoutMs = surveys.some(({ captcha }) => captcha) ? TIMEOUT_MS / 2 : TIMEOUT_MS;
        if (isAnswered || this.isRefused(surveys) || Date.now() - since > timeoutMs) break;
      }
      await this.loginTab.settle();
    }
    if (this.given.has("password")) return;
    throw new StepError(this.given.size ? "gave the user name, and no password field came" : "found no login form");
  }
  /** The last step, for errors. */
  get lastGiven() {
    return this.given.has("code") ? "the one-time code" : "the password";
  }
  askedIn(surveys, ...wanted) {
    const asking = surveys.filter(({ asks }) => wanted.includes(asks));
    return asking.find(({ origin }) => this.site.policy.trusts(origin)) ?? asking[0];
  }
  isRefused(surveys) {
    const { notices, exchanges } = this.before;
    const isSaid = surveys.some(
      (survey) => survey.notices.some((text) => SAYS_REFUSED.test(text) && !notices.includes(text))
    );
    return this.given.size > 0 && (isSaid || !!this.loginTab.refusalAfter(exchanges));
  }
  /** Takes the next step, if the page offers one. */
  async advance(surveys) {
    const { given } = this;
    if (given.has("password")) {
      const form2 = given.has("code") ? void 0 : this.askedIn(surveys, "code");
      return !!form2 && this.submitForm(form2, ["code"]);
    }
    const form = this.askedIn(surveys, "password") ?? (given.size ? void 0 : this.askedIn(surveys, "name"));
    if (form) return this.submitForm(form, ["user", "password", "code"]);
    if (given.size) return false;
    const lone = this.askedIn(surveys, "maybe-name");
    if (await this.followLoginLink(surveys)) {
      if (lone) this.unrelatedFieldPages.add(lone.url);
      return true;
    }
    const isLedHere = !!lone && (isLoginUrl(lone.url) || this.linksTried.size > 0) && !this.unrelatedFieldPages.has(lone.url);
    return isLedHere && this.submitForm(lone, ["user"]);
  }
  async followLoginLink(surveys) {
    for (const survey of this.linksTried.size < MAX_LOGIN_LINKS ? surveys : []) {
      const keyOf = ({ name, href }) => `${name} ${href}`;
      const isWorthTrying = (loginLink2) => !this.linksTried.has(keyOf(loginLink2)) && !(loginLink2.href && isSamePage(loginLink2.href, survey.url)) && (loginLink2.isShown || !isLoginUrl(survey.url));
      const index = survey.loginLinks.findIndex(isWorthTrying);
      const loginLink = survey.loginLinks[index];
      if (!loginLink || !this.site.policy.trusts(survey.origin)) continue;
      this.linksTried.add(keyOf(loginLink));
      const element = (await this.partOf(survey, "loginLinks"))[index];
      if (!loginLink.isShown && loginLink.href) await survey.frame.page.send("Page.navigate", { url: loginLink.href });
      else if (element) await this.press(survey, element);
      await sleep2(POLL_MS * 2);
      return true;
    }
    return false;
  }
  async submitForm(survey, parts) {
    if (!this.site.policy.trusts(survey.origin)) {
      const host = URL.parse(survey.origin)?.host;
      throw new StepError(`found its form on ${survey.origin}, which gets the password only with --allow-host ${host}`);
    }
    await this.loginTab.tab.holdAllSockets();
    this.before = {
      state: await this.loginTab.state(),
      notices: survey.notices,
      exchanges: this.loginTab.log.exchanges.length
    };
    const filled = [];
    let last;
    for (const part of parts) {
      const fields = await this.partOf(survey, part);
      if (!fields.length || part === "code" && parts.length > 1 && !this.account.totpSecret) continue;
      const value = await this.valueFor(part);
      try {
        for (const [index, field] of fields.entries())
          await this.input.fill(survey.frame, field, fields.length > 1 ? value[index] ?? "" : value);
        filled.push(part);
      } catch (error) {
        if (!(error instanceof RetryableStepError)) throw error;
        if (part !== "user" || !this.given.has("user")) return false;
      }
      last = fields.at(-1);
    }
    if (!last) return false;
    for (const part of filled) this.given.add(part);
    if (survey.asks === "code") await this.loginTab.settle();
    if (survey.asks === "code" && this.loginTab.hasWrittenAfter(this.before.exchanges)) return true;
    await this.press(survey, (await this.partOf(survey, "submit"))[0], last);
    return true;
  }
  async valueFor(part) {
    const { user, password, totpSecret } = this.account;
    if (part !== "code") return part === "user" ? user : password;
    if (!totpSecret) throw new StepError(`was asked for a one-time code, and ${TOTP_VARIABLE} is not set`);
    return freshCode(totpSecret, this.signal);
  }
  /** Clicks a button. If a banner covers it, presses Enter on it; if there is none, presses Enter in the field. */
  async press({ frame }, button, field) {
    const point = button && await retry(() => aimAt(frame, button), AbortSignal.timeout(BUTTON_MS)).catch(() => void 0);
    if (point) return this.input.click(frame.page, point);
    for (const element of [button ?? [], field ?? []].flat()) {
      const focusing = frame.ask("focus", element).then(() => frame.ask("hasFocus", element));
      if (await focusing.catch(() => false)) return this.input.press(frame.page, "Enter");
    }
  }
  partOf({ frame }, part) {
    return frame.nodesFrom("comberLogin.part", [part]).catch(() => []);
  }
};

// src/drivers/web/login/sign-in.ts
var DEADLINE_MS = 18e4;
var RECHECK_MS = 1500;
var LoginAttempt = class {
  constructor(site, recipe, loginTab, secrets, signal) {
    this.site = site;
    this.recipe = recipe;
    this.loginTab = loginTab;
    this.secrets = secrets;
    this.signal = signal;
  }
  site;
  recipe;
  loginTab;
  secrets;
  signal;
  form;
  async run() {
    const { site, recipe, loginTab, signal } = this;
    const entry = "script" in recipe && firstUrlOf(recipe.script.file, site) || recipe.entry;
    const error = await loginTab.load(entry);
    if (error) throw new StepError(`could not open ${withoutQuery(entry)} (${error})`);
    const onEntry = await loginTab.state();
    if ("account" in recipe) this.form = new FormLogin(loginTab, site, recipe.account, signal);
    else {
      const onSecret = (value) => void this.secrets.add(value);
      const { tab, stepTarget } = loginTab;
      const failure = await runStepFile(recipe.script, {
        site,
        tab,
        stepTarget,
        signal,
        onSecret,
        settle: () => loginTab.settle()
      });
      if (failure) throw new StepError(`failed: ${failure.replace(/\.$/, "")}`);
    }
    for (const pause of [0, RECHECK_MS]) {
      await sleep3(pause);
      await this.form?.run();
      await loginTab.settle();
      const surveys = await loginTab.surveyFrames();
      const isRefused = this.isRefused(surveys);
      const signedIn = await this.verify(entry, surveys, !isRefused, this.form?.before.state ?? onEntry);
      if (signedIn) return signedIn;
      if (isRefused || surveys.some(({ asks }) => asks)) break;
    }
    const last = this.form ? `gave ${this.form.lastGiven}` : "took its steps";
    throw new StepError(`${last}, and is still not signed in`);
  }
  /** What is in view and what was refused, for an error. */
  async describe() {
    const { loginTab } = this;
    const surveys = await loginTab.settle().then(() => loginTab.surveyFrames()).catch(() => []);
    const [top] = surveys;
    const notices = this.newNotices(surveys).slice(0, 3);
    const asksAgain = surveys.some(({ showsPassword }) => showsPassword);
    return [
      surveys.some(({ captcha }) => captcha) && "The page has a captcha: turn it off for tests, or use `comber save-session`.",
      notices.length > 0 && `The page says ${notices.map((text) => JSON.stringify(text)).join(", ")}.`,
      loginTab.refusalAfter(0),
      this.form && top && `The page is ${withoutQuery(top.url)}, titled ${JSON.stringify(top.title.slice(0, 100))}${asksAgain ? ", with a password field" : ""}.`,
      ...loginTab.describeBlocks(),
      this.form && "Check the account and the login URL, or record it for --login-steps."
    ].filter((sentence) => typeof sentence === "string");
  }
  newNotices(surveys) {
    return surveys.flatMap(({ notices }) => notices).filter((text) => !this.form?.before.notices.includes(text));
  }
  isRefused(surveys) {
    const isSaid = this.newNotices(surveys).some((text) => SAYS_REFUSED.test(text));
    return isSaid || !!this.loginTab.refusalAfter(this.form?.before.exchanges ?? 0);
  }
  async verify(entry, surveys, seemsAccepted, before) {
    const { site, loginTab } = this;
    const state = await loginTab.state();
    for (const secret of storedSecrets(state)) site.redactor.learn(secret);
    const { url } = site.settings;
    const finalUrl = surveys.find(({ frame }) => frame.page === loginTab.stepTarget.page)?.url ?? url;
    const { loginCheckUrl, closed } = await findLoginCheckUrl(
      site,
      [url, finalUrl, entry, new URL("/", url).href],
      state
    );
    if (loginCheckUrl) return { state, loginCheckUrl };
    const isClosed = closed.includes(finalUrl) || url !== entry && closed.includes(url);
    const asksStill = surveys.some(({ asks, showsPassword }) => showsPassword || asks === "code");
    return seemsAccepted && !isClosed && !asksStill && hasNewItems(before, state) ? { state, loginCheckUrl: finalUrl } : void 0;
  }
};
async function signIn(site, recipe, ending) {
  const secrets = new Set(secretsIn(recipe));
  const signal = deadlineIn(DEADLINE_MS, ending);
  const loginTab = await LoginTab.open(site, SIGNED_OUT, site.policy.forLogin(secrets));
  const attempt = new LoginAttempt(site, recipe, loginTab, secrets, signal);
  const close = () => loginTab.tab.close();
  signal.addEventListener("abort", close);
  try {
    return await attempt.run();
  } catch (error) {
    if (!(error instanceof StepError || error instanceof ProtocolError || signal.aborted)) throw error;
    const what = error instanceof StepError && !signal.aborted ? error.message : `did not finish (${error.message})`;
    let seen = (await attempt.describe()).join(" ");
    for (const secret of secrets)
      seen = seen.replace(
        /"(?:[^"\\]|\\.)*"/g,
        (quoted) => quoted.replaceAll(JSON.stringify(secret).slice(1, -1), REDACTED)
      );
    throw new ComberError("login-failed", `The login ${what}. ${seen}`.trim());
  } finally {
    signal.removeEventListener("abort", close);
    close();
  }
}

// src/drivers/web/login/login-session.ts
var MAX_LOGINS = 20;
var TRUSTED_FOR_MS = 1e4;
var LoginSession = class {
  constructor(site) {
    this.site = site;
  }
  site;
  /** Signs of a lost login that turned out to be the app's normal behaviour. */
  falseAlarms = /* @__PURE__ */ new Set();
  /** The URLs and controls that end the login. */
  logoutCauses = /* @__PURE__ */ new Set();
  onFailure;
  /** Counts the logins. */
  serial = 0;
  signingIn;
  nextProbe;
  probing = Promise.resolve();
  retrying = Promise.resolve();
  checkedAt = Date.now();
  ending = new AbortController();
  get isOverdue() {
    return Date.now() - this.checkedAt > TRUSTED_FOR_MS;
  }
  /** Gives the serial number of a login that is ready. One that failed is never tried again. */
  async ready() {
    if (!this.serial && this.site.credentials.login) this.signIn();
    const { serial } = this;
    await this.signingIn;
    return serial === this.serial ? serial : this.ready();
  }
  /** Whether the login of this number has been lost. If so, a new one is ready. */
  async renewIfLost(serial) {
    if (serial === this.serial && await this.probe() && serial === this.serial) this.signIn();
    return await this.ready() !== serial;
  }
  /** Runs the retries after a lost login one at a time, so that the one that ends the login can be identified. */
  serially(work) {
    const done = this.retrying.then(work);
    this.retrying = done.catch(() => {
    });
    return done;
  }
  close() {
    this.ending.abort();
  }
  /** A probe that is under way may have begun before the loss, so callers share the next one. */
  probe() {
    this.checkedAt = Date.now();
    this.nextProbe ??= this.probing.then(async () => {
      this.nextProbe = void 0;
      await this.ready();
      const { site } = this;
      return !this.ending.signal.aborted && await loginStatusAt(site, site.credentials.loginCheckUrl, site.credentials) === "out";
    });
    this.probing = this.nextProbe.catch(() => {
    });
    return this.nextProbe;
  }
  signIn() {
    const { credentials } = this.site;
    const { login, loginCheckUrl } = credentials;
    const lost = `The login was lost during the crawl: ${loginCheckUrl} now asks for one.`;
    if (!login) throw new ComberError("login-lost", lost);
    if (this.serial >= MAX_LOGINS)
      throw new ComberError(
        "login-lost",
        `${lost} That has happened ${MAX_LOGINS} times. Give the account longer sessions, which several tabs may share.`
      );
    this.serial++;
    this.signingIn = signIn(this.site, login, this.ending.signal).then(({ state, loginCheckUrl: loginCheckUrl2 }) => {
      Object.assign(credentials, state, { loginCheckUrl: loginCheckUrl2 });
      credentials.secrets.push(...storedSecrets(state));
      this.checkedAt = Date.now();
    });
    this.signingIn.catch((error) => this.ending.signal.aborted || this.onFailure?.(toFailure(error).message));
  }
};

// src/drivers/web/login/signed-in-driver.ts
var REFUSALS2 = [401, 403, 404, 419, 440];
var SignedInDriver = class extends LeadInDriver {
  constructor(site, loginSession, healthCheck) {
    super(site, healthCheck);
    this.loginSession = loginSession;
  }
  loginSession;
  /** The login that the page was opened with. */
  serial = 0;
  path = { address: "", options: {}, actions: [] };
  offeredSignIn = false;
  open(address, options) {
    this.path = { address, options, actions: [] };
    return this.signedIn(address, () => this.replayPath());
  }
  async perform(action) {
    const subject = `${this.path.address} ${"control" in action ? action.control.key : action.type}`;
    const seen = await this.signedIn(
      subject,
      () => super.perform(action),
      async () => {
        const there = await this.replayPath();
        return there.status === "done" ? super.perform(action) : emptyObservation(there.snapshot.address, "lost");
      }
    );
    if (seen.status === "done") this.path.actions.push(action);
    return seen;
  }
  /** If the login was lost, the late timers' findings are dropped and not replayed. */
  async linger() {
    const seen = await super.linger();
    return seen?.signals.length && await this.loginSession.renewIfLost(this.serial) ? emptyObservation(seen.snapshot.address, "lost") : seen;
  }
  async replayPath() {
    const { address, options, actions } = this.path;
    const { signal } = this.closing;
    this.serial = await this.loginSession.ready();
    signal.throwIfAborted();
    this.offeredSignIn = false;
    const target = { open: () => super.open(address, options), perform: (action) => super.perform(action) };
    return (await replayActions(target, actions, { onFailure: "skip" })).last;
  }
  async signedIn(subject, work, again = work) {
    const { loginSession } = this;
    const { signal } = this.closing;
    const { address } = this.path;
    const refused = {
      ...emptyObservation(address, "lost"),
      refusal: { reason: "login-required", detail: "it ends the login" }
    };
    const attempt = async () => {
      if (loginSession.logoutCauses.has(subject)) return refused;
      const seen = await this.unlessSignedOut(work, signal);
      if (seen) return seen;
      const second = await loginSession.serially(() => this.unlessSignedOut(again, signal));
      const last = second ?? await loginSession.serially(() => this.unlessSignedOut(again, signal));
      if (last) return last;
      if (address === this.site.settings.url && !this.path.actions.length && subject === address)
        throw new ComberError(
          "login-lost",
          `The login is lost each time that ${address} is opened. Give the account sessions that several tabs may share.`
        );
      loginSession.logoutCauses.add(subject);
      return refused;
    };
    return unlessAborted(attempt(), signal).catch((error) => {
      if (signal.aborted) return emptyObservation(address, "lost");
      throw error;
    });
  }
  /** Gives nothing if the login was lost, and a new one is ready. */
  async unlessSignedOut(work, signal) {
    const { loginSession } = this;
    signal.throwIfAborted();
    this.evidence = void 0;
    let seen;
    try {
      seen = await work();
    } catch (error) {
      if (error instanceof ComberError && error.code === "step-failed" && await loginSession.renewIfLost(this.serial))
        return void 0;
      throw error;
    }
    signal.throwIfAborted();
    const signs = this.signsOfLostLogin(seen).filter((sign) => !loginSession.falseAlarms.has(sign));
    if (!signs.length && !loginSession.isOverdue) return seen;
    if (await loginSession.renewIfLost(this.serial)) return void 0;
    for (const sign of signs) loginSession.falseAlarms.add(sign);
    return seen;
  }
  /** Everything in an observation that a lost login could cause. Each sign triggers one check of the login. */
  signsOfLostLogin({ signals, snapshot, refusal, leads, destination }) {
    const { evidence, site } = this;
    if (!evidence) return [];
    const offers = snapshot.controls.some(({ name }) => isSignInName(name));
    const isNewOffer = offers && !this.offeredSignIn;
    this.offeredSignIn = offers;
    const here = site.urlScope.locate(snapshot.address).template;
    const isRedirected = !evidence.before && site.urlScope.locate(this.path.address).template !== here;
    return [
      ...signals.filter(({ severity }) => severity !== "info").map(({ kind, message }) => `${kind} ${message}`),
      ...evidence.exchanges.filter(({ status = 0, url }) => REFUSALS2.includes(status) && site.ownHosts.isOwn(url)).map(({ status, url }) => `${status} ${url}`),
      ...[...leads, destination ?? ""].filter((url) => url && isLoginUrl(url) && !snapshot.controls.some(({ href }) => href === url)).map((url) => `${here} leads to ${url}`),
      ...isNewOffer || refusal || evidence.view?.loginForm && !evidence.before?.loginForm ? [`${this.path.address} asks at ${here}`] : [],
      ...isRedirected ? [`${this.path.address} turns to ${here}`] : []
    ];
  }
};

// src/drivers/web/login/create-drivers.ts
function createLoginDrivers(site) {
  if (!site.keepsLogin) return { newDriver: (healthCheck) => new LeadInDriver(site, healthCheck) };
  const login = new LoginSession(site);
  return { login, newDriver: (healthCheck) => new SignedInDriver(site, login, healthCheck) };
}
export {
  createLoginDrivers
};
