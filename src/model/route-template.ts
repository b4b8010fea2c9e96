// Folds what changes between records, moments and deploys. Also runs in pages, so it imports nothing.

const UUID = /[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}/gi;
const RUNS = /[A-Z]?[a-z]+|[A-Z]+|\d+/g;

/** Whether a run of letters and digits was made by a machine. `oauth2callback` and `i18n` were not. */
function isOpaque(token: string): boolean {
  if (token.length < 6 || !/\d/.test(token)) return false;
  if (/^(?:0x)?[\da-f]+$/i.test(token)) return true;
  const runs = token.match(RUNS)?.length ?? 0;
  if (token.length >= 16) return runs >= 4 && token.length / runs <= 5;
  return runs >= (token.length >= 8 && /[a-z][A-Z]/.test(token) ? 3 : 4) && !/[a-z]{5}/.test(token);
}

/** Ids in the URL-safe base64 alphabet hold dashes, so their parts alone may look like words. */
function isDashedId(token: string): boolean {
  if (token.length < 11 || !/\d/.test(token) || !/[a-z\d][A-Z]/.test(token) || /^[a-z]{3,}[-_]/.test(token))
    return false;
  return token.length / (token.match(RUNS)?.length ?? 1) <= 2.5;
}

/** Replaces uuids, hashes and other opaque ids. Words and short numbers stay. */
export function foldOpaqueIds(text: string, mark: string): string {
  return text
    .replace(UUID, mark)
    .replace(/[\w-]{6,}/g, (token) =>
      isDashedId(token) ? mark : token.replace(/[a-z\d]+/gi, (part) => (isOpaque(part) ? mark : part)),
    );
}

/** One path segment or query value with `*` for each id. A single digit on a word is part of it: `v2`, `oauth2`. */
export function foldSegment(segment: string): string {
  if (!/\d/.test(segment)) return segment;
  return foldOpaqueIds(segment, '*')
    .replace(/\d{4}-\d\d-\d\dT[\d:.]+Z?/g, '*')
    .replace(/(?<![\p{L}\d])\d+(?![\p{L}\d])|(?<!\d)\d{2,}(?![\p{L}\d])|\d{3,}/gu, '*')
    .replace(/\*(?:[-_.,:+ ]?-?\*)+/g, '*')
    .replace(/^-\*$/, '*');
}

export function percentDecode(text: string): string {
  return text.replace(/(?:%[\da-f]{2})+/gi, (escapes) => {
    try {
      return decodeURIComponent(escapes);
    } catch {
      return escapes.replace(/%[0-7][\da-f]/gi, decodeURIComponent);
    }
  });
}

const TRACKING = /^(?:utm_.*|mc_[ce]id|_ga|_gl|_hs(?:enc|mi)|(?:fb|g|d|ms|tt|tw|y)cl[k]?id|[gw]braid|igshid|mkt_tok)$/i;
const RETURN_ADDRESS = /^(?:(?:redirect|return|callback|continue|back)[-_]?(?:to|ur[il]|path)?|next|goto|referr?er)$/i;
const SEARCH = /^(?:q|s|query|search|(?:search[-_]?)?(?:term|text|query)|keywords?)$/i;

/** Whether a parameter carries a search text or another URL, and so says nothing about this page. */
export function isFreeParameter(name: string, value: string): boolean {
  return SEARCH.test(name) || RETURN_ADDRESS.test(name) || /^(?:\/|%2f|https?(?::|%3a))/i.test(value);
}

const LONGEST_CYCLE = 8;
/** A value that holds another page's filters, or four words or more, names no kind of page. */
const QUERY_OR_SENTENCE = /\w=[^=]|(?: [^ ]+){3}/;

function foldPath(path: string): string {
  const kept: string[] = [];
  for (const segment of path.split('/')) {
    if (!segment) continue;
    kept.push(foldSegment(percentDecode(segment.replace(/;jsessionid=.*/i, ''))));
    for (let size = 1; size <= LONGEST_CYCLE && 2 * size <= kept.length; size++) {
      const start = kept.length - size;
      if (kept.slice(start).every((part, index) => part === kept[start - size + index])) kept.length = start;
    }
  }
  return `/${kept.join('/')}`;
}

