import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  LOWER_BOUNDS,
  UPPER_BOUNDS
} from "./chunk-PL4KF7QA.js";
import {
  confirmRaised,
  isClearlySlower,
  listed,
  noteOnConditions,
  otherConditionsOf
} from "./chunk-SIMW6IMG.js";
import "./chunk-QZYMN5MG.js";
import "./chunk-3DKEPA4G.js";
import "./chunk-NV2B3654.js";
import "./chunk-SMYNR2ZR.js";
import {
  MAX_FAULTS,
  describeStatus,
  succeeded
} from "./chunk-CZAZVC7K.js";
import "./chunk-TQF7HKUD.js";
import {
  scriptOf
} from "./chunk-FXLUZYEI.js";
import "./chunk-UPJUQGOQ.js";
import "./chunk-NJ6MFGT7.js";
import "./chunk-FP4I26RI.js";
import {
  CHANGE_KINDS
} from "./chunk-UFQS5BZ2.js";
import {
  groupBy
} from "./chunk-NNWGISYU.js";
import "./chunk-3FTO5YMG.js";
import "./chunk-SNQQQJXY.js";
import {
  routeTo
} from "./chunk-SQVC36AA.js";
import {
  addressOfOperation,
  describeOperation,
  keyOfOperation,
  operationAt,
  unitOfOperation
} from "./chunk-7MDW625G.js";
import "./chunk-M2UMXTTF.js";
import "./chunk-QA2XFWSL.js";
import "./chunk-H344RJXK.js";
import {
  stableHash
} from "./chunk-K6FXB4PK.js";
import "./chunk-NZUSZYSE.js";
import "./chunk-JJJPUKCH.js";
import "./chunk-6DG7BXTN.js";

// src/verdict/api/answer-pair.ts
function callOf({ calls }, label) {
  return calls.find((each) => each.label === label);
}

// src/verdict/api/api-difference.ts
var MAX_NAMES = 4;
function inPlural(what) {
  return what.replace(/\bis\b/g, "are").replace(/\bwas\b/g, "were");
}

// src/verdict/api/schema-rules.ts
var MAX_VALUES = 4;
var WIDER_FORMATS = ["int32 int64", "float double"];
function fits(type, types) {
  return types.includes(type) || type === "integer" && types.includes("number");
}
function typeDelta({ types: before }, { types: after }, direction) {
  if (!before || !after) return void 0;
  const [given, taken] = direction === "response" ? [after, before] : [before, after];
  const isText = direction === "parameter" && !given.includes("object") && (taken.includes("array") || taken.includes("string") && !given.includes("array"));
  if (isText || given.every((type) => fits(type, taken))) return void 0;
  const [old, now] = [before.join(" or "), after.join(" or ")];
  return { kind: "type-changed", what: `was ${old} and is now ${now}`, before: old, after: now };
}
function valueDeltas(before, after, isRequest) {
  const some = (values) => listed(values, MAX_VALUES);
  if (!before) return after && isRequest ? [{ kind: "request-refused", what: `now takes only ${some(after)}` }] : [];
  if (!after) return isRequest ? [] : [{ kind: "changed-spec", what: `may now be other than ${some(before)}` }];
  const [old, now] = [new Set(before), new Set(after)];
  const gone = before.filter((value) => !now.has(value));
  const added = after.filter((value) => !old.has(value));
  const deltas = isRequest ? [
    gone.length && { kind: "request-refused", what: `no longer takes ${some(gone)}` },
    added.length && { kind: "spec-addition", what: `now also takes ${some(added)}` }
  ] : [
    gone.length && { kind: "changed-spec", what: `is never ${some(gone)} now` },
    added.length && { kind: "changed-spec", what: `may now be ${some(added)}` }
  ];
  return deltas.filter((delta) => !!delta);
}
function boundDeltas({ bounds: before = {} }, { bounds: after = {} }, isRequest) {
  return [...LOWER_BOUNDS, ...UPPER_BOUNDS].flatMap((bound) => {
    const [old, now] = [before[bound], after[bound]];
    if (old === now) return [];
    const isUpper = UPPER_BOUNDS.some((each) => each === bound);
    const isTighter = now !== void 0 && (old === void 0 || now < old === isUpper);
    if (isTighter !== isRequest) return [];
    const what = `has the ${bound} ${now ?? "none"}, where it had ${old ?? "none"}`;
    return { kind: isRequest && old !== void 0 ? "request-refused" : "changed-spec", what };
  });
}
function valueRules(before, after, direction) {
  const isRequest = direction !== "response";
  const change = (what) => ({ kind: "changed-spec", what });
  const formats = isRequest ? `${before.format} ${after.format}` : `${after.format} ${before.format}`;
  const hasChoices = before.choices ?? after.choices;
  const deltas = [
    direction === "request" && before.isNullable && !after.isNullable && after.types && { kind: "request-refused", what: "no longer takes null" },
    !isRequest && !before.isNullable && after.isNullable && before.types && { kind: "type-changed", what: "may now be null" },
    isRequest && !before.types && after.types && !hasChoices && change(`must now be ${after.types.join(" or ")}`),
    !isRequest && before.types && !after.types && !hasChoices && change("no longer has a type"),
    isRequest && before.default !== after.default && change("has another default"),
    isRequest && after.pattern && before.pattern !== after.pattern && change("must match a new pattern"),
    isRequest && after.isClosed && !before.isClosed && change("no longer takes other fields"),
    (isRequest ? after.format : before.format) && before.format !== after.format && !WIDER_FORMATS.includes(formats) && change(`has the format ${after.format ?? "none"}, where it had ${before.format ?? "none"}`),
    before.otherRules !== after.otherRules && change("has other conditions, such as not, if or multipleOf")
  ];
  return [
    ...deltas.filter((delta) => !!delta),
    ...valueDeltas(before.values, after.values, isRequest),
    ...boundDeltas(before, after, isRequest)
  ];
}
function presenceDelta(before, after, direction, isRefused = false) {
  if (direction === "response") {
    if (!before) return { kind: "spec-addition", what: "is new" };
    if (!after)
      return before.isDeprecated ? { kind: "changed-spec", what: "was deprecated and is gone" } : { kind: "field-removed", what: "is gone" };
    if (before.isRequired && !after.isRequired)
      return { kind: "field-removed", what: "was always there, and is now optional" };
  } else {
    if (!after)
      return {
        kind: isRefused && !before?.isDeprecated ? "request-refused" : "changed-spec",
        what: "is no longer taken"
      };
    if (after.isRequired && !before?.isRequired)
      return { kind: "newly-required", what: before ? "is now required" : "is new and required" };
    if (!before) return { kind: "spec-addition", what: "is new" };
  }
  return after.isDeprecated && !before.isDeprecated ? { kind: "changed-spec", what: "is deprecated" } : void 0;
}

