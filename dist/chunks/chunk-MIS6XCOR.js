import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  dummyFileNamed
} from "./chunk-2L4F6CPM.js";
import {
  headerOf,
  typeOfRequest
} from "./chunk-UVUCMG6A.js";
import {
  AGENT,
  BINDING,
  HOLD_SOCKETS,
  KNOWN_ENDLESS_PATIENCE_MS,
  LIKE_ROWS_SCANNED,
  REQUEST_PATIENCE_MS,
  SCRIPT_URL
} from "./chunk-KUSRBENG.js";
import {
  mentionsBotChallenge,
  mentionsTelemetryGlobal,
  thirdPartyKind
} from "./chunk-5EJNQBRJ.js";
import {
  foldRandomIds,
  matchCauses,
  signatureOf,
  throwSiteOf
} from "./chunk-CRX7UBJJ.js";
import {
  stableName
} from "./chunk-SNQQQJXY.js";
import {
  AFTER_STEPS,
  describeControl
} from "./chunk-4OR7JPNG.js";
import {
  refuseName
} from "./chunk-LQDY3WXE.js";
import {
  shellQuote
} from "./chunk-BN7CZKZ3.js";
import {
  declineDialogs
} from "./chunk-WTDL763W.js";
import {
  click,
  doubleClick,
  drag,
  dropFiles,
  hover,
  imposeState,
  isKey,
  parkMouse,
  press,
  rightClick,
  type
} from "./chunk-YQ4BLG7Y.js";
import {
  ProtocolError
} from "./chunk-BQN6G2N6.js";
import {
  percentDecode,
  routeTemplate
} from "./chunk-TZKVZQFJ.js";
import {
  stableHash
} from "./chunk-K6FXB4PK.js";
import {
  ComberError,
  toFailure
} from "./chunk-JJJPUKCH.js";

