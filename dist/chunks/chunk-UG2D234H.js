import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  LONGEST_BRIEF,
  briefFinding,
  fullFinding,
  sideItems
} from "./chunk-F44APYOD.js";
import {
  code,
  codeBlock,
  folded,
  link,
  prose
} from "./chunk-TJ3VNWUZ.js";
import {
  describeLlm,
  describePicture,
  labelOfNote
} from "./chunk-YQ3XCUQ5.js";
import {
  UNTESTED,
  kindOf,
  targetRows,
  untestedOf,
  verdictOf
} from "./chunk-CANWVNUO.js";
import {
  FINDING_GROUPS,
  OLD_GROUPS,
  SUGGESTED_FLAGS,
  WHAT_CHANGED,
  changesOf,
  clip,
  count,
  countNewlyReachedFails,
  describeFleet,
  describeIgnoredChanges,
  formatNumber,
  groupFindings,
  shortCommit
} from "./chunk-727ELTMG.js";
import {
  describeStep
} from "./chunk-2UBZXEGZ.js";

// src/report/markdown-changes.ts
var MAX_STEPS = 6;
function item({ message, target }) {
  return `- ${target ? `In ${code(clip(target, LONGEST_BRIEF))}: ` : ""}${code(clip(message))}`;
}
function itemInFull(change) {
  const steps = change.steps.slice(0, MAX_STEPS).map((step) => code(clip(describeStep(step), LONGEST_BRIEF)));
  if (change.steps.length > MAX_STEPS) steps.push(count(change.steps.length - MAX_STEPS, "more step"));
  const facts = [...sideItems(change), ...steps.length ? [`- Steps: ${steps.join(", then ")}`] : []];
  return [item(change), ...facts.map((fact) => `  ${fact}`)].join("\n");
}
function changeBlocks(changes, shown, reportUrl) {
  if (!changes.length) return [];
  const first = changes.slice(0, shown);
  const next = changes.slice(shown, 4 * shown);
  const rest = changes.length - first.length - next.length;
  const others = [
    ...next.map(item),
    ...rest ? [`- \u2026 and ${formatNumber(rest)} more in ${link("the report", reportUrl)}`] : []
  ].join("\n");
  const heading = `#### ${WHAT_CHANGED} (${formatNumber(changes.length)})`;
  if (!first.length) return [heading, others];
  return [
    heading,
    first.map(item).join("\n"),
    ...others ? folded(count(changes.length - first.length, "more change"), others) : [],
    ...folded("Details and steps", first.map(itemInFull).join("\n"))
  ];
}

// src/report/markdown.ts
var ICONS = { pass: "\u2705", warn: "\u26A0\uFE0F", fail: "\u274C", error: "\u26D4" };
var MAX_BYTES = 6e4;
var LIST_LENGTHS = [20, 10, 4, 2, 0];
var LONGEST_NOTE = 1e3;
var LONGEST_EXAMPLE = 100;
var OLD_DAYS = 14;
var DAY_MS = 864e5;
function renderMarkdown(result, options = {}) {
  const fits = (blocks2) => Buffer.byteLength(joined(blocks2)) <= (options.maxBytes ?? MAX_BYTES);
  const head = opening(result, options);
  const gaps = gapBlocks(result);
  for (const length of LIST_LENGTHS) {
    const { news, old } = lists(result, length, options);
    const whole = [...head, ...news, ...gaps, ...old];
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
    ...fleet ? [`Lambda ${fleet}`] : [],
    ...llm ? [`Claude ${llm}`] : [],
    ...[...caveats, ...remarks, ...notes].map((note) => `> **Note:** ${prose(clip(note, LONGEST_NOTE))}`)
  ];
}
function gapBlocks(result) {
  const flags = result.suggestedFlags;
  return [
    ...result.exitCode === 2 ? [] : untestedList(result),
    // One block, so that truncation never separates the sentence from its options.
    ...flags.length ? [`${SUGGESTED_FLAGS}

${codeBlock(clip(flags.join(" "), LONGEST_NOTE))}`] : []
  ];
}
function untestedList(result) {
  const { parts, rest } = untestedOf(result, kindOf(result));
  const items = parts.map(({ reason, text, example }) => {
    const hint = reason === "request-blocked" ? ". If the request only reads, `--allow-read` lets it through." : "";
    return `- ${prose(text)}, such as ${code(clip(example, LONGEST_EXAMPLE))}${hint}`;
  });
  if (rest) items.push(`- \u2026 and ${formatNumber(rest)} more in the report`);
  return items.length ? [`**${UNTESTED}**

${items.join("\n")}`] : [];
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
    const rest = findings.length - items.length;
    if (rest) items.push(`- \u2026 and ${formatNumber(rest)} more in ${link("the report", reportUrl)}`);
    return items.join("\n");
  };
  const groups = groupFindings(result);
  const inFull = groups.new.slice(0, length / 2);
  const others = groups.new.slice(inFull.length);
  const section = (group) => {
    if (!groups[group].length) return [];
    const title = `${FINDING_GROUPS[group].title} (${formatNumber(groups[group].length)})`;
    const isUnfolded = group === "accepted" || group === "fixed" || group === "newly-reached" && countNewlyReachedFails(result) > 0;
    return isUnfolded ? [`#### ${title}`, list(groups[group])] : folded(title, list(groups[group]));
  };
  const news = [
    ...groups.new.length ? [`#### New (${formatNumber(groups.new.length)})`] : [],
    ...inFull.map((finding) => fullFinding(finding, sourceUrl)),
    ...others.length ? [list(others)] : [],
    ...section("accepted"),
    ...changeBlocks(changesOf(result), length / 2, reportUrl),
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
