import { percentDecode } from '../model/route-template.ts';
import { itemsIn, type StorageState } from './storage-state.ts';

const LOGIN_NAME =
  /token|secret|passw|auth(?!or(?!iz))|session|jwt|credential|bearer|[cx]srf|api.?key|(?:^|[^a-z])(?:sid|key|access|refresh)$/i;
const PREFERENCE_NAME =
  /theme|colou?r|lang|locale|time.?zone|^tz$|currency|country|consent|sidebar|layout|density|font|sort|view|mode$|tab$|page$|path$|route$|version/i;
/** URLs, dates and uuids also occur in the app's own links, which have to stay usable. */
const PUBLIC_VALUE = /^(?:\/|https?:|\d{4}-\d\d-\d\d|[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}$)|\s/i;
/** A cookie that holds the return path of a login is no secret: masking it would mask that page's URL. */
const RETURN_PATH = /^(?:https?:\/\/[\w.:-]+)?\/[a-z/_-]*$/;
const DEEPEST_NESTING = 20;

function parseJson(text: string): unknown {
  try {
    return /^[[{"]/.test(text) ? JSON.parse(text) : undefined;
  } catch {
    return undefined;
  }
}

/** Whether a value looks like a token, for names that suggest neither a login nor a preference. */
function looksLikeToken(value: string, depth: number): boolean {
  if (PUBLIC_VALUE.test(value) || /^[a-z]+(?:[-_][a-z]+)+$/.test(value)) return false;
  return depth ? value.length >= 20 && /\d/.test(value) : value.length >= 12;
}

function secretsIn(name: string, value: unknown, depth = 0): string[] {
  if (depth > DEEPEST_NESTING || value === null) return [];
  if (Array.isArray(value)) return value.flatMap((item) => secretsIn(name, item, depth + 1));
  if (typeof value === 'object') return Object.entries(value).flatMap(([key, item]) => secretsIn(key, item, depth + 1));
  if (typeof value !== 'string') return [];
  // Stores often keep JSON inside JSON strings.
  const inner = parseJson(value);
  if (inner !== undefined) return secretsIn(name, inner, typeof inner === 'string' ? depth : depth + 1);
  if (/type$|scope$/i.test(name)) return [];
  if (LOGIN_NAME.test(name)) return /^(?:https?:|\/[a-z/-]*$)/.test(value) ? [] : [value];
  return !PREFERENCE_NAME.test(name) && looksLikeToken(value, depth) ? [value] : [];
}

/** The values of a storage state that must never be shown. Preferences such as a theme are left out. */
export function storedSecrets({ cookies, origins }: StorageState): string[] {
  const fromCookies = cookies
    .filter(({ name, httpOnly }) => httpOnly || LOGIN_NAME.test(name) || !PREFERENCE_NAME.test(name))
    .filter(({ value }) => !RETURN_PATH.test(percentDecode(value)))
    .flatMap(({ name, value }) => [value, ...secretsIn(name, percentDecode(value))]);
  const items = origins.flatMap(itemsIn);
  return [...fromCookies, ...items.flatMap(({ name, value }) => secretsIn(name, value))];
}