// src/verdict/api/compare-schemas.ts
var isPair = (from) => "uses" in from;
var SchemaComparison = class {
  constructor(before, after) {
    this.before = before;
    this.after = after;
  }
  before;
  after;
  pairs = /* @__PURE__ */ new Map();
  operations = /* @__PURE__ */ new Map();
  add(indexes, direction, use) {
    const key = `${direction} ${indexes}`;
    const pair = this.pairs.get(key) ?? { indexes, direction, uses: [], deltas: [], fieldDeltas: [] };
    pair.uses.push(use);
    this.pairs.set(key, pair);
  }
  differences() {
    for (const pair of this.pairs.values()) this.compare(pair);
    return [...this.pairs.values()].flatMap((pair) => {
      const tell = (delta, subject, from, fields) => {
        const side = pair.direction === "response" ? "response" : "request";
        const { owner, path, cause, part } = subject;
        const names = fields.length > 1 ? listed(
          fields.map(({ name }) => `"${[...path.slice(0, -1), name].join(".")}"`),
          MAX_NAMES
        ) : `"${path.join(".")}"`;
        const where = owner.startsWith("the ") ? "" : ` in the ${side}`;
        return {
          ...delta,
          what: `${path.length ? `${names} of ` : ""}${owner}${where} ${fields.length > 1 ? inPlural(delta.what) : delta.what}`,
          cause: `${side} ${cause} ${fields.slice(1).map(({ name }) => name)} ${delta.what}`,
          operations: isPair(from) ? this.operationsOf(from) : [from],
          part,
          fields: fields.map(({ name }) => name)
        };
      };
      const own = pair.deltas.flatMap(
        (delta) => (pair.name ? pair.uses.slice(0, 1) : pair.uses).map(
          (use) => tell(
            delta,
            pair.name ? this.subjectOf(pair) : this.subjectOfUse(use),
            pair.name ? pair : use.from,
            use.field ? [use.field] : []
          )
        )
      );
      const sorted = pair.fieldDeltas.toSorted(([a], [b]) => a.name < b.name ? -1 : 1);
      const groups = groupBy(sorted, ([{ owner }, { kind, what }]) => [`${owner} ${kind} ${what}`]);
      const ofFields = [...groups.values()].map((group) => {
        const [[field, delta]] = group;
        return tell(
          delta,
          this.subjectOfUse({ from: pair, field }),
          pair,
          group.map(([each]) => each)
        );
      });
      return [...own, ...ofFields];
    });
  }
  compare(pair) {
    const { indexes, direction } = pair;
    const [before, after] = [this.before[indexes[0]], this.after[indexes[1]]];
    if (before.name === after.name) pair.name = after.name;
    if (before.choices ?? after.choices)
      this.compareChoices(pair, before.choices ?? [indexes[0]], after.choices ?? [indexes[1]]);
    if (!before.choices !== !after.choices) return;
    const broken = typeDelta(before, after, direction);
    pair.deltas.push(...broken ? [broken] : valueRules(before, after, direction));
    if (broken) return;
    if (before.items !== void 0 && after.items !== void 0)
      this.add([before.items, after.items], direction, { from: pair });
    if (!before.fields && !after.fields) return;
    const other = direction === "response" ? "request" : "response";
    const [old, now] = [before, after].map(
      ({ fields = [] }) => new Map(fields.filter(({ only }) => only !== other).map((each) => [each.name, each]))
    );
    if (!after.fields && !after.isClosed)
      return void pair.deltas.push({ kind: "changed-spec", what: "no longer lists its fields" });
    for (const [name, field] of new Map([...old ?? [], ...now ?? []])) {
      const [was, is] = [old?.get(name), now?.get(name)];
      const delta = presenceDelta(was, is, direction, after.isClosed);
      if (delta) pair.fieldDeltas.push([field, delta]);
      if (was && is)
        this.add([was.schema, is.schema], direction === "parameter" ? "request" : direction, { from: pair, field });
    }
  }
  /** Each alternative goes with the likeliest one of the other side: by name, then by its fields and values. */
  compareChoices(pair, before, after) {
    const marksOf = ({ name, types = [], fields = [], values = [], format }, all) => [
      ...types.map((type) => type.replace("integer", "number")),
      ...fields.flatMap((field) => [`.${field.name}`, `${field.name}=${all[field.schema]?.values}`]),
      ...values,
      `${name} ${format} ${fields.length}`
    ];
    const scored = before.flatMap((old) => {
      const schema = this.before[old];
      const marks = new Set(marksOf(schema, this.before));
      return after.flatMap((now) => {
        const other = this.after[now];
        if (typeDelta(schema, other, pair.direction === "response" ? "response" : "request")) return [];
        const others = marksOf(other, this.after);
        const likeness = others.filter((mark) => marks.has(mark)).length / Math.max(marks.size, others.length);
        return { old, now, score: Number(!!schema.name && schema.name === other.name) + likeness };
      });
    });
    const [olds, nows] = [new Set(before), new Set(after)];
    for (const { old, now } of scored.sort((a, b) => b.score - a.score)) {
      if (!olds.has(old) || !nows.has(now)) continue;
      olds.delete(old);
      nows.delete(now);
      this.add([old, now], pair.direction, { from: pair });
    }
    const describe = (schema) => schema?.name ?? schema?.types?.join(" or ") ?? "another form";
    const isRequest = pair.direction !== "response";
    const isOpen = after.some((index) => !this.after[index]?.types) || pair.direction === "parameter" && after.some((index) => this.after[index]?.types?.includes("string"));
    for (const index of isRequest ? olds : [])
      pair.deltas.push({
        kind: isOpen ? "changed-spec" : "request-refused",
        what: `no longer takes ${describe(this.before[index])}`
      });
    for (const index of nows) {
      const isOtherType = !scored.some(({ now }) => now === index);
      const kind = isRequest ? "spec-addition" : isOtherType ? "type-changed" : "changed-spec";
      pair.deltas.push({ kind, what: `${isRequest ? "now also takes" : "may now be"} ${describe(this.after[index])}` });
    }
  }
  subjectOf(pair) {
    const name = pair.name;
    return name ? { owner: name, path: [], cause: name, part: { schema: pair.indexes[1] } } : this.subjectOfUse(pair.uses[0]);
  }
  subjectOfUse({ from, subject = "", field }) {
    if (!isPair(from)) return { owner: subject, path: [], cause: subject };
    const holder = this.subjectOf(from);
    if (!field) return holder;
    const owner = field.owner ?? from.name;
    return {
      owner: owner ?? holder.owner,
      path: owner ? [field.name] : [...holder.path, field.name],
      cause: `${owner ?? ""}.${field.name}`,
      part: { schema: from.indexes[1], field: field.name }
    };
  }
  operationsOf(start) {
    let operations = this.operations.get(start);
    if (operations) return operations;
    const reached = /* @__PURE__ */ new Set([start]);
    for (const each of reached) if (isPair(each)) for (const { from } of each.uses) reached.add(from);
    operations = [...reached].filter((each) => !isPair(each));
    this.operations.set(start, operations);
    return operations;
  }
};

