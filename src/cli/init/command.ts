import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join, relative, sep } from 'node:path';
import SCHEMA from '../../../schemas/config.schema.json?raw';
import { refuse, toFailure } from '../../model/errors.ts';
import { VERSION } from '../../model/version.ts';
import { CONFIG_FILE, defaultConfigFile } from '../../settings/config-file.ts';
import { repositoryRoot } from '../../settings/repository-root.ts';
import { detectHost } from './detect-host.ts';
import { ACTION_TAG, githubWorkflow } from './github-workflow.ts';
import type { HostName } from './host-names.ts';
import { copyOfComber, defaultBranchOf, guessService, remoteOf, type Service } from './repository.ts';
import { SETUPS } from './setups.ts';
import { config, gitlabInclude } from './templates.ts';

export interface InitOptions {
  ci?: Service;
  from?: string;
  host?: HostName;
}

/** A local install's schema follows upgrades. A global one is missing on teammates' machines, so it is copied. */
const INSTALLED_SCHEMA = './node_modules/comber-ci/schemas/config.schema.json';
const COPIED_SCHEMA = './comber.schema.json';

/** Returns whether the file is new. */
function create(path: string, text: string): boolean {
  const shown = relative('.', path);
  try {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text, { flag: 'wx' });
  } catch (error) {
    const { code, syscall } = error as NodeJS.ErrnoException;
    if (code !== 'EEXIST' || syscall !== 'open')
      refuse(`${JSON.stringify(shown)} cannot be written (${toFailure(error).message}).`);
    console.log(`Kept ${shown}, which exists.`);
    return false;
  }
  console.log(`Wrote ${shown}`);
  return true;
}

export function init({ ci, from, host: given }: InitOptions): void {
  const root = repositoryRoot('.');
  const remote = remoteOf(root);
  const service = ci ?? guessService(root, remote);
  const copy = copyOfComber(service, from, remote);
  const folder = relative(root, '.').replaceAll(sep, '/');
  // Throws for a misnamed config, such as comber.config.yml, which a new one would shadow.
  defaultConfigFile();
  if (service === 'gitlab' && given && given !== 'deploy-step')
    refuse('On GitLab the job crawls the URL that your own deploy job gives it. Leave out --host.');
  const host = given ?? (service === 'github' ? detectHost(root) : undefined);
  if (host && !given) console.log(`Setting up for --host ${host}, going by this repository's files.`);
  const next: string[] = [];

  const schema = existsSync(INSTALLED_SCHEMA) ? INSTALLED_SCHEMA : COPIED_SCHEMA;
  if (schema === COPIED_SCHEMA) create(schema, SCHEMA);
  if (create(CONFIG_FILE, config(schema))) next.push('Start your app, and try it: comber --profile local');
  else next.push(`For completion in editors, see that ${CONFIG_FILE} has "$schema": "${schema}"`);

  if (!from) next.push(`Push a copy of Comber to ${copy}, or change that name to where yours is.`);
  next.push(
    `See that ${copy} has the tag ${service === 'github' ? ACTION_TAG : `v${VERSION}`}, as after "npm run release" there.`,
  );
  if (service === 'github') {
    const project = { root, folder, remote, branch: defaultBranchOf(root) };
    const setup = SETUPS[host ?? 'deployment'](project);
    create(join(root, '.github/workflows/comber.yml'), githubWorkflow(copy, setup, project));
    next.push(
      `If ${copy} is private, share it under its Settings > Actions > General > Access. It then serves only private repositories.`,
      ...setup.todo,
      `Merge the workflow into ${project.branch}${setup.announced ? ', as GitHub may run it only from there' : ', whose run stores the baseline'}.`,
      'To block merges, then require the check named Comber.',
    );
  } else {
    const include = gitlabInclude(copy, folder);
    next.push('Set the CI/CD variables PREVIEW_URL and COMBER_GITLAB_TOKEN.');
    if (!create(join(root, '.gitlab-ci.yml'), include))
      next.push(`Add this to .gitlab-ci.yml, under its "include" if it has one:\n\n${include}`);
  }
  console.log(`\nNext:\n${next.map((step) => `- ${step}`).join('\n')}`);
}
