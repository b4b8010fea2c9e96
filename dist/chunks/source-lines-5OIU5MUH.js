import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  EVENT_ID,
  getScalarValue,
  parseEvents
} from "./chunk-MVKNKWCJ.js";
import {
  MAX_DEPTH,
  isNode,
  mergeSchema,
  orUndefined
} from "./chunk-HUUEJNTB.js";
import "./chunk-PL4KF7QA.js";
import "./chunk-NVVBFDIY.js";
import {
  repositoryRoot
} from "./chunk-FUMZSYAG.js";
import "./chunk-73YYFIZ7.js";
import "./chunk-BN7CZKZ3.js";
import {
  keyOfOperation
} from "./chunk-7MDW625G.js";
import "./chunk-U7SASCS3.js";
import "./chunk-QA2XFWSL.js";
import "./chunk-H344RJXK.js";
import "./chunk-C6NQXAS7.js";
import "./chunk-K6FXB4PK.js";
import "./chunk-JJJPUKCH.js";
import "./chunk-6DG7BXTN.js";

// src/drivers/api/openapi/source-lines.ts
import { relative, sep } from "node:path";
import { fileURLToPath } from "node:url";
function locateParts(documents, endpoints, schemas, parts) {
  const byKey = new Map(endpoints.map((endpoint) => [keyOfOperation(endpoint), endpoint]));
  const nodes = parts.map(({ operation, schema, field }) => {
    const source = schemas.sources[schema ?? -1];
    if (!source) return byKey.get(operation)?.node;
    return mergeSchema(documents, source).fields.get(field ?? "")?.schema ?? orUndefined(() => documents.resolve(source));
  });
  const wanted = new Set(nodes.filter(isNode));
  const places = /* @__PURE__ */ new Map();
  for (const { url, root, text } of documents.all.filter((each) => each.url.startsWith("file:"))) {
    const path = relative(repositoryRoot("."), fileURLToPath(url)).replaceAll(sep, "/");
    const found = path.startsWith("..") ? [] : pathsTo(wanted, root);
    const lines = found.length ? linesOf(
      text,
      found.map(([, keys]) => keys)
    ) : [];
    for (const [index, [node]] of found.entries()) places.set(node, { path, line: lines[index] ?? 1 });
  }
  return nodes.map((node, index) => places.get(node ?? byKey.get(parts[index]?.operation ?? "")?.node));
}
function pathsTo(wanted, root) {
  const found = /* @__PURE__ */ new Map();
  const path = [];
  const walk = (node) => {
    if (wanted.has(node) && !found.has(node)) found.set(node, [...path]);
    for (const key in node) {
      if (!isNode(node[key])) continue;
      path.push(key);
      walk(node[key]);
      path.pop();
    }
  };
  walk(root);
  return [...found];
}
function linesOf(text, paths) {
  const root = { below: /* @__PURE__ */ new Map() };
  const chains = paths.map((path) => {
    let parent = root;
    return path.map((key) => {
      const next = parent.below.get(key) ?? { below: /* @__PURE__ */ new Map() };
      parent.below.set(key, next);
      parent = next;
      return next;
    });
  });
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
    if (parent?.own && !parent.isMapping) parent.child = parent.own.below.get(String(parent.count));
    else if (parent?.own && parent.count % 2 === 0 && event.type === EVENT_ID.SCALAR) {
      parent.child = parent.own.below.get(getScalarValue(text, event));
      for (; parent.child && counted < event.valueStart; counted++) if (text[counted] === "\n") line++;
      if (parent.child) parent.child.line = line;
    }
    if (parent) parent.count++;
    if (event.type === EVENT_ID.MAPPING || event.type === EVENT_ID.SEQUENCE)
      open.push({ isMapping: event.type === EVENT_ID.MAPPING, count: 0, own: parent ? parent.child : root });
  }
  return chains.map((chain) => chain.findLast((key) => key.line)?.line);
}
export {
  linesOf,
  locateParts
};
