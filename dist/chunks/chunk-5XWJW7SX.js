import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  writeAtomically
} from "./chunk-PZQ54OMC.js";
import {
  readJsonFile
} from "./chunk-73YYFIZ7.js";
import {
  isRecord,
  quote
} from "./chunk-C6NQXAS7.js";
import {
  ComberError,
  refuse,
  toFailure
} from "./chunk-JJJPUKCH.js";

// src/settings/storage-state.ts
import { accessSync, constants, mkdirSync, statSync } from "node:fs";
import { dirname } from "node:path";

// src/settings/storage-state-entry.ts
var Entry = class _Entry {
  constructor(fields, jsonPath, refuse2) {
    this.fields = fields;
    this.jsonPath = jsonPath;
    this.refuse = refuse2;
  }
  fields;
  jsonPath;
  refuse;
  /** A script that saves .NET's cookie objects writes `HttpOnly` and `SameSite`. */
  field(name) {
    return this.fields[name] ?? Object.entries(this.fields).find(([key]) => key.toLowerCase() === name.toLowerCase())?.[1];
  }
  wrong(name, expected) {
    return this.refuse(`is malformed: ${this.jsonPath}${name} must be ${expected}`);
  }
  text(name, fallback) {
    const value = this.field(name) ?? fallback;
    return typeof value === "string" ? value : this.wrong(name, "a string");
  }
  number(name, fallback) {
    const value = this.field(name) ?? fallback;
    return typeof value === "number" ? value : this.wrong(name, "a number");
  }
  toggle(name) {
    const value = this.field(name) ?? false;
    return typeof value === "boolean" ? value : this.wrong(name, "true or false");
  }
  list(name) {
    const value = this.field(name) ?? [];
    if (!Array.isArray(value) || !value.every(isRecord)) this.wrong(name, "a list of objects");
    return value.map((fields, index) => new _Entry(fields, `${this.jsonPath}${name}[${index}].`, this.refuse));
  }
};

// src/settings/storage-state-indexeddb.ts
function toKeyed(entry) {
  const name = entry.text("name");
  const paths = entry.field("keyPathArray");
  if (paths === void 0)
    return entry.field("keyPath") === void 0 ? { name } : { name, keyPath: entry.text("keyPath") };
  const isList = Array.isArray(paths) && paths.every((path) => typeof path === "string");
  return { name, keyPathArray: isList ? paths : entry.wrong("keyPathArray", "a list of strings") };
}
function valueAt(value, path) {
  return path ? path.split(".").reduce((within, name) => Object(within)[name], value) : value;
}
function toRecord(record, { keyPath, keyPathArray }, makesKeys) {
  const [key, value] = [record.field("key"), record.field("value")];
  const paths = keyPathArray ?? (keyPath === void 0 ? void 0 : [keyPath]);
  const isKey = (given) => Array.isArray(given) ? given.every(isKey) : typeof given === "string" || typeof given === "number" || given === void 0 && makesKeys;
  if (!paths) return isKey(key) ? { key, value } : record.wrong("key", "a string, a number or a list of them");
  const lacking = paths.find((path) => !isKey(valueAt(value, path)));
  return lacking === void 0 ? { value } : record.wrong("value", `a record with its key ${quote(lacking)}`);
}
function toStore(entry) {
  const [keyed, autoIncrement] = [toKeyed(entry), entry.toggle("autoIncrement")];
  return {
    ...keyed,
    autoIncrement,
    indexes: entry.list("indexes").map((index) => ({ ...toKeyed(index), unique: index.toggle("unique"), multiEntry: index.toggle("multiEntry") })),
    records: entry.list("records").map((record) => toRecord(record, keyed, autoIncrement))
  };
}
function isEncoded(database) {
  const records = database.list("stores").flatMap((store) => store.list("records"));
  return records.some((record) => record.field("keyEncoded") ?? record.field("valueEncoded"));
}
function toDatabases(origin) {
  return origin.list("indexedDB").filter((database) => !isEncoded(database)).map((database) => ({
    name: database.text("name"),
    version: database.number("version", 1) >= 1 ? database.number("version", 1) : database.wrong("version", "1 or more"),
    stores: database.list("stores").map(toStore)
  }));
}

