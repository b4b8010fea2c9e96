import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  click,
  doubleClick,
  moveKey,
  type
} from "./chunk-3JR27CXZ.js";
import {
  MODIFIERS,
  chordsIn,
  keyNamed
} from "./chunk-2OG7U54C.js";
import {
  unlessAborted
} from "./chunk-DS6WREYV.js";
import {
  ProtocolError
} from "./chunk-KFCGDVGF.js";

// src/steps/retry.ts
import { setTimeout as sleep } from "node:timers/promises";
var FIRST_PAUSE_MS = 10;
var LONGEST_PAUSE_MS = 100;
var StepError = class extends Error {
};
var RetryableStepError = class extends StepError {
};
async function retry(attempt, signal) {
  let obstacle = new StepError("got no answer from the page");
  for (let pause = FIRST_PAUSE_MS; !signal.aborted; pause = Math.min(pause * 2, LONGEST_PAUSE_MS)) {
    try {
      return await unlessAborted(attempt(), signal);
    } catch (error) {
      if (error instanceof RetryableStepError) obstacle = error;
      else if (!(error instanceof ProtocolError) && !signal.aborted) throw error;
    }
    await sleep(pause);
  }
  throw new StepError(obstacle.message);
}

// bundle:src/steps/page/main.ts
var main_default = '"use strict";(()=>{function O(e){return e.nodeType===Node.ELEMENT_NODE}function R(e){let n=e.assignedSlot??e.parentNode;return!n||O(n)?n:n.host??n.defaultView?.frameElement??null}function H(e){let n=e.localName==="slot"?e.assignedNodes():[];if(n.length)return n;for(let t=(e.shadowRoot??e).firstChild;t;t=t.nextSibling)n.push(t);return n}function b(e,n){for(let t=e;t;t=R(t))if(n(t))return t}function h(e,n){return!!b(e,t=>t===n)}function d(e){let n=e!==document&&e.defaultView?.frameElement;if(!n)return{x:0,y:0};let t=d(n.ownerDocument),{x:o,y:r}=S(n);return{x:t.x+o,y:t.y+r}}function S(e){let{left:n,top:t}=e.getBoundingClientRect(),{paddingLeft:o,paddingTop:r}=getComputedStyle(e);return{x:n+e.clientLeft+Number.parseFloat(o),y:t+e.clientTop+Number.parseFloat(r)}}function p(e,n,t=document){let o=t.elementFromPoint(e,n);for(;o;){let r=o.contentDocument,i=d(r??o.ownerDocument),s=(r??o.shadowRoot)?.elementFromPoint(e-i.x,n-i.y);if(!s||s===o)break;o=s}return o}function D(e,n){let{width:t,height:o}=e.getBoundingClientRect();return t>n&&o>n&&e.checkVisibility({visibilityProperty:!0})}function E(e){return D(e,0)}function f(e){return D(e,1)}function P(e){if(!f(e)||getComputedStyle(e).pointerEvents==="none")return!1;let{right:n,bottom:t}=e.getBoundingClientRect();return n+scrollX>0&&t+scrollY>-1e3}function a(e){return(e??"").replace(/\\s+/g," ").trim()}function W(e){return(e?.innerText??e?.textContent??"").trim()}function B(e){for(let n of["input","change"])e.dispatchEvent(new Event(n,{bubbles:!0,composed:!0}))}var se=new Set(["button","link","tab","menuitem","menuitemcheckbox","menuitemradio","option","checkbox","radio","switch","treeitem","combobox","slider"]),le={button:"button",submit:"button",reset:"button",image:"button",file:"button",checkbox:"checkbox",radio:"radio",range:"slider",number:"spinbutton",search:"searchbox"};function C(e){let n=e.getAttribute("role");if(n&&se.has(n))return n;switch(e.localName){case"a":case"area":return e.hasAttribute("href")?"link":void 0;case"button":case"summary":return"button";case"select":return"combobox";case"textarea":return"textbox";case"input":return le[e.type]??"textbox";case"label":{let t=e.control;return t?.matches("[type=checkbox],[type=radio],[type=file]")&&!P(t)?C(t):void 0}default:return e.hasAttribute("contenteditable")&&e.isContentEditable?"textbox":void 0}}function l(e){return e.localName==="label"&&e.control||e}function F(e){return e.matches("[readonly]")?!1:e.localName==="input"?!/^(button|submit|reset|image|file|checkbox|radio)$/.test(e.type):e.localName==="textarea"||e.hasAttribute("contenteditable")&&e.isContentEditable}function N(e){return e.matches("select,input:is([type=range],[type=color],[type^=date],[type=month],[type=week],[type=time])")}var ae=[.5,.2,.8,.05,.95],ce=4,x=class{constructor(n){this.isClickable=n}isClickable;ownerOf(n){return b(n,t=>this.isClickable(t)||!!C(t)||l(t)!==t)}reaches(n,t,o){if(o==="anywhere")return!!b(n,i=>i===t||l(i)===t);let r=this.ownerOf(n);return o==="loosely"?h(n,t)&&(!r||h(t,r)):!!r&&l(r)===l(t)}pointOn(n,t,o=M(ue(n),n.ownerDocument),r){for(let i of o)if(this.reaches(p(i.x,i.y,r),n,t))return i}};function ue(e){let n=[...e.getClientRects(),...e.firstElementChild?.getClientRects()??[]].slice(0,ce);if(e.matches("[type=checkbox],[type=radio]"))for(let t of e.labels??[])n.push(t.getBoundingClientRect());return n}function*M(e,n,t=ae){let o=d(n);for(let r of e){let i=Math.max(r.left+o.x,0),s=Math.max(r.top+o.y,0),u=Math.min(r.right+o.x,innerWidth)-i,g=Math.min(r.bottom+o.y,innerHeight)-s;if(!(u<1||g<1))for(let re of t)for(let ie of t)yield{x:i+u*ie,y:s+g*re}}}function $(e){let n;for(let t=k(e);t&&!h(e,t);t=R(t))getComputedStyle(t).position!=="static"&&(n=t);return n}function k(e){let n=e.getBoundingClientRect(),t=d(e.ownerDocument);return p(t.x+n.left+n.width/2,t.y+n.top+n.height/2)}function _(e){let n=document.createTreeWalker(e,NodeFilter.SHOW_ELEMENT);for(let t=e;t;t=n.nextNode())if(t.shadowRoot||t.localName==="slot")return!0;return!1}function me(e){if(!O(e))return e.nodeType===Node.TEXT_NODE?(e.nodeValue??"").replace(/\\s+/g," "):"";let{display:n,visibility:t}=getComputedStyle(e);if(n==="none"||t!=="visible")return"";if(e.localName==="br")return`\n`;let o=_(e)?V(e):e.innerText??"";return n==="table-cell"?`${o}	`:/^(?:inline|contents)/.test(n)?o:`\n${o}\n`}function V(e){let n=e.matches("details:not([open])");return H(e).map(t=>n&&t.nodeName!=="SUMMARY"?"":me(t)).join("")}function L(e){return _(e)?V(e).replace(/[ \\t]*\\n\\s*/g,`\n`).trim():W(e)}function c(e){return a(L(e))}var j=new x(e=>e.matches("a,label,[onclick]")),q=e=>e.getRootNode();function y(e,n,t){let o=e.getBoundingClientRect(),r={x:o.left+(n??o.width/2),y:o.top+(t??o.height/2)},i=M(e.getClientRects(),document,[.5]);return j.pointOn(e,"anywhere",[r,...i],q(e))}function X(e,n,t){let o=y(e,n,t),r=o?p(o.x,o.y,q(e)):null,i=j.ownerOf(r)??r?.closest("img,svg,i");return i?[i]:[]}function U(e){let n=$(e)??k(e);if(!n)return"something else";let t=[...document.querySelectorAll("dialog[open],[role$=dialog]")].findLast(f),o=c(n)||!t||t.contains(e)?n:t,r=o.id?`#${o.id}`:o.classList[0]?`.${o.classList[0]}`:"",i=(o.ariaLabel??c(o)).slice(0,60);return`${o===t?"dialog":o.localName}${r.slice(0,40)}${i&&` ${JSON.stringify(i)}`}`}var fe=".monaco-editor[role=code],.ace_editor,.CodeMirror";function de(e){return e.matches(fe)}function v(e){return de(e)?e.querySelector("[role=textbox],textarea:not([aria-hidden=true])"):null}function Y(e,n){let t=new DataTransfer;t.setData("text/plain",n),e.dispatchEvent(new ClipboardEvent("paste",{clipboardData:t,bubbles:!0,cancelable:!0,composed:!0}))}function w(){let e=globalThis;return e.comberRefs??={numbers:new WeakMap,elements:new Map,positions:new WeakMap,next:0},e.comberRefs}function A(e){let n=[e,...e.querySelectorAll("*")].filter(({shadowRoot:t})=>t);return[e,...n.flatMap(({shadowRoot:t})=>A(t))]}function T(e){if(e.matches("script,style,head,template,noscript,input[type=password]"))return"";let n=e.matches("input,textarea")?e.value:e.textContent;return a(n)}function pe(e,n){return A(n).flatMap(r=>[...r.querySelectorAll(":not(head *)")]).filter(r=>T(r).includes(e)).filter(r=>![...r.children].some(i=>T(i).includes(e))).sort((r,i)=>+(T(i)===e)-+(T(r)===e))}function be(e,n){let t=document.evaluate(e,n,null,XPathResult.ORDERED_NODE_SNAPSHOT_TYPE);return Array.from({length:t.snapshotLength},(r,i)=>t.snapshotItem(i)).flatMap(r=>r instanceof Element?r:r?.parentElement??[])}function he(e){let n=w().elements.get(e)?.deref();return n?.isConnected?[n]:[]}function Ee(e,n){let[,t,o=e]=/^(text|xpath|pierce|ref)\\/(.*)/s.exec(e)??[];return t==="text"?pe(a(o),n):t==="ref"?he(Number(o)):t==="xpath"?be(o,n.shadowRoot?.firstElementChild??n):(t?A(n):[n.shadowRoot,n]).flatMap(i=>[...i?.querySelectorAll(o)??[]])}function m(e,n=document){return[...new Set([n].flat().flatMap(t=>Ee(e,t)))]}function G(){return m("pierce/iframe,frame")}var I="pierce/[role=option],[role^=menuitem],[role=treeitem],[class*=option i],li",J=globalThis;function K(e){let n=m(I).filter(t=>f(t)&&!(e&&t.matches("[role=option],[class*=option i]")));J.comberShownBefore=new WeakSet(n)}var z=e=>c(e)||a(e.ariaLabel);function Q(e){let t=`${e.getAttribute("aria-controls")} ${e.getAttribute("aria-owns")}`.split(/\\s+/).flatMap(s=>e.getRootNode().getElementById(s)??[]),o=m(I,e.matches("[role=listbox]")?e:t).filter(f),r=o.length?o:m(I).filter(s=>!J.comberShownBefore?.has(s)&&f(s)),i=r.filter(s=>s.matches("[role=option]"));return i.length?i:r.filter(s=>!s.querySelector("[class*=option i],li"))}function Z(e){return Q(e).map(z).filter(Boolean)}function ee(e,n){let t=Q(e),o=[z,i=>i.getAttribute("data-value")??i.getAttribute("value")??"",i=>L(i).split(`\n`)[0]],r=a(n).toLowerCase();for(let i of o){let s=t.find(u=>a(i(u)).toLowerCase()===r);if(s)return[s]}return[]}function te(e){return e.replace(/^\\[comet-agent:[^\\]]*\\] ?/,"")}var ne={visible:e=>E(e)?e:void 0,handles:e=>E(e)?e:[...e.labels??[]].find(E)},oe={search:(e,n)=>m(e,n),root:()=>[document],frames:G,focused:()=>m("pierce/:focus").slice(-1),visible:(...e)=>e.filter(E),gather:(...e)=>e,sift:(e,n)=>e.flatMap(t=>ne[n](t)??[]),first(e,n){let t=n?ne[n]:r=>r,o=e.find(t);return o&&t(o)},pageInfo:()=>({url:location.href,origin:globalThis.origin,title:te(document.title),state:document.readyState}),isChecked:e=>l(e).checked??e.ariaChecked==="true",isPassword:e=>l(e).type==="password",hasFocus:e=>l(e).matches(":focus-within"),focus:e=>l(e).focus(),texts:e=>e.map(c),pageText:()=>c(document.body??document.documentElement),clickTargets:X,takesText:F,noteOtherOptions:K,optionLabels:Z,optionNamed:ee,paste:(e,n)=>Y(v(e)??e,n),isOpenList:e=>e.matches("[aria-expanded=true],[role=listbox]:not([aria-expanded])"),hasDrawnList:e=>!l(e).matches("select,input[list]")&&!N(l(e)),aim(e,n,t){return e.closest(":is(button,input,select,textarea):disabled")?"is disabled":((!y(e,n,t)||window!==top)&&e.scrollIntoView({block:"center",inline:"center",behavior:"instant"}),y(e,n,t)??`is covered by ${U(e)}`)},hasRested(e){let n=w().positions.get(e),{x:t,y:o,width:r}=e.getBoundingClientRect();return window===top&&!!n&&Math.hypot(t+scrollX-n.x,o+scrollY-n.y,r-n.width)<1},centre(e){let{left:n,top:t,width:o,height:r}=e.getBoundingClientRect();return{x:n+o/2,y:t+r/2}},contentCorner:S,beginChange(e,n){let t=l(e);if(t.matches(":disabled"))return"is disabled";let o=v(e);if((o??t).focus(),o)return"paste";if(t.localName==="select"){let r=[...t.options],i=r.find(s=>s.value===n)??r.find(({label:s})=>s===n);if(!i)return"has no such option";i.selected=!0}else if(N(t))t.value=n;else{if(t.matches("input:is([type=checkbox],[type=radio])"))return"set";if(t.isContentEditable)getSelection()?.selectAllChildren(t);else if(t.matches("input:not([type=file]),textarea")&&!t.readOnly)t.select();else if(!t.shadowRoot?.activeElement)return"is not a field that takes text";return"type"}return B(t),"set"},scroll(e,n,t){(!t||t===document.body||t===document.documentElement?window:t).scrollTo({left:e,top:n,behavior:"instant"})},read:(e,n)=>n.map(t=>e?t.getAttribute(e):oe.isPassword(t)?null:t.matches("input,textarea,select")?t.value:c(t)),alike(e,n,t){let o=(i,s)=>typeof s=="object"&&s!==null?!!i&&Object.entries(s).every(([u,g])=>o(Reflect.get(Object(i),u),g)):i===s,r=i=>o(i,n)&&Object.entries(e).every(([s,u])=>i.getAttribute(s)===u);return t.every(r)}};Object.assign(globalThis,{comberSteps:oe});})();\n';

