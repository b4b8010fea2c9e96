import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  FORMAT_VERSION
} from "./chunk-WSFIWZ6Z.js";
import {
  groupBy
} from "./chunk-NNWGISYU.js";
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
  REASONS,
  wasTried
} from "./chunk-CCYC4GI3.js";
import {
  needsPageChecks
} from "./chunk-TI2K5UOE.js";
import {
  REDACTED
} from "./chunk-QA2XFWSL.js";
import {
  foldVolatile
} from "./chunk-H344RJXK.js";
import {
  ComberError
} from "./chunk-JJJPUKCH.js";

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

export {
  planOf,
  rebase,
  foldersOf,
  moveRoute,
  pastRechecks,
  replayTasks,
  sitesOnlyAt,
  trialOf,
  spreadOf,
  asNewAt,
  compareWithBaseline,
  isSameFlake
};
