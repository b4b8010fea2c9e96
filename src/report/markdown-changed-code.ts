import { clip } from '../model/clip.ts';
import type { Result } from '../model/result.ts';
import { describeChangedCode, describeLines, NOT_MEASURED, NOT_RUN } from './changed-code.ts';
import { LONGEST_BRIEF, type SourceUrl } from './markdown-finding.ts';
import { code, folded, link, prose } from './markdown-text.ts';
import { formatNumber } from './wording.ts';

export function changedCodeBlocks({ changedCode, exitCode }: Result, length: number, sourceUrl?: SourceUrl): string[] {
  if (!changedCode || exitCode === 2) return [];
  const { files, notMeasured, note } = changedCode;
  const list = (items: string[]): string =>
    [...items.slice(0, length), ...(items.length > length ? [`… and ${formatNumber(items.length - length)} more`] : [])]
      .map((item) => `- ${item}`)
      .join('\n');
  const notRun = files.flatMap(({ path, notRun: lines }) =>
    lines[0]
      ? link(code(clip(`${path}:${describeLines(lines)}`, LONGEST_BRIEF)), sourceUrl?.({ path, line: lines[0] }))
      : [],
  );
  const others = notMeasured.map((path) => code(clip(path, LONGEST_BRIEF)));
  return [
    prose(clip(describeChangedCode(changedCode))),
    ...(notRun.length ? [`**${NOT_RUN}:**\n\n${list(notRun)}`] : []),
    ...(others.length && !note ? folded(`${NOT_MEASURED} (${formatNumber(others.length)})`, list(others)) : []),
  ];
}
