import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  connectionFix
} from "./chunk-TETWYUGJ.js";
import {
  dummyFileNamed
} from "./chunk-2L4F6CPM.js";
import {
  FRAME_CLOSER,
  replayActions
} from "./chunk-4PX4BUQ5.js";
import {
  matchCauses,
  signatureOf,
  throwSiteOf
} from "./chunk-NJ6MFGT7.js";
import {
  areAllOff
} from "./chunk-LDWR2DEI.js";
import {
  PendingLoads,
  TabRecorder,
  applyState,
  checkRequests,
  dismissDialog,
  displayUrl,
  isCall,
  isOwnCall,
  isOwnUrl,
  recordScripts,
  refusesOurGuess,
  setDialogHandler,
  settleTab
} from "./chunk-LLHVKONM.js";
import {
  isLibrary
} from "./chunk-XSPDZGOU.js";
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
  setFakeDevices
} from "./chunk-HNZH75F2.js";
import {
  mentionsBotChallenge,
  mentionsTelemetryGlobal,
  thirdPartyKind
} from "./chunk-LLITI4LD.js";
import {
  ProtocolError
} from "./chunk-KFCGDVGF.js";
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
  foldRandomIds
} from "./chunk-3FTO5YMG.js";
import {
  stableName
} from "./chunk-SNQQQJXY.js";
import {
  refuseName
} from "./chunk-K4T3QRX4.js";
import {
  shellQuote
} from "./chunk-BN7CZKZ3.js";
import {
  AFTER_STEPS,
  PHONE,
  controlOf,
  describeControl
} from "./chunk-SQVC36AA.js";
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
import { setTimeout as sleep3 } from "node:timers/promises";

