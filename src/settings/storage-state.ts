import { accessSync, constants, mkdirSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { ComberError, refuse, toFailure } from '../model/errors.ts';
import { writeAtomically } from './atomic-write.ts';
import { readJsonFile } from './json-file.ts';
import { isRecord } from './parse-value.ts';
import { Entry } from './storage-state-entry.ts';
import { isEncoded, type StoredDatabase, toDatabases } from './storage-state-indexeddb.ts';

export interface StoredCookie {
  name: string;
  value: string;
  domain: string;
  path: string;
  /** Seconds since 1970, or -1 for a session cookie. */
  expires: number;
  httpOnly: boolean;
  secure: boolean;
  sameSite: 'Strict' | 'Lax' | 'None';
}

export interface StoredOrigin {
  origin: string;
  localStorage: { name: string; value: string }[];
  /** Our addition to Playwright's format. */
  sessionStorage?: { name: string; value: string }[];
  indexedDB?: StoredDatabase[];
}

export interface StorageState {
  cookies: StoredCookie[];
  origins: StoredOrigin[];
}

const SAME_SITE = ['Strict', 'Lax', 'None'] as const;
const LARGEST_COOKIE = 4096;

/** The browser would refuse or drop such a cookie, and the crawl would blame the app. */
function checkCookie({ name, value, path, domain, secure }: StoredCookie, entry: Entry): void {
  if (/[;=]|[^\P{Cc}\x80-\x9f]/u.test(name)) entry.wrong('name', 'free of ";", "=" and control characters');
  if (/;|[^\P{Cc}\x80-\x9f]/u.test(value)) entry.wrong('value', 'free of ";" and control characters');
  if (Buffer.byteLength(name + value) > LARGEST_COOKIE)
    entry.wrong('value', `within ${LARGEST_COOKIE} bytes, with its name`);
  if (path && !path.startsWith('/')) entry.wrong('path', 'a path that starts with "/"');
  if (/^__(?:Secure|Host)-/i.test(name) && !secure) entry.wrong('secure', 'true for a name with this prefix');
  if (/^__Host-/i.test(name) && (path !== '/' || domain.startsWith('.')))
    entry.wrong('name', 'without "__Host-", unless its path is "/" and its domain has no leading dot');
}

function toCookie(entry: Entry): StoredCookie {
  const sameSite = entry.text('sameSite', 'Lax').toLowerCase();
  const cookie = {
    name: entry.text('name'),
    value: entry.text('value'),
    domain: /^[^\s/]+$/.test(entry.text('domain'))
      ? entry.text('domain').toLowerCase()
      : entry.wrong('domain', 'a host name'),
    path: entry.text('path', '/'),
    expires: entry.number('expires', -1),
    httpOnly: entry.toggle('httpOnly'),
    secure: entry.toggle('secure'),
    sameSite:
      SAME_SITE.find((choice) => choice.toLowerCase() === sameSite) ?? entry.wrong('sameSite', 'Strict, Lax or None'),
  };
  if (!isUnexpired(cookie)) return cookie;
  checkCookie(cookie, entry);
  // The browser drops a SameSite=None cookie that is not secure. The target's own requests get a Lax one as well.
  return cookie.sameSite === 'None' && !cookie.secure ? { ...cookie, sameSite: 'Lax' } : cookie;
}

function toOrigin(entry: Entry): StoredOrigin {
  const origin = entry.text('origin');
  if (!/^https?:/i.test(origin) || !URL.canParse(origin)) entry.wrong('origin', 'an http or https origin');
  const itemsOf = (store: string): StoredOrigin['localStorage'] =>
    entry.list(store).map((item) => ({ name: item.text('name'), value: item.text('value') }));
  const [sessionStorage, indexedDB] = [itemsOf('sessionStorage'), toDatabases(entry)];
  return {
    origin: new URL(origin).origin,
    localStorage: itemsOf('localStorage'),
    ...(sessionStorage.length > 0 && { sessionStorage }),
    ...(indexedDB.length > 0 && { indexedDB }),
  };
}

/** All that an origin has stored, with each record of a database as JSON. */
export function itemsIn({
  localStorage,
  sessionStorage = [],
  indexedDB = [],
}: StoredOrigin): StoredOrigin['localStorage'] {
  const records = indexedDB
    .flatMap(({ stores }) => stores)
    .flatMap(({ name, records }) =>
      records.map(({ key = name, value = null }) => ({ name: String(key), value: JSON.stringify(value) })),
    );
  return [...localStorage, ...sessionStorage, ...records];
}

/** A site may redirect to its twin with or without `www.`, where the login was saved. */
function withoutWww(host: string): string {
  return host.replace(/^\.?(?:www\.)?/, '');
}

function isSentTo({ domain }: StoredCookie, { hostname }: URL): boolean {
  return withoutWww(domain) === withoutWww(hostname) || (domain.startsWith('.') && hostname.endsWith(domain));
}

function isUnexpired({ expires }: StoredCookie): boolean {
  return expires === -1 || expires * 1000 > Date.now();
}

/** Why this state cannot log in to the target, if it cannot. */
export function whyCannotLogIn({ cookies, origins }: StorageState, target: URL): string | undefined {
  const filled = origins.filter((stored) => itemsIn(stored).length).map(({ origin }) => new URL(origin).host);
  const own = cookies.filter((cookie) => isSentTo(cookie, target));
  if (own.some(isUnexpired) || filled.map(withoutWww).includes(withoutWww(target.host))) return undefined;
  if (own.length) return `has only expired cookies for ${target.hostname}`;
  const others = [...new Set([...cookies.map(({ domain }) => domain), ...filled])].slice(0, 5);
  return `has no cookies or storage for ${target.host}${others.length ? `, only for ${others.join(', ')}` : ''}`;
}

export async function readStorageState(path: string, target: URL): Promise<StorageState> {
  const refuse = (problem: string): never => {
    const fix = `Log in at ${target.origin} and save it again with Playwright's context.storageState(), or with \`comber login\`.`;
    throw new ComberError('bad-input', `The storage state ${JSON.stringify(path)} ${problem}. ${fix}`);
  };
  const content = await readJsonFile(path, 'storage state', 50 * 1024 * 1024);
  const isState = isRecord(content) && Object.keys(content).some((key) => /^(?:cookies|origins)$/i.test(key));
  const root = new Entry(isState ? content : refuse('is not an object with "cookies" and "origins"'), '', refuse);
  const state = { cookies: root.list('cookies').map(toCookie), origins: root.list('origins').map(toOrigin) };
  const problem = whyCannotLogIn(state, target);
  if (!problem) return { ...state, cookies: state.cookies.filter(isUnexpired) };
  const isLeftOut = root.list('origins').some((origin) => origin.list('indexedDB').some(isEncoded));
  return refuse(
    isLeftOut
      ? `${problem}, but for an IndexedDB database with more than JSON values, which cannot be carried`
      : problem,
  );
}

function attempt(path: string, work: () => void): void {
  try {
    work();
  } catch (error) {
    const message = `The session cannot be saved to ${JSON.stringify(path)}: ${toFailure(error).message}. Name another file.`;
    refuse(message);
  }
}

/** Call before logging in, so that a bad path does not waste a login. */
export function checkWritable(path: string): void {
  attempt(path, () => {
    if (statSync(path, { throwIfNoEntry: false })?.isFile() === false) throw new Error('it is not a plain file');
    mkdirSync(dirname(path), { recursive: true });
    accessSync(dirname(path), constants.W_OK);
  });
}

/** Only its owner can read the file, even if it replaces one that others could. */
export function writeStorageState(path: string, { cookies, origins }: StorageState): void {
  attempt(path, () => writeAtomically(path, `${JSON.stringify({ cookies, origins }, null, 2)}\n`, { mode: 0o600 }));
}
