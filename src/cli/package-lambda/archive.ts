import { type Zippable, zipSync } from 'fflate';
import { refuse } from '../../model/errors.ts';

/** Lambda's "250 MB" for a function's files, unzipped. */
export const UNZIPPED_LIMIT = 262_144_000;

const UNIX = 3;
const REGULAR_FILE = 0o100000;

export interface Entry {
  path: string;
  bytes: Uint8Array;
  executable?: boolean;
}

export interface Archive {
  zip: Uint8Array;
  unzippedBytes: number;
}

export function megabytes(bytes: number): string {
  return `${Math.ceil(bytes / 2 ** 20)} MB`;
}

/** The same entries give the same bytes on every machine, which Node's own zlib does not promise. */
export function functionArchive(entries: Entry[]): Archive {
  const unzippedBytes = entries.reduce((sum, { bytes }) => sum + bytes.length, 0);
  if (unzippedBytes >= UNZIPPED_LIMIT) {
    refuse(
      `The function would be ${megabytes(unzippedBytes)} unzipped, and Lambda takes less than ${megabytes(UNZIPPED_LIMIT)}. Install the version of @sparticuz/chromium that Comber pins.`,
    );
  }
  const files: Zippable = {};
  for (const { path, bytes, executable } of entries.toSorted((a, b) => (a.path < b.path ? -1 : 1))) {
    // Lambda runs the code as a user who does not own it.
    files[path] = [bytes, { os: UNIX, attrs: (REGULAR_FILE | (executable ? 0o755 : 0o644)) * 2 ** 16 }];
  }
  // A zip records local time, so the date is a local one too.
  return { zip: zipSync(files, { level: 1, mtime: new Date(2000, 0, 1, 12) }), unzippedBytes };
}
