// The types and environment variables of a login and of a lead-in step file.
import type { StepFile } from '../model/step-file.ts';
import type { Settings } from './schema.ts';

export const USER_VARIABLE = 'SYNTH_EMAIL';
export const PASSWORD_VARIABLE = 'SYNTH_PW';
export const TOTP_VARIABLE = 'SYNTH_TOTP_SECRET';
/** In an environment that was drawn from prefixed variables, holds the prefix for errors to name. */
export const PREFIX = Symbol('prefix of the variables');

/**
 * The login and step-file settings, which a fork's commit never gets: its step file could run scripts, and upload any
 * file of the job.
 */
export const LOGIN_SETTINGS: readonly string[] = ['storageState', 'login', 'loginSteps', 'steps'];

export type LoginSettings = Pick<Settings, 'url' | 'target' | 'login' | 'loginSteps' | 'steps'>;

export interface Account {
  user: string;
  password: string;
  totpSecret?: string;
}

/** A step file with the values of its variables. */
export interface Script {
  file: StepFile;
  secrets: Record<string, string>;
}

/** `entry` is the page at which it starts. */
export type LoginRecipe = { entry: string } & ({ account: Account } | { script: Script });

/** The user name is left out: it appears in the app's URLs and controls, which must stay usable. */
export function secretsIn(source: LoginRecipe | Script | undefined): string[] {
  if (!source) return [];
  if ('account' in source) return [source.account.password, source.account.totpSecret ?? []].flat();
  if ('script' in source) return secretsIn(source.script);
  return Object.entries(source.secrets).flatMap(([name, value]) => (name === USER_VARIABLE ? [] : value));
}

/** The login and lead-in flags that a replay needs. */
export function loginFlags({ login, loginSteps, steps }: LoginSettings): string[] {
  const flags = { '--login': login, '--login-steps': loginSteps, '--steps': steps };
  return Object.entries(flags).flatMap(([flag, value]) => (value ? [flag, value] : []));
}
