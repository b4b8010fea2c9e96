import { SELECTORS, SETTINGS } from './schema.ts';
import type { Setting } from './setting.ts';

export interface Flag {
  /** The member of `SettingsInput` that takes its value. */
  key: string;
  /** In commander's syntax. */
  flags: string;
  description: string;
  repeatable: boolean;
  only?: Setting['only'];
}

export function kebab(key: string): string {
  return key.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
}

export function flagOf(key: string, { flag }: Setting): string | undefined {
  return flag === false ? undefined : `--${flag ?? kebab(key)}`;
}

/** The default as a user would write it, where there is one worth telling. */
export function shownDefault({ kind, default: value }: Setting): string | undefined {
  if (value === undefined || value === false || kind.repeatable) return undefined;
  return kind.show?.(value) ?? String(value);
}

export const FLAGS: Flag[] = Object.entries<Setting>({ ...SETTINGS, ...SELECTORS }).flatMap(([key, setting]) => {
  const flag = flagOf(key, setting);
  if (!flag) return [];
  const { placeholder, repeatable = false } = setting.kind;
  const fallback = shownDefault(setting);
  const note = [fallback && `default: ${fallback}`, setting.env && `env: ${setting.env}`, repeatable && 'repeatable']
    .filter(Boolean)
    .join('; ');
  const description = note ? `${setting.description} (${note})` : setting.description;
  return { key, flags: placeholder ? `${flag} <${placeholder}>` : flag, description, repeatable, only: setting.only };
});
