// Finds personal data by its shape: email addresses, and card, account, phone and identity numbers.
import { valueForField } from '../model/field-values.ts';
import { percentDecode } from '../model/route-template.ts';
import { REDACTED } from './secret-patterns.ts';

const LETTER = 'A-Za-z\\u00c0-\\u024f';
const EMAIL = new RegExp(
  `(?:(?<![${LETTER}\\d_.+%-])|(?<=%(?:20|22|2C|2F|3A|3C|3D)))((?:[${LETTER}\\d_.+-]|%2B|(?<=[a-z])'(?=[a-z])){1,64})(?:@|%40|%2540)((?:[${LETTER}\\d-]{1,63}\\.){1,8}[A-Za-z]{2,24})(?![A-Za-z])`,
  'gi',
);
/** `logo@2x.png`, `render@app.js`, `pkg@1.2.3-rc.final`. */
const FILE_OR_VERSION =
  /^v?\d+\.\d|\.(?:png|jpe?g|gif|svg|webp|avif|ico|[cm]?[jt]sx?|s?css|map|json|html?|vue|svelte|wasm|woff2?|t?gz|patch|ya?ml|mp4)$/i;
/** What Comber types, also padded or cut to a field's length or made from its pattern, and the user of Git's remotes. */
const MADE_UP_USER = /^(?:a*comber[a-z\d]{0,12}|o?m?b?e?r|(.)\1*|git)$/;

const START = '(?:(?<![\\w.%+-])|(?<=%(?:20|22|3A|3D))|(?<=[a-z]\\+))';
const END = '(?!\\w|[-.]\\d|-[\\da-f]{4})';
const GAP = '(?:[ \\u00a0+-]|%20)';
const number = (source: string): RegExp => new RegExp(`${START}(?:${source})${END}`, 'g');

const GROUPED_CARD = number(`[2-6]\\d{3}(?:(?:${GAP}\\d{4}){3}|${GAP}\\d{6}${GAP}\\d{4,5})`);
const PLAIN_CARD = number('(?:4\\d|5[1-5]|2[2-7]|35|6[0245])\\d{14}|3[47]\\d{13}');
const IBAN = number('[A-Z]{2}\\d\\d(?: ?[A-Z\\d]{4}){2,7}(?: ?[A-Z\\d]{1,3})?');
/** Of the United States, Brazil and the United Kingdom. */
const IDENTITY = number(
  '\\d{3}-\\d\\d-\\d{4}|\\d{3} \\d\\d \\d{4}|\\d{3}\\.\\d{3}\\.\\d{3}-\\d\\d|[A-Z]{2} ?\\d\\d ?\\d\\d ?\\d\\d ?[A-D]',
);
const PHONE = number(
  [
    '(?:\\+|%2B)[1-9](?:(?:[ \\u00a0.()+-]|%20){0,2}\\d){8,14}',
    '(?:1[ -])?(?:\\(\\d{3}\\) ?\\d{3}[ .-]|[2-9]\\d\\d-\\d{3}-|[2-9]\\d\\d\\.\\d{3}\\.|[2-9]\\d\\d \\d{3}[ -])\\d{4}',
    '0[1-9]\\d{1,3} \\d{3,4} ?\\d{3,4}|0[1-9](?: \\d\\d){4}',
  ].join('|'),
);

/** Names of fields whose number or date is personal whatever its shape. */
export const PERSONAL_NUMBER_NAME =
  '(?:ssn|social[-_ ]?security|national[-_ ]?id|tax[-_ ]?id|passport|iban|(?:credit[-_ ]?)?card[-_ ]?(?:number|no)|credit[-_ ]?card|(?:account|routing)[-_ ]?number|(?:tele)?phone|mobile|tel|msisdn|dob|date[-_ ]?of[-_ ]?birth|birth[-_ ]?da(?:te|y))(?:[-_ ]?(?:number|no))?';
const NAMED_NUMBER = new RegExp(
  `((?<![a-z])${PERSONAL_NUMBER_NAME}\\\\?["']?(?: ?[:=] ?|%3D)\\\\?["']?)((?:[a-z]{1,2}|\\+|%2B)?\\d[\\d/-]{4,30}\\d)(?!\\w)`,
  'gi',
);

const digitsOf = (text: string): string => percentDecode(text).replace(/\D/g, '');
const OWN_PHONE = valueForField('tel', '');
const OWN_NUMBERS = [OWN_PHONE, valueForField('date', ''), '12345678'].map(digitsOf);

/** A value made from a field's pattern repeats one digit, after any that the pattern spells out. */
function isMadeUp(text: string): boolean {
  const digits = digitsOf(text);
  const repeats = /^(\d)\1*$/.test(digits) || (digits.length < 15 && /^\d{0,2}(\d)\1{7,}$/.test(digits));
  return repeats || digits.endsWith(OWN_PHONE) || OWN_NUMBERS.some((own) => own.endsWith(digits));
}

function passesLuhn(digits: string): boolean {
  const values = [...digits].reverse().map((digit, index) => Number(digit) * (index % 2 ? 2 : 1));
  return values.reduce((sum, value) => sum + (value > 9 ? value - 9 : value), 0) % 10 === 0;
}

function isIban(text: string): boolean {
  const plain = text.replaceAll(' ', '');
  const digits = [...(plain.slice(4) + plain.slice(0, 4))].map((character) => Number.parseInt(character, 36));
  return plain.length >= 15 && BigInt(digits.join('')) % 97n === 1n;
}

const hide = (found: string): string => (isMadeUp(found) ? found : REDACTED);

function hidePlainCard(found: string, index: number, text: string): string {
  // One long record id in ten passes the check.
  const before = text.slice(Math.max(0, index - 12), index);
  const isId = /(?:\/|id["']?[=:] ?["']?)$/i.test(before) && !/card/i.test(before);
  return !isId && passesLuhn(found) ? hide(found) : found;
}

function redactNumbers(text: string): string {
  return (
    text
      .replace(IBAN, (found) => (isIban(found) ? REDACTED : found))
      // Four years in a row start with 20, which no card does.
      .replace(GROUPED_CARD, (found) => (found.startsWith('20') ? found : hide(found)))
      .replace(PLAIN_CARD, hidePlainCard)
      .replace(PHONE, hide)
      .replace(IDENTITY, hide)
      .replace(NAMED_NUMBER, (_, name, value) => name + hide(value))
  );
}

function hideEmail(found: string, user: string, domain: string): string {
  const isMadeUpUser =
    MADE_UP_USER.test(user) && (user.length > 2 || /^(?:example\.com|b\.(?:co|test)|(.)\1*\..*)$/.test(domain));
  return isMadeUpUser || FILE_OR_VERSION.test(domain) ? found : REDACTED;
}

export function redactPersonalData(text: string): string {
  const rest = /@|%(?:25)?40/.test(text) ? text.replace(EMAIL, hideEmail) : text;
  return /\d{6}|\d\d[^a-z\d]\d\d|\d%20\d/.test(rest) ? redactNumbers(rest) : rest;
}
