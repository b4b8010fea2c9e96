import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  PASSWORD_VARIABLE,
  PREFIX,
  TOTP_VARIABLE,
  USER_VARIABLE,
  secretsIn
} from "./chunk-4FLTOCGD.js";
import {
  URL_LOGIN
} from "./chunk-AWMUL2GH.js";
import {
  storedSecrets
} from "./chunk-IDCK757J.js";
import {
  readStorageState
} from "./chunk-5XWJW7SX.js";
import {
  refuse
} from "./chunk-JJJPUKCH.js";

// src/drivers/load-login.ts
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
  const { parseTotp, TOTP_FORMS } = await import("./totp-JWNKSCHG.js");
  if (totpSecret && !parseTotp(totpSecret)) refuse(`${prefix}${TOTP_VARIABLE} must be ${TOTP_FORMS}, not a code.`);
  return { user, password, totpSecret };
}
async function readScript(path, env, prefix) {
  const file = await (await import("./parse-P4EWEI26.js")).readStepFile(path);
  return { file, secrets: (await import("./secrets-34VW4CJI.js")).secretsOf(file, env, prefix) };
}
async function loadLogin({ url, target, login, loginSteps, steps }, env) {
  if (target && target !== "web") return {};
  const prefix = env[PREFIX] ?? "";
  const leadIn = steps ? await readScript(steps, env, prefix) : void 0;
  const entry = new URL(login ?? url, url).href;
  if (loginSteps) return { leadIn, login: { entry, script: await readScript(loginSteps, env, prefix) } };
  return { leadIn, login: login ? { entry, account: await readAccount(env, prefix) } : void 0 };
}

// src/drivers/credentials.ts
var HEADER_NAME = /^[\w!#$%&'*+.^`|~-]+$/;
var HEADER_VALUE = /^[\t\x20-\x7e]*$/;
var HEADER_FORMS = 'Give a JSON object of strings, or one "Name: value" a line.';
function headerEntries(text) {
  if (!text.startsWith("{")) {
    const lines = text.split("\n").filter((line) => line.trim());
    return lines.map((line) => line.includes(":") ? line.split(/:(.*)/s, 2) : ["", ""]);
  }
  try {
    return Object.entries(JSON.parse(text));
  } catch {
    return refuse(`COMBER_HEADERS is not valid JSON. ${HEADER_FORMS}`);
  }
}
function parseHeaders(text) {
  const entries = headerEntries(text).map(([name, value], index) => {
    const header = `Header ${index + 1} of COMBER_HEADERS`;
    if (!HEADER_NAME.test(name.trim())) refuse(`${header} has no valid name. ${HEADER_FORMS}`);
    if (typeof value !== "string" || !HEADER_VALUE.test(value.trim())) {
      refuse(`${header} needs a value that is one line of ASCII text. ${HEADER_FORMS}`);
    }
    return [name.trim().toLowerCase(), value.trim()];
  });
  return Object.fromEntries(entries);
}
function headerSecrets([name, value]) {
  if (name === "cookie") return value.split(";").map((cookie) => cookie.slice(cookie.indexOf("=") + 1).trim());
  const [, scheme, token] = /^(\w+) (\S+)$/.exec(value) ?? [];
  if (!token) return [value];
  if (scheme?.toLowerCase() !== "basic") return [value, token];
  const login = Buffer.from(token, "base64").toString();
  return [value, token, login, login.slice(login.indexOf(":") + 1)];
}
async function loadCredentials(settings, env = process.env) {
  const variable = (name) => env[name]?.trim() ?? "";
  const headers = parseHeaders(variable("COMBER_HEADERS"));
  const login = settings[URL_LOGIN] ?? variable("COMBER_BASIC_AUTH");
  if (login) {
    if (!login.includes(":")) refuse("COMBER_BASIC_AUTH has no colon. Expected user:password.");
    if (headers.authorization)
      refuse("COMBER_HEADERS and basic authentication both set the Authorization header. Keep one.");
    headers.authorization = `Basic ${Buffer.from(login).toString("base64")}`;
  }
  const bypass = variable("VERCEL_AUTOMATION_BYPASS_SECRET");
  if (!HEADER_VALUE.test(bypass))
    refuse("VERCEL_AUTOMATION_BYPASS_SECRET must be one line of ASCII text. Copy it again.");
  if (bypass) headers["x-vercel-protection-bypass"] = bypass;
  const loaded = await loadLogin(settings, env);
  const state = settings.storageState && !loaded.login ? await readStorageState(settings.storageState, new URL(settings.url)) : { cookies: [], origins: [] };
  const secrets = /* @__PURE__ */ new Set([
    ...Object.entries(headers).flatMap(headerSecrets),
    ...storedSecrets(state),
    ...[loaded.login, loaded.leadIn].flatMap(secretsIn)
  ]);
  if (bypass) headers["x-vercel-skip-toolbar"] ??= "1";
  return { ...state, ...loaded, headers, secrets: [...secrets].filter(Boolean) };
}

export {
  loadCredentials
};
