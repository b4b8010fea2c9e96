import { rm, writeFile } from 'node:fs/promises';
import { dirname, join, relative, sep } from 'node:path';
import { ComberError } from '../../model/errors.ts';
import { forUntrustedApi, refuseUntrustedApp } from '../../settings/fork-restrictions.ts';
import { LOGIN_SETTINGS } from '../../settings/login.ts';
import { resolveSettings } from '../../settings/resolve.ts';
import { type SettingsInput, URL_LOGIN } from '../../settings/schema.ts';
import { isUrl, withoutLogin } from '../../settings/urls.ts';
import { connect, download, reasonOf } from './client.ts';
import type { GitLabJob } from './job.ts';

export const FORK_NOTE =
  "This merge request comes from a fork, so it was crawled with the target branch's config, and with no credentials, connectors or Lambda.";

const DEFAULT_CONFIG = 'comber.config.json';

async function baseConfig({ host, token, jobToken, project, projectFolder, baseBranch }: GitLabJob, named: string) {
  const path = relative(projectFolder, named).replaceAll(sep, '/');
  const { RepositoryFiles } = connect(host, token ? { token } : { jobToken });
  return download((options) => RepositoryFiles.showRaw(project, path, baseBranch, options)).catch((error) => {
    const problem = `The config ${JSON.stringify(path)} of ${baseBranch} could not be read: ${reasonOf(error)}.`;
    throw new ComberError('bad-input', `${problem} A fork's own is not used. Check the token, and run the job again.`);
  });
}

/** The path of a copy of the target branch's config. */
export async function copyOfBaseConfig(job: GitLabJob, named: string | undefined, tempFolder: string): Promise<string> {
  const copy = join(tempFolder, 'base-branch.config.json');
  await writeFile(copy, (await baseConfig(job, named ?? DEFAULT_CONFIG)) ?? '{}');
  return copy;
}

/** What to run a fork's preview with: the target branch's config, and nothing that holds a secret or runs code. */
export async function restrictForFork(
  job: GitLabJob,
  input: SettingsInput,
  { CHROME_PATH }: NodeJS.ProcessEnv,
  tempFolder: string,
) {
  const env = { CHROME_PATH };
  const named = input.config ?? DEFAULT_CONFIG;
  const text = await baseConfig(job, named);
  // Paths in a config start from its folder.
  const copy = join(dirname(named), `.comber-${crypto.randomUUID()}.json`);
  await writeFile(copy, text ?? '{}');
  const resolved = await resolveSettings({ ...input, config: copy }, env).finally(() => rm(copy));
  refuseUntrustedApp(resolved);
  const { [URL_LOGIN]: _login, connectors: _connectors, lambda: _lambda, ...settings } = resolved;
  for (const key of LOGIN_SETTINGS) Reflect.deleteProperty(settings, key);
  // An API's `url` was worked out from its other URLs, and would now be taken for its base.
  const url = settings.target === 'api' ? undefined : settings.url;
  if (settings.openapi && isUrl(settings.openapi)) settings.openapi = withoutLogin(settings.openapi);
  // Naming an empty config prevents the lookup of the fork's own.
  const config = join(tempFolder, 'config.json');
  await writeFile(config, '{}');
  return { settings: { ...settings, ...forUntrustedApi(settings, () => false), url, config, llm: false }, env };
}
