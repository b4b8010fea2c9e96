import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  chordsIn,
  keyNamed
} from "./chunk-2OG7U54C.js";
import {
  readJsonFile
} from "./chunk-73YYFIZ7.js";
import {
  PHONE,
  offsetIn
} from "./chunk-SQVC36AA.js";
import {
  didYouMean,
  isRecord,
  quote
} from "./chunk-C6NQXAS7.js";
import {
  refuse
} from "./chunk-JJJPUKCH.js";

// src/steps/parse.ts
import { statSync } from "node:fs";
import { dirname, resolve } from "node:path";

// src/steps/format.ts
var MAX_STEPS = 1e3;
var LONGEST_TIMEOUT_MS = 3e5;
function field(expected, jsonSchema, isValid) {
  return { expected, jsonSchema, parse: (value2) => isValid(value2) ? value2 : void 0 };
}
var optional = (required) => ({ ...required, optional: true });
var isWords = (value2) => typeof value2 === "string" && value2.trim() !== "";
var isListOf = (value2, isItem) => Array.isArray(value2) && value2.every(isItem);
var choice = (...words2) => field(`one of ${words2.join(", ")}`, { enum: words2 }, (value2) => words2.includes(value2));
var whole = (minimum, maximum) => field(
  `a whole number from ${minimum} to ${maximum}`,
  { type: "integer", minimum, maximum },
  (value2) => Number.isInteger(value2) && Number(value2) >= minimum && Number(value2) <= maximum
);
var WORDS = { type: "string", minLength: 1 };
var VARIABLE = /^[A-Za-z_]\w*$/;
var words = field("a text that is not empty", WORDS, isWords);
var number = field("a number", { type: "number" }, Number.isFinite);
var toggle = field("true or false", { type: "boolean" }, (value2) => typeof value2 === "boolean");
var object = field("an object", { type: "object" }, isRecord);
var timeout = whole(1, LONGEST_TIMEOUT_MS);
var urlField = field("an http or https URL, or a path", WORDS, (url) => {
  const protocol = isWords(url) && URL.parse(url, "http://target/")?.protocol;
  return protocol === "http:" || protocol === "https:" || url === "about:blank";
});
var key = field("a key, such as Enter or a", WORDS, (name) => typeof name === "string" && name !== "");
var value = field(
  'a text, { "env": "NAME" } or { "totp": "NAME" }',
  {
    anyOf: [
      { type: "string" },
      ...["env", "totp"].map((source) => ({
        type: "object",
        properties: { [source]: { type: "string", pattern: VARIABLE.source } },
        required: [source],
        additionalProperties: false
      }))
    ]
  },
  (given) => {
    if (!isRecord(given)) return typeof given === "string";
    const name = given.env ?? given.totp;
    return Object.keys(given).length === 1 && typeof name === "string" && VARIABLE.test(name);
  }
);
var SOME = { type: "array", minItems: 1 };
var selectors = {
  expected: "a list of selectors, each a text or a list of texts",
  jsonSchema: { ...SOME, items: { anyOf: [WORDS, { ...SOME, items: WORDS }] } },
  parse(given) {
    const paths = Array.isArray(given) ? given.map((path) => [path].flat()) : [];
    return paths.length && paths.every((path) => path.length && path.every(isWords)) ? paths : void 0;
  }
};
var assertedEvents = field(
  'a list of { "type": "navigation", "url", "title" }',
  {
    type: "array",
    items: {
      type: "object",
      properties: { type: { const: "navigation" }, url: { type: "string" }, title: { type: "string" } },
      required: ["type"]
    }
  },
  (events) => isListOf(
    events,
    (event) => isRecord(event) && event.type === "navigation" && (!event.url || !!urlField.parse(event.url)) && typeof (event.title ?? "") === "string"
  )
);
var SHARED_FIELDS = {
  timeout: optional(timeout),
  target: optional(words),
  frame: optional(
    field(
      "a list of frame indexes",
      { type: "array", items: whole(0, 1e3).jsonSchema },
      (path) => isListOf(path, (index) => whole(0, 1e3).parse(index) !== void 0)
    )
  ),
  assertedEvents: optional(assertedEvents),
  allowUnsafeName: optional(toggle)
};
var files = field("a list of paths", { type: "array", items: WORDS }, (paths) => isListOf(paths, isWords));
var aimed = { selectors, offsetX: optional(number), offsetY: optional(number) };
var click = {
  ...aimed,
  button: optional(choice("primary", "auxiliary", "secondary", "back", "forward")),
  duration: optional(number)
};
var STEP_FIELDS = {
  navigate: { url: urlField },
  click,
  doubleClick: click,
  hover: aimed,
  change: { selectors, value },
  keyDown: { key },
  keyUp: { key },
  scroll: { selectors: optional(selectors), x: optional(number), y: optional(number) },
  close: {},
  setViewport: {
    width: whole(1, 1e4),
    height: whole(1, 1e4),
    deviceScaleFactor: optional(number),
    isMobile: optional(toggle),
    hasTouch: optional(toggle)
  },
  emulateNetworkConditions: { download: number, upload: number, latency: number },
  waitForElement: {
    selectors,
    operator: optional(choice(">=", "==", "<=")),
    count: optional(whole(0, 1e5)),
    visible: optional(toggle),
    properties: optional(object),
    attributes: optional(object)
  },
  waitForExpression: { expression: words },
  customStep: { name: words },
  back: {},
  press: { key, selectors: optional(selectors) },
  select: { selectors, value },
  check: { selectors, checked: optional(toggle) },
  upload: { selectors, files },
  drag: { selectors, to: selectors },
  dropFile: { selectors, files: optional(files) },
  dialog: { accept: toggle, value: optional(value) },
  assertText: { text: words, selectors: optional(selectors), absent: optional(toggle) },
  assertUrl: { url: urlField },
  evaluate: { expression: words, name: optional(words) },
  extract: { selectors, name: optional(words), attribute: optional(words), all: optional(toggle) },
  screenshot: { name: optional(words), fullPage: optional(toggle) }
};

