import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  count,
  formatNumber
} from "./chunk-UGZOOBVR.js";
import {
  clip
} from "./chunk-SYRTUALC.js";
import {
  groupBy
} from "./chunk-NNWGISYU.js";
import {
  describeControl
} from "./chunk-SQVC36AA.js";

// src/report/llm-wording.ts
var PICTURE_SUBJECTS = {
  canvas: "A canvas",
  upload: "After choosing a file",
  drag: "After a drag",
  change: "A change"
};
function labelOfNote(note) {
  return `Claude's note${note?.likelyNoise ? " (likely noise)" : ""}`;
}
function describePicture({ shows, address, control, change }, quote = String) {
  const what = change ? `${Number(change.percent)}% of pixels differ from the baseline` : PICTURE_SUBJECTS[shows];
  const place = control && shows !== "canvas" ? `${describeControl(control)} on ${address}` : address;
  return `${what}: ${quote(clip(place))}`;
}
function describeLlm({ extra }, quote = String) {
  if (!extra.llm) return void 0;
  const { model, calls, unanswered, inputTokens, outputTokens, note } = extra.llm;
  const use = `${count(calls, "call")}${unanswered ? ` (${Number(unanswered)} unanswered)` : ""}, ${count(inputTokens + outputTokens, "token")}`;
  return `${quote(clip(model))}: ${use}${note ? `. ${quote(clip(note))}` : ""}`;
}

// src/report/changed-code.ts
var NOT_RUN = "Changed lines that did not run";
var NOT_MEASURED = "Not measured, as no script that the crawl loaded holds them";
function describeChangedCode(changedCode) {
  const { whyAll } = changedCode;
  return describeLineCount(changedCode) + (whyAll ? ` Every page counts as affected: ${whyAll}` : "");
}
function describeLineCount({ files, note }) {
  if (note) return `Changed lines were not measured: ${note}`;
  const run = files.reduce((sum, file) => sum + file.run.length, 0);
  const all = files.reduce((sum, file) => sum + file.notRun.length, run);
  return all ? `The crawl ran ${formatNumber(run)} of ${count(all, "changed line")}.` : "No changed line is code that the browser loaded.";
}
function describeLines(lines) {
  const runs = groupBy(lines.entries(), ([index, line]) => [line - index]);
  return [...runs.values()].map((run) => run.length > 1 ? `${run[0]?.[1]}-${run.at(-1)?.[1]}` : run[0]?.[1]).join(", ");
}
function describeLinesRun({ changedLines = [] }) {
  return [...groupBy(changedLines, ({ path }) => [path])].map(
    ([path, all]) => `${path}:${describeLines(all.map(({ line }) => line).sort((a, b) => a - b))}`
  );
}

export {
  NOT_RUN,
  NOT_MEASURED,
  describeChangedCode,
  describeLines,
  describeLinesRun,
  labelOfNote,
  describePicture,
  describeLlm
};
