// Which changed lines ran, in words.
import type { Change } from '../model/change.ts';
import type { ChangedCode } from '../model/changed-code.ts';
import type { Finding } from '../model/finding.ts';
import { groupBy } from '../model/group-by.ts';
import { count, formatNumber } from './wording.ts';

export const NOT_RUN = 'Changed lines that did not run';
export const NOT_MEASURED = 'Not measured, as no script that the crawl loaded holds them';

/** Only the notes may quote the user's text. */
export function describeChangedCode(changedCode: ChangedCode): string {
  const { whyAll } = changedCode;
  return describeLineCount(changedCode) + (whyAll ? ` Every page counts as affected: ${whyAll}` : '');
}

function describeLineCount({ files, note }: ChangedCode): string {
  if (note) return `Changed lines were not measured: ${note}`;
  const run = files.reduce((sum, file) => sum + file.run.length, 0);
  const all = files.reduce((sum, file) => sum + file.notRun.length, run);
  return all
    ? `The crawl ran ${formatNumber(run)} of ${count(all, 'changed line')}.`
    : 'No changed line is code that the browser loaded.';
}

/** Such as `3-5, 9`. `lines` are in order. */
export function describeLines(lines: readonly number[]): string {
  const runs = groupBy(lines.entries(), ([index, line]) => [line - index]);
  return [...runs.values()]
    .map((run) => (run.length > 1 ? `${run[0]?.[1]}-${run.at(-1)?.[1]}` : run[0]?.[1]))
    .join(', ');
}

/** Such as `src/cart.js:3-5, 9`, one for each file. */
export function describeLinesRun({ changedLines = [] }: Finding | Change): string[] {
  return [...groupBy(changedLines, ({ path }) => [path])].map(
    ([path, all]) => `${path}:${describeLines(all.map(({ line }) => line).sort((a, b) => a - b))}`,
  );
}
