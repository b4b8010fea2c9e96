// The app that an earlier job built. An artifact keeps no file modes and no links, but a tar file in it does.
import { execFileSync } from 'node:child_process';
import { chmodSync, cpSync, existsSync, readdirSync, rmSync, statSync } from 'node:fs';
import { join, sep } from 'node:path';
import { refuse, toFailure } from '../../../model/errors.ts';
import { quote } from '../../../settings/parse-value.ts';

/** Where the workflow downloads it, in the checkout. */
const DOWNLOAD = '.comber-artifact';

/** Unpacks the artifact into the checkout, which is the current folder. */
export function unpackApp(artifact: string, program?: string): void {
  if (!existsSync(DOWNLOAD)) {
    const fix = 'Upload it in an earlier job, and name that job in "needs".';
    refuse(`The artifact ${quote(artifact)} was not fetched. ${fix}`);
  }
  try {
    for (const name of readdirSync(DOWNLOAD)) {
      const file = join(DOWNLOAD, name);
      if (/\.(?:tar|tar\.gz|tgz)$/.test(name)) execFileSync('tar', ['-xf', file], { stdio: 'pipe' });
      else cpSync(file, name, { recursive: true });
    }
  } catch (error) {
    refuse(`The artifact ${quote(artifact)} was not unpacked: ${toFailure(error).message}`);
  }
  rmSync(DOWNLOAD, { recursive: true });
  if (program?.startsWith(process.cwd() + sep) && statSync(program, { throwIfNoEntry: false })?.isFile())
    chmodSync(program, 0o755);
}
