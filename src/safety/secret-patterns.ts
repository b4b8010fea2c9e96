// Finds secrets that the run was not given: by their format, or by the name of their field.
// Signatures are made from what this leaves, so a new mask belongs in another file.

export const REDACTED = '[redacted]';

/** Writes each `x{n,}` as `x{n}x*`. The first takes stack for every character, and overflows it on some megabytes. */
function unbounded(pattern: string | RegExp): RegExp {
  return new RegExp(new RegExp(pattern).source.replace(/(\[[^\]]+\]|\\w)\{(\d+),\}/g, '$1{$2}$1*'), 'g');
}

const TOKEN_SHAPES = [
  'gh[pousr]_[A-Za-z\\d]{20,}',
  'github_pat_\\w{20,}',
  'gl(?:pat|dt|rt|cbt|ptt)-[\\w-]{16,}',
  'sk-(?=[\\w-]{0,40}[A-Z\\d])[\\w-]{20,}',
  '(?:[sr]k_(?:live|test)|whsec)_[A-Za-z\\d]{10,}',
  '(?:AKIA|ASIA)[A-Z\\d]{16}',
  'AIza[\\w-]{35}',
  'ya29\\.[\\w-]{20,}',
  'xox[abeprs]-[\\w-]{10,}',
  '(?:npm|hf|shpat)_[A-Za-z\\d]{30,}',
  'SG\\.[\\w-]{20,30}\\.[\\w-]{20,}',
];
const TOKEN = unbounded(`(?:(?<![A-Za-z\\d])|(?<=%[\\dA-F]{2}))(?:${TOKEN_SHAPES.join('|')})`);
const PRIVATE_KEY = /-----BEGIN [A-Z ]{0,20}PRIVATE KEY[\s\S]*?(?:-----END [A-Z ]{0,40}-----|$)/g;
/** The dots are optional so that a long run without them is read once, not from each `eyJ` in it. */
const JWT = unbounded(/eyJ[\w-]{8,}((?:\.[\w-]+){1,4})?/);
const SCHEME_AND_TOKEN = unbounded(
  /\b([Bb]earer(?: |%20)|Basic (?=[A-Za-z\d+/]{0,80}(?:=|[a-z][A-Z][a-z]?[A-Z\d])))([\w.~+/-]{8,}=*)/,
);
const USERINFO = /(:\/\/)[^\s/?#"'<>]{1,512}@/g;
const WEBHOOK = /(hooks\.slack\.com\/services\/|discord(?:app)?\.com\/api\/webhooks\/)[\w/-]+/g;

/** Words that follow a secret's name in a sentence, as in "token: expired", and are no value. */
const PROSE =
  /^(?:required|missing|invalid|expired|incorrect|wrong|empty|unknown|undefined|null|none|true|false|string|failed|denied|include|omit|same-origin|should|cannot|please|minimum|authentication|authorization|tokens?)[.!:]?$|^(?:is|must|should|cannot|can't) [a-z]+(?: |$)/i;

export function redactShapes(text: string): string {
  return text
    .replace(PRIVATE_KEY, REDACTED)
    .replace(JWT, (whole, rest) => (rest ? REDACTED : whole))
    .replace(TOKEN, REDACTED)
    .replace(SCHEME_AND_TOKEN, (whole, scheme, token) => (PROSE.test(token) ? whole : scheme + REDACTED))
    .replace(WEBHOOK, `$1${REDACTED}`)
    .replace(USERINFO, `$1${REDACTED}@`);
}

const SECRET_NAME =
  /(?:token|secret|passw(?:or)?d|pwd|passphrase|passcode|(?:api|access|secret|private|auth|license|subscription|session)[-_.]?key(?:[-_]?id)?|credentials?|authorization|cookie|sess(?:ion)?[-_]?id|jwt|signature|protection-bypass|[cx]srf|assertion|saml(?:response|request)|code[-_]?verifier|^(?:sig|otp|pass|cvv|cvc))\]?$/i;
/** These are as often a country code, a sort key or a filter. */
const AMBIGUOUS_NAME = /^(?:3F|26)?(?:code|key|state|auth|session|sid|ticket|nonce|hmac)$/i;

export function isSecretName(name: string): boolean {
  return SECRET_NAME.test(name);
}

const FIELD = /(?<![\w.-])([\w.-]{2,80})(?:\]|%5D)?(\\?["'])?( ?[:=] ?|%3D)(\\?["'])?/g;
const PARAMETER_VALUE = /(?!%26)[^\s&#;,"'<>)}\\]+?(?=%26|[\s&#;,"'<>)}\\]|$)/y;
const BARE_VALUE = /(?:(?:Basic|Bearer|Token|Digest|ApiKey) )?[^\s;,"'<>)}\\]+/iy;
/** As in a printed curl command: `-H "x-api-key: $COMBER_API_KEY"`. */
const SHELL_VARIABLE = /^(?:Bearer )?\$[A-Z][A-Z\d_]*"(?: |$)/;
const COOKIE_LIST = /[\w.-]{1,80}=[^\r\n]*/y;
const QUOTED_VALUE: Record<string, RegExp> = {
  '"': /(?:[^"\\\n]|\\.){1,8192}/y,
  "'": /(?:[^'\\\n]|\\.){1,8192}/y,
  '\\"': /(?:(?!\\").){1,8192}/y,
  "\\'": /(?:(?!\\').){1,8192}/y,
};

function read(pattern: RegExp, text: string, start: number): string {
  pattern.lastIndex = start;
  return pattern.exec(text)?.[0] ?? '';
}

export function isWords(value: string): boolean {
  return /^[a-z]{1,11}(?:[_-][a-z]{1,11})*$/i.test(value);
}

/** Also such as `PROJ-123`, `user.name` and a date. */
export function isWordsOrTicket(value: string): boolean {
  return /^[a-z]{1,11}(?:[_.-][a-z]{1,11})*(?:[_-]\d{1,6})?$|^\d{4}-\d\d-\d\d$/i.test(value);
}

/** Whether a value under a doubtful name is no secret. */
type IsPlain = (value: string) => boolean;

function ambiguousSecret(name: string, text: string, start: number, isPlain: IsPlain): string {
  const value = read(PARAMETER_VALUE, text, start);
  const isOAuthCode =
    name === 'code' && value.length > 3 && /[?&#]state=/.test(text.slice(Math.max(0, start - 500), start + 500));
  return isOAuthCode || (value.length >= 6 && !isPlain(value)) ? value : '';
}

/** The secret that starts where a field's name and separator end, or nothing. */
function secretAfter(field: RegExpExecArray, text: string, isPlain: IsPlain): string {
  const [whole, name = '', nameQuote, separator = '', valueQuote] = field;
  const start = field.index + whole.length;
  const isParameter = !valueQuote && (separator === '=' || separator === '%3D');
  if (!isSecretName(name)) {
    const inUrl = isParameter && /[?&#%]/.test(text[field.index - 1] ?? '');
    return inUrl && AMBIGUOUS_NAME.test(name) ? ambiguousSecret(name, text, start, isPlain) : '';
  }
  if (isParameter) return read(PARAMETER_VALUE, text, start);
  if (/expected $/i.test(text.slice(Math.max(0, field.index - 12), field.index))) return '';
  // The members of an object or a list are checked by their own names.
  if (!valueQuote && /^(?:\{|\[(?!redacted))/.test(text.slice(start, start + REDACTED.length))) return '';
  const cookies = !valueQuote && /cookie$/i.test(name);
  const value = read(QUOTED_VALUE[valueQuote ?? ''] ?? (cookies ? COOKIE_LIST : BARE_VALUE), text, start);
  if (PROSE.test(value)) return '';
  return valueQuote || nameQuote || value.length >= 6 ? value : '';
}

/** Redacts the values of secret-named parameters, JSON members and headers. */
export function redactFields(text: string, isPlain: IsPlain): string {
  let result = '';
  let copied = 0;
  FIELD.lastIndex = 0;
  for (let field = FIELD.exec(text); field; field = FIELD.exec(text)) {
    const secret = secretAfter(field, text, isPlain);
    if (!secret || (!field[4] && SHELL_VARIABLE.test(text.slice(FIELD.lastIndex, FIELD.lastIndex + 100)))) continue;
    result += text.slice(copied, FIELD.lastIndex) + REDACTED;
    copied = FIELD.lastIndex += secret.length;
  }
  return result + text.slice(copied);
}
