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
  name: string;
}

export interface Project {
  root: string;
  /** Leads from the root to the config, and is empty at the root. */
  folder: string;
  /** The default branch. */
  branch: string;
  remote?: Remote;
}

function git(root: string, ...args: string[]): string {
  return spawnSync('git', args, { cwd: root, encoding: 'utf8' }).stdout?.trim() ?? '';
}

/** A repository that was not cloned does not know its remote's default branch. */
export function defaultBranchOf(root: string): string {
  const remote = git(root, 'symbolic-ref', '--short', 'refs/remotes/origin/HEAD').replace(/^origin\//, '');
  return (
    remote || git(root, 'branch', '--list', '--format=%(refname:short)', 'main', 'master').split('\n')[0] || 'main'
  );
}

export function remoteOf(root: string): Remote | undefined {
  const written = git(root, 'remote', 'get-url', 'origin');
  // git@host:group/app.git is short for an ssh URL.
  const url = URL.parse(written.includes('://') ? written : `ssh://${written.replace(':', '/')}`);
  const path = url?.pathname.slice(1) ?? '';
  if (!url?.hostname || !PROJECT_PATH.test(path)) return undefined;
  const [owner = '', ...rest] = path.replace(/\.git$/, '').split('/');
  return { host: url.hostname.toLowerCase(), owner, name: rest.at(-1) ?? '' };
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
