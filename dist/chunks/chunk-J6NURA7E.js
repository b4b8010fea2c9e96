import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  bearer,
  withPreviewSecrets
} from "./chunk-K6TBPVMK.js";
import {
  denialOf,
  errorsIn,
  isSuccess,
  jsonOf,
  statusOf,
  valuesOf
} from "./chunk-NVVBFDIY.js";
import {
  succeeded
} from "./chunk-CZAZVC7K.js";
import {
  PERSONAL_NUMBER_NAME,
  UUID,
  isOpaque,
  redactPersonalData
} from "./chunk-APCODM2H.js";
import {
  REDACTED,
  isSecretName
} from "./chunk-QA2XFWSL.js";
import {
  isRecord
} from "./chunk-C6NQXAS7.js";
import {
  stableHash
} from "./chunk-K6FXB4PK.js";

// src/drivers/api/find-records.ts
var WRAPPERS = [
  "data",
  "items",
  "results",
  "records",
  "content",
  "value",
  "values",
  "nodes",
  "edges",
  "rows",
  "list"
];
var KEY_FIELDS = ["slug", "name", "login", "username", "key", "code", "handle", "sha", "uuid"];
var SYNONYMS = {
  index: ["number"],
  number: ["index", "iid"],
  username: ["login"],
  ref: ["sha", "name"]
};
function simplify(name) {
  return name.toLowerCase().replace(/[^a-z\d]/g, "");
}
function stem(noun) {
  return simplify(noun).replace(/(?<=..)(?:ies|y|e?s|e)$/, "");
}
function recordsIn(body, noun = "", depth = 0) {
  if (Array.isArray(body)) return body.map((item) => isRecord(item) && isRecord(item.node) ? item.node : item);
  if (!isRecord(body) || depth > 2) return [];
  const names = Object.keys(body).filter((name) => !/^(?:errors?|_?links|meta|included|warnings)$/.test(name));
  const named = names.filter((name) => stem(name) === noun);
  for (const name of [...named, ...WRAPPERS.filter((each) => each in body), ...names]) {
    const records = recordsIn(body[name], noun, depth + 1);
    if (records.length || Array.isArray(body[name])) return records;
  }
  return [];
}
function hasRecords(body) {
  if (Array.isArray(body)) return body.length > 0;
  if (!isRecord(body) || ["id", ...KEY_FIELDS].some((name) => isScalar(body[name]) && name !== "code"))
    return void 0;
  if (recordsIn(body).length) return true;
  const holdsList = (value) => isRecord(value) && Object.values(value).some(Array.isArray);
  return holdsList(body) || Object.values(body).some(holdsList) ? false : void 0;
}
function keysOf(record) {
  return isRecord(record) ? ["id", "number", ...KEY_FIELDS].map((name) => record[name]).filter(isScalar) : [];
}
function scalarsOf(body, depth = 2) {
  const entries = isRecord(body) ? Object.entries(body) : [];
  const inner = depth ? entries.flatMap(([, value]) => [...scalarsOf(value, depth - 1)]).reverse() : [];
  return new Map([...inner, ...entries.filter(([, value]) => value === null || typeof value !== "object")]);
}
function isScalar(value) {
  return typeof value === "string" && value !== "" || typeof value === "number";
}
function valueIn(record, parameter, { isOwn, isNumeric }) {
  const fits = (value) => isScalar(value) && (!isNumeric || /^-?\d+$/.test(String(value)));
  if (!isRecord(record)) return isOwn && fits(record) ? record : void 0;
  const fields = new Map(Object.entries(record).map(([name, value]) => [simplify(name), value]));
  const wanted = simplify(parameter);
  const lastWord = simplify(parameter.match(/[A-Z]?[a-z]+$|[A-Z]+$/)?.[0] ?? "");
  const keyFields = isNumeric || /id$/.test(wanted) ? ["id", "uuid", "number", ...KEY_FIELDS] : [...KEY_FIELDS, "id"];
  const own = isOwn ? [`${wanted}name`, lastWord, ...SYNONYMS[lastWord] ?? [], ...keyFields] : [];
  for (const name of [wanted, ...own]) {
    const value = fields.get(name);
    if (fits(value)) return value;
  }
  const nested = fields.get(wanted) ?? fields.get(wanted.replace(/id$/, ""));
  return isRecord(nested) ? valueIn(nested, parameter, { isOwn: true, isNumeric }) : void 0;
}

