import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  COMMITTING_IN_OTHER_LANGUAGES,
  destroying,
  entriesOf,
  readingsOf,
  refuseName
} from "./chunk-K4T3QRX4.js";
import {
  shellQuote
} from "./chunk-BN7CZKZ3.js";
import {
  foldOpaqueIds,
  foldSegment,
  isFreeParameter,
  percentDecode
} from "./chunk-H344RJXK.js";

// src/safety/destructive-urls.ts
var JOINED = /^(?:(?:delete|remove|destroy|cancel)(?:all|me|user|account|item|post|file|data|project|comment|order|subscription)s?|(?:do|user|sso|force|auto)(?:logout|signout|delete))$/;
var FINAL_VERB = /^(?:del|pay|buy|buy now|pay now|place order|refund|withdraw|ban|kill|suspend|disconnect|unlink|truncate|shutdown|reboot)$/;
var PROSE_WORD = /^(?:a|an|the|to|in|on|of|for|with|and|or|your|you|is|we|i)$/;
var ACTION_PARAMETER = /^\W?_?(?:action|act|do|op|operation|cmd|command|task|method|intent)$/i;
var PREFERENCE_PARAMETER = /^(?:set[-_]?)?(?:theme|skin|style|whitespace|density|time[-_]?zone|(?:colou?r|dark|view|display)[-_]?(?:mode|scheme|style))$/i;
var VIEW_PARAMETER = /(?:filters?|sort|tab|icons?|icon_names|status|name|title|tags?|labels?|category|fields|permissions?|scope)\W?$/i;
var ROUTE_PARAMETER = /^(?:r|route)$/i;
function isProse(words) {
  if (words.length >= 7 || /^(?:how|why|what|when)$/.test(words[0] ?? "")) return true;
  return words.length >= 4 && words.some((word) => PROSE_WORD.test(word));
}
function harmIn(text) {
  const readings = readingsOf(text);
  if (isProse(readings[0]?.filter((word) => !/\d/.test(word)) ?? [])) return void 0;
  for (const words of readings) {
    const harm = destroying.find(words) ?? words.find((word) => JOINED.test(word));
    if (harm) return harm;
  }
  return void 0;
}
function harmInPath(path) {
  const decoded = percentDecode(percentDecode(path));
  const segments = decoded.split(/[/\\;]/).filter(Boolean);
  for (const segment of segments) {
    const harm = harmIn(segment);
    if (harm) return harm;
  }
  const last = segments.findLast((segment) => !/^[\d*]+$/.test(segment)) ?? "";
  const verb = last.replace(/\.\w+$/, "").replace(/[-_]/g, " ").toLowerCase();
  return FINAL_VERB.test(verb) ? verb : /\/((?:log|sign)\/(?:out|off))\/?$/i.exec(decoded)?.[1];
}
function harmInParameter(name, value) {
  if (ACTION_PARAMETER.test(name)) return refuseName([value], "writes-blocked")?.detail ?? harmIn(value);
  if (ROUTE_PARAMETER.test(name)) return harmInPath(value);
  if (isFreeParameter(name, value)) return /ur[il]$/i.test(name) ? void 0 : harmIn(name);
  if (value === "false") return void 0;
  return harmIn(name) ?? (VIEW_PARAMETER.test(name) ? void 0 : harmIn(value));
}
function harmInRoute(route) {
  const [path = "", ...query] = route.split("?");
  for (const [name, value] of new URLSearchParams(query.join("?"))) {
    const harm = harmInParameter(name, value);
    if (harm) return harm;
  }
  return harmInPath(path);
}
function preferenceIn({ searchParams }, start) {
  const chosen = [...searchParams].find(
    ([name, value]) => PREFERENCE_PARAMETER.test(name) && /^\D+$/.test(value) && start.searchParams.get(name) !== value
  );
  return chosen && `sets the preference ${chosen[0]}`;
}
function destructiveWord(address) {
  const [page = "", hash = ""] = address.split("#");
  return harmInRoute(page) ?? (/^!?\//.test(hash) ? harmInRoute(hash) : void 0);
}

// src/safety/cart-urls.ts
var LIST = "(?:shopping[-_]?)?(?:cart|basket|bag|wish[-_]?list|compare)";
var VERB = "(?:add|update|change)";
var ADDS = `(?:add[-_]?(?:item|product)?[-_]?(?:to|2)[-_]?${LIST}|add[-_]?${LIST}|${LIST}[-_]?add|buy[-_]?now)`;
var ADDING_WORD = new RegExp(`^(?:\\w+[-_])?${ADDS}$`, "i");
var ADDING_PATH = new RegExp(
  [
    // Shopify's `/cart/add` and `/cart/change`, and Magento's `/checkout/cart/add/…` and `/wishlist/index/add/…`.
    `(?:^|[/_])(${LIST}(?:/index|/line-item)?[/.]${VERB}(?:[-_]?(?:item|product))?)(?:[/.]|$)`,
    `/(${ADDS})(?:\\.(?:php|aspx?|js|json)$|/[^/]*\\d)`,
    `^(?!.*/(?:docs?|blog|help|guides?|components)/).*/(${ADDS})(?:/|$)`,
    // A Shopify permalink fills a cart with `variant:quantity`.
    "/(cart)/\\d+:\\d+"
  ].join("|"),
  "i"
);
var CART = new RegExp(`(?:^|/)${LIST}(?:\\.\\w+|/)?$`, "i");
var CHANGE = new RegExp(`^${VERB}(?:[-_]?(?:item|product))?$`, "i");
function addsToCart(name, value) {
  if (ADDING_WORD.test(name)) return true;
  return !isFreeParameter(name, value) && /action|ajax|^(?:do|act|cmd|task)$/i.test(name) && ADDING_WORD.test(value);
}
function cartChangeIn(path, parameters) {
  const adding = parameters.find(([name, value]) => addsToCart(name, value));
  if (adding) return adding.find((part) => ADDING_WORD.test(part));
  const routed = parameters.filter(([name]) => /^(?:r|route|controller|main_page)$/.test(name));
  const routes = [percentDecode(path), ...routed.map(([, value]) => value)];
  const change = routes.some((route) => CART.test(route)) && parameters.flat().find((part) => CHANGE.test(part));
  return change || routes.map((route) => ADDING_PATH.exec(route)?.slice(1).find(Boolean)).find(Boolean);
}

// src/safety/committing-verbs.ts
var MAINTENANCE_VERBS = "flush, reindex, rebuild, restart, redeploy, rollback, roll back, resend, invalidate";
var ACTION_VERBS = `
  approve, disapprove, unapprove, reject, deny, decline, send, publish, republish, disable, enable, activate, reactivate,
  toggle, revert, regenerate, execute, exec, rerun, re run, retry, requeue, recalculate, promote, demote, impersonate,
  reopen, unarchive, undelete, unblock, unban, unsuspend, unassign, unfollow, unlike, unstar, unwatch, unpin, unmute,
  upvote, downvote, dismiss, acknowledge, finalize, finalise, discard, suspend, del, rm, prune, evict,
  ablehnen, aktivieren, sperren, entsperren, freischalten, archivieren, versenden, wiederherstellen, ausf\xFChren,
  veroeffentlichen, bestaetigen, rejeter, refuser, activer, archiver, bloquer, restaurer,
  rechazar, rejeitar, activar, ativar, archivar, arquivar, bloquear, deshabilitar, habilitar, restaurar, reenviar,
  approvare, inviare, pubblicare, rifiuta, attiva, archivia, disabilita, afwijzen, activeren, uitschakelen, archiveren,
  odrzu\u0107, \u043E\u0442\u043A\u043B\u043E\u043D\u0438\u0442\u044C, \u0437\u0430\u0431\u043B\u043E\u043A\u0438\u0440\u043E\u0432\u0430\u0442\u044C, \u5374\u4E0B, \u62D2\u7EDD, \u7981\u7528, \u542F\u7528, \uAC70\uC808,
  ${COMMITTING_IN_OTHER_LANGUAGES}`;
var RECORD_VERBS = `
  accept, confirm, submit, complete, close, resolve, lock, unlock, restore, assign, duplicate, subscribe, follow, like,
  vote, star, pin, mute, hide, unhide, pause, resume, stop, abort, void, ship, fulfill, fulfil, renew, redeem, rotate,
  grant, ban, kick, kill, refund, withdraw, disconnect, unlink, downgrade, escalate, expire, increment, decrement, undo`;
var NOUN_VERBS = `
  archive, merge, deploy, run, trigger, sync, start, reset, clear, block, invite, transfer, upgrade, release, trash, flag,
  clone, copy, charge, capture, dispatch, join, leave, claim, finish, done, favorite, favourite, bookmark, spam`;
var JOBS = "job, task, cron, migration, backup, import, sync, pipeline, workflow, build, script, worker, queue, batch";
var VERB_OBJECTS = {
  run: `${JOBS}, payroll, billing, now, all`,
  trigger: `${JOBS}, deploy, webhook, email`,
  start: "job, backup, worker, server, service, instance",
  stop: `${JOBS}, server, service, instance, all`,
  pause: JOBS,
  resume: "job, queue, worker",
  sync: "now, all, user, order, product, inventory",
  clear: "cache, queue, log, session, cart, notification, all",
  reset: "cache, counter, db, database, demo, all",
  refresh: "cache, index",
  warm: "cache",
  seed: "db, database",
  migrate: "db, database",
  rotate: "key, secret, token, log",
  mark: "read, unread, seen, done, paid, complete, completed, shipped, resolved, spam",
  make: "admin, owner, default, primary, public, private",
  set: "status, state, role, default, primary, active",
  update: "status, state",
  change: "status, state",
  add: "cart, basket, wishlist, favorite"
};
var OBJECTS = `
  all, now, selected, user, account, member, customer, admin, item, record, entry, post, article, page, comment, message,
  email, mail, sms, newsletter, campaign, reminder, notification, invite, invitation, invoice, order, payment, claim,
  expense, request, application, booking, subscription, ticket, issue, thread, topic, task, job, build, release, version,
  change, draft, project, product, file, document, report, review, server, service, cache, queue, index, key, token,
  webhook, plugin, module, feature, test, code, verification, confirmation, 2fa, mfa, maintenance, active`;
var VIEWS = `
  status, state, history, log, list, preview, form, info, stats, detail, setting, option, rule, policy, count, summary,
  result, check, guide, help, faq, template, config, schedule, date, reason, success, edit, new, view, show, overview`;
var FILLERS = "do, ajax, api, bulk, force, quick, the, this, a, an, as, to, it, my, id, by";

// src/safety/committing-urls.ts
var wordsIn = (list) => new Set(entriesOf(list).keys());
var withStrength = (list, strength) => [...wordsIn(list)].map((verb) => [verb, strength]);
var verbs = new Map([
  ...withStrength(NOUN_VERBS, "noun"),
  ...withStrength(RECORD_VERBS, "record"),
  ...withStrength(ACTION_VERBS, "action"),
  ...withStrength(MAINTENANCE_VERBS, "maintenance")
]);
var verbObjects = new Map(Object.entries(VERB_OBJECTS).map(([verb, nouns]) => [verb, wordsIn(nouns)]));
var objects = wordsIn(OBJECTS);
var views = wordsIn(VIEWS);
var fillers = wordsIn(FILLERS);
var JOINED2 = new RegExp(
  `^(${[...verbs.keys(), ...verbObjects.keys()].join("|")})(?:as|to)?((?:${[...objects, "read", "cart", "id"].join("|")})s?)$`
);
var LONGEST_PHRASE = 4;
var LONGEST_TEXT = 60;
var HANDLER_EXTENSION = /\.(?:php\d?|as[ph]x?|jsp|cfm|cgi|do|action|json|xml|html?|js|gif|png)$/i;
var DOCS_SEGMENT = /^(?:docs?|documentation|help|guides?|manual|reference|tutorials?|learn|kb|faq|support|wiki|examples?|components|src|blob|tree|raw)$/i;
var INDEX = /^(?:blog|news|articles|tags?|topics?|categor(?:y|ies)|labels?|features|solutions|glossary|search)$/i;
var ADMIN_SEGMENT = /^(?:admin|api|manage|dashboard)$/i;
var RECORD_PARAMETER = /^(?:[a-z]?id|ids|pk|uuid|token|nonce|_wpnonce|user|item)$|[_-]ids?$|[a-z]I[dD]s?$/;
var FILTER_PARAMETER = /^(?:labels?|tags?|filters?|category|topic)(?:_?id|_name)?\W*$/i;
var PAGING_PARAMETER = /^(?:p|page(?:_id)?|per_?page|limit|offset|start|size|year|month|v|_|_rsc|utm_.*)$/i;
var has = (nouns, word = "") => !!nouns && (nouns.has(word) || nouns.has(word.replace(/s$/, "")));
var isStrong = ({ strength }) => strength === "maintenance" || strength === "action";
var isPlural = (segment = "") => /^[a-z_-]{2,}[^su]s$|^people$/i.test(segment);
var isYear = (text) => /^(?:19|20)\d\d$/.test(text);
function isId(text = "") {
  return /^(?:\d+(?:,\d+)*|[A-Za-z]{1,10}[-_]\d+|\*)$/.test(text) || /^(?:[a-z]+_)?\*$/.test(foldOpaqueIds(text, "*"));
}
function wordsOf(text) {
  if (text.length > LONGEST_TEXT) return [];
  const words = (readingsOf(text.replace(/2fa/i, "mfa")).at(-1) ?? []).filter((word) => !fillers.has(word));
  return words.length === 1 && JOINED2.exec(words[0])?.slice(1) || words;
}
function pairIn(words) {
  const [verb = "", ...rest] = words;
  const nouns = verbObjects.get(verb);
  const isPair = has(nouns, rest.at(-1)) && rest.every((word) => has(nouns, word) || has(objects, word));
  return isPair ? words.join(" ") : void 0;
}
function phraseOf(all) {
  const words = all.filter((word) => word !== "id");
  if (!words.length || words.length > LONGEST_PHRASE) return void 0;
  const pair = pairIn(words);
  if (pair) return { verb: pair, strength: "maintenance", object: "known" };
  const splits = [
    [words.slice(0, 2).join(" "), words.slice(2)],
    [words[0], words.slice(1)],
    [words.at(-1), words.slice(0, -1)]
  ];
  for (const [index, [verb, rest]] of splits.entries()) {
    const strength = verbs.get(verb);
    if (!strength) continue;
    if (!rest.length) return { verb, strength, object: "none" };
    const isVerbLast = index === 2;
    if (strength === "noun" && (isVerbLast || isPlural(rest.at(-1)))) continue;
    if (verb !== "toggle" && has(views, rest.at(-1))) return void 0;
    const isKnown = rest.every((word) => has(objects, word) || has(views, word));
    if (isKnown || !isVerbLast || rest.length === 1) return { verb, strength, object: isKnown ? "known" : "unknown" };
  }
  return void 0;
}
function committingName(name) {
  const words = wordsOf(name);
  const isView = words.some((word) => has(views, word));
  const pair = isPlural(words[0]) && pairIn(words.toReversed());
  if (pair) return pair;
  const phrase = phraseOf(words) ?? (isView ? void 0 : phraseOf(words.slice(0, 1)));
  if (!phrase) return void 0;
  const acts = isStrong(phrase) || phrase.object === "known" && phrase.strength === "record";
  return acts || phrase.object === "known" && /^(?:archive|merge|deploy)$/.test(phrase.verb) ? phrase.verb : void 0;
}
function isTitle(before) {
  if (before.some((segment) => ADMIN_SEGMENT.test(segment) || isId(segment) && !isYear(segment)))
    return /\/(?:19|20)\d\d\/\d\d(?:\/\d\d)?$/.test(`/${before.join("/")}`);
  return before.some((segment) => DOCS_SEGMENT.test(segment)) || INDEX.test(before.findLast((each) => !isYear(each)) ?? "");
}
function commitAt(segments, index, queryNamesRecord) {
  const written = segments[index];
  const segment = written.replace(HANDLER_EXTENSION, "");
  if (/\.\w+$/.test(segment)) return void 0;
  const words = wordsOf(segment);
  const [before, after] = [segments.slice(0, index), segments.slice(index + 1)];
  const parent = before.at(-1);
  const isLast = !after.length;
  const pair = parent && words.length === 1 && (isLast || words[0] === "add") && pairIn([...words, ...wordsOf(parent)]);
  const mark = after[0] && /^(?:mark|set|make)$/.test(segment) && pairIn([segment, ...wordsOf(after[0])]);
  const phrase = phraseOf(words);
  if (!(pair || mark || phrase) || isTitle(before)) return void 0;
  if (pair || mark || !phrase) return pair || mark || void 0;
  if (after.length > 2 || has(views, after.at(-1))) return void 0;
  const followsRecord = isId(parent) || isPlural(before.at(-2)) && !isPlural(parent);
  const precedesRecord = isLast ? queryNamesRecord : isId(after[0]);
  const hasRecord = followsRecord || precedesRecord;
  const { verb, strength, object } = phrase;
  let acts;
  if (object === "unknown") {
    const isCode = written !== segment ? !/\.html?$/i.test(written) : /^[a-z]+[A-Z]/.test(segment);
    acts = isStrong(phrase) && (isCode || before[0] === "api" || hasRecord && words.length === 2);
  } else if (isStrong(phrase)) {
    const hasObject = object === "known" || strength === "maintenance" || !!parent && !/^[a-z]{2}$/.test(parent);
    acts = hasRecord || isPlural(parent) || (isLast ? hasObject : !!parent && isId(after.at(-1)));
  } else if (strength === "record" || object === "known") {
    acts = isLast && followsRecord || precedesRecord || words.includes("all");
  } else {
    acts = isLast && followsRecord && !isYear(parent ?? "") || isPlural(parent) && verb !== "run" && precedesRecord && !isYear(after[0] ?? "");
  }
  return acts ? verb : void 0;
}
function segmentsOf(path) {
  return percentDecode(percentDecode(path)).split(/[/\\;:]/).filter((segment) => segment && segment !== "!");
}
function commitInPath(path, queryNamesRecord) {
  const segments = segmentsOf(path).slice(-12);
  for (const index of segments.keys()) {
    const verb = commitAt(segments, index, queryNamesRecord);
    if (verb) return verb;
  }
  return void 0;
}
function commitInParameter(name, value, hasRecord) {
  if (ROUTE_PARAMETER.test(name)) return commitInPath(value, hasRecord);
  const isAction = ACTION_PARAMETER.test(name);
  if (isAction || /^(?:a|mode|event|func|fn)$/.test(name)) {
    const phrase2 = phraseOf(wordsOf(value));
    if (!phrase2) return void 0;
    return (isStrong(phrase2) ? isAction || hasRecord : hasRecord && phrase2.object !== "unknown") ? phrase2.verb : void 0;
  }
  if (isFreeParameter(name, value) || /^(?:0|false|no|off)$/i.test(value)) return void 0;
  const phrase = phraseOf(wordsOf(name));
  if (!phrase || phrase.object === "unknown" || phrase.verb === "retry") return void 0;
  const isSwitch = /^(?:|1|true|yes|on|all)$/i.test(value);
  if (isStrong(phrase)) return isId(value) || isSwitch || phrase.object === "none" ? phrase.verb : void 0;
  const isVerb = phrase.strength === "record" ? !/id$/i.test(name) : /^(?:archive|trash|merge)$/.test(name);
  return isVerb && (isId(value) && !/^(?:19|20)\d\d/.test(value) || isSwitch && hasRecord) ? phrase.verb : void 0;
}
function commitInRoute(route) {
  const [path = "", ...query] = route.split("?");
  const parameters = [...new URLSearchParams(query.join("?"))];
  const namesRecord = parameters.some(([name, value]) => value && RECORD_PARAMETER.test(name));
  const hasRecord = parameters.length > 0 && (namesRecord || segmentsOf(path).some(isId));
  const withIds = parameters.filter(isRecordIn).slice(0, 2);
  for (const [name, value] of parameters) {
    const verb = commitInParameter(name, value, hasRecord || withIds.some(([other]) => other !== name));
    if (verb) return verb;
  }
  return commitInPath(path, namesRecord) ?? cartChangeIn(path, parameters);
}
function isRecordIn([name, value]) {
  return !PAGING_PARAMETER.test(name) && isId(value);
}
function committingWord(address) {
  const [page = "", hash = ""] = address.split("#");
  return commitInRoute(page) ?? (/^!?\//.test(hash) ? commitInRoute(hash) : void 0);
}
function committingLinkName(labels, url) {
  const phrase = labels.map((label) => phraseOf(wordsOf(label).filter((word) => !/^\d+$/.test(word) || /^\d/.test(label)))).find((each) => each && each.object !== "unknown" && !/^(?:start|done|release|copy|claim|flag)$/.test(each.verb));
  if (!phrase || url.hash.length > 1) return void 0;
  const segments = segmentsOf(url.pathname);
  const parameters = [...url.searchParams].filter(([name]) => !PAGING_PARAMETER.test(name));
  if (parameters.some(([name]) => FILTER_PARAMETER.test(name))) return void 0;
  const last = segments.at(-1)?.replace(HANDLER_EXTENSION, "");
  if (has(views, last) || isTitle(segments.slice(0, -1))) return void 0;
  const parent = segments.at(-2) ?? "";
  const isCollection = (isPlural(parent) || has(objects, parent) || parent === "commit") && !/^(?:actions|links)$/.test(parent);
  if (isCollection && isId(last) && !parameters.length) return void 0;
  const namesRecord = segments.some((segment) => isId(segment) && !isYear(segment)) || parameters.some((each) => isRecordIn(each) || RECORD_PARAMETER.test(each[0]));
  const isOpaque = parameters.length > 0 || /^(?:[a-z]|go|do|actions?|links?)$/.test(parent);
  return namesRecord || isStrong(phrase) && isOpaque ? phrase.verb : void 0;
}

// src/safety/url-patterns.ts
function matchesGlob(glob, text) {
  const [first = "", ...parts] = glob.split("*");
  const last = parts.pop();
  if (last === void 0) return text === glob;
  if (!text.startsWith(first)) return false;
  let position = first.length;
  for (const part of parts) {
    const found = text.indexOf(part, position);
    if (found < 0) return false;
    position = found + part.length;
  }
  return text.length - last.length >= position && text.endsWith(last);
}
function coversPage(glob, { pathname, search, hash }) {
  const forms = [pathname, `${pathname}/`, pathname + search, pathname + search + hash].map(percentDecode);
  const plain = percentDecode(glob);
  return forms.some(
    (form) => matchesGlob(plain, form) || plain !== "/" && matchesGlob(`${plain.replace(/\/$/, "")}/*`, form)
  );
}
function escapeRegExp(text) {
  return text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
}
var RequestPattern = class {
  method;
  /** Absent where the pattern is for the target and the allowed hosts. */
  origin;
  /** A wildcard never stands for "delete": the pattern has to spell it out. */
  namesHarm;
  namesCommit;
  glob;
  constructor(pattern) {
    const [method = "", address = ""] = pattern.trim().split(/\s+/);
    const [, origin, glob] = /^(\w+:\/\/[^/?#]+)?(.*)$/.exec(address) ?? [];
    this.method = method.toUpperCase();
    this.origin = origin && new URL(origin.replace(/^ws/i, "http")).origin;
    this.glob = glob || "/";
    this.namesHarm = destructiveWord(this.glob) !== void 0;
    this.namesCommit = committingWord(this.glob.replace(/(?<=[?&])\*|(?<=\w)\*/g, "")) !== void 0;
  }
  matches(method, url, isTrustedHost) {
    if (method !== this.method && method !== "OPTIONS") return false;
    if (this.origin ? this.origin !== url.origin : !isTrustedHost) return false;
    const address = url.pathname + (this.glob.includes("?") ? url.search : "") + (this.glob.includes("#") ? url.hash : "");
    return matchesGlob(percentDecode(this.glob), percentDecode(address));
  }
  /** A RegExp source for the full URLs of the sockets that it allows. */
  socketSource(trustedHosts) {
    const hosts = this.origin ? [escapeRegExp(this.origin.replace(/^http/, "ws"))] : trustedHosts.map(socketHostSource);
    const path = this.glob.split(/\*+/).map(escapeRegExp).join(this.glob.includes("?") ? ".*" : "[^?]*");
    return `^(?:${hosts.join("|")})${path}(?:\\?.*)?$`;
  }
};
function socketHostSource(host) {
  const [, name = host, port] = /^(.*):(\d+)$/.exec(host) ?? [];
  const hostname = escapeRegExp(name);
  if (!port) return `wss?://${hostname}(?::\\d+)?`;
  const implied = { 80: `|ws://${hostname}`, 443: `|wss://${hostname}` }[Number(port)] ?? "";
  return `wss?://${hostname}:${port}${implied}`;
}
function patternFor(method, url, isTrustedHost) {
  const path = url.pathname.split("/").map((segment) => segment.includes("%") ? segment : foldSegment(segment));
  const harmful = [...url.searchParams].find(
    ([name, value]) => harmInParameter(name, value) ?? commitInParameter(name, value, true) ?? addsToCart(name, value)
  );
  const query = harmful ? `?*${harmful.filter(Boolean).map((part) => encodeURIComponent(foldSegment(part).replaceAll(" ", "*"))).join("=")}*` : "";
  return `${method} ${isTrustedHost ? "" : url.origin}${path.join("/")}${query}`;
}
function allowRequestFlag(method, url, isTrustedHost) {
  return `--allow-request ${shellQuote(patternFor(method, url, isTrustedHost))}`;
}

export {
  preferenceIn,
  destructiveWord,
  committingName,
  committingWord,
  committingLinkName,
  coversPage,
  escapeRegExp,
  RequestPattern,
  patternFor,
  allowRequestFlag
};
