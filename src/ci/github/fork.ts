// Restrictions for a job that has secrets and tests a fork's commit. Neither the checkout nor the preview is trusted.

import { lstatSync, writeFileSync } from 'node:fs';
import { isAbsolute, join, relative, resolve, sep } from 'node:path';
import { getInput } from '@actions/core';
import { explainFailure, type GitHub, statusOf, withRetries } from '../../deliver/github/client.ts';
import { refuse } from '../../model/errors.ts';
import { inputName, readMatrixOptions } from '../../settings/ci-inputs.ts';
import { readConfig } from '../../settings/config-file.ts';
import type { ConnectorSettings } from '../../settings/connector-setting.ts';
import { forUntrustedApi, refuseUntrustedApp } from '../../settings/fork-restrictions.ts';
import { LOGIN_SETTINGS } from '../../settings/login.ts';
import { quote } from '../../settings/parse-value.ts';
import { SECRET_VARIABLES, SETTINGS, type SettingsInput } from '../../settings/schema.ts';
import type { Setting } from '../../settings/setting.ts';
import { isUrl, withoutLogin } from '../../settings/urls.ts';
import type { ActionJob } from './job.ts';

/** These load no module and write no file. */
const REMOTE_CONNECTORS = ['slack', 'discord', 'github', 'linear', 'webhook'];
const WRITTEN = ['out', 'junit', 'codeQuality', 'sarif', 'COMBER_SINK_FILE', 'COMBER_SINK_DIR'];
const PATH_VARIABLES = ['CHROME_PATH', 'COMBER_SINK_FILE', 'COMBER_SINK_DIR'];
const PATH_SETTINGS = Object.entries<Setting>(SETTINGS).flatMap(([key, { kind }]) => (kind.isPath ? key : []));
const CREDENTIALS = [...Object.keys(SECRET_VARIABLES), SETTINGS.storageState.env];

/** The folders from the workspace down to a path, if it is in there. The runner starts an action in the workspace. */
function inWorkspace(path: string): string[] | undefined {
  const below = relative('.', resolve(path));
  const parts = below.split(sep);
  return isAbsolute(below) || parts[0] === '..' ? undefined : parts;
}

/** Nothing is read from the checkout, and nothing is written through a link in it. */
function isSafe(name: string, path: string): boolean {
  const parts = inWorkspace(path);
  if (!parts) return true;
  const isLink = (_: string, index: number): boolean =>
    !!lstatSync(join(...parts.slice(0, index + 1)), { throwIfNoEntry: false })?.isSymbolicLink();
  return WRITTEN.includes(name) && !parts.some(isLink);
}

export function withoutCredentials(deployUrl: string): string {
  const url = new URL(withoutLogin(deployUrl));
  if (url.searchParams.has('x-vercel-protection-bypass')) url.searchParams.delete('x-vercel-protection-bypass');
  return url.href;
}

/** The path of a copy of the base branch's config. A file that the workflow keeps outside the checkout stays. */
export async function baseConfig(
  github: GitHub,
  base: string | undefined,
  named: string | undefined,
  tempFolder: string,
): Promise<string> {
  const path = inWorkspace(named ?? 'comber.config.json')?.join('/');
  if (path === undefined) return named as string;
  const query = { ...github.repo, path, ref: base && `refs/heads/${base}` };
  const text = await withRetries(github, async () => {
    const { data } = await github.api.rest.repos.getContent(query);
    if (!('content' in data) || !data.content) throw new Error('it is not a file of 1 byte to 1 MB');
    return Buffer.from(data.content, 'base64');
  }).catch((error) => {
    if (statusOf(error) === 404 && !named) return '{}';
    const cause = statusOf(error) === 404 ? 'there is no such file' : explainFailure(error, 'contents: read');
    refuse(`The base branch's config ${quote(path)} cannot be read: ${cause}. A fork's own is never used.`);
  });
  const copy = join(tempFolder, 'base-branch.config.json');
  writeFileSync(copy, text);
  return copy;
}

