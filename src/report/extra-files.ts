import { lstatSync, readdirSync } from 'node:fs';
import { join } from 'node:path';

export const TREE_FILE = /^(?:accessibility|automation)-tree(?:-[\w-]+)?\.json$/;

/** What a run's folder holds that its result does not name: the audit, and a desktop app's tree. No link is followed. */
export function extraFilesIn(folder: string): string[] {
  const below = (path: string): string[] => {
    const entry = lstatSync(join(folder, path));
    if (!entry.isDirectory()) return entry.isFile() ? [path] : [];
    return readdirSync(join(folder, path)).flatMap((name) => below(`${path}/${name}`));
  };
  return readdirSync(folder)
    .filter((name) => name === 'audit' || TREE_FILE.test(name))
    .flatMap(below);
}
