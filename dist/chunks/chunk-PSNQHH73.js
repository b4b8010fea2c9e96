import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  isResult,
  publishFailure,
  publishFailureOf
} from "./chunk-VHA2MHC6.js";
import {
  Outputs,
  REPORT_KEYS
} from "./chunk-TYMTEV63.js";
import {
  readLastVerdict
} from "./chunk-BXTUMNTJ.js";
import {
  Coordinator,
  NO_RECORDS,
  changesOf,
  compareBehaviour,
  comparisonSignals,
  crawlBase,
  createPool,
  currentRunOf,
  finalize,
  forBaseDeploy,
  idOf,
  readPlan,
  recordsOf,
  regressionsOf,
  storedRecordsOf,
  unpackRecords,
  visitOf,
  withPlannedRegressions
} from "./chunk-MAUZI6OQ.js";
import {
  isPart,
  partOf,
  precomputeReplays,
  shareOfCaps,
  shareOfStarts,
  watchDeploy
} from "./chunk-XPGKIFWU.js";
import {
  replayCommand
} from "./chunk-COKUPFVB.js";
import {
  resolveSettings
} from "./chunk-OOT6YYDB.js";
import {
  fileOfRun
} from "./chunk-ZZKCYOAG.js";
import {
  baselineOf
} from "./chunk-W3IGPRKS.js";
import {
  notCompared,
  withRaised
} from "./chunk-SIMW6IMG.js";
import {
  sizeOfPng
} from "./chunk-ENJS6BYG.js";
import {
  accessTo
} from "./chunk-WVGUWXOJ.js";
import {
  moveRoute,
  moverOf,
  pastRechecks,
  rebase,
  replayTasks
} from "./chunk-NV2B3654.js";
import {
  FORMAT_VERSION
} from "./chunk-SMYNR2ZR.js";
import {
  CAPABILITIES
} from "./chunk-5N4JS4S7.js";
import {
  learnUrls
} from "./chunk-PS4GRAHD.js";
import {
  owns
} from "./chunk-ATKOELDK.js";
import {
  scriptOf
} from "./chunk-FXLUZYEI.js";
import {
  pageOf,
  taskOf,
  wasTaken
} from "./chunk-UPJUQGOQ.js";
import {
  isCovered,
  wasTried
} from "./chunk-FP4I26RI.js";
import {
  RunAudit
} from "./chunk-DDKVUGHR.js";
import {
  unlessAborted
} from "./chunk-DS6WREYV.js";
import {
  groupBy
} from "./chunk-NNWGISYU.js";
import {
  controlOf,
  routeTo
} from "./chunk-SQVC36AA.js";
import {
  isUrl
} from "./chunk-U7SASCS3.js";
import {
  appAt
} from "./chunk-M2UMXTTF.js";
import {
  REDACTED
} from "./chunk-QA2XFWSL.js";
import {
  createEnvelope,
  identityIn
} from "./chunk-6MZZPJC2.js";
import {
  VERSION
} from "./chunk-NZUSZYSE.js";
import {
  ComberError,
  refuse,
  toFailure
} from "./chunk-JJJPUKCH.js";
import {
  __export
} from "./chunk-6DG7BXTN.js";

// src/run/commands.ts
var commands_exports = {};
__export(commands_exports, {
  check: () => check,
  merge: () => merge,
  replay: () => replay
});
import { basename as basename2, dirname as dirname3 } from "node:path";

