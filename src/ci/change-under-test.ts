import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Settings, SettingsInput } from '../settings/schema.ts';
import { mergeBaseOf } from '../sources/diff.ts';

export interface FilePatch {
  path: string;
  /** Its hunks. The services leave out those of a large or binary file. */
  patch?: string;
}

/** The setting that names a pull request's change: git's where the checkout has the history, and else the service's. */
export async function changeUnderTest(
  settings: Settings,
  base: string | undefined,
  fetchPatches: () => Promise<FilePatch[] | undefined>,
  tempFolder: string,
): Promise<SettingsInput> {
  if (settings.changedSince || settings.diff || (settings.target ?? 'web') !== 'web') return {};
  if (base && settings.commit && (await mergeBaseOf(base, settings.commit))) return { changedSince: base };
  const files = (await fetchPatches())?.filter(({ path, patch }) => patch && !/[\n\t"]/.test(path));
  if (!files?.length) return {};
  const diff = join(tempFolder, 'change.diff');
  writeFileSync(
    diff,
    files.map(({ path, patch = '' }) => `--- a/${path}\n+++ b/${path}\n${patch.replace(/\n$/, '')}\n`).join(''),
  );
  return { diff };
}
