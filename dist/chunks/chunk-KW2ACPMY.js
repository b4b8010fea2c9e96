import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  click,
  doubleClick,
  drag,
  dropFiles,
  hover,
  moveKey,
  setFiles,
  type
} from "./chunk-YQ4BLG7Y.js";
import {
  secretsOf
} from "./chunk-772R64WB.js";
import {
  freshCode
} from "./chunk-FSFPFJFL.js";
import {
  stepLabel
} from "./chunk-7ULF7UWV.js";
import {
  MODIFIERS,
  chordsIn,
  keyNamed
} from "./chunk-YBWPKGCD.js";
import {
  unlessAborted
} from "./chunk-DS6WREYV.js";
import {
  ProtocolError
} from "./chunk-BQN6G2N6.js";
import {
  REDACTED
} from "./chunk-KW66MRYA.js";
import {
  ComberError,
  toFailure
} from "./chunk-JJJPUKCH.js";

// src/browser/steps/patience.ts
import { setTimeout as sleep } from "node:timers/promises";
var FIRST_PAUSE_MS = 10;
var LONGEST_PAUSE_MS = 100;
var StepFault = class extends Error {
};
var NotYet = class extends StepFault {
};
async function persist(attempt, signal) {
  let obstacle = new StepFault("got no answer from the page");
  for (let pause = FIRST_PAUSE_MS; !signal.aborted; pause = Math.min(pause * 2, LONGEST_PAUSE_MS)) {
    try {
      return await unlessAborted(attempt(), signal);
    } catch (error) {
      if (error instanceof NotYet) obstacle = error;
      else if (!(error instanceof ProtocolError) && !signal.aborted) throw error;
    }
    await sleep(pause);
  }
  throw new StepFault(obstacle.message);
}

