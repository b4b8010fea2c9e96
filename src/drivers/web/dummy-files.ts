import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { dummyFileNamed } from '../../model/dummy-file.ts';

const paths = new Map<string, string>();
let folder: string | undefined;

/** The browser drops only files that exist. They last as long as this process. */
export function dummyOnDisk(name: string): string | undefined {
  const file = dummyFileNamed(name);
  if (!file || paths.has(name)) return paths.get(name);
  if (!folder) {
    const made = mkdtempSync(join(tmpdir(), 'comber-files-'));
    process.once('exit', () => rmSync(made, { recursive: true, force: true }));
    folder = made;
  }
  const path = join(folder, file.name);
  writeFileSync(path, file.bytes, 'latin1');
  paths.set(name, path);
  return path;
}
