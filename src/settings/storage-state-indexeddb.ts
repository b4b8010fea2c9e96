// IndexedDB in a storage state, as Playwright writes it.

import { quote } from './parse-value.ts';
import type { Entry } from './storage-state-entry.ts';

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

function valueAt(value: unknown, path: string): unknown {
  return path ? path.split('.').reduce((within, name) => Object(within)[name], value) : value;
}

/** A record that its store rejects would throw in the page, and be reported as the app's bug. */
function toRecord(record: Entry, { keyPath, keyPathArray }: Keyed, makesKeys: boolean): StoredStore['records'][number] {
  const [key, value] = [record.field('key'), record.field('value')];
  const paths = keyPathArray ?? (keyPath === undefined ? undefined : [keyPath]);
  const isKey = (given: unknown): boolean =>
    Array.isArray(given)
      ? given.every(isKey)
      : typeof given === 'string' || typeof given === 'number' || (given === undefined && makesKeys);
  if (!paths) return isKey(key) ? { key, value } : record.wrong('key', 'a string, a number or a list of them');
  const lacking = paths.find((path) => !isKey(valueAt(value, path)));
  return lacking === undefined ? { value } : record.wrong('value', `a record with its key ${quote(lacking)}`);
}

function toStore(entry: Entry): StoredStore {
  const [keyed, autoIncrement] = [toKeyed(entry), entry.toggle('autoIncrement')];
  return {
    ...keyed,
    autoIncrement,
    indexes: entry
      .list('indexes')
      .map((index) => ({ ...toKeyed(index), unique: index.toggle('unique'), multiEntry: index.toggle('multiEntry') })),
    records: entry.list('records').map((record) => toRecord(record, keyed, autoIncrement)),
  };
}

/** What JSON cannot hold is in an encoding of Playwright's own, which changes between its versions. */
export function isEncoded(database: Entry): boolean {
  const records = database.list('stores').flatMap((store) => store.list('records'));
  return records.some((record) => record.field('keyEncoded') ?? record.field('valueEncoded'));
}

export function toDatabases(origin: Entry): StoredDatabase[] {
  return origin
    .list('indexedDB')
    .filter((database) => !isEncoded(database))
    .map((database) => ({
      name: database.text('name'),
      version:
        database.number('version', 1) >= 1 ? database.number('version', 1) : database.wrong('version', '1 or more'),
      stores: database.list('stores').map(toStore),
    }));
}
