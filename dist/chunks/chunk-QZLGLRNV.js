import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  connectionFix
} from "./chunk-TETWYUGJ.js";
import {
  dummyFileNamed
} from "./chunk-2L4F6CPM.js";
import {
  headerOf,
  typeOfRequest
} from "./chunk-Q6GIX3JY.js";
import {
  isPublicService,
  mentionsBotChallenge,
  mentionsTelemetryGlobal,
  thirdPartyKind
} from "./chunk-RK7N4KT5.js";
import {
  isOwnHost
} from "./chunk-Q5K6HAXC.js";
import {
  getDomainWithoutSuffix
} from "./chunk-ULGSF627.js";
import {
  FRAME_CLOSER,
  replayActions
} from "./chunk-4PX4BUQ5.js";
import {
  foldRandomIds,
  matchCauses,
  signatureOf,
  throwSiteOf
} from "./chunk-JEGA6B64.js";
import {
  framesOf,
  stableName
} from "./chunk-SNQQQJXY.js";
import {
  AGENT,
  BINDING,
  HOLD_SOCKETS,
  KNOWN_ENDLESS_TIMEOUT_MS,
  LIKE_ROWS_SCANNED,
  REQUEST_TIMEOUT_MS,
  SCRIPT_URL
} from "./chunk-A7YF72F5.js";
import {
  refuseName
} from "./chunk-K4T3QRX4.js";
import {
  shellQuote
} from "./chunk-BN7CZKZ3.js";
import {
  RequestTracker,
  applyState,
  dismissDialog,
  setDialogHandler
} from "./chunk-C4XQOFYH.js";
import {
  click,
  doubleClick,
  drag,
  dropFiles,
  hover,
  isKey,
  parkMouse,
  press,
  rightClick,
  type
} from "./chunk-3JR27CXZ.js";
import {
  DEVICE_PERMISSIONS,
  setFakePosition
} from "./chunk-Q3LNR6DZ.js";
import {
  ProtocolError
} from "./chunk-KFCGDVGF.js";
import {
  AFTER_STEPS,
  PHONE,
  controlOf,
  describeControl
} from "./chunk-E54VG77V.js";
import {
  foldOpaqueIds,
  foldVolatile,
  percentDecode,
  routeTemplate
} from "./chunk-H344RJXK.js";
import {
  stableHash
} from "./chunk-K6FXB4PK.js";
import {
  ComberError,
  toFailure
} from "./chunk-JJJPUKCH.js";

// src/drivers/web/url-scope.ts
function withoutAnchor(address) {
  return address.replace(/#(?!!?\/.).*$/s, "");
}
var WebUrlScope = class {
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
    const refusal = this.policy.refuseLink(address, method, labels);
    return refusal?.reason === "out-of-scope" && this.isProbed(address) ? void 0 : refusal;
  }
  /** Whether a URL is only checked to answer, and not explored. */
  isProbed(address) {
    return this.settings.externalLinks && !this.settings.crossOrigin && this.policy.isExternal(address);
  }
};

