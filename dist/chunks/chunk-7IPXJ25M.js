import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  SEVERITIES
} from "./chunk-GABXI3XU.js";
import {
  FORMAT_VERSION
} from "./chunk-EXKYL6AH.js";
import {
  CAPABILITIES
} from "./chunk-5N4JS4S7.js";
import {
  groupBy
} from "./chunk-NNWGISYU.js";
import {
  SECRET_VARIABLES
} from "./chunk-ZIMNF2R6.js";
import {
  isShown,
  owns
} from "./chunk-ABFXYTTK.js";
import {
  exploreTask
} from "./chunk-GBYRKZLU.js";
import {
  coversSites,
  describe,
  isSameSite,
  matchCauses,
  matchTexts,
  mayBeSameFile,
  relativeText,
  throwSiteOf
} from "./chunk-JEGA6B64.js";
import {
  coversPage
} from "./chunk-OLYSUYUN.js";
import {
  REASONS,
  wasTried
} from "./chunk-6BA4LOAY.js";
import {
  needsPageChecks
} from "./chunk-LE5ALUXO.js";
import {
  REDACTED
} from "./chunk-QA2XFWSL.js";
import {
  foldVolatile
} from "./chunk-H344RJXK.js";
import {
  stableHash
} from "./chunk-K6FXB4PK.js";
import {
  ComberError
} from "./chunk-JJJPUKCH.js";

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

// src/engine/plan.ts
function planOf({ target, findings }, visits, viewport) {
  return {
    formatVersion: FORMAT_VERSION,
    target,
    viewport,
    visits: visits.map(({ route, auditAfter }) => ({ steps: route, auditAfter })),
    findings: findings.map(
      ({ signature, steps, confirmation, note, kind, message, places, before, after, expected }) => ({
        signature,
        steps,
        confirmed: confirmation === "confirmed",
        note,
        regression: before && { kind, message, places: places.slice(0, 1), before, after, expected }
      })
    )
  };
}
function rebase(address, from, to, isStart = false) {
  const target = new URL(to);
  const isBare = target.pathname === "/" && !target.hash && !isStart;
  if (address === from && !isBare) return to;
  if (address === from && target.search) return new URL(new URL(from).pathname + target.search, to).href;
  if (address === from && address.includes(REDACTED))
    return withoutRedacted(new URL(rootOf(to) + address.slice(rootOf(from).length)));
  const bases = isBare ? [rootOf] : [folderAt, (url) => new URL(".", url).href, rootOf];
  const base = bases.find((baseOf) => address.startsWith(baseOf(from)));
  return base ? base(to) + address.slice(base(from).length) : address;
}
function withoutRedacted(url) {
  for (const [name, value] of [...url.searchParams]) if (value.includes(REDACTED)) url.searchParams.delete(name);
  return url.href;
}
function foldersOf(first, second) {
  if (!first.startsWith("http") || !second.startsWith("http")) return [];
  const [a = [], b = []] = [first, second].map((url) => new URL(folderAt(url)).pathname.split("/").filter(Boolean));
  while (a.length && a.at(-1) === b.at(-1)) {
    a.pop();
    b.pop();
  }
  const folders = [a, b].flatMap((segments) => segments.length ? `/${segments.join("/")}/` : []);
  return folders.sort((x, y) => y.length - x.length);
}
function rootOf(url) {
  return new URL("/", url).href;
}
function folderAt(url) {
  return new URL(new URL(url).pathname.replace(/\/[^/]*\.\w{2,4}$|\/?$/, "/"), url).href;
}
function moveRoute([start, ...actions], from, to, isStart) {
  const via = start.via && moveRoute(start.via, from, to, isStart);
  return [{ type: "navigate", url: rebase(start.url, from, to, isStart), ...via && { via } }, ...actions];
}
function pastRechecks({ findings, target }, address) {
  const confirmed = findings.filter((finding) => finding.confirmed);
  return confirmed.map(({ signature, steps }) => ({
    task: "plan",
    signature,
    reproducedBy: moveRoute(steps, target.address, address)
  }));
}
function replayTasks(plan, address, signature) {
  const from = plan.target.address;
  if (signature === void 0) {
    const visits = plan.visits.toSorted((a, b) => b.steps.length - a.steps.length);
    return visits.map(({ steps: steps2, auditAfter }, index) => {
      return {
        kind: "replay",
        id: `visit ${index}`,
        route: moveRoute(steps2, from, address),
        auditAfter,
        start: steps2[0].url === from,
        realClock: false
      };
    });
  }
  const finding = plan.findings.find((each) => each.signature === signature.trim().toLowerCase());
  if (!finding) {
    throw new ComberError(
      "bad-input",
      `The plan has no finding ${JSON.stringify(signature)}. Take the signature from the same run's report.`
    );
  }
  const { steps } = finding;
  return [
    {
      kind: "replay",
      id: "finding",
      route: moveRoute(steps, from, address),
      auditAfter: steps.length,
      start: steps[0].url === from,
      realClock: true
    }
  ];
}