// src/settings/storage-state.ts
var SAME_SITE = ["Strict", "Lax", "None"];
var LARGEST_COOKIE = 4096;
function checkCookie({ name, value, path, domain, secure }, entry) {
  if (/[;=]|[^\P{Cc}\x80-\x9f]/u.test(name)) entry.wrong("name", 'free of ";", "=" and control characters');
  if (/;|[^\P{Cc}\x80-\x9f]/u.test(value)) entry.wrong("value", 'free of ";" and control characters');
  if (Buffer.byteLength(name + value) > LARGEST_COOKIE)
    entry.wrong("value", `within ${LARGEST_COOKIE} bytes, with its name`);
  if (path && !path.startsWith("/")) entry.wrong("path", 'a path that starts with "/"');
  if (/^__(?:Secure|Host)-/i.test(name) && !secure) entry.wrong("secure", "true for a name with this prefix");
  if (/^__Host-/i.test(name) && (path !== "/" || domain.startsWith(".")))
    entry.wrong("name", 'without "__Host-", unless its path is "/" and its domain has no leading dot');
}
function toCookie(entry) {
  const sameSite = entry.text("sameSite", "Lax").toLowerCase();
  const cookie = {
    name: entry.text("name"),
    value: entry.text("value"),
    domain: /^[^\s/]+$/.test(entry.text("domain")) ? entry.text("domain").toLowerCase() : entry.wrong("domain", "a host name"),
    path: entry.text("path", "/"),
    expires: entry.number("expires", -1),
    httpOnly: entry.toggle("httpOnly"),
    secure: entry.toggle("secure"),
    sameSite: SAME_SITE.find((choice) => choice.toLowerCase() === sameSite) ?? entry.wrong("sameSite", "Strict, Lax or None")
  };
  if (!isUnexpired(cookie)) return cookie;
  checkCookie(cookie, entry);
  return cookie.sameSite === "None" && !cookie.secure ? { ...cookie, sameSite: "Lax" } : cookie;
}
function toOrigin(entry) {
  const origin = entry.text("origin");
  if (!/^https?:/i.test(origin) || !URL.canParse(origin)) entry.wrong("origin", "an http or https origin");
  const itemsOf = (store) => entry.list(store).map((item) => ({ name: item.text("name"), value: item.text("value") }));
  const [sessionStorage, indexedDB] = [itemsOf("sessionStorage"), toDatabases(entry)];
  return {
    origin: new URL(origin).origin,
    localStorage: itemsOf("localStorage"),
    ...sessionStorage.length > 0 && { sessionStorage },
    ...indexedDB.length > 0 && { indexedDB }
  };
}
function itemsIn({
  localStorage,
  sessionStorage = [],
  indexedDB = []
}) {
  const records = indexedDB.flatMap(({ stores }) => stores).flatMap(
    ({ name, records: records2 }) => records2.map(({ key = name, value = null }) => ({ name: String(key), value: JSON.stringify(value) }))
  );
  return [...localStorage, ...sessionStorage, ...records];
}
function withoutWww(host) {
  return host.replace(/^\.?(?:www\.)?/, "");
}
function isSentTo({ domain }, { hostname }) {
  return withoutWww(domain) === withoutWww(hostname) || domain.startsWith(".") && hostname.endsWith(domain);
}
function isUnexpired({ expires }) {
  return expires === -1 || expires * 1e3 > Date.now();
}
function whyCannotLogIn({ cookies, origins }, target) {
  const filled = origins.filter((stored) => itemsIn(stored).length).map(({ origin }) => new URL(origin).host);
  const own = cookies.filter((cookie) => isSentTo(cookie, target));
  if (own.some(isUnexpired) || filled.map(withoutWww).includes(withoutWww(target.host))) return void 0;
  if (own.length) return `has only expired cookies for ${target.hostname}`;
  const others = [.../* @__PURE__ */ new Set([...cookies.map(({ domain }) => domain), ...filled])].slice(0, 5);
  return `has no cookies or storage for ${target.host}${others.length ? `, only for ${others.join(", ")}` : ""}`;
}
async function readStorageState(path, target) {
  const refuse2 = (problem2) => {
    const fix = `Log in at ${target.origin} and save it again with Playwright's context.storageState(), or with \`comber login\`.`;
    throw new ComberError("bad-input", `The storage state ${JSON.stringify(path)} ${problem2}. ${fix}`);
  };
  const content = await readJsonFile(path, "storage state", 50 * 1024 * 1024);
  const isState = isRecord(content) && Object.keys(content).some((key) => /^(?:cookies|origins)$/i.test(key));
  const root = new Entry(isState ? content : refuse2('is not an object with "cookies" and "origins"'), "", refuse2);
  const state = { cookies: root.list("cookies").map(toCookie), origins: root.list("origins").map(toOrigin) };
  const problem = whyCannotLogIn(state, target);
  if (!problem) return { ...state, cookies: state.cookies.filter(isUnexpired) };
  const isLeftOut = root.list("origins").some((origin) => origin.list("indexedDB").some(isEncoded));
  return refuse2(
    isLeftOut ? `${problem}, but for an IndexedDB database with more than JSON values, which cannot be carried` : problem
  );
}
function attempt(path, work) {
  try {
    work();
  } catch (error) {
    const message = `The session cannot be saved to ${JSON.stringify(path)}: ${toFailure(error).message}. Name another file.`;
    refuse(message);
  }
}
function checkWritable(path) {
  attempt(path, () => {
    if (statSync(path, { throwIfNoEntry: false })?.isFile() === false) throw new Error("it is not a plain file");
    mkdirSync(dirname(path), { recursive: true });
    accessSync(dirname(path), constants.W_OK);
  });
}
function writeStorageState(path, { cookies, origins }) {
  attempt(path, () => writeAtomically(path, `${JSON.stringify({ cookies, origins }, null, 2)}
`, { mode: 384 }));
}

export {
  itemsIn,
  whyCannotLogIn,
  readStorageState,
  checkWritable,
  writeStorageState
};
