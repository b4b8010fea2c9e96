import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  distrust
} from "./chunk-237GLPMI.js";
import "./chunk-4SNJXWKC.js";
import {
  TREE_FILE,
  recordsIn
} from "./chunk-U5G3RL3Y.js";
import {
  Tally,
  forBaseDeploy,
  hire,
  readPlan,
  replayerOn,
  withMissed,
  withPlanAt
} from "./chunk-NATL4CBK.js";
import {
  RIGHTS,
  applyIgnores,
  decide,
  findRedeploy,
  judge,
  planOf,
  replayerFrom,
  termsOf,
  trialOf,
  worstFirst
} from "./chunk-7BXBY5GN.js";
import {
  readResult
} from "./chunk-KTAIK5ZT.js";
import "./chunk-QCSD2KGO.js";
import {
  resolveSettings
} from "./chunk-NLRWZAWQ.js";
import "./chunk-A4ZPQ62I.js";
import {
  readConfig
} from "./chunk-AJNRCVUT.js";
import {
  FORMAT_VERSION
} from "./chunk-TRCSRIPX.js";
import {
  baselineOf,
  markedAs,
  nameOfTarget
} from "./chunk-C7RBX6RI.js";
import "./chunk-6OTARW3F.js";
import {
  groupBy
} from "./chunk-NNWGISYU.js";
import "./chunk-ROTYDDMX.js";
import {
  SECRET_VARIABLES,
  shard
} from "./chunk-NFSDCD72.js";
import "./chunk-4A7TRTKE.js";
import "./chunk-ATKOELDK.js";
import {
  emptyOutcome
} from "./chunk-IUTMXQE7.js";
import "./chunk-CRX7UBJJ.js";
import "./chunk-SNQQQJXY.js";
import {
  coverageOf
} from "./chunk-YJXASNBM.js";
import "./chunk-4OR7JPNG.js";
import "./chunk-H4SKLJHQ.js";
import "./chunk-Q4L5DKMS.js";
import "./chunk-LQDY3WXE.js";
import "./chunk-BN7CZKZ3.js";
import {
  isDevice
} from "./chunk-5WESFMMJ.js";
import "./chunk-XFG3ABHV.js";
import "./chunk-4VUPHDEW.js";
import {
  deadlineIn
} from "./chunk-DS6WREYV.js";
import "./chunk-LF4CYIE7.js";
import "./chunk-KW66MRYA.js";
import "./chunk-YVGOYWXR.js";
import "./chunk-TZKVZQFJ.js";
import {
  isRecord
} from "./chunk-LLYS7PEO.js";
import {
  stableHash
} from "./chunk-K6FXB4PK.js";
import {
  VERSION
} from "./chunk-NZUSZYSE.js";
import {
  ComberError,
  toFailure
} from "./chunk-JJJPUKCH.js";
import "./chunk-6DG7BXTN.js";

// src/fleet/merge/folders.ts
import { existsSync, readdirSync, statSync } from "node:fs";
import { join, resolve } from "node:path";
var FIX = "Run its job again.";
var resultIn = (dir) => join(dir, "result.json");
async function readPieces(dirs, out) {
  const pieces = [];
  const problems = [];
  for (const given of dirs) {
    const folders = runFoldersIn(given).filter((dir) => resolve(dir) !== resolve(out));
    if (!folders.length) problems.push(`There is no result.json in ${JSON.stringify(given)} or in its subfolders.`);
    for (const dir of folders) {
      try {
        pieces.push(await readPiece(dir));
      } catch (error) {
        if (!(error instanceof ComberError)) throw error;
        problems.push(error.message);
      }
    }
  }
  return { pieces, problems };
}
function runFoldersIn(dir) {
  if (existsSync(resultIn(dir))) return [dir];
  if (!existsSync(dir) || !statSync(dir).isDirectory()) return [];
  return readdirSync(dir).map((name) => join(dir, name)).filter((folder) => existsSync(resultIn(folder)));
}
async function readPiece(dir) {
  const result = await readResult(resultIn(dir), "result", FIX);
  const refuse = (problem) => {
    throw new ComberError("bad-input", `The result ${JSON.stringify(resultIn(dir))} ${problem}`);
  };
  if (result.unfinished) refuse(`has no verdict: ${result.error?.message}`);
  if (result.targets) refuse("is a merge already. Name the runs that it was made from.");
  const { part, counts, startedAt } = result;
  const soundness = {
    counts: isRecord(counts) && [counts.pages, counts.states, counts.actions].every(Number.isInteger),
    startedAt: Number.isFinite(Date.parse(startedAt) + result.durationMs),
    exitCode: [0, 1, 2].includes(result.exitCode),
    runId: typeof result.runId === "string",
    screenshots: Array.isArray(result.screenshots) && result.screenshots.every((each) => typeof each?.file === "string"),
    suggestedFlags: Array.isArray(result.suggestedFlags),
    missing: Array.isArray(result.missing),
    extra: isRecord(result.extra),
    part: !part || [part.pages, part.states, part.credentials ?? []].every(Array.isArray) && [part.terms, part.routes].every(isRecord) && (!part.deploy || Array.isArray(part.deploy) && part.deploy.every((each) => isRecord(each?.marks))) && (!part.shard || !!shard.parse(part.shard))
  };
  for (const [where, isSound] of Object.entries(soundness)) if (!isSound) refuse(`is damaged at ${where}. ${FIX}`);
  return { dir, result, plan: await readPlan(join(dir, "plan.json")) };
}