// src/verdict/compare-throw-sites.ts
import { basename } from "node:path/posix";
function sitesAt(places) {
  return [...new Set(places.flatMap(({ throwSites = [] }) => throwSites))];
}
function sitesOnlyAt(suspect, others) {
  const known = sitesAt(others);
  return sitesAt(suspect).filter((site) => !known.some((each) => isSameSite(site, each)));
}
function placeWithOtherCode(finding, before, { shared, added }) {
  const count = (places) => sitesAt(places).length;
  const [file, oldFile] = [finding, before].map(({ source }) => source && basename(source.path));
  const hasOneSite = count(finding.places) === 1 && count(before.places) <= 1;
  if (file && oldFile && hasOneSite) return file === oldFile ? void 0 : finding.places[0];
  const hasMoreSites = count(finding.places) > count(before.places);
  const replaced = shared.find(({ now, before: { throwSites } }) => {
    const sites = now.throwSites ?? [];
    return throwSites && !coversSites(throwSites, sites);
  });
  if (replaced && (hasMoreSites || hasOneSite)) return replaced.now;
  const names = new Set(before.places.flatMap(({ control }) => control ? foldVolatile(control.name) : []));
  const suspects = new Set(added.filter(({ control }) => !control || !names.has(foldVolatile(control.name))));
  const others = finding.places.filter((place) => !suspects.has(place));
  const unexplained = sitesOnlyAt([...suspects], others);
  if (!unexplained.length) return void 0;
  const kept = new Set(shared.map((pair) => pair.before));
  const gone = before.places.filter((place) => !kept.has(place));
  const moved = count(before.places) ? sitesOnlyAt(gone, [...kept]) : gone.slice(0, 1).flatMap(() => throwSiteOf(before.stack) ?? []);
  const site = unexplained.find((each) => !moved.some((old) => mayBeSameFile(each, old)));
  return [...suspects].find(({ throwSites }) => site && throwSites?.includes(site));
}

// src/verdict/pairing.ts
var MAX_CANDIDATES = 20;
var MAX_PLACES = 10;
function isAlike(a, b, folders) {
  if (a.control?.role !== b.control?.role) return false;
  const textOf = ({ address, control }) => `${relativeText(address, folders)} ${control?.name}`;
  return !!matchTexts(textOf(a), textOf(b));
}
function findingPairer(earlier, folders, isInBothRuns) {
  const bySignature = new Map(earlier.map((finding) => [finding.signature, finding]));
  const shapeOf = ({ kind, message }) => kind + relativeText(message, folders).replace(/[\w$*-]+/g, "");
  const keysOf = (finding) => [
    ...finding.places.slice(0, MAX_PLACES).map(({ unit }) => `${finding.kind} ${unit}`),
    ...[finding.signature, ...finding.aliases ?? []],
    finding.kind + relativeText(finding.message, folders),
    shapeOf(finding)
  ];
  let index;
  function isSamePlace(a, b) {
    return a.unit === b.unit || !isInBothRuns(a.unit) && !isInBothRuns(b.unit) && isAlike(a, b, folders);
  }
  function isSameCause(finding, other) {
    const match = matchCauses(finding, other, folders);
    if (match !== "likely") return !!match;
    const others = other.places.slice(0, MAX_PLACES);
    return finding.places.some((place) => others.some((each) => isSamePlace(place, each)));
  }
  return (finding) => {
    if (bySignature.has(finding.signature)) return bySignature.get(finding.signature);
    index ??= groupBy(earlier, keysOf);
    const candidates = keysOf(finding).flatMap((key) => index?.get(key)?.slice(0, MAX_CANDIDATES) ?? []);
    return [...new Set(candidates)].find((other) => isSameCause(finding, other));
  };
}
function unitPairer(earlier, now, folders) {
  const byId = new Map(earlier.map((entry) => [entry.id, entry]));
  const labelOf = ({ address, role, name }) => `${relativeText(address, folders)} ${role} ${name}`;
  const byLabel = new Map(folders.length ? earlier.map((entry) => [labelOf(entry), entry]) : []);
  return (id) => {
    const entry = byLabel.size ? now.get(id) : void 0;
    return byId.get(id) ?? (entry && byLabel.get(labelOf(entry)));
  };
}

