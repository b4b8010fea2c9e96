// Reads what a page's origin has stored.

import type { StoredOrigin } from '../../settings/storage-state.ts';
import type { StoredDatabase, StoredStore } from '../../settings/storage-state-indexeddb.ts';

declare function give(stored?: StoredOrigin): void;

/** A larger database is a cache that the app fills again, and every page load would pay for it. */
const MAX_RECORDS = 1000;
const MAX_CHARACTERS = 1_000_000;
/** A database does not open while the app waits to upgrade it. */
const TIMEOUT_MS = 2000;

function resultOf<Value>(request: IDBRequest<Value>): Promise<Value> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = reject;
    AbortSignal.timeout(TIMEOUT_MS).onabort = reject;
  });
}

function pathOf({ keyPath }: IDBObjectStore | IDBIndex): Pick<StoredStore, 'keyPath' | 'keyPathArray'> {
  return Array.isArray(keyPath) ? { keyPathArray: keyPath } : { keyPath: keyPath ?? undefined };
}

async function readStore(store: IDBObjectStore): Promise<StoredStore> {
  const indexes = [...store.indexNames].map((name) => store.index(name));
  const [keys, values] = await Promise.all([
    resultOf(store.getAllKeys(undefined, MAX_RECORDS + 1)),
    resultOf(store.getAll(undefined, MAX_RECORDS + 1)),
  ]);
  return {
    name: store.name,
    autoIncrement: store.autoIncrement,
    ...pathOf(store),
    indexes: indexes.map((each) => ({
      name: each.name,
      ...pathOf(each),
      unique: each.unique,
      multiEntry: each.multiEntry,
    })),
    records: values.map((value, at) => ({ key: store.keyPath === null ? keys[at] : undefined, value })),
  };
}

/** A date, a blob or a key would come back as something else. */
function isJson(value: unknown): boolean {
  if (typeof value !== 'object' || !value) return true;
  return (
    (Array.isArray(value) || Object.getPrototypeOf(value) === Object.prototype) && Object.values(value).every(isJson)
  );
}

/** Returns a whole database or nothing, as a partial one is a state that the app never had. */
async function readDatabase({ name = '' }: IDBDatabaseInfo): Promise<StoredDatabase[]> {
  const opening = indexedDB.open(name);
  opening.onupgradeneeded = () => opening.transaction?.abort();
  // It may open after we have given up, and must never block the app's upgrades.
  opening.addEventListener('success', () =>
    opening.result.addEventListener('versionchange', () => opening.result.close()),
  );
  const database = await resultOf(opening);
  const stores = await Promise.all(
    [...database.objectStoreNames].map((store) => readStore(database.transaction(store).objectStore(store))),
  );
  const isSmall =
    stores.every(({ records }) => records.length <= MAX_RECORDS) && JSON.stringify(stores).length <= MAX_CHARACTERS;
  return isSmall && isJson(stores) ? [{ name, version: database.version, stores }] : [];
}

function itemsOf(storage: Storage): StoredOrigin['localStorage'] {
  const names = Array.from({ length: storage.length }, (_, index) => storage.key(index) as string);
  return names.map((name) => ({ name, value: storage.getItem(name) as string }));
}

async function readOrigin(): Promise<StoredOrigin> {
  const readings = (await indexedDB.databases()).map((each) => readDatabase(each).catch(() => []));
  const databases = (await Promise.all(readings)).flat();
  return {
    origin: location.origin,
    localStorage: itemsOf(localStorage),
    ...(sessionStorage.length > 0 && { sessionStorage: itemsOf(sessionStorage) }),
    ...(databases.length > 0 && { indexedDB: databases }),
  };
}

readOrigin().then(give, () => give());
