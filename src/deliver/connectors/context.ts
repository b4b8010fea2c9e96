// What a built-in connector or sink is given, and how it reads its settings and variables.
import type { ConnectorContext, RunRecord } from '../../model/connector.ts';
import { refuse } from '../../model/errors.ts';
import type { Result } from '../../model/result.ts';
import { quote } from '../../settings/parse-value.ts';

export interface BuiltInContext extends ConnectorContext {
  /** The run's folder. */
  out: string;
  /** Unlike the record it has the ledger, without which a run that skipped an API's writes would be reported as shallow. */
  result: Result;
}

/** Validates its settings on every run, so that a mistake shows before the first run that it delivers. */
export type Prepare = (context: BuiltInContext) => (record: RunRecord) => Promise<void>;

type Env = ConnectorContext['env'];

export function variable(env: Env, name: string): string | undefined {
  return env[name]?.trim() || undefined;
}

export function requiredVariable(env: Env, name: string): string {
  return variable(env, name) ?? refuse(`${name} is not set. Set it in the environment, never in the config.`);
}

export function textSetting(settings: ConnectorContext['settings'], key: string): string | undefined {
  const value = settings[key];
  if (value === undefined || typeof value === 'string') return value?.trim() || undefined;
  return refuse(`"${key}" cannot be ${quote(value)}. Expected text.`);
}

/** The URL may be a secret, so the message names only `where` it came from. */
export function endpoint(written: string, where: string): URL {
  const url = /^https?:\/\//i.test(written) && URL.canParse(written) ? new URL(written) : undefined;
  if (!url) refuse(`${where} is not a URL. Expected one that starts with https:// or http://.`);
  if (url.username || url.password) refuse(`${where} holds a login. Take it out, and use a token.`);
  return url;
}

export function endpointIn(env: Env, name: string): URL {
  return endpoint(requiredVariable(env, name), name);
}
