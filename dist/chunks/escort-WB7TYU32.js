import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  Tab,
  WebDriver,
  isAfterSteps,
  isLoginAddress,
  takeAction,
  unseen
} from "./chunk-MIS6XCOR.js";
import "./chunk-2L4F6CPM.js";
import {
  TOTP_VARIABLE,
  USER_VARIABLE,
  secretsIn
} from "./chunk-6OTARW3F.js";
import "./chunk-UVUCMG6A.js";
import "./chunk-KUSRBENG.js";
import "./chunk-5EJNQBRJ.js";
import "./chunk-CRX7UBJJ.js";
import "./chunk-SNQQQJXY.js";
import {
  AFTER_STEPS
} from "./chunk-4OR7JPNG.js";
import "./chunk-Q4L5DKMS.js";
import {
  refuseName
} from "./chunk-LQDY3WXE.js";
import "./chunk-BN7CZKZ3.js";
import "./chunk-5WESFMMJ.js";
import {
  AttachedStage
} from "./chunk-3AJPVRXD.js";
import "./chunk-WTDL763W.js";
import {
  Frame,
  Hands,
  NotYet,
  StepFault,
  aimAt,
  persist,
  runSteps,
  withoutQuery
} from "./chunk-KW2ACPMY.js";
import {
  readOrigin,
  readState
} from "./chunk-YQ4BLG7Y.js";
import "./chunk-772R64WB.js";
import {
  freshCode
} from "./chunk-FSFPFJFL.js";
import "./chunk-7ULF7UWV.js";
import "./chunk-YBWPKGCD.js";
import {
  storedSecrets
} from "./chunk-XFG3ABHV.js";
import {
  itemsIn
} from "./chunk-4VUPHDEW.js";
import {
  deadlineIn,
  unlessAborted
} from "./chunk-DS6WREYV.js";
import "./chunk-LF4CYIE7.js";
import {
  ProtocolError
} from "./chunk-BQN6G2N6.js";
import {
  REDACTED
} from "./chunk-KW66MRYA.js";
import "./chunk-TZKVZQFJ.js";
import "./chunk-LLYS7PEO.js";
import "./chunk-K6FXB4PK.js";
import {
  ComberError,
  toFailure
} from "./chunk-JJJPUKCH.js";
import "./chunk-6DG7BXTN.js";

// src/drivers/web/login/proof.ts
import { setTimeout as sleep } from "node:timers/promises";

