import { createReadStream } from 'node:fs';
import { lstat } from 'node:fs/promises';

const HEAD_BYTES = 64 * 1024;

/** Whether something lies at a path that Comber did not write. Its own files have `mark` near their start. */
export async function isForeign(path: string, mark: string): Promise<boolean> {
  const stats = await lstat(path).catch(() => undefined);
  if (!stats?.isFile() || !stats.size) return !!stats?.isDirectory();
  const head = await createReadStream(path, { end: HEAD_BYTES })
    .toArray()
    .catch(() => []);
  return !Buffer.concat(head).includes(mark);
}
