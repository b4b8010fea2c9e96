import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  parseJson
} from "./chunk-NVVBFDIY.js";
import {
  isRecord
} from "./chunk-C6NQXAS7.js";
import {
  refuse
} from "./chunk-JJJPUKCH.js";

// src/drivers/api/logins.ts
var ONE_LINE = /^[ -~]*$/;
function readLogins({ apiAuthProfiles = {} }, { headers }, env) {
  const named = (variable) => {
    const token = env[variable]?.trim();
    if (token && !ONE_LINE.test(token)) refuse(`${variable} must be one line of ASCII text. Copy it again.`);
    return token ? { token, shown: `$${variable}` } : void 0;
  };
  const given = parseJson(env.COMBER_API_AUTH_PROFILES?.trim() || "{}");
  if (!isRecord(given) || !Object.values(given).every((token) => typeof token === "string" && ONE_LINE.test(token))) {
    refuse(
      'COMBER_API_AUTH_PROFILES must be a JSON object of roles and their tokens, such as {"admin": "\u2026", "guest": "\u2026"}.'
    );
  }
  const roles = Object.entries({ ...apiAuthProfiles, ...given }).map(([role, token]) => {
    if (!token.trim()) refuse(`The role ${JSON.stringify(role)} has no token. Give it in COMBER_API_AUTH_PROFILES.`);
    return { role, token: token.trim(), shown: `$TOKEN_OF_${role.toUpperCase().replace(/\W/g, "_")}` };
  });
  const previewSecrets = Object.entries(headers).map(([name, value]) => {
    const isBasic = name === "authorization" && env.COMBER_BASIC_AUTH?.trim();
    return {
      in: "header",
      name,
      value,
      shown: isBasic ? '-u "$COMBER_BASIC_AUTH"' : `$${name.toUpperCase().replace(/\W/g, "_")}`
    };
  });
  return { main: named("COMBER_API_TOKEN") ?? roles[0], roles, key: named("COMBER_API_KEY"), previewSecrets };
}
function secretTexts({ main, key, roles }) {
  return [main, key, ...roles].flatMap((login) => {
    const parts = login?.token.split(/[ :]/).filter(Boolean) ?? [];
    return login ? [login.token, ...parts.filter((part) => part.length >= 16 || part === parts.at(-1))] : [];
  });
}
function bearer({ token, shown }) {
  const scheme = token.includes(" ") ? "" : "Bearer ";
  return { in: "header", name: "authorization", value: scheme + token, shown: scheme + shown };
}
function withPreviewSecrets({ previewSecrets }, own) {
  return [...previewSecrets.filter(({ name }) => !own.some((secret) => secret.name === name)), ...own];
}
function usualSecrets(logins) {
  return withPreviewSecrets(logins, logins.main ? [bearer(logins.main)] : []);
}

export {
  readLogins,
  secretTexts,
  bearer,
  withPreviewSecrets,
  usualSecrets
};
