import { clip } from '../model/clip.ts';
import type { Finding } from '../model/finding.ts';
import type { Result } from '../model/result.ts';
import { changesOf } from './changes.ts';
import { countNewlyReachedFails, groupFindings } from './counts.ts';
import { LEFT_BEHIND, leftBehindRows } from './left-behind.ts';
import { describeLlm, describePicture, labelOfNote } from './llm-wording.ts';
import { changedCodeBlocks } from './markdown-changed-code.ts';
import { changeBlocks } from './markdown-changes.ts';
import { briefFinding, fullFinding, type SourceUrl } from './markdown-finding.ts';
import { code, codeBlock, folded, link, listOf, prose } from './markdown-text.ts';
import { type GroupSummary, summariseOperations } from './operation-summary.ts';
import { UNTESTED, untestedOf } from './untested.ts';
import { type Tone, targetRows, verdictOf } from './verdict.ts';
import {
  count,
  describeFleet,
  describeIgnoredChanges,
  describeSpecs,
  formatNumber,
  GROUP_TITLES,
  OLD_GROUPS,
  SUGGESTED_FLAGS,
  shortCommit,
} from './wording.ts';

export interface MarkdownOptions {
  reportUrl?: string;
  sourceUrl?: SourceUrl;
  /** In UTF-8. The lists shrink until the text fits. */
  maxBytes?: number;
  /** Sentences of plain text, shown under the verdict. */
  notes?: string[];
}

const ICONS: Record<Tone, string> = { pass: '✅', warn: '⚠️', fail: '❌', error: '⛔' };
const MAX_BYTES = 60_000;
const LIST_LENGTHS = [20, 10, 4, 2, 0];
const LONGEST_NOTE = 1000;
const LONGEST_EXAMPLE = 100;
const MAX_LEFT_BEHIND = 10;
const OLD_DAYS = 14;
const DAY_MS = 86_400_000;

/** The pull request comment, check summary and job summary, for GitHub and GitLab alike. */
export function renderMarkdown(result: Result, options: MarkdownOptions = {}): string {
  const fits = (blocks: string[]): boolean => Buffer.byteLength(joined(blocks)) <= (options.maxBytes ?? MAX_BYTES);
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
      ...operationList(operations, length),
    ];
    if (fits(whole)) return joined(whole);
  }
  const blocks = [...head, ...gaps];
  // Only whole blocks go, since a cut could leave page text outside its code span.
  while (blocks.length > 1 && !fits(blocks)) blocks.pop();
  return joined(blocks);
}

function joined(blocks: string[]): string {
  return `${blocks.join('\n\n')}\n`;
}

function opening(result: Result, { reportUrl, notes = [] }: MarkdownOptions): string[] {
  const { tone, headline, detail, caveats, remarks } = verdictOf(result);
  const fleet = describeFleet(result, prose);
  const llm = describeLlm(result, prose);
  return [
    `### ${ICONS[tone]} Comber: ${headline.replace(/^./, (letter) => letter.toLowerCase())}`,
    result.exitCode === 2 ? `**Cause:** ${prose(clip(detail, LONGEST_NOTE))}` : prose(detail),
    ...(result.unfinished ? [] : [comparison(result)]),
    ...(result.targets?.length === 0 ? [] : [table(result, reportUrl)]),
    ...describeSpecs(result, code).map((spec) => `Spec: ${spec}`),
    ...(fleet ? [`Lambda ${fleet}`] : []),
    ...(llm ? [`Claude ${llm}`] : []),
    ...[...caveats, ...remarks, ...notes].map((note) => `> **Note:** ${prose(clip(note, LONGEST_NOTE))}`),
  ];
}

function gapBlocks(result: Result): string[] {
  const flags = result.suggestedFlags;
  return [
    ...leftBehindList(result),
    ...(result.exitCode === 2 ? [] : untestedList(result)),
    // One block, so that truncation never separates the sentence from its options.
    ...(flags.length ? [`${SUGGESTED_FLAGS}\n\n${codeBlock(clip(flags.join(' '), LONGEST_NOTE))}`] : []),
  ];
}

function untestedList(result: Result): string[] {
  const { parts, rest } = untestedOf(result);
  const items = parts.map(({ reason, text, example }) => {
    const hint = reason === 'request-blocked' ? '. If the request only reads, `--allow-read` lets it through.' : '';
    return `- ${prose(text)}, such as ${code(clip(example, LONGEST_EXAMPLE))}${hint}`;
  });
  return items.length ? [`**${UNTESTED}**\n\n${listOf(items, rest)}`] : [];
}

