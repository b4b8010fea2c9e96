// Loaded on demand, so that only a login with one-time codes loads the library.
import { Secret, TOTP } from 'otpauth';

export interface Totp {
  /** In base32. */
  secret: string;
  digits: number;
  /** In seconds. */
  period: number;
  algorithm: string;
}

export function codeAt({ secret, ...options }: Totp, timestamp: number): string {
  return TOTP.generate({ ...options, secret: Secret.fromBase32(secret), timestamp });
}
