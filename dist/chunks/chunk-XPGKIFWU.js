import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  asNewAt,
  compareWithBaseline,
  isSameFlake,
  sitesOnlyAt,
  spreadOf,
  trialOf
} from "./chunk-QZYMN5MG.js";
import {
  SEVERITIES
} from "./chunk-3DKEPA4G.js";
import {
  foldersOf,
  moveRoute
} from "./chunk-NV2B3654.js";
import {
  CAPABILITIES
} from "./chunk-5N4JS4S7.js";
import {
  SECRET_VARIABLES
} from "./chunk-AWMUL2GH.js";
import {
  owns
} from "./chunk-ATKOELDK.js";
import {
  isShown
} from "./chunk-TQF7HKUD.js";
import {
  exploreTask
} from "./chunk-5XTLET73.js";
import {
  coversSites
} from "./chunk-NJ6MFGT7.js";
import {
  REASONS
} from "./chunk-FP4I26RI.js";
import {
  groupBy
} from "./chunk-NNWGISYU.js";
import {
  coversPage
} from "./chunk-OLYSUYUN.js";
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
var PLACES_TRIED = 4;
function wasCrawled(finding, { crawled = [] }) {
  const { signature, severity, places } = finding;
  const before = crawled.find((each) => each.signature === signature);
  if (!before || severity === "fail" && before.confirmation !== "confirmed" && !isSameFlake(finding, before))
    return false;
  const sites = new Map(before.places.map(({ unit, throwSites = [] }) => [unit, throwSites]));
  return places.every(({ unit, throwSites = [] }) => sites.has(unit) && coversSites(sites.get(unit) ?? [], throwSites));
}
function placesToTry({ places }) {
  const chosen = places.slice(0, PLACES_TRIED);
  for (const place of places)
    if (chosen.length < 3 * PLACES_TRIED && sitesOnlyAt([place], chosen).length) chosen.push(place);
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
  precomputeReplays,
  replayerFrom,
  assignStatuses,
  worstFirst,
  decide,
  rulesInForce,
  applyIgnores
};
