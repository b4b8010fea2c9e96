import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { refuse, toFailure } from '../model/errors.ts';
import { historyOf } from '../report/history/history.ts';
import { renderHistory } from '../report/history/html.ts';
import { readRuns } from '../report/history/read-runs.ts';
import { describeRuns, describeTarget, titleOf } from '../report/history/wording.ts';
import { HTML_MARK } from '../report/html-document.ts';
import { plainText } from '../report/plain-text.ts';
import { writeAtomically } from '../settings/atomic-write.ts';
import { isForeign } from '../settings/foreign-file.ts';

export interface HistoryOptions {
  out: string;
  branch?: string;
}

export async function writeHistory(paths: string[], { out, branch }: HistoryOptions): Promise<void> {
  const file = join(out, 'index.html');
  if (await isForeign(file, HTML_MARK))
    refuse(`${JSON.stringify(file)} is not Comber's, and would be replaced. Move it, or name another --out.`);
  const runs = readRuns(paths, (message) => console.error(`comber: ${plainText(message)}`));
  if (!runs.length)
    refuse("No run could be read. Name the file of COMBER_SINK_FILE, a run's folder, or a folder of those.");
  const history = historyOf(runs, branch);
  const html = renderHistory(history);
  try {
    mkdirSync(out, { recursive: true });
    writeAtomically(file, html);
  } catch (error) {
    refuse(`${JSON.stringify(file)} cannot be written (${toFailure(error).message}). Name another folder with --out.`);
  }
  const targets = history.targets.map((target) => `  ${target.name}: ${describeTarget(target)}`);
  console.log([`${titleOf(history)}. ${describeRuns(history)}`, ...targets, file].map(plainText).join('\n'));
}
