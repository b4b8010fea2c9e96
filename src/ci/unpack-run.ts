import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

export const LARGEST_FILE_BYTES = 200 * 1024 * 1024;
/** No path segment is empty or starts with a dot, so the file cannot leave its folder. */
const RUN_FILE = /^(?:audit\/(?:\w[\w.-]*\/)*)?\w[\w.-]*$/;

/** Writes the files of a run to `folder`. In the archive, their paths start with `prefix`. */
export async function unpackRun(zip: Uint8Array, folder: string, prefix = ''): Promise<void> {
  const files = (await import('fflate')).unzipSync(zip, {
    filter: ({ name, originalSize }) =>
      name.startsWith(prefix) && RUN_FILE.test(name.slice(prefix.length)) && originalSize <= LARGEST_FILE_BYTES,
  });
  for (const [name, bytes] of Object.entries(files)) {
    const path = join(folder, name.slice(prefix.length));
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, bytes);
  }
}