// src/steps/frame.ts
var WORLD = "comber-steps";
var OBJECT_GROUP = WORLD;
var FUNCTION_LITERAL = /^[\s(]*(?:async\b\s*)?(?:function\b|(?:\(.*?\)|[\w$]+)\s*=>)/s;
var Handle = class {
  constructor(objectId) {
    this.objectId = objectId;
  }
  objectId;
};
var Found = class extends Handle {
  constructor(objectId, count) {
    super(objectId);
    this.count = count;
  }
  count;
};
var topFrames = /* @__PURE__ */ new WeakMap();
function resultOf({ result, exceptionDetails }) {
  if (!exceptionDetails) return result;
  const [said] = (exceptionDetails.exception?.description ?? exceptionDetails.text).split("\n");
  throw new (said?.startsWith("SyntaxError") ? StepError : RetryableStepError)(`met an error: ${said}`);
}
var Frame = class _Frame {
  constructor(page, session, id, world, group, owner) {
    this.page = page;
    this.session = session;
    this.id = id;
    this.world = world;
    this.group = group;
    this.owner = owner;
  }
  page;
  session;
  id;
  world;
  group;
  owner;
  static async top(page, group = OBJECT_GROUP) {
    const id = topFrames.get(page) ?? (await page.send("Page.getFrameTree")).frameTree.frame.id;
    topFrames.set(page, id);
    return _Frame.enter(page, page, id, group);
  }
  static async enter(page, session, frameId, group, owner) {
    const { executionContextId } = await session.send("Page.createIsolatedWorld", { frameId, worldName: WORLD });
    return new _Frame(page, session, frameId, executionContextId, group, owner).with(main_default);
  }
  /** The document in one of this frame's iframes. */
  async inside(element, stepTarget) {
    const { node } = await this.session.send("DOM.describeNode", { objectId: element.objectId });
    if (!node.frameId) throw new RetryableStepError("found an empty frame");
    const document = node.contentDocument?.backendNodeId;
    const session = (document ? void 0 : stepTarget.frame(node.frameId)) ?? this.session;
    return _Frame.enter(this.page, session, node.frameId, this.group, { frame: this, element, document });
  }
  /** Whether a frame is this one, or holds it. */
  isWithin(frameId) {
    return frameId === this.id || !!this.owner?.frame.isWithin(frameId);
  }
  /** Runs a bundle in the isolated world. */
  async load(script) {
    resultOf(await this.session.send("Runtime.evaluate", { expression: script, contextId: this.world }));
  }
  /** As `load`, without the wait: commands are carried out in order. */
  with(script) {
    this.session.post("Runtime.evaluate", { expression: script, contextId: this.world });
    return this;
  }
  ask(name, ...args) {
    return this.valueFrom(`comberSteps.${name}`, args);
  }
  find(name, ...args) {
    return this.nodesFrom(`comberSteps.${name}`, args);
  }
  /** As `find`, but the nodes stay in the page. */
  list(name, ...args) {
    return this.listFrom(`comberSteps.${name}`, args);
  }
  async first(found, filter) {
    const { objectId } = await this.invoke("comberSteps.first", [found, filter], false);
    return objectId ? new Handle(objectId) : void 0;
  }
  /** Calls a function that a bundle has defined. */
  async valueFrom(tool, args = []) {
    return (await this.invoke(tool, args, true)).value;
  }
  async nodesFrom(tool, args = []) {
    return this.handlesIn(await this.listFrom(tool, args));
  }
  async handlesIn({ objectId, count }) {
    if (!count) return [];
    const { result } = await this.session.send("Runtime.getProperties", { objectId, ownProperties: true });
    return result.flatMap(({ value }) => value?.subtype === "node" ? new Handle(value.objectId) : []);
  }
  async adopt(backendNodeId) {
    const place = { backendNodeId, executionContextId: this.world, objectGroup: this.group };
    return new Handle((await this.session.send("DOM.resolveNode", place)).object.objectId);
  }
  /** Evaluates a step's expression in the page's main world. It may use `await`, and if it is a function, that is called. */
  async evaluate(written) {
    const { session, group: objectGroup } = this;
    const callOn = (objectId2, body, returnByValue) => session.send("Runtime.callFunctionOn", {
      objectId: objectId2,
      functionDeclaration: `async function () { ${body} }`,
      objectGroup,
      awaitPromise: true,
      returnByValue
    });
    const isFunction = FUNCTION_LITERAL.test(written);
    const bare = `(${written.replace(/;\s*$/, "")}
)`;
    const expression = /^\s*(?:async\s+)?function\s*\(/.test(written) ? bare : written;
    const backendNodeId = this.owner?.document;
    const document = backendNodeId && (await session.send("DOM.resolveNode", { backendNodeId, objectGroup })).object;
    const { objectId, type: type2, value } = resultOf(
      await (document ? callOn(document.objectId, `return ${bare}`, false) : session.send("Runtime.evaluate", { expression, objectGroup, replMode: true, awaitPromise: true }))
    );
    if (!objectId) return value;
    if (type2 === "function" && !isFunction) return {};
    return resultOf(await callOn(objectId, type2 === "function" ? "return this()" : "return this", true)).value;
  }
  /** A point of this frame, as a point of the page. */
  async onPage({ x, y }) {
    if (!this.owner) return { x, y };
    const corner = await this.owner.frame.ask("contentCorner", this.owner.element);
    return this.owner.frame.onPage({ x: x + corner.x, y: y + corner.y });
  }
  async listFrom(tool, args) {
    const { objectId = "", description = "" } = await this.invoke(tool, args, false);
    return new Found(objectId, Number(/^Array\((\d+)\)/.exec(description)?.[1] ?? 0));
  }
  async invoke(tool, args, returnByValue) {
    const answer = await this.session.send("Runtime.callFunctionOn", {
      functionDeclaration: `(...args) => ${tool}(...args)`,
      executionContextId: this.world,
      arguments: args.map((value) => value instanceof Handle ? { objectId: value.objectId } : { value }),
      objectGroup: this.group,
      returnByValue
    });
    if (answer.exceptionDetails?.exception?.className === "ReferenceError")
      throw new ProtocolError("The page has left");
    return resultOf(answer);
  }
};

// src/steps/input.ts
import { setTimeout as sleep2 } from "node:timers/promises";
var BUTTONS = { primary: "left", auxiliary: "middle", secondary: "right", back: "back", forward: "forward" };
var STILL_MS = 20;
var LONGEST_PRESS_MS = 5e3;
async function aimAt(frame, element, { offsetX, offsetY } = {}) {
  const measure = async () => {
    const point = await frame.ask("aim", element, offsetX, offsetY);
    if (typeof point === "string") throw new RetryableStepError(`found an element that ${point}`);
    return frame.onPage(point);
  };
  const [before, hasRested] = await Promise.all([measure(), frame.ask("hasRested", element)]);
  if (hasRested) return before;
  await sleep2(STILL_MS);
  const now = await measure();
  if (Math.hypot(now.x - before.x, now.y - before.y) > 2)
    throw new RetryableStepError("found an element that keeps moving");
  return now;
}
async function ignoreClosedPopup(page, input) {
  await input.catch((error) => {
    if (!(error instanceof ProtocolError && page.detached)) throw error;
  });
}
var StepInput = class {
  modifiers = 0;
  async click(page, point, { button = "primary", duration = 0, times = 1 } = {}) {
    const how = { button: BUTTONS[button], modifiers: this.modifiers, heldMs: Math.min(duration, LONGEST_PRESS_MS) };
    await ignoreClosedPopup(page, times === 2 ? doubleClick(page, point, how) : click(page, point, true, how));
  }
  async key(page, type2, name) {
    const key = keyNamed(name);
    const bit = MODIFIERS[key.key] ?? 0;
    this.modifiers = type2 === "keyDown" ? this.modifiers | bit : this.modifiers & ~bit;
    await ignoreClosedPopup(page, moveKey(page, type2, key, this.modifiers));
  }
  async press(page, keys) {
    for (const names of chordsIn(keys)) {
      for (const name of names) await this.key(page, "keyDown", name);
      for (const name of names.toReversed()) await this.key(page, "keyUp", name);
    }
  }
  /** Puts a value in the place of what a field holds. */
  async fill(frame, field, value) {
    const way = await frame.ask("beginChange", field, value);
    if (way === "set") return;
    if (way === "paste") {
      await this.press(frame.page, process.platform === "darwin" ? "Meta+a" : "Control+a");
      return value ? frame.ask("paste", field, value) : this.press(frame.page, "Delete");
    }
    if (way !== "type") throw new RetryableStepError(`found an element that ${way}`);
    if (!await frame.ask("hasFocus", field))
      throw new RetryableStepError("found a field that does not take the focus");
    await (value ? type(frame.page, value) : this.press(frame.page, "Delete"));
  }
};

export {
  StepError,
  RetryableStepError,
  retry,
  OBJECT_GROUP,
  Frame,
  aimAt,
  StepInput
};
