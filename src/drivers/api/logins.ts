import { refuse } from '../../model/errors.ts';
import { isRecord } from '../../settings/parse-value.ts';
import type { Settings } from '../../settings/schema.ts';
import type { Credentials } from '../credentials.ts';
import type { Secret } from './call.ts';
import { parseJson } from './replies.ts';

const ONE_LINE = /^[ -~]*$/;

export interface Login {
  role?: string;
  token: string;
  /** The shell words that give the token. */
  shown: string;
}

export interface Logins {
  /** For every operation: `COMBER_API_TOKEN`, else the first role's. */
  main?: Login;
  roles: Login[];
  /** For API-key schemes, where it is not the token. */
  key?: Login;
  /** The headers that get past the preview's protection. */
  previewSecrets: Secret[];
}

export function readLogins(
  { apiAuthProfiles = {} }: Settings,
  { headers }: Credentials,
  env: NodeJS.ProcessEnv,
): Logins {
  const named = (variable: string): Login | undefined => {
    const token = env[variable]?.trim();
    if (token && !ONE_LINE.test(token)) refuse(`${variable} must be one line of ASCII text. Copy it again.`);
    return token ? { token, shown: `$${variable}` } : undefined;
  };
  const given = parseJson(env.COMBER_API_AUTH_PROFILES?.trim() || '{}');
  if (!isRecord(given) || !Object.values(given).every((token) => typeof token === 'string' && ONE_LINE.test(token))) {
    refuse(
      'COMBER_API_AUTH_PROFILES must be a JSON object of roles and their tokens, such as {"admin": "…", "guest": "…"}.',
    );
  }
  const roles = Object.entries({ ...apiAuthProfiles, ...(given as Record<string, string>) }).map(([role, token]) => {
    if (!token.trim()) refuse(`The role ${JSON.stringify(role)} has no token. Give it in COMBER_API_AUTH_PROFILES.`);
    return { role, token: token.trim(), shown: `$TOKEN_OF_${role.toUpperCase().replace(/\W/g, '_')}` };
  });
  const previewSecrets = Object.entries(headers).map(([name, value]): Secret => {
    const isBasic = name === 'authorization' && env.COMBER_BASIC_AUTH?.trim();
    return {
      in: 'header',
      name,
      value,
      shown: isBasic ? '-u "$COMBER_BASIC_AUTH"' : `$${name.toUpperCase().replace(/\W/g, '_')}`,
    };
  });
  return { main: named('COMBER_API_TOKEN') ?? roles[0], roles, key: named('COMBER_API_KEY'), previewSecrets };
}

/** The values to redact. A scheme's name or a user name is left out, as it may also occur in a path. */
export function secretTexts({ main, key, roles }: Logins): string[] {
  return [main, key, ...roles].flatMap((login) => {
    const parts = login?.token.split(/[ :]/).filter(Boolean) ?? [];
    return login ? [login.token, ...parts.filter((part) => part.length >= 16 || part === parts.at(-1))] : [];
  });
}

/** A token that brings its own scheme, such as `token abc`, is sent as it is. */
export function bearer({ token, shown }: Login): Secret {
  const scheme = token.includes(' ') ? '' : 'Bearer ';
  return { in: 'header', name: 'authorization', value: scheme + token, shown: scheme + shown };
}

/** The preview's headers, with an operation's own in place of any of the same name. */
export function withPreviewSecrets({ previewSecrets }: Logins, own: Secret[]): Secret[] {
  return [...previewSecrets.filter(({ name }) => !own.some((secret) => secret.name === name)), ...own];
}

/** For sources that do not say how they authenticate. */
export function usualSecrets(logins: Logins): Secret[] {
  return withPreviewSecrets(logins, logins.main ? [bearer(logins.main)] : []);
}