// src/verdict/api/compare-openapi.ts
var NO_LOGIN_NEEDED = "the spec no longer demands credentials";
var LOGIN_NEEDED = "the spec now demands credentials";
var OTHER_STATUS = "(status)";
function takes(types, wanted) {
  const family = wanted.replace(/\/.*/, "/*");
  const isJson = (type) => /[/+]json$/.test(type);
  return types.find(([type]) => type === wanted) ?? types.find(([type]) => type === family || type === "*/*" || wanted === "*/*" || isJson(type) && isJson(wanted));
}
var OperationComparison = class {
  constructor(before, after, schemas) {
    this.before = before;
    this.after = after;
    this.schemas = schemas;
    if (after.isDeprecated && !before.isDeprecated) this.tell({ kind: "changed-spec", what: "it is deprecated" });
    this.compareFields(before.parameters, after.parameters, "parameter");
    this.compareBodies();
    this.compareResponses();
    this.compareSecurity();
  }
  before;
  after;
  schemas;
  differences = [];
  /** The same words are the same cause, as with a parameter that many operations share. */
  tell(delta, ...fields) {
    this.differences.push({ ...delta, cause: delta.what, operations: [this.after], fields });
  }
  compareFields(before, after, direction) {
    for (const name of new Set([...before, ...after].map((each) => each.name))) {
      const [was, is] = [before, after].map((fields) => fields.find((each) => each.name === name));
      const subject = direction === "response" ? `the response header "${name}"` : name.replace(/^(\w+) (.*)/s, 'the $1 parameter "$2"');
      const delta = presenceDelta(was, is, direction);
      const isHarmless = direction === "response" && delta?.kind === "field-removed" && !was?.isRequired;
      if (delta) this.tell({ kind: isHarmless ? "changed-spec" : delta.kind, what: `${subject} ${delta.what}` });
      if (was && is) this.schemas.add([was.schema, is.schema], direction, { from: this.after, subject });
    }
  }
  compareContent(before, after, direction) {
    const subject = direction === "request" ? "the request body" : "the response";
    for (const [type, schema] of before) {
      const now = takes(after, type);
      if (now) this.schemas.add([schema, now[1]], direction, { from: this.after, subject });
      else if (direction === "request")
        this.tell({ kind: "request-refused", what: `${subject} can no longer be ${type}` });
      else
        this.tell({
          kind: "field-removed",
          what: after.length ? `${subject} is no longer ${type}` : `${subject} no longer has a body`
        });
    }
  }
  compareBodies() {
    const [before, after] = [this.before.body, this.after.body];
    if (after?.isRequired && !before?.isRequired)
      this.tell({ kind: "newly-required", what: "a request body is now required" });
    if (before && !after) this.tell({ kind: "changed-spec", what: "it no longer takes a request body" });
    if (before && after) this.compareContent(before.content, after.content, "request");
  }
  compareResponses() {
    const [before, after] = [this.before.responses, this.after.responses];
    const lacks = (all) => ({ status }) => !all.some((each) => each.status === status);
    const [gone, added] = [before.filter(lacks(after)), after.filter(lacks(before))];
    const [old = "", now = ""] = [before, after].map((all) => all.map(({ status }) => status).join(" or ") || "none");
    if (gone.length || added.length)
      this.tell({ kind: "changed-spec", what: `its success has the status ${now}, where it had ${old}` }, OTHER_STATUS);
    for (const response of before) {
      const other = after.find(({ status }) => status === response.status) ?? added[0];
      if (!other) continue;
      this.compareContent(response.content, other.content, "response");
      this.compareFields(response.headers ?? [], other.headers ?? [], "response");
    }
  }
  compareSecurity() {
    const [before, after] = [this.before.security, this.after.security];
    if (before.length && !after.length) this.tell({ kind: "broken-auth", what: NO_LOGIN_NEEDED });
    if (!before.length && after.length) this.tell({ kind: "newly-required", what: LOGIN_NEEDED });
    for (const { schemes, scopes } of after.length ? before : []) {
      const ways = after.filter((each) => each.schemes === schemes);
      const [added] = ways.map((way) => way.scopes.filter((scope) => !scopes.includes(scope))).sort((a, b) => a.length - b.length);
      if (!added) this.tell({ kind: "request-refused", what: `${schemes} no longer serves as credentials` });
      else if (added.length) this.tell({ kind: "newly-required", what: `it now needs the scope ${added.join(", ")}` });
    }
  }
};
function compareOpenApi(before, after) {
  const [olds, nows] = [before, after].map(
    ({ operations }) => new Map(operations.map((each) => [keyOfOperation(each), each]))
  );
  const named = new Map(after.operations.map((each) => [describeOperation(each), each]));
  const unreadPaths = new Set(after.operations.filter(({ isUnreadable }) => isUnreadable).map(({ path }) => path));
  const schemas = new SchemaComparison(before.schemas, after.schemas);
  const own = before.operations.flatMap((old) => {
    const now = named.get(describeOperation(old)) ?? nows.get(keyOfOperation(old));
    if (old.isUnreadable || now?.isUnreadable || !now && unreadPaths.has(old.path)) return [];
    if (now) return new OperationComparison(old, now, schemas).differences;
    const what = old.isDeprecated ? "it was deprecated, and the spec no longer has it" : "the spec no longer has it";
    return [
      {
        kind: old.isDeprecated ? "changed-spec" : "operation-removed",
        what,
        cause: keyOfOperation(old),
        operations: [old]
      }
    ];
  });
  const added = [...nows].filter(([key]) => !olds.has(key)).map(
    ([key, now]) => ({
      kind: "spec-addition",
      what: `${describeOperation(now)} is new`,
      cause: key,
      operations: [now]
    })
  );
  return [...added, ...own, ...schemas.differences()];
}

