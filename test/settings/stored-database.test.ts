import { expect, test } from 'vitest';
import { readStorageState } from '../../src/settings/storage-state.ts';
import { temporaryFile } from './files.ts';

function read(store, version = 1) {
  const indexedDB = [{ name: 'auth', version, stores: [{ name: 'users', ...store }] }];
  const state = { origins: [{ origin: 'https://a.test', indexedDB }] };
  return readStorageState(temporaryFile(JSON.stringify(state)), new URL('https://a.test'));
}

test.each([
  { keyPath: 'user.id', records: [{ value: { user: { id: 7 } } }] },
  { keyPathArray: ['a', 'b'], records: [{ value: { a: 'x', b: [1] } }] },
  { records: [{ key: ['a', 1], value: 'text' }] },
  { autoIncrement: true, records: [{ value: 'text' }] },
])('keeps the records of %j', async (store) => {
  expect((await read(store)).origins[0].indexedDB[0].stores[0].records).toEqual(store.records);
});

test.each([
  [{ keyPath: 'id', records: [{ value: {} }] }, 1, 'records[0].value must be a record with its key "id"'],
  [{ records: [{ value: {} }] }, 1, 'records[0].key must be'],
  [{ records: [{ key: 1, value: {} }] }, 0, 'version must be 1 or more'],
  [{ records: [{ key: 1, valueEncoded: { d: '2027' } }] }, 1, 'more than JSON values'],
])('names what a browser could not restore in %j', async (store, version, message) => {
  await expect(read(store, version)).rejects.toThrow(message);
});
