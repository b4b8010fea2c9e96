import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Settings, SettingsInput } from '../settings/schema.ts';
import { mergeBaseOf } from '../sources/diff.ts';

export interface FilePatch {
  path: string;
  /** Its hunks. The services leave out those of a large or binary file. */
  patch?: string;
}

/** A file with no hunks is named all the same, as `--only-changed` must know of it. */
function diffOf({ path, patch }: FilePatch): string {
  const name = path.replace(/[\n\t"]/g, '?');
  return `--- a/${name}\n+++ b/${name}\n${patch?.startsWith('@@') ? `${patch.replace(/\n$/, '')}\n` : ''}`;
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
  const files = await fetchPatches();
  if (!files?.length) return {};
  const diff = join(tempFolder, 'change.diff');
  writeFileSync(diff, files.map(diffOf).join(''));
  return { diff };
}

/** A branch's own run tests everything, as it may become the baseline. */
export function withoutChange({ changedSince, diff }: Settings): SettingsInput {
  return changedSince || diff ? {} : { onlyChanged: false };
}
