import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  SERVER_REFERENCE
} from "./chunk-N2JQXTX4.js";
import {
  dummyFileNamed
} from "./chunk-2L4F6CPM.js";
import {
  REASONS
} from "./chunk-FP4I26RI.js";
import {
  isPageFault
} from "./chunk-UFQS5BZ2.js";
import {
  escapeRegExp
} from "./chunk-OLYSUYUN.js";
import {
  PHONE,
  offsetIn
} from "./chunk-SQVC36AA.js";
import {
  operationAt
} from "./chunk-7MDW625G.js";
import {
  percentDecode
} from "./chunk-H344RJXK.js";
import {
  stableHash
} from "./chunk-K6FXB4PK.js";

// src/report/vocabulary.ts
var APP_VOCABULARY = {
  subject: "app",
  page: "page",
  place: "place",
  control: "control",
  sharded: { noun: "control", whyLeft: "the shards saw different pages or met a cap" },
  compared: "page openings and control uses",
  explored: "Explored",
  source: "Source",
  places: "Where it occurred",
  noAction: (pages) => `it opened ${pages} and used no control`,
  confirmations: {
    confirmed: "Confirmed: it happened again on a clean page.",
    "not-reproduced": "It did not happen again on a clean page, so it is only a warning.",
    "not-replayed": "It was not replayed, so it still counts as a fail."
  },
  statuses: {
    fixed: "The baseline had it, and its steps now run clean.",
    known: "The baseline has it too.",
    "newly-reached": "The baseline did not get this far, so it may be old.",
    gone: "The baseline had it, and its control no longer exists.",
    "not-rechecked": "The baseline had it, and its steps could not be repeated."
  },
  reasons: {},
  kinds: /* @__PURE__ */ new Map()
};
var API_VOCABULARY = {
  subject: "API",
  page: "operation",
  place: "operation",
  control: "check",
  sharded: { noun: "operation", whyLeft: "the shards read different specs or met a cap" },
  compared: "operations",
  explored: "Tested",
  source: "In the spec",
  places: "Operations",
  noAction: () => "it tested no operation in full",
  confirmations: {
    confirmed: "Confirmed: it happened again when the request was repeated.",
    "not-reproduced": "It did not happen again when the request was repeated, so it is only a warning.",
    "not-replayed": "The request was not repeated, so it still counts as a fail."
  },
  statuses: {
    ...APP_VOCABULARY.statuses,
    fixed: "The baseline had it, and its operation no longer shows it.",
    "newly-reached": "The baseline did not test this, so it may be old.",
    gone: "The baseline had it, and its operation no longer exists.",
    "not-rechecked": "The baseline had it, and its request could not be repeated."
  },
  reasons: {
    opened: "It was called",
    "login-required": "It needs credentials that this run lacks",
    "out-of-scope": "It lies outside the scope of the run",
    sampled: "Only a sample was sent",
    opaque: "Its response could not be read",
    unfinished: "Its requests never finished",
    "not-found": "It did not find a record that the API lists",
    fault: "The worker failed on it",
    "dry-run": "A dry run sends nothing"
  },
  kinds: /* @__PURE__ */ new Map([
    ["http-5xx", "The server failed on a request that a client may send."],
    ["request-failed", "The request got no response, so a client that sends it waits in vain or loses its connection."]
  ])
};
function vocabularyAt(address) {
  return operationAt(address) ? API_VOCABULARY : APP_VOCABULARY;
}
function vocabularyFor({ steps }) {
  return vocabularyAt(steps[0].url);
}
function meaningOf({ address, reason }) {
  return vocabularyAt(address).reasons[reason] ?? REASONS[reason].meaning;
}

// src/model/merged-targets.ts
function nameOfTarget({ kind, address }) {
  return `${kind} ${address}`;
}
function fingerprintOf({ signature, target }) {
  return target === void 0 ? signature : `${signature}-${stableHash(target).slice(0, 6)}`;
}
function prefixOf(name) {
  return `${stableHash(name).slice(0, 6)}:`;
}
function renamed(contents, target, rename) {
  const move = (entry) => ({
    ...entry,
    target,
    places: entry.places.map((place) => ({ ...place, unit: rename(place.unit) }))
  });
  return {
    findings: contents.findings.map(move),
    baselineOnly: contents.baselineOnly.map(move),
    changes: contents.changes.map(move),
    records: contents.records?.map((each) => ({ ...each, target })),
    exhaustivenessLedger: contents.exhaustivenessLedger.map((entry) => ({
      ...entry,
      id: rename(entry.id),
      parent: entry.parent && rename(entry.parent)
    })),
    screenshots: contents.screenshots.map((each) => ({ ...each, unit: rename(each.unit) }))
  };
}
function markedAs(name, contents) {
  const prefix = prefixOf(name);
  return renamed(contents, name, (id) => prefix + id);
}
function targetOfUnit({ targets = [] }) {
  const names = new Map(targets.length > 1 ? targets.map(({ name }) => [prefixOf(name), name]) : []);
  return (id) => names.get(id.slice(0, id.indexOf(":") + 1));
}
function resultsByTarget(result) {
  const { targets = [] } = result;
  if (targets.length < 2) return [{ name: targets[0]?.name, result }];
  return targets.map(({ name, shards: _shards, missingShards: _missing, error, stoppedBy, baseline, ...row }) => {
    const prefix = prefixOf(name);
    const own = {
      findings: result.findings.filter(({ target }) => target === name),
      baselineOnly: result.baselineOnly.filter(({ target }) => target === name),
      // A result from a version that compared no behaviour has no list.
      changes: result.changes?.filter(({ target }) => target === name) ?? [],
      records: result.records?.filter(({ target }) => target === name),
      exhaustivenessLedger: result.exhaustivenessLedger.filter(({ id }) => id.startsWith(prefix)),
      screenshots: result.screenshots.filter(({ unit }) => unit.startsWith(prefix))
    };
    const contents = renamed(own, void 0, (id) => id.slice(prefix.length));
    return {
      name,
      result: { ...result, ...row, error, stoppedBy, baseline, ...contents, targets: void 0 }
    };
  });
}
function baselineOf(stored, target, name, otherNames = []) {
  if (stored.exitCode === 2) return stored;
  const all = resultsByTarget(stored);
  const named = name === void 0 ? void 0 : all.find((each) => each.name === name);
  if (named) return named.result;
  const alike = all.filter(
    (each) => each.result.target.kind === target.kind && (each.name === void 0 || !otherNames.includes(each.name)) && (name === void 0 || each.name === void 0 || each.name === nameOfTarget(each.result.target))
  );
  const hasOthers = name === void 0 ? otherNames.includes(void 0) : otherNames.length > 0;
  const same = alike.find(({ result }) => result.target.address === target.address);
  return (same ?? (alike.length === 1 && !hasOthers ? alike[0] : void 0))?.result;
}

