import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  Repository,
  loadScript,
  originalOf,
  scriptSourcesOf
} from "./chunk-5OZFD64Y.js";
import "./chunk-BUY3NFQ3.js";
import "./chunk-XSPDZGOU.js";
import "./chunk-FUMZSYAG.js";
import {
  deadlineIn
} from "./chunk-DS6WREYV.js";
import {
  groupBy
} from "./chunk-NNWGISYU.js";
import {
  pLimit
} from "./chunk-7RJFGLGA.js";
import {
  framesOf
} from "./chunk-SNQQQJXY.js";
import {
  percentDecode
} from "./chunk-H344RJXK.js";
import "./chunk-6DG7BXTN.js";

// src/sources/locate.ts
var DEADLINE_MS = 3e4;
var SCRIPTS_AT_ONCE = 4;
async function traceFrames(script, frames, repository, scriptSources) {
  const path = percentDecode(new URL(script).pathname).replace(/\/$/, "/index.html");
  const { map, text } = path.includes("/node_modules/") ? {} : await loadScript(script, scriptSources);
  const served = map || text === void 0 ? "foreign" : await repository.findServed(path, text);
  return { served, originals: new Map(frames.map((frame) => [frame, map && originalOf(map, frame)])) };
}
async function locateSources(findings, { fetchText, folder, root, signal }) {
  const located = /* @__PURE__ */ new Map();
  const stacks = findings.flatMap(
    ({ signature, severity, callStack, stack = callStack }) => stack && severity !== "info" ? { signature, frames: framesOf(stack) } : []
  );
  const framesIn = groupBy(
    stacks.flatMap(({ frames }) => frames),
    ({ script }) => [script]
  );
  if (!framesIn.size) return located;
  const timeUp = deadlineIn(DEADLINE_MS, signal);
  const repository = await Repository.around(root, timeUp);
  if (repository.files.isEmpty) return located;
  const scriptSources = { ...await scriptSourcesOf({ fetchText, folder }), signal: timeUp };
  const traces = /* @__PURE__ */ new Map();
  async function answerFor(frame) {
    const { script } = frame;
    timeUp.throwIfAborted();
    const trace = traces.get(script) ?? traceFrames(script, framesIn.get(script) ?? [], repository, scriptSources);
    traces.set(script, trace);
    const { served, originals } = await trace;
    const original = originals.get(frame);
    const match = original ? await repository.findSource(original) : served;
    const { line, column } = original ?? frame;
    return typeof match === "string" ? match : { path: match.path, line, column };
  }
  await pLimit(SCRIPTS_AT_ONCE).map(stacks, async ({ signature, frames }) => {
    for (const frame of frames) {
      const answer = await answerFor(frame).catch(() => "unsure");
      if (typeof answer === "object") located.set(signature, answer);
      if (answer !== "foreign") break;
    }
  });
  return located;
}
export {
  locateSources
};
