// Where a run's results go. This has to be known even when another setting is wrong.

import { dirname, resolve } from 'node:path';
import { CONFIG_FILE } from './config-file.ts';
import { readJsonFile } from './json-file.ts';
import { isRecord, parseValue } from './parse-value.ts';
import { SETTINGS, type Settings, type SettingsInput } from './schema.ts';
import type { Setting } from './setting.ts';

export const REPORT_KEYS = ['prComment', 'junit', 'codeQuality', 'sarif', 'lcov'] as const;
const KEYS = ['out', ...REPORT_KEYS, 'connectors', 'commit', 'shard', 'part'] as const;
const LARGEST_CONFIG = 1024 * 1024;

export type OutputSettings = Partial<Pick<Settings, (typeof KEYS)[number] | 'url' | 'target' | 'har'>>;

function validIn(section: unknown, folder?: string): OutputSettings {
  if (!isRecord(section)) return {};
  const entries = KEYS.flatMap((key) => {
    const { kind, aliases = [] }: Setting = SETTINGS[key];
    const given = [key, ...aliases].map((name) => section[name]).find((value) => value !== undefined);
    if (given === undefined) return [];
    try {
      const value = parseValue(kind, given, key);
      return [[key, kind.isPath && folder ? resolve(folder, String(value)) : value]];
    } catch {
      return [];
    }
  });
  return Object.fromEntries(entries);
}

/** Those of the input and its config that are valid. It never throws. */
export async function readOutputSettings(input: SettingsInput & { finding?: string }): Promise<OutputSettings> {
  // The replay of one finding writes only where it is told to.
  if (input.finding !== undefined) return validIn(input);
  const file = String(input.config || CONFIG_FILE);
  const config = await readJsonFile(file, 'config file', LARGEST_CONFIG).catch(() => undefined);
  if (!isRecord(config)) return validIn(input);
  const profile = isRecord(config.profiles) && config.profiles[String(input.profile ?? config.defaultProfile)];
  return { ...validIn(config, dirname(file)), ...validIn(profile, dirname(file)), ...validIn(input) };
}
