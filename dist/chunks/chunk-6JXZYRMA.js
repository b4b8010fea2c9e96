import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  summariseOperations
} from "./chunk-3WK4PKMW.js";
import {
  LEFT_BEHIND,
  leftBehindRows
} from "./chunk-LNOX3NKX.js";
import {
  LONGEST_BRIEF,
  briefFinding,
  fullFinding,
  inSource,
  sideItems
} from "./chunk-T4FH3QUF.js";
import {
  code,
  codeBlock,
  folded,
  link,
  listOf,
  prose
} from "./chunk-N35VAIWC.js";
import {
  NOT_MEASURED,
  NOT_RUN,
  describeChangedCode,
  describeLines,
  describeLlm,
  describePicture,
  labelOfNote
} from "./chunk-4AAPP457.js";
import {
  UNTESTED,
  targetRows,
  untestedOf,
  verdictOf
} from "./chunk-QTZW3WUG.js";
import {
  GROUP_TITLES,
  OLD_GROUPS,
  SUGGESTED_FLAGS,
  WHAT_CHANGED,
  changesOf,
  count,
  countNewlyReachedFails,
  describeFleet,
  describeIgnoredChanges,
  describeOperations,
  describeSpecs,
  formatNumber,
  groupFindings,
  shortCommit,
  stepsOf
} from "./chunk-UGZOOBVR.js";
import {
  clip
} from "./chunk-SYRTUALC.js";
import {
  describeStep
} from "./chunk-SQVC36AA.js";

// src/report/markdown-changed-code.ts
function changedCodeBlocks({ changedCode, exitCode }, length, sourceUrl) {
  if (!changedCode || exitCode === 2) return [];
  const { files, notMeasured, note } = changedCode;
  const list = (items) => [...items.slice(0, length), ...items.length > length ? [`\u2026 and ${formatNumber(items.length - length)} more`] : []].map((item2) => `- ${item2}`).join("\n");
  const notRun = files.flatMap(
    ({ path, notRun: lines }) => lines[0] ? link(code(clip(`${path}:${describeLines(lines)}`, LONGEST_BRIEF)), sourceUrl?.({ path, line: lines[0] })) : []
  );
  const others = notMeasured.map((path) => code(clip(path, LONGEST_BRIEF)));
  return [
    prose(clip(describeChangedCode(changedCode))),
    ...notRun.length ? [`**${NOT_RUN}:**

${list(notRun)}`] : [],
    ...others.length && !note ? folded(`${NOT_MEASURED} (${formatNumber(others.length)})`, list(others)) : []
  ];
}

// src/report/markdown-changes.ts
var MAX_STEPS = 6;
function item(change, sourceUrl) {
  const { message, target } = change;
  return `- ${target ? `In ${code(clip(target, LONGEST_BRIEF))}: ` : ""}${code(clip(message))}${inSource(change, sourceUrl)}`;
}
function factsOf(change) {
  const all = stepsOf(change);
  const steps = all.slice(0, MAX_STEPS).map((step) => code(clip(describeStep(step), LONGEST_BRIEF)));
  if (all.length > MAX_STEPS) steps.push(count(all.length - MAX_STEPS, "more step"));
  return [
    ...sideItems(change),
    ...describeOperations(change, code).map((line) => `- ${line}`),
    ...steps.length ? [`- Steps: ${steps.join(", then ")}`] : []
  ];
}
function detailBlocks(changes) {
  const items = changes.flatMap((change) => {
    const facts = factsOf(change).map((fact) => `  ${fact}`);
    return facts.length ? [item({ ...change, source: void 0 }), ...facts] : [];
  });
  const hasSteps = changes.some((change) => stepsOf(change).length);
  return items.length ? folded(hasSteps ? "Details and steps" : "Details", items.join("\n")) : [];
}
function changeBlocks(changes, shown, reportUrl, sourceUrl) {
  if (!changes.length) return [];
  const first = changes.slice(0, shown);
  const next = changes.slice(shown, 4 * shown);
  const rest = changes.length - first.length - next.length;
  const others = listOf(
    next.map((change) => item(change, sourceUrl)),
    rest,
    reportUrl
  );
  const heading = `#### ${WHAT_CHANGED} (${formatNumber(changes.length)})`;
  if (!first.length) return [heading, others];
  return [
    heading,
    first.map((change) => item(change, sourceUrl)).join("\n"),
    ...others ? folded(count(changes.length - first.length, "more change"), others) : [],
    ...detailBlocks(first)
  ];
}