/** On `pull_request` a fork gets no secrets, and writes the workflow itself. */
export function isForkWithSecrets({ underTest, trigger }: ActionJob): boolean {
  return underTest.origin !== 'own' && trigger.name !== 'pull_request';
}

/** In the reusable workflow, the plan job has already checked this. */
export function refuseForkOnSelfHosted({ underTest, plan }: ActionJob): void {
  if (plan || underTest.origin === 'own' || process.env.RUNNER_ENVIRONMENT === 'github-hosted') return;
  if (readMatrixOptions(getInput).selfHostedForks) return;
  refuse(
    'A fork\'s app is not started on a self-hosted runner. Push the commit to a branch, or set "self-hosted-forks".',
  );
}

/** Naming an empty config prevents the lookup of the checkout's own. */
export function emptyConfig(tempFolder: string): string {
  const path = join(tempFolder, 'empty.config.json');
  writeFileSync(path, '{}');
  return path;
}

/** The output paths that are safe to write, for a run that failed before `restrictForFork` checked them. */
export function safeOutputs({ inputs, tempFolder }: ActionJob): SettingsInput {
  const safe = Object.entries(inputs.settings).filter(
    ([key, path]) => WRITTEN.includes(key) && isSafe(key, String(path)),
  );
  return { ...Object.fromEntries(safe), config: emptyConfig(tempFolder) };
}

/**
 * Settings that trust neither the checkout nor the preview. Also deletes the credentials from `process.env`, which the
 * browser inherits.
 */
export async function restrictForFork(
  { config, profile, ...given }: SettingsInput,
  { github, underTest, tempFolder, log }: ActionJob,
): Promise<SettingsInput> {
  const why = underTest.origin === 'fork' ? 'comes from a fork' : 'is not known to come from this repository';
  log.note(`This commit ${why}, so the config is the base branch's and the preview gets no credentials.`);
  const configured = await readConfig(await baseConfig(github, underTest.base, config, tempFolder), profile);
  const settings: Record<string, unknown> = { ...configured, ...given };
  refuseUntrustedApp(settings);
  const isGiven = (path: string): boolean => [given.openapi, given.har].includes(path) && !inWorkspace(path);
  Object.assign(settings, forUntrustedApi(settings, isGiven));
  const dropped: string[] = [];

  const ofBaseDeploy = Object.keys(process.env).filter((name) => name.startsWith('COMBER_BASELINE_'));
  for (const name of [...CREDENTIALS, ...ofBaseDeploy]) delete process.env[name];
  for (const name of PATH_VARIABLES) {
    if (!process.env[name] || isSafe(name, process.env[name])) continue;
    dropped.push(name);
    delete process.env[name];
  }
  // The base deploy's login would be used for steps that the fork's pages chose.
  for (const key of [...PATH_SETTINGS, 'login', 'baselineUrl']) {
    const isLogin = LOGIN_SETTINGS.includes(key) || key === 'baselineUrl';
    const isSpecUrl = key === 'openapi' && isUrl(String(settings[key]));
    if (!settings[key] || isSpecUrl || (!isLogin && key in given && isSafe(key, String(settings[key])))) continue;
    dropped.push(inputName(key));
    delete settings[key];
  }
  for (const key of ['apiBase', 'graphql', 'openapi']) {
    if (URL.canParse(String(settings[key]))) settings[key] = withoutCredentials(String(settings[key]));
  }
  const connectors = (settings.connectors ?? []) as ConnectorSettings[];
  const isRemote = ({ use }: ConnectorSettings): boolean => REMOTE_CONNECTORS.includes(use);
  dropped.push(...connectors.filter((each) => !isRemote(each)).map(({ use }) => `the connector ${use}`));
  if (dropped.length) log.note(`Left out for a fork: ${dropped.join(', ')}.`);

  return {
    out: join(tempFolder, 'run'),
    ...settings,
    connectors: connectors.filter(isRemote),
    config: emptyConfig(tempFolder),
  };
}
