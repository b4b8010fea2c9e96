import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  applyIgnores,
  assignStatuses,
  decide,
  rulesInForce,
  worstFirst
} from "./chunk-QRTRDFDH.js";
import {
  isPlannedRegression
} from "./chunk-S57WZR2S.js";
import {
  loadCredentials
} from "./chunk-IH34LHQ6.js";
import {
  withLoginApart
} from "./chunk-3Q2VS4CD.js";
import {
  indexOfInvalidStep,
  isTargetUrl,
  readRunFile
} from "./chunk-RWOQHLF4.js";
import {
  checkPage,
  confirmRaised,
  describeEffects,
  describeItem,
  describeRequest,
  firstLines,
  infoOf,
  listed,
  noteOnConditions,
  otherConditionsOf,
  shorten,
  sortChanges,
  withRaised
} from "./chunk-KPJNFZVE.js";
import {
  moverOf
} from "./chunk-A7JKHPSI.js";
import {
  foldersOf,
  planOf,
  rebase
} from "./chunk-AUWZ6QAQ.js";
import {
  linesRunBy
} from "./chunk-ELSRP7PD.js";
import {
  PASSWORD_VARIABLE,
  PREFIX
} from "./chunk-4FLTOCGD.js";
import {
  URL_LOGIN
} from "./chunk-FB5SVSC4.js";
import {
  openDeploy,
  workersOn
} from "./chunk-L6KLEWYR.js";
import {
  scriptOf
} from "./chunk-FXLUZYEI.js";
import {
  isWrite,
  pageOf,
  wasTaken
} from "./chunk-UPJUQGOQ.js";
import {
  Pacer
} from "./chunk-HBGLNNVU.js";
import {
  withSeverities
} from "./chunk-BQQINZXH.js";
import {
  ERROR_BOUNDARY,
  STATUS_HEADING
} from "./chunk-XNU5U7B2.js";
import {
  deadlineIn
} from "./chunk-DS6WREYV.js";
import {
  groupBy
} from "./chunk-NNWGISYU.js";
import {
  coverageOf,
  isCovered,
  wasTried
} from "./chunk-RVSMPR7A.js";
import {
  controlOf,
  describeControl
} from "./chunk-SQVC36AA.js";
import {
  operationAt
} from "./chunk-7MDW625G.js";
import {
  CHANGE_KINDS
} from "./chunk-TI2K5UOE.js";
import {
  foldOpaqueIds,
  foldVolatile,
  routeTemplate
} from "./chunk-H344RJXK.js";
import {
  isRecord
} from "./chunk-C6NQXAS7.js";
import {
  stableHash
} from "./chunk-K6FXB4PK.js";
import {
  refuse
} from "./chunk-JJJPUKCH.js";

// src/fleet/create-pool.ts
async function createPool(settings, env, redactor, warn, signal) {
  const credentials = await loadCredentials(settings, env);
  if ((settings.target ?? "web") === "web" && env[PASSWORD_VARIABLE] && !credentials.login && !settings.storageState)
    warn(`${PASSWORD_VARIABLE} is set, but this crawl does not log in. Name the login's page with --login.`);
  const peers = settings.shard?.count ?? 1;
  const pacer = new Pacer({ rate: settings.maxRate && settings.maxRate / peers, peers });
  const access = { settings, credentials, env, redactor, pacer, signal };
  const deploy = await openDeploy(access);
  if (deploy.login && PREFIX in env)
    deploy.login.onFailure = (why) => warn(`Nothing is replayed on the base deploy: ${why}`);
  const workers = workersOn(deploy, settings.concurrency ?? deploy.concurrency.most, settings, redactor);
  const minWorkers = settings.concurrency ?? deploy.concurrency.least;
  const load = {
    isDistributed: false,
    wasOverloaded: () => pacer.wasOverloaded,
    // A task spends part of its time in the page. Many more would only wait, until the app's own timeouts ran out.
    maxTasks: () => pacer.limit + 2
  };
  const local = { ...deploy, workers, minWorkers, atOnce: minWorkers, load };
  return settings.lambda ? (await import("./worker-pool-AE55JPVZ.js")).onLambda(settings.lambda, local, access, warn) : local;
}

// src/settings/base-deploy.ts
var BASE = "COMBER_BASELINE_";
function forBaseDeploy(settings, url, env) {
  const storageState = env.COMBER_BASELINE_STORAGE_STATE?.trim() || void 0;
  return [
    withLoginApart({
      ...settings,
      ...settings.target === "api" && apiAt(settings, new URL(url)),
      url,
      [URL_LOGIN]: void 0,
      storageState,
      login: storageState ? void 0 : settings.login && asPath(settings.login, settings.url),
      loginSteps: storageState ? void 0 : settings.loginSteps,
      codeCoverage: "off",
      allowWrites: false,
      allowControls: [],
      allowRequests: []
    }),
    {
      ...Object.fromEntries(
        Object.entries(env).flatMap(
          ([name, value]) => name.startsWith(BASE) ? [[name.slice(BASE.length), value]] : []
        )
      ),
      [PREFIX]: BASE,
      COMBER_API_TOKEN: env.COMBER_BASELINE_API_TOKEN,
      COMBER_API_KEY: env.COMBER_BASELINE_API_KEY,
      COMBER_API_AUTH_PROFILES: env.COMBER_BASELINE_API_AUTH_PROFILES,
      COMBER_HEADERS: env.COMBER_BASELINE_HEADERS,
      COMBER_BASIC_AUTH: env.COMBER_BASELINE_BASIC_AUTH
    }
  ];
}
function asPath(login, preview) {
  const { origin, pathname, search, hash } = new URL(login, preview);
  return origin === new URL(preview).origin ? pathname + search + hash : login;
}
function apiAt({ url, openapi, graphql }, base) {
  const { origin, pathname } = new URL(url);
  const moved = (source) => source?.startsWith(`${origin}/`) ? base.origin + source.slice(origin.length) : source;
  const apiBase = base.origin + (base.pathname === "/" && url !== openapi ? pathname : base.pathname);
  return {
    apiBase,
    openapi: moved(openapi),
    graphql: moved(graphql),
    apiAuthProfiles: {},
    ownerScoped: [],
    roleSeed: void 0
  };
}

// src/model/difference.ts
function isRegression({ expected, raises }) {
  return !!(expected ?? raises);
}

// src/verdict/behaviour/pair-items.ts
var MAX_PAIRED = 60;
function wordsOf(text) {
  return new Set(text.toLowerCase().match(new RegExp("\\p{L}+|\\d+", "gu")));
}
function likeness(first, second) {
  const [a, b] = [wordsOf(first), wordsOf(second)];
  return [...a].filter((word) => b.has(word)).length / Math.max(a.size, b.size, 1);
}
function isPartOf(whole, part) {
  const words = wordsOf(whole);
  return [...wordsOf(part)].every((word) => words.has(word));
}
function scoreOf(before, after) {
  if (before.text === after.text && !!before.role === !!after.role) return 3;
  if (before.role !== after.role) return 0;
  return likeness(before.text, after.text) + (before.path && before.path === after.path ? 1 : 0);
}
function pairItems(gone, come) {
  const [before, after] = [new Set(gone), new Set(come)];
  const edits = [];
  const pair = (first, second) => {
    if (before.has(first) && after.delete(second) && before.delete(first)) edits.push({ before: first, after: second });
  };
  const scored = [...before].slice(0, MAX_PAIRED).flatMap(
    (first) => [...after].slice(0, MAX_PAIRED).map((second) => ({ first, second, score: scoreOf(first, second) }))
  );
  for (const { first, second } of scored.filter(({ score }) => score >= 0.3).sort((a, b) => b.score - a.score))
    pair(first, second);
  for (const role of new Set([...before].map((item) => item.role))) {
    const [firsts = [], seconds = []] = [before, after].map((items) => [...items].filter((item) => item.role === role));
    const mayPair = !role || firsts.length === seconds.length && !firsts.some(({ path }) => path);
    for (const [index, second] of mayPair ? seconds.slice(0, firsts.length).entries() : [])
      pair(firsts[index], second);
  }
  return [...edits, ...[...before].map((item) => ({ before: item })), ...[...after].map((item) => ({ after: item }))];
}

