import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  LOWER_BOUNDS,
  UPPER_BOUNDS
} from "./chunk-PL4KF7QA.js";
import {
  parseJson
} from "./chunk-NVVBFDIY.js";
import {
  repositoryRoot
} from "./chunk-FUMZSYAG.js";
import {
  parseLeniently
} from "./chunk-73YYFIZ7.js";
import {
  isUrl
} from "./chunk-U7SASCS3.js";
import {
  percentDecode
} from "./chunk-H344RJXK.js";
import {
  isRecord
} from "./chunk-C6NQXAS7.js";
import {
  ComberError,
  toFailure
} from "./chunk-JJJPUKCH.js";

// src/drivers/api/openapi/ref-loader.ts
import { realpathSync } from "node:fs";
import { dirname, isAbsolute, relative } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
var METHOD = /^(?:get|head|options|post|put|patch|delete)$/i;
var PLACE = /^(?:path|query|header|cookie|body)$/i;
var MAX_DEPTH = 200;
var JSON_START = /^\s*(?:\{\s*)?\/[/*]|^\s*\{\s*["“]/;
var MAX_FILES = 5e3;
var FILES_AT_ONCE = 8;
var MAX_NODES = 1e7;
var BrokenSpec = class extends Error {
};
function orUndefined(read) {
  try {
    return read();
  } catch (error) {
    if (error instanceof BrokenSpec) return void 0;
    throw error;
  }
}
function keysIn(pointer) {
  return pointer.split("/").slice(1).map((key) => key.replaceAll("~1", "/").replaceAll("~0", "~"));
}
function isNode(value) {
  return typeof value === "object" && value !== null;
}
async function parse(text) {
  const json = parseJson(text);
  if (json !== void 0) return { root: json, text };
  if (JSON_START.test(text)) {
    const refuse = (problem) => {
      throw new Error(`it ${problem}`);
    };
    const { stripComments } = await import("./main-4YQHLEF2.js");
    return { root: await parseLeniently(text, refuse, MAX_DEPTH), text: stripComments(text, " ") };
  }
  const { load, CORE_SCHEMA, mergeTag } = await import("./js-yaml-7UA7GTPF.js");
  const root = load(text, {
    schema: CORE_SCHEMA.withTags(mergeTag),
    maxDepth: MAX_DEPTH,
    maxTotalMergeKeys: MAX_NODES / 10,
    json: true
  });
  return { root, text };
}
var Documents = class _Documents {
  files = /* @__PURE__ */ new Map();
  /** The document of each object that holds a `$ref`. */
  documentsByRef = /* @__PURE__ */ new WeakMap();
  main;
  static async load(source, read) {
    const documents = new _Documents();
    const text = await read(source);
    const url = isUrl(source) ? source : pathToFileURL(source).href;
    const wanted = /* @__PURE__ */ new Set([url]);
    try {
      if (/<(?:!doctype html|html|head|body)\b/i.test(text.slice(0, 2e3)) && text.trimStart().startsWith("<"))
        throw new Error("it is an HTML page, perhaps a login");
      documents.main = await documents.add(url, text, wanted);
    } catch (error) {
      const [cause] = toFailure(error).message.split("\n");
      throw new ComberError("bad-input", `${JSON.stringify(source)} is not an OpenAPI or Swagger spec: ${cause}.`);
    }
    const folder = isUrl(source) ? void 0 : realpathSync(repositoryRoot(dirname(source)));
    const pending = /* @__PURE__ */ new Map();
    const textOf = async (other) => read(permitted(other, url, folder));
    for (const other of wanted) {
      if (wanted.size > MAX_FILES)
        throw new ComberError("bad-input", `The spec has more than the limit of ${MAX_FILES} files.`);
      if (other === url) continue;
      if (!pending.has(other)) {
        const batch = [...wanted].filter((each) => !documents.files.has(each)).slice(0, FILES_AT_ONCE);
        for (const each of batch) pending.set(each, textOf(each));
        await Promise.allSettled(batch.map((each) => pending.get(each)));
      }
      try {
        await documents.add(other, await pending.get(other), wanted);
      } catch (error) {
        documents.files.set(other, toFailure(error).message.split("\n")[0]);
      }
    }
    return documents;
  }
  /** The local files that were read. */
  get paths() {
    return [...this.files].flatMap(
      ([url, document]) => isUrl(url) || typeof document === "string" ? [] : fileURLToPath(url)
    );
  }
  get all() {
    return [...this.files.values()].filter((document) => typeof document !== "string");
  }
  /** Where a reference points. */
  locationOf(holder) {
    const { $ref } = holder;
    const source = this.documentsByRef.get(holder) ?? this.main;
    const [file, pointer = ""] = $ref.split("#");
    const document = file ? this.files.get(URL.parse(file, source.url)?.href ?? "") : source;
    if (typeof document !== "object") throw new BrokenSpec(`$ref ${$ref}: ${document ?? "no such file"}`);
    if (pointer && !pointer.startsWith("/")) throw new BrokenSpec(`$ref ${$ref} names an anchor, not a path`);
    return { document, path: keysIn(percentDecode(pointer)) };
  }
  /** What a reference points at, which may be another reference. */
  target(holder, depth = 0) {
    const { document, path } = this.locationOf(holder);
    let node = document.root;
    for (const part of path) {
      if (isNode(node) && !Object.hasOwn(node, part) && typeof node.$ref === "string" && node !== holder)
        node = this.resolve(node, depth + 1);
      if (!isNode(node) || !Object.hasOwn(node, part)) throw new BrokenSpec(`$ref ${holder.$ref} points at nothing`);
      node = node[part];
    }
    return node;
  }
  /** A value, or whatever its references end at. */
  resolve(value, depth = 0) {
    let node = value;
    for (let hops = depth; isNode(node) && typeof node.$ref === "string"; hops++) {
      if (hops > MAX_DEPTH) throw new BrokenSpec(`$ref ${node.$ref} points at itself`);
      node = this.target(node, hops);
    }
    return node;
  }
  async add(url, written, wanted) {
    const { root, text } = await parse(written);
    if (!isNode(root)) throw new Error("it holds no object");
    const document = { url, text, root };
    const sizes = /* @__PURE__ */ new Map();
    const measure = (node, depth) => {
      if (depth >= MAX_DEPTH) throw new Error(`it is nested more than ${MAX_DEPTH} levels deep`);
      let size = sizes.get(node);
      if (size !== void 0) return size;
      if (typeof node.$ref === "string") {
        this.documentsByRef.set(node, document);
        const file = node.$ref.split("#")[0];
        const other = file && URL.parse(file, url)?.href;
        if (other) wanted.add(other);
      }
      if (!Array.isArray(node)) lowerKeywords(node);
      size = 1;
      for (const child of Object.values(node)) size += isNode(child) ? measure(child, depth + 1) : 1;
      if (size > MAX_NODES)
        throw new Error(`with its YAML aliases written out, it has more than the limit of ${MAX_NODES} values`);
      sizes.set(node, size);
      return size;
    };
    measure(root, 0);
    this.files.set(url, document);
    return document;
  }
};
function permitted(url, main, folder) {
  if (!folder) {
    if (new URL(url).origin === new URL(main).origin) return url;
    throw new Error("it is outside the spec's origin");
  }
  if (!url.startsWith("file:")) throw new Error("a local spec may refer only to files");
  const path = realpathSync(fileURLToPath(url));
  const relativePath = relative(folder, path);
  if (/^\.\.(?:[\\/]|$)/.test(relativePath) || isAbsolute(relativePath))
    throw new Error("it is outside the repository");
  return path;
}
function lowerKeywords(node) {
  if (typeof node.name === "string" && typeof node.in === "string" && PLACE.test(node.in))
    node.in = node.in.toLowerCase();
  for (const key of Object.keys(node)) {
    const value = node[key];
    const isOperation = METHOD.test(key) && isRecord(value) && "responses" in value;
    if (isOperation) node[key.toLowerCase()] ??= value;
  }
}

// src/drivers/api/openapi/merged-schema.ts
var TIGHTER = new Map([
  ...LOWER_BOUNDS.map((bound) => [bound, Math.max]),
  ...UPPER_BOUNDS.map((bound) => [bound, Math.min])
]);
function nameIn(reference) {
  return reference.slice(reference.lastIndexOf("/") + 1);
}
function isNull({ type, enum: values }) {
  return type === "null" || values?.length === 1 && values[0] === null;
}
function mergeSchema(documents, written) {
  const merged = { rules: {}, isNullable: false, fields: /* @__PURE__ */ new Map(), required: /* @__PURE__ */ new Set(), choices: [] };
  const { rules, fields } = merged;
  const parts = new Map(
    isNode(written) ? [[written, { isWhole: true }]] : []
  );
  for (const [part, { owner, isWhole }] of parts) {
    const add = (other, name = owner, isAlone = true) => {
      if (isNode(other) && !parts.has(other))
        parts.set(other, { owner: name, isWhole: isWhole && isAlone && !part.properties });
    };
    if (typeof part.$ref === "string") {
      add(
        orUndefined(() => documents.target(part)),
        nameIn(part.$ref)
      );
      if (isWhole) merged.name ??= nameIn(part.$ref);
    }
    if (Array.isArray(part.allOf)) for (const each of part.allOf) add(each, owner, part.allOf.length === 1);
    const listed = [part.oneOf, part.anyOf].find(Array.isArray)?.filter(isNode) ?? [];
    const choices = listed.filter((choice) => !isNull(choice));
    if (choices.length === 1) add(choices[0]);
    else if (!merged.choices.length) merged.choices = choices;
    merged.isNullable ||= choices.length < listed.length || part.nullable === true || part["x-nullable"] === true || Array.isArray(part.type) && part.type.includes("null");
    if (Array.isArray(part.required)) for (const name of part.required) merged.required.add(String(name));
    for (const [name, schema] of Object.entries(isNode(part.properties) ? part.properties : {}))
      if (isNode(schema) && !(fields.has(name) && (says(fields.get(name)?.schema) || !says(schema))))
        fields.set(name, { schema, owner });
    for (const key in part) {
      const tighter = typeof rules[key] === "number" && typeof part[key] === "number" && TIGHTER.get(key);
      if (tighter) rules[key] = tighter(rules[key], part[key]);
      else if (key !== "__proto__") rules[key] ??= part[key];
    }
  }
  return merged;
}
function says(schema) {
  return ["type", "$ref", "allOf", "oneOf", "anyOf", "enum", "const"].some((key) => schema?.[key] !== void 0);
}
function typesOf({ rules, fields }) {
  const stated = [rules.type ?? []].flat().filter((type) => typeof type === "string" && type !== "null");
  if (stated.length) return stated;
  const values = valuesIn(rules) ?? [];
  if (values.length) return [...new Set(values.map((value) => Number.isInteger(value) ? "integer" : typeof value))];
  return fields.size ? ["object"] : rules.items ? ["array"] : [];
}
function valuesIn(rules) {
  const values = rules.const === void 0 ? rules.enum ?? rules["x-extensible-enum"] : [rules.const];
  return Array.isArray(values) ? values.filter((value) => value !== null) : void 0;
}

export {
  MAX_DEPTH,
  BrokenSpec,
  orUndefined,
  keysIn,
  isNode,
  Documents,
  nameIn,
  mergeSchema,
  typesOf,
  valuesIn
};
