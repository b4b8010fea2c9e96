// A HAR capture holds a real person's data. Requests are replayed unchanged, but printed with it redacted.
import { foldSegment, percentDecode } from '../../../model/route-template.ts';
import type { Redactor } from '../../../safety/redact.ts';
import { REDACTED } from '../../../safety/secret-patterns.ts';
import { isRecord } from '../../../settings/parse-value.ts';
import { isPrivate, isPrivateName, shownValue } from '../private-values.ts';
import { parseExactly, parseJson } from '../replies.ts';
import { bodyTextOf, type Recorded } from './routes.ts';

const LARGEST_SEARCHED = 100_000;

/** The values that a response gives under a private name, such as `username`. */
function privateValuesIn(value: unknown, depth = 0): string[] {
  if (typeof value !== 'object' || value === null || depth > 2) return [];
  return Object.entries(value).flatMap(([name, member]) =>
    typeof member === 'string' && isPrivateName(name) ? [member] : privateValuesIn(member, depth + 1),
  );
}

/** The path's segments. A plain word is shown, unless the response has it in a personal field. */
function segmentsOf({ url, entry }: Recorded): { written: string; value: string; parent: string; isHidden: boolean }[] {
  const text = bodyTextOf(entry);
  const known = new Set(text.length <= LARGEST_SEARCHED ? privateValuesIn(parseJson(text)) : []);
  return new URL(url).pathname.split('/').map((written, index, all) => {
    const value = percentDecode(written);
    const isWord = /^[a-z][\w.-]*$/i.test(value) && foldSegment(value) === value;
    const parent = percentDecode(all[index - 1] ?? '');
    const name = isPrivateName(parent) && !/s$/.test(parent) ? parent : 'id';
    return { written, value, parent, isHidden: known.has(value) || (!isWord && isPrivate(name, value, parent)) };
  });
}

function shownPairs(query: string): string {
  const shown = query.split('&').map((pair) => {
    const [[name, value] = ['', '']] = new URLSearchParams(pair);
    const json = /^[[{]/.test(value) ? parseExactly(value) : undefined;
    const head = pair.split('=')[0];
    if (json) return `${head}=${encodeURIComponent(JSON.stringify(shownValue(name, json)))}`;
    if (name === 'query' && /^\s*(?:query\b.*)?\{/s.test(value))
      return `${head}=${encodeURIComponent(shownDocument(value))}`;
    return isPrivate(name, value) ? `${head}=${REDACTED}` : pair;
  });
  return shown.join('&');
}

/** A GraphQL document may hold its arguments as literals. */
function shownDocument(document: string): string {
  return document.replace(
    /(?:(\w{1,80})(\s{0,9}:\s{0,9}))?"([^"\\]*(?:\\.[^"\\]*)*)"/g,
    (whole, name = '', colon = '', value) => (isPrivate(name, value) ? `${name}${colon}"${REDACTED}"` : whole),
  );
}

function shownJson(body: unknown): unknown {
  if (Array.isArray(body)) return body.map(shownJson);
  const shown = shownValue('', body);
  const isGraphql = isRecord(body) && typeof body.query === 'string' && body.query.includes('{');
  return isGraphql ? { ...(shown as object), query: shownDocument(body.query as string) } : shown;
}

function shownBody(text: string, type: string): string {
  const json = parseExactly(text);
  if (json !== undefined) return JSON.stringify(shownJson(json));
  if (type.includes('graphql')) return shownDocument(text);
  return type.includes('x-www-form') ? shownPairs(text) : REDACTED;
}

export function shownRequest(route: Recorded): { url: string; body?: string } {
  const { origin, search } = new URL(route.url);
  const { text, mimeType = '' } = route.entry.request.postData ?? {};
  const path = segmentsOf(route).map(({ written, isHidden }) => (isHidden ? REDACTED : written));
  return {
    url: origin + path.join('/') + (search && `?${shownPairs(search.slice(1))}`),
    body: text && shownBody(text, mimeType),
  };
}

/** A route is named after its URL with the ids folded, so its name may hold private values too. */
export function learnPrivateValues(route: Recorded, redactor: Redactor): void {
  const learn = (prefix: string, value: string): void => {
    const folded = foldSegment(value);
    if (folded !== '*') redactor.learnPrivate(prefix, folded);
  };
  for (const { value, parent, isHidden } of segmentsOf(route)) if (isHidden) learn(`${foldSegment(parent)}/`, value);
  for (const [name, value] of new URL(route.url).searchParams)
    if (isPrivate(name, value)) learn(`${foldSegment(name)}=`, value);
}