// bundle:src/drivers/web/login/survey.ts
var survey_default = '"use strict";(()=>{function A(t){let n=[t,...t.querySelectorAll("*")].filter(({shadowRoot:e})=>e);return[t,...n.flatMap(({shadowRoot:e})=>A(e))]}function w(t){return t.matches("script,style,head,template,noscript,input[type=password]")?"":((t.matches("input,textarea")?t.value:t.textContent)??"").replace(/\\s+/g," ").trim()}function F(t,n){return A(n).flatMap(s=>[...s.querySelectorAll(":not(head *)")]).filter(s=>w(s).includes(t)).filter(s=>![...s.children].some(o=>w(o).includes(t))).sort((s,o)=>+(w(o)===t)-+(w(s)===t))}function Y(t,n){let e=document.evaluate(t,n,null,XPathResult.ORDERED_NODE_SNAPSHOT_TYPE);return Array.from({length:e.snapshotLength},(s,o)=>e.snapshotItem(o)).flatMap(s=>s instanceof Element?s:s?.parentElement??[])}function U(t){let n=globalThis.comberRefs?.elements.get(t)?.deref();return n?.isConnected?[n]:[]}function $(t,n){let[,e,r=t]=/^(text|xpath|pierce|ref)\\/(.*)/s.exec(t)??[];return e==="text"?F(r.replace(/\\s+/g," ").trim(),n):e==="ref"?U(Number(r)):e==="xpath"?Y(r,n.shadowRoot?.firstElementChild??n):(e?A(n):[n.shadowRoot,n]).flatMap(o=>[...o?.querySelectorAll(r)??[]])}function P(t,n=document){return[...new Set([n].flat().flatMap(e=>$(t,e)))]}function T(t){let n=t.getRootNode(),e=(t.getAttribute("aria-labelledby")??"").split(/\\s+/).map(s=>n.getElementById(s));return[...[t,...t.querySelectorAll("img,svg,i")].slice(0,5).flatMap(s=>["aria-label","title","alt"].map(o=>s.getAttribute(o))),...[...e,...t.labels??[]].map(s=>s?.textContent),t.matches("input:is([type=submit],[type=button])")?t.value:""].filter(s=>!!s)}var v="log[ -]?(?:in|on)|sign[ -]?(?:in|on)|anmelden|einloggen|anmeldung|se connecter|connexion|me connecter|s.identifier|iniciar sesi[o\\xF3]n|inicia sesi[o\\xF3]n|acceder|ingresar|entrar|iniciar sess[a\\xE3]o|fazer login|acessar|accedi|inloggen|aanmelden|logga in|logg inn|log ind|kirjaudu(?: sis\\xE4\\xE4n)?|zaloguj(?: si\\u0119)?|p\\u0159ihl\\xE1sit(?: se)?|bejelentkez\\xE9s|autentificare|giri[s\\u015F](?: yap)?|masuk|\\u0111\\u0103ng nh\\u1EADp|\\u0432\\u043E\\u0439\\u0442\\u0438|\\u0432\\u0445\\u043E\\u0434|\\u0443\\u0432\\u0456\\u0439\\u0442\\u0438|\\u03C3\\u03CD\\u03BD\\u03B4\\u03B5\\u03C3\\u03B7|\\u062A\\u0633\\u062C\\u064A\\u0644 \\u0627\\u0644\\u062F\\u062E\\u0648\\u0644|\\u0648\\u0631\\u0648\\u062F|\\u05D4\\u05EA\\u05D7\\u05D1\\u05E8(?:\\u05D5\\u05EA)?|\\u05DB\\u05E0\\u05D9\\u05E1\\u05D4|\\u0932\\u0949\\u0917 ?\\u0907\\u0928(?: \\u0915\\u0930\\u0947\\u0902)?|\\u0938\\u093E\\u0907\\u0928 \\u0907\\u0928(?: \\u0915\\u0930\\u0947\\u0902)?|\\u30ED\\u30B0\\u30A4\\u30F3|\\u30B5\\u30A4\\u30F3\\u30A4\\u30F3|\\u767B ?\\u5F55|\\u767B ?\\u5165|\\u767B\\u9304|\\uB85C\\uADF8\\uC778|\\u0E40\\u0E02\\u0E49\\u0E32\\u0E2A\\u0E39\\u0E48\\u0E23\\u0E30\\u0E1A\\u0E1A",m=new RegExp(`(?<![a-z])(?:${v})(?![a-z])`,"iu"),O=new RegExp(`^[^\\\\p{L}]*(?:(?:member|customer|user|admin|staff) |[^/|]{2,20}(?: ?[/|] ?| or ))?(?:${v})(?: now| here| to .{2,30}|(?: ?[/|] ?| or ).{2,20})?[^\\\\p{L}]*$`,"iu"),R=/(?:with|use|using|mit|avec|con|com) .{0,12}(?:e-?mail|password|passwort|username|mot de passe)/i,L=/sign[ -]?up|regist|create .{0,12}account|join\\b|get started|subscribe|newsletter|konto erstellen|inscri|cr\xE9er un compte|crear .{0,4}cuenta|cadastr|criar conta|iscriviti|zarejestruj|\u0440\u0435\u0433\u0438\u0441\u0442\u0440|kay\u0131t|\u767B\u9332|\u6CE8\u518C|\u8A3B\u518A|\uAC00\uC785/i,N=/continu|next|submit|verify|confirm|weiter|best\xE4tigen|suivant|valider|siguiente|avanti|pr\xF3xim|volgende|dalej|\u0434\u0430\u043B\u0435\u0435|\u043F\u0440\u043E\u0434\u043E\u043B\u0436|\u6B21\u3078|\u7D9A\u884C|\u4E0B\u4E00\u6B65|\u7EE7\u7EED|\uB2E4\uC74C|\uACC4\uC18D/i,k=/forgot|reset|show|hide|reveal|visib|cancel|close|\\bback\\b|resend|passkey|magic|\\bsso\\b|google|github|gitlab|microsoft|apple|facebook|vergessen|oubli|olvid/i,h=/(?:^|[/#])(?:log[-_]?[io]n|sign[-_]?in|sessions?\\/new)(?:\\.\\w+)?\\/?$/i,I=/user|e-?mail|login|account|identifi|benutzer|usuario|utilisateur/i,E=/one.?time|(?<![a-z])t?otp|2fa|mfa|two.?factor|passcode|authenticator|(?:verification|authentication).?code/i,H=/invalid|incorrect|wrong|failed|not (?:match|valid|found|recogni)|denied|locked|too many|unable to|try again|falsch|ung\xFCltig|fehlgeschlagen|erron|inv\xE1lid|errat|onjuist|ongeldig|nieprawid|\u043D\u0435\u0432\u0435\u0440\u043D|\u043D\u0435\u043F\u0440\u0430\u0432\u0438\u043B\u044C\u043D|\u6B63\u3057\u304F\u3042\u308A\u307E\u305B\u3093|\u9593\u9055|\u9519\u8BEF|\u932F\u8AA4|\uC62C\uBC14\uB974\uC9C0|\uC798\uBABB/i;var B=\'input:is(:not([type]),[type=""],[type=text],[type=email],[type=tel],[type=number])\',C="button,input:is([type=submit],[type=button],[type=image]),[role=button]",q=`a,${C},[role=link],[role=menuitem],[role=tab],[onclick]`,W=\'iframe:is([src*=captcha i],[title*=captcha i],[src*="challenges.cloudflare"]):not([src*="size=invisible"]),.g-recaptcha,.h-captcha,.cf-turnstile,:is(input,img,div,canvas):is([name*=captcha i],[id*=captcha i],[class*=captcha i],[src*=captcha i]):not([class*=badge],[class*=badge] *)\',X="[role=alert],[aria-live=assertive],[class*=error i],[class*=danger i],[class*=invalid i],[id*=error i]",S=t=>P(`pierce/${t}`,document),d=t=>(t?.innerText??"").trim(),f=t=>[d(t).replace(/\\s+/g," "),...T(t)].filter(Boolean),M=t=>t.parentElement??t.getRootNode().host,g=(t,n)=>!!n&&(n===t||g(t,M(n)));function u(t){return[...["name","id","placeholder","autocomplete","type"].map(e=>t.getAttribute(e)),...T(t)].join(" ")}function y(t){let{width:n,height:e,right:r,bottom:s}=t.getBoundingClientRect(),o=n>2&&e>2&&r+scrollX>0&&s+scrollY>0,i=t.checkVisibility({visibilityProperty:!0,opacityProperty:!0});return o&&i&&!t.closest("[inert],[aria-hidden=true]")}var p=t=>S(t).filter(y);function _(t,n){let e=o=>{let i=f(o).join(" ");if(k.test(i))return 0;let c=!!n.form&&o.form===n.form&&/submit|image/.test(o.type);return(m.test(i)?3:N.test(i)?2:0)+(c?2:0)+(i?.5:0)},r=o=>!(n.compareDocumentPosition(o)&Node.DOCUMENT_POSITION_PRECEDING)||o.getRootNode()!==n.getRootNode();return p(C).filter(o=>n.form&&o.form===n.form||g(t,o)&&r(o)).filter(e).sort((o,i)=>e(i)-e(o))[0]}function x(t){let n=t.form??t;for(;!t.form&&!_(n,t)&&M(n);)n=M(n);return n}function j(t){let n=t?f(t).join(" "):"";return L.test(n)&&!m.test(n)}function V(t,n){let e=x(t),r=_(e,t),s=!!r&&m.test(f(r).join(" ")),o=t.autocomplete.includes("new-password")&&!h.test(location.pathname);if(p("input[type=password]").filter(a=>g(e,a)).length>1)return[];if(j(r)||o&&!s)return[];let i=n.filter(a=>g(e,a)),c=i.filter(a=>E.test(u(a))),l=i.filter(a=>!c.includes(a)),b=l.find(a=>/username|email/.test(`${a.autocomplete} ${a.type}`))??l.find(a=>I.test(u(a)))??l[0];return[{asks:"password",password:[t],user:b&&[b],code:c,submit:r&&[r]}]}function J(t){let n=t.filter(({maxLength:l})=>l===1);if(n.length>=6)return n;let e=S("input[autocomplete=one-time-code]").filter(l=>l.checkVisibility()),r=[...t,...p("input[type=password]")].filter(l=>E.test(u(l))),[s]=t;if(e.length+r.length||!s||t.length>1)return e.length?e:r.slice(0,1);let o=d(document.body),i=s.maxLength>=6&&s.maxLength<=8&&/numeric|tel|number/.test(s.inputMode+s.type),c=E.test(o+location.pathname)&&/code|token|pin/i.test(u(s));return o.length<1e3&&(i||c)?[s]:[]}function K(t,n){let e=x(t),r=_(e,t);if(j(r)||n.filter(a=>g(e,a)).length>1)return[];let s=t.closest("dialog,[role=dialog]")??e,o=r?f(r).join(" "):"",i=h.test(location.pathname)||m.test(`${document.title} ${d(document.querySelector("h1"))}`),c=s!==document.body&&m.test(d(s))||i&&N.test(o),l=t.autocomplete.includes("username")||S("input[type=password]").some(a=>g(e,a))||I.test(u(t))&&c,b=n.length===1&&(I.test(u(t))||h.test(location.pathname));return l||b?[{asks:l?"name":"maybe-name",user:[t],submit:r&&[r]}]:[]}function D(){let t=p(B).filter(o=>!o.disabled&&!o.closest("[role=search],search")&&!/search|captcha/i.test(u(o))),n=p("input[type=password]").filter(o=>!E.test(u(o))),[e]=n.flatMap(o=>V(o,t));if(e)return e;let r=J(t),s=r.at(-1);return s?{asks:"code",code:r,submit:[_(x(s),s)??[]].flat()}:n.length?void 0:t.flatMap(o=>K(o,t))[0]}function G(){let t=e=>{let r=f(e).filter(c=>c.length<60),s=e instanceof HTMLAnchorElement&&e.href.startsWith("http")?e:void 0,o=!!s&&h.test(s.pathname+s.hash),i=r.some(c=>O.test(c)||R.test(c)&&(m.test(c)||N.test(c)));return y(e)?(i?3:0)+(o?2:0):s&&(o||i)?1:0};return S(q).map(e=>({door:e,points:t(e)})).filter(({points:e})=>e).sort((e,r)=>r.points-e.points).map(({door:e})=>e)}function Q(){let t=p(X).map(d),n=d(document.body).split(`\n`).filter(e=>H.test(e));return[...new Set([...t,...n].map(e=>e.replace(/\\s+/g," ").trim()))].filter(e=>e&&e.length<300)}Object.assign(globalThis,{comberLogin:{part:t=>t==="doors"?G():D()?.[t]??[],survey:()=>({url:location.href,origin:globalThis.origin,title:document.title,asks:D()?.asks,showsPassword:p("input[type=password]").length>0,doors:G().map(t=>({name:f(t)[0]??"",href:t instanceof HTMLAnchorElement?t.href:void 0,isShown:y(t)})),captcha:S(W).some(t=>y(t)||t.matches(".g-recaptcha,.h-captcha,.cf-turnstile")),notices:Q()})}});})();\n';