// src/fleet/merge/groups.ts
var LONGEST_LIST = 12;
function badMerge(message) {
  return { code: "bad-merge", message };
}
function groupByTarget(pieces) {
  const nameOf = ({ result }) => result.part?.name ?? nameOfTarget(result.target);
  const rank = ({ result, dir }) => `${String(indexOf(result)).padStart(3, "0")} ${result.runId} ${dir}`;
  const sorted = pieces.toSorted((a, b) => rank(a) < rank(b) ? -1 : 1);
  return [...new Set(pieces.map(nameOf))].sort().map((name) => {
    const all = sorted.filter((piece) => nameOf(piece) === name);
    const once = all.filter(({ result }, index) => result.runId !== all[index - 1]?.result.runId);
    return { name, part: once[0].result.part?.name, pieces: once, failures: failuresOf(name, all) };
  });
}
function clashesBetween(groups) {
  const differing = (what, read) => {
    const told = groups.flatMap(
      ({ name, pieces: [{ result }] }) => read(result) ? [{ name, value: read(result) }] : []
    );
    if (new Set(told.map(({ value }) => value)).size < 2) return [];
    const each = told.map(({ name, value }) => `${JSON.stringify(name)} has ${value}`);
    return [badMerge(`The targets differ in ${what}: ${listed(each)}. Merge the runs of one pipeline.`)];
  };
  return [...differing("commit", ({ commit }) => commit), ...differing("Comber version", (each) => each.comberVersion)];
}
function indexOf({ part }) {
  return part?.shard?.index ?? 0;
}
function listed(items) {
  const rest = items.length - LONGEST_LIST;
  return items.slice(0, LONGEST_LIST).join(", ") + (rest > 0 ? ` and ${rest} more` : "");
}
function failuresOf(name, pieces) {
  const target = JSON.stringify(name);
  const labelOf = ({ part }) => part?.shard ? `Shard ${part.shard.index}/${part.shard.count} of ${target}` : `The run of ${target}`;
  const results = pieces.map(({ result }) => result);
  const failed = results.filter(({ exitCode }) => exitCode === 2);
  const own = failed.slice(0, 1).map((result) => {
    const { code, message } = result.error ?? { code: "internal", message: "It did not finish." };
    const others = failed.length > 1 ? ` (and ${failed.length - 1} more)` : "";
    return { code, message: `${labelOf(result)}${others} has no verdict: ${message}` };
  });
  const mismatch = mismatchOf(pieces);
  if (mismatch) return [badMerge(`The runs of ${target} ${mismatch}. Run them all alike.`), ...own];
  const count = results[0]?.part?.shard?.count ?? 0;
  const indexes = results.map(indexOf);
  const absent = Array.from({ length: count }, (_, index) => index + 1).filter((index) => !indexes.includes(index));
  const doubled = pieces.filter(
    (_, at) => indexes.indexOf(indexes[at]) !== indexes.lastIndexOf(indexes[at])
  );
  const problems = [];
  if (absent.length) {
    const shards = listed(absent.map((index) => `${index}/${count}`));
    const subject = absent.length > 1 ? `Shards ${shards} of ${target} are` : `Shard ${shards} of ${target} is`;
    problems.push(`${subject} missing. Check that each job ran and kept its folder.`);
  }
  if (doubled[0]) {
    const dirs = listed(doubled.map(({ dir }) => JSON.stringify(dir)));
    problems.push(`${labelOf(doubled[0].result)} is there more than once: see ${dirs}. Keep one of each.`);
  }
  return [...problems.map(badMerge), ...own];
}
function mismatchOf([first, ...others]) {
  const factsOf = ({ result: { part, commit, comberVersion, target } }) => ({
    "the number of shards": String(part?.shard?.count ?? "none"),
    commit: commit ?? "none",
    "Comber version": comberVersion,
    target: nameOfTarget(target)
  });
  if (!first) return void 0;
  const [here, wanted] = [JSON.stringify(first.dir), factsOf(first)];
  for (const other of others) {
    const there = JSON.stringify(other.dir);
    const fact = Object.entries(factsOf(other)).find(([what, value]) => value !== wanted[what]);
    if (fact) return `differ in ${fact[0]}: ${here} has ${wanted[fact[0]]}, and ${there} has ${fact[1]}`;
    const [ours, theirs] = [first.result.part?.terms, other.result.part?.terms];
    const terms = Object.keys({ ...ours, ...theirs }).filter((term) => ours && theirs && ours[term] !== theirs[term]);
    if (terms.length) return `differ in ${listed(terms)}: compare ${here} with ${there}`;
  }
  return void 0;
}

