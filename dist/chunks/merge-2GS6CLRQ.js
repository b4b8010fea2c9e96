import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  TREE_FILE,
  extraFilesIn
} from "./chunk-PPI4YLFK.js";
import {
  leftBehindOf
} from "./chunk-LNOX3NKX.js";
import {
  validateRun
} from "./chunk-RSSB6MUM.js";
import "./chunk-NVVBFDIY.js";
import {
  CrawlState,
  NO_RECORDS,
  Normaliser,
  compareBehaviour,
  comparisonSignals,
  crawlBase,
  createPool,
  finalize,
  forBaseDeploy,
  packRecords,
  readPlan,
  storedRecordsOf,
  unpackRecords
} from "./chunk-MAUZI6OQ.js";
import {
  RIGHTS,
  findRedeploy,
  replayerFrom,
  termsOf,
  worstFirst
} from "./chunk-XPGKIFWU.js";
import {
  withPlanAt
} from "./chunk-COKUPFVB.js";
import {
  readResult
} from "./chunk-FMPARDLP.js";
import {
  isBehaviour
} from "./chunk-5VG6IV6X.js";
import "./chunk-GL4SRG6V.js";
import {
  readSettings,
  resolveSettings
} from "./chunk-OOT6YYDB.js";
import "./chunk-D6MCZ7EG.js";
import {
  readConfig
} from "./chunk-2YKRTUNQ.js";
import "./chunk-ZZKCYOAG.js";
import "./chunk-UGZOOBVR.js";
import {
  baselineOf,
  markedAs,
  nameOfTarget
} from "./chunk-W3IGPRKS.js";
import {
  joinBehaviours,
  notCompared
} from "./chunk-SIMW6IMG.js";
import {
  trialOf
} from "./chunk-QZYMN5MG.js";
import "./chunk-3DKEPA4G.js";
import {
  accessTo
} from "./chunk-WVGUWXOJ.js";
import {
  foldersOf,
  moverOf
} from "./chunk-NV2B3654.js";
import {
  FORMAT_VERSION
} from "./chunk-SMYNR2ZR.js";
import {
  CAPABILITIES
} from "./chunk-5N4JS4S7.js";
import {
  joinChangedCode
} from "./chunk-ELSRP7PD.js";
import "./chunk-4FLTOCGD.js";
import "./chunk-N2JQXTX4.js";
import "./chunk-2L4F6CPM.js";
import "./chunk-Q6XQCARB.js";
import {
  SECRET_VARIABLES,
  shard
} from "./chunk-AWMUL2GH.js";
import "./chunk-PS4GRAHD.js";
import "./chunk-ATKOELDK.js";
import "./chunk-TQF7HKUD.js";
import {
  scriptOf
} from "./chunk-FXLUZYEI.js";
import {
  pageOf
} from "./chunk-UPJUQGOQ.js";
import "./chunk-5XTLET73.js";
import {
  emptyOutcome
} from "./chunk-QM77WBDL.js";
import "./chunk-4PX4BUQ5.js";
import "./chunk-NJ6MFGT7.js";
import "./chunk-HBGLNNVU.js";
import {
  coverageOf
} from "./chunk-FP4I26RI.js";
import "./chunk-LDWR2DEI.js";
import "./chunk-UFQS5BZ2.js";
import "./chunk-SYRTUALC.js";
import "./chunk-IDCK757J.js";
import "./chunk-5XWJW7SX.js";
import "./chunk-PZQ54OMC.js";
import "./chunk-DS6WREYV.js";
import {
  groupBy
} from "./chunk-NNWGISYU.js";
import "./chunk-7RJFGLGA.js";
import "./chunk-73YYFIZ7.js";
import "./chunk-3FTO5YMG.js";
import "./chunk-SNQQQJXY.js";
import "./chunk-OLYSUYUN.js";
import "./chunk-K4T3QRX4.js";
import "./chunk-BN7CZKZ3.js";
import "./chunk-SQVC36AA.js";
import "./chunk-7MDW625G.js";
import "./chunk-U7SASCS3.js";
import {
  isDevice
} from "./chunk-M2UMXTTF.js";
import "./chunk-QA2XFWSL.js";
import "./chunk-H344RJXK.js";
import {
  isRecord
} from "./chunk-C6NQXAS7.js";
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

