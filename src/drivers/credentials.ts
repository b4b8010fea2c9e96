import { refuse } from '../model/errors.ts';
import { type LoginRecipe, type LoginSettings, type Script, secretsIn } from '../settings/login.ts';
import { type SECRET_VARIABLES, type Settings, URL_LOGIN } from '../settings/schema.ts';
import { readStorageState, type StorageState } from '../settings/storage-state.ts';
import { storedSecrets } from '../settings/stored-secrets.ts';
import { loadLogin } from './load-login.ts';

export type { StoredCookie } from '../settings/storage-state.ts';

export interface Credentials extends StorageState {
  /** For the target's origin only. Names are in lower case. */
  headers: Record<string, string>;
  /** Every value that the redactor has to know. */
  secrets: string[];
  /** How to log in. It fills `cookies`, `origins` and `loginCheckUrl`, and never leaves this machine. */
  login?: LoginRecipe;
  /** A page that shows whether the login that Comber made still holds. */
  loginCheckUrl?: string;
  leadIn?: Script;
}

const HEADER_NAME = /^[\w!#$%&'*+.^`|~-]+$/;
const HEADER_VALUE = /^[\t\x20-\x7e]*$/;
const HEADER_FORMS = 'Give a JSON object of strings, or one "Name: value" a line.';

function headerEntries(text: string): [string, unknown][] {
  if (!text.startsWith('{')) {
    const lines = text.split('\n').filter((line) => line.trim());
    return lines.map((line) => (line.includes(':') ? (line.split(/:(.*)/s, 2) as [string, string]) : ['', '']));
  }
  try {
    return Object.entries(JSON.parse(text));
  } catch {
    // The parser's own message quotes the text.
    return refuse(`COMBER_HEADERS is not valid JSON. ${HEADER_FORMS}`);
  }
}

function parseHeaders(text: string): Record<string, string> {
  const entries = headerEntries(text).map(([name, value], index) => {
    const header = `Header ${index + 1} of COMBER_HEADERS`;
    if (!HEADER_NAME.test(name.trim())) refuse(`${header} has no valid name. ${HEADER_FORMS}`);
    if (typeof value !== 'string' || !HEADER_VALUE.test(value.trim())) {
      refuse(`${header} needs a value that is one line of ASCII text. ${HEADER_FORMS}`);
    }
    return [name.trim().toLowerCase(), value.trim()];
  });
  return Object.fromEntries(entries);
}

/** A header's value, and the parts of it that an app may show by themselves. */
function headerSecrets([name, value]: [string, string]): string[] {
  if (name === 'cookie') return value.split(';').map((cookie) => cookie.slice(cookie.indexOf('=') + 1).trim());
  const [, scheme, token] = /^(\w+) (\S+)$/.exec(value) ?? [];
  if (!token) return [value];
  if (scheme?.toLowerCase() !== 'basic') return [value, token];
  const login = Buffer.from(token, 'base64').toString();
  return [value, token, login, login.slice(login.indexOf(':') + 1)];
}

export async function loadCredentials(
  settings: LoginSettings & Pick<Settings, 'storageState' | typeof URL_LOGIN>,
  env = process.env,
): Promise<Credentials> {
  const variable = (name: keyof typeof SECRET_VARIABLES) => env[name]?.trim() ?? '';
  const headers = parseHeaders(variable('COMBER_HEADERS'));

  const login = settings[URL_LOGIN] ?? variable('COMBER_BASIC_AUTH');
  if (login) {
    if (!login.includes(':')) refuse('COMBER_BASIC_AUTH has no colon. Expected user:password.');
    if (headers.authorization)
      refuse('COMBER_HEADERS and basic authentication both set the Authorization header. Keep one.');
    headers.authorization = `Basic ${Buffer.from(login).toString('base64')}`;
  }

  const bypass = variable('VERCEL_AUTOMATION_BYPASS_SECRET');
  if (!HEADER_VALUE.test(bypass))
    refuse('VERCEL_AUTOMATION_BYPASS_SECRET must be one line of ASCII text. Copy it again.');
  if (bypass) headers['x-vercel-protection-bypass'] = bypass;

  const loaded = await loadLogin(settings, env);
  const state =
    settings.storageState && !loaded.login
      ? await readStorageState(settings.storageState, new URL(settings.url))
      : { cookies: [], origins: [] };
  const secrets = new Set([
    ...Object.entries(headers).flatMap(headerSecrets),
    ...storedSecrets(state),
    ...[loaded.login, loaded.leadIn].flatMap(secretsIn),
  ]);
  // Added last, as it is no secret.
  if (bypass) headers['x-vercel-skip-toolbar'] ??= '1';
  return { ...state, ...loaded, headers, secrets: [...secrets].filter(Boolean) };
}