// src/audit/crawl-audit.ts
import { join } from "node:path";
var FLUSH_MS = 200;
async function withAudit({ out, identity, target, redactor, env, warn }, crawl) {
  const runs = join(out, "audit");
  const output = {
    runs,
    sessions: join(runs, "browser-sessions"),
    redactor,
    noticeUrl: env.COMET_CC_LIFECYCLE_URL?.trim()
  };
  const envelope = createEnvelope({ ...identityIn(env), ...identity, metadata: { ...identity.metadata, target } });
  let failure;
  function attempt(write) {
    try {
      return write();
    } catch (error) {
      failure ??= error;
      return void 0;
    }
  }
  const audit = attempt(() => RunAudit.begin(envelope, output)) ?? new RunAudit(envelope, output);
  const waiting = [];
  function flush() {
    const taken = waiting.splice(0).filter((entry) => isCovered(entry) || entry.outcome === "blocked");
    const described = taken.map(({ id, address, role, name, outcome, reason, detail }) => ({
      unit: id,
      address,
      role,
      name,
      outcome,
      reason,
      detail
    }));
    audit.recordAll(
      "step",
      described.filter(({ role }) => role === "page")
    );
    audit.recordAll(
      "action",
      described.filter(({ role }) => role !== "page")
    );
  }
  const timer = setInterval(() => attempt(flush), FLUSH_MS).unref();
  attempt(() => audit.transition("start"));
  try {
    const run2 = await crawl((entries) => {
      for (const entry of entries) waiting.push(entry);
    }).finally(() => attempt(flush));
    attempt(() => recordResult(audit, run2.result));
    return run2;
  } catch (error) {
    attempt(() => audit.record("error", { ...toFailure(error) }));
    attempt(() => audit.transition("fail", { failureReason: toFailure(error).message }));
    throw error;
  } finally {
    clearInterval(timer);
    if (failure) warn(`The audit is incomplete: ${toFailure(failure).message}`);
    await audit.posted;
  }
}
function recordResult(audit, { exitCode, error, stoppedBy, counts, findings, screenshots }) {
  const files = ["result.json", "report.html", ...screenshots.map(({ file }) => file)];
  for (const file of files) audit.record("artifact", { file });
  if (error) audit.record("error", { ...error });
  const event = stoppedBy === "signal" ? "abort" : error ? "fail" : "complete";
  audit.transition(event, {
    failureReason: error?.message,
    metadata: { exitCode, stoppedBy, ...counts, findings: findings.length }
  });
}

// src/run/changed-code.ts
var MAX_TRACED = 10;
var MAX_STEPS = 60;
async function withChange(given, warn) {
  if ((given.target ?? "web") !== "web") return { settings: given };
  const unlessChosen = (mode) => ({
    ...given,
    codeCoverage: given.codeCoverage === "auto" ? mode : given.codeCoverage
  });
  const settings = unlessChosen(given.sourceMaps ? "on" : "auto");
  if (!(given.changedSince ?? given.diff)) {
    if (given.onlyChanged) warn("--only-changed needs --changed-since or --diff, so every page is tested.");
    return { settings };
  }
  const { readDiff, mayRunInBrowser } = await import("./diff-BBSY6AHO.js");
  const change = await readDiff(given);
  if (typeof change === "string" || !change.paths.length) return { settings, change };
  return { settings: unlessChosen(change.paths.some(mayRunInBrowser) ? "on" : "off"), change };
}
function indexOpener({ change, settings, workerPool }, signal) {
  const { fetchText = async () => void 0 } = workerPool;
  const diff = typeof change === "object" ? change.lines : /* @__PURE__ */ new Map();
  let index;
  return () => {
    index ??= import("./script-index-YHJPGZU7.js").then(
      ({ ScriptIndex }) => ScriptIndex.open(diff, { fetchText, folder: settings.sourceMaps, signal })
    );
    return index;
  };
}
function visitsToTrace(tasks) {
  const left = new Set(tasks.flatMap(({ lines }) => [...lines]));
  const chosen = [];
  while (left.size && chosen.length < MAX_TRACED) {
    const scored = tasks.map((task) => ({ ...task, gain: [...task.lines].filter((line) => left.has(line)).length }));
    const stepsIn = ({ visits }) => visits.flatMap(({ steps }) => steps).length;
    const [best] = scored.sort((a, b) => b.gain - a.gain || stepsIn(a) - stepsIn(b));
    for (const line of best?.lines ?? []) left.delete(line);
    chosen.push(...best?.visits ?? []);
  }
  return chosen.slice(0, MAX_TRACED);
}
async function changedCodeOf({ change, redactor }, { visits, suspects, read }, openIndex) {
  if (!change) return void 0;
  if (typeof change === "string") return { files: [], notMeasured: [], note: change };
  const { changedLinesIn, summariseLines } = await import("./changed-lines-K6GMF3YH.js");
  const index = await openIndex();
  const tasks = await Promise.all(
    [...groupBy(visits, (visit) => [taskOf(visit)]).values()].map(async (own) => ({
      visits: own,
      lines: await changedLinesIn(
        own.flatMap(({ steps }) => steps.flatMap(({ ran = [] }) => ran)),
        index
      )
    }))
  );
  const unitsByLine = new Map(tasks.flatMap(({ lines }) => [...lines].map((line) => [line, []])));
  const lastSteps = new Map(visitsToTrace(tasks).map((visit) => [visit, MAX_STEPS]));
  const telling = tasks.flatMap((task) => task.lines.size ? task.visits : []);
  for (const suspect of suspects.slice(0, MAX_TRACED)) {
    const indexIn = ({ steps }) => steps.findIndex(({ unit }) => unit === suspect);
    const visit = telling.find((each) => indexIn(each) >= 0);
    if (visit) lastSteps.set(visit, Math.max(lastSteps.get(visit) ?? 0, indexIn(visit)));
  }
  const readings = await read(
    [...lastSteps].map(([visit, last]) => ({ visit: scriptOf(visit, last), tracesSteps: true }))
  );
  for (const { unit, ran = [] } of readings.flatMap(({ visit }) => visit?.steps ?? [])) {
    for (const line of await changedLinesIn(ran, index)) {
      const units = unitsByLine.get(line) ?? [];
      unitsByLine.set(line, unit && !units.includes(unit) ? [...units, unit] : units);
    }
  }
  const summary = await summariseLines(unitsByLine, index);
  const files = summary.files.map((file) => ({
    ...file,
    lines: file.lines.map((each) => ({ ...each, text: redactor.text(each.text) }))
  }));
  return { ...summary, files };
}

