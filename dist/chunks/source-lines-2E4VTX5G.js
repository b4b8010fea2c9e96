import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  EVENT_ID,
  getScalarValue,
  parseEvents
} from "./chunk-MVKNKWCJ.js";
import {
  MAX_DEPTH
} from "./chunk-PV3HFUPD.js";
import {
  repositoryRoot
} from "./chunk-FUMZSYAG.js";
import "./chunk-DGKBLLHY.js";
import "./chunk-BN7CZKZ3.js";
import "./chunk-LF4CYIE7.js";
import "./chunk-U7SASCS3.js";
import "./chunk-QA2XFWSL.js";
import "./chunk-H344RJXK.js";
import "./chunk-C6NQXAS7.js";
import "./chunk-JJJPUKCH.js";
import "./chunk-6DG7BXTN.js";

// src/drivers/api/openapi/source-lines.ts
import { relative, sep } from "node:path";
import { fileURLToPath } from "node:url";
var DEEPEST_OPERATION = 4;
function locateOperations(documents, operations) {
  const indexes = /* @__PURE__ */ new Map();
  return operations.map(({ path, method }) => {
    const { paths } = documents.main.root;
    const item = documents.resolve(paths)[path];
    const index = typeof paths.$ref === "string" ? documents.locationOf(paths) : { document: documents.main, path: ["paths"] };
    const home = typeof item.$ref === "string" ? documents.locationOf(item) : { ...index, path: [...index.path, path] };
    const { document } = home;
    if (!document.url.startsWith("file:")) return void 0;
    const lines = indexes.get(document) ?? keyLines(document.text, DEEPEST_OPERATION);
    indexes.set(document, lines);
    const line = lines.get([...home.path, method.toLowerCase()].join("\n"));
    const file = relative(repositoryRoot("."), fileURLToPath(document.url));
    return line && !file.startsWith("..") ? { path: file.replaceAll(sep, "/"), line } : void 0;
  });
}
function keyLines(text, depth) {
  const lines = /* @__PURE__ */ new Map();
  const open = [];
  let line = 1;
  let counted = 0;
  for (const event of parseEvents(text, { maxDepth: MAX_DEPTH + 1 })) {
    if (event.type === EVENT_ID.DOCUMENT) continue;
    if (event.type === EVENT_ID.POP) {
      open.pop();
      continue;
    }
    const parent = open.at(-1);
    if (parent?.isMapping && !parent.awaitsValue && event.type === EVENT_ID.SCALAR && open.length <= depth) {
      parent.key = getScalarValue(text, event);
      for (; counted < event.valueStart; counted++) if (text[counted] === "\n") line++;
      lines.set(open.map(({ key }) => key).join("\n"), line);
    }
    if (parent) parent.awaitsValue = !parent.awaitsValue;
    if (event.type === EVENT_ID.MAPPING || event.type === EVENT_ID.SEQUENCE)
      open.push({ isMapping: event.type === EVENT_ID.MAPPING, awaitsValue: false });
  }
  return lines;
}
export {
  keyLines,
  locateOperations
};
