import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  asNewAt,
  compareWithBaseline,
  isSameFlake,
  sitesOnlyAt,
  spreadOf,
  trialOf
} from "./chunk-ETJ52SJV.js";
import {
  foldersOf,
  moveRoute
} from "./chunk-AUWZ6QAQ.js";
import {
  SEVERITIES
} from "./chunk-3DKEPA4G.js";
import {
  CAPABILITIES
} from "./chunk-5N4JS4S7.js";
import {
  isShown
} from "./chunk-TQF7HKUD.js";
import {
  owns
} from "./chunk-ATKOELDK.js";
import {
  coversSites
} from "./chunk-NJ6MFGT7.js";
import {
  groupBy
} from "./chunk-NNWGISYU.js";
import {
  coversPage
} from "./chunk-OLYSUYUN.js";
import {
  REASONS
} from "./chunk-RVSMPR7A.js";
import {
  stableHash
} from "./chunk-K6FXB4PK.js";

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
  precomputeReplays,
  replayerFrom,
  assignStatuses,
  worstFirst,
  decide,
  rulesInForce,
  applyIgnores
};
