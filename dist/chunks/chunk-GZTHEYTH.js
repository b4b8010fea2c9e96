import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  isNode,
  nameIn
} from "./chunk-HUUEJNTB.js";

// src/drivers/api/openapi/parsed-schemas.ts
var MAX_ALL_OF_DEPTH = 5;
var NEVER = { not: {} };
var ANY = {};
function lenientRegExp(pattern) {
  for (const flags of ["u", ""]) {
    try {
      return new RegExp(pattern, flags);
    } catch {
    }
  }
  return /(?:)/;
}
var ParsedSchemas = class {
  constructor(documents) {
    this.documents = documents;
    this.isModern = Number.parseFloat(documents.main.root.openapi) >= 3.1;
  }
  documents;
  known = /* @__PURE__ */ new Map();
  referred = /* @__PURE__ */ new Map();
  /** From OpenAPI 3.1 on, keywords beside a `$ref` apply. */
  isModern;
  of(schema, name = "") {
    const written = isNode(schema) ? schema : schema === false ? NEVER : ANY;
    const parsed = this.known.get(written) ?? this.read(written, name);
    this.known.set(written, parsed);
    return parsed;
  }
  /** The target of a schema's `$ref`. Throws if the reference is broken. */
  referredBy(parsed) {
    let target = this.referred.get(parsed);
    if (target) return target;
    const { written } = parsed;
    this.documents.resolve(written);
    target = this.of(this.documents.target(written), nameIn(written.$ref));
    this.referred.set(parsed, target);
    return target;
  }
  read(written, name) {
    const isReference = typeof written.$ref === "string";
    const rules = isReference && !this.isModern ? ANY : written;
    const one = (each) => each === void 0 ? void 0 : this.of(each, name);
    const list = (all) => Array.isArray(all) ? all.map((each) => this.of(each, name)) : [];
    const map = (all) => isNode(all) ? Object.entries(all).map(([key, each]) => [key, this.of(each, name)]) : [];
    const test = one(rules.if);
    return {
      written,
      rules,
      name,
      isReference,
      isNullable: written.nullable === true || written["x-nullable"] === true,
      validate: void 0,
      allOf: list(rules.allOf),
      choices: [list(rules.anyOf), list(rules.oneOf)].filter(({ length }) => length),
      dependents: map(rules.dependentSchemas),
      not: one(rules.not),
      condition: test && { test, met: one(rules.then), unmet: one(rules.else) },
      required: Array.isArray(rules.required) ? rules.required.map(String) : [],
      properties: map(rules.properties),
      patterns: map(rules.patternProperties).map(([pattern, parsed]) => [lenientRegExp(pattern), parsed]),
      additional: one(rules.additionalProperties),
      unevaluated: one(rules.unevaluatedProperties),
      propertyNames: one(rules.propertyNames),
      tuple: list(Array.isArray(rules.items) ? rules.items : rules.prefixItems),
      items: Array.isArray(rules.items) ? void 0 : one(rules.items),
      contains: one(rules.contains),
      isUnique: rules.uniqueItems === true
    };
  }
};
function namedChoice({ rules }, choices, value) {
  const { propertyName, mapping } = rules.discriminator ?? {};
  const said = isNode(value) && typeof propertyName === "string" ? value[propertyName] : void 0;
  if (typeof said !== "string") return void 0;
  const wanted = typeof mapping?.[said] === "string" ? mapping[said] : said;
  const [named, duplicate] = choices.filter(
    ({ isReference, written }) => isReference && nameIn(written.$ref) === nameIn(wanted)
  );
  return duplicate ? void 0 : named;
}
function propertyOf(documents, written, name, depth = 0) {
  const schema = documents.resolve(written);
  const own = schema?.properties?.[name];
  if (own) return { ...documents.resolve(own), ...own };
  if (depth === MAX_ALL_OF_DEPTH || !Array.isArray(schema?.allOf)) return void 0;
  return schema.allOf.map((part) => propertyOf(documents, part, name, depth + 1)).find(Boolean);
}

export {
  NEVER,
  lenientRegExp,
  ParsedSchemas,
  namedChoice,
  propertyOf
};