// src/drivers/web/login/after-steps.ts
function isAfterSteps(address) {
  return address.endsWith(AFTER_STEPS);
}
var LeadInUrlScope = class extends WebUrlScope {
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
import { setTimeout as sleep2 } from "node:timers/promises";

// src/browser/code-coverage.ts
var SCRIPT_FILE = /^https?:[^?#]*\.(?:[cm]?[jt]sx?|vue|svelte)(?:[?#]|$)/;
function startCoverage(session) {
  session.post("Profiler.enable");
  session.post("Profiler.startPreciseCoverage", { callCount: true, detailed: true });
}
function rangesThatRan(functions) {
  const ranges = functions.flatMap((each) => each.ranges).sort((a, b) => a.startOffset - b.startOffset || b.endOffset - a.endOffset);
  const edges = [];
  const open = [];
  const mark = (offset) => {
    if (!!open.at(-1)?.count === (edges.length % 2 === 1)) return;
    if (edges.at(-1) === offset) edges.pop();
    else edges.push(offset);
  };
  const closeUpTo = (offset) => {
    while ((open.at(-1)?.endOffset ?? Infinity) <= offset && open.length) mark(open.pop()?.endOffset);
  };
  for (const range of ranges) {
    closeUpTo(range.startOffset);
    open.push(range);
    mark(range.startOffset);
  }
  closeUpTo(Infinity);
  return edges.map((edge, index) => edge - (edges[index - 1] ?? 0));
}
async function takeCoverage(session, isOwn) {
  const { result } = await session.send("Profiler.takePreciseCoverage");
  return result.filter(({ url }) => SCRIPT_FILE.test(url) && isOwn(url)).map(({ url, functions }) => [url, rangesThatRan(functions)]);
}

// bundle:src/browser/page/main.ts
var main_default = '"use strict";(()=>{var Ks=Object.create;var ir=Object.defineProperty;var Qs=Object.getOwnPropertyDescriptor;var Ys=Object.getOwnPropertyNames;var Zs=Object.getPrototypeOf,Js=Object.prototype.hasOwnProperty;var G=(e,t)=>()=>{try{return t||e((t={exports:{}}).exports,t),t.exports}catch(n){throw t=0,n}};var ea=(e,t,n,r)=>{if(t&&typeof t=="object"||typeof t=="function")for(let o of Ys(t))!Js.call(e,o)&&o!==n&&ir(e,o,{get:()=>t[o],enumerable:!(r=Qs(t,o))||r.enumerable});return e};var ta=(e,t,n)=>(n=e!=null?Ks(Zs(e)):{},ea(t||!e||!e.__esModule?ir(n,"default",{value:e,enumerable:!0}):n,e));var Ro=G(xo=>{"use strict";Object.defineProperty(xo,"__esModule",{value:!0})});var Co=G(yt=>{"use strict";Object.defineProperty(yt,"__esModule",{value:!0});yt.types=void 0;var To;(function(e){e[e.ROOT=0]="ROOT",e[e.GROUP=1]="GROUP",e[e.POSITION=2]="POSITION",e[e.SET=3]="SET",e[e.RANGE=4]="RANGE",e[e.REPETITION=5]="REPETITION",e[e.REFERENCE=6]="REFERENCE",e[e.CHAR=7]="CHAR"})(To||(yt.types=To={}))});var No=G(Oo=>{"use strict";Object.defineProperty(Oo,"__esModule",{value:!0})});var ue=G(ce=>{"use strict";var hc=ce&&ce.__createBinding||(Object.create?(function(e,t,n,r){r===void 0&&(r=n);var o=Object.getOwnPropertyDescriptor(t,n);(!o||("get"in o?!t.__esModule:o.writable||o.configurable))&&(o={enumerable:!0,get:function(){return t[n]}}),Object.defineProperty(e,r,o)}):(function(e,t,n,r){r===void 0&&(r=n),e[r]=t[n]})),vn=ce&&ce.__exportStar||function(e,t){for(var n in e)n!=="default"&&!Object.prototype.hasOwnProperty.call(t,n)&&hc(t,e,n)};Object.defineProperty(ce,"__esModule",{value:!0});vn(Ro(),ce);vn(Co(),ce);vn(No(),ce)});var wt=G(j=>{"use strict";Object.defineProperty(j,"__esModule",{value:!0});j.anyChar=j.notWhitespace=j.whitespace=j.notInts=j.ints=j.notWords=j.words=void 0;var N=ue(),_o=()=>[{type:N.types.RANGE,from:48,to:57}],Mo=()=>[{type:N.types.CHAR,value:95},{type:N.types.RANGE,from:97,to:122},{type:N.types.RANGE,from:65,to:90},{type:N.types.RANGE,from:48,to:57}],Lo=()=>[{type:N.types.CHAR,value:9},{type:N.types.CHAR,value:10},{type:N.types.CHAR,value:11},{type:N.types.CHAR,value:12},{type:N.types.CHAR,value:13},{type:N.types.CHAR,value:32},{type:N.types.CHAR,value:160},{type:N.types.CHAR,value:5760},{type:N.types.RANGE,from:8192,to:8202},{type:N.types.CHAR,value:8232},{type:N.types.CHAR,value:8233},{type:N.types.CHAR,value:8239},{type:N.types.CHAR,value:8287},{type:N.types.CHAR,value:12288},{type:N.types.CHAR,value:65279}],gc=()=>[{type:N.types.CHAR,value:10},{type:N.types.CHAR,value:13},{type:N.types.CHAR,value:8232},{type:N.types.CHAR,value:8233}],bc=()=>({type:N.types.SET,set:Mo(),not:!1});j.words=bc;var yc=()=>({type:N.types.SET,set:Mo(),not:!0});j.notWords=yc;var wc=()=>({type:N.types.SET,set:_o(),not:!1});j.ints=wc;var Ec=()=>({type:N.types.SET,set:_o(),not:!0});j.notInts=Ec;var vc=()=>({type:N.types.SET,set:Lo(),not:!1});j.whitespace=vc;var Ac=()=>({type:N.types.SET,set:Lo(),not:!0});j.notWhitespace=Ac;var Sc=()=>({type:N.types.SET,set:gc(),not:!0});j.anyChar=Sc});var Io=G(K=>{"use strict";var xc=K&&K.__createBinding||(Object.create?(function(e,t,n,r){r===void 0&&(r=n);var o=Object.getOwnPropertyDescriptor(t,n);(!o||("get"in o?!t.__esModule:o.writable||o.configurable))&&(o={enumerable:!0,get:function(){return t[n]}}),Object.defineProperty(e,r,o)}):(function(e,t,n,r){r===void 0&&(r=n),e[r]=t[n]})),Rc=K&&K.__setModuleDefault||(Object.create?(function(e,t){Object.defineProperty(e,"default",{enumerable:!0,value:t})}):function(e,t){e.default=t}),Tc=K&&K.__importStar||(function(){var e=function(t){return e=Object.getOwnPropertyNames||function(n){var r=[];for(var o in n)Object.prototype.hasOwnProperty.call(n,o)&&(r[r.length]=o);return r},e(t)};return function(t){if(t&&t.__esModule)return t;var n={};if(t!=null)for(var r=e(t),o=0;o<r.length;o++)r[o]!=="default"&&xc(n,t,r[o]);return Rc(n,t),n}})();Object.defineProperty(K,"__esModule",{value:!0});K.tokenizeClass=K.strToChars=void 0;var Po=ue(),Me=Tc(wt()),Cc="@ABCDEFGHIJKLMNOPQRSTUVWXYZ[\\\\]^ ?",Oc=(e,t)=>{let n=/(\\[\\\\b\\])|(\\\\\\\\)|\\\\(?:u([A-Fa-f0-9]{4})|x([A-Fa-f0-9]{2})|c([@A-Za-z[\\\\\\]^?])|([0tnvfr]))/g,r=0,o=(s,a,u)=>{if(t){for(;r<s;)t.push(r++);for(let f=0;f<u.length;f++)t.push(s+(a===u?f:0));r=s+a.length}return u},i=e.replace(n,(s,a,u,f,d,w,g,p)=>{if(u)return o(p,s,s);let v=a?8:f?parseInt(f,16):d?parseInt(d,16):w?Cc.indexOf(w.toUpperCase()):{0:0,t:9,n:10,v:11,f:12,r:13}[g],h=String.fromCharCode(v),c=/[[\\]{}^$.|?*+()\\\\-]/.test(h)?`\\\\${h}`:h;return o(p,s,c)});if(t)for(;r<e.length;)t.push(r++);return i};K.strToChars=Oc;var Nc=(e,t="")=>{var n,r,o,i,s,a,u;let f=[],d,w,g=/\\\\(?:(w)|(d)|(s)|(W)|(D)|(S))|((?:(?:\\\\)(.)|([^\\]\\\\]))-(((?:\\\\)])|(((?:\\\\)?([^\\]])))))|(\\])|(?:\\\\)?([^])/g;for(;(d=g.exec(e))!==null;){let p=(u=(a=(s=(i=(o=(r=(n=d[1]&&Me.words())!==null&&n!==void 0?n:d[2]&&Me.ints())!==null&&r!==void 0?r:d[3]&&Me.whitespace())!==null&&o!==void 0?o:d[4]&&Me.notWords())!==null&&i!==void 0?i:d[5]&&Me.notInts())!==null&&s!==void 0?s:d[6]&&Me.notWhitespace())!==null&&a!==void 0?a:d[7]&&{type:Po.types.RANGE,from:(d[8]||d[9]).charCodeAt(0),to:(w=d[10]).charCodeAt(w.length-1)})!==null&&u!==void 0?u:(w=d[16])&&{type:Po.types.CHAR,value:w.charCodeAt(0)};if(p)f.push(p);else return[f,g.lastIndex]}throw new SyntaxError(`Invalid regular expression: /${t}/: Unterminated character class`)};K.tokenizeClass=Nc});var An=G(oe=>{"use strict";var _c=oe&&oe.__createBinding||(Object.create?(function(e,t,n,r){r===void 0&&(r=n);var o=Object.getOwnPropertyDescriptor(t,n);(!o||("get"in o?!t.__esModule:o.writable||o.configurable))&&(o={enumerable:!0,get:function(){return t[n]}}),Object.defineProperty(e,r,o)}):(function(e,t,n,r){r===void 0&&(r=n),e[r]=t[n]})),Mc=oe&&oe.__setModuleDefault||(Object.create?(function(e,t){Object.defineProperty(e,"default",{enumerable:!0,value:t})}):function(e,t){e.default=t}),Fo=oe&&oe.__importStar||(function(){var e=function(t){return e=Object.getOwnPropertyNames||function(n){var r=[];for(var o in n)Object.prototype.hasOwnProperty.call(n,o)&&(r[r.length]=o);return r},e(t)};return function(t){if(t&&t.__esModule)return t;var n={};if(t!=null)for(var r=e(t),o=0;o<r.length;o++)r[o]!=="default"&&_c(n,t,r[o]);return Mc(n,t),n}})();Object.defineProperty(oe,"__esModule",{value:!0});oe.tokenizer=void 0;var ko=Fo(Io()),F=ue(),ye=Fo(wt()),Lc=/^[a-zA-Z_$]$/i,Pc=/^[a-zA-Z0-9_$]$/i,Ho={i:"ignoreCase",m:"multiline",s:"dotAll"},$o=e=>Object.prototype.hasOwnProperty.call(Ho,e),Do=/\\d/,Ic=e=>{let t=0,n,r={type:F.types.ROOT,stack:[]},o=r,i=r.stack,s=[],a=[],u=0,f=l=>{throw new SyntaxError(`Invalid regular expression: /${e}/: Nothing to repeat at column ${l-1}`)},d=(l,m)=>{var b;let A=(b=E[m])!==null&&b!==void 0?b:e.length;throw new SyntaxError(`Invalid regular expression: /${e}/: ${l} at column ${A}`)},w=l=>e[E[l]]===y[l],g=l=>w(l)||e.startsWith("\\\\u",E[l]),p=(l,m)=>l.test(y[m])&&g(m),v=l=>e[E[l]],h=l=>{var m;return((m=E[l])!==null&&m!==void 0?m:e.length)+1},c=(l,m)=>{let b={ignoreCase:null,multiline:null,dotAll:null},A=!0,x=!1;for(;m<y.length;){let _=y[m];if(!w(m))break;if($o(_)){let D=Ho[_];b[D]!==null&&d("Repeated flag in flag group",m),b[D]=A,x=!0}else if(_==="-")A||d("Multiple dashes in flag group",m),A=!1;else break;m++}return!x&&y[m]===":"&&w(m)&&d("Invalid flag group",m),(y[m]!==":"||!w(m))&&d("Invalid group",m),l.modifier=b,l.remember=!1,m+1},E=[],y=ko.strToChars(e,E);for(;t<y.length;)switch(n=y[t++]){case"\\\\":if(t===y.length)throw new SyntaxError(`Invalid regular expression: /${e}/: \\\\ at end of pattern`);switch(n=y[t++]){case"b":i.push({type:F.types.POSITION,value:"b"});break;case"B":i.push({type:F.types.POSITION,value:"B"});break;case"w":i.push(ye.words());break;case"W":i.push(ye.notWords());break;case"d":i.push(ye.ints());break;case"D":i.push(ye.notInts());break;case"s":i.push(ye.whitespace());break;case"S":i.push(ye.notWhitespace());break;default:if(Do.test(n)){let l=n;for(;t<y.length&&Do.test(y[t]);)l+=y[t++];let m=parseInt(l,10),b={type:F.types.REFERENCE,value:m};i.push(b),a.push({reference:b,stack:i,index:i.length-1})}else i.push({type:F.types.CHAR,value:n.charCodeAt(0)})}break;case"^":i.push({type:F.types.POSITION,value:"^"});break;case"$":i.push({type:F.types.POSITION,value:"$"});break;case"[":{let l;y[t]==="^"?(l=!0,t++):l=!1;let m=ko.tokenizeClass(y.slice(t),e);t+=m[1],i.push({type:F.types.SET,set:m[0],not:l});break}case".":i.push(ye.anyChar());break;case"(":{let l={type:F.types.GROUP,stack:[],remember:!0};if(y[t]==="?")if((!w(t+1)||y[t+1]==="\\\\")&&d("Invalid group",t+1),n=y[t+1],t+=2,n==="=")l.followedBy=!0,l.remember=!1;else if(n==="!")l.notFollowedBy=!0,l.remember=!1;else if(n==="<"){let m="";if(p(Lc,t))m+=y[t],t++;else throw new SyntaxError(`Invalid regular expression: /${e}/: Invalid capture group name, character \'${v(t)}\' after \'<\' at column ${h(t)}`);for(;t<y.length&&p(Pc,t);)m+=y[t],t++;if(y[t]!==">"||!g(t))throw new SyntaxError(`Invalid regular expression: /${e}/: Unclosed capture group name, expected \'>\', found \'${v(t)}\' at column ${h(t)}`);l.name=m,t++}else n===":"?l.remember=!1:$o(n)||n==="-"?t=c(l,t-1):d(`Invalid group, character \'${n}\' after \'?\'`,t-1);else u+=1;i.push(l),s.push(o),o=l,i=l.stack;break}case")":if(s.length===0)throw new SyntaxError(`Invalid regular expression: /${e}/: Unmatched ) at column ${t-1}`);o=s.pop(),i=o.options?o.options[o.options.length-1]:o.stack;break;case"|":{o.options||(o.options=[o.stack],delete o.stack);let l=[];o.options.push(l),i=l;break}case"{":{let l=/^(\\d+)(,(\\d+)?)?\\}/.exec(y.slice(t)),m,b;l!==null?(i.length===0&&f(t),m=parseInt(l[1],10),b=l[2]?l[3]?parseInt(l[3],10):1/0:m,t+=l[0].length,i.push({type:F.types.REPETITION,min:m,max:b,value:i.pop()})):i.push({type:F.types.CHAR,value:123});break}case"?":{i.length===0&&f(t);let l=i[i.length-1];if(l&&l.type===F.types.REPETITION){let m=l;m.lazy&&f(t),m.lazy=!0;break}i.push({type:F.types.REPETITION,min:0,max:1,value:i.pop()});break}case"+":i.length===0&&f(t),i.push({type:F.types.REPETITION,min:1,max:1/0,value:i.pop()});break;case"*":i.length===0&&f(t),i.push({type:F.types.REPETITION,min:0,max:1/0,value:i.pop()});break;default:i.push({type:F.types.CHAR,value:n.charCodeAt(0)})}if(s.length!==0)throw new SyntaxError(`Invalid regular expression: /${e}/: Unterminated group`);return kc(a,u),r};oe.tokenizer=Ic;function kc(e,t){for(let n of e.reverse())if(t<n.reference.value){n.reference.type=F.types.CHAR;let r=n.reference.value.toString();if(n.reference.value=parseInt(r,8),!/^[0-7]+$/.test(r)){let o=0;for(;r[o]!=="8"&&r[o]!=="9";)o+=1;if(o===0?(n.reference.value=r.charCodeAt(0),o+=1):n.reference.value=parseInt(r.slice(0,o),8),r.length>o){let i=n.stack.splice(n.index+1);for(let s of r.slice(o))n.stack.push({type:F.types.CHAR,value:s.charCodeAt(0)});n.stack.push(...i)}}}}});var Bo=G(B=>{"use strict";var $c=B&&B.__createBinding||(Object.create?(function(e,t,n,r){r===void 0&&(r=n);var o=Object.getOwnPropertyDescriptor(t,n);(!o||("get"in o?!t.__esModule:o.writable||o.configurable))&&(o={enumerable:!0,get:function(){return t[n]}}),Object.defineProperty(e,r,o)}):(function(e,t,n,r){r===void 0&&(r=n),e[r]=t[n]})),Dc=B&&B.__setModuleDefault||(Object.create?(function(e,t){Object.defineProperty(e,"default",{enumerable:!0,value:t})}):function(e,t){e.default=t}),Fc=B&&B.__importStar||(function(){var e=function(t){return e=Object.getOwnPropertyNames||function(n){var r=[];for(var o in n)Object.prototype.hasOwnProperty.call(n,o)&&(r[r.length]=o);return r},e(t)};return function(t){if(t&&t.__esModule)return t;var n={};if(t!=null)for(var r=e(t),o=0;o<r.length;o++)r[o]!=="default"&&$c(n,t,r[o]);return Dc(n,t),n}})();Object.defineProperty(B,"__esModule",{value:!0});B.NOTANYCHAR=B.WHITESPACE=B.WORDS=B.INTS=void 0;var Et=Fc(wt()),jo=ue();function vt(e){let t={},n=0;for(let r of e)r.type===jo.types.CHAR&&(t[r.value]=!0),r.type===jo.types.RANGE&&(t[`${r.from}-${r.to}`]=!0),n+=1;return{lookup:()=>Object.assign({},t),len:n}}B.INTS=vt(Et.ints().set);B.WORDS=vt(Et.words().set);B.WHITESPACE=vt(Et.whitespace().set);B.NOTANYCHAR=vt(Et.anyChar().set)});var qo=G(ie=>{"use strict";var Hc=ie&&ie.__createBinding||(Object.create?(function(e,t,n,r){r===void 0&&(r=n);var o=Object.getOwnPropertyDescriptor(t,n);(!o||("get"in o?!t.__esModule:o.writable||o.configurable))&&(o={enumerable:!0,get:function(){return t[n]}}),Object.defineProperty(e,r,o)}):(function(e,t,n,r){r===void 0&&(r=n),e[r]=t[n]})),jc=ie&&ie.__setModuleDefault||(Object.create?(function(e,t){Object.defineProperty(e,"default",{enumerable:!0,value:t})}):function(e,t){e.default=t}),Bc=ie&&ie.__importStar||(function(){var e=function(t){return e=Object.getOwnPropertyNames||function(n){var r=[];for(var o in n)Object.prototype.hasOwnProperty.call(n,o)&&(r[r.length]=o);return r},e(t)};return function(t){if(t&&t.__esModule)return t;var n={};if(t!=null)for(var r=e(t),o=0;o<r.length;o++)r[o]!=="default"&&Hc(n,t,r[o]);return jc(n,t),n}})();Object.defineProperty(ie,"__esModule",{value:!0});ie.setChar=xt;ie.writeSetTokens=Uo;var Rt=ue(),At=Bc(Bo());function xt(e){return e===94?"\\\\^":e===92?"\\\\\\\\":e===93?"\\\\]":e===45?"\\\\-":String.fromCharCode(e)}function St(e,{lookup:t,len:n}){if(n!==e.length)return!1;let r=t();for(let o of e){if(o.type===Rt.types.SET)return!1;let i=o.type===Rt.types.CHAR?o.value:`${o.from}-${o.to}`;if(r[i])r[i]=!1;else return!1}return!0}function Uo(e,t=!1){if(St(e.set,At.INTS))return e.not?"\\\\D":"\\\\d";if(St(e.set,At.WORDS))return e.not?"\\\\W":"\\\\w";if(e.not&&St(e.set,At.NOTANYCHAR))return".";if(St(e.set,At.WHITESPACE))return e.not?"\\\\S":"\\\\s";let n="";for(let o=0;o<e.set.length;o++){let i=e.set[o];n+=Uc(i)}let r=`${e.not?"^":""}${n}`;return t?r:`[${r}]`}function Uc(e){return e.type===Rt.types.CHAR?xt(e.value):e.type===Rt.types.RANGE?`${xt(e.from)}-${xt(e.to)}`:Uo(e,!0)}});var xn=G(Le=>{"use strict";Object.defineProperty(Le,"__esModule",{value:!0});Le.reconstruct=void 0;var be=ue(),Sn=qo(),Go=e=>e.map(Le.reconstruct).join(""),Wo=e=>{if("options"in e)return e.options.map(Go).join("|");if("stack"in e)return Go(e.stack);throw new Error("options or stack must be Root or Group token")},qc=e=>{switch(e.type){case be.types.ROOT:return Wo(e);case be.types.CHAR:{let t=String.fromCharCode(e.value);return(/[[\\\\{}$^.|?*+()]/.test(t)?"\\\\":"")+t}case be.types.POSITION:return e.value==="^"||e.value==="$"?e.value:`\\\\${e.value}`;case be.types.REFERENCE:return`\\\\${e.value}`;case be.types.SET:return(0,Sn.writeSetTokens)(e);case be.types.GROUP:{let t="";if(e.modifier){let r=["ignoreCase","multiline","dotAll"],o="",i="";r.forEach((s,a)=>{e.modifier[s]===!0?o+="ims"[a]:e.modifier[s]===!1&&(i+="ims"[a])}),t=o+(i?`-${i}`:"")}return`(${e.name?`?<${e.name}>`:e.remember?"":e.followedBy?"?=":e.notFollowedBy?"?!":t?`?${t}:`:"?:"}${Wo(e)})`}case be.types.REPETITION:{let{min:t,max:n}=e,r;return t===0&&n===1?r="?":t===1&&n===1/0?r="+":t===0&&n===1/0?r="*":n===1/0?r=`{${t},}`:t===n?r=`{${t}}`:r=`{${t},${n}}`,e.lazy&&(r+="?"),`${(0,Le.reconstruct)(e.value)}${r}`}case be.types.RANGE:return`${(0,Sn.setChar)(e.from)}-${(0,Sn.setChar)(e.to)}`;default:throw new Error(`Invalid token type ${e}`)}};Le.reconstruct=qc});var Xo=G((Q,Tt)=>{"use strict";var Gc=Q&&Q.__createBinding||(Object.create?(function(e,t,n,r){r===void 0&&(r=n);var o=Object.getOwnPropertyDescriptor(t,n);(!o||("get"in o?!t.__esModule:o.writable||o.configurable))&&(o={enumerable:!0,get:function(){return t[n]}}),Object.defineProperty(e,r,o)}):(function(e,t,n,r){r===void 0&&(r=n),e[r]=t[n]})),Rn=Q&&Q.__exportStar||function(e,t){for(var n in e)n!=="default"&&!Object.prototype.hasOwnProperty.call(t,n)&&Gc(t,e,n)};Object.defineProperty(Q,"__esModule",{value:!0});Q.types=void 0;var Tn=ue();Object.defineProperty(Q,"types",{enumerable:!0,get:function(){return Tn.types}});Rn(An(),Q);Rn(xn(),Q);var Wc=An(),Vo=xn();Rn(ue(),Q);var zo=Object.assign(Wc.tokenizer,{types:Tn.types,reconstruct:Vo.reconstruct});Q.default=zo;Tt.exports=zo;Tt.exports.types=Tn.types;Tt.exports.reconstruct=Vo.reconstruct});var Qo=G((Em,Qe)=>{"use strict";var Ko=(e,t)=>1+t-e,Ct=class e{constructor(t,n){this.low=t,this.high=n,this.length=Ko(t,n)}overlaps(t){return t.low<=this.high&&this.low<=t.high}touches(t){return t.low<=this.high+1&&this.low-1<=t.high}covers(t){return this.low<=t.low&&t.high<=this.high}isInside(t){return t.low<this.low&&this.high<t.high}isBefore(t){return this.high<t.low}add(t){return new e(Math.min(this.low,t.low),Math.max(this.high,t.high))}subtract(t){return t.covers(this)?[]:t.isInside(this)?[new e(this.low,t.low-1),new e(t.high+1,this.high)]:t.low<=this.low?[new e(t.high+1,this.high)]:[new e(this.low,t.low-1)]}toString(){return this.low===this.high?this.low.toString():`${this.low}-${this.high}`}},Cn=(e,t)=>new Ct(e,t===void 0?e:t),se=class e{constructor(t,n){this.ranges=[],this.length=0,t!=null&&(t instanceof e?this.add(t):this.add(t,n))}_update_length(){this.length=this.ranges.reduce((t,n)=>t+n.length,0)}add(t,n){let r=o=>{let i=0;for(;i<this.ranges.length&&!o.touches(this.ranges[i])&&this.ranges[i].isBefore(o);)i++;let s=this.ranges.slice(0,i);for(;i<this.ranges.length&&o.touches(this.ranges[i]);)o=o.add(this.ranges[i]),i++;s.push(o),this.ranges=s.concat(this.ranges.slice(i)),this._update_length()};return t instanceof e?t.ranges.forEach(r):r(Cn(t,n)),this}subtract(t,n){let r=o=>{let i=0;for(;i<this.ranges.length&&!o.overlaps(this.ranges[i]);)i++;let s=this.ranges.slice(0,i);for(;i<this.ranges.length&&o.overlaps(this.ranges[i]);)s=s.concat(this.ranges[i].subtract(o)),i++;this.ranges=s.concat(this.ranges.slice(i)),this._update_length()};return t instanceof e?t.ranges.forEach(r):t!=null&&r(Cn(t,n)),this}intersect(t,n){let r=[],o=i=>{let s=0;for(;s<this.ranges.length&&!i.overlaps(this.ranges[s]);)s++;for(;s<this.ranges.length&&i.overlaps(this.ranges[s]);){let a=Math.max(this.ranges[s].low,i.low),u=Math.min(this.ranges[s].high,i.high);r.push(new Ct(a,u)),s++}};return t instanceof e?t.ranges.forEach(o):t!=null&&o(Cn(t,n)),this.ranges=r,this._update_length(),this}index(t){let n=0;for(;n<this.ranges.length&&this.ranges[n].length<=t;)t-=this.ranges[n].length,n++;return this.ranges[n].low+t}toString(){return`[ ${this.ranges.join(", ")} ]`}clone(){return new e(this)}numbers(){return this.ranges.reduce((t,n)=>{let r=n.low;for(;r<=n.high;)t.push(r),r++;return t},[])}subranges(){return this.ranges.map(t=>({low:t.low,high:t.high,length:Ko(t.low,t.high)}))}};se.DRange=se;se.default=se;Qe.exports=se;Qe.exports.default=se;Qe.exports.DRange=se;Qe.exports=se});var Yo=G((we,Ye)=>{"use strict";var Vc=we&&we.__createBinding||(Object.create?(function(e,t,n,r){r===void 0&&(r=n);var o=Object.getOwnPropertyDescriptor(t,n);(!o||("get"in o?!t.__esModule:o.writable||o.configurable))&&(o={enumerable:!0,get:function(){return t[n]}}),Object.defineProperty(e,r,o)}):(function(e,t,n,r){r===void 0&&(r=n),e[r]=t[n]})),zc=we&&we.__setModuleDefault||(Object.create?(function(e,t){Object.defineProperty(e,"default",{enumerable:!0,value:t})}):function(e,t){e.default=t}),Xc=we&&we.__importStar||function(e){if(e&&e.__esModule)return e;var t={};if(e!=null)for(var n in e)n!=="default"&&Object.prototype.hasOwnProperty.call(e,n)&&Vc(t,e,n);return zc(t,e),t},te=Xc(Xo()),Ot=Qo(),ae=class e{constructor(t,n){if(this._setDefaults(t),t instanceof RegExp)this.ignoreCase=t.ignoreCase,this.multiline=t.multiline,t=t.source;else if(typeof t=="string")this.ignoreCase=!!(n&&n.indexOf("i")!==-1),this.multiline=!!(n&&n.indexOf("m")!==-1);else throw Error("Expected a regexp or string");this.tokens=(0,te.default)(t)}_setDefaults(t){this.max=typeof t!="string"&&t.max!=null?t.max:e.prototype.max!=null?e.prototype.max:100,this.defaultRange=typeof t!="string"&&t.defaultRange?t.defaultRange:this.defaultRange.clone(),typeof t!="string"&&t.randInt&&(this.randInt=t.randInt)}gen(){return this._gen(this.tokens,[])}_gen(t,n){switch(t.type){case te.types.ROOT:case te.types.GROUP:{let r;if(t.type===te.types.GROUP){if(r=t,r.followedBy||r.notFollowedBy)return"";r.remember&&r.groupNumber===void 0&&(r.groupNumber=n.push(null)-1)}let o=t.options?this._randSelect(t.options):t.stack,i="";for(let s=0,a=o.length;s<a;s++)i+=this._gen(o[s],n);return r?.remember&&r.groupNumber!==void 0&&(n[r.groupNumber]=i),i}case te.types.POSITION:return"";case te.types.SET:{let r=this._expand(t);return r.length?String.fromCodePoint(r.index(this.randInt(0,r.length-1))):""}case te.types.REPETITION:{let r=this.randInt(t.min,t.max===1/0?t.min+this.max:t.max),o="";for(let i=0;i<r;i++)o+=this._gen(t.value,n);return o}case te.types.REFERENCE:return n[t.value-1]||"";case te.types.CHAR:{let r=this.ignoreCase&&this._randBool()?this._toOtherCase(t.value):t.value;return String.fromCodePoint(r)}}}_toOtherCase(t){return t+(97<=t&&t<=122?-32:65<=t&&t<=90?32:0)}_randBool(){return!this.randInt(0,1)}_randSelect(t){return t[this.randInt(0,t.length-1)]}_expand(t){if(t.type===te.types.CHAR)return new Ot(t.value);if(t.type===te.types.RANGE)return new Ot(t.from,t.to);{let n=new Ot;for(let r=0;r<t.set.length;r++){let o=this._expand(t.set[r]);if(n.add(o),this.ignoreCase)for(let i=0;i<o.length;i++){let s=o.index(i),a=this._toOtherCase(s);s!==a&&n.add(a)}}return t.not?this.defaultRange.clone().subtract(n):this.defaultRange.clone().intersect(n)}}randInt(t,n){return t+Math.floor(Math.random()*(1+n-t))}get defaultRange(){return this._range=this._range||new Ot(32,126),this._range}set defaultRange(t){this._range=t}static randexp(t,n){let r;return typeof t=="string"&&(t=new RegExp(t,n)),t._randexp===void 0?(r=new e(t,n),t._randexp=r):(r=t._randexp,r._setDefaults(t)),r.gen()}static sugar(){RegExp.prototype.gen=function(){return e.randexp(this)}}};ae.RandExp=ae;ae.default=ae;Ye.exports=ae;Ye.exports.default=ae;Ye.exports.RandExp=ae;Ye.exports=ae});var na=/[\\da-f]{8}(?:-[\\da-f]{4}){3}-[\\da-f]{12}/gi,cr=/[A-Z]?[a-z]+|[A-Z]+|\\d+/g;function ra(e){if(e.length<6||!/\\d/.test(e))return!1;if(/^(?:0x)?[\\da-f]+$/i.test(e))return!0;let t=e.match(cr)?.length??0;return e.length>=16?t>=4&&e.length/t<=5:t>=(e.length>=8&&/[a-z][A-Z]/.test(e)?3:4)&&!/[a-z]{5}/.test(e)}function oa(e){return e.length<11||!/\\d/.test(e)||!/[a-z\\d][A-Z]/.test(e)||/^[a-z]{3,}[-_]/.test(e)?!1:e.length/(e.match(cr)?.length??1)<=2.5}function nn(e,t){return e.replace(na,t).replace(/[\\w-]{6,}/g,n=>oa(n)?t:n.replace(/[a-z\\d]+/gi,r=>ra(r)?t:r))}function tn(e){return/\\d/.test(e)?nn(e,"*").replace(/\\d{4}-\\d\\d-\\d\\dT[\\d:.]+Z?/g,"*").replace(/(?<![\\p{L}\\d])\\d+(?![\\p{L}\\d])|(?<!\\d)\\d{2,}(?![\\p{L}\\d])|\\d{3,}/gu,"*").replace(/\\*(?:[-_.,:+ ]?-?\\*)+/g,"*").replace(/^-\\*$/,"*"):e}function ur(e){return e.replace(/(?:%[\\da-f]{2})+/gi,t=>{try{return decodeURIComponent(t)}catch{return t.replace(/%[0-7][\\da-f]/gi,decodeURIComponent)}})}var ia=/^(?:utm_.*|mc_[ce]id|_ga|_gl|_hs(?:enc|mi)|(?:fb|g|d|ms|tt|tw|y)cl[k]?id|[gw]braid|igshid|mkt_tok)$/i,sa=/^(?:(?:redirect|return|callback|continue|back)[-_]?(?:to|ur[il]|path)?|next|goto|referr?er)$/i,aa=/^(?:q|s|query|search|(?:search[-_]?)?(?:term|text|query)|keywords?)$/i;function la(e,t){return aa.test(e)||sa.test(e)||/^(?:\\/|%2f|https?(?::|%3a))/i.test(t)}var ca=8,ua=/\\w=[^=]|(?: [^ ]+){3}/;function da(e){let t=[];for(let n of e.split("/"))if(n){t.push(tn(ur(n.replace(/;jsessionid=.*/i,""))));for(let r=1;r<=ca&&2*r<=t.length;r++){let o=t.length-r;t.slice(o).every((i,s)=>i===t[o-r+s])&&(t.length=o)}}return`/${t.join("/")}`}function sr(e){let[t="",...n]=e.split("?"),r=new Set;return new URLSearchParams(n.join("?")).forEach((o,i)=>{if(ia.test(i))return;let s=la(i,o)||ua.test(o);r.add(`${tn(i)}=${s?"*":tn(o)}`)}),da(t)+(r.size?`?${[...r].sort().join("&")}`:"")}function dr(e){let[t="",n=""]=e.replace(/^(?:[a-z][a-z\\d+.-]*:)+\\/\\/[^/?#]*/i,"").split("#"),r=/^!?\\//.test(n)?sr(n.replace(/^!/,"")):"/";return sr(t)+(r==="/"?"":`#${r}`)}var fr="(?:(?:sec(?:ond)?|min(?:ute)?|hour|hr|day|week|month|year|moment|yr|mo)s?|ms|[smhdwy])",ar=`(?:(?:about|over|almost|less than) )?(?:# ?|(?:an?|one|a few|a couple of|several) )${fr}`,lr="(?:yesterday|today|tomorrow|now|(?:last|next|this) (?:week|month|year))",pr="(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)",fa="(?:mon|tues?|wed(?:nes)?|thu(?:rs?)?|fri|sat(?:ur)?|sun)(?:day)?",pa=`(?:${pr}|${fa})`,ma=/ago|now|day|morrow|in (?:#|a|one|over|less|several)|(?:last|next|this) [wmy]/i,ha=new RegExp(`(?<![a-z])(?:(?:${ar}|seconds|moments) (?:ago|from now)|in ${ar}|just now|${lr}(?=,? (?:at )?#)|(?<=(?:ed|due|sent|seen):? )${lr})\\\\b`,"gi"),ga=new RegExp(`\\\\b(?:${pa}\\\\.?,?[ -]){1,2}#`,"gi"),ba=new RegExp(`#(?:(?:st|nd|rd|th|[kb])\\\\b|\\\\+)?(?:\\\\.?[ -]?(?:of )?(?:${pr}|[ap]\\\\.?m|[kmgt]i?b|bytes?|utc|gmt|z|${fr})\\\\b){0,2}`,"gi");function ya(e){return e.replace(/^people$/i,"person").replace(/(?<=^child)ren$/i,"").replace(/(?<=..)(?:ies|ie|y|[es]{1,4})$/i,"")}function fe(e){let n=new RegExp("\\\\p{Nd}","u").test(e)?nn(e,"#").replace(new RegExp("\\\\p{Nd}+","gu"),"#").replace(/\\s+/g," "):e;return ma.test(n)&&(n=n.replace(ha,"#")),n===e?e:n.replace(ga,"#").replace(ba,"#").replace(/#(?:(?:[-.,:/+ ]{0,3}|T|,? at )#)+/g,"#").replace(/#(?: [a-z]+){1,3}/gi,r=>r.replace(/[a-z]+/gi,ya))}var wa=/^:|:$|[\xAB\xBB]|(?:^|[-_])_?r_[a-z\\d]+_|^(?:mui|radix|headlessui|react-aria|base-ui|mantine)-|\\d(?![a-z\\d])/i;function mr(e){return wa.test(e)||nn(e,"")!==e}function $(e){let t=2166136261,n=2654435769;for(let r=0;r<e.length;r++){let o=e.charCodeAt(r);t=Math.imul(t^o,16777619),n=Math.imul(n<<13|n>>>19,2246822507)+o}return hr(t^Math.imul(n,31))+hr(n)}function hr(e){let t=Math.imul(e^e>>>16,2146121005);return((t^t>>>15)>>>8).toString(16).padStart(6,"0")}var gr=["doubleClick","rightClick","press","drag","dropFile"],Pf=["click","hover","change","submit","scroll","resize",...gr];function Ce(e){return gr.some(t=>t===e)}function br(e){let[,t,n]=/^(-?\\d+), (\\d+)$/.exec(String(e))??[];return n?{left:Number(t),top:Number(n)}:void 0}function Z(e){return e.nodeType===Node.ELEMENT_NODE}function L(e){let t=e.assignedSlot??e.parentNode;return!t||Z(t)?t:t.host??t.defaultView?.frameElement??null}function pe(e){let t=e.localName==="slot"?e.assignedNodes():[];if(t.length)return t;for(let n=(e.shadowRoot??e).firstChild;n;n=n.nextSibling)t.push(n);return t}function O(e,t){for(let n=e;n;n=L(n))if(t(n))return n}function M(e,t){return!!O(e,n=>n===t)}function me(e){let t=e!==document&&e.defaultView?.frameElement;if(!t)return{x:0,y:0};let n=me(t.ownerDocument),{x:r,y:o}=Ea(t);return{x:n.x+r,y:n.y+o}}function Ea(e){let{left:t,top:n}=e.getBoundingClientRect(),{paddingLeft:r,paddingTop:o}=getComputedStyle(e);return{x:t+e.clientLeft+Number.parseFloat(r),y:n+e.clientTop+Number.parseFloat(o)}}function J(e,t,n=document){let r=n.elementFromPoint(e,t);for(;r;){let o=r.contentDocument,i=me(o??r.ownerDocument),s=(o??r.shadowRoot)?.elementFromPoint(e-i.x,t-i.y);if(!s||s===r)break;r=s}return r}function W(e){let{width:t,height:n}=e.getBoundingClientRect();return Math.min(t,innerWidth)*Math.min(n,innerHeight)/(innerWidth*innerHeight)}function va(e,t){let{width:n,height:r}=e.getBoundingClientRect();return n>t&&r>t&&e.checkVisibility({visibilityProperty:!0})}function H(e){return va(e,1)}function Oe(e){if(!H(e)||getComputedStyle(e).pointerEvents==="none")return!1;let{right:t,bottom:n}=e.getBoundingClientRect();return t+scrollX>0&&n+scrollY>-1e3}var Aa=/[\\s\\u200b\\p{Co}]+/gu;function R(e,t=120){return(e??"").slice(0,4e3).replace(Aa," ").trim().slice(0,t)}function Sa(e){return(e??"").replace(/\\s+/g," ").trim()}function $e(e){return(e?.innerText??e?.textContent??"").trim()}function re(e){return Sa($e(e))}function he(e){let t=document.createTreeWalker(e,NodeFilter.SHOW_TEXT);for(;t.nextNode();){let n=R(t.currentNode.nodeValue,60);if(n)return n}return""}function et(e){for(let t of["input","change"])e.dispatchEvent(new Event(t,{bubbles:!0,composed:!0}))}var xa=/^#(?!top$)[^/!=&?:,;]+$/i;function yr(){return[...document.querySelectorAll("[id],a[name]")].flatMap(e=>[e.getAttribute("id"),e.getAttribute("name")].flatMap(t=>t||[]))}function wr(e){return[...document.querySelectorAll(\'a[href*="#"]\')].filter(t=>t.origin===location.origin&&xa.test(t.hash)&&H(t)).flatMap(t=>{let n=t.href.split("#")[0]===document.URL.split("#")[0],r=t.getAttributeNames().some(i=>/^(?:role|aria-(?!label)|data-|on)/.test(i));return n&&(r||e.listens(t,"press"))?[]:{url:t.href,name:re(t),isSamePage:n}})}var Ra=[{extensions:["png"],type:"image/png",start:atob("iVBORw0KGgoAAAANSUhEUgAAABAAAAAQCAYAAAAf8/9hAAAALklEQVR4AeyTsQ0AAAjCCC/5kz95rcYbGFggYWVoKKtnlRJiMgCEQRi8Rv4fHAAAAP//8jNqvAAAAAZJREFUAwA59iMxZX+kfAAAA3t0RVh0Q29tbWVudAA="),end:atob("63OWZgAAAABJRU5ErkJggg==")},{extensions:["jpg","jpeg"],type:"image/jpeg",start:atob("/9j/4AAQSkZJRgABAQAAAQABAAD/2wBDAFA3PEY8MlBGQUZaVVBfeMiCeG5uePWvuZHI////////////////////////////////////////////////////2wBDAVVaWnhpeOuCguv/////////////////////////////////////////////////////////////////////////wAARCAAQABADASIAAhEBAxEB/8QAFQABAQAAAAAAAAAAAAAAAAAAAAP/xAAUEAEAAAAAAAAAAAAAAAAAAAAA/8QAFAEBAAAAAAAAAAAAAAAAAAAAAv/EABQRAQAAAAAAAAAAAAAAAAAAAAD//gLh"),end:atob("/9oADAMBAAIRAxEAPwCYBg//2Q==")},{extensions:["pdf"],type:"application/pdf",start:`%PDF-1.4\n1 0 obj\n<</Type/Catalog/Pages 2 0 R>>\nendobj\n2 0 obj\n<</Type/Pages/Kids[3 0 R]/Count 1>>\nendobj\n3 0 obj\n<</Type/Page/Parent 2 0 R/MediaBox[0 0 99 99]/Resources<<>>>>\nendobj\n`,end:`\nxref\n0 4\n0000000000 65535 f \n0000000009 00000 n \n0000000054 00000 n \n0000000105 00000 n \ntrailer\n<</Size 4/Root 1 0 R>>\nstartxref\n884\n%%EOF\n`},{extensions:["txt","md","log"],type:"text/plain",start:"comber",end:`\n`},{extensions:["csv"],type:"text/csv",start:`name,email,note\ncomber,comber@example.com,`,end:`\n`,filler:"a"},{extensions:["json"],type:"application/json",start:\'{"name":"comber"}\',end:`\n`},{extensions:["xml"],type:"text/xml",start:\'<?xml version="1.0"?><comber>\',end:`</comber>\n`},{extensions:["svg"],type:"image/svg+xml",start:\'<svg xmlns="http://www.w3.org/2000/svg" width="16" height="16">\',end:`</svg>\n`},{extensions:["webp"],type:"image/webp",start:atob("UklGRvgDAABXRUJQVlA4ICIAAABwAQCdASoQABAAB0CWJaACdAFAAAD+3hI2a+wxJe5aKAQASlVOS8IDAAA=")},{extensions:["zip"],type:"application/zip",start:atob("UEsDBBQAAAAAAAAAL2RcQ92dBwAAAAcAAAAKAAAAY29tYmVyLnR4dGNvbWJlcgpQSwECFAAUAAAAAAAAAC9kXEPdnQcAAAAHAAAACgAAAAAAAAAAAAAAAAAAAAAAY29tYmVyLnR4dFBLBQYAAAAAAQABADgAAAAvAAAAgwM=")},{extensions:["wav"],type:"audio/wav",start:atob("UklGRvgDAABXQVZFZm10IBAAAAABAAEAQB8AAEAfAAABAAgAZGF0YdQDAAA=")}];function tt(e){let t=e.toLowerCase().match(/[^\\s,]+/g)??["*/*"];for(let{extensions:n,type:r,start:o,end:i="",filler:s=" "}of Ra){let a=n.find(f=>t.includes(`.${f}`)),u=[r,r.replace(/\\/.*/,"/*"),r.replace("text/xml","application/xml"),"*/*","*"];if(a||u.some(f=>t.includes(f)))return{name:`comber.${a??n[0]}`,type:r,bytes:o.padEnd(1024-i.length,s)+i}}}var Ta=Object.prototype.toString;function Er(e){return typeof e=="function"||Ta.call(e)==="[object Function]"}function Ca(e){var t=Number(e);return isNaN(t)?0:t===0||!isFinite(t)?t:(t>0?1:-1)*Math.floor(Math.abs(t))}var Oa=Math.pow(2,53)-1;function Na(e){var t=Ca(e);return Math.min(Math.max(t,0),Oa)}function V(e,t){var n=Array,r=Object(e);if(e==null)throw new TypeError("Array.from requires an array-like object - not null or undefined");if(typeof t<"u"&&!Er(t))throw new TypeError("Array.from: when provided, the second argument must be a function");for(var o=Na(r.length),i=Er(n)?Object(new n(o)):new Array(o),s=0,a;s<o;)a=r[s],t?i[s]=t(a,s):i[s]=a,s+=1;return i.length=o,i}function De(e){"@babel/helpers - typeof";return De=typeof Symbol=="function"&&typeof Symbol.iterator=="symbol"?function(t){return typeof t}:function(t){return t&&typeof Symbol=="function"&&t.constructor===Symbol&&t!==Symbol.prototype?"symbol":typeof t},De(e)}function _a(e,t){if(!(e instanceof t))throw new TypeError("Cannot call a class as a function")}function vr(e,t){for(var n=0;n<t.length;n++){var r=t[n];r.enumerable=r.enumerable||!1,r.configurable=!0,"value"in r&&(r.writable=!0),Object.defineProperty(e,Ar(r.key),r)}}function Ma(e,t,n){return t&&vr(e.prototype,t),n&&vr(e,n),Object.defineProperty(e,"prototype",{writable:!1}),e}function La(e,t,n){return t=Ar(t),t in e?Object.defineProperty(e,t,{value:n,enumerable:!0,configurable:!0,writable:!0}):e[t]=n,e}function Ar(e){var t=Pa(e,"string");return De(t)=="symbol"?t:t+""}function Pa(e,t){if(De(e)!="object"||!e)return e;var n=e[Symbol.toPrimitive];if(n!==void 0){var r=n.call(e,t||"default");if(De(r)!="object")return r;throw new TypeError("@@toPrimitive must return a primitive value.")}return(t==="string"?String:Number)(e)}var Ia=(function(){function e(){var t=arguments.length>0&&arguments[0]!==void 0?arguments[0]:[];_a(this,e),La(this,"items",void 0),this.items=t}return Ma(e,[{key:"add",value:function(n){return this.has(n)===!1&&this.items.push(n),this}},{key:"clear",value:function(){this.items=[]}},{key:"delete",value:function(n){var r=this.items.length;return this.items=this.items.filter(function(o){return o!==n}),r!==this.items.length}},{key:"forEach",value:function(n){var r=this;this.items.forEach(function(o){n(o,o,r)})}},{key:"has",value:function(n){return this.items.indexOf(n)!==-1}},{key:"size",get:function(){return this.items.length}}])})(),Sr=typeof Set>"u"?Set:Ia;function k(e){var t;return(t=e.localName)!==null&&t!==void 0?t:e.tagName.toLowerCase()}var ka={article:"article",aside:"complementary",button:"button",datalist:"listbox",dd:"definition",details:"group",dialog:"dialog",dt:"term",fieldset:"group",figure:"figure",form:"form",footer:"contentinfo",h1:"heading",h2:"heading",h3:"heading",h4:"heading",h5:"heading",h6:"heading",header:"banner",hr:"separator",html:"document",legend:"legend",li:"listitem",math:"math",main:"main",menu:"list",nav:"navigation",ol:"list",optgroup:"group",option:"option",output:"status",progress:"progressbar",section:"region",summary:"button",table:"table",tbody:"rowgroup",textarea:"textbox",tfoot:"rowgroup",td:"cell",th:"columnheader",thead:"rowgroup",tr:"row",ul:"list"},$a={caption:new Set(["aria-label","aria-labelledby"]),code:new Set(["aria-label","aria-labelledby"]),deletion:new Set(["aria-label","aria-labelledby"]),emphasis:new Set(["aria-label","aria-labelledby"]),generic:new Set(["aria-label","aria-labelledby","aria-roledescription"]),insertion:new Set(["aria-label","aria-labelledby"]),none:new Set(["aria-label","aria-labelledby"]),paragraph:new Set(["aria-label","aria-labelledby"]),presentation:new Set(["aria-label","aria-labelledby"]),strong:new Set(["aria-label","aria-labelledby"]),subscript:new Set(["aria-label","aria-labelledby"]),superscript:new Set(["aria-label","aria-labelledby"])};function Da(e,t){return["aria-atomic","aria-busy","aria-controls","aria-current","aria-description","aria-describedby","aria-details","aria-dropeffect","aria-flowto","aria-grabbed","aria-hidden","aria-keyshortcuts","aria-label","aria-labelledby","aria-live","aria-owns","aria-relevant","aria-roledescription"].some(function(n){var r;return e.hasAttribute(n)&&!((r=$a[t])!==null&&r!==void 0&&r.has(n))})}function xr(e,t){return Da(e,t)}function nt(e){var t=Ha(e);if(t===null||Fe.indexOf(t)!==-1){var n=Fa(e);if(Fe.indexOf(t||"")===-1||xr(e,n||""))return n}return t}function Fa(e){var t=ka[k(e)];if(t!==void 0)return t;switch(k(e)){case"a":case"area":case"link":if(e.hasAttribute("href"))return"link";break;case"img":return e.getAttribute("alt")===""&&!xr(e,"img")?"presentation":"img";case"input":{var n=e,r=n.type;switch(r){case"button":case"image":case"reset":case"submit":return"button";case"checkbox":case"radio":return r;case"range":return"slider";case"email":case"tel":case"text":case"url":return e.hasAttribute("list")?"combobox":"textbox";case"search":return e.hasAttribute("list")?"combobox":"searchbox";case"number":return"spinbutton";default:return null}}case"select":return e.hasAttribute("multiple")||e.size>1?"listbox":"combobox"}return null}function Ha(e){var t=e.getAttribute("role");if(t!==null){var n=t.trim().split(" ")[0];if(n.length>0)return n}return null}var Fe=["presentation","none"];function P(e){return e!==null&&e.nodeType===e.ELEMENT_NODE}function rn(e){return P(e)&&k(e)==="caption"}function He(e){return P(e)&&k(e)==="input"}function Rr(e){return P(e)&&k(e)==="optgroup"}function Tr(e){return P(e)&&k(e)==="select"}function Cr(e){return P(e)&&k(e)==="table"}function Or(e){return P(e)&&k(e)==="textarea"}function Nr(e){var t=e.ownerDocument===null?e:e.ownerDocument,n=t.defaultView;if(n===null)throw new TypeError("no window available");return n}function _r(e){return P(e)&&k(e)==="fieldset"}function Mr(e){return P(e)&&k(e)==="legend"}function Lr(e){return P(e)&&k(e)==="slot"}function ja(e){return P(e)&&e.ownerSVGElement!==void 0}function Pr(e){return P(e)&&k(e)==="svg"}function Ir(e){return ja(e)&&k(e)==="title"}function je(e,t){if(P(e)&&e.hasAttribute(t)){var n=e.getAttribute(t).split(" "),r=e.getRootNode?e.getRootNode():e.ownerDocument;return n.map(function(o){return r.getElementById(o)}).filter(function(o){return o!==null})}return[]}function ee(e,t){return P(e)?t.indexOf(nt(e))!==-1:!1}function Ba(e){return e.trim().replace(/\\s\\s+/g," ")}function Ua(e,t){if(!P(e))return!1;if(e.hasAttribute("hidden")||e.getAttribute("aria-hidden")==="true")return!0;var n=t(e);return n.getPropertyValue("display")==="none"||n.getPropertyValue("visibility")==="hidden"}function qa(e){return ee(e,["button","combobox","listbox","textbox"])||Dr(e,"range")}function Dr(e,t){if(!P(e))return!1;if(t==="range")return ee(e,["meter","progressbar","scrollbar","slider","spinbutton"]);throw new TypeError("No knowledge about abstract role \'".concat(t,"\'. This is likely a bug :("))}function kr(e,t){var n=V(e.querySelectorAll(t));return je(e,"aria-owns").forEach(function(r){n.push.apply(n,V(r.querySelectorAll(t)))}),n}function Ga(e){return Tr(e)?e.selectedOptions||kr(e,"[selected]"):kr(e,\'[aria-selected="true"]\')}function Wa(e){return ee(e,Fe)}function Va(e){return rn(e)}function za(e){return ee(e,["button","cell","checkbox","columnheader","gridcell","heading","label","legend","link","menuitem","menuitemcheckbox","menuitemradio","option","radio","row","rowheader","switch","tab","tooltip","treeitem"])}function Xa(e){return!1}function Ka(e){return He(e)||Or(e)?e.value:e.textContent||""}function $r(e){var t=e.getPropertyValue("content");return/^["\'].*["\']$/.test(t)?t.slice(1,-1):""}function Fr(e){var t=k(e);return t==="button"||t==="input"&&e.getAttribute("type")!=="hidden"||t==="meter"||t==="output"||t==="progress"||t==="select"||t==="textarea"}function Hr(e){if(Fr(e))return e;var t=null;return e.childNodes.forEach(function(n){if(t===null&&P(n)){var r=Hr(n);r!==null&&(t=r)}}),t}function Qa(e){if(e.control!==void 0)return e.control;var t=e.getAttribute("for");return t!==null?e.ownerDocument.getElementById(t):Hr(e)}function Ya(e){var t=e.labels;if(t===null)return t;if(t!==void 0)return V(t);if(!Fr(e))return null;var n=e.ownerDocument;return V(n.querySelectorAll("label")).filter(function(r){return Qa(r)===e})}function Za(e){var t=e.assignedNodes();return t.length===0?V(e.childNodes):t}function on(e){var t=arguments.length>1&&arguments[1]!==void 0?arguments[1]:{},n=new Sr,r=typeof Map>"u"?void 0:new Map,o=Nr(e),i=t.compute,s=i===void 0?"name":i,a=t.computedStyleSupportsPseudoElements,u=a===void 0?t.getComputedStyle!==void 0:a,f=t.getComputedStyle,d=f===void 0?o.getComputedStyle.bind(o):f,w=t.hidden,g=w===void 0?!1:w,p=function(m,b){if(b!==void 0)throw new Error("use uncachedGetComputedStyle directly for pseudo elements");if(r===void 0)return d(m);var A=r.get(m);if(A)return A;var x=d(m,b);return r.set(m,x),x};function v(l,m){var b="";if(P(l)&&u){var A=d(l,"::before"),x=$r(A);b="".concat(x," ").concat(b)}var _=Lr(l)?Za(l):V(l.childNodes).concat(je(l,"aria-owns"));if(_.forEach(function(C){var I=y(C,{isEmbeddedInLabel:m.isEmbeddedInLabel,isReferenced:!1,recursion:!0}),z=P(C)?p(C).getPropertyValue("display"):"inline",U=z!=="inline"?" ":"";b+="".concat(U).concat(I).concat(U)}),P(l)&&u){var D=d(l,"::after"),q=$r(D);b="".concat(b," ").concat(q)}return b.trim()}function h(l,m){var b=l.getAttributeNode(m);return b!==null&&!n.has(b)&&b.value.trim()!==""?(n.add(b),b.value):null}function c(l){return P(l)?h(l,"title"):null}function E(l){if(!P(l))return null;if(_r(l)){n.add(l);for(var m=V(l.childNodes),b=0;b<m.length;b+=1){var A=m[b];if(Mr(A))return y(A,{isEmbeddedInLabel:!1,isReferenced:!1,recursion:!1})}}else if(Cr(l)){n.add(l);for(var x=V(l.childNodes),_=0;_<x.length;_+=1){var D=x[_];if(rn(D))return y(D,{isEmbeddedInLabel:!1,isReferenced:!1,recursion:!1})}}else if(Pr(l)){n.add(l);for(var q=V(l.childNodes),C=0;C<q.length;C+=1){var I=q[C];if(Ir(I))return I.textContent}return null}else if(k(l)==="img"||k(l)==="area"){var z=h(l,"alt");if(z!==null)return z}else if(Rr(l)){var U=h(l,"label");if(U!==null)return U}if(He(l)&&(l.type==="button"||l.type==="submit"||l.type==="reset")){var ne=h(l,"value");if(ne!==null)return ne;if(l.type==="submit")return"Submit";if(l.type==="reset")return"Reset"}var Se=Ya(l);if(Se!==null&&Se.length!==0)return n.add(l),V(Se).map(function(Te){return y(Te,{isEmbeddedInLabel:!0,isReferenced:!1,recursion:!0})}).filter(function(Te){return Te.length>0}).join(" ");if(He(l)&&l.type==="image"){var xe=h(l,"alt");if(xe!==null)return xe;var ke=h(l,"title");return ke!==null?ke:"Submit Query"}if(ee(l,["button"])){var Re=v(l,{isEmbeddedInLabel:!1,isReferenced:!1});if(Re!=="")return Re}return null}function y(l,m){if(n.has(l))return"";if(!g&&Ua(l,p)&&!m.isReferenced)return n.add(l),"";var b=P(l)?l.getAttributeNode("aria-labelledby"):null,A=b!==null&&!n.has(b)?je(l,"aria-labelledby"):[];if(s==="name"&&!m.isReferenced&&A.length>0)return n.add(b),A.map(function(z){return y(z,{isEmbeddedInLabel:m.isEmbeddedInLabel,isReferenced:!0,recursion:!1})}).join(" ");var x=m.recursion&&qa(l)&&s==="name";if(!x){var _=(P(l)&&l.getAttribute("aria-label")||"").trim();if(_!==""&&s==="name")return n.add(l),_;if(!Wa(l)){var D=E(l);if(D!==null)return n.add(l),D}}if(ee(l,["menu"]))return n.add(l),"";if(x||m.isEmbeddedInLabel||m.isReferenced){if(ee(l,["combobox","listbox"])){n.add(l);var q=Ga(l);return q.length===0?He(l)?l.value:"":V(q).map(function(z){return y(z,{isEmbeddedInLabel:m.isEmbeddedInLabel,isReferenced:!1,recursion:!0})}).join(" ")}if(Dr(l,"range"))return n.add(l),l.hasAttribute("aria-valuetext")?l.getAttribute("aria-valuetext"):l.hasAttribute("aria-valuenow")?l.getAttribute("aria-valuenow"):l.getAttribute("value")||"";if(ee(l,["textbox"]))return n.add(l),Ka(l)}if(za(l)||P(l)&&m.isReferenced||Va(l)||Xa(l)){var C=v(l,{isEmbeddedInLabel:m.isEmbeddedInLabel,isReferenced:!1});if(C!=="")return n.add(l),C}if(l.nodeType===l.TEXT_NODE)return n.add(l),l.textContent||"";if(m.recursion)return n.add(l),v(l,{isEmbeddedInLabel:m.isEmbeddedInLabel,isReferenced:!1});var I=c(l);return I!==null?(n.add(l),I):(n.add(l),"")}return Ba(y(e,{isEmbeddedInLabel:!1,isReferenced:s==="description",recursion:!1}))}function Ja(e){return ee(e,["caption","code","deletion","emphasis","generic","insertion","none","paragraph","presentation","strong","subscript","superscript"])}function Ne(e){var t=arguments.length>1&&arguments[1]!==void 0?arguments[1]:{};return Ja(e)?"":on(e,t)}var jr=`\n  cancel, not now, no thanks, later, deny, don\'t allow, abbrechen, annuler, cancelar, annulla, annuleren, avbryt, peruuta,\n  anuluj, zru\\u0161it, iptal, batal, \\u043E\\u0442\\u043C\\u0435\\u043D\\u0430, \\u043E\\u0442\\u043C\\u0435\\u043D\\u0438\\u0442\\u044C, \\u0441\\u043A\\u0430\\u0441\\u0443\\u0432\\u0430\\u0442\\u0438, \\u03B1\\u03BA\\u03CD\\u03C1\\u03C9\\u03C3\\u03B7, \\u0625\\u0644\\u063A\\u0627\\u0621, \\u05D1\\u05D9\\u05D8\\u05D5\\u05DC, \\u30AD\\u30E3\\u30F3\\u30BB\\u30EB, \\u53D6\\u6D88, \\uCDE8\\uC18C`,Br=`\n  close, dismiss, schlie\\xDFen, schliessen, fermer, cerrar, fechar, chiudi, sluiten, st\\xE4ng, luk, lukk, sulje, zamknij,\n  zav\\u0159\\xEDt, kapat, tutup, \\u0111\\xF3ng, \\u0437\\u0430\\u043A\\u0440\\u044B\\u0442\\u044C, \\u0437\\u0430\\u043A\\u0440\\u0438\\u0442\\u0438, \\u03BA\\u03BB\\u03B5\\u03AF\\u03C3\\u03B9\\u03BC\\u03BF, \\u0625\\u063A\\u0644\\u0627\\u0642, \\u05E1\\u05D2\\u05D5\\u05E8, \\u9589\\u3058\\u308B, \\u5173\\u95ED, \\u95DC\\u9589, \\uB2EB\\uAE30`,Ur=`\n  back, go back, navigate up, zur\\xFCck, retour, atr\\xE1s, volver, voltar, indietro, terug, tillbaka, wstecz, zp\\u011Bt, geri,\n  kembali, \\u043D\\u0430\\u0437\\u0430\\u0434, \\u0631\\u062C\\u0648\\u0639, \\u05D7\\u05D6\\u05E8\\u05D4, \\u623B\\u308B, \\u8FD4\\u56DE, \\uB4A4\\uB85C`,qr=`\n  \\xD7, \\u2715, \\u2716, x, done, ok, okay, got it, hide, collapse, skip, previous, prev, accept, agree, allow, reject, decline,\n  i accept, i agree, i allow, i reject, i decline, only necessary, only essential`;var Gr=`\n  next, continue, proceed, load more, show more, see more, view more, more results, older, weiter, suivant, continuer,\n  siguiente, continuar, pr\\xF3ximo, avanti, volgende, n\\xE4sta, dalej, \\u0434\\u0430\\u043B\\u0435\\u0435, \\u6B21\\u3078, \\u4E0B\\u4E00\\u6B65, \\uB2E4\\uC74C`;var el=/(?:^|[\\s_#-])(trash|delete|log-?out|sign-?out)(?=$|[\\s\\d_-])/i,tl=new RegExp("^(?:yes|ok(?:ay)?|sure|confirm|continue|proceed|ja|oui|s[i\\xED]m?|\\u0434\\u0430|best\\xE4tigen|fortfahren|confirm[ae]r|continu[ae]r|\\u306F\\u3044|\\u662F|[\\u786E\\u78BA][\\u5B9A\\u8BA4\\u8A8D])(?!\\\\p{L})","iu"),nl="dialog,[role=dialog],[role=alertdialog],[role=tooltip]",rl=400,Wr=(...e)=>e.join().trim().replace(/,\\s*/g,"|").replaceAll(" ",",? ").replaceAll("\'","."),ol=sl(jr,Br,Ur,qr),il=al(Gr);function sl(...e){return new RegExp(`^(?:${Wr(...e)})(?!\\\\p{L})`,"iu")}function al(e){return new RegExp(`(?<!\\\\p{L})(?:${Wr(e)})(?!\\\\p{L})`,"iu")}function le(e,t){let n=[],r="",o=i=>{for(let a of["aria-label","title","alt","data-tooltip","data-tooltip-content","data-original-title"]){let u=i.getAttribute(a);u&&n.push(u)}let s=el.exec(ll(i))?.[1];if(s&&n.push(s.toLowerCase()==="trash"?"delete":s),!(i.localName==="select"||i.localName==="textarea"||i.isContentEditable))for(let a of pe(i)){if(r.length>2e3)return;a.nodeType===Node.TEXT_NODE&&(r+=a.nodeValue),!(!Z(a)||t(a)||a.localName==="style"||a.localName==="script")&&(r+=" ",a.localName==="title"?n.push(a.textContent??""):(a.checkVisibility()||a.localName==="slot"||getComputedStyle(a).display!=="none")&&o(a),r+=" ")}};return o(e),{text:R(r,2e3),hints:n}}function ll(e){let t=`${e.getAttribute("class")} ${e.getAttribute("data-icon")}`;return e.localName==="use"?e.getAttribute("href")??e.getAttribute("xlink:href")??"":e.localName!=="svg"?t:`${t} ${e.getAttribute("data-testid")}`.replace(/(?<=[a-z])(?=[A-Z])/g,"-")}function cl(e,t,n){let r=tl.test(t)&&O(e,s=>s.matches(nl));if(!r)return[];let{text:o}=le(r,n);return(/[?\uFF1F]/.test(o)||r.matches("[role=alertdialog]"))&&o.length<=rl?[o]:[]}function rt(e,{name:t,labels:n},r){return[...n,...cl(e,t,r)]}function ot(e,{text:t,hints:n}){let r=e.getAttribute("aria-label"),i=!e.hasAttribute("aria-labelledby")&&(r||t)?r||t:Ne(e,{computedStyleSupportsPseudoElements:!0}),s=n[0]??e.getAttribute("placeholder")??e.getAttribute("name"),a=[...e.labels??[]].map(g=>g.textContent??""),u=e.matches("input:is([type=submit],[type=button],[type=reset])")?e.value:"",f=R(i)||R(s),d=e.childElementCount&&t.length<60?e.textContent??"":"",w=[f,i,t,d.length<60?d:"",u,...n,...a].map(g=>R(g,2e3));return{name:f,labels:[...new Set(w.filter(Boolean))]}}function Vr(e,t,n){if(ol.test(n)||e.matches("[data-dismiss],[data-bs-dismiss],[type=reset]"))return"closes";if(il.test(n)||/^[>\u203A\xBB\u2192]$/.test(n))return"advances";if(t==="tab"||t==="radio"||e.matches("[aria-expanded=true],[data-toggle=tab],details[open]>summary"))return"switches"}var Be=/^(?:tablist|listbox|tree|treegrid|grid|menu|menubar|radiogroup|toolbar)$/,it="a[href],button,input,select,textarea,summary,[contenteditable]",ul=/drag(?:gable|-?handle)|sortable-(?:handle|item)|^sortable$/i,dl=/drop(?:pable|[-_]?(?:zone|area|target))|\\bdrop\\b/i,fl=/file|upload|attach|image|photo|picture|avatar|browse|import|\\b(?:csv|pdf)\\b/i,pl=new Set(["ul","ol","tbody"]),ml="[role],[draggable=true],[class*=drop],[class*=-handle],[id*=drop]",zr=[];function Xr(e,t,n){let{style:r,presses:o,holdsControls:i,hasOwnText:s}=n,a=e.parentElement,{cursor:u}=r,f=u==="grab"||u==="move";if(!o&&!f&&!t.mayListen(e)&&!(a&&t.mayListen(a))&&!(e.hasAttributes()&&e.matches(ml))||sn(e,t))return zr;let w=[],g=c=>t.listens(e,c),p=!!a&&a.localName!=="body"&&!sn(a,t);for(let c of["double","context"])(g(c)?!hl(e):p&&t.listens(a,c)&&st(e))&&(!i||s)&&W(e)<.5&&w.push(c);gl(e,t,n)&&w.push("keys");let v=`${e.id} ${e.getAttribute("class")??""}`;return(e.getAttribute("draggable")==="true"||f&&a&&getComputedStyle(a).cursor!==u&&t.hasListener("press")||o&&r.touchAction==="none"||/draggable|sortable/.test(e.getAttribute("aria-roledescription")??"")||ul.test(v)&&(o||v.includes("handle")))&&!e.matches("input,canvas")&&W(e)<.5&&w.push("drag"),g("drop")&&!e.matches(it)&&bl(e,v)?w.push("files"):(g("drop")||dl.test(v))&&!e.matches(it)&&w.push("zone"),w}function st(e){let t=e.parentElement;if(!t||pl.has(t.localName))return!!t;let n=i=>`${i.localName} ${i.getAttribute("class")??""} ${i.getAttributeNames()}`,r=n(e);return[e.previousElementSibling,e.nextElementSibling].some(i=>i&&n(i)===r)&&/(?:^|[ ,])(?:data-(?!v-)|id\\b)/.test(r)}function hl(e){return e.childElementCount>1&&st(e.firstElementChild)}function sn(e,t){return t.listens(e,"everything")}function gl(e,t,{presses:n,holdsControls:r}){if(e.matches(it)||e.getAttribute("aria-disabled")==="true")return!1;let o=e.getAttribute("role")??"",i=a=>t.listens(a,"key")&&!sn(a,t);if(Be.test(o)||o==="slider"||o==="spinbutton"){let a=an(e);return!!a&&(!!O(a,i)||t.listens(e.ownerDocument,"key"))}let s=()=>!!O(L(e),a=>Be.test(a.getAttribute("role")??""));return i(e)&&!n&&!r&&e.hasAttribute("tabindex")&&!/dialog/.test(o)&&!s()}function an(e){return[e.matches(\'[tabindex="0"]\')?e:null,e.querySelector(\'[role][tabindex="0"]\'),e.querySelector("[role]:is([tabindex],button,a[href])"),e.hasAttribute("tabindex")?e:null].find(Boolean)??void 0}function Kr(e){let t=e.getAttribute("role")??"";if(t==="slider"||t==="spinbutton"){let i=e.getAttribute("aria-valuenow")===(e.getAttribute("aria-valuemax")??"100");return[t==="slider"?i?"ArrowLeft":"ArrowRight":i?"ArrowDown":"ArrowUp"]}if(!Be.test(t))return["Enter","Space"];let n=/^(?:tablist|menubar|toolbar)$/.test(t)?"horizontal":"vertical",r=(e.getAttribute("aria-orientation")??n)==="horizontal"?"ArrowRight":"ArrowDown",o=e.querySelector(it)?[]:[`${r} Enter`];return[r,.../tree|^grid/.test(t)?["ArrowRight"]:[],...o]}function bl(e,t){if(e.querySelector("[draggable=true]"))return!1;let n=`${t} ${e.getAttribute("aria-label")??""} ${e.textContent?.slice(0,300)}`,r=!e.ownerDocument.querySelector("[draggable=true]");return fl.test(n)||!!e.querySelector("[type=file]")||r&&/drop/i.test(n)}var yl=3,wl=/trash|delete|remove|discard|recycle|\\bbin\\b/i,at=class{constructor(t,n){this.pressable=n;let r=i=>t.filter(({kind:s})=>s===i).map(({element:s})=>s);this.draggables=r("drag");let o=new Set(this.draggables);this.zones=r("zone").filter(i=>!o.has(i))}pressable;zones;draggables;labels=new Map;of({element:t,kind:n},r){let o=O(L(t),a=>this.pressable.has(a));o&&(r.labels=[...r.labels,...this.dropLabelsOf(o)]);let i=(a,u)=>({...r,key:$(`${r.key} ${a}`),purpose:"switches",...u});if(n==="double")return[{control:{...r,action:"doubleClick"}}];if(n==="context")return[{control:{...r,action:"rightClick"}}];if(n==="files"){let a=tt(t.querySelector("[type=file]")?.accept??"");return a?[{control:{...r,action:"dropFile",value:a.name}}]:[]}if(n==="keys"){let a=t.getAttribute("role")??"";return Kr(t).map((u,f)=>{let d=/^(?:menu|toolbar)/.test(a)&&!u.includes("Enter"),w=Be.test(a)?lt(t,()=>!1):[],g=d?[r.name]:[...r.labels,...w];return{control:i(String(f),{action:"press",value:u,labels:g})}})}if(n!=="drag")return[];let s=this.endsFor(t);return s.length?s.map((a,u)=>{let f=O(a,g=>M(t,L(g)??g))??a,d=[...r.labels,...this.dropLabelsOf(a),...this.dropLabelsOf(f)],w=R(a.getAttribute("aria-label"))||he(a)||void 0;return{end:a,control:i(String(u),{action:"drag",value:w,labels:d})}}):[{control:i("0",{action:"drag"})}]}endsFor(t){let n=s=>s.ownerDocument===t.ownerDocument&&!s.contains(t)&&!t.contains(s),r=this.draggables.indexOf(t),o=s=>!!s&&n(s)&&s.localName===t.localName&&s.className===t.className,i=[this.draggables[r+1],this.draggables[r-1]].find(o);return[...this.zones.filter(n).slice(0,yl),...i?[i]:[]]}dropLabelsOf(t){let n=this.labels.get(t)??lt(t,r=>this.pressable.has(r));return this.labels.set(t,n),n}};function lt(e,t){let{text:n,hints:r}=le(e,t),o=["id","class","data-testid"].map(i=>e.getAttribute(i)).join(" ");return[n,...r,...wl.test(o)?["delete"]:[]].filter(Boolean)}var ln=60,ct=class e{constructor(t,n,r,o){this.to=t;this.dragged=n;this.checked=r;this.isControl=o}to;dragged;checked;isControl;static plan(t,n,r,o){let i={x:n.x+(n.x+ln<innerWidth?ln:-ln),y:n.y},s=r?o.hitTest.pointOn(r,"loosely"):i;return s&&new e(s,t,r?[t,r]:[t],a=>o.pressable.has(a))}labelsAtEnd(){let{to:t,dragged:n,checked:r}=this,o=me(n.ownerDocument),i=[J(t.x,t.y),...n.ownerDocument.elementsFromPoint(t.x-o.x,t.y-o.y)],s=u=>r.some(f=>M(f,u)),a=new Set;for(let u of i)O(u,f=>s(f)||!a.add(f));return[...a].flatMap(u=>lt(u,this.isControl))}};var{parse:El}=JSON;function vl(e){if(typeof e!="string")return e??{};try{return e.length<=2e4&&e.startsWith("{")?El(e):{}}catch{return{}}}function Qr(e){let{type:t,status:n,ok:r,success:o,errors:i,data:s}=vl(e);return r===!1||o===!1?!0:t==="failure"?Number(n)>=400:Array.isArray(i)&&i.length>0&&Object.values(s??{}).every(a=>a===null)}function S(e,t,n){e?.[t]&&(e[t]=new Proxy(e[t],{apply:(r,o,i)=>n((...s)=>Reflect.apply(r,o,s.length?s:i),i,o)}))}function ge(e,t,n,r){let o=Object.getOwnPropertyDescriptor(e,t);o&&(S(o,n,(i,s,a)=>r(i,s,a)),Object.defineProperty(e,t,o))}var Al=100,Sl=/^(?:(?:dbl)?click|(?:mouse|pointer|key)(?:down|up)|input|change|submit|contextmenu|drop)$/,xl=/^\\s*(?:\\{[\\s\\S]*?:\\s*)?\\[\\s*[^\\s\\]]/;function Yr(e,t=0){return Array.isArray(e)?e.length>0:!e||typeof e!="object"||t>4?!1:Object.values(e).some(n=>Yr(n,t+1))}var ut=class{constructor(t){this.pendingWork=t}pendingWork;others=new Set;requests=new Map;failures=new Set;hasTouchedPage=!1;get isCaused(){return this.pendingWork.isCurrent(this.pendingWork.cause())}beginAction(){this.others=new Set,this.requests=new Map,this.failures=new Set,this.hasTouchedPage=!1}note(t){this.isCaused&&this.others.add(t)}noteMutation(){this.hasTouchedPage||=this.isCaused;let{event:t}=window;t?.isTrusted&&Sl.test(t.type)&&this.others.add("document")}noteRequest(t){this.requests.size<Al&&!this.requests.has(t)&&this.requests.set(t,!1)}noteAnswer(t,n){this.requests.has(t)&&Qr(n)&&this.failures.add(t),this.requests.get(t)===!1&&this.requests.set(t,typeof n=="string"?xl.test(n):Yr(n))}read(){return{others:[...this.others],requests:[...this.requests],failures:[...this.failures],hasTouchedPage:this.hasTouchedPage}}};function Zr(e){function t(n,r,...o){for(let i of o)S(n,i,s=>(e.note(r),s()))}t(window,"dialog","alert","confirm","prompt","print"),t(window,"scroll","scrollTo","scrollBy"),t(Element.prototype,"scroll","scrollTo","scrollBy","scrollIntoView"),t(Storage.prototype,"storage","setItem","removeItem"),t(window.Clipboard?.prototype,"clipboard","write","writeText"),S(Document.prototype,"execCommand",(n,[r])=>(r==="copy"&&e.note("clipboard"),n())),S(HTMLElement.prototype,"click",(n,r,o)=>(o?.hasAttribute?.("download")&&e.note("download"),n()));for(let n of["input","change","toggle","hashchange"])addEventListener(n,()=>e.noteMutation(),!0)}var Jr=/^(?:error:? )?50[0-4](?:$|\\W+(?:error|internal|server|oops))/i;var eo={frame:"",caption:""},to={header:"banner",footer:"contentinfo",nav:"navigation",aside:"complementary",main:"main",dialog:"dialog",form:"form",menu:"menu",iframe:"frame",tr:"row",li:"listitem",article:"article",section:"region"},Rl=new Set(["banner","contentinfo","navigation","complementary","main","dialog","alertdialog","form","frame","tabpanel"]),Tl=new Set(["banner","contentinfo","navigation"]),Cl=new Set(["menu","menubar","tablist","toolbar","navigation"]),Ol=new Set(["row","listitem","option","treeitem"]),Nl="h1,h2,h3,h4,h5,h6,legend,caption,summary,[role=heading]",dn="button,[role=button],[aria-haspopup],[aria-expanded]",_l=/(^|[\\s_-])(menu|nav|navbar|tabs|toolbar|dropdown)($|[\\s_-])/,Ml=2e4,_e=no(fe),Ll=no(dr);function no(e){let t=new Map;return n=>{if(t.has(n))return t.get(n);t.size>=Ml&&t.clear();let r=e(n);return t.set(n,r),r}}function Ue(e){let t=["data-testid","data-test","data-cy","data-qa"].map(r=>e.getAttribute(r)).find(Boolean);if(t)return fe(t);let n=e.getAttribute("id");return n&&!mr(n)?n:""}function dt(e,t){let n=e.getAttribute("role")??to[e.localName]??"",r=e.getAttribute("class")??"",o=t;Rl.has(n)&&(o={...o,frame:`${o.frame}/${n}:${_e(Il(e,n))}`}),n.endsWith("dialog")&&(o={...o,row:void 0,inMenu:!1,inContent:!0}),(Cl.has(n)||/^[uo]l$/.test(e.localName)&&_l.test(r))&&(o={...o,inMenu:!0,row:void 0}),kl(e,n,t)&&(o={...o,region:e});let i=Ol.has(n);if(i||$l(e,n,r)){let a=`${o.frame}${t.row?.list??t.caption}/${e.localName}`;(i||!t.row)&&(o={...o,row:{element:e,list:a,isDeclared:i}}),o.row?.element===e&&(o=fn(o,he(e)))}(n==="article"||n==="region")&&(o={...o,inContent:!0});let s=Pl(e);return s?fn(o,s):o}function qe({row:e,inMenu:t},{localName:n}){return!t&&(n==="li"||!!e&&e.element.parentElement?.localName!=="thead")}var cn=new WeakMap;function Pl(e){if(!cn.has(e)){let t=e.previousElementSibling,n=t?.matches(dn)&&!e.matches(dn);cn.set(e,t&&n?t.getAttribute("aria-label")??he(t):"")}return cn.get(e)}function ro(e,t,n){let r=!e.previousElementSibling&&e.childElementCount<=3&&!pn(e,e.nextElementSibling),o=[e,r?e.firstElementChild:null].find(s=>s?.matches(Nl));if(!o)return t;let i=he(o);return{...fn(n,i),heading:o.matches("h1,summary")?n.heading:_e(i)}}function fn(e,t){return{...e,caption:`${e.caption}/${_e(t)}`}}function Il(e,t){let r=e.getRootNode().getElementById(e.getAttribute("aria-labelledby")?.split(" ")[0]??""),o=e.getAttribute("aria-label")??r?.textContent;return o?R(o):t==="tabpanel"?R(e.parentElement?.querySelector("[role=tab][aria-selected=true]")?.textContent):Ue(e)||R(t==="frame"?e.getAttribute("title"):"")}function kl(e,t,n){return t==="complementary"?!n.inContent&&e.querySelectorAll("a[href]").length>=5:!n.inContent&&[t,to[e.localName]].some(r=>Tl.has(r))}function $l(e,t,n){return!n&&t!=="article"||(e.parentElement?.childElementCount??0)<4?!1:e.childElementCount>0&&(pn(e,e.previousElementSibling)||pn(e,e.nextElementSibling))}function pn(e,t){let n=e.getAttribute("class");return t?.localName===e.localName&&t.getAttribute("class")===n&&(!!n||t.firstElementChild?.localName===e.firstElementChild?.localName)}var un=new WeakMap;function oo(e){let t=[e.localName],n=e.matches("header,[role=banner]"),r=o=>{t.push(o.getAttribute("aria-label")??""),o.localName==="a"&&t.push(Ge(o));for(let i of pe(o))Z(i)?i.matches("nav,[role=navigation],time,script,style,svg")||r(i):t.push(i.nodeType===Node.TEXT_NODE&&(n||o.closest(`a,${dn}`))?i.nodeValue??"":"")};return un.has(e)||(r(e),un.set(e,$(fe(t.join(" ").replace(/\\s+/g," "))))),un.get(e)}function Ge(e){let t=e.getAttribute("href")??"",n=URL.parse(t,e.baseURI);return/^#(?!!?\\/)|^$/.test(t)||!n?.protocol.startsWith("http")?"":(n.origin===location.origin?"":n.origin)+Ll(n.href)}var ft="__comberAgent",io="__comberTell",so="__comberHold";var ao="{ 	 }";var Fl=1e3,lo="a,button,input,select,textarea,summary,[role],[tabindex],[onclick]",co=new WeakMap;function Hl(e){let t=co.get(e);if(t)return t;let r=[...e.querySelectorAll(lo),...e.matches(lo)?[e]:[]].map(i=>[i.localName,i.className,i.getAttribute("href"),i.ariaLabel,i.textContent].join()),o=[e.localName,e.className,e.querySelectorAll("*").length,...r].join().replace(/\\d+/g,"");return co.set(e,o),o}function uo(e){if(e.childElementCount<=Fl)return;let t=new Map;return n=>{if(n.shadowRoot||!n.checkVisibility())return!1;let r=Hl(n),o=(t.get(r)??0)+1;return t.set(r,o),o>200}}var jl=new Set(["button","link","tab","menuitem","menuitemcheckbox","menuitemradio","option","checkbox","radio","switch","treeitem","combobox","slider"]),Bl={button:"button",submit:"button",reset:"button",image:"button",file:"button",checkbox:"checkbox",radio:"radio",range:"slider",number:"spinbutton",search:"searchbox"};function We(e){let t=e.getAttribute("role");if(t&&jl.has(t))return t;switch(e.localName){case"a":case"area":return e.hasAttribute("href")?"link":void 0;case"button":case"summary":return"button";case"select":return"combobox";case"textarea":return"textbox";case"input":return Bl[e.type]??"textbox";case"label":{let n=e.control;return n?.matches("[type=checkbox],[type=radio],[type=file]")&&!Oe(n)?We(n):void 0}default:return e.hasAttribute("contenteditable")&&e.isContentEditable?"textbox":void 0}}function X(e){return e.localName==="label"&&e.control||e}function fo(e){return e.matches("[readonly]")?!1:e.localName==="input"?!/^(button|submit|reset|image|file|checkbox|radio)$/.test(e.type):e.localName==="textarea"||e.hasAttribute("contenteditable")&&e.isContentEditable}function po(e){return e.matches("select,input:is([type=range],[type=color],[type^=date],[type=month],[type=week],[type=time])")}var pt=class{lists=new Map;add(t,{row:n,region:r,frame:o,caption:i}){if(r)return;let s=n?.list??o+i,a=this.lists.get(s)??{texts:0};this.lists.set(s,a),a.texts++,a.word??=new RegExp("\\\\p{L}{3,20}(?!\\\\p{L})","u").exec(t)?.[0]}get word(){return[...this.lists.values()].filter(({word:n,texts:r})=>n&&r>1).sort((n,r)=>r.texts-n.texts)[0]?.word}};var Ul=2e3,mo=1e3,ql=60,mt=class{lines=[];line="";isInRow=!1;heading="";time;add(t,n){this.line.length<mo&&this.time!=="written"&&(this.line+=this.time?"(time)":t),this.time&&="written",this.isInRow=n}beginTime(){this.time="begun"}endTime(){this.time=void 0}end(t=!1){if(!this.line)return;let n=R(this.line,mo);this.line="",!(!n||this.lines.length>=Ul)&&(this.lines.push(this.isInRow?`${n}	${this.heading}`:n),t&&!this.isInRow&&(this.heading=n.length>ql?"":n))}toString(){return this.end(),this.lines.join(`\n`)}};var mn=60,Gl=.3,bt=50,Wl=[{start:"top",end:"bottom",offset:"scrollTop",total:"scrollHeight",visible:"clientHeight"},{start:"left",end:"right",offset:"scrollLeft",total:"scrollWidth",visible:"clientWidth"}],ht=new WeakMap,gt;function ho(e){gt={box:e,before:yn(e).map(yo)}}function go(){if(!gt)return!1;let{box:e,before:t}=gt;gt=void 0;let n=yn(e),r=new Set(n.map(yo)),o=t.some(i=>!r.has(i));return(ht.has(e)||o&&Vl(e,n))&&ht.set(e,gn(e)),ht.has(e)}function bo(e,t){let n=ht.get(e);if(!n)return[];let r=Ve(e),o=n.rows*n.columns,i=(u,f)=>({...t,key:$(`${t.key} ${u}`),name:`${t.name} (${u})`.trim(),purpose:"switches",...f}),s=Array.from({length:Math.min(o,mn)},(u,f)=>{let d=bn(e)*(f%n.columns)*r.clientWidth,w=Math.floor(f/n.columns)*e.clientHeight;return i(`part ${f+1}`,{value:`${d}, ${w}`})}),a={reason:"sampled",detail:`a virtual list of more than ${mn} screenfuls`};return o>mn?[...s,i("other parts",{refusal:a})]:s}function gn(e){let t=Ve(e);return{rows:hn(e.scrollHeight,e.clientHeight),columns:hn(t.scrollWidth,t.clientWidth)}}function hn(e,t){return e>t+bt?Math.ceil(e/Math.max(t,1)):1}function Ve(e){let t=n=>hn(n.scrollWidth,n.clientWidth)>1&&/auto|scroll/.test(getComputedStyle(n).overflowX)?[n]:[...n.children].filter(r=>r.clientHeight>e.scrollHeight*.9).flatMap(t);return t(e)[0]??e}function bn(e){return getComputedStyle(e).direction==="rtl"?-1:1}function yn(e,t=[]){for(let n of pe(e))Z(n)?n.localName==="img"?t.push(n):yn(n,t):n.nodeType===Node.TEXT_NODE&&n.nodeValue?.trim()&&t.push(n);return t}function yo(e){return"src"in e?e.src:e.data}function Vl(e,t){let n=e.ownerDocument.createRange(),r=t.map(i=>(n.selectNode(i),n.getBoundingClientRect())).filter(({width:i})=>i),o=e===e.ownerDocument.scrollingElement?new DOMRect:e.getBoundingClientRect();return Wl.some(({start:i,end:s,offset:a,total:u,visible:f})=>{let d=e[a]<0?e[u]-e[f]+e[a]:e[a],w=o[i]-d,g=w,p=0;for(let v of r.toSorted((h,c)=>h[i]-c[i]))p=Math.max(p,v[i]-g),g=Math.max(g,v[s]);return p=Math.max(p,w+e[u]-g),p>Math.max(e[f],e[u]*Gl)})}var zl=new Set(["head","script","style","template","noscript","br","option","optgroup","datalist","defs"]),Xl=new Set(["h1","h2","h3","h4","h5","h6","caption"]),Kl=new Set(["img","svg","canvas","video","iframe","embed","object"]),Ql={canvas:"canvas",embed:"embed",object:"embed"},Yl=3,wn=5e4;function wo(e,t,n){let r={found:[],gestureTargets:[],text:"",lines:new mt,searchWord:new pt,hasMedia:!1},{found:o,gestureTargets:i,lines:s}=r,a=0,u=0,f=0,d="__svelte"in window;function w(c,E,y){let l=c.localName;if(l==="br"&&s.end(),zl.has(l))return;let m=l==="time"||l.includes("-")&&c.hasAttribute("datetime"),b=getComputedStyle(c),{display:A}=b;if(A==="none")return;let x=A!=="inline"&&A!=="contents";x&&s.end();let _=l==="html"||l==="body";(c.parentElement===document.body||y.parentPresses||l==="button"||l==="a")&&e.findReact(c),d&&e.findSvelte(c),c.shadowRoot&&e.add(c.shadowRoot)&&e.noteInline(c.shadowRoot);let D=e.listens(c,"press"),q=e.listens(c,"hover"),C=Zl(c,b,y,D||q),I=(de,Vs,zs=o.length,rr=o)=>{let Xs=C.inert||b.pointerEvents==="none"&&de!=="opaque",{row:or}=de==="scripted"||de==="declared"||rr!==o?dt(c,E):E;rr.splice(zs,0,{element:c,kind:de,role:Vs,position:or===E.row?E:{...E,row:or},layer:C.layer,inert:Xs,hasListener:C.hasListener})},z=b.visibility==="visible"&&!C.clip?.isClosed,U=()=>z&&ec(c,b,C);if(z&&!r.hasMedia&&!r.text&&(r.hasMedia=Kl.has(l)||b.backgroundImage.includes("url(")),l==="img"&&c.hasAttribute("usemap")&&U())for(let de of rc(c))o.push({element:de,kind:"declared",role:"link",position:E,layer:C.layer,inert:!1,hasListener:!1});let ne=We(c),Se=!!ne&&U();Se&&I("declared",ne);let xe=c.contentDocument,ke=e.closedHosts.has(c)?"closed shadow root":l==="iframe"&&!xe?"frame":Ql[l];ke&&!y.inControl&&U()&&I("opaque",ke);let Re=o.length,Te=a,[Bs,Us]=[u,f],Qt={...C,parentPresses:D&&!_,inControl:y.inControl||!!ne&&(l==="a"||l==="button"||l==="label")};!_&&b.overflowX!=="visible"&&(Qt.clip=Jl(c,b)??(C.clip?.isClosed?C.clip:void 0)),m&&s.beginTime(),xe?.documentElement&&U()?p(xe,dt(c,E),Qt):b.contentVisibility!=="hidden"&&l!=="select"&&l!=="textarea"&&g(c,E,Qt,z),m&&s.endTime(),x&&s.end(Xl.has(l));let Je=o.length>Re,Yt=a>Te,qs=C.pointer&&!y.pointer,Gs=D||qs||y.parentPresses&&st(c)||!Je&&nc(c),Ws=Je&&Yt&&(C.pointer||D&&tc(c,b)),Zt=!ne&&!_&&!y.inControl&&Gs&&(!Je||Ws)&&!ic(c)&&!oc(c)&&U();Zt&&(C.pointer||W(c)<.5||C.layer===c)&&I("scripted","clickable",Re),(t.has(c)||q&&!y.inControl&&(ne?c.hasAttribute("aria-haspopup"):!Zt))&&!_&&U()&&W(c)<.25&&I("hover",ne??"hover area",Re);let tr=_?[]:Xr(c,e,{style:b,presses:D,holdsControls:Je,hasOwnText:Yt});if(tr.length&&U()&&!c.matches(":disabled"))for(let de of tr)I(de,ne??c.getAttribute("role")??"area",i.length,i);if((Se||Zt||Yt&&c.ariaHidden==="true")&&(a=Te),_)return;let Jt=e.listens(c,"wheel"),en=/auto|scroll/.test(b.overflow)||Jt&&e.listens(c,"scroll");en&&v(c,b,Jt)&&U()&&I("scroller","scroll area");let nr=Jt&&!en&&f===Us&&u-Bs>=Yl;nr&&U()&&I("opaque","wheel-scrolled area"),(en||nr)&&f++}function g(c,E,y,l){let m=c.firstElementChild||c.shadowRoot||c.localName==="slot"?dt(c,E):E,b=c.localName==="details"&&!c.open,A=y.clip?.isClosed&&c.matches("[aria-live],[role=alert],[role=status]"),x=m,_=n?void 0:uo(c),D=o.length,q=!1;for(let C of pe(c))if(Z(C)){if(b&&C.localName!=="summary")continue;if(_?.(C)){q=!0;continue}w(C,x,y),x=ro(C,x,m)}else if(l&&!b&&!A&&C.nodeType===Node.TEXT_NODE){let I=C.nodeValue;if(y.inControl||s.add(I,qe(m,c)),!/\\S/.test(I))continue;a++,u++,qe(m,c)&&r.searchWord.add(I,m),r.text.length<wn&&(r.text+=`${I} `)}q&&o.length>D&&o.push({element:c,kind:"surplus",role:"list",position:E,layer:y.layer,inert:!1,hasListener:!1})}function p(c,E,y){let l=c.defaultView,m=e.routesNavigations(l)||[c,l].some(A=>e.listens(A,"press")||e.listens(A,"hover"));w(c.documentElement,E,{...y,hasListener:m,pointer:!1,clip:void 0});let b=c.scrollingElement;b&&(h(b,c)||h(b,l))&&o.push({element:b,kind:"scroller",role:"page",position:E,layer:y.layer,inert:y.inert,hasListener:m})}function v(c,E,y){return(y||/auto|scroll/.test(E.overflowY))&&h(c,c)?!0:/auto|scroll/.test(E.overflowX)&&e.listens(c,"scroll")&&c.scrollWidth>c.clientWidth+bt}function h(c,E){return c.scrollHeight<=c.clientHeight+bt?!1:e.watchesViewport||e.listens(E,"scroll")||!!c.querySelector("[loading=lazy]")}return document.documentElement&&p(document,eo,{inert:!1,hasListener:!1,pointer:!1,inControl:!1}),r}function Zl(e,t,n,r){let{position:o}=t,i=e.localName==="dialog"&&e.matches(":modal"),a=o==="fixed"||o==="absolute"&&!n.clip?.holdsAbsolute?void 0:n.clip&&{...n.clip,holdsAbsolute:n.clip.holdsAbsolute||o!=="static"};return{layer:i?e:n.layer??(o==="fixed"?e:void 0),inert:!i&&(n.inert||e.hasAttribute("inert")),hasListener:n.hasListener||r,pointer:t.cursor==="pointer",inControl:n.inControl,clip:a}}function Jl(e,t){if(t.display==="contents"||t.display==="inline")return;let{left:n,right:r,width:o,height:i}=e.getBoundingClientRect(),s=o<=1||i<=1;return!s&&/auto|scroll/.test(t.overflowX)?{left:-1/0,right:1/0,isClosed:s,holdsAbsolute:!0}:{left:n,right:r,isClosed:s,holdsAbsolute:t.position!=="static"}}function ec(e,t,{clip:n,layer:r}){let{left:o,right:i,top:s,bottom:a,width:u,height:f}=e.getBoundingClientRect();if(u<=1||f<=1)return!!e.firstElementChild&&t.overflowX==="visible"&&e.firstElementChild.getBoundingClientRect().height>1;if(t.pointerEvents==="none"&&!e.matches(":disabled")&&getComputedStyle(document.body).pointerEvents!=="none")return!1;if(n)return i>n.left&&o<n.right;let d=e.ownerDocument.defaultView;return r?i>0&&o<d.innerWidth&&a>0&&s<d.innerHeight:i+d.scrollX>0||d.document.dir==="rtl"}function tc(e,{display:t}){return t!=="contents"&&W(e)<.25&&!e.querySelector("main")}function nc(e){return e.localName==="a"?!e.hasAttribute("name"):e.getAttribute("tabindex")==="0"&&!e.hasAttribute("role")&&e.localName!=="pre"}function rc(e){let t=CSS.escape(e.useMap.slice(1));return e.getRootNode().querySelectorAll(`map[name="${t}"] area[href]`)}function oc(e){let t=e.parentElement;return e.previousElementSibling||!t?.matches("[role^=menuitem],[role=treeitem],[role=combobox]")?!1:e.getBoundingClientRect().width>=.9*t.getBoundingClientRect().width}function ic(e){let t=e.localName==="label"?e:L(e);return t?.localName==="label"&&!!t.control}var Eo=/^(?:Application error: a (?:client|server)-side exception|(?:Unhandled Runtime Error|Unexpected Application Error!|Uncaught runtime errors:|Compiled with problems:|Whitelabel Error Page|This page couldn.t load|An unhandled error has occurred\\.)$)/,sc="vite-error-overlay,#webpack-dev-server-client-overlay,[data-nextjs-dialog-overlay]",En=/^(?:(?:oops|sorry|whoops)\\W+)?(?:something (?:has )?(?:went|gone) wrong|an? (?:unexpected |unknown |internal )?error (?:has )?occurred|unexpected error|(?:Uncaught )?(?:Type|Reference|Syntax|Range)Error: |failed to (?:load|fetch))|^(?:\\[object Object\\]|internal error)$/i,vo=/internal server error|server error|bad gateway|service unavailable|network error|(?<!no )request failed|^error\\s*(?:[:!.-]|\\d{3}\\b|$)|could(?: not|n.t) (?:load|fetch)|unable to load/i,ac=new RegExp([Eo,En,vo].map(({source:e})=>e).join("|"),"i"),lc=/error|wrong|fail|problems|load|fetch|object|gateway|unavailable/i,cc="[role=alert],[role=alertdialog],[role=status],[aria-live],[class*=toast i],[class*=snackbar i],[class*=error i],[class*=danger i]",uc="code,pre,kbd,samp,q,blockquote,textarea,script,style,option,a,button,summary,[contenteditable]",dc="article,table,details,dl",ze=300,fc=5,Ao=/\\b(?:session|login|token) (?:has |is )?(?:expired|timed out|invalid|no longer valid)|you(?: have|.ve)? (?:been|were) (?:logged|signed) out|sitzung (?:ist )?abgelaufen|session (?:a )?expir\xE9e?|sesi\xF3n (?:ha )?(?:expirado|caducado)/i;function Xe(e,t){let n=[],r=[],o,i=!1,s=t===void 0||t.length>=wn||lc.test(t);for(let f of e){let d=f.querySelector(sc);d&&(o??=R(d.shadowRoot?.querySelector(".message")?.textContent??d.textContent,ze)||"A build error overlay"),n.push(...[...f.querySelectorAll("[role=alert]")].filter(H));let w=document.createTreeWalker(f,NodeFilter.SHOW_TEXT);for(;s&&w.nextNode();){let{data:g,parentElement:p}=w.currentNode;if(g.length<5||g.length>4*ze||!p||!ac.test(g.trim())||!H(p)||O(p,c=>c.matches(uc)))continue;let v=R(g,ze),h=!!p.closest(dc)||v.endsWith("?");Eo.test(v)&&!h?o??=R(p.textContent,ze):(pc(p)?En.test(v)||vo.test(v):En.test(v)&&!h)&&(r.push(v),n.push(p),i||=!!p.closest("h1,h2,h3"))}}let a=document.querySelector("h1");a&&Jr.test(R(a.textContent))&&H(a)&&n.push(a);let u=n.map(re).filter(f=>f&&f.length<=ze);return{errorTexts:r,errorScreen:o,hasErrorHeading:i,alerts:[...new Set(u)].slice(0,fc)}}function pc(e){return!/required|invalid|must |please (?:enter|fill|select|choose)/i.test(e.textContent??"")&&!!e.closest(cc)}var Ke={email:"comber@example.com",url:"https://example.com/",tel:"2025550143",password:"Comber-test-42",date:"2030-01-15","datetime-local":"2030-01-15T10:30",month:"2030-01",week:"2030-W03",time:"10:30",color:"#336699",number:"1"},mc=[[/e-?mail/,Ke.email],[/\\b(url|website|link)\\b/,Ke.url],[/phone|mobile|\\btel\\b/,Ke.tel],[/zip|post(al)?.?code/,"10001"],[/\\b(date|birthday|bday|dob)\\b/,Ke.date],[/\\b(amount|quantity|qty|count|age|price|number|numeric|decimal)\\b/,"1"]];function So(e,t){return Ke[e]??mc.find(([n])=>n.test(t.toLowerCase()))?.[1]??"comber"}var Zo=ta(Yo(),1);function Jo(e){try{let t=new Zo.default(e);return[1,4,8,12,24].map(n=>(t.max=n,t.randInt=(r,o)=>Math.min(r+n,o),t.gen()))}catch{return[]}}var Kc=["Comber","COMBER","Comber42x","Comber-test-42!","12345678","a@b.test","a@b.co","https://a.test"];function ei(e,t){let{type:n}=e;if(n==="range")return e.value===(e.max||"100")?e.min||"0":e.max||"100";let r=So(n,`${t} ${e.name} ${e.autocomplete} ${e.inputMode}`);if(e.localName!=="input")return On(r,e);let o=document.createElement("input");for(let u of["type","pattern","min","max","step"])e.hasAttribute(u)&&o.setAttribute(u,e.getAttribute(u));let i=Kc.map(u=>On(u,e)),s=u=>{o.value=u;let f=u.length>=e.minLength&&(e.maxLength<0||u.length<=e.maxLength);return!!o.value&&o.validity.valid&&f};return[On(r,e),e.min,e.max,e.step,...Jo(e.pattern),...i,e.placeholder].find(s)??r}function On(e,{minLength:t,maxLength:n}){let r=e.padStart(Math.min(t||0,2e3),/^\\d+$/.test(e)?"1":"a");return n>0?r.slice(-n):r}function ti(e,t){if(e.focus({preventScroll:!0}),e.localName==="select"){let n=[...e.options].find(({label:r})=>r===t);if(!n)return!1;n.selected=!0}else Reflect.set(Object.getPrototypeOf(e),"value",t,e);return et(e),!0}var Qc=EventTarget.prototype.addEventListener,Nt=class{asked;watch(){let t=(r,o)=>{let i=r;i?.localName==="input"&&i.type==="file"&&!i.disabled&&(this.asked={input:i,click:o})};Qc.call(window,"click",r=>t(r.composedPath()[0],r),!0);let n=(r,o,i)=>{t(i),r()};S(HTMLElement.prototype,"click",n),S(HTMLInputElement.prototype,"showPicker",n)}forget(){this.asked=void 0}answer(){let{input:t,click:n}=this.asked??{};this.forget();let r=t&&!t.webkitdirectory&&!n?.defaultPrevented&&tt(t.accept);if(!r)return;let o=t.ownerDocument.defaultView??window,i=new o.DataTransfer,s=Uint8Array.from(r.bytes,a=>a.charCodeAt(0));return i.items.add(new o.File([s],r.name,{type:r.type})),t.files=i.files,et(t),r.name}};var Yc=[.5,.2,.8,.05,.95],Zc=4,_t=class{constructor(t){this.isClickable=t}isClickable;ownerOf(t){return O(t,n=>this.isClickable(n)||!!We(n)||X(n)!==n)}reaches(t,n,r){if(r==="anywhere")return!!O(t,i=>i===n||X(i)===n);let o=this.ownerOf(t);return r==="loosely"?M(t,n)&&(!o||M(n,o)):!!o&&X(o)===X(n)}pointOn(t,n,r=eu(Jc(t),t.ownerDocument),o){for(let i of r)if(this.reaches(J(i.x,i.y,o),t,n))return i}};function Jc(e){let t=[...e.getClientRects(),...e.firstElementChild?.getClientRects()??[]].slice(0,Zc);if(e.matches("[type=checkbox],[type=radio]"))for(let n of e.labels??[])t.push(n.getBoundingClientRect());return t}function*eu(e,t,n=Yc){let r=me(t);for(let o of e){let i=Math.max(o.left+r.x,0),s=Math.max(o.top+r.y,0),a=Math.min(o.right+r.x,innerWidth)-i,u=Math.min(o.bottom+r.y,innerHeight)-s;if(!(a<1||u<1))for(let f of n)for(let d of n)yield{x:i+a*d,y:s+u*f}}}var tu=["pointerdown","mousedown","pointerup","mouseup","click","dblclick","contextmenu"],nu=":is(button,[role=button])[aria-expanded]:not([aria-haspopup])",ni=EventTarget.prototype.addEventListener,Mt=class{constructor(t,n){this.links=t;this.onPress=n}links;onPress;pressable=new Set;hitTest=new _t(t=>this.pressable.has(t));expected;arm(t,n=!1,r){this.expected={target:t,gesture:r,landed:r==="dropFile",words:t&&this.textSignature(t)},this.watch(t?.ownerDocument.defaultView??window),r&&this.preventBrowserDefaults(t?.ownerDocument.defaultView??window),this.links.arm(n?t:void 0)}disarm(){let{expected:t}=this;this.expected=void 0;let n=t?.target?.isConnected&&!!t.target.closest(nu),r=t?.landed&&!t.gesture&&!t.isComplete;return{missed:t?.target&&!t.landed,lead:this.links.disarm(),folded:n,isHalfClicked:r}}watch(t){for(let n of tu)ni.call(t,n,this.check,!0)}preventBrowserDefaults(t){for(let n of["contextmenu","dragover","drop"])t.removeEventListener(n,oi),ni.call(t,n,oi)}check=t=>{if(!t.isTrusted||!this.expected)return;this.onPress();let{target:n,gesture:r,landed:o}=this.expected;if(r==="drag"&&o){t.type==="click"&&ri(t);return}let i=t.composedPath().find(u=>Z(u)),s=this.hitTest.ownerOf(i),a=!n||o&&t.detail<2||this.textSignature(n)===this.expected.words;if(a&&(n?this.hitTest.reaches(i,n,r?"loosely":"exactly"):!s)){this.expected.landed=!0,this.expected.isComplete||=t.type==="click";return}this.expected.landed&&!s||(ri(t),o&&a&&t.type.endsWith("up")&&n?.dispatchEvent(new t.constructor(t.type,t)))};textSignature(t){let{text:n,hints:r}=le(t,o=>this.pressable.has(o));return fe([n,...new Set(r)].join())}};function ri(e){e.preventDefault(),e.stopImmediatePropagation()}function oi(e){let{dataTransfer:t}=e;t&&!e.defaultPrevented&&(t.dropEffect="none"),e.preventDefault()}var{stringify:ru}=JSON,ou=globalThis;function T(e){ou[io]?.(ru(e))}var Nn=/:not\\(:(?:hover|focus[a-z-]*)\\)|(?<!\\\\):(?:hover|focus-within|focus-visible|focus)\\b/g,iu=["display","visibility","opacity","max-height","height","left","transform","pointer-events"],ii="a[href],button,input,select,[role],[onclick],[tabindex],li",su="li:hover > ul";function ci(e,t){let n=[""],r=0;for(let o of e.match(/\\\\.|"[^"]*"|[\\w-]+|./gs)??[])(o==="("||o==="[")&&r++,(o===")"||o==="]")&&r--,!r&&o.length===1&&t.includes(o)?n.push(""):n[n.length-1]+=o;return n.filter(o=>o.trim())}function si(e){let t=ci(e," >+~"),n=t.findLast(a=>a.search(Nn)>=0),r=n?.match(/:is\\((.*):hover [*~]/)?.[1],o=n===t.at(-1)&&!/:(?:is|where|has)\\(/.test(n??"");if(!n||o||e.includes("::"))return[];let i=e.replace(/\\(.*\\)|\\[.*\\]/g,"").match(/(?<=\\.)[\\w-]+(?![\\w\\\\-])/g)??[],s=n.includes(":hover")?r??n.replace(Nn,":is(*)"):void 0;return[{subject:e.replace(Nn,":is(*)"),trigger:s,classes:i}]}var ai=new WeakMap,Ze={};function ui(e){let{href:t}=e;if(t&&Ze[t])return Ze[t];let n=(o,i)=>{let s=o.selectorText,a=s&&i?s.replaceAll("&",`:is(${i})`):s??i,u=a?.includes(":hover")||a?.includes(":focus");a&&u&&iu.some(d=>o.style?.getPropertyValue(d))&&r.reveals.push(...ci(a,",").flatMap(si)),!s&&o.styleSheet&&r.reveals.push(...ui(o.styleSheet));let f=o.cssRules;for(let d=0;f&&d<f.length;d++)n(f[d],a)},r=ai.get(e)??{rules:0,reveals:[]};ai.set(e,r);try{for(let o=e.cssRules;r.rules<o.length;r.rules++)n(o[r.rules]);return t?.startsWith("http")&&r.rules&&(Ze[t]=r.reveals,T({type:"sheet",url:t,reveals:r.reveals})),r.reveals}catch{return si(su)}}var li=new WeakSet;function di(e){let t={triggers:new Set,subjects:[]};for(let n of e){let r=[...n.styleSheets,...n.adoptedStyleSheets].flatMap(ui),o=r.length>20?lu(n):void 0;for(let i of r)if(!(o&&!i.classes.every(s=>o.has(s))))for(let s of cu(n,i.subject)){if(!L(s)?.checkVisibility()||!(s.matches(ii)||s.querySelector(ii))||(t.subjects.push(s),!i.trigger||Oe(s)&&!li.has(s)))continue;li.add(s);let a=au(s,i.trigger);a&&t.triggers.add(a)}}return t}function au(e,t){let n=o=>!!o&&CSS.supports(`selector(${t})`)&&o.matches(t),r=e.previousElementSibling;return r&&n(r)&&!n(L(e))?r:O(L(e),n)??O(L(e),H)}function lu(e){let t=new Set;for(let n of e.querySelectorAll("[class]"))t.add(n.getAttribute("class"));return new Set([...t].join(" ").split(/\\s+/))}function cu(e,t){try{return[...e.querySelectorAll(t)]}catch{return[]}}var uu=EventTarget.prototype.addEventListener,Lt=class{constructor(t){this.registry=t;t.onListener=(n,r)=>{r==="click"&&n===this.view&&this.listenLast()}}registry;link;lead;arm(t){this.disarm(),this.link=t,this.listenLast()}disarm(){let{lead:t}=this;return this.view?.removeEventListener("click",this.intercept),this.link=void 0,this.lead=void 0,t}get view(){return this.link?.ownerDocument.defaultView}listenLast(){let{view:t}=this;t?.removeEventListener("click",this.intercept),t&&uu.call(t,"click",this.intercept)}intercept=t=>{let{link:n,view:r}=this;if(!n||t.defaultPrevented||!t.composedPath().includes(n)||r&&this.registry.routesNavigations(r))return;let{href:o,hash:i}=URL.parse(n.getAttribute("href")??"",n.baseURI)??location;i&&o.split("#")[0]===location.href.split("#")[0]||(t.preventDefault(),this.lead=o)}};function Pt(e){new MutationObserver(()=>{for(let t of e.querySelectorAll("script[type*=speculationrules i]"))t.remove()}).observe(e,{childList:!0,subtree:!0})}function fi(){S(HTMLScriptElement,"supports",(e,[t])=>t!=="speculationrules"&&e())}var _n={__proto__:void 0,click:"press",navigate:"navigate",mousedown:"press",mouseup:"press",pointerdown:"press",pointerup:"press",dblclick:"double",contextmenu:"context",keydown:"key",keyup:"key",keypress:"key",drop:"drop",gotpointercapture:"everything",mouseenter:"hover",mouseover:"hover",pointerenter:"hover",pointerover:"hover",mousemove:"move",pointermove:"move",scroll:"scroll",wheel:"wheel",close:"frame",blur:"leave",focusout:"leave",animationend:"animation",transitionend:"animation"},du=2e3,fu=Object.keys(_n).map(e=>`[on${e}]`).join(),pu={press:["onClick","onMouseDown","onMouseUp","onPointerDown","onPointerUp"],hover:["onMouseEnter","onMouseOver","onPointerEnter","onPointerOver"],scroll:["onScroll"],wheel:["onWheel"],leave:["onBlur"],double:["onDoubleClick"],context:["onContextMenu"],key:["onKeyDown","onKeyUp","onKeyPress"],drop:["onDrop"]},mu={press:{type:"click",names:["__click","$$click"]},double:{type:"dblclick",names:["__dblclick","$$dblclick"]},context:{type:"contextmenu",names:["__contextmenu","$$contextmenu"]},key:{type:"keydown",names:["__keydown","$$keydown"]}},hu=["double","context","key","drop"],It=class{closedHosts=new WeakSet;version=0;drawnAt=0;watchesViewport=!1;onMutation;onListener;kindsByTarget=new WeakMap;seenKinds=new Set;known=new Set;reactKey;svelteKey;observer=new MutationObserver(()=>{this.markChanged(),this.onMutation?.(),this.reportSize()});reportedSize=du/1.25;markChanged(){this.version++}reportSize(){let t=document.getElementsByTagName("*").length;t<this.reportedSize*1.25||(this.reportedSize=t,T({type:"size",elements:t}))}add(t){return this.known.has(t)?!1:(this.known.add(t),this.observer.observe(t,{childList:!0,subtree:!0,attributes:!0,characterData:!0}),!0)}roots(){for(let t of this.known)(!t.isConnected||!(t.ownerDocument??t).defaultView)&&this.known.delete(t);return[...this.known]}note(t,n){let r=_n[n];!r||this.kindsByTarget.get(t)?.has(r)||(this.kindsByTarget.set(t,(this.kindsByTarget.get(t)??new Set).add(r)),this.seenKinds.add(r),this.markChanged())}hasListener(t){return this.seenKinds.has(t)}listens(t,n){if(this.kindsByTarget.get(t)?.has(n))return!0;let r=t,o=mu[n];if(o?.names.some(s=>r[s])||o&&this.svelteKey&&r[this.svelteKey]?.[o.type])return!0;let i=this.reactKey?r[this.reactKey]:void 0;return!!i&&!!pu[n]?.some(s=>i[s])}routesNavigations(t){return!!this.kindsByTarget.get(Reflect.get(t,"navigation"))?.has("navigate")}mayListen(t){return hu.some(n=>this.seenKinds.has(n)&&this.listens(t,n))}noteInline(t){for(let n of t.querySelectorAll(fu))for(let r of n.getAttributeNames())r.startsWith("on")&&this.note(n,r.slice(2))}findReact(t){this.reactKey??=Object.keys(t).find(n=>n.startsWith("__reactProps$"))}findSvelte(t){this.svelteKey??=Object.getOwnPropertySymbols(t).find(({description:n})=>n==="events")}onObserve(t){this.watchesViewport||=t,this.seenKinds.add("frame"),this.markChanged()}reactsToFrames(){return["frame","scroll","animation"].some(n=>this.seenKinds.has(n))||!!document.querySelector("[loading=lazy],[autofocus]")}};function pi(e){e.add(document);for(let n of["input","change","toggle","load","hashchange","reset"])addEventListener(n,()=>e.markChanged(),!0);document.addEventListener("load",()=>e.markChanged(),!0),addEventListener("error",({target:n})=>{n instanceof HTMLImageElement&&n.getAttribute("src")&&T({type:"bad-image",url:n.currentSrc||n.src})},!0),S(EventTarget.prototype,"addEventListener",(n,[r],o)=>{e.note(o??window,r),n(),e.onListener?.(o??window,r)});for(let n of[HTMLElement.prototype,SVGElement.prototype,Document.prototype,window])for(let r of Object.keys(_n)){let{set:o,...i}=Object.getOwnPropertyDescriptor(n,`on${r}`)??{};o&&Object.defineProperty(n,`on${r}`,{...i,set(s){s&&e.note(this,r),o.call(this,s),e.onListener?.(this,r)}})}let t=Reflect.get(window,"navigation");t&&ge(Object.getPrototypeOf(t),"onnavigate","set",n=>{n(),e.note(t,"navigate")}),S(Element.prototype,"animate",(n,r,o)=>(e.note(o,"animationend"),n())),S(Element.prototype,"attachShadow",(n,r,o)=>{let i=n();return Pt(i),i.mode==="open"?e.add(i):e.closedHosts.add(o),i});for(let n of[IntersectionObserver,ResizeObserver])S(n.prototype,"observe",r=>(e.onObserve(n===IntersectionObserver),r()))}var mi="frame closer";var gu=12,bu="label,input[readonly],[role=combobox]:not(input)";function hi(e){let t=new Map,n=O(J(innerWidth/2,innerHeight/2),r=>r.matches("dialog:modal"));for(let{element:r,layer:o,kind:i,inert:s}of e){let a=t.get(o)??{probes:0,isCovered:!1,open:!1};if(t.set(o,a),n?.ownerDocument===document&&(a.isCovered=!M(o??null,n)),n||a.open||a.probes>=gu||s||i!=="declared"&&i!=="scripted")continue;let u=Ln(r);u&&(a.probes++,M(u,r)?a.open=!0:a.isCovered||=!!O(u,f=>kt(f)&&!M(r,f)))}return new Set([...t].filter(([,{isCovered:r,open:o}])=>r&&!o).map(([r])=>r))}function gi(){let e;return t=>(e??=[J(innerWidth/2,innerHeight/2),J(1,1)].map(n=>O(n,r=>r.matches("dialog:modal")||kt(r))),e.some(n=>n&&!M(t,n)))}function bi(e){let t;for(let n=Ln(e);n&&!M(e,n);n=L(n))getComputedStyle(n).position!=="static"&&(t=n);return t}function Mn(e,t){let n=Ln(e),r=t.ownerOf(n),[o,i]=e.localName==="label"?[r,e]:[e,r];return o&&i&&M(L(o),i)&&e.matches(bu)?{reason:"twin"}:r?.parentElement===e.parentElement&&!r.textContent&&!O(n,kt)&&e.matches("[role=combobox]")&&r.matches("div:not([role]),span:not([role])")?{reason:"twin"}:e.localName!=="input"?void 0:!!e.parentElement&&M(n,e.parentElement)&&getComputedStyle(e).opacity==="0"&&!O(n,kt)?{reason:"obscured"}:void 0}function Ln(e){let t=e.getBoundingClientRect(),n=me(e.ownerDocument);return J(n.x+t.left+t.width/2,n.y+t.top+t.height/2)}function kt(e){return getComputedStyle(e).position==="fixed"&&W(e)>.9}var yi=12,Pn=8,wi=25,yu=12,wu=3;function Ei(e){let t=new Map;for(let{found:r,control:o}of e)for(let[i,s]of Eu(r,o)){let a=t.get(i)??{limit:s,members:[]};t.set(i,a),a.members.push(o)}let n=[...t].filter(([,{limit:r,members:o}])=>o.length>r);for(let[r,{members:o}]of n.sort(([,i],[,s])=>i.members.length-s.members.length)){let i=$(r);for(let s of o)s.group=i}}function Eu({element:e,position:t,kind:n},r){if(Ce(r.action)){let p=`${r.action} ${r.role} ${e.localName} ${e.classList[0]}`,v=n==="drag"?wu:t.row?.isDeclared?1:Pn;return[[n==="keys"?`${p} ${r.value}`:p,v]]}if(r.role==="option"&&e.localName==="select")return[[`options ${t.frame} ${r.labels.at(-1)}`,yu]];if(t.inMenu||n==="opaque"||n==="scroller"&&r.purpose!=="advances"||r.field||/^(tab|menuitem)/.test(r.role))return[];let{row:o}=t,i=`${r.action} ${r.role}`,s=[];if(r.href){let p=Ge(e);return r.action!=="follow"&&p&&s.push([`link ${t.frame} ${p}`,Pn]),o&&o.element.textContent?.trim()!==e.textContent?.trim()&&s.push([`${o.list} ${i} ${p.replace(/[^/]*$/,"")}`,wi]),s}let a=`${t.frame} ${t.caption} ${i}`;if(s.push([`${a} =${r.name}`,r.name?1:yi],[`${a} ~${_e(r.name)}`,yi]),!o)return s;let u=`${o.list} ${i} ${e.getAttribute("class")}`,f=r.name?"":e.firstElementChild?.getAttribute("class"),d=he(o.element),w=r.name.length>d.length&&d?r.name.replace(d,""):r.name;s.push([`${u} ${f} =${_e(w)}`,o.isDeclared?1:Pn]);let g=d&&r.name.startsWith(d);return o.isDeclared&&g&&s.push([u,wi]),s}var vu="button:not([type=button],[type=reset]),input:is([type=submit],[type=image])";function Au({form:e}){return e?[...e.elements,...e.querySelectorAll("[type=image]")].find(t=>t.matches(vu)):void 0}function Su(e){let t=()=>!1,n=ot(e,le(e,t));return rt(e,n,t)}function xu(e,t){return e.matches("[type=search],[role=searchbox],[enterkeyhint=search],:is(search,[role=search]) input")||/search|filter|query|find/i.test(`${t} ${e.name}`)||/^\\W*(?:search|filter|find)\\b/i.test(e.placeholder??"")}function vi(e,t){return{...e,key:$(`${e.key} enter`),action:"submit",labels:t,value:void 0,field:void 0}}function Ai(e,t,n,r,o){let i=xu(t,n.name);r.value??=ei(t,n.name);let s=(t.value??e.textContent)&&t.validity?.valid!==!1,a={...n,action:"change",value:r.value,field:s&&(!r.word||t.value!==r.word)?"filled":"empty",purpose:n.form&&!i?void 0:"filters"};if(e.localName!=="input"||!/^(text|search|number|email|url|tel)$/.test(t.type))return[a];let u=i||t.form?.method==="get"?n.labels:[],f=Au(t);f||(a.form??=n.key);let d=f?[a]:[a,vi(a,u)];if(i&&/^(?:text|search)$/.test(t.type)&&(r.word??=o),!r.word)return d;let w=$(`${n.key} found`),g=t.value===r.word?"filled":"empty",p={...a,key:w,form:w,value:r.word,field:g};return[...d,p,vi(p,[...u,...f?Su(f):[]])]}var kn=new WeakMap,In=new WeakMap,xi=0,$n="button,[role=button],input:is([type=submit],[type=button],[type=image])",Ri="input:not([type=hidden],[type=submit],[type=button]),textarea,select",Ru=":is(turbo-frame:not([target=_top]) a,[data-turbo-frame],[data-turbo-stream],[hx-get],[up-target]):not([data-turbo-frame=_top])";function Ti(e,t,n){let r=new Set(e.filter(Ee).map(({element:w})=>w)),o=w=>r.has(w),i=hi(e),s=gi(),a=new Set(e.filter(({element:w})=>X(w).matches(Ri)).flatMap(({element:w})=>ku(w)??[])),u=new Map,f=[],d=new at(t,r);for(let[w,g]of[...e,...t].entries()){let{position:p,role:v,kind:h}=g;if(h==="zone")continue;let c=Cu(g,r);c.key??=Tu(c,g.element,u);let E={key:c.key,role:v,name:c.name,labels:Ee(g)?rt(g.element,c,o):[],action:h==="hover"?"hover":h==="scroller"?"scroll":"click",instance:c.instance,region:p.region&&oo(p.region),covered:g.inert||i.has(g.layer)||void 0};if(E.covered&&s(g.element)&&(E.behindWall=!0),w>=e.length){for(let l of d.of(g,{...E,labels:c.labels}))f.push({found:g,...l});continue}h==="opaque"&&(E.refusal={reason:"opaque"}),h==="surplus"&&(E.refusal={reason:"sampled",detail:"its other rows"}),h==="scroller"&&(E.purpose="advances");let y=Ee(g)?Nu(g,E,c,a,n):[E];h==="scroller"&&y.push(...bo(g.element,E)),h==="opaque"&&v==="frame"&&g.layer&&y.push(_u(g.element,E));for(let l of y)f.push({found:g,control:l})}return Ei(f),f}var Si=new Map;function Tu(e,t,n){let{identity:r}=e,o=Si.get(r)??[];Si.set(r,o);let i=n.get(r)??0;for(let a=o[i];a?.cached.key&&a.element.isConnected&&a.element.ownerDocument.defaultView;)a=o[++i];let s=o[i];return s&&(s.cached.key=void 0),o[i]={element:t,cached:e},n.set(r,i+1),i?$(`${r} ${i}`):r}function $t(e){return kn.get(e)?.declared?.name}function Ee({kind:e}){return e==="declared"||e==="scripted"}function Cu({element:e,kind:t,role:n,position:r},o){let i=t==="scroller"||t==="opaque"||t==="surplus",s=i?{text:"",hints:[e.getAttribute("aria-label")??e.getAttribute("title")??""]}:le(e,h=>t!=="hover"&&o.has(h)),a=e.getAttribute("href"),u=[r.frame,r.heading,s.text,...s.hints,a,e.localName==="input"&&e.getAttribute("type"),Ou(e)].join(`\n`),f=kn.get(e)??{};kn.set(e,f);let d=f[t];if(d?.source===u)return d;d&&(d.key=void 0);let w=i?{name:R(s.hints[0]),labels:[]}:ot(e,s),g=e.localName==="a"?Ge(e):"",p=d?.source.startsWith(`${r.frame}\n`)&&(t==="hover"||t==="keys"||t==="files"||e.matches("[aria-haspopup],[role=combobox]")),v=$([t,n,fe(w.name),Ue(e),g,r.frame,r.caption].join(`\n`));return f[t]={...w,source:u,identity:d&&p?d.identity:v,instance:++xi},f[t]}function Ou(e){let t=e.getRootNode(),n=e.getAttribute("aria-labelledby")?.split(" ").map(o=>t.getElementById(o)?.textContent),r=e.localName==="input"&&e.matches($n);return`${n} ${r&&e.value}`}function Nu(e,t,n,r,o){let{element:i}=e,s=X(i);if((s.matches(":disabled")||i.getAttribute("aria-disabled")==="true")&&(t.disabled=!0),t.purpose=Vr(i,t.role,t.name),t.state=Mu(i,s),qe(e.position,i)&&(t.inRow=!0),e.kind==="scripted"&&e.layer===i&&W(i)>.9&&(t.purpose="closes"),i.matches("a[href],area[href]"))return[Lu(e,t)];let u=r.size&&e.kind==="declared"&&s.matches(`${$n},${Ri}`)?s.form??O(i,f=>r.has(f)):void 0;return u&&!In.has(u)&&In.set(u,String(++xi)),t.form=u&&In.get(u),i.localName==="select"?Pu(i,t):(s.matches("[type=checkbox][required]")&&(t.field=s.checked?"filled":"empty"),s.matches("[type=radio][required]")&&Iu(s)&&(t.field=s.validity.valueMissing?"empty":"filled"),s.matches("[type=file]")&&u&&(t.field=s.files?.length?"filled":"empty"),fo(i)?Ai(i,s,t,n,o):[t])}function _u(e,{key:t,name:n,instance:r,covered:o}){return{key:$(`${t} close`),role:mi,name:n,labels:["Close"],action:"click",purpose:"closes",frameUrl:e.src,instance:r,covered:o}}function Mu(e,t){return e.ariaExpanded==="true"||e.localName==="summary"&&e.matches("[open] > *")?"expanded":t.checked||e.ariaChecked==="true"?"checked":e.ariaSelected==="true"?"selected":e.ariaPressed==="true"?"pressed":void 0}function Lu({element:e,hasListener:t},n){let r=(e.getAttribute("href")??"").trim(),o=URL.parse(r,e.baseURI),i=(e.getAttribute("data-turbo-method")??e.getAttribute("data-method"))?.toUpperCase(),s=o?.href.split("#")[0]===e.ownerDocument.URL.split("#")[0]&&o?.href.includes("#")&&!/#!?\\//.test(o.hash);if(!o||o.protocol==="javascript:"||(s||!r)&&!i)return n;let a=!t||o.origin!==location.origin||e.hasAttribute("download");return{...n,href:o.href,method:i,loadsFragment:!a&&e.matches(Ru)||void 0,action:a?"follow":"click",purpose:n.purpose==="switches"?"switches":void 0}}function Pu(e,t){let n=[...e.options].filter(i=>!i.matches(":disabled")&&!i.hidden&&i.value!==""),r=new Set;return n.filter(({label:i})=>!r.has(i)&&r.add(i)).map((i,s)=>({...t,key:$(`${t.key} ${i.label}`),role:"option",name:R(`${t.name&&`${t.name}: `}${i.label}`),labels:[i.label,...t.labels],action:"change",value:i.label,purpose:t.form?void 0:"filters",field:s===0&&t.form?e.value?"filled":"empty":void 0}))}function Iu(e){return(e.form??e.ownerDocument).querySelector(`[type=radio][name="${CSS.escape(e.name)}"]`)===e}function ku(e){let{form:t}=X(e);if(t)return t;let n=L(e);for(let r=0;n&&r<5&&n.localName!=="body";r++,n=L(n)){let o=n.querySelectorAll($n).length;if(o)return o<=4?n:void 0}}var $u="input:is(:not([type]),[type=text],[type=email],[type=tel],[type=url],[type=password]):not([list])",Ci=Object.entries({button:"button,input:is([type=button],[type=submit],[type=reset],[type=image],[type=file])",link:"a[href]",textbox:`textarea,${$u}`,searchbox:"input[type=search]:not([list])",checkbox:"input[type=checkbox]",radio:"input[type=radio]",slider:"input[type=range]",spinbutton:"input[type=number]",combobox:"select:not([multiple],[size])"}),Du=/^(?:button|link|tab(?:list)?|menu\\w*|option|checkbox|radio(?:group)?|switch|tree(?:item)?|(?:combo|list|text)box|slider|spinbutton|toolbar)$/,Fu=/^(?:is-|has-|css-|sc-)|^(?:active|open|selected|show|hover|focus)/,Oi=80,Ni=50;function Dt(e){let t=e.ownerDocument.defaultView?.frameElement,n=e.getRootNode()!==e.ownerDocument,r=(d,w)=>d.length<2?w:n?void 0:{...w,nth:d.indexOf(e)},o=d=>[...e.getRootNode().querySelectorAll(d)];function i(){let d=e.getAttribute("data-testid");return d?r(o(`[data-testid="${CSS.escape(d)}"]`),{testId:d}):void 0}function s(){let d=e.getAttribute("role")??Ci.find(([,m])=>e.matches(m))?.[0];if(!d||!Du.test(d)||!Dn(e))return;let w=Hu(e),g=R(w,Oi);if(!g)return;let p=g===w,v=Ci.find(([m])=>m===d)?.[1]??":not(*)",h=$t(e),c=0,E=m=>{let b=$t(m);if(b===void 0&&(c>Ni||!Dn(m)))return!1;b===void 0&&c++;let A=b??R(Ne(m));return(p?A===g||A===h:A.toLowerCase().includes(g.toLowerCase()))&&Dn(m)},l=o(`[role=${d}],:is(${v}):not([role])`).filter(m=>m===e||E(m));return c>Ni?n?void 0:{role:d,name:g,exact:p,nth:l.indexOf(e)}:r(l,{role:d,name:g,...p&&{exact:p}})}function a(){let d=e.childElementCount||n?"":R(e.textContent);if(!d||d.length>Oi||e.localName==="textarea")return;let w=e.ownerDocument.body?.textContent??"";return w.includes(d)&&w.indexOf(d)===w.lastIndexOf(d)?{text:d}:void 0}function u(){let w=["name","title","aria-label","placeholder","class"].flatMap(g=>{let p=e.getAttribute(g),v=g==="class"?p?.match(/^[a-z][a-z-]+(?= |$)/)?.[0]:p;return!v||n||!/^[\\w .:-]{1,40}$/.test(v)||Fu.test(v)?[]:CSS.escape(e.localName)+(g==="class"?`.${v}`:`[${g}="${v}"]`)}).find(g=>o(g).length===1);return w?{css:w}:void 0}let f=i()??s()??a()??u()??{css:Fn(e)};return t?{...f,frames:_i(t)}:f}function Hu(e){let t=$t(e),n=()=>!e.firstElementChild&&t===e.textContent?.trim()&&["::before","::after"].every(r=>getComputedStyle(e,r).content==="none");return t&&(t===e.getAttribute("aria-label")||n())?t:Ne(e,{computedStyleSupportsPseudoElements:!0}).trim()}function Dn(e){return e.checkVisibility({visibilityProperty:!0})&&!e.closest("[aria-hidden=true]")}function _i(e){let t=e.ownerDocument.defaultView?.frameElement;return[...t?_i(t):[],Fn(e)]}function Fn(e){let{id:t,localName:n,parentNode:r}=e;if(n==="html"||n==="body")return n;let o=e.getRootNode();if(t&&!o.host&&Ue(e)===t&&o.querySelectorAll(`#${CSS.escape(t)}`).length===1)return`#${CSS.escape(t)}`;let i=[...r?.children??[]].filter(u=>u.localName===n),s=CSS.escape(n)+(i.length>1?`:nth-of-type(${i.indexOf(e)+1})`:""),a=e.parentElement??L(e);return a?`${Fn(a)} > ${s}`:s}var ju=120,Bu=1;function Uu(){let e={};for(let t of[...document.styleSheets,...document.adoptedStyleSheets]){let n=t.href?.startsWith("http")?t.href:"",r=Bu;try{r=t.cssRules.length}catch{}e[n]=(e[n]??0)+r}return e}function qu(){let e=[...document.querySelectorAll("h1,h2,h3,h4,p")].slice(0,ju).filter(t=>t.checkVisibility({visibilityProperty:!0,opacityProperty:!0})).map(t=>({element:t,box:t.getBoundingClientRect()})).filter(({box:t})=>t.height>4&&t.width>4);for(let[t,{element:n,box:r}]of e.entries())for(let o of e.slice(t+1)){if(Math.min(r.bottom,o.box.bottom)-Math.max(r.top,o.box.top)<.6*Math.max(r.height,o.box.height)||Math.abs(r.left-o.box.left)>20)continue;let s=[n,o.element],[a="",u=""]=s.map(f=>R(f.textContent,200));if(a&&u&&a!==u&&!s.some(f=>f.closest("dialog,[role*=dialog],[role=menu]")))return[a,u]}}function Mi(){let{body:e,documentElement:t}=document;if(!e)return;let{margin:n,fontFamily:r}=getComputedStyle(e),[o]=performance.getEntriesByType("navigation"),i=performance.getEntriesByType("resource").filter(({name:a,initiatorType:u})=>u==="script"||/\\.m?js(?:\\?|$)/.test(a)),s=[t,e].some(a=>/hidden|clip/.test(getComputedStyle(a).overflowX));return{isStyled:n!=="8px"||!/Times|^serif$/.test(r),rules:Uu(),scripts:Object.fromEntries(i.map(({name:a,decodedBodySize:u})=>[a,Math.round(u/1e3)])),serverMs:o?.responseEnd?Math.round(o.responseEnd-o.requestStart):0,overflow:s?0:Math.max(0,t.scrollWidth-innerWidth),overlap:qu()}}var jn=80,Li=5,Gu="code,pre,kbd,samp,var,q,blockquote,textarea,script,style,[contenteditable],[class*=editor i]",Wu=/\\[object [A-Z]\\w+\\]|\\bInvalid Date\\b|(?:^|[$\u20AC\xA3\xA5#] ?|: )-?NaN\\b(?! (?:is|and|or|values?)\\b)|\\bNaN ?[%$\u20AC/]|(?:^|[$\u20AC\xA3\xA5#]|[:,] |^(?:Hello|Hi|Welcome|Welcome back|By) )undefined(?:[!.]?$| undefined)/,Vu=/\\{\\{ ?[\\w.]+ ?\\}\\}|[$%]\\{[\\w.]+\\}/,zu=/\\b(?:use|e\\.g|example|such as|variables?|placeholders?|syntax|insert)\\b/i,Xu=/^(?:[a-z][\\w-]*[.:]){2,}(?:title|subtitle|heading|label|description|placeholder|tooltip|cta)$|^translation missing: /i,Pi=/NaN|undefined|\\[object |Invalid Date|\\{\\{|[$%]\\{|\\.(?:title|subtitle|heading|label|description|placeholder|tooltip|cta) |ranslation missing/,Hn=/^(?:(?:oops|sorry|error)\\W{0,3})?(?:404\\W{0,3})?(?:404|not found|(?:this |the )?page (?:was )?(?:not found|(?:could not|couldn.t|cannot|can.t) be found|does(?: not|n.t) exist))[.!]?$/i,Ku=/^(?:loading|please wait)(?: [\\w ]{1,25})?(?:\u2026|\\.{3})$/i,Qu="[role=progressbar]:not([aria-valuenow]),[aria-busy=true]";function*Ii(e,t){for(let n of e){let r=document.createTreeWalker(n,NodeFilter.SHOW_TEXT);for(;r.nextNode();){let{data:o,parentElement:i}=r.currentNode;!i||o.length>10*jn||!t.test(`${o.trim()} `)||H(i)&&!O(i,s=>s.matches(Gu))&&(yield i)}}}function Yu(e){let t=new Set;for(let n of Ii(e,Pi)){let r=re(n);if((Wu.test(r)||Xu.test(r)||Vu.test(r)&&!zu.test(r))&&r.length<=jn&&!n.closest("table,dl,article")?.querySelector("code,pre")&&t.add(r),t.size===Li)break}return[...t]}function Zu(){let t=[...document.querySelectorAll("h1,h2")].filter(H).filter(i=>!i.closest("header,nav,aside")),[n,r]=t.map(re);return n&&Hn.test(n)?n:document.title.split(/ [|\xB7\u2013\u2014-] /).some(i=>Hn.test(i))&&r&&Hn.test(r)?r:void 0}function Ju(e){let{top:t,bottom:n}=e.getBoundingClientRect();return n>0&&t<innerHeight}function ed(e,t){let n=e.flatMap(i=>[...i.querySelectorAll(Qu)]).filter(H),o=[.../loading|please wait/i.test(t)?[...Ii(e,/^(?:loading|please wait)/i)].filter(i=>Ku.test(re(i))):[],...n].filter(Ju).slice(0,Li).map(i=>R(i.textContent,jn));return[...new Set(o)]}function ki(e,t){return{placeholders:Pi.test(t)?Yu(e):[],notFoundHeading:/404|found|exist/i.test(t)?Zu():void 0,loadingIndicators:ed(e,t)}}var td="ar bg cs da de el en es fa fi fr he hi hu id it ja km ko lv nb nl pl pt ro ru sk sv th tr uk vi zh",$i;function Di(e){$i??=td.split(" ").flatMap(n=>[n,"en"].map(r=>String(new Intl.DisplayNames(r,{type:"language"}).of(n)).toLowerCase()));let t=e.toLowerCase();return $i.some(n=>t.includes(n))}var nd="log[ -]?(?:in|on)|sign[ -]?(?:in|on)|anmelden|einloggen|anmeldung|se connecter|connexion|me connecter|s.identifier|iniciar sesi[o\\xF3]n|inicia sesi[o\\xF3]n|acceder|ingresar|entrar|iniciar sess[a\\xE3]o|fazer login|acessar|accedi|inloggen|aanmelden|logga in|logg inn|log ind|kirjaudu(?: sis\\xE4\\xE4n)?|zaloguj(?: si\\u0119)?|p\\u0159ihl\\xE1sit(?: se)?|bejelentkez\\xE9s|autentificare|giri[s\\u015F](?: yap)?|masuk|\\u0111\\u0103ng nh\\u1EADp|\\u0432\\u043E\\u0439\\u0442\\u0438|\\u0432\\u0445\\u043E\\u0434|\\u0443\\u0432\\u0456\\u0439\\u0442\\u0438|\\u03C3\\u03CD\\u03BD\\u03B4\\u03B5\\u03C3\\u03B7|\\u062A\\u0633\\u062C\\u064A\\u0644 \\u0627\\u0644\\u062F\\u062E\\u0648\\u0644|\\u0648\\u0631\\u0648\\u062F|\\u05D4\\u05EA\\u05D7\\u05D1\\u05E8(?:\\u05D5\\u05EA)?|\\u05DB\\u05E0\\u05D9\\u05E1\\u05D4|\\u0932\\u0949\\u0917 ?\\u0907\\u0928(?: \\u0915\\u0930\\u0947\\u0902)?|\\u0938\\u093E\\u0907\\u0928 \\u0907\\u0928(?: \\u0915\\u0930\\u0947\\u0902)?|\\u30ED\\u30B0\\u30A4\\u30F3|\\u30B5\\u30A4\\u30F3\\u30A4\\u30F3|\\u767B ?\\u5F55|\\u767B ?\\u5165|\\u767B\\u9304|\\uB85C\\uADF8\\uC778|\\u0E40\\u0E02\\u0E49\\u0E32\\u0E2A\\u0E39\\u0E48\\u0E23\\u0E30\\u0E1A\\u0E1A",ve=new RegExp(`(?<![a-z])(?:${nd})(?![a-z])`,"iu"),rd=/anmeld|connecter|password.protected|enter (?:the )?password|authentication required/i;function Ft(e){return ve.test(e)||rd.test(e)}var Fi=/sign[ -]?up|regist|create .{0,12}account|join\\b|get started|subscribe|newsletter|konto erstellen|inscri|cr\xE9er un compte|crear .{0,4}cuenta|cadastr|criar conta|iscriviti|zarejestruj|\u0440\u0435\u0433\u0438\u0441\u0442\u0440|kay\u0131t|\u767B\u9332|\u6CE8\u518C|\u8A3B\u518A|\uAC00\uC785/i,Bn=/continu|next|submit|verify|confirm|weiter|best\xE4tigen|suivant|valider|siguiente|avanti|pr\xF3xim|volgende|dalej|\u0434\u0430\u043B\u0435\u0435|\u043F\u0440\u043E\u0434\u043E\u043B\u0436|\u6B21\u3078|\u7D9A\u884C|\u4E0B\u4E00\u6B65|\u7EE7\u7EED|\uB2E4\uC74C|\uACC4\uC18D/i,Hi=/forgot|reset|show|hide|reveal|visib|cancel|close|\\bback\\b|resend|passkey|magic|\\bsso\\b|google|github|gitlab|microsoft|apple|facebook|vergessen|oubli|olvid/i;var ji=/(?:^|[/#])(?:log[-_]?[io]n|sign[-_]?in|sessions?\\/new)(?:\\.\\w+)?\\/?$/i,Bi=/user|e-?mail|login|account|identifi|benutzer|usuario|utilisateur/i,Un=/one.?time|(?<![a-z])t?otp|2fa|mfa|two.?factor|passcode|authenticator|(?:verification|authentication).?code/i;var id=\'input:is(:not([type]),[type=""],[type=text],[type=email],[type=tel],[type=number])\',jt="input[type=password]",sd="button,input:is([type=submit],[type=button],[type=image]),[role=button]";function Gi(e){let t=e.getRootNode(),n=(e.getAttribute("aria-labelledby")??"").split(/\\s+/).map(o=>t.getElementById(o));return[...[e,...e.querySelectorAll("img,svg,i")].slice(0,5).flatMap(o=>["aria-label","title","alt"].map(i=>o.getAttribute(i))),...[...n,...e.labels??[]].map(o=>o?.textContent),e.matches("input:is([type=submit],[type=button])")?e.value:""].filter(o=>!!o)}function Wi(e){return[re(e),...Gi(e)].filter(Boolean)}function Bt(e){return[...["name","id","placeholder","autocomplete","type"].map(n=>e.getAttribute(n)),...Gi(e)].join(" ")}var Ht=e=>Un.test(Bt(e)),qn=e=>Bi.test(Bt(e)),Ui=e=>Fi.test(e)&&!ve.test(e);function Vi({all:e,shown:t}){let n=t(id).filter(h=>!h.disabled&&!h.closest("[role=search],search")&&!/search|captcha/i.test(Bt(h))),r=t(jt),o=t(sd),i=ji.test(location.pathname);function s(h){let c=h.form??h,E=qi(c,h,o);for(;!h.form&&!E&&c!==h.ownerDocument.documentElement;)c=L(c),E=qi(c,h,o);return{box:c,submit:E?[E]:[],names:E?Wi(E).join(" "):""}}function a(h){let{box:c,submit:E,names:y}=s(h),l=h.autocomplete.includes("new-password")&&!i;if(r.filter(x=>M(x,c)).length>1)return[];if(l&&!ve.test(y))return[];if(Ui(y))return[{asks:"sign-up",password:[h]}];let m=n.filter(x=>M(x,c)),b=m.filter(x=>!Ht(x)),A=b.find(x=>/username|email/.test(`${x.autocomplete} ${x.type}`))??b.find(qn)??b[0];return[{asks:"password",password:[h],user:A&&[A],code:m.filter(Ht),submit:E}]}function u(){let h=n.filter(({maxLength:A})=>A===1);if(h.length>=6)return h;let c=e("input[autocomplete=one-time-code]").filter(A=>A.checkVisibility()),E=[...n,...r].filter(Ht),[y]=n;if(c.length+E.length||!y||n.length>1)return c.length?c:E.slice(0,1);let l=$e(document.body),m=y.maxLength>=6&&y.maxLength<=8&&/numeric|tel|number/.test(y.inputMode+y.type),b=Un.test(l+location.pathname)&&/code|token|pin/i.test(Bt(y));return l.length<1e3&&(m||b)?[y]:[]}function f(h){let{box:c,submit:E,names:y}=s(h);if(Ui(y)||n.filter(_=>M(_,c)).length>1)return[];let l=h.closest("dialog,[role=dialog]")??c,m=i||ve.test(`${document.title} ${$e(document.querySelector("h1"))}`),b=l!==document.body&&ve.test($e(l))||m&&Bn.test(y),A=h.autocomplete.includes("username")||e(jt).some(_=>M(_,c))||qn(h)&&b,x=n.length===1&&(qn(h)||i);return A||x?[{asks:A?"name":"maybe-name",user:[h],submit:E}]:[]}let d=r.filter(h=>!Ht(h)),w=d.flatMap(a),g=w.find(({asks:h})=>h==="password");if(g)return g;let p=u(),v=p.at(-1);return v?{asks:"code",code:p,submit:s(v).submit}:d.length?w[0]:n.flatMap(f)[0]}function qi(e,t,n){let r=i=>{let s=Wi(i).join(" ");if(Hi.test(s))return 0;let a=!!t.form&&i.form===t.form&&/submit|image/.test(i.type);return(ve.test(s)?3:Bn.test(s)?2:0)+(a?2:0)+(s?.5:0)},o=i=>!(t.compareDocumentPosition(i)&Node.DOCUMENT_POSITION_PRECEDING)||i.getRootNode()!==t.getRootNode();return n.filter(i=>t.form&&i.form===t.form||M(i,e)&&o(i)).map(i=>({button:i,points:r(i)})).filter(({points:i})=>i).sort((i,s)=>s.points-i.points)[0]?.button}var ad=600,ld=5,cd=3;function zi(e,t){let n=e.filter(({control:s})=>!s.covered&&s.action!=="submit"),r=n.filter(({control:s})=>s.action==="change"),o=({control:s})=>Ft(s.name),i=r.length<=cd&&ud(n);if(i&&(r.length===1||Ft(`${document.title} ${t.slice(0,2e3)}`)||n.some(o))){let s=n.filter(u=>u.control.form!==i.control.form&&!o(u));return t.length<ad&&s.length<=ld&&s.filter(({control:u})=>!u.href).length<=1?"alone":"among-others"}return Ft(location.pathname)&&(r.length===1||n.some(o))?"among-others":void 0}function ud(e){let t=e.filter(({found:o})=>o.element.matches(jt));if(!t.length)return;let n=o=>e.map(({found:i})=>i.element).filter(i=>i.matches(o)),r=Vi({all:n,shown:n});return t.find(({found:o})=>o.element===(r?.password??r?.code)?.[0])}var dd=3,fd=1e3,Xi=200,pd=new RegExp([/^(?:PHP )?(?:Fatal|Parse) error ?: .{0,2000}? on line/,/^Traceback \\(most recent call last\\): File "/,/^(?:Error )?[\\w.\\\\:]*(?:Error|Exception)\\b.{0,500}? at (?:async |new )?\\S+(?: ?\\(.{0,200}?| in .{0,200}?)?:(?:line )?\\d+/,/^Server Error in \'.{0,80}\' Application/,/^(?:Uncaught )?(?:PDOException|SQLSTATE\\[\\w+\\])/].map(({source:e})=>e).join("|")),md=/^(?:(?:HTTP )?(?:Error |Status )?5\\d\\d\\W{1,4}(?:internal|server|bad|service|gateway)|internal server error|bad gateway|service (?:temporarily )?unavailable|gateway time-?out|server error \\(5\\d\\d\\)|application error an error occurred|error establishing a (?:database|redis) connection|database (?:connection )?error|there has been a critical error on|we.re sorry, but something went wrong|whoops, looks like something went wrong|the website encountered an unexpected error|no healthy upstream|upstream connect error)/i,hd=/^(?:welcome to nginx!|it works!$|apache2 \\w+ default page|index of \\/ |deployment (?:is building|has failed|not found)|this deployment (?:is|has been|cannot be) |site not found|there.s nothing here,? yet|application failed to respond|(?:\\w+ ){0,3}(?:down for|under) maintenance|briefly unavailable for scheduled maintenance)/i;function Ki(e,t){let n=t<=dd,r=e.includes(" on line")&&gd();if(r)return{text:R(r,Xi),isError:!0,isAlone:n};if(!n)return;let o=R(e.slice(0,4e3),4e3),i=R(o,Xi);if(pd.test(o))return{text:i,isError:!0,isAlone:n};if(!(o.length>fd))return md.test(o)?{text:i,isError:!t,isAlone:n}:hd.test(o)?{text:i,isError:!1,isAlone:n}:void 0}function gd(){let e=[...document.querySelectorAll("br + b")].find(n=>/^(?:Fatal|Parse) error$/.test(n.textContent??"")&&!n.closest("pre,code,blockquote")),t=e?.nextSibling?.nodeValue;return t?.startsWith(":")?`${e?.textContent}${t.split("Stack trace:")[0]}`:void 0}var{stringify:bd}=JSON,Ut=class{constructor(t,n,r){this.registry=t;this.hitTarget=n;this.scansAllRows=r}registry;hitTarget;scansAllRows;entries=new Map;summary;lastScan={version:-1,subjects:[],shown:""};sent=new Map;sentEntries;text="";sentText;translations=0;get scannedVersion(){return this.lastScan.version}scanIfChanged(){let{registry:t,lastScan:n}=this,r=l=>l.map(Oe).join();if(this.summary&&n.version===t.version&&n.shown===r(n.subjects))return this.summary;let o=t.roots();for(let l of o)t.noteInline(l);let{triggers:i,subjects:s}=di(o),{found:a,gestureTargets:u,text:f,lines:d,searchWord:w,hasMedia:g}=wo(t,i,this.scansAllRows);this.text=String(d),o=t.roots();let p=Ti(a,u,w.word);this.wasTranslated(p)&&this.translations++,this.entries=new Map(p.map(l=>[l.control.key,l])),this.hitTarget.pressable=new Set(a.filter(Ee).map(({element:l})=>l)),this.lastScan={version:t.version,subjects:s,shown:r(s)};let{errorTexts:v,errorScreen:h,hasErrorHeading:c,alerts:E}=Xe(o,f),y=Ki(f,a.length);return this.summary={...ki(o,f),errorTexts:v,hasErrorHeading:c,alerts:E,errorScreen:h??(y?.isError?y.text:void 0),serverPage:y?.isAlone?y.text:void 0,saysSessionExpired:Ao.test(f),content:$(f+[...this.entries.keys()]),language:`${document.documentElement?.lang} ${this.translations}`,hasControls:a.length>0,blank:!f&&!g&&!a.length,loading:!a.length&&f.length<200&&(/loading|please wait/i.test(f)||!!document.querySelector("[role=progressbar],[aria-busy=true],[class*=spinner i]")),loginForm:zi(p.filter(({control:l})=>!Ce(l.action)),f)},this.summary}wasTranslated(t){let n=new Map([...this.entries.values()].filter(({found:i})=>Ee(i)).map(({found:i,control:s})=>[i.element,s])),r=new Set(t.map(({control:i})=>i.key));return t.filter(({found:i,control:s})=>Ee(i)&&!r.has(n.get(i.element)?.key??s.key)).length>1&&[...n.values()].filter(({name:i,covered:s})=>!s&&Di(i)).length>1}changedControls(){if(this.sentEntries===this.entries)return;let t=this.sent;return this.sentEntries=this.entries,this.sent=new Map,[...this.entries].map(([n,{control:r}])=>{let o=bd(r);return this.sent.set(n,o),t.get(n)===o?n:r})}changedText(){if(this.text!==this.sentText)return this.sentText=this.text,this.text}hasLabelsAsSent({control:t}){return Qi(JSON.parse(this.sent.get(t.key)??"{}").labels)===Qi(t.labels)}};function Qi(e){return e?.join(`\n`).replace(/\\d+/g,"")}var Yi=performance.now.bind(performance),Zi=Promise.resolve(),Ji=Zi.then.bind(Zi),yd=16,qt=class{timers=new Set;waits=new Set;overdue=new Set;clockOffset=0;changeCount=0;hasFrameLoop=!1;isLingering=!1;onChange;onResume;onFailure;action=0;earlierTimers=new Set;running;failed;repeats=new Map;now(){return Yi()+this.clockOffset}get hasActed(){return this.action>0}get lateTimers(){return[...this.timers].some(es)?"action":this.earlierTimers.size?"page":void 0}beginAction(){this.action++;for(let t of this.timers)es(t)&&this.earlierTimers.add(t);this.timers.clear();for(let t of this.waits)t.path?t.cause.action=this.action:this.waits.delete(t);this.overdue.clear(),this.repeats.clear(),this.setFailed(void 0)}adoptEarlierTimers(){for(let t of this.earlierTimers)t.cause.action=this.action,this.timers.add(t);this.earlierTimers.clear()}forgetLoops(){for(let t of this.timers)t.isLoop&&this.timers.delete(t)}forget(t){this.timers.delete(t),this.earlierTimers.delete(t)}cause(){return{action:this.running?this.running.action:this.action,failed:this.failed,depth:this.running?.depth??0}}isCurrent(t){return t.action===this.action}enter(t){let n={...t},r=this.isCurrent(t)||t.failed,o=this.failed;this.running=n,this.setFailed(t.failed);let i=yd,s=()=>{this.running===n&&(i-- >0?Ji(s):(this.running=void 0,r||this.setFailed(o)))};Ji(s)}setFailed(t){t!==this.failed&&T({type:"after",request:t}),this.failed=t}countRepeat(t){this.repeats.set(t,(this.repeats.get(t)??0)+1)}isPolling(t){return(this.repeats.get(t)??0)>=2}waitFor(t,n,r=this.cause(),o){let i={until:Yi()+n,path:o,owner:t,cause:r};return this.isCurrent(r)&&this.waits.add(i),()=>{this.overdue.delete(i),this.waits.delete(i)&&this.onChange?.()}}};function es({delay:e,isFrame:t,owner:n}){return e<=5e3&&!t&&!n.closed}var ts=/width|pointer|hover/,ns=!1;function wd(e){try{for(let t of e.cssRules)if(t instanceof CSSMediaRule&&ts.test(t.conditionText))return!0}catch{}return ts.test(e.media.mediaText)}function rs(){S(window,"matchMedia",(e,[t])=>(ns||=/width/.test(String(t)),e()))}function os(){return ns||!!document.querySelector("meta[name=viewport i][content*=device-width i]")||[...document.styleSheets].some(wd)}var Ed=scheduler.postTask.bind(scheduler),{setTimeout:vd,clearTimeout:Ad}=window,is=new WeakSet,Gn=!1;function ss(){for(let e of Gn?[]:document.scripts)is.has(e)||(document.readyState!=="loading"&&is.add(e),Gn||=e.type==="module"||e.text.includes("import("));return Gn}function as(){return new Promise(e=>{let t,n=o=>{o?t=vd(()=>n(o-1),20):e()};n(5),Ed(()=>{Ad(t),e()},{priority:"background"})})}var Sd=EventTarget.prototype.addEventListener,xd=Promise.reject.bind(Promise),{setTimeout:Rd,clearTimeout:Td}=window,ls=Symbol(),Cd=250,cs;function Od(e){e.reason===ls&&(e.preventDefault(),e.stopImmediatePropagation(),cs?.())}function Wn(){Sd.call(window,"unhandledrejection",Od,!0)}function us(){return new Promise(e=>{let t=Rd(e,Cd);cs=()=>{Td(t),e()},Wn(),xd(ls)})}var ds=1e3,fs=4e3,ps=50,Vn=2e3,_d=2e4,Md=2e3,Ld=5,ms=3,Pe=performance.now.bind(performance),{setTimeout:Qn,clearTimeout:Pd,requestAnimationFrame:Id}=window,zn=new MessageChannel,hs=zn.port2.postMessage.bind(zn.port2),Xn=[];zn.port1.onmessage=()=>Xn.shift()?.();function Kn(e){return new Promise(t=>{Xn.push(()=>{try{e?.()}finally{Xn.push(t),hs(0)}}),hs(0)})}function Y(){return new Promise(e=>{Id(()=>e()),Qn(e,250)}).then(()=>Kn())}async function Gt(e,t,n,r){let o=Pe();e.isLingering=!!n.linger,n.linger==="page"&&e.adoptEarlierTimers();let i=n.realClock||!!n.linger&&e.overdue.size>0,s=e.clockOffset+fs,a=e.now()+5e3,u=({delay:m,due:b,isLoop:A})=>n.linger?m<=5e3&&b<=a:!A&&m<=ds&&e.clockOffset<s,f=i?(n.linger?5e3:ds)+fs:Md,d=o,w=0,g=ms,p;function v(){return new Promise(m=>{e.onResume=m,T({type:"before-early-timer"})})}function h(m){return new Promise(b=>{let A=Qn(b,m);e.onChange=()=>{Pd(A),b()}})}function c(){let m=0;for(let b of e.waits){b.path&&n.endless.includes(b.path)&&(b.until=Math.min(b.until,o+300));let A=b.until-Pe();A>0&&!b.owner.closed?m=m?Math.min(m,A):A:e.waits.delete(b)&&A<=0&&(e.overdue.add(b),b.path&&T({type:"endless",path:b.path}))}return m}function E(){let m;for(let b of e.timers)u(b)&&!b.owner.closed&&(!m||b.due<m.due)&&(m=b);return m}function y(m){if(!e.timers.has(m)||e.waits.size)return;let b=m.due-e.now();b>0&&(e.clockOffset+=m.isFrame?ps:b),m.fireEarly()}let l=()=>T({type:"given-up",what:"the page never came to rest"});for(;;){if(Pe()-o>_d){l();break}let m=c();if(m){await h(m),d=Pe();continue}let{changeCount:b}=e;await Kn(),e.changeCount===b&&!E()&&ss()&&await as();let A=e.changeCount!==b;if(++w>Ld&&Pe()-d>f){A&&l();break}if(A||e.waits.size)continue;let x=E();if(x&&x.delay>ps){if(r(),await bs(e,t,i,x.due-e.now()))continue;if(!i&&p!==x){await v(),p=x,d=Pe();continue}}if(x){i?(await h(x.due-e.now()+1),x.isFrame&&e.timers.has(x)&&await Y()):await Kn(()=>y(x));continue}if(await bs(e,t,i))continue;if(!(e.hasFrameLoop&&g===ms||t.drawnAt!==t.version&&t.reactsToFrames())||!g--)break;e.hasFrameLoop=!1,await ys(t)}e.onChange=void 0,e.isLingering=!1,await us()}var gs=new WeakSet;async function bs(e,t,n,r=Vn){let o=a=>{let u=Number(a.effect?.getComputedTiming().endTime);return a.playState==="running"&&a.playbackRate!==0&&u<=Vn&&u-Number(a.currentTime)<=r},i=t.roots().flatMap(a=>a.getAnimations()).filter(a=>!gs.has(a)&&o(a));if(!i.length)return!1;for(let a of i)gs.add(a);let s=t.hasListener("animation");if(n&&s){let a=Promise.allSettled(i.map(u=>u.finished));await Promise.race([a,new Promise(u=>Qn(u,Vn))])}else for(let a of i)a.finish();return e.changeCount++,t.markChanged(),s&&await ys(t),!0}function ys(e){return e.drawnAt=e.version,Y()}var kd=30,ws=new WeakMap;async function Es(e){ho(e);let t=e.scrollHeight-e.clientHeight,n=Math.max(e.clientHeight,t/kd,1);for(let r=ws.get(e)??0;r<t+n;r+=n)await vs(e,{top:r});ws.set(e,t),gn(e).columns>1&&await Yn(e,{left:bn(e)*Ve(e).scrollWidth})}async function Yn(e,t){await vs(e,t),await Y()}function vs(e,{left:t,top:n}){return e.scrollTo({top:n,behavior:"instant"}),t!==void 0&&Ve(e).scrollTo({left:t,behavior:"instant"}),Y()}var $d="[role=alert],[class*=error i],[class*=invalid i],[class*=danger i],[id*=error i]",Dd=/\\b(?:invalid|valid|incorrect|wrong|must|should|required|format|expected|unknown|unrecogni[sz]ed|not (?:allowed|accepted|recogni[sz]ed)|too (?:short|long|small|large|low|high|early|late)|at (?:least|most)|does(?: not|n.t) match|please (?:enter|use))\\b/i,Fd=["type","name","placeholder","pattern","min","max","minlength","maxlength","title"],Hd="[type=password],[autocomplete*=password],[autocomplete*=cc-],[autocomplete=one-time-code]",jd=30,Bd=1e4,As=300;function Ss(e,t){let n=e.get(t)?.control.form,r=[...e.values()].filter(({control:u})=>n&&u.form===n),o=[],i={};for(let{found:u,control:f}of r.filter(d=>d.control.action==="change")){let d=X(u.element);if(d.value&&d.validationMessage?o.push(`${f.name}: ${d.validationMessage}`):d.getAttribute("aria-invalid")==="true"&&o.push(`${f.name} is marked as invalid`),d.matches(Hd))continue;let w=Fd.filter(g=>d.getAttribute(g));i[f.key]=w.map(g=>`${g} ${R(d.getAttribute(g),As)}`).join(", ")}let[s]=r,a=s&&O(s.found.element,u=>r.every(({found:f})=>M(f.element,u)));return a&&o.push(...Ud(X(s.found.element).form??a)),{complaints:[...new Set(o)].slice(0,jd),rules:i}}function Ud(e){let t=L(e),n=t&&(t.textContent??"").length<Bd,r=[];for(let o of[n?t:e,...e.ownerDocument.querySelectorAll("[role=alert]")]){let i=document.createTreeWalker(o,NodeFilter.SHOW_TEXT);for(;i.nextNode();){let{data:s,parentElement:a}=i.currentNode;if(!a||!s.trim()||a.closest("script,style,textarea,button,option,[contenteditable]"))continue;let u=a.closest($d);(u&&!u.querySelector("input,textarea")||Dd.test(s))&&H(a)&&r.push(R(a.textContent,As))}}return r.filter(Boolean)}var qd=6e4,Wt=class{pendingWork=new qt;registry=new It;effectLog=new ut(this.pendingWork);hitTarget=new Mt(new Lt(this.registry),()=>this.pendingWork.setFailed(void 0));socketGuard={held:!1};fileChooser=new Nt;aimedFrame;hitTest=this.hitTarget.hitTest;dragPlan;scanner;options;field;outlining;isResizing=!1;beforeFailure;constructor(t){this.scanner=new Ut(this.registry,this.hitTarget,t),this.registry.onMutation=()=>this.effectLog.noteMutation(),this.pendingWork.onFailure=()=>{if(this.beforeFailure)return;let{errorTexts:n,errorScreen:r}=Xe(this.registry.roots());this.beforeFailure={errors:r?[r,...n]:n,blank:!document.body?.innerText.trim()}}}async settle(t){this.options=t,Object.assign(Ze,t.sheets);let n=new Set,r=this.scanner.scannedVersion,o=()=>{if(r!==this.registry.version){r=this.registry.version;for(let u of Xe(this.registry.roots()).errorTexts)n.add(u)}};await Gt(this.pendingWork,this.registry,t,o);let i=this.field&&this.fileChooser.answer();i&&await Gt(this.pendingWork,this.registry,t,o),document.readyState==="loading"&&T({type:"given-up",what:"the page never finished loading"}),go()&&this.registry.markChanged();let s=this.scanner.scanIfChanged(),a=[...new Set([...s.errorTexts,...n])];return{...s,text:this.scanner.changedText(),effects:this.effectLog.read(),measures:this.pendingWork.hasActed&&!this.isResizing?void 0:Mi(),isResponsive:this.pendingWork.hasActed?void 0:os(),errorTexts:a,file:i,beforeFailure:this.beforeFailure,lateTimers:this.pendingWork.lateTimers,url:location.href,controls:this.scanner.changedControls(),...this.hitTarget.disarm()}}async aim(t,n,r="",o=!1){this.scanner.scanIfChanged();let i=this.scanner.entries.get(t);if(!i||!this.scanner.hasLabelsAsSent(i))return"missing";let s=i.found.element,a=n==="press"?an(s):void 0,u={locator:Dt(a??s),to:i.end&&Dt(i.end)};if(n==="scroll")return this.scroll(s,r).then(()=>({stepDetails:u}));let f=Ce(n)?n:void 0,d=/^(?:hover|press|dropFile)$/.test(n)?"anywhere":f?"loosely":"exactly";i.end&&await this.bringIntoReach(i.end,d);let{textContent:w}=s,g=await this.bringIntoReach(s,d)??this.pointAround(s,n);return!o&&(!s.isConnected||s.textContent!==w)?this.aim(t,n,r,!0):(this.dragPlan=g&&n==="drag"?ct.plan(s,g,i.end,this.hitTarget):void 0,!g||n==="drag"&&!this.dragPlan?{coveredBy:this.controlsOver(s),refusal:Mn(s,this.hitTest)}:(this.beginAction(),po(s)&&n==="change"?ti(s,r)?{stepDetails:u}:"missing":(a?a.focus({preventScroll:!0}):n!=="hover"&&this.hitTarget.arm(s,!!i.control.href,f),this.field=s,{point:g,to:this.dragPlan?.to,hearsMoves:this.registry.hasListener("move"),stepDetails:u})))}aimAtFrame(t){return this.scanner.scanIfChanged(),this.aimedFrame=this.scanner.entries.get(t)?.found.element,this.aimedFrame&&this.beginAction(),this.aimedFrame&&Dt(this.aimedFrame)}showsFrame(){return!!this.aimedFrame&&H(this.aimedFrame)}hasFocus(){let{field:t}=this;return!!t&&M(t.getRootNode().activeElement,t)}labelsAtDrop(){return this.dragPlan?.labelsAtEnd()??[]}selectText(){let{field:t}=this;return!t||!this.hasFocus()?!1:(t.isContentEditable?t.ownerDocument.getSelection()?.selectAllChildren(t):t.select(),!0)}commitText(){let{field:t}=this;t&&(this.registry.listens(t,"leave")&&!t.matches("[role=combobox],[aria-autocomplete],[autocomplete=off]")?t.blur():t.dispatchEvent(new Event("change",{bubbles:!0})))}beginDismissal(){return this.beginAction(),this.hitTarget.arm(void 0),[1,innerWidth-2].flatMap(n=>[innerHeight-2,1].map(r=>({x:n,y:r}))).find(({x:n,y:r})=>{let o=J(n,r);return o?.localName==="iframe"?!1:o&&!this.hitTest.ownerOf(o)&&(o===document.documentElement||W(o)>.4)})}readForm(t){return Ss(this.scanner.entries,t)}scrollTo(t){this.scanner.entries.get(t)?.found.element.scrollIntoView({block:"nearest",behavior:"instant"})}outline(t){this.outlining?.cancel();let n=this.scanner.entries.get(t)?.found.element,r={outline:"3px solid #e11d48",outlineOffset:"2px"};this.outlining=n&&new Animation(new KeyframeEffect(n,[r,r],qd)),this.outlining?.play()}beginResize(){this.beginAction(),this.isResizing=!0}async endResize(){await Y(),this.registry.markChanged()}goBack(){return history.length<2?!1:(this.beginAction(),addEventListener("popstate",this.pendingWork.waitFor(window,1e3),{once:!0}),history.back(),!0)}beginAction(){this.socketGuard.held=!0,this.isResizing=!1,this.beforeFailure=void 0,this.fileChooser.forget(),this.pendingWork.beginAction(),this.effectLog.beginAction()}async bringIntoReach(t,n){let r=this.hitTest.pointOn(t,n);for(let o of["center","start","end"]){if(r)break;let{top:i,left:s}=t.getBoundingClientRect();t.scrollIntoView({block:o,inline:"nearest",behavior:"instant"});let a=t.getBoundingClientRect();(a.top!==i||a.left!==s)&&this.registry.hasListener("scroll")&&await Y(),r=this.hitTest.pointOn(t,n)}return r||(t.matches(\'a[href*="#"]\')&&Gd(t),await Y(),this.hitTest.pointOn(t,n))}pointAround(t,n){return(n==="press"?Mn(t,this.hitTest)?.reason==="twin":n==="change"&&t.matches("[type=range]"))&&t.parentElement?this.hitTest.pointOn(t.parentElement,"anywhere"):void 0}controlsOver(t){let n=bi(t);return[...this.scanner.entries].filter(([,{found:r}])=>n&&M(r.element,n)).map(([r])=>r)}anchorIds=yr;fragmentLinks(){return wr(this.registry)}resume(){this.pendingWork.onResume?.()}async scroll(t,n){let r=br(n);r&&this.options&&(await Y(),await Gt(this.pendingWork,this.registry,{...this.options,linger:"page"},()=>{})),this.beginAction(),await(r?Yn(t,r):Es(t)),this.registry.markChanged()}};function Gd(e){e.focus();for(let t of e.getAnimations())t instanceof CSSTransition&&t.finish()}function xs(){ge(Document.prototype,"cookie","set",(e,[t])=>(T({type:"cookie",cookie:String(t)}),e())),S(globalThis.CookieStore?.prototype,"set",(e,t)=>{let[n,r]=t;return T({type:"cookie",cookie:typeof n=="string"?`${n}=${r}`:`${n?.name}=${n?.value}`}),e()})}function Rs(){addEventListener("securitypolicyviolation",({isTrusted:e,disposition:t,blockedURI:n,effectiveDirective:r,target:o})=>{!e||t!=="enforce"||n!=="inline"||(r==="script-src-attr"?T({type:"csp-violation",what:"handler"}):o instanceof HTMLScriptElement&&T({type:"csp-violation",what:"script"}))},!0)}var Wd=1e3,Vd=4,zd=EventTarget.prototype.addEventListener;function Ts(e){if(!window.MediaSource)return;let t=(r,o)=>zd.call(r,o,e.waitFor(window,Wd),{once:!0});S(URL,"createObjectURL",(r,[o])=>(o instanceof MediaSource&&o.readyState==="closed"&&t(o,"sourceopen"),r()));let n=new WeakMap;for(let r of["appendBuffer","remove"])S(SourceBuffer.prototype,r,(o,i,s)=>{o();let a=(n.get(s)??0)+1;n.set(s,a),a<=Vd&&t(s,"updateend")})}var Zn=/^(?:(?:pusher:|client[._:-]|__)?(?:ping|pong|heart[-_]?beat|keep[-_]?alive)(?:__)?|hb|ka)$/i,Xd=/^(?:[23](?:probe)?|5)$/,Kd=/^(?:type|event|action|op|cmd|command|method|msg|message|kind|t)$/i,Qd=/^(?:id|ref|join_ref|seq|ts|t|time|timestamp|nonce|jsonrpc|req_?id|request_?id)$/i;function Vt(e){return e===null||e===""||typeof e=="object"&&Object.keys(e).length===0}function Jn(e){return typeof e=="string"&&Zn.test(e)}function Yd(e){let t=!1;for(let[n,r]of Object.entries(e)){let o=typeof r!="object";if(Kd.test(n)&&Jn(r)||Zn.test(n)&&(o||Vt(r)))t=!0;else{if(n==="topic"&&r==="phoenix")continue;if(Qd.test(n)&&o)continue;if(!Vt(r))return!1}}return t}function Zd([e,...t]){let[,n,r,o]=t;return n==="phoenix"?r==="heartbeat"&&Vt(o):Jn(e)&&t.every(Vt)}function Jd(e){if(e===`\n`||e===`\\r\n`||e===\'["\\\\n"]\'||e===\'{"type":6}\'||Zn.test(e.trim())||Xd.test(e))return!0;try{let t=JSON.parse(e.replace(/^42(?=\\[)/,""));return Array.isArray(t)?Zd(t):typeof t=="object"&&t!==null?Yd(t):Jn(t)}catch{return!1}}var ef=["192,0","2,145,6","10"];function Cs(e){if(typeof e=="string")return e.length<=256&&Jd(e);let t=e instanceof ArrayBuffer?new Uint8Array(e):e;return!ArrayBuffer.isView(t)||t.byteLength>256?!1:ef.includes(new Uint8Array(t.buffer,t.byteOffset,t.byteLength).join())}function tf(e){return Object.keys(e??{}).every(n=>/^(?:id|jsonrpc|method|params)$/.test(n))&&e?.method==="query"&&typeof e.params?.path=="string"}function Os(e){if(typeof e!="string"||!e.includes(\'"query"\'))return!1;try{return[JSON.parse(e)].flat().every(tf)}catch{return!1}}function Ns({socketPatterns:e},t){let n=e.map(r=>new RegExp(r));S(globalThis.WebSocket?.prototype,"send",(r,[o],i)=>Cs(o)?r():t.held&&!Os(o)&&!n.some(s=>s.test(i.url))?T({type:"held-message",url:i.url}):(t.onSent?.(i),r())),S(globalThis.RTCDataChannel?.prototype,"send",()=>T({type:"held-message",url:"webrtc:"}));for(let r of["WebTransport","WebSocketStream"])Reflect.deleteProperty(globalThis,r);Object.defineProperty(globalThis,so,{configurable:!0,value:()=>{t.held=!0}})}var nf=6,rf=/^(?:err(?:ors?)?|fail(?:ed|ure)?|then|toJSON|\\$\\$typeof|_.*)$/;function zt(e,t=()=>{}){return new Proxy(t,{get(n,r){if(typeof r=="string"&&r in Object.prototype)return Reflect.get(t,r);if(r===Symbol.toPrimitive)return()=>"";if(!(r!==Symbol.iterator&&(typeof r=="symbol"||rf.test(r))))return e||T({type:"stub-read"}),r===Symbol.iterator?()=>[].values():r==="length"?0:e<nf?zt(e+1):void 0},ownKeys(){return e||T({type:"stub-read"}),Reflect.ownKeys(t)},apply:()=>zt(e+1)})}function _s(){S(JSON,"parse",(e,[t])=>t===ao?zt(0,{}):e()),S(Response.prototype,"json",(e,t,n)=>n.text().then(r=>JSON.parse(r))),ge(XMLHttpRequest.prototype,"response","get",(e,t,n)=>{let r=e();return n.responseType==="json"&&JSON.stringify(r)==="{}"?zt(0,{}):r})}var Ms=100,of=24;function Ls(e){let{clearTimeout:t,cancelAnimationFrame:n,cancelIdleCallback:r}=window;function o(f,d,w,{delay:g,name:p,cancel:v}){let h=e.cause(),c=!v,E=c?g>=Ms:!!p&&e.isPolling(p);E&&!e.hasActed&&(h.action=void 0);let y=(...A)=>{++h.depth>of&&(h.action=void 0);let x=e.timers.has(b);b.due=e.now()+g,c||f.delete(l),(!c||!e.isCurrent(h))&&e.forget(b),p&&x&&e.countRepeat(p),e.enter(E&&!e.isLingering?{...h,action:void 0}:h),x&&e.onChange?.(),w(...A)},l=d(y),m=()=>{v?.call(window,l),y()},b={due:e.now()+g,delay:g,isFrame:g>4&&g<35,isLoop:E,owner:window,cause:h,fireEarly:m};return f.set(l,b),e.isCurrent(h)&&e.timers.add(b),l}let i=new Map;for(let f of["setTimeout","setInterval"])S(window,f,(d,[w,g,...p])=>{if(typeof w!="function")return d();let v=Math.max(Number(g)||0,0),h=v>=Ms?`${v} ${w}`:void 0;return o(i,E=>d(E,g),()=>w.apply(window,p),{delay:v,name:h,cancel:f==="setTimeout"?t:void 0})});let s=new Map;S(window,"requestAnimationFrame",(f,[d])=>typeof d!="function"?f():(e.hasFrameLoop||=!e.isCurrent(e.cause()),o(s,f,g=>d(typeof g=="number"?g+e.clockOffset:performance.now()),{delay:16,cancel:n})));let a=new Map;S(window,"requestIdleCallback",(f,[d,w])=>o(a,p=>f(p,w),p=>d(p??sf()),{delay:50,cancel:r}));let u={clearTimeout:i,clearInterval:i,cancelAnimationFrame:s,cancelIdleCallback:a};for(let[f,d]of Object.entries(u))S(window,f,(w,[g])=>(e.forget(d.get(g)),d.delete(g),w()));af(e)}function sf(){let e=performance.now()+50;return{didTimeout:!1,timeRemaining:()=>Math.max(e-performance.now(),0)}}function af(e){S(Performance.prototype,"now",t=>t()+e.clockOffset),S(Date,"now",t=>t()+Math.ceil(e.clockOffset)),window.Date=new Proxy(Date,{construct:(t,n,r)=>Reflect.construct(t,n.length?n:[t.now()],r)}),Date.prototype.constructor=Date}function Ps(e,t){if(e?.name==="AbortError")return!0;if(!t?.aborted||e!==t.reason||e?.name==="TimeoutError")return!1;let n=typeof e=="string"?e:e?.message;return n&&T({type:"aborted",reason:n}),!0}var Xt=300,Ie=2e3,lf=/transport=polling|long-?poll/i,cf=/\\/(poll|stream|subscribe|sse)\\/?(\\?|$)/i,uf=["getReader","pipeThrough","pipeTo","tee","values",Symbol.asyncIterator],df=12,Kt=EventTarget.prototype.addEventListener,ff=Geolocation.prototype.getCurrentPosition;function ks(e,t,n){let r=p=>lf.test(p)||!e.hasActed&&cf.test(p);function o(p,v,h){let c=URL.parse(v,document.baseURI);c&&(c.hash="");let E=c?.href??v,y=typeof h=="string"?`${E} ${h}`:E,l=e.cause();e.isPolling(y)&&(l.action=void 0,e.forgetLoops()),e.isCurrent(l)&&!r(E)&&n.noteRequest(E);let m=r(E)?e.waitFor(window,Xt,l):e.waitFor(window,8e3,l,c?.pathname);return b=>{let A=b!==void 0&&(b===0||b>=400);e.countRepeat(y),A&&e.onFailure?.(),e.enter({...l,failed:A?{method:p.toUpperCase(),url:E,status:b}:l.failed}),m()}}let i=new WeakMap;S(window,"fetch",(p,[v,h])=>{let c=v instanceof Request?v:{method:"GET",url:String(v),signal:void 0},E=o(String(h?.method??c.method),c.url,h?.body);return p().then(y=>(E(y.status||200),i.set(y,e.cause()),y),y=>{throw E(Ps(y,h?.signal??c.signal)?void 0:0),y})}),S(Response.prototype,"clone",(p,v,h)=>{let c=p(),E=i.get(h);return E&&i.set(c,E),c});let s=new WeakMap;ge(Response.prototype,"body","get",(p,v,h)=>{let c=p();return c&&s.set(c,h),c});for(let p of uf)S(ReadableStream.prototype,p,(v,h,c)=>{let E=s.get(c),y=E&&i.get(E);if(y&&e.isCurrent(y)&&!r(E.url)){let l=E.headers.get("content-type")?.includes("event-stream");(e.hasActed||!l)&&T({type:"streaming",url:E.url})}return v()});for(let p of["json","text","blob","arrayBuffer","formData","bytes"])S(Response.prototype,p,(v,h,c)=>{let E=i.get(c)??e.cause(),y=e.waitFor(window,8e3,E,URL.parse(c.url)?.pathname),l=m=>((p==="json"||p==="text")&&n.noteAnswer(c.url,m),m);return v().then(l).finally(()=>{e.enter(E),y()})});let a=new WeakMap;S(ReadableStreamDefaultReader.prototype,"read",(p,v,h)=>{let c=a.get(h)??{cause:e.cause(),chunks:0};return a.set(h,c),++c.chunks>df?p():p().finally(e.waitFor(window,Xt,c.cause))});let u=new WeakMap;function f(){this.readyState===this.DONE&&(/^(?:|text|json)$/.test(this.responseType)&&n.noteAnswer(this.responseURL,this.response),u.get(this)?.finish?.(this.status))}window.XMLHttpRequest=new Proxy(XMLHttpRequest,{construct(p,v,h){let c=Reflect.construct(p,v,h);return Kt.call(c,"readystatechange",f),c}}),S(XMLHttpRequest.prototype,"open",(p,[v,h],c)=>(u.get(c)?.finish?.(),u.set(c,{method:String(v),rawUrl:String(h)}),p())),S(XMLHttpRequest.prototype,"send",(p,[v],h)=>{let c=u.get(h);return c&&(c.finish=o(c.method,c.rawUrl,v)),p()});function d(p,v,...h){let c=e.waitFor(window,v);for(let E of h)Kt.call(p,E,c,{once:!0})}window.WebSocket=new Proxy(WebSocket,{construct(p,v,h){let c=Reflect.construct(p,v,h);return d(c,Ie,"open","close"),c}}),window.EventSource=new Proxy(EventSource,{construct(p,v,h){let c=Reflect.construct(p,v,h);return!e.hasActed||!e.isCurrent(e.cause())||(Kt.call(c,"open",()=>T({type:"streaming",url:c.url}),{once:!0}),d(c,Ie,"open","error")),c}}),t.onSent=p=>d(p,Xt,"message","close");let w=new WeakSet;S(Worker.prototype,"postMessage",(p,v,h)=>{let c=e.hasActed?e.waitFor(window,5e3,e.cause(),"a worker"):e.waitFor(window,w.has(h)?Xt:1500);for(let E of["message","error"])Kt.call(h,E,c,{once:!0});return w.add(h),p()});let g=p=>p().finally(e.waitFor(window,Ie));for(let p of["text","arrayBuffer","bytes"])S(Blob.prototype,p,g);S(window,"createImageBitmap",g),S(window.MediaDevices?.prototype,"getUserMedia",g);for(let p of["getCurrentPosition","watchPosition"])S(Geolocation.prototype,p,(v,h,c)=>{let E=v();return g(()=>new Promise(y=>ff.call(c,y,y,h[2]))),E});for(let p of["readAsText","readAsDataURL","readAsArrayBuffer","readAsBinaryString"])S(FileReader.prototype,p,(v,h,c)=>{v(),d(c,Ie,"loadend")});S(DataTransferItem.prototype,"webkitGetAsEntry",p=>{let v=p();return S(v??void 0,"file",h=>{h(),g(()=>new Promise(c=>h(c,c)))}),v}),S(IDBFactory.prototype,"open",p=>{let v=p();return d(v,Ie,"success","error","blocked"),v}),S(IDBDatabase.prototype,"transaction",p=>{let v=p();return d(v,Ie,"complete","abort"),v}),S(MessagePort.prototype,"postMessage",p=>(e.isCurrent(e.cause())&&e.changeCount++,p()))}var pf=5e3;function $s(e,t){async function n(o){let i=await o.ready.then(()=>!0,()=>!1);if(await Y(),!!i){for(let s of document.getAnimations()){let a=s.effect;a?.pseudoElement?.startsWith("::view-transition")&&(s.playbackRate&&Number.isFinite(a.getComputedTiming().endTime)?s.finish():s.cancel())}await o.finished}}function r(o){let i=e.waitFor(window,pf);return n(o).finally(()=>{t.markChanged(),i()}),o}for(let o of[Document.prototype,Element.prototype])S(o,"startViewTransition",i=>r(i()));addEventListener("pagereveal",({viewTransition:o})=>o&&r(o))}var mf=queueMicrotask.bind(window),Ds="throwUnhandledErrorInProduction";function Hs(){Object.defineProperty(Element.prototype,"__vue_app__",{configurable:!0,set(e){Fs(this,"__vue_app__",e),e?.config&&hf(e.config)}}),Object.defineProperty(Object.prototype,Ds,{configurable:!0,get(){Object.hasOwn(this,"errorHandler")&&!this.errorHandler&&js()},set(e){Fs(this,Ds,e)}})}function Fs(e,t,n){Object.defineProperty(e,t,{value:n,configurable:!0,enumerable:!0,writable:!0})}function js(){T({type:"unhandled",isOn:!0}),mf(()=>T({type:"unhandled",isOn:!1}))}function hf(e){let t=e.errorHandler;Reflect.defineProperty(e,"errorHandler",{configurable:!0,get(){return t||js(),t},set(n){t=n}})}var gf=15e3,bf=3e3;function yf(){if(!config.guardOnly){if(window===top)return Object.defineProperty(window,ft,{value:new Wt(!!config.scansAllRows),configurable:!0})[ft];try{return Reflect.get(top,ft)}catch{return}}}function wf({pendingWork:e,effectLog:t,registry:n,hitTarget:r,fileChooser:o,socketGuard:i}){if(window===top){Wn();let s=e.waitFor(window,gf);document.addEventListener("DOMContentLoaded",()=>{addEventListener("load",e.waitFor(window,bf)),s()})}r.watch(window),o.watch(),Ls(e),ks(e,i,t),$s(e,n),Ts(e),Zr(t),pi(n),Hs(),rs(),Rs(),xs(),config.hasStubs&&_s()}var er=yf();Pt(document);fi();Ns(config,er?.socketGuard??{held:!0});window.print=()=>{};er&&wf(er);})();\n';

// bundle:src/browser/page/worker-main.ts
var worker_main_default = `"use strict";(()=>{var l=/^(?:(?:pusher:|client[._:-]|__)?(?:ping|pong|heart[-_]?beat|keep[-_]?alive)(?:__)?|hb|ka)$/i,b=/^(?:[23](?:probe)?|5)$/,h=/^(?:type|event|action|op|cmd|command|method|msg|message|kind|t)$/i,O=/^(?:id|ref|join_ref|seq|ts|t|time|timestamp|nonce|jsonrpc|req_?id|request_?id)$/i;function a(e){return e===null||e===""||typeof e=="object"&&Object.keys(e).length===0}function p(e){return typeof e=="string"&&l.test(e)}function x(e){let t=!1;for(let[o,n]of Object.entries(e)){let r=typeof n!="object";if(h.test(o)&&p(n)||l.test(o)&&(r||a(n)))t=!0;else{if(o==="topic"&&n==="phoenix")continue;if(O.test(o)&&r)continue;if(!a(n))return!1}}return t}function S([e,...t]){let[,o,n,r]=t;return o==="phoenix"?n==="heartbeat"&&a(r):p(e)&&t.every(a)}function w(e){if(e===\`
\`||e===\`\\r
\`||e==='["\\\\n"]'||e==='{"type":6}'||l.test(e.trim())||b.test(e))return!0;try{let t=JSON.parse(e.replace(/^42(?=\\[)/,""));return Array.isArray(t)?S(t):typeof t=="object"&&t!==null?x(t):p(t)}catch{return!1}}var k=["192,0","2,145,6","10"];function u(e){if(typeof e=="string")return e.length<=256&&w(e);let t=e instanceof ArrayBuffer?new Uint8Array(e):e;return!ArrayBuffer.isView(t)||t.byteLength>256?!1:k.includes(new Uint8Array(t.buffer,t.byteOffset,t.byteLength).join())}function E(e){return Object.keys(e??{}).every(o=>/^(?:id|jsonrpc|method|params)$/.test(o))&&e?.method==="query"&&typeof e.params?.path=="string"}function d(e){if(typeof e!="string"||!e.includes('"query"'))return!1;try{return[JSON.parse(e)].flat().every(E)}catch{return!1}}var f="__comberTell",m="__comberHold";var{stringify:_}=JSON,N=globalThis;function c(e){N[f]?.(_(e))}function g(e,t,o){e?.[t]&&(e[t]=new Proxy(e[t],{apply:(n,r,s)=>o((...i)=>Reflect.apply(n,r,i.length?i:s),s,r)}))}function y({socketPatterns:e},t){let o=e.map(n=>new RegExp(n));g(globalThis.WebSocket?.prototype,"send",(n,[r],s)=>u(r)?n():t.held&&!d(r)&&!o.some(i=>i.test(s.url))?c({type:"held-message",url:s.url}):(t.onSent?.(s),n())),g(globalThis.RTCDataChannel?.prototype,"send",()=>c({type:"held-message",url:"webrtc:"}));for(let n of["WebTransport","WebSocketStream"])Reflect.deleteProperty(globalThis,n);Object.defineProperty(globalThis,m,{configurable:!0,value:()=>{t.held=!0}})}y(config,{held:!!config.guardOnly});})();
`;

// src/browser/init-scripts.ts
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

// src/browser/page-events.ts
import { isDeepStrictEqual } from "node:util";
var MAX_TEXT = 2e3;
var MAX_FRAMES = 12;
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
  session.on(
    "Runtime.exceptionThrown",
    ({ exceptionDetails: { exception, text, stackTrace, url, lineNumber, columnNumber, exceptionId } }) => {
      const frames = framesOf2(stackTrace);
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
function parseNote(payload) {
  try {
    return JSON.parse(payload);
  } catch {
    return void 0;
  }
}
function framesOf2(stack) {
  return (stack?.callFrames ?? []).filter(({ url }) => url !== SCRIPT_URL).slice(0, MAX_FRAMES).map(({ url, functionName, lineNumber, columnNumber }) => ({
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
  }).slice(0, MAX_FRAMES);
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

// src/browser/child-targets.ts
var AUTO_ATTACH = { autoAttach: true, waitForDebuggerOnStart: true, flatten: true };
var ChildTargets = class {
  constructor(socketPatterns, pageEvents) {
    this.socketPatterns = socketPatterns;
    this.pageEvents = pageEvents;
  }
  socketPatterns;
  pageEvents;
  ids = /* @__PURE__ */ new Set();
  popups = /* @__PURE__ */ new Set();
  /** The frames that run in a process of their own, by id. */
  frames = /* @__PURE__ */ new Map();
  workers = /* @__PURE__ */ new Set();
  held = false;
  adopt(session, { type: type2, targetId }) {
    const { socketPatterns } = this;
    this.ids.add(targetId);
    if (type2 === "page") {
      this.popups.add(targetId);
      setFakePosition(session);
    }
    if (type2 === "iframe") this.frames.set(targetId, session);
    session.once("detached", () => {
      this.workers.delete(session);
      if (this.frames.get(targetId) === session) this.frames.delete(targetId);
    });
    session.on(
      "Target.attachedToTarget",
      ({ sessionId, targetInfo }) => this.adopt(session.child(sessionId), targetInfo)
    );
    session.post("Target.setAutoAttach", AUTO_ATTACH);
    if (type2 === "page" || type2 === "iframe") {
      setDialogHandler(session, dismissDialog);
      session.post("Page.enable");
      session.post("Page.addScriptToEvaluateOnNewDocument", {
        source: scriptForPage({ socketPatterns, guardOnly: true })
      });
    } else {
      this.workers.add(session);
      recordScripts(session, this.pageEvents);
      session.post("Runtime.enable");
      session.post("Runtime.addBinding", { name: BINDING });
      session.post("Runtime.evaluate", { expression: scriptForWorker({ socketPatterns, guardOnly: this.held }) });
    }
    session.post("Runtime.runIfWaitingForDebugger");
  }
  /** Call before a page's first action. A busy worker runs this command before any message that the action sends it. */
  async holdSockets() {
    if (this.held) return;
    this.held = true;
    if (!this.workers.size) return;
    const commands = [...this.workers].map(
      (worker) => worker.send("Runtime.evaluate", { expression: `${HOLD_SOCKETS}()` })
    );
    await Promise.race([Promise.allSettled(commands), new Promise((resolve) => setTimeout(resolve, 1e3).unref())]);
  }
  /** The tab has been loaded anew. */
  releaseSockets() {
    this.held = false;
  }
};

// src/browser/freeze-watchdog.ts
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

// src/browser/main-frame.ts
var NAVIGATION_TIMEOUT_MS = 3e4;
var DOWNLOAD = "a download";
var MainFrame = class {
  constructor(session, id, listeners) {
    this.session = session;
    this.id = id;
    this.listeners = listeners;
    session.on("Page.frameAttached", ({ frameId }) => this.childIds.add(frameId));
    session.on("Page.frameNavigated", ({ frame }) => {
      if (frame.id !== id) return;
      this.documentCount++;
      this.childIds.clear();
      listeners.onDocument(frame.loaderId, this.isLoading);
      this.isLoading = false;
    });
  }
  session;
  id;
  listeners;
  documentCount = 0;
  isLoading = false;
  childIds = /* @__PURE__ */ new Set();
  get documents() {
    return this.documentCount;
  }
  contains(frameId) {
    return frameId === this.id || this.childIds.has(frameId);
  }
  /** Returns the browser's error if no page came. A request that the pacer holds back gets three times as long. */
  async navigate(url, isPaced) {
    this.isLoading = true;
    let isLate = false;
    const deadline = setTimeout(
      () => {
        isLate = true;
        this.listeners.onTimeout();
      },
      NAVIGATION_TIMEOUT_MS * (isPaced ? 3 : 1)
    );
    try {
      const { errorText, isDownload } = await this.session.send("Page.navigate", { url });
      return isDownload ? DOWNLOAD : errorText || void 0;
    } catch (error) {
      if (isLate) return `no answer in ${NAVIGATION_TIMEOUT_MS / 1e3} s`;
      throw error;
    } finally {
      clearTimeout(deadline);
    }
  }
};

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
    session.on("Network.loadingFailed", ({ type: type2 }) => type2 === "Document" && onNavigationEnd(mainFrame));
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

// src/browser/socket-hold.ts
var SocketHold = class {
  constructor(page) {
    this.page = page;
  }
  page;
  /** The id of the init script that holds them in new documents. */
  script;
  holdInThisDocument() {
    this.page.post("Runtime.evaluate", { expression: `${HOLD_SOCKETS}()` });
  }
  /** An action may queue a frame for the next document to send. */
  holdInNewDocuments() {
    this.script ??= this.page.send("Page.addScriptToEvaluateOnNewDocument", { source: `${HOLD_SOCKETS}()` }).then(
      ({ identifier }) => identifier,
      () => void 0
    );
  }
  release() {
    void this.script?.then(
      (identifier) => identifier && this.page.post("Page.removeScriptToEvaluateOnNewDocument", { identifier })
    );
    this.script = void 0;
  }
};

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
function isCall({ type: type2 }) {
  return type2 === "Fetch" || type2 === "XHR";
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
  entry({ id, method, url, type: type2 }) {
    const logged = this.open.get(id) ?? this.log.get(id) ?? { id, method, url, firstUrl: url, type: type2 };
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
    const type2 = typeOfRequest(asked ?? "Other", headers);
    const logged = Object.assign(this.entry({ id, method, url, type: type2 }), {
      method,
      url,
      type: type2,
      isPage: type2 === "Document" && frameId === this.mainFrame,
      // A redirect may have turned a write into a GET.
      ...method !== "GET" && { sentAs: { method, url, body: request.postData?.slice(0, MAX_BODY) } },
      fromMarkup: initiator.type === "parser",
      callers: isCall({ type: type2 }) ? scriptsOn(initiator.stack) : void 0
    });
    const timeoutMs = TIMEOUT_MS[type2];
    if (timeoutMs && loaderId) this.await(id, timeoutMs, logged);
    else if (timeoutMs || type2 === "Ping") this.await(id, BRIEF_TIMEOUT_MS);
    return logged;
  }
  onResponse(logged, { status, mimeType, headers, fromServiceWorker }) {
    const retryAfter = status === 429 ? headerOf(headers, "retry-after") : void 0;
    this.ended.add(Object.assign(logged, { status, mimeType, fromServiceWorker, retryAfter }));
    if (logged.type === "Document" && !logged.isPage) this.await(logged.id, BRIEF_TIMEOUT_MS);
  }
  onFailed(logged, { errorText, canceled, blockedReason, corsErrorStatus }) {
    if (canceled || errorText === "net::ERR_ABORTED") return;
    const error = corsErrorStatus ? `CORS: ${corsErrorStatus.corsError}` : errorText || `blocked by ${blockedReason}`;
    this.ended.add(Object.assign(logged, { error }));
  }
  onEnd({ id, type: type2, status = 0, error, blocked, isEmptied }) {
    if (type2 !== "Script" && status < 400 && !(error || blocked || isEmptied)) this.log.delete(id);
    if (type2 === "Script") this.endedScripts++;
    this.stopWaiting(id);
  }
};
function scriptsOn(stack) {
  return [...new Set(stack?.callFrames.map(({ url }) => url).filter((url) => url.startsWith("http")))];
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

// src/browser/tab-setup.ts
var MINIMAL_WINDOW = { width: 16, height: 16 };
async function openWindow(root, browserContextId, setup) {
  root.post("Browser.setDownloadBehavior", { behavior: "deny", browserContextId });
  root.post("Browser.grantPermissions", {
    permissions: ["clipboardReadWrite", "clipboardSanitizedWrite", ...DEVICE_PERMISSIONS],
    browserContextId
  });
  const size = setup.isWatched ? setup.viewport : MINIMAL_WINDOW;
  await root.send("Target.createTarget", { url: "about:blank", browserContextId, ...size, newWindow: true });
}
function setUpPage(page, setup) {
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
  setFakePosition(page);
  if (setup.takesCoverage) startCoverage(page);
  page.post("Target.setAutoAttach", AUTO_ATTACH);
  page.post("Runtime.runIfWaitingForDebugger");
}
async function emulatePhone(page, setup) {
  fitViewport(page, { ...setup, viewport: PHONE });
  await page.send("Emulation.setTouchEmulationEnabled", { enabled: true });
}
function resetDevice(page, setup) {
  fitViewport(page, setup);
  page.post("Emulation.setTouchEmulationEnabled", { enabled: false });
}
function fitViewport(page, { viewport, isWatched }) {
  const metrics = { ...viewport, deviceScaleFactor: 1, mobile: false, dontSetVisibleSize: !isWatched };
  page.post("Emulation.setDeviceMetricsOverride", metrics);
}

// src/browser/tab.ts
var SETTLE_DEADLINE_MS = 25e3;
var MAX_SHEETS = 100;
var MAX_QUESTION_LENGTH = 200;
var Tab = class _Tab {
  /** The page is paused until `setUpPage`, so no event is missed. */
  constructor(browser, root, session, target, options, browserVersion) {
    this.browser = browser;
    this.root = root;
    this.session = session;
    this.target = target;
    this.options = options;
    this.browserVersion = browserVersion;
    const { targetId } = target;
    this.recorder = new TabRecorder(session, targetId, {
      onNote: (note) => void this.onNote(note),
      onCookie: options.onCookie
    });
    browser.requests.watch(session);
    this.pendingLoads = new PendingLoads(session, targetId, this.recorder.requestLog, browser.pacer);
    this.childTargets = new ChildTargets(options.socketPatterns, () => this.recorder.events);
    this.socketHold = new SocketHold(session);
    this.mainFrame = new MainFrame(session, targetId, {
      onTimeout: () => this.close(),
      onDocument: (loaderId, isLoad) => {
        this.elementCount = 0;
        if (isLoad) this.childTargets.releaseSockets();
        this.recorder.beginDocument(loaderId, isLoad);
      }
    });
    this.listen(session);
    setUpPage(session, options);
  }
  browser;
  root;
  session;
  target;
  options;
  browserVersion;
  mainFrame;
  recorder;
  childTargets;
  pendingLoads;
  socketHold;
  closedBy;
  elementCount = 0;
  holdsBack;
  /** The last document that was sent the cached style sheet rules. */
  sheetsSentTo = 0;
  targetListener;
  wasScripted = false;
  isPhone = false;
  static async open(browser, given) {
    const { root, isShell, version } = await browser.process();
    const options = { ...given, isWatched: given.isWatched || !isShell, hasStubs: !!given.stubsRefusals };
    return browser.newContext(
      root,
      (browserContextId) => openWindow(root, browserContextId, options),
      (session, target) => new _Tab(browser, root, session, target, options, version)
    );
  }
  /** Rises with each new document. */
  get documents() {
    return this.mainFrame.documents;
  }
  /** About how many elements the page has, once it is large. */
  get elements() {
    return this.elementCount;
  }
  get closeReason() {
    return this.closedBy;
  }
  get policy() {
    return this.options.policy;
  }
  get stubsRefusals() {
    return !!this.options.stubsRefusals?.();
  }
  /** Keeps the present document from navigating to the URLs that pass the test. They are reported as `destination`. */
  holdBack(test) {
    const { documents } = this;
    this.holdsBack = test && ((url) => this.documents === documents && test(url));
  }
  /** Set while a step file or a login drives the tab. Popups then stay open, and the listener is given each new target. */
  setTargetListener(targetListener) {
    this.targetListener = targetListener;
    this.wasScripted = true;
    if (targetListener) return;
    const unlimited = { offline: false, latency: 0, downloadThroughput: -1, uploadThroughput: -1 };
    this.session.post("Network.emulateNetworkConditions", unlimited);
  }
  hasFrame(frameId) {
    return this.mainFrame.contains(frameId) || this.childTargets.ids.has(frameId);
  }
  sessionOfFrame(frameId) {
    return this.childTargets.frames.get(frameId);
  }
  adopt(session, target) {
    this.childTargets.adopt(session, target);
    this.targetListener?.(session, target);
  }
  admitsPage(frameId, url) {
    const isPopup = this.childTargets.popups.has(frameId);
    if (!isPopup && frameId !== this.mainFrame.id) return true;
    if (isPopup) this.pendingLoads.onPopupRequest();
    if ((!isPopup || this.targetListener) && this.options.admits(url)) {
      if (!this.holdsBack?.(url)) return true;
      this.recorder.events.destination = url;
      return false;
    }
    this.recorder.events.leads.push(url);
    return false;
  }
  onRefused(refused) {
    this.recorder.onRefused(refused);
    if (refused.type === "Document") this.pendingLoads.onPopupRequest();
  }
  onEmptied(request) {
    this.recorder.requestLog.entry(request).isEmptied = true;
  }
  /** Loads a URL with only the given storage state. Returns the browser's error if no page came. */
  async load(url, state = this.options.credentials) {
    const { session, mainFrame } = this;
    const { pacer } = this.browser;
    if (this.wasScripted || this.isPhone) resetDevice(session, this.options);
    this.isPhone = false;
    if (this.documents) parkMouse(session);
    if (url.includes("#") && this.documents) await mainFrame.navigate("about:blank", pacer.isHolding);
    this.socketHold.release();
    const finish = await this.withWatchdog(applyState(session, state, this.documents ? url : void 0));
    this.take();
    const error = await mainFrame.navigate(url, pacer.isHolding);
    const type2 = error ? "" : await this.evaluate("document.contentType").catch(() => "html");
    finish();
    session.post("Page.resetNavigationHistory");
    return { error, isHtml: type2.includes("html") };
  }
  /** The window is wider than a phone's. */
  get mayNarrow() {
    return !this.isPhone && this.options.viewport.width > 1.25 * PHONE.width;
  }
  /** Lasts until the next `load`. */
  async narrow() {
    this.isPhone = true;
    parkMouse(this.session);
    await this.call("beginResize");
    await this.withWatchdog(emulatePhone(this.session, this.options));
    await this.call("endResize");
  }
  /** Calls the page script. */
  async call(name, ...args) {
    return this.evaluate(`${AGENT}.${name}(...${JSON.stringify(args)})`);
  }
  async evaluate(expression) {
    const { result, exceptionDetails } = await this.withWatchdog(
      this.session.send("Runtime.evaluate", { expression, awaitPromise: true, returnByValue: true })
    );
    if (exceptionDetails) throw new ProtocolError(exceptionDetails.exception?.description ?? exceptionDetails.text);
    return result.value;
  }
  /** Gives up on the tab if its page stops answering while some work is under way. */
  withWatchdog(work) {
    return watch(work, this.session, {
      isNavigating: () => this.pendingLoads.navigating,
      frozenAfterMs: () => frozenAfterMs(this.elements),
      giveUp: (closeReason) => this.dispose(closeReason)
    });
  }
  /** Call before an action. The page script holds the present document's frames itself, when it is asked to aim. */
  holdSockets() {
    this.socketHold.holdInNewDocuments();
    return this.childTargets.holdSockets();
  }
  /** As `holdSockets`, for input that the page script is not told of. */
  holdAllSockets() {
    this.socketHold.holdInThisDocument();
    return this.holdSockets();
  }
  /**
   * Waits until the page and its loads are both idle. `onReading` gets every reading, as each holds only the changed
   * controls.
   */
  async settle(options, onReading) {
    const deadline = performance.now() + SETTLE_DEADLINE_MS;
    const { requestLog } = this.recorder;
    for (; ; ) {
      const { documents } = this;
      const { endedScripts } = requestLog;
      const isLate = performance.now() > deadline;
      try {
        const sheets = this.sheetsSentTo === documents ? void 0 : Object.fromEntries(this.browser.sheets);
        this.sheetsSentTo = documents;
        onReading(await this.call("settle", { ...options, sheets }));
        if (!this.pendingLoads.pending() && requestLog.endedScripts === endedScripts) break;
        if (isLate) {
          this.recorder.events.givenUp.push("the page never finished loading");
          break;
        }
      } catch (error) {
        if (this.closeReason || isLate || !(this.pendingLoads.navigating || this.documents > documents || /navigated|context/i.test(String(error))))
          throw error;
      }
      await this.pendingLoads.all(deadline);
    }
    if (this.targetListener) return;
    for (const targetId of this.childTargets.popups) this.root.post("Target.closeTarget", { targetId });
    this.childTargets.popups.clear();
  }
  /** A script has reported something that `take` has yet to give. */
  get hasReports() {
    return this.recorder.events.reports.length > 0;
  }
  take() {
    return this.recorder.take();
  }
  close() {
    this.dispose("closed");
  }
  dispose(reason) {
    if (this.closedBy) return;
    this.closedBy = reason;
    this.browser.disposeContext(this.root, this.target.browserContextId);
    this.session.detach();
  }
  async onNote(note) {
    const { sheets } = this.browser;
    if (note.type === "sheet" && Array.isArray(note.reveals) && sheets.size < MAX_SHEETS)
      sheets.set(note.url, note.reveals);
    if (note.type === "size") this.elementCount = Number(note.elements) || 0;
    if (note.type === "streaming") {
      const isEndless = this.options.endless?.has(URL.parse(note.url)?.pathname ?? "");
      this.recorder.requestLog.expectBody(note.url, isEndless ? KNOWN_ENDLESS_TIMEOUT_MS : REQUEST_TIMEOUT_MS);
    }
    if (note.type !== "before-early-timer") return;
    await this.pendingLoads.all(performance.now() + SETTLE_DEADLINE_MS);
    this.session.post("Runtime.evaluate", { expression: `${AGENT}.resume()` });
  }
  listen(session) {
    session.on("detached", () => this.close());
    session.on("Inspector.targetCrashed", () => this.dispose("crashed"));
    setDialogHandler(session, dismissDialog);
    session.on("Page.javascriptDialogOpening", ({ type: type2, message }) => {
      if ((type2 === "confirm" || type2 === "prompt") && !this.targetListener)
        this.recorder.events.dismissed[0] ??= `${type2}: ${message.slice(0, MAX_QUESTION_LENGTH)}`;
    });
    session.on("Page.windowOpen", ({ url }) => {
      if (url.startsWith("http") && !this.targetListener) this.recorder.events.leads.push(url);
    });
    session.on(
      "Target.attachedToTarget",
      ({ sessionId, targetInfo }) => this.adopt(session.child(sessionId), targetInfo)
    );
  }
};

// src/drivers/web/checks/accessibility.ts
function checkAccessibility(violations) {
  return violations.map(({ id, help, targets }) => ({
    kind: `a11y-${id}`,
    severity: "warn",
    message: help,
    identity: id,
    related: targets
  }));
}

// src/drivers/web/checks/action-evidence.ts
function displayUrl(url, { hosts }) {
  const { origin } = new URL(hosts.target);
  const http = url.replace(/^ws/, "http");
  return http.startsWith(`${origin}/`) ? http.slice(origin.length) : url;
}

// src/drivers/web/checks/anchors.ts
function hasAnchor(ids, url) {
  const written = new URL(url).hash.slice(1);
  return [written, percentDecode(written)].some((id) => ids.has(id) || ids.has(`user-content-${id}`));
}
function missingAnchor({ url, name }, evidence) {
  return {
    kind: "missing-anchor",
    severity: "warn",
    message: `The link "${name}" leads to ${displayUrl(url, evidence)}, but that page has no such anchor`,
    identity: `${routeTemplate(url)} ${new URL(url).hash}`
  };
}

// src/drivers/web/checks/content.ts
var ERROR_PAGE_PATH = /404|not.?found|error/i;
function checkPlaceholders({ view, before, moved, typed, destination }) {
  if (!view || destination) return [];
  const earlier = before && !moved ? before.placeholders : [];
  const isOurDoing = (line) => typed.some((value) => Number.isNaN(+value)) && /NaN|Invalid Date/.test(line);
  return view.placeholders.filter((line) => !earlier.includes(line) && !isOurDoing(line) && !view.errorTexts.includes(line)).map((line) => ({ kind: "placeholder-text", severity: "warn", message: `The page shows "${line}"` }));
}
function checkNotFoundView(evidence) {
  const { view, before, moved, typed, exchanges } = evidence;
  if (!view?.notFoundHeading || before && !moved) return [];
  const path = displayUrl(view.url, evidence);
  const hasSaved = exchanges.some(({ sentAs, blocked, isEmptied }) => sentAs && !blocked && !isEmptied);
  if (typed.some((value) => !hasSaved || value.length > 4 && percentDecode(path).includes(value))) return [];
  if (ERROR_PAGE_PATH.test(path) || exchanges.some(({ status = 0 }) => status >= 400)) return [];
  const message = `The page at ${path} says "${view.notFoundHeading}"`;
  return [{ kind: "not-found-view", severity: "warn", message, identity: routeTemplate(view.url) }];
}
function checkEndlessLoading(evidence) {
  const { view, before, moved, destination, endless, givenUp, refused } = evidence;
  if (!view || view.lateTimers || destination || endless.length || givenUp.length || refused.length) return [];
  const earlier = before && !moved ? before.loadingIndicators.map(foldVolatile) : void 0;
  const text = view.loadingIndicators.find((each) => earlier ? !earlier.includes(foldVolatile(each)) : view.loading);
  if (text === void 0) return [];
  const message = `The page at ${displayUrl(view.url, evidence)} keeps showing ${text ? `"${text}"` : "a spinner"}`;
  return [{ kind: "endless-loading", severity: "warn", message, identity: `${routeTemplate(view.url)} ${text}` }];
}
function checkCspViolations({ cspViolations = [] }) {
  return cspViolations.map((what) => ({
    kind: "csp-violation",
    severity: "warn",
    message: `The page's Content Security Policy blocked an inline ${what === "script" ? "script" : "event handler"}`
  }));
}

// src/drivers/web/checks/react-errors.ts
var SERVER_MISMATCH = "Hydration failed: the server's HTML differs from what the client rendered";
var MEANINGS = {
  31: "A plain object was rendered as a child",
  130: "A component is undefined, as after a wrong import",
  152: "A component returned nothing",
  185: "State updates set each other off without end",
  300: "A component ran fewer hooks than before",
  301: "A component set its state on every render",
  310: "A component ran more hooks than before",
  321: "A hook was called outside a component",
  418: SERVER_MISMATCH,
  419: "The server could not finish rendering a Suspense boundary",
  422: "Hydration of a Suspense boundary failed",
  423: "Hydration failed, so the client rendered the whole page again",
  425: SERVER_MISMATCH,
  441: "A server component threw"
};
function explainReactError(message, page) {
  const meaning = MEANINGS[/Minified React error #(\d+)/.exec(message)?.[1] ?? ""];
  return meaning ? `${meaning}${page ? ` (at ${page})` : ""}. ${message}` : message;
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
    for (const { url, type: type2, fromMarkup } of exchanges) {
      if (type2 !== "Script" || !fromMarkup || this.isOwn(url) || isPublicService(url)) continue;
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

// src/drivers/web/checks/requests.ts
var AUTOMATIC_REQUESTS = /\/favicon\.ico$|\/apple-touch-icon[^/]*$|\.map$/;
var PREVIEW_TOOLBAR = /^https:\/\/(?:vercel\.live|app\.netlify\.com|netlify-cdp-loader\.netlify\.app)\//;
function checkRequests(evidence) {
  const { exchanges, badImages } = evidence;
  const failed = exchanges.flatMap((exchange) => {
    const problem = problemOf(exchange);
    if (!problem || exchange.blocked || exchange.isEmptied) return [];
    if (exchange.type === "Preflight" || exchange.type === "Prefetch" || AUTOMATIC_REQUESTS.test(new URL(exchange.url).pathname))
      return [];
    return refusesOurGuess(exchange, evidence) ? [] : [symptomOf(exchange, problem, evidence)];
  });
  const undecoded = exchanges.filter(
    (exchange) => exchange.type === "Image" && exchange.status === 200 && !problemOf(exchange) && badImages.includes(exchange.firstUrl)
  );
  const unreadable = undecoded.filter(({ url, isEmptied }) => !isEmptied && !/\.ico$/.test(new URL(url).pathname));
  return [...failed, ...unreadable.map((exchange) => symptomOf(exchange, "is no image", evidence))];
}
function refusesOurGuess({ url, status = 0 }, { typed }) {
  if (status < 400 || status >= 500) return false;
  const { pathname, searchParams } = new URL(url);
  const parts = [...pathname.split("/").map(percentDecode), ...searchParams.values()];
  return typed.some(
    (value) => parts.some((part) => value.length > 4 ? part.includes(value) : part.split(".")[0] === value)
  );
}
function problemOf({ status = 0, error, type: type2, mimeType }) {
  if (status >= 400) return `answered ${status}`;
  if (mimeType === "text/html" && status === 200 && (type2 === "Script" || type2 === "Stylesheet"))
    return "answered with an HTML page";
  return error && `failed: ${error}`;
}
function symptomOf(exchange, problem, evidence) {
  const { id, method, url } = exchange;
  const [kind, severity] = classify(exchange, evidence);
  const where = isOwnRequest(exchange, evidence) ? "" : new URL(url).host;
  const identityOf = (address) => `${method} ${where}${routeTemplate(address).replace(/\?.*/, "")} ${problem}`;
  return {
    kind,
    severity,
    message: `${method} ${displayUrl(url, evidence)} ${problem}`,
    identity: identityOf(foldRandomIds(url)),
    formerIdentity: identityOf(url),
    request: id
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
  const { url, type: type2, status = 0, isPage } = exchange;
  const service = thirdPartyKind(url);
  if (service) return [service === "telemetry" ? "third-party-telemetry" : "bot-challenge", "info"];
  if (exchange.error === "blocked by csp" && !isOwnRequest(exchange, evidence) && !PREVIEW_TOOLBAR.test(url))
    return ["csp-violation", "warn"];
  if (!isOwnRequest(exchange, evidence)) return ["third-party-failure", "info"];
  if (status >= 500) return ["http-5xx", "fail"];
  if (type2 === "Script" || type2 === "Stylesheet") return ["failed-asset", "fail"];
  if (type2 === "Image") return ["broken-image", "warn"];
  if ((status === 401 || status === 403) && type2 !== "Document") return ["auth-refused", "info"];
  if (isPage || isRouted(exchange, evidence))
    return [status === 401 || status === 403 ? "http-4xx" : "broken-link", "warn"];
  return [status >= 400 ? "http-4xx" : "request-failed", "warn"];
}

// src/drivers/web/checks/root-causes.ts
var THROWN = /* @__PURE__ */ new Set(["uncaught-exception", "unhandled-rejection"]);
var LOGGED = /* @__PURE__ */ new Set([...THROWN, "console-error"]);
var SHOWN_WARNINGS = /* @__PURE__ */ new Set(["error-text", "placeholder-text", "not-found-view", "endless-loading"]);
var SHOWN = /* @__PURE__ */ new Set(["error-screen", "blank-screen", ...SHOWN_WARNINGS]);
var OPTIONAL_TYPES = /* @__PURE__ */ new Set(["Image", "Font", "Media", "Ping", "Prefetch", "CSPViolationReport"]);
var NETWORK_FAILURE = /failed to fetch|network ?error|network request failed|load failed|ERR_BLOCKED_BY_CLIENT/i;
var MISSING_CODE = /is not defined|dynamically imported module|loading (css )?chunk|unable to preload|Unexpected token '<'/i;
var ENGINE_ERROR = /^(?:Type|Reference|Range)Error: /;
var SOCKET_FAILURE = /socket|isTrusted/i;
function summaryOf({ method, url }, evidence) {
  return `${method} ${displayUrl(url.replace(/\?.*/, ""), evidence)}`;
}
function keyOf(symptom) {
  return `${signatureOf(symptom)} ${throwSiteOf(symptom.stack)}`;
}
function reduceToCauses(symptoms, evidence) {
  const unclear = [];
  const suppressed = /* @__PURE__ */ new Map();
  for (const refused of evidence.refused) {
    const summary = summaryOf(refused, evidence);
    const message = refused.why === "rate-limited" ? `${summary} always answers 429` : `Comber blocked ${summary}`;
    const identity = `${refused.method} ${routeTemplate(refused.url).replace(/\?.*/, "")}`;
    suppressed.set(identity, { kind: "crawler-suppressed", severity: "info", message, identity, request: refused.id });
  }
  const blocks = [...suppressed.values()];
  const causes = [...blocks];
  const guardCause = () => {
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
    if (symptom.followsAbort && NETWORK_FAILURE.test(symptom.message) || reportsOurGuess(symptom, evidence)) continue;
    if (followsEarlierFailure(symptom, evidence)) continue;
    const link = linkToGuard(symptom, causes, evidence);
    const isExcused = link === "clear" || link === "unclear" && !evidence.ownErrors.includes(keyOf(symptom));
    if (isExcused && link === "unclear" && symptom.severity === "fail") unclear.push(symptom);
    const cause = isExcused ? blocks.find(({ request }) => request === symptom.after) ?? guardCause() : causes.find((earlier) => explains(earlier, symptom));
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
function followsEarlierFailure({ kind, message }, { requests, exchanges }) {
  if (!LOGGED.has(kind) || !message.includes("dynamically imported module")) return false;
  const failed = requests.find(({ url, status = 0, blocked }) => status >= 400 && !blocked && message.endsWith(url));
  return !!failed && !exchanges.some(({ id }) => id === failed.id);
}
function reportsOurGuess({ kind, after, precedesFailure }, evidence) {
  const guesses = evidence.exchanges.filter((exchange) => refusesOurGuess(exchange, evidence));
  if (kind === "error-text") return !precedesFailure && guesses.length > 0;
  if (SHOWN_WARNINGS.has(kind)) return guesses.length > 0;
  return kind === "console-error" && guesses.some(({ id }) => id === after);
}
function linkToGuard(symptom, earlier, evidence) {
  if (SHOWN.has(symptom.kind)) return linkOfScreen(symptom, earlier, evidence);
  if (!LOGGED.has(symptom.kind)) return void 0;
  const { message, after } = symptom;
  const { requests, refused } = evidence;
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
  const missed = refused.filter(({ type: type2 }) => !OPTIONAL_TYPES.has(type2));
  if (!missed.length || earlier.some(({ severity }) => severity === "fail")) return void 0;
  if (precedesFailure && kind !== "blank-screen") return void 0;
  if (missed.every((request) => isCall(request) && request.why !== "rate-limited")) return "unclear";
  return precedesFailure && !earlier.some(({ related }) => related) ? void 0 : "clear";
}
function explains(cause, effect) {
  if (SHOWN.has(effect.kind))
    return cause.severity === "fail" || SHOWN_WARNINGS.has(effect.kind) && cause.kind !== "crawler-suppressed" && cause.kind !== "placeholder-text" && (!!cause.request || cause.severity === "warn");
  if (!LOGGED.has(effect.kind)) return false;
  if (cause.kind === "failed-asset" && MISSING_CODE.test(effect.message)) return true;
  if (cause.request && cause.request === effect.after) {
    return cause.severity === "fail" || effect.kind === "console-error" || cause.severity === "info" && NETWORK_FAILURE.test(effect.message);
  }
  if (cause.kind === "console-error") return effect.kind === cause.kind && logsSameException(cause, effect);
  return THROWN.has(cause.kind) && effect.kind === "console-error" && (effect.message.includes(cause.message) || /^The above error occurred/.test(effect.message));
}
function logsSameException(a, b) {
  const [shorter = "", longer = ""] = [a.message, b.message].sort((x, y) => x.length - y.length);
  return a.severity === b.severity && shorter !== longer && /^\w*Error: /.test(shorter) && longer.endsWith(shorter);
}

// src/drivers/web/checks/screen.ts
function checkScreen({ view, before, moved, destination, exchanges, hosts }) {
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
    const path = displayUrl(view.url, { hosts });
    const message = before && !moved ? `The page went blank at ${path}` : `The page at ${path} is blank`;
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
var ABORTED_REQUEST = /\bAbortError: (?:.*: )?(?:signal is aborted|The user aborted a request|BodyStreamBuffer was aborted)|^CanceledError\b|\bcode: ERR_CANCELED\b/;
var CODE_ERROR = /\b(?:Type|Reference|Range)Error: |Minified React error|error occurred in the Server Components render/;
function checkScripts(evidence) {
  return evidence.reports.filter(({ text }) => !HARMLESS.test(text.replace(/^\w*Error: /, ""))).map((report) => {
    const { text, after, request } = report;
    const isCaught = isCaughtByBoundary(report, evidence);
    const frames = isCaught && report.thrownAt?.length ? report.thrownAt : report.frames;
    const [kind, severity] = classify2(isCaught ? { ...report, frames, isUnhandled: true } : report, evidence);
    const thrower = report.source === "console" ? "" : stableName(frames[0]?.functionName ?? "");
    const stack = frames.map(formatFrame).join("\n") || void 0;
    return {
      kind,
      // Nobody waits for the answer to an aborted request, so its rejection breaks nothing.
      severity: severity === "fail" && (report.isAbortReason || ABORTED_REQUEST.test(text)) ? "warn" : severity,
      message: text || "(no message)",
      identity: thrower ? `${text} in ${thrower}` : text,
      stack,
      after: request,
      followsAbort: !!after && !request
    };
  });
}
function isCaughtByBoundary({ source, text, thrownAt, after }, { view, before, moved }) {
  if (source !== "console" || !thrownAt || after || !view || NETWORK_FAILURE.test(text)) return false;
  const isNew = view.errorTexts.some((each) => moved || !before?.errorTexts.includes(each));
  return isNew && (!!view.hasErrorHeading || CODE_ERROR.test(text));
}
function classify2({ source, text, frames, isUnhandled }, evidence) {
  const isChallenge = ({ url }) => thirdPartyKind(url) === "bot-challenge";
  if (mentionsBotChallenge(text) && (evidence.requests.some(isChallenge) || frames.some(isChallenge)))
    return ["bot-challenge", "info"];
  const files = frames.map(({ url }) => url).filter((url) => url.startsWith("http"));
  if (!files.length || files.some((url) => isOwnUrl(url, evidence.hosts) && !thirdPartyKind(url)))
    return isUnhandled ? ["console-error", "fail"] : OWN_KINDS[source];
  const service = thirdPartyKind(files[0]);
  return [service === "telemetry" ? "third-party-telemetry" : service ?? "third-party-failure", "info"];
}
function formatFrame({ functionName, url, line, column }) {
  const position = `${url || "<anonymous>"}:${line}:${column}`;
  return functionName ? `at ${functionName} (${position})` : `at ${position}`;
}

// src/drivers/web/checks/check-action.ts
var CHECKS = [
  checkRequests,
  checkCspViolations,
  checkScripts,
  checkScreen,
  checkPlaceholders,
  checkNotFoundView,
  checkEndlessLoading
];
function checkAction(evidence) {
  const { signals, unclear } = reduceToCauses(
    CHECKS.flatMap((check) => check(evidence)),
    evidence
  );
  return {
    signals: signals.map((signal) => ({
      ...signal,
      message: explainReactError(signal.message, evidence.view && displayUrl(evidence.view.url, evidence))
    })),
    unclear
  };
}
function blockedRequests(evidence) {
  return evidence.refused.filter(({ type: type2 }) => type2 !== "Prefetch").map((refused) => ({ summary: summaryOf(refused, evidence), flag: refused.flag }));
}
function gapIn({
  dismissed: [question],
  endless: [path],
  givenUp: [wait]
}) {
  if (question) return { reason: "dialog-dismissed", detail: question };
  const detail = path ? `the answer from ${path} never ended` : wait;
  return detail ? { reason: "unfinished", detail } : void 0;
}

// src/model/login-words.ts
var SIGN_IN_WORDS = "log[ -]?(?:in|on)|sign[ -]?(?:in|on)|anmelden|einloggen|anmeldung|se connecter|connexion|me connecter|s.identifier|iniciar sesi[o\xF3]n|inicia sesi[o\xF3]n|acceder|ingresar|entrar|iniciar sess[a\xE3]o|fazer login|acessar|accedi|inloggen|aanmelden|logga in|logg inn|log ind|kirjaudu(?: sis\xE4\xE4n)?|zaloguj(?: si\u0119)?|p\u0159ihl\xE1sit(?: se)?|bejelentkez\xE9s|autentificare|giri[s\u015F](?: yap)?|masuk|\u0111\u0103ng nh\u1EADp|\u0432\u043E\u0439\u0442\u0438|\u0432\u0445\u043E\u0434|\u0443\u0432\u0456\u0439\u0442\u0438|\u03C3\u03CD\u03BD\u03B4\u03B5\u03C3\u03B7|\u062A\u0633\u062C\u064A\u0644 \u0627\u0644\u062F\u062E\u0648\u0644|\u0648\u0631\u0648\u062F|\u05D4\u05EA\u05D7\u05D1\u05E8(?:\u05D5\u05EA)?|\u05DB\u05E0\u05D9\u05E1\u05D4|\u0932\u0949\u0917 ?\u0907\u0928(?: \u0915\u0930\u0947\u0902)?|\u0938\u093E\u0907\u0928 \u0907\u0928(?: \u0915\u0930\u0947\u0902)?|\u30ED\u30B0\u30A4\u30F3|\u30B5\u30A4\u30F3\u30A4\u30F3|\u767B ?\u5F55|\u767B ?\u5165|\u767B\u9304|\uB85C\uADF8\uC778|\u0E40\u0E02\u0E49\u0E32\u0E2A\u0E39\u0E48\u0E23\u0E30\u0E1A\u0E1A";
var SAYS_SIGN_IN = new RegExp(`(?<![a-z])(?:${SIGN_IN_WORDS})(?![a-z])`, "iu");
var signInName;
function isSignInName(name) {
  signInName ??= new RegExp(
    `^[^\\p{L}]*(?:(?:member|customer|user|admin|staff) |[^/|]{2,20}(?: ?[/|] ?| or ))?(?:${SIGN_IN_WORDS})(?: now| here| to .{2,30}|(?: ?[/|] ?| or ).{2,20})?[^\\p{L}]*$`,
    "iu"
  );
  return signInName.test(name);
}
var LOGIN_PATH = /log[-_]?[io]n|sign[-_]?(in|up|on)|register|auth|sso\b|session/i;
var SAYS_REFUSED = /invalid|incorrect|wrong|failed|not (?:match|valid|found|recogni)|denied|locked|too many|unable to|try again|falsch|ungültig|fehlgeschlagen|erron|inválid|errat|onjuist|ongeldig|nieprawid|неверн|неправильн|正しくありません|間違|错误|錯誤|올바르지|잘못/i;

// src/drivers/web/checks/start-page.ts
var LOGIN_FIX = "Log in with --login, or give a signed-in session in COMBER_STORAGE_STATE, or the preview's credentials in COMBER_BASIC_AUTH or COMBER_HEADERS.";
function route(address) {
  const { pathname, hash } = new URL(address);
  return pathname.replace(/\/$/, "") + hash.replace(/\?.*/, "");
}
function isLoginUrl(address) {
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
function startPageError(asked, evidence, loadError, signals, flags) {
  const { view, exchanges, refused, leads } = evidence;
  const { status = 0, mimeType } = exchanges.findLast(({ isPage }) => isPage) ?? {};
  const unreachable = (why, fix) => ({
    code: "unreachable",
    message: `${asked} ${why}. ${fix}`
  });
  if (status === 407) return unreachable("is behind a proxy that wants a login", "Put it in the URL in HTTP_PROXY.");
  if (status === 401 || status === 403)
    return { code: "login-wall", message: `${asked} answered ${status}. ${LOGIN_FIX}` };
  if (status === 429) return unreachable("kept answering 429", "Try again later, or lower --concurrency.");
  if (status >= 400) return unreachable(`answered ${status}`, "Check the URL, and that the deploy has finished.");
  const redirect = leads[0] ?? refused.find(({ type: type2 }) => type2 === "Document")?.url;
  if (redirect && (!view || view.blank || view.loading)) {
    const destination = redirect.replace(/\?.*/, "");
    if (destination === asked.replace(/\?.*/, ""))
      return unreachable("names a destructive action", "Start from another URL.");
    if (LOGIN_PATH.test(destination))
      return { code: "login-wall", message: `${asked} redirects to a login at ${destination}. ${LOGIN_FIX}` };
    return unreachable(`redirects to ${destination}, which is outside the crawl`, "Start from that URL.");
  }
  if (loadError?.includes("SSL_PROTOCOL_ERROR"))
    return unreachable(`does not speak HTTPS (${loadError})`, "Try its URL with http://.");
  if (loadError && !status) return unreachable(`could not be reached (${loadError})`, connectionFix(loadError));
  if (!view) return unreachable(`is not a web page (${mimeType ?? loadError})`, "Give the URL of a page of the app.");
  if (isLoginWall(asked, view))
    return { code: "login-wall", message: `${asked} shows a login form in place of the app. ${LOGIN_FIX}` };
  const needsBlockedRequest = refused.some(({ type: type2 }) => ["Fetch", "XHR", "Script"].includes(type2));
  const looksBroken = view.blank || view.loading || signals.some(({ kind, related }) => kind === "crawler-suppressed" && related) || view.errorTexts.length > 0;
  const isBrokenAnyway = signals.some(({ kind }) => kind === "blank-screen" || kind === "error-screen");
  if (needsBlockedRequest && looksBroken && !isBrokenAnyway && (view.errorScreen || !view.hasControls)) {
    const fix = flags.length ? `If they only read, allow them: ${flags.join(" ")}` : "Their URLs name destructive actions.";
    return {
      code: "blocked-start",
      message: `${asked} stayed empty because Comber blocked requests that it needs. ${fix}`
    };
  }
  return void 0;
}

// src/drivers/web/checks/page-load.ts
function checkPageLoad(url, loadError, evidence, seen) {
  const status = evidence.exchanges.findLast((exchange) => exchange.isPage)?.status ?? 0;
  const flags = seen.blocked.flatMap(({ flag }) => flag ?? []);
  const loaded = {
    ...seen,
    absent: status >= 400,
    startPageError: startPageError(url, evidence, loadError, seen.signals, flags) ?? (url === evidence.hosts.target ? serverPageAtStart(url, evidence) : void 0)
  };
  if (loadError && evidence.leads.length)
    return { ...loaded, refusal: { reason: "out-of-scope", detail: `redirects to ${evidence.leads[0]}` } };
  if (isLoginWall(url, evidence.view)) return { ...loaded, refusal: { reason: "login-required" } };
  if (seen.status !== "done" || !loadError || loadError === DOWNLOAD || status || seen.blocked.length) return loaded;
  const message = `GET ${displayUrl(url, evidence)} failed: ${loadError}`;
  return {
    ...loaded,
    refusal: { reason: "unanswered", detail: loadError },
    signals: seen.signals.length ? seen.signals : [{ kind: "broken-link", severity: "warn", message }]
  };
}

// src/drivers/web/evidence-collector.ts
import { setTimeout as sleep } from "node:timers/promises";

// src/drivers/web/checks/lost-tab.ts
function checkLostTab(evidence) {
  const { address, action, closeReason, frozenMs, error } = evidence;
  const control = controlOf(action);
  const occasion = control ? `after ${describeControl(control)} was used` : "as it loaded";
  const identity = `${routeTemplate(address)} ${control?.key}`;
  const frozen = `The page was frozen for ${Math.round(frozenMs / 1e3)} s ${occasion}`;
  const signals = {
    frozen: { kind: "frozen", severity: "warn", message: frozen, identity },
    crashed: { kind: "page-crash", severity: "fail", message: `The page crashed ${occasion}`, identity }
  };
  const signal = signals[closeReason ?? ""];
  const message = `${address} did not finish loading (${signal?.message ?? error.split("\n")[0]}). Check that it opens in a browser.`;
  return {
    signals: signal ? [signal] : [],
    gap: signal && { reason: "unfinished", detail: signal.message },
    startPageError: action ? void 0 : { code: "unreachable", message }
  };
}

// src/drivers/web/request-fields.ts
var MAX_FIELDS = 60;
var MAX_DEPTH = 4;
var ACTION_FIELD = /\$ACTION_/;
function parseJson(body) {
  try {
    return JSON.parse(body ?? "");
  } catch {
    return void 0;
  }
}
function typedFields(value, name, depth = 0) {
  if (!value || typeof value !== "object" || depth >= MAX_DEPTH)
    return name ? [`${name} (${value === null ? "null" : typeof value})`] : [];
  if (Array.isArray(value))
    return value.slice(0, MAX_FIELDS).flatMap((item) => typedFields(item, `${name}[]`, depth + 1));
  return Object.entries(value).flatMap(
    ([key, member]) => typedFields(member, name ? `${name}.${key}` : key, depth + 1)
  );
}
function fieldsOf(body = "", redact = (name) => name) {
  const json = parseJson(body);
  const fields = json !== void 0 ? typedFields(json, "") : body.startsWith("--") ? [...body.matchAll(/^content-disposition: form-data; name="([^"]*)"/gim)].map(([, name]) => name) : /^[^\s=]+=\S*$/.test(body) ? [...new URLSearchParams(body).keys()] : [];
  const named = fields.filter((field) => !ACTION_FIELD.test(field)).map((field) => foldOpaqueIds(redact(field), "*").replace(/\b\d+\b/g, "*"));
  return [...new Set(named)].sort().slice(0, MAX_FIELDS);
}
function graphqlOperationOf(body) {
  const { query } = parseJson(body) ?? {};
  const match = typeof query === "string" ? /(?:^\s*\{|\b(query|mutation)\s*(\w{0,60})\s*[({@])/.exec(query) : null;
  return match ? { name: match[2], isQuery: match[1] !== "mutation" } : void 0;
}

// src/drivers/web/effects.ts
var ROUTER_DATA = /[?&]_(?:rsc|data)=|\/_next\/data\/|\/__data\.json|\/_payload\.json|\/page-data\/|\.data(?:\?|$)/;
var ROUTER_MANIFEST = /\/(?:__manifest|_app\/version\.json|_nuxt\/builds\/[^?]+)(?:\?|$)/;
var OWN_TELEMETRY = /\/(?:track|telemetry|analytics|metrics|collect|beacon|rum|vitals|insights|sentry)(?:\/|$)/i;
function pathOf(url, redactor) {
  return routeTemplate(foldRandomIds(redactor.text(url).replace(/[?#].*/s, "")));
}
function recordOf({ firstUrl, sentAs, status, blocked, error }, redactor, { hasRecords, saysFailure }) {
  const operation = graphqlOperationOf(sentAs?.body);
  return {
    method: sentAs?.method ?? "GET",
    path: pathOf(sentAs?.url ?? firstUrl, redactor) + (operation?.name ? `#${operation.name}` : ""),
    status: blocked ? void 0 : status ?? (error ? 0 : -1),
    hasRecords: hasRecords || void 0,
    isRefused: saysFailure && !!sentAs && !operation?.isQuery || void 0,
    fields: sentAs && !operation?.isQuery ? fieldsOf(sentAs.body, (name) => redactor.text(name)) : void 0
  };
}
function requestsOf({ exchanges, refused, requests, endless, view, hosts }, redactor) {
  const caused = new Map(view?.effects?.requests);
  const isTelling = (request) => {
    const { url, firstUrl, sentAs, isEmptied } = request;
    if (isCall(request) ? !caused.has(firstUrl) : !sentAs || request.type !== "Document") return false;
    if (isEmptied || thirdPartyKind(url)) return false;
    if (sentAs) return !OWN_TELEMETRY.test(new URL(url).pathname);
    if (ROUTER_DATA.test(url) || ROUTER_MANIFEST.test(url)) return false;
    return isOwnUrl(url, hosts) || isOwnCall(request, hosts);
  };
  const unfinished = requests.filter(
    ({ id, url, status }) => refused.some((each) => each.id === id) || !status && endless.includes(new URL(url).pathname)
  );
  const records = [.../* @__PURE__ */ new Set([...exchanges, ...unfinished])].filter(isTelling).map(
    (request) => recordOf(request, redactor, {
      hasRecords: caused.get(request.firstUrl),
      saysFailure: view?.effects?.failures.includes(request.firstUrl)
    })
  );
  const frames = refused.filter(({ type: type2 }) => type2 === "WebSocket").map(({ url }) => ({ method: "WS", path: pathOf(url, redactor) }));
  return [...new Map([...records, ...frames].map((record) => [JSON.stringify(record), record])).values()];
}
function byPath(sizes, redactor) {
  const sums = /* @__PURE__ */ new Map();
  for (const [url, size] of Object.entries(sizes)) {
    const path = url && pathOf(url, redactor);
    sums.set(path, (sums.get(path) ?? 0) + size);
  }
  return Object.fromEntries(sums);
}
function withPaths(measures, redactor) {
  return { ...measures, rules: byPath(measures.rules, redactor), scripts: byPath(measures.scripts, redactor) };
}
function effectsOf(evidence, redactor) {
  const { view, before, moved, exchanges } = evidence;
  const requests = requestsOf(evidence, redactor);
  const isReloaded = !!before && !moved && exchanges.some(({ isPage, status }) => isPage && status === 200);
  const others = isReloaded ? ["reload"] : before && !moved ? view?.effects?.others ?? [] : [];
  const alerts = before && !moved || evidence.refused.length ? void 0 : view?.alerts;
  return {
    alerts: alerts?.length ? alerts.map((line) => redactor.text(line)) : void 0,
    requests: requests.length ? requests : void 0,
    others: others.length ? others : void 0,
    isPassive: !!before && !view?.effects?.hasTouchedPage || void 0,
    page: before && (moved || isReloaded) ? void 0 : view?.measures && withPaths(view.measures, redactor)
  };
}

// src/drivers/web/evidence-collector.ts
function emptyObservation(address, status) {
  return { status, snapshot: { address, controls: [], content: "" }, signals: [], blocked: [], leads: [] };
}
var PHONE_WIDTH = {
  key: stableHash("phone width"),
  role: "window",
  name: "Phone width",
  labels: [],
  action: "resize",
  purpose: "narrows"
};
var EvidenceCollector = class {
  constructor(tab, site) {
    this.tab = tab;
    this.site = site;
  }
  tab;
  site;
  snapshot = emptyObservation("", "lost").snapshot;
  view;
  /** The page as it was when the last observation was made. */
  before;
  transient = { errorTexts: /* @__PURE__ */ new Set(), leads: [] };
  /** Requests that the page makes by itself, so that no control is blamed for them. */
  blockedOnLoad = /* @__PURE__ */ new Set();
  missed = false;
  folded = false;
  isResponsive = false;
  isHalfClicked;
  /** The dummy file that the last step chose. */
  file;
  /** What we have typed since the page was opened. */
  typed = /* @__PURE__ */ new Set();
  get address() {
    return this.snapshot.address;
  }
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
    return this.snapshot.controls.every(({ key }) => keys.has(key));
  }
  begin(address) {
    this.snapshot = emptyObservation(address, "lost").snapshot;
    this.view = void 0;
    this.typed.clear();
    this.stay(false);
    this.before = void 0;
  }
  /** A page that reloads itself is always let through: that is how it shows a change. */
  stay(stays) {
    const { urlScope } = this.site;
    const { address } = this.snapshot;
    const isElsewhere = (url) => urlScope.locate(url).id !== urlScope.locate(address).id;
    this.tab.holdBack(stays ? isElsewhere : void 0);
  }
  async settle(options) {
    if (!options.linger) {
      this.missed = false;
      this.folded = false;
      this.isHalfClicked = void 0;
      this.file = void 0;
    }
    await this.tab.settle({ ...options, endless: [...this.site.endless] }, (view) => this.addReading(view));
  }
  /** The page as it is when no step has been taken. What was recorded meanwhile waits for the next step. */
  currentObservation(status) {
    return {
      ...emptyObservation("", status),
      snapshot: this.snapshot,
      hasLateEffects: !!this.view?.lateTimers || this.tab.hasReports
    };
  }
  collectEvidence() {
    const { tab, site, before, transient } = this;
    const events = tab.take();
    for (const exchange of events.exchanges) {
      const { id, method, url, type: type2 } = exchange;
      if (!site.browser.hasRefused(url)) continue;
      exchange.blocked = "private-host";
      const flag = `--allow-host ${shellQuote(new URL(url).host)}`;
      events.refused.push({ id, method, url, type: type2, why: exchange.blocked, flag });
    }
    site.ownHosts.learn(events.exchanges);
    if (!site.browser.pacer.isHolding) for (const path of events.endless) site.endless.add(path);
    const view = this.view && { ...this.view, errorTexts: [...transient.errorTexts] };
    const leads = [.../* @__PURE__ */ new Set([...events.leads, ...transient.leads])];
    this.before = this.view && { view: this.view, documents: tab.documents };
    this.transient = { errorTexts: /* @__PURE__ */ new Set(), leads: [] };
    const moved = !!before && this.hasLeft(before.view.url, before.documents);
    return {
      ...events,
      leads,
      view,
      before: before?.view,
      moved,
      typed: [...this.typed],
      hosts: site.ownHosts.current,
      ownErrors: []
    };
  }
  /** Takes out of the evidence the loading indicators that go within the pauses. All else waits for the next step. */
  async waitForIndicators({ view }, pauses) {
    for (const pause of pauses) {
      if (!view?.loadingIndicators.length) return;
      await sleep(pause);
      await this.settle({ realClock: true, linger: "action" });
      view.loadingIndicators = view.loadingIndicators.filter((text) => this.view?.loadingIndicators.includes(text));
    }
  }
  /** Whether the server asked for a slower pace. If pauses have not helped a URL, its 429 is entered as a block instead. */
  async wasThrottled(evidence) {
    if (await this.site.throttling.observe(evidence.exchanges)) return true;
    for (const exchange of evidence.exchanges) {
      const { id, method, url, type: type2, status } = exchange;
      if (status !== 429 || !this.site.ownHosts.isOwn(url)) continue;
      exchange.blocked = "rate-limited";
      evidence.refused.push({ id, method, url, type: type2, why: exchange.blocked });
    }
    return false;
  }
  /** `signals` are what the checks made of the evidence. */
  observationOf(evidence, signals) {
    const blocked = blockedRequests(evidence);
    if (!evidence.before) this.blockedOnLoad = new Set(blocked.map(({ summary }) => summary));
    return {
      status: "done",
      snapshot: this.snapshot,
      signals,
      blocked: evidence.before ? blocked.filter(({ summary }) => !this.blockedOnLoad.has(summary)) : blocked,
      effects: { ...effectsOf(evidence, this.site.redactor), isHalfClicked: this.isHalfClicked },
      gap: gapIn(evidence),
      hasLateEffects: !!evidence.view?.lateTimers,
      leads: evidence.leads.map(withoutAnchor),
      moved: evidence.moved,
      destination: evidence.destination && withoutAnchor(evidence.destination)
    };
  }
  observeLostTab(action, { message: error }) {
    const { address, tab } = this;
    const frozenMs = frozenAfterMs(tab.elements);
    return {
      ...emptyObservation(address, "lost"),
      ...checkLostTab({ address, action, closeReason: tab.closeReason, frozenMs, error })
    };
  }
  addReading(view) {
    const known = new Map(view.controls ? this.snapshot.controls.map((control) => [control.key, control]) : []);
    const controls = view.controls?.map((each) => typeof each === "string" ? known.get(each) : each).filter(
      (each) => !!each && (each.frameUrl === void 0 || this.site.policy.trusts(each.frameUrl))
    );
    this.snapshot = {
      address: withoutAnchor(view.url),
      controls: this.withPhoneWidth(controls ?? this.snapshot.controls, view),
      content: view.content,
      text: view.text ?? this.snapshot.text,
      language: view.language
    };
    this.view = view;
    this.missed ||= !!view.missed;
    this.folded ||= !!view.folded;
    if (view.isHalfClicked) this.isHalfClicked = true;
    this.file ??= view.file;
    for (const text of view.errorTexts) this.transient.errorTexts.add(text);
    if (view.lead) this.transient.leads.push(view.lead);
  }
  withPhoneWidth(controls, { isResponsive, blank }) {
    this.isResponsive = isResponsive ?? this.isResponsive;
    const isWanted = this.isResponsive && this.tab.mayNarrow && !blank;
    if (isWanted === (controls.at(-1) === PHONE_WIDTH)) return controls;
    return isWanted ? [...controls, PHONE_WIDTH] : controls.slice(0, -1);
  }
  /** A change of options within one document is a state of the same page. */
  hasLeft(url, documents) {
    if (!this.view || this.view.url === url) return false;
    if (this.folded && documents === this.tab.documents && url.split("#")[0] === this.view.url.split("#")[0])
      return false;
    const from = this.site.urlScope.locate(url);
    const to = this.site.urlScope.locate(this.view.url);
    return from.scope !== to.scope || from.id !== to.id && documents !== this.tab.documents;
  }
};

// src/drivers/web/dummy-files.ts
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

// src/drivers/web/perform-action.ts
async function takeAction(tab, action, policy, onAim = () => {
}) {
  await tab.holdSockets();
  if (!("control" in action)) {
    if (action.type === "back") return await tab.call("goBack") ? "done" : "missing";
    await dismiss(tab);
    return "done";
  }
  if (action.type === "resize") return tab.narrow().then(() => "done");
  if (action.control.role === FRAME_CLOSER) {
    const { closeFrame } = await import("./consent-frame-XII3PZ4L.js");
    return tab.withWatchdog(closeFrame(tab, action.control.key, policy, onAim));
  }
  const aim = await tab.call("aim", action.control.key, action.type, action.value ?? "");
  if (aim === "missing" || "coveredBy" in aim) return aim;
  onAim(aim.stepDetails);
  if (aim.point) await tab.withWatchdog(use(tab, action, aim.point, aim));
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
  await tab.withWatchdog(press(tab.session, "Escape"));
  if (nowhere) await tab.withWatchdog(click(tab.session, nowhere));
}

// src/drivers/web/stub-replay.ts
async function isOwnError(fail, history, { ownErrors }, inSecondTab) {
  const last = history.actions.at(-1);
  const step = fail.stack ? "" : `${routeTemplate(history.address)} ${last && "control" in last && last.control.key}`;
  const key = `${keyOf(fail)} ${step}`;
  if (!ownErrors.has(key)) ownErrors.set(key, replayWithStubs(fail, history, inSecondTab));
  const isOwn = await ownErrors.get(key);
  if (isOwn === void 0) ownErrors.delete(key);
  return !!isOwn;
}
function replayWithStubs(fail, { address, openRoute, actions }, inSecondTab) {
  let stepsLeft = actions.length;
  return inSecondTab({ stubsRefusals: () => stepsLeft === 0 }, async (driver) => {
    const perform = (action) => {
      stepsLeft--;
      return driver.perform(action);
    };
    const open = () => driver.enter(address, {}, openRoute);
    const { last: seen } = await replayActions({ open, perform }, actions, { onFailure: "skip" });
    if (seen.status !== "done" || !driver.evidence) return void 0;
    if (recursWithStubs(fail, seen.signals, driver.evidence)) return true;
    const late = seen.hasLateEffects ? await driver.linger() : void 0;
    return !!late && recursWithStubs(fail, late.signals, driver.evidence);
  });
}

// src/drivers/web/driver.ts
var BLANK_GRACE_MS = [50, 150, 300, 500, 1e3];
var LOADING_GRACE_MS = [100, 400, 1e3, 1500];
var MAX_AXE_ELEMENTS = 25e3;
var COVERAGE_INTERVAL_MS = 3e3;
var WebDriver = class _WebDriver {
  constructor(site, healthCheck, secondTab) {
    this.site = site;
    this.healthCheck = healthCheck;
    this.secondTab = secondTab;
  }
  site;
  healthCheck;
  secondTab;
  collector;
  /** What the last observation was made from. */
  evidence;
  realClock = false;
  tracesSteps = false;
  coveredAt = 0;
  browserVersion;
  closing = new AbortController();
  /** The start URL may redirect to any page of its site, whatever the filters say. */
  isOpeningStart = false;
  /** All that has been done since the page was opened. */
  history = { address: "", openRoute: {}, actions: [] };
  async open(address, options) {
    if (isAfterSteps(address) && !this.site.credentials.leadIn)
      throw new ComberError("bad-input", `${address} lies behind a step file. Give the same --steps as the crawl had.`);
    return this.enter(address, options, {});
  }
  async enter(address, options, openRoute) {
    this.collector?.begin(address);
    if (this.site.urlScope.isProbed(address)) return this.probe(address);
    this.history = { address, openRoute, actions: [] };
    const seen = await this.load(address, options, openRoute);
    const { site, evidence } = this;
    if (evidence && site.hasLogin && !this.secondTab && seen.status === "done" && !seen.startPageError && !openRoute.state && !openRoute.lead) {
      seen.startPageError = await site.sessions.check(address, seen, evidence, this.inSecondTab);
      if (seen.startPageError) seen.refusal = { reason: "login-required" };
      else if (site.sessions.isNewRefusal(evidence)) await this.healthCheck?.check();
    }
    const isWalled = seen.startPageError?.code === "login-wall" && this.site.hasLogin;
    if (isWalled || seen.refusal?.reason === "unanswered") await this.healthCheck?.check();
    else if (!seen.startPageError && seen.status === "done") this.healthCheck?.noteOpened(address);
    return seen;
  }
  async perform(action) {
    const stepDetails = {};
    const seen = await this.observe(action, async (collector) => {
      if (action.type === "change" && action.control.role !== "option") collector.typed.add(action.value ?? "");
      collector.stay("control" in action && !!action.stay);
      const { snapshot } = collector.currentObservation("done");
      const outcome = await takeAction(
        collector.tab,
        action,
        this.site.policy,
        (aimed) => Object.assign(stepDetails, aimed)
      );
      await this.settle(collector);
      if (outcome === "missing") return collector.currentObservation(outcome);
      if (outcome !== "done") return { ...collector.currentObservation("covered"), ...outcome };
      if (collector.missed) return collector.currentObservation("missed");
      this.history.actions.push(action);
      if (!this.realClock && collector.mayRunLateTimers(snapshot))
        await collector.settle({ realClock: false, linger: "action" });
      const evidence = collector.collectEvidence();
      this.evidence = evidence;
      if (collector.file) stepDetails.file = collector.file;
      const asksForLogin = this.site.hasLogin && (evidence.view?.loginForm && !evidence.before?.loginForm || this.site.sessions.isNewRefusal(evidence));
      const lostServer = evidence.exchanges.some(
        ({ url, error }) => error?.includes("CONNECTION") && this.site.policy.isTarget(url)
      );
      if (asksForLogin || lostServer) await this.healthCheck?.check();
      return this.check(collector, evidence);
    });
    return stepDetails.locator ? { ...seen, stepDetails } : seen;
  }
  async runPageChecks() {
    const { collector } = this;
    if (!collector?.hasPage) return emptyObservation("", "done");
    if (collector.tab.elements > MAX_AXE_ELEMENTS) {
      const detail = `more than ${MAX_AXE_ELEMENTS} elements`;
      return { ...collector.currentObservation("done"), refusal: { reason: "capped", detail } };
    }
    const { runAxe } = await import("./run-axe-IIW57PIY.js");
    try {
      const signals = checkAccessibility(await runAxe(collector.tab));
      const { missing, gap } = await this.site.anchors.find(collector.tab, this.inSecondTab);
      signals.push(...missing.map((link) => missingAnchor(link, { hosts: this.site.ownHosts.current })));
      return { ...collector.currentObservation("done"), signals, gap };
    } catch (error) {
      const refusal = { reason: "fault", detail: toFailure(error).message.split("\n")[0] };
      return { ...collector.currentObservation(collector.tab.closeReason ? "lost" : "done"), refusal };
    }
  }
  async linger() {
    if (!this.collector?.hasPage) return void 0;
    return this.observe(void 0, async (collector) => {
      collector.stay(!this.realClock);
      await collector.settle({ realClock: this.realClock, linger: "page" });
      this.evidence = collector.collectEvidence();
      return { ...await this.check(collector, this.evidence), hasLateEffects: false };
    });
  }
  async readForm(key) {
    return this.collector?.tab.call("readForm", key).catch(() => void 0);
  }
  async anchorIds() {
    return this.collector?.hasPage ? this.collector.tab.call("anchorIds").catch(() => void 0) : void 0;
  }
  async screenshot(key, how = "scroll") {
    const tab = this.collector?.tab;
    if (key) await tab?.call(how === "outline" ? "outline" : "scrollTo", key).catch(() => {
    });
    const shot = await tab?.withWatchdog(tab.session.send("Page.captureScreenshot", { optimizeForSpeed: true })).catch(() => void 0);
    if (how === "outline") await tab?.call("outline", "").catch(() => {
    });
    return shot?.data;
  }
  async takeCoverage() {
    const tab = this.takesCoverage ? this.collector?.tab : void 0;
    this.coveredAt = performance.now();
    return tab?.withWatchdog(takeCoverage(tab.session, this.site.ownHosts.servesApp)).catch(() => void 0);
  }
  shareLearning({ bundleHosts = [], endless = [], opened = [] }) {
    this.healthCheck?.noteOpenedElsewhere(opened[0]);
    for (const host of bundleHosts) this.site.ownHosts.bundleHosts.add(host);
    for (const path of endless) this.site.endless.add(path);
    return {
      bundleHosts: [...this.site.ownHosts.bundleHosts],
      endless: [...this.site.endless],
      browser: this.browserVersion ? [this.browserVersion] : [],
      opened: this.healthCheck?.first ? [this.healthCheck.first] : []
    };
  }
  async close() {
    this.closing.abort();
    this.closing = new AbortController();
    this.collector?.tab.close();
  }
  get takesCoverage() {
    const { changedSince, diff } = this.site.settings;
    return !!(changedSince ?? diff) && !this.secondTab;
  }
  async load(address, { realClock = false, tracesSteps = false }, { url = address, state, lead }) {
    this.realClock = realClock;
    this.tracesSteps = tracesSteps;
    if (tracesSteps) await this.takeCoverage();
    if (!await this.ensureTab()) return emptyObservation(address, "lost");
    return this.observe(void 0, async (collector) => {
      this.isOpeningStart = address === this.site.settings.url || !!lead;
      collector.begin(address);
      const { error, isHtml } = await collector.tab.load(url, state);
      if (isHtml) await this.settle(collector);
      if (isHtml && lead) await lead(collector).then(() => this.settle(collector));
      this.isOpeningStart = false;
      const evidence = collector.collectEvidence();
      this.evidence = evidence;
      return checkPageLoad(
        address,
        this.site.browser.explain(address, error),
        evidence,
        await this.check(collector, evidence)
      );
    });
  }
  /** Runs the checks. For a fail that followed a blocked request, the evidence first gets the result of a replay with stubs. */
  async check(collector, evidence) {
    if (await collector.wasThrottled(evidence)) return emptyObservation(collector.address, "throttled");
    if (checkEndlessLoading(evidence).length) await collector.waitForIndicators(evidence, LOADING_GRACE_MS);
    const { signals, unclear } = checkAction(evidence);
    for (const fail of this.secondTab ? [] : unclear)
      if (await isOwnError(fail, this.history, this.site, this.inSecondTab)) evidence.ownErrors.push(keyOf(fail));
    return collector.observationOf(evidence, evidence.ownErrors.length ? checkAction(evidence).signals : signals);
  }
  inSecondTab = async (secondTab, work) => {
    const driver = new _WebDriver(this.site, void 0, secondTab);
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
  async settle(collector) {
    const wasEmpty = collector.wasEmpty;
    await collector.settle({ realClock: this.realClock });
    for (const grace of wasEmpty ? [] : BLANK_GRACE_MS) {
      if (!collector.isEmpty) break;
      await sleep2(grace);
      await collector.settle({ realClock: this.realClock });
    }
  }
  async ensureTab() {
    if (this.collector && !this.collector.tab.closeReason) return true;
    const { browser, settings, policy, credentials } = this.site;
    const { signal } = this.closing;
    const admits = (url) => !policy.refuseLink(url) || this.isOpeningStart && !policy.isExternal(url);
    try {
      const tab = await Tab.open(browser, {
        viewport: settings.viewport,
        isWatched: settings.headed || settings.screenshots,
        socketPatterns: policy.socketPatterns,
        credentials,
        admits,
        endless: this.site.endless,
        scansAllRows: settings.samples > LIKE_ROWS_SCANNED,
        takesCoverage: this.takesCoverage,
        stubsRefusals: this.secondTab?.stubsRefusals,
        onCookie: (name, value) => this.site.redactor.learnCookie(name, value)
      });
      this.collector = new EvidenceCollector(tab, this.site);
      this.coveredAt = performance.now();
      this.browserVersion = tab.browserVersion;
      if (signal.aborted) tab.close();
      return !tab.closeReason;
    } catch (error) {
      if (error instanceof ProtocolError) return false;
      throw error;
    }
  }
  /** A frozen page, a crashed tab or a dead browser ends the work with an observation, not an error. */
  async observe(action, work) {
    const collector = this.collector;
    try {
      const seen = await work(collector);
      const isDue = this.tracesSteps || !this.realClock && performance.now() - this.coveredAt > COVERAGE_INTERVAL_MS;
      const ran = isDue && await this.takeCoverage();
      return ran ? { ...seen, effects: { ...seen.effects, ran } } : seen;
    } catch (error) {
      if (!(error instanceof ProtocolError)) throw error;
      collector.tab.close();
      return collector.observeLostTab(action, error);
    }
  }
  async probe(address) {
    const { probeLink } = await import("./external-link-FHSONDCD.js");
    return {
      ...emptyObservation(address, "done"),
      ...await probeLink(address, this.site.policy, this.closing.signal)
    };
  }
};

export {
  isCall,
  Tab,
  displayUrl,
  hasAnchor,
  isOwnUrl,
  isOwnCall,
  OwnHosts,
  isSignInName,
  SAYS_REFUSED,
  isLoginUrl,
  emptyObservation,
  isAfterSteps,
  LeadInUrlScope,
  takeAction,
  WebDriver
};