// src/verdict/api/check-calls.ts
var OF_DATA = /* @__PURE__ */ new Set([404, 409, 410]);
function otherStatus(kind, cause, old, now) {
  const [before, after] = [describeStatus(old), describeStatus(now)];
  const subject = now.label ? `a request ${now.label}` : "it";
  return { kind, cause, call: now.label, what: `${subject} got ${before} and now gets ${after}`, before, after };
}
function checkAdmitted({ now: { key, signals }, data, mayBeOtherAccount }, old, now) {
  const { caller, label, isMixed } = now;
  const kind = caller === "stranger" ? "broken-object-authorization" : "broken-auth";
  const hides = !!caller && old.status === 404 && (caller === "stranger" || data === "same" || !key.includes("{"));
  if (!(old.isDenied || hides) || isMixed && data !== "same") return void 0;
  if (signals.some((signal) => signal.kind === kind && signal.isFail) && caller !== "role") return void 0;
  const difference = otherStatus(
    !caller && mayBeOtherAccount ? "changed-response" : kind,
    caller === "stranger" ? `${caller} ${key}` : label,
    old,
    now
  );
  return caller === "stranger" ? { ...difference, what: `it now gives ${label.replace(/^for /, "")}, who got ${difference.before}` } : difference;
}
function checkRefused(pair, old, now) {
  const { data, told, known } = pair;
  const { label, status, doubt, caller, isDenied } = now;
  const cause = `${pair.now.key} ${label.replace(/=.*/s, "")}`;
  if (status === 429) return void 0;
  if (caller) {
    const isTold = told.some(({ kind }) => kind === "newly-required");
    return isDenied && !isTold && (caller !== "stranger" || data === "same") ? otherStatus("changed-response", label, old, now) : void 0;
  }
  if (!status || status >= 500) {
    const isTold = pair.now.signals.some(({ isFail, signature }) => isFail && !known.has(signature));
    return isTold || doubt ? void 0 : otherStatus("http-5xx", cause, old, now);
  }
  if (told.some(({ kind }) => kind === "newly-required" || kind === "request-refused")) return void 0;
  if (isDenied) return otherStatus("request-refused", `denied ${label}`, old, now);
  if (status >= 300 && status < 400) return label ? void 0 : otherStatus("changed-response", `${status}`, old, now);
  if (doubt === "value" && old.doubt !== "value") return void 0;
  const mayBeData = OF_DATA.has(status) ? !!(doubt ?? label) : doubt === "record" || doubt && (label || now.hasErrors);
  if (!mayBeData || data === "same" || status === 405 && data !== "other")
    return otherStatus("request-refused", cause, old, now);
  return label || pair.hasWritten ? void 0 : otherStatus("changed-data", cause, old, now);
}
function checkAccepted(pair, old, now) {
  const { label } = now;
  const { key } = pair.now;
  const differences = [];
  if (old.hasRecords && now.hasRecords === false && !pair.hasWritten) {
    const isAlone = !label.includes(", ") && callOf(pair.now, "")?.hasRecords;
    const emptied = {
      cause: `${key} ${label.replace(/=.*/s, "")}`,
      call: label,
      what: `its list ${label && `${label} `}had records and is now empty`
    };
    if (!label) differences.push({ ...emptied, kind: pair.data === "other" ? "changed-data" : "empty-list" });
    else if (isAlone && (pair.data === "same" || label.endsWith("record's value>")))
      differences.push({ ...emptied, kind: "empty-list" });
  }
  if (label) return differences;
  if (old.status !== now.status && !pair.told.some(({ fields }) => fields?.includes(OTHER_STATUS)))
    differences.push(otherStatus("changed-response", `${old.status} ${now.status}`, old, now));
  if (isClearlySlower(old.ms ?? Infinity, now.ms ?? 0)) {
    const [before, after] = [`${old.ms} ms`, `${now.ms} ms`];
    differences.push({
      kind: "slower-operation",
      cause: key,
      call: "",
      what: `the server answered in ${before}, now in ${after}`,
      before,
      after
    });
  }
  return differences;
}
function checkCalls(pair) {
  const isPlainLost = !pair.now.calls.slice(0, 1).some(succeeded);
  return pair.now.calls.flatMap((now) => {
    const old = callOf(pair.base, now.label);
    if (!old || now.isInvalid || isPlainLost && now.caller && !succeeded(now)) return [];
    if (succeeded(old))
      return succeeded(now) ? now.caller ? [] : checkAccepted(pair, old, now) : checkRefused(pair, old, now) ?? [];
    return succeeded(now) && (now.caller || !now.label) && checkAdmitted(pair, old, now) || [];
  });
}