// src/drivers/web/login/booth.ts
var SIGNED_OUT = { cookies: [], origins: [] };
var MAX_FRAMES = 8;
var Booth = class _Booth {
  constructor(tab, site) {
    this.tab = tab;
    this.site = site;
    const stage = new AttachedStage(tab.session);
    tab.steer((session, target) => stage.add(session, target));
    this.stage = stage;
  }
  tab;
  site;
  stage;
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
    return new _Booth(tab, site);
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
    this.origins.push(...await this.tab.watched(readOrigin(this.tab.session)).catch(unlessLost(this.tab)) ?? []);
  }
  /** What the popups, the page and their frames show, in that order. It is empty while the page changes. */
  async look() {
    const survey = async (frame) => {
      await frame.load(survey_default);
      return { ...await frame.valueFrom("comberLogin.survey"), frame };
    };
    const pages = [...this.stage.popups(), this.stage.page].map(async (page) => {
      const top = await Frame.top(page);
      const elements = (await top.find("visible", ...await top.find("frames"))).slice(0, MAX_FRAMES);
      const inner = elements.map(
        (element) => top.inside(element, this.stage).then(survey).catch(() => [])
      );
      return [await survey(top), ...(await Promise.all(inner)).flat()];
    });
    return (await this.tab.watched(Promise.all(pages.map((sights) => sights.catch(() => []))))).flat();
  }
  state() {
    return this.tab.watched(readState(this.tab.session, this.origins));
  }
  hasWrittenAfter(count) {
    return this.log.exchanges.slice(count).some(({ method, isPage }) => method !== "GET" || isPage);
  }
  /** The write that the server refused, among the exchanges after so many. */
  refusalAfter(count) {
    const last = this.log.exchanges.slice(count).findLast(({ method, url }) => method === "POST" && this.site.policy.trusts(url));
    return last?.status && last.status >= 400 ? `POST ${withoutQuery(this.site.show(last.url))} answered ${last.status}.` : void 0;
  }
  /** What the guard has kept from happening, with the flags that would allow it. */
  hindrances() {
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
    if (tab.fate || !(error instanceof ProtocolError)) throw error;
  };
}