// bundle:src/browser/steps/tools.ts
var tools_default = '"use strict";(()=>{function b(e){for(let t of["input","change"])e.dispatchEvent(new Event(t,{bubbles:!0,composed:!0}))}function h(e){return e.replace(/^\\[comet-agent:[^\\]]*\\] ?/,"")}function u(e){return e.localName==="label"&&e.control||e}function g(e){return e.matches("select,input:is([type=range],[type=color],[type^=date],[type=month],[type=week],[type=time])")}function f(e){let t=[e,...e.querySelectorAll("*")].filter(({shadowRoot:n})=>n);return[e,...t.flatMap(({shadowRoot:n})=>f(n))]}function m(e){return e.matches("script,style,head,template,noscript,input[type=password]")?"":((e.matches("input,textarea")?e.value:e.textContent)??"").replace(/\\s+/g," ").trim()}function M(e,t){return f(t).flatMap(o=>[...o.querySelectorAll(":not(head *)")]).filter(o=>m(o).includes(e)).filter(o=>![...o.children].some(i=>m(i).includes(e))).sort((o,i)=>+(m(i)===e)-+(m(o)===e))}function k(e,t){let n=document.evaluate(e,t,null,XPathResult.ORDERED_NODE_SNAPSHOT_TYPE);return Array.from({length:n.snapshotLength},(o,i)=>n.snapshotItem(i)).flatMap(o=>o instanceof Element?o:o?.parentElement??[])}function L(e){let t=globalThis.comberRefs?.elements.get(e)?.deref();return t?.isConnected?[t]:[]}function C(e,t){let[,n,r=e]=/^(text|xpath|pierce|ref)\\/(.*)/s.exec(e)??[];return n==="text"?M(r.replace(/\\s+/g," ").trim(),t):n==="ref"?L(Number(r)):n==="xpath"?k(r,t.shadowRoot?.firstElementChild??t):(n?f(t):[t.shadowRoot,t]).flatMap(i=>[...i?.querySelectorAll(r)??[]])}function c(e,t=document){return[...new Set([t].flat().flatMap(n=>C(e,n)))]}function E(e){let t=e.getRootNode(),n=(e.getAttribute("aria-labelledby")??"").split(/\\s+/).map(o=>t.getElementById(o));return[...[e,...e.querySelectorAll("img,svg,i")].slice(0,5).flatMap(o=>["aria-label","title","alt"].map(i=>o.getAttribute(i))),...[...n,...e.labels??[]].map(o=>o?.textContent),e.matches("input:is([type=submit],[type=button])")?e.value:""].filter(o=>!!o)}var y="a,button,input,select,summary,label,[role=button],[role=link],[role^=menuitem],[role=tab],[onclick]",S=e=>(e??"").replace(/\\s+/g," ").trim(),d=e=>S(e.innerText??e.textContent);function p(e){let{width:t,height:n}=e.getBoundingClientRect();return t>0&&n>0&&e.checkVisibility({visibilityProperty:!0})}function T(e,t){return!!t&&(t===e||T(e,t.parentNode??t.host??null))}function x(e,t,n){let r=e.getBoundingClientRect(),o=[...e.getClientRects()].map(({left:s,top:l,width:a,height:N})=>({x:(Math.max(s,0)+Math.min(s+a,innerWidth))/2,y:(Math.max(l,0)+Math.min(l+N,innerHeight))/2}));return[{x:r.left+(t??r.width/2),y:r.top+(n??r.height/2)},...o].find(({x:s,y:l})=>{let a=e.getRootNode().elementFromPoint(s,l);return T(e,a)||a?.closest("label")?.control===e})}var w={visible:e=>p(e)?e:void 0,handles:e=>p(e)?e:[...e.labels??[]].find(p)},R={search:(e,t)=>c(e,t),root:()=>[document],frames:()=>c("pierce/iframe,frame"),focused:()=>c("pierce/:focus").slice(-1),visible:(...e)=>e.filter(p),gather:(...e)=>e,sift:(e,t)=>e.flatMap(n=>w[t](n)??[]),first(e,t){let n=t?w[t]:o=>o,r=e.find(n);return r&&n(r)},place:()=>({url:location.href,origin:globalThis.origin,title:h(document.title),state:document.readyState}),isChecked:e=>u(e).checked??e.ariaChecked==="true",isPassword:e=>u(e).type==="password",hasFocus:e=>u(e).matches(":focus-within"),focus:e=>u(e).focus(),texts:e=>e.map(d),pageText:()=>c("pierce/body,:host>:not(style,script)").map(d).join(" "),labels(e){let t=e.closest(y)??e,r=t.matches("textarea,select")||t.isContentEditable?"":d(t);return[...E(t),t.matches(y)||r.length<80?r:""]},aim(e,t,n){return e.closest(":is(button,input,select,textarea):disabled")?"is disabled":((!x(e,t,n)||window!==top)&&e.scrollIntoView({block:"center",inline:"center",behavior:"instant"}),x(e,t,n)??"is covered by something else")},hasRested(e){let t=globalThis.comberRefs?.places.get(e),{x:n,y:r,width:o}=e.getBoundingClientRect();return window===top&&!!t&&Math.hypot(n+scrollX-t.x,r+scrollY-t.y,o-t.width)<1},centre(e){let{left:t,top:n,width:r,height:o}=e.getBoundingClientRect();return{x:t+r/2,y:n+o/2}},contentCorner(e){let{left:t,top:n}=e.getBoundingClientRect(),{paddingLeft:r,paddingTop:o}=getComputedStyle(e);return{x:t+e.clientLeft+Number.parseFloat(r),y:n+e.clientTop+Number.parseFloat(o)}},beginChange(e,t){let n=u(e);if(n.matches(":disabled"))return"is disabled";if(n.focus(),n.localName==="select"){let r=[...n.options],o=r.find(i=>i.value===t)??r.find(({label:i})=>i===t);if(!o)return"has no such option";o.selected=!0}else if(g(n))n.value=t;else{if(n.matches("input:is([type=checkbox],[type=radio])"))return"set";if(n.isContentEditable)getSelection()?.selectAllChildren(n);else if(n.matches("input:not([type=file]),textarea")&&!n.readOnly)n.select();else if(!n.shadowRoot?.activeElement)return"is not a field that takes text";return"type"}return b(n),"set"},scroll(e,t,n){(!n||n===document.body||n===document.documentElement?window:n).scrollTo({left:e,top:t,behavior:"instant"})},read:(e,t)=>t.map(n=>e?n.getAttribute(e):R.isPassword(n)?null:n.matches("input,textarea,select")?n.value:d(n)),alike(e,t,n){let r=(i,s)=>typeof s=="object"&&s!==null?!!i&&Object.entries(s).every(([l,a])=>r(Reflect.get(Object(i),l),a)):i===s,o=i=>r(i,t)&&Object.entries(e).every(([s,l])=>i.getAttribute(s)===l);return n.every(o)}};Object.assign(globalThis,{comberSteps:R});})();\n';

