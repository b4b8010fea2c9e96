import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  ledBy
} from "./chunk-3DKEPA4G.js";
import {
  foldersOf,
  moverOf
} from "./chunk-NV2B3654.js";
import {
  coversSites,
  describe,
  isSameSite,
  matchCauses,
  matchTexts,
  mayBeSameFile,
  relativeText,
  throwSiteOf
} from "./chunk-NJ6MFGT7.js";
import {
  REASONS,
  leftOutTest,
  wasTried
} from "./chunk-FP4I26RI.js";
import {
  needsPageChecks
} from "./chunk-UFQS5BZ2.js";
import {
  groupBy
} from "./chunk-NNWGISYU.js";
import {
  routeTo
} from "./chunk-SQVC36AA.js";
import {
  foldVolatile
} from "./chunk-H344RJXK.js";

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
var URL_IN_COMMAND = /(?<= '?)https?:\/\/[^\s']+/g;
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
    ...ledBy(place, finding),
    status: "new",
    ...finding.places.length > 1 && { steps: current.stepsTo(finding.signature, unit) },
    ...finding.callStack && place !== finding.places[0] && { callStack: void 0, source: null },
    ...isOtherStack && { stack: `at ${site}`, source: null }
  };
}
async function compareWithBaseline(current, baseline, address) {
  const folders = foldersOf(baseline.target.address, address);
  const move = moverOf(baseline.target.address, address);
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
    if (!before && finding.needsRecords && !baseline.records?.length) return "newly-reached";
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
  const wasLeftOut = leftOutTest(current.ledger);
  const worthRechecking = unseen.filter(
    (finding) => finding.severity !== "info" && finding.confirmation !== "not-reproduced" && !wasLeftOut(finding)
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
  const moveUrl = (url) => move(routeTo(url))[0].url;
  const rechecked = unseen.map((finding) => {
    const status = statuses.get(finding) ?? "not-rechecked";
    return {
      ...finding,
      status,
      source: null,
      ignored: void 0,
      // Its reader looks for it on this deploy.
      steps: move(finding.steps),
      places: finding.places.map((place) => ({ ...place, address: moveUrl(place.address) })),
      replay: (finding.replay ?? "").replace(URL_IN_COMMAND, moveUrl)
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

export {
  sitesOnlyAt,
  trialOf,
  spreadOf,
  asNewAt,
  compareWithBaseline,
  isSameFlake
};