// src/verdict/baseline.ts
var PLACES_TRIED = 3;
var LONG_REPLAY = 10;
var RECHECK_STATUSES = {
  reproduced: "known",
  early: "known",
  clean: "fixed",
  missing: "gone",
  incomplete: "not-rechecked"
};
function trialOf(finding, steps, folders) {
  const { signature, kind } = finding;
  return {
    signature,
    description: describe(finding),
    folders,
    steps,
    needsPageChecks: needsPageChecks(kind)
  };
}
async function spreadOf(suspects, current) {
  const asked = suspects.flatMap(
    ({ units, ...suspect }) => units.slice(0, PLACES_TRIED).map((unit) => ({ ...suspect, unit }))
  );
  const results = await current.replay(
    asked.map(({ finding, unit, throwSites }) => ({
      ...trialOf(finding, current.stepsTo(finding.signature, unit)),
      throwSites
    }))
  );
  const spread = asked.filter((_, index) => results[index] === "reproduced" || results[index] === "incomplete");
  return new Map(spread.reverse().map(({ finding, unit }) => [finding.signature, unit]));
}
function asNewAt(unit, finding, current) {
  const place = finding.places.find((each) => each.unit === unit);
  const [site] = place.throwSites ?? [];
  const isOtherStack = site && !place.throwSites?.includes(throwSiteOf(finding.stack) ?? "");
  return {
    ...finding,
    status: "new",
    ...finding.places.length > 1 && { steps: current.stepsTo(finding.signature, unit) },
    places: [place, ...finding.places.filter((each) => each !== place)],
    ...isOtherStack && { stack: `at ${site}`, source: null }
  };
}
async function compareWithBaseline(current, baseline, address) {
  const folders = foldersOf(baseline.target.address, address);
  const move = (steps) => moveRoute(steps, baseline.target.address, address, folders.length > 0);
  const now = new Map(current.ledger.map((entry) => [entry.id, entry]));
  const entryBefore = unitPairer(baseline.exhaustivenessLedger, now, folders);
  const isInBothRuns = (unit) => now.has(unit) && entryBefore(unit)?.id === unit;
  const pairOf = findingPairer(baseline.findings, folders, isInBothRuns);
  const unaudited = new Set(
    baseline.exhaustivenessLedger.filter(({ role, name }) => role === "check" && name === "audit").map(({ parent }) => parent ?? "")
  );
  const seen = /* @__PURE__ */ new Set();
  const newAt = /* @__PURE__ */ new Map();
  const suspects = [];
  function statusOf(finding, before) {
    const lacksAudit = (unit) => needsPageChecks(finding.kind) && unaudited.has(entryBefore(unit)?.id ?? unit);
    if (!before || finding.severity === "fail" && before.severity !== "fail" && !isSameBoundary(finding, before) && !isSameFlake(finding, before))
      return finding.places.every(({ unit }) => wasUnreachedInBaseline(unit, entryBefore, now) || lacksAudit(unit)) ? "newly-reached" : "new";
    if (finding.severity === "info") return "known";
    const knownAt = new Map(before.places.map((place) => [place.unit, place]));
    const places = { shared: [], added: [] };
    const units = [];
    for (const place of finding.places) {
      const entry = entryBefore(place.unit);
      const earlier = knownAt.get(entry?.id ?? place.unit);
      if (earlier) places.shared.push({ now: place, before: earlier });
      else if (lacksAudit(place.unit)) continue;
      else if (entry && wasTried(entry)) units.push(place.unit);
      else if (!wasUnreachedInBaseline(place.unit, entryBefore, now)) places.added.push(place);
    }
    const withOtherCode = placeWithOtherCode(finding, before, places);
    if (withOtherCode) newAt.set(finding.signature, withOtherCode.unit);
    else if (units.length) suspects.push({ finding, units });
    return "known";
  }
  const compared = current.findings.map((finding) => {
    const before = pairOf(finding);
    if (before) seen.add(before);
    const isRenamed = before && before.signature !== finding.signature;
    const aliases = isRenamed ? [.../* @__PURE__ */ new Set([...finding.aliases ?? [], before.signature])] : finding.aliases;
    return { ...finding, ...aliases && { aliases }, status: statusOf(finding, before) };
  });
  for (const [signature, unit] of await spreadOf(suspects, current)) newAt.set(signature, unit);
  const findings = compared.map((finding) => {
    const unit = newAt.get(finding.signature);
    return unit ? asNewAt(unit, finding, current) : finding;
  });
  const counterpartOf = findingPairer(current.findings, folders, isInBothRuns);
  const unseen = baseline.findings.filter((finding) => !seen.has(finding) && !counterpartOf(finding));
  const worthRechecking = unseen.filter(
    ({ severity, confirmation }) => severity !== "info" && confirmation !== "not-reproduced"
  );
  const trials = worthRechecking.map((finding) => trialOf(finding, move(finding.steps), folders));
  const results = (await current.replay(trials)).map((result, index) => {
    const { steps, confirmation } = worthRechecking[index];
    const isInconclusive = steps[0].via ? RECHECK_STATUSES[result] !== "known" : confirmation === "not-replayed" && steps.length > 1 && result === "clean";
    return isInconclusive ? "incomplete" : result;
  });
  const statuses = new Map(
    worthRechecking.map((finding, index) => [finding, RECHECK_STATUSES[results[index]]])
  );
  const rechecked = unseen.map((finding) => {
    const status = statuses.get(finding) ?? "not-rechecked";
    return {
      ...finding,
      status,
      source: null,
      ignored: void 0,
      steps: status === "known" ? move(finding.steps) : finding.steps
    };
  });
  return {
    findings: [...findings, ...rechecked.filter(({ status }) => status === "known")],
    baselineOnly: rechecked.filter(({ status }) => status !== "known")
  };
}
function isSameFlake({ steps, places }, before) {
  return before.confirmation === "not-reproduced" && steps.length > Math.max(before.steps.length, LONG_REPLAY) && places.every(({ unit }) => before.places.some((place) => place.unit === unit));
}
function isSameBoundary({ kind, related = [], places }, before) {
  if (kind !== "console-error" || before.confirmation) return false;
  return related.length ? related.every((text) => before.related?.includes(text)) : places.every(({ control }) => !control);
}
function wasUnreachedInBaseline(unit, entryBefore, now) {
  const passed = /* @__PURE__ */ new Set();
  for (let id = unit; id && !passed.has(id); id = now.get(id)?.parent) {
    const before = entryBefore(id);
    passed.add(id);
    if (!before) continue;
    const { gap, represented, tried } = REASONS[before.reason];
    if (tried) return id !== unit && now.get(id)?.reason !== before.reason;
    return !!(gap || represented);
  }
  return false;
}