// src/fleet/merge/records.ts
import { copyFileSync, mkdirSync } from "node:fs";
import { dirname, join as join2 } from "node:path";
var onDevice = ({ target }) => isDevice(target.kind);
function nameAmongSeveral(file, runId) {
  return TREE_FILE.test(file) ? file.replace(".json", `-${runId.replace(/[^\w-]/g, "")}.json`) : file;
}
function copyRecords(pieces, out, warn) {
  const hasSeveral = pieces.filter(({ result }) => onDevice(result)).length > 1;
  for (const { dir, result } of pieces) {
    try {
      for (const file of recordsIn(dir)) {
        const copy = join2(out, hasSeveral ? nameAmongSeveral(file, result.runId) : file);
        mkdirSync(dirname(copy), { recursive: true });
        copyFileSync(join2(dir, file), copy);
      }
    } catch {
      warn(`The audit in ${JSON.stringify(dir)} could not be copied.`);
    }
  }
}
function extrasOf(results) {
  const devices = results.filter(onDevice);
  const apart = devices.length > 1 ? devices : [];
  const extra = Object.assign({}, ...results.filter((result) => !apart.includes(result)).map(({ extra: extra2 }) => extra2));
  const deviceRuns = apart.map(({ runId, part, target, extra: extra2 }) => ({
    ...JSON.parse(
      JSON.stringify(extra2),
      (_, value) => typeof value === "string" ? nameAmongSeveral(value, runId) : value
    ),
    runId,
    target: part?.name ?? nameOfTarget(target),
    shard: part?.shard
  }));
  return apart.length ? { ...extra, deviceRuns } : extra;
}

// src/fleet/merge/remarks.ts
import { readFileSync } from "node:fs";
import { basename, join as join3 } from "node:path";
function llmUseOf(results) {
  const uses = results.flatMap(({ extra }) => extra.llm ?? []);
  if (!uses.length) return {};
  const sum = (what) => uses.reduce((total, use) => total + Number(use[what]), 0);
  return {
    llm: {
      model: [...new Set(uses.map(({ model }) => model))].join(", "),
      calls: sum("calls"),
      unanswered: sum("unanswered"),
      inputTokens: sum("inputTokens"),
      outputTokens: sum("outputTokens"),
      note: uses.find(({ note }) => note)?.note
    }
  };
}
function copyPictures(pieces, folder, warn) {
  const copies = /* @__PURE__ */ new Map();
  for (const { dir, result } of pieces) {
    const copy = (file) => folder.addPicture(readFileSync(join3(dir, basename(file))));
    try {
      for (const { change, ...picture } of result.pictures ?? []) {
        const id = JSON.stringify([picture.shows, picture.address, picture.control]);
        if (copies.has(id)) continue;
        const copied = change && { ...change, before: copy(change.before), diff: copy(change.diff) };
        copies.set(id, { ...picture, file: copy(picture.file), change: copied });
      }
    } catch {
      warn(`The pictures in ${JSON.stringify(dir)} could not be copied.`);
    }
  }
  return copies.size ? [...copies.values()] : void 0;
}