function foldPathAndQuery(address: string): string {
  const [path = '', ...query] = address.split('?');
  const pairs = new Set<string>();
  new URLSearchParams(query.join('?')).forEach((value, name) => {
    if (TRACKING.test(name)) return;
    const isFree = isFreeParameter(name, value) || QUERY_OR_SENTENCE.test(value);
    pairs.add(`${foldSegment(name)}=${isFree ? '*' : foldSegment(value)}`);
  });
  return foldPath(path) + (pairs.size ? `?${[...pairs].sort().join('&')}` : '');
}

/** What the pages of one kind share: `https://shop.test/orders/17?tab=items` gives `/orders/*?tab=items`. */
export function routeTemplate(address: string): string {
  const [page = '', hash = ''] = address.replace(/^(?:[a-z][a-z\d+.-]*:)+\/\/[^/?#]*/i, '').split('#');
  const route = /^!?\//.test(hash) ? foldPathAndQuery(hash.replace(/^!/, '')) : '/';
  return foldPathAndQuery(page) + (route === '/' ? '' : `#${route}`);
}

const UNIT = '(?:(?:sec(?:ond)?|min(?:ute)?|hour|hr|day|week|month|year|moment|yr|mo)s?|ms|[smhdwy])';
const AMOUNT = `(?:(?:about|over|almost|less than) )?(?:# ?|(?:an?|one|a few|a couple of|several) )${UNIT}`;
const NAMED_DAY = '(?:yesterday|today|tomorrow|now|(?:last|next|this) (?:week|month|year))';
const MONTH =
  '(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)';
const WEEKDAY = '(?:mon|tues?|wed(?:nes)?|thu(?:rs?)?|fri|sat(?:ur)?|sun)(?:day)?';
const CALENDAR_WORD = `(?:${MONTH}|${WEEKDAY})`;

const MAY_BE_RELATIVE = /ago|now|day|morrow|in (?:#|a|one|over|less|several)|(?:last|next|this) [wmy]/i;
// A lone "Today" or "Last week" names a control. After "updated" or "due" it is a time.
const RELATIVE_TIME = new RegExp(
  `(?<![a-z])(?:(?:${AMOUNT}|seconds|moments) (?:ago|from now)|in ${AMOUNT}|just now|${NAMED_DAY}(?=,? (?:at )?#)|(?<=(?:ed|due|sent|seen):? )${NAMED_DAY})\\b`,
  'gi',
);
const WORDS_BEFORE_NUMBER = new RegExp(`\\b(?:${CALENDAR_WORD}\\.?,?[ -]){1,2}#`, 'gi');
const WORDS_AFTER_NUMBER = new RegExp(
  `#(?:(?:st|nd|rd|th|[kb])\\b|\\+)?(?:\\.?[ -]?(?:of )?(?:${MONTH}|[ap]\\.?m|[kmgt]i?b|bytes?|utc|gmt|z|${UNIT})\\b){0,2}`,
  'gi',
);

/** The part that a word's singular and plural share. It need not be a word. */
function stem(word: string): string {
  return word
    .replace(/^people$/i, 'person')
    .replace(/(?<=^child)ren$/i, '')
    .replace(/(?<=..)(?:ies|ie|y|[es]{1,4})$/i, '');
}

/** A name or heading with `#` in place of its numbers, times, dates and ids. For comparing, not for showing. */
export function foldVolatile(text: string): string {
  const hasDigits = /\p{Nd}/u.test(text);
  let folded = hasDigits
    ? foldOpaqueIds(text, '#')
        .replace(/\p{Nd}+/gu, '#')
        .replace(/\s+/g, ' ')
    : text;
  if (MAY_BE_RELATIVE.test(folded)) folded = folded.replace(RELATIVE_TIME, '#');
  if (folded === text) return text;
  return folded
    .replace(WORDS_BEFORE_NUMBER, '#')
    .replace(WORDS_AFTER_NUMBER, '#')
    .replace(/#(?:(?:[-.,:/+ ]{0,3}|T|,? at )#)+/g, '#')
    .replace(/#(?: [a-z]+){1,3}/gi, (counted) => counted.replace(/[a-z]+/gi, stem));
}

const GENERATED =
  /^:|:$|[«»]|(?:^|[-_])_?r_[a-z\d]+_|^(?:mui|radix|headlessui|react-aria|base-ui|mantine)-|\d(?![a-z\d])/i;

/** Whether a DOM id or test id comes from a framework, a counter or a hash, and so may differ after a reload. */
export function looksGenerated(id: string): boolean {
  return GENERATED.test(id) || foldOpaqueIds(id, '') !== id;
}
