// Tells tokens from record ids and settings, in URLs and cookies.
import { foldOpaqueIds, percentDecode } from '../model/route-template.ts';
import { isSecretName, isWordsOrTicket, REDACTED } from './secret-patterns.ts';

export const UUID = /^[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}$/i;
const SHORTEST_TOKEN = 12;
const SHORTEST_UNNAMED_TOKEN = 16;
/** Record ids in letters of both cases are shorter than this. */
const LONGER_THAN_IDS = 32;

/** After these path segments, any opaque value is a token. */
const TOKEN_ROUTE =
  /^(?:(?:[a-z]+[-_]?)?(?:reset|invite|invitation|verify|verification|confirm|confirmation|token|magic)(?:[-_]?(?:password|email|link|account))?|shared?|activate|activation|unsubscribe|recover|recovery|join|otp)$/i;
/** After these, a record id is as likely. */
const AMBIGUOUS_ROUTE =
  /^(?:s|t|auth|login|signin|sessions?|password|downloads?|feeds?|ical|calendar|(?:web)?hooks?|invites|invitations|shares|tokens|keys?|links?|signed|secret|private|access)$/i;
const SHARE_PARAMETER =
  /(?:^|[-_.])(?:share|invite|invitation|bypass|magic|reset|access|preview|pw|rlkey|resourcekey)(?:[-_]?(?:key|code|link|hash))?$/i;