// src/drivers/api/log-call.ts
function isNull(answer) {
  const body = jsonOf(answer);
  return isRecord(body) && isRecord(body.data) && Object.values(body.data).every((value) => value === null);
}
function logCall(label, { call, reply, isGuess }, more) {
  if ("refusal" in reply) return [];
  const answer = "answer" in reply ? reply.answer : void 0;
  const isGraphql = !!answer && !!call.body?.startsWith('{"query"');
  return [
    {
      call,
      label,
      status: statusOf(reply),
      isDenied: answer && (denialOf(call, answer) || isGraphql && more?.caller && isNull(answer)) && true || void 0,
      hasErrors: isGraphql && errorsIn(answer).length > 0 || void 0,
      doubt: isGuess ? "value" : void 0,
      hasRecords: more?.caller ? void 0 : hasRecords(valuesOf(reply)),
      ms: label || answer?.ms === void 0 ? void 0 : Math.round(answer.ms),
      ...more
    }
  ];
}
function hasSucceeded(sent) {
  return logCall("", sent).some(succeeded);
}

// src/drivers/api/callers.ts
var WITHOUT_CREDENTIALS = "without credentials";
async function sendAs(client, { call, isGuess }, secrets) {
  const other = { ...call, secrets };
  return { call: other, isGuess, reply: await client.send(other) };
}
async function probeRoles(client, sent, { main, roles }, secretsOf) {
  if (!isSuccess(sent.reply) && statusOf(sent.reply) !== 403) return [];
  const probes = roles.filter(({ token }) => token !== main?.token).map(
    async (login) => logCall(`as the role "${login.role}"`, await sendAs(client, sent, secretsOf(login)), { caller: "role" })
  );
  return (await Promise.all(probes)).flat();
}
async function probeCallers(client, sent, logins, namesRecord) {
  const [anonymous, roles] = await Promise.all([
    logins.main && isSuccess(sent.reply) ? sendAs(client, sent, logins.previewSecrets) : void 0,
    namesRecord ? [] : probeRoles(client, sent, logins, (login) => withPreviewSecrets(logins, [bearer(login)]))
  ]);
  return [...anonymous ? logCall(WITHOUT_CREDENTIALS, anonymous, { caller: "anonymous" }) : [], ...roles];
}

// src/drivers/api/private-values.ts
var PEOPLE = "user|customer|member|people|person|patient|employee|contact|author|owner|profile|student|recipient|assignee|collaborator";
var ABOUT_PEOPLE = new RegExp(`(?:${PEOPLE})s?$`, "i");
var ABOUT_SECRETS = /(?:session|token|key|secret|invite|invitation|share|reset|voucher|coupon|license)s?$/i;
var PERSONAL_NAME = new RegExp(
  `(?:^|_)(?:${PERSONAL_NUMBER_NAME}|e_?mail|(?:first|last|full|given|family|middle|sur|nick|user|display)_?name|login|address\\d?|street|city|zip|post(?:al)?_?code|lat|latitude|lng|lon|longitude|ip|card|pin|salary|diagnosis)(?:e?s)?$`
);
var FREE_NAME = new RegExp(
  `(?:^|_)(?:name|q|query|search|term|keywords?|text|message|comment|notes?|handle|${PEOPLE})$`
);
var OPTION_NAME = /(?:^|_)(?:sort|order|by|dir|direction|fields|select|include|expand|embed|format|lang|locale|currency|status|type|kind|view|version|operation_name|tz|timezone)$/;
var ID_NAME = /(?:^|_)(?:ids?|uuid|sha|ref|slug|sku|cursor)$/;
var NUMBER_OR_DATE = /^-?\d{1,8}(?:\.\d{1,2})?$|^1\d{9}(?:\d{3})?$|^\d{4}-\d\d-\d\d(?:T[\d:.+Z-]+)?$/;
var WORD_OR_CONSTANT = /^-?[a-z][a-z\d_,./-]{0,39}$|^[A-Z][A-Z\d_-]{0,19}$|^$/;
var DEEPEST = 20;
function snakeCase(name) {
  return name.replace(/([a-z\d])([A-Z])/g, "$1_$2").replace(/\W+/g, "_").replace(/_$/, "").toLowerCase();
}
function isPrivateName(name) {
  return isSecretName(name) || PERSONAL_NAME.test(snakeCase(name));
}
function isPrivate(name, value, owner = "") {
  if (/^(?:true|false|null|)$/.test(value)) return false;
  if (isPrivateName(name) || redactPersonalData(value) !== value) return true;
  const words = snakeCase(name);
  if (NUMBER_OR_DATE.test(value)) return false;
  if (ABOUT_SECRETS.test(owner) || /^(?:key|code)$/.test(words)) {
    if (value.length >= 8 && isOpaque(value)) return true;
  }
  if (UUID.test(value) || /^[\da-f]{24}$/.test(value)) return false;
  if (OPTION_NAME.test(words)) return false;
  if (ID_NAME.test(words)) return /\s/.test(value) || ABOUT_PEOPLE.test(owner) && !/\d/.test(value);
  if (ABOUT_PEOPLE.test(owner) || FREE_NAME.test(words) && !(owner && words === "name")) return true;
  if (owner && /^[A-Z][a-z]+$/.test(value)) return false;
  return !WORD_OR_CONSTANT.test(value) || value.length >= 16 && isOpaque(value);
}
function shownValue(name, value, owner = "", depth = 0) {
  if (depth > DEEPEST) return REDACTED;
  if (Array.isArray(value)) return value.map((item) => shownValue(name, item, owner, depth + 1));
  if (!isRecord(value)) return isPrivate(name, String(value), owner) ? REDACTED : value;
  const inner = (key) => isPrivateName(name) || /^[_$]?(?:eq|in|i?like|contains|equals)$/.test(key) ? name : key;
  return Object.fromEntries(
    Object.entries(value).map(([key, each]) => [key, shownValue(inner(key), each, "", depth + 1)])
  );
}