// src/drivers/web/login/proof.ts
var REFUSALS = [401, 403, 404];
var BLANK_GRACE_MS = [100, 400, 1e3];
async function standingAt(site, address, state) {
  const booth = await Booth.open(site, state);
  try {
    const error = await booth.load(address);
    for (const grace of error ? [] : BLANK_GRACE_MS) {
      if (await booth.tab.evaluate("!!document.body?.innerText.trim()")) break;
      await sleep(grace);
      await booth.settle();
    }
    const { exchanges, leads } = booth.log;
    const { status = 0 } = exchanges.findLast(({ isPage }) => isPage) ?? {};
    if (REFUSALS.includes(status) || leads.length) return "out";
    const sights = await booth.look();
    if (error || status >= 400 || !sights.length) return "unknown";
    const isAsked = sights.some(
      ({ asks, doors, showsPassword, origin }) => site.policy.trusts(origin) && (showsPassword || asks === "code" || asks === "name" || doors.some(({ isShown }) => isShown))
    );
    const isSentToForm = sights.some(
      ({ asks, url }) => asks && new URL(url).pathname !== new URL(address).pathname && isLoginAddress(url)
    );
    return isAsked || isSentToForm ? "out" : "in";
  } catch (error) {
    if (error instanceof ProtocolError) return "unknown";
    throw error;
  } finally {
    booth.tab.close();
  }
}
async function findWitness(site, addresses, state) {
  const closed = [];
  for (const address of new Set(addresses.filter((each) => site.policy.trusts(each)))) {
    const [ours, strangers] = await Promise.all([
      standingAt(site, address, state),
      standingAt(site, address, SIGNED_OUT)
    ]);
    if (ours === "in" && strangers === "out") return { witness: address, closed };
    if (ours !== "in") closed.push(address);
  }
  return { closed };
}
function hasGained(before, after) {
  const itemsOf = ({ cookies, origins }) => [...cookies, ...origins.flatMap(itemsIn)].map(({ name, value }) => `${name}=${value}`);
  const known = new Set(itemsOf(before));
  return itemsOf(after).some((item) => !known.has(item));
}

// src/drivers/web/login/sign-in.ts
import { setTimeout as sleep3 } from "node:timers/promises";

// src/drivers/web/login/form.ts
import { setTimeout as sleep2 } from "node:timers/promises";

// src/drivers/web/login/words.ts
var SIGN_IN_WORDS = "log[ -]?(?:in|on)|sign[ -]?(?:in|on)|anmelden|einloggen|anmeldung|se connecter|connexion|me connecter|s.identifier|iniciar sesi[o\xF3]n|inicia sesi[o\xF3]n|acceder|ingresar|entrar|iniciar sess[a\xE3]o|fazer login|acessar|accedi|inloggen|aanmelden|logga in|logg inn|log ind|kirjaudu(?: sis\xE4\xE4n)?|zaloguj(?: si\u0119)?|p\u0159ihl\xE1sit(?: se)?|bejelentkez\xE9s|autentificare|giri[s\u015F](?: yap)?|masuk|\u0111\u0103ng nh\u1EADp|\u0432\u043E\u0439\u0442\u0438|\u0432\u0445\u043E\u0434|\u0443\u0432\u0456\u0439\u0442\u0438|\u03C3\u03CD\u03BD\u03B4\u03B5\u03C3\u03B7|\u062A\u0633\u062C\u064A\u0644 \u0627\u0644\u062F\u062E\u0648\u0644|\u0648\u0631\u0648\u062F|\u05D4\u05EA\u05D7\u05D1\u05E8(?:\u05D5\u05EA)?|\u05DB\u05E0\u05D9\u05E1\u05D4|\u0932\u0949\u0917 ?\u0907\u0928(?: \u0915\u0930\u0947\u0902)?|\u0938\u093E\u0907\u0928 \u0907\u0928(?: \u0915\u0930\u0947\u0902)?|\u30ED\u30B0\u30A4\u30F3|\u30B5\u30A4\u30F3\u30A4\u30F3|\u767B ?\u5F55|\u767B ?\u5165|\u767B\u9304|\uB85C\uADF8\uC778|\u0E40\u0E02\u0E49\u0E32\u0E2A\u0E39\u0E48\u0E23\u0E30\u0E1A\u0E1A";
var SAYS_SIGN_IN = new RegExp(`(?<![a-z])(?:${SIGN_IN_WORDS})(?![a-z])`, "iu");
var IS_SIGN_IN = new RegExp(
  `^[^\\p{L}]*(?:(?:member|customer|user|admin|staff) |[^/|]{2,20}(?: ?[/|] ?| or ))?(?:${SIGN_IN_WORDS})(?: now| here| to .{2,30}|(?: ?[/|] ?| or ).{2,20})?[^\\p{L}]*$`,
  "iu"
);
var SAYS_REFUSED = /invalid|incorrect|wrong|failed|not (?:match|valid|found|recogni)|denied|locked|too many|unable to|try again|falsch|ungültig|fehlgeschlagen|erron|inválid|errat|onjuist|ongeldig|nieprawid|неверн|неправильн|正しくありません|間違|错误|錯誤|올바르지|잘못/i;

