import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { refuse } from '../../model/errors.ts';

export type Service = 'github' | 'gitlab';

const CI_FILES = { github: '.github/workflows', gitlab: '.gitlab-ci.yml' };
const SERVICES = Object.keys(CI_FILES) as Service[];
const PROJECT_PATH = /^\w[\w.-]*(?:\/[\w.-]+)+$/;
/** GitHub's ordinary account names cannot contain an underscore, so this placeholder resolves to nobody's repository. */
const NO_OWNER = 'YOUR_ORG';

export interface Remote {
  host: string;
  /** The user, organisation or top-level group. */
  owner: string;
}

export function remoteOf(root: string): Remote | undefined {
  const { stdout } = spawnSync('git', ['remote', 'get-url', 'origin'], { cwd: root, encoding: 'utf8' });
  const written = stdout?.trim() ?? '';
  // git@host:group/app.git is short for an ssh URL.
  const url = URL.parse(written.includes('://') ? written : `ssh://${written.replace(':', '/')}`);
  const path = url?.pathname.slice(1) ?? '';
  if (!url?.hostname || !PROJECT_PATH.test(path)) return undefined;
  return { host: url.hostname.toLowerCase(), owner: path.slice(0, path.indexOf('/')) };
}

export function guessService(root: string, remote?: Remote): Service {
  const byFiles = SERVICES.filter((service) => existsSync(join(root, CI_FILES[service])));
  const guess = SERVICES.find((service) => remote?.host.includes(service)) ?? (byFiles.length === 1 && byFiles[0]);
  if (guess) return guess;
  refuse('Neither the remote nor the files of this folder say which CI it uses. Give --ci github or --ci gitlab.');
}

/** Where CI finds Comber. It is not published, so the default is a copy beside the user's own repository. */
export function copyOfComber(service: Service, given?: string, remote?: Remote): string {
  if (given === undefined) return `${remote?.owner ?? NO_OWNER}/comber`;
  if (PROJECT_PATH.test(given) && (service === 'gitlab' || given.split('/').length === 2))
    return given.replace(/\.git$/, '');
  refuse('--from takes the path of your copy of Comber, such as acme/comber, with no host and no version.');
}