// src/verdict/api/same-data.ts
var MIN_EQUAL_FIELDS = 0.8;
var MIN_EQUAL_OPERATIONS = 0.9;
function likenessOf(before = [], after = []) {
  const old = new Map(before.map((field) => [field.path, field]));
  const compared = after.filter(
    ({ path, digest, types }) => digest !== void 0 && old.get(path)?.digest !== void 0 && old.get(path)?.types === types
  );
  const equal = compared.filter(({ path, digest }) => old.get(path)?.digest === digest).length;
  return { data: !compared.length ? "unknown" : equal >= compared.length * MIN_EQUAL_FIELDS ? "same" : "other", equal };
}
function dataOfAll(operations) {
  const [same = 0, other = 0] = ["same", "other"].map((data) => operations.filter((each) => each.data === data).length);
  if (!same && !other) return "unknown";
  return same >= (same + other) * MIN_EQUAL_OPERATIONS || other === 1 && same > 2 ? "same" : "other";
}

// src/verdict/api/check-faults.ts
var OF_THE_SPEC = /^(?:response-|content-type-mismatch$|missing-header$)/;
function raised({ signature }, call, before) {
  return { kind: "changed-response", cause: signature, raises: signature, call, what: "", before };
}
function checkFaults({ base, now, known, data }) {
  const broken = new Set(base.faults?.flat().map(({ rule }) => rule));
  const wasCut = base.signals.some(
    ({ kind }, index) => /^(?:response-schema|graphql)/.test(kind) && base.faults?.[index]?.length === MAX_FAULTS
  );
  const hasOtherData = data === "other" && likenessOf(base.fields, now.fields).data !== "same";
  const wasKept = ({ call, rule, path, isBlank }) => {
    const old = callOf(base, call);
    if (!old || broken.has(rule) || isBlank && hasOtherData) return false;
    if (old.isInvalid) return old.status >= 400 && old.status < 500;
    return (succeeded(old) || !!old.hasErrors && !wasCut && rule.startsWith("error at")) && (path === void 0 || !wasCut && !!base.fields?.some((field) => field.path === path));
  };
  return now.signals.flatMap((signal, index) => {
    const fault = signal.isFail || known.has(signal.signature) ? void 0 : now.faults?.[index]?.find(wasKept);
    const [old, call] = [base, now].map((answers) => fault && callOf(answers, fault.call));
    const isExcused = call && (succeeded(call) || call.doubt === "record" && data === "other");
    if (!fault || !old || signal.kind === "undocumented-status" && isExcused) return [];
    return raised(signal, fault.call, `${describeStatus(old)}, ${old.isInvalid ? "a refusal" : "without this fault"}`);
  });
}
function checkNewOperation(now, known) {
  return now.signals.filter(({ kind, signature, isFail }) => !isFail && OF_THE_SPEC.test(kind) && !known.has(signature)).map((signal) => raised(signal, "", "no such operation"));
}

