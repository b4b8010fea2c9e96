import { isSecretName } from '../../safety/secret-patterns.ts';
import { SECRET_VARIABLES } from '../../settings/schema.ts';
import { BUILT_INS } from './catalog.ts';

/** A CI job's inputs, logins, and URLs that may hold one. */
const FOR_THE_TARGET = /^(?:INPUT_|COMBER_(?:INPUT_|BASELINE_|API_|STORAGE_STATE$|URL$))/i;
const SHORTEST_PART = 12;

function without(env: NodeJS.ProcessEnv, isHidden: (name: string) => boolean): NodeJS.ProcessEnv {
  return Object.fromEntries(Object.entries(env).filter(([name]) => !isHidden(name.toUpperCase())));
}

export function withoutTarget(env: NodeJS.ProcessEnv): NodeJS.ProcessEnv {
  return without(env, (name) => name in SECRET_VARIABLES || FOR_THE_TARGET.test(name));
}

export function withoutBuiltIns(env: NodeJS.ProcessEnv): NodeJS.ProcessEnv {
  const names = ['COMBER_GITLAB_TOKEN', ...[...BUILT_INS.values()].flatMap(({ variables }) => variables)];
  return without(
    env,
    (name) => name.startsWith('COMBER_SINK_') || (name.startsWith('COMBER_') && names.includes(name)),
  );
}

/** What a warning must not show. A service may echo only a part of its webhook's URL. */
export function secretsIn(env: NodeJS.ProcessEnv): string[] {
  return Object.entries(env).flatMap(([name, text = '']) => {
    const value = text.trim();
    // These are the shell's working folder, not passwords.
    if (name === 'PWD' || name === 'OLDPWD') return [];
    if (!/WEBHOOK|^COMBER_SINK_URL$/i.test(name)) return isSecretName(name) ? [value] : [];
    return [
      value,
      ...value
        .split(/[/?&=]/)
        .slice(3)
        .filter(({ length }) => length >= SHORTEST_PART),
    ];
  });
}
