import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  dummyFileNamed
} from "./chunk-2L4F6CPM.js";
import {
  AGENT,
  BINDING,
  HOLD_SOCKETS,
  SCRIPT_URL
} from "./chunk-FAWEETGH.js";
import {
  headerOf,
  typeOfRequest
} from "./chunk-SYILU4U3.js";
import {
  mentionsBotChallenge,
  mentionsTelemetryGlobal,
  thirdPartyKind
} from "./chunk-XYAHWY6L.js";
import {
  AFTER_STEPS,
  describeControl
} from "./chunk-4OR7JPNG.js";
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
} from "./chunk-SUUAOFPK.js";
import {
  ProtocolError
} from "./chunk-BQN6G2N6.js";
import {
  refuseName
} from "./chunk-SUSKA4G2.js";
import {
  shellQuote
} from "./chunk-BN7CZKZ3.js";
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
  refuse(address, method) {
    const refusal = this.policy.judgeLink(address, method);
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
var MAX_TEXT = 2e3;
var MAX_REPORTS = 200;
function emptyEvidence() {
  return { reports: [], refused: [], badImages: [], endless: [], leads: [] };
}
function recordScripts(session, current, onNote) {
  let after;
  let isUnhandled = false;
  const record = (report) => {
    const { reports } = current();
    const isRepeat = reports.some(({ text, source }) => text === report.text && source === report.source);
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
    if (note?.type === "after") after = note.url;
    if (note?.type === "unhandled") isUnhandled = note.isOn;
    if (note?.type === "bad-image") current().badImages.push(String(note.url));
    if (note?.type === "endless") current().endless.push(String(note.path));
    if (note?.type === "held-message" && current().refused.length < MAX_REPORTS) {
      current().refused.push({ method: "WS", url: String(note.url), type: "WebSocket", why: "write" });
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
var main_default = '"use strict";(()=>{var Zo=Object.create;var wn=Object.defineProperty;var Jo=Object.getOwnPropertyDescriptor;var ei=Object.getOwnPropertyNames;var ti=Object.getPrototypeOf,ni=Object.prototype.hasOwnProperty;var H=(e,t)=>()=>{try{return t||e((t={exports:{}}).exports,t),t.exports}catch(n){throw t=0,n}};var ri=(e,t,n,r)=>{if(t&&typeof t=="object"||typeof t=="function")for(let o of ei(t))!ni.call(e,o)&&o!==n&&wn(e,o,{get:()=>t[o],enumerable:!(r=Jo(t,o))||r.enumerable});return e};var oi=(e,t,n)=>(n=e!=null?Zo(ti(e)):{},ri(t||!e||!e.__esModule?wn(n,"default",{value:e,enumerable:!0}):n,e));var Sr=H(Er=>{"use strict";Object.defineProperty(Er,"__esModule",{value:!0})});var xr=H(tt=>{"use strict";Object.defineProperty(tt,"__esModule",{value:!0});tt.types=void 0;var Rr;(function(e){e[e.ROOT=0]="ROOT",e[e.GROUP=1]="GROUP",e[e.POSITION=2]="POSITION",e[e.SET=3]="SET",e[e.RANGE=4]="RANGE",e[e.REPETITION=5]="REPETITION",e[e.REFERENCE=6]="REFERENCE",e[e.CHAR=7]="CHAR"})(Rr||(tt.types=Rr={}))});var Or=H(Cr=>{"use strict";Object.defineProperty(Cr,"__esModule",{value:!0})});var ie=H(oe=>{"use strict";var Us=oe&&oe.__createBinding||(Object.create?(function(e,t,n,r){r===void 0&&(r=n);var o=Object.getOwnPropertyDescriptor(t,n);(!o||("get"in o?!t.__esModule:o.writable||o.configurable))&&(o={enumerable:!0,get:function(){return t[n]}}),Object.defineProperty(e,r,o)}):(function(e,t,n,r){r===void 0&&(r=n),e[r]=t[n]})),Ht=oe&&oe.__exportStar||function(e,t){for(var n in e)n!=="default"&&!Object.prototype.hasOwnProperty.call(t,n)&&Us(t,e,n)};Object.defineProperty(oe,"__esModule",{value:!0});Ht(Sr(),oe);Ht(xr(),oe);Ht(Or(),oe)});var nt=H(I=>{"use strict";Object.defineProperty(I,"__esModule",{value:!0});I.anyChar=I.notWhitespace=I.whitespace=I.notInts=I.ints=I.notWords=I.words=void 0;var S=ie(),Tr=()=>[{type:S.types.RANGE,from:48,to:57}],_r=()=>[{type:S.types.CHAR,value:95},{type:S.types.RANGE,from:97,to:122},{type:S.types.RANGE,from:65,to:90},{type:S.types.RANGE,from:48,to:57}],Nr=()=>[{type:S.types.CHAR,value:9},{type:S.types.CHAR,value:10},{type:S.types.CHAR,value:11},{type:S.types.CHAR,value:12},{type:S.types.CHAR,value:13},{type:S.types.CHAR,value:32},{type:S.types.CHAR,value:160},{type:S.types.CHAR,value:5760},{type:S.types.RANGE,from:8192,to:8202},{type:S.types.CHAR,value:8232},{type:S.types.CHAR,value:8233},{type:S.types.CHAR,value:8239},{type:S.types.CHAR,value:8287},{type:S.types.CHAR,value:12288},{type:S.types.CHAR,value:65279}],zs=()=>[{type:S.types.CHAR,value:10},{type:S.types.CHAR,value:13},{type:S.types.CHAR,value:8232},{type:S.types.CHAR,value:8233}],Xs=()=>({type:S.types.SET,set:_r(),not:!1});I.words=Xs;var Ks=()=>({type:S.types.SET,set:_r(),not:!0});I.notWords=Ks;var Qs=()=>({type:S.types.SET,set:Tr(),not:!1});I.ints=Qs;var Ys=()=>({type:S.types.SET,set:Tr(),not:!0});I.notInts=Ys;var Zs=()=>({type:S.types.SET,set:Nr(),not:!1});I.whitespace=Zs;var Js=()=>({type:S.types.SET,set:Nr(),not:!0});I.notWhitespace=Js;var ea=()=>({type:S.types.SET,set:zs(),not:!0});I.anyChar=ea});var Pr=H(V=>{"use strict";var ta=V&&V.__createBinding||(Object.create?(function(e,t,n,r){r===void 0&&(r=n);var o=Object.getOwnPropertyDescriptor(t,n);(!o||("get"in o?!t.__esModule:o.writable||o.configurable))&&(o={enumerable:!0,get:function(){return t[n]}}),Object.defineProperty(e,r,o)}):(function(e,t,n,r){r===void 0&&(r=n),e[r]=t[n]})),na=V&&V.__setModuleDefault||(Object.create?(function(e,t){Object.defineProperty(e,"default",{enumerable:!0,value:t})}):function(e,t){e.default=t}),ra=V&&V.__importStar||(function(){var e=function(t){return e=Object.getOwnPropertyNames||function(n){var r=[];for(var o in n)Object.prototype.hasOwnProperty.call(n,o)&&(r[r.length]=o);return r},e(t)};return function(t){if(t&&t.__esModule)return t;var n={};if(t!=null)for(var r=e(t),o=0;o<r.length;o++)r[o]!=="default"&&ta(n,t,r[o]);return na(n,t),n}})();Object.defineProperty(V,"__esModule",{value:!0});V.tokenizeClass=V.strToChars=void 0;var Mr=ie(),Ee=ra(nt()),oa="@ABCDEFGHIJKLMNOPQRSTUVWXYZ[\\\\]^ ?",ia=(e,t)=>{let n=/(\\[\\\\b\\])|(\\\\\\\\)|\\\\(?:u([A-Fa-f0-9]{4})|x([A-Fa-f0-9]{2})|c([@A-Za-z[\\\\\\]^?])|([0tnvfr]))/g,r=0,o=(a,l,u)=>{if(t){for(;r<a;)t.push(r++);for(let p=0;p<u.length;p++)t.push(a+(l===u?p:0));r=a+l.length}return u},i=e.replace(n,(a,l,u,p,s,f,d,m)=>{if(u)return o(m,a,a);let h=l?8:p?parseInt(p,16):s?parseInt(s,16):f?oa.indexOf(f.toUpperCase()):{0:0,t:9,n:10,v:11,f:12,r:13}[d],v=String.fromCharCode(h),y=/[[\\]{}^$.|?*+()\\\\-]/.test(v)?`\\\\${v}`:v;return o(m,a,y)});if(t)for(;r<e.length;)t.push(r++);return i};V.strToChars=ia;var sa=(e,t="")=>{var n,r,o,i,a,l,u;let p=[],s,f,d=/\\\\(?:(w)|(d)|(s)|(W)|(D)|(S))|((?:(?:\\\\)(.)|([^\\]\\\\]))-(((?:\\\\)])|(((?:\\\\)?([^\\]])))))|(\\])|(?:\\\\)?([^])/g;for(;(s=d.exec(e))!==null;){let m=(u=(l=(a=(i=(o=(r=(n=s[1]&&Ee.words())!==null&&n!==void 0?n:s[2]&&Ee.ints())!==null&&r!==void 0?r:s[3]&&Ee.whitespace())!==null&&o!==void 0?o:s[4]&&Ee.notWords())!==null&&i!==void 0?i:s[5]&&Ee.notInts())!==null&&a!==void 0?a:s[6]&&Ee.notWhitespace())!==null&&l!==void 0?l:s[7]&&{type:Mr.types.RANGE,from:(s[8]||s[9]).charCodeAt(0),to:(f=s[10]).charCodeAt(f.length-1)})!==null&&u!==void 0?u:(f=s[16])&&{type:Mr.types.CHAR,value:f.charCodeAt(0)};if(m)p.push(m);else return[p,d.lastIndex]}throw new SyntaxError(`Invalid regular expression: /${t}/: Unterminated character class`)};V.tokenizeClass=sa});var Bt=H(Y=>{"use strict";var aa=Y&&Y.__createBinding||(Object.create?(function(e,t,n,r){r===void 0&&(r=n);var o=Object.getOwnPropertyDescriptor(t,n);(!o||("get"in o?!t.__esModule:o.writable||o.configurable))&&(o={enumerable:!0,get:function(){return t[n]}}),Object.defineProperty(e,r,o)}):(function(e,t,n,r){r===void 0&&(r=n),e[r]=t[n]})),la=Y&&Y.__setModuleDefault||(Object.create?(function(e,t){Object.defineProperty(e,"default",{enumerable:!0,value:t})}):function(e,t){e.default=t}),$r=Y&&Y.__importStar||(function(){var e=function(t){return e=Object.getOwnPropertyNames||function(n){var r=[];for(var o in n)Object.prototype.hasOwnProperty.call(n,o)&&(r[r.length]=o);return r},e(t)};return function(t){if(t&&t.__esModule)return t;var n={};if(t!=null)for(var r=e(t),o=0;o<r.length;o++)r[o]!=="default"&&aa(n,t,r[o]);return la(n,t),n}})();Object.defineProperty(Y,"__esModule",{value:!0});Y.tokenizer=void 0;var kr=$r(Pr()),P=ie(),pe=$r(nt()),ca=/^[a-zA-Z_$]$/i,ua=/^[a-zA-Z0-9_$]$/i,Dr={i:"ignoreCase",m:"multiline",s:"dotAll"},Ir=e=>Object.prototype.hasOwnProperty.call(Dr,e),Lr=/\\d/,da=e=>{let t=0,n,r={type:P.types.ROOT,stack:[]},o=r,i=r.stack,a=[],l=[],u=0,p=c=>{throw new SyntaxError(`Invalid regular expression: /${e}/: Nothing to repeat at column ${c-1}`)},s=(c,g)=>{var w;let R=(w=A[g])!==null&&w!==void 0?w:e.length;throw new SyntaxError(`Invalid regular expression: /${e}/: ${c} at column ${R}`)},f=c=>e[A[c]]===b[c],d=c=>f(c)||e.startsWith("\\\\u",A[c]),m=(c,g)=>c.test(b[g])&&d(g),h=c=>e[A[c]],v=c=>{var g;return((g=A[c])!==null&&g!==void 0?g:e.length)+1},y=(c,g)=>{let w={ignoreCase:null,multiline:null,dotAll:null},R=!0,M=!1;for(;g<b.length;){let k=b[g];if(!f(g))break;if(Ir(k)){let D=Dr[k];w[D]!==null&&s("Repeated flag in flag group",g),w[D]=R,M=!0}else if(k==="-")R||s("Multiple dashes in flag group",g),R=!1;else break;g++}return!M&&b[g]===":"&&f(g)&&s("Invalid flag group",g),(b[g]!==":"||!f(g))&&s("Invalid group",g),c.modifier=w,c.remember=!1,g+1},A=[],b=kr.strToChars(e,A);for(;t<b.length;)switch(n=b[t++]){case"\\\\":if(t===b.length)throw new SyntaxError(`Invalid regular expression: /${e}/: \\\\ at end of pattern`);switch(n=b[t++]){case"b":i.push({type:P.types.POSITION,value:"b"});break;case"B":i.push({type:P.types.POSITION,value:"B"});break;case"w":i.push(pe.words());break;case"W":i.push(pe.notWords());break;case"d":i.push(pe.ints());break;case"D":i.push(pe.notInts());break;case"s":i.push(pe.whitespace());break;case"S":i.push(pe.notWhitespace());break;default:if(Lr.test(n)){let c=n;for(;t<b.length&&Lr.test(b[t]);)c+=b[t++];let g=parseInt(c,10),w={type:P.types.REFERENCE,value:g};i.push(w),l.push({reference:w,stack:i,index:i.length-1})}else i.push({type:P.types.CHAR,value:n.charCodeAt(0)})}break;case"^":i.push({type:P.types.POSITION,value:"^"});break;case"$":i.push({type:P.types.POSITION,value:"$"});break;case"[":{let c;b[t]==="^"?(c=!0,t++):c=!1;let g=kr.tokenizeClass(b.slice(t),e);t+=g[1],i.push({type:P.types.SET,set:g[0],not:c});break}case".":i.push(pe.anyChar());break;case"(":{let c={type:P.types.GROUP,stack:[],remember:!0};if(b[t]==="?")if((!f(t+1)||b[t+1]==="\\\\")&&s("Invalid group",t+1),n=b[t+1],t+=2,n==="=")c.followedBy=!0,c.remember=!1;else if(n==="!")c.notFollowedBy=!0,c.remember=!1;else if(n==="<"){let g="";if(m(ca,t))g+=b[t],t++;else throw new SyntaxError(`Invalid regular expression: /${e}/: Invalid capture group name, character \'${h(t)}\' after \'<\' at column ${v(t)}`);for(;t<b.length&&m(ua,t);)g+=b[t],t++;if(b[t]!==">"||!d(t))throw new SyntaxError(`Invalid regular expression: /${e}/: Unclosed capture group name, expected \'>\', found \'${h(t)}\' at column ${v(t)}`);c.name=g,t++}else n===":"?c.remember=!1:Ir(n)||n==="-"?t=y(c,t-1):s(`Invalid group, character \'${n}\' after \'?\'`,t-1);else u+=1;i.push(c),a.push(o),o=c,i=c.stack;break}case")":if(a.length===0)throw new SyntaxError(`Invalid regular expression: /${e}/: Unmatched ) at column ${t-1}`);o=a.pop(),i=o.options?o.options[o.options.length-1]:o.stack;break;case"|":{o.options||(o.options=[o.stack],delete o.stack);let c=[];o.options.push(c),i=c;break}case"{":{let c=/^(\\d+)(,(\\d+)?)?\\}/.exec(b.slice(t)),g,w;c!==null?(i.length===0&&p(t),g=parseInt(c[1],10),w=c[2]?c[3]?parseInt(c[3],10):1/0:g,t+=c[0].length,i.push({type:P.types.REPETITION,min:g,max:w,value:i.pop()})):i.push({type:P.types.CHAR,value:123});break}case"?":{i.length===0&&p(t);let c=i[i.length-1];if(c&&c.type===P.types.REPETITION){let g=c;g.lazy&&p(t),g.lazy=!0;break}i.push({type:P.types.REPETITION,min:0,max:1,value:i.pop()});break}case"+":i.length===0&&p(t),i.push({type:P.types.REPETITION,min:1,max:1/0,value:i.pop()});break;case"*":i.length===0&&p(t),i.push({type:P.types.REPETITION,min:0,max:1/0,value:i.pop()});break;default:i.push({type:P.types.CHAR,value:n.charCodeAt(0)})}if(a.length!==0)throw new SyntaxError(`Invalid regular expression: /${e}/: Unterminated group`);return fa(l,u),r};Y.tokenizer=da;function fa(e,t){for(let n of e.reverse())if(t<n.reference.value){n.reference.type=P.types.CHAR;let r=n.reference.value.toString();if(n.reference.value=parseInt(r,8),!/^[0-7]+$/.test(r)){let o=0;for(;r[o]!=="8"&&r[o]!=="9";)o+=1;if(o===0?(n.reference.value=r.charCodeAt(0),o+=1):n.reference.value=parseInt(r.slice(0,o),8),r.length>o){let i=n.stack.splice(n.index+1);for(let a of r.slice(o))n.stack.push({type:P.types.CHAR,value:a.charCodeAt(0)});n.stack.push(...i)}}}}});var jr=H(L=>{"use strict";var pa=L&&L.__createBinding||(Object.create?(function(e,t,n,r){r===void 0&&(r=n);var o=Object.getOwnPropertyDescriptor(t,n);(!o||("get"in o?!t.__esModule:o.writable||o.configurable))&&(o={enumerable:!0,get:function(){return t[n]}}),Object.defineProperty(e,r,o)}):(function(e,t,n,r){r===void 0&&(r=n),e[r]=t[n]})),ma=L&&L.__setModuleDefault||(Object.create?(function(e,t){Object.defineProperty(e,"default",{enumerable:!0,value:t})}):function(e,t){e.default=t}),ha=L&&L.__importStar||(function(){var e=function(t){return e=Object.getOwnPropertyNames||function(n){var r=[];for(var o in n)Object.prototype.hasOwnProperty.call(n,o)&&(r[r.length]=o);return r},e(t)};return function(t){if(t&&t.__esModule)return t;var n={};if(t!=null)for(var r=e(t),o=0;o<r.length;o++)r[o]!=="default"&&pa(n,t,r[o]);return ma(n,t),n}})();Object.defineProperty(L,"__esModule",{value:!0});L.NOTANYCHAR=L.WHITESPACE=L.WORDS=L.INTS=void 0;var rt=ha(nt()),Fr=ie();function ot(e){let t={},n=0;for(let r of e)r.type===Fr.types.CHAR&&(t[r.value]=!0),r.type===Fr.types.RANGE&&(t[`${r.from}-${r.to}`]=!0),n+=1;return{lookup:()=>Object.assign({},t),len:n}}L.INTS=ot(rt.ints().set);L.WORDS=ot(rt.words().set);L.WHITESPACE=ot(rt.whitespace().set);L.NOTANYCHAR=ot(rt.anyChar().set)});var Br=H(Z=>{"use strict";var ga=Z&&Z.__createBinding||(Object.create?(function(e,t,n,r){r===void 0&&(r=n);var o=Object.getOwnPropertyDescriptor(t,n);(!o||("get"in o?!t.__esModule:o.writable||o.configurable))&&(o={enumerable:!0,get:function(){return t[n]}}),Object.defineProperty(e,r,o)}):(function(e,t,n,r){r===void 0&&(r=n),e[r]=t[n]})),ba=Z&&Z.__setModuleDefault||(Object.create?(function(e,t){Object.defineProperty(e,"default",{enumerable:!0,value:t})}):function(e,t){e.default=t}),ya=Z&&Z.__importStar||(function(){var e=function(t){return e=Object.getOwnPropertyNames||function(n){var r=[];for(var o in n)Object.prototype.hasOwnProperty.call(n,o)&&(r[r.length]=o);return r},e(t)};return function(t){if(t&&t.__esModule)return t;var n={};if(t!=null)for(var r=e(t),o=0;o<r.length;o++)r[o]!=="default"&&ga(n,t,r[o]);return ba(n,t),n}})();Object.defineProperty(Z,"__esModule",{value:!0});Z.setChar=at;Z.writeSetTokens=Hr;var lt=ie(),it=ya(jr());function at(e){return e===94?"\\\\^":e===92?"\\\\\\\\":e===93?"\\\\]":e===45?"\\\\-":String.fromCharCode(e)}function st(e,{lookup:t,len:n}){if(n!==e.length)return!1;let r=t();for(let o of e){if(o.type===lt.types.SET)return!1;let i=o.type===lt.types.CHAR?o.value:`${o.from}-${o.to}`;if(r[i])r[i]=!1;else return!1}return!0}function Hr(e,t=!1){if(st(e.set,it.INTS))return e.not?"\\\\D":"\\\\d";if(st(e.set,it.WORDS))return e.not?"\\\\W":"\\\\w";if(e.not&&st(e.set,it.NOTANYCHAR))return".";if(st(e.set,it.WHITESPACE))return e.not?"\\\\S":"\\\\s";let n="";for(let o=0;o<e.set.length;o++){let i=e.set[o];n+=wa(i)}let r=`${e.not?"^":""}${n}`;return t?r:`[${r}]`}function wa(e){return e.type===lt.types.CHAR?at(e.value):e.type===lt.types.RANGE?`${at(e.from)}-${at(e.to)}`:Hr(e,!0)}});var qt=H(Se=>{"use strict";Object.defineProperty(Se,"__esModule",{value:!0});Se.reconstruct=void 0;var ue=ie(),Wt=Br(),Wr=e=>e.map(Se.reconstruct).join(""),qr=e=>{if("options"in e)return e.options.map(Wr).join("|");if("stack"in e)return Wr(e.stack);throw new Error("options or stack must be Root or Group token")},va=e=>{switch(e.type){case ue.types.ROOT:return qr(e);case ue.types.CHAR:{let t=String.fromCharCode(e.value);return(/[[\\\\{}$^.|?*+()]/.test(t)?"\\\\":"")+t}case ue.types.POSITION:return e.value==="^"||e.value==="$"?e.value:`\\\\${e.value}`;case ue.types.REFERENCE:return`\\\\${e.value}`;case ue.types.SET:return(0,Wt.writeSetTokens)(e);case ue.types.GROUP:{let t="";if(e.modifier){let r=["ignoreCase","multiline","dotAll"],o="",i="";r.forEach((a,l)=>{e.modifier[a]===!0?o+="ims"[l]:e.modifier[a]===!1&&(i+="ims"[l])}),t=o+(i?`-${i}`:"")}return`(${e.name?`?<${e.name}>`:e.remember?"":e.followedBy?"?=":e.notFollowedBy?"?!":t?`?${t}:`:"?:"}${qr(e)})`}case ue.types.REPETITION:{let{min:t,max:n}=e,r;return t===0&&n===1?r="?":t===1&&n===1/0?r="+":t===0&&n===1/0?r="*":n===1/0?r=`{${t},}`:t===n?r=`{${t}}`:r=`{${t},${n}}`,e.lazy&&(r+="?"),`${(0,Se.reconstruct)(e.value)}${r}`}case ue.types.RANGE:return`${(0,Wt.setChar)(e.from)}-${(0,Wt.setChar)(e.to)}`;default:throw new Error(`Invalid token type ${e}`)}};Se.reconstruct=va});var Ur=H((G,ct)=>{"use strict";var Aa=G&&G.__createBinding||(Object.create?(function(e,t,n,r){r===void 0&&(r=n);var o=Object.getOwnPropertyDescriptor(t,n);(!o||("get"in o?!t.__esModule:o.writable||o.configurable))&&(o={enumerable:!0,get:function(){return t[n]}}),Object.defineProperty(e,r,o)}):(function(e,t,n,r){r===void 0&&(r=n),e[r]=t[n]})),Vt=G&&G.__exportStar||function(e,t){for(var n in e)n!=="default"&&!Object.prototype.hasOwnProperty.call(t,n)&&Aa(t,e,n)};Object.defineProperty(G,"__esModule",{value:!0});G.types=void 0;var Gt=ie();Object.defineProperty(G,"types",{enumerable:!0,get:function(){return Gt.types}});Vt(Bt(),G);Vt(qt(),G);var Ea=Bt(),Vr=qt();Vt(ie(),G);var Gr=Object.assign(Ea.tokenizer,{types:Gt.types,reconstruct:Vr.reconstruct});G.default=Gr;ct.exports=Gr;ct.exports.types=Gt.types;ct.exports.reconstruct=Vr.reconstruct});var Xr=H((Pu,De)=>{"use strict";var zr=(e,t)=>1+t-e,ut=class e{constructor(t,n){this.low=t,this.high=n,this.length=zr(t,n)}overlaps(t){return t.low<=this.high&&this.low<=t.high}touches(t){return t.low<=this.high+1&&this.low-1<=t.high}covers(t){return this.low<=t.low&&t.high<=this.high}isInside(t){return t.low<this.low&&this.high<t.high}isBefore(t){return this.high<t.low}add(t){return new e(Math.min(this.low,t.low),Math.max(this.high,t.high))}subtract(t){return t.covers(this)?[]:t.isInside(this)?[new e(this.low,t.low-1),new e(t.high+1,this.high)]:t.low<=this.low?[new e(t.high+1,this.high)]:[new e(this.low,t.low-1)]}toString(){return this.low===this.high?this.low.toString():`${this.low}-${this.high}`}},Ut=(e,t)=>new ut(e,t===void 0?e:t),J=class e{constructor(t,n){this.ranges=[],this.length=0,t!=null&&(t instanceof e?this.add(t):this.add(t,n))}_update_length(){this.length=this.ranges.reduce((t,n)=>t+n.length,0)}add(t,n){let r=o=>{let i=0;for(;i<this.ranges.length&&!o.touches(this.ranges[i])&&this.ranges[i].isBefore(o);)i++;let a=this.ranges.slice(0,i);for(;i<this.ranges.length&&o.touches(this.ranges[i]);)o=o.add(this.ranges[i]),i++;a.push(o),this.ranges=a.concat(this.ranges.slice(i)),this._update_length()};return t instanceof e?t.ranges.forEach(r):r(Ut(t,n)),this}subtract(t,n){let r=o=>{let i=0;for(;i<this.ranges.length&&!o.overlaps(this.ranges[i]);)i++;let a=this.ranges.slice(0,i);for(;i<this.ranges.length&&o.overlaps(this.ranges[i]);)a=a.concat(this.ranges[i].subtract(o)),i++;this.ranges=a.concat(this.ranges.slice(i)),this._update_length()};return t instanceof e?t.ranges.forEach(r):t!=null&&r(Ut(t,n)),this}intersect(t,n){let r=[],o=i=>{let a=0;for(;a<this.ranges.length&&!i.overlaps(this.ranges[a]);)a++;for(;a<this.ranges.length&&i.overlaps(this.ranges[a]);){let l=Math.max(this.ranges[a].low,i.low),u=Math.min(this.ranges[a].high,i.high);r.push(new ut(l,u)),a++}};return t instanceof e?t.ranges.forEach(o):t!=null&&o(Ut(t,n)),this.ranges=r,this._update_length(),this}index(t){let n=0;for(;n<this.ranges.length&&this.ranges[n].length<=t;)t-=this.ranges[n].length,n++;return this.ranges[n].low+t}toString(){return`[ ${this.ranges.join(", ")} ]`}clone(){return new e(this)}numbers(){return this.ranges.reduce((t,n)=>{let r=n.low;for(;r<=n.high;)t.push(r),r++;return t},[])}subranges(){return this.ranges.map(t=>({low:t.low,high:t.high,length:zr(t.low,t.high)}))}};J.DRange=J;J.default=J;De.exports=J;De.exports.default=J;De.exports.DRange=J;De.exports=J});var Kr=H((me,Fe)=>{"use strict";var Sa=me&&me.__createBinding||(Object.create?(function(e,t,n,r){r===void 0&&(r=n);var o=Object.getOwnPropertyDescriptor(t,n);(!o||("get"in o?!t.__esModule:o.writable||o.configurable))&&(o={enumerable:!0,get:function(){return t[n]}}),Object.defineProperty(e,r,o)}):(function(e,t,n,r){r===void 0&&(r=n),e[r]=t[n]})),Ra=me&&me.__setModuleDefault||(Object.create?(function(e,t){Object.defineProperty(e,"default",{enumerable:!0,value:t})}):function(e,t){e.default=t}),xa=me&&me.__importStar||function(e){if(e&&e.__esModule)return e;var t={};if(e!=null)for(var n in e)n!=="default"&&Object.prototype.hasOwnProperty.call(e,n)&&Sa(t,e,n);return Ra(t,e),t},Q=xa(Ur()),dt=Xr(),ee=class e{constructor(t,n){if(this._setDefaults(t),t instanceof RegExp)this.ignoreCase=t.ignoreCase,this.multiline=t.multiline,t=t.source;else if(typeof t=="string")this.ignoreCase=!!(n&&n.indexOf("i")!==-1),this.multiline=!!(n&&n.indexOf("m")!==-1);else throw Error("Expected a regexp or string");this.tokens=(0,Q.default)(t)}_setDefaults(t){this.max=typeof t!="string"&&t.max!=null?t.max:e.prototype.max!=null?e.prototype.max:100,this.defaultRange=typeof t!="string"&&t.defaultRange?t.defaultRange:this.defaultRange.clone(),typeof t!="string"&&t.randInt&&(this.randInt=t.randInt)}gen(){return this._gen(this.tokens,[])}_gen(t,n){switch(t.type){case Q.types.ROOT:case Q.types.GROUP:{let r;if(t.type===Q.types.GROUP){if(r=t,r.followedBy||r.notFollowedBy)return"";r.remember&&r.groupNumber===void 0&&(r.groupNumber=n.push(null)-1)}let o=t.options?this._randSelect(t.options):t.stack,i="";for(let a=0,l=o.length;a<l;a++)i+=this._gen(o[a],n);return r?.remember&&r.groupNumber!==void 0&&(n[r.groupNumber]=i),i}case Q.types.POSITION:return"";case Q.types.SET:{let r=this._expand(t);return r.length?String.fromCodePoint(r.index(this.randInt(0,r.length-1))):""}case Q.types.REPETITION:{let r=this.randInt(t.min,t.max===1/0?t.min+this.max:t.max),o="";for(let i=0;i<r;i++)o+=this._gen(t.value,n);return o}case Q.types.REFERENCE:return n[t.value-1]||"";case Q.types.CHAR:{let r=this.ignoreCase&&this._randBool()?this._toOtherCase(t.value):t.value;return String.fromCodePoint(r)}}}_toOtherCase(t){return t+(97<=t&&t<=122?-32:65<=t&&t<=90?32:0)}_randBool(){return!this.randInt(0,1)}_randSelect(t){return t[this.randInt(0,t.length-1)]}_expand(t){if(t.type===Q.types.CHAR)return new dt(t.value);if(t.type===Q.types.RANGE)return new dt(t.from,t.to);{let n=new dt;for(let r=0;r<t.set.length;r++){let o=this._expand(t.set[r]);if(n.add(o),this.ignoreCase)for(let i=0;i<o.length;i++){let a=o.index(i),l=this._toOtherCase(a);a!==l&&n.add(l)}}return t.not?this.defaultRange.clone().subtract(n):this.defaultRange.clone().intersect(n)}}randInt(t,n){return t+Math.floor(Math.random()*(1+n-t))}get defaultRange(){return this._range=this._range||new dt(32,126),this._range}set defaultRange(t){this._range=t}static randexp(t,n){let r;return typeof t=="string"&&(t=new RegExp(t,n)),t._randexp===void 0?(r=new e(t,n),t._randexp=r):(r=t._randexp,r._setDefaults(t)),r.gen()}static sugar(){RegExp.prototype.gen=function(){return e.randexp(this)}}};ee.RandExp=ee;ee.default=ee;Fe.exports=ee;Fe.exports.default=ee;Fe.exports.RandExp=ee;Fe.exports=ee});function B(e){let t=2166136261,n=2654435769;for(let r=0;r<e.length;r++){let o=e.charCodeAt(r);t=Math.imul(t^o,16777619),n=Math.imul(n<<13|n>>>19,2246822507)+o}return vn(t^Math.imul(n,31))+vn(n)}function vn(e){let t=Math.imul(e^e>>>16,2146121005);return((t^t>>>15)>>>8).toString(16).padStart(6,"0")}var ii=/[\\da-f]{8}(?:-[\\da-f]{4}){3}-[\\da-f]{12}/gi,Rn=/[A-Z]?[a-z]+|[A-Z]+|\\d+/g;function si(e){if(e.length<6||!/\\d/.test(e))return!1;if(/^(?:0x)?[\\da-f]+$/i.test(e))return!0;let t=e.match(Rn)?.length??0;return e.length>=16?t>=4&&e.length/t<=5:t>=(e.length>=8&&/[a-z][A-Z]/.test(e)?3:4)&&!/[a-z]{5}/.test(e)}function ai(e){return e.length<11||!/\\d/.test(e)||!/[a-z\\d][A-Z]/.test(e)||/^[a-z]{3,}[-_]/.test(e)?!1:e.length/(e.match(Rn)?.length??1)<=2.5}function Rt(e,t){return e.replace(ii,t).replace(/[\\w-]{6,}/g,n=>ai(n)?t:n.replace(/[a-z\\d]+/gi,r=>si(r)?t:r))}function St(e){return/\\d/.test(e)?Rt(e,"*").replace(/\\d{4}-\\d\\d-\\d\\dT[\\d:.]+Z?/g,"*").replace(/(?<![\\p{L}\\d])\\d+(?![\\p{L}\\d])|(?<!\\d)\\d{2,}(?![\\p{L}\\d])|\\d{3,}/gu,"*").replace(/\\*(?:[-_.,:+ ]?-?\\*)+/g,"*").replace(/^-\\*$/,"*"):e}function xn(e){return e.replace(/(?:%[\\da-f]{2})+/gi,t=>{try{return decodeURIComponent(t)}catch{return t.replace(/%[0-7][\\da-f]/gi,decodeURIComponent)}})}var li=/^(?:utm_.*|mc_[ce]id|_ga|_gl|_hs(?:enc|mi)|(?:fb|g|d|ms|tt|tw|y)cl[k]?id|[gw]braid|igshid|mkt_tok)$/i,ci=/^(?:(?:redirect|return|callback|continue|back)[-_]?(?:to|ur[il]|path)?|next|goto|referr?er)$/i,ui=/^(?:q|s|query|search|(?:search[-_]?)?(?:term|text|query)|keywords?)$/i;function di(e,t){return ui.test(e)||ci.test(e)||/^(?:\\/|%2f|https?(?::|%3a))/i.test(t)}var fi=8,pi=/\\w=[^=]|(?: [^ ]+){3}/;function mi(e){let t=[];for(let n of e.split("/"))if(n){t.push(St(xn(n.replace(/;jsessionid=.*/i,""))));for(let r=1;r<=fi&&2*r<=t.length;r++){let o=t.length-r;t.slice(o).every((i,a)=>i===t[o-r+a])&&(t.length=o)}}return`/${t.join("/")}`}function An(e){let[t="",...n]=e.split("?"),r=new Set;return new URLSearchParams(n.join("?")).forEach((o,i)=>{if(li.test(i))return;let a=di(i,o)||pi.test(o);r.add(`${St(i)}=${a?"*":St(o)}`)}),mi(t)+(r.size?`?${[...r].sort().join("&")}`:"")}function Cn(e){let[t="",n=""]=e.replace(/^(?:[a-z][a-z\\d+.-]*:)+\\/\\/[^/?#]*/i,"").split("#"),r=/^!?\\//.test(n)?An(n.replace(/^!/,"")):"/";return An(t)+(r==="/"?"":`#${r}`)}var On="(?:(?:sec(?:ond)?|min(?:ute)?|hour|hr|day|week|month|year|moment|yr|mo)s?|ms|[smhdwy])",En=`(?:(?:about|over|almost|less than) )?(?:# ?|(?:an?|one|a few|a couple of|several) )${On}`,Sn="(?:yesterday|today|tomorrow|now|(?:last|next|this) (?:week|month|year))",Tn="(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)",hi="(?:mon|tues?|wed(?:nes)?|thu(?:rs?)?|fri|sat(?:ur)?|sun)(?:day)?",gi=`(?:${Tn}|${hi})`,bi=/ago|now|day|morrow|in (?:#|a|one|over|less|several)|(?:last|next|this) [wmy]/i,yi=new RegExp(`(?<![a-z])(?:(?:${En}|seconds|moments) (?:ago|from now)|in ${En}|just now|${Sn}(?=,? (?:at )?#)|(?<=(?:ed|due|sent|seen):? )${Sn})\\\\b`,"gi"),wi=new RegExp(`\\\\b(?:${gi}\\\\.?,?[ -]){1,2}#`,"gi"),vi=new RegExp(`#(?:(?:st|nd|rd|th|[kb])\\\\b|\\\\+)?(?:\\\\.?[ -]?(?:of )?(?:${Tn}|[ap]\\\\.?m|[kmgt]i?b|bytes?|utc|gmt|z|${On})\\\\b){0,2}`,"gi");function Ai(e){return e.replace(/^people$/i,"person").replace(/(?<=^child)ren$/i,"").replace(/(?<=..)(?:ies|ie|y|[es]{1,4})$/i,"")}function ae(e){let n=new RegExp("\\\\p{Nd}","u").test(e)?Rt(e,"#").replace(new RegExp("\\\\p{Nd}+","gu"),"#").replace(/\\s+/g," "):e;return bi.test(n)&&(n=n.replace(yi,"#")),n===e?e:n.replace(wi,"#").replace(vi,"#").replace(/#(?:(?:[-.,:/+ ]{0,3}|T|,? at )#)+/g,"#").replace(/#(?: [a-z]+){1,3}/gi,r=>r.replace(/[a-z]+/gi,Ai))}var Ei=/^:|:$|[\xAB\xBB]|(?:^|[-_])_?r_[a-z\\d]+_|^(?:mui|radix|headlessui|react-aria|base-ui|mantine)-|\\d(?![a-z\\d])/i;function _n(e){return Ei.test(e)||Rt(e,"")!==e}var Nn=["doubleClick","rightClick","press","drag","dropFile"],tc=["click","hover","change","submit","scroll",...Nn];function Oe(e){return Nn.some(t=>t===e)}var qe="__comberAgent",Mn="__comberTell",Pn="__comberHold";var{stringify:Si}=JSON,Ri=globalThis;function $(e){Ri[Mn]?.(Si(e))}var kn=performance.now.bind(performance),In=Promise.resolve(),Ln=In.then.bind(In),xi=16,Ve=class{timers=new Set;waits=new Set;skew=0;pulse=0;hasFrameLoop=!1;onChange;onResume;onFailure;action=0;running;failed;repeats=new Map;now(){return kn()+this.skew}beginAction(){this.action++,this.timers.clear(),this.waits.clear(),this.repeats.clear(),this.setFailed(void 0)}cause(){return{action:this.running?this.running.action:this.action,failed:this.failed,depth:this.running?.depth??0}}isCurrent(t){return t.action===this.action}enter(t){let n={...t},r=this.isCurrent(t)||t.failed,o=this.failed;this.running=n,this.setFailed(t.failed);let i=xi,a=()=>{this.running===n&&(i-- >0?Ln(a):(this.running=void 0,r||this.setFailed(o)))};Ln(a)}setFailed(t){t!==this.failed&&$({type:"after",url:t}),this.failed=t}countRepeat(t){this.repeats.set(t,(this.repeats.get(t)??0)+1)}isPolling(t){return(this.repeats.get(t)??0)>=2}waitFor(t,n,r=this.cause(),o){let i={until:kn()+n,path:o,owner:t};return this.isCurrent(r)&&this.waits.add(i),()=>{this.waits.delete(i)&&this.onChange?.()}}};function ne(e){return e.nodeType===Node.ELEMENT_NODE}function T(e){let t=e.assignedSlot??e.parentNode;return!t||ne(t)?t:t.host??t.defaultView?.frameElement??null}function ye(e){let t=e.localName==="slot"?e.assignedNodes():[];if(t.length)return t;for(let n=(e.shadowRoot??e).firstChild;n;n=n.nextSibling)t.push(n);return t}function x(e,t){for(let n=e;n;n=T(n))if(t(n))return n}function _(e,t){return!!x(e,n=>n===t)}function le(e){let t=e.defaultView?.frameElement;if(!t)return{x:0,y:0};let n=le(t.ownerDocument),{left:r,top:o}=t.getBoundingClientRect(),{paddingLeft:i,paddingTop:a}=getComputedStyle(t);return{x:n.x+r+t.clientLeft+Number.parseFloat(i),y:n.y+o+t.clientTop+Number.parseFloat(a)}}function re(e,t){let n=document.elementFromPoint(e,t);for(;n;){let r=n.contentDocument,o=le(r??n.ownerDocument),i=(r??n.shadowRoot)?.elementFromPoint(e-o.x,t-o.y);if(!i||i===n)break;n=i}return n}function W(e){let{width:t,height:n}=e.getBoundingClientRect();return Math.min(t,innerWidth)*Math.min(n,innerHeight)/(innerWidth*innerHeight)}function de(e){let{width:t,height:n}=e.getBoundingClientRect();return t>1&&n>1&&e.checkVisibility({visibilityProperty:!0})}function we(e){if(!de(e)||getComputedStyle(e).pointerEvents==="none")return!1;let{right:t,bottom:n}=e.getBoundingClientRect();return t+scrollX>0&&n+scrollY>-1e3}var Ci=/[\\s\\u200b\\p{Co}]+/gu;function C(e,t=120){return(e??"").slice(0,4e3).replace(Ci," ").trim().slice(0,t)}function ce(e){let t=document.createTreeWalker(e,NodeFilter.SHOW_TEXT);for(;t.nextNode();){let n=C(t.currentNode.nodeValue,60);if(n)return n}return""}function Ge(e){for(let t of["input","change"])e.dispatchEvent(new Event(t,{bubbles:!0,composed:!0}))}var Te=/^(?:tablist|listbox|tree|treegrid|grid|menu|menubar|radiogroup|toolbar)$/,Ue="a[href],button,input,select,textarea,summary,[contenteditable]",Oi=/drag(?:gable|-?handle)|sortable-(?:handle|item)|^sortable$/i,Ti=/drop(?:pable|[-_]?(?:zone|area|target))|\\bdrop\\b/i,_i=/file|upload|attach|image|photo|picture|avatar|browse|import|\\b(?:csv|pdf)\\b/i,Ni=new Set(["ul","ol","tbody"]),Mi="[role],[draggable=true],[class*=drop],[class*=-handle],[id*=drop]",$n=[];function Dn(e,t,n){let{style:r,presses:o,holdsControls:i,hasOwnText:a}=n,l=e.parentElement,{cursor:u}=r,p=u==="grab"||u==="move";if(!o&&!p&&!t.mayListen(e)&&!(l&&t.mayListen(l))&&!(e.hasAttributes()&&e.matches(Mi))||xt(e,t))return $n;let f=[],d=y=>t.listens(e,y),m=!!l&&l.localName!=="body"&&!xt(l,t);for(let y of["double","context"])(d(y)?!Pi(e):m&&t.listens(l,y)&&ze(e))&&(!i||a)&&W(e)<.5&&f.push(y);ki(e,t,n)&&f.push("keys");let h=`${e.id} ${e.getAttribute("class")??""}`;return(e.getAttribute("draggable")==="true"||p&&l&&getComputedStyle(l).cursor!==u&&t.hears("press")||o&&r.touchAction==="none"||/draggable|sortable/.test(e.getAttribute("aria-roledescription")??"")||Oi.test(h)&&(o||h.includes("handle")))&&!e.matches("input,canvas")&&W(e)<.5&&f.push("drag"),d("drop")&&!e.matches(Ue)&&Ii(e,h)?f.push("files"):(d("drop")||Ti.test(h))&&!e.matches(Ue)&&f.push("zone"),f}function ze(e){let t=e.parentElement;if(!t||Ni.has(t.localName))return!!t;let n=i=>`${i.localName} ${i.getAttribute("class")??""} ${i.getAttributeNames()}`,r=n(e);return[e.previousElementSibling,e.nextElementSibling].some(i=>i&&n(i)===r)&&/(?:^|[ ,])(?:data-(?!v-)|id\\b)/.test(r)}function Pi(e){return e.childElementCount>1&&ze(e.firstElementChild)}function xt(e,t){return t.listens(e,"everything")}function ki(e,t,{presses:n,holdsControls:r}){if(e.matches(Ue)||e.getAttribute("aria-disabled")==="true")return!1;let o=e.getAttribute("role")??"",i=l=>t.listens(l,"key")&&!xt(l,t);if(Te.test(o)||o==="slider"||o==="spinbutton"){let l=Ct(e);return!!l&&(!!x(l,i)||t.listens(e.ownerDocument,"key"))}let a=()=>!!x(T(e),l=>Te.test(l.getAttribute("role")??""));return i(e)&&!n&&!r&&e.hasAttribute("tabindex")&&!/dialog/.test(o)&&!a()}function Ct(e){return[e.matches(\'[tabindex="0"]\')?e:null,e.querySelector(\'[role][tabindex="0"]\'),e.querySelector("[role]:is([tabindex],button,a[href])"),e.hasAttribute("tabindex")?e:null].find(Boolean)??void 0}function Fn(e){let t=e.getAttribute("role")??"";if(t==="slider"||t==="spinbutton"){let i=e.getAttribute("aria-valuenow")===(e.getAttribute("aria-valuemax")??"100");return[t==="slider"?i?"ArrowLeft":"ArrowRight":i?"ArrowDown":"ArrowUp"]}if(!Te.test(t))return["Enter","Space"];let n=/^(?:tablist|menubar|toolbar)$/.test(t)?"horizontal":"vertical",r=(e.getAttribute("aria-orientation")??n)==="horizontal"?"ArrowRight":"ArrowDown",o=e.querySelector(Ue)?[]:[`${r} Enter`];return[r,.../tree|^grid/.test(t)?["ArrowRight"]:[],...o]}function Ii(e,t){if(e.querySelector("[draggable=true]"))return!1;let n=`${t} ${e.getAttribute("aria-label")??""} ${e.textContent?.slice(0,300)}`,r=!e.ownerDocument.querySelector("[draggable=true]");return _i.test(n)||!!e.querySelector("[type=file]")||r&&/drop/i.test(n)}var Li=[{extensions:["png"],type:"image/png",start:atob("iVBORw0KGgoAAAANSUhEUgAAABAAAAAQCAYAAAAf8/9hAAAALklEQVR4AeyTsQ0AAAjCCC/5kz95rcYbGFggYWVoKKtnlRJiMgCEQRi8Rv4fHAAAAP//8jNqvAAAAAZJREFUAwA59iMxZX+kfAAAA3t0RVh0Q29tbWVudAA="),end:atob("63OWZgAAAABJRU5ErkJggg==")},{extensions:["jpg","jpeg"],type:"image/jpeg",start:atob("/9j/4AAQSkZJRgABAQAAAQABAAD/2wBDAFA3PEY8MlBGQUZaVVBfeMiCeG5uePWvuZHI////////////////////////////////////////////////////2wBDAVVaWnhpeOuCguv/////////////////////////////////////////////////////////////////////////wAARCAAQABADASIAAhEBAxEB/8QAFQABAQAAAAAAAAAAAAAAAAAAAAP/xAAUEAEAAAAAAAAAAAAAAAAAAAAA/8QAFAEBAAAAAAAAAAAAAAAAAAAAAv/EABQRAQAAAAAAAAAAAAAAAAAAAAD//gLh"),end:atob("/9oADAMBAAIRAxEAPwCYBg//2Q==")},{extensions:["pdf"],type:"application/pdf",start:`%PDF-1.4\n1 0 obj\n<</Type/Catalog/Pages 2 0 R>>\nendobj\n2 0 obj\n<</Type/Pages/Kids[3 0 R]/Count 1>>\nendobj\n3 0 obj\n<</Type/Page/Parent 2 0 R/MediaBox[0 0 99 99]/Resources<<>>>>\nendobj\n`,end:`\nxref\n0 4\n0000000000 65535 f \n0000000009 00000 n \n0000000054 00000 n \n0000000105 00000 n \ntrailer\n<</Size 4/Root 1 0 R>>\nstartxref\n884\n%%EOF\n`},{extensions:["txt","md","log"],type:"text/plain",start:"comber",end:`\n`},{extensions:["csv"],type:"text/csv",start:`name,email,note\ncomber,comber@example.com,`,end:`\n`,filler:"a"},{extensions:["json"],type:"application/json",start:\'{"name":"comber"}\',end:`\n`},{extensions:["xml"],type:"text/xml",start:\'<?xml version="1.0"?><comber>\',end:`</comber>\n`},{extensions:["svg"],type:"image/svg+xml",start:\'<svg xmlns="http://www.w3.org/2000/svg" width="16" height="16">\',end:`</svg>\n`},{extensions:["webp"],type:"image/webp",start:atob("UklGRvgDAABXRUJQVlA4ICIAAABwAQCdASoQABAAB0CWJaACdAFAAAD+3hI2a+wxJe5aKAQASlVOS8IDAAA=")},{extensions:["zip"],type:"application/zip",start:atob("UEsDBBQAAAAAAAAAL2RcQ92dBwAAAAcAAAAKAAAAY29tYmVyLnR4dGNvbWJlcgpQSwECFAAUAAAAAAAAAC9kXEPdnQcAAAAHAAAACgAAAAAAAAAAAAAAAAAAAAAAY29tYmVyLnR4dFBLBQYAAAAAAQABADgAAAAvAAAAgwM=")},{extensions:["wav"],type:"audio/wav",start:atob("UklGRvgDAABXQVZFZm10IBAAAAABAAEAQB8AAEAfAAABAAgAZGF0YdQDAAA=")}];function Xe(e){let t=e.toLowerCase().match(/[^\\s,]+/g)??["*/*"];for(let{extensions:n,type:r,start:o,end:i="",filler:a=" "}of Li){let l=n.find(p=>t.includes(`.${p}`)),u=[r,r.replace(/\\/.*/,"/*"),r.replace("text/xml","application/xml"),"*/*","*"];if(l||u.some(p=>t.includes(p)))return{name:`comber.${l??n[0]}`,type:r,bytes:o.padEnd(1024-i.length,a)+i}}}var $i=Object.prototype.toString;function jn(e){return typeof e=="function"||$i.call(e)==="[object Function]"}function Di(e){var t=Number(e);return isNaN(t)?0:t===0||!isFinite(t)?t:(t>0?1:-1)*Math.floor(Math.abs(t))}var Fi=Math.pow(2,53)-1;function ji(e){var t=Di(e);return Math.min(Math.max(t,0),Fi)}function q(e,t){var n=Array,r=Object(e);if(e==null)throw new TypeError("Array.from requires an array-like object - not null or undefined");if(typeof t<"u"&&!jn(t))throw new TypeError("Array.from: when provided, the second argument must be a function");for(var o=ji(r.length),i=jn(n)?Object(new n(o)):new Array(o),a=0,l;a<o;)l=r[a],t?i[a]=t(l,a):i[a]=l,a+=1;return i.length=o,i}function _e(e){"@babel/helpers - typeof";return _e=typeof Symbol=="function"&&typeof Symbol.iterator=="symbol"?function(t){return typeof t}:function(t){return t&&typeof Symbol=="function"&&t.constructor===Symbol&&t!==Symbol.prototype?"symbol":typeof t},_e(e)}function Hi(e,t){if(!(e instanceof t))throw new TypeError("Cannot call a class as a function")}function Hn(e,t){for(var n=0;n<t.length;n++){var r=t[n];r.enumerable=r.enumerable||!1,r.configurable=!0,"value"in r&&(r.writable=!0),Object.defineProperty(e,Bn(r.key),r)}}function Bi(e,t,n){return t&&Hn(e.prototype,t),n&&Hn(e,n),Object.defineProperty(e,"prototype",{writable:!1}),e}function Wi(e,t,n){return t=Bn(t),t in e?Object.defineProperty(e,t,{value:n,enumerable:!0,configurable:!0,writable:!0}):e[t]=n,e}function Bn(e){var t=qi(e,"string");return _e(t)=="symbol"?t:t+""}function qi(e,t){if(_e(e)!="object"||!e)return e;var n=e[Symbol.toPrimitive];if(n!==void 0){var r=n.call(e,t||"default");if(_e(r)!="object")return r;throw new TypeError("@@toPrimitive must return a primitive value.")}return(t==="string"?String:Number)(e)}var Vi=(function(){function e(){var t=arguments.length>0&&arguments[0]!==void 0?arguments[0]:[];Hi(this,e),Wi(this,"items",void 0),this.items=t}return Bi(e,[{key:"add",value:function(n){return this.has(n)===!1&&this.items.push(n),this}},{key:"clear",value:function(){this.items=[]}},{key:"delete",value:function(n){var r=this.items.length;return this.items=this.items.filter(function(o){return o!==n}),r!==this.items.length}},{key:"forEach",value:function(n){var r=this;this.items.forEach(function(o){n(o,o,r)})}},{key:"has",value:function(n){return this.items.indexOf(n)!==-1}},{key:"size",get:function(){return this.items.length}}])})(),Wn=typeof Set>"u"?Set:Vi;function N(e){var t;return(t=e.localName)!==null&&t!==void 0?t:e.tagName.toLowerCase()}var Gi={article:"article",aside:"complementary",button:"button",datalist:"listbox",dd:"definition",details:"group",dialog:"dialog",dt:"term",fieldset:"group",figure:"figure",form:"form",footer:"contentinfo",h1:"heading",h2:"heading",h3:"heading",h4:"heading",h5:"heading",h6:"heading",header:"banner",hr:"separator",html:"document",legend:"legend",li:"listitem",math:"math",main:"main",menu:"list",nav:"navigation",ol:"list",optgroup:"group",option:"option",output:"status",progress:"progressbar",section:"region",summary:"button",table:"table",tbody:"rowgroup",textarea:"textbox",tfoot:"rowgroup",td:"cell",th:"columnheader",thead:"rowgroup",tr:"row",ul:"list"},Ui={caption:new Set(["aria-label","aria-labelledby"]),code:new Set(["aria-label","aria-labelledby"]),deletion:new Set(["aria-label","aria-labelledby"]),emphasis:new Set(["aria-label","aria-labelledby"]),generic:new Set(["aria-label","aria-labelledby","aria-roledescription"]),insertion:new Set(["aria-label","aria-labelledby"]),none:new Set(["aria-label","aria-labelledby"]),paragraph:new Set(["aria-label","aria-labelledby"]),presentation:new Set(["aria-label","aria-labelledby"]),strong:new Set(["aria-label","aria-labelledby"]),subscript:new Set(["aria-label","aria-labelledby"]),superscript:new Set(["aria-label","aria-labelledby"])};function zi(e,t){return["aria-atomic","aria-busy","aria-controls","aria-current","aria-description","aria-describedby","aria-details","aria-dropeffect","aria-flowto","aria-grabbed","aria-hidden","aria-keyshortcuts","aria-label","aria-labelledby","aria-live","aria-owns","aria-relevant","aria-roledescription"].some(function(n){var r;return e.hasAttribute(n)&&!((r=Ui[t])!==null&&r!==void 0&&r.has(n))})}function qn(e,t){return zi(e,t)}function Ke(e){var t=Ki(e);if(t===null||Ne.indexOf(t)!==-1){var n=Xi(e);if(Ne.indexOf(t||"")===-1||qn(e,n||""))return n}return t}function Xi(e){var t=Gi[N(e)];if(t!==void 0)return t;switch(N(e)){case"a":case"area":case"link":if(e.hasAttribute("href"))return"link";break;case"img":return e.getAttribute("alt")===""&&!qn(e,"img")?"presentation":"img";case"input":{var n=e,r=n.type;switch(r){case"button":case"image":case"reset":case"submit":return"button";case"checkbox":case"radio":return r;case"range":return"slider";case"email":case"tel":case"text":case"url":return e.hasAttribute("list")?"combobox":"textbox";case"search":return e.hasAttribute("list")?"combobox":"searchbox";case"number":return"spinbutton";default:return null}}case"select":return e.hasAttribute("multiple")||e.size>1?"listbox":"combobox"}return null}function Ki(e){var t=e.getAttribute("role");if(t!==null){var n=t.trim().split(" ")[0];if(n.length>0)return n}return null}var Ne=["presentation","none"];function O(e){return e!==null&&e.nodeType===e.ELEMENT_NODE}function Ot(e){return O(e)&&N(e)==="caption"}function Me(e){return O(e)&&N(e)==="input"}function Vn(e){return O(e)&&N(e)==="optgroup"}function Gn(e){return O(e)&&N(e)==="select"}function Un(e){return O(e)&&N(e)==="table"}function zn(e){return O(e)&&N(e)==="textarea"}function Xn(e){var t=e.ownerDocument===null?e:e.ownerDocument,n=t.defaultView;if(n===null)throw new TypeError("no window available");return n}function Kn(e){return O(e)&&N(e)==="fieldset"}function Qn(e){return O(e)&&N(e)==="legend"}function Yn(e){return O(e)&&N(e)==="slot"}function Qi(e){return O(e)&&e.ownerSVGElement!==void 0}function Zn(e){return O(e)&&N(e)==="svg"}function Jn(e){return Qi(e)&&N(e)==="title"}function Pe(e,t){if(O(e)&&e.hasAttribute(t)){var n=e.getAttribute(t).split(" "),r=e.getRootNode?e.getRootNode():e.ownerDocument;return n.map(function(o){return r.getElementById(o)}).filter(function(o){return o!==null})}return[]}function X(e,t){return O(e)?t.indexOf(Ke(e))!==-1:!1}function Yi(e){return e.trim().replace(/\\s\\s+/g," ")}function Zi(e,t){if(!O(e))return!1;if(e.hasAttribute("hidden")||e.getAttribute("aria-hidden")==="true")return!0;var n=t(e);return n.getPropertyValue("display")==="none"||n.getPropertyValue("visibility")==="hidden"}function Ji(e){return X(e,["button","combobox","listbox","textbox"])||nr(e,"range")}function nr(e,t){if(!O(e))return!1;if(t==="range")return X(e,["meter","progressbar","scrollbar","slider","spinbutton"]);throw new TypeError("No knowledge about abstract role \'".concat(t,"\'. This is likely a bug :("))}function er(e,t){var n=q(e.querySelectorAll(t));return Pe(e,"aria-owns").forEach(function(r){n.push.apply(n,q(r.querySelectorAll(t)))}),n}function es(e){return Gn(e)?e.selectedOptions||er(e,"[selected]"):er(e,\'[aria-selected="true"]\')}function ts(e){return X(e,Ne)}function ns(e){return Ot(e)}function rs(e){return X(e,["button","cell","checkbox","columnheader","gridcell","heading","label","legend","link","menuitem","menuitemcheckbox","menuitemradio","option","radio","row","rowheader","switch","tab","tooltip","treeitem"])}function os(e){return!1}function is(e){return Me(e)||zn(e)?e.value:e.textContent||""}function tr(e){var t=e.getPropertyValue("content");return/^["\'].*["\']$/.test(t)?t.slice(1,-1):""}function rr(e){var t=N(e);return t==="button"||t==="input"&&e.getAttribute("type")!=="hidden"||t==="meter"||t==="output"||t==="progress"||t==="select"||t==="textarea"}function or(e){if(rr(e))return e;var t=null;return e.childNodes.forEach(function(n){if(t===null&&O(n)){var r=or(n);r!==null&&(t=r)}}),t}function ss(e){if(e.control!==void 0)return e.control;var t=e.getAttribute("for");return t!==null?e.ownerDocument.getElementById(t):or(e)}function as(e){var t=e.labels;if(t===null)return t;if(t!==void 0)return q(t);if(!rr(e))return null;var n=e.ownerDocument;return q(n.querySelectorAll("label")).filter(function(r){return ss(r)===e})}function ls(e){var t=e.assignedNodes();return t.length===0?q(e.childNodes):t}function Tt(e){var t=arguments.length>1&&arguments[1]!==void 0?arguments[1]:{},n=new Wn,r=typeof Map>"u"?void 0:new Map,o=Xn(e),i=t.compute,a=i===void 0?"name":i,l=t.computedStyleSupportsPseudoElements,u=l===void 0?t.getComputedStyle!==void 0:l,p=t.getComputedStyle,s=p===void 0?o.getComputedStyle.bind(o):p,f=t.hidden,d=f===void 0?!1:f,m=function(g,w){if(w!==void 0)throw new Error("use uncachedGetComputedStyle directly for pseudo elements");if(r===void 0)return s(g);var R=r.get(g);if(R)return R;var M=s(g,w);return r.set(g,M),M};function h(c,g){var w="";if(O(c)&&u){var R=s(c,"::before"),M=tr(R);w="".concat(M," ").concat(w)}var k=Yn(c)?ls(c):q(c.childNodes).concat(Pe(c,"aria-owns"));if(k.forEach(function(F){var z=b(F,{isEmbeddedInLabel:g.isEmbeddedInLabel,isReferenced:!1,recursion:!0}),j=O(F)?m(F).getPropertyValue("display"):"inline",te=j!=="inline"?" ":"";w+="".concat(te).concat(z).concat(te)}),O(c)&&u){var D=s(c,"::after"),U=tr(D);w="".concat(w," ").concat(U)}return w.trim()}function v(c,g){var w=c.getAttributeNode(g);return w!==null&&!n.has(w)&&w.value.trim()!==""?(n.add(w),w.value):null}function y(c){return O(c)?v(c,"title"):null}function A(c){if(!O(c))return null;if(Kn(c)){n.add(c);for(var g=q(c.childNodes),w=0;w<g.length;w+=1){var R=g[w];if(Qn(R))return b(R,{isEmbeddedInLabel:!1,isReferenced:!1,recursion:!1})}}else if(Un(c)){n.add(c);for(var M=q(c.childNodes),k=0;k<M.length;k+=1){var D=M[k];if(Ot(D))return b(D,{isEmbeddedInLabel:!1,isReferenced:!1,recursion:!1})}}else if(Zn(c)){n.add(c);for(var U=q(c.childNodes),F=0;F<U.length;F+=1){var z=U[F];if(Jn(z))return z.textContent}return null}else if(N(c)==="img"||N(c)==="area"){var j=v(c,"alt");if(j!==null)return j}else if(Vn(c)){var te=v(c,"label");if(te!==null)return te}if(Me(c)&&(c.type==="button"||c.type==="submit"||c.type==="reset")){var Be=v(c,"value");if(Be!==null)return Be;if(c.type==="submit")return"Submit";if(c.type==="reset")return"Reset"}var Ce=as(c);if(Ce!==null&&Ce.length!==0)return n.add(c),q(Ce).map(function(be){return b(be,{isEmbeddedInLabel:!0,isReferenced:!1,recursion:!0})}).filter(function(be){return be.length>0}).join(" ");if(Me(c)&&c.type==="image"){var We=v(c,"alt");if(We!==null)return We;var ge=v(c,"title");return ge!==null?ge:"Submit Query"}if(X(c,["button"])){var Et=h(c,{isEmbeddedInLabel:!1,isReferenced:!1});if(Et!=="")return Et}return null}function b(c,g){if(n.has(c))return"";if(!d&&Zi(c,m)&&!g.isReferenced)return n.add(c),"";var w=O(c)?c.getAttributeNode("aria-labelledby"):null,R=w!==null&&!n.has(w)?Pe(c,"aria-labelledby"):[];if(a==="name"&&!g.isReferenced&&R.length>0)return n.add(w),R.map(function(j){return b(j,{isEmbeddedInLabel:g.isEmbeddedInLabel,isReferenced:!0,recursion:!1})}).join(" ");var M=g.recursion&&Ji(c)&&a==="name";if(!M){var k=(O(c)&&c.getAttribute("aria-label")||"").trim();if(k!==""&&a==="name")return n.add(c),k;if(!ts(c)){var D=A(c);if(D!==null)return n.add(c),D}}if(X(c,["menu"]))return n.add(c),"";if(M||g.isEmbeddedInLabel||g.isReferenced){if(X(c,["combobox","listbox"])){n.add(c);var U=es(c);return U.length===0?Me(c)?c.value:"":q(U).map(function(j){return b(j,{isEmbeddedInLabel:g.isEmbeddedInLabel,isReferenced:!1,recursion:!0})}).join(" ")}if(nr(c,"range"))return n.add(c),c.hasAttribute("aria-valuetext")?c.getAttribute("aria-valuetext"):c.hasAttribute("aria-valuenow")?c.getAttribute("aria-valuenow"):c.getAttribute("value")||"";if(X(c,["textbox"]))return n.add(c),is(c)}if(rs(c)||O(c)&&g.isReferenced||ns(c)||os(c)){var F=h(c,{isEmbeddedInLabel:g.isEmbeddedInLabel,isReferenced:!1});if(F!=="")return n.add(c),F}if(c.nodeType===c.TEXT_NODE)return n.add(c),c.textContent||"";if(g.recursion)return n.add(c),h(c,{isEmbeddedInLabel:g.isEmbeddedInLabel,isReferenced:!1});var z=y(c);return z!==null?(n.add(c),z):(n.add(c),"")}return Yi(b(e,{isEmbeddedInLabel:!1,isReferenced:a==="description",recursion:!1}))}function cs(e){return X(e,["caption","code","deletion","emphasis","generic","insertion","none","paragraph","presentation","strong","subscript","superscript"])}function ve(e){var t=arguments.length>1&&arguments[1]!==void 0?arguments[1]:{};return cs(e)?"":Tt(e,t)}var us=/(?:^|[\\s_#-])(trash|delete|log-?out|sign-?out)(?=$|[\\s\\d_-])/i,ds=new RegExp("^(?:yes|ok(?:ay)?|sure|confirm|continue|proceed|ja|oui|s[i\\xED]m?|\\u0434\\u0430|best\\xE4tigen|fortfahren|confirm[ae]r|continu[ae]r|\\u306F\\u3044|\\u662F|[\\u786E\\u78BA][\\u5B9A\\u8BA4\\u8A8D])(?!\\\\p{L})","iu"),fs="dialog,[role=dialog],[role=alertdialog],[role=tooltip]",ps=400,ms=new RegExp("^(?:[\\xD7\\u2715\\u2716x]|close|dismiss|done|ok(?:ay)?|got it|hide|collapse|skip|back|previous|prev|no,? thanks|not now|(?:i )?(?:accept|agree|allow|reject|decline)|only (?:necessary|essential)|schlie(?:\\xDF|ss)en|fermer|cerrar|chiudi|fechar|\\u9589\\u3058\\u308B|\\u5173\\u95ED)(?!\\\\p{L})","iu"),hs=new RegExp("^[>\\u203A\\xBB\\u2192]$|(?<!\\\\p{L})(?:next|continue|proceed|(?:load|show|see|view) more|more results|older|weiter|suivant|siguiente|avanti|pr\\xF3ximo|\\u6B21\\u3078|\\u4E0B\\u4E00\\u6B65)(?!\\\\p{L})","iu");function fe(e,t){let n=[],r="",o=i=>{for(let l of["aria-label","title","alt","data-tooltip","data-tooltip-content","data-original-title"]){let u=i.getAttribute(l);u&&n.push(u)}let a=us.exec(gs(i))?.[1];if(a&&n.push(a.toLowerCase()==="trash"?"delete":a),!(i.localName==="select"||i.localName==="textarea"||i.isContentEditable))for(let l of ye(i)){if(r.length>2e3)return;l.nodeType===Node.TEXT_NODE&&(r+=l.nodeValue),!(!ne(l)||t(l)||l.localName==="style"||l.localName==="script")&&(r+=" ",l.localName==="title"?n.push(l.textContent??""):(l.checkVisibility()||l.localName==="slot"||getComputedStyle(l).display!=="none")&&o(l),r+=" ")}};return o(e),{text:C(r,2e3),hints:n}}function gs(e){let t=`${e.getAttribute("class")} ${e.getAttribute("data-icon")}`;return e.localName==="use"?e.getAttribute("href")??e.getAttribute("xlink:href")??"":e.localName!=="svg"?t:`${t} ${e.getAttribute("data-testid")}`.replace(/(?<=[a-z])(?=[A-Z])/g,"-")}function ir(e,t,n){let r=ds.test(t)&&x(e,a=>a.matches(fs));if(!r)return[];let{text:o}=fe(r,n);return(/[?\uFF1F]/.test(o)||r.matches("[role=alertdialog]"))&&o.length<=ps?[o]:[]}function sr(e,{text:t,hints:n}){let r=e.getAttribute("aria-label"),i=!e.hasAttribute("aria-labelledby")&&(r||t)?r||t:ve(e,{computedStyleSupportsPseudoElements:!0}),a=n[0]??e.getAttribute("placeholder")??e.getAttribute("name"),l=[...e.labels??[]].map(d=>d.textContent??""),u=e.matches("input:is([type=submit],[type=button],[type=reset])")?e.value:"",p=C(i)||C(a),s=e.childElementCount&&t.length<60?e.textContent??"":"",f=[p,i,t,s.length<60?s:"",u,...n,...l].map(d=>C(d,2e3));return{name:p,labels:[...new Set(f.filter(Boolean))]}}function ar(e,t,n){if(ms.test(n)||e.matches("[data-dismiss],[data-bs-dismiss],[type=reset]"))return"closes";if(hs.test(n))return"advances";if(t==="tab"||t==="radio"||e.matches("[aria-expanded=true],[data-toggle=tab],details[open]>summary"))return"switches"}var bs=3,ys=/trash|delete|remove|discard|recycle|\\bbin\\b/i,Qe=class{constructor(t,n){this.pressable=n;let r=i=>t.filter(({kind:a})=>a===i).map(({element:a})=>a);this.loads=r("drag");let o=new Set(this.loads);this.zones=r("zone").filter(i=>!o.has(i))}pressable;zones;loads;labels=new Map;of({element:t,kind:n},r){let o=x(T(t),l=>this.pressable.has(l));o&&(r.labels=[...r.labels,...this.labelsOf(o)]);let i=(l,u)=>({...r,key:B(`${r.key} ${l}`),manner:"switches",...u});if(n==="double")return[{control:{...r,action:"doubleClick"}}];if(n==="context")return[{control:{...r,action:"rightClick"}}];if(n==="files"){let l=Xe(t.querySelector("[type=file]")?.accept??"");return l?[{control:{...r,action:"dropFile",value:l.name}}]:[]}if(n==="keys"){let l=t.getAttribute("role")??"";return Fn(t).map((u,p)=>{let s=/^(?:menu|toolbar)/.test(l)&&!u.includes("Enter"),f=Te.test(l)?Ye(t,()=>!1):[],d=s?[r.name]:[...r.labels,...f];return{control:i(String(p),{action:"press",value:u,labels:d})}})}if(n!=="drag")return[];let a=this.endsFor(t);return a.length?a.map((l,u)=>{let p=x(l,d=>_(t,T(d)??d))??l,s=[...r.labels,...this.labelsOf(l),...this.labelsOf(p)],f=C(l.getAttribute("aria-label"))||ce(l)||void 0;return{end:l,control:i(String(u),{action:"drag",value:f,labels:s})}}):[{control:i("0",{action:"drag"})}]}endsFor(t){let n=a=>a.ownerDocument===t.ownerDocument&&!a.contains(t)&&!t.contains(a),r=this.loads.indexOf(t),o=a=>!!a&&n(a)&&a.localName===t.localName&&a.className===t.className,i=[this.loads[r+1],this.loads[r-1]].find(o);return[...this.zones.filter(n).slice(0,bs),...i?[i]:[]]}labelsOf(t){let n=this.labels.get(t)??Ye(t,r=>this.pressable.has(r));return this.labels.set(t,n),n}};function Ye(e,t){let{text:n,hints:r}=fe(e,t),o=["id","class","data-testid"].map(i=>e.getAttribute(i)).join(" ");return[n,...r,...ys.test(o)?["delete"]:[]].filter(Boolean)}var _t=60,Ze=class e{constructor(t,n,r,o){this.to=t;this.load=n;this.judged=r;this.isControl=o}to;load;judged;isControl;static plan(t,n,r,o){let i={x:n.x+(n.x+_t<innerWidth?_t:-_t),y:n.y},a=r?o.pointOn(r,"loosely"):i;return a&&new e(a,t,r?[t,r]:[t],l=>o.pressable.has(l))}labelsAtEnd(){let{to:t,load:n,judged:r}=this,o=le(n.ownerDocument),i=[re(t.x,t.y),...n.ownerDocument.elementsFromPoint(t.x-o.x,t.y-o.y)],a=u=>r.some(p=>_(p,u)),l=new Set;for(let u of i)x(u,p=>a(p)||!l.add(p));return[...l].flatMap(u=>Ye(u,this.isControl))}};function E(e,t,n){e?.[t]&&(e[t]=new Proxy(e[t],{apply:(r,o,i)=>n((...a)=>Reflect.apply(r,o,a.length?a:i),i,o)}))}var ws=EventTarget.prototype.addEventListener,Je=class{asked;watch(){let t=(r,o)=>{let i=r;i?.localName==="input"&&i.type==="file"&&!i.disabled&&(this.asked={input:i,click:o})};ws.call(window,"click",r=>t(r.composedPath()[0],r),!0);let n=(r,o,i)=>{t(i),r()};E(HTMLElement.prototype,"click",n),E(HTMLInputElement.prototype,"showPicker",n)}forget(){this.asked=void 0}answer(){let{input:t,click:n}=this.asked??{};this.forget();let r=t&&!t.webkitdirectory&&!n?.defaultPrevented&&Xe(t.accept);if(!r)return;let o=t.ownerDocument.defaultView??window,i=new o.DataTransfer,a=Uint8Array.from(r.bytes,l=>l.charCodeAt(0));return i.items.add(new o.File([a],r.name,{type:r.type})),t.files=i.files,Ge(t),r.name}};var vs=new Set(["button","link","tab","menuitem","menuitemcheckbox","menuitemradio","option","checkbox","radio","switch","treeitem","combobox","slider"]),As={button:"button",submit:"button",reset:"button",image:"button",file:"button",checkbox:"checkbox",radio:"radio",range:"slider",number:"spinbutton",search:"searchbox"};function ke(e){let t=e.getAttribute("role");if(t&&vs.has(t))return t;switch(e.localName){case"a":case"area":return e.hasAttribute("href")?"link":void 0;case"button":case"summary":return"button";case"select":return"combobox";case"textarea":return"textbox";case"input":return As[e.type]??"textbox";case"label":{let n=e.control;return n?.matches("[type=checkbox],[type=radio],[type=file]")&&!we(n)?ke(n):void 0}default:return e.hasAttribute("contenteditable")&&e.isContentEditable?"textbox":void 0}}function K(e){return e.localName==="label"&&e.control||e}function lr(e){return e.matches("[readonly]")?!1:e.localName==="input"?!/^(button|submit|reset|image|file|checkbox|radio)$/.test(e.type):e.localName==="textarea"||e.hasAttribute("contenteditable")&&e.isContentEditable}function cr(e){return e.matches("select,input:is([type=range],[type=color],[type^=date],[type=month],[type=week],[type=time])")}var Es="[role=alert],[class*=error i],[class*=invalid i],[class*=danger i],[id*=error i]",Ss=/\\b(?:invalid|valid|incorrect|wrong|must|should|required|format|expected|unknown|unrecogni[sz]ed|not (?:allowed|accepted|recogni[sz]ed)|too (?:short|long|small|large|low|high|early|late)|at (?:least|most)|does(?: not|n.t) match|please (?:enter|use))\\b/i,Rs=["type","name","placeholder","pattern","min","max","minlength","maxlength","title"],xs="[type=password],[autocomplete*=password],[autocomplete*=cc-],[autocomplete=one-time-code]",Cs=30,Os=1e4,ur=300;function dr(e,t){let n=e.get(t)?.control.form,r=[...e.values()].filter(({control:u})=>n&&u.form===n),o=[],i={};for(let{found:u,control:p}of r.filter(s=>s.control.action==="change")){let s=K(u.element);if(s.value&&s.validationMessage?o.push(`${p.name}: ${s.validationMessage}`):s.getAttribute("aria-invalid")==="true"&&o.push(`${p.name} is marked as invalid`),s.matches(xs))continue;let f=Rs.filter(d=>s.getAttribute(d));i[p.key]=f.map(d=>`${d} ${C(s.getAttribute(d),ur)}`).join(", ")}let[a]=r,l=a&&x(a.found.element,u=>r.every(({found:p})=>_(p.element,u)));return l&&o.push(...Ts(K(a.found.element).form??l)),{complaints:[...new Set(o)].slice(0,Cs),rules:i}}function Ts(e){let t=T(e),n=t&&(t.textContent??"").length<Os,r=[];for(let o of[n?t:e,...e.ownerDocument.querySelectorAll("[role=alert]")]){let i=document.createTreeWalker(o,NodeFilter.SHOW_TEXT);for(;i.nextNode();){let{data:a,parentElement:l}=i.currentNode;if(!l||!a.trim()||l.closest("script,style,textarea,button,option,[contenteditable]"))continue;let u=l.closest(Es);(u&&!u.querySelector("input,textarea")||Ss.test(a))&&de(l)&&r.push(C(l.textContent,ur))}}return r.filter(Boolean)}var _s=12,Ns="label,input[readonly],[role=combobox]:not(input)";function fr(e){let t=new Map,n=x(re(innerWidth/2,innerHeight/2),r=>r.matches("dialog:modal"));for(let{element:r,layer:o,kind:i,inert:a}of e){let l=t.get(o)??{probes:0,walled:!1,open:!1};if(t.set(o,l),n?.ownerDocument===document&&(l.walled=!_(o??null,n)),n||l.open||l.probes>=_s||a||i!=="declared"&&i!=="scripted")continue;let u=Pt(r);u&&(l.probes++,_(u,r)?l.open=!0:l.walled||=!!x(u,p=>Nt(p)&&!_(r,p)))}return new Set([...t].filter(([,{walled:r,open:o}])=>r&&!o).map(([r])=>r))}function pr(e){let t;for(let n=Pt(e);n&&!_(e,n);n=T(n))getComputedStyle(n).position!=="static"&&(t=n);return t}function Mt(e,t){let n=Pt(e),r=t.ownerOf(n),[o,i]=e.localName==="label"?[r,e]:[e,r];return o&&i&&_(T(o),i)&&e.matches(Ns)?{reason:"twin"}:r?.parentElement===e.parentElement&&!r.textContent&&!x(n,Nt)&&e.matches("[role=combobox]")&&r.matches("div:not([role]),span:not([role])")?{reason:"twin"}:e.localName!=="input"?void 0:!!e.parentElement&&_(n,e.parentElement)&&getComputedStyle(e).opacity==="0"&&!x(n,Nt)?{reason:"obscured"}:void 0}function Pt(e){let t=e.getBoundingClientRect(),n=le(e.ownerDocument);return re(n.x+t.left+t.width/2,n.y+t.top+t.height/2)}function Nt(e){return getComputedStyle(e).position==="fixed"&&W(e)>.9}function kt(e){let t=new Map;return n=>{if(t.has(n))return t.get(n);t.size>=2e4&&t.clear();let r=e(n);return t.set(n,r),r}}var mr={frame:"",caption:""},hr={header:"banner",footer:"contentinfo",nav:"navigation",aside:"complementary",main:"main",dialog:"dialog",form:"form",menu:"menu",iframe:"frame",tr:"row",li:"listitem",article:"article",section:"region"},Ms=new Set(["banner","contentinfo","navigation","complementary","main","dialog","alertdialog","form","frame","tabpanel"]),Ps=new Set(["banner","contentinfo","navigation"]),ks=new Set(["menu","menubar","tablist","toolbar","navigation"]),Is=new Set(["row","listitem","option","treeitem"]),Ls="h1,h2,h3,h4,h5,h6,legend,caption,summary,[role=heading]",$t="button,[role=button],[aria-haspopup],[aria-expanded]",$s=/(^|[\\s_-])(menu|nav|navbar|tabs|toolbar|dropdown)($|[\\s_-])/,Ae=kt(ae),Ds=kt(Cn);function Ie(e){let t=["data-testid","data-test","data-cy","data-qa"].map(r=>e.getAttribute(r)).find(Boolean);if(t)return ae(t);let n=e.getAttribute("id");return n&&!_n(n)?n:""}function et(e,t){let n=e.getAttribute("role")??hr[e.localName]??"",r=e.getAttribute("class")??"",o=t;Ms.has(n)&&(o={...o,frame:`${o.frame}/${n}:${Ae(js(e,n))}`}),n.endsWith("dialog")&&(o={...o,row:void 0,inMenu:!1,inContent:!0}),(ks.has(n)||/^[uo]l$/.test(e.localName)&&$s.test(r))&&(o={...o,inMenu:!0,row:void 0}),Hs(e,n,t)&&(o={...o,region:e});let i=Is.has(n);if(i||Bs(e,n,r)){let l=`${o.frame}${t.row?.list??t.caption}/${e.localName}`;(i||!t.row)&&(o={...o,row:{element:e,list:l,isDeclared:i}}),o.row?.element===e&&(o=Dt(o,ce(e)))}(n==="article"||n==="region")&&(o={...o,inContent:!0});let a=Fs(e);return a?Dt(o,a):o}var It=new WeakMap;function Fs(e){if(!It.has(e)){let t=e.previousElementSibling,n=t?.matches($t)&&!e.matches($t);It.set(e,t&&n?t.getAttribute("aria-label")??ce(t):"")}return It.get(e)}function gr(e,t,n){let r=!e.previousElementSibling&&e.childElementCount<=3&&!Ft(e,e.nextElementSibling),o=[e,r?e.firstElementChild:null].find(a=>a?.matches(Ls));if(!o)return t;let i=ce(o);return{...Dt(n,i),heading:o.matches("h1,summary")?n.heading:Ae(i)}}function Dt(e,t){return{...e,caption:`${e.caption}/${Ae(t)}`}}function js(e,t){let r=e.getRootNode().getElementById(e.getAttribute("aria-labelledby")?.split(" ")[0]??""),o=e.getAttribute("aria-label")??r?.textContent;return o?C(o):t==="tabpanel"?C(e.parentElement?.querySelector("[role=tab][aria-selected=true]")?.textContent):Ie(e)||C(t==="frame"?e.getAttribute("title"):"")}function Hs(e,t,n){return t==="complementary"?!n.inContent&&e.querySelectorAll("a[href]").length>=5:!n.inContent&&[t,hr[e.localName]].some(r=>Ps.has(r))}function Bs(e,t,n){return!n&&t!=="article"||(e.parentElement?.childElementCount??0)<4?!1:e.childElementCount>0&&(Ft(e,e.previousElementSibling)||Ft(e,e.nextElementSibling))}function Ft(e,t){let n=e.getAttribute("class");return t?.localName===e.localName&&t.getAttribute("class")===n&&(!!n||t.firstElementChild?.localName===e.firstElementChild?.localName)}var Lt=new WeakMap;function br(e){let t=[e.localName],n=e.matches("header,[role=banner]"),r=o=>{t.push(o.getAttribute("aria-label")??""),o.localName==="a"&&t.push(Le(o));for(let i of ye(o))ne(i)?i.matches("nav,[role=navigation],time,script,style,svg")||r(i):t.push(i.nodeType===Node.TEXT_NODE&&(n||o.closest(`a,${$t}`))?i.nodeValue??"":"")};return Lt.has(e)||(r(e),Lt.set(e,B(ae(t.join(" ").replace(/\\s+/g," "))))),Lt.get(e)}function Le(e){let t=e.getAttribute("href")??"",n=URL.parse(t,e.baseURI);return/^#(?!!?\\/)|^$/.test(t)||!n?.protocol.startsWith("http")?"":(n.origin===location.origin?"":n.origin)+Ds(n.href)}var yr=12,jt=8,wr=25,Ws=12,qs=3;function vr(e){let t=new Map;for(let{found:r,control:o}of e)for(let[i,a]of Vs(r,o)){let l=t.get(i)??{limit:a,members:[]};t.set(i,l),l.members.push(o)}let n=[...t].filter(([,{limit:r,members:o}])=>o.length>r);for(let[r,{members:o}]of n.sort(([,i],[,a])=>i.members.length-a.members.length)){let i=B(r);for(let a of o)a.group=i}}function Vs({element:e,place:t,kind:n},r){if(Oe(r.action)){let m=`${r.action} ${r.role} ${e.localName} ${e.classList[0]}`,h=n==="drag"?qs:t.row?.isDeclared?1:jt;return[[n==="keys"?`${m} ${r.value}`:m,h]]}if(r.role==="option"&&e.localName==="select")return[[`options ${t.frame} ${r.labels.at(-1)}`,Ws]];if(t.inMenu||n==="opaque"||r.field||/^(tab|menuitem)/.test(r.role))return[];let{row:o}=t,i=`${r.action} ${r.role}`,a=[];if(r.href){let m=Le(e);return r.action!=="follow"&&m&&a.push([`link ${t.frame} ${m}`,jt]),o&&o.element.textContent?.trim()!==e.textContent?.trim()&&a.push([`${o.list} ${i} ${m.replace(/[^/]*$/,"")}`,wr]),a}let l=`${t.frame} ${t.caption} ${i}`;if(a.push([`${l} =${r.name}`,r.name?1:yr],[`${l} ~${Ae(r.name)}`,yr]),!o)return a;let u=`${o.list} ${i} ${e.getAttribute("class")}`,p=r.name?"":e.firstElementChild?.getAttribute("class"),s=ce(o.element),f=r.name.length>s.length&&s?r.name.replace(s,""):r.name;a.push([`${u} ${p} =${Ae(f)}`,o.isDeclared?1:jt]);let d=s&&r.name.startsWith(s);return o.isDeclared&&d&&a.push([u,wr]),a}var $e={email:"comber@example.com",url:"https://example.com/",tel:"2025550143",password:"Comber-test-42",date:"2030-01-15","datetime-local":"2030-01-15T10:30",month:"2030-01",week:"2030-W03",time:"10:30",color:"#336699",number:"1"},Gs=[[/e-?mail/,$e.email],[/\\b(url|website|link)\\b/,$e.url],[/phone|mobile|\\btel\\b/,$e.tel],[/zip|post(al)?.?code/,"10001"],[/\\b(date|birthday|bday|dob)\\b/,$e.date],[/\\b(amount|quantity|qty|count|age|price|number|numeric|decimal)\\b/,"1"]];function Ar(e,t){return $e[e]??Gs.find(([n])=>n.test(t.toLowerCase()))?.[1]??"comber"}var Qr=oi(Kr(),1);function Yr(e){try{let t=new Qr.default(e);return[1,4,8,12,24].map(n=>(t.max=n,t.randInt=(r,o)=>Math.min(r+n,o),t.gen()))}catch{return[]}}var Ca=["Comber","COMBER","Comber42x","Comber-test-42!","12345678","a@b.test","a@b.co","https://a.test"];function Zr(e,t){let{type:n}=e;if(n==="range")return e.value===(e.max||"100")?e.min||"0":e.max||"100";let r=Ar(n,`${t} ${e.name} ${e.autocomplete} ${e.inputMode}`);if(e.localName!=="input")return zt(r,e);let o=document.createElement("input");for(let u of["type","pattern","min","max","step"])e.hasAttribute(u)&&o.setAttribute(u,e.getAttribute(u));let i=Ca.map(u=>zt(u,e)),a=u=>{o.value=u;let p=u.length>=e.minLength&&(e.maxLength<0||u.length<=e.maxLength);return!!o.value&&o.validity.valid&&p};return[zt(r,e),e.min,e.max,e.step,...Yr(e.pattern),...i,e.placeholder].find(a)??r}function zt(e,{minLength:t,maxLength:n}){let r=e.padStart(Math.min(t||0,2e3),/^\\d+$/.test(e)?"1":"a");return n>0?r.slice(-n):r}var Kt=new WeakMap,Xt=new WeakMap,eo=0,Qt="button,[role=button],input:is([type=submit],[type=button],[type=image])",to="input:not([type=hidden],[type=submit],[type=button]),textarea,select",Oa="button:not([type=button],[type=reset]),input:is([type=submit],[type=image])";function no(e,t){let n=new Set(e.filter(he).map(({element:p})=>p)),r=p=>n.has(p),o=fr(e),i=new Set(e.filter(({element:p})=>K(p).matches(to)).flatMap(({element:p})=>La(p)??[])),a=new Map,l=[],u=new Qe(t,n);for(let[p,s]of[...e,...t].entries()){let{place:f,role:d,kind:m}=s;if(m==="zone")continue;let h=_a(s,n);h.key??=Ta(h,s.element,a);let v={key:h.key,role:d,name:h.name,labels:he(s)?[...h.labels,...ir(s.element,h.name,r)]:[],action:m==="hover"?"hover":m==="scroller"?"scroll":"click",instance:h.instance,region:f.region&&br(f.region),covered:s.inert||o.has(s.layer)||void 0};if(p>=e.length){for(let A of u.of(s,{...v,labels:h.labels}))l.push({found:s,...A});continue}m==="opaque"&&(v.refusal={reason:"opaque"}),m==="scroller"&&(v.manner="advances");let y=he(s)?Ma(s,v,h,i):[v];for(let A of y)l.push({found:s,control:A})}return vr(l),l}var Jr=new Map;function Ta(e,t,n){let{identity:r}=e,o=Jr.get(r)??[];Jr.set(r,o);let i=n.get(r)??0;for(let l=o[i];l?.memory.key&&l.element.isConnected&&l.element.ownerDocument.defaultView;)l=o[++i];let a=o[i];return a&&(a.memory.key=void 0),o[i]={element:t,memory:e},n.set(r,i+1),i?B(`${r} ${i}`):r}function ft(e){return Kt.get(e)?.declared?.name}function he({kind:e}){return e==="declared"||e==="scripted"}function _a({element:e,kind:t,role:n,place:r},o){let i=t==="scroller"||t==="opaque",a=i?{text:"",hints:[e.getAttribute("aria-label")??e.getAttribute("title")??""]}:fe(e,v=>t!=="hover"&&o.has(v)),l=e.getAttribute("href"),u=[r.frame,r.heading,a.text,...a.hints,l,e.localName==="input"&&e.getAttribute("type"),Na(e)].join(`\n`),p=Kt.get(e)??{};Kt.set(e,p);let s=p[t];if(s?.source===u)return s;s&&(s.key=void 0);let f=i?{name:C(a.hints[0]),labels:[]}:sr(e,a),d=e.localName==="a"?Le(e):"",m=s?.source.startsWith(`${r.frame}\n`)&&(t==="hover"||t==="keys"||t==="files"||e.matches("[aria-haspopup],[role=combobox]")),h=B([t,n,ae(f.name),Ie(e),d,r.frame,r.caption].join(`\n`));return p[t]={...f,source:u,identity:s&&m?s.identity:h,instance:++eo},p[t]}function Na(e){let t=e.getRootNode(),n=e.getAttribute("aria-labelledby")?.split(" ").map(o=>t.getElementById(o)?.textContent),r=e.localName==="input"&&e.matches(Qt);return`${n} ${r&&e.value}`}function Ma(e,t,n,r){let{element:o}=e,i=K(o);if((i.matches(":disabled")||o.getAttribute("aria-disabled")==="true")&&(t.disabled=!0),t.manner=ar(o,t.role,t.name),e.kind==="scripted"&&e.layer===o&&W(o)>.9&&(t.manner="closes"),o.matches("a[href],area[href]"))return[Pa(e,t)];let l=r.size&&e.kind==="declared"&&i.matches(`${Qt},${to}`)?i.form??x(o,m=>r.has(m)):void 0;if(l&&!Xt.has(l)&&Xt.set(l,String(++eo)),t.form=l&&Xt.get(l),o.localName==="select")return ka(o,t);if(i.matches("[type=checkbox][required]")&&(t.field=i.checked?"filled":"empty"),i.matches("[type=radio][required]")&&Ia(i)&&(t.field=i.validity.valueMissing?"empty":"filled"),i.matches("[type=file]")&&l&&(t.field=i.files?.length?"filled":"empty"),!lr(o))return[t];let u=i.type==="search"||/search|filter|query|find/i.test(`${t.name} ${i.name}`);n.value??=Zr(i,t.name);let p=(i.value??o.textContent)&&i.validity?.valid!==!1?"filled":"empty",s={...t,action:"change",value:n.value,field:p,manner:l&&!u?void 0:"filters"},f=i.form&&[...i.form.elements,...i.form.querySelectorAll("[type=image]")].some(m=>m.matches(Oa));if(o.localName!=="input"||f||!/^(text|search|number|email|url|tel)$/.test(i.type))return[s];let d=u||i.form&&i.form.method==="get"?t.labels:[];return s.form??=t.key,[s,{...t,key:B(`${t.key} enter`),action:"submit",form:s.form,labels:d,manner:s.manner}]}function Pa({element:e,heard:t},n){let r=(e.getAttribute("href")??"").trim(),o=URL.parse(r,e.baseURI),i=(e.getAttribute("data-turbo-method")??e.getAttribute("data-method"))?.toUpperCase(),a=o?.href.split("#")[0]===e.ownerDocument.URL.split("#")[0]&&o?.href.includes("#")&&!/#!?\\//.test(o.hash);if(!o||o.protocol==="javascript:"||(a||!r)&&!i)return n;let l=!t||o.origin!==location.origin||e.hasAttribute("download");return{...n,href:o.href,method:i,action:l?"follow":"click",manner:n.manner==="switches"?"switches":void 0}}function ka(e,t){let n=[...e.options].filter(i=>!i.matches(":disabled")&&!i.hidden&&i.value!==""),r=new Set;return n.filter(({label:i})=>!r.has(i)&&r.add(i)).map((i,a)=>({...t,key:B(`${t.key} ${i.label}`),role:"option",name:C(`${t.name&&`${t.name}: `}${i.label}`),labels:[i.label,...t.labels],action:"change",value:i.label,manner:t.form?void 0:"filters",field:a===0&&t.form?e.value?"filled":"empty":void 0}))}function Ia(e){return(e.form??e.ownerDocument).querySelector(`[type=radio][name="${CSS.escape(e.name)}"]`)===e}function La(e){let{form:t}=K(e);if(t)return t;let n=T(e);for(let r=0;n&&r<5&&n.localName!=="body";r++,n=T(n)){let o=n.querySelectorAll(Qt).length;if(o)return o<=4?n:void 0}}function ro(e){e.focus();for(let t of e.getAnimations())t instanceof CSSTransition&&t.finish()}function oo(e,t){if(e.focus({preventScroll:!0}),e.localName==="select"){let n=[...e.options].find(({label:r})=>r===t);if(!n)return!1;n.selected=!0}else Reflect.set(Object.getPrototypeOf(e),"value",t,e);return Ge(e),!0}var Yt=/:not\\(:(?:hover|focus[a-z-]*)\\)|(?<!\\\\):(?:hover|focus-within|focus-visible|focus)\\b/g,$a=["display","visibility","opacity","max-height","height","left","transform","pointer-events"],io="a[href],button,input,select,[role],[onclick],[tabindex],li",Da="li:hover > ul";function co(e,t){let n=[""],r=0;for(let o of e.match(/\\\\.|"[^"]*"|[\\w-]+|./gs)??[])(o==="("||o==="[")&&r++,(o===")"||o==="]")&&r--,!r&&o.length===1&&t.includes(o)?n.push(""):n[n.length-1]+=o;return n.filter(o=>o.trim())}function so(e){let t=co(e," >+~"),n=t.findLast(l=>l.search(Yt)>=0),r=n?.match(/:is\\((.*):hover [*~]/)?.[1],o=n===t.at(-1)&&!/:(?:is|where|has)\\(/.test(n??"");if(!n||o||e.includes("::"))return[];let i=e.replace(/\\(.*\\)|\\[.*\\]/g,"").match(/(?<=\\.)[\\w-]+(?![\\w\\\\-])/g)??[],a=n.includes(":hover")?r??n.replace(Yt,":is(*)"):void 0;return[{subject:e.replace(Yt,":is(*)"),trigger:a,classes:i}]}var ao=new WeakMap,je={};function uo(e){let{href:t}=e;if(t&&je[t])return je[t];let n=(o,i)=>{let a=o.selectorText,l=a&&i?a.replaceAll("&",`:is(${i})`):a??i,u=l?.includes(":hover")||l?.includes(":focus");l&&u&&$a.some(s=>o.style?.getPropertyValue(s))&&r.reveals.push(...co(l,",").flatMap(so)),!a&&o.styleSheet&&r.reveals.push(...uo(o.styleSheet));let p=o.cssRules;for(let s=0;p&&s<p.length;s++)n(p[s],l)},r=ao.get(e)??{rules:0,reveals:[]};ao.set(e,r);try{for(let o=e.cssRules;r.rules<o.length;r.rules++)n(o[r.rules]);return t?.startsWith("http")&&r.rules&&(je[t]=r.reveals,$({type:"sheet",url:t,reveals:r.reveals})),r.reveals}catch{return so(Da)}}var lo=new WeakSet;function fo(e){let t={triggers:new Set,subjects:[]};for(let n of e){let r=[...n.styleSheets,...n.adoptedStyleSheets].flatMap(uo),o=r.length>20?ja(n):void 0;for(let i of r)if(!(o&&!i.classes.every(a=>o.has(a))))for(let a of Ha(n,i.subject)){if(!T(a)?.checkVisibility()||!(a.matches(io)||a.querySelector(io))||(t.subjects.push(a),!i.trigger||we(a)&&!lo.has(a)))continue;lo.add(a);let l=Fa(a,i.trigger);l&&t.triggers.add(l)}}return t}function Fa(e,t){let n=o=>!!o&&CSS.supports(`selector(${t})`)&&o.matches(t),r=e.previousElementSibling;return r&&n(r)&&!n(T(e))?r:x(T(e),n)??x(T(e),de)}function ja(e){let t=new Set;for(let n of e.querySelectorAll("[class]"))t.add(n.getAttribute("class"));return new Set([...t].join(" ").split(/\\s+/))}function Ha(e,t){try{return[...e.querySelectorAll(t)]}catch{return[]}}var po=[.5,.2,.8,.05,.95],Ba=["pointerdown","mousedown","pointerup","mouseup","click","dblclick","contextmenu"],Wa=":is(button,[role=button])[aria-expanded]:not([aria-haspopup])",Zt=EventTarget.prototype.addEventListener,pt=class{constructor(t){this.onPress=t}onPress;pressable=new Set;shot;pointOn(t,n){let r=le(t.ownerDocument),o=[...t.getClientRects(),...t.firstElementChild?.getClientRects()??[]].slice(0,4);if(t.matches("[type=checkbox],[type=radio]"))for(let i of t.labels??[])o.push(i.getBoundingClientRect());for(let i of o){let a=Math.max(i.left+r.x,0),l=Math.max(i.top+r.y,0),u=Math.min(i.right+r.x,innerWidth)-a,p=Math.min(i.bottom+r.y,innerHeight)-l;if(!(u<1||p<1))for(let s of po)for(let f of po){let d={x:a+u*f,y:l+p*s},m=re(d.x,d.y);if(this.reaches(m,t,n))return d}}}ownerOf(t){return x(t,n=>this.pressable.has(n)||!!ke(n)||n.localName==="label"&&K(n)!==n)}arm(t,n=!1,r){let o={target:t,isLink:n,gesture:r,landed:r==="dropFile",words:t&&this.wordsOn(t)};if(this.shot=o,this.watch(t?.ownerDocument.defaultView??window),r&&this.keepFromBrowser(t?.ownerDocument.defaultView??window),!n||!t)return;let i=a=>{if(this.shot!==o||a.defaultPrevented)return;let{href:l,hash:u}=URL.parse(t.getAttribute("href")??"",t.baseURI)??location;u&&l.split("#")[0]===location.href.split("#")[0]||(a.preventDefault(),o.lead=l)};Zt.call(t.ownerDocument.defaultView,"click",i,{once:!0})}disarm(){let{shot:t}=this;this.shot=void 0;let n=t?.target?.isConnected&&!!t.target.closest(Wa);return{missed:t?.target&&!t.landed,lead:t?.lead,folded:n}}watch(t){for(let n of Ba)Zt.call(t,n,this.check,!0)}keepFromBrowser(t){for(let n of["contextmenu","dragover","drop"])t.removeEventListener(n,ho),Zt.call(t,n,ho)}check=t=>{if(!t.isTrusted||!this.shot)return;this.onPress();let{target:n,gesture:r,landed:o}=this.shot;if(r==="drag"&&o){t.type==="click"&&mo(t);return}let i=t.composedPath().find(u=>ne(u)),a=this.ownerOf(i),l=!n||o&&t.detail<2||this.wordsOn(n)===this.shot.words;if(l&&(n?this.reaches(i,n,r?"loosely":"exactly"):!a)){this.shot.landed=!0;return}this.shot.landed&&!a||(mo(t),o&&l&&t.type.endsWith("up")&&n?.dispatchEvent(new t.constructor(t.type,t)))};wordsOn(t){let{text:n,hints:r}=fe(t,o=>this.pressable.has(o));return ae([n,...new Set(r)].join())}reaches(t,n,r){if(r==="anywhere")return _(t,n);let o=this.ownerOf(t);return r==="loosely"?_(t,n)&&(!o||_(n,o)):!!o&&K(o)===K(n)}};function mo(e){e.preventDefault(),e.stopImmediatePropagation()}function ho(e){let{dataTransfer:t}=e;t&&!e.defaultPrevented&&(t.dropEffect="none"),e.preventDefault()}var qa="ar bg cs da de el en es fa fi fr he hi hu id it ja km ko lv nb nl pl pt ro ru sk sv th tr uk vi zh",go;function bo(e){go??=qa.split(" ").flatMap(n=>[n,"en"].map(r=>String(new Intl.DisplayNames(r,{type:"language"}).of(n)).toLowerCase()));let t=e.toLowerCase();return go.some(n=>t.includes(n))}var Va="input:is(:not([type]),[type=text],[type=email],[type=tel],[type=url],[type=password]):not([list])",yo=Object.entries({button:"button,input:is([type=button],[type=submit],[type=reset],[type=image],[type=file])",link:"a[href]",textbox:`textarea,${Va}`,searchbox:"input[type=search]:not([list])",checkbox:"input[type=checkbox]",radio:"input[type=radio]",slider:"input[type=range]",spinbutton:"input[type=number]",combobox:"select:not([multiple],[size])"}),Ga=/^(?:button|link|tab(?:list)?|menu\\w*|option|checkbox|radio(?:group)?|switch|tree(?:item)?|(?:combo|list|text)box|slider|spinbutton|toolbar)$/,Ua=/^(?:is-|has-|css-|sc-)|^(?:active|open|selected|show|hover|focus)/,wo=80;function en(e){let t=e.ownerDocument.defaultView?.frameElement,n=e.getRootNode()!==e.ownerDocument,r=(s,f)=>s.length<2?f:n?void 0:{...f,nth:s.indexOf(e)},o=s=>[...e.getRootNode().querySelectorAll(s)];function i(){let s=e.getAttribute("data-testid");return s?r(o(`[data-testid="${CSS.escape(s)}"]`),{testId:s}):void 0}function a(){let s=e.getAttribute("role")??yo.find(([,c])=>e.matches(c))?.[0];if(!s||!Ga.test(s)||!Jt(e))return;let f=za(e),d=C(f,wo);if(!d)return;let m=d===f,h=yo.find(([c])=>c===s)?.[1]??":not(*)",v=ft(e),y=c=>{let g=ft(c);if(g===void 0&&!Jt(c))return!1;let w=g??C(ve(c));return(m?w===d||w===v:w.toLowerCase().includes(d.toLowerCase()))&&Jt(c)},b=o(`[role=${s}],:is(${h}):not([role])`).filter(c=>c===e||y(c));return r(b,{role:s,name:d,...m&&{exact:m}})}function l(){let s=e.childElementCount||n?"":C(e.textContent);if(!s||s.length>wo||e.localName==="textarea")return;let f=e.ownerDocument.body?.textContent??"";return f.includes(s)&&f.indexOf(s)===f.lastIndexOf(s)?{text:s}:void 0}function u(){let f=["name","title","aria-label","placeholder","class"].flatMap(d=>{let m=e.getAttribute(d),h=d==="class"?m?.match(/^[a-z][a-z-]+(?= |$)/)?.[0]:m;return!h||n||!/^[\\w .:-]{1,40}$/.test(h)||Ua.test(h)?[]:CSS.escape(e.localName)+(d==="class"?`.${h}`:`[${d}="${h}"]`)}).find(d=>o(d).length===1);return f?{css:f}:void 0}let p=i()??a()??l()??u()??{css:tn(e)};return t?{...p,frames:vo(t)}:p}function za(e){let t=ft(e),n=()=>!e.firstElementChild&&t===e.textContent?.trim()&&["::before","::after"].every(r=>getComputedStyle(e,r).content==="none");return t&&(t===e.getAttribute("aria-label")||n())?t:ve(e,{computedStyleSupportsPseudoElements:!0}).trim()}function Jt(e){return e.checkVisibility({visibilityProperty:!0})&&!e.closest("[aria-hidden=true]")}function vo(e){let t=e.ownerDocument.defaultView?.frameElement;return[...t?vo(t):[],tn(e)]}function tn(e){let{id:t,localName:n,parentNode:r}=e;if(n==="html"||n==="body")return n;let o=e.getRootNode();if(t&&!o.host&&Ie(e)===t&&o.querySelectorAll(`#${CSS.escape(t)}`).length===1)return`#${CSS.escape(t)}`;let i=[...r?.children??[]].filter(u=>u.localName===n),a=CSS.escape(n)+(i.length>1?`:nth-of-type(${i.indexOf(e)+1})`:""),l=e.parentElement??T(e);return l?`${tn(l)} > ${a}`:a}function mt(e){new MutationObserver(()=>{for(let t of e.querySelectorAll("script[type*=speculationrules i]"))t.remove()}).observe(e,{childList:!0,subtree:!0})}function Ao(){E(HTMLScriptElement,"supports",(e,[t])=>t!=="speculationrules"&&e())}var nn={__proto__:void 0,click:"press",mousedown:"press",mouseup:"press",pointerdown:"press",pointerup:"press",dblclick:"double",contextmenu:"context",keydown:"key",keyup:"key",keypress:"key",drop:"drop",gotpointercapture:"everything",mouseenter:"hover",mouseover:"hover",pointerenter:"hover",pointerover:"hover",mousemove:"move",pointermove:"move",scroll:"scroll",close:"frame",blur:"leave",focusout:"leave",animationend:"animation",transitionend:"animation"},Xa=Object.keys(nn).map(e=>`[on${e}]`).join(),Ka={press:["onClick","onMouseDown","onMouseUp","onPointerDown","onPointerUp"],hover:["onMouseEnter","onMouseOver","onPointerEnter","onPointerOver"],scroll:["onScroll"],leave:["onBlur"],double:["onDoubleClick"],context:["onContextMenu"],key:["onKeyDown","onKeyUp","onKeyPress"],drop:["onDrop"]},Qa={press:["__click","$$click"],double:["__dblclick","$$dblclick"],context:["__contextmenu","$$contextmenu"],key:["__keydown","$$keydown"]},Ya=["double","context","key","drop"],ht=class{closedHosts=new WeakSet;version=0;drawnAt=0;watchesViewport=!1;interests=new WeakMap;heard=new Set;known=new Set;reactKey;observer=new MutationObserver(()=>this.touch());touch(){this.version++}add(t){return this.known.has(t)?!1:(this.known.add(t),this.observer.observe(t,{childList:!0,subtree:!0,attributes:!0,characterData:!0}),!0)}roots(){for(let t of this.known)(!t.isConnected||!(t.ownerDocument??t).defaultView)&&this.known.delete(t);return[...this.known]}note(t,n){let r=nn[n];!r||this.interests.get(t)?.has(r)||(this.interests.set(t,(this.interests.get(t)??new Set).add(r)),this.heard.add(r),this.touch())}hears(t){return this.heard.has(t)}listens(t,n){if(this.interests.get(t)?.has(n))return!0;let r=t;if(Qa[n]?.some(i=>r[i]))return!0;let o=this.reactKey?r[this.reactKey]:void 0;return!!o&&!!Ka[n]?.some(i=>o[i])}mayListen(t){return Ya.some(n=>this.heard.has(n)&&this.listens(t,n))}noteInline(t){for(let n of t.querySelectorAll(Xa))for(let r of n.getAttributeNames())r.startsWith("on")&&this.note(n,r.slice(2))}findReact(t){this.reactKey??=Object.keys(t).find(n=>n.startsWith("__reactProps$"))}onObserve(t){this.watchesViewport||=t,this.heard.add("frame"),this.touch()}reactsToFrames(){return["frame","scroll","animation"].some(n=>this.heard.has(n))||!!document.querySelector("[loading=lazy],[autofocus]")}};function Eo(e){e.add(document);for(let t of["input","change","toggle","load","hashchange","reset"])addEventListener(t,()=>e.touch(),!0);document.addEventListener("load",()=>e.touch(),!0),addEventListener("error",({target:t})=>{t instanceof HTMLImageElement&&t.getAttribute("src")&&$({type:"bad-image",url:t.currentSrc||t.src})},!0),E(EventTarget.prototype,"addEventListener",(t,[n],r)=>(e.note(r??window,n),t()));for(let t of[HTMLElement.prototype,SVGElement.prototype,Document.prototype,window])for(let n of Object.keys(nn)){let{set:r,...o}=Object.getOwnPropertyDescriptor(t,`on${n}`)??{};r&&Object.defineProperty(t,`on${n}`,{...o,set(i){i&&e.note(this,n),r.call(this,i)}})}E(Element.prototype,"animate",(t,n,r)=>(e.note(r,"animationend"),t())),E(Element.prototype,"attachShadow",(t,n,r)=>{let o=t();return mt(o),o.mode==="open"?e.add(o):e.closedHosts.add(r),o});for(let t of[IntersectionObserver,ResizeObserver])E(t.prototype,"observe",n=>(e.onObserve(t===IntersectionObserver),n()))}var Za=new Set(["head","script","style","template","noscript","br","option","optgroup","datalist","defs"]),Ja=new Set(["img","svg","canvas","video","iframe","embed","object"]),el={canvas:"canvas",embed:"embed",object:"embed"},rn=5e4;function So(e,t){let n={found:[],offers:[],text:"",hasMedia:!1},{found:r,offers:o}=n,i=0;function a(s,f,d){let m=s.localName;if(Za.has(m))return;let h=getComputedStyle(s);if(h.display==="none")return;let v=m==="html"||m==="body";(s.parentElement===document.body||d.parentPresses||m==="button"||m==="a")&&e.findReact(s),s.shadowRoot&&e.add(s.shadowRoot)&&e.noteInline(s.shadowRoot);let y=e.listens(s,"press"),A=e.listens(s,"hover"),b=tl(s,h,d,y||A),c=(se,Ko,Qo=r.length,bn=r)=>{let Yo=b.inert||h.pointerEvents==="none"&&se!=="opaque",{row:yn}=se==="scripted"||se==="declared"||bn!==r?et(s,f):f;bn.splice(Qo,0,{element:s,kind:se,role:Ko,place:yn===f.row?f:{...f,row:yn},layer:b.layer,inert:Yo,heard:b.heard})},g=h.visibility==="visible"&&!b.clip?.isClosed,w=()=>g&&rl(s,h,b);if(g&&!n.hasMedia&&!n.text&&(n.hasMedia=Ja.has(m)||h.backgroundImage.includes("url(")),m==="img"&&s.hasAttribute("usemap")&&w())for(let se of il(s))r.push({element:se,kind:"declared",role:"link",place:f,layer:b.layer,inert:!1,heard:!1});let R=ke(s),M=!!R&&w();M&&c("declared",R);let k=s.contentDocument,D=e.closedHosts.has(s)?"closed shadow root":m==="iframe"&&!k?"frame":el[m];D&&!d.inControl&&w()&&c("opaque",D);let U=r.length,F=i,z={...b,parentPresses:y&&!v,inControl:d.inControl||!!R&&(m==="a"||m==="button"||m==="label")};!v&&h.overflowX!=="visible"&&(z.clip=nl(s,h)??(b.clip?.isClosed?b.clip:void 0)),k?.documentElement&&w()?u(k,et(s,f),z):h.contentVisibility!=="hidden"&&m!=="select"&&m!=="textarea"&&l(s,f,z,g);let j=r.length>U,te=i>F,Be=b.pointer&&!d.pointer,Ce=y||Be||d.parentPresses&&ze(s)||!j&&ol(s),We=j&&te&&(b.pointer||y&&W(s)<.25),ge=!R&&!v&&!d.inControl&&Ce&&(!j||We)&&!al(s)&&!sl(s)&&w();ge&&(b.pointer||W(s)<.5||b.layer===s)&&c("scripted","clickable",U),(t.has(s)||A&&!d.inControl&&(R?s.hasAttribute("aria-haspopup"):!ge))&&!v&&w()&&W(s)<.25&&c("hover",R??"hover area",U);let be=v?[]:Dn(s,e,{style:h,presses:y,holdsControls:j,hasOwnText:te});if(be.length&&w()&&!s.matches(":disabled"))for(let se of be)c(se,R??s.getAttribute("role")??"area",o.length,o);(M||ge||te&&s.ariaHidden==="true")&&(i=F),!v&&/auto|scroll/.test(h.overflowY)&&p(s,s)&&w()&&c("scroller","scroll area")}function l(s,f,d,m){let h=s.firstElementChild||s.shadowRoot||s.localName==="slot"?et(s,f):f,v=s.localName==="details"&&!s.open,y=h;for(let A of ye(s))if(ne(A)){if(v&&A.localName!=="summary")continue;a(A,y,d),y=gr(A,y,h)}else m&&!v&&A.nodeType===Node.TEXT_NODE&&/\\S/.test(A.nodeValue)&&(i++,n.text.length<rn&&(n.text+=`${A.nodeValue} `))}function u(s,f,d){let m=s.defaultView,h=[s,m].some(y=>e.listens(y,"press")||e.listens(y,"hover"));a(s.documentElement,f,{...d,heard:h,pointer:!1,clip:void 0});let v=s.scrollingElement;v&&(p(v,s)||p(v,m))&&r.push({element:v,kind:"scroller",role:"page",place:f,layer:d.layer,inert:d.inert,heard:h})}function p(s,f){return s.scrollHeight<=s.clientHeight+50?!1:e.watchesViewport||e.listens(f,"scroll")||!!s.querySelector("[loading=lazy]")}return document.documentElement&&u(document,mr,{inert:!1,heard:!1,pointer:!1,inControl:!1}),n}function tl(e,t,n,r){let{position:o}=t,i=e.localName==="dialog"&&e.matches(":modal"),l=o==="fixed"||o==="absolute"&&!n.clip?.holdsAbsolute?void 0:n.clip&&{...n.clip,holdsAbsolute:n.clip.holdsAbsolute||o!=="static"};return{layer:i?e:n.layer??(o==="fixed"?e:void 0),inert:!i&&(n.inert||e.hasAttribute("inert")),heard:n.heard||r,pointer:t.cursor==="pointer",inControl:n.inControl,clip:l}}function nl(e,t){if(t.display==="contents"||t.display==="inline")return;let{left:n,right:r,width:o,height:i}=e.getBoundingClientRect(),a=o<=1||i<=1;return!a&&/auto|scroll/.test(t.overflowX)?{left:-1/0,right:1/0,isClosed:a,holdsAbsolute:!0}:{left:n,right:r,isClosed:a,holdsAbsolute:t.position!=="static"}}function rl(e,t,{clip:n,layer:r}){let{left:o,right:i,top:a,bottom:l,width:u,height:p}=e.getBoundingClientRect();if(u<=1||p<=1)return!!e.firstElementChild&&t.overflowX==="visible"&&e.firstElementChild.getBoundingClientRect().height>1;if(t.pointerEvents==="none"&&!e.matches(":disabled")&&getComputedStyle(document.body).pointerEvents!=="none")return!1;if(n)return i>n.left&&o<n.right;let s=e.ownerDocument.defaultView;return r?i>0&&o<s.innerWidth&&l>0&&a<s.innerHeight:i+s.scrollX>0||s.document.dir==="rtl"}function ol(e){return e.localName==="a"?!e.hasAttribute("name"):e.getAttribute("tabindex")==="0"&&!e.hasAttribute("role")&&e.localName!=="pre"}function il(e){let t=CSS.escape(e.useMap.slice(1));return e.getRootNode().querySelectorAll(`map[name="${t}"] area[href]`)}function sl(e){let t=e.parentElement;return e.previousElementSibling||!t?.matches("[role^=menuitem],[role=treeitem],[role=combobox]")?!1:e.getBoundingClientRect().width>=.9*t.getBoundingClientRect().width}function al(e){let t=e.localName==="label"?e:T(e);return t?.localName==="label"&&!!t.control}var ll=EventTarget.prototype.addEventListener,cl=Promise.reject.bind(Promise),{setTimeout:ul,clearTimeout:dl}=window,Ro=Symbol(),fl=250,xo;function pl(e){e.reason===Ro&&(e.preventDefault(),e.stopImmediatePropagation(),xo?.())}function on(){ll.call(window,"unhandledrejection",pl,!0)}function Co(){return new Promise(e=>{let t=ul(e,fl);xo=()=>{dl(t),e()},on(),cl(Ro)})}var ml=1e3,hl=5e3,Oo=4e3,To=50,sn=2e3,gl=2e4,bl=2e3,_o=3,yl=300,Re=performance.now.bind(performance),{setTimeout:un,clearTimeout:wl,requestAnimationFrame:vl}=window,an=new MessageChannel,No=an.port2.postMessage.bind(an.port2),ln=[];an.port1.onmessage=()=>ln.shift()?.();function cn(e){return new Promise(t=>{ln.push(()=>{try{e?.()}finally{ln.push(t),No(0)}}),No(0)})}function xe(){return new Promise(e=>{vl(()=>e()),un(e,250)}).then(()=>cn())}async function dn(e,t,n,r){let o=Re(),i=e.skew+Oo,a=n.linger?hl:ml,l=n.realClock?a+Oo:bl,u=o,p=_o,s;function f(){return new Promise(y=>{e.onResume=y,$({type:"may-hurry"})})}function d(y){return new Promise(A=>{let b=un(A,y);e.onChange=()=>{wl(b),A()}})}function m(){let y=0;for(let A of e.waits){A.path&&n.endless.includes(A.path)&&(A.until=Math.min(A.until,o+yl));let b=A.until-Re();b>0&&!A.owner.closed?y=y?Math.min(y,b):b:e.waits.delete(A)&&b<=0&&A.path&&$({type:"endless",path:A.path})}return y}function h(){let y;for(let A of e.timers)A.delay<=a&&!A.owner.closed&&(!y||A.due<y.due)&&(y=A);return y}function v(y){if(!e.timers.has(y)||e.waits.size)return;let A=y.due-e.now();A>0&&(e.skew+=y.isFrame?To:A),y.fireEarly()}for(;Re()-o<gl;){let y=m();if(y){await d(y),u=Re();continue}let{pulse:A}=e;if(await cn(),Re()-u>l)break;if(e.pulse!==A||e.waits.size)continue;let b=e.skew<i?h():void 0;if(b&&b.delay>To){if(r(),await Po(e,t,n.realClock,b.due-e.now()))continue;if(!n.realClock&&s!==b){await f(),s=b,u=Re();continue}}if(b){n.realClock?(await d(b.due-e.now()+1),b.isFrame&&e.timers.has(b)&&await xe()):await cn(()=>v(b));continue}if(await Po(e,t,n.realClock))continue;if(!(e.hasFrameLoop&&p===_o||t.drawnAt!==t.version&&t.reactsToFrames())||!p--)break;e.hasFrameLoop=!1,await ko(t)}e.onChange=void 0,await Co()}var Mo=new WeakSet;async function Po(e,t,n,r=sn){let o=l=>{let u=Number(l.effect?.getComputedTiming().endTime);return l.playState==="running"&&l.playbackRate!==0&&u<=sn&&u-Number(l.currentTime)<=r},i=t.roots().flatMap(l=>l.getAnimations()).filter(l=>!Mo.has(l)&&o(l));if(!i.length)return!1;for(let l of i)Mo.add(l);let a=t.hears("animation");if(n&&a){let l=Promise.allSettled(i.map(u=>u.finished));await Promise.race([l,new Promise(u=>un(u,sn))])}else for(let l of i)l.finish();return e.pulse++,t.touch(),a&&await ko(t),!0}function ko(e){return e.drawnAt=e.version,xe()}var Io=/^(?:Application error: a (?:client|server)-side exception|(?:Unhandled Runtime Error|Unexpected Application Error!|Uncaught runtime errors:|Compiled with problems:|Whitelabel Error Page|This page couldn.t load|An unhandled error has occurred\\.)$)/,Al="vite-error-overlay,#webpack-dev-server-client-overlay,[data-nextjs-dialog-overlay]",fn=/^(?:(?:oops|sorry|whoops)\\W+)?(?:something (?:has )?(?:went|gone) wrong|an? (?:unexpected |unknown |internal )?error (?:has )?occurred|unexpected error|(?:Uncaught )?(?:Type|Reference|Syntax|Range)Error: |failed to (?:load|fetch))|^\\[object Object\\]$/i,Lo=/internal server error|server error|bad gateway|service unavailable|network error|(?<!no )request failed|^error\\s*(?:[:!.-]|\\d{3}\\b|$)|could(?: not|n.t) (?:load|fetch)|unable to load/i,El=new RegExp([Io,fn,Lo].map(({source:e})=>e).join("|"),"i"),Sl=/error|wrong|fail|problems|load|fetch|object|gateway|unavailable/i,Rl="[role=alert],[role=alertdialog],[role=status],[aria-live],[class*=toast i],[class*=snackbar i],[class*=error i],[class*=danger i]",xl="code,pre,kbd,samp,q,blockquote,textarea,script,style,option,a,button,summary,[contenteditable]",Cl="article,table,details,dl",Ol=600,gt=300,bt=/\\b(?:log|sign)[ -]?(?:in|on)\\b|anmeld|connexion|connecter|iniciar sesi|entrar|accedi|\u30ED\u30B0\u30A4\u30F3|\u767B\u5F55|password.protected|enter (?:the )?password|authentication required/i;function yt(e,t){let n=[],r,o=t===void 0||t.length>=rn||Sl.test(t);for(let i of e){let a=i.querySelector(Al);a&&(r??=C(a.shadowRoot?.querySelector(".message")?.textContent??a.textContent,gt)||"A build error overlay");let l=document.createTreeWalker(i,NodeFilter.SHOW_TEXT);for(;o&&l.nextNode();){let{data:u,parentElement:p}=l.currentNode;if(u.length<5||u.length>4*gt||!p||!El.test(u.trim())||!de(p)||x(p,d=>d.matches(xl)))continue;let s=C(u,gt),f=!!p.closest(Cl)||s.endsWith("?");Io.test(s)&&!f?r??=C(p.textContent,gt):(Tl(p)?fn.test(s)||Lo.test(s):fn.test(s)&&!f)&&n.push(s)}}return{errorTexts:n,errorScreen:r}}function Tl(e){return!/required|invalid|must |please (?:enter|fill|select|choose)/i.test(e.textContent??"")&&!!e.closest(Rl)}function $o(e,t){let n=e.filter(({control:u})=>!u.covered&&u.action!=="submit"),r=n.filter(({found:u})=>u.element.matches("input[type=password]:not([autocomplete=new-password])")),o=n.filter(({control:u})=>u.action==="change"),i=bt.test(`${document.title} ${t.slice(0,2e3)} ${n.map(({control:u})=>u.name).join(" ")}`),a=n.filter(({control:u})=>!(r.length&&u.form===r[0]?.control.form)&&!bt.test(u.name));return r.length===1&&o.length<=3&&(i||o.length===1)?t.length<Ol&&a.length<=5&&a.filter(({control:u})=>!u.href).length<=1?"alone":"among-others":(n.some(({control:u})=>bt.test(u.name))||o.length===1)&&bt.test(location.pathname)?"among-others":void 0}var _l=30,{stringify:pn}=JSON,wt=class{activity=new Ve;registry=new ht;landing=new pt(()=>this.activity.setFailed(void 0));gate={held:!1};chooser=new Je;carry;entries=new Map;looks;lookedAt={version:-1,subjects:[],shown:""};sent=new Map;sentEntries;field;translations=0;beforeFailure;constructor(){this.activity.onFailure=()=>{if(this.beforeFailure)return;let{errorTexts:t,errorScreen:n}=yt(this.registry.roots());this.beforeFailure={errors:n?[n,...t]:t,blank:!document.body?.innerText.trim()}}}async settle(t){Object.assign(je,t.sheets);let n=new Set,r=this.lookedAt.version,o=()=>{if(r!==this.registry.version){r=this.registry.version;for(let u of yt(this.registry.roots()).errorTexts)n.add(u)}};await dn(this.activity,this.registry,t,o);let i=this.field&&this.chooser.answer();i&&await dn(this.activity,this.registry,t,o);let a=this.look(),l=[...new Set([...a.errorTexts,...n])];return{...a,errorTexts:l,file:i,beforeFailure:this.beforeFailure,url:location.href,controls:this.changedControls(),...this.landing.disarm()}}async aim(t,n,r=""){this.look();let o=this.entries.get(t);if(!o||pn(JSON.parse(this.sent.get(t)??"{}").labels)!==pn(o.control.labels))return"missing";let i=o.found.element,a=n==="press"?Ct(i):void 0,l={locator:en(a??i),to:o.end&&en(o.end)};if(n==="scroll")return this.scrollThrough(i).then(()=>({particulars:l}));let u=Oe(n)?n:void 0,p=/^(?:hover|press|dropFile)$/.test(n)?"anywhere":u?"loosely":"exactly";o.end&&await this.bringIntoReach(o.end,p);let s=await this.bringIntoReach(i,p)??this.pointAround(i,n);return this.carry=s&&n==="drag"?Ze.plan(i,s,o.end,this.landing):void 0,!s||n==="drag"&&!this.carry?{coveredBy:this.controlsOver(i),refusal:Mt(i,this.landing)}:(this.beginAction(),cr(i)&&n==="change"?oo(i,r)?{particulars:l}:"missing":(a?a.focus({preventScroll:!0}):n!=="hover"&&this.landing.arm(i,!!o.control.href,u),this.field=i,{point:s,to:this.carry?.to,hearsMoves:this.registry.hears("move"),particulars:l}))}hasFocus(){let{field:t}=this;return!!t&&_(t.getRootNode().activeElement,t)}labelsAtDrop(){return this.carry?.labelsAtEnd()??[]}selectText(){let{field:t}=this;return!t||!this.hasFocus()?!1:(t.isContentEditable?t.ownerDocument.getSelection()?.selectAllChildren(t):t.select(),!0)}commitText(){let{field:t}=this;t&&(this.registry.listens(t,"leave")&&!t.matches("[role=combobox],[aria-autocomplete],[autocomplete=off]")?t.blur():t.dispatchEvent(new Event("change",{bubbles:!0})))}beginDismissal(){return this.beginAction(),this.landing.arm(void 0),[1,innerWidth-2].flatMap(n=>[innerHeight-2,1].map(r=>({x:n,y:r}))).find(({x:n,y:r})=>{let o=re(n,r);return o&&!this.landing.ownerOf(o)&&(o===document.documentElement||W(o)>.4)})}readForm(t){return dr(this.entries,t)}scrollTo(t){this.entries.get(t)?.found.element.scrollIntoView({block:"nearest",behavior:"instant"})}goBack(){this.beginAction(),addEventListener("popstate",this.activity.waitFor(window,1e3),{once:!0}),history.back()}beginAction(){this.gate.held=!0,this.beforeFailure=void 0,this.chooser.forget(),this.activity.beginAction()}async bringIntoReach(t,n){let r=this.landing.pointOn(t,n);for(let o of["center","start","end"]){if(r)break;let{top:i,left:a}=t.getBoundingClientRect();t.scrollIntoView({block:o,inline:"nearest",behavior:"instant"});let l=t.getBoundingClientRect();(l.top!==i||l.left!==a)&&this.registry.hears("scroll")&&await xe(),r=this.landing.pointOn(t,n)}return r||(t.matches(\'a[href*="#"]\')&&ro(t),await xe(),this.landing.pointOn(t,n))}pointAround(t,n){return(n==="press"?Mt(t,this.landing)?.reason==="twin":n==="change"&&t.matches("[type=range]"))&&t.parentElement?this.landing.pointOn(t.parentElement,"anywhere"):void 0}controlsOver(t){let n=pr(t);return[...this.entries].filter(([,{found:r}])=>n&&_(r.element,n)).map(([r])=>r)}resume(){this.activity.onResume?.()}async scrollThrough(t){this.beginAction();let n=t.scrollHeight-t.clientHeight,r=Math.max(t.clientHeight,n/_l,1);for(let o=Do.get(t)??0;o<n+r;o+=r)t.scrollTo({top:o,behavior:"instant"}),await xe();Do.set(t,n),this.registry.touch()}look(){let{registry:t,lookedAt:n}=this,r=d=>d.map(we).join();if(this.looks&&n.version===t.version&&n.shown===r(n.subjects))return this.looks;let o=t.roots();for(let d of o)t.noteInline(d);let{triggers:i,subjects:a}=fo(o),{found:l,offers:u,text:p,hasMedia:s}=So(t,i);o=t.roots();let f=no(l,u);return this.wasTranslated(f)&&this.translations++,this.entries=new Map(f.map(d=>[d.control.key,d])),this.landing.pressable=new Set(l.filter(he).map(({element:d})=>d)),this.lookedAt={version:t.version,subjects:a,shown:r(a)},this.looks={...yt(o,p),content:B(p+[...this.entries.keys()]),language:`${document.documentElement?.lang} ${this.translations}`,hasControls:l.length>0,blank:!p&&!s&&!l.length,loading:!l.length&&p.length<200&&(/loading|please wait/i.test(p)||!!document.querySelector("[role=progressbar],[aria-busy=true],[class*=spinner i]")),loginForm:$o(f.filter(({control:d})=>!Oe(d.action)),p)},this.looks}wasTranslated(t){let n=new Map([...this.entries.values()].filter(({found:i})=>he(i)).map(({found:i,control:a})=>[i.element,a])),r=new Set(t.map(({control:i})=>i.key));return t.filter(({found:i,control:a})=>he(i)&&!r.has(n.get(i.element)?.key??a.key)).length>1&&[...n.values()].filter(({name:i,covered:a})=>!a&&bo(i)).length>1}changedControls(){if(this.sentEntries===this.entries)return;let t=this.sent;return this.sentEntries=this.entries,this.sent=new Map,[...this.entries].map(([n,{control:r}])=>{let o=pn(r);return this.sent.set(n,o),t.get(n)===o?n:r})}},Do=new WeakMap;var Fo=100,Nl=24;function jo(e){let{clearTimeout:t,cancelAnimationFrame:n,cancelIdleCallback:r}=window;function o(p,s,f,{delay:d,name:m,cancel:h}){let v=e.cause(),y=!h;(y?d>=Fo:m&&e.isPolling(m))&&(v.action=void 0);let b=(...R)=>{++v.depth>Nl&&(v.action=void 0);let M=e.timers.has(w);w.due=e.now()+d,y||p.delete(c),(!y||!e.isCurrent(v))&&e.timers.delete(w),m&&M&&e.countRepeat(m),e.enter(v),M&&e.onChange?.(),f(...R)},c=s(b),g=()=>{h?.call(window,c),b()},w={due:e.now()+d,delay:d,isFrame:d>4&&d<35,owner:window,fireEarly:g};return p.set(c,w),e.isCurrent(v)&&e.timers.add(w),c}let i=new Map;for(let p of["setTimeout","setInterval"])E(window,p,(s,[f,d,...m])=>{if(typeof f!="function")return s();let h=Math.max(Number(d)||0,0),v=h>=Fo?`${h} ${f}`:void 0;return o(i,A=>s(A,d),()=>f.apply(window,m),{delay:h,name:v,cancel:p==="setTimeout"?t:void 0})});let a=new Map;E(window,"requestAnimationFrame",(p,[s])=>typeof s!="function"?p():(e.hasFrameLoop||=!e.isCurrent(e.cause()),o(a,p,d=>s(typeof d=="number"?d+e.skew:performance.now()),{delay:16,cancel:n})));let l=new Map;E(window,"requestIdleCallback",(p,[s,f])=>o(l,m=>p(m,f),m=>s(m??Ml()),{delay:50,cancel:r}));let u={clearTimeout:i,clearInterval:i,cancelAnimationFrame:a,cancelIdleCallback:l};for(let[p,s]of Object.entries(u))E(window,p,(f,[d])=>(e.timers.delete(s.get(d)),s.delete(d),f()));Pl(e)}function Ml(){let e=performance.now()+50;return{didTimeout:!1,timeRemaining:()=>Math.max(e-performance.now(),0)}}function Pl(e){E(Performance.prototype,"now",t=>t()+e.skew),E(Date,"now",t=>t()+Math.ceil(e.skew)),window.Date=new Proxy(Date,{construct:(t,n,r)=>Reflect.construct(t,n.length?n:[t.now()],r)}),Date.prototype.constructor=Date}var Ho=8e3,vt=300,He=2e3,kl=/transport=polling|long-?poll|\\/(poll|stream|subscribe|sse)\\/?(\\?|$)/i,Il=12,Bo=EventTarget.prototype.addEventListener;function Wo(e,t){function n(s){let f=URL.parse(s,document.baseURI);f&&(f.hash="");let d=f?.href??s,m=e.cause();e.isPolling(d)&&(m.action=void 0);let h=kl.test(d),v=e.waitFor(window,h?vt:Ho,m,h?void 0:f?.pathname);return y=>{e.countRepeat(d),y&&e.onFailure?.(),e.enter({...m,failed:y?d:m.failed}),v()}}let r=new WeakMap;E(window,"fetch",(s,[f])=>{let d=n(f instanceof Request?f.url:String(f));return s().then(m=>(d(m.status>=400),r.set(m,e.cause()),m),m=>{throw d(m?.name!=="AbortError"),m})});for(let s of["json","text","blob","arrayBuffer","formData","bytes"])E(Response.prototype,s,(f,d,m)=>{let h=r.get(m)??e.cause(),v=e.waitFor(window,Ho,h,URL.parse(m.url)?.pathname);return f().finally(()=>{e.enter(h),v()})});let o=new WeakMap;E(ReadableStreamDefaultReader.prototype,"read",(s,f,d)=>{let m=o.get(d)??{cause:e.cause(),chunks:0};return o.set(d,m),++m.chunks>Il?s():s().finally(e.waitFor(window,vt,m.cause))});let i=new WeakMap;function a(){this.readyState===XMLHttpRequest.DONE&&i.get(this)?.finish?.(this.status===0||this.status>=400)}window.XMLHttpRequest=new Proxy(XMLHttpRequest,{construct(s,f,d){let m=Reflect.construct(s,f,d);return Bo.call(m,"readystatechange",a),m}}),E(XMLHttpRequest.prototype,"open",(s,[,f],d)=>(i.get(d)?.finish?.(!1),i.set(d,{address:String(f)}),s())),E(XMLHttpRequest.prototype,"send",(s,f,d)=>{let m=i.get(d);return m&&(m.finish=n(m.address)),s()});function l(s,f,...d){let m=e.waitFor(window,f);for(let h of d)Bo.call(s,h,m,{once:!0})}window.WebSocket=new Proxy(WebSocket,{construct(s,f,d){let m=Reflect.construct(s,f,d);return l(m,He,"open","close"),m}}),t.onSent=s=>l(s,vt,"message","close");let u=new WeakSet;E(Worker.prototype,"postMessage",(s,f,d)=>(l(d,u.has(d)?vt:1500,"message"),u.add(d),s()));let p=s=>s().finally(e.waitFor(window,He));for(let s of["text","arrayBuffer","bytes"])E(Blob.prototype,s,p);E(window,"createImageBitmap",p);for(let s of["readAsText","readAsDataURL","readAsArrayBuffer","readAsBinaryString"])E(FileReader.prototype,s,(f,d,m)=>{f(),l(m,He,"loadend")});E(DataTransferItem.prototype,"webkitGetAsEntry",s=>{let f=s();return E(f??void 0,"file",d=>{d(),p(()=>new Promise(m=>d(m,m)))}),f}),E(IDBFactory.prototype,"open",s=>{let f=s();return l(f,He,"success","error","blocked"),f}),E(IDBDatabase.prototype,"transaction",s=>{let f=s();return l(f,He,"complete","abort"),f}),E(MessagePort.prototype,"postMessage",s=>(e.isCurrent(e.cause())&&e.pulse++,s()))}var mn=/^(?:(?:pusher:|client[._:-]|__)?(?:ping|pong|heart[-_]?beat|keep[-_]?alive)(?:__)?|hb|ka)$/i,Ll=/^(?:[23](?:probe)?|5)$/,$l=/^(?:type|event|action|op|cmd|command|method|msg|message|kind|t)$/i,Dl=/^(?:id|ref|join_ref|seq|ts|t|time|timestamp|nonce|jsonrpc|req_?id|request_?id)$/i;function At(e){return e===null||e===""||typeof e=="object"&&Object.keys(e).length===0}function hn(e){return typeof e=="string"&&mn.test(e)}function Fl(e){let t=!1;for(let[n,r]of Object.entries(e)){let o=typeof r!="object";if($l.test(n)&&hn(r)||mn.test(n)&&(o||At(r)))t=!0;else{if(n==="topic"&&r==="phoenix")continue;if(Dl.test(n)&&o)continue;if(!At(r))return!1}}return t}function jl([e,...t]){let[,n,r,o]=t;return n==="phoenix"?r==="heartbeat"&&At(o):hn(e)&&t.every(At)}function Hl(e){if(e===`\n`||e===`\\r\n`||e===\'["\\\\n"]\'||e===\'{"type":6}\'||mn.test(e.trim())||Ll.test(e))return!0;try{let t=JSON.parse(e.replace(/^42(?=\\[)/,""));return Array.isArray(t)?jl(t):typeof t=="object"&&t!==null?Fl(t):hn(t)}catch{return!1}}var Bl=["192,0","2,145,6","10"];function qo(e){if(typeof e=="string")return e.length<=256&&Hl(e);let t=e instanceof ArrayBuffer?new Uint8Array(e):e;return!ArrayBuffer.isView(t)||t.byteLength>256?!1:Bl.includes(new Uint8Array(t.buffer,t.byteOffset,t.byteLength).join())}function Vo({socketPatterns:e},t){let n=e.map(r=>new RegExp(r));E(globalThis.WebSocket?.prototype,"send",(r,[o],i)=>qo(o)?r():t.held&&!n.some(a=>a.test(i.url))?$({type:"held-message",url:i.url}):(t.onSent?.(i),r())),E(globalThis.RTCDataChannel?.prototype,"send",()=>$({type:"held-message",url:"webrtc:"}));for(let r of["WebTransport","WebSocketStream"])Reflect.deleteProperty(globalThis,r);Object.defineProperty(globalThis,Pn,{configurable:!0,value:()=>{t.held=!0}})}var Wl=queueMicrotask.bind(window),Go="throwUnhandledErrorInProduction";function zo(){Object.defineProperty(Element.prototype,"__vue_app__",{configurable:!0,set(e){Uo(this,"__vue_app__",e),e?.config&&ql(e.config)}}),Object.defineProperty(Object.prototype,Go,{configurable:!0,get(){Object.hasOwn(this,"errorHandler")&&!this.errorHandler&&Xo()},set(e){Uo(this,Go,e)}})}function Uo(e,t,n){Object.defineProperty(e,t,{value:n,configurable:!0,enumerable:!0,writable:!0})}function Xo(){$({type:"unhandled",isOn:!0}),Wl(()=>$({type:"unhandled",isOn:!1}))}function ql(e){let t=e.errorHandler;Reflect.defineProperty(e,"errorHandler",{configurable:!0,get(){return t||Xo(),t},set(n){t=n}})}var Vl=15e3,Gl=3e3;function Ul(){if(!config.bystander){if(window===top)return Object.defineProperty(window,qe,{value:new wt,configurable:!0})[qe];try{return Reflect.get(top,qe)}catch{return}}}function zl({activity:e,registry:t,landing:n,chooser:r,gate:o}){if(window===top){on();let i=e.waitFor(window,Vl);document.addEventListener("DOMContentLoaded",()=>{addEventListener("load",e.waitFor(window,Gl)),i()})}n.watch(window),r.watch(),jo(e),Wo(e,o),Eo(t),zo()}var gn=Ul();mt(document);Ao();Vo(config,gn?.gate??{held:!0});gn&&zl(gn);window.print=()=>{};})();\n';

// bundle:src/browser/page/worker-main.ts
var worker_main_default = '"use strict";(()=>{var l=/^(?:(?:pusher:|client[._:-]|__)?(?:ping|pong|heart[-_]?beat|keep[-_]?alive)(?:__)?|hb|ka)$/i,b=/^(?:[23](?:probe)?|5)$/,y=/^(?:type|event|action|op|cmd|command|method|msg|message|kind|t)$/i,h=/^(?:id|ref|join_ref|seq|ts|t|time|timestamp|nonce|jsonrpc|req_?id|request_?id)$/i;function a(e){return e===null||e===""||typeof e=="object"&&Object.keys(e).length===0}function c(e){return typeof e=="string"&&l.test(e)}function x(e){let t=!1;for(let[n,o]of Object.entries(e)){let r=typeof o!="object";if(y.test(n)&&c(o)||l.test(n)&&(r||a(o)))t=!0;else{if(n==="topic"&&o==="phoenix")continue;if(h.test(n)&&r)continue;if(!a(o))return!1}}return t}function k([e,...t]){let[,n,o,r]=t;return n==="phoenix"?o==="heartbeat"&&a(r):c(e)&&t.every(a)}function O(e){if(e===`\n`||e===`\\r\n`||e===\'["\\\\n"]\'||e===\'{"type":6}\'||l.test(e.trim())||b.test(e))return!0;try{let t=JSON.parse(e.replace(/^42(?=\\[)/,""));return Array.isArray(t)?k(t):typeof t=="object"&&t!==null?x(t):c(t)}catch{return!1}}var S=["192,0","2,145,6","10"];function u(e){if(typeof e=="string")return e.length<=256&&O(e);let t=e instanceof ArrayBuffer?new Uint8Array(e):e;return!ArrayBuffer.isView(t)||t.byteLength>256?!1:S.includes(new Uint8Array(t.buffer,t.byteOffset,t.byteLength).join())}var f="__comberTell",d="__comberHold";var{stringify:w}=JSON,_=globalThis;function p(e){_[f]?.(w(e))}function g(e,t,n){e?.[t]&&(e[t]=new Proxy(e[t],{apply:(o,r,i)=>n((...s)=>Reflect.apply(o,r,s.length?s:i),i,r)}))}function m({socketPatterns:e},t){let n=e.map(o=>new RegExp(o));g(globalThis.WebSocket?.prototype,"send",(o,[r],i)=>u(r)?o():t.held&&!n.some(s=>s.test(i.url))?p({type:"held-message",url:i.url}):(t.onSent?.(i),o())),g(globalThis.RTCDataChannel?.prototype,"send",()=>p({type:"held-message",url:"webrtc:"}));for(let o of["WebTransport","WebSocketStream"])Reflect.deleteProperty(globalThis,o);Object.defineProperty(globalThis,d,{configurable:!0,value:()=>{t.held=!0}})}m(config,{held:!!config.bystander});})();\n';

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
  turnPage() {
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
  const { socketPatterns } = setup;
  page.post("Page.enable");
  page.post("Runtime.enable");
  page.post("Network.enable", { maxTotalBufferSize: 0, maxResourceBufferSize: 0 });
  page.post("Runtime.addBinding", { name: BINDING });
  page.post("Page.addScriptToEvaluateOnNewDocument", { source: scriptForPage({ socketPatterns }) });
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
  Image: 2e3,
  // A beacon is a write, and its refusal belongs to the action that sent it.
  Ping: 300
};
var FRAME_PATIENCE_MS = 500;
var Traffic = class {
  onChange;
  open = /* @__PURE__ */ new Map();
  /** When to stop waiting, by the id of a request or a frame. */
  awaited = /* @__PURE__ */ new Map();
  ended = /* @__PURE__ */ new Set();
  /** Requests of the page before this one, such as its parting beacon. */
  stale = /* @__PURE__ */ new Set();
  constructor(session, mainFrame) {
    session.on(
      "Network.requestWillBeSent",
      ({ requestId: id, request: { url, method, headers }, type: asked = "Other", frameId, loaderId, initiator }) => {
        if (!url.startsWith("http")) return;
        const type2 = typeOfRequest(asked, headers);
        const isPage = type2 === "Document" && frameId === mainFrame;
        const firstUrl = this.open.get(id)?.firstUrl ?? url;
        this.open.set(id, { id, method, url, firstUrl, type: type2, isPage, fromMarkup: initiator.type === "parser" });
        const patience = loaderId ? PATIENCE_MS[type2] : 300;
        if (patience && PATIENCE_MS[type2]) this.awaited.set(id, performance.now() + patience);
      }
    );
    session.on("Network.responseReceived", ({ requestId, response: { status, mimeType, headers } }) => {
      const exchange = this.open.get(requestId);
      if (!exchange) return;
      this.ended.add(
        Object.assign(exchange, {
          status,
          mimeType,
          retryAfter: status === 429 ? headerOf(headers, "retry-after") : void 0
        })
      );
      if (exchange.type === "Document" && !exchange.isPage) this.awaited.set(requestId, performance.now() + 300);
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
  expectFrame(id) {
    this.awaited.set(id, performance.now() + FRAME_PATIENCE_MS);
  }
  /** How long the loads under way may still take; 0 when there are none. */
  patience() {
    const now = performance.now();
    for (const [id, until] of this.awaited) if (until <= now) this.awaited.delete(id);
    return this.awaited.size ? Math.min(...this.awaited.values()) - now : 0;
  }
  get hasOpenCalls() {
    return [...this.open.values()].some(({ status }) => status === void 0);
  }
  firstUrlOf(id) {
    return (this.open.get(id ?? "") ?? [...this.ended].find((exchange) => exchange.id === id))?.firstUrl;
  }
  isStale(id) {
    return this.stale.has(id ?? "");
  }
  /** A new document has begun. What the last one left open will never end. */
  turnPage(documentId, forgetEnded) {
    const others = [...this.open.values(), ...forgetEnded ? this.ended : []].filter(({ id }) => id !== documentId);
    this.stale = new Set(others.map(({ id }) => id));
    for (const exchange of others) {
      this.end(exchange.id);
      if (forgetEnded) this.ended.delete(exchange);
    }
  }
  take() {
    const { ended } = this;
    this.ended = /* @__PURE__ */ new Set();
    return [...ended];
  }
  end(id) {
    this.open.delete(id);
    if (this.awaited.delete(id) && !this.awaited.size) this.onChange?.();
  }
};

// src/browser/watchdog.ts
var CHECK_EVERY_MS = 500;
var FROZEN_AFTER_MS = 5e3;
var DEADLINE_MS = 6e4;
function watch(work, session, isNavigating, giveUp) {
  let waited = 0;
  let silentFor;
  const timer = setInterval(() => {
    waited += CHECK_EVERY_MS;
    if (waited > DEADLINE_MS) return giveUp("closed");
    if (silentFor !== void 0) {
      if (!isNavigating()) silentFor += CHECK_EVERY_MS;
      if (silentFor >= FROZEN_AFTER_MS) giveUp("frozen");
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
  /** Addresses that failed because we refused or emptied them, since the last `load`. */
  withheld = /* @__PURE__ */ new Map();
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
    const tab = new _Tab(browser, root, browserContextId, { ...options, isWatched });
    browser.tenants.set(browserContextId, tab);
    await openWindow(root, browserContextId, tab.options);
    return tab;
  }
  get policy() {
    return this.options.policy;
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
    this.arrivals = new Arrivals(session, id, this.traffic, this.browser.pacer);
    recordScripts(
      session,
      () => this.evidence,
      async (note) => {
        if (note.type === "sheet" && Array.isArray(note.reveals) && this.browser.sheets.size < MAX_SHEETS)
          this.browser.sheets.set(note.url, note.reveals);
        if (note.type !== "may-hurry") return;
        await this.arrivals.all(performance.now() + SETTLE_DEADLINE_MS);
        session.post("Runtime.evaluate", { expression: `${AGENT}.resume()` });
      }
    );
    this.listen(session);
    equip(session, this.options);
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
    if (refused.type === "Document") this.arrivals.onPopupAddress();
  }
  onEmptied(url, type2) {
    this.withheld.set(url, `empty ${type2}`);
  }
  /** Opens an address as a first-time visitor with the saved login would. Gives the browser's error if no page came. */
  async load(url, state = this.options.credentials) {
    const { session } = this;
    if (this.wasSteered) resetDevice(session, this.options);
    if (this.documents) parkMouse(session);
    if (url.includes("#") && this.documents) await this.navigate("about:blank");
    this.withheld.clear();
    const finish = await this.watched(imposeState(session, state, this.documents ? url : void 0));
    this.take();
    const error = await this.navigate(url);
    const type2 = error ? "" : await this.evaluate("document.contentType").catch(() => "html");
    finish();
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
    return watch(
      work,
      this.session,
      () => this.arrivals.navigating,
      (fate) => this.abandon(fate)
    );
  }
  holdSockets() {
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
        if (isLate || !this.arrivals.pending()) break;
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
  take() {
    const { evidence, traffic } = this;
    this.evidence = emptyEvidence();
    const refused = evidence.refused.filter(({ requestId }) => !traffic.isStale(requestId));
    for (const { url, type: type2, requestId } of refused)
      this.withheld.set(url, type2).set(traffic.firstUrlOf(requestId) ?? url, type2);
    return { ...evidence, refused, exchanges: traffic.take() };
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
    declineDialogs(session);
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
      this.dependants.turnPage();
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
  if (starved && suffered && (view.errorScreen || !view.hasControls)) {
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
    if (action.type === "back") await tab.call("goBack");
    else await dismiss(tab);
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
  const { exchanges, withheld, badImages } = scene;
  const failed = exchanges.flatMap((exchange) => {
    const problem = problemOf(exchange);
    if (!problem || withheld.has(exchange.url) || withheld.has(exchange.firstUrl)) return [];
    if (exchange.type === "Preflight" || exchange.type === "Prefetch" || UNASKED.test(new URL(exchange.url).pathname))
      return [];
    return refusesOurGuess(exchange, scene) ? [] : [symptomOf(exchange, problem, scene)];
  });
  const undecoded = exchanges.filter(
    (exchange) => exchange.type === "Image" && exchange.status === 200 && !problemOf(exchange) && badImages.includes(exchange.firstUrl)
  );
  const unreadable = undecoded.filter(({ url }) => !withheld.has(url) && !/\.ico$/.test(new URL(url).pathname));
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
  const { method, url, firstUrl } = exchange;
  const [kind, severity] = classify(exchange, scene);
  const where = scene.isOwn(url) ? "" : new URL(url).host;
  const identity = `${method} ${where}${routeTemplate(url).replace(/\?.*/, "")} ${problem}`;
  return { kind, severity, message: `${method} ${scene.show(url)} ${problem}`, identity, request: firstUrl };
}
function isRouted({ url, status }, { view, destination }) {
  const page = destination ?? view?.url;
  return status === 404 && !!page && url.split("?")[0] === page.split(/[?#]/)[0];
}
function classify(exchange, scene) {
  const { url, type: type2, status = 0, isPage } = exchange;
  const service = thirdPartyKind(url);
  if (service) return [service === "telemetry" ? "third-party-telemetry" : "bot-challenge", "info"];
  if (!scene.isOwn(url)) return ["third-party-failure", "info"];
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
var UNMISSED = /* @__PURE__ */ new Set(["Image", "Ping", "Prefetch"]);
var NETWORK_FAILURE = /failed to fetch|network ?error|network request failed|load failed|ERR_BLOCKED_BY_CLIENT/i;
var MISSING_CODE = /is not defined|dynamically imported module|loading (css )?chunk|unable to preload|Unexpected token '<'/i;
var SOCKET_FAILURE = /socket|isTrusted/i;
function summaryOf({ method, url }, show) {
  return `${method} ${show(url.replace(/\?.*/, ""))}`;
}
function reduceToCauses(symptoms, scene) {
  const suppressed = /* @__PURE__ */ new Map();
  for (const refused of scene.refused) {
    const summary = summaryOf(refused, scene.show);
    const message = refused.why === "rate-limited" ? `${summary} always answers 429` : `Comber blocked ${summary}`;
    const identity = `${refused.method} ${routeTemplate(refused.url).replace(/\?.*/, "")}`;
    suppressed.set(identity, { kind: "crawler-suppressed", severity: "info", message, identity, request: refused.url });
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
    if (isCutOff(symptom, scene) || reportsOurGuess(symptom, scene)) continue;
    const cause = followsFromGuard(symptom, causes, scene) ? blocks.find(({ request }) => request === symptom.after) ?? own() : causes.find((earlier) => explains(earlier, symptom));
    if (!cause) causes.push({ ...symptom });
    else if (cause.message !== symptom.message) cause.related = [...cause.related ?? [], symptom.message].slice(0, 5);
  }
  return causes.map(({ request: _request, after: _after, precedesFailure: _precedes, ...signal }) => signal);
}
function isCutOff({ message, after }, { exchanges, withheld }) {
  if (!after || withheld.has(after) || !NETWORK_FAILURE.test(message)) return false;
  return !exchanges.some(({ firstUrl, error, status = 0 }) => firstUrl === after && (error || status >= 400));
}
function reportsOurGuess({ kind, after, precedesFailure }, scene) {
  const guesses = scene.exchanges.filter((exchange) => refusesOurGuess(exchange, scene));
  if (kind === "error-text") return !precedesFailure && guesses.length > 0;
  return kind === "console-error" && guesses.some(({ firstUrl }) => firstUrl === after);
}
function followsFromGuard({ kind, message, after, precedesFailure }, earlier, { withheld, refused }) {
  if (precedesFailure && (kind !== "blank-screen" || !earlier.some(({ related }) => related))) return false;
  if (SHOWN.has(kind))
    return refused.some(({ type: type2 }) => !UNMISSED.has(type2)) && !earlier.some(({ severity }) => severity === "fail");
  if (!LOGGED.has(kind) || !withheld.size) return false;
  if (after && withheld.has(after)) return withheld.get(after) !== "Prefetch" || NETWORK_FAILURE.test(message);
  const types = new Set(withheld.values());
  return refused.length > 0 && !after && NETWORK_FAILURE.test(message) || types.has("Script") && MISSING_CODE.test(message) || types.has("WebSocket") && SOCKET_FAILURE.test(message) || types.has("empty Script") && mentionsTelemetryGlobal(message);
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
  if (!view || destination) return [];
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
var MIN_STABLE_NAME = 4;
function checkScripts(scene) {
  return scene.reports.filter(({ text }) => !HARMLESS.test(text.replace(/^\w*Error: /, ""))).map((report) => {
    const { text, frames, after } = report;
    const [kind, severity] = classify2(report, scene);
    const thrower = report.source === "console" ? "" : frames[0]?.functionName.split(".").at(-1) ?? "";
    const isStable = thrower.length >= MIN_STABLE_NAME && !/^on[a-z]+$/.test(thrower);
    const stack = frames.map(formatFrame).join("\n") || void 0;
    return {
      kind,
      severity,
      message: text || "(no message)",
      identity: isStable ? `${text} in ${thrower}` : text,
      stack,
      after
    };
  });
}
function classify2({ source, text, frames, isUnhandled }, scene) {
  if (mentionsBotChallenge(text)) return ["bot-challenge", "info"];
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
    this.missed = false;
    this.folded = false;
    this.file = void 0;
    await this.tab.settle({ ...options, endless: [...this.site.endless] }, (view) => this.see(view));
  }
  /** The page as it is when no step has been taken. What was recorded meanwhile waits for the next step. */
  glimpse(status) {
    return { ...unseen("", status), surface: this.surface };
  }
  takeScene() {
    const { tab, site, before, fleeting } = this;
    const takings = tab.take();
    for (const { url, firstUrl, type: type2 } of takings.exchanges) {
      if (!site.browser.hasRefused(url)) continue;
      tab.withheld.set(url, type2).set(firstUrl, type2);
      takings.refused.push({
        method: "GET",
        url,
        type: type2,
        why: "private-host",
        flag: `--allow-host ${shellQuote(new URL(url).host)}`
      });
    }
    site.learnBundleHosts(takings.exchanges);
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
      withheld: tab.withheld,
      typed: this.typed,
      isOwn: site.isOwn,
      show: site.show
    };
  }
  judge(scene) {
    const limited = scene.exchanges.filter(({ status, url }) => status === 429 && scene.isOwn(url));
    if (this.site.throttles(scene.exchanges)) return unseen(this.surface.address, "throttled");
    for (const { method, url, firstUrl, type: type2 } of limited) {
      this.tab.withheld.set(url, type2).set(firstUrl, type2);
      scene.refused.push({ method, url, type: type2, why: "rate-limited" });
    }
    const signals = reduceToCauses([...checkRequests(scene), ...checkScripts(scene), ...checkScreen(scene)], scene);
    const blocked = scene.refused.filter(({ type: type2 }) => type2 !== "Prefetch").map((refused) => ({ summary: summaryOf(refused, scene.show), flag: refused.flag }));
    if (!scene.before) this.blockedOnLoad = new Set(blocked.map(({ summary }) => summary));
    const caused = scene.before ? blocked.filter(({ summary }) => !this.blockedOnLoad.has(summary)) : blocked;
    return {
      status: "done",
      surface: this.surface,
      signals,
      blocked: caused,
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
        message: `The page was frozen for ${FROZEN_AFTER_MS / 1e3} s ${occasion}`,
        identity
      },
      crashed: { kind: "page-crash", severity: "fail", message: `The page crashed ${occasion}`, identity }
    };
    const signal = signals[this.tab.fate ?? ""];
    const message = `${address} did not finish loading (${signal?.message ?? error.message.split("\n")[0]}). Check that it opens in a browser.`;
    return { ...lost, signals: signal ? [signal] : [], unfit: action ? void 0 : { code: "unreachable", message } };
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

// src/drivers/web/driver.ts
var BLANK_GRACE_MS = [50, 150, 300, 500, 1e3];
var WebDriver = class {
  constructor(site, lookout) {
    this.site = site;
    this.lookout = lookout;
  }
  site;
  lookout;
  observer;
  /** What the last observation was made from. */
  scene;
  realClock = false;
  closing = new AbortController();
  /** The start address may redirect to any page of its site, whatever the filters say. */
  isOpeningStart = false;
  async open(address, options) {
    if (isAfterSteps(address) && !this.site.credentials.leadIn)
      throw new ComberError("bad-input", `${address} lies behind a step file. Give the same --steps as the crawl had.`);
    return this.enter(address, options, {});
  }
  async enter(address, options, entrance) {
    this.observer?.begin(address);
    if (this.site.geography.isProbed(address)) return this.probe(address);
    const seen = await this.load(address, options, entrance);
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
      const outcome = await takeAction(observer.tab, action, (aimed) => Object.assign(particulars, aimed));
      await this.settle(observer);
      if (outcome === "missing") return observer.glimpse(outcome);
      if (outcome !== "done") return { ...observer.glimpse("covered"), ...outcome };
      if (observer.missed) return observer.glimpse("missed");
      const scene = observer.takeScene();
      this.scene = scene;
      if (observer.file) particulars.file = observer.file;
      const asksForLogin = this.site.hasLogin && scene.view?.loginForm && !scene.before?.loginForm;
      const lostServer = scene.exchanges.some(
        ({ url, error }) => error?.includes("CONNECTION") && this.site.policy.isTarget(url)
      );
      if (asksForLogin || lostServer) await this.lookout?.check();
      return observer.judge(scene);
    });
    return particulars.locator ? { ...seen, particulars } : seen;
  }
  async audit() {
    const { observer } = this;
    if (!observer?.hasPage) return unseen("", "done");
    const { checkAccessibility } = await import("./accessibility-XYWKT5VJ.js");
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
      await observer.settle({ realClock: true, linger: true });
      return observer.judge(observer.takeScene());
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
    for (const host of bundleHosts) this.site.bundleHosts.add(host);
    for (const path of endless) this.site.endless.add(path);
    return {
      bundleHosts: [...this.site.bundleHosts],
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
      const seen = observer.judge(scene);
      const status = scene.exchanges.findLast((exchange) => exchange.isPage)?.status ?? 0;
      seen.absent = status >= 400;
      seen.unfit = unfitnessOf(
        address,
        scene,
        error,
        seen.signals,
        seen.blocked.flatMap(({ flag }) => flag ?? [])
      );
      if (isLoginWall(address, scene.view)) seen.refusal = { reason: "login-required" };
      if (error && scene.leads.length)
        seen.refusal = { reason: "out-of-scope", detail: `redirects to ${scene.leads[0]}` };
      if (error && error !== DOWNLOAD && !status && !seen.refusal && !seen.blocked.length) {
        seen.refusal = { reason: "unanswered", detail: error };
        const message = `GET ${this.site.show(address)} failed: ${error}`;
        if (!seen.signals.length) seen.signals.push({ kind: "broken-link", severity: "warn", message });
      }
      return seen;
    });
  }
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
        admits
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
    const { probeLink } = await import("./external-link-DPFWXRFG.js");
    return { ...unseen(address, "done"), ...await probeLink(address, this.site.policy, this.closing.signal) };
  }
};

export {
  Tab,
  isLoginAddress,
  takeAction,
  isAfterSteps,
  GeographyWithSteps,
  unseen,
  WebDriver
};