// src/verdict/api/check-fields.ts
var parentOf = (path) => path.slice(0, path.lastIndexOf("/"));
var nameOf = (path) => path.slice(path.lastIndexOf("/") + 1);
function isAbsent({ path, always }, own, other) {
  const parent = other.get(parentOf(path));
  const map = `${parentOf(path)}/*`;
  return !!always && !other.has(path) && parent?.types === "object" && !parent.isCut && (own.has(map) || !other.has(map));
}
function isDropped({ promise, always = 0 }, { data, equal }) {
  return promise ? data === "same" && equal >= (always > 1 ? 3 : 5) : data !== "other";
}
function checkFields({ base, now, told, source, hasWritten }) {
  if (!base.fields || !now.fields) return [];
  const [olds, nows] = [base.fields, now.fields].map(
    (fields) => new Map(fields.map((field) => [field.path, field]))
  );
  const likeness = likenessOf(base.fields, now.fields);
  const found = [];
  function tell(kind, { path }, what) {
    const isOfData = kind === "changed-data" || kind === "changed-response";
    if (!(isOfData && hasWritten) && !told.some(({ fields }) => fields?.includes(nameOf(path))))
      found.push({ kind, path, what });
  }
  const doubtful = likeness.data === "other" ? "changed-data" : "changed-response";
  const hasOwnFields = source !== "graphql";
  for (const old of base.fields) {
    const field = nows.get(old.path);
    if (hasOwnFields && old.promise !== "required" && isAbsent(old, olds, nows))
      tell(isDropped(old, likeness) ? "field-removed" : doubtful, old, "is gone");
    if (!field || !old.types) continue;
    if (!field.types && likeness.data === "same") tell("changed-response", old, "is now null");
    if (!field.types || field.isTyped || field.types.split("|").some((type) => old.types.split("|").includes(type)))
      continue;
    const isSure = source === "har" || likeness.data !== "other" || Math.min(old.always ?? 0, field.always ?? 0) > 1;
    tell(isSure ? "type-changed" : doubtful, old, `was ${old.types} and is now ${field.types}`);
  }
  for (const field of hasOwnFields && likeness.data === "same" ? now.fields : [])
    if (!field.promise && isAbsent(field, nows, olds)) tell("changed-response", field, "is new");
  return [...groupBy(found, ({ kind, path, what }) => [`${kind} ${parentOf(path)} ${what}`]).values()].map((group) => {
    const { kind, path, what } = group[0];
    const paths = group.map((each) => each.path).sort();
    const subject = `${path ? `${listed(paths, MAX_NAMES)} in ` : ""}the answer`;
    return {
      kind,
      cause: `${paths.map(nameOf)} ${what}`,
      call: "",
      what: `${subject} ${paths.length > 1 ? inPlural(what) : what}`
    };
  });
}

