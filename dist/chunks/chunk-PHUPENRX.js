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
var main_default = '"use strict";(()=>{var na=Object.create;var sr=Object.defineProperty;var ra=Object.getOwnPropertyDescriptor;var oa=Object.getOwnPropertyNames;var ia=Object.getPrototypeOf,sa=Object.prototype.hasOwnProperty;var W=(e,t)=>()=>{try{return t||e((t={exports:{}}).exports,t),t.exports}catch(n){throw t=0,n}};var aa=(e,t,n,r)=>{if(t&&typeof t=="object"||typeof t=="function")for(let o of oa(t))!sa.call(e,o)&&o!==n&&sr(e,o,{get:()=>t[o],enumerable:!(r=ra(t,o))||r.enumerable});return e};var la=(e,t,n)=>(n=e!=null?na(ia(e)):{},aa(t||!e||!e.__esModule?sr(n,"default",{value:e,enumerable:!0}):n,e));var Io=W(Po=>{"use strict";Object.defineProperty(Po,"__esModule",{value:!0})});var $o=W(wt=>{"use strict";Object.defineProperty(wt,"__esModule",{value:!0});wt.types=void 0;var ko;(function(e){e[e.ROOT=0]="ROOT",e[e.GROUP=1]="GROUP",e[e.POSITION=2]="POSITION",e[e.SET=3]="SET",e[e.RANGE=4]="RANGE",e[e.REPETITION=5]="REPETITION",e[e.REFERENCE=6]="REFERENCE",e[e.CHAR=7]="CHAR"})(ko||(wt.types=ko={}))});var Fo=W(Do=>{"use strict";Object.defineProperty(Do,"__esModule",{value:!0})});var le=W(ae=>{"use strict";var hc=ae&&ae.__createBinding||(Object.create?(function(e,t,n,r){r===void 0&&(r=n);var o=Object.getOwnPropertyDescriptor(t,n);(!o||("get"in o?!t.__esModule:o.writable||o.configurable))&&(o={enumerable:!0,get:function(){return t[n]}}),Object.defineProperty(e,r,o)}):(function(e,t,n,r){r===void 0&&(r=n),e[r]=t[n]})),An=ae&&ae.__exportStar||function(e,t){for(var n in e)n!=="default"&&!Object.prototype.hasOwnProperty.call(t,n)&&hc(t,e,n)};Object.defineProperty(ae,"__esModule",{value:!0});An(Io(),ae);An($o(),ae);An(Fo(),ae)});var Et=W(B=>{"use strict";Object.defineProperty(B,"__esModule",{value:!0});B.anyChar=B.notWhitespace=B.whitespace=B.notInts=B.ints=B.notWords=B.words=void 0;var N=le(),Ho=()=>[{type:N.types.RANGE,from:48,to:57}],jo=()=>[{type:N.types.CHAR,value:95},{type:N.types.RANGE,from:97,to:122},{type:N.types.RANGE,from:65,to:90},{type:N.types.RANGE,from:48,to:57}],Bo=()=>[{type:N.types.CHAR,value:9},{type:N.types.CHAR,value:10},{type:N.types.CHAR,value:11},{type:N.types.CHAR,value:12},{type:N.types.CHAR,value:13},{type:N.types.CHAR,value:32},{type:N.types.CHAR,value:160},{type:N.types.CHAR,value:5760},{type:N.types.RANGE,from:8192,to:8202},{type:N.types.CHAR,value:8232},{type:N.types.CHAR,value:8233},{type:N.types.CHAR,value:8239},{type:N.types.CHAR,value:8287},{type:N.types.CHAR,value:12288},{type:N.types.CHAR,value:65279}],gc=()=>[{type:N.types.CHAR,value:10},{type:N.types.CHAR,value:13},{type:N.types.CHAR,value:8232},{type:N.types.CHAR,value:8233}],bc=()=>({type:N.types.SET,set:jo(),not:!1});B.words=bc;var yc=()=>({type:N.types.SET,set:jo(),not:!0});B.notWords=yc;var wc=()=>({type:N.types.SET,set:Ho(),not:!1});B.ints=wc;var Ec=()=>({type:N.types.SET,set:Ho(),not:!0});B.notInts=Ec;var vc=()=>({type:N.types.SET,set:Bo(),not:!1});B.whitespace=vc;var Ac=()=>({type:N.types.SET,set:Bo(),not:!0});B.notWhitespace=Ac;var Sc=()=>({type:N.types.SET,set:gc(),not:!0});B.anyChar=Sc});var qo=W(X=>{"use strict";var xc=X&&X.__createBinding||(Object.create?(function(e,t,n,r){r===void 0&&(r=n);var o=Object.getOwnPropertyDescriptor(t,n);(!o||("get"in o?!t.__esModule:o.writable||o.configurable))&&(o={enumerable:!0,get:function(){return t[n]}}),Object.defineProperty(e,r,o)}):(function(e,t,n,r){r===void 0&&(r=n),e[r]=t[n]})),Rc=X&&X.__setModuleDefault||(Object.create?(function(e,t){Object.defineProperty(e,"default",{enumerable:!0,value:t})}):function(e,t){e.default=t}),Tc=X&&X.__importStar||(function(){var e=function(t){return e=Object.getOwnPropertyNames||function(n){var r=[];for(var o in n)Object.prototype.hasOwnProperty.call(n,o)&&(r[r.length]=o);return r},e(t)};return function(t){if(t&&t.__esModule)return t;var n={};if(t!=null)for(var r=e(t),o=0;o<r.length;o++)r[o]!=="default"&&xc(n,t,r[o]);return Rc(n,t),n}})();Object.defineProperty(X,"__esModule",{value:!0});X.tokenizeClass=X.strToChars=void 0;var Uo=le(),Ne=Tc(Et()),Cc="@ABCDEFGHIJKLMNOPQRSTUVWXYZ[\\\\]^ ?",Oc=(e,t)=>{let n=/(\\[\\\\b\\])|(\\\\\\\\)|\\\\(?:u([A-Fa-f0-9]{4})|x([A-Fa-f0-9]{2})|c([@A-Za-z[\\\\\\]^?])|([0tnvfr]))/g,r=0,o=(s,a,u)=>{if(t){for(;r<s;)t.push(r++);for(let f=0;f<u.length;f++)t.push(s+(a===u?f:0));r=s+a.length}return u},i=e.replace(n,(s,a,u,f,d,w,b,h)=>{if(u)return o(h,s,s);let c=a?8:f?parseInt(f,16):d?parseInt(d,16):w?Cc.indexOf(w.toUpperCase()):{0:0,t:9,n:10,v:11,f:12,r:13}[b],p=String.fromCharCode(c),m=/[[\\]{}^$.|?*+()\\\\-]/.test(p)?`\\\\${p}`:p;return o(h,s,m)});if(t)for(;r<e.length;)t.push(r++);return i};X.strToChars=Oc;var Nc=(e,t="")=>{var n,r,o,i,s,a,u;let f=[],d,w,b=/\\\\(?:(w)|(d)|(s)|(W)|(D)|(S))|((?:(?:\\\\)(.)|([^\\]\\\\]))-(((?:\\\\)])|(((?:\\\\)?([^\\]])))))|(\\])|(?:\\\\)?([^])/g;for(;(d=b.exec(e))!==null;){let h=(u=(a=(s=(i=(o=(r=(n=d[1]&&Ne.words())!==null&&n!==void 0?n:d[2]&&Ne.ints())!==null&&r!==void 0?r:d[3]&&Ne.whitespace())!==null&&o!==void 0?o:d[4]&&Ne.notWords())!==null&&i!==void 0?i:d[5]&&Ne.notInts())!==null&&s!==void 0?s:d[6]&&Ne.notWhitespace())!==null&&a!==void 0?a:d[7]&&{type:Uo.types.RANGE,from:(d[8]||d[9]).charCodeAt(0),to:(w=d[10]).charCodeAt(w.length-1)})!==null&&u!==void 0?u:(w=d[16])&&{type:Uo.types.CHAR,value:w.charCodeAt(0)};if(h)f.push(h);else return[f,b.lastIndex]}throw new SyntaxError(`Invalid regular expression: /${t}/: Unterminated character class`)};X.tokenizeClass=Nc});var Sn=W(ne=>{"use strict";var _c=ne&&ne.__createBinding||(Object.create?(function(e,t,n,r){r===void 0&&(r=n);var o=Object.getOwnPropertyDescriptor(t,n);(!o||("get"in o?!t.__esModule:o.writable||o.configurable))&&(o={enumerable:!0,get:function(){return t[n]}}),Object.defineProperty(e,r,o)}):(function(e,t,n,r){r===void 0&&(r=n),e[r]=t[n]})),Lc=ne&&ne.__setModuleDefault||(Object.create?(function(e,t){Object.defineProperty(e,"default",{enumerable:!0,value:t})}):function(e,t){e.default=t}),zo=ne&&ne.__importStar||(function(){var e=function(t){return e=Object.getOwnPropertyNames||function(n){var r=[];for(var o in n)Object.prototype.hasOwnProperty.call(n,o)&&(r[r.length]=o);return r},e(t)};return function(t){if(t&&t.__esModule)return t;var n={};if(t!=null)for(var r=e(t),o=0;o<r.length;o++)r[o]!=="default"&&_c(n,t,r[o]);return Lc(n,t),n}})();Object.defineProperty(ne,"__esModule",{value:!0});ne.tokenizer=void 0;var Go=zo(qo()),D=le(),be=zo(Et()),Mc=/^[a-zA-Z_$]$/i,Pc=/^[a-zA-Z0-9_$]$/i,Xo={i:"ignoreCase",m:"multiline",s:"dotAll"},Wo=e=>Object.prototype.hasOwnProperty.call(Xo,e),Vo=/\\d/,Ic=e=>{let t=0,n,r={type:D.types.ROOT,stack:[]},o=r,i=r.stack,s=[],a=[],u=0,f=l=>{throw new SyntaxError(`Invalid regular expression: /${e}/: Nothing to repeat at column ${l-1}`)},d=(l,g)=>{var E;let A=(E=y[g])!==null&&E!==void 0?E:e.length;throw new SyntaxError(`Invalid regular expression: /${e}/: ${l} at column ${A}`)},w=l=>e[y[l]]===v[l],b=l=>w(l)||e.startsWith("\\\\u",y[l]),h=(l,g)=>l.test(v[g])&&b(g),c=l=>e[y[l]],p=l=>{var g;return((g=y[l])!==null&&g!==void 0?g:e.length)+1},m=(l,g)=>{let E={ignoreCase:null,multiline:null,dotAll:null},A=!0,x=!1;for(;g<v.length;){let P=v[g];if(!w(g))break;if(Wo(P)){let C=Xo[P];E[C]!==null&&d("Repeated flag in flag group",g),E[C]=A,x=!0}else if(P==="-")A||d("Multiple dashes in flag group",g),A=!1;else break;g++}return!x&&v[g]===":"&&w(g)&&d("Invalid flag group",g),(v[g]!==":"||!w(g))&&d("Invalid group",g),l.modifier=E,l.remember=!1,g+1},y=[],v=Go.strToChars(e,y);for(;t<v.length;)switch(n=v[t++]){case"\\\\":if(t===v.length)throw new SyntaxError(`Invalid regular expression: /${e}/: \\\\ at end of pattern`);switch(n=v[t++]){case"b":i.push({type:D.types.POSITION,value:"b"});break;case"B":i.push({type:D.types.POSITION,value:"B"});break;case"w":i.push(be.words());break;case"W":i.push(be.notWords());break;case"d":i.push(be.ints());break;case"D":i.push(be.notInts());break;case"s":i.push(be.whitespace());break;case"S":i.push(be.notWhitespace());break;default:if(Vo.test(n)){let l=n;for(;t<v.length&&Vo.test(v[t]);)l+=v[t++];let g=parseInt(l,10),E={type:D.types.REFERENCE,value:g};i.push(E),a.push({reference:E,stack:i,index:i.length-1})}else i.push({type:D.types.CHAR,value:n.charCodeAt(0)})}break;case"^":i.push({type:D.types.POSITION,value:"^"});break;case"$":i.push({type:D.types.POSITION,value:"$"});break;case"[":{let l;v[t]==="^"?(l=!0,t++):l=!1;let g=Go.tokenizeClass(v.slice(t),e);t+=g[1],i.push({type:D.types.SET,set:g[0],not:l});break}case".":i.push(be.anyChar());break;case"(":{let l={type:D.types.GROUP,stack:[],remember:!0};if(v[t]==="?")if((!w(t+1)||v[t+1]==="\\\\")&&d("Invalid group",t+1),n=v[t+1],t+=2,n==="=")l.followedBy=!0,l.remember=!1;else if(n==="!")l.notFollowedBy=!0,l.remember=!1;else if(n==="<"){let g="";if(h(Mc,t))g+=v[t],t++;else throw new SyntaxError(`Invalid regular expression: /${e}/: Invalid capture group name, character \'${c(t)}\' after \'<\' at column ${p(t)}`);for(;t<v.length&&h(Pc,t);)g+=v[t],t++;if(v[t]!==">"||!b(t))throw new SyntaxError(`Invalid regular expression: /${e}/: Unclosed capture group name, expected \'>\', found \'${c(t)}\' at column ${p(t)}`);l.name=g,t++}else n===":"?l.remember=!1:Wo(n)||n==="-"?t=m(l,t-1):d(`Invalid group, character \'${n}\' after \'?\'`,t-1);else u+=1;i.push(l),s.push(o),o=l,i=l.stack;break}case")":if(s.length===0)throw new SyntaxError(`Invalid regular expression: /${e}/: Unmatched ) at column ${t-1}`);o=s.pop(),i=o.options?o.options[o.options.length-1]:o.stack;break;case"|":{o.options||(o.options=[o.stack],delete o.stack);let l=[];o.options.push(l),i=l;break}case"{":{let l=/^(\\d+)(,(\\d+)?)?\\}/.exec(v.slice(t)),g,E;l!==null?(i.length===0&&f(t),g=parseInt(l[1],10),E=l[2]?l[3]?parseInt(l[3],10):1/0:g,t+=l[0].length,i.push({type:D.types.REPETITION,min:g,max:E,value:i.pop()})):i.push({type:D.types.CHAR,value:123});break}case"?":{i.length===0&&f(t);let l=i[i.length-1];if(l&&l.type===D.types.REPETITION){let g=l;g.lazy&&f(t),g.lazy=!0;break}i.push({type:D.types.REPETITION,min:0,max:1,value:i.pop()});break}case"+":i.length===0&&f(t),i.push({type:D.types.REPETITION,min:1,max:1/0,value:i.pop()});break;case"*":i.length===0&&f(t),i.push({type:D.types.REPETITION,min:0,max:1/0,value:i.pop()});break;default:i.push({type:D.types.CHAR,value:n.charCodeAt(0)})}if(s.length!==0)throw new SyntaxError(`Invalid regular expression: /${e}/: Unterminated group`);return kc(a,u),r};ne.tokenizer=Ic;function kc(e,t){for(let n of e.reverse())if(t<n.reference.value){n.reference.type=D.types.CHAR;let r=n.reference.value.toString();if(n.reference.value=parseInt(r,8),!/^[0-7]+$/.test(r)){let o=0;for(;r[o]!=="8"&&r[o]!=="9";)o+=1;if(o===0?(n.reference.value=r.charCodeAt(0),o+=1):n.reference.value=parseInt(r.slice(0,o),8),r.length>o){let i=n.stack.splice(n.index+1);for(let s of r.slice(o))n.stack.push({type:D.types.CHAR,value:s.charCodeAt(0)});n.stack.push(...i)}}}}});var Qo=W(U=>{"use strict";var $c=U&&U.__createBinding||(Object.create?(function(e,t,n,r){r===void 0&&(r=n);var o=Object.getOwnPropertyDescriptor(t,n);(!o||("get"in o?!t.__esModule:o.writable||o.configurable))&&(o={enumerable:!0,get:function(){return t[n]}}),Object.defineProperty(e,r,o)}):(function(e,t,n,r){r===void 0&&(r=n),e[r]=t[n]})),Dc=U&&U.__setModuleDefault||(Object.create?(function(e,t){Object.defineProperty(e,"default",{enumerable:!0,value:t})}):function(e,t){e.default=t}),Fc=U&&U.__importStar||(function(){var e=function(t){return e=Object.getOwnPropertyNames||function(n){var r=[];for(var o in n)Object.prototype.hasOwnProperty.call(n,o)&&(r[r.length]=o);return r},e(t)};return function(t){if(t&&t.__esModule)return t;var n={};if(t!=null)for(var r=e(t),o=0;o<r.length;o++)r[o]!=="default"&&$c(n,t,r[o]);return Dc(n,t),n}})();Object.defineProperty(U,"__esModule",{value:!0});U.NOTANYCHAR=U.WHITESPACE=U.WORDS=U.INTS=void 0;var vt=Fc(Et()),Ko=le();function At(e){let t={},n=0;for(let r of e)r.type===Ko.types.CHAR&&(t[r.value]=!0),r.type===Ko.types.RANGE&&(t[`${r.from}-${r.to}`]=!0),n+=1;return{lookup:()=>Object.assign({},t),len:n}}U.INTS=At(vt.ints().set);U.WORDS=At(vt.words().set);U.WHITESPACE=At(vt.whitespace().set);U.NOTANYCHAR=At(vt.anyChar().set)});var Zo=W(re=>{"use strict";var Hc=re&&re.__createBinding||(Object.create?(function(e,t,n,r){r===void 0&&(r=n);var o=Object.getOwnPropertyDescriptor(t,n);(!o||("get"in o?!t.__esModule:o.writable||o.configurable))&&(o={enumerable:!0,get:function(){return t[n]}}),Object.defineProperty(e,r,o)}):(function(e,t,n,r){r===void 0&&(r=n),e[r]=t[n]})),jc=re&&re.__setModuleDefault||(Object.create?(function(e,t){Object.defineProperty(e,"default",{enumerable:!0,value:t})}):function(e,t){e.default=t}),Bc=re&&re.__importStar||(function(){var e=function(t){return e=Object.getOwnPropertyNames||function(n){var r=[];for(var o in n)Object.prototype.hasOwnProperty.call(n,o)&&(r[r.length]=o);return r},e(t)};return function(t){if(t&&t.__esModule)return t;var n={};if(t!=null)for(var r=e(t),o=0;o<r.length;o++)r[o]!=="default"&&Hc(n,t,r[o]);return jc(n,t),n}})();Object.defineProperty(re,"__esModule",{value:!0});re.setChar=Rt;re.writeSetTokens=Yo;var Tt=le(),St=Bc(Qo());function Rt(e){return e===94?"\\\\^":e===92?"\\\\\\\\":e===93?"\\\\]":e===45?"\\\\-":String.fromCharCode(e)}function xt(e,{lookup:t,len:n}){if(n!==e.length)return!1;let r=t();for(let o of e){if(o.type===Tt.types.SET)return!1;let i=o.type===Tt.types.CHAR?o.value:`${o.from}-${o.to}`;if(r[i])r[i]=!1;else return!1}return!0}function Yo(e,t=!1){if(xt(e.set,St.INTS))return e.not?"\\\\D":"\\\\d";if(xt(e.set,St.WORDS))return e.not?"\\\\W":"\\\\w";if(e.not&&xt(e.set,St.NOTANYCHAR))return".";if(xt(e.set,St.WHITESPACE))return e.not?"\\\\S":"\\\\s";let n="";for(let o=0;o<e.set.length;o++){let i=e.set[o];n+=Uc(i)}let r=`${e.not?"^":""}${n}`;return t?r:`[${r}]`}function Uc(e){return e.type===Tt.types.CHAR?Rt(e.value):e.type===Tt.types.RANGE?`${Rt(e.from)}-${Rt(e.to)}`:Yo(e,!0)}});var Rn=W(_e=>{"use strict";Object.defineProperty(_e,"__esModule",{value:!0});_e.reconstruct=void 0;var ge=le(),xn=Zo(),Jo=e=>e.map(_e.reconstruct).join(""),ei=e=>{if("options"in e)return e.options.map(Jo).join("|");if("stack"in e)return Jo(e.stack);throw new Error("options or stack must be Root or Group token")},qc=e=>{switch(e.type){case ge.types.ROOT:return ei(e);case ge.types.CHAR:{let t=String.fromCharCode(e.value);return(/[[\\\\{}$^.|?*+()]/.test(t)?"\\\\":"")+t}case ge.types.POSITION:return e.value==="^"||e.value==="$"?e.value:`\\\\${e.value}`;case ge.types.REFERENCE:return`\\\\${e.value}`;case ge.types.SET:return(0,xn.writeSetTokens)(e);case ge.types.GROUP:{let t="";if(e.modifier){let r=["ignoreCase","multiline","dotAll"],o="",i="";r.forEach((s,a)=>{e.modifier[s]===!0?o+="ims"[a]:e.modifier[s]===!1&&(i+="ims"[a])}),t=o+(i?`-${i}`:"")}return`(${e.name?`?<${e.name}>`:e.remember?"":e.followedBy?"?=":e.notFollowedBy?"?!":t?`?${t}:`:"?:"}${ei(e)})`}case ge.types.REPETITION:{let{min:t,max:n}=e,r;return t===0&&n===1?r="?":t===1&&n===1/0?r="+":t===0&&n===1/0?r="*":n===1/0?r=`{${t},}`:t===n?r=`{${t}}`:r=`{${t},${n}}`,e.lazy&&(r+="?"),`${(0,_e.reconstruct)(e.value)}${r}`}case ge.types.RANGE:return`${(0,xn.setChar)(e.from)}-${(0,xn.setChar)(e.to)}`;default:throw new Error(`Invalid token type ${e}`)}};_e.reconstruct=qc});var ri=W((K,Ct)=>{"use strict";var Gc=K&&K.__createBinding||(Object.create?(function(e,t,n,r){r===void 0&&(r=n);var o=Object.getOwnPropertyDescriptor(t,n);(!o||("get"in o?!t.__esModule:o.writable||o.configurable))&&(o={enumerable:!0,get:function(){return t[n]}}),Object.defineProperty(e,r,o)}):(function(e,t,n,r){r===void 0&&(r=n),e[r]=t[n]})),Tn=K&&K.__exportStar||function(e,t){for(var n in e)n!=="default"&&!Object.prototype.hasOwnProperty.call(t,n)&&Gc(t,e,n)};Object.defineProperty(K,"__esModule",{value:!0});K.types=void 0;var Cn=le();Object.defineProperty(K,"types",{enumerable:!0,get:function(){return Cn.types}});Tn(Sn(),K);Tn(Rn(),K);var Wc=Sn(),ti=Rn();Tn(le(),K);var ni=Object.assign(Wc.tokenizer,{types:Cn.types,reconstruct:ti.reconstruct});K.default=ni;Ct.exports=ni;Ct.exports.types=Cn.types;Ct.exports.reconstruct=ti.reconstruct});var ii=W((Cm,Ke)=>{"use strict";var oi=(e,t)=>1+t-e,Ot=class e{constructor(t,n){this.low=t,this.high=n,this.length=oi(t,n)}overlaps(t){return t.low<=this.high&&this.low<=t.high}touches(t){return t.low<=this.high+1&&this.low-1<=t.high}covers(t){return this.low<=t.low&&t.high<=this.high}isInside(t){return t.low<this.low&&this.high<t.high}isBefore(t){return this.high<t.low}add(t){return new e(Math.min(this.low,t.low),Math.max(this.high,t.high))}subtract(t){return t.covers(this)?[]:t.isInside(this)?[new e(this.low,t.low-1),new e(t.high+1,this.high)]:t.low<=this.low?[new e(t.high+1,this.high)]:[new e(this.low,t.low-1)]}toString(){return this.low===this.high?this.low.toString():`${this.low}-${this.high}`}},On=(e,t)=>new Ot(e,t===void 0?e:t),oe=class e{constructor(t,n){this.ranges=[],this.length=0,t!=null&&(t instanceof e?this.add(t):this.add(t,n))}_update_length(){this.length=this.ranges.reduce((t,n)=>t+n.length,0)}add(t,n){let r=o=>{let i=0;for(;i<this.ranges.length&&!o.touches(this.ranges[i])&&this.ranges[i].isBefore(o);)i++;let s=this.ranges.slice(0,i);for(;i<this.ranges.length&&o.touches(this.ranges[i]);)o=o.add(this.ranges[i]),i++;s.push(o),this.ranges=s.concat(this.ranges.slice(i)),this._update_length()};return t instanceof e?t.ranges.forEach(r):r(On(t,n)),this}subtract(t,n){let r=o=>{let i=0;for(;i<this.ranges.length&&!o.overlaps(this.ranges[i]);)i++;let s=this.ranges.slice(0,i);for(;i<this.ranges.length&&o.overlaps(this.ranges[i]);)s=s.concat(this.ranges[i].subtract(o)),i++;this.ranges=s.concat(this.ranges.slice(i)),this._update_length()};return t instanceof e?t.ranges.forEach(r):t!=null&&r(On(t,n)),this}intersect(t,n){let r=[],o=i=>{let s=0;for(;s<this.ranges.length&&!i.overlaps(this.ranges[s]);)s++;for(;s<this.ranges.length&&i.overlaps(this.ranges[s]);){let a=Math.max(this.ranges[s].low,i.low),u=Math.min(this.ranges[s].high,i.high);r.push(new Ot(a,u)),s++}};return t instanceof e?t.ranges.forEach(o):t!=null&&o(On(t,n)),this.ranges=r,this._update_length(),this}index(t){let n=0;for(;n<this.ranges.length&&this.ranges[n].length<=t;)t-=this.ranges[n].length,n++;return this.ranges[n].low+t}toString(){return`[ ${this.ranges.join(", ")} ]`}clone(){return new e(this)}numbers(){return this.ranges.reduce((t,n)=>{let r=n.low;for(;r<=n.high;)t.push(r),r++;return t},[])}subranges(){return this.ranges.map(t=>({low:t.low,high:t.high,length:oi(t.low,t.high)}))}};oe.DRange=oe;oe.default=oe;Ke.exports=oe;Ke.exports.default=oe;Ke.exports.DRange=oe;Ke.exports=oe});var si=W((ye,Qe)=>{"use strict";var Vc=ye&&ye.__createBinding||(Object.create?(function(e,t,n,r){r===void 0&&(r=n);var o=Object.getOwnPropertyDescriptor(t,n);(!o||("get"in o?!t.__esModule:o.writable||o.configurable))&&(o={enumerable:!0,get:function(){return t[n]}}),Object.defineProperty(e,r,o)}):(function(e,t,n,r){r===void 0&&(r=n),e[r]=t[n]})),zc=ye&&ye.__setModuleDefault||(Object.create?(function(e,t){Object.defineProperty(e,"default",{enumerable:!0,value:t})}):function(e,t){e.default=t}),Xc=ye&&ye.__importStar||function(e){if(e&&e.__esModule)return e;var t={};if(e!=null)for(var n in e)n!=="default"&&Object.prototype.hasOwnProperty.call(e,n)&&Vc(t,e,n);return zc(t,e),t},ee=Xc(ri()),Nt=ii(),ie=class e{constructor(t,n){if(this._setDefaults(t),t instanceof RegExp)this.ignoreCase=t.ignoreCase,this.multiline=t.multiline,t=t.source;else if(typeof t=="string")this.ignoreCase=!!(n&&n.indexOf("i")!==-1),this.multiline=!!(n&&n.indexOf("m")!==-1);else throw Error("Expected a regexp or string");this.tokens=(0,ee.default)(t)}_setDefaults(t){this.max=typeof t!="string"&&t.max!=null?t.max:e.prototype.max!=null?e.prototype.max:100,this.defaultRange=typeof t!="string"&&t.defaultRange?t.defaultRange:this.defaultRange.clone(),typeof t!="string"&&t.randInt&&(this.randInt=t.randInt)}gen(){return this._gen(this.tokens,[])}_gen(t,n){switch(t.type){case ee.types.ROOT:case ee.types.GROUP:{let r;if(t.type===ee.types.GROUP){if(r=t,r.followedBy||r.notFollowedBy)return"";r.remember&&r.groupNumber===void 0&&(r.groupNumber=n.push(null)-1)}let o=t.options?this._randSelect(t.options):t.stack,i="";for(let s=0,a=o.length;s<a;s++)i+=this._gen(o[s],n);return r?.remember&&r.groupNumber!==void 0&&(n[r.groupNumber]=i),i}case ee.types.POSITION:return"";case ee.types.SET:{let r=this._expand(t);return r.length?String.fromCodePoint(r.index(this.randInt(0,r.length-1))):""}case ee.types.REPETITION:{let r=this.randInt(t.min,t.max===1/0?t.min+this.max:t.max),o="";for(let i=0;i<r;i++)o+=this._gen(t.value,n);return o}case ee.types.REFERENCE:return n[t.value-1]||"";case ee.types.CHAR:{let r=this.ignoreCase&&this._randBool()?this._toOtherCase(t.value):t.value;return String.fromCodePoint(r)}}}_toOtherCase(t){return t+(97<=t&&t<=122?-32:65<=t&&t<=90?32:0)}_randBool(){return!this.randInt(0,1)}_randSelect(t){return t[this.randInt(0,t.length-1)]}_expand(t){if(t.type===ee.types.CHAR)return new Nt(t.value);if(t.type===ee.types.RANGE)return new Nt(t.from,t.to);{let n=new Nt;for(let r=0;r<t.set.length;r++){let o=this._expand(t.set[r]);if(n.add(o),this.ignoreCase)for(let i=0;i<o.length;i++){let s=o.index(i),a=this._toOtherCase(s);s!==a&&n.add(a)}}return t.not?this.defaultRange.clone().subtract(n):this.defaultRange.clone().intersect(n)}}randInt(t,n){return t+Math.floor(Math.random()*(1+n-t))}get defaultRange(){return this._range=this._range||new Nt(32,126),this._range}set defaultRange(t){this._range=t}static randexp(t,n){let r;return typeof t=="string"&&(t=new RegExp(t,n)),t._randexp===void 0?(r=new e(t,n),t._randexp=r):(r=t._randexp,r._setDefaults(t)),r.gen()}static sugar(){RegExp.prototype.gen=function(){return e.randexp(this)}}};ie.RandExp=ie;ie.default=ie;Qe.exports=ie;Qe.exports.default=ie;Qe.exports.RandExp=ie;Qe.exports=ie});var ca=/[\\da-f]{8}(?:-[\\da-f]{4}){3}-[\\da-f]{12}/gi,ur=/[A-Z]?[a-z]+|[A-Z]+|\\d+/g;function ua(e){if(e.length<6||!/\\d/.test(e))return!1;if(/^(?:0x)?[\\da-f]+$/i.test(e))return!0;let t=e.match(ur)?.length??0;return e.length>=16?t>=4&&e.length/t<=5:t>=(e.length>=8&&/[a-z][A-Z]/.test(e)?3:4)&&!/[a-z]{5}/.test(e)}function da(e){return e.length<11||!/\\d/.test(e)||!/[a-z\\d][A-Z]/.test(e)||/^[a-z]{3,}[-_]/.test(e)?!1:e.length/(e.match(ur)?.length??1)<=2.5}function rn(e,t){return e.replace(ca,t).replace(/[\\w-]{6,}/g,n=>da(n)?t:n.replace(/[a-z\\d]+/gi,r=>ua(r)?t:r))}function nn(e){return/\\d/.test(e)?rn(e,"*").replace(/\\d{4}-\\d\\d-\\d\\dT[\\d:.]+Z?/g,"*").replace(/(?<![\\p{L}\\d])\\d+(?![\\p{L}\\d])|(?<!\\d)\\d{2,}(?![\\p{L}\\d])|\\d{3,}/gu,"*").replace(/\\*(?:[-_.,:+ ]?-?\\*)+/g,"*").replace(/^-\\*$/,"*"):e}function dr(e){return e.replace(/(?:%[\\da-f]{2})+/gi,t=>{try{return decodeURIComponent(t)}catch{return t.replace(/%[0-7][\\da-f]/gi,decodeURIComponent)}})}var fa=/^(?:utm_.*|mc_[ce]id|_ga|_gl|_hs(?:enc|mi)|(?:fb|g|d|ms|tt|tw|y)cl[k]?id|[gw]braid|igshid|mkt_tok)$/i,pa=/^(?:(?:redirect|return|callback|continue|back)[-_]?(?:to|ur[il]|path)?|next|goto|referr?er)$/i,ma=/^(?:q|s|query|search|(?:search[-_]?)?(?:term|text|query)|keywords?)$/i;function ha(e,t){return ma.test(e)||pa.test(e)||/^(?:\\/|%2f|https?(?::|%3a))/i.test(t)}var ga=8,ba=/\\w=[^=]|(?: [^ ]+){3}/;function ya(e){let t=[];for(let n of e.split("/"))if(n){t.push(nn(dr(n.replace(/;jsessionid=.*/i,""))));for(let r=1;r<=ga&&2*r<=t.length;r++){let o=t.length-r;t.slice(o).every((i,s)=>i===t[o-r+s])&&(t.length=o)}}return`/${t.join("/")}`}function ar(e){let[t="",...n]=e.split("?"),r=new Set;return new URLSearchParams(n.join("?")).forEach((o,i)=>{if(fa.test(i))return;let s=ha(i,o)||ba.test(o);r.add(`${nn(i)}=${s?"*":nn(o)}`)}),ya(t)+(r.size?`?${[...r].sort().join("&")}`:"")}function fr(e){let[t="",n=""]=e.replace(/^(?:[a-z][a-z\\d+.-]*:)+\\/\\/[^/?#]*/i,"").split("#"),r=/^!?\\//.test(n)?ar(n.replace(/^!/,"")):"/";return ar(t)+(r==="/"?"":`#${r}`)}var pr="(?:(?:sec(?:ond)?|min(?:ute)?|hour|hr|day|week|month|year|moment|yr|mo)s?|ms|[smhdwy])",lr=`(?:(?:about|over|almost|less than) )?(?:# ?|(?:an?|one|a few|a couple of|several) )${pr}`,cr="(?:yesterday|today|tomorrow|now|(?:last|next|this) (?:week|month|year))",mr="(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)",wa="(?:mon|tues?|wed(?:nes)?|thu(?:rs?)?|fri|sat(?:ur)?|sun)(?:day)?",Ea=`(?:${mr}|${wa})`,va=/ago|now|day|morrow|in (?:#|a|one|over|less|several)|(?:last|next|this) [wmy]/i,Aa=new RegExp(`(?<![a-z])(?:(?:${lr}|seconds|moments) (?:ago|from now)|in ${lr}|just now|${cr}(?=,? (?:at )?#)|(?<=(?:ed|due|sent|seen):? )${cr})\\\\b`,"gi"),Sa=new RegExp(`\\\\b(?:${Ea}\\\\.?,?[ -]){1,2}#`,"gi"),xa=new RegExp(`#(?:(?:st|nd|rd|th|[kb])\\\\b|\\\\+)?(?:\\\\.?[ -]?(?:of )?(?:${mr}|[ap]\\\\.?m|[kmgt]i?b|bytes?|utc|gmt|z|${pr})\\\\b){0,2}`,"gi");function Ra(e){return e.replace(/^people$/i,"person").replace(/(?<=^child)ren$/i,"").replace(/(?<=..)(?:ies|ie|y|[es]{1,4})$/i,"")}function de(e){let n=new RegExp("\\\\p{Nd}","u").test(e)?rn(e,"#").replace(new RegExp("\\\\p{Nd}+","gu"),"#").replace(/\\s+/g," "):e;return va.test(n)&&(n=n.replace(Aa,"#")),n===e?e:n.replace(Sa,"#").replace(xa,"#").replace(/#(?:(?:[-.,:/+ ]{0,3}|T|,? at )#)+/g,"#").replace(/#(?: [a-z]+){1,3}/gi,r=>r.replace(/[a-z]+/gi,Ra))}var Ta=/^:|:$|[\xAB\xBB]|(?:^|[-_])_?r_[a-z\\d]+_|^(?:mui|radix|headlessui|react-aria|base-ui|mantine)-|\\d(?![a-z\\d])/i;function hr(e){return Ta.test(e)||rn(e,"")!==e}function $(e){let t=2166136261,n=2654435769;for(let r=0;r<e.length;r++){let o=e.charCodeAt(r);t=Math.imul(t^o,16777619),n=Math.imul(n<<13|n>>>19,2246822507)+o}return gr(t^Math.imul(n,31))+gr(n)}function gr(e){let t=Math.imul(e^e>>>16,2146121005);return((t^t>>>15)>>>8).toString(16).padStart(6,"0")}var br=["doubleClick","rightClick","press","drag","dropFile"],Pf=["click","hover","change","submit","scroll","resize",...br];function Re(e){return br.some(t=>t===e)}function yr(e){let[,t,n]=/^(-?\\d+), (\\d+)$/.exec(String(e))??[];return n?{left:Number(t),top:Number(n)}:void 0}function Y(e){return e.nodeType===Node.ELEMENT_NODE}function L(e){let t=e.assignedSlot??e.parentNode;return!t||Y(t)?t:t.host??t.defaultView?.frameElement??null}function fe(e){let t=e.localName==="slot"?e.assignedNodes():[];if(t.length)return t;for(let n=(e.shadowRoot??e).firstChild;n;n=n.nextSibling)t.push(n);return t}function O(e,t){for(let n=e;n;n=L(n))if(t(n))return n}function _(e,t){return!!O(e,n=>n===t)}function pe(e){let t=e!==document&&e.defaultView?.frameElement;if(!t)return{x:0,y:0};let n=pe(t.ownerDocument),{x:r,y:o}=Ca(t);return{x:n.x+r,y:n.y+o}}function Ca(e){let{left:t,top:n}=e.getBoundingClientRect(),{paddingLeft:r,paddingTop:o}=getComputedStyle(e);return{x:t+e.clientLeft+Number.parseFloat(r),y:n+e.clientTop+Number.parseFloat(o)}}function Z(e,t,n=document){let r=n.elementFromPoint(e,t);for(;r;){let o=r.contentDocument,i=pe(o??r.ownerDocument),s=(o??r.shadowRoot)?.elementFromPoint(e-i.x,t-i.y);if(!s||s===r)break;r=s}return r}function G(e){let{width:t,height:n}=e.getBoundingClientRect();return Math.min(t,innerWidth)*Math.min(n,innerHeight)/(innerWidth*innerHeight)}function Oa(e,t){let{width:n,height:r}=e.getBoundingClientRect();return n>t&&r>t&&e.checkVisibility({visibilityProperty:!0})}function H(e){return Oa(e,1)}function Te(e){if(!H(e)||getComputedStyle(e).pointerEvents==="none")return!1;let{right:t,bottom:n}=e.getBoundingClientRect();return t+scrollX>0&&n+scrollY>-1e3}var Na=/[\\s\\u200b\\p{Co}]+/gu;function R(e,t=120){return(e??"").slice(0,4e3).replace(Na," ").trim().slice(0,t)}function _a(e){return(e??"").replace(/\\s+/g," ").trim()}function ke(e){return(e?.innerText??e?.textContent??"").trim()}function te(e){return _a(ke(e))}function me(e){let t=document.createTreeWalker(e,NodeFilter.SHOW_TEXT);for(;t.nextNode();){let n=R(t.currentNode.nodeValue,60);if(n)return n}return""}function et(e){for(let t of["input","change"])e.dispatchEvent(new Event(t,{bubbles:!0,composed:!0}))}var La=/^#(?!top$)[^/!=&?:,;]+$/i;function wr(){return[...document.querySelectorAll("[id],a[name]")].flatMap(e=>[e.getAttribute("id"),e.getAttribute("name")].flatMap(t=>t||[]))}function Er(e){return[...document.querySelectorAll(\'a[href*="#"]\')].filter(t=>t.origin===location.origin&&La.test(t.hash)&&H(t)).flatMap(t=>{let n=t.href.split("#")[0]===document.URL.split("#")[0],r=t.getAttributeNames().some(i=>/^(?:role|aria-(?!label)|data-|on)/.test(i));return n&&(r||e.listens(t,"press"))?[]:{url:t.href,name:te(t),isSamePage:n}})}var Ma=[{extensions:["png"],type:"image/png",start:atob("iVBORw0KGgoAAAANSUhEUgAAABAAAAAQCAYAAAAf8/9hAAAALklEQVR4AeyTsQ0AAAjCCC/5kz95rcYbGFggYWVoKKtnlRJiMgCEQRi8Rv4fHAAAAP//8jNqvAAAAAZJREFUAwA59iMxZX+kfAAAA3t0RVh0Q29tbWVudAA="),end:atob("63OWZgAAAABJRU5ErkJggg==")},{extensions:["jpg","jpeg"],type:"image/jpeg",start:atob("/9j/4AAQSkZJRgABAQAAAQABAAD/2wBDAFA3PEY8MlBGQUZaVVBfeMiCeG5uePWvuZHI////////////////////////////////////////////////////2wBDAVVaWnhpeOuCguv/////////////////////////////////////////////////////////////////////////wAARCAAQABADASIAAhEBAxEB/8QAFQABAQAAAAAAAAAAAAAAAAAAAAP/xAAUEAEAAAAAAAAAAAAAAAAAAAAA/8QAFAEBAAAAAAAAAAAAAAAAAAAAAv/EABQRAQAAAAAAAAAAAAAAAAAAAAD//gLh"),end:atob("/9oADAMBAAIRAxEAPwCYBg//2Q==")},{extensions:["pdf"],type:"application/pdf",start:`%PDF-1.4\n1 0 obj\n<</Type/Catalog/Pages 2 0 R>>\nendobj\n2 0 obj\n<</Type/Pages/Kids[3 0 R]/Count 1>>\nendobj\n3 0 obj\n<</Type/Page/Parent 2 0 R/MediaBox[0 0 99 99]/Resources<<>>>>\nendobj\n`,end:`\nxref\n0 4\n0000000000 65535 f \n0000000009 00000 n \n0000000054 00000 n \n0000000105 00000 n \ntrailer\n<</Size 4/Root 1 0 R>>\nstartxref\n884\n%%EOF\n`},{extensions:["txt","md","log"],type:"text/plain",start:"comber",end:`\n`},{extensions:["csv"],type:"text/csv",start:`name,email,note\ncomber,comber@example.com,`,end:`\n`,filler:"a"},{extensions:["json"],type:"application/json",start:\'{"name":"comber"}\',end:`\n`},{extensions:["xml"],type:"text/xml",start:\'<?xml version="1.0"?><comber>\',end:`</comber>\n`},{extensions:["svg"],type:"image/svg+xml",start:\'<svg xmlns="http://www.w3.org/2000/svg" width="16" height="16">\',end:`</svg>\n`},{extensions:["webp"],type:"image/webp",start:atob("UklGRvgDAABXRUJQVlA4ICIAAABwAQCdASoQABAAB0CWJaACdAFAAAD+3hI2a+wxJe5aKAQASlVOS8IDAAA=")},{extensions:["zip"],type:"application/zip",start:atob("UEsDBBQAAAAAAAAAL2RcQ92dBwAAAAcAAAAKAAAAY29tYmVyLnR4dGNvbWJlcgpQSwECFAAUAAAAAAAAAC9kXEPdnQcAAAAHAAAACgAAAAAAAAAAAAAAAAAAAAAAY29tYmVyLnR4dFBLBQYAAAAAAQABADgAAAAvAAAAgwM=")},{extensions:["wav"],type:"audio/wav",start:atob("UklGRvgDAABXQVZFZm10IBAAAAABAAEAQB8AAEAfAAABAAgAZGF0YdQDAAA=")}];function tt(e){let t=e.toLowerCase().match(/[^\\s,]+/g)??["*/*"];for(let{extensions:n,type:r,start:o,end:i="",filler:s=" "}of Ma){let a=n.find(f=>t.includes(`.${f}`)),u=[r,r.replace(/\\/.*/,"/*"),r.replace("text/xml","application/xml"),"*/*","*"];if(a||u.some(f=>t.includes(f)))return{name:`comber.${a??n[0]}`,type:r,bytes:o.padEnd(1024-i.length,s)+i}}}var Pa=Object.prototype.toString;function vr(e){return typeof e=="function"||Pa.call(e)==="[object Function]"}function Ia(e){var t=Number(e);return isNaN(t)?0:t===0||!isFinite(t)?t:(t>0?1:-1)*Math.floor(Math.abs(t))}var ka=Math.pow(2,53)-1;function $a(e){var t=Ia(e);return Math.min(Math.max(t,0),ka)}function V(e,t){var n=Array,r=Object(e);if(e==null)throw new TypeError("Array.from requires an array-like object - not null or undefined");if(typeof t<"u"&&!vr(t))throw new TypeError("Array.from: when provided, the second argument must be a function");for(var o=$a(r.length),i=vr(n)?Object(new n(o)):new Array(o),s=0,a;s<o;)a=r[s],t?i[s]=t(a,s):i[s]=a,s+=1;return i.length=o,i}function $e(e){"@babel/helpers - typeof";return $e=typeof Symbol=="function"&&typeof Symbol.iterator=="symbol"?function(t){return typeof t}:function(t){return t&&typeof Symbol=="function"&&t.constructor===Symbol&&t!==Symbol.prototype?"symbol":typeof t},$e(e)}function Da(e,t){if(!(e instanceof t))throw new TypeError("Cannot call a class as a function")}function Ar(e,t){for(var n=0;n<t.length;n++){var r=t[n];r.enumerable=r.enumerable||!1,r.configurable=!0,"value"in r&&(r.writable=!0),Object.defineProperty(e,Sr(r.key),r)}}function Fa(e,t,n){return t&&Ar(e.prototype,t),n&&Ar(e,n),Object.defineProperty(e,"prototype",{writable:!1}),e}function Ha(e,t,n){return t=Sr(t),t in e?Object.defineProperty(e,t,{value:n,enumerable:!0,configurable:!0,writable:!0}):e[t]=n,e}function Sr(e){var t=ja(e,"string");return $e(t)=="symbol"?t:t+""}function ja(e,t){if($e(e)!="object"||!e)return e;var n=e[Symbol.toPrimitive];if(n!==void 0){var r=n.call(e,t||"default");if($e(r)!="object")return r;throw new TypeError("@@toPrimitive must return a primitive value.")}return(t==="string"?String:Number)(e)}var Ba=(function(){function e(){var t=arguments.length>0&&arguments[0]!==void 0?arguments[0]:[];Da(this,e),Ha(this,"items",void 0),this.items=t}return Fa(e,[{key:"add",value:function(n){return this.has(n)===!1&&this.items.push(n),this}},{key:"clear",value:function(){this.items=[]}},{key:"delete",value:function(n){var r=this.items.length;return this.items=this.items.filter(function(o){return o!==n}),r!==this.items.length}},{key:"forEach",value:function(n){var r=this;this.items.forEach(function(o){n(o,o,r)})}},{key:"has",value:function(n){return this.items.indexOf(n)!==-1}},{key:"size",get:function(){return this.items.length}}])})(),xr=typeof Set>"u"?Set:Ba;function k(e){var t;return(t=e.localName)!==null&&t!==void 0?t:e.tagName.toLowerCase()}var Ua={article:"article",aside:"complementary",button:"button",datalist:"listbox",dd:"definition",details:"group",dialog:"dialog",dt:"term",fieldset:"group",figure:"figure",form:"form",footer:"contentinfo",h1:"heading",h2:"heading",h3:"heading",h4:"heading",h5:"heading",h6:"heading",header:"banner",hr:"separator",html:"document",legend:"legend",li:"listitem",math:"math",main:"main",menu:"list",nav:"navigation",ol:"list",optgroup:"group",option:"option",output:"status",progress:"progressbar",section:"region",summary:"button",table:"table",tbody:"rowgroup",textarea:"textbox",tfoot:"rowgroup",td:"cell",th:"columnheader",thead:"rowgroup",tr:"row",ul:"list"},qa={caption:new Set(["aria-label","aria-labelledby"]),code:new Set(["aria-label","aria-labelledby"]),deletion:new Set(["aria-label","aria-labelledby"]),emphasis:new Set(["aria-label","aria-labelledby"]),generic:new Set(["aria-label","aria-labelledby","aria-roledescription"]),insertion:new Set(["aria-label","aria-labelledby"]),none:new Set(["aria-label","aria-labelledby"]),paragraph:new Set(["aria-label","aria-labelledby"]),presentation:new Set(["aria-label","aria-labelledby"]),strong:new Set(["aria-label","aria-labelledby"]),subscript:new Set(["aria-label","aria-labelledby"]),superscript:new Set(["aria-label","aria-labelledby"])};function Ga(e,t){return["aria-atomic","aria-busy","aria-controls","aria-current","aria-description","aria-describedby","aria-details","aria-dropeffect","aria-flowto","aria-grabbed","aria-hidden","aria-keyshortcuts","aria-label","aria-labelledby","aria-live","aria-owns","aria-relevant","aria-roledescription"].some(function(n){var r;return e.hasAttribute(n)&&!((r=qa[t])!==null&&r!==void 0&&r.has(n))})}function Rr(e,t){return Ga(e,t)}function nt(e){var t=Va(e);if(t===null||De.indexOf(t)!==-1){var n=Wa(e);if(De.indexOf(t||"")===-1||Rr(e,n||""))return n}return t}function Wa(e){var t=Ua[k(e)];if(t!==void 0)return t;switch(k(e)){case"a":case"area":case"link":if(e.hasAttribute("href"))return"link";break;case"img":return e.getAttribute("alt")===""&&!Rr(e,"img")?"presentation":"img";case"input":{var n=e,r=n.type;switch(r){case"button":case"image":case"reset":case"submit":return"button";case"checkbox":case"radio":return r;case"range":return"slider";case"email":case"tel":case"text":case"url":return e.hasAttribute("list")?"combobox":"textbox";case"search":return e.hasAttribute("list")?"combobox":"searchbox";case"number":return"spinbutton";default:return null}}case"select":return e.hasAttribute("multiple")||e.size>1?"listbox":"combobox"}return null}function Va(e){var t=e.getAttribute("role");if(t!==null){var n=t.trim().split(" ")[0];if(n.length>0)return n}return null}var De=["presentation","none"];function M(e){return e!==null&&e.nodeType===e.ELEMENT_NODE}function on(e){return M(e)&&k(e)==="caption"}function Fe(e){return M(e)&&k(e)==="input"}function Tr(e){return M(e)&&k(e)==="optgroup"}function Cr(e){return M(e)&&k(e)==="select"}function Or(e){return M(e)&&k(e)==="table"}function Nr(e){return M(e)&&k(e)==="textarea"}function _r(e){var t=e.ownerDocument===null?e:e.ownerDocument,n=t.defaultView;if(n===null)throw new TypeError("no window available");return n}function Lr(e){return M(e)&&k(e)==="fieldset"}function Mr(e){return M(e)&&k(e)==="legend"}function Pr(e){return M(e)&&k(e)==="slot"}function za(e){return M(e)&&e.ownerSVGElement!==void 0}function Ir(e){return M(e)&&k(e)==="svg"}function kr(e){return za(e)&&k(e)==="title"}function He(e,t){if(M(e)&&e.hasAttribute(t)){var n=e.getAttribute(t).split(" "),r=e.getRootNode?e.getRootNode():e.ownerDocument;return n.map(function(o){return r.getElementById(o)}).filter(function(o){return o!==null})}return[]}function J(e,t){return M(e)?t.indexOf(nt(e))!==-1:!1}function Xa(e){return e.trim().replace(/\\s\\s+/g," ")}function Ka(e,t){if(!M(e))return!1;if(e.hasAttribute("hidden")||e.getAttribute("aria-hidden")==="true")return!0;var n=t(e);return n.getPropertyValue("display")==="none"||n.getPropertyValue("visibility")==="hidden"}function Qa(e){return J(e,["button","combobox","listbox","textbox"])||Fr(e,"range")}function Fr(e,t){if(!M(e))return!1;if(t==="range")return J(e,["meter","progressbar","scrollbar","slider","spinbutton"]);throw new TypeError("No knowledge about abstract role \'".concat(t,"\'. This is likely a bug :("))}function $r(e,t){var n=V(e.querySelectorAll(t));return He(e,"aria-owns").forEach(function(r){n.push.apply(n,V(r.querySelectorAll(t)))}),n}function Ya(e){return Cr(e)?e.selectedOptions||$r(e,"[selected]"):$r(e,\'[aria-selected="true"]\')}function Za(e){return J(e,De)}function Ja(e){return on(e)}function el(e){return J(e,["button","cell","checkbox","columnheader","gridcell","heading","label","legend","link","menuitem","menuitemcheckbox","menuitemradio","option","radio","row","rowheader","switch","tab","tooltip","treeitem"])}function tl(e){return!1}function nl(e){return Fe(e)||Nr(e)?e.value:e.textContent||""}function Dr(e){var t=e.getPropertyValue("content");return/^["\'].*["\']$/.test(t)?t.slice(1,-1):""}function Hr(e){var t=k(e);return t==="button"||t==="input"&&e.getAttribute("type")!=="hidden"||t==="meter"||t==="output"||t==="progress"||t==="select"||t==="textarea"}function jr(e){if(Hr(e))return e;var t=null;return e.childNodes.forEach(function(n){if(t===null&&M(n)){var r=jr(n);r!==null&&(t=r)}}),t}function rl(e){if(e.control!==void 0)return e.control;var t=e.getAttribute("for");return t!==null?e.ownerDocument.getElementById(t):jr(e)}function ol(e){var t=e.labels;if(t===null)return t;if(t!==void 0)return V(t);if(!Hr(e))return null;var n=e.ownerDocument;return V(n.querySelectorAll("label")).filter(function(r){return rl(r)===e})}function il(e){var t=e.assignedNodes();return t.length===0?V(e.childNodes):t}function sn(e){var t=arguments.length>1&&arguments[1]!==void 0?arguments[1]:{},n=new xr,r=typeof Map>"u"?void 0:new Map,o=_r(e),i=t.compute,s=i===void 0?"name":i,a=t.computedStyleSupportsPseudoElements,u=a===void 0?t.getComputedStyle!==void 0:a,f=t.getComputedStyle,d=f===void 0?o.getComputedStyle.bind(o):f,w=t.hidden,b=w===void 0?!1:w,h=function(g,E){if(E!==void 0)throw new Error("use uncachedGetComputedStyle directly for pseudo elements");if(r===void 0)return d(g);var A=r.get(g);if(A)return A;var x=d(g,E);return r.set(g,x),x};function c(l,g){var E="";if(M(l)&&u){var A=d(l,"::before"),x=Dr(A);E="".concat(x," ").concat(E)}var P=Pr(l)?il(l):V(l.childNodes).concat(He(l,"aria-owns"));if(P.forEach(function(q){var F=v(q,{isEmbeddedInLabel:g.isEmbeddedInLabel,isReferenced:!1,recursion:!0}),j=M(q)?h(q).getPropertyValue("display"):"inline",ce=j!=="inline"?" ":"";E+="".concat(ce).concat(F).concat(ce)}),M(l)&&u){var C=d(l,"::after"),I=Dr(C);E="".concat(E," ").concat(I)}return E.trim()}function p(l,g){var E=l.getAttributeNode(g);return E!==null&&!n.has(E)&&E.value.trim()!==""?(n.add(E),E.value):null}function m(l){return M(l)?p(l,"title"):null}function y(l){if(!M(l))return null;if(Lr(l)){n.add(l);for(var g=V(l.childNodes),E=0;E<g.length;E+=1){var A=g[E];if(Mr(A))return v(A,{isEmbeddedInLabel:!1,isReferenced:!1,recursion:!1})}}else if(Or(l)){n.add(l);for(var x=V(l.childNodes),P=0;P<x.length;P+=1){var C=x[P];if(on(C))return v(C,{isEmbeddedInLabel:!1,isReferenced:!1,recursion:!1})}}else if(Ir(l)){n.add(l);for(var I=V(l.childNodes),q=0;q<I.length;q+=1){var F=I[q];if(kr(F))return F.textContent}return null}else if(k(l)==="img"||k(l)==="area"){var j=p(l,"alt");if(j!==null)return j}else if(Tr(l)){var ce=p(l,"label");if(ce!==null)return ce}if(Fe(l)&&(l.type==="button"||l.type==="submit"||l.type==="reset")){var Ae=p(l,"value");if(Ae!==null)return Ae;if(l.type==="submit")return"Submit";if(l.type==="reset")return"Reset"}var Se=ol(l);if(Se!==null&&Se.length!==0)return n.add(l),V(Se).map(function(Ie){return v(Ie,{isEmbeddedInLabel:!0,isReferenced:!1,recursion:!0})}).filter(function(Ie){return Ie.length>0}).join(" ");if(Fe(l)&&l.type==="image"){var xe=p(l,"alt");if(xe!==null)return xe;var Pe=p(l,"title");return Pe!==null?Pe:"Submit Query"}if(J(l,["button"])){var Ze=c(l,{isEmbeddedInLabel:!1,isReferenced:!1});if(Ze!=="")return Ze}return null}function v(l,g){if(n.has(l))return"";if(!b&&Ka(l,h)&&!g.isReferenced)return n.add(l),"";var E=M(l)?l.getAttributeNode("aria-labelledby"):null,A=E!==null&&!n.has(E)?He(l,"aria-labelledby"):[];if(s==="name"&&!g.isReferenced&&A.length>0)return n.add(E),A.map(function(j){return v(j,{isEmbeddedInLabel:g.isEmbeddedInLabel,isReferenced:!0,recursion:!1})}).join(" ");var x=g.recursion&&Qa(l)&&s==="name";if(!x){var P=(M(l)&&l.getAttribute("aria-label")||"").trim();if(P!==""&&s==="name")return n.add(l),P;if(!Za(l)){var C=y(l);if(C!==null)return n.add(l),C}}if(J(l,["menu"]))return n.add(l),"";if(x||g.isEmbeddedInLabel||g.isReferenced){if(J(l,["combobox","listbox"])){n.add(l);var I=Ya(l);return I.length===0?Fe(l)?l.value:"":V(I).map(function(j){return v(j,{isEmbeddedInLabel:g.isEmbeddedInLabel,isReferenced:!1,recursion:!0})}).join(" ")}if(Fr(l,"range"))return n.add(l),l.hasAttribute("aria-valuetext")?l.getAttribute("aria-valuetext"):l.hasAttribute("aria-valuenow")?l.getAttribute("aria-valuenow"):l.getAttribute("value")||"";if(J(l,["textbox"]))return n.add(l),nl(l)}if(el(l)||M(l)&&g.isReferenced||Ja(l)||tl(l)){var q=c(l,{isEmbeddedInLabel:g.isEmbeddedInLabel,isReferenced:!1});if(q!=="")return n.add(l),q}if(l.nodeType===l.TEXT_NODE)return n.add(l),l.textContent||"";if(g.recursion)return n.add(l),c(l,{isEmbeddedInLabel:g.isEmbeddedInLabel,isReferenced:!1});var F=m(l);return F!==null?(n.add(l),F):(n.add(l),"")}return Xa(v(e,{isEmbeddedInLabel:!1,isReferenced:s==="description",recursion:!1}))}function sl(e){return J(e,["caption","code","deletion","emphasis","generic","insertion","none","paragraph","presentation","strong","subscript","superscript"])}function Ce(e){var t=arguments.length>1&&arguments[1]!==void 0?arguments[1]:{};return sl(e)?"":sn(e,t)}var Br=`\n  cancel, not now, no thanks, later, deny, don\'t allow, abbrechen, annuler, cancelar, annulla, annuleren, avbryt, peruuta,\n  anuluj, zru\\u0161it, iptal, batal, \\u043E\\u0442\\u043C\\u0435\\u043D\\u0430, \\u043E\\u0442\\u043C\\u0435\\u043D\\u0438\\u0442\\u044C, \\u0441\\u043A\\u0430\\u0441\\u0443\\u0432\\u0430\\u0442\\u0438, \\u03B1\\u03BA\\u03CD\\u03C1\\u03C9\\u03C3\\u03B7, \\u0625\\u0644\\u063A\\u0627\\u0621, \\u05D1\\u05D9\\u05D8\\u05D5\\u05DC, \\u30AD\\u30E3\\u30F3\\u30BB\\u30EB, \\u53D6\\u6D88, \\uCDE8\\uC18C`,Ur=`\n  close, dismiss, schlie\\xDFen, schliessen, fermer, cerrar, fechar, chiudi, sluiten, st\\xE4ng, luk, lukk, sulje, zamknij,\n  zav\\u0159\\xEDt, kapat, tutup, \\u0111\\xF3ng, \\u0437\\u0430\\u043A\\u0440\\u044B\\u0442\\u044C, \\u0437\\u0430\\u043A\\u0440\\u0438\\u0442\\u0438, \\u03BA\\u03BB\\u03B5\\u03AF\\u03C3\\u03B9\\u03BC\\u03BF, \\u0625\\u063A\\u0644\\u0627\\u0642, \\u05E1\\u05D2\\u05D5\\u05E8, \\u9589\\u3058\\u308B, \\u5173\\u95ED, \\u95DC\\u9589, \\uB2EB\\uAE30`,qr=`\n  back, go back, navigate up, zur\\xFCck, retour, atr\\xE1s, volver, voltar, indietro, terug, tillbaka, wstecz, zp\\u011Bt, geri,\n  kembali, \\u043D\\u0430\\u0437\\u0430\\u0434, \\u0631\\u062C\\u0648\\u0639, \\u05D7\\u05D6\\u05E8\\u05D4, \\u623B\\u308B, \\u8FD4\\u56DE, \\uB4A4\\uB85C`,Gr=`\n  \\xD7, \\u2715, \\u2716, x, done, ok, okay, got it, hide, collapse, skip, previous, prev, accept, agree, allow, reject, decline,\n  i accept, i agree, i allow, i reject, i decline, only necessary, only essential`;var Wr=`\n  next, continue, proceed, load more, show more, see more, view more, more results, older, weiter, suivant, continuer,\n  siguiente, continuar, pr\\xF3ximo, avanti, volgende, n\\xE4sta, dalej, \\u0434\\u0430\\u043B\\u0435\\u0435, \\u6B21\\u3078, \\u4E0B\\u4E00\\u6B65, \\uB2E4\\uC74C`;var al=/(?:^|[\\s_#-])(trash|delete|log-?out|sign-?out)(?=$|[\\s\\d_-])/i,ll=new RegExp("^(?:yes|ok(?:ay)?|sure|confirm|continue|proceed|ja|oui|s[i\\xED]m?|\\u0434\\u0430|best\\xE4tigen|fortfahren|confirm[ae]r|continu[ae]r|\\u306F\\u3044|\\u662F|[\\u786E\\u78BA][\\u5B9A\\u8BA4\\u8A8D])(?!\\\\p{L})","iu"),cl="dialog,[role=dialog],[role=alertdialog],[role=tooltip]",ul=400,Vr=(...e)=>e.join().trim().replace(/,\\s*/g,"|").replaceAll(" ",",? ").replaceAll("\'","."),dl=pl(Br,Ur,qr,Gr),fl=ml(Wr);function pl(...e){return new RegExp(`^(?:${Vr(...e)})(?!\\\\p{L})`,"iu")}function ml(e){return new RegExp(`(?<!\\\\p{L})(?:${Vr(e)})(?!\\\\p{L})`,"iu")}function se(e,t){let n=[],r="",o=i=>{for(let a of["aria-label","title","alt","data-tooltip","data-tooltip-content","data-original-title"]){let u=i.getAttribute(a);u&&n.push(u)}let s=al.exec(hl(i))?.[1];if(s&&n.push(s.toLowerCase()==="trash"?"delete":s),!(i.localName==="select"||i.localName==="textarea"||i.isContentEditable))for(let a of fe(i)){if(r.length>2e3)return;a.nodeType===Node.TEXT_NODE&&(r+=a.nodeValue),!(!Y(a)||t(a)||a.localName==="style"||a.localName==="script")&&(r+=" ",a.localName==="title"?n.push(a.textContent??""):(a.checkVisibility()||a.localName==="slot"||getComputedStyle(a).display!=="none")&&o(a),r+=" ")}};return o(e),{text:R(r,2e3),hints:n}}function hl(e){let t=`${e.getAttribute("class")} ${e.getAttribute("data-icon")}`;return e.localName==="use"?e.getAttribute("href")??e.getAttribute("xlink:href")??"":e.localName!=="svg"?t:`${t} ${e.getAttribute("data-testid")}`.replace(/(?<=[a-z])(?=[A-Z])/g,"-")}function gl(e,t,n){let r=ll.test(t)&&O(e,s=>s.matches(cl));if(!r)return[];let{text:o}=se(r,n);return(/[?\uFF1F]/.test(o)||r.matches("[role=alertdialog]"))&&o.length<=ul?[o]:[]}function rt(e,{name:t,labels:n},r){return[...n,...gl(e,t,r)]}function ot(e,{text:t,hints:n}){let r=e.getAttribute("aria-label"),i=!e.hasAttribute("aria-labelledby")&&(r||t)?r||t:Ce(e,{computedStyleSupportsPseudoElements:!0}),s=n[0]??e.getAttribute("placeholder")??e.getAttribute("name"),a=[...e.labels??[]].map(b=>b.textContent??""),u=e.matches("input:is([type=submit],[type=button],[type=reset])")?e.value:"",f=R(i)||R(s),d=e.childElementCount&&t.length<60?e.textContent??"":"",w=[f,i,t,d.length<60?d:"",u,...n,...a].map(b=>R(b,2e3));return{name:f,labels:[...new Set(w.filter(Boolean))]}}function zr(e,t,n){if(dl.test(n)||e.matches("[data-dismiss],[data-bs-dismiss],[type=reset]"))return"closes";if(fl.test(n)||/^[>\u203A\xBB\u2192]$/.test(n))return"advances";if(t==="tab"||t==="radio"||e.matches("[aria-expanded=true],[data-toggle=tab],details[open]>summary"))return"switches"}var je=/^(?:tablist|listbox|tree|treegrid|grid|menu|menubar|radiogroup|toolbar)$/,it="a[href],button,input,select,textarea,summary,[contenteditable]",bl=/drag(?:gable|-?handle)|sortable-(?:handle|item)|^sortable$/i,yl=/drop(?:pable|[-_]?(?:zone|area|target))|\\bdrop\\b/i,wl=/file|upload|attach|image|photo|picture|avatar|browse|import|\\b(?:csv|pdf)\\b/i,El=new Set(["ul","ol","tbody"]),vl="[role],[draggable=true],[class*=drop],[class*=-handle],[id*=drop]",Xr=[];function Kr(e,t,n){let{style:r,presses:o,holdsControls:i,hasOwnText:s}=n,a=e.parentElement,{cursor:u}=r,f=u==="grab"||u==="move";if(!o&&!f&&!t.mayListen(e)&&!(a&&t.mayListen(a))&&!(e.hasAttributes()&&e.matches(vl))||an(e,t))return Xr;let w=[],b=m=>t.listens(e,m),h=!!a&&a.localName!=="body"&&!an(a,t);for(let m of["double","context"])(b(m)?!Al(e):h&&t.listens(a,m)&&st(e))&&(!i||s)&&G(e)<.5&&w.push(m);Sl(e,t,n)&&w.push("keys");let c=`${e.id} ${e.getAttribute("class")??""}`;return(e.getAttribute("draggable")==="true"||f&&a&&getComputedStyle(a).cursor!==u&&t.hasListener("press")||o&&r.touchAction==="none"||/draggable|sortable/.test(e.getAttribute("aria-roledescription")??"")||bl.test(c)&&(o||c.includes("handle")))&&!e.matches("input,canvas")&&G(e)<.5&&w.push("drag"),b("drop")&&!e.matches(it)&&xl(e,c)?w.push("files"):(b("drop")||yl.test(c))&&!e.matches(it)&&w.push("zone"),w}function st(e){let t=e.parentElement;if(!t||El.has(t.localName))return!!t;let n=i=>`${i.localName} ${i.getAttribute("class")??""} ${i.getAttributeNames()}`,r=n(e);return[e.previousElementSibling,e.nextElementSibling].some(i=>i&&n(i)===r)&&/(?:^|[ ,])(?:data-(?!v-)|id\\b)/.test(r)}function Al(e){return e.childElementCount>1&&st(e.firstElementChild)}function an(e,t){return t.listens(e,"everything")}function Sl(e,t,{presses:n,holdsControls:r}){if(e.matches(it)||e.getAttribute("aria-disabled")==="true")return!1;let o=e.getAttribute("role")??"",i=a=>t.listens(a,"key")&&!an(a,t);if(je.test(o)||o==="slider"||o==="spinbutton"){let a=ln(e);return!!a&&(!!O(a,i)||t.listens(e.ownerDocument,"key"))}let s=()=>!!O(L(e),a=>je.test(a.getAttribute("role")??""));return i(e)&&!n&&!r&&e.hasAttribute("tabindex")&&!/dialog/.test(o)&&!s()}function ln(e){return[e.matches(\'[tabindex="0"]\')?e:null,e.querySelector(\'[role][tabindex="0"]\'),e.querySelector("[role]:is([tabindex],button,a[href])"),e.hasAttribute("tabindex")?e:null].find(Boolean)??void 0}function Qr(e){let t=e.getAttribute("role")??"";if(t==="slider"||t==="spinbutton"){let i=e.getAttribute("aria-valuenow")===(e.getAttribute("aria-valuemax")??"100");return[t==="slider"?i?"ArrowLeft":"ArrowRight":i?"ArrowDown":"ArrowUp"]}if(!je.test(t))return["Enter","Space"];let n=/^(?:tablist|menubar|toolbar)$/.test(t)?"horizontal":"vertical",r=(e.getAttribute("aria-orientation")??n)==="horizontal"?"ArrowRight":"ArrowDown",o=e.querySelector(it)?[]:[`${r} Enter`];return[r,.../tree|^grid/.test(t)?["ArrowRight"]:[],...o]}function xl(e,t){if(e.querySelector("[draggable=true]"))return!1;let n=`${t} ${e.getAttribute("aria-label")??""} ${e.textContent?.slice(0,300)}`,r=!e.ownerDocument.querySelector("[draggable=true]");return wl.test(n)||!!e.querySelector("[type=file]")||r&&/drop/i.test(n)}var Rl=3,Tl=/trash|delete|remove|discard|recycle|\\bbin\\b/i,at=class{constructor(t,n){this.pressable=n;let r=i=>t.filter(({kind:s})=>s===i).map(({element:s})=>s);this.draggables=r("drag");let o=new Set(this.draggables);this.zones=r("zone").filter(i=>!o.has(i))}pressable;zones;draggables;labels=new Map;of({element:t,kind:n},r){let o=O(L(t),a=>this.pressable.has(a));o&&(r.labels=[...r.labels,...this.dropLabelsOf(o)]);let i=(a,u)=>({...r,key:$(`${r.key} ${a}`),purpose:"switches",...u});if(n==="double")return[{control:{...r,action:"doubleClick"}}];if(n==="context")return[{control:{...r,action:"rightClick"}}];if(n==="files"){let a=tt(t.querySelector("[type=file]")?.accept??"");return a?[{control:{...r,action:"dropFile",value:a.name}}]:[]}if(n==="keys"){let a=t.getAttribute("role")??"";return Qr(t).map((u,f)=>{let d=/^(?:menu|toolbar)/.test(a)&&!u.includes("Enter"),w=je.test(a)?lt(t,()=>!1):[],b=d?[r.name]:[...r.labels,...w];return{control:i(String(f),{action:"press",value:u,labels:b})}})}if(n!=="drag")return[];let s=this.endsFor(t);return s.length?s.map((a,u)=>{let f=O(a,b=>_(t,L(b)??b))??a,d=[...r.labels,...this.dropLabelsOf(a),...this.dropLabelsOf(f)],w=R(a.getAttribute("aria-label"))||me(a)||void 0;return{end:a,control:i(String(u),{action:"drag",value:w,labels:d})}}):[{control:i("0",{action:"drag"})}]}endsFor(t){let n=s=>s.ownerDocument===t.ownerDocument&&!s.contains(t)&&!t.contains(s),r=this.draggables.indexOf(t),o=s=>!!s&&n(s)&&s.localName===t.localName&&s.className===t.className,i=[this.draggables[r+1],this.draggables[r-1]].find(o);return[...this.zones.filter(n).slice(0,Rl),...i?[i]:[]]}dropLabelsOf(t){let n=this.labels.get(t)??lt(t,r=>this.pressable.has(r));return this.labels.set(t,n),n}};function lt(e,t){let{text:n,hints:r}=se(e,t),o=["id","class","data-testid"].map(i=>e.getAttribute(i)).join(" ");return[n,...r,...Tl.test(o)?["delete"]:[]].filter(Boolean)}var cn=60,ct=class e{constructor(t,n,r,o){this.to=t;this.dragged=n;this.checked=r;this.isControl=o}to;dragged;checked;isControl;static plan(t,n,r,o){let i={x:n.x+(n.x+cn<innerWidth?cn:-cn),y:n.y},s=r?o.hitTest.pointOn(r,"loosely"):i;return s&&new e(s,t,r?[t,r]:[t],a=>o.pressable.has(a))}labelsAtEnd(){let{to:t,dragged:n,checked:r}=this,o=pe(n.ownerDocument),i=[Z(t.x,t.y),...n.ownerDocument.elementsFromPoint(t.x-o.x,t.y-o.y)],s=u=>r.some(f=>_(f,u)),a=new Set;for(let u of i)O(u,f=>s(f)||!a.add(f));return[...a].flatMap(u=>lt(u,this.isControl))}};var{parse:Cl}=JSON;function Ol(e){if(typeof e!="string")return e??{};try{return e.length<=2e4&&e.startsWith("{")?Cl(e):{}}catch{return{}}}function Yr(e){let{type:t,status:n,ok:r,success:o,errors:i,data:s}=Ol(e);return r===!1||o===!1?!0:t==="failure"?Number(n)>=400:Array.isArray(i)&&i.length>0&&Object.values(s??{}).every(a=>a===null)}function S(e,t,n){e?.[t]&&(e[t]=new Proxy(e[t],{apply:(r,o,i)=>n((...s)=>Reflect.apply(r,o,s.length?s:i),i,o)}))}function he(e,t,n,r){let o=Object.getOwnPropertyDescriptor(e,t);o&&(S(o,n,(i,s,a)=>r(i,s,a)),Object.defineProperty(e,t,o))}var Nl=100,_l=/^(?:(?:dbl)?click|(?:mouse|pointer|key)(?:down|up)|input|change|submit|contextmenu|drop)$/,Ll=/^\\s*(?:\\{[\\s\\S]*?:\\s*)?\\[\\s*[^\\s\\]]/;function Zr(e,t=0){return Array.isArray(e)?e.length>0:!e||typeof e!="object"||t>4?!1:Object.values(e).some(n=>Zr(n,t+1))}var ut=class{constructor(t){this.pendingWork=t}pendingWork;others=new Set;requests=new Map;failures=new Set;hasTouchedPage=!1;get isCaused(){return this.pendingWork.isCurrent(this.pendingWork.cause())}beginAction(){this.others=new Set,this.requests=new Map,this.failures=new Set,this.hasTouchedPage=!1}note(t){this.isCaused&&this.others.add(t)}noteMutation(){this.hasTouchedPage||=this.isCaused;let{event:t}=window;t?.isTrusted&&_l.test(t.type)&&this.others.add("document")}noteRequest(t){this.requests.size<Nl&&!this.requests.has(t)&&this.requests.set(t,!1)}noteAnswer(t,n){this.requests.has(t)&&Yr(n)&&this.failures.add(t),this.requests.get(t)===!1&&this.requests.set(t,typeof n=="string"?Ll.test(n):Zr(n))}read(){return{others:[...this.others],requests:[...this.requests],failures:[...this.failures],hasTouchedPage:this.hasTouchedPage}}};function Jr(e){function t(n,r,...o){for(let i of o)S(n,i,s=>(e.note(r),s()))}t(window,"dialog","alert","confirm","prompt","print"),t(window,"scroll","scrollTo","scrollBy"),t(Element.prototype,"scroll","scrollTo","scrollBy","scrollIntoView"),t(Storage.prototype,"storage","setItem","removeItem"),t(window.Clipboard?.prototype,"clipboard","write","writeText"),S(Document.prototype,"execCommand",(n,[r])=>(r==="copy"&&e.note("clipboard"),n())),S(HTMLElement.prototype,"click",(n,r,o)=>(o?.hasAttribute?.("download")&&e.note("download"),n()));for(let n of["input","change","toggle","hashchange"])addEventListener(n,()=>e.noteMutation(),!0)}var eo=/^(?:error:? )?50[0-4](?:$|\\W+(?:error|internal|server|oops))/i;function to(e,{display:t}){return t!=="contents"&&G(e)<.25&&!e.querySelector("main")}function no(e){return e.localName==="a"?!e.hasAttribute("name"):e.getAttribute("tabindex")==="0"&&!e.hasAttribute("role")&&e.localName!=="pre"}function ro(e){let t=e.parentElement;return e.previousElementSibling||!t?.matches("[role^=menuitem],[role=treeitem],[role=combobox]")?!1:e.getBoundingClientRect().width>=.9*t.getBoundingClientRect().width}function oo(e){let t=e.localName==="label"?e:L(e);return t?.localName==="label"&&!!t.control}var io={frame:"",caption:""},so={header:"banner",footer:"contentinfo",nav:"navigation",aside:"complementary",main:"main",dialog:"dialog",form:"form",menu:"menu",iframe:"frame",tr:"row",li:"listitem",article:"article",section:"region"},Ml=new Set(["banner","contentinfo","navigation","complementary","main","dialog","alertdialog","form","frame","tabpanel"]),Pl=new Set(["banner","contentinfo","navigation"]),Il=new Set(["menu","menubar","tablist","toolbar","navigation"]),kl=new Set(["row","listitem","option","treeitem"]),$l="h1,h2,h3,h4,h5,h6,legend,caption,summary,[role=heading]",fn="button,[role=button],[aria-haspopup],[aria-expanded]",Dl=/(^|[\\s_-])(menu|nav|navbar|tabs|toolbar|dropdown)($|[\\s_-])/,Fl=2e4,Oe=ao(de),Hl=ao(fr);function ao(e){let t=new Map;return n=>{if(t.has(n))return t.get(n);t.size>=Fl&&t.clear();let r=e(n);return t.set(n,r),r}}function Be(e){let t=["data-testid","data-test","data-cy","data-qa"].map(r=>e.getAttribute(r)).find(Boolean);if(t)return de(t);let n=e.getAttribute("id");return n&&!hr(n)?n:""}function dt(e,t){let n=e.getAttribute("role")??so[e.localName]??"",r=e.getAttribute("class")??"",o=t;Ml.has(n)&&(o={...o,frame:`${o.frame}/${n}:${Oe(Bl(e,n))}`}),n.endsWith("dialog")&&(o={...o,row:void 0,inMenu:!1,inContent:!0}),(Il.has(n)||/^[uo]l$/.test(e.localName)&&Dl.test(r))&&(o={...o,inMenu:!0,row:void 0}),Ul(e,n,t)&&(o={...o,region:e});let i=kl.has(n);if(i||ql(e,n,r)){let a=`${o.frame}${t.row?.list??t.caption}/${e.localName}`;(i||!t.row)&&(o={...o,row:{element:e,list:a,isDeclared:i}}),o.row?.element===e&&(o=pn(o,me(e)))}(n==="article"||n==="region")&&(o={...o,inContent:!0});let s=jl(e);return s?pn(o,s):o}function Ue({row:e,inMenu:t},{localName:n}){return!t&&(n==="li"||!!e&&e.element.parentElement?.localName!=="thead")}var un=new WeakMap;function jl(e){if(!un.has(e)){let t=e.previousElementSibling,n=t?.matches(fn)&&!e.matches(fn);un.set(e,t&&n?t.getAttribute("aria-label")??me(t):"")}return un.get(e)}function lo(e,t,n){let r=!e.previousElementSibling&&e.childElementCount<=3&&!mn(e,e.nextElementSibling),o=[e,r?e.firstElementChild:null].find(s=>s?.matches($l));if(!o)return t;let i=me(o);return{...pn(n,i),heading:o.matches("h1,summary")?n.heading:Oe(i)}}function pn(e,t){return{...e,caption:`${e.caption}/${Oe(t)}`}}function Bl(e,t){let r=e.getRootNode().getElementById(e.getAttribute("aria-labelledby")?.split(" ")[0]??""),o=e.getAttribute("aria-label")??r?.textContent;return o?R(o):t==="tabpanel"?R(e.parentElement?.querySelector("[role=tab][aria-selected=true]")?.textContent):Be(e)||R(t==="frame"?e.getAttribute("title"):"")}function Ul(e,t,n){return t==="complementary"?!n.inContent&&e.querySelectorAll("a[href]").length>=5:!n.inContent&&[t,so[e.localName]].some(r=>Pl.has(r))}function ql(e,t,n){return!n&&t!=="article"||(e.parentElement?.childElementCount??0)<4?!1:e.childElementCount>0&&(mn(e,e.previousElementSibling)||mn(e,e.nextElementSibling))}function mn(e,t){let n=e.getAttribute("class");return t?.localName===e.localName&&t.getAttribute("class")===n&&(!!n||t.firstElementChild?.localName===e.firstElementChild?.localName)}var dn=new WeakMap;function co(e){let t=[e.localName],n=e.matches("header,[role=banner]"),r=o=>{t.push(o.getAttribute("aria-label")??""),o.localName==="a"&&t.push(qe(o));for(let i of fe(o))Y(i)?i.matches("nav,[role=navigation],time,script,style,svg")||r(i):t.push(i.nodeType===Node.TEXT_NODE&&(n||o.closest(`a,${fn}`))?i.nodeValue??"":"")};return dn.has(e)||(r(e),dn.set(e,$(de(t.join(" ").replace(/\\s+/g," "))))),dn.get(e)}function qe(e){let t=e.getAttribute("href")??"",n=URL.parse(t,e.baseURI);return/^#(?!!?\\/)|^$/.test(t)||!n?.protocol.startsWith("http")?"":(n.origin===location.origin?"":n.origin)+Hl(n.href)}function uo(e,t,n,r){let{position:o}=t,i=e.localName==="dialog"&&e.matches(":modal"),a=o==="fixed"||o==="absolute"&&!n.clip?.holdsAbsolute?void 0:n.clip&&{...n.clip,holdsAbsolute:n.clip.holdsAbsolute||o!=="static"};return{layer:i?e:n.layer??(o==="fixed"?e:void 0),inert:!i&&(n.inert||e.hasAttribute("inert")),hasListener:n.hasListener||r,pointer:t.cursor==="pointer",inControl:n.inControl,clip:a}}function fo(e,t){if(t.display==="contents"||t.display==="inline")return;let{left:n,right:r,width:o,height:i}=e.getBoundingClientRect(),s=o<=1||i<=1;return!s&&/auto|scroll/.test(t.overflowX)?{left:-1/0,right:1/0,isClosed:s,holdsAbsolute:!0}:{left:n,right:r,isClosed:s,holdsAbsolute:t.position!=="static"}}function po(e,t,{clip:n,layer:r}){let{left:o,right:i,top:s,bottom:a,width:u,height:f}=e.getBoundingClientRect();if(u<=1||f<=1)return!!e.firstElementChild&&t.overflowX==="visible"&&e.firstElementChild.getBoundingClientRect().height>1;if(t.pointerEvents==="none"&&!e.matches(":disabled")&&getComputedStyle(document.body).pointerEvents!=="none")return!1;if(n)return i>n.left&&o<n.right;let d=e.ownerDocument.defaultView;return r?i>0&&o<d.innerWidth&&a>0&&s<d.innerHeight:i+d.scrollX>0||d.document.dir==="rtl"}var ft="__comberAgent",mo="__comberTell",ho="__comberHold";var go="{ 	 }";var Wl=1e3,bo="a,button,input,select,textarea,summary,[role],[tabindex],[onclick]",yo=new WeakMap;function Vl(e){let t=yo.get(e);if(t)return t;let r=[...e.querySelectorAll(bo),...e.matches(bo)?[e]:[]].map(i=>[i.localName,i.className,i.getAttribute("href"),i.ariaLabel,i.textContent].join()),o=[e.localName,e.className,e.querySelectorAll("*").length,...r].join().replace(/\\d+/g,"");return yo.set(e,o),o}function wo(e){if(e.childElementCount<=Wl)return;let t=new Map;return n=>{if(n.shadowRoot||!n.checkVisibility())return!1;let r=Vl(n),o=(t.get(r)??0)+1;return t.set(r,o),o>200}}var zl=new Set(["button","link","tab","menuitem","menuitemcheckbox","menuitemradio","option","checkbox","radio","switch","treeitem","combobox","slider"]),Xl={button:"button",submit:"button",reset:"button",image:"button",file:"button",checkbox:"checkbox",radio:"radio",range:"slider",number:"spinbutton",search:"searchbox"};function Ge(e){let t=e.getAttribute("role");if(t&&zl.has(t))return t;switch(e.localName){case"a":case"area":return e.hasAttribute("href")?"link":void 0;case"button":case"summary":return"button";case"select":return"combobox";case"textarea":return"textbox";case"input":return Xl[e.type]??"textbox";case"label":{let n=e.control;return n?.matches("[type=checkbox],[type=radio],[type=file]")&&!Te(n)?Ge(n):void 0}default:return e.hasAttribute("contenteditable")&&e.isContentEditable?"textbox":void 0}}function z(e){return e.localName==="label"&&e.control||e}function Eo(e){return e.matches("[readonly]")?!1:e.localName==="input"?!/^(button|submit|reset|image|file|checkbox|radio)$/.test(e.type):e.localName==="textarea"||e.hasAttribute("contenteditable")&&e.isContentEditable}function vo(e){return e.matches("select,input:is([type=range],[type=color],[type^=date],[type=month],[type=week],[type=time])")}var hn=60,Kl=.3,ht=50,Ql=[{start:"top",end:"bottom",offset:"scrollTop",total:"scrollHeight",visible:"clientHeight"},{start:"left",end:"right",offset:"scrollLeft",total:"scrollWidth",visible:"clientWidth"}],pt=new WeakMap,mt;function Ao(e){mt={box:e,before:wn(e).map(Ro)}}function So(){if(!mt)return!1;let{box:e,before:t}=mt;mt=void 0;let n=wn(e),r=new Set(n.map(Ro)),o=t.some(i=>!r.has(i));return(pt.has(e)||o&&Yl(e,n))&&pt.set(e,bn(e)),pt.has(e)}function xo(e,t){let n=pt.get(e);if(!n)return[];let r=We(e),o=n.rows*n.columns,i=(u,f)=>({...t,key:$(`${t.key} ${u}`),name:`${t.name} (${u})`.trim(),purpose:"switches",...f}),s=Array.from({length:Math.min(o,hn)},(u,f)=>{let d=yn(e)*(f%n.columns)*r.clientWidth,w=Math.floor(f/n.columns)*e.clientHeight;return i(`part ${f+1}`,{value:`${d}, ${w}`})}),a={reason:"sampled",detail:`a virtual list of more than ${hn} screenfuls`};return o>hn?[...s,i("other parts",{refusal:a})]:s}function bn(e){let t=We(e);return{rows:gn(e.scrollHeight,e.clientHeight),columns:gn(t.scrollWidth,t.clientWidth)}}function gn(e,t){return e>t+ht?Math.ceil(e/Math.max(t,1)):1}function We(e){let t=n=>gn(n.scrollWidth,n.clientWidth)>1&&/auto|scroll/.test(getComputedStyle(n).overflowX)?[n]:[...n.children].filter(r=>r.clientHeight>e.scrollHeight*.9).flatMap(t);return t(e)[0]??e}function yn(e){return getComputedStyle(e).direction==="rtl"?-1:1}function wn(e,t=[]){for(let n of fe(e))Y(n)?n.localName==="img"?t.push(n):wn(n,t):n.nodeType===Node.TEXT_NODE&&n.nodeValue?.trim()&&t.push(n);return t}function Ro(e){return"src"in e?e.src:e.data}function Yl(e,t){let n=e.ownerDocument.createRange(),r=t.map(i=>(n.selectNode(i),n.getBoundingClientRect())).filter(({width:i})=>i),o=e===e.ownerDocument.scrollingElement?new DOMRect:e.getBoundingClientRect();return Ql.some(({start:i,end:s,offset:a,total:u,visible:f})=>{let d=e[a]<0?e[u]-e[f]+e[a]:e[a],w=o[i]-d,b=w,h=0;for(let c of r.toSorted((p,m)=>p[i]-m[i]))h=Math.max(h,c[i]-b),b=Math.max(b,c[s]);return h=Math.max(h,w+e[u]-b),h>Math.max(e[f],e[u]*Kl)})}function To(e,t,n,r){return(r||/auto|scroll/.test(n.overflowY))&&gt(e,t,t)?!0:/auto|scroll/.test(n.overflowX)&&e.listens(t,"scroll")&&t.scrollWidth>t.clientWidth+ht}function gt(e,t,n){return t.scrollHeight<=t.clientHeight+ht?!1:e.watchesViewport||e.listens(n,"scroll")||!!t.querySelector("[loading=lazy]")}var bt=class{lists=new Map;add(t,{row:n,region:r,frame:o,caption:i}){if(r)return;let s=n?.list??o+i,a=this.lists.get(s)??{texts:0};this.lists.set(s,a),a.texts++,a.word??=new RegExp("\\\\p{L}{3,20}(?!\\\\p{L})","u").exec(t)?.[0]}get word(){return[...this.lists.values()].filter(({word:n,texts:r})=>n&&r>1).sort((n,r)=>r.texts-n.texts)[0]?.word}};var Zl=2e3,Co=1e3,Jl=60,yt=class{lines=[];line="";isInRow=!1;heading="";time;add(t,n){this.line.length<Co&&this.time!=="written"&&(this.line+=this.time?"(time)":t),this.time&&="written",this.isInRow=n}beginTime(){this.time="begun"}endTime(){this.time=void 0}end(t=!1){if(!this.line)return;let n=R(this.line,Co);this.line="",!(!n||this.lines.length>=Zl)&&(this.lines.push(this.isInRow?`${n}	${this.heading}`:n),t&&!this.isInRow&&(this.heading=n.length>Jl?"":n))}toString(){return this.end(),this.lines.join(`\n`)}};var ec=new Set(["head","script","style","template","noscript","br","option","optgroup","datalist","defs"]),tc=new Set(["h1","h2","h3","h4","h5","h6","caption"]),nc=new Set(["img","svg","canvas","video","iframe","embed","object"]),rc={canvas:"canvas",embed:"embed",object:"embed"},oc=3,En=5e4;function Oo(e,t,n){let r={found:[],gestureTargets:[],text:"",lines:new yt,searchWord:new bt,hasMedia:!1},{found:o,gestureTargets:i,lines:s}=r,a=0,u=0,f=0,d="__svelte"in window;function w(c,p,m){let y=c.localName;if(y==="br"&&s.end(),ec.has(y))return;let v=y==="time"||y.includes("-")&&c.hasAttribute("datetime"),l=getComputedStyle(c),{display:g}=l;if(g==="none")return;let E=g!=="inline"&&g!=="contents";E&&s.end();let A=y==="html"||y==="body";(c.parentElement===document.body||m.parentPresses||y==="button"||y==="a")&&e.findReact(c),d&&e.findSvelte(c),c.shadowRoot&&e.add(c.shadowRoot)&&e.noteInline(c.shadowRoot);let x=e.listens(c,"press"),P=e.listens(c,"hover"),C=uo(c,l,m,x||P),I=(ue,Js,ea=o.length,or=o)=>{let ta=C.inert||l.pointerEvents==="none"&&ue!=="opaque",{row:ir}=ue==="scripted"||ue==="declared"||or!==o?dt(c,p):p;or.splice(ea,0,{element:c,kind:ue,role:Js,position:ir===p.row?p:{...p,row:ir},layer:C.layer,inert:ta,hasListener:C.hasListener})},q=l.visibility==="visible"&&!C.clip?.isClosed,F=()=>q&&po(c,l,C);if(q&&!r.hasMedia&&!r.text&&(r.hasMedia=nc.has(y)||l.backgroundImage.includes("url(")),y==="img"&&c.hasAttribute("usemap")&&F())for(let ue of ic(c))o.push({element:ue,kind:"declared",role:"link",position:p,layer:C.layer,inert:!1,hasListener:!1});let j=Ge(c),ce=!!j&&F();ce&&I("declared",j);let Ae=c.contentDocument,Se=e.closedHosts.has(c)?"closed shadow root":y==="iframe"&&!Ae?"frame":rc[y];Se&&!m.inControl&&F()&&I("opaque",Se);let xe=o.length,Pe=a,[Ze,Ie]=[u,f],Yt={...C,parentPresses:x&&!A,inControl:m.inControl||!!j&&(y==="a"||y==="button"||y==="label")};!A&&l.overflowX!=="visible"&&(Yt.clip=fo(c,l)??(C.clip?.isClosed?C.clip:void 0)),v&&s.beginTime(),Ae?.documentElement&&F()?h(Ae,dt(c,p),Yt):l.contentVisibility!=="hidden"&&y!=="select"&&y!=="textarea"&&b(c,p,Yt,q),v&&s.endTime(),E&&s.end(tc.has(y));let Je=o.length>xe,Zt=a>Pe,Qs=C.pointer&&!m.pointer,Ys=x||Qs||m.parentPresses&&st(c)||!Je&&no(c),Zs=Je&&Zt&&(C.pointer||x&&to(c,l)),Jt=!j&&!A&&!m.inControl&&Ys&&(!Je||Zs)&&!oo(c)&&!ro(c)&&F();Jt&&(C.pointer||G(c)<.5||C.layer===c)&&I("scripted","clickable",xe),(t.has(c)||P&&!m.inControl&&(j?c.hasAttribute("aria-haspopup"):!Jt))&&!A&&F()&&G(c)<.25&&I("hover",j??"hover area",xe);let nr=A?[]:Kr(c,e,{style:l,presses:x,holdsControls:Je,hasOwnText:Zt});if(nr.length&&F()&&!c.matches(":disabled"))for(let ue of nr)I(ue,j??c.getAttribute("role")??"area",i.length,i);if((ce||Jt||Zt&&c.ariaHidden==="true")&&(a=Pe),A)return;let en=e.listens(c,"wheel"),tn=/auto|scroll/.test(l.overflow)||en&&e.listens(c,"scroll");tn&&To(e,c,l,en)&&F()&&I("scroller","scroll area");let rr=en&&!tn&&f===Ie&&u-Ze>=oc;rr&&F()&&I("opaque","wheel-scrolled area"),(tn||rr)&&f++}function b(c,p,m,y){let v=c.firstElementChild||c.shadowRoot||c.localName==="slot"?dt(c,p):p,l=c.localName==="details"&&!c.open,g=m.clip?.isClosed&&c.matches("[aria-live],[role=alert],[role=status]"),E=v,A=n?void 0:wo(c),x=o.length,P=!1;for(let C of fe(c))if(Y(C)){if(l&&C.localName!=="summary")continue;if(A?.(C)){P=!0;continue}w(C,E,m),E=lo(C,E,v)}else if(y&&!l&&!g&&C.nodeType===Node.TEXT_NODE){let I=C.nodeValue;if(m.inControl||s.add(I,Ue(v,c)),!/\\S/.test(I))continue;a++,u++,Ue(v,c)&&r.searchWord.add(I,v),r.text.length<En&&(r.text+=`${I} `)}P&&o.length>x&&o.push({element:c,kind:"surplus",role:"list",position:p,layer:m.layer,inert:!1,hasListener:!1})}function h(c,p,m){let y=c.defaultView,v=e.routesNavigations(y)||[c,y].some(g=>e.listens(g,"press")||e.listens(g,"hover"));w(c.documentElement,p,{...m,hasListener:v,pointer:!1,clip:void 0});let l=c.scrollingElement;l&&(gt(e,l,c)||gt(e,l,y))&&o.push({element:l,kind:"scroller",role:"page",position:p,layer:m.layer,inert:m.inert,hasListener:v})}return document.documentElement&&h(document,io,{inert:!1,hasListener:!1,pointer:!1,inControl:!1}),r}function ic(e){let t=CSS.escape(e.useMap.slice(1));return e.getRootNode().querySelectorAll(`map[name="${t}"] area[href]`)}var No=/^(?:Application error: a (?:client|server)-side exception|(?:Unhandled Runtime Error|Unexpected Application Error!|Uncaught runtime errors:|Compiled with problems:|Whitelabel Error Page|This page couldn.t load|An unhandled error has occurred\\.)$)/,sc="vite-error-overlay,#webpack-dev-server-client-overlay,[data-nextjs-dialog-overlay]",vn=/^(?:(?:oops|sorry|whoops)\\W+)?(?:something (?:has )?(?:went|gone) wrong|an? (?:unexpected |unknown |internal )?error (?:has )?occurred|unexpected error|(?:Uncaught )?(?:Type|Reference|Syntax|Range)Error: |failed to (?:load|fetch))|^(?:\\[object Object\\]|internal error)$/i,_o=/internal server error|server error|bad gateway|service unavailable|network error|(?<!no )request failed|^error\\s*(?:[:!.-]|\\d{3}\\b|$)|could(?: not|n.t) (?:load|fetch)|unable to load/i,ac=new RegExp([No,vn,_o].map(({source:e})=>e).join("|"),"i"),lc=/error|wrong|fail|problems|load|fetch|object|gateway|unavailable/i,cc="[role=alert],[role=alertdialog],[role=status],[aria-live],[class*=toast i],[class*=snackbar i],[class*=error i],[class*=danger i]",uc="code,pre,kbd,samp,q,blockquote,textarea,script,style,option,a,button,summary,[contenteditable]",dc="article,table,details,dl",Ve=300,fc=5,Lo=/\\b(?:session|login|token) (?:has |is )?(?:expired|timed out|invalid|no longer valid)|you(?: have|.ve)? (?:been|were) (?:logged|signed) out|sitzung (?:ist )?abgelaufen|session (?:a )?expir\xE9e?|sesi\xF3n (?:ha )?(?:expirado|caducado)/i;function ze(e,t){let n=[],r=[],o,i=!1,s=t===void 0||t.length>=En||lc.test(t);for(let f of e){let d=f.querySelector(sc);d&&(o??=R(d.shadowRoot?.querySelector(".message")?.textContent??d.textContent,Ve)||"A build error overlay"),n.push(...[...f.querySelectorAll("[role=alert]")].filter(H));let w=document.createTreeWalker(f,NodeFilter.SHOW_TEXT);for(;s&&w.nextNode();){let{data:b,parentElement:h}=w.currentNode;if(b.length<5||b.length>4*Ve||!h||!ac.test(b.trim())||!H(h)||O(h,m=>m.matches(uc)))continue;let c=R(b,Ve),p=!!h.closest(dc)||c.endsWith("?");No.test(c)&&!p?o??=R(h.textContent,Ve):(pc(h)?vn.test(c)||_o.test(c):vn.test(c)&&!p)&&(r.push(c),n.push(h),i||=!!h.closest("h1,h2,h3"))}}let a=document.querySelector("h1");a&&eo.test(R(a.textContent))&&H(a)&&n.push(a);let u=n.map(te).filter(f=>f&&f.length<=Ve);return{errorTexts:r,errorScreen:o,hasErrorHeading:i,alerts:[...new Set(u)].slice(0,fc)}}function pc(e){return!/required|invalid|must |please (?:enter|fill|select|choose)/i.test(e.textContent??"")&&!!e.closest(cc)}var Xe={email:"comber@example.com",url:"https://example.com/",tel:"2025550143",password:"Comber-test-42",date:"2030-01-15","datetime-local":"2030-01-15T10:30",month:"2030-01",week:"2030-W03",time:"10:30",color:"#336699",number:"1"},mc=[[/e-?mail/,Xe.email],[/\\b(url|website|link)\\b/,Xe.url],[/phone|mobile|\\btel\\b/,Xe.tel],[/zip|post(al)?.?code/,"10001"],[/\\b(date|birthday|bday|dob)\\b/,Xe.date],[/\\b(amount|quantity|qty|count|age|price|number|numeric|decimal)\\b/,"1"]];function Mo(e,t){return Xe[e]??mc.find(([n])=>n.test(t.toLowerCase()))?.[1]??"comber"}var ai=la(si(),1);function li(e){try{let t=new ai.default(e);return[1,4,8,12,24].map(n=>(t.max=n,t.randInt=(r,o)=>Math.min(r+n,o),t.gen()))}catch{return[]}}var Kc=["Comber","COMBER","Comber42x","Comber-test-42!","12345678","a@b.test","a@b.co","https://a.test"];function ci(e,t){let{type:n}=e;if(n==="range")return e.value===(e.max||"100")?e.min||"0":e.max||"100";let r=Mo(n,`${t} ${e.name} ${e.autocomplete} ${e.inputMode}`);if(e.localName!=="input")return Nn(r,e);let o=document.createElement("input");for(let u of["type","pattern","min","max","step"])e.hasAttribute(u)&&o.setAttribute(u,e.getAttribute(u));let i=Kc.map(u=>Nn(u,e)),s=u=>{o.value=u;let f=u.length>=e.minLength&&(e.maxLength<0||u.length<=e.maxLength);return!!o.value&&o.validity.valid&&f};return[Nn(r,e),e.min,e.max,e.step,...li(e.pattern),...i,e.placeholder].find(s)??r}function Nn(e,{minLength:t,maxLength:n}){let r=e.padStart(Math.min(t||0,2e3),/^\\d+$/.test(e)?"1":"a");return n>0?r.slice(-n):r}function ui(e,t){if(e.focus({preventScroll:!0}),e.localName==="select"){let n=[...e.options].find(({label:r})=>r===t);if(!n)return!1;n.selected=!0}else Reflect.set(Object.getPrototypeOf(e),"value",t,e);return et(e),!0}var Qc=EventTarget.prototype.addEventListener,_t=class{asked;watch(){let t=(r,o)=>{let i=r;i?.localName==="input"&&i.type==="file"&&!i.disabled&&(this.asked={input:i,click:o})};Qc.call(window,"click",r=>t(r.composedPath()[0],r),!0);let n=(r,o,i)=>{t(i),r()};S(HTMLElement.prototype,"click",n),S(HTMLInputElement.prototype,"showPicker",n)}forget(){this.asked=void 0}answer(){let{input:t,click:n}=this.asked??{};this.forget();let r=t&&!t.webkitdirectory&&!n?.defaultPrevented&&tt(t.accept);if(!r)return;let o=t.ownerDocument.defaultView??window,i=new o.DataTransfer,s=Uint8Array.from(r.bytes,a=>a.charCodeAt(0));return i.items.add(new o.File([s],r.name,{type:r.type})),t.files=i.files,et(t),r.name}};var Yc=[.5,.2,.8,.05,.95],Zc=4,Lt=class{constructor(t){this.isClickable=t}isClickable;ownerOf(t){return O(t,n=>this.isClickable(n)||!!Ge(n)||z(n)!==n)}reaches(t,n,r){if(r==="anywhere")return!!O(t,i=>i===n||z(i)===n);let o=this.ownerOf(t);return r==="loosely"?_(t,n)&&(!o||_(n,o)):!!o&&z(o)===z(n)}pointOn(t,n,r=eu(Jc(t),t.ownerDocument),o){for(let i of r)if(this.reaches(Z(i.x,i.y,o),t,n))return i}};function Jc(e){let t=[...e.getClientRects(),...e.firstElementChild?.getClientRects()??[]].slice(0,Zc);if(e.matches("[type=checkbox],[type=radio]"))for(let n of e.labels??[])t.push(n.getBoundingClientRect());return t}function*eu(e,t,n=Yc){let r=pe(t);for(let o of e){let i=Math.max(o.left+r.x,0),s=Math.max(o.top+r.y,0),a=Math.min(o.right+r.x,innerWidth)-i,u=Math.min(o.bottom+r.y,innerHeight)-s;if(!(a<1||u<1))for(let f of n)for(let d of n)yield{x:i+a*d,y:s+u*f}}}var tu=["pointerdown","mousedown","pointerup","mouseup","click","dblclick","contextmenu"],nu=":is(button,[role=button])[aria-expanded]:not([aria-haspopup])",di=EventTarget.prototype.addEventListener,Mt=class{constructor(t,n){this.links=t;this.onPress=n}links;onPress;pressable=new Set;hitTest=new Lt(t=>this.pressable.has(t));expected;arm(t,n=!1,r){this.expected={target:t,gesture:r,landed:r==="dropFile",words:t&&this.textSignature(t)},this.watch(t?.ownerDocument.defaultView??window),r&&this.preventBrowserDefaults(t?.ownerDocument.defaultView??window),this.links.arm(n?t:void 0)}disarm(){let{expected:t}=this;this.expected=void 0;let n=t?.target?.isConnected&&!!t.target.closest(nu),r=t?.landed&&!t.gesture&&!t.isComplete;return{missed:t?.target&&!t.landed,lead:this.links.disarm(),folded:n,isHalfClicked:r}}watch(t){for(let n of tu)di.call(t,n,this.check,!0)}preventBrowserDefaults(t){for(let n of["contextmenu","dragover","drop"])t.removeEventListener(n,pi),di.call(t,n,pi)}check=t=>{if(!t.isTrusted||!this.expected)return;this.onPress();let{target:n,gesture:r,landed:o}=this.expected;if(r==="drag"&&o){t.type==="click"&&fi(t);return}let i=t.composedPath().find(u=>Y(u)),s=this.hitTest.ownerOf(i),a=!n||o&&t.detail<2||this.textSignature(n)===this.expected.words;if(a&&(n?this.hitTest.reaches(i,n,r?"loosely":"exactly"):!s)){this.expected.landed=!0,this.expected.isComplete||=t.type==="click";return}this.expected.landed&&!s||(fi(t),o&&a&&t.type.endsWith("up")&&n?.dispatchEvent(new t.constructor(t.type,t)))};textSignature(t){let{text:n,hints:r}=se(t,o=>this.pressable.has(o));return de([n,...new Set(r)].join())}};function fi(e){e.preventDefault(),e.stopImmediatePropagation()}function pi(e){let{dataTransfer:t}=e;t&&!e.defaultPrevented&&(t.dropEffect="none"),e.preventDefault()}var{stringify:ru}=JSON,ou=globalThis;function T(e){ou[mo]?.(ru(e))}var _n=/:not\\(:(?:hover|focus[a-z-]*)\\)|(?<!\\\\):(?:hover|focus-within|focus-visible|focus)\\b/g,iu=["display","visibility","opacity","max-height","height","left","transform","pointer-events"],mi="a[href],button,input,select,[role],[onclick],[tabindex],li",su="li:hover > ul";function yi(e,t){let n=[""],r=0;for(let o of e.match(/\\\\.|"[^"]*"|[\\w-]+|./gs)??[])(o==="("||o==="[")&&r++,(o===")"||o==="]")&&r--,!r&&o.length===1&&t.includes(o)?n.push(""):n[n.length-1]+=o;return n.filter(o=>o.trim())}function hi(e){let t=yi(e," >+~"),n=t.findLast(a=>a.search(_n)>=0),r=n?.match(/:is\\((.*):hover [*~]/)?.[1],o=n===t.at(-1)&&!/:(?:is|where|has)\\(/.test(n??"");if(!n||o||e.includes("::"))return[];let i=e.replace(/\\(.*\\)|\\[.*\\]/g,"").match(/(?<=\\.)[\\w-]+(?![\\w\\\\-])/g)??[],s=n.includes(":hover")?r??n.replace(_n,":is(*)"):void 0;return[{subject:e.replace(_n,":is(*)"),trigger:s,classes:i}]}var gi=new WeakMap,Ye={};function wi(e){let{href:t}=e;if(t&&Ye[t])return Ye[t];let n=(o,i)=>{let s=o.selectorText,a=s&&i?s.replaceAll("&",`:is(${i})`):s??i,u=a?.includes(":hover")||a?.includes(":focus");a&&u&&iu.some(d=>o.style?.getPropertyValue(d))&&r.reveals.push(...yi(a,",").flatMap(hi)),!s&&o.styleSheet&&r.reveals.push(...wi(o.styleSheet));let f=o.cssRules;for(let d=0;f&&d<f.length;d++)n(f[d],a)},r=gi.get(e)??{rules:0,reveals:[]};gi.set(e,r);try{for(let o=e.cssRules;r.rules<o.length;r.rules++)n(o[r.rules]);return t?.startsWith("http")&&r.rules&&(Ye[t]=r.reveals,T({type:"sheet",url:t,reveals:r.reveals})),r.reveals}catch{return hi(su)}}var bi=new WeakSet;function Ei(e){let t={triggers:new Set,subjects:[]};for(let n of e){let r=[...n.styleSheets,...n.adoptedStyleSheets].flatMap(wi),o=r.length>20?lu(n):void 0;for(let i of r)if(!(o&&!i.classes.every(s=>o.has(s))))for(let s of cu(n,i.subject)){if(!L(s)?.checkVisibility()||!(s.matches(mi)||s.querySelector(mi))||(t.subjects.push(s),!i.trigger||Te(s)&&!bi.has(s)))continue;bi.add(s);let a=au(s,i.trigger);a&&t.triggers.add(a)}}return t}function au(e,t){let n=o=>!!o&&CSS.supports(`selector(${t})`)&&o.matches(t),r=e.previousElementSibling;return r&&n(r)&&!n(L(e))?r:O(L(e),n)??O(L(e),H)}function lu(e){let t=new Set;for(let n of e.querySelectorAll("[class]"))t.add(n.getAttribute("class"));return new Set([...t].join(" ").split(/\\s+/))}function cu(e,t){try{return[...e.querySelectorAll(t)]}catch{return[]}}var uu=EventTarget.prototype.addEventListener,Pt=class{constructor(t){this.registry=t;t.onListener=(n,r)=>{r==="click"&&n===this.view&&this.listenLast()}}registry;link;lead;arm(t){this.disarm(),this.link=t,this.listenLast()}disarm(){let{lead:t}=this;return this.view?.removeEventListener("click",this.intercept),this.link=void 0,this.lead=void 0,t}get view(){return this.link?.ownerDocument.defaultView}listenLast(){let{view:t}=this;t?.removeEventListener("click",this.intercept),t&&uu.call(t,"click",this.intercept)}intercept=t=>{let{link:n,view:r}=this;if(!n||t.defaultPrevented||!t.composedPath().includes(n)||r&&this.registry.routesNavigations(r))return;let{href:o,hash:i}=URL.parse(n.getAttribute("href")??"",n.baseURI)??location;i&&o.split("#")[0]===location.href.split("#")[0]||(t.preventDefault(),this.lead=o)}};function It(e){new MutationObserver(()=>{for(let t of e.querySelectorAll("script[type*=speculationrules i]"))t.remove()}).observe(e,{childList:!0,subtree:!0})}function vi(){S(HTMLScriptElement,"supports",(e,[t])=>t!=="speculationrules"&&e())}var Ln={__proto__:void 0,click:"press",navigate:"navigate",mousedown:"press",mouseup:"press",pointerdown:"press",pointerup:"press",dblclick:"double",contextmenu:"context",keydown:"key",keyup:"key",keypress:"key",drop:"drop",gotpointercapture:"everything",mouseenter:"hover",mouseover:"hover",pointerenter:"hover",pointerover:"hover",mousemove:"move",pointermove:"move",scroll:"scroll",wheel:"wheel",close:"frame",blur:"leave",focusout:"leave",animationend:"animation",transitionend:"animation"},du=2e3,fu=Object.keys(Ln).map(e=>`[on${e}]`).join(),pu={press:["onClick","onMouseDown","onMouseUp","onPointerDown","onPointerUp"],hover:["onMouseEnter","onMouseOver","onPointerEnter","onPointerOver"],scroll:["onScroll"],wheel:["onWheel"],leave:["onBlur"],double:["onDoubleClick"],context:["onContextMenu"],key:["onKeyDown","onKeyUp","onKeyPress"],drop:["onDrop"]},mu={press:{type:"click",names:["__click","$$click"]},double:{type:"dblclick",names:["__dblclick","$$dblclick"]},context:{type:"contextmenu",names:["__contextmenu","$$contextmenu"]},key:{type:"keydown",names:["__keydown","$$keydown"]}},hu=["double","context","key","drop"],kt=class{closedHosts=new WeakSet;version=0;drawnAt=0;watchesViewport=!1;onMutation;onListener;kindsByTarget=new WeakMap;seenKinds=new Set;known=new Set;reactKey;svelteKey;observer=new MutationObserver(()=>{this.markChanged(),this.onMutation?.(),this.reportSize()});reportedSize=du/1.25;markChanged(){this.version++}reportSize(){let t=document.getElementsByTagName("*").length;t<this.reportedSize*1.25||(this.reportedSize=t,T({type:"size",elements:t}))}add(t){return this.known.has(t)?!1:(this.known.add(t),this.observer.observe(t,{childList:!0,subtree:!0,attributes:!0,characterData:!0}),!0)}roots(){for(let t of this.known)(!t.isConnected||!(t.ownerDocument??t).defaultView)&&this.known.delete(t);return[...this.known]}note(t,n){let r=Ln[n];!r||this.kindsByTarget.get(t)?.has(r)||(this.kindsByTarget.set(t,(this.kindsByTarget.get(t)??new Set).add(r)),this.seenKinds.add(r),this.markChanged())}hasListener(t){return this.seenKinds.has(t)}listens(t,n){if(this.kindsByTarget.get(t)?.has(n))return!0;let r=t,o=mu[n];if(o?.names.some(s=>r[s])||o&&this.svelteKey&&r[this.svelteKey]?.[o.type])return!0;let i=this.reactKey?r[this.reactKey]:void 0;return!!i&&!!pu[n]?.some(s=>i[s])}routesNavigations(t){return!!this.kindsByTarget.get(Reflect.get(t,"navigation"))?.has("navigate")}mayListen(t){return hu.some(n=>this.seenKinds.has(n)&&this.listens(t,n))}noteInline(t){for(let n of t.querySelectorAll(fu))for(let r of n.getAttributeNames())r.startsWith("on")&&this.note(n,r.slice(2))}findReact(t){this.reactKey??=Object.keys(t).find(n=>n.startsWith("__reactProps$"))}findSvelte(t){this.svelteKey??=Object.getOwnPropertySymbols(t).find(({description:n})=>n==="events")}onObserve(t){this.watchesViewport||=t,this.seenKinds.add("frame"),this.markChanged()}reactsToFrames(){return["frame","scroll","animation"].some(n=>this.seenKinds.has(n))||!!document.querySelector("[loading=lazy],[autofocus]")}};function Ai(e){e.add(document);for(let n of["input","change","toggle","load","hashchange","reset"])addEventListener(n,()=>e.markChanged(),!0);document.addEventListener("load",()=>e.markChanged(),!0),addEventListener("error",({target:n})=>{n instanceof HTMLImageElement&&n.getAttribute("src")&&T({type:"bad-image",url:n.currentSrc||n.src})},!0),S(EventTarget.prototype,"addEventListener",(n,[r],o)=>{e.note(o??window,r),n(),e.onListener?.(o??window,r)});for(let n of[HTMLElement.prototype,SVGElement.prototype,Document.prototype,window])for(let r of Object.keys(Ln)){let{set:o,...i}=Object.getOwnPropertyDescriptor(n,`on${r}`)??{};o&&Object.defineProperty(n,`on${r}`,{...i,set(s){s&&e.note(this,r),o.call(this,s),e.onListener?.(this,r)}})}let t=Reflect.get(window,"navigation");t&&he(Object.getPrototypeOf(t),"onnavigate","set",n=>{n(),e.note(t,"navigate")}),S(Element.prototype,"animate",(n,r,o)=>(e.note(o,"animationend"),n())),S(Element.prototype,"attachShadow",(n,r,o)=>{let i=n();return It(i),i.mode==="open"?e.add(i):e.closedHosts.add(o),i});for(let n of[IntersectionObserver,ResizeObserver])S(n.prototype,"observe",r=>(e.onObserve(n===IntersectionObserver),r()))}var Si="frame closer";var gu=12,bu="label,input[readonly],[role=combobox]:not(input)";function xi(e){let t=new Map,n=O(Z(innerWidth/2,innerHeight/2),r=>r.matches("dialog:modal"));for(let{element:r,layer:o,kind:i,inert:s}of e){let a=t.get(o)??{probes:0,isCovered:!1,open:!1};if(t.set(o,a),n?.ownerDocument===document&&(a.isCovered=!_(o??null,n)),n||a.open||a.probes>=gu||s||i!=="declared"&&i!=="scripted")continue;let u=Pn(r);u&&(a.probes++,_(u,r)?a.open=!0:a.isCovered||=!!O(u,f=>$t(f)&&!_(r,f)))}return new Set([...t].filter(([,{isCovered:r,open:o}])=>r&&!o).map(([r])=>r))}function Ri(){let e;return t=>(e??=[Z(innerWidth/2,innerHeight/2),Z(1,1)].map(n=>O(n,r=>r.matches("dialog:modal")||$t(r))),e.some(n=>n&&!_(t,n)))}function Ti(e){let t;for(let n=Pn(e);n&&!_(e,n);n=L(n))getComputedStyle(n).position!=="static"&&(t=n);return t}function Mn(e,t){let n=Pn(e),r=t.ownerOf(n),[o,i]=e.localName==="label"?[r,e]:[e,r];return o&&i&&_(L(o),i)&&e.matches(bu)?{reason:"twin"}:r?.parentElement===e.parentElement&&!r.textContent&&!O(n,$t)&&e.matches("[role=combobox]")&&r.matches("div:not([role]),span:not([role])")?{reason:"twin"}:e.localName!=="input"?void 0:!!e.parentElement&&_(n,e.parentElement)&&getComputedStyle(e).opacity==="0"&&!O(n,$t)?{reason:"obscured"}:void 0}function Pn(e){let t=e.getBoundingClientRect(),n=pe(e.ownerDocument);return Z(n.x+t.left+t.width/2,n.y+t.top+t.height/2)}function $t(e){return getComputedStyle(e).position==="fixed"&&G(e)>.9}var Ci=12,In=8,Oi=25,yu=12,wu=3;function Ni(e){let t=new Map;for(let{found:r,control:o}of e)for(let[i,s]of Eu(r,o)){let a=t.get(i)??{limit:s,members:[]};t.set(i,a),a.members.push(o)}let n=[...t].filter(([,{limit:r,members:o}])=>o.length>r);for(let[r,{members:o}]of n.sort(([,i],[,s])=>i.members.length-s.members.length)){let i=$(r);for(let s of o)s.group=i}}function Eu({element:e,position:t,kind:n},r){if(Re(r.action)){let h=`${r.action} ${r.role} ${e.localName} ${e.classList[0]}`,c=n==="drag"?wu:t.row?.isDeclared?1:In;return[[n==="keys"?`${h} ${r.value}`:h,c]]}if(r.role==="option"&&e.localName==="select")return[[`options ${t.frame} ${r.labels.at(-1)}`,yu]];if(t.inMenu||n==="opaque"||n==="scroller"&&r.purpose!=="advances"||r.field||/^(tab|menuitem)/.test(r.role))return[];let{row:o}=t,i=`${r.action} ${r.role}`,s=[];if(r.href){let h=qe(e);return r.action!=="follow"&&h&&s.push([`link ${t.frame} ${h}`,In]),o&&o.element.textContent?.trim()!==e.textContent?.trim()&&s.push([`${o.list} ${i} ${h.replace(/[^/]*$/,"")}`,Oi]),s}let a=`${t.frame} ${t.caption} ${i}`;if(s.push([`${a} =${r.name}`,r.name?1:Ci],[`${a} ~${Oe(r.name)}`,Ci]),!o)return s;let u=`${o.list} ${i} ${e.getAttribute("class")}`,f=r.name?"":e.firstElementChild?.getAttribute("class"),d=me(o.element),w=r.name.length>d.length&&d?r.name.replace(d,""):r.name;s.push([`${u} ${f} =${Oe(w)}`,o.isDeclared?1:In]);let b=d&&r.name.startsWith(d);return o.isDeclared&&b&&s.push([u,Oi]),s}var vu="button:not([type=button],[type=reset]),input:is([type=submit],[type=image])";function Au({form:e}){return e?[...e.elements,...e.querySelectorAll("[type=image]")].find(t=>t.matches(vu)):void 0}function Su(e){let t=()=>!1,n=ot(e,se(e,t));return rt(e,n,t)}function xu(e,t){return e.matches("[type=search],[role=searchbox],[enterkeyhint=search],:is(search,[role=search]) input")||/search|filter|query|find/i.test(`${t} ${e.name}`)||/^\\W*(?:search|filter|find)\\b/i.test(e.placeholder??"")}function _i(e,t){return{...e,key:$(`${e.key} enter`),action:"submit",labels:t,value:void 0,field:void 0}}function Li(e,t,n,r,o){let i=xu(t,n.name);r.value??=ci(t,n.name);let s=(t.value??e.textContent)&&t.validity?.valid!==!1,a={...n,action:"change",value:r.value,field:s&&(!r.word||t.value!==r.word)?"filled":"empty",purpose:n.form&&!i?void 0:"filters"};if(e.localName!=="input"||!/^(text|search|number|email|url|tel)$/.test(t.type))return[a];let u=i||t.form?.method==="get"?n.labels:[],f=Au(t);f||(a.form??=n.key);let d=f?[a]:[a,_i(a,u)];if(i&&/^(?:text|search)$/.test(t.type)&&(r.word??=o),!r.word)return d;let w=$(`${n.key} found`),b=t.value===r.word?"filled":"empty",h={...a,key:w,form:w,value:r.word,field:b};return[...d,h,_i(h,[...u,...f?Su(f):[]])]}var $n=new WeakMap,kn=new WeakMap,Pi=0,Dn="button,[role=button],input:is([type=submit],[type=button],[type=image])",Ii="input:not([type=hidden],[type=submit],[type=button]),textarea,select",Ru=":is(turbo-frame:not([target=_top]) a,[data-turbo-frame],[data-turbo-stream],[hx-get],[up-target]):not([data-turbo-frame=_top])";function ki(e,t,n){let r=new Set(e.filter(we).map(({element:w})=>w)),o=w=>r.has(w),i=xi(e),s=Ri(),a=new Set(e.filter(({element:w})=>z(w).matches(Ii)).flatMap(({element:w})=>ku(w)??[])),u=new Map,f=[],d=new at(t,r);for(let[w,b]of[...e,...t].entries()){let{position:h,role:c,kind:p}=b;if(p==="zone")continue;let m=Cu(b,r);m.key??=Tu(m,b.element,u);let y={key:m.key,role:c,name:m.name,labels:we(b)?rt(b.element,m,o):[],action:p==="hover"?"hover":p==="scroller"?"scroll":"click",instance:m.instance,region:h.region&&co(h.region),covered:b.inert||i.has(b.layer)||void 0};if(y.covered&&s(b.element)&&(y.behindWall=!0),w>=e.length){for(let l of d.of(b,{...y,labels:m.labels}))f.push({found:b,...l});continue}p==="opaque"&&(y.refusal={reason:"opaque"}),p==="surplus"&&(y.refusal={reason:"sampled",detail:"its other rows"}),p==="scroller"&&(y.purpose="advances");let v=we(b)?Nu(b,y,m,a,n):[y];p==="scroller"&&v.push(...xo(b.element,y)),p==="opaque"&&c==="frame"&&b.layer&&v.push(_u(b.element,y));for(let l of v)f.push({found:b,control:l})}return Ni(f),f}var Mi=new Map;function Tu(e,t,n){let{identity:r}=e,o=Mi.get(r)??[];Mi.set(r,o);let i=n.get(r)??0;for(let a=o[i];a?.cached.key&&a.element.isConnected&&a.element.ownerDocument.defaultView;)a=o[++i];let s=o[i];return s&&(s.cached.key=void 0),o[i]={element:t,cached:e},n.set(r,i+1),i?$(`${r} ${i}`):r}function Dt(e){return $n.get(e)?.declared?.name}function we({kind:e}){return e==="declared"||e==="scripted"}function Cu({element:e,kind:t,role:n,position:r},o){let i=t==="scroller"||t==="opaque"||t==="surplus",s=i?{text:"",hints:[e.getAttribute("aria-label")??e.getAttribute("title")??""]}:se(e,p=>t!=="hover"&&o.has(p)),a=e.getAttribute("href"),u=[r.frame,r.heading,s.text,...s.hints,a,e.localName==="input"&&e.getAttribute("type"),Ou(e)].join(`\n`),f=$n.get(e)??{};$n.set(e,f);let d=f[t];if(d?.source===u)return d;d&&(d.key=void 0);let w=i?{name:R(s.hints[0]),labels:[]}:ot(e,s),b=e.localName==="a"?qe(e):"",h=d?.source.startsWith(`${r.frame}\n`)&&(t==="hover"||t==="keys"||t==="files"||e.matches("[aria-haspopup],[role=combobox]")),c=$([t,n,de(w.name),Be(e),b,r.frame,r.caption].join(`\n`));return f[t]={...w,source:u,identity:d&&h?d.identity:c,instance:++Pi},f[t]}function Ou(e){let t=e.getRootNode(),n=e.getAttribute("aria-labelledby")?.split(" ").map(o=>t.getElementById(o)?.textContent),r=e.localName==="input"&&e.matches(Dn);return`${n} ${r&&e.value}`}function Nu(e,t,n,r,o){let{element:i}=e,s=z(i);if((s.matches(":disabled")||i.getAttribute("aria-disabled")==="true")&&(t.disabled=!0),t.purpose=zr(i,t.role,t.name),t.state=Lu(i,s),Ue(e.position,i)&&(t.inRow=!0),e.kind==="scripted"&&e.layer===i&&G(i)>.9&&(t.purpose="closes"),i.matches("a[href],area[href]"))return[Mu(e,t)];let u=r.size&&e.kind==="declared"&&s.matches(`${Dn},${Ii}`)?s.form??O(i,f=>r.has(f)):void 0;return u&&!kn.has(u)&&kn.set(u,String(++Pi)),t.form=u&&kn.get(u),i.localName==="select"?Pu(i,t):(s.matches("[type=checkbox][required]")&&(t.field=s.checked?"filled":"empty"),s.matches("[type=radio][required]")&&Iu(s)&&(t.field=s.validity.valueMissing?"empty":"filled"),s.matches("[type=file]")&&u&&(t.field=s.files?.length?"filled":"empty"),Eo(i)?Li(i,s,t,n,o):[t])}function _u(e,{key:t,name:n,instance:r,covered:o}){return{key:$(`${t} close`),role:Si,name:n,labels:["Close"],action:"click",purpose:"closes",frameUrl:e.src,instance:r,covered:o}}function Lu(e,t){return e.ariaExpanded==="true"||e.localName==="summary"&&e.matches("[open] > *")?"expanded":t.checked||e.ariaChecked==="true"?"checked":e.ariaSelected==="true"?"selected":e.ariaPressed==="true"?"pressed":void 0}function Mu({element:e,hasListener:t},n){let r=(e.getAttribute("href")??"").trim(),o=URL.parse(r,e.baseURI),i=(e.getAttribute("data-turbo-method")??e.getAttribute("data-method"))?.toUpperCase(),s=o?.href.split("#")[0]===e.ownerDocument.URL.split("#")[0]&&o?.href.includes("#")&&!/#!?\\//.test(o.hash);if(!o||o.protocol==="javascript:"||(s||!r)&&!i)return n;let a=!t||o.origin!==location.origin||e.hasAttribute("download");return{...n,href:o.href,method:i,loadsFragment:!a&&e.matches(Ru)||void 0,action:a?"follow":"click",purpose:n.purpose==="switches"?"switches":void 0}}function Pu(e,t){let n=[...e.options].filter(i=>!i.matches(":disabled")&&!i.hidden&&i.value!==""),r=new Set;return n.filter(({label:i})=>!r.has(i)&&r.add(i)).map((i,s)=>({...t,key:$(`${t.key} ${i.label}`),role:"option",name:R(`${t.name&&`${t.name}: `}${i.label}`),labels:[i.label,...t.labels],action:"change",value:i.label,purpose:t.form?void 0:"filters",field:s===0&&t.form?e.value?"filled":"empty":void 0}))}function Iu(e){return(e.form??e.ownerDocument).querySelector(`[type=radio][name="${CSS.escape(e.name)}"]`)===e}function ku(e){let{form:t}=z(e);if(t)return t;let n=L(e);for(let r=0;n&&r<5&&n.localName!=="body";r++,n=L(n)){let o=n.querySelectorAll(Dn).length;if(o)return o<=4?n:void 0}}var $u="input:is(:not([type]),[type=text],[type=email],[type=tel],[type=url],[type=password]):not([list])",$i=Object.entries({button:"button,input:is([type=button],[type=submit],[type=reset],[type=image],[type=file])",link:"a[href]",textbox:`textarea,${$u}`,searchbox:"input[type=search]:not([list])",checkbox:"input[type=checkbox]",radio:"input[type=radio]",slider:"input[type=range]",spinbutton:"input[type=number]",combobox:"select:not([multiple],[size])"}),Du=/^(?:button|link|tab(?:list)?|menu\\w*|option|checkbox|radio(?:group)?|switch|tree(?:item)?|(?:combo|list|text)box|slider|spinbutton|toolbar)$/,Fu=/^(?:is-|has-|css-|sc-)|^(?:active|open|selected|show|hover|focus)/,Di=80,Fi=50;function Ft(e){let t=e.ownerDocument.defaultView?.frameElement,n=e.getRootNode()!==e.ownerDocument,r=(d,w)=>d.length<2?w:n?void 0:{...w,nth:d.indexOf(e)},o=d=>[...e.getRootNode().querySelectorAll(d)];function i(){let d=e.getAttribute("data-testid");return d?r(o(`[data-testid="${CSS.escape(d)}"]`),{testId:d}):void 0}function s(){let d=e.getAttribute("role")??$i.find(([,g])=>e.matches(g))?.[0];if(!d||!Du.test(d)||!Fn(e))return;let w=Hu(e),b=R(w,Di);if(!b)return;let h=b===w,c=$i.find(([g])=>g===d)?.[1]??":not(*)",p=Dt(e),m=0,y=g=>{let E=Dt(g);if(E===void 0&&(m>Fi||!Fn(g)))return!1;E===void 0&&m++;let A=E??R(Ce(g));return(h?A===b||A===p:A.toLowerCase().includes(b.toLowerCase()))&&Fn(g)},l=o(`[role=${d}],:is(${c}):not([role])`).filter(g=>g===e||y(g));return m>Fi?n?void 0:{role:d,name:b,exact:h,nth:l.indexOf(e)}:r(l,{role:d,name:b,...h&&{exact:h}})}function a(){let d=e.childElementCount||n?"":R(e.textContent);if(!d||d.length>Di||e.localName==="textarea")return;let w=e.ownerDocument.body?.textContent??"";return w.includes(d)&&w.indexOf(d)===w.lastIndexOf(d)?{text:d}:void 0}function u(){let w=["name","title","aria-label","placeholder","class"].flatMap(b=>{let h=e.getAttribute(b),c=b==="class"?h?.match(/^[a-z][a-z-]+(?= |$)/)?.[0]:h;return!c||n||!/^[\\w .:-]{1,40}$/.test(c)||Fu.test(c)?[]:CSS.escape(e.localName)+(b==="class"?`.${c}`:`[${b}="${c}"]`)}).find(b=>o(b).length===1);return w?{css:w}:void 0}let f=i()??s()??a()??u()??{css:Hn(e)};return t?{...f,frames:Hi(t)}:f}function Hu(e){let t=Dt(e),n=()=>!e.firstElementChild&&t===e.textContent?.trim()&&["::before","::after"].every(r=>getComputedStyle(e,r).content==="none");return t&&(t===e.getAttribute("aria-label")||n())?t:Ce(e,{computedStyleSupportsPseudoElements:!0}).trim()}function Fn(e){return e.checkVisibility({visibilityProperty:!0})&&!e.closest("[aria-hidden=true]")}function Hi(e){let t=e.ownerDocument.defaultView?.frameElement;return[...t?Hi(t):[],Hn(e)]}function Hn(e){let{id:t,localName:n,parentNode:r}=e;if(n==="html"||n==="body")return n;let o=e.getRootNode();if(t&&!o.host&&Be(e)===t&&o.querySelectorAll(`#${CSS.escape(t)}`).length===1)return`#${CSS.escape(t)}`;let i=[...r?.children??[]].filter(u=>u.localName===n),s=CSS.escape(n)+(i.length>1?`:nth-of-type(${i.indexOf(e)+1})`:""),a=e.parentElement??L(e);return a?`${Hn(a)} > ${s}`:s}var ju=120,Bu=1;function Uu(){let e={};for(let t of[...document.styleSheets,...document.adoptedStyleSheets]){let n=t.href?.startsWith("http")?t.href:"",r=Bu;try{r=t.cssRules.length}catch{}e[n]=(e[n]??0)+r}return e}function qu(){let e=[...document.querySelectorAll("h1,h2,h3,h4,p")].slice(0,ju).filter(t=>t.checkVisibility({visibilityProperty:!0,opacityProperty:!0})).map(t=>({element:t,box:t.getBoundingClientRect()})).filter(({box:t})=>t.height>4&&t.width>4);for(let[t,{element:n,box:r}]of e.entries())for(let o of e.slice(t+1)){if(Math.min(r.bottom,o.box.bottom)-Math.max(r.top,o.box.top)<.6*Math.max(r.height,o.box.height)||Math.abs(r.left-o.box.left)>20)continue;let s=[n,o.element],[a="",u=""]=s.map(f=>R(f.textContent,200));if(a&&u&&a!==u&&!s.some(f=>f.closest("dialog,[role*=dialog],[role=menu]")))return[a,u]}}function ji(){let{body:e,documentElement:t}=document;if(!e)return;let{margin:n,fontFamily:r}=getComputedStyle(e),[o]=performance.getEntriesByType("navigation"),i=performance.getEntriesByType("resource").filter(({name:a,initiatorType:u})=>u==="script"||/\\.m?js(?:\\?|$)/.test(a)),s=[t,e].some(a=>/hidden|clip/.test(getComputedStyle(a).overflowX));return{isStyled:n!=="8px"||!/Times|^serif$/.test(r),rules:Uu(),scripts:Object.fromEntries(i.map(({name:a,decodedBodySize:u})=>[a,Math.round(u/1e3)])),serverMs:o?.responseEnd?Math.round(o.responseEnd-o.requestStart):0,overflow:s?0:Math.max(0,t.scrollWidth-innerWidth),overlap:qu()}}var Bn=80,Bi=5,Gu="code,pre,kbd,samp,var,q,blockquote,textarea,script,style,[contenteditable],[class*=editor i]",Wu=/\\[object [A-Z]\\w+\\]|\\bInvalid Date\\b|(?:^|[$\u20AC\xA3\xA5#] ?|: )-?NaN\\b(?! (?:is|and|or|values?)\\b)|\\bNaN ?[%$\u20AC/]|(?:^|[$\u20AC\xA3\xA5#]|[:,] |^(?:Hello|Hi|Welcome|Welcome back|By) )undefined(?:[!.]?$| undefined)/,Vu=/\\{\\{ ?[\\w.]+ ?\\}\\}|[$%]\\{[\\w.]+\\}/,zu=/\\b(?:use|e\\.g|example|such as|variables?|placeholders?|syntax|insert)\\b/i,Xu=/^(?:[a-z][\\w-]*[.:]){2,}(?:title|subtitle|heading|label|description|placeholder|tooltip|cta)$|^translation missing: /i,Ui=/NaN|undefined|\\[object |Invalid Date|\\{\\{|[$%]\\{|\\.(?:title|subtitle|heading|label|description|placeholder|tooltip|cta) |ranslation missing/,jn=/^(?:(?:oops|sorry|error)\\W{0,3})?(?:404\\W{0,3})?(?:404|not found|(?:this |the )?page (?:was )?(?:not found|(?:could not|couldn.t|cannot|can.t) be found|does(?: not|n.t) exist))[.!]?$/i,Ku=/^(?:loading|please wait)(?: [\\w ]{1,25})?(?:\u2026|\\.{3})$/i,Qu="[role=progressbar]:not([aria-valuenow]),[aria-busy=true]";function*qi(e,t){for(let n of e){let r=document.createTreeWalker(n,NodeFilter.SHOW_TEXT);for(;r.nextNode();){let{data:o,parentElement:i}=r.currentNode;!i||o.length>10*Bn||!t.test(`${o.trim()} `)||H(i)&&!O(i,s=>s.matches(Gu))&&(yield i)}}}function Yu(e){let t=new Set;for(let n of qi(e,Ui)){let r=te(n);if((Wu.test(r)||Xu.test(r)||Vu.test(r)&&!zu.test(r))&&r.length<=Bn&&!n.closest("table,dl,article")?.querySelector("code,pre")&&t.add(r),t.size===Bi)break}return[...t]}function Zu(){let t=[...document.querySelectorAll("h1,h2")].filter(H).filter(i=>!i.closest("header,nav,aside")),[n,r]=t.map(te);return n&&jn.test(n)?n:document.title.split(/ [|\xB7\u2013\u2014-] /).some(i=>jn.test(i))&&r&&jn.test(r)?r:void 0}function Ju(e){let{top:t,bottom:n}=e.getBoundingClientRect();return n>0&&t<innerHeight}function ed(e,t){let n=e.flatMap(i=>[...i.querySelectorAll(Qu)]).filter(H),o=[.../loading|please wait/i.test(t)?[...qi(e,/^(?:loading|please wait)/i)].filter(i=>Ku.test(te(i))):[],...n].filter(Ju).slice(0,Bi).map(i=>R(i.textContent,Bn));return[...new Set(o)]}function Gi(e,t){return{placeholders:Ui.test(t)?Yu(e):[],notFoundHeading:/404|found|exist/i.test(t)?Zu():void 0,loadingIndicators:ed(e,t)}}var td="ar bg cs da de el en es fa fi fr he hi hu id it ja km ko lv nb nl pl pt ro ru sk sv th tr uk vi zh",Wi;function Vi(e){Wi??=td.split(" ").flatMap(n=>[n,"en"].map(r=>String(new Intl.DisplayNames(r,{type:"language"}).of(n)).toLowerCase()));let t=e.toLowerCase();return Wi.some(n=>t.includes(n))}var nd="log[ -]?(?:in|on)|sign[ -]?(?:in|on)|anmelden|einloggen|anmeldung|se connecter|connexion|me connecter|s.identifier|iniciar sesi[o\\xF3]n|inicia sesi[o\\xF3]n|acceder|ingresar|entrar|iniciar sess[a\\xE3]o|fazer login|acessar|accedi|inloggen|aanmelden|logga in|logg inn|log ind|kirjaudu(?: sis\\xE4\\xE4n)?|zaloguj(?: si\\u0119)?|p\\u0159ihl\\xE1sit(?: se)?|bejelentkez\\xE9s|autentificare|giri[s\\u015F](?: yap)?|masuk|\\u0111\\u0103ng nh\\u1EADp|\\u0432\\u043E\\u0439\\u0442\\u0438|\\u0432\\u0445\\u043E\\u0434|\\u0443\\u0432\\u0456\\u0439\\u0442\\u0438|\\u03C3\\u03CD\\u03BD\\u03B4\\u03B5\\u03C3\\u03B7|\\u062A\\u0633\\u062C\\u064A\\u0644 \\u0627\\u0644\\u062F\\u062E\\u0648\\u0644|\\u0648\\u0631\\u0648\\u062F|\\u05D4\\u05EA\\u05D7\\u05D1\\u05E8(?:\\u05D5\\u05EA)?|\\u05DB\\u05E0\\u05D9\\u05E1\\u05D4|\\u0932\\u0949\\u0917 ?\\u0907\\u0928(?: \\u0915\\u0930\\u0947\\u0902)?|\\u0938\\u093E\\u0907\\u0928 \\u0907\\u0928(?: \\u0915\\u0930\\u0947\\u0902)?|\\u30ED\\u30B0\\u30A4\\u30F3|\\u30B5\\u30A4\\u30F3\\u30A4\\u30F3|\\u767B ?\\u5F55|\\u767B ?\\u5165|\\u767B\\u9304|\\uB85C\\uADF8\\uC778|\\u0E40\\u0E02\\u0E49\\u0E32\\u0E2A\\u0E39\\u0E48\\u0E23\\u0E30\\u0E1A\\u0E1A",Ee=new RegExp(`(?<![a-z])(?:${nd})(?![a-z])`,"iu"),rd=/anmeld|connecter|password.protected|enter (?:the )?password|authentication required/i;function Ht(e){return Ee.test(e)||rd.test(e)}var zi=/sign[ -]?up|regist|create .{0,12}account|join\\b|get started|subscribe|newsletter|konto erstellen|inscri|cr\xE9er un compte|crear .{0,4}cuenta|cadastr|criar conta|iscriviti|zarejestruj|\u0440\u0435\u0433\u0438\u0441\u0442\u0440|kay\u0131t|\u767B\u9332|\u6CE8\u518C|\u8A3B\u518A|\uAC00\uC785/i,Un=/continu|next|submit|verify|confirm|weiter|best\xE4tigen|suivant|valider|siguiente|avanti|pr\xF3xim|volgende|dalej|\u0434\u0430\u043B\u0435\u0435|\u043F\u0440\u043E\u0434\u043E\u043B\u0436|\u6B21\u3078|\u7D9A\u884C|\u4E0B\u4E00\u6B65|\u7EE7\u7EED|\uB2E4\uC74C|\uACC4\uC18D/i,Xi=/forgot|reset|show|hide|reveal|visib|cancel|close|\\bback\\b|resend|passkey|magic|\\bsso\\b|google|github|gitlab|microsoft|apple|facebook|vergessen|oubli|olvid/i;var Ki=/(?:^|[/#])(?:log[-_]?[io]n|sign[-_]?in|sessions?\\/new)(?:\\.\\w+)?\\/?$/i,Qi=/user|e-?mail|login|account|identifi|benutzer|usuario|utilisateur/i,qn=/one.?time|(?<![a-z])t?otp|2fa|mfa|two.?factor|passcode|authenticator|(?:verification|authentication).?code/i;var id=\'input:is(:not([type]),[type=""],[type=text],[type=email],[type=tel],[type=number])\',Bt="input[type=password]",sd="button,input:is([type=submit],[type=button],[type=image]),[role=button]";function Ji(e){let t=e.getRootNode(),n=(e.getAttribute("aria-labelledby")??"").split(/\\s+/).map(o=>t.getElementById(o));return[...[e,...e.querySelectorAll("img,svg,i")].slice(0,5).flatMap(o=>["aria-label","title","alt"].map(i=>o.getAttribute(i))),...[...n,...e.labels??[]].map(o=>o?.textContent),e.matches("input:is([type=submit],[type=button])")?e.value:""].filter(o=>!!o)}function es(e){return[te(e),...Ji(e)].filter(Boolean)}function Ut(e){return[...["name","id","placeholder","autocomplete","type"].map(n=>e.getAttribute(n)),...Ji(e)].join(" ")}var jt=e=>qn.test(Ut(e)),Gn=e=>Qi.test(Ut(e)),Yi=e=>zi.test(e)&&!Ee.test(e);function ts({all:e,shown:t}){let n=t(id).filter(p=>!p.disabled&&!p.closest("[role=search],search")&&!/search|captcha/i.test(Ut(p))),r=t(Bt),o=t(sd),i=Ki.test(location.pathname);function s(p){let m=p.form??p,y=Zi(m,p,o);for(;!p.form&&!y&&m!==p.ownerDocument.documentElement;)m=L(m),y=Zi(m,p,o);return{box:m,submit:y?[y]:[],names:y?es(y).join(" "):""}}function a(p){let{box:m,submit:y,names:v}=s(p),l=p.autocomplete.includes("new-password")&&!i;if(r.filter(x=>_(x,m)).length>1)return[];if(l&&!Ee.test(v))return[];if(Yi(v))return[{asks:"sign-up",password:[p]}];let g=n.filter(x=>_(x,m)),E=g.filter(x=>!jt(x)),A=E.find(x=>/username|email/.test(`${x.autocomplete} ${x.type}`))??E.find(Gn)??E[0];return[{asks:"password",password:[p],user:A&&[A],code:g.filter(jt),submit:y}]}function u(){let p=n.filter(({maxLength:A})=>A===1);if(p.length>=6)return p;let m=e("input[autocomplete=one-time-code]").filter(A=>A.checkVisibility()),y=[...n,...r].filter(jt),[v]=n;if(m.length+y.length||!v||n.length>1)return m.length?m:y.slice(0,1);let l=ke(document.body),g=v.maxLength>=6&&v.maxLength<=8&&/numeric|tel|number/.test(v.inputMode+v.type),E=qn.test(l+location.pathname)&&/code|token|pin/i.test(Ut(v));return l.length<1e3&&(g||E)?[v]:[]}function f(p){let{box:m,submit:y,names:v}=s(p);if(Yi(v)||n.filter(P=>_(P,m)).length>1)return[];let l=p.closest("dialog,[role=dialog]")??m,g=i||Ee.test(`${document.title} ${ke(document.querySelector("h1"))}`),E=l!==document.body&&Ee.test(ke(l))||g&&Un.test(v),A=p.autocomplete.includes("username")||e(Bt).some(P=>_(P,m))||Gn(p)&&E,x=n.length===1&&(Gn(p)||i);return A||x?[{asks:A?"name":"maybe-name",user:[p],submit:y}]:[]}let d=r.filter(p=>!jt(p)),w=d.flatMap(a),b=w.find(({asks:p})=>p==="password");if(b)return b;let h=u(),c=h.at(-1);return c?{asks:"code",code:h,submit:s(c).submit}:d.length?w[0]:n.flatMap(f)[0]}function Zi(e,t,n){let r=i=>{let s=es(i).join(" ");if(Xi.test(s))return 0;let a=!!t.form&&i.form===t.form&&/submit|image/.test(i.type);return(Ee.test(s)?3:Un.test(s)?2:0)+(a?2:0)+(s?.5:0)},o=i=>!(t.compareDocumentPosition(i)&Node.DOCUMENT_POSITION_PRECEDING)||i.getRootNode()!==t.getRootNode();return n.filter(i=>t.form&&i.form===t.form||_(i,e)&&o(i)).map(i=>({button:i,points:r(i)})).filter(({points:i})=>i).sort((i,s)=>s.points-i.points)[0]?.button}var ad=600,ld=5,cd=3;function ns(e,t){let n=e.filter(({control:s})=>!s.covered&&s.action!=="submit"),r=n.filter(({control:s})=>s.action==="change"),o=({control:s})=>Ht(s.name),i=r.length<=cd&&ud(n);if(i&&(r.length===1||Ht(`${document.title} ${t.slice(0,2e3)}`)||n.some(o))){let s=n.filter(u=>u.control.form!==i.control.form&&!o(u));return t.length<ad&&s.length<=ld&&s.filter(({control:u})=>!u.href).length<=1?"alone":"among-others"}return Ht(location.pathname)&&(r.length===1||n.some(o))?"among-others":void 0}function ud(e){let t=e.filter(({found:o})=>o.element.matches(Bt));if(!t.length)return;let n=o=>e.map(({found:i})=>i.element).filter(i=>i.matches(o)),r=ts({all:n,shown:n});return t.find(({found:o})=>o.element===(r?.password??r?.code)?.[0])}var dd=3,fd=1e3,rs=200,pd=new RegExp([/^(?:PHP )?(?:Fatal|Parse) error ?: .{0,2000}? on line/,/^Traceback \\(most recent call last\\): File "/,/^(?:Error )?[\\w.\\\\:]*(?:Error|Exception)\\b.{0,500}? at (?:async |new )?\\S+(?: ?\\(.{0,200}?| in .{0,200}?)?:(?:line )?\\d+/,/^Server Error in \'.{0,80}\' Application/,/^(?:Uncaught )?(?:PDOException|SQLSTATE\\[\\w+\\])/].map(({source:e})=>e).join("|")),md=/^(?:(?:HTTP )?(?:Error |Status )?5\\d\\d\\W{1,4}(?:internal|server|bad|service|gateway)|internal server error|bad gateway|service (?:temporarily )?unavailable|gateway time-?out|server error \\(5\\d\\d\\)|application error an error occurred|error establishing a (?:database|redis) connection|database (?:connection )?error|there has been a critical error on|we.re sorry, but something went wrong|whoops, looks like something went wrong|the website encountered an unexpected error|no healthy upstream|upstream connect error)/i,hd=/^(?:welcome to nginx!|it works!$|apache2 \\w+ default page|index of \\/ |deployment (?:is building|has failed|not found)|this deployment (?:is|has been|cannot be) |site not found|there.s nothing here,? yet|application failed to respond|(?:\\w+ ){0,3}(?:down for|under) maintenance|briefly unavailable for scheduled maintenance)/i;function os(e,t){let n=t<=dd,r=e.includes(" on line")&&gd();if(r)return{text:R(r,rs),isError:!0,isAlone:n};if(!n)return;let o=R(e.slice(0,4e3),4e3),i=R(o,rs);if(pd.test(o))return{text:i,isError:!0,isAlone:n};if(!(o.length>fd))return md.test(o)?{text:i,isError:!t,isAlone:n}:hd.test(o)?{text:i,isError:!1,isAlone:n}:void 0}function gd(){let e=[...document.querySelectorAll("br + b")].find(n=>/^(?:Fatal|Parse) error$/.test(n.textContent??"")&&!n.closest("pre,code,blockquote")),t=e?.nextSibling?.nodeValue;return t?.startsWith(":")?`${e?.textContent}${t.split("Stack trace:")[0]}`:void 0}var{stringify:bd}=JSON,qt=class{constructor(t,n,r){this.registry=t;this.hitTarget=n;this.scansAllRows=r}registry;hitTarget;scansAllRows;entries=new Map;summary;lastScan={version:-1,subjects:[],shown:""};sent=new Map;sentEntries;text="";sentText;translations=0;get scannedVersion(){return this.lastScan.version}scanIfChanged(){let{registry:t,lastScan:n}=this,r=l=>l.map(Te).join();if(this.summary&&n.version===t.version&&n.shown===r(n.subjects))return this.summary;let o=t.roots();for(let l of o)t.noteInline(l);let{triggers:i,subjects:s}=Ei(o),{found:a,gestureTargets:u,text:f,lines:d,searchWord:w,hasMedia:b}=Oo(t,i,this.scansAllRows);this.text=String(d),o=t.roots();let h=ki(a,u,w.word);this.wasTranslated(h)&&this.translations++,this.entries=new Map(h.map(l=>[l.control.key,l])),this.hitTarget.pressable=new Set(a.filter(we).map(({element:l})=>l)),this.lastScan={version:t.version,subjects:s,shown:r(s)};let{errorTexts:c,errorScreen:p,hasErrorHeading:m,alerts:y}=ze(o,f),v=os(f,a.length);return this.summary={...Gi(o,f),errorTexts:c,hasErrorHeading:m,alerts:y,errorScreen:p??(v?.isError?v.text:void 0),serverPage:v?.isAlone?v.text:void 0,saysSessionExpired:Lo.test(f),content:$(f+[...this.entries.keys()]),language:`${document.documentElement?.lang} ${this.translations}`,hasControls:a.length>0,blank:!f&&!b&&!a.length,loading:!a.length&&f.length<200&&(/loading|please wait/i.test(f)||!!document.querySelector("[role=progressbar],[aria-busy=true],[class*=spinner i]")),loginForm:ns(h.filter(({control:l})=>!Re(l.action)),f)},this.summary}wasTranslated(t){let n=new Map([...this.entries.values()].filter(({found:i})=>we(i)).map(({found:i,control:s})=>[i.element,s])),r=new Set(t.map(({control:i})=>i.key));return t.filter(({found:i,control:s})=>we(i)&&!r.has(n.get(i.element)?.key??s.key)).length>1&&[...n.values()].filter(({name:i,covered:s})=>!s&&Vi(i)).length>1}changedControls(){if(this.sentEntries===this.entries)return;let t=this.sent;return this.sentEntries=this.entries,this.sent=new Map,[...this.entries].map(([n,{control:r}])=>{let o=bd(r);return this.sent.set(n,o),t.get(n)===o?n:r})}changedText(){if(this.text!==this.sentText)return this.sentText=this.text,this.text}hasLabelsAsSent({control:t}){return is(JSON.parse(this.sent.get(t.key)??"{}").labels)===is(t.labels)}};function is(e){return e?.join(`\n`).replace(/\\d+/g,"")}var ss=performance.now.bind(performance),as=Promise.resolve(),ls=as.then.bind(as),yd=16,Gt=class{timers=new Set;waits=new Set;overdue=new Set;clockOffset=0;changeCount=0;hasFrameLoop=!1;isLingering=!1;onChange;onResume;onFailure;action=0;earlierTimers=new Set;running;failed;repeats=new Map;now(){return ss()+this.clockOffset}get hasActed(){return this.action>0}get lateTimers(){return[...this.timers].some(cs)?"action":this.earlierTimers.size?"page":void 0}beginAction(){this.action++;for(let t of this.timers)cs(t)&&this.earlierTimers.add(t);this.timers.clear();for(let t of this.waits)t.path?t.cause.action=this.action:this.waits.delete(t);this.overdue.clear(),this.repeats.clear(),this.setFailed(void 0)}adoptEarlierTimers(){for(let t of this.earlierTimers)t.cause.action=this.action,this.timers.add(t);this.earlierTimers.clear()}forgetLoops(){for(let t of this.timers)t.isLoop&&this.timers.delete(t)}forget(t){this.timers.delete(t),this.earlierTimers.delete(t)}cause(){return{action:this.running?this.running.action:this.action,failed:this.failed,depth:this.running?.depth??0}}isCurrent(t){return t.action===this.action}enter(t){let n={...t},r=this.isCurrent(t)||t.failed,o=this.failed;this.running=n,this.setFailed(t.failed);let i=yd,s=()=>{this.running===n&&(i-- >0?ls(s):(this.running=void 0,r||this.setFailed(o)))};ls(s)}setFailed(t){t!==this.failed&&T({type:"after",request:t}),this.failed=t}countRepeat(t){this.repeats.set(t,(this.repeats.get(t)??0)+1)}isPolling(t){return(this.repeats.get(t)??0)>=2}waitFor(t,n,r=this.cause(),o){let i={until:ss()+n,path:o,owner:t,cause:r};return this.isCurrent(r)&&this.waits.add(i),()=>{this.overdue.delete(i),this.waits.delete(i)&&this.onChange?.()}}};function cs({delay:e,isFrame:t,owner:n}){return e<=5e3&&!t&&!n.closed}var us=/width|pointer|hover/,ds=!1;function wd(e){try{for(let t of e.cssRules)if(t instanceof CSSMediaRule&&us.test(t.conditionText))return!0}catch{}return us.test(e.media.mediaText)}function fs(){S(window,"matchMedia",(e,[t])=>(ds||=/width/.test(String(t)),e()))}function ps(){return ds||!!document.querySelector("meta[name=viewport i][content*=device-width i]")||[...document.styleSheets].some(wd)}var Ed=scheduler.postTask.bind(scheduler),{setTimeout:vd,clearTimeout:Ad}=window,ms=new WeakSet,Wn=!1;function hs(){for(let e of Wn?[]:document.scripts)ms.has(e)||(document.readyState!=="loading"&&ms.add(e),Wn||=e.type==="module"||e.text.includes("import("));return Wn}function gs(){return new Promise(e=>{let t,n=o=>{o?t=vd(()=>n(o-1),20):e()};n(5),Ed(()=>{Ad(t),e()},{priority:"background"})})}var Sd=EventTarget.prototype.addEventListener,xd=Promise.reject.bind(Promise),{setTimeout:Rd,clearTimeout:Td}=window,bs=Symbol(),Cd=250,ys;function Od(e){e.reason===bs&&(e.preventDefault(),e.stopImmediatePropagation(),ys?.())}function Vn(){Sd.call(window,"unhandledrejection",Od,!0)}function ws(){return new Promise(e=>{let t=Rd(e,Cd);ys=()=>{Td(t),e()},Vn(),xd(bs)})}var Es=1e3,vs=4e3,As=50,zn=2e3,_d=2e4,Ld=2e3,Md=5,Ss=3,Le=performance.now.bind(performance),{setTimeout:Yn,clearTimeout:Pd,requestAnimationFrame:Id}=window,Xn=new MessageChannel,xs=Xn.port2.postMessage.bind(Xn.port2),Kn=[];Xn.port1.onmessage=()=>Kn.shift()?.();function Qn(e){return new Promise(t=>{Kn.push(()=>{try{e?.()}finally{Kn.push(t),xs(0)}}),xs(0)})}function Q(){return new Promise(e=>{Id(()=>e()),Yn(e,250)}).then(()=>Qn())}async function Wt(e,t,n,r){let o=Le();e.isLingering=!!n.linger,n.linger==="page"&&e.adoptEarlierTimers();let i=n.realClock||!!n.linger&&e.overdue.size>0,s=e.clockOffset+vs,a=e.now()+5e3,u=({delay:g,due:E,isLoop:A})=>n.linger?g<=5e3&&E<=a:!A&&g<=Es&&e.clockOffset<s,f=i?(n.linger?5e3:Es)+vs:Ld,d=o,w=0,b=Ss,h;function c(){return new Promise(g=>{e.onResume=g,T({type:"before-early-timer"})})}function p(g){return new Promise(E=>{let A=Yn(E,g);e.onChange=()=>{Pd(A),E()}})}function m(){let g=0;for(let E of e.waits){E.path&&n.endless.includes(E.path)&&(E.until=Math.min(E.until,o+300));let A=E.until-Le();A>0&&!E.owner.closed?g=g?Math.min(g,A):A:e.waits.delete(E)&&A<=0&&(e.overdue.add(E),E.path&&T({type:"endless",path:E.path}))}return g}function y(){let g;for(let E of e.timers)u(E)&&!E.owner.closed&&(!g||E.due<g.due)&&(g=E);return g}function v(g){if(!e.timers.has(g)||e.waits.size)return;let E=g.due-e.now();E>0&&(e.clockOffset+=g.isFrame?As:E),g.fireEarly()}let l=()=>T({type:"given-up",what:"the page never came to rest"});for(;;){if(Le()-o>_d){l();break}let g=m();if(g){await p(g),d=Le();continue}let{changeCount:E}=e;await Qn(),e.changeCount===E&&!y()&&hs()&&await gs();let A=e.changeCount!==E;if(++w>Md&&Le()-d>f){A&&l();break}if(A||e.waits.size)continue;let x=y();if(x&&x.delay>As){if(r(),await Ts(e,t,i,x.due-e.now()))continue;if(!i&&h!==x){await c(),h=x,d=Le();continue}}if(x){i?(await p(x.due-e.now()+1),x.isFrame&&e.timers.has(x)&&await Q()):await Qn(()=>v(x));continue}if(await Ts(e,t,i))continue;if(!(e.hasFrameLoop&&b===Ss||t.drawnAt!==t.version&&t.reactsToFrames())||!b--)break;e.hasFrameLoop=!1,await Cs(t)}e.onChange=void 0,e.isLingering=!1,await ws()}var Rs=new WeakSet;async function Ts(e,t,n,r=zn){let o=a=>{let u=Number(a.effect?.getComputedTiming().endTime);return a.playState==="running"&&a.playbackRate!==0&&u<=zn&&u-Number(a.currentTime)<=r},i=t.roots().flatMap(a=>a.getAnimations()).filter(a=>!Rs.has(a)&&o(a));if(!i.length)return!1;for(let a of i)Rs.add(a);let s=t.hasListener("animation");if(n&&s){let a=Promise.allSettled(i.map(u=>u.finished));await Promise.race([a,new Promise(u=>Yn(u,zn))])}else for(let a of i)a.finish();return e.changeCount++,t.markChanged(),s&&await Cs(t),!0}function Cs(e){return e.drawnAt=e.version,Q()}var kd=30,Os=new WeakMap;async function Ns(e){Ao(e);let t=e.scrollHeight-e.clientHeight,n=Math.max(e.clientHeight,t/kd,1);for(let r=Os.get(e)??0;r<t+n;r+=n)await _s(e,{top:r});Os.set(e,t),bn(e).columns>1&&await Zn(e,{left:yn(e)*We(e).scrollWidth})}async function Zn(e,t){await _s(e,t),await Q()}function _s(e,{left:t,top:n}){return e.scrollTo({top:n,behavior:"instant"}),t!==void 0&&We(e).scrollTo({left:t,behavior:"instant"}),Q()}var $d="[role=alert],[class*=error i],[class*=invalid i],[class*=danger i],[id*=error i]",Dd=/\\b(?:invalid|valid|incorrect|wrong|must|should|required|format|expected|unknown|unrecogni[sz]ed|not (?:allowed|accepted|recogni[sz]ed)|too (?:short|long|small|large|low|high|early|late)|at (?:least|most)|does(?: not|n.t) match|please (?:enter|use))\\b/i,Fd=["type","name","placeholder","pattern","min","max","minlength","maxlength","title"],Hd="[type=password],[autocomplete*=password],[autocomplete*=cc-],[autocomplete=one-time-code]",jd=30,Bd=1e4,Ls=300;function Ms(e,t){let n=e.get(t)?.control.form,r=[...e.values()].filter(({control:u})=>n&&u.form===n),o=[],i={};for(let{found:u,control:f}of r.filter(d=>d.control.action==="change")){let d=z(u.element);if(d.value&&d.validationMessage?o.push(`${f.name}: ${d.validationMessage}`):d.getAttribute("aria-invalid")==="true"&&o.push(`${f.name} is marked as invalid`),d.matches(Hd))continue;let w=Fd.filter(b=>d.getAttribute(b));i[f.key]=w.map(b=>`${b} ${R(d.getAttribute(b),Ls)}`).join(", ")}let[s]=r,a=s&&O(s.found.element,u=>r.every(({found:f})=>_(f.element,u)));return a&&o.push(...Ud(z(s.found.element).form??a)),{complaints:[...new Set(o)].slice(0,jd),rules:i}}function Ud(e){let t=L(e),n=t&&(t.textContent??"").length<Bd,r=[];for(let o of[n?t:e,...e.ownerDocument.querySelectorAll("[role=alert]")]){let i=document.createTreeWalker(o,NodeFilter.SHOW_TEXT);for(;i.nextNode();){let{data:s,parentElement:a}=i.currentNode;if(!a||!s.trim()||a.closest("script,style,textarea,button,option,[contenteditable]"))continue;let u=a.closest($d);(u&&!u.querySelector("input,textarea")||Dd.test(s))&&H(a)&&r.push(R(a.textContent,Ls))}}return r.filter(Boolean)}var qd=6e4,Vt=class{pendingWork=new Gt;registry=new kt;effectLog=new ut(this.pendingWork);hitTarget=new Mt(new Pt(this.registry),()=>this.pendingWork.setFailed(void 0));socketGuard={held:!1};fileChooser=new _t;aimedFrame;hitTest=this.hitTarget.hitTest;dragPlan;scanner;options;field;outlining;isResizing=!1;beforeFailure;constructor(t){this.scanner=new qt(this.registry,this.hitTarget,t),this.registry.onMutation=()=>this.effectLog.noteMutation(),this.pendingWork.onFailure=()=>{if(this.beforeFailure)return;let{errorTexts:n,errorScreen:r}=ze(this.registry.roots());this.beforeFailure={errors:r?[r,...n]:n,blank:!document.body?.innerText.trim()}}}async settle(t){this.options=t,Object.assign(Ye,t.sheets);let n=new Set,r=this.scanner.scannedVersion,o=()=>{if(r!==this.registry.version){r=this.registry.version;for(let u of ze(this.registry.roots()).errorTexts)n.add(u)}};await Wt(this.pendingWork,this.registry,t,o);let i=this.field&&this.fileChooser.answer();i&&await Wt(this.pendingWork,this.registry,t,o),document.readyState==="loading"&&T({type:"given-up",what:"the page never finished loading"}),So()&&this.registry.markChanged();let s=this.scanner.scanIfChanged(),a=[...new Set([...s.errorTexts,...n])];return{...s,text:this.scanner.changedText(),effects:this.effectLog.read(),measures:this.pendingWork.hasActed&&!this.isResizing?void 0:ji(),isResponsive:this.pendingWork.hasActed?void 0:ps(),errorTexts:a,file:i,beforeFailure:this.beforeFailure,lateTimers:this.pendingWork.lateTimers,url:location.href,controls:this.scanner.changedControls(),...this.hitTarget.disarm()}}async aim(t,n,r="",o=!1){this.scanner.scanIfChanged();let i=this.scanner.entries.get(t);if(!i||!this.scanner.hasLabelsAsSent(i))return"missing";let s=i.found.element,a=n==="press"?ln(s):void 0,u={locator:Ft(a??s),to:i.end&&Ft(i.end)};if(n==="scroll")return this.scroll(s,r).then(()=>({stepDetails:u}));let f=Re(n)?n:void 0,d=/^(?:hover|press|dropFile)$/.test(n)?"anywhere":f?"loosely":"exactly";i.end&&await this.bringIntoReach(i.end,d);let{textContent:w}=s,b=await this.bringIntoReach(s,d)??this.pointAround(s,n);return!o&&(!s.isConnected||s.textContent!==w)?this.aim(t,n,r,!0):(this.dragPlan=b&&n==="drag"?ct.plan(s,b,i.end,this.hitTarget):void 0,!b||n==="drag"&&!this.dragPlan?{coveredBy:this.controlsOver(s),refusal:Mn(s,this.hitTest)}:(this.beginAction(),vo(s)&&n==="change"?ui(s,r)?{stepDetails:u}:"missing":(a?a.focus({preventScroll:!0}):n!=="hover"&&this.hitTarget.arm(s,!!i.control.href,f),this.field=s,{point:b,to:this.dragPlan?.to,hearsMoves:this.registry.hasListener("move"),stepDetails:u})))}aimAtFrame(t){return this.scanner.scanIfChanged(),this.aimedFrame=this.scanner.entries.get(t)?.found.element,this.aimedFrame&&this.beginAction(),this.aimedFrame&&Ft(this.aimedFrame)}showsFrame(){return!!this.aimedFrame&&H(this.aimedFrame)}hasFocus(){let{field:t}=this;return!!t&&_(t.getRootNode().activeElement,t)}labelsAtDrop(){return this.dragPlan?.labelsAtEnd()??[]}selectText(){let{field:t}=this;return!t||!this.hasFocus()?!1:(t.isContentEditable?t.ownerDocument.getSelection()?.selectAllChildren(t):t.select(),!0)}commitText(){let{field:t}=this;t&&(this.registry.listens(t,"leave")&&!t.matches("[role=combobox],[aria-autocomplete],[autocomplete=off]")?t.blur():t.dispatchEvent(new Event("change",{bubbles:!0})))}beginDismissal(){return this.beginAction(),this.hitTarget.arm(void 0),[1,innerWidth-2].flatMap(n=>[innerHeight-2,1].map(r=>({x:n,y:r}))).find(({x:n,y:r})=>{let o=Z(n,r);return o?.localName==="iframe"?!1:o&&!this.hitTest.ownerOf(o)&&(o===document.documentElement||G(o)>.4)})}readForm(t){return Ms(this.scanner.entries,t)}scrollTo(t){this.scanner.entries.get(t)?.found.element.scrollIntoView({block:"nearest",behavior:"instant"})}outline(t){this.outlining?.cancel();let n=this.scanner.entries.get(t)?.found.element,r={outline:"3px solid #e11d48",outlineOffset:"2px"};this.outlining=n&&new Animation(new KeyframeEffect(n,[r,r],qd)),this.outlining?.play()}beginResize(){this.beginAction(),this.isResizing=!0}async endResize(){await Q(),this.registry.markChanged()}goBack(){return history.length<2?!1:(this.beginAction(),addEventListener("popstate",this.pendingWork.waitFor(window,1e3),{once:!0}),history.back(),!0)}beginAction(){this.socketGuard.held=!0,this.isResizing=!1,this.beforeFailure=void 0,this.fileChooser.forget(),this.pendingWork.beginAction(),this.effectLog.beginAction()}async bringIntoReach(t,n){let r=this.hitTest.pointOn(t,n);for(let o of["center","start","end"]){if(r)break;let{top:i,left:s}=t.getBoundingClientRect();t.scrollIntoView({block:o,inline:"nearest",behavior:"instant"});let a=t.getBoundingClientRect();(a.top!==i||a.left!==s)&&this.registry.hasListener("scroll")&&await Q(),r=this.hitTest.pointOn(t,n)}return r||(t.matches(\'a[href*="#"]\')&&Gd(t),await Q(),this.hitTest.pointOn(t,n))}pointAround(t,n){return(n==="press"?Mn(t,this.hitTest)?.reason==="twin":n==="change"&&t.matches("[type=range]"))&&t.parentElement?this.hitTest.pointOn(t.parentElement,"anywhere"):void 0}controlsOver(t){let n=Ti(t);return[...this.scanner.entries].filter(([,{found:r}])=>n&&_(r.element,n)).map(([r])=>r)}anchorIds=wr;fragmentLinks(){return Er(this.registry)}resume(){this.pendingWork.onResume?.()}async scroll(t,n){let r=yr(n);r&&this.options&&(await Q(),await Wt(this.pendingWork,this.registry,{...this.options,linger:"page"},()=>{})),this.beginAction(),await(r?Zn(t,r):Ns(t)),this.registry.markChanged()}};function Gd(e){e.focus();for(let t of e.getAnimations())t instanceof CSSTransition&&t.finish()}function Ps(){he(Document.prototype,"cookie","set",(e,[t])=>(T({type:"cookie",cookie:String(t)}),e())),S(globalThis.CookieStore?.prototype,"set",(e,t)=>{let[n,r]=t;return T({type:"cookie",cookie:typeof n=="string"?`${n}=${r}`:`${n?.name}=${n?.value}`}),e()})}function Is(){addEventListener("securitypolicyviolation",({isTrusted:e,disposition:t,blockedURI:n,effectiveDirective:r,target:o})=>{!e||t!=="enforce"||n!=="inline"||(r==="script-src-attr"?T({type:"csp-violation",what:"handler"}):o instanceof HTMLScriptElement&&T({type:"csp-violation",what:"script"}))},!0)}var Wd=1e3,Vd=4,zd=EventTarget.prototype.addEventListener;function ks(e){if(!window.MediaSource)return;let t=(r,o)=>zd.call(r,o,e.waitFor(window,Wd),{once:!0});S(URL,"createObjectURL",(r,[o])=>(o instanceof MediaSource&&o.readyState==="closed"&&t(o,"sourceopen"),r()));let n=new WeakMap;for(let r of["appendBuffer","remove"])S(SourceBuffer.prototype,r,(o,i,s)=>{o();let a=(n.get(s)??0)+1;n.set(s,a),a<=Vd&&t(s,"updateend")})}var Jn=/^(?:(?:pusher:|client[._:-]|__)?(?:ping|pong|heart[-_]?beat|keep[-_]?alive)(?:__)?|hb|ka)$/i,Xd=/^(?:[23](?:probe)?|5)$/,Kd=/^(?:type|event|action|op|cmd|command|method|msg|message|kind|t)$/i,Qd=/^(?:id|ref|join_ref|seq|ts|t|time|timestamp|nonce|jsonrpc|req_?id|request_?id)$/i;function zt(e){return e===null||e===""||typeof e=="object"&&Object.keys(e).length===0}function er(e){return typeof e=="string"&&Jn.test(e)}function Yd(e){let t=!1;for(let[n,r]of Object.entries(e)){let o=typeof r!="object";if(Kd.test(n)&&er(r)||Jn.test(n)&&(o||zt(r)))t=!0;else{if(n==="topic"&&r==="phoenix")continue;if(Qd.test(n)&&o)continue;if(!zt(r))return!1}}return t}function Zd([e,...t]){let[,n,r,o]=t;return n==="phoenix"?r==="heartbeat"&&zt(o):er(e)&&t.every(zt)}function Jd(e){if(e===`\n`||e===`\\r\n`||e===\'["\\\\n"]\'||e===\'{"type":6}\'||Jn.test(e.trim())||Xd.test(e))return!0;try{let t=JSON.parse(e.replace(/^42(?=\\[)/,""));return Array.isArray(t)?Zd(t):typeof t=="object"&&t!==null?Yd(t):er(t)}catch{return!1}}var ef=["192,0","2,145,6","10"];function $s(e){if(typeof e=="string")return e.length<=256&&Jd(e);let t=e instanceof ArrayBuffer?new Uint8Array(e):e;return!ArrayBuffer.isView(t)||t.byteLength>256?!1:ef.includes(new Uint8Array(t.buffer,t.byteOffset,t.byteLength).join())}function tf(e){return Object.keys(e??{}).every(n=>/^(?:id|jsonrpc|method|params)$/.test(n))&&e?.method==="query"&&typeof e.params?.path=="string"}function Ds(e){if(typeof e!="string"||!e.includes(\'"query"\'))return!1;try{return[JSON.parse(e)].flat().every(tf)}catch{return!1}}function Fs({socketPatterns:e},t){let n=e.map(r=>new RegExp(r));S(globalThis.WebSocket?.prototype,"send",(r,[o],i)=>$s(o)?r():t.held&&!Ds(o)&&!n.some(s=>s.test(i.url))?T({type:"held-message",url:i.url}):(t.onSent?.(i),r())),S(globalThis.RTCDataChannel?.prototype,"send",()=>T({type:"held-message",url:"webrtc:"}));for(let r of["WebTransport","WebSocketStream"])Reflect.deleteProperty(globalThis,r);Object.defineProperty(globalThis,ho,{configurable:!0,value:()=>{t.held=!0}})}var nf=6,rf=/^(?:err(?:ors?)?|fail(?:ed|ure)?|then|toJSON|\\$\\$typeof|_.*)$/;function Xt(e,t=()=>{}){return new Proxy(t,{get(n,r){if(typeof r=="string"&&r in Object.prototype)return Reflect.get(t,r);if(r===Symbol.toPrimitive)return()=>"";if(!(r!==Symbol.iterator&&(typeof r=="symbol"||rf.test(r))))return e||T({type:"stub-read"}),r===Symbol.iterator?()=>[].values():r==="length"?0:e<nf?Xt(e+1):void 0},ownKeys(){return e||T({type:"stub-read"}),Reflect.ownKeys(t)},apply:()=>Xt(e+1)})}function Hs(){S(JSON,"parse",(e,[t])=>t===go?Xt(0,{}):e()),S(Response.prototype,"json",(e,t,n)=>n.text().then(r=>JSON.parse(r))),he(XMLHttpRequest.prototype,"response","get",(e,t,n)=>{let r=e();return n.responseType==="json"&&JSON.stringify(r)==="{}"?Xt(0,{}):r})}var js=100,of=24;function Bs(e){let{clearTimeout:t,cancelAnimationFrame:n,cancelIdleCallback:r}=window;function o(f,d,w,{delay:b,name:h,cancel:c}){let p=e.cause(),m=!c,y=m?b>=js:!!h&&e.isPolling(h);y&&!e.hasActed&&(p.action=void 0);let v=(...A)=>{++p.depth>of&&(p.action=void 0);let x=e.timers.has(E);E.due=e.now()+b,m||f.delete(l),(!m||!e.isCurrent(p))&&e.forget(E),h&&x&&e.countRepeat(h),e.enter(y&&!e.isLingering?{...p,action:void 0}:p),x&&e.onChange?.(),w(...A)},l=d(v),g=()=>{c?.call(window,l),v()},E={due:e.now()+b,delay:b,isFrame:b>4&&b<35,isLoop:y,owner:window,cause:p,fireEarly:g};return f.set(l,E),e.isCurrent(p)&&e.timers.add(E),l}let i=new Map;for(let f of["setTimeout","setInterval"])S(window,f,(d,[w,b,...h])=>{if(typeof w!="function")return d();let c=Math.max(Number(b)||0,0),p=c>=js?`${c} ${w}`:void 0;return o(i,y=>d(y,b),()=>w.apply(window,h),{delay:c,name:p,cancel:f==="setTimeout"?t:void 0})});let s=new Map;S(window,"requestAnimationFrame",(f,[d])=>typeof d!="function"?f():(e.hasFrameLoop||=!e.isCurrent(e.cause()),o(s,f,b=>d(typeof b=="number"?b+e.clockOffset:performance.now()),{delay:16,cancel:n})));let a=new Map;S(window,"requestIdleCallback",(f,[d,w])=>o(a,h=>f(h,w),h=>d(h??sf()),{delay:50,cancel:r}));let u={clearTimeout:i,clearInterval:i,cancelAnimationFrame:s,cancelIdleCallback:a};for(let[f,d]of Object.entries(u))S(window,f,(w,[b])=>(e.forget(d.get(b)),d.delete(b),w()));af(e)}function sf(){let e=performance.now()+50;return{didTimeout:!1,timeRemaining:()=>Math.max(e-performance.now(),0)}}function af(e){S(Performance.prototype,"now",t=>t()+e.clockOffset),S(Date,"now",t=>t()+Math.ceil(e.clockOffset)),window.Date=new Proxy(Date,{construct:(t,n,r)=>Reflect.construct(t,n.length?n:[t.now()],r)}),Date.prototype.constructor=Date}function Us(e,t){if(e?.name==="AbortError")return!0;if(!t?.aborted||e!==t.reason||e?.name==="TimeoutError")return!1;let n=typeof e=="string"?e:e?.message;return n&&T({type:"aborted",reason:n}),!0}var Kt=300,Me=2e3,lf=/transport=polling|long-?poll/i,cf=/\\/(poll|stream|subscribe|sse)\\/?(\\?|$)/i,uf=["getReader","pipeThrough","pipeTo","tee","values",Symbol.asyncIterator],df=12,Qt=EventTarget.prototype.addEventListener,ff=Geolocation.prototype.getCurrentPosition;function Gs(e,t,n){let r=h=>lf.test(h)||!e.hasActed&&cf.test(h);function o(h,c,p){let m=URL.parse(c,document.baseURI);m&&(m.hash="");let y=m?.href??c,v=typeof p=="string"?`${y} ${p}`:y,l=e.cause();e.isPolling(v)&&(l.action=void 0,e.forgetLoops()),e.isCurrent(l)&&!r(y)&&n.noteRequest(y);let g=r(y)?e.waitFor(window,Kt,l):e.waitFor(window,8e3,l,m?.pathname);return E=>{let A=E!==void 0&&(E===0||E>=400);e.countRepeat(v),A&&e.onFailure?.(),e.enter({...l,failed:A?{method:h.toUpperCase(),url:y,status:E}:l.failed}),g()}}let i=new WeakMap;S(window,"fetch",(h,[c,p])=>{let m=c instanceof Request?c:{method:"GET",url:String(c),signal:void 0},y=o(String(p?.method??m.method),m.url,p?.body);return h().then(v=>(y(v.status||200),i.set(v,e.cause()),v),v=>{throw y(Us(v,p?.signal??m.signal)?void 0:0),v})}),S(Response.prototype,"clone",(h,c,p)=>{let m=h(),y=i.get(p);return y&&i.set(m,y),m});let s=new WeakMap;he(Response.prototype,"body","get",(h,c,p)=>{let m=h();return m&&s.set(m,p),m});for(let h of uf)S(ReadableStream.prototype,h,(c,p,m)=>{let y=s.get(m),v=y&&i.get(y);if(v&&e.isCurrent(v)&&!r(y.url)){let l=y.headers.get("content-type")?.includes("event-stream");(e.hasActed||!l)&&T({type:"streaming",url:y.url})}return c()});for(let h of["json","text","blob","arrayBuffer","formData","bytes"])S(Response.prototype,h,(c,p,m)=>{let y=i.get(m)??e.cause(),v=e.waitFor(window,8e3,y,URL.parse(m.url)?.pathname),l=g=>((h==="json"||h==="text")&&n.noteAnswer(m.url,g),g);return c().then(l).finally(()=>{e.enter(y),v()})});let a=new WeakMap;S(ReadableStreamDefaultReader.prototype,"read",(h,c,p)=>{let m=a.get(p)??{cause:e.cause(),chunks:0};return a.set(p,m),++m.chunks>df?h():h().finally(e.waitFor(window,Kt,m.cause))});let u=new WeakMap;function f(){this.readyState===this.DONE&&(/^(?:|text|json)$/.test(this.responseType)&&n.noteAnswer(this.responseURL,this.response),u.get(this)?.finish?.(this.status))}window.XMLHttpRequest=new Proxy(XMLHttpRequest,{construct(h,c,p){let m=Reflect.construct(h,c,p);return Qt.call(m,"readystatechange",f),m}}),S(XMLHttpRequest.prototype,"open",(h,[c,p],m)=>(u.get(m)?.finish?.(),u.set(m,{method:String(c),rawUrl:String(p)}),h())),S(XMLHttpRequest.prototype,"send",(h,[c],p)=>{let m=u.get(p);return m&&(m.finish=o(m.method,m.rawUrl,c)),h()});function d(h,c,...p){let m=e.waitFor(window,c);for(let y of p)Qt.call(h,y,m,{once:!0})}window.WebSocket=new Proxy(WebSocket,{construct(h,c,p){let m=Reflect.construct(h,c,p);return d(m,Me,"open","close"),m}}),window.EventSource=new Proxy(EventSource,{construct(h,c,p){let m=Reflect.construct(h,c,p);return!e.hasActed||!e.isCurrent(e.cause())||(Qt.call(m,"open",()=>T({type:"streaming",url:m.url}),{once:!0}),d(m,Me,"open","error")),m}}),t.onSent=h=>d(h,Kt,"message","close");let w=new WeakSet;S(Worker.prototype,"postMessage",(h,c,p)=>{let m=e.hasActed?e.waitFor(window,5e3,e.cause(),"a worker"):e.waitFor(window,w.has(p)?Kt:1500);for(let y of["message","error"])Qt.call(p,y,m,{once:!0});return w.add(p),h()});let b=h=>h().finally(e.waitFor(window,Me));for(let h of["text","arrayBuffer","bytes"])S(Blob.prototype,h,b);S(window,"createImageBitmap",b),S(window.MediaDevices?.prototype,"getUserMedia",b);for(let h of["getCurrentPosition","watchPosition"])S(Geolocation.prototype,h,(c,p,m)=>{let y=c();return b(()=>new Promise(v=>ff.call(m,v,v,p[2]))),y});for(let h of["readAsText","readAsDataURL","readAsArrayBuffer","readAsBinaryString"])S(FileReader.prototype,h,(c,p,m)=>{c(),d(m,Me,"loadend")});S(DataTransferItem.prototype,"webkitGetAsEntry",h=>{let c=h();return S(c??void 0,"file",p=>{p(),b(()=>new Promise(m=>p(m,m)))}),c}),S(IDBFactory.prototype,"open",h=>{let c=h();return d(c,Me,"success","error","blocked"),c}),S(IDBDatabase.prototype,"transaction",h=>{let c=h();return d(c,Me,"complete","abort"),c}),S(MessagePort.prototype,"postMessage",h=>(e.isCurrent(e.cause())&&e.changeCount++,h()))}var pf=5e3;function Ws(e,t){async function n(o){let i=await o.ready.then(()=>!0,()=>!1);if(await Q(),!!i){for(let s of document.getAnimations()){let a=s.effect;a?.pseudoElement?.startsWith("::view-transition")&&(s.playbackRate&&Number.isFinite(a.getComputedTiming().endTime)?s.finish():s.cancel())}await o.finished}}function r(o){let i=e.waitFor(window,pf);return n(o).finally(()=>{t.markChanged(),i()}),o}for(let o of[Document.prototype,Element.prototype])S(o,"startViewTransition",i=>r(i()));addEventListener("pagereveal",({viewTransition:o})=>o&&r(o))}var mf=queueMicrotask.bind(window),Vs="throwUnhandledErrorInProduction";function Xs(){Object.defineProperty(Element.prototype,"__vue_app__",{configurable:!0,set(e){zs(this,"__vue_app__",e),e?.config&&hf(e.config)}}),Object.defineProperty(Object.prototype,Vs,{configurable:!0,get(){Object.hasOwn(this,"errorHandler")&&!this.errorHandler&&Ks()},set(e){zs(this,Vs,e)}})}function zs(e,t,n){Object.defineProperty(e,t,{value:n,configurable:!0,enumerable:!0,writable:!0})}function Ks(){T({type:"unhandled",isOn:!0}),mf(()=>T({type:"unhandled",isOn:!1}))}function hf(e){let t=e.errorHandler;Reflect.defineProperty(e,"errorHandler",{configurable:!0,get(){return t||Ks(),t},set(n){t=n}})}var gf=15e3,bf=3e3;function yf(){if(!config.guardOnly){if(window===top)return Object.defineProperty(window,ft,{value:new Vt(!!config.scansAllRows),configurable:!0})[ft];try{return Reflect.get(top,ft)}catch{return}}}function wf({pendingWork:e,effectLog:t,registry:n,hitTarget:r,fileChooser:o,socketGuard:i}){if(window===top){Vn();let s=e.waitFor(window,gf);document.addEventListener("DOMContentLoaded",()=>{addEventListener("load",e.waitFor(window,bf)),s()})}r.watch(window),o.watch(),Bs(e),Gs(e,i,t),Ws(e,n),ks(e),Jr(t),Ai(n),Xs(),fs(),Is(),Ps(),config.hasStubs&&Hs()}var tr=yf();It(document);vi();Fs(config,tr?.socketGuard??{held:!0});window.print=()=>{};tr&&wf(tr);})();\n';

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