// src/run/execute-run.ts
import { realpathSync } from "node:fs";
import { dirname as dirname2, join as join3 } from "node:path";

// src/engine/baseline-samples.ts
var BaselineSamples = class {
  pages = /* @__PURE__ */ new Set();
  controls = /* @__PURE__ */ new Map();
  /** `move` rebases one of the baseline's URLs onto this deploy. */
  constructor(ledger, urlScope, move) {
    const sampledAt = new Set(ledger.filter(({ reason }) => reason === "sampled").map(({ address }) => address));
    for (const entry of ledger) {
      const { id, role, address } = entry;
      if (!wasTried(entry)) continue;
      if (role === "page")
        this.pages.add(id).add(address.startsWith("http") && URL.canParse(address) ? urlScope.locate(move(address)).id : id);
      else if (sampledAt.has(address) && URL.canParse(address)) {
        const { scope } = urlScope.locate(move(address));
        const ids = this.controls.get(scope) ?? [];
        this.controls.set(scope, ids);
        ids.push(id);
      }
    }
  }
  hasPage(id) {
    return this.pages.has(id);
  }
  controlsIn(scope) {
    return this.controls.get(scope);
  }
};

// src/engine/baseline-scripts.ts
function isShareOf(shard, visit) {
  return shard && visit.shard?.count === shard.count ? visit.shard.index === shard.index : owns(shard, visit.id);
}
function testsOf(visit) {
  const last = visit.steps.findLastIndex((step) => step.unit && wasTaken(step));
  return scriptOf(visit, Math.max(last, 0));
}
var BaselineScripts = class {
  /** `move` rebases one of the baseline's routes onto this deploy. */
  constructor(visits, ledger, urlScope, move) {
    this.urlScope = urlScope;
    this.move = move;
    const locate = (url) => urlScope.locate(move([{ type: "navigate", url }])[0].url);
    const placed = ledger.filter(({ address }) => URL.canParse(address));
    this.byPage = groupBy(visits, (visit) => [locate(pageOf(visit)).id]);
    this.byTemplate = groupBy(this.byPage.keys(), (id) => [
      locate(pageOf(this.byPage.get(id)?.[0])).template
    ]);
    for (const { id, role, address } of placed) this.known.add(role === "page" ? locate(address).id : id);
    this.wasCapped = ledger.some(({ reason, detail }) => reason === "capped" && /^max-/.test(detail ?? ""));
  }
  urlScope;
  move;
  byPage;
  /** Ids of pages. The one that was lent longest ago comes first. */
  byTemplate;
  /** The ids of the pages and controls that the baseline found. */
  known = /* @__PURE__ */ new Set();
  wasCapped;
  /** The part of a task that is to be done at once, and the part that a capped baseline found and left. */
  split(task) {
    const { id, todo = [], isDeferred } = task;
    if (!isDeferred)
      return this.wasCapped && this.known.has(id) && !this.byPage.has(id) ? { later: task } : { now: task };
    const part = (name, isKnown) => {
      const units = todo.filter((unit) => this.known.has(unit.id) === isKnown);
      return units.length ? { ...task, id: `${id} ${name}`, todo: units } : void 0;
    };
    return { now: part("now", false), later: part("later", true) };
  }
  /** A page that the baseline never saw, as with other data, gets the steps of one with the same template. */
  scriptFor({ address, route, shard }) {
    const { id, template } = this.urlScope.locate(address);
    const own = this.byPage.get(id);
    const recorded = own ?? (this.known.has(id) ? void 0 : this.borrow(template));
    const all = recorded?.filter((visit) => isShareOf(shard, visit)).map(testsOf) ?? [];
    const first = all.filter(({ branch }) => !branch);
    const opening = first.find(({ steps }) => steps.length) ?? first[0];
    const visits = all.filter((visit) => visit === opening || visit.steps.length).map((visit) => ({ ...visit, route: own ? this.move(visit.route) : route }));
    if (!visits.length) return void 0;
    return { branch: "", visits, isPartial: this.wasCapped };
  }
  borrow(template) {
    const pages = this.byTemplate.get(template);
    const page = pages?.shift();
    if (!page) return void 0;
    pages?.push(page);
    return this.byPage.get(page);
  }
};

