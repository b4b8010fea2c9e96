import type { Signal } from './finding.ts';
import { stableHash } from './hash.ts';
import { foldRandomIds } from './random-ids.ts';
import { foldOpaqueIds, foldVolatile, routeTemplate } from './route-template.ts';

/** What lies past this is a dump of data, not the cause. */
const LONGEST_TEXT = 4000;

const ADDRESS = /\b(?:blob:)?(?:https?|wss?|file|webpack):\/\/[^\s"'`<>)]+|(?<![\w/.<*-])\/[^\s"'`<>)]+/g;
const HOST = /(?<![\w.-])(?:(?:[\w-]+\.)+[\w-]+|localhost):\d{2,5}\b/g;
const EMAIL = /(?<![\w.+-])[\w.+-]+@[a-z][\w-]*\.[\w.-]+/gi;
const BUNDLE_QUERY = /(\.(?:[cm]?js|css|wasm))\?[^\s"'`<>)]*/g;
const BUNDLE_HASH =
  /(?<=[-./])(?:[\w-]{8}|[\da-f]{6,})(?=(?:\.(?:chunk|bundle|min))?\.(?:[cm]?js|css|wasm|woff2?|svg|png|jpe?g|webp)\b)/g;
const POSITION = /(?<=[a-z>]):\d+:\d+|(?<=\.(?:[cm]?[jt]sx?|css|html|vue|svelte)):\d+/g;

const SHORT_NAME = '(?:[A-Za-z_$][\\w$]?|[\\w$]{1,2}\\$\\d?)';
const MINIFIED = new RegExp(
  [
    `(?<![\\w$./-])${SHORT_NAME}(?=\\??\\.[A-Za-z_$]|[[(]| is (?:not (?:a |an |iterable)|undefined|null))`,
    '(?<![\\w$.])[A-Za-z](?= is not defined)',
    `(?<=(?:Cannot access|' of|' from) ')${SHORT_NAME}(?=')`,
    // Bundlers shorten the names of exports too: (0 , r.Z) is not a function.
    `(?<=\\(0 ?, ?[\\w$]{1,3}\\.)${SHORT_NAME}(?=\\))`,
  ].join('|'),
  'g',
);

/** Numbers that say which error it is, not which record it happened to. */
const TELLING_NUMBER = new RegExp(
  [
    '(?<=\\b(?:[Aa]nswered|[Ss]tatus(?: ?[Cc]ode| of)?|HTTP(?:/[\\d.]{1,3})?|[Ee]rror|returned|responded|failed|with|got)["\']?[ :=(]{1,3})[1-5]\\d\\d\\b(?![.,]\\d| [a-z]{1,20}s\\b)',
    '\\b[45]\\d\\d(?= \\(?(?:Bad|Unauth|Forbidden|Not [A-Z]|Conflict|Gone|Unproc|Too Many|Internal|Service|Gateway))',
    '(?<=(?:[Ee]rror #|\\b(?:[Cc]ode|errno)["\']?[ :=]{1,3}))\\d{1,5}\\b',
    '\\b(?:NG|TS|E)\\d{3,5}\\b',
    '\\b[A-Za-z]+\\d[A-Za-z]*\\b',
  ].join('|'),
  'g',
);

function foldBundleHash(candidate: string): string {
  const isWords = /^(?:[a-z_-]+|[A-Z]?[a-z]{3,}(?:[A-Z][a-z]{3,})?)$/.test(candidate);
  return isWords ? candidate : '*';
}

/** A text without what differs between deploys and records. Signatures in users' ignore rules depend on every detail of it. */
export function normalise(text: string): string {
  const general = text
    .slice(0, LONGEST_TEXT)
    .replace(POSITION, '')
    .replace(BUNDLE_QUERY, '$1')
    .replace(BUNDLE_HASH, foldBundleHash)
    .replace(ADDRESS, routeTemplate)
    .replace(HOST, '')
    .replace(EMAIL, '#')
    .replace(MINIFIED, '_');
  const withoutIds = foldOpaqueIds(general, '#').replaceAll('*', '#');
  const telling = withoutIds.match(TELLING_NUMBER) ?? [];
  return [foldVolatile(withoutIds.replaceAll('#', '0').trim()), ...telling].join('\n');
}

/** Names a cause, so that it is the same on every deploy and for every record. */
export function signatureOf({ kind, identity, message }: Pick<Signal, 'kind' | 'identity' | 'message'>): string {
  return stableHash(`${kind}\n${normalise(foldRandomIds((identity ?? message).slice(0, LONGEST_TEXT)))}`);
}

/** The signature with its random ids left to their shape alone, as version 0.1 made it. Ignore rules may name it. */
export function formerSignatureOf({ kind, formerIdentity, identity, message }: Signal): string {
  return stableHash(`${kind}\n${normalise(formerIdentity ?? identity ?? message)}`);
}