// bundle:src/browser/page/main.ts
var main_default = '"use strict";(()=>{var ka=Object.create;var Cr=Object.defineProperty;var Ia=Object.getOwnPropertyDescriptor;var $a=Object.getOwnPropertyNames;var Da=Object.getPrototypeOf,Fa=Object.prototype.hasOwnProperty;var z=(e,t)=>()=>{try{return t||e((t={exports:{}}).exports,t),t.exports}catch(n){throw t=0,n}};var Ha=(e,t,n,r)=>{if(t&&typeof t=="object"||typeof t=="function")for(let o of $a(t))!Fa.call(e,o)&&o!==n&&Cr(e,o,{get:()=>t[o],enumerable:!(r=Ia(t,o))||r.enumerable});return e};var ja=(e,t,n)=>(n=e!=null?ka(Da(e)):{},Ha(t||!e||!e.__esModule?Cr(n,"default",{value:e,enumerable:!0}):n,e));var Ro=z(xo=>{"use strict";Object.defineProperty(xo,"__esModule",{value:!0})});var To=z(mt=>{"use strict";Object.defineProperty(mt,"__esModule",{value:!0});mt.types=void 0;var Co;(function(e){e[e.ROOT=0]="ROOT",e[e.GROUP=1]="GROUP",e[e.POSITION=2]="POSITION",e[e.SET=3]="SET",e[e.RANGE=4]="RANGE",e[e.REPETITION=5]="REPETITION",e[e.REFERENCE=6]="REFERENCE",e[e.CHAR=7]="CHAR"})(Co||(mt.types=Co={}))});var No=z(Oo=>{"use strict";Object.defineProperty(Oo,"__esModule",{value:!0})});var me=z(pe=>{"use strict";var Ec=pe&&pe.__createBinding||(Object.create?(function(e,t,n,r){r===void 0&&(r=n);var o=Object.getOwnPropertyDescriptor(t,n);(!o||("get"in o?!t.__esModule:o.writable||o.configurable))&&(o={enumerable:!0,get:function(){return t[n]}}),Object.defineProperty(e,r,o)}):(function(e,t,n,r){r===void 0&&(r=n),e[r]=t[n]})),Cn=pe&&pe.__exportStar||function(e,t){for(var n in e)n!=="default"&&!Object.prototype.hasOwnProperty.call(t,n)&&Ec(t,e,n)};Object.defineProperty(pe,"__esModule",{value:!0});Cn(Ro(),pe);Cn(To(),pe);Cn(No(),pe)});var ht=z(W=>{"use strict";Object.defineProperty(W,"__esModule",{value:!0});W.anyChar=W.notWhitespace=W.whitespace=W.notInts=W.ints=W.notWords=W.words=void 0;var N=me(),_o=()=>[{type:N.types.RANGE,from:48,to:57}],Mo=()=>[{type:N.types.CHAR,value:95},{type:N.types.RANGE,from:97,to:122},{type:N.types.RANGE,from:65,to:90},{type:N.types.RANGE,from:48,to:57}],Lo=()=>[{type:N.types.CHAR,value:9},{type:N.types.CHAR,value:10},{type:N.types.CHAR,value:11},{type:N.types.CHAR,value:12},{type:N.types.CHAR,value:13},{type:N.types.CHAR,value:32},{type:N.types.CHAR,value:160},{type:N.types.CHAR,value:5760},{type:N.types.RANGE,from:8192,to:8202},{type:N.types.CHAR,value:8232},{type:N.types.CHAR,value:8233},{type:N.types.CHAR,value:8239},{type:N.types.CHAR,value:8287},{type:N.types.CHAR,value:12288},{type:N.types.CHAR,value:65279}],vc=()=>[{type:N.types.CHAR,value:10},{type:N.types.CHAR,value:13},{type:N.types.CHAR,value:8232},{type:N.types.CHAR,value:8233}],Sc=()=>({type:N.types.SET,set:Mo(),not:!1});W.words=Sc;var Ac=()=>({type:N.types.SET,set:Mo(),not:!0});W.notWords=Ac;var xc=()=>({type:N.types.SET,set:_o(),not:!1});W.ints=xc;var Rc=()=>({type:N.types.SET,set:_o(),not:!0});W.notInts=Rc;var Cc=()=>({type:N.types.SET,set:Lo(),not:!1});W.whitespace=Cc;var Tc=()=>({type:N.types.SET,set:Lo(),not:!0});W.notWhitespace=Tc;var Oc=()=>({type:N.types.SET,set:vc(),not:!0});W.anyChar=Oc});var ko=z(Z=>{"use strict";var Nc=Z&&Z.__createBinding||(Object.create?(function(e,t,n,r){r===void 0&&(r=n);var o=Object.getOwnPropertyDescriptor(t,n);(!o||("get"in o?!t.__esModule:o.writable||o.configurable))&&(o={enumerable:!0,get:function(){return t[n]}}),Object.defineProperty(e,r,o)}):(function(e,t,n,r){r===void 0&&(r=n),e[r]=t[n]})),_c=Z&&Z.__setModuleDefault||(Object.create?(function(e,t){Object.defineProperty(e,"default",{enumerable:!0,value:t})}):function(e,t){e.default=t}),Mc=Z&&Z.__importStar||(function(){var e=function(t){return e=Object.getOwnPropertyNames||function(n){var r=[];for(var o in n)Object.prototype.hasOwnProperty.call(n,o)&&(r[r.length]=o);return r},e(t)};return function(t){if(t&&t.__esModule)return t;var n={};if(t!=null)for(var r=e(t),o=0;o<r.length;o++)r[o]!=="default"&&Nc(n,t,r[o]);return _c(n,t),n}})();Object.defineProperty(Z,"__esModule",{value:!0});Z.tokenizeClass=Z.strToChars=void 0;var Po=me(),_e=Mc(ht()),Lc="@ABCDEFGHIJKLMNOPQRSTUVWXYZ[\\\\]^ ?",Pc=(e,t)=>{let n=/(\\[\\\\b\\])|(\\\\\\\\)|\\\\(?:u([A-Fa-f0-9]{4})|x([A-Fa-f0-9]{2})|c([@A-Za-z[\\\\\\]^?])|([0tnvfr]))/g,r=0,o=(s,l,c)=>{if(t){for(;r<s;)t.push(r++);for(let f=0;f<c.length;f++)t.push(s+(l===c?f:0));r=s+l.length}return c},i=e.replace(n,(s,l,c,f,u,w,y,p)=>{if(c)return o(p,s,s);let m=l?8:f?parseInt(f,16):u?parseInt(u,16):w?Lc.indexOf(w.toUpperCase()):{0:0,t:9,n:10,v:11,f:12,r:13}[y],g=String.fromCharCode(m),b=/[[\\]{}^$.|?*+()\\\\-]/.test(g)?`\\\\${g}`:g;return o(p,s,b)});if(t)for(;r<e.length;)t.push(r++);return i};Z.strToChars=Pc;var kc=(e,t="")=>{var n,r,o,i,s,l,c;let f=[],u,w,y=/\\\\(?:(w)|(d)|(s)|(W)|(D)|(S))|((?:(?:\\\\)(.)|([^\\]\\\\]))-(((?:\\\\)])|(((?:\\\\)?([^\\]])))))|(\\])|(?:\\\\)?([^])/g;for(;(u=y.exec(e))!==null;){let p=(c=(l=(s=(i=(o=(r=(n=u[1]&&_e.words())!==null&&n!==void 0?n:u[2]&&_e.ints())!==null&&r!==void 0?r:u[3]&&_e.whitespace())!==null&&o!==void 0?o:u[4]&&_e.notWords())!==null&&i!==void 0?i:u[5]&&_e.notInts())!==null&&s!==void 0?s:u[6]&&_e.notWhitespace())!==null&&l!==void 0?l:u[7]&&{type:Po.types.RANGE,from:(u[8]||u[9]).charCodeAt(0),to:(w=u[10]).charCodeAt(w.length-1)})!==null&&c!==void 0?c:(w=u[16])&&{type:Po.types.CHAR,value:w.charCodeAt(0)};if(p)f.push(p);else return[f,y.lastIndex]}throw new SyntaxError(`Invalid regular expression: /${t}/: Unterminated character class`)};Z.tokenizeClass=kc});var Tn=z(le=>{"use strict";var Ic=le&&le.__createBinding||(Object.create?(function(e,t,n,r){r===void 0&&(r=n);var o=Object.getOwnPropertyDescriptor(t,n);(!o||("get"in o?!t.__esModule:o.writable||o.configurable))&&(o={enumerable:!0,get:function(){return t[n]}}),Object.defineProperty(e,r,o)}):(function(e,t,n,r){r===void 0&&(r=n),e[r]=t[n]})),$c=le&&le.__setModuleDefault||(Object.create?(function(e,t){Object.defineProperty(e,"default",{enumerable:!0,value:t})}):function(e,t){e.default=t}),Fo=le&&le.__importStar||(function(){var e=function(t){return e=Object.getOwnPropertyNames||function(n){var r=[];for(var o in n)Object.prototype.hasOwnProperty.call(n,o)&&(r[r.length]=o);return r},e(t)};return function(t){if(t&&t.__esModule)return t;var n={};if(t!=null)for(var r=e(t),o=0;o<r.length;o++)r[o]!=="default"&&Ic(n,t,r[o]);return $c(n,t),n}})();Object.defineProperty(le,"__esModule",{value:!0});le.tokenizer=void 0;var Io=Fo(ko()),U=me(),ve=Fo(ht()),Dc=/^[a-zA-Z_$]$/i,Fc=/^[a-zA-Z0-9_$]$/i,Ho={i:"ignoreCase",m:"multiline",s:"dotAll"},$o=e=>Object.prototype.hasOwnProperty.call(Ho,e),Do=/\\d/,Hc=e=>{let t=0,n,r={type:U.types.ROOT,stack:[]},o=r,i=r.stack,s=[],l=[],c=0,f=a=>{throw new SyntaxError(`Invalid regular expression: /${e}/: Nothing to repeat at column ${a-1}`)},u=(a,d)=>{var h;let E=(h=v[d])!==null&&h!==void 0?h:e.length;throw new SyntaxError(`Invalid regular expression: /${e}/: ${a} at column ${E}`)},w=a=>e[v[a]]===S[a],y=a=>w(a)||e.startsWith("\\\\u",v[a]),p=(a,d)=>a.test(S[d])&&y(d),m=a=>e[v[a]],g=a=>{var d;return((d=v[a])!==null&&d!==void 0?d:e.length)+1},b=(a,d)=>{let h={ignoreCase:null,multiline:null,dotAll:null},E=!0,A=!1;for(;d<S.length;){let x=S[d];if(!w(d))break;if($o(x)){let P=Ho[x];h[P]!==null&&u("Repeated flag in flag group",d),h[P]=E,A=!0}else if(x==="-")E||u("Multiple dashes in flag group",d),E=!1;else break;d++}return!A&&S[d]===":"&&w(d)&&u("Invalid flag group",d),(S[d]!==":"||!w(d))&&u("Invalid group",d),a.modifier=h,a.remember=!1,d+1},v=[],S=Io.strToChars(e,v);for(;t<S.length;)switch(n=S[t++]){case"\\\\":if(t===S.length)throw new SyntaxError(`Invalid regular expression: /${e}/: \\\\ at end of pattern`);switch(n=S[t++]){case"b":i.push({type:U.types.POSITION,value:"b"});break;case"B":i.push({type:U.types.POSITION,value:"B"});break;case"w":i.push(ve.words());break;case"W":i.push(ve.notWords());break;case"d":i.push(ve.ints());break;case"D":i.push(ve.notInts());break;case"s":i.push(ve.whitespace());break;case"S":i.push(ve.notWhitespace());break;default:if(Do.test(n)){let a=n;for(;t<S.length&&Do.test(S[t]);)a+=S[t++];let d=parseInt(a,10),h={type:U.types.REFERENCE,value:d};i.push(h),l.push({reference:h,stack:i,index:i.length-1})}else i.push({type:U.types.CHAR,value:n.charCodeAt(0)})}break;case"^":i.push({type:U.types.POSITION,value:"^"});break;case"$":i.push({type:U.types.POSITION,value:"$"});break;case"[":{let a;S[t]==="^"?(a=!0,t++):a=!1;let d=Io.tokenizeClass(S.slice(t),e);t+=d[1],i.push({type:U.types.SET,set:d[0],not:a});break}case".":i.push(ve.anyChar());break;case"(":{let a={type:U.types.GROUP,stack:[],remember:!0};if(S[t]==="?")if((!w(t+1)||S[t+1]==="\\\\")&&u("Invalid group",t+1),n=S[t+1],t+=2,n==="=")a.followedBy=!0,a.remember=!1;else if(n==="!")a.notFollowedBy=!0,a.remember=!1;else if(n==="<"){let d="";if(p(Dc,t))d+=S[t],t++;else throw new SyntaxError(`Invalid regular expression: /${e}/: Invalid capture group name, character \'${m(t)}\' after \'<\' at column ${g(t)}`);for(;t<S.length&&p(Fc,t);)d+=S[t],t++;if(S[t]!==">"||!y(t))throw new SyntaxError(`Invalid regular expression: /${e}/: Unclosed capture group name, expected \'>\', found \'${m(t)}\' at column ${g(t)}`);a.name=d,t++}else n===":"?a.remember=!1:$o(n)||n==="-"?t=b(a,t-1):u(`Invalid group, character \'${n}\' after \'?\'`,t-1);else c+=1;i.push(a),s.push(o),o=a,i=a.stack;break}case")":if(s.length===0)throw new SyntaxError(`Invalid regular expression: /${e}/: Unmatched ) at column ${t-1}`);o=s.pop(),i=o.options?o.options[o.options.length-1]:o.stack;break;case"|":{o.options||(o.options=[o.stack],delete o.stack);let a=[];o.options.push(a),i=a;break}case"{":{let a=/^(\\d+)(,(\\d+)?)?\\}/.exec(S.slice(t)),d,h;a!==null?(i.length===0&&f(t),d=parseInt(a[1],10),h=a[2]?a[3]?parseInt(a[3],10):1/0:d,t+=a[0].length,i.push({type:U.types.REPETITION,min:d,max:h,value:i.pop()})):i.push({type:U.types.CHAR,value:123});break}case"?":{i.length===0&&f(t);let a=i[i.length-1];if(a&&a.type===U.types.REPETITION){let d=a;d.lazy&&f(t),d.lazy=!0;break}i.push({type:U.types.REPETITION,min:0,max:1,value:i.pop()});break}case"+":i.length===0&&f(t),i.push({type:U.types.REPETITION,min:1,max:1/0,value:i.pop()});break;case"*":i.length===0&&f(t),i.push({type:U.types.REPETITION,min:0,max:1/0,value:i.pop()});break;default:i.push({type:U.types.CHAR,value:n.charCodeAt(0)})}if(s.length!==0)throw new SyntaxError(`Invalid regular expression: /${e}/: Unterminated group`);return jc(l,c),r};le.tokenizer=Hc;function jc(e,t){for(let n of e.reverse())if(t<n.reference.value){n.reference.type=U.types.CHAR;let r=n.reference.value.toString();if(n.reference.value=parseInt(r,8),!/^[0-7]+$/.test(r)){let o=0;for(;r[o]!=="8"&&r[o]!=="9";)o+=1;if(o===0?(n.reference.value=r.charCodeAt(0),o+=1):n.reference.value=parseInt(r.slice(0,o),8),r.length>o){let i=n.stack.splice(n.index+1);for(let s of r.slice(o))n.stack.push({type:U.types.CHAR,value:s.charCodeAt(0)});n.stack.push(...i)}}}}});var Bo=z(q=>{"use strict";var Bc=q&&q.__createBinding||(Object.create?(function(e,t,n,r){r===void 0&&(r=n);var o=Object.getOwnPropertyDescriptor(t,n);(!o||("get"in o?!t.__esModule:o.writable||o.configurable))&&(o={enumerable:!0,get:function(){return t[n]}}),Object.defineProperty(e,r,o)}):(function(e,t,n,r){r===void 0&&(r=n),e[r]=t[n]})),Uc=q&&q.__setModuleDefault||(Object.create?(function(e,t){Object.defineProperty(e,"default",{enumerable:!0,value:t})}):function(e,t){e.default=t}),Gc=q&&q.__importStar||(function(){var e=function(t){return e=Object.getOwnPropertyNames||function(n){var r=[];for(var o in n)Object.prototype.hasOwnProperty.call(n,o)&&(r[r.length]=o);return r},e(t)};return function(t){if(t&&t.__esModule)return t;var n={};if(t!=null)for(var r=e(t),o=0;o<r.length;o++)r[o]!=="default"&&Bc(n,t,r[o]);return Uc(n,t),n}})();Object.defineProperty(q,"__esModule",{value:!0});q.NOTANYCHAR=q.WHITESPACE=q.WORDS=q.INTS=void 0;var gt=Gc(ht()),jo=me();function bt(e){let t={},n=0;for(let r of e)r.type===jo.types.CHAR&&(t[r.value]=!0),r.type===jo.types.RANGE&&(t[`${r.from}-${r.to}`]=!0),n+=1;return{lookup:()=>Object.assign({},t),len:n}}q.INTS=bt(gt.ints().set);q.WORDS=bt(gt.words().set);q.WHITESPACE=bt(gt.whitespace().set);q.NOTANYCHAR=bt(gt.anyChar().set)});var Go=z(ce=>{"use strict";var Wc=ce&&ce.__createBinding||(Object.create?(function(e,t,n,r){r===void 0&&(r=n);var o=Object.getOwnPropertyDescriptor(t,n);(!o||("get"in o?!t.__esModule:o.writable||o.configurable))&&(o={enumerable:!0,get:function(){return t[n]}}),Object.defineProperty(e,r,o)}):(function(e,t,n,r){r===void 0&&(r=n),e[r]=t[n]})),qc=ce&&ce.__setModuleDefault||(Object.create?(function(e,t){Object.defineProperty(e,"default",{enumerable:!0,value:t})}):function(e,t){e.default=t}),Vc=ce&&ce.__importStar||(function(){var e=function(t){return e=Object.getOwnPropertyNames||function(n){var r=[];for(var o in n)Object.prototype.hasOwnProperty.call(n,o)&&(r[r.length]=o);return r},e(t)};return function(t){if(t&&t.__esModule)return t;var n={};if(t!=null)for(var r=e(t),o=0;o<r.length;o++)r[o]!=="default"&&Wc(n,t,r[o]);return qc(n,t),n}})();Object.defineProperty(ce,"__esModule",{value:!0});ce.setChar=Et;ce.writeSetTokens=Uo;var vt=me(),yt=Vc(Bo());function Et(e){return e===94?"\\\\^":e===92?"\\\\\\\\":e===93?"\\\\]":e===45?"\\\\-":String.fromCharCode(e)}function wt(e,{lookup:t,len:n}){if(n!==e.length)return!1;let r=t();for(let o of e){if(o.type===vt.types.SET)return!1;let i=o.type===vt.types.CHAR?o.value:`${o.from}-${o.to}`;if(r[i])r[i]=!1;else return!1}return!0}function Uo(e,t=!1){if(wt(e.set,yt.INTS))return e.not?"\\\\D":"\\\\d";if(wt(e.set,yt.WORDS))return e.not?"\\\\W":"\\\\w";if(e.not&&wt(e.set,yt.NOTANYCHAR))return".";if(wt(e.set,yt.WHITESPACE))return e.not?"\\\\S":"\\\\s";let n="";for(let o=0;o<e.set.length;o++){let i=e.set[o];n+=zc(i)}let r=`${e.not?"^":""}${n}`;return t?r:`[${r}]`}function zc(e){return e.type===vt.types.CHAR?Et(e.value):e.type===vt.types.RANGE?`${Et(e.from)}-${Et(e.to)}`:Uo(e,!0)}});var Nn=z(Me=>{"use strict";Object.defineProperty(Me,"__esModule",{value:!0});Me.reconstruct=void 0;var Ee=me(),On=Go(),Wo=e=>e.map(Me.reconstruct).join(""),qo=e=>{if("options"in e)return e.options.map(Wo).join("|");if("stack"in e)return Wo(e.stack);throw new Error("options or stack must be Root or Group token")},Kc=e=>{switch(e.type){case Ee.types.ROOT:return qo(e);case Ee.types.CHAR:{let t=String.fromCharCode(e.value);return(/[[\\\\{}$^.|?*+()]/.test(t)?"\\\\":"")+t}case Ee.types.POSITION:return e.value==="^"||e.value==="$"?e.value:`\\\\${e.value}`;case Ee.types.REFERENCE:return`\\\\${e.value}`;case Ee.types.SET:return(0,On.writeSetTokens)(e);case Ee.types.GROUP:{let t="";if(e.modifier){let r=["ignoreCase","multiline","dotAll"],o="",i="";r.forEach((s,l)=>{e.modifier[s]===!0?o+="ims"[l]:e.modifier[s]===!1&&(i+="ims"[l])}),t=o+(i?`-${i}`:"")}return`(${e.name?`?<${e.name}>`:e.remember?"":e.followedBy?"?=":e.notFollowedBy?"?!":t?`?${t}:`:"?:"}${qo(e)})`}case Ee.types.REPETITION:{let{min:t,max:n}=e,r;return t===0&&n===1?r="?":t===1&&n===1/0?r="+":t===0&&n===1/0?r="*":n===1/0?r=`{${t},}`:t===n?r=`{${t}}`:r=`{${t},${n}}`,e.lazy&&(r+="?"),`${(0,Me.reconstruct)(e.value)}${r}`}case Ee.types.RANGE:return`${(0,On.setChar)(e.from)}-${(0,On.setChar)(e.to)}`;default:throw new Error(`Invalid token type ${e}`)}};Me.reconstruct=Kc});var Ko=z((J,St)=>{"use strict";var Xc=J&&J.__createBinding||(Object.create?(function(e,t,n,r){r===void 0&&(r=n);var o=Object.getOwnPropertyDescriptor(t,n);(!o||("get"in o?!t.__esModule:o.writable||o.configurable))&&(o={enumerable:!0,get:function(){return t[n]}}),Object.defineProperty(e,r,o)}):(function(e,t,n,r){r===void 0&&(r=n),e[r]=t[n]})),_n=J&&J.__exportStar||function(e,t){for(var n in e)n!=="default"&&!Object.prototype.hasOwnProperty.call(t,n)&&Xc(t,e,n)};Object.defineProperty(J,"__esModule",{value:!0});J.types=void 0;var Mn=me();Object.defineProperty(J,"types",{enumerable:!0,get:function(){return Mn.types}});_n(Tn(),J);_n(Nn(),J);var Qc=Tn(),Vo=Nn();_n(me(),J);var zo=Object.assign(Qc.tokenizer,{types:Mn.types,reconstruct:Vo.reconstruct});J.default=zo;St.exports=zo;St.exports.types=Mn.types;St.exports.reconstruct=Vo.reconstruct});var Qo=z((Xm,Xe)=>{"use strict";var Xo=(e,t)=>1+t-e,At=class e{constructor(t,n){this.low=t,this.high=n,this.length=Xo(t,n)}overlaps(t){return t.low<=this.high&&this.low<=t.high}touches(t){return t.low<=this.high+1&&this.low-1<=t.high}covers(t){return this.low<=t.low&&t.high<=this.high}isInside(t){return t.low<this.low&&this.high<t.high}isBefore(t){return this.high<t.low}add(t){return new e(Math.min(this.low,t.low),Math.max(this.high,t.high))}subtract(t){return t.covers(this)?[]:t.isInside(this)?[new e(this.low,t.low-1),new e(t.high+1,this.high)]:t.low<=this.low?[new e(t.high+1,this.high)]:[new e(this.low,t.low-1)]}toString(){return this.low===this.high?this.low.toString():`${this.low}-${this.high}`}},Ln=(e,t)=>new At(e,t===void 0?e:t),ue=class e{constructor(t,n){this.ranges=[],this.length=0,t!=null&&(t instanceof e?this.add(t):this.add(t,n))}_update_length(){this.length=this.ranges.reduce((t,n)=>t+n.length,0)}add(t,n){let r=o=>{let i=0;for(;i<this.ranges.length&&!o.touches(this.ranges[i])&&this.ranges[i].isBefore(o);)i++;let s=this.ranges.slice(0,i);for(;i<this.ranges.length&&o.touches(this.ranges[i]);)o=o.add(this.ranges[i]),i++;s.push(o),this.ranges=s.concat(this.ranges.slice(i)),this._update_length()};return t instanceof e?t.ranges.forEach(r):r(Ln(t,n)),this}subtract(t,n){let r=o=>{let i=0;for(;i<this.ranges.length&&!o.overlaps(this.ranges[i]);)i++;let s=this.ranges.slice(0,i);for(;i<this.ranges.length&&o.overlaps(this.ranges[i]);)s=s.concat(this.ranges[i].subtract(o)),i++;this.ranges=s.concat(this.ranges.slice(i)),this._update_length()};return t instanceof e?t.ranges.forEach(r):t!=null&&r(Ln(t,n)),this}intersect(t,n){let r=[],o=i=>{let s=0;for(;s<this.ranges.length&&!i.overlaps(this.ranges[s]);)s++;for(;s<this.ranges.length&&i.overlaps(this.ranges[s]);){let l=Math.max(this.ranges[s].low,i.low),c=Math.min(this.ranges[s].high,i.high);r.push(new At(l,c)),s++}};return t instanceof e?t.ranges.forEach(o):t!=null&&o(Ln(t,n)),this.ranges=r,this._update_length(),this}index(t){let n=0;for(;n<this.ranges.length&&this.ranges[n].length<=t;)t-=this.ranges[n].length,n++;return this.ranges[n].low+t}toString(){return`[ ${this.ranges.join(", ")} ]`}clone(){return new e(this)}numbers(){return this.ranges.reduce((t,n)=>{let r=n.low;for(;r<=n.high;)t.push(r),r++;return t},[])}subranges(){return this.ranges.map(t=>({low:t.low,high:t.high,length:Xo(t.low,t.high)}))}};ue.DRange=ue;ue.default=ue;Xe.exports=ue;Xe.exports.default=ue;Xe.exports.DRange=ue;Xe.exports=ue});var Yo=z((Se,Qe)=>{"use strict";var Yc=Se&&Se.__createBinding||(Object.create?(function(e,t,n,r){r===void 0&&(r=n);var o=Object.getOwnPropertyDescriptor(t,n);(!o||("get"in o?!t.__esModule:o.writable||o.configurable))&&(o={enumerable:!0,get:function(){return t[n]}}),Object.defineProperty(e,r,o)}):(function(e,t,n,r){r===void 0&&(r=n),e[r]=t[n]})),Zc=Se&&Se.__setModuleDefault||(Object.create?(function(e,t){Object.defineProperty(e,"default",{enumerable:!0,value:t})}):function(e,t){e.default=t}),Jc=Se&&Se.__importStar||function(e){if(e&&e.__esModule)return e;var t={};if(e!=null)for(var n in e)n!=="default"&&Object.prototype.hasOwnProperty.call(e,n)&&Yc(t,e,n);return Zc(t,e),t},oe=Jc(Ko()),xt=Qo(),de=class e{constructor(t,n){if(this._setDefaults(t),t instanceof RegExp)this.ignoreCase=t.ignoreCase,this.multiline=t.multiline,t=t.source;else if(typeof t=="string")this.ignoreCase=!!(n&&n.indexOf("i")!==-1),this.multiline=!!(n&&n.indexOf("m")!==-1);else throw Error("Expected a regexp or string");this.tokens=(0,oe.default)(t)}_setDefaults(t){this.max=typeof t!="string"&&t.max!=null?t.max:e.prototype.max!=null?e.prototype.max:100,this.defaultRange=typeof t!="string"&&t.defaultRange?t.defaultRange:this.defaultRange.clone(),typeof t!="string"&&t.randInt&&(this.randInt=t.randInt)}gen(){return this._gen(this.tokens,[])}_gen(t,n){switch(t.type){case oe.types.ROOT:case oe.types.GROUP:{let r;if(t.type===oe.types.GROUP){if(r=t,r.followedBy||r.notFollowedBy)return"";r.remember&&r.groupNumber===void 0&&(r.groupNumber=n.push(null)-1)}let o=t.options?this._randSelect(t.options):t.stack,i="";for(let s=0,l=o.length;s<l;s++)i+=this._gen(o[s],n);return r?.remember&&r.groupNumber!==void 0&&(n[r.groupNumber]=i),i}case oe.types.POSITION:return"";case oe.types.SET:{let r=this._expand(t);return r.length?String.fromCodePoint(r.index(this.randInt(0,r.length-1))):""}case oe.types.REPETITION:{let r=this.randInt(t.min,t.max===1/0?t.min+this.max:t.max),o="";for(let i=0;i<r;i++)o+=this._gen(t.value,n);return o}case oe.types.REFERENCE:return n[t.value-1]||"";case oe.types.CHAR:{let r=this.ignoreCase&&this._randBool()?this._toOtherCase(t.value):t.value;return String.fromCodePoint(r)}}}_toOtherCase(t){return t+(97<=t&&t<=122?-32:65<=t&&t<=90?32:0)}_randBool(){return!this.randInt(0,1)}_randSelect(t){return t[this.randInt(0,t.length-1)]}_expand(t){if(t.type===oe.types.CHAR)return new xt(t.value);if(t.type===oe.types.RANGE)return new xt(t.from,t.to);{let n=new xt;for(let r=0;r<t.set.length;r++){let o=this._expand(t.set[r]);if(n.add(o),this.ignoreCase)for(let i=0;i<o.length;i++){let s=o.index(i),l=this._toOtherCase(s);s!==l&&n.add(l)}}return t.not?this.defaultRange.clone().subtract(n):this.defaultRange.clone().intersect(n)}}randInt(t,n){return t+Math.floor(Math.random()*(1+n-t))}get defaultRange(){return this._range=this._range||new xt(32,126),this._range}set defaultRange(t){this._range=t}static randexp(t,n){let r;return typeof t=="string"&&(t=new RegExp(t,n)),t._randexp===void 0?(r=new e(t,n),t._randexp=r):(r=t._randexp,r._setDefaults(t)),r.gen()}static sugar(){RegExp.prototype.gen=function(){return e.randexp(this)}}};de.RandExp=de;de.default=de;Qe.exports=de;Qe.exports.default=de;Qe.exports.RandExp=de;Qe.exports=de});var Ba=/[\\da-f]{8}(?:-[\\da-f]{4}){3}-[\\da-f]{12}/gi,_r=/[A-Z]?[a-z]+|[A-Z]+|\\d+/g;function Ua(e){if(e.length<6||!/\\d/.test(e))return!1;if(/^(?:0x)?[\\da-f]+$/i.test(e))return!0;let t=e.match(_r)?.length??0;return e.length>=16?t>=4&&e.length/t<=5:t>=(e.length>=8&&/[a-z][A-Z]/.test(e)?3:4)&&!/[a-z]{5}/.test(e)}function Ga(e){return e.length<11||!/\\d/.test(e)||!/[a-z\\d][A-Z]/.test(e)||/^[a-z]{3,}[-_]/.test(e)?!1:e.length/(e.match(_r)?.length??1)<=2.5}function bn(e,t){return e.replace(Ba,t).replace(/[\\w-]{6,}/g,n=>Ga(n)?t:n.replace(/[a-z\\d]+/gi,r=>Ua(r)?t:r))}function gn(e){return/\\d/.test(e)?bn(e,"*").replace(/\\d{4}-\\d\\d-\\d\\dT[\\d:.]+Z?/g,"*").replace(/(?<![\\p{L}\\d])\\d+(?![\\p{L}\\d])|(?<!\\d)\\d{2,}(?![\\p{L}\\d])|\\d{3,}/gu,"*").replace(/\\*(?:[-_.,:+ ]?-?\\*)+/g,"*").replace(/^-\\*$/,"*"):e}function Mr(e){return e.replace(/(?:%[\\da-f]{2})+/gi,t=>{try{return decodeURIComponent(t)}catch{return t.replace(/%[0-7][\\da-f]/gi,decodeURIComponent)}})}var Wa=/^(?:utm_.*|mc_[ce]id|_ga|_gl|_hs(?:enc|mi)|(?:fb|g|d|ms|tt|tw|y)cl[k]?id|[gw]braid|igshid|mkt_tok)$/i,qa=/^(?:(?:redirect|return|callback|continue|back)[-_]?(?:to|ur[il]|path)?|next|goto|referr?er)$/i,Va=/^(?:q|s|query|search|(?:search[-_]?)?(?:term|text|query)|keywords?)$/i;function za(e,t){return Va.test(e)||qa.test(e)||/^(?:\\/|%2f|https?(?::|%3a))/i.test(t)}var Ka=8,Xa=/\\w=[^=]|(?: [^ ]+){3}/;function Qa(e){let t=[];for(let n of e.split("/"))if(n){t.push(gn(Mr(n.replace(/;jsessionid=.*/i,""))));for(let r=1;r<=Ka&&2*r<=t.length;r++){let o=t.length-r;t.slice(o).every((i,s)=>i===t[o-r+s])&&(t.length=o)}}return`/${t.join("/")}`}function Tr(e){let[t="",...n]=e.split("?"),r=new Set;return new URLSearchParams(n.join("?")).forEach((o,i)=>{if(Wa.test(i))return;let s=za(i,o)||Xa.test(o);r.add(`${gn(i)}=${s?"*":gn(o)}`)}),Qa(t)+(r.size?`?${[...r].sort().join("&")}`:"")}function Lr(e){let[t="",n=""]=e.replace(/^(?:[a-z][a-z\\d+.-]*:)+\\/\\/[^/?#]*/i,"").split("#"),r=/^!?\\//.test(n)?Tr(n.replace(/^!/,"")):"/";return Tr(t)+(r==="/"?"":`#${r}`)}var Pr="(?:(?:sec(?:ond)?|min(?:ute)?|hour|hr|day|week|month|year|moment|yr|mo)s?|ms|[smhdwy])",Or=`(?:(?:about|over|almost|less than) )?(?:# ?|(?:an?|one|a few|a couple of|several) )${Pr}`,Nr="(?:yesterday|today|tomorrow|now|(?:last|next|this) (?:week|month|year))",kr="(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)",Ya="(?:mon|tues?|wed(?:nes)?|thu(?:rs?)?|fri|sat(?:ur)?|sun)(?:day)?",Za=`(?:${kr}|${Ya})`,Ja=/ago|now|day|morrow|in (?:#|a|one|over|less|several)|(?:last|next|this) [wmy]/i,el=new RegExp(`(?<![a-z])(?:(?:${Or}|seconds|moments) (?:ago|from now)|in ${Or}|just now|${Nr}(?=,? (?:at )?#)|(?<=(?:ed|due|sent|seen):? )${Nr})\\\\b`,"gi"),tl=new RegExp(`\\\\b(?:${Za}\\\\.?,?[ -]){1,2}#`,"gi"),nl=new RegExp(`#(?:(?:st|nd|rd|th|[kb])\\\\b|\\\\+)?(?:\\\\.?[ -]?(?:of )?(?:${kr}|[ap]\\\\.?m|[kmgt]i?b|bytes?|utc|gmt|z|${Pr})\\\\b){0,2}`,"gi");function rl(e){return e.replace(/^people$/i,"person").replace(/(?<=^child)ren$/i,"").replace(/(?<=..)(?:ies|ie|y|[es]{1,4})$/i,"")}function he(e){let n=new RegExp("\\\\p{Nd}","u").test(e)?bn(e,"#").replace(new RegExp("\\\\p{Nd}+","gu"),"#").replace(/\\s+/g," "):e;return Ja.test(n)&&(n=n.replace(el,"#")),n===e?e:n.replace(tl,"#").replace(nl,"#").replace(/#(?:(?:[-.,:/+ ]{0,3}|T|,? at )#)+/g,"#").replace(/#(?: [a-z]+){1,3}/gi,r=>r.replace(/[a-z]+/gi,rl))}var ol=/^:|:$|[\xAB\xBB]|(?:^|[-_])_?r_[a-z\\d]+_|^(?:mui|radix|headlessui|react-aria|base-ui|mantine)-|\\d(?![a-z\\d])/i;function Ir(e){return ol.test(e)||bn(e,"")!==e}function D(e){let t=2166136261,n=2654435769;for(let r=0;r<e.length;r++){let o=e.charCodeAt(r);t=Math.imul(t^o,16777619),n=Math.imul(n<<13|n>>>19,2246822507)+o}return $r(t^Math.imul(n,31))+$r(n)}function $r(e){let t=Math.imul(e^e>>>16,2146121005);return((t^t>>>15)>>>8).toString(16).padStart(6,"0")}var Dr=["doubleClick","rightClick","press","drag","dropFile"],Pp=["click","hover","change","submit","scroll","resize",...Dr];function Te(e){return Dr.some(t=>t===e)}function Fr(e){let[,t,n]=/^(-?\\d+), (\\d+)$/.exec(String(e))??[];return n?{left:Number(t),top:Number(n)}:void 0}function K(e){return e.nodeType===Node.ELEMENT_NODE}function M(e){let t=e.assignedSlot??e.parentNode;return!t||K(t)?t:t.host??t.defaultView?.frameElement??null}function ge(e){let t=e.localName==="slot"?e.assignedNodes():[];if(t.length)return t;for(let n=(e.shadowRoot??e).firstChild;n;n=n.nextSibling)t.push(n);return t}function T(e,t){for(let n=e;n;n=M(n))if(t(n))return n}function _(e,t){return!!T(e,n=>n===t)}function be(e){let t=e!==document&&e.defaultView?.frameElement;if(!t)return{x:0,y:0};let n=be(t.ownerDocument),{x:r,y:o}=il(t);return{x:n.x+r,y:n.y+o}}function il(e){let{left:t,top:n}=e.getBoundingClientRect(),{paddingLeft:r,paddingTop:o}=getComputedStyle(e);return{x:t+e.clientLeft+Number.parseFloat(r),y:n+e.clientTop+Number.parseFloat(o)}}function ne(e,t,n=document){let r=n.elementFromPoint(e,t);for(;r;){let o=r.contentDocument,i=be(o??r.ownerDocument),s=(o??r.shadowRoot)?.elementFromPoint(e-i.x,t-i.y);if(!s||s===r)break;r=s}return r}function X(e){let{width:t,height:n}=e.getBoundingClientRect();return Math.min(t,innerWidth)*Math.min(n,innerHeight)/(innerWidth*innerHeight)}function sl(e,t){let{width:n,height:r}=e.getBoundingClientRect();return n>t&&r>t&&e.checkVisibility({visibilityProperty:!0})}function G(e){return sl(e,1)}function Oe(e){if(!G(e)||getComputedStyle(e).pointerEvents==="none")return!1;let{right:t,bottom:n}=e.getBoundingClientRect();return t+scrollX>0&&n+scrollY>-1e3}var al=/[\\s\\u200b\\p{Co}]+/gu;function C(e,t=120){return(e??"").slice(0,4e3).replace(al," ").trim().slice(0,t)}function ll(e){return(e??"").replace(/\\s+/g," ").trim()}function He(e){return(e?.innerText??e?.textContent??"").trim()}function ae(e){return ll(He(e))}function ye(e){let t=document.createTreeWalker(e,NodeFilter.SHOW_TEXT);for(;t.nextNode();){let n=C(t.currentNode.nodeValue,60);if(n)return n}return""}function rt(e){for(let t of["input","change"])e.dispatchEvent(new Event(t,{bubbles:!0,composed:!0}))}var cl=/^#(?!top$)[^/!=&?:,;]+$/i;function Hr(){return[...document.querySelectorAll("[id],a[name]")].flatMap(e=>[e.getAttribute("id"),e.getAttribute("name")].flatMap(t=>t||[]))}function jr(e){return[...document.querySelectorAll(\'a[href*="#"]\')].filter(t=>t.origin===location.origin&&cl.test(t.hash)&&G(t)).flatMap(t=>{let n=t.href.split("#")[0]===document.URL.split("#")[0],r=t.getAttributeNames().some(i=>/^(?:role|aria-(?!label)|data-|on)/.test(i));return n&&(r||e.listens(t,"press"))?[]:{url:t.href,name:ae(t),isSamePage:n}})}var ul=[{extensions:["png"],type:"image/png",start:atob("iVBORw0KGgoAAAANSUhEUgAAABAAAAAQCAYAAAAf8/9hAAAALklEQVR4AeyTsQ0AAAjCCC/5kz95rcYbGFggYWVoKKtnlRJiMgCEQRi8Rv4fHAAAAP//8jNqvAAAAAZJREFUAwA59iMxZX+kfAAAA3t0RVh0Q29tbWVudAA="),end:atob("63OWZgAAAABJRU5ErkJggg==")},{extensions:["jpg","jpeg"],type:"image/jpeg",start:atob("/9j/4AAQSkZJRgABAQAAAQABAAD/2wBDAFA3PEY8MlBGQUZaVVBfeMiCeG5uePWvuZHI////////////////////////////////////////////////////2wBDAVVaWnhpeOuCguv/////////////////////////////////////////////////////////////////////////wAARCAAQABADASIAAhEBAxEB/8QAFQABAQAAAAAAAAAAAAAAAAAAAAP/xAAUEAEAAAAAAAAAAAAAAAAAAAAA/8QAFAEBAAAAAAAAAAAAAAAAAAAAAv/EABQRAQAAAAAAAAAAAAAAAAAAAAD//gLh"),end:atob("/9oADAMBAAIRAxEAPwCYBg//2Q==")},{extensions:["pdf"],type:"application/pdf",start:`%PDF-1.4\n1 0 obj\n<</Type/Catalog/Pages 2 0 R>>\nendobj\n2 0 obj\n<</Type/Pages/Kids[3 0 R]/Count 1>>\nendobj\n3 0 obj\n<</Type/Page/Parent 2 0 R/MediaBox[0 0 99 99]/Resources<<>>>>\nendobj\n`,end:`\nxref\n0 4\n0000000000 65535 f \n0000000009 00000 n \n0000000054 00000 n \n0000000105 00000 n \ntrailer\n<</Size 4/Root 1 0 R>>\nstartxref\n884\n%%EOF\n`},{extensions:["txt","md","log"],type:"text/plain",start:"comber",end:`\n`},{extensions:["csv"],type:"text/csv",start:`name,email,note\ncomber,comber@example.com,`,end:`\n`,filler:"a"},{extensions:["json"],type:"application/json",start:\'{"name":"comber"}\',end:`\n`},{extensions:["xml"],type:"text/xml",start:\'<?xml version="1.0"?><comber>\',end:`</comber>\n`},{extensions:["svg"],type:"image/svg+xml",start:\'<svg xmlns="http://www.w3.org/2000/svg" width="16" height="16">\',end:`</svg>\n`},{extensions:["webp"],type:"image/webp",start:atob("UklGRvgDAABXRUJQVlA4ICIAAABwAQCdASoQABAAB0CWJaACdAFAAAD+3hI2a+wxJe5aKAQASlVOS8IDAAA=")},{extensions:["zip"],type:"application/zip",start:atob("UEsDBBQAAAAAAAAAL2RcQ92dBwAAAAcAAAAKAAAAY29tYmVyLnR4dGNvbWJlcgpQSwECFAAUAAAAAAAAAC9kXEPdnQcAAAAHAAAACgAAAAAAAAAAAAAAAAAAAAAAY29tYmVyLnR4dFBLBQYAAAAAAQABADgAAAAvAAAAgwM=")},{extensions:["wav"],type:"audio/wav",start:atob("UklGRvgDAABXQVZFZm10IBAAAAABAAEAQB8AAEAfAAABAAgAZGF0YdQDAAA=")}];function ot(e){let t=e.toLowerCase().match(/[^\\s,]+/g)??["*/*"];for(let{extensions:n,type:r,start:o,end:i="",filler:s=" "}of ul){let l=n.find(f=>t.includes(`.${f}`)),c=[r,r.replace(/\\/.*/,"/*"),r.replace("text/xml","application/xml"),"*/*","*"];if(l||c.some(f=>t.includes(f)))return{name:`comber.${l??n[0]}`,type:r,bytes:o.padEnd(1024-i.length,s)+i}}}var dl=Object.prototype.toString;function Br(e){return typeof e=="function"||dl.call(e)==="[object Function]"}function fl(e){var t=Number(e);return isNaN(t)?0:t===0||!isFinite(t)?t:(t>0?1:-1)*Math.floor(Math.abs(t))}var pl=Math.pow(2,53)-1;function ml(e){var t=fl(e);return Math.min(Math.max(t,0),pl)}function Q(e,t){var n=Array,r=Object(e);if(e==null)throw new TypeError("Array.from requires an array-like object - not null or undefined");if(typeof t<"u"&&!Br(t))throw new TypeError("Array.from: when provided, the second argument must be a function");for(var o=ml(r.length),i=Br(n)?Object(new n(o)):new Array(o),s=0,l;s<o;)l=r[s],t?i[s]=t(l,s):i[s]=l,s+=1;return i.length=o,i}function je(e){"@babel/helpers - typeof";return je=typeof Symbol=="function"&&typeof Symbol.iterator=="symbol"?function(t){return typeof t}:function(t){return t&&typeof Symbol=="function"&&t.constructor===Symbol&&t!==Symbol.prototype?"symbol":typeof t},je(e)}function hl(e,t){if(!(e instanceof t))throw new TypeError("Cannot call a class as a function")}function Ur(e,t){for(var n=0;n<t.length;n++){var r=t[n];r.enumerable=r.enumerable||!1,r.configurable=!0,"value"in r&&(r.writable=!0),Object.defineProperty(e,Gr(r.key),r)}}function gl(e,t,n){return t&&Ur(e.prototype,t),n&&Ur(e,n),Object.defineProperty(e,"prototype",{writable:!1}),e}function bl(e,t,n){return t=Gr(t),t in e?Object.defineProperty(e,t,{value:n,enumerable:!0,configurable:!0,writable:!0}):e[t]=n,e}function Gr(e){var t=yl(e,"string");return je(t)=="symbol"?t:t+""}function yl(e,t){if(je(e)!="object"||!e)return e;var n=e[Symbol.toPrimitive];if(n!==void 0){var r=n.call(e,t||"default");if(je(r)!="object")return r;throw new TypeError("@@toPrimitive must return a primitive value.")}return(t==="string"?String:Number)(e)}var wl=(function(){function e(){var t=arguments.length>0&&arguments[0]!==void 0?arguments[0]:[];hl(this,e),bl(this,"items",void 0),this.items=t}return gl(e,[{key:"add",value:function(n){return this.has(n)===!1&&this.items.push(n),this}},{key:"clear",value:function(){this.items=[]}},{key:"delete",value:function(n){var r=this.items.length;return this.items=this.items.filter(function(o){return o!==n}),r!==this.items.length}},{key:"forEach",value:function(n){var r=this;this.items.forEach(function(o){n(o,o,r)})}},{key:"has",value:function(n){return this.items.indexOf(n)!==-1}},{key:"size",get:function(){return this.items.length}}])})(),Wr=typeof Set>"u"?Set:wl;function F(e){var t;return(t=e.localName)!==null&&t!==void 0?t:e.tagName.toLowerCase()}var El={article:"article",aside:"complementary",button:"button",datalist:"listbox",dd:"definition",details:"group",dialog:"dialog",dt:"term",fieldset:"group",figure:"figure",form:"form",footer:"contentinfo",h1:"heading",h2:"heading",h3:"heading",h4:"heading",h5:"heading",h6:"heading",header:"banner",hr:"separator",html:"document",legend:"legend",li:"listitem",math:"math",main:"main",menu:"list",nav:"navigation",ol:"list",optgroup:"group",option:"option",output:"status",progress:"progressbar",section:"region",summary:"button",table:"table",tbody:"rowgroup",textarea:"textbox",tfoot:"rowgroup",td:"cell",th:"columnheader",thead:"rowgroup",tr:"row",ul:"list"},vl={caption:new Set(["aria-label","aria-labelledby"]),code:new Set(["aria-label","aria-labelledby"]),deletion:new Set(["aria-label","aria-labelledby"]),emphasis:new Set(["aria-label","aria-labelledby"]),generic:new Set(["aria-label","aria-labelledby","aria-roledescription"]),insertion:new Set(["aria-label","aria-labelledby"]),none:new Set(["aria-label","aria-labelledby"]),paragraph:new Set(["aria-label","aria-labelledby"]),presentation:new Set(["aria-label","aria-labelledby"]),strong:new Set(["aria-label","aria-labelledby"]),subscript:new Set(["aria-label","aria-labelledby"]),superscript:new Set(["aria-label","aria-labelledby"])};function Sl(e,t){return["aria-atomic","aria-busy","aria-controls","aria-current","aria-description","aria-describedby","aria-details","aria-dropeffect","aria-flowto","aria-grabbed","aria-hidden","aria-keyshortcuts","aria-label","aria-labelledby","aria-live","aria-owns","aria-relevant","aria-roledescription"].some(function(n){var r;return e.hasAttribute(n)&&!((r=vl[t])!==null&&r!==void 0&&r.has(n))})}function qr(e,t){return Sl(e,t)}function it(e){var t=xl(e);if(t===null||Be.indexOf(t)!==-1){var n=Al(e);if(Be.indexOf(t||"")===-1||qr(e,n||""))return n}return t}function Al(e){var t=El[F(e)];if(t!==void 0)return t;switch(F(e)){case"a":case"area":case"link":if(e.hasAttribute("href"))return"link";break;case"img":return e.getAttribute("alt")===""&&!qr(e,"img")?"presentation":"img";case"input":{var n=e,r=n.type;switch(r){case"button":case"image":case"reset":case"submit":return"button";case"checkbox":case"radio":return r;case"range":return"slider";case"email":case"tel":case"text":case"url":return e.hasAttribute("list")?"combobox":"textbox";case"search":return e.hasAttribute("list")?"combobox":"searchbox";case"number":return"spinbutton";default:return null}}case"select":return e.hasAttribute("multiple")||e.size>1?"listbox":"combobox"}return null}function xl(e){var t=e.getAttribute("role");if(t!==null){var n=t.trim().split(" ")[0];if(n.length>0)return n}return null}var Be=["presentation","none"];function L(e){return e!==null&&e.nodeType===e.ELEMENT_NODE}function yn(e){return L(e)&&F(e)==="caption"}function Ue(e){return L(e)&&F(e)==="input"}function Vr(e){return L(e)&&F(e)==="optgroup"}function zr(e){return L(e)&&F(e)==="select"}function Kr(e){return L(e)&&F(e)==="table"}function Xr(e){return L(e)&&F(e)==="textarea"}function Qr(e){var t=e.ownerDocument===null?e:e.ownerDocument,n=t.defaultView;if(n===null)throw new TypeError("no window available");return n}function Yr(e){return L(e)&&F(e)==="fieldset"}function Zr(e){return L(e)&&F(e)==="legend"}function Jr(e){return L(e)&&F(e)==="slot"}function Rl(e){return L(e)&&e.ownerSVGElement!==void 0}function eo(e){return L(e)&&F(e)==="svg"}function to(e){return Rl(e)&&F(e)==="title"}function Ge(e,t){if(L(e)&&e.hasAttribute(t)){var n=e.getAttribute(t).split(" "),r=e.getRootNode?e.getRootNode():e.ownerDocument;return n.map(function(o){return r.getElementById(o)}).filter(function(o){return o!==null})}return[]}function re(e,t){return L(e)?t.indexOf(it(e))!==-1:!1}function Cl(e){return e.trim().replace(/\\s\\s+/g," ")}function Tl(e,t){if(!L(e))return!1;if(e.hasAttribute("hidden")||e.getAttribute("aria-hidden")==="true")return!0;var n=t(e);return n.getPropertyValue("display")==="none"||n.getPropertyValue("visibility")==="hidden"}function Ol(e){return re(e,["button","combobox","listbox","textbox"])||oo(e,"range")}function oo(e,t){if(!L(e))return!1;if(t==="range")return re(e,["meter","progressbar","scrollbar","slider","spinbutton"]);throw new TypeError("No knowledge about abstract role \'".concat(t,"\'. This is likely a bug :("))}function no(e,t){var n=Q(e.querySelectorAll(t));return Ge(e,"aria-owns").forEach(function(r){n.push.apply(n,Q(r.querySelectorAll(t)))}),n}function Nl(e){return zr(e)?e.selectedOptions||no(e,"[selected]"):no(e,\'[aria-selected="true"]\')}function _l(e){return re(e,Be)}function Ml(e){return yn(e)}function Ll(e){return re(e,["button","cell","checkbox","columnheader","gridcell","heading","label","legend","link","menuitem","menuitemcheckbox","menuitemradio","option","radio","row","rowheader","switch","tab","tooltip","treeitem"])}function Pl(e){return!1}function kl(e){return Ue(e)||Xr(e)?e.value:e.textContent||""}function ro(e){var t=e.getPropertyValue("content");return/^["\'].*["\']$/.test(t)?t.slice(1,-1):""}function io(e){var t=F(e);return t==="button"||t==="input"&&e.getAttribute("type")!=="hidden"||t==="meter"||t==="output"||t==="progress"||t==="select"||t==="textarea"}function so(e){if(io(e))return e;var t=null;return e.childNodes.forEach(function(n){if(t===null&&L(n)){var r=so(n);r!==null&&(t=r)}}),t}function Il(e){if(e.control!==void 0)return e.control;var t=e.getAttribute("for");return t!==null?e.ownerDocument.getElementById(t):so(e)}function $l(e){var t=e.labels;if(t===null)return t;if(t!==void 0)return Q(t);if(!io(e))return null;var n=e.ownerDocument;return Q(n.querySelectorAll("label")).filter(function(r){return Il(r)===e})}function Dl(e){var t=e.assignedNodes();return t.length===0?Q(e.childNodes):t}function wn(e){var t=arguments.length>1&&arguments[1]!==void 0?arguments[1]:{},n=new Wr,r=typeof Map>"u"?void 0:new Map,o=Qr(e),i=t.compute,s=i===void 0?"name":i,l=t.computedStyleSupportsPseudoElements,c=l===void 0?t.getComputedStyle!==void 0:l,f=t.getComputedStyle,u=f===void 0?o.getComputedStyle.bind(o):f,w=t.hidden,y=w===void 0?!1:w,p=function(d,h){if(h!==void 0)throw new Error("use uncachedGetComputedStyle directly for pseudo elements");if(r===void 0)return u(d);var E=r.get(d);if(E)return E;var A=u(d,h);return r.set(d,A),A};function m(a,d){var h="";if(L(a)&&c){var E=u(a,"::before"),A=ro(E);h="".concat(A," ").concat(h)}var x=Jr(a)?Dl(a):Q(a.childNodes).concat(Ge(a,"aria-owns"));if(x.forEach(function(I){var H=S(I,{isEmbeddedInLabel:d.isEmbeddedInLabel,isReferenced:!1,recursion:!0}),j=L(I)?p(I).getPropertyValue("display"):"inline",k=j!=="inline"?" ":"";h+="".concat(k).concat(H).concat(k)}),L(a)&&c){var P=u(a,"::after"),$=ro(P);h="".concat(h," ").concat($)}return h.trim()}function g(a,d){var h=a.getAttributeNode(d);return h!==null&&!n.has(h)&&h.value.trim()!==""?(n.add(h),h.value):null}function b(a){return L(a)?g(a,"title"):null}function v(a){if(!L(a))return null;if(Yr(a)){n.add(a);for(var d=Q(a.childNodes),h=0;h<d.length;h+=1){var E=d[h];if(Zr(E))return S(E,{isEmbeddedInLabel:!1,isReferenced:!1,recursion:!1})}}else if(Kr(a)){n.add(a);for(var A=Q(a.childNodes),x=0;x<A.length;x+=1){var P=A[x];if(yn(P))return S(P,{isEmbeddedInLabel:!1,isReferenced:!1,recursion:!1})}}else if(eo(a)){n.add(a);for(var $=Q(a.childNodes),I=0;I<$.length;I+=1){var H=$[I];if(to(H))return H.textContent}return null}else if(F(a)==="img"||F(a)==="area"){var j=g(a,"alt");if(j!==null)return j}else if(Vr(a)){var k=g(a,"label");if(k!==null)return k}if(Ue(a)&&(a.type==="button"||a.type==="submit"||a.type==="reset")){var B=g(a,"value");if(B!==null)return B;if(a.type==="submit")return"Submit";if(a.type==="reset")return"Reset"}var ie=$l(a);if(ie!==null&&ie.length!==0)return n.add(a),Q(ie).map(function(Ce){return S(Ce,{isEmbeddedInLabel:!0,isReferenced:!1,recursion:!0})}).filter(function(Ce){return Ce.length>0}).join(" ");if(Ue(a)&&a.type==="image"){var V=g(a,"alt");if(V!==null)return V;var Fe=g(a,"title");return Fe!==null?Fe:"Submit Query"}if(re(a,["button"])){var se=m(a,{isEmbeddedInLabel:!1,isReferenced:!1});if(se!=="")return se}return null}function S(a,d){if(n.has(a))return"";if(!y&&Tl(a,p)&&!d.isReferenced)return n.add(a),"";var h=L(a)?a.getAttributeNode("aria-labelledby"):null,E=h!==null&&!n.has(h)?Ge(a,"aria-labelledby"):[];if(s==="name"&&!d.isReferenced&&E.length>0)return n.add(h),E.map(function(j){return S(j,{isEmbeddedInLabel:d.isEmbeddedInLabel,isReferenced:!0,recursion:!1})}).join(" ");var A=d.recursion&&Ol(a)&&s==="name";if(!A){var x=(L(a)&&a.getAttribute("aria-label")||"").trim();if(x!==""&&s==="name")return n.add(a),x;if(!_l(a)){var P=v(a);if(P!==null)return n.add(a),P}}if(re(a,["menu"]))return n.add(a),"";if(A||d.isEmbeddedInLabel||d.isReferenced){if(re(a,["combobox","listbox"])){n.add(a);var $=Nl(a);return $.length===0?Ue(a)?a.value:"":Q($).map(function(j){return S(j,{isEmbeddedInLabel:d.isEmbeddedInLabel,isReferenced:!1,recursion:!0})}).join(" ")}if(oo(a,"range"))return n.add(a),a.hasAttribute("aria-valuetext")?a.getAttribute("aria-valuetext"):a.hasAttribute("aria-valuenow")?a.getAttribute("aria-valuenow"):a.getAttribute("value")||"";if(re(a,["textbox"]))return n.add(a),kl(a)}if(Ll(a)||L(a)&&d.isReferenced||Ml(a)||Pl(a)){var I=m(a,{isEmbeddedInLabel:d.isEmbeddedInLabel,isReferenced:!1});if(I!=="")return n.add(a),I}if(a.nodeType===a.TEXT_NODE)return n.add(a),a.textContent||"";if(d.recursion)return n.add(a),m(a,{isEmbeddedInLabel:d.isEmbeddedInLabel,isReferenced:!1});var H=b(a);return H!==null?(n.add(a),H):(n.add(a),"")}return Cl(S(e,{isEmbeddedInLabel:!1,isReferenced:s==="description",recursion:!1}))}function Fl(e){return re(e,["caption","code","deletion","emphasis","generic","insertion","none","paragraph","presentation","strong","subscript","superscript"])}function Ne(e){var t=arguments.length>1&&arguments[1]!==void 0?arguments[1]:{};return Fl(e)?"":wn(e,t)}var ao=`\n  cancel, not now, no thanks, later, deny, don\'t allow, abbrechen, annuler, cancelar, annulla, annuleren, avbryt, peruuta,\n  anuluj, zru\\u0161it, iptal, batal, \\u043E\\u0442\\u043C\\u0435\\u043D\\u0430, \\u043E\\u0442\\u043C\\u0435\\u043D\\u0438\\u0442\\u044C, \\u0441\\u043A\\u0430\\u0441\\u0443\\u0432\\u0430\\u0442\\u0438, \\u03B1\\u03BA\\u03CD\\u03C1\\u03C9\\u03C3\\u03B7, \\u0625\\u0644\\u063A\\u0627\\u0621, \\u05D1\\u05D9\\u05D8\\u05D5\\u05DC, \\u30AD\\u30E3\\u30F3\\u30BB\\u30EB, \\u53D6\\u6D88, \\uCDE8\\uC18C`,lo=`\n  close, dismiss, schlie\\xDFen, schliessen, fermer, cerrar, fechar, chiudi, sluiten, st\\xE4ng, luk, lukk, sulje, zamknij,\n  zav\\u0159\\xEDt, kapat, tutup, \\u0111\\xF3ng, \\u0437\\u0430\\u043A\\u0440\\u044B\\u0442\\u044C, \\u0437\\u0430\\u043A\\u0440\\u0438\\u0442\\u0438, \\u03BA\\u03BB\\u03B5\\u03AF\\u03C3\\u03B9\\u03BC\\u03BF, \\u0625\\u063A\\u0644\\u0627\\u0642, \\u05E1\\u05D2\\u05D5\\u05E8, \\u9589\\u3058\\u308B, \\u5173\\u95ED, \\u95DC\\u9589, \\uB2EB\\uAE30`,co=`\n  back, go back, navigate up, zur\\xFCck, retour, atr\\xE1s, volver, voltar, indietro, terug, tillbaka, wstecz, zp\\u011Bt, geri,\n  kembali, \\u043D\\u0430\\u0437\\u0430\\u0434, \\u0631\\u062C\\u0648\\u0639, \\u05D7\\u05D6\\u05E8\\u05D4, \\u623B\\u308B, \\u8FD4\\u56DE, \\uB4A4\\uB85C`,uo=`\n  \\xD7, \\u2715, \\u2716, x, done, ok, okay, got it, hide, collapse, skip, previous, prev, accept, agree, allow, reject, decline,\n  i accept, i agree, i allow, i reject, i decline, only necessary, only essential`;var fo=`\n  next, continue, proceed, load more, show more, see more, view more, more results, older, weiter, suivant, continuer,\n  siguiente, continuar, pr\\xF3ximo, avanti, volgende, n\\xE4sta, dalej, \\u0434\\u0430\\u043B\\u0435\\u0435, \\u6B21\\u3078, \\u4E0B\\u4E00\\u6B65, \\uB2E4\\uC74C`;var Hl=/(?:^|[\\s_#-])(trash|delete|log-?out|sign-?out)(?=$|[\\s\\d_-])/i,jl=new RegExp("^(?:yes|ok(?:ay)?|sure|confirm|continue|proceed|ja|oui|s[i\\xED]m?|\\u0434\\u0430|best\\xE4tigen|fortfahren|confirm[ae]r|continu[ae]r|\\u306F\\u3044|\\u662F|[\\u786E\\u78BA][\\u5B9A\\u8BA4\\u8A8D])(?!\\\\p{L})","iu"),Bl="dialog,[role=dialog],[role=alertdialog],[role=tooltip]",Ul=400,po=(...e)=>e.join().trim().replace(/,\\s*/g,"|").replaceAll(" ",",? ").replaceAll("\'","."),Gl=ql(ao,lo,co,uo),Wl=Vl(fo);function ql(...e){return new RegExp(`^(?:${po(...e)})(?!\\\\p{L})`,"iu")}function Vl(e){return new RegExp(`(?<!\\\\p{L})(?:${po(e)})(?!\\\\p{L})`,"iu")}function fe(e,t){let n=[],r="",o=i=>{for(let l of["aria-label","title","alt","data-tooltip","data-tooltip-content","data-original-title"]){let c=i.getAttribute(l);c&&n.push(c)}let s=Hl.exec(zl(i))?.[1];if(s&&n.push(s.toLowerCase()==="trash"?"delete":s),!(i.localName==="select"||i.localName==="textarea"||i.isContentEditable))for(let l of ge(i)){if(r.length>2e3)return;l.nodeType===Node.TEXT_NODE&&(r+=l.nodeValue),!(!K(l)||t(l)||l.localName==="style"||l.localName==="script")&&(r+=" ",l.localName==="title"?n.push(l.textContent??""):(l.checkVisibility()||l.localName==="slot"||getComputedStyle(l).display!=="none")&&o(l),r+=" ")}};return o(e),{text:C(r,2e3),hints:n}}function zl(e){let t=`${e.getAttribute("class")} ${e.getAttribute("data-icon")}`;return e.localName==="use"?e.getAttribute("href")??e.getAttribute("xlink:href")??"":e.localName!=="svg"?t:`${t} ${e.getAttribute("data-testid")}`.replace(/(?<=[a-z])(?=[A-Z])/g,"-")}function En(e){return jl.test(e)}function Kl(e,t,n){let r=En(t)&&T(e,s=>s.matches(Bl));if(!r)return[];let{text:o}=fe(r,n);return(/[?\uFF1F]/.test(o)||r.matches("[role=alertdialog]"))&&o.length<=Ul?[o]:[]}function st(e,{name:t,labels:n},r){return[...n,...Kl(e,t,r)]}function at(e,{text:t,hints:n}){let r=e.getAttribute("aria-label"),i=!e.hasAttribute("aria-labelledby")&&(r||t)?r||t:Ne(e,{computedStyleSupportsPseudoElements:!0}),s=n[0]??e.getAttribute("placeholder")??e.getAttribute("name"),l=e.hasAttribute("id")||e.closest("label")?[...e.labels??[]].map(y=>y.textContent??""):[],c=e.matches("input:is([type=submit],[type=button],[type=reset])")?e.value:"",f=C(i)||C(s),u=e.childElementCount&&t.length<60?e.textContent??"":"",w=[f,i,t,u.length<60?u:"",c,...n,...l].map(y=>C(y,2e3));return{name:f,labels:[...new Set(w.filter(Boolean))]}}function mo(e,t,n){if(Gl.test(n)||e.matches("[data-dismiss],[data-bs-dismiss],[type=reset]"))return"closes";if(Wl.test(n)||/^[>\u203A\xBB\u2192]$/.test(n))return"advances";if(t==="tab"||t==="radio"||e.matches("[aria-expanded=true],[data-toggle=tab],details[open]>summary"))return"switches"}var We=/^(?:tablist|listbox|tree|treegrid|grid|menu|menubar|radiogroup|toolbar)$/,lt="a[href],button,input,select,textarea,summary,[contenteditable]",Xl=/drag(?:gable|-?handle)|sortable-(?:handle|item)|^sortable$/i,Ql=/drop(?:pable|[-_]?(?:zone|area|target))|\\bdrop\\b/i,Yl=/file|upload|attach|image|photo|picture|avatar|browse|import|\\b(?:csv|pdf)\\b/i,Zl=new Set(["ul","ol","tbody"]),Jl="[aria-roledescription],[class*=drag i],[id*=drag i],[class*=sortable i],[id*=sortable i],[class*=drop i],[id*=drop i]",ec="[role],[draggable=true],[class*=drop],[class*=-handle],[id*=drop]",qe=[];function Sn(e,t,n){let{style:r,presses:o,holdsControls:i,hasOwnText:s}=n,l=e.parentElement,{cursor:c}=r,f=c==="grab"||c==="move";if(!(f||o&&(r.touchAction==="none"||e.matches(Jl)))&&!t.mayListen(e)&&!(l&&t.mayListen(l))&&!(e.hasAttributes()&&e.matches(ec))||vn(e,t))return qe;let y=[],p=v=>t.listens(e,v),m=!!l&&l.localName!=="body"&&!vn(l,t);for(let v of["double","context"])(p(v)?!tc(e):m&&t.listens(l,v)&&ct(e))&&(!i||s)&&X(e)<.5&&y.push(v);nc(e,t,n)&&y.push("keys");let g=`${e.id} ${e.getAttribute("class")??""}`;return(e.getAttribute("draggable")==="true"||f&&l&&getComputedStyle(l).cursor!==c&&t.hasListener("press")||o&&r.touchAction==="none"||/draggable|sortable/.test(e.getAttribute("aria-roledescription")??"")||Xl.test(g)&&(o||g.includes("handle")))&&!e.matches("input,canvas")&&X(e)<.5&&y.push("drag"),p("drop")&&!e.matches(lt)&&rc(e,g)?y.push("files"):(p("drop")||Ql.test(g))&&!e.matches(lt)&&y.push("zone"),y}function ct(e){let t=e.parentElement;if(!t||Zl.has(t.localName))return!!t;let n=i=>`${i.localName} ${i.getAttribute("class")??""} ${i.getAttributeNames()}`,r=n(e);return[e.previousElementSibling,e.nextElementSibling].some(i=>i&&n(i)===r)&&/(?:^|[ ,])(?:data-(?!v-)|id\\b)/.test(r)}function tc(e){return e.childElementCount>1&&ct(e.firstElementChild)}function vn(e,t){return t.listens(e,"everything")}function nc(e,t,{presses:n,holdsControls:r}){if(e.matches(lt)||e.getAttribute("aria-disabled")==="true")return!1;let o=e.getAttribute("role")??"",i=l=>t.listens(l,"key")&&!vn(l,t);if(We.test(o)||o==="slider"||o==="spinbutton"){let l=An(e);return!!l&&(!!T(l,i)||t.listens(e.ownerDocument,"key"))}let s=()=>!!T(M(e),l=>We.test(l.getAttribute("role")??""));return i(e)&&!n&&!r&&e.hasAttribute("tabindex")&&!/dialog/.test(o)&&!s()}function An(e){return[e.matches(\'[tabindex="0"]\')?e:null,e.querySelector(\'[role][tabindex="0"]\'),e.querySelector("[role]:is([tabindex],button,a[href])"),e.hasAttribute("tabindex")?e:null].find(Boolean)??void 0}function ho(e){let t=e.getAttribute("role")??"";if(t==="slider"||t==="spinbutton"){let i=e.getAttribute("aria-valuenow")===(e.getAttribute("aria-valuemax")??"100");return[t==="slider"?i?"ArrowLeft":"ArrowRight":i?"ArrowDown":"ArrowUp"]}if(!We.test(t))return["Enter","Space"];let n=/^(?:tablist|menubar|toolbar)$/.test(t)?"horizontal":"vertical",r=(e.getAttribute("aria-orientation")??n)==="horizontal"?"ArrowRight":"ArrowDown",o=e.querySelector(lt)?[]:[`${r} Enter`];return[r,.../tree|^grid/.test(t)?["ArrowRight"]:[],...o]}function rc(e,t){if(e.querySelector("[draggable=true]"))return!1;let n=`${t} ${e.getAttribute("aria-label")??""} ${e.textContent?.slice(0,300)}`,r=!e.ownerDocument.querySelector("[draggable=true]");return Yl.test(n)||!!e.querySelector("[type=file]")||r&&/drop/i.test(n)}var oc=3,ic=/trash|delete|remove|discard|recycle|\\bbin\\b/i,ut=class{constructor(t,n){this.pressable=n;let r=i=>t.filter(({kind:s})=>s===i).map(({element:s})=>s);this.draggables=r("drag");let o=new Set(this.draggables);this.zones=r("zone").filter(i=>!o.has(i))}pressable;zones;draggables;labels=new Map;of({element:t,kind:n},r){let o=T(M(t),l=>this.pressable.has(l));o&&(r.labels=[...r.labels,...this.dropLabelsOf(o)]);let i=(l,c)=>({...r,key:D(`${r.key} ${l}`),purpose:"switches",...c});if(n==="double")return[{control:{...r,action:"doubleClick"}}];if(n==="context")return[{control:{...r,action:"rightClick"}}];if(n==="files"){let l=ot(t.querySelector("[type=file]")?.accept??"");return l?[{control:{...r,action:"dropFile",value:l.name}}]:[]}if(n==="keys"){let l=t.getAttribute("role")??"";return ho(t).map((c,f)=>{let u=/^(?:menu|toolbar)/.test(l)&&!c.includes("Enter"),w=We.test(l)?dt(t,()=>!1):[],y=u?[r.name]:[...r.labels,...w];return{control:i(String(f),{action:"press",value:c,labels:y})}})}if(n!=="drag")return[];let s=this.endsFor(t);return s.length?s.map((l,c)=>{let f=T(l,y=>_(t,M(y)??y))??l,u=[...r.labels,...this.dropLabelsOf(l),...this.dropLabelsOf(f)],w=C(l.getAttribute("aria-label"))||ye(l)||void 0;return{end:l,control:i(String(c),{action:"drag",value:w,labels:u})}}):[{control:i("0",{action:"drag"})}]}endsFor(t){let n=s=>s.ownerDocument===t.ownerDocument&&!s.contains(t)&&!t.contains(s),r=this.draggables.indexOf(t),o=s=>!!s&&n(s)&&s.localName===t.localName&&s.className===t.className,i=[this.draggables[r+1],this.draggables[r-1]].find(o);return[...this.zones.filter(n).slice(0,oc),...i?[i]:[]]}dropLabelsOf(t){let n=this.labels.get(t)??dt(t,r=>this.pressable.has(r));return this.labels.set(t,n),n}};function dt(e,t){let{text:n,hints:r}=fe(e,t),o=["id","class","data-testid"].map(i=>e.getAttribute(i)).join(" ");return[n,...r,...ic.test(o)?["delete"]:[]].filter(Boolean)}var xn=60,ft=class e{constructor(t,n,r,o){this.to=t;this.dragged=n;this.checked=r;this.isControl=o}to;dragged;checked;isControl;static plan(t,n,r,o){let i={x:n.x+(n.x+xn<innerWidth?xn:-xn),y:n.y},s=r?o.hitTest.pointOn(r,"loosely"):i;return s&&new e(s,t,r?[t,r]:[t],l=>o.pressable.has(l))}labelsAtEnd(){let{to:t,dragged:n,checked:r}=this,o=be(n.ownerDocument),i=[ne(t.x,t.y),...n.ownerDocument.elementsFromPoint(t.x-o.x,t.y-o.y)],s=c=>r.some(f=>_(f,c)),l=new Set;for(let c of i)T(c,f=>s(f)||!l.add(f));return[...l].flatMap(c=>dt(c,this.isControl))}};var{parse:sc}=JSON;function ac(e){if(typeof e!="string")return e??{};try{return e.length<=2e4&&e.startsWith("{")?sc(e):{}}catch{return{}}}function go(e){let{type:t,status:n,ok:r,success:o,errors:i,data:s}=ac(e);return r===!1||o===!1?!0:t==="failure"?Number(n)>=400:Array.isArray(i)&&i.length>0&&Object.values(s??{}).every(l=>l===null)}function R(e,t,n){e?.[t]&&(e[t]=new Proxy(e[t],{apply:(r,o,i)=>n((...s)=>Reflect.apply(r,o,s.length?s:i),i,o)}))}function we(e,t,n,r){let o=Object.getOwnPropertyDescriptor(e,t);o&&(R(o,n,(i,s,l)=>r(i,s,l)),Object.defineProperty(e,t,o))}var lc=100,cc=/^(?:(?:dbl)?click|(?:mouse|pointer|key)(?:down|up)|input|change|submit|contextmenu|drop)$/,uc=/^\\s*(?:\\{[\\s\\S]*?:\\s*)?\\[\\s*[^\\s\\]]/;function bo(e,t=0){return Array.isArray(e)?e.length>0:!e||typeof e!="object"||t>4?!1:Object.values(e).some(n=>bo(n,t+1))}var pt=class{constructor(t){this.pendingWork=t}pendingWork;others=new Set;requests=new Map;failures=new Set;hasTouchedPage=!1;get isCaused(){return this.pendingWork.isCurrent(this.pendingWork.cause())}beginAction(){this.others=new Set,this.requests=new Map,this.failures=new Set,this.hasTouchedPage=!1}note(t){this.isCaused&&this.others.add(t)}noteMutation(){this.hasTouchedPage||=this.isCaused;let{event:t}=window;t?.isTrusted&&cc.test(t.type)&&this.others.add("document")}noteRequest(t){this.requests.size<lc&&!this.requests.has(t)&&this.requests.set(t,!1)}noteAnswer(t,n){this.requests.has(t)&&go(n)&&this.failures.add(t),this.requests.get(t)===!1&&this.requests.set(t,typeof n=="string"?uc.test(n):bo(n))}read(){return{others:[...this.others],requests:[...this.requests],failures:[...this.failures],hasTouchedPage:this.hasTouchedPage}}};function yo(e){function t(n,r,...o){for(let i of o)R(n,i,s=>(e.note(r),s()))}t(window,"dialog","alert","confirm","prompt","print"),t(window,"scroll","scrollTo","scrollBy"),t(Element.prototype,"scroll","scrollTo","scrollBy","scrollIntoView"),t(Storage.prototype,"storage","setItem","removeItem"),t(window.Clipboard?.prototype,"clipboard","write","writeText"),R(Document.prototype,"execCommand",(n,[r])=>(r==="copy"&&e.note("clipboard"),n())),R(HTMLElement.prototype,"click",(n,r,o)=>(o?.hasAttribute?.("download")&&e.note("download"),n()));for(let n of["input","change","toggle","hashchange"])addEventListener(n,()=>e.noteMutation(),!0)}var wo=/^(?:error:? )?50[0-4](?:$|\\W+(?:error|internal|server|oops))/i;var Eo=/^(?:Application error: a (?:client|server)-side exception|(?:Unhandled Runtime Error|Unexpected Application Error!|Uncaught runtime errors:|Compiled with problems:|Whitelabel Error Page|This page couldn.t load|An unhandled error has occurred\\.)$)/,dc="vite-error-overlay,#webpack-dev-server-client-overlay,[data-nextjs-dialog-overlay]",Rn=/^(?:(?:oops|sorry|whoops)\\W+)?(?:something (?:has )?(?:went|gone) wrong|an? (?:unexpected |unknown |internal )?error (?:has )?occurred|unexpected error|(?:Uncaught )?(?:Type|Reference|Syntax|Range)Error: |failed to (?:load|fetch))|^(?:\\[object Object\\]|internal error)$/i,vo=/internal server error|server error|bad gateway|service unavailable|network error|(?<!no )request failed|^error\\s*(?:[:!.-]|\\d{3}\\b|$)|could(?: not|n.t) (?:load|fetch)|unable to load/i,fc=new RegExp([Eo,Rn,vo].map(({source:e})=>e).join("|"),"i"),pc=/error|wrong|fail|problems|load|fetch|object|gateway|unavailable/i,mc="[role=alert],[role=alertdialog],[role=status],[aria-live],[class*=toast i],[class*=snackbar i],[class*=error i],[class*=danger i]",hc="code,pre,kbd,samp,q,blockquote,textarea,script,style,option,a,button,summary,[contenteditable]",gc="article,table,details,dl",Ve=300,bc=5,So=/\\b(?:session|login|token) (?:has |is )?(?:expired|timed out|invalid|no longer valid)|you(?: have|.ve)? (?:been|were) (?:logged|signed) out|sitzung (?:ist )?abgelaufen|session (?:a )?expir\xE9e?|sesi\xF3n (?:ha )?(?:expirado|caducado)/i;function ze(e,t){let n=[],r=[],o,i=!1,s=t===void 0||pc.test(t);for(let f of e){let u=f.querySelector(dc);u&&(o??=C(u.shadowRoot?.querySelector(".message")?.textContent??u.textContent,Ve)||"A build error overlay"),n.push(...[...f.querySelectorAll("[role=alert]")].filter(G));let w=document.createTreeWalker(f,NodeFilter.SHOW_TEXT);for(;s&&w.nextNode();){let{data:y,parentElement:p}=w.currentNode;if(y.length<5||y.length>4*Ve||!p||!fc.test(y.trim())||!G(p)||T(p,b=>b.matches(hc)))continue;let m=C(y,Ve),g=!!p.closest(gc)||m.endsWith("?");Eo.test(m)&&!g?o??=C(p.textContent,Ve):(yc(p)?Rn.test(m)||vo.test(m):Rn.test(m)&&!g)&&(r.push(m),n.push(p),i||=!!p.closest("h1,h2,h3"))}}let l=document.querySelector("h1");l&&wo.test(C(l.textContent))&&G(l)&&n.push(l);let c=n.map(ae).filter(f=>f&&f.length<=Ve);return{errorTexts:r,errorScreen:o,hasErrorHeading:i,alerts:[...new Set(c)].slice(0,bc)}}function yc(e){return!/required|invalid|must |please (?:enter|fill|select|choose)/i.test(e.textContent??"")&&!!e.closest(mc)}var Ke={email:"comber@example.com",url:"https://example.com/",tel:"2025550143",password:"Comber-test-42",date:"2030-01-15","datetime-local":"2030-01-15T10:30",month:"2030-01",week:"2030-W03",time:"10:30",color:"#336699",number:"1"},wc=[[/e-?mail/,Ke.email],[/\\b(url|website|link)\\b/,Ke.url],[/phone|mobile|\\btel\\b/,Ke.tel],[/zip|post(al)?.?code/,"10001"],[/\\b(date|birthday|bday|dob)\\b/,Ke.date],[/\\b(amount|quantity|qty|count|age|price|number|numeric|decimal)\\b/,"1"]];function Ao(e,t){return Ke[e]??wc.find(([n])=>n.test(t.toLowerCase()))?.[1]??"comber"}var Zo=ja(Yo(),1);function Jo(e){try{let t=new Zo.default(e);return[1,4,8,12,24].map(n=>(t.max=n,t.randInt=(r,o)=>Math.min(r+n,o),t.gen()))}catch{return[]}}var eu=["Comber","COMBER","Comber42x","Comber-test-42!","12345678","a@b.test","a@b.co","https://a.test"];function ei(e,t){let{type:n}=e;if(n==="range")return e.value===(e.max||"100")?e.min||"0":e.max||"100";let r=Ao(n,`${t} ${e.name} ${e.autocomplete} ${e.inputMode}`);if(e.localName!=="input")return Pn(r,e);let o=document.createElement("input");for(let c of["type","pattern","min","max","step"])e.hasAttribute(c)&&o.setAttribute(c,e.getAttribute(c));let i=eu.map(c=>Pn(c,e)),s=c=>{o.value=c;let f=c.length>=e.minLength&&(e.maxLength<0||c.length<=e.maxLength);return!!o.value&&o.validity.valid&&f};return[Pn(r,e),e.min,e.max,e.step,...Jo(e.pattern),...i,e.placeholder].find(s)??r}function Pn(e,{minLength:t,maxLength:n}){let r=e.padStart(Math.min(t||0,2e3),/^\\d+$/.test(e)?"1":"a");return n>0?r.slice(-n):r}function ti(e,t){if(e.focus({preventScroll:!0}),e.localName==="select"){let n=[...e.options].find(({label:r})=>r===t);if(!n)return!1;n.selected=!0}else Reflect.set(Object.getPrototypeOf(e),"value",t,e);return rt(e),!0}var tu=EventTarget.prototype.addEventListener,Rt=class{asked;watch(){let t=(r,o)=>{let i=r;i?.localName==="input"&&i.type==="file"&&!i.disabled&&(this.asked={input:i,click:o})};tu.call(window,"click",r=>t(r.composedPath()[0],r),!0);let n=(r,o,i)=>{t(i),r()};R(HTMLElement.prototype,"click",n),R(HTMLInputElement.prototype,"showPicker",n)}forget(){this.asked=void 0}answer(){let{input:t,click:n}=this.asked??{};this.forget();let r=t&&!t.webkitdirectory&&!n?.defaultPrevented&&ot(t.accept);if(!r)return;let o=t.ownerDocument.defaultView??window,i=new o.DataTransfer,s=Uint8Array.from(r.bytes,l=>l.charCodeAt(0));return i.items.add(new o.File([s],r.name,{type:r.type})),t.files=i.files,rt(t),r.name}};var nu=new Set(["button","link","tab","menuitem","menuitemcheckbox","menuitemradio","option","checkbox","radio","switch","treeitem","combobox","slider"]),ru={button:"button",submit:"button",reset:"button",image:"button",file:"button",checkbox:"checkbox",radio:"radio",range:"slider",number:"spinbutton",search:"searchbox"};function Le(e){let t=e.getAttribute("role");if(t&&nu.has(t))return t;switch(e.localName){case"a":case"area":return e.hasAttribute("href")?"link":void 0;case"button":case"summary":return"button";case"select":return"combobox";case"textarea":return"textbox";case"input":return ru[e.type]??"textbox";case"label":{let n=e.control;return n?.matches("[type=checkbox],[type=radio],[type=file]")&&!Oe(n)?Le(n):void 0}default:return e.hasAttribute("contenteditable")&&e.isContentEditable?"textbox":void 0}}function ee(e){return e.localName==="label"&&e.control||e}function ni(e){return e.matches("[readonly]")?!1:e.localName==="input"?!/^(button|submit|reset|image|file|checkbox|radio)$/.test(e.type):e.localName==="textarea"||e.hasAttribute("contenteditable")&&e.isContentEditable}function ri(e){return e.matches("select,input:is([type=range],[type=color],[type^=date],[type=month],[type=week],[type=time])")}var ou=[.5,.2,.8,.05,.95],iu=4,Ct=class{constructor(t){this.isClickable=t}isClickable;ownerOf(t){return T(t,n=>this.isClickable(n)||!!Le(n)||ee(n)!==n)}reaches(t,n,r){if(r==="anywhere")return!!T(t,i=>i===n||ee(i)===n);let o=this.ownerOf(t);return r==="loosely"?_(t,n)&&(!o||_(n,o)):!!o&&ee(o)===ee(n)}pointOn(t,n,r=au(su(t),t.ownerDocument),o){for(let i of r)if(this.reaches(ne(i.x,i.y,o),t,n))return i}};function su(e){let t=[...e.getClientRects(),...e.firstElementChild?.getClientRects()??[]].slice(0,iu);if(e.matches("[type=checkbox],[type=radio]"))for(let n of e.labels??[])t.push(n.getBoundingClientRect());return t}function*au(e,t,n=ou){let r=be(t);for(let o of e){let i=Math.max(o.left+r.x,0),s=Math.max(o.top+r.y,0),l=Math.min(o.right+r.x,innerWidth)-i,c=Math.min(o.bottom+r.y,innerHeight)-s;if(!(l<1||c<1))for(let f of n)for(let u of n)yield{x:i+l*u,y:s+c*f}}}var lu=["pointerdown","mousedown","pointerup","mouseup","click","dblclick","contextmenu"],cu=":is(button,[role=button])[aria-expanded]:not([aria-haspopup])",oi=EventTarget.prototype.addEventListener,Tt=class{constructor(t,n){this.links=t;this.onPress=n}links;onPress;pressable=new Set;hitTest=new Ct(t=>this.pressable.has(t));expected;arm(t,n=!1,r){this.expected={target:t,gesture:r,landed:r==="dropFile",words:t&&this.textSignature(t)},this.watch(t?.ownerDocument.defaultView??window),r&&this.preventBrowserDefaults(t?.ownerDocument.defaultView??window),this.links.arm(n?t:void 0)}disarm(t){let{expected:n}=this;this.expected=void 0;let r=n?.target?.isConnected&&!!n.target.closest(cu),o=n?.landed&&!n.gesture&&!n.isComplete,i=o&&!t&&n.target?.isConnected&&!!n.releasedAt&&n.releasedAt!==n.pressedAt&&!!this.hitTest.pointOn(n.target,"exactly");return{missed:n?.target&&(!n.landed||i),lead:this.links.disarm(),folded:r,isHalfClicked:o}}watch(t){for(let n of lu)oi.call(t,n,this.check,!0)}preventBrowserDefaults(t){for(let n of["contextmenu","dragover","drop"])t.removeEventListener(n,ai),oi.call(t,n,ai)}check=t=>{if(!t.isTrusted||!this.expected)return;this.onPress();let{target:n,gesture:r,landed:o}=this.expected;if(r==="drag"&&o){t.type==="click"&&si(t);return}t.type==="pointerdown"&&(this.expected.pressedAt=ii(n)),t.type==="pointerup"&&(this.expected.releasedAt=ii(n));let i=t.composedPath().find(c=>K(c)),s=this.hitTest.ownerOf(i),l=!n||o&&t.detail<2||this.textSignature(n)===this.expected.words;if(l&&(n?this.hitTest.reaches(i,n,r?"loosely":"exactly"):!s)){this.expected.landed=!0,this.expected.isComplete||=t.type==="click";return}this.expected.landed&&!s||(si(t),o&&l&&t.type.endsWith("up")&&n?.dispatchEvent(new t.constructor(t.type,t)))};textSignature(t){let{text:n,hints:r}=fe(t,o=>this.pressable.has(o));return he([n,...new Set(r)].join())}};function ii(e){let t=e?.getBoundingClientRect();return t&&`${t.left} ${t.top}`}function si(e){e.preventDefault(),e.stopImmediatePropagation()}function ai(e){let{dataTransfer:t}=e;t&&!e.defaultPrevented&&(t.dropEffect="none"),e.preventDefault()}var Ot="__comberAgent",li="__comberTell",ci="__comberHold";var ui="{ 	 }";var{stringify:uu}=JSON,du=globalThis;function O(e){du[li]?.(uu(e))}var kn=/:not\\(:(?:hover|focus[a-z-]*)\\)|(?<!\\\\):(?:hover|focus-within|focus-visible|focus)\\b/g,fu=["display","visibility","opacity","max-height","height","left","transform","pointer-events"],di="a[href],button,input,select,[role],[onclick],[tabindex],li",pu="li:hover > ul";function hi(e,t){let n=[""],r=0;for(let o of e.match(/\\\\.|"[^"]*"|[\\w-]+|./gs)??[])(o==="("||o==="[")&&r++,(o===")"||o==="]")&&r--,!r&&o.length===1&&t.includes(o)?n.push(""):n[n.length-1]+=o;return n.filter(o=>o.trim())}function fi(e){let t=hi(e," >+~"),n=t.findLast(l=>l.search(kn)>=0),r=n?.match(/:is\\((.*):hover [*~]/)?.[1],o=n===t.at(-1)&&!/:(?:is|where|has)\\(/.test(n??"");if(!n||o||e.includes("::"))return[];let i=e.replace(/\\(.*\\)|\\[.*\\]/g,"").match(/(?<=\\.)[\\w-]+(?![\\w\\\\-])/g)??[],s=n.includes(":hover")?r??n.replace(kn,":is(*)"):void 0;return[{subject:e.replace(kn,":is(*)"),trigger:s,classes:i}]}var pi=new WeakMap,Ye={};function gi(e){let{href:t}=e;if(t&&Ye[t])return Ye[t];let n=(o,i)=>{let s=o.selectorText,l=s&&i?s.replaceAll("&",`:is(${i})`):s??i,c=l?.includes(":hover")||l?.includes(":focus");l&&c&&fu.some(u=>o.style?.getPropertyValue(u))&&r.reveals.push(...hi(l,",").flatMap(fi)),!s&&o.styleSheet&&r.reveals.push(...gi(o.styleSheet));let f=o.cssRules;for(let u=0;f&&u<f.length;u++)n(f[u],l)},r=pi.get(e)??{rules:0,reveals:[]};pi.set(e,r);try{for(let o=e.cssRules;r.rules<o.length;r.rules++)n(o[r.rules]);return t?.startsWith("http")&&r.rules&&(Ye[t]=r.reveals,O({type:"sheet",url:t,reveals:r.reveals})),r.reveals}catch{return fi(pu)}}var mi=new WeakSet;function bi(e){let t={triggers:new Set,subjects:[]};for(let n of e){let r=[...n.styleSheets,...n.adoptedStyleSheets].flatMap(gi),o=r.length>20?hu(n):void 0;for(let i of r)if(!(o&&!i.classes.every(s=>o.has(s))))for(let s of gu(n,i.subject)){if(!M(s)?.checkVisibility()||!(s.matches(di)||s.querySelector(di))||(t.subjects.push(s),!i.trigger||Oe(s)&&!mi.has(s)))continue;mi.add(s);let l=mu(s,i.trigger);l&&t.triggers.add(l)}}return t}function mu(e,t){let n=o=>!!o&&CSS.supports(`selector(${t})`)&&o.matches(t),r=e.previousElementSibling;return r&&n(r)&&!n(M(e))?r:T(M(e),n)??T(M(e),G)}function hu(e){let t=new Set;for(let n of e.querySelectorAll("[class]"))t.add(n.getAttribute("class"));return new Set([...t].join(" ").split(/\\s+/))}function gu(e,t){try{return[...e.querySelectorAll(t)]}catch{return[]}}var bu=EventTarget.prototype.addEventListener,Nt=class{constructor(t){this.registry=t;t.onListener=(n,r)=>{r==="click"&&n===this.view&&this.listenLast()}}registry;link;lead;arm(t){this.disarm(),this.link=t,this.listenLast()}disarm(){let{lead:t}=this;return this.view?.removeEventListener("click",this.intercept),this.link=void 0,this.lead=void 0,t}get view(){return this.link?.ownerDocument.defaultView}listenLast(){let{view:t}=this;t?.removeEventListener("click",this.intercept),t&&bu.call(t,"click",this.intercept)}intercept=t=>{let{link:n,view:r}=this;if(!n||t.defaultPrevented||!t.composedPath().includes(n)||r&&this.registry.routesNavigations(r))return;let{href:o,hash:i}=URL.parse(n.getAttribute("href")??"",n.baseURI)??location;i&&o.split("#")[0]===location.href.split("#")[0]||(t.preventDefault(),this.lead=o)}};var yu=2e3,wu=200,Ze=class{changed=new Set;added=new Set;get isEverywhere(){return this.changed.size>yu||this.added.size>wu}note(t){this.isEverywhere||this.changed.add(t)}noteMutations(t){for(let{target:n,addedNodes:r,attributeName:o}of t){if(this.isEverywhere)return;this.changed.add(n),o?.startsWith("on")&&this.added.add(n);for(let i of r)K(i)&&this.added.add(i)}}};function _t(e){new MutationObserver(()=>{for(let t of e.querySelectorAll("script[type*=speculationrules i]"))t.remove()}).observe(e,{childList:!0,subtree:!0})}function yi(){R(HTMLScriptElement,"supports",(e,[t])=>t!=="speculationrules"&&e())}var In={__proto__:void 0,click:"press",navigate:"navigate",mousedown:"press",mouseup:"press",pointerdown:"press",pointerup:"press",dblclick:"double",contextmenu:"context",keydown:"key",keyup:"key",keypress:"key",drop:"drop",gotpointercapture:"everything",mouseenter:"hover",mouseover:"hover",pointerenter:"hover",pointerover:"hover",mousemove:"move",pointermove:"move",scroll:"scroll",wheel:"wheel",close:"frame",blur:"leave",focusout:"leave",animationend:"animation",transitionend:"animation"},Eu=2e3,vu=Object.keys(In).map(e=>`[on${e}]`).join(),Su={press:["onClick","onMouseDown","onMouseUp","onPointerDown","onPointerUp"],hover:["onMouseEnter","onMouseOver","onPointerEnter","onPointerOver"],scroll:["onScroll"],wheel:["onWheel"],leave:["onBlur"],double:["onDoubleClick"],context:["onContextMenu"],key:["onKeyDown","onKeyUp","onKeyPress"],drop:["onDrop"]},Au={press:{type:"click",names:["__click","$$click"]},double:{type:"dblclick",names:["__dblclick","$$dblclick"]},context:{type:"contextmenu",names:["__contextmenu","$$contextmenu"]},key:{type:"keydown",names:["__keydown","$$keydown"]}},xu=["double","context","key","drop"],Mt=class{closedHosts=new WeakSet;version=0;drawnAt=0;watchesViewport=!1;onMutation;onListener;kindsByTarget=new WeakMap;seenKinds=new Set;known=new Set;reactKey;svelteKey;changes=new Ze;newRoots=new Set;observer=new MutationObserver(t=>this.noteMutations(t));reportedSize=Eu/1.25;markChanged(){this.version++}noteMutations(t){t.length&&(this.changes.noteMutations(t),this.markChanged(),this.onMutation?.(),this.reportSize())}noteChange(t){this.changes.note(t)}takeChanges(){this.noteMutations(this.observer.takeRecords());let{changes:t}=this;for(let n of t.isEverywhere?this.roots():[...this.newRoots,...t.added])this.noteInline(n);return this.newRoots.clear(),this.changes=new Ze,t}get knowledge(){return`${this.seenKinds.size} ${this.reactKey} ${!!this.svelteKey} ${this.watchesViewport}`}get usesReact(){return!!this.reactKey}reactHandlersOf(t){let n=Reflect.get(t,this.reactKey??""),r="";for(let o in n)o.startsWith("on")&&n[o]&&(r+=o);return r}reportSize(){let t=document.getElementsByTagName("*").length;t<this.reportedSize*1.25||(this.reportedSize=t,O({type:"size",elements:t}))}add(t){return this.known.has(t)?!1:(this.known.add(t),this.newRoots.add(t),this.observer.observe(t,{childList:!0,subtree:!0,attributes:!0,characterData:!0}),!0)}roots(){for(let t of this.known)(!t.isConnected||!(t.ownerDocument??t).defaultView)&&this.known.delete(t);return[...this.known]}note(t,n){let r=In[n];!r||this.kindsByTarget.get(t)?.has(r)||(this.kindsByTarget.set(t,(this.kindsByTarget.get(t)??new Set).add(r)),this.seenKinds.add(r),"nodeType"in t&&this.noteChange(t),this.markChanged())}hasListener(t){return this.seenKinds.has(t)}listens(t,n){if(this.kindsByTarget.get(t)?.has(n))return!0;let r=t,o=Au[n];if(o?.names.some(s=>r[s])||o&&this.svelteKey&&r[this.svelteKey]?.[o.type])return!0;let i=this.reactKey?r[this.reactKey]:void 0;return!!i&&!!Su[n]?.some(s=>i[s])}routesNavigations(t){return!!this.kindsByTarget.get(Reflect.get(t,"navigation"))?.has("navigate")}mayListen(t){return xu.some(n=>this.seenKinds.has(n)&&this.listens(t,n))}noteInline(t){let n="matches"in t?[t]:[];for(let r of[...n,...t.querySelectorAll(vu)])for(let o of r.getAttributeNames())o.startsWith("on")&&this.note(r,o.slice(2))}findReact(t){this.reactKey??=Object.keys(t).find(n=>n.startsWith("__reactProps$"))}findSvelte(t){this.svelteKey??=Object.getOwnPropertySymbols(t).find(({description:n})=>n==="events")}onObserve(t){this.watchesViewport||=t,this.seenKinds.add("frame"),this.markChanged()}reactsToFrames(){return["frame","scroll","animation"].some(n=>this.seenKinds.has(n))||!!document.querySelector("[loading=lazy],[autofocus]")}};function wi(e){e.add(document);for(let n of["input","change","toggle","load","hashchange","reset"])addEventListener(n,()=>e.markChanged(),!0);document.addEventListener("load",()=>e.markChanged(),!0),addEventListener("error",({target:n})=>{n instanceof HTMLImageElement&&n.getAttribute("src")&&O({type:"bad-image",url:n.currentSrc||n.src})},!0),R(EventTarget.prototype,"addEventListener",(n,[r],o)=>{e.note(o??window,r),n(),e.onListener?.(o??window,r)});for(let n of[HTMLElement.prototype,SVGElement.prototype,Document.prototype,window])for(let r of Object.keys(In)){let{set:o,...i}=Object.getOwnPropertyDescriptor(n,`on${r}`)??{};o&&Object.defineProperty(n,`on${r}`,{...i,set(s){s&&e.note(this,r),o.call(this,s),e.onListener?.(this,r)}})}let t=Reflect.get(window,"navigation");t&&we(Object.getPrototypeOf(t),"onnavigate","set",n=>{n(),e.note(t,"navigate")}),R(Element.prototype,"animate",(n,r,o)=>(e.note(o,"animationend"),n())),R(Element.prototype,"attachShadow",(n,r,o)=>{let i=n();return _t(i),e.noteChange(o),i.mode==="open"?e.add(i):e.closedHosts.add(o),i});for(let n of[IntersectionObserver,ResizeObserver])R(n.prototype,"observe",r=>(e.onObserve(n===IntersectionObserver),r()))}var Ru=/(?:^|[\\s_-])(?:side-?(?:bar|nav)|nav-?bar|nav(?:igation)?)(?:$|\\s)/i;function Ei(e,t){return Ru.test(t)?e.querySelectorAll("a[href]").length>=5&&!e.querySelector("main,[role=main],h1"):Cu(e)}function Cu(e){let t=e.childElementCount;if(t<5||t>60)return!1;for(let n=e.firstElementChild;n;n=n.nextElementSibling){let r=n.localName!=="a"&&n.childElementCount===1?n.firstElementChild:n;if(r?.localName!=="a"||r.textContent?.trim()!==n.textContent?.trim())return!1}return!0}var vi={frame:"",caption:""},Si={header:"banner",footer:"contentinfo",nav:"navigation",aside:"complementary",main:"main",dialog:"dialog",form:"form",menu:"menu",iframe:"frame",tr:"row",li:"listitem",article:"article",section:"region"},Tu=new Set(["banner","contentinfo","navigation","complementary","main","dialog","alertdialog","form","frame","tabpanel"]),Ou=new Set(["banner","contentinfo","navigation"]),Nu=new Set(["menu","menubar","tablist","toolbar","navigation"]),_u=new Set(["row","listitem","option","treeitem"]),Mu="h1,h2,h3,h4,h5,h6,legend,caption,summary,[role=heading]",Fn="button,[role=button],[aria-haspopup],[aria-expanded]",Lu=/(^|[\\s_-])(menu|nav|navbar|tabs|toolbar|dropdown)($|[\\s_-])/,Pu=2e4,Pe=Ai(he),ku=Ai(Lr);function Ai(e){let t=new Map;return n=>{if(t.has(n))return t.get(n);t.size>=Pu&&t.clear();let r=e(n);return t.set(n,r),r}}function Je(e){let t=["data-testid","data-test","data-cy","data-qa"].map(r=>e.getAttribute(r)).find(Boolean);if(t)return he(t);let n=e.getAttribute("id");return n&&!Ir(n)?n:""}function et(e,t){let n=e.getAttribute("role")??Si[e.localName]??"",r=e.getAttribute("class")??"",o=t;Tu.has(n)&&(o={...o,frame:`${o.frame}/${n}:${Pe($u(e,n))}`}),n.endsWith("dialog")&&(o={...o,row:void 0,inMenu:!1,inContent:!0}),(Nu.has(n)||/^[uo]l$/.test(e.localName)&&Lu.test(r))&&(o={...o,inMenu:!0,row:void 0}),Du(e,n,t)&&(o={...o,region:e}),!o.region&&!o.inContent&&!o.row&&!o.inUnmarkedNavigation&&!o.frame.includes("/main:")&&Ei(e,r)&&(o={...o,inUnmarkedNavigation:!0});let s=_u.has(n);if(s||Fu(e,n,r)){let c=`${o.frame}${t.row?.list??t.caption}/${e.localName}`;(s||!t.row)&&(o={...o,row:{element:e,list:c,isDeclared:s}}),o.row?.element===e&&(o=Hn(o,ye(e)))}(n==="article"||n==="region")&&(o={...o,inContent:!0});let l=Iu(e);return l?Hn(o,l):o}function Lt({row:e,inMenu:t},{localName:n}){return!t&&(n==="li"||!!e&&e.element.parentElement?.localName!=="thead")}var $n=new WeakMap;function Iu(e){if(!$n.has(e)){let t=e.previousElementSibling,n=t?.matches(Fn)&&!e.matches(Fn);$n.set(e,t&&n?t.getAttribute("aria-label")??ye(t):"")}return $n.get(e)}function Bn(e,t,n){let r=!e.previousElementSibling&&e.childElementCount<=3&&!jn(e,e.nextElementSibling),o=[e,r?e.firstElementChild:null].find(s=>s?.matches(Mu));if(!o)return t;let i=ye(o);return{...Hn(n,i),heading:o.matches("h1,summary")?n.heading:Pe(i)}}function xi(e,t){return e.frame===t.frame&&e.caption===t.caption&&e.heading===t.heading&&e.region===t.region&&e.inUnmarkedNavigation===t.inUnmarkedNavigation&&e.inContent===t.inContent&&e.inMenu===t.inMenu&&e.row?.element===t.row?.element&&e.row?.list===t.row?.list&&e.row?.isDeclared===t.row?.isDeclared}function Hn(e,t){return{...e,caption:`${e.caption}/${Pe(t)}`}}function $u(e,t){let r=e.getRootNode().getElementById(e.getAttribute("aria-labelledby")?.split(" ")[0]??""),o=e.getAttribute("aria-label")??r?.textContent;return o?C(o):t==="tabpanel"?C(e.parentElement?.querySelector("[role=tab][aria-selected=true]")?.textContent):Je(e)||C(t==="frame"?e.getAttribute("title"):"")}function Du(e,t,n){return t==="complementary"?!n.inContent&&e.querySelectorAll("a[href]").length>=5:!n.inContent&&[t,Si[e.localName]].some(r=>Ou.has(r))}function Fu(e,t,n){return!n&&t!=="article"||(e.parentElement?.childElementCount??0)<4?!1:e.childElementCount>0&&(jn(e,e.previousElementSibling)||jn(e,e.nextElementSibling))}function jn(e,t){let n=e.getAttribute("class");return t?.localName===e.localName&&t.getAttribute("class")===n&&(!!n||t.firstElementChild?.localName===e.firstElementChild?.localName)}var Dn=new WeakMap;function Ri(e){let t=[e.localName],n=e.matches("header,[role=banner]"),r=o=>{t.push(o.getAttribute("aria-label")??""),o.localName==="a"&&t.push(ke(o));for(let i of ge(o))K(i)?i.matches("nav,[role=navigation],time,script,style,svg")||r(i):t.push(i.nodeType===Node.TEXT_NODE&&(n||o.closest(`a,${Fn}`))?i.nodeValue??"":"")};return Dn.has(e)||(r(e),Dn.set(e,D(he(t.join(" ").replace(/\\s+/g," "))))),Dn.get(e)}function ke(e){let t=e.getAttribute("href")??"",n=URL.parse(t,e.baseURI);return/^#(?!!?\\/)|^$/.test(t)||!n?.protocol.startsWith("http")?"":(n.origin===location.origin?"":n.origin)+ku(n.href)}var Ci="frame closer";var Hu=12,ju="label,input[readonly],[role=combobox]:not(input)";function Ti(e,t){let n=new Map,r=t?ne(innerWidth/2,innerHeight/2):null,o=T(r,i=>i.matches("dialog:modal"));for(let{element:i,layer:s,kind:l,inert:c}of e){let f=n.get(s)??{probes:0,isCovered:!1,open:!1};if(n.set(s,f),o?.ownerDocument===document&&(f.isCovered=!_(s??null,o)),o||f.open||f.probes>=Hu||c||l!=="declared"&&l!=="scripted")continue;let u=Gn(i);u&&(f.probes++,_(u,i)?f.open=!0:f.isCovered||=!!T(u,w=>Pt(w)&&!_(i,w)))}return new Set([...n].filter(([,{isCovered:i,open:s}])=>i&&!s).map(([i])=>i))}function Bu(){return[ne(innerWidth/2,innerHeight/2),ne(1,1)].flatMap(e=>T(e,t=>t.matches("dialog:modal")||Pt(t))??[])}function Oi(){let e;return t=>(e??=Bu(),e.some(n=>!_(t,n)))}function Ni(e){let t;for(let n=Gn(e);n&&!_(e,n);n=M(n))getComputedStyle(n).position!=="static"&&(t=n);return t}function Un(e,t){let n=Gn(e),r=t.ownerOf(n),[o,i]=e.localName==="label"?[r,e]:[e,r];return o&&i&&_(M(o),i)&&e.matches(ju)?{reason:"twin"}:r?.parentElement===e.parentElement&&!r.textContent&&!T(n,Pt)&&e.matches("[role=combobox]")&&r.matches("div:not([role]),span:not([role])")?{reason:"twin"}:e.localName!=="input"?void 0:!!e.parentElement&&_(n,e.parentElement)&&getComputedStyle(e).opacity==="0"&&!T(n,Pt)?{reason:"obscured"}:void 0}function Gn(e){let t=e.getBoundingClientRect(),n=be(e.ownerDocument);return ne(n.x+t.left+t.width/2,n.y+t.top+t.height/2)}function Pt(e){return getComputedStyle(e).position==="fixed"&&X(e)>.9}var _i=12,Wn=8,Mi=25,Uu=12,Gu=3,Wu=1e5,It=new Map,qn=new WeakMap,kt=0;function qu(e){let t=qn.get(e);if(t)return t;let n=Vu(e.found,e.control).map(([r,o])=>{let i=It.get(r)??{name:r,limit:o,pass:0,size:0,order:0};return It.set(r,i),i.pass!==kt&&(i.limit=o),i});return e.found.isKept&&qn.set(e,n),n}function Li(e){It.size>Wu&&(It.clear(),qn=new WeakMap),kt++;let t=0,n=e.map(r=>{let o=qu(r);for(let i of o)i.pass!==kt&&(i.pass=kt,i.order=t++,i.size=0),i.size++;return o});e.forEach((r,o)=>{let i;for(let s of n[o])s.size>s.limit&&(!i||(s.size-i.size||s.order-i.order)>0)&&(i=s);i&&(i.id??=D(i.name)),r.control.group!==i?.id&&(r.control={...r.control,group:i?.id})})}function Vu({element:e,position:t,kind:n},r){if(Te(r.action)){let p=`${r.action} ${r.role} ${e.localName} ${e.classList[0]}`,m=n==="drag"?Gu:t.row?.isDeclared?1:Wn;return[[n==="keys"?`${p} ${r.value}`:p,m]]}if(r.role==="option"&&e.localName==="select")return[[`options ${t.frame} ${r.labels.at(-1)}`,Uu]];if(t.inMenu||n==="opaque"||n==="scroller"&&r.purpose!=="advances"||r.field||/^(tab|menuitem)/.test(r.role))return[];let{row:o}=t,i=`${r.action} ${r.role}`,s=[];if(r.href){let p=ke(e);return r.action!=="follow"&&p&&s.push([`link ${t.frame} ${p}`,Wn]),o&&o.element.textContent?.trim()!==e.textContent?.trim()&&s.push([`${o.list} ${i} ${p.replace(/[^/]*$/,"")}`,Mi]),s}let l=`${t.frame} ${t.caption} ${i}`;if(s.push([`${l} =${r.name}`,r.name?1:_i],[`${l} ~${Pe(r.name)}`,_i]),!o)return s;let c=`${o.list} ${i} ${e.getAttribute("class")}`,f=r.name?"":e.firstElementChild?.getAttribute("class"),u=ye(o.element),w=r.name.length>u.length&&u?r.name.replace(u,""):r.name;s.push([`${c} ${f} =${Pe(w)}`,o.isDeclared?1:Wn]);let y=u&&r.name.startsWith(u);return o.isDeclared&&y&&s.push([c,Mi]),s}var zu="button:not([type=button],[type=reset]),input:is([type=submit],[type=image])";function Ku({form:e}){return e?[...e.elements,...e.querySelectorAll("[type=image]")].find(t=>t.matches(zu)):void 0}function Xu(e){let t=()=>!1,n=at(e,fe(e,t));return st(e,n,t)}function Qu(e,t){return e.matches("[type=search],[role=searchbox],[enterkeyhint=search],:is(search,[role=search]) input")||/search|filter|query|find/i.test(`${t} ${e.name}`)||/^\\W*(?:search|filter|find)\\b/i.test(e.placeholder??"")}function Pi(e,t){return{...e,key:D(`${e.key} enter`),action:"submit",labels:t,value:void 0,field:void 0}}function ki(e,t,n,r,o){let i=Qu(t,n.name);r.value??=ei(t,n.name);let s=(t.value??e.textContent)&&t.validity?.valid!==!1,l={...n,action:"change",value:r.value,field:s&&(!r.word||t.value!==r.word)?"filled":"empty",purpose:n.form&&!i?void 0:"filters"};if(e.localName!=="input"||!/^(text|search|number|email|url|tel)$/.test(t.type))return[l];let c=i||t.form?.method==="get"?n.labels:[],f=Ku(t);f||(l.form??=n.key);let u=f?[l]:[l,Pi(l,c)];if(i&&/^(?:text|search)$/.test(t.type)&&(r.word??=o),!r.word)return u;let w=D(`${n.key} found`),y=t.value===r.word?"filled":"empty",p={...l,key:w,form:w,value:r.word,field:y};return[...u,p,Pi(p,[...c,...f?Xu(f):[]])]}var Vn=60,Yu=.3,Ft=50,Zu=[{start:"top",end:"bottom",offset:"scrollTop",total:"scrollHeight",visible:"clientHeight"},{start:"left",end:"right",offset:"scrollLeft",total:"scrollWidth",visible:"clientWidth"}],$t=new WeakMap,Dt;function Ii(e){Dt={box:e,before:Qn(e).map(Fi)}}function $i(){if(!Dt)return!1;let{box:e,before:t}=Dt;Dt=void 0;let n=Qn(e),r=new Set(n.map(Fi)),o=t.some(i=>!r.has(i));return($t.has(e)||o&&Ju(e,n))&&$t.set(e,Kn(e)),$t.has(e)}function Di(e,t){let n=$t.get(e);if(!n)return[];let r=tt(e),o=n.rows*n.columns,i=(c,f)=>({...t,key:D(`${t.key} ${c}`),name:`${t.name} (${c})`.trim(),purpose:"switches",...f}),s=Array.from({length:Math.min(o,Vn)},(c,f)=>{let u=Xn(e)*(f%n.columns)*r.clientWidth,w=Math.floor(f/n.columns)*e.clientHeight;return i(`part ${f+1}`,{value:`${u}, ${w}`})}),l={reason:"sampled",detail:`a virtual list of more than ${Vn} screenfuls`};return o>Vn?[...s,i("other parts",{refusal:l})]:s}function Kn(e){let t=tt(e);return{rows:zn(e.scrollHeight,e.clientHeight),columns:zn(t.scrollWidth,t.clientWidth)}}function zn(e,t){return e>t+Ft?Math.ceil(e/Math.max(t,1)):1}function tt(e){let t=n=>zn(n.scrollWidth,n.clientWidth)>1&&/auto|scroll/.test(getComputedStyle(n).overflowX)?[n]:[...n.children].filter(r=>r.clientHeight>e.scrollHeight*.9).flatMap(t);return t(e)[0]??e}function Xn(e){return getComputedStyle(e).direction==="rtl"?-1:1}function Qn(e,t=[]){for(let n of ge(e))K(n)?n.localName==="img"?t.push(n):Qn(n,t):n.nodeType===Node.TEXT_NODE&&n.nodeValue?.trim()&&t.push(n);return t}function Fi(e){return"src"in e?e.src:e.data}function Ju(e,t){let n=e.ownerDocument.createRange(),r=t.map(i=>(n.selectNode(i),n.getBoundingClientRect())).filter(({width:i})=>i),o=e===e.ownerDocument.scrollingElement?new DOMRect:e.getBoundingClientRect();return Zu.some(({start:i,end:s,offset:l,total:c,visible:f})=>{let u=e[l]<0?e[c]-e[f]+e[l]:e[l],w=o[i]-u,y=w,p=0;for(let m of r.toSorted((g,b)=>g[i]-b[i]))p=Math.max(p,m[i]-y),y=Math.max(y,m[s]);return p=Math.max(p,w+e[c]-y),p>Math.max(e[f],e[c]*Yu)})}var Jn=new WeakMap,Hi=new WeakMap,ji=new WeakMap,Yn=new WeakMap,Ie={url:"",forms:new Set},Zn=new WeakMap,Ui=0,Ht="button,[role=button],input:is([type=submit],[type=button],[type=image])",er="input:not([type=hidden],[type=submit],[type=button]),textarea,select",ed=":is(turbo-frame:not([target=_top]) a,[data-turbo-frame],[data-turbo-stream],[hx-get],[up-target]):not([data-turbo-frame=_top])",td="input,select,textarea,label,summary,[contenteditable],[form],[aria-labelledby]";function Gi({found:e,gestureTargets:t,searchWord:n,hasDialog:r},o){let i=p=>o.has(p),s=Ti(e,r),l=Oi(),c=fd(e.filter(dd)),f=`${document.URL} ${document.baseURI}`;(f!==Ie.url||c.size!==Ie.forms.size||[...c].some(p=>!Ie.forms.has(p)))&&(Ie={url:f,forms:c});let u=new Map,w=[],y=new ut(t,o);for(let[p,m]of[...e,...t].entries()){let{position:g,role:b,kind:v}=m;if(v==="zone")continue;let S=m.inert||s.has(m.layer)||void 0,a=S&&l(m.element)||void 0,d=ji.get(m);if(d?.context===Ie&&d.entry.control.covered===S&&d.entry.control.behindWall===a){w.push(d.entry);continue}let h=Hi.get(m)??rd(m,o);h.key??=nd(h,m.element,u);let E={key:h.key,role:b,name:h.name,labels:Ae(m)?st(m.element,h,i):[],action:v==="hover"?"hover":v==="scroller"?"scroll":"click",instance:h.instance,region:g.region&&Ri(g.region),covered:S};if(a&&(E.behindWall=!0),p>=e.length){for(let x of y.of(m,{...E,labels:h.labels}))w.push({found:m,...x});continue}v==="opaque"&&(E.refusal={reason:"opaque"}),v==="surplus"&&(E.refusal={reason:"sampled",detail:"its other rows"}),v==="scroller"&&(E.purpose="advances");let A=Ae(m)?id(m,E,h,c,n):[E];v==="scroller"&&A.push(...Di(m.element,E)),v==="opaque"&&b==="frame"&&m.layer&&A.push(sd(m.element,E));for(let x of A)w.push({found:m,control:x});!m.isKept||!Ae(m)||m.layer===m.element||(m.element.matches(`[aria-labelledby],input:is(${Ht})`)||Hi.set(m,h),!m.element.matches(td)&&!En(h.name)&&ji.set(m,{entry:w.at(-1),context:Ie}))}return Li(w),w}var Bi=new Map;function nd(e,t,n){let{identity:r}=e,o=Bi.get(r)??[];Bi.set(r,o);let i=n.get(r)??0;for(let l=o[i];l?.cached.key&&l.element.isConnected&&l.element.ownerDocument.defaultView;)l=o[++i];let s=o[i];return s&&(s.cached.key=void 0),o[i]={element:t,cached:e},n.set(r,i+1),i?D(`${r} ${i}`):r}function jt(e){return Jn.get(e)?.declared?.name}function Ae({kind:e}){return e==="declared"||e==="scripted"}function rd({element:e,kind:t,role:n,position:r},o){let i=t==="scroller"||t==="opaque"||t==="surplus",s=i?{text:"",hints:[e.getAttribute("aria-label")??e.getAttribute("title")??""]}:fe(e,g=>t!=="hover"&&o.has(g)),l=e.getAttribute("href"),c=[r.frame,r.heading,s.text,...s.hints,l,e.localName==="input"&&e.getAttribute("type"),od(e)].join(`\n`),f=Jn.get(e)??{};Jn.set(e,f);let u=f[t];if(u?.source===c)return u;u&&(u.key=void 0);let w=i?{name:C(s.hints[0]),labels:[]}:at(e,s),y=e.localName==="a"?ke(e):"",p=u?.source.startsWith(`${r.frame}\n`)&&(t==="hover"||t==="keys"||t==="files"||e.matches("[aria-haspopup],[role=combobox]")),m=D([t,n,he(w.name),Je(e),y,r.frame,r.caption].join(`\n`));return f[t]={...w,source:c,identity:u&&p?u.identity:m,instance:++Ui},f[t]}function od(e){let t=e.getRootNode(),n=e.getAttribute("aria-labelledby")?.split(" ").map(o=>t.getElementById(o)?.textContent),r=e.localName==="input"&&e.matches(Ht);return`${n} ${r&&e.value}`}function id(e,t,n,r,o){let{element:i}=e,s=ee(i);if((s.matches(":disabled")||i.getAttribute("aria-disabled")==="true")&&(t.disabled=!0),t.purpose=mo(i,t.role,t.name),t.state=ad(i,s),Lt(e.position,i)&&(t.inRow=!0),e.kind==="scripted"&&e.layer===i&&X(i)>.9&&(t.purpose="closes"),i.matches("a[href],area[href]"))return[ld(e,t)];let c=r.size&&e.kind==="declared"&&s.matches(`${Ht},${er}`)?s.form??T(i,f=>r.has(f)):void 0;return c&&!Zn.has(c)&&Zn.set(c,String(++Ui)),t.form=c&&Zn.get(c),i.localName==="select"?cd(i,t):(s.matches("[type=checkbox][required]")&&(t.field=s.checked?"filled":"empty"),s.matches("[type=radio][required]")&&ud(s)&&(t.field=s.validity.valueMissing?"empty":"filled"),s.matches("[type=file]")&&c&&(t.field=s.files?.length?"filled":"empty"),ni(i)?ki(i,s,t,n,o):[t])}function sd(e,{key:t,name:n,instance:r,covered:o}){return{key:D(`${t} close`),role:Ci,name:n,labels:["Close"],action:"click",purpose:"closes",frameUrl:e.src,instance:r,covered:o}}function ad(e,t){return e.ariaExpanded==="true"||e.localName==="summary"&&e.matches("[open] > *")?"expanded":t.checked||e.ariaChecked==="true"?"checked":e.ariaSelected==="true"?"selected":e.ariaPressed==="true"?"pressed":void 0}function ld({element:e,hasListener:t,position:n},r){let o=(e.getAttribute("href")??"").trim(),i=URL.parse(o,e.baseURI),s=(e.getAttribute("data-turbo-method")??e.getAttribute("data-method"))?.toUpperCase(),l=i?.href.split("#")[0]===e.ownerDocument.URL.split("#")[0]&&i?.href.includes("#")&&!/#!?\\//.test(i.hash);if(!i||i.protocol==="javascript:"||(l||!o)&&!s)return r;let c=!t||i.origin!==location.origin||e.hasAttribute("download"),f=i.pathname+i.search+i.hash,u=n.inUnmarkedNavigation&&!n.inContent&&!c&&!s&&ke(e)===f;return{...r,region:r.region??(u?D(`${r.name} ${f}`):void 0),href:i.href,method:s,loadsFragment:!c&&e.matches(ed)||void 0,action:c?"follow":"click",purpose:r.purpose==="switches"?"switches":void 0}}function cd(e,t){let n=[...e.options].filter(i=>!i.matches(":disabled")&&!i.hidden&&i.value!==""),r=new Set;return n.filter(({label:i})=>!r.has(i)&&r.add(i)).map((i,s)=>({...t,key:D(`${t.key} ${i.label}`),role:"option",name:C(`${t.name&&`${t.name}: `}${i.label}`),labels:[i.label,...t.labels],action:"change",value:i.label,purpose:t.form?void 0:"filters",field:s===0&&t.form?e.value?"filled":"empty":void 0}))}function ud(e){return(e.form??e.ownerDocument).querySelector(`[type=radio][name="${CSS.escape(e.name)}"]`)===e}function dd(e){return!e.isKept||e.element.localName==="label"?ee(e.element).matches(er):(Yn.has(e)||Yn.set(e,e.element.matches(er)),Yn.get(e))}function fd(e){let t=new Map,n=r=>(t.has(r)||t.set(r,r.querySelectorAll(Ht).length),t.get(r));return new Set(e.flatMap(({element:r})=>pd(r,n)??[]))}function pd(e,t){let{form:n}=ee(e);if(n)return n;let r=M(e);for(let o=0;r&&o<5&&r.localName!=="body";o++,r=M(r)){let i=t(r);if(i)return i<=4?r:void 0}}var md="input:is(:not([type]),[type=text],[type=email],[type=tel],[type=url],[type=password]):not([list])",Wi=Object.entries({button:"button,input:is([type=button],[type=submit],[type=reset],[type=image],[type=file])",link:"a[href]",textbox:`textarea,${md}`,searchbox:"input[type=search]:not([list])",checkbox:"input[type=checkbox]",radio:"input[type=radio]",slider:"input[type=range]",spinbutton:"input[type=number]",combobox:"select:not([multiple],[size])"}),hd=/^(?:button|link|tab(?:list)?|menu\\w*|option|checkbox|radio(?:group)?|switch|tree(?:item)?|(?:combo|list|text)box|slider|spinbutton|toolbar)$/,gd=/^(?:is-|has-|css-|sc-)|^(?:active|open|selected|show|hover|focus)/,qi=80,Vi=50;function Bt(e){let t=e.ownerDocument.defaultView?.frameElement,n=e.getRootNode()!==e.ownerDocument,r=(u,w)=>u.length<2?w:n?void 0:{...w,nth:u.indexOf(e)},o=u=>[...e.getRootNode().querySelectorAll(u)];function i(){let u=e.getAttribute("data-testid");return u?r(o(`[data-testid="${CSS.escape(u)}"]`),{testId:u}):void 0}function s(){let u=e.getAttribute("role")??Wi.find(([,d])=>e.matches(d))?.[0];if(!u||!hd.test(u)||!tr(e))return;let w=bd(e),y=C(w,qi);if(!y)return;let p=y===w,m=Wi.find(([d])=>d===u)?.[1]??":not(*)",g=jt(e),b=0,v=d=>{let h=jt(d);if(h===void 0&&(b>Vi||!tr(d)))return!1;h===void 0&&b++;let E=h??C(Ne(d));return(p?E===y||E===g:E.toLowerCase().includes(y.toLowerCase()))&&tr(d)},a=o(`[role=${u}],:is(${m}):not([role])`).filter(d=>d===e||v(d));return b>Vi?n?void 0:{role:u,name:y,exact:p,nth:a.indexOf(e)}:r(a,{role:u,name:y,...p&&{exact:p}})}function l(){let u=e.childElementCount||n?"":C(e.textContent);if(!u||u.length>qi||e.localName==="textarea")return;let w=e.ownerDocument.body?.textContent??"";return w.includes(u)&&w.indexOf(u)===w.lastIndexOf(u)?{text:u}:void 0}function c(){let w=["name","title","aria-label","placeholder","class"].flatMap(y=>{let p=e.getAttribute(y),m=y==="class"?p?.match(/^[a-z][a-z-]+(?= |$)/)?.[0]:p;return!m||n||!/^[\\w .:-]{1,40}$/.test(m)||gd.test(m)?[]:CSS.escape(e.localName)+(y==="class"?`.${m}`:`[${y}="${m}"]`)}).find(y=>o(y).length===1);return w?{css:w}:void 0}let f=i()??s()??l()??c()??{css:nr(e)};return t?{...f,frames:zi(t)}:f}function bd(e){let t=jt(e),n=()=>!e.firstElementChild&&t===e.textContent?.trim()&&["::before","::after"].every(r=>getComputedStyle(e,r).content==="none");return t&&(t===e.getAttribute("aria-label")||n())?t:Ne(e,{computedStyleSupportsPseudoElements:!0}).trim()}function tr(e){return e.checkVisibility({visibilityProperty:!0})&&!e.closest("[aria-hidden=true]")}function zi(e){let t=e.ownerDocument.defaultView?.frameElement;return[...t?zi(t):[],nr(e)]}function nr(e){let{id:t,localName:n,parentNode:r}=e;if(n==="html"||n==="body")return n;let o=e.getRootNode();if(t&&!o.host&&Je(e)===t&&o.querySelectorAll(`#${CSS.escape(t)}`).length===1)return`#${CSS.escape(t)}`;let i=[...r?.children??[]].filter(c=>c.localName===n),s=CSS.escape(n)+(i.length>1?`:nth-of-type(${i.indexOf(e)+1})`:""),l=e.parentElement??M(e);return l?`${nr(l)} > ${s}`:s}var yd=120,wd=1;function Ed(){let e={};for(let t of[...document.styleSheets,...document.adoptedStyleSheets]){let n=t.href?.startsWith("http")?t.href:"",r=wd;try{r=t.cssRules.length}catch{}e[n]=(e[n]??0)+r}return e}function vd(){let e=[...document.querySelectorAll("h1,h2,h3,h4,p")].slice(0,yd).filter(t=>t.checkVisibility({visibilityProperty:!0,opacityProperty:!0})).map(t=>({element:t,box:t.getBoundingClientRect()})).filter(({box:t})=>t.height>4&&t.width>4);for(let[t,{element:n,box:r}]of e.entries())for(let o of e.slice(t+1)){if(Math.min(r.bottom,o.box.bottom)-Math.max(r.top,o.box.top)<.6*Math.max(r.height,o.box.height)||Math.abs(r.left-o.box.left)>20)continue;let s=[n,o.element],[l="",c=""]=s.map(f=>C(f.textContent,200));if(l&&c&&l!==c&&!s.some(f=>f.closest("dialog,[role*=dialog],[role=menu]")))return[l,c]}}function Ki(){let{body:e,documentElement:t}=document;if(!e)return;let{margin:n,fontFamily:r}=getComputedStyle(e),[o]=performance.getEntriesByType("navigation"),i=performance.getEntriesByType("resource").filter(({name:l,initiatorType:c})=>c==="script"||/\\.m?js(?:\\?|$)/.test(l)),s=[t,e].some(l=>/hidden|clip/.test(getComputedStyle(l).overflowX));return{isStyled:n!=="8px"||!/Times|^serif$/.test(r),rules:Ed(),scripts:Object.fromEntries(i.map(({name:l,decodedBodySize:c})=>[l,Math.round(c/1e3)])),serverMs:o?.responseEnd?Math.round(o.responseEnd-o.requestStart):0,overflow:s?0:Math.max(0,t.scrollWidth-innerWidth),overlap:vd()}}var or=80,Xi=5,Sd="code,pre,kbd,samp,var,q,blockquote,textarea,script,style,[contenteditable],[class*=editor i]",Ad=/\\[object [A-Z]\\w+\\]|\\bInvalid Date\\b|(?:^|[$\u20AC\xA3\xA5#] ?|: )-?NaN\\b(?! (?:is|and|or|values?)\\b)|\\bNaN ?[%$\u20AC/]|(?:^|[$\u20AC\xA3\xA5#]|[:,] |^(?:Hello|Hi|Welcome|Welcome back|By) )undefined(?:[!.]?$| undefined)/,xd=/\\{\\{ ?[\\w.]+ ?\\}\\}|[$%]\\{[\\w.]+\\}/,Rd=/\\b(?:use|e\\.g|example|such as|variables?|placeholders?|syntax|insert)\\b/i,Cd=/^(?:[a-z][\\w-]*[.:]){2,}(?:title|subtitle|heading|label|description|placeholder|tooltip|cta)$|^translation missing: /i,Qi=/NaN|undefined|\\[object |Invalid Date|\\{\\{|[$%]\\{|\\.(?:title|subtitle|heading|label|description|placeholder|tooltip|cta) |ranslation missing/,rr=/^(?:(?:oops|sorry|error)\\W{0,3})?(?:404\\W{0,3})?(?:404|not found|(?:this |the )?page (?:was )?(?:not found|(?:could not|couldn.t|cannot|can.t) be found|does(?: not|n.t) exist))[.!]?$/i,Td=/^(?:loading|please wait)(?: [\\w ]{1,25})?(?:\u2026|\\.{3})$/i,Od="[role=progressbar]:not([aria-valuenow]),[aria-busy=true]";function*Yi(e,t){for(let n of e){let r=document.createTreeWalker(n,NodeFilter.SHOW_TEXT);for(;r.nextNode();){let{data:o,parentElement:i}=r.currentNode;!i||o.length>10*or||!t.test(`${o.trim()} `)||G(i)&&!T(i,s=>s.matches(Sd))&&(yield i)}}}function Nd(e){let t=new Set;for(let n of Yi(e,Qi)){let r=ae(n);if((Ad.test(r)||Cd.test(r)||xd.test(r)&&!Rd.test(r))&&r.length<=or&&!n.closest("table,dl,article")?.querySelector("code,pre")&&t.add(r),t.size===Xi)break}return[...t]}function _d(){let t=[...document.querySelectorAll("h1,h2")].filter(G).filter(i=>!i.closest("header,nav,aside")),[n,r]=t.map(ae);return n&&rr.test(n)?n:document.title.split(/ [|\xB7\u2013\u2014-] /).some(i=>rr.test(i))&&r&&rr.test(r)?r:void 0}function Md(e){let{top:t,bottom:n}=e.getBoundingClientRect();return n>0&&t<innerHeight}function Ld(e,t){let n=e.flatMap(i=>[...i.querySelectorAll(Od)]).filter(G),o=[.../loading|please wait/i.test(t)?[...Yi(e,/^(?:loading|please wait)/i)].filter(i=>Td.test(ae(i))):[],...n].filter(Md).slice(0,Xi).map(i=>C(i.textContent,or));return[...new Set(o)]}function Zi(e,t){return{placeholders:Qi.test(t)?Nd(e):[],notFoundHeading:/404|found|exist/i.test(t)?_d():void 0,loadingIndicators:Ld(e,t)}}var{stringify:Ji}=JSON;function es(e,t){let n=[],r,o=-1;for(let i of t){e[++o]?.key!==i.key&&(r??=new Map(e.map(({key:l},c)=>[l,c])),o=r.get(i.key)??-1);let s=n.at(-1);e[o]!==i&&Ji(e[o])!==Ji(i)?n.push(i):Array.isArray(s)&&s[1]===o?s[1]++:n.push([o,o+1])}return n}var Pd="ar bg cs da de el en es fa fi fr he hi hu id it ja km ko lv nb nl pl pt ro ru sk sv th tr uk vi zh",ts;function ns(e){ts??=Pd.split(" ").flatMap(n=>[n,"en"].map(r=>String(new Intl.DisplayNames(r,{type:"language"}).of(n)).toLowerCase()));let t=e.toLowerCase();return ts.some(n=>t.includes(n))}var kd="log[ -]?(?:in|on)|sign[ -]?(?:in|on)|anmelden|einloggen|anmeldung|se connecter|connexion|me connecter|s.identifier|iniciar sesi[o\\xF3]n|inicia sesi[o\\xF3]n|acceder|ingresar|entrar|iniciar sess[a\\xE3]o|fazer login|acessar|accedi|inloggen|aanmelden|logga in|logg inn|log ind|kirjaudu(?: sis\\xE4\\xE4n)?|zaloguj(?: si\\u0119)?|p\\u0159ihl\\xE1sit(?: se)?|bejelentkez\\xE9s|autentificare|giri[s\\u015F](?: yap)?|masuk|\\u0111\\u0103ng nh\\u1EADp|\\u0432\\u043E\\u0439\\u0442\\u0438|\\u0432\\u0445\\u043E\\u0434|\\u0443\\u0432\\u0456\\u0439\\u0442\\u0438|\\u03C3\\u03CD\\u03BD\\u03B4\\u03B5\\u03C3\\u03B7|\\u062A\\u0633\\u062C\\u064A\\u0644 \\u0627\\u0644\\u062F\\u062E\\u0648\\u0644|\\u0648\\u0631\\u0648\\u062F|\\u05D4\\u05EA\\u05D7\\u05D1\\u05E8(?:\\u05D5\\u05EA)?|\\u05DB\\u05E0\\u05D9\\u05E1\\u05D4|\\u0932\\u0949\\u0917 ?\\u0907\\u0928(?: \\u0915\\u0930\\u0947\\u0902)?|\\u0938\\u093E\\u0907\\u0928 \\u0907\\u0928(?: \\u0915\\u0930\\u0947\\u0902)?|\\u30ED\\u30B0\\u30A4\\u30F3|\\u30B5\\u30A4\\u30F3\\u30A4\\u30F3|\\u767B ?\\u5F55|\\u767B ?\\u5165|\\u767B\\u9304|\\uB85C\\uADF8\\uC778|\\u0E40\\u0E02\\u0E49\\u0E32\\u0E2A\\u0E39\\u0E48\\u0E23\\u0E30\\u0E1A\\u0E1A",xe=new RegExp(`(?<![a-z])(?:${kd})(?![a-z])`,"iu"),Id=/anmeld|connecter|password.protected|enter (?:the )?password|authentication required/i;function Ut(e){return xe.test(e)||Id.test(e)}var rs=/sign[ -]?up|regist|create .{0,12}account|join\\b|get started|subscribe|newsletter|konto erstellen|inscri|cr\xE9er un compte|crear .{0,4}cuenta|cadastr|criar conta|iscriviti|zarejestruj|\u0440\u0435\u0433\u0438\u0441\u0442\u0440|kay\u0131t|\u767B\u9332|\u6CE8\u518C|\u8A3B\u518A|\uAC00\uC785/i,ir=/continu|next|submit|verify|confirm|weiter|best\xE4tigen|suivant|valider|siguiente|avanti|pr\xF3xim|volgende|dalej|\u0434\u0430\u043B\u0435\u0435|\u043F\u0440\u043E\u0434\u043E\u043B\u0436|\u6B21\u3078|\u7D9A\u884C|\u4E0B\u4E00\u6B65|\u7EE7\u7EED|\uB2E4\uC74C|\uACC4\uC18D/i,os=/forgot|reset|show|hide|reveal|visib|cancel|close|\\bback\\b|resend|passkey|magic|\\bsso\\b|google|github|gitlab|microsoft|apple|facebook|vergessen|oubli|olvid/i;var is=/(?:^|[/#])(?:log[-_]?[io]n|sign[-_]?in|sessions?\\/new)(?:\\.\\w+)?\\/?$/i,ss=/user|e-?mail|login|account|identifi|benutzer|usuario|utilisateur/i,sr=/one.?time|(?<![a-z])t?otp|2fa|mfa|two.?factor|passcode|authenticator|(?:verification|authentication).?code/i;var Dd=\'input:is(:not([type]),[type=""],[type=text],[type=email],[type=tel],[type=number])\',Wt="input[type=password]",Fd="button,input:is([type=submit],[type=button],[type=image]),[role=button]";function cs(e){let t=e.getRootNode(),n=(e.getAttribute("aria-labelledby")??"").split(/\\s+/).map(o=>t.getElementById(o));return[...[e,...e.querySelectorAll("img,svg,i")].slice(0,5).flatMap(o=>["aria-label","title","alt"].map(i=>o.getAttribute(i))),...[...n,...e.labels??[]].map(o=>o?.textContent),e.matches("input:is([type=submit],[type=button])")?e.value:""].filter(o=>!!o)}function us(e){return[ae(e),...cs(e)].filter(Boolean)}function qt(e){return[...["name","id","placeholder","autocomplete","type"].map(n=>e.getAttribute(n)),...cs(e)].join(" ")}var Gt=e=>sr.test(qt(e)),ar=e=>ss.test(qt(e)),as=e=>rs.test(e)&&!xe.test(e);function ds({all:e,shown:t}){let n=t(Dd).filter(g=>!g.disabled&&!g.closest("[role=search],search")&&!/search|captcha/i.test(qt(g))),r=t(Wt),o=t(Fd),i=is.test(location.pathname);function s(g){let b=g.form??g,v=ls(b,g,o);for(;!g.form&&!v&&b!==g.ownerDocument.documentElement;)b=M(b),v=ls(b,g,o);return{box:b,submit:v?[v]:[],names:v?us(v).join(" "):""}}function l(g){let{box:b,submit:v,names:S}=s(g),a=g.autocomplete.includes("new-password")&&!i;if(r.filter(A=>_(A,b)).length>1)return[];if(a&&!xe.test(S))return[];if(as(S))return[{asks:"sign-up",password:[g]}];let d=n.filter(A=>_(A,b)),h=d.filter(A=>!Gt(A)),E=h.find(A=>/username|email/.test(`${A.autocomplete} ${A.type}`))??h.find(ar)??h[0];return[{asks:"password",password:[g],user:E&&[E],code:d.filter(Gt),submit:v}]}function c(){let g=n.filter(({maxLength:E})=>E===1);if(g.length>=6)return g;let b=e("input[autocomplete=one-time-code]").filter(E=>E.checkVisibility()),v=[...n,...r].filter(Gt),[S]=n;if(b.length+v.length||!S||n.length>1)return b.length?b:v.slice(0,1);let a=He(document.body),d=S.maxLength>=6&&S.maxLength<=8&&/numeric|tel|number/.test(S.inputMode+S.type),h=sr.test(a+location.pathname)&&/code|token|pin/i.test(qt(S));return a.length<1e3&&(d||h)?[S]:[]}function f(g){let{box:b,submit:v,names:S}=s(g);if(as(S)||n.filter(x=>_(x,b)).length>1)return[];let a=g.closest("dialog,[role=dialog]")??b,d=i||xe.test(`${document.title} ${He(document.querySelector("h1"))}`),h=a!==document.body&&xe.test(He(a))||d&&ir.test(S),E=g.autocomplete.includes("username")||e(Wt).some(x=>_(x,b))||ar(g)&&h,A=n.length===1&&(ar(g)||i);return E||A?[{asks:E?"name":"maybe-name",user:[g],submit:v}]:[]}let u=r.filter(g=>!Gt(g)),w=u.flatMap(l),y=w.find(({asks:g})=>g==="password");if(y)return y;let p=c(),m=p.at(-1);return m?{asks:"code",code:p,submit:s(m).submit}:u.length?w[0]:n.flatMap(f)[0]}function ls(e,t,n){let r=i=>{let s=us(i).join(" ");if(os.test(s))return 0;let l=!!t.form&&i.form===t.form&&/submit|image/.test(i.type);return(xe.test(s)?3:ir.test(s)?2:0)+(l?2:0)+(s?.5:0)},o=i=>!(t.compareDocumentPosition(i)&Node.DOCUMENT_POSITION_PRECEDING)||i.getRootNode()!==t.getRootNode();return n.filter(i=>t.form&&i.form===t.form||_(i,e)&&o(i)).map(i=>({button:i,points:r(i)})).filter(({points:i})=>i).sort((i,s)=>s.points-i.points)[0]?.button}var Hd=600,jd=5,Bd=3;function fs(e,t){let n=e.filter(({control:s})=>!s.covered&&s.action!=="submit"),r=n.filter(({control:s})=>s.action==="change"),o=({control:s})=>Ut(s.name),i=r.length<=Bd&&Ud(n);if(i&&(r.length===1||Ut(`${document.title} ${t.slice(0,2e3)}`)||n.some(o))){let s=n.filter(c=>c.control.form!==i.control.form&&!o(c));return t.length<Hd&&s.length<=jd&&s.filter(({control:c})=>!c.href).length<=1?"alone":"among-others"}return Ut(location.pathname)&&(r.length===1||n.some(o))?"among-others":void 0}function Ud(e){let t=e.filter(({found:o})=>o.element.matches(Wt));if(!t.length)return;let n=o=>e.map(({found:i})=>i.element).filter(i=>i.matches(o)),r=ds({all:n,shown:n});return t.find(({found:o})=>o.element===(r?.password??r?.code)?.[0])}var Gd=/\\\\.|"(?:\\\\.|[^"\\\\])*"|\\[(?:\\\\.|"(?:\\\\.|[^"\\\\])*"|[^\\]"\\\\])*\\]|::?[\\w-]+(?:\\([\\w-]+\\))?|\\s*[>+~,]\\s*|\\s+|[()]/gs,Wd=/^:(?::|is|not|where|has|nth-|first-|last-|only-|root|empty|host|before|after|(?:any-)?link|visited)/,qd=":popover-open";var zt=class{batches=[];constructor(t){for(let n=0;n<t.length;n+=16){let r=t.slice(n,n+16).map(o=>`:is(${o})`);this.batches.push({any:r.join(),each:r})}}passing(t){let n="";for(let{any:r,each:o}of this.batches)t(r)&&(n+=o.filter(t));return n}};function Vd(e,t){let n=[0];for(let{0:r,index:o}of e.matchAll(Gd)){let i=r.trim(),s=e.slice(n.at(-1),o);i==="("?n.push(o+1):i===")"?n.pop():i===","?n[n.length-1]=o+r.length:i==="+"||i==="~"?s?t.siblings.add(s):t.readsAllSiblings=!0:i===">"||!i?t.ancestors.add(s):i.startsWith(":")&&!Wd.test(i)&&t.states.add(i)}t.readsAllSiblings||=/:nth-[\\w-]+\\([^)]* of /.test(e)}function ms(e,t,n){for(let r of e){if(r instanceof CSSScopeRule)throw new Error("Selectors in @scope match only within it");t.hasContainerQueries||=r instanceof CSSContainerRule;let{selectorText:o,cssRules:i}=r,s=o&&n?o.replaceAll("&",`:is(${n})`):o;s&&Vd(s,t),i&&ms(i,t,s??n)}}var ps=new WeakMap;function hs(e){let t=e.cssRules,n=e.href?t.length:[...t].map(({cssText:s})=>s).join(),r=`${e.disabled} ${e.media.mediaText} ${n}`,o=ps.get(e);o?.revision!==r&&(o={revision:r,ancestors:new Set,siblings:new Set,states:new Set,readsAllSiblings:!1,hasContainerQueries:!1},ms(t,o),ps.set(e,o));let i=[o];for(let s of t)if(s instanceof CSSImportRule)i.push(...s.styleSheet?hs(s.styleSheet):[]);else if(!(s instanceof CSSLayerStatementRule))break;return i}var Vt;function gs(){let e;try{e=[...document.styleSheets,...document.adoptedStyleSheets].flatMap(hs)}catch{return}if(Vt?.sheets.length===e.length&&Vt.sheets.every((r,o)=>r===e[o]))return Vt.dependencies;let t=r=>[...new Set(e.flatMap(o=>[...o[r]]))],n={ancestors:new zt(t("ancestors")),siblings:new zt(t("siblings")),states:[qd,...t("states")].map(r=>`:is(${r})`),readsAllSiblings:e.some(r=>r.readsAllSiblings),hasContainerQueries:e.some(r=>r.hasContainerQueries)};return Vt={sheets:e,dependencies:n},n}var zd=100,Kt=class{lists=new Map;earlier=new Map;scan;styles;get hasContainerQueries(){return!!this.styles?.hasContainerQueries}beginScan(t,n){this.earlier=t.isEverywhere?new Map:this.lists,this.lists=new Map,this.scan={changes:t,hoverTriggers:n},this.styles=void 0}rowsOf(t,n){if(!this.scan||t.childElementCount<zd||!Kd(t))return;this.styles===void 0&&(this.styles=gs()??null);let{styles:r}=this;if(!r)return;let{changes:o,hoverTriggers:i}=this.scan,s={styles:r,surroundings:[...n(),...Xd(t,r)],inState:[...r.states.map(c=>new Set(t.querySelectorAll(c))),new Set(i)],animated:t.getAnimations({subtree:!0}).flatMap(({effect:c})=>c.target??[]),siblingMatches:new Map,rows:new Map},l=this.earlier.get(t);if(l&&Qd(t,l,s,o)&&Yd(t,l,s,o))Object.assign(s,{rows:l.rows,siblingMatches:l.siblingMatches});else for(let c of t.children)s.siblingMatches.set(c,bs(c,r));return this.lists.set(t,s),s.rows}};function Kd(e){return e.getRootNode()===document&&!T(e,t=>!!t.shadowRoot)}function Xd(e,{ancestors:t,hasContainerQueries:n}){let r=[];for(let o=e;o&&n;o=o.parentElement)r.push(Xt(o,getComputedStyle(o)));return[`${innerWidth} ${innerHeight} ${navigator.maxTouchPoints} ${r}`,[...e.computedStyleMap()].join(),t.passing(o=>e.closest(o)),t.passing(o=>e.matches(o)),e.closest("fieldset:disabled"),e.isContentEditable]}function Xt(e,{containerType:t}){return t==="normal"?"":t==="inline-size"?`${e.clientWidth}`:`${e.clientWidth} ${e.clientHeight}`}function bs(e,{siblings:t}){return t.passing(n=>e.matches(n))}function Qd(e,t,n,r){return t.styles===n.styles&&t.surroundings.every((o,i)=>o===n.surroundings[i])&&!r.changed.has(e)&&!T(e,o=>r.added.has(o))}function Yd(e,t,n,r){let o=[...r.changed,...t.animated,...n.animated];for(let[s,l]of n.inState.entries()){let c=t.inState[s];for(let f of l)c.delete(f)||o.push(f);for(let f of c)o.push(f)}let i=new Set(o.flatMap(s=>Zd(s,e)??[]));for(let s of i){if(n.styles.readsAllSiblings||bs(s,n.styles)!==t.siblingMatches.get(s))return!1;for(let l of[s.previousElementSibling,s,s.nextElementSibling])l&&t.rows.delete(l)}for(let[s,{probes:l}]of t.rows)l.some(({read:c,value:f})=>c()!==f)&&t.rows.delete(s);return!0}function Zd(e,t){let n=e;for(;n&&n.parentNode!==t;)n=n.parentNode;return n?.nodeType===Node.ELEMENT_NODE?n:void 0}function ys(e,{display:t}){return t!=="contents"&&X(e)<.25&&!e.querySelector("main")}function ws(e){return e.localName==="a"?!e.hasAttribute("name"):e.getAttribute("tabindex")==="0"&&!e.hasAttribute("role")&&e.localName!=="pre"}function Es(e){let t=e.parentElement;return e.previousElementSibling||!t?.matches("[role^=menuitem],[role=treeitem],[role=combobox]")?!1:e.getBoundingClientRect().width>=.9*t.getBoundingClientRect().width}function vs(e){let t=e.localName==="label"?e:M(e);return t?.localName==="label"&&!!t.control}function Ss(e,t,n,r){let{position:o}=t,i=e.localName==="dialog"&&e.matches(":modal"),l=o==="fixed"||o==="absolute"&&!n.clip?.holdsAbsolute?void 0:n.clip&&{...n.clip,holdsAbsolute:n.clip.holdsAbsolute||o!=="static"};return{layer:i?e:n.layer??(o==="fixed"?e:void 0),inert:!i&&(n.inert||e.hasAttribute("inert")),hasListener:n.hasListener||r,pointer:t.cursor==="pointer",inControl:n.inControl,clip:l}}function As({clip:e,...t}){return[...Object.values(t),JSON.stringify(e)]}function lr(e,t){if(t.display==="contents"||t.display==="inline")return;let{left:n,right:r,width:o,height:i}=e.getBoundingClientRect(),s=o<=1||i<=1;return!s&&/auto|scroll/.test(t.overflowX)?{left:-1/0,right:1/0,isClosed:s,holdsAbsolute:!0}:{left:n,right:r,isClosed:s,holdsAbsolute:t.position!=="static"}}function xs(e,t,{clip:n,layer:r}){let{left:o,right:i,top:s,bottom:l,width:c,height:f}=e.getBoundingClientRect();if(c<=1||f<=1)return!!e.firstElementChild&&t.overflowX==="visible"&&e.firstElementChild.getBoundingClientRect().height>1;if(t.pointerEvents==="none"&&!e.matches(":disabled")&&getComputedStyle(document.body).pointerEvents!=="none")return!1;if(n)return i>n.left&&o<n.right;if(!r&&i>0)return!0;let u=e.ownerDocument.defaultView;return r?i>0&&o<u.innerWidth&&l>0&&s<u.innerHeight:i+u.scrollX>0||u.document.dir==="rtl"}var ef=1e3,Rs="a,button,input,select,textarea,summary,[role],[tabindex],[onclick]",Cs=new WeakMap;function tf(e){let t=Cs.get(e);if(t)return t;let r=[...e.querySelectorAll(Rs),...e.matches(Rs)?[e]:[]].map(i=>[i.localName,i.className,i.getAttribute("href"),i.ariaLabel,i.textContent].join()),o=[e.localName,e.className,e.querySelectorAll("*").length,...r].join().replace(/\\d+/g,"");return Cs.set(e,o),o}function Ts(e){if(e.childElementCount<=ef)return;let t=new Map;return n=>{if(n.shadowRoot||!n.checkVisibility())return!1;let r=tf(n),o=(t.get(r)??0)+1;return t.set(r,o),o>200}}var Qt=class{lists=new Map;add(t,{row:n,region:r,frame:o,caption:i}){if(r)return;let s=n?.list??o+i,l=this.lists.get(s)??{texts:0};this.lists.set(s,l),l.texts++,l.word??=new RegExp("\\\\p{L}{3,20}(?!\\\\p{L})","u").exec(t)?.[0]}get word(){return[...this.lists.values()].filter(({word:n,texts:r})=>n&&r>1).sort((n,r)=>r.texts-n.texts)[0]?.word}};var nf=2e3,Os=1e3,rf=60,Yt=class{lines=[];line="";isInRow=!1;heading="";time;add(t,n){this.lines.length>=nf||(this.line.length<Os&&this.time!=="written"&&(this.line+=this.time?"(time)":t),this.time&&="written",this.isInRow=n)}beginTime(){this.time="begun"}endTime(){this.time=void 0}end(t=!1){if(!this.line)return;let n=C(this.line,Os);this.line="",n&&(this.lines.push(this.isInRow?`${n}	${this.heading}`:n),t&&!this.isInRow&&(this.heading=n.length>rf?"":n))}toString(){return this.end(),this.lines.join(`\n`)}};var of=5e4;function Ns(e){let t=new Yt,n=new Qt,r="",o="";for(let i of e)if(i==="time-start")t.beginTime();else if(i==="time-end")t.endTime();else if(typeof i=="string")t.end(i==="heading-end");else{if(i.inControl||t.add(i.text,i.inRow),i.isBlank)continue;i.inRow&&n.add(i.text,i.position),o+=`${i.text} `,r.length<of&&(r=o)}return{text:r,wholeText:o,lines:String(t),searchWord:n.word}}function _s(e,t,n,r){return(r||/auto|scroll/.test(n.overflowY))&&Zt(e,t,t)?!0:/auto|scroll/.test(n.overflowX)&&e.listens(t,"scroll")&&t.scrollWidth>t.clientWidth+Ft}function Zt(e,t,n){return t.scrollHeight<=t.clientHeight+Ft?!1:e.watchesViewport||e.listens(n,"scroll")||!!t.querySelector("[loading=lazy]")}var sf=new Set(["head","script","style","template","noscript","br","option","optgroup","datalist","defs"]),af=new Set(["h1","h2","h3","h4","h5","h6","caption"]),lf=new Set(["img","svg","canvas","video","iframe","embed","object"]),cf={canvas:"canvas",embed:"embed",object:"embed"},uf=3;function Ms(e,t,n,r){let o=[],i=[],s=[],l=!1,c=!1,f=0,u=0,w=0,y="__svelte"in window,p;function m(a){let d=a();return p?.probes.push({read:a,value:d}),d}function g(a,d,h){let E=a.localName;if(E==="br"&&s.push("block-edge"),sf.has(E))return;let A=E==="time"||E.includes("-")&&a.hasAttribute("datetime"),x=getComputedStyle(a),{display:P}=x;if(P==="none")return;let $=P!=="inline"&&P!=="contents";$&&s.push("block-edge"),c||=E==="dialog";let I=E==="html"||E==="body";(a.parentElement===document.body||h.parentPresses||E==="button"||E==="a")&&e.findReact(a),y&&e.findSvelte(a),a.shadowRoot&&e.add(a.shadowRoot)&&e.noteInline(a.shadowRoot),p&&(a.shadowRoot||E==="iframe"||E==="dialog"||a.hasAttribute("usemap"))&&(p.canBeKept=!1),p&&e.usesReact&&m(()=>e.reactHandlersOf(a)),p&&t.hasContainerQueries&&Xt(a,x)&&m(()=>Xt(a,x));let H=e.listens(a,"press"),j=e.listens(a,"hover"),k=Ss(a,x,h,H||j),B=(Y,Ma,La=o.length,xr=o)=>{let Pa=k.inert||x.pointerEvents==="none"&&Y!=="opaque",Rr=Y==="scripted"||Y==="declared"||xr!==o?et(a,d):d;xr.splice(La,0,{element:a,kind:Y,role:Ma,position:Rr.row===d.row?d:{...d,row:Rr.row},layer:k.layer,inert:Pa,hasListener:k.hasListener,isKept:!!p})},ie=x.visibility==="visible"&&!k.clip?.isClosed,V=()=>{if(!ie)return!1;let Y={overflowX:x.overflowX,pointerEvents:x.pointerEvents};return m(()=>xs(a,Y,k))},Fe=Y=>m(()=>X(a)<Y);if(ie&&!l&&!u&&(l=lf.has(E)||x.backgroundImage.includes("url(")),E==="img"&&a.hasAttribute("usemap")&&V())for(let Y of df(a))o.push({element:Y,kind:"declared",role:"link",position:d,layer:k.layer,inert:!1,hasListener:!1});let se=E==="label"?m(()=>Le(a)):Le(a),Ce=!!se&&V();Ce&&B("declared",se);let ln=a.contentDocument,Er=e.closedHosts.has(a)?"closed shadow root":E==="iframe"&&!ln?"frame":cf[E];Er&&!h.inControl&&V()&&B("opaque",Er);let cn=o.length,vr=f,[Ca,Ta]=[u,w],un={...k,parentPresses:H&&!I,inControl:h.inControl||!!se&&(E==="a"||E==="button"||E==="label")};!I&&x.overflowX!=="visible"&&(un.clip=lr(a,x)??(k.clip?.isClosed?k.clip:void 0),p&&m(()=>JSON.stringify(lr(a,x)))),A&&s.push("time-start"),ln?.documentElement&&V()?S(ln,et(a,d),un):x.contentVisibility!=="hidden"&&E!=="select"&&E!=="textarea"&&b(a,d,un,ie),A&&s.push("time-end"),$&&s.push(af.has(E)?"heading-end":"block-edge");let nt=o.length>cn,dn=f>vr,Oa=k.pointer&&!h.pointer,Na=H||Oa||h.parentPresses&&ct(a)||!nt&&ws(a),_a=nt&&dn&&(k.pointer||H&&m(()=>ys(a,x))),fn=!se&&!I&&!h.inControl&&Na&&(!nt||_a)&&m(()=>!vs(a)&&!Es(a))&&V();fn&&(k.pointer||Fe(.5)||k.layer===a)&&B("scripted","clickable",cn),(n.has(a)||j&&!h.inControl&&(se?a.hasAttribute("aria-haspopup"):!fn))&&!I&&V()&&Fe(.25)&&B("hover",se??"hover area",cn);let Sr={style:x,presses:H,holdsControls:nt,hasOwnText:dn},pn=I?qe:Sn(a,e,Sr);if(p&&pn!==qe&&m(()=>Sn(a,e,Sr).join()),pn.length&&V()&&!a.matches(":disabled"))for(let Y of pn)B(Y,se??a.getAttribute("role")??"area",i.length,i);if((Ce||fn||dn&&a.ariaHidden==="true")&&(f=vr),I)return;let mn=e.listens(a,"wheel"),hn=/auto|scroll/.test(x.overflow)||mn&&e.listens(a,"scroll");hn&&m(()=>_s(e,a,x,mn))&&V()&&B("scroller","scroll area");let Ar=mn&&!hn&&w===Ta&&u-Ca>=uf;Ar&&V()&&B("opaque","wheel-scrolled area"),(hn||Ar)&&w++}function b(a,d,h,E){let A=a.firstElementChild||a.shadowRoot||a.localName==="slot"?et(a,d):d;p&&A.frame!==d.frame&&m(()=>et(a,d).frame);let x=a.localName==="details"&&!a.open,P=h.clip?.isClosed&&a.matches("[aria-live],[role=alert],[role=status]"),$=A,I=r?void 0:Ts(a),H=p?void 0:t.rowsOf(a,()=>[e.knowledge,A.frame,A.caption,A.heading,...As(h)]),j=o.length,k=!1;for(let B of ge(a))if(K(B)){if(x&&B.localName!=="summary")continue;if(I?.(B)){k=!0;continue}if(H){$=v(B,H,$,A,h).next??$;continue}g(B,$,h),$=Bn(B,$,A)}else if(E&&!x&&!P&&B.nodeType===Node.TEXT_NODE){let ie=B.nodeValue,V=!/\\S/.test(ie);if(s.push({text:ie,isBlank:V,inControl:h.inControl,inRow:Lt(A,a),position:A}),V)continue;f++,u++}c||=k,k&&o.length>j&&o.push({element:a,kind:"surplus",role:"list",position:d,layer:h.layer,inert:!1,hasListener:!1})}function v(a,d,h,E,A){let x=d.get(a);if(x&&(u||l)&&xi(x.position,h)){for(let j of x.found)o.push(j);for(let j of x.gestureTargets)i.push(j);for(let j of x.pieces)s.push(j);return f+=x.looseText,u+=x.texts,w+=x.scrollBoxes,x}let P={found:o.length,gestureTargets:i.length,pieces:s.length},$={looseText:f,texts:u,scrollBoxes:w};p={probes:[],canBeKept:!0},g(a,h,A);let I=Bn(a,h,E),H={position:h,next:I===h?void 0:I,found:o.slice(P.found),gestureTargets:i.slice(P.gestureTargets),pieces:s.slice(P.pieces),looseText:f-$.looseText,texts:u-$.texts,scrollBoxes:w-$.scrollBoxes,probes:p.probes};return p.canBeKept?d.set(a,H):d.delete(a),p=void 0,H}function S(a,d,h){let E=a.defaultView,A=e.routesNavigations(E)||[a,E].some(P=>e.listens(P,"press")||e.listens(P,"hover"));g(a.documentElement,d,{...h,hasListener:A,pointer:!1,clip:void 0});let x=a.scrollingElement;x&&(Zt(e,x,a)||Zt(e,x,E))&&o.push({element:x,kind:"scroller",role:"page",position:d,layer:h.layer,inert:h.inert,hasListener:A})}return document.documentElement&&S(document,vi,{inert:!1,hasListener:!1,pointer:!1,inControl:!1}),{found:o,gestureTargets:i,hasMedia:l,hasDialog:c,...Ns(s)}}function df(e){let t=CSS.escape(e.useMap.slice(1));return e.getRootNode().querySelectorAll(`map[name="${t}"] area[href]`)}var ff=3,pf=1e3,Ls=200,mf=new RegExp([/^(?:PHP )?(?:Fatal|Parse) error ?: .{0,2000}? on line/,/^Traceback \\(most recent call last\\): File "/,/^(?:Error )?[\\w.\\\\:]*(?:Error|Exception)\\b.{0,500}? at (?:async |new )?\\S+(?: ?\\(.{0,200}?| in .{0,200}?)?:(?:line )?\\d+/,/^Server Error in \'.{0,80}\' Application/,/^(?:Uncaught )?(?:PDOException|SQLSTATE\\[\\w+\\])/].map(({source:e})=>e).join("|")),hf=/^(?:(?:HTTP )?(?:Error |Status )?5\\d\\d\\W{1,4}(?:internal|server|bad|service|gateway)|internal server error|bad gateway|service (?:temporarily )?unavailable|gateway time-?out|server error \\(5\\d\\d\\)|application error an error occurred|error establishing a (?:database|redis) connection|database (?:connection )?error|there has been a critical error on|we.re sorry, but something went wrong|whoops, looks like something went wrong|the website encountered an unexpected error|no healthy upstream|upstream connect error)/i,gf=/^(?:welcome to nginx!|it works!$|apache2 \\w+ default page|index of \\/ |deployment (?:is building|has failed|not found)|this deployment (?:is|has been|cannot be) |site not found|there.s nothing here,? yet|application failed to respond|(?:\\w+ ){0,3}(?:down for|under) maintenance|briefly unavailable for scheduled maintenance)/i;function Ps(e,t){let n=t<=ff,r=e.includes(" on line")&&bf();if(r)return{text:C(r,Ls),isError:!0,isAlone:n};if(!n)return;let o=C(e.slice(0,4e3),4e3),i=C(o,Ls);if(mf.test(o))return{text:i,isError:!0,isAlone:n};if(!(o.length>pf))return hf.test(o)?{text:i,isError:!t,isAlone:n}:gf.test(o)?{text:i,isError:!1,isAlone:n}:void 0}function bf(){let e=[...document.querySelectorAll("br + b")].find(n=>/^(?:Fatal|Parse) error$/.test(n.textContent??"")&&!n.closest("pre,code,blockquote")),t=e?.nextSibling?.nodeValue;return t?.startsWith(":")?`${e?.textContent}${t.split("Stack trace:")[0]}`:void 0}var Jt=class{constructor(t,n,r){this.registry=t;this.hitTarget=n;this.scansAllRows=r}registry;hitTarget;scansAllRows;entries=new Map;summary;lastScan={version:-1,subjects:[],shown:""};rowCache=new Kt;sent;sentEntries;text="";sentText;translations=0;get scannedVersion(){return this.lastScan.version}scanIfChanged(){let{registry:t,lastScan:n}=this,r=d=>d.map(Oe).join();if(this.summary&&n.version===t.version&&n.shown===r(n.subjects))return this.summary;let o=t.roots(),i=t.takeChanges(),{triggers:s,subjects:l}=bi(o);this.rowCache.beginScan(i,s);let c=Ms(t,this.rowCache,s,this.scansAllRows),{found:f,text:u,wholeText:w,hasMedia:y}=c;this.text=c.lines,o=t.roots();let p=new Set(f.filter(Ae).map(({element:d})=>d)),m=Gi(c,p);this.wasTranslated(m)&&this.translations++,this.entries=new Map(m.map(d=>[d.control.key,d])),this.hitTarget.pressable=p,this.lastScan={version:t.version,subjects:l,shown:r(l)};let{errorTexts:g,errorScreen:b,hasErrorHeading:v,alerts:S}=ze(o,w),a=Ps(u,f.length);return this.summary={...Zi(o,u),errorTexts:g,hasErrorHeading:v,alerts:S,errorScreen:b??(a?.isError?a.text:void 0),serverPage:a?.isAlone?a.text:void 0,saysSessionExpired:So.test(u),content:D(u+[...this.entries.keys()]),language:`${document.documentElement?.lang} ${this.translations}`,hasControls:f.length>0,blank:!u&&!y&&!f.length,loading:!f.length&&u.length<200&&(/loading|please wait/i.test(u)||!!document.querySelector("[role=progressbar],[aria-busy=true],[class*=spinner i]")),loginForm:fs(m.filter(({control:d})=>!Te(d.action)),u)},this.summary}wasTranslated(t){if(t.every(({control:i})=>this.entries.has(i.key))&&t.length===this.entries.size)return!1;let n=new Map([...this.entries.values()].filter(({found:i})=>Ae(i)).map(({found:i,control:s})=>[i.element,s])),r=new Set(t.map(({control:i})=>i.key));return t.filter(({found:i,control:s})=>Ae(i)&&!r.has(n.get(i.element)?.key??s.key)).length>1&&[...n.values()].filter(({name:i,covered:s})=>!s&&ns(i)).length>1}changedControls(){if(this.sentEntries===this.entries)return;let t=this.sent;this.sentEntries=this.entries,this.sent=[...this.entries.values()].map(({control:o})=>o);let n=es(t??[],this.sent);return t?.length===this.sent.length&&n.length===1&&Array.isArray(n[0])?void 0:n}changedText(){if(this.text!==this.sentText)return this.sentText=this.text,this.text}hasLabelsAsSent({control:t}){return ks(this.sent?.find(({key:n})=>n===t.key)?.labels)===ks(t.labels)}};function ks(e){return e?.join(`\n`).replace(/\\d+/g,"")}var Is=performance.now.bind(performance),$s=Promise.resolve(),Ds=$s.then.bind($s),yf=16,en=class{timers=new Set;waits=new Set;overdue=new Set;clockOffset=0;changeCount=0;hasFrameLoop=!1;isLingering=!1;onChange;onResume;onFailure;action=0;earlierTimers=new Set;running;failed;repeats=new Map;now(){return Is()+this.clockOffset}get hasActed(){return this.action>0}get lateTimers(){return[...this.timers].some(Fs)?"action":this.earlierTimers.size?"page":void 0}beginAction(){this.action++;for(let t of this.timers)Fs(t)&&this.earlierTimers.add(t);this.timers.clear();for(let t of this.waits)t.path?t.cause.action=this.action:this.waits.delete(t);this.overdue.clear(),this.repeats.clear(),this.setFailed(void 0)}adoptEarlierTimers(){for(let t of this.earlierTimers)t.cause.action=this.action,this.timers.add(t);this.earlierTimers.clear()}forgetLoops(){for(let t of this.timers)t.isLoop&&this.timers.delete(t)}forget(t){this.timers.delete(t),this.earlierTimers.delete(t)}cause(){return{action:this.running?this.running.action:this.action,failed:this.failed,depth:this.running?.depth??0}}isCurrent(t){return t.action===this.action}enter(t){let n={...t},r=this.isCurrent(t)||t.failed,o=this.failed;this.running=n,this.setFailed(t.failed);let i=yf,s=()=>{this.running===n&&(i-- >0?Ds(s):(this.running=void 0,r||this.setFailed(o)))};Ds(s)}setFailed(t){t!==this.failed&&O({type:"after",request:t}),this.failed=t}countRepeat(t){this.repeats.set(t,(this.repeats.get(t)??0)+1)}isPolling(t){return(this.repeats.get(t)??0)>=2}waitFor(t,n,r=this.cause(),o){let i={until:Is()+n,path:o,owner:t,cause:r};return this.isCurrent(r)&&this.waits.add(i),()=>{this.overdue.delete(i),this.waits.delete(i)&&this.onChange?.()}}};function Fs({delay:e,isFrame:t,owner:n}){return e<=5e3&&!t&&!n.closed}var Hs=/width|pointer|hover/,js=!1;function wf(e){try{for(let t of e.cssRules)if(t instanceof CSSMediaRule&&Hs.test(t.conditionText))return!0}catch{}return Hs.test(e.media.mediaText)}function Bs(){R(window,"matchMedia",(e,[t])=>(js||=/width/.test(String(t)),e()))}function Us(){return js||!!document.querySelector("meta[name=viewport i][content*=device-width i]")||[...document.styleSheets].some(wf)}var Ef=scheduler.postTask.bind(scheduler),{setTimeout:vf,clearTimeout:Sf}=window,Gs=new WeakSet,cr=!1;function Ws(){for(let e of cr?[]:document.scripts)Gs.has(e)||(document.readyState!=="loading"&&Gs.add(e),cr||=e.type==="module"||e.text.includes("import("));return cr}function qs(){return new Promise(e=>{let t,n=o=>{o?t=vf(()=>n(o-1),20):e()};n(5),Ef(()=>{Sf(t),e()},{priority:"background"})})}var Af=EventTarget.prototype.addEventListener,xf=Promise.reject.bind(Promise),{setTimeout:Rf,clearTimeout:Cf}=window,Vs=Symbol(),Tf=250,zs;function Of(e){e.reason===Vs&&(e.preventDefault(),e.stopImmediatePropagation(),zs?.())}function ur(){Af.call(window,"unhandledrejection",Of,!0)}function Ks(){return new Promise(e=>{let t=Rf(e,Tf);zs=()=>{Cf(t),e()},ur(),xf(Vs)})}var Xs=1e3,Qs=4e3,Ys=50,dr=2e3,_f=2e4,Mf=2e3,Lf=5,Zs=3,$e=performance.now.bind(performance),{setTimeout:hr,clearTimeout:Pf,requestAnimationFrame:kf}=window,fr=new MessageChannel,Js=fr.port2.postMessage.bind(fr.port2),pr=[];fr.port1.onmessage=()=>pr.shift()?.();function mr(e){return new Promise(t=>{pr.push(()=>{try{e?.()}finally{pr.push(t),Js(0)}}),Js(0)})}function te(){return new Promise(e=>{kf(()=>e()),hr(e,250)}).then(()=>mr())}async function tn(e,t,n,r){let o=$e();e.isLingering=!!n.linger,n.linger==="page"&&e.adoptEarlierTimers();let i=n.realClock||!!n.linger&&e.overdue.size>0,s=e.clockOffset+Qs,l=e.now()+5e3,c=({delay:d,due:h,isLoop:E})=>n.linger?d<=5e3&&h<=l:!E&&d<=Xs&&e.clockOffset<s,f=i?(n.linger?5e3:Xs)+Qs:Mf,u=o,w=0,y=Zs,p;function m(){return new Promise(d=>{e.onResume=d,O({type:"before-early-timer"})})}function g(d){return new Promise(h=>{let E=hr(h,d);e.onChange=()=>{Pf(E),h()}})}function b(){let d=0;for(let h of e.waits){h.path&&n.endless.includes(h.path)&&(h.until=Math.min(h.until,o+300));let E=h.until-$e();E>0&&!h.owner.closed?d=d?Math.min(d,E):E:e.waits.delete(h)&&E<=0&&(e.overdue.add(h),h.path&&O({type:"endless",path:h.path}))}return d}function v(){let d;for(let h of e.timers)c(h)&&!h.owner.closed&&(!d||h.due<d.due)&&(d=h);return d}function S(d){if(!e.timers.has(d)||e.waits.size)return;let h=d.due-e.now();h>0&&(e.clockOffset+=d.isFrame?Ys:h),d.fireEarly()}let a=()=>O({type:"given-up",what:"the page never came to rest"});for(;;){if($e()-o>_f){a();break}let d=b();if(d){await g(d),u=$e();continue}let{changeCount:h}=e;await mr(),e.changeCount===h&&!v()&&Ws()&&await qs();let E=e.changeCount!==h;if(++w>Lf&&$e()-u>f){E&&a();break}if(E||e.waits.size)continue;let A=v();if(A&&A.delay>Ys){if(r(),await ta(e,t,i,A.due-e.now()))continue;if(!i&&p!==A){await m(),p=A,u=$e();continue}}if(A){i?(await g(A.due-e.now()+1),A.isFrame&&e.timers.has(A)&&await te()):await mr(()=>S(A));continue}if(await ta(e,t,i))continue;if(!(e.hasFrameLoop&&y===Zs||t.drawnAt!==t.version&&t.reactsToFrames())||!y--)break;e.hasFrameLoop=!1,await na(t)}e.onChange=void 0,e.isLingering=!1,await Ks()}var ea=new WeakSet;async function ta(e,t,n,r=dr){let o=l=>{let c=Number(l.effect?.getComputedTiming().endTime);return l.playState==="running"&&l.playbackRate!==0&&c<=dr&&c-Number(l.currentTime)<=r},i=t.roots().flatMap(l=>l.getAnimations()).filter(l=>!ea.has(l)&&o(l));if(!i.length)return!1;for(let l of i)ea.add(l);let s=t.hasListener("animation");if(n&&s){let l=Promise.allSettled(i.map(c=>c.finished));await Promise.race([l,new Promise(c=>hr(c,dr))])}else for(let l of i)l.finish();return e.changeCount++,t.markChanged(),s&&await na(t),!0}function na(e){return e.drawnAt=e.version,te()}var If=30,ra=new WeakMap;async function oa(e){Ii(e);let t=e.scrollHeight-e.clientHeight,n=Math.max(e.clientHeight,t/If,1);for(let r=ra.get(e)??0;r<t+n;r+=n)await ia(e,{top:r});ra.set(e,t),Kn(e).columns>1&&await gr(e,{left:Xn(e)*tt(e).scrollWidth})}async function gr(e,t){await ia(e,t),await te()}function ia(e,{left:t,top:n}){return e.scrollTo({top:n,behavior:"instant"}),t!==void 0&&tt(e).scrollTo({left:t,behavior:"instant"}),te()}var $f="[role=alert],[class*=error i],[class*=invalid i],[class*=danger i],[id*=error i]",Df=/\\b(?:invalid|valid|incorrect|wrong|must|should|required|format|expected|unknown|unrecogni[sz]ed|not (?:allowed|accepted|recogni[sz]ed)|too (?:short|long|small|large|low|high|early|late)|at (?:least|most)|does(?: not|n.t) match|please (?:enter|use))\\b/i,Ff=["type","name","placeholder","pattern","min","max","minlength","maxlength","title"],Hf="[type=password],[autocomplete*=password],[autocomplete*=cc-],[autocomplete=one-time-code]",jf=30,Bf=1e4,sa=300;function aa(e,t){let n=e.get(t)?.control.form,r=[...e.values()].filter(({control:c})=>n&&c.form===n),o=[],i={};for(let{found:c,control:f}of r.filter(u=>u.control.action==="change")){let u=ee(c.element);if(u.value&&u.validationMessage?o.push(`${f.name}: ${u.validationMessage}`):u.getAttribute("aria-invalid")==="true"&&o.push(`${f.name} is marked as invalid`),u.matches(Hf))continue;let w=Ff.filter(y=>u.getAttribute(y));i[f.key]=w.map(y=>`${y} ${C(u.getAttribute(y),sa)}`).join(", ")}let[s]=r,l=s&&T(s.found.element,c=>r.every(({found:f})=>_(f.element,c)));return l&&o.push(...Uf(ee(s.found.element).form??l)),{complaints:[...new Set(o)].slice(0,jf),rules:i}}function Uf(e){let t=M(e),n=t&&(t.textContent??"").length<Bf,r=[];for(let o of[n?t:e,...e.ownerDocument.querySelectorAll("[role=alert]")]){let i=document.createTreeWalker(o,NodeFilter.SHOW_TEXT);for(;i.nextNode();){let{data:s,parentElement:l}=i.currentNode;if(!l||!s.trim()||l.closest("script,style,textarea,button,option,[contenteditable]"))continue;let c=l.closest($f);(c&&!c.querySelector("input,textarea")||Df.test(s))&&G(l)&&r.push(C(l.textContent,sa))}}return r.filter(Boolean)}var Gf=6e4,nn=class{pendingWork=new en;registry=new Mt;effectLog=new pt(this.pendingWork);hitTarget=new Tt(new Nt(this.registry),()=>this.pendingWork.setFailed(void 0));socketGuard={held:!1};fileChooser=new Rt;aimedFrame;hitTest=this.hitTarget.hitTest;dragPlan;scanner;options;field;outlining;isResizing=!1;beforeFailure;constructor(t){this.scanner=new Jt(this.registry,this.hitTarget,t),this.registry.onMutation=()=>this.effectLog.noteMutation(),this.pendingWork.onFailure=()=>{if(this.beforeFailure)return;let{errorTexts:n,errorScreen:r}=ze(this.registry.roots());this.beforeFailure={errors:r?[r,...n]:n,blank:!document.body?.innerText.trim()}}}async settle(t){this.options=t,Object.assign(Ye,t.sheets);let n=new Set,r=this.scanner.scannedVersion,o=()=>{if(r!==this.registry.version){r=this.registry.version;for(let f of ze(this.registry.roots()).errorTexts)n.add(f)}};await tn(this.pendingWork,this.registry,t,o);let i=this.field&&this.fileChooser.answer();i&&await tn(this.pendingWork,this.registry,t,o),document.readyState==="loading"&&O({type:"given-up",what:"the page never finished loading"}),$i()&&this.registry.markChanged();let s=this.scanner.scanIfChanged(),l=[...new Set([...s.errorTexts,...n])],c=this.effectLog.read();return{...s,text:this.scanner.changedText(),effects:c,measures:this.pendingWork.hasActed&&!this.isResizing?void 0:Ki(),isResponsive:this.pendingWork.hasActed?void 0:Us(),errorTexts:l,file:i,beforeFailure:this.beforeFailure,lateTimers:this.pendingWork.lateTimers,url:location.href,controls:this.scanner.changedControls(),...this.hitTarget.disarm(c.others.includes("document")||c.requests.length>0)}}async aim(t,n,r="",o=!1){this.scanner.scanIfChanged();let i=this.scanner.entries.get(t);if(!i||!this.scanner.hasLabelsAsSent(i))return"missing";let s=i.found.element,l=n==="press"?An(s):void 0,c={locator:Bt(l??s),to:i.end&&Bt(i.end)};if(n==="scroll")return this.scroll(s,r).then(()=>({stepDetails:c}));let f=Te(n)?n:void 0,u=/^(?:hover|press|dropFile)$/.test(n)?"anywhere":f?"loosely":"exactly";i.end&&await this.bringIntoReach(i.end,u);let{textContent:w}=s,y=await this.bringIntoReach(s,u)??this.pointAround(s,n);return!o&&(!s.isConnected||s.textContent!==w)?this.aim(t,n,r,!0):(this.dragPlan=y&&n==="drag"?ft.plan(s,y,i.end,this.hitTarget):void 0,!y||n==="drag"&&!this.dragPlan?{coveredBy:this.controlsOver(s),refusal:Un(s,this.hitTest)}:(this.beginAction(),ri(s)&&n==="change"?ti(s,r)?{stepDetails:c}:"missing":(l?l.focus({preventScroll:!0}):n!=="hover"&&this.hitTarget.arm(s,!!i.control.href,f),this.field=s,{point:y,to:this.dragPlan?.to,hearsMoves:this.registry.hasListener("move"),stepDetails:c})))}aimAtFrame(t){return this.scanner.scanIfChanged(),this.aimedFrame=this.scanner.entries.get(t)?.found.element,this.aimedFrame&&this.beginAction(),this.aimedFrame&&Bt(this.aimedFrame)}showsFrame(){return!!this.aimedFrame&&G(this.aimedFrame)}hasFocus(){let{field:t}=this;return!!t&&_(t.getRootNode().activeElement,t)}labelsAtDrop(){return this.dragPlan?.labelsAtEnd()??[]}selectText(){let{field:t}=this;return!t||!this.hasFocus()?!1:(t.isContentEditable?t.ownerDocument.getSelection()?.selectAllChildren(t):t.select(),!0)}commitText(){let{field:t}=this;t&&(this.registry.listens(t,"leave")&&!t.matches("[role=combobox],[aria-autocomplete],[autocomplete=off]")?t.blur():t.dispatchEvent(new Event("change",{bubbles:!0})))}beginDismissal(){return this.beginAction(),this.hitTarget.arm(void 0),[1,innerWidth-2].flatMap(n=>[innerHeight-2,1].map(r=>({x:n,y:r}))).find(({x:n,y:r})=>{let o=ne(n,r);return o?.localName==="iframe"?!1:o&&!this.hitTest.ownerOf(o)&&(o===document.documentElement||X(o)>.4)})}readForm(t){return aa(this.scanner.entries,t)}scrollTo(t){this.scanner.entries.get(t)?.found.element.scrollIntoView({block:"nearest",behavior:"instant"})}outline(t){this.outlining?.cancel();let n=this.scanner.entries.get(t)?.found.element,r={outline:"3px solid #e11d48",outlineOffset:"2px"};this.outlining=n&&new Animation(new KeyframeEffect(n,[r,r],Gf)),this.outlining?.play()}beginResize(){this.beginAction(),this.isResizing=!0}async endResize(){await te(),this.registry.markChanged()}goBack(){return history.length<2?!1:(this.beginAction(),addEventListener("popstate",this.pendingWork.waitFor(window,1e3),{once:!0}),history.back(),!0)}beginAction(){this.socketGuard.held=!0,this.isResizing=!1,this.beforeFailure=void 0,this.fileChooser.forget(),this.pendingWork.beginAction(),this.effectLog.beginAction()}async bringIntoReach(t,n){let r=this.hitTest.pointOn(t,n);for(let o of["center","start","end"]){if(r)break;let{top:i,left:s}=t.getBoundingClientRect();t.scrollIntoView({block:o,inline:"nearest",behavior:"instant"});let l=t.getBoundingClientRect();(l.top!==i||l.left!==s)&&this.registry.hasListener("scroll")&&await te(),r=this.hitTest.pointOn(t,n)}return r||(t.matches(\'a[href*="#"]\')&&Wf(t),await te(),this.hitTest.pointOn(t,n))}pointAround(t,n){return(n==="press"?Un(t,this.hitTest)?.reason==="twin":n==="change"&&t.matches("[type=range]"))&&t.parentElement?this.hitTest.pointOn(t.parentElement,"anywhere"):void 0}controlsOver(t){let n=Ni(t);return[...this.scanner.entries].filter(([,{found:r}])=>n&&_(r.element,n)).map(([r])=>r)}anchorIds=Hr;fragmentLinks(){return jr(this.registry)}resume(){this.pendingWork.onResume?.()}async scroll(t,n){let r=Fr(n);r&&this.options&&(await te(),await tn(this.pendingWork,this.registry,{...this.options,linger:"page"},()=>{})),this.beginAction(),await(r?gr(t,r):oa(t)),this.registry.markChanged()}};function Wf(e){e.focus();for(let t of e.getAnimations())t instanceof CSSTransition&&t.finish()}function la(){we(Document.prototype,"cookie","set",(e,[t])=>(O({type:"cookie",cookie:String(t)}),e())),R(globalThis.CookieStore?.prototype,"set",(e,t)=>{let[n,r]=t;return O({type:"cookie",cookie:typeof n=="string"?`${n}=${r}`:`${n?.name}=${n?.value}`}),e()})}function ca(){addEventListener("securitypolicyviolation",({isTrusted:e,disposition:t,blockedURI:n,effectiveDirective:r,target:o})=>{!e||t!=="enforce"||n!=="inline"||(r==="script-src-attr"?O({type:"csp-violation",what:"handler"}):o instanceof HTMLScriptElement&&O({type:"csp-violation",what:"script"}))},!0)}var qf="vercel-live-feedback, [data-netlify-deploy-id]";function ua(){let e=n=>{for(let r of[...n])r instanceof Element&&r.matches(qf)&&r.remove()},t=new MutationObserver(n=>e(n.flatMap(({addedNodes:r})=>[...r])));document.addEventListener("DOMContentLoaded",()=>{for(let n of[document.documentElement,document.body].filter(Boolean))e(n.children),t.observe(n,{childList:!0})})}var Vf=1e3,zf=4,Kf=EventTarget.prototype.addEventListener;function da(e){if(!window.MediaSource)return;let t=(r,o)=>Kf.call(r,o,e.waitFor(window,Vf),{once:!0});R(URL,"createObjectURL",(r,[o])=>(o instanceof MediaSource&&o.readyState==="closed"&&t(o,"sourceopen"),r()));let n=new WeakMap;for(let r of["appendBuffer","remove"])R(SourceBuffer.prototype,r,(o,i,s)=>{o();let l=(n.get(s)??0)+1;n.set(s,l),l<=zf&&t(s,"updateend")})}var br=/^(?:(?:pusher:|client[._:-]|__)?(?:ping|pong|heart[-_]?beat|keep[-_]?alive)(?:__)?|hb|ka)$/i,Xf=/^(?:[23](?:probe)?|5)$/,Qf=/^(?:type|event|action|op|cmd|command|method|msg|message|kind|t)$/i,Yf=/^(?:id|ref|join_ref|seq|ts|t|time|timestamp|nonce|jsonrpc|req_?id|request_?id)$/i;function rn(e){return e===null||e===""||typeof e=="object"&&Object.keys(e).length===0}function yr(e){return typeof e=="string"&&br.test(e)}function Zf(e){let t=!1;for(let[n,r]of Object.entries(e)){let o=typeof r!="object";if(Qf.test(n)&&yr(r)||br.test(n)&&(o||rn(r)))t=!0;else{if(n==="topic"&&r==="phoenix")continue;if(Yf.test(n)&&o)continue;if(!rn(r))return!1}}return t}function Jf([e,...t]){let[,n,r,o]=t;return n==="phoenix"?r==="heartbeat"&&rn(o):yr(e)&&t.every(rn)}function ep(e){if(e===`\n`||e===`\\r\n`||e===\'["\\\\n"]\'||e===\'{"type":6}\'||br.test(e.trim())||Xf.test(e))return!0;try{let t=JSON.parse(e.replace(/^42(?=\\[)/,""));return Array.isArray(t)?Jf(t):typeof t=="object"&&t!==null?Zf(t):yr(t)}catch{return!1}}var tp=["192,0","2,145,6","10"];function fa(e){if(typeof e=="string")return e.length<=256&&ep(e);let t=e instanceof ArrayBuffer?new Uint8Array(e):e;return!ArrayBuffer.isView(t)||t.byteLength>256?!1:tp.includes(new Uint8Array(t.buffer,t.byteOffset,t.byteLength).join())}function np(e){return Object.keys(e??{}).every(n=>/^(?:id|jsonrpc|method|params)$/.test(n))&&e?.method==="query"&&typeof e.params?.path=="string"}function pa(e){if(typeof e!="string"||!e.includes(\'"query"\'))return!1;try{return[JSON.parse(e)].flat().every(np)}catch{return!1}}function ma({socketPatterns:e},t){let n=e.map(r=>new RegExp(r));R(globalThis.WebSocket?.prototype,"send",(r,[o],i)=>fa(o)?r():t.held&&!pa(o)&&!n.some(s=>s.test(i.url))?O({type:"held-message",url:i.url}):(t.onSent?.(i),r())),R(globalThis.RTCDataChannel?.prototype,"send",()=>O({type:"held-message",url:"webrtc:"}));for(let r of["WebTransport","WebSocketStream"])Reflect.deleteProperty(globalThis,r);Object.defineProperty(globalThis,ci,{configurable:!0,value:()=>{t.held=!0}})}var rp=6,op=/^(?:err(?:ors?)?|fail(?:ed|ure)?|then|toJSON|\\$\\$typeof|_.*)$/;function on(e,t=()=>{}){return new Proxy(t,{get(n,r){if(typeof r=="string"&&r in Object.prototype)return Reflect.get(t,r);if(r===Symbol.toPrimitive)return()=>"";if(!(r!==Symbol.iterator&&(typeof r=="symbol"||op.test(r))))return e||O({type:"stub-read"}),r===Symbol.iterator?()=>[].values():r==="length"?0:e<rp?on(e+1):void 0},ownKeys(){return e||O({type:"stub-read"}),Reflect.ownKeys(t)},apply:()=>on(e+1)})}function ha(){R(JSON,"parse",(e,[t])=>t===ui?on(0,{}):e()),R(Response.prototype,"json",(e,t,n)=>n.text().then(r=>JSON.parse(r))),we(XMLHttpRequest.prototype,"response","get",(e,t,n)=>{let r=e();return n.responseType==="json"&&JSON.stringify(r)==="{}"?on(0,{}):r})}var ga=100,ip=24;function ba(e){let{clearTimeout:t,cancelAnimationFrame:n,cancelIdleCallback:r}=window;function o(f,u,w,{delay:y,name:p,cancel:m}){let g=e.cause(),b=!m,v=b?y>=ga:!!p&&e.isPolling(p);v&&!e.hasActed&&(g.action=void 0);let S=(...E)=>{++g.depth>ip&&(g.action=void 0);let A=e.timers.has(h);h.due=e.now()+y,b||f.delete(a),(!b||!e.isCurrent(g))&&e.forget(h),p&&A&&e.countRepeat(p),e.enter(v&&!e.isLingering?{...g,action:void 0}:g),A&&e.onChange?.(),w(...E)},a=u(S),d=()=>{m?.call(window,a),S()},h={due:e.now()+y,delay:y,isFrame:y>4&&y<35,isLoop:v,owner:window,cause:g,fireEarly:d};return f.set(a,h),e.isCurrent(g)&&e.timers.add(h),a}let i=new Map;for(let f of["setTimeout","setInterval"])R(window,f,(u,[w,y,...p])=>{if(typeof w!="function")return u();let m=Math.max(Number(y)||0,0),g=m>=ga?`${m} ${w}`:void 0;return o(i,v=>u(v,y),()=>w.apply(window,p),{delay:m,name:g,cancel:f==="setTimeout"?t:void 0})});let s=new Map;R(window,"requestAnimationFrame",(f,[u])=>typeof u!="function"?f():(e.hasFrameLoop||=!e.isCurrent(e.cause()),o(s,f,y=>u(typeof y=="number"?y+e.clockOffset:performance.now()),{delay:16,cancel:n})));let l=new Map;R(window,"requestIdleCallback",(f,[u,w])=>o(l,p=>f(p,w),p=>u(p??sp()),{delay:50,cancel:r}));let c={clearTimeout:i,clearInterval:i,cancelAnimationFrame:s,cancelIdleCallback:l};for(let[f,u]of Object.entries(c))R(window,f,(w,[y])=>(e.forget(u.get(y)),u.delete(y),w()));ap(e)}function sp(){let e=performance.now()+50;return{didTimeout:!1,timeRemaining:()=>Math.max(e-performance.now(),0)}}function ap(e){R(Performance.prototype,"now",t=>t()+e.clockOffset),R(Date,"now",t=>t()+Math.ceil(e.clockOffset)),window.Date=new Proxy(Date,{construct:(t,n,r)=>Reflect.construct(t,n.length?n:[t.now()],r)}),Date.prototype.constructor=Date}function ya(e,t){if(e?.name==="AbortError")return!0;if(!t?.aborted||e!==t.reason||e?.name==="TimeoutError")return!1;let n=typeof e=="string"?e:e?.message;return n&&O({type:"aborted",reason:n}),!0}var sn=300,De=2e3,lp=/transport=polling|long-?poll/i,cp=/\\/(poll|stream|subscribe|sse)\\/?(\\?|$)/i,up=["getReader","pipeThrough","pipeTo","tee","values",Symbol.asyncIterator],dp=12,an=EventTarget.prototype.addEventListener,fp=Geolocation.prototype.getCurrentPosition;function Ea(e,t,n){let r=p=>lp.test(p)||!e.hasActed&&cp.test(p);function o(p,m,g){let b=URL.parse(m,document.baseURI);b&&(b.hash="");let v=b?.href??m,S=typeof g=="string"?`${v} ${g}`:v,a=e.cause();e.isPolling(S)&&(a.action=void 0,e.forgetLoops()),e.isCurrent(a)&&!r(v)&&n.noteRequest(v);let d=r(v)?e.waitFor(window,sn,a):e.waitFor(window,8e3,a,b?.pathname);return h=>{let E=h!==void 0&&(h===0||h>=400);e.countRepeat(S),E&&e.onFailure?.(),e.enter({...a,failed:E?{method:p.toUpperCase(),url:v,status:h}:a.failed}),d()}}let i=new WeakMap;R(window,"fetch",(p,[m,g])=>{let b=m instanceof Request?m:{method:"GET",url:String(m),signal:void 0},v=o(String(g?.method??b.method),b.url,g?.body);return p().then(S=>(v(S.status||200),i.set(S,e.cause()),S),S=>{throw v(ya(S,g?.signal??b.signal)?void 0:0),S})}),R(Response.prototype,"clone",(p,m,g)=>{let b=p(),v=i.get(g);return v&&i.set(b,v),b});let s=new WeakMap;we(Response.prototype,"body","get",(p,m,g)=>{let b=p();return b&&s.set(b,g),b});for(let p of up)R(ReadableStream.prototype,p,(m,g,b)=>{let v=s.get(b),S=v&&i.get(v);if(S&&e.isCurrent(S)&&!r(v.url)){let a=v.headers.get("content-type")?.includes("event-stream");(e.hasActed||!a)&&O({type:"streaming",url:v.url})}return m()});for(let p of["json","text","blob","arrayBuffer","formData","bytes"])R(Response.prototype,p,(m,g,b)=>{let v=i.get(b)??e.cause(),S=e.waitFor(window,8e3,v,URL.parse(b.url)?.pathname),a=d=>((p==="json"||p==="text")&&n.noteAnswer(b.url,d),d);return m().then(a).finally(()=>{e.enter(v),S()})});let l=new WeakMap;R(ReadableStreamDefaultReader.prototype,"read",(p,m,g)=>{let b=l.get(g)??{cause:e.cause(),chunks:0};return l.set(g,b),++b.chunks>dp?p():p().finally(e.waitFor(window,sn,b.cause))});let c=new WeakMap;function f(){this.readyState===this.DONE&&(/^(?:|text|json)$/.test(this.responseType)&&n.noteAnswer(this.responseURL,this.response),c.get(this)?.finish?.(this.status))}window.XMLHttpRequest=new Proxy(XMLHttpRequest,{construct(p,m,g){let b=Reflect.construct(p,m,g);return an.call(b,"readystatechange",f),b}}),R(XMLHttpRequest.prototype,"open",(p,[m,g],b)=>(c.get(b)?.finish?.(),c.set(b,{method:String(m),rawUrl:String(g)}),p())),R(XMLHttpRequest.prototype,"send",(p,[m],g)=>{let b=c.get(g);return b&&(b.finish=o(b.method,b.rawUrl,m)),p()});function u(p,m,...g){let b=e.waitFor(window,m);for(let v of g)an.call(p,v,b,{once:!0})}window.WebSocket=new Proxy(WebSocket,{construct(p,m,g){let b=Reflect.construct(p,m,g);return u(b,De,"open","close"),b}}),window.EventSource=new Proxy(EventSource,{construct(p,m,g){let b=Reflect.construct(p,m,g);return!e.hasActed||!e.isCurrent(e.cause())||(an.call(b,"open",()=>O({type:"streaming",url:b.url}),{once:!0}),u(b,De,"open","error")),b}}),t.onSent=p=>u(p,sn,"message","close");let w=new WeakSet;R(Worker.prototype,"postMessage",(p,m,g)=>{let b=e.hasActed?e.waitFor(window,5e3,e.cause(),"a worker"):e.waitFor(window,w.has(g)?sn:1500);for(let v of["message","error"])an.call(g,v,b,{once:!0});return w.add(g),p()});let y=p=>p().finally(e.waitFor(window,De));for(let p of["text","arrayBuffer","bytes"])R(Blob.prototype,p,y);R(window,"createImageBitmap",y),R(window.MediaDevices?.prototype,"getUserMedia",y);for(let p of["getCurrentPosition","watchPosition"])R(Geolocation.prototype,p,(m,g,b)=>{let v=m();return y(()=>new Promise(S=>fp.call(b,S,S,g[2]))),v});for(let p of["readAsText","readAsDataURL","readAsArrayBuffer","readAsBinaryString"])R(FileReader.prototype,p,(m,g,b)=>{m(),u(b,De,"loadend")});R(DataTransferItem.prototype,"webkitGetAsEntry",p=>{let m=p();return R(m??void 0,"file",g=>{g(),y(()=>new Promise(b=>g(b,b)))}),m}),R(IDBFactory.prototype,"open",p=>{let m=p();return u(m,De,"success","error","blocked"),m}),R(IDBDatabase.prototype,"transaction",p=>{let m=p();return u(m,De,"complete","abort"),m}),R(MessagePort.prototype,"postMessage",p=>(e.isCurrent(e.cause())&&e.changeCount++,p()))}var pp=5e3;function va(e,t){async function n(o){let i=await o.ready.then(()=>!0,()=>!1);if(await te(),!!i){for(let s of document.getAnimations()){let l=s.effect;l?.pseudoElement?.startsWith("::view-transition")&&(s.playbackRate&&Number.isFinite(l.getComputedTiming().endTime)?s.finish():s.cancel())}await o.finished}}function r(o){let i=e.waitFor(window,pp);return n(o).finally(()=>{t.markChanged(),i()}),o}for(let o of[Document.prototype,Element.prototype])R(o,"startViewTransition",i=>r(i()));addEventListener("pagereveal",({viewTransition:o})=>o&&r(o))}var mp=queueMicrotask.bind(window),Sa="throwUnhandledErrorInProduction";function xa(){Object.defineProperty(Element.prototype,"__vue_app__",{configurable:!0,set(e){Aa(this,"__vue_app__",e),e?.config&&hp(e.config)}}),Object.defineProperty(Object.prototype,Sa,{configurable:!0,get(){Object.hasOwn(this,"errorHandler")&&!this.errorHandler&&Ra()},set(e){Aa(this,Sa,e)}})}function Aa(e,t,n){Object.defineProperty(e,t,{value:n,configurable:!0,enumerable:!0,writable:!0})}function Ra(){O({type:"unhandled",isOn:!0}),mp(()=>O({type:"unhandled",isOn:!1}))}function hp(e){let t=e.errorHandler;Reflect.defineProperty(e,"errorHandler",{configurable:!0,get(){return t||Ra(),t},set(n){t=n}})}var gp=15e3,bp=3e3;function yp(){if(!config.guardOnly){if(window===top)return Object.defineProperty(window,Ot,{value:new nn(!!config.scansAllRows),configurable:!0})[Ot];try{return Reflect.get(top,Ot)}catch{return}}}function wp({pendingWork:e,effectLog:t,registry:n,hitTarget:r,fileChooser:o,socketGuard:i}){if(window===top){ur(),ua();let s=e.waitFor(window,gp);document.addEventListener("DOMContentLoaded",()=>{addEventListener("load",e.waitFor(window,bp)),s()})}r.watch(window),o.watch(),ba(e),Ea(e,i,t),va(e,n),da(e),yo(t),wi(n),xa(),Bs(),ca(),la(),config.hasStubs&&ha()}var wr=yp();_t(document);yi();ma(config,wr?.socketGuard??{held:!0});window.print=()=>{};wr&&wp(wr);})();\n';