// src/fleet/merge/stale.ts
var HOUR_MS = 36e5;
var LONGEST_PAUSE_HOURS = 6;
var quoted = ({ dir }) => JSON.stringify(dir);
function isSameCommit(a, b) {
  return a === b || [a, b].every((each) => /^[\da-f]{7,}$/.test(each)) && (a.startsWith(b) || b.startsWith(a));
}
function otherCommit(pieces, wanted) {
  const stale = wanted && pieces.find(({ result: { commit } }) => commit && !isSameCommit(commit, wanted));
  return stale ? `${quoted(stale)} tested commit ${stale.result.commit}, and this merge is for ${wanted}.` : void 0;
}
function otherPipeline(parts) {
  const [first, ...others] = parts.filter(({ result }) => result.part?.ciCommit);
  const other = others.find(({ result }) => result.part?.ciCommit !== first?.result.part?.ciCommit);
  return first && other && `${quoted(first)} and ${quoted(other)} come from the CI jobs of different commits.`;
}
function longPause(parts) {
  const startOf = ({ result }) => Date.parse(result.startedAt);
  let end = 0;
  const inOrder = parts.toSorted((a, b) => startOf(a) - startOf(b));
  for (const [index, piece] of inOrder.entries()) {
    const hours = Math.floor((startOf(piece) - end) / HOUR_MS);
    if (index && hours >= LONGEST_PAUSE_HOURS)
      return `${quoted(inOrder[index - 1])} ended ${hours} hours before ${quoted(piece)} began, and no --commit shows that they tested one deploy.`;
    end = Math.max(end, startOf(piece) + piece.result.durationMs);
  }
  return void 0;
}
function redeployed({ name, pieces }) {
  const samples = pieces.flatMap(({ dir, result }) => result.part?.deploy?.map((each) => ({ ...each, dir })) ?? []);
  const [before, after] = findRedeploy(samples) ?? [];
  if (!before || !after) return void 0;
  return `${JSON.stringify(name)} was deployed again between its shards: ${quoted(before)} got other code at ${before.at} than ${quoted(after)} at ${after.at}.`;
}
function staleAmong(groups, commit) {
  const pieces = groups.flatMap((group) => group.pieces);
  const parts = pieces.filter(({ result }) => result.part);
  const hasCommits = parts.every(({ result }) => result.commit);
  const problems = [
    otherCommit(pieces, commit),
    !hasCommits && (otherPipeline(parts) ?? longPause(parts)),
    ...groups.map(redeployed)
  ];
  return problems.flatMap((problem) => problem ? badMerge(`${problem} Run all the jobs again.`) : []);
}

// src/fleet/merge/target.ts
import { readFileSync as readFileSync2 } from "node:fs";
import { basename as basename2, join as join4 } from "node:path";

// src/fleet/merge/replayer.ts
function replayerOnDemand(hire2, signal, warn) {
  let hired;
  return {
    async replay(trials) {
      if (!trials.length || signal.aborted) return trials.map(() => "incomplete");
      hired ??= hire2().catch((error) => void warn(toFailure(error).message));
      const crew = await hired;
      if (crew?.login) crew.login.onFailure = warn;
      return replayerOn(crew?.workers.slice(0, crew.leastWorkers) ?? [], signal)(trials);
    },
    close: async () => (await hired)?.close()
  };
}