// src/run/merge/extras.ts
import { copyFileSync, mkdirSync } from "node:fs";
import { dirname, join } from "node:path";
var onDevice = ({ target }) => isDevice(target.kind);
function nameAmongSeveral(file, runId) {
  return TREE_FILE.test(file) ? file.replace(".json", `-${runId.replace(/[^\w-]/g, "")}.json`) : file;
}
function copyExtraFiles(runs, out, warn) {
  const hasSeveral = runs.filter(({ result }) => onDevice(result)).length > 1;
  for (const { dir, result } of runs) {
    try {
      for (const file of extraFilesIn(dir)) {
        const copy = join(out, hasSeveral ? nameAmongSeveral(file, result.runId) : file);
        mkdirSync(dirname(copy), { recursive: true });
        copyFileSync(join(dir, file), copy);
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
  const leftBehind = results.flatMap(leftBehindOf);
  if (leftBehind.length) extra.leftBehind = leftBehind;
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

// src/run/merge/group-by-target.ts
var LONGEST_LIST = 12;
function badMerge(message) {
  return { code: "bad-merge", message };
}
function groupByTarget(runs) {
  const nameOf = ({ result }) => result.part?.name ?? nameOfTarget(result.target);
  const rank = ({ result, dir }) => `${String(indexOf(result)).padStart(3, "0")} ${result.runId} ${dir}`;
  const sorted = runs.toSorted((a, b) => rank(a) < rank(b) ? -1 : 1);
  return [...new Set(runs.map(nameOf))].sort().map((name) => {
    const all = sorted.filter((run) => nameOf(run) === name);
    const once = all.filter(({ result }, index) => result.runId !== all[index - 1]?.result.runId);
    return { name, part: once[0].result.part?.name, runs: once, failures: failuresOf(name, all) };
  });
}
function clashesBetween(groups) {
  const differing = (what, read) => {
    const told = groups.flatMap(
      ({ name, runs: [{ result }] }) => read(result) ? [{ name, value: read(result) }] : []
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
function failuresOf(name, runs) {
  const target = JSON.stringify(name);
  const labelOf = ({ part }) => part?.shard ? `Shard ${part.shard.index}/${part.shard.count} of ${target}` : `The run of ${target}`;
  const results = runs.map(({ result }) => result);
  const failed = results.filter(({ exitCode }) => exitCode === 2);
  const own = failed.slice(0, 1).map((result) => {
    const { code, message } = result.error ?? { code: "internal", message: "It did not finish." };
    const others = failed.length > 1 ? ` (and ${failed.length - 1} more)` : "";
    return { code, message: `${labelOf(result)}${others} has no verdict: ${message}` };
  });
  const mismatch = mismatchOf(runs);
  if (mismatch) return [badMerge(`The runs of ${target} ${mismatch}. Run them all alike.`), ...own];
  const count = results[0]?.part?.shard?.count ?? 0;
  const indexes = results.map(indexOf);
  const absent = Array.from({ length: count }, (_, index) => index + 1).filter((index) => !indexes.includes(index));
  const doubled = runs.filter(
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

// src/run/merge/join-target.ts
import { readFileSync } from "node:fs";
import { basename, join as join2 } from "node:path";

// src/run/merge/join-behaviour.ts
function joinRecords(results) {
  const [first, ...others] = results.flatMap(({ records = [] }) => records.map(unpackRecords));
  if (!first) return void 0;
  const all = [first, ...others];
  const union = (list) => [
    ...new Set(all.flatMap(({ sourceFiles }) => sourceFiles?.[list] ?? []))
  ];
  const named = union("named");
  return {
    ...first,
    sourceFiles: named.length ? { named, common: union("common") } : void 0,
    visits: all.flatMap(({ visits }) => visits)
  };
}
async function joinBehaviour(results, preview, base) {
  const parts = results.flatMap(({ part }) => part?.behaviour ?? []);
  if (parts.length) return joinBehaviours(parts);
  const { address, records, read } = preview;
  if (!records || results.some(({ baseline: baseline2 }) => baseline2?.behaviour)) return void 0;
  const baseline = await base.records();
  if (typeof baseline !== "object") return baseline ? notCompared(baseline) : void 0;
  if (preview.api) return compareBehaviour(baseline, { ...preview, records }, base.read);
  const normaliser = new Normaliser([address, baseline.address], foldersOf(address, baseline.address));
  const opened = new Set(records.visits.map((visit) => normaliser.page(pageOf(visit))));
  const move = moverOf(baseline.address, address);
  const requests = baseline.records.visits.filter((visit) => opened.has(normaliser.page(pageOf(visit)))).map((visit) => ({ visit: { ...scriptOf(visit, visit.steps.length), route: move(visit.route) } }));
  const repeated = (await read(requests)).flatMap(({ visit }) => visit ?? []);
  const visits = [...records.visits, ...repeated];
  return compareBehaviour(baseline, { ...preview, records: { ...records, visits } }, base.read);
}

// src/run/merge/join-crawl-states.ts
function crawlStateOf(runs) {
  const crawlState = new CrawlState();
  for (const run of runs) crawlState.merge(outcomeOf(run));
  return crawlState;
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
    occurrences: findings.flatMap(
      (finding) => finding.places.map(({ message = finding.message, ...place }) => ({
        signature: finding.signature,
        signal: signalOf({ ...finding, message }),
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
function signalOf({
  kind,
  severity,
  message,
  stack,
  callStack,
  related,
  confirmation,
  replay,
  aliases,
  messagePattern,
  needsRecords
}) {
  return {
    aliases,
    messagePattern,
    needsRecords,
    kind,
    severity: confirmation ? "fail" : severity,
    message,
    stack,
    callStack,
    related,
    command: replay
  };
}

// src/run/merge/lazy-pool.ts
function poolOnDemand(createPool2, redactor, signal, warn) {
  let created;
  let access;
  async function open() {
    if (signal.aborted) return void 0;
    created ??= createPool2().catch((error) => void warn(toFailure(error).message));
    const workerPool = await created;
    if (workerPool?.login) workerPool.login.onFailure = warn;
    access ??= workerPool && accessTo(workerPool, redactor, signal);
    return workerPool;
  }
  return {
    open,
    replay: async (trials) => trials.length && await open() && access?.replay(trials) || trials.map(() => "incomplete"),
    read: async (requests) => requests.length && await open() && access?.read(requests) || requests.map(() => ({})),
    close: async () => (await created)?.close()
  };
}

// src/run/merge/join-target.ts
async function settingsOfMerge(given, env) {
  const { url: _, ...settings } = await readSettings(given, env);
  return { ...settings, shard: void 0, part: void 0 };
}
async function joinTarget(group, baselines, files, context) {
  const { env, signal, redactor, warn } = context;
  const { name, runs } = group;
  const results = runs.map(({ result }) => result);
  const { target, part } = runs[0].result;
  const given = { ...context.given, profile: await profileOf(group, context.given) };
  const settings = await settingsOfMerge(given, env);
  const crawlState = crawlStateOf(runs);
  const failure = failureOf(group.failures) ?? validateMerged(group, crawlState);
  const { timeUp, replays } = comparisonSignals({ crawlState, failure }, settings.maxMs, signal);
  const cannot = (where) => (why) => warn(`Nothing is replayed on ${where}: ${why}`);
  const here = poolOnDemand(() => createPoolAt(group, given, context), redactor, replays, cannot(JSON.stringify(name)));
  const isPrecomputed = !CAPABILITIES[target.kind].hasUrl || !!part?.answers;
  const replay = isPrecomputed ? replayerFrom(replays.aborted ? [] : results) : here.replay;
  const baselineUrl = isPrecomputed ? "" : settings.baselineUrl ?? "";
  const baseSettings = async () => forBaseDeploy(await settingsAt(group, given, env), baselineUrl, env);
  const base = poolOnDemand(
    async () => createPool(...await baseSettings(), redactor, warn),
    redactor,
    replays,
    cannot("the base deploy")
  );
  const commandFor = ({ signature }) => String(part?.replay ?? "").replace("--finding SIGNATURE", `--finding ${signature}`);
  async function baselineRecords() {
    const stored = storedRecordsOf(baselines.stored);
    if (stored && isPrecomputed) return "the app's own job was not given the baseline.";
    const pool = !stored && baselineUrl && await base.open();
    if (!pool) return stored ?? (baselines.stored && NO_RECORDS);
    return crawlBase({ pool, settings: (await baseSettings())[0] }, target.address, redactor, replays);
  }
  try {
    if (part?.shard) await confirmLoadFails(crawlState, replay);
    const findings = findingsOf(crawlState, results);
    const records = joinRecords(results);
    const locate = async (parts) => {
      const api2 = parts.length ? (await here.open())?.api : void 0;
      return api2?.locate(parts.map(({ operation }) => ({ operation }))) ?? [];
    };
    const api = CAPABILITIES[target.kind].unitsAreStarts ? { locate } : void 0;
    const preview = { address: target.address, api, records, findings, replay, read: here.read };
    const behaviour = await joinBehaviour(results, preview, { records: baselineRecords, read: base.read });
    const { verdict, details } = await finalize(
      {
        target,
        crawlState,
        findings,
        replay,
        failure,
        stoppedBy: results.find((result) => result.stoppedBy)?.stoppedBy,
        isReplay: results.some(({ command }) => command === "replay")
      },
      {
        baselines: {
          ...baselines,
          deploy: baselineUrl ? { address: baselineUrl, replay: base.replay, timeUp } : void 0
        },
        behaviour,
        changedCode: joinChangedCode(results.map(({ changedCode }) => changedCode)),
        strict: settings.strict,
        ignore: settings.ignore,
        severity: settings.severity,
        annotate: (finding) => ({
          ...finding,
          replay: withPlanAt(join2(files.folder.path, files.plan), finding.replay || commandFor(finding))
        }),
        plan: { folder: files.folder, name: files.plan, viewport: runs[0].plan.viewport },
        redactor,
        signal,
        warn
      }
    );
    const durationMs = Math.max(...results.map((result) => result.durationMs));
    const row = { name, ...shardsOf(results), durationMs, strict: settings.strict, ...verdict };
    const finished = results.find(({ baseline }) => baseline?.behaviour);
    if (row.baseline && finished) row.baseline = { ...row.baseline, behaviour: finished.baseline?.behaviour };
    return {
      row,
      ...details,
      changes: finished?.changes ?? details.changes,
      screenshots: copyScreenshots(group, files.folder, warn),
      records: records && [packRecords(records)]
    };
  } finally {
    await Promise.all([here.close(), base.close()]);
  }
}
function shardsOf(results) {
  const shards = results[0]?.part?.shard?.count;
  const missing = (shards ?? 0) - new Set(results.map(({ part }) => part?.shard?.index)).size;
  return { shards, missingShards: missing > 0 ? missing : void 0 };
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
function validateMerged({ runs: [{ result }] }, { learning }) {
  if (!result.part?.learning) return void 0;
  return validateRun(result.target.address.replace(/\/$/, ""), learning.answers ?? []);
}
async function settingsAt({ runs: [first] }, given, env) {
  const { kind, address } = first.result.target;
  const place = { target: kind, url: address, ...kind === "api" && { apiBase: address } };
  const settings = await resolveSettings({ ...given, ...place, viewport: first.plan.viewport, sourceMaps: "." }, env);
  return { ...settings, shard: void 0, part: void 0, lambda: void 0, screenshots: false };
}
async function createPoolAt(group, given, { env, redactor, warn }) {
  const { target, part } = group.runs[0].result;
  const settings = await settingsAt(group, given, env);
  const terms = termsOf(settings);
  const others = RIGHTS.filter((right) => part && part.terms[right] !== terms[right]);
  if (others.length) throw new Error(`the merge needs the ${others.join(", ")} that the run had.`);
  const withheld = Object.keys(SECRET_VARIABLES).filter(
    (name) => part?.credentials && !part.credentials.includes(name)
  );
  const own = Object.fromEntries(Object.entries(env).filter(([name]) => !withheld.includes(name)));
  const workerPool = await createPool(settings, own, redactor, warn);
  if (workerPool.target.address === target.address) return workerPool;
  await workerPool.close();
  throw new Error(`the settings of the merge name ${workerPool.target.address}.`);
}
async function confirmLoadFails(crawlState, replay) {
  const waiting = crawlState.findings.filter(
    ({ confirmation, places }) => confirmation === "not-replayed" && places.every(({ control }) => !control)
  );
  const results = await replay(waiting.map((finding) => trialOf(finding, finding.steps)));
  const rechecks = waiting.flatMap(({ signature, steps }, index) => {
    if (results[index] === "reproduced") return [{ task: "merge", signature, reproducedBy: steps }];
    return results[index] === "clean" ? [{ task: "merge", signature }] : [];
  });
  crawlState.merge({ ...emptyOutcome("merge"), rechecks });
}
function findingsOf(crawlState, results) {
  const all = groupBy(
    results.flatMap(({ findings }) => findings),
    ({ signature }) => [signature]
  );
  return crawlState.findings.map(({ command = "", ...finding }) => {
    const copies = all.get(finding.signature) ?? [];
    const located = copies.filter((copy) => copy.source);
    const source = (located.find((copy) => copy.message === finding.message) ?? located[0])?.source ?? null;
    const ignored = copies.every((copy) => copy.ignored) ? copies[0]?.ignored : void 0;
    const { before, after, expected } = copies[0] ?? {};
    const note = copies.find((copy) => copy.note)?.note;
    return { ...finding, before, after, expected, status: "new", source, ignored, note, replay: command };
  });
}
function copyScreenshots({ runs }, folder, warn) {
  return runs.flatMap(
    ({ dir, result }) => result.screenshots.flatMap(({ file, ...subject }) => {
      try {
        return [folder.addScreenshot(readFileSync(join2(dir, basename(file))), subject)];
      } catch {
        warn(`The screenshot ${JSON.stringify(join2(dir, basename(file)))} could not be copied.`);
        return [];
      }
    })
  );
}

// src/run/merge/llm-and-pictures.ts
import { readFileSync as readFileSync2 } from "node:fs";
import { basename as basename2, join as join3 } from "node:path";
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
function copyPictures(runs, folder, warn) {
  const copies = /* @__PURE__ */ new Map();
  for (const { dir, result } of runs) {
    const copy = (file) => folder.addPicture(readFileSync2(join3(dir, basename2(file))));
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

// src/run/merge/read-runs.ts
import { existsSync, readdirSync, statSync } from "node:fs";
import { join as join4, resolve } from "node:path";
var FIX = "Run its job again.";
var resultIn = (dir) => join4(dir, "result.json");
async function readRuns(dirs, out) {
  const runs = [];
  const problems = [];
  for (const given of dirs) {
    const folders = runFoldersIn(given).filter((dir) => resolve(dir) !== resolve(out));
    if (!folders.length) problems.push(`There is no result.json in ${JSON.stringify(given)} or in its subfolders.`);
    for (const dir of folders) {
      try {
        runs.push(await readRun(dir));
      } catch (error) {
        if (!(error instanceof ComberError)) throw error;
        problems.push(error.message);
      }
    }
  }
  return { runs, problems };
}
function runFoldersIn(dir) {
  if (existsSync(resultIn(dir))) return [dir];
  if (!existsSync(dir) || !statSync(dir).isDirectory()) return [];
  return readdirSync(dir).map((name) => join4(dir, name)).filter((folder) => existsSync(resultIn(folder)));
}
async function readRun(dir) {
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
    part: !part || [part.pages, part.states, part.credentials ?? []].every(Array.isArray) && [part.terms, part.routes].every(isRecord) && (!part.deploy || Array.isArray(part.deploy) && part.deploy.every((each) => isRecord(each?.marks))) && isBehaviour(part.behaviour) && (!part.shard || !!shard.parse(part.shard))
  };
  for (const [where, isSound] of Object.entries(soundness)) if (!isSound) refuse(`is damaged at ${where}. ${FIX}`);
  return { dir, result, plan: await readPlan(join4(dir, "plan.json")) };
}

// src/run/merge/stale-runs.ts
var HOUR_MS = 36e5;
var LONGEST_PAUSE_HOURS = 6;
var quoted = ({ dir }) => JSON.stringify(dir);
function isSameCommit(a, b) {
  return a === b || [a, b].every((each) => /^[\da-f]{7,}$/.test(each)) && (a.startsWith(b) || b.startsWith(a));
}
function otherCommit(runs, wanted) {
  const stale = wanted && runs.find(({ result: { commit } }) => commit && !isSameCommit(commit, wanted));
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
  for (const [index, run] of inOrder.entries()) {
    const hours = Math.floor((startOf(run) - end) / HOUR_MS);
    if (index && hours >= LONGEST_PAUSE_HOURS)
      return `${quoted(inOrder[index - 1])} ended ${hours} hours before ${quoted(run)} began, and no --commit shows that they tested one deploy.`;
    end = Math.max(end, startOf(run) + run.result.durationMs);
  }
  return void 0;
}
function redeployed({ name, runs }) {
  const samples = runs.flatMap(({ dir, result }) => result.part?.deploy?.map((each) => ({ ...each, dir })) ?? []);
  const [before, after] = findRedeploy(samples) ?? [];
  if (!before || !after) return void 0;
  return `${JSON.stringify(name)} was deployed again between its shards: ${quoted(before)} got other code at ${before.at} than ${quoted(after)} at ${after.at}.`;
}
function staleAmong(groups, commit) {
  const runs = groups.flatMap((group) => group.runs);
  const parts = runs.filter(({ result }) => result.part);
  const hasCommits = parts.every(({ result }) => result.commit);
  const problems = [
    otherCommit(runs, commit),
    !hasCommits && (otherPipeline(parts) ?? longPause(parts)),
    ...groups.map(redeployed)
  ];
  return problems.flatMap((problem) => problem ? badMerge(`${problem} Run all the jobs again.`) : []);
}

// src/run/merge/merge.ts
async function mergeRuns(dirs, expected, { folder, runId, baselineFile }, context) {
  const { settings, redactor } = context;
  const began = /* @__PURE__ */ new Date();
  const out = folder.path;
  const { runs, problems } = await readRuns(dirs, out);
  const groups = groupByTarget(runs);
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
    const { target } = group.runs[0].result;
    const otherNames = groups.filter((other) => other !== group && other.runs[0].result.target.kind === target.kind).map(({ part }) => part);
    const baselines = {
      isAsked: !!settings.baseline,
      stored: baselineFile && baselineOf(baselineFile, target, group.part, otherNames),
      lacksTarget: !!baselineFile
    };
    const files = { folder, plan: groups.length > 1 ? planName(group) : "plan.json" };
    joined.push(await joinTarget(group, baselines, files, context));
  }
  const results = groups.flatMap((group) => group.runs.map(({ result: result2 }) => result2));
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
    branch: results.find(({ branch }) => branch)?.branch,
    pullRequest: results.find(({ pullRequest }) => pullRequest)?.pullRequest,
    startedAt: new Date(start).toISOString(),
    durationMs: end - start + (Date.now() - +began),
    strict: settings.strict || joined.some(({ strict }) => strict),
    exitCode: error ? 2 : rows.some(({ exitCode }) => exitCode === 1) ? 1 : 0,
    stoppedBy: rows.find(({ stoppedBy }) => stoppedBy)?.stoppedBy,
    exhaustive: !error && rows.every(({ exhaustive }) => exhaustive),
    coverage: coverageOf(ledger),
    counts: { pages: total("pages"), states: total("states"), actions: total("actions") },
    error: redactor.deep(error),
    targets: redactor.deep(rows),
    baseline: (rows.find(({ baseline }) => baseline && baseline.kind !== "missing") ?? rows[0])?.baseline,
    findings: contents.flatMap(({ findings }) => findings).sort(worstFirst),
    baselineOnly: contents.flatMap(({ baselineOnly }) => baselineOnly),
    changes: contents.flatMap(({ changes }) => changes),
    changedCode: joinChangedCode(results.map(({ changedCode }) => changedCode)),
    suggestedFlags: [...new Set(joined.flatMap(({ suggestedFlags }) => suggestedFlags))],
    missing: joined.flatMap(({ missing }) => missing),
    screenshots: contents.flatMap(({ screenshots }) => screenshots),
    pictures: copyPictures(
      groups.flatMap((group) => group.runs),
      folder,
      context.warn
    ),
    extra: { ...extraOf(results), ...llmUseOf(results) },
    exhaustivenessLedger: ledger,
    records: contents.flatMap(({ records = [] }) => records)
  };
  copyExtraFiles(
    groups.flatMap((group) => group.runs),
    out,
    context.warn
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
