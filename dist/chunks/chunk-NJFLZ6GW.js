import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);

// src/settings/totp.ts
import { setTimeout as sleep } from "node:timers/promises";
var TOTP_FORMS = "a base32 secret or an otpauth://totp/ URL";
var MIN_VALIDITY_MS = 2e3;
function parseTotp(text) {
  const options = /^otpauth:\/\/totp\//i.test(text.trim()) ? URL.parse(text.trim())?.searchParams : void 0;
  const secret = (options?.get("secret") ?? text).replace(/[\s=-]/g, "").toUpperCase();
  const digits = Number(options?.get("digits") ?? 6);
  const period = Number(options?.get("period") ?? 30);
  const algorithm = (options?.get("algorithm") ?? "sha1").toLowerCase();
  const isValid = [6, 7, 8].includes(digits) && period >= 5 && period <= 120 && /^sha(?:1|256|512)$/.test(algorithm);
  if (!isValid || !/^[A-Z2-7]{10,}$/.test(secret)) return void 0;
  return { secret, digits, period, algorithm };
}
var usedUntil = /* @__PURE__ */ new Map();
async function freshCode(secret, signal) {
  const totp = parseTotp(secret);
  const periodMs = totp.period * 1e3;
  const earliest = Math.max(Date.now() + MIN_VALIDITY_MS, usedUntil.get(secret) ?? 0);
  const start = earliest - earliest % periodMs;
  usedUntil.set(secret, start + periodMs);
  const { codeAt } = await import("./totp-code-NOHC34J4.js");
  await sleep(Math.max(0, start - Date.now()), void 0, { signal });
  return codeAt(totp, start);
}

export {
  TOTP_FORMS,
  parseTotp,
  freshCode
};
