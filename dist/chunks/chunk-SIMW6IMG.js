import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  trialOf
} from "./chunk-QZYMN5MG.js";
import {
  isShown
} from "./chunk-TQF7HKUD.js";
import {
  isWrite
} from "./chunk-UPJUQGOQ.js";
import {
  describeControl
} from "./chunk-SQVC36AA.js";

// src/verdict/behaviour/apply-behaviour.ts
async function confirmRaised(behaviour, findings, replay) {
  const raised = new Set(behaviour.differences.map(({ raises }) => raises));
  const warnings = findings.filter(({ signature }) => raised.has(signature));
  const proofs = /* @__PURE__ */ new Map();
  let { unconfirmed } = behaviour;
  await Promise.all(
    warnings.map(async (finding) => {
      const difference = behaviour.differences.find(({ raises }) => raises === finding.signature);
      const routes = new Map([finding.steps, difference.steps].map((steps) => [JSON.stringify(steps), steps]));
      let isClean = false;
      for (const steps of routes.values()) {
        const [result] = await replay([trialOf(finding, steps)]);
        if (isShown(result)) return void proofs.set(finding.signature, steps);
        isClean ||= result === "clean";
      }
      if (!isClean) unconfirmed++;
    })
  );
  const differences = behaviour.differences.filter(({ raises }) => !raises || proofs.has(raises)).map((each) => ({ ...each, steps: proofs.get(each.raises) ?? each.steps }));
  return { ...behaviour, differences, unconfirmed };
}
function withRaised(findings, differences) {
  return findings.map((finding) => {
    const difference = differences.find(({ raises }) => raises === finding.signature);
    if (!difference) return finding;
    const { steps, before, after } = difference;
    return {
      ...finding,
      severity: "fail",
      confirmation: "confirmed",
      steps,
      before,
      after: after.length ? after : [finding.message]
    };
  });
}
function sortChanges(changes, config = {}) {
  const findings = changes.flatMap((change) => {
    const severity = config[change.kind];
    if (!severity || severity === "off") return [];
    const confirmation = severity === "fail" ? "confirmed" : void 0;
    return { ...change, severity, confirmation, status: "new", source: change.source ?? null, replay: "" };
  });
  return { changes: changes.filter(({ kind }) => !config[kind]), findings };
}
function joinBehaviours(parts) {
  const union = (list) => [...new Set(parts.flatMap((part) => part[list]))];
  return {
    differences: parts.flatMap(({ differences }) => differences),
    recorded: union("recorded"),
    compared: union("compared"),
    unconfirmed: parts.reduce((sum, { unconfirmed }) => sum + unconfirmed, 0),
    note: [...new Set(parts.flatMap(({ note }) => note ?? []))].join(" ") || void 0
  };
}
function infoOf({ compared, recorded, unconfirmed, note }) {
  return { compared: compared.length, recorded: recorded.length, unconfirmed: unconfirmed || void 0, note };
}
function notCompared(why) {
  return { differences: [], recorded: [], compared: [], unconfirmed: 0, note: `Behaviour was not compared: ${why}` };
}

// src/verdict/behaviour/conditions.ts
var NOTES = {
  isSignedIn: (base) => `The baseline was made ${base.isSignedIn ? "with" : "without"} a login and this run ${base.isSignedIn ? "without" : "with"} one, so only styles were compared.`,
  role: (base, now) => `The baseline was made as the role "${base.role}" and this run as "${now.role}", so answers were not compared.`,
  viewport: (base, now) => `The baseline was made at ${base.viewport} and this run at ${now.viewport}, so controls, text and layout were not compared.`,
  browser: (base, now) => `The baseline was made with browser version ${base.browser} and this run with ${now.browser}, so layout was not compared.`,
  allowsWrites: (base) => `Only ${base.allowsWrites ? "the baseline" : "this run"} allowed writes, so nothing after a write was compared.`,
  allowedRequests: () => "The two runs let other requests through, so nothing after such a request was compared."
};
function otherConditionsOf(base, now) {
  const names = Object.keys(NOTES);
  return new Set(
    names.filter((name) => base[name] !== void 0 && now[name] !== void 0 && base[name] !== now[name])
  );
}
function noteOnConditions(base, now) {
  return [...otherConditionsOf(base, now)].map((name) => NOTES[name](base, now)).join(" ") || void 0;
}