// src/report/markdown.ts
var ICONS = { pass: "\u2705", warn: "\u26A0\uFE0F", fail: "\u274C", error: "\u26D4" };
var MAX_BYTES = 6e4;
var LIST_LENGTHS = [20, 10, 4, 2, 0];
var LONGEST_NOTE = 1e3;
var LONGEST_EXAMPLE = 100;
var MAX_LEFT_BEHIND = 10;
var OLD_DAYS = 14;
var DAY_MS = 864e5;
function renderMarkdown(result, options = {}) {
  const fits = (blocks2) => Buffer.byteLength(joined(blocks2)) <= (options.maxBytes ?? MAX_BYTES);
  const head = opening(result, options);
  const gaps = gapBlocks(result);
  const operations = summariseOperations(result);
  for (const length of LIST_LENGTHS) {
    const { news, old } = lists(result, length, options);
    const whole = [
      ...head,
      ...news,
      ...changedCodeBlocks(result, length, options.sourceUrl),
      ...gaps,
      ...old,
      ...operationList(operations, length)
    ];
    if (fits(whole)) return joined(whole);
  }
  const blocks = [...head, ...gaps];
  while (blocks.length > 1 && !fits(blocks)) blocks.pop();
  return joined(blocks);
}
function joined(blocks) {
  return `${blocks.join("\n\n")}
`;
}
function opening(result, { reportUrl, notes = [] }) {
  const { tone, headline, detail, caveats, remarks } = verdictOf(result);
  const fleet = describeFleet(result, prose);
  const llm = describeLlm(result, prose);
  return [
    `### ${ICONS[tone]} Comber: ${headline.replace(/^./, (letter) => letter.toLowerCase())}`,
    result.exitCode === 2 ? `**Cause:** ${prose(clip(detail, LONGEST_NOTE))}` : prose(detail),
    ...result.unfinished ? [] : [comparison(result)],
    ...result.targets?.length === 0 ? [] : [table(result, reportUrl)],
    ...describeSpecs(result, code).map((spec) => `Spec: ${spec}`),
    ...fleet ? [`Lambda ${fleet}`] : [],
    ...llm ? [`Claude ${llm}`] : [],
    ...[...caveats, ...remarks, ...notes].map((note) => `> **Note:** ${prose(clip(note, LONGEST_NOTE))}`)
  ];
}
function gapBlocks(result) {
  const flags = result.suggestedFlags;
  return [
    ...leftBehindList(result),
    ...result.exitCode === 2 ? [] : untestedList(result),
    // One block, so that truncation never separates the sentence from its options.
    ...flags.length ? [`${SUGGESTED_FLAGS}

${codeBlock(clip(flags.join(" "), LONGEST_NOTE))}`] : []
  ];
}
function untestedList(result) {
  const { parts, rest } = untestedOf(result);
  const items = parts.map(({ reason, text, example }) => {
    const hint = reason === "request-blocked" ? ". If the request only reads, `--allow-read` lets it through." : "";
    return `- ${prose(text)}, such as ${code(clip(example, LONGEST_EXAMPLE))}${hint}`;
  });
  return items.length ? [`**${UNTESTED}**

${listOf(items, rest)}`] : [];
}
function leftBehindList(result) {
  const records = leftBehindRows(result);
  const items = records.slice(0, MAX_LEFT_BEHIND).map(({ record, why }) => `- ${code(clip(record, LONGEST_EXAMPLE))}: ${prose(clip(why, LONGEST_EXAMPLE))}`);
  return items.length ? [`**${LEFT_BEHIND}:**

${listOf(items, records.length - items.length)}`] : [];
}
function operationList(groups, length) {
  const items = groups.slice(0, length).map(({ name, text }) => `- ${code(clip(name, LONGEST_EXAMPLE))} ${text}`);
  return items.length ? folded("Operations and their statuses", listOf(items, groups.length - items.length)) : [];
}
function comparison({ commit, baseline, startedAt }) {
  const name = (revision) => code(clip(shortCommit(revision)));
  const head = commit ? name(commit) : "this deploy";
  if (!baseline || baseline.kind === "missing") {
    const why = baseline?.note ? ` ${prose(clip(baseline.note))}` : "";
    return `Tested ${head} with no baseline, so every finding counts as new, and some may be older than this change.${why}`;
  }
  const what = baseline.kind === "deploy" ? "the base deploy" : "the baseline";
  const label = baseline.commit ? name(baseline.commit) : baseline.address && code(clip(baseline.address));
  const days = Math.floor((Date.parse(startedAt) - Date.parse(baseline.startedAt ?? startedAt)) / DAY_MS);
  const age = days >= OLD_DAYS ? ` The baseline is ${count(days, "day")} old, so a new finding may come from another change.` : "";
  return `Compared ${head} with ${what}${label ? `, ${label}` : ""}.${age}`;
}
function table(result, reportUrl) {
  const { startedAt, durationMs } = result;
  const finished = new Date(Date.parse(startedAt) + durationMs).toISOString();
  const cell = (text) => code(clip(text).replaceAll("|", "%7C"));
  const records = targetRows(result).map(({ name, address, status, covered }) => ({
    Target: name ? `${cell(name)} ${cell(address)}` : cell(address),
    Status: status,
    Covered: covered,
    ...reportUrl && { Report: link("Open", reportUrl) },
    "Updated (UTC)": finished.slice(0, 16).replace("T", " ")
  }));
  const columns = Object.keys(records[0] ?? {});
  const rows = [columns, columns.map(() => "---"), ...records.map(Object.values)];
  return rows.map((cells) => `| ${cells.join(" | ")} |`).join("\n");
}
function lists(result, length, { sourceUrl, reportUrl }) {
  const list = (findings) => {
    const items = findings.slice(0, length).map((finding) => briefFinding(finding, sourceUrl));
    return listOf(items, findings.length - items.length, reportUrl);
  };
  const groups = groupFindings(result);
  const inFull = groups.new.slice(0, length / 2);
  const others = groups.new.slice(inFull.length);
  const section = (group) => {
    if (!groups[group].length) return [];
    const title = `${GROUP_TITLES[group]} (${formatNumber(groups[group].length)})`;
    const isUnfolded = group === "accepted" || group === "fixed" || group === "newly-reached" && countNewlyReachedFails(result) > 0;
    return isUnfolded ? [`#### ${title}`, list(groups[group])] : folded(title, list(groups[group]));
  };
  const news = [
    ...groups.new.length ? [`#### New (${formatNumber(groups.new.length)})`] : [],
    ...inFull.map((finding) => fullFinding(finding, sourceUrl)),
    ...others.length ? [list(others)] : [],
    ...section("accepted"),
    ...changeBlocks(changesOf(result), length / 2, reportUrl, sourceUrl),
    ...describeIgnoredChanges(result)
  ];
  const old = OLD_GROUPS.filter((group) => group !== "accepted").flatMap(section);
  return { news, old: [...old, ...pictureList(result, length / 2)] };
}
function pictureList({ pictures = [] }, length) {
  const items = pictures.slice(0, length).map((each) => {
    const note = each.note ? `. *${labelOfNote()}:* ${prose(clip(each.note))}` : "";
    return `- ${describePicture(each, code)}${note}`;
  });
  const title = `Pictures (${formatNumber(pictures.length)}), which do not bear on the verdict`;
  return items.length ? folded(title, items.join("\n")) : [];
}

export {
  renderMarkdown
};