// src/verdict/api/compare-api.ts
function isApiRegression({ kind, raises }) {
  return !!raises || !CHANGE_KINDS.some((each) => each === kind);
}
function answersOf({ steps: [step] }) {
  return step?.operation && { ...step.operation, signals: step.signals ?? [] };
}
async function compareContracts(before, after) {
  if (before?.kind === "openapi" && after?.kind === "openapi") return compareOpenApi(before, after);
  if (before?.kind !== "graphql" || after?.kind !== "graphql" || before.sdl === after.sdl) return [];
  return (await import("./compare-graphql-COC7UGSR.js")).compareGraphql(before.sdl, after.sdl, after.path);
}
var ApiComparison = class {
  /** The baseline's ids of the operations that it called, and of those that were compared. */
  recorded;
  compared;
  pairs;
  /** What the specs show, less what the answers settle. */
  ofSpecs;
  /** The warnings of new operations that gate. */
  ofNewOperations;
  shared;
  told;
  constructor(base, preview, ofSpecs, isLive) {
    const called = (records) => records.visits.filter((visit) => answersOf(visit)?.calls.length);
    const keyOf = (visit) => answersOf(visit)?.key ?? "";
    const unitOf = ({ steps }) => steps[0]?.unit ?? "";
    const [olds, nows] = [called(base), called(preview)];
    const [byUnit, byKey] = [unitOf, keyOf].map((idOf2) => new Map(olds.map((visit) => [idOf2(visit), visit])));
    const others = otherConditionsOf(base.conditions, preview.conditions);
    const paired = (others.has("isSignedIn") || others.has("role") ? [] : nows).flatMap((visit) => {
      const old = byUnit?.get(unitOf(visit)) ?? byKey?.get(keyOf(visit));
      return old ? { base: old, visit } : [];
    });
    const hasWritten = base.conditions.allowsWrites || preview.conditions.allowsWrites;
    const { isSignedIn, role } = preview.conditions;
    this.told = groupBy(ofSpecs, ({ operations }) => operations.map(keyOfOperation));
    this.shared = {
      data: hasWritten ? "unknown" : dataOfAll(paired.map((pair) => likenessOf(answersOf(pair.base)?.fields, answersOf(pair.visit)?.fields))),
      known: new Set(base.visits.flatMap(({ steps }) => steps[0]?.signals?.map(({ signature }) => signature) ?? [])),
      source: preview.contract?.kind ?? "har",
      hasWritten,
      mayBeOtherAccount: isLive && isSignedIn && !(role && role === base.conditions.role)
    };
    this.pairs = paired.map((pair) => ({ ...pair, differences: this.compare(pair.base, pair.visit) }));
    const offered = new Set(
      preview.contract?.kind === "openapi" ? preview.contract.operations.map(keyOfOperation) : preview.visits.map(keyOf)
    );
    const isGone = (visit) => !offered.has(keyOf(visit)) && (this.told.has(keyOf(visit)) || !preview.contract);
    this.recorded = olds.map(unitOf);
    this.compared = [...paired.map((pair) => pair.base), ...olds.filter(isGone)].map(unitOf);
    const added = new Set(ofSpecs.filter(({ kind }) => kind === "spec-addition").map(({ cause }) => cause));
    this.ofNewOperations = nows.filter((visit) => added.has(keyOf(visit))).flatMap(
      (visit) => checkNewOperation(answersOf(visit), this.shared.known).map((each) => ({ ...each, visit }))
    );
    const byOperation = new Map(this.pairs.map((pair) => [keyOf(pair.visit), pair]));
    this.ofSpecs = ofSpecs.flatMap(
      (each) => settledByAnswers(each, byOperation.get(keyOfOperation(each.operations[0])), isSignedIn)
    );
  }
  compare(baseVisit, visit) {
    const [base, now] = [answersOf(baseVisit), answersOf(visit)];
    if (!base || !now) return [];
    const pair = { ...this.shared, base, now, told: this.told.get(now.key) ?? [] };
    const raised2 = checkFaults(pair);
    const isTold = ({ call, kind }) => kind === "request-refused" && raised2.some((each) => each.call === call);
    const found = [...checkCalls(pair).filter((each) => !isTold(each)), ...checkFields(pair)];
    const drift = now.signals.find(({ kind, signature }) => kind === "contract-drift" && !pair.known.has(signature));
    const joined = found.map(
      (each) => drift && isApiRegression(each) && !each.call ? { ...each, raises: drift.signature } : each
    );
    return [...raised2, ...joined];
  }
};
function settledByAnswers(difference, pair, isSignedIn) {
  const { kind, what } = difference;
  if (!pair || !(what === NO_LOGIN_NEEDED || what === LOGIN_NEEDED)) return difference;
  const [old, now] = [pair.base, pair.visit].map((visit) => {
    const answers = answersOf(visit);
    return isSignedIn ? answers.calls.find(({ caller }) => caller === "anonymous") : callOf(answers, "");
  });
  if (!old || !now) return difference;
  if (succeeded(old) === succeeded(now)) return { ...difference, kind: "changed-spec" };
  return pair.differences.some((each) => each.kind === kind) ? [] : difference;
}