// src/drivers/web/geography.ts
function withoutAnchor(address) {
  return address.replace(/#(?!!?\/.).*$/s, "");
}
var WebGeography = class {
  constructor(policy, settings) {
    this.policy = policy;
    this.settings = settings;
  }
  policy;
  settings;
  locate(address) {
    const url = new URL(withoutAnchor(address));
    const site = this.policy.isExternal(address) || !url.protocol.startsWith("http") ? `${url.protocol}//${url.host}` : "";
    url.searchParams.sort();
    const template = site + routeTemplate(url.href);
    const queries = /\?[^#]*/g;
    return {
      id: stableHash(`page ${site}${url.pathname}${url.search}${url.hash}`),
      scope: site + url.pathname + url.hash.replace(queries, ""),
      template,
      family: template.replace(queries, ""),
      options: (template.match(queries) ?? []).flatMap((query) => query.slice(1).split("&"))
    };
  }
  refuse(address, method, labels) {
    const refusal = this.policy.judgeLink(address, method, labels);
    return refusal?.reason === "out-of-scope" && this.isProbed(address) ? void 0 : refusal;
  }
  /** Whether an address is only checked to answer, and not explored. */
  isProbed(address) {
    return this.settings.externalLinks && !this.settings.crossOrigin && this.policy.isExternal(address);
  }
};

// src/drivers/web/login/after-steps.ts
function isAfterSteps(address) {
  return address.endsWith(AFTER_STEPS);
}
var GeographyWithSteps = class extends WebGeography {
  locate(address) {
    if (!isAfterSteps(address)) return super.locate(address);
    return {
      id: stableHash(`page ${AFTER_STEPS}`),
      scope: AFTER_STEPS,
      template: AFTER_STEPS,
      family: AFTER_STEPS,
      options: []
    };
  }
};

// src/drivers/web/driver.ts
import { setTimeout as sleep } from "node:timers/promises";

// src/browser/arrivals.ts
var POPUP_PATIENCE_MS = 1200;
var POLL_MS = 50;
var Arrivals = class {
  constructor(session, mainFrame, traffic, pacer) {
    this.traffic = traffic;
    this.pacer = pacer;
    const arrived = (frameId) => {
      if (frameId !== mainFrame) return;
      this.navigating = false;
      this.wake();
    };
    traffic.onChange = () => this.wake();
    session.on("Page.frameRequestedNavigation", ({ frameId, url, disposition }) => {
      if (disposition !== "currentTab" || !url.startsWith("http")) return;
      if (frameId === mainFrame) this.navigating = true;
      else traffic.expectFrame(frameId);
    });
    session.on("Page.frameNavigated", ({ frame }) => arrived(frame.id));
    session.on("Page.frameStoppedLoading", ({ frameId }) => arrived(frameId));
    session.on("Page.navigatedWithinDocument", ({ frameId }) => arrived(frameId));
    session.on("Network.loadingFailed", ({ type: type2 }) => type2 === "Document" && arrived(mainFrame));
    session.on("Page.windowOpen", () => {
      this.popupDeadline = performance.now() + POPUP_PATIENCE_MS;
    });
    session.on("detached", () => {
      this.closed = true;
      this.wake();
    });
  }
  traffic;
  pacer;
  navigating = false;
  popupDeadline = 0;
  closed = false;
  sleepers = /* @__PURE__ */ new Set();
  /** The guard has judged a popup's first request. */
  onPopupAddress() {
    this.popupDeadline = 0;
    this.wake();
  }
  /** How long to wait before looking again; 0 when nothing is on its way. */
  pending() {
    if (this.closed) return 0;
    const isPaced = this.pacer.isHolding && this.traffic.hasOpenCalls;
    return this.navigating || isPaced || performance.now() < this.popupDeadline ? POLL_MS : this.traffic.patience();
  }
  async all(deadline) {
    for (let left = this.pending(); left && performance.now() < deadline; left = this.pending()) {
      await new Promise((resolve) => {
        const waken = () => {
          clearTimeout(timer);
          this.sleepers.delete(waken);
          resolve();
        };
        const timer = setTimeout(waken, left);
        this.sleepers.add(waken);
      });
    }
  }
  wake() {
    for (const waken of this.sleepers) waken();
  }
};

// src/browser/evidence.ts
import { isDeepStrictEqual } from "node:util";
var MAX_TEXT = 2e3;
var MAX_REPORTS = 200;
function emptyEvidence() {
  return { reports: [], refused: [], badImages: [], endless: [], givenUp: [], dismissed: [], leads: [] };
}
function recordScripts(session, current, onNote) {
  let after;
  let isUnhandled = false;
  const record = (report) => {
    const { reports } = current();
    const isRepeat = reports.some(
      ({ text, source, frames }) => text === report.text && source === report.source && isDeepStrictEqual(frames[0], report.frames[0])
    );
    const hasRoom = reports.filter(({ source }) => source === report.source).length < MAX_REPORTS;
    if (!isRepeat && hasRoom) reports.push({ ...report, after });
  };
  session.on("Runtime.executionContextsCleared", () => {
    after = void 0;
    isUnhandled = false;
  });
  session.on("Runtime.bindingCalled", ({ name, payload }) => {
    const note = name === BINDING ? parseNote(payload) : void 0;
    if (note) onNote?.(note);
    if (note?.type === "after") after = note.request;
    if (note?.type === "unhandled") isUnhandled = note.isOn;
    if (note?.type === "bad-image") current().badImages.push(String(note.url));
    if (note?.type === "endless") current().endless.push(String(note.path));
    if (note?.type === "given-up") current().givenUp[0] ??= String(note.what);
    if (note?.type === "stub-read") current().readsStub = true;
    if (note?.type === "held-message" && current().refused.length < MAX_REPORTS) {
      const url = String(note.url);
      current().refused.push({ id: url, method: "WS", url, type: "WebSocket", why: "write" });
    }
  });
  session.on(
    "Runtime.exceptionThrown",
    ({ exceptionDetails: { exception, text, stackTrace, url, lineNumber, columnNumber, exceptionId } }) => {
      const frames = framesOf(stackTrace);
      if (!frames.length && url && url !== SCRIPT_URL)
        frames.push({ url, functionName: "", line: lineNumber + 1, column: columnNumber + 1 });
      const source = text.includes("(in promise)") ? "rejection" : "exception";
      record({
        source,
        text: (exception ? textOf(exception) : text.replace(/^Uncaught (\(in promise\) )?/, "")).slice(0, MAX_TEXT),
        frames,
        exceptionId
      });
    }
  );
  session.on("Runtime.exceptionRevoked", ({ exceptionId }) => {
    current().reports = current().reports.filter((report) => report.exceptionId !== exceptionId);
  });
  session.on("Runtime.consoleAPICalled", ({ type: type2, args, stackTrace }) => {
    if (type2 !== "error") return;
    const frames = framesOf(stackTrace);
    const isAngulars = args[0]?.value === "ERROR" && !!frames[0]?.functionName.endsWith("handleError");
    const isError = args.at(-1)?.subtype === "error";
    record({
      source: "console",
      text: formatLog(args).slice(0, MAX_TEXT),
      frames,
      isUnhandled: isError && (isAngulars || isUnhandled && args.length === 1)
    });
  });
}
function parseNote(payload) {
  try {
    return JSON.parse(payload);
  } catch {
    return void 0;
  }
}
function framesOf(stack) {
  return (stack?.callFrames ?? []).filter(({ url }) => url !== SCRIPT_URL).slice(0, 12).map(({ url, functionName, lineNumber, columnNumber }) => ({
    url,
    functionName,
    line: lineNumber + 1,
    column: columnNumber + 1
  }));
}
function textOf({ type: type2, subtype, value, description, preview }) {
  if (subtype === "error") return (description ?? "").split(/\n\s+at /)[0];
  if (type2 !== "object" || !preview) return String(value ?? description);
  const fields = preview.properties.map((field) => `${field.name}: ${field.value ?? field.type}`);
  return `${description === "Object" ? "" : `${description} `}{${fields.join(", ")}}`;
}
function formatLog(args) {
  const [first = "", ...rest] = args.map(textOf);
  const filled = first.replace(/%[sdifoOc]/g, (specifier) => {
    const value = rest.shift() ?? specifier;
    return specifier === "%c" ? "" : value;
  });
  return [filled, ...rest].join(" ").trim();
}

// bundle:src/browser/page/main.ts
var main_default = '"use strict";(()=>{var mi=Object.create;var Sn=Object.defineProperty;var hi=Object.getOwnPropertyDescriptor;var gi=Object.getOwnPropertyNames;var bi=Object.getPrototypeOf,yi=Object.prototype.hasOwnProperty;var j=(e,t)=>()=>{try{return t||e((t={exports:{}}).exports,t),t.exports}catch(n){throw t=0,n}};var wi=(e,t,n,r)=>{if(t&&typeof t=="object"||typeof t=="function")for(let o of gi(t))!yi.call(e,o)&&o!==n&&Sn(e,o,{get:()=>t[o],enumerable:!(r=hi(t,o))||r.enumerable});return e};var Ai=(e,t,n)=>(n=e!=null?mi(bi(e)):{},wi(t||!e||!e.__esModule?Sn(n,"default",{value:e,enumerable:!0}):n,e));var _r=j(Cr=>{"use strict";Object.defineProperty(Cr,"__esModule",{value:!0})});var Mr=j(ot=>{"use strict";Object.defineProperty(ot,"__esModule",{value:!0});ot.types=void 0;var Nr;(function(e){e[e.ROOT=0]="ROOT",e[e.GROUP=1]="GROUP",e[e.POSITION=2]="POSITION",e[e.SET=3]="SET",e[e.RANGE=4]="RANGE",e[e.REPETITION=5]="REPETITION",e[e.REFERENCE=6]="REFERENCE",e[e.CHAR=7]="CHAR"})(Nr||(ot.types=Nr={}))});var kr=j(Pr=>{"use strict";Object.defineProperty(Pr,"__esModule",{value:!0})});var ie=j(oe=>{"use strict";var la=oe&&oe.__createBinding||(Object.create?(function(e,t,n,r){r===void 0&&(r=n);var o=Object.getOwnPropertyDescriptor(t,n);(!o||("get"in o?!t.__esModule:o.writable||o.configurable))&&(o={enumerable:!0,get:function(){return t[n]}}),Object.defineProperty(e,r,o)}):(function(e,t,n,r){r===void 0&&(r=n),e[r]=t[n]})),Vt=oe&&oe.__exportStar||function(e,t){for(var n in e)n!=="default"&&!Object.prototype.hasOwnProperty.call(t,n)&&la(t,e,n)};Object.defineProperty(oe,"__esModule",{value:!0});Vt(_r(),oe);Vt(Mr(),oe);Vt(kr(),oe)});var it=j(L=>{"use strict";Object.defineProperty(L,"__esModule",{value:!0});L.anyChar=L.notWhitespace=L.whitespace=L.notInts=L.ints=L.notWords=L.words=void 0;var x=ie(),Ir=()=>[{type:x.types.RANGE,from:48,to:57}],Lr=()=>[{type:x.types.CHAR,value:95},{type:x.types.RANGE,from:97,to:122},{type:x.types.RANGE,from:65,to:90},{type:x.types.RANGE,from:48,to:57}],$r=()=>[{type:x.types.CHAR,value:9},{type:x.types.CHAR,value:10},{type:x.types.CHAR,value:11},{type:x.types.CHAR,value:12},{type:x.types.CHAR,value:13},{type:x.types.CHAR,value:32},{type:x.types.CHAR,value:160},{type:x.types.CHAR,value:5760},{type:x.types.RANGE,from:8192,to:8202},{type:x.types.CHAR,value:8232},{type:x.types.CHAR,value:8233},{type:x.types.CHAR,value:8239},{type:x.types.CHAR,value:8287},{type:x.types.CHAR,value:12288},{type:x.types.CHAR,value:65279}],ca=()=>[{type:x.types.CHAR,value:10},{type:x.types.CHAR,value:13},{type:x.types.CHAR,value:8232},{type:x.types.CHAR,value:8233}],ua=()=>({type:x.types.SET,set:Lr(),not:!1});L.words=ua;var da=()=>({type:x.types.SET,set:Lr(),not:!0});L.notWords=da;var fa=()=>({type:x.types.SET,set:Ir(),not:!1});L.ints=fa;var pa=()=>({type:x.types.SET,set:Ir(),not:!0});L.notInts=pa;var ma=()=>({type:x.types.SET,set:$r(),not:!1});L.whitespace=ma;var ha=()=>({type:x.types.SET,set:$r(),not:!0});L.notWhitespace=ha;var ga=()=>({type:x.types.SET,set:ca(),not:!0});L.anyChar=ga});var Fr=j(V=>{"use strict";var ba=V&&V.__createBinding||(Object.create?(function(e,t,n,r){r===void 0&&(r=n);var o=Object.getOwnPropertyDescriptor(t,n);(!o||("get"in o?!t.__esModule:o.writable||o.configurable))&&(o={enumerable:!0,get:function(){return t[n]}}),Object.defineProperty(e,r,o)}):(function(e,t,n,r){r===void 0&&(r=n),e[r]=t[n]})),ya=V&&V.__setModuleDefault||(Object.create?(function(e,t){Object.defineProperty(e,"default",{enumerable:!0,value:t})}):function(e,t){e.default=t}),wa=V&&V.__importStar||(function(){var e=function(t){return e=Object.getOwnPropertyNames||function(n){var r=[];for(var o in n)Object.prototype.hasOwnProperty.call(n,o)&&(r[r.length]=o);return r},e(t)};return function(t){if(t&&t.__esModule)return t;var n={};if(t!=null)for(var r=e(t),o=0;o<r.length;o++)r[o]!=="default"&&ba(n,t,r[o]);return ya(n,t),n}})();Object.defineProperty(V,"__esModule",{value:!0});V.tokenizeClass=V.strToChars=void 0;var Dr=ie(),Re=wa(it()),Aa="@ABCDEFGHIJKLMNOPQRSTUVWXYZ[\\\\]^ ?",va=(e,t)=>{let n=/(\\[\\\\b\\])|(\\\\\\\\)|\\\\(?:u([A-Fa-f0-9]{4})|x([A-Fa-f0-9]{2})|c([@A-Za-z[\\\\\\]^?])|([0tnvfr]))/g,r=0,o=(s,a,f)=>{if(t){for(;r<s;)t.push(r++);for(let p=0;p<f.length;p++)t.push(s+(a===f?p:0));r=s+a.length}return f},i=e.replace(n,(s,a,f,p,c,d,u,g)=>{if(f)return o(g,s,s);let b=a?8:p?parseInt(p,16):c?parseInt(c,16):d?Aa.indexOf(d.toUpperCase()):{0:0,t:9,n:10,v:11,f:12,r:13}[u],m=String.fromCharCode(b),w=/[[\\]{}^$.|?*+()\\\\-]/.test(m)?`\\\\${m}`:m;return o(g,s,w)});if(t)for(;r<e.length;)t.push(r++);return i};V.strToChars=va;var Ea=(e,t="")=>{var n,r,o,i,s,a,f;let p=[],c,d,u=/\\\\(?:(w)|(d)|(s)|(W)|(D)|(S))|((?:(?:\\\\)(.)|([^\\]\\\\]))-(((?:\\\\)])|(((?:\\\\)?([^\\]])))))|(\\])|(?:\\\\)?([^])/g;for(;(c=u.exec(e))!==null;){let g=(f=(a=(s=(i=(o=(r=(n=c[1]&&Re.words())!==null&&n!==void 0?n:c[2]&&Re.ints())!==null&&r!==void 0?r:c[3]&&Re.whitespace())!==null&&o!==void 0?o:c[4]&&Re.notWords())!==null&&i!==void 0?i:c[5]&&Re.notInts())!==null&&s!==void 0?s:c[6]&&Re.notWhitespace())!==null&&a!==void 0?a:c[7]&&{type:Dr.types.RANGE,from:(c[8]||c[9]).charCodeAt(0),to:(d=c[10]).charCodeAt(d.length-1)})!==null&&f!==void 0?f:(d=c[16])&&{type:Dr.types.CHAR,value:d.charCodeAt(0)};if(g)p.push(g);else return[p,u.lastIndex]}throw new SyntaxError(`Invalid regular expression: /${t}/: Unterminated character class`)};V.tokenizeClass=Ea});var Ut=j(Z=>{"use strict";var Sa=Z&&Z.__createBinding||(Object.create?(function(e,t,n,r){r===void 0&&(r=n);var o=Object.getOwnPropertyDescriptor(t,n);(!o||("get"in o?!t.__esModule:o.writable||o.configurable))&&(o={enumerable:!0,get:function(){return t[n]}}),Object.defineProperty(e,r,o)}):(function(e,t,n,r){r===void 0&&(r=n),e[r]=t[n]})),Ra=Z&&Z.__setModuleDefault||(Object.create?(function(e,t){Object.defineProperty(e,"default",{enumerable:!0,value:t})}):function(e,t){e.default=t}),Wr=Z&&Z.__importStar||(function(){var e=function(t){return e=Object.getOwnPropertyNames||function(n){var r=[];for(var o in n)Object.prototype.hasOwnProperty.call(n,o)&&(r[r.length]=o);return r},e(t)};return function(t){if(t&&t.__esModule)return t;var n={};if(t!=null)for(var r=e(t),o=0;o<r.length;o++)r[o]!=="default"&&Sa(n,t,r[o]);return Ra(n,t),n}})();Object.defineProperty(Z,"__esModule",{value:!0});Z.tokenizer=void 0;var jr=Wr(Fr()),k=ie(),me=Wr(it()),xa=/^[a-zA-Z_$]$/i,Ta=/^[a-zA-Z0-9_$]$/i,qr={i:"ignoreCase",m:"multiline",s:"dotAll"},Hr=e=>Object.prototype.hasOwnProperty.call(qr,e),Br=/\\d/,Oa=e=>{let t=0,n,r={type:k.types.ROOT,stack:[]},o=r,i=r.stack,s=[],a=[],f=0,p=l=>{throw new SyntaxError(`Invalid regular expression: /${e}/: Nothing to repeat at column ${l-1}`)},c=(l,h)=>{var y;let E=(y=A[h])!==null&&y!==void 0?y:e.length;throw new SyntaxError(`Invalid regular expression: /${e}/: ${l} at column ${E}`)},d=l=>e[A[l]]===v[l],u=l=>d(l)||e.startsWith("\\\\u",A[l]),g=(l,h)=>l.test(v[h])&&u(h),b=l=>e[A[l]],m=l=>{var h;return((h=A[l])!==null&&h!==void 0?h:e.length)+1},w=(l,h)=>{let y={ignoreCase:null,multiline:null,dotAll:null},E=!0,R=!1;for(;h<v.length;){let I=v[h];if(!d(h))break;if(Hr(I)){let D=qr[I];y[D]!==null&&c("Repeated flag in flag group",h),y[D]=E,R=!0}else if(I==="-")E||c("Multiple dashes in flag group",h),E=!1;else break;h++}return!R&&v[h]===":"&&d(h)&&c("Invalid flag group",h),(v[h]!==":"||!d(h))&&c("Invalid group",h),l.modifier=y,l.remember=!1,h+1},A=[],v=jr.strToChars(e,A);for(;t<v.length;)switch(n=v[t++]){case"\\\\":if(t===v.length)throw new SyntaxError(`Invalid regular expression: /${e}/: \\\\ at end of pattern`);switch(n=v[t++]){case"b":i.push({type:k.types.POSITION,value:"b"});break;case"B":i.push({type:k.types.POSITION,value:"B"});break;case"w":i.push(me.words());break;case"W":i.push(me.notWords());break;case"d":i.push(me.ints());break;case"D":i.push(me.notInts());break;case"s":i.push(me.whitespace());break;case"S":i.push(me.notWhitespace());break;default:if(Br.test(n)){let l=n;for(;t<v.length&&Br.test(v[t]);)l+=v[t++];let h=parseInt(l,10),y={type:k.types.REFERENCE,value:h};i.push(y),a.push({reference:y,stack:i,index:i.length-1})}else i.push({type:k.types.CHAR,value:n.charCodeAt(0)})}break;case"^":i.push({type:k.types.POSITION,value:"^"});break;case"$":i.push({type:k.types.POSITION,value:"$"});break;case"[":{let l;v[t]==="^"?(l=!0,t++):l=!1;let h=jr.tokenizeClass(v.slice(t),e);t+=h[1],i.push({type:k.types.SET,set:h[0],not:l});break}case".":i.push(me.anyChar());break;case"(":{let l={type:k.types.GROUP,stack:[],remember:!0};if(v[t]==="?")if((!d(t+1)||v[t+1]==="\\\\")&&c("Invalid group",t+1),n=v[t+1],t+=2,n==="=")l.followedBy=!0,l.remember=!1;else if(n==="!")l.notFollowedBy=!0,l.remember=!1;else if(n==="<"){let h="";if(g(xa,t))h+=v[t],t++;else throw new SyntaxError(`Invalid regular expression: /${e}/: Invalid capture group name, character \'${b(t)}\' after \'<\' at column ${m(t)}`);for(;t<v.length&&g(Ta,t);)h+=v[t],t++;if(v[t]!==">"||!u(t))throw new SyntaxError(`Invalid regular expression: /${e}/: Unclosed capture group name, expected \'>\', found \'${b(t)}\' at column ${m(t)}`);l.name=h,t++}else n===":"?l.remember=!1:Hr(n)||n==="-"?t=w(l,t-1):c(`Invalid group, character \'${n}\' after \'?\'`,t-1);else f+=1;i.push(l),s.push(o),o=l,i=l.stack;break}case")":if(s.length===0)throw new SyntaxError(`Invalid regular expression: /${e}/: Unmatched ) at column ${t-1}`);o=s.pop(),i=o.options?o.options[o.options.length-1]:o.stack;break;case"|":{o.options||(o.options=[o.stack],delete o.stack);let l=[];o.options.push(l),i=l;break}case"{":{let l=/^(\\d+)(,(\\d+)?)?\\}/.exec(v.slice(t)),h,y;l!==null?(i.length===0&&p(t),h=parseInt(l[1],10),y=l[2]?l[3]?parseInt(l[3],10):1/0:h,t+=l[0].length,i.push({type:k.types.REPETITION,min:h,max:y,value:i.pop()})):i.push({type:k.types.CHAR,value:123});break}case"?":{i.length===0&&p(t);let l=i[i.length-1];if(l&&l.type===k.types.REPETITION){let h=l;h.lazy&&p(t),h.lazy=!0;break}i.push({type:k.types.REPETITION,min:0,max:1,value:i.pop()});break}case"+":i.length===0&&p(t),i.push({type:k.types.REPETITION,min:1,max:1/0,value:i.pop()});break;case"*":i.length===0&&p(t),i.push({type:k.types.REPETITION,min:0,max:1/0,value:i.pop()});break;default:i.push({type:k.types.CHAR,value:n.charCodeAt(0)})}if(s.length!==0)throw new SyntaxError(`Invalid regular expression: /${e}/: Unterminated group`);return Ca(a,f),r};Z.tokenizer=Oa;function Ca(e,t){for(let n of e.reverse())if(t<n.reference.value){n.reference.type=k.types.CHAR;let r=n.reference.value.toString();if(n.reference.value=parseInt(r,8),!/^[0-7]+$/.test(r)){let o=0;for(;r[o]!=="8"&&r[o]!=="9";)o+=1;if(o===0?(n.reference.value=r.charCodeAt(0),o+=1):n.reference.value=parseInt(r.slice(0,o),8),r.length>o){let i=n.stack.splice(n.index+1);for(let s of r.slice(o))n.stack.push({type:k.types.CHAR,value:s.charCodeAt(0)});n.stack.push(...i)}}}}});var Ur=j($=>{"use strict";var _a=$&&$.__createBinding||(Object.create?(function(e,t,n,r){r===void 0&&(r=n);var o=Object.getOwnPropertyDescriptor(t,n);(!o||("get"in o?!t.__esModule:o.writable||o.configurable))&&(o={enumerable:!0,get:function(){return t[n]}}),Object.defineProperty(e,r,o)}):(function(e,t,n,r){r===void 0&&(r=n),e[r]=t[n]})),Na=$&&$.__setModuleDefault||(Object.create?(function(e,t){Object.defineProperty(e,"default",{enumerable:!0,value:t})}):function(e,t){e.default=t}),Ma=$&&$.__importStar||(function(){var e=function(t){return e=Object.getOwnPropertyNames||function(n){var r=[];for(var o in n)Object.prototype.hasOwnProperty.call(n,o)&&(r[r.length]=o);return r},e(t)};return function(t){if(t&&t.__esModule)return t;var n={};if(t!=null)for(var r=e(t),o=0;o<r.length;o++)r[o]!=="default"&&_a(n,t,r[o]);return Na(n,t),n}})();Object.defineProperty($,"__esModule",{value:!0});$.NOTANYCHAR=$.WHITESPACE=$.WORDS=$.INTS=void 0;var st=Ma(it()),Vr=ie();function at(e){let t={},n=0;for(let r of e)r.type===Vr.types.CHAR&&(t[r.value]=!0),r.type===Vr.types.RANGE&&(t[`${r.from}-${r.to}`]=!0),n+=1;return{lookup:()=>Object.assign({},t),len:n}}$.INTS=at(st.ints().set);$.WORDS=at(st.words().set);$.WHITESPACE=at(st.whitespace().set);$.NOTANYCHAR=at(st.anyChar().set)});var zr=j(J=>{"use strict";var Pa=J&&J.__createBinding||(Object.create?(function(e,t,n,r){r===void 0&&(r=n);var o=Object.getOwnPropertyDescriptor(t,n);(!o||("get"in o?!t.__esModule:o.writable||o.configurable))&&(o={enumerable:!0,get:function(){return t[n]}}),Object.defineProperty(e,r,o)}):(function(e,t,n,r){r===void 0&&(r=n),e[r]=t[n]})),ka=J&&J.__setModuleDefault||(Object.create?(function(e,t){Object.defineProperty(e,"default",{enumerable:!0,value:t})}):function(e,t){e.default=t}),Ia=J&&J.__importStar||(function(){var e=function(t){return e=Object.getOwnPropertyNames||function(n){var r=[];for(var o in n)Object.prototype.hasOwnProperty.call(n,o)&&(r[r.length]=o);return r},e(t)};return function(t){if(t&&t.__esModule)return t;var n={};if(t!=null)for(var r=e(t),o=0;o<r.length;o++)r[o]!=="default"&&Pa(n,t,r[o]);return ka(n,t),n}})();Object.defineProperty(J,"__esModule",{value:!0});J.setChar=ut;J.writeSetTokens=Gr;var dt=ie(),lt=Ia(Ur());function ut(e){return e===94?"\\\\^":e===92?"\\\\\\\\":e===93?"\\\\]":e===45?"\\\\-":String.fromCharCode(e)}function ct(e,{lookup:t,len:n}){if(n!==e.length)return!1;let r=t();for(let o of e){if(o.type===dt.types.SET)return!1;let i=o.type===dt.types.CHAR?o.value:`${o.from}-${o.to}`;if(r[i])r[i]=!1;else return!1}return!0}function Gr(e,t=!1){if(ct(e.set,lt.INTS))return e.not?"\\\\D":"\\\\d";if(ct(e.set,lt.WORDS))return e.not?"\\\\W":"\\\\w";if(e.not&&ct(e.set,lt.NOTANYCHAR))return".";if(ct(e.set,lt.WHITESPACE))return e.not?"\\\\S":"\\\\s";let n="";for(let o=0;o<e.set.length;o++){let i=e.set[o];n+=La(i)}let r=`${e.not?"^":""}${n}`;return t?r:`[${r}]`}function La(e){return e.type===dt.types.CHAR?ut(e.value):e.type===dt.types.RANGE?`${ut(e.from)}-${ut(e.to)}`:Gr(e,!0)}});var zt=j(xe=>{"use strict";Object.defineProperty(xe,"__esModule",{value:!0});xe.reconstruct=void 0;var ue=ie(),Gt=zr(),Xr=e=>e.map(xe.reconstruct).join(""),Kr=e=>{if("options"in e)return e.options.map(Xr).join("|");if("stack"in e)return Xr(e.stack);throw new Error("options or stack must be Root or Group token")},$a=e=>{switch(e.type){case ue.types.ROOT:return Kr(e);case ue.types.CHAR:{let t=String.fromCharCode(e.value);return(/[[\\\\{}$^.|?*+()]/.test(t)?"\\\\":"")+t}case ue.types.POSITION:return e.value==="^"||e.value==="$"?e.value:`\\\\${e.value}`;case ue.types.REFERENCE:return`\\\\${e.value}`;case ue.types.SET:return(0,Gt.writeSetTokens)(e);case ue.types.GROUP:{let t="";if(e.modifier){let r=["ignoreCase","multiline","dotAll"],o="",i="";r.forEach((s,a)=>{e.modifier[s]===!0?o+="ims"[a]:e.modifier[s]===!1&&(i+="ims"[a])}),t=o+(i?`-${i}`:"")}return`(${e.name?`?<${e.name}>`:e.remember?"":e.followedBy?"?=":e.notFollowedBy?"?!":t?`?${t}:`:"?:"}${Kr(e)})`}case ue.types.REPETITION:{let{min:t,max:n}=e,r;return t===0&&n===1?r="?":t===1&&n===1/0?r="+":t===0&&n===1/0?r="*":n===1/0?r=`{${t},}`:t===n?r=`{${t}}`:r=`{${t},${n}}`,e.lazy&&(r+="?"),`${(0,xe.reconstruct)(e.value)}${r}`}case ue.types.RANGE:return`${(0,Gt.setChar)(e.from)}-${(0,Gt.setChar)(e.to)}`;default:throw new Error(`Invalid token type ${e}`)}};xe.reconstruct=$a});var Zr=j((U,ft)=>{"use strict";var Da=U&&U.__createBinding||(Object.create?(function(e,t,n,r){r===void 0&&(r=n);var o=Object.getOwnPropertyDescriptor(t,n);(!o||("get"in o?!t.__esModule:o.writable||o.configurable))&&(o={enumerable:!0,get:function(){return t[n]}}),Object.defineProperty(e,r,o)}):(function(e,t,n,r){r===void 0&&(r=n),e[r]=t[n]})),Xt=U&&U.__exportStar||function(e,t){for(var n in e)n!=="default"&&!Object.prototype.hasOwnProperty.call(t,n)&&Da(t,e,n)};Object.defineProperty(U,"__esModule",{value:!0});U.types=void 0;var Kt=ie();Object.defineProperty(U,"types",{enumerable:!0,get:function(){return Kt.types}});Xt(Ut(),U);Xt(zt(),U);var Fa=Ut(),Qr=zt();Xt(ie(),U);var Yr=Object.assign(Fa.tokenizer,{types:Kt.types,reconstruct:Qr.reconstruct});U.default=Yr;ft.exports=Yr;ft.exports.types=Kt.types;ft.exports.reconstruct=Qr.reconstruct});var eo=j((cd,He)=>{"use strict";var Jr=(e,t)=>1+t-e,pt=class e{constructor(t,n){this.low=t,this.high=n,this.length=Jr(t,n)}overlaps(t){return t.low<=this.high&&this.low<=t.high}touches(t){return t.low<=this.high+1&&this.low-1<=t.high}covers(t){return this.low<=t.low&&t.high<=this.high}isInside(t){return t.low<this.low&&this.high<t.high}isBefore(t){return this.high<t.low}add(t){return new e(Math.min(this.low,t.low),Math.max(this.high,t.high))}subtract(t){return t.covers(this)?[]:t.isInside(this)?[new e(this.low,t.low-1),new e(t.high+1,this.high)]:t.low<=this.low?[new e(t.high+1,this.high)]:[new e(this.low,t.low-1)]}toString(){return this.low===this.high?this.low.toString():`${this.low}-${this.high}`}},Qt=(e,t)=>new pt(e,t===void 0?e:t),ee=class e{constructor(t,n){this.ranges=[],this.length=0,t!=null&&(t instanceof e?this.add(t):this.add(t,n))}_update_length(){this.length=this.ranges.reduce((t,n)=>t+n.length,0)}add(t,n){let r=o=>{let i=0;for(;i<this.ranges.length&&!o.touches(this.ranges[i])&&this.ranges[i].isBefore(o);)i++;let s=this.ranges.slice(0,i);for(;i<this.ranges.length&&o.touches(this.ranges[i]);)o=o.add(this.ranges[i]),i++;s.push(o),this.ranges=s.concat(this.ranges.slice(i)),this._update_length()};return t instanceof e?t.ranges.forEach(r):r(Qt(t,n)),this}subtract(t,n){let r=o=>{let i=0;for(;i<this.ranges.length&&!o.overlaps(this.ranges[i]);)i++;let s=this.ranges.slice(0,i);for(;i<this.ranges.length&&o.overlaps(this.ranges[i]);)s=s.concat(this.ranges[i].subtract(o)),i++;this.ranges=s.concat(this.ranges.slice(i)),this._update_length()};return t instanceof e?t.ranges.forEach(r):t!=null&&r(Qt(t,n)),this}intersect(t,n){let r=[],o=i=>{let s=0;for(;s<this.ranges.length&&!i.overlaps(this.ranges[s]);)s++;for(;s<this.ranges.length&&i.overlaps(this.ranges[s]);){let a=Math.max(this.ranges[s].low,i.low),f=Math.min(this.ranges[s].high,i.high);r.push(new pt(a,f)),s++}};return t instanceof e?t.ranges.forEach(o):t!=null&&o(Qt(t,n)),this.ranges=r,this._update_length(),this}index(t){let n=0;for(;n<this.ranges.length&&this.ranges[n].length<=t;)t-=this.ranges[n].length,n++;return this.ranges[n].low+t}toString(){return`[ ${this.ranges.join(", ")} ]`}clone(){return new e(this)}numbers(){return this.ranges.reduce((t,n)=>{let r=n.low;for(;r<=n.high;)t.push(r),r++;return t},[])}subranges(){return this.ranges.map(t=>({low:t.low,high:t.high,length:Jr(t.low,t.high)}))}};ee.DRange=ee;ee.default=ee;He.exports=ee;He.exports.default=ee;He.exports.DRange=ee;He.exports=ee});var to=j((he,Be)=>{"use strict";var ja=he&&he.__createBinding||(Object.create?(function(e,t,n,r){r===void 0&&(r=n);var o=Object.getOwnPropertyDescriptor(t,n);(!o||("get"in o?!t.__esModule:o.writable||o.configurable))&&(o={enumerable:!0,get:function(){return t[n]}}),Object.defineProperty(e,r,o)}):(function(e,t,n,r){r===void 0&&(r=n),e[r]=t[n]})),Ha=he&&he.__setModuleDefault||(Object.create?(function(e,t){Object.defineProperty(e,"default",{enumerable:!0,value:t})}):function(e,t){e.default=t}),Ba=he&&he.__importStar||function(e){if(e&&e.__esModule)return e;var t={};if(e!=null)for(var n in e)n!=="default"&&Object.prototype.hasOwnProperty.call(e,n)&&ja(t,e,n);return Ha(t,e),t},X=Ba(Zr()),mt=eo(),te=class e{constructor(t,n){if(this._setDefaults(t),t instanceof RegExp)this.ignoreCase=t.ignoreCase,this.multiline=t.multiline,t=t.source;else if(typeof t=="string")this.ignoreCase=!!(n&&n.indexOf("i")!==-1),this.multiline=!!(n&&n.indexOf("m")!==-1);else throw Error("Expected a regexp or string");this.tokens=(0,X.default)(t)}_setDefaults(t){this.max=typeof t!="string"&&t.max!=null?t.max:e.prototype.max!=null?e.prototype.max:100,this.defaultRange=typeof t!="string"&&t.defaultRange?t.defaultRange:this.defaultRange.clone(),typeof t!="string"&&t.randInt&&(this.randInt=t.randInt)}gen(){return this._gen(this.tokens,[])}_gen(t,n){switch(t.type){case X.types.ROOT:case X.types.GROUP:{let r;if(t.type===X.types.GROUP){if(r=t,r.followedBy||r.notFollowedBy)return"";r.remember&&r.groupNumber===void 0&&(r.groupNumber=n.push(null)-1)}let o=t.options?this._randSelect(t.options):t.stack,i="";for(let s=0,a=o.length;s<a;s++)i+=this._gen(o[s],n);return r?.remember&&r.groupNumber!==void 0&&(n[r.groupNumber]=i),i}case X.types.POSITION:return"";case X.types.SET:{let r=this._expand(t);return r.length?String.fromCodePoint(r.index(this.randInt(0,r.length-1))):""}case X.types.REPETITION:{let r=this.randInt(t.min,t.max===1/0?t.min+this.max:t.max),o="";for(let i=0;i<r;i++)o+=this._gen(t.value,n);return o}case X.types.REFERENCE:return n[t.value-1]||"";case X.types.CHAR:{let r=this.ignoreCase&&this._randBool()?this._toOtherCase(t.value):t.value;return String.fromCodePoint(r)}}}_toOtherCase(t){return t+(97<=t&&t<=122?-32:65<=t&&t<=90?32:0)}_randBool(){return!this.randInt(0,1)}_randSelect(t){return t[this.randInt(0,t.length-1)]}_expand(t){if(t.type===X.types.CHAR)return new mt(t.value);if(t.type===X.types.RANGE)return new mt(t.from,t.to);{let n=new mt;for(let r=0;r<t.set.length;r++){let o=this._expand(t.set[r]);if(n.add(o),this.ignoreCase)for(let i=0;i<o.length;i++){let s=o.index(i),a=this._toOtherCase(s);s!==a&&n.add(a)}}return t.not?this.defaultRange.clone().subtract(n):this.defaultRange.clone().intersect(n)}}randInt(t,n){return t+Math.floor(Math.random()*(1+n-t))}get defaultRange(){return this._range=this._range||new mt(32,126),this._range}set defaultRange(t){this._range=t}static randexp(t,n){let r;return typeof t=="string"&&(t=new RegExp(t,n)),t._randexp===void 0?(r=new e(t,n),t._randexp=r):(r=t._randexp,r._setDefaults(t)),r.gen()}static sugar(){RegExp.prototype.gen=function(){return e.randexp(this)}}};te.RandExp=te;te.default=te;Be.exports=te;Be.exports.default=te;Be.exports.RandExp=te;Be.exports=te});function H(e){let t=2166136261,n=2654435769;for(let r=0;r<e.length;r++){let o=e.charCodeAt(r);t=Math.imul(t^o,16777619),n=Math.imul(n<<13|n>>>19,2246822507)+o}return Rn(t^Math.imul(n,31))+Rn(n)}function Rn(e){let t=Math.imul(e^e>>>16,2146121005);return((t^t>>>15)>>>8).toString(16).padStart(6,"0")}var vi=/[\\da-f]{8}(?:-[\\da-f]{4}){3}-[\\da-f]{12}/gi,Cn=/[A-Z]?[a-z]+|[A-Z]+|\\d+/g;function Ei(e){if(e.length<6||!/\\d/.test(e))return!1;if(/^(?:0x)?[\\da-f]+$/i.test(e))return!0;let t=e.match(Cn)?.length??0;return e.length>=16?t>=4&&e.length/t<=5:t>=(e.length>=8&&/[a-z][A-Z]/.test(e)?3:4)&&!/[a-z]{5}/.test(e)}function Si(e){return e.length<11||!/\\d/.test(e)||!/[a-z\\d][A-Z]/.test(e)||/^[a-z]{3,}[-_]/.test(e)?!1:e.length/(e.match(Cn)?.length??1)<=2.5}function Ct(e,t){return e.replace(vi,t).replace(/[\\w-]{6,}/g,n=>Si(n)?t:n.replace(/[a-z\\d]+/gi,r=>Ei(r)?t:r))}function Ot(e){return/\\d/.test(e)?Ct(e,"*").replace(/\\d{4}-\\d\\d-\\d\\dT[\\d:.]+Z?/g,"*").replace(/(?<![\\p{L}\\d])\\d+(?![\\p{L}\\d])|(?<!\\d)\\d{2,}(?![\\p{L}\\d])|\\d{3,}/gu,"*").replace(/\\*(?:[-_.,:+ ]?-?\\*)+/g,"*").replace(/^-\\*$/,"*"):e}function _n(e){return e.replace(/(?:%[\\da-f]{2})+/gi,t=>{try{return decodeURIComponent(t)}catch{return t.replace(/%[0-7][\\da-f]/gi,decodeURIComponent)}})}var Ri=/^(?:utm_.*|mc_[ce]id|_ga|_gl|_hs(?:enc|mi)|(?:fb|g|d|ms|tt|tw|y)cl[k]?id|[gw]braid|igshid|mkt_tok)$/i,xi=/^(?:(?:redirect|return|callback|continue|back)[-_]?(?:to|ur[il]|path)?|next|goto|referr?er)$/i,Ti=/^(?:q|s|query|search|(?:search[-_]?)?(?:term|text|query)|keywords?)$/i;function Oi(e,t){return Ti.test(e)||xi.test(e)||/^(?:\\/|%2f|https?(?::|%3a))/i.test(t)}var Ci=8,_i=/\\w=[^=]|(?: [^ ]+){3}/;function Ni(e){let t=[];for(let n of e.split("/"))if(n){t.push(Ot(_n(n.replace(/;jsessionid=.*/i,""))));for(let r=1;r<=Ci&&2*r<=t.length;r++){let o=t.length-r;t.slice(o).every((i,s)=>i===t[o-r+s])&&(t.length=o)}}return`/${t.join("/")}`}function xn(e){let[t="",...n]=e.split("?"),r=new Set;return new URLSearchParams(n.join("?")).forEach((o,i)=>{if(Ri.test(i))return;let s=Oi(i,o)||_i.test(o);r.add(`${Ot(i)}=${s?"*":Ot(o)}`)}),Ni(t)+(r.size?`?${[...r].sort().join("&")}`:"")}function Nn(e){let[t="",n=""]=e.replace(/^(?:[a-z][a-z\\d+.-]*:)+\\/\\/[^/?#]*/i,"").split("#"),r=/^!?\\//.test(n)?xn(n.replace(/^!/,"")):"/";return xn(t)+(r==="/"?"":`#${r}`)}var Mn="(?:(?:sec(?:ond)?|min(?:ute)?|hour|hr|day|week|month|year|moment|yr|mo)s?|ms|[smhdwy])",Tn=`(?:(?:about|over|almost|less than) )?(?:# ?|(?:an?|one|a few|a couple of|several) )${Mn}`,On="(?:yesterday|today|tomorrow|now|(?:last|next|this) (?:week|month|year))",Pn="(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)",Mi="(?:mon|tues?|wed(?:nes)?|thu(?:rs?)?|fri|sat(?:ur)?|sun)(?:day)?",Pi=`(?:${Pn}|${Mi})`,ki=/ago|now|day|morrow|in (?:#|a|one|over|less|several)|(?:last|next|this) [wmy]/i,Ii=new RegExp(`(?<![a-z])(?:(?:${Tn}|seconds|moments) (?:ago|from now)|in ${Tn}|just now|${On}(?=,? (?:at )?#)|(?<=(?:ed|due|sent|seen):? )${On})\\\\b`,"gi"),Li=new RegExp(`\\\\b(?:${Pi}\\\\.?,?[ -]){1,2}#`,"gi"),$i=new RegExp(`#(?:(?:st|nd|rd|th|[kb])\\\\b|\\\\+)?(?:\\\\.?[ -]?(?:of )?(?:${Pn}|[ap]\\\\.?m|[kmgt]i?b|bytes?|utc|gmt|z|${Mn})\\\\b){0,2}`,"gi");function Di(e){return e.replace(/^people$/i,"person").replace(/(?<=^child)ren$/i,"").replace(/(?<=..)(?:ies|ie|y|[es]{1,4})$/i,"")}function ae(e){let n=new RegExp("\\\\p{Nd}","u").test(e)?Ct(e,"#").replace(new RegExp("\\\\p{Nd}+","gu"),"#").replace(/\\s+/g," "):e;return ki.test(n)&&(n=n.replace(Ii,"#")),n===e?e:n.replace(Li,"#").replace($i,"#").replace(/#(?:(?:[-.,:/+ ]{0,3}|T|,? at )#)+/g,"#").replace(/#(?: [a-z]+){1,3}/gi,r=>r.replace(/[a-z]+/gi,Di))}var Fi=/^:|:$|[\xAB\xBB]|(?:^|[-_])_?r_[a-z\\d]+_|^(?:mui|radix|headlessui|react-aria|base-ui|mantine)-|\\d(?![a-z\\d])/i;function kn(e){return Fi.test(e)||Ct(e,"")!==e}var In=["doubleClick","rightClick","press","drag","dropFile"],Mc=["click","hover","change","submit","scroll",...In];function Ne(e){return In.some(t=>t===e)}var Ge="__comberAgent",Ln="__comberTell",$n="__comberHold";var Dn="{ 	 }";var{stringify:ji}=JSON,Hi=globalThis;function O(e){Hi[Ln]?.(ji(e))}var Fn=performance.now.bind(performance),jn=Promise.resolve(),Hn=jn.then.bind(jn),Bi=16,ze=class{timers=new Set;waits=new Set;overdue=new Set;skew=0;pulse=0;hasFrameLoop=!1;isLingering=!1;onChange;onResume;onFailure;action=0;earlierTimers=new Set;running;failed;repeats=new Map;now(){return Fn()+this.skew}get hasActed(){return this.action>0}get lateTimers(){return[...this.timers].some(Bn)?"action":this.earlierTimers.size?"page":void 0}beginAction(){this.action++;for(let t of this.timers)Bn(t)&&this.earlierTimers.add(t);this.timers.clear();for(let t of this.waits)t.path?t.cause.action=this.action:this.waits.delete(t);this.overdue.clear(),this.repeats.clear(),this.setFailed(void 0)}adoptEarlierTimers(){for(let t of this.earlierTimers)t.cause.action=this.action,this.timers.add(t);this.earlierTimers.clear()}forgetLoops(){for(let t of this.timers)t.isLoop&&this.timers.delete(t)}forget(t){this.timers.delete(t),this.earlierTimers.delete(t)}cause(){return{action:this.running?this.running.action:this.action,failed:this.failed,depth:this.running?.depth??0}}isCurrent(t){return t.action===this.action}enter(t){let n={...t},r=this.isCurrent(t)||t.failed,o=this.failed;this.running=n,this.setFailed(t.failed);let i=Bi,s=()=>{this.running===n&&(i-- >0?Hn(s):(this.running=void 0,r||this.setFailed(o)))};Hn(s)}setFailed(t){t!==this.failed&&O({type:"after",request:t}),this.failed=t}countRepeat(t){this.repeats.set(t,(this.repeats.get(t)??0)+1)}isPolling(t){return(this.repeats.get(t)??0)>=2}waitFor(t,n,r=this.cause(),o){let i={until:Fn()+n,path:o,owner:t,cause:r};return this.isCurrent(r)&&this.waits.add(i),()=>{this.overdue.delete(i),this.waits.delete(i)&&this.onChange?.()}}};function Bn({delay:e,isFrame:t,owner:n}){return e<=5e3&&!t&&!n.closed}function ne(e){return e.nodeType===Node.ELEMENT_NODE}function N(e){let t=e.assignedSlot??e.parentNode;return!t||ne(t)?t:t.host??t.defaultView?.frameElement??null}function we(e){let t=e.localName==="slot"?e.assignedNodes():[];if(t.length)return t;for(let n=(e.shadowRoot??e).firstChild;n;n=n.nextSibling)t.push(n);return t}function C(e,t){for(let n=e;n;n=N(n))if(t(n))return n}function M(e,t){return!!C(e,n=>n===t)}function le(e){let t=e.defaultView?.frameElement;if(!t)return{x:0,y:0};let n=le(t.ownerDocument),{left:r,top:o}=t.getBoundingClientRect(),{paddingLeft:i,paddingTop:s}=getComputedStyle(t);return{x:n.x+r+t.clientLeft+Number.parseFloat(i),y:n.y+o+t.clientTop+Number.parseFloat(s)}}function re(e,t){let n=document.elementFromPoint(e,t);for(;n;){let r=n.contentDocument,o=le(r??n.ownerDocument),i=(r??n.shadowRoot)?.elementFromPoint(e-o.x,t-o.y);if(!i||i===n)break;n=i}return n}function B(e){let{width:t,height:n}=e.getBoundingClientRect();return Math.min(t,innerWidth)*Math.min(n,innerHeight)/(innerWidth*innerHeight)}function fe(e){let{width:t,height:n}=e.getBoundingClientRect();return t>1&&n>1&&e.checkVisibility({visibilityProperty:!0})}function Ae(e){if(!fe(e)||getComputedStyle(e).pointerEvents==="none")return!1;let{right:t,bottom:n}=e.getBoundingClientRect();return t+scrollX>0&&n+scrollY>-1e3}var Wi=/[\\s\\u200b\\p{Co}]+/gu;function T(e,t=120){return(e??"").slice(0,4e3).replace(Wi," ").trim().slice(0,t)}function ce(e){let t=document.createTreeWalker(e,NodeFilter.SHOW_TEXT);for(;t.nextNode();){let n=T(t.currentNode.nodeValue,60);if(n)return n}return""}function Xe(e){for(let t of["input","change"])e.dispatchEvent(new Event(t,{bubbles:!0,composed:!0}))}var Me=/^(?:tablist|listbox|tree|treegrid|grid|menu|menubar|radiogroup|toolbar)$/,Ke="a[href],button,input,select,textarea,summary,[contenteditable]",qi=/drag(?:gable|-?handle)|sortable-(?:handle|item)|^sortable$/i,Vi=/drop(?:pable|[-_]?(?:zone|area|target))|\\bdrop\\b/i,Ui=/file|upload|attach|image|photo|picture|avatar|browse|import|\\b(?:csv|pdf)\\b/i,Gi=new Set(["ul","ol","tbody"]),zi="[role],[draggable=true],[class*=drop],[class*=-handle],[id*=drop]",Wn=[];function qn(e,t,n){let{style:r,presses:o,holdsControls:i,hasOwnText:s}=n,a=e.parentElement,{cursor:f}=r,p=f==="grab"||f==="move";if(!o&&!p&&!t.mayListen(e)&&!(a&&t.mayListen(a))&&!(e.hasAttributes()&&e.matches(zi))||_t(e,t))return Wn;let d=[],u=w=>t.listens(e,w),g=!!a&&a.localName!=="body"&&!_t(a,t);for(let w of["double","context"])(u(w)?!Xi(e):g&&t.listens(a,w)&&Qe(e))&&(!i||s)&&B(e)<.5&&d.push(w);Ki(e,t,n)&&d.push("keys");let b=`${e.id} ${e.getAttribute("class")??""}`;return(e.getAttribute("draggable")==="true"||p&&a&&getComputedStyle(a).cursor!==f&&t.hears("press")||o&&r.touchAction==="none"||/draggable|sortable/.test(e.getAttribute("aria-roledescription")??"")||qi.test(b)&&(o||b.includes("handle")))&&!e.matches("input,canvas")&&B(e)<.5&&d.push("drag"),u("drop")&&!e.matches(Ke)&&Qi(e,b)?d.push("files"):(u("drop")||Vi.test(b))&&!e.matches(Ke)&&d.push("zone"),d}function Qe(e){let t=e.parentElement;if(!t||Gi.has(t.localName))return!!t;let n=i=>`${i.localName} ${i.getAttribute("class")??""} ${i.getAttributeNames()}`,r=n(e);return[e.previousElementSibling,e.nextElementSibling].some(i=>i&&n(i)===r)&&/(?:^|[ ,])(?:data-(?!v-)|id\\b)/.test(r)}function Xi(e){return e.childElementCount>1&&Qe(e.firstElementChild)}function _t(e,t){return t.listens(e,"everything")}function Ki(e,t,{presses:n,holdsControls:r}){if(e.matches(Ke)||e.getAttribute("aria-disabled")==="true")return!1;let o=e.getAttribute("role")??"",i=a=>t.listens(a,"key")&&!_t(a,t);if(Me.test(o)||o==="slider"||o==="spinbutton"){let a=Nt(e);return!!a&&(!!C(a,i)||t.listens(e.ownerDocument,"key"))}let s=()=>!!C(N(e),a=>Me.test(a.getAttribute("role")??""));return i(e)&&!n&&!r&&e.hasAttribute("tabindex")&&!/dialog/.test(o)&&!s()}function Nt(e){return[e.matches(\'[tabindex="0"]\')?e:null,e.querySelector(\'[role][tabindex="0"]\'),e.querySelector("[role]:is([tabindex],button,a[href])"),e.hasAttribute("tabindex")?e:null].find(Boolean)??void 0}function Vn(e){let t=e.getAttribute("role")??"";if(t==="slider"||t==="spinbutton"){let i=e.getAttribute("aria-valuenow")===(e.getAttribute("aria-valuemax")??"100");return[t==="slider"?i?"ArrowLeft":"ArrowRight":i?"ArrowDown":"ArrowUp"]}if(!Me.test(t))return["Enter","Space"];let n=/^(?:tablist|menubar|toolbar)$/.test(t)?"horizontal":"vertical",r=(e.getAttribute("aria-orientation")??n)==="horizontal"?"ArrowRight":"ArrowDown",o=e.querySelector(Ke)?[]:[`${r} Enter`];return[r,.../tree|^grid/.test(t)?["ArrowRight"]:[],...o]}function Qi(e,t){if(e.querySelector("[draggable=true]"))return!1;let n=`${t} ${e.getAttribute("aria-label")??""} ${e.textContent?.slice(0,300)}`,r=!e.ownerDocument.querySelector("[draggable=true]");return Ui.test(n)||!!e.querySelector("[type=file]")||r&&/drop/i.test(n)}var Yi=[{extensions:["png"],type:"image/png",start:atob("iVBORw0KGgoAAAANSUhEUgAAABAAAAAQCAYAAAAf8/9hAAAALklEQVR4AeyTsQ0AAAjCCC/5kz95rcYbGFggYWVoKKtnlRJiMgCEQRi8Rv4fHAAAAP//8jNqvAAAAAZJREFUAwA59iMxZX+kfAAAA3t0RVh0Q29tbWVudAA="),end:atob("63OWZgAAAABJRU5ErkJggg==")},{extensions:["jpg","jpeg"],type:"image/jpeg",start:atob("/9j/4AAQSkZJRgABAQAAAQABAAD/2wBDAFA3PEY8MlBGQUZaVVBfeMiCeG5uePWvuZHI////////////////////////////////////////////////////2wBDAVVaWnhpeOuCguv/////////////////////////////////////////////////////////////////////////wAARCAAQABADASIAAhEBAxEB/8QAFQABAQAAAAAAAAAAAAAAAAAAAAP/xAAUEAEAAAAAAAAAAAAAAAAAAAAA/8QAFAEBAAAAAAAAAAAAAAAAAAAAAv/EABQRAQAAAAAAAAAAAAAAAAAAAAD//gLh"),end:atob("/9oADAMBAAIRAxEAPwCYBg//2Q==")},{extensions:["pdf"],type:"application/pdf",start:`%PDF-1.4\n1 0 obj\n<</Type/Catalog/Pages 2 0 R>>\nendobj\n2 0 obj\n<</Type/Pages/Kids[3 0 R]/Count 1>>\nendobj\n3 0 obj\n<</Type/Page/Parent 2 0 R/MediaBox[0 0 99 99]/Resources<<>>>>\nendobj\n`,end:`\nxref\n0 4\n0000000000 65535 f \n0000000009 00000 n \n0000000054 00000 n \n0000000105 00000 n \ntrailer\n<</Size 4/Root 1 0 R>>\nstartxref\n884\n%%EOF\n`},{extensions:["txt","md","log"],type:"text/plain",start:"comber",end:`\n`},{extensions:["csv"],type:"text/csv",start:`name,email,note\ncomber,comber@example.com,`,end:`\n`,filler:"a"},{extensions:["json"],type:"application/json",start:\'{"name":"comber"}\',end:`\n`},{extensions:["xml"],type:"text/xml",start:\'<?xml version="1.0"?><comber>\',end:`</comber>\n`},{extensions:["svg"],type:"image/svg+xml",start:\'<svg xmlns="http://www.w3.org/2000/svg" width="16" height="16">\',end:`</svg>\n`},{extensions:["webp"],type:"image/webp",start:atob("UklGRvgDAABXRUJQVlA4ICIAAABwAQCdASoQABAAB0CWJaACdAFAAAD+3hI2a+wxJe5aKAQASlVOS8IDAAA=")},{extensions:["zip"],type:"application/zip",start:atob("UEsDBBQAAAAAAAAAL2RcQ92dBwAAAAcAAAAKAAAAY29tYmVyLnR4dGNvbWJlcgpQSwECFAAUAAAAAAAAAC9kXEPdnQcAAAAHAAAACgAAAAAAAAAAAAAAAAAAAAAAY29tYmVyLnR4dFBLBQYAAAAAAQABADgAAAAvAAAAgwM=")},{extensions:["wav"],type:"audio/wav",start:atob("UklGRvgDAABXQVZFZm10IBAAAAABAAEAQB8AAEAfAAABAAgAZGF0YdQDAAA=")}];function Ye(e){let t=e.toLowerCase().match(/[^\\s,]+/g)??["*/*"];for(let{extensions:n,type:r,start:o,end:i="",filler:s=" "}of Yi){let a=n.find(p=>t.includes(`.${p}`)),f=[r,r.replace(/\\/.*/,"/*"),r.replace("text/xml","application/xml"),"*/*","*"];if(a||f.some(p=>t.includes(p)))return{name:`comber.${a??n[0]}`,type:r,bytes:o.padEnd(1024-i.length,s)+i}}}var Zi=Object.prototype.toString;function Un(e){return typeof e=="function"||Zi.call(e)==="[object Function]"}function Ji(e){var t=Number(e);return isNaN(t)?0:t===0||!isFinite(t)?t:(t>0?1:-1)*Math.floor(Math.abs(t))}var es=Math.pow(2,53)-1;function ts(e){var t=Ji(e);return Math.min(Math.max(t,0),es)}function W(e,t){var n=Array,r=Object(e);if(e==null)throw new TypeError("Array.from requires an array-like object - not null or undefined");if(typeof t<"u"&&!Un(t))throw new TypeError("Array.from: when provided, the second argument must be a function");for(var o=ts(r.length),i=Un(n)?Object(new n(o)):new Array(o),s=0,a;s<o;)a=r[s],t?i[s]=t(a,s):i[s]=a,s+=1;return i.length=o,i}function Pe(e){"@babel/helpers - typeof";return Pe=typeof Symbol=="function"&&typeof Symbol.iterator=="symbol"?function(t){return typeof t}:function(t){return t&&typeof Symbol=="function"&&t.constructor===Symbol&&t!==Symbol.prototype?"symbol":typeof t},Pe(e)}function ns(e,t){if(!(e instanceof t))throw new TypeError("Cannot call a class as a function")}function Gn(e,t){for(var n=0;n<t.length;n++){var r=t[n];r.enumerable=r.enumerable||!1,r.configurable=!0,"value"in r&&(r.writable=!0),Object.defineProperty(e,zn(r.key),r)}}function rs(e,t,n){return t&&Gn(e.prototype,t),n&&Gn(e,n),Object.defineProperty(e,"prototype",{writable:!1}),e}function os(e,t,n){return t=zn(t),t in e?Object.defineProperty(e,t,{value:n,enumerable:!0,configurable:!0,writable:!0}):e[t]=n,e}function zn(e){var t=is(e,"string");return Pe(t)=="symbol"?t:t+""}function is(e,t){if(Pe(e)!="object"||!e)return e;var n=e[Symbol.toPrimitive];if(n!==void 0){var r=n.call(e,t||"default");if(Pe(r)!="object")return r;throw new TypeError("@@toPrimitive must return a primitive value.")}return(t==="string"?String:Number)(e)}var ss=(function(){function e(){var t=arguments.length>0&&arguments[0]!==void 0?arguments[0]:[];ns(this,e),os(this,"items",void 0),this.items=t}return rs(e,[{key:"add",value:function(n){return this.has(n)===!1&&this.items.push(n),this}},{key:"clear",value:function(){this.items=[]}},{key:"delete",value:function(n){var r=this.items.length;return this.items=this.items.filter(function(o){return o!==n}),r!==this.items.length}},{key:"forEach",value:function(n){var r=this;this.items.forEach(function(o){n(o,o,r)})}},{key:"has",value:function(n){return this.items.indexOf(n)!==-1}},{key:"size",get:function(){return this.items.length}}])})(),Xn=typeof Set>"u"?Set:ss;function P(e){var t;return(t=e.localName)!==null&&t!==void 0?t:e.tagName.toLowerCase()}var as={article:"article",aside:"complementary",button:"button",datalist:"listbox",dd:"definition",details:"group",dialog:"dialog",dt:"term",fieldset:"group",figure:"figure",form:"form",footer:"contentinfo",h1:"heading",h2:"heading",h3:"heading",h4:"heading",h5:"heading",h6:"heading",header:"banner",hr:"separator",html:"document",legend:"legend",li:"listitem",math:"math",main:"main",menu:"list",nav:"navigation",ol:"list",optgroup:"group",option:"option",output:"status",progress:"progressbar",section:"region",summary:"button",table:"table",tbody:"rowgroup",textarea:"textbox",tfoot:"rowgroup",td:"cell",th:"columnheader",thead:"rowgroup",tr:"row",ul:"list"},ls={caption:new Set(["aria-label","aria-labelledby"]),code:new Set(["aria-label","aria-labelledby"]),deletion:new Set(["aria-label","aria-labelledby"]),emphasis:new Set(["aria-label","aria-labelledby"]),generic:new Set(["aria-label","aria-labelledby","aria-roledescription"]),insertion:new Set(["aria-label","aria-labelledby"]),none:new Set(["aria-label","aria-labelledby"]),paragraph:new Set(["aria-label","aria-labelledby"]),presentation:new Set(["aria-label","aria-labelledby"]),strong:new Set(["aria-label","aria-labelledby"]),subscript:new Set(["aria-label","aria-labelledby"]),superscript:new Set(["aria-label","aria-labelledby"])};function cs(e,t){return["aria-atomic","aria-busy","aria-controls","aria-current","aria-description","aria-describedby","aria-details","aria-dropeffect","aria-flowto","aria-grabbed","aria-hidden","aria-keyshortcuts","aria-label","aria-labelledby","aria-live","aria-owns","aria-relevant","aria-roledescription"].some(function(n){var r;return e.hasAttribute(n)&&!((r=ls[t])!==null&&r!==void 0&&r.has(n))})}function Kn(e,t){return cs(e,t)}function Ze(e){var t=ds(e);if(t===null||ke.indexOf(t)!==-1){var n=us(e);if(ke.indexOf(t||"")===-1||Kn(e,n||""))return n}return t}function us(e){var t=as[P(e)];if(t!==void 0)return t;switch(P(e)){case"a":case"area":case"link":if(e.hasAttribute("href"))return"link";break;case"img":return e.getAttribute("alt")===""&&!Kn(e,"img")?"presentation":"img";case"input":{var n=e,r=n.type;switch(r){case"button":case"image":case"reset":case"submit":return"button";case"checkbox":case"radio":return r;case"range":return"slider";case"email":case"tel":case"text":case"url":return e.hasAttribute("list")?"combobox":"textbox";case"search":return e.hasAttribute("list")?"combobox":"searchbox";case"number":return"spinbutton";default:return null}}case"select":return e.hasAttribute("multiple")||e.size>1?"listbox":"combobox"}return null}function ds(e){var t=e.getAttribute("role");if(t!==null){var n=t.trim().split(" ")[0];if(n.length>0)return n}return null}var ke=["presentation","none"];function _(e){return e!==null&&e.nodeType===e.ELEMENT_NODE}function Mt(e){return _(e)&&P(e)==="caption"}function Ie(e){return _(e)&&P(e)==="input"}function Qn(e){return _(e)&&P(e)==="optgroup"}function Yn(e){return _(e)&&P(e)==="select"}function Zn(e){return _(e)&&P(e)==="table"}function Jn(e){return _(e)&&P(e)==="textarea"}function er(e){var t=e.ownerDocument===null?e:e.ownerDocument,n=t.defaultView;if(n===null)throw new TypeError("no window available");return n}function tr(e){return _(e)&&P(e)==="fieldset"}function nr(e){return _(e)&&P(e)==="legend"}function rr(e){return _(e)&&P(e)==="slot"}function fs(e){return _(e)&&e.ownerSVGElement!==void 0}function or(e){return _(e)&&P(e)==="svg"}function ir(e){return fs(e)&&P(e)==="title"}function Le(e,t){if(_(e)&&e.hasAttribute(t)){var n=e.getAttribute(t).split(" "),r=e.getRootNode?e.getRootNode():e.ownerDocument;return n.map(function(o){return r.getElementById(o)}).filter(function(o){return o!==null})}return[]}function G(e,t){return _(e)?t.indexOf(Ze(e))!==-1:!1}function ps(e){return e.trim().replace(/\\s\\s+/g," ")}function ms(e,t){if(!_(e))return!1;if(e.hasAttribute("hidden")||e.getAttribute("aria-hidden")==="true")return!0;var n=t(e);return n.getPropertyValue("display")==="none"||n.getPropertyValue("visibility")==="hidden"}function hs(e){return G(e,["button","combobox","listbox","textbox"])||lr(e,"range")}function lr(e,t){if(!_(e))return!1;if(t==="range")return G(e,["meter","progressbar","scrollbar","slider","spinbutton"]);throw new TypeError("No knowledge about abstract role \'".concat(t,"\'. This is likely a bug :("))}function sr(e,t){var n=W(e.querySelectorAll(t));return Le(e,"aria-owns").forEach(function(r){n.push.apply(n,W(r.querySelectorAll(t)))}),n}function gs(e){return Yn(e)?e.selectedOptions||sr(e,"[selected]"):sr(e,\'[aria-selected="true"]\')}function bs(e){return G(e,ke)}function ys(e){return Mt(e)}function ws(e){return G(e,["button","cell","checkbox","columnheader","gridcell","heading","label","legend","link","menuitem","menuitemcheckbox","menuitemradio","option","radio","row","rowheader","switch","tab","tooltip","treeitem"])}function As(e){return!1}function vs(e){return Ie(e)||Jn(e)?e.value:e.textContent||""}function ar(e){var t=e.getPropertyValue("content");return/^["\'].*["\']$/.test(t)?t.slice(1,-1):""}function cr(e){var t=P(e);return t==="button"||t==="input"&&e.getAttribute("type")!=="hidden"||t==="meter"||t==="output"||t==="progress"||t==="select"||t==="textarea"}function ur(e){if(cr(e))return e;var t=null;return e.childNodes.forEach(function(n){if(t===null&&_(n)){var r=ur(n);r!==null&&(t=r)}}),t}function Es(e){if(e.control!==void 0)return e.control;var t=e.getAttribute("for");return t!==null?e.ownerDocument.getElementById(t):ur(e)}function Ss(e){var t=e.labels;if(t===null)return t;if(t!==void 0)return W(t);if(!cr(e))return null;var n=e.ownerDocument;return W(n.querySelectorAll("label")).filter(function(r){return Es(r)===e})}function Rs(e){var t=e.assignedNodes();return t.length===0?W(e.childNodes):t}function Pt(e){var t=arguments.length>1&&arguments[1]!==void 0?arguments[1]:{},n=new Xn,r=typeof Map>"u"?void 0:new Map,o=er(e),i=t.compute,s=i===void 0?"name":i,a=t.computedStyleSupportsPseudoElements,f=a===void 0?t.getComputedStyle!==void 0:a,p=t.getComputedStyle,c=p===void 0?o.getComputedStyle.bind(o):p,d=t.hidden,u=d===void 0?!1:d,g=function(h,y){if(y!==void 0)throw new Error("use uncachedGetComputedStyle directly for pseudo elements");if(r===void 0)return c(h);var E=r.get(h);if(E)return E;var R=c(h,y);return r.set(h,R),R};function b(l,h){var y="";if(_(l)&&f){var E=c(l,"::before"),R=ar(E);y="".concat(R," ").concat(y)}var I=rr(l)?Rs(l):W(l.childNodes).concat(Le(l,"aria-owns"));if(I.forEach(function(F){var Q=v(F,{isEmbeddedInLabel:h.isEmbeddedInLabel,isReferenced:!1,recursion:!0}),q=_(F)?g(F).getPropertyValue("display"):"inline",Y=q!=="inline"?" ":"";y+="".concat(Y).concat(Q).concat(Y)}),_(l)&&f){var D=c(l,"::after"),K=ar(D);y="".concat(y," ").concat(K)}return y.trim()}function m(l,h){var y=l.getAttributeNode(h);return y!==null&&!n.has(y)&&y.value.trim()!==""?(n.add(y),y.value):null}function w(l){return _(l)?m(l,"title"):null}function A(l){if(!_(l))return null;if(tr(l)){n.add(l);for(var h=W(l.childNodes),y=0;y<h.length;y+=1){var E=h[y];if(nr(E))return v(E,{isEmbeddedInLabel:!1,isReferenced:!1,recursion:!1})}}else if(Zn(l)){n.add(l);for(var R=W(l.childNodes),I=0;I<R.length;I+=1){var D=R[I];if(Mt(D))return v(D,{isEmbeddedInLabel:!1,isReferenced:!1,recursion:!1})}}else if(or(l)){n.add(l);for(var K=W(l.childNodes),F=0;F<K.length;F+=1){var Q=K[F];if(ir(Q))return Q.textContent}return null}else if(P(l)==="img"||P(l)==="area"){var q=m(l,"alt");if(q!==null)return q}else if(Qn(l)){var Y=m(l,"label");if(Y!==null)return Y}if(Ie(l)&&(l.type==="button"||l.type==="submit"||l.type==="reset")){var be=m(l,"value");if(be!==null)return be;if(l.type==="submit")return"Submit";if(l.type==="reset")return"Reset"}var _e=Ss(l);if(_e!==null&&_e.length!==0)return n.add(l),W(_e).map(function(Ue){return v(Ue,{isEmbeddedInLabel:!0,isReferenced:!1,recursion:!0})}).filter(function(Ue){return Ue.length>0}).join(" ");if(Ie(l)&&l.type==="image"){var qe=m(l,"alt");if(qe!==null)return qe;var Ve=m(l,"title");return Ve!==null?Ve:"Submit Query"}if(G(l,["button"])){var ye=b(l,{isEmbeddedInLabel:!1,isReferenced:!1});if(ye!=="")return ye}return null}function v(l,h){if(n.has(l))return"";if(!u&&ms(l,g)&&!h.isReferenced)return n.add(l),"";var y=_(l)?l.getAttributeNode("aria-labelledby"):null,E=y!==null&&!n.has(y)?Le(l,"aria-labelledby"):[];if(s==="name"&&!h.isReferenced&&E.length>0)return n.add(y),E.map(function(q){return v(q,{isEmbeddedInLabel:h.isEmbeddedInLabel,isReferenced:!0,recursion:!1})}).join(" ");var R=h.recursion&&hs(l)&&s==="name";if(!R){var I=(_(l)&&l.getAttribute("aria-label")||"").trim();if(I!==""&&s==="name")return n.add(l),I;if(!bs(l)){var D=A(l);if(D!==null)return n.add(l),D}}if(G(l,["menu"]))return n.add(l),"";if(R||h.isEmbeddedInLabel||h.isReferenced){if(G(l,["combobox","listbox"])){n.add(l);var K=gs(l);return K.length===0?Ie(l)?l.value:"":W(K).map(function(q){return v(q,{isEmbeddedInLabel:h.isEmbeddedInLabel,isReferenced:!1,recursion:!0})}).join(" ")}if(lr(l,"range"))return n.add(l),l.hasAttribute("aria-valuetext")?l.getAttribute("aria-valuetext"):l.hasAttribute("aria-valuenow")?l.getAttribute("aria-valuenow"):l.getAttribute("value")||"";if(G(l,["textbox"]))return n.add(l),vs(l)}if(ws(l)||_(l)&&h.isReferenced||ys(l)||As(l)){var F=b(l,{isEmbeddedInLabel:h.isEmbeddedInLabel,isReferenced:!1});if(F!=="")return n.add(l),F}if(l.nodeType===l.TEXT_NODE)return n.add(l),l.textContent||"";if(h.recursion)return n.add(l),b(l,{isEmbeddedInLabel:h.isEmbeddedInLabel,isReferenced:!1});var Q=w(l);return Q!==null?(n.add(l),Q):(n.add(l),"")}return ps(v(e,{isEmbeddedInLabel:!1,isReferenced:s==="description",recursion:!1}))}function xs(e){return G(e,["caption","code","deletion","emphasis","generic","insertion","none","paragraph","presentation","strong","subscript","superscript"])}function ve(e){var t=arguments.length>1&&arguments[1]!==void 0?arguments[1]:{};return xs(e)?"":Pt(e,t)}var Ts=/(?:^|[\\s_#-])(trash|delete|log-?out|sign-?out)(?=$|[\\s\\d_-])/i,Os=new RegExp("^(?:yes|ok(?:ay)?|sure|confirm|continue|proceed|ja|oui|s[i\\xED]m?|\\u0434\\u0430|best\\xE4tigen|fortfahren|confirm[ae]r|continu[ae]r|\\u306F\\u3044|\\u662F|[\\u786E\\u78BA][\\u5B9A\\u8BA4\\u8A8D])(?!\\\\p{L})","iu"),Cs="dialog,[role=dialog],[role=alertdialog],[role=tooltip]",_s=400,Ns=new RegExp("^(?:[\\xD7\\u2715\\u2716x]|close|dismiss|done|ok(?:ay)?|got it|hide|collapse|skip|back|previous|prev|no,? thanks|not now|(?:i )?(?:accept|agree|allow|reject|decline)|only (?:necessary|essential)|schlie(?:\\xDF|ss)en|fermer|cerrar|chiudi|fechar|\\u9589\\u3058\\u308B|\\u5173\\u95ED)(?!\\\\p{L})","iu"),Ms=new RegExp("^[>\\u203A\\xBB\\u2192]$|(?<!\\\\p{L})(?:next|continue|proceed|(?:load|show|see|view) more|more results|older|weiter|suivant|siguiente|avanti|pr\\xF3ximo|\\u6B21\\u3078|\\u4E0B\\u4E00\\u6B65)(?!\\\\p{L})","iu");function pe(e,t){let n=[],r="",o=i=>{for(let a of["aria-label","title","alt","data-tooltip","data-tooltip-content","data-original-title"]){let f=i.getAttribute(a);f&&n.push(f)}let s=Ts.exec(Ps(i))?.[1];if(s&&n.push(s.toLowerCase()==="trash"?"delete":s),!(i.localName==="select"||i.localName==="textarea"||i.isContentEditable))for(let a of we(i)){if(r.length>2e3)return;a.nodeType===Node.TEXT_NODE&&(r+=a.nodeValue),!(!ne(a)||t(a)||a.localName==="style"||a.localName==="script")&&(r+=" ",a.localName==="title"?n.push(a.textContent??""):(a.checkVisibility()||a.localName==="slot"||getComputedStyle(a).display!=="none")&&o(a),r+=" ")}};return o(e),{text:T(r,2e3),hints:n}}function Ps(e){let t=`${e.getAttribute("class")} ${e.getAttribute("data-icon")}`;return e.localName==="use"?e.getAttribute("href")??e.getAttribute("xlink:href")??"":e.localName!=="svg"?t:`${t} ${e.getAttribute("data-testid")}`.replace(/(?<=[a-z])(?=[A-Z])/g,"-")}function dr(e,t,n){let r=Os.test(t)&&C(e,s=>s.matches(Cs));if(!r)return[];let{text:o}=pe(r,n);return(/[?\uFF1F]/.test(o)||r.matches("[role=alertdialog]"))&&o.length<=_s?[o]:[]}function fr(e,{text:t,hints:n}){let r=e.getAttribute("aria-label"),i=!e.hasAttribute("aria-labelledby")&&(r||t)?r||t:ve(e,{computedStyleSupportsPseudoElements:!0}),s=n[0]??e.getAttribute("placeholder")??e.getAttribute("name"),a=[...e.labels??[]].map(u=>u.textContent??""),f=e.matches("input:is([type=submit],[type=button],[type=reset])")?e.value:"",p=T(i)||T(s),c=e.childElementCount&&t.length<60?e.textContent??"":"",d=[p,i,t,c.length<60?c:"",f,...n,...a].map(u=>T(u,2e3));return{name:p,labels:[...new Set(d.filter(Boolean))]}}function pr(e,t,n){if(Ns.test(n)||e.matches("[data-dismiss],[data-bs-dismiss],[type=reset]"))return"closes";if(Ms.test(n))return"advances";if(t==="tab"||t==="radio"||e.matches("[aria-expanded=true],[data-toggle=tab],details[open]>summary"))return"switches"}var ks=3,Is=/trash|delete|remove|discard|recycle|\\bbin\\b/i,Je=class{constructor(t,n){this.pressable=n;let r=i=>t.filter(({kind:s})=>s===i).map(({element:s})=>s);this.loads=r("drag");let o=new Set(this.loads);this.zones=r("zone").filter(i=>!o.has(i))}pressable;zones;loads;labels=new Map;of({element:t,kind:n},r){let o=C(N(t),a=>this.pressable.has(a));o&&(r.labels=[...r.labels,...this.labelsOf(o)]);let i=(a,f)=>({...r,key:H(`${r.key} ${a}`),manner:"switches",...f});if(n==="double")return[{control:{...r,action:"doubleClick"}}];if(n==="context")return[{control:{...r,action:"rightClick"}}];if(n==="files"){let a=Ye(t.querySelector("[type=file]")?.accept??"");return a?[{control:{...r,action:"dropFile",value:a.name}}]:[]}if(n==="keys"){let a=t.getAttribute("role")??"";return Vn(t).map((f,p)=>{let c=/^(?:menu|toolbar)/.test(a)&&!f.includes("Enter"),d=Me.test(a)?et(t,()=>!1):[],u=c?[r.name]:[...r.labels,...d];return{control:i(String(p),{action:"press",value:f,labels:u})}})}if(n!=="drag")return[];let s=this.endsFor(t);return s.length?s.map((a,f)=>{let p=C(a,u=>M(t,N(u)??u))??a,c=[...r.labels,...this.labelsOf(a),...this.labelsOf(p)],d=T(a.getAttribute("aria-label"))||ce(a)||void 0;return{end:a,control:i(String(f),{action:"drag",value:d,labels:c})}}):[{control:i("0",{action:"drag"})}]}endsFor(t){let n=s=>s.ownerDocument===t.ownerDocument&&!s.contains(t)&&!t.contains(s),r=this.loads.indexOf(t),o=s=>!!s&&n(s)&&s.localName===t.localName&&s.className===t.className,i=[this.loads[r+1],this.loads[r-1]].find(o);return[...this.zones.filter(n).slice(0,ks),...i?[i]:[]]}labelsOf(t){let n=this.labels.get(t)??et(t,r=>this.pressable.has(r));return this.labels.set(t,n),n}};function et(e,t){let{text:n,hints:r}=pe(e,t),o=["id","class","data-testid"].map(i=>e.getAttribute(i)).join(" ");return[n,...r,...Is.test(o)?["delete"]:[]].filter(Boolean)}var kt=60,tt=class e{constructor(t,n,r,o){this.to=t;this.load=n;this.judged=r;this.isControl=o}to;load;judged;isControl;static plan(t,n,r,o){let i={x:n.x+(n.x+kt<innerWidth?kt:-kt),y:n.y},s=r?o.pointOn(r,"loosely"):i;return s&&new e(s,t,r?[t,r]:[t],a=>o.pressable.has(a))}labelsAtEnd(){let{to:t,load:n,judged:r}=this,o=le(n.ownerDocument),i=[re(t.x,t.y),...n.ownerDocument.elementsFromPoint(t.x-o.x,t.y-o.y)],s=f=>r.some(p=>M(p,f)),a=new Set;for(let f of i)C(f,p=>s(p)||!a.add(p));return[...a].flatMap(f=>et(f,this.isControl))}};function S(e,t,n){e?.[t]&&(e[t]=new Proxy(e[t],{apply:(r,o,i)=>n((...s)=>Reflect.apply(r,o,s.length?s:i),i,o)}))}function Ee(e,t,n,r){let o=Object.getOwnPropertyDescriptor(e,t);o&&(S(o,n,(i,s,a)=>r(i,s,a)),Object.defineProperty(e,t,o))}var Ls=EventTarget.prototype.addEventListener,nt=class{asked;watch(){let t=(r,o)=>{let i=r;i?.localName==="input"&&i.type==="file"&&!i.disabled&&(this.asked={input:i,click:o})};Ls.call(window,"click",r=>t(r.composedPath()[0],r),!0);let n=(r,o,i)=>{t(i),r()};S(HTMLElement.prototype,"click",n),S(HTMLInputElement.prototype,"showPicker",n)}forget(){this.asked=void 0}answer(){let{input:t,click:n}=this.asked??{};this.forget();let r=t&&!t.webkitdirectory&&!n?.defaultPrevented&&Ye(t.accept);if(!r)return;let o=t.ownerDocument.defaultView??window,i=new o.DataTransfer,s=Uint8Array.from(r.bytes,a=>a.charCodeAt(0));return i.items.add(new o.File([s],r.name,{type:r.type})),t.files=i.files,Xe(t),r.name}};var $s=new Set(["button","link","tab","menuitem","menuitemcheckbox","menuitemradio","option","checkbox","radio","switch","treeitem","combobox","slider"]),Ds={button:"button",submit:"button",reset:"button",image:"button",file:"button",checkbox:"checkbox",radio:"radio",range:"slider",number:"spinbutton",search:"searchbox"};function $e(e){let t=e.getAttribute("role");if(t&&$s.has(t))return t;switch(e.localName){case"a":case"area":return e.hasAttribute("href")?"link":void 0;case"button":case"summary":return"button";case"select":return"combobox";case"textarea":return"textbox";case"input":return Ds[e.type]??"textbox";case"label":{let n=e.control;return n?.matches("[type=checkbox],[type=radio],[type=file]")&&!Ae(n)?$e(n):void 0}default:return e.hasAttribute("contenteditable")&&e.isContentEditable?"textbox":void 0}}function z(e){return e.localName==="label"&&e.control||e}function mr(e){return e.matches("[readonly]")?!1:e.localName==="input"?!/^(button|submit|reset|image|file|checkbox|radio)$/.test(e.type):e.localName==="textarea"||e.hasAttribute("contenteditable")&&e.isContentEditable}function hr(e){return e.matches("select,input:is([type=range],[type=color],[type^=date],[type=month],[type=week],[type=time])")}var Fs="[role=alert],[class*=error i],[class*=invalid i],[class*=danger i],[id*=error i]",js=/\\b(?:invalid|valid|incorrect|wrong|must|should|required|format|expected|unknown|unrecogni[sz]ed|not (?:allowed|accepted|recogni[sz]ed)|too (?:short|long|small|large|low|high|early|late)|at (?:least|most)|does(?: not|n.t) match|please (?:enter|use))\\b/i,Hs=["type","name","placeholder","pattern","min","max","minlength","maxlength","title"],Bs="[type=password],[autocomplete*=password],[autocomplete*=cc-],[autocomplete=one-time-code]",Ws=30,qs=1e4,gr=300;function br(e,t){let n=e.get(t)?.control.form,r=[...e.values()].filter(({control:f})=>n&&f.form===n),o=[],i={};for(let{found:f,control:p}of r.filter(c=>c.control.action==="change")){let c=z(f.element);if(c.value&&c.validationMessage?o.push(`${p.name}: ${c.validationMessage}`):c.getAttribute("aria-invalid")==="true"&&o.push(`${p.name} is marked as invalid`),c.matches(Bs))continue;let d=Hs.filter(u=>c.getAttribute(u));i[p.key]=d.map(u=>`${u} ${T(c.getAttribute(u),gr)}`).join(", ")}let[s]=r,a=s&&C(s.found.element,f=>r.every(({found:p})=>M(p.element,f)));return a&&o.push(...Vs(z(s.found.element).form??a)),{complaints:[...new Set(o)].slice(0,Ws),rules:i}}function Vs(e){let t=N(e),n=t&&(t.textContent??"").length<qs,r=[];for(let o of[n?t:e,...e.ownerDocument.querySelectorAll("[role=alert]")]){let i=document.createTreeWalker(o,NodeFilter.SHOW_TEXT);for(;i.nextNode();){let{data:s,parentElement:a}=i.currentNode;if(!a||!s.trim()||a.closest("script,style,textarea,button,option,[contenteditable]"))continue;let f=a.closest(Fs);(f&&!f.querySelector("input,textarea")||js.test(s))&&fe(a)&&r.push(T(a.textContent,gr))}}return r.filter(Boolean)}var Us=12,Gs="label,input[readonly],[role=combobox]:not(input)";function yr(e){let t=new Map,n=C(re(innerWidth/2,innerHeight/2),r=>r.matches("dialog:modal"));for(let{element:r,layer:o,kind:i,inert:s}of e){let a=t.get(o)??{probes:0,walled:!1,open:!1};if(t.set(o,a),n?.ownerDocument===document&&(a.walled=!M(o??null,n)),n||a.open||a.probes>=Us||s||i!=="declared"&&i!=="scripted")continue;let f=$t(r);f&&(a.probes++,M(f,r)?a.open=!0:a.walled||=!!C(f,p=>It(p)&&!M(r,p)))}return new Set([...t].filter(([,{walled:r,open:o}])=>r&&!o).map(([r])=>r))}function wr(e){let t;for(let n=$t(e);n&&!M(e,n);n=N(n))getComputedStyle(n).position!=="static"&&(t=n);return t}function Lt(e,t){let n=$t(e),r=t.ownerOf(n),[o,i]=e.localName==="label"?[r,e]:[e,r];return o&&i&&M(N(o),i)&&e.matches(Gs)?{reason:"twin"}:r?.parentElement===e.parentElement&&!r.textContent&&!C(n,It)&&e.matches("[role=combobox]")&&r.matches("div:not([role]),span:not([role])")?{reason:"twin"}:e.localName!=="input"?void 0:!!e.parentElement&&M(n,e.parentElement)&&getComputedStyle(e).opacity==="0"&&!C(n,It)?{reason:"obscured"}:void 0}function $t(e){let t=e.getBoundingClientRect(),n=le(e.ownerDocument);return re(n.x+t.left+t.width/2,n.y+t.top+t.height/2)}function It(e){return getComputedStyle(e).position==="fixed"&&B(e)>.9}function Dt(e){let t=new Map;return n=>{if(t.has(n))return t.get(n);t.size>=2e4&&t.clear();let r=e(n);return t.set(n,r),r}}var Ar={frame:"",caption:""},vr={header:"banner",footer:"contentinfo",nav:"navigation",aside:"complementary",main:"main",dialog:"dialog",form:"form",menu:"menu",iframe:"frame",tr:"row",li:"listitem",article:"article",section:"region"},zs=new Set(["banner","contentinfo","navigation","complementary","main","dialog","alertdialog","form","frame","tabpanel"]),Xs=new Set(["banner","contentinfo","navigation"]),Ks=new Set(["menu","menubar","tablist","toolbar","navigation"]),Qs=new Set(["row","listitem","option","treeitem"]),Ys="h1,h2,h3,h4,h5,h6,legend,caption,summary,[role=heading]",Ht="button,[role=button],[aria-haspopup],[aria-expanded]",Zs=/(^|[\\s_-])(menu|nav|navbar|tabs|toolbar|dropdown)($|[\\s_-])/,Se=Dt(ae),Js=Dt(Nn);function De(e){let t=["data-testid","data-test","data-cy","data-qa"].map(r=>e.getAttribute(r)).find(Boolean);if(t)return ae(t);let n=e.getAttribute("id");return n&&!kn(n)?n:""}function rt(e,t){let n=e.getAttribute("role")??vr[e.localName]??"",r=e.getAttribute("class")??"",o=t;zs.has(n)&&(o={...o,frame:`${o.frame}/${n}:${Se(ta(e,n))}`}),n.endsWith("dialog")&&(o={...o,row:void 0,inMenu:!1,inContent:!0}),(Ks.has(n)||/^[uo]l$/.test(e.localName)&&Zs.test(r))&&(o={...o,inMenu:!0,row:void 0}),na(e,n,t)&&(o={...o,region:e});let i=Qs.has(n);if(i||ra(e,n,r)){let a=`${o.frame}${t.row?.list??t.caption}/${e.localName}`;(i||!t.row)&&(o={...o,row:{element:e,list:a,isDeclared:i}}),o.row?.element===e&&(o=Bt(o,ce(e)))}(n==="article"||n==="region")&&(o={...o,inContent:!0});let s=ea(e);return s?Bt(o,s):o}var Ft=new WeakMap;function ea(e){if(!Ft.has(e)){let t=e.previousElementSibling,n=t?.matches(Ht)&&!e.matches(Ht);Ft.set(e,t&&n?t.getAttribute("aria-label")??ce(t):"")}return Ft.get(e)}function Er(e,t,n){let r=!e.previousElementSibling&&e.childElementCount<=3&&!Wt(e,e.nextElementSibling),o=[e,r?e.firstElementChild:null].find(s=>s?.matches(Ys));if(!o)return t;let i=ce(o);return{...Bt(n,i),heading:o.matches("h1,summary")?n.heading:Se(i)}}function Bt(e,t){return{...e,caption:`${e.caption}/${Se(t)}`}}function ta(e,t){let r=e.getRootNode().getElementById(e.getAttribute("aria-labelledby")?.split(" ")[0]??""),o=e.getAttribute("aria-label")??r?.textContent;return o?T(o):t==="tabpanel"?T(e.parentElement?.querySelector("[role=tab][aria-selected=true]")?.textContent):De(e)||T(t==="frame"?e.getAttribute("title"):"")}function na(e,t,n){return t==="complementary"?!n.inContent&&e.querySelectorAll("a[href]").length>=5:!n.inContent&&[t,vr[e.localName]].some(r=>Xs.has(r))}function ra(e,t,n){return!n&&t!=="article"||(e.parentElement?.childElementCount??0)<4?!1:e.childElementCount>0&&(Wt(e,e.previousElementSibling)||Wt(e,e.nextElementSibling))}function Wt(e,t){let n=e.getAttribute("class");return t?.localName===e.localName&&t.getAttribute("class")===n&&(!!n||t.firstElementChild?.localName===e.firstElementChild?.localName)}var jt=new WeakMap;function Sr(e){let t=[e.localName],n=e.matches("header,[role=banner]"),r=o=>{t.push(o.getAttribute("aria-label")??""),o.localName==="a"&&t.push(Fe(o));for(let i of we(o))ne(i)?i.matches("nav,[role=navigation],time,script,style,svg")||r(i):t.push(i.nodeType===Node.TEXT_NODE&&(n||o.closest(`a,${Ht}`))?i.nodeValue??"":"")};return jt.has(e)||(r(e),jt.set(e,H(ae(t.join(" ").replace(/\\s+/g," "))))),jt.get(e)}function Fe(e){let t=e.getAttribute("href")??"",n=URL.parse(t,e.baseURI);return/^#(?!!?\\/)|^$/.test(t)||!n?.protocol.startsWith("http")?"":(n.origin===location.origin?"":n.origin)+Js(n.href)}var Rr=12,qt=8,xr=25,oa=12,ia=3;function Tr(e){let t=new Map;for(let{found:r,control:o}of e)for(let[i,s]of sa(r,o)){let a=t.get(i)??{limit:s,members:[]};t.set(i,a),a.members.push(o)}let n=[...t].filter(([,{limit:r,members:o}])=>o.length>r);for(let[r,{members:o}]of n.sort(([,i],[,s])=>i.members.length-s.members.length)){let i=H(r);for(let s of o)s.group=i}}function sa({element:e,place:t,kind:n},r){if(Ne(r.action)){let g=`${r.action} ${r.role} ${e.localName} ${e.classList[0]}`,b=n==="drag"?ia:t.row?.isDeclared?1:qt;return[[n==="keys"?`${g} ${r.value}`:g,b]]}if(r.role==="option"&&e.localName==="select")return[[`options ${t.frame} ${r.labels.at(-1)}`,oa]];if(t.inMenu||n==="opaque"||r.field||/^(tab|menuitem)/.test(r.role))return[];let{row:o}=t,i=`${r.action} ${r.role}`,s=[];if(r.href){let g=Fe(e);return r.action!=="follow"&&g&&s.push([`link ${t.frame} ${g}`,qt]),o&&o.element.textContent?.trim()!==e.textContent?.trim()&&s.push([`${o.list} ${i} ${g.replace(/[^/]*$/,"")}`,xr]),s}let a=`${t.frame} ${t.caption} ${i}`;if(s.push([`${a} =${r.name}`,r.name?1:Rr],[`${a} ~${Se(r.name)}`,Rr]),!o)return s;let f=`${o.list} ${i} ${e.getAttribute("class")}`,p=r.name?"":e.firstElementChild?.getAttribute("class"),c=ce(o.element),d=r.name.length>c.length&&c?r.name.replace(c,""):r.name;s.push([`${f} ${p} =${Se(d)}`,o.isDeclared?1:qt]);let u=c&&r.name.startsWith(c);return o.isDeclared&&u&&s.push([f,xr]),s}var je={email:"comber@example.com",url:"https://example.com/",tel:"2025550143",password:"Comber-test-42",date:"2030-01-15","datetime-local":"2030-01-15T10:30",month:"2030-01",week:"2030-W03",time:"10:30",color:"#336699",number:"1"},aa=[[/e-?mail/,je.email],[/\\b(url|website|link)\\b/,je.url],[/phone|mobile|\\btel\\b/,je.tel],[/zip|post(al)?.?code/,"10001"],[/\\b(date|birthday|bday|dob)\\b/,je.date],[/\\b(amount|quantity|qty|count|age|price|number|numeric|decimal)\\b/,"1"]];function Or(e,t){return je[e]??aa.find(([n])=>n.test(t.toLowerCase()))?.[1]??"comber"}var no=Ai(to(),1);function ro(e){try{let t=new no.default(e);return[1,4,8,12,24].map(n=>(t.max=n,t.randInt=(r,o)=>Math.min(r+n,o),t.gen()))}catch{return[]}}var Wa=["Comber","COMBER","Comber42x","Comber-test-42!","12345678","a@b.test","a@b.co","https://a.test"];function oo(e,t){let{type:n}=e;if(n==="range")return e.value===(e.max||"100")?e.min||"0":e.max||"100";let r=Or(n,`${t} ${e.name} ${e.autocomplete} ${e.inputMode}`);if(e.localName!=="input")return Yt(r,e);let o=document.createElement("input");for(let f of["type","pattern","min","max","step"])e.hasAttribute(f)&&o.setAttribute(f,e.getAttribute(f));let i=Wa.map(f=>Yt(f,e)),s=f=>{o.value=f;let p=f.length>=e.minLength&&(e.maxLength<0||f.length<=e.maxLength);return!!o.value&&o.validity.valid&&p};return[Yt(r,e),e.min,e.max,e.step,...ro(e.pattern),...i,e.placeholder].find(s)??r}function Yt(e,{minLength:t,maxLength:n}){let r=e.padStart(Math.min(t||0,2e3),/^\\d+$/.test(e)?"1":"a");return n>0?r.slice(-n):r}var Jt=new WeakMap,Zt=new WeakMap,so=0,en="button,[role=button],input:is([type=submit],[type=button],[type=image])",ao="input:not([type=hidden],[type=submit],[type=button]),textarea,select",qa="button:not([type=button],[type=reset]),input:is([type=submit],[type=image])";function lo(e,t){let n=new Set(e.filter(ge).map(({element:p})=>p)),r=p=>n.has(p),o=yr(e),i=new Set(e.filter(({element:p})=>z(p).matches(ao)).flatMap(({element:p})=>Ya(p)??[])),s=new Map,a=[],f=new Je(t,n);for(let[p,c]of[...e,...t].entries()){let{place:d,role:u,kind:g}=c;if(g==="zone")continue;let b=Ua(c,n);b.key??=Va(b,c.element,s);let m={key:b.key,role:u,name:b.name,labels:ge(c)?[...b.labels,...dr(c.element,b.name,r)]:[],action:g==="hover"?"hover":g==="scroller"?"scroll":"click",instance:b.instance,region:d.region&&Sr(d.region),covered:c.inert||o.has(c.layer)||void 0};if(p>=e.length){for(let A of f.of(c,{...m,labels:b.labels}))a.push({found:c,...A});continue}g==="opaque"&&(m.refusal={reason:"opaque"}),g==="surplus"&&(m.refusal={reason:"sampled",detail:"its other rows"}),g==="scroller"&&(m.manner="advances");let w=ge(c)?za(c,m,b,i):[m];for(let A of w)a.push({found:c,control:A})}return Tr(a),a}var io=new Map;function Va(e,t,n){let{identity:r}=e,o=io.get(r)??[];io.set(r,o);let i=n.get(r)??0;for(let a=o[i];a?.memory.key&&a.element.isConnected&&a.element.ownerDocument.defaultView;)a=o[++i];let s=o[i];return s&&(s.memory.key=void 0),o[i]={element:t,memory:e},n.set(r,i+1),i?H(`${r} ${i}`):r}function ht(e){return Jt.get(e)?.declared?.name}function ge({kind:e}){return e==="declared"||e==="scripted"}function Ua({element:e,kind:t,role:n,place:r},o){let i=t==="scroller"||t==="opaque"||t==="surplus",s=i?{text:"",hints:[e.getAttribute("aria-label")??e.getAttribute("title")??""]}:pe(e,m=>t!=="hover"&&o.has(m)),a=e.getAttribute("href"),f=[r.frame,r.heading,s.text,...s.hints,a,e.localName==="input"&&e.getAttribute("type"),Ga(e)].join(`\n`),p=Jt.get(e)??{};Jt.set(e,p);let c=p[t];if(c?.source===f)return c;c&&(c.key=void 0);let d=i?{name:T(s.hints[0]),labels:[]}:fr(e,s),u=e.localName==="a"?Fe(e):"",g=c?.source.startsWith(`${r.frame}\n`)&&(t==="hover"||t==="keys"||t==="files"||e.matches("[aria-haspopup],[role=combobox]")),b=H([t,n,ae(d.name),De(e),u,r.frame,r.caption].join(`\n`));return p[t]={...d,source:f,identity:c&&g?c.identity:b,instance:++so},p[t]}function Ga(e){let t=e.getRootNode(),n=e.getAttribute("aria-labelledby")?.split(" ").map(o=>t.getElementById(o)?.textContent),r=e.localName==="input"&&e.matches(en);return`${n} ${r&&e.value}`}function za(e,t,n,r){let{element:o}=e,i=z(o);if((i.matches(":disabled")||o.getAttribute("aria-disabled")==="true")&&(t.disabled=!0),t.manner=pr(o,t.role,t.name),e.kind==="scripted"&&e.layer===o&&B(o)>.9&&(t.manner="closes"),o.matches("a[href],area[href]"))return[Xa(e,t)];let a=r.size&&e.kind==="declared"&&i.matches(`${en},${ao}`)?i.form??C(o,g=>r.has(g)):void 0;if(a&&!Zt.has(a)&&Zt.set(a,String(++so)),t.form=a&&Zt.get(a),o.localName==="select")return Ka(o,t);if(i.matches("[type=checkbox][required]")&&(t.field=i.checked?"filled":"empty"),i.matches("[type=radio][required]")&&Qa(i)&&(t.field=i.validity.valueMissing?"empty":"filled"),i.matches("[type=file]")&&a&&(t.field=i.files?.length?"filled":"empty"),!mr(o))return[t];let f=i.type==="search"||/search|filter|query|find/i.test(`${t.name} ${i.name}`);n.value??=oo(i,t.name);let p=(i.value??o.textContent)&&i.validity?.valid!==!1?"filled":"empty",c={...t,action:"change",value:n.value,field:p,manner:a&&!f?void 0:"filters"},d=i.form&&[...i.form.elements,...i.form.querySelectorAll("[type=image]")].some(g=>g.matches(qa));if(o.localName!=="input"||d||!/^(text|search|number|email|url|tel)$/.test(i.type))return[c];let u=f||i.form&&i.form.method==="get"?t.labels:[];return c.form??=t.key,[c,{...t,key:H(`${t.key} enter`),action:"submit",form:c.form,labels:u,manner:c.manner}]}function Xa({element:e,heard:t},n){let r=(e.getAttribute("href")??"").trim(),o=URL.parse(r,e.baseURI),i=(e.getAttribute("data-turbo-method")??e.getAttribute("data-method"))?.toUpperCase(),s=o?.href.split("#")[0]===e.ownerDocument.URL.split("#")[0]&&o?.href.includes("#")&&!/#!?\\//.test(o.hash);if(!o||o.protocol==="javascript:"||(s||!r)&&!i)return n;let a=!t||o.origin!==location.origin||e.hasAttribute("download");return{...n,href:o.href,method:i,action:a?"follow":"click",manner:n.manner==="switches"?"switches":void 0}}function Ka(e,t){let n=[...e.options].filter(i=>!i.matches(":disabled")&&!i.hidden&&i.value!==""),r=new Set;return n.filter(({label:i})=>!r.has(i)&&r.add(i)).map((i,s)=>({...t,key:H(`${t.key} ${i.label}`),role:"option",name:T(`${t.name&&`${t.name}: `}${i.label}`),labels:[i.label,...t.labels],action:"change",value:i.label,manner:t.form?void 0:"filters",field:s===0&&t.form?e.value?"filled":"empty":void 0}))}function Qa(e){return(e.form??e.ownerDocument).querySelector(`[type=radio][name="${CSS.escape(e.name)}"]`)===e}function Ya(e){let{form:t}=z(e);if(t)return t;let n=N(e);for(let r=0;n&&r<5&&n.localName!=="body";r++,n=N(n)){let o=n.querySelectorAll(en).length;if(o)return o<=4?n:void 0}}function co(e){e.focus();for(let t of e.getAnimations())t instanceof CSSTransition&&t.finish()}function uo(e,t){if(e.focus({preventScroll:!0}),e.localName==="select"){let n=[...e.options].find(({label:r})=>r===t);if(!n)return!1;n.selected=!0}else Reflect.set(Object.getPrototypeOf(e),"value",t,e);return Xe(e),!0}var tn=/:not\\(:(?:hover|focus[a-z-]*)\\)|(?<!\\\\):(?:hover|focus-within|focus-visible|focus)\\b/g,Za=["display","visibility","opacity","max-height","height","left","transform","pointer-events"],fo="a[href],button,input,select,[role],[onclick],[tabindex],li",Ja="li:hover > ul";function go(e,t){let n=[""],r=0;for(let o of e.match(/\\\\.|"[^"]*"|[\\w-]+|./gs)??[])(o==="("||o==="[")&&r++,(o===")"||o==="]")&&r--,!r&&o.length===1&&t.includes(o)?n.push(""):n[n.length-1]+=o;return n.filter(o=>o.trim())}function po(e){let t=go(e," >+~"),n=t.findLast(a=>a.search(tn)>=0),r=n?.match(/:is\\((.*):hover [*~]/)?.[1],o=n===t.at(-1)&&!/:(?:is|where|has)\\(/.test(n??"");if(!n||o||e.includes("::"))return[];let i=e.replace(/\\(.*\\)|\\[.*\\]/g,"").match(/(?<=\\.)[\\w-]+(?![\\w\\\\-])/g)??[],s=n.includes(":hover")?r??n.replace(tn,":is(*)"):void 0;return[{subject:e.replace(tn,":is(*)"),trigger:s,classes:i}]}var mo=new WeakMap,We={};function bo(e){let{href:t}=e;if(t&&We[t])return We[t];let n=(o,i)=>{let s=o.selectorText,a=s&&i?s.replaceAll("&",`:is(${i})`):s??i,f=a?.includes(":hover")||a?.includes(":focus");a&&f&&Za.some(c=>o.style?.getPropertyValue(c))&&r.reveals.push(...go(a,",").flatMap(po)),!s&&o.styleSheet&&r.reveals.push(...bo(o.styleSheet));let p=o.cssRules;for(let c=0;p&&c<p.length;c++)n(p[c],a)},r=mo.get(e)??{rules:0,reveals:[]};mo.set(e,r);try{for(let o=e.cssRules;r.rules<o.length;r.rules++)n(o[r.rules]);return t?.startsWith("http")&&r.rules&&(We[t]=r.reveals,O({type:"sheet",url:t,reveals:r.reveals})),r.reveals}catch{return po(Ja)}}var ho=new WeakSet;function yo(e){let t={triggers:new Set,subjects:[]};for(let n of e){let r=[...n.styleSheets,...n.adoptedStyleSheets].flatMap(bo),o=r.length>20?tl(n):void 0;for(let i of r)if(!(o&&!i.classes.every(s=>o.has(s))))for(let s of nl(n,i.subject)){if(!N(s)?.checkVisibility()||!(s.matches(fo)||s.querySelector(fo))||(t.subjects.push(s),!i.trigger||Ae(s)&&!ho.has(s)))continue;ho.add(s);let a=el(s,i.trigger);a&&t.triggers.add(a)}}return t}function el(e,t){let n=o=>!!o&&CSS.supports(`selector(${t})`)&&o.matches(t),r=e.previousElementSibling;return r&&n(r)&&!n(N(e))?r:C(N(e),n)??C(N(e),fe)}function tl(e){let t=new Set;for(let n of e.querySelectorAll("[class]"))t.add(n.getAttribute("class"));return new Set([...t].join(" ").split(/\\s+/))}function nl(e,t){try{return[...e.querySelectorAll(t)]}catch{return[]}}var wo=[.5,.2,.8,.05,.95],rl=["pointerdown","mousedown","pointerup","mouseup","click","dblclick","contextmenu"],ol=":is(button,[role=button])[aria-expanded]:not([aria-haspopup])",nn=EventTarget.prototype.addEventListener,gt=class{constructor(t){this.onPress=t}onPress;pressable=new Set;shot;pointOn(t,n){let r=le(t.ownerDocument),o=[...t.getClientRects(),...t.firstElementChild?.getClientRects()??[]].slice(0,4);if(t.matches("[type=checkbox],[type=radio]"))for(let i of t.labels??[])o.push(i.getBoundingClientRect());for(let i of o){let s=Math.max(i.left+r.x,0),a=Math.max(i.top+r.y,0),f=Math.min(i.right+r.x,innerWidth)-s,p=Math.min(i.bottom+r.y,innerHeight)-a;if(!(f<1||p<1))for(let c of wo)for(let d of wo){let u={x:s+f*d,y:a+p*c},g=re(u.x,u.y);if(this.reaches(g,t,n))return u}}}ownerOf(t){return C(t,n=>this.pressable.has(n)||!!$e(n)||n.localName==="label"&&z(n)!==n)}arm(t,n=!1,r){let o={target:t,isLink:n,gesture:r,landed:r==="dropFile",words:t&&this.wordsOn(t)};if(this.shot=o,this.watch(t?.ownerDocument.defaultView??window),r&&this.keepFromBrowser(t?.ownerDocument.defaultView??window),!n||!t)return;let i=s=>{if(this.shot!==o||s.defaultPrevented)return;let{href:a,hash:f}=URL.parse(t.getAttribute("href")??"",t.baseURI)??location;f&&a.split("#")[0]===location.href.split("#")[0]||(s.preventDefault(),o.lead=a)};nn.call(t.ownerDocument.defaultView,"click",i,{once:!0})}disarm(){let{shot:t}=this;this.shot=void 0;let n=t?.target?.isConnected&&!!t.target.closest(ol);return{missed:t?.target&&!t.landed,lead:t?.lead,folded:n}}watch(t){for(let n of rl)nn.call(t,n,this.check,!0)}keepFromBrowser(t){for(let n of["contextmenu","dragover","drop"])t.removeEventListener(n,vo),nn.call(t,n,vo)}check=t=>{if(!t.isTrusted||!this.shot)return;this.onPress();let{target:n,gesture:r,landed:o}=this.shot;if(r==="drag"&&o){t.type==="click"&&Ao(t);return}let i=t.composedPath().find(f=>ne(f)),s=this.ownerOf(i),a=!n||o&&t.detail<2||this.wordsOn(n)===this.shot.words;if(a&&(n?this.reaches(i,n,r?"loosely":"exactly"):!s)){this.shot.landed=!0;return}this.shot.landed&&!s||(Ao(t),o&&a&&t.type.endsWith("up")&&n?.dispatchEvent(new t.constructor(t.type,t)))};wordsOn(t){let{text:n,hints:r}=pe(t,o=>this.pressable.has(o));return ae([n,...new Set(r)].join())}reaches(t,n,r){if(r==="anywhere")return M(t,n);let o=this.ownerOf(t);return r==="loosely"?M(t,n)&&(!o||M(n,o)):!!o&&z(o)===z(n)}};function Ao(e){e.preventDefault(),e.stopImmediatePropagation()}function vo(e){let{dataTransfer:t}=e;t&&!e.defaultPrevented&&(t.dropEffect="none"),e.preventDefault()}var il="ar bg cs da de el en es fa fi fr he hi hu id it ja km ko lv nb nl pl pt ro ru sk sv th tr uk vi zh",Eo;function So(e){Eo??=il.split(" ").flatMap(n=>[n,"en"].map(r=>String(new Intl.DisplayNames(r,{type:"language"}).of(n)).toLowerCase()));let t=e.toLowerCase();return Eo.some(n=>t.includes(n))}var sl="input:is(:not([type]),[type=text],[type=email],[type=tel],[type=url],[type=password]):not([list])",Ro=Object.entries({button:"button,input:is([type=button],[type=submit],[type=reset],[type=image],[type=file])",link:"a[href]",textbox:`textarea,${sl}`,searchbox:"input[type=search]:not([list])",checkbox:"input[type=checkbox]",radio:"input[type=radio]",slider:"input[type=range]",spinbutton:"input[type=number]",combobox:"select:not([multiple],[size])"}),al=/^(?:button|link|tab(?:list)?|menu\\w*|option|checkbox|radio(?:group)?|switch|tree(?:item)?|(?:combo|list|text)box|slider|spinbutton|toolbar)$/,ll=/^(?:is-|has-|css-|sc-)|^(?:active|open|selected|show|hover|focus)/,xo=80,To=50;function on(e){let t=e.ownerDocument.defaultView?.frameElement,n=e.getRootNode()!==e.ownerDocument,r=(c,d)=>c.length<2?d:n?void 0:{...d,nth:c.indexOf(e)},o=c=>[...e.getRootNode().querySelectorAll(c)];function i(){let c=e.getAttribute("data-testid");return c?r(o(`[data-testid="${CSS.escape(c)}"]`),{testId:c}):void 0}function s(){let c=e.getAttribute("role")??Ro.find(([,h])=>e.matches(h))?.[0];if(!c||!al.test(c)||!rn(e))return;let d=cl(e),u=T(d,xo);if(!u)return;let g=u===d,b=Ro.find(([h])=>h===c)?.[1]??":not(*)",m=ht(e),w=0,A=h=>{let y=ht(h);if(y===void 0&&(w>To||!rn(h)))return!1;y===void 0&&w++;let E=y??T(ve(h));return(g?E===u||E===m:E.toLowerCase().includes(u.toLowerCase()))&&rn(h)},l=o(`[role=${c}],:is(${b}):not([role])`).filter(h=>h===e||A(h));return w>To?n?void 0:{role:c,name:u,exact:g,nth:l.indexOf(e)}:r(l,{role:c,name:u,...g&&{exact:g}})}function a(){let c=e.childElementCount||n?"":T(e.textContent);if(!c||c.length>xo||e.localName==="textarea")return;let d=e.ownerDocument.body?.textContent??"";return d.includes(c)&&d.indexOf(c)===d.lastIndexOf(c)?{text:c}:void 0}function f(){let d=["name","title","aria-label","placeholder","class"].flatMap(u=>{let g=e.getAttribute(u),b=u==="class"?g?.match(/^[a-z][a-z-]+(?= |$)/)?.[0]:g;return!b||n||!/^[\\w .:-]{1,40}$/.test(b)||ll.test(b)?[]:CSS.escape(e.localName)+(u==="class"?`.${b}`:`[${u}="${b}"]`)}).find(u=>o(u).length===1);return d?{css:d}:void 0}let p=i()??s()??a()??f()??{css:sn(e)};return t?{...p,frames:Oo(t)}:p}function cl(e){let t=ht(e),n=()=>!e.firstElementChild&&t===e.textContent?.trim()&&["::before","::after"].every(r=>getComputedStyle(e,r).content==="none");return t&&(t===e.getAttribute("aria-label")||n())?t:ve(e,{computedStyleSupportsPseudoElements:!0}).trim()}function rn(e){return e.checkVisibility({visibilityProperty:!0})&&!e.closest("[aria-hidden=true]")}function Oo(e){let t=e.ownerDocument.defaultView?.frameElement;return[...t?Oo(t):[],sn(e)]}function sn(e){let{id:t,localName:n,parentNode:r}=e;if(n==="html"||n==="body")return n;let o=e.getRootNode();if(t&&!o.host&&De(e)===t&&o.querySelectorAll(`#${CSS.escape(t)}`).length===1)return`#${CSS.escape(t)}`;let i=[...r?.children??[]].filter(f=>f.localName===n),s=CSS.escape(n)+(i.length>1?`:nth-of-type(${i.indexOf(e)+1})`:""),a=e.parentElement??N(e);return a?`${sn(a)} > ${s}`:s}function bt(e){new MutationObserver(()=>{for(let t of e.querySelectorAll("script[type*=speculationrules i]"))t.remove()}).observe(e,{childList:!0,subtree:!0})}function Co(){S(HTMLScriptElement,"supports",(e,[t])=>t!=="speculationrules"&&e())}var an={__proto__:void 0,click:"press",mousedown:"press",mouseup:"press",pointerdown:"press",pointerup:"press",dblclick:"double",contextmenu:"context",keydown:"key",keyup:"key",keypress:"key",drop:"drop",gotpointercapture:"everything",mouseenter:"hover",mouseover:"hover",pointerenter:"hover",pointerover:"hover",mousemove:"move",pointermove:"move",scroll:"scroll",close:"frame",blur:"leave",focusout:"leave",animationend:"animation",transitionend:"animation"},ul=2e3,dl=Object.keys(an).map(e=>`[on${e}]`).join(),fl={press:["onClick","onMouseDown","onMouseUp","onPointerDown","onPointerUp"],hover:["onMouseEnter","onMouseOver","onPointerEnter","onPointerOver"],scroll:["onScroll"],leave:["onBlur"],double:["onDoubleClick"],context:["onContextMenu"],key:["onKeyDown","onKeyUp","onKeyPress"],drop:["onDrop"]},pl={press:["__click","$$click"],double:["__dblclick","$$dblclick"],context:["__contextmenu","$$contextmenu"],key:["__keydown","$$keydown"]},ml=["double","context","key","drop"],yt=class{closedHosts=new WeakSet;version=0;drawnAt=0;watchesViewport=!1;interests=new WeakMap;heard=new Set;known=new Set;reactKey;observer=new MutationObserver(()=>{this.touch(),this.reportSize()});reportedSize=ul/1.25;touch(){this.version++}reportSize(){let t=document.getElementsByTagName("*").length;t<this.reportedSize*1.25||(this.reportedSize=t,O({type:"size",elements:t}))}add(t){return this.known.has(t)?!1:(this.known.add(t),this.observer.observe(t,{childList:!0,subtree:!0,attributes:!0,characterData:!0}),!0)}roots(){for(let t of this.known)(!t.isConnected||!(t.ownerDocument??t).defaultView)&&this.known.delete(t);return[...this.known]}note(t,n){let r=an[n];!r||this.interests.get(t)?.has(r)||(this.interests.set(t,(this.interests.get(t)??new Set).add(r)),this.heard.add(r),this.touch())}hears(t){return this.heard.has(t)}listens(t,n){if(this.interests.get(t)?.has(n))return!0;let r=t;if(pl[n]?.some(i=>r[i]))return!0;let o=this.reactKey?r[this.reactKey]:void 0;return!!o&&!!fl[n]?.some(i=>o[i])}mayListen(t){return ml.some(n=>this.heard.has(n)&&this.listens(t,n))}noteInline(t){for(let n of t.querySelectorAll(dl))for(let r of n.getAttributeNames())r.startsWith("on")&&this.note(n,r.slice(2))}findReact(t){this.reactKey??=Object.keys(t).find(n=>n.startsWith("__reactProps$"))}onObserve(t){this.watchesViewport||=t,this.heard.add("frame"),this.touch()}reactsToFrames(){return["frame","scroll","animation"].some(n=>this.heard.has(n))||!!document.querySelector("[loading=lazy],[autofocus]")}};function _o(e){e.add(document);for(let t of["input","change","toggle","load","hashchange","reset"])addEventListener(t,()=>e.touch(),!0);document.addEventListener("load",()=>e.touch(),!0),addEventListener("error",({target:t})=>{t instanceof HTMLImageElement&&t.getAttribute("src")&&O({type:"bad-image",url:t.currentSrc||t.src})},!0),S(EventTarget.prototype,"addEventListener",(t,[n],r)=>(e.note(r??window,n),t()));for(let t of[HTMLElement.prototype,SVGElement.prototype,Document.prototype,window])for(let n of Object.keys(an)){let{set:r,...o}=Object.getOwnPropertyDescriptor(t,`on${n}`)??{};r&&Object.defineProperty(t,`on${n}`,{...o,set(i){i&&e.note(this,n),r.call(this,i)}})}S(Element.prototype,"animate",(t,n,r)=>(e.note(r,"animationend"),t())),S(Element.prototype,"attachShadow",(t,n,r)=>{let o=t();return bt(o),o.mode==="open"?e.add(o):e.closedHosts.add(r),o});for(let t of[IntersectionObserver,ResizeObserver])S(t.prototype,"observe",n=>(e.onObserve(t===IntersectionObserver),n()))}var gl=1e3,No="a,button,input,select,textarea,summary,[role],[tabindex],[onclick]",Mo=new WeakMap;function bl(e){let t=Mo.get(e);if(t)return t;let r=[...e.querySelectorAll(No),...e.matches(No)?[e]:[]].map(i=>[i.localName,i.className,i.getAttribute("href"),i.ariaLabel,i.textContent].join()),o=[e.localName,e.className,e.querySelectorAll("*").length,...r].join().replace(/\\d+/g,"");return Mo.set(e,o),o}function Po(e){if(e.childElementCount<=gl)return;let t=new Map;return n=>{if(n.shadowRoot||!n.checkVisibility())return!1;let r=bl(n),o=(t.get(r)??0)+1;return t.set(r,o),o>200}}var yl=new Set(["head","script","style","template","noscript","br","option","optgroup","datalist","defs"]),wl=new Set(["img","svg","canvas","video","iframe","embed","object"]),Al={canvas:"canvas",embed:"embed",object:"embed"},ln=5e4;function ko(e,t,n){let r={found:[],offers:[],text:"",hasMedia:!1},{found:o,offers:i}=r,s=0;function a(d,u,g){let b=d.localName;if(yl.has(b))return;let m=getComputedStyle(d);if(m.display==="none")return;let w=b==="html"||b==="body";(d.parentElement===document.body||g.parentPresses||b==="button"||b==="a")&&e.findReact(d),d.shadowRoot&&e.add(d.shadowRoot)&&e.noteInline(d.shadowRoot);let A=e.listens(d,"press"),v=e.listens(d,"hover"),l=vl(d,m,g,A||v),h=(se,di,fi=o.length,vn=o)=>{let pi=l.inert||m.pointerEvents==="none"&&se!=="opaque",{row:En}=se==="scripted"||se==="declared"||vn!==o?rt(d,u):u;vn.splice(fi,0,{element:d,kind:se,role:di,place:En===u.row?u:{...u,row:En},layer:l.layer,inert:pi,heard:l.heard})},y=m.visibility==="visible"&&!l.clip?.isClosed,E=()=>y&&Sl(d,m,l);if(y&&!r.hasMedia&&!r.text&&(r.hasMedia=wl.has(b)||m.backgroundImage.includes("url(")),b==="img"&&d.hasAttribute("usemap")&&E())for(let se of xl(d))o.push({element:se,kind:"declared",role:"link",place:u,layer:l.layer,inert:!1,heard:!1});let R=$e(d),I=!!R&&E();I&&h("declared",R);let D=d.contentDocument,K=e.closedHosts.has(d)?"closed shadow root":b==="iframe"&&!D?"frame":Al[b];K&&!g.inControl&&E()&&h("opaque",K);let F=o.length,Q=s,q={...l,parentPresses:A&&!w,inControl:g.inControl||!!R&&(b==="a"||b==="button"||b==="label")};!w&&m.overflowX!=="visible"&&(q.clip=El(d,m)??(l.clip?.isClosed?l.clip:void 0)),D?.documentElement&&E()?p(D,rt(d,u),q):m.contentVisibility!=="hidden"&&b!=="select"&&b!=="textarea"&&f(d,u,q,y);let Y=o.length>F,be=s>Q,_e=l.pointer&&!g.pointer,qe=A||_e||g.parentPresses&&Qe(d)||!Y&&Rl(d),Ve=Y&&be&&(l.pointer||A&&B(d)<.25),ye=!R&&!w&&!g.inControl&&qe&&(!Y||Ve)&&!Ol(d)&&!Tl(d)&&E();ye&&(l.pointer||B(d)<.5||l.layer===d)&&h("scripted","clickable",F),(t.has(d)||v&&!g.inControl&&(R?d.hasAttribute("aria-haspopup"):!ye))&&!w&&E()&&B(d)<.25&&h("hover",R??"hover area",F);let An=w?[]:qn(d,e,{style:m,presses:A,holdsControls:Y,hasOwnText:be});if(An.length&&E()&&!d.matches(":disabled"))for(let se of An)h(se,R??d.getAttribute("role")??"area",i.length,i);(I||ye||be&&d.ariaHidden==="true")&&(s=Q),!w&&/auto|scroll/.test(m.overflowY)&&c(d,d)&&E()&&h("scroller","scroll area")}function f(d,u,g,b){let m=d.firstElementChild||d.shadowRoot||d.localName==="slot"?rt(d,u):u,w=d.localName==="details"&&!d.open,A=m,v=n?void 0:Po(d),l=o.length,h=!1;for(let y of we(d))if(ne(y)){if(w&&y.localName!=="summary")continue;if(v?.(y)){h=!0;continue}a(y,A,g),A=Er(y,A,m)}else b&&!w&&y.nodeType===Node.TEXT_NODE&&/\\S/.test(y.nodeValue)&&(s++,r.text.length<ln&&(r.text+=`${y.nodeValue} `));h&&o.length>l&&o.push({element:d,kind:"surplus",role:"list",place:u,layer:g.layer,inert:!1,heard:!1})}function p(d,u,g){let b=d.defaultView,m=[d,b].some(A=>e.listens(A,"press")||e.listens(A,"hover"));a(d.documentElement,u,{...g,heard:m,pointer:!1,clip:void 0});let w=d.scrollingElement;w&&(c(w,d)||c(w,b))&&o.push({element:w,kind:"scroller",role:"page",place:u,layer:g.layer,inert:g.inert,heard:m})}function c(d,u){return d.scrollHeight<=d.clientHeight+50?!1:e.watchesViewport||e.listens(u,"scroll")||!!d.querySelector("[loading=lazy]")}return document.documentElement&&p(document,Ar,{inert:!1,heard:!1,pointer:!1,inControl:!1}),r}function vl(e,t,n,r){let{position:o}=t,i=e.localName==="dialog"&&e.matches(":modal"),a=o==="fixed"||o==="absolute"&&!n.clip?.holdsAbsolute?void 0:n.clip&&{...n.clip,holdsAbsolute:n.clip.holdsAbsolute||o!=="static"};return{layer:i?e:n.layer??(o==="fixed"?e:void 0),inert:!i&&(n.inert||e.hasAttribute("inert")),heard:n.heard||r,pointer:t.cursor==="pointer",inControl:n.inControl,clip:a}}function El(e,t){if(t.display==="contents"||t.display==="inline")return;let{left:n,right:r,width:o,height:i}=e.getBoundingClientRect(),s=o<=1||i<=1;return!s&&/auto|scroll/.test(t.overflowX)?{left:-1/0,right:1/0,isClosed:s,holdsAbsolute:!0}:{left:n,right:r,isClosed:s,holdsAbsolute:t.position!=="static"}}function Sl(e,t,{clip:n,layer:r}){let{left:o,right:i,top:s,bottom:a,width:f,height:p}=e.getBoundingClientRect();if(f<=1||p<=1)return!!e.firstElementChild&&t.overflowX==="visible"&&e.firstElementChild.getBoundingClientRect().height>1;if(t.pointerEvents==="none"&&!e.matches(":disabled")&&getComputedStyle(document.body).pointerEvents!=="none")return!1;if(n)return i>n.left&&o<n.right;let c=e.ownerDocument.defaultView;return r?i>0&&o<c.innerWidth&&a>0&&s<c.innerHeight:i+c.scrollX>0||c.document.dir==="rtl"}function Rl(e){return e.localName==="a"?!e.hasAttribute("name"):e.getAttribute("tabindex")==="0"&&!e.hasAttribute("role")&&e.localName!=="pre"}function xl(e){let t=CSS.escape(e.useMap.slice(1));return e.getRootNode().querySelectorAll(`map[name="${t}"] area[href]`)}function Tl(e){let t=e.parentElement;return e.previousElementSibling||!t?.matches("[role^=menuitem],[role=treeitem],[role=combobox]")?!1:e.getBoundingClientRect().width>=.9*t.getBoundingClientRect().width}function Ol(e){let t=e.localName==="label"?e:N(e);return t?.localName==="label"&&!!t.control}var Cl=3,_l=1e3,Io=200,Nl=new RegExp([/^(?:PHP )?(?:Fatal|Parse) error ?: .{0,2000}? on line/,/^Traceback \\(most recent call last\\): File "/,/^(?:Error )?[\\w.\\\\:]*(?:Error|Exception)\\b.{0,500}? at (?:async |new )?\\S+(?: ?\\(.{0,200}?| in .{0,200}?)?:(?:line )?\\d+/,/^Server Error in \'.{0,80}\' Application/,/^(?:Uncaught )?(?:PDOException|SQLSTATE\\[\\w+\\])/].map(({source:e})=>e).join("|")),Ml=/^(?:(?:HTTP )?(?:Error |Status )?5\\d\\d\\W{1,4}(?:internal|server|bad|service|gateway)|internal server error|bad gateway|service (?:temporarily )?unavailable|gateway time-?out|server error \\(5\\d\\d\\)|application error an error occurred|error establishing a (?:database|redis) connection|database (?:connection )?error|there has been a critical error on|we.re sorry, but something went wrong|whoops, looks like something went wrong|the website encountered an unexpected error|no healthy upstream|upstream connect error)/i,Pl=/^(?:welcome to nginx!|it works!$|apache2 \\w+ default page|index of \\/ |deployment (?:is building|has failed|not found)|this deployment (?:is|has been|cannot be) |site not found|there.s nothing here,? yet|application failed to respond|(?:\\w+ ){0,3}(?:down for|under) maintenance|briefly unavailable for scheduled maintenance)/i;function Lo(e,t){let n=t<=Cl,r=e.includes(" on line")&&kl();if(r)return{text:T(r,Io),isError:!0,isAlone:n};if(!n)return;let o=T(e.slice(0,4e3),4e3),i=T(o,Io);if(Nl.test(o))return{text:i,isError:!0,isAlone:n};if(!(o.length>_l))return Ml.test(o)?{text:i,isError:!t,isAlone:n}:Pl.test(o)?{text:i,isError:!1,isAlone:n}:void 0}function kl(){let e=[...document.querySelectorAll("br + b")].find(n=>/^(?:Fatal|Parse) error$/.test(n.textContent??"")&&!n.closest("pre,code,blockquote")),t=e?.nextSibling?.nodeValue;return t?.startsWith(":")?`${e?.textContent}${t.split("Stack trace:")[0]}`:void 0}var Il=EventTarget.prototype.addEventListener,Ll=Promise.reject.bind(Promise),{setTimeout:$l,clearTimeout:Dl}=window,$o=Symbol(),Fl=250,Do;function jl(e){e.reason===$o&&(e.preventDefault(),e.stopImmediatePropagation(),Do?.())}function cn(){Il.call(window,"unhandledrejection",jl,!0)}function Fo(){return new Promise(e=>{let t=$l(e,Fl);Do=()=>{Dl(t),e()},cn(),Ll($o)})}var jo=1e3,Ho=4e3,Bo=50,un=2e3,Bl=2e4,Wl=2e3,ql=5,Wo=3,Te=performance.now.bind(performance),{setTimeout:mn,clearTimeout:Vl,requestAnimationFrame:Ul}=window,dn=new MessageChannel,qo=dn.port2.postMessage.bind(dn.port2),fn=[];dn.port1.onmessage=()=>fn.shift()?.();function pn(e){return new Promise(t=>{fn.push(()=>{try{e?.()}finally{fn.push(t),qo(0)}}),qo(0)})}function Oe(){return new Promise(e=>{Ul(()=>e()),mn(e,250)}).then(()=>pn())}async function hn(e,t,n,r){let o=Te();e.isLingering=!!n.linger,n.linger==="page"&&e.adoptEarlierTimers();let i=n.realClock||!!n.linger&&e.overdue.size>0,s=e.skew+Ho,a=e.now()+5e3,f=({delay:h,due:y,isLoop:E})=>n.linger?h<=5e3&&y<=a:!E&&h<=jo&&e.skew<s,p=i?(n.linger?5e3:jo)+Ho:Wl,c=o,d=0,u=Wo,g;function b(){return new Promise(h=>{e.onResume=h,O({type:"may-hurry"})})}function m(h){return new Promise(y=>{let E=mn(y,h);e.onChange=()=>{Vl(E),y()}})}function w(){let h=0;for(let y of e.waits){y.path&&n.endless.includes(y.path)&&(y.until=Math.min(y.until,o+300));let E=y.until-Te();E>0&&!y.owner.closed?h=h?Math.min(h,E):E:e.waits.delete(y)&&E<=0&&(e.overdue.add(y),y.path&&O({type:"endless",path:y.path}))}return h}function A(){let h;for(let y of e.timers)f(y)&&!y.owner.closed&&(!h||y.due<h.due)&&(h=y);return h}function v(h){if(!e.timers.has(h)||e.waits.size)return;let y=h.due-e.now();y>0&&(e.skew+=h.isFrame?Bo:y),h.fireEarly()}let l=()=>O({type:"given-up",what:"the page never came to rest"});for(;;){if(Te()-o>Bl){l();break}let h=w();if(h){await m(h),c=Te();continue}let{pulse:y}=e;await pn();let E=e.pulse!==y;if(++d>ql&&Te()-c>p){E&&l();break}if(E||e.waits.size)continue;let R=A();if(R&&R.delay>Bo){if(r(),await Uo(e,t,i,R.due-e.now()))continue;if(!i&&g!==R){await b(),g=R,c=Te();continue}}if(R){i?(await m(R.due-e.now()+1),R.isFrame&&e.timers.has(R)&&await Oe()):await pn(()=>v(R));continue}if(await Uo(e,t,i))continue;if(!(e.hasFrameLoop&&u===Wo||t.drawnAt!==t.version&&t.reactsToFrames())||!u--)break;e.hasFrameLoop=!1,await Go(t)}e.onChange=void 0,e.isLingering=!1,await Fo()}var Vo=new WeakSet;async function Uo(e,t,n,r=un){let o=a=>{let f=Number(a.effect?.getComputedTiming().endTime);return a.playState==="running"&&a.playbackRate!==0&&f<=un&&f-Number(a.currentTime)<=r},i=t.roots().flatMap(a=>a.getAnimations()).filter(a=>!Vo.has(a)&&o(a));if(!i.length)return!1;for(let a of i)Vo.add(a);let s=t.hears("animation");if(n&&s){let a=Promise.allSettled(i.map(f=>f.finished));await Promise.race([a,new Promise(f=>mn(f,un))])}else for(let a of i)a.finish();return e.pulse++,t.touch(),s&&await Go(t),!0}function Go(e){return e.drawnAt=e.version,Oe()}var zo=/^(?:Application error: a (?:client|server)-side exception|(?:Unhandled Runtime Error|Unexpected Application Error!|Uncaught runtime errors:|Compiled with problems:|Whitelabel Error Page|This page couldn.t load|An unhandled error has occurred\\.)$)/,Gl="vite-error-overlay,#webpack-dev-server-client-overlay,[data-nextjs-dialog-overlay]",gn=/^(?:(?:oops|sorry|whoops)\\W+)?(?:something (?:has )?(?:went|gone) wrong|an? (?:unexpected |unknown |internal )?error (?:has )?occurred|unexpected error|(?:Uncaught )?(?:Type|Reference|Syntax|Range)Error: |failed to (?:load|fetch))|^\\[object Object\\]$/i,Xo=/internal server error|server error|bad gateway|service unavailable|network error|(?<!no )request failed|^error\\s*(?:[:!.-]|\\d{3}\\b|$)|could(?: not|n.t) (?:load|fetch)|unable to load/i,zl=new RegExp([zo,gn,Xo].map(({source:e})=>e).join("|"),"i"),Xl=/error|wrong|fail|problems|load|fetch|object|gateway|unavailable/i,Kl="[role=alert],[role=alertdialog],[role=status],[aria-live],[class*=toast i],[class*=snackbar i],[class*=error i],[class*=danger i]",Ql="code,pre,kbd,samp,q,blockquote,textarea,script,style,option,a,button,summary,[contenteditable]",Yl="article,table,details,dl",Zl=600,wt=300,At=/\\b(?:log|sign)[ -]?(?:in|on)\\b|anmeld|connexion|connecter|iniciar sesi|entrar|accedi|\u30ED\u30B0\u30A4\u30F3|\u767B\u5F55|password.protected|enter (?:the )?password|authentication required/i,Ko=/\\b(?:session|login|token) (?:has |is )?(?:expired|timed out|invalid|no longer valid)|you(?: have|.ve)? (?:been|were) (?:logged|signed) out|sitzung (?:ist )?abgelaufen|session (?:a )?expir\xE9e?|sesi\xF3n (?:ha )?(?:expirado|caducado)/i;function vt(e,t){let n=[],r,o=t===void 0||t.length>=ln||Xl.test(t);for(let i of e){let s=i.querySelector(Gl);s&&(r??=T(s.shadowRoot?.querySelector(".message")?.textContent??s.textContent,wt)||"A build error overlay");let a=document.createTreeWalker(i,NodeFilter.SHOW_TEXT);for(;o&&a.nextNode();){let{data:f,parentElement:p}=a.currentNode;if(f.length<5||f.length>4*wt||!p||!zl.test(f.trim())||!fe(p)||C(p,u=>u.matches(Ql)))continue;let c=T(f,wt),d=!!p.closest(Yl)||c.endsWith("?");zo.test(c)&&!d?r??=T(p.textContent,wt):(Jl(p)?gn.test(c)||Xo.test(c):gn.test(c)&&!d)&&n.push(c)}}return{errorTexts:n,errorScreen:r}}function Jl(e){return!/required|invalid|must |please (?:enter|fill|select|choose)/i.test(e.textContent??"")&&!!e.closest(Kl)}function Qo(e,t){let n=e.filter(({control:f})=>!f.covered&&f.action!=="submit"),r=n.filter(({found:f})=>f.element.matches("input[type=password]:not([autocomplete=new-password])")),o=n.filter(({control:f})=>f.action==="change"),i=At.test(`${document.title} ${t.slice(0,2e3)} ${n.map(({control:f})=>f.name).join(" ")}`),s=n.filter(({control:f})=>!(r.length&&f.form===r[0]?.control.form)&&!At.test(f.name));return r.length===1&&o.length<=3&&(i||o.length===1)?t.length<Zl&&s.length<=5&&s.filter(({control:f})=>!f.href).length<=1?"alone":"among-others":(n.some(({control:f})=>At.test(f.name))||o.length===1)&&At.test(location.pathname)?"among-others":void 0}var ec=30,{stringify:tc}=JSON,Et=class{constructor(t){this.scansAllRows=t;this.activity.onFailure=()=>{if(this.beforeFailure)return;let{errorTexts:n,errorScreen:r}=vt(this.registry.roots());this.beforeFailure={errors:r?[r,...n]:n,blank:!document.body?.innerText.trim()}}}scansAllRows;activity=new ze;registry=new yt;landing=new gt(()=>this.activity.setFailed(void 0));gate={held:!1};chooser=new nt;carry;entries=new Map;looks;lookedAt={version:-1,subjects:[],shown:""};sent=new Map;sentEntries;field;translations=0;beforeFailure;async settle(t){Object.assign(We,t.sheets);let n=new Set,r=this.lookedAt.version,o=()=>{if(r!==this.registry.version){r=this.registry.version;for(let f of vt(this.registry.roots()).errorTexts)n.add(f)}};await hn(this.activity,this.registry,t,o);let i=this.field&&this.chooser.answer();i&&await hn(this.activity,this.registry,t,o),document.readyState==="loading"&&O({type:"given-up",what:"the page never finished loading"});let s=this.look(),a=[...new Set([...s.errorTexts,...n])];return{...s,errorTexts:a,file:i,beforeFailure:this.beforeFailure,lateTimers:this.activity.lateTimers,url:location.href,controls:this.changedControls(),...this.landing.disarm()}}async aim(t,n,r=""){this.look();let o=this.entries.get(t);if(!o||Yo(JSON.parse(this.sent.get(t)??"{}").labels)!==Yo(o.control.labels))return"missing";let i=o.found.element,s=n==="press"?Nt(i):void 0,a={locator:on(s??i),to:o.end&&on(o.end)};if(n==="scroll")return this.scrollThrough(i).then(()=>({particulars:a}));let f=Ne(n)?n:void 0,p=/^(?:hover|press|dropFile)$/.test(n)?"anywhere":f?"loosely":"exactly";o.end&&await this.bringIntoReach(o.end,p);let c=await this.bringIntoReach(i,p)??this.pointAround(i,n);return this.carry=c&&n==="drag"?tt.plan(i,c,o.end,this.landing):void 0,!c||n==="drag"&&!this.carry?{coveredBy:this.controlsOver(i),refusal:Lt(i,this.landing)}:(this.beginAction(),hr(i)&&n==="change"?uo(i,r)?{particulars:a}:"missing":(s?s.focus({preventScroll:!0}):n!=="hover"&&this.landing.arm(i,!!o.control.href,f),this.field=i,{point:c,to:this.carry?.to,hearsMoves:this.registry.hears("move"),particulars:a}))}hasFocus(){let{field:t}=this;return!!t&&M(t.getRootNode().activeElement,t)}labelsAtDrop(){return this.carry?.labelsAtEnd()??[]}selectText(){let{field:t}=this;return!t||!this.hasFocus()?!1:(t.isContentEditable?t.ownerDocument.getSelection()?.selectAllChildren(t):t.select(),!0)}commitText(){let{field:t}=this;t&&(this.registry.listens(t,"leave")&&!t.matches("[role=combobox],[aria-autocomplete],[autocomplete=off]")?t.blur():t.dispatchEvent(new Event("change",{bubbles:!0})))}beginDismissal(){return this.beginAction(),this.landing.arm(void 0),[1,innerWidth-2].flatMap(n=>[innerHeight-2,1].map(r=>({x:n,y:r}))).find(({x:n,y:r})=>{let o=re(n,r);return o&&!this.landing.ownerOf(o)&&(o===document.documentElement||B(o)>.4)})}readForm(t){return br(this.entries,t)}scrollTo(t){this.entries.get(t)?.found.element.scrollIntoView({block:"nearest",behavior:"instant"})}goBack(){return history.length<2?!1:(this.beginAction(),addEventListener("popstate",this.activity.waitFor(window,1e3),{once:!0}),history.back(),!0)}beginAction(){this.gate.held=!0,this.beforeFailure=void 0,this.chooser.forget(),this.activity.beginAction()}async bringIntoReach(t,n){let r=this.landing.pointOn(t,n);for(let o of["center","start","end"]){if(r)break;let{top:i,left:s}=t.getBoundingClientRect();t.scrollIntoView({block:o,inline:"nearest",behavior:"instant"});let a=t.getBoundingClientRect();(a.top!==i||a.left!==s)&&this.registry.hears("scroll")&&await Oe(),r=this.landing.pointOn(t,n)}return r||(t.matches(\'a[href*="#"]\')&&co(t),await Oe(),this.landing.pointOn(t,n))}pointAround(t,n){return(n==="press"?Lt(t,this.landing)?.reason==="twin":n==="change"&&t.matches("[type=range]"))&&t.parentElement?this.landing.pointOn(t.parentElement,"anywhere"):void 0}controlsOver(t){let n=wr(t);return[...this.entries].filter(([,{found:r}])=>n&&M(r.element,n)).map(([r])=>r)}resume(){this.activity.onResume?.()}async scrollThrough(t){this.beginAction();let n=t.scrollHeight-t.clientHeight,r=Math.max(t.clientHeight,n/ec,1);for(let o=Zo.get(t)??0;o<n+r;o+=r)t.scrollTo({top:o,behavior:"instant"}),await Oe();Zo.set(t,n),this.registry.touch()}look(){let{registry:t,lookedAt:n}=this,r=m=>m.map(Ae).join();if(this.looks&&n.version===t.version&&n.shown===r(n.subjects))return this.looks;let o=t.roots();for(let m of o)t.noteInline(m);let{triggers:i,subjects:s}=yo(o),{found:a,offers:f,text:p,hasMedia:c}=ko(t,i,this.scansAllRows);o=t.roots();let d=lo(a,f);this.wasTranslated(d)&&this.translations++,this.entries=new Map(d.map(m=>[m.control.key,m])),this.landing.pressable=new Set(a.filter(ge).map(({element:m})=>m)),this.lookedAt={version:t.version,subjects:s,shown:r(s)};let{errorTexts:u,errorScreen:g}=vt(o,p),b=Lo(p,a.length);return this.looks={errorTexts:u,errorScreen:g??(b?.isError?b.text:void 0),serverPage:b?.isAlone?b.text:void 0,saysSessionExpired:Ko.test(p),content:H(p+[...this.entries.keys()]),language:`${document.documentElement?.lang} ${this.translations}`,hasControls:a.length>0,blank:!p&&!c&&!a.length,loading:!a.length&&p.length<200&&(/loading|please wait/i.test(p)||!!document.querySelector("[role=progressbar],[aria-busy=true],[class*=spinner i]")),loginForm:Qo(d.filter(({control:m})=>!Ne(m.action)),p)},this.looks}wasTranslated(t){let n=new Map([...this.entries.values()].filter(({found:i})=>ge(i)).map(({found:i,control:s})=>[i.element,s])),r=new Set(t.map(({control:i})=>i.key));return t.filter(({found:i,control:s})=>ge(i)&&!r.has(n.get(i.element)?.key??s.key)).length>1&&[...n.values()].filter(({name:i,covered:s})=>!s&&So(i)).length>1}changedControls(){if(this.sentEntries===this.entries)return;let t=this.sent;return this.sentEntries=this.entries,this.sent=new Map,[...this.entries].map(([n,{control:r}])=>{let o=tc(r);return this.sent.set(n,o),t.get(n)===o?n:r})}};function Yo(e){return e?.join(`\n`).replace(/\\d+/g,"")}var Zo=new WeakMap;var Jo=100,nc=24;function ei(e){let{clearTimeout:t,cancelAnimationFrame:n,cancelIdleCallback:r}=window;function o(p,c,d,{delay:u,name:g,cancel:b}){let m=e.cause(),w=!b,A=w?u>=Jo:!!g&&e.isPolling(g);A&&!e.hasActed&&(m.action=void 0);let v=(...E)=>{++m.depth>nc&&(m.action=void 0);let R=e.timers.has(y);y.due=e.now()+u,w||p.delete(l),(!w||!e.isCurrent(m))&&e.forget(y),g&&R&&e.countRepeat(g),e.enter(A&&!e.isLingering?{...m,action:void 0}:m),R&&e.onChange?.(),d(...E)},l=c(v),h=()=>{b?.call(window,l),v()},y={due:e.now()+u,delay:u,isFrame:u>4&&u<35,isLoop:A,owner:window,cause:m,fireEarly:h};return p.set(l,y),e.isCurrent(m)&&e.timers.add(y),l}let i=new Map;for(let p of["setTimeout","setInterval"])S(window,p,(c,[d,u,...g])=>{if(typeof d!="function")return c();let b=Math.max(Number(u)||0,0),m=b>=Jo?`${b} ${d}`:void 0;return o(i,A=>c(A,u),()=>d.apply(window,g),{delay:b,name:m,cancel:p==="setTimeout"?t:void 0})});let s=new Map;S(window,"requestAnimationFrame",(p,[c])=>typeof c!="function"?p():(e.hasFrameLoop||=!e.isCurrent(e.cause()),o(s,p,u=>c(typeof u=="number"?u+e.skew:performance.now()),{delay:16,cancel:n})));let a=new Map;S(window,"requestIdleCallback",(p,[c,d])=>o(a,g=>p(g,d),g=>c(g??rc()),{delay:50,cancel:r}));let f={clearTimeout:i,clearInterval:i,cancelAnimationFrame:s,cancelIdleCallback:a};for(let[p,c]of Object.entries(f))S(window,p,(d,[u])=>(e.forget(c.get(u)),c.delete(u),d()));oc(e)}function rc(){let e=performance.now()+50;return{didTimeout:!1,timeRemaining:()=>Math.max(e-performance.now(),0)}}function oc(e){S(Performance.prototype,"now",t=>t()+e.skew),S(Date,"now",t=>t()+Math.ceil(e.skew)),window.Date=new Proxy(Date,{construct:(t,n,r)=>Reflect.construct(t,n.length?n:[t.now()],r)}),Date.prototype.constructor=Date}function ti(){Ee(Document.prototype,"cookie","set",(e,[t])=>(O({type:"cookie",cookie:String(t)}),e())),S(globalThis.CookieStore?.prototype,"set",(e,t)=>{let[n,r]=t;return O({type:"cookie",cookie:typeof n=="string"?`${n}=${r}`:`${n?.name}=${n?.value}`}),e()})}var St=300,Ce=2e3,ic=/transport=polling|long-?poll/i,sc=/\\/(poll|stream|subscribe|sse)\\/?(\\?|$)/i,ac=["getReader","pipeThrough","pipeTo","tee","values",Symbol.asyncIterator],lc=12,Rt=EventTarget.prototype.addEventListener;function ri(e,t){let n=u=>ic.test(u)||!e.hasActed&&sc.test(u);function r(u,g,b){let m=URL.parse(g,document.baseURI);m&&(m.hash="");let w=m?.href??g,A=typeof b=="string"?`${w} ${b}`:w,v=e.cause();e.isPolling(A)&&(v.action=void 0,e.forgetLoops());let l=n(w)?e.waitFor(window,St,v):e.waitFor(window,8e3,v,m?.pathname);return h=>{let y=h!==void 0&&(h===0||h>=400);e.countRepeat(A),y&&e.onFailure?.(),e.enter({...v,failed:y?{method:u.toUpperCase(),url:w,status:h}:v.failed}),l()}}let o=new WeakMap;S(window,"fetch",(u,[g,b])=>{let m=g instanceof Request?g:{method:"GET",url:String(g)},w=r(String(b?.method??m.method),m.url,b?.body);return u().then(A=>(w(A.status||200),o.set(A,e.cause()),A),A=>{throw w(A?.name==="AbortError"?void 0:0),A})}),S(Response.prototype,"clone",(u,g,b)=>{let m=u(),w=o.get(b);return w&&o.set(m,w),m});let i=new WeakMap;Ee(Response.prototype,"body","get",(u,g,b)=>{let m=u();return m&&i.set(m,b),m});for(let u of ac)S(ReadableStream.prototype,u,(g,b,m)=>{let w=i.get(m),A=w&&o.get(w);if(A&&e.isCurrent(A)&&!n(w.url)){let v=w.headers.get("content-type")?.includes("event-stream");(e.hasActed||!v)&&O({type:"streaming",url:w.url})}return g()});for(let u of["json","text","blob","arrayBuffer","formData","bytes"])S(Response.prototype,u,(g,b,m)=>{let w=o.get(m)??e.cause(),A=e.waitFor(window,8e3,w,URL.parse(m.url)?.pathname);return g().finally(()=>{e.enter(w),A()})});let s=new WeakMap;S(ReadableStreamDefaultReader.prototype,"read",(u,g,b)=>{let m=s.get(b)??{cause:e.cause(),chunks:0};return s.set(b,m),++m.chunks>lc?u():u().finally(e.waitFor(window,St,m.cause))});let a=new WeakMap;function f(){this.readyState===this.DONE&&a.get(this)?.finish?.(this.status)}window.XMLHttpRequest=new Proxy(XMLHttpRequest,{construct(u,g,b){let m=Reflect.construct(u,g,b);return Rt.call(m,"readystatechange",f),m}}),S(XMLHttpRequest.prototype,"open",(u,[g,b],m)=>(a.get(m)?.finish?.(),a.set(m,{method:String(g),address:String(b)}),u())),S(XMLHttpRequest.prototype,"send",(u,[g],b)=>{let m=a.get(b);return m&&(m.finish=r(m.method,m.address,g)),u()});function p(u,g,...b){let m=e.waitFor(window,g);for(let w of b)Rt.call(u,w,m,{once:!0})}window.WebSocket=new Proxy(WebSocket,{construct(u,g,b){let m=Reflect.construct(u,g,b);return p(m,Ce,"open","close"),m}}),window.EventSource=new Proxy(EventSource,{construct(u,g,b){let m=Reflect.construct(u,g,b);return!e.hasActed||!e.isCurrent(e.cause())||(Rt.call(m,"open",()=>O({type:"streaming",url:m.url}),{once:!0}),p(m,Ce,"open","error")),m}}),t.onSent=u=>p(u,St,"message","close");let c=new WeakSet;S(Worker.prototype,"postMessage",(u,g,b)=>{let m=e.hasActed?e.waitFor(window,5e3,e.cause(),"a worker"):e.waitFor(window,c.has(b)?St:1500);for(let w of["message","error"])Rt.call(b,w,m,{once:!0});return c.add(b),u()});let d=u=>u().finally(e.waitFor(window,Ce));for(let u of["text","arrayBuffer","bytes"])S(Blob.prototype,u,d);S(window,"createImageBitmap",d);for(let u of["readAsText","readAsDataURL","readAsArrayBuffer","readAsBinaryString"])S(FileReader.prototype,u,(g,b,m)=>{g(),p(m,Ce,"loadend")});S(DataTransferItem.prototype,"webkitGetAsEntry",u=>{let g=u();return S(g??void 0,"file",b=>{b(),d(()=>new Promise(m=>b(m,m)))}),g}),S(IDBFactory.prototype,"open",u=>{let g=u();return p(g,Ce,"success","error","blocked"),g}),S(IDBDatabase.prototype,"transaction",u=>{let g=u();return p(g,Ce,"complete","abort"),g}),S(MessagePort.prototype,"postMessage",u=>(e.isCurrent(e.cause())&&e.pulse++,u()))}var bn=/^(?:(?:pusher:|client[._:-]|__)?(?:ping|pong|heart[-_]?beat|keep[-_]?alive)(?:__)?|hb|ka)$/i,cc=/^(?:[23](?:probe)?|5)$/,uc=/^(?:type|event|action|op|cmd|command|method|msg|message|kind|t)$/i,dc=/^(?:id|ref|join_ref|seq|ts|t|time|timestamp|nonce|jsonrpc|req_?id|request_?id)$/i;function xt(e){return e===null||e===""||typeof e=="object"&&Object.keys(e).length===0}function yn(e){return typeof e=="string"&&bn.test(e)}function fc(e){let t=!1;for(let[n,r]of Object.entries(e)){let o=typeof r!="object";if(uc.test(n)&&yn(r)||bn.test(n)&&(o||xt(r)))t=!0;else{if(n==="topic"&&r==="phoenix")continue;if(dc.test(n)&&o)continue;if(!xt(r))return!1}}return t}function pc([e,...t]){let[,n,r,o]=t;return n==="phoenix"?r==="heartbeat"&&xt(o):yn(e)&&t.every(xt)}function mc(e){if(e===`\n`||e===`\\r\n`||e===\'["\\\\n"]\'||e===\'{"type":6}\'||bn.test(e.trim())||cc.test(e))return!0;try{let t=JSON.parse(e.replace(/^42(?=\\[)/,""));return Array.isArray(t)?pc(t):typeof t=="object"&&t!==null?fc(t):yn(t)}catch{return!1}}var hc=["192,0","2,145,6","10"];function oi(e){if(typeof e=="string")return e.length<=256&&mc(e);let t=e instanceof ArrayBuffer?new Uint8Array(e):e;return!ArrayBuffer.isView(t)||t.byteLength>256?!1:hc.includes(new Uint8Array(t.buffer,t.byteOffset,t.byteLength).join())}function ii({socketPatterns:e},t){let n=e.map(r=>new RegExp(r));S(globalThis.WebSocket?.prototype,"send",(r,[o],i)=>oi(o)?r():t.held&&!n.some(s=>s.test(i.url))?O({type:"held-message",url:i.url}):(t.onSent?.(i),r())),S(globalThis.RTCDataChannel?.prototype,"send",()=>O({type:"held-message",url:"webrtc:"}));for(let r of["WebTransport","WebSocketStream"])Reflect.deleteProperty(globalThis,r);Object.defineProperty(globalThis,$n,{configurable:!0,value:()=>{t.held=!0}})}var gc=6,bc=/^(?:err(?:ors?)?|fail(?:ed|ure)?|then|toJSON|\\$\\$typeof|_.*)$/;function Tt(e,t=()=>{}){return new Proxy(t,{get(n,r){if(typeof r=="string"&&r in Object.prototype)return Reflect.get(t,r);if(r===Symbol.toPrimitive)return()=>"";if(!(r!==Symbol.iterator&&(typeof r=="symbol"||bc.test(r))))return e||O({type:"stub-read"}),r===Symbol.iterator?()=>[].values():r==="length"?0:e<gc?Tt(e+1):void 0},ownKeys(){return e||O({type:"stub-read"}),Reflect.ownKeys(t)},apply:()=>Tt(e+1)})}function si(){S(JSON,"parse",(e,[t])=>t===Dn?Tt(0,{}):e()),S(Response.prototype,"json",(e,t,n)=>n.text().then(r=>JSON.parse(r))),Ee(XMLHttpRequest.prototype,"response","get",(e,t,n)=>{let r=e();return n.responseType==="json"&&JSON.stringify(r)==="{}"?Tt(0,{}):r})}var yc=queueMicrotask.bind(window),ai="throwUnhandledErrorInProduction";function ci(){Object.defineProperty(Element.prototype,"__vue_app__",{configurable:!0,set(e){li(this,"__vue_app__",e),e?.config&&wc(e.config)}}),Object.defineProperty(Object.prototype,ai,{configurable:!0,get(){Object.hasOwn(this,"errorHandler")&&!this.errorHandler&&ui()},set(e){li(this,ai,e)}})}function li(e,t,n){Object.defineProperty(e,t,{value:n,configurable:!0,enumerable:!0,writable:!0})}function ui(){O({type:"unhandled",isOn:!0}),yc(()=>O({type:"unhandled",isOn:!1}))}function wc(e){let t=e.errorHandler;Reflect.defineProperty(e,"errorHandler",{configurable:!0,get(){return t||ui(),t},set(n){t=n}})}var Ac=15e3,vc=3e3;function Ec(){if(!config.bystander){if(window===top)return Object.defineProperty(window,Ge,{value:new Et(!!config.scansAllRows),configurable:!0})[Ge];try{return Reflect.get(top,Ge)}catch{return}}}function Sc({activity:e,registry:t,landing:n,chooser:r,gate:o}){if(window===top){cn();let i=e.waitFor(window,Ac);document.addEventListener("DOMContentLoaded",()=>{addEventListener("load",e.waitFor(window,vc)),i()})}n.watch(window),r.watch(),ei(e),ri(e,o),_o(t),ci(),ti(),config.hasStubs&&si()}var wn=Ec();bt(document);Co();ii(config,wn?.gate??{held:!0});wn&&Sc(wn);window.print=()=>{};})();\n';

// bundle:src/browser/page/worker-main.ts
var worker_main_default = '"use strict";(()=>{var l=/^(?:(?:pusher:|client[._:-]|__)?(?:ping|pong|heart[-_]?beat|keep[-_]?alive)(?:__)?|hb|ka)$/i,m=/^(?:[23](?:probe)?|5)$/,y=/^(?:type|event|action|op|cmd|command|method|msg|message|kind|t)$/i,h=/^(?:id|ref|join_ref|seq|ts|t|time|timestamp|nonce|jsonrpc|req_?id|request_?id)$/i;function a(e){return e===null||e===""||typeof e=="object"&&Object.keys(e).length===0}function c(e){return typeof e=="string"&&l.test(e)}function x(e){let t=!1;for(let[n,o]of Object.entries(e)){let r=typeof o!="object";if(y.test(n)&&c(o)||l.test(n)&&(r||a(o)))t=!0;else{if(n==="topic"&&o==="phoenix")continue;if(h.test(n)&&r)continue;if(!a(o))return!1}}return t}function O([e,...t]){let[,n,o,r]=t;return n==="phoenix"?o==="heartbeat"&&a(r):c(e)&&t.every(a)}function S(e){if(e===`\n`||e===`\\r\n`||e===\'["\\\\n"]\'||e===\'{"type":6}\'||l.test(e.trim())||m.test(e))return!0;try{let t=JSON.parse(e.replace(/^42(?=\\[)/,""));return Array.isArray(t)?O(t):typeof t=="object"&&t!==null?x(t):c(t)}catch{return!1}}var w=["192,0","2,145,6","10"];function u(e){if(typeof e=="string")return e.length<=256&&S(e);let t=e instanceof ArrayBuffer?new Uint8Array(e):e;return!ArrayBuffer.isView(t)||t.byteLength>256?!1:w.includes(new Uint8Array(t.buffer,t.byteOffset,t.byteLength).join())}var d="__comberTell",f="__comberHold";var{stringify:_}=JSON,E=globalThis;function p(e){E[d]?.(_(e))}function g(e,t,n){e?.[t]&&(e[t]=new Proxy(e[t],{apply:(o,r,s)=>n((...i)=>Reflect.apply(o,r,i.length?i:s),s,r)}))}function b({socketPatterns:e},t){let n=e.map(o=>new RegExp(o));g(globalThis.WebSocket?.prototype,"send",(o,[r],s)=>u(r)?o():t.held&&!n.some(i=>i.test(s.url))?p({type:"held-message",url:s.url}):(t.onSent?.(s),o())),g(globalThis.RTCDataChannel?.prototype,"send",()=>p({type:"held-message",url:"webrtc:"}));for(let o of["WebTransport","WebSocketStream"])Reflect.deleteProperty(globalThis,o);Object.defineProperty(globalThis,f,{configurable:!0,value:()=>{t.held=!0}})}b(config,{held:!!config.bystander});})();\n';

// src/browser/scripts.ts
function configured(script, config) {
  return `(config => {${script}})(${JSON.stringify(config)})
//# sourceURL=${SCRIPT_URL}`;
}
function scriptForPage(config) {
  return configured(main_default, config);
}
function scriptForWorker(config) {
  return configured(worker_main_default, config);
}

// src/browser/dependants.ts
var AUTO_ATTACH = { autoAttach: true, waitForDebuggerOnStart: true, flatten: true };
var Dependants = class {
  constructor(socketPatterns, evidence) {
    this.socketPatterns = socketPatterns;
    this.evidence = evidence;
  }
  socketPatterns;
  evidence;
  ids = /* @__PURE__ */ new Set();
  popups = /* @__PURE__ */ new Set();
  workers = /* @__PURE__ */ new Set();
  held = false;
  adopt(session, { type: type2, targetId }) {
    const { socketPatterns } = this;
    this.ids.add(targetId);
    if (type2 === "page") this.popups.add(targetId);
    session.once("detached", () => this.workers.delete(session));
    session.on(
      "Target.attachedToTarget",
      ({ sessionId, targetInfo }) => this.adopt(session.child(sessionId), targetInfo)
    );
    session.post("Target.setAutoAttach", AUTO_ATTACH);
    if (type2 === "page" || type2 === "iframe") {
      declineDialogs(session);
      session.post("Page.enable");
      session.post("Page.addScriptToEvaluateOnNewDocument", {
        source: scriptForPage({ socketPatterns, bystander: true })
      });
    } else {
      this.workers.add(session);
      recordScripts(session, this.evidence);
      session.post("Runtime.enable");
      session.post("Runtime.addBinding", { name: BINDING });
      session.post("Runtime.evaluate", { expression: scriptForWorker({ socketPatterns, bystander: this.held }) });
    }
    session.post("Runtime.runIfWaitingForDebugger");
  }
  /** Call before a page's first action. A busy worker takes the order before any message that the action sends it. */
  async holdSockets() {
    if (this.held) return;
    this.held = true;
    if (!this.workers.size) return;
    const orders = [...this.workers].map(
      (worker) => worker.send("Runtime.evaluate", { expression: `${HOLD_SOCKETS}()` })
    );
    await Promise.race([Promise.allSettled(orders), new Promise((resolve) => setTimeout(resolve, 1e3).unref())]);
  }
  /** The tab has been loaded anew. */
  releaseSockets() {
    this.held = false;
  }
};

// src/browser/tab-setup.ts
var UNWATCHED_WINDOW = { width: 16, height: 16 };
async function openWindow(root, browserContextId, setup) {
  root.post("Browser.setDownloadBehavior", { behavior: "deny", browserContextId });
  root.post("Browser.grantPermissions", {
    permissions: ["clipboardReadWrite", "clipboardSanitizedWrite"],
    browserContextId
  });
  const size = setup.isWatched ? setup.viewport : UNWATCHED_WINDOW;
  await root.send("Target.createTarget", { url: "about:blank", browserContextId, ...size, newWindow: true });
}
function equip(page, setup) {
  const { socketPatterns, hasStubs, scansAllRows } = setup;
  page.post("Page.enable");
  page.post("Runtime.enable");
  page.post("Network.enable", { maxTotalBufferSize: 0, maxResourceBufferSize: 0 });
  page.post("Runtime.addBinding", { name: BINDING });
  page.post("Page.addScriptToEvaluateOnNewDocument", {
    source: scriptForPage({ socketPatterns, hasStubs, scansAllRows })
  });
  page.post("Page.setInterceptFileChooserDialog", { enabled: true });
  fitViewport(page, setup);
  page.post("Emulation.setFocusEmulationEnabled", { enabled: true });
  page.post("Target.setAutoAttach", AUTO_ATTACH);
  page.post("Runtime.runIfWaitingForDebugger");
}
function resetDevice(page, setup) {
  fitViewport(page, setup);
  page.post("Emulation.setTouchEmulationEnabled", { enabled: false });
}
function fitViewport(page, { viewport, isWatched }) {
  const metrics = { ...viewport, deviceScaleFactor: 1, mobile: false, dontSetVisibleSize: !isWatched };
  page.post("Emulation.setDeviceMetricsOverride", metrics);
}

// src/browser/traffic.ts
var PATIENCE_MS = {
  Document: 1e4,
  Script: 1e4,
  Stylesheet: 1e4,
  Image: 2e3
};
var BRIEF_PATIENCE_MS = 300;
var FRAME_PATIENCE_MS = 500;
var MAX_LOGGED = 2e3;
function isCall({ type: type2 }) {
  return type2 === "Fetch" || type2 === "XHR";
}
var Traffic = class {
  onChange;
  /** The requests since the last load, by id. Of those that succeeded, only scripts are kept. */
  log = /* @__PURE__ */ new Map();
  open = /* @__PURE__ */ new Map();
  /** When to stop waiting, by the id of a request or a frame. */
  awaited = /* @__PURE__ */ new Map();
  ended = /* @__PURE__ */ new Set();
  givenUp = [];
  /** Requests of the page before this one, such as its parting beacon. */
  stale = /* @__PURE__ */ new Set();
  constructor(session, mainFrame) {
    session.on("Network.requestWillBeSent", ({ requestId: id, request, type: asked, frameId, loaderId, initiator }) => {
      const { url, method, headers } = request;
      if (!url.startsWith("http")) return;
      const type2 = typeOfRequest(asked ?? "Other", headers);
      const exchange = Object.assign(this.entry({ id, method, url, type: type2 }), {
        method,
        url,
        type: type2,
        isPage: type2 === "Document" && frameId === mainFrame,
        fromMarkup: initiator.type === "parser",
        callers: isCall({ type: type2 }) ? scriptsOn(initiator.stack) : void 0
      });
      this.open.set(id, exchange);
      const patience = PATIENCE_MS[type2];
      if (patience && loaderId) this.await(id, patience, exchange);
      else if (patience || type2 === "Ping") this.await(id, BRIEF_PATIENCE_MS);
    });
    session.on("Network.responseReceived", ({ requestId, response }) => {
      const { status, mimeType, headers, fromServiceWorker } = response;
      const exchange = this.open.get(requestId);
      if (!exchange) return;
      this.ended.add(
        Object.assign(exchange, {
          status,
          mimeType,
          fromServiceWorker,
          retryAfter: status === 429 ? headerOf(headers, "retry-after") : void 0
        })
      );
      if (exchange.type === "Document" && !exchange.isPage) this.await(requestId, BRIEF_PATIENCE_MS);
    });
    session.on("Page.frameStoppedLoading", ({ frameId }) => this.end(frameId));
    session.on("Page.frameDetached", ({ frameId }) => this.end(frameId));
    session.on("Network.loadingFinished", ({ requestId }) => this.end(requestId));
    session.on("Network.loadingFailed", ({ requestId, errorText, canceled, blockedReason, corsErrorStatus }) => {
      const exchange = this.open.get(requestId);
      const cause = corsErrorStatus ? `CORS: ${corsErrorStatus.corsError}` : errorText || `blocked by ${blockedReason}`;
      if (exchange && !canceled && errorText !== "net::ERR_ABORTED")
        this.ended.add(Object.assign(exchange, { error: cause }));
      this.end(requestId);
    });
  }
  get requests() {
    return [...this.log.values()];
  }
  /** The guard may judge a request before the page reports it, and the page never reports a worker's. */
  entry({ id, method, url, type: type2 }) {
    const exchange = this.open.get(id) ?? this.log.get(id) ?? { id, method, url, firstUrl: url, type: type2 };
    this.log.set(id, exchange);
    if (this.log.size > MAX_LOGGED) this.log.delete(this.log.keys().next().value);
    return exchange;
  }
  /** The latest request that fits the page's account of a failure. */
  find({ method, url, status }) {
    return this.requests.findLast(
      (each) => each.method === method && each.firstUrl === url && (status ? each.status === status : !!(each.error ?? each.blocked))
    );
  }
  expectFrame(id) {
    this.await(id, FRAME_PATIENCE_MS);
  }
  /** Waits for the end of a body that the page is reading. */
  expectBody(url, patience) {
    for (const exchange of this.open.values()) {
      if (exchange.url === url && !this.awaited.has(exchange.id)) this.await(exchange.id, patience, exchange);
    }
  }
  /** How long the loads under way may still take; 0 when there are none. */
  patience() {
    const now = performance.now();
    let left = 0;
    for (const [id, { until, exchange }] of this.awaited) {
      if (until > now) left = Math.min(left || until, until - now);
      else if (this.awaited.delete(id) && exchange) this.givenUp.push(exchange);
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
  turnPage(documentId, isLoad) {
    const others = [...this.open.values(), ...isLoad ? this.ended : []].filter(({ id }) => id !== documentId);
    this.stale = new Set(others.map(({ id }) => id));
    for (const exchange of others) {
      this.end(exchange.id);
      if (isLoad) this.ended.delete(exchange);
    }
    if (!isLoad) return;
    this.log.clear();
    this.givenUp = [];
  }
  /** The requests that were answered or failed since the last call, and those that are no longer waited for. */
  take() {
    const exchanges = [...this.ended];
    this.ended = /* @__PURE__ */ new Set();
    for (const exchange of exchanges) exchange.blocked ??= this.blockBehind(exchange);
    return { exchanges, givenUp: this.givenUp.splice(0).filter(({ id }) => this.open.has(id)) };
  }
  /** A preflight, and a service worker's request on the page's behalf, have ids of their own. */
  blockBehind({ method, url, error, status = 0, fromServiceWorker }) {
    if (error?.includes("ERR_BLOCKED_BY_CLIENT")) return "write";
    if (!error && !(fromServiceWorker && status >= 400)) return void 0;
    return this.requests.findLast(
      (each) => each.blocked && each.url === url && (each.method === method || each.method === "OPTIONS")
    )?.blocked;
  }
  await(id, patience, exchange) {
    this.awaited.set(id, { until: performance.now() + patience, exchange });
  }
  end(id) {
    const { type: type2, status = 0, error, blocked, isEmptied } = this.open.get(id) ?? {};
    if (type2 && type2 !== "Script" && status < 400 && !(error || blocked || isEmptied)) this.log.delete(id);
    this.open.delete(id);
    if (this.awaited.delete(id) && !this.awaited.size) this.onChange?.();
  }
};
function scriptsOn(stack) {
  return [...new Set(stack?.callFrames.map(({ url }) => url).filter((url) => url.startsWith("http")))];
}

// src/browser/watchdog.ts
var CHECK_EVERY_MS = 500;
var FROZEN_AFTER_MS = 5e3;
var MS_PER_ELEMENT = 1;
var MAX_FROZEN_AFTER_MS = 12e4;
var DEADLINE_MS = 55e3;
function frozenAfterMs(elements) {
  return Math.min(FROZEN_AFTER_MS + elements * MS_PER_ELEMENT, MAX_FROZEN_AFTER_MS);
}
function watch(work, session, page) {
  let waited = 0;
  let silentFor;
  const timer = setInterval(() => {
    waited += CHECK_EVERY_MS;
    if (waited > DEADLINE_MS + page.frozenAfterMs()) return page.giveUp("closed");
    if (silentFor !== void 0) {
      if (!page.isNavigating()) silentFor += CHECK_EVERY_MS;
      if (silentFor >= page.frozenAfterMs()) page.giveUp("frozen");
      return;
    }
    silentFor = 0;
    const answered = () => {
      silentFor = void 0;
    };
    session.send("Runtime.evaluate", { expression: "0" }).then(answered, answered);
  }, CHECK_EVERY_MS);
  return work.finally(() => clearInterval(timer));
}

// src/browser/tab.ts
var LOAD_DEADLINE_MS = 3e4;
var SETTLE_DEADLINE_MS = 25e3;
var MAX_SHEETS = 100;
var MAX_QUESTION_LENGTH = 200;
var DOWNLOAD = "a download";
var Tab = class _Tab {
  constructor(browser, root, context, options) {
    this.browser = browser;
    this.root = root;
    this.context = context;
    this.options = options;
    this.dependants = new Dependants(options.socketPatterns, () => this.evidence);
  }
  browser;
  root;
  context;
  options;
  session;
  /** Rises with each new document. */
  documents = 0;
  /** Why the tab is of no more use. */
  fate;
  /** Keeps the present page in place of one that it may go to. */
  holdsBack;
  /** About how many elements the page has, once it is large. */
  elements = 0;
  /** Ends the holding of socket frames in new documents. */
  releaseSockets;
  id = "";
  traffic;
  evidence = emptyEvidence();
  frameIds = /* @__PURE__ */ new Set();
  dependants;
  arrivals;
  loading = false;
  /** The last document that was told what style sheets hold. */
  briefed = 0;
  pilot;
  wasSteered = false;
  static async open(browser, options) {
    const { root, isShell } = await browser.process();
    const isWatched = options.isWatched || !isShell;
    const { browserContextId } = await root.send("Target.createBrowserContext", {});
    const tab = new _Tab(browser, root, browserContextId, { ...options, isWatched, hasStubs: !!options.stubsRefusals });
    browser.tenants.set(browserContextId, tab);
    await openWindow(root, browserContextId, tab.options);
    return tab;
  }
  get policy() {
    return this.options.policy;
  }
  get stubsRefusals() {
    return !!this.options.stubsRefusals?.();
  }
  /** While a step file or a login steers, popups stay open and `pilot` hears of them. */
  steer(pilot) {
    this.pilot = pilot;
    this.wasSteered = true;
    if (pilot) return;
    const unlimited = { offline: false, latency: 0, downloadThroughput: -1, uploadThroughput: -1 };
    this.session.post("Network.emulateNetworkConditions", unlimited);
  }
  hasFrame(frameId) {
    return frameId === this.id || this.frameIds.has(frameId) || this.dependants.ids.has(frameId);
  }
  adopt(session, target) {
    if (!this.id) this.takeCharge(session, target.targetId);
    else {
      this.dependants.adopt(session, target);
      this.pilot?.(session, target);
    }
  }
  takeCharge(session, id) {
    this.id = id;
    this.session = session;
    this.traffic = new Traffic(session, this.id);
    this.browser.requests.watch(session);
    this.arrivals = new Arrivals(session, id, this.traffic, this.browser.pacer);
    recordScripts(
      session,
      () => this.evidence,
      (note) => void this.hear(note)
    );
    this.listen(session);
    equip(session, this.options);
  }
  async hear(note) {
    const { sheets } = this.browser;
    if (note.type === "sheet" && Array.isArray(note.reveals) && sheets.size < MAX_SHEETS)
      sheets.set(note.url, note.reveals);
    if (note.type === "size") this.elements = Number(note.elements) || 0;
    if (note.type === "cookie") this.reportCookie(String(note.cookie));
    if (note.type === "streaming") {
      const isEndless = this.options.endless?.has(URL.parse(note.url)?.pathname ?? "");
      this.traffic.expectBody(note.url, isEndless ? KNOWN_ENDLESS_PATIENCE_MS : REQUEST_PATIENCE_MS);
    }
    if (note.type !== "may-hurry") return;
    await this.arrivals.all(performance.now() + SETTLE_DEADLINE_MS);
    this.session.post("Runtime.evaluate", { expression: `${AGENT}.resume()` });
  }
  reportCookie(line) {
    const [, name, value] = /^([^=;]*)=([^;]+)/.exec(line) ?? [];
    if (value) this.options.onCookie?.(name?.trim() ?? "", value.trim());
  }
  admitsPage(frameId, url) {
    const isPopup = this.dependants.popups.has(frameId);
    if (!isPopup && frameId !== this.id) return true;
    if (isPopup) this.arrivals.onPopupAddress();
    if ((!isPopup || this.pilot) && this.options.admits(url)) {
      if (!this.holdsBack?.(url)) return true;
      this.evidence.destination = url;
      return false;
    }
    this.evidence.leads.push(url);
    return false;
  }
  onRefused(refused) {
    this.evidence.refused.push(refused);
    this.traffic.entry(refused).blocked = refused.why;
    if (refused.type === "Document") this.arrivals.onPopupAddress();
  }
  onEmptied(request) {
    this.traffic.entry(request).isEmptied = true;
  }
  /** Opens an address as a first-time visitor with the saved login would. Gives the browser's error if no page came. */
  async load(url, state = this.options.credentials) {
    const { session } = this;
    if (this.wasSteered) resetDevice(session, this.options);
    if (this.documents) parkMouse(session);
    if (url.includes("#") && this.documents) await this.navigate("about:blank");
    this.releaseSockets?.();
    this.releaseSockets = void 0;
    const finish = await this.watched(imposeState(session, state, this.documents ? url : void 0));
    this.take();
    const error = await this.navigate(url);
    const type2 = error ? "" : await this.evaluate("document.contentType").catch(() => "html");
    finish();
    session.post("Page.resetNavigationHistory");
    return { error, isHtml: type2.includes("html") };
  }
  /** Calls the page script. */
  async call(name, ...args) {
    return this.evaluate(`${AGENT}.${name}(...${JSON.stringify(args)})`);
  }
  async evaluate(expression) {
    const { result, exceptionDetails } = await this.watched(
      this.session.send("Runtime.evaluate", { expression, awaitPromise: true, returnByValue: true })
    );
    if (exceptionDetails) throw new ProtocolError(exceptionDetails.exception?.description ?? exceptionDetails.text);
    return result.value;
  }
  /** Gives up on the tab if its page stops answering while some work is under way. */
  watched(work) {
    return watch(work, this.session, {
      isNavigating: () => this.arrivals.navigating,
      frozenAfterMs: () => frozenAfterMs(this.elements),
      giveUp: (fate) => this.abandon(fate)
    });
  }
  /** Call before an action. The documents that follow hold their frames too, as the action may have queued one for them. */
  holdSockets() {
    if (!this.releaseSockets) {
      const { session } = this;
      const adding = session.send("Page.addScriptToEvaluateOnNewDocument", { source: `${HOLD_SOCKETS}()` });
      adding.catch(() => {
      });
      this.releaseSockets = () => void adding.then(
        ({ identifier }) => session.post("Page.removeScriptToEvaluateOnNewDocument", { identifier }),
        () => {
        }
      );
    }
    return this.dependants.holdSockets();
  }
  /** As `holdSockets`, for input that the page script is not told of. */
  holdAllSockets() {
    this.session.post("Runtime.evaluate", { expression: `${HOLD_SOCKETS}()` });
    return this.holdSockets();
  }
  /** Waits until the page and its loads are both quiet. `onView` gets every view, as each builds on the last. */
  async settle(options, onView) {
    const deadline = performance.now() + SETTLE_DEADLINE_MS;
    for (; ; ) {
      const { documents } = this;
      const isLate = performance.now() > deadline;
      try {
        const sheets = this.briefed === documents ? void 0 : Object.fromEntries(this.browser.sheets);
        this.briefed = documents;
        onView(await this.call("settle", { ...options, sheets }));
        if (!this.arrivals.pending()) break;
        if (isLate) {
          this.evidence.givenUp.push("the page never finished loading");
          break;
        }
      } catch (error) {
        if (this.fate || isLate || !(this.arrivals.navigating || this.documents > documents || /navigated|context/i.test(String(error))))
          throw error;
      }
      await this.arrivals.all(deadline);
    }
    if (this.pilot) return;
    for (const targetId of this.dependants.popups) this.root.post("Target.closeTarget", { targetId });
    this.dependants.popups.clear();
  }
  /** A script has reported something that `take` has yet to give. */
  get hasReports() {
    return this.evidence.reports.length > 0;
  }
  take() {
    const { evidence, traffic } = this;
    this.evidence = emptyEvidence();
    const { exchanges, givenUp } = traffic.take();
    for (const exchange of givenUp) {
      const { pathname } = new URL(exchange.url);
      if (isCall(exchange) || exchange.type === "EventSource") evidence.endless.push(pathname);
      else evidence.givenUp.push(`${pathname} never arrived`);
    }
    const refused = evidence.refused.filter(({ id }) => !traffic.isStale(id));
    for (const frame of refused) if (frame.type === "WebSocket") traffic.entry(frame).blocked = frame.why;
    const reports = evidence.reports.map((report) => ({
      ...report,
      request: report.after && traffic.find(report.after)?.id
    }));
    return { ...evidence, reports, refused, exchanges, requests: traffic.requests };
  }
  close() {
    this.abandon("closed");
  }
  abandon(fate) {
    if (this.fate) return;
    this.fate = fate;
    this.browser.tenants.delete(this.context);
    this.root.post("Target.disposeBrowserContext", { browserContextId: this.context });
    this.session.detach();
  }
  async navigate(url) {
    this.loading = true;
    let isLate = false;
    const deadline = setTimeout(
      () => {
        isLate = true;
        this.close();
      },
      LOAD_DEADLINE_MS * (this.browser.pacer.isHolding ? 3 : 1)
    );
    try {
      const { errorText, isDownload } = await this.session.send("Page.navigate", { url });
      return isDownload ? DOWNLOAD : errorText || void 0;
    } catch (error) {
      if (isLate) return `no answer in ${LOAD_DEADLINE_MS / 1e3} s`;
      throw error;
    } finally {
      clearTimeout(deadline);
    }
  }
  listen(session) {
    session.on("detached", () => this.close());
    session.on("Inspector.targetCrashed", () => this.abandon("crashed"));
    declineDialogs(session, ({ type: type2, message }) => {
      const isQuestion = type2 === "confirm" || type2 === "prompt";
      if (isQuestion && !this.pilot) this.evidence.dismissed[0] ??= `${type2}: ${message.slice(0, MAX_QUESTION_LENGTH)}`;
    });
    session.on("Network.responseReceivedExtraInfo", ({ headers }) => {
      for (const line of headerOf(headers, "set-cookie")?.split("\n") ?? []) this.reportCookie(line);
    });
    session.on("Page.windowOpen", ({ url }) => {
      if (url.startsWith("http") && !this.pilot) this.evidence.leads.push(url);
    });
    session.on("Page.frameAttached", ({ frameId }) => this.frameIds.add(frameId));
    session.on(
      "Target.attachedToTarget",
      ({ sessionId, targetInfo }) => this.adopt(session.child(sessionId), targetInfo)
    );
    session.on("Page.frameNavigated", ({ frame }) => {
      if (frame.id !== this.id) return;
      this.documents++;
      this.frameIds.clear();
      this.elements = 0;
      if (this.loading) this.dependants.releaseSockets();
      this.traffic.turnPage(frame.loaderId, this.loading);
      if (this.loading) this.evidence = emptyEvidence();
      this.loading = false;
    });
  }
};

// src/drivers/web/checks/fitness.ts
var LOGIN_PATH = /log[-_]?[io]n|sign[-_]?(in|up|on)|register|auth|sso\b|session/i;
var LOGIN_FIX = "Log in with --login, or give a signed-in session in COMBER_STORAGE_STATE, or the preview's credentials in COMBER_BASIC_AUTH or COMBER_HEADERS.";
function route(address) {
  const { pathname, hash } = new URL(address);
  return pathname.replace(/\/$/, "") + hash.replace(/\?.*/, "");
}
function isLoginAddress(address) {
  return URL.canParse(address) && LOGIN_PATH.test(route(address));
}
function isLoginWall(asked, view) {
  if (!view?.loginForm || LOGIN_PATH.test(route(asked))) return false;
  return view.loginForm === "alone" || route(view.url) !== route(asked) && LOGIN_PATH.test(route(view.url));
}
function serverPageAtStart(asked, { view }) {
  const message = `${asked} shows "${view?.serverPage}" in place of the app. Check that the deploy has finished and works.`;
  return view?.serverPage ? { code: "unreachable", message } : void 0;
}
function unfitnessOf(asked, scene, loadError, signals, flags) {
  const { view, exchanges, refused, leads } = scene;
  const { status = 0, mimeType } = exchanges.findLast(({ isPage }) => isPage) ?? {};
  const unreachable = (why, fix) => ({
    code: "unreachable",
    message: `${asked} ${why}. ${fix}`
  });
  if (status === 401 || status === 403 || status === 407)
    return { code: "login-wall", message: `${asked} answered ${status}. ${LOGIN_FIX}` };
  if (status === 429) return unreachable("kept answering 429", "Try again later, or lower --concurrency.");
  if (status >= 400) return unreachable(`answered ${status}`, "Check the address, and that the deploy has finished.");
  const turnedAway = leads[0] ?? refused.find(({ type: type2 }) => type2 === "Document")?.url;
  if (turnedAway && (!view || view.blank || view.loading)) {
    const destination = turnedAway.replace(/\?.*/, "");
    if (destination === asked.replace(/\?.*/, ""))
      return unreachable("names a destructive action", "Start from another address.");
    if (LOGIN_PATH.test(destination))
      return { code: "login-wall", message: `${asked} redirects to a login at ${destination}. ${LOGIN_FIX}` };
    return unreachable(`redirects to ${destination}, which is outside the crawl`, "Start from that address.");
  }
  if (loadError?.includes("SSL_PROTOCOL_ERROR"))
    return unreachable(`does not speak HTTPS (${loadError})`, "Try its address with http://.");
  if (loadError && !status)
    return unreachable(`could not be reached (${loadError})`, "Check the address, and that the server is running.");
  if (!view)
    return unreachable(`is not a web page (${mimeType ?? loadError})`, "Give the address of a page of the app.");
  if (isLoginWall(asked, view))
    return { code: "login-wall", message: `${asked} shows a login form in place of the app. ${LOGIN_FIX}` };
  const starved = refused.some(({ type: type2 }) => ["Fetch", "XHR", "Script"].includes(type2));
  const suffered = view.blank || view.loading || signals.some(({ kind, related }) => kind === "crawler-suppressed" && related) || view.errorTexts.length > 0;
  const isBrokenAnyway = signals.some(({ kind }) => kind === "blank-screen" || kind === "error-screen");
  if (starved && suffered && !isBrokenAnyway && (view.errorScreen || !view.hasControls)) {
    const fix = flags.length ? `If they only read, allow them: ${flags.join(" ")}` : "Their addresses name destructive actions.";
    return {
      code: "blocked-start",
      message: `${asked} stayed empty because Comber blocked requests that it needs. ${fix}`
    };
  }
  return void 0;
}

// src/drivers/web/dummy-on-disk.ts
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
var paths = /* @__PURE__ */ new Map();
var folder;
function dummyOnDisk(name) {
  const file = dummyFileNamed(name);
  if (!file || paths.has(name)) return paths.get(name);
  if (!folder) {
    const made = mkdtempSync(join(tmpdir(), "comber-files-"));
    process.once("exit", () => rmSync(made, { recursive: true, force: true }));
    folder = made;
  }
  const path = join(folder, file.name);
  writeFileSync(path, file.bytes, "latin1");
  paths.set(name, path);
  return path;
}

// src/drivers/web/gestures.ts
async function takeAction(tab, action, onAim = () => {
}) {
  await tab.holdSockets();
  if (!("control" in action)) {
    if (action.type === "back") return await tab.call("goBack") ? "done" : "missing";
    await dismiss(tab);
    return "done";
  }
  const aim = await tab.call("aim", action.control.key, action.type, action.value ?? "");
  if (aim === "missing" || "coveredBy" in aim) return aim;
  onAim(aim.particulars);
  if (aim.point) await tab.watched(use(tab, action, aim.point, aim));
  return "done";
}
async function use(tab, { type: action, value = "" }, point, aim) {
  const { session } = tab;
  switch (action) {
    case "hover":
      return hover(session, point);
    case "doubleClick":
      return doubleClick(session, point);
    case "rightClick":
      return rightClick(session, point);
    case "drag":
      return drag(
        session,
        point,
        aim.to ?? point,
        async () => !refuseName(await tab.call("labelsAtDrop"), "writes-blocked")
      );
    case "dropFile":
      return dropFiles(session, point, [dummyOnDisk(value) ?? []].flat());
    case "press":
      for (const key of value.split(" ").filter(isKey)) if (await tab.call("hasFocus")) await press(session, key);
      return;
  }
  await click(session, point, aim.hearsMoves);
  if (action === "click" || !await tab.call("selectText")) return;
  if (action === "submit") return press(session, "Enter");
  await type(session, value);
  await tab.call("commitText");
}
async function dismiss(tab) {
  const nowhere = await tab.call("beginDismissal");
  await tab.watched(press(tab.session, "Escape"));
  if (nowhere) await tab.watched(click(tab.session, nowhere));
}

// src/drivers/web/checks/requests.ts
var UNASKED = /\/favicon\.ico$|\/apple-touch-icon[^/]*$|\.map$/;
function checkRequests(scene) {
  const { exchanges, badImages } = scene;
  const failed = exchanges.flatMap((exchange) => {
    const problem = problemOf(exchange);
    if (!problem || exchange.blocked || exchange.isEmptied) return [];
    if (exchange.type === "Preflight" || exchange.type === "Prefetch" || UNASKED.test(new URL(exchange.url).pathname))
      return [];
    return refusesOurGuess(exchange, scene) ? [] : [symptomOf(exchange, problem, scene)];
  });
  const undecoded = exchanges.filter(
    (exchange) => exchange.type === "Image" && exchange.status === 200 && !problemOf(exchange) && badImages.includes(exchange.firstUrl)
  );
  const unreadable = undecoded.filter(({ url, isEmptied }) => !isEmptied && !/\.ico$/.test(new URL(url).pathname));
  return [...failed, ...unreadable.map((exchange) => symptomOf(exchange, "is no image", scene))];
}
function refusesOurGuess({ url, status = 0 }, { typed }) {
  if (status < 400 || status >= 500) return false;
  const { pathname, searchParams } = new URL(url);
  const parts = [...pathname.split("/").map(percentDecode), ...searchParams.values()];
  return [...typed].some(
    (value) => parts.some((part) => value.length > 4 ? part.includes(value) : part.split(".")[0] === value)
  );
}
function problemOf({ status = 0, error, type: type2, mimeType }) {
  if (status >= 400) return `answered ${status}`;
  if (mimeType === "text/html" && status === 200 && (type2 === "Script" || type2 === "Stylesheet"))
    return "answered with an HTML page";
  return error && `failed: ${error}`;
}
function symptomOf(exchange, problem, scene) {
  const { id, method, url } = exchange;
  const [kind, severity] = classify(exchange, scene);
  const where = isOwnRequest(exchange, scene) ? "" : new URL(url).host;
  const identityOf = (address) => `${method} ${where}${routeTemplate(address).replace(/\?.*/, "")} ${problem}`;
  return {
    kind,
    severity,
    message: `${method} ${scene.show(url)} ${problem}`,
    identity: identityOf(foldRandomIds(url)),
    formerIdentity: identityOf(url),
    request: id
  };
}
function isOwnRequest(exchange, { isOwn, isOwnCall, reports, view }) {
  if (isOwn(exchange.url)) return true;
  const suffers = reports.some(({ request, source }) => request === exchange.id && source !== "console");
  return isOwnCall(exchange) && ((exchange.status ?? 0) >= 500 || suffers || !!view?.errorTexts.length);
}
function isRouted({ url, status }, { view, destination }) {
  const page = destination ?? view?.url;
  return status === 404 && !!page && url.split("?")[0] === page.split(/[?#]/)[0];
}
function classify(exchange, scene) {
  const { url, type: type2, status = 0, isPage } = exchange;
  const service = thirdPartyKind(url);
  if (service) return [service === "telemetry" ? "third-party-telemetry" : "bot-challenge", "info"];
  if (!isOwnRequest(exchange, scene)) return ["third-party-failure", "info"];
  if (status >= 500) return ["http-5xx", "fail"];
  if (type2 === "Script" || type2 === "Stylesheet") return ["failed-asset", "fail"];
  if (type2 === "Image") return ["broken-image", "warn"];
  if ((status === 401 || status === 403) && type2 !== "Document") return ["auth-refused", "info"];
  if (isPage || isRouted(exchange, scene))
    return [status === 401 || status === 403 ? "http-4xx" : "broken-link", "warn"];
  return [status >= 400 ? "http-4xx" : "request-failed", "warn"];
}

// src/drivers/web/checks/causes.ts
var THROWN = /* @__PURE__ */ new Set(["uncaught-exception", "unhandled-rejection"]);
var LOGGED = /* @__PURE__ */ new Set([...THROWN, "console-error"]);
var SHOWN = /* @__PURE__ */ new Set(["error-screen", "blank-screen", "error-text"]);
var UNMISSED = /* @__PURE__ */ new Set(["Image", "Font", "Media", "Ping", "Prefetch", "CSPViolationReport"]);
var NETWORK_FAILURE = /failed to fetch|network ?error|network request failed|load failed|ERR_BLOCKED_BY_CLIENT/i;
var MISSING_CODE = /is not defined|dynamically imported module|loading (css )?chunk|unable to preload|Unexpected token '<'/i;
var ENGINE_ERROR = /^(?:Type|Reference|Range)Error: /;
var SOCKET_FAILURE = /socket|isTrusted/i;
function summaryOf({ method, url }, show) {
  return `${method} ${show(url.replace(/\?.*/, ""))}`;
}
function keyOf(symptom) {
  return `${signatureOf(symptom)} ${throwSiteOf(symptom.stack)}`;
}
function reduceToCauses(symptoms, scene, ownErrors) {
  const unclear = [];
  const suppressed = /* @__PURE__ */ new Map();
  for (const refused of scene.refused) {
    const summary = summaryOf(refused, scene.show);
    const message = refused.why === "rate-limited" ? `${summary} always answers 429` : `Comber blocked ${summary}`;
    const identity = `${refused.method} ${routeTemplate(refused.url).replace(/\?.*/, "")}`;
    suppressed.set(identity, { kind: "crawler-suppressed", severity: "info", message, identity, request: refused.id });
  }
  const blocks = [...suppressed.values()];
  const causes = [...blocks];
  const own = () => {
    blocks[0] ??= {
      kind: "crawler-suppressed",
      severity: "info",
      message: "An error followed from a request that Comber blocked"
    };
    if (!causes.includes(blocks[0])) causes.push(blocks[0]);
    return blocks[0];
  };
  const depth = ({ kind }) => SHOWN.has(kind) ? 3 : kind === "console-error" ? 2 : THROWN.has(kind) ? 1 : 0;
  for (const symptom of symptoms.toSorted((a, b) => depth(a) - depth(b))) {
    if (symptom.followsAbort && NETWORK_FAILURE.test(symptom.message) || reportsOurGuess(symptom, scene)) continue;
    const link = linkToGuard(symptom, causes, scene);
    const isExcused = link === "clear" || link === "unclear" && !ownErrors?.has(keyOf(symptom));
    if (isExcused && link === "unclear" && symptom.severity === "fail") unclear.push(symptom);
    const cause = isExcused ? blocks.find(({ request }) => request === symptom.after) ?? own() : causes.find((earlier) => explains(earlier, symptom));
    if (!cause) causes.push({ ...symptom });
    else if (cause.message !== symptom.message) cause.related = [...cause.related ?? [], symptom.message].slice(0, 5);
  }
  const signals = causes.map(
    ({ request: _request, after: _after, followsAbort: _abort, precedesFailure: _precedes, ...signal }) => signal
  );
  return { signals, unclear };
}
function recursWithStubs(fail, signals, { readsStub, reports }) {
  const recurs = signals.some((signal) => signatureOf(signal) === signatureOf(fail) || matchCauses(signal, fail));
  if (SHOWN.has(fail.kind)) return recurs && !readsStub && !reports.length;
  return recurs && (!readsStub || ENGINE_ERROR.test(fail.message));
}
function reportsOurGuess({ kind, after, precedesFailure }, scene) {
  const guesses = scene.exchanges.filter((exchange) => refusesOurGuess(exchange, scene));
  if (kind === "error-text") return !precedesFailure && guesses.length > 0;
  return kind === "console-error" && guesses.some(({ id }) => id === after);
}
function linkToGuard(symptom, earlier, scene) {
  if (SHOWN.has(symptom.kind)) return linkOfScreen(symptom, earlier, scene);
  if (!LOGGED.has(symptom.kind)) return void 0;
  const { message, after } = symptom;
  const { requests, refused } = scene;
  const request = after ? requests.find(({ id }) => id === after) : void 0;
  if (request?.blocked) {
    if (NETWORK_FAILURE.test(message) || request.blocked === "rate-limited") return "clear";
    return request.type === "Prefetch" ? void 0 : "unclear";
  }
  const hasBlocked = (type2) => requests.some((each) => each.blocked && each.type === type2);
  const follows = refused.length > 0 && !after && NETWORK_FAILURE.test(message) || MISSING_CODE.test(message) && hasBlocked("Script") || SOCKET_FAILURE.test(message) && !ENGINE_ERROR.test(message) && hasBlocked("WebSocket") || mentionsTelemetryGlobal(message) && requests.some(({ isEmptied, type: type2 }) => isEmptied && type2 === "Script");
  return follows ? "clear" : void 0;
}
function linkOfScreen({ kind, precedesFailure }, earlier, { refused }) {
  const missed = refused.filter(({ type: type2 }) => !UNMISSED.has(type2));
  if (!missed.length || earlier.some(({ severity }) => severity === "fail")) return void 0;
  if (precedesFailure && kind !== "blank-screen") return void 0;
  if (missed.every((request) => isCall(request) && request.why !== "rate-limited")) return "unclear";
  return precedesFailure && !earlier.some(({ related }) => related) ? void 0 : "clear";
}
function explains(cause, effect) {
  if (SHOWN.has(effect.kind))
    return cause.severity === "fail" || effect.kind === "error-text" && cause.kind !== "crawler-suppressed" && (!!cause.request || cause.severity === "warn");
  if (!LOGGED.has(effect.kind)) return false;
  if (cause.kind === "failed-asset" && MISSING_CODE.test(effect.message)) return true;
  if (cause.request && cause.request === effect.after) {
    return cause.severity === "fail" || effect.kind === "console-error" || cause.severity === "info" && NETWORK_FAILURE.test(effect.message);
  }
  return THROWN.has(cause.kind) && effect.kind === "console-error" && (effect.message.includes(cause.message) || /^The above error occurred/.test(effect.message));
}

// src/drivers/web/checks/screen.ts
function checkScreen({ view, before, moved, destination, exchanges, show }) {
  if (!view?.url.startsWith("http") || destination) return [];
  if (view.errorScreen) {
    return view.errorScreen === before?.errorScreen ? [] : [
      {
        kind: "error-screen",
        severity: "fail",
        message: view.errorScreen,
        precedesFailure: view.beforeFailure?.errors.includes(view.errorScreen)
      }
    ];
  }
  if (view.blank) {
    if (before?.blank || exchanges.some(({ isPage, status = 0 }) => isPage && status >= 400)) return [];
    const message = before && !moved ? `The page went blank at ${show(view.url)}` : `The page at ${show(view.url)} is blank`;
    return [
      {
        kind: "blank-screen",
        severity: "fail",
        message,
        identity: routeTemplate(view.url),
        precedesFailure: !!before && !moved && view.beforeFailure?.blank
      }
    ];
  }
  if (!before || moved) return [];
  const fresh = view.errorTexts.filter((text) => !before.errorTexts.includes(text));
  return fresh.map((text) => ({
    kind: "error-text",
    severity: "warn",
    message: `The page says "${text}"`,
    precedesFailure: view.beforeFailure?.errors.includes(text)
  }));
}

// src/drivers/web/checks/scripts.ts
var OWN_KINDS = {
  exception: ["uncaught-exception", "fail"],
  rejection: ["unhandled-rejection", "fail"],
  console: ["console-error", "warn"]
};
var HARMLESS = /^ResizeObserver loop|The play\(\) request was interrupted|Transition was (skipped|aborted)/i;
function checkScripts(scene) {
  return scene.reports.filter(({ text }) => !HARMLESS.test(text.replace(/^\w*Error: /, ""))).map((report) => {
    const { text, frames, after, request } = report;
    const [kind, severity] = classify2(report, scene);
    const thrower = report.source === "console" ? "" : stableName(frames[0]?.functionName ?? "");
    const stack = frames.map(formatFrame).join("\n") || void 0;
    return {
      kind,
      severity,
      message: text || "(no message)",
      identity: thrower ? `${text} in ${thrower}` : text,
      stack,
      after: request,
      followsAbort: !!after && !request
    };
  });
}
function classify2({ source, text, frames, isUnhandled }, scene) {
  const isChallenge = ({ url }) => thirdPartyKind(url) === "bot-challenge";
  if (mentionsBotChallenge(text) && (scene.requests.some(isChallenge) || frames.some(isChallenge)))
    return ["bot-challenge", "info"];
  const files = frames.map(({ url }) => url).filter((url) => url.startsWith("http"));
  if (!files.length || files.some((url) => scene.isOwn(url) && !thirdPartyKind(url)))
    return isUnhandled ? ["console-error", "fail"] : OWN_KINDS[source];
  const service = thirdPartyKind(files[0]);
  return [service === "telemetry" ? "third-party-telemetry" : service ?? "third-party-failure", "info"];
}
function formatFrame({ functionName, url, line, column }) {
  const position = `${url || "<anonymous>"}:${line}:${column}`;
  return functionName ? `at ${functionName} (${position})` : `at ${position}`;
}

// src/drivers/web/observer.ts
function unseen(address, status) {
  return { status, surface: { address, controls: [], content: "" }, signals: [], blocked: [], leads: [] };
}
function gapIn({ dismissed: [question], endless: [path], givenUp: [wait] }) {
  if (question) return { reason: "dialog-dismissed", detail: question };
  const detail = path ? `the answer from ${path} never ended` : wait;
  return detail ? { reason: "unfinished", detail } : void 0;
}
var Observer = class {
  constructor(tab, site) {
    this.tab = tab;
    this.site = site;
  }
  tab;
  site;
  surface = unseen("", "lost").surface;
  view;
  /** The page as it was when the last observation was made. */
  before;
  fleeting = { errorTexts: /* @__PURE__ */ new Set(), leads: [] };
  /** Requests that the page makes by itself, so that no control is blamed for them. */
  blockedOnLoad = /* @__PURE__ */ new Set();
  missed = false;
  folded = false;
  /** The dummy file that the last step chose. */
  file;
  /** What we have typed since the page was opened. */
  typed = /* @__PURE__ */ new Set();
  get hasPage() {
    return !!this.view;
  }
  get isEmpty() {
    return !!this.view && !this.view.errorScreen && (this.view.blank || this.view.loading);
  }
  get wasEmpty() {
    return !!this.before && (this.before.view.blank || this.before.view.loading);
  }
  /** The last action has timers of a few seconds, and has brought up no control that they could take away again. */
  mayRunLateTimers(before) {
    if (this.view?.lateTimers !== "action") return false;
    const keys = new Set(before.controls.map(({ key }) => key));
    return this.surface.controls.every(({ key }) => keys.has(key));
  }
  begin(address) {
    this.surface = unseen(address, "lost").surface;
    this.view = void 0;
    this.typed.clear();
    this.stay(false);
    this.before = void 0;
  }
  /** A page that reloads itself is always let through: that is how it shows a change. */
  stay(stays) {
    const { geography } = this.site;
    const { address } = this.surface;
    const { documents } = this.tab;
    const isElsewhere = (url) => geography.locate(url).id !== geography.locate(address).id;
    this.tab.holdsBack = stays ? (url) => this.tab.documents === documents && isElsewhere(url) : void 0;
  }
  async settle(options) {
    if (!options.linger) {
      this.missed = false;
      this.folded = false;
      this.file = void 0;
    }
    await this.tab.settle({ ...options, endless: [...this.site.endless] }, (view) => this.see(view));
  }
  /** The page as it is when no step has been taken. What was recorded meanwhile waits for the next step. */
  glimpse(status) {
    return {
      ...unseen("", status),
      surface: this.surface,
      hasLateEffects: !!this.view?.lateTimers || this.tab.hasReports
    };
  }
  takeScene() {
    const { tab, site, before, fleeting } = this;
    const takings = tab.take();
    for (const exchange of takings.exchanges) {
      const { id, method, url, type: type2 } = exchange;
      if (!site.browser.hasRefused(url)) continue;
      exchange.blocked = "private-host";
      const flag = `--allow-host ${shellQuote(new URL(url).host)}`;
      takings.refused.push({ id, method, url, type: type2, why: exchange.blocked, flag });
    }
    site.ownership.learn(takings.exchanges);
    if (!site.browser.pacer.isHolding) for (const path of takings.endless) site.endless.add(path);
    const view = this.view && { ...this.view, errorTexts: [...fleeting.errorTexts] };
    const leads = [.../* @__PURE__ */ new Set([...takings.leads, ...fleeting.leads])];
    this.before = this.view && { view: this.view, documents: tab.documents };
    this.fleeting = { errorTexts: /* @__PURE__ */ new Set(), leads: [] };
    const moved = !!before && this.hasLeft(before.view.url, before.documents);
    return {
      ...takings,
      leads,
      view,
      before: before?.view,
      moved,
      typed: this.typed,
      isOwn: site.isOwn,
      isOwnCall: site.ownership.isOwnCall,
      show: site.show
    };
  }
  /** `isOwnError` says of a fail that came after a blocked request whether it would have come anyway. */
  async judge(scene, isOwnError2) {
    const limited = scene.exchanges.filter(({ status, url }) => status === 429 && scene.isOwn(url));
    if (await this.site.throttling.observe(scene.exchanges)) return unseen(this.surface.address, "throttled");
    for (const exchange of limited) {
      const { id, method, url, type: type2 } = exchange;
      exchange.blocked = "rate-limited";
      scene.refused.push({ id, method, url, type: type2, why: exchange.blocked });
    }
    const symptoms = [...checkRequests(scene), ...checkScripts(scene), ...checkScreen(scene)];
    const causes = reduceToCauses(symptoms, scene);
    const ownErrors = /* @__PURE__ */ new Set();
    for (const signal of causes.unclear) if (await isOwnError2(signal)) ownErrors.add(keyOf(signal));
    const { signals } = ownErrors.size ? reduceToCauses(symptoms, scene, ownErrors) : causes;
    const blocked = scene.refused.filter(({ type: type2 }) => type2 !== "Prefetch").map((refused) => ({ summary: summaryOf(refused, scene.show), flag: refused.flag }));
    if (!scene.before) this.blockedOnLoad = new Set(blocked.map(({ summary }) => summary));
    const caused = scene.before ? blocked.filter(({ summary }) => !this.blockedOnLoad.has(summary)) : blocked;
    return {
      status: "done",
      surface: this.surface,
      signals,
      blocked: caused,
      gap: gapIn(scene),
      hasLateEffects: !!scene.view?.lateTimers,
      leads: scene.leads.map(withoutAnchor),
      moved: scene.moved,
      destination: scene.destination && withoutAnchor(scene.destination)
    };
  }
  /** The observation for a tab that has been lost. Only a fault of the page's own is a signal. */
  mourn(action, error) {
    const { address } = this.surface;
    const lost = unseen(address, "lost");
    const control = action && "control" in action ? action.control : void 0;
    const occasion = control ? `after ${describeControl(control)} was used` : "as it loaded";
    const identity = `${routeTemplate(address)} ${control?.key}`;
    const signals = {
      frozen: {
        kind: "frozen",
        severity: "warn",
        message: `The page was frozen for ${Math.round(frozenAfterMs(this.tab.elements) / 1e3)} s ${occasion}`,
        identity
      },
      crashed: { kind: "page-crash", severity: "fail", message: `The page crashed ${occasion}`, identity }
    };
    const signal = signals[this.tab.fate ?? ""];
    const message = `${address} did not finish loading (${signal?.message ?? error.message.split("\n")[0]}). Check that it opens in a browser.`;
    const gap = signal && { reason: "unfinished", detail: signal.message };
    return {
      ...lost,
      signals: signal ? [signal] : [],
      gap,
      unfit: action ? void 0 : { code: "unreachable", message }
    };
  }
  see(view) {
    const known = new Map(view.controls ? this.surface.controls.map((control) => [control.key, control]) : []);
    const controls = view.controls?.map((each) => typeof each === "string" ? known.get(each) : each);
    this.surface = {
      address: withoutAnchor(view.url),
      controls: controls ?? this.surface.controls,
      content: view.content,
      language: view.language
    };
    this.view = view;
    this.missed ||= !!view.missed;
    this.folded ||= !!view.folded;
    this.file ??= view.file;
    for (const text of view.errorTexts) this.fleeting.errorTexts.add(text);
    if (view.lead) this.fleeting.leads.push(view.lead);
  }
  /** A change of options within one document is a state of the same page. */
  hasLeft(url, documents) {
    if (!this.view || this.view.url === url) return false;
    if (this.folded && documents === this.tab.documents && url.split("#")[0] === this.view.url.split("#")[0])
      return false;
    const from = this.site.geography.locate(url);
    const to = this.site.geography.locate(this.view.url);
    return from.scope !== to.scope || from.id !== to.id && documents !== this.tab.documents;
  }
};

// src/drivers/web/stub-replay.ts
async function isOwnError(fail, history, { ownErrors }, runAside) {
  const last = history.actions.at(-1);
  const step = fail.stack ? "" : `${routeTemplate(history.address)} ${last && "control" in last && last.control.key}`;
  const key = `${keyOf(fail)} ${step}`;
  if (!ownErrors.has(key)) ownErrors.set(key, replayWithStubs(fail, history, runAside));
  const isOwn = await ownErrors.get(key);
  if (isOwn === void 0) ownErrors.delete(key);
  return !!isOwn;
}
function replayWithStubs(fail, { address, entrance, actions }, runAside) {
  let stepsLeft = actions.length;
  return runAside({ stubsRefusals: () => stepsLeft === 0 }, async (driver) => {
    let seen = await driver.enter(address, {}, entrance);
    for (const action of actions) {
      if (seen.status === "lost") return void 0;
      stepsLeft--;
      seen = await driver.perform(action);
    }
    if (seen.status !== "done" || !driver.scene) return void 0;
    if (recursWithStubs(fail, seen.signals, driver.scene)) return true;
    const late = seen.hasLateEffects ? await driver.linger() : void 0;
    return !!late && recursWithStubs(fail, late.signals, driver.scene);
  });
}

// src/drivers/web/driver.ts
var BLANK_GRACE_MS = [50, 150, 300, 500, 1e3];
var MAX_AUDITED_ELEMENTS = 25e3;
var WebDriver = class _WebDriver {
  constructor(site, lookout, aside) {
    this.site = site;
    this.lookout = lookout;
    this.aside = aside;
  }
  site;
  lookout;
  aside;
  observer;
  /** What the last observation was made from. */
  scene;
  realClock = false;
  closing = new AbortController();
  /** The start address may redirect to any page of its site, whatever the filters say. */
  isOpeningStart = false;
  /** All that has been done since the page was opened. */
  history = { address: "", entrance: {}, actions: [] };
  async open(address, options) {
    if (isAfterSteps(address) && !this.site.credentials.leadIn)
      throw new ComberError("bad-input", `${address} lies behind a step file. Give the same --steps as the crawl had.`);
    return this.enter(address, options, {});
  }
  async enter(address, options, entrance) {
    this.observer?.begin(address);
    if (this.site.geography.isProbed(address)) return this.probe(address);
    this.history = { address, entrance, actions: [] };
    const seen = await this.load(address, options, entrance);
    const { site, scene } = this;
    if (scene && site.hasLogin && !this.aside && seen.status === "done" && !seen.unfit && !entrance.state && !entrance.lead) {
      seen.unfit = await site.sessions.check(address, seen, scene, this.runAside);
      if (seen.unfit) seen.refusal = { reason: "login-required" };
      else if (site.sessions.isNewRefusal(scene)) await this.lookout?.check();
    }
    const isWalled = seen.unfit?.code === "login-wall" && this.site.hasLogin;
    if (isWalled || seen.refusal?.reason === "unanswered") await this.lookout?.check();
    else if (!seen.unfit && seen.status === "done") this.lookout?.noteOpened(address);
    return seen;
  }
  async perform(action) {
    const particulars = {};
    const seen = await this.observe(action, async (observer) => {
      if (action.type === "change" && action.control.role !== "option") observer.typed.add(action.value ?? "");
      observer.stay("control" in action && !!action.stay);
      const { surface } = observer.glimpse("done");
      const outcome = await takeAction(observer.tab, action, (aimed) => Object.assign(particulars, aimed));
      await this.settle(observer);
      if (outcome === "missing") return observer.glimpse(outcome);
      if (outcome !== "done") return { ...observer.glimpse("covered"), ...outcome };
      if (observer.missed) return observer.glimpse("missed");
      this.history.actions.push(action);
      if (!this.realClock && observer.mayRunLateTimers(surface))
        await observer.settle({ realClock: false, linger: "action" });
      const scene = observer.takeScene();
      this.scene = scene;
      if (observer.file) particulars.file = observer.file;
      const asksForLogin = this.site.hasLogin && (scene.view?.loginForm && !scene.before?.loginForm || this.site.sessions.isNewRefusal(scene));
      const lostServer = scene.exchanges.some(
        ({ url, error }) => error?.includes("CONNECTION") && this.site.policy.isTarget(url)
      );
      if (asksForLogin || lostServer) await this.lookout?.check();
      return this.judge(observer, scene);
    });
    return particulars.locator ? { ...seen, particulars } : seen;
  }
  async audit() {
    const { observer } = this;
    if (!observer?.hasPage) return unseen("", "done");
    if (observer.tab.elements > MAX_AUDITED_ELEMENTS) {
      const detail = `more than ${MAX_AUDITED_ELEMENTS} elements`;
      return { ...observer.glimpse("done"), refusal: { reason: "capped", detail } };
    }
    const { checkAccessibility } = await import("./accessibility-46O5JOAS.js");
    try {
      return { ...observer.glimpse("done"), signals: await checkAccessibility(observer.tab) };
    } catch (error) {
      const refusal = { reason: "fault", detail: toFailure(error).message.split("\n")[0] };
      return { ...observer.glimpse(observer.tab.fate ? "lost" : "done"), refusal };
    }
  }
  async linger() {
    if (!this.observer?.hasPage) return void 0;
    return this.observe(void 0, async (observer) => {
      observer.stay(!this.realClock);
      await observer.settle({ realClock: this.realClock, linger: "page" });
      this.scene = observer.takeScene();
      return { ...await this.judge(observer, this.scene), hasLateEffects: false };
    });
  }
  async readForm(key) {
    return this.observer?.tab.call("readForm", key).catch(() => void 0);
  }
  async screenshot(key) {
    const tab = this.observer?.tab;
    if (key) await tab?.call("scrollTo", key).catch(() => {
    });
    return (await tab?.watched(tab.session.send("Page.captureScreenshot", { optimizeForSpeed: true })).catch(() => void 0))?.data;
  }
  exchange({ bundleHosts = [], endless = [], opened = [] }) {
    this.lookout?.hearOf(opened[0]);
    for (const host of bundleHosts) this.site.ownership.bundleHosts.add(host);
    for (const path of endless) this.site.endless.add(path);
    return {
      bundleHosts: [...this.site.ownership.bundleHosts],
      endless: [...this.site.endless],
      opened: this.lookout?.first ? [this.lookout.first] : []
    };
  }
  async close() {
    this.closing.abort();
    this.closing = new AbortController();
    this.observer?.tab.close();
  }
  async load(address, { realClock = false }, { url = address, state, lead }) {
    this.realClock = realClock;
    if (!await this.ensureTab()) return unseen(address, "lost");
    return this.observe(void 0, async (observer) => {
      this.isOpeningStart = address === this.site.settings.url || !!lead;
      observer.begin(address);
      const { error, isHtml } = await observer.tab.load(url, state);
      if (isHtml) await this.settle(observer);
      if (isHtml && lead) await lead(observer).then(() => this.settle(observer));
      this.isOpeningStart = false;
      const scene = observer.takeScene();
      this.scene = scene;
      const seen = await this.judge(observer, scene);
      const status = scene.exchanges.findLast((exchange) => exchange.isPage)?.status ?? 0;
      seen.absent = status >= 400;
      seen.unfit = unfitnessOf(
        address,
        scene,
        error,
        seen.signals,
        seen.blocked.flatMap(({ flag }) => flag ?? [])
      );
      if (address === this.site.settings.url) seen.unfit ??= serverPageAtStart(address, scene);
      if (isLoginWall(address, scene.view)) seen.refusal = { reason: "login-required" };
      if (error && scene.leads.length)
        seen.refusal = { reason: "out-of-scope", detail: `redirects to ${scene.leads[0]}` };
      if (seen.status === "done" && error && error !== DOWNLOAD && !status && !seen.refusal && !seen.blocked.length) {
        seen.refusal = { reason: "unanswered", detail: error };
        const message = `GET ${this.site.show(address)} failed: ${error}`;
        if (!seen.signals.length) seen.signals.push({ kind: "broken-link", severity: "warn", message });
      }
      return seen;
    });
  }
  judge(observer, scene) {
    return observer.judge(
      scene,
      async (fail) => !this.aside && isOwnError(fail, this.history, this.site, this.runAside)
    );
  }
  runAside = async (aside, work) => {
    const driver = new _WebDriver(this.site, void 0, aside);
    const { signal } = this.closing;
    const close = () => void driver.close();
    signal.addEventListener("abort", close);
    try {
      return await work(driver);
    } finally {
      signal.removeEventListener("abort", close);
      close();
    }
  };
  async settle(observer) {
    const wasEmpty = observer.wasEmpty;
    await observer.settle({ realClock: this.realClock });
    for (const grace of wasEmpty ? [] : BLANK_GRACE_MS) {
      if (!observer.isEmpty) break;
      await sleep(grace);
      await observer.settle({ realClock: this.realClock });
    }
  }
  async ensureTab() {
    if (this.observer && !this.observer.tab.fate) return true;
    const { browser, settings, policy, credentials } = this.site;
    const { signal } = this.closing;
    const admits = (url) => !policy.judgeLink(url) || this.isOpeningStart && !policy.isExternal(url);
    try {
      const tab = await Tab.open(browser, {
        viewport: settings.viewport,
        isWatched: settings.headed || settings.screenshots,
        socketPatterns: policy.socketPatterns,
        credentials,
        admits,
        endless: this.site.endless,
        scansAllRows: settings.samples > LIKE_ROWS_SCANNED,
        stubsRefusals: this.aside?.stubsRefusals,
        onCookie: (name, value) => this.site.redactor.learnCookie(name, value)
      });
      this.observer = new Observer(tab, this.site);
      if (signal.aborted) tab.close();
      return !tab.fate;
    } catch (error) {
      if (error instanceof ProtocolError) return false;
      throw error;
    }
  }
  /** A frozen page, a crashed tab or a dead browser ends the work with an observation, not an error. */
  async observe(action, work) {
    const observer = this.observer;
    try {
      return await work(observer);
    } catch (error) {
      if (!(error instanceof ProtocolError)) throw error;
      observer.tab.close();
      return observer.mourn(action, error);
    }
  }
  async probe(address) {
    const { probeLink } = await import("./external-link-SEDUFJ2U.js");
    return { ...unseen(address, "done"), ...await probeLink(address, this.site.policy, this.closing.signal) };
  }
};

export {
  isCall,
  Tab,
  isLoginAddress,
  takeAction,
  isAfterSteps,
  GeographyWithSteps,
  unseen,
  WebDriver
};