// src/fleet/precomputed-replays.ts
function idOf({ signature, steps }) {
  return `${signature} ${stableHash(JSON.stringify(steps))}`;
}
async function precomputeReplays(current, baseline, address, shard) {
  if (!baseline || baseline.exitCode === 2) return void 0;
  const answers = {};
  const met = new Set(current.findings.map(({ signature }) => signature));
  const replay = async (trials) => {
    const own = trials.filter(({ signature }) => !shard || met.has(signature) || owns(shard, signature));
    const results = await current.replay(own);
    for (const [index, trial] of own.entries()) answers[idOf(trial)] = results[index] ?? "incomplete";
    return trials.map((trial) => answers[idOf(trial)] ?? "incomplete");
  };
  await compareWithBaseline({ ...current, replay }, baseline, address);
  return answers;
}
function replayerFrom(results) {
  const byPrecedence = ["reproduced", "early", "clean", "missing"];
  return async (trials) => trials.map((trial) => {
    const given = results.map(({ part }) => part?.answers?.[idOf(trial)]);
    return byPrecedence.find((answer) => given.includes(answer)) ?? "incomplete";
  });
}

// src/verdict/base-deploy.ts
var PLACES_TRIED2 = 4;
function wasCrawled(finding, { crawled = [] }) {
  const { signature, severity, places } = finding;
  const before = crawled.find((each) => each.signature === signature);
  if (!before || severity === "fail" && before.confirmation !== "confirmed" && !isSameFlake(finding, before))
    return false;
  const sites = new Map(before.places.map(({ unit, throwSites = [] }) => [unit, throwSites]));
  return places.every(({ unit, throwSites = [] }) => sites.has(unit) && coversSites(sites.get(unit) ?? [], throwSites));
}
function placesToTry({ places }) {
  const chosen = places.slice(0, PLACES_TRIED2);
  for (const place of places)
    if (chosen.length < 3 * PLACES_TRIED2 && sitesOnlyAt([place], chosen).length) chosen.push(place);
  return places.length > 1 || places[0]?.throwSites ? chosen : [];
}
async function compareWithDeploy(current, address, base) {
  const folders = foldersOf(address, base.address);
  async function replayOnBase(asked2) {
    const trialsOf = (isStart) => asked2.map(({ finding, steps, place }) => ({
      ...trialOf(finding, moveRoute(steps, address, base.address, isStart), folders),
      throwSites: place?.throwSites
    }));
    const trials = trialsOf(new URL(address).origin === new URL(base.address).origin && folders.length > 0);
    const results2 = await base.replay(trials);
    const others = [...trialsOf(folders.length > 0).entries()].filter(
      ([index, { steps }]) => (results2[index] === "missing" || results2[index] === "incomplete") && steps[0].url !== trials[index]?.steps[0].url
    );
    const more = await base.replay(others.map(([, trial]) => trial));
    for (const [position, [index]] of others.entries())
      if (more[position] !== "incomplete") results2[index] = more[position];
    return results2;
  }
  const atPlaces = (finding) => placesToTry(finding).map((place) => ({ finding, place, steps: current.stepsTo(finding.signature, place.unit) }));
  const known = new Set(current.findings.filter((finding) => finding.severity !== "info" && wasCrawled(finding, base)));
  const problems = current.findings.filter((finding) => finding.severity !== "info" && !known.has(finding));
  const results = await replayOnBase(problems.map((finding) => ({ finding, steps: finding.steps })));
  const isOutOfTime = !!base.timeUp?.aborted;
  if (problems.length && !base.crawled && !isOutOfTime && results.every((result) => result === "incomplete"))
    return void 0;
  const unplaced = new Set(isOutOfTime ? problems.filter((_, index) => results[index] === "incomplete") : []);
  const shownBy = new Map(problems.filter((_, index) => isShown(results[index])).map((each) => [each, each.steps]));
  const elsewhere = problems.filter(({ places }, index) => results[index] === "missing" && places.length > 1).flatMap(atPlaces);
  const there = await replayOnBase(elsewhere);
  for (const [index, { finding, steps }] of elsewhere.entries()) if (isShown(there[index])) shownBy.set(finding, steps);
  const fails = [...shownBy].filter(([{ severity }]) => severity === "fail").map(([finding, steps]) => ({ finding, steps }));
  const again = await replayOnBase(fails);
  for (const [index, { finding }] of fails.entries()) if (again[index] === "clean") shownBy.delete(finding);
  const asked = [...shownBy.keys()].flatMap(atPlaces);
  const answers = await replayOnBase(asked);
  const answered = asked.map((each, index) => ({ ...each, result: answers[index] }));
  const spread = await spreadOf(
    answered.filter(({ result }) => result === "clean").map(({ finding, place }) => ({ finding, units: [place.unit], throwSites: place.throwSites })),
    current
  );
  for (const [signature, tries] of groupBy(answered, ({ finding }) => [finding.signature])) {
    const placesWith = (test) => tries.filter(({ result }) => test(result)).map(({ place }) => place);
    const old = placesWith(isShown);
    const withOtherCode = placesWith((result) => result === "missing").find(
      (place) => sitesOnlyAt([place], old).length
    );
    if (old.length && withOtherCode) spread.set(signature, withOtherCode.unit);
  }
  return current.findings.map((finding) => {
    const unit = spread.get(finding.signature);
    if (unit) return asNewAt(unit, finding, current);
    return {
      ...finding,
      status: known.has(finding) || shownBy.has(finding) ? "known" : unplaced.has(finding) ? "newly-reached" : finding.status
    };
  });
}