// src/verdict/behaviour/check-content.ts
var RAW_VALUE = /\b(?:NaN|undefined)\b|\[object \w+\]|Invalid Date|\{\{ ?[\w.]+ ?\}\}|[$%]\{[\w.]+\}/;
var STACK_TRACE = /\bat [\w.<>$ ]{1,80} \(\S+:\d+:\d+\)|Traceback \(most recent call last\)/;
var DOTTED_NAME = /^[a-z][\w-]*(?:[.:][a-z][\w-]*){2,}$|^[a-z]{3,}[.:][a-z]+(?:[A-Z_][a-z]+)+$/i;
var HOST_OR_FILE = /^www\.|\.(?:[a-z]{2}|com|org|net|dev|app|gov|edu|info|test|json|html|css|pdf|txt|png|jpe?g|ya?ml|zip|csv|xml)$/i;
function isPlaceholder(before, after) {
  if (STACK_TRACE.test(after)) return !STACK_TRACE.test(before);
  if (RAW_VALUE.test(after)) {
    const rest = after.split(RAW_VALUE).join(" ");
    return !RAW_VALUE.test(before) && new RegExp("\\p{L}", "u").test(rest) && isPartOf(before, rest) && likeness(before, rest) > 0.3;
  }
  return DOTTED_NAME.test(after) && !HOST_OR_FILE.test(after) && !/\w[.:]\w/.test(before);
}
function checkPlaceholders(edits) {
  const { before, after } = edits.find((edit) => edit.before && edit.after && isPlaceholder(edit.before.text, edit.after.text)) ?? {};
  if (!before || !after) return void 0;
  return {
    kind: "placeholder-text",
    // The keys of one catalogue are one fault.
    cause: DOTTED_NAME.test(after.text) ? after.text.replace(/[.:].*/, "") : foldVolatile(after.text),
    summary: `showed ${describeItem(before)}, now shows ${describeItem(after)}`,
    before: [describeItem(before)],
    after: [describeItem(after)],
    expected: after.role ? { type: "control", role: after.role, name: after.text, isShown: false } : { type: "text", text: after.text, isShown: false }
  };
}
function reworded(before, after) {
  let from = 0;
  while (from < before.length && before[from] === after[from]) from++;
  return `"${shorten(before, from)}" now reads "${shorten(after, from)}"`;
}
function kindAndSummary({ before, after }, { normaliser }) {
  const pathOf = ({ path }) => path ? normaliser.path(path) : "";
  const withPath = (item) => describeItem(item) + (item.path ? ` to ${pathOf(item)}` : "");
  if (!after) return [before?.role ? "control-removed" : "changed-text", `${withPath(before)} is gone`];
  if (!before) return [after.role ? "control-added" : "changed-text", `${withPath(after)} is new`];
  if (!before.role)
    return ["changed-text", reworded(normaliser.relative(before.text), normaliser.relative(after.text))];
  if (before.role !== after.role) return ["control-renamed", `${describeItem(before)} is now ${withPath(after)}`];
  if (pathOf(before) !== pathOf(after))
    return [
      "changed-link",
      `${describeItem(after)} led to ${pathOf(before) || "no page"}, now leads to ${pathOf(after) || "none"}`
    ];
  if (before.text !== after.text) return ["control-renamed", `${before.role} ${reworded(before.text, after.text)}`];
  const isDisabled = after.state?.includes("disabled");
  return [
    isDisabled ? "control-disabled" : "changed-text",
    `${describeItem(after)} is now ${after.state ?? `not ${before.state}`}`
  ];
}
function changeOf(edit, pair) {
  const [kind, summary] = kindAndSummary(edit, pair);
  const lines = (item) => item ? [
    [item.role ? describeItem(item) : item.text, item.path && `to ${pair.normaliser.path(item.path)}`, item.state].filter(Boolean).join(" ")
  ] : [];
  const cause = [edit.before, edit.after].map((item) => item && pair.normaliser.keyOf(item)).join();
  const [first = "#", second = "#"] = [edit.before, edit.after].map((item) => item && foldVolatile(item.text));
  return {
    kind,
    cause,
    summary,
    isNumeric: kind === "changed-text" && first === second && first.includes("#"),
    before: lines(edit.before),
    after: lines(edit.after)
  };
}
function unsharedItems({ divergence, family, seen, normaliser }) {
  const gone = divergence.missing.filter((item) => !seen.now.has(family, item));
  const come = divergence.extra.filter((item) => !seen.base.has(family, item));
  const distinct = (items) => {
    const names = new Set(items.filter(({ role }) => role).map(({ text }) => text));
    return items.filter(({ role, text }) => role || !names.has(text));
  };
  const [before, after] = [gone, come].map(
    (items) => new Set(items.filter(({ role }) => role).map(({ text }) => normaliser.text(text)))
  );
  return {
    gone: distinct(gone).filter(({ role, text }) => role || !after?.has(normaliser.text(text))),
    come: distinct(come).filter(({ role, text }) => role || !before?.has(normaliser.text(text)))
  };
}
function stateEdits({ divergence, normaliser }, onlyDisabled) {
  const { missing, extra, dropped } = divergence;
  const before = new Map([...missing, ...dropped].map((item) => [normaliser.identityOf(item), item]));
  return extra.flatMap((after) => {
    const former = before.get(normaliser.identityOf(after));
    return former && (!onlyDisabled || after.state?.includes("disabled")) ? pairItems([former], [after]) : [];
  });
}

