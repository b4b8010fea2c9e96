// Carries a login into and out of a browser, in the form of Playwright's storage state.
import type { Protocol } from 'devtools-protocol';
import { refuse, toFailure } from '../model/errors.ts';
import { itemsIn, type StorageState, type StoredCookie, type StoredOrigin } from '../settings/storage-state.ts';
import type { Session } from './cdp.ts';
import readerScript from './page/storage-reader.ts?bundle';
import writerScript from './page/storage-writer.ts?bundle';

/** The init script clears local and session storage itself, after the previous page's unload handlers have run. */
const OTHER_STORAGE = 'indexeddb,cache_storage,service_workers,file_systems';

function toStored(cookie: Protocol.Network.Cookie): StoredCookie {
  const { name, value, domain, path, expires, httpOnly, secure, sameSite = 'Lax' } = cookie;
  return { name, value, domain, path, expires, httpOnly, secure, sameSite };
}

/** What the page's origin has stored. A page with no origin has nothing. */
export async function readOrigin(page: Session): Promise<StoredOrigin[]> {
  const expression = `new Promise(give => {${readerScript}})`;
  const { result } = await page.send('Runtime.evaluate', { expression, awaitPromise: true, returnByValue: true });
  const stored: StoredOrigin | undefined = result.value;
  return stored?.localStorage && itemsIn(stored).length ? [stored] : [];
}

/** The cookies of the page's context, and the storage of its origin laid over what is `known` of others. */
export async function readState(page: Session, known: readonly StoredOrigin[] = []): Promise<StorageState> {
  // A page may move on while it is read.
  const origins = await readOrigin(page).catch(() => readOrigin(page));
  const { cookies } = await page.send('Network.getAllCookies');
  const byOrigin = new Map([...known, ...origins].map((stored) => [stored.origin, stored]));
  return { cookies: cookies.map(toStored), origins: [...byOrigin.values()] };
}

/** The browser refuses all cookies for one that is invalid, and does not say which. */
async function setCookies(page: Session, cookies: Protocol.Network.CookieParam[]): Promise<void> {
  try {
    await page.send('Network.setCookies', { cookies });
  } catch (error) {
    if (!/invalid (?:cookie|param)/i.test(toFailure(error).message)) throw error;
    const { length } = cookies;
    if (length > 1) for (const cookie of cookies) await setCookies(page, [cookie]);
    const which = length > 1 ? 'cookies' : `cookie ${JSON.stringify(cookies[0]?.name.slice(0, 40))}`;
    refuse(`The browser refuses the storage state's ${which} as invalid. Log in and save the state again.`);
  }
}

/**
 * Makes the next document start with this state and nothing else. In a page that has been used, `usedAt` is a URL
 * whose origin's storage is cleared. Call the returned function once that document has begun.
 */
export async function applyState(page: Session, state: StorageState, usedAt?: string): Promise<() => void> {
  const cookies = state.cookies.map(({ expires, ...cookie }) => (expires > 0 ? { ...cookie, expires } : cookie));
  const resetCookies = async (): Promise<void> => {
    if (usedAt) await page.send('Network.clearBrowserCookies');
    if (cookies.length) await setCookies(page, cookies);
  };
  // As a literal, a record's `__proto__` key would set its prototype.
  const source = `(origins => {${writerScript}})(JSON.parse(${JSON.stringify(JSON.stringify(state.origins))}))`;
  const [{ identifier }] = await Promise.all([
    page.send('Page.addScriptToEvaluateOnNewDocument', { source }),
    usedAt && page.send('Storage.clearDataForOrigin', { origin: new URL(usedAt).origin, storageTypes: OTHER_STORAGE }),
    resetCookies(),
  ]);
  return () => page.post('Page.removeScriptToEvaluateOnNewDocument', { identifier });
}
