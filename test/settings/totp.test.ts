import { expect, test } from 'vitest';
import { parseTotp } from '../../src/settings/totp.ts';
import { codeAt } from '../../src/settings/totp-code.ts';

/** The keys of RFC 6238's appendix B, which repeat the digits 1234567890. */
const TEN_BYTES = 'GEZDGNBVGY3TQOJQ';
const SHA1_KEY = TEN_BYTES.repeat(2);

test.each([
  [SHA1_KEY, '287082'],
  [' gezd gnbv-gy3t qojq gezd gnbv gy3t qojq==\n', '287082'],
  [`OTPAUTH://TOTP/?secret=${SHA1_KEY}&digits=7`, '4287082'],
  [`otpauth://totp/App?secret=${SHA1_KEY}&period=60`, '755224'],
  [`otpauth://totp/App?secret=${TEN_BYTES.repeat(3)}GEZA&digits=8&algorithm=SHA256`, '46119246'],
  [`otpauth://totp/App?secret=${TEN_BYTES.repeat(6)}GEZDGNA&digits=8&algorithm=sha512`, '90693936'],
])('%j gives the code %s at 59 s', (text, code) => {
  expect(codeAt(parseTotp(text), 59_000)).toBe(code);
});

test.each([
  '123456',
  'GEZDGNBVG',
  `${SHA1_KEY}1`,
  'otpauth://totp/App',
  `otpauth://hotp/App?secret=${SHA1_KEY}&counter=1`,
  ...['digits=5', 'digits=9', 'period=4', 'period=121', 'algorithm=SHA384'].map(
    (option) => `otpauth://totp/App?secret=${SHA1_KEY}&${option}`,
  ),
])('refuses %j', (text) => expect(parseTotp(text)).toBeUndefined());
