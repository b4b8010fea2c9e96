// Looks at where a run will write, before it is spent on a place that cannot take it or holds someone's work.
import { createReadStream } from 'node:fs';
import { lstat } from 'node:fs/promises';
import { join } from 'node:path';
import { refuse } from '../model/errors.ts';
import { flagOf } from '../settings/flags.ts';
import { isFolder } from '../settings/run-file.ts';
import { SETTINGS, type Settings } from '../settings/schema.ts';

/** Other tools use these names too. Ours have this near their start. */
const MARKS = { 'result.json': '"formatVersion"', 'plan.json': '"formatVersion"', 'report.html': '· Comber</title>' };
const HEAD_BYTES = 64 * 1024;
const REPORTS = ['prComment', 'junit', 'codeQuality', 'sarif'] as const;

async function isForeign(path: string, mark: string): Promise<boolean> {
  const stats = await lstat(path).catch(() => undefined);
  if (!stats?.isFile() || !stats.size) return !!stats?.isDirectory();
  const head = await createReadStream(path, { end: HEAD_BYTES })
    .toArray()
    .catch(() => []);
  return !Buffer.concat(head).includes(mark);
}

export async function checkOutputs(settings: Settings): Promise<void> {
  for (const key of REPORTS) {
    const path = settings[key];
    if (path && (/[\\/]$/.test(path) || isFolder(path)))
      refuse(`${flagOf(key, SETTINGS[key])} ${JSON.stringify(path)} is a folder. Name a file in it.`);
  }
  if (!settings.out) return;
  for (const [name, mark] of Object.entries(MARKS)) {
    const path = join(settings.out, name);
    if (await isForeign(path, mark))
      refuse(`${JSON.stringify(path)} is not Comber's, and would be replaced. Move it, or name another --out.`);
  }
}
