// Where npm would get a package from. A project's .npmrc is not read: a fork could use one to send out a job's secrets.
import { readFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join, posix } from 'node:path';
import { percentDecode } from '../model/route-template.ts';

const PUBLIC_REGISTRY = 'https://registry.npmjs.org/';
const VARIABLE_PREFIX = /^npm_config_/i;

type NpmConfig = Map<string, string>;

export interface TarballRequest {
  url: URL;
  authorization?: string;
}

function entriesIn(file: string | undefined, env: NodeJS.ProcessEnv): [string, string][] {
  let text: string;
  try {
    text = file ? readFileSync(file, 'utf8') : '';
  } catch {
    return [];
  }
  const expanded = text.replace(/\$\{(\w+)\??\}/g, (_, name: string) => env[name] ?? '');
  const lines = expanded.matchAll(/^[ \t]*([^\s;#=]+)[ \t]*=[ \t]*(?:"(.*)"|'(.*)'|([^\s;#]*))/gm);
  return [...lines].map(([, key = '', ...values]) => [key, values.join('')]);
}

/** Variables override the user's file, which overrides the global one. */
function readNpmConfig(env: NodeJS.ProcessEnv): NpmConfig {
  const variables: NpmConfig = new Map();
  for (const [name, value] of Object.entries(env)) {
    const key = name.replace(VARIABLE_PREFIX, '');
    if (value && key !== name) variables.set(key.startsWith('//') ? key : key.toLowerCase(), value);
  }
  const files = [variables.get('globalconfig'), variables.get('userconfig') ?? join(env.HOME ?? homedir(), '.npmrc')];
  return new Map([...files.flatMap((file) => entriesIn(file, env)), ...variables]);
}

const basic = (login: string): string => `Basic ${Buffer.from(login).toString('base64')}`;

/** npm keys credentials by host and path, and takes those of the longest path. */
function authorizationFor({ host, pathname, username, password }: URL, config: NpmConfig): string | undefined {
  for (let path = pathname; path !== '/'; ) {
    path = posix.dirname(path);
    const bare = `//${host}${path}`.replace(/\/$/, '');
    const [token, auth, user, secret] = ['_authToken', '_auth', 'username', '_password'].map(
      (key) => config.get(`${bare}/:${key}`) ?? config.get(`${bare}:${key}`),
    );
    if (token) return `Bearer ${token}`;
    if (auth) return `Basic ${auth}`;
    if (user && secret) return basic(`${user}:${Buffer.from(secret, 'base64')}`);
  }
  return username ? basic(percentDecode(`${username}:${password}`)) : undefined;
}

/** `name` has a scope. The URL holds no credentials, so it can be printed. */
export function tarballRequest(name: string, version: string, env: NodeJS.ProcessEnv): TarballRequest {
  const config = readNpmConfig(env);
  const [scope, bareName] = name.split('/');
  const registry = config.get(`${scope}:registry`) || config.get('registry') || PUBLIC_REGISTRY;
  const url = URL.parse(`${registry.replace(/\/+$/, '')}/${name}/-/${bareName}-${version}.tgz`);
  if (!url || !/^https?:$/.test(url.protocol)) throw new Error("npm's registry setting is not an http or https URL");
  return { url: new URL(url.pathname, url.origin), authorization: authorizationFor(url, config) };
}