function leftBehindList(result: Result): string[] {
  const records = leftBehindRows(result);
  const items = records
    .slice(0, MAX_LEFT_BEHIND)
    .map(({ record, why }) => `- ${code(clip(record, LONGEST_EXAMPLE))}: ${prose(clip(why, LONGEST_EXAMPLE))}`);
  return items.length ? [`**${LEFT_BEHIND}:**\n\n${listOf(items, records.length - items.length)}`] : [];
}

function operationList(groups: GroupSummary[], length: number): string[] {
  const items = groups.slice(0, length).map(({ name, text }) => `- ${code(clip(name, LONGEST_EXAMPLE))} ${text}`);
  return items.length ? folded('Operations and their statuses', listOf(items, groups.length - items.length)) : [];
}

function comparison({ commit, baseline, startedAt }: Result): string {
  const name = (revision: string): string => code(clip(shortCommit(revision)));
  const head = commit ? name(commit) : 'this deploy';
  if (!baseline || baseline.kind === 'missing') {
    const why = baseline?.note ? ` ${prose(clip(baseline.note))}` : '';
    return `Tested ${head} with no baseline, so every finding counts as new, and some may be older than this change.${why}`;
  }
  const what = baseline.kind === 'deploy' ? 'the base deploy' : 'the baseline';
  const label = baseline.commit ? name(baseline.commit) : baseline.address && code(clip(baseline.address));
  const days = Math.floor((Date.parse(startedAt) - Date.parse(baseline.startedAt ?? startedAt)) / DAY_MS);
  const age =
    days >= OLD_DAYS
      ? ` The baseline is ${count(days, 'day')} old, so a new finding may come from another change.`
      : '';
  return `Compared ${head} with ${what}${label ? `, ${label}` : ''}.${age}`;
}

function table(result: Result, reportUrl?: string): string {
  const { startedAt, durationMs } = result;
  const finished = new Date(Date.parse(startedAt) + durationMs).toISOString();
  const cell = (text: string): string => code(clip(text).replaceAll('|', '%7C'));
  const records = targetRows(result).map(({ name, address, status, covered }) => ({
    Target: name ? `${cell(name)} ${cell(address)}` : cell(address),
    Status: status,
    Covered: covered,
    ...(reportUrl && { Report: link('Open', reportUrl) }),
    'Updated (UTC)': finished.slice(0, 16).replace('T', ' '),
  }));
  const columns = Object.keys(records[0] ?? {});
  const rows = [columns, columns.map(() => '---'), ...records.map(Object.values)];
  return rows.map((cells) => `| ${cells.join(' | ')} |`).join('\n');
}

/** `news` is what came with the change: what broke, then what differs. */
function lists(
  result: Result,
  length: number,
  { sourceUrl, reportUrl }: MarkdownOptions,
): Record<'news' | 'old', string[]> {
  const list = (findings: Finding[]): string => {
    const items = findings.slice(0, length).map((finding) => briefFinding(finding, sourceUrl));
    return listOf(items, findings.length - items.length, reportUrl);
  };
  const groups = groupFindings(result);
  const inFull = groups.new.slice(0, length / 2);
  const others = groups.new.slice(inFull.length);
  const section = (group: (typeof OLD_GROUPS)[number]): string[] => {
    if (!groups[group].length) return [];
    const title = `${GROUP_TITLES[group]} (${formatNumber(groups[group].length)})`;
    const isUnfolded =
      group === 'accepted' || group === 'fixed' || (group === 'newly-reached' && countNewlyReachedFails(result) > 0);
    return isUnfolded ? [`#### ${title}`, list(groups[group])] : folded(title, list(groups[group]));
  };
  const news = [
    ...(groups.new.length ? [`#### New (${formatNumber(groups.new.length)})`] : []),
    ...inFull.map((finding) => fullFinding(finding, sourceUrl)),
    ...(others.length ? [list(others)] : []),
    ...section('accepted'),
    ...changeBlocks(changesOf(result), length / 2, reportUrl, sourceUrl),
    ...describeIgnoredChanges(result),
  ];
  const old = OLD_GROUPS.filter((group) => group !== 'accepted').flatMap(section);
  return { news, old: [...old, ...pictureList(result, length / 2)] };
}

function pictureList({ pictures = [] }: Result, length: number): string[] {
  const items = pictures.slice(0, length).map((each) => {
    const note = each.note ? `. *${labelOfNote()}:* ${prose(clip(each.note))}` : '';
    return `- ${describePicture(each, code)}${note}`;
  });
  const title = `Pictures (${formatNumber(pictures.length)}), which do not bear on the verdict`;
  return items.length ? folded(title, items.join('\n')) : [];
}
