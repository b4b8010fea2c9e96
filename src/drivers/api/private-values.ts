// Which values from a capture or a response may be printed. Record ids and options may, so that a command stays useful.
import { PERSONAL_NUMBER_NAME, redactPersonalData } from '../../safety/personal-data.ts';
import { isSecretName, REDACTED } from '../../safety/secret-patterns.ts';
import { isOpaque, UUID } from '../../safety/tokens.ts';
import { isRecord } from '../../settings/parse-value.ts';

const PEOPLE =
  'user|customer|member|people|person|patient|employee|contact|author|owner|profile|student|recipient|assignee|collaborator';
const ABOUT_PEOPLE = new RegExp(`(?:${PEOPLE})s?$`, 'i');
const ABOUT_SECRETS = /(?:session|token|key|secret|invite|invitation|share|reset|voucher|coupon|license)s?$/i;
const PERSONAL_NAME = new RegExp(
  `(?:^|_)(?:${PERSONAL_NUMBER_NAME}|e_?mail|(?:first|last|full|given|family|middle|sur|nick|user|display)_?name|login|address\\d?|street|city|zip|post(?:al)?_?code|lat|latitude|lng|lon|longitude|ip|card|pin|salary|diagnosis)(?:e?s)?$`,
);
/** Free text, or a person identified by something other than an id. */
const FREE_NAME = new RegExp(
  `(?:^|_)(?:name|q|query|search|term|keywords?|text|message|comment|notes?|handle|${PEOPLE})$`,
);
const OPTION_NAME =
  /(?:^|_)(?:sort|order|by|dir|direction|fields|select|include|expand|embed|format|lang|locale|currency|status|type|kind|view|version|operation_name|tz|timezone)$/;
const ID_NAME = /(?:^|_)(?:ids?|uuid|sha|ref|slug|sku|cursor)$/;
const NUMBER_OR_DATE = /^-?\d{1,8}(?:\.\d{1,2})?$|^1\d{9}(?:\d{3})?$|^\d{4}-\d\d-\d\d(?:T[\d:.+Z-]+)?$/;
const WORD_OR_CONSTANT = /^-?[a-z][a-z\d_,./-]{0,39}$|^[A-Z][A-Z\d_-]{0,19}$|^$/;
const DEEPEST = 20;

export function snakeCase(name: string): string {
  return name
    .replace(/([a-z\d])([A-Z])/g, '$1_$2')
    .replace(/\W+/g, '_')
    .replace(/_$/, '')
    .toLowerCase();
}

/** Whether a field is personal or secret whatever it holds. */
export function isPrivateName(name: string): boolean {
  return isSecretName(name) || PERSONAL_NAME.test(snakeCase(name));
}

/** `owner` is the collection or type that the value picks a record of. */
export function isPrivate(name: string, value: string, owner = ''): boolean {
  if (/^(?:true|false|null|)$/.test(value)) return false;
  if (isPrivateName(name) || redactPersonalData(value) !== value) return true;
  const words = snakeCase(name);
  if (NUMBER_OR_DATE.test(value)) return false;
  if (ABOUT_SECRETS.test(owner) || /^(?:key|code)$/.test(words)) {
    if (value.length >= 8 && isOpaque(value)) return true;
  }
  if (UUID.test(value) || /^[\da-f]{24}$/.test(value)) return false;
  if (OPTION_NAME.test(words)) return false;
  if (ID_NAME.test(words)) return /\s/.test(value) || (ABOUT_PEOPLE.test(owner) && !/\d/.test(value));
  // In a collection that is not about people, `name` is no personal data.
  if (ABOUT_PEOPLE.test(owner) || (FREE_NAME.test(words) && !(owner && words === 'name'))) return true;
  if (owner && /^[A-Z][a-z]+$/.test(value)) return false;
  return !WORD_OR_CONSTANT.test(value) || (value.length >= 16 && isOpaque(value));
}

/** A copy of JSON data without its private values. */
export function shownValue(name: string, value: unknown, owner = '', depth = 0): unknown {
  if (depth > DEEPEST) return REDACTED;
  if (Array.isArray(value)) return value.map((item) => shownValue(name, item, owner, depth + 1));
  if (!isRecord(value)) return isPrivate(name, String(value), owner) ? REDACTED : value;
  // In `{ email: { eq: … } }`, the outer name says what the value is.
  const inner = (key: string): string =>
    isPrivateName(name) || /^[_$]?(?:eq|in|i?like|contains|equals)$/.test(key) ? name : key;
  return Object.fromEntries(
    Object.entries(value).map(([key, each]) => [key, shownValue(inner(key), each, '', depth + 1)]),
  );
}
