import { mkdirSync, readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { writeAtomically } from '../../settings/atomic-write.ts';

/** Only the user can read the file. With `isDurable` it is flushed to disk. */
export function writeState(path: string, value: unknown, { isDurable = false } = {}): void {
  mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
  writeAtomically(path, JSON.stringify(value), { mode: 0o600, flush: isDurable });
}

export function readState<Value>(path: string): Value | undefined {
  try {
    return JSON.parse(readFileSync(path, 'utf8'));
  } catch {
    // The file is missing, or a power cut left it empty and also ended the processes that it described.
    return undefined;
  }
}
