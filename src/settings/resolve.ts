import { ComberError, refuse } from '../model/errors.ts';
import { percentDecode } from '../model/route-template.ts';
import { readConfig } from './config-file.ts';
import { deviceKindOf, deviceTarget } from './device-target.ts';
import { flagOf } from './flags.ts';
import { didYouMean, parseValue, quote } from './parse-value.ts';
import { fileOfRun, isFolder } from './run-file.ts';
import { SELECTORS, SETTINGS, type Settings, type SettingsInput, URL_LOGIN } from './schema.ts';
import type { Setting } from './setting.ts';
import { isUrl, withoutLogin } from './urls.ts';

export type { SettingsInput };

/** No source of settings names a URL to crawl. */
export class MissingUrlError extends ComberError {
  constructor(message: string) {
    super('bad-input', message);
  }
}

/** A HAR capture names its own origin. */
const UNTIL_THE_CAPTURE_IS_READ = 'http://capture.invalid/';
const API_SOURCES = ['openapi', 'graphql', 'har'];
const INPUTS = new Map(Object.entries<Setting>({ ...SETTINGS, ...SELECTORS }));

function readInput(input: SettingsInput): Record<string, unknown> & Pick<SettingsInput, 'config' | 'profile'> {
  const values: Record<string, unknown> = {};
  for (const [key, value] of Object.entries(input)) {
    if (value === undefined) continue;
    const setting = INPUTS.get(key);
    if (!setting) refuse(`Unknown setting ${quote(key)}. ${didYouMean(key, [...INPUTS.keys()])}`);
    values[key] = parseValue(setting.kind, value, flagOf(key, setting) ?? `The ${key}`);
  }
  return values;
}

function readVariable({ env: variable, kind }: Setting, env: NodeJS.ProcessEnv): unknown {
  // CI systems set a variable to nothing when its secret or input is absent.
  return variable && env[variable]?.trim() ? parseValue(kind, env[variable], variable) : undefined;
}

export function withLoginApart(settings: Settings): Settings {
  const url = new URL(settings.url);
  if (!url.username && !url.password) return settings;
  const login = percentDecode(`${url.username}:${url.password}`);
  return { ...settings, url: withoutLogin(settings.url), [URL_LOGIN]: login };
}

/** For an API, `url` is the deploy's URL: given by CI, or else the nearest thing to one that the settings name. */
function apiAddresses({ url, apiBase = url, openapi, graphql, har }: Partial<Settings>): Partial<Settings> {
  if (!openapi && !graphql && !har) refuse('An API needs a source. Give --openapi, --graphql or --har.');
  const endpoint = graphql && URL.parse(graphql, apiBase)?.href;
  if (graphql && !endpoint) refuse(`--graphql ${quote(graphql)} is only a path. Give a whole URL, or --api-base too.`);
  const spec = isUrl(openapi) ? openapi : undefined;
  if (openapi && !spec && !apiBase) refuse('There is no URL to call. Name the API with --api-base.');
  const address = endpoint || apiBase || spec || UNTIL_THE_CAPTURE_IS_READ;
  return {
    target: 'api',
    url: address,
    apiBase: apiBase && withoutLogin(apiBase),
    graphql: endpoint && withoutLogin(endpoint),
  };
}

/** Each setting comes from the input, else the environment, the profile, the config's top level or its default. */
export async function readSettings(
  input: SettingsInput,
  env: NodeJS.ProcessEnv,
): Promise<Omit<Settings, 'url'> & Partial<Settings>> {
  const given = readInput(input);
  const configured = await readConfig(given.config, given.profile);
  // An API has one source, so a given one takes the place of any in the config.
  if (API_SOURCES.some((key) => given[key])) for (const key of API_SOURCES) delete configured[key];
  const values: Record<string, unknown> = {};
  for (const [key, setting] of Object.entries<Setting>(SETTINGS)) {
    const value = given[key] ?? readVariable(setting, env) ?? configured[key] ?? structuredClone(setting.default);
    if (value !== undefined) values[key] = value;
  }
  if (values.baseline) values.baseline = fileOfRun(values.baseline as string, 'result.json');
  return values as Settings;
}

/** The settings of a run, which must name a target. */
export async function resolveSettings(input: SettingsInput, env = process.env): Promise<Settings> {
  const values: Record<string, unknown> = await readSettings(input, env);
  const device = deviceKindOf(values);
  if (device) Object.assign(values, deviceTarget(device, values));
  else if ((values.target ?? (API_SOURCES.some((key) => values[key]) ? 'api' : 'web')) === 'api')
    Object.assign(values, apiAddresses(values));
  if (!values.url) {
    throw new MissingUrlError(
      'There is no URL to crawl. Name one, as in "comber check https://example.com", or set "url" in the config file or in the profile that --profile chooses.',
    );
  }
  const { sourceMaps } = values as Settings;
  if (sourceMaps && !isFolder(sourceMaps)) {
    refuse(
      `The source map folder ${quote(sourceMaps)} does not exist, or is no folder. Build the app first, or leave out --source-maps.`,
    );
  }
  return withLoginApart(values as Settings);
}