// src/browser/steps/frame.ts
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
  throw new (said?.startsWith("SyntaxError") ? StepFault : NotYet)(`met an error: ${said}`);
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
    return new _Frame(page, session, frameId, executionContextId, group, owner).with(tools_default);
  }
  /** The document in one of this frame's iframes. */
  async inside(element, stage) {
    const { node } = await this.session.send("DOM.describeNode", { objectId: element.objectId });
    if (!node.frameId) throw new NotYet("found an empty frame");
    const document = node.contentDocument?.backendNodeId;
    const session = (document ? void 0 : stage.frame(node.frameId)) ?? this.session;
    return _Frame.enter(this.page, session, node.frameId, this.group, { frame: this, element, document });
  }
  /** Whether a frame is this one, or holds it. */
  isWithin(frameId) {
    return frameId === this.id || !!this.owner?.frame.isWithin(frameId);
  }
  /** Runs a bundle in our own world. */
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
  /** Runs a step's own script among the page's. */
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

// src/browser/steps/navigation.ts
var VOLATILE = /^(?=.*\d).{10,}$|^.{20,}$/s;
function withoutQuery(address) {
  return address.replace(/\?[^#]*/g, "").replace(/#(?!!?\/).*/s, "");
}
function isAddressLike(address, wanted) {
  const [actual, expected] = [URL.parse(address), URL.parse(wanted)];
  if (!actual || !expected) return false;
  const page = ({ origin, pathname }) => origin + pathname.replace(/\/$/, "");
  const route = ({ hash }) => hash.replace(/[?=].*/s, "");
  return page(actual) === page(expected) && (!expected.hash || route(actual) === route(expected)) && [...expected.searchParams].every(
    ([name, value]) => VOLATILE.test(value) ? actual.searchParams.has(name) : actual.searchParams.getAll(name).includes(value)
  );
}
var NavigationWatch = class {
  constructor(frame) {
    this.frame = frame;
    this.sessions = /* @__PURE__ */ new Set([frame.page, frame.session]);
    for (const session of this.sessions)
      session.on("Page.frameNavigated", this.onDocument).on("Page.navigatedWithinDocument", this.onRoute);
  }
  frame;
  arrivals = [];
  sessions;
  stop() {
    for (const session of this.sessions)
      session.off("Page.frameNavigated", this.onDocument).off("Page.navigatedWithinDocument", this.onRoute);
  }
  /** `again` gives the step's frame as it is now. */
  async check({ url, title }, again) {
    const wanted = url ? `a navigation to ${withoutQuery(url)}` : "a navigation";
    if (!this.arrivals.some((arrival) => !url || isAddressLike(arrival, url)))
      throw new NotYet(`expected ${wanted}, and ${this.arrivals.length ? "went elsewhere" : "none came"}`);
    if (this.frame.page.detached) return;
    const top = await (await Frame.top(this.frame.page)).ask("place");
    if (top.state === "loading") throw new NotYet(`expected ${wanted}, and the page did not finish loading`);
    if (!title || top.title === title.trim() || (await (await again()).ask("place")).title === title.trim()) return;
    throw new NotYet(`expected the title ${JSON.stringify(title)}`);
  }
  onDocument = ({ frame }) => this.note(frame.id, frame.url + (frame.urlFragment ?? ""));
  onRoute = ({ frameId, url }) => this.note(frameId, url);
  note(frameId, url) {
    if (this.frame.isWithin(frameId)) this.arrivals.push(url);
  }
};

// src/browser/steps/hands.ts
import { setTimeout as sleep2 } from "node:timers/promises";
var BUTTONS = { primary: "left", auxiliary: "middle", secondary: "right", back: "back", forward: "forward" };
var STILL_MS = 20;
var LONGEST_PRESS_MS = 5e3;
async function aimAt(frame, element, { offsetX, offsetY } = {}) {
  const measure = async () => {
    const point = await frame.ask("aim", element, offsetX, offsetY);
    if (typeof point === "string") throw new NotYet(`found an element that ${point}`);
    return frame.onPage(point);
  };
  const [before, hasRested] = await Promise.all([measure(), frame.ask("hasRested", element)]);
  if (hasRested) return before;
  await sleep2(STILL_MS);
  const now = await measure();
  if (Math.hypot(now.x - before.x, now.y - before.y) > 2) throw new NotYet("found an element that keeps moving");
  return now;
}
async function delivered(page, input) {
  await input.catch((error) => {
    if (!(error instanceof ProtocolError && page.detached)) throw error;
  });
}
var Hands = class {
  modifiers = 0;
  async click(page, point, { button = "primary", duration = 0, times = 1 } = {}) {
    const how = { button: BUTTONS[button], modifiers: this.modifiers, heldMs: Math.min(duration, LONGEST_PRESS_MS) };
    await delivered(page, times === 2 ? doubleClick(page, point, how) : click(page, point, true, how));
  }
  async key(page, type2, name) {
    const key = keyNamed(name);
    const bit = MODIFIERS[key.key] ?? 0;
    this.modifiers = type2 === "keyDown" ? this.modifiers | bit : this.modifiers & ~bit;
    await delivered(page, moveKey(page, type2, key, this.modifiers));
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
    if (way !== "type") throw new NotYet(`found an element that ${way}`);
    if (!await frame.ask("hasFocus", field)) throw new NotYet("found a field that does not take the focus");
    await (value ? type(frame.page, value) : this.press(frame.page, "Delete"));
  }
};

// src/browser/steps/clip.ts
var LONGEST_SIDE = 16384;
function clipOf({ x, y, width, height }) {
  const cut = (side) => Math.min(Math.max(side, 1), LONGEST_SIDE);
  return { x, y, width: cut(width), height: cut(height), scale: 1 };
}

// src/browser/steps/selectors.ts
var ARIA_ATTRIBUTE = /\[\s*(name|role)\s*=\s*(["'])(.*?)\2\s*\]/gs;
var NOT_ELEMENTS = ["StaticText", "InlineTextBox", "RootWebArea"];
async function byAria(frame, selector, within) {
  const roots = await (within ? frame.handlesIn(within) : frame.find("root"));
  const given = Object.fromEntries([...selector.matchAll(ARIA_ATTRIBUTE)].map(([, name2, , value]) => [name2, value]));
  const name = given.name ?? selector.replace(ARIA_ATTRIBUTE, "");
  const query = { role: given.role, accessibleName: name || void 0 };
  const trees = await Promise.all(
    roots.map(({ objectId }) => frame.session.send("Accessibility.queryAXTree", { objectId, ...query }))
  );
  const nodes = trees.flatMap((tree) => tree.nodes).filter(({ ignored, role }) => !ignored && !NOT_ELEMENTS.includes(role?.value));
  const handles = await Promise.all(nodes.flatMap(({ backendDOMNodeId: id }) => id ? frame.adopt(id) : []));
  return frame.list("gather", ...handles);
}
async function follow(frame, path) {
  let found;
  for (const part of path)
    found = await (part.startsWith("aria/") ? byAria(frame, part.slice(5), found) : frame.list("search", part, found));
  return found;
}
function describeSelectors(selectors) {
  const shown = selectors.slice(0, 3).map((path) => JSON.stringify(path.join(" > ").slice(0, 100)));
  return shown.join(" or ") + (selectors.length > 3 ? " or the others" : "");
}
function nothingFor(selectors, filter) {
  return new NotYet(`found nothing ${filter ? "in view " : ""}for ${describeSelectors(selectors)}`);
}
async function firstOf(frame, selectors, pick) {
  for (const path of selectors) {
    const all = await follow(frame, path);
    const picked = all.count && await pick(all);
    if (picked) return picked;
  }
  return void 0;
}
async function locateAll(frame, selectors, filter) {
  const found = await firstOf(frame, selectors, async (all) => {
    const sifted = filter ? await frame.list("sift", all, filter) : all;
    return sifted.count ? sifted : void 0;
  });
  return found ?? frame.list("gather");
}
async function locate(frame, selectors, filter) {
  const element = await firstOf(frame, selectors, (all) => frame.first(all, filter));
  if (!element) throw nothingFor(selectors, filter);
  return element;
}

// src/browser/steps/readings.ts
var READINGS = {
  /** As in Recorder, `visible: false` waits until the rest of the condition no longer holds. */
  waitForElement: ({ selectors, operator = ">=", count = 1, visible = true, attributes = {}, properties = {} }, turn) => turn.until(async (frame) => {
    const found = await locateAll(frame, selectors, "visible");
    const { count: length } = found;
    const isEnough = { ">=": length >= count, "==": length === count, "<=": length <= count }[operator];
    if ((isEnough && await frame.ask("alike", attributes, properties, found)) === visible) return;
    const lack = !visible ? "expected them to go" : isEnough ? "their attributes or properties differ" : `expected ${operator} ${count}`;
    throw new NotYet(`found ${length} in view for ${describeSelectors(selectors)}, and ${lack}`);
  }),
  waitForExpression: ({ expression }, turn) => turn.until(async (frame) => {
    if (!await frame.evaluate(expression)) throw new NotYet("waited for an expression that stayed false");
  }),
  assertText: ({ text, selectors, absent = false }, turn) => turn.until(async (frame) => {
    const texts = selectors ? await frame.ask("texts", await locateAll(frame, selectors, "visible")) : [await frame.ask("pageText")];
    if (texts.some((each) => each.includes(text.replace(/\s+/g, " ").trim())) !== absent) return;
    throw new NotYet(`${absent ? "still found" : "did not find"} the text ${JSON.stringify(text)}`);
  }),
  async assertUrl({ url }, turn) {
    const wanted = await turn.address(url);
    await turn.until(async (frame) => {
      if (!isAddressLike((await frame.ask("place")).url, wanted)) throw new NotYet(`expected the address ${wanted}`);
    });
  },
  evaluate: async ({ expression }, turn) => (await turn.until(async (frame) => frame)).evaluate(expression),
  extract: ({ selectors, attribute, all }, turn) => turn.until(async (frame) => {
    const found = await (all ? locateAll(frame, selectors) : frame.list("gather", await locate(frame, selectors)));
    if (!found.count) throw nothingFor(selectors);
    const values = await frame.ask("read", attribute, found);
    return all ? values : values[0];
  }),
  /** Gives a base64 PNG. */
  async screenshot({ fullPage }, turn) {
    const page = await turn.page();
    const clip = fullPage ? clipOf((await page.send("Page.getLayoutMetrics")).cssContentSize) : void 0;
    return (await page.send("Page.captureScreenshot", { clip, captureBeyondViewport: fullPage })).data;
  }
};

// src/browser/steps/actions.ts
async function click2(step, turn) {
  const { page, point } = await turn.until(async (frame) => ({
    page: frame.page,
    point: await aimAt(frame, await turn.usable(frame, step.selectors), step)
  }));
  await turn.run.hands.click(page, point, { ...step, times: step.type === "click" ? 1 : 2 });
}
function change({ selectors }, turn) {
  return turn.until(async (frame) => {
    const field = await locate(frame, selectors, "handles");
    await turn.clearValue(frame, field);
    await turn.run.hands.fill(frame, field, turn.value);
  });
}
async function clearKey(key, turn) {
  if (!turn.run.rules.refuse || !/Enter|Space|^ $/.test(key)) return;
  await turn.until(async (frame) => {
    for (const element of await frame.find("focused")) await turn.clear(frame, element);
  });
}
var ACTIONS = {
  click: click2,
  doubleClick: click2,
  change,
  select: change,
  customStep: async () => {
  },
  async navigate(step, turn) {
    const url = await turn.address(step.url);
    const { errorText } = await (await turn.page()).send("Page.navigate", { url });
    if (errorText) throw new StepFault(`could not open ${withoutQuery(url)} (${errorText})`);
    await turn.until(async (frame) => {
      if ((await frame.ask("place")).state === "loading") throw new NotYet("opened a page that did not finish loading");
    });
  },
  async back(_, turn) {
    const page = await turn.page();
    const { entries, currentIndex } = await page.send("Page.getNavigationHistory");
    const entry = entries[currentIndex - 1];
    if (!entry) throw new StepFault("found no page to go back to");
    await page.send("Page.navigateToHistoryEntry", { entryId: entry.id });
  },
  async hover(step, turn) {
    await turn.until(
      async (frame) => hover(frame.page, await aimAt(frame, await locate(frame, step.selectors, "visible"), step))
    );
  },
  async check({ selectors, checked = true }, turn) {
    if (await turn.until(async (frame) => await frame.ask("isChecked", await locate(frame, selectors)) === checked))
      return;
    await click2({ type: "click", selectors }, turn);
    await turn.until(async (frame) => {
      if (await frame.ask("isChecked", await locate(frame, selectors)) !== checked)
        throw new NotYet(`clicked, and it is still ${checked ? "not " : ""}checked`);
    });
  },
  async keyDown({ key }, turn) {
    await clearKey(key, turn);
    await turn.run.hands.key(await turn.page(), "keyDown", key);
  },
  keyUp: async ({ key }, turn) => turn.run.hands.key(await turn.page(), "keyUp", key),
  async press({ key, selectors }, turn) {
    if (selectors) await turn.until(async (frame) => frame.ask("focus", await locate(frame, selectors, "visible")));
    await clearKey(key, turn);
    await turn.run.hands.press(await turn.page(), key);
  },
  scroll: ({ selectors, x = 0, y = 0 }, turn) => turn.until(async (frame) => frame.ask("scroll", x, y, selectors && await locate(frame, selectors))),
  upload: ({ selectors, files }, turn) => turn.until(async (frame) => {
    const { objectId } = await locate(frame, selectors);
    await setFiles(frame.session, { objectId }, files).catch(() => {
      throw new NotYet("found an element that is not a file input");
    });
  }),
  async drag({ selectors, to }, turn) {
    const { page, from, end } = await turn.until(async (frame) => {
      const end2 = await turn.usable(frame, to);
      await aimAt(frame, end2);
      const from2 = await aimAt(frame, await turn.usable(frame, selectors));
      return { page: frame.page, from: from2, end: await frame.onPage(await frame.ask("centre", end2)) };
    });
    await drag(page, from, end);
  },
  async dropFile({ selectors, files }, turn) {
    if (!files) throw new StepFault('names no "files" to drop');
    const point = await turn.until(async (frame) => aimAt(frame, await turn.usable(frame, selectors)));
    await dropFiles(await turn.page(), point, files);
  },
  async dialog({ accept, value }, turn) {
    turn.run.answers.push({ accept, promptText: value && turn.value, isSecret: typeof value === "object" });
  },
  /** The tab itself is its owner's to close. */
  async close(_, turn) {
    const page = await turn.page();
    if (page !== turn.run.stage.page) await page.send("Page.close").catch(() => {
    });
  },
  async setViewport({ width, height, deviceScaleFactor = 1, isMobile = false, hasTouch = false }, turn) {
    const page = await turn.page();
    await page.send("Emulation.setDeviceMetricsOverride", { width, height, deviceScaleFactor, mobile: isMobile });
    await page.send("Emulation.setTouchEmulationEnabled", { enabled: hasTouch });
  },
  async emulateNetworkConditions({ download, upload, latency }, turn) {
    const conditions = { offline: false, latency, downloadThroughput: download, uploadThroughput: upload };
    await (await turn.page()).send("Network.emulateNetworkConditions", conditions);
  }
};
var HANDLERS = { ...ACTIONS, ...READINGS };

// src/browser/steps/turn.ts
var Turn = class {
  constructor(run, step, deadline, value) {
    this.run = run;
    this.step = step;
    this.deadline = deadline;
    this.value = value;
  }
  run;
  step;
  deadline;
  value;
  static async valueOf(value, rules, signal) {
    if (typeof value !== "object") return value ?? "";
    const variable = "env" in value ? value.env : value.totp;
    const secret = rules.secrets?.[variable];
    rules.onSecret?.(secret, variable);
    return "env" in value ? secret : freshCode(secret, signal);
  }
  /** Tries in the step's frame until it works or the time is up. */
  until(attempt) {
    return persist(async () => attempt(await this.frame()), this.deadline);
  }
  /** The step's tab or popup. */
  page() {
    return persist(() => this.findPage(), this.deadline);
  }
  async frame() {
    let frame = await Frame.top(await this.findPage());
    for (const index of this.step.frame ?? []) {
      const element = (await frame.find("frames"))[index];
      if (!element) throw new NotYet(`found no frame ${JSON.stringify(this.step.frame)}`);
      frame = await frame.inside(element, this.run.stage);
    }
    return frame;
  }
  /** An element in view that the rules allow this step to use. */
  async usable(frame, selectors) {
    const element = await locate(frame, selectors, "handles");
    await this.clear(frame, element);
    return element;
  }
  async clear(frame, element) {
    const { refuse } = this.run.rules;
    const why = refuse && !this.step.allowUnsafeName && refuse(await frame.ask("labels", element));
    if (why) throw new StepFault(why);
  }
  /** Refuses to put a secret in a stranger's page. */
  async clearValue(frame, field) {
    const { trusts, onSecret } = this.run.rules;
    const isReference = "value" in this.step && typeof this.step.value === "object";
    if (!isReference && !await frame.ask("isPassword", field)) return;
    if (!isReference) onSecret?.(this.value);
    const { origin } = await frame.ask("place");
    if (trusts && !trusts(origin))
      throw new StepFault(`would type a secret into ${origin}, which is not an allowed host`);
  }
  async address(written) {
    const { rules, stage } = this.run;
    const address = rules.addressOf?.(written) ?? URL.parse(written, await addressOfPage(stage.page))?.href;
    if (!address) throw new StepFault("has only a path, and no page is open to start it from");
    return address;
  }
  async findPage() {
    const { stage, targets } = this.run;
    const { target = "main" } = this.step;
    if (stage.page.detached) throw new StepFault("found its tab closed");
    if (target === "main") return stage.page;
    const wanted = await this.address(target);
    for (const page of [...stage.popups().toReversed(), stage.page]) {
      if (isAddressLike(await addressOfPage(page), withoutQuery(wanted)))
        return targets.set(target, page).get(target);
    }
    const earlier = targets.get(target);
    if (earlier && (!earlier.detached || ["keyUp", "close"].includes(this.step.type))) return earlier;
    throw new NotYet(`found no popup at ${withoutQuery(wanted)}`);
  }
};
async function addressOfPage(page) {
  return (await page.send("Target.getTargetInfo", {})).targetInfo.url;
}

// src/browser/steps/runner.ts
var DEFAULT_TIMEOUT_MS = 1e4;
var NAVIGATION_TIMEOUT_MS = 3e4;
var GRACE_MS = 2e3;
async function perform(step, turn, deadline) {
  const events = step.assertedEvents ?? [];
  const watch = events.length ? new NavigationWatch(await turn.until(async (frame) => frame)) : void 0;
  try {
    const isTaken = step.recorded && await turn.run.rules.takeRecorded?.(step.recorded, step);
    const value = isTaken ? void 0 : await HANDLERS[step.type](step, turn);
    for (const event of events) {
      const url = event.url && await turn.address(event.url);
      await persist(async () => watch?.check({ ...event, url }, () => turn.frame()), deadline);
    }
    return value;
  } finally {
    watch?.stop();
  }
}
async function whatIsSeen(page) {
  const look = Frame.top(page).then((frame) => frame.ask("place"));
  const place = await unlessAborted(look, AbortSignal.timeout(GRACE_MS)).catch(() => void 0);
  return place ? ` The page is ${withoutQuery(place.url)}, titled ${JSON.stringify(place.title.slice(0, 100))}.` : "";
}
async function take(file, index, run, signal) {
  const step = file.steps[index];
  const began = performance.now();
  const result = (outcome) => ({
    index,
    type: step.type,
    name: "name" in step ? step.name : void 0,
    durationMs: Math.round(performance.now() - began),
    ...outcome
  });
  const navigates = step.type === "navigate";
  const timeout = step.timeout ?? file.timeout ?? (navigates ? NAVIGATION_TIMEOUT_MS : DEFAULT_TIMEOUT_MS);
  const [deadline, limit] = [new AbortController(), new AbortController()];
  const stop = () => limit.abort(new StepFault("was interrupted"));
  const timers = [];
  signal?.addEventListener("abort", stop);
  try {
    const value = await Turn.valueOf("value" in step ? step.value : void 0, run.rules, signal);
    timers.push(
      setTimeout(() => deadline.abort(), timeout),
      setTimeout(() => limit.abort(new StepFault(`did not finish in ${timeout} ms`)), timeout + GRACE_MS)
    );
    const turn = new Turn(run, step, deadline.signal, value);
    const read = await unlessAborted(perform(step, turn, deadline.signal), limit.signal);
    return result({ status: step.type === "customStep" ? "skipped" : "done", value: read });
  } catch (error) {
    const what = error instanceof StepFault ? error.message : `failed: ${toFailure(error).message}`;
    const page = run.targets.get(step.target ?? "") ?? run.stage.page;
    return result({
      status: "failed",
      error: `${stepLabel(file.name, index, step.type)} ${what}.${await whatIsSeen(page)}`
    });
  } finally {
    deadline.abort();
    timers.forEach(clearTimeout);
    signal?.removeEventListener("abort", stop);
    run.stage.page.post("Runtime.releaseObjectGroup", { objectGroup: OBJECT_GROUP });
  }
}
function answerDialogs({ stage: { page }, answers, rules }) {
  const answer = ({ type: type2, url }) => {
    const asked = type2 === "beforeunload" ? { accept: true, isSecret: false } : answers.shift();
    const isRefused = !asked || asked.isSecret && rules.trusts?.(URL.parse(url)?.origin ?? "") === false;
    page.post("Page.handleJavaScriptDialog", isRefused ? { accept: false } : asked);
  };
  page.on("Page.javascriptDialogOpening", answer);
  return () => page.off("Page.javascriptDialogOpening", answer);
}
async function runSteps(file, stage, options = {}) {
  const { signal, around = (_, next) => next() } = options;
  const typed = new Set(Object.values(secretsOf(file, options.secrets ?? {})));
  const onSecret = (value, variable) => {
    if (value) typed.add(value);
    options.onSecret?.(value, variable);
  };
  const run = { stage, rules: { ...options, onSecret }, hands: new Hands(), answers: [], targets: /* @__PURE__ */ new Map() };
  const results = [];
  const stopAnswering = options.leavesDialogs ? void 0 : answerDialogs(run);
  try {
    for (const [index, step] of file.steps.entries()) {
      if (signal?.aborted)
        throw new ComberError("interrupted", `${stepLabel(file.name, index, step.type)} was not reached.`);
      const result = await around(step, () => take(file, index, run, signal), index);
      results.push(result ?? { index, type: step.type, status: "skipped", durationMs: 0 });
      if (!result?.error) continue;
      for (const secret of typed) result.error = result.error.replaceAll(secret, REDACTED);
      break;
    }
    return results;
  } finally {
    stopAnswering?.();
  }
}

export {
  StepFault,
  NotYet,
  persist,
  OBJECT_GROUP,
  Frame,
  withoutQuery,
  aimAt,
  Hands,
  LONGEST_SIDE,
  clipOf,
  nothingFor,
  locateAll,
  runSteps
};
