// Reads a capture entry by entry. Parsed whole, it takes four times its size in memory.
import { createReadStream, statSync } from 'node:fs';
import { ComberError } from '../../../model/errors.ts';
import { readJsonFile } from '../../../settings/json-file.ts';
import { isRecord } from '../../../settings/values.ts';

const LARGEST_CAPTURE = 256 * 1024 * 1024;
/** Within the file's object, its `log`, and a list in that. */
const ENTRY_DEPTH = 3;
const [QUOTE, BACKSLASH, SLASH, OPEN_OBJECT, CLOSE_OBJECT, OPEN_LIST, CLOSE_LIST] = Buffer.from('"\\/{}[]');

/** Visits what stands as deep as an entry does. Throws for anything but plain, whole JSON in UTF-8. */
async function scan(path: string, visit: (entry: unknown) => void): Promise<void> {
  const decoder = new TextDecoder('utf-8', { fatal: true });
  const pieces: Buffer[] = [];
  let [depth, inString, at] = [0, false, 0];
  for await (const chunk of createReadStream(path, { highWaterMark: 1024 * 1024 }) as AsyncIterable<Buffer>) {
    let start = 0;
    for (; at < chunk.length; at++) {
      const byte = chunk[at];
      if (byte === QUOTE) inString = !inString;
      else if (inString) at += Number(byte === BACKSLASH);
      else if (byte === SLASH || byte === 0) throw new Error('It has comments, or is UTF-16');
      else if (byte === OPEN_OBJECT || byte === OPEN_LIST) {
        if (depth++ === ENTRY_DEPTH) start = at;
      } else if ((byte === CLOSE_OBJECT || byte === CLOSE_LIST) && --depth === ENTRY_DEPTH) {
        visit(JSON.parse(decoder.decode(Buffer.concat([...pieces.splice(0), chunk.subarray(start, at + 1)]))));
      }
    }
    // An escape may reach into the next chunk.
    at -= chunk.length;
    if (depth > ENTRY_DEPTH) pieces.push(chunk.subarray(start));
  }
  if (depth || inString) throw new Error('It is cut off');
}

/** Gives the entries to a collection from `begin`. Where the quick way fails or finds nothing, it begins again. */
export async function collectEntries<Collection extends { add(entry: unknown): void; isEmpty: boolean }>(
  path: string,
  begin: () => Collection,
): Promise<Collection> {
  try {
    const [stats, scanned] = [statSync(path), begin()];
    if (stats.isFile() && stats.size <= LARGEST_CAPTURE) await scan(path, (entry) => scanned.add(entry));
    if (!scanned.isEmpty) return scanned;
  } catch {
    // The usual reader is lenient, and says what is wrong.
  }
  const content = await readJsonFile(path, 'HAR file', LARGEST_CAPTURE);
  const entries = isRecord(content) && isRecord(content.log) ? content.log.entries : undefined;
  const collection = begin();
  if (Array.isArray(entries)) for (const entry of entries) collection.add(entry);
  if (!collection.isEmpty) return collection;
  const problem = Array.isArray(entries)
    ? 'holds no answered API request'
    : 'is not a HAR capture: it has no log.entries';
  throw new ComberError('bad-input', `${JSON.stringify(path)} ${problem}. Save one from the browser's Network panel.`);
}