// src/drivers/web/login/form.ts
var PATIENCE_MS = 8e3;
var POLL_MS = 150;
var BUTTON_MS = 1500;
var MAX_DOORS = 4;
function isSamePage(href, url) {
  return !href.endsWith("#") && withoutQuery(href) === withoutQuery(url) && isLoginAddress(url);
}
var FormLogin = class {
  constructor(booth, site, account, signal) {
    this.booth = booth;
    this.site = site;
    this.account = account;
    this.signal = signal;
  }
  booth;
  site;
  account;
  signal;
  /** How things stood before the last thing was submitted. */
  before = { state: SIGNED_OUT, notices: [], exchanges: 0 };
  hands = new Hands();
  doorsTried = /* @__PURE__ */ new Set();
  /** Pages that had a lone field beside their way to the login. It may be a newsletter's. */
  bystanders = /* @__PURE__ */ new Set();
  given = /* @__PURE__ */ new Set();
  /** Goes on until the password has been given, and the page has answered or stays as it is. */
  async run() {
    for (let since = Date.now(); !this.signal.aborted; await sleep2(POLL_MS)) {
      const sights = await this.booth.look();
      if (await this.advance(sights)) since = Date.now();
      else {
        const isAnswered = this.given.has("password") && sights.length && !this.askedIn(sights, "password", "code");
        const patience = sights.some(({ captcha }) => captcha) ? PATIENCE_MS / 2 : PATIENCE_MS;
        if (isAnswered || this.isRefused(sights) || Date.now() - since > patience) break;
      }
      await this.booth.settle();
    }
    if (this.given.has("password")) return;
    throw new StepFault(this.given.size ? "gave the user name, and no password field came" : "found no login form");
  }
  /** The last step, for errors. */
  get lastGiven() {
    return this.given.has("code") ? "the one-time code" : "the password";
  }
  askedIn(sights, ...wanted) {
    const asking = sights.filter(({ asks }) => wanted.includes(asks));
    return asking.find(({ origin }) => this.site.policy.trusts(origin)) ?? asking[0];
  }
  isRefused(sights) {
    const { notices, exchanges } = this.before;
    const isSaid = sights.some(
      (sight) => sight.notices.some((text) => SAYS_REFUSED.test(text) && !notices.includes(text))
    );
    return this.given.size > 0 && (isSaid || !!this.booth.refusalAfter(exchanges));
  }
  /** Takes the next step, if the page offers one. */
  async advance(sights) {
    const { given } = this;
    if (given.has("password")) {
      const form2 = given.has("code") ? void 0 : this.askedIn(sights, "code");
      return !!form2 && this.answer(form2, ["code"]);
    }
    const form = this.askedIn(sights, "password") ?? (given.size ? void 0 : this.askedIn(sights, "name"));
    if (form) return this.answer(form, ["user", "password", "code"]);
    if (given.size) return false;
    const lone = this.askedIn(sights, "maybe-name");
    if (await this.openDoor(sights)) {
      if (lone) this.bystanders.add(lone.url);
      return true;
    }
    const isLedHere = !!lone && (isLoginAddress(lone.url) || this.doorsTried.size > 0) && !this.bystanders.has(lone.url);
    return isLedHere && this.answer(lone, ["user"]);
  }
  async openDoor(sights) {
    for (const sight of this.doorsTried.size < MAX_DOORS ? sights : []) {
      const keyOf = ({ name, href }) => `${name} ${href}`;
      const isWorthTrying = (door2) => !this.doorsTried.has(keyOf(door2)) && !(door2.href && isSamePage(door2.href, sight.url)) && (door2.isShown || !isLoginAddress(sight.url));
      const index = sight.doors.findIndex(isWorthTrying);
      const door = sight.doors[index];
      if (!door || !this.site.policy.trusts(sight.origin)) continue;
      this.doorsTried.add(keyOf(door));
      const element = (await this.partOf(sight, "doors"))[index];
      if (!door.isShown && door.href) await sight.frame.page.send("Page.navigate", { url: door.href });
      else if (element) await this.press(sight, element);
      await sleep2(POLL_MS * 2);
      return true;
    }
    return false;
  }
  async answer(sight, parts) {
    if (!this.site.policy.trusts(sight.origin)) {
      const host = URL.parse(sight.origin)?.host;
      throw new StepFault(`found its form on ${sight.origin}, which gets the password only with --allow-host ${host}`);
    }
    await this.booth.tab.holdAllSockets();
    this.before = {
      state: await this.booth.state(),
      notices: sight.notices,
      exchanges: this.booth.log.exchanges.length
    };
    const filled = [];
    let last;
    for (const part of parts) {
      const fields = await this.partOf(sight, part);
      if (!fields.length || part === "code" && parts.length > 1 && !this.account.totpSecret) continue;
      const value = await this.valueFor(part);
      try {
        for (const [index, field] of fields.entries())
          await this.hands.fill(sight.frame, field, fields.length > 1 ? value[index] ?? "" : value);
        filled.push(part);
      } catch (error) {
        if (!(error instanceof NotYet)) throw error;
        if (part !== "user" || !this.given.has("user")) return false;
      }
      last = fields.at(-1);
    }
    if (!last) return false;
    for (const part of filled) this.given.add(part);
    if (sight.asks === "code") await this.booth.settle();
    if (sight.asks === "code" && this.booth.hasWrittenAfter(this.before.exchanges)) return true;
    await this.press(sight, (await this.partOf(sight, "submit"))[0], last);
    return true;
  }
  async valueFor(part) {
    const { user, password, totpSecret } = this.account;
    if (part !== "code") return part === "user" ? user : password;
    if (!totpSecret) throw new StepFault(`was asked for a one-time code, and ${TOTP_VARIABLE} is not set`);
    return freshCode(totpSecret, this.signal);
  }
  /** Clicks a button. If a banner covers it the keyboard reaches it, and if there is none Enter in the field stands for it. */
  async press({ frame }, button, field) {
    const point = button && await persist(() => aimAt(frame, button), AbortSignal.timeout(BUTTON_MS)).catch(() => void 0);
    if (point) return this.hands.click(frame.page, point);
    for (const element of [button ?? [], field ?? []].flat()) {
      const focusing = frame.ask("focus", element).then(() => frame.ask("hasFocus", element));
      if (await focusing.catch(() => false)) return this.hands.press(frame.page, "Enter");
    }
  }
  partOf({ frame }, part) {
    return frame.nodesFrom("comberLogin.part", [part]).catch(() => []);
  }
};