// src/report/export/test-source.ts
var INVISIBLE = /[\p{C}\p{Zl}\p{Zp}]/gu;
var WILD = "\0";
var MAX_PATTERN = 160;
var VOLATILE = /\b\w+:\/\/[^\s"')]+|(?:\[|%5B)redacted(?:\]|%5D)|(?<=[-./])(?=[\w-]*[\dA-Z])[\w-]{8}(?=\.(?:\w+\.)?(?:[cm]?js|css)\b)|\w*\d\w*|(?<![\w$./-])[\w$]{1,2}(?=\??\.[A-Za-z_$]|[[(]| is )|(?<=')[\w$]{1,2}(?=')/g;
function escapeInvisible(text) {
  return text.replace(
    INVISIBLE,
    (character) => character.replace(/[\s\S]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`)
  );
}
function quote(text) {
  return `'${escapeInvisible(text.replace(/['\\]/g, "\\$&"))}'`;
}
function escapePattern(text) {
  return escapeInvisible(text.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&"));
}
function patternFor(message, whole = false) {
  const line = message.trim().split("\n")[0] ?? "";
  const parts = line.replaceAll(WILD, "").replace(VOLATILE, WILD).slice(0, MAX_PATTERN).split(/\0(?:\W{0,2}\0)*/);
  const source = parts.map(escapePattern).join(".*");
  return whole ? `/^${source}${line.length > MAX_PATTERN ? "" : "$"}/` : `/${source || ".*"}/`;
}
function indent(lines) {
  return lines.map((line) => line && `  ${line}`);
}
var SECRET = `function secret(name: string): string {
  const value = process.env[name];
  if (!value) throw new Error('Set ' + name + ' in the environment.');
  return value;
}`;

// src/report/export/parse-command.ts
var WORD = /(?:'[^']*'|"[^"]*"|\\.|[^\s'"\\])+/gs;
var PART = /'([^']*)'|"([^"]*)"|\\(.)|([^'"\\]+)/gs;
function wordsOf(command) {
  return (command.match(WORD) ?? []).map(
    (word) => [...word.matchAll(PART)].flatMap(([, single, double, escaped, bare]) => {
      if (double === void 0) return [single ?? escaped ?? bare ?? ""];
      return double.split(/\$(\w+)/).map((piece, index) => index % 2 ? { variable: piece } : piece);
    })
  );
}
function textOf(word = []) {
  return word.map((piece) => typeof piece === "string" ? piece : `$${piece.variable}`).join("");
}
function valuesOf(words, option) {
  return words.filter((_, index) => textOf(words[index - 1]) === option);
}

// src/report/export/api-checks.ts
var ANSWERS = [
  "expect(response.status()).toBeLessThan(500);",
  "// A wrong URL or token is no fix. If the fix is to answer with one of these, take it off the list.",
  "expect([401, 403, 404, 405]).not.toContain(response.status());"
];
var REFUSED_BY_GRAPHQL = [
  "// A GraphQL server may refuse with the status 200, and errors or null.",
  "if (response.ok()) {",
  "  const { data } = await response.json();",
  "  expect(Object.values(data ?? {}).some((value) => value !== null), 'It gives data').toBe(false);",
  "} else expect([401, 403]).toContain(response.status());"
];
function isOk(name) {
  return `expect(${name}.ok(), 'The status is ' + ${name}.status()).toBe(true);`;
}
function checkFor(finding, words) {
  const { method = "", path = "" } = operationAt(finding.steps[0].url) ?? {};
  const isGraphql = method === "query" || method === "mutation";
  switch (finding.kind) {
    case "http-5xx":
    case "request-failed":
      return ANSWERS;
    case "broken-auth":
    case "broken-object-authorization":
      return isGraphql ? REFUSED_BY_GRAPHQL : refused(finding, words);
    case "request-refused":
      if (/^(?:PUT|PATCH|DELETE)$/.test(method) && path.includes("{"))
        return { problem: "Its request changes a record that the run created, and that a test would not find." };
      return [isOk("response"), ...isGraphql ? ["expect((await response.json()).errors).toBeUndefined();"] : []];
    case "record-not-found":
      return method === "GET" ? [isOk("response")] : { problem: "Its command creates the record, and does not show that it is lost." };
    default:
      return void 0;
  }
}
function refused({ before = [] }, words) {
  const isOfRole = words.some((word) => textOf(word).includes("$TOKEN_OF_"));
  const ofBaseline = before.flatMap((line) => line.match(/\b[2-4]\d\d\b/g) ?? []).map(Number);
  if (ofBaseline.some((status) => status < 300))
    return { problem: "The baseline refused with a 2xx status, which a test cannot tell from an answer." };
  const statuses = /* @__PURE__ */ new Set([...isOfRole ? [403, 404] : [401, 403, 302, 303, 307], ...ofBaseline]);
  return [
    isOfRole ? "// This role is refused." : "// Refused, or sent to a login page.",
    `expect([${[...statuses].join(", ")}]).toContain(response.status());`
  ];
}

