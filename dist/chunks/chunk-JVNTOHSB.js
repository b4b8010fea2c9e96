import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  dummyFileNamed
} from "./chunk-2L4F6CPM.js";
import {
  headerOf,
  typeOfRequest
} from "./chunk-7N3OFQ5M.js";
import {
  isPublicService,
  mentionsBotChallenge,
  mentionsTelemetryGlobal,
  thirdPartyKind
} from "./chunk-SE2WVWAC.js";
import {
  isOwnHost
} from "./chunk-R54ICRKF.js";
import {
  getDomainWithoutSuffix
} from "./chunk-ULGSF627.js";
import {
  replayActions
} from "./chunk-TWTTWNMN.js";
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
  AFTER_STEPS,
  describeControl
} from "./chunk-X2PQ72R7.js";
import {
  refuseName
} from "./chunk-MW7Z5GO6.js";
import {
  shellQuote
} from "./chunk-BN7CZKZ3.js";
import {
  RequestTracker,
  applyState,
  click,
  dismissDialog,
  doubleClick,
  drag,
  dropFiles,
  hover,
  isKey,
  parkMouse,
  press,
  rightClick,
  setDialogHandler,
  type
} from "./chunk-RWGRROPH.js";
import {
  ProtocolError
} from "./chunk-KFCGDVGF.js";
import {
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

// bundle:src/browser/page/main.ts
var main_default = '"use strict";(()=>{var Wi=Object.create;var Pn=Object.defineProperty;var zi=Object.getOwnPropertyDescriptor;var Xi=Object.getOwnPropertyNames;var Ki=Object.getPrototypeOf,Qi=Object.prototype.hasOwnProperty;var H=(e,t)=>()=>{try{return t||e((t={exports:{}}).exports,t),t.exports}catch(n){throw t=0,n}};var Yi=(e,t,n,r)=>{if(t&&typeof t=="object"||typeof t=="function")for(let o of Xi(t))!Qi.call(e,o)&&o!==n&&Pn(e,o,{get:()=>t[o],enumerable:!(r=zi(t,o))||r.enumerable});return e};var Zi=(e,t,n)=>(n=e!=null?Wi(Ki(e)):{},Yi(t||!e||!e.__esModule?Pn(n,"default",{value:e,enumerable:!0}):n,e));var Pr=H(Ir=>{"use strict";Object.defineProperty(Ir,"__esModule",{value:!0})});var Dr=H(Ze=>{"use strict";Object.defineProperty(Ze,"__esModule",{value:!0});Ze.types=void 0;var kr;(function(e){e[e.ROOT=0]="ROOT",e[e.GROUP=1]="GROUP",e[e.POSITION=2]="POSITION",e[e.SET=3]="SET",e[e.RANGE=4]="RANGE",e[e.REPETITION=5]="REPETITION",e[e.REFERENCE=6]="REFERENCE",e[e.CHAR=7]="CHAR"})(kr||(Ze.types=kr={}))});var Fr=H($r=>{"use strict";Object.defineProperty($r,"__esModule",{value:!0})});var se=H(ie=>{"use strict";var Na=ie&&ie.__createBinding||(Object.create?(function(e,t,n,r){r===void 0&&(r=n);var o=Object.getOwnPropertyDescriptor(t,n);(!o||("get"in o?!t.__esModule:o.writable||o.configurable))&&(o={enumerable:!0,get:function(){return t[n]}}),Object.defineProperty(e,r,o)}):(function(e,t,n,r){r===void 0&&(r=n),e[r]=t[n]})),Vt=ie&&ie.__exportStar||function(e,t){for(var n in e)n!=="default"&&!Object.prototype.hasOwnProperty.call(t,n)&&Na(t,e,n)};Object.defineProperty(ie,"__esModule",{value:!0});Vt(Pr(),ie);Vt(Dr(),ie);Vt(Fr(),ie)});var Je=H(k=>{"use strict";Object.defineProperty(k,"__esModule",{value:!0});k.anyChar=k.notWhitespace=k.whitespace=k.notInts=k.ints=k.notWords=k.words=void 0;var T=se(),Hr=()=>[{type:T.types.RANGE,from:48,to:57}],jr=()=>[{type:T.types.CHAR,value:95},{type:T.types.RANGE,from:97,to:122},{type:T.types.RANGE,from:65,to:90},{type:T.types.RANGE,from:48,to:57}],Br=()=>[{type:T.types.CHAR,value:9},{type:T.types.CHAR,value:10},{type:T.types.CHAR,value:11},{type:T.types.CHAR,value:12},{type:T.types.CHAR,value:13},{type:T.types.CHAR,value:32},{type:T.types.CHAR,value:160},{type:T.types.CHAR,value:5760},{type:T.types.RANGE,from:8192,to:8202},{type:T.types.CHAR,value:8232},{type:T.types.CHAR,value:8233},{type:T.types.CHAR,value:8239},{type:T.types.CHAR,value:8287},{type:T.types.CHAR,value:12288},{type:T.types.CHAR,value:65279}],La=()=>[{type:T.types.CHAR,value:10},{type:T.types.CHAR,value:13},{type:T.types.CHAR,value:8232},{type:T.types.CHAR,value:8233}],Ma=()=>({type:T.types.SET,set:jr(),not:!1});k.words=Ma;var Ia=()=>({type:T.types.SET,set:jr(),not:!0});k.notWords=Ia;var Pa=()=>({type:T.types.SET,set:Hr(),not:!1});k.ints=Pa;var ka=()=>({type:T.types.SET,set:Hr(),not:!0});k.notInts=ka;var Da=()=>({type:T.types.SET,set:Br(),not:!1});k.whitespace=Da;var $a=()=>({type:T.types.SET,set:Br(),not:!0});k.notWhitespace=$a;var Fa=()=>({type:T.types.SET,set:La(),not:!0});k.anyChar=Fa});var Gr=H(V=>{"use strict";var Ha=V&&V.__createBinding||(Object.create?(function(e,t,n,r){r===void 0&&(r=n);var o=Object.getOwnPropertyDescriptor(t,n);(!o||("get"in o?!t.__esModule:o.writable||o.configurable))&&(o={enumerable:!0,get:function(){return t[n]}}),Object.defineProperty(e,r,o)}):(function(e,t,n,r){r===void 0&&(r=n),e[r]=t[n]})),ja=V&&V.__setModuleDefault||(Object.create?(function(e,t){Object.defineProperty(e,"default",{enumerable:!0,value:t})}):function(e,t){e.default=t}),Ba=V&&V.__importStar||(function(){var e=function(t){return e=Object.getOwnPropertyNames||function(n){var r=[];for(var o in n)Object.prototype.hasOwnProperty.call(n,o)&&(r[r.length]=o);return r},e(t)};return function(t){if(t&&t.__esModule)return t;var n={};if(t!=null)for(var r=e(t),o=0;o<r.length;o++)r[o]!=="default"&&Ha(n,t,r[o]);return ja(n,t),n}})();Object.defineProperty(V,"__esModule",{value:!0});V.tokenizeClass=V.strToChars=void 0;var Ur=se(),Re=Ba(Je()),Ua="@ABCDEFGHIJKLMNOPQRSTUVWXYZ[\\\\]^ ?",Ga=(e,t)=>{let n=/(\\[\\\\b\\])|(\\\\\\\\)|\\\\(?:u([A-Fa-f0-9]{4})|x([A-Fa-f0-9]{2})|c([@A-Za-z[\\\\\\]^?])|([0tnvfr]))/g,r=0,o=(s,a,h)=>{if(t){for(;r<s;)t.push(r++);for(let p=0;p<h.length;p++)t.push(s+(a===h?p:0));r=s+a.length}return h},i=e.replace(n,(s,a,h,p,c,d,f,g)=>{if(h)return o(g,s,s);let b=a?8:p?parseInt(p,16):c?parseInt(c,16):d?Ua.indexOf(d.toUpperCase()):{0:0,t:9,n:10,v:11,f:12,r:13}[f],u=String.fromCharCode(b),w=/[[\\]{}^$.|?*+()\\\\-]/.test(u)?`\\\\${u}`:u;return o(g,s,w)});if(t)for(;r<e.length;)t.push(r++);return i};V.strToChars=Ga;var qa=(e,t="")=>{var n,r,o,i,s,a,h;let p=[],c,d,f=/\\\\(?:(w)|(d)|(s)|(W)|(D)|(S))|((?:(?:\\\\)(.)|([^\\]\\\\]))-(((?:\\\\)])|(((?:\\\\)?([^\\]])))))|(\\])|(?:\\\\)?([^])/g;for(;(c=f.exec(e))!==null;){let g=(h=(a=(s=(i=(o=(r=(n=c[1]&&Re.words())!==null&&n!==void 0?n:c[2]&&Re.ints())!==null&&r!==void 0?r:c[3]&&Re.whitespace())!==null&&o!==void 0?o:c[4]&&Re.notWords())!==null&&i!==void 0?i:c[5]&&Re.notInts())!==null&&s!==void 0?s:c[6]&&Re.notWhitespace())!==null&&a!==void 0?a:c[7]&&{type:Ur.types.RANGE,from:(c[8]||c[9]).charCodeAt(0),to:(d=c[10]).charCodeAt(d.length-1)})!==null&&h!==void 0?h:(d=c[16])&&{type:Ur.types.CHAR,value:d.charCodeAt(0)};if(g)p.push(g);else return[p,f.lastIndex]}throw new SyntaxError(`Invalid regular expression: /${t}/: Unterminated character class`)};V.tokenizeClass=qa});var Wt=H(J=>{"use strict";var Va=J&&J.__createBinding||(Object.create?(function(e,t,n,r){r===void 0&&(r=n);var o=Object.getOwnPropertyDescriptor(t,n);(!o||("get"in o?!t.__esModule:o.writable||o.configurable))&&(o={enumerable:!0,get:function(){return t[n]}}),Object.defineProperty(e,r,o)}):(function(e,t,n,r){r===void 0&&(r=n),e[r]=t[n]})),Wa=J&&J.__setModuleDefault||(Object.create?(function(e,t){Object.defineProperty(e,"default",{enumerable:!0,value:t})}):function(e,t){e.default=t}),zr=J&&J.__importStar||(function(){var e=function(t){return e=Object.getOwnPropertyNames||function(n){var r=[];for(var o in n)Object.prototype.hasOwnProperty.call(n,o)&&(r[r.length]=o);return r},e(t)};return function(t){if(t&&t.__esModule)return t;var n={};if(t!=null)for(var r=e(t),o=0;o<r.length;o++)r[o]!=="default"&&Va(n,t,r[o]);return Wa(n,t),n}})();Object.defineProperty(J,"__esModule",{value:!0});J.tokenizer=void 0;var qr=zr(Gr()),P=se(),me=zr(Je()),za=/^[a-zA-Z_$]$/i,Xa=/^[a-zA-Z0-9_$]$/i,Xr={i:"ignoreCase",m:"multiline",s:"dotAll"},Vr=e=>Object.prototype.hasOwnProperty.call(Xr,e),Wr=/\\d/,Ka=e=>{let t=0,n,r={type:P.types.ROOT,stack:[]},o=r,i=r.stack,s=[],a=[],h=0,p=l=>{throw new SyntaxError(`Invalid regular expression: /${e}/: Nothing to repeat at column ${l-1}`)},c=(l,m)=>{var y;let A=(y=E[m])!==null&&y!==void 0?y:e.length;throw new SyntaxError(`Invalid regular expression: /${e}/: ${l} at column ${A}`)},d=l=>e[E[l]]===v[l],f=l=>d(l)||e.startsWith("\\\\u",E[l]),g=(l,m)=>l.test(v[m])&&f(m),b=l=>e[E[l]],u=l=>{var m;return((m=E[l])!==null&&m!==void 0?m:e.length)+1},w=(l,m)=>{let y={ignoreCase:null,multiline:null,dotAll:null},A=!0,S=!1;for(;m<v.length;){let M=v[m];if(!d(m))break;if(Vr(M)){let $=Xr[M];y[$]!==null&&c("Repeated flag in flag group",m),y[$]=A,S=!0}else if(M==="-")A||c("Multiple dashes in flag group",m),A=!1;else break;m++}return!S&&v[m]===":"&&d(m)&&c("Invalid flag group",m),(v[m]!==":"||!d(m))&&c("Invalid group",m),l.modifier=y,l.remember=!1,m+1},E=[],v=qr.strToChars(e,E);for(;t<v.length;)switch(n=v[t++]){case"\\\\":if(t===v.length)throw new SyntaxError(`Invalid regular expression: /${e}/: \\\\ at end of pattern`);switch(n=v[t++]){case"b":i.push({type:P.types.POSITION,value:"b"});break;case"B":i.push({type:P.types.POSITION,value:"B"});break;case"w":i.push(me.words());break;case"W":i.push(me.notWords());break;case"d":i.push(me.ints());break;case"D":i.push(me.notInts());break;case"s":i.push(me.whitespace());break;case"S":i.push(me.notWhitespace());break;default:if(Wr.test(n)){let l=n;for(;t<v.length&&Wr.test(v[t]);)l+=v[t++];let m=parseInt(l,10),y={type:P.types.REFERENCE,value:m};i.push(y),a.push({reference:y,stack:i,index:i.length-1})}else i.push({type:P.types.CHAR,value:n.charCodeAt(0)})}break;case"^":i.push({type:P.types.POSITION,value:"^"});break;case"$":i.push({type:P.types.POSITION,value:"$"});break;case"[":{let l;v[t]==="^"?(l=!0,t++):l=!1;let m=qr.tokenizeClass(v.slice(t),e);t+=m[1],i.push({type:P.types.SET,set:m[0],not:l});break}case".":i.push(me.anyChar());break;case"(":{let l={type:P.types.GROUP,stack:[],remember:!0};if(v[t]==="?")if((!d(t+1)||v[t+1]==="\\\\")&&c("Invalid group",t+1),n=v[t+1],t+=2,n==="=")l.followedBy=!0,l.remember=!1;else if(n==="!")l.notFollowedBy=!0,l.remember=!1;else if(n==="<"){let m="";if(g(za,t))m+=v[t],t++;else throw new SyntaxError(`Invalid regular expression: /${e}/: Invalid capture group name, character \'${b(t)}\' after \'<\' at column ${u(t)}`);for(;t<v.length&&g(Xa,t);)m+=v[t],t++;if(v[t]!==">"||!f(t))throw new SyntaxError(`Invalid regular expression: /${e}/: Unclosed capture group name, expected \'>\', found \'${b(t)}\' at column ${u(t)}`);l.name=m,t++}else n===":"?l.remember=!1:Vr(n)||n==="-"?t=w(l,t-1):c(`Invalid group, character \'${n}\' after \'?\'`,t-1);else h+=1;i.push(l),s.push(o),o=l,i=l.stack;break}case")":if(s.length===0)throw new SyntaxError(`Invalid regular expression: /${e}/: Unmatched ) at column ${t-1}`);o=s.pop(),i=o.options?o.options[o.options.length-1]:o.stack;break;case"|":{o.options||(o.options=[o.stack],delete o.stack);let l=[];o.options.push(l),i=l;break}case"{":{let l=/^(\\d+)(,(\\d+)?)?\\}/.exec(v.slice(t)),m,y;l!==null?(i.length===0&&p(t),m=parseInt(l[1],10),y=l[2]?l[3]?parseInt(l[3],10):1/0:m,t+=l[0].length,i.push({type:P.types.REPETITION,min:m,max:y,value:i.pop()})):i.push({type:P.types.CHAR,value:123});break}case"?":{i.length===0&&p(t);let l=i[i.length-1];if(l&&l.type===P.types.REPETITION){let m=l;m.lazy&&p(t),m.lazy=!0;break}i.push({type:P.types.REPETITION,min:0,max:1,value:i.pop()});break}case"+":i.length===0&&p(t),i.push({type:P.types.REPETITION,min:1,max:1/0,value:i.pop()});break;case"*":i.length===0&&p(t),i.push({type:P.types.REPETITION,min:0,max:1/0,value:i.pop()});break;default:i.push({type:P.types.CHAR,value:n.charCodeAt(0)})}if(s.length!==0)throw new SyntaxError(`Invalid regular expression: /${e}/: Unterminated group`);return Qa(a,h),r};J.tokenizer=Ka;function Qa(e,t){for(let n of e.reverse())if(t<n.reference.value){n.reference.type=P.types.CHAR;let r=n.reference.value.toString();if(n.reference.value=parseInt(r,8),!/^[0-7]+$/.test(r)){let o=0;for(;r[o]!=="8"&&r[o]!=="9";)o+=1;if(o===0?(n.reference.value=r.charCodeAt(0),o+=1):n.reference.value=parseInt(r.slice(0,o),8),r.length>o){let i=n.stack.splice(n.index+1);for(let s of r.slice(o))n.stack.push({type:P.types.CHAR,value:s.charCodeAt(0)});n.stack.push(...i)}}}}});var Qr=H(D=>{"use strict";var Ya=D&&D.__createBinding||(Object.create?(function(e,t,n,r){r===void 0&&(r=n);var o=Object.getOwnPropertyDescriptor(t,n);(!o||("get"in o?!t.__esModule:o.writable||o.configurable))&&(o={enumerable:!0,get:function(){return t[n]}}),Object.defineProperty(e,r,o)}):(function(e,t,n,r){r===void 0&&(r=n),e[r]=t[n]})),Za=D&&D.__setModuleDefault||(Object.create?(function(e,t){Object.defineProperty(e,"default",{enumerable:!0,value:t})}):function(e,t){e.default=t}),Ja=D&&D.__importStar||(function(){var e=function(t){return e=Object.getOwnPropertyNames||function(n){var r=[];for(var o in n)Object.prototype.hasOwnProperty.call(n,o)&&(r[r.length]=o);return r},e(t)};return function(t){if(t&&t.__esModule)return t;var n={};if(t!=null)for(var r=e(t),o=0;o<r.length;o++)r[o]!=="default"&&Ya(n,t,r[o]);return Za(n,t),n}})();Object.defineProperty(D,"__esModule",{value:!0});D.NOTANYCHAR=D.WHITESPACE=D.WORDS=D.INTS=void 0;var et=Ja(Je()),Kr=se();function tt(e){let t={},n=0;for(let r of e)r.type===Kr.types.CHAR&&(t[r.value]=!0),r.type===Kr.types.RANGE&&(t[`${r.from}-${r.to}`]=!0),n+=1;return{lookup:()=>Object.assign({},t),len:n}}D.INTS=tt(et.ints().set);D.WORDS=tt(et.words().set);D.WHITESPACE=tt(et.whitespace().set);D.NOTANYCHAR=tt(et.anyChar().set)});var Zr=H(ee=>{"use strict";var el=ee&&ee.__createBinding||(Object.create?(function(e,t,n,r){r===void 0&&(r=n);var o=Object.getOwnPropertyDescriptor(t,n);(!o||("get"in o?!t.__esModule:o.writable||o.configurable))&&(o={enumerable:!0,get:function(){return t[n]}}),Object.defineProperty(e,r,o)}):(function(e,t,n,r){r===void 0&&(r=n),e[r]=t[n]})),tl=ee&&ee.__setModuleDefault||(Object.create?(function(e,t){Object.defineProperty(e,"default",{enumerable:!0,value:t})}):function(e,t){e.default=t}),nl=ee&&ee.__importStar||(function(){var e=function(t){return e=Object.getOwnPropertyNames||function(n){var r=[];for(var o in n)Object.prototype.hasOwnProperty.call(n,o)&&(r[r.length]=o);return r},e(t)};return function(t){if(t&&t.__esModule)return t;var n={};if(t!=null)for(var r=e(t),o=0;o<r.length;o++)r[o]!=="default"&&el(n,t,r[o]);return tl(n,t),n}})();Object.defineProperty(ee,"__esModule",{value:!0});ee.setChar=ot;ee.writeSetTokens=Yr;var it=se(),nt=nl(Qr());function ot(e){return e===94?"\\\\^":e===92?"\\\\\\\\":e===93?"\\\\]":e===45?"\\\\-":String.fromCharCode(e)}function rt(e,{lookup:t,len:n}){if(n!==e.length)return!1;let r=t();for(let o of e){if(o.type===it.types.SET)return!1;let i=o.type===it.types.CHAR?o.value:`${o.from}-${o.to}`;if(r[i])r[i]=!1;else return!1}return!0}function Yr(e,t=!1){if(rt(e.set,nt.INTS))return e.not?"\\\\D":"\\\\d";if(rt(e.set,nt.WORDS))return e.not?"\\\\W":"\\\\w";if(e.not&&rt(e.set,nt.NOTANYCHAR))return".";if(rt(e.set,nt.WHITESPACE))return e.not?"\\\\S":"\\\\s";let n="";for(let o=0;o<e.set.length;o++){let i=e.set[o];n+=rl(i)}let r=`${e.not?"^":""}${n}`;return t?r:`[${r}]`}function rl(e){return e.type===it.types.CHAR?ot(e.value):e.type===it.types.RANGE?`${ot(e.from)}-${ot(e.to)}`:Yr(e,!0)}});var Xt=H(Te=>{"use strict";Object.defineProperty(Te,"__esModule",{value:!0});Te.reconstruct=void 0;var fe=se(),zt=Zr(),Jr=e=>e.map(Te.reconstruct).join(""),eo=e=>{if("options"in e)return e.options.map(Jr).join("|");if("stack"in e)return Jr(e.stack);throw new Error("options or stack must be Root or Group token")},ol=e=>{switch(e.type){case fe.types.ROOT:return eo(e);case fe.types.CHAR:{let t=String.fromCharCode(e.value);return(/[[\\\\{}$^.|?*+()]/.test(t)?"\\\\":"")+t}case fe.types.POSITION:return e.value==="^"||e.value==="$"?e.value:`\\\\${e.value}`;case fe.types.REFERENCE:return`\\\\${e.value}`;case fe.types.SET:return(0,zt.writeSetTokens)(e);case fe.types.GROUP:{let t="";if(e.modifier){let r=["ignoreCase","multiline","dotAll"],o="",i="";r.forEach((s,a)=>{e.modifier[s]===!0?o+="ims"[a]:e.modifier[s]===!1&&(i+="ims"[a])}),t=o+(i?`-${i}`:"")}return`(${e.name?`?<${e.name}>`:e.remember?"":e.followedBy?"?=":e.notFollowedBy?"?!":t?`?${t}:`:"?:"}${eo(e)})`}case fe.types.REPETITION:{let{min:t,max:n}=e,r;return t===0&&n===1?r="?":t===1&&n===1/0?r="+":t===0&&n===1/0?r="*":n===1/0?r=`{${t},}`:t===n?r=`{${t}}`:r=`{${t},${n}}`,e.lazy&&(r+="?"),`${(0,Te.reconstruct)(e.value)}${r}`}case fe.types.RANGE:return`${(0,zt.setChar)(e.from)}-${(0,zt.setChar)(e.to)}`;default:throw new Error(`Invalid token type ${e}`)}};Te.reconstruct=ol});var ro=H((W,st)=>{"use strict";var il=W&&W.__createBinding||(Object.create?(function(e,t,n,r){r===void 0&&(r=n);var o=Object.getOwnPropertyDescriptor(t,n);(!o||("get"in o?!t.__esModule:o.writable||o.configurable))&&(o={enumerable:!0,get:function(){return t[n]}}),Object.defineProperty(e,r,o)}):(function(e,t,n,r){r===void 0&&(r=n),e[r]=t[n]})),Kt=W&&W.__exportStar||function(e,t){for(var n in e)n!=="default"&&!Object.prototype.hasOwnProperty.call(t,n)&&il(t,e,n)};Object.defineProperty(W,"__esModule",{value:!0});W.types=void 0;var Qt=se();Object.defineProperty(W,"types",{enumerable:!0,get:function(){return Qt.types}});Kt(Wt(),W);Kt(Xt(),W);var sl=Wt(),to=Xt();Kt(se(),W);var no=Object.assign(sl.tokenizer,{types:Qt.types,reconstruct:to.reconstruct});W.default=no;st.exports=no;st.exports.types=Qt.types;st.exports.reconstruct=to.reconstruct});var io=H((Gd,Be)=>{"use strict";var oo=(e,t)=>1+t-e,at=class e{constructor(t,n){this.low=t,this.high=n,this.length=oo(t,n)}overlaps(t){return t.low<=this.high&&this.low<=t.high}touches(t){return t.low<=this.high+1&&this.low-1<=t.high}covers(t){return this.low<=t.low&&t.high<=this.high}isInside(t){return t.low<this.low&&this.high<t.high}isBefore(t){return this.high<t.low}add(t){return new e(Math.min(this.low,t.low),Math.max(this.high,t.high))}subtract(t){return t.covers(this)?[]:t.isInside(this)?[new e(this.low,t.low-1),new e(t.high+1,this.high)]:t.low<=this.low?[new e(t.high+1,this.high)]:[new e(this.low,t.low-1)]}toString(){return this.low===this.high?this.low.toString():`${this.low}-${this.high}`}},Yt=(e,t)=>new at(e,t===void 0?e:t),te=class e{constructor(t,n){this.ranges=[],this.length=0,t!=null&&(t instanceof e?this.add(t):this.add(t,n))}_update_length(){this.length=this.ranges.reduce((t,n)=>t+n.length,0)}add(t,n){let r=o=>{let i=0;for(;i<this.ranges.length&&!o.touches(this.ranges[i])&&this.ranges[i].isBefore(o);)i++;let s=this.ranges.slice(0,i);for(;i<this.ranges.length&&o.touches(this.ranges[i]);)o=o.add(this.ranges[i]),i++;s.push(o),this.ranges=s.concat(this.ranges.slice(i)),this._update_length()};return t instanceof e?t.ranges.forEach(r):r(Yt(t,n)),this}subtract(t,n){let r=o=>{let i=0;for(;i<this.ranges.length&&!o.overlaps(this.ranges[i]);)i++;let s=this.ranges.slice(0,i);for(;i<this.ranges.length&&o.overlaps(this.ranges[i]);)s=s.concat(this.ranges[i].subtract(o)),i++;this.ranges=s.concat(this.ranges.slice(i)),this._update_length()};return t instanceof e?t.ranges.forEach(r):t!=null&&r(Yt(t,n)),this}intersect(t,n){let r=[],o=i=>{let s=0;for(;s<this.ranges.length&&!i.overlaps(this.ranges[s]);)s++;for(;s<this.ranges.length&&i.overlaps(this.ranges[s]);){let a=Math.max(this.ranges[s].low,i.low),h=Math.min(this.ranges[s].high,i.high);r.push(new at(a,h)),s++}};return t instanceof e?t.ranges.forEach(o):t!=null&&o(Yt(t,n)),this.ranges=r,this._update_length(),this}index(t){let n=0;for(;n<this.ranges.length&&this.ranges[n].length<=t;)t-=this.ranges[n].length,n++;return this.ranges[n].low+t}toString(){return`[ ${this.ranges.join(", ")} ]`}clone(){return new e(this)}numbers(){return this.ranges.reduce((t,n)=>{let r=n.low;for(;r<=n.high;)t.push(r),r++;return t},[])}subranges(){return this.ranges.map(t=>({low:t.low,high:t.high,length:oo(t.low,t.high)}))}};te.DRange=te;te.default=te;Be.exports=te;Be.exports.default=te;Be.exports.DRange=te;Be.exports=te});var so=H((he,Ue)=>{"use strict";var al=he&&he.__createBinding||(Object.create?(function(e,t,n,r){r===void 0&&(r=n);var o=Object.getOwnPropertyDescriptor(t,n);(!o||("get"in o?!t.__esModule:o.writable||o.configurable))&&(o={enumerable:!0,get:function(){return t[n]}}),Object.defineProperty(e,r,o)}):(function(e,t,n,r){r===void 0&&(r=n),e[r]=t[n]})),ll=he&&he.__setModuleDefault||(Object.create?(function(e,t){Object.defineProperty(e,"default",{enumerable:!0,value:t})}):function(e,t){e.default=t}),cl=he&&he.__importStar||function(e){if(e&&e.__esModule)return e;var t={};if(e!=null)for(var n in e)n!=="default"&&Object.prototype.hasOwnProperty.call(e,n)&&al(t,e,n);return ll(t,e),t},K=cl(ro()),lt=io(),ne=class e{constructor(t,n){if(this._setDefaults(t),t instanceof RegExp)this.ignoreCase=t.ignoreCase,this.multiline=t.multiline,t=t.source;else if(typeof t=="string")this.ignoreCase=!!(n&&n.indexOf("i")!==-1),this.multiline=!!(n&&n.indexOf("m")!==-1);else throw Error("Expected a regexp or string");this.tokens=(0,K.default)(t)}_setDefaults(t){this.max=typeof t!="string"&&t.max!=null?t.max:e.prototype.max!=null?e.prototype.max:100,this.defaultRange=typeof t!="string"&&t.defaultRange?t.defaultRange:this.defaultRange.clone(),typeof t!="string"&&t.randInt&&(this.randInt=t.randInt)}gen(){return this._gen(this.tokens,[])}_gen(t,n){switch(t.type){case K.types.ROOT:case K.types.GROUP:{let r;if(t.type===K.types.GROUP){if(r=t,r.followedBy||r.notFollowedBy)return"";r.remember&&r.groupNumber===void 0&&(r.groupNumber=n.push(null)-1)}let o=t.options?this._randSelect(t.options):t.stack,i="";for(let s=0,a=o.length;s<a;s++)i+=this._gen(o[s],n);return r?.remember&&r.groupNumber!==void 0&&(n[r.groupNumber]=i),i}case K.types.POSITION:return"";case K.types.SET:{let r=this._expand(t);return r.length?String.fromCodePoint(r.index(this.randInt(0,r.length-1))):""}case K.types.REPETITION:{let r=this.randInt(t.min,t.max===1/0?t.min+this.max:t.max),o="";for(let i=0;i<r;i++)o+=this._gen(t.value,n);return o}case K.types.REFERENCE:return n[t.value-1]||"";case K.types.CHAR:{let r=this.ignoreCase&&this._randBool()?this._toOtherCase(t.value):t.value;return String.fromCodePoint(r)}}}_toOtherCase(t){return t+(97<=t&&t<=122?-32:65<=t&&t<=90?32:0)}_randBool(){return!this.randInt(0,1)}_randSelect(t){return t[this.randInt(0,t.length-1)]}_expand(t){if(t.type===K.types.CHAR)return new lt(t.value);if(t.type===K.types.RANGE)return new lt(t.from,t.to);{let n=new lt;for(let r=0;r<t.set.length;r++){let o=this._expand(t.set[r]);if(n.add(o),this.ignoreCase)for(let i=0;i<o.length;i++){let s=o.index(i),a=this._toOtherCase(s);s!==a&&n.add(a)}}return t.not?this.defaultRange.clone().subtract(n):this.defaultRange.clone().intersect(n)}}randInt(t,n){return t+Math.floor(Math.random()*(1+n-t))}get defaultRange(){return this._range=this._range||new lt(32,126),this._range}set defaultRange(t){this._range=t}static randexp(t,n){let r;return typeof t=="string"&&(t=new RegExp(t,n)),t._randexp===void 0?(r=new e(t,n),t._randexp=r):(r=t._randexp,r._setDefaults(t)),r.gen()}static sugar(){RegExp.prototype.gen=function(){return e.randexp(this)}}};ne.RandExp=ne;ne.default=ne;Ue.exports=ne;Ue.exports.default=ne;Ue.exports.RandExp=ne;Ue.exports=ne});function j(e){let t=2166136261,n=2654435769;for(let r=0;r<e.length;r++){let o=e.charCodeAt(r);t=Math.imul(t^o,16777619),n=Math.imul(n<<13|n>>>19,2246822507)+o}return kn(t^Math.imul(n,31))+kn(n)}function kn(e){let t=Math.imul(e^e>>>16,2146121005);return((t^t>>>15)>>>8).toString(16).padStart(6,"0")}var Ji=/[\\da-f]{8}(?:-[\\da-f]{4}){3}-[\\da-f]{12}/gi,Hn=/[A-Z]?[a-z]+|[A-Z]+|\\d+/g;function es(e){if(e.length<6||!/\\d/.test(e))return!1;if(/^(?:0x)?[\\da-f]+$/i.test(e))return!0;let t=e.match(Hn)?.length??0;return e.length>=16?t>=4&&e.length/t<=5:t>=(e.length>=8&&/[a-z][A-Z]/.test(e)?3:4)&&!/[a-z]{5}/.test(e)}function ts(e){return e.length<11||!/\\d/.test(e)||!/[a-z\\d][A-Z]/.test(e)||/^[a-z]{3,}[-_]/.test(e)?!1:e.length/(e.match(Hn)?.length??1)<=2.5}function kt(e,t){return e.replace(Ji,t).replace(/[\\w-]{6,}/g,n=>ts(n)?t:n.replace(/[a-z\\d]+/gi,r=>es(r)?t:r))}function Pt(e){return/\\d/.test(e)?kt(e,"*").replace(/\\d{4}-\\d\\d-\\d\\dT[\\d:.]+Z?/g,"*").replace(/(?<![\\p{L}\\d])\\d+(?![\\p{L}\\d])|(?<!\\d)\\d{2,}(?![\\p{L}\\d])|\\d{3,}/gu,"*").replace(/\\*(?:[-_.,:+ ]?-?\\*)+/g,"*").replace(/^-\\*$/,"*"):e}function jn(e){return e.replace(/(?:%[\\da-f]{2})+/gi,t=>{try{return decodeURIComponent(t)}catch{return t.replace(/%[0-7][\\da-f]/gi,decodeURIComponent)}})}var ns=/^(?:utm_.*|mc_[ce]id|_ga|_gl|_hs(?:enc|mi)|(?:fb|g|d|ms|tt|tw|y)cl[k]?id|[gw]braid|igshid|mkt_tok)$/i,rs=/^(?:(?:redirect|return|callback|continue|back)[-_]?(?:to|ur[il]|path)?|next|goto|referr?er)$/i,os=/^(?:q|s|query|search|(?:search[-_]?)?(?:term|text|query)|keywords?)$/i;function is(e,t){return os.test(e)||rs.test(e)||/^(?:\\/|%2f|https?(?::|%3a))/i.test(t)}var ss=8,as=/\\w=[^=]|(?: [^ ]+){3}/;function ls(e){let t=[];for(let n of e.split("/"))if(n){t.push(Pt(jn(n.replace(/;jsessionid=.*/i,""))));for(let r=1;r<=ss&&2*r<=t.length;r++){let o=t.length-r;t.slice(o).every((i,s)=>i===t[o-r+s])&&(t.length=o)}}return`/${t.join("/")}`}function Dn(e){let[t="",...n]=e.split("?"),r=new Set;return new URLSearchParams(n.join("?")).forEach((o,i)=>{if(ns.test(i))return;let s=is(i,o)||as.test(o);r.add(`${Pt(i)}=${s?"*":Pt(o)}`)}),ls(t)+(r.size?`?${[...r].sort().join("&")}`:"")}function Bn(e){let[t="",n=""]=e.replace(/^(?:[a-z][a-z\\d+.-]*:)+\\/\\/[^/?#]*/i,"").split("#"),r=/^!?\\//.test(n)?Dn(n.replace(/^!/,"")):"/";return Dn(t)+(r==="/"?"":`#${r}`)}var Un="(?:(?:sec(?:ond)?|min(?:ute)?|hour|hr|day|week|month|year|moment|yr|mo)s?|ms|[smhdwy])",$n=`(?:(?:about|over|almost|less than) )?(?:# ?|(?:an?|one|a few|a couple of|several) )${Un}`,Fn="(?:yesterday|today|tomorrow|now|(?:last|next|this) (?:week|month|year))",Gn="(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)",cs="(?:mon|tues?|wed(?:nes)?|thu(?:rs?)?|fri|sat(?:ur)?|sun)(?:day)?",us=`(?:${Gn}|${cs})`,ds=/ago|now|day|morrow|in (?:#|a|one|over|less|several)|(?:last|next|this) [wmy]/i,fs=new RegExp(`(?<![a-z])(?:(?:${$n}|seconds|moments) (?:ago|from now)|in ${$n}|just now|${Fn}(?=,? (?:at )?#)|(?<=(?:ed|due|sent|seen):? )${Fn})\\\\b`,"gi"),ps=new RegExp(`\\\\b(?:${us}\\\\.?,?[ -]){1,2}#`,"gi"),ms=new RegExp(`#(?:(?:st|nd|rd|th|[kb])\\\\b|\\\\+)?(?:\\\\.?[ -]?(?:of )?(?:${Gn}|[ap]\\\\.?m|[kmgt]i?b|bytes?|utc|gmt|z|${Un})\\\\b){0,2}`,"gi");function hs(e){return e.replace(/^people$/i,"person").replace(/(?<=^child)ren$/i,"").replace(/(?<=..)(?:ies|ie|y|[es]{1,4})$/i,"")}function le(e){let n=new RegExp("\\\\p{Nd}","u").test(e)?kt(e,"#").replace(new RegExp("\\\\p{Nd}+","gu"),"#").replace(/\\s+/g," "):e;return ds.test(n)&&(n=n.replace(fs,"#")),n===e?e:n.replace(ps,"#").replace(ms,"#").replace(/#(?:(?:[-.,:/+ ]{0,3}|T|,? at )#)+/g,"#").replace(/#(?: [a-z]+){1,3}/gi,r=>r.replace(/[a-z]+/gi,hs))}var gs=/^:|:$|[\xAB\xBB]|(?:^|[-_])_?r_[a-z\\d]+_|^(?:mui|radix|headlessui|react-aria|base-ui|mantine)-|\\d(?![a-z\\d])/i;function qn(e){return gs.test(e)||kt(e,"")!==e}var Vn=["doubleClick","rightClick","press","drag","dropFile"],Uu=["click","hover","change","submit","scroll",...Vn];function Me(e){return Vn.some(t=>t===e)}function re(e){return e.nodeType===Node.ELEMENT_NODE}function _(e){let t=e.assignedSlot??e.parentNode;return!t||re(t)?t:t.host??t.defaultView?.frameElement??null}function ve(e){let t=e.localName==="slot"?e.assignedNodes():[];if(t.length)return t;for(let n=(e.shadowRoot??e).firstChild;n;n=n.nextSibling)t.push(n);return t}function O(e,t){for(let n=e;n;n=_(n))if(t(n))return n}function N(e,t){return!!O(e,n=>n===t)}function ce(e){let t=e!==document&&e.defaultView?.frameElement;if(!t)return{x:0,y:0};let n=ce(t.ownerDocument),{x:r,y:o}=bs(t);return{x:n.x+r,y:n.y+o}}function bs(e){let{left:t,top:n}=e.getBoundingClientRect(),{paddingLeft:r,paddingTop:o}=getComputedStyle(e);return{x:t+e.clientLeft+Number.parseFloat(r),y:n+e.clientTop+Number.parseFloat(o)}}function oe(e,t,n=document){let r=n.elementFromPoint(e,t);for(;r;){let o=r.contentDocument,i=ce(o??r.ownerDocument),s=(o??r.shadowRoot)?.elementFromPoint(e-i.x,t-i.y);if(!s||s===r)break;r=s}return r}function B(e){let{width:t,height:n}=e.getBoundingClientRect();return Math.min(t,innerWidth)*Math.min(n,innerHeight)/(innerWidth*innerHeight)}function ys(e,t){let{width:n,height:r}=e.getBoundingClientRect();return n>t&&r>t&&e.checkVisibility({visibilityProperty:!0})}function U(e){return ys(e,1)}function Ae(e){if(!U(e)||getComputedStyle(e).pointerEvents==="none")return!1;let{right:t,bottom:n}=e.getBoundingClientRect();return t+scrollX>0&&n+scrollY>-1e3}var ws=/[\\s\\u200b\\p{Co}]+/gu;function R(e,t=120){return(e??"").slice(0,4e3).replace(ws," ").trim().slice(0,t)}function Es(e){return(e??"").replace(/\\s+/g," ").trim()}function Ie(e){return(e?.innerText??e?.textContent??"").trim()}function ue(e){return Es(Ie(e))}function de(e){let t=document.createTreeWalker(e,NodeFilter.SHOW_TEXT);for(;t.nextNode();){let n=R(t.currentNode.nodeValue,60);if(n)return n}return""}function Ke(e){for(let t of["input","change"])e.dispatchEvent(new Event(t,{bubbles:!0,composed:!0}))}var vs=/^#(?!top$)[^/!=&?:,;]+$/i;function Wn(){return[...document.querySelectorAll("[id],a[name]")].flatMap(e=>[e.getAttribute("id"),e.getAttribute("name")].flatMap(t=>t||[]))}function zn(e){return[...document.querySelectorAll(\'a[href*="#"]\')].filter(t=>t.origin===location.origin&&vs.test(t.hash)&&U(t)).flatMap(t=>{let n=t.href.split("#")[0]===document.URL.split("#")[0],r=t.getAttributeNames().some(i=>/^(?:role|aria-(?!label)|data-|on)/.test(i));return n&&(r||e.listens(t,"press"))?[]:{url:t.href,name:ue(t),isSamePage:n}})}var $t=80,Xn=5,As="code,pre,kbd,samp,var,q,blockquote,textarea,script,style,[contenteditable],[class*=editor i]",Ss=/\\[object [A-Z]\\w+\\]|\\bInvalid Date\\b|(?:^|[$\u20AC\xA3\xA5#] ?|: )-?NaN\\b(?! (?:is|and|or|values?)\\b)|\\bNaN ?[%$\u20AC/]|(?:^|[$\u20AC\xA3\xA5#]|[:,] |^(?:Hello|Hi|Welcome|Welcome back|By) )undefined(?:[!.]?$| undefined)/,xs=/\\{\\{ ?[\\w.]+ ?\\}\\}|[$%]\\{[\\w.]+\\}/,Rs=/\\b(?:use|e\\.g|example|such as|variables?|placeholders?|syntax|insert)\\b/i,Ts=/^(?:[a-z][\\w-]*[.:]){2,}(?:title|subtitle|heading|label|description|placeholder|tooltip|cta)$|^translation missing: /i,Kn=/NaN|undefined|\\[object |Invalid Date|\\{\\{|[$%]\\{|\\.(?:title|subtitle|heading|label|description|placeholder|tooltip|cta) |ranslation missing/,Dt=/^(?:(?:oops|sorry|error)\\W{0,3})?(?:404\\W{0,3})?(?:404|not found|(?:this |the )?page (?:was )?(?:not found|(?:could not|couldn.t|cannot|can.t) be found|does(?: not|n.t) exist))[.!]?$/i,Cs=/^(?:loading|please wait)(?: [\\w ]{1,25})?(?:\u2026|\\.{3})$/i,Os="[role=progressbar]:not([aria-valuenow]),[aria-busy=true]";function*Qn(e,t){for(let n of e){let r=document.createTreeWalker(n,NodeFilter.SHOW_TEXT);for(;r.nextNode();){let{data:o,parentElement:i}=r.currentNode;!i||o.length>10*$t||!t.test(`${o.trim()} `)||U(i)&&!O(i,s=>s.matches(As))&&(yield i)}}}function _s(e){let t=new Set;for(let n of Qn(e,Kn)){let r=ue(n);if((Ss.test(r)||Ts.test(r)||xs.test(r)&&!Rs.test(r))&&r.length<=$t&&!n.closest("table,dl,article")?.querySelector("code,pre")&&t.add(r),t.size===Xn)break}return[...t]}function Ns(){let t=[...document.querySelectorAll("h1,h2")].filter(U).filter(i=>!i.closest("header,nav,aside")),[n,r]=t.map(ue);return n&&Dt.test(n)?n:document.title.split(/ [|\xB7\u2013\u2014-] /).some(i=>Dt.test(i))&&r&&Dt.test(r)?r:void 0}function Ls(e){let{top:t,bottom:n}=e.getBoundingClientRect();return n>0&&t<innerHeight}function Ms(e,t){let n=e.flatMap(i=>[...i.querySelectorAll(Os)]).filter(U),o=[.../loading|please wait/i.test(t)?[...Qn(e,/^(?:loading|please wait)/i)].filter(i=>Cs.test(ue(i))):[],...n].filter(Ls).slice(0,Xn).map(i=>R(i.textContent,$t));return[...new Set(o)]}function Yn(e,t){return{placeholders:Kn.test(t)?_s(e):[],notFoundHeading:/404|found|exist/i.test(t)?Ns():void 0,loadingIndicators:Ms(e,t)}}var Is=Object.prototype.toString;function Zn(e){return typeof e=="function"||Is.call(e)==="[object Function]"}function Ps(e){var t=Number(e);return isNaN(t)?0:t===0||!isFinite(t)?t:(t>0?1:-1)*Math.floor(Math.abs(t))}var ks=Math.pow(2,53)-1;function Ds(e){var t=Ps(e);return Math.min(Math.max(t,0),ks)}function G(e,t){var n=Array,r=Object(e);if(e==null)throw new TypeError("Array.from requires an array-like object - not null or undefined");if(typeof t<"u"&&!Zn(t))throw new TypeError("Array.from: when provided, the second argument must be a function");for(var o=Ds(r.length),i=Zn(n)?Object(new n(o)):new Array(o),s=0,a;s<o;)a=r[s],t?i[s]=t(a,s):i[s]=a,s+=1;return i.length=o,i}function Pe(e){"@babel/helpers - typeof";return Pe=typeof Symbol=="function"&&typeof Symbol.iterator=="symbol"?function(t){return typeof t}:function(t){return t&&typeof Symbol=="function"&&t.constructor===Symbol&&t!==Symbol.prototype?"symbol":typeof t},Pe(e)}function $s(e,t){if(!(e instanceof t))throw new TypeError("Cannot call a class as a function")}function Jn(e,t){for(var n=0;n<t.length;n++){var r=t[n];r.enumerable=r.enumerable||!1,r.configurable=!0,"value"in r&&(r.writable=!0),Object.defineProperty(e,er(r.key),r)}}function Fs(e,t,n){return t&&Jn(e.prototype,t),n&&Jn(e,n),Object.defineProperty(e,"prototype",{writable:!1}),e}function Hs(e,t,n){return t=er(t),t in e?Object.defineProperty(e,t,{value:n,enumerable:!0,configurable:!0,writable:!0}):e[t]=n,e}function er(e){var t=js(e,"string");return Pe(t)=="symbol"?t:t+""}function js(e,t){if(Pe(e)!="object"||!e)return e;var n=e[Symbol.toPrimitive];if(n!==void 0){var r=n.call(e,t||"default");if(Pe(r)!="object")return r;throw new TypeError("@@toPrimitive must return a primitive value.")}return(t==="string"?String:Number)(e)}var Bs=(function(){function e(){var t=arguments.length>0&&arguments[0]!==void 0?arguments[0]:[];$s(this,e),Hs(this,"items",void 0),this.items=t}return Fs(e,[{key:"add",value:function(n){return this.has(n)===!1&&this.items.push(n),this}},{key:"clear",value:function(){this.items=[]}},{key:"delete",value:function(n){var r=this.items.length;return this.items=this.items.filter(function(o){return o!==n}),r!==this.items.length}},{key:"forEach",value:function(n){var r=this;this.items.forEach(function(o){n(o,o,r)})}},{key:"has",value:function(n){return this.items.indexOf(n)!==-1}},{key:"size",get:function(){return this.items.length}}])})(),tr=typeof Set>"u"?Set:Bs;function I(e){var t;return(t=e.localName)!==null&&t!==void 0?t:e.tagName.toLowerCase()}var Us={article:"article",aside:"complementary",button:"button",datalist:"listbox",dd:"definition",details:"group",dialog:"dialog",dt:"term",fieldset:"group",figure:"figure",form:"form",footer:"contentinfo",h1:"heading",h2:"heading",h3:"heading",h4:"heading",h5:"heading",h6:"heading",header:"banner",hr:"separator",html:"document",legend:"legend",li:"listitem",math:"math",main:"main",menu:"list",nav:"navigation",ol:"list",optgroup:"group",option:"option",output:"status",progress:"progressbar",section:"region",summary:"button",table:"table",tbody:"rowgroup",textarea:"textbox",tfoot:"rowgroup",td:"cell",th:"columnheader",thead:"rowgroup",tr:"row",ul:"list"},Gs={caption:new Set(["aria-label","aria-labelledby"]),code:new Set(["aria-label","aria-labelledby"]),deletion:new Set(["aria-label","aria-labelledby"]),emphasis:new Set(["aria-label","aria-labelledby"]),generic:new Set(["aria-label","aria-labelledby","aria-roledescription"]),insertion:new Set(["aria-label","aria-labelledby"]),none:new Set(["aria-label","aria-labelledby"]),paragraph:new Set(["aria-label","aria-labelledby"]),presentation:new Set(["aria-label","aria-labelledby"]),strong:new Set(["aria-label","aria-labelledby"]),subscript:new Set(["aria-label","aria-labelledby"]),superscript:new Set(["aria-label","aria-labelledby"])};function qs(e,t){return["aria-atomic","aria-busy","aria-controls","aria-current","aria-description","aria-describedby","aria-details","aria-dropeffect","aria-flowto","aria-grabbed","aria-hidden","aria-keyshortcuts","aria-label","aria-labelledby","aria-live","aria-owns","aria-relevant","aria-roledescription"].some(function(n){var r;return e.hasAttribute(n)&&!((r=Gs[t])!==null&&r!==void 0&&r.has(n))})}function nr(e,t){return qs(e,t)}function Qe(e){var t=Ws(e);if(t===null||ke.indexOf(t)!==-1){var n=Vs(e);if(ke.indexOf(t||"")===-1||nr(e,n||""))return n}return t}function Vs(e){var t=Us[I(e)];if(t!==void 0)return t;switch(I(e)){case"a":case"area":case"link":if(e.hasAttribute("href"))return"link";break;case"img":return e.getAttribute("alt")===""&&!nr(e,"img")?"presentation":"img";case"input":{var n=e,r=n.type;switch(r){case"button":case"image":case"reset":case"submit":return"button";case"checkbox":case"radio":return r;case"range":return"slider";case"email":case"tel":case"text":case"url":return e.hasAttribute("list")?"combobox":"textbox";case"search":return e.hasAttribute("list")?"combobox":"searchbox";case"number":return"spinbutton";default:return null}}case"select":return e.hasAttribute("multiple")||e.size>1?"listbox":"combobox"}return null}function Ws(e){var t=e.getAttribute("role");if(t!==null){var n=t.trim().split(" ")[0];if(n.length>0)return n}return null}var ke=["presentation","none"];function L(e){return e!==null&&e.nodeType===e.ELEMENT_NODE}function Ft(e){return L(e)&&I(e)==="caption"}function De(e){return L(e)&&I(e)==="input"}function rr(e){return L(e)&&I(e)==="optgroup"}function or(e){return L(e)&&I(e)==="select"}function ir(e){return L(e)&&I(e)==="table"}function sr(e){return L(e)&&I(e)==="textarea"}function ar(e){var t=e.ownerDocument===null?e:e.ownerDocument,n=t.defaultView;if(n===null)throw new TypeError("no window available");return n}function lr(e){return L(e)&&I(e)==="fieldset"}function cr(e){return L(e)&&I(e)==="legend"}function ur(e){return L(e)&&I(e)==="slot"}function zs(e){return L(e)&&e.ownerSVGElement!==void 0}function dr(e){return L(e)&&I(e)==="svg"}function fr(e){return zs(e)&&I(e)==="title"}function $e(e,t){if(L(e)&&e.hasAttribute(t)){var n=e.getAttribute(t).split(" "),r=e.getRootNode?e.getRootNode():e.ownerDocument;return n.map(function(o){return r.getElementById(o)}).filter(function(o){return o!==null})}return[]}function X(e,t){return L(e)?t.indexOf(Qe(e))!==-1:!1}function Xs(e){return e.trim().replace(/\\s\\s+/g," ")}function Ks(e,t){if(!L(e))return!1;if(e.hasAttribute("hidden")||e.getAttribute("aria-hidden")==="true")return!0;var n=t(e);return n.getPropertyValue("display")==="none"||n.getPropertyValue("visibility")==="hidden"}function Qs(e){return X(e,["button","combobox","listbox","textbox"])||hr(e,"range")}function hr(e,t){if(!L(e))return!1;if(t==="range")return X(e,["meter","progressbar","scrollbar","slider","spinbutton"]);throw new TypeError("No knowledge about abstract role \'".concat(t,"\'. This is likely a bug :("))}function pr(e,t){var n=G(e.querySelectorAll(t));return $e(e,"aria-owns").forEach(function(r){n.push.apply(n,G(r.querySelectorAll(t)))}),n}function Ys(e){return or(e)?e.selectedOptions||pr(e,"[selected]"):pr(e,\'[aria-selected="true"]\')}function Zs(e){return X(e,ke)}function Js(e){return Ft(e)}function ea(e){return X(e,["button","cell","checkbox","columnheader","gridcell","heading","label","legend","link","menuitem","menuitemcheckbox","menuitemradio","option","radio","row","rowheader","switch","tab","tooltip","treeitem"])}function ta(e){return!1}function na(e){return De(e)||sr(e)?e.value:e.textContent||""}function mr(e){var t=e.getPropertyValue("content");return/^["\'].*["\']$/.test(t)?t.slice(1,-1):""}function gr(e){var t=I(e);return t==="button"||t==="input"&&e.getAttribute("type")!=="hidden"||t==="meter"||t==="output"||t==="progress"||t==="select"||t==="textarea"}function br(e){if(gr(e))return e;var t=null;return e.childNodes.forEach(function(n){if(t===null&&L(n)){var r=br(n);r!==null&&(t=r)}}),t}function ra(e){if(e.control!==void 0)return e.control;var t=e.getAttribute("for");return t!==null?e.ownerDocument.getElementById(t):br(e)}function oa(e){var t=e.labels;if(t===null)return t;if(t!==void 0)return G(t);if(!gr(e))return null;var n=e.ownerDocument;return G(n.querySelectorAll("label")).filter(function(r){return ra(r)===e})}function ia(e){var t=e.assignedNodes();return t.length===0?G(e.childNodes):t}function Ht(e){var t=arguments.length>1&&arguments[1]!==void 0?arguments[1]:{},n=new tr,r=typeof Map>"u"?void 0:new Map,o=ar(e),i=t.compute,s=i===void 0?"name":i,a=t.computedStyleSupportsPseudoElements,h=a===void 0?t.getComputedStyle!==void 0:a,p=t.getComputedStyle,c=p===void 0?o.getComputedStyle.bind(o):p,d=t.hidden,f=d===void 0?!1:d,g=function(m,y){if(y!==void 0)throw new Error("use uncachedGetComputedStyle directly for pseudo elements");if(r===void 0)return c(m);var A=r.get(m);if(A)return A;var S=c(m,y);return r.set(m,S),S};function b(l,m){var y="";if(L(l)&&h){var A=c(l,"::before"),S=mr(A);y="".concat(S," ").concat(y)}var M=ur(l)?ia(l):G(l.childNodes).concat($e(l,"aria-owns"));if(M.forEach(function(F){var Y=v(F,{isEmbeddedInLabel:m.isEmbeddedInLabel,isReferenced:!1,recursion:!0}),q=L(F)?g(F).getPropertyValue("display"):"inline",Z=q!=="inline"?" ":"";y+="".concat(Z).concat(Y).concat(Z)}),L(l)&&h){var $=c(l,"::after"),Q=mr($);y="".concat(y," ").concat(Q)}return y.trim()}function u(l,m){var y=l.getAttributeNode(m);return y!==null&&!n.has(y)&&y.value.trim()!==""?(n.add(y),y.value):null}function w(l){return L(l)?u(l,"title"):null}function E(l){if(!L(l))return null;if(lr(l)){n.add(l);for(var m=G(l.childNodes),y=0;y<m.length;y+=1){var A=m[y];if(cr(A))return v(A,{isEmbeddedInLabel:!1,isReferenced:!1,recursion:!1})}}else if(ir(l)){n.add(l);for(var S=G(l.childNodes),M=0;M<S.length;M+=1){var $=S[M];if(Ft($))return v($,{isEmbeddedInLabel:!1,isReferenced:!1,recursion:!1})}}else if(dr(l)){n.add(l);for(var Q=G(l.childNodes),F=0;F<Q.length;F+=1){var Y=Q[F];if(fr(Y))return Y.textContent}return null}else if(I(l)==="img"||I(l)==="area"){var q=u(l,"alt");if(q!==null)return q}else if(rr(l)){var Z=u(l,"label");if(Z!==null)return Z}if(De(l)&&(l.type==="button"||l.type==="submit"||l.type==="reset")){var we=u(l,"value");if(we!==null)return we;if(l.type==="submit")return"Submit";if(l.type==="reset")return"Reset"}var Le=oa(l);if(Le!==null&&Le.length!==0)return n.add(l),G(Le).map(function(Xe){return v(Xe,{isEmbeddedInLabel:!0,isReferenced:!1,recursion:!0})}).filter(function(Xe){return Xe.length>0}).join(" ");if(De(l)&&l.type==="image"){var We=u(l,"alt");if(We!==null)return We;var ze=u(l,"title");return ze!==null?ze:"Submit Query"}if(X(l,["button"])){var Ee=b(l,{isEmbeddedInLabel:!1,isReferenced:!1});if(Ee!=="")return Ee}return null}function v(l,m){if(n.has(l))return"";if(!f&&Ks(l,g)&&!m.isReferenced)return n.add(l),"";var y=L(l)?l.getAttributeNode("aria-labelledby"):null,A=y!==null&&!n.has(y)?$e(l,"aria-labelledby"):[];if(s==="name"&&!m.isReferenced&&A.length>0)return n.add(y),A.map(function(q){return v(q,{isEmbeddedInLabel:m.isEmbeddedInLabel,isReferenced:!0,recursion:!1})}).join(" ");var S=m.recursion&&Qs(l)&&s==="name";if(!S){var M=(L(l)&&l.getAttribute("aria-label")||"").trim();if(M!==""&&s==="name")return n.add(l),M;if(!Zs(l)){var $=E(l);if($!==null)return n.add(l),$}}if(X(l,["menu"]))return n.add(l),"";if(S||m.isEmbeddedInLabel||m.isReferenced){if(X(l,["combobox","listbox"])){n.add(l);var Q=Ys(l);return Q.length===0?De(l)?l.value:"":G(Q).map(function(q){return v(q,{isEmbeddedInLabel:m.isEmbeddedInLabel,isReferenced:!1,recursion:!0})}).join(" ")}if(hr(l,"range"))return n.add(l),l.hasAttribute("aria-valuetext")?l.getAttribute("aria-valuetext"):l.hasAttribute("aria-valuenow")?l.getAttribute("aria-valuenow"):l.getAttribute("value")||"";if(X(l,["textbox"]))return n.add(l),na(l)}if(ea(l)||L(l)&&m.isReferenced||Js(l)||ta(l)){var F=b(l,{isEmbeddedInLabel:m.isEmbeddedInLabel,isReferenced:!1});if(F!=="")return n.add(l),F}if(l.nodeType===l.TEXT_NODE)return n.add(l),l.textContent||"";if(m.recursion)return n.add(l),b(l,{isEmbeddedInLabel:m.isEmbeddedInLabel,isReferenced:!1});var Y=w(l);return Y!==null?(n.add(l),Y):(n.add(l),"")}return Xs(v(e,{isEmbeddedInLabel:!1,isReferenced:s==="description",recursion:!1}))}function sa(e){return X(e,["caption","code","deletion","emphasis","generic","insertion","none","paragraph","presentation","strong","subscript","superscript"])}function Se(e){var t=arguments.length>1&&arguments[1]!==void 0?arguments[1]:{};return sa(e)?"":Ht(e,t)}var yr=`\n  cancel, not now, no thanks, later, deny, don\'t allow, abbrechen, annuler, cancelar, annulla, annuleren, avbryt, peruuta,\n  anuluj, zru\\u0161it, iptal, batal, \\u043E\\u0442\\u043C\\u0435\\u043D\\u0430, \\u043E\\u0442\\u043C\\u0435\\u043D\\u0438\\u0442\\u044C, \\u0441\\u043A\\u0430\\u0441\\u0443\\u0432\\u0430\\u0442\\u0438, \\u03B1\\u03BA\\u03CD\\u03C1\\u03C9\\u03C3\\u03B7, \\u0625\\u0644\\u063A\\u0627\\u0621, \\u05D1\\u05D9\\u05D8\\u05D5\\u05DC, \\u30AD\\u30E3\\u30F3\\u30BB\\u30EB, \\u53D6\\u6D88, \\uCDE8\\uC18C`,wr=`\n  close, dismiss, schlie\\xDFen, schliessen, fermer, cerrar, fechar, chiudi, sluiten, st\\xE4ng, luk, lukk, sulje, zamknij,\n  zav\\u0159\\xEDt, kapat, tutup, \\u0111\\xF3ng, \\u0437\\u0430\\u043A\\u0440\\u044B\\u0442\\u044C, \\u0437\\u0430\\u043A\\u0440\\u0438\\u0442\\u0438, \\u03BA\\u03BB\\u03B5\\u03AF\\u03C3\\u03B9\\u03BC\\u03BF, \\u0625\\u063A\\u0644\\u0627\\u0642, \\u05E1\\u05D2\\u05D5\\u05E8, \\u9589\\u3058\\u308B, \\u5173\\u95ED, \\u95DC\\u9589, \\uB2EB\\uAE30`,Er=`\n  back, go back, navigate up, zur\\xFCck, retour, atr\\xE1s, volver, voltar, indietro, terug, tillbaka, wstecz, zp\\u011Bt, geri,\n  kembali, \\u043D\\u0430\\u0437\\u0430\\u0434, \\u0631\\u062C\\u0648\\u0639, \\u05D7\\u05D6\\u05E8\\u05D4, \\u623B\\u308B, \\u8FD4\\u56DE, \\uB4A4\\uB85C`,vr=`\n  \\xD7, \\u2715, \\u2716, x, done, ok, okay, got it, hide, collapse, skip, previous, prev, accept, agree, allow, reject, decline,\n  i accept, i agree, i allow, i reject, i decline, only necessary, only essential`,Ar=`\n  next, continue, proceed, load more, show more, see more, view more, more results, older, weiter, suivant, continuer,\n  siguiente, continuar, pr\\xF3ximo, avanti, volgende, n\\xE4sta, dalej, \\u0434\\u0430\\u043B\\u0435\\u0435, \\u6B21\\u3078, \\u4E0B\\u4E00\\u6B65, \\uB2E4\\uC74C`;var aa=/(?:^|[\\s_#-])(trash|delete|log-?out|sign-?out)(?=$|[\\s\\d_-])/i,la=new RegExp("^(?:yes|ok(?:ay)?|sure|confirm|continue|proceed|ja|oui|s[i\\xED]m?|\\u0434\\u0430|best\\xE4tigen|fortfahren|confirm[ae]r|continu[ae]r|\\u306F\\u3044|\\u662F|[\\u786E\\u78BA][\\u5B9A\\u8BA4\\u8A8D])(?!\\\\p{L})","iu"),ca="dialog,[role=dialog],[role=alertdialog],[role=tooltip]",ua=400,Sr=(...e)=>e.join().trim().replace(/,\\s*/g,"|").replaceAll(" ",",? ").replaceAll("\'","."),da=pa(yr,wr,Er,vr),fa=ma(Ar);function pa(...e){return new RegExp(`^(?:${Sr(...e)})(?!\\\\p{L})`,"iu")}function ma(e){return new RegExp(`(?<!\\\\p{L})(?:${Sr(e)})(?!\\\\p{L})`,"iu")}function pe(e,t){let n=[],r="",o=i=>{for(let a of["aria-label","title","alt","data-tooltip","data-tooltip-content","data-original-title"]){let h=i.getAttribute(a);h&&n.push(h)}let s=aa.exec(ha(i))?.[1];if(s&&n.push(s.toLowerCase()==="trash"?"delete":s),!(i.localName==="select"||i.localName==="textarea"||i.isContentEditable))for(let a of ve(i)){if(r.length>2e3)return;a.nodeType===Node.TEXT_NODE&&(r+=a.nodeValue),!(!re(a)||t(a)||a.localName==="style"||a.localName==="script")&&(r+=" ",a.localName==="title"?n.push(a.textContent??""):(a.checkVisibility()||a.localName==="slot"||getComputedStyle(a).display!=="none")&&o(a),r+=" ")}};return o(e),{text:R(r,2e3),hints:n}}function ha(e){let t=`${e.getAttribute("class")} ${e.getAttribute("data-icon")}`;return e.localName==="use"?e.getAttribute("href")??e.getAttribute("xlink:href")??"":e.localName!=="svg"?t:`${t} ${e.getAttribute("data-testid")}`.replace(/(?<=[a-z])(?=[A-Z])/g,"-")}function ga(e,t,n){let r=la.test(t)&&O(e,s=>s.matches(ca));if(!r)return[];let{text:o}=pe(r,n);return(/[?\uFF1F]/.test(o)||r.matches("[role=alertdialog]"))&&o.length<=ua?[o]:[]}function xr(e,{name:t,labels:n},r){return[...n,...ga(e,t,r)]}function Rr(e,{text:t,hints:n}){let r=e.getAttribute("aria-label"),i=!e.hasAttribute("aria-labelledby")&&(r||t)?r||t:Se(e,{computedStyleSupportsPseudoElements:!0}),s=n[0]??e.getAttribute("placeholder")??e.getAttribute("name"),a=[...e.labels??[]].map(f=>f.textContent??""),h=e.matches("input:is([type=submit],[type=button],[type=reset])")?e.value:"",p=R(i)||R(s),c=e.childElementCount&&t.length<60?e.textContent??"":"",d=[p,i,t,c.length<60?c:"",h,...n,...a].map(f=>R(f,2e3));return{name:p,labels:[...new Set(d.filter(Boolean))]}}function Tr(e,t,n){if(da.test(n)||e.matches("[data-dismiss],[data-bs-dismiss],[type=reset]"))return"closes";if(fa.test(n)||/^[>\u203A\xBB\u2192]$/.test(n))return"advances";if(t==="tab"||t==="radio"||e.matches("[aria-expanded=true],[data-toggle=tab],details[open]>summary"))return"switches"}var Cr={frame:"",caption:""},Or={header:"banner",footer:"contentinfo",nav:"navigation",aside:"complementary",main:"main",dialog:"dialog",form:"form",menu:"menu",iframe:"frame",tr:"row",li:"listitem",article:"article",section:"region"},ba=new Set(["banner","contentinfo","navigation","complementary","main","dialog","alertdialog","form","frame","tabpanel"]),ya=new Set(["banner","contentinfo","navigation"]),wa=new Set(["menu","menubar","tablist","toolbar","navigation"]),Ea=new Set(["row","listitem","option","treeitem"]),va="h1,h2,h3,h4,h5,h6,legend,caption,summary,[role=heading]",Ut="button,[role=button],[aria-haspopup],[aria-expanded]",Aa=/(^|[\\s_-])(menu|nav|navbar|tabs|toolbar|dropdown)($|[\\s_-])/,Sa=2e4,xe=_r(le),xa=_r(Bn);function _r(e){let t=new Map;return n=>{if(t.has(n))return t.get(n);t.size>=Sa&&t.clear();let r=e(n);return t.set(n,r),r}}function Fe(e){let t=["data-testid","data-test","data-cy","data-qa"].map(r=>e.getAttribute(r)).find(Boolean);if(t)return le(t);let n=e.getAttribute("id");return n&&!qn(n)?n:""}function Ye(e,t){let n=e.getAttribute("role")??Or[e.localName]??"",r=e.getAttribute("class")??"",o=t;ba.has(n)&&(o={...o,frame:`${o.frame}/${n}:${xe(Ta(e,n))}`}),n.endsWith("dialog")&&(o={...o,row:void 0,inMenu:!1,inContent:!0}),(wa.has(n)||/^[uo]l$/.test(e.localName)&&Aa.test(r))&&(o={...o,inMenu:!0,row:void 0}),Ca(e,n,t)&&(o={...o,region:e});let i=Ea.has(n);if(i||Oa(e,n,r)){let a=`${o.frame}${t.row?.list??t.caption}/${e.localName}`;(i||!t.row)&&(o={...o,row:{element:e,list:a,isDeclared:i}}),o.row?.element===e&&(o=Gt(o,de(e)))}(n==="article"||n==="region")&&(o={...o,inContent:!0});let s=Ra(e);return s?Gt(o,s):o}var jt=new WeakMap;function Ra(e){if(!jt.has(e)){let t=e.previousElementSibling,n=t?.matches(Ut)&&!e.matches(Ut);jt.set(e,t&&n?t.getAttribute("aria-label")??de(t):"")}return jt.get(e)}function Nr(e,t,n){let r=!e.previousElementSibling&&e.childElementCount<=3&&!qt(e,e.nextElementSibling),o=[e,r?e.firstElementChild:null].find(s=>s?.matches(va));if(!o)return t;let i=de(o);return{...Gt(n,i),heading:o.matches("h1,summary")?n.heading:xe(i)}}function Gt(e,t){return{...e,caption:`${e.caption}/${xe(t)}`}}function Ta(e,t){let r=e.getRootNode().getElementById(e.getAttribute("aria-labelledby")?.split(" ")[0]??""),o=e.getAttribute("aria-label")??r?.textContent;return o?R(o):t==="tabpanel"?R(e.parentElement?.querySelector("[role=tab][aria-selected=true]")?.textContent):Fe(e)||R(t==="frame"?e.getAttribute("title"):"")}function Ca(e,t,n){return t==="complementary"?!n.inContent&&e.querySelectorAll("a[href]").length>=5:!n.inContent&&[t,Or[e.localName]].some(r=>ya.has(r))}function Oa(e,t,n){return!n&&t!=="article"||(e.parentElement?.childElementCount??0)<4?!1:e.childElementCount>0&&(qt(e,e.previousElementSibling)||qt(e,e.nextElementSibling))}function qt(e,t){let n=e.getAttribute("class");return t?.localName===e.localName&&t.getAttribute("class")===n&&(!!n||t.firstElementChild?.localName===e.firstElementChild?.localName)}var Bt=new WeakMap;function Lr(e){let t=[e.localName],n=e.matches("header,[role=banner]"),r=o=>{t.push(o.getAttribute("aria-label")??""),o.localName==="a"&&t.push(He(o));for(let i of ve(o))re(i)?i.matches("nav,[role=navigation],time,script,style,svg")||r(i):t.push(i.nodeType===Node.TEXT_NODE&&(n||o.closest(`a,${Ut}`))?i.nodeValue??"":"")};return Bt.has(e)||(r(e),Bt.set(e,j(le(t.join(" ").replace(/\\s+/g," "))))),Bt.get(e)}function He(e){let t=e.getAttribute("href")??"",n=URL.parse(t,e.baseURI);return/^#(?!!?\\/)|^$/.test(t)||!n?.protocol.startsWith("http")?"":(n.origin===location.origin?"":n.origin)+xa(n.href)}var je={email:"comber@example.com",url:"https://example.com/",tel:"2025550143",password:"Comber-test-42",date:"2030-01-15","datetime-local":"2030-01-15T10:30",month:"2030-01",week:"2030-W03",time:"10:30",color:"#336699",number:"1"},_a=[[/e-?mail/,je.email],[/\\b(url|website|link)\\b/,je.url],[/phone|mobile|\\btel\\b/,je.tel],[/zip|post(al)?.?code/,"10001"],[/\\b(date|birthday|bday|dob)\\b/,je.date],[/\\b(amount|quantity|qty|count|age|price|number|numeric|decimal)\\b/,"1"]];function Mr(e,t){return je[e]??_a.find(([n])=>n.test(t.toLowerCase()))?.[1]??"comber"}var ao=Zi(so(),1);function lo(e){try{let t=new ao.default(e);return[1,4,8,12,24].map(n=>(t.max=n,t.randInt=(r,o)=>Math.min(r+n,o),t.gen()))}catch{return[]}}var ul=["Comber","COMBER","Comber42x","Comber-test-42!","12345678","a@b.test","a@b.co","https://a.test"];function co(e,t){let{type:n}=e;if(n==="range")return e.value===(e.max||"100")?e.min||"0":e.max||"100";let r=Mr(n,`${t} ${e.name} ${e.autocomplete} ${e.inputMode}`);if(e.localName!=="input")return Zt(r,e);let o=document.createElement("input");for(let h of["type","pattern","min","max","step"])e.hasAttribute(h)&&o.setAttribute(h,e.getAttribute(h));let i=ul.map(h=>Zt(h,e)),s=h=>{o.value=h;let p=h.length>=e.minLength&&(e.maxLength<0||h.length<=e.maxLength);return!!o.value&&o.validity.valid&&p};return[Zt(r,e),e.min,e.max,e.step,...lo(e.pattern),...i,e.placeholder].find(s)??r}function Zt(e,{minLength:t,maxLength:n}){let r=e.padStart(Math.min(t||0,2e3),/^\\d+$/.test(e)?"1":"a");return n>0?r.slice(-n):r}function uo(e,t){if(e.focus({preventScroll:!0}),e.localName==="select"){let n=[...e.options].find(({label:r})=>r===t);if(!n)return!1;n.selected=!0}else Reflect.set(Object.getPrototypeOf(e),"value",t,e);return Ke(e),!0}var dl=[{extensions:["png"],type:"image/png",start:atob("iVBORw0KGgoAAAANSUhEUgAAABAAAAAQCAYAAAAf8/9hAAAALklEQVR4AeyTsQ0AAAjCCC/5kz95rcYbGFggYWVoKKtnlRJiMgCEQRi8Rv4fHAAAAP//8jNqvAAAAAZJREFUAwA59iMxZX+kfAAAA3t0RVh0Q29tbWVudAA="),end:atob("63OWZgAAAABJRU5ErkJggg==")},{extensions:["jpg","jpeg"],type:"image/jpeg",start:atob("/9j/4AAQSkZJRgABAQAAAQABAAD/2wBDAFA3PEY8MlBGQUZaVVBfeMiCeG5uePWvuZHI////////////////////////////////////////////////////2wBDAVVaWnhpeOuCguv/////////////////////////////////////////////////////////////////////////wAARCAAQABADASIAAhEBAxEB/8QAFQABAQAAAAAAAAAAAAAAAAAAAAP/xAAUEAEAAAAAAAAAAAAAAAAAAAAA/8QAFAEBAAAAAAAAAAAAAAAAAAAAAv/EABQRAQAAAAAAAAAAAAAAAAAAAAD//gLh"),end:atob("/9oADAMBAAIRAxEAPwCYBg//2Q==")},{extensions:["pdf"],type:"application/pdf",start:`%PDF-1.4\n1 0 obj\n<</Type/Catalog/Pages 2 0 R>>\nendobj\n2 0 obj\n<</Type/Pages/Kids[3 0 R]/Count 1>>\nendobj\n3 0 obj\n<</Type/Page/Parent 2 0 R/MediaBox[0 0 99 99]/Resources<<>>>>\nendobj\n`,end:`\nxref\n0 4\n0000000000 65535 f \n0000000009 00000 n \n0000000054 00000 n \n0000000105 00000 n \ntrailer\n<</Size 4/Root 1 0 R>>\nstartxref\n884\n%%EOF\n`},{extensions:["txt","md","log"],type:"text/plain",start:"comber",end:`\n`},{extensions:["csv"],type:"text/csv",start:`name,email,note\ncomber,comber@example.com,`,end:`\n`,filler:"a"},{extensions:["json"],type:"application/json",start:\'{"name":"comber"}\',end:`\n`},{extensions:["xml"],type:"text/xml",start:\'<?xml version="1.0"?><comber>\',end:`</comber>\n`},{extensions:["svg"],type:"image/svg+xml",start:\'<svg xmlns="http://www.w3.org/2000/svg" width="16" height="16">\',end:`</svg>\n`},{extensions:["webp"],type:"image/webp",start:atob("UklGRvgDAABXRUJQVlA4ICIAAABwAQCdASoQABAAB0CWJaACdAFAAAD+3hI2a+wxJe5aKAQASlVOS8IDAAA=")},{extensions:["zip"],type:"application/zip",start:atob("UEsDBBQAAAAAAAAAL2RcQ92dBwAAAAcAAAAKAAAAY29tYmVyLnR4dGNvbWJlcgpQSwECFAAUAAAAAAAAAC9kXEPdnQcAAAAHAAAACgAAAAAAAAAAAAAAAAAAAAAAY29tYmVyLnR4dFBLBQYAAAAAAQABADgAAAAvAAAAgwM=")},{extensions:["wav"],type:"audio/wav",start:atob("UklGRvgDAABXQVZFZm10IBAAAAABAAEAQB8AAEAfAAABAAgAZGF0YdQDAAA=")}];function ct(e){let t=e.toLowerCase().match(/[^\\s,]+/g)??["*/*"];for(let{extensions:n,type:r,start:o,end:i="",filler:s=" "}of dl){let a=n.find(p=>t.includes(`.${p}`)),h=[r,r.replace(/\\/.*/,"/*"),r.replace("text/xml","application/xml"),"*/*","*"];if(a||h.some(p=>t.includes(p)))return{name:`comber.${a??n[0]}`,type:r,bytes:o.padEnd(1024-i.length,s)+i}}}var Ge=/^(?:tablist|listbox|tree|treegrid|grid|menu|menubar|radiogroup|toolbar)$/,ut="a[href],button,input,select,textarea,summary,[contenteditable]",fl=/drag(?:gable|-?handle)|sortable-(?:handle|item)|^sortable$/i,pl=/drop(?:pable|[-_]?(?:zone|area|target))|\\bdrop\\b/i,ml=/file|upload|attach|image|photo|picture|avatar|browse|import|\\b(?:csv|pdf)\\b/i,hl=new Set(["ul","ol","tbody"]),gl="[role],[draggable=true],[class*=drop],[class*=-handle],[id*=drop]",fo=[];function po(e,t,n){let{style:r,presses:o,holdsControls:i,hasOwnText:s}=n,a=e.parentElement,{cursor:h}=r,p=h==="grab"||h==="move";if(!o&&!p&&!t.mayListen(e)&&!(a&&t.mayListen(a))&&!(e.hasAttributes()&&e.matches(gl))||Jt(e,t))return fo;let d=[],f=w=>t.listens(e,w),g=!!a&&a.localName!=="body"&&!Jt(a,t);for(let w of["double","context"])(f(w)?!bl(e):g&&t.listens(a,w)&&dt(e))&&(!i||s)&&B(e)<.5&&d.push(w);yl(e,t,n)&&d.push("keys");let b=`${e.id} ${e.getAttribute("class")??""}`;return(e.getAttribute("draggable")==="true"||p&&a&&getComputedStyle(a).cursor!==h&&t.hasListener("press")||o&&r.touchAction==="none"||/draggable|sortable/.test(e.getAttribute("aria-roledescription")??"")||fl.test(b)&&(o||b.includes("handle")))&&!e.matches("input,canvas")&&B(e)<.5&&d.push("drag"),f("drop")&&!e.matches(ut)&&wl(e,b)?d.push("files"):(f("drop")||pl.test(b))&&!e.matches(ut)&&d.push("zone"),d}function dt(e){let t=e.parentElement;if(!t||hl.has(t.localName))return!!t;let n=i=>`${i.localName} ${i.getAttribute("class")??""} ${i.getAttributeNames()}`,r=n(e);return[e.previousElementSibling,e.nextElementSibling].some(i=>i&&n(i)===r)&&/(?:^|[ ,])(?:data-(?!v-)|id\\b)/.test(r)}function bl(e){return e.childElementCount>1&&dt(e.firstElementChild)}function Jt(e,t){return t.listens(e,"everything")}function yl(e,t,{presses:n,holdsControls:r}){if(e.matches(ut)||e.getAttribute("aria-disabled")==="true")return!1;let o=e.getAttribute("role")??"",i=a=>t.listens(a,"key")&&!Jt(a,t);if(Ge.test(o)||o==="slider"||o==="spinbutton"){let a=en(e);return!!a&&(!!O(a,i)||t.listens(e.ownerDocument,"key"))}let s=()=>!!O(_(e),a=>Ge.test(a.getAttribute("role")??""));return i(e)&&!n&&!r&&e.hasAttribute("tabindex")&&!/dialog/.test(o)&&!s()}function en(e){return[e.matches(\'[tabindex="0"]\')?e:null,e.querySelector(\'[role][tabindex="0"]\'),e.querySelector("[role]:is([tabindex],button,a[href])"),e.hasAttribute("tabindex")?e:null].find(Boolean)??void 0}function mo(e){let t=e.getAttribute("role")??"";if(t==="slider"||t==="spinbutton"){let i=e.getAttribute("aria-valuenow")===(e.getAttribute("aria-valuemax")??"100");return[t==="slider"?i?"ArrowLeft":"ArrowRight":i?"ArrowDown":"ArrowUp"]}if(!Ge.test(t))return["Enter","Space"];let n=/^(?:tablist|menubar|toolbar)$/.test(t)?"horizontal":"vertical",r=(e.getAttribute("aria-orientation")??n)==="horizontal"?"ArrowRight":"ArrowDown",o=e.querySelector(ut)?[]:[`${r} Enter`];return[r,.../tree|^grid/.test(t)?["ArrowRight"]:[],...o]}function wl(e,t){if(e.querySelector("[draggable=true]"))return!1;let n=`${t} ${e.getAttribute("aria-label")??""} ${e.textContent?.slice(0,300)}`,r=!e.ownerDocument.querySelector("[draggable=true]");return ml.test(n)||!!e.querySelector("[type=file]")||r&&/drop/i.test(n)}var El=3,vl=/trash|delete|remove|discard|recycle|\\bbin\\b/i,ft=class{constructor(t,n){this.pressable=n;let r=i=>t.filter(({kind:s})=>s===i).map(({element:s})=>s);this.draggables=r("drag");let o=new Set(this.draggables);this.zones=r("zone").filter(i=>!o.has(i))}pressable;zones;draggables;labels=new Map;of({element:t,kind:n},r){let o=O(_(t),a=>this.pressable.has(a));o&&(r.labels=[...r.labels,...this.dropLabelsOf(o)]);let i=(a,h)=>({...r,key:j(`${r.key} ${a}`),purpose:"switches",...h});if(n==="double")return[{control:{...r,action:"doubleClick"}}];if(n==="context")return[{control:{...r,action:"rightClick"}}];if(n==="files"){let a=ct(t.querySelector("[type=file]")?.accept??"");return a?[{control:{...r,action:"dropFile",value:a.name}}]:[]}if(n==="keys"){let a=t.getAttribute("role")??"";return mo(t).map((h,p)=>{let c=/^(?:menu|toolbar)/.test(a)&&!h.includes("Enter"),d=Ge.test(a)?pt(t,()=>!1):[],f=c?[r.name]:[...r.labels,...d];return{control:i(String(p),{action:"press",value:h,labels:f})}})}if(n!=="drag")return[];let s=this.endsFor(t);return s.length?s.map((a,h)=>{let p=O(a,f=>N(t,_(f)??f))??a,c=[...r.labels,...this.dropLabelsOf(a),...this.dropLabelsOf(p)],d=R(a.getAttribute("aria-label"))||de(a)||void 0;return{end:a,control:i(String(h),{action:"drag",value:d,labels:c})}}):[{control:i("0",{action:"drag"})}]}endsFor(t){let n=s=>s.ownerDocument===t.ownerDocument&&!s.contains(t)&&!t.contains(s),r=this.draggables.indexOf(t),o=s=>!!s&&n(s)&&s.localName===t.localName&&s.className===t.className,i=[this.draggables[r+1],this.draggables[r-1]].find(o);return[...this.zones.filter(n).slice(0,El),...i?[i]:[]]}dropLabelsOf(t){let n=this.labels.get(t)??pt(t,r=>this.pressable.has(r));return this.labels.set(t,n),n}};function pt(e,t){let{text:n,hints:r}=pe(e,t),o=["id","class","data-testid"].map(i=>e.getAttribute(i)).join(" ");return[n,...r,...vl.test(o)?["delete"]:[]].filter(Boolean)}var Al=12,Sl="label,input[readonly],[role=combobox]:not(input)";function ho(e){let t=new Map,n=O(oe(innerWidth/2,innerHeight/2),r=>r.matches("dialog:modal"));for(let{element:r,layer:o,kind:i,inert:s}of e){let a=t.get(o)??{probes:0,isCovered:!1,open:!1};if(t.set(o,a),n?.ownerDocument===document&&(a.isCovered=!N(o??null,n)),n||a.open||a.probes>=Al||s||i!=="declared"&&i!=="scripted")continue;let h=rn(r);h&&(a.probes++,N(h,r)?a.open=!0:a.isCovered||=!!O(h,p=>tn(p)&&!N(r,p)))}return new Set([...t].filter(([,{isCovered:r,open:o}])=>r&&!o).map(([r])=>r))}function go(e){let t;for(let n=rn(e);n&&!N(e,n);n=_(n))getComputedStyle(n).position!=="static"&&(t=n);return t}function nn(e,t){let n=rn(e),r=t.ownerOf(n),[o,i]=e.localName==="label"?[r,e]:[e,r];return o&&i&&N(_(o),i)&&e.matches(Sl)?{reason:"twin"}:r?.parentElement===e.parentElement&&!r.textContent&&!O(n,tn)&&e.matches("[role=combobox]")&&r.matches("div:not([role]),span:not([role])")?{reason:"twin"}:e.localName!=="input"?void 0:!!e.parentElement&&N(n,e.parentElement)&&getComputedStyle(e).opacity==="0"&&!O(n,tn)?{reason:"obscured"}:void 0}function rn(e){let t=e.getBoundingClientRect(),n=ce(e.ownerDocument);return oe(n.x+t.left+t.width/2,n.y+t.top+t.height/2)}function tn(e){return getComputedStyle(e).position==="fixed"&&B(e)>.9}var bo=12,on=8,yo=25,xl=12,Rl=3;function wo(e){let t=new Map;for(let{found:r,control:o}of e)for(let[i,s]of Tl(r,o)){let a=t.get(i)??{limit:s,members:[]};t.set(i,a),a.members.push(o)}let n=[...t].filter(([,{limit:r,members:o}])=>o.length>r);for(let[r,{members:o}]of n.sort(([,i],[,s])=>i.members.length-s.members.length)){let i=j(r);for(let s of o)s.group=i}}function Tl({element:e,position:t,kind:n},r){if(Me(r.action)){let g=`${r.action} ${r.role} ${e.localName} ${e.classList[0]}`,b=n==="drag"?Rl:t.row?.isDeclared?1:on;return[[n==="keys"?`${g} ${r.value}`:g,b]]}if(r.role==="option"&&e.localName==="select")return[[`options ${t.frame} ${r.labels.at(-1)}`,xl]];if(t.inMenu||n==="opaque"||r.field||/^(tab|menuitem)/.test(r.role))return[];let{row:o}=t,i=`${r.action} ${r.role}`,s=[];if(r.href){let g=He(e);return r.action!=="follow"&&g&&s.push([`link ${t.frame} ${g}`,on]),o&&o.element.textContent?.trim()!==e.textContent?.trim()&&s.push([`${o.list} ${i} ${g.replace(/[^/]*$/,"")}`,yo]),s}let a=`${t.frame} ${t.caption} ${i}`;if(s.push([`${a} =${r.name}`,r.name?1:bo],[`${a} ~${xe(r.name)}`,bo]),!o)return s;let h=`${o.list} ${i} ${e.getAttribute("class")}`,p=r.name?"":e.firstElementChild?.getAttribute("class"),c=de(o.element),d=r.name.length>c.length&&c?r.name.replace(c,""):r.name;s.push([`${h} ${p} =${xe(d)}`,o.isDeclared?1:on]);let f=c&&r.name.startsWith(c);return o.isDeclared&&f&&s.push([h,yo]),s}var Cl=new Set(["button","link","tab","menuitem","menuitemcheckbox","menuitemradio","option","checkbox","radio","switch","treeitem","combobox","slider"]),Ol={button:"button",submit:"button",reset:"button",image:"button",file:"button",checkbox:"checkbox",radio:"radio",range:"slider",number:"spinbutton",search:"searchbox"};function qe(e){let t=e.getAttribute("role");if(t&&Cl.has(t))return t;switch(e.localName){case"a":case"area":return e.hasAttribute("href")?"link":void 0;case"button":case"summary":return"button";case"select":return"combobox";case"textarea":return"textbox";case"input":return Ol[e.type]??"textbox";case"label":{let n=e.control;return n?.matches("[type=checkbox],[type=radio],[type=file]")&&!Ae(n)?qe(n):void 0}default:return e.hasAttribute("contenteditable")&&e.isContentEditable?"textbox":void 0}}function z(e){return e.localName==="label"&&e.control||e}function Eo(e){return e.matches("[readonly]")?!1:e.localName==="input"?!/^(button|submit|reset|image|file|checkbox|radio)$/.test(e.type):e.localName==="textarea"||e.hasAttribute("contenteditable")&&e.isContentEditable}function vo(e){return e.matches("select,input:is([type=range],[type=color],[type^=date],[type=month],[type=week],[type=time])")}var an=new WeakMap,sn=new WeakMap,So=0,ln="button,[role=button],input:is([type=submit],[type=button],[type=image])",xo="input:not([type=hidden],[type=submit],[type=button]),textarea,select",_l="button:not([type=button],[type=reset]),input:is([type=submit],[type=image])";function Ro(e,t){let n=new Set(e.filter(ge).map(({element:p})=>p)),r=p=>n.has(p),o=ho(e),i=new Set(e.filter(({element:p})=>z(p).matches(xo)).flatMap(({element:p})=>$l(p)??[])),s=new Map,a=[],h=new ft(t,n);for(let[p,c]of[...e,...t].entries()){let{position:d,role:f,kind:g}=c;if(g==="zone")continue;let b=Ll(c,n);b.key??=Nl(b,c.element,s);let u={key:b.key,role:f,name:b.name,labels:ge(c)?xr(c.element,b,r):[],action:g==="hover"?"hover":g==="scroller"?"scroll":"click",instance:b.instance,region:d.region&&Lr(d.region),covered:c.inert||o.has(c.layer)||void 0};if(p>=e.length){for(let E of h.of(c,{...u,labels:b.labels}))a.push({found:c,...E});continue}g==="opaque"&&(u.refusal={reason:"opaque"}),g==="surplus"&&(u.refusal={reason:"sampled",detail:"its other rows"}),g==="scroller"&&(u.purpose="advances");let w=ge(c)?Il(c,u,b,i):[u];for(let E of w)a.push({found:c,control:E})}return wo(a),a}var Ao=new Map;function Nl(e,t,n){let{identity:r}=e,o=Ao.get(r)??[];Ao.set(r,o);let i=n.get(r)??0;for(let a=o[i];a?.cached.key&&a.element.isConnected&&a.element.ownerDocument.defaultView;)a=o[++i];let s=o[i];return s&&(s.cached.key=void 0),o[i]={element:t,cached:e},n.set(r,i+1),i?j(`${r} ${i}`):r}function mt(e){return an.get(e)?.declared?.name}function ge({kind:e}){return e==="declared"||e==="scripted"}function Ll({element:e,kind:t,role:n,position:r},o){let i=t==="scroller"||t==="opaque"||t==="surplus",s=i?{text:"",hints:[e.getAttribute("aria-label")??e.getAttribute("title")??""]}:pe(e,u=>t!=="hover"&&o.has(u)),a=e.getAttribute("href"),h=[r.frame,r.heading,s.text,...s.hints,a,e.localName==="input"&&e.getAttribute("type"),Ml(e)].join(`\n`),p=an.get(e)??{};an.set(e,p);let c=p[t];if(c?.source===h)return c;c&&(c.key=void 0);let d=i?{name:R(s.hints[0]),labels:[]}:Rr(e,s),f=e.localName==="a"?He(e):"",g=c?.source.startsWith(`${r.frame}\n`)&&(t==="hover"||t==="keys"||t==="files"||e.matches("[aria-haspopup],[role=combobox]")),b=j([t,n,le(d.name),Fe(e),f,r.frame,r.caption].join(`\n`));return p[t]={...d,source:h,identity:c&&g?c.identity:b,instance:++So},p[t]}function Ml(e){let t=e.getRootNode(),n=e.getAttribute("aria-labelledby")?.split(" ").map(o=>t.getElementById(o)?.textContent),r=e.localName==="input"&&e.matches(ln);return`${n} ${r&&e.value}`}function Il(e,t,n,r){let{element:o}=e,i=z(o);if((i.matches(":disabled")||o.getAttribute("aria-disabled")==="true")&&(t.disabled=!0),t.purpose=Tr(o,t.role,t.name),e.kind==="scripted"&&e.layer===o&&B(o)>.9&&(t.purpose="closes"),o.matches("a[href],area[href]"))return[Pl(e,t)];let a=r.size&&e.kind==="declared"&&i.matches(`${ln},${xo}`)?i.form??O(o,g=>r.has(g)):void 0;if(a&&!sn.has(a)&&sn.set(a,String(++So)),t.form=a&&sn.get(a),o.localName==="select")return kl(o,t);if(i.matches("[type=checkbox][required]")&&(t.field=i.checked?"filled":"empty"),i.matches("[type=radio][required]")&&Dl(i)&&(t.field=i.validity.valueMissing?"empty":"filled"),i.matches("[type=file]")&&a&&(t.field=i.files?.length?"filled":"empty"),!Eo(o))return[t];let h=i.type==="search"||/search|filter|query|find/i.test(`${t.name} ${i.name}`);n.value??=co(i,t.name);let p=(i.value??o.textContent)&&i.validity?.valid!==!1?"filled":"empty",c={...t,action:"change",value:n.value,field:p,purpose:a&&!h?void 0:"filters"},d=i.form&&[...i.form.elements,...i.form.querySelectorAll("[type=image]")].some(g=>g.matches(_l));if(o.localName!=="input"||d||!/^(text|search|number|email|url|tel)$/.test(i.type))return[c];let f=h||i.form&&i.form.method==="get"?t.labels:[];return c.form??=t.key,[c,{...t,key:j(`${t.key} enter`),action:"submit",form:c.form,labels:f,purpose:c.purpose}]}function Pl({element:e,hasListener:t},n){let r=(e.getAttribute("href")??"").trim(),o=URL.parse(r,e.baseURI),i=(e.getAttribute("data-turbo-method")??e.getAttribute("data-method"))?.toUpperCase(),s=o?.href.split("#")[0]===e.ownerDocument.URL.split("#")[0]&&o?.href.includes("#")&&!/#!?\\//.test(o.hash);if(!o||o.protocol==="javascript:"||(s||!r)&&!i)return n;let a=!t||o.origin!==location.origin||e.hasAttribute("download");return{...n,href:o.href,method:i,action:a?"follow":"click",purpose:n.purpose==="switches"?"switches":void 0}}function kl(e,t){let n=[...e.options].filter(i=>!i.matches(":disabled")&&!i.hidden&&i.value!==""),r=new Set;return n.filter(({label:i})=>!r.has(i)&&r.add(i)).map((i,s)=>({...t,key:j(`${t.key} ${i.label}`),role:"option",name:R(`${t.name&&`${t.name}: `}${i.label}`),labels:[i.label,...t.labels],action:"change",value:i.label,purpose:t.form?void 0:"filters",field:s===0&&t.form?e.value?"filled":"empty":void 0}))}function Dl(e){return(e.form??e.ownerDocument).querySelector(`[type=radio][name="${CSS.escape(e.name)}"]`)===e}function $l(e){let{form:t}=z(e);if(t)return t;let n=_(e);for(let r=0;n&&r<5&&n.localName!=="body";r++,n=_(n)){let o=n.querySelectorAll(ln).length;if(o)return o<=4?n:void 0}}var cn=60,ht=class e{constructor(t,n,r,o){this.to=t;this.dragged=n;this.checked=r;this.isControl=o}to;dragged;checked;isControl;static plan(t,n,r,o){let i={x:n.x+(n.x+cn<innerWidth?cn:-cn),y:n.y},s=r?o.hitTest.pointOn(r,"loosely"):i;return s&&new e(s,t,r?[t,r]:[t],a=>o.pressable.has(a))}labelsAtEnd(){let{to:t,dragged:n,checked:r}=this,o=ce(n.ownerDocument),i=[oe(t.x,t.y),...n.ownerDocument.elementsFromPoint(t.x-o.x,t.y-o.y)],s=h=>r.some(p=>N(p,h)),a=new Set;for(let h of i)O(h,p=>s(p)||!a.add(p));return[...a].flatMap(h=>pt(h,this.isControl))}};var gt="__comberAgent",To="__comberTell",Co="__comberHold";var Oo="{ 	 }";var Hl=1e3,_o="a,button,input,select,textarea,summary,[role],[tabindex],[onclick]",No=new WeakMap;function jl(e){let t=No.get(e);if(t)return t;let r=[...e.querySelectorAll(_o),...e.matches(_o)?[e]:[]].map(i=>[i.localName,i.className,i.getAttribute("href"),i.ariaLabel,i.textContent].join()),o=[e.localName,e.className,e.querySelectorAll("*").length,...r].join().replace(/\\d+/g,"");return No.set(e,o),o}function Lo(e){if(e.childElementCount<=Hl)return;let t=new Map;return n=>{if(n.shadowRoot||!n.checkVisibility())return!1;let r=jl(n),o=(t.get(r)??0)+1;return t.set(r,o),o>200}}var Bl=new Set(["head","script","style","template","noscript","br","option","optgroup","datalist","defs"]),Ul=new Set(["img","svg","canvas","video","iframe","embed","object"]),Gl={canvas:"canvas",embed:"embed",object:"embed"},un=5e4;function Mo(e,t,n){let r={found:[],gestureTargets:[],text:"",hasMedia:!1},{found:o,gestureTargets:i}=r,s=0;function a(d,f,g){let b=d.localName;if(Bl.has(b))return;let u=getComputedStyle(d);if(u.display==="none")return;let w=b==="html"||b==="body";(d.parentElement===document.body||g.parentPresses||b==="button"||b==="a")&&e.findReact(d),d.shadowRoot&&e.add(d.shadowRoot)&&e.noteInline(d.shadowRoot);let E=e.listens(d,"press"),v=e.listens(d,"hover"),l=ql(d,u,g,E||v),m=(ae,Gi,qi=o.length,Mn=o)=>{let Vi=l.inert||u.pointerEvents==="none"&&ae!=="opaque",{row:In}=ae==="scripted"||ae==="declared"||Mn!==o?Ye(d,f):f;Mn.splice(qi,0,{element:d,kind:ae,role:Gi,position:In===f.row?f:{...f,row:In},layer:l.layer,inert:Vi,hasListener:l.hasListener})},y=u.visibility==="visible"&&!l.clip?.isClosed,A=()=>y&&Wl(d,u,l);if(y&&!r.hasMedia&&!r.text&&(r.hasMedia=Ul.has(b)||u.backgroundImage.includes("url(")),b==="img"&&d.hasAttribute("usemap")&&A())for(let ae of Xl(d))o.push({element:ae,kind:"declared",role:"link",position:f,layer:l.layer,inert:!1,hasListener:!1});let S=qe(d),M=!!S&&A();M&&m("declared",S);let $=d.contentDocument,Q=e.closedHosts.has(d)?"closed shadow root":b==="iframe"&&!$?"frame":Gl[b];Q&&!g.inControl&&A()&&m("opaque",Q);let F=o.length,Y=s,q={...l,parentPresses:E&&!w,inControl:g.inControl||!!S&&(b==="a"||b==="button"||b==="label")};!w&&u.overflowX!=="visible"&&(q.clip=Vl(d,u)??(l.clip?.isClosed?l.clip:void 0)),$?.documentElement&&A()?p($,Ye(d,f),q):u.contentVisibility!=="hidden"&&b!=="select"&&b!=="textarea"&&h(d,f,q,y);let Z=o.length>F,we=s>Y,Le=l.pointer&&!g.pointer,We=E||Le||g.parentPresses&&dt(d)||!Z&&zl(d),ze=Z&&we&&(l.pointer||E&&B(d)<.25),Ee=!S&&!w&&!g.inControl&&We&&(!Z||ze)&&!Ql(d)&&!Kl(d)&&A();Ee&&(l.pointer||B(d)<.5||l.layer===d)&&m("scripted","clickable",F),(t.has(d)||v&&!g.inControl&&(S?d.hasAttribute("aria-haspopup"):!Ee))&&!w&&A()&&B(d)<.25&&m("hover",S??"hover area",F);let Ln=w?[]:po(d,e,{style:u,presses:E,holdsControls:Z,hasOwnText:we});if(Ln.length&&A()&&!d.matches(":disabled"))for(let ae of Ln)m(ae,S??d.getAttribute("role")??"area",i.length,i);(M||Ee||we&&d.ariaHidden==="true")&&(s=Y),!w&&/auto|scroll/.test(u.overflowY)&&c(d,d)&&A()&&m("scroller","scroll area")}function h(d,f,g,b){let u=d.firstElementChild||d.shadowRoot||d.localName==="slot"?Ye(d,f):f,w=d.localName==="details"&&!d.open,E=u,v=n?void 0:Lo(d),l=o.length,m=!1;for(let y of ve(d))if(re(y)){if(w&&y.localName!=="summary")continue;if(v?.(y)){m=!0;continue}a(y,E,g),E=Nr(y,E,u)}else b&&!w&&y.nodeType===Node.TEXT_NODE&&/\\S/.test(y.nodeValue)&&(s++,r.text.length<un&&(r.text+=`${y.nodeValue} `));m&&o.length>l&&o.push({element:d,kind:"surplus",role:"list",position:f,layer:g.layer,inert:!1,hasListener:!1})}function p(d,f,g){let b=d.defaultView,u=[d,b].some(E=>e.listens(E,"press")||e.listens(E,"hover"));a(d.documentElement,f,{...g,hasListener:u,pointer:!1,clip:void 0});let w=d.scrollingElement;w&&(c(w,d)||c(w,b))&&o.push({element:w,kind:"scroller",role:"page",position:f,layer:g.layer,inert:g.inert,hasListener:u})}function c(d,f){return d.scrollHeight<=d.clientHeight+50?!1:e.watchesViewport||e.listens(f,"scroll")||!!d.querySelector("[loading=lazy]")}return document.documentElement&&p(document,Cr,{inert:!1,hasListener:!1,pointer:!1,inControl:!1}),r}function ql(e,t,n,r){let{position:o}=t,i=e.localName==="dialog"&&e.matches(":modal"),a=o==="fixed"||o==="absolute"&&!n.clip?.holdsAbsolute?void 0:n.clip&&{...n.clip,holdsAbsolute:n.clip.holdsAbsolute||o!=="static"};return{layer:i?e:n.layer??(o==="fixed"?e:void 0),inert:!i&&(n.inert||e.hasAttribute("inert")),hasListener:n.hasListener||r,pointer:t.cursor==="pointer",inControl:n.inControl,clip:a}}function Vl(e,t){if(t.display==="contents"||t.display==="inline")return;let{left:n,right:r,width:o,height:i}=e.getBoundingClientRect(),s=o<=1||i<=1;return!s&&/auto|scroll/.test(t.overflowX)?{left:-1/0,right:1/0,isClosed:s,holdsAbsolute:!0}:{left:n,right:r,isClosed:s,holdsAbsolute:t.position!=="static"}}function Wl(e,t,{clip:n,layer:r}){let{left:o,right:i,top:s,bottom:a,width:h,height:p}=e.getBoundingClientRect();if(h<=1||p<=1)return!!e.firstElementChild&&t.overflowX==="visible"&&e.firstElementChild.getBoundingClientRect().height>1;if(t.pointerEvents==="none"&&!e.matches(":disabled")&&getComputedStyle(document.body).pointerEvents!=="none")return!1;if(n)return i>n.left&&o<n.right;let c=e.ownerDocument.defaultView;return r?i>0&&o<c.innerWidth&&a>0&&s<c.innerHeight:i+c.scrollX>0||c.document.dir==="rtl"}function zl(e){return e.localName==="a"?!e.hasAttribute("name"):e.getAttribute("tabindex")==="0"&&!e.hasAttribute("role")&&e.localName!=="pre"}function Xl(e){let t=CSS.escape(e.useMap.slice(1));return e.getRootNode().querySelectorAll(`map[name="${t}"] area[href]`)}function Kl(e){let t=e.parentElement;return e.previousElementSibling||!t?.matches("[role^=menuitem],[role=treeitem],[role=combobox]")?!1:e.getBoundingClientRect().width>=.9*t.getBoundingClientRect().width}function Ql(e){let t=e.localName==="label"?e:_(e);return t?.localName==="label"&&!!t.control}var Io=/^(?:Application error: a (?:client|server)-side exception|(?:Unhandled Runtime Error|Unexpected Application Error!|Uncaught runtime errors:|Compiled with problems:|Whitelabel Error Page|This page couldn.t load|An unhandled error has occurred\\.)$)/,Yl="vite-error-overlay,#webpack-dev-server-client-overlay,[data-nextjs-dialog-overlay]",dn=/^(?:(?:oops|sorry|whoops)\\W+)?(?:something (?:has )?(?:went|gone) wrong|an? (?:unexpected |unknown |internal )?error (?:has )?occurred|unexpected error|(?:Uncaught )?(?:Type|Reference|Syntax|Range)Error: |failed to (?:load|fetch))|^\\[object Object\\]$/i,Po=/internal server error|server error|bad gateway|service unavailable|network error|(?<!no )request failed|^error\\s*(?:[:!.-]|\\d{3}\\b|$)|could(?: not|n.t) (?:load|fetch)|unable to load/i,Zl=new RegExp([Io,dn,Po].map(({source:e})=>e).join("|"),"i"),Jl=/error|wrong|fail|problems|load|fetch|object|gateway|unavailable/i,ec="[role=alert],[role=alertdialog],[role=status],[aria-live],[class*=toast i],[class*=snackbar i],[class*=error i],[class*=danger i]",tc="code,pre,kbd,samp,q,blockquote,textarea,script,style,option,a,button,summary,[contenteditable]",nc="article,table,details,dl",bt=300,ko=/\\b(?:session|login|token) (?:has |is )?(?:expired|timed out|invalid|no longer valid)|you(?: have|.ve)? (?:been|were) (?:logged|signed) out|sitzung (?:ist )?abgelaufen|session (?:a )?expir\xE9e?|sesi\xF3n (?:ha )?(?:expirado|caducado)/i;function yt(e,t){let n=[],r,o=!1,i=t===void 0||t.length>=un||Jl.test(t);for(let s of e){let a=s.querySelector(Yl);a&&(r??=R(a.shadowRoot?.querySelector(".message")?.textContent??a.textContent,bt)||"A build error overlay");let h=document.createTreeWalker(s,NodeFilter.SHOW_TEXT);for(;i&&h.nextNode();){let{data:p,parentElement:c}=h.currentNode;if(p.length<5||p.length>4*bt||!c||!Zl.test(p.trim())||!U(c)||O(c,g=>g.matches(tc)))continue;let d=R(p,bt),f=!!c.closest(nc)||d.endsWith("?");Io.test(d)&&!f?r??=R(c.textContent,bt):(rc(c)?dn.test(d)||Po.test(d):dn.test(d)&&!f)&&(n.push(d),o||=!!c.closest("h1,h2,h3"))}}return{errorTexts:n,errorScreen:r,hasErrorHeading:o}}function rc(e){return!/required|invalid|must |please (?:enter|fill|select|choose)/i.test(e.textContent??"")&&!!e.closest(ec)}function x(e,t,n){e?.[t]&&(e[t]=new Proxy(e[t],{apply:(r,o,i)=>n((...s)=>Reflect.apply(r,o,s.length?s:i),i,o)}))}function Ce(e,t,n,r){let o=Object.getOwnPropertyDescriptor(e,t);o&&(x(o,n,(i,s,a)=>r(i,s,a)),Object.defineProperty(e,t,o))}var oc=EventTarget.prototype.addEventListener,wt=class{asked;watch(){let t=(r,o)=>{let i=r;i?.localName==="input"&&i.type==="file"&&!i.disabled&&(this.asked={input:i,click:o})};oc.call(window,"click",r=>t(r.composedPath()[0],r),!0);let n=(r,o,i)=>{t(i),r()};x(HTMLElement.prototype,"click",n),x(HTMLInputElement.prototype,"showPicker",n)}forget(){this.asked=void 0}answer(){let{input:t,click:n}=this.asked??{};this.forget();let r=t&&!t.webkitdirectory&&!n?.defaultPrevented&&ct(t.accept);if(!r)return;let o=t.ownerDocument.defaultView??window,i=new o.DataTransfer,s=Uint8Array.from(r.bytes,a=>a.charCodeAt(0));return i.items.add(new o.File([s],r.name,{type:r.type})),t.files=i.files,Ke(t),r.name}};var ic=[.5,.2,.8,.05,.95],sc=4,Et=class{constructor(t){this.isClickable=t}isClickable;ownerOf(t){return O(t,n=>this.isClickable(n)||!!qe(n)||z(n)!==n)}reaches(t,n,r){if(r==="anywhere")return!!O(t,i=>i===n||z(i)===n);let o=this.ownerOf(t);return r==="loosely"?N(t,n)&&(!o||N(n,o)):!!o&&z(o)===z(n)}pointOn(t,n,r=lc(ac(t),t.ownerDocument),o){for(let i of r)if(this.reaches(oe(i.x,i.y,o),t,n))return i}};function ac(e){let t=[...e.getClientRects(),...e.firstElementChild?.getClientRects()??[]].slice(0,sc);if(e.matches("[type=checkbox],[type=radio]"))for(let n of e.labels??[])t.push(n.getBoundingClientRect());return t}function*lc(e,t,n=ic){let r=ce(t);for(let o of e){let i=Math.max(o.left+r.x,0),s=Math.max(o.top+r.y,0),a=Math.min(o.right+r.x,innerWidth)-i,h=Math.min(o.bottom+r.y,innerHeight)-s;if(!(a<1||h<1))for(let p of n)for(let c of n)yield{x:i+a*c,y:s+h*p}}}var cc=["pointerdown","mousedown","pointerup","mouseup","click","dblclick","contextmenu"],uc=":is(button,[role=button])[aria-expanded]:not([aria-haspopup])",fn=EventTarget.prototype.addEventListener,vt=class{constructor(t){this.onPress=t}onPress;pressable=new Set;hitTest=new Et(t=>this.pressable.has(t));expected;arm(t,n=!1,r){let o={target:t,isLink:n,gesture:r,landed:r==="dropFile",words:t&&this.textSignature(t)};if(this.expected=o,this.watch(t?.ownerDocument.defaultView??window),r&&this.preventBrowserDefaults(t?.ownerDocument.defaultView??window),!n||!t)return;let i=s=>{if(this.expected!==o||s.defaultPrevented)return;let{href:a,hash:h}=URL.parse(t.getAttribute("href")??"",t.baseURI)??location;h&&a.split("#")[0]===location.href.split("#")[0]||(s.preventDefault(),o.lead=a)};fn.call(t.ownerDocument.defaultView,"click",i,{once:!0})}disarm(){let{expected:t}=this;this.expected=void 0;let n=t?.target?.isConnected&&!!t.target.closest(uc);return{missed:t?.target&&!t.landed,lead:t?.lead,folded:n}}watch(t){for(let n of cc)fn.call(t,n,this.check,!0)}preventBrowserDefaults(t){for(let n of["contextmenu","dragover","drop"])t.removeEventListener(n,$o),fn.call(t,n,$o)}check=t=>{if(!t.isTrusted||!this.expected)return;this.onPress();let{target:n,gesture:r,landed:o}=this.expected;if(r==="drag"&&o){t.type==="click"&&Do(t);return}let i=t.composedPath().find(h=>re(h)),s=this.hitTest.ownerOf(i),a=!n||o&&t.detail<2||this.textSignature(n)===this.expected.words;if(a&&(n?this.hitTest.reaches(i,n,r?"loosely":"exactly"):!s)){this.expected.landed=!0;return}this.expected.landed&&!s||(Do(t),o&&a&&t.type.endsWith("up")&&n?.dispatchEvent(new t.constructor(t.type,t)))};textSignature(t){let{text:n,hints:r}=pe(t,o=>this.pressable.has(o));return le([n,...new Set(r)].join())}};function Do(e){e.preventDefault(),e.stopImmediatePropagation()}function $o(e){let{dataTransfer:t}=e;t&&!e.defaultPrevented&&(t.dropEffect="none"),e.preventDefault()}var{stringify:dc}=JSON,fc=globalThis;function C(e){fc[To]?.(dc(e))}var pn=/:not\\(:(?:hover|focus[a-z-]*)\\)|(?<!\\\\):(?:hover|focus-within|focus-visible|focus)\\b/g,pc=["display","visibility","opacity","max-height","height","left","transform","pointer-events"],Fo="a[href],button,input,select,[role],[onclick],[tabindex],li",mc="li:hover > ul";function Uo(e,t){let n=[""],r=0;for(let o of e.match(/\\\\.|"[^"]*"|[\\w-]+|./gs)??[])(o==="("||o==="[")&&r++,(o===")"||o==="]")&&r--,!r&&o.length===1&&t.includes(o)?n.push(""):n[n.length-1]+=o;return n.filter(o=>o.trim())}function Ho(e){let t=Uo(e," >+~"),n=t.findLast(a=>a.search(pn)>=0),r=n?.match(/:is\\((.*):hover [*~]/)?.[1],o=n===t.at(-1)&&!/:(?:is|where|has)\\(/.test(n??"");if(!n||o||e.includes("::"))return[];let i=e.replace(/\\(.*\\)|\\[.*\\]/g,"").match(/(?<=\\.)[\\w-]+(?![\\w\\\\-])/g)??[],s=n.includes(":hover")?r??n.replace(pn,":is(*)"):void 0;return[{subject:e.replace(pn,":is(*)"),trigger:s,classes:i}]}var jo=new WeakMap,Ve={};function Go(e){let{href:t}=e;if(t&&Ve[t])return Ve[t];let n=(o,i)=>{let s=o.selectorText,a=s&&i?s.replaceAll("&",`:is(${i})`):s??i,h=a?.includes(":hover")||a?.includes(":focus");a&&h&&pc.some(c=>o.style?.getPropertyValue(c))&&r.reveals.push(...Uo(a,",").flatMap(Ho)),!s&&o.styleSheet&&r.reveals.push(...Go(o.styleSheet));let p=o.cssRules;for(let c=0;p&&c<p.length;c++)n(p[c],a)},r=jo.get(e)??{rules:0,reveals:[]};jo.set(e,r);try{for(let o=e.cssRules;r.rules<o.length;r.rules++)n(o[r.rules]);return t?.startsWith("http")&&r.rules&&(Ve[t]=r.reveals,C({type:"sheet",url:t,reveals:r.reveals})),r.reveals}catch{return Ho(mc)}}var Bo=new WeakSet;function qo(e){let t={triggers:new Set,subjects:[]};for(let n of e){let r=[...n.styleSheets,...n.adoptedStyleSheets].flatMap(Go),o=r.length>20?gc(n):void 0;for(let i of r)if(!(o&&!i.classes.every(s=>o.has(s))))for(let s of bc(n,i.subject)){if(!_(s)?.checkVisibility()||!(s.matches(Fo)||s.querySelector(Fo))||(t.subjects.push(s),!i.trigger||Ae(s)&&!Bo.has(s)))continue;Bo.add(s);let a=hc(s,i.trigger);a&&t.triggers.add(a)}}return t}function hc(e,t){let n=o=>!!o&&CSS.supports(`selector(${t})`)&&o.matches(t),r=e.previousElementSibling;return r&&n(r)&&!n(_(e))?r:O(_(e),n)??O(_(e),U)}function gc(e){let t=new Set;for(let n of e.querySelectorAll("[class]"))t.add(n.getAttribute("class"));return new Set([...t].join(" ").split(/\\s+/))}function bc(e,t){try{return[...e.querySelectorAll(t)]}catch{return[]}}var yc="ar bg cs da de el en es fa fi fr he hi hu id it ja km ko lv nb nl pl pt ro ru sk sv th tr uk vi zh",Vo;function Wo(e){Vo??=yc.split(" ").flatMap(n=>[n,"en"].map(r=>String(new Intl.DisplayNames(r,{type:"language"}).of(n)).toLowerCase()));let t=e.toLowerCase();return Vo.some(n=>t.includes(n))}function At(e){new MutationObserver(()=>{for(let t of e.querySelectorAll("script[type*=speculationrules i]"))t.remove()}).observe(e,{childList:!0,subtree:!0})}function zo(){x(HTMLScriptElement,"supports",(e,[t])=>t!=="speculationrules"&&e())}var mn={__proto__:void 0,click:"press",mousedown:"press",mouseup:"press",pointerdown:"press",pointerup:"press",dblclick:"double",contextmenu:"context",keydown:"key",keyup:"key",keypress:"key",drop:"drop",gotpointercapture:"everything",mouseenter:"hover",mouseover:"hover",pointerenter:"hover",pointerover:"hover",mousemove:"move",pointermove:"move",scroll:"scroll",close:"frame",blur:"leave",focusout:"leave",animationend:"animation",transitionend:"animation"},wc=2e3,Ec=Object.keys(mn).map(e=>`[on${e}]`).join(),vc={press:["onClick","onMouseDown","onMouseUp","onPointerDown","onPointerUp"],hover:["onMouseEnter","onMouseOver","onPointerEnter","onPointerOver"],scroll:["onScroll"],leave:["onBlur"],double:["onDoubleClick"],context:["onContextMenu"],key:["onKeyDown","onKeyUp","onKeyPress"],drop:["onDrop"]},Ac={press:["__click","$$click"],double:["__dblclick","$$dblclick"],context:["__contextmenu","$$contextmenu"],key:["__keydown","$$keydown"]},Sc=["double","context","key","drop"],St=class{closedHosts=new WeakSet;version=0;drawnAt=0;watchesViewport=!1;kindsByTarget=new WeakMap;seenKinds=new Set;known=new Set;reactKey;observer=new MutationObserver(()=>{this.markChanged(),this.reportSize()});reportedSize=wc/1.25;markChanged(){this.version++}reportSize(){let t=document.getElementsByTagName("*").length;t<this.reportedSize*1.25||(this.reportedSize=t,C({type:"size",elements:t}))}add(t){return this.known.has(t)?!1:(this.known.add(t),this.observer.observe(t,{childList:!0,subtree:!0,attributes:!0,characterData:!0}),!0)}roots(){for(let t of this.known)(!t.isConnected||!(t.ownerDocument??t).defaultView)&&this.known.delete(t);return[...this.known]}note(t,n){let r=mn[n];!r||this.kindsByTarget.get(t)?.has(r)||(this.kindsByTarget.set(t,(this.kindsByTarget.get(t)??new Set).add(r)),this.seenKinds.add(r),this.markChanged())}hasListener(t){return this.seenKinds.has(t)}listens(t,n){if(this.kindsByTarget.get(t)?.has(n))return!0;let r=t;if(Ac[n]?.some(i=>r[i]))return!0;let o=this.reactKey?r[this.reactKey]:void 0;return!!o&&!!vc[n]?.some(i=>o[i])}mayListen(t){return Sc.some(n=>this.seenKinds.has(n)&&this.listens(t,n))}noteInline(t){for(let n of t.querySelectorAll(Ec))for(let r of n.getAttributeNames())r.startsWith("on")&&this.note(n,r.slice(2))}findReact(t){this.reactKey??=Object.keys(t).find(n=>n.startsWith("__reactProps$"))}onObserve(t){this.watchesViewport||=t,this.seenKinds.add("frame"),this.markChanged()}reactsToFrames(){return["frame","scroll","animation"].some(n=>this.seenKinds.has(n))||!!document.querySelector("[loading=lazy],[autofocus]")}};function Xo(e){e.add(document);for(let t of["input","change","toggle","load","hashchange","reset"])addEventListener(t,()=>e.markChanged(),!0);document.addEventListener("load",()=>e.markChanged(),!0),addEventListener("error",({target:t})=>{t instanceof HTMLImageElement&&t.getAttribute("src")&&C({type:"bad-image",url:t.currentSrc||t.src})},!0),x(EventTarget.prototype,"addEventListener",(t,[n],r)=>(e.note(r??window,n),t()));for(let t of[HTMLElement.prototype,SVGElement.prototype,Document.prototype,window])for(let n of Object.keys(mn)){let{set:r,...o}=Object.getOwnPropertyDescriptor(t,`on${n}`)??{};r&&Object.defineProperty(t,`on${n}`,{...o,set(i){i&&e.note(this,n),r.call(this,i)}})}x(Element.prototype,"animate",(t,n,r)=>(e.note(r,"animationend"),t())),x(Element.prototype,"attachShadow",(t,n,r)=>{let o=t();return At(o),o.mode==="open"?e.add(o):e.closedHosts.add(r),o});for(let t of[IntersectionObserver,ResizeObserver])x(t.prototype,"observe",n=>(e.onObserve(t===IntersectionObserver),n()))}var xc="input:is(:not([type]),[type=text],[type=email],[type=tel],[type=url],[type=password]):not([list])",Ko=Object.entries({button:"button,input:is([type=button],[type=submit],[type=reset],[type=image],[type=file])",link:"a[href]",textbox:`textarea,${xc}`,searchbox:"input[type=search]:not([list])",checkbox:"input[type=checkbox]",radio:"input[type=radio]",slider:"input[type=range]",spinbutton:"input[type=number]",combobox:"select:not([multiple],[size])"}),Rc=/^(?:button|link|tab(?:list)?|menu\\w*|option|checkbox|radio(?:group)?|switch|tree(?:item)?|(?:combo|list|text)box|slider|spinbutton|toolbar)$/,Tc=/^(?:is-|has-|css-|sc-)|^(?:active|open|selected|show|hover|focus)/,Qo=80,Yo=50;function gn(e){let t=e.ownerDocument.defaultView?.frameElement,n=e.getRootNode()!==e.ownerDocument,r=(c,d)=>c.length<2?d:n?void 0:{...d,nth:c.indexOf(e)},o=c=>[...e.getRootNode().querySelectorAll(c)];function i(){let c=e.getAttribute("data-testid");return c?r(o(`[data-testid="${CSS.escape(c)}"]`),{testId:c}):void 0}function s(){let c=e.getAttribute("role")??Ko.find(([,m])=>e.matches(m))?.[0];if(!c||!Rc.test(c)||!hn(e))return;let d=Cc(e),f=R(d,Qo);if(!f)return;let g=f===d,b=Ko.find(([m])=>m===c)?.[1]??":not(*)",u=mt(e),w=0,E=m=>{let y=mt(m);if(y===void 0&&(w>Yo||!hn(m)))return!1;y===void 0&&w++;let A=y??R(Se(m));return(g?A===f||A===u:A.toLowerCase().includes(f.toLowerCase()))&&hn(m)},l=o(`[role=${c}],:is(${b}):not([role])`).filter(m=>m===e||E(m));return w>Yo?n?void 0:{role:c,name:f,exact:g,nth:l.indexOf(e)}:r(l,{role:c,name:f,...g&&{exact:g}})}function a(){let c=e.childElementCount||n?"":R(e.textContent);if(!c||c.length>Qo||e.localName==="textarea")return;let d=e.ownerDocument.body?.textContent??"";return d.includes(c)&&d.indexOf(c)===d.lastIndexOf(c)?{text:c}:void 0}function h(){let d=["name","title","aria-label","placeholder","class"].flatMap(f=>{let g=e.getAttribute(f),b=f==="class"?g?.match(/^[a-z][a-z-]+(?= |$)/)?.[0]:g;return!b||n||!/^[\\w .:-]{1,40}$/.test(b)||Tc.test(b)?[]:CSS.escape(e.localName)+(f==="class"?`.${b}`:`[${f}="${b}"]`)}).find(f=>o(f).length===1);return d?{css:d}:void 0}let p=i()??s()??a()??h()??{css:bn(e)};return t?{...p,frames:Zo(t)}:p}function Cc(e){let t=mt(e),n=()=>!e.firstElementChild&&t===e.textContent?.trim()&&["::before","::after"].every(r=>getComputedStyle(e,r).content==="none");return t&&(t===e.getAttribute("aria-label")||n())?t:Se(e,{computedStyleSupportsPseudoElements:!0}).trim()}function hn(e){return e.checkVisibility({visibilityProperty:!0})&&!e.closest("[aria-hidden=true]")}function Zo(e){let t=e.ownerDocument.defaultView?.frameElement;return[...t?Zo(t):[],bn(e)]}function bn(e){let{id:t,localName:n,parentNode:r}=e;if(n==="html"||n==="body")return n;let o=e.getRootNode();if(t&&!o.host&&Fe(e)===t&&o.querySelectorAll(`#${CSS.escape(t)}`).length===1)return`#${CSS.escape(t)}`;let i=[...r?.children??[]].filter(h=>h.localName===n),s=CSS.escape(n)+(i.length>1?`:nth-of-type(${i.indexOf(e)+1})`:""),a=e.parentElement??_(e);return a?`${bn(a)} > ${s}`:s}var Oc="log[ -]?(?:in|on)|sign[ -]?(?:in|on)|anmelden|einloggen|anmeldung|se connecter|connexion|me connecter|s.identifier|iniciar sesi[o\\xF3]n|inicia sesi[o\\xF3]n|acceder|ingresar|entrar|iniciar sess[a\\xE3]o|fazer login|acessar|accedi|inloggen|aanmelden|logga in|logg inn|log ind|kirjaudu(?: sis\\xE4\\xE4n)?|zaloguj(?: si\\u0119)?|p\\u0159ihl\\xE1sit(?: se)?|bejelentkez\\xE9s|autentificare|giri[s\\u015F](?: yap)?|masuk|\\u0111\\u0103ng nh\\u1EADp|\\u0432\\u043E\\u0439\\u0442\\u0438|\\u0432\\u0445\\u043E\\u0434|\\u0443\\u0432\\u0456\\u0439\\u0442\\u0438|\\u03C3\\u03CD\\u03BD\\u03B4\\u03B5\\u03C3\\u03B7|\\u062A\\u0633\\u062C\\u064A\\u0644 \\u0627\\u0644\\u062F\\u062E\\u0648\\u0644|\\u0648\\u0631\\u0648\\u062F|\\u05D4\\u05EA\\u05D7\\u05D1\\u05E8(?:\\u05D5\\u05EA)?|\\u05DB\\u05E0\\u05D9\\u05E1\\u05D4|\\u0932\\u0949\\u0917 ?\\u0907\\u0928(?: \\u0915\\u0930\\u0947\\u0902)?|\\u0938\\u093E\\u0907\\u0928 \\u0907\\u0928(?: \\u0915\\u0930\\u0947\\u0902)?|\\u30ED\\u30B0\\u30A4\\u30F3|\\u30B5\\u30A4\\u30F3\\u30A4\\u30F3|\\u767B ?\\u5F55|\\u767B ?\\u5165|\\u767B\\u9304|\\uB85C\\uADF8\\uC778|\\u0E40\\u0E02\\u0E49\\u0E32\\u0E2A\\u0E39\\u0E48\\u0E23\\u0E30\\u0E1A\\u0E1A",be=new RegExp(`(?<![a-z])(?:${Oc})(?![a-z])`,"iu"),_c=/anmeld|connecter|password.protected|enter (?:the )?password|authentication required/i;function xt(e){return be.test(e)||_c.test(e)}var Jo=/sign[ -]?up|regist|create .{0,12}account|join\\b|get started|subscribe|newsletter|konto erstellen|inscri|cr\xE9er un compte|crear .{0,4}cuenta|cadastr|criar conta|iscriviti|zarejestruj|\u0440\u0435\u0433\u0438\u0441\u0442\u0440|kay\u0131t|\u767B\u9332|\u6CE8\u518C|\u8A3B\u518A|\uAC00\uC785/i,yn=/continu|next|submit|verify|confirm|weiter|best\xE4tigen|suivant|valider|siguiente|avanti|pr\xF3xim|volgende|dalej|\u0434\u0430\u043B\u0435\u0435|\u043F\u0440\u043E\u0434\u043E\u043B\u0436|\u6B21\u3078|\u7D9A\u884C|\u4E0B\u4E00\u6B65|\u7EE7\u7EED|\uB2E4\uC74C|\uACC4\uC18D/i,ei=/forgot|reset|show|hide|reveal|visib|cancel|close|\\bback\\b|resend|passkey|magic|\\bsso\\b|google|github|gitlab|microsoft|apple|facebook|vergessen|oubli|olvid/i;var ti=/(?:^|[/#])(?:log[-_]?[io]n|sign[-_]?in|sessions?\\/new)(?:\\.\\w+)?\\/?$/i,ni=/user|e-?mail|login|account|identifi|benutzer|usuario|utilisateur/i,wn=/one.?time|(?<![a-z])t?otp|2fa|mfa|two.?factor|passcode|authenticator|(?:verification|authentication).?code/i;var Lc=\'input:is(:not([type]),[type=""],[type=text],[type=email],[type=tel],[type=number])\',Tt="input[type=password]",Mc="button,input:is([type=submit],[type=button],[type=image]),[role=button]";function ii(e){let t=e.getRootNode(),n=(e.getAttribute("aria-labelledby")??"").split(/\\s+/).map(o=>t.getElementById(o));return[...[e,...e.querySelectorAll("img,svg,i")].slice(0,5).flatMap(o=>["aria-label","title","alt"].map(i=>o.getAttribute(i))),...[...n,...e.labels??[]].map(o=>o?.textContent),e.matches("input:is([type=submit],[type=button])")?e.value:""].filter(o=>!!o)}function si(e){return[ue(e),...ii(e)].filter(Boolean)}function Ct(e){return[...["name","id","placeholder","autocomplete","type"].map(n=>e.getAttribute(n)),...ii(e)].join(" ")}var Rt=e=>wn.test(Ct(e)),En=e=>ni.test(Ct(e)),ri=e=>Jo.test(e)&&!be.test(e);function ai({all:e,shown:t}){let n=t(Lc).filter(u=>!u.disabled&&!u.closest("[role=search],search")&&!/search|captcha/i.test(Ct(u))),r=t(Tt),o=t(Mc),i=ti.test(location.pathname);function s(u){let w=u.form??u,E=oi(w,u,o);for(;!u.form&&!E&&w!==u.ownerDocument.documentElement;)w=_(w),E=oi(w,u,o);return{box:w,submit:E?[E]:[],names:E?si(E).join(" "):""}}function a(u){let{box:w,submit:E,names:v}=s(u),l=u.autocomplete.includes("new-password")&&!i;if(r.filter(S=>N(S,w)).length>1)return[];if(l&&!be.test(v))return[];if(ri(v))return[{asks:"sign-up",password:[u]}];let m=n.filter(S=>N(S,w)),y=m.filter(S=>!Rt(S)),A=y.find(S=>/username|email/.test(`${S.autocomplete} ${S.type}`))??y.find(En)??y[0];return[{asks:"password",password:[u],user:A&&[A],code:m.filter(Rt),submit:E}]}function h(){let u=n.filter(({maxLength:A})=>A===1);if(u.length>=6)return u;let w=e("input[autocomplete=one-time-code]").filter(A=>A.checkVisibility()),E=[...n,...r].filter(Rt),[v]=n;if(w.length+E.length||!v||n.length>1)return w.length?w:E.slice(0,1);let l=Ie(document.body),m=v.maxLength>=6&&v.maxLength<=8&&/numeric|tel|number/.test(v.inputMode+v.type),y=wn.test(l+location.pathname)&&/code|token|pin/i.test(Ct(v));return l.length<1e3&&(m||y)?[v]:[]}function p(u){let{box:w,submit:E,names:v}=s(u);if(ri(v)||n.filter(M=>N(M,w)).length>1)return[];let l=u.closest("dialog,[role=dialog]")??w,m=i||be.test(`${document.title} ${Ie(document.querySelector("h1"))}`),y=l!==document.body&&be.test(Ie(l))||m&&yn.test(v),A=u.autocomplete.includes("username")||e(Tt).some(M=>N(M,w))||En(u)&&y,S=n.length===1&&(En(u)||i);return A||S?[{asks:A?"name":"maybe-name",user:[u],submit:E}]:[]}let c=r.filter(u=>!Rt(u)),d=c.flatMap(a),f=d.find(({asks:u})=>u==="password");if(f)return f;let g=h(),b=g.at(-1);return b?{asks:"code",code:g,submit:s(b).submit}:c.length?d[0]:n.flatMap(p)[0]}function oi(e,t,n){let r=i=>{let s=si(i).join(" ");if(ei.test(s))return 0;let a=!!t.form&&i.form===t.form&&/submit|image/.test(i.type);return(be.test(s)?3:yn.test(s)?2:0)+(a?2:0)+(s?.5:0)},o=i=>!(t.compareDocumentPosition(i)&Node.DOCUMENT_POSITION_PRECEDING)||i.getRootNode()!==t.getRootNode();return n.filter(i=>t.form&&i.form===t.form||N(i,e)&&o(i)).map(i=>({button:i,points:r(i)})).filter(({points:i})=>i).sort((i,s)=>s.points-i.points)[0]?.button}var Ic=600,Pc=5,kc=3;function li(e,t){let n=e.filter(({control:s})=>!s.covered&&s.action!=="submit"),r=n.filter(({control:s})=>s.action==="change"),o=({control:s})=>xt(s.name),i=r.length<=kc&&Dc(n);if(i&&(r.length===1||xt(`${document.title} ${t.slice(0,2e3)}`)||n.some(o))){let s=n.filter(h=>h.control.form!==i.control.form&&!o(h));return t.length<Ic&&s.length<=Pc&&s.filter(({control:h})=>!h.href).length<=1?"alone":"among-others"}return xt(location.pathname)&&(r.length===1||n.some(o))?"among-others":void 0}function Dc(e){let t=e.filter(({found:o})=>o.element.matches(Tt));if(!t.length)return;let n=o=>e.map(({found:i})=>i.element).filter(i=>i.matches(o)),r=ai({all:n,shown:n});return t.find(({found:o})=>o.element===(r?.password??r?.code)?.[0])}var ci=performance.now.bind(performance),ui=Promise.resolve(),di=ui.then.bind(ui),$c=16,Ot=class{timers=new Set;waits=new Set;overdue=new Set;clockOffset=0;changeCount=0;hasFrameLoop=!1;isLingering=!1;onChange;onResume;onFailure;action=0;earlierTimers=new Set;running;failed;repeats=new Map;now(){return ci()+this.clockOffset}get hasActed(){return this.action>0}get lateTimers(){return[...this.timers].some(fi)?"action":this.earlierTimers.size?"page":void 0}beginAction(){this.action++;for(let t of this.timers)fi(t)&&this.earlierTimers.add(t);this.timers.clear();for(let t of this.waits)t.path?t.cause.action=this.action:this.waits.delete(t);this.overdue.clear(),this.repeats.clear(),this.setFailed(void 0)}adoptEarlierTimers(){for(let t of this.earlierTimers)t.cause.action=this.action,this.timers.add(t);this.earlierTimers.clear()}forgetLoops(){for(let t of this.timers)t.isLoop&&this.timers.delete(t)}forget(t){this.timers.delete(t),this.earlierTimers.delete(t)}cause(){return{action:this.running?this.running.action:this.action,failed:this.failed,depth:this.running?.depth??0}}isCurrent(t){return t.action===this.action}enter(t){let n={...t},r=this.isCurrent(t)||t.failed,o=this.failed;this.running=n,this.setFailed(t.failed);let i=$c,s=()=>{this.running===n&&(i-- >0?di(s):(this.running=void 0,r||this.setFailed(o)))};di(s)}setFailed(t){t!==this.failed&&C({type:"after",request:t}),this.failed=t}countRepeat(t){this.repeats.set(t,(this.repeats.get(t)??0)+1)}isPolling(t){return(this.repeats.get(t)??0)>=2}waitFor(t,n,r=this.cause(),o){let i={until:ci()+n,path:o,owner:t,cause:r};return this.isCurrent(r)&&this.waits.add(i),()=>{this.overdue.delete(i),this.waits.delete(i)&&this.onChange?.()}}};function fi({delay:e,isFrame:t,owner:n}){return e<=5e3&&!t&&!n.closed}var Fc=3,Hc=1e3,pi=200,jc=new RegExp([/^(?:PHP )?(?:Fatal|Parse) error ?: .{0,2000}? on line/,/^Traceback \\(most recent call last\\): File "/,/^(?:Error )?[\\w.\\\\:]*(?:Error|Exception)\\b.{0,500}? at (?:async |new )?\\S+(?: ?\\(.{0,200}?| in .{0,200}?)?:(?:line )?\\d+/,/^Server Error in \'.{0,80}\' Application/,/^(?:Uncaught )?(?:PDOException|SQLSTATE\\[\\w+\\])/].map(({source:e})=>e).join("|")),Bc=/^(?:(?:HTTP )?(?:Error |Status )?5\\d\\d\\W{1,4}(?:internal|server|bad|service|gateway)|internal server error|bad gateway|service (?:temporarily )?unavailable|gateway time-?out|server error \\(5\\d\\d\\)|application error an error occurred|error establishing a (?:database|redis) connection|database (?:connection )?error|there has been a critical error on|we.re sorry, but something went wrong|whoops, looks like something went wrong|the website encountered an unexpected error|no healthy upstream|upstream connect error)/i,Uc=/^(?:welcome to nginx!|it works!$|apache2 \\w+ default page|index of \\/ |deployment (?:is building|has failed|not found)|this deployment (?:is|has been|cannot be) |site not found|there.s nothing here,? yet|application failed to respond|(?:\\w+ ){0,3}(?:down for|under) maintenance|briefly unavailable for scheduled maintenance)/i;function mi(e,t){let n=t<=Fc,r=e.includes(" on line")&&Gc();if(r)return{text:R(r,pi),isError:!0,isAlone:n};if(!n)return;let o=R(e.slice(0,4e3),4e3),i=R(o,pi);if(jc.test(o))return{text:i,isError:!0,isAlone:n};if(!(o.length>Hc))return Bc.test(o)?{text:i,isError:!t,isAlone:n}:Uc.test(o)?{text:i,isError:!1,isAlone:n}:void 0}function Gc(){let e=[...document.querySelectorAll("br + b")].find(n=>/^(?:Fatal|Parse) error$/.test(n.textContent??"")&&!n.closest("pre,code,blockquote")),t=e?.nextSibling?.nodeValue;return t?.startsWith(":")?`${e?.textContent}${t.split("Stack trace:")[0]}`:void 0}var qc=EventTarget.prototype.addEventListener,Vc=Promise.reject.bind(Promise),{setTimeout:Wc,clearTimeout:zc}=window,hi=Symbol(),Xc=250,gi;function Kc(e){e.reason===hi&&(e.preventDefault(),e.stopImmediatePropagation(),gi?.())}function vn(){qc.call(window,"unhandledrejection",Kc,!0)}function bi(){return new Promise(e=>{let t=Wc(e,Xc);gi=()=>{zc(t),e()},vn(),Vc(hi)})}var yi=1e3,wi=4e3,Ei=50,An=2e3,Yc=2e4,Zc=2e3,Jc=5,vi=3,Oe=performance.now.bind(performance),{setTimeout:Tn,clearTimeout:eu,requestAnimationFrame:tu}=window,Sn=new MessageChannel,Ai=Sn.port2.postMessage.bind(Sn.port2),xn=[];Sn.port1.onmessage=()=>xn.shift()?.();function Rn(e){return new Promise(t=>{xn.push(()=>{try{e?.()}finally{xn.push(t),Ai(0)}}),Ai(0)})}function _e(){return new Promise(e=>{tu(()=>e()),Tn(e,250)}).then(()=>Rn())}async function Cn(e,t,n,r){let o=Oe();e.isLingering=!!n.linger,n.linger==="page"&&e.adoptEarlierTimers();let i=n.realClock||!!n.linger&&e.overdue.size>0,s=e.clockOffset+wi,a=e.now()+5e3,h=({delay:m,due:y,isLoop:A})=>n.linger?m<=5e3&&y<=a:!A&&m<=yi&&e.clockOffset<s,p=i?(n.linger?5e3:yi)+wi:Zc,c=o,d=0,f=vi,g;function b(){return new Promise(m=>{e.onResume=m,C({type:"before-early-timer"})})}function u(m){return new Promise(y=>{let A=Tn(y,m);e.onChange=()=>{eu(A),y()}})}function w(){let m=0;for(let y of e.waits){y.path&&n.endless.includes(y.path)&&(y.until=Math.min(y.until,o+300));let A=y.until-Oe();A>0&&!y.owner.closed?m=m?Math.min(m,A):A:e.waits.delete(y)&&A<=0&&(e.overdue.add(y),y.path&&C({type:"endless",path:y.path}))}return m}function E(){let m;for(let y of e.timers)h(y)&&!y.owner.closed&&(!m||y.due<m.due)&&(m=y);return m}function v(m){if(!e.timers.has(m)||e.waits.size)return;let y=m.due-e.now();y>0&&(e.clockOffset+=m.isFrame?Ei:y),m.fireEarly()}let l=()=>C({type:"given-up",what:"the page never came to rest"});for(;;){if(Oe()-o>Yc){l();break}let m=w();if(m){await u(m),c=Oe();continue}let{changeCount:y}=e;await Rn();let A=e.changeCount!==y;if(++d>Jc&&Oe()-c>p){A&&l();break}if(A||e.waits.size)continue;let S=E();if(S&&S.delay>Ei){if(r(),await xi(e,t,i,S.due-e.now()))continue;if(!i&&g!==S){await b(),g=S,c=Oe();continue}}if(S){i?(await u(S.due-e.now()+1),S.isFrame&&e.timers.has(S)&&await _e()):await Rn(()=>v(S));continue}if(await xi(e,t,i))continue;if(!(e.hasFrameLoop&&f===vi||t.drawnAt!==t.version&&t.reactsToFrames())||!f--)break;e.hasFrameLoop=!1,await Ri(t)}e.onChange=void 0,e.isLingering=!1,await bi()}var Si=new WeakSet;async function xi(e,t,n,r=An){let o=a=>{let h=Number(a.effect?.getComputedTiming().endTime);return a.playState==="running"&&a.playbackRate!==0&&h<=An&&h-Number(a.currentTime)<=r},i=t.roots().flatMap(a=>a.getAnimations()).filter(a=>!Si.has(a)&&o(a));if(!i.length)return!1;for(let a of i)Si.add(a);let s=t.hasListener("animation");if(n&&s){let a=Promise.allSettled(i.map(h=>h.finished));await Promise.race([a,new Promise(h=>Tn(h,An))])}else for(let a of i)a.finish();return e.changeCount++,t.markChanged(),s&&await Ri(t),!0}function Ri(e){return e.drawnAt=e.version,_e()}var nu="[role=alert],[class*=error i],[class*=invalid i],[class*=danger i],[id*=error i]",ru=/\\b(?:invalid|valid|incorrect|wrong|must|should|required|format|expected|unknown|unrecogni[sz]ed|not (?:allowed|accepted|recogni[sz]ed)|too (?:short|long|small|large|low|high|early|late)|at (?:least|most)|does(?: not|n.t) match|please (?:enter|use))\\b/i,ou=["type","name","placeholder","pattern","min","max","minlength","maxlength","title"],iu="[type=password],[autocomplete*=password],[autocomplete*=cc-],[autocomplete=one-time-code]",su=30,au=1e4,Ti=300;function Ci(e,t){let n=e.get(t)?.control.form,r=[...e.values()].filter(({control:h})=>n&&h.form===n),o=[],i={};for(let{found:h,control:p}of r.filter(c=>c.control.action==="change")){let c=z(h.element);if(c.value&&c.validationMessage?o.push(`${p.name}: ${c.validationMessage}`):c.getAttribute("aria-invalid")==="true"&&o.push(`${p.name} is marked as invalid`),c.matches(iu))continue;let d=ou.filter(f=>c.getAttribute(f));i[p.key]=d.map(f=>`${f} ${R(c.getAttribute(f),Ti)}`).join(", ")}let[s]=r,a=s&&O(s.found.element,h=>r.every(({found:p})=>N(p.element,h)));return a&&o.push(...lu(z(s.found.element).form??a)),{complaints:[...new Set(o)].slice(0,su),rules:i}}function lu(e){let t=_(e),n=t&&(t.textContent??"").length<au,r=[];for(let o of[n?t:e,...e.ownerDocument.querySelectorAll("[role=alert]")]){let i=document.createTreeWalker(o,NodeFilter.SHOW_TEXT);for(;i.nextNode();){let{data:s,parentElement:a}=i.currentNode;if(!a||!s.trim()||a.closest("script,style,textarea,button,option,[contenteditable]"))continue;let h=a.closest(nu);(h&&!h.querySelector("input,textarea")||ru.test(s))&&U(a)&&r.push(R(a.textContent,Ti))}}return r.filter(Boolean)}var cu=30,uu=6e4,{stringify:du}=JSON,_t=class{constructor(t){this.scansAllRows=t;this.pendingWork.onFailure=()=>{if(this.beforeFailure)return;let{errorTexts:n,errorScreen:r}=yt(this.registry.roots());this.beforeFailure={errors:r?[r,...n]:n,blank:!document.body?.innerText.trim()}}}scansAllRows;pendingWork=new Ot;registry=new St;hitTarget=new vt(()=>this.pendingWork.setFailed(void 0));socketGuard={held:!1};fileChooser=new wt;hitTest=this.hitTarget.hitTest;dragPlan;entries=new Map;summary;lastScan={version:-1,subjects:[],shown:""};sent=new Map;sentEntries;field;outlining;translations=0;beforeFailure;async settle(t){Object.assign(Ve,t.sheets);let n=new Set,r=this.lastScan.version,o=()=>{if(r!==this.registry.version){r=this.registry.version;for(let h of yt(this.registry.roots()).errorTexts)n.add(h)}};await Cn(this.pendingWork,this.registry,t,o);let i=this.field&&this.fileChooser.answer();i&&await Cn(this.pendingWork,this.registry,t,o),document.readyState==="loading"&&C({type:"given-up",what:"the page never finished loading"});let s=this.scanIfChanged(),a=[...new Set([...s.errorTexts,...n])];return{...s,errorTexts:a,file:i,beforeFailure:this.beforeFailure,lateTimers:this.pendingWork.lateTimers,url:location.href,controls:this.changedControls(),...this.hitTarget.disarm()}}async aim(t,n,r=""){this.scanIfChanged();let o=this.entries.get(t);if(!o||Oi(JSON.parse(this.sent.get(t)??"{}").labels)!==Oi(o.control.labels))return"missing";let i=o.found.element,s=n==="press"?en(i):void 0,a={locator:gn(s??i),to:o.end&&gn(o.end)};if(n==="scroll")return this.scrollThrough(i).then(()=>({stepDetails:a}));let h=Me(n)?n:void 0,p=/^(?:hover|press|dropFile)$/.test(n)?"anywhere":h?"loosely":"exactly";o.end&&await this.bringIntoReach(o.end,p);let c=await this.bringIntoReach(i,p)??this.pointAround(i,n);return this.dragPlan=c&&n==="drag"?ht.plan(i,c,o.end,this.hitTarget):void 0,!c||n==="drag"&&!this.dragPlan?{coveredBy:this.controlsOver(i),refusal:nn(i,this.hitTest)}:(this.beginAction(),vo(i)&&n==="change"?uo(i,r)?{stepDetails:a}:"missing":(s?s.focus({preventScroll:!0}):n!=="hover"&&this.hitTarget.arm(i,!!o.control.href,h),this.field=i,{point:c,to:this.dragPlan?.to,hearsMoves:this.registry.hasListener("move"),stepDetails:a}))}hasFocus(){let{field:t}=this;return!!t&&N(t.getRootNode().activeElement,t)}labelsAtDrop(){return this.dragPlan?.labelsAtEnd()??[]}selectText(){let{field:t}=this;return!t||!this.hasFocus()?!1:(t.isContentEditable?t.ownerDocument.getSelection()?.selectAllChildren(t):t.select(),!0)}commitText(){let{field:t}=this;t&&(this.registry.listens(t,"leave")&&!t.matches("[role=combobox],[aria-autocomplete],[autocomplete=off]")?t.blur():t.dispatchEvent(new Event("change",{bubbles:!0})))}beginDismissal(){return this.beginAction(),this.hitTarget.arm(void 0),[1,innerWidth-2].flatMap(n=>[innerHeight-2,1].map(r=>({x:n,y:r}))).find(({x:n,y:r})=>{let o=oe(n,r);return o&&!this.hitTest.ownerOf(o)&&(o===document.documentElement||B(o)>.4)})}readForm(t){return Ci(this.entries,t)}scrollTo(t){this.entries.get(t)?.found.element.scrollIntoView({block:"nearest",behavior:"instant"})}outline(t){this.outlining?.cancel();let n=this.entries.get(t)?.found.element,r={outline:"3px solid #e11d48",outlineOffset:"2px"};this.outlining=n&&new Animation(new KeyframeEffect(n,[r,r],uu)),this.outlining?.play()}goBack(){return history.length<2?!1:(this.beginAction(),addEventListener("popstate",this.pendingWork.waitFor(window,1e3),{once:!0}),history.back(),!0)}beginAction(){this.socketGuard.held=!0,this.beforeFailure=void 0,this.fileChooser.forget(),this.pendingWork.beginAction()}async bringIntoReach(t,n){let r=this.hitTest.pointOn(t,n);for(let o of["center","start","end"]){if(r)break;let{top:i,left:s}=t.getBoundingClientRect();t.scrollIntoView({block:o,inline:"nearest",behavior:"instant"});let a=t.getBoundingClientRect();(a.top!==i||a.left!==s)&&this.registry.hasListener("scroll")&&await _e(),r=this.hitTest.pointOn(t,n)}return r||(t.matches(\'a[href*="#"]\')&&fu(t),await _e(),this.hitTest.pointOn(t,n))}pointAround(t,n){return(n==="press"?nn(t,this.hitTest)?.reason==="twin":n==="change"&&t.matches("[type=range]"))&&t.parentElement?this.hitTest.pointOn(t.parentElement,"anywhere"):void 0}controlsOver(t){let n=go(t);return[...this.entries].filter(([,{found:r}])=>n&&N(r.element,n)).map(([r])=>r)}anchorIds=Wn;fragmentLinks(){return zn(this.registry)}resume(){this.pendingWork.onResume?.()}async scrollThrough(t){this.beginAction();let n=t.scrollHeight-t.clientHeight,r=Math.max(t.clientHeight,n/cu,1);for(let o=_i.get(t)??0;o<n+r;o+=r)t.scrollTo({top:o,behavior:"instant"}),await _e();_i.set(t,n),this.registry.markChanged()}scanIfChanged(){let{registry:t,lastScan:n}=this,r=w=>w.map(Ae).join();if(this.summary&&n.version===t.version&&n.shown===r(n.subjects))return this.summary;let o=t.roots();for(let w of o)t.noteInline(w);let{triggers:i,subjects:s}=qo(o),{found:a,gestureTargets:h,text:p,hasMedia:c}=Mo(t,i,this.scansAllRows);o=t.roots();let d=Ro(a,h);this.wasTranslated(d)&&this.translations++,this.entries=new Map(d.map(w=>[w.control.key,w])),this.hitTarget.pressable=new Set(a.filter(ge).map(({element:w})=>w)),this.lastScan={version:t.version,subjects:s,shown:r(s)};let{errorTexts:f,errorScreen:g,hasErrorHeading:b}=yt(o,p),u=mi(p,a.length);return this.summary={...Yn(o,p),errorTexts:f,hasErrorHeading:b,errorScreen:g??(u?.isError?u.text:void 0),serverPage:u?.isAlone?u.text:void 0,saysSessionExpired:ko.test(p),content:j(p+[...this.entries.keys()]),language:`${document.documentElement?.lang} ${this.translations}`,hasControls:a.length>0,blank:!p&&!c&&!a.length,loading:!a.length&&p.length<200&&(/loading|please wait/i.test(p)||!!document.querySelector("[role=progressbar],[aria-busy=true],[class*=spinner i]")),loginForm:li(d.filter(({control:w})=>!Me(w.action)),p)},this.summary}wasTranslated(t){let n=new Map([...this.entries.values()].filter(({found:i})=>ge(i)).map(({found:i,control:s})=>[i.element,s])),r=new Set(t.map(({control:i})=>i.key));return t.filter(({found:i,control:s})=>ge(i)&&!r.has(n.get(i.element)?.key??s.key)).length>1&&[...n.values()].filter(({name:i,covered:s})=>!s&&Wo(i)).length>1}changedControls(){if(this.sentEntries===this.entries)return;let t=this.sent;return this.sentEntries=this.entries,this.sent=new Map,[...this.entries].map(([n,{control:r}])=>{let o=du(r);return this.sent.set(n,o),t.get(n)===o?n:r})}};function Oi(e){return e?.join(`\n`).replace(/\\d+/g,"")}function fu(e){e.focus();for(let t of e.getAnimations())t instanceof CSSTransition&&t.finish()}var _i=new WeakMap;function Ni(){Ce(Document.prototype,"cookie","set",(e,[t])=>(C({type:"cookie",cookie:String(t)}),e())),x(globalThis.CookieStore?.prototype,"set",(e,t)=>{let[n,r]=t;return C({type:"cookie",cookie:typeof n=="string"?`${n}=${r}`:`${n?.name}=${n?.value}`}),e()})}function Li(){addEventListener("securitypolicyviolation",({isTrusted:e,disposition:t,blockedURI:n,effectiveDirective:r,target:o})=>{!e||t!=="enforce"||n!=="inline"||(r==="script-src-attr"?C({type:"csp-violation",what:"handler"}):o instanceof HTMLScriptElement&&C({type:"csp-violation",what:"script"}))},!0)}var On=/^(?:(?:pusher:|client[._:-]|__)?(?:ping|pong|heart[-_]?beat|keep[-_]?alive)(?:__)?|hb|ka)$/i,pu=/^(?:[23](?:probe)?|5)$/,mu=/^(?:type|event|action|op|cmd|command|method|msg|message|kind|t)$/i,hu=/^(?:id|ref|join_ref|seq|ts|t|time|timestamp|nonce|jsonrpc|req_?id|request_?id)$/i;function Nt(e){return e===null||e===""||typeof e=="object"&&Object.keys(e).length===0}function _n(e){return typeof e=="string"&&On.test(e)}function gu(e){let t=!1;for(let[n,r]of Object.entries(e)){let o=typeof r!="object";if(mu.test(n)&&_n(r)||On.test(n)&&(o||Nt(r)))t=!0;else{if(n==="topic"&&r==="phoenix")continue;if(hu.test(n)&&o)continue;if(!Nt(r))return!1}}return t}function bu([e,...t]){let[,n,r,o]=t;return n==="phoenix"?r==="heartbeat"&&Nt(o):_n(e)&&t.every(Nt)}function yu(e){if(e===`\n`||e===`\\r\n`||e===\'["\\\\n"]\'||e===\'{"type":6}\'||On.test(e.trim())||pu.test(e))return!0;try{let t=JSON.parse(e.replace(/^42(?=\\[)/,""));return Array.isArray(t)?bu(t):typeof t=="object"&&t!==null?gu(t):_n(t)}catch{return!1}}var wu=["192,0","2,145,6","10"];function Mi(e){if(typeof e=="string")return e.length<=256&&yu(e);let t=e instanceof ArrayBuffer?new Uint8Array(e):e;return!ArrayBuffer.isView(t)||t.byteLength>256?!1:wu.includes(new Uint8Array(t.buffer,t.byteOffset,t.byteLength).join())}function Ii({socketPatterns:e},t){let n=e.map(r=>new RegExp(r));x(globalThis.WebSocket?.prototype,"send",(r,[o],i)=>Mi(o)?r():t.held&&!n.some(s=>s.test(i.url))?C({type:"held-message",url:i.url}):(t.onSent?.(i),r())),x(globalThis.RTCDataChannel?.prototype,"send",()=>C({type:"held-message",url:"webrtc:"}));for(let r of["WebTransport","WebSocketStream"])Reflect.deleteProperty(globalThis,r);Object.defineProperty(globalThis,Co,{configurable:!0,value:()=>{t.held=!0}})}var Eu=6,vu=/^(?:err(?:ors?)?|fail(?:ed|ure)?|then|toJSON|\\$\\$typeof|_.*)$/;function Lt(e,t=()=>{}){return new Proxy(t,{get(n,r){if(typeof r=="string"&&r in Object.prototype)return Reflect.get(t,r);if(r===Symbol.toPrimitive)return()=>"";if(!(r!==Symbol.iterator&&(typeof r=="symbol"||vu.test(r))))return e||C({type:"stub-read"}),r===Symbol.iterator?()=>[].values():r==="length"?0:e<Eu?Lt(e+1):void 0},ownKeys(){return e||C({type:"stub-read"}),Reflect.ownKeys(t)},apply:()=>Lt(e+1)})}function Pi(){x(JSON,"parse",(e,[t])=>t===Oo?Lt(0,{}):e()),x(Response.prototype,"json",(e,t,n)=>n.text().then(r=>JSON.parse(r))),Ce(XMLHttpRequest.prototype,"response","get",(e,t,n)=>{let r=e();return n.responseType==="json"&&JSON.stringify(r)==="{}"?Lt(0,{}):r})}var ki=100,Au=24;function Di(e){let{clearTimeout:t,cancelAnimationFrame:n,cancelIdleCallback:r}=window;function o(p,c,d,{delay:f,name:g,cancel:b}){let u=e.cause(),w=!b,E=w?f>=ki:!!g&&e.isPolling(g);E&&!e.hasActed&&(u.action=void 0);let v=(...A)=>{++u.depth>Au&&(u.action=void 0);let S=e.timers.has(y);y.due=e.now()+f,w||p.delete(l),(!w||!e.isCurrent(u))&&e.forget(y),g&&S&&e.countRepeat(g),e.enter(E&&!e.isLingering?{...u,action:void 0}:u),S&&e.onChange?.(),d(...A)},l=c(v),m=()=>{b?.call(window,l),v()},y={due:e.now()+f,delay:f,isFrame:f>4&&f<35,isLoop:E,owner:window,cause:u,fireEarly:m};return p.set(l,y),e.isCurrent(u)&&e.timers.add(y),l}let i=new Map;for(let p of["setTimeout","setInterval"])x(window,p,(c,[d,f,...g])=>{if(typeof d!="function")return c();let b=Math.max(Number(f)||0,0),u=b>=ki?`${b} ${d}`:void 0;return o(i,E=>c(E,f),()=>d.apply(window,g),{delay:b,name:u,cancel:p==="setTimeout"?t:void 0})});let s=new Map;x(window,"requestAnimationFrame",(p,[c])=>typeof c!="function"?p():(e.hasFrameLoop||=!e.isCurrent(e.cause()),o(s,p,f=>c(typeof f=="number"?f+e.clockOffset:performance.now()),{delay:16,cancel:n})));let a=new Map;x(window,"requestIdleCallback",(p,[c,d])=>o(a,g=>p(g,d),g=>c(g??Su()),{delay:50,cancel:r}));let h={clearTimeout:i,clearInterval:i,cancelAnimationFrame:s,cancelIdleCallback:a};for(let[p,c]of Object.entries(h))x(window,p,(d,[f])=>(e.forget(c.get(f)),c.delete(f),d()));xu(e)}function Su(){let e=performance.now()+50;return{didTimeout:!1,timeRemaining:()=>Math.max(e-performance.now(),0)}}function xu(e){x(Performance.prototype,"now",t=>t()+e.clockOffset),x(Date,"now",t=>t()+Math.ceil(e.clockOffset)),window.Date=new Proxy(Date,{construct:(t,n,r)=>Reflect.construct(t,n.length?n:[t.now()],r)}),Date.prototype.constructor=Date}var Mt=300,Ne=2e3,Ru=/transport=polling|long-?poll/i,Tu=/\\/(poll|stream|subscribe|sse)\\/?(\\?|$)/i,Cu=["getReader","pipeThrough","pipeTo","tee","values",Symbol.asyncIterator],Ou=12,It=EventTarget.prototype.addEventListener;function Fi(e,t){let n=f=>Ru.test(f)||!e.hasActed&&Tu.test(f);function r(f,g,b){let u=URL.parse(g,document.baseURI);u&&(u.hash="");let w=u?.href??g,E=typeof b=="string"?`${w} ${b}`:w,v=e.cause();e.isPolling(E)&&(v.action=void 0,e.forgetLoops());let l=n(w)?e.waitFor(window,Mt,v):e.waitFor(window,8e3,v,u?.pathname);return m=>{let y=m!==void 0&&(m===0||m>=400);e.countRepeat(E),y&&e.onFailure?.(),e.enter({...v,failed:y?{method:f.toUpperCase(),url:w,status:m}:v.failed}),l()}}let o=new WeakMap;x(window,"fetch",(f,[g,b])=>{let u=g instanceof Request?g:{method:"GET",url:String(g)},w=r(String(b?.method??u.method),u.url,b?.body);return f().then(E=>(w(E.status||200),o.set(E,e.cause()),E),E=>{throw w(E?.name==="AbortError"?void 0:0),E})}),x(Response.prototype,"clone",(f,g,b)=>{let u=f(),w=o.get(b);return w&&o.set(u,w),u});let i=new WeakMap;Ce(Response.prototype,"body","get",(f,g,b)=>{let u=f();return u&&i.set(u,b),u});for(let f of Cu)x(ReadableStream.prototype,f,(g,b,u)=>{let w=i.get(u),E=w&&o.get(w);if(E&&e.isCurrent(E)&&!n(w.url)){let v=w.headers.get("content-type")?.includes("event-stream");(e.hasActed||!v)&&C({type:"streaming",url:w.url})}return g()});for(let f of["json","text","blob","arrayBuffer","formData","bytes"])x(Response.prototype,f,(g,b,u)=>{let w=o.get(u)??e.cause(),E=e.waitFor(window,8e3,w,URL.parse(u.url)?.pathname);return g().finally(()=>{e.enter(w),E()})});let s=new WeakMap;x(ReadableStreamDefaultReader.prototype,"read",(f,g,b)=>{let u=s.get(b)??{cause:e.cause(),chunks:0};return s.set(b,u),++u.chunks>Ou?f():f().finally(e.waitFor(window,Mt,u.cause))});let a=new WeakMap;function h(){this.readyState===this.DONE&&a.get(this)?.finish?.(this.status)}window.XMLHttpRequest=new Proxy(XMLHttpRequest,{construct(f,g,b){let u=Reflect.construct(f,g,b);return It.call(u,"readystatechange",h),u}}),x(XMLHttpRequest.prototype,"open",(f,[g,b],u)=>(a.get(u)?.finish?.(),a.set(u,{method:String(g),rawUrl:String(b)}),f())),x(XMLHttpRequest.prototype,"send",(f,[g],b)=>{let u=a.get(b);return u&&(u.finish=r(u.method,u.rawUrl,g)),f()});function p(f,g,...b){let u=e.waitFor(window,g);for(let w of b)It.call(f,w,u,{once:!0})}window.WebSocket=new Proxy(WebSocket,{construct(f,g,b){let u=Reflect.construct(f,g,b);return p(u,Ne,"open","close"),u}}),window.EventSource=new Proxy(EventSource,{construct(f,g,b){let u=Reflect.construct(f,g,b);return!e.hasActed||!e.isCurrent(e.cause())||(It.call(u,"open",()=>C({type:"streaming",url:u.url}),{once:!0}),p(u,Ne,"open","error")),u}}),t.onSent=f=>p(f,Mt,"message","close");let c=new WeakSet;x(Worker.prototype,"postMessage",(f,g,b)=>{let u=e.hasActed?e.waitFor(window,5e3,e.cause(),"a worker"):e.waitFor(window,c.has(b)?Mt:1500);for(let w of["message","error"])It.call(b,w,u,{once:!0});return c.add(b),f()});let d=f=>f().finally(e.waitFor(window,Ne));for(let f of["text","arrayBuffer","bytes"])x(Blob.prototype,f,d);x(window,"createImageBitmap",d);for(let f of["readAsText","readAsDataURL","readAsArrayBuffer","readAsBinaryString"])x(FileReader.prototype,f,(g,b,u)=>{g(),p(u,Ne,"loadend")});x(DataTransferItem.prototype,"webkitGetAsEntry",f=>{let g=f();return x(g??void 0,"file",b=>{b(),d(()=>new Promise(u=>b(u,u)))}),g}),x(IDBFactory.prototype,"open",f=>{let g=f();return p(g,Ne,"success","error","blocked"),g}),x(IDBDatabase.prototype,"transaction",f=>{let g=f();return p(g,Ne,"complete","abort"),g}),x(MessagePort.prototype,"postMessage",f=>(e.isCurrent(e.cause())&&e.changeCount++,f()))}var _u=queueMicrotask.bind(window),Hi="throwUnhandledErrorInProduction";function Bi(){Object.defineProperty(Element.prototype,"__vue_app__",{configurable:!0,set(e){ji(this,"__vue_app__",e),e?.config&&Nu(e.config)}}),Object.defineProperty(Object.prototype,Hi,{configurable:!0,get(){Object.hasOwn(this,"errorHandler")&&!this.errorHandler&&Ui()},set(e){ji(this,Hi,e)}})}function ji(e,t,n){Object.defineProperty(e,t,{value:n,configurable:!0,enumerable:!0,writable:!0})}function Ui(){C({type:"unhandled",isOn:!0}),_u(()=>C({type:"unhandled",isOn:!1}))}function Nu(e){let t=e.errorHandler;Reflect.defineProperty(e,"errorHandler",{configurable:!0,get(){return t||Ui(),t},set(n){t=n}})}var Lu=15e3,Mu=3e3;function Iu(){if(!config.guardOnly){if(window===top)return Object.defineProperty(window,gt,{value:new _t(!!config.scansAllRows),configurable:!0})[gt];try{return Reflect.get(top,gt)}catch{return}}}function Pu({pendingWork:e,registry:t,hitTarget:n,fileChooser:r,socketGuard:o}){if(window===top){vn();let i=e.waitFor(window,Lu);document.addEventListener("DOMContentLoaded",()=>{addEventListener("load",e.waitFor(window,Mu)),i()})}n.watch(window),r.watch(),Di(e),Fi(e,o),Xo(t),Bi(),Li(),Ni(),config.hasStubs&&Pi()}var Nn=Iu();At(document);zo();Ii(config,Nn?.socketGuard??{held:!0});Nn&&Pu(Nn);window.print=()=>{};})();\n';

// bundle:src/browser/page/worker-main.ts
var worker_main_default = '"use strict";(()=>{var l=/^(?:(?:pusher:|client[._:-]|__)?(?:ping|pong|heart[-_]?beat|keep[-_]?alive)(?:__)?|hb|ka)$/i,b=/^(?:[23](?:probe)?|5)$/,y=/^(?:type|event|action|op|cmd|command|method|msg|message|kind|t)$/i,h=/^(?:id|ref|join_ref|seq|ts|t|time|timestamp|nonce|jsonrpc|req_?id|request_?id)$/i;function a(e){return e===null||e===""||typeof e=="object"&&Object.keys(e).length===0}function p(e){return typeof e=="string"&&l.test(e)}function x(e){let t=!1;for(let[o,n]of Object.entries(e)){let r=typeof n!="object";if(y.test(o)&&p(n)||l.test(o)&&(r||a(n)))t=!0;else{if(o==="topic"&&n==="phoenix")continue;if(h.test(o)&&r)continue;if(!a(n))return!1}}return t}function O([e,...t]){let[,o,n,r]=t;return o==="phoenix"?n==="heartbeat"&&a(r):p(e)&&t.every(a)}function S(e){if(e===`\n`||e===`\\r\n`||e===\'["\\\\n"]\'||e===\'{"type":6}\'||l.test(e.trim())||b.test(e))return!0;try{let t=JSON.parse(e.replace(/^42(?=\\[)/,""));return Array.isArray(t)?O(t):typeof t=="object"&&t!==null?x(t):p(t)}catch{return!1}}var _=["192,0","2,145,6","10"];function d(e){if(typeof e=="string")return e.length<=256&&S(e);let t=e instanceof ArrayBuffer?new Uint8Array(e):e;return!ArrayBuffer.isView(t)||t.byteLength>256?!1:_.includes(new Uint8Array(t.buffer,t.byteOffset,t.byteLength).join())}var u="__comberTell",f="__comberHold";var{stringify:w}=JSON,k=globalThis;function c(e){k[u]?.(w(e))}function g(e,t,o){e?.[t]&&(e[t]=new Proxy(e[t],{apply:(n,r,s)=>o((...i)=>Reflect.apply(n,r,i.length?i:s),s,r)}))}function m({socketPatterns:e},t){let o=e.map(n=>new RegExp(n));g(globalThis.WebSocket?.prototype,"send",(n,[r],s)=>d(r)?n():t.held&&!o.some(i=>i.test(s.url))?c({type:"held-message",url:s.url}):(t.onSent?.(s),n())),g(globalThis.RTCDataChannel?.prototype,"send",()=>c({type:"held-message",url:"webrtc:"}));for(let n of["WebTransport","WebSocketStream"])Reflect.deleteProperty(globalThis,n);Object.defineProperty(globalThis,f,{configurable:!0,value:()=>{t.held=!0}})}m(config,{held:!!config.guardOnly});})();\n';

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
    permissions: ["clipboardReadWrite", "clipboardSanitizedWrite"],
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

// src/browser/tab.ts
var SETTLE_DEADLINE_MS = 25e3;
var MAX_SHEETS = 100;
var MAX_QUESTION_LENGTH = 200;
var Tab = class _Tab {
  /** The page is paused until `setUpPage`, so no event is missed. */
  constructor(browser, root, session, target, options) {
    this.browser = browser;
    this.root = root;
    this.session = session;
    this.target = target;
    this.options = options;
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
  static async open(browser, given) {
    const { root, isShell } = await browser.process();
    const options = { ...given, isWatched: given.isWatched || !isShell, hasStubs: !!given.stubsRefusals };
    return browser.newContext(
      root,
      (browserContextId) => openWindow(root, browserContextId, options),
      (session, target) => new _Tab(browser, root, session, target, options)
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
    if (this.wasScripted) resetDevice(session, this.options);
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
    for (; ; ) {
      const { documents } = this;
      const isLate = performance.now() > deadline;
      try {
        const sheets = this.sheetsSentTo === documents ? void 0 : Object.fromEntries(this.browser.sheets);
        this.sheetsSentTo = documents;
        onReading(await this.call("settle", { ...options, sheets }));
        if (!this.pendingLoads.pending()) break;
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
  if (!view?.notFoundHeading || before && !moved || typed.length) return [];
  const path = displayUrl(view.url, evidence);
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
function explainReactError(message) {
  const meaning = MEANINGS[/Minified React error #(\d+)/.exec(message)?.[1] ?? ""];
  return meaning ? `${meaning}. ${message}` : message;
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
  return THROWN.has(cause.kind) && effect.kind === "console-error" && (effect.message.includes(cause.message) || /^The above error occurred/.test(effect.message));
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
      severity,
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
  return { signals: signals.map((signal) => ({ ...signal, message: explainReactError(signal.message) })), unclear };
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
  if (status === 401 || status === 403 || status === 407)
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
  if (loadError && !status)
    return unreachable(`could not be reached (${loadError})`, "Check the URL, and that the server is running.");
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
  const control = action && "control" in action ? action.control : void 0;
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

// src/drivers/web/evidence-collector.ts
function emptyObservation(address, status) {
  return { status, snapshot: { address, controls: [], content: "" }, signals: [], blocked: [], leads: [] };
}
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
    const controls = view.controls?.map((each) => typeof each === "string" ? known.get(each) : each);
    this.snapshot = {
      address: withoutAnchor(view.url),
      controls: controls ?? this.snapshot.controls,
      content: view.content,
      language: view.language
    };
    this.view = view;
    this.missed ||= !!view.missed;
    this.folded ||= !!view.folded;
    this.file ??= view.file;
    for (const text of view.errorTexts) this.transient.errorTexts.add(text);
    if (view.lead) this.transient.leads.push(view.lead);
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
      const outcome = await takeAction(collector.tab, action, (aimed) => Object.assign(stepDetails, aimed));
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
  shareLearning({ bundleHosts = [], endless = [], opened = [] }) {
    this.healthCheck?.noteOpenedElsewhere(opened[0]);
    for (const host of bundleHosts) this.site.ownHosts.bundleHosts.add(host);
    for (const path of endless) this.site.endless.add(path);
    return {
      bundleHosts: [...this.site.ownHosts.bundleHosts],
      endless: [...this.site.endless],
      opened: this.healthCheck?.first ? [this.healthCheck.first] : []
    };
  }
  async close() {
    this.closing.abort();
    this.closing = new AbortController();
    this.collector?.tab.close();
  }
  async load(address, { realClock = false }, { url = address, state, lead }) {
    this.realClock = realClock;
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
      return checkPageLoad(address, error, evidence, await this.check(collector, evidence));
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
        stubsRefusals: this.secondTab?.stubsRefusals,
        onCookie: (name, value) => this.site.redactor.learnCookie(name, value)
      });
      this.collector = new EvidenceCollector(tab, this.site);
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
      return await work(collector);
    } catch (error) {
      if (!(error instanceof ProtocolError)) throw error;
      collector.tab.close();
      return collector.observeLostTab(action, error);
    }
  }
  async probe(address) {
    const { probeLink } = await import("./external-link-5L5FXWVC.js");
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