// src/fleet/merge/tally.ts
function tallyOf(pieces) {
  const tally = new Tally();
  for (const piece of pieces) tally.merge(outcomeOf(piece));
  return tally;
}
function outcomeOf({ result, plan }) {
  const { runId: task, part, counts, findings } = result;
  const numbered = (length) => Array.from({ length }, (_, index) => String(index));
  return {
    ...emptyOutcome(task),
    actions: counts.actions,
    pages: part?.pages ?? numbered(counts.pages),
    states: part?.states ?? numbered(counts.states),
    ledger: result.exhaustivenessLedger,
    sightings: findings.flatMap(
      (finding) => finding.places.map((place) => ({
        signature: finding.signature,
        signal: signalOf(finding),
        place,
        steps: part?.routes[finding.signature]?.[place.unit] ?? finding.steps
      }))
    ),
    rechecks: findings.flatMap(({ signature, confirmation, steps }) => {
      if (confirmation === "confirmed") return [{ task, signature, reproducedBy: steps }];
      return confirmation === "not-reproduced" ? [{ task, signature }] : [];
    }),
    visits: plan.visits.map(({ steps, auditAfter }) => ({
      id: JSON.stringify([steps, auditAfter]),
      route: steps,
      auditAfter
    })),
    missing: result.missing,
    suggestedFlags: result.suggestedFlags,
    learning: part?.learning ?? {}
  };
}
function signalOf({ kind, severity, message, stack, related, confirmation, replay, aliases, messagePattern }) {
  return {
    aliases,
    messagePattern,
    kind,
    severity: confirmation ? "fail" : severity,
    message,
    stack,
    related,
    command: replay
  };
}

