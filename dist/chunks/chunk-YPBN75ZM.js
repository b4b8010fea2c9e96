import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  dismissDialog,
  setDialogHandler
} from "./chunk-LLHVKONM.js";
import {
  Frame,
  OBJECT_GROUP,
  RetryableStepError,
  StepError,
  StepInput,
  aimAt,
  retry
} from "./chunk-NEYBK6KI.js";
import {
  drag,
  dropFiles,
  hover,
  setFiles
} from "./chunk-3JR27CXZ.js";
import {
  secretsOf
} from "./chunk-RXKFAF5M.js";
import {
  freshCode
} from "./chunk-NJFLZ6GW.js";
import {
  stepLabel
} from "./chunk-UXBKKXIO.js";
import {
  unlessAborted
} from "./chunk-DS6WREYV.js";
import {
  REDACTED
} from "./chunk-QA2XFWSL.js";
import {
  ComberError,
  toFailure
} from "./chunk-JJJPUKCH.js";

// src/steps/navigation.ts
var VOLATILE = /^(?=.*\d).{10,}$|^.{20,}$/s;
function withoutQuery(urlText) {
  return urlText.replace(/\?[^#]*/g, "").replace(/#(?!!?\/).*/s, "");
}
function isUrlLike(urlText, wanted) {
  const [actual, expected] = [URL.parse(urlText), URL.parse(wanted)];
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
  urls = [];
  sessions;
  stop() {
    for (const session of this.sessions)
      session.off("Page.frameNavigated", this.onDocument).off("Page.navigatedWithinDocument", this.onRoute);
  }
  /** `again` gives the step's frame as it is now. */
  async check({ url, title }, again) {
    const wanted = url ? `a navigation to ${withoutQuery(url)}` : "a navigation";
    if (!this.urls.some((visited) => !url || isUrlLike(visited, url)))
      throw new RetryableStepError(`expected ${wanted}, and ${this.urls.length ? "went elsewhere" : "none came"}`);
    if (this.frame.page.detached) return;
    const top = await (await Frame.top(this.frame.page)).ask("pageInfo");
    if (top.state === "loading")
      throw new RetryableStepError(`expected ${wanted}, and the page did not finish loading`);
    if (!title || top.title === title.trim() || (await (await again()).ask("pageInfo")).title === title.trim()) return;
    throw new RetryableStepError(`expected the title ${JSON.stringify(title)}`);
  }
  onDocument = ({ frame }) => this.note(frame.id, frame.url + (frame.urlFragment ?? ""));
  onRoute = ({ frameId, url }) => this.note(frameId, url);
  note(frameId, url) {
    if (this.frame.isWithin(frameId)) this.urls.push(url);
  }
};

// src/steps/selectors.ts
var ARIA_ATTRIBUTE = /\[\s*(name|role)\s*=\s*(["'])(.*?)\2\s*\]/gs;
var NOT_ELEMENTS = ["StaticText", "InlineTextBox", "RootWebArea"];
var MAX_FRAME_DEPTH = 3;
var FRAME_DEADLINE_MS = 1e3;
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
  return new RetryableStepError(`found nothing ${filter ? "in view " : ""}for ${describeSelectors(selectors)}`);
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
  if (!element) throw await whyNotFound(frame, selectors, filter);
  return element;
}
async function whyNotFound(frame, selectors, filter) {
  const [path = []] = selectors;
  if (selectors.length > 1 || !path[0]?.startsWith("ref/")) return nothingFor(selectors, filter);
  return (await follow(frame, path)).count ? new RetryableStepError("found that the element of this reference is hidden") : new StepError("has a stale reference: its element is no longer in the page. Read the page again");
}
function isByName(path) {
  return /^(?:aria|text)\//.test(path[0] ?? "");
}
async function frameHolding(frame, selectors, stepTarget, depth = 0) {
  const inner = depth < MAX_FRAME_DEPTH ? await frame.handlesIn(await locateAll(frame, [["pierce/iframe,frame"]], "visible")) : [];
  if (!depth && !inner.length) return void 0;
  if ((await locateAll(frame, selectors, "handles")).count) return frame;
  for (const element of inner) {
    const search = frame.inside(element, stepTarget).then((each) => frameHolding(each, selectors, stepTarget, depth + 1));
    const found = await unlessAborted(search, AbortSignal.timeout(FRAME_DEADLINE_MS)).catch(() => void 0);
    if (found) return found;
  }
  return void 0;
}

// src/steps/screenshot-clip.ts
var LONGEST_SIDE = 16384;
function clipOf({ x, y, width, height }) {
  const cut = (side) => Math.min(Math.max(side, 1), LONGEST_SIDE);
  return { x, y, width: cut(width), height: cut(height), scale: 1 };
}

// src/steps/actions.ts
import { once } from "node:events";

// src/steps/choose-option.ts
import { setTimeout as sleep } from "node:timers/promises";
var OPENING_MS = 150;
var MAX_LISTED = 10;
async function open(frame, control, context) {
  const isOpen = await frame.ask("isOpenList", control);
  await frame.ask("noteOtherOptions", isOpen);
  if (isOpen) return;
  await context.checkName(frame, control);
  const point = await aimAt(frame, control).catch(async (error) => {
    if (!await frame.ask("takesText", control)) throw error;
  });
  if (point) return context.run.input.click(frame.page, point);
  await frame.ask("focus", control);
  await context.run.input.press(frame.page, "ArrowDown");
}
async function chooseOption(selectors, context) {
  const { value, run } = context;
  const { frame, control } = await context.until(async (frame2) => {
    const control2 = await locate(frame2, selectors, "handles");
    await open(frame2, control2, context);
    return { frame: frame2, control: control2 };
  });
  const findOption = async () => (await frame.find("optionNamed", control, value))[0];
  for (const began = performance.now(); performance.now() - began < OPENING_MS && !await findOption(); )
    await sleep(10);
  const offered = await frame.ask("optionLabels", control);
  const [focused] = await findOption() ? [] : await frame.find("focused");
  const searchField = focused && await frame.ask("takesText", focused) ? focused : void 0;
  if (searchField) {
    await context.checkSecretOrigin(frame, searchField);
    await run.input.fill(frame, searchField, value);
  }
  try {
    const point = await context.until(async () => {
      const option = await findOption();
      if (!option) throw noSuchOption([...await frame.ask("optionLabels", control), ...offered]);
      await context.checkName(frame, option);
      return aimAt(frame, option);
    });
    await run.input.click(frame.page, point);
  } catch (error) {
    if (searchField) await run.input.fill(frame, searchField, "").catch(() => {
    });
    throw error;
  }
}
function noSuchOption(offered) {
  const labels = [...new Set(offered)].slice(0, MAX_LISTED).map((label) => JSON.stringify(label.slice(0, 60)));
  return new RetryableStepError(`found no such option${labels.length ? ` among ${labels.join(", ")}` : ""}`);
}

// src/steps/read-actions.ts
var READ_HANDLERS = {
  /** As in Recorder, `visible: false` waits until the rest of the condition no longer holds. */
  waitForElement: ({ selectors, operator = ">=", count = 1, visible = true, attributes = {}, properties = {} }, context) => context.until(async (frame) => {
    const found = await locateAll(frame, selectors, "visible");
    const { count: length } = found;
    const isEnough = { ">=": length >= count, "==": length === count, "<=": length <= count }[operator];
    if ((isEnough && await frame.ask("alike", attributes, properties, found)) === visible) return;
    const lack = !visible ? "expected them to go" : isEnough ? "their attributes or properties differ" : `expected ${operator} ${count}`;
    throw new RetryableStepError(`found ${length} in view for ${describeSelectors(selectors)}, and ${lack}`);
  }),
  waitForExpression: ({ expression }, context) => context.until(async (frame) => {
    if (!await frame.evaluate(expression))
      throw new RetryableStepError("waited for an expression that stayed false");
  }),
  assertText: ({ text, selectors, absent = false }, context) => context.until(async (frame) => {
    const texts = selectors ? await frame.ask("texts", await locateAll(frame, selectors, "visible")) : [await frame.ask("pageText")];
    if (texts.some((each) => each.includes(text.replace(/\s+/g, " ").trim())) !== absent) return;
    throw new RetryableStepError(`${absent ? "still found" : "did not find"} the text ${JSON.stringify(text)}`);
  }),
  async assertUrl({ url }, context) {
    const wanted = await context.resolveUrl(url);
    await context.until(async (frame) => {
      if (!isUrlLike((await frame.ask("pageInfo")).url, wanted))
        throw new RetryableStepError(`expected the URL ${wanted}`);
    });
  },
  evaluate: async ({ expression }, context) => (await context.until(async (frame) => frame)).evaluate(expression),
  extract: ({ selectors, attribute, all }, context) => context.until(async (frame) => {
    const found = await (all ? locateAll(frame, selectors) : frame.list("gather", await locate(frame, selectors)));
    if (!found.count) throw nothingFor(selectors);
    const values = await frame.ask("read", attribute, found);
    return all ? values : values[0];
  }),
  /** Gives a base64 PNG. */
  async screenshot({ fullPage }, context) {
    const page = await context.page();
    const clip = fullPage ? clipOf((await page.send("Page.getLayoutMetrics")).cssContentSize) : void 0;
    return (await page.send("Page.captureScreenshot", { clip, captureBeyondViewport: fullPage })).data;
  }
};

// src/steps/actions.ts
async function click(step, context) {
  const { page, point } = await context.until(async (frame) => ({
    page: frame.page,
    ...await context.aim(frame, step.selectors, step)
  }));
  await context.run.input.click(page, point, { ...step, times: step.type === "click" ? 1 : 2 });
}
async function chooseFiles({ selectors, files }, context) {
  const { session } = await context.until(async (frame) => frame);
  const opened = once(session, "Page.fileChooserOpened", { signal: context.deadline }).catch(() => []);
  await session.send("Page.setInterceptFileChooserDialog", { enabled: true });
  try {
    await click({ type: "click", selectors }, context);
    const [chooser] = await opened;
    if (!chooser?.backendNodeId)
      throw new StepError("found an element that is not a file input, and clicking it opened no file chooser");
    await setFiles(session, { backendNodeId: chooser.backendNodeId }, files);
  } finally {
    if (!context.run.rules.interceptsChoosers) session.post("Page.setInterceptFileChooserDialog", { enabled: false });
  }
}
function change({ selectors }, context) {
  return context.until(async (frame) => {
    const field = await locate(frame, selectors, "handles");
    await context.checkSecretOrigin(frame, field);
    await context.run.input.fill(frame, field, context.value);
  });
}
async function checkFocusedName(key, context) {
  if (!context.run.rules.refuse || !/Enter|Space|^ $/.test(key)) return;
  await context.until(async (frame) => {
    for (const element of await frame.find("focused")) await context.checkName(frame, element);
  });
}
var ACTIONS = {
  click,
  doubleClick: click,
  change,
  customStep: async () => {
  },
  async select(step, context) {
    const isDrawn = await context.until(
      async (frame) => frame.ask("hasDrawnList", await locate(frame, step.selectors, "handles"))
    );
    await (isDrawn ? chooseOption(step.selectors, context) : change(step, context));
  },
  async navigate(step, context) {
    const url = await context.resolveUrl(step.url);
    const { errorText } = await (await context.page()).send("Page.navigate", { url });
    if (errorText) throw new StepError(`could not open ${withoutQuery(url)} (${errorText})`);
    await context.until(async (frame) => {
      if ((await frame.ask("pageInfo")).state === "loading")
        throw new RetryableStepError("opened a page that did not finish loading");
    });
  },
  async back(_, context) {
    const page = await context.page();
    const { entries, currentIndex } = await page.send("Page.getNavigationHistory");
    const entry = entries[currentIndex - 1];
    if (!entry) throw new StepError("found no page to go back to");
    await page.send("Page.navigateToHistoryEntry", { entryId: entry.id });
  },
  async hover(step, context) {
    await context.until(
      async (frame) => hover(frame.page, await aimAt(frame, await locate(frame, step.selectors, "visible"), step))
    );
  },
  async check({ selectors, checked = true }, context) {
    if (await context.until(async (frame) => await frame.ask("isChecked", await locate(frame, selectors)) === checked))
      return;
    await click({ type: "click", selectors }, context);
    await context.until(async (frame) => {
      if (await frame.ask("isChecked", await locate(frame, selectors)) !== checked)
        throw new RetryableStepError(`clicked, and it is still ${checked ? "not " : ""}checked`);
    });
  },
  async keyDown({ key }, context) {
    await checkFocusedName(key, context);
    await context.run.input.key(await context.page(), "keyDown", key);
  },
  keyUp: async ({ key }, context) => context.run.input.key(await context.page(), "keyUp", key),
  async press({ key, selectors }, context) {
    if (selectors) await context.until(async (frame) => frame.ask("focus", await locate(frame, selectors, "visible")));
    await checkFocusedName(key, context);
    await context.run.input.press(await context.page(), key);
  },
  scroll: ({ selectors, x = 0, y = 0 }, context) => context.until(async (frame) => frame.ask("scroll", x, y, selectors && await locate(frame, selectors))),
  async upload({ selectors, files }, context) {
    const isSet = await context.until(async (frame) => {
      const { objectId } = await locate(frame, selectors);
      return setFiles(frame.session, { objectId }, files).then(
        () => true,
        () => false
      );
    });
    if (!isSet) await chooseFiles({ type: "upload", selectors, files }, context);
  },
  async drag({ selectors, to }, context) {
    const { page, from, end } = await context.until(async (frame) => {
      const { element: end2 } = await context.aim(frame, to);
      const { point: from2 } = await context.aim(frame, selectors);
      return { page: frame.page, from: from2, end: await frame.onPage(await frame.ask("centre", end2)) };
    });
    await drag(page, from, end);
  },
  async dropFile({ selectors, files }, context) {
    if (!files) throw new StepError('names no "files" to drop');
    const { point } = await context.until((frame) => context.aim(frame, selectors));
    await dropFiles(await context.page(), point, files);
  },
  async dialog({ accept, value }, context) {
    context.run.answers.push({ accept, promptText: value && context.value, isSecret: typeof value === "object" });
  },
  /** The tab itself is its owner's to close. */
  async close(_, context) {
    const page = await context.page();
    if (page !== context.run.stepTarget.page) await page.send("Page.close").catch(() => {
    });
  },
  async setViewport({ width, height, deviceScaleFactor = 1, isMobile = false, hasTouch = false }, context) {
    const page = await context.page();
    await page.send("Emulation.setDeviceMetricsOverride", { width, height, deviceScaleFactor, mobile: isMobile });
    await page.send("Emulation.setTouchEmulationEnabled", { enabled: hasTouch });
  },
  async emulateNetworkConditions({ download, upload, latency }, context) {
    const conditions = { offline: false, latency, downloadThroughput: download, uploadThroughput: upload };
    await (await context.page()).send("Network.emulateNetworkConditions", conditions);
  }
};
var HANDLERS = { ...ACTIONS, ...READ_HANDLERS };

// bundle:src/steps/page/safety-labels.ts
var safety_labels_default = '"use strict";(()=>{var _e=Object.prototype.toString;function oe(e){return typeof e=="function"||_e.call(e)==="[object Function]"}function Ve(e){var t=Number(e);return isNaN(t)?0:t===0||!isFinite(t)?t:(t>0?1:-1)*Math.floor(Math.abs(t))}var je=Math.pow(2,53)-1;function Ge(e){var t=Ve(e);return Math.min(Math.max(t,0),je)}function p(e,t){var n=Array,o=Object(e);if(e==null)throw new TypeError("Array.from requires an array-like object - not null or undefined");if(typeof t<"u"&&!oe(t))throw new TypeError("Array.from: when provided, the second argument must be a function");for(var i=Ge(o.length),a=oe(n)?Object(new n(i)):new Array(i),s=0,l;s<i;)l=o[s],t?a[s]=t(l,s):a[s]=l,s+=1;return a.length=i,a}function I(e){"@babel/helpers - typeof";return I=typeof Symbol=="function"&&typeof Symbol.iterator=="symbol"?function(t){return typeof t}:function(t){return t&&typeof Symbol=="function"&&t.constructor===Symbol&&t!==Symbol.prototype?"symbol":typeof t},I(e)}function $e(e,t){if(!(e instanceof t))throw new TypeError("Cannot call a class as a function")}function ie(e,t){for(var n=0;n<t.length;n++){var o=t[n];o.enumerable=o.enumerable||!1,o.configurable=!0,"value"in o&&(o.writable=!0),Object.defineProperty(e,ae(o.key),o)}}function We(e,t,n){return t&&ie(e.prototype,t),n&&ie(e,n),Object.defineProperty(e,"prototype",{writable:!1}),e}function Be(e,t,n){return t=ae(t),t in e?Object.defineProperty(e,t,{value:n,enumerable:!0,configurable:!0,writable:!0}):e[t]=n,e}function ae(e){var t=Fe(e,"string");return I(t)=="symbol"?t:t+""}function Fe(e,t){if(I(e)!="object"||!e)return e;var n=e[Symbol.toPrimitive];if(n!==void 0){var o=n.call(e,t||"default");if(I(o)!="object")return o;throw new TypeError("@@toPrimitive must return a primitive value.")}return(t==="string"?String:Number)(e)}var qe=(function(){function e(){var t=arguments.length>0&&arguments[0]!==void 0?arguments[0]:[];$e(this,e),Be(this,"items",void 0),this.items=t}return We(e,[{key:"add",value:function(n){return this.has(n)===!1&&this.items.push(n),this}},{key:"clear",value:function(){this.items=[]}},{key:"delete",value:function(n){var o=this.items.length;return this.items=this.items.filter(function(i){return i!==n}),o!==this.items.length}},{key:"forEach",value:function(n){var o=this;this.items.forEach(function(i){n(i,i,o)})}},{key:"has",value:function(n){return this.items.indexOf(n)!==-1}},{key:"size",get:function(){return this.items.length}}])})(),le=typeof Set>"u"?Set:qe;function d(e){var t;return(t=e.localName)!==null&&t!==void 0?t:e.tagName.toLowerCase()}var ze={article:"article",aside:"complementary",button:"button",datalist:"listbox",dd:"definition",details:"group",dialog:"dialog",dt:"term",fieldset:"group",figure:"figure",form:"form",footer:"contentinfo",h1:"heading",h2:"heading",h3:"heading",h4:"heading",h5:"heading",h6:"heading",header:"banner",hr:"separator",html:"document",legend:"legend",li:"listitem",math:"math",main:"main",menu:"list",nav:"navigation",ol:"list",optgroup:"group",option:"option",output:"status",progress:"progressbar",section:"region",summary:"button",table:"table",tbody:"rowgroup",textarea:"textbox",tfoot:"rowgroup",td:"cell",th:"columnheader",thead:"rowgroup",tr:"row",ul:"list"},Ue={caption:new Set(["aria-label","aria-labelledby"]),code:new Set(["aria-label","aria-labelledby"]),deletion:new Set(["aria-label","aria-labelledby"]),emphasis:new Set(["aria-label","aria-labelledby"]),generic:new Set(["aria-label","aria-labelledby","aria-roledescription"]),insertion:new Set(["aria-label","aria-labelledby"]),none:new Set(["aria-label","aria-labelledby"]),paragraph:new Set(["aria-label","aria-labelledby"]),presentation:new Set(["aria-label","aria-labelledby"]),strong:new Set(["aria-label","aria-labelledby"]),subscript:new Set(["aria-label","aria-labelledby"]),superscript:new Set(["aria-label","aria-labelledby"])};function Xe(e,t){return["aria-atomic","aria-busy","aria-controls","aria-current","aria-description","aria-describedby","aria-details","aria-dropeffect","aria-flowto","aria-grabbed","aria-hidden","aria-keyshortcuts","aria-label","aria-labelledby","aria-live","aria-owns","aria-relevant","aria-roledescription"].some(function(n){var o;return e.hasAttribute(n)&&!((o=Ue[t])!==null&&o!==void 0&&o.has(n))})}function se(e,t){return Xe(e,t)}function G(e){var t=Ye(e);if(t===null||M.indexOf(t)!==-1){var n=Ke(e);if(M.indexOf(t||"")===-1||se(e,n||""))return n}return t}function Ke(e){var t=ze[d(e)];if(t!==void 0)return t;switch(d(e)){case"a":case"area":case"link":if(e.hasAttribute("href"))return"link";break;case"img":return e.getAttribute("alt")===""&&!se(e,"img")?"presentation":"img";case"input":{var n=e,o=n.type;switch(o){case"button":case"image":case"reset":case"submit":return"button";case"checkbox":case"radio":return o;case"range":return"slider";case"email":case"tel":case"text":case"url":return e.hasAttribute("list")?"combobox":"textbox";case"search":return e.hasAttribute("list")?"combobox":"searchbox";case"number":return"spinbutton";default:return null}}case"select":return e.hasAttribute("multiple")||e.size>1?"listbox":"combobox"}return null}function Ye(e){var t=e.getAttribute("role");if(t!==null){var n=t.trim().split(" ")[0];if(n.length>0)return n}return null}var M=["presentation","none"];function u(e){return e!==null&&e.nodeType===e.ELEMENT_NODE}function K(e){return u(e)&&d(e)==="caption"}function H(e){return u(e)&&d(e)==="input"}function ue(e){return u(e)&&d(e)==="optgroup"}function ce(e){return u(e)&&d(e)==="select"}function fe(e){return u(e)&&d(e)==="table"}function de(e){return u(e)&&d(e)==="textarea"}function pe(e){var t=e.ownerDocument===null?e:e.ownerDocument,n=t.defaultView;if(n===null)throw new TypeError("no window available");return n}function me(e){return u(e)&&d(e)==="fieldset"}function be(e){return u(e)&&d(e)==="legend"}function ge(e){return u(e)&&d(e)==="slot"}function Qe(e){return u(e)&&e.ownerSVGElement!==void 0}function he(e){return u(e)&&d(e)==="svg"}function ye(e){return Qe(e)&&d(e)==="title"}function P(e,t){if(u(e)&&e.hasAttribute(t)){var n=e.getAttribute(t).split(" "),o=e.getRootNode?e.getRootNode():e.ownerDocument;return n.map(function(i){return o.getElementById(i)}).filter(function(i){return i!==null})}return[]}function m(e,t){return u(e)?t.indexOf(G(e))!==-1:!1}function Je(e){return e.trim().replace(/\\s\\s+/g," ")}function Ze(e,t){if(!u(e))return!1;if(e.hasAttribute("hidden")||e.getAttribute("aria-hidden")==="true")return!0;var n=t(e);return n.getPropertyValue("display")==="none"||n.getPropertyValue("visibility")==="hidden"}function et(e){return m(e,["button","combobox","listbox","textbox"])||xe(e,"range")}function xe(e,t){if(!u(e))return!1;if(t==="range")return m(e,["meter","progressbar","scrollbar","slider","spinbutton"]);throw new TypeError("No knowledge about abstract role \'".concat(t,"\'. This is likely a bug :("))}function Ee(e,t){var n=p(e.querySelectorAll(t));return P(e,"aria-owns").forEach(function(o){n.push.apply(n,p(o.querySelectorAll(t)))}),n}function tt(e){return ce(e)?e.selectedOptions||Ee(e,"[selected]"):Ee(e,\'[aria-selected="true"]\')}function nt(e){return m(e,M)}function rt(e){return K(e)}function ot(e){return m(e,["button","cell","checkbox","columnheader","gridcell","heading","label","legend","link","menuitem","menuitemcheckbox","menuitemradio","option","radio","row","rowheader","switch","tab","tooltip","treeitem"])}function it(e){return!1}function at(e){return H(e)||de(e)?e.value:e.textContent||""}function ve(e){var t=e.getPropertyValue("content");return/^["\'].*["\']$/.test(t)?t.slice(1,-1):""}function we(e){var t=d(e);return t==="button"||t==="input"&&e.getAttribute("type")!=="hidden"||t==="meter"||t==="output"||t==="progress"||t==="select"||t==="textarea"}function Se(e){if(we(e))return e;var t=null;return e.childNodes.forEach(function(n){if(t===null&&u(n)){var o=Se(n);o!==null&&(t=o)}}),t}function lt(e){if(e.control!==void 0)return e.control;var t=e.getAttribute("for");return t!==null?e.ownerDocument.getElementById(t):Se(e)}function st(e){var t=e.labels;if(t===null)return t;if(t!==void 0)return p(t);if(!we(e))return null;var n=e.ownerDocument;return p(n.querySelectorAll("label")).filter(function(o){return lt(o)===e})}function ut(e){var t=e.assignedNodes();return t.length===0?p(e.childNodes):t}function Y(e){var t=arguments.length>1&&arguments[1]!==void 0?arguments[1]:{},n=new le,o=typeof Map>"u"?void 0:new Map,i=pe(e),a=t.compute,s=a===void 0?"name":a,l=t.computedStyleSupportsPseudoElements,b=l===void 0?t.getComputedStyle!==void 0:l,w=t.getComputedStyle,E=w===void 0?i.getComputedStyle.bind(i):w,j=t.hidden,R=j===void 0?!1:j,Z=function(c,f){if(f!==void 0)throw new Error("use uncachedGetComputedStyle directly for pseudo elements");if(o===void 0)return E(c);var g=o.get(c);if(g)return g;var h=E(c,f);return o.set(c,h),h};function z(r,c){var f="";if(u(r)&&b){var g=E(r,"::before"),h=ve(g);f="".concat(h," ").concat(f)}var v=ge(r)?ut(r):p(r.childNodes).concat(P(r,"aria-owns"));if(v.forEach(function(y){var O=S(y,{isEmbeddedInLabel:c.isEmbeddedInLabel,isReferenced:!1,recursion:!0}),x=u(y)?Z(y).getPropertyValue("display"):"inline",k=x!=="inline"?" ":"";f+="".concat(k).concat(O).concat(k)}),u(r)&&b){var T=E(r,"::after"),N=ve(T);f="".concat(f," ").concat(N)}return f.trim()}function C(r,c){var f=r.getAttributeNode(c);return f!==null&&!n.has(f)&&f.value.trim()!==""?(n.add(f),f.value):null}function Pe(r){return u(r)?C(r,"title"):null}function De(r){if(!u(r))return null;if(me(r)){n.add(r);for(var c=p(r.childNodes),f=0;f<c.length;f+=1){var g=c[f];if(be(g))return S(g,{isEmbeddedInLabel:!1,isReferenced:!1,recursion:!1})}}else if(fe(r)){n.add(r);for(var h=p(r.childNodes),v=0;v<h.length;v+=1){var T=h[v];if(K(T))return S(T,{isEmbeddedInLabel:!1,isReferenced:!1,recursion:!1})}}else if(he(r)){n.add(r);for(var N=p(r.childNodes),y=0;y<N.length;y+=1){var O=N[y];if(ye(O))return O.textContent}return null}else if(d(r)==="img"||d(r)==="area"){var x=C(r,"alt");if(x!==null)return x}else if(ue(r)){var k=C(r,"label");if(k!==null)return k}if(H(r)&&(r.type==="button"||r.type==="submit"||r.type==="reset")){var ee=C(r,"value");if(ee!==null)return ee;if(r.type==="submit")return"Submit";if(r.type==="reset")return"Reset"}var U=st(r);if(U!==null&&U.length!==0)return n.add(r),p(U).map(function(X){return S(X,{isEmbeddedInLabel:!0,isReferenced:!1,recursion:!0})}).filter(function(X){return X.length>0}).join(" ");if(H(r)&&r.type==="image"){var te=C(r,"alt");if(te!==null)return te;var ne=C(r,"title");return ne!==null?ne:"Submit Query"}if(m(r,["button"])){var re=z(r,{isEmbeddedInLabel:!1,isReferenced:!1});if(re!=="")return re}return null}function S(r,c){if(n.has(r))return"";if(!R&&Ze(r,Z)&&!c.isReferenced)return n.add(r),"";var f=u(r)?r.getAttributeNode("aria-labelledby"):null,g=f!==null&&!n.has(f)?P(r,"aria-labelledby"):[];if(s==="name"&&!c.isReferenced&&g.length>0)return n.add(f),g.map(function(x){return S(x,{isEmbeddedInLabel:c.isEmbeddedInLabel,isReferenced:!0,recursion:!1})}).join(" ");var h=c.recursion&&et(r)&&s==="name";if(!h){var v=(u(r)&&r.getAttribute("aria-label")||"").trim();if(v!==""&&s==="name")return n.add(r),v;if(!nt(r)){var T=De(r);if(T!==null)return n.add(r),T}}if(m(r,["menu"]))return n.add(r),"";if(h||c.isEmbeddedInLabel||c.isReferenced){if(m(r,["combobox","listbox"])){n.add(r);var N=tt(r);return N.length===0?H(r)?r.value:"":p(N).map(function(x){return S(x,{isEmbeddedInLabel:c.isEmbeddedInLabel,isReferenced:!1,recursion:!0})}).join(" ")}if(xe(r,"range"))return n.add(r),r.hasAttribute("aria-valuetext")?r.getAttribute("aria-valuetext"):r.hasAttribute("aria-valuenow")?r.getAttribute("aria-valuenow"):r.getAttribute("value")||"";if(m(r,["textbox"]))return n.add(r),at(r)}if(ot(r)||u(r)&&c.isReferenced||rt(r)||it(r)){var y=z(r,{isEmbeddedInLabel:c.isEmbeddedInLabel,isReferenced:!1});if(y!=="")return n.add(r),y}if(r.nodeType===r.TEXT_NODE)return n.add(r),r.textContent||"";if(c.recursion)return n.add(r),z(r,{isEmbeddedInLabel:c.isEmbeddedInLabel,isReferenced:!1});var O=Pe(r);return O!==null?(n.add(r),O):(n.add(r),"")}return Je(S(e,{isEmbeddedInLabel:!1,isReferenced:s==="description",recursion:!1}))}function ct(e){return m(e,["caption","code","deletion","emphasis","generic","insertion","none","paragraph","presentation","strong","subscript","superscript"])}function Q(e){var t=arguments.length>1&&arguments[1]!==void 0?arguments[1]:{};return ct(e)?"":Y(e,t)}function $(e){return e.nodeType===Node.ELEMENT_NODE}function Te(e){let t=e.assignedSlot??e.parentNode;return!t||$(t)?t:t.host??t.defaultView?.frameElement??null}function J(e){let t=e.localName==="slot"?e.assignedNodes():[];if(t.length)return t;for(let n=(e.shadowRoot??e).firstChild;n;n=n.nextSibling)t.push(n);return t}function A(e,t){for(let n=e;n;n=Te(n))if(t(n))return n}function W(e,t){return!!A(e,n=>n===t)}function D(e){let t=e!==document&&e.defaultView?.frameElement;if(!t)return{x:0,y:0};let n=D(t.ownerDocument),{x:o,y:i}=ft(t);return{x:n.x+o,y:n.y+i}}function ft(e){let{left:t,top:n}=e.getBoundingClientRect(),{paddingLeft:o,paddingTop:i}=getComputedStyle(e);return{x:t+e.clientLeft+Number.parseFloat(o),y:n+e.clientTop+Number.parseFloat(i)}}function B(e,t,n=document){let o=n.elementFromPoint(e,t);for(;o;){let i=o.contentDocument,a=D(i??o.ownerDocument),s=(i??o.shadowRoot)?.elementFromPoint(e-a.x,t-a.y);if(!s||s===o)break;o=s}return o}function dt(e,t){let{width:n,height:o}=e.getBoundingClientRect();return n>t&&o>t&&e.checkVisibility({visibilityProperty:!0})}function Ne(e){return dt(e,1)}function Oe(e){if(!Ne(e)||getComputedStyle(e).pointerEvents==="none")return!1;let{right:t,bottom:n}=e.getBoundingClientRect();return t+scrollX>0&&n+scrollY>-1e3}var pt=/[\\s\\u200b\\p{Co}]+/gu;function L(e,t=120){return(e??"").slice(0,4e3).replace(pt," ").trim().slice(0,t)}function Ae(e){return(e??"").replace(/\\s+/g," ").trim()}function Le(e){return(e?.innerText??e?.textContent??"").trim()}function Ce(e){return Ae(Le(e))}var mt=/(?:^|[\\s_#-])(trash|delete|log-?out|sign-?out)(?=$|[\\s\\d_-])/i,bt=new RegExp("^(?:yes|ok(?:ay)?|sure|confirm|continue|proceed|ja|oui|s[i\\xED]m?|\\u0434\\u0430|best\\xE4tigen|fortfahren|confirm[ae]r|continu[ae]r|\\u306F\\u3044|\\u662F|[\\u786E\\u78BA][\\u5B9A\\u8BA4\\u8A8D])(?!\\\\p{L})","iu"),gt="dialog,[role=dialog],[role=alertdialog],[role=tooltip]",ht=400;function F(e,t){let n=[],o="",i=a=>{for(let l of["aria-label","title","alt","data-tooltip","data-tooltip-content","data-original-title"]){let b=a.getAttribute(l);b&&n.push(b)}let s=mt.exec(yt(a))?.[1];if(s&&n.push(s.toLowerCase()==="trash"?"delete":s),!(a.localName==="select"||a.localName==="textarea"||a.isContentEditable))for(let l of J(a)){if(o.length>2e3)return;l.nodeType===Node.TEXT_NODE&&(o+=l.nodeValue),!(!$(l)||t(l)||l.localName==="style"||l.localName==="script")&&(o+=" ",l.localName==="title"?n.push(l.textContent??""):(l.checkVisibility()||l.localName==="slot"||getComputedStyle(l).display!=="none")&&i(l),o+=" ")}};return i(e),{text:L(o,2e3),hints:n}}function yt(e){let t=`${e.getAttribute("class")} ${e.getAttribute("data-icon")}`;return e.localName==="use"?e.getAttribute("href")??e.getAttribute("xlink:href")??"":e.localName!=="svg"?t:`${t} ${e.getAttribute("data-testid")}`.replace(/(?<=[a-z])(?=[A-Z])/g,"-")}function Et(e){return bt.test(e)}function vt(e,t,n){let o=Et(t)&&A(e,s=>s.matches(gt));if(!o)return[];let{text:i}=F(o,n);return(/[?\uFF1F]/.test(i)||o.matches("[role=alertdialog]"))&&i.length<=ht?[i]:[]}function Re(e,{name:t,labels:n},o){return[...n,...vt(e,t,o)]}function ke(e,{text:t,hints:n}){let o=e.getAttribute("aria-label"),a=!e.hasAttribute("aria-labelledby")&&(o||t)?o||t:Q(e,{computedStyleSupportsPseudoElements:!0}),s=n[0]??e.getAttribute("placeholder")??e.getAttribute("name"),l=e.hasAttribute("id")||e.closest("label")?[...e.labels??[]].map(R=>R.textContent??""):[],b=e.matches("input:is([type=submit],[type=button],[type=reset])")?e.value:"",w=L(a)||L(s),E=e.childElementCount&&t.length<60?e.textContent??"":"",j=[w,a,t,E.length<60?E:"",b,...n,...l].map(R=>L(R,2e3));return{name:w,labels:[...new Set(j.filter(Boolean))]}}var xt=new Set(["button","link","tab","menuitem","menuitemcheckbox","menuitemradio","option","checkbox","radio","switch","treeitem","combobox","slider"]),wt={button:"button",submit:"button",reset:"button",image:"button",file:"button",checkbox:"checkbox",radio:"radio",range:"slider",number:"spinbutton",search:"searchbox"};function _(e){let t=e.getAttribute("role");if(t&&xt.has(t))return t;switch(e.localName){case"a":case"area":return e.hasAttribute("href")?"link":void 0;case"button":case"summary":return"button";case"select":return"combobox";case"textarea":return"textbox";case"input":return wt[e.type]??"textbox";case"label":{let n=e.control;return n?.matches("[type=checkbox],[type=radio],[type=file]")&&!Oe(n)?_(n):void 0}default:return e.hasAttribute("contenteditable")&&e.isContentEditable?"textbox":void 0}}function V(e){return e.localName==="label"&&e.control||e}var St=[.5,.2,.8,.05,.95],Tt=4,q=class{constructor(t){this.isClickable=t}isClickable;ownerOf(t){return A(t,n=>this.isClickable(n)||!!_(n)||V(n)!==n)}reaches(t,n,o){if(o==="anywhere")return!!A(t,a=>a===n||V(a)===n);let i=this.ownerOf(t);return o==="loosely"?W(t,n)&&(!i||W(n,i)):!!i&&V(i)===V(n)}pointOn(t,n,o=Ie(Nt(t),t.ownerDocument),i){for(let a of o)if(this.reaches(B(a.x,a.y,i),t,n))return a}};function Nt(e){let t=[...e.getClientRects(),...e.firstElementChild?.getClientRects()??[]].slice(0,Tt);if(e.matches("[type=checkbox],[type=radio]"))for(let n of e.labels??[])t.push(n.getBoundingClientRect());return t}function*Ie(e,t,n=St){let o=D(t);for(let i of e){let a=Math.max(i.left+o.x,0),s=Math.max(i.top+o.y,0),l=Math.min(i.right+o.x,innerWidth)-a,b=Math.min(i.bottom+o.y,innerHeight)-s;if(!(l<1||b<1))for(let w of n)for(let E of n)yield{x:a+l*E,y:s+b*w}}}var Me=new q(e=>e.matches("a,label,[onclick]"));var Ot=80,He=e=>!!_(e);function At(e){let t=Me.ownerOf(e),n=t??e,i=!t&&Ce(n).length>=Ot?{...F(n,()=>!0),text:""}:F(n,He),a=Re(n,ke(n,i),He);return n.localName==="select"||n.isContentEditable?a.filter(l=>l!==L(n.textContent)):a}Object.assign(globalThis,{comberSafetyLabels:At});})();\n';

// src/steps/step-context.ts
var StepContext = class {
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
    return retry(async () => attempt(await this.frame()), this.deadline);
  }
  /** The step's tab or popup. */
  page() {
    return retry(() => this.findPage(), this.deadline);
  }
  async frame() {
    let frame = await Frame.top(await this.findPage());
    for (const index of this.step.frame ?? []) {
      const element = (await frame.find("frames"))[index];
      if (!element) throw new RetryableStepError(`found no frame ${JSON.stringify(this.step.frame)}`);
      frame = await frame.inside(element, this.run.stepTarget);
    }
    return await this.frameWithName(frame) ?? frame;
  }
  /** A secret goes only where the step says, as any site may have put a frame into the page. */
  async frameWithName(top) {
    const { step, run } = this;
    const selectors = "selectors" in step ? step.selectors : void 0;
    const isSecret = "value" in step && typeof step.value === "object";
    if (!run.rules.searchesFrames || step.frame || isSecret || !selectors?.every(isByName)) return void 0;
    return frameHolding(top, selectors, run.stepTarget);
  }
  /** Finds an element and its point. The names rule must allow both it and what a click there would land on. */
  async aim(frame, selectors, offset = {}) {
    const element = await locate(frame, selectors, "handles");
    await this.checkName(frame, element);
    const point = await aimAt(frame, element, offset);
    if (this.run.rules.refuse)
      for (const target of await frame.find("clickTargets", element, offset.offsetX, offset.offsetY))
        await this.checkName(frame, target);
    return { element, point };
  }
  async checkName(frame, element) {
    const { refuse } = this.run.rules;
    if (!refuse || this.step.allowUnsafeName) return;
    const why = refuse(await frame.with(safety_labels_default).valueFrom("comberSafetyLabels", [element]));
    if (why) throw new StepError(why);
  }
  /** Refuses to type a secret into a document whose origin is not allowed. */
  async checkSecretOrigin(frame, field) {
    const { trusts, onSecret } = this.run.rules;
    const isReference = "value" in this.step && typeof this.step.value === "object";
    if (!isReference && !await frame.ask("isPassword", field)) return;
    if (!isReference) onSecret?.(this.value);
    const { origin } = await frame.ask("pageInfo");
    if (trusts && !trusts(origin))
      throw new StepError(`would type a secret into ${origin}, which is not an allowed host`);
  }
  async resolveUrl(written) {
    const { rules, stepTarget } = this.run;
    const url = rules.addressOf?.(written) ?? URL.parse(written, await urlOfPage(stepTarget.page))?.href;
    if (!url) throw new StepError("has only a path, and no page is open to start it from");
    return url;
  }
  async findPage() {
    const { stepTarget, targets } = this.run;
    const { target = "main" } = this.step;
    if (stepTarget.page.detached) throw new StepError("found its tab closed");
    if (target === "main") return stepTarget.page;
    const wanted = await this.resolveUrl(target);
    for (const page of [...stepTarget.popups().toReversed(), stepTarget.page]) {
      if (isUrlLike(await urlOfPage(page), withoutQuery(wanted)))
        return targets.set(target, page).get(target);
    }
    const earlier = targets.get(target);
    if (earlier && (!earlier.detached || ["keyUp", "close"].includes(this.step.type))) return earlier;
    throw new RetryableStepError(`found no popup at ${withoutQuery(wanted)}`);
  }
};
async function urlOfPage(page) {
  return (await page.send("Target.getTargetInfo", {})).targetInfo.url;
}

// src/steps/runner.ts
var DEFAULT_TIMEOUT_MS = 1e4;
var NAVIGATION_TIMEOUT_MS = 3e4;
var GRACE_MS = 2e3;
async function perform(step, context, deadline) {
  const events = step.assertedEvents ?? [];
  const watch = events.length ? new NavigationWatch(await context.until(async (frame) => frame)) : void 0;
  try {
    const isTaken = step.recorded && await context.run.rules.takeRecorded?.(step.recorded, step);
    const value = isTaken ? void 0 : await HANDLERS[step.type](step, context);
    for (const event of events) {
      const url = event.url && await context.resolveUrl(event.url);
      await retry(async () => watch?.check({ ...event, url }, () => context.frame()), deadline);
    }
    return value;
  } finally {
    watch?.stop();
  }
}
async function describePage(page) {
  const look = Frame.top(page).then((frame) => frame.ask("pageInfo"));
  const info = await unlessAborted(look, AbortSignal.timeout(GRACE_MS)).catch(() => void 0);
  return info ? ` The page is ${withoutQuery(info.url)}, titled ${JSON.stringify(info.title.slice(0, 100))}.` : "";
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
  const stop = () => limit.abort(new StepError("was interrupted"));
  const timers = [];
  signal?.addEventListener("abort", stop);
  try {
    const value = await StepContext.valueOf("value" in step ? step.value : void 0, run.rules, signal);
    timers.push(
      setTimeout(() => deadline.abort(), timeout),
      setTimeout(() => limit.abort(new StepError(`did not finish in ${timeout} ms`)), timeout + GRACE_MS)
    );
    const context = new StepContext(run, step, deadline.signal, value);
    const read = await unlessAborted(perform(step, context, deadline.signal), limit.signal);
    return result({ status: step.type === "customStep" ? "skipped" : "done", value: read });
  } catch (error) {
    const what = error instanceof StepError ? error.message : `failed: ${toFailure(error).message}`;
    const page = run.targets.get(step.target ?? "") ?? run.stepTarget.page;
    return result({
      status: "failed",
      error: `${stepLabel(file.name, index, step.type)} ${what}.${await describePage(page)}`
    });
  } finally {
    deadline.abort();
    timers.forEach(clearTimeout);
    signal?.removeEventListener("abort", stop);
    run.stepTarget.page.post("Runtime.releaseObjectGroup", { objectGroup: OBJECT_GROUP });
  }
}
function answerDialogs({ stepTarget: { page }, answers, rules }) {
  return setDialogHandler(page, (dialog) => {
    const asked = dialog.type === "beforeunload" ? void 0 : answers.shift();
    if (!asked || asked.isSecret && rules.trusts?.(URL.parse(dialog.url)?.origin ?? "") === false)
      return dismissDialog(dialog);
    return { accept: asked.accept, promptText: asked.promptText };
  });
}
async function runSteps(file, stepTarget, options = {}) {
  const { signal, around = (_, next) => next() } = options;
  const typed = new Set(Object.values(secretsOf(file, options.secrets ?? {})));
  const onSecret = (value, variable) => {
    if (value) typed.add(value);
    options.onSecret?.(value, variable);
  };
  const run = {
    stepTarget,
    rules: { ...options, onSecret },
    input: new StepInput(),
    answers: [],
    targets: /* @__PURE__ */ new Map()
  };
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
  withoutQuery,
  locateAll,
  whyNotFound,
  LONGEST_SIDE,
  clipOf,
  runSteps
};
