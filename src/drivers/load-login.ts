// Reads the account and the step files that a run's settings name. Their parsers load only when needed.
import { refuse } from '../model/errors.ts';
import {
  type Account,
  type LoginRecipe,
  type LoginSettings,
  PASSWORD_VARIABLE,
  PREFIX,
  type Script,
  TOTP_VARIABLE,
  USER_VARIABLE,
} from '../settings/login.ts';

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
  const { parseTotp, TOTP_FORMS } = await import('../settings/totp.ts');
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
