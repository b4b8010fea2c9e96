import { renameSync, rmSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';

/** A reader sees the old content or the new, even after a kill. With `flush` that holds after a power cut too. */
export function writeAtomically(
  path: string,
  content: string | Buffer,
  options: { mode?: number; flush?: boolean } = {},
): void {
  const tempFile = join(dirname(path), `.${basename(path).slice(0, 50)}.${crypto.randomUUID().slice(0, 8)}`);
  try {
    writeFileSync(tempFile, content, { ...options, flag: 'wx' });
    renameSync(tempFile, path);
  } catch (error) {
    rmSync(tempFile, { force: true });
    throw error;
  }
}