// src/drivers/api/answer-fields.ts
var MAX_FIELDS = 500;
var MAX_DEPTH = 8;
var MAX_ITEMS = 50;
var MAX_NAMES = 100;
var NAME = /^(?!.*\d{3})[@$_]?[a-z][\w:-]{0,59}$/i;
function typeOf(value) {
  return Array.isArray(value) ? "array" : typeof value;
}
function digestOf(values) {
  const scalars = values.filter((value) => typeof value !== "object");
  return scalars.length ? Number.parseInt(stableHash(scalars.map(String).sort().join()).slice(-2), 16) : void 0;
}
function fieldsOf(reply, { schemas, index } = {}) {
  const body = isSuccess(reply) ? jsonOf(reply.answer) : void 0;
  if (body === void 0) return void 0;
  const fields = [];
  function withChoices(indexes) {
    const all = new Set(indexes.flatMap((each) => schemas?.[each ?? -1] ?? []));
    for (const { choices = [] } of all) for (const choice of choices) all.add(schemas?.[choice]);
    return [...all];
  }
  const queue = [
    {
      values: [body],
      rules: withChoices([index]),
      depth: 0,
      field: { path: "" }
    }
  ];
  for (const { values, rules, depth, field } of queue) {
    const { path } = field;
    const name = path.slice(path.lastIndexOf("/") + 1);
    fields.push({
      ...field,
      types: [...new Set(values.filter((value) => value !== null).map(typeOf))].sort().join("|"),
      isTyped: rules.some(({ types }) => types) || void 0,
      digest: isPrivateName(name) ? void 0 : digestOf(values)
    });
    const objects = values.filter(isRecord);
    const items = values.filter(Array.isArray).flatMap((list) => list.slice(0, MAX_ITEMS));
    const names = new Set(objects.flatMap(Object.keys));
    const isMap = names.size > MAX_NAMES || rules.some(({ items: items2 }) => items2 !== void 0);
    const children = [];
    for (const key of names) {
      const declared = rules.flatMap(({ fields: fields2 = [] }) => fields2.find((each) => each.name === key) ?? []);
      const held = objects.filter((object) => Object.hasOwn(object, key)).map((object) => object[key]);
      if (!declared.length && (isMap || !NAME.test(key))) {
        items.push(...held);
        continue;
      }
      const promise = declared.length ? rules.length === 1 && declared[0]?.isRequired ? "required" : "optional" : void 0;
      children.push({
        values: held,
        rules: withChoices(declared.map(({ schema }) => schema)),
        depth: depth + 1,
        field: {
          path: `${path}/${key.replaceAll("/", "~1")}`,
          always: held.length === objects.length ? held.length : void 0,
          promise
        }
      });
    }
    if (items.length) {
      const itemRules = withChoices(rules.map((each) => each.items));
      children.push({
        values: items.slice(0, MAX_ITEMS),
        rules: itemRules,
        depth: depth + 1,
        field: { path: `${path}/*` }
      });
    }
    if (depth < MAX_DEPTH && queue.length + children.length <= MAX_FIELDS) queue.push(...children);
    else if (children.length) fields.at(-1).isCut = true;
  }
  return fields;
}

export {
  simplify,
  stem,
  recordsIn,
  hasRecords,
  keysOf,
  scalarsOf,
  valueIn,
  snakeCase,
  isPrivateName,
  isPrivate,
  shownValue,
  logCall,
  hasSucceeded,
  WITHOUT_CREDENTIALS,
  sendAs,
  probeRoles,
  probeCallers,
  fieldsOf
};