// src/verdict/assign-statuses.ts
async function assignStatuses(current, address, baselines) {
  const { stored, deploy } = baselines;
  const allNew = (note) => ({
    findings: [...current.findings],
    baselineOnly: [],
    baseline: note ? { kind: "missing", note } : void 0
  });
  if (stored && stored.exitCode !== 2) {
    const { target, commit, startedAt } = stored;
    const { findings, baselineOnly } = await compareWithBaseline(current, stored, address);
    return {
      findings: findings.sort(worstFirst),
      baselineOnly,
      baseline: { kind: "result", address: target.address, commit, startedAt }
    };
  }
  if (deploy) {
    const findings = await compareWithDeploy(current, address, deploy);
    if (findings) return { findings, baselineOnly: [], baseline: { kind: "deploy", address: deploy.address } };
    return allNew(`No finding could be replayed on ${deploy.address}. Check the URL and its credentials.`);
  }
  if (stored) return allNew("The stored run had no verdict.");
  if (baselines.lacksTarget) return allNew("The stored run does not have this target.");
  return allNew(baselines.isAsked ? "No baseline has been stored yet." : void 0);
}
function worstFirst(a, b) {
  return SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity);
}

// src/verdict/gate.ts
function decide(facts) {
  const error = facts.failure ?? noVerdictError(facts);
  const gated = facts.strict && facts.findings.some(({ severity, status, ignored }) => severity === "fail" && status === "new" && !ignored);
  const exhaustive = !error && !facts.stoppedBy && !facts.ledger.some(({ reason }) => REASONS[reason].gap);
  return { exitCode: error ? 2 : gated ? 1 : 0, error, exhaustive };
}
function noVerdictError({ stoppedBy, pages, ledger, kind, isShard }) {
  if (stoppedBy === "signal")
    return { code: "interrupted", message: "The run was interrupted. The files hold what it had found by then." };
  if (isShard && (pages || CAPABILITIES[kind].unitsAreStarts)) return void 0;
  const controls = ledger.filter(({ role }) => role !== "page" && role !== "check");
  const fault = controls.find(({ reason }) => reason === "fault");
  if (fault && !controls.some(({ reason }) => reason === "used" || reason === "revealed" || REASONS[reason].tried)) {
    return {
      code: "nothing-tested",
      message: `The browser failed on every control${fault.detail ? ` (${fault.detail})` : ""}. Try another with --browser.`
    };
  }
  if (pages) return void 0;
  return { code: "nothing-tested", message: CAPABILITIES[kind].nothingTested(stoppedBy === "max-ms") };
}