// bundle:src/browser/page/worker-main.ts
var worker_main_default = `"use strict";(()=>{var l=/^(?:(?:pusher:|client[._:-]|__)?(?:ping|pong|heart[-_]?beat|keep[-_]?alive)(?:__)?|hb|ka)$/i,b=/^(?:[23](?:probe)?|5)$/,h=/^(?:type|event|action|op|cmd|command|method|msg|message|kind|t)$/i,O=/^(?:id|ref|join_ref|seq|ts|t|time|timestamp|nonce|jsonrpc|req_?id|request_?id)$/i;function a(e){return e===null||e===""||typeof e=="object"&&Object.keys(e).length===0}function c(e){return typeof e=="string"&&l.test(e)}function x(e){let t=!1;for(let[o,n]of Object.entries(e)){let r=typeof n!="object";if(h.test(o)&&c(n)||l.test(o)&&(r||a(n)))t=!0;else{if(o==="topic"&&n==="phoenix")continue;if(O.test(o)&&r)continue;if(!a(n))return!1}}return t}function S([e,...t]){let[,o,n,r]=t;return o==="phoenix"?n==="heartbeat"&&a(r):c(e)&&t.every(a)}function w(e){if(e===\`
\`||e===\`\\r
\`||e==='["\\\\n"]'||e==='{"type":6}'||l.test(e.trim())||b.test(e))return!0;try{let t=JSON.parse(e.replace(/^42(?=\\[)/,""));return Array.isArray(t)?S(t):typeof t=="object"&&t!==null?x(t):c(t)}catch{return!1}}var k=["192,0","2,145,6","10"];function u(e){if(typeof e=="string")return e.length<=256&&w(e);let t=e instanceof ArrayBuffer?new Uint8Array(e):e;return!ArrayBuffer.isView(t)||t.byteLength>256?!1:k.includes(new Uint8Array(t.buffer,t.byteOffset,t.byteLength).join())}function E(e){return Object.keys(e??{}).every(o=>/^(?:id|jsonrpc|method|params)$/.test(o))&&e?.method==="query"&&typeof e.params?.path=="string"}function d(e){if(typeof e!="string"||!e.includes('"query"'))return!1;try{return[JSON.parse(e)].flat().every(E)}catch{return!1}}var f="__comberTell",m="__comberHold";var{stringify:_}=JSON,N=globalThis;function p(e){N[f]?.(_(e))}function g(e,t,o){e?.[t]&&(e[t]=new Proxy(e[t],{apply:(n,r,s)=>o((...i)=>Reflect.apply(n,r,i.length?i:s),s,r)}))}function y({socketPatterns:e},t){let o=e.map(n=>new RegExp(n));g(globalThis.WebSocket?.prototype,"send",(n,[r],s)=>u(r)?n():t.held&&!d(r)&&!o.some(i=>i.test(s.url))?p({type:"held-message",url:s.url}):(t.onSent?.(s),n())),g(globalThis.RTCDataChannel?.prototype,"send",()=>p({type:"held-message",url:"webrtc:"}));for(let n of["WebTransport","WebSocketStream"])Reflect.deleteProperty(globalThis,n);Object.defineProperty(globalThis,m,{configurable:!0,value:()=>{t.held=!0}})}y(config,{held:!!config.guardOnly});})();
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
      setFakeDevices(session);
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
      listeners.onNavigated(frame.url + (frame.urlFragment ?? ""), true);
      this.isLoading = false;
    });
    session.on("Page.navigatedWithinDocument", ({ frameId, url }) => {
      if (frameId === id && !this.isLoading) listeners.onNavigated(url, false);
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

// src/browser/redirect-loop.ts
import { setTimeout as sleep } from "node:timers/promises";
var MAX_ARRIVALS = 10;
var SUSPECT_ARRIVALS = 2;
var MIN_QUIET_MS = 150;
var MAX_QUIET_MS = 1500;
var POLL_MS = 20;
var RedirectLoop = class {
  constructor(onFound) {
    this.onFound = onFound;
  }
  onFound;
  /** The loop's addresses, once it has been found. */
  addresses;
  /** A router has come back to an address. A loop of documents needs no suspicion, as each load is waited for. */
  isSuspected = false;
  arrivals = /* @__PURE__ */ new Map();
  last = { address: "", at: 0, quietMs: 0 };
  onNavigated(url, isNewDocument) {
    const address = url.replace(/\?[^#]*/g, "").replace(/#(?!!?\/).*/, "");
    if (address === this.last.address && !isNewDocument) return;
    const at = performance.now();
    this.last = { address, at, quietMs: Math.min(MIN_QUIET_MS + 2 * (at - this.last.at), MAX_QUIET_MS) };
    const count = (this.arrivals.get(address) ?? 0) + 1;
    this.arrivals.set(address, count);
    this.isSuspected ||= !isNewDocument && count >= SUSPECT_ARRIVALS;
    if (count < MAX_ARRIVALS) return;
    this.addresses = [...this.arrivals].flatMap(([each, times]) => times > SUSPECT_ARRIVALS ? each : []).sort();
    this.onFound();
  }
  reset() {
    this.arrivals.clear();
    this.isSuspected = false;
  }
  /** Waits until the loop is found, or the page has stayed for longer than its last redirect took. */
  async decided(deadline) {
    while (!this.addresses && performance.now() < Math.min(this.last.at + this.last.quietMs, deadline))
      await sleep(POLL_MS);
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

// src/browser/code-coverage.ts
var SCRIPT_FILE = /^https?:[^?#]*\.(?:[cm]?[jt]sx?|vue|svelte)(?:[?#]|$)/;
function startCoverage(session) {
  session.post("Profiler.enable");
  session.post("Profiler.startPreciseCoverage", { callCount: true, detailed: true });
}
function stopCoverage(session) {
  session.post("Profiler.stopPreciseCoverage");
  session.post("Profiler.disable");
}
async function namesSourceMap(session, url) {
  const { frameTree } = await session.send("Page.getFrameTree");
  const script = await session.send("Page.getResourceContent", { frameId: frameTree.frame.id, url }).catch(() => {
  });
  const text = script?.base64Encoded ? atob(script.content) : script?.content ?? "";
  return /^\/\/[#@] sourceMappingURL=/m.test(text);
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
  setFakeDevices(page);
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
      onNavigated: (url, isNewDocument) => {
        if (!this.targetListener) this.redirectLoop.onNavigated(url, isNewDocument);
      },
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
  redirectLoop = new RedirectLoop(() => this.dispose("looping"));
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
  /** The addresses of the loop for which the tab was closed. */
  get loop() {
    return this.redirectLoop.addresses;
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
    const { recorder, pendingLoads, redirectLoop } = this;
    const read = async () => {
      const sheets = this.sheetsSentTo === this.documents ? void 0 : Object.fromEntries(this.browser.sheets);
      this.sheetsSentTo = this.documents;
      onReading(await this.call("settle", { ...options, sheets }));
    };
    const loads = { requestLog: recorder.requestLog, pendingLoads };
    const deadline = performance.now() + SETTLE_DEADLINE_MS;
    let isSettled = await settleTab(this, loads, read, deadline);
    if (isSettled && redirectLoop.isSuspected) {
      await redirectLoop.decided(deadline);
      isSettled = await settleTab(this, loads, read, deadline);
    }
    if (!isSettled) recorder.events.givenUp.push("the page never finished loading");
    if (this.targetListener) return;
    for (const targetId of this.childTargets.popups) this.root.post("Target.closeTarget", { targetId });
    this.childTargets.popups.clear();
  }
  /** A script has reported something that `take` has yet to give. */
  get hasReports() {
    return this.recorder.events.reports.length > 0;
  }
  take() {
    this.redirectLoop.reset();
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
    this.redirectLoop.reset();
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
var HARMLESS = /ResizeObserver loop (limit|completed)|The play\(\) request was interrupted|Transition was (skipped|aborted)/i;
var ABORTED_REQUEST = /\bAbortError: (?:.*: )?(?:signal is aborted|The user aborted a request|BodyStreamBuffer was aborted)|^CanceledError\b|\bcode: ERR_CANCELED\b/;
var CODE_ERROR = /\b(?:Type|Reference|Range)Error: |Minified React error|error occurred in the Server Components render/;
function checkScripts(evidence) {
  return evidence.reports.filter(({ text }) => !HARMLESS.test(text)).map((report) => {
    const { text, after, request } = report;
    const isCaught = isCaughtByBoundary(report, evidence);
    const frames = isCaught && report.thrownAt?.length ? report.thrownAt : report.frames;
    const [kind, severity] = classify(isCaught ? { ...report, frames, isUnhandled: true } : report, evidence);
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
function classify({ source, text, frames, isUnhandled }, evidence) {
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
var PROTECTIONS = [
  [
    /^https:\/\/vercel\.com\/(?:sso-api|login)/,
    `Vercel's Deployment Protection. Create a "Protection Bypass for Automation" secret in the project's settings, and give it in VERCEL_AUTOMATION_BYPASS_SECRET.`
  ],
  [
    /\/cdn-cgi\/access\/login/,
    "Cloudflare Access. Give a service token in COMBER_HEADERS, as CF-Access-Client-Id and CF-Access-Client-Secret."
  ]
];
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
    const [, protection] = PROTECTIONS.find(([pattern]) => pattern.test(destination)) ?? [];
    if (protection) return { code: "login-wall", message: `${asked} is behind ${protection}` };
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

// src/drivers/web/coverage-collector.ts
var EMPTY_READINGS = 6;
var MIN_INTERVAL_MS = 500;
var WORK_PER_READING = 20;
var CoverageSwitch = class {
  constructor(mode) {
    this.mode = mode;
  }
  mode;
  emptyReadings = 0;
  get isOn() {
    return this.mode !== "off";
  }
  async decide(tab, scripts) {
    if (this.mode !== "auto" || !scripts.length && ++this.emptyReadings < EMPTY_READINGS) return;
    const own = scripts.filter((url) => !isLibrary(new URL(url).pathname));
    const named = await Promise.all(own.map((url) => namesSourceMap(tab.session, url)));
    if (this.mode === "auto") this.mode = named.includes(true) ? "on" : "off";
  }
};
var CoverageCollector = class {
  constructor(tab, siteSwitch, isOwn) {
    this.tab = tab;
    this.siteSwitch = siteSwitch;
    this.isOwn = isOwn;
  }
  tab;
  siteSwitch;
  isOwn;
  dueAt = performance.now() + MIN_INTERVAL_MS;
  isStopped = false;
  /** The more often it is read, the better it tells which control ran what. A time cap loses what was not read. */
  get isDue() {
    return performance.now() > this.dueAt;
  }
  /** What has run since the last call. */
  async take() {
    const { tab, siteSwitch } = this;
    if (this.isStopped) return void 0;
    const began = performance.now();
    const read = async () => {
      const ran2 = await takeCoverage(tab.session, this.isOwn);
      await siteSwitch.decide(
        tab,
        ran2.map(([url]) => url)
      );
      return ran2;
    };
    const ran = siteSwitch.isOn ? await tab.withWatchdog(read()).catch(() => void 0) : void 0;
    this.dueAt = performance.now() + Math.max(MIN_INTERVAL_MS, (performance.now() - began) * WORK_PER_READING);
    if (siteSwitch.isOn) return ran;
    this.isStopped = true;
    stopCoverage(tab.session);
    return void 0;
  }
};

// src/drivers/web/evidence-collector.ts
import { setTimeout as sleep2 } from "node:timers/promises";

// src/browser/page/control-changes.ts
var { stringify } = JSON;
function applyControlChanges(before, changes) {
  return changes.flatMap((change) => Array.isArray(change) ? before.slice(...change) : change);
}

// src/drivers/web/checks/lost-tab.ts
function checkLostTab(evidence) {
  const { address, action, closeReason, loop = [], frozenMs, error } = evidence;
  const control = controlOf(action);
  const occasion = control ? `after ${describeControl(control)} was used` : "as it loaded";
  const identity = `${routeTemplate(address)} ${control?.key}`;
  const frozen = `The page was frozen for ${Math.round(frozenMs / 1e3)} s ${occasion}`;
  const signals = {
    frozen: { kind: "frozen", severity: "warn", message: frozen, identity },
    crashed: { kind: "page-crash", severity: "fail", message: `The page crashed ${occasion}`, identity },
    looping: {
      kind: "redirect-loop",
      severity: "warn",
      message: loop.length > 1 ? `The page redirects without end: ${loop.join(", ")}` : `${loop} reloads without end`,
      identity: loop.map((each) => routeTemplate(new URL(each, address).href)).join(" ")
    }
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
  /** The controls as the page last sent them. */
  received = [];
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
    this.received = [];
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
      await sleep2(pause);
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
    const loop = tab.loop?.map((url) => displayUrl(url, { hosts: this.site.ownHosts.current }));
    return {
      ...emptyObservation(address, "lost"),
      ...checkLostTab({ address, action, closeReason: tab.closeReason, loop, frozenMs, error })
    };
  }
  addReading(view) {
    if (view.controls) this.received = applyControlChanges(this.received, view.controls);
    const controls = view.controls && this.received.filter(({ frameUrl }) => frameUrl === void 0 || this.site.policy.trusts(frameUrl));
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
    const { closeFrame } = await import("./consent-frame-FRXTFXWV.js");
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
  tracesSteps = false;
  coverage;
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
    const axe = areAllOff("a11y", this.site.settings.severity) ? void 0 : await import("./run-axe-IIW57PIY.js");
    try {
      const signals = axe ? checkAccessibility(await axe.runAxe(collector.tab)) : [];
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
  async takeCoverage(onlyIfDue = false) {
    return onlyIfDue && !this.coverage?.isDue ? void 0 : this.coverage?.take();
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
      await sleep3(grace);
      await collector.settle({ realClock: this.realClock });
    }
  }
  async ensureTab() {
    if (this.collector && !this.collector.tab.closeReason) return true;
    const { browser, settings, policy, credentials, coverage, ownHosts } = this.site;
    const { signal } = this.closing;
    const admits = (url) => !policy.refuseLink(url) || this.isOpeningStart && !policy.isExternal(url);
    const takesCoverage = coverage.isOn && !this.secondTab;
    try {
      const tab = await Tab.open(browser, {
        viewport: settings.viewport,
        isWatched: settings.headed || settings.screenshots,
        socketPatterns: policy.socketPatterns,
        credentials,
        admits,
        endless: this.site.endless,
        scansAllRows: settings.samples > LIKE_ROWS_SCANNED,
        takesCoverage,
        stubsRefusals: this.secondTab?.stubsRefusals,
        onCookie: (name, value) => this.site.redactor.learnCookie(name, value)
      });
      this.collector = new EvidenceCollector(tab, this.site);
      this.coverage = takesCoverage ? new CoverageCollector(tab, coverage, ownHosts.servesApp) : void 0;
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
      const ran = this.tracesSteps && await this.takeCoverage();
      return ran ? { ...seen, effects: { ...seen.effects, ran } } : seen;
    } catch (error) {
      if (!(error instanceof ProtocolError)) throw error;
      collector.tab.close();
      return collector.observeLostTab(action, error);
    }
  }
  async probe(address) {
    const { probeLink } = await import("./external-link-PJRHWK5L.js");
    return {
      ...emptyObservation(address, "done"),
      ...await probeLink(address, this.site.policy, this.closing.signal)
    };
  }
};

export {
  Tab,
  hasAnchor,
  isSignInName,
  SAYS_REFUSED,
  isLoginUrl,
  CoverageSwitch,
  emptyObservation,
  isAfterSteps,
  LeadInUrlScope,
  takeAction,
  WebDriver
};
