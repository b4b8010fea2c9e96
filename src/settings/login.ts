// How a run is to log in, and what leads it in, from its settings and its environment.
import { refuse } from '../model/errors.ts';
import type { StepFile } from '../model/step-file.ts';
import type { Settings } from './schema.ts';

export const USER_VARIABLE = 'SYNTH_EMAIL';
export const PASSWORD_VARIABLE = 'SYNTH_PW';
export const TOTP_VARIABLE = 'SYNTH_TOTP_SECRET';
/** In an environment that was drawn from prefixed variables, holds the prefix for errors to name. */
export const PREFIX = Symbol('prefix of the variables');

/** A fork's commit gets none of these. Its step file could run scripts, and upload any file of the job. */
export const WAYS_IN: readonly string[] = ['storageState', 'login', 'loginSteps', 'steps'];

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

async function readAccount(env: NodeJS.ProcessEnv, prefix: string): Promise<Account> {
  const user = env[USER_VARIABLE]?.trim();
  // A secret that was pasted or piped in often ends with a line break.
  const password = env[PASSWORD_VARIABLE]?.replace(/[\r\n]+$/, '');
  if (!user || !password) {
    const lacking = [!user && USER_VARIABLE, !password && PASSWORD_VARIABLE].flatMap((name) =>
      name ? prefix + name : [],
    );
    refuse(`The login needs ${lacking.join(' and ')} in the environment. Use a test account.`);
  }
  const totpSecret = env[TOTP_VARIABLE]?.trim() || undefined;
  const { parseTotp, TOTP_FORMS } = await import('./totp.ts');
  if (totpSecret && !parseTotp(totpSecret)) refuse(`${prefix}${TOTP_VARIABLE} must be ${TOTP_FORMS}, not a code.`);
  return { user, password, totpSecret };
}

async function readScript(path: string, env: NodeJS.ProcessEnv, prefix: string): Promise<Script> {
  const file = await (await import('../steps/parse.ts')).readStepFile(path);
  return { file, secrets: (await import('../steps/secrets.ts')).secretsOf(file, env, prefix) };
}

export async function loadLogin(
  { url, target, login, loginSteps, steps }: LoginSettings,
  env: NodeJS.ProcessEnv & { [PREFIX]?: string },
): Promise<{ login?: LoginRecipe; leadIn?: Script }> {
  // A config's top level may hold these for its web targets.
  if (target && target !== 'web') return {};
  const prefix = env[PREFIX] ?? '';
  const leadIn = steps ? await readScript(steps, env, prefix) : undefined;
  const entry = new URL(login ?? url, url).href;
  if (loginSteps) return { leadIn, login: { entry, script: await readScript(loginSteps, env, prefix) } };
  return { leadIn, login: login ? { entry, account: await readAccount(env, prefix) } : undefined };
}

/** The user's name is left out: it stands in the app's addresses and controls, which must stay usable. */
export function secretsIn(source: LoginRecipe | Script | undefined): string[] {
  if (!source) return [];
  if ('account' in source) return [source.account.password, source.account.totpSecret ?? []].flat();
  if ('script' in source) return secretsIn(source.script);
  return Object.entries(source.secrets).flatMap(([name, value]) => (name === USER_VARIABLE ? [] : value));
}

/** The flags that a replay needs, to get as far in as the run did. */
export function loginFlags({ login, loginSteps, steps }: LoginSettings): string[] {
  const flags = { '--login': login, '--login-steps': loginSteps, '--steps': steps };
  return Object.entries(flags).flatMap(([flag, value]) => (value ? [flag, value] : []));
}
