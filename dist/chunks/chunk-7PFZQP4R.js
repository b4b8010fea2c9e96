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
  describeControl
} from "./chunk-2UBZXEGZ.js";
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

// bundle:src/browser/page/main.ts
var main_default = '"use strict";(()=>{var Is=Object.create;var Yn=Object.defineProperty;var ks=Object.getOwnPropertyDescriptor;var $s=Object.getOwnPropertyNames;var Ds=Object.getPrototypeOf,Fs=Object.prototype.hasOwnProperty;var U=(e,t)=>()=>{try{return t||e((t={exports:{}}).exports,t),t.exports}catch(n){throw t=0,n}};var Hs=(e,t,n,r)=>{if(t&&typeof t=="object"||typeof t=="function")for(let o of $s(t))!Fs.call(e,o)&&o!==n&&Yn(e,o,{get:()=>t[o],enumerable:!(r=ks(t,o))||r.enumerable});return e};var js=(e,t,n)=>(n=e!=null?Is(Ds(e)):{},Hs(t||!e||!e.__esModule?Yn(n,"default",{value:e,enumerable:!0}):n,e));var lo=U(ao=>{"use strict";Object.defineProperty(ao,"__esModule",{value:!0})});var uo=U(lt=>{"use strict";Object.defineProperty(lt,"__esModule",{value:!0});lt.types=void 0;var co;(function(e){e[e.ROOT=0]="ROOT",e[e.GROUP=1]="GROUP",e[e.POSITION=2]="POSITION",e[e.SET=3]="SET",e[e.RANGE=4]="RANGE",e[e.REPETITION=5]="REPETITION",e[e.REFERENCE=6]="REFERENCE",e[e.CHAR=7]="CHAR"})(co||(lt.types=co={}))});var po=U(fo=>{"use strict";Object.defineProperty(fo,"__esModule",{value:!0})});var le=U(ae=>{"use strict";var $l=ae&&ae.__createBinding||(Object.create?(function(e,t,n,r){r===void 0&&(r=n);var o=Object.getOwnPropertyDescriptor(t,n);(!o||("get"in o?!t.__esModule:o.writable||o.configurable))&&(o={enumerable:!0,get:function(){return t[n]}}),Object.defineProperty(e,r,o)}):(function(e,t,n,r){r===void 0&&(r=n),e[r]=t[n]})),fn=ae&&ae.__exportStar||function(e,t){for(var n in e)n!=="default"&&!Object.prototype.hasOwnProperty.call(t,n)&&$l(t,e,n)};Object.defineProperty(ae,"__esModule",{value:!0});fn(lo(),ae);fn(uo(),ae);fn(po(),ae)});var ct=U(F=>{"use strict";Object.defineProperty(F,"__esModule",{value:!0});F.anyChar=F.notWhitespace=F.whitespace=F.notInts=F.ints=F.notWords=F.words=void 0;var N=le(),mo=()=>[{type:N.types.RANGE,from:48,to:57}],ho=()=>[{type:N.types.CHAR,value:95},{type:N.types.RANGE,from:97,to:122},{type:N.types.RANGE,from:65,to:90},{type:N.types.RANGE,from:48,to:57}],go=()=>[{type:N.types.CHAR,value:9},{type:N.types.CHAR,value:10},{type:N.types.CHAR,value:11},{type:N.types.CHAR,value:12},{type:N.types.CHAR,value:13},{type:N.types.CHAR,value:32},{type:N.types.CHAR,value:160},{type:N.types.CHAR,value:5760},{type:N.types.RANGE,from:8192,to:8202},{type:N.types.CHAR,value:8232},{type:N.types.CHAR,value:8233},{type:N.types.CHAR,value:8239},{type:N.types.CHAR,value:8287},{type:N.types.CHAR,value:12288},{type:N.types.CHAR,value:65279}],Dl=()=>[{type:N.types.CHAR,value:10},{type:N.types.CHAR,value:13},{type:N.types.CHAR,value:8232},{type:N.types.CHAR,value:8233}],Fl=()=>({type:N.types.SET,set:ho(),not:!1});F.words=Fl;var Hl=()=>({type:N.types.SET,set:ho(),not:!0});F.notWords=Hl;var jl=()=>({type:N.types.SET,set:mo(),not:!1});F.ints=jl;var Bl=()=>({type:N.types.SET,set:mo(),not:!0});F.notInts=Bl;var Ul=()=>({type:N.types.SET,set:go(),not:!1});F.whitespace=Ul;var ql=()=>({type:N.types.SET,set:go(),not:!0});F.notWhitespace=ql;var Gl=()=>({type:N.types.SET,set:Dl(),not:!0});F.anyChar=Gl});var yo=U(V=>{"use strict";var Wl=V&&V.__createBinding||(Object.create?(function(e,t,n,r){r===void 0&&(r=n);var o=Object.getOwnPropertyDescriptor(t,n);(!o||("get"in o?!t.__esModule:o.writable||o.configurable))&&(o={enumerable:!0,get:function(){return t[n]}}),Object.defineProperty(e,r,o)}):(function(e,t,n,r){r===void 0&&(r=n),e[r]=t[n]})),Vl=V&&V.__setModuleDefault||(Object.create?(function(e,t){Object.defineProperty(e,"default",{enumerable:!0,value:t})}):function(e,t){e.default=t}),zl=V&&V.__importStar||(function(){var e=function(t){return e=Object.getOwnPropertyNames||function(n){var r=[];for(var o in n)Object.prototype.hasOwnProperty.call(n,o)&&(r[r.length]=o);return r},e(t)};return function(t){if(t&&t.__esModule)return t;var n={};if(t!=null)for(var r=e(t),o=0;o<r.length;o++)r[o]!=="default"&&Wl(n,t,r[o]);return Vl(n,t),n}})();Object.defineProperty(V,"__esModule",{value:!0});V.tokenizeClass=V.strToChars=void 0;var bo=le(),Ne=zl(ct()),Xl="@ABCDEFGHIJKLMNOPQRSTUVWXYZ[\\\\]^ ?",Kl=(e,t)=>{let n=/(\\[\\\\b\\])|(\\\\\\\\)|\\\\(?:u([A-Fa-f0-9]{4})|x([A-Fa-f0-9]{2})|c([@A-Za-z[\\\\\\]^?])|([0tnvfr]))/g,r=0,o=(s,a,u)=>{if(t){for(;r<s;)t.push(r++);for(let p=0;p<u.length;p++)t.push(s+(a===u?p:0));r=s+a.length}return u},i=e.replace(n,(s,a,u,p,d,w,g,c)=>{if(u)return o(c,s,s);let b=a?8:p?parseInt(p,16):d?parseInt(d,16):w?Xl.indexOf(w.toUpperCase()):{0:0,t:9,n:10,v:11,f:12,r:13}[g],m=String.fromCharCode(b),f=/[[\\]{}^$.|?*+()\\\\-]/.test(m)?`\\\\${m}`:m;return o(c,s,f)});if(t)for(;r<e.length;)t.push(r++);return i};V.strToChars=Kl;var Ql=(e,t="")=>{var n,r,o,i,s,a,u;let p=[],d,w,g=/\\\\(?:(w)|(d)|(s)|(W)|(D)|(S))|((?:(?:\\\\)(.)|([^\\]\\\\]))-(((?:\\\\)])|(((?:\\\\)?([^\\]])))))|(\\])|(?:\\\\)?([^])/g;for(;(d=g.exec(e))!==null;){let c=(u=(a=(s=(i=(o=(r=(n=d[1]&&Ne.words())!==null&&n!==void 0?n:d[2]&&Ne.ints())!==null&&r!==void 0?r:d[3]&&Ne.whitespace())!==null&&o!==void 0?o:d[4]&&Ne.notWords())!==null&&i!==void 0?i:d[5]&&Ne.notInts())!==null&&s!==void 0?s:d[6]&&Ne.notWhitespace())!==null&&a!==void 0?a:d[7]&&{type:bo.types.RANGE,from:(d[8]||d[9]).charCodeAt(0),to:(w=d[10]).charCodeAt(w.length-1)})!==null&&u!==void 0?u:(w=d[16])&&{type:bo.types.CHAR,value:w.charCodeAt(0)};if(c)p.push(c);else return[p,g.lastIndex]}throw new SyntaxError(`Invalid regular expression: /${t}/: Unterminated character class`)};V.tokenizeClass=Ql});var pn=U(te=>{"use strict";var Yl=te&&te.__createBinding||(Object.create?(function(e,t,n,r){r===void 0&&(r=n);var o=Object.getOwnPropertyDescriptor(t,n);(!o||("get"in o?!t.__esModule:o.writable||o.configurable))&&(o={enumerable:!0,get:function(){return t[n]}}),Object.defineProperty(e,r,o)}):(function(e,t,n,r){r===void 0&&(r=n),e[r]=t[n]})),Zl=te&&te.__setModuleDefault||(Object.create?(function(e,t){Object.defineProperty(e,"default",{enumerable:!0,value:t})}):function(e,t){e.default=t}),Ao=te&&te.__importStar||(function(){var e=function(t){return e=Object.getOwnPropertyNames||function(n){var r=[];for(var o in n)Object.prototype.hasOwnProperty.call(n,o)&&(r[r.length]=o);return r},e(t)};return function(t){if(t&&t.__esModule)return t;var n={};if(t!=null)for(var r=e(t),o=0;o<r.length;o++)r[o]!=="default"&&Yl(n,t,r[o]);return Zl(n,t),n}})();Object.defineProperty(te,"__esModule",{value:!0});te.tokenizer=void 0;var wo=Ao(yo()),$=le(),ve=Ao(ct()),Jl=/^[a-zA-Z_$]$/i,ec=/^[a-zA-Z0-9_$]$/i,So={i:"ignoreCase",m:"multiline",s:"dotAll"},vo=e=>Object.prototype.hasOwnProperty.call(So,e),Eo=/\\d/,tc=e=>{let t=0,n,r={type:$.types.ROOT,stack:[]},o=r,i=r.stack,s=[],a=[],u=0,p=l=>{throw new SyntaxError(`Invalid regular expression: /${e}/: Nothing to repeat at column ${l-1}`)},d=(l,h)=>{var v;let A=(v=E[h])!==null&&v!==void 0?v:e.length;throw new SyntaxError(`Invalid regular expression: /${e}/: ${l} at column ${A}`)},w=l=>e[E[l]]===y[l],g=l=>w(l)||e.startsWith("\\\\u",E[l]),c=(l,h)=>l.test(y[h])&&g(h),b=l=>e[E[l]],m=l=>{var h;return((h=E[l])!==null&&h!==void 0?h:e.length)+1},f=(l,h)=>{let v={ignoreCase:null,multiline:null,dotAll:null},A=!0,x=!1;for(;h<y.length;){let R=y[h];if(!w(h))break;if(vo(R)){let D=So[R];v[D]!==null&&d("Repeated flag in flag group",h),v[D]=A,x=!0}else if(R==="-")A||d("Multiple dashes in flag group",h),A=!1;else break;h++}return!x&&y[h]===":"&&w(h)&&d("Invalid flag group",h),(y[h]!==":"||!w(h))&&d("Invalid group",h),l.modifier=v,l.remember=!1,h+1},E=[],y=wo.strToChars(e,E);for(;t<y.length;)switch(n=y[t++]){case"\\\\":if(t===y.length)throw new SyntaxError(`Invalid regular expression: /${e}/: \\\\ at end of pattern`);switch(n=y[t++]){case"b":i.push({type:$.types.POSITION,value:"b"});break;case"B":i.push({type:$.types.POSITION,value:"B"});break;case"w":i.push(ve.words());break;case"W":i.push(ve.notWords());break;case"d":i.push(ve.ints());break;case"D":i.push(ve.notInts());break;case"s":i.push(ve.whitespace());break;case"S":i.push(ve.notWhitespace());break;default:if(Eo.test(n)){let l=n;for(;t<y.length&&Eo.test(y[t]);)l+=y[t++];let h=parseInt(l,10),v={type:$.types.REFERENCE,value:h};i.push(v),a.push({reference:v,stack:i,index:i.length-1})}else i.push({type:$.types.CHAR,value:n.charCodeAt(0)})}break;case"^":i.push({type:$.types.POSITION,value:"^"});break;case"$":i.push({type:$.types.POSITION,value:"$"});break;case"[":{let l;y[t]==="^"?(l=!0,t++):l=!1;let h=wo.tokenizeClass(y.slice(t),e);t+=h[1],i.push({type:$.types.SET,set:h[0],not:l});break}case".":i.push(ve.anyChar());break;case"(":{let l={type:$.types.GROUP,stack:[],remember:!0};if(y[t]==="?")if((!w(t+1)||y[t+1]==="\\\\")&&d("Invalid group",t+1),n=y[t+1],t+=2,n==="=")l.followedBy=!0,l.remember=!1;else if(n==="!")l.notFollowedBy=!0,l.remember=!1;else if(n==="<"){let h="";if(c(Jl,t))h+=y[t],t++;else throw new SyntaxError(`Invalid regular expression: /${e}/: Invalid capture group name, character \'${b(t)}\' after \'<\' at column ${m(t)}`);for(;t<y.length&&c(ec,t);)h+=y[t],t++;if(y[t]!==">"||!g(t))throw new SyntaxError(`Invalid regular expression: /${e}/: Unclosed capture group name, expected \'>\', found \'${b(t)}\' at column ${m(t)}`);l.name=h,t++}else n===":"?l.remember=!1:vo(n)||n==="-"?t=f(l,t-1):d(`Invalid group, character \'${n}\' after \'?\'`,t-1);else u+=1;i.push(l),s.push(o),o=l,i=l.stack;break}case")":if(s.length===0)throw new SyntaxError(`Invalid regular expression: /${e}/: Unmatched ) at column ${t-1}`);o=s.pop(),i=o.options?o.options[o.options.length-1]:o.stack;break;case"|":{o.options||(o.options=[o.stack],delete o.stack);let l=[];o.options.push(l),i=l;break}case"{":{let l=/^(\\d+)(,(\\d+)?)?\\}/.exec(y.slice(t)),h,v;l!==null?(i.length===0&&p(t),h=parseInt(l[1],10),v=l[2]?l[3]?parseInt(l[3],10):1/0:h,t+=l[0].length,i.push({type:$.types.REPETITION,min:h,max:v,value:i.pop()})):i.push({type:$.types.CHAR,value:123});break}case"?":{i.length===0&&p(t);let l=i[i.length-1];if(l&&l.type===$.types.REPETITION){let h=l;h.lazy&&p(t),h.lazy=!0;break}i.push({type:$.types.REPETITION,min:0,max:1,value:i.pop()});break}case"+":i.length===0&&p(t),i.push({type:$.types.REPETITION,min:1,max:1/0,value:i.pop()});break;case"*":i.length===0&&p(t),i.push({type:$.types.REPETITION,min:0,max:1/0,value:i.pop()});break;default:i.push({type:$.types.CHAR,value:n.charCodeAt(0)})}if(s.length!==0)throw new SyntaxError(`Invalid regular expression: /${e}/: Unterminated group`);return nc(a,u),r};te.tokenizer=tc;function nc(e,t){for(let n of e.reverse())if(t<n.reference.value){n.reference.type=$.types.CHAR;let r=n.reference.value.toString();if(n.reference.value=parseInt(r,8),!/^[0-7]+$/.test(r)){let o=0;for(;r[o]!=="8"&&r[o]!=="9";)o+=1;if(o===0?(n.reference.value=r.charCodeAt(0),o+=1):n.reference.value=parseInt(r.slice(0,o),8),r.length>o){let i=n.stack.splice(n.index+1);for(let s of r.slice(o))n.stack.push({type:$.types.CHAR,value:s.charCodeAt(0)});n.stack.push(...i)}}}}});var Ro=U(H=>{"use strict";var rc=H&&H.__createBinding||(Object.create?(function(e,t,n,r){r===void 0&&(r=n);var o=Object.getOwnPropertyDescriptor(t,n);(!o||("get"in o?!t.__esModule:o.writable||o.configurable))&&(o={enumerable:!0,get:function(){return t[n]}}),Object.defineProperty(e,r,o)}):(function(e,t,n,r){r===void 0&&(r=n),e[r]=t[n]})),oc=H&&H.__setModuleDefault||(Object.create?(function(e,t){Object.defineProperty(e,"default",{enumerable:!0,value:t})}):function(e,t){e.default=t}),ic=H&&H.__importStar||(function(){var e=function(t){return e=Object.getOwnPropertyNames||function(n){var r=[];for(var o in n)Object.prototype.hasOwnProperty.call(n,o)&&(r[r.length]=o);return r},e(t)};return function(t){if(t&&t.__esModule)return t;var n={};if(t!=null)for(var r=e(t),o=0;o<r.length;o++)r[o]!=="default"&&rc(n,t,r[o]);return oc(n,t),n}})();Object.defineProperty(H,"__esModule",{value:!0});H.NOTANYCHAR=H.WHITESPACE=H.WORDS=H.INTS=void 0;var ut=ic(ct()),xo=le();function dt(e){let t={},n=0;for(let r of e)r.type===xo.types.CHAR&&(t[r.value]=!0),r.type===xo.types.RANGE&&(t[`${r.from}-${r.to}`]=!0),n+=1;return{lookup:()=>Object.assign({},t),len:n}}H.INTS=dt(ut.ints().set);H.WORDS=dt(ut.words().set);H.WHITESPACE=dt(ut.whitespace().set);H.NOTANYCHAR=dt(ut.anyChar().set)});var Co=U(ne=>{"use strict";var sc=ne&&ne.__createBinding||(Object.create?(function(e,t,n,r){r===void 0&&(r=n);var o=Object.getOwnPropertyDescriptor(t,n);(!o||("get"in o?!t.__esModule:o.writable||o.configurable))&&(o={enumerable:!0,get:function(){return t[n]}}),Object.defineProperty(e,r,o)}):(function(e,t,n,r){r===void 0&&(r=n),e[r]=t[n]})),ac=ne&&ne.__setModuleDefault||(Object.create?(function(e,t){Object.defineProperty(e,"default",{enumerable:!0,value:t})}):function(e,t){e.default=t}),lc=ne&&ne.__importStar||(function(){var e=function(t){return e=Object.getOwnPropertyNames||function(n){var r=[];for(var o in n)Object.prototype.hasOwnProperty.call(n,o)&&(r[r.length]=o);return r},e(t)};return function(t){if(t&&t.__esModule)return t;var n={};if(t!=null)for(var r=e(t),o=0;o<r.length;o++)r[o]!=="default"&&sc(n,t,r[o]);return ac(n,t),n}})();Object.defineProperty(ne,"__esModule",{value:!0});ne.setChar=mt;ne.writeSetTokens=To;var ht=le(),ft=lc(Ro());function mt(e){return e===94?"\\\\^":e===92?"\\\\\\\\":e===93?"\\\\]":e===45?"\\\\-":String.fromCharCode(e)}function pt(e,{lookup:t,len:n}){if(n!==e.length)return!1;let r=t();for(let o of e){if(o.type===ht.types.SET)return!1;let i=o.type===ht.types.CHAR?o.value:`${o.from}-${o.to}`;if(r[i])r[i]=!1;else return!1}return!0}function To(e,t=!1){if(pt(e.set,ft.INTS))return e.not?"\\\\D":"\\\\d";if(pt(e.set,ft.WORDS))return e.not?"\\\\W":"\\\\w";if(e.not&&pt(e.set,ft.NOTANYCHAR))return".";if(pt(e.set,ft.WHITESPACE))return e.not?"\\\\S":"\\\\s";let n="";for(let o=0;o<e.set.length;o++){let i=e.set[o];n+=cc(i)}let r=`${e.not?"^":""}${n}`;return t?r:`[${r}]`}function cc(e){return e.type===ht.types.CHAR?mt(e.value):e.type===ht.types.RANGE?`${mt(e.from)}-${mt(e.to)}`:To(e,!0)}});var hn=U(_e=>{"use strict";Object.defineProperty(_e,"__esModule",{value:!0});_e.reconstruct=void 0;var he=le(),mn=Co(),Oo=e=>e.map(_e.reconstruct).join(""),No=e=>{if("options"in e)return e.options.map(Oo).join("|");if("stack"in e)return Oo(e.stack);throw new Error("options or stack must be Root or Group token")},uc=e=>{switch(e.type){case he.types.ROOT:return No(e);case he.types.CHAR:{let t=String.fromCharCode(e.value);return(/[[\\\\{}$^.|?*+()]/.test(t)?"\\\\":"")+t}case he.types.POSITION:return e.value==="^"||e.value==="$"?e.value:`\\\\${e.value}`;case he.types.REFERENCE:return`\\\\${e.value}`;case he.types.SET:return(0,mn.writeSetTokens)(e);case he.types.GROUP:{let t="";if(e.modifier){let r=["ignoreCase","multiline","dotAll"],o="",i="";r.forEach((s,a)=>{e.modifier[s]===!0?o+="ims"[a]:e.modifier[s]===!1&&(i+="ims"[a])}),t=o+(i?`-${i}`:"")}return`(${e.name?`?<${e.name}>`:e.remember?"":e.followedBy?"?=":e.notFollowedBy?"?!":t?`?${t}:`:"?:"}${No(e)})`}case he.types.REPETITION:{let{min:t,max:n}=e,r;return t===0&&n===1?r="?":t===1&&n===1/0?r="+":t===0&&n===1/0?r="*":n===1/0?r=`{${t},}`:t===n?r=`{${t}}`:r=`{${t},${n}}`,e.lazy&&(r+="?"),`${(0,_e.reconstruct)(e.value)}${r}`}case he.types.RANGE:return`${(0,mn.setChar)(e.from)}-${(0,mn.setChar)(e.to)}`;default:throw new Error(`Invalid token type ${e}`)}};_e.reconstruct=uc});var Lo=U((z,gt)=>{"use strict";var dc=z&&z.__createBinding||(Object.create?(function(e,t,n,r){r===void 0&&(r=n);var o=Object.getOwnPropertyDescriptor(t,n);(!o||("get"in o?!t.__esModule:o.writable||o.configurable))&&(o={enumerable:!0,get:function(){return t[n]}}),Object.defineProperty(e,r,o)}):(function(e,t,n,r){r===void 0&&(r=n),e[r]=t[n]})),gn=z&&z.__exportStar||function(e,t){for(var n in e)n!=="default"&&!Object.prototype.hasOwnProperty.call(t,n)&&dc(t,e,n)};Object.defineProperty(z,"__esModule",{value:!0});z.types=void 0;var bn=le();Object.defineProperty(z,"types",{enumerable:!0,get:function(){return bn.types}});gn(pn(),z);gn(hn(),z);var fc=pn(),_o=hn();gn(le(),z);var Mo=Object.assign(fc.tokenizer,{types:bn.types,reconstruct:_o.reconstruct});z.default=Mo;gt.exports=Mo;gt.exports.types=bn.types;gt.exports.reconstruct=_o.reconstruct});var Io=U((xp,ze)=>{"use strict";var Po=(e,t)=>1+t-e,bt=class e{constructor(t,n){this.low=t,this.high=n,this.length=Po(t,n)}overlaps(t){return t.low<=this.high&&this.low<=t.high}touches(t){return t.low<=this.high+1&&this.low-1<=t.high}covers(t){return this.low<=t.low&&t.high<=this.high}isInside(t){return t.low<this.low&&this.high<t.high}isBefore(t){return this.high<t.low}add(t){return new e(Math.min(this.low,t.low),Math.max(this.high,t.high))}subtract(t){return t.covers(this)?[]:t.isInside(this)?[new e(this.low,t.low-1),new e(t.high+1,this.high)]:t.low<=this.low?[new e(t.high+1,this.high)]:[new e(this.low,t.low-1)]}toString(){return this.low===this.high?this.low.toString():`${this.low}-${this.high}`}},yn=(e,t)=>new bt(e,t===void 0?e:t),re=class e{constructor(t,n){this.ranges=[],this.length=0,t!=null&&(t instanceof e?this.add(t):this.add(t,n))}_update_length(){this.length=this.ranges.reduce((t,n)=>t+n.length,0)}add(t,n){let r=o=>{let i=0;for(;i<this.ranges.length&&!o.touches(this.ranges[i])&&this.ranges[i].isBefore(o);)i++;let s=this.ranges.slice(0,i);for(;i<this.ranges.length&&o.touches(this.ranges[i]);)o=o.add(this.ranges[i]),i++;s.push(o),this.ranges=s.concat(this.ranges.slice(i)),this._update_length()};return t instanceof e?t.ranges.forEach(r):r(yn(t,n)),this}subtract(t,n){let r=o=>{let i=0;for(;i<this.ranges.length&&!o.overlaps(this.ranges[i]);)i++;let s=this.ranges.slice(0,i);for(;i<this.ranges.length&&o.overlaps(this.ranges[i]);)s=s.concat(this.ranges[i].subtract(o)),i++;this.ranges=s.concat(this.ranges.slice(i)),this._update_length()};return t instanceof e?t.ranges.forEach(r):t!=null&&r(yn(t,n)),this}intersect(t,n){let r=[],o=i=>{let s=0;for(;s<this.ranges.length&&!i.overlaps(this.ranges[s]);)s++;for(;s<this.ranges.length&&i.overlaps(this.ranges[s]);){let a=Math.max(this.ranges[s].low,i.low),u=Math.min(this.ranges[s].high,i.high);r.push(new bt(a,u)),s++}};return t instanceof e?t.ranges.forEach(o):t!=null&&o(yn(t,n)),this.ranges=r,this._update_length(),this}index(t){let n=0;for(;n<this.ranges.length&&this.ranges[n].length<=t;)t-=this.ranges[n].length,n++;return this.ranges[n].low+t}toString(){return`[ ${this.ranges.join(", ")} ]`}clone(){return new e(this)}numbers(){return this.ranges.reduce((t,n)=>{let r=n.low;for(;r<=n.high;)t.push(r),r++;return t},[])}subranges(){return this.ranges.map(t=>({low:t.low,high:t.high,length:Po(t.low,t.high)}))}};re.DRange=re;re.default=re;ze.exports=re;ze.exports.default=re;ze.exports.DRange=re;ze.exports=re});var ko=U((Ee,Xe)=>{"use strict";var pc=Ee&&Ee.__createBinding||(Object.create?(function(e,t,n,r){r===void 0&&(r=n);var o=Object.getOwnPropertyDescriptor(t,n);(!o||("get"in o?!t.__esModule:o.writable||o.configurable))&&(o={enumerable:!0,get:function(){return t[n]}}),Object.defineProperty(e,r,o)}):(function(e,t,n,r){r===void 0&&(r=n),e[r]=t[n]})),mc=Ee&&Ee.__setModuleDefault||(Object.create?(function(e,t){Object.defineProperty(e,"default",{enumerable:!0,value:t})}):function(e,t){e.default=t}),hc=Ee&&Ee.__importStar||function(e){if(e&&e.__esModule)return e;var t={};if(e!=null)for(var n in e)n!=="default"&&Object.prototype.hasOwnProperty.call(e,n)&&pc(t,e,n);return mc(t,e),t},ee=hc(Lo()),yt=Io(),oe=class e{constructor(t,n){if(this._setDefaults(t),t instanceof RegExp)this.ignoreCase=t.ignoreCase,this.multiline=t.multiline,t=t.source;else if(typeof t=="string")this.ignoreCase=!!(n&&n.indexOf("i")!==-1),this.multiline=!!(n&&n.indexOf("m")!==-1);else throw Error("Expected a regexp or string");this.tokens=(0,ee.default)(t)}_setDefaults(t){this.max=typeof t!="string"&&t.max!=null?t.max:e.prototype.max!=null?e.prototype.max:100,this.defaultRange=typeof t!="string"&&t.defaultRange?t.defaultRange:this.defaultRange.clone(),typeof t!="string"&&t.randInt&&(this.randInt=t.randInt)}gen(){return this._gen(this.tokens,[])}_gen(t,n){switch(t.type){case ee.types.ROOT:case ee.types.GROUP:{let r;if(t.type===ee.types.GROUP){if(r=t,r.followedBy||r.notFollowedBy)return"";r.remember&&r.groupNumber===void 0&&(r.groupNumber=n.push(null)-1)}let o=t.options?this._randSelect(t.options):t.stack,i="";for(let s=0,a=o.length;s<a;s++)i+=this._gen(o[s],n);return r?.remember&&r.groupNumber!==void 0&&(n[r.groupNumber]=i),i}case ee.types.POSITION:return"";case ee.types.SET:{let r=this._expand(t);return r.length?String.fromCodePoint(r.index(this.randInt(0,r.length-1))):""}case ee.types.REPETITION:{let r=this.randInt(t.min,t.max===1/0?t.min+this.max:t.max),o="";for(let i=0;i<r;i++)o+=this._gen(t.value,n);return o}case ee.types.REFERENCE:return n[t.value-1]||"";case ee.types.CHAR:{let r=this.ignoreCase&&this._randBool()?this._toOtherCase(t.value):t.value;return String.fromCodePoint(r)}}}_toOtherCase(t){return t+(97<=t&&t<=122?-32:65<=t&&t<=90?32:0)}_randBool(){return!this.randInt(0,1)}_randSelect(t){return t[this.randInt(0,t.length-1)]}_expand(t){if(t.type===ee.types.CHAR)return new yt(t.value);if(t.type===ee.types.RANGE)return new yt(t.from,t.to);{let n=new yt;for(let r=0;r<t.set.length;r++){let o=this._expand(t.set[r]);if(n.add(o),this.ignoreCase)for(let i=0;i<o.length;i++){let s=o.index(i),a=this._toOtherCase(s);s!==a&&n.add(a)}}return t.not?this.defaultRange.clone().subtract(n):this.defaultRange.clone().intersect(n)}}randInt(t,n){return t+Math.floor(Math.random()*(1+n-t))}get defaultRange(){return this._range=this._range||new yt(32,126),this._range}set defaultRange(t){this._range=t}static randexp(t,n){let r;return typeof t=="string"&&(t=new RegExp(t,n)),t._randexp===void 0?(r=new e(t,n),t._randexp=r):(r=t._randexp,r._setDefaults(t)),r.gen()}static sugar(){RegExp.prototype.gen=function(){return e.randexp(this)}}};oe.RandExp=oe;oe.default=oe;Xe.exports=oe;Xe.exports.default=oe;Xe.exports.RandExp=oe;Xe.exports=oe});function k(e){let t=2166136261,n=2654435769;for(let r=0;r<e.length;r++){let o=e.charCodeAt(r);t=Math.imul(t^o,16777619),n=Math.imul(n<<13|n>>>19,2246822507)+o}return Zn(t^Math.imul(n,31))+Zn(n)}function Zn(e){let t=Math.imul(e^e>>>16,2146121005);return((t^t>>>15)>>>8).toString(16).padStart(6,"0")}var Bs=/[\\da-f]{8}(?:-[\\da-f]{4}){3}-[\\da-f]{12}/gi,nr=/[A-Z]?[a-z]+|[A-Z]+|\\d+/g;function Us(e){if(e.length<6||!/\\d/.test(e))return!1;if(/^(?:0x)?[\\da-f]+$/i.test(e))return!0;let t=e.match(nr)?.length??0;return e.length>=16?t>=4&&e.length/t<=5:t>=(e.length>=8&&/[a-z][A-Z]/.test(e)?3:4)&&!/[a-z]{5}/.test(e)}function qs(e){return e.length<11||!/\\d/.test(e)||!/[a-z\\d][A-Z]/.test(e)||/^[a-z]{3,}[-_]/.test(e)?!1:e.length/(e.match(nr)?.length??1)<=2.5}function Qt(e,t){return e.replace(Bs,t).replace(/[\\w-]{6,}/g,n=>qs(n)?t:n.replace(/[a-z\\d]+/gi,r=>Us(r)?t:r))}function Kt(e){return/\\d/.test(e)?Qt(e,"*").replace(/\\d{4}-\\d\\d-\\d\\dT[\\d:.]+Z?/g,"*").replace(/(?<![\\p{L}\\d])\\d+(?![\\p{L}\\d])|(?<!\\d)\\d{2,}(?![\\p{L}\\d])|\\d{3,}/gu,"*").replace(/\\*(?:[-_.,:+ ]?-?\\*)+/g,"*").replace(/^-\\*$/,"*"):e}function rr(e){return e.replace(/(?:%[\\da-f]{2})+/gi,t=>{try{return decodeURIComponent(t)}catch{return t.replace(/%[0-7][\\da-f]/gi,decodeURIComponent)}})}var Gs=/^(?:utm_.*|mc_[ce]id|_ga|_gl|_hs(?:enc|mi)|(?:fb|g|d|ms|tt|tw|y)cl[k]?id|[gw]braid|igshid|mkt_tok)$/i,Ws=/^(?:(?:redirect|return|callback|continue|back)[-_]?(?:to|ur[il]|path)?|next|goto|referr?er)$/i,Vs=/^(?:q|s|query|search|(?:search[-_]?)?(?:term|text|query)|keywords?)$/i;function zs(e,t){return Vs.test(e)||Ws.test(e)||/^(?:\\/|%2f|https?(?::|%3a))/i.test(t)}var Xs=8,Ks=/\\w=[^=]|(?: [^ ]+){3}/;function Qs(e){let t=[];for(let n of e.split("/"))if(n){t.push(Kt(rr(n.replace(/;jsessionid=.*/i,""))));for(let r=1;r<=Xs&&2*r<=t.length;r++){let o=t.length-r;t.slice(o).every((i,s)=>i===t[o-r+s])&&(t.length=o)}}return`/${t.join("/")}`}function Jn(e){let[t="",...n]=e.split("?"),r=new Set;return new URLSearchParams(n.join("?")).forEach((o,i)=>{if(Gs.test(i))return;let s=zs(i,o)||Ks.test(o);r.add(`${Kt(i)}=${s?"*":Kt(o)}`)}),Qs(t)+(r.size?`?${[...r].sort().join("&")}`:"")}function or(e){let[t="",n=""]=e.replace(/^(?:[a-z][a-z\\d+.-]*:)+\\/\\/[^/?#]*/i,"").split("#"),r=/^!?\\//.test(n)?Jn(n.replace(/^!/,"")):"/";return Jn(t)+(r==="/"?"":`#${r}`)}var ir="(?:(?:sec(?:ond)?|min(?:ute)?|hour|hr|day|week|month|year|moment|yr|mo)s?|ms|[smhdwy])",er=`(?:(?:about|over|almost|less than) )?(?:# ?|(?:an?|one|a few|a couple of|several) )${ir}`,tr="(?:yesterday|today|tomorrow|now|(?:last|next|this) (?:week|month|year))",sr="(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)",Ys="(?:mon|tues?|wed(?:nes)?|thu(?:rs?)?|fri|sat(?:ur)?|sun)(?:day)?",Zs=`(?:${sr}|${Ys})`,Js=/ago|now|day|morrow|in (?:#|a|one|over|less|several)|(?:last|next|this) [wmy]/i,ea=new RegExp(`(?<![a-z])(?:(?:${er}|seconds|moments) (?:ago|from now)|in ${er}|just now|${tr}(?=,? (?:at )?#)|(?<=(?:ed|due|sent|seen):? )${tr})\\\\b`,"gi"),ta=new RegExp(`\\\\b(?:${Zs}\\\\.?,?[ -]){1,2}#`,"gi"),na=new RegExp(`#(?:(?:st|nd|rd|th|[kb])\\\\b|\\\\+)?(?:\\\\.?[ -]?(?:of )?(?:${sr}|[ap]\\\\.?m|[kmgt]i?b|bytes?|utc|gmt|z|${ir})\\\\b){0,2}`,"gi");function ra(e){return e.replace(/^people$/i,"person").replace(/(?<=^child)ren$/i,"").replace(/(?<=..)(?:ies|ie|y|[es]{1,4})$/i,"")}function ue(e){let n=new RegExp("\\\\p{Nd}","u").test(e)?Qt(e,"#").replace(new RegExp("\\\\p{Nd}+","gu"),"#").replace(/\\s+/g," "):e;return Js.test(n)&&(n=n.replace(ea,"#")),n===e?e:n.replace(ta,"#").replace(na,"#").replace(/#(?:(?:[-.,:/+ ]{0,3}|T|,? at )#)+/g,"#").replace(/#(?: [a-z]+){1,3}/gi,r=>r.replace(/[a-z]+/gi,ra))}var oa=/^:|:$|[\xAB\xBB]|(?:^|[-_])_?r_[a-z\\d]+_|^(?:mui|radix|headlessui|react-aria|base-ui|mantine)-|\\d(?![a-z\\d])/i;function ar(e){return oa.test(e)||Qt(e,"")!==e}var lr=["doubleClick","rightClick","press","drag","dropFile"],rf=["click","hover","change","submit","scroll","resize",...lr];function ke(e){return lr.some(t=>t===e)}function cr(e){let[,t,n]=/^(-?\\d+), (\\d+)$/.exec(String(e))??[];return n?{left:Number(t),top:Number(n)}:void 0}function Y(e){return e.nodeType===Node.ELEMENT_NODE}function M(e){let t=e.assignedSlot??e.parentNode;return!t||Y(t)?t:t.host??t.defaultView?.frameElement??null}function de(e){let t=e.localName==="slot"?e.assignedNodes():[];if(t.length)return t;for(let n=(e.shadowRoot??e).firstChild;n;n=n.nextSibling)t.push(n);return t}function O(e,t){for(let n=e;n;n=M(n))if(t(n))return n}function _(e,t){return!!O(e,n=>n===t)}function fe(e){let t=e!==document&&e.defaultView?.frameElement;if(!t)return{x:0,y:0};let n=fe(t.ownerDocument),{x:r,y:o}=ia(t);return{x:n.x+r,y:n.y+o}}function ia(e){let{left:t,top:n}=e.getBoundingClientRect(),{paddingLeft:r,paddingTop:o}=getComputedStyle(e);return{x:t+e.clientLeft+Number.parseFloat(r),y:n+e.clientTop+Number.parseFloat(o)}}function Z(e,t,n=document){let r=n.elementFromPoint(e,t);for(;r;){let o=r.contentDocument,i=fe(o??r.ownerDocument),s=(o??r.shadowRoot)?.elementFromPoint(e-i.x,t-i.y);if(!s||s===r)break;r=s}return r}function q(e){let{width:t,height:n}=e.getBoundingClientRect();return Math.min(t,innerWidth)*Math.min(n,innerHeight)/(innerWidth*innerHeight)}function sa(e,t){let{width:n,height:r}=e.getBoundingClientRect();return n>t&&r>t&&e.checkVisibility({visibilityProperty:!0})}function B(e){return sa(e,1)}function Te(e){if(!B(e)||getComputedStyle(e).pointerEvents==="none")return!1;let{right:t,bottom:n}=e.getBoundingClientRect();return t+scrollX>0&&n+scrollY>-1e3}var aa=/[\\s\\u200b\\p{Co}]+/gu;function T(e,t=120){return(e??"").slice(0,4e3).replace(aa," ").trim().slice(0,t)}function la(e){return(e??"").replace(/\\s+/g," ").trim()}function $e(e){return(e?.innerText??e?.textContent??"").trim()}function pe(e){return la($e(e))}function me(e){let t=document.createTreeWalker(e,NodeFilter.SHOW_TEXT);for(;t.nextNode();){let n=T(t.currentNode.nodeValue,60);if(n)return n}return""}function Ye(e){for(let t of["input","change"])e.dispatchEvent(new Event(t,{bubbles:!0,composed:!0}))}var ca=/^#(?!top$)[^/!=&?:,;]+$/i;function ur(){return[...document.querySelectorAll("[id],a[name]")].flatMap(e=>[e.getAttribute("id"),e.getAttribute("name")].flatMap(t=>t||[]))}function dr(e){return[...document.querySelectorAll(\'a[href*="#"]\')].filter(t=>t.origin===location.origin&&ca.test(t.hash)&&B(t)).flatMap(t=>{let n=t.href.split("#")[0]===document.URL.split("#")[0],r=t.getAttributeNames().some(i=>/^(?:role|aria-(?!label)|data-|on)/.test(i));return n&&(r||e.listens(t,"press"))?[]:{url:t.href,name:pe(t),isSamePage:n}})}var Zt=80,fr=5,ua="code,pre,kbd,samp,var,q,blockquote,textarea,script,style,[contenteditable],[class*=editor i]",da=/\\[object [A-Z]\\w+\\]|\\bInvalid Date\\b|(?:^|[$\u20AC\xA3\xA5#] ?|: )-?NaN\\b(?! (?:is|and|or|values?)\\b)|\\bNaN ?[%$\u20AC/]|(?:^|[$\u20AC\xA3\xA5#]|[:,] |^(?:Hello|Hi|Welcome|Welcome back|By) )undefined(?:[!.]?$| undefined)/,fa=/\\{\\{ ?[\\w.]+ ?\\}\\}|[$%]\\{[\\w.]+\\}/,pa=/\\b(?:use|e\\.g|example|such as|variables?|placeholders?|syntax|insert)\\b/i,ma=/^(?:[a-z][\\w-]*[.:]){2,}(?:title|subtitle|heading|label|description|placeholder|tooltip|cta)$|^translation missing: /i,pr=/NaN|undefined|\\[object |Invalid Date|\\{\\{|[$%]\\{|\\.(?:title|subtitle|heading|label|description|placeholder|tooltip|cta) |ranslation missing/,Yt=/^(?:(?:oops|sorry|error)\\W{0,3})?(?:404\\W{0,3})?(?:404|not found|(?:this |the )?page (?:was )?(?:not found|(?:could not|couldn.t|cannot|can.t) be found|does(?: not|n.t) exist))[.!]?$/i,ha=/^(?:loading|please wait)(?: [\\w ]{1,25})?(?:\u2026|\\.{3})$/i,ga="[role=progressbar]:not([aria-valuenow]),[aria-busy=true]";function*mr(e,t){for(let n of e){let r=document.createTreeWalker(n,NodeFilter.SHOW_TEXT);for(;r.nextNode();){let{data:o,parentElement:i}=r.currentNode;!i||o.length>10*Zt||!t.test(`${o.trim()} `)||B(i)&&!O(i,s=>s.matches(ua))&&(yield i)}}}function ba(e){let t=new Set;for(let n of mr(e,pr)){let r=pe(n);if((da.test(r)||ma.test(r)||fa.test(r)&&!pa.test(r))&&r.length<=Zt&&!n.closest("table,dl,article")?.querySelector("code,pre")&&t.add(r),t.size===fr)break}return[...t]}function ya(){let t=[...document.querySelectorAll("h1,h2")].filter(B).filter(i=>!i.closest("header,nav,aside")),[n,r]=t.map(pe);return n&&Yt.test(n)?n:document.title.split(/ [|\xB7\u2013\u2014-] /).some(i=>Yt.test(i))&&r&&Yt.test(r)?r:void 0}function wa(e){let{top:t,bottom:n}=e.getBoundingClientRect();return n>0&&t<innerHeight}function va(e,t){let n=e.flatMap(i=>[...i.querySelectorAll(ga)]).filter(B),o=[.../loading|please wait/i.test(t)?[...mr(e,/^(?:loading|please wait)/i)].filter(i=>ha.test(pe(i))):[],...n].filter(wa).slice(0,fr).map(i=>T(i.textContent,Zt));return[...new Set(o)]}function hr(e,t){return{placeholders:pr.test(t)?ba(e):[],notFoundHeading:/404|found|exist/i.test(t)?ya():void 0,loadingIndicators:va(e,t)}}var gr="frame closer";var Ea=Object.prototype.toString;function br(e){return typeof e=="function"||Ea.call(e)==="[object Function]"}function Aa(e){var t=Number(e);return isNaN(t)?0:t===0||!isFinite(t)?t:(t>0?1:-1)*Math.floor(Math.abs(t))}var Sa=Math.pow(2,53)-1;function xa(e){var t=Aa(e);return Math.min(Math.max(t,0),Sa)}function G(e,t){var n=Array,r=Object(e);if(e==null)throw new TypeError("Array.from requires an array-like object - not null or undefined");if(typeof t<"u"&&!br(t))throw new TypeError("Array.from: when provided, the second argument must be a function");for(var o=xa(r.length),i=br(n)?Object(new n(o)):new Array(o),s=0,a;s<o;)a=r[s],t?i[s]=t(a,s):i[s]=a,s+=1;return i.length=o,i}function De(e){"@babel/helpers - typeof";return De=typeof Symbol=="function"&&typeof Symbol.iterator=="symbol"?function(t){return typeof t}:function(t){return t&&typeof Symbol=="function"&&t.constructor===Symbol&&t!==Symbol.prototype?"symbol":typeof t},De(e)}function Ra(e,t){if(!(e instanceof t))throw new TypeError("Cannot call a class as a function")}function yr(e,t){for(var n=0;n<t.length;n++){var r=t[n];r.enumerable=r.enumerable||!1,r.configurable=!0,"value"in r&&(r.writable=!0),Object.defineProperty(e,wr(r.key),r)}}function Ta(e,t,n){return t&&yr(e.prototype,t),n&&yr(e,n),Object.defineProperty(e,"prototype",{writable:!1}),e}function Ca(e,t,n){return t=wr(t),t in e?Object.defineProperty(e,t,{value:n,enumerable:!0,configurable:!0,writable:!0}):e[t]=n,e}function wr(e){var t=Oa(e,"string");return De(t)=="symbol"?t:t+""}function Oa(e,t){if(De(e)!="object"||!e)return e;var n=e[Symbol.toPrimitive];if(n!==void 0){var r=n.call(e,t||"default");if(De(r)!="object")return r;throw new TypeError("@@toPrimitive must return a primitive value.")}return(t==="string"?String:Number)(e)}var Na=(function(){function e(){var t=arguments.length>0&&arguments[0]!==void 0?arguments[0]:[];Ra(this,e),Ca(this,"items",void 0),this.items=t}return Ta(e,[{key:"add",value:function(n){return this.has(n)===!1&&this.items.push(n),this}},{key:"clear",value:function(){this.items=[]}},{key:"delete",value:function(n){var r=this.items.length;return this.items=this.items.filter(function(o){return o!==n}),r!==this.items.length}},{key:"forEach",value:function(n){var r=this;this.items.forEach(function(o){n(o,o,r)})}},{key:"has",value:function(n){return this.items.indexOf(n)!==-1}},{key:"size",get:function(){return this.items.length}}])})(),vr=typeof Set>"u"?Set:Na;function P(e){var t;return(t=e.localName)!==null&&t!==void 0?t:e.tagName.toLowerCase()}var _a={article:"article",aside:"complementary",button:"button",datalist:"listbox",dd:"definition",details:"group",dialog:"dialog",dt:"term",fieldset:"group",figure:"figure",form:"form",footer:"contentinfo",h1:"heading",h2:"heading",h3:"heading",h4:"heading",h5:"heading",h6:"heading",header:"banner",hr:"separator",html:"document",legend:"legend",li:"listitem",math:"math",main:"main",menu:"list",nav:"navigation",ol:"list",optgroup:"group",option:"option",output:"status",progress:"progressbar",section:"region",summary:"button",table:"table",tbody:"rowgroup",textarea:"textbox",tfoot:"rowgroup",td:"cell",th:"columnheader",thead:"rowgroup",tr:"row",ul:"list"},Ma={caption:new Set(["aria-label","aria-labelledby"]),code:new Set(["aria-label","aria-labelledby"]),deletion:new Set(["aria-label","aria-labelledby"]),emphasis:new Set(["aria-label","aria-labelledby"]),generic:new Set(["aria-label","aria-labelledby","aria-roledescription"]),insertion:new Set(["aria-label","aria-labelledby"]),none:new Set(["aria-label","aria-labelledby"]),paragraph:new Set(["aria-label","aria-labelledby"]),presentation:new Set(["aria-label","aria-labelledby"]),strong:new Set(["aria-label","aria-labelledby"]),subscript:new Set(["aria-label","aria-labelledby"]),superscript:new Set(["aria-label","aria-labelledby"])};function La(e,t){return["aria-atomic","aria-busy","aria-controls","aria-current","aria-description","aria-describedby","aria-details","aria-dropeffect","aria-flowto","aria-grabbed","aria-hidden","aria-keyshortcuts","aria-label","aria-labelledby","aria-live","aria-owns","aria-relevant","aria-roledescription"].some(function(n){var r;return e.hasAttribute(n)&&!((r=Ma[t])!==null&&r!==void 0&&r.has(n))})}function Er(e,t){return La(e,t)}function Ze(e){var t=Ia(e);if(t===null||Fe.indexOf(t)!==-1){var n=Pa(e);if(Fe.indexOf(t||"")===-1||Er(e,n||""))return n}return t}function Pa(e){var t=_a[P(e)];if(t!==void 0)return t;switch(P(e)){case"a":case"area":case"link":if(e.hasAttribute("href"))return"link";break;case"img":return e.getAttribute("alt")===""&&!Er(e,"img")?"presentation":"img";case"input":{var n=e,r=n.type;switch(r){case"button":case"image":case"reset":case"submit":return"button";case"checkbox":case"radio":return r;case"range":return"slider";case"email":case"tel":case"text":case"url":return e.hasAttribute("list")?"combobox":"textbox";case"search":return e.hasAttribute("list")?"combobox":"searchbox";case"number":return"spinbutton";default:return null}}case"select":return e.hasAttribute("multiple")||e.size>1?"listbox":"combobox"}return null}function Ia(e){var t=e.getAttribute("role");if(t!==null){var n=t.trim().split(" ")[0];if(n.length>0)return n}return null}var Fe=["presentation","none"];function L(e){return e!==null&&e.nodeType===e.ELEMENT_NODE}function Jt(e){return L(e)&&P(e)==="caption"}function He(e){return L(e)&&P(e)==="input"}function Ar(e){return L(e)&&P(e)==="optgroup"}function Sr(e){return L(e)&&P(e)==="select"}function xr(e){return L(e)&&P(e)==="table"}function Rr(e){return L(e)&&P(e)==="textarea"}function Tr(e){var t=e.ownerDocument===null?e:e.ownerDocument,n=t.defaultView;if(n===null)throw new TypeError("no window available");return n}function Cr(e){return L(e)&&P(e)==="fieldset"}function Or(e){return L(e)&&P(e)==="legend"}function Nr(e){return L(e)&&P(e)==="slot"}function ka(e){return L(e)&&e.ownerSVGElement!==void 0}function _r(e){return L(e)&&P(e)==="svg"}function Mr(e){return ka(e)&&P(e)==="title"}function je(e,t){if(L(e)&&e.hasAttribute(t)){var n=e.getAttribute(t).split(" "),r=e.getRootNode?e.getRootNode():e.ownerDocument;return n.map(function(o){return r.getElementById(o)}).filter(function(o){return o!==null})}return[]}function J(e,t){return L(e)?t.indexOf(Ze(e))!==-1:!1}function $a(e){return e.trim().replace(/\\s\\s+/g," ")}function Da(e,t){if(!L(e))return!1;if(e.hasAttribute("hidden")||e.getAttribute("aria-hidden")==="true")return!0;var n=t(e);return n.getPropertyValue("display")==="none"||n.getPropertyValue("visibility")==="hidden"}function Fa(e){return J(e,["button","combobox","listbox","textbox"])||Ir(e,"range")}function Ir(e,t){if(!L(e))return!1;if(t==="range")return J(e,["meter","progressbar","scrollbar","slider","spinbutton"]);throw new TypeError("No knowledge about abstract role \'".concat(t,"\'. This is likely a bug :("))}function Lr(e,t){var n=G(e.querySelectorAll(t));return je(e,"aria-owns").forEach(function(r){n.push.apply(n,G(r.querySelectorAll(t)))}),n}function Ha(e){return Sr(e)?e.selectedOptions||Lr(e,"[selected]"):Lr(e,\'[aria-selected="true"]\')}function ja(e){return J(e,Fe)}function Ba(e){return Jt(e)}function Ua(e){return J(e,["button","cell","checkbox","columnheader","gridcell","heading","label","legend","link","menuitem","menuitemcheckbox","menuitemradio","option","radio","row","rowheader","switch","tab","tooltip","treeitem"])}function qa(e){return!1}function Ga(e){return He(e)||Rr(e)?e.value:e.textContent||""}function Pr(e){var t=e.getPropertyValue("content");return/^["\'].*["\']$/.test(t)?t.slice(1,-1):""}function kr(e){var t=P(e);return t==="button"||t==="input"&&e.getAttribute("type")!=="hidden"||t==="meter"||t==="output"||t==="progress"||t==="select"||t==="textarea"}function $r(e){if(kr(e))return e;var t=null;return e.childNodes.forEach(function(n){if(t===null&&L(n)){var r=$r(n);r!==null&&(t=r)}}),t}function Wa(e){if(e.control!==void 0)return e.control;var t=e.getAttribute("for");return t!==null?e.ownerDocument.getElementById(t):$r(e)}function Va(e){var t=e.labels;if(t===null)return t;if(t!==void 0)return G(t);if(!kr(e))return null;var n=e.ownerDocument;return G(n.querySelectorAll("label")).filter(function(r){return Wa(r)===e})}function za(e){var t=e.assignedNodes();return t.length===0?G(e.childNodes):t}function en(e){var t=arguments.length>1&&arguments[1]!==void 0?arguments[1]:{},n=new vr,r=typeof Map>"u"?void 0:new Map,o=Tr(e),i=t.compute,s=i===void 0?"name":i,a=t.computedStyleSupportsPseudoElements,u=a===void 0?t.getComputedStyle!==void 0:a,p=t.getComputedStyle,d=p===void 0?o.getComputedStyle.bind(o):p,w=t.hidden,g=w===void 0?!1:w,c=function(h,v){if(v!==void 0)throw new Error("use uncachedGetComputedStyle directly for pseudo elements");if(r===void 0)return d(h);var A=r.get(h);if(A)return A;var x=d(h,v);return r.set(h,x),x};function b(l,h){var v="";if(L(l)&&u){var A=d(l,"::before"),x=Pr(A);v="".concat(x," ").concat(v)}var R=Nr(l)?za(l):G(l.childNodes).concat(je(l,"aria-owns"));if(R.forEach(function(I){var j=y(I,{isEmbeddedInLabel:h.isEmbeddedInLabel,isReferenced:!1,recursion:!0}),Q=L(I)?c(I).getPropertyValue("display"):"inline",ie=Q!=="inline"?" ":"";v+="".concat(ie).concat(j).concat(ie)}),L(l)&&u){var D=d(l,"::after"),K=Pr(D);v="".concat(v," ").concat(K)}return v.trim()}function m(l,h){var v=l.getAttributeNode(h);return v!==null&&!n.has(v)&&v.value.trim()!==""?(n.add(v),v.value):null}function f(l){return L(l)?m(l,"title"):null}function E(l){if(!L(l))return null;if(Cr(l)){n.add(l);for(var h=G(l.childNodes),v=0;v<h.length;v+=1){var A=h[v];if(Or(A))return y(A,{isEmbeddedInLabel:!1,isReferenced:!1,recursion:!1})}}else if(xr(l)){n.add(l);for(var x=G(l.childNodes),R=0;R<x.length;R+=1){var D=x[R];if(Jt(D))return y(D,{isEmbeddedInLabel:!1,isReferenced:!1,recursion:!1})}}else if(_r(l)){n.add(l);for(var K=G(l.childNodes),I=0;I<K.length;I+=1){var j=K[I];if(Mr(j))return j.textContent}return null}else if(P(l)==="img"||P(l)==="area"){var Q=m(l,"alt");if(Q!==null)return Q}else if(Ar(l)){var ie=m(l,"label");if(ie!==null)return ie}if(He(l)&&(l.type==="button"||l.type==="submit"||l.type==="reset")){var Pe=m(l,"value");if(Pe!==null)return Pe;if(l.type==="submit")return"Submit";if(l.type==="reset")return"Reset"}var be=Va(l);if(be!==null&&be.length!==0)return n.add(l),G(be).map(function(we){return y(we,{isEmbeddedInLabel:!0,isReferenced:!1,recursion:!0})}).filter(function(we){return we.length>0}).join(" ");if(He(l)&&l.type==="image"){var Ie=m(l,"alt");if(Ie!==null)return Ie;var Re=m(l,"title");return Re!==null?Re:"Submit Query"}if(J(l,["button"])){var ye=b(l,{isEmbeddedInLabel:!1,isReferenced:!1});if(ye!=="")return ye}return null}function y(l,h){if(n.has(l))return"";if(!g&&Da(l,c)&&!h.isReferenced)return n.add(l),"";var v=L(l)?l.getAttributeNode("aria-labelledby"):null,A=v!==null&&!n.has(v)?je(l,"aria-labelledby"):[];if(s==="name"&&!h.isReferenced&&A.length>0)return n.add(v),A.map(function(Q){return y(Q,{isEmbeddedInLabel:h.isEmbeddedInLabel,isReferenced:!0,recursion:!1})}).join(" ");var x=h.recursion&&Fa(l)&&s==="name";if(!x){var R=(L(l)&&l.getAttribute("aria-label")||"").trim();if(R!==""&&s==="name")return n.add(l),R;if(!ja(l)){var D=E(l);if(D!==null)return n.add(l),D}}if(J(l,["menu"]))return n.add(l),"";if(x||h.isEmbeddedInLabel||h.isReferenced){if(J(l,["combobox","listbox"])){n.add(l);var K=Ha(l);return K.length===0?He(l)?l.value:"":G(K).map(function(Q){return y(Q,{isEmbeddedInLabel:h.isEmbeddedInLabel,isReferenced:!1,recursion:!0})}).join(" ")}if(Ir(l,"range"))return n.add(l),l.hasAttribute("aria-valuetext")?l.getAttribute("aria-valuetext"):l.hasAttribute("aria-valuenow")?l.getAttribute("aria-valuenow"):l.getAttribute("value")||"";if(J(l,["textbox"]))return n.add(l),Ga(l)}if(Ua(l)||L(l)&&h.isReferenced||Ba(l)||qa(l)){var I=b(l,{isEmbeddedInLabel:h.isEmbeddedInLabel,isReferenced:!1});if(I!=="")return n.add(l),I}if(l.nodeType===l.TEXT_NODE)return n.add(l),l.textContent||"";if(h.recursion)return n.add(l),b(l,{isEmbeddedInLabel:h.isEmbeddedInLabel,isReferenced:!1});var j=f(l);return j!==null?(n.add(l),j):(n.add(l),"")}return $a(y(e,{isEmbeddedInLabel:!1,isReferenced:s==="description",recursion:!1}))}function Xa(e){return J(e,["caption","code","deletion","emphasis","generic","insertion","none","paragraph","presentation","strong","subscript","superscript"])}function Ce(e){var t=arguments.length>1&&arguments[1]!==void 0?arguments[1]:{};return Xa(e)?"":en(e,t)}var Dr=`\n  cancel, not now, no thanks, later, deny, don\'t allow, abbrechen, annuler, cancelar, annulla, annuleren, avbryt, peruuta,\n  anuluj, zru\\u0161it, iptal, batal, \\u043E\\u0442\\u043C\\u0435\\u043D\\u0430, \\u043E\\u0442\\u043C\\u0435\\u043D\\u0438\\u0442\\u044C, \\u0441\\u043A\\u0430\\u0441\\u0443\\u0432\\u0430\\u0442\\u0438, \\u03B1\\u03BA\\u03CD\\u03C1\\u03C9\\u03C3\\u03B7, \\u0625\\u0644\\u063A\\u0627\\u0621, \\u05D1\\u05D9\\u05D8\\u05D5\\u05DC, \\u30AD\\u30E3\\u30F3\\u30BB\\u30EB, \\u53D6\\u6D88, \\uCDE8\\uC18C`,Fr=`\n  close, dismiss, schlie\\xDFen, schliessen, fermer, cerrar, fechar, chiudi, sluiten, st\\xE4ng, luk, lukk, sulje, zamknij,\n  zav\\u0159\\xEDt, kapat, tutup, \\u0111\\xF3ng, \\u0437\\u0430\\u043A\\u0440\\u044B\\u0442\\u044C, \\u0437\\u0430\\u043A\\u0440\\u0438\\u0442\\u0438, \\u03BA\\u03BB\\u03B5\\u03AF\\u03C3\\u03B9\\u03BC\\u03BF, \\u0625\\u063A\\u0644\\u0627\\u0642, \\u05E1\\u05D2\\u05D5\\u05E8, \\u9589\\u3058\\u308B, \\u5173\\u95ED, \\u95DC\\u9589, \\uB2EB\\uAE30`,Hr=`\n  back, go back, navigate up, zur\\xFCck, retour, atr\\xE1s, volver, voltar, indietro, terug, tillbaka, wstecz, zp\\u011Bt, geri,\n  kembali, \\u043D\\u0430\\u0437\\u0430\\u0434, \\u0631\\u062C\\u0648\\u0639, \\u05D7\\u05D6\\u05E8\\u05D4, \\u623B\\u308B, \\u8FD4\\u56DE, \\uB4A4\\uB85C`,jr=`\n  \\xD7, \\u2715, \\u2716, x, done, ok, okay, got it, hide, collapse, skip, previous, prev, accept, agree, allow, reject, decline,\n  i accept, i agree, i allow, i reject, i decline, only necessary, only essential`;var Br=`\n  next, continue, proceed, load more, show more, see more, view more, more results, older, weiter, suivant, continuer,\n  siguiente, continuar, pr\\xF3ximo, avanti, volgende, n\\xE4sta, dalej, \\u0434\\u0430\\u043B\\u0435\\u0435, \\u6B21\\u3078, \\u4E0B\\u4E00\\u6B65, \\uB2E4\\uC74C`;var Ka=/(?:^|[\\s_#-])(trash|delete|log-?out|sign-?out)(?=$|[\\s\\d_-])/i,Qa=new RegExp("^(?:yes|ok(?:ay)?|sure|confirm|continue|proceed|ja|oui|s[i\\xED]m?|\\u0434\\u0430|best\\xE4tigen|fortfahren|confirm[ae]r|continu[ae]r|\\u306F\\u3044|\\u662F|[\\u786E\\u78BA][\\u5B9A\\u8BA4\\u8A8D])(?!\\\\p{L})","iu"),Ya="dialog,[role=dialog],[role=alertdialog],[role=tooltip]",Za=400,Ur=(...e)=>e.join().trim().replace(/,\\s*/g,"|").replaceAll(" ",",? ").replaceAll("\'","."),Ja=tl(Dr,Fr,Hr,jr),el=nl(Br);function tl(...e){return new RegExp(`^(?:${Ur(...e)})(?!\\\\p{L})`,"iu")}function nl(e){return new RegExp(`(?<!\\\\p{L})(?:${Ur(e)})(?!\\\\p{L})`,"iu")}function se(e,t){let n=[],r="",o=i=>{for(let a of["aria-label","title","alt","data-tooltip","data-tooltip-content","data-original-title"]){let u=i.getAttribute(a);u&&n.push(u)}let s=Ka.exec(rl(i))?.[1];if(s&&n.push(s.toLowerCase()==="trash"?"delete":s),!(i.localName==="select"||i.localName==="textarea"||i.isContentEditable))for(let a of de(i)){if(r.length>2e3)return;a.nodeType===Node.TEXT_NODE&&(r+=a.nodeValue),!(!Y(a)||t(a)||a.localName==="style"||a.localName==="script")&&(r+=" ",a.localName==="title"?n.push(a.textContent??""):(a.checkVisibility()||a.localName==="slot"||getComputedStyle(a).display!=="none")&&o(a),r+=" ")}};return o(e),{text:T(r,2e3),hints:n}}function rl(e){let t=`${e.getAttribute("class")} ${e.getAttribute("data-icon")}`;return e.localName==="use"?e.getAttribute("href")??e.getAttribute("xlink:href")??"":e.localName!=="svg"?t:`${t} ${e.getAttribute("data-testid")}`.replace(/(?<=[a-z])(?=[A-Z])/g,"-")}function ol(e,t,n){let r=Qa.test(t)&&O(e,s=>s.matches(Ya));if(!r)return[];let{text:o}=se(r,n);return(/[?\uFF1F]/.test(o)||r.matches("[role=alertdialog]"))&&o.length<=Za?[o]:[]}function Je(e,{name:t,labels:n},r){return[...n,...ol(e,t,r)]}function et(e,{text:t,hints:n}){let r=e.getAttribute("aria-label"),i=!e.hasAttribute("aria-labelledby")&&(r||t)?r||t:Ce(e,{computedStyleSupportsPseudoElements:!0}),s=n[0]??e.getAttribute("placeholder")??e.getAttribute("name"),a=[...e.labels??[]].map(g=>g.textContent??""),u=e.matches("input:is([type=submit],[type=button],[type=reset])")?e.value:"",p=T(i)||T(s),d=e.childElementCount&&t.length<60?e.textContent??"":"",w=[p,i,t,d.length<60?d:"",u,...n,...a].map(g=>T(g,2e3));return{name:p,labels:[...new Set(w.filter(Boolean))]}}function qr(e,t,n){if(Ja.test(n)||e.matches("[data-dismiss],[data-bs-dismiss],[type=reset]"))return"closes";if(el.test(n)||/^[>\u203A\xBB\u2192]$/.test(n))return"advances";if(t==="tab"||t==="radio"||e.matches("[aria-expanded=true],[data-toggle=tab],details[open]>summary"))return"switches"}var Gr={frame:"",caption:""},Wr={header:"banner",footer:"contentinfo",nav:"navigation",aside:"complementary",main:"main",dialog:"dialog",form:"form",menu:"menu",iframe:"frame",tr:"row",li:"listitem",article:"article",section:"region"},il=new Set(["banner","contentinfo","navigation","complementary","main","dialog","alertdialog","form","frame","tabpanel"]),sl=new Set(["banner","contentinfo","navigation"]),al=new Set(["menu","menubar","tablist","toolbar","navigation"]),ll=new Set(["row","listitem","option","treeitem"]),cl="h1,h2,h3,h4,h5,h6,legend,caption,summary,[role=heading]",rn="button,[role=button],[aria-haspopup],[aria-expanded]",ul=/(^|[\\s_-])(menu|nav|navbar|tabs|toolbar|dropdown)($|[\\s_-])/,dl=2e4,Oe=Vr(ue),fl=Vr(or);function Vr(e){let t=new Map;return n=>{if(t.has(n))return t.get(n);t.size>=dl&&t.clear();let r=e(n);return t.set(n,r),r}}function Be(e){let t=["data-testid","data-test","data-cy","data-qa"].map(r=>e.getAttribute(r)).find(Boolean);if(t)return ue(t);let n=e.getAttribute("id");return n&&!ar(n)?n:""}function tt(e,t){let n=e.getAttribute("role")??Wr[e.localName]??"",r=e.getAttribute("class")??"",o=t;il.has(n)&&(o={...o,frame:`${o.frame}/${n}:${Oe(ml(e,n))}`}),n.endsWith("dialog")&&(o={...o,row:void 0,inMenu:!1,inContent:!0}),(al.has(n)||/^[uo]l$/.test(e.localName)&&ul.test(r))&&(o={...o,inMenu:!0,row:void 0}),hl(e,n,t)&&(o={...o,region:e});let i=ll.has(n);if(i||gl(e,n,r)){let a=`${o.frame}${t.row?.list??t.caption}/${e.localName}`;(i||!t.row)&&(o={...o,row:{element:e,list:a,isDeclared:i}}),o.row?.element===e&&(o=on(o,me(e)))}(n==="article"||n==="region")&&(o={...o,inContent:!0});let s=pl(e);return s?on(o,s):o}function Ue({row:e,inMenu:t},{localName:n}){return!t&&(n==="li"||!!e&&e.element.parentElement?.localName!=="thead")}var tn=new WeakMap;function pl(e){if(!tn.has(e)){let t=e.previousElementSibling,n=t?.matches(rn)&&!e.matches(rn);tn.set(e,t&&n?t.getAttribute("aria-label")??me(t):"")}return tn.get(e)}function zr(e,t,n){let r=!e.previousElementSibling&&e.childElementCount<=3&&!sn(e,e.nextElementSibling),o=[e,r?e.firstElementChild:null].find(s=>s?.matches(cl));if(!o)return t;let i=me(o);return{...on(n,i),heading:o.matches("h1,summary")?n.heading:Oe(i)}}function on(e,t){return{...e,caption:`${e.caption}/${Oe(t)}`}}function ml(e,t){let r=e.getRootNode().getElementById(e.getAttribute("aria-labelledby")?.split(" ")[0]??""),o=e.getAttribute("aria-label")??r?.textContent;return o?T(o):t==="tabpanel"?T(e.parentElement?.querySelector("[role=tab][aria-selected=true]")?.textContent):Be(e)||T(t==="frame"?e.getAttribute("title"):"")}function hl(e,t,n){return t==="complementary"?!n.inContent&&e.querySelectorAll("a[href]").length>=5:!n.inContent&&[t,Wr[e.localName]].some(r=>sl.has(r))}function gl(e,t,n){return!n&&t!=="article"||(e.parentElement?.childElementCount??0)<4?!1:e.childElementCount>0&&(sn(e,e.previousElementSibling)||sn(e,e.nextElementSibling))}function sn(e,t){let n=e.getAttribute("class");return t?.localName===e.localName&&t.getAttribute("class")===n&&(!!n||t.firstElementChild?.localName===e.firstElementChild?.localName)}var nn=new WeakMap;function Xr(e){let t=[e.localName],n=e.matches("header,[role=banner]"),r=o=>{t.push(o.getAttribute("aria-label")??""),o.localName==="a"&&t.push(qe(o));for(let i of de(o))Y(i)?i.matches("nav,[role=navigation],time,script,style,svg")||r(i):t.push(i.nodeType===Node.TEXT_NODE&&(n||o.closest(`a,${rn}`))?i.nodeValue??"":"")};return nn.has(e)||(r(e),nn.set(e,k(ue(t.join(" ").replace(/\\s+/g," "))))),nn.get(e)}function qe(e){let t=e.getAttribute("href")??"",n=URL.parse(t,e.baseURI);return/^#(?!!?\\/)|^$/.test(t)||!n?.protocol.startsWith("http")?"":(n.origin===location.origin?"":n.origin)+fl(n.href)}var bl=[{extensions:["png"],type:"image/png",start:atob("iVBORw0KGgoAAAANSUhEUgAAABAAAAAQCAYAAAAf8/9hAAAALklEQVR4AeyTsQ0AAAjCCC/5kz95rcYbGFggYWVoKKtnlRJiMgCEQRi8Rv4fHAAAAP//8jNqvAAAAAZJREFUAwA59iMxZX+kfAAAA3t0RVh0Q29tbWVudAA="),end:atob("63OWZgAAAABJRU5ErkJggg==")},{extensions:["jpg","jpeg"],type:"image/jpeg",start:atob("/9j/4AAQSkZJRgABAQAAAQABAAD/2wBDAFA3PEY8MlBGQUZaVVBfeMiCeG5uePWvuZHI////////////////////////////////////////////////////2wBDAVVaWnhpeOuCguv/////////////////////////////////////////////////////////////////////////wAARCAAQABADASIAAhEBAxEB/8QAFQABAQAAAAAAAAAAAAAAAAAAAAP/xAAUEAEAAAAAAAAAAAAAAAAAAAAA/8QAFAEBAAAAAAAAAAAAAAAAAAAAAv/EABQRAQAAAAAAAAAAAAAAAAAAAAD//gLh"),end:atob("/9oADAMBAAIRAxEAPwCYBg//2Q==")},{extensions:["pdf"],type:"application/pdf",start:`%PDF-1.4\n1 0 obj\n<</Type/Catalog/Pages 2 0 R>>\nendobj\n2 0 obj\n<</Type/Pages/Kids[3 0 R]/Count 1>>\nendobj\n3 0 obj\n<</Type/Page/Parent 2 0 R/MediaBox[0 0 99 99]/Resources<<>>>>\nendobj\n`,end:`\nxref\n0 4\n0000000000 65535 f \n0000000009 00000 n \n0000000054 00000 n \n0000000105 00000 n \ntrailer\n<</Size 4/Root 1 0 R>>\nstartxref\n884\n%%EOF\n`},{extensions:["txt","md","log"],type:"text/plain",start:"comber",end:`\n`},{extensions:["csv"],type:"text/csv",start:`name,email,note\ncomber,comber@example.com,`,end:`\n`,filler:"a"},{extensions:["json"],type:"application/json",start:\'{"name":"comber"}\',end:`\n`},{extensions:["xml"],type:"text/xml",start:\'<?xml version="1.0"?><comber>\',end:`</comber>\n`},{extensions:["svg"],type:"image/svg+xml",start:\'<svg xmlns="http://www.w3.org/2000/svg" width="16" height="16">\',end:`</svg>\n`},{extensions:["webp"],type:"image/webp",start:atob("UklGRvgDAABXRUJQVlA4ICIAAABwAQCdASoQABAAB0CWJaACdAFAAAD+3hI2a+wxJe5aKAQASlVOS8IDAAA=")},{extensions:["zip"],type:"application/zip",start:atob("UEsDBBQAAAAAAAAAL2RcQ92dBwAAAAcAAAAKAAAAY29tYmVyLnR4dGNvbWJlcgpQSwECFAAUAAAAAAAAAC9kXEPdnQcAAAAHAAAACgAAAAAAAAAAAAAAAAAAAAAAY29tYmVyLnR4dFBLBQYAAAAAAQABADgAAAAvAAAAgwM=")},{extensions:["wav"],type:"audio/wav",start:atob("UklGRvgDAABXQVZFZm10IBAAAAABAAEAQB8AAEAfAAABAAgAZGF0YdQDAAA=")}];function nt(e){let t=e.toLowerCase().match(/[^\\s,]+/g)??["*/*"];for(let{extensions:n,type:r,start:o,end:i="",filler:s=" "}of bl){let a=n.find(p=>t.includes(`.${p}`)),u=[r,r.replace(/\\/.*/,"/*"),r.replace("text/xml","application/xml"),"*/*","*"];if(a||u.some(p=>t.includes(p)))return{name:`comber.${a??n[0]}`,type:r,bytes:o.padEnd(1024-i.length,s)+i}}}var Ge=/^(?:tablist|listbox|tree|treegrid|grid|menu|menubar|radiogroup|toolbar)$/,rt="a[href],button,input,select,textarea,summary,[contenteditable]",yl=/drag(?:gable|-?handle)|sortable-(?:handle|item)|^sortable$/i,wl=/drop(?:pable|[-_]?(?:zone|area|target))|\\bdrop\\b/i,vl=/file|upload|attach|image|photo|picture|avatar|browse|import|\\b(?:csv|pdf)\\b/i,El=new Set(["ul","ol","tbody"]),Al="[role],[draggable=true],[class*=drop],[class*=-handle],[id*=drop]",Kr=[];function Qr(e,t,n){let{style:r,presses:o,holdsControls:i,hasOwnText:s}=n,a=e.parentElement,{cursor:u}=r,p=u==="grab"||u==="move";if(!o&&!p&&!t.mayListen(e)&&!(a&&t.mayListen(a))&&!(e.hasAttributes()&&e.matches(Al))||an(e,t))return Kr;let w=[],g=f=>t.listens(e,f),c=!!a&&a.localName!=="body"&&!an(a,t);for(let f of["double","context"])(g(f)?!Sl(e):c&&t.listens(a,f)&&ot(e))&&(!i||s)&&q(e)<.5&&w.push(f);xl(e,t,n)&&w.push("keys");let b=`${e.id} ${e.getAttribute("class")??""}`;return(e.getAttribute("draggable")==="true"||p&&a&&getComputedStyle(a).cursor!==u&&t.hasListener("press")||o&&r.touchAction==="none"||/draggable|sortable/.test(e.getAttribute("aria-roledescription")??"")||yl.test(b)&&(o||b.includes("handle")))&&!e.matches("input,canvas")&&q(e)<.5&&w.push("drag"),g("drop")&&!e.matches(rt)&&Rl(e,b)?w.push("files"):(g("drop")||wl.test(b))&&!e.matches(rt)&&w.push("zone"),w}function ot(e){let t=e.parentElement;if(!t||El.has(t.localName))return!!t;let n=i=>`${i.localName} ${i.getAttribute("class")??""} ${i.getAttributeNames()}`,r=n(e);return[e.previousElementSibling,e.nextElementSibling].some(i=>i&&n(i)===r)&&/(?:^|[ ,])(?:data-(?!v-)|id\\b)/.test(r)}function Sl(e){return e.childElementCount>1&&ot(e.firstElementChild)}function an(e,t){return t.listens(e,"everything")}function xl(e,t,{presses:n,holdsControls:r}){if(e.matches(rt)||e.getAttribute("aria-disabled")==="true")return!1;let o=e.getAttribute("role")??"",i=a=>t.listens(a,"key")&&!an(a,t);if(Ge.test(o)||o==="slider"||o==="spinbutton"){let a=ln(e);return!!a&&(!!O(a,i)||t.listens(e.ownerDocument,"key"))}let s=()=>!!O(M(e),a=>Ge.test(a.getAttribute("role")??""));return i(e)&&!n&&!r&&e.hasAttribute("tabindex")&&!/dialog/.test(o)&&!s()}function ln(e){return[e.matches(\'[tabindex="0"]\')?e:null,e.querySelector(\'[role][tabindex="0"]\'),e.querySelector("[role]:is([tabindex],button,a[href])"),e.hasAttribute("tabindex")?e:null].find(Boolean)??void 0}function Yr(e){let t=e.getAttribute("role")??"";if(t==="slider"||t==="spinbutton"){let i=e.getAttribute("aria-valuenow")===(e.getAttribute("aria-valuemax")??"100");return[t==="slider"?i?"ArrowLeft":"ArrowRight":i?"ArrowDown":"ArrowUp"]}if(!Ge.test(t))return["Enter","Space"];let n=/^(?:tablist|menubar|toolbar)$/.test(t)?"horizontal":"vertical",r=(e.getAttribute("aria-orientation")??n)==="horizontal"?"ArrowRight":"ArrowDown",o=e.querySelector(rt)?[]:[`${r} Enter`];return[r,.../tree|^grid/.test(t)?["ArrowRight"]:[],...o]}function Rl(e,t){if(e.querySelector("[draggable=true]"))return!1;let n=`${t} ${e.getAttribute("aria-label")??""} ${e.textContent?.slice(0,300)}`,r=!e.ownerDocument.querySelector("[draggable=true]");return vl.test(n)||!!e.querySelector("[type=file]")||r&&/drop/i.test(n)}var Tl=3,Cl=/trash|delete|remove|discard|recycle|\\bbin\\b/i,it=class{constructor(t,n){this.pressable=n;let r=i=>t.filter(({kind:s})=>s===i).map(({element:s})=>s);this.draggables=r("drag");let o=new Set(this.draggables);this.zones=r("zone").filter(i=>!o.has(i))}pressable;zones;draggables;labels=new Map;of({element:t,kind:n},r){let o=O(M(t),a=>this.pressable.has(a));o&&(r.labels=[...r.labels,...this.dropLabelsOf(o)]);let i=(a,u)=>({...r,key:k(`${r.key} ${a}`),purpose:"switches",...u});if(n==="double")return[{control:{...r,action:"doubleClick"}}];if(n==="context")return[{control:{...r,action:"rightClick"}}];if(n==="files"){let a=nt(t.querySelector("[type=file]")?.accept??"");return a?[{control:{...r,action:"dropFile",value:a.name}}]:[]}if(n==="keys"){let a=t.getAttribute("role")??"";return Yr(t).map((u,p)=>{let d=/^(?:menu|toolbar)/.test(a)&&!u.includes("Enter"),w=Ge.test(a)?st(t,()=>!1):[],g=d?[r.name]:[...r.labels,...w];return{control:i(String(p),{action:"press",value:u,labels:g})}})}if(n!=="drag")return[];let s=this.endsFor(t);return s.length?s.map((a,u)=>{let p=O(a,g=>_(t,M(g)??g))??a,d=[...r.labels,...this.dropLabelsOf(a),...this.dropLabelsOf(p)],w=T(a.getAttribute("aria-label"))||me(a)||void 0;return{end:a,control:i(String(u),{action:"drag",value:w,labels:d})}}):[{control:i("0",{action:"drag"})}]}endsFor(t){let n=s=>s.ownerDocument===t.ownerDocument&&!s.contains(t)&&!t.contains(s),r=this.draggables.indexOf(t),o=s=>!!s&&n(s)&&s.localName===t.localName&&s.className===t.className,i=[this.draggables[r+1],this.draggables[r-1]].find(o);return[...this.zones.filter(n).slice(0,Tl),...i?[i]:[]]}dropLabelsOf(t){let n=this.labels.get(t)??st(t,r=>this.pressable.has(r));return this.labels.set(t,n),n}};function st(e,t){let{text:n,hints:r}=se(e,t),o=["id","class","data-testid"].map(i=>e.getAttribute(i)).join(" ");return[n,...r,...Cl.test(o)?["delete"]:[]].filter(Boolean)}var Ol=12,Nl="label,input[readonly],[role=combobox]:not(input)";function Zr(e){let t=new Map,n=O(Z(innerWidth/2,innerHeight/2),r=>r.matches("dialog:modal"));for(let{element:r,layer:o,kind:i,inert:s}of e){let a=t.get(o)??{probes:0,isCovered:!1,open:!1};if(t.set(o,a),n?.ownerDocument===document&&(a.isCovered=!_(o??null,n)),n||a.open||a.probes>=Ol||s||i!=="declared"&&i!=="scripted")continue;let u=un(r);u&&(a.probes++,_(u,r)?a.open=!0:a.isCovered||=!!O(u,p=>at(p)&&!_(r,p)))}return new Set([...t].filter(([,{isCovered:r,open:o}])=>r&&!o).map(([r])=>r))}function Jr(){let e;return t=>(e??=[Z(innerWidth/2,innerHeight/2),Z(1,1)].map(n=>O(n,r=>r.matches("dialog:modal")||at(r))),e.some(n=>n&&!_(t,n)))}function eo(e){let t;for(let n=un(e);n&&!_(e,n);n=M(n))getComputedStyle(n).position!=="static"&&(t=n);return t}function cn(e,t){let n=un(e),r=t.ownerOf(n),[o,i]=e.localName==="label"?[r,e]:[e,r];return o&&i&&_(M(o),i)&&e.matches(Nl)?{reason:"twin"}:r?.parentElement===e.parentElement&&!r.textContent&&!O(n,at)&&e.matches("[role=combobox]")&&r.matches("div:not([role]),span:not([role])")?{reason:"twin"}:e.localName!=="input"?void 0:!!e.parentElement&&_(n,e.parentElement)&&getComputedStyle(e).opacity==="0"&&!O(n,at)?{reason:"obscured"}:void 0}function un(e){let t=e.getBoundingClientRect(),n=fe(e.ownerDocument);return Z(n.x+t.left+t.width/2,n.y+t.top+t.height/2)}function at(e){return getComputedStyle(e).position==="fixed"&&q(e)>.9}var to=12,dn=8,no=25,_l=12,Ml=3;function ro(e){let t=new Map;for(let{found:r,control:o}of e)for(let[i,s]of Ll(r,o)){let a=t.get(i)??{limit:s,members:[]};t.set(i,a),a.members.push(o)}let n=[...t].filter(([,{limit:r,members:o}])=>o.length>r);for(let[r,{members:o}]of n.sort(([,i],[,s])=>i.members.length-s.members.length)){let i=k(r);for(let s of o)s.group=i}}function Ll({element:e,position:t,kind:n},r){if(ke(r.action)){let c=`${r.action} ${r.role} ${e.localName} ${e.classList[0]}`,b=n==="drag"?Ml:t.row?.isDeclared?1:dn;return[[n==="keys"?`${c} ${r.value}`:c,b]]}if(r.role==="option"&&e.localName==="select")return[[`options ${t.frame} ${r.labels.at(-1)}`,_l]];if(t.inMenu||n==="opaque"||n==="scroller"&&r.purpose!=="advances"||r.field||/^(tab|menuitem)/.test(r.role))return[];let{row:o}=t,i=`${r.action} ${r.role}`,s=[];if(r.href){let c=qe(e);return r.action!=="follow"&&c&&s.push([`link ${t.frame} ${c}`,dn]),o&&o.element.textContent?.trim()!==e.textContent?.trim()&&s.push([`${o.list} ${i} ${c.replace(/[^/]*$/,"")}`,no]),s}let a=`${t.frame} ${t.caption} ${i}`;if(s.push([`${a} =${r.name}`,r.name?1:to],[`${a} ~${Oe(r.name)}`,to]),!o)return s;let u=`${o.list} ${i} ${e.getAttribute("class")}`,p=r.name?"":e.firstElementChild?.getAttribute("class"),d=me(o.element),w=r.name.length>d.length&&d?r.name.replace(d,""):r.name;s.push([`${u} ${p} =${Oe(w)}`,o.isDeclared?1:dn]);let g=d&&r.name.startsWith(d);return o.isDeclared&&g&&s.push([u,no]),s}var Pl=new Set(["button","link","tab","menuitem","menuitemcheckbox","menuitemradio","option","checkbox","radio","switch","treeitem","combobox","slider"]),Il={button:"button",submit:"button",reset:"button",image:"button",file:"button",checkbox:"checkbox",radio:"radio",range:"slider",number:"spinbutton",search:"searchbox"};function We(e){let t=e.getAttribute("role");if(t&&Pl.has(t))return t;switch(e.localName){case"a":case"area":return e.hasAttribute("href")?"link":void 0;case"button":case"summary":return"button";case"select":return"combobox";case"textarea":return"textbox";case"input":return Il[e.type]??"textbox";case"label":{let n=e.control;return n?.matches("[type=checkbox],[type=radio],[type=file]")&&!Te(n)?We(n):void 0}default:return e.hasAttribute("contenteditable")&&e.isContentEditable?"textbox":void 0}}function W(e){return e.localName==="label"&&e.control||e}function oo(e){return e.matches("[readonly]")?!1:e.localName==="input"?!/^(button|submit|reset|image|file|checkbox|radio)$/.test(e.type):e.localName==="textarea"||e.hasAttribute("contenteditable")&&e.isContentEditable}function io(e){return e.matches("select,input:is([type=range],[type=color],[type^=date],[type=month],[type=week],[type=time])")}var Ve={email:"comber@example.com",url:"https://example.com/",tel:"2025550143",password:"Comber-test-42",date:"2030-01-15","datetime-local":"2030-01-15T10:30",month:"2030-01",week:"2030-W03",time:"10:30",color:"#336699",number:"1"},kl=[[/e-?mail/,Ve.email],[/\\b(url|website|link)\\b/,Ve.url],[/phone|mobile|\\btel\\b/,Ve.tel],[/zip|post(al)?.?code/,"10001"],[/\\b(date|birthday|bday|dob)\\b/,Ve.date],[/\\b(amount|quantity|qty|count|age|price|number|numeric|decimal)\\b/,"1"]];function so(e,t){return Ve[e]??kl.find(([n])=>n.test(t.toLowerCase()))?.[1]??"comber"}var $o=js(ko(),1);function Do(e){try{let t=new $o.default(e);return[1,4,8,12,24].map(n=>(t.max=n,t.randInt=(r,o)=>Math.min(r+n,o),t.gen()))}catch{return[]}}var gc=["Comber","COMBER","Comber42x","Comber-test-42!","12345678","a@b.test","a@b.co","https://a.test"];function Fo(e,t){let{type:n}=e;if(n==="range")return e.value===(e.max||"100")?e.min||"0":e.max||"100";let r=so(n,`${t} ${e.name} ${e.autocomplete} ${e.inputMode}`);if(e.localName!=="input")return wn(r,e);let o=document.createElement("input");for(let u of["type","pattern","min","max","step"])e.hasAttribute(u)&&o.setAttribute(u,e.getAttribute(u));let i=gc.map(u=>wn(u,e)),s=u=>{o.value=u;let p=u.length>=e.minLength&&(e.maxLength<0||u.length<=e.maxLength);return!!o.value&&o.validity.valid&&p};return[wn(r,e),e.min,e.max,e.step,...Do(e.pattern),...i,e.placeholder].find(s)??r}function wn(e,{minLength:t,maxLength:n}){let r=e.padStart(Math.min(t||0,2e3),/^\\d+$/.test(e)?"1":"a");return n>0?r.slice(-n):r}function Ho(e,t){if(e.focus({preventScroll:!0}),e.localName==="select"){let n=[...e.options].find(({label:r})=>r===t);if(!n)return!1;n.selected=!0}else Reflect.set(Object.getPrototypeOf(e),"value",t,e);return Ye(e),!0}var bc="button:not([type=button],[type=reset]),input:is([type=submit],[type=image])";function yc({form:e}){return e?[...e.elements,...e.querySelectorAll("[type=image]")].find(t=>t.matches(bc)):void 0}function wc(e){let t=()=>!1,n=et(e,se(e,t));return Je(e,n,t)}function jo(e,t){return{...e,key:k(`${e.key} enter`),action:"submit",labels:t,value:void 0,field:void 0}}function Bo(e,t,n,r,o){let i=t.type==="search"||/search|filter|query|find/i.test(`${n.name} ${t.name}`);r.value??=Fo(t,n.name);let s=(t.value??e.textContent)&&t.validity?.valid!==!1,a={...n,action:"change",value:r.value,field:s&&(!r.word||t.value!==r.word)?"filled":"empty",purpose:n.form&&!i?void 0:"filters"};if(e.localName!=="input"||!/^(text|search|number|email|url|tel)$/.test(t.type))return[a];let u=i||t.form?.method==="get"?n.labels:[],p=yc(t);p||(a.form??=n.key);let d=p?[a]:[a,jo(a,u)];if(i&&/^(?:text|search)$/.test(t.type)&&(r.word??=o),!r.word)return d;let w=k(`${n.key} found`),g=t.value===r.word?"filled":"empty",c={...a,key:w,form:w,value:r.word,field:g};return[...d,c,jo(c,[...u,...p?wc(p):[]])]}var vn=60,vc=.3,Et=50,Ec=[{start:"top",end:"bottom",offset:"scrollTop",total:"scrollHeight",visible:"clientHeight"},{start:"left",end:"right",offset:"scrollLeft",total:"scrollWidth",visible:"clientWidth"}],wt=new WeakMap,vt;function Uo(e){vt={box:e,before:xn(e).map(Wo)}}function qo(){if(!vt)return!1;let{box:e,before:t}=vt;vt=void 0;let n=xn(e),r=new Set(n.map(Wo)),o=t.some(i=>!r.has(i));return(wt.has(e)||o&&Ac(e,n))&&wt.set(e,An(e)),wt.has(e)}function Go(e,t){let n=wt.get(e);if(!n)return[];let r=Ke(e),o=n.rows*n.columns,i=(u,p)=>({...t,key:k(`${t.key} ${u}`),name:`${t.name} (${u})`.trim(),purpose:"switches",...p}),s=Array.from({length:Math.min(o,vn)},(u,p)=>{let d=Sn(e)*(p%n.columns)*r.clientWidth,w=Math.floor(p/n.columns)*e.clientHeight;return i(`part ${p+1}`,{value:`${d}, ${w}`})}),a={reason:"sampled",detail:`a virtual list of more than ${vn} screenfuls`};return o>vn?[...s,i("other parts",{refusal:a})]:s}function An(e){let t=Ke(e);return{rows:En(e.scrollHeight,e.clientHeight),columns:En(t.scrollWidth,t.clientWidth)}}function En(e,t){return e>t+Et?Math.ceil(e/Math.max(t,1)):1}function Ke(e){let t=n=>En(n.scrollWidth,n.clientWidth)>1&&/auto|scroll/.test(getComputedStyle(n).overflowX)?[n]:[...n.children].filter(r=>r.clientHeight>e.scrollHeight*.9).flatMap(t);return t(e)[0]??e}function Sn(e){return getComputedStyle(e).direction==="rtl"?-1:1}function xn(e,t=[]){for(let n of de(e))Y(n)?n.localName==="img"?t.push(n):xn(n,t):n.nodeType===Node.TEXT_NODE&&n.nodeValue?.trim()&&t.push(n);return t}function Wo(e){return"src"in e?e.src:e.data}function Ac(e,t){let n=e.ownerDocument.createRange(),r=t.map(i=>(n.selectNode(i),n.getBoundingClientRect())).filter(({width:i})=>i),o=e===e.ownerDocument.scrollingElement?new DOMRect:e.getBoundingClientRect();return Ec.some(({start:i,end:s,offset:a,total:u,visible:p})=>{let d=e[a]<0?e[u]-e[p]+e[a]:e[a],w=o[i]-d,g=w,c=0;for(let b of r.toSorted((m,f)=>m[i]-f[i]))c=Math.max(c,b[i]-g),g=Math.max(g,b[s]);return c=Math.max(c,w+e[u]-g),c>Math.max(e[p],e[u]*vc)})}var Tn=new WeakMap,Rn=new WeakMap,zo=0,Cn="button,[role=button],input:is([type=submit],[type=button],[type=image])",Xo="input:not([type=hidden],[type=submit],[type=button]),textarea,select",Sc=":is(turbo-frame:not([target=_top]) a,[data-turbo-frame],[data-turbo-stream],[hx-get],[up-target]):not([data-turbo-frame=_top])";function Ko(e,t,n){let r=new Set(e.filter(Ae).map(({element:w})=>w)),o=w=>r.has(w),i=Zr(e),s=Jr(),a=new Set(e.filter(({element:w})=>W(w).matches(Xo)).flatMap(({element:w})=>Pc(w)??[])),u=new Map,p=[],d=new it(t,r);for(let[w,g]of[...e,...t].entries()){let{position:c,role:b,kind:m}=g;if(m==="zone")continue;let f=Rc(g,r);f.key??=xc(f,g.element,u);let E={key:f.key,role:b,name:f.name,labels:Ae(g)?Je(g.element,f,o):[],action:m==="hover"?"hover":m==="scroller"?"scroll":"click",instance:f.instance,region:c.region&&Xr(c.region),covered:g.inert||i.has(g.layer)||void 0};if(E.covered&&s(g.element)&&(E.behindWall=!0),w>=e.length){for(let l of d.of(g,{...E,labels:f.labels}))p.push({found:g,...l});continue}m==="opaque"&&(E.refusal={reason:"opaque"}),m==="surplus"&&(E.refusal={reason:"sampled",detail:"its other rows"}),m==="scroller"&&(E.purpose="advances");let y=Ae(g)?Cc(g,E,f,a,n):[E];m==="scroller"&&y.push(...Go(g.element,E)),m==="opaque"&&b==="frame"&&g.layer&&y.push(Oc(g.element,E));for(let l of y)p.push({found:g,control:l})}return ro(p),p}var Vo=new Map;function xc(e,t,n){let{identity:r}=e,o=Vo.get(r)??[];Vo.set(r,o);let i=n.get(r)??0;for(let a=o[i];a?.cached.key&&a.element.isConnected&&a.element.ownerDocument.defaultView;)a=o[++i];let s=o[i];return s&&(s.cached.key=void 0),o[i]={element:t,cached:e},n.set(r,i+1),i?k(`${r} ${i}`):r}function At(e){return Tn.get(e)?.declared?.name}function Ae({kind:e}){return e==="declared"||e==="scripted"}function Rc({element:e,kind:t,role:n,position:r},o){let i=t==="scroller"||t==="opaque"||t==="surplus",s=i?{text:"",hints:[e.getAttribute("aria-label")??e.getAttribute("title")??""]}:se(e,m=>t!=="hover"&&o.has(m)),a=e.getAttribute("href"),u=[r.frame,r.heading,s.text,...s.hints,a,e.localName==="input"&&e.getAttribute("type"),Tc(e)].join(`\n`),p=Tn.get(e)??{};Tn.set(e,p);let d=p[t];if(d?.source===u)return d;d&&(d.key=void 0);let w=i?{name:T(s.hints[0]),labels:[]}:et(e,s),g=e.localName==="a"?qe(e):"",c=d?.source.startsWith(`${r.frame}\n`)&&(t==="hover"||t==="keys"||t==="files"||e.matches("[aria-haspopup],[role=combobox]")),b=k([t,n,ue(w.name),Be(e),g,r.frame,r.caption].join(`\n`));return p[t]={...w,source:u,identity:d&&c?d.identity:b,instance:++zo},p[t]}function Tc(e){let t=e.getRootNode(),n=e.getAttribute("aria-labelledby")?.split(" ").map(o=>t.getElementById(o)?.textContent),r=e.localName==="input"&&e.matches(Cn);return`${n} ${r&&e.value}`}function Cc(e,t,n,r,o){let{element:i}=e,s=W(i);if((s.matches(":disabled")||i.getAttribute("aria-disabled")==="true")&&(t.disabled=!0),t.purpose=qr(i,t.role,t.name),t.state=Nc(i,s),Ue(e.position,i)&&(t.inRow=!0),e.kind==="scripted"&&e.layer===i&&q(i)>.9&&(t.purpose="closes"),i.matches("a[href],area[href]"))return[_c(e,t)];let u=r.size&&e.kind==="declared"&&s.matches(`${Cn},${Xo}`)?s.form??O(i,p=>r.has(p)):void 0;return u&&!Rn.has(u)&&Rn.set(u,String(++zo)),t.form=u&&Rn.get(u),i.localName==="select"?Mc(i,t):(s.matches("[type=checkbox][required]")&&(t.field=s.checked?"filled":"empty"),s.matches("[type=radio][required]")&&Lc(s)&&(t.field=s.validity.valueMissing?"empty":"filled"),s.matches("[type=file]")&&u&&(t.field=s.files?.length?"filled":"empty"),oo(i)?Bo(i,s,t,n,o):[t])}function Oc(e,{key:t,name:n,instance:r,covered:o}){return{key:k(`${t} close`),role:gr,name:n,labels:["Close"],action:"click",purpose:"closes",frameUrl:e.src,instance:r,covered:o}}function Nc(e,t){return e.ariaExpanded==="true"||e.localName==="summary"&&e.matches("[open] > *")?"expanded":t.checked||e.ariaChecked==="true"?"checked":e.ariaSelected==="true"?"selected":e.ariaPressed==="true"?"pressed":void 0}function _c({element:e,hasListener:t},n){let r=(e.getAttribute("href")??"").trim(),o=URL.parse(r,e.baseURI),i=(e.getAttribute("data-turbo-method")??e.getAttribute("data-method"))?.toUpperCase(),s=o?.href.split("#")[0]===e.ownerDocument.URL.split("#")[0]&&o?.href.includes("#")&&!/#!?\\//.test(o.hash);if(!o||o.protocol==="javascript:"||(s||!r)&&!i)return n;let a=!t||o.origin!==location.origin||e.hasAttribute("download");return{...n,href:o.href,method:i,loadsFragment:!a&&e.matches(Sc)||void 0,action:a?"follow":"click",purpose:n.purpose==="switches"?"switches":void 0}}function Mc(e,t){let n=[...e.options].filter(i=>!i.matches(":disabled")&&!i.hidden&&i.value!==""),r=new Set;return n.filter(({label:i})=>!r.has(i)&&r.add(i)).map((i,s)=>({...t,key:k(`${t.key} ${i.label}`),role:"option",name:T(`${t.name&&`${t.name}: `}${i.label}`),labels:[i.label,...t.labels],action:"change",value:i.label,purpose:t.form?void 0:"filters",field:s===0&&t.form?e.value?"filled":"empty":void 0}))}function Lc(e){return(e.form??e.ownerDocument).querySelector(`[type=radio][name="${CSS.escape(e.name)}"]`)===e}function Pc(e){let{form:t}=W(e);if(t)return t;let n=M(e);for(let r=0;n&&r<5&&n.localName!=="body";r++,n=M(n)){let o=n.querySelectorAll(Cn).length;if(o)return o<=4?n:void 0}}var On=60,St=class e{constructor(t,n,r,o){this.to=t;this.dragged=n;this.checked=r;this.isControl=o}to;dragged;checked;isControl;static plan(t,n,r,o){let i={x:n.x+(n.x+On<innerWidth?On:-On),y:n.y},s=r?o.hitTest.pointOn(r,"loosely"):i;return s&&new e(s,t,r?[t,r]:[t],a=>o.pressable.has(a))}labelsAtEnd(){let{to:t,dragged:n,checked:r}=this,o=fe(n.ownerDocument),i=[Z(t.x,t.y),...n.ownerDocument.elementsFromPoint(t.x-o.x,t.y-o.y)],s=u=>r.some(p=>_(p,u)),a=new Set;for(let u of i)O(u,p=>s(p)||!a.add(p));return[...a].flatMap(u=>st(u,this.isControl))}};function S(e,t,n){e?.[t]&&(e[t]=new Proxy(e[t],{apply:(r,o,i)=>n((...s)=>Reflect.apply(r,o,s.length?s:i),i,o)}))}function ge(e,t,n,r){let o=Object.getOwnPropertyDescriptor(e,t);o&&(S(o,n,(i,s,a)=>r(i,s,a)),Object.defineProperty(e,t,o))}var Ic=100,kc=/^(?:(?:dbl)?click|(?:mouse|pointer|key)(?:down|up)|input|change|submit|contextmenu|drop)$/,$c=/^\\s*(?:\\{[\\s\\S]*?:\\s*)?\\[\\s*[^\\s\\]]/;function Qo(e,t=0){return Array.isArray(e)?e.length>0:!e||typeof e!="object"||t>4?!1:Object.values(e).some(n=>Qo(n,t+1))}var xt=class{constructor(t){this.pendingWork=t}pendingWork;others=new Set;requests=new Map;hasTouchedPage=!1;get isCaused(){return this.pendingWork.isCurrent(this.pendingWork.cause())}beginAction(){this.others=new Set,this.requests=new Map,this.hasTouchedPage=!1}note(t){this.isCaused&&this.others.add(t)}noteMutation(){this.hasTouchedPage||=this.isCaused;let{event:t}=window;t?.isTrusted&&kc.test(t.type)&&this.others.add("document")}noteRequest(t){this.requests.size<Ic&&!this.requests.has(t)&&this.requests.set(t,!1)}noteAnswer(t,n){this.requests.get(t)===!1&&this.requests.set(t,typeof n=="string"?$c.test(n):Qo(n))}read(){return{others:[...this.others],requests:[...this.requests],hasTouchedPage:this.hasTouchedPage}}};function Yo(e){function t(n,r,...o){for(let i of o)S(n,i,s=>(e.note(r),s()))}t(window,"dialog","alert","confirm","prompt","print"),t(window,"scroll","scrollTo","scrollBy"),t(Element.prototype,"scroll","scrollTo","scrollBy","scrollIntoView"),t(Storage.prototype,"storage","setItem","removeItem"),t(window.Clipboard?.prototype,"clipboard","write","writeText"),S(Document.prototype,"execCommand",(n,[r])=>(r==="copy"&&e.note("clipboard"),n())),S(HTMLElement.prototype,"click",(n,r,o)=>(o?.hasAttribute?.("download")&&e.note("download"),n()));for(let n of["input","change","toggle","hashchange"])addEventListener(n,()=>e.noteMutation(),!0)}var Rt="__comberAgent",Zo="__comberTell",Jo="__comberHold";var ei="{ 	 }";var Fc=1e3,ti="a,button,input,select,textarea,summary,[role],[tabindex],[onclick]",ni=new WeakMap;function Hc(e){let t=ni.get(e);if(t)return t;let r=[...e.querySelectorAll(ti),...e.matches(ti)?[e]:[]].map(i=>[i.localName,i.className,i.getAttribute("href"),i.ariaLabel,i.textContent].join()),o=[e.localName,e.className,e.querySelectorAll("*").length,...r].join().replace(/\\d+/g,"");return ni.set(e,o),o}function ri(e){if(e.childElementCount<=Fc)return;let t=new Map;return n=>{if(n.shadowRoot||!n.checkVisibility())return!1;let r=Hc(n),o=(t.get(r)??0)+1;return t.set(r,o),o>200}}var Tt=class{lists=new Map;add(t,{row:n,region:r,frame:o,caption:i}){if(r)return;let s=n?.list??o+i,a=this.lists.get(s)??{texts:0};this.lists.set(s,a),a.texts++,a.word??=new RegExp("\\\\p{L}{3,20}(?!\\\\p{L})","u").exec(t)?.[0]}get word(){return[...this.lists.values()].filter(({word:n,texts:r})=>n&&r>1).sort((n,r)=>r.texts-n.texts)[0]?.word}};var jc=2e3,oi=1e3,Bc=60,Ct=class{lines=[];line="";isInRow=!1;heading="";time;add(t,n){this.line.length<oi&&this.time!=="written"&&(this.line+=this.time?"(time)":t),this.time&&="written",this.isInRow=n}beginTime(){this.time="begun"}endTime(){this.time=void 0}end(t=!1){if(!this.line)return;let n=T(this.line,oi);this.line="",!(!n||this.lines.length>=jc)&&(this.lines.push(this.isInRow?`${n}	${this.heading}`:n),t&&!this.isInRow&&(this.heading=n.length>Bc?"":n))}toString(){return this.end(),this.lines.join(`\n`)}};var Uc=new Set(["head","script","style","template","noscript","br","option","optgroup","datalist","defs"]),qc=new Set(["h1","h2","h3","h4","h5","h6","caption"]),Gc=new Set(["img","svg","canvas","video","iframe","embed","object"]),Wc={canvas:"canvas",embed:"embed",object:"embed"},Nn=5e4;function ii(e,t,n){let r={found:[],gestureTargets:[],text:"",lines:new Ct,searchWord:new Tt,hasMedia:!1},{found:o,gestureTargets:i,lines:s}=r,a=0;function u(c,b,m){let f=c.localName;if(f==="br"&&s.end(),Uc.has(f))return;let E=f==="time"||f.includes("-")&&c.hasAttribute("datetime"),y=getComputedStyle(c),{display:l}=y;if(l==="none")return;let h=l!=="inline"&&l!=="contents";h&&s.end();let v=f==="html"||f==="body";(c.parentElement===document.body||m.parentPresses||f==="button"||f==="a")&&e.findReact(c),c.shadowRoot&&e.add(c.shadowRoot)&&e.noteInline(c.shadowRoot);let A=e.listens(c,"press"),x=e.listens(c,"hover"),R=Vc(c,y,m,A||x),D=(ce,Ms,Ls=o.length,Kn=o)=>{let Ps=R.inert||y.pointerEvents==="none"&&ce!=="opaque",{row:Qn}=ce==="scripted"||ce==="declared"||Kn!==o?tt(c,b):b;Kn.splice(Ls,0,{element:c,kind:ce,role:Ms,position:Qn===b.row?b:{...b,row:Qn},layer:R.layer,inert:Ps,hasListener:R.hasListener})},K=y.visibility==="visible"&&!R.clip?.isClosed,I=()=>K&&Xc(c,y,R);if(K&&!r.hasMedia&&!r.text&&(r.hasMedia=Gc.has(f)||y.backgroundImage.includes("url(")),f==="img"&&c.hasAttribute("usemap")&&I())for(let ce of Qc(c))o.push({element:ce,kind:"declared",role:"link",position:b,layer:R.layer,inert:!1,hasListener:!1});let j=We(c),Q=!!j&&I();Q&&D("declared",j);let ie=c.contentDocument,Pe=e.closedHosts.has(c)?"closed shadow root":f==="iframe"&&!ie?"frame":Wc[f];Pe&&!m.inControl&&I()&&D("opaque",Pe);let be=o.length,Ie=a,Re={...R,parentPresses:A&&!v,inControl:m.inControl||!!j&&(f==="a"||f==="button"||f==="label")};!v&&y.overflowX!=="visible"&&(Re.clip=zc(c,y)??(R.clip?.isClosed?R.clip:void 0)),E&&s.beginTime(),ie?.documentElement&&I()?d(ie,tt(c,b),Re):y.contentVisibility!=="hidden"&&f!=="select"&&f!=="textarea"&&p(c,b,Re,K),E&&s.endTime(),h&&s.end(qc.has(f));let ye=o.length>be,we=a>Ie,Os=R.pointer&&!m.pointer,Ns=A||Os||m.parentPresses&&ot(c)||!ye&&Kc(c),_s=ye&&we&&(R.pointer||A&&q(c)<.25),Xt=!j&&!v&&!m.inControl&&Ns&&(!ye||_s)&&!Zc(c)&&!Yc(c)&&I();Xt&&(R.pointer||q(c)<.5||R.layer===c)&&D("scripted","clickable",be),(t.has(c)||x&&!m.inControl&&(j?c.hasAttribute("aria-haspopup"):!Xt))&&!v&&I()&&q(c)<.25&&D("hover",j??"hover area",be);let Xn=v?[]:Qr(c,e,{style:y,presses:A,holdsControls:ye,hasOwnText:we});if(Xn.length&&I()&&!c.matches(":disabled"))for(let ce of Xn)D(ce,j??c.getAttribute("role")??"area",i.length,i);(Q||Xt||we&&c.ariaHidden==="true")&&(a=Ie),!v&&w(c,y)&&I()&&D("scroller","scroll area")}function p(c,b,m,f){let E=c.firstElementChild||c.shadowRoot||c.localName==="slot"?tt(c,b):b,y=c.localName==="details"&&!c.open,l=E,h=n?void 0:ri(c),v=o.length,A=!1;for(let x of de(c))if(Y(x)){if(y&&x.localName!=="summary")continue;if(h?.(x)){A=!0;continue}u(x,l,m),l=zr(x,l,E)}else if(f&&!y&&x.nodeType===Node.TEXT_NODE){let R=x.nodeValue;if(m.inControl||s.add(R,Ue(E,c)),!/\\S/.test(R))continue;a++,Ue(E,c)&&r.searchWord.add(R,E),r.text.length<Nn&&(r.text+=`${R} `)}A&&o.length>v&&o.push({element:c,kind:"surplus",role:"list",position:b,layer:m.layer,inert:!1,hasListener:!1})}function d(c,b,m){let f=c.defaultView,E=e.routesNavigations(f)||[c,f].some(l=>e.listens(l,"press")||e.listens(l,"hover"));u(c.documentElement,b,{...m,hasListener:E,pointer:!1,clip:void 0});let y=c.scrollingElement;y&&(g(y,c)||g(y,f))&&o.push({element:y,kind:"scroller",role:"page",position:b,layer:m.layer,inert:m.inert,hasListener:E})}function w(c,b){return/auto|scroll/.test(b.overflowY)&&g(c,c)?!0:/auto|scroll/.test(b.overflowX)&&e.listens(c,"scroll")&&c.scrollWidth>c.clientWidth+Et}function g(c,b){return c.scrollHeight<=c.clientHeight+Et?!1:e.watchesViewport||e.listens(b,"scroll")||!!c.querySelector("[loading=lazy]")}return document.documentElement&&d(document,Gr,{inert:!1,hasListener:!1,pointer:!1,inControl:!1}),r}function Vc(e,t,n,r){let{position:o}=t,i=e.localName==="dialog"&&e.matches(":modal"),a=o==="fixed"||o==="absolute"&&!n.clip?.holdsAbsolute?void 0:n.clip&&{...n.clip,holdsAbsolute:n.clip.holdsAbsolute||o!=="static"};return{layer:i?e:n.layer??(o==="fixed"?e:void 0),inert:!i&&(n.inert||e.hasAttribute("inert")),hasListener:n.hasListener||r,pointer:t.cursor==="pointer",inControl:n.inControl,clip:a}}function zc(e,t){if(t.display==="contents"||t.display==="inline")return;let{left:n,right:r,width:o,height:i}=e.getBoundingClientRect(),s=o<=1||i<=1;return!s&&/auto|scroll/.test(t.overflowX)?{left:-1/0,right:1/0,isClosed:s,holdsAbsolute:!0}:{left:n,right:r,isClosed:s,holdsAbsolute:t.position!=="static"}}function Xc(e,t,{clip:n,layer:r}){let{left:o,right:i,top:s,bottom:a,width:u,height:p}=e.getBoundingClientRect();if(u<=1||p<=1)return!!e.firstElementChild&&t.overflowX==="visible"&&e.firstElementChild.getBoundingClientRect().height>1;if(t.pointerEvents==="none"&&!e.matches(":disabled")&&getComputedStyle(document.body).pointerEvents!=="none")return!1;if(n)return i>n.left&&o<n.right;let d=e.ownerDocument.defaultView;return r?i>0&&o<d.innerWidth&&a>0&&s<d.innerHeight:i+d.scrollX>0||d.document.dir==="rtl"}function Kc(e){return e.localName==="a"?!e.hasAttribute("name"):e.getAttribute("tabindex")==="0"&&!e.hasAttribute("role")&&e.localName!=="pre"}function Qc(e){let t=CSS.escape(e.useMap.slice(1));return e.getRootNode().querySelectorAll(`map[name="${t}"] area[href]`)}function Yc(e){let t=e.parentElement;return e.previousElementSibling||!t?.matches("[role^=menuitem],[role=treeitem],[role=combobox]")?!1:e.getBoundingClientRect().width>=.9*t.getBoundingClientRect().width}function Zc(e){let t=e.localName==="label"?e:M(e);return t?.localName==="label"&&!!t.control}var si=/^(?:Application error: a (?:client|server)-side exception|(?:Unhandled Runtime Error|Unexpected Application Error!|Uncaught runtime errors:|Compiled with problems:|Whitelabel Error Page|This page couldn.t load|An unhandled error has occurred\\.)$)/,Jc="vite-error-overlay,#webpack-dev-server-client-overlay,[data-nextjs-dialog-overlay]",_n=/^(?:(?:oops|sorry|whoops)\\W+)?(?:something (?:has )?(?:went|gone) wrong|an? (?:unexpected |unknown |internal )?error (?:has )?occurred|unexpected error|(?:Uncaught )?(?:Type|Reference|Syntax|Range)Error: |failed to (?:load|fetch))|^\\[object Object\\]$/i,ai=/internal server error|server error|bad gateway|service unavailable|network error|(?<!no )request failed|^error\\s*(?:[:!.-]|\\d{3}\\b|$)|could(?: not|n.t) (?:load|fetch)|unable to load/i,eu=new RegExp([si,_n,ai].map(({source:e})=>e).join("|"),"i"),tu=/error|wrong|fail|problems|load|fetch|object|gateway|unavailable/i,nu="[role=alert],[role=alertdialog],[role=status],[aria-live],[class*=toast i],[class*=snackbar i],[class*=error i],[class*=danger i]",ru="code,pre,kbd,samp,q,blockquote,textarea,script,style,option,a,button,summary,[contenteditable]",ou="article,table,details,dl",Ot=300,li=/\\b(?:session|login|token) (?:has |is )?(?:expired|timed out|invalid|no longer valid)|you(?: have|.ve)? (?:been|were) (?:logged|signed) out|sitzung (?:ist )?abgelaufen|session (?:a )?expir\xE9e?|sesi\xF3n (?:ha )?(?:expirado|caducado)/i;function Nt(e,t){let n=[],r,o=!1,i=t===void 0||t.length>=Nn||tu.test(t);for(let s of e){let a=s.querySelector(Jc);a&&(r??=T(a.shadowRoot?.querySelector(".message")?.textContent??a.textContent,Ot)||"A build error overlay");let u=document.createTreeWalker(s,NodeFilter.SHOW_TEXT);for(;i&&u.nextNode();){let{data:p,parentElement:d}=u.currentNode;if(p.length<5||p.length>4*Ot||!d||!eu.test(p.trim())||!B(d)||O(d,c=>c.matches(ru)))continue;let w=T(p,Ot),g=!!d.closest(ou)||w.endsWith("?");si.test(w)&&!g?r??=T(d.textContent,Ot):(iu(d)?_n.test(w)||ai.test(w):_n.test(w)&&!g)&&(n.push(w),o||=!!d.closest("h1,h2,h3"))}}return{errorTexts:n,errorScreen:r,hasErrorHeading:o}}function iu(e){return!/required|invalid|must |please (?:enter|fill|select|choose)/i.test(e.textContent??"")&&!!e.closest(nu)}var su=EventTarget.prototype.addEventListener,_t=class{asked;watch(){let t=(r,o)=>{let i=r;i?.localName==="input"&&i.type==="file"&&!i.disabled&&(this.asked={input:i,click:o})};su.call(window,"click",r=>t(r.composedPath()[0],r),!0);let n=(r,o,i)=>{t(i),r()};S(HTMLElement.prototype,"click",n),S(HTMLInputElement.prototype,"showPicker",n)}forget(){this.asked=void 0}answer(){let{input:t,click:n}=this.asked??{};this.forget();let r=t&&!t.webkitdirectory&&!n?.defaultPrevented&&nt(t.accept);if(!r)return;let o=t.ownerDocument.defaultView??window,i=new o.DataTransfer,s=Uint8Array.from(r.bytes,a=>a.charCodeAt(0));return i.items.add(new o.File([s],r.name,{type:r.type})),t.files=i.files,Ye(t),r.name}};var au=[.5,.2,.8,.05,.95],lu=4,Mt=class{constructor(t){this.isClickable=t}isClickable;ownerOf(t){return O(t,n=>this.isClickable(n)||!!We(n)||W(n)!==n)}reaches(t,n,r){if(r==="anywhere")return!!O(t,i=>i===n||W(i)===n);let o=this.ownerOf(t);return r==="loosely"?_(t,n)&&(!o||_(n,o)):!!o&&W(o)===W(n)}pointOn(t,n,r=uu(cu(t),t.ownerDocument),o){for(let i of r)if(this.reaches(Z(i.x,i.y,o),t,n))return i}};function cu(e){let t=[...e.getClientRects(),...e.firstElementChild?.getClientRects()??[]].slice(0,lu);if(e.matches("[type=checkbox],[type=radio]"))for(let n of e.labels??[])t.push(n.getBoundingClientRect());return t}function*uu(e,t,n=au){let r=fe(t);for(let o of e){let i=Math.max(o.left+r.x,0),s=Math.max(o.top+r.y,0),a=Math.min(o.right+r.x,innerWidth)-i,u=Math.min(o.bottom+r.y,innerHeight)-s;if(!(a<1||u<1))for(let p of n)for(let d of n)yield{x:i+a*d,y:s+u*p}}}var du=["pointerdown","mousedown","pointerup","mouseup","click","dblclick","contextmenu"],fu=":is(button,[role=button])[aria-expanded]:not([aria-haspopup])",ci=EventTarget.prototype.addEventListener,Lt=class{constructor(t,n){this.links=t;this.onPress=n}links;onPress;pressable=new Set;hitTest=new Mt(t=>this.pressable.has(t));expected;arm(t,n=!1,r){this.expected={target:t,gesture:r,landed:r==="dropFile",words:t&&this.textSignature(t)},this.watch(t?.ownerDocument.defaultView??window),r&&this.preventBrowserDefaults(t?.ownerDocument.defaultView??window),this.links.arm(n?t:void 0)}disarm(){let{expected:t}=this;this.expected=void 0;let n=t?.target?.isConnected&&!!t.target.closest(fu),r=t?.landed&&!t.gesture&&!t.isComplete;return{missed:t?.target&&!t.landed,lead:this.links.disarm(),folded:n,isHalfClicked:r}}watch(t){for(let n of du)ci.call(t,n,this.check,!0)}preventBrowserDefaults(t){for(let n of["contextmenu","dragover","drop"])t.removeEventListener(n,di),ci.call(t,n,di)}check=t=>{if(!t.isTrusted||!this.expected)return;this.onPress();let{target:n,gesture:r,landed:o}=this.expected;if(r==="drag"&&o){t.type==="click"&&ui(t);return}let i=t.composedPath().find(u=>Y(u)),s=this.hitTest.ownerOf(i),a=!n||o&&t.detail<2||this.textSignature(n)===this.expected.words;if(a&&(n?this.hitTest.reaches(i,n,r?"loosely":"exactly"):!s)){this.expected.landed=!0,this.expected.isComplete||=t.type==="click";return}this.expected.landed&&!s||(ui(t),o&&a&&t.type.endsWith("up")&&n?.dispatchEvent(new t.constructor(t.type,t)))};textSignature(t){let{text:n,hints:r}=se(t,o=>this.pressable.has(o));return ue([n,...new Set(r)].join())}};function ui(e){e.preventDefault(),e.stopImmediatePropagation()}function di(e){let{dataTransfer:t}=e;t&&!e.defaultPrevented&&(t.dropEffect="none"),e.preventDefault()}var{stringify:pu}=JSON,mu=globalThis;function C(e){mu[Zo]?.(pu(e))}var Mn=/:not\\(:(?:hover|focus[a-z-]*)\\)|(?<!\\\\):(?:hover|focus-within|focus-visible|focus)\\b/g,hu=["display","visibility","opacity","max-height","height","left","transform","pointer-events"],fi="a[href],button,input,select,[role],[onclick],[tabindex],li",gu="li:hover > ul";function gi(e,t){let n=[""],r=0;for(let o of e.match(/\\\\.|"[^"]*"|[\\w-]+|./gs)??[])(o==="("||o==="[")&&r++,(o===")"||o==="]")&&r--,!r&&o.length===1&&t.includes(o)?n.push(""):n[n.length-1]+=o;return n.filter(o=>o.trim())}function pi(e){let t=gi(e," >+~"),n=t.findLast(a=>a.search(Mn)>=0),r=n?.match(/:is\\((.*):hover [*~]/)?.[1],o=n===t.at(-1)&&!/:(?:is|where|has)\\(/.test(n??"");if(!n||o||e.includes("::"))return[];let i=e.replace(/\\(.*\\)|\\[.*\\]/g,"").match(/(?<=\\.)[\\w-]+(?![\\w\\\\-])/g)??[],s=n.includes(":hover")?r??n.replace(Mn,":is(*)"):void 0;return[{subject:e.replace(Mn,":is(*)"),trigger:s,classes:i}]}var mi=new WeakMap,Qe={};function bi(e){let{href:t}=e;if(t&&Qe[t])return Qe[t];let n=(o,i)=>{let s=o.selectorText,a=s&&i?s.replaceAll("&",`:is(${i})`):s??i,u=a?.includes(":hover")||a?.includes(":focus");a&&u&&hu.some(d=>o.style?.getPropertyValue(d))&&r.reveals.push(...gi(a,",").flatMap(pi)),!s&&o.styleSheet&&r.reveals.push(...bi(o.styleSheet));let p=o.cssRules;for(let d=0;p&&d<p.length;d++)n(p[d],a)},r=mi.get(e)??{rules:0,reveals:[]};mi.set(e,r);try{for(let o=e.cssRules;r.rules<o.length;r.rules++)n(o[r.rules]);return t?.startsWith("http")&&r.rules&&(Qe[t]=r.reveals,C({type:"sheet",url:t,reveals:r.reveals})),r.reveals}catch{return pi(gu)}}var hi=new WeakSet;function yi(e){let t={triggers:new Set,subjects:[]};for(let n of e){let r=[...n.styleSheets,...n.adoptedStyleSheets].flatMap(bi),o=r.length>20?yu(n):void 0;for(let i of r)if(!(o&&!i.classes.every(s=>o.has(s))))for(let s of wu(n,i.subject)){if(!M(s)?.checkVisibility()||!(s.matches(fi)||s.querySelector(fi))||(t.subjects.push(s),!i.trigger||Te(s)&&!hi.has(s)))continue;hi.add(s);let a=bu(s,i.trigger);a&&t.triggers.add(a)}}return t}function bu(e,t){let n=o=>!!o&&CSS.supports(`selector(${t})`)&&o.matches(t),r=e.previousElementSibling;return r&&n(r)&&!n(M(e))?r:O(M(e),n)??O(M(e),B)}function yu(e){let t=new Set;for(let n of e.querySelectorAll("[class]"))t.add(n.getAttribute("class"));return new Set([...t].join(" ").split(/\\s+/))}function wu(e,t){try{return[...e.querySelectorAll(t)]}catch{return[]}}var vu="ar bg cs da de el en es fa fi fr he hi hu id it ja km ko lv nb nl pl pt ro ru sk sv th tr uk vi zh",wi;function vi(e){wi??=vu.split(" ").flatMap(n=>[n,"en"].map(r=>String(new Intl.DisplayNames(r,{type:"language"}).of(n)).toLowerCase()));let t=e.toLowerCase();return wi.some(n=>t.includes(n))}var Eu=EventTarget.prototype.addEventListener,Pt=class{constructor(t){this.registry=t;t.onListener=(n,r)=>{r==="click"&&n===this.view&&this.listenLast()}}registry;link;lead;arm(t){this.disarm(),this.link=t,this.listenLast()}disarm(){let{lead:t}=this;return this.view?.removeEventListener("click",this.intercept),this.link=void 0,this.lead=void 0,t}get view(){return this.link?.ownerDocument.defaultView}listenLast(){let{view:t}=this;t?.removeEventListener("click",this.intercept),t&&Eu.call(t,"click",this.intercept)}intercept=t=>{let{link:n,view:r}=this;if(!n||t.defaultPrevented||!t.composedPath().includes(n)||r&&this.registry.routesNavigations(r))return;let{href:o,hash:i}=URL.parse(n.getAttribute("href")??"",n.baseURI)??location;i&&o.split("#")[0]===location.href.split("#")[0]||(t.preventDefault(),this.lead=o)}};function It(e){new MutationObserver(()=>{for(let t of e.querySelectorAll("script[type*=speculationrules i]"))t.remove()}).observe(e,{childList:!0,subtree:!0})}function Ei(){S(HTMLScriptElement,"supports",(e,[t])=>t!=="speculationrules"&&e())}var Ln={__proto__:void 0,click:"press",navigate:"navigate",mousedown:"press",mouseup:"press",pointerdown:"press",pointerup:"press",dblclick:"double",contextmenu:"context",keydown:"key",keyup:"key",keypress:"key",drop:"drop",gotpointercapture:"everything",mouseenter:"hover",mouseover:"hover",pointerenter:"hover",pointerover:"hover",mousemove:"move",pointermove:"move",scroll:"scroll",close:"frame",blur:"leave",focusout:"leave",animationend:"animation",transitionend:"animation"},Au=2e3,Su=Object.keys(Ln).map(e=>`[on${e}]`).join(),xu={press:["onClick","onMouseDown","onMouseUp","onPointerDown","onPointerUp"],hover:["onMouseEnter","onMouseOver","onPointerEnter","onPointerOver"],scroll:["onScroll"],leave:["onBlur"],double:["onDoubleClick"],context:["onContextMenu"],key:["onKeyDown","onKeyUp","onKeyPress"],drop:["onDrop"]},Ru={press:["__click","$$click"],double:["__dblclick","$$dblclick"],context:["__contextmenu","$$contextmenu"],key:["__keydown","$$keydown"]},Tu=["double","context","key","drop"],kt=class{closedHosts=new WeakSet;version=0;drawnAt=0;watchesViewport=!1;onMutation;onListener;kindsByTarget=new WeakMap;seenKinds=new Set;known=new Set;reactKey;observer=new MutationObserver(()=>{this.markChanged(),this.onMutation?.(),this.reportSize()});reportedSize=Au/1.25;markChanged(){this.version++}reportSize(){let t=document.getElementsByTagName("*").length;t<this.reportedSize*1.25||(this.reportedSize=t,C({type:"size",elements:t}))}add(t){return this.known.has(t)?!1:(this.known.add(t),this.observer.observe(t,{childList:!0,subtree:!0,attributes:!0,characterData:!0}),!0)}roots(){for(let t of this.known)(!t.isConnected||!(t.ownerDocument??t).defaultView)&&this.known.delete(t);return[...this.known]}note(t,n){let r=Ln[n];!r||this.kindsByTarget.get(t)?.has(r)||(this.kindsByTarget.set(t,(this.kindsByTarget.get(t)??new Set).add(r)),this.seenKinds.add(r),this.markChanged())}hasListener(t){return this.seenKinds.has(t)}listens(t,n){if(this.kindsByTarget.get(t)?.has(n))return!0;let r=t;if(Ru[n]?.some(i=>r[i]))return!0;let o=this.reactKey?r[this.reactKey]:void 0;return!!o&&!!xu[n]?.some(i=>o[i])}routesNavigations(t){return!!this.kindsByTarget.get(Reflect.get(t,"navigation"))?.has("navigate")}mayListen(t){return Tu.some(n=>this.seenKinds.has(n)&&this.listens(t,n))}noteInline(t){for(let n of t.querySelectorAll(Su))for(let r of n.getAttributeNames())r.startsWith("on")&&this.note(n,r.slice(2))}findReact(t){this.reactKey??=Object.keys(t).find(n=>n.startsWith("__reactProps$"))}onObserve(t){this.watchesViewport||=t,this.seenKinds.add("frame"),this.markChanged()}reactsToFrames(){return["frame","scroll","animation"].some(n=>this.seenKinds.has(n))||!!document.querySelector("[loading=lazy],[autofocus]")}};function Ai(e){e.add(document);for(let n of["input","change","toggle","load","hashchange","reset"])addEventListener(n,()=>e.markChanged(),!0);document.addEventListener("load",()=>e.markChanged(),!0),addEventListener("error",({target:n})=>{n instanceof HTMLImageElement&&n.getAttribute("src")&&C({type:"bad-image",url:n.currentSrc||n.src})},!0),S(EventTarget.prototype,"addEventListener",(n,[r],o)=>{e.note(o??window,r),n(),e.onListener?.(o??window,r)});for(let n of[HTMLElement.prototype,SVGElement.prototype,Document.prototype,window])for(let r of Object.keys(Ln)){let{set:o,...i}=Object.getOwnPropertyDescriptor(n,`on${r}`)??{};o&&Object.defineProperty(n,`on${r}`,{...i,set(s){s&&e.note(this,r),o.call(this,s),e.onListener?.(this,r)}})}let t=Reflect.get(window,"navigation");t&&ge(Object.getPrototypeOf(t),"onnavigate","set",n=>{n(),e.note(t,"navigate")}),S(Element.prototype,"animate",(n,r,o)=>(e.note(o,"animationend"),n())),S(Element.prototype,"attachShadow",(n,r,o)=>{let i=n();return It(i),i.mode==="open"?e.add(i):e.closedHosts.add(o),i});for(let n of[IntersectionObserver,ResizeObserver])S(n.prototype,"observe",r=>(e.onObserve(n===IntersectionObserver),r()))}var Cu="input:is(:not([type]),[type=text],[type=email],[type=tel],[type=url],[type=password]):not([list])",Si=Object.entries({button:"button,input:is([type=button],[type=submit],[type=reset],[type=image],[type=file])",link:"a[href]",textbox:`textarea,${Cu}`,searchbox:"input[type=search]:not([list])",checkbox:"input[type=checkbox]",radio:"input[type=radio]",slider:"input[type=range]",spinbutton:"input[type=number]",combobox:"select:not([multiple],[size])"}),Ou=/^(?:button|link|tab(?:list)?|menu\\w*|option|checkbox|radio(?:group)?|switch|tree(?:item)?|(?:combo|list|text)box|slider|spinbutton|toolbar)$/,Nu=/^(?:is-|has-|css-|sc-)|^(?:active|open|selected|show|hover|focus)/,xi=80,Ri=50;function $t(e){let t=e.ownerDocument.defaultView?.frameElement,n=e.getRootNode()!==e.ownerDocument,r=(d,w)=>d.length<2?w:n?void 0:{...w,nth:d.indexOf(e)},o=d=>[...e.getRootNode().querySelectorAll(d)];function i(){let d=e.getAttribute("data-testid");return d?r(o(`[data-testid="${CSS.escape(d)}"]`),{testId:d}):void 0}function s(){let d=e.getAttribute("role")??Si.find(([,h])=>e.matches(h))?.[0];if(!d||!Ou.test(d)||!Pn(e))return;let w=_u(e),g=T(w,xi);if(!g)return;let c=g===w,b=Si.find(([h])=>h===d)?.[1]??":not(*)",m=At(e),f=0,E=h=>{let v=At(h);if(v===void 0&&(f>Ri||!Pn(h)))return!1;v===void 0&&f++;let A=v??T(Ce(h));return(c?A===g||A===m:A.toLowerCase().includes(g.toLowerCase()))&&Pn(h)},l=o(`[role=${d}],:is(${b}):not([role])`).filter(h=>h===e||E(h));return f>Ri?n?void 0:{role:d,name:g,exact:c,nth:l.indexOf(e)}:r(l,{role:d,name:g,...c&&{exact:c}})}function a(){let d=e.childElementCount||n?"":T(e.textContent);if(!d||d.length>xi||e.localName==="textarea")return;let w=e.ownerDocument.body?.textContent??"";return w.includes(d)&&w.indexOf(d)===w.lastIndexOf(d)?{text:d}:void 0}function u(){let w=["name","title","aria-label","placeholder","class"].flatMap(g=>{let c=e.getAttribute(g),b=g==="class"?c?.match(/^[a-z][a-z-]+(?= |$)/)?.[0]:c;return!b||n||!/^[\\w .:-]{1,40}$/.test(b)||Nu.test(b)?[]:CSS.escape(e.localName)+(g==="class"?`.${b}`:`[${g}="${b}"]`)}).find(g=>o(g).length===1);return w?{css:w}:void 0}let p=i()??s()??a()??u()??{css:In(e)};return t?{...p,frames:Ti(t)}:p}function _u(e){let t=At(e),n=()=>!e.firstElementChild&&t===e.textContent?.trim()&&["::before","::after"].every(r=>getComputedStyle(e,r).content==="none");return t&&(t===e.getAttribute("aria-label")||n())?t:Ce(e,{computedStyleSupportsPseudoElements:!0}).trim()}function Pn(e){return e.checkVisibility({visibilityProperty:!0})&&!e.closest("[aria-hidden=true]")}function Ti(e){let t=e.ownerDocument.defaultView?.frameElement;return[...t?Ti(t):[],In(e)]}function In(e){let{id:t,localName:n,parentNode:r}=e;if(n==="html"||n==="body")return n;let o=e.getRootNode();if(t&&!o.host&&Be(e)===t&&o.querySelectorAll(`#${CSS.escape(t)}`).length===1)return`#${CSS.escape(t)}`;let i=[...r?.children??[]].filter(u=>u.localName===n),s=CSS.escape(n)+(i.length>1?`:nth-of-type(${i.indexOf(e)+1})`:""),a=e.parentElement??M(e);return a?`${In(a)} > ${s}`:s}var Mu="log[ -]?(?:in|on)|sign[ -]?(?:in|on)|anmelden|einloggen|anmeldung|se connecter|connexion|me connecter|s.identifier|iniciar sesi[o\\xF3]n|inicia sesi[o\\xF3]n|acceder|ingresar|entrar|iniciar sess[a\\xE3]o|fazer login|acessar|accedi|inloggen|aanmelden|logga in|logg inn|log ind|kirjaudu(?: sis\\xE4\\xE4n)?|zaloguj(?: si\\u0119)?|p\\u0159ihl\\xE1sit(?: se)?|bejelentkez\\xE9s|autentificare|giri[s\\u015F](?: yap)?|masuk|\\u0111\\u0103ng nh\\u1EADp|\\u0432\\u043E\\u0439\\u0442\\u0438|\\u0432\\u0445\\u043E\\u0434|\\u0443\\u0432\\u0456\\u0439\\u0442\\u0438|\\u03C3\\u03CD\\u03BD\\u03B4\\u03B5\\u03C3\\u03B7|\\u062A\\u0633\\u062C\\u064A\\u0644 \\u0627\\u0644\\u062F\\u062E\\u0648\\u0644|\\u0648\\u0631\\u0648\\u062F|\\u05D4\\u05EA\\u05D7\\u05D1\\u05E8(?:\\u05D5\\u05EA)?|\\u05DB\\u05E0\\u05D9\\u05E1\\u05D4|\\u0932\\u0949\\u0917 ?\\u0907\\u0928(?: \\u0915\\u0930\\u0947\\u0902)?|\\u0938\\u093E\\u0907\\u0928 \\u0907\\u0928(?: \\u0915\\u0930\\u0947\\u0902)?|\\u30ED\\u30B0\\u30A4\\u30F3|\\u30B5\\u30A4\\u30F3\\u30A4\\u30F3|\\u767B ?\\u5F55|\\u767B ?\\u5165|\\u767B\\u9304|\\uB85C\\uADF8\\uC778|\\u0E40\\u0E02\\u0E49\\u0E32\\u0E2A\\u0E39\\u0E48\\u0E23\\u0E30\\u0E1A\\u0E1A",Se=new RegExp(`(?<![a-z])(?:${Mu})(?![a-z])`,"iu"),Lu=/anmeld|connecter|password.protected|enter (?:the )?password|authentication required/i;function Dt(e){return Se.test(e)||Lu.test(e)}var Ci=/sign[ -]?up|regist|create .{0,12}account|join\\b|get started|subscribe|newsletter|konto erstellen|inscri|cr\xE9er un compte|crear .{0,4}cuenta|cadastr|criar conta|iscriviti|zarejestruj|\u0440\u0435\u0433\u0438\u0441\u0442\u0440|kay\u0131t|\u767B\u9332|\u6CE8\u518C|\u8A3B\u518A|\uAC00\uC785/i,kn=/continu|next|submit|verify|confirm|weiter|best\xE4tigen|suivant|valider|siguiente|avanti|pr\xF3xim|volgende|dalej|\u0434\u0430\u043B\u0435\u0435|\u043F\u0440\u043E\u0434\u043E\u043B\u0436|\u6B21\u3078|\u7D9A\u884C|\u4E0B\u4E00\u6B65|\u7EE7\u7EED|\uB2E4\uC74C|\uACC4\uC18D/i,Oi=/forgot|reset|show|hide|reveal|visib|cancel|close|\\bback\\b|resend|passkey|magic|\\bsso\\b|google|github|gitlab|microsoft|apple|facebook|vergessen|oubli|olvid/i;var Ni=/(?:^|[/#])(?:log[-_]?[io]n|sign[-_]?in|sessions?\\/new)(?:\\.\\w+)?\\/?$/i,_i=/user|e-?mail|login|account|identifi|benutzer|usuario|utilisateur/i,$n=/one.?time|(?<![a-z])t?otp|2fa|mfa|two.?factor|passcode|authenticator|(?:verification|authentication).?code/i;var Iu=\'input:is(:not([type]),[type=""],[type=text],[type=email],[type=tel],[type=number])\',Ht="input[type=password]",ku="button,input:is([type=submit],[type=button],[type=image]),[role=button]";function Pi(e){let t=e.getRootNode(),n=(e.getAttribute("aria-labelledby")??"").split(/\\s+/).map(o=>t.getElementById(o));return[...[e,...e.querySelectorAll("img,svg,i")].slice(0,5).flatMap(o=>["aria-label","title","alt"].map(i=>o.getAttribute(i))),...[...n,...e.labels??[]].map(o=>o?.textContent),e.matches("input:is([type=submit],[type=button])")?e.value:""].filter(o=>!!o)}function Ii(e){return[pe(e),...Pi(e)].filter(Boolean)}function jt(e){return[...["name","id","placeholder","autocomplete","type"].map(n=>e.getAttribute(n)),...Pi(e)].join(" ")}var Ft=e=>$n.test(jt(e)),Dn=e=>_i.test(jt(e)),Mi=e=>Ci.test(e)&&!Se.test(e);function ki({all:e,shown:t}){let n=t(Iu).filter(m=>!m.disabled&&!m.closest("[role=search],search")&&!/search|captcha/i.test(jt(m))),r=t(Ht),o=t(ku),i=Ni.test(location.pathname);function s(m){let f=m.form??m,E=Li(f,m,o);for(;!m.form&&!E&&f!==m.ownerDocument.documentElement;)f=M(f),E=Li(f,m,o);return{box:f,submit:E?[E]:[],names:E?Ii(E).join(" "):""}}function a(m){let{box:f,submit:E,names:y}=s(m),l=m.autocomplete.includes("new-password")&&!i;if(r.filter(x=>_(x,f)).length>1)return[];if(l&&!Se.test(y))return[];if(Mi(y))return[{asks:"sign-up",password:[m]}];let h=n.filter(x=>_(x,f)),v=h.filter(x=>!Ft(x)),A=v.find(x=>/username|email/.test(`${x.autocomplete} ${x.type}`))??v.find(Dn)??v[0];return[{asks:"password",password:[m],user:A&&[A],code:h.filter(Ft),submit:E}]}function u(){let m=n.filter(({maxLength:A})=>A===1);if(m.length>=6)return m;let f=e("input[autocomplete=one-time-code]").filter(A=>A.checkVisibility()),E=[...n,...r].filter(Ft),[y]=n;if(f.length+E.length||!y||n.length>1)return f.length?f:E.slice(0,1);let l=$e(document.body),h=y.maxLength>=6&&y.maxLength<=8&&/numeric|tel|number/.test(y.inputMode+y.type),v=$n.test(l+location.pathname)&&/code|token|pin/i.test(jt(y));return l.length<1e3&&(h||v)?[y]:[]}function p(m){let{box:f,submit:E,names:y}=s(m);if(Mi(y)||n.filter(R=>_(R,f)).length>1)return[];let l=m.closest("dialog,[role=dialog]")??f,h=i||Se.test(`${document.title} ${$e(document.querySelector("h1"))}`),v=l!==document.body&&Se.test($e(l))||h&&kn.test(y),A=m.autocomplete.includes("username")||e(Ht).some(R=>_(R,f))||Dn(m)&&v,x=n.length===1&&(Dn(m)||i);return A||x?[{asks:A?"name":"maybe-name",user:[m],submit:E}]:[]}let d=r.filter(m=>!Ft(m)),w=d.flatMap(a),g=w.find(({asks:m})=>m==="password");if(g)return g;let c=u(),b=c.at(-1);return b?{asks:"code",code:c,submit:s(b).submit}:d.length?w[0]:n.flatMap(p)[0]}function Li(e,t,n){let r=i=>{let s=Ii(i).join(" ");if(Oi.test(s))return 0;let a=!!t.form&&i.form===t.form&&/submit|image/.test(i.type);return(Se.test(s)?3:kn.test(s)?2:0)+(a?2:0)+(s?.5:0)},o=i=>!(t.compareDocumentPosition(i)&Node.DOCUMENT_POSITION_PRECEDING)||i.getRootNode()!==t.getRootNode();return n.filter(i=>t.form&&i.form===t.form||_(i,e)&&o(i)).map(i=>({button:i,points:r(i)})).filter(({points:i})=>i).sort((i,s)=>s.points-i.points)[0]?.button}var $u=600,Du=5,Fu=3;function $i(e,t){let n=e.filter(({control:s})=>!s.covered&&s.action!=="submit"),r=n.filter(({control:s})=>s.action==="change"),o=({control:s})=>Dt(s.name),i=r.length<=Fu&&Hu(n);if(i&&(r.length===1||Dt(`${document.title} ${t.slice(0,2e3)}`)||n.some(o))){let s=n.filter(u=>u.control.form!==i.control.form&&!o(u));return t.length<$u&&s.length<=Du&&s.filter(({control:u})=>!u.href).length<=1?"alone":"among-others"}return Dt(location.pathname)&&(r.length===1||n.some(o))?"among-others":void 0}function Hu(e){let t=e.filter(({found:o})=>o.element.matches(Ht));if(!t.length)return;let n=o=>e.map(({found:i})=>i.element).filter(i=>i.matches(o)),r=ki({all:n,shown:n});return t.find(({found:o})=>o.element===(r?.password??r?.code)?.[0])}var ju=120,Bu=1;function Uu(){let e={};for(let t of[...document.styleSheets,...document.adoptedStyleSheets]){let n=t.href?.startsWith("http")?t.href:"",r=Bu;try{r=t.cssRules.length}catch{}e[n]=(e[n]??0)+r}return e}function qu(){let e=[...document.querySelectorAll("h1,h2,h3,h4,p")].slice(0,ju).filter(t=>t.checkVisibility({visibilityProperty:!0,opacityProperty:!0})).map(t=>({element:t,box:t.getBoundingClientRect()})).filter(({box:t})=>t.height>4&&t.width>4);for(let[t,{element:n,box:r}]of e.entries())for(let o of e.slice(t+1)){if(Math.min(r.bottom,o.box.bottom)-Math.max(r.top,o.box.top)<.6*Math.max(r.height,o.box.height)||Math.abs(r.left-o.box.left)>20)continue;let s=[n,o.element],[a="",u=""]=s.map(p=>T(p.textContent,200));if(a&&u&&a!==u&&!s.some(p=>p.closest("dialog,[role*=dialog],[role=menu]")))return[a,u]}}function Di(){let{body:e,documentElement:t}=document;if(!e)return;let{margin:n,fontFamily:r}=getComputedStyle(e),[o]=performance.getEntriesByType("navigation"),i=performance.getEntriesByType("resource").filter(({name:a,initiatorType:u})=>u==="script"||/\\.m?js(?:\\?|$)/.test(a)),s=[t,e].some(a=>/hidden|clip/.test(getComputedStyle(a).overflowX));return{isStyled:n!=="8px"||!/Times|^serif$/.test(r),rules:Uu(),scripts:Object.fromEntries(i.map(({name:a,decodedBodySize:u})=>[a,Math.round(u/1e3)])),serverMs:o?.responseEnd?Math.round(o.responseEnd-o.requestStart):0,overflow:s?0:Math.max(0,t.scrollWidth-innerWidth),overlap:qu()}}var Fi=performance.now.bind(performance),Hi=Promise.resolve(),ji=Hi.then.bind(Hi),Gu=16,Bt=class{timers=new Set;waits=new Set;overdue=new Set;clockOffset=0;changeCount=0;hasFrameLoop=!1;isLingering=!1;onChange;onResume;onFailure;action=0;earlierTimers=new Set;running;failed;repeats=new Map;now(){return Fi()+this.clockOffset}get hasActed(){return this.action>0}get lateTimers(){return[...this.timers].some(Bi)?"action":this.earlierTimers.size?"page":void 0}beginAction(){this.action++;for(let t of this.timers)Bi(t)&&this.earlierTimers.add(t);this.timers.clear();for(let t of this.waits)t.path?t.cause.action=this.action:this.waits.delete(t);this.overdue.clear(),this.repeats.clear(),this.setFailed(void 0)}adoptEarlierTimers(){for(let t of this.earlierTimers)t.cause.action=this.action,this.timers.add(t);this.earlierTimers.clear()}forgetLoops(){for(let t of this.timers)t.isLoop&&this.timers.delete(t)}forget(t){this.timers.delete(t),this.earlierTimers.delete(t)}cause(){return{action:this.running?this.running.action:this.action,failed:this.failed,depth:this.running?.depth??0}}isCurrent(t){return t.action===this.action}enter(t){let n={...t},r=this.isCurrent(t)||t.failed,o=this.failed;this.running=n,this.setFailed(t.failed);let i=Gu,s=()=>{this.running===n&&(i-- >0?ji(s):(this.running=void 0,r||this.setFailed(o)))};ji(s)}setFailed(t){t!==this.failed&&C({type:"after",request:t}),this.failed=t}countRepeat(t){this.repeats.set(t,(this.repeats.get(t)??0)+1)}isPolling(t){return(this.repeats.get(t)??0)>=2}waitFor(t,n,r=this.cause(),o){let i={until:Fi()+n,path:o,owner:t,cause:r};return this.isCurrent(r)&&this.waits.add(i),()=>{this.overdue.delete(i),this.waits.delete(i)&&this.onChange?.()}}};function Bi({delay:e,isFrame:t,owner:n}){return e<=5e3&&!t&&!n.closed}var Ui=/width|pointer|hover/,qi=!1;function Wu(e){try{for(let t of e.cssRules)if(t instanceof CSSMediaRule&&Ui.test(t.conditionText))return!0}catch{}return Ui.test(e.media.mediaText)}function Gi(){S(window,"matchMedia",(e,[t])=>(qi||=/width/.test(String(t)),e()))}function Wi(){return qi||!!document.querySelector("meta[name=viewport i][content*=device-width i]")||[...document.styleSheets].some(Wu)}var Vu=EventTarget.prototype.addEventListener,zu=Promise.reject.bind(Promise),{setTimeout:Xu,clearTimeout:Ku}=window,Vi=Symbol(),Qu=250,zi;function Yu(e){e.reason===Vi&&(e.preventDefault(),e.stopImmediatePropagation(),zi?.())}function Fn(){Vu.call(window,"unhandledrejection",Yu,!0)}function Xi(){return new Promise(e=>{let t=Xu(e,Qu);zi=()=>{Ku(t),e()},Fn(),zu(Vi)})}var Ki=1e3,Qi=4e3,Yi=50,Hn=2e3,Ju=2e4,ed=2e3,td=5,Zi=3,Me=performance.now.bind(performance),{setTimeout:qn,clearTimeout:nd,requestAnimationFrame:rd}=window,jn=new MessageChannel,Ji=jn.port2.postMessage.bind(jn.port2),Bn=[];jn.port1.onmessage=()=>Bn.shift()?.();function Un(e){return new Promise(t=>{Bn.push(()=>{try{e?.()}finally{Bn.push(t),Ji(0)}}),Ji(0)})}function X(){return new Promise(e=>{rd(()=>e()),qn(e,250)}).then(()=>Un())}async function Ut(e,t,n,r){let o=Me();e.isLingering=!!n.linger,n.linger==="page"&&e.adoptEarlierTimers();let i=n.realClock||!!n.linger&&e.overdue.size>0,s=e.clockOffset+Qi,a=e.now()+5e3,u=({delay:h,due:v,isLoop:A})=>n.linger?h<=5e3&&v<=a:!A&&h<=Ki&&e.clockOffset<s,p=i?(n.linger?5e3:Ki)+Qi:ed,d=o,w=0,g=Zi,c;function b(){return new Promise(h=>{e.onResume=h,C({type:"before-early-timer"})})}function m(h){return new Promise(v=>{let A=qn(v,h);e.onChange=()=>{nd(A),v()}})}function f(){let h=0;for(let v of e.waits){v.path&&n.endless.includes(v.path)&&(v.until=Math.min(v.until,o+300));let A=v.until-Me();A>0&&!v.owner.closed?h=h?Math.min(h,A):A:e.waits.delete(v)&&A<=0&&(e.overdue.add(v),v.path&&C({type:"endless",path:v.path}))}return h}function E(){let h;for(let v of e.timers)u(v)&&!v.owner.closed&&(!h||v.due<h.due)&&(h=v);return h}function y(h){if(!e.timers.has(h)||e.waits.size)return;let v=h.due-e.now();v>0&&(e.clockOffset+=h.isFrame?Yi:v),h.fireEarly()}let l=()=>C({type:"given-up",what:"the page never came to rest"});for(;;){if(Me()-o>Ju){l();break}let h=f();if(h){await m(h),d=Me();continue}let{changeCount:v}=e;await Un();let A=e.changeCount!==v;if(++w>td&&Me()-d>p){A&&l();break}if(A||e.waits.size)continue;let x=E();if(x&&x.delay>Yi){if(r(),await ts(e,t,i,x.due-e.now()))continue;if(!i&&c!==x){await b(),c=x,d=Me();continue}}if(x){i?(await m(x.due-e.now()+1),x.isFrame&&e.timers.has(x)&&await X()):await Un(()=>y(x));continue}if(await ts(e,t,i))continue;if(!(e.hasFrameLoop&&g===Zi||t.drawnAt!==t.version&&t.reactsToFrames())||!g--)break;e.hasFrameLoop=!1,await ns(t)}e.onChange=void 0,e.isLingering=!1,await Xi()}var es=new WeakSet;async function ts(e,t,n,r=Hn){let o=a=>{let u=Number(a.effect?.getComputedTiming().endTime);return a.playState==="running"&&a.playbackRate!==0&&u<=Hn&&u-Number(a.currentTime)<=r},i=t.roots().flatMap(a=>a.getAnimations()).filter(a=>!es.has(a)&&o(a));if(!i.length)return!1;for(let a of i)es.add(a);let s=t.hasListener("animation");if(n&&s){let a=Promise.allSettled(i.map(u=>u.finished));await Promise.race([a,new Promise(u=>qn(u,Hn))])}else for(let a of i)a.finish();return e.changeCount++,t.markChanged(),s&&await ns(t),!0}function ns(e){return e.drawnAt=e.version,X()}var od=30,rs=new WeakMap;async function os(e){Uo(e);let t=e.scrollHeight-e.clientHeight,n=Math.max(e.clientHeight,t/od,1);for(let r=rs.get(e)??0;r<t+n;r+=n)await is(e,{top:r});rs.set(e,t),An(e).columns>1&&await Gn(e,{left:Sn(e)*Ke(e).scrollWidth})}async function Gn(e,t){await is(e,t),await X()}function is(e,{left:t,top:n}){return e.scrollTo({top:n,behavior:"instant"}),t!==void 0&&Ke(e).scrollTo({left:t,behavior:"instant"}),X()}var id=3,sd=1e3,ss=200,ad=new RegExp([/^(?:PHP )?(?:Fatal|Parse) error ?: .{0,2000}? on line/,/^Traceback \\(most recent call last\\): File "/,/^(?:Error )?[\\w.\\\\:]*(?:Error|Exception)\\b.{0,500}? at (?:async |new )?\\S+(?: ?\\(.{0,200}?| in .{0,200}?)?:(?:line )?\\d+/,/^Server Error in \'.{0,80}\' Application/,/^(?:Uncaught )?(?:PDOException|SQLSTATE\\[\\w+\\])/].map(({source:e})=>e).join("|")),ld=/^(?:(?:HTTP )?(?:Error |Status )?5\\d\\d\\W{1,4}(?:internal|server|bad|service|gateway)|internal server error|bad gateway|service (?:temporarily )?unavailable|gateway time-?out|server error \\(5\\d\\d\\)|application error an error occurred|error establishing a (?:database|redis) connection|database (?:connection )?error|there has been a critical error on|we.re sorry, but something went wrong|whoops, looks like something went wrong|the website encountered an unexpected error|no healthy upstream|upstream connect error)/i,cd=/^(?:welcome to nginx!|it works!$|apache2 \\w+ default page|index of \\/ |deployment (?:is building|has failed|not found)|this deployment (?:is|has been|cannot be) |site not found|there.s nothing here,? yet|application failed to respond|(?:\\w+ ){0,3}(?:down for|under) maintenance|briefly unavailable for scheduled maintenance)/i;function as(e,t){let n=t<=id,r=e.includes(" on line")&&ud();if(r)return{text:T(r,ss),isError:!0,isAlone:n};if(!n)return;let o=T(e.slice(0,4e3),4e3),i=T(o,ss);if(ad.test(o))return{text:i,isError:!0,isAlone:n};if(!(o.length>sd))return ld.test(o)?{text:i,isError:!t,isAlone:n}:cd.test(o)?{text:i,isError:!1,isAlone:n}:void 0}function ud(){let e=[...document.querySelectorAll("br + b")].find(n=>/^(?:Fatal|Parse) error$/.test(n.textContent??"")&&!n.closest("pre,code,blockquote")),t=e?.nextSibling?.nodeValue;return t?.startsWith(":")?`${e?.textContent}${t.split("Stack trace:")[0]}`:void 0}var dd="[role=alert],[class*=error i],[class*=invalid i],[class*=danger i],[id*=error i]",fd=/\\b(?:invalid|valid|incorrect|wrong|must|should|required|format|expected|unknown|unrecogni[sz]ed|not (?:allowed|accepted|recogni[sz]ed)|too (?:short|long|small|large|low|high|early|late)|at (?:least|most)|does(?: not|n.t) match|please (?:enter|use))\\b/i,pd=["type","name","placeholder","pattern","min","max","minlength","maxlength","title"],md="[type=password],[autocomplete*=password],[autocomplete*=cc-],[autocomplete=one-time-code]",hd=30,gd=1e4,ls=300;function cs(e,t){let n=e.get(t)?.control.form,r=[...e.values()].filter(({control:u})=>n&&u.form===n),o=[],i={};for(let{found:u,control:p}of r.filter(d=>d.control.action==="change")){let d=W(u.element);if(d.value&&d.validationMessage?o.push(`${p.name}: ${d.validationMessage}`):d.getAttribute("aria-invalid")==="true"&&o.push(`${p.name} is marked as invalid`),d.matches(md))continue;let w=pd.filter(g=>d.getAttribute(g));i[p.key]=w.map(g=>`${g} ${T(d.getAttribute(g),ls)}`).join(", ")}let[s]=r,a=s&&O(s.found.element,u=>r.every(({found:p})=>_(p.element,u)));return a&&o.push(...bd(W(s.found.element).form??a)),{complaints:[...new Set(o)].slice(0,hd),rules:i}}function bd(e){let t=M(e),n=t&&(t.textContent??"").length<gd,r=[];for(let o of[n?t:e,...e.ownerDocument.querySelectorAll("[role=alert]")]){let i=document.createTreeWalker(o,NodeFilter.SHOW_TEXT);for(;i.nextNode();){let{data:s,parentElement:a}=i.currentNode;if(!a||!s.trim()||a.closest("script,style,textarea,button,option,[contenteditable]"))continue;let u=a.closest(dd);(u&&!u.querySelector("input,textarea")||fd.test(s))&&B(a)&&r.push(T(a.textContent,ls))}}return r.filter(Boolean)}var yd=6e4,{stringify:wd}=JSON,qt=class{constructor(t){this.scansAllRows=t;this.registry.onMutation=()=>this.effectLog.noteMutation(),this.pendingWork.onFailure=()=>{if(this.beforeFailure)return;let{errorTexts:n,errorScreen:r}=Nt(this.registry.roots());this.beforeFailure={errors:r?[r,...n]:n,blank:!document.body?.innerText.trim()}}}scansAllRows;pendingWork=new Bt;registry=new kt;effectLog=new xt(this.pendingWork);hitTarget=new Lt(new Pt(this.registry),()=>this.pendingWork.setFailed(void 0));socketGuard={held:!1};fileChooser=new _t;aimedFrame;hitTest=this.hitTarget.hitTest;dragPlan;entries=new Map;summary;lastScan={version:-1,subjects:[],shown:""};sent=new Map;sentEntries;text="";sentText;options;field;outlining;translations=0;isResizing=!1;beforeFailure;async settle(t){this.options=t,Object.assign(Qe,t.sheets);let n=new Set,r=this.lastScan.version,o=()=>{if(r!==this.registry.version){r=this.registry.version;for(let p of Nt(this.registry.roots()).errorTexts)n.add(p)}};await Ut(this.pendingWork,this.registry,t,o);let i=this.field&&this.fileChooser.answer();i&&await Ut(this.pendingWork,this.registry,t,o),document.readyState==="loading"&&C({type:"given-up",what:"the page never finished loading"}),qo()&&this.registry.markChanged();let s=this.scanIfChanged(),a=[...new Set([...s.errorTexts,...n])],u=this.text===this.sentText?void 0:this.text;return this.sentText=this.text,{...s,text:u,effects:this.effectLog.read(),measures:this.pendingWork.hasActed&&!this.isResizing?void 0:Di(),isResponsive:this.pendingWork.hasActed?void 0:Wi(),errorTexts:a,file:i,beforeFailure:this.beforeFailure,lateTimers:this.pendingWork.lateTimers,url:location.href,controls:this.changedControls(),...this.hitTarget.disarm()}}async aim(t,n,r="",o=!1){this.scanIfChanged();let i=this.entries.get(t);if(!i||us(JSON.parse(this.sent.get(t)??"{}").labels)!==us(i.control.labels))return"missing";let s=i.found.element,a=n==="press"?ln(s):void 0,u={locator:$t(a??s),to:i.end&&$t(i.end)};if(n==="scroll")return this.scroll(s,r).then(()=>({stepDetails:u}));let p=ke(n)?n:void 0,d=/^(?:hover|press|dropFile)$/.test(n)?"anywhere":p?"loosely":"exactly";i.end&&await this.bringIntoReach(i.end,d);let{textContent:w}=s,g=await this.bringIntoReach(s,d)??this.pointAround(s,n);return!o&&(!s.isConnected||s.textContent!==w)?this.aim(t,n,r,!0):(this.dragPlan=g&&n==="drag"?St.plan(s,g,i.end,this.hitTarget):void 0,!g||n==="drag"&&!this.dragPlan?{coveredBy:this.controlsOver(s),refusal:cn(s,this.hitTest)}:(this.beginAction(),io(s)&&n==="change"?Ho(s,r)?{stepDetails:u}:"missing":(a?a.focus({preventScroll:!0}):n!=="hover"&&this.hitTarget.arm(s,!!i.control.href,p),this.field=s,{point:g,to:this.dragPlan?.to,hearsMoves:this.registry.hasListener("move"),stepDetails:u})))}aimAtFrame(t){return this.scanIfChanged(),this.aimedFrame=this.entries.get(t)?.found.element,this.aimedFrame&&this.beginAction(),this.aimedFrame&&$t(this.aimedFrame)}showsFrame(){return!!this.aimedFrame&&B(this.aimedFrame)}hasFocus(){let{field:t}=this;return!!t&&_(t.getRootNode().activeElement,t)}labelsAtDrop(){return this.dragPlan?.labelsAtEnd()??[]}selectText(){let{field:t}=this;return!t||!this.hasFocus()?!1:(t.isContentEditable?t.ownerDocument.getSelection()?.selectAllChildren(t):t.select(),!0)}commitText(){let{field:t}=this;t&&(this.registry.listens(t,"leave")&&!t.matches("[role=combobox],[aria-autocomplete],[autocomplete=off]")?t.blur():t.dispatchEvent(new Event("change",{bubbles:!0})))}beginDismissal(){return this.beginAction(),this.hitTarget.arm(void 0),[1,innerWidth-2].flatMap(n=>[innerHeight-2,1].map(r=>({x:n,y:r}))).find(({x:n,y:r})=>{let o=Z(n,r);return o?.localName==="iframe"?!1:o&&!this.hitTest.ownerOf(o)&&(o===document.documentElement||q(o)>.4)})}readForm(t){return cs(this.entries,t)}scrollTo(t){this.entries.get(t)?.found.element.scrollIntoView({block:"nearest",behavior:"instant"})}outline(t){this.outlining?.cancel();let n=this.entries.get(t)?.found.element,r={outline:"3px solid #e11d48",outlineOffset:"2px"};this.outlining=n&&new Animation(new KeyframeEffect(n,[r,r],yd)),this.outlining?.play()}beginResize(){this.beginAction(),this.isResizing=!0}async endResize(){await X(),this.registry.markChanged()}goBack(){return history.length<2?!1:(this.beginAction(),addEventListener("popstate",this.pendingWork.waitFor(window,1e3),{once:!0}),history.back(),!0)}beginAction(){this.socketGuard.held=!0,this.isResizing=!1,this.beforeFailure=void 0,this.fileChooser.forget(),this.pendingWork.beginAction(),this.effectLog.beginAction()}async bringIntoReach(t,n){let r=this.hitTest.pointOn(t,n);for(let o of["center","start","end"]){if(r)break;let{top:i,left:s}=t.getBoundingClientRect();t.scrollIntoView({block:o,inline:"nearest",behavior:"instant"});let a=t.getBoundingClientRect();(a.top!==i||a.left!==s)&&this.registry.hasListener("scroll")&&await X(),r=this.hitTest.pointOn(t,n)}return r||(t.matches(\'a[href*="#"]\')&&vd(t),await X(),this.hitTest.pointOn(t,n))}pointAround(t,n){return(n==="press"?cn(t,this.hitTest)?.reason==="twin":n==="change"&&t.matches("[type=range]"))&&t.parentElement?this.hitTest.pointOn(t.parentElement,"anywhere"):void 0}controlsOver(t){let n=eo(t);return[...this.entries].filter(([,{found:r}])=>n&&_(r.element,n)).map(([r])=>r)}anchorIds=ur;fragmentLinks(){return dr(this.registry)}resume(){this.pendingWork.onResume?.()}async scroll(t,n){let r=cr(n);r&&this.options&&(await X(),await Ut(this.pendingWork,this.registry,{...this.options,linger:"page"},()=>{})),this.beginAction(),await(r?Gn(t,r):os(t)),this.registry.markChanged()}scanIfChanged(){let{registry:t,lastScan:n}=this,r=y=>y.map(Te).join();if(this.summary&&n.version===t.version&&n.shown===r(n.subjects))return this.summary;let o=t.roots();for(let y of o)t.noteInline(y);let{triggers:i,subjects:s}=yi(o),{found:a,gestureTargets:u,text:p,lines:d,searchWord:w,hasMedia:g}=ii(t,i,this.scansAllRows);this.text=String(d),o=t.roots();let c=Ko(a,u,w.word);this.wasTranslated(c)&&this.translations++,this.entries=new Map(c.map(y=>[y.control.key,y])),this.hitTarget.pressable=new Set(a.filter(Ae).map(({element:y})=>y)),this.lastScan={version:t.version,subjects:s,shown:r(s)};let{errorTexts:b,errorScreen:m,hasErrorHeading:f}=Nt(o,p),E=as(p,a.length);return this.summary={...hr(o,p),errorTexts:b,hasErrorHeading:f,errorScreen:m??(E?.isError?E.text:void 0),serverPage:E?.isAlone?E.text:void 0,saysSessionExpired:li.test(p),content:k(p+[...this.entries.keys()]),language:`${document.documentElement?.lang} ${this.translations}`,hasControls:a.length>0,blank:!p&&!g&&!a.length,loading:!a.length&&p.length<200&&(/loading|please wait/i.test(p)||!!document.querySelector("[role=progressbar],[aria-busy=true],[class*=spinner i]")),loginForm:$i(c.filter(({control:y})=>!ke(y.action)),p)},this.summary}wasTranslated(t){let n=new Map([...this.entries.values()].filter(({found:i})=>Ae(i)).map(({found:i,control:s})=>[i.element,s])),r=new Set(t.map(({control:i})=>i.key));return t.filter(({found:i,control:s})=>Ae(i)&&!r.has(n.get(i.element)?.key??s.key)).length>1&&[...n.values()].filter(({name:i,covered:s})=>!s&&vi(i)).length>1}changedControls(){if(this.sentEntries===this.entries)return;let t=this.sent;return this.sentEntries=this.entries,this.sent=new Map,[...this.entries].map(([n,{control:r}])=>{let o=wd(r);return this.sent.set(n,o),t.get(n)===o?n:r})}};function us(e){return e?.join(`\n`).replace(/\\d+/g,"")}function vd(e){e.focus();for(let t of e.getAnimations())t instanceof CSSTransition&&t.finish()}function ds(){ge(Document.prototype,"cookie","set",(e,[t])=>(C({type:"cookie",cookie:String(t)}),e())),S(globalThis.CookieStore?.prototype,"set",(e,t)=>{let[n,r]=t;return C({type:"cookie",cookie:typeof n=="string"?`${n}=${r}`:`${n?.name}=${n?.value}`}),e()})}function fs(){addEventListener("securitypolicyviolation",({isTrusted:e,disposition:t,blockedURI:n,effectiveDirective:r,target:o})=>{!e||t!=="enforce"||n!=="inline"||(r==="script-src-attr"?C({type:"csp-violation",what:"handler"}):o instanceof HTMLScriptElement&&C({type:"csp-violation",what:"script"}))},!0)}var Ed=1e3,Ad=4,Sd=EventTarget.prototype.addEventListener;function ps(e){if(!window.MediaSource)return;let t=(r,o)=>Sd.call(r,o,e.waitFor(window,Ed),{once:!0});S(URL,"createObjectURL",(r,[o])=>(o instanceof MediaSource&&o.readyState==="closed"&&t(o,"sourceopen"),r()));let n=new WeakMap;for(let r of["appendBuffer","remove"])S(SourceBuffer.prototype,r,(o,i,s)=>{o();let a=(n.get(s)??0)+1;n.set(s,a),a<=Ad&&t(s,"updateend")})}var Wn=/^(?:(?:pusher:|client[._:-]|__)?(?:ping|pong|heart[-_]?beat|keep[-_]?alive)(?:__)?|hb|ka)$/i,xd=/^(?:[23](?:probe)?|5)$/,Rd=/^(?:type|event|action|op|cmd|command|method|msg|message|kind|t)$/i,Td=/^(?:id|ref|join_ref|seq|ts|t|time|timestamp|nonce|jsonrpc|req_?id|request_?id)$/i;function Gt(e){return e===null||e===""||typeof e=="object"&&Object.keys(e).length===0}function Vn(e){return typeof e=="string"&&Wn.test(e)}function Cd(e){let t=!1;for(let[n,r]of Object.entries(e)){let o=typeof r!="object";if(Rd.test(n)&&Vn(r)||Wn.test(n)&&(o||Gt(r)))t=!0;else{if(n==="topic"&&r==="phoenix")continue;if(Td.test(n)&&o)continue;if(!Gt(r))return!1}}return t}function Od([e,...t]){let[,n,r,o]=t;return n==="phoenix"?r==="heartbeat"&&Gt(o):Vn(e)&&t.every(Gt)}function Nd(e){if(e===`\n`||e===`\\r\n`||e===\'["\\\\n"]\'||e===\'{"type":6}\'||Wn.test(e.trim())||xd.test(e))return!0;try{let t=JSON.parse(e.replace(/^42(?=\\[)/,""));return Array.isArray(t)?Od(t):typeof t=="object"&&t!==null?Cd(t):Vn(t)}catch{return!1}}var _d=["192,0","2,145,6","10"];function ms(e){if(typeof e=="string")return e.length<=256&&Nd(e);let t=e instanceof ArrayBuffer?new Uint8Array(e):e;return!ArrayBuffer.isView(t)||t.byteLength>256?!1:_d.includes(new Uint8Array(t.buffer,t.byteOffset,t.byteLength).join())}function Md(e){return Object.keys(e??{}).every(n=>/^(?:id|jsonrpc|method|params)$/.test(n))&&e?.method==="query"&&typeof e.params?.path=="string"}function hs(e){if(typeof e!="string"||!e.includes(\'"query"\'))return!1;try{return[JSON.parse(e)].flat().every(Md)}catch{return!1}}function gs({socketPatterns:e},t){let n=e.map(r=>new RegExp(r));S(globalThis.WebSocket?.prototype,"send",(r,[o],i)=>ms(o)?r():t.held&&!hs(o)&&!n.some(s=>s.test(i.url))?C({type:"held-message",url:i.url}):(t.onSent?.(i),r())),S(globalThis.RTCDataChannel?.prototype,"send",()=>C({type:"held-message",url:"webrtc:"}));for(let r of["WebTransport","WebSocketStream"])Reflect.deleteProperty(globalThis,r);Object.defineProperty(globalThis,Jo,{configurable:!0,value:()=>{t.held=!0}})}var Ld=6,Pd=/^(?:err(?:ors?)?|fail(?:ed|ure)?|then|toJSON|\\$\\$typeof|_.*)$/;function Wt(e,t=()=>{}){return new Proxy(t,{get(n,r){if(typeof r=="string"&&r in Object.prototype)return Reflect.get(t,r);if(r===Symbol.toPrimitive)return()=>"";if(!(r!==Symbol.iterator&&(typeof r=="symbol"||Pd.test(r))))return e||C({type:"stub-read"}),r===Symbol.iterator?()=>[].values():r==="length"?0:e<Ld?Wt(e+1):void 0},ownKeys(){return e||C({type:"stub-read"}),Reflect.ownKeys(t)},apply:()=>Wt(e+1)})}function bs(){S(JSON,"parse",(e,[t])=>t===ei?Wt(0,{}):e()),S(Response.prototype,"json",(e,t,n)=>n.text().then(r=>JSON.parse(r))),ge(XMLHttpRequest.prototype,"response","get",(e,t,n)=>{let r=e();return n.responseType==="json"&&JSON.stringify(r)==="{}"?Wt(0,{}):r})}var ys=100,Id=24;function ws(e){let{clearTimeout:t,cancelAnimationFrame:n,cancelIdleCallback:r}=window;function o(p,d,w,{delay:g,name:c,cancel:b}){let m=e.cause(),f=!b,E=f?g>=ys:!!c&&e.isPolling(c);E&&!e.hasActed&&(m.action=void 0);let y=(...A)=>{++m.depth>Id&&(m.action=void 0);let x=e.timers.has(v);v.due=e.now()+g,f||p.delete(l),(!f||!e.isCurrent(m))&&e.forget(v),c&&x&&e.countRepeat(c),e.enter(E&&!e.isLingering?{...m,action:void 0}:m),x&&e.onChange?.(),w(...A)},l=d(y),h=()=>{b?.call(window,l),y()},v={due:e.now()+g,delay:g,isFrame:g>4&&g<35,isLoop:E,owner:window,cause:m,fireEarly:h};return p.set(l,v),e.isCurrent(m)&&e.timers.add(v),l}let i=new Map;for(let p of["setTimeout","setInterval"])S(window,p,(d,[w,g,...c])=>{if(typeof w!="function")return d();let b=Math.max(Number(g)||0,0),m=b>=ys?`${b} ${w}`:void 0;return o(i,E=>d(E,g),()=>w.apply(window,c),{delay:b,name:m,cancel:p==="setTimeout"?t:void 0})});let s=new Map;S(window,"requestAnimationFrame",(p,[d])=>typeof d!="function"?p():(e.hasFrameLoop||=!e.isCurrent(e.cause()),o(s,p,g=>d(typeof g=="number"?g+e.clockOffset:performance.now()),{delay:16,cancel:n})));let a=new Map;S(window,"requestIdleCallback",(p,[d,w])=>o(a,c=>p(c,w),c=>d(c??kd()),{delay:50,cancel:r}));let u={clearTimeout:i,clearInterval:i,cancelAnimationFrame:s,cancelIdleCallback:a};for(let[p,d]of Object.entries(u))S(window,p,(w,[g])=>(e.forget(d.get(g)),d.delete(g),w()));$d(e)}function kd(){let e=performance.now()+50;return{didTimeout:!1,timeRemaining:()=>Math.max(e-performance.now(),0)}}function $d(e){S(Performance.prototype,"now",t=>t()+e.clockOffset),S(Date,"now",t=>t()+Math.ceil(e.clockOffset)),window.Date=new Proxy(Date,{construct:(t,n,r)=>Reflect.construct(t,n.length?n:[t.now()],r)}),Date.prototype.constructor=Date}function vs(e,t){if(e?.name==="AbortError")return!0;if(!t?.aborted||e!==t.reason||e?.name==="TimeoutError")return!1;let n=typeof e=="string"?e:e?.message;return n&&C({type:"aborted",reason:n}),!0}var Vt=300,Le=2e3,Dd=/transport=polling|long-?poll/i,Fd=/\\/(poll|stream|subscribe|sse)\\/?(\\?|$)/i,Hd=["getReader","pipeThrough","pipeTo","tee","values",Symbol.asyncIterator],jd=12,zt=EventTarget.prototype.addEventListener,Bd=Geolocation.prototype.getCurrentPosition;function As(e,t,n){let r=c=>Dd.test(c)||!e.hasActed&&Fd.test(c);function o(c,b,m){let f=URL.parse(b,document.baseURI);f&&(f.hash="");let E=f?.href??b,y=typeof m=="string"?`${E} ${m}`:E,l=e.cause();e.isPolling(y)&&(l.action=void 0,e.forgetLoops()),e.isCurrent(l)&&!r(E)&&n.noteRequest(E);let h=r(E)?e.waitFor(window,Vt,l):e.waitFor(window,8e3,l,f?.pathname);return v=>{let A=v!==void 0&&(v===0||v>=400);e.countRepeat(y),A&&e.onFailure?.(),e.enter({...l,failed:A?{method:c.toUpperCase(),url:E,status:v}:l.failed}),h()}}let i=new WeakMap;S(window,"fetch",(c,[b,m])=>{let f=b instanceof Request?b:{method:"GET",url:String(b),signal:void 0},E=o(String(m?.method??f.method),f.url,m?.body);return c().then(y=>(E(y.status||200),i.set(y,e.cause()),y),y=>{throw E(vs(y,m?.signal??f.signal)?void 0:0),y})}),S(Response.prototype,"clone",(c,b,m)=>{let f=c(),E=i.get(m);return E&&i.set(f,E),f});let s=new WeakMap;ge(Response.prototype,"body","get",(c,b,m)=>{let f=c();return f&&s.set(f,m),f});for(let c of Hd)S(ReadableStream.prototype,c,(b,m,f)=>{let E=s.get(f),y=E&&i.get(E);if(y&&e.isCurrent(y)&&!r(E.url)){let l=E.headers.get("content-type")?.includes("event-stream");(e.hasActed||!l)&&C({type:"streaming",url:E.url})}return b()});for(let c of["json","text","blob","arrayBuffer","formData","bytes"])S(Response.prototype,c,(b,m,f)=>{let E=i.get(f)??e.cause(),y=e.waitFor(window,8e3,E,URL.parse(f.url)?.pathname),l=h=>((c==="json"||c==="text")&&n.noteAnswer(f.url,h),h);return b().then(l).finally(()=>{e.enter(E),y()})});let a=new WeakMap;S(ReadableStreamDefaultReader.prototype,"read",(c,b,m)=>{let f=a.get(m)??{cause:e.cause(),chunks:0};return a.set(m,f),++f.chunks>jd?c():c().finally(e.waitFor(window,Vt,f.cause))});let u=new WeakMap;function p(){this.readyState===this.DONE&&(/^(?:|text|json)$/.test(this.responseType)&&n.noteAnswer(this.responseURL,this.response),u.get(this)?.finish?.(this.status))}window.XMLHttpRequest=new Proxy(XMLHttpRequest,{construct(c,b,m){let f=Reflect.construct(c,b,m);return zt.call(f,"readystatechange",p),f}}),S(XMLHttpRequest.prototype,"open",(c,[b,m],f)=>(u.get(f)?.finish?.(),u.set(f,{method:String(b),rawUrl:String(m)}),c())),S(XMLHttpRequest.prototype,"send",(c,[b],m)=>{let f=u.get(m);return f&&(f.finish=o(f.method,f.rawUrl,b)),c()});function d(c,b,...m){let f=e.waitFor(window,b);for(let E of m)zt.call(c,E,f,{once:!0})}window.WebSocket=new Proxy(WebSocket,{construct(c,b,m){let f=Reflect.construct(c,b,m);return d(f,Le,"open","close"),f}}),window.EventSource=new Proxy(EventSource,{construct(c,b,m){let f=Reflect.construct(c,b,m);return!e.hasActed||!e.isCurrent(e.cause())||(zt.call(f,"open",()=>C({type:"streaming",url:f.url}),{once:!0}),d(f,Le,"open","error")),f}}),t.onSent=c=>d(c,Vt,"message","close");let w=new WeakSet;S(Worker.prototype,"postMessage",(c,b,m)=>{let f=e.hasActed?e.waitFor(window,5e3,e.cause(),"a worker"):e.waitFor(window,w.has(m)?Vt:1500);for(let E of["message","error"])zt.call(m,E,f,{once:!0});return w.add(m),c()});let g=c=>c().finally(e.waitFor(window,Le));for(let c of["text","arrayBuffer","bytes"])S(Blob.prototype,c,g);S(window,"createImageBitmap",g),S(window.MediaDevices?.prototype,"getUserMedia",g);for(let c of["getCurrentPosition","watchPosition"])S(Geolocation.prototype,c,(b,m,f)=>{let E=b();return g(()=>new Promise(y=>Bd.call(f,y,y,m[2]))),E});for(let c of["readAsText","readAsDataURL","readAsArrayBuffer","readAsBinaryString"])S(FileReader.prototype,c,(b,m,f)=>{b(),d(f,Le,"loadend")});S(DataTransferItem.prototype,"webkitGetAsEntry",c=>{let b=c();return S(b??void 0,"file",m=>{m(),g(()=>new Promise(f=>m(f,f)))}),b}),S(IDBFactory.prototype,"open",c=>{let b=c();return d(b,Le,"success","error","blocked"),b}),S(IDBDatabase.prototype,"transaction",c=>{let b=c();return d(b,Le,"complete","abort"),b}),S(MessagePort.prototype,"postMessage",c=>(e.isCurrent(e.cause())&&e.changeCount++,c()))}var Ud=5e3;function Ss(e,t){async function n(o){let i=await o.ready.then(()=>!0,()=>!1);if(await X(),!!i){for(let s of document.getAnimations()){let a=s.effect;a?.pseudoElement?.startsWith("::view-transition")&&(s.playbackRate&&Number.isFinite(a.getComputedTiming().endTime)?s.finish():s.cancel())}await o.finished}}function r(o){let i=e.waitFor(window,Ud);return n(o).finally(()=>{t.markChanged(),i()}),o}for(let o of[Document.prototype,Element.prototype])S(o,"startViewTransition",i=>r(i()));addEventListener("pagereveal",({viewTransition:o})=>o&&r(o))}var qd=queueMicrotask.bind(window),xs="throwUnhandledErrorInProduction";function Ts(){Object.defineProperty(Element.prototype,"__vue_app__",{configurable:!0,set(e){Rs(this,"__vue_app__",e),e?.config&&Gd(e.config)}}),Object.defineProperty(Object.prototype,xs,{configurable:!0,get(){Object.hasOwn(this,"errorHandler")&&!this.errorHandler&&Cs()},set(e){Rs(this,xs,e)}})}function Rs(e,t,n){Object.defineProperty(e,t,{value:n,configurable:!0,enumerable:!0,writable:!0})}function Cs(){C({type:"unhandled",isOn:!0}),qd(()=>C({type:"unhandled",isOn:!1}))}function Gd(e){let t=e.errorHandler;Reflect.defineProperty(e,"errorHandler",{configurable:!0,get(){return t||Cs(),t},set(n){t=n}})}var Wd=15e3,Vd=3e3;function zd(){if(!config.guardOnly){if(window===top)return Object.defineProperty(window,Rt,{value:new qt(!!config.scansAllRows),configurable:!0})[Rt];try{return Reflect.get(top,Rt)}catch{return}}}function Xd({pendingWork:e,effectLog:t,registry:n,hitTarget:r,fileChooser:o,socketGuard:i}){if(window===top){Fn();let s=e.waitFor(window,Wd);document.addEventListener("DOMContentLoaded",()=>{addEventListener("load",e.waitFor(window,Vd)),s()})}r.watch(window),o.watch(),ws(e),As(e,i,t),Ss(e,n),ps(e),Yo(t),Ai(n),Ts(),Gi(),fs(),ds(),config.hasStubs&&bs()}var zn=zd();It(document);Ei();gs(config,zn?.socketGuard??{held:!0});window.print=()=>{};zn&&Xd(zn);})();\n';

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
var OWN_TELEMETRY = /\/(?:track|telemetry|analytics|metrics|collect|beacon|rum|vitals|insights|sentry)(?:\/|$)/i;
function pathOf(url, redactor) {
  return routeTemplate(foldRandomIds(redactor.text(url).replace(/[?#].*/s, "")));
}
function recordOf({ firstUrl, sentAs, status, blocked, error }, redactor, hasRecords) {
  const operation = graphqlOperationOf(sentAs?.body);
  return {
    method: sentAs?.method ?? "GET",
    path: pathOf(sentAs?.url ?? firstUrl, redactor) + (operation?.name ? `#${operation.name}` : ""),
    status: blocked ? void 0 : status ?? (error ? 0 : -1),
    hasRecords: hasRecords || void 0,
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
    return !ROUTER_DATA.test(url) && (isOwnUrl(url, hosts) || isOwnCall(request, hosts));
  };
  const unfinished = requests.filter(
    ({ id, url, status }) => refused.some((each) => each.id === id) || !status && endless.includes(new URL(url).pathname)
  );
  const records = [.../* @__PURE__ */ new Set([...exchanges, ...unfinished])].filter(isTelling).map((request) => recordOf(request, redactor, caused.get(request.firstUrl)));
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
  return {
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
    const { closeFrame } = await import("./consent-frame-KBPQKAL3.js");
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
        stubsRefusals: this.secondTab?.stubsRefusals,
        onCookie: (name, value) => this.site.redactor.learnCookie(name, value)
      });
      this.collector = new EvidenceCollector(tab, this.site);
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
      return await work(collector);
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
