// Time-based one-time codes, RFC 6238.
import { setTimeout as sleep } from 'node:timers/promises';
import type { Totp } from './totp-code.ts';

export const TOTP_FORMS = 'a base32 secret or an otpauth://totp/ URL';
/** A code with less time left than this may be stale when it arrives. */
const MIN_VALIDITY_MS = 2000;

/** otpauth's `URI.parse` needs a label, and refuses secrets that are grouped with spaces or hyphens. */
export function parseTotp(text: string): Totp | undefined {
  const options = /^otpauth:\/\/totp\//i.test(text.trim()) ? URL.parse(text.trim())?.searchParams : undefined;
  const secret = (options?.get('secret') ?? text).replace(/[\s=-]/g, '').toUpperCase();
  const digits = Number(options?.get('digits') ?? 6);
  const period = Number(options?.get('period') ?? 30);
  const algorithm = (options?.get('algorithm') ?? 'sha1').toLowerCase();
  const isValid = [6, 7, 8].includes(digits) && period >= 5 && period <= 120 && /^sha(?:1|256|512)$/.test(algorithm);
  if (!isValid || !/^[A-Z2-7]{10,}$/.test(secret)) return undefined;
  return { secret, digits, period, algorithm };
}

/** When each secret's last code runs out. */
const usedUntil = new Map<string, number>();

/** Servers take a code only once, so this waits for one that has not been given yet. */
export async function freshCode(secret: string, signal?: AbortSignal): Promise<string> {
  const totp = parseTotp(secret) as Totp;
  const periodMs = totp.period * 1000;
  const earliest = Math.max(Date.now() + MIN_VALIDITY_MS, usedUntil.get(secret) ?? 0);
  const start = earliest - (earliest % periodMs);
  usedUntil.set(secret, start + periodMs);
  const { codeAt } = await import('./totp-code.ts');
  await sleep(Math.max(0, start - Date.now()), undefined, { signal });
  return codeAt(totp, start);
}
