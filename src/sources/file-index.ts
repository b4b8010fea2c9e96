import { readdir, readFile, realpath, stat } from 'node:fs/promises';
import { join, posix, sep } from 'node:path';
import { LARGEST_FETCH } from '../model/fetcher.ts';
import { groupBy } from '../model/group-by.ts';

const MAX_WALKED = 20_000;

/** The paths below a folder, nearest first, without installed packages and hidden folders. */
export async function walk(folder: string): Promise<string[]> {
  const files: string[] = [];
  const folders = [''];
  for (const parent of folders) {
    if (files.length + folders.length > MAX_WALKED) break;
    for (const entry of await readdir(join(folder, parent), { withFileTypes: true }).catch(() => [])) {
      if (entry.name === 'node_modules' || entry.name.startsWith('.')) continue;
      (entry.isDirectory() ? folders : files).push(posix.join(parent, entry.name));
    }
  }
  return files;
}

/** Some files of one folder, by their paths within it. */
export class Files {
  private readonly byName: Map<string, string[]>;

  constructor(
    private readonly folder: string,
    paths: readonly string[],
  ) {
    this.byName = groupBy(paths, (path) => [posix.basename(path)]);
  }

  get isEmpty(): boolean {
    return this.byName.size === 0;
  }

  /** Those whose last segment is that of `path`. */
  namesakes(path: string): string[] {
    return this.byName.get(posix.basename(path)) ?? [];
  }

  /** Gives nothing for a file that is gone, too large, or a link that leads outside the folder. */
  async read(path: string): Promise<string | undefined> {
    try {
      const [file, folder] = await Promise.all([realpath(join(this.folder, path)), realpath(this.folder)]);
      if (!file.startsWith(join(folder, sep)) || (await stat(file)).size > LARGEST_FETCH) return undefined;
      return new TextDecoder().decode(await readFile(file));
    } catch {
      return undefined;
    }
  }
}
