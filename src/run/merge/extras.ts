// What belongs to one run and cannot be summed: its audit, what it recorded of its device, and the records that it left behind.
import { copyFileSync, mkdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { isDevice } from '../../model/app-url.ts';
import { nameOfTarget } from '../../model/merged-targets.ts';
import type { Result } from '../../model/result.ts';
import { extraFilesIn, TREE_FILE } from '../../report/extra-files.ts';
import { leftBehindOf } from '../../report/left-behind.ts';
import type { RunFiles } from './read-runs.ts';

const onDevice = ({ target }: Result): boolean => isDevice(target.kind);

/** Only the trees of desktop apps are named alike in every run. */
function nameAmongSeveral(file: string, runId: string): string {
  return TREE_FILE.test(file) ? file.replace('.json', `-${runId.replace(/[^\w-]/g, '')}.json`) : file;
}

export function copyExtraFiles(runs: readonly RunFiles[], out: string, warn: (message: string) => void): void {
  const hasSeveral = runs.filter(({ result }) => onDevice(result)).length > 1;
  for (const { dir, result } of runs) {
    try {
      for (const file of extraFilesIn(dir)) {
        const copy = join(out, hasSeveral ? nameAmongSeveral(file, result.runId) : file);
        mkdirSync(dirname(copy), { recursive: true });
        copyFileSync(join(dir, file), copy);
      }
    } catch {
      warn(`The audit in ${JSON.stringify(dir)} could not be copied.`);
    }
  }
}

/** One device's evidence must not pass for another's, so that of several is listed by run. */
export function extrasOf(results: readonly Result[]): Result['extra'] {
  const devices = results.filter(onDevice);
  const apart = devices.length > 1 ? devices : [];
  const extra = Object.assign({}, ...results.filter((result) => !apart.includes(result)).map(({ extra }) => extra));
  const leftBehind = results.flatMap(leftBehindOf);
  if (leftBehind.length) extra.leftBehind = leftBehind;
  const deviceRuns = apart.map(({ runId, part, target, extra }) => ({
    ...JSON.parse(JSON.stringify(extra), (_, value) =>
      typeof value === 'string' ? nameAmongSeveral(value, runId) : value,
    ),
    runId,
    target: part?.name ?? nameOfTarget(target),
    shard: part?.shard,
  }));
  return apart.length ? { ...extra, deviceRuns } : extra;
}
