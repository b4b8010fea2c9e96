import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  dummyFileNamed
} from "./chunk-2L4F6CPM.js";
import {
  escapeRegExp
} from "./chunk-V7WC55O6.js";
import {
  foldVolatile,
  routeTemplate
} from "./chunk-H344RJXK.js";
import {
  stableHash
} from "./chunk-K6FXB4PK.js";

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
  const move = (finding) => ({
    ...finding,
    target,
    places: finding.places.map((place) => ({ ...place, unit: rename(place.unit) }))
  });
  return {
    findings: contents.findings.map(move),
    baselineOnly: contents.baselineOnly.map(move),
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
function resultsByTarget(result) {
  const { targets = [] } = result;
  if (targets.length < 2) return [{ name: targets[0]?.name, shards: targets[0]?.shards, result }];
  return targets.map(({ name, shards, error, stoppedBy, baseline, ...row }) => {
    const prefix = prefixOf(name);
    const own = {
      findings: result.findings.filter(({ target }) => target === name),
      baselineOnly: result.baselineOnly.filter(({ target }) => target === name),
      exhaustivenessLedger: result.exhaustivenessLedger.filter(({ id }) => id.startsWith(prefix)),
      screenshots: result.screenshots.filter(({ unit }) => unit.startsWith(prefix))
    };
    const contents = renamed(own, void 0, (id) => id.slice(prefix.length));
    return { name, shards, result: { ...result, ...row, error, stoppedBy, baseline, ...contents, targets: void 0 } };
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
function patternFor(message, whole = false) {
  const line = message.trim().split("\n")[0] ?? "";
  const parts = line.replaceAll(WILD, "").replace(VOLATILE, WILD).slice(0, MAX_PATTERN).split(/\0(?:\W{0,2}\0)*/);
  const source = parts.map((part) => escapeInvisible(part.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&"))).join(".*");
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

// src/report/export/api-test.ts
var IS_THERE = [
  "// A wrong URL or token is no fix. If the fix is to answer with one of these, take it off the list.",
  "expect([401, 403, 404, 405]).not.toContain(response.status());"
];
var ANSWERS = ["expect(response.status()).toBeLessThan(500);", ...IS_THERE];
var WITHOUT_HEADERS = `/** Playwright's own message lists the request's headers, tokens and all. */
function withoutHeaders(error: Error): never {
  throw new Error(error.message.split('\\n')[0]);
}`;
var CHECKS = new Map(
  Object.entries({
    "http-5xx": ANSWERS,
    "request-failed": ANSWERS,
    "broken-auth": [
      "// Refused, or sent to a login page.",
      "expect([401, 403, 302, 303, 307]).toContain(response.status());"
    ],
    "broken-object-authorization": ["expect([403, 404]).toContain(response.status());"]
  })
);
function apiTest({ kind, message, replay }) {
  const check = CHECKS.get(kind);
  const words = wordsOf(replay);
  const address = words.map(textOf).find((word) => /^https?:\/\//.test(word) && URL.canParse(word));
  if (!check || textOf(words[0]) !== "curl" || !address) return void 0;
  const body = [...requestOf("response", words, address), ...check];
  const [, owner] = /the role "(.*)" to the role/s.exec(message) ?? [];
  if (kind === "broken-object-authorization" && owner !== void 0) {
    const variable = `TOKEN_OF_${owner.toUpperCase().replace(/\W/g, "_")}`;
    const asOwner = words.map(
      (word) => word.map((piece) => typeof piece !== "string" && piece.variable.startsWith("TOKEN_OF_") ? { variable } : piece)
    );
    body.unshift(
      "// The record must be there for its owner.",
      ...requestOf("own", asOwner, address),
      "await expect(own).toBeOK();",
      ""
    );
  }
  const helpers = body.some((line) => line.includes("secret(")) ? [SECRET, WITHOUT_HEADERS] : [WITHOUT_HEADERS];
  return { origin: new URL(address).origin, fixtures: "request", options: [], body, helpers };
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

// src/browser/page/control-position.ts
var MAX_RESULTS = 2e4;
var folded = memoize(foldVolatile);
var templateOf = memoize(routeTemplate);
function memoize(compute) {
  const results = /* @__PURE__ */ new Map();
  return (text) => {
    if (results.has(text)) return results.get(text);
    if (results.size >= MAX_RESULTS) results.clear();
    const result = compute(text);
    results.set(text, result);
    return result;
  };
}

// src/browser/page/error-texts.ts
var ERROR_SCREEN = /^(?:Application error: a (?:client|server)-side exception|(?:Unhandled Runtime Error|Unexpected Application Error!|Uncaught runtime errors:|Compiled with problems:|Whitelabel Error Page|This page couldn.t load|An unhandled error has occurred\.)$)/;
var ERROR_OVERLAYS = "vite-error-overlay,#webpack-dev-server-client-overlay,[data-nextjs-dialog-overlay]";
var PLAIN_ERROR = /^(?:(?:oops|sorry|whoops)\W+)?(?:something (?:has )?(?:went|gone) wrong|an? (?:unexpected |unknown |internal )?error (?:has )?occurred|unexpected error|(?:Uncaught )?(?:Type|Reference|Syntax|Range)Error: |failed to (?:load|fetch))|^\[object Object\]$/i;
var ALERT_ERROR = /internal server error|server error|bad gateway|service unavailable|network error|(?<!no )request failed|^error\s*(?:[:!.-]|\d{3}\b|$)|could(?: not|n.t) (?:load|fetch)|unable to load/i;
var ANY_ERROR = new RegExp([ERROR_SCREEN, PLAIN_ERROR, ALERT_ERROR].map(({ source }) => source).join("|"), "i");

// src/report/export/web-checks.ts
var THROWN = /* @__PURE__ */ new Set(["uncaught-exception", "unhandled-rejection"]);
var REQUESTS = /* @__PURE__ */ new Set(["http-5xx", "failed-asset", "broken-link", "broken-image", "http-4xx", "request-failed"]);
var SHOWN_TEXTS = /* @__PURE__ */ new Set(["placeholder-text", "not-found-view", "endless-loading"]);
var LATE = "await app.settle(LATE_MS);";
var SHOWS_SOMETHING = [
  "const content = page.locator('body').getByText(/\\S/).or(page.locator('img, svg, canvas, video, iframe, input, button'));",
  "await expect(content.filter({ visible: true }), 'The page is blank').not.toHaveCount(0);"
];
function checksFor({ kind, message: full }) {
  const message = full.replace(/^.*(?=Minified React error)/s, "");
  if (THROWN.has(kind)) return [LATE, noneOf("errors", thrownPattern(message))];
  if (kind === "console-error") return [LATE, noneOf("logged", patternFor(message.replace(/ ?\{.*/s, "")))];
  if (REQUESTS.has(kind)) return requestChecks(kind, message);
  if (kind === "blank-screen") return [LATE, ...SHOWS_SOMETHING];
  if (kind === "page-crash") return [LATE, "expect(app.crashes, 'The page crashed').toEqual([]);"];
  if (kind === "frozen") return [LATE];
  if (kind === "error-screen") {
    const overlay = `await expect(page.locator(${quote(ERROR_OVERLAYS)})).toHaveCount(0);`;
    return [LATE, notShown(message), overlay, ...SHOWS_SOMETHING];
  }
  const [, quoted] = /"(.+)"$/s.exec(message) ?? [];
  if (SHOWN_TEXTS.has(kind) && quoted) return [LATE, notShown(quoted)];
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
function thrownPattern(message) {
  const isValue = /^(?:\w+(?:\(\d+\))? )?\{|^\(no message\)$|^(?:undefined|null)$/.test(message);
  return patternFor(isValue ? "" : message.replace(/^[\w$]+: /, ""));
}
function requestChecks(kind, message) {
  const [, method, address] = /^([A-Z]+) (\S+) /.exec(message) ?? [];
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
    box.scrollTo({ top: end, behavior: 'instant' });
  });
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
    settle,
  };
  const open = new Set<Request>();
  const held = new Set<Request>();
  let hasSettled = false;
  const fail = (request: Request, status: number) =>
    app.failures.push({ method: request.method(), path: new URL(request.url()).pathname, status });

  page.on('crash', () => app.crashes.push(page.url()));
  context.on('weberror', (thrown) => app.errors.push(thrown.error().name + ': ' + thrown.error().message));
  context.on('console', (entry) => entry.type() === 'error' && app.logged.push(entry.text()));
  context.on('request', (request) => /eventsource|media/.test(request.resourceType()) || open.add(request));
  context.on('requestfinished', (request) => open.delete(request));
  context.on('requestfailed', (request) => {
    open.delete(request);
    if (!held.has(request) && !request.failure()?.errorText.includes('ABORTED')) fail(request, 0);
  });
  context.on('response', (response) => {
    const [request, status] = [response.request(), response.status()];
    const isHtml = status === 200 && response.headers()['content-type']?.includes('text/html');
    if (status >= 400 || (isHtml && /script|stylesheet|image/.test(request.resourceType()))) fail(request, status);
    if (status >= 400 && request.isNavigationRequest() && isTop(request))
      app.missingPages.push(status + ' ' + request.url());
  });

  await context.route('**', async (route, request) => {
    const url = new URL(request.url());
    if (!isRead(request) && !isAllowed(request.method(), url)) {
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
    socket.onMessage((frame) => (isOpen || !hasSettled) && server.send(frame));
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

function isTop(request: Request): boolean {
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

// src/report/export/web-steps.ts
var OWN_ROLES = /^(?:clickable|area|hover area|scroll area|page)$/;
function linesFor(action) {
  if (!("control" in action))
    return action.type === "back" ? ["await page.goBack();"] : ["await page.keyboard.press('Escape');", "await dismiss(page);"];
  const target = action.locator ? locate(action.locator) : guess(action.control);
  return target ? use(target, action) : void 0;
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
    case "scroll":
      return [`await scrollThrough(${target});`];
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

// src/report/export/web-test.ts
var HARMFUL = "/^(delete|remove|erase|destroy|purge|wipe|revoke|terminate|deactivate|uninstall|unpublish|unsubscribe|cancel|(log|sign)[-_]?(out|off))(\\.php)?$/i";
var UNCONFIRMED_NOTE = "// No replay has shown that these steps alone bring it about. See that the test is red first.";
var MS_PER_STEP = 15e3;
function withoutRedactedStart([start, ...actions]) {
  return start.via ? [...withoutRedactedStart(start.via), ...actions] : [start, ...actions];
}
function webTest(finding, crawled) {
  const [start, ...actions] = withoutRedactedStart(finding.steps);
  const checks = checksFor(finding);
  const steps = actions.map(linesFor);
  if (!checks || steps.includes(void 0)) {
    const lacksLocator = finding.steps.some((step) => "control" in step && !step.locator && !step.control.name);
    return lacksLocator ? { problem: "One of its controls has neither a name nor a locator." } : void 0;
  }
  const { origin } = new URL(crawled);
  const url = new URL(start.url);
  const address = url.origin === origin ? `ORIGIN + ${quote(url.pathname + url.search + url.hash)}` : quote(url.href);
  const staysThere = finding.places.some((place) => place.address.split(/[?#]/)[0] === url.origin + url.pathname);
  const body = [
    `test.setTimeout(${(actions.length + 3) * MS_PER_STEP});`,
    "const app = await watch(page);",
    `await page.goto(${address});`,
    "await app.settle();",
    ...staysThere ? [`expect(new URL(page.url()).pathname, 'The page has moved').toBe(${quote(url.pathname)});`] : [],
    ...steps.flatMap((lines = []) => [...lines, "await app.settle();"]),
    "",
    ...checks,
    "expect(app.missingPages, 'A page on the way did not open').toEqual([]);"
  ];
  const words = wordsOf(finding.replay);
  const hasLogin = textOf(words[0]).startsWith("COMBER_STORAGE_STATE=") || words.some((word) => /^--login/.test(textOf(word)));
  const [, width = 1280, height = 800] = /^(\d+)x(\d+)$/.exec(textOf(valuesOf(words, "--viewport")[0])) ?? [];
  const used = Object.keys(STEP_HELPERS).filter((name) => body.some((line) => line.startsWith(`await ${name}(`)));
  return {
    origin,
    notes: finding.confirmation === "confirmed" ? [] : [UNCONFIRMED_NOTE],
    imports: [...used.some((name) => name !== "dismiss") ? ["type Locator"] : [], "type Page", "type Request"],
    constants: [
      '/** The writes that may leave the browser, as "METHOD /path". All others are held back. */',
      `const ALLOWED: RegExp[] = [${allowedBy(words).join(", ")}];`,
      "/** A part of a URL that makes even a GET a write. */",
      `const HARMFUL = ${HARMFUL};`,
      "/** The longest timer whose effect is waited for. */",
      "const LATE_MS = 5000;"
    ],
    options: [
      `storageState: ${hasLogin ? "secret('COMBER_STORAGE_STATE')" : "process.env.COMBER_STORAGE_STATE"},`,
      `viewport: { width: ${Number(width)}, height: ${Number(height)} },`,
      "actionTimeout: 5000,",
      "serviceWorkers: 'block',"
    ],
    fixtures: "page",
    body,
    helpers: [...used.map((name) => STEP_HELPERS[name]), ...hasLogin ? [SECRET] : [], WATCH]
  };
}
function allowedBy(words) {
  const hosts = valuesOf(words, "--allow-host").map((host) => `https?://${escapeRegExp(textOf(host))}(:\\d+)?`);
  const trusted = hosts.length ? `(${hosts.join("|")})?` : "";
  const sources = valuesOf(words, "--allow-request").map((pattern) => {
    const [method = "", address = ""] = textOf(pattern).trim().split(/\s+/);
    const glob = address.replace(/^ws/, "http").split("*").map(escapeRegExp).join(".*");
    return `^${escapeRegExp(method.toUpperCase())} ${address.startsWith("/") ? trusted : ""}${glob}$`;
  });
  if (words.some((word) => textOf(word) === "--allow-writes")) sources.push(`^\\w+ ${trusted}/`);
  return sources.map((source) => `new RegExp(${quote(source)})`);
}

// src/report/target-kinds.ts
var CRAWLED = {
  pageNoun: "page",
  counts: ["pages", "states", "actions"],
  figures: { Pages: "pages", States: "states", Actions: "actions" }
};
var DEVICE = { ...CRAWLED, counts: ["states", "actions"], needsAppFlags: true };
var PROFILES = {
  web: { ...CRAWLED, exporter: webTest },
  api: { pageNoun: "operation", counts: ["pages"], figures: { Operations: "pages" }, exporter: apiTest },
  native: DEVICE,
  desktop: DEVICE
};
function profileOf(kind = "web") {
  return Object.hasOwn(PROFILES, kind) ? PROFILES[kind] : CRAWLED;
}

export {
  quote,
  indent,
  profileOf,
  nameOfTarget,
  fingerprintOf,
  markedAs,
  resultsByTarget,
  baselineOf
};
