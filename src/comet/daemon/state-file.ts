import { mkdirSync, readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { writeAtomically } from '../../settings/atomic-write.ts';

/** Only the user can read it. A precious one survives a power cut too. */
export function writeState(path: string, value: unknown, { isDurable = false } = {}): void {
  mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
  writeAtomically(path, JSON.stringify(value), { mode: 0o600, flush: isDurable });
}

export function readState<Value>(path: string): Value | undefined {
  try {
    return JSON.parse(readFileSync(path, 'utf8'));
  } catch {
    // There is none, or a power cut has left it empty and ended all that it told of.
    return undefined;
  }
}
