import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  changedLinesIn
} from "./chunk-SZVH7FTO.js";
import {
  mayRunInBrowser
} from "./chunk-YG4BSWEN.js";
import "./chunk-XRGK7A2H.js";
import {
  ChangeImpact,
  accessTo,
  isAffected
} from "./chunk-WVGUWXOJ.js";
import {
  moverOf
} from "./chunk-NV2B3654.js";
import "./chunk-SMYNR2ZR.js";
import "./chunk-ELSRP7PD.js";
import {
  scriptOf
} from "./chunk-FXLUZYEI.js";
import "./chunk-UPJUQGOQ.js";
import "./chunk-QM77WBDL.js";
import "./chunk-NJ6MFGT7.js";
import "./chunk-FP4I26RI.js";
import "./chunk-LDWR2DEI.js";
import "./chunk-UFQS5BZ2.js";
import {
  isSameSource
} from "./chunk-XSPDZGOU.js";
import {
  deadlineIn
} from "./chunk-DS6WREYV.js";
import "./chunk-NNWGISYU.js";
import "./chunk-7RJFGLGA.js";
import "./chunk-73YYFIZ7.js";
import "./chunk-3FTO5YMG.js";
import "./chunk-SNQQQJXY.js";
import {
  routeTo
} from "./chunk-SQVC36AA.js";
import "./chunk-7MDW625G.js";
import "./chunk-M2UMXTTF.js";
import "./chunk-QA2XFWSL.js";
import "./chunk-H344RJXK.js";
import "./chunk-K6FXB4PK.js";
import "./chunk-NZUSZYSE.js";
import "./chunk-JJJPUKCH.js";
import "./chunk-6DG7BXTN.js";

// src/run/plan-impact.ts
var MAX_READINGS = 10;
var READING_MS = 6e4;
async function planImpact({ change, settings, workerPool, redactor }, baseline, openIndex, signal) {
  const { urlScope, target } = workerPool;
  const all = (why) => ({ whyAll: settings.onlyChanged ? why : void 0 });
  if (typeof change !== "object") return {};
  const { visits = [], sourceFiles } = baseline?.records ?? {};
  if (!baseline || !sourceFiles)
    return all("no stored baseline says which files each page runs. One does once it is crawled with source maps.");
  const namesOf = (path) => sourceFiles.named.filter((source) => isSameSource(path, source));
  const changedFiles = new Set(change.paths.flatMap(namesOf));
  const moveRoute = moverOf(baseline.address, target.address);
  const findReason = async () => {
    const unnamed = change.paths.find(
      (path) => !namesOf(path).length && !(mayRunInBrowser(path) && change.lines.has(path))
    );
    if (unnamed) return `no source map names ${unnamed}.`;
    if (settings.codeCoverage === "off" && change.lines.size) return "code coverage is off.";
    const isCommon = (path) => namesOf(path).some((name) => sourceFiles.common.includes(name));
    const shortened = change.shortened.find(isCommon);
    if (shortened)
      return `${shortened} runs on every page, and the diff does not show new lines for all of its change.`;
    const moved = visits.map((visit) => ({ ...visit, route: moveRoute(visit.route) }));
    const { read } = accessTo(workerPool, redactor, deadlineIn(READING_MS, signal));
    return checkOnPreview(change, moved, { changedFiles, isCommon, read, index: await openIndex() });
  };
  const whyAll = settings.onlyChanged ? await findReason() : void 0;
  const leavesOut = settings.onlyChanged && !whyAll;
  const move = (url) => moveRoute(routeTo(url))[0].url;
  return {
    whyAll,
    impact: new ChangeImpact({ visits, ledger: baseline.ledger, changedFiles, urlScope, move, leavesOut })
  };
}
function waysTo(changedFiles, visits) {
  const ways = /* @__PURE__ */ new Map();
  for (const file of changedFiles) {
    const [way] = visits.map((visit) => ({ visit, last: visit.steps.findLastIndex(({ files }) => files?.includes(file)) })).map((each) => each.visit.steps[0]?.files?.includes(file) ? { ...each, last: 0 } : each).filter(({ last }) => last >= 0).sort((a, b) => a.last - b.last);
    if (way && ways.size < MAX_READINGS) ways.set(way.visit, Math.max(way.last, ways.get(way.visit) ?? 0));
  }
  return ways;
}
async function checkOnPreview({ lines }, visits, known) {
  const { changedFiles, isCommon, read, index } = known;
  const others = visits.filter(({ steps: [opening] }) => opening && !isAffected(opening, changedFiles));
  if (!others.length || !lines.size) return void 0;
  const other = others.find(({ route, steps }) => route.length === 1 && !steps[0]?.signals) ?? others[0];
  const ways = [[other, 0], ...waysTo(changedFiles, visits)];
  const readings = await read(ways.map(([visit, last]) => ({ visit: scriptOf(visit, last), tracesSteps: true })));
  const ranIn = (some) => some.flatMap(({ visit }) => visit?.steps.flatMap(({ ran = [] }) => ran) ?? []);
  const filesIn = async (ran) => new Set((await index.get(ran.map(([url]) => url))).flatMap(({ changedFiles: held }) => held));
  const common = ranIn(readings.slice(0, 1));
  const [inCommon, inAny] = await Promise.all([filesIn(common), filesIn(ranIn(readings))]);
  const unheld = [...lines.keys()].find((path) => !(isCommon(path) ? inCommon : inAny).has(path));
  if (unheld) return `no source map that was loaded holds ${unheld} as the diff has it.`;
  const [line] = await changedLinesIn(common, index);
  return line && `line ${line.replace(" ", " of ")} runs as soon as a page opens.`;
}
export {
  planImpact
};
