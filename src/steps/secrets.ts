import { refuse } from '../model/errors.ts';
import type { StepFile } from '../model/step-file.ts';
import { parseTotp, TOTP_FORMS } from '../settings/totp.ts';
import { stepLabel } from './parse.ts';

/** The values of the variables that a file names. `prefix` is what their names start with in `env`. */
export function secretsOf({ name, steps }: StepFile, env: NodeJS.ProcessEnv, prefix = ''): Record<string, string> {
  const entries = steps.flatMap((step, index) => {
    if (!('value' in step) || typeof step.value !== 'object') return [];
    const variable = 'env' in step.value ? step.value.env : step.value.totp;
    const value = Object.hasOwn(env, variable) ? env[variable] : undefined;
    const needs = `${stepLabel(name, index, step.type)} needs the environment variable ${prefix}${variable}`;
    if (!value) refuse(`${needs}, which is not set.`);
    if ('totp' in step.value && !parseTotp(value)) refuse(`${needs} to be ${TOTP_FORMS}.`);
    return [[variable, value]];
  });
  return Object.fromEntries(entries);
}
