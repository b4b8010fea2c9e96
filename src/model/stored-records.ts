import { type Item, RECORDS_VERSION, type Records, type StoredRecords } from './records.ts';

/** Gives each distinct value one index in `values`. */
function indexer<Value>(values: Value[]): (value: Value) => number {
  const indexes = new Map<string, number>();
  return (value) => {
    const key = JSON.stringify(value);
    if (!indexes.has(key)) indexes.set(key, values.push(value) - 1);
    return indexes.get(key) as number;
  };
}

export function packRecords({ conditions, contract, visits }: Records): StoredRecords {
  const items: Item[] = [];
  const lists: number[][] = [];
  const [indexOfItem, indexOfList] = [indexer(items), indexer(lists)];
  const pack = (list?: Item[]): number | undefined => list && indexOfList(list.map(indexOfItem));
  const packed = visits.map((visit) => ({
    ...visit,
    steps: visit.steps.map((step) => ({ ...step, added: pack(step.added), removed: pack(step.removed) })),
  }));
  return { version: RECORDS_VERSION, conditions, contract, items, lists, visits: packed };
}

export function unpackRecords({ conditions, contract, items, lists, visits }: StoredRecords): Records {
  const unpacked = lists.map((list) => list.map((index) => items[index] as Item));
  const unpack = (index?: number): Item[] | undefined => (index === undefined ? undefined : unpacked[index]);
  return {
    conditions,
    contract,
    visits: visits.map((visit) => ({
      ...visit,
      steps: visit.steps.map((step) => ({ ...step, added: unpack(step.added), removed: unpack(step.removed) })),
    })),
  };
}