// src/fleet/merge/target.ts
async function settingsOfMerge(given, env) {
  const settings = await resolveSettings(
    { ...given, target: "web", url: "http://merge.invalid/", sourceMaps: "." },
    env
  );
  return { ...settings, shard: void 0, part: void 0 };
}
async function joinTarget(group, past, files, job) {
  const { env, signal, redactor, warn } = job;
  const { name, pieces } = group;
  const results = pieces.map(({ result }) => result);
  const { target, part } = pieces[0].result;
  const given = { ...job.given, profile: await profileOf(group, job.given) };
  const settings = await settingsOfMerge(given, env);
  const tally = tallyOf(pieces);
  const { ledger } = tally;
  const failure = failureOf(group.failures) ?? distrustOf(group, tally);
  const timeUp = deadlineIn(settings.maxMs, signal);
  const trials = failure || !tally.pages.size ? AbortSignal.abort() : timeUp;
  const cannot = (where) => (why) => warn(`Nothing is replayed on ${where}: ${why}`);
  const here = replayerOnDemand(() => hireAt(group, given, job), trials, cannot(JSON.stringify(name)));
  const isAnswered = isDevice(target.kind) || !!part?.answers;
  const replay = isAnswered ? replayerFrom(trials.aborted ? [] : results) : here.replay;
  const baselineUrl = isAnswered ? "" : settings.baselineUrl ?? "";
  const base = replayerOnDemand(
    async () => hire(...forBaseDeploy(await settingsAt(group, given, env), baselineUrl, env), redactor, warn),
    trials,
    cannot("the base deploy")
  );
  const judged = await confirmLoadFails(tally, part?.shard ? replay : void 0).then(
    () => judge(
      { findings: findingsOf(tally, results), ledger, stepsTo: tally.stepsTo.bind(tally), replay },
      target.address,
      { ...past, deploy: baselineUrl ? { address: baselineUrl, replay: base.replay, timeUp } : void 0 }
    )
  ).finally(() => Promise.all([here.close(), base.close()]));
  const planPath = join4(files.folder.path, files.plan);
  const findings = applyIgnores(judged.findings, settings.ignore, (/* @__PURE__ */ new Date()).toISOString().slice(0, 10), warn).map(
    (finding) => ({ ...finding, replay: withPlanAt(planPath, finding.replay) })
  );
  files.folder.addPlan(planOf({ target, findings }, tally.visits, pieces[0].plan.viewport), files.plan);
  const { strict } = settings;
  const stoppedBy = signal?.aborted ? "signal" : results.find((result) => result.stoppedBy)?.stoppedBy;
  const pages = tally.pages.size;
  return {
    row: {
      name,
      target,
      shards: part?.shard?.count,
      baseline: judged.baseline,
      durationMs: Math.max(...results.map(({ durationMs }) => durationMs)),
      ...decide({ kind: target.kind, findings, ledger, pages, strict, stoppedBy, failure }),
      stoppedBy,
      coverage: coverageOf(ledger),
      counts: { pages, states: tally.states.size, actions: tally.actions }
    },
    strict,
    findings,
    baselineOnly: judged.baselineOnly,
    exhaustivenessLedger: ledger,
    screenshots: copyScreenshots(group, files.folder, warn),
    missing: tally.missing,
    suggestedFlags: tally.suggestedFlags
  };
}
function failureOf(failures) {
  return failures[0] && { code: failures[0].code, message: failures.map(({ message }) => message).join(" ") };
}
async function profileOf({ part }, { config, profile }) {
  return readConfig(config, part ?? profile).then(
    () => part ?? profile,
    () => profile
  );
}
function distrustOf({ pieces: [{ result }] }, { learning }) {
  if (!result.part?.learning) return void 0;
  return distrust(result.target.address.replace(/\/$/, ""), learning.answers ?? []);
}
async function settingsAt({ pieces: [first] }, given, env) {
  const { kind, address } = first.result.target;
  const place = { target: kind, url: address, ...kind === "api" && { apiBase: address } };
  const settings = await resolveSettings({ ...given, ...place, viewport: first.plan.viewport, sourceMaps: "." }, env);
  return { ...settings, shard: void 0, part: void 0, lambda: void 0, screenshots: false };
}
async function hireAt(group, given, { env, redactor, warn }) {
  const { target, part } = group.pieces[0].result;
  const settings = await settingsAt(group, given, env);
  const terms = termsOf(settings);
  const others = RIGHTS.filter((right) => part && part.terms[right] !== terms[right]);
  if (others.length) throw new Error(`the merge needs the ${others.join(", ")} that the run had.`);
  const withheld = Object.keys(SECRET_VARIABLES).filter(
    (name) => part?.credentials && !part.credentials.includes(name)
  );
  const own = Object.fromEntries(Object.entries(env).filter(([name]) => !withheld.includes(name)));
  const crew = await hire(settings, own, redactor, warn);
  if (crew.target.address === target.address) return crew;
  await crew.close();
  throw new Error(`the settings of the merge name ${crew.target.address}.`);
}
async function confirmLoadFails(tally, replay) {
  if (!replay) return;
  const waiting = tally.findings.filter(
    ({ confirmation, places }) => confirmation === "not-replayed" && places.every(({ control }) => !control)
  );
  const results = await replay(waiting.map((finding) => trialOf(finding, finding.steps)));
  const rechecks = waiting.flatMap(({ signature, steps }, index) => {
    if (results[index] === "reproduced") return [{ task: "merge", signature, reproducedBy: steps }];
    return results[index] === "clean" ? [{ task: "merge", signature }] : [];
  });
  tally.merge({ ...emptyOutcome("merge"), rechecks });
}
function findingsOf(tally, results) {
  const all = groupBy(
    results.flatMap(({ findings }) => findings),
    ({ signature }) => [signature]
  );
  return tally.findings.map(({ command = "", ...finding }) => {
    const copies = all.get(finding.signature) ?? [];
    const source = copies.find((copy) => copy.source)?.source ?? null;
    const ignored = copies.every((copy) => copy.ignored) ? copies[0]?.ignored : void 0;
    return { ...finding, status: "new", source, ignored, note: copies.find(({ note }) => note)?.note, replay: command };
  });
}
function copyScreenshots({ pieces }, folder, warn) {
  return pieces.flatMap(
    ({ dir, result }) => result.screenshots.flatMap(({ unit, file, way }) => {
      try {
        return [folder.addScreenshot(unit, readFileSync2(join4(dir, basename2(file))), way)];
      } catch {
        warn(`The screenshot ${JSON.stringify(join4(dir, basename2(file)))} could not be copied.`);
        return [];
      }
    })
  );
}

