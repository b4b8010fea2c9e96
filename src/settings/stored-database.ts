// IndexedDB in a storage state, as Playwright writes it.
import type { Entry } from './storage-entry.ts';

interface Keyed {
  name: string;
  keyPath?: string;
  keyPathArray?: string[];
}

export interface StoredStore extends Keyed {
  autoIncrement: boolean;
  indexes: (Keyed & { unique: boolean; multiEntry: boolean })[];
  /** A store with a key path keeps its keys in its values. */
  records: { key?: unknown; value: unknown }[];
}

export interface StoredDatabase {
  name: string;
  version: number;
  stores: StoredStore[];
}

function toKeyed(entry: Entry): Keyed {
  const name = entry.text('name');
  const paths = entry.field('keyPathArray');
  if (paths === undefined)
    return entry.field('keyPath') === undefined ? { name } : { name, keyPath: entry.text('keyPath') };
  const isList = Array.isArray(paths) && paths.every((path) => typeof path === 'string');
  return { name, keyPathArray: isList ? paths : entry.wrong('keyPathArray', 'a list of strings') };
}

function toStore(entry: Entry): StoredStore {
  return {
    ...toKeyed(entry),
    autoIncrement: entry.toggle('autoIncrement'),
    indexes: entry
      .list('indexes')
      .map((index) => ({ ...toKeyed(index), unique: index.toggle('unique'), multiEntry: index.toggle('multiEntry') })),
    records: entry.list('records').map((record) => ({ key: record.field('key'), value: record.field('value') })),
  };
}

/** What JSON cannot hold is in an encoding of Playwright's own, which changes between its versions. */
function isEncoded(record: Entry): boolean {
  return !!(record.field('keyEncoded') ?? record.field('valueEncoded'));
}

export function toDatabases(origin: Entry): StoredDatabase[] {
  return origin
    .list('indexedDB')
    .filter((database) => !database.list('stores').some((store) => store.list('records').some(isEncoded)))
    .map((database) => ({
      name: database.text('name'),
      version: database.number('version', 1),
      stores: database.list('stores').map(toStore),
    }));
}
