import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  TOTP_FORMS,
  parseTotp
} from "./chunk-NJFLZ6GW.js";
import {
  stepLabel
} from "./chunk-UXBKKXIO.js";
import {
  refuse
} from "./chunk-JJJPUKCH.js";

// src/steps/secrets.ts
function secretsOf({ name, steps }, env, prefix = "") {
  const entries = steps.flatMap((step, index) => {
    if (!("value" in step) || typeof step.value !== "object") return [];
    const variable = "env" in step.value ? step.value.env : step.value.totp;
    const value = Object.hasOwn(env, variable) ? env[variable] : void 0;
    const needs = `${stepLabel(name, index, step.type)} needs the environment variable ${prefix}${variable}`;
    if (!value) refuse(`${needs}, which is not set.`);
    if ("totp" in step.value && !parseTotp(value)) refuse(`${needs} to be ${TOTP_FORMS}.`);
    return [[variable, value]];
  });
  return Object.fromEntries(entries);
}

export {
  secretsOf
};
