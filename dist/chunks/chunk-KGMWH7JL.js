import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  isPrivateName,
  logCall,
  recordsIn,
  scalarsOf,
  simplify,
  snakeCase,
  valueIn
} from "./chunk-J6NURA7E.js";
import {
  Client
} from "./chunk-4CISZOH5.js";
import {
  checkReply,
  isDown,
  isSuccess,
  signalFor,
  valuesOf
} from "./chunk-NVVBFDIY.js";
import {
  succeeded
} from "./chunk-CZAZVC7K.js";
import {
  RequestPolicy
} from "./chunk-5MS6ISPB.js";
import {
  groupBy
} from "./chunk-NNWGISYU.js";
import {
  NOT_TEXT,
  readTextFile
} from "./chunk-73YYFIZ7.js";
import {
  committingName
} from "./chunk-OLYSUYUN.js";
import {
  refuseName
} from "./chunk-K4T3QRX4.js";
import {
  isUrl
} from "./chunk-U7SASCS3.js";
import {
  isSecretName
} from "./chunk-QA2XFWSL.js";
import {
  isRecord
} from "./chunk-C6NQXAS7.js";
import {
  stableHash
} from "./chunk-K6FXB4PK.js";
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

// src/drivers/api/unique-values.ts
import { randomInt, randomUUID } from "node:crypto";
var UUID = /^[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}$/i;
function uniqueWord() {
  return `comber${randomUUID().slice(0, 6)}`;
}
function markIn(text = "") {
  return /comber[a-f\d]{6,}/.exec(text)?.[0];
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
function isProse(field) {
  return /(?:^|_)(?:description|title|body|notes?|summary|comment|text|content|message)$/.test(snakeCase(field));
}

// src/drivers/api/write-checks.ts
import { setTimeout as sleep } from "node:timers/promises";
var PAUSES_MS = [200, 800];
async function whenSettled(look) {
  let problems = await look();
  for (const ms of PAUSES_MS) {
    if (!problems.length) break;
    await sleep(ms);
    problems = await look();
  }
  return problems;
}
function isAlike(a, b) {
  const [first = "", second = ""] = [a, b].map((value) => String(value).toLowerCase());
  return first.replace(/\W/g, "") === second.replace(/\W/g, "") || Number(first) === Number(second) || /^\d{4}-/.test(first) && first.slice(0, 10) === second.slice(0, 10);
}
function ignoredFields(sent, before, after, declared = /* @__PURE__ */ new Set()) {
  const [old, now] = [scalarsOf(before), scalarsOf(after)];
  return [...scalarsOf(sent)].flatMap(([name, value]) => {
    if (!now.has(name)) return declared.has(name) && markIn(String(value)) && !isPrivateName(name) ? name : [];
    const held = now.get(name);
    const isMasked = isPrivateName(name) && typeof value === "string";
    const isUnlisted = markIn(String(value)) && held && !markIn(String(held)) && !isProse(name);
    return held === old.get(name) && !isAlike(value, held) && !isMasked && !isUnlisted ? name : [];
  });
}
function warningsWithRules(name, call, kind, problem, rules) {
  const faults = rules.map(([label, rule]) => ({ call: label, rule }));
  return faults.length ? [{ ...signalFor(name, call, kind, "warn", problem), needsRecords: true, faults }] : [];
}

// src/drivers/api/vary/choices.ts
var MAX_VALUES = 50;
var LARGEST_PAGE = 1e3;
var LARGEST_BOUND = 1e6;
var LONGEST_TEXT = 300;
var PAGE = /^(?:p|page|page_(?:no|num|number|index))$/;
var OFFSET = /^(?:offset|skip|start|start_(?:at|index))$/;
var SIZE = /^(?:limit|size|count|first|last|top|take|per_page|page_(?:size|limit)|max_results)$/;
var SEARCH = /^(?:q|query|search|term|text|keywords?|search_(?:term|text|query))$/;
var SORT = /^(?:sort|sort_(?:by|field|key)|order_by|ordering)$/;
var DIRECTION = /^(?:order|dir|direction|sort_(?:order|dir|direction))$/;
var CURSOR = /cursor|(?:page|next|continuation)_token|^(?:continue|continuation|marker|starting_after|ending_before)$/;
var ACTING = /^(?:force|refresh|reload|rebuild|recalculate|regenerate|sync|mark|ack|acknowledge|consume|touch|create|update|save|notify|send|clear|dry|peek|track|increment|wait|watch|stream|follow|tail|poll|timeout|sudo|impersonate|callback|jsonp|redirect|url|uri|method)$/;
var FILTER = /_(?:ids?|status|state|type|at|date|name)$/;
function wordsOf(name) {
  return snakeCase(name).replace(/^_/, "");
}
function pagingRoleOf({ name, type }) {
  const words = wordsOf(name);
  if (PAGE.test(words)) return "page";
  return SIZE.test(words) ? "size" : OFFSET.test(words) && type === "number" ? "offset" : void 0;
}
function isCursor({ name, type, sample }) {
  const words = wordsOf(name);
  return CURSOR.test(words) || words === "after" && type === "string" && !/^\d{4}-/.test(String(sample));
}
function harmIn(input) {
  const { name, type } = input;
  const written = snakeCase(name);
  if (isCursor(input)) return void 0;
  if (isSecretName(name)) return name;
  if (FILTER.test(written)) return void 0;
  const words = written.split("_").filter(Boolean);
  const verbs = type === "boolean" ? words : [words[0] ?? "", ...words.filter((word) => /^ur[il]$/.test(word))];
  const isHarmful = verbs.some((word) => ACTING.test(word) || refuseName([word], "writes-blocked"));
  return isHarmful || type === "boolean" && committingName(name) ? name : void 0;
}
function valuesNamedIn(description = "") {
  const text = description.slice(0, LONGEST_TEXT);
  const list = /(?:values?(?: are|:)|one of:?|either|can be|options:) ((?:\W?[\w-]+\W?(?:, (?:or |and )?| or | and | ?\| ?))+\W?[\w-]+)/i.exec(
    text
  )?.[1];
  return list?.match(/[\w-]+/g)?.filter((word) => !/^(?:or|and|an?|the)$/.test(word)) ?? [];
}
function searchWordIn(record) {
  if (!isRecord(record)) return void 0;
  const texts = [record.name, record.title, record.login, ...Object.values(record)];
  return texts.map((text) => typeof text === "string" && new RegExp("\\p{L}{3,}", "u").exec(text)?.[0]).find(Boolean) || void 0;
}
function choicesFor(input, records, related) {
  const { name, type, values, minimum, maximum, maxLength, example, sample } = input;
  const words = wordsOf(name);
  const paging = pagingRoleOf(input);
  const given = (value) => ({ value, label: String(value).slice(0, 40) });
  const fixed = (value) => ({ ...given(value), isFixed: true });
  const real = (value, label) => value === void 0 ? [] : [{ value, label, isFromRecord: true }];
  const isWithin = (value) => value >= (minimum ?? -Infinity) && value <= (maximum ?? Infinity);
  const bounds = (largest) => [minimum, maximum].filter((bound) => bound !== void 0 && Math.abs(bound) <= largest);
  const distinct = (choices) => choices.filter(({ value }, index) => choices.findIndex((each) => each.value === value) === index);
  if (isCursor(input) || words === "before" && !/^\d/.test(String(sample))) return [];
  if (values) return values.slice(0, MAX_VALUES).map(fixed);
  if (type === "boolean") return [true, false].map(fixed);
  const asTyped = (value) => type === "number" ? value : String(value);
  if (paging === "page" || paging === "offset")
    return distinct([paging === "page" ? 2 : 1, ...bounds(LARGEST_BOUND)].filter(isWithin).map(asTyped).map(given));
  if (paging) return distinct([1, ...bounds(LARGEST_PAGE)].filter(isWithin).map(asTyped).map(fixed));
  const stated = [
    ...example === void 0 ? [] : [{ value: example, label: "<the spec's example>" }],
    ...type === "string" ? valuesNamedIn(input.description).map(given) : []
  ];
  if (type === "string" && DIRECTION.test(words)) return stated.length ? stated : [given("desc")];
  if (type === "string" && SORT.test(words)) {
    const field = ["name", "title", "id"].find((each) => isRecord(records[0]) && each in records[0]);
    return stated.length || !field ? stated : [given(field)];
  }
  const inRecord = records.map((record) => valueIn(record, name, { isOwn: false, isNumeric: type === "number" }));
  const own = SEARCH.test(words) ? searchWordIn(records[0]) : inRecord.find((each) => each !== void 0);
  const found = own === void 0 ? real(related, "<a listed id>") : real(own, "<a record's value>");
  const longest = maxLength && maxLength <= LONGEST_TEXT && { value: "x".repeat(maxLength), label: `<${maxLength} letters>` };
  const known = [...found, ...stated];
  return distinct([
    ...known,
    ...bounds(LARGEST_BOUND).map(fixed),
    ...known.length && !SEARCH.test(words) ? [] : [given(sample)],
    ...longest ? [longest] : []
  ]);
}

// src/drivers/api/vary/next-cursor.ts
var NEXT = /^(?:next(?:page)?(?:cursor|token|marker)?|endcursor|cursor|continue|continuation(?:token)?|after)$/;
function nextCursorIn(reply, parameter) {
  if (!isSuccess(reply) || /before|prev/i.test(parameter)) return void 0;
  const body = valuesOf(reply);
  const inHeader = /<([^>]*)>[^,<]*rel="?next\b/.exec(String(reply.answer.headers?.link ?? ""))?.[1];
  const inBody = [...scalarsOf(body, 3)].filter(([name]) => NEXT.test(simplify(name))).map(([, value]) => value);
  for (const value of [inHeader, ...inBody]) {
    if (!value || typeof value === "boolean") continue;
    const isLink = /^(?:https?:\/\/|\/|\?).*=/.test(String(value)) && String(value).includes("?");
    const cursor = isLink ? URL.parse(String(value), "http://link.invalid")?.searchParams.get(parameter) : value;
    if (cursor) return cursor;
  }
  const isAfterId = /^starting_?after$/i.test(parameter);
  return isAfterId ? valueIn(recordsIn(body)[0], "id", { isOwn: false, isNumeric: false }) : void 0;
}

// src/drivers/api/vary/pairs.ts
function coverPairs(factors, most) {
  const firsts = factors.map((_, factor) => factors.slice(0, factor).reduce((sum, [, { length }]) => sum + length, 0));
  const values = factors.flatMap(
    ([name, labels], factor) => labels.map((label, index) => ({
      factor,
      index,
      id: firsts[factor] + index,
      rank: stableHash(`${name}=${label}`)
    }))
  );
  const partners = values.map(
    ({ factor }) => new Set(values.filter((each) => each.factor !== factor).map(({ id }) => id))
  );
  const openFor = ({ id }) => partners[id];
  const ranked = values.toSorted((a, b) => a.rank < b.rank ? -1 : 1);
  const byFactor = factors.map((_, factor) => ranked.filter((each) => each.factor === factor));
  const best = (among, score) => among.reduce((a, b) => score(b) > score(a) ? b : a);
  const rows = [];
  while (rows.length < most && partners.some(({ size }) => size)) {
    const first = best(ranked, (value) => openFor(value).size);
    const row = [first];
    for (const among of byFactor.filter((_, factor) => factor !== first.factor)) {
      const gain = (value) => row.filter(({ id }) => openFor(value).has(id)).length;
      row.push(best(among, (value) => gain(value) * values.length + openFor(value).size));
    }
    for (const value of row) for (const other of row) openFor(value).delete(other.id);
    rows.push(row.sort((a, b) => a.factor - b.factor).map(({ index }) => index));
  }
  return { rows, left: partners.reduce((sum, { size }) => sum + size, 0) / 2 };
}

// src/drivers/api/vary/vary-read.ts
var MAX_REQUESTS = 64;
var MAX_ALONE = 40;
var MAX_INPUTS = 60;
var MAX_CUT_DOWN = 3;
var MAX_WARNINGS = 3;
function isAccepted({ logged }) {
  return logged.some(succeeded);
}
async function varyRead(read) {
  if (!read.inputs.length) return {};
  async function attempt(variation) {
    const label = `with ${variation.map(({ input, choice }) => `${input.name}=${choice.label}`).join(", ")}`;
    const isGuess = variation.length > 1 || !variation[0]?.choice.isFixed;
    const sent = { ...await read.send(variation), isGuess };
    return { variation, label, sent, logged: logCall(label, sent) };
  }
  const harmful = read.inputs.filter(harmIn);
  const safe = read.inputs.filter((input) => !harmful.includes(input)).sort((a, b) => a.name < b.name ? -1 : 1);
  const planned = await Promise.all(
    safe.slice(0, MAX_INPUTS).map(async (input) => ({ input, choices: await read.choicesFor(input) }))
  );
  const settings = planned.flatMap(({ input, choices }) => choices.map((choice, rank) => ({ input, choice, rank }))).sort((a, b) => a.rank - b.rank);
  const alone = await Promise.all(settings.slice(0, MAX_ALONE).map((setting) => attempt([setting])));
  const refused = new Set(alone.filter((each) => !isAccepted(each)).map(({ variation }) => variation[0]?.choice));
  const usable = planned.map(({ input, choices }) => ({ input, choices: choices.filter((choice) => !refused.has(choice)) })).filter(({ choices }) => choices.length);
  const pages = [
    ...secondPage(usable),
    ...nextPages(safe.filter(isCursor), [{ variation: [], sent: read.plain }, ...alone])
  ];
  const { rows, left } = coverPairs(
    usable.map(({ input, choices }) => [input.name, choices.map(({ label }) => label)]),
    MAX_REQUESTS - alone.length - pages.length
  );
  const combined = rows.map(
    (row) => usable.map(({ input, choices }, factor) => ({ input, choice: choices[row[factor]] }))
  );
  const rest = usable.length === 1 ? settings.slice(MAX_ALONE).map((setting) => [setting]) : [];
  const tried = [...alone, ...await Promise.all([...pages, ...combined, ...rest].map(attempt))];
  const failures = await cutDown(
    tried.filter(({ sent }) => isDown(sent.reply)),
    attempt
  );
  const unsent = tried.filter(({ logged }) => !logged.length);
  const [{ reply } = read.plain] = unsent.map(({ sent }) => sent);
  const untested = [];
  const leaveOut = (name, reason, detail) => void untested.push({ name, refusal: { reason, detail } });
  if (harmful.length) leaveOut("parameters that may act", "unsafe-name", harmful.map(({ name }) => name).join(", "));
  if (left || safe.length > MAX_INPUTS)
    leaveOut("further pairs of parameters", "sampled", `over ${MAX_REQUESTS} requests`);
  if ("refusal" in reply) untested.push({ name: "some values of parameters", refusal: reply.refusal });
  const signals = [...failSignals(read.name, failures), ...await warningsIn(tried, read)];
  return {
    signals: signals.map((signal) => ({ ...signal, needsRecords: true })),
    calls: tried.flatMap(({ logged }) => logged),
    untested
  };
}
function secondPage(usable) {
  const settings = [/size/, /page|offset/].flatMap((role) => {
    const found = usable.find(({ input }) => role.test(pagingRoleOf(input) ?? ""));
    return found ? { input: found.input, choice: found.choices[0] } : [];
  });
  return settings.length === 2 && usable.length > 2 ? [settings] : [];
}
function nextPages(cursors, answered) {
  return cursors.flatMap((input) => {
    for (const { variation, sent } of answered) {
      const value = nextCursorIn(sent.reply, input.name);
      if (value !== void 0) return [[...variation, { input, choice: { value, label: "<the next page>" } }]];
    }
    return [];
  });
}
async function cutDown(failures, attempt) {
  const causes = [];
  let budget = MAX_CUT_DOWN;
  for (let failure of failures) {
    const holds = ({ variation }) => variation.every(({ choice }) => failure.variation.some((each) => each.choice === choice));
    if (causes.some(holds)) continue;
    const isCut = failure.variation.length > 1 && !failure.variation.some(({ input }) => isCursor(input));
    if (isCut && budget-- <= 0) continue;
    for (const setting of isCut ? failure.variation : []) {
      if (failure.variation.length === 1) break;
      const shorter = await attempt(failure.variation.filter((each) => each !== setting));
      if (isDown(shorter.sent.reply)) failure = shorter;
    }
    causes.push(failure);
  }
  return causes;
}
function failSignals(name, failures) {
  const signalsOf = (subject, { sent }) => checkReply(subject, sent.call, sent.reply).signals;
  const identityOf = (failure) => {
    const inputs = failure.variation.map(({ input }) => input);
    const names = (inputs.some(isCursor) ? inputs.filter(isCursor) : inputs).map((input) => input.name);
    return signalsOf(`${name} with ${names.join(" and ")}`, failure)[0]?.message ?? "";
  };
  return [...groupBy(failures, (failure) => [identityOf(failure)])].flatMap(
    ([identity, [first, ...others]]) => signalsOf(`${name} ${first?.label}`, first).map((signal) => ({
      ...signal,
      identity,
      related: others.length ? others.map(({ label }) => `It also fails ${label}`) : void 0
    }))
  );
}
async function warningsIn(tried, { name, known, check }) {
  const rulesOf = ({ faults = [] }) => faults.map(({ rule }) => rule);
  const seen = new Set(known.flatMap(rulesOf));
  const warnings = [];
  for (const { variation, label, sent } of tried.filter((each) => !isDown(each.sent.reply))) {
    for (const signal of await check(`${name} ${label}`, sent, variation)) {
      const faults = signal.faults?.filter(({ rule }) => !seen.has(rule)).map((fault) => ({ ...fault, call: label }));
      if (!faults?.length || warnings.length === MAX_WARNINGS) continue;
      for (const rule of rulesOf(signal)) seen.add(rule);
      warnings.push({ ...signal, faults, identity: signal.identity ?? `${name} ${rulesOf(signal).join("; ")}` });
    }
  }
  return warnings;
}

export {
  LARGEST_SPEC,
  readSource,
  uniqueWord,
  markIn,
  uniqueLike,
  isIdentifying,
  isProse,
  whenSettled,
  ignoredFields,
  warningsWithRules,
  isCursor,
  choicesFor,
  varyRead
};