// src/steps/from-crawl-steps.ts
var FAR = 1e9;
function selectorsFor({ testId, css, role, name, text = name }) {
  return [
    testId && `pierce/[data-testid=${JSON.stringify(testId)}]`,
    css && `pierce/${css}`,
    role && `aria/${name ?? ""}[role="${role}"]`,
    name && `aria/${name}`,
    text && `text/${text}`
  ].filter((selector) => !!selector);
}
function equivalentOf({ type, value: value2, to }) {
  if (type === "submit") return { type: "press", key: "Enter" };
  if (type === "press") return { key: value2 };
  if (type === "rightClick") return { type: "click", button: "secondary" };
  if (type === "drag") return { to: selectorsFor(isRecord(to) ? to : { text: value2, css: value2 ? "" : "body" }) };
  if (type !== "scroll") return {};
  const offset = offsetIn(value2);
  return offset ? { x: offset.left, y: offset.top } : { y: FAR };
}
function fromRecorded(step) {
  const { type, control, locator } = step;
  if (type === "dismiss") return { type: "press", key: "Escape", recorded: step };
  if (type === "resize") return { type: "setViewport", ...PHONE, hasTouch: true, recorded: step };
  if (!isRecord(control) || typeof control.role !== "string" || typeof control.name !== "string") return step;
  const selectors2 = [...selectorsFor(isRecord(locator) ? locator : {}), ...selectorsFor(control)];
  const isWholePage = type === "scroll" && control.role === "page";
  return { ...step, ...equivalentOf(step), ...!isWholePage && { selectors: selectors2 }, recorded: { ...step, stay: void 0 } };
}

// src/steps/parse.ts
var MAX_BYTES = 5 * 1024 * 1024;
var TYPES = Object.keys(STEP_FIELDS);
var IGNORED = ["type", "deviceType", "isLandscape", "parameters", "control", "stay", "recorded", "locator", "file"];
function stepLabel(file, index, type) {
  return `Step ${index + 1}${TYPES.includes(type) ? ` (${type})` : ""} of ${JSON.stringify(file)}`;
}
function unwrapCustomStep({ recorded: _, ...step }) {
  const { type, name, parameters = {}, ...shared } = step;
  const isOurs = type === "customStep" && name !== type && TYPES.includes(name) && isRecord(parameters);
  return isOurs ? { ...shared, ...parameters, type: name, recorded: void 0 } : fromRecorded(step);
}
function parseStep(given, folder, refuse2) {
  if (!isRecord(given)) return refuse2("is not an object.");
  const step = unwrapCustomStep(given);
  if (!TYPES.includes(step.type))
    refuse2(`has the unknown type ${quote(step.type)}. ${didYouMean(String(step.type), TYPES)}`);
  const fields = { ...SHARED_FIELDS, ...STEP_FIELDS[step.type] };
  for (const name of Object.keys(step).filter((each) => !(each in fields) && !IGNORED.includes(each))) {
    const advice = didYouMean(name, Object.keys(fields));
    if (name.length > 3 && advice.startsWith("Did")) refuse2(`has the unknown field ${quote(name)}. ${advice}`);
  }
  const values = Object.entries(fields).flatMap(([name, { parse, expected, optional: optional2 }]) => {
    if (step[name] === void 0 && optional2) return [];
    return [[name, parse(step[name]) ?? refuse2(`needs "${name}" to be ${expected}.`)]];
  });
  const parsed = { type: step.type, ...Object.fromEntries(values), recorded: step.recorded };
  if ("key" in parsed && !(parsed.type === "press" ? chordsIn(parsed.key).flat() : [parsed.key]).every(keyNamed))
    refuse2("has an unknown key. Expected one character, or a name such as Enter or ArrowDown.");
  if (parsed.type === "customStep") parsed.parameters = step.parameters;
  if (!("files" in parsed) || !parsed.files) return parsed;
  const files2 = parsed.files.map((file) => resolve(folder, file));
  const absent = files2.find((file) => !statSync(file, { throwIfNoEntry: false })?.isFile());
  return absent ? refuse2(`uploads ${JSON.stringify(absent)}, which is not a file.`) : { ...parsed, files: files2 };
}
function parseStepFile(content, name, folder = ".") {
  const flow = isRecord(content) ? content : { steps: content };
  const { steps } = flow;
  const file = `The step file ${JSON.stringify(name)}`;
  if (!Array.isArray(steps) || !steps.length)
    return refuse(`${file} has no "steps". Export a recording from Chrome DevTools Recorder as JSON.`);
  if (steps.length > MAX_STEPS) refuse(`${file} has more than the limit of ${MAX_STEPS} steps.`);
  if (flow.timeout !== void 0 && !timeout.parse(flow.timeout))
    refuse(`${file} needs "timeout" to be ${timeout.expected}.`);
  return {
    name,
    timeout: flow.timeout,
    steps: steps.map(
      (step, index) => parseStep(step, folder, (problem) => refuse(`${stepLabel(name, index, step?.type)} ${problem}`))
    )
  };
}
function readStepContent(path) {
  return readJsonFile(path, "step file", MAX_BYTES);
}
async function readStepFile(path) {
  return parseStepFile(await readStepContent(path), path, dirname(path));
}

export {
  stepLabel,
  parseStepFile,
  readStepContent,
  readStepFile
};