// src/report/export/api-test.ts
var OWN_IDS = "// The ids in its URL must exist on the deploy. A record that the run itself created is gone by now.";
var WITHOUT_HEADERS = `/** Playwright's own message lists the request's headers, tokens and all. */
function withoutHeaders(error: Error): never {
  throw new Error(error.message.split('\\n')[0]);
}`;
function apiTest(finding) {
  const { kind, message, replay } = finding;
  if (!replay) return { problem: "Only the spec shows it, so there is no request to repeat." };
  const words = wordsOf(replay);
  const address = words.map(textOf).find((word) => /^https?:\/\//.test(word) && URL.canParse(word));
  if (textOf(words[0]) !== "curl" || !address) return void 0;
  const check = checkFor(finding, words);
  if (!Array.isArray(check)) return check;
  const body = [...requestOf("response", words, address), ...check];
  const [, owner] = /the role "(.*)" to the role/s.exec(message) ?? [];
  if (kind === "broken-object-authorization" && owner !== void 0) {
    const variable = `TOKEN_OF_${owner.toUpperCase().replace(/\W/g, "_")}`;
    const asOwner = words.map(
      (word) => word.map((piece) => typeof piece !== "string" && piece.variable.startsWith("TOKEN_OF_") ? { variable } : piece)
    );
    body.unshift("// The record must be there for its owner.", ...requestOf("own", asOwner, address), isOk("own"), "");
  }
  const helpers = body.some((line) => line.includes("secret(")) ? [SECRET, WITHOUT_HEADERS] : [WITHOUT_HEADERS];
  const notes = operationAt(finding.steps[0].url)?.path.includes("{") ? [OWN_IDS] : [];
  return { origin: new URL(address).origin, notes, fixtures: "request", options: [], body, helpers };
}
function requestOf(name, words, address) {
  const { pathname, search } = new URL(address);
  const [verb] = valuesOf(words, "-X");
  const [data] = valuesOf(words, "--data-raw");
  const method = verb ? textOf(verb) : words.some((word) => textOf(word) === "-I") ? "HEAD" : "GET";
  const headers = [
    ...valuesOf(words, "-H").map((word) => memberOf(word, ": ")),
    ...valuesOf(words, "-b").map((word) => `cookie: ${expressionOf(word)},`),
    ...valuesOf(words, "-u").map((word) => `authorization: 'Basic ' + btoa(${expressionOf(word)}),`)
  ];
  const query = valuesOf(words, "--url-query").map(
    (word, index) => ` + '${search || index ? "&" : "?"}' + new URLSearchParams({ ${memberOf(word, "=").slice(0, -1)} })`
  );
  return [
    `const ${name} = await request.fetch(ORIGIN + ${quote(pathname + search)}${query.join("")}, {`,
    ...indent([
      `method: ${quote(method)},`,
      ...headers.length ? ["headers: {", ...indent(headers), "},"] : [],
      ...data ? [`data: Buffer.from(${expressionOf(data)}),`] : [],
      "maxRedirects: 0,",
      "timeout: 15_000,"
    ]),
    "}).catch(withoutHeaders);"
  ];
}
function memberOf([first, ...rest], separator) {
  const [name = "", ...value] = textOf(first === void 0 ? [] : [first]).split(separator);
  return `${quote(name)}: ${expressionOf([value.join(separator), ...rest])},`;
}
function expressionOf(word) {
  if (word.every((piece) => typeof piece === "string")) return quote(word.join(""));
  const pieces = word.filter(Boolean);
  return pieces.map((piece) => typeof piece === "string" ? quote(piece) : `secret(${quote(piece.variable)})`).join(" + ");
}

// src/model/error-wording.ts
var ERROR_BOUNDARY = /something went wrong|unexpected (?:application )?error|application error|error boundary|^internal (?:server )?error$/i;
var STATUS_HEADING = /^(?:error:? )?50[0-4](?:$|\W+(?:error|internal|server|oops))/i;

// src/browser/page/error-texts.ts
var ERROR_SCREEN = /^(?:Application error: a (?:client|server)-side exception|(?:Unhandled Runtime Error|Unexpected Application Error!|Uncaught runtime errors:|Compiled with problems:|Whitelabel Error Page|This page couldn.t load|An unhandled error has occurred\.)$)/;
var ERROR_OVERLAYS = "vite-error-overlay,#webpack-dev-server-client-overlay,[data-nextjs-dialog-overlay]";
var PLAIN_ERROR = /^(?:(?:oops|sorry|whoops)\W+)?(?:something (?:has )?(?:went|gone) wrong|an? (?:unexpected |unknown |internal )?error (?:has )?occurred|unexpected error|(?:Uncaught )?(?:Type|Reference|Syntax|Range)Error: |failed to (?:load|fetch))|^(?:\[object Object\]|internal error)$/i;
var ALERT_ERROR = /internal server error|server error|bad gateway|service unavailable|network error|(?<!no )request failed|^error\s*(?:[:!.-]|\d{3}\b|$)|could(?: not|n.t) (?:load|fetch)|unable to load/i;
var ANY_ERROR = new RegExp([ERROR_SCREEN, PLAIN_ERROR, ALERT_ERROR].map(({ source }) => source).join("|"), "i");

// src/report/export/web-checks.ts
var THROWN = /* @__PURE__ */ new Set(["uncaught-exception", "unhandled-rejection"]);
var REQUESTS = /* @__PURE__ */ new Set(["http-5xx", "failed-asset", "broken-link", "broken-image", "http-4xx", "request-failed"]);
var LATE = "await app.settle(LATE_MS);";
var SHOWS_SOMETHING = [
  "const content = page.locator('body').getByText(/\\S/).or(page.locator('img, svg, canvas, video, iframe, input, button'));",
  "await expect(content.filter({ visible: true }), 'The page is blank').not.toHaveCount(0);"
];
var SHOWS_NO_SPINNER = [
  "const spinners = page.locator('[role=progressbar]:not([aria-valuenow]), [aria-busy=true]').filter({ visible: true });",
  "await expect(spinners, 'The page keeps loading').toHaveCount(0);"
];
var NEVER_FROZE = [
  "// A page that stays frozen has timed out by now. This catches one that came back.",
  "const pauses = await page.evaluate(() => performance.getEntriesByType('long-animation-frame').map(({ duration }) => duration));",
  "expect(Math.max(0, ...pauses), 'The longest freeze, in ms').toBeLessThan(5000);"
];
var STAYS_PUT = [
  "let navigations = 0;",
  "page.on('framenavigated', (frame) => { navigations += Number(frame === page.mainFrame()); });",
  "await page.waitForTimeout(3000);",
  "expect(navigations, 'The page keeps redirecting or reloading').toBeLessThan(3);"
];
function checksFor({ kind, message: full }) {
  const message = full.replace(/^.*(?=Minified React error)/s, "");
  if (THROWN.has(kind)) return [LATE, noneOf("errors", thrownPattern(message))];
  if (kind === "console-error") return [LATE, noneOf("logged", patternFor(message.replace(/ ?\{.*/s, "")))];
  if (REQUESTS.has(kind)) return requestChecks(kind, message);
  if (kind === "blank-screen") return [LATE, ...SHOWS_SOMETHING];
  if (kind === "page-crash") return [LATE, "expect(app.crashes, 'The page crashed').toEqual([]);"];
  if (kind === "frozen") return [LATE, ...NEVER_FROZE];
  if (kind === "redirect-loop") return STAYS_PUT;
  if (kind === "error-screen") {
    const overlay = `await expect(page.locator(${quote(ERROR_OVERLAYS)})).toHaveCount(0);`;
    return [LATE, notShown(message), overlay, ...SHOWS_SOMETHING];
  }
  const [, quoted] = /"(.+)"$/s.exec(message) ?? [];
  if (kind === "endless-loading") return [LATE, ...quoted ? [wholeTextLeaves(quoted)] : SHOWS_NO_SPINNER];
  if (kind === "not-found-view" && quoted) {
    const heading = `page.getByRole('heading', { name: ${quote(quoted)} })`;
    return [LATE, `await expect(${heading}, 'The page was not found').toHaveCount(0);`];
  }
  if (kind === "placeholder-text" && quoted) return [notShown(quoted), LATE, notShown(quoted)];
  if (kind !== "error-text") return void 0;
  return [
    "// It may be a toast that leaves by itself, so this does not retry.",
    notShown(message.replace(/^The page says "|"$/g, ""))
  ];
}
function noneOf(list, pattern) {
  return `expect(app.${list}.filter((text) => ${pattern}.test(text))).toEqual([]);`;
}
function notShown(text) {
  return `expect(await page.getByText(${patternFor(text)}).filter({ visible: true }).allInnerTexts()).toEqual([]);`;
}
function wholeTextLeaves(text) {
  const matches = `page.getByText(${quote(text)}, { exact: true }).filter({ visible: true })`;
  return `await expect(${matches}, 'The page keeps loading').toHaveCount(0);`;
}
function thrownPattern(message) {
  const isValue = /^(?:\w+(?:\(\d+\))? )?\{|^\(no message\)$|^(?:undefined|null)$/.test(message);
  return patternFor(isValue ? "" : message.replace(/^[\w$]+: /, ""));
}
function requestChecks(kind, message) {
  const [, method = "GET", address] = /^(?:([A-Z]+) |(?=https?:))(\S+) /.exec(message) ?? [];
  const url = address && URL.canParse(address, "http://app") && new URL(address, "http://app");
  if (!url) return void 0;
  const isIt = `method === ${quote(method)} && ${patternFor(url.pathname, true)}.test(path)`;
  const failures = `app.failures.filter(({ method, path }) => ${isIt})`;
  if (kind !== "http-5xx") return [LATE, `expect(${failures}).toEqual([]);`];
  return [
    LATE,
    `const failures = ${failures};`,
    "// The server may refuse a made-up value. A URL that is missing or forbidden is no fix.",
    "expect(failures.filter(({ status }) => ![400, 409, 422].includes(status))).toEqual([]);"
  ];
}

// src/report/export/expectation-helpers.ts
var VISIBLE_LINES = String.raw`/** The lines of text in view, each also without the text of its links and buttons. */
async function visibleLines(page: Page): Promise<string[]> {
  const read = () => {
    const lines: string[] = [];
    let [whole, plain] = ['', ''];
    function endLine() {
      lines.push(whole, plain);
      whole = plain = '';
    }
    function visit(element: Element, isInControl: boolean) {
      const { display, overflowX, visibility } = getComputedStyle(element);
      const isBlock = element.localName === 'br' || !/^(inline|contents)$/.test(display);
      const { width, height } = element.getBoundingClientRect();
      const isClipped = isBlock && overflowX !== 'visible' && Math.min(width, height) <= 1 && element !== document.body;
      if (display === 'none' || isClipped || element.matches('select, textarea, noscript')) return;
      if (isBlock) endLine();
      const slotted = element instanceof HTMLSlotElement ? element.assignedNodes({ flatten: true }) : undefined;
      const children = element.matches('details:not([open])') ? element.querySelectorAll(':scope > summary') : (element.shadowRoot ?? element).childNodes;
      for (const child of slotted ?? children) {
        if (child instanceof Element) visit(child, isInControl || child.matches('a[href], button'));
        if (!(child instanceof Text) || visibility !== 'visible') continue;
        whole += child.data;
        if (!isInControl) plain += child.data;
      }
      if (isBlock) endLine();
    }
    if (document.body) visit(document.body, false);
    endLine();
    return lines.map((line) => line.replace(/[\s\u200b\p{Co}]+/gu, ' ').trim()).filter(Boolean);
  };
  const lines = await Promise.all(page.frames().map((frame) => frame.evaluate(read)));
  return [...new Set(lines.flat())];
}`;
var CONTROL_STATES = `/** The state of each match in view, such as "expanded" or "". A control in a closed drawer is not in view. */
async function controlStates(page: Page, find: (frame: Frame) => Locator): Promise<string[]> {
  const read = (controls: Element[]) => {
    function isClipped(box: Element | null): boolean {
      if (!box || box === document.body) return false;
      const { overflowX, position } = getComputedStyle(box);
      const { width, height } = box.getBoundingClientRect();
      return (overflowX !== 'visible' && Math.min(width, height) <= 1) || (position !== 'fixed' && isClipped(box.parentElement));
    }
    function isInView(control: Element): boolean {
      const drawn = (control.matches('[type=checkbox], [type=radio]') && (control as HTMLInputElement).labels?.[0]) || control;
      const { left, right, bottom } = drawn.getBoundingClientRect();
      const isOnPage = right + scrollX > 0 && bottom + scrollY > 0 && left + scrollX < document.documentElement.scrollWidth;
      return drawn.checkVisibility({ visibilityProperty: true }) && isOnPage && !isClipped(drawn);
    }
    const states = Object.entries({
      expanded: '[aria-expanded=true], details[open] > summary',
      checked: 'input:checked, [aria-checked=true]',
      selected: '[aria-selected=true]',
      pressed: '[aria-pressed=true]',
    });
    return controls.filter(isInView).map((control) => states.find(([, selector]) => control.matches(selector))?.[0] ?? '');
  };
  return (await Promise.all(page.frames().map((frame) => find(frame).evaluateAll(read)))).flat();
}`;
var WATCH_EFFECTS = `/** Gives a function that tells whether input has since done anything. A change that a clock makes to the page does not count. */
async function watchEffects(page: Page): Promise<() => Promise<boolean>> {
  const frames = page.frames();
  const start = () => {
    const state = Object.assign(window, { isUntouched: true });
    const noteInput = () => {
      if (window.event?.isTrusted && /click|down$|up$|input|change|submit|contextmenu|drop/.test(window.event.type)) state.isUntouched = false;
    };
    const observer = new MutationObserver(noteInput);
    const observe = (root: Document | ShadowRoot) => {
      observer.observe(root, { subtree: true, childList: true, attributes: true, characterData: true });
      for (const { shadowRoot } of root.querySelectorAll('*')) if (shadowRoot) observe(shadowRoot);
    };
    observe(document);
    for (const type of ['input', 'change']) addEventListener(type, noteInput, true);
    const calls: [any, string[]][] = [
      [window, ['alert', 'confirm', 'prompt', 'print', 'open', 'scrollTo', 'scrollBy']],
      [Element.prototype, ['scrollTo', 'scrollBy', 'scrollIntoView']],
      [Storage.prototype, ['setItem', 'removeItem']],
      [navigator.clipboard ?? {}, ['write', 'writeText']],
      [document, ['execCommand']],
    ];
    const apply = (native: Function, self: unknown, args: unknown[]) => ((state.isUntouched = false), native.apply(self, args));
    for (const [owner, names] of calls) for (const name of names) owner[name] &&= new Proxy(owner[name], { apply });
  };
  await Promise.all(frames.map((frame) => frame.evaluate(start)));
  let hasDownloaded = false;
  page.on('download', () => (hasDownloaded = true));
  // A document that was replaced has lost the flag.
  const isTouched = (frame: Frame) => frame.evaluate(() => !(window as any).isUntouched).catch(() => true);
  return async () => hasDownloaded || (await Promise.all(frames.map(isTouched))).includes(true);
}`;
var COUNT_RULES = `/** A sheet from another origin does not show its rules, and counts as one. */
function countRules(page: Page): Promise<number> {
  return page.evaluate(() =>
    [...document.styleSheets, ...document.adoptedStyleSheets].reduce((total, sheet) => {
      try {
        return total + sheet.cssRules.length;
      } catch {
        return total + 1;
      }
    }, 0),
  );
}`;
var COUNT_CONTROLS = `/** Counts what is in view and is a control by its markup or its cursor. */
function countControls(page: Page): Promise<number> {
  return page.locator('body *').evaluateAll((elements) => {
    const points = (element: Element | null) => !!element && getComputedStyle(element).cursor === 'pointer';
    const markup = 'a[href], button, summary, input, textarea, option, [onclick], [role=button], [role=link], [role=tab], [role^=menuitem]';
    return elements
      .filter((element) => element.matches(markup) || (points(element) && !points(element.parentElement)))
      .filter((element) => (element.closest('select') ?? element).checkVisibility({ visibilityProperty: true })).length;
  });
}`;

// src/report/export/expectation-patterns.ts
var LONGEST_NAME = 120;
function textSource(text) {
  const parts = text.trim().split("[redacted]");
  return parts.map((part) => part.split(/\s+/).map(escapePattern).join("\\s*")).join(".*");
}
function textPattern(text) {
  return `/^${textSource(text)}$/`;
}
function namePattern(name) {
  const padding = "[\\s\\ue000-\\uf8ff]*";
  return `/^${padding}${textSource(name)}${name.length < LONGEST_NAME ? `${padding}$` : ""}/`;
}
function templateSource(template, wildcard) {
  return template.split(/\*|\[redacted\]/).map(escapePattern).join(wildcard);
}
function routeSource(path) {
  return `${templateSource(path.replace(/\/$/, ""), "[^/?#]+")}\\/?`;
}
function rootSource(crawled) {
  const segments = percentDecode(new URL(crawled).pathname).split("/").filter(Boolean);
  return segments.reduceRight((inner, segment) => `(\\/${escapePattern(segment)}${inner})?`, "");
}
function pathPattern(template, crawled) {
  return `/^${rootSource(crawled)}${routeSource(template.replace(/\?.*/s, ""))}$/`;
}
function destinationPattern(template, crawled) {
  const [page, hash] = template.split("#").map((part) => part.split("?"));
  const pairs = [page?.[1], hash?.[1]].flatMap((query) => query?.split("&") ?? []);
  const parameters = pairs.map((pair) => `(?=.*[?&]${templateSource(pair, ".*").replaceAll(" ", "[ +]")}([&#]|$))`);
  const route = hash ? `(\\?[^#]*)?#!?${routeSource(hash[0] ?? "")}` : "";
  return `/^${parameters.join("")}${rootSource(crawled)}${routeSource(page?.[0] ?? "")}${route}([?#]|$)/`;
}

// src/report/export/web-steps.ts
var OWN_ROLES = /^(?:clickable|area|hover area|scroll area|page)$/;
function linesFor(action) {
  if (!("control" in action))
    return action.type === "back" ? ["await page.goBack();"] : ["await page.keyboard.press('Escape');", "await dismiss(page);"];
  const target = action.type === "resize" ? "page" : targetOf(action);
  return target ? use(target, action) : void 0;
}
function targetOf({ locator, control }) {
  return locator ? locate(locator) : guess(control);
}
function use(target, { type, control, value = "", file, to }) {
  switch (type) {
    case "click":
      return [file ? `await choose(${target}, ${fileOf(file)});` : `await ${target}.click();`];
    case "hover":
      return [`await ${target}.hover();`];
    case "doubleClick":
      return [`await ${target}.dblclick();`];
    case "rightClick":
      return [`await ${target}.click({ button: 'right' });`];
    case "submit":
      return [`await ${target}.press('Enter');`];
    case "change":
      if (control.role === "option") return [`await ${target}.selectOption({ label: ${quote(value)} });`];
      return [`await enter(${target}, ${quote(value)});`];
    case "press":
      return value.split(" ").map((key, index) => `await ${index ? "page.keyboard" : target}.press(${quote(key)});`);
    case "drag":
      return [to ? `await ${target}.dragTo(${locate(to)}, { steps: 5 });` : `await nudge(${target});`];
    case "dropFile":
      return [`await ${target}.drop({ files: ${fileOf(value)} });`];
    case "resize":
      return [`await page.setViewportSize({ width: ${PHONE.width}, height: ${PHONE.height} });`];
    case "scroll": {
      const offset = offsetIn(value);
      if (offset) return [`await scrollToOffset(${target}, ${offset.left}, ${offset.top});`];
      return [`await scrollThrough(${target});`];
    }
  }
}
function locate({ testId, role, name, exact, text, css, nth, frames }) {
  const framed = [frames ?? []].flat().map((frame) => `.frameLocator(${quote(String(frame))})`);
  const named = `{ name: ${quote(String(name))}${exact ? ", exact: true" : ""} }`;
  const find = testId ? `getByTestId(${quote(String(testId))})` : role ? `getByRole(${quote(String(role))}, ${named})` : text ? `getByText(${quote(String(text))}, { exact: true })` : `locator(${quote(String(css))})`;
  return `page${framed.join("")}.${find}${Number.isInteger(nth) ? `.nth(${nth})` : ""}`;
}
function guess({ role, name }) {
  if (role === "page") return locate({ css: "html" });
  if (!name) return void 0;
  if (role === "option") return locate({ role: "combobox", name: name.includes(": ") ? name.split(": ")[0] : "" });
  const found = locate(OWN_ROLES.test(role) ? { text: name } : { role, name, exact: true });
  return role === "link" ? `${found}.first()` : found;
}
function fileOf(name) {
  const { type = "", bytes = "" } = dummyFileNamed(name) ?? {};
  return `{ name: ${quote(name)}, mimeType: ${quote(type)}, buffer: Buffer.from('${btoa(bytes)}', 'base64') }`;
}

// src/report/export/web-expectations.ts
function checksOfExpectation(expected, { last, crawled }) {
  switch (expected.type) {
    case "text":
      return textChecks(expected);
    case "control":
      return controlChecks(expected, expected.isShown ? ["not.toEqual([])"] : ["toEqual([])"]);
    case "state": {
      const contains = `toContain(${quote(String(expected.state))})`;
      return controlChecks(expected, expected.isOn ? [contains] : [`not.${contains}`, "not.toEqual([])"]);
    }
    case "request":
      return requestChecks2(expected, crawled);
    case "destination": {
      const reached = last ? "app.destinations" : "[decoded(page.url())]";
      const pattern = destinationPattern(String(expected.path), crawled);
      return {
        beforeLast: last && ["app.forget();"],
        atEnd: [poll(reached, "Where the last step led", `toContainEqual(expect.stringMatching(${pattern}))`)]
      };
    }
    case "any-effect":
      return last && {
        beforeLast: ["const hasEffect = await watchEffects(page);"],
        atEnd: ["await expect.poll(hasEffect, 'The last step does nothing').toBe(true);"],
        helpers: [WATCH_EFFECTS]
      };
    case "usable": {
      const target = last && "control" in last && targetOf(last);
      if (!target) return void 0;
      const comment = "// This fails if something lies over the control.";
      return { beforeLast: [comment, `await ${target}.hover({ trial: true, timeout: 2000 });`], atEnd: [] };
    }
    case "styles":
      return atLeast("countRules(page)", "The number of style rules", expected.rules, COUNT_RULES);
    case "controls":
      return atLeast("countControls(page)", "The number of controls", expected.count, COUNT_CONTROLS);
    default:
      return void 0;
  }
}
function poll(value, meaning, matcher) {
  return `await expect.poll(() => ${value}, ${quote(meaning)}).${matcher};`;
}
function atLeast(value, meaning, least, helper) {
  return { atEnd: [poll(value, meaning, `toBeGreaterThanOrEqual(${Number(least)})`)], helpers: [helper] };
}
function textChecks({ text, isShown: isShown2 }) {
  const contains = `toContainEqual(expect.stringMatching(${textPattern(String(text))}))`;
  const isAbsent = `expect(await visibleLines(page), 'The text in view').not.${contains};`;
  const atEnd = isShown2 ? [poll("visibleLines(page)", "The text in view", contains)] : ["// It may be a toast that leaves by itself, so this does not retry.", isAbsent, LATE, isAbsent];
  return { atEnd, helpers: [VISIBLE_LINES] };
}
function controlChecks({ role, name }, matchers) {
  const states = `controlStates(page, (frame) => ${locatorIn(String(role), String(name))})`;
  const meaning = `The state of each ${role} "${name}" in view`;
  return { atEnd: matchers.map((matcher) => poll(states, meaning, matcher)), helpers: [CONTROL_STATES] };
}
function locatorIn(role, name) {
  const pattern = namePattern(name);
  if (OWN_ROLES.test(role)) return `frame.getByText(${pattern}).or(frame.getByLabel(${pattern}))`;
  const byRole = `frame.getByRole(${quote(role)}, { name: ${pattern} })`;
  if (role === "button") return `${byRole}.or(frame.locator('summary', { hasText: ${pattern} }))`;
  if (role !== "option") return byRole;
  const label = namePattern(name.replace(/^.*?: /s, ""));
  return `${byRole}.or(frame.locator('select', { has: frame.locator('option', { hasText: ${label} }) }))`;
}
function requestChecks2({ method, path, isAnswered }, crawled) {
  const [route = "", operation] = String(path).split("#");
  const members = [
    `method: ${quote(String(method))}`,
    `path: expect.stringMatching(${pathPattern(route, crawled)})`,
    ...operation ? [`body: expect.stringContaining(${quote(operation)})`] : [],
    ...isAnswered ? ["isAnswered: true"] : []
  ];
  return {
    beforeLast: ["app.forget();"],
    atEnd: [
      `const request = expect.objectContaining({ ${members.join(", ")} });`,
      poll("app.requests", "The requests of the last step", "toContainEqual(request)")
    ]
  };
}

// src/report/export/web-helpers.ts
var STEP_HELPERS = {
  enter: `/** Ends with a real keystroke, for fields that listen to keys. */
async function enter(field: Locator, value: string) {
  const isTyped = await field.evaluate((element) => !element.matches('[type=range],[type=color],[type^=date],[type=month],[type=week],[type=time]'));
  if (!isTyped) return field.fill(value);
  await field.click();
  await field.fill(value.slice(0, -1));
  await field.press('End');
  await field.pressSequentially(value.slice(-1));
  // Leaving a field would close its suggestions.
  const suggests = await field.evaluate((element) => element.matches('[role=combobox],[aria-autocomplete],[autocomplete=off]'));
  await (suggests ? field.dispatchEvent('change') : field.blur());
}`,
  choose: `async function choose(opener: Locator, file: { name: string; mimeType: string; buffer: Buffer }) {
  const [chooser] = await Promise.all([opener.page().waitForEvent('filechooser'), opener.click()]);
  await chooser.setFiles(file);
}`,
  nudge: `async function nudge(handle: Locator) {
  await handle.hover();
  const { x, y, width, height } = (await handle.boundingBox())!;
  const { mouse } = handle.page();
  await mouse.down();
  await mouse.move(x + width / 2 + 60, y + height / 2, { steps: 5 });
  await mouse.up();
}`,
  scrollThrough: `async function scrollThrough(area: Locator) {
  await area.evaluate(async (box) => {
    const end = box.scrollHeight;
    for (let top = 0; top < end; top += Math.max(box.clientHeight, end / 30)) {
      box.scrollTo({ top, behavior: 'instant' });
      await new Promise(requestAnimationFrame);
    }
    box.scrollTo({ top: end, left: box.scrollWidth, behavior: 'instant' });
  });
}`,
  scrollToOffset: `/** A grid may scroll sideways in an element inside the one that scrolls down. */
async function scrollToOffset(area: Locator, left: number, top: number) {
  await area.evaluate((box, to) => {
    box.scrollTo({ ...to, behavior: 'instant' });
    for (const inner of box.querySelectorAll('*'))
      if (inner.clientHeight > box.scrollHeight * 0.9) inner.scrollTo({ left: to.left, behavior: 'instant' });
  }, { left, top });
}`,
  dismiss: `/** Clicks the backdrop, if one still covers the page. */
async function dismiss(page: Page) {
  const isBackdrop = await page.evaluate(() => {
    const corner = document.elementFromPoint(1, innerHeight - 2);
    return !!corner && !corner.closest('a, button') && corner.clientWidth * corner.clientHeight > 0.4 * innerWidth * innerHeight;
  });
  if (isBackdrop) await page.mouse.click(1, page.viewportSize()!.height - 2);
}`
};
var WATCH = String.raw`/** Holds back writes, and records what goes wrong. */
async function watch(page: Page) {
  const context = page.context();
  const app = {
    errors: [] as string[],
    logged: [] as string[],
    crashes: [] as string[],
    failures: [] as { method: string; path: string; status: number }[],
    missingPages: [] as string[],
    requests: [] as { method: string; path: string; body?: string; isAnswered?: boolean }[],
    destinations: [] as string[],
    forget,
    settle,
  };
  const open = new Set<Request>();
  const held = new Set<Request>();
  const sent = new Map<Request, (typeof app.requests)[number]>();
  let lastUrl = '';
  let hasSettled = false;
  function fail(request: Request, status: number) {
    app.failures.push({ method: request.method(), path: new URL(request.url()).pathname, status });
    if (isPage(request)) app.missingPages.push((status || 'No answer from') + ' ' + request.url());
  }

  page.on('crash', () => app.crashes.push(page.url()));
  context.on('weberror', (thrown) => app.errors.push(thrown.error().name + ': ' + thrown.error().message));
  context.on('console', (entry) => entry.type() === 'error' && app.logged.push(entry.text()));
  context.on('request', (request) => /eventsource|media/.test(request.resourceType()) || open.add(request));
  context.on('request', (request) => {
    const entry = { method: request.method(), path: decoded(request.url()).split('?')[0], body: request.postData() ?? '' };
    sent.set(request, entry);
    app.requests.push(entry);
    if (isPage(request)) app.destinations.push(decoded(request.url()));
  });
  page.on('framenavigated', (frame) => !frame.parentFrame() && frame.url() !== lastUrl && app.destinations.push(decoded(frame.url())));
  context.on('requestfinished', (request) => open.delete(request));
  context.on('requestfailed', (request) => {
    open.delete(request);
    if (!held.has(request) && !request.failure()?.errorText.includes('ABORTED')) fail(request, 0);
  });
  context.on('response', (response) => {
    const [request, status] = [response.request(), response.status()];
    const isHtml = status === 200 && response.headers()['content-type']?.includes('text/html');
    if (status >= 400 || (isHtml && /script|stylesheet|image/.test(request.resourceType()))) fail(request, status);
    Object.assign(sent.get(request) ?? {}, { isAnswered: status < 400 });
  });

  // A Next.js server action is called by an id. The app's scripts give its name.
  const scripts: Promise<string>[] = [];
  context.on('response', (response) => /\/_next\/.*\.js/.test(response.url()) && scripts.push(response.text().catch(() => '')));
  async function isAllowedAction(request: Request) {
    const id = request.url().startsWith(ORIGIN + '/') && request.headers()['next-action'];
    const references = id ? [...(await Promise.all(scripts)).join(';').matchAll(${SERVER_REFERENCE})] : [];
    return references.some(([, each, name]) => each === id && ALLOWED.some((rule) => rule.test('ACTION ' + name)));
  }

  await context.route('**', async (route, request) => {
    const url = new URL(request.url());
    if (!isRead(request) && !isAllowed(request.method(), url) && !(await isAllowedAction(request))) {
      held.add(request);
      return request.isNavigationRequest() ? route.fulfill({ status: 204 }) : route.abort('blockedbyclient');
    }
    const secrets = url.origin === ORIGIN ? previewHeaders() : {};
    if (!Object.keys(secrets).length) return route.continue();
    // Headers given to continue() would follow a redirect to another origin.
    const headers = { ...(await request.allHeaders()), ...secrets };
    await route.fetch({ headers, maxRedirects: 0 }).then((response) => route.fulfill({ response })).catch(() => route.abort().catch(() => {}));
  });
  await context.routeWebSocket(/.*/, (socket) => {
    const server = socket.connectToServer();
    const isOpen = isAllowed('WS', new URL(socket.url().replace(/^ws/, 'http')));
    socket.onMessage((frame) => {
      app.requests.push({ method: 'WS', path: decoded(socket.url()).split('?')[0] });
      if (isOpen || !hasSettled) server.send(frame);
    });
  });

  // Keeps count of the page's timers. One that is set again and again is a clock, and is not waited for.
  await context.addInitScript(() => {
    const timers = new Map<unknown, number>();
    const runs = new Map<string, number>();
    const { setTimeout: set, clearTimeout: clear } = window;
    addEventListener('pointerdown', () => runs.clear(), true);
    Object.assign(window, {
      hasTimers: (longest: number) => [...timers.values()].some((delay) => delay <= longest),
      clearTimeout: (id: number) => void (timers.delete(id), clear(id)),
      setTimeout(callback: TimerHandler, delay = 0, ...rest: unknown[]) {
        const id = set(callback, delay, ...rest);
        const name = delay + String(callback);
        runs.set(name, (runs.get(name) ?? 0) + 1);
        if (runs.get(name)! <= 4) timers.set(id, delay);
        set(() => timers.delete(id), delay);
        return id;
      },
    });
  });

  /** From here on, "requests" and "destinations" hold only what is new. */
  function forget() {
    app.requests = [];
    app.destinations = [];
    lastUrl = page.url();
  }

  /** Waits for open requests, and for timers up to the given length. A long poll is given up on. */
  async function settle(longest = 1000) {
    const deadline = Date.now() + 8000 + longest;
    for (let quietFrames = 0; quietFrames < 3 && Date.now() < deadline; ) {
      const hasTimers = await page
        .evaluate((limit) => new Promise(requestAnimationFrame).then(() => (window as any).hasTimers?.(limit)), longest)
        .catch((error) => (/context was destroyed|navigat/i.test(error.message) ? true : Promise.reject(error)));
      quietFrames = hasTimers || open.size ? 0 : quietFrames + 1;
    }
    open.clear();
    hasSettled = true;
  }
  return app;
}

/** A URL's path, query and hash, without percent escapes. */
function decoded(address: string): string {
  return address.replace(/^\w+:\/\/[^/]*/, '').replace(/(%[\da-f]{2})+/gi, (escapes) => Buffer.from(escapes.replaceAll('%', ''), 'hex').toString());
}

function isPage(request: Request): boolean {
  if (!request.isNavigationRequest()) return false;
  try {
    return !request.frame().parentFrame();
  } catch {
    return true; // A popup has no frame yet.
  }
}

function isRead(request: Request): boolean {
  const url = new URL(request.url());
  const words = [...url.pathname.split('/'), ...url.searchParams.values()];
  if (url.searchParams.has('_method') || words.some((word) => HARMFUL.test(word))) return false;
  if (/^(GET|HEAD|OPTIONS)$/.test(request.method())) return !/^\s*mutation\b/.test(url.searchParams.get('query') ?? '');
  try {
    const isQuery = ({ query }: { query: string }) => /^\s*(query\b|fragment\b|\{)/.test(query) && !/\b(mutation|subscription)\b/.test(query);
    const calls = [JSON.parse(request.postData() ?? '')].flat();
    return request.method() === 'POST' && calls.length > 0 && calls.every(isQuery);
  } catch {
    return false;
  }
}

function isAllowed(method: string, url: URL): boolean {
  const line = method + ' ' + (url.origin === ORIGIN ? '' : url.origin) + url.pathname;
  const isHarmful = url.pathname.split('/').some((word) => HARMFUL.test(word)) || method === 'GET';
  return ALLOWED.some((rule) => (rule.test(line) || rule.test(line + url.search)) && (!isHarmful || rule.source.split(/\W+/).some((word) => HARMFUL.test(word))));
}

/** What opens a protected preview. */
function previewHeaders(): Record<string, string> {
  const { COMBER_HEADERS: given = '', COMBER_BASIC_AUTH: login, VERCEL_AUTOMATION_BYPASS_SECRET: bypass } = process.env;
  const lines = [...given.matchAll(/^\s*([\w-]+):\s*(.*)$/gm)].map(([, name, value]) => [name, value]);
  return {
    ...(given.trim().startsWith('{') ? JSON.parse(given) : Object.fromEntries(lines)),
    ...(login && { authorization: 'Basic ' + Buffer.from(login).toString('base64') }),
    ...(bypass && { 'x-vercel-protection-bypass': bypass }),
  };
}`;

// src/report/export/web-test.ts
var HARMFUL = "/^(delete|remove|erase|destroy|purge|wipe|revoke|terminate|deactivate|uninstall|unpublish|unsubscribe|cancel|(log|sign)[-_]?(out|off))(\\.php)?$/i";
var UNCONFIRMED_NOTE = "// No replay has shown that these steps alone bring it about. See that the test is red first.";
var MS_PER_STEP = 15e3;
function withoutRedactedStart([start, ...actions]) {
  return start.via ? [...withoutRedactedStart(start.via), ...actions] : [start, ...actions];
}
function checksOf(finding, last, crawled) {
  const expected = finding.expected && checksOfExpectation(finding.expected, { last, crawled });
  if (expected) return expected;
  const atEnd = checksFor(finding);
  return atEnd && { atEnd };
}
function webTest(finding, crawled) {
  const [start, ...actions] = withoutRedactedStart(finding.steps);
  const checks = checksOf(finding, actions.at(-1), crawled);
  const steps = actions.map(linesFor);
  if (!checks || steps.includes(void 0)) {
    const lacksLocator = finding.steps.some((step) => "control" in step && !step.locator && !step.control.name);
    return lacksLocator ? { problem: "One of its controls has neither a name nor a locator." } : void 0;
  }
  const { origin } = new URL(crawled);
  const url = new URL(start.url);
  const address = url.origin === origin ? `ORIGIN + ${quote(url.pathname + url.search + url.hash)}` : quote(url.href);
  const mayMove = isPageFault(finding.kind) || finding.expected?.type === "destination" && !actions.length;
  const staysThere = !mayMove && finding.places.some((place) => place.address.split(/[?#]/)[0] === url.origin + url.pathname);
  const opening = [
    `await page.goto(${address});`,
    "await app.settle();",
    ...staysThere ? [`expect(new URL(page.url()).pathname, 'The page has moved').toBe(${quote(url.pathname)});`] : []
  ];
  const route = [opening, ...steps.map((lines = []) => [...lines, "await app.settle();"])];
  const body = [
    `test.setTimeout(${(actions.length + 3) * MS_PER_STEP});`,
    "const app = await watch(page);",
    ...route.toSpliced(-1, 0, checks.beforeLast ?? []).flat(),
    "",
    ...checks.atEnd,
    "expect(app.missingPages, 'A page on the way did not open').toEqual([]);"
  ];
  const words = wordsOf(finding.replay);
  const hasLogin = textOf(words[0]).startsWith("COMBER_STORAGE_STATE=") || words.some((word) => /^--login/.test(textOf(word)));
  const [, width = 1280, height = 800] = /^(\d+)x(\d+)$/.exec(textOf(valuesOf(words, "--viewport")[0])) ?? [];
  const used = Object.keys(STEP_HELPERS).filter((name) => body.some((line) => line.startsWith(`await ${name}(`)));
  const helpers = [
    ...used.map((name) => STEP_HELPERS[name]),
    ...checks.helpers ?? [],
    ...hasLogin ? [SECRET] : [],
    WATCH
  ];
  const types = ["Frame", "Locator", "Page", "Request"].filter(
    (type) => new RegExp(`(:|=>) ${type}\\b`).test(helpers.join())
  );
  return {
    origin,
    notes: finding.confirmation === "confirmed" ? [] : [UNCONFIRMED_NOTE],
    imports: types.map((type) => `type ${type}`),
    constants: [
      '/** The writes that may leave the browser, as "METHOD /path". All others are held back. */',
      `const ALLOWED: RegExp[] = [${allowedBy(words).join(", ")}];`,
      "/** A part of a URL that makes even a GET a write. */",
      `const HARMFUL = ${HARMFUL};`,
      ...body.includes(LATE) ? ["/** The longest timer whose effect is waited for. */", "const LATE_MS = 5000;"] : []
    ],
    options: [
      `storageState: ${hasLogin ? "secret('COMBER_STORAGE_STATE')" : "process.env.COMBER_STORAGE_STATE"},`,
      `viewport: { width: ${Number(width)}, height: ${Number(height)} },`,
      "actionTimeout: 5000,",
      "serviceWorkers: 'block',"
    ],
    fixtures: "page",
    body,
    helpers
  };
}
function allowedBy(words) {
  const hosts = valuesOf(words, "--allow-host").map((host) => `https?://${escapeRegExp(textOf(host))}(:\\d+)?`);
  const trusted = hosts.length ? `(${hosts.join("|")})?` : "";
  const sources = ["--allow-request", "--allow-read"].flatMap((flag) => valuesOf(words, flag)).map((pattern) => {
    const [method = "", address = ""] = textOf(pattern).trim().split(/\s+/);
    const glob = address.replace(/^ws/, "http").split("*").map(escapeRegExp).join(".*");
    return `^${escapeRegExp(method.toUpperCase())} ${address.startsWith("/") ? trusted : ""}${glob}$`;
  });
  if (words.some((word) => textOf(word) === "--allow-writes")) sources.push(`^\\w+ ${trusted}/`);
  return sources.map((source) => `new RegExp(${quote(source)})`);
}

// src/report/target-kinds.ts
var CRAWLED = {
  vocabulary: APP_VOCABULARY,
  counts: ["pages", "states", "actions"],
  figures: { Pages: "pages", States: "states", Actions: "actions" }
};
var DEVICE = { ...CRAWLED, counts: ["states", "actions"], needsAppFlags: true };
var PROFILES = {
  web: { ...CRAWLED, exporter: webTest },
  api: {
    vocabulary: API_VOCABULARY,
    command: "api",
    counts: ["pages"],
    figures: { Operations: "pages" },
    exporter: apiTest
  },
  native: DEVICE,
  desktop: DEVICE
};
function profileOf(kind = "web") {
  return Object.hasOwn(PROFILES, kind) ? PROFILES[kind] : CRAWLED;
}

export {
  APP_VOCABULARY,
  vocabularyAt,
  vocabularyFor,
  meaningOf,
  quote,
  indent,
  ERROR_BOUNDARY,
  STATUS_HEADING,
  profileOf,
  nameOfTarget,
  fingerprintOf,
  markedAs,
  targetOfUnit,
  resultsByTarget,
  baselineOf
};
