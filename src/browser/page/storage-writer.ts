// Runs before the app's first line, and leaves its origin's storage as it was saved.

import type { StoredOrigin } from '../../settings/storage-state.ts';
import type { StoredDatabase } from '../../settings/storage-state-indexeddb.ts';

declare const origins: StoredOrigin[];

/** A database answers requests in order, so the app's own `open` waits until this one has filled it. */
function restore({ name, version, stores }: StoredDatabase): void {
  // The last page may have made it again as it left.
  indexedDB.deleteDatabase(name);
  const opening = indexedDB.open(name, version);
  opening.onsuccess = () => opening.result.close();
  opening.onupgradeneeded = () => {
    for (const { name, autoIncrement, keyPath, keyPathArray, indexes, records } of stores) {
      const store = opening.result.createObjectStore(name, { autoIncrement, keyPath: keyPathArray ?? keyPath });
      for (const index of indexes) store.createIndex(index.name, index.keyPathArray ?? index.keyPath ?? '', index);
      for (const { key, value } of records) store.put(value, key as IDBValidKey | undefined);
    }
  };
}

if (window === top) {
  try {
    const saved = origins.find(({ origin }) => origin === location.origin);
    for (const kind of ['localStorage', 'sessionStorage'] as const) {
      window[kind].clear();
      for (const { name, value } of saved?.[kind] ?? []) window[kind].setItem(name, value);
    }
    saved?.indexedDB?.forEach(restore);
  } catch {
    // An error page or a sandboxed one has no storage.
  }
}