// src/drivers/web/login/script.ts
var UNREAD = ["screenshot"];
function addressesOf({ steps }, { settings, policy }) {
  const [first] = steps.flatMap((step) => step.type === "navigate" && /^https?:/i.test(step.url) ? step.url : []);
  const home = first && !policy.trusts(first) ? new URL(first).origin : void 0;
  return (written) => {
    const url = new URL(written, settings.url);
    return url.origin === home ? new URL(settings.url).origin + url.pathname + url.search + url.hash : url.href;
  };
}
function firstAddressOf(file, site) {
  const step = file.steps.find(({ type }) => type !== "setViewport" && type !== "emulateNetworkConditions");
  return step?.type === "navigate" && step.url !== "about:blank" ? addressesOf(file, site)(step.url) : void 0;
}
async function play({ file, secrets }, { site, tab, stage, settle, ...rules }) {
  const results = await runSteps(file, stage, {
    ...rules,
    secrets,
    addressOf: addressesOf(file, site),
    trusts: (origin) => site.policy.trusts(origin),
    onSecret(value, variable) {
      if (variable === USER_VARIABLE) return;
      site.redactor.learn(value);
      rules.onSecret?.(value);
    },
    async around(step, take) {
      if (UNREAD.includes(step.type)) return void 0;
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

// src/drivers/web/login/sign-in.ts
var DEADLINE_MS = 18e4;
var SECOND_LOOK_MS = 1500;
var Attempt = class {
  constructor(site, recipe, booth, secrets, signal) {
    this.site = site;
    this.recipe = recipe;
    this.booth = booth;
    this.secrets = secrets;
    this.signal = signal;
  }
  site;
  recipe;
  booth;
  secrets;
  signal;
  form;
  async run() {
    const { site, recipe, booth, signal } = this;
    const entry = "script" in recipe && firstAddressOf(recipe.script.file, site) || recipe.entry;
    const error = await booth.load(entry);
    if (error) throw new StepFault(`could not open ${withoutQuery(entry)} (${error})`);
    const onEntry = await booth.state();
    if ("account" in recipe) this.form = new FormLogin(booth, site, recipe.account, signal);
    else {
      const onSecret = (value) => void this.secrets.add(value);
      const { tab, stage } = booth;
      const fault = await play(recipe.script, { site, tab, stage, signal, onSecret, settle: () => booth.settle() });
      if (fault) throw new StepFault(`failed: ${fault.replace(/\.$/, "")}`);
    }
    for (const pause of [0, SECOND_LOOK_MS]) {
      await sleep3(pause);
      await this.form?.run();
      await booth.settle();
      const sights = await booth.look();
      const isRefused = this.isRefused(sights);
      const signedIn = await this.prove(entry, sights, !isRefused, this.form?.before.state ?? onEntry);
      if (signedIn) return signedIn;
      if (isRefused || sights.some(({ asks }) => asks)) break;
    }
    const last = this.form ? `gave ${this.form.lastGiven}` : "took its steps";
    throw new StepFault(`${last}, and is still not signed in`);
  }
  /** What is in view and what was refused, for an error. */
  async describe() {
    const { booth } = this;
    const sights = await booth.settle().then(() => booth.look()).catch(() => []);
    const [top] = sights;
    const notices = this.newNotices(sights).slice(0, 3);
    const asksAgain = sights.some(({ showsPassword }) => showsPassword);
    return [
      sights.some(({ captcha }) => captcha) && "The page has a captcha: turn it off for tests, or use `comber save-session`.",
      notices.length > 0 && `The page says ${notices.map((text) => JSON.stringify(text)).join(", ")}.`,
      booth.refusalAfter(0),
      this.form && top && `The page is ${withoutQuery(top.url)}, titled ${JSON.stringify(top.title.slice(0, 100))}${asksAgain ? ", with a password field" : ""}.`,
      ...booth.hindrances(),
      this.form && "Check the account and the address of the login, or record it for --login-steps."
    ].filter((sentence) => typeof sentence === "string");
  }
  newNotices(sights) {
    return sights.flatMap(({ notices }) => notices).filter((text) => !this.form?.before.notices.includes(text));
  }
  isRefused(sights) {
    const isSaid = this.newNotices(sights).some((text) => SAYS_REFUSED.test(text));
    return isSaid || !!this.booth.refusalAfter(this.form?.before.exchanges ?? 0);
  }
  async prove(entry, sights, seemsAccepted, before) {
    const { site, booth } = this;
    const state = await booth.state();
    for (const secret of storedSecrets(state)) site.redactor.learn(secret);
    const { url } = site.settings;
    const landing = sights.find(({ frame }) => frame.page === booth.stage.page)?.url ?? url;
    const { witness, closed } = await findWitness(site, [url, landing, entry, new URL("/", url).href], state);
    if (witness) return { state, witness };
    const isClosed = closed.includes(landing) || url !== entry && closed.includes(url);
    const asksStill = sights.some(({ asks, showsPassword }) => showsPassword || asks === "code");
    return seemsAccepted && !isClosed && !asksStill && hasGained(before, state) ? { state, witness: landing } : void 0;
  }
};
async function signIn(site, recipe, ending) {
  const secrets = new Set(secretsIn(recipe));
  const signal = deadlineIn(DEADLINE_MS, ending);
  const booth = await Booth.open(site, SIGNED_OUT, site.policy.forLogin(secrets));
  const attempt = new Attempt(site, recipe, booth, secrets, signal);
  const close = () => booth.tab.close();
  signal.addEventListener("abort", close);
  try {
    return await attempt.run();
  } catch (error) {
    if (!(error instanceof StepFault || error instanceof ProtocolError || signal.aborted)) throw error;
    const what = error instanceof StepFault && !signal.aborted ? error.message : `did not finish (${error.message})`;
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

// src/drivers/web/login/keeper.ts
var MAX_LOGINS = 20;
var TRUSTED_FOR_MS = 1e4;
var LoginKeeper = class {
  constructor(site) {
    this.site = site;
  }
  site;
  /** Signs of a lost login that turned out to be the app's own ways. */
  falseAlarms = /* @__PURE__ */ new Set();
  /** Addresses and controls that end the login. */
  exits = /* @__PURE__ */ new Set();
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
  /** Repeats what a loss has spoilt, one thing at a time, so that the one that causes it can be told. */
  inTurn(work) {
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
      return !this.ending.signal.aborted && await standingAt(site, site.credentials.witness, site.credentials) === "out";
    });
    this.probing = this.nextProbe.catch(() => {
    });
    return this.nextProbe;
  }
  signIn() {
    const { credentials } = this.site;
    const { login, witness } = credentials;
    const lost = `The login was lost during the crawl: ${witness} now asks for one.`;
    if (!login) throw new ComberError("login-lost", lost);
    if (this.serial >= MAX_LOGINS)
      throw new ComberError(
        "login-lost",
        `${lost} That has happened ${MAX_LOGINS} times. Give the account longer sessions, which several tabs may share.`
      );
    this.serial++;
    this.signingIn = signIn(this.site, login, this.ending.signal).then(({ state, witness: witness2 }) => {
      Object.assign(credentials, state, { witness: witness2 });
      credentials.secrets.push(...storedSecrets(state));
      this.checkedAt = Date.now();
    });
    this.signingIn.catch((error) => this.ending.signal.aborted || this.onFailure?.(toFailure(error).message));
  }
};

// src/drivers/web/login/lead-in.ts
function refuse(labels) {
  const word = refuseName(labels, "writes-blocked")?.detail;
  return word && `would use a control named for "${word}" on every reload. If that is harmless, give the step "allowUnsafeName": true`;
}
async function leadIn(script, site, observer, signal) {
  const { tab } = observer;
  const stage = new AttachedStage(tab.session);
  const settle = () => observer.settle({ realClock: true });
  async function takeRecorded(action, { allowUnsafeName }) {
    await settle();
    if ("control" in action) {
      const control = observer.glimpse("done").surface.controls.find(({ key }) => key === action.control.key);
      if (!control) return false;
      const why = !allowUnsafeName && refuse(control.labels);
      if (why) throw new StepFault(why);
    }
    const outcome = await takeAction(tab, action);
    await settle();
    return outcome === "done";
  }
  tab.steer((session, target) => stage.add(session, target));
  try {
    const fault = await play(script, { site, tab, stage, signal, settle, refuse, takeRecorded });
    if (!fault) return void 0;
    const { refused, leads } = tab.take();
    const flags = [...new Set(refused.flatMap(({ flag }) => flag ?? []))].slice(0, 5);
    const blocked = flags.length ? ` Comber blocked requests. If they change nothing, allow them: ${flags.join(" ")}` : "";
    return fault + (leads[0] ? ` ${withoutQuery(leads[0])} is outside the crawl.` : "") + blocked;
  } finally {
    tab.steer(void 0);
  }
}

// src/drivers/web/login/led-driver.ts
var leftBehind = /* @__PURE__ */ new WeakMap();
var LedDriver = class _LedDriver extends WebDriver {
  async open(address, options) {
    const { site } = this;
    const script = site.credentials.leadIn;
    if (!script || address === site.settings.url) return super.open(address, options);
    const { signal } = this.closing;
    if (!isAfterSteps(address)) {
      const state = await unlessAborted(_LedDriver.stateAfterSteps(site), signal).catch((error) => {
        if (signal.aborted) return void 0;
        throw error;
      });
      return signal.aborted ? unseen(address, "lost") : this.enter(address, options, { state });
    }
    const entrance = {
      url: firstAddressOf(script.file, site) ?? address.slice(0, -AFTER_STEPS.length),
      lead: async (observer) => {
        const fault = await leadIn(script, site, observer, signal);
        if (fault) throw new ComberError("step-failed", fault);
      }
    };
    const seen = await this.enter(address, options, entrance).catch((error) => {
      if (signal.aborted) return unseen(address, "lost");
      throw error;
    });
    return { ...seen, surface: { ...seen.surface, address } };
  }
  static stateAfterSteps(site) {
    const { cookies, origins } = site.credentials;
    const find = async () => {
      const aside = new _LedDriver(site);
      try {
        const { status } = await aside.open(site.settings.url + AFTER_STEPS, {});
        const tab = aside.observer?.tab;
        const state = tab && status === "done" ? await tab.watched(readState(tab.session, origins)) : void 0;
        for (const secret of state ? storedSecrets(state) : []) site.redactor.learn(secret);
        return state;
      } finally {
        await aside.close();
      }
    };
    if (!leftBehind.has(cookies)) leftBehind.set(cookies, find());
    return leftBehind.get(cookies);
  }
};

// src/drivers/web/login/signed-in-driver.ts
var REFUSALS2 = [401, 403, 404, 419, 440];
var SignedInDriver = class extends LedDriver {
  constructor(site, keeper, lookout) {
    super(site, lookout);
    this.keeper = keeper;
  }
  keeper;
  /** The login that the page was opened with. */
  serial = 0;
  trail = { address: "", options: {}, actions: [] };
  offeredSignIn = false;
  open(address, options) {
    this.trail = { address, options, actions: [] };
    return this.signedIn(address, () => this.retrace());
  }
  async perform(action) {
    const subject = `${this.trail.address} ${"control" in action ? action.control.key : action.type}`;
    const seen = await this.signedIn(
      subject,
      () => super.perform(action),
      async () => {
        const there = await this.retrace();
        return there.status === "done" ? super.perform(action) : unseen(there.surface.address, "lost");
      }
    );
    if (seen.status === "done") this.trail.actions.push(action);
    return seen;
  }
  /** Late effects are not worth repeating. */
  async linger() {
    const seen = await super.linger();
    return seen?.signals.length && await this.keeper.renewIfLost(this.serial) ? unseen(seen.surface.address, "lost") : seen;
  }
  async retrace() {
    const { address, options, actions } = this.trail;
    const { signal } = this.closing;
    this.serial = await this.keeper.ready();
    signal.throwIfAborted();
    this.offeredSignIn = false;
    let seen = await super.open(address, options);
    for (const action of actions) if (seen.status !== "lost") seen = await super.perform(action);
    return seen;
  }
  async signedIn(subject, work, again = work) {
    const { keeper } = this;
    const { signal } = this.closing;
    const { address } = this.trail;
    const left = {
      ...unseen(address, "lost"),
      refusal: { reason: "login-required", detail: "it ends the login" }
    };
    const attempt = async () => {
      if (keeper.exits.has(subject)) return left;
      const seen = await this.unlessSignedOut(work, signal);
      if (seen) return seen;
      const second = await keeper.inTurn(() => this.unlessSignedOut(again, signal));
      const last = second ?? await keeper.inTurn(() => this.unlessSignedOut(again, signal));
      if (last) return last;
      if (address === this.site.settings.url && !this.trail.actions.length && subject === address)
        throw new ComberError(
          "login-lost",
          `The login is lost each time that ${address} is opened. Give the account sessions that several tabs may share.`
        );
      keeper.exits.add(subject);
      return left;
    };
    return unlessAborted(attempt(), signal).catch((error) => {
      if (signal.aborted) return unseen(address, "lost");
      throw error;
    });
  }
  /** Gives nothing if the login was lost, and a new one is ready. */
  async unlessSignedOut(work, signal) {
    const { keeper } = this;
    signal.throwIfAborted();
    this.scene = void 0;
    let seen;
    try {
      seen = await work();
    } catch (error) {
      if (error instanceof ComberError && error.code === "step-failed" && await keeper.renewIfLost(this.serial))
        return void 0;
      throw error;
    }
    signal.throwIfAborted();
    const signs = this.signsIn(seen).filter((sign) => !keeper.falseAlarms.has(sign));
    if (!signs.length && !keeper.isOverdue) return seen;
    if (await keeper.renewIfLost(this.serial)) return void 0;
    for (const sign of signs) keeper.falseAlarms.add(sign);
    return seen;
  }
  /** All that a lost login could be the cause of. Each is worth one look at whether it holds. */
  signsIn({ signals, surface, refusal, leads, destination }) {
    const { scene, site } = this;
    if (!scene) return [];
    const offers = surface.controls.some(({ name }) => IS_SIGN_IN.test(name));
    const isNewOffer = offers && !this.offeredSignIn;
    this.offeredSignIn = offers;
    const here = site.geography.locate(surface.address).template;
    const isTurned = !scene.before && site.geography.locate(this.trail.address).template !== here;
    return [
      ...signals.filter(({ severity }) => severity !== "info").map(({ kind, message }) => `${kind} ${message}`),
      ...scene.exchanges.filter(({ status = 0, url }) => REFUSALS2.includes(status) && scene.isOwn(url)).map(({ status, url }) => `${status} ${url}`),
      ...[...leads, destination ?? ""].filter((url) => url && isLoginAddress(url) && !surface.controls.some(({ href }) => href === url)).map((url) => `${here} leads to ${url}`),
      ...isNewOffer || refusal || scene.view?.loginForm && !scene.before?.loginForm ? [`${this.trail.address} asks at ${here}`] : [],
      ...isTurned ? [`${this.trail.address} turns to ${here}`] : []
    ];
  }
};

// src/drivers/web/login/escort.ts
function escortFor(site) {
  if (!site.keepsLogin) return { newDriver: (lookout) => new LedDriver(site, lookout) };
  const login = new LoginKeeper(site);
  return { login, newDriver: (lookout) => new SignedInDriver(site, login, lookout) };
}
export {
  escortFor
};