// src/run/picture-differences.ts
import { readFileSync } from "node:fs";
import { basename, join as join2 } from "node:path";
var MAX_PICTURED = 40;
function liveCamera(read, move = (steps) => steps) {
  return async (subjects) => {
    const requests = subjects.map(({ steps }) => {
      const last = steps.at(-1);
      return { visit: visitOf(move(steps)), picture: controlOf(last)?.key ?? "" };
    });
    return (await read(requests)).map(({ png }) => png);
  };
}
function storedCamera(screenshots, dir) {
  function pictureOf({ places: [place] }) {
    try {
      const { file = "" } = screenshots.find(({ unit, signature }) => unit === place?.unit && !signature) ?? {};
      const png = readFileSync(join2(dir, basename(file)));
      return sizeOfPng(png) && png;
    } catch {
      return void 0;
    }
  }
  return async (subjects) => subjects.map(pictureOf);
}
async function pictureDifferences({ differences }, findings, cameras, folder) {
  const fails = withRaised(findings, differences).filter(({ severity }) => severity === "fail");
  const subjects = [...regressionsOf(differences), ...fails, ...changesOf(differences)].slice(0, MAX_PICTURED);
  const unpictured = subjects.filter(
    ({ signature }) => !folder.screenshots.some((each) => each.signature === signature)
  );
  const add = async (camera, list, isBase) => {
    for (const [index, png] of (await camera?.(list) ?? []).entries()) {
      const { signature, places } = list[index];
      if (png) folder.addScreenshot(png, { unit: places[0]?.unit ?? "", signature, isBase });
    }
  };
  await add(cameras.preview, unpictured);
  await add(cameras.base, subjects, true);
}

// src/run/review.ts
import { dirname } from "node:path";
var MAX_CHANGES = 20;
var MAX_SUBJECTS = 6;
async function openAdvisers(settings, env, surroundings) {
  return settings.llm ? (await import("./open-claude-DXGMWJZM.js")).openClaude(settings, env, surroundings) : void 0;
}
var Review = class _Review {
  constructor(folder, warn, advisers, stored, earlier) {
    this.folder = folder;
    this.warn = warn;
    this.advisers = advisers;
    this.stored = stored;
    this.earlier = earlier;
  }
  folder;
  warn;
  advisers;
  stored;
  earlier;
  reviewed;
  static async open(job, folder) {
    const { settings, advisers, stored, warn } = job;
    if (!settings.screenshots || !settings.baseline || !stored?.screenshots?.length || stored.exitCode === 2)
      return new _Review(folder, warn, advisers, stored);
    const pixels = await import("./screenshot-diff-GDTGGR2C.js");
    const images = pixels.readScreenshots(stored, dirname(settings.baseline));
    if (!images.size) warn("No screenshot is compared, as the baseline's do not lie beside its result.");
    return new _Review(folder, warn, advisers, stored, { images, pixels });
  }
  /** Starts the review of what has been found so far. Later calls do nothing, so a run waits for one review only. */
  begin(crawlState) {
    this.reviewed ??= this.review(crawlState).catch((error) => {
      this.warn(`The run has no notes or pictures: ${toFailure(error).message}`);
      return { notes: /* @__PURE__ */ new Map() };
    });
  }
  async finish(crawlState) {
    this.begin(crawlState);
    return { ...await this.reviewed, llm: this.advisers?.close() };
  }
  async review(crawlState) {
    const { advisers, earlier, stored } = this;
    if (!advisers && !earlier) return { notes: /* @__PURE__ */ new Map() };
    advisers?.picker.close();
    const known = new Set(stored?.findings.map(({ signature }) => signature));
    const isKnown = ({ signature }) => Number(known.has(signature));
    const findings = crawlState.findings.filter(({ severity }) => severity !== "info");
    const notes = advisers?.reviewer.explain(findings.sort((a, b) => isKnown(a) - isKnown(b)));
    const entries = new Map(crawlState.ledger.map((entry) => [entry.id, entry]));
    const candidates = [...this.subjects(entries), ...await this.changes(entries)];
    const comments = await advisers?.reviewer.look(candidates);
    const pictures = candidates.map(({ picture }) => ({ ...picture, note: comments?.get(picture) })).filter(({ note, change }) => note || change);
    return { notes: await notes ?? /* @__PURE__ */ new Map(), pictures: pictures.length ? pictures : void 0 };
  }
  /** Picks from each kind of subject in turn, so that many canvases do not displace the one upload. */
  subjects(entries) {
    const met = { canvas: 0, upload: 0, drag: 0 };
    const subjects = [...this.advisers?.picker.subjects ?? []].flatMap(([unit, shows]) => {
      const file = this.folder.screenshots.findLast((each) => each.unit === unit && !each.signature)?.file;
      const entry = entries.get(unit);
      return file && entry ? [{ turn: met[shows]++, picture: { shows, ...placeOf(entry), file } }] : [];
    });
    return subjects.sort((a, b) => a.turn - b.turn).slice(0, MAX_SUBJECTS).map(({ picture }) => ({ picture, images: [this.folder.read(picture.file)] }));
  }
  /** The largest first. */
  async changes(entries) {
    if (!this.earlier) return [];
    const { folder } = this;
    const { images, pixels } = this.earlier;
    const found = [];
    for (const [unit, before] of images) {
      const { way } = this.stored?.screenshots.find((each) => each?.unit === unit && !each.signature) ?? {};
      const file = folder.screenshots.find((each) => each.unit === unit && each.way === way && !each.signature)?.file;
      const entry = entries.get(unit);
      if (!file || !entry || found.length === MAX_CHANGES) continue;
      const after = folder.read(file);
      const difference = pixels.compare(before, after);
      if (difference) found.push({ ...difference, entry, file, before, after });
      await new Promise(setImmediate);
    }
    return found.sort((a, b) => b.percent - a.percent).map(({ entry, file, before, after, diff, percent }) => {
      const change = { before: folder.addPicture(before), diff: folder.addPicture(diff), percent };
      return { picture: { shows: "change", ...placeOf(entry), file, change }, images: [before, after] };
    });
  }
};
function placeOf({ address, role, name }) {
  return { address, control: role === "page" ? void 0 : { role, name } };
}