// src/verdict/behaviour/normaliser.ts
var MONTH = "(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\\.?";
var MOMENT = new RegExp(
  [
    "\\d:\\d\\d",
    "\\b20\\d\\d\\b",
    "\\d[/.]\\d\\d?[/.]\\d\\d",
    `\\b${MONTH} \\d`,
    `\\d(?:st|nd|rd|th)? ${MONTH}\\b`,
    "\\d ?(?:[m\xB5n]?s|[mhd]|[ap]m|(?:sec|(?:milli|micro)?second|min|minute|hour|day|week|month|year)s?)\\b",
    "\\b(?:ago|now|yesterday|today|tomorrow|last (?:week|month|year))\\b"
  ].join("|"),
  "i"
);
var NAMED_MOMENT = /^(?:now|yesterday|last (?:week|month|year))$|\bgood (?:morning|afternoon|evening|night)\b/i;
var ID_AFTER_LABEL = /(?<=\b(?:id|request|trace|session|token|ref|build|commit)[:#]? )[a-z\d]{8,}\b/gi;
function isVolatile(text) {
  return MOMENT.test(text) || text.includes("(time)") || foldOpaqueIds(text, "") !== text;
}
var Normaliser = class {
  /** `folders` are those in which the two addresses differ. */
  constructor(addresses, rawFolders) {
    this.rawFolders = rawFolders;
    this.hosts = addresses.map((address) => new URL(address).host).sort((a, b) => b.length - a.length);
    this.folders = rawFolders.map((folder) => routeTemplate(folder));
  }
  rawFolders;
  hosts;
  folders;
  keys = /* @__PURE__ */ new WeakMap();
  /** A route template, relative to the deploy's root. A link to the other deploy counts as one to this. */
  path(template) {
    const [origin = "", host = ""] = /^https?:\/\/([^/]+)/.exec(template) ?? [];
    const path = this.hosts.includes(host) ? template.slice(origin.length) : template;
    const folder = this.folders.find((each) => path.startsWith(each) && /^(?:[/?#]|$)/.test(path.slice(each.length)));
    return folder ? path.slice(folder.length).replace(/^\/?/, "/") : path;
  }
  /** What one page has on both deploys. */
  page(address) {
    const page = `${address.replace(/^[^/]*\/\/[^/]*/, "").replace(/\/?(?=[?#]|$)/, "/")}`;
    const folder = this.rawFolders.find((each) => page.startsWith(each));
    return folder ? page.slice(folder.length - 1) : page;
  }
  /** What the pages of one kind share, whatever their records and options. */
  family(address) {
    return this.path(routeTemplate(address)).replace(/\?[^#]*/g, "");
  }
  /** What an item is, whatever its state. */
  identityOf(item) {
    return this.keysOf(item).identity;
  }
  keyOf(item) {
    return this.keysOf(item).key;
  }
  /** A text without the deploy's own URL. */
  relative(text) {
    let relative = text;
    for (const host of this.hosts)
      for (const scheme of ["https://", "http://", ""]) relative = relative.replaceAll(scheme + host, "");
    for (const folder of this.rawFolders) relative = relative.replaceAll(folder, "/");
    return relative;
  }
  text(text) {
    const relative = this.relative(text).replace(NAMED_MOMENT, "#").replace(ID_AFTER_LABEL, (id) => /\d/.test(id) ? "#" : id);
    return isVolatile(relative) ? foldVolatile(relative) : relative;
  }
  keysOf(item) {
    let keys = this.keys.get(item);
    if (!keys) {
      const identity = [item.role, this.text(item.text), item.path && this.path(item.path)].join("\n");
      keys = { identity, key: `${identity}
${item.state ?? ""}` };
      this.keys.set(item, keys);
    }
    return keys;
  }
};

// src/verdict/behaviour/check-control.ts
var PLAIN_EFFECTS = ["reload", "dialog", "download", "clipboard"];
var isFindable = ({ text }) => !!text && text.length < 200 && !isVolatile(text) && !/\[redacted/i.test(text);
function plainEffectsOf({ others = [] }) {
  return others.filter((effect) => PLAIN_EFFECTS.includes(effect));
}
function isAlive({
  action,
  destination,
  requests,
  others,
  isPassive,
  added = [],
  removed = []
}) {
  const control = controlOf(action);
  const isTick = ({ role, text }) => role === control?.role && (role === "radio" || role === "checkbox" && text === control?.name);
  const isTelling = (items) => {
    const telling = items.filter((item) => item.role !== "clickable" && !isTick(item));
    return telling.length > 1 || telling.some(({ role }) => role);
  };
  return !!(destination || requests || others?.some((effect) => effect !== "document") || !isPassive && (isTelling(added) || isTelling(removed)));
}
function doesNothing({ now, family, seen, divergence }) {
  const [added, removed] = [now.added, now.removed].map(
    (items) => items?.filter((item) => !seen.now.isUnprompted(family, item))
  );
  return !isAlive({ ...now, added, removed }) && (!!now.isPassive || !divergence.extra.length);
}
function lostEffectOf({ base, now, divergence, normaliser, view }) {
  if (base.destination) return { type: "destination", path: normaliser.path(base.destination) };
  const requests = (base.requests ?? []).filter(({ method }) => method !== "WS");
  const request = (write) => {
    const { method = "", path } = requests.find((each) => isWrite(each) === write) ?? {};
    return path === void 0 ? void 0 : { type: "request", method, path: normaliser.path(path) };
  };
  const { missing = [], kept = [] } = base.isPassive ? {} : divergence;
  const identities = [missing, kept].map((items) => new Set(items.map((item) => normaliser.identityOf(item))));
  const isToggled = (item) => identities.every((set) => set.has(normaliser.identityOf(item)));
  const inView = (items, isShown) => {
    const others = items.filter((item) => isFindable(item) && !view.shows(isShown ? "now" : "base", item));
    const { role, text } = others.find((item) => item.role && item.role !== "option") ?? others.find((item) => !item.role) ?? {};
    if (text === void 0) return void 0;
    return role ? { type: "control", role, name: text, isShown } : { type: "text", text, isShown };
  };
  const toggled = now.others ? void 0 : [...missing, ...kept].find((item) => item.state && item.state !== "disabled" && isToggled(item));
  const state = toggled && {
    type: "state",
    role: toggled.role,
    name: toggled.text,
    state: toggled.state?.split(" ")[0],
    isOn: missing.includes(toggled)
  };
  const hasOther = plainEffectsOf(base).length > 0 || isAlive({ added: missing.filter((item) => !isToggled(item)), removed: kept.filter((item) => !isToggled(item)) }) || missing.some((item) => !item.role) && !now.others;
  return request(true) ?? inView(missing, true) ?? inView(kept, false) ?? state ?? request(false) ?? (hasOther ? { type: "any-effect" } : void 0);
}
function isMeantToWork({ base: { action, signals } }) {
  const isChoice = action?.type === "change" && action.control.role === "option";
  const hadFault = signals?.some(({ isFail, kind }) => isFail || kind === "error-text");
  return !hadFault && (isChoice || action?.type === "click" || action?.type === "submit");
}
function mayBeIdle(pair, expected) {
  const { base, hasOtherData, lacksEarlierStep } = pair;
  const touchesRows = [...base.added ?? [], ...base.removed ?? []].some(({ list }) => list !== void 0);
  if (hasOtherData && (touchesRows || expected.type === "request" && expected.method === "GET")) return true;
  return lacksEarlierStep && !pair.isLive && expected.type !== "control" && expected.type !== "state";
}
function comparing(pair, base, now, otherwise) {
  const before = describeEffects(base, "past", pair.normaliser);
  const after = describeEffects(now, "present", pair.normaliser);
  const summary = before[0] ? `${before[0]}, now ${after[0] ?? otherwise}` : `now also ${after[0]}`;
  return { summary, before, after: after.length ? after : [otherwise], isOfControl: true };
}
function checkCovered({ now, view, label, family, lacksEarlierStep }) {
  if (now.problem !== "covered") return void 0;
  const texts = { before: [`${label} could be used`], after: [`${label} is covered`], isOfControl: true };
  const summary = "is now covered, and cannot be used";
  return view.hasExtraControls || lacksEarlierStep ? { kind: "changed-layout", cause: `covered ${family}`, summary, ...texts } : { kind: "covered-control", cause: family, summary, ...texts, expected: { type: "usable" } };
}
function isLoud(expected) {
  return expected.type === "destination" || expected.type === "control" && expected.isShown && expected.role !== "clickable";
}
function checkDead(pair) {
  const { base, now, controlId, hasOtherData, hasNewField } = pair;
  if (!doesNothing(pair)) return void 0;
  const expected = lostEffectOf(pair);
  const showsLine = !now.isPassive && [...now.added ?? [], ...now.removed ?? []].some(({ role }) => !role);
  if (showsLine && (!expected || !(isLoud(expected) || plainEffectsOf(base).length))) return void 0;
  const texts = comparing(pair, base.isPassive ? { ...base, added: [], removed: [] } : base, {}, "does nothing");
  const change = { kind: "changed-effect", cause: `dead ${controlId}`, hasStopped: true, ...texts };
  if (!expected) {
    const isDeclared = base.action?.type === "click" && base.action.control.role !== "clickable";
    const wasQuiet = isDeclared && base.others && !now.others;
    return (wasQuiet || base.requests) && !hasOtherData ? change : void 0;
  }
  const told = "isShown" in expected && !expected.isShown && (expected.type === "text" || expected.role === "clickable") ? void 0 : change;
  if (mayBeIdle(pair, expected)) return hasOtherData ? void 0 : told;
  const mayWait = pair.view.hasExtraControls && /^(?:checkbox|radio|option) /.test(pair.label);
  if (!isMeantToWork(pair) || mayWait || base.inForm && hasNewField) return told;
  const isForm = base.inForm && expected.type === "request" && expected.method !== "GET";
  return { ...texts, kind: isForm ? "form-not-sent" : "dead-control", cause: controlId, expected };
}
function checkForm(pair) {
  const { base, now, divergence, controlId, normaliser, hasNewField, lacksEarlierStep } = pair;
  const write = base.requests?.find((request) => request.fields && isWrite(request));
  if (!write || now.requests?.some(isWrite)) return void 0;
  const texts = comparing(pair, { requests: [write] }, { ...now, removed: [] }, "sends nothing");
  const summary = `sent ${describeRequest(write, normaliser)}, now does not and ${texts.after[0]}`;
  const goesOn = now.destination || now.others?.some((effect) => effect !== "document" && effect !== "scroll");
  if (!base.inForm || goesOn || hasNewField || lacksEarlierStep || divergence.extra.some(({ role, state }) => role && !state))
    return { kind: "changed-effect", cause: `unsent ${controlId}`, hasStopped: true, ...texts };
  const expected = { type: "request", method: write.method, path: normaliser.path(write.path) };
  return { kind: "form-not-sent", cause: controlId, ...texts, summary, expected };
}
function checkDestination(pair) {
  const { base, now, normaliser, label, family, hasOtherData } = pair;
  const [before, after] = [base, now].map(({ destination }) => destination && normaliser.path(destination));
  if (before === after || hasOtherData) return void 0;
  if (label)
    return {
      kind: "changed-link",
      cause: `${label} ${before} ${after}`,
      ...comparing(pair, base, now, "stays on the page"),
      ...!before && { summary: `now leads to ${after}` }
    };
  const summary = `ended at ${before}, now ends at ${after}`;
  return { kind: "changed-link", cause: `${family} ${summary}`, summary, before: [before ?? ""], after: [after ?? ""] };
}
function checkEffect(pair, isRewritten) {
  const { base, now, divergence, family, seen, controlId, normaliser } = pair;
  const { missing, extra, kept, dropped } = divergence;
  const isActive = !base.isPassive || !now.isPassive;
  const moved = [
    ...missing.filter((item) => seen.now.has(family, item) && item.state !== "disabled"),
    ...extra.filter((item) => seen.base.has(family, item) && item.state !== "disabled"),
    // Text often goes on a timer, and so at no certain step.
    ...[...kept, ...dropped].filter(({ role }) => role && role !== "clickable")
  ].filter((item) => !extra.some((each) => each.state === "disabled" && each.text === item.text));
  const shared = (base.added?.length ?? 0) + (base.removed?.length ?? 0) - missing.length - kept.length;
  const isMoved = moved.length * 2 > shared;
  const [before, after] = [plainEffectsOf(base), plainEffectsOf(now)];
  if (before.join() === after.join() && !(isActive && (moved.length && isMoved || isRewritten))) return void 0;
  const only = (own, other) => own.filter((each) => !other.includes(each));
  const texts = comparing(
    pair,
    { added: missing, removed: kept, others: only(before, after) },
    { added: extra, removed: dropped, others: only(after, before) },
    "does not"
  );
  const keys = [...moved, ...isRewritten ? extra : []].map((item) => normaliser.keyOf(item)).sort();
  return { kind: "changed-effect", cause: [controlId, before, after, ...keys].join(), ...texts };
}

// src/verdict/behaviour/seen.ts
function shapeOf(request, normaliser) {
  return `${describeRequest(request, normaliser)} ${request.fields}`;
}
var Seen = class {
  constructor(visits, normaliser) {
    this.normaliser = normaliser;
    const listed2 = /* @__PURE__ */ new Map();
    for (const { address, steps } of visits) {
      const family = normaliser.family(address);
      for (const [
        index,
        { action, destination, isPassive, alerts = [], added = [], removed = [], signals = [], requests = [] }
      ] of steps.entries()) {
        if (destination) this.paths.add(normaliser.path(destination));
        for (const alert of alerts) this.alerts.set(normaliser.text(alert), !index || this.hasAlertOnLoad(alert));
        for (const { signature } of signals) this.signatures.add(signature);
        for (const request of requests)
          this.requests.add(describeRequest(request, normaliser)).add(shapeOf(request, normaliser));
        if (index && (!action || isPassive && action.type !== "resize"))
          for (const item of [...added, ...removed]) this.unprompted.add(this.keyOf(family, item));
        if (listed2.get(added) === family) continue;
        listed2.set(added, family);
        for (const item of added) {
          this.items.add(this.keyOf(family, item));
          if (item.role && item.role !== "clickable") this.names.add(item.text);
          if (item.path) this.paths.add(normaliser.path(item.path));
          if (item.role && item.list === void 0) this.controls.add(normaliser.identityOf(item));
        }
      }
    }
  }
  normaliser;
  signatures = /* @__PURE__ */ new Set();
  /** As `METHOD /path`, and again with their fields after it. */
  requests = /* @__PURE__ */ new Set();
  /** Where its links and steps led. */
  paths = /* @__PURE__ */ new Set();
  /** The identities of all controls outside rows. */
  controls = /* @__PURE__ */ new Set();
  /** The names of all controls. */
  names = /* @__PURE__ */ new Set();
  items = /* @__PURE__ */ new Set();
  /** For each alert, whether a page has shown it on loading. */
  alerts = /* @__PURE__ */ new Map();
  unprompted = /* @__PURE__ */ new Set();
  has(family, item) {
    return this.items.has(this.keyOf(family, item));
  }
  hasAlert(text) {
    return this.alerts.has(this.normaliser.text(text));
  }
  hasAlertOnLoad(text) {
    return !!this.alerts.get(this.normaliser.text(text));
  }
  /** It has come or gone with no action as its cause, as a toast or a slide does. */
  isUnprompted(family, item) {
    return this.unprompted.has(this.keyOf(family, item));
  }
  keyOf(family, item) {
    return `${family}
${this.normaliser.identityOf(item)}`;
  }
};

// src/verdict/behaviour/check-requests.ts
function isAnswered({ status = 0, isRefused }) {
  return status > 0 && status < 400 && !isRefused;
}
function counterpartOf(request, { now, normaliser }) {
  return now.requests?.find((each) => describeRequest(each, normaliser) === describeRequest(request, normaliser));
}
function checkUnanswered(pair) {
  const { base, label, normaliser } = pair;
  const request = base.requests?.find((each) => isAnswered(each) && counterpartOf(each, pair)?.status === -1);
  if (!request) return void 0;
  const name = describeRequest(request, normaliser);
  return {
    kind: "request-unanswered",
    cause: name,
    summary: `${name} was answered, now is not`,
    isOfControl: !!label,
    before: [`${name} answered ${request.status}`],
    after: [`${name} gets no answer`],
    expected: { type: "request", method: request.method, path: normaliser.path(request.path), isAnswered: true }
  };
}
function checkRefused(pair) {
  const { base, now, label, normaliser, divergence, hasNewField, lacksEarlierStep } = pair;
  const request = base.requests?.find(
    (each) => isWrite(each) && isAnswered(each) && counterpartOf(each, pair)?.isRefused
  );
  if (!request || hasNewField || lacksEarlierStep) return void 0;
  const name = describeRequest(request, normaliser);
  const message = divergence.extra.find(({ role }) => !role);
  return {
    kind: "request-failed",
    cause: name,
    summary: `${name} was accepted, now its answer says that it failed`,
    isOfControl: !!label,
    before: describeEffects(base, "past", normaliser),
    after: describeEffects(now, "present", normaliser),
    // An exported test can see the message, and would take the status for a success.
    expected: message && isFindable(message) ? { type: "text", text: message.text, isShown: false } : { type: "request", method: request.method, path: normaliser.path(request.path), isAnswered: true }
  };
}
function changedFields(pair) {
  const { base, now, seen, normaliser } = pair;
  const unshared = (step, other) => step.requests?.filter((request) => !other.requests.has(shapeOf(request, normaliser))) ?? [];
  const requests = unshared(now, seen.base);
  return unshared(base, seen.now).flatMap((request) => {
    const [before, after] = [request.fields, counterpartOf(request, { ...pair, now: { requests } })?.fields];
    if (!before || !after) return [];
    const name = describeRequest(request, pair.normaliser);
    const gone = listed(
      before.filter((field) => !after.includes(field)),
      3
    );
    const come = listed(
      after.filter((field) => !before.includes(field)),
      3
    );
    const how = !come ? `no longer has ${gone}` : gone ? `had ${gone}, now has ${come}` : `now also has ${come}`;
    const summary = `${name} ${how}`;
    return {
      kind: "changed-request",
      cause: summary,
      summary,
      isOfControl: !!pair.label,
      before: [name, ...before],
      after: [name, ...after]
    };
  });
}
function checkRequests(pair) {
  const { base, now, seen, normaliser, label, hasOtherData } = pair;
  const only = (own = [], other = [], ever) => {
    const names = new Set(other.map((request) => describeRequest(request, normaliser)));
    return own.flatMap((request) => {
      const name = describeRequest(request, normaliser);
      return (isWrite(request) && label ? names.has(name) : hasOtherData || ever.has(name)) ? [] : name;
    });
  };
  const before = only(base.requests, now.requests, seen.now.requests).sort();
  const after = only(now.requests, base.requests, seen.base.requests).sort();
  if (!before.length && !after.length) return changedFields(pair);
  const summary = !after.length ? `no longer sends ${listed(before)}` : before.length ? `sent ${listed(before)}, now sends ${listed(after)}` : `now also sends ${listed(after)}`;
  const difference = {
    kind: "changed-request",
    cause: `${before} ${after}`,
    summary,
    isOfControl: !!label,
    before,
    after
  };
  return [difference, ...changedFields(pair)];
}
function checkWrites(pair) {
  const [base, now] = [pair.base, pair.now].map(({ requests }) => ({
    requests: requests?.filter(isWrite).slice(0, 1)
  }));
  return checkRequests({ ...pair, base: base ?? {}, now: now ?? {} });
}

// src/verdict/behaviour/view-diff.ts
function listOf({ role, path, list }) {
  return role && list !== void 0 ? `${role}
${path?.replace(/[^/]*$/, "") ?? ""}` : list;
}
var nameOf = ({ role, text }) => `${role} ${text}`;
var ViewDiff = class {
  constructor(normaliser) {
    this.normaliser = normaliser;
  }
  normaliser;
  /** How many more the base has, by key. */
  surplus = /* @__PURE__ */ new Map();
  /** How many items of each role and text are in view. */
  names = { base: /* @__PURE__ */ new Map(), now: /* @__PURE__ */ new Map() };
  /** How many parts of rows the preview shows, by list. */
  rows = /* @__PURE__ */ new Map();
  /** A step that only one side took is given alone. */
  apply(base, now) {
    const touched = /* @__PURE__ */ new Map();
    const count = (items = [], side, sign) => {
      for (const item of items) {
        const key = this.normaliser.keyOf(item);
        const entry = touched.get(key) ?? { item, base: 0, now: 0 };
        entry[side] += sign;
        touched.set(key, entry);
        this.names[side].set(nameOf(item), (this.names[side].get(nameOf(item)) ?? 0) + sign);
        const list = side === "now" ? listOf(item) : void 0;
        if (list !== void 0) this.rows.set(list, (this.rows.get(list) ?? 0) + sign);
      }
    };
    count(base?.added, "base", 1);
    count(base?.removed, "base", -1);
    count(now?.added, "now", 1);
    count(now?.removed, "now", -1);
    const divergence = { missing: [], extra: [], kept: [], dropped: [] };
    for (const [key, change] of touched) {
      const before = this.surplus.get(key)?.count ?? 0;
      const after = before + change.base - change.now;
      if (after) this.surplus.set(key, { count: after, item: change.item });
      else this.surplus.delete(key);
      const growth = after > 0 ? after - Math.max(before, 0) : Math.min(before, 0) - after;
      const name = after > 0 ? change.base > 0 ? "missing" : "dropped" : change.now > 0 ? "extra" : "kept";
      for (let copy = 0; copy < growth; copy++) divergence[name].push(change.item);
    }
    return divergence;
  }
  differsIn(item) {
    return this.surplus.has(this.normaliser.keyOf(item));
  }
  /** Whether one side shows the item, or another of its role and text. */
  shows(side, item) {
    return !!this.names[side].get(nameOf(item));
  }
  hasRowsIn(list) {
    return !!this.rows.get(list);
  }
  /** The preview shows some control outside rows that the base does not. */
  get hasExtraControls() {
    return [...this.surplus.values()].some(({ count, item }) => count < 0 && item.role && item.list === void 0);
  }
};

// src/verdict/behaviour/check-lists.ts
var MAX_ROW_EDITS = 3;
var isInRow = ({ list }) => list !== void 0;
function checkEmptyList(pair) {
  const { base, divergence, view, family, label, normaliser, hasOtherData } = pair;
  const lists = groupBy(divergence.missing.filter(isInRow), (item) => [listOf(item)]);
  const rows = [...lists].flatMap(([list, items]) => items.length > 1 && !view.hasRowsIn(list) ? items : []);
  if (!rows.length || divergence.extra.length > Math.max(1, rows.length / 2)) return void 0;
  const isWhole = rows.some(({ role }) => !role) || !base.added?.some((item) => isInRow(item) && !view.differsIn(item));
  if (!isWhole) return void 0;
  const heading = rows.find(({ list }) => list)?.list;
  const name = heading ? `the list under "${heading}"` : "a list";
  const texts = {
    before: firstLines(rows.map(describeItem)),
    after: divergence.extra.map(describeItem),
    isOfControl: !!label
  };
  const answers = base.requests?.filter(({ hasRecords }) => hasRecords) ?? [];
  const first = rows.find(({ role, text }) => !role && text.length < 200 && !isVolatile(text)) ?? rows.find(({ role }) => role);
  if (!answers[0] || !first || hasOtherData || !answers.every((each) => counterpartOf(each, pair)?.hasRecords))
    return { kind: "empty-list", cause: `${family} ${heading}`, summary: `${name} is now empty`, ...texts };
  return {
    kind: "data-not-shown",
    cause: `${family} ${heading}`,
    summary: `${name} is now empty, although ${describeRequest(answers[0], normaliser)} still gives records`,
    ...texts,
    expected: first.role ? { type: "control", role: first.role, name: first.text, isShown: true } : { type: "text", text: first.text, isShown: true }
  };
}
function isRewording({ before, after }) {
  if (!before || !after) return false;
  if (before.text === after.text) return true;
  return foldVolatile(before.text) !== foldVolatile(after.text) && likeness(before.text, after.text) >= 0.5;
}
function isColumnLost(edits, shown) {
  if (edits.length < 2) return false;
  if (edits.every(({ before, after }) => before && after && isPartOf(before.text, after.text))) return true;
  const lost = new Set(edits.map(({ before, after }) => !after && before));
  const places = shown.flatMap((item, index) => lost.has(item) ? index : []);
  const [gap = 0, ...gaps] = places.slice(1).map((place, index) => place - places[index]);
  return !lost.has(false) && gap > 1 && gaps.length > 0 && gaps.every((each) => each === gap);
}
function sortRowEdits(gone, come, { base }) {
  const repeated = (items) => [...groupBy(items, (item) => item.role ? [`${item.role} ${item.text}`] : []).values()].filter((copies) => copies.length > 1).flat();
  const [lost, won] = [new Set(repeated(gone)), new Set(repeated(come))];
  const rest = pairItems(
    gone.filter((item) => !lost.has(item)),
    come.filter((item) => !won.has(item))
  );
  const edits = pairItems([...lost], [...won]);
  const isSame = rest.length <= MAX_ROW_EDITS && rest.every(isRewording) || isColumnLost(rest, base.added ?? []);
  return isSame ? { edits: [...edits, ...rest], data: [] } : { edits: [], data: [...edits, ...rest] };
}
function changedData(edits, { normaliser }) {
  const [before = [], after = []] = ["before", "after"].map(
    (side) => edits.flatMap((edit) => edit[side] ?? [])
  );
  const [first, second] = [before[0], after[0]].map((item) => item && `"${shorten(item.text)}"`);
  const example = first && second ? `such as ${second} in place of ${first}` : first ? `without ${first}` : `with ${second}`;
  return {
    kind: "changed-data",
    cause: [...before, ...after].map((item) => normaliser.keyOf(item)).sort().join(),
    summary: `the data differs, ${example}`,
    before: firstLines(before.map(describeItem)),
    after: firstLines(after.map(describeItem))
  };
}

// src/verdict/behaviour/check-warnings.ts
var PAGE_FAULTS = /* @__PURE__ */ new Set(["broken-link", "not-found-view"]);
function hasLostAnswer(pair) {
  const { base, now, label } = pair;
  if (!label && !now.page) return true;
  return !!base.requests?.some((request) => {
    const counterpart = counterpartOf(request, pair);
    return isAnswered(request) && !(counterpart && isAnswered(counterpart));
  });
}
function hasLostContent(pair) {
  const { gone, come } = unsharedItems(pair);
  const [lost = 0, won = 0] = [gone, come].map((items) => items.filter((item) => !isInRow(item)).length);
  return lost > 1 && lost > won;
}
function becomesFail({ kind, isCodeError }, pair) {
  if (kind === "console-error") return !!isCodeError && hasLostContent(pair);
  if (kind === "http-4xx" || kind === "request-failed") return hasLostAnswer(pair);
  if (kind === "error-text") return pair.divergence.extra.some(({ text }) => ERROR_BOUNDARY.test(text));
  return PAGE_FAULTS.has(kind) || ["placeholder-text", "endless-loading", "frozen"].includes(kind);
}
function checkWarnings(pair) {
  const { base, now, seen, label, divergence, normaliser } = pair;
  const hadFault = (kind) => !!base.signals?.some((signal) => signal.kind === kind || PAGE_FAULTS.has(signal.kind));
  return (now.signals ?? []).filter(({ kind, signature, isFail }) => !isFail && !seen.base.signatures.has(signature) && !hadFault(kind)).filter((signal) => becomesFail(signal, pair)).map(({ kind, signature }) => {
    const isOfText = kind === "placeholder-text" || kind === "endless-loading";
    const before = isOfText ? divergence.missing.slice(0, 3).map((item) => `showed ${describeItem(item)}`) : label ? describeEffects(base, "past", normaliser) : ["loaded without this fault"];
    const after = divergence.extra.slice(0, 3).map((item) => `shows ${describeItem(item)}`);
    return { kind, cause: signature, summary: "", before, after, raises: signature };
  });
}
function isPageFault(kind) {
  return PAGE_FAULTS.has(kind);
}

// src/verdict/behaviour/check-alerts.ts
function checkAlerts(pair) {
  const { base, now, label, seen, divergence, normaliser, hasOtherData } = pair;
  const [before, after] = [base, now].map(({ destination }) => destination && normaliser.path(destination));
  if (before !== after || base.signals?.some(({ isFail }) => isFail)) return void 0;
  const fresh = (now.alerts ?? []).filter((text2) => !seen.base.hasAlert(text2));
  const error = fresh.find((text2) => (ERROR_BOUNDARY.test(text2) || STATUS_HEADING.test(text2)) && isFindable({ text: text2 }));
  if (!label) {
    const [lost] = divergence.missing;
    if (!error || !lost || !divergence.extra.some(({ text: text2 }) => text2 === error)) return void 0;
    return {
      kind: "error-text",
      cause: normaliser.text(error),
      summary: `showed ${describeItem(lost)}, now shows ${describeItem({ text: error })}`,
      before: firstLines(divergence.missing.map(describeItem)),
      after: firstLines(divergence.extra.map(describeItem)),
      expected: { type: "text", text: error, isShown: false }
    };
  }
  const text = error ?? fresh[0];
  if (!text || seen.now.hasAlertOnLoad(text) || !error && hasOtherData) return void 0;
  const isOfControl = !!controlOf(now.action);
  return {
    kind: error ? "error-text" : "changed-effect",
    cause: `${after} ${normaliser.text(text)}`,
    summary: `${isOfControl ? "" : `${label} `}leads to ${after}, which now shows ${describeItem({ text })}`,
    isOfControl,
    before: [`led to ${before}`],
    after: [`shows ${describeItem({ text })}`],
    expected: error ? { type: "text", text, isShown: false } : void 0
  };
}

// src/verdict/behaviour/compare-step.ts
var MAX_EDITS = 6;
function onlyCounts({ before, after }) {
  return !!before && !!after && foldVolatile(before.text) === foldVolatile(after.text) && before.path === after.path;
}
function isIdleOnBaseOnly({ base, now, divergence, family, seen, normaliser }) {
  if (base.destination || base.added?.some(({ role }) => role !== "clickable")) return false;
  if (now.destination) return seen.base.paths.has(normaliser.path(now.destination)) && !base.requests?.some(isWrite);
  return !isAlive(base) && divergence.extra.length > 0 && divergence.extra.every((item) => seen.base.has(family, item));
}
function compareContent(given) {
  const { gone, come } = unsharedItems(given);
  const rows = sortRowEdits(gone.filter(isInRow), come.filter(isInRow), given);
  const pair = { ...given, hasOtherData: given.hasOtherData || rows.data.length > 0 };
  const { hasOtherData, label } = pair;
  const rewritten = new Set(come.length ? pair.divergence.dropped.filter((item) => !item.role && !isInRow(item)) : []);
  const others = pairItems(
    [...gone.filter((item) => !isInRow(item)), ...rewritten],
    come.filter((item) => !isInRow(item))
  ).filter(({ before, after }) => after || !rewritten.has(before));
  const placeholder = checkPlaceholders([...others, ...rows.edits, ...given.hasOtherData ? [] : rows.data]);
  if (placeholder) return { differences: [placeholder], diverges: true };
  const effect = label && pair.now.action?.type !== "resize" && !hasOtherData ? checkEffect(pair, others.length > MAX_EDITS) : void 0;
  if (effect) return { differences: [effect], diverges: true };
  const isData = (edit) => hasOtherData && (onlyCounts(edit) || !!label && !edit.before?.role && !edit.after?.role);
  const edits = [...others, ...rows.edits, ...hasOtherData ? [] : stateEdits(pair, !!label)];
  const isToast = ({ before, after }) => !(before && after) && pair.toasts.has(before ?? after);
  const data = [...rows.data, ...edits.filter(isData)];
  const changes = edits.filter((edit) => !isData(edit) && !isToast(edit)).map((edit) => changeOf(edit, pair));
  return { differences: data.length ? [...changes, changedData(data, pair)] : changes, hasOtherData };
}
function compareStep(pair) {
  const { now, seen, label } = pair;
  if (now.signals?.some(({ isFail, signature }) => isFail && !seen.base.signatures.has(signature)))
    return { differences: [], diverges: true };
  const raised = checkWarnings(pair);
  if (raised.length) return { differences: raised, diverges: true };
  const stopped = checkCovered(pair) ?? checkUnanswered(pair) ?? checkRefused(pair);
  if (stopped || now.problem) return { differences: stopped ? [stopped] : [], diverges: true };
  if (label && isIdleOnBaseOnly(pair)) return { differences: [], diverges: true };
  const broken = (label && now.action?.type !== "resize" ? checkDead(pair) ?? checkForm(pair) : void 0) ?? checkDestination(pair) ?? checkAlerts(pair);
  if (broken) return { differences: [broken], diverges: true };
  const page = checkPage(pair);
  if (page.some(isRegression)) return { differences: page, diverges: true };
  const empty = checkEmptyList(pair);
  if (empty) return { differences: [empty, ...page], diverges: true, hasOtherData: !empty.expected };
  const content = compareContent(pair);
  const withData = { ...pair, hasOtherData: pair.hasOtherData || !!content.hasOtherData };
  return { ...content, differences: [...checkRequests(withData), ...checkPage(withData), ...content.differences] };
}

// src/verdict/behaviour/noise.ts
var WORDED = /[\p{L}\p{N}]/u;
function withoutNoise({ missing, extra, kept, dropped }, { base, now }, family, isOnLoad) {
  function steady(items) {
    const hasText = items.some(({ role }) => !role);
    return items.filter((item) => {
      const { role, text } = item;
      if (base.isUnprompted(family, item) || now.isUnprompted(family, item)) return false;
      if (role) return role !== "clickable" || isOnLoad || hasText && WORDED.test(text);
      if (text === "(time)") return false;
      return WORDED.test(text) && (isOnLoad || !base.names.has(text) || !now.names.has(text));
    });
  }
  return { missing: steady(missing), extra: steady(extra), kept: steady(kept), dropped: steady(dropped) };
}
function toastAt({ steps }, index) {
  const { added: [only, ...rest] = [], others = [], requests = [] } = steps[index] ?? {};
  const announces = requests.some(isWrite) || others.some((effect) => ["clipboard", "download", "storage"].includes(effect));
  const isGone = steps[index + 1]?.removed?.some(({ text }) => text === only?.text);
  return announces && isGone && !only?.role && !rest.length ? only : void 0;
}

// src/verdict/behaviour/compare-visit.ts
function isLostClick(step) {
  return !!step.isHalfClicked && !isAlive(step);
}
function isOtherLink(base, now) {
  const [before, after] = [controlOf(base.action), controlOf(now.action)];
  return after?.role === "link" && before?.key !== after.key;
}
function labelOf({ action }) {
  const control = controlOf(action);
  if (!control) return action ? action.type === "back" ? "going back" : "dismissing" : "";
  return describeControl(control);
}
function isSamePage(base, now, { normaliser }) {
  const wayOf = (visit) => [normaliser.page(pageOf(visit)), ...visit.route.map((step) => "control" in step ? step.control.role : "")].join();
  return wayOf(base) === wayOf(now);
}
function isComparable({ kind, raises }, { otherConditions }) {
  if (otherConditions.has("isSignedIn")) return kind === "styles-lost";
  if (otherConditions.has("viewport"))
    return !!raises || ["styles-lost", "request-unanswered", "slower-page"].includes(kind);
  return !(otherConditions.has("browser") && kind === "covered-control");
}
function wasBlockedOnce({ base, now, otherConditions }) {
  if (!otherConditions.has("allowsWrites") && !otherConditions.has("allowedRequests")) return false;
  const differs = ({ requests = [] }, other) => requests.some(
    ({ method, status }) => status === void 0 && other.requests?.some((each) => each.method === method && each.status !== void 0)
  );
  return differs(base, now) || differs(now, base);
}
function compareVisit(base, now, deploys, hasWritten = false) {
  const { normaliser, seen } = deploys;
  const family = normaliser.family(now.address);
  const view = new ViewDiff(normaliser);
  const isOtherPage = hasWritten || !isSamePage(base, now, deploys);
  const state = { hasOtherData: isOtherPage, lacksEarlierStep: false, hasNewField: false };
  const compared = [];
  let diverged = [];
  let hasFault = false;
  let next = 0;
  for (const [index, step] of now.steps.entries()) {
    const baseIndex = index ? step.follows : 0;
    const earlier = base.steps[baseIndex ?? -1];
    if (baseIndex === void 0 || !earlier) {
      view.apply(void 0, step);
      state.hasNewField ||= step.action?.type === "change";
      continue;
    }
    while (next < baseIndex) view.apply(base.steps[next++], void 0);
    next++;
    diverged = diverged.filter((item) => view.differsIn(item));
    const isDiverged = diverged.length > 0;
    const divergence = withoutNoise(view.apply(earlier, step), seen, family, !index);
    const label = labelOf(step);
    const controlId = `${step.action?.type} ${foldVolatile(label)}`;
    const isSubstitute = foldVolatile(label) !== foldVolatile(labelOf(earlier));
    state.hasOtherData ||= isSubstitute && !!step.group;
    const toasts = /* @__PURE__ */ new Set([toastAt(base, baseIndex), toastAt(now, index)]);
    const pair = { toasts, ...deploys, ...state, base: earlier, now: step, label, controlId, family, divergence, view };
    const isMissed = step.problem === "missing" || earlier.isHalfClicked !== step.isHalfClicked && [earlier, step].some(isLostClick);
    const isLeftOut = isMissed || !!earlier.problem;
    const result = isLeftOut ? { differences: [], diverges: true } : compareStep(pair);
    const differences = result.differences.filter((difference) => {
      if (!isComparable(difference, deploys)) return false;
      if (isSubstitute && !step.group) return !!difference.raises;
      if (difference.kind === "covered-control" || difference.cause.startsWith("covered ")) return !isDiverged;
      if (isRegression(difference)) return !(isDiverged && difference.kind === "data-not-shown");
      if (step.action?.type === "back" || difference.kind === "changed-link" && isOtherLink(earlier, step))
        return false;
      if (isOtherPage) return difference.kind === "changed-request";
      if (difference.kind === "changed-layout") return true;
      if (hasFault && difference.kind === "changed-effect") return !!difference.hasStopped;
      return !isDiverged;
    });
    compared.push({
      index,
      baseIndex,
      samples: [controlId, step.group ?? controlId].map((each) => `${family} ${each}`),
      isUncertain: state.hasOtherData || state.lacksEarlierStep || isDiverged,
      differences
    });
    state.hasOtherData ||= !!result.hasOtherData;
    state.lacksEarlierStep ||= isMissed || isSubstitute && !!result.diverges;
    hasFault ||= result.differences.some(isRegression);
    if (result.diverges) diverged.push(...Object.values(divergence).flat());
    if (wasBlockedOnce(pair)) {
      const last = compared.at(-1);
      last.differences = checkWrites(pair).filter((each) => isComparable(each, deploys));
      break;
    }
  }
  return compared;
}

// src/verdict/behaviour/compare-records.ts
var MIN_SHARE_OF_CONTROLS = 0.4;
var MIN_LOST_CONTROLS = 5;
var idOf = ({ kind, cause }) => `${kind} ${cause}`;
function routeOf({ route }, steps) {
  return [...route, ...steps.flatMap((step) => step?.action ?? [])];
}
function writes({ requests }) {
  return !!requests?.some((request) => isWrite(request) && request.status);
}
function unitsOf(steps) {
  return [...new Set(steps.flatMap((step) => step?.unit && !step.problem ? step.unit : []))];
}
var RecordComparison = class {
  constructor(base, preview, normaliser, isLive) {
    this.preview = preview;
    this.normaliser = normaliser;
    const seen = { base: new Seen(base.visits, normaliser), now: new Seen(preview.visits, normaliser) };
    this.deploys = {
      seen,
      normaliser,
      isLive,
      otherConditions: otherConditionsOf(base.conditions, preview.conditions)
    };
    this.hasWritten = [base, preview].some(({ visits }) => visits.some(({ steps }) => steps.some(writes)));
    const byId = new Map(base.visits.map((visit) => [visit.id, visit]));
    const pairs = preview.visits.flatMap((visit) => {
      const earlier = byId.get(visit.follows ?? "");
      return earlier ? { base: earlier, visit, steps: this.compare(earlier, visit) } : [];
    });
    this.recorded = unitsOf(base.visits.flatMap(({ steps }) => steps));
    this.compared = unitsOf(
      pairs.flatMap(
        (pair) => pair.steps.filter(
          ({ index, differences }) => differences.length || !/lost|unfinished/.test(pair.visit.steps[index]?.problem ?? "")
        ).map(({ baseIndex }) => pair.base.steps[baseIndex])
      )
    );
    const lost = this.lostApp(pairs);
    const found = this.steadyDifferences(pairs);
    this.candidates = lost ? [lost, ...found.filter(({ raises }) => raises)] : [...this.brokenLinks(found), ...found];
  }
  preview;
  normaliser;
  recorded;
  compared;
  candidates;
  deploys;
  hasWritten;
  compare(base, visit) {
    return compareVisit(base, visit, this.deploys, this.hasWritten);
  }
  candidateOf(difference, { base, visit }, index) {
    const step = visit.steps[index];
    const { action, way, unit = visit.steps[0]?.unit ?? "" } = step;
    const earlier = visit.steps.slice(0, index).filter(wasTaken);
    const steps = routeOf(visit, [...way?.map((each) => visit.steps[each]) ?? earlier, step]);
    const others = earlier.slice(1).filter((each) => !way?.includes(visit.steps.indexOf(each)));
    const trail = way && this.leaveNoTrace(others) ? steps : routeOf(visit, [...earlier, step]);
    return {
      ...difference,
      page: this.normaliser.family(pageOf(visit)),
      place: { unit, address: pageOf(visit), control: controlOf(action) },
      steps,
      trail,
      base,
      visit,
      index
    };
  }
  /** Together they left the view as it was, and stored nothing. */
  leaveNoTrace(steps) {
    const keys = (side) => steps.flatMap((step) => step[side]?.map((item) => this.normaliser.keyOf(item)) ?? []).sort().join();
    const stores = (step) => step.action?.type === "change" || !!step.others?.includes("storage") || writes(step);
    return !steps.some(stores) && keys("added") === keys("removed");
  }
  /** Leaves out what the records themselves show to be chance, or to come from one record's data. */
  steadyDifferences(pairs) {
    const openings = groupBy(pairs, ({ visit }) => [pageOf(visit)]);
    const steps = pairs.flatMap((pair) => pair.steps.map((step) => ({ pair, ...step })));
    const working = new Set(
      steps.flatMap(
        ({ pair, index, differences, samples }) => pair.visit.steps[index]?.problem || differences.some(isRegression) ? [] : samples
      )
    );
    const counts = /* @__PURE__ */ new Map();
    const onLoad = (visit, difference) => `${pageOf(visit)} ${idOf(difference)}`;
    for (const {
      visit,
      steps: [opening]
    } of pairs)
      for (const key of new Set(opening?.differences.map((each) => onLoad(visit, each))))
        counts.set(key, (counts.get(key) ?? 0) + 1);
    return steps.flatMap(({ pair, index, differences, samples, isUncertain }) => {
      const loads = openings.get(pageOf(pair.visit)) ?? [];
      return differences.filter((each) => !(isUncertain && isRegression(each) && samples.some((sample) => working.has(sample)))).filter(
        (each) => index || each.raises || loads[0] === pair && counts.get(onLoad(pair.visit, each)) === loads.length
      ).map((each) => this.candidateOf(each, pair, index));
    });
  }
  /** A link that worked now leads to a page that is not there. That page is new, so it has no pair. */
  brokenLinks(found) {
    const retargeted = found.filter(({ kind }) => kind === "changed-link");
    return this.preview.visits.flatMap(({ steps: [opening], address }) => {
      const fault = opening?.signals?.find(
        ({ kind, signature }) => isPageFault(kind) && !this.deploys.seen.base.signatures.has(signature)
      );
      const link = fault && retargeted.find(({ summary }) => summary.endsWith(` to ${this.normaliser.family(address)}`));
      return link ? { ...link, kind: fault.kind, cause: fault.signature, raises: fault.signature } : [];
    });
  }
  lostApp(pairs) {
    const { otherConditions, seen } = this.deploys;
    if ([...otherConditions].some((name) => name !== "browser" && name !== "allowsWrites")) return void 0;
    const controlsOf = ({ steps }) => steps[0]?.added?.filter(({ role }) => role) ?? [];
    const loaded = pairs.filter(
      ({ visit: { steps } }) => !steps[0]?.problem && !steps[0]?.signals?.some(({ isFail, kind }) => isFail || isPageFault(kind))
    );
    const controls = loaded.flatMap(({ base }) => controlsOf(base).filter(({ list }) => list === void 0));
    const before = new Set(controls.map((item) => this.normaliser.identityOf(item))).size;
    const after = seen.now.controls.size;
    if (after >= before * MIN_SHARE_OF_CONTROLS || before - after < MIN_LOST_CONTROLS) return void 0;
    const lossOf = ({ base, visit }) => controlsOf(base).length - controlsOf(visit).length;
    const worst = loaded.reduce((a, b) => lossOf(b) > lossOf(a) ? b : a);
    const difference = {
      kind: "app-lost",
      cause: "",
      summary: `the baseline had ${before} controls on the pages that were compared, and this deploy has ${after}`,
      before: [`${before} controls`],
      after: [`${after} controls`],
      expected: { type: "controls", count: controlsOf(worst.visit).length + Math.ceil(lossOf(worst) / 2) }
    };
    return this.candidateOf(difference, worst, 0);
  }
};

// src/verdict/behaviour/expectations.ts
function viewAfter(steps) {
  const counts = /* @__PURE__ */ new Map();
  const count = (item, sign) => {
    const key = JSON.stringify(item);
    counts.set(key, { item, count: (counts.get(key)?.count ?? 0) + sign });
  };
  for (const { added = [], removed = [] } of steps) {
    for (const item of added) count(item, 1);
    for (const item of removed) count(item, -1);
  }
  return [...counts.values()].flatMap(({ item, count: count2 }) => Array(Math.max(count2, 0)).fill(item));
}
function isAt(path, expected) {
  return !!path && (path.endsWith(expected) || expected === "/");
}
function showsText({ action, added = [], isPassive }) {
  const name = controlOf(action)?.name ?? "";
  return !isPassive && added.some(({ role, text }) => !role && text.toLowerCase() !== name.toLowerCase());
}
function holds(expected, steps) {
  const step = steps.at(-1);
  const { destination, requests, problem } = step;
  const named = (role, text) => viewAfter(steps).filter((item) => item.role === role && item.text === text);
  switch (expected.type) {
    case "text":
      return named(void 0, expected.text).length > 0 === expected.isShown;
    case "control":
      return named(expected.role, expected.name).length > 0 === expected.isShown;
    case "state":
      return named(expected.role, expected.name).some(({ state }) => !!state?.includes(expected.state)) === expected.isOn;
    case "request":
      return !!requests?.some(
        (each) => each.method === expected.method && isAt(each.path, expected.path) && (!expected.isAnswered || isAnswered(each))
      );
    case "destination":
      return isAt(destination, expected.path);
    case "any-effect":
      return isAlive(step) || showsText(step);
    case "usable":
      return !problem;
    case "styles":
      return Object.values(steps[0]?.page?.rules ?? {}).reduce((sum, rules) => sum + rules, 0) >= expected.rules;
    case "controls":
      return viewAfter(steps).filter(({ role }) => role).length >= expected.count;
    case "operation":
      return true;
  }
}
function visitOf([start, ...actions]) {
  return { route: [start], branch: "", steps: actions.map((action) => ({ action })) };
}
function isMet(expected, visit) {
  const { steps = [] } = visit ?? {};
  const last = Math.max(
    steps.findLastIndex(({ action }) => action),
    0
  );
  const { problem = steps.length ? void 0 : "lost" } = steps[last] ?? {};
  if (expected.type === "usable" && problem === "covered") return false;
  const isAwaited = problem === "unfinished" && expected.type === "request" && expected.isAnswered;
  if (problem && !isAwaited || steps.some((step) => step.problem === "lost")) return void 0;
  return steps.some((_, index) => index >= last && holds(expected, steps.slice(0, index + 1)));
}

// src/verdict/behaviour/confirm-differences.ts
var MAX_REGRESSIONS = 50;
var MAX_CHANGES = 500;
var MAX_DATA_CHANGES = 5;
var READINGS = 2;
var READINGS_ON_LOAD = 4;
var LONG_TRAIL = 10;
function firstOfEach(candidates) {
  const firsts = [...groupBy(candidates, (each) => [idOf(each)]).values()].map(
    (places) => places.reduce((a, b) => b.index < a.index ? b : a)
  );
  const rank = ({ kind }) => CHANGE_KINDS.indexOf(kind);
  const regressions = firsts.filter(isRegression);
  const data = firsts.filter(({ kind }) => kind === "changed-data").sort((a, b) => a.index - b.index);
  const changes = firsts.filter((each) => !isRegression(each) && each.kind !== "changed-data").sort((a, b) => rank(a) - rank(b));
  return {
    tried: [
      ...regressions.slice(0, MAX_REGRESSIONS),
      ...changes.slice(0, MAX_CHANGES),
      ...data.slice(0, MAX_DATA_CHANGES)
    ],
    surplus: Math.max(regressions.length - MAX_REGRESSIONS, 0) + Math.max(changes.length - MAX_CHANGES, 0)
  };
}
function following(visit, indexOf) {
  const steps = visit.steps.map((step) => ({
    ...step,
    follows: step.follows === void 0 ? void 0 : indexOf(step.follows)
  }));
  return { ...visit, steps };
}
var Confirmation = class {
  constructor(comparison, readers) {
    this.comparison = comparison;
    this.readers = readers;
  }
  comparison;
  readers;
  outcomes = /* @__PURE__ */ new Map();
  open(candidates) {
    return candidates.filter((each) => !this.outcomes.has(each));
  }
  /** Reads each visit once more on one side, as far as its last candidate, and compares it with the other side's. */
  async reread(candidates, side) {
    const groups = [...groupBy(this.open(candidates), ({ visit }) => [visit]).values()];
    const baseIndexOf = ({ visit, index }) => (index && visit.steps[index]?.follows) ?? 0;
    const requests = groups.map((group) => {
      const { base, visit } = group[0];
      if (side === "base") return { visit: scriptOf(base, Math.max(...group.map(baseIndexOf))) };
      return { visit: scriptOf(visit, Math.max(...group.map(({ index }) => index)), true) };
    });
    const readings = await (side === "base" ? this.readers.base?.read : this.readers.preview)?.(requests);
    for (const [position, group] of groups.entries()) {
      const { base, visit } = group[0];
      const reading = readings?.[position]?.visit;
      const pair = reading && (side === "base" ? [reading, following(visit, (follows) => reading.steps.findIndex((step) => step.follows === follows))] : [base, following(reading, (follows) => visit.steps[follows]?.follows)]);
      const steps = pair ? this.comparison.compare(...pair) : [];
      const shown = new Set(steps.flatMap(({ differences }) => differences.map(idOf)));
      for (const candidate of group.filter((each) => !shown.has(idOf(each)))) {
        const index = side === "base" ? baseIndexOf(candidate) : candidate.index;
        const step = index ? reading?.steps.find(({ follows }) => follows === index) : reading?.steps[0];
        this.outcomes.set(candidate, step && step.problem !== "lost" ? "noise" : "unconfirmed");
      }
    }
  }
  /** Beside numbers that change on each reading, one that has held still for a few is a slower counter. */
  dropCounters(candidates) {
    const numeric = candidates.filter(({ isNumeric }) => isNumeric);
    for (const group of groupBy(numeric, ({ visit, index }) => [`${visit.id} ${index}`]).values())
      if (group.some((each) => this.outcomes.get(each) === "noise"))
        for (const each of group) this.outcomes.set(each, "noise");
  }
  /** The crawl runs timers early, so a regression must show under the real clock too. Gives the steps that show it. */
  async underRealClock(candidate) {
    const { steps, trail, kind } = candidate;
    const expected = candidate.expected;
    const { preview, base } = this.readers;
    const check = async (read, route) => {
      const [reading] = await read([{ visit: visitOf(route), realClock: true }]);
      return isMet(expected, reading?.visit);
    };
    const needsTrail = trail.length <= LONG_TRAIL || expected.type === "text" || expected.type === "any-effect";
    const routes = steps.length < trail.length && (base || !needsTrail) ? [steps, trail] : [trail];
    let outcome = "unconfirmed";
    for (const route of routes) {
      const [here, there] = await Promise.all([check(preview, route), base && check(base.read, base.move(route))]);
      const isShown = here === false && (there ?? (!base || route === trail));
      if (isShown && !(kind === "dead-control" && await this.worksOnEitherTry(route))) return route;
      outcome = here === void 0 ? "unconfirmed" : "noise";
    }
    return outcome;
  }
  /** An element that is drawn anew as the mouse arrives can lose the first click. */
  async worksOnEitherTry(route) {
    const [reading] = await this.readers.preview([{ visit: visitOf([...route, route.at(-1)]) }]);
    return !!reading?.visit?.steps.filter(({ action }) => action).slice(-2).some(isAlive);
  }
};
async function confirmDifferences(comparison, readers) {
  const { tried, surplus } = firstOfEach(comparison.candidates);
  const confirmation = new Confirmation(comparison, readers);
  const ofSteps = tried.filter(({ raises, kind }) => !raises && kind !== "app-lost");
  const changes = ofSteps.filter((each) => !isRegression(each));
  const proofs = /* @__PURE__ */ new Map();
  await confirmation.reread(ofSteps, "preview");
  await Promise.all([
    ...confirmation.open(tried.filter(({ expected }) => expected)).map(async (candidate) => {
      const result = await confirmation.underRealClock(candidate);
      if (typeof result === "string") confirmation.outcomes.set(candidate, result);
      else proofs.set(candidate, result);
    }),
    (async () => {
      for (let reading = 1; reading < READINGS_ON_LOAD; reading++)
        await confirmation.reread(reading < READINGS ? changes : changes.filter(({ index }) => !index), "preview");
      if (readers.base) await confirmation.reread(changes, "base");
    })()
  ]);
  confirmation.dropCounters(changes);
  const places = groupBy(comparison.candidates, (each) => [idOf(each)]);
  const differences = confirmation.open(tried).flatMap(
    (first) => [first, ...(places.get(idOf(first)) ?? []).filter((each) => each !== first)].map((candidate) => {
      const { base: _base, visit: _visit, index: _index, trail, ...difference } = candidate;
      return {
        ...difference,
        steps: proofs.get(candidate) ?? (trail.length <= LONG_TRAIL / 2 ? trail : difference.steps)
      };
    })
  );
  return {
    differences,
    unconfirmed: surplus + [...confirmation.outcomes.values()].filter((each) => each === "unconfirmed").length
  };
}

// src/run/compare-behaviour.ts
var NO_RECORDS = "the baseline has no records. It will have once it is stored again.";
async function compareBehaviour(baseline, preview, readBase) {
  if (preview.api) return (await import("./compare-api-PTXICDU5.js")).compareApi(baseline, preview, readBase);
  const addresses = [preview.address, baseline.address];
  const comparison = new RecordComparison(
    baseline.records,
    preview.records,
    new Normaliser(addresses, foldersOf(...addresses)),
    !!baseline.findings
  );
  const base = baseline.findings && readBase ? { read: readBase, move: moverOf(...addresses) } : void 0;
  const confirmed = await confirmDifferences(comparison, { preview: preview.read, base });
  const { recorded, compared } = comparison;
  const note = noteOnConditions(baseline.records.conditions, preview.records.conditions);
  return confirmRaised({ ...confirmed, recorded, compared, note }, preview.findings, preview.replay);
}
async function withPlannedRegressions(findings, planned, read) {
  const regressions = planned.flatMap(
    ({ signature, steps, regression }) => regression ? { signature, steps, ...regression } : []
  );
  const raised = findings.map((finding) => {
    const { before, after } = regressions.find(({ signature }) => signature === finding.signature) ?? {};
    return before ? { ...finding, before, after, severity: "fail", confirmation: "confirmed" } : finding;
  });
  const checked = regressions.filter(({ expected }) => expected);
  const readings = await read(checked.map(({ steps }) => ({ visit: visitOf(steps), realClock: true })));
  const shown = checked.filter(({ expected }, index) => expected && isMet(expected, readings[index]?.visit) === false);
  const confirmed = { severity: "fail", status: "new", confirmation: "confirmed", source: null, replay: "" };
  return [...shown.map((regression) => ({ ...regression, ...confirmed })), ...raised];
}

// src/verdict/behaviour/fold-differences.ts
var MAX_SUMMARIES = 3;
function groupsBy(differences, keyOf) {
  return [...groupBy(differences, (each) => [keyOf(each)]).values()];
}
function subjectsOf(group) {
  return group.flatMap(({ isOfControl, place }) => {
    if (!isOfControl) return [];
    return place.control ? describeControl(place.control) : "Escape";
  });
}
function entryOf(group, signature) {
  const [first] = group;
  const causes = groupsBy(group, idOf).map(([each]) => each);
  const isOne = first.kind === "changed-data" || isRegression(first);
  const summaries = [...new Set((isOne ? [first] : causes).map(({ summary }) => summary))];
  const rest = summaries.length - MAX_SUMMARIES;
  const what = summaries.slice(0, MAX_SUMMARIES).join("; ") + (rest > 0 ? `; and ${rest} more` : "");
  const pages = [...new Set(group.map(({ page }) => page))];
  const noun = operationAt(first.place.address) ? "operations" : "pages";
  const where = pages.length > 2 ? `${first.page} and ${pages.length - 1} more ${noun}` : pages.join(" and ");
  const subject = listed(first.isOfControl ? subjectsOf(group) : [], first.kind === "covered-control" ? 4 : 2);
  const { control } = first.place;
  const after = subject || !control || control.role === "window" ? "" : `, after ${describeControl(control)}`;
  const width = first.kind !== "changed-layout" && first.steps.some(({ type }) => type === "resize") ? " at phone width" : "";
  const told = first.kind === "covered-control" ? group : isOne ? [first] : causes;
  return {
    signature,
    message: `${subject ? `${subject} on` : "On"} ${where}${width}${pages.length > 1 ? "" : after}: ${what}`,
    steps: first.steps,
    ...first.source && { source: first.source },
    places: [...new Map(group.map(({ place }) => [place.unit, place])).values()],
    before: firstLines(told.flatMap(({ before }) => before)),
    after: firstLines(told.flatMap((each) => each.kind === "spec-addition" ? each.summary : each.after))
  };
}
function regressionsOf(differences) {
  const causes = groupsBy(
    differences.filter(({ expected }) => expected),
    idOf
  );
  const isUnnamed = ([{ place }]) => Number(!place.control?.name);
  const ordered = causes.sort((a, b) => isUnnamed(a) - isUnnamed(b) || (idOf(a[0]) < idOf(b[0]) ? -1 : 1));
  const joined = groupBy(ordered, ([{ kind, page, summary, cause, expected }]) => [
    JSON.stringify([kind, page, summary, expected?.type === "any-effect" && cause])
  ]);
  return [...joined.values()].map((groups) => groups.flat()).map((group) => ({
    ...entryOf(group, stableHash(idOf(group[0]))),
    kind: group[0].kind,
    expected: group[0].expected,
    severity: "fail",
    status: "new",
    // A spec is not replayed.
    confirmation: group[0].expected?.type === "operation" && !group[0].command ? void 0 : "confirmed",
    source: group[0].source ?? null,
    replay: group[0].command ?? ""
  }));
}
function changesOf(differences) {
  const causes = groupsBy(
    differences.filter((each) => !isRegression(each)),
    idOf
  );
  const groups = groupBy(causes, (group) => {
    const { kind } = group[0];
    return [
      kind === "changed-data" || kind === "spec-addition" ? kind : `${kind} ${[...new Set(group.map(({ place }) => place.unit))].sort()}`
    ];
  });
  const changes = [...groups.values()].map((joined) => {
    const kind = joined[0]?.[0].kind;
    const ids = kind === "changed-data" ? [kind] : joined.map(([first]) => idOf(first)).sort();
    return { kind, ...entryOf(joined.flat(), stableHash(ids.join())) };
  });
  const rankOf = ({ kind }) => CHANGE_KINDS.indexOf(kind);
  return changes.sort(
    (a, b) => rankOf(a) - rankOf(b) || b.places.length - a.places.length || (a.message < b.message ? -1 : 1)
  );
}

// src/verdict/changed-lines.ts
var MAX_LINES = 10;
function newIfOnChangedLine(finding, code) {
  const { severity, source, callStack } = finding;
  const isChanged = source && code?.files.some(({ path, lines }) => path === source.path && lines.some(({ line }) => line === source.line));
  return severity === "fail" && isChanged && !callStack ? { ...finding, status: "new" } : finding;
}
function withChangedLines(item, code) {
  const lines = code && item.before ? linesRunBy(
    code,
    item.places.map(({ unit }) => unit)
  ) : [];
  return lines.length ? { ...item, source: item.source ?? lines[0], changedLines: lines.slice(0, MAX_LINES) } : item;
}

// src/verdict/missed-coverage.ts
function withMissed({ baseline, target, exhaustivenessLedger: ledger }, stored) {
  if (!stored || baseline?.kind !== "result") return baseline;
  const isInFolder = foldersOf(stored.target.address, target.address).length > 0;
  const isPage = ({ role }) => role === "page";
  const settled = ledger.filter(
    (entry) => isPage(entry) && (wasTried(entry) || ["out-of-scope", "twin", "unaffected"].includes(entry.reason))
  );
  const reached = new Set(settled.flatMap(({ id, address }) => [id, routeTemplate(address)]));
  const capped = new Set(ledger.filter(({ reason }) => reason === "capped").map(({ id }) => id));
  const offered = new Set(ledger.map(({ id }) => id));
  const missed = stored.exhaustivenessLedger.filter(isCovered).flatMap((entry) => {
    if (operationAt(entry.address)) return offered.has(entry.id) && !reached.has(entry.id) ? entry.id : [];
    if (!isPage(entry)) return capped.has(entry.id) ? entry.id : [];
    const route = routeTemplate(rebase(entry.address, stored.target.address, target.address, isInFolder));
    return reached.has(entry.id) || reached.has(route) ? [] : route;
  });
  return missed.length ? { ...baseline, missed: new Set(missed).size } : baseline;
}

// src/run/finalize.ts
function comparisonSignals({ crawlState, failure }, ms, signal) {
  const timeUp = deadlineIn(ms, signal);
  return { timeUp, replays: failure || !crawlState.pages.size ? AbortSignal.abort() : timeUp };
}
function currentRunOf({ crawlState, findings, replay }) {
  return { findings, ledger: crawlState.ledger, stepsTo: crawlState.stepsTo.bind(crawlState), replay };
}
function isOwnFinding({ expected, kind }) {
  return !expected && !CHANGE_KINDS.some((each) => each === kind);
}
async function finalize(crawl, {
  baselines,
  behaviour,
  changedCode,
  strict,
  ignore,
  severity,
  annotate,
  plan,
  redactor,
  signal,
  warn
}) {
  const { target, crawlState, failure, isShard } = crawl;
  const { differences = [] } = behaviour ?? {};
  const found = withSeverities(withRaised(crawl.findings, differences), severity);
  const current = currentRunOf({ ...crawl, findings: found.sort(worstFirst) });
  const stored = baselines.stored && {
    ...baselines.stored,
    findings: withSeverities(baselines.stored.findings.filter(isOwnFinding), severity)
  };
  const ledger = [...current.ledger];
  const comparison = redactor.deep(await assignStatuses(current, target.address, { ...baselines, stored }));
  const { changes, findings: gatedChanges } = sortChanges(changesOf(differences), severity);
  const all = [...withSeverities(regressionsOf(differences), severity), ...comparison.findings, ...gatedChanges].map(
    (finding) => withChangedLines(newIfOnChangedLine(finding, changedCode), changedCode)
  );
  const rules = rulesInForce(ignore, (/* @__PURE__ */ new Date()).toISOString().slice(0, 10), warn);
  const findings = redactor.deep(await Promise.all(applyIgnores(all.sort(worstFirst), rules).map(annotate)));
  const baselineOnly = redactor.deep(await Promise.all(comparison.baselineOnly.map(annotate)));
  const unseen = baselineOnly.map((finding) => ({ ...finding, confirmation: void 0, before: void 0 }));
  plan?.folder.addPlan(
    planOf({ target, findings: [...findings, ...unseen] }, crawlState.visits, plan.viewport),
    plan.name
  );
  const stoppedBy = signal?.aborted ? "signal" : crawl.stoppedBy;
  const pages = crawlState.pages.size;
  const { baseline: info } = comparison;
  const baseline = info && behaviour && info.kind !== "missing" ? { ...info, behaviour: redactor.deep(infoOf(behaviour)) } : info;
  return {
    verdict: {
      target,
      baseline: crawl.isReplay ? baseline : withMissed({ baseline, target, exhaustivenessLedger: ledger }, baselines.stored),
      ...redactor.deep(decide({ kind: target.kind, findings, ledger, pages, strict, stoppedBy, failure, isShard })),
      stoppedBy,
      coverage: coverageOf(isShard ? ledger.filter(({ reason }) => reason !== "other-shard") : ledger),
      counts: { pages, states: crawlState.states.size, actions: crawlState.actions }
    },
    details: {
      strict,
      findings,
      baselineOnly,
      changes: redactor.deep(
        applyIgnores(
          changes.map((change) => withChangedLines(change, changedCode)),
          rules
        )
      ),
      suggestedFlags: redactor.deep(crawlState.suggestedFlags),
      missing: crawlState.missing,
      exhaustivenessLedger: ledger
    }
  };
}

// src/settings/plan-file.ts
async function readPlan(path) {
  const plan = await readRunFile(path, "plan", "plan.json", ["visits", "findings"]);
  const damaged = (where) => refuse(`The plan ${JSON.stringify(path)} is damaged at ${where}. Use it as Comber wrote it, or crawl again.`);
  if (!isRecord(plan.target) || !isTargetUrl(plan.target.address)) damaged("target.address");
  const { viewport } = plan;
  if (!isRecord(viewport) || ![viewport.width, viewport.height].every((size) => Number.isInteger(size) && Number(size) > 0))
    damaged("viewport");
  const unnamed = plan.findings.findIndex((finding) => typeof finding?.signature !== "string");
  if (unnamed >= 0) damaged(`findings[${unnamed}].signature`);
  plan.findings.forEach(({ note, regression }, index) => {
    const isValid = note === void 0 || typeof note?.text === "string" && typeof note.likelyNoise === "boolean";
    if (!isValid) damaged(`findings[${index}].note`);
    if (!isPlannedRegression(regression)) damaged(`findings[${index}].regression`);
  });
  for (const list of ["visits", "findings"]) {
    plan[list].forEach((entry, index) => {
      const step = indexOfInvalidStep(isRecord(entry) && entry.steps);
      if (step >= 0) damaged(`${list}[${index}].steps[${step}]`);
    });
  }
  return plan;
}

export {
  createPool,
  forBaseDeploy,
  Normaliser,
  idOf,
  visitOf,
  NO_RECORDS,
  compareBehaviour,
  withPlannedRegressions,
  regressionsOf,
  changesOf,
  comparisonSignals,
  currentRunOf,
  finalize,
  readPlan
};