// src/fleet/merge/merge.ts
async function mergeRuns(dirs, expected, { folder, runId, stored }, job) {
  const { settings, redactor } = job;
  const began = /* @__PURE__ */ new Date();
  const out = folder.path;
  const { pieces, problems } = await readPieces(dirs, out);
  const groups = groupByTarget(pieces);
  const absent = [...new Set(expected)].filter((name) => !groups.some(({ part }) => part === name));
  const failures = [
    ...absent.map(
      (name) => badMerge(`The part ${JSON.stringify(name)} is missing. Check that its jobs ran and kept their folders.`)
    ),
    ...problems.sort().map(badMerge),
    ...clashesBetween(groups),
    ...staleAmong(groups, settings.commit)
  ];
  const joined = [];
  for (const group of groups) {
    const { target } = group.pieces[0].result;
    const rivals = groups.filter((other) => other !== group && other.pieces[0].result.target.kind === target.kind).map(({ part }) => part);
    const past = {
      isAsked: !!settings.baseline,
      stored: stored && baselineOf(stored, target, group.part, rivals),
      lacksTarget: !!stored
    };
    const files = { folder, plan: groups.length > 1 ? planName(group) : "plan.json" };
    const { row, ...contents2 } = await joinTarget(group, past, files, job);
    const isCrawl = group.pieces.every(({ result: result2 }) => result2.command === "check");
    const baseline = isCrawl ? withMissed({ ...row, ...contents2 }, past.stored) : row.baseline;
    joined.push({ ...contents2, row: { ...row, baseline } });
  }
  const results = groups.flatMap((group) => group.pieces.map(({ result: result2 }) => result2));
  const rows = joined.map(({ row }) => row);
  const contents = joined.map((each) => joined.length > 1 ? markedAs(each.row.name, each) : each);
  const ledger = contents.flatMap(({ exhaustivenessLedger }) => exhaustivenessLedger);
  const error = failureOf([...failures, ...rows.flatMap((row) => row.error ?? [])]);
  const total = (what) => rows.reduce((sum, { counts }) => sum + counts[what], 0);
  const start = Math.min(+began, ...results.map(({ startedAt }) => Date.parse(startedAt)));
  const end = Math.max(start, ...results.map(({ startedAt, durationMs }) => Date.parse(startedAt) + durationMs));
  const result = {
    formatVersion: FORMAT_VERSION,
    comberVersion: VERSION,
    runId,
    command: results.length && results.every(({ command }) => command === "replay") ? "replay" : "check",
    target: rows[0]?.target ?? { kind: "web", address: "" },
    commit: results.find(({ commit }) => commit)?.commit ?? settings.commit,
    startedAt: new Date(start).toISOString(),
    durationMs: end - start + (Date.now() - +began),
    strict: settings.strict || joined.some(({ strict }) => strict),
    exitCode: error ? 2 : rows.some(({ exitCode }) => exitCode === 1) ? 1 : 0,
    stoppedBy: rows.find(({ stoppedBy }) => stoppedBy)?.stoppedBy,
    exhaustive: !error && rows.every(({ exhaustive }) => exhaustive),
    coverage: coverageOf(ledger),
    counts: { pages: total("pages"), states: total("states"), actions: total("actions") },
    ...redactor.deep({
      error,
      targets: rows,
      baseline: (rows.find(({ baseline }) => baseline && baseline.kind !== "missing") ?? rows[0])?.baseline,
      findings: contents.flatMap(({ findings }) => findings).sort(worstFirst),
      baselineOnly: contents.flatMap(({ baselineOnly }) => baselineOnly)
    }),
    suggestedFlags: [...new Set(joined.flatMap(({ suggestedFlags }) => suggestedFlags))],
    missing: joined.flatMap(({ missing }) => missing),
    screenshots: contents.flatMap(({ screenshots }) => screenshots),
    pictures: copyPictures(
      groups.flatMap((group) => group.pieces),
      folder,
      job.warn
    ),
    extra: { ...extraOf(results), ...llmUseOf(results) },
    exhaustivenessLedger: ledger
  };
  copyRecords(
    groups.flatMap((group) => group.pieces),
    out,
    job.warn
  );
  return result;
}
function planName({ name }) {
  return `plan-${/^[a-z\d_-]{1,40}$/.test(name) ? name : stableHash(name)}.json`;
}
function extraOf(results) {
  const extra = extrasOf(results);
  const uses = results.flatMap((result) => result.extra.fleet ?? []);
  if (!uses.length) return extra;
  const sum = (what) => Number(uses.reduce((total, use) => total + use[what], 0).toFixed(6));
  const distinct = (what) => [...new Set(uses.flatMap((use) => use[what] ?? []))];
  const fleet = {
    function: distinct("function").join(", "),
    invocations: sum("invocations"),
    gbSeconds: sum("gbSeconds"),
    costUsd: sum("costUsd"),
    note: distinct("note").join(" ") || void 0
  };
  return { ...extra, fleet };
}
export {
  mergeRuns,
  settingsOfMerge
};