// src/verdict/behaviour/describe.ts
var MAX_QUOTE = 90;
var MAX_LINES = 8;
var OTHER_EFFECTS = {
  reload: ["reloaded the page", "reloads the page"],
  dialog: ["opened a browser dialog", "opens a browser dialog"],
  download: ["started a download", "starts a download"],
  clipboard: ["copied text", "copies text"],
  storage: ["stored a value", "stores a value"],
  scroll: ["scrolled", "scrolls"],
  document: ["changed the page", "changes the page"]
};
function shorten(text, from = 0) {
  const start = text.length > MAX_QUOTE && from > MAX_QUOTE / 2 ? text.lastIndexOf(" ", from - 20) + 1 : 0;
  const end = start + MAX_QUOTE;
  return `${start ? "\u2026" : ""}${text.slice(start, end).replace(/[\ud800-\udbff]$/, "")}${end < text.length ? "\u2026" : ""}`;
}
function describeItem({ role, text }) {
  return role ? describeControl({ role, name: shorten(text) }) : `"${shorten(text)}"`;
}
function describeRequest({ method, path }, normaliser) {
  return `${method} ${normaliser.path(path)}`;
}
function listed(names, most = 2) {
  const distinct = [...new Set(names)];
  const rest = distinct.length - most;
  return rest > 0 ? `${distinct.slice(0, most).join(", ")} and ${rest} more` : [distinct.slice(0, -1).join(", "), distinct.at(-1)].filter(Boolean).join(" and ");
}
function firstLines(lines) {
  const distinct = [...new Set(lines)];
  const rest = distinct.length - MAX_LINES;
  return rest > 1 ? [...distinct.slice(0, MAX_LINES), `and ${rest} more`] : distinct;
}
function describeEffects(step, tense, normaliser) {
  const { destination, requests = [], added = [], removed = [], others = [] } = step;
  const say = (past, present, what) => what.length ? [`${tense === "past" ? past : present} ${listed(what)}`] : [];
  const [before, after] = [removed, added].map((items) => new Set(items.map((each) => normaliser.identityOf(each))));
  const isToggled = (item) => [before, after].every((set) => set?.has(normaliser.identityOf(item)));
  const names = (items) => items.filter((item) => !isToggled(item)).map((item) => item.state ? `${describeItem(item)} (${item.state})` : describeItem(item));
  const requested = (test) => requests.filter(test).map((request) => describeRequest(request, normaliser));
  const effects = [
    ...say("led to", "leads to", destination ? [normaliser.path(destination)] : []),
    ...say("sent", "sends", requested(isWrite)),
    ...say("showed", "shows", names(added)),
    ...say("hid", "hides", names(removed)),
    ...say(
      "left",
      "leaves",
      added.filter(isToggled).map((item) => {
        const former = removed.find((each) => normaliser.identityOf(each) === normaliser.identityOf(item));
        return `${describeItem(item)} ${item.state ?? `not ${former?.state}`}`;
      })
    ),
    ...say(
      "requested",
      "requests",
      requested((request) => !isWrite(request))
    )
  ];
  const rest = others.filter((effect) => effect !== "document" || !effects.length && others.length === 1);
  return [...effects, ...rest.map((effect) => OTHER_EFFECTS[effect][tense === "past" ? 0 : 1])];
}