// src/verdict/api/confirm-answers.ts
var MAX_OPERATIONS = 500;
var MAX_OF_DATA = 5;
var idOf = ({ kind, cause }) => `${kind} ${cause}`;
async function confirmAnswers(comparison, readers) {
  const needReading = ({ differences }) => differences.filter(({ raises }) => !raises);
  const rankOf = (pair) => needReading(pair).some(isApiRegression) ? 0 : needReading(pair).some(({ kind }) => kind !== "changed-data") ? 1 : 2;
  const ranked = groupBy(
    comparison.pairs.filter((pair) => needReading(pair).length),
    (pair) => [rankOf(pair)]
  );
  const telling = [...ranked.get(0) ?? [], ...ranked.get(1) ?? []];
  let unconfirmed = Math.max(telling.length - MAX_OPERATIONS, 0);
  let open = [...telling.slice(0, MAX_OPERATIONS), ...(ranked.get(2) ?? []).slice(0, MAX_OF_DATA)].map((pair) => ({
    ...pair,
    differences: needReading(pair)
  }));
  async function reread(read, side, among = open) {
    const readings = await read(among.map((pair) => ({ visit: scriptOf(pair[side], 0), realClock: true })));
    for (const [index, pair] of among.entries()) {
      const reading = readings[index]?.visit;
      const answers = reading && answersOf(reading);
      if (!answers?.calls.length) unconfirmed += pair.differences.length;
      const again = reading ? side === "base" ? comparison.compare(reading, pair.visit) : comparison.compare(pair.base, reading) : [];
      const shown = new Set(again.map(idOf));
      pair.differences = pair.differences.filter((each) => shown.has(idOf(each))).map((each) => ({ ...each, command: each.command ?? (answers && callOf(answers, each.call ?? "")?.command) }));
    }
    open = open.filter(({ differences }) => differences.length);
  }
  await reread(readers.preview, "visit");
  const slower = open.filter(({ differences }) => differences.some(({ kind }) => kind === "slower-operation"));
  await reread(readers.preview, "visit", slower);
  if (readers.base) await reread(readers.base, "base");
  const found = open.flatMap(({ visit, differences }) => differences.map((each) => ({ ...each, visit })));
  const named = [...groupBy(found, (each) => [idOf(each)]).values()].flatMap((group) => {
    const operations = stableHash(
      group.map(({ visit }) => answersOf(visit)?.key).sort().join()
    );
    return group.map(
      (each) => each.kind === "broken-auth" ? { ...each, cause: `${each.cause} ${operations}` } : each
    );
  });
  const raised2 = comparison.pairs.flatMap(
    ({ visit, differences }) => differences.flatMap((each) => each.raises ? { ...each, visit } : [])
  );
  return { confirmed: [...named, ...raised2, ...comparison.ofNewOperations], unconfirmed };
}

// src/run/compare-api.ts
var MAX_PLACES = 200;
function readsFirst(a, b) {
  return Number(b.method === "GET") - Number(a.method === "GET");
}
function notesOn(base, now) {
  const others = otherConditionsOf(base, now);
  if (!others.has("isSignedIn")) return [noteOnConditions({ ...base, allowedRequests: void 0 }, now)];
  const who = base.isSignedIn ? "the baseline" : "this run";
  return [`Only ${who} had credentials, so answers were not compared. A base deploy takes COMBER_BASELINE_API_TOKEN.`];
}
async function compareApi(baseline, preview, readBase) {
  const { records } = preview;
  const root = preview.address.replace(/\/$/, "");
  const isLive = !!baseline.findings;
  const ofSpecs = await compareContracts(baseline.records.contract, records.contract);
  const comparison = new ApiComparison(baseline.records, records, ofSpecs, isLive);
  const { confirmed, unconfirmed } = await confirmAnswers(comparison, {
    preview: preview.read,
    base: isLive ? readBase : void 0
  });
  function differenceAt(operation, found, source) {
    const { kind, cause, what, before, after, raises, command } = found;
    const address = addressOfOperation(root, operation);
    return {
      kind,
      cause,
      summary: what,
      before: before ? [before] : raises ? ["it was not so"] : [],
      after: after && !raises ? [after] : [],
      raises,
      expected: isApiRegression(found) && !raises ? { type: "operation" } : void 0,
      page: describeOperation(operation),
      place: { unit: unitOfOperation(root, address), address },
      steps: routeTo(address),
      source,
      command
    };
  }
  const inAnswers = confirmed.map(({ visit, ...found }) => {
    const operation = operationAt(visit.address);
    const path = visit.address.slice(root.length, visit.address.lastIndexOf("#"));
    return { ...found, operations: [{ ...operation, path }] };
  });
  const all = [...comparison.ofSpecs, ...inAnswers];
  const sources = await preview.api?.locate(
    all.map(({ part, operations: [first] }) => ({ ...part, operation: keyOfOperation(first) }))
  );
  const differences = all.flatMap(
    (found, index) => found.operations.toSorted(readsFirst).slice(0, MAX_PLACES).map((each) => differenceAt(each, found, sources?.[index]))
  );
  const { recorded, compared } = comparison;
  const note = [baseline.note, ...notesOn(baseline.records.conditions, records.conditions)].filter(Boolean).join(" ") || void 0;
  return confirmRaised({ differences, recorded, compared, unconfirmed, note }, preview.findings, preview.replay);
}
export {
  compareApi
};
