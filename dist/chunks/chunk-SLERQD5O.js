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
var main_default = '"use strict";(()=>{function W(e){return e.nodeType===Node.ELEMENT_NODE}function B(e){let n=e.assignedSlot??e.parentNode;return!n||W(n)?n:n.host??n.defaultView?.frameElement??null}function f(e,n){for(let t=e;t;t=B(t))if(n(t))return t}function w(e,n){return!!f(e,t=>t===n)}function d(e){let n=e!==document&&e.defaultView?.frameElement;if(!n)return{x:0,y:0};let t=d(n.ownerDocument),{x:o,y:r}=R(n);return{x:t.x+o,y:t.y+r}}function R(e){let{left:n,top:t}=e.getBoundingClientRect(),{paddingLeft:o,paddingTop:r}=getComputedStyle(e);return{x:n+e.clientLeft+Number.parseFloat(o),y:t+e.clientTop+Number.parseFloat(r)}}function p(e,n,t=document){let o=t.elementFromPoint(e,n);for(;o;){let r=o.contentDocument,i=d(r??o.ownerDocument),s=(r??o.shadowRoot)?.elementFromPoint(e-i.x,n-i.y);if(!s||s===o)break;o=s}return o}function O(e,n){let{width:t,height:o}=e.getBoundingClientRect();return t>n&&o>n&&e.checkVisibility({visibilityProperty:!0})}function u(e){return O(e,0)}function V(e){return O(e,1)}function N(e){if(!V(e)||getComputedStyle(e).pointerEvents==="none")return!1;let{right:n,bottom:t}=e.getBoundingClientRect();return n+scrollX>0&&t+scrollY>-1e3}function b(e){return(e??"").replace(/\\s+/g," ").trim()}function j(e){return(e?.innerText??e?.textContent??"").trim()}function h(e){return b(j(e))}function C(e){for(let n of["input","change"])e.dispatchEvent(new Event(n,{bubbles:!0,composed:!0}))}var _=new Set(["button","link","tab","menuitem","menuitemcheckbox","menuitemradio","option","checkbox","radio","switch","treeitem","combobox","slider"]),X={button:"button",submit:"button",reset:"button",image:"button",file:"button",checkbox:"checkbox",radio:"radio",range:"slider",number:"spinbutton",search:"searchbox"};function T(e){let n=e.getAttribute("role");if(n&&_.has(n))return n;switch(e.localName){case"a":case"area":return e.hasAttribute("href")?"link":void 0;case"button":case"summary":return"button";case"select":return"combobox";case"textarea":return"textbox";case"input":return X[e.type]??"textbox";case"label":{let t=e.control;return t?.matches("[type=checkbox],[type=radio],[type=file]")&&!N(t)?T(t):void 0}default:return e.hasAttribute("contenteditable")&&e.isContentEditable?"textbox":void 0}}function l(e){return e.localName==="label"&&e.control||e}function S(e){return e.matches("select,input:is([type=range],[type=color],[type^=date],[type=month],[type=week],[type=time])")}var q=[.5,.2,.8,.05,.95],$=4,E=class{constructor(n){this.isClickable=n}isClickable;ownerOf(n){return f(n,t=>this.isClickable(t)||!!T(t)||l(t)!==t)}reaches(n,t,o){if(o==="anywhere")return!!f(n,i=>i===t||l(i)===t);let r=this.ownerOf(n);return o==="loosely"?w(n,t)&&(!r||w(t,r)):!!r&&l(r)===l(t)}pointOn(n,t,o=M(G(n),n.ownerDocument),r){for(let i of o)if(this.reaches(p(i.x,i.y,r),n,t))return i}};function G(e){let n=[...e.getClientRects(),...e.firstElementChild?.getClientRects()??[]].slice(0,$);if(e.matches("[type=checkbox],[type=radio]"))for(let t of e.labels??[])n.push(t.getBoundingClientRect());return n}function*M(e,n,t=q){let o=d(n);for(let r of e){let i=Math.max(r.left+o.x,0),s=Math.max(r.top+o.y,0),c=Math.min(r.right+o.x,innerWidth)-i,m=Math.min(r.bottom+o.y,innerHeight)-s;if(!(c<1||m<1))for(let D of t)for(let F of t)yield{x:i+c*F,y:s+m*D}}}var L=new E(e=>e.matches("a,label,[onclick]")),I=e=>e.getRootNode();function x(e,n,t){let o=e.getBoundingClientRect(),r={x:o.left+(n??o.width/2),y:o.top+(t??o.height/2)},i=M(e.getClientRects(),document,[.5]);return L.pointOn(e,"anywhere",[r,...i],I(e))}function v(e,n,t){let o=x(e,n,t),r=o?p(o.x,o.y,I(e)):null,i=L.ownerOf(r)??r?.closest("img,svg,i");return i?[i]:[]}function g(){let e=globalThis;return e.comberRefs??={numbers:new WeakMap,elements:new Map,positions:new WeakMap,next:0},e.comberRefs}function P(e){return e.replace(/^\\[comet-agent:[^\\]]*\\] ?/,"")}function k(e){let n=[e,...e.querySelectorAll("*")].filter(({shadowRoot:t})=>t);return[e,...n.flatMap(({shadowRoot:t})=>k(t))]}function y(e){if(e.matches("script,style,head,template,noscript,input[type=password]"))return"";let n=e.matches("input,textarea")?e.value:e.textContent;return b(n)}function U(e,n){return k(n).flatMap(r=>[...r.querySelectorAll(":not(head *)")]).filter(r=>y(r).includes(e)).filter(r=>![...r.children].some(i=>y(i).includes(e))).sort((r,i)=>+(y(i)===e)-+(y(r)===e))}function Y(e,n){let t=document.evaluate(e,n,null,XPathResult.ORDERED_NODE_SNAPSHOT_TYPE);return Array.from({length:t.snapshotLength},(r,i)=>t.snapshotItem(i)).flatMap(r=>r instanceof Element?r:r?.parentElement??[])}function K(e){let n=g().elements.get(e)?.deref();return n?.isConnected?[n]:[]}function z(e,n){let[,t,o=e]=/^(text|xpath|pierce|ref)\\/(.*)/s.exec(e)??[];return t==="text"?U(b(o),n):t==="ref"?K(Number(o)):t==="xpath"?Y(o,n.shadowRoot?.firstElementChild??n):(t?k(n):[n.shadowRoot,n]).flatMap(i=>[...i?.querySelectorAll(o)??[]])}function a(e,n=document){return[...new Set([n].flat().flatMap(t=>z(e,t)))]}var H={visible:e=>u(e)?e:void 0,handles:e=>u(e)?e:[...e.labels??[]].find(u)},A={search:(e,n)=>a(e,n),root:()=>[document],frames:()=>a("pierce/iframe,frame"),focused:()=>a("pierce/:focus").slice(-1),visible:(...e)=>e.filter(u),gather:(...e)=>e,sift:(e,n)=>e.flatMap(t=>H[n](t)??[]),first(e,n){let t=n?H[n]:r=>r,o=e.find(t);return o&&t(o)},pageInfo:()=>({url:location.href,origin:globalThis.origin,title:P(document.title),state:document.readyState}),isChecked:e=>l(e).checked??e.ariaChecked==="true",isPassword:e=>l(e).type==="password",hasFocus:e=>l(e).matches(":focus-within"),focus:e=>l(e).focus(),texts:e=>e.map(h),pageText:()=>a("pierce/body,:host>:not(style,script)").map(h).join(" "),clickTargets:v,aim(e,n,t){return e.closest(":is(button,input,select,textarea):disabled")?"is disabled":((!x(e,n,t)||window!==top)&&e.scrollIntoView({block:"center",inline:"center",behavior:"instant"}),x(e,n,t)??"is covered by something else")},hasRested(e){let n=g().positions.get(e),{x:t,y:o,width:r}=e.getBoundingClientRect();return window===top&&!!n&&Math.hypot(t+scrollX-n.x,o+scrollY-n.y,r-n.width)<1},centre(e){let{left:n,top:t,width:o,height:r}=e.getBoundingClientRect();return{x:n+o/2,y:t+r/2}},contentCorner:R,beginChange(e,n){let t=l(e);if(t.matches(":disabled"))return"is disabled";if(t.focus(),t.localName==="select"){let o=[...t.options],r=o.find(i=>i.value===n)??o.find(({label:i})=>i===n);if(!r)return"has no such option";r.selected=!0}else if(S(t))t.value=n;else{if(t.matches("input:is([type=checkbox],[type=radio])"))return"set";if(t.isContentEditable)getSelection()?.selectAllChildren(t);else if(t.matches("input:not([type=file]),textarea")&&!t.readOnly)t.select();else if(!t.shadowRoot?.activeElement)return"is not a field that takes text";return"type"}return C(t),"set"},scroll(e,n,t){(!t||t===document.body||t===document.documentElement?window:t).scrollTo({left:e,top:n,behavior:"instant"})},read:(e,n)=>n.map(t=>e?t.getAttribute(e):A.isPassword(t)?null:t.matches("input,textarea,select")?t.value:h(t)),alike(e,n,t){let o=(i,s)=>typeof s=="object"&&s!==null?!!i&&Object.entries(s).every(([c,m])=>o(Reflect.get(Object(i),c),m)):i===s,r=i=>o(i,n)&&Object.entries(e).every(([s,c])=>i.getAttribute(s)===c);return t.every(r)}};Object.assign(globalThis,{comberSteps:A});})();\n';

// src/steps/frame.ts
var WORLD = "comber-steps";
var OBJECT_GROUP = WORLD;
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
  /** Evaluates a step's expression in the page's main world. */
  async evaluate(expression) {
    const options = { awaitPromise: true, returnByValue: true };
    const backendNodeId = this.owner?.document;
    if (!backendNodeId) return resultOf(await this.session.send("Runtime.evaluate", { expression, ...options })).value;
    const { object } = await this.session.send("DOM.resolveNode", { backendNodeId, objectGroup: this.group });
    const functionDeclaration = `function () { return (${expression.replace(/;\s*$/, "")}
) }`;
    const call = { objectId: object.objectId, functionDeclaration, ...options };
    return resultOf(await this.session.send("Runtime.callFunctionOn", call)).value;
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
