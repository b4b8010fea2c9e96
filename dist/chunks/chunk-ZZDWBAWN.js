import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  CAPABILITIES
} from "./chunk-5N4JS4S7.js";
import {
  SECRET_VARIABLES
} from "./chunk-FB5SVSC4.js";
import {
  owns
} from "./chunk-ATKOELDK.js";
import {
  exploreTask
} from "./chunk-CQWHOF7M.js";
import {
  groupBy
} from "./chunk-NNWGISYU.js";
import {
  stableHash
} from "./chunk-K6FXB4PK.js";

// src/fleet/deploy-fingerprint.ts
var MAX_FILES = 12;
var LONGEST_PAGE = 2e6;
var TAG = /<([a-z][\w-]*)(\s[^<>]*)>/gi;
var HANDLER = /\son[a-z]+=(?:"([^"]*)"|'([^']*)')/gi;
var INLINE_SCRIPT = /<script(\s[^<>]*)?>([\s\S]*?)(?:<\/script>|$)/gi;
var DATA_SCRIPT = /\b__\w|\$R[A-Z]\b/;
var STRING = /"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'|`[^`]*`/g;
var TIME = /\d{10,}|\d{4}-\d\d-\d\d|\d\d?:\d\d(?::\d\d(?:\.\d+)?)?/g;
function attribute(attributes, name) {
  return new RegExp(`\\s${name}=(?:"([^"]*)"|'([^']*)'|(\\S+))`, "i").exec(attributes)?.slice(1).join("") ?? "";
}
var hashOfSet = (items) => stableHash(JSON.stringify([...new Set(items)].sort()));
function namesInCode(html) {
  const scripts = [...html.matchAll(INLINE_SCRIPT)].filter(([, attributes = "", code = ""]) => !/json|html|template/i.test(attributes) && !DATA_SCRIPT.test(code)).map(([, , code = ""]) => code);
  const handlers = [...html.matchAll(HANDLER)].map((match) => match.slice(1).join(""));
  return [...scripts, ...handlers].flatMap(
    (code) => code.replace(/&(?:quot|#0?39|#x27);/g, '"').replace(STRING, "").match(/\b[a-z_]+\b/gi) ?? []
  ).filter((name) => !["true", "false", "null"].includes(name));
}
function isPersonal({ headers }) {
  return /private/i.test(String(headers["cache-control"])) || /cookie|authorization/i.test(String(headers.vary));
}
async function sampleDeploy(fetchText, address, signal) {
  const page = await fetchText(address, signal);
  if (!page) return void 0;
  const at = (/* @__PURE__ */ new Date()).toISOString();
  const html = page.text.slice(0, LONGEST_PAGE);
  const { origin, pathname } = new URL(page.address);
  const tags = [...html.matchAll(TAG)].map(([, name = "", attributes = ""]) => ({
    name: name.toLowerCase(),
    get: (key) => attribute(attributes, key)
  }));
  const files = tags.flatMap(({ name, get }) => {
    const path = name === "script" ? get("src") : name === "link" && get("rel") === "stylesheet" && get("href");
    return path && URL.parse(path.replaceAll("&amp;", "&"), page.address) || [];
  });
  const versions = tags.filter(({ name, get }) => name === "meta" && /version|build|release|commit|revision/i.test(get("name"))).map(({ get }) => get("content"));
  const marks = {
    files: hashOfSet(files.map((file) => file.pathname.replace(/;.*/, ""))),
    inline: hashOfSet(namesInCode(html)),
    version: hashOfSet(versions)
  };
  const own = files.filter((file) => file.origin === origin).slice(-MAX_FILES);
  await Promise.all(
    own.map(async (file) => {
      const fetched = await fetchText(file.href, signal);
      if (fetched && !isPersonal(fetched))
        marks[stableHash(file.pathname)] = stableHash(fetched.text.replace(TIME, ""));
    })
  );
  return { at, page: stableHash(pathname), marks };
}
function findRedeploy(samples) {
  const inOrder = samples.toSorted((a, b) => Date.parse(a.at) - Date.parse(b.at));
  const keysOf = ({ page, marks }) => Object.keys(marks).map((mark) => `${page} ${mark}`);
  for (const [key, series] of groupBy(inOrder, keysOf)) {
    const values = series.map(({ marks }) => marks[key.slice(key.indexOf(" ") + 1)]);
    const changes = values.flatMap((value, index) => index && value !== values[index - 1] ? index : []);
    const distinct = new Set(values).size;
    const [first] = changes;
    if (first && distinct === changes.length + 1 && distinct <= values.length / 2)
      return series.slice(first - 1, first + 1);
  }
  return void 0;
}

// src/fleet/shard.ts
var RIGHTS = [
  "allowWrites",
  "allowRequests",
  "allowControls",
  "allowReads",
  "allowHosts",
  "crossOrigin",
  "externalLinks",
  "storageState",
  "login",
  "steps"
];
var SCOPE = ["include", "exclude", "samples", "nearDup", "maxPerState", "viewport", "severity"];
function isPart({ shard, part }) {
  return !!(shard || part);
}
function shareOfCaps(settings) {
  const { index = 1, count = 1 } = settings.shard ?? {};
  const share = (cap) => Math.max(1, Math.floor((cap + count - index) / count));
  return { ...settings, maxActions: share(settings.maxActions), maxStates: share(settings.maxStates) };
}
function shareOfStarts({ target, starts, urlScope }, { shard, allowWrites, openapi }) {
  const tasks = starts.map((start) => exploreTask(urlScope, start));
  if (!shard) return { tasks };
  if (!CAPABILITIES[target.kind].unitsAreStarts) return { tasks: tasks.map((task) => ({ ...task, shard })) };
  const collectionOf = (address) => address.slice(target.address.length).replace(/\/?[{#].*/s, "");
  const isOwn = ({ id, address }) => owns(shard, allowWrites && openapi ? collectionOf(address) : id);
  return { tasks: tasks.filter(isOwn), leftOut: tasks.filter((task) => !isOwn(task)) };
}
function termsOf(settings) {
  const { storageState, login, loginSteps, steps } = settings;
  const values = {
    ...settings,
    // Parts that were stored before these settings existed have no term for them.
    allowControls: settings.allowControls.length ? settings.allowControls : void 0,
    allowReads: settings.allowReads.length ? settings.allowReads : void 0,
    storageState: !!storageState,
    login: login || loginSteps ? true : void 0,
    steps: steps ? true : void 0
  };
  const terms = [...RIGHTS, ...SCOPE].filter((key) => values[key] !== void 0);
  return Object.fromEntries(terms.map((key) => [key, hashOf(values[key])]));
}
function hashOf(value) {
  return stableHash(JSON.stringify(Array.isArray(value) ? value.toSorted() : value));
}
function partOf(settings, { target, starts, urlScope }, crawlState, baseline) {
  const { unitsAreStarts } = CAPABILITIES[target.kind];
  const sampled = baseline?.exhaustivenessLedger.filter(({ reason }) => reason === "sampled") ?? [];
  const routes = crawlState.findings.map(({ signature, places }) => [
    signature,
    Object.fromEntries(places.map(({ unit }) => [unit, crawlState.stepsTo(signature, unit)]))
  ]);
  return {
    name: settings.part,
    shard: settings.shard,
    terms: {
      ...termsOf(settings),
      baseline: hashOf(sampled.map(({ id }) => id)),
      operations: hashOf(unitsAreStarts ? starts.map((start) => urlScope.locate(start).id) : [])
    },
    pages: [...crawlState.pages].sort(),
    states: [...crawlState.states].sort(),
    routes: Object.fromEntries(routes),
    learning: settings.shard && unitsAreStarts ? { answers: crawlState.learning.answers ?? [] } : void 0
  };
}
function watchDeploy({ target, fetchText }, { shard }, env, signal) {
  const sample = async () => fetchText && shard && shard.count > 1 ? sampleDeploy(fetchText, target.address, signal) : void 0;
  let first;
  return {
    begin() {
      first ??= sample();
    },
    async end() {
      const deploy = first && [await first, await sample()].filter((each) => !!each);
      return {
        deploy: deploy?.length ? deploy : void 0,
        credentials: Object.keys(SECRET_VARIABLES).filter((name) => env[name]),
        ciCommit: env.GITHUB_SHA || env.CI_COMMIT_SHA || void 0
      };
    }
  };
}

export {
  findRedeploy,
  RIGHTS,
  isPart,
  shareOfCaps,
  shareOfStarts,
  termsOf,
  partOf,
  watchDeploy
};
