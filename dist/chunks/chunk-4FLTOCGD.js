import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);

// src/settings/login.ts
var USER_VARIABLE = "SYNTH_EMAIL";
var PASSWORD_VARIABLE = "SYNTH_PW";
var TOTP_VARIABLE = "SYNTH_TOTP_SECRET";
var PREFIX = /* @__PURE__ */ Symbol("prefix of the variables");
var LOGIN_SETTINGS = ["storageState", "login", "loginSteps", "steps"];
function secretsIn(source) {
  if (!source) return [];
  if ("account" in source) return [source.account.password, source.account.totpSecret ?? []].flat();
  if ("script" in source) return secretsIn(source.script);
  return Object.entries(source.secrets).flatMap(([name, value]) => name === USER_VARIABLE ? [] : value);
}
function loginFlags({ login, loginSteps, steps }) {
  const flags = { "--login": login, "--login-steps": loginSteps, "--steps": steps };
  return Object.entries(flags).flatMap(([flag, value]) => value ? [flag, value] : []);
}

export {
  USER_VARIABLE,
  PASSWORD_VARIABLE,
  TOTP_VARIABLE,
  PREFIX,
  LOGIN_SETTINGS,
  secretsIn,
  loginFlags
};
