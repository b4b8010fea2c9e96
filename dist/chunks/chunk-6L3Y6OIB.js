import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  Client
} from "./chunk-HTXOESDV.js";
import {
  isDown
} from "./chunk-DGKBLLHY.js";
import {
  RequestPolicy
} from "./chunk-RBVF227V.js";
import {
  NOT_TEXT,
  readTextFile
} from "./chunk-LF4CYIE7.js";
import {
  isUrl
} from "./chunk-U7SASCS3.js";
import {
  isRecord
} from "./chunk-C6NQXAS7.js";
import {
  ComberError
} from "./chunk-JJJPUKCH.js";

// src/drivers/api/read-source.ts
var LARGEST_SPEC = 64 * 1024 * 1024;
var DEADLINE_MS = 6e4;
async function readSource(source, what, secretsFor) {
  if (!isUrl(source)) return readTextFile(source, what, LARGEST_SPEC);
  const rules = {
    address: source,
    allowHosts: [],
    allowRequests: [],
    allowWrites: false,
    crossOrigin: false,
    include: [],
    exclude: []
  };
  const client = new Client(new RequestPolicy(rules), new URL(source).origin);
  const call = { method: "GET", url: source, headers: {}, secrets: secretsFor(source) };
  const reply = await client.send(call, { deadlineMs: DEADLINE_MS, largestBody: LARGEST_SPEC, follows: () => true }).finally(() => client.close());
  const refuse = (problem) => {
    throw new ComberError(isDown(reply) ? "unreachable" : "bad-input", `The ${what} at ${source} ${problem}.`);
  };
  if (!("answer" in reply))
    return refuse(`could not be read (${"error" in reply ? reply.error : reply.refusal.reason})`);
  const { status, text, cut, location } = reply.answer;
  if (status === 401 || status === 403)
    refuse(`answered ${status}. Give credentials in COMBER_API_TOKEN or COMBER_HEADERS, or name a local copy`);
  if (status !== 200)
    refuse(location ? `redirects to ${location}. Name that URL, or a local copy` : `answered ${status}. Check the URL`);
  if (text.includes("\0")) refuse(NOT_TEXT);
  return cut ? refuse(cut) : text;
}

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
function extraFilesIn(body, noun = "", depth = 0) {
  if (Array.isArray(body)) return body.map((item) => isRecord(item) && isRecord(item.node) ? item.node : item);
  if (!isRecord(body) || depth > 2) return [];
  const names = Object.keys(body).filter((name) => !/^(?:errors?|_?links|meta|included|warnings)$/.test(name));
  const named = names.filter((name) => stem(name) === noun);
  for (const name of [...named, ...WRAPPERS.filter((each) => each in body), ...names]) {
    const records = extraFilesIn(body[name], noun, depth + 1);
    if (records.length || Array.isArray(body[name])) return records;
  }
  return [];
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

// src/drivers/api/unique-values.ts
import { randomInt, randomUUID } from "node:crypto";
var UUID = /^[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}$/i;
function uniqueWord() {
  return `comber${randomUUID().slice(0, 6)}`;
}
function uniqueLike(sample, word) {
  if (typeof sample === "number") return randomInt(2 ** 30, 2 ** 31);
  if (/^\d+$/.test(sample)) return String(uniqueLike(0, word));
  if (UUID.test(sample)) return randomUUID();
  return sample.includes("@") ? `${word}@example.com` : word;
}
function isIdentifying(field) {
  return /^_?(?:id|uuid|key|slug|sku|handle|login|e-?mail|title|(?:user_?)?name)$/i.test(field);
}

export {
  LARGEST_SPEC,
  readSource,
  stem,
  extraFilesIn,
  valueIn,
  uniqueWord,
  uniqueLike,
  isIdentifying
};
