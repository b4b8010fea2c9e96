import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  briefFinding,
  code,
  codeBlock,
  fullFinding,
  link,
  prose
} from "./chunk-X322AUEV.js";
import {
  describeLlm,
  describePicture,
  labelOfNote
} from "./chunk-4ASOMQIH.js";
import {
  UNTESTED,
  kindOf,
  targetRows,
  untestedOf,
  verdictOf
} from "./chunk-F72IDYNG.js";
import {
  FINDING_GROUPS,
  OLD_GROUPS,
  SUGGESTED_FLAGS,
  clip,
  count,
  countNewlyReachedFails,
  describeFleet,
  formatNumber,
  groupFindings,
  shortCommit
} from "./chunk-SIMCG7RF.js";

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
  const blocks = opening(result, options);
  for (const length of LIST_LENGTHS) {
    const whole = [...blocks, ...lists(result, length, options)];
    if (fits(whole)) return joined(whole);
  }
  while (blocks.length > 1 && !fits(blocks)) blocks.pop();
  return joined(blocks);
}
function joined(blocks) {
  return `${blocks.join("\n\n")}
`;
}
function opening(result, { reportUrl, notes = [] }) {
  const { tone, headline, detail, caveats } = verdictOf(result);
  const fleet = describeFleet(result, prose);
  const llm = describeLlm(result, prose);
  const flags = result.suggestedFlags;
  return [
    `### ${ICONS[tone]} Comber: ${headline.replace(/^./, (letter) => letter.toLowerCase())}`,
    result.exitCode === 2 ? `**Cause:** ${prose(clip(detail, LONGEST_NOTE))}` : prose(detail),
    ...result.unfinished ? [] : [comparison(result)],
    ...result.targets?.length === 0 ? [] : [table(result, reportUrl)],
    ...fleet ? [`Lambda ${fleet}`] : [],
    ...llm ? [`Claude ${llm}`] : [],
    ...[...caveats, ...notes].map((note) => `> **Note:** ${prose(clip(note, LONGEST_NOTE))}`),
    ...result.exitCode === 2 ? [] : untestedList(result),
    // One block, so that truncation never separates the sentence from its options.
    ...flags.length ? [`${SUGGESTED_FLAGS}

${codeBlock(clip(flags.join(" "), LONGEST_NOTE))}`] : []
  ];
}
function untestedList(result) {
  const { parts, rest } = untestedOf(result, kindOf(result));
  const items = parts.map(({ reason, text, example }) => {
    const hint = reason === "request-blocked" ? ". If the request only reads, `--allow-request` lets it through." : "";
    return `- ${prose(text)}, such as ${code(clip(example, LONGEST_EXAMPLE))}${hint}`;
  });
  if (rest) items.push(`- \u2026 and ${formatNumber(rest)} more in the report`);
  return items.length ? [`${UNTESTED}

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
  const old = OLD_GROUPS.filter((group) => groups[group].length).flatMap((group) => {
    const title = `${FINDING_GROUPS[group].title} (${formatNumber(groups[group].length)})`;
    const isUnfolded = group === "fixed" || group === "newly-reached" && countNewlyReachedFails(result) > 0;
    if (isUnfolded) return [`#### ${title}`, list(groups[group])];
    return [`<details><summary>${title}</summary>`, list(groups[group]), "</details>"];
  });
  return [
    ...groups.new.length ? [`#### New (${formatNumber(groups.new.length)})`] : [],
    ...inFull.map((finding) => fullFinding(finding, sourceUrl)),
    ...others.length ? [list(others)] : [],
    ...old,
    ...pictureList(result, length / 2)
  ];
}
function pictureList({ pictures = [] }, length) {
  const items = pictures.slice(0, length).map((each) => {
    const note = each.note ? `. *${labelOfNote()}:* ${prose(clip(each.note))}` : "";
    return `- ${describePicture(each, code)}${note}`;
  });
  const title = `Pictures (${formatNumber(pictures.length)}), which do not bear on the verdict`;
  return items.length ? [`<details><summary>${title}</summary>`, items.join("\n"), "</details>"] : [];
}

export {
  renderMarkdown
};