// src/run/execute-run.ts
var MIN_COMPARISON_MS = 3e4;
async function executeRun(context, options) {
  const { advisers, settings, workerPool, base, baselineFile, targetBaseline, redactor, replaying } = context;
  const { startedAt, runId, folder, warn } = context;
  const { signal } = options;
  const target = redactor.deep(workerPool.target);
  const { hasUrl, unitsAreStarts } = CAPABILITIES[target.kind];
  const review = await Review.open({ settings, advisers, stored: targetBaseline, warn }, folder);
  options.listen?.({ type: "start", target, concurrency: workerPool.atOnce });
  const recording = replaying ? void 0 : recordsToFollow(context, signal);
  const recorded = unitsAreStarts ? void 0 : await recording;
  const guide = typeof recorded === "string" ? void 0 : recorded;
  const openIndex = indexOpener(context, signal);
  const { impact, whyAll } = context.change ? await (await import("./plan-impact-NJSWTVZA.js")).planImpact(context, guide, openIndex, signal) : {};
  const endsAt = Date.now() + settings.maxMs;
  const [crawled, earlier] = await Promise.all([crawlTarget(context, options, review, guide, impact), recording]);
  const followed = typeof earlier === "string" ? void 0 : earlier;
  const { crawlState } = crawled;
  const reviewed = review.finish(crawlState);
  const located = await findingsWithSources(crawlState, workerPool, settings, signal);
  const comparisonMs = Math.max(endsAt - Date.now(), settings.maxMs / 2, MIN_COMPARISON_MS);
  const { timeUp, replays } = comparisonSignals(crawled, comparisonMs, signal);
  const { replay: replay2, read } = accessTo(workerPool, redactor, replays);
  const onBase = base && accessTo(base.pool, redactor, replays);
  const findings = replaying ? await withPlannedRegressions(located, replaying.findings, read) : located;
  const filesRun = crawlState.records.some(({ steps }) => steps.some(({ ran }) => ran?.length)) ? await (await import("./files-run-54PUZOS6.js")).withFilesRun(crawlState.records, await openIndex()) : void 0;
  const records = replaying ? void 0 : recordsOf(crawlState, settings, workerPool, redactor, filesRun);
  let behaviour = typeof earlier === "string" ? notCompared(earlier) : void 0;
  if (followed && records) {
    const limit = comparisonSignals(crawled, comparisonMs * 0.7, signal).replays;
    behaviour = await compareAndPicture(context, followed, { records: unpackRecords(records), findings }, limit);
    if (impact) behaviour = impact.withoutLeftOut(behaviour);
  }
  const suspects = [...groupBy(behaviour?.differences ?? [], (each) => [idOf(each)]).values()].map(
    ([first]) => first?.place.unit ?? ""
  );
  const lines = await changedCodeOf(context, { visits: crawlState.records, suspects, read }, openIndex);
  const changedCode = lines && { ...lines, whyAll };
  const crawl = { ...crawled, target, findings, replay: replay2, isShard: !!settings.shard, isReplay: !!replaying };
  const answers = isPart(settings) && !hasUrl ? await precomputeReplays(currentRunOf(crawl), targetBaseline, target.address, settings.shard) : void 0;
  const deploy = onBase && {
    address: redactor.text(base.pool.target.address),
    replay: onBase.replay,
    timeUp,
    crawled: followed?.findings
  };
  const planPath = join3(folder.path, "plan.json");
  const keepsPlan = !!replaying && realpathSync(replaying.path) === join3(realpathSync(folder.path), "plan.json");
  const { verdict, details } = await finalize(crawl, {
    // The merge compares and gates a part.
    baselines: isPart(settings) ? { isAsked: false } : { isAsked: !!settings.baseline, stored: targetBaseline, lacksTarget: !!baselineFile, deploy },
    behaviour: isPart(settings) ? void 0 : behaviour,
    changedCode,
    strict: settings.strict && !isPart(settings),
    ignore: settings.ignore,
    severity: settings.severity,
    annotate: async (finding) => ({
      ...finding,
      note: (replaying ?? await reviewed).notes.get(finding.signature),
      // An API's finding has its own curl command.
      replay: unitsAreStarts ? finding.replay : replayCommand(planPath, settings, finding.signature, keepsPlan && hasUrl ? settings.url : void 0)
    }),
    plan: keepsPlan ? void 0 : { folder, viewport: settings.viewport },
    redactor,
    signal,
    warn
  });
  const leftBehind = await workerPool.cleanUp?.();
  const { pictures, llm } = await reviewed;
  const { exhaustivenessLedger, ...lists } = details;
  return {
    formatVersion: FORMAT_VERSION,
    comberVersion: VERSION,
    runId,
    command: replaying ? "replay" : "check",
    part: isPart(settings) ? {
      ...partOf(settings, workerPool, crawlState, targetBaseline),
      answers,
      behaviour,
      replay: unitsAreStarts ? void 0 : replayCommand(planPath, settings, "SIGNATURE")
    } : void 0,
    commit: settings.commit,
    startedAt,
    durationMs: Date.now() - Date.parse(startedAt),
    ...verdict,
    ...lists,
    changedCode,
    screenshots: folder.screenshots,
    pictures,
    extra: redactor.deep({ ...workerPool.extra?.(), ...llm && { llm }, ...leftBehind?.length && { leftBehind } }),
    exhaustivenessLedger,
    records: records && [records]
  };
}
async function compareAndPicture({ settings, workerPool, base, targetBaseline, redactor, folder }, followed, found, signal) {
  const address = redactor.text(workerPool.target.address);
  const access = accessTo(workerPool, redactor, signal);
  const readBase = base && accessTo(base.pool, redactor, signal).read;
  const behaviour = await compareBehaviour(followed, { ...found, ...access, address, api: workerPool.api }, readBase);
  if (!settings.screenshots || workerPool.api) return behaviour;
  const baseCamera = readBase && followed.findings ? liveCamera(readBase, moverOf(address, followed.address)) : storedCamera([targetBaseline?.screenshots ?? []].flat(), dirname2(settings.baseline ?? ""));
  await pictureDifferences(behaviour, found.findings, { preview: liveCamera(access.read), base: baseCamera }, folder);
  return behaviour;
}
async function recordsToFollow({ targetBaseline, base, workerPool, redactor }, signal) {
  const stored = storedRecordsOf(targetBaseline);
  if (stored || !base) return stored ?? (targetBaseline && NO_RECORDS);
  workerPool.prepare?.().catch(() => {
  });
  return crawlBase(base, workerPool.target.address, redactor, signal);
}
async function crawlTarget({ advisers, settings, workerPool, targetBaseline, redactor, replaying, folder, onEntries }, { signal, listen }, review, followed, impact) {
  const { target, urlScope, workers, minWorkers, load } = workerPool;
  const { unitsAreStarts } = CAPABILITIES[target.kind];
  const ledger = unitsAreStarts ? void 0 : followed?.ledger ?? targetBaseline?.exhaustivenessLedger;
  const move = moverOf(followed?.address ?? targetBaseline?.target.address ?? target.address, target.address);
  const knownFails = new Set(
    (followed?.findings ?? targetBaseline?.findings)?.flatMap(
      ({ severity, signature }) => severity === "fail" ? signature : []
    )
  );
  const { crawlState, stoppedBy, failure } = await new Coordinator({
    ...replaying ? { tasks: replaying.tasks } : shareOfStarts(workerPool, settings),
    workers,
    minWorkers,
    load,
    minShare: unitsAreStarts ? 1 : void 0,
    urlScope,
    redactor,
    settings: shareOfCaps(settings),
    rechecks: redactor.deep(replaying?.rechecks),
    earlier: ledger && new BaselineSamples(ledger, urlScope, (url) => move(routeTo(url))[0].url),
    scripts: followed && new BaselineScripts(followed.records.visits, followed.ledger, urlScope, move),
    impact,
    signal,
    listen,
    onConfirmed({ signature, signal: { kind, message } }) {
      if (!knownFails.has(signature)) listen?.({ type: "confirmed", kind, signature, message });
    },
    onEntries,
    picker: advisers?.picker,
    onIdle: (state) => review.begin(state),
    onScreenshot: (screenshot) => folder.addScreenshot(screenshot.png, screenshot)
  }).run();
  const runFailure = signal?.aborted ? void 0 : failure ?? (settings.shard ? void 0 : workerPool.validateRun?.(crawlState.learning));
  workerPool.keep?.((name, data) => folder.addJson(name, redactor.deep(data)));
  const gaps = [...workerPool.gaps?.() ?? [], ...impact?.entriesBeyond(crawlState.ledger) ?? []];
  for (const gap of gaps) crawlState.enter(redactor.deep(gap));
  return { crawlState, stoppedBy, failure: runFailure };
}
async function findingsWithSources(crawlState, { locate, fetchText }, settings, signal) {
  const findings = crawlState.findings.map(
    ({ command = "", ...finding }) => ({ ...finding, status: "new", source: null, replay: command })
  );
  const options = { folder: settings.sourceMaps, root: process.cwd(), signal };
  const sources = fetchText && findings.some(({ stack, callStack }) => stack ?? callStack) ? await (await import("./locate-NTA5NWRT.js")).locateSources(findings, { fetchText, ...options }) : await locate?.(findings);
  return findings.map((finding) => ({ ...finding, source: sources?.get(finding.signature) ?? null }));
}

