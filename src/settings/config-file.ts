import { existsSync, readdirSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { refuse } from '../model/errors.ts';
import { readJsonFile } from './json-file.ts';
import { didYouMean, isRecord, parseValue, quote } from './parse-value.ts';
import { SETTINGS } from './schema.ts';
import type { Setting } from './setting.ts';
import { isUrl } from './urls.ts';
import { name as nameKind } from './value-types.ts';

export const CONFIG_FILE = 'comber.config.json';
const NEAR_NAME = /^comber\.config\.(?:jsonc?|json\.(?:txt|json)|ya?ml)$/i;
const LARGEST_FILE = 1024 * 1024;

const BY_NAME = new Map(
  Object.entries<Setting>(SETTINGS).flatMap(([key, setting]) =>
    [key, ...(setting.aliases ?? [])].map((name) => [name, { key, kind: setting.kind }] as const),
  ),
);

function asRecord(value: unknown, what: string): Record<string, unknown> {
  return isRecord(value) ? value : refuse(`${what} must be a JSON object, not ${quote(value)}.`);
}

function readSection(section: object, where: string, file: string, otherNames: string[] = []): Record<string, unknown> {
  const values: Record<string, unknown> = {};
  const givenAs = new Map<string, string>();
  for (const [name, value] of Object.entries(section)) {
    const { key, kind } =
      BY_NAME.get(name) ??
      refuse(`Unknown key ${quote(name)} in ${where}. ${didYouMean(name, [...BY_NAME.keys(), ...otherNames])}`);
    if (givenAs.has(key)) refuse(`"${givenAs.get(key)}" and "${name}" in ${where} are the same setting. Keep one.`);
    givenAs.set(key, name);
    const parsed = parseValue(kind, value, `"${name}" in ${where}`);
    values[key] = kind.isPath && !isUrl(String(parsed)) ? resolve(dirname(file), String(parsed)) : parsed;
  }
  return values;
}

/** A profile is checked only when it is asked for. */
export interface Config {
  shared: Record<string, unknown>;
  profiles: string[];
  defaultProfile?: unknown;
  /** What the profile itself sets. */
  profile(name: string): Record<string, unknown>;
}

/** Refuses a misnamed config, since ignoring it would let the crawl into the pages that it excludes. */
export function defaultConfigFile(): string | undefined {
  if (existsSync(CONFIG_FILE)) return CONFIG_FILE;
  let near: string | undefined;
  try {
    near = readdirSync('.').find((name) => name !== CONFIG_FILE && NEAR_NAME.test(name));
  } catch {
    // A working folder need not be readable.
  }
  return near && refuse(`${near} is not read under that name. Save it as JSON in ${CONFIG_FILE}.`);
}

export async function openConfig(path?: string): Promise<Config> {
  const file = path || defaultConfigFile() || '';
  if (!file) {
    const profile = (name: string): never =>
      refuse(`The profile ${quote(name)} needs a config file, and there is no ${CONFIG_FILE} here. Pass --config.`);
    return { shared: {}, profiles: [], profile };
  }
  const content = asRecord(await readJsonFile(file, 'config file', LARGEST_FILE), `The config file ${file}`);
  const { $schema: _schema, profiles = {}, defaultProfile, ...topLevel } = content;
  const shared = readSection(topLevel, file, file, ['profiles', 'defaultProfile', '$schema']);
  const sections = asRecord(profiles, `"profiles" in ${file}`);
  const names = Object.keys(sections);
  function profile(chosen: unknown): Record<string, unknown> {
    const name = parseValue(nameKind, chosen, `"defaultProfile" in ${file}`);
    if (!names.includes(name)) {
      refuse(
        `${file} has no profile ${quote(name)}. ${names.length ? didYouMean(name, names) : 'Add it under "profiles".'}`,
      );
    }
    const section = asRecord(sections[name], `The profile ${quote(name)} of ${file}`);
    return readSection(section, `the profile ${quote(name)} of ${file}`, file);
  }
  return { shared, profiles: names, defaultProfile, profile };
}

/** The checked settings of a config file, with its chosen profile laid over its top level. */
export async function readConfig(path?: string, profile?: string): Promise<Record<string, unknown>> {
  const config = await openConfig(path);
  const chosen = profile ?? config.defaultProfile;
  return chosen === undefined ? config.shared : { ...config.shared, ...config.profile(chosen as string) };
}
