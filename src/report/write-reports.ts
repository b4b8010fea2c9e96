import { lstat, mkdir, rm, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { ComberError, toFailure } from '../model/errors.ts';
import type { Result } from '../model/result.ts';
import type { Settings } from '../settings/schema.ts';

const FORMATS = {
  prComment: async () => (await import('./markdown.ts')).renderMarkdown,
  junit: async () => (await import('./junit.ts')).renderJunit,
  codeQuality: async () => (await import('./code-quality.ts')).renderCodeQuality,
  sarif: async () => (await import('./sarif.ts')).renderSarif,
  lcov: async () => (await import('./lcov.ts')).renderLcov,
};

type Format = keyof typeof FORMATS;

/** Writes each report that has a path. One that cannot be written is an error, once the others have been. */
export async function writeReports(result: Result, paths: Partial<Pick<Settings, Format>>): Promise<void> {
  let error: ComberError | undefined;
  for (const format of Object.keys(FORMATS) as Format[]) {
    const path = paths[format];
    if (!path) continue;
    const text = (await FORMATS[format]())(result);
    try {
      await mkdir(dirname(path), { recursive: true });
      await writeFile(path, text);
    } catch (cause) {
      // Half a file, or an earlier run's, would be read as this run's.
      await lstat(path)
        .then((stats) => (stats.isFile() ? rm(path) : undefined))
        .catch(() => {});
      const message = `The ${format} report ${JSON.stringify(path)} cannot be written (${toFailure(cause).message}). Name another file.`;
      error ??= new ComberError('bad-input', message, { cause });
    }
  }
  if (error) throw error;
}