/** A token in base64 may start with a slash too. */
const URL_START = /^(?:https?:|!?\/[a-z\d_.-]*(?:[/?#]|$))/;
const ID_NAME = /(?:^|[-_.])(?:ids?|uuid|sha|commit|ref|rev|version|build)$|[a-z]I[dD]s?$|^utm_|clid$/;

/** Whether it looks machine-generated. */
export function isOpaque(value: string): boolean {
  if (/\s/.test(value) || /^[\d.:TZ+-]+$/.test(value)) return false;
  return isRandom(value) || isUnpronounceable(value) || foldOpaqueIds(value, '').length <= value.length / 2;
}

/** As a token in letters of one case is. */
function isUnpronounceable(value: string): boolean {
  if (!/^(?:[a-z\d]{12,}|[A-Z\d]{12,})$/.test(value)) return false;
  const vowels = value.match(/[aeiouy]/gi)?.length ?? 0;
  return /[^aeiouy\d]{5}|\d[a-z]+\d/i.test(value) || vowels < value.length * 0.25;
}

/** Random letters change case far more often than words do. */
function isRandom(value: string): boolean {
  if (!/[a-z]/.test(value) || !/[A-Z]/.test(value)) return false;
  return (value.match(/[A-Z]?[a-z]+|[A-Z]+|\d+/g)?.length ?? 0) > value.replace(/[\W_]/g, '').length * 0.3;
}

function isTokenAfter(segment: string, parents: string[]): boolean {
  if (segment.length < SHORTEST_TOKEN || /\.[a-z\d]{2,5}$/.test(segment.replace(/\.(?:ics|rss|atom)$/, '')))
    return false;
  const [grandparent = '', parent = ''] = parents;
  // A user's id may stand between: /reset/MQ/TOKEN.
  const route = /^(?:\d+|[A-Z][\w-]{1,5})$/.test(parent) ? grandparent : parent;
  if (TOKEN_ROUTE.test(route)) return isOpaque(segment);
  if (AMBIGUOUS_ROUTE.test(parent))
    return (segment.length >= SHORTEST_UNNAMED_TOKEN && isRandom(segment)) || /^[\da-z]{32,}$/.test(segment);
  return (
    segment.length >= LONGER_THAN_IDS &&
    /\d/.test(segment) &&
    !/(?:[-_][A-Za-z]+){3}/.test(segment) &&
    isRandom(segment)
  );
}

const PATH = /(?:(?:\/|%2F)(?:[\w.~=-]|%3D){1,2048}){1,64}/g;
const LONG_SEGMENT = /(?:\/|%2F)[\w.~=-]{12}/;
const PARAMETER = /([?&#][\w.-]{2,40}=)([\w.~%+/=-]{8,2048})/g;

function redactPath(path: string): string {
  const parts = path.split(/(\/|%2F)/);
  const isToken = (part: string, index: number): boolean =>
    isTokenAfter(part, [parts[index - 4] ?? '', parts[index - 2] ?? '']);
  return parts.map((part, index) => (isToken(part, index) ? REDACTED : part)).join('');
}

/** Redacts the tokens of reset, invitation and share links. */
export function redactLinkTokens(text: string): string {
  const inPaths = LONG_SEGMENT.test(text) ? text.replace(PATH, redactPath) : text;
  if (!text.includes('=')) return inPaths;
  return inPaths.replace(PARAMETER, (whole, head: string, value: string) =>
    SHARE_PARAMETER.test(head.slice(1, -1)) && isOpaque(value) ? head + REDACTED : whole,
  );
}

function isTokenParameter(name: string, value: string): boolean {
  if (isSecretName(name) || SHARE_PARAMETER.test(name) || /^(?:key|code|auth|k|t)$/i.test(name))
    return (
      value.length >= 8 &&
      (!isWordsOrTicket(value) || (value.length >= SHORTEST_UNNAMED_TOKEN && isRandom(value))) &&
      !/^\d{10}(?:\d{3})?$/.test(value)
    );
  if (ID_NAME.test(name) || UUID.test(value) || value.length < SHORTEST_TOKEN) return false;
  return isOpaque(value);
}

/**
 * The tokens in a URL that the user gave. One may be a preview's only protection, so the test is looser than
 * elsewhere.
 */
export function tokensInUrl(address: string): string[] {
  const [path = '', ...pairs] = address.replace(/^\w+:\/\/[^/?#]*/, '').split(/[?&#;]/);
  const segments = path.split('/');
  const inPath = segments.filter(
    (segment, index) =>
      isTokenAfter(segment, [segments[index - 2] ?? '', segments[index - 1] ?? '']) ||
      // After a plural, it is the id of a record.
      (/^[\w=-]{16,}$/.test(segment) && isRandom(segment) && !/^[a-z]{3,}s$/.test(segments[index - 1] ?? '')),
  );
  const inPairs = pairs.flatMap((pair) => {
    const [, name = '', written = ''] = /^(?:([^=/]*)=)?(.*)$/s.exec(pair) ?? [];
    const value = percentDecode(written);
    if (isTokenParameter(name, value) && !URL_START.test(value)) return [written, value];
    return URL_START.test(value) && value.length < address.length ? tokensInUrl(value) : [];
  });
  return [...inPath, ...inPairs];
}

const SESSION_COOKIE = /sess|token|secret|auth(?!or(?!iz))|jwt|login|remember|[cx]srf|(?:^|[^a-z])(?:sid|key)$/i;
/** A word or a locale. */
const SETTING = /^[a-z]{1,14}$|^[a-z]{2,3}(?:[-_][A-Za-z]{2,4}){1,2}$/;
const RECORD_COOKIE =
  /last|recent|current|selected|active|org|project|team|workspace|tenant|store|shop|product|item|order|doc|board|version|build|deploy/i;

/** The parts of a cookie that could open a session. Settings, paths, times and record ids are left out. */
export function tokensInCookie(name: string, value: string): string[] {
  const decoded = percentDecode(value).replace(/^"(.*)"$/, '$1');
  const isSession = SESSION_COOKIE.test(name);
  if (SETTING.test(decoded) || URL_START.test(decoded) || (!isSession && RECORD_COOKIE.test(name))) return [];
  const isToken = (part: string, isWhole: boolean): boolean => {
    if (isSession && isWhole)
      return (
        part.length >= 8 &&
        !/^[\d.:TZ+-]{0,14}$|^\d{4}-\d\d-\d\d|\s/.test(part) &&
        (isOpaque(part) || !isWordsOrTicket(part))
      );
    // Such ids stand in the app's own links.
    if (UUID.test(part) || /^[\da-f]{24}$/.test(part)) return false;
    return part.length >= (isWhole ? 10 : SHORTEST_UNNAMED_TOKEN) && (isOpaque(part) || /^[a-z]{20,}$/.test(part));
  };
  // A signed or structured cookie holds its token among other things, and an app may show that alone.
  const parts = decoded.split(/[.:|&=,"]/).filter((part) => isToken(part, false));
  const isWhole = parts.length > 0 || (!/^[[{]/.test(decoded) && isToken(decoded, true));
  return isWhole ? [...new Set([value, decoded, ...parts.slice(0, 4)])] : [];
}