// src/run/prepare-replay.ts
async function prepareReplay(from, { finding, ...input }, env) {
  const path = fileOfRun(from, "plan.json");
  const plan = await readPlan(path);
  const { address, kind } = plan.target;
  if (CAPABILITIES[kind].unitsAreStarts) {
    refuse('An API has no discovery to save. Run "comber api" again, or the curl command that a finding prints.');
  }
  if (!input.url && address.includes(REDACTED))
    refuse(`The plan's start URL, ${address}, was stored without its secret. Give the whole URL with --url.`);
  const app = appAt(address);
  if (app && input.url) refuse("An app has no --url. Name another build with --app or --app-path.");
  const where = app ? { target: app.kind, platform: app.platform, app: input.app ?? installedId(app) } : { target: "web", url: input.url ?? address };
  const resolved = await resolveSettings({ ...input, ...where, viewport: input.viewport ?? plan.viewport }, env);
  const given = app ? { ...resolved, url: address } : resolved;
  if (given.shard) refuse('A replay cannot be sharded. Leave out --shard, or use "comber check".');
  const notes = new Map(plan.findings.map(({ signature, note }) => [signature, note]));
  const replaying = {
    path,
    notes,
    findings: plan.findings.filter(({ signature }) => finding === void 0 || signature === finding.trim().toLowerCase()).map((each) => ({ ...each, steps: moveRoute(each.steps, address, given.url) })),
    tasks: replayTasks(plan, given.url, finding),
    rechecks: pastRechecks(plan, given.url)
  };
  const alone = finding === void 0 ? {} : { baseline: void 0, baselineUrl: void 0, connectors: [], part: void 0 };
  return [{ ...given, ...alone, url: rebase(address, address, given.url) }, replaying];
}
function installedId({ kind, app }) {
  return kind === "native" && /^[\w.-]+$/.test(app) && !/\.(?:apk|ipa)$/i.test(app) ? app : void 0;
}