// src/verdict/ignore-rules.ts
function meets({ signature, aliases = [], kind, message, places }, rule) {
  const { path } = rule;
  const same = (wanted, actual) => !wanted || wanted.trim().toLowerCase() === actual;
  return [signature, ...aliases].some((each) => same(rule.signature, each)) && same(rule.kind, kind) && message.toLowerCase().includes(rule.message?.toLowerCase() ?? "") && (!path || places.every(({ address }) => URL.canParse(address) && coversPage(path, new URL(address))));
}
function rulesInForce(rules, today, warn) {
  const hasExpired = ({ expires = today }) => expires < today;
  for (const { reason, expires } of rules.filter(hasExpired)) {
    warn(
      `The ignore rule "${reason}" expired on ${expires} and no longer applies. Remove it, or give it a later date.`
    );
  }
  return rules.filter((rule) => !hasExpired(rule));
}
function applyIgnores(entries, rules) {
  return entries.map((entry) => {
    const rule = rules.find((each) => meets(entry, each));
    return rule ? { ...entry, ignored: { reason: rule.reason, expires: rule.expires } } : entry;
  });
}

export {
  findRedeploy,
  RIGHTS,
  isPart,
  shareOfCaps,
  shareOfStarts,
  termsOf,
  partOf,
  watchDeploy,
  planOf,
  rebase,
  foldersOf,
  moveRoute,
  pastRechecks,
  replayTasks,
  trialOf,
  precomputeReplays,
  replayerFrom,
  assignStatuses,
  worstFirst,
  decide,
  rulesInForce,
  applyIgnores
};
