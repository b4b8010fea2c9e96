import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  clip,
  count
} from "./chunk-WI2XZBE5.js";
import {
  describeControl
} from "./chunk-KVPUH7SC.js";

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

export {
  labelOfNote,
  describePicture,
  describeLlm
};
