import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  refuse
} from "./chunk-JJJPUKCH.js";

// src/settings/login.ts
var USER_VARIABLE = "SYNTH_EMAIL";
var PASSWORD_VARIABLE = "SYNTH_PW";
var TOTP_VARIABLE = "SYNTH_TOTP_SECRET";
var PREFIX = /* @__PURE__ */ Symbol("prefix of the variables");
var WAYS_IN = ["storageState", "login", "loginSteps", "steps"];
async function readAccount(env, prefix) {
  const user = env[USER_VARIABLE]?.trim();
  const password = env[PASSWORD_VARIABLE]?.replace(/[\r\n]+$/, "");
  if (!user || !password) {
    const lacking = [!user && USER_VARIABLE, !password && PASSWORD_VARIABLE].flatMap(
      (name) => name ? prefix + name : []
    );
    refuse(`The login needs ${lacking.join(" and ")} in the environment. Use a test account.`);
  }
  const totpSecret = env[TOTP_VARIABLE]?.trim() || void 0;
  const { parseTotp, TOTP_FORMS } = await import("./totp-NC4WYXLR.js");
  if (totpSecret && !parseTotp(totpSecret)) refuse(`${prefix}${TOTP_VARIABLE} must be ${TOTP_FORMS}, not a code.`);
  return { user, password, totpSecret };
}
async function readScript(path, env, prefix) {
  const file = await (await import("./step-file-GRF6CFS3.js")).readStepFile(path);
  return { file, secrets: (await import("./step-file-secrets-I2MJFCHM.js")).secretsOf(file, env, prefix) };
}
async function loadLogin({ url, target, login, loginSteps, steps }, env) {
  if (target && target !== "web") return {};
  const prefix = env[PREFIX] ?? "";
  const leadIn = steps ? await readScript(steps, env, prefix) : void 0;
  const entry = new URL(login ?? url, url).href;
  if (loginSteps) return { leadIn, login: { entry, script: await readScript(loginSteps, env, prefix) } };
  return { leadIn, login: login ? { entry, account: await readAccount(env, prefix) } : void 0 };
}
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
  WAYS_IN,
  loadLogin,
  secretsIn,
  loginFlags
};
