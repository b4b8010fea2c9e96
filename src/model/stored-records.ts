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

export function packRecords({ conditions, contract, sourceFiles, visits }: Records): StoredRecords {
  const items: Item[] = [];
  const lists: number[][] = [];
  const [indexOfItem, indexOfList] = [indexer(items), indexer(lists)];
  const pack = (list?: Item[]): number | undefined => list && indexOfList(list.map(indexOfItem));
  const fileLists: number[][] = [];
  const [indexOfFile, indexOfFiles] = [new Map(sourceFiles?.named.map((file, at) => [file, at])), indexer(fileLists)];
  const packFiles = (files?: string[]): number | undefined =>
    sourceFiles && files && indexOfFiles(files.map((file) => indexOfFile.get(file) as number));
  const packed = visits.map((visit) => ({
    ...visit,
    steps: visit.steps.map((step) => ({
      ...step,
      added: pack(step.added),
      removed: pack(step.removed),
      files: packFiles(step.files),
    })),
  }));
  return {
    version: RECORDS_VERSION,
    conditions,
    contract,
    ...(sourceFiles && { sourceFiles, fileLists }),
    items,
    lists,
    visits: packed,
  };
}

export function unpackRecords(stored: StoredRecords): Records {
  const { conditions, contract, sourceFiles, fileLists = [], items, lists, visits } = stored;
  const files = fileLists.map((list) => list.map((index) => sourceFiles?.named[index] as string));
  const unpacked = lists.map((list) => list.map((index) => items[index] as Item));
  const unpack = (index?: number): Item[] | undefined => (index === undefined ? undefined : unpacked[index]);
  return {
    conditions,
    contract,
    sourceFiles,
    visits: visits.map((visit) => ({
      ...visit,
      steps: visit.steps.map((step) => ({
        ...step,
        added: unpack(step.added),
        removed: unpack(step.removed),
        files: files[step.files ?? -1],
      })),
    })),
  };
}
