import { Pacer } from '../browser/load/pacer.ts';
import { loadCredentials } from '../drivers/credentials.ts';
import { openWebTarget } from '../drivers/web/target.ts';
import { ComberError, refuse, toFailure } from '../model/errors.ts';
import { plainText } from '../report/plain-text.ts';
import { Redactor } from '../safety/redact.ts';
import { readTextFile } from '../settings/json-file.ts';
import { PASSWORD_VARIABLE } from '../settings/login.ts';
import { resolveSettings } from '../settings/resolve.ts';
import type { Settings } from '../settings/schema.ts';
import { checkWritable, writeStorageState } from '../settings/storage-state.ts';

export interface LoginOptions {
  steps?: string;
  allowHost?: string[];
  browser?: string;
  headed?: boolean;
}

const LONGEST_PASSWORD_FILE = 4096;

export async function settingsOfLogin(
  url: string,
  { steps, allowHost, browser, headed }: LoginOptions,
): Promise<Settings> {
  const settings = await resolveSettings({ url, target: 'web', allowHosts: allowHost, browser, headed });
  return { ...settings, login: settings.url, loginSteps: steps, steps: undefined, lambda: undefined };
}

export function printSavedPath(file: string): void {
  process.stdout.write(
    `Saved the session to ${plainText(file)}. It is a live login, so keep it out of version control.\n`,
  );
}

async function readPassword(path: string): Promise<string> {
  // The argument may be the password itself, given by mistake, so errors do not quote it.
  const text = await readTextFile(path, 'password file', LONGEST_PASSWORD_FILE).catch((error) => {
    refuse(toFailure(error).message.replace(` ${JSON.stringify(path)}`, ''));
  });
  if (!text.trim()) refuse('The password file is empty. Put the password on its one line.');
  return text;
}

export async function logIn(
  url: string,
  file: string,
  passwordFile: string | undefined,
  options: LoginOptions,
): Promise<void> {
  const settings = await settingsOfLogin(url, options);
  const password = passwordFile && (await readPassword(passwordFile)).replace(/[\r\n]\s*$/, '');
  const credentials = await loadCredentials(settings, {
    ...process.env,
    ...(password && { [PASSWORD_VARIABLE]: password }),
  });
  checkWritable(file);
  const redactor = new Redactor(credentials.secrets);
  // Exiting ends the browser and removes its profile.
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => process.exit(2));
  const target = await openWebTarget(settings, credentials, new Pacer({}), redactor);
  try {
    await target.login?.ready();
  } catch (error) {
    const { code, message } = toFailure(error);
    throw new ComberError(code, redactor.text(message.replace('--login-steps', '--steps')));
  } finally {
    await target.close();
  }
  writeStorageState(file, credentials);
  printSavedPath(file);
}