// src/run/commands.ts
async function check(input, options = {}) {
  const settings = await resolveSettings(input, options.env).catch(publishAndThrow(input, options));
  return run(settings, options, input.profile);
}
async function merge(dirs, input = {}, options = {}) {
  const { mergeRuns, settingsOfMerge } = await import("./merge-2GS6CLRQ.js");
  const { env = process.env, signal } = options;
  const { expect = [], ...given } = input;
  const folders = dirs.map((dir) => basename2(dir) === "result.json" ? dirname3(dir) : dir);
  const settings = await settingsOfMerge(given, env).catch(publishAndThrow(given, options, folders));
  const outputs = new Outputs(settings, options, folders);
  return published(settings, outputs, async (baselineFile) => {
    if (!folders.length) throw new ComberError("bad-input", "There is nothing to merge. Name the folders of the runs.");
    const { redactor, warn, runId } = outputs;
    const output = { folder: await outputs.openFolder(), runId, baselineFile };
    return outputs.write(
      await mergeRuns(folders, [expect].flat(), output, { given, settings, env, signal, redactor, warn })
    );
  });
}
async function replay(path, input = {}, options = {}) {
  const [settings, replaying] = await prepareReplay(path, input, options.env).catch(publishAndThrow(input, options));
  const unnamed = input.finding === void 0 ? [] : ["out", ...REPORT_KEYS].filter((key) => !input[key]);
  for (const key of unnamed) settings[key] = void 0;
  return run(settings, options, input.profile, replaying);
}
function publishAndThrow(input, options, folders) {
  return async (thrown) => {
    await publishFailureOf(thrown, input, options, folders);
    throw thrown;
  };
}
async function published(settings, outputs, work) {
  learnUrls(settings, outputs.redactor);
  let finished;
  try {
    const baseline = settings.baseline ? await readLastVerdict(settings.baseline) : void 0;
    await outputs.open();
    finished = await work(baseline);
  } catch (thrown) {
    const { result, out } = await publishFailure(thrown, outputs);
    if (out && isResult(thrown)) return { result, out };
    throw thrown;
  }
  outputs.close(finished.result);
  await outputs.deliver(finished);
  return finished;
}
function whenPoolReady(creating, { target, openapi, graphql }, signal) {
  if (target !== "api" || !(graphql || isUrl(openapi))) return creating;
  return unlessAborted(creating, signal).catch((error) => {
    if (!signal?.aborted) throw error;
    creating.then((workerPool) => workerPool.close()).catch(() => {
    });
    throw new ComberError("interrupted", "The run was interrupted while it waited for the API's description.");
  });
}
function run(given, options, profile, replaying) {
  const { env = process.env, signal } = options;
  const outputs = new Outputs(given, options);
  const { redactor, warn, runId } = outputs;
  return published(given, outputs, async (baselineFile) => {
    const { settings, change } = replaying ? { settings: { ...given, codeCoverage: "off" } } : await withChange(given, warn);
    const advisers = replaying ? void 0 : await openAdvisers(settings, env, { redactor, warn, signal });
    const workerPool = await whenPoolReady(createPool(settings, env, redactor, warn, signal), settings, signal);
    let base;
    try {
      if (!CAPABILITIES[workerPool.target.kind].isGuarded && !settings.dryRun)
        warn(
          "Comber cannot hold back this app's requests, so it tells safe controls by name alone. Use a test account."
        );
      if (settings.baselineUrl && (!isPart(settings) || CAPABILITIES[workerPool.target.kind].hasUrl)) {
        const [baseSettings, baseEnv] = forBaseDeploy(settings, settings.baselineUrl, env);
        base = { settings: baseSettings, pool: await createPool(baseSettings, baseEnv, redactor, warn) };
      }
      const targetBaseline = baselineFile && baselineOf(baselineFile, redactor.deep(workerPool.target), settings.part ?? profile);
      const folder = await outputs.openFolder();
      const startedAt = (/* @__PURE__ */ new Date()).toISOString();
      const context = {
        advisers,
        settings,
        workerPool,
        base,
        baselineFile,
        targetBaseline,
        redactor,
        replaying,
        change,
        warn,
        startedAt,
        runId,
        folder
      };
      const identity = { ...options.identity, runId };
      const deploy = watchDeploy(workerPool, settings, env, signal);
      return await withAudit(
        { out: folder.path, identity, target: workerPool.target, redactor, env, warn },
        async (audit) => {
          const onEntries = (entries) => {
            if (entries.length) deploy.begin();
            audit(entries);
          };
          const result = await executeRun({ ...context, onEntries }, options);
          return outputs.write({ ...result, part: result.part && { ...result.part, ...await deploy.end() } });
        }
      );
    } finally {
      advisers?.close();
      const leave = (error) => warn(`Cleaning up failed: ${toFailure(error).message}`);
      await Promise.all([workerPool.close().catch(leave), base?.pool.close().catch(leave)]);
    }
  });
}

export {
  check,
  merge,
  replay,
  commands_exports
};