// src/verdict/behaviour/check-page.ts
var MIN_OVERFLOW = 20;
var MIN_ADDED_KB = 100;
var MIN_ADDED_MS = 700;
var total = (sizes) => Object.values(sizes).reduce((sum, size) => sum + size, 0);
function relative(sizes, { normaliser }) {
  return new Map(Object.entries(sizes).map(([path, size]) => [path && normaliser.path(path), size]));
}
function checkStyles(pair, base, now) {
  const [before, after] = [total(base.rules), total(now.rules)];
  const sheets = relative(now.rules, pair);
  const emptied = [...relative(base.rules, pair)].flatMap(
    ([path, rules]) => path && rules > 0 && sheets.get(path) === 0 && before - after >= 0.8 * rules ? path : []
  );
  const texts = { before: [`${before} style rules`], after: [`${after} style rules`] };
  if (emptied.length || base.isStyled && !now.isStyled && after < before / 2) {
    return {
      kind: "styles-lost",
      cause: emptied.join(),
      summary: emptied.length ? `the style sheet ${listed(emptied)} is now empty` : "the page has lost its styles",
      ...texts,
      expected: { type: "styles", rules: Math.ceil((before + after) / 2) }
    };
  }
  if (before < 20 || after >= before / 2) return void 0;
  return {
    kind: "changed-layout",
    cause: "fewer rules",
    summary: `had ${before} style rules, now has ${after}`,
    ...texts
  };
}
function checkLayout({ otherConditions, label }, base, now) {
  if (otherConditions.has("browser") || otherConditions.has("viewport")) return [];
  const overlap = !base.overlap && now.overlap?.map((text) => `"${shorten(text)}"`).join(" and ");
  const where = label && " at phone width";
  const faults = {
    overflow: base.overflow < MIN_OVERFLOW / 4 && now.overflow >= MIN_OVERFLOW && `overflows the window by ${now.overflow} px`,
    overlap: overlap && `has overlapping text: ${overlap}`
  };
  return Object.entries(faults).flatMap(
    ([cause, fault]) => fault ? {
      kind: "changed-layout",
      cause: `${cause}${where}`,
      summary: `the layout${where} now ${fault}`,
      before: [`no ${cause}`],
      after: [fault]
    } : []
  );
}
function checkWeight(pair, base, now) {
  const [before, after] = [total(base.scripts), total(now.scripts)];
  if (after - before < Math.max(MIN_ADDED_KB, 0.3 * before)) return void 0;
  const earlier = relative(base.scripts, pair);
  const growths = [...relative(now.scripts, pair)].map(([path2, size]) => ({
    path: path2,
    kb: size - (earlier.get(path2) ?? 0)
  }));
  const [{ path } = { path: "" }] = growths.sort((a, b) => b.kb - a.kb);
  const summary = `loaded ${before} kB of script, now ${after} kB, most of the growth in ${path}`;
  return {
    kind: "heavier-page",
    cause: path,
    summary,
    before: [`${before} kB of script`],
    after: [`${after} kB of script`]
  };
}
function isClearlySlower(beforeMs, afterMs) {
  return afterMs - beforeMs >= Math.max(MIN_ADDED_MS, 2 * beforeMs);
}
function checkTime({ family }, base, now) {
  if (!isClearlySlower(base.serverMs, now.serverMs)) return void 0;
  const [before = "", after = ""] = [base, now].map(({ serverMs }) => `${serverMs} ms`);
  const summary = `the server answered in ${before}, now in ${after}`;
  return { kind: "slower-page", cause: family, summary, before: [before], after: [after] };
}
function checkPage(pair) {
  const [base, now] = [pair.base.page, pair.now.page];
  if (!base || !now) return [];
  if (pair.label) return pair.hasOtherData ? [] : checkLayout(pair, base, now);
  const styles = checkStyles(pair, base, now);
  const others = [checkWeight(pair, base, now), checkTime(pair, base, now)];
  return [
    ...styles ? [styles] : pair.hasOtherData ? [] : checkLayout(pair, base, now),
    ...others.filter((each) => !!each)
  ];
}

export {
  confirmRaised,
  withRaised,
  sortChanges,
  joinBehaviours,
  infoOf,
  notCompared,
  shorten,
  describeItem,
  describeRequest,
  listed,
  firstLines,
  describeEffects,
  isClearlySlower,
  checkPage,
  otherConditionsOf,
  noteOnConditions
};
